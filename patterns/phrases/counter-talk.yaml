version: 1
# Courtesies and short moves of a talk across a counter, from its opening to the till.
patterns:
  # Thanks and closing.
  - {source: "(本日 は|今日 は|この 度 は|このたび は)? (、)? (色々|いろいろ|色々 と|いろいろ と|迅速 な|ご丁寧 な|丁寧 な|親切 な)? (ご対応|ご案内) (いただき|頂き|くださり|を)? (、)? (誠に|本当に|どうも)? ありがとう (ございます|ございました)?", cost: -1.2, en: thank you for all your help, de: vielen Dank für Ihre Hilfe}
  - {source: "ご相談 (いただき|頂き|くださり|いただく (て)?)? (、)? (誠に)? ありがとう (ございます|ございました)?", cost: -1.0, en: [{target: thank you for your inquiry, when: [clerk]}], de: [{target: vielen Dank für Ihre Anfrage, when: [clerk]}]}
  - {source: "(少し でも)? (お役 に (立てる|立つ)|お役に立てる|お力 に なれる) (た の (だ|で ある) (ば|たら)|た (の)? なら|た よう だ|たら|ば|て) (、)? (幸い だ|何より だ|光栄 だ|嬉しい)", cost: -1.0, en: I'm glad to be of help, de: "es freut mich, wenn ich helfen konnte"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今)? (少し|ちょっと|少々) (だけ)? (お時間)? (よろしい|いい) (だろう)? か <*-end>", cost: -0.8, marks: [question], en: do you have a moment +question, de: haben Sie einen Moment Zeit +question}
  - {source: "また (お待ち する|(お越し|ご利用|ご来店) いただける (の|こと|日) を (心 より)? (お待ち する|楽しみ に する)) て いる <*-end>", cost: -0.9, en: [{target: we look forward to serving you again, when: [clerk]}], de: [{target: wir freuen uns auf Ihren nächsten Besuch, when: [clerk]}]}
  - {source: "(色々|いろいろ) (と)? (案内 する|ご案内|教える|調べる|対応 する) (て)? (いただく|もらう|くれる) (て)? (、)? (大変|とても|本当に)? 助かる た", cost: -1.2, en: [{target: "thank you for all the information, it was a great help", when: [customer]}], de: [{target: "danke für die vielen Auskünfte, das hat mir sehr geholfen", when: [customer]}]}
  - {source: "(長々|長々と|長い こと|長時間) (と)? (大変|誠に|本当に)? (申し訳 ある ない|すみません|すいません|ごめんなさい|失礼 する た) (でした|た)?", cost: -1.0, en: sorry to have taken so much of your time, de: "entschuldigen Sie, dass es so lange gedauert hat"}
  - {source: 以上 で (終わり|終了|おしまい|全部|すべて|全て) (だ|に なる|と なる), cost: -1.0, en: [{target: that is all, when: ["!question"]}], de: [{target: das ist alles, when: ["!question"]}]}
  - {source: "<start-*> そうですね 、 Y:sentence:question", level: opening-expression, cost: -0.5, en: [{target: "well, Y", when: [customer]}], de: [{target: "nun, Y +lead", when: [customer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 願う する て (も)? (よろしい|いい) (だろう)? か <*-end>", cost: -0.6, marks: [question], en: [{target: could you help me with that +question, when: [customer]}], de: [{target: könnten Sie das übernehmen +question, when: [customer]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) 恐れ入る <*-end>, cost: -0.7, en: [{target: excuse me, when: [after-question]}, {target: excuse me, when: [after-request]}, {target: excuse me, when: [after-wish]}, {target: excuse me, when: [after-explanatory]}], de: [{target: entschuldigen Sie, when: [after-question]}, {target: entschuldigen Sie, when: [after-request]}, {target: entschuldigen Sie, when: [after-wish]}, {target: entschuldigen Sie, when: [after-explanatory]}]}
  - {source: "すみません (、)? (助かる|助かる た) <*-end>", cost: -0.7, en: "thank you, that's a great help", de: "danke, das hilft mir sehr"}
  - {source: "それ は (大変|誠に)? (ご不便|ご迷惑) (を)? (おかけ|お掛け) する た", cost: -1.4, en: [{target: I'm sorry for the inconvenience, when: [clerk]}], de: [{target: entschuldigen Sie bitte die Unannehmlichkeiten, when: [clerk]}]}
  # A fault.
  - {source: "(もう|これ で) 大丈夫 (だ)? (か と 思う|か と 存じる|と 思う|な はず だ)", level: verb-phrase, head: 大丈夫, cost: -0.8, en: [{target: it *should be fine now, when: [clerk]}], de: [{target: jetzt es *sollten in Ordnung sein, when: [clerk]}]}
  - {source: "(また|もし また) (同じ よう な|同様 の|同じ|こう いう|この よう な) (こと|症状|不具合) が (ある|起きる|出る) (たら|ば) (、)? Y:sentence", level: opening-expression, cost: -1.0, en: "if it happens again, Y", de: "falls es wieder vorkommt, Y"}
  - {source: "(設定 温度|設定温度|温度 設定) (は|って|、) (何 度|何度) (に なる て いる|だ) (だろう)? か", level: verb-phrase, head: ある, cost: -0.9, marks: [stative, question, wh], en: what temperature it *be set to +question, de: auf wie viel Grad es *sein eingestellt +question}
  - {source: "<start-*> (一度|ちょっと|少し) (見せる て いただく|拝見 する) て (も)? (よろしい|いい) (だろう)? か", level: verb-phrase, head: 見る, cost: -0.8, marks: [question], en: [{target: I *may take a look +question, when: [clerk]}], de: [{target: ich *dürfen mir das einmal ansehen +question, when: [clerk]}]}
  - {source: "X:clause:plain:!past (ほう|方) で 願う する (ね)? <*-end>", level: verb-phrase, head: 頼む, cost: -1.0, en: [{target: "I *would prefer X:to", when: [customer]}], de: [{target: "ich *möchten lieber X:inf", when: [customer]}]}
  # Being served.
  - {source: <start-*> こちら で (伺う|お伺い する|承る) <*-end>, cost: -0.7, en: [{target: I can help you here, when: [clerk, "!question"]}], de: [{target: da sind Sie hier richtig, when: [clerk, "!question"]}]}
  - {source: 順番 に (伺う|お伺い する|ご案内 する|対応 する|承る), level: verb-phrase, head: 対応する, cost: -0.8, en: [{target: we *will serve everyone in turn, when: [clerk]}], de: [{target: wir *bedienen alle der Reihe nach, when: [clerk]}]}
  - {source: "(今 の ところ|現時点 で は|こちら に は) (まだ)? (届く|お届け が ある) (て いる)? ない", level: verb-phrase, head: 届く, cost: -0.7, en: [{target: nothing *be handed in so far +perfect, when: [clerk]}], de: [{target: bisher nichts *werden abgegeben +past, when: [clerk]}]}
  - {source: "(日中|昼間) (に)? (つながる|繋がる|つながり やすい|繋がり やすい|連絡 の (つく|取れる)|連絡 が (つく|取れる)|ご連絡 の (つく|取れる)) (やすい)? (お)? (電話 番号|お電話 番号|番号|連絡先|ご連絡先)", level: noun-phrase, head: 電話番号, cost: -1.2, en: "*<a daytime phone number>", de: "*<eine Telefonnummer> für tagsüber"}
  - {source: "(温め|あたため) は (どう (する|される|なさる|いたす)|いかが (する|なさる|いたす)|よろしい|必要 だ) (う|だろう)? か", level: verb-phrase, head: 温める, cost: -1.2, marks: [question], en: [{target: you *would like it heated +question, when: [clerk]}], de: [{target: ich *sollen es warm machen +question, when: [clerk]}]}
  - {source: "X:noun の ボタン を 願う する", level: verb-phrase, head: 押す, cost: -0.8, marks: [request], en: [{target: "please you *press the button for X:bare +imperative", when: [clerk]}], de: [{target: "bitte Sie *drücken die Taste für X:def +imperative", when: [clerk]}]}
  - {source: "X:noun:!@funds の お返し と (、)? Y:noun (だ|に なる|と なる)", cost: -1.2, en: [{target: "here is X:def back, and Y:def", when: [clerk]}], de: [{target: "hier X:acc:def zurück und Y:acc:def", when: [clerk]}]}
  - {source: "(やっぱり|やはり) (これ|それ|こっち) (は|って) (やめる|やめとく|やめる て おく|キャンセル で) <*-end>", level: verb-phrase, head: やめる, cost: -0.7, en: [{target: I *will leave this one after all, when: [customer]}], de: [{target: das ich *nehmen doch nicht, when: [customer]}]}
  - {source: "X:noun:!nominalised:!wh も 追加 で (願う する|ください|下さい)? <*-end>", level: verb-phrase, head: 頼む, cost: -0.9, en: [{target: I *would also like X, when: [customer]}], de: [{target: ich *hätten gern auch noch X, when: [customer]}]}
  - {source: "X:noun:!nominalised:!wh を 追加 で (願う する|ください|下さい) <*-end>", level: verb-phrase, head: 頼む, cost: -0.9, en: [{target: I *would like to add X, when: [customer]}], de: [{target: ich *hätten gern zusätzlich X, when: [customer]}]}
  - {source: "(お会計|会計|お支払い|支払い|精算) (は|って|、) (どこ|どちら) (だ か|だろう (か)?)", level: verb-phrase, head: ある, cost: -0.8, marks: [question, wh], en: [{target: where I *pay +question, when: [customer]}], de: [{target: wo ich *können bezahlen +question, when: [customer]}]}
  # The way.
  - {source: "(この)? 地図 (の|で いう と|だ と) (ここ|この 辺|この あたり) (だ|だ の だ) (けど|が)?", cost: -1.0, en: it is here on the map, de: es ist hier auf der Karte}
  - {source: "(今|いま|さっき)? (来る|いらっしゃる) た 道 を (少し|ちょっと|そのまま)? (戻る|引き返す|お戻り)", level: verb-phrase, head: 戻る, cost: -1.2, en: が *go back the way you came, de: が *zurück|gehen denselben Weg +sein}
  - {source: "X:noun:@road を 入る", level: verb-phrase, head: 曲がる, cost: -0.6, en: "が *turn into X:def", de: "が *ein|biegen in X:acc:def +sein"}
  - {source: (途中|近く) まで (ご案内 する|案内 する|お連れ する|ご一緒 する), level: verb-phrase, head: 案内する, cost: -0.8, en: [{target: I *will walk you part of the way, when: [clerk]}], de: [{target: ich *begleiten Sie ein Stück, when: [clerk]}]}
  - {source: "(それ なら|それ だ と|そっち は|そちら は|こっち は) (逆|反対) (方向)? だ (ね|よ)?", cost: -0.7, en: [{target: that's the other way, when: [clerk]}], de: [{target: das ist die andere Richtung, when: [clerk]}]}
  # Feeling ill.
  - {source: "(どの 辺|どの あたり|どの 辺り|どのへん|どこ ら 辺) が (痛む|痛い) (の だ)? (だろう)? か", level: verb-phrase, head: 痛む, cost: -1.0, marks: [question, wh], en: where it *hurt +question, de: wo es *tun weh +question}
  - {source: "(どんな|どういう|どの) (ふう|風|よう|感じ) (に|で) (痛む|痛い) (の だ)? か", level: verb-phrase, head: 痛む, cost: -1.0, marks: [question, wh], en: what kind of pain it *be +question, de: wie <der Schmerz> *an|fühlen sich +question}
  - {source: "<start-*> (きりきり|キリキリ|ちくちく|チクチク|刺す よう な) (する|痛む|と する)? (感じ|痛み) だ", cost: -1.0, en: it is a stabbing pain, de: es ist ein stechender Schmerz}
  - {source: "<start-*> (ずきずき|ズキズキ|がんがん|ガンガン) (する|痛む|と する)? (感じ|痛み) だ", cost: -1.0, en: it is a throbbing pain, de: es ist ein pochender Schmerz}
  - {source: 妊娠 (の|する て いる|される て いる) 可能性 は ある か, level: verb-phrase, head: ある, cost: -1.0, marks: [question], en: [{target: you *could be pregnant +question, when: [clerk]}], de: [{target: Sie *könnten schwanger sein +question, when: [clerk]}]}
  - {source: "<start-*> (私 が)? (付き添う|お付き添い する) う か", level: verb-phrase, head: 付き添う, cost: -0.7, marks: [question], en: [{target: I *shall come with you +question, when: [clerk]}], de: [{target: ich *sollen Sie begleiten +question, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今 に も)? (吐く|戻す|もどす) そう だ <*-end>", cost: -0.7, en: [{target: I think I'm going to be sick, when: [customer]}], de: [{target: "ich glaube, ich muss mich übergeben", when: [customer]}]}
  - {source: "(誰 か|誰か|どなた か|どなたか) (すぐ|すぐ に|早く)? 来る て (ください|下さい|くださいませ)", level: verb-phrase, head: 来る, cost: -0.9, marks: [request], en: please you *send someone +imperative, de: bitte Sie *schicken jemanden +imperative}
  # At table.
  - {source: "(これ|それ|こちら) (って|に は|は) 何 (が)? 入る て いる (の だ)? (だろう)? か", level: verb-phrase, head: 入る, cost: -1.0, marks: [question, wh], en: what *be in this +question, de: was *sein da drin +question}
  - {source: "(<start-*>|(これ|それ) (って|は)) (どう やって|どうやって|どう) (食べる|いただく) (の だ|ば いい (の だ)?|たら いい (の だ)?) (だろう)? か", level: verb-phrase, head: 食べる, cost: -0.9, marks: [question, wh], en: [{target: how you *eat this +question, when: [customer]}], de: [{target: wie man *essen das +question, when: [customer]}]}
  - {source: "(お飲み物|お飲物|ドリンク) は (もう)? お決まり (だ か|だろう (か)?)", cost: -0.9, marks: [question, wh], en: [{target: what would you like to drink +question, when: [clerk]}], de: [{target: was möchten Sie trinken +question, when: [clerk]}]}
  - {source: "(追加 の ご注文|他 に ご注文|ほか に ご注文|ご追加) は (よろしい|大丈夫 だ) (た)? (だろう)? か", level: verb-phrase, head: 頼む, cost: -0.9, marks: [question], en: [{target: you *would like to order anything else +question, when: [clerk]}], de: [{target: Sie *möchten noch etwas bestellen +question, when: [clerk]}]}
  # A temperature.
  - {source: "熱 (が|は) X:noun:counted:@measure (も)? ある", level: verb-phrase, head: ある, cost: -1.0, en: [{target: I *have a temperature of X, when: [customer]}], de: [{target: ich *haben X Fieber, when: [customer]}]}
  # Thanks that follow other words without a pause are split by the analyser.
  - {source: (ありがとう|有難う) ある た, cost: 0.1, en: thank you very much, de: vielen Dank}
  # Returns and refunds.
  - {source: "<start-*> (もう)? 捨てる (て しまう|ちゃう)", level: verb-phrase, head: 捨てる, cost: -0.7, en: [{target: I *throw it away, when: [customer]}], de: [{target: ich *weg|werfen das, when: [customer]}]}
  - {source: "(ご本人 様 の|お客 様 の)? X:noun:@document/@funds を (お借り できる|お借り する て (も)? (よろしい|いい)) (だろう)? か", level: verb-phrase, head: 借りる, cost: -0.9, marks: [question], en: [{target: "I *may have X:def for a moment +question", when: [clerk]}], de: [{target: "ich *dürfen kurz X:def haben +question", when: [clerk]}]}
  - {source: "<start-*> (早い ば|早い て|早く て|最短 で) (、)?", level: adverbial, cost: -0.9, en: at the earliest, de: frühestens}
  - {source: "X:noun:@relative-time/@date/@weekday (に は|に|に も) (入る|入る て くる) (か と 思う|と 思う|予定 だ) <*-end>", level: verb-phrase, head: 入る, cost: -0.6, en: [{target: it *should arrive X, when: [clerk, "X:@relative-time"]}, {target: it *should arrive on X, when: [clerk, "X:!@relative-time"]}], de: [{target: es *sollten X eintreffen, when: [clerk, "X:@relative-time"]}, {target: es *sollten an X eintreffen, when: [clerk, "X:!@relative-time"]}]}
  - {source: (それ だ と|それ で は|それ じゃ) 間に合う ない, level: verb-phrase, head: 間に合う, cost: -0.9, en: [{target: that *be too late for me, when: [customer]}], de: [{target: das *sein zu spät für mich, when: [customer]}]}
  - {source: "X:noun:@company 経由 (だ|に なる|と なる)", level: verb-phrase, head: なる, cost: -0.9, en: "が *go through X:def", de: "が *laufen über X:acc:def"}
  - {source: "(取り消し|お取り消し|取消) (を)? (する|いたす) <*-end>", level: verb-phrase, head: 取り消す, cost: -0.8, en: [{target: we *will cancel it, when: [clerk]}], de: [{target: wir *stornieren das, when: [clerk]}]}
  - {source: "(もう)? キャンセル で (いい|願う する|結構 だ) <*-end>", level: verb-phrase, head: 取り消す, cost: -0.9, en: [{target: I *would like to cancel it, when: [customer]}], de: [{target: ich *möchten das stornieren, when: [customer]}]}
  - {source: "X:noun:!nominalised:!wh (、|は|に|に は) (まったく|全く|全然)? (身 に 覚え|身に覚え|覚え) が ある ない", level: verb-phrase, head: 分かる, cost: -1.0, marks: [negative], en: [{target: "I *recognize X:def +negative", when: [customer]}], de: [{target: "ich *können mir X:def erklären +negative", when: [customer]}]}
  - {source: "<start-*> (特に|まったく|全く)? 心当たり (は|が) ある ない <*-end>", cost: -0.7, en: nothing comes to mind, de: mir fällt nichts ein}
  # At the gate.
  - {source: "改札 (を (出る|通る|入る) う と する たら (、)?|で) (止める られる|止められる|引っかかる|はじく れる) (て しまう|ちゃう)? た", level: verb-phrase, head: 通る, cost: -1.2, en: [{target: <the ticket gate> *stop me +past, when: [customer]}], de: [{target: <die Sperre> *durch|lassen mich +negative +past, when: [customer]}]}
  - {source: "(どちら|どこ|どの 駅) から (乗る (れる)?|ご乗車 (する|される|なさる|に なる)|お乗り に なる) た か", level: verb-phrase, head: 乗る, cost: -0.9, marks: [question, wh], en: [{target: where you *get on +past +question, when: [clerk]}], de: [{target: wo Sie *ein|steigen +past +sein +question, when: [clerk]}]}
  - {source: "<start-*> X:noun:@place から だ <*-end>", cost: -0.6, en: [{target: from X, when: [after-question]}], de: [{target: von X, when: [after-question]}]}
  - {source: "(こちら|ここ|窓口) で (ご)? 精算 (できる|いただける)", level: verb-phrase, head: 精算する, cost: -0.7, en: [{target: you *can pay it here, when: [clerk]}], de: [{target: Sie *können hier bezahlen, when: [clerk]}]}
  - {source: "X:noun:@place (で|に) (探す|確認 する|見る) て もらう", level: verb-phrase, head: 探す, cost: -0.8, en: [{target: "I *will have them check at X:def", when: [clerk]}], de: [{target: "ich *lassen nachsehen an X:def", when: [clerk]}]}
  - {source: (それ らしい|それらしい|似る た|よく 似る た) (もの|物|の) が (見つかる|届く) (て いる|た), level: verb-phrase, head: 見つかる, cost: -1.1, en: something like it *turn up +perfect, de: <etwas Passendes +bare> *auf|tauchen +past +sein}
  # The meal.
  - {source: (こちら|これ|そちら|この 分) の (お代|代金|料金) は (結構 だ|いただく ない|頂戴 する ない), level: verb-phrase, head: 払う, cost: -1.4, en: [{target: there *be no charge for this, when: [clerk]}], de: [{target: dafür wir *berechnen nichts, when: [clerk]}]}
  - {source: "(残る|余る) た (の|もの|分|料理) (、|を|は|って)? (持つ て 帰れる|持って 帰れる|持ち帰れる|持ち帰り できる|持ち帰る て も いい|持つ て 帰る て も いい) か", level: verb-phrase, head: 持ち帰る, cost: -1.1, marks: [question], en: [{target: I *can take the leftovers with me +question, when: [customer]}], de: [{target: ich *können die Reste mitnehmen +question, when: [customer]}]}
  - {source: "<start-*> (ご自分 で|自分 で|一人 で)? (立てる|立ち上がれる|起き上がれる) か <*-end>", level: verb-phrase, head: 立つ, cost: -0.8, marks: [question], en: [{target: you *can stand up +question, when: [clerk]}], de: [{target: Sie *können aufstehen +question, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 診る て (もらえる|いただける) (だろう)? か", level: verb-phrase, head: 診る, cost: -0.8, marks: [question], en: [{target: I *can see a doctor +question, when: [customer]}], de: [{target: ich *können mich untersuchen lassen +question, when: [customer]}]}
  - {source: "<start-*> (髪の毛|髪 の 毛) (が)? 入る て いる", level: verb-phrase, head: ある, cost: -1.0, marks: [stative], en: [{target: there *be a hair in it, when: [customer]}], de: [{target: da *sein ein Haar drin, when: [customer]}]}
  # A visit to the room.
  - {source: "(あと)? (何 分|どの くらい|どれ くらい) (くらい|ぐらい|ほど)? で (来る られる|来られる|来れる|来る て (もらえる|いただける)) (だろう)? か", level: verb-phrase, head: 来る, cost: -0.9, marks: [question, wh], en: [{target: how soon you *can come +question, when: [customer]}], de: [{target: wie schnell Sie *können kommen +question, when: [customer]}]}
  - {source: トイレ の 水 が (流れ っぱなし|流れる っぱなし|流れっぱなし|流れる た まま) だ, level: verb-phrase, head: 流れる, cost: -1.2, en: <the toilet> *keep running, de: <die Toilettenspülung +definite> *laufen ständig}
  - {source: "X:noun の (中|下|裏|上) は (ご覧 に なる|お探し に なる|確認 する れる|見る られる) た か", level: verb-phrase, head: 見る, cost: -0.9, marks: [question], en: [{target: "you *check X:def +perfect +question", when: [clerk]}], de: [{target: "Sie *nach|sehen schon bei X:def +past +question", when: [clerk]}]}
  - {source: "(ご本人|ご本人 様|お客 様|お客様) の (お)? (立ち会い|立会い|立ち合い) (が 必要 (だ|に なる|と なる)|を 願う する (て いる)?)", level: verb-phrase, head: 要る, cost: -1.0, en: [{target: you *need to be present in person, when: [clerk]}], de: [{target: Sie *müssen persönlich dabei sein, when: [clerk]}]}
  - {source: "<start-*> (あと)? (何 枚|何 個|何 本|いくつ|おいくつ) (足りる ない|ご入用 だ) (だろう)? か", level: verb-phrase, head: 足りる, cost: -0.7, marks: [question, wh], en: how many more you *need +question, de: wie viele Sie *brauchen noch +question}
  - {source: "X:noun:!nominalised:!wh:!counted だけ で (いい|結構 だ|大丈夫 だ|十分 だ) <*-end>", level: verb-phrase, head: 足りる, cost: -0.5, en: [{target: "just X:def *be enough", when: [customer, "!question"]}], de: [{target: "X:def *reichen mir", when: [customer, "!question"]}]}
  # Something found.
  - {source: "(どんな|どの よう な|どういった) X:noun か (、)? (特徴 を|詳しく)? 教える て (もらえる|いただける|くれる) (ない)? (だろう)? か", level: verb-phrase, head: 教える, cost: -1.2, marks: [question], en: [{target: "you *could describe X:def +question", when: [clerk]}], de: [{target: "Sie *könnten X:def beschreiben +question", when: [clerk]}]}
  - {source: (拾う|届ける|見つける) て (くれる|くださる|いただく) た (方|人|かた), level: noun-phrase, head: 人, class: human, cost: -1.0, en: "*<finder +definite>", de: "*<der Finder +definite>"}
  - {source: "(現金|お金) は (いくら|おいくら|(どの くらい|どれ くらい|どの ぐらい|どれ ぐらい)) (くらい|ぐらい|ほど)? 入る て いる た (だろう)? か", cost: -1.0, marks: [question, wh], en: [{target: how much cash was in it +question, when: [clerk]}], de: [{target: wie viel Bargeld war darin +question, when: [clerk]}]}
  # The way, by landmarks.
  - {source: "(1|一) 階 (が|に) X:noun (に なる て いる|の|が (ある|入る て いる)) (ビル|建物)", level: noun-phrase, head: ビル, cost: -1.2, en: "*<the building> with X:indef on the ground floor", de: "*<das Gebäude +definite> mit X:indef im Erdgeschoss"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (その)? (1|一) つ (手前|前) (の ところ)? だ <*-end>", cost: -0.9, en: [{target: it is the one before that, when: ["!question"]}], de: [{target: eine davor, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (その|もう)? (1|一) つ (先|向こう) (の ところ)? だ <*-end>", cost: -0.9, en: [{target: it is the one after that, when: ["!question"]}], de: [{target: eine weiter, when: ["!question"]}]}
  - {source: "X:number (つ 目|つ目|番目|個 目) で 降りる", level: verb-phrase, head: 降りる, cost: -0.9, en: が *get off after X stops, de: が *aus|steigen nach X Haltestellen +sein}
  - {source: "(どっち|どちら) 側 の X:noun (だ か|だろう (か)?)", level: verb-phrase, head: ある, cost: -1.0, marks: [question, wh], en: "which side X:def *be on +question", de: "auf welcher Seite X:def *sein +question"}
  - {source: (道|道路|通り|横断歩道|信号) を 渡る た (向かい 側|向かい側|向かい|反対 側|反対側|向こう 側|向こう側) (だ|に なる|と なる), level: verb-phrase, head: ある, cost: -1.0, marks: [impersonal], en: が *be across the street, de: が *sein auf der anderen Straßenseite}
  - {source: (帰り|お帰り) も 同じ (ところ|場所|バス停|乗り場) から (乗れる|だ), level: verb-phrase, head: 乗る, cost: -0.9, en: <the ride back> *leave from the same place, de: <die Rückfahrt +definite> *beginnen an derselben Stelle}
  - {source: <start-*> ここ を 出る, level: verb-phrase, head: 出る, cost: -0.9, en: が *go outside, de: が *hinaus|gehen +sein}
  # Ways of paying.
  - {source: "(お支払い|支払い) (の)? 回数 は (いかが|どう) (なさる|する|いたす) (う)? か", level: verb-phrase, head: 払う, cost: -0.9, marks: [question], en: [{target: you *would like to pay in full or in installments +question, when: [clerk]}], de: [{target: Sie *möchten auf einmal oder in Raten zahlen +question, when: [clerk]}]}
  - {source: "X:noun と (は|の) (併用|ご併用) (は)? (できる|いただける) ない", level: verb-phrase, head: 使う, cost: -1.0, marks: [negative], en: "it *can be combined with X:plural:bare +negative", de: "das *sein mit X:plural:bare kombinierbar +negative"}
  # Bookings and left luggage.
  - {source: "(差額|追加 料金|追加料金) (は|って|、) (いくら|おいくら) (くらい|ぐらい|ほど)? ((だ か|だろう (か)?)|に なる (だろう)? か)", level: verb-phrase, head: ある, cost: -0.8, marks: [question, wh], en: how much more it *cost +question, de: wie hoch <der Aufpreis +definite> *sein +question}
  - {source: "(料金|お値段|値段|お代) が (少し|少々|若干|多少) (上がる|高い なる) (て しまう)?", level: verb-phrase, head: 上がる, cost: -0.8, en: it *cost a little more, de: es *kosten etwas mehr}
  - {source: "(この|こちら の) (札|番号札|引換券|控え|半券) を (お出し|お見せ|ご提示|お渡し) (ください|下さい|くださいませ)", level: verb-phrase, head: 出す, cost: -1.0, marks: [request], en: [{target: please you *show this ticket +imperative, when: [clerk]}], de: [{target: bitte Sie *vor|zeigen diesen Abholschein +imperative, when: [clerk]}]}
  - {source: "貴重品 (や|、|または) (壊れ物|割れ物|こわれ物) (など)? は (入る て いる|ある) (ない)? (だろう)? か", cost: -0.9, marks: [question], en: [{target: are there any valuables or fragile items inside +question, when: [clerk]}], de: [{target: sind Wertsachen oder zerbrechliche Dinge darin +question, when: [clerk]}]}
  # Tickets and trains.
  - {source: "X:noun:@ticket/@funds が 出る て (くる|来る) ない", level: verb-phrase, head: 出る, cost: -0.8, marks: [negative], en: "X:def *come out +negative", de: "X:def *heraus|kommen +negative +sein"}
  - {source: "(払い戻し|払戻し|ご返金) (が|は|も)? (できる|可能 だ) <*-end>", level: verb-phrase, head: 払い戻す, cost: -0.7, en: [{target: you *can get a refund, when: [clerk, "!question"]}], de: [{target: Sie *können das Geld zurückbekommen, when: [clerk, "!question"]}]}
  - {source: (今回|本日|今日) は (いただく ない|頂く ない|頂戴 する ない) <*-end>, level: verb-phrase, head: 請求する, cost: -0.8, en: [{target: there *be no charge this time, when: [clerk]}], de: [{target: diesmal wir *berechnen nichts, when: [clerk]}]}
  - {source: そのまま (お乗り|ご乗車) いただける, level: verb-phrase, head: 乗る, cost: -0.7, en: [{target: you *can board with the same ticket, when: [clerk]}], de: [{target: Sie *können mit derselben Fahrkarte fahren, when: [clerk]}]}
  - {source: "(乗り換え|乗換) (なし|無し|する ない) で 行ける (だろう)? か", level: verb-phrase, head: 行く, cost: -0.8, marks: [question], en: I *can get there without changing +question, de: ich *kommen ohne Umsteigen dorthin +question}
  - {source: "X:noun:@place/@vehicle の (一番|いちばん) (後ろ|後方) (に ある|(だ|に なる|と なる))", level: verb-phrase, head: ある, cost: -0.9, marks: [impersonal], en: "が *be at the far end of X:def", de: "が *sein ganz hinten an X:def"}
  - {source: "X:noun:@place/@vehicle の (一番|いちばん) (前|前方) (に ある|(だ|に なる|と なる))", level: verb-phrase, head: ある, cost: -0.9, marks: [impersonal], en: "が *be at the very front of X:def", de: "が *sein ganz vorn an X:def"}
  - {source: "X:noun:@vehicle/@room/@place/@date を お間違え (で は ない|じゃ ない|だ ない) (だろう)? か", level: verb-phrase, head: 間違える, cost: -1.2, marks: [question], en: [{target: "you *could be mistaken about X:def +question", when: [clerk]}], de: [{target: "Sie *irren sich vielleicht bei X:def +question", when: [clerk]}]}
  # Goods.
  - {source: "(これ|それ|こちら) の (色違い|色 違い) (って|は|も)? ある (だろう)? か", level: verb-phrase, head: ある, cost: -0.9, marks: [question], en: [{target: this *come in other colors +question, when: [customer]}], de: [{target: es *geben das in anderen Farben +question, when: [customer]}]}
  - {source: "(これ|それ|こちら) の (サイズ違い|サイズ 違い) (って|は|も)? ある (だろう)? か", level: verb-phrase, head: ある, cost: -0.9, marks: [question], en: [{target: this *come in other sizes +question, when: [customer]}], de: [{target: es *geben das in anderen Größen +question, when: [customer]}]}
  - {source: "X:noun は (ご)? 返品 (できかねる|できる かねる|できる ない|いただける ない|不可 (だ|に なる|と なる))", level: verb-phrase, head: 返品する, cost: -1.0, marks: [negative], en: [{target: "X:plural:bare *can be returned +negative", when: [clerk]}], de: [{target: "X:plural:bare *können zurückgegeben werden +negative", when: [clerk]}]}
  - {source: "(もっと|もう 少し|もう ちょっと) 早い (なる|できる) ない (だろう)? か", level: verb-phrase, head: なる, cost: -0.9, marks: [question], en: [{target: it *can be done any sooner +question, when: [customer]}], de: [{target: es *gehen etwas schneller +question, when: [customer]}]}
  - {source: (できる だけ|できるだけ|なるべく|極力) (急がせる|急ぐ せる), level: verb-phrase, head: 急ぐ, cost: -1.0, en: [{target: we *will do it as quickly as we can, when: [clerk]}], de: [{target: wir *machen so schnell wie möglich, when: [clerk]}]}
  # Someone taken ill.
  - {source: "呼びかけ に (は|も)? (答える|応じる|反応 する|反応 が ある)", level: verb-phrase, head: 答える, cost: -1.0, en: <the person> *be responsive, de: <die Person +definite> *sein ansprechbar}
  - {source: "(今 まで に|今まで に|これまで に|以前)? アレルギー (が 出る|を 起こす|反応 が 出る) た こと (は|が) ある か", cost: -1.0, marks: [question], en: [{target: have you ever had an allergic reaction +question, when: [clerk]}], de: [{target: hatten Sie schon einmal eine allergische Reaktion +question, when: [clerk]}]}
  - {source: "顔色 (も|が) (だいぶ|少し)? (よい|良い|いい) なる (て くる)? た", level: verb-phrase, head: 見える, cost: -1.0, en: [{target: you *look better, when: [clerk]}], de: [{target: Sie *aus|sehen schon besser, when: [clerk]}]}
  - {source: "その後 (、)? (お加減|ご体調|体調|具合|お体 の 具合) は (いかが|どう) (だ か|だろう (か)?)", cost: -1.0, marks: [question], en: [{target: how are you feeling now +question, when: [clerk]}], de: [{target: wie geht es Ihnen inzwischen +question, when: [clerk]}]}
  - {source: "X:noun:@medicine を 切らす (て しまう|ちゃう)? (た|て いる|て)", level: verb-phrase, head: 切らす, cost: -0.8, en: [{target: "I *run out of X:def +perfect", when: [customer]}], de: [{target: "X:def *aus|gehen mir +past +sein", when: [customer]}]}
  - {source: "Y:noun を (、)? X:noun:@duration (以上|は|以上 は)? (間隔 を|間 を)? (あけ|空け|開け) て (から)? (飲む|服用 する)", level: verb-phrase, head: 服用する, cost: -1.2, en: が *take Y at least X apart, de: が *ein|nehmen Y im Abstand von X}
  # A second way of getting there, from the same starting point.
  - {source: "X:noun:route (、|または|もしくは|あるいは) (徒歩|歩いて) (で|だと|なら|です と)? Y:noun:@duration", level: noun-phrase, head: X, cost: -1.7, marks: [route], en: X or Y on foot, de: X oder Y zu Fuß}
  - {source: "X:noun:route (、|または|もしくは|あるいは) Z:noun:@vehicle (で|だと|なら|です と) Y:noun:@duration", level: noun-phrase, head: X, cost: -1.7, marks: [route], en: "X or Y by Z:bare", de: "X oder Y mit Z:def"}
  # Asking for one more piece of information.
  - {source: "X:noun:!nominalised:!wh:!@person も 願う する (ね)? <*-end>", cost: -0.5, en: [{target: "X:def too, please", when: [customer]}], de: [{target: "bitte auch X:acc:def", when: [customer]}]}
  - {source: "(ご希望 の)? (条件|ご条件|ご希望 条件) を 願う する (ね)? <*-end>", cost: -0.6, en: [{target: please tell me your requirements, when: [clerk]}], de: [{target: bitte nennen Sie mir Ihre Wünsche, when: [clerk]}]}
  - {source: "(そちら の|そこ の|その)? (電話 番号|電話番号|お電話 番号) も 願う する (ね)? <*-end>", cost: -0.9, en: [{target: "the phone number too, please", when: [customer]}], de: [{target: bitte auch die Telefonnummer, when: [customer]}]}
  - {source: "(住所|ご住所) も 願う する (ね)? <*-end>", cost: -0.9, en: [{target: "the address too, please", when: [customer]}], de: [{target: bitte auch die Adresse, when: [customer]}]}
  - {source: "(住所 と 電話 番号|住所 と 電話番号|電話 番号 と 住所|電話番号 と 住所) (も|を) 願う する (ね)? <*-end>", cost: -1.2, en: [{target: "the address and phone number, please", when: [customer]}], de: [{target: bitte die Adresse und die Telefonnummer, when: [customer]}]}
  - {source: "(続ける て|続けて|立て続け|立て続け に|重ねて) (と なる|に なる|で すみません|で 申し訳 ある ない) (の だ)? (が|けど) (、)? Y:sentence", level: opening-expression, cost: -1.0, en: 'one more thing ^":" Y +lead', de: 'noch etwas ^":" Y +lead'}
  - {source: "(ご予約|予約) は (いかが|どう) (する れる|される|なさる|いたす|する) (う|だろう)? か", level: verb-phrase, head: 予約する, cost: -1.0, marks: [question], en: [{target: you *would like to make a reservation +question, when: [clerk]}], de: [{target: Sie *möchten reservieren +question, when: [clerk]}]}
  - {source: "(いろいろ|色々) (と)? (お手数|ご迷惑|ご面倒) (を)? (おかけ|お掛け) する た", cost: -1.0, en: sorry for all the trouble, de: entschuldigen Sie die vielen Umstände}
  - {source: "X:noun:counted:@headcount/@duration (でも|で も) (無理|難しい|駄目|だめ|ダメ) (だ)? (だろう)? か", level: verb-phrase, head: できる, cost: -0.7, marks: [question], en: [{target: it *be possible for X either +negative +question, when: [customer]}], de: [{target: es *gehen auch für X +negative +question, when: [customer]}]}
  # Noises, cleaning and promises.
  - {source: (カタカタ|ガタガタ|カチャカチャ|ガラガラ) (って いう|という|と いう|っていう|する) 音, level: noun-phrase, head: 音, cost: -0.9, en: "*<a rattling noise>", de: "*<ein Klappern>"}
  - {source: (ブーン|ジー|ウィーン|ゴー) (って いう|という|と いう|っていう) 音, level: noun-phrase, head: 音, cost: -0.9, en: "*<a humming noise>", de: "*<ein Brummen>"}
  - {source: (ピー|ピーピー|ピッピッ) (って いう|という|と いう|っていう) 音, level: noun-phrase, head: 音, cost: -0.9, en: "*<a beeping noise>", de: "*<ein Piepen>"}
  - {source: (清掃|掃除|お掃除) に (入らせる|入る せる|伺わせる|伺う せる), level: verb-phrase, head: 掃除する, subject: speaker, cost: -1.4, en: [{target: が *will send housekeeping, when: [clerk]}], de: [{target: が *schicken das Reinigungspersonal, when: [clerk]}]}
  - {source: "(今後|二度と|今後 は) (、)? (この よう な|こうした|同じ|同様 の) こと (の|が) (ある ない|ない|起きる ない) よう (に)? (、)? (十分)? (気 を つける|気をつける|注意 する|徹底 する|努める) (て (まいる|参る|いく))?", cost: -1.6, en: [{target: we will make sure that this does not happen again, when: [clerk]}], de: [{target: "wir sorgen dafür, dass das nicht wieder vorkommt", when: [clerk]}]}
  - {source: "<start-*> (こちら で|確か に)? (お預かり する|預かる) て いる <*-end>", cost: -0.8, en: [{target: we have it here, when: [clerk, "!question"]}], de: [{target: wir haben es hier, when: [clerk, "!question"]}]}
  # Finding a place.
  - {source: "(両替|外貨 両替) (は|って|、) (どこ|どちら) で できる (だろう)? か", level: verb-phrase, head: できる, cost: -0.9, marks: [question, wh], en: where I *can exchange money +question, de: wo ich *können Geld wechseln +question}
  - {source: (今 の|この) 時間 (でも|で も), level: adverbial, cost: -0.8, en: at this hour, de: um diese Zeit noch}
  - {source: "(海外|外国) (の|発行 の) カード (が|も) 使える X:noun", level: noun-phrase, head: X, cost: -1.2, en: X for foreign cards, de: X für ausländische Karten}
  - {source: "(もう 一度|もう 1 度|もう 一 度|もう 一 回) (、)? ゆっくり (言う|話す|おっしゃる) て (もらえる|いただける|くれる) (ない)? (だろう)? か", level: verb-phrase, head: 言う, cost: -1.0, marks: [question], en: you *could say that again slowly +question, de: Sie *könnten das langsam wiederholen +question}
  # Seats and dishes.
  - {source: "辛い ない (の|もの|料理) は (どれ|どちら) (だ か|だろう (か)?)", cost: -0.9, marks: [question, wh], en: which ones aren't spicy +question, de: was ist nicht scharf +question}
  - {source: "(本日|今日) (は)? (売り切れる|品切れ に なる) て しまう (て いる)? (て|た) <*-end>", level: verb-phrase, head: 売り切れる, cost: -1.0, en: [{target: は *be sold out today, when: [clerk]}], de: [{target: は *sein heute ausverkauft, when: [clerk]}]}
  - {source: "<start-*> (とても|すごく|本当に)? (おいしい|美味しい) た <*-end>", cost: -0.6, en: [{target: it was delicious, when: [customer]}], de: [{target: es war lecker, when: [customer]}]}
  # Whose mistake it was, and what comes next.
  - {source: "((こちら|当店|当館|当ホテル|当 ホテル|弊社|当社|私ども|私 ども|当方|うち)|私) の (ご)? (説明不足|説明 不足|案内 不足) だ (た)?", cost: -1.0, en: [{target: we did not explain it well enough, when: [clerk]}], de: [{target: wir haben das nicht gut genug erklärt, when: [clerk]}]}
  - {source: "(こちら|私|わたし|僕) の (勘違い|思い違い|思い込み) だ (た)?", cost: -1.0, en: [{target: it was my misunderstanding, when: [customer]}], de: [{target: das war mein Irrtum, when: [customer]}]}
  - {source: "(こちら|私|わたし|僕) の 不 注意 だ (た)?", cost: -1.0, en: [{target: it was my own carelessness, when: [customer]}], de: [{target: das war meine Unachtsamkeit, when: [customer]}]}
  - {source: "(もう|あと) (少々|しばらく) お待ち いただける (だろう)? か", level: verb-phrase, head: 待つ, cost: -1.0, marks: [question], en: [{target: you *could wait a little longer +question, when: [clerk]}], de: [{target: Sie *könnten noch etwas warten +question, when: [clerk]}]}
  - {source: "あと ((どの くらい|どれ くらい|どの ぐらい|どれ ぐらい)|何 分) (くらい|ぐらい)? 待つ ば いい (の だ)? (だろう)? か", level: verb-phrase, head: 待つ, cost: -1.0, marks: [question, wh], en: [{target: how much longer I *have to wait +question, when: [customer]}], de: [{target: wie lange ich *müssen noch warten +question, when: [customer]}]}
  - {source: (わかる|分かる|お分かり に なる|おわかり に なる) 範囲 で (いい|よろしい|大丈夫 だ|結構 だ|構う ない) <*-end>, cost: -0.9, en: [{target: just as much as you know is fine, when: [clerk, "!question"]}], de: [{target: "es genügt, was Sie wissen", when: [clerk, "!question"]}]}
  - {source: "太枠 (の 中|内) (だけ|のみ|を|に) (ご記入|お書き) (ください|下さい|くださいませ)", level: verb-phrase, head: 記入する, cost: -1.0, marks: [request], en: [{target: please you *fill in the boxed section only +imperative, when: [clerk]}], de: [{target: bitte Sie *aus|füllen nur den umrandeten Teil +imperative, when: [clerk]}]}
  - {source: "(どうして|なぜ|なんで) (こう|こんな こと に) なる (て しまう)? た (の だ)? (だろう)? か", cost: -0.9, marks: [question], en: how did this happen +question, de: wie konnte das passieren +question}
  - {source: "(言う|おっしゃる) て いる (意味|こと) が (よく|ちょっと)? (わかる|分かる) ない (の だ)? (が|けど)? <*-end>", cost: -1.2, en: [{target: I don't quite understand what you mean, when: [customer]}], de: [{target: "ich verstehe nicht ganz, was Sie meinen", when: [customer]}]}
  - {source: "つまり (、)? どういう こと (だ か|だろう (か)?)", cost: -1.0, marks: [question], en: [{target: so what does that mean +question, when: [customer]}], de: [{target: was heißt das also +question, when: [customer]}]}
  - {source: "それ で 手 (を)? 打つ <*-end>", cost: -0.9, en: [{target: I can agree to that, when: [customer]}], de: [{target: damit bin ich einverstanden, when: [customer]}]}
  - {source: "X:noun:verbal (じゃ|で は) (なく|なくて|ない て) (、)? Y:noun:verbal (が いい|を 願う する|に する て ほしい)", level: verb-phrase, head: 欲しい, cost: -1.2, en: [{target: "I *would like Y:indef instead of X:indef", when: [customer]}], de: [{target: "ich *hätten gern Y:indef statt X:indef", when: [customer]}]}

  # A clerk's excuses, refusals and small requests.
  - {source: "それ は (大変|どうも|誠に)? 失礼 (を)? (いたす|する) た", cost: -1.6, en: [{target: I'm very sorry about that, when: ["!question"]}], de: [{target: das tut mir sehr leid, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (それ は)? (さぞ)? お困り (だ|だろう) (よ ね|ね) (<*-end>|、)", cost: -0.6, en: [{target: that must be difficult for you +statement, when: [clerk]}], de: [{target: das ist sicher unangenehm für Sie +statement, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お)? (前|後ろ|うしろ|横) (を|から)? 失礼 する <*-end>", cost: -1.2, en: [{target: excuse me, when: ["!question"]}], de: [{target: Verzeihung, when: ["!question"]}]}
  - {source: "<start-*> 失礼 する <*-end>", cost: -0.6, en: [{target: excuse me, when: [clerk, "!question"]}], de: [{target: Verzeihung, when: [clerk, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (これ は|こちら は|それ は)? (当館 の|当店 の|会社 の)? (規則|決まり|規定) (でして|でございまして|だ ので|に なっ て おりまして) <*-end>", cost: -1, en: [{target: those are our rules, when: [clerk, "!question"]}], de: [{target: so sind unsere Regeln, when: [clerk, "!question"]}]}
  - {source: "(何卒|どうか)? (ご理解|ご了承) (を)? (いただける|頂ける|賜れる) (と|ば|たら) (幸い だ|ありがたい|助かる|と (思う|存じる|存ずる))", cost: -1, en: we would appreciate your understanding, de: wir bitten um Ihr Verständnis}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (こちら|これ)? (お品物|お品|商品) (だ|に なる) <*-end>", cost: -0.6, en: [{target: here is your purchase, when: [clerk, "!question", "!after-question"]}], de: [{target: hier ist Ihre Ware, when: [clerk, "!question", "!after-question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (それ|そちら|これ) は (ちょっと|少々|少し)? (できかねる|いたしかねる|でき かねる|いたす かねる|難しい か と (存じる|思う)) <*-end>", cost: -1.2, en: [{target: I'm afraid that isn't possible, when: [clerk, "!question"]}], de: [{target: das ist leider nicht möglich, when: [clerk, "!question"]}]}
  - {source: "X:noun:@document/@funds/@identifier を (お手元 に)? ご用意 (し て|の (上|うえ) (で)?|いただい て) お待ち (ください|下さい|くださいませ)", level: verb-phrase, head: 用意する, cost: -1, marks: [request], en: "please you *have X:def ready +imperative", de: "bitte Sie *bereit|halten X:def +imperative"}
  - {source: "お電話 (を)? (一本|1 本)? いただけれ ば (大丈夫 だ|結構 だ)", level: verb-phrase, head: 電話する, cost: -1, marks: [request], en: [{target: you just *give us a call +imperative, when: [clerk]}], de: [{target: Sie *an|rufen uns einfach +imperative, when: [clerk]}]}
  - {source: "(何 時間|どの くらい|どれ くらい) (くらい|ぐらい|ほど)? の ご利用 (の 予定|を ご予定|の ご予定)? (だ か|だろう (か)?)", cost: -1.1, marks: [question, wh], en: [{target: how long do you need it for +question, when: [clerk]}], de: [{target: für wie lange benötigen Sie es +question, when: [clerk]}]}
  - {source: "ご満足 (いただける|頂ける) た (だろう)? か", level: verb-phrase, head: 満足する, cost: -0.8, marks: [question, past], en: you *be satisfied (with に) +past +question, de: Sie *sein (mit に) zufrieden +past +question}
tests:
  - {ja: 助かりました有難うございました。, en: "That was a great help, thank you very much.", de: "Das war eine große Hilfe, vielen Dank."}
  - {ja: 長々とすみませんでした。, en: Sorry to have taken so much of your time., de: "Entschuldigen Sie, dass es so lange gedauert hat."}
  - {ja: どのあたりが痛みますか。, speaker: clerk, en: "Where does it hurt?", de: "Wo tut es weh?"}
  - {ja: 熱が三十八度五分あります。, en: I have a temperature of 38.5 degrees., de: "Ich habe 38,5 Grad Fieber."}
  - {ja: おもろまち駅から徒歩で20分、タクシーで8分となります。, speaker: clerk, en: It is 20 minutes on foot from Omoromachi Station or eight minutes by taxi., de: Es sind 20 Minuten Fußweg vom Bahnhof Omoromachi oder acht Minuten mit dem Taxi.}
  - {ja: 最高気温もお願いします。, en: "The high too, please.", de: Bitte auch die Höchsttemperatur.}
  - {ja: 残ったの、持って帰れますか。, en: "Can I take the leftovers with me?", de: "Kann ich die Reste mitnehmen?"}
  - {ja: こちらの勘違いでした。, en: It was my misunderstanding., de: Das war mein Irrtum.}
  - {ja: あとどれくらい待てばいいですか。, en: "How much longer do I have to wait?", de: "Wie lange muss ich noch warten?"}
  - {ja: "clerk: それは大変失礼をいたしました。", en: "I'm very sorry about that.", de: "Das tut mir sehr leid."}
