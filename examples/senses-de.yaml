# Written by `tdmt learn`, which replaces this file.
version: 1
senses:
  - {ja: 乗り遅れる, pos: verb, de: {target: 'が *verpassen に:def', examples: [=列車に, =電車に, =飛行機に]}}
  - {ja: 住む, pos: verb, de: {target: が *leben in に, examples: [=国に]}}
  - {ja: 住む, pos: verb, de: {target: が *leben auf に, examples: [=田舎に]}}
  - {ja: 出ていく, pos: verb, de: {target: 'が *verlassen を:def', examples: [=部屋を]}}
  - {ja: 去る, pos: verb, de: {target: が *verlassen を, examples: [=町を]}}
  - {ja: 受かる, pos: verb, de: {target: 'が *bestehen (に:def)', examples: [=試験に]}}
  - {ja: 合格する, pos: verb, de: {target: 'が *bestehen (に:def)', examples: [=試験に]}}
  - {ja: 実行する, pos: verb, de: {target: が *aus|führen を, examples: [=命令を]}}
  - {ja: 感染する, pos: verb, de: {target: 'が *an|stecken sich (mit に:indef)', examples: [=ウイルスに]}}
  - {ja: 振る, pos: verb, de: {target: が *wedeln mit を, examples: [=尻尾を]}}
  - {ja: 掃除する, pos: verb, de: {target: 'が *putzen (を:def)', examples: [=部屋を]}}
  - {ja: 横切る, pos: verb, de: {target: 'が *überqueren を:def', examples: [=通りを]}}
  - {ja: 横断する, pos: verb, de: {target: 'が *überqueren を:def', examples: [=道を, =道路を]}}
  - {ja: 翻訳する, pos: verb, de: {target: 'が *übersetzen (を:def) (in に:acc)', examples: [=手紙を]}}
  - {ja: 間に合う, pos: verb, de: {target: 'が *erreichen に:def', examples: [=電車に]}}
  - {ja: 食べる, pos: verb, de: {target: が *fressen を, examples: [=草を]}}
  - {ja: 食べる, pos: verb, de: {target: 'が *essen (を:bare)', examples: [=魚を]}}
