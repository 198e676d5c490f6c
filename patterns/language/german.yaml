# The closed classes of German that targets are written with.

# A word of this list that stands before a variable, a particle or a <noun phrase> governs it, in this case.
prepositions:
  {ab: dat, als: nom, an: dat, anstatt: gen, anstelle: gen, auf: dat, aufgrund: gen, aus: dat, außer: dat, außerhalb: gen,
   bei: dat, bezüglich: gen, bis: acc, durch: acc, einschließlich: gen, entlang: dat, für: acc, gegen: acc, gegenüber: dat,
   gemäß: dat, hinter: dat, in: dat, inklusive: gen, innerhalb: gen, laut: dat, mit: dat, nach: dat, neben: dat, ohne: acc,
   pro: acc, seit: dat, statt: gen, trotz: gen, um: acc, unter: dat, von: dat, vor: dat, wegen: gen, wie: nom, während: gen,
   zu: dat, zwischen: dat, über: acc, dank: dat}
verbs_of_two_words: []

articles:
  {der: [definite, m], die: [definite, f], das: [definite, n], ein: [indefinite, ""], eine: [indefinite, f]}
determiners:
  {dieser: dieser, diese: dieser, dieses: dieser, jener: jener, jene: jener, jenes: jener, jeder: jeder, jede: jeder,
   jedes: jeder, welcher: welcher, welche: welcher, welches: welcher, kein: kein, keine: kein, alle: alle, beide: beide,
   solcher: solcher, mancher: mancher, derselbe: derselbe}
plural_determiners: [alle, beide]
possessives: {mein: 1sg, meine: 1sg, unser: 1pl, unsere: 1pl, Ihr: 2sg, Ihre: 2sg}
persons: {ich: 1sg, wir: 1pl, Sie: 2sg, du: 2sg, ihr: 2pl, er: 3m, sie: 3f, es: 3n, man: g}
object_pronouns:
  {mir: [1sg, dat], mich: [1sg, acc], uns: [1pl, dat], Ihnen: [2sg, dat], Sie: [2sg, acc], es: [3n, acc]}
reflexives: [sich, "sich:dat"]
wh_words: [was, wer, wen, wem, wessen, wann, wo, wohin, woher, warum, wieso, weshalb, wie, welcher, welche, welches, welchen, welchem, wozu, wofür, womit]
conjunctions: [und, oder, noch, ", sondern auch", ","]
plural_conjunctions: [und, ","]
# After one of these, a clause has its verb last.
subordinators:
  [als, bevor, bis, da, damit, dass, ehe, falls, indem, nachdem, ob, obwohl, seit, seitdem, sobald, sodass, sofern, solange,
   sooft, soweit, weil, wenn, wie, während, wobei, wohingegen, wo, weshalb, zumal]
# These join main clauses and leave the first position free.
coordinators: [und, aber, oder, denn, sondern, doch]
# Adjectives that stand before a number.
ranking_adjectives: [erst, letzt, nächst, ander]
copula: sein
bare_verb: last
existentials: [es geben]
negation: nicht
comparative: mehr
superlative: am meisten
agent: von
promotes_obliques: false
