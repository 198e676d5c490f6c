version: 1
# The copula, tense, negation, aspect and voice.
patterns:
  - {source: "X:noun だ", level: verb-phrase, en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "X:noun (では|じゃ|で) ない", level: verb-phrase, marks: [negative], en: "が *be X:nom +negative", de: "が *sein X:nom +negative"}
  - {source: "X:adverbial:!noun だ", level: verb-phrase, cost: 0.2, en: が *be X, de: が *sein X}
  - {source: "X:root だ", level: verb-phrase, en: X, de: X}
  - {source: "X:root (では|じゃ|で) ない", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:bare (する|だ)", level: verb-phrase, en: X, de: X}
  - {source: "X:bare:honorific する", level: verb-phrase, cost: -0.05, subject: speaker, marks: [humble], en: X, de: X}
  - {source: "X:bare:honorific (になる|なさる|だ)", level: verb-phrase, cost: -0.1, subject: hearer, marks: [respectful], en: X, de: X}
  - {source: X た, level: verb-phrase, marks: [past], en: X +past, de: X +past}
  - {source: "X:irrealis/stem (は|も)? ない", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:stem て いる", level: verb-phrase, marks: [progressive], en: X +progressive, de: X +progressive}
  - {source: "X:stem て (しまう|おく)", level: verb-phrase, en: X, de: X}
  - {source: "X:potential える", level: verb-phrase, cases: {が: は}, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:bare (が|は|も)? できる", level: verb-phrase, cases: {が: は}, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:plain こと (が|は|も) できる", level: verb-phrase, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:transitive:irrealis/stem れる", level: verb-phrase, cases: {が: [を, に], に: が, は: [を, に]}, marks: [passive], en: X +passive, de: X +passive}
  - {source: "X:!transitive:irrealis/stem れる", level: verb-phrase, en: X, de: X}
  - {source: "X:irrealis/stem せる", level: verb-phrase, cases: {に: が, を: [を, が]}, marks: [causative], en: "が *make _:acc X:inf", de: "が *lassen _:acc X:inf"}
