version: 1
# Questions, のだ and the sentence-final particles.
patterns:
  - {source: "X:plain/root (の|の だ|だろう|の だろう)? か", level: verb-phrase, marks: [question], en: X +question, de: X +question}
  - {source: "X:plain の だ", level: verb-phrase, marks: [explanatory], en: X, de: X}
  - {source: "X:plain (の だ)? (が|けど) <*-end>", level: verb-phrase, en: X, de: X}
  - {source: "X:plain/root/request (よ|ね|よね|わ|ぞ|の <*-end>|な <*-end>)", level: verb-phrase, en: X, de: X}
