# Written by `tdmt learn`, which replaces this file.
version: 1
examples:
  - {source: 'X:!@place:!@time で Y:!copula', to: de, target: Y mit X, examples: [[=インフルエンザ, =寝込む], [=風邪, =寝込む]]}
  - {source: 'X:!@place:!@time で Y:!copula', to: de, target: Y an X, examples: [[=大学, =勉強する]]}
  - {source: 'X:!@time (に|へ) Y:@go/@arrive/@leave/@ride/@traverse/@carry', to: de, target: 'Y auf X:acc', examples: [[=コンサート, =行く]]}
  - {source: 'X:!@time (に|へ) Y:@go/@arrive/@leave/@ride/@traverse/@carry', to: de, target: 'Y in X:acc', examples: [[=教会, =行く]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: de, target: Y von X, examples: [['*', =写真]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: de, target: Y für X, examples: [['*', =前兆]]}
  - {source: 'X:@place で Y:!copula', to: de, target: Y an X, examples: [[=浜辺, =遊ぶ]]}
