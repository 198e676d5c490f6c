version: 1
# Wishes that are put as a condition and a feeling: "it would be nice if".
patterns:
  - source: "(もし)? X:sentence:!opened:!joined:plain/stem/conditional (と|たら|ば|なら|の だ と|の なら|の であれ ば) ((私|こちら|個人 的) (と し て|に) は)? (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい)"
    level: verb-phrase
    head: 嬉しい
    cost: -0.3
    marks: [wish, embedding]
    en: "it *be great if X:past +subjunctive"
    de: "es *sein schön, wenn X:subjunctive +subjunctive"
  # It is the speaker who would like to be able to.
  - source: "(もし)? X:clause:verb:plain/stem/conditional:ability/@perceive:!favour:!respectful:!past:!peopled (と|たら|ば) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい)"
    level: verb-phrase
    head: X
    subject: speaker
    cost: -0.25
    marks: [wish, first-person]
    en: [{target: "it *be great if X:past +subjunctive", when: [customer]}]
    de: [{target: "es *sein schön, wenn X:subjunctive +subjunctive", when: [customer]}]
  - source: "X:clause:verb:plain:ability:!favour:!respectful:!past:!peopled (方|ほう) が (いい|嬉しい|うれしい|ありがたい|助かる)"
    level: verb-phrase
    head: X
    subject: speaker
    cost: -0.4
    marks: [wish, first-person]
    en: [{target: "I *would prefer it if X:past", when: [customer, "!question"]}]
    de: [{target: "es *sein mir lieber, wenn X:subjunctive +subjunctive", when: [customer, "!question"]}]
  # After a state, いい wishes; after an act it advises.
  - source: "X:clause:plain:!past:!wish:progressive/ability/adjective/copula/negative/@exist と (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? いい"
    level: verb-phrase
    head: 嬉しい
    cost: -0.2
    marks: [wish, embedding]
    en: [{target: "it *be good if X:past +subjunctive", when: ["!question"]}]
    de: [{target: "es *sein gut, wenn X:subjunctive +subjunctive", when: ["!question"]}]
  - source: "X:clause:stem/conditional:!wish:!negative:progressive/ability/adjective:!favour (たら|ば) (なお|尚|更に|さらに|より) いい"
    level: verb-phrase
    head: 嬉しい
    cost: -0.3
    marks: [wish, embedding]
    en: "it *be even better if X:past +subjunctive"
    de: "es *sein noch besser, wenn X:subjunctive +subjunctive"
  - source: "X:clause:plain:verb:ability/negative/filled-が:!past よう に (し て (ほしい|欲しい|いただく たい|もらう たい|(いただける|もらえる) と (助かる|嬉しい|うれしい|ありがたい))|お願い する たい)"
    level: verb-phrase
    head: 希望する
    cost: -0.4
    marks: [wish, embedding]
    en: "I *would like it so X:that"
    de: "ich *möchten X:that"
  - source: "X:clause:plain/stem/conditional:!past (と|たら|ば|(方|ほう) が) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (安心 (だ|する|できる)?|心強い)"
    level: verb-phrase
    head: 嬉しい
    cost: -0.3
    marks: [wish, embedding]
    en: "it *be reassuring if X:past +subjunctive"
    de: "es *sein beruhigend, wenn X:subjunctive +subjunctive"
  - source: "X:clause:plain:!question:ability/adjective/progressive/favour/@exist/copula/negative (方|ほう|の) が (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい)"
    level: verb-phrase
    head: 嬉しい
    cost: -0.4
    marks: [wish, embedding]
    en: "I *would prefer it if X:past"
    de: "es *sein mir lieber, wenn X:subjunctive +subjunctive"
  - source: "X:clause:plain:!question:!past:!polite:ability/favour/filled-が/progressive:ability/adjective/progressive/favour/@exist (方|ほう|の) が いい"
    level: verb-phrase
    head: 嬉しい
    cost: -0.3
    marks: [wish, embedding]
    en: [{target: "I *would prefer it if X:past", when: [customer, "!question"]}]
    de: [{target: "es *sein mir lieber, wenn X:subjunctive +subjunctive", when: [customer, "!question"]}]

  # A thing that would be welcome.
  - source: "X:noun:!wh:!@person:!@mind:!nominalised:!pronoun (とか|など)? (が|の (方|ほう) が|(だ|です|で ある) と|だ たら|であれ ば|なら) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい)"
    level: verb-phrase
    head: 嬉しい
    cost: -0.35
    marks: [wish]
    en: [{target: "X:indef *be great (for は) +subjunctive", when: [customer, "X:@place/@plan/@food/@service/@money/@time/@vehicle/formal"]}]
    de: [{target: "X:indef *sein (für は) schön +subjunctive", when: [customer, "X:@place/@plan/@food/@service/@money/@time/@vehicle/formal"]}]
  - source: "X:noun:!wh:!@person:!@mind:!@weather:!nominalised:!pronoun (とか|など)? (だ と|だ たら|であれ ば|なら) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? いい"
    level: verb-phrase
    head: 嬉しい
    cost: -0.35
    marks: [wish]
    en: [{target: "X:indef *be good (for は) +subjunctive", when: [customer, "!question", "X:@place/@plan/@food/@service/@money"]}]
    de: [{target: "X:indef *sein (für は) gut +subjunctive", when: [customer, "!question", "X:@place/@plan/@food/@service/@money"]}]
  - source: "(もし)? X:noun:!wh:!pronoun (とか|など|等|でも)? (が|も|は)? (ある と|あれ ば|ある たら|ある の (は|が)|ある た (方|ほう) が) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい|いい|便利 (だ)?)"
    level: verb-phrase
    head: ある
    cost: -0.55
    marks: [wish]
    en: [{target: "it *be great to have X:indef +subjunctive", when: ["!clerk"]}, "it *be good to have X:indef +subjunctive"]
    de: "X:indef *sein schön +subjunctive"
  - source: "X:noun:@place/@plan/@vehicle に (は|も)? (できれば)? Y:noun:!wh:!pronoun (とか|など|等)? (が|も)? (ある と|あれ ば|ある たら) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい|いい|便利 (だ)?)"
    level: verb-phrase
    head: ある
    cost: -0.6
    marks: [wish]
    en: ["it *be great to have Y:indef in X:def +subjunctive", {target: "it *be great to have Y:indef at X:def +subjunctive", when: ["X:@facility"]}]
    de: "in X:def Y:indef *sein schön +subjunctive"
  - source: "(近く|そば|周辺|近所|周り|付近) に (は|も)? X:noun:!wh:!pronoun (とか|など|等)? (が|も)? (ある と|あれ ば|ある たら) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|(幸い|最高|理想|理想 的|素敵|ベスト|言う こと なし) (だ)?|望ましい|いい|便利 (だ)?)"
    level: verb-phrase
    head: ある
    cost: -0.6
    marks: [wish]
    en: "it *be great to have X:indef nearby +subjunctive"
    de: "in <die Nähe> X:indef *sein schön +subjunctive"
  - {source: "(それ|そちら|そう|そこ) (だ と|です と|なら|だ たら) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? 安心 (だ)?", level: verb-phrase, head: 嬉しい, cost: -0.4, en: that *be reassuring, de: das *sein beruhigend}
  - {source: "X:noun:!wh:!@person:!nominalised (が|は) (なお|尚|とても|大変|より|更に|さらに|すごく|もっと|一番)? (理想|理想 的|ベスト) だ", level: verb-phrase, head: 嬉しい, cost: -0.2, marks: [wish], en: "X:indef *be ideal +subjunctive", de: "X:indef *sein ideal +subjunctive"}
  - source: "X:clause:plain/stem/conditional:!past:@exist/ability/progressive/adjective (と|たら|ば) (とても|より|なお)? (便利|楽) (だ)?"
    level: verb-phrase
    head: 嬉しい
    cost: -0.2
    marks: [wish, embedding]
    en: "it *be handy if X:past +subjunctive"
    de: "es *sein praktisch, wenn X:subjunctive +subjunctive"
  - {source: "X:clause:plain:!past に (越す|こす) た こと は ない", level: verb-phrase, head: 嬉しい, cost: -0.4, marks: [permission, embedding], en: "it *be ideal if X:past +subjunctive", de: "es *sein ideal, wenn X:subjunctive +subjunctive"}
  - {source: "X:clause:plain:!question:!past の が (一番|ベスト|理想|理想 的|一番 いい) (だ)?", level: verb-phrase, head: 嬉しい, cost: -0.2, marks: [wish, embedding], en: "it *be best X:nominal +subjunctive", de: "es *sein am besten X:nominal +subjunctive"}
  - {source: "X:noun:!wh:!@person:!nominalised:!pronoun (だ と|です と|なら|であれ ば|の (方|ほう) が) (より|なお)? 安心 (だ)?", level: verb-phrase, head: 嬉しい, cost: -0.35, marks: [wish], en: "X:indef *be reassuring +subjunctive", de: "X:indef *sein beruhigend +subjunctive"}
  - {source: "X:wish:plain:!past:!first-person (と|って) 言う て いる", level: verb-phrase, en: X, de: X}
  - {source: "(そちら|そっち|こちら|それ) の (ほう|方) が (嬉しい|うれしい|ありがたい|有り難い|助かる|いい) (<*-end>|<*-particle>|<*-auxiliary>)", level: verb-phrase, head: 嬉しい, cost: -0.5, marks: [wish], en: I *would prefer that, de: das *sein mir lieber +subjunctive}
  - source: "X:clause:conditional/stem:ability/@exist/adjective/progressive:!negative:!wish (ば|たら) ((それ で)? (満足|十分) だ|それ で いい)"
    level: verb-phrase
    head: 嬉しい
    cost: -0.3
    marks: [wish, embedding]
    en: "it *be enough for me if X"
    de: "es *reichen mir, wenn X"
  - {source: "X:noun:!wh:!@person (が|の (方|ほう) が) いい (と|って) 言う (て いる)?", level: verb-phrase, head: 言う, cost: -0.6, en: "が *would prefer X:indef", de: "が *hätten lieber X:indef"}
  - {source: "X:clause:stem:@exist/adjective/progressive/ability:!wish:!peopled たり (とか)? Y:clause:wish:@exist/@emotion", level: compound-sentence, cost: -0.3, marks: [joined], en: "it would be nice if X:past. Y +lead", de: "es wäre schön, wenn X:subjunctive. Y +lead"}
  - {source: "X:noun:!wh:!@person:!nominalised:!pronoun は (とても|大変|すごく|本当 に)? (助かる|ありがたい|有り難い)", level: verb-phrase, head: 助かる, cost: -0.5, en: "X *be <a great help> +subjunctive", de: "X *sein <eine groß~ Hilfe> +subjunctive"}

  # Hedges add nothing to a wish.
  - {source: "X:wish:plain/root:!question:!past:!explanatory (の)? (か)? (な|なあ|なぁ|なー)? (と|って) (は)? (思う|考える|感じる|計画 する|希望 する) (て いる)?", level: verb-phrase, cost: -0.2, en: X, de: X}
  - {source: "X:wish:plain/root:!question (か)? (な|なあ|なぁ|なー) (と|って)? <*-end>", level: verb-phrase, cost: -0.1, en: [{target: X, when: ["!wh"]}], de: [{target: X, when: ["!wh"]}]}
  - {source: "X:wish:root そう だ", level: verb-phrase, cost: -0.1, en: X, de: X}
  - {source: "X:supposing:favour と (思う|存じる|存じます)", level: verb-phrase, subject: hearer, cost: -0.4, marks: [request, "!supposing"], en: please X +imperative, de: bitte X +imperative}
  - {source: "X:wish:plain:@feel/@emotion/@exist:!question:!past (か)? (な|なあ)? と (思う|考える) て いる た", level: verb-phrase, cost: -0.3, en: originally X +mid, de: eigentlich X +mid}
  - {source: "X:plain:verb:ability/negative/permission:!past よう に する たい", level: verb-phrase, cost: -0.3, marks: [wish], en: "_ *would like X:to", de: "_ *möchten X:inf"}
  - {source: "X:wish:plain:!question:!past (な|なあ)? と (思う|考える) (て いる)? て (ね)? <*-end>", level: verb-phrase, cost: -0.6, en: X, de: X}
  - source: "X:noun:@place/@plan/@meal/@time:!wh (の (方|ほう))? が いい (か (な|なあ|なぁ|なー)|かも (しれる ない)?) (と|って)? <*-end>"
    level: verb-phrase
    head: 好む
    cost: -0.3
    marks: [wish]
    en: [{target: "I probably *would prefer X:indef (for は) +statement", when: ["!clerk"]}]
    de: [{target: "ich *hätten (für は) wohl gern X:indef +statement", when: ["!clerk"]}]

  # What a trip is for.
  - {source: "X:clause:plain:verb:!past (の|こと) が (メイン|目的|目標|一番 の 目的|主 な 目的) だ", level: verb-phrase, head: X, cost: -0.2, subject: speaker, marks: [wish], en: "_ mainly *want X:to", de: "_ *möchten vor allem X:inf"}
  - {source: "X:noun:@activity/@bath/@sight/@food/@landscape が (メイン|一番 の 目的|主 な 目的) だ", level: verb-phrase, head: 目的, cost: -0.2, en: "<the main purpose> *be X:nom:bare", de: "es *gehen vor allem um X:bare"}
  - {source: "X:compound:@facility/@room/@fixture (併設|付き|完備) で 、 Y:noun:!wh:!pronoun (が|も) (ある と|あれ ば|ある たら) (嬉しい|うれしい|ありがたい|助かる|いい)", level: verb-phrase, head: ある, cost: -1.0, marks: [wish], en: "it *be great to have X:indef and Y:indef +subjunctive", de: "schön *wären X:nom:indef und Y:nom:indef"}
tests:
  - {ja: プールがあると嬉しいです。, en: "It would be great to have a pool.", de: "Ein Pool wäre schön."}
  - {ja: 部屋に冷蔵庫があると助かります。, en: "It would be great to have a refrigerator in the room.", de: "Im Zimmer wäre ein Kühlschrank schön."}
  - {ja: 静かなホテルだとありがたいなと思っています。, en: "A quiet hotel would be great.", de: "Ein ruhiges Hotel wäre schön."}
  - {ja: 海で泳げたら最高です。, en: "It would be great if I could swim in the sea.", de: "Es wäre schön, wenn ich im Meer schwimmen könnte."}
  - {ja: 朝食がついていれば十分です。, en: "It is enough for me if breakfast is included.", de: "Es reicht mir, wenn das Frühstück enthalten ist."}
  - {ja: 妻は和室がいいと言っています。, en: "My wife would prefer a Japanese-style room.", de: "Meine Frau hätte lieber ein japanisches Zimmer."}
  - {ja: 近くに薬局があればいいかなと思います。, en: "It would be great to have a pharmacy nearby.", de: "In der Nähe wäre eine Apotheke schön."}
  - {ja: 予算は2万円で、海で泳げれば嬉しいです。, en: "My budget is 20,000 yen, and it would be great if I could swim in the sea.", de: "Mein Budget ist 20.000 Yen, und es wäre schön, wenn ich im Meer schwimmen könnte."}
