version: 1
# Wishes, requests, offers, permission, obligation and conjecture.
patterns:
  - {source: "X:stem たい", level: verb-phrase, cases: {が: は}, marks: [wish], en: "_ *want X:to", de: "_ *wollen X:inf"}
  - {source: "X:stem (たいです|たい の だ (が|けど)?|たい と 思う)", level: verb-phrase, cases: {が: は}, marks: [wish], en: "_ *would like X:to", de: "_ *möchten X:inf"}
  - {source: "X:imperative 命令形", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem なさい", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem/negative て (ください|下さい)", level: verb-phrase, subject: hearer, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "X:bare (ください|下さい)", level: verb-phrase, subject: hearer, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "X:stem て (いただける|もらえる|くれる|くださる) (ない)? か", level: verb-phrase, subject: hearer, marks: [request, question], en: "_ *could X:inf +question", de: "_ *könnten X:inf +question"}
  - {source: "X:volitional う", level: verb-phrase, subject: speaker, en: X +hortative, de: X +hortative}
  - {source: "X:volitional う か", level: verb-phrase, subject: speaker, marks: [question], en: "_ *shall X:inf +question", de: "_ *sollen X:inf +question"}
  - {source: "X:irrealis/stem (なければ|なくては|ないと) (ならない|いけない)", level: verb-phrase, en: "_ *have X:to", de: "_ *müssen X:inf"}
  - {source: "X:plain わけ (では|じゃ) ない", level: verb-phrase, en: "it *be X:that +negative", de: "es *sein so X:that +negative"}
