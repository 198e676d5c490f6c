version: 1
# Declining, pleading, agreeing to a proposal and putting off an answer.
patterns:
  # The staff decline.
  - {source: (お受け|お引き受け|ご対応|対応) (いたし|でき|し) かねる, level: verb-phrase, head: 受ける, cost: -0.7, marks: [negative], en: [{target: we *can accept that +negative, when: [clerk]}], de: [{target: das wir *können leider nicht annehmen, when: [clerk]}]}
  - {source: (お約束|確約|保証) (は|が) (でき かねる|いたし かねる|できる ない), level: verb-phrase, head: 約束する, cost: -0.8, marks: [negative], en: [{target: we *can promise anything +negative, when: [clerk]}], de: [{target: wir *können nichts versprechen, when: [clerk]}]}
  - {source: "(はっきり し た|確か な|確実 な|正確 な|詳しい) こと は (まだ)? (申し上げ られる ない|申し上げ かねる|言える ない|お答え できる ない)", level: verb-phrase, head: 言う, cost: -0.8, marks: [negative], en: I *can say for certain +negative, de: ich *können nichts Genaues sagen}
  - {source: (何とも|なんとも|何 と も) (申し上げ られる ない|申し上げ かねる|言える ない), level: verb-phrase, head: 言う, cost: -0.7, marks: [negative], en: it *be hard to say, de: das *sein schwer zu sagen}
  - {source: (できる 限り|できる だけ|可能 な 限り|精一杯) の (こと|対応) (は|を) (する|する せる て いただく), level: verb-phrase, head: する, subject: speaker, cost: -0.9, en: we *will do our best, de: wir *tun unser Möglichstes}
  - {source: (規則|規定|ルール|法律) で (決まる|決める れる|定める れる) て いる, level: verb-phrase, head: ある, cost: -0.7, marks: [stative], en: [{target: that *be the rule, when: [clerk]}], de: [{target: das *sein Vorschrift, when: [clerk]}]}
  - {source: "(そういう|そう いう|その よう な)? (決まり|規則) (に|と) なる て いる", level: verb-phrase, head: ある, cost: -0.7, marks: [stative], en: [{target: that *be the rule, when: [clerk]}], de: [{target: das *sein Vorschrift, when: [clerk]}]}
  - {source: "(何とぞ|何卒|どうか|どうぞ)? (ご理解|ご了承|ご容赦) (くださる よう (に)? 願う (する|申し上げる)|いただく よう (に)? 願う (する|申し上げる)|(ください|くださいませ)|願います|いただけれ ば と (思う|存じる)|いただけれ ば 幸い だ)", level: verb-phrase, head: 頼む, cost: -0.8, marks: [request], en: [{target: we *ask for your understanding, when: [clerk]}], de: [{target: wir *bitten um Ihr Verständnis, when: [clerk]}]}
  - {source: "(この 度|このたび|この度|今回|本日) は (大変|多大 な|誠に)? (ご迷惑|ご不便) (を)? (おかけ|お掛け) する (た|て (大変|誠に|本当に)? (申し訳 ある ない|すみません|すいません|ごめんなさい|失礼 する た) (でした|た)?)", cost: -0.9, en: we are very sorry for the inconvenience, de: wir bitten vielmals um Entschuldigung für die Unannehmlichkeiten}
  - {source: "(お急ぎ|お忙しい|お疲れ|お休み) の ところ (大変)? (ご迷惑|ご不便|お手数) (を)? (おかけ|お掛け) する (た|て いる|て (大変|誠に|本当に)? (申し訳 ある ない|すみません|すいません|ごめんなさい|失礼 する た) (でした|た)?)?", cost: -0.9, en: we apologize for the inconvenience, de: "wir bitten, die Unannehmlichkeiten zu entschuldigen"}
  - {source: "(大変|多大 な|とんだ) (ご迷惑|ご不便) (を)? (おかけ|お掛け) する (た|て いる)? <*-end>", cost: -0.8, en: we are very sorry for the inconvenience, de: wir bitten vielmals um Entschuldigung für die Unannehmlichkeiten}
  # The customer presses.
  - {source: "そこ を (何とか|なんとか) (願う できる (ない)? (だろう)? か|なる ない (だろう)? か|願う する)? <*-end>", cost: -0.9, marks: [question], en: couldn't you make an exception +question, de: könnten Sie nicht eine Ausnahme machen +question}
  - {source: "どうしても (だめ|ダメ|駄目|無理) (だ か|だろう (か)?)", level: verb-phrase, head: できる, cost: -0.8, marks: [question], en: there *be really no way +question, de: es *gehen wirklich nicht +question}
  - {source: "(ほか|他) に (何 か)? (方法|手|手段) は ある ない (の だ|の)? (だ|だろう)? (か)? <*-end>", level: verb-phrase, head: ある, cost: -0.8, marks: [question], en: there *be no other way +question, de: es *geben keine andere Möglichkeit +question}
  - {source: "(何 か|なに か) (いい|ほか の|別 の)? (方法|手) は ある (ない)? (の だ|の)? (だ|だろう)? (か)? <*-end>", level: verb-phrase, head: ある, cost: -0.8, marks: [question], en: there *be any way +question, de: es *geben irgendeine Möglichkeit +question}
  # Agreeing.
  - {source: "(そういう|そう いう) こと (なら|でし たら) (いい|結構 だ|構う ない|大丈夫 だ) (です)? (よ)? <*-end>", cost: -0.8, en: "in that case, that's fine", de: in dem Fall ist das in Ordnung}
  - {source: そう し て (もらえる|いただける|くれる) (と|たら|ば) (助かる|ありがたい|嬉しい|うれしい), level: verb-phrase, head: 助かる, cost: -0.9, en: that *would be a great help, de: das *wären sehr hilfreich}
  - {source: <start-*> いい です よ <*-end>, cost: -0.5, en: [{target: that's fine, when: ["!question"]}], de: [{target: "ja, gern", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (特に|別に)? (急ぎ で は ない|急ぎ では ない)", level: verb-phrase, head: 急ぐ, cost: -0.6, marks: [negative], en: [{target: it *be urgent +negative, when: [customer, "!question"]}], de: [{target: es *eilen +negative, when: [customer, "!question"]}]}
  - {source: "(なるべく|できる だけ|できれ ば) (早く|早め に|急ぎ で|急い で) 願う できる (ない)? (だろう)? か", level: verb-phrase, head: する, cost: -0.8, marks: [question, request], en: you *could do it as soon as possible +question, de: das *gehen möglichst bald +question}
  - {source: "X:noun:@person (と|に) 相談 し て (から)? (決める|考える)", level: verb-phrase, head: 決める, subject: speaker, cost: -0.9, en: [{target: が *will decide after talking to X, when: [customer]}], de: [{target: が *besprechen es erst mit X, when: [customer]}]}
  - {source: "(今回 は|今日 は|やっぱり) (遠慮 する|見送る) (て おく)?", level: verb-phrase, head: やめる, cost: -0.6, en: [{target: I *will pass this time, when: [customer, "!question"]}], de: [{target: ich *verzichten diesmal lieber, when: [customer, "!question"]}]}
  # Asking for time.
  - {source: (順番|順) に (対応|ご案内|お伺い|お作り) する て いる, level: verb-phrase, head: 対応する, cost: -0.8, marks: [stative], en: [{target: we *be helping everyone in turn, when: [clerk]}], de: [{target: wir *bedienen alle der Reihe nach, when: [clerk]}]}
  - {source: "(少々|少し|しばらく|もう 少し|もう 少々|今 しばらく) (お)? 時間 を (いただく|頂戴 する) (て いる)?", level: verb-phrase, head: 掛かる, cost: -0.9, en: [{target: it *will take a little while, when: [clerk]}], de: [{target: es *dauern ein wenig, when: [clerk]}]}
  - {source: "(少々|少し|しばらく) (お)? 時間 を (いただけれ ば|頂戴 できれ ば) Y:sentence", level: simple-sentence, cost: -1.1, en: [{target: "if you can wait a moment, Y", when: [clerk]}], de: [{target: '"wenn Sie einen Moment Zeit haben," Y', when: [clerk]}]}
  - {source: "(少々|少し|今 しばらく|もう しばらく|しばらく|もう 少し|もう 少々) (お)? 時間 を (いただける|頂戴 できる|いただい て も よろしい) (ない)? (だろう)? か", level: verb-phrase, head: 待つ, cost: -1.0, marks: [question, request], en: [{target: you *could give me a moment +question, when: [clerk]}], de: [{target: Sie *könnten sich einen Moment gedulden +question, when: [clerk]}]}
  - {source: "(準備|用意|ご用意|ご準備|お支度) が (でき|整い) 次第 Y:sentence", level: simple-sentence, cost: -1.0, en: "as soon as it is ready, Y", de: '"sobald alles bereit ist," Y'}
  - {source: "(準備|用意|ご用意|ご準備|お支度) (が)? (できる|整う) たら Y:sentence", level: simple-sentence, cost: -1.0, en: [{target: "when it is ready, Y", when: [clerk]}], de: [{target: '"wenn alles bereit ist," Y', when: [clerk]}]}
  - {source: "(終わる|済む) たら 、 Y:sentence:humble", level: simple-sentence, cost: -0.9, en: [{target: "when we have finished, Y", when: [clerk]}], de: [{target: '"wenn wir fertig sind," Y', when: [clerk]}]}
  - {source: "空き (状況|具合)? を (確認 する|お調べ する|調べる|見る)", level: verb-phrase, head: 確認する, subject: speaker, cost: -0.7, en: [{target: が *check availability, when: [clerk]}], de: [{target: が *prüfen die Verfügbarkeit, when: [clerk]}]}
  # A booking that cannot be found.
  - {source: "(ご予約|予約) (が|は|の) (確認 (が)? (できる|取れる)|見当たる|見つかる|入る て いる) ない", level: verb-phrase, head: 見つかる, cost: -0.9, marks: [negative], en: [{target: I *can find your reservation +negative, when: [clerk]}], de: [{target: ich *können Ihre Reservierung nicht finden, when: [clerk]}]}
  - {source: "(別|ほか|他) の (方 の)? お名前 で (ご予約|予約) (さ れ て|なさっ て|し て) (いる|いらっしゃる) (ない)? (だろう)? か", level: verb-phrase, head: 予約する, cost: -1.0, marks: [question], en: [{target: you *could have booked under another name +question, when: [clerk]}], de: [{target: Sie *reservieren vielleicht auf einen anderen Namen +past +question, when: [clerk]}]}
  - {source: "X:noun:@identifier/@document (は|を) お控え (だ か|だろう (か)?)", level: verb-phrase, head: ある, cost: -0.7, marks: [question], en: [{target: "you *have X:def at hand +question", when: [clerk]}], de: [{target: "Sie *haben X:def zur Hand +question", when: [clerk]}]}
  - {source: "X:noun:@date/@time/@label が (1|一) 日 ずれる て いる", level: verb-phrase, head: ある, cost: -0.7, marks: [stative], en: "X:def *be off by one day", de: "X:def *sein um einen Tag verschoben"}
  - {source: (これ|こちら) が (予約|確認) の (画面|メール) だ, level: verb-phrase, head: ある, cost: -0.7, en: [{target: here *be the booking confirmation, when: [customer]}], de: [{target: hier *sein die Buchungsbestätigung, when: [customer]}]}
  - {source: (もちろん|勿論) (追加 料金|追加 の 料金|差額) は (掛かる|いただく|頂戴 する|発生 する) ない, level: verb-phrase, head: 掛かる, cost: -0.9, marks: [negative], en: of course there *be no extra charge, de: das *kosten natürlich nichts extra}
tests:
  - {ja: ご予約が確認できません。, speaker: clerk, en: I can't find your reservation., de: Ich kann Ihre Reservierung nicht finden.}
  - {ja: そこを何とかお願いできませんか。, en: "Couldn't you make an exception?", de: "Könnten Sie nicht eine Ausnahme machen?"}
