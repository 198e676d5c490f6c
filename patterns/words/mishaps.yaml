version: 1
# Words for what goes wrong on a journey, and for how a desk puts it right.
words:
  - {ja: [旅行券, 旅行クーポン], class: ticket, en: travel voucher, de: der Reisegutschein}
  - {ja: [島めぐり, 島巡り], class: travel, en: island cruise, de: die Inselrundfahrt}
  - {ja: [島めぐりツアー, 島巡りツアー], class: travel, en: island tour, de: die Inselrundfahrt}
  - {ja: [出航, 出港], class: travel, en: departure, de: die Abfahrt}
  - {ja: [呼びかけ, 呼び掛け], class: speech, en: call, de: der Zuruf}
  - {ja: [有線, 有線LAN, 有線接続], class: service, en: wired connection, de: die Kabelverbindung}
  - {ja: [そばアレルギー, 蕎麦アレルギー], class: illness, en: buckwheat allergy, de: die Buchweizenallergie}
  - ja: 段/だん
    class: fixture
    en:
      - step
      - {target: step, examples: [階段, =上る, =上がる, =下りる]}
      - {target: shelf/shelves, examples: [棚, =冷蔵庫]}
      - {target: row, examples: [=並ぶ, =右端, =左端, =上, =下]}
    de:
      - die Stufe
      - {target: die Stufe, examples: [階段, =上る, =上がる, =下りる]}
      - {target: das Fach/Fächer, examples: [棚, =冷蔵庫]}
      - {target: die Reihe, examples: [=並ぶ, =右端, =左端, =上, =下]}
  - {ja: [別の者, ほかの者, 他の者, 別のスタッフ], class: staff, en: colleague +indefinite, de: der Kollege +indefinite}
  - {ja: [他のお客様, ほかのお客様, 他のお客さま, ほかのお客さま], class: guest, en: other guests +plural +bare, de: die ander~ Gäste +plural +bare}
  - {ja: [別のお客様, 別のお客さま], class: guest, en: different guest +indefinite, de: der ander~ Gast +indefinite}
  - {ja: [交換代, 交換費用, 交換料], class: price, en: replacement fee, de: die Ersatzgebühr}
  - {ja: [おまかせコース, お任せコース, シェフのおまかせコース], class: meal, en: chef's choice menu, de: das Überraschungsmenü}
  - {ja: [その際, その際に, その際は, その際には, その折に, その場合は], pos: adverb, class: connective, en: in that case +front, de: in dem Fall +front}
  - {ja: [その間, その間は, そのあいだ], pos: adverb, class: timing, en: in the meantime, de: in der Zwischenzeit}
  - {ja: [それまでは, それまでの間, それまでの間は], pos: adverb, class: timing, en: until then, de: bis dahin}
  - {ja: [風呂上がりに, お風呂上がりに, 湯上がりに], pos: adverb, class: timing, en: after the bath, de: nach dem Baden}
  - {ja: [均等に, 等分に, 平等に], pos: adverb, class: manner, en: equally, de: zu gleichen Teilen}
  - {ja: [追加で, 追加して], pos: adverb, class: manner, en: in addition, de: zusätzlich}
  - ja: [普通に, ふつうに]
    pos: adverb
    class: manner
    en:
      - normally
      - {target: just fine, examples: [=使える, =使う, =動く, =できる, =歩く, =食べる, =入る]}
    de: ganz normal
  - {ja: [もう一点, もう1点, あと一点, あと1点], pos: conjunction, class: connective, en: also, de: außerdem +front}
  - {ja: [後の/あとの, 後続の, 後発の], pos: determiner, class: timing, en: later, de: später~}
  - {ja: 横になる, pos: verb, class: move, en: が *lie down, de: が *hin|legen sich}
  - {ja: [お声がけする, お声掛けする, お声かけする, 声がけする, 声掛けする], pos: verb, class: say, marks: [humble], en: が *let you know, de: が *sagen Ihnen Bescheid}
  - {ja: [乗りそこねる, 乗り損ねる, 乗りそびれる, 乗り損なう], pos: verb, class: ride, en: "が *miss に:def", de: "が *verpassen に:acc:def"}
  - {ja: [付け直す, つけ直す], pos: verb, class: put, en: が *reattach を, de: が *an|bringen を wieder}
  - {ja: [ろれつが 回る, 呂律が 回る], pos: verb, class: say, marks: [stative], en: は *can speak clearly, de: は *können deutlich sprechen}
  - {ja: [体重を かける, 体重を 掛ける], pos: verb, class: put, en: が *put weight on を, de: が *belasten を}
  - {ja: [張り紙を する, 貼り紙を する], pos: verb, class: write, en: が *put up <a notice>, de: が *auf|hängen <ein Zettel>}
  - {ja: [波が ある, 波が 高い], pos: verb, class: exist, marks: [stative], en: <the sea> *be rough, de: <die See> *sein unruhig}
  - {ja: [水を 飲ませる], pos: verb, class: give, en: が *give water (to に), de: が *geben (に:dat) Wasser}
  - {ja: [診てもらう, 診ていただく, 診て頂く], pos: verb, class: meet, en: [が *see <a doctor>, {target: が *see に, examples: [personに], when: [に]}], de: [が *lassen sich untersuchen, {target: が *lassen sich von に untersuchen, examples: [personに], when: [に]}]}
  - {ja: [腫れてくる, 腫れて来る], pos: verb, class: become, marks: [inanimate], en: が *swell up, de: が *an|schwellen +sein}
  - {ja: [けろっとする, ケロッとする, ぴんぴんする, ピンピンする], pos: verb, class: feel, marks: [stative], en: が *be perfectly fine, de: が *sein ganz munter}
  - {ja: [船に 弱い], pos: adjective, class: status, en: は *get seasick easily, de: は *werden leicht seekrank +sein}
  - {ja: [乗り物に 弱い, 車に 弱い, バスに 弱い], pos: adjective, class: status, en: は *get travel sick easily, de: は *werden leicht reisekrank +sein}
  - {ja: [立ちっぱなし, 立ち通し, 立ちっ放し], class: act, en: standing +mass +bare, de: das Stehen +mass +bare}
  - {ja: [小中学生高校生, 小中高生, 小・中・高校生, 小中高校生], class: human, en: school student, de: der Schüler}
  - {ja: [小・中学生], class: human, en: schoolchild/schoolchildren, de: das Schulkind}
  - {ja: [後/あと, 後/のち], class: amount, en: the rest, de: der Rest +definite}
  - {ja: 際/さい, class: occasion, en: occasion, de: die Gelegenheit}
  - {ja: [週替わりランチ, 週替りランチ], class: meal, en: weekly lunch special, de: das Wochenmenü}
  - {ja: [右端], class: spot, en: the far right, de: das recht~ Ende +definite}
  - {ja: [左端], class: spot, en: the far left, de: das link~ Ende +definite}
  - {ja: [お邪魔する, おじゃまする], pos: verb, class: meet, marks: [humble], en: が *come by, de: が *vorbei|kommen +sein}
  - {ja: [片方, 片一方], class: amount, en: one of them +bare, de: eins davon +bare}
  - {ja: 離着陸, class: travel, en: takeoff and landing +bare, de: Start und Landung +bare}
  - {ja: [仕事先, お仕事先], class: company, marks: [personal], en: workplace, de: die Arbeitsstelle}
  - {ja: [迷惑が かかる, 迷惑が 掛かる], pos: verb, class: happen, en: it *cause trouble (for に), de: das *machen (に:dat) Umstände}
  - {ja: [日持ちが する], pos: verb, class: stay, marks: [stative, inanimate], en: が *keep, de: が *halten sich}
  - {ja: [イタリアンフレンチ], class: dish, en: Italian and French food +mass, de: die italienisch-französisch~ Küche +mass}
  - {ja: [飲み合わせ, 飲合せ], class: condition, en: drug interaction, de: die Wechselwirkung}
  - ja: [枠, 予約枠, 時間枠]
    class: booking
    en:
      - slot
      - {target: credit line, examples: [=融資, =借り入れ, =与信, =銀行]}
      - {target: frame, examples: [窓, ドア, 絵, 写真, 眼鏡]}
      - {target: box, examples: [=中, =内, =書く, =記入する, =埋める, =太い]}
    de:
      - der Termin
      - {target: der Kreditrahmen, examples: [=融資, =借り入れ, =与信, =銀行]}
      - {target: der Rahmen, examples: [窓, ドア, 絵, 写真, 眼鏡]}
      - {target: das Feld, examples: [=中, =内, =書く, =記入する, =埋める, =太い]}
  - {ja: [内緒で, ないしょで, サプライズで], pos: adverb, class: manner, en: secretly, de: heimlich}
  - {ja: [後になって, あとになって], pos: adverb, class: timing, en: later on, de: erst später}
  - {ja: [けが人が いる, 怪我人が いる], pos: verb, class: exist, marks: [stative], en: [someone *be hurt, {target: nobody *be hurt +affirmative, when: [negative, "!question"]}], de: [jemand *sein verletzt, {target: niemand *sein verletzt +affirmative, when: [negative, "!question"]}]}
  - {ja: 傷の確認, class: act, en: damage check, de: die Schadenskontrolle}

senses:
  - {ja: 当たる, pos: verb, en: {target: が *get food poisoning from に, examples: [foodに, =かきに, =牡蠣に]}, de: {target: が *verderben sich:dat den Magen an に, examples: [foodに, =かきに, =牡蠣に]}}
  - {ja: 抜ける, pos: verb, en: {target: "が *get through via から:def", examples: [roadから, =地下道から, =通路から]}, de: {target: "が *kommen durch から:def +sein", examples: [roadから, =地下道から, =通路から]}}
  - {ja: とめる, pos: verb, en: {target: が *park (を) at に, examples: [facilityに, spotに, roadに]}, de: {target: が *parken (を) an に, examples: [facilityに, spotに, roadに]}}
  - {ja: 入る, pos: verb, en: {target: "が *have に:bare +present", examples: [=補償に, =保険に]}, de: {target: "が *haben に:acc:indef +present", examples: [=補償に, =保険に]}}
  - {ja: 載る, pos: verb, en: {target: が *be on に +present, examples: [vehicleに, =便に]}, de: {target: が *sein in に +present, examples: [vehicleに, =便に]}}
  - {ja: ずらす, pos: verb, en: {target: が *move を to に, examples: [timeに]}, de: {target: "が *verschieben を auf に:acc", examples: [timeに]}}
  - {ja: ずれる, pos: verb, en: {target: が *be off, when: [progressive]}, de: {target: が *sein verschoben, when: [progressive]}}
  - {ja: 頂戴する, pos: verb, en: {target: we *charge を, examples: [moneyを, =半額を, =全額を], when: [clerk]}, de: {target: wir *berechnen を, examples: [moneyを, =半額を, =全額を], when: [clerk]}}
  - {ja: 間違える, pos: verb, en: {target: が *confuse を with と, when: [と]}, de: {target: が *verwechseln を mit と, when: [と]}}
  - {ja: 弱い, pos: adjective, en: {target: "は *be sensitive to に:bare", examples: [=お酒に, =酒に, =暑さに, =寒さに, =アルコールに]}, de: {target: "は *vertragen に:acc:bare schlecht", examples: [=お酒に, =酒に, =暑さに, =寒さに, =アルコールに]}}
  - {ja: 一緒, pos: adjective, en: {target: が *be shared, examples: [=調理場が, =厨房が, =油が, =鍋が, =トイレが, =浴室が]}, de: {target: が *werden gemeinsam genutzt +sein, examples: [=調理場が, =厨房が, =油が, =鍋が, =トイレが, =浴室が]}}
  - {ja: 紹介する, pos: verb, en: {target: "が *recommend を:indef (to に)", examples: [companyを, spotを, foodを]}, de: {target: "が *empfehlen (に:dat) を:indef", examples: [companyを, spotを, foodを]}}
  - {ja: 分かる, pos: verb, en: {target: "は *know of が:indef", examples: [companyが, eateryが, lodgingが, shopが], when: [question]}, de: {target: "は *kennen が:indef", examples: [companyが, eateryが, lodgingが, shopが], when: [question]}}
  - {ja: 伺う, pos: verb, en: {target: が *visit, examples: [dateに, weekdayに, clock-timeに], when: ["!を"]}, de: {target: が *kommen +sein, examples: [dateに, weekdayに, clock-timeに], when: ["!を"]}}
  - {ja: 歩く, pos: verb, en: {target: が *walk (along を), when: [ability]}, de: {target: が *laufen (durch を) +sein, when: [ability]}}
  - {ja: 届く, pos: verb, en: {target: が *be handed in, examples: [=忘れ物が, =落とし物が, =落し物が]}, de: {target: が *werden abgegeben +sein, examples: [=忘れ物が, =落とし物が, =落し物が]}}
  - {ja: ご飯, pos: noun, en: {target: rice +mass, examples: [=付ける, =お付けする, =替える, =大盛り]}, de: {target: der Reis +mass, examples: [=付ける, =お付けする, =替える, =大盛り]}}
  - {ja: [かかる, 掛かる], pos: verb, en: {target: が *hang (on に), examples: [=看板が, =札が, =プレートが, =絵が, =カーテンが, =時計が, =ドアに, =壁に, =ハンガーに]}, de: {target: が *hängen (an に), examples: [=看板が, =札が, =プレートが, =絵が, =カーテンが, =時計が, =ドアに, =壁に, =ハンガーに]}}
  - {ja: たつ, pos: verb, en: {target: が *pass, examples: [durationが]}, de: {target: が *vergehen +sein, examples: [durationが]}}
  - {ja: [こする, 擦る], pos: verb, en: {target: "が *scrape に:def", examples: [=柱に, =壁に, =縁石に, =ガードレールに, =電柱に, carに]}, de: {target: "が *streifen に:acc:def", examples: [=柱に, =壁に, =縁石に, =ガードレールに, =電柱に, carに]}}
  - {ja: 冷える, pos: verb, en: {target: が *be cold +present, examples: [drinkが, =冷蔵庫が, roomが], when: [progressive]}, de: {target: が *sein kalt +present, examples: [drinkが, =冷蔵庫が, roomが], when: [progressive]}}
  - {ja: 降りる, pos: verb, en: {target: が *go down, examples: [=階段で, =非常階段で, =エスカレーターで, storeyまで]}, de: {target: が *hinunter|gehen +sein, examples: [=階段で, =非常階段で, =エスカレーターで, storeyまで]}}
  - {ja: 足す, pos: verb, en: {target: "が *bring を:indef as well", examples: [beddingを, toiletryを, furnitureを]}, de: {target: "が *bringen zusätzlich を:indef", examples: [beddingを, toiletryを, furnitureを]}}
  - {ja: 閉まる, pos: verb, en: {target: が *be closed +present, examples: [=ふたが, =蓋が, =ドアが, =窓が, =扉が], when: [progressive]}, de: {target: が *sein geschlossen +present, examples: [=ふたが, =蓋が, =ドアが, =窓が, =扉が], when: [progressive]}}
  - {ja: 走る, pos: verb, en: {target: "が *drive on を", examples: [=雪道を, =高速を, =高速道路を, =山道を, =国道を]}, de: {target: "が *fahren auf を +sein", examples: [=雪道を, =高速を, =高速道路を, =山道を, =国道を]}}
  - {ja: 落とす, pos: verb, en: {target: "が *drop を into に", examples: [=川に, =海に, =池に, =トイレに, =線路に, =溝に, =お風呂に]}, de: {target: "が *lassen を in に:acc fallen", examples: [=川に, =海に, =池に, =トイレに, =線路に, =溝に, =お風呂に]}}
  - {ja: 落ち着く, pos: verb, en: {target: が *can relax, when: [negative]}, de: {target: が *kommen zur Ruhe +sein, when: [negative]}}
  - {ja: 払い戻す, pos: verb, en: {target: we *refund を, when: [clerk]}, de: {target: wir *erstatten を, when: [clerk]}}
  - {ja: 作り直す, pos: verb, en: {target: we *make を again, when: [clerk]}, de: {target: wir *zu|bereiten を neu, when: [clerk]}}
  - {ja: チェーン, pos: noun, en: {target: snow chains +plural, examples: [=要る, =巻く, =必要, タイヤ]}, de: {target: die Schneeketten +plural, examples: [=要る, =巻く, =必要, タイヤ]}}
  - {ja: 先生, pos: noun, en: {target: doctor, examples: [=診る, =診察する, =診てもらう, 病院, 内科]}, de: {target: der Arzt, examples: [=診る, =診察する, =診てもらう, 病院, 内科]}}

tests:
  - {ja: 電車に乗りそこねました。, speaker: customer, en: "I missed the train.", de: "Ich habe den Zug verpasst."}
  - {ja: 後ほどお声がけいたします。, speaker: clerk, en: "I will let you know later.", de: "Ich sage Ihnen später Bescheid."}
  - {ja: 奈良に住んでました。, speaker: customer, en: "I lived in Nara.", de: "Ich habe in Nara gewohnt."}
  - {ja: 急いでます。, speaker: customer, en: "I am in a hurry.", de: "Ich habe es eilig."}
  - {ja: すみません、じゃあ帰ります。, speaker: customer, en: "Excuse me, then, I will go home.", de: "Entschuldigung, dann gehe ich nach Hause."}
