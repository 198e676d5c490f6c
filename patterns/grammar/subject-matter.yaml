version: 1
# 話 and こと after a noun: what something is about.
patterns:
  - {source: "X:noun:!wh:!@time:!@position:!nominalised の (話|お話) だ", level: verb-phrase, head: 話, cost: -0.3, marks: [impersonal], en: "it *be about X:def", de: "es *gehen um X:def +sein"}
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話|問題) では ない", level: verb-phrase, head: 話, cost: -0.3, marks: [impersonal, negative], en: "it *be about X:def +negative", de: "es *gehen um X:def +sein +negative"}
  - {source: "X:noun:!wh:!@time:!@person:!name:!unknown:!nominalised の (こと|件) だ", level: verb-phrase, head: 話, cost: -0.1, marks: [impersonal], en: "it *be about X:def", de: "es *gehen um X:def +sein"}
  - {source: "X:noun:@person/name/unknown:!wh の こと だ (ね|よね|か|な) <*-end>", level: verb-phrase, head: 話す, cost: -0.3, en: [{target: "you *mean X:def", when: ["!question"]}, "you *mean X:def +question"], de: [{target: "Sie *meinen X:acc:def", when: ["!question"]}, "Sie *meinen X:acc:def +question"]}
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話) (を|は|も|なんか|なんて|だけ は|<>) する", level: verb-phrase, head: 話す, cost: -0.3, en: "が *talk (to に) (with と) about X:def", de: "が *sprechen (mit に) (mit と) über X:acc:def"}
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話) (ばかり|ばっかり|だけ) する", level: verb-phrase, head: 話す, cost: -0.3, en: "が *talk (to に) only about X:def", de: "が *sprechen (mit に) nur über X:acc:def"}
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話) (が|は|も) 出る", level: verb-phrase, head: 起きる, cost: -0.4, en: "X:def *come up", de: "X:def *kommen zur Sprache +sein"}
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話|こと) に なる と Y:sentence", level: simple-sentence, cost: -0.6, en: "when it comes to X:bare, Y", de: "bei X:def Y"}
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話|こと) を (振る|持ち出す|切り出す|出す)", level: verb-phrase, head: 話す, cost: -0.4, en: "が *bring up X:def", de: "が *an|sprechen X:acc:def"}
  - {source: "X:noun:@thing/@organism/@happening/@leisure/@sport/@travel:!pronoun:!wh:!nominalised の (話|お話) <*-particle>", level: noun-phrase, head: 話, cost: 0.3, en: "*<the story> about X:def", de: "*<die Geschichte +definite> mit X:def"}
  - {source: "(今|いま|さっき) の (話|お話) (<*-particle>|、)", level: noun-phrase, head: それ, cost: -0.6, en: "*<what> was just said", de: "*<das> eben Gesagte"}
  - {source: "(別|べつ) の (話|問題) だ", level: verb-phrase, head: 違う, cost: -0.5, marks: [inanimate], en: が *be another matter, de: が *sein eine andere Sache}
  - {source: "X:noun:!wh:!nominalised の こと (を|は|も|、|<>) (もう)? 聞く (た|て いる)", level: verb-phrase, head: 聞く, cost: -0.4, marks: [past, "!stem"], en: "が *hear about X:def (from から) +perfect", de: "が *hören (von から) von X:def +perfect"}
  - {source: "X:noun:!wh:!nominalised の こと (を|は|も)? (聞く|尋ねる|突っ込む|質問 する) れる", level: verb-phrase, head: 尋ねる, cost: -0.5, marks: [passive], en: "が *be asked about X:def (by に)", de: "が *werden (von に) nach X:def gefragt +sein"}
  - {source: "X:noun:!wh:!nominalised:!@person:!@place の こと (を|は|も|<>) 知る", level: verb-phrase, head: 知る, cost: -0.3, marks: [stative], en: "が *know about X:def", de: "が *wissen von X:def"}
  - {source: "X:noun:!wh:!nominalised の こと (を|は|も|、|<>) (何か|なにか) 言う", level: verb-phrase, head: 言う, cost: -0.5, en: "が *say anything about X:def", de: "が *sagen etwas über X:acc:def"}
tests:
  - {ja: 値段の話じゃないんです。, speaker: A, en: "It isn't about the price.", de: "Es geht nicht um den Preis."}
  - {ja: 値引きの話が出ました。, speaker: A, en: "The discount came up.", de: "Der Rabatt ist zur Sprache gekommen."}
senses:
  - {ja: する, pos: verb, en: {target: が *talk about を (with に), examples: [=話を]}, de: {target: "が *sprechen über を:acc (mit に)", examples: [=話を]}}
