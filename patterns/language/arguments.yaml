# Who or what an argument is, where the grammar settles it. Names in Latin letters are thesaurus classes or marks.

# With these particles the hearer's name is an argument, and so becomes "you".
addressee_particles: [は, が, も, の, を, に, と, から]
# Humble verbs that お or ご makes respectful: ご存じ.
respectful_with_prefix: [存ずる, 存じる]
# Adverbs that say that an act is over, and those that make a superlative.
already: [もう, すでに, 既に]
most: [一番, いちばん, 最も]
# With these particles a subject may be new to the hearer.
new_subject_particles: [が, しか]
# With these a time is a limit, whose sense the predicate does not choose.
limits: [まで, から]
# What ends a list that could go on.
and_so_on: [など, 等]

# Nouns for an aspect of a thing. A topic that finds no slot owns such an object.
aspects: [attribute, colour, label, identifier, price, method, position, condition, measure]
# Verbs for what befalls a thing, which stays their subject along a chain.
changes: [become, happen, break, begin-end, move]
# Verbs whose past tells how things are now, although their class does not say so.
changes_of_state: [空く, 揃う, 埋まる, 終わる]
# Along a chain, such an object of one verb is the omitted object of such a next verb.
handed_on:
  objects: [document, food, baggage, information, goods, clothing]
  verbs: [transfer, show, consume]
# After someone is brought in as background, a predicate with these marks tells of them, unless it has one of those.
told_of_others: [progressive, favour, explanatory, conjecture, negative]
of_the_speakers: [wish, question, intention, obligation, hearsay, first-person]
