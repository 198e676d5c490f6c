# English as the source language. Word lists are strings split at spaces.
source:
  tagger: morphmodel_en.pgz   # HanTa's model, with the CLAWS5 tags
  # The anaphors whose translation is predicted, under each recipe.
  anaphors:
    best: it they
    paper: he she it they
  # Moses splits "don't" as "don 't", and the tagger expects "do n't".
  respell:
    "'t": n't
    don: do
    doesn: does
    didn: did
    isn: is
    aren: are
    wasn: was
    weren: were
    hasn: has
    haven: have
    hadn: had
    couldn: could
    wouldn: would
    shouldn: should
  # Beginnings of tags. The first category that fits is the word's.
  categories:
    name: NP0
    noun: NN
    determiner: AT0 DT0 DPS
    modifier: AJ CRD ORD
    genitive: POS
    preposition: PRP PRF
    finite: VBZ VBB VBD VDZ VDB VDD VHZ VHB VHD VM0 VVZ VVB VVD
    verb: V
    adverb: AV0 XX0
    relative: DTQ PNQ CJT
    conjunction: CJC
  number:
    singular: NN1 NP0
    plural: NN2
  # Nouns whose tag does not show that they are plural.
  plurals: people police folks cattle
  coordinators: and
  # Pronouns that can be antecedents: their number, and the anaphor that continues their chain.
  pronouns:
    he: [singular, he]
    him: [singular, he]
    his: [singular, he]
    she: [singular, she]
    her: [singular, she]
    it: [singular, it]
    its: [singular, it]
    they: [plural, they]
    them: [plural, they]
    their: [plural, they]
