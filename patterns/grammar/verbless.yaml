version: 1
# Orders, answers and requests whose verb is left out.
patterns:
  - {source: "X:noun:@place:!wh (まで|へ) 、 Y:noun:counted/listed:!@time:!@measure:!@money (で|を)? <*-end>", marks: [request], cost: 0.2, en: [{target: "Y to X, please", when: [customer]}], de: [{target: "Y:acc zu X, bitte", when: [customer]}, {target: "Y:acc nach X, bitte", when: [customer, "X:name:@area"]}]}
  - {source: "X:noun:@place:!wh (に|で) Y:noun:@clock-time (に|だ)? <*-end>", cost: 0.4, en: in X at Y, de: um Y in X}
  - {source: "X:noun:@thing:!wh を Y:noun:@count/@measure (ずつ|ほど)? <*-end>", marks: [request], cost: 1.2, en: [{target: "X, Y, please", when: [customer]}], de: [{target: "X:acc, Y:acc, bitte", when: [customer]}]}
  - {source: "X:noun:@food/@artifact/@document:!wh:!counted:!listed を Y:noun:@count <*-end>", level: noun-phrase, head: X, cost: 0.3, marks: [ordered, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:noun:@food/@artifact/@document:!wh (と|、) Y:any:ordered", marks: [request], cost: -0.9, en: [{target: "X and Y, please", when: [customer]}], de: [{target: "X:acc und Y:acc, bitte", when: [customer]}]}
  - {source: "X:noun:@food/@artifact/@document:listed を (一つ|1 つ|一 個|1 個|一 本|1 本|一 枚|1 枚) ずつ <*-end>", marks: [request], cost: -0.3, en: [{target: "one each of X:bare, please", when: [customer]}], de: [{target: "je einmal X:acc:bare, bitte", when: [customer]}]}
  - {source: "X:noun:@money/@food/@material:!wh:!listed が (少し|少々|ちょっと) <*-end>", level: noun-phrase, cost: 0.3, en: some X, de: etwas X +bare}
  - {source: "X:noun:@thing/@money:!wh:!counted が Y:noun:@sum/@measure (と|、) Z:noun <*-end>", cost: 0.6, en: "Y in X:bare:plural, and Z", de: "Y in X:bare:plural und Z"}
  - {source: "X:noun:@place/@clothing/@body-part/@furniture/@bedding に (少し|少々|ちょっと) (だけ)? <*-end>", cost: 0.3, en: "a little on X:def", de: "ein bisschen an X:def"}
  - {source: "X:noun:@being/@thing:!wh が Y:noun:@place/@furniture に Z:noun:@count/@headcount (も)? <*-end>", level: verb-phrase, head: いる, cost: 0.3, en: "there *be X:indef on Y:def, Z of them", de: "an Y:def es *geben X:acc:indef, und zwar Z:acc"}
  - {source: "(こちら|ここ) に X:noun:@label/@identifier/@letter/@form/@date/detail:!wh を <*-end>", level: verb-phrase, head: 書く, subject: hearer, cost: 0.1, marks: [request], en: [{target: "please you *write X here +imperative", when: [clerk]}], de: [{target: "bitte Sie *ein|tragen hier X:acc +imperative", when: [clerk]}]}
  - {source: "X:bare:honorific を <*-end>", level: verb-phrase, subject: hearer, cost: 0.25, marks: [request], en: [{target: please X +imperative, when: [clerk]}], de: [{target: bitte X +imperative, when: [clerk]}]}
  - {source: "X:noun:!wh (を|も|は) (お)? 忘れ (ず に|なく|ない よう (に)?|の ない よう (に)?) <*-end>", level: verb-phrase, head: 忘れる, subject: hearer, cost: -0.3, marks: [request, negative], en: "please you *forget X:def +imperative +negative", de: "bitte Sie *vergessen X:acc:def +imperative +negative"}
  - {source: "(お)? 忘れ物 (の|が) ない よう (に)? (ご注意 ください|お気 を つけ ください|お願い する)? <*-end>", marks: [request], cost: -0.5, en: "please make sure that you leave nothing behind", de: bitte lassen Sie nichts liegen}
  - {source: "X:irrealis:verb ず に (どうぞ)? <*-end>", level: verb-phrase, subject: hearer, cost: 0.4, marks: [request, negative], en: [{target: please X +imperative +negative, when: [clerk]}], de: [{target: bitte X +imperative +negative, when: [clerk]}]}
  - {source: "X:noun:@time/@place から ずっと <*-end>", cost: 0.3, en: "ever since X:def", de: "schon seit X:def"}
  - {source: "X:noun:!wh:!nominalised (みたい|の よう) で (ね|さ)? <*-end>", level: verb-phrase, cost: 0.1, marks: [conjecture], en: "が *be like X:indef", de: "が *sein wie X:indef"}
  - {source: "X:plain/root ((みたい|よう|そう) で (ね|さ)|(みたい|よう) でして (ね)?) <*-end>", level: verb-phrase, marks: [conjecture], en: [apparently X +mid, {target: "it *seem X:that", when: ["X:negative"]}], de: anscheinend X +mid}
  - {source: "X:clause:plain:past/progressive/adjective/negative (から|せい|ため) (かな|かなあ|かしら|か ね|か ねえ|かも (しれる ない)?|でしょう か ね) <*-end>", cost: -0.1, en: "perhaps because X", de: "vielleicht, weil X"}
  - {source: "X:clause:plain:respectful/passive:past こと は <*-end>", level: verb-phrase, head: X, subject: hearer, cost: 0.2, marks: [question], en: [{target: ever X +perfect +present +mid +question, when: [question]}], de: [{target: schon einmal X +mid +question, when: [question]}]}
  - {source: "X:noun:@colour/@clothing/@accessory/@baggage に 、 Y:noun:@clothing/@accessory/@baggage (だ|<*-end>)", cost: -0.3, en: "X:indef and Y:indef", de: "X:nom:indef und Y:nom:indef"}
  - {source: "X:noun:@sum (を|は|だけ|分 を) Y:noun:@card/@funds で 、 (残り|あと) (を|は) Z:noun:@card/@funds (で|に)? (って)? (できる|払える|支払える|可能 だ|お願い できる)", level: verb-phrase, head: 払う, cost: -1.2, marks: [ability], en: "I *can pay X by Y:bare and the rest by Z:bare", de: "ich *können X:acc mit Y:bare und den Rest mit Z:bare zahlen"}
  - {source: "(どうぞ)? お 早め に (どうぞ)? <*-end>", marks: [request], cost: -0.4, en: [{target: "please don't leave it too late", when: [clerk]}], de: [{target: bitte warten Sie nicht zu lange, when: [clerk]}]}
  - {source: "X:noun:@clothing/@accessory に 、 Y:noun:@clothing/@accessory <*-particle>", level: noun-phrase, cost: -0.6, marks: [listed], en: "X:indef and Y:indef", de: "X:indef und Y:indef"}
  - {source: "X:noun:@food:!wh でも (どうぞ|いかが (だ|だろう) か) <*-end>", level: verb-phrase, head: 勧める, cost: -0.4, marks: [offer, question], en: "you *would like X:indef +question", de: "Sie *möchten X:acc:indef +question"}
  # An event and its time, with no particle between them.
  - {source: "X:noun:@job/@ceremony/@study:!wh (は|って)? (何時|いつ) から (だ|だっけ|だっ た っけ)? (か)? <*-end>", cost: -0.5, marks: [question], en: "when X:def *start +question", de: "wann X:def *beginnen +question"}
  # Agreement that is all ending.
  - {source: "(<start-*>|、) ((そりゃ|それ は)? そう)? だろう (ね|な|ねえ|なあ) <*-end>", cost: 0.1, en: "I would think so", de: das kann ich mir denken}
  - {source: "(<start-*>|、) (そりゃ|それ は)? そう (よ ね|よね|よ) <*-end>", cost: 0.1, en: "that's true", de: das stimmt}
  - {source: "(<start-*>|、) (でしょう|でしょ|だろう|だろ) <*-end>", cost: 0.1, marks: [question], en: "right +question", de: nicht wahr +question}
  # A speaker who goes straight on has only echoed the word.
  - {source: "(<start-*>|<interjection-*>) X:noun:!wh:!pronoun:!nominalised:!formal:!@being:!listed (です)? か 、 <*-end>", cost: -0.5, marks: [question], en: "X +question", de: "X:nom +question"}
  - {source: "(この 辺|この辺|この 近く|この あたり|近く|近所|周り|そば) に X:noun:!wh:!pronoun:!nominalised (は|って) <*-end>", level: verb-phrase, head: ある, cost: -0.7, marks: [question], en: [{target: "there *be X:indef nearby +question", when: [question]}], de: [{target: "es *geben X:acc:indef in der Nähe +question", when: [question]}]}
  - {source: "X:noun:@place/@vehicle:!wh:!@position:!formal に Y:noun:@thing/@interior/@facility:!wh:!pronoun (は|って) <*-end>", level: verb-phrase, head: ある, cost: -0.4, marks: [question], en: [{target: "there *be Y:indef in X:def +question", when: [question]}], de: [{target: "es *geben Y:acc:indef in X:def +question", when: [question]}]}
  - {source: "X:noun:@place/@time:!wh から は <*-end>", cost: -0.3, marks: [question], en: [{target: "and from X:def +question", when: [question]}], de: [{target: "und ab X:def +question", when: [question]}]}
  - {source: "X:noun:@place:!wh (まで|へ) は <*-end>", cost: -0.3, marks: [question], en: [{target: "and to X:def +question", when: [question]}], de: [{target: "und bis zu X:def +question", when: [question]}]}
  - {source: "X:clause:stem:verb たり (は|など は|とか は) (ある)? ない (だろう)? か <*-end>", level: verb-phrase, head: X, subject: hearer, cost: -0.5, marks: [question], en: [{target: X at all +perfect +question, when: [clerk]}], de: [{target: vielleicht X +past +mid +question, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>) X:noun:@place:!wh:!pronoun から だ <*-end>", cost: -0.3, en: [{target: "from X:def", when: [after-question, "!question"]}], de: [{target: "von X:def", when: [after-question, "!question"]}]}
  - {source: "X:noun:@food/@ticket/@room/@goods/@bedding/@toiletry/@plan/formal:!@affair:!wh:!pronoun:!counted を <*-end>", cost: 0.2, marks: [request], en: [{target: "X, please", when: [customer, "!question", "!after-wh"]}], de: [{target: "X:acc, bitte", when: [customer, "!question", "!after-wh"]}]}
  - {source: "X:noun:counted:!wh しか <*-end>", cost: 0.1, en: only X, de: "nur X:nom"}
tests:
  - {ja: "会議何時から？", speaker: A, en: "When does the meeting start?", de: "Wann beginnt die Besprechung?"}
  - {ja: 京都まで、大人二枚。, speaker: customer, en: "Two adult tickets to Kyoto, please.", de: "Zwei Erwachsenenkarten nach Kyoto, bitte."}
  - {ja: こちらにお名前とご住所を。, speaker: clerk, en: "Please write your name and your address here.", de: "Bitte tragen Sie Ihren Namen und Ihre Adresse hier ein."}
  - {ja: 古いからかな。, speaker: customer, en: "Perhaps because it is old.", de: "Vielleicht, weil es alt ist."}
  - {ja: "近くに薬局は？", speaker: customer, en: "Is there a pharmacy nearby?", de: "Gibt es eine Apotheke in der Nähe?"}
  - {ja: "部屋に金庫は？", speaker: customer, en: "Is there a safe in the room?", de: "Gibt es einen Safe im Zimmer?"}
