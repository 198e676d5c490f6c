version: 1
# The set phrases of business manners: calls on clients, letters, thanks and apologies.
patterns:
  - {source: "ご査収 (ください|下さい|ください ませ|いただけ れ ば 幸い だ|の ほど (よろしく)? 願う する)", cost: -0.9, en: please find it enclosed, de: Sie finden es anbei}
  - {source: "(何卒|どうか|どうぞ)? ご容赦 (ください|下さい|ください ませ|いただけ れ ば 幸い だ|の ほど (よろしく)? 願う する)", cost: -0.9, en: please accept our apologies, de: wir bitten um Nachsicht}
  - {source: "(どうぞ)? ご笑納 (ください|下さい|ください ませ|いただけ れ ば 幸い だ|の ほど (よろしく)? 願う する)", cost: -0.9, en: please accept this small gift, de: bitte nehmen Sie diese Kleinigkeit an}
  - {source: "(今後 とも)? ご指導 (、)? ご鞭撻 (の ほど|を)? (よろしく)? (願う する|賜る よう 願う する)", cost: -0.9, en: I look forward to your guidance, de: ich freue mich auf Ihre Unterstützung}
  - {source: "(ぜひ|どうか)? (お力添え|ご支援) (を|の ほど) (よろしく)? 願う する (ね)? <*-end>", cost: -0.9, en: I would appreciate your support, de: ich bitte um Ihre Unterstützung}
  - {source: "(平素 は|平素 より|いつも|日頃 より)? (格別 の)? (ご高配|お引き立て|ご愛顧|ご厚情) (を)? (賜り|いただき|頂き|くださり) (まし て)? (、)? (誠に)? (有り難う|ありがとう) (ございます|ございました)?", cost: -0.9, en: thank you for your continued support, de: vielen Dank für Ihr Vertrauen}
  - {source: "(また)? ご縁 が (あれ ば|ある たら) (また)? (よろしく)? 願う する", cost: -0.9, en: I hope we can work together another time, de: vielleicht ergibt sich ein anderes Mal eine Zusammenarbeit}
  - {source: "(今回 は)? ご縁 が ある ない た (と いう こと で)? <*-end>", cost: -0.9, en: it didn't work out this time, de: diesmal hat es leider nicht geklappt}
  - {source: "お口 に 合え ば (いい|よい|良い|よろしい) の だ (が|けど) <*-end>", cost: -0.9, en: I hope you like it, de: hoffentlich schmeckt es Ihnen}
  - {source: "(どうぞ)? お手柔らか に (願う する)? <*-end>", cost: -0.9, en: please go easy on me, de: bitte seien Sie nachsichtig mit mir}
  - {source: "(あいにく)? (ただいま|今)? 名刺 (を)? 切らす て (いる|しまう) (て)? <*-end>", cost: -0.9, en: I have run out of business cards, de: mir sind die Visitenkarten ausgegangen}
  - {source: "(以後|どうぞ)? お見知りおき (を|ください|下さい)? <*-end>", cost: -0.9, en: I am pleased to make your acquaintance, de: "freut mich, Sie kennenzulernen"}
  - {source: "(すっかり|つい)? 長居 (を)? する て しまう た", cost: -0.9, en: I have stayed too long, de: ich bin zu lange geblieben}
  - {source: "(ここ で|こちら で)? (お見送り|見送り) は (ここ で|こちら で)? 結構 だ", cost: -0.9, en: there's no need to see me out, de: Sie brauchen mich nicht hinauszubegleiten}
  - {source: "取り急ぎ (、)? (ご報告|ご連絡|お知らせ) まで <*-end>", cost: -0.9, en: I just wanted to let you know, de: dies nur kurz zur Information}
  - {source: "取り急ぎ (、)? (お礼|御礼) まで <*-end>", cost: -0.9, en: I just wanted to say thank you, de: dies nur als kurzer Dank}
  - {source: "(重ねて|重ね て|改めて) (お礼|御礼) (を)? 申し上げる", cost: -0.9, en: thank you once again, de: nochmals vielen Dank}
  - {source: "身 に 余る (光栄|お言葉) だ", cost: -0.9, en: I am deeply honored, de: das ist mir eine große Ehre}
  - {source: "(滅相|めっそう) も ある ない", cost: -0.9, en: not at all, de: keineswegs}
  - {source: "(何 の)? お構い も (でき ませ ん で|せ ず|し ませ ん で) (失礼 する た|すみません)? <*-end>", cost: -0.9, en: I'm sorry I couldn't offer you more, de: leider konnte ich Ihnen gar nichts anbieten}
  - {source: "お疲れ の ところ (を)? (すみません|すいません|申し訳 ある ない|恐れ入る|恐縮 だ)", cost: -0.9, en: sorry to bother you when you must be tired, de: "entschuldigen Sie die Störung, Sie sind sicher müde"}
  - {source: "(わざわざ|急 に)? お呼び立て (を)? する て (しまう て)? (すみません|すいません|申し訳 ある ない|恐れ入る|恐縮 だ)", cost: -0.9, en: sorry to have asked you to come, de: "entschuldigen Sie, dass ich Sie hergebeten habe"}
  - {source: "(<start-*>|、|<conjunction-*>) (今後 も|これ から も|一層)? 精進 (する|する て まいる|する て 参る) <*-end>", cost: -0.9, en: I will keep working hard, de: ich werde mich weiter anstrengen}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (こちら|ここ) で 失礼 する <*-end>", cost: -0.9, en: I will say goodbye here, de: ich verabschiede mich hier}
  - {source: "お言葉 (だ が|を 返す よう だ が) Y:sentence", level: opening-expression, cost: -0.9, en: "with respect, Y +lead", de: '"bei allem Respekt," Y +lead'}
  - {source: "申し遅れる た (が)? Y:sentence", level: opening-expression, cost: -1, en: '"let me introduce myself:" Y +lead', de: '"darf ich mich vorstellen:" Y +lead'}
  - {source: "(ご多忙|ご多用|お忙しい) (の こと)? と は (存じる|存ずる|思う) (が|けど) Y:sentence", level: opening-expression, cost: -0.9, en: '"I know you are busy, but" Y +lead', de: '"Sie sind sicher beschäftigt, aber" Y +lead'}
  - {source: "お耳 に 入れる (て おく)? たい こと が ある", level: verb-phrase, head: 伝える, cost: -1, en: there *be something you should know, de: ich *möchten Ihnen etwas mitteilen}
  - {source: "(一度|いったん|一旦)? (社内|会社|社) に 持ち帰る", level: verb-phrase, head: 検討する, cost: -0.6, en: が *take it back to the office, de: が *besprechen das intern}
tests:
  - {ja: 重ねてお礼申し上げます。, en: Thank you once again., de: Nochmals vielen Dank.}
  - {ja: お口に合えばいいのですが。, en: I hope you like it., de: Hoffentlich schmeckt es Ihnen.}
