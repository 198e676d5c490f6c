version: 1
# Further questions and answers about a place or a ride: weather, hours, access, what is on offer.
patterns:
  - {source: "<start-*> (合わせて|併せて|あわせて|合わせる て|併せる て) (、)? Y:sentence", level: opening-expression, cost: -0.7, en: [{target: "also, Y", when: [customer]}], de: [{target: außerdem Y, when: [customer]}]}
  - {source: "X:noun:!nominalised:!wh も (合わせて|併せて|あわせて|合わせる て|併せる て) 願う (する (ね)?|できる (ない)? (だろう)? か) <*-end>", cost: -1.1, en: [{target: "X:def as well, please", when: [customer]}], de: [{target: "bitte auch X:acc:def", when: [customer]}]}
  - {source: "最後 に (もう)? (1|一) (つ|点) (だけ)? 、 Y:sentence", level: opening-expression, cost: -0.9, en: [{target: 'one last thing ^":" Y +lead', when: [customer]}], de: [{target: 'eine letzte Frage ^":" Y +lead', when: [customer]}]}
  - {source: "X:noun:@weather/@measure/@attribute (が|も) 気 に なる", level: verb-phrase, head: 知る, cost: -0.7, en: [{target: "I *would like to know X:def", when: [customer, "!question"]}], de: [{target: "ich *wüssten gern X:def", when: [customer, "!question"]}]}
  - {source: "(いい|良い|よい) (お)? 天気 に なる そう だ (ね)?", cost: -0.9, en: it looks like the weather will be good, de: das Wetter wird wohl schön}
  - {source: "X:noun の (ご利用 予定|ご利用 の 予定|ご利用 の ご予定|利用 予定) (など)? ((は)? ある (ない)?|だ)? (だろう)? か", level: verb-phrase, head: 使う, cost: -1.2, marks: [question], en: [{target: "you *plan to use X:indef +progressive +question", when: [clerk]}], de: [{target: "Sie *möchten X:indef nutzen +question", when: [clerk]}]}
  - {source: "(そちら|そこ|その 会社) は X:noun:@car (も|は|が) (使える|利用 できる) (だろう)? か", level: verb-phrase, head: 使う, cost: -0.9, marks: [question], en: [{target: "they *have X:plural:bare +question", when: [customer]}], de: [{target: "es *geben dort X:plural:bare +question", when: [customer]}]}
  - {source: "(そちら|そこ|その 会社) は X:noun:@car (に)? 対応 (する て いる|だ) (だろう)? か", level: verb-phrase, head: ある, cost: -0.9, marks: [question], en: [{target: "they *have X:plural:bare +question", when: [customer]}], de: [{target: "es *geben dort X:plural:bare +question", when: [customer]}]}
  - {source: "X:noun:@weekday 定休 (だ|に なる|と なる)", level: verb-phrase, head: 休む, cost: -0.8, en: "it *be closed on X:plural:bare", de: es *sein an X geschlossen}
  - {source: "営業 時間 は (、)? 0 時 から 0 時 (まで)? ((だ|に なる|と なる)|と なる て いる)", level: verb-phrase, head: 開く, cost: -1.2, marks: [stative], en: it *be open around the clock, de: es *sein rund um die Uhr geöffnet}
  - {source: "X:noun:@place から (アクセス する|行く) の に (、)? (どれ くらい|どの くらい|何 分) (時間 が)? 掛かる か", level: verb-phrase, head: 掛かる, cost: -1.0, marks: [question, wh], en: "how long it *take from X:def +question", de: "wie lange es *dauern von X:def +question"}
  - {source: "X:noun:route (、|の|と) (便利 な|好) 立地 (だ|に なる|と なる)", level: opening-expression, cost: -1.0, en: [{target: "it is conveniently located, X", when: [clerk]}], de: [{target: "es liegt günstig, X:nom", when: [clerk]}]}
  - {source: "(最寄り 駅|最寄駅|最寄 駅|最寄り の 駅) から の (アクセス|行き方) (方法)?", level: noun-phrase, head: アクセス, cost: -0.7, en: "*<way +definite> from the nearest station", de: "*<der Weg +definite> vom nächsten Bahnhof"}
  # The way there, listed with other facts.
  - {source: "X:noun:route 、 Y:sentence:!question", level: compound-sentence, head: Y, cost: -0.5, en: [{target: "it is X, and Y +lead", when: [clerk]}], de: [{target: "es liegt X:acc entfernt, und Y +lead", when: [clerk]}]}
  - {source: "X:noun:route (、)? (あと|また|それ から) (、)? Y:noun:route", level: noun-phrase, head: X, cost: -1.6, marks: [route], en: X or Y, de: X oder Y}
  # Closing days.
  - {source: "(こちら|そちら) の 定休日 は (、)? (ある ない|無し だ|なし だ)", level: verb-phrase, head: 休む, cost: -1.0, marks: [negative], en: [{target: there *be no closing day, when: [clerk]}], de: [{target: es *geben keinen Ruhetag, when: [clerk]}]}
  - {source: "(お休み|休み|休業日|休館日) は (、)? 不定休 ((だ|に なる|と なる)|と なる て いる)", level: verb-phrase, head: 休む, cost: -1.0, marks: [stative], en: there *be no fixed closing day, de: es *geben keinen festen Ruhetag}
  # Temperatures.
  - {source: "X:noun:@measure:detail (の (予想|予報))? (は|って|、) (いくつ|(どの くらい|どれ くらい|どの ぐらい|どれ ぐらい)|何 度|何度) (くらい|ぐらい|ほど)? ((だ か|だろう (か)?)|に なる (だろう)? か)", level: verb-phrase, head: ある, cost: -0.9, marks: [question, wh], en: "what X:def *be +question", de: "wie hoch X:def *sein +question"}
  # Leading to the next question.
  - {source: "もう (1|一) (つ|点) (だけ)? (伺う|お伺い する|お聞き する|聞く|お尋ね する) たい (の だ)? (が|けど) Y:sentence", level: opening-expression, cost: -1.1, en: [{target: 'one more question ^":" Y +lead', when: [customer]}], de: [{target: 'noch eine Frage ^":" Y +lead', when: [customer]}]}
  - {source: "次 (だ|な) (の だ) (が|けど) Y:sentence", level: opening-expression, cost: -1.1, en: [{target: "next, Y +lead", when: [customer]}], de: [{target: 'zum nächsten Punkt ^":" Y +lead', when: [customer]}]}
  - {source: "X:noun:!nominalised:!wh の 情報 (は|も|って) ある (だろう)? か", level: verb-phrase, head: ある, cost: -0.8, marks: [question], en: [{target: "you *have any information on X:def +question", when: [customer]}], de: [{target: "Sie *haben Angaben zu X:def +question", when: [customer]}]}
  - {source: "X:noun:!nominalised:!wh (も|を) 教える て (くれる|もらえる) と (助かる|ありがたい|嬉しい)", level: verb-phrase, head: 教える, cost: -1.0, en: [{target: "it *would help to know X:def", when: [customer]}], de: [{target: "ich *wüssten gern X:def", when: [customer]}]}
  - {source: 日付 (時刻|時間), level: noun-phrase, head: 日時, cost: -0.6, en: "*<date and time +definite>", de: "*<das Datum +definite> mit Uhrzeit"}
  - {source: "X:noun:@time/detail:!adverbial:!wh は (、)? 何 時 に なる (だろう)? か", level: verb-phrase, head: ある, cost: -0.6, marks: [question, wh], en: "what time X:def *be +question", de: "wann X:def *sein +question"}
  - {source: "X:sentence:!question (、)? と いう こと 以外 (に|は|に は)? (、)? Y:sentence:negative", level: opening-expression, cost: -1.2, en: [{target: "X. Apart from that, Y +lead", when: [clerk]}], de: [{target: X. Darüber hinaus Y, when: [clerk]}]}
  - {source: "X:noun:@relative-time は (、)? 何 時 に なる (だろう)? か", level: verb-phrase, head: ある, cost: -0.6, marks: [question, wh], en: what time it *will be X +question, de: um wie viel Uhr es *sein X +question}
tests:
  - {ja: 営業時間は、0時から0時となっております。, speaker: clerk, en: It is open around the clock., de: Es ist rund um die Uhr geöffnet.}
  - {ja: 最高気温はいくつでしょうか。, en: "What is the high?", de: "Wie hoch ist die Höchsttemperatur?"}
  - {ja: レンタカーのご利用予定でしょうか？, speaker: clerk, en: "Are you planning to use a rental car?", de: "Möchten Sie einen Mietwagen nutzen?"}
  - {ja: 弘明寺駅から徒歩で2分、営業時間は朝８時から夕方５時です。, speaker: clerk, en: "It is two minutes on foot from Gumyoji Station, and it is open from 8 a.m. to 5 p.m.", de: "Es liegt zwei Minuten Fußweg vom Bahnhof Gumyoji entfernt, und es ist von 8 Uhr morgens bis 17 Uhr geöffnet."}
  - {ja: チェックアウト終了時刻は、何時になりますか。, en: "What time is the check-out time?", de: "Wann ist die Check-out-Zeit?"}
  - {ja: 川崎駅近くに記念碑はありますか。, en: "Is there a monument near Kawasaki Station?", de: "Gibt es in der Nähe des Bahnhofs Kawasaki ein Denkmal?"}
  - {ja: 値段帯が安めということ以外はわかりません。, speaker: clerk, en: "The price range is fairly low. Apart from that, I don't know.", de: Die Preisklasse ist eher niedrig. Darüber hinaus weiß ich es nicht.}
