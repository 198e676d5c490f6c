# Written by `tdmt learn`, which replaces this file.
version: 1
examples:
  - {source: 'X:!@place:!@time で Y:!copula', to: en, target: Y at X, examples: [[=チェス, =負かす], [=ニュース, =驚く], [=ペース, =歩く], [=歳, =退職する]]}
  - {source: 'X:!@place:!@time で Y:!copula', to: en, target: Y on X, examples: [[=バス, =見付ける], [=ピアノ, =伴奏する], [=収入, =暮らす], [=年金, =暮らす], [=年金, =生活する], [=片足, =立つ]]}
  - {source: 'X:!@place:!@time で Y:!copula', to: en, target: Y in X, examples: [[=ベッド, =読む], [=事故, =怪我する], [=人生, =成功する], [=嵐, =倒れる], [=日なた, =遊ぶ], [=火事, =全焼する], [=自動車事故, =怪我する]]}
  - {source: 'X:!@place:!@time で Y:!copula', to: en, target: Y with X, examples: [[=宿題, =忙しい]]}
  - {source: 'X:!@time に Y:@put/@move', to: en, target: Y on X, examples: [[=ベッド, =横になる]]}
  - {source: 'X:!@time に Y:@put/@move', to: en, target: Y to X, examples: [[=地上, =落ちる], [=地面, =落ちる], [=底, =沈む]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y in X, examples: [[=クラス, =生徒], [=クラス, =男の子], [=人生, =成功], [=人生, =目標], [=公園, =ベンチ], [=商売, =経験], [=料理, =腕], [=色, =好み], [=音楽, =好み]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y at X, examples: [[=コンサート, =聴衆]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y for X, examples: [[=会合, =日取り], [=夕食, =時間], [=失敗, =理由], [=就職, =面接], [=旅行, =日取り], [=殺人, =動機], [=水, =化学式], [=疑い, =余裕], [=疑問, =余裕], [=結婚, =動機], [=赤ん坊, =名前], [=音楽, =才能]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y about X, examples: [[=動物, =話]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y to X, examples: [[=問題, =答え], [=問題, =解決法], [=問題, =返答], [=殺人事件, =手がかり]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y on X, examples: [[=壁, =絵]]}
  - {source: 'X:!nominalised:!mixed:!trait の Y:!pronoun', to: en, target: Y from X, examples: [[=水道, =水]]}
  - {source: 'X:@bedding/@furniture で Y:@live/@stay/@consume/@work', to: en, target: Y on X, examples: [[=ベンチ, '*']]}
  - {source: 'X:@place で Y:!copula', to: en, target: Y in X, examples: [[=急流, =泳ぐ], [=畑, =働く], [=通り, =すれ違う]]}
  - {source: 'X:@place/@thing に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move', to: en, target: Y in X, examples: [[=ジャングル, =住む], [=ポケット, =持つ], [=体育館, =集まる], [=罠, =掛かる]]}
  - {source: 'X:@place/@thing に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move', to: en, target: Y for X, examples: [[=目, =良い]]}
  - {source: 'X:@place/@thing に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move', to: en, target: Y to X, examples: [[=電話口, =呼び出す]]}
  - {source: 'X:@time に Y', to: en, target: Y at X, examples: [[=夜明け, =起きる]]}
