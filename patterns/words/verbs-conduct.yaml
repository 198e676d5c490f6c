version: 1
# Verbs of doing, working, playing, meeting, living and opposing, by thesaurus class.
words:
  # conduct
  - {ja: [乗り越える, 打ち勝つ], pos: verb, class: conduct, en: が *overcome (を) (に), de: が *überwinden を (に)}
  - {ja: 切り抜ける, pos: verb, class: conduct, en: が *get through を, de: が *überstehen を}
  - {ja: [屈する, 降参する], pos: verb, class: conduct, en: が *give in (to に), de: "が *nach|geben (に:dat)"}
  - {ja: 反抗する, pos: verb, class: conduct, en: が *rebel (against に), de: が *auf|lehnen sich (gegen に)}
  - {ja: 立ち向かう, pos: verb, class: conduct, en: が *face に, de: "が *stellen sich に:dat"}
  - {ja: 争う, pos: verb, class: conduct, en: が *fight (with と), de: が *streiten (mit と)}
  - {ja: [負かす, 打ち負かす], pos: verb, class: conduct, en: が *beat を, de: が *besiegen を}
  - {ja: 勝ち取る, pos: verb, class: conduct, en: が *win を, de: が *erringen を}
  - {ja: 挑む, pos: verb, class: conduct, en: が *take on に, de: "が *wagen sich an に:acc"}
  - {ja: 見捨てる, pos: verb, class: conduct, en: が *abandon を, de: が *lassen を im Stich}
  - {ja: 放棄する, pos: verb, class: conduct, en: が *give up を, de: が *auf|geben を}
  - {ja: 見せびらかす, pos: verb, class: conduct, en: が *show off を, de: が *an|geben mit を}
  - {ja: 追い出す, pos: verb, class: conduct, en: が *kick を out (of から), de: が *hinaus|werfen を (aus から)}
  - {ja: [解放する, 釈放する], pos: verb, class: conduct, en: が *release を, de: が *frei|lassen を}
  - ja: 免除する
    pos: verb
    class: conduct
    en:
      - が *waive を
      - {target: が *waive を, examples: [priceを]}
    de:
      - が *erlassen を
      - {target: が *erlassen を, examples: [priceを]}
  - {ja: 相続する, pos: verb, class: conduct, en: が *inherit を, de: が *erben を}
  - {ja: 創立する, pos: verb, class: conduct, en: が *found を, de: が *gründen を}
  - {ja: 遂行する, pos: verb, class: conduct, en: が *carry out を, de: が *aus|führen を}
  - {ja: やり通す, pos: verb, class: conduct, en: が *see を through, de: が *durch|ziehen を}
  - {ja: やりくりする, pos: verb, class: conduct, en: が *manage, de: が *zurecht|kommen +sein}
  - {ja: 追求する, pos: verb, class: conduct, en: が *pursue を, de: が *verfolgen を}
  - {ja: [押し付ける, 押しつける], pos: verb, class: conduct, en: が *push を (onto に), de: "が *auf|drängen (に:dat) を"}
  - ja: 勘弁する
    pos: verb
    class: conduct
    en:
      - が *forgive (を)
      - {target: が *spare me を, when: [request, は]}
      - {target: が *spare me that, when: [request, "!を", "!は"]}
    de:
      - が *verzeihen (を)
      - {target: が *ersparen mir を, when: [request, は]}
      - {target: が *ersparen mir das, when: [request, "!を", "!は"]}
  - {ja: 出くわす, pos: verb, class: conduct, en: が *run into に, de: "が *stoßen auf に:acc +sein"}
  - {ja: 愛し合う, pos: verb, class: conduct, en: が *love each other, de: が *lieben sich}
  - {ja: 寝かしつける, pos: verb, class: conduct, en: が *put を to bed, de: が *bringen を ins Bett}
  - {ja: 上演する, pos: verb, class: conduct, en: が *perform を, de: が *auf|führen を}
  - {ja: 当選する, pos: verb, class: conduct, en: が *win (に), de: が *gewinnen (bei に)}
  - {ja: 合併する, pos: verb, class: conduct, en: が *merge (with と), de: が *fusionieren (mit と)}
  - {ja: 使い果たす, pos: verb, class: conduct, en: が *use up を, de: が *auf|brauchen を}
  - {ja: 飲み干す, pos: verb, class: conduct, en: が *drink up を, de: が *aus|trinken を}
  - {ja: 平らげる, pos: verb, class: conduct, en: が *eat up を, de: が *auf|essen を}
  - ja: 取り返す
    pos: verb
    class: conduct
    en:
      - が *get back を
      - {target: "が *make up を:def", examples: [=遅れを, =損を, =時間を, =損失を]}
    de:
      - が *zurück|holen を
      - {target: "が *auf|holen を:def", examples: [=遅れを, =損を, =時間を, =損失を]}
  - {ja: 分配する, pos: verb, class: conduct, en: が *distribute を, de: が *verteilen を}
  - {ja: 一杯やる, pos: verb, class: conduct, en: が *have <a drink>, de: が *trinken etwas}
  # do
  - ja: [遣る, やる]
    pos: verb
    class: do
    marks: [completable]
    en:
      - が *do を
      - {target: "が *run を:indef +present", examples: [eateryを, shopを, lodgingを], when: [progressive, を]}
      - {target: が *be open +present, examples: [=昼, =お昼, =夜, =朝, =日曜, =土曜, =祝日, =土日, =年末年始, =お正月, =昼は, =お昼は, =夜は, =朝は, =日曜は, =土曜は, =祝日は, =土日は, =年末年始は, =お正月は], when: [progressive, question, customer, "!を"]}
      - {target: "が *show を:indef +present", examples: [=展覧会を, =特別展を, =企画展を, =展示を, =映画を], when: [progressive, を]}
      - {target: が *be held +present, examples: [=朝市が, =祭りが, =お祭りが, =イベントが, =ショーが, =花火が, =花火大会が, =展覧会が, =市が, =マルシェが, =ライトアップが], when: [progressive, "!を"]}
      - {target: "が *serve を:bare +present", examples: [mealを, =モーニングを, =ランチを, =朝食を, =バイキングを], when: [progressive]}
      - {target: が *be open +present, examples: [time-of-day, weekday, =昼, =ランチ, =夜, =土日, =祝日], when: [progressive, customer, "!を", "!past"]}
      - {target: が *run it +present, examples: [=夫婦で, =家族で, =個人で, =親子で, =一人で], when: [progressive, "!を"]}
      - {target: "が *take me to まで:def", examples: [placeまで, stationまで], when: [request, customer, "!を"]}
      - {target: が *work, when: [favour, progressive, "!を", "!は"]}
      - {target: が *do を, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, =何を, =それを, =これを, =いちご狩りを, =ぶどう狩りを, =体験を, =ツアーを]}
      - {target: が *do を, examples: [=ことを], when: [を]}
      - {target: が *be open +present, when: [progressive, question, customer, "!を", "!past", "!が", "!wh"]}
      - {target: が *be held, examples: [ceremonyが, =祭りが, =お祭りが, =イベントが, =花火が, =ショーが], when: ["!progressive", "!を", が]}
      - {target: "が *hurt を:own", examples: [=腰を, =膝を, =肩を, =首を], when: [を]}
      - {target: が *be open +present, examples: [facilityが, =店が, =食堂が, =売店が, =レストランが, =銀行が, =病院が, =薬局が, =窓口が, =受付が, =フロントが, =温泉が, =風呂が, =プールが, =バーが, timeまで, timeから], when: [progressive, "!を"]}
      - {target: が *offer を +present, examples: [serviceを, =両替を, =配達を, =宅配を, =送迎を, =テイクアウトを, =持ち帰りを, =免税を, =レンタルを, =貸し出しを, =クリーニングを, =ラッピングを, =修理を, =ツアーを], when: [progressive]}
      - {target: "が *be \"on\" +present", examples: [ceremonyが, =祭りが, =イベントが, =セールが, =展示が, =ショーが, =花火が, =ライトアップが], when: [progressive]}
      - {target: が *run を, examples: [=店を, =会社を, =民宿を, =旅館を], when: [を]}
      - {target: が *play を, examples: [sportを, instrumentを, ゲームを, =役を, =主役を], when: [を]}
      - {target: が *give (に) を, examples: [=餌を, =水を, =小遣いを, animalに, plantに], when: [を]}
      - {target: が *be open, examples: [shopが, eateryが]}
      - {target: "が *have を:indef", examples: [ceremonyを, =飲み会を, =送別会を, =歓迎会を, =忘年会を, =勉強会を, =説明会を, =パーティーを], when: [を]}
      - {target: "が *work as を:indef", examples: [occupationを, =コーチを], when: [を, progressive]}
      - {target: が *manage, examples: [=何とか, =なんとか, =どうにか], when: ["!を", "!は"]}
      - {target: が *take care of を, examples: [personは, personal-nameは], when: [が, "!progressive"]}
      - {target: "が *run を:indef", examples: [=キャンペーンを, =セールを, =イベントを, =アンケートを, =テストを, =実験を, =調査を], when: [を]}
    de:
      - が *machen を
      - {target: "が *betreiben を:indef +present", examples: [eateryを, shopを, lodgingを], when: [progressive, を]}
      - {target: が *haben geöffnet +present, examples: [=昼, =お昼, =夜, =朝, =日曜, =土曜, =祝日, =土日, =年末年始, =お正月, =昼は, =お昼は, =夜は, =朝は, =日曜は, =土曜は, =祝日は, =土日は, =年末年始は, =お正月は], when: [progressive, question, customer, "!を"]}
      - {target: "が *zeigen を:indef +present", examples: [=展覧会を, =特別展を, =企画展を, =展示を, =映画を], when: [progressive, を]}
      - {target: が *statt|finden +present, examples: [=朝市が, =祭りが, =お祭りが, =イベントが, =ショーが, =花火が, =花火大会が, =展覧会が, =市が, =マルシェが, =ライトアップが], when: [progressive, "!を"]}
      - {target: "が *an|bieten を:bare +present", examples: [mealを, =モーニングを, =ランチを, =朝食を, =バイキングを], when: [progressive]}
      - {target: が *haben geöffnet +present, examples: [time-of-day, weekday, =昼, =ランチ, =夜, =土日, =祝日], when: [progressive, customer, "!を", "!past"]}
      - {target: が *führen es +present, examples: [=夫婦で, =家族で, =個人で, =親子で, =一人で], when: [progressive, "!を"]}
      - {target: "が *fahren mich zu まで:def", examples: [placeまで, stationまで], when: [request, customer, "!を"]}
      - {target: が *arbeiten, when: [favour, progressive, "!を", "!は"]}
      - {target: が *machen を, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, =何を, =それを, =これを]}
      - {target: が *machen を, examples: [=ことを], when: [を]}
      - {target: が *haben geöffnet +present, when: [progressive, question, customer, "!を", "!past", "!が", "!wh"]}
      - {target: が *statt|finden, examples: [ceremonyが, =祭りが, =お祭りが, =イベントが, =花火が, =ショーが], when: ["!progressive", "!を", が]}
      - {target: "が *verletzen sich an を:def", examples: [=腰を, =膝を, =肩を, =首を], when: [を]}
      - {target: が *haben geöffnet +present, examples: [facilityが, =店が, =食堂が, =売店が, =レストランが, =銀行が, =病院が, =薬局が, =窓口が, =受付が, =フロントが, =温泉が, =風呂が, =プールが, =バーが, timeまで, timeから], when: [progressive, "!を"]}
      - {target: が *an|bieten を +present, examples: [serviceを, =両替を, =配達を, =宅配を, =送迎を, =テイクアウトを, =持ち帰りを, =免税を, =レンタルを, =貸し出しを, =クリーニングを, =ラッピングを, =修理を, =ツアーを], when: [progressive]}
      - {target: が *statt|finden +present, examples: [ceremonyが, =祭りが, =イベントが, =セールが, =展示が, =ショーが, =花火が, =ライトアップが], when: [progressive]}
      - {target: が *führen を, examples: [=店を, =会社を, =民宿を, =旅館を], when: [を]}
      - {target: が *spielen を, examples: [sportを, instrumentを, ゲームを, =役を, =主役を], when: [を]}
      - {target: "が *geben (に:dat) を", examples: [=餌を, =水を, =小遣いを, animalに, plantに], when: [を]}
      - {target: が *haben geöffnet, examples: [shopが, eateryが]}
      - {target: "が *machen を:indef", examples: [ceremonyを, =飲み会を, =送別会を, =歓迎会を, =忘年会を, =勉強会を, =説明会を, =パーティーを, =キャンペーンを, =セールを, =イベントを, =アンケートを, =テストを, =実験を, =調査を], when: [を]}
      - {target: "が *arbeiten als を:bare", examples: [occupationを, =コーチを], when: [を, progressive]}
      - {target: が *schaffen es, examples: [=何とか, =なんとか, =どうにか], when: ["!を", "!は"]}
      - {target: が *übernehmen を, examples: [personは, personal-nameは], when: [が, "!progressive"]}
      - {target: が *an|bieten を, examples: [=いちご狩りを, =ぶどう狩りを, =体験を, =ツアーを]}
  - ja: [行う, 行なう, おこなう]
    pos: verb
    class: do
    en:
      - が *carry out を
      - {target: "が *carry out を:def", examples: [=修理を, =点検を, =工事を, =清掃を, =掃除を, =作業を, =検査を, =手続きを, =確認を, =交換を], when: ["!progressive"]}
      - {target: が *hold を, examples: [ceremonyを, 会議を, イベントを]}
      - {target: が *offer を, examples: [serviceを]}
    de:
      - が *durch|führen を
      - {target: "が *durch|führen を:def", examples: [=修理を, =点検を, =工事を, =清掃を, =掃除を, =作業を, =検査を, =手続きを, =確認を, =交換を], when: ["!progressive"]}
      - {target: が *veranstalten を, examples: [ceremonyを, 会議を, イベントを]}
      - {target: が *an|bieten を, examples: [serviceを]}
  - ja: [守る, まもる]
    pos: verb
    class: do
    en:
      - が *protect を (from から)
      - {target: が *keep を, examples: [=約束を, =時間を, =秘密を, =伝統を, planを]}
      - {target: が *follow を, examples: [=制限速度を, =期限を, =締め切りを, =納期を, =順番を, =指示を, ruleを]}
      - {target: が *observe を, examples: [=マナーを]}
      - {target: "が *follow を:def", examples: [ruleを, =基準を, =手順を, =指示を, =法律を, =規則を, =決まりを]}
      - {target: "が *meet を:def", examples: [=納期を, =締め切りを, =期日を]}
      - {target: "が *keep を:def alive", examples: [=伝統を, =味を, =店を, =のれんを]}
      - {target: が *follow を, when: [progressive, negative, "!から"]}
    de:
      - が *schützen を (vor から)
      - {target: が *ein|halten を, examples: [ruleを, =時間を, =制限速度を, =期限を, =締め切りを, =納期を, =順番を, =指示を, planを]}
      - {target: が *bewahren を, examples: [=秘密を, =伝統を]}
      - {target: が *beachten を, examples: [=マナーを]}
      - {target: が *halten を, examples: [=約束を]}
      - {target: "が *ein|halten を:def", examples: [ruleを, =基準を, =手順を, =指示を, =法律を, =規則を, =決まりを, =納期を, =締め切りを, =期日を]}
      - {target: "が *bewahren を:def", examples: [=伝統を, =味を, =店を, =のれんを]}
      - {target: が *ein|halten を, when: [progressive, negative, "!から"]}
  - ja: [間違う, まちがう]
    pos: verb
    class: do
    marks: [stative]
    en:
      - が *be wrong
      - {target: が *make <a mistake>, when: ["!progressive", "!が", "!は", "!を"]}
      - {target: が *be wrong, examples: [abstractが, thingが]}
      - {target: が *get を wrong, examples: [abstractを, thingを, placeを]}
      - {target: が *be wrong +present, examples: [thingが, abstractが], when: [progressive]}
      - {target: that *be wrong +present, when: [progressive, "!が", "!は", "!を", "!question"]}
    de:
      - が *irren sich
      - {target: が *machen <ein Fehler>, when: ["!progressive", "!が", "!は", "!を"]}
      - {target: が *sein falsch, examples: [abstractが, thingが]}
      - {target: が *verwechseln を, examples: [abstractを, thingを, placeを]}
      - {target: が *sein falsch +present, examples: [thingが, abstractが], when: [progressive]}
      - {target: das *sein falsch +present, when: [progressive, "!が", "!は", "!を", "!question"]}
  - ja: [従う, したがう]
    pos: verb
    class: do
    en:
      - が *follow (に)
      - {target: が *follow (に), examples: [ruleに, =指示に, =助言に, =忠告に, =命令に, =アドバイスに]}
      - {target: "が *follow に:def:plural", examples: [=案内に, =誘導に, =標識に, =案内板に, =矢印に]}
    de:
      - "が *folgen (に:dat) +sein"
      - {target: が *befolgen に, examples: [ruleに, =指示に, =助言に, =忠告に, =命令に, =アドバイスに]}
      - {target: "が *folgen に:dat:def:plural +sein", examples: [=案内に, =誘導に, =標識に, =案内板に, =矢印に]}
  - ja: [起こす, おこす]
    pos: verb
    class: do
    en:
      - が *wake を
      - {target: "が *draw up を:indef", examples: [=請求書を, =伝票を, =図面を, =書類を, =企画書を, =稟議を, formを]}
      - {target: が *wake me, when: [favour, customer, "!を", "!は"]}
      - {target: が *wake me, when: [request, customer, "!を", "!は"]}
      - {target: が *wake me, when: [favour, customer, "!を", "!は"]}
      - {target: が *wake you, when: [humble, "!を", "!は"]}
      - {target: "が *have を:indef", examples: [=アレルギーを, =脱水を, =熱中症を, =けいれんを, =炎症を, =故障を]}
      - {target: "が *cause を:indef", examples: [troubleを, 事故を, 問題を]}
      - {target: が *have を, examples: [illnessを, =発作を, =貧血を]}
      - {target: が *put を upright, examples: [=背もたれを, =シートを, =座席を]}
      - {target: が *wake me, when: [request, customer, "!を"]}
      - {target: "が *start を:indef", examples: [=会社を, =事業を]}
      - {target: "が *draw up を:indef", examples: [=伝票を, =図面を, =稟議を, =書類を]}
      - {target: が *transcribe を, examples: [=録音を, =テープを, =文字を, =文字に]}
    de:
      - が *wecken を
      - {target: "が *erstellen を:indef", examples: [=請求書を, =伝票を, =図面を, =書類を, =企画書を, =稟議を, formを]}
      - {target: が *wecken mich, when: [favour, customer, "!を", "!は"]}
      - {target: が *wecken mich, when: [request, customer, "!を", "!は"]}
      - {target: が *wecken mich, when: [favour, customer, "!を", "!は"]}
      - {target: が *wecken Sie, when: [humble, "!を", "!は"]}
      - {target: "が *haben を:indef", examples: [=アレルギーを, =脱水を, =熱中症を, =けいれんを, =炎症を, =故障を]}
      - {target: が *verursachen を, examples: [troubleを, 事故を, 問題を]}
      - {target: が *bekommen を, examples: [illnessを, =発作を, =貧血を]}
      - {target: が *stellen を aufrecht, examples: [=背もたれを, =シートを, =座席を]}
      - {target: が *wecken mich, when: [request, customer, "!を"]}
      - {target: "が *gründen を:indef", examples: [=会社を, =事業を]}
      - {target: "が *erstellen を:indef", examples: [=伝票を, =図面を, =稟議を, =書類を]}
      - {target: が *ab|tippen を, examples: [=録音を, =テープを, =文字を, =文字に]}
  - ja: [間違える, まちがえる]
    pos: verb
    class: do
    marks: [resultative]
    en:
      - が *make <a mistake>
      - {target: "が *enter the wrong を:bare", examples: [=暗証番号を, =パスワードを, =コードを]}
      - {target: が *be off, examples: [duration], when: ["!を", "!と"]}
      - {target: "が *make <a mistake> with を:def", examples: [=操作を, =手順を, =設定を, =入力を, =対応を, =使い方を]}
      - {target: "が *get を:def wrong", examples: [timeを, storeyを, =階を, =月を, =日付を, =曜日を, =住所を]}
      - {target: "が *get を:def wrong", examples: ["*を"], when: ["!と"]}
      - {target: が *mistake を for と, when: [と]}
      - {target: が *mistake を (for と), examples: [thingを, placeを, informationを, personを]}
    de:
      - が *irren sich
      - {target: "が *ein|geben を:def falsch", examples: [=暗証番号を, =パスワードを, =コードを]}
      - {target: が *vertun sich, examples: [duration], when: ["!を", "!と"]}
      - {target: "が *machen <ein Fehler> bei を:def", examples: [=操作を, =手順を, =設定を, =入力を, =対応を, =使い方を]}
      - {target: "が *irren sich in を:def", examples: [timeを, storeyを, =階を, =月を, =日付を, =曜日を, =住所を]}
      - {target: "が *verwechseln を:def", examples: ["*を"], when: ["!と"]}
      - {target: が *verwechseln を mit と, when: [と]}
      - {target: が *verwechseln を (mit と), examples: [thingを, placeを, informationを, personを]}
  - {ja: [犯す, おかす], pos: verb, class: do, en: が *commit を, de: が *begehen を}
  - {ja: 冒す, pos: verb, class: do, en: が *risk を, de: が *ein|gehen を +sein}
  - ja: 果たす
    pos: verb
    class: do
    en:
      - が *fulfill を
      - {target: が *play を, examples: [=役割を]}
      - {target: が *keep を, examples: [=約束を]}
    de:
      - が *erfüllen を
      - {target: が *spielen を, examples: [=役割を]}
      - {target: が *halten を, examples: [=約束を]}
  - {ja: [繰り返す, くり返す], pos: verb, class: do, en: が *repeat を, de: が *wiederholen を}
  - {ja: [振る舞う, 振舞う, ふるまう], pos: verb, class: do, en: が *behave, de: が *verhalten sich}
  - ja: [騒ぐ, さわぐ]
    pos: verb
    class: do
    en:
      - が *make a fuss
      - {target: が *make noise, when: [clerk]}
      - {target: が *make noise, when: [customer]}
      - {target: が *make noise, examples: [animalが, =子供が, =客が, =学生が, placeで]}
    de:
      - が *machen Theater
      - {target: が *machen Lärm, when: [clerk]}
      - {target: が *machen Lärm, when: [customer]}
      - {target: が *machen Lärm, examples: [animalが, =子供が, =客が, =学生が, placeで]}
  - ja: 進める
    pos: verb
    class: do
    en:
      - が *go ahead (with を)
      - {target: が *go ahead with を, examples: [=予約を, =手続きを, =手配を, bookingを]}
      - {target: が *can go on, when: [negative, "!を", "!は", "!で", "!request", "!progressive"]}
      - {target: が *go ahead with で, examples: [=これで, =それで, =案で, =内容で, =方向で, =方針で, =日程で, =条件で, =そちらで, =こちらで, =プランで], when: ["!を"]}
      - {target: が *work on を +progressive, examples: [=準備を, =作業を, =調整を, =検討を, =手続きを, =手配を, planを, activityを, =開発を, =計画を, =交渉を, =調査を], when: [progressive]}
      - {target: が *move を forward, examples: [=時計を, =計画を, =プロジェクトを, =開発を, =研究を, =改革を]}
      - {target: が *go ahead, when: ["!を", "!は", "!で", "!progressive", "!negative"]}
    de:
      - が *weiter|machen (mit を)
      - {target: が *vor|nehmen を, examples: [=予約を, =手続きを, =手配を, bookingを]}
      - {target: が *können weiterkommen, when: [negative, "!を", "!は", "!で", "!request", "!progressive"]}
      - {target: が *weiter|machen mit で, examples: [=これで, =それで, =案で, =内容で, =方向で, =方針で, =日程で, =条件で, =そちらで, =こちらで, =プランで], when: ["!を"]}
      - {target: が *arbeiten an を, examples: [=準備を, =作業を, =調整を, =検討を, =手続きを, =手配を, planを, activityを, =開発を, =計画を, =交渉を, =調査を], when: [progressive]}
      - {target: が *vor|stellen を, examples: [=時計を]}
      - {target: が *voran|treiben を, examples: [=計画を, =プロジェクトを, =開発を, =研究を, =改革を]}
      - {target: が *weiter|machen, when: ["!を", "!は", "!で", "!progressive", "!negative"]}
  - {ja: 引き起こす, pos: verb, class: do, en: が *cause を, de: が *verursachen を}
  - {ja: 試みる, pos: verb, class: do, en: が *try (を), de: が *versuchen を}
  - ja: [控える, ひかえる]
    pos: verb
    class: do
    en:
      - が *avoid を
      - {target: "が *write を down in に:own", examples: [=手帳に, =ノートに, =メモ帳に]}
      - {target: が *refrain from that, when: [request, clerk, "!を", "!は", "!preparatory", "!ability"]}
      - {target: "が *avoid を:bare", examples: [=お酒を, =アルコールを, =飲酒を, =入浴を, =運動を, =たばこを, =食事を, =ものを, foodを]}
      - {target: "が *note down を:def", examples: [=会社名を, =社名を, =車番を, =日付を, =型番を, =金額を]}
      - {target: "が *refrain from を:bare", examples: [=外出を, =使用を, =利用を, =通話を, =撮影を, =喫煙を, =飲食を, =刺激物を, =カフェインを, =会話を]}
      - {target: "が *reduce を:def", examples: [=辛さを, =甘さを, =味を, =量を, =塩気を, =香辛料を]}
      - {target: が *write を down, when: [preparatory, "!を", "!は"]}
      - {target: が *write を down, when: [ability, request, "!を", "!は"]}
      - {target: "が *write down を:def", examples: [=番号を, =ナンバーを, =電話番号を, =予約番号を, =内容を, =時間を]}
      - {target: が *have を coming up +present, examples: [=試験を, =結婚式を, =手術を, =出産を, =出発を]}
      - {target: が *note down を, examples: [identifierを]}
      - {target: が *cut down on を, examples: [=塩分を, =糖分を, =砂糖を, =塩を, =油を, =脂を]}
      - {target: が *write down を, examples: [=名前を, =住所を, =連絡先を]}
      - {target: "が *avoid を:bare", examples: [=運転を, =飲酒を, =お酒を, =運動を, =入浴を, =アルコールを]}
      - {target: が *write を down, examples: [=紙に, =手帳に, =メモに, =ノートに, informationを, =場所を, =時刻を]}
      - {target: が *hold off on を, examples: [=発表を, =投資を, =購入を, =採用を, =発言を, =コメントを, =公表を]}
      - {target: が *have を coming up +present, examples: [timeを, activityを, ceremonyを, =初日を, =本番を, =面接を, =契約を], when: ["!clerk", progressive]}
    de:
      - "が *verzichten auf を:acc"
      - {target: "が *notieren を in に:own", examples: [=手帳に, =ノートに, =メモ帳に]}
      - {target: が *verzichten darauf, when: [request, clerk, "!を", "!は", "!preparatory", "!ability"]}
      - {target: "が *verzichten auf を:acc:bare", examples: [=お酒を, =アルコールを, =飲酒を, =入浴を, =運動を, =たばこを, =食事を, =ものを, foodを]}
      - {target: "が *reduzieren を:def", examples: [=辛さを, =甘さを, =味を, =量を, =塩気を, =香辛料を]}
      - {target: が *notieren を, when: [preparatory, "!を", "!は"]}
      - {target: が *notieren を, when: [ability, request, "!を", "!は"]}
      - {target: "が *notieren を:def", examples: [=番号を, =ナンバーを, =電話番号を, =予約番号を, =内容を, =時間を, =会社名を, =社名を, =車番を, =日付を, =型番を, =金額を]}
      - {target: を:nom *bevor|stehen +present, examples: [=試験を, =結婚式を, =手術を, =出産を, =出発を]}
      - {target: が *notieren を, examples: [identifierを, =名前を, =住所を, =連絡先を, =紙に, =手帳に, =メモに, =ノートに, informationを, timeを, =場所を, =時刻を]}
      - {target: が *reduzieren を, examples: [=塩分を, =糖分を, =砂糖を, =塩を, =油を, =脂を]}
      - {target: "が *verzichten auf を:acc:bare", examples: [=運転を, =飲酒を, =お酒を, =運動を, =入浴を, =アルコールを, =外出を, =使用を, =利用を, =通話を, =撮影を, =喫煙を, =飲食を, =刺激物を, =カフェインを, =会話を]}
      - {target: が *zurück|halten sich mit を, examples: [=発表を, =投資を, =購入を, =採用を, =発言を, =コメントを, =公表を]}
      - {target: が *haben を vor sich +present, examples: [timeを, activityを, ceremonyを, =初日を, =本番を, =面接を, =契約を], when: ["!clerk", progressive]}
  - {ja: 図る, pos: verb, class: do, en: が *aim for を, de: が *an|streben を}
  - ja: [熟す, こなす]
    pos: verb
    class: do
    en:
      - が *handle を
      - {target: が *get through を, examples: [quantityを, =仕事を, =件数を, =数を, =ノルマを, count]}
    de:
      - が *bewältigen を
      - {target: が *schaffen を, examples: [quantityを, =仕事を, =件数を, =数を, =ノルマを, count]}
  - {ja: [耽る, ふける], pos: verb, class: do, marks: [stative], en: が *be absorbed in に, de: "が *sein in に:acc vertieft"}
  - {ja: 巻き込む, pos: verb, class: do, en: が *involve を (in に), de: "が *verwickeln を (in に:acc)"}
  - {ja: [成し遂げる, 遣り遂げる, やり遂げる, やりとげる, 遂げる], pos: verb, class: do, en: が *accomplish を, de: が *vollbringen を}
  - ja: 誤る
    pos: verb
    class: do
    en:
      - が *make <a mistake> (in を)
      - {target: "が *get を:def wrong", when: [を]}
    de:
      - が *irren sich (in を)
      - {target: "が *irren sich in を:def", when: [を]}
  - {ja: [怠ける, なまける], pos: verb, class: do, en: が *be lazy, de: が *faulenzen}
  - ja: [逃す, 見逃す]
    pos: verb
    class: do
    en:
      - "が *miss を:def"
      - {target: "が *lose を:indef", examples: [=注文を, =受注を, =契約を, =案件を, =客を, =顧客を]}
    de:
      - "が *verpassen を:def"
      - {target: "が *verlieren を:indef", examples: [=注文を, =受注を, =契約を, =案件を, =客を, =顧客を]}
  - {ja: [サボる, さぼる], pos: verb, class: do, en: が *skip (を), de: が *schwänzen (を)}
  - {ja: 甘やかす, pos: verb, class: do, en: が *spoil を, de: が *verwöhnen を}
  - {ja: 怠る, pos: verb, class: do, en: が *neglect を, de: が *vernachlässigen を}
  - {ja: [遣り直す, やり直す], pos: verb, class: do, en: が *redo を, de: が *wiederholen を}
  - {ja: [秘密にする, 内緒にする], pos: verb, class: do, en: が *keep を secret (from に), de: が *halten を (vor に) geheim}
  - {ja: [行儀よくする, 行儀良くする], pos: verb, class: do, en: が *behave, de: が *benehmen sich}
  - {ja: [埋め合わせする, 埋め合わせをする, 埋め合わせる], pos: verb, class: do, en: が *make up for を, de: が *gut|machen を wieder}
  - {ja: そこまでする, pos: verb, class: do, en: が *go that far, de: が *gehen so weit +sein}
  - {ja: [数え間違える, 数え間違う], pos: verb, class: do, en: が *miscount, de: が *verzählen sich}
  - {ja: 打ち間違える, pos: verb, class: do, en: が *mistype (を), de: が *vertippen sich}
  - ja: 取り違える
    pos: verb
    class: do
    en:
      - が *mix up を
      - {target: "が *take the wrong を:bare", examples: [=傘を, =靴を, =かばんを, =荷物を, =スーツケースを, =コートを], when: ["!と"]}
    de:
      - が *verwechseln を
      - {target: "が *verwechseln を:def", examples: [=傘を, =靴を, =かばんを, =荷物を, =スーツケースを, =コートを], when: ["!と"]}
  - {ja: 押し間違える, pos: verb, class: do, en: が *press the wrong button, de: が *drücken die falsche Taste}
  - ja: [何とかする, なんとかする, どうにかする]
    pos: verb
    class: do
    en:
      - が *work something out (about を)
      - {target: が *do something (about を), when: [request]}
      - {target: が *do something (about を), when: [obligation]}
    de:
      - が *finden (für を) <eine Lösung>
      - {target: が *unternehmen etwas (gegen を), when: [request]}
      - {target: が *unternehmen etwas (gegen を), when: [obligation]}
  - {ja: 深呼吸する, pos: verb, class: do, en: が *take <a deep breath>, de: が *durch|atmen tief}
  - {ja: 取り間違える, pos: verb, class: do, en: が *take を by mistake, de: が *nehmen を aus Versehen}
  - {ja: [履き違える, 履き間違える], pos: verb, class: do, en: が *put on the wrong shoes, de: が *an|ziehen die falschen Schuhe}
  - {ja: 手間取る, pos: verb, class: do, en: が *take a long time (with に), de: が *brauchen lange (für に)}
  - {ja: 手こずる, pos: verb, class: do, en: が *struggle (with に), de: が *haben Mühe (mit に)}
  - {ja: 粘る, pos: verb, class: do, en: が *hold out, de: が *durch|halten}
  - ja: [乗りきる, 乗り切る]
    pos: verb
    class: do
    en:
      - が *get through を
      - {target: が *fit in, examples: [=荷物が, =全員が, baggageが]}
    de:
      - が *überstehen を
      - {target: が *hinein|passen, examples: [=荷物が, =全員が, baggageが]}
  - ja: [やりすぎる, やり過ぎる]
    pos: verb
    class: do
    en:
      - が *overdo it
      - {target: "が *give (に) too much を:bare", examples: [=水を, =餌を, =肥料を]}
    de:
      - が *übertreiben es
      - {target: "が *geben (に:dat) zu viel を:bare", examples: [=水を, =餌を, =肥料を]}
  - {ja: [貼り違える, 貼り間違える], pos: verb, class: do, en: が *mix up を, de: が *vertauschen を}
  - ja: 暴れる
    pos: verb
    class: do
    en:
      - が *act up
      - {target: が *get violent, examples: [=客が, =酔っ払いが, =男が]}
    de:
      - が *toben
      - {target: が *randalieren, examples: [=客が, =酔っ払いが, =男が]}
  - ja: [しのぐ, 凌ぐ]
    pos: verb
    class: do
    en:
      - が *get by
      - {target: が *get through を, when: [を]}
    de:
      - が *überbrücken das
      - {target: が *überstehen を, when: [を]}
  - {ja: さばける, pos: verb, class: do, en: は *can handle が, de: は *können が bewältigen}
  - ja: 慎む
    pos: verb
    class: do
    en:
      - が *refrain from を
      - {target: が *be careful, when: ["!を", "!は"]}
    de:
      - "が *verzichten auf を:acc"
      - {target: が *sein zurückhaltend, when: ["!を", "!は"]}
  - ja: 引き直す
    pos: verb
    class: do
    en:
      - が *draw を again
      - {target: が *reinstall を, examples: [=回線を, =ケーブルを, =配線を]}
    de:
      - が *ziehen を noch einmal
      - {target: が *verlegen を neu, examples: [=回線を, =ケーブルを, =配線を]}
  - {ja: たたき起こす, pos: verb, class: do, en: が *wake を up, de: が *wecken を}
  - {ja: [騒ぎ立てる, 大騒ぎする], pos: verb, class: do, en: が *make a racket, de: が *machen großen Lärm}
  - {ja: [融通をきかせる, 融通を利かせる, 融通を効かせる], pos: verb, class: do, en: が *be flexible, de: が *sein flexibel}
  - {ja: 大目に見る, pos: verb, class: do, en: が *overlook (を), de: が *zu|drücken (bei を) ein Auge}
  - {ja: もたつく, pos: verb, class: do, en: が *be slow, de: が *brauchen lange}
  - {ja: [しくじる, ミスる], pos: verb, class: do, en: が *make <a mistake>, de: が *machen <ein Fehler>}
  - {ja: 譲り合う, pos: verb, class: do, en: が *be considerate of each other, de: が *nehmen Rücksicht aufeinander}
  - {ja: 欠かす, pos: verb, class: do, en: が *miss を, de: が *aus|lassen を}
  - ja: すっぽかす
    pos: verb
    class: do
    en:
      - が *skip を
      - {target: が *stand を up, examples: [personを]}
      - {target: が *stand を up, when: [passive]}
    de:
      - が *verpassen を
      - {target: が *versetzen を, examples: [personを]}
      - {target: が *versetzen を, when: [passive]}
  - {ja: 先走る, pos: verb, class: do, en: が *get ahead of oneself, de: が *sein voreilig}
  - {ja: あしらう, pos: verb, class: do, en: が *brush を off, de: が *ab|wimmeln を}
  - {ja: 取り繕う, pos: verb, class: do, en: が *gloss over を, de: が *beschönigen を}
  - {ja: 受け流す, pos: verb, class: do, en: が *shrug off を, de: が *übergehen を}
  - {ja: 押し通す, pos: verb, class: do, en: が *push through を, de: が *durch|setzen を}
  - {ja: 償う, pos: verb, class: do, en: が *make up for を, de: が *wiedergut|machen を}
  - {ja: [威張る, いばる], pos: verb, class: do, en: が *throw one's weight around, de: が *auf|spielen sich}
  - {ja: やり過ごす, pos: verb, class: do, en: が *sit out を, de: が *aus|sitzen を}
  - {ja: やってのける, pos: verb, class: do, en: が *pull off を, de: が *schaffen を}
  - {ja: 貫く, pos: verb, class: do, en: が *stick to を, de: が *fest|halten an を}
  - {ja: 装う, pos: verb, class: do, en: が *pretend (to be を), de: が *vor|täuschen を}
  - {ja: しでかす, pos: verb, class: do, en: が *do を, de: が *an|stellen を}
  - {ja: [つけ込む, 付け込む, つけこむ], pos: verb, class: do, en: が *take advantage of に, de: が *aus|nutzen に}
  - {ja: [し過ぎる, しすぎる], pos: verb, class: do, en: が *overdo を, de: が *übertreiben を}
  # work
  - ja: 診る
    pos: verb
    class: work
    en:
      - が *examine を
      - {target: が *see patients, examples: [timeまで], when: [progressive, "!を"]}
      - {target: が *examine you, when: [clerk, "!を", "!は", "!favour"]}
      - {target: が *see を, when: [favour, "!clerk"]}
    de:
      - が *untersuchen を
      - {target: が *haben Sprechstunde, examples: [timeまで], when: [progressive, "!を"]}
      - {target: が *untersuchen Sie, when: [clerk, "!を", "!は", "!favour"]}
      - {target: が *untersuchen を, when: [favour, "!clerk"]}
  - ja: [働く, はたらく]
    pos: verb
    class: work
    marks: [occupational]
    en:
      - が *work
      - {target: が *be activated, examples: [deviceが, =装置が, =安全装置が, =センサーが, =機能が, =ブレーカーが, =ロックが]}
    de:
      - が *arbeiten
      - {target: が *aus|lösen, examples: [deviceが, =装置が, =安全装置が, =センサーが, =機能が, =ブレーカーが, =ロックが]}
  - ja: [手伝う, てつだう]
    pos: verb
    class: work
    en:
      - が *help (with を)
      - {target: が *help me (with を), when: [favour, "!に", "!は", "!が", "!past"]}
      - {target: が *help me (with を), when: [request, "!に", "!は"]}
      - {target: が *help を, examples: [personを]}
      - {target: が *help (with を), examples: [activityを]}
      - {target: が *help move を, examples: [=移動を]}
      - {target: が *help you (with を), when: [offer, "!に", "!が"]}
    de:
      - が *helfen (bei を)
      - {target: が *helfen mir (bei を), when: [favour, "!に", "!は", "!が", "!past"]}
      - {target: が *helfen mir (bei を), when: [request, "!に", "!は"]}
      - {target: "が *helfen を:dat", examples: [personを]}
      - {target: が *helfen (bei を), examples: [activityを]}
      - {target: が *helfen beim Umzug, examples: [=移動を]}
      - {target: が *helfen Ihnen (bei を), when: [offer, "!に", "!が"]}
  - ja: [助ける, たすける]
    pos: verb
    class: work
    en:
      - が *help (を)
      - {target: "が *aid を:def", examples: [=消化を, =回復を, =吸収を, =血行を]}
      - {target: が *save を, examples: [=命を]}
      - {target: が *help me, when: [request, customer, "!を"]}
      - {target: が *help を, when: [を]}
      - {target: が *help me, when: [request, "!を", "!は", "!benefactive"]}
      - {target: が *help me, when: [favour, "!を", "!は", "!delegated"]}
    de:
      - "が *helfen (を:dat)"
      - {target: "が *fördern を:def", examples: [=消化を, =回復を, =吸収を, =血行を]}
      - {target: が *retten を, examples: [=命を]}
      - {target: が *helfen mir, when: [request, customer, "!を"]}
      - {target: "が *helfen を:dat", when: [を]}
      - {target: が *helfen mir, when: [request, "!を", "!は", "!benefactive"]}
      - {target: が *helfen mir, when: [favour, "!を", "!は", "!delegated"]}
  - {ja: [尽くす, つくす], pos: verb, class: work, en: が *devote oneself (to に), de: が *ein|setzen sich (für に)}
  - ja: [頑張る, がんばる]
    pos: verb
    class: work
    en:
      - が *work hard (on を)
      - {target: が *do one's best, when: ["!past", "!progressive", "!を", "!は"]}
    de:
      - が *an|strengen sich (bei を)
      - {target: が *an|strengen sich, when: ["!past", "!progressive", "!を", "!は"]}
  - {ja: 取り組む, pos: verb, class: work, en: が *work on に, de: が *beschäftigen sich mit に}
  - ja: [稼ぐ, かせぐ]
    pos: verb
    class: work
    en:
      - が *earn (を)
      - {target: "が *buy を:bare", examples: [=時間を]}
    de:
      - が *verdienen (を)
      - {target: "が *gewinnen を:bare", examples: [=時間を]}
  - {ja: 雇う, pos: verb, class: work, en: が *hire を, de: が *ein|stellen を}
  - ja: 勤める
    pos: verb
    class: work
    marks: [stative]
    en:
      - が *work (for に)
      - {target: "が *work at に:indef", examples: [facilityに, =病院に, =工場に, =ホテルに, =学校に, =店に]}
    de:
      - が *arbeiten (bei に)
      - {target: "が *arbeiten in に:indef", examples: [facilityに, =病院に, =工場に, =ホテルに, =学校に, =店に]}
  - {ja: 務める, pos: verb, class: work, marks: [stative], en: "が *act as を:bare", de: "が *fungieren als を:nom:bare"}
  - {ja: 救う, pos: verb, class: work, en: が *save を (from から), de: が *retten を (vor から)}
  - {ja: 努める, pos: verb, class: work, en: が *strive (for に), de: が *bemühen sich (um に)}
  - ja: 支える
    pos: verb
    class: work
    en:
      - が *support を
      - {target: が *hold を up, examples: [body-partを, buildingを, storeyを, =屋根を, =体を, body-partで, =手で, =片手で, =両手で]}
      - {target: が *support を, examples: [groupを, abstractを, =家族を]}
    de:
      - が *unterstützen を
      - {target: が *stützen を, examples: [body-partを, buildingを, storeyを, =屋根を, =体を, body-partで, =手で, =片手で, =両手で]}
      - {target: が *unterstützen を, examples: [groupを, abstractを, =家族を]}
  - {ja: 携わる, pos: verb, class: work, marks: [stative], en: が *be engaged in に, de: が *sein an に beteiligt}
  - {ja: 助け合う, pos: verb, class: work, en: が *help each other, de: が *helfen einander}
  - {ja: [バイトする, アルバイトする], pos: verb, class: work, marks: [occupational], en: が *work part-time, de: が *jobben}
  - {ja: 受け持つ, pos: verb, class: work, marks: [stative], en: が *be in charge of を, de: が *sein für を zuständig}
  - {ja: 歩み寄る, pos: verb, class: work, en: が *compromise, de: が *entgegen|kommen einander +sein}
  - {ja: 教わる, pos: verb, class: work, en: が *learn (を) (from に) (from から) と, de: が *lernen (を) (von に) (von から) と}
  - {ja: 営む, pos: verb, class: work, en: が *run を, de: が *betreiben を}
  - {ja: [手がける, 手掛ける], pos: verb, class: work, en: が *work on を, de: が *arbeiten an を}
  - {ja: 活躍する, pos: verb, class: work, en: が *be active, de: が *sein aktiv}
  - {ja: 祀る, pos: verb, class: work, en: が *enshrine を, de: が *verehren を}
  - {ja: 取り仕切る, pos: verb, class: work, en: が *run を, de: が *leiten を}
  - ja: 追われる
    pos: verb
    class: work
    marks: [stative]
    en:
      - が *be under pressure
      - {target: が *be swamped with に, when: [に]}
    de:
      - が *stehen unter Druck
      - {target: が *sein mit に überlastet, when: [に]}
  - {ja: 請け負う, pos: verb, class: work, en: が *take "on" を, de: が *übernehmen を}
  - {ja: 任される, pos: verb, class: work, marks: [stative], en: が *be in charge of を, de: が *sein für を zuständig}
  - ja: [かばう, 庇う]
    pos: verb
    class: work
    en:
      - が *protect を
      - {target: "が *favor を:own", examples: [body-partを, =前足を, =足を]}
    de:
      - が *schützen を
      - {target: "が *schonen を:own", examples: [body-partを, =前足を, =足を]}
  - {ja: 徹する, pos: verb, class: work, en: が *stick to に, de: "が *beschränken sich auf に:acc"}
  - ja: [務まる, 勤まる]
    pos: verb
    class: work
    marks: [stative]
    en:
      - は *can handle (が)
      - {target: は *can handle it, when: ["!が"]}
    de:
      - は *können (が) bewältigen
      - {target: は *schaffen das, when: ["!が"]}
  - {ja: 駆り出す, pos: verb, class: work, en: が *rope を in (for に), de: が *ein|spannen を (für に)}
  - {ja: 助け出す, pos: verb, class: work, en: が *rescue を (from から), de: が *retten を (aus から)}
  - {ja: 励む, pos: verb, class: work, en: が *work hard (at に), de: が *bemühen sich (um に)}
  - {ja: 率いる, pos: verb, class: work, en: が *lead を, de: が *führen を}
  - {ja: 就く, pos: verb, class: work, en: が *take up に, de: が *an|treten に}
  - {ja: 導く, pos: verb, class: work, en: が *lead を (to に), de: が *führen を (zu に)}
  - {ja: [しつける, 躾ける], pos: verb, class: work, en: が *train を, de: が *erziehen を}
  - {ja: 耕す, pos: verb, class: work, en: が *till を, de: が *bestellen を}
  - {ja: 仕える, pos: verb, class: work, en: が *serve (に), de: "が *dienen (に:dat)"}
  - {ja: 力に なれる, pos: verb, class: work, en: が *can help (に), de: "が *können (に:dat) helfen"}
  # play
  - ja: [泳ぐ, およぐ]
    pos: verb
    class: play
    en:
      - が *swim
      - {target: "が *swim in で:def", examples: [=海で, =川で, =湖で, =プールで]}
    de:
      - が *schwimmen +sein
      - {target: "が *schwimmen in で:def +sein", examples: [=海で, =川で, =湖で, =プールで]}
  - ja: [遊ぶ, あそぶ]
    pos: verb
    class: play
    en:
      - が *play (with と)
      - {target: が *have fun, examples: [cityで, districtで, =市街地で, =繁華街で, =テーマパークで, =遊園地で, =USJで, =ディズニーランドで, =ユニバーサルスタジオジャパンで], when: ["!と", "!causative"]}
      - {target: が *have fun (with と), examples: [=遊園地で, =テーマパークで, =街で, =町で, =ゲームセンターで]}
    de:
      - が *spielen (mit と)
      - {target: が *vergnügen sich, examples: [cityで, districtで, =市街地で, =繁華街で, =テーマパークで, =遊園地で, =USJで, =ディズニーランドで, =ユニバーサルスタジオジャパンで], when: ["!と", "!causative"]}
      - {target: が *vergnügen sich (mit と), examples: [=遊園地で, =テーマパークで, =街で, =町で, =ゲームセンターで]}
  - ja: [歌う, うたう]
    pos: verb
    class: play
    en:
      - が *sing (を)
      - {target: が *claim と, when: [clause, と, ability]}
    de:
      - が *singen (を)
      - {target: が *werben damit と, when: [clause, と, ability]}
  - ja: 弾く
    pos: verb
    class: play
    en:
      - が *play (を)
      - {target: "が *play を:def", examples: [instrumentを]}
    de:
      - が *spielen (を)
      - {target: "が *spielen を:bare", examples: [instrumentを]}
  - {ja: [踊る, おどる], pos: verb, class: play, en: が *dance (を) (with と), de: が *tanzen (を) (mit と)}
  - {ja: 祝う, pos: verb, class: play, en: が *celebrate (を), de: が *feiern (を)}
  - {ja: [演ずる, 演じる], pos: verb, class: play, en: が *play を, de: が *spielen を}
  - {ja: 釣る, pos: verb, class: play, en: が *catch を, de: が *angeln (を)}
  - {ja: 口ずさむ, pos: verb, class: play, en: が *hum を, de: が *summen を}
  - {ja: ふざける, pos: verb, class: play, en: が *fool around, de: が *herum|albern}
  - {ja: 賭ける, pos: verb, class: play, en: が *bet (を) (on に), de: "が *setzen (を) (auf に:acc)"}
  # meet
  - ja: [会う, 逢う, あう]
    pos: verb
    class: meet
    en:
      - が *meet (に) (と)
      - {target: が *meet, when: ["!に", "!と", "!は", "!ability"]}
      - {target: が *see (に) (と), examples: [kinに], when: [wish]}
      - {target: が *have に, examples: [事故に, troubleに]}
      - {target: が *see (に) (と), examples: [=また, =久しぶりに, =しばらく, =最近, =毎日, =最後に, =全然, =ずっと], when: [に]}
      - {target: が *see each other, examples: [=また, =久しぶりに, =しばらく, =最近, =毎日, =最後に, =全然, =ずっと], when: ["!に", "!と", "!は"]}
      - {target: we *meet, when: ["!に", "!と", "!は", "!が", "!ability", "!question", humble, past]}
    de:
      - が *treffen (に) (と)
      - {target: が *treffen sich, when: ["!に", "!と", "!は", "!ability"]}
      - {target: が *sehen (に) (と), examples: [kinに], when: [wish]}
      - {target: が *haben に, examples: [事故に, troubleに]}
      - {target: が *sehen (に) (と), examples: [=また, =久しぶりに, =しばらく, =最近, =毎日, =最後に, =全然, =ずっと], when: [に]}
      - {target: が *sehen sich, examples: [=また, =久しぶりに, =しばらく, =最近, =毎日, =最後に, =全然, =ずっと], when: ["!に", "!と", "!は"]}
      - {target: wir *treffen uns, when: ["!に", "!と", "!は", "!が", "!ability", "!question", humble, past]}
  - ja: [訪れる, おとずれる]
    pos: verb
    class: meet
    en:
      - が *visit (を) (に)
      - {target: が *visit, when: ["!を", "!に", "!は"]}
      - {target: が *come, examples: [seasonが, =機会が, =チャンスが]}
    de:
      - が *besuchen (を) (に)
      - {target: が *kommen dorthin +sein, when: ["!を", "!に", "!は"]}
      - {target: が *kommen +sein, examples: [seasonが, =機会が, =チャンスが]}
  - {ja: 訪ねる, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - ja: [付き合う, つきあう]
    pos: verb
    class: meet
    en:
      - が *go out (with と)
      - {target: が *come along (to に), examples: [activityに, =買い物に, =食事に]}
      - {target: が *do business with と, examples: [companyと]}
      - {target: が *help (with に), examples: [=練習に, =仕事に, =残業に, =作業に, =練習は]}
      - {target: が *stay with us, examples: [=最後まで], when: ["!と"]}
      - {target: が *stay on (with に), examples: [=最後まで], when: ["!と"]}
    de:
      - が *sein (mit と) zusammen
      - {target: が *mit|kommen (zu に) +sein, examples: [activityに, =買い物に, =食事に]}
      - {target: が *zusammen|arbeiten mit と, examples: [companyと]}
      - {target: が *helfen (bei に), examples: [=練習に, =仕事に, =残業に, =作業に, =練習は]}
      - {target: が *dabei|bleiben +sein, examples: [=最後まで], when: ["!と"]}
      - {target: が *dabei|bleiben (bei に) +sein, examples: [=最後まで], when: ["!と"]}
  - ja: [集まる, あつまる]
    pos: verb
    class: meet
    en:
      - が *meet
      - {target: が *be clustered, examples: [shopが, eateryが, =店が, =横丁に, =通りに], when: [progressive]}
      - {target: が *be concentrated, examples: [facilityが]}
      - {target: が *meet, examples: [=ロビーに, =入り口に, =駅に, clock-timeに]}
      - {target: が *get together (with と), examples: [personと]}
      - {target: が *gather, examples: [beingが, headcount, =大勢]}
      - {target: が *come in, examples: [moneyが, informationが, =寄付が, =資金が, =署名が, =応募が, =意見が, =回答が, =票が, sum]}
      - {target: が *gather round, when: [request, "!に", "!で", "!が", "!は"]}
      - {target: が *come, examples: [=客が, =お客さんが, =子供が, =若者が, =学生が, =観光客が], when: ["!に"]}
      - {target: は *can find が, examples: [staffが, occupationが, =運転手が, =人手が, =応募者が, =アルバイトが, =バイトが], when: ["!past", "!progressive", "!に"]}
    de:
      - が *treffen sich
      - {target: が *liegen dicht beieinander, examples: [shopが, eateryが, =店が, =横丁に, =通りに], when: [progressive]}
      - {target: が *konzentrieren sich, examples: [facilityが]}
      - {target: が *treffen sich, examples: [=ロビーに, =入り口に, =駅に, clock-timeに]}
      - {target: が *treffen sich (mit と), examples: [personと]}
      - {target: が *zusammen|kommen +sein, examples: [beingが, headcount, =大勢, moneyが, informationが, =寄付が, =資金が, =署名が, =応募が, =意見が, =回答が, =票が, sum]}
      - {target: が *her|kommen +sein, when: [request, "!に", "!で", "!が", "!は"]}
      - {target: が *kommen +sein, examples: [=客が, =お客さんが, =子供が, =若者が, =学生が, =観光客が], when: ["!に"]}
      - {target: は *finden が, examples: [staffが, occupationが, =運転手が, =人手が, =応募者が, =アルバイトが, =バイトが], when: ["!past", "!progressive", "!に"]}
  - ja: [迎える, むかえる]
    pos: verb
    class: meet
    en:
      - が *welcome を
      - {target: が *meet を, examples: [=到着口で, =空港で, =駅で, =改札で, =玄関で, =ロビーで]}
      - {target: が *pick you up, when: [humble, "!を", "!は"]}
      - {target: が *reach を, examples: [durationを, =年を, =期限を, =定年を, =ピークを, =見頃を, =最盛期を]}
      - {target: が *meet を, when: [honorific, "!を"]}
      - {target: が *pick up を, examples: [stationで, lodgingで]}
      - {target: が *celebrate を, examples: [=誕生日を, =記念日を, =新年を, =正月を, =還暦を, =周年を]}
    de:
      - が *empfangen を
      - {target: が *ab|holen Sie, when: [humble, "!を", "!は"]}
      - {target: が *erreichen を, examples: [durationを, =年を, =期限を, =定年を, =ピークを, =見頃を, =最盛期を]}
      - {target: が *ab|holen を, when: [honorific, "!を"]}
      - {target: が *ab|holen を, examples: [stationで, lodgingで, =到着口で, =空港で, =駅で, =改札で, =玄関で, =ロビーで]}
      - {target: が *feiern を, examples: [=誕生日を, =記念日を, =新年を, =正月を, =還暦を, =周年を]}
  - {ja: [出会う, 出逢う], pos: verb, class: meet, en: が *meet (に) (と), de: "が *begegnen (に:dat) (と:dat) +sein"}
  - ja: 知り合う
    pos: verb
    class: meet
    en:
      - が *meet (と)
      - {target: が *meet, when: ["!と"]}
    de:
      - が *kennen|lernen と
      - {target: が *kennen|lernen sich, when: ["!と"]}
  - {ja: 別れる, pos: verb, class: meet, marks: [resultative], en: が *break up (with と), de: が *trennen sich (von と)}
  - {ja: 立ち寄る, pos: verb, class: meet, en: が *stop by (に), de: が *vorbei|kommen (bei に) +sein}
  - ja: 寄る
    pos: verb
    class: meet
    en:
      - が *stop by (に)
      - {target: が *stop in に, examples: [cityに, districtに, countryに]}
      - {target: "が *move toward に:def", examples: [=真ん中に, =中央に]}
      - {target: が *move closer, examples: [=もう少し, =真ん中], when: [request]}
      - {target: "が *stop at に:indef", examples: [=コンビニに, =ATMに, =薬局に, =トイレに, =銀行に, =スタンドに], when: [request]}
      - {target: "が *move to に:def", examples: [=端に, =脇に, =隅に, =壁に]}
      - {target: が *move to に, examples: [positionに]}
      - {target: が *stop at に, examples: [=サービスエリアに, =ガソリンスタンドに, =パーキングエリアに]}
      - {target: "が *stop by に:def", examples: [facilityに, roomに, =病院に, =食堂に, =事務所に, =ホテルに], when: [に, "!request"]}
      - {target: が *come closer, examples: [=もっと, =もう少し, animalが], when: ["!に"]}
    de:
      - が *vorbei|schauen (bei に)
      - {target: が *machen Halt in に, examples: [cityに, districtに, countryに]}
      - {target: "が *rücken in に:acc:def +sein", examples: [=真ん中に, =中央に]}
      - {target: が *rücken näher +sein, examples: [=もう少し, =真ん中], when: [request]}
      - {target: "が *halten an に:indef", examples: [=コンビニに, =ATMに, =薬局に, =トイレに, =銀行に, =スタンドに], when: [request]}
      - {target: "が *gehen zu に:def +sein", examples: [=端に, =脇に, =隅に, =壁に]}
      - {target: "が *rücken nach に:bare +sein", examples: [positionに]}
      - {target: が *halten an に, examples: [=サービスエリアに, =ガソリンスタンドに, =パーキングエリアに]}
      - {target: "が *vorbei|schauen in に:def", examples: [facilityに, roomに, =病院に, =食堂に, =事務所に, =ホテルに], when: [に, "!request"]}
      - {target: が *kommen näher +sein, examples: [=もっと, =もう少し, animalが], when: ["!に"]}
  - ja: 加わる
    pos: verb
    class: meet
    en:
      - が *join (に)
      - {target: が *be added, examples: [moneyが, =料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =利用料が]}
    de:
      - "が *an|schließen sich (に:dat)"
      - {target: が *dazu|kommen +sein, examples: [moneyが, =料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =利用料が]}
  - {ja: [触れ合う, 触れあう, ふれあう], pos: verb, class: meet, en: が *interact (with と) (with に), de: が *kommen in Kontakt (mit と) (mit に) +sein}
  - ja: 見送る
    pos: verb
    class: meet
    en:
      - が *see を off
      - {target: "が *see を off at まで:def", examples: [placeまで, =ホームまで, =改札まで, =ゲートまで, =玄関まで]}
      - {target: が *put off を, examples: [=改装を, =工事を, =値上げを, =更新を, =投資を, =出店を, =発注を, =計画を]}
      - {target: が *see you off, when: [humble, "!を"]}
      - {target: "が *let を:def go", examples: [=電車を, =バスを, =本を]}
      - {target: が *pass on を, examples: [planを, =採用を, =導入を, =購入を, =契約を, =提案を]}
      - {target: が *pass, when: [intention, "!を"]}
    de:
      - が *verabschieden を
      - {target: "が *bringen を zu まで:def", examples: [placeまで, =ホームまで, =改札まで, =ゲートまで, =玄関まで]}
      - {target: が *zurück|stellen を, examples: [=改装を, =工事を, =値上げを, =更新を, =投資を, =出店を, =発注を, =計画を]}
      - {target: が *verabschieden Sie, when: [humble, "!を"]}
      - {target: "が *lassen を:def fahren", examples: [=電車を, =バスを, =本を]}
      - {target: "が *verzichten auf を:acc", examples: [planを, =採用を, =導入を, =購入を, =契約を, =提案を]}
      - {target: が *verzichten darauf, when: [intention, "!を"]}
  - {ja: 接する, pos: verb, class: meet, en: が *deal with に, de: が *um|gehen mit に +sein}
  - {ja: 見舞う, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - ja: [迎えに行く, 迎えにいく, 迎えに来る, 迎えにくる, お迎えに来る, お迎えに行く]
    pos: verb
    class: meet
    en:
      - が *pick up を
      - {target: が *pick you up, when: [clerk, "!を", "!は", "!favour", "!request", "!が"]}
      - {target: が *pick me up, when: [customer, favour, "!を", "!は"]}
      - {target: が *pick me up, when: [customer, request, "!を", "!は"]}
      - {target: が *pick me up, when: [request, "!を", "!は", "!clerk", "!customer", "!benefactive"]}
      - {target: "が *pick を up at まで:def", when: [まで, を]}
      - {target: "が *pick you up at まで:def", when: [まで, "!を", "!は", "!favour", "!request", "!causative", "!past"]}
      - {target: "が *pick me up at まで:def", when: [まで, "!を", "!は", favour, "!delegated"]}
      - {target: "が *pick me up at まで:def", when: [まで, "!を", "!は", request]}
      - {target: "が *pick を up at に:def", examples: [placeに], when: [を]}
    de:
      - が *ab|holen を
      - {target: が *ab|holen Sie, when: [clerk, "!を", "!は", "!favour", "!request", "!が"]}
      - {target: が *ab|holen mich, when: [customer, favour, "!を", "!は"]}
      - {target: が *ab|holen mich, when: [customer, request, "!を", "!は"]}
      - {target: が *ab|holen mich, when: [request, "!を", "!は", "!clerk", "!customer", "!benefactive"]}
      - {target: "が *ab|holen を an まで:def", when: [まで, を]}
      - {target: "が *ab|holen Sie an まで:def", when: [まで, "!を", "!は", "!favour", "!request", "!causative", "!past"]}
      - {target: "が *ab|holen mich an まで:def", when: [まで, "!を", "!は", favour, "!delegated"]}
      - {target: "が *ab|holen mich an まで:def", when: [まで, "!を", "!は", request]}
      - {target: "が *ab|holen を an に:def", examples: [placeに], when: [を]}
  - ja: 待ち合わせる
    pos: verb
    class: meet
    en:
      - が *meet (と)
      - {target: "が *wait for を:def", examples: [public-transportを, =特急を, =急行を, =快速を]}
    de:
      - が *treffen sich (mit と)
      - {target: "が *warten auf を:acc:def", examples: [public-transportを, =特急を, =急行を, =快速を]}
  - {ja: [お目にかかる, お目に掛かる], pos: verb, class: meet, marks: [humble], en: が *meet (に), de: が *treffen (に)}
  - {ja: 仲直りする, pos: verb, class: meet, en: が *make up (with と), de: が *versöhnen sich (mit と)}
  - {ja: 出迎える, pos: verb, class: meet, en: が *welcome を, de: が *empfangen を}
  - ja: 付き添う
    pos: verb
    class: meet
    en:
      - が *accompany (に)
      - {target: が *stay with them, when: ["!に", "!を", "!は", "!まで", "!へ"]}
      - {target: が *stay with you, when: [humble, "!に"]}
      - {target: "が *go along to に:def", examples: [=受験に, =試験に, =通院に, =検査に, =手術に, =診察に, activityに]}
      - {target: が *come with me, when: ["!に", customer]}
    de:
      - が *begleiten (に)
      - {target: が *bleiben dabei +sein, when: ["!に", "!を", "!は", "!まで", "!へ"]}
      - {target: が *bleiben bei Ihnen +sein, when: [humble, "!に"]}
      - {target: "が *mit|kommen zu に:def +sein", examples: [=受験に, =試験に, =通院に, =検査に, =手術に, =診察に, activityに]}
      - {target: が *begleiten mich, when: ["!に", customer]}
  - ja: 合流する
    pos: verb
    class: meet
    en:
      - が *join (と) (に)
      - {target: が *merge into に, examples: [=左に, =右に, =本線に, =高速に, roadに]}
      - {target: が *meet up, when: ["!と", "!に"]}
    de:
      - が *treffen sich (mit と) (mit に)
      - {target: が *ein|ordnen sich auf に, examples: [=左に, =右に, =本線に, =高速に, roadに]}
      - {target: が *dazu|stoßen +sein, when: ["!と", "!に"]}
  - {ja: すれ違う, pos: verb, class: meet, en: が *pass (と), de: が *vorbei|gehen (an と) +sein}
  - {ja: 行き違う, pos: verb, class: meet, en: が *miss each other, de: が *verpassen sich}
  - {ja: もてなす, pos: verb, class: meet, en: が *entertain を, de: が *bewirten を}
  - {ja: あやす, pos: verb, class: meet, en: が *soothe を, de: が *beruhigen を}
  - ja: [迎えに上がる, お迎えに上がる, お迎えにあがる, 迎えに伺う, お迎えに伺う, お迎えに参る, 迎えに参る]
    pos: verb
    class: meet
    marks: [humble]
    en:
      - が *pick you up
      - {target: "が *pick you up at まで:def", examples: [placeまで]}
      - {target: が *pick up を, when: [を]}
    de:
      - が *ab|holen Sie
      - {target: "が *ab|holen Sie an まで:def", examples: [placeまで]}
      - {target: が *ab|holen を, when: [を]}
  - {ja: 落ち合う, pos: verb, class: meet, en: が *meet up (with と), de: が *treffen sich (mit と)}
  - {ja: 向き合う, pos: verb, class: meet, en: が *face (と) (に), de: が *auseinander|setzen sich (mit と) (mit に)}
  - {ja: 寄り添う, pos: verb, class: meet, en: が *stand by に, de: "が *bei|stehen に:dat"}
  - {ja: [招き入れる, 迎え入れる], pos: verb, class: meet, en: が *welcome を (into に), de: "が *auf|nehmen を (in に:acc)"}
  # live
  - ja: [住む, 住まう, すまう]
    pos: verb
    class: live
    marks: [stative]
    en:
      - が *live
      - {target: が *live, examples: [=海外に, =外国に]}
    de:
      - が *wohnen
      - {target: が *leben, examples: [=海外に, =外国に]}
  - ja: [寝る, ねる]
    pos: verb
    class: live
    marks: [completable]
    en:
      - が *sleep
      - {target: が *fall asleep, examples: [=子どもが, =子供が, =赤ちゃんが, =娘が, =息子が], when: [past, "!progressive", "!で"]}
      - {target: が *fall asleep, when: [completive, "!progressive"]}
      - {target: が *sleep, when: [request, negative]}
      - {target: が *lie down (on に), examples: [=ベッドに, =台に, =診察台に], when: [request]}
      - {target: が *get to sleep, when: [ability]}
      - {target: が *go to bed, examples: [clock-timeに]}
      - {target: が *go to bed, when: [request]}
      - {target: が *be asleep +present, when: [progressive, "!negative", "!request", "!に", "!で", "!と", "!まで", "!question", "!wish", "!が", "!は", "!past"]}
      - {target: が *go to bed, examples: [=早く, =先に, =もう, =そろそろ, =早めに, =遅く], when: ["!progressive", "!completive"]}
    de:
      - が *schlafen
      - {target: が *ein|schlafen +sein, examples: [=子どもが, =子供が, =赤ちゃんが, =娘が, =息子が], when: [past, "!progressive", "!で"]}
      - {target: が *ein|schlafen +sein, when: [completive, "!progressive"]}
      - {target: が *schlafen, when: [request, negative]}
      - {target: "が *legen sich (auf に:acc)", examples: [=ベッドに, =台に, =診察台に], when: [request]}
      - {target: が *schlafen, when: [ability]}
      - {target: が *gehen ins Bett +sein, examples: [clock-timeに]}
      - {target: が *gehen ins Bett +sein, when: [request]}
      - {target: が *schlafen +present, when: [progressive, "!negative", "!request", "!に", "!で", "!と", "!まで", "!question", "!wish", "!が", "!は", "!past"]}
      - {target: が *gehen ins Bett +sein, examples: [=早く, =先に, =もう, =そろそろ, =早めに, =遅く], when: ["!progressive", "!completive"]}
  - ja: 死ぬ
    pos: verb
    class: live
    marks: [resultative]
    en:
      - が *die
      - {target: "が *die of で:indef", examples: [illnessで, =飢えで, =心臓発作で]}
    de:
      - が *sterben +sein
      - {target: "が *sterben an で:indef +sein", examples: [illnessで, =飢えで, =心臓発作で]}
  - ja: [起きる, おきる]
    pos: verb
    class: live
    marks: [resultative]
    en:
      - が *get up
      - {target: が *wake up, when: [conditioned, "!が", "!は", "!に", "!past", "!progressive"]}
      - {target: が *occur, examples: [=発作が, =けいれんが, =痙攣が, =めまいが, =症状が, =副作用が, =頭痛が, =腹痛が, =アレルギーが, =反応が, =停電が, =故障が, =渋滞が, =遅れが]}
      - {target: が *happen, examples: [=何かが, =何もが, =事件が, troubleが, happeningが, 事故が, 地震が, 何が, happeningは, troubleは, =事故は, =ミスは, =破損は]}
      - {target: が *wake up, when: [completive, "!に"]}
      - {target: が *wake up, when: [negative, "!ability", "!に"]}
      - {target: が *stay awake, when: [progressive, ability]}
      - {target: が *happen, examples: [=ことが, =事が, happeningが, troubleが, stateが, =事故が, =地震が, =火事が, =ミスが, =故障が, =破損が, =混乱が, =変化が, =現象が], when: [が]}
      - {target: が *wake up, examples: [=夜中に, =途中に, =音で, =騒音で, =地震で, =目覚ましで]}
      - {target: が *be up, when: [progressive, "!が"]}
      - {target: が *be awake, examples: [personが], when: [progressive]}
      - {target: "が:indef *come up", examples: [=問題が], when: [が]}
      - {target: "が:indef *come up", examples: [=トラブルが, =エラーが, =不具合が]}
    de:
      - が *auf|stehen +sein
      - {target: が *auf|wachen +sein, when: [conditioned, "!が", "!は", "!に", "!past", "!progressive"]}
      - {target: が *passieren +sein, examples: [=何かが, =何もが, =事件が, troubleが, happeningが, 事故が, 地震が, 何が, happeningは, troubleは, =事故は, =ミスは, =破損は]}
      - {target: が *auf|wachen +sein, when: [completive, "!に"]}
      - {target: が *auf|wachen +sein, when: [negative, "!ability", "!に"]}
      - {target: が *bleiben wach +sein, when: [progressive, ability]}
      - {target: が *passieren +sein, examples: [=ことが, =事が, happeningが, troubleが, stateが, =事故が, =地震が, =火事が, =ミスが, =故障が, =破損が, =混乱が, =変化が, =現象が], when: [が]}
      - {target: が *auf|wachen +sein, examples: [=夜中に, =途中に, =音で, =騒音で, =地震で, =目覚ましで]}
      - {target: が *sein wach, when: [progressive, "!が"]}
      - {target: が *sein wach, examples: [personが], when: [progressive]}
      - {target: "が:indef *auf|treten +sein", examples: [=問題が], when: [が]}
      - {target: "が:indef *auf|treten +sein", examples: [=トラブルが, =エラーが, =不具合が, =発作が, =けいれんが, =痙攣が, =めまいが, =症状が, =副作用が, =頭痛が, =腹痛が, =アレルギーが, =反応が, =停電が, =故障が, =渋滞が, =遅れが]}
  - ja: [生きる, いきる]
    pos: verb
    class: live
    marks: [stative]
    en:
      - が *live
      - {target: が *be alive +present, when: [progressive, "!で", "!に", "!まで"]}
    de:
      - が *leben
      - {target: が *sein am Leben +present, when: [progressive, "!で", "!に", "!まで"]}
  - ja: [眠る, ねむる]
    pos: verb
    class: live
    en:
      - が *sleep
      - {target: が *fall asleep, when: [completive, "!progressive"]}
    de:
      - が *schlafen
      - {target: が *ein|schlafen +sein, when: [completive, "!progressive"]}
  - ja: [休む, やすむ]
    pos: verb
    class: live
    en:
      - が *rest
      - {target: が *take the day off, examples: [=明日, =今日, =あさって, =来週, weekday], when: [causative, "!を"]}
      - {target: we *be closed +present, examples: [=月曜, =火曜, =水曜, =木曜, =金曜, =土曜, =日曜, =月曜は, =火曜は, =水曜は, =木曜は, =金曜は, =土曜は, =日曜は, =月曜日は, =火曜日は, =水曜日は, =木曜日は, =金曜日は, =土曜日は, =日曜日は, =年末年始は, =お盆は, =祝日は, =冬は], when: [clerk, progressive, "!が", "!を"]}
      - {target: が *sleep, when: [honorific, ability, past]}
      - {target: が *rest, examples: [=待合室で, =ロビーで, =ラウンジで, =休憩室で, =ソファで, =ベンチで, =日陰で, =椅子で], when: [respectful]}
      - {target: が *sleep, examples: [roomで, =ベッドで, =布団で, =和室で, =ツインルームで, =ベッドに, =布団に], when: [respectful]}
      - {target: が *take time off, examples: [=平日, =土日, =明日, weekday], when: [ability, negative, customer]}
      - {target: が *take time off, examples: [timeから], when: ["!を"]}
      - {target: が *close, examples: [lodgingが, =旅館が, =工場が]}
      - {target: が *sleep, when: [honorific, "!を", "!で", "!に", "!request"]}
      - {target: が *go to bed, examples: [=今夜, =今晩, =夜], when: ["!を"]}
      - {target: が *rest, examples: [=今日は, =明日は], when: [request]}
      - {target: が *take the day off, examples: [=今日は, =明日は, =昨日は, weekdayは]}
      - {target: が *be off +present, examples: [personal-nameが, =担当が, =担当者が, =部長が, =課長が], when: [progressive, "!で"]}
      - {target: が *be closed, examples: [shopが, eateryが]}
      - {target: が *sleep, examples: [=布団で, =ベッドで]}
      - {target: が *be absent from を, examples: [学校を, 会社を, 授業を, 仕事を]}
      - {target: が *take を off, examples: [durationを]}
      - {target: が *be off +present, when: [progressive, "!を", "!で", "!clerk", "!customer", "!request"]}
      - {target: が *take を off, examples: [duration], when: ["!ability", "!clerk", "!customer"]}
      - {target: "が *be off sick (with で:indef) +present", examples: [illnessで, =風邪で, =熱で, =インフルエンザで], when: [progressive]}
      - {target: "が *take time off (for で:indef)", examples: [illnessで, =風邪で, =熱で, =インフルエンザで], when: ["!progressive"]}
    de:
      - が *aus|ruhen sich
      - {target: が *frei|nehmen, examples: [=明日, =今日, =あさって, =来週, weekday], when: [causative, "!を"]}
      - {target: wir *haben geschlossen +present, examples: [=月曜, =火曜, =水曜, =木曜, =金曜, =土曜, =日曜, =月曜は, =火曜は, =水曜は, =木曜は, =金曜は, =土曜は, =日曜は, =月曜日は, =火曜日は, =水曜日は, =木曜日は, =金曜日は, =土曜日は, =日曜日は, =年末年始は, =お盆は, =祝日は, =冬は], when: [clerk, progressive, "!が", "!を"]}
      - {target: が *schlafen, when: [honorific, ability, past]}
      - {target: が *aus|ruhen sich, examples: [=待合室で, =ロビーで, =ラウンジで, =休憩室で, =ソファで, =ベンチで, =日陰で, =椅子で], when: [respectful]}
      - {target: が *schlafen, examples: [roomで, =ベッドで, =布団で, =和室で, =ツインルームで, =ベッドに, =布団に], when: [respectful]}
      - {target: "が *nehmen sich:dat frei", examples: [=平日, =土日, =明日, weekday], when: [ability, negative, customer]}
      - {target: "が *nehmen sich:dat frei", examples: [timeから], when: ["!を"]}
      - {target: が *schließen, examples: [lodgingが, =旅館が, =工場が]}
      - {target: が *schlafen, when: [honorific, "!を", "!で", "!に", "!request"]}
      - {target: が *schlafen, examples: [=今夜, =今晩, =夜], when: ["!を"]}
      - {target: が *aus|ruhen sich, examples: [=今日は, =明日は], when: [request]}
      - {target: "が *nehmen sich:dat frei", examples: [=今日は, =明日は, =昨日は, weekdayは]}
      - {target: が *haben frei +present, examples: [personal-nameが, =担当が, =担当者が, =部長が, =課長が], when: [progressive, "!で"]}
      - {target: が *haben geschlossen, examples: [shopが, eateryが]}
      - {target: が *schlafen, examples: [=布団で, =ベッドで]}
      - {target: が *fehlen in を, examples: [学校を, 会社を, 授業を, 仕事を]}
      - {target: "が *nehmen sich:dat を frei", examples: [durationを]}
      - {target: が *haben frei +present, when: [progressive, "!を", "!で", "!clerk", "!customer", "!request"]}
      - {target: "が *nehmen sich:dat を frei", examples: [duration], when: ["!ability", "!clerk", "!customer"]}
      - {target: "が *fehlen (wegen で:indef) +present", examples: [illnessで, =風邪で, =熱で, =インフルエンザで], when: [progressive]}
      - {target: "が *fehlen (wegen で:indef)", examples: [illnessで, =風邪で, =熱で, =インフルエンザで], when: ["!progressive"]}
  - ja: [生まれる, 産まれる, うまれる]
    pos: verb
    class: live
    en:
      - が *be born
      - {target: が *be born, examples: [=無事, =無事に, =赤ちゃんが, =女の子が, =男の子が]}
      - {target: "は *have が:indef", examples: [=子供が, =子どもが, =赤ちゃんが, =娘が, =息子が], when: [が, past]}
    de:
      - が *werden geboren +sein
      - {target: が *kommen zur Welt +sein, examples: [=無事, =無事に, =赤ちゃんが, =女の子が, =男の子が]}
      - {target: "は *bekommen が:indef", examples: [=子供が, =子どもが, =赤ちゃんが, =娘が, =息子が], when: [が, past]}
  - {ja: [暮らす, くらす], pos: verb, class: live, marks: [stative], en: が *live, de: が *leben}
  - ja: 亡くなる
    pos: verb
    class: live
    marks: [resultative]
    en:
      - が *pass away
      - {target: が *die, examples: [illnessで, =事故で, =がんで, =病気で]}
    de:
      - が *sterben +sein
      - {target: が *sterben +sein, examples: [illnessで, =事故で, =がんで, =病気で]}
  - ja: [育てる, そだてる]
    pos: verb
    class: live
    en:
      - が *raise を
      - {target: が *train を, examples: [=後輩を, =部下を, =新人を, =人材を, =若手を, =社員を, staffを, occupationを, =人を, =後継者を, =職人を]}
      - {target: が *grow を, examples: [plantを, ingredientを, =花を, =野菜を, =ひまわりを, =米を]}
      - {target: が *raise を, examples: [animalを]}
      - {target: が *build up を, examples: [companyを, =会社を, =ブランドを, =事業を, =店を, =市場を, =チームを]}
    de:
      - が *groß|ziehen を
      - {target: が *aus|bilden を, examples: [=後輩を, =部下を, =新人を, =人材を, =若手を, =社員を, staffを, occupationを, =人を, =後継者を, =職人を]}
      - {target: が *an|bauen を, examples: [plantを, ingredientを, =花を, =野菜を, =ひまわりを, =米を]}
      - {target: が *züchten を, examples: [animalを]}
      - {target: が *auf|bauen を, examples: [companyを, =会社を, =ブランドを, =事業を, =店を, =市場を, =チームを]}
  - ja: 吐く
    pos: verb
    class: live
    en:
      - が *throw up (を)
      - {target: が *throw up を, examples: [foodを, =ものを, =物を, =血を, =薬を]}
      - {target: が *spit out を, examples: [=痰を, =つばを, =ガムを, =種を]}
    de:
      - が *übergeben sich
      - {target: が *erbrechen を, examples: [foodを, =ものを, =物を, =血を, =薬を]}
      - {target: が *aus|spucken を, examples: [=痰を, =つばを, =ガムを, =種を]}
  - ja: 育つ
    pos: verb
    class: live
    en:
      - が *grow up
      - {target: が *grow, examples: [plantが]}
    de:
      - が *auf|wachsen +sein
      - {target: が *wachsen +sein, examples: [plantが]}
  - {ja: [寛ぐ, くつろぐ], pos: verb, class: live, en: が *relax, de: が *entspannen sich}
  - {ja: 覚める, pos: verb, class: live, marks: [resultative], en: が *wake up, de: が *auf|wachen +sein}
  - {ja: 覚ます, pos: verb, class: live, en: が *wake を, de: が *wecken を}
  - {ja: 養う, pos: verb, class: live, en: が *support を, de: が *ernähren を}
  - {ja: [寝入る, 寝付く, 寝つく], pos: verb, class: live, marks: [resultative], en: が *fall asleep, de: が *ein|schlafen +sein}
  - ja: 休める
    pos: verb
    class: live
    en:
      - が *rest を
      - {target: が *can take time off, when: ["!を", "!clerk", "!customer"]}
      - {target: が *can rest, examples: [roomで, =ゆっくり, =少し, =よく]}
      - {target: が *can rest, when: [clerk, "!を"]}
      - {target: "が *can take time off from を:bare", examples: [=仕事を, =会社を, =学校を], when: [を]}
      - {target: が *can rest, when: [customer, "!を"]}
    de:
      - が *aus|ruhen を
      - {target: "が *können sich:dat freinehmen", when: ["!を"]}
      - {target: が *können sich ausruhen, examples: [roomで, =ゆっくり, =少し, =よく]}
      - {target: が *können sich ausruhen, when: [clerk, "!を"]}
      - {target: "が *können sich:dat von を:def freinehmen", examples: [=仕事を, =会社を, =学校を], when: [を]}
      - {target: が *können sich ausruhen, when: [customer, "!を"]}
  - {ja: 目覚める, pos: verb, class: live, marks: [resultative], en: が *wake up, de: が *auf|wachen +sein}
  - {ja: 生える, pos: verb, class: live, marks: [stative], en: が *grow, de: が *wachsen +sein}
  - {ja: 生まれ育つ, pos: verb, class: live, en: が *grow up, de: が *auf|wachsen +sein}
  - {ja: 寝過ごす, pos: verb, class: live, en: が *oversleep, de: が *verschlafen}
  - {ja: 一睡もできる, pos: verb, class: live, marks: [stative], en: が *can sleep a wink, de: が *können <ein Auge> zutun}
  - {ja: 楽にする, pos: verb, class: live, en: が *relax, de: が *entspannen sich}
  - {ja: 寝込む, pos: verb, class: live, en: が *be sick in bed, de: が *liegen krank im Bett}
  - {ja: [寝そべる, 寝転ぶ, 寝転がる], pos: verb, class: live, en: が *lie down, de: が *hin|legen sich}
  - {ja: 熟睡する, pos: verb, class: live, en: が *sleep soundly, de: が *schlafen tief}
  - {ja: [静養する, 休養する, 療養する], pos: verb, class: live, en: が *rest, de: が *erholen sich}
  - ja: 涼む
    pos: verb
    class: live
    en:
      - が *cool off
      - {target: が *cool off, when: ["!を"]}
    de:
      - が *ab|kühlen sich
      - {target: が *ab|kühlen sich, when: ["!を"]}
  - {ja: 寝かす, pos: verb, class: live, en: が *let を sleep, de: が *lassen を schlafen}
  - ja: 慣らす
    pos: verb
    class: live
    en:
      - が *get used to it
      - {target: が *get を used to it, when: [を]}
    de:
      - が *gewöhnen sich daran
      - {target: が *gewöhnen を daran, when: [を]}
  - {ja: 連れ添う, pos: verb, class: live, marks: [stative], en: が *be married, de: が *sein verheiratet}
  - {ja: [ゼーゼーいう, ゼーゼー言う, ぜいぜいいう, ぜいぜい言う, ヒューヒューいう, ヒューヒュー言う, ヒューヒューする], pos: verb, class: live, en: が *wheeze, de: が *keuchen}
  - {ja: 寝ぼける, pos: verb, class: live, marks: [stative], en: が *be half asleep, de: が *sein im Halbschlaf}
  - {ja: [咳き込む, せき込む], pos: verb, class: live, en: が *have a coughing fit, de: が *haben <ein Hustenanfall>}
  - {ja: 吐き戻す, pos: verb, class: live, en: が *throw up, de: が *übergeben sich}
  - {ja: 寝直す, pos: verb, class: live, en: が *go back to sleep, de: が *schlafen weiter}
  - {ja: 生き返る, pos: verb, class: live, en: が *come back to life, de: が *auf|leben wieder +sein}
  - ja: やっていく
    pos: verb
    class: live
    en:
      - が *manage (with で)
      - {target: が *get along with と, examples: [beingと]}
    de:
      - が *zurecht|kommen (mit で) +sein
      - {target: が *aus|kommen mit と +sein, examples: [beingと]}
  # oppose
  - ja: 勝つ
    pos: verb
    class: oppose
    en:
      - が *win (に)
      - {target: "が *win に:def", examples: [=試合に, =勝負に, =裁判に, =決勝に, =コンペに, =賭けに]}
      - {target: が *beat に, examples: [personに, groupに, =市場に, =他社に, =競合に, =大手に, =去年に]}
      - {target: が *win (に), examples: [試合に, sportに]}
    de:
      - が *gewinnen (に)
      - {target: "が *gewinnen に:acc:def", examples: [=試合に, =勝負に, =裁判に, =決勝に, =コンペに, =賭けに]}
      - {target: が *besiegen に, examples: [personに, groupに]}
      - {target: が *gewinnen (に), examples: [試合に, sportに]}
      - {target: が *schlagen に, examples: [=市場に, =他社に, =競合に, =大手に, =去年に]}
  - {ja: 撃つ, pos: verb, class: oppose, en: が *shoot (を), de: "が *schießen (auf を:acc)"}
  - ja: [避ける, さける]
    pos: verb
    class: oppose
    en:
      - が *avoid を
      - {target: "が *avoid を:plural:bare", examples: [=人混みを, =人ごみを, =混雑を, =渋滞を, =乗り換えを, =階段を, =坂を, =段差を]}
      - {target: "が *avoid を:bare", examples: [foodを, clothingを]}
    de:
      - が *vermeiden を
      - {target: "が *vermeiden を:plural:bare", examples: [=人混みを, =人ごみを, =混雑を, =渋滞を, =乗り換えを, =階段を, =坂を, =段差を]}
      - {target: "が *meiden を:bare", examples: [foodを, clothingを]}
  - ja: [負ける, まける]
    pos: verb
    class: oppose
    en:
      - が *lose (to に)
      - {target: "が *lose at で:def", examples: [=くじで, =じゃんけんで, =ゲームで, =賭けで, =将棋で]}
      - {target: "が *lose に:def", examples: [=試合に, =勝負に, =裁判に, =決勝に, =コンペに, =賭けに]}
      - {target: が *take を off, examples: [sumを, =円を]}
      - {target: が *give me <a discount>, when: [favour, "!を", "!に"]}
      - {target: が *knock を off, examples: [sum, =割, =少し, priceを], when: [favour, "!に"]}
    de:
      - が *verlieren (gegen に)
      - {target: "が *verlieren bei で:def", examples: [=くじで, =じゃんけんで, =ゲームで, =賭けで, =将棋で]}
      - {target: "が *verlieren に:acc:def", examples: [=試合に, =勝負に, =裁判に, =決勝に, =コンペに, =賭けに]}
      - {target: が *nach|lassen を, examples: [sumを, =円を]}
      - {target: が *geben mir <ein Rabatt>, when: [favour, "!を", "!に"]}
      - {target: が *nach|lassen を, examples: [sum, =割, =少し, priceを], when: [favour, "!に"]}
  - {ja: 殺す, pos: verb, class: oppose, en: が *kill を, de: が *töten を}
  - {ja: [騙す, だます], pos: verb, class: oppose, en: が *cheat を, de: が *betrügen を}
  - ja: [戦う, 闘う, たたかう]
    pos: verb
    class: oppose
    en:
      - が *fight (against と)
      - {target: が *compete (with と), examples: [companyと, =大手と, =他社と, =競合と]}
    de:
      - が *kämpfen (gegen と)
      - {target: が *konkurrieren (mit と), examples: [companyと, =大手と, =他社と, =競合と]}
  - {ja: 襲う, pos: verb, class: oppose, en: が *attack を, de: が *an|greifen を}
  - {ja: 殴る, pos: verb, class: oppose, en: が *hit を, de: が *schlagen を}
  - {ja: 反する, pos: verb, class: oppose, marks: [stative], en: が *go against に, de: "が *widersprechen に:dat"}
  - {ja: 裏切る, pos: verb, class: oppose, en: が *betray を, de: が *verraten を}
  - {ja: 差し支える, pos: verb, class: oppose, en: が *be a problem (for に), de: が *sein ein Problem (für に)}
  - {ja: 罰する, pos: verb, class: oppose, en: が *punish を, de: が *bestrafen を}
  - {ja: 防ぐ, pos: verb, class: oppose, en: が *prevent を, de: が *verhindern を}
  - ja: 逆らう
    pos: verb
    class: oppose
    en:
      - が *go against に
      - {target: が *argue, when: ["!に"]}
      - {target: が *go against に, examples: [personに, =上司に, =社長に, =親に], when: [に]}
    de:
      - "が *widersetzen sich に:dat"
      - {target: が *widersprechen, when: ["!に"]}
      - {target: "が *widersprechen に:dat", examples: [personに, =上司に, =社長に, =親に], when: [に]}
  - {ja: 悩ます, pos: verb, class: oppose, en: が *bother を, de: が *plagen を}
  - {ja: 拒む, pos: verb, class: oppose, en: が *refuse (を), de: が *verweigern を}
  - {ja: [遮る, さえぎる], pos: verb, class: oppose, en: が *block を, de: が *versperren を}
  - {ja: 妨げる, pos: verb, class: oppose, en: が *disturb を, de: が *behindern を}
  - {ja: [苛める, いじめる], pos: verb, class: oppose, en: が *bully を, de: が *schikanieren を}
  - {ja: 拒絶する, pos: verb, class: oppose, en: が *reject を, de: が *ab|lehnen を}
  - ja: 絡む
    pos: verb
    class: oppose
    en:
      - が *pick a fight (with に)
      - {target: が *be involved (in に), examples: [abstractが, companyが]}
      - {target: が *get tangled (in に), examples: [=髪が, =糸が, =コードが, =ひもが, thingが, plantが, =ロープが]}
    de:
      - が *an|pöbeln に
      - {target: が *spielen eine Rolle (bei に), examples: [abstractが, companyが]}
      - {target: が *verfangen sich (in に), examples: [=髪が, =糸が, =コードが, =ひもが]}
      - {target: が *verheddern sich (in に), examples: [thingが, plantが, =ロープが, =糸が, =コードが, =髪が]}
  - {ja: 絡まれる, pos: verb, class: oppose, en: が *be harassed (by に), de: が *werden (von に) belästigt +sein}
  - {ja: [もめる, 揉める], pos: verb, class: oppose, en: が *argue (with と) (about で), de: "が *streiten sich (mit と) (über で:acc)"}
  - {ja: [お騒がせする, 騒がせる, 騒がす], pos: verb, class: oppose, en: が *cause <a disturbance>, de: が *sorgen für Unruhe}
  - {ja: 狙われる, pos: verb, class: oppose, en: が *be targeted, de: が *werden gezielt ausgesucht +sein}
  - {ja: 取り合う, pos: verb, class: oppose, en: が *compete for を, de: が *konkurrieren um を}
  - {ja: 食い止める, pos: verb, class: oppose, en: が *stop を, de: が *auf|halten を}
  - {ja: [後をつけられる, あとをつけられる], pos: verb, class: oppose, marks: [stative], en: が *be being followed, de: が *werden verfolgt +sein}
  - {ja: 追い払う, pos: verb, class: oppose, en: が *chase を away, de: が *vertreiben を}
  - {ja: 渋る, pos: verb, class: oppose, marks: [stative], en: が *be reluctant (about を), de: が *zögern (mit を)}
  - {ja: 詰め寄る, pos: verb, class: oppose, en: が *confront (に) と, de: が *bedrängen (に) と}
  - {ja: 引き下がる, pos: verb, class: oppose, en: が *back down, de: が *nach|geben}
  - {ja: [競う, 競い合う], pos: verb, class: oppose, en: が *compete (with と) (for を), de: が *wetteifern (mit と) (um を)}
  - {ja: やり合う, pos: verb, class: oppose, en: が *clash (with と), de: が *aneinander|geraten (mit と) +sein}
  - {ja: 追い返す, pos: verb, class: oppose, en: が *send を away, de: が *weg|schicken を}
  - {ja: ごねる, pos: verb, class: oppose, en: が *kick up a fuss, de: が *machen Ärger}
  - ja: 攻める
    pos: verb
    class: oppose
    en:
      - が *attack (を)
      - {target: が *go after を, examples: [=市場を, =顧客を, =層を, =海外を, =大手を]}
    de:
      - が *an|greifen (を)
      - {target: が *an|gehen を +sein, examples: [=市場を, =顧客を, =層を, =海外を, =大手を]}
  - {ja: 取り締まる, pos: verb, class: oppose, en: が *crack down on を, de: が *vor|gehen gegen を +sein}
  - {ja: 追い詰める, pos: verb, class: oppose, en: が *corner を, de: が *treiben を in die Enge}
  - ja: 押し切る
    pos: verb
    class: oppose
    en:
      - が *override を
      - {target: が *push it through, when: ["!を", "!passive"]}
    de:
      - "が *hinweg|setzen sich über を:acc"
      - {target: が *durch|setzen sich, when: ["!を", "!passive"]}
  - {ja: 勝ち残る, pos: verb, class: oppose, en: が *stay in the running, de: が *bleiben im Rennen +sein}
  - {ja: 強いる, pos: verb, class: oppose, en: が *force を (on に), de: "が *auf|zwingen (に:dat) を"}
  - {ja: [騒ぎ出す, 騒ぎだす], pos: verb, class: do, en: が *start making noise, de: が *werden laut +sein}
  - {ja: [人数が 集まる, 人数が そろう, 人数が 揃う], pos: verb, class: meet, en: there *be <enough people +plural +bare>, de: es *geben genug Teilnehmer}
  - {ja: [暖かくして休む, 温かくして休む], pos: verb, class: live, en: が *keep warm and rest, de: が *aus|ruhen sich warm eingepackt}
  - {ja: 一席設ける, pos: verb, class: meet, en: が *arrange a dinner, de: が *organisieren ein Essen}
  - {ja: 点を 取られる, pos: verb, class: play, en: が *concede a point, de: が *kassieren einen Gegentreffer}
  - {ja: [家から働く, 自宅から働く], pos: verb, class: work, en: が *work from home, de: が *arbeiten von zu Hause aus}

tests:
  - {ja: この店はやっていますか。, en: "Is this shop open?", de: "Hat dieses Geschäft geöffnet?"}
  - {ja: 火曜は休んでおります。, speaker: clerk, en: "We are closed on Tuesday.", de: "Am Dienstag haben wir geschlossen."}
