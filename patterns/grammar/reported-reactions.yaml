version: 1
# Passives of verbs whose English and German have none: how others reacted, what they asked for, and what a rule lays down.
patterns:
  # The one who reacts is named.
  - {source: "X:noun:@being (に|から) (も|は)? 感謝 する れる", level: verb-phrase, head: 貰う, cost: -0.3, en: "が *be thanked by X", de: "が *bekommen Dank von X"}
  - {source: "X:noun:@being (に|から) (も|は)? (猛|大)? 反対 する れる", level: verb-phrase, head: 言う, cost: -0.3, en: "X *object (to を) +present", de: "X *haben Einwände (gegen を) +present"}
  - {source: "X:noun:@being (に|から) (も|は)? 心配 する れる", level: verb-phrase, head: 言う, cost: -0.3, en: "X *be worried +present", de: "X *machen sich:dat Sorgen"}
  - {source: "X:noun:@being (に|から) (も|は)? (驚く|びっくり する) れる", level: verb-phrase, head: 言う, cost: -0.3, en: "X *be surprised +present", de: "X *sein überrascht +present"}
  - {source: "X:noun:@being (に|から) (も|は)? (呆れる|あきれる) れる", level: verb-phrase, head: 言う, cost: -0.3, en: "X *be appalled +present", de: "X *sein fassungslos +present"}
  - {source: "X:noun:@being (に|から) (も|は)? 勘違い する れる", level: verb-phrase, head: 言う, cost: -0.3, en: "X *get the wrong idea", de: "X *verstehen es falsch"}
  - {source: "X:noun:@being (に|から) (も|は)? 値切る れる", level: verb-phrase, head: 言う, cost: -0.3, en: "X *haggle over the price", de: "X *feilschen um den Preis"}
  - {source: "X:noun:@animal に 吠える れる", level: verb-phrase, head: 貰う, cost: -0.3, en: "が *be barked at by X", de: "が *werden von X angebellt +sein"}
  - {source: "X:noun:@person に (振る|ふる) れる た", level: verb-phrase, head: 貰う, marks: [past], cost: -0.3, en: "が *be turned down by X +past", de: "が *bekommen von X einen Korb +past"}
  - {source: "(医者|お 医者 さん|医師|主治医) (に|から) 止める れる て いる", level: verb-phrase, head: 貰う, cost: -0.5, en: "<the doctor +definite> *forbid を +perfect", de: "<der Arzt +definite> *verbieten を +past"}

  # Nobody is named.
  - {source: "(猛|大)? 反対 する れる た", level: verb-phrase, head: 貰う, marks: [past], cost: -0.1, en: "が *meet with opposition (to を) (from に) +past", de: "が *stoßen (mit を) (bei に) auf Widerstand +sein +past"}
  - {source: "期待 する れる て いる", level: verb-phrase, head: 働く, cost: -0.1, en: "が *face high expectations (from に)", de: "が *stehen vor hohen Erwartungen (von に)"}
  - {source: "(任す|任せる) れる て いる", level: verb-phrase, head: 持つ, cost: -0.1, en: "が *be in charge (of を)", de: "が *sein (für を) zuständig"}
  - {source: "X:noun:@abstract/@act を 求める れる", level: verb-phrase, head: 貰う, cost: -0.3, en: "が *be asked (by に) for X", de: "が *werden (von に) um X gebeten +sein"}
  - {source: "X:noun:@trouble/@weather/@happening に 見舞う れる", level: verb-phrase, head: 遭う, cost: -0.3, en: "が *be hit by X", de: "が *werden von X getroffen +sein"}
  - {source: "(首|クビ) を 切る れる", level: verb-phrase, head: 辞める, cost: -0.3, en: "が *get fired", de: "が *werden entlassen +sein"}
  - {source: "考える (させる|せる) (れる|られる)", level: verb-phrase, head: 言う, cost: -0.8, en: "it *make me think", de: "es *bringen mich zum Nachdenken"}
  - {source: "知る れる たい ない", level: verb-phrase, head: 思う, marks: [wish, negative], cost: -0.2, en: "が *want anyone to know (about を) +negative", de: "が *wollen を geheim halten"}

  # What a rule lays down
  - {source: "(禁止 する|禁じる) れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: 0.1, en: "が *be prohibited", de: "が *sein verboten"}
  - {source: "(義務付ける|義務づける|義務 付ける|義務 づける) れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: "が *be required", de: "が *sein vorgeschrieben"}
  - {source: "推奨 する れる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: "が *be recommended", de: "が *werden empfohlen +sein"}
  - {source: "(認める|許す|許可 する) れる て (は)? いる ない", level: verb-phrase, head: ある, marks: [inanimate, negative], cost: -0.1, en: "が *be allowed +negative", de: "が *sein erlaubt +negative"}
  - {source: "X:noun:@abstract/@activity が 求める れる (て いる)?", level: verb-phrase, head: 要る, marks: [filled-が], cost: -0.3, en: "X:indef *be required", de: "X:indef *sein gefragt"}
tests:
  - {ja: 母に反対されました。, en: My mother objected., de: Meine Mutter hatte Einwände.}
  - {ja: 妻に呆れられた。, en: My wife was appalled., de: Meine Frau war fassungslos.}
  - {ja: 工場は台風に見舞われた。, en: The factory was hit by the typhoon., de: Die Fabrik wurde vom Taifun getroffen.}
  - {ja: 禁止されています。, en: It is prohibited., de: Es ist verboten.}
  - {ja: 迅速な対応が求められます。, en: A prompt response is required., de: Eine zügige Reaktion ist gefragt.}
