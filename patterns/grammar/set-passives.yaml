version: 1
# Passives that say more than their verb does: what a place is known for, and what a guest had to put up with.
patterns:
  # Repute
  - {source: "知る れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: "が *be known (for で) (to に)", de: "が *sein (für で) bekannt"}
  - {source: "X:noun として 知る れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.3, en: "が *be known as X", de: "が *sein als X:nom bekannt"}
  - {source: "(喜ぶ|親しむ|好む) れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: "が *be popular (with に)", de: "が *sein (bei に) beliebt"}
  - {source: "X:noun:@being に (も)? (喜ぶ|親しむ|好む|愛する) れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.3, en: "が *be popular with X:plural:bare", de: "が *sein bei X:plural:bare beliebt"}

  # What others did to the speaker
  - {source: "X:noun:@being (に|から) (勧める|すすめる|薦める) れる", level: verb-phrase, head: 勧める, cost: -0.3, en: "X *recommend を to me", de: "X *empfehlen mir を"}
  - {source: "怒鳴る れる", level: verb-phrase, head: 言う, cost: -0.6, en: "someone *shout at me", de: "man *an|schreien mich"}
  - {source: "舌打ち (を)? する れる", level: verb-phrase, head: 言う, cost: -0.1, en: "someone *tut at me", de: "man *reagieren genervt"}
  - {source: "(嫌 な|いや な|迷惑 そう な|面倒 そう な) 顔 (を)? する れる", level: verb-phrase, head: 言う, cost: -0.1, en: "I *get a dirty look", de: "man *an|sehen mich unfreundlich"}
  - {source: "(にらむ|睨む) れる", level: verb-phrase, head: 言う, cost: -0.3, en: "someone *glare at me", de: "man *an|sehen mich böse"}
  - {source: "(鼻 で)? 笑う れる た", level: verb-phrase, head: 言う, marks: [past], cost: -0.1, en: "someone *laugh at me +past", de: "man *aus|lachen mich +past"}
  - {source: "(ほったらかす|ほったらかし に する) れる", level: verb-phrase, head: 言う, cost: -0.1, en: "nobody *attend to me", de: "niemand *kümmern sich um mich"}
  - {source: "たらい回し に する れる", level: verb-phrase, head: 言う, cost: -0.1, en: "I *be sent from one place to another", de: "man *schicken mich von einer Stelle zur anderen"}
  - {source: "後回し に する れる", level: verb-phrase, head: 言う, cost: -0.3, en: "I *be made to wait", de: "man *lassen mich warten"}
  - {source: "順番 を (飛ばす|抜かす|抜く) れる", level: verb-phrase, head: 言う, cost: -0.1, en: "I *be skipped", de: "man *übergehen mich"}
  - {source: "(列 に)? (割り込む|横入り する) れる", level: verb-phrase, head: 言う, cost: -0.1, en: "someone *cut in front of me", de: "jemand *vor|drängeln sich"}
  - {source: "電話 を 切る れる", level: verb-phrase, head: 言う, cost: -0.1, en: "someone *hang up on me", de: "man *auf|legen einfach"}
  - {source: "(追い返す|門前払い する) れる", level: verb-phrase, head: 言う, cost: -0.3, en: "I *be turned away", de: "man *ab|weisen mich"}
  - {source: "X:noun:@thing/@money を 置き引き する れる", level: verb-phrase, head: 盗む, cost: -0.3, en: "X:own *be stolen", de: "X:nom:own *werden gestohlen +sein"}
  - {source: "X:noun:@body-part を 踏む れる", level: verb-phrase, head: 言う, cost: -0.3, en: "someone *step on X:own", de: "jemand *treten mir auf X:acc:def +sein"}
  - {source: "X:noun:@fixture/@station/@spot/@interior で 止める れる た", level: verb-phrase, head: 言う, marks: [past], cost: -0.4, en: [{target: "I *be stopped at X:def +past", when: [customer]}], de: [{target: "ich *werden an X:def aufgehalten +past +sein", when: [customer]}]}

  # What the speaker was given or told
  - {source: "渡す れる た", level: verb-phrase, head: 決める, marks: [past], cost: -0.2,
     en: [{target: "I *be given を:def +past", when: [customer]}], de: [{target: "man *geben mir を:def +past", when: [customer]}]}
  - {source: "渡す れる て いる ない", level: verb-phrase, head: 決める, marks: [past, negative], cost: -0.2,
     en: [{target: "I *be given を:def +past +negative", when: [customer]}], de: [{target: "man *geben mir を:def +past +negative", when: [customer]}]}
  - {source: "説明 (を)? する れる て いる ない", level: verb-phrase, head: 決める, marks: [past, negative], cost: -0.2,
     en: [{target: "they *explain を to me +past +negative", when: [customer]}], de: [{target: "man *erklären mir を +past +negative", when: [customer]}]}
  - {source: "(聞かす れる|聞く せる れる|知らす れる|知らせる れる) て いる ない", level: verb-phrase, head: 決める, marks: [past, negative], cost: -0.2,
     en: [{target: "I *be told (を) と +past +negative", when: [customer]}], de: [{target: "man *sagen mir (を) と +past +negative", when: [customer]}]}
  - {source: "(勧める|すすめる|薦める) れる た", level: verb-phrase, head: 決める, marks: [past], cost: -0.2,
     en: [{target: "I *be advised to take を +past", when: [customer]}], de: [{target: "man *empfehlen mir を +past", when: [customer]}]}
  - {source: "X:noun:@food を 出す れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "I *be served X:indef", when: [customer]}], de: [{target: "man *servieren mir X:acc:indef", when: [customer]}]}
  - {source: "X:noun:@place に (通す|案内 する) れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "I *be shown to X:indef", when: [customer]}], de: [{target: "man *führen mich in X:acc:indef", when: [customer]}]}
  - {source: "X:noun:@place/@group/@person に 回す れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "I *be sent to X", when: [customer]}], de: [{target: "man *verweisen mich an X:acc", when: [customer]}]}
  - {source: "(席|場所) を 取る れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "someone *take my seat", when: [customer]}], de: [{target: "jemand *besetzen meinen Platz", when: [customer]}]}
  - {source: "(名前|名字) を 間違える れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "someone *get my name wrong", when: [customer]}], de: [{target: "man *verwechseln meinen Namen", when: [customer]}]}
  - {source: "写真 を 撮る れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "someone *take my picture", when: [customer]}], de: [{target: "jemand *fotografieren mich", when: [customer]}]}
  - {source: "背中 を 押す れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "someone *push me", when: [customer]}], de: [{target: "jemand *schubsen mich", when: [customer]}]}
  - {source: "X:noun:@vehicle に (ひく|轢く|引く|はねる) れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "I *be hit by X:indef", when: [customer]}], de: [{target: "ich *werden von X:indef angefahren +sein", when: [customer]}]}
  - {source: "X:noun:@vehicle に ぶつける れる", level: verb-phrase, head: 決める, cost: -0.3,
     en: [{target: "X:indef *hit me", when: [customer]}], de: [{target: "X:nom:indef *an|fahren mich +haben", when: [customer]}]}
  - {source: "先 を 越す れる", level: verb-phrase, head: 決める, cost: -0.8, en: "someone *beat me to it", de: "jemand *zuvor|kommen mir +sein"}
  - {source: "X:noun:@being に 先 を 越す れる", level: verb-phrase, head: 決める, cost: -0.9, en: "X:def *beat me to it", de: "X:def *zuvor|kommen mir +sein"}
  - {source: "時間 (を|が) 取る れる", level: verb-phrase, head: 使う, cost: -0.6, en: "が *lose time (on に)", de: "が *verlieren (mit に) <Zeit +bare>"}
  - {source: "気 に 入る れる (て いる)?", level: verb-phrase, head: 優しい, cost: -0.4, marks: [stative], en: "が *be well liked", de: "が *sein beliebt"}
  - {source: "(聞かす れる|聞く せる れる|聞かせる れる)", level: verb-phrase, head: 聞く, cost: -0.6, marks: [passive], en: "が *be told (を) (by に)", de: "が *bekommen を (von に) erzählt"}
  - {source: "X:noun:@being:!wh に (は)? 知る れる", level: verb-phrase, head: 知る, cost: -0.3, en: "X:def *find out (about を)", de: "X:def *erfahren (von を)"}
  - {source: "気 に する れる", level: verb-phrase, head: 心配する, cost: -0.3, marks: [respectful], en: [{target: が *be concerned (about を), when: ["!informal"]}], de: [{target: "が *machen sich:dat (über を:acc) Gedanken", when: ["!informal"]}]}

tests:
  - {ja: 怒鳴られました。, speaker: customer, en: "Someone shouted at me.", de: "Man hat mich angeschrien."}
  - {ja: たらい回しにされました。, speaker: customer, en: "I was sent from one place to another.", de: "Man hat mich von einer Stelle zur anderen geschickt."}
  - {ja: 順番を飛ばされました。, speaker: customer, en: "I was skipped.", de: "Man hat mich übergangen."}
  - {ja: 足を踏まれました。, speaker: customer, en: "Someone stepped on my foot.", de: "Jemand ist mir auf den Fuß getreten."}
  - {ja: ご家族に喜ばれています。, speaker: clerk, en: "It is popular with families.", de: "Es ist bei Familien beliebt."}
