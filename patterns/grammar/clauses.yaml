version: 1
# Clauses joined to clauses.
patterns:
  - {source: "X:plain (ので|から) Y", level: compound-sentence, en: "X, so Y", de: da X Y}
  - {source: "X:plain (が|けど) Y", level: compound-sentence, en: "X, but Y", de: "X, aber Y"}
  - {source: "X:stem て Y", level: compound-sentence, tight: true, en: "X:chain and Y", de: "X:chain und Y"}
  - {source: "X:stem/conditional/plain (たら|ば|なら) Y", level: compound-sentence, tight: true, en: if X Y, de: wenn X Y}
  - {source: "X:opening <> Y", level: opening-expression, en: X Y, de: X Y}
