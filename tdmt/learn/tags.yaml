# What mining needs to know of each target language.
en:
  model: morphmodel_en.pgz
  # HanTa's tags, by their beginnings. The first that fits holds.
  tags:
    {NN2: plural, NN: noun, NP: name, VVN: participle, VVG: gerund, VV: verb, VM: modal, VB: copula, VH: auxiliary,
     VD: auxiliary, AJ0: adjective, AJ: graded, AVP: particle, AV0: adverb, PR: preposition, DPS: possessive,
     POS: possessive, AT: determiner, DT: determiner, CRD: determiner, ORD: graded, PNX: reflexive, PN: pronoun,
     EX: pronoun, TO: preposition, XX: negation, CJ: break, AVQ: break, PU: break}
  words:
    {the: definite, a: indefinite, an: indefinite, to: preposition, "n't": negation, "'ll": modal, "'d": modal, ca: modal,
     wo: modal, "'m": copula, "'re": copula, "'ve": auxiliary, please: other, never: negation, i: pronoun, "'s": possessive}
  # Added to the logarithm of a tag's probability, by the tag before it.
  after:
    definite: &noun {verb: -9, participle: -3, gerund: -2, adverb: -3, modal: -9, particle: -5, preposition: -5}
    indefinite: *noun
    possessive: *noun
    adjective: {verb: -5, modal: -5}
    graded: {verb: -5}
    determiner: {verb: -2}
    preposition: {verb: -1}
    pronoun: &verb {verb: 4}
    modal: *verb
    negation: *verb
    name: {verb: 2}
    other: *verb
    copula: {verb: -6, noun: -2}
    auxiliary: {verb: -3}
    verb: {verb: -4}
    break: {verb: 1}
  contractions: {}
  possessives: my|your|his|our|their|its
  # Possessives only before a noun.
  ambiguous: [her]
  subjects: [i, he, she, we, they, you]
  reflexives: {}
  separable: []
  particles: [up, down, off, out, away, back]
  two_way: []
  # Verbs that say less than the one for handling a thing.
  vague: [have, get, do]
  # Verbs so common that one translation which has them shows nothing.
  light: [have, get, do, make, take, give, put, come, go, leave, keep, use]
  passive: be
de:
  model: morphmodel_ger.pgz
  tags:
    {NNA: other, NNI: other, NN: noun, NE: name, VV(PP): participle, VV: verb, VM: modal, VA: auxiliary, ADJ: adjective,
     ADV: adverb, APPR: preposition, PTKVZ: particle, PTKNEG: negation, PPOSAT: possessive, ART: determiner, PPOSS: possessive,
     PDAT: determiner, PIAT: determiner, PWAT: determiner, CARD: determiner, PRF: pronoun, PPER: pronoun, PIS: pronoun,
     KO: break, $: break}
  words:
    {der: definite, die: definite, das: definite, dem: definite, den: definite, des: definite, ein: indefinite,
     eine: indefinite, einen: indefinite, einem: indefinite, einer: indefinite, eines: indefinite, sich: reflexive,
     zu: preposition, nie: negation, bitte: other}
  after:
    definite: &adjective {verb: -3, participle: -3}
    indefinite: *adjective
    possessive: *adjective
    pronoun: {verb: 2}
  contractions:
    {im: in dem, am: an dem, zum: zu dem, zur: zu der, beim: bei dem, vom: von dem, ins: in das, ans: an das, aufs: auf das,
     ums: um das, fürs: für das, übers: über das}
  possessives: (mein|dein|unser)(e[mnrs]?)?|(sein|ihr|eur)e[mnrs]?
  ambiguous: [sein, ihr]
  subjects: [ich, du, er, wir, man]
  # The pronouns that are reflexive with each subject.
  reflexives: {ich: [mich, mir], du: [dich, dir], wir: [uns], ihr: [euch]}
  # Prefixes that always separate, the longest first.
  separable:
    [auseinander, zusammen, herunter, entgegen, zurecht, zurück, heraus, hinaus, herein, hinein, vorbei, weiter, herum,
     voran, statt, hinzu, nach, fest, fort, hoch, teil, auf, aus, bei, ein, her, hin, los, mit, vor, weg, dar, ab, an, zu]
  two_way: [an, auf, hinter, in, neben, unter, vor, zwischen]
  vague: [haben, machen, tun]
  light: [haben, machen, tun, nehmen, geben, kommen, gehen, lassen, bekommen, werden]
  passive: werden
