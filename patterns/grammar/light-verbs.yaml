version: 1
# ある, いる, する, なる, できる and かかる with the words that give them their sense.
patterns:
  - {source: "X:bare (を|も) する", level: verb-phrase, marks: [verbalised], cost: -0.15, en: X, de: X}
  - {source: "X の Y:predicate:verbalised:takes-を", level: simple-sentence, slot: を, cost: 0.1, en: Y X, de: "Y X:acc"}
  - {source: "X:compound:verbal する", level: verb-phrase, head: する, cost: 0.5, en: "が *do X:indef (for を)", de: "が *machen X:indef (für を)"}
  - {source: "X:@duration (が|は|も)? (かかる|掛かる|要する)", level: verb-phrase, head: かかる, cost: -0.3, en: it *take X (for は), de: "es *dauern X:acc (für は)"}
  - {source: "(<start-*>|、|<particle-*>|<conjunction-*>) (時間|お時間) (が|は|も) (かかる|掛かる)", level: verb-phrase, head: かかる, cost: -0.3, en: it *take a while (for は), de: "es *dauern eine Weile (bei は)"}
  - {source: "X:@sum:!verbal (が|は|も)? (かかる|掛かる|する)", level: verb-phrase, head: かかる, cost: -0.3, en: が *cost X, de: "が *kosten X:acc"}
  - {source: "X:@duration (も)? (遅れる|遅刻 する)", level: verb-phrase, head: 遅れる, cost: -0.3, en: が *be X late (for に), de: "が *kommen X:acc zu spät (zu に) +sein"}
  - source: "X:@date/@weekday/@clock-time/@time-of-day/@relative-time に する う (か)? <*-end>"
    level: verb-phrase
    head: 決める
    cost: -0.1
    marks: [offer]
    en: [we *make it X +hortative, {target: we *shall make it X +question, when: [question]}, {target: X *would suit you +question, when: ["X:wh", "!informal"]}]
    de: ["wir *nehmen X:acc +hortative", {target: "wir *sollen X:acc nehmen +question", when: [question]}, {target: es *passen Ihnen an X +question, when: ["X:wh", "!informal"]}]
  - {source: "X:@food/@room/@ticket/@lodging/@plan/@colour/@spot に する て ((いただける|もらえる|くれる) (と|たら|ば) (助かる|ありがたい|嬉しい|うれしい|幸い だ|と 思う)|ほしい|(もらう|いただく) たい)", level: verb-phrase, head: 欲しい, marks: [wish, first-person], en: "I *would like X (for を)", de: "ich *hätten gern X:acc (für を)"}
  - {source: "X:@food/@room/@goods/@clothing/@ticket/@lodging/@demonstrative/@plan/@colour/@spot に する", level: verb-phrase, head: 決める, subject: speaker, cost: 0.2,
     en: "が *take X (for を)", de: ["が *nehmen X:acc (für を)", {target: "が *nehmen X:acc (als を:bare)", examples: [[food]]}]}
  - {source: "X:noun:@duration (以上)? ((は|を)? (あける|空ける|開ける|おく)|(は|を) 置く)", level: verb-phrase, head: 待つ, cost: -0.3, en: が *wait X, de: "が *warten X:acc"}
  - {source: "気 が 引く える", level: verb-phrase, head: 悩む, cost: -0.3, en: は *feel awkward (about が), de: は *haben Hemmungen (bei が)}
  - {source: "意識 が (もうろう|朦朧) と する", level: verb-phrase, head: 悩む, cost: -0.3, en: は *be barely conscious, de: は *sein benommen}
  - {source: "気 に なる て いる", level: verb-phrase, head: 好む, marks: [progressive], cost: -0.1, en: は *be curious (about が), de: は *interessieren sich (für が)}
  - source: "X:noun:@sensation/@trouble/@illness/@happening (が|も) 気 に なる て いる"
    level: verb-phrase
    head: 悩む
    cost: -0.3
    en: "X:def *bother me"
    de: "X:def *stören mich"
  - {source: "邪魔 に なる て いる", level: verb-phrase, head: ある, cost: -0.1, en: が *be in the way, de: が *sein im Weg}
  - {source: "X:noun (に 従って|に したがって) (ください|下さい)", level: verb-phrase, head: 従う, marks: [request], cost: -0.3, en: "please you *follow X:def +imperative", de: "bitte Sie *folgen X:dat:def +imperative"}
  - {source: "いい加減 に する て (ください|下さい|ほしい|よ)", cost: -0.3, en: that's enough, de: jetzt reicht es}
  - {source: "(お 含み おき|お含み おき|お含みおき|ご承知 おき|ご承知おき) (ください|くださいませ)", level: verb-phrase, head: 留意する, marks: [request], cost: -0.3, en: please you *note (を) +imperative, de: bitte Sie *beachten (を) +imperative}
  - {source: "(お取り おき|お取りおき|お取り 置き) (ください|くださいませ)", level: verb-phrase, head: 保管する, marks: [request], cost: -0.3, en: please you *keep を +imperative, de: bitte Sie *auf|bewahren を +imperative}
  - {source: "X:noun:!nominalised:!@being:!@document:!@food:!@vehicle (って|と) (出る て いる|表示 する れる て いる)", level: verb-phrase, head: ある, cost: -0.3, en: "it *say X:nom", de: "da *stehen X:nom"}
  - {source: "X:noun:!nominalised:!@being:!@document:!@food:!@vehicle:!@funds:!@material (って|と) (出る|表示 する れる)", level: verb-phrase, head: ある, cost: -0.2, en: "it *show X:nom", de: "es *an|zeigen X:acc"}
  - {source: "(何|なん) (と|て) (書く|お書き する)", level: verb-phrase, head: 書く, marks: [wh], cost: -0.2, en: が *write what, de: が *schreiben was}
  - {source: "(何|なん) (と|て|って) (書い て ある|書か れ て いる)", level: verb-phrase, head: ある, marks: [wh], cost: -0.6, en: it *say what (in に) (on は), de: was *stehen da (auf に) (auf は)}

  # する after a noun
  - {source: "X:noun:@service (を|は|も) する て いる", level: verb-phrase, head: 提供する, cost: -0.2,
     en: [{target: "we *offer X:bare", when: [clerk]}, {target: "you *offer X:bare", when: [customer, question]}], de: [{target: "wir *an|bieten X:acc:bare", when: [clerk]}, {target: "Sie *an|bieten X:acc:bare", when: [customer, question]}]}
  - {source: "(割引|値引き) (を|は|も) する て いる", level: verb-phrase, head: 提供する, cost: -0.2, en: [{target: we *give <discounts +plural +bare>, when: [clerk]}], de: [{target: wir *geben <Rabatt +mass>, when: [clerk]}]}
  - {source: "X:noun:verbal の (手続き|対応|作業) (を|は|も) する", level: verb-phrase, head: 手配する, cost: -0.3, en: "が *take care of X:def", de: "が *kümmern sich um X:def"}
  - {source: "X:noun:@thing/@plant の (におい|臭い|匂い|ニオイ|香り) (が|も) する", level: verb-phrase, head: 臭う, cost: -0.3, en: "it *smell of X:bare", de: "es *riechen nach X:bare"}
  - {source: "(焦げる た|焦げ た) (よう な)? (におい|臭い|匂い|ニオイ) が する", level: verb-phrase, head: 臭う, cost: -0.3, en: it *smell of burning, de: es *riechen verbrannt}
  - {source: "(変 な|嫌 な|いや な|おかしな) (におい|臭い|匂い|ニオイ) が する", level: verb-phrase, head: 臭う, cost: -0.3, en: it *smell strange, de: es *riechen komisch}
  - {source: "X:noun:@thing/@plant の (味|風味) (が|も) する", level: verb-phrase, head: 臭う, marks: [inanimate], cost: -0.3, en: "が *taste of X:bare", de: "が *schmecken nach X:bare"}
  - {source: "(変 な|おかしな) 味 が する", level: verb-phrase, head: 臭う, marks: [inanimate], cost: -0.3, en: が *taste strange, de: が *schmecken komisch}
  - {source: "(すごい|大きな|大きい|ものすごい) 音 が する", level: verb-phrase, head: 響く, cost: -0.3, en: there *be <a loud noise>, de: es *geben <ein laut~ Geräusch>}
  - {source: "(嫌 な|いや な|悪い) 予感 が する", level: verb-phrase, head: 感ずる, cost: -0.3, en: I *have <a bad feeling>, de: ich *haben <ein ungut~ Gefühl>}
  - {source: "X:noun:@colour/@attribute を する て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: "が *have X:indef", de: "が *haben X:acc:indef"}
  - {source: "X:number:!wh:!digits も する", level: verb-phrase, head: かかる, marks: [inanimate], cost: -0.2, en: が *cost X, de: が *kosten X}
  - {source: "X:noun:@duration:counted も (すれ ば|する たら|する と) Y:sentence", level: compound-sentence, cost: -0.4, en: in X Y, de: in X Y}
  - {source: "(少し|もう 少し|ちょっと) (する たら|する と|すれ ば) Y:sentence", level: compound-sentence, cost: -0.4, en: Y in a little while, de: gleich Y}
  - {source: "スイッチ (が|は|も) 入る て いる", level: verb-phrase, head: ある, cost: -0.2, en: '<the switch +definite> *be "on"', de: <der Schalter +definite> *sein eingeschaltet}

  # Asking and telling about something
  - {source: "X:noun:!detail (について|に ついて|に関して) (も)? (少し|詳しく|もう 少し)? 教える", level: verb-phrase, head: 教える, cost: -0.4,
     en: [が *tell (に) about X, {target: が *tell me about X, when: [customer]}], de: ["が *sagen (に:dat) etwas über X:acc", {target: "が *sagen mir etwas über X:acc", when: [customer]}]}
  - {source: "X:noun (について|に ついて|に関して) も (伺う|お伺い する|お聞き する|聞く|お尋ね する) たい", level: verb-phrase, head: 尋ねる, marks: [wish], cost: -0.5, en: "I *would also like to ask about X:def", de: "ich *hätten auch eine Frage zu X:def"}
  - {source: "(色々|いろいろ|いくつか) (と)? (伺う|お伺い する|お聞き する|聞く|お尋ね する) たい", level: verb-phrase, head: 尋ねる, marks: [wish], cost: -0.3, en: I *have several questions, de: ich *haben einige Fragen}
  - {source: "(非常 に|大変|たいへん|とても|すごく|本当 に|色々 (と)?|いろいろ (と)?|だいぶ|かなり|随分) 助かる た", level: verb-phrase, head: 助かる, marks: [past], cost: -0.3, en: that *be a very big help +past, de: das *helfen mir sehr +past}
  - {source: "X:noun (について|に ついて|に関して) (も|は)? (案内 する|ご案内 する|説明 する|ご説明 する)", level: verb-phrase, head: 説明する, cost: -0.4,
     en: [{target: "が *tell me about X:def", when: [customer]}, {target: "が *tell you about X:def", when: [clerk]}],
     de: [{target: "が *informieren mich über X:acc:def", when: [customer]}, {target: "が *informieren Sie über X:acc:def", when: [clerk]}]}
  - {source: "X:noun (について|に ついて|に関して) (も|は)? 分かる", level: verb-phrase, head: 知る, cost: -0.3, en: "が *have <information +mass> about X:def", de: "が *haben <die Informationen +plural +bare> zu X:def"}
  - {source: "X:noun (について|に ついて|に関して) (も)? 気 に なる て いる", level: verb-phrase, head: 好む, marks: [progressive], cost: -0.4, en: "I *be interested in X:def", de: "ich *interessieren sich für X:acc:def"}
  - {source: "X:noun (について|に ついて|に関して) (も)? (案内|ご案内|説明|ご説明) いただける (だろう)? か", level: verb-phrase, head: 説明する, marks: [question, request], cost: -0.5,
     en: "you *could tell me about X:def +question", de: "Sie *könnten mich über X:acc:def informieren +question"}

  # What the house has laid down
  - {source: "X:noun:@money/@quantity/@duration/@booking/@rule と (する せる て (いただく|頂く)|いたす)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.2,
     en: [{target: "we *charge X", examples: [[money]], when: [clerk]}, {target: "we *treat it as X", when: [clerk]}],
     de: [{target: "wir *berechnen X:acc", examples: [[money]], when: [clerk]}, {target: "wir *behandeln es als X:acc", when: [clerk]}]}
  - {source: "X:noun:@time/@quantity まで と する せる て (いただく|頂く)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.2,
     en: [{target: "が *be limited to X", when: [clerk]}, {target: "が *be only until X", examples: [[clock-time], [date]], when: [clerk]}],
     de: [{target: "が *sein auf X:acc begrenzt", when: [clerk]}, {target: "が *gehen nur bis X +sein", examples: [[clock-time], [date]], when: [clerk]}]}

  # A place just before the verb says where something known is.
  - source: "X:@place/@group/@container/@baggage/@furniture/@vehicle:!@time に (は)? ある"
    level: verb-phrase
    head: ある
    cost: 0.1
    en: &where-en
      - {target: が *be in X, examples: [[place], [group], [container], [baggage], [publication], [letter], [picture], [car], [bedding], [body-part],
         [matter], [form]]}
      - {target: が *be at X, examples: [[facility], [company], [institution], [spot], [ceremony], [fixture], [job], [booking], [meal], [sport],
         [leisure], [=駅], [=ホテル], [=店], [=会社], [=会議]]}
      - {target: が *be in X, examples: [[room], [building], [bath], [=公園], [=庭], [=駐車場], [=広場], [=病院], [=図書館], [=ロビー], [=部屋], [=世界], [=ベッド]]}
      - {target: が *be on X, examples: [[storey], [road], [direction], [landscape], [furniture], [device], [public-transport], [craft], [=島], [=ビーチ],
         [=ホーム], [=テラス], [=壁], [=床], [=屋根], [=天井], [=階段], [=右側], [=左側], [=反対側], [=向こう側], [=窓側], [=ページ], [=地図], [=リスト], [=メニュー], [=ホームページ], [=サイト],
         [=インターネット], [=皿], [=地球], [=月], [=農場]]}
      - {target: が *be in X, examples: [[=森], [=山], [=海], [=川], [=湖], [=池], [=空], [=自然], [=席], [=座席], [=引き出し], [=金庫], [=クローゼット], [=冷蔵庫], [=エレベーター],
         [=北], [=南], [=東], [=西], [=方向]]}
      - {target: が *be at X, examples: [[=フロント], [=受付], [=交差点], [=角], [=信号], [=突き当たり], [=頂上], [=テーブル], [=カウンター]]}
      - {target: "が *be at X:bare", examples: [[=学校], [=仕事], [=職場]]}
    de: &where-de
      - {target: が *sein in X, examples: [[place], [group], [container], [baggage], [publication], [letter], [picture], [vehicle], [bedding],
         [matter], [form], [=ホテル], [=店]]}
      - {target: が *sein an X, examples: [[station], [fixture], [body-part], [=駅], [=空港], [=海], [=川], [=湖], [=海岸], [=ビーチ], [=海辺], [=フロント], [=受付],
         [=交差点], [=角], [=信号], [=突き当たり], [=大学], [=場所], [=ところ], [=所], [=目的地], [=空], [=机]]}
      - {target: が *sein auf X, examples: [[road], [furniture], [device], [ceremony], [travel], [=島], [=山], [=丘], [=頂上], [=屋上], [=屋根], [=床], [=階段],
         [=テラス], [=廊下], [=トイレ], [=駐車場], [=広場], [=市場], [=農場], [=田舎], [=右側], [=左側], [=反対側], [=向こう側], [=ページ], [=地図], [=リスト], [=メニュー], [=ホームページ], [=サイト],
         [=世界], [=地球], [=皿], [=地面]]}
      - {target: "が *sein bei X:def", examples: [[company], [job], [sport], [leisure], [booking], [service], [meal], [=警察]]}
      - {target: が *sein in X, examples: [[=森], [=池], [=自然], [=引き出し], [=金庫], [=クローゼット], [=冷蔵庫], [=エレベーター], [=会議], [=授業]]}
  - {source: "X:@place/@group/@vehicle/@bedding に (は)? いる", level: verb-phrase, head: いる, cost: 0.1, en: *where-en, de: *where-de}
  - {source: "X:adverbial:locative (は)? ある", level: verb-phrase, head: ある, cost: -0.1, en: が *be X, de: が *sein X}
  - {source: "X:adverbial:locative (は)? いる", level: verb-phrase, head: いる, cost: -0.1, en: が *be X, de: が *sein X}
  - {source: "(家|うち|自宅) に (は)? いる", level: verb-phrase, head: いる, en: が *be at home, de: が *sein zu Hause}
  - {source: "(それ|これ) で (いく|行く) う", level: verb-phrase, head: 決める, cost: -0.2, marks: [offer], en: we *go with that +hortative, de: wir *machen es so +hortative}
  - {source: "(誰か|どなたか|何か)? X:noun:@human:!pronoun:!compound (は|が)? (いる|いらっしゃる) (か|の)? <*-end>", level: verb-phrase, head: いる, cost: 0.3, marks: [question], en: [{target: "there *be X:indef +question", when: [question]}], de: [{target: "es *geben X:acc:indef +question", when: [question]}]}
  - {source: "X:noun:@human:!pronoun:!compound も いる", level: verb-phrase, head: いる, en: "there *be X:plural:bare", de: "es *geben X:acc:plural:bare"}
  - {source: "X:noun:@human:!pronoun:!compound も いれ ば Y:@exist", level: compound-sentence, cost: -0.3, en: "there are X:plural:bare, and Y +lead", de: "es gibt X:acc:plural:bare, und Y +lead"}
  - {source: "(別|他|ほか) の 電話 に 出る て いる", level: verb-phrase, head: 話す, cost: -0.3, en: が *be on another line, de: が *sprechen auf einer anderen Leitung}
  - source: "X:@place に ある Y"
    level: noun-phrase
    cost: 0.2
    en:
      - Y in X
      - {target: Y at X, examples: [[station, "*"]]}
      - {target: Y on X, examples: [[storey, "*"], [road, "*"], [=島, "*"]]}
    de:
      - Y in X
      - {target: Y an X, examples: [[station, "*"]]}
  - {source: "X の ある Y:@place/@thing", level: noun-phrase, cost: 0.2, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X の ない Y:@place/@thing", level: noun-phrase, cost: 0.2, en: "Y without X:indef", de: "Y ohne X:bare"}
  - {source: "X:@measure (も)? ある", level: verb-phrase, head: ある, en: が *measure X, de: "が *messen X:acc"}
  - {source: "X:number (歳|才) に なる", level: verb-phrase, head: なる, cost: -0.2, en: が *turn X, de: が *werden X +sein}
  - {source: "X:predicate:adjective:stem する", level: verb-phrase, head: する, cost: 0.1, en: "が *make を X:adj", de: "が *machen を X:adj"}
  - {source: "X:predicate:root に する", level: verb-phrase, head: する, cost: 0.05, en: "が *make を X:adj", de: "が *machen を X:adj"}
  - {source: "(同じ|おなじ) (もの|物|の) に する", level: verb-phrase, head: 決める, subject: speaker, en: [{target: が *have the same +future, when: ["!question"]}], de: [{target: が *nehmen das Gleiche, when: ["!question"]}]}
  # After a time or a place, a journey's step with the copula is something that one does.
  - {source: "(<noun-noun>|<particle-noun>|<adverb-noun>) X:bare:!honorific (だ|だろう <*-particle>|の 予定 だ)", level: verb-phrase, cost: -0.2, en: [{target: X +future, examples: [[=出発する], [=帰国する], [=到着する], [=チェックアウトする], [=集合する]]}, {target: "_ *have X:to", examples: [[=乗り換える], [=乗り継ぐ], [=下車する]]}], de: [{target: X, examples: [[=出発する], [=帰国する], [=到着する], [=チェックアウトする], [=集合する]]}, {target: "_ *müssen X:inf", examples: [[=乗り換える], [=乗り継ぐ], [=下車する]]}]}
tests:
  - {ja: 彼はテニスをする。, en: He plays tennis., de: Er spielt Tennis.}
  - {ja: 彼は英語の勉強をしている。, en: He is studying English., de: Er lernt Englisch.}
  - {ja: トイレはどこにありますか。, en: "Where is the restroom?", de: "Wo ist die Toilette?"}
  - {ja: 彼は英語ができる。, en: He can speak English., de: Er kann Englisch.}
  - {ja: 彼は20歳になった。, en: He turned 20., de: Er ist 20 geworden.}
  - {ja: 彼は家にいる。, en: He is at home., de: Er ist zu Hause.}
  - {ja: 学生達は休暇を楽しみにしている。, en: The students are looking forward to their vacation., de: Die Studenten freuen sich auf ihren Urlaub.}
  - {ja: 静かにしてください。, en: Please be quiet., de: Bitte seien Sie leise.}
  - {ja: 私も同じものにします。, speaker: customer, en: "I will have the same too.", de: "Ich nehme auch das Gleiche."}
  - {ja: 今日中にできますか。, speaker: customer, en: "Is that possible by the end of today?", de: "Geht das noch heute?"}
  - {ja: 焦げたにおいがします。, speaker: customer, en: "It smells of burning.", de: "Es riecht verbrannt."}
  - {ja: 半額とさせていただきます。, speaker: clerk, en: "We charge half price.", de: "Wir berechnen den halben Preis."}
  - {ja: 四時間あけてください。, speaker: clerk, en: "Please wait four hours.", de: "Bitte warten Sie vier Stunden."}
  - {ja: 駐車場についてご説明します。, speaker: clerk, en: "I will tell you about the parking lot.", de: "Ich informiere Sie über den Parkplatz."}
  - {ja: 静かな部屋をお願いしました。, speaker: customer, en: "I asked for a quiet room.", de: "Ich habe um ein ruhiges Zimmer gebeten."}
  - {ja: 部屋に妻がいます。, speaker: customer, en: "My wife is in the room.", de: "Meine Frau ist im Zimmer."}
  - {ja: "時間がかかります。", speaker: A, en: "It takes a while.", de: "Es dauert eine Weile."}
  - {ja: "明日出発なんですけど。", speaker: customer, en: "I will leave tomorrow.", de: "Ich reise morgen ab."}
  - {ja: "この看板、何て書いてあるんですか。", speaker: customer, en: "What does it say on this sign?", de: "Was steht da auf diesem Schild?"}
  - {ja: 三分おいてから食べてください。, speaker: clerk, en: "After waiting three minutes, please eat.", de: "Nachdem Sie drei Minuten gewartet haben, essen Sie bitte."}
  - {ja: みんなと同じにしてください。, speaker: customer, en: "Please make it the same as everyone.", de: "Bitte machen Sie es gleich wie alle."}
