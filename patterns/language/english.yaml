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
ranking_adjectives: [first, last, next, other, same, remaining, previous, following, top, final]
copula: be
auxiliaries: [be, have]
nouns_capitalised: false
bare_verb: first
# Subjects after which the first argument is new to the hearer.
existentials: [there be]
negation: not
without: without
# What "every" is under a negation: in the subject, and elsewhere.
none_of: "no"
not_any_of: any
positives: {nothing: anything, nobody: anybody, no one: anyone, nowhere: anywhere, never: ever}
comparative: more
superlative: most
agent: by
# How a frame writes the hearer as a recipient.
recipient: you
loose_topic: ""
loose_object: for
promotes_obliques: true
# Whether one who is had to do something to a thing must be said, and who that is if the dialogue does not tell.
names_causee: true
someone: someone
# An auxiliary, and the verbs below it that say as much themselves.
implied_by: {would: [would, want], want: [would, want], try: [try], can: [can, could]}

# Verbs whose object is a whole kind, and verbs whose object is any one of its kind.
generic_verbs: [like, love, dislike, hate, collect]
seeking_verbs: [look, search, need, want, would, prefer, recommend]
# After these prepositions a noun is any one of its kind, and after those a person stands for a whole kind.
indefinite_prepositions: [as, like, without]
generic_prepositions: [for]
# Adverbs that count the noun of their clause, as what they then become.
counting_adverbs: {a lot: a lot of, lots: lots of, plenty: plenty of, in large numbers: a lot of}
# Adverbs of amount, as they stand before a mass noun and before a plural, and verbs whose object they always measure.
amounts:
  {much: [much, many], very much: [very much, very many], so: [that much, that many], so much: [that much, that many],
   that: [that much, that many], that much: [that much, that many], too much: [too much, too many], very: [much, many]}
measured_verbs: [be, have, take, need]
# These stand outside the article, where other words before an adjective are its degree.
focus_words: [only, also, even, just, about, especially, preferably, mainly, still, rather, quite, at, for]
additive_words: [too, also, as well]
# A word, and the preposition after it that gives way to a genitive.
clause_focus: []
genitive_for: []
open_list: and so on
source_prepositions: [from]
goal_prepositions: [to, until]

# The nouns, also as last parts of compounds, that one is not `in`.
locatives:
  at: [station, airport, entrance, exit, counter, desk, reception, stop, gate, intersection, address]
  "on": [floor, island, beach, coast, platform, website, terrace, balcony, roof, rooftop, menu, list, side, street, road, avenue, corner]
# The vehicles and furniture that one is `on`.
surfaces: [train, bus, plane, airplane, flight, ferry, ship, shinkansen, subway, express, tram, bench, sofa, shelf, rack]
# Before these a time needs no preposition.
time_determiners: [this, that, next, last, every, each]
# The article and gender of a name that says what it names, as Hotel Omiya does.
titled_names: [bare, ""]
# What an event is to a time of each class.
time_prepositions: {clock-time: at, date: "on", weekday: "on", month: in}
# What an adverb of degree is before an adjective.
adjective_degrees: {much: very, very much: very, a lot: very}
# What an adverb of degree is before a charge.
small_amounts: {a little: small, a bit: small, slightly: small, somewhat: small}
# The comparatives of words that stand beside a verb.
comparatives: {good: better, well: better, bad: worse, early: earlier, late: later, fast: faster, a lot: more, often: more often}
# These stay with a preposition that follows them.
stacking_prepositions: []
# Their second word looks like a preposition, but follows a pronoun.
phrasal_verbs:
  [try on, put on, turn on, switch on, keep on, leave on, pass on, hand in, fill in, plug in, take in, bring in, put in,
   turn in, hand over, turn over, think over, look over, leave behind, take along, bring along, show around]
# As verbs of motion these take no object, so that a word such as "on" after them is a preposition.
path_verbs: [get, go, come, walk, run, climb, step, jump]
# Verbs that are no event, and so have neither a progressive nor a perfect for ている.
stative_verbs:
  [be, have, know, like, want, need, love, hate, believe, understand, mean, can, could, will, would, shall, should, must,
   may, might, consist, belong, contain, include, cost, suit, fit, depend, face, lack, own, seem, apply, admire,
   respect, remember, prefer, agree, doubt, resemble, owe, deserve, appreciate, realize, trust, exist]
# Verbs of thinking and perceiving that are acts, and adverbs of frequency that make no habit.
deliberate_verbs: [consider, review, check, look, ask, listen, watch, read, examine, reconsider, calculate, compare, count]
repeating_adverbs: [again, once, once more, once again, one more time]
# Adverbs that put an act in the future, and words of the adverbials that put it in the past.
future_adverbs: [later, soon, shortly, right away, immediately, in a moment, afterwards, next time, from now on]
past_words: [yesterday, last, ago, earlier]
# These ask for the present perfect.
perfect_adverbs: [so far, until now, up to now]
# Two words that hold a question word and ask nothing.
not_asking: [[how, to], [what, to], [when, to], [which, to], [who, to]]
# The number that is a word of its own where it counts nothing.
one: [one, one person]
# Pronouns that have no plural.
singular_pronouns: [what, whatever, something, anything, everything]
# Nouns that have no singular.
plural_nouns:
  [tweezers, scissors, pliers, tongs, trousers, pants, jeans, shorts, pajamas, tights, binoculars, sunglasses, goggles,
   clothes, belongings, valuables, premises, savings, earnings, outskirts, surroundings, leftovers, clippers, slacks]
# Adverbs that belong with the negation, on whichever verb that is.
polar_adverbs: []
# The last words of the conjunctions of time and of condition, and the adverbs of a consequence.
time_subordinators: [when, once, whenever]
conditional_subordinators: [if, unless, once, when]
consequence: []
# With these a time is a limit, and with those a starting point.
deadline_prepositions: [by, until, within, before, for]
since_words: [since, from, than, for, of, until]
# Japanese verbs whose present foretells an outcome, whatever the subject.
outcome_verbs: [間に合う, 届く, 治る, 直る, 解決する, 乾く, 遅れる, 着く, 到着する, 喜ぶ, 驚く, 消える, 戻る, 足りる, 売れる]
# Those of them that are counted in pairs.
pairs: [tweezers, scissors, pliers, tongs, trousers, pants, jeans, shorts, pajamas, tights, binoculars, sunglasses, glasses]
habit_adverbs: [sometimes, often, usually, always, all the time, rarely]
# With these adverbs, whoever acts is more than one.
plural_adverbs: [each other, one another]
# Verbs that are followed by an adjective, which an adverb of degree belongs to.
linking_verbs: [get, become, look, sound, taste, stay, turn]
# What follows those verbs and is no adjective.
ungraded: [up, down, "on", "off", in, out, over, away, back, around, along, through, together, home, able, going, supposed]
# The words for a wife and a husband.
spouses: {wife: wife, husband: husband}
# Adjectives that single out their noun.
definite_adjectives: [upper, lower, same, next, previous, following, last, first, remaining, usual, current, right, left, final, latest, only]
# Adverbs that an adverb of degree stands before.
graded_adverbs: [well, early, late, fast, often, hard, slowly, quickly, carefully]
ago: ago
# An opener that draws a conclusion, and so belongs to the consequence and not to a reason before it.
inferring: []
after: after
before: before
# Words of amount that serve as the object themselves.
object_amounts: [a lot, so much, too much, that much, much, plenty, enough, more, a little]
# To say one of these is to do it.
performative_verbs: [recommend, promise, suggest, advise, guarantee, admit, insist]
