# French as the target language. Word lists are strings split at spaces.
target:
  # The classes under each recipe, with their spellings. Any other translation is OTHER.
  classes:
    best: {ce: ce c', cela: cela, elle: elle, elles: elles, il: il, ils: ils, "on": "on", ça: ça ca ç'}
    paper: {ce: ce c', elle: elle, elles: elles, il: il, ils: ils}
  # Words that show the gender of the noun after them. The genders of nouns are counted from these.
  genders:
    m: le un du au cet ce aucun quel nouveau nouvel petit grand bon premier dernier seul petits grands bons
      premiers derniers nouveaux certains nombreux différents quels
    f: la une cette ma ta sa aucune quelle nouvelle petite grande bonne première dernière seule petites grandes
      bonnes premières dernières nouvelles certaines nombreuses différentes quelles
  determiners:
    singular: le la l' un une du au ce cet cette mon ma ton ta son sa notre votre leur chaque aucun aucune
    plural: les des aux ces mes tes ses nos vos leurs plusieurs quelques certains certaines
  plural_endings: s x
  # What may stand between a subject pronoun and its verb, and between an auxiliary and its participle.
  clitics: ne n' se s' me m' te t' nous vous le la l' les lui leur y en
  adverbs: pas plus jamais très si trop bien aussi vraiment toujours déjà encore assez tellement tout juste
    même donc peut-être été être
  # Words whose frequency in a document shows the translator's register.
  rivals:
    - [ça, cela]
    - ["on", nous]
