# Written by `tdmt learn`, which replaces this file.
version: 1
examples:
  - {source: 'X:!@place:!@time で Y:!copula', to: de, target: Y mit X, examples: [[=インフルエンザ, =寝込む], [=風邪, =寝込む]]}
  - {source: 'X:!@place:!@time で Y:!copula', to: de, target: Y an X, examples: [[=大学, =勉強する], [=破片, =切る]]}
  - {source: 'X:!@place:!@time で Y:!copula', to: de, target: Y in X, examples: [[=鏡, =見る]]}
  - {source: 'X:!@time (に|へ) Y:@go/@arrive/@leave/@ride/@traverse/@carry', to: de, target: Y nach X, examples: [[=家, =帰ってくる]]}
  - {source: 'X:!@time (に|へ) Y:@go/@arrive/@leave/@ride/@traverse/@carry', to: de, target: 'Y auf X:acc', examples: [[=市場, =行く]]}
  - {source: 'X:!@time (に|へ) Y:@go/@arrive/@leave/@ride/@traverse/@carry', to: de, target: 'Y in X:acc', examples: [[=教会, =行く], [=教会, =通う]]}
  - {source: 'X:!@time から Y', to: de, target: Y aus X, examples: [[=図書館, =借りる], [=電車, =降りる]]}
  - {source: 'X:!@time に Y:@put/@move', to: de, target: 'Y auf X:acc', examples: [[=ベッド, =横になる]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: de, target: Y in X, examples: [[=クラブ, =メンバー]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: de, target: Y für X, examples: [[=赤ん坊, =名前]]}
  - {source: 'X:@place/@thing に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move', to: de, target: Y in X, examples: [[=手, =持つ]]}
