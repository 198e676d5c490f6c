# The closed classes of English that targets are written with.

# A word of this list that stands before a variable, a particle or a <noun phrase> governs it.
prepositions:
  {about: acc, above: acc, across: acc, after: acc, against: acc, along: acc, among: acc, around: acc, as: acc, at: acc,
   before: acc, behind: acc, below: acc, beside: acc, besides: acc, between: acc, beyond: acc, by: acc, despite: acc,
   during: acc, except: acc, for: acc, from: acc, in: acc, inside: acc, into: acc, like: acc, near: acc, of: acc, "on": acc,
   onto: acc, outside: acc, over: acc, per: acc, since: acc, than: acc, through: acc, to: acc, toward: acc, towards: acc,
   under: acc, until: acc, via: acc, with: acc, within: acc, without: acc}
# Their second word is no preposition.
verbs_of_two_words: [would like]

articles: {the: [definite, ""], a: [indefinite, ""], an: [indefinite, ""]}
determiners:
  {this: this, that: that, these: this, those: that, which: which, what: what, every: every, each: each, any: any,
   some: some, "no": "no", another: another, such: such, both: both, all: all, either: either, many: many, much: many,
   several: several, whose: whose}
plural_determiners: [these, those, both, all, many, several]
possessives: {my: 1sg, our: 1pl, your: 2sg, his: 3m, her: 3f, their: 3pl}
persons: {I: 1sg, we: 1pl, you: 2sg, he: 3m, she: 3f, it: 3n, they: 3pl}
object_pronouns: {me: [1sg, acc], us: [1pl, acc]}
reflexives: [oneself, one's]
wh_words: [what, which, who, whom, whose, when, where, why, how]
conjunctions: [and, or, nor, but also, ","]
plural_conjunctions: [and, ","]
subordinators: [after, although, as, because, before, if, once, since, though, unless, until, when, whenever, while]
coordinators: [and, but, or, so, yet]
# Adjectives that stand before a number.
ranking_adjectives: [first, last, next, other]
copula: be
bare_verb: first
# Subjects after which the first argument is new to the hearer.
existentials: [there be]
negation: not
comparative: more
superlative: most
agent: by
promotes_obliques: true
