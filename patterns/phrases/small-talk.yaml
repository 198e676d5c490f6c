version: 1
# Getting acquainted, visiting, shopping and errands.
words:
  - ja: 弾ける
    pos: verb
    class: play
    marks: [stative]
    en: [は *can play (が), {target: "は *can play が:def", examples: [instrumentが]}, {target: が *burst, examples: [=泡が, =バブルが, =風船が]}]
    de: [は *können (が) spielen, {target: "は *können が:bare spielen", examples: [instrumentが]}, {target: が *platzen +sein, examples: [=泡が, =バブルが, =風船が]}]
  - {ja: 靴売り場, class: shop, en: the shoe department, de: die Schuhabteilung +definite}
  - {ja: 口座を 開く, pos: verb, class: arrange, en: が *open <an account>, de: が *eröffnen <ein Konto>}
  - {ja: スポーツを する, pos: verb, class: play, en: が *play sports, de: が *treiben <Sport +mass>}
patterns:
  # Name, work, family and pastimes.
  - {source: "<start-*> (あなた の)? (お名前|名前) は (何|なん) (だ|だろう|と いう|と 言う|と おっしゃる) (の だ)? か", cost: -0.3, marks: [question, wh], en: what is your name +question, de: [wie heißen Sie +question, {target: wie heißt du +question, when: [informal]}]}
  - {source: "X:noun:!pronoun の (お名前|名前) は (何|なん) (だ|だろう|と いう|と 言う) (の だ)? か", level: verb-phrase, head: 言う, marks: [question, wh], en: "what *be <the name> of X +question", de: "X *heißen wie +question"}
  - {source: "X:noun:@identifier (は|って|、) (何 番|何|なん) (だ|だろう) か", level: verb-phrase, cost: -0.1, marks: [question, wh], en: "what *be X:def +question", de: "X:def *lauten wie +question"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (あなた の)? (お仕事|仕事|ご職業|職業) は (何|なん) (だ か|だろう か|を (する|する れる) て いる (の だ)? か)", cost: -0.3, marks: [question, wh], en: what do you do for a living +question, de: was machen Sie beruflich +question}
  - {source: "(ご用件|ご用) は (何|なん) (だ|だろう) か", cost: -0.3, marks: [question, wh], en: what is it regarding +question, de: worum geht es +question}
  - {source: "<start-*> (ご兄弟|兄弟|ごきょうだい) (は|が) (いる|いらっしゃる) (の だ)? か", cost: -0.3, marks: [question], en: do you have any brothers or sisters +question, de: haben Sie Geschwister +question}
  - {source: "<start-*> (お子さん|お子様|子供さん) (は|が) (いる|いらっしゃる) (の だ)? か", cost: -0.3, marks: [question], en: do you have any children +question, de: haben Sie Kinder +question}
  - {source: "<start-*> (うち は|私 は|我が家 は)? X:number:!wh 人 家族 だ", en: there are X of us in my family, de: '"meine Familie hat" X Personen'}
  - {source: "結婚 (する|する れる) て (いる|いらっしゃる)", level: verb-phrase, head: 結婚する, cost: -0.1, marks: [progressive], en: が *be married (to と), de: が *sein verheiratet (mit と)}
  - {source: "X:noun:@area/@facility (は|って|、) (初めて|はじめて) (だ|だろう) か", level: verb-phrase, cost: -0.2, marks: [question], en: "this *be your first time in X +question", de: 'Sie *sein in X "zum ersten Mal" +question'}
  - {source: "X:clause:stem:@think/@know/@work/@stay/@live:!negative:!resultative て Y:noun:@duration:counted:!wh に なる", level: verb-phrase, head: X, cost: -0.3, en: X for Y +perfect +progressive, de: X seit Y}
  - {source: "(休み の 日|お休み の 日) (に)? は", level: adverbial, cost: -0.5, marks: [habitual], en: '"on days off"', de: '"an freien Tagen"'}
  - {source: "X:noun:@language (が|は) (お上手|上手) だ", level: verb-phrase, head: 話す, cost: -0.1, en: は *speak X well, de: は *sprechen gut X}
  - {source: "(<start-*>|<interjection-*>) まだ (一度|1 度|一回) も ある ない <*-end>", cost: -0.4, en: not yet, de: noch nie}
  - {source: "(どこか|どっか) (へ|に) Y:@go", level: simple-sentence, cost: -0.1, en: Y somewhere, de: Y irgendwohin}

  # Weather, visits and appointments.
  - {source: "(いい|良い|よい) (お天気|天気) だ", level: verb-phrase, head: 晴れる, en: <the weather +mass> *be nice, de: <das Wetter +mass +definite> *sein schön}
  - {source: "(うち|家|我が家|私 の 家) (に|へ) (も)? 遊び に (来る|いらっしゃる)", level: verb-phrase, head: 来る, cost: -0.2, en: が *come over to my place, de: 'が *vorbei|kommen "bei mir" +sein'}
  - {source: "(誘っ|招待 し|招い|呼ん) て (くれ て|くださっ て|いただい て|いただき) (どうも|本当に)? ありがとう (ございます|ございました)?", cost: -0.3, en: thank you for inviting me, de: danke für die Einladung}
  - {source: "(どうぞ)? (お上がり|おあがり|上がっ て) (ください|下さい)", cost: -0.3, marks: [request], en: please come in, de: bitte kommen Sie herein}
  - {source: "(今|いま|ただいま|只今) (ちょっと)? (出かける|出掛ける|外出 する) て いる", level: verb-phrase, head: 出かける, marks: [stative, progressive], en: が *be out at the moment +present, de: が *sein gerade unterwegs +present}
  - {source: "<start-*> X:noun:@personal-name を 願う する (ね)? <*-end>", cost: -0.4, en: may I speak to X +question, de: 'ich *möchten X:acc sprechen'}
  - {source: "(何時|いつ) でも (いい|大丈夫 だ|結構 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.1, en: <any time +bare> *be fine (with は), de: <jede Uhrzeit> *passen (は:dat)}
  - {source: "何時 (ごろ|頃)? が (いい|よろしい) (だろう)? か", level: verb-phrase, head: いい, marks: [question, wh], en: what time would suit you +question, de: wann passt es Ihnen +question}
  - {source: "(ずいぶん|だいぶ|長く|かなり) (待ちました|待った|お待ち に なりました) か", cost: -0.3, marks: [question], en: have you been waiting long +question, de: warten Sie schon lange +question}
  - {source: "つまらない (もの|物) だ (が|けど) (どうぞ)? <*-end>", cost: -0.3, en: here is a little something for you, de: hier ist eine Kleinigkeit für Sie}
  - {source: "X:noun:@place まで (お送り する|送る) う か", level: verb-phrase, head: 送る, cost: -0.2, marks: [offer, question], en: "I *shall take you to X +question", de: "ich *sollen Sie zu X bringen +question"}

  # Shops, tickets and the bank.
  - {source: "(ちょっと|ただ)? 見る て いる だけ (だ|な の だ)", cost: -0.3, en: [{target: I am just looking, when: [customer]}], de: [{target: ich sehe mich nur um, when: [customer]}]}
  - {source: "サイズ (は|って|、) (おいくつ|いくつ|何) (だ|だろう) か", cost: -0.3, marks: [question, wh], en: [what size is it +question, {target: what size are you +question, when: [clerk]}], de: [welche Größe ist das +question, {target: welche Größe haben Sie +question, when: [clerk]}]}
  - {source: "(もう 少し|少し|もう ちょっと|ちょっと) (安く する|まける|値引き する)", level: verb-phrase, head: 下げる, cost: -0.2, en: が *lower <the price> a little, de: が *senken <der Preis +definite> etwas}
  - {source: "(プレゼント|贈り物|ギフト) 用 に (包む|包装 する|ラッピング する)", level: verb-phrase, head: 包む, marks: [transitive], en: が *wrap を as a gift, de: が *ein|packen を "als Geschenk"}
  - {source: "往復 (で)? X:number:!one-number 枚", level: noun-phrase, head: 切符, cost: -0.2, en: "X:count *<round-trip ticket>", de: "X:count *<eine Rückfahrkarte>"}
  - {source: "X:noun:@money を (細かく する|崩す|くずす)", level: verb-phrase, head: 両替する, cost: -0.1, en: が *break X, de: "が *wechseln X:acc"}
  - {source: "(私|僕|わたし) (も|に も) X:noun:!@person (を|で)? (願う する|ください|下さい) <*-end>", cost: -0.2, en: "I *would like X:indef too", de: '"ich hätte auch gern" X:acc:indef'}
  - {source: "<start-*> (じゃあ|じゃ|では|それでは) X:noun:@thing <*-end>", cost: -0.3, en: [{target: "X, then", when: ["!question"]}], de: [{target: '"dann" X:acc', when: ["!question"]}]}
  - {source: "禁煙 (だ|に なる て いる|と なる て いる)", level: verb-phrase, head: 同じ, cost: -0.1, marks: [impersonal, stative, copula], en: が *be non-smoking, de: が *sein rauchfrei}
  - {source: "X:noun:@road/@spot/@facility/@fixture の (手前|前) で (止める|停める) て (ください|下さい)", level: verb-phrase, head: 止まる, cost: -0.2, subject: hearer, marks: [request], en: "please が *stop in front of X:def +imperative", de: "bitte が *halten vor X:def +imperative"}
  - {source: "(少し|ちょっと|もう 少し) 考え (ます|て みます|させ て ください) <*-end>", cost: -0.4, en: let me think about it, de: ich überlege es mir noch}
  - {source: "(お)? 持ち帰り (は|も|が)? (できる|可能 だ) か", cost: -0.3, marks: [question], en: can I get it to go +question, de: geht das auch zum Mitnehmen +question}
  - {source: "(私|僕|俺) が (おごる|奢る|ごちそう する) (よ)? <*-end>", level: verb-phrase, head: 払う, cost: -0.3, en: it *be my treat, de: ich *ein|laden Sie}
  - {source: "(のど|喉) (が)? (渇く|乾く|かわく) た <*-end>", level: verb-phrase, head: 感じる, subject: speaker, cost: -0.2, en: は *be thirsty, de: は *haben Durst}
  - {source: "X:noun:@duration:counted 早く Y:verb", level: simple-sentence, cost: -0.2, en: Y X earlier, de: "Y X:acc früher"}
  - {source: "何 曜日 (が|は) (休み|お休み|定休日|休館日) だ", level: verb-phrase, head: 閉まる, cost: -0.3, marks: [wh], en: が *be closed on <which day>, de: が *sein an <welcher Tag> geschlossen}
  - {source: "<start-*> X:noun:@headcount:!wh (な の)? だ (が|けど) Y:sentence:question", level: opening-expression, cost: -0.3, en: [{target: "we are X. Y", when: [customer]}], de: [{target: '"wir sind" X:nom, Y +lead', when: [customer]}]}
  - {source: "(別|他|ほか) の (もの|物)? (と|に) (交換 する|取り替える|替える)", level: verb-phrase, head: 交換する, marks: [transitive], en: が *exchange を for another one, de: が *um|tauschen を}
  - {source: "<start-*> (ガソリン を)? 満タン に する て (ください|下さい)", cost: -0.3, marks: [request], en: "fill it up, please", de: bitte volltanken}
  - {source: "X:noun:@facility が そう だ <*-end>", cost: -0.2, en: "it *be X:def", de: "es *sein X:nom:def"}

  # At the doctor's.
  - {source: "(どこ|どちら) が (痛い|痛む) (の だ)? か", cost: -0.3, marks: [question, wh], en: where does it hurt +question, de: wo tut es weh +question}
  - {source: "いつ から (痛い|痛む) (の だ)? か", cost: -0.3, marks: [question, wh], en: how long has it been hurting +question, de: seit wann tut es weh +question}

  # Taking a picture.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) はい チーズ <*-end>", cost: -1, en: [{target: say cheese, when: ["!after-question"]}], de: [{target: bitte lächeln, when: ["!after-question"]}]}
  - {source: "X:noun:@language (が|は) (よく|あまり|あんまり) (わかる|分かる) ない", level: verb-phrase, head: 分かる, cost: -0.8, marks: [stative], en: [{target: "は *understand X:bare well +negative", when: ["!question"]}], de: [{target: "は *verstehen X:bare schlecht", when: ["!question"]}]}
  - {source: "X:noun:@country/@city (は|って) (もう)? 長い (の)? だ か", level: verb-phrase, head: 住む, cost: -0.7, marks: [question], en: [{target: you *be in X long +perfect +question, when: ["!customer"]}], de: [{target: Sie *leben "schon lange" in X +question, when: ["!customer"]}]}
  - {source: "(今日|本日|今朝) は X:word:@car/@public-transport だ", level: verb-phrase, head: 来る, cost: -0.3, en: [{target: "が *come by X:bare today +past", when: ["!clerk"]}], de: [{target: "が *kommen heute mit X:def +past +sein", when: ["!clerk"]}]}
  - {source: "(これ は|それ は)? 冗談 (だ よ ね|でしょ|でしょう) <*-end>", cost: -0.6, marks: [question], en: "you're joking, right +question", de: "das ist ein Scherz, oder +question"}
tests:
  - {ja: お仕事は何ですか。, en: "What do you do for a living?", de: "Was machen Sie beruflich?"}
  - {ja: 彼女は結婚しています。, en: She is married., de: Sie ist verheiratet.}
  - {ja: 彼はギターが弾けます。, en: He can play the guitar., de: Er kann Gitarre spielen.}
  - {ja: 今日はいい天気ですね。, en: The weather is nice today., de: Heute ist das Wetter schön.}
  - {ja: 客室はすべて禁煙です。, en: All guest rooms are non-smoking., de: Alle Zimmer sind rauchfrei.}
  - {ja: 好きな色は赤です。, en: My favorite color is red., de: Meine Lieblingsfarbe ist Rot.}
  - {ja: 私は口座を開きたいです。, en: I would like to open an account., de: Ich möchte ein Konto eröffnen.}
  - {ja: どこが痛いですか。, en: "Where does it hurt?", de: "Wo tut es weh?"}
