version: 1
# Nouns that are seldom meant literally: ほう, ところ, 感じ, 前, まま, 分, うえ, 格好.
patterns:
  # ほう after a place or a thing only softens it.
  - {source: "X:noun:@room/@storey/@dish の ほう", level: noun-phrase, cost: -0.2, en: "X:def", de: "X:def"}
  - {source: "X:noun:@room/@storey の (ほう|方) (に|へ|まで) Y:@carry/@motion/@put", level: simple-sentence, cost: -0.7, en: "Y to X:def", de: "Y in X:acc:def"}
  - {source: "X:noun:@district/@city:!name の (方|かた) も", level: noun-phrase, head: 人, cost: -0.1, en: "*<people +plural +bare> from X", de: "*<die Gäste +plural +bare> aus X"}
  - {source: "(市外|町外) の (方|かた|人)", level: noun-phrase, head: 人, class: guest, cost: -0.7, en: "people from outside the city +plural +bare", de: "die Auswärtig~ +plural +bare"}
  - {source: "(お泊まり|お泊り|ご宿泊) の (方|かた|お客様) (皆様|全員|みなさま)", level: noun-phrase, head: 客, class: guest, cost: -0.9, en: "all overnight guests +plural +bare", de: "alle Übernachtungsgäste +plural +bare"}
  - {source: "X:noun:@clock-time を 過ぎ た (ほう|方) が Y:clause", level: simple-sentence, cost: -0.8, en: "Y after X", de: "nach X Y"}

  # ところ
  - {source: "X:noun:@storey の Y:word:@baggage/@clothing/@goods/@accessory/@food の (ところ|所|とこ)", level: noun-phrase, head: 売り場, cost: -0.5, en: "Y *<the section> on X", de: "*<die Abteilung +definite> für Y:acc:plural:bare in X"}
  - {source: "(落ち着い て|ゆっくり|静か に) (話 える|話す える|お話 できる|話 が できる) Y:noun:@place/formal", level: noun-phrase, cost: -0.9, en: "quiet~ Y for talking", de: "ruhig~ Y zum Reden"}
  - {source: "(たった 今|今|さっき) X:clause:stem:verb:!progressive た ところ で <*-end>", level: verb-phrase, head: X, marks: [past], cost: -0.5, en: "just X +perfect +mid", de: "gerade X +perfect +mid"}

  # 感じ closes a description or a question.
  - {source: "X:sentence:plain:!question:!copula 感じ (か な|か なあ)? <*-end>", level: verb-phrase, head: X, cost: -0.1, en: "X", de: "X"}

  # 前 after a verb is a time.
  - {source: "小学校 (に (上がる|入る)|入学) 前 (だ たら|なら|であれ ば|の 場合 (は)?)", level: adverbial, cost: -1.2, en: "for preschool children +front", de: "für Kinder im Vorschulalter +front"}
  - {source: "小学校 (に (上がる|入る)|入学) 前 の Y:@person", level: noun-phrase, cost: -1, en: "Y of preschool age", de: "Y im Vorschulalter"}
  - {source: "X:clause:plain:verb:!past:!negative:!topic 前 (だ たら|なら|であれ ば) Y:sentence", level: compound-sentence, cost: -0.5, en: "before X Y", de: "bevor X Y"}
  - {source: "(前|以前|前回) の Y:@room の Z:word:@tool/@card/@identifier", level: noun-phrase, cost: -0.5, en: "Z:def for Y:def from before", de: "Z:def für Y:acc:def von vorher"}

  # まま
  - {source: "X:noun:@clothing の まま (で|で も) (いい|大丈夫 だ|平気 だ|構う ない|よろしい)", level: verb-phrase, head: いい, cost: -0.9, en: "it *be fine in X:def", de: "es *gehen auch in X:def +sein"}
  - {source: "(ずっと)? (水|冷たい) (の)? まま (だ|で <*-end>)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.9, en: "it *stay cold", de: "es *bleiben kalt +sein"}
  - {source: "X:predicate:adjective:plain:!past:!negative まま (だ|で <*-end>)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.5, en: "が *be still X:adj", de: "が *sein immer noch X:adj"}

  # 分 is the part that something accounts for.
  - {source: "(超え た|超過 し た|過ぎ た|オーバー し た|はみ出 た) (分|ぶん)", level: noun-phrase, head: 料金, cost: -0.8, en: "the excess", de: "der Mehrbetrag +definite"}
  - {source: "(超え た|超過 し た|過ぎ た|オーバー し た) (分|ぶん) の X:noun:counted", level: noun-phrase, head: X, cost: -0.9, en: "the extra X", de: "*<der Mehrbetrag +definite> von X"}
  - {source: "X:noun:@date/@relative-time の (到着|入荷|配達) (分|ぶん)", level: noun-phrase, head: 荷物, cost: -0.6, en: "X:poss *<delivery>", de: "*<die Lieferung +definite> von X"}
  - {source: "差し引き (で|し て|<*-number>)", level: adverbial, cost: -0.7, en: "on balance", de: "unterm Strich"}

  # うえ
  - {source: "お着替え の (うえ|上) (で)?", level: adverbial, cost: -0.8, en: "after changing", de: "umgezogen"}

  # 格好
  - {source: "(こんな|この よう な) (格好|恰好|かっこう) で (すみません|申し訳 ない|失礼 する|ごめんなさい)", level: expression, cost: -0.8, en: "please excuse the way I am dressed", de: "entschuldigen Sie meinen Aufzug"}

  # 別 and 先
  - {source: "別 の Y:noun:!pronoun:!formal:!counted", level: noun-phrase, cost: -0.25, en: [another Y, {target: "different~ Y:indef", when: ["Y:@time/@abstract"]}], de: "ander~ Y:indef"}
  - {source: "X:counted:@duration も 先 だ", level: verb-phrase, head: ある, cost: -0.7, en: "it *be a full X away", de: "es *sein erst in X"}

  # 先, あと and 外 in a line of things
  - {source: "その 先 (が|は) X:noun:@place:!@position だ", level: verb-phrase, head: ある, cost: -0.8, en: "beyond that there *be X:indef", de: "dahinter *kommen X:nom:indef +sein"}
  - {source: "X:noun:@meal/@activity/@bath の (あと|後) から", level: adverbial, cost: -0.8, en: "since X:def", de: "seit X:def"}
  - {source: "窓 の 外 (が|は) X:noun:@place/@fixture だ", level: verb-phrase, head: ある, cost: -0.9, en: "<the window> *look out on X", de: "<das Fenster +definite> *gehen auf X:acc +sein"}
  - {source: "X:noun:@label/@document/@goods/@accessory (は|が) (付く|つく) た まま だ", level: verb-phrase, head: ある, cost: -0.8, en: "X:def *be still attached", de: "X:def *sein noch dran"}
  - {source: "X:noun:!pronoun (は|が) (中 に)? 入る た まま だ", level: verb-phrase, head: ある, cost: -0.8, en: "X:def *be still inside", de: "X:def *sein noch drin"}
  - {source: "X:noun:!pronoun (は|が) (濡れる|ぬれる) た まま だ", level: verb-phrase, head: ある, cost: -0.8, en: "X:own *be still wet", de: "X:own *sein noch nass"}
  - {source: "(乗り越す|乗り過ごす) た (分|ぶん)", level: noun-phrase, head: 料金, cost: -0.9, en: "the excess fare", de: "die Nachzahlung +definite"}
  - {source: "(出張|ご出張|ビジネス) の (方|かた|お客様) (に は|は|に)", level: adverbial, cost: -0.6, en: "for business travelers +front", de: "bei Geschäftsreisenden +front"}
  - {source: "X:noun:@room/@storey の (ほう|方) (に|へ|まで) (ご案内|案内) する", level: verb-phrase, head: 案内する, cost: -1, en: [{target: "が *show you to X:def", when: [clerk]}], de: [{target: "が *bringen Sie zu X:def", when: [clerk]}]}

  # ほう as a direction or as one of two
  - {source: "X:noun:@place が 見える (ほう|方|方向) (へ|に)", level: adverbial, cost: -1, en: "toward X:def", de: "in Richtung X:gen:def"}
  - {source: "(もう 1 つ|もう ひとつ|もう 片方|もう 一方|反対) の (ほう|方) <*-particle>", level: noun-phrase, head: もの, cost: -0.8, en: "the other one", de: "das Ander~ +definite"}

  # まま with a word that points
  - {source: "(この|その) まま (じゃ|では|だ と) Y:clause", level: simple-sentence, cost: -0.5, en: "as it is, Y", de: "so Y"}
  - {source: "X:noun:!word:@date/@money/@rule/@label/@identifier/@room/@plan の まま (だ|と なる|に なる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.5, en: "が *remain X:def", de: "が *bleiben X:nom:def +sein"}

  # ところ after a state of the hearer

  # 前 after rest
  - {source: "(お休み|おやすみ) (に なる)? 前 に", level: adverbial, cost: -0.9, en: "before bedtime", de: "vor dem Schlafengehen"}
  - {source: "X:compound:@sight/@public-building/@institution 前 から Y:noun:@place まで", level: adverbial, cost: -0.8, en: "from X:def to Y:def", de: "von X:def bis zu Y:def"}

  # The foot, the bank or the end of something
  - {source: "X:noun:@road/@fixture の (たもと|袂)", level: adverbial, marks: [position], cost: -0.8, en: "at the foot of X:def", de: "an X:def"}
  - {source: "(下流|川下) (の (ほう|方))? (へ|に|に 向かって)", level: adverbial, cost: -0.7, en: "downstream", de: "flussabwärts"}
  - {source: "(上流|川上) (の (ほう|方))? (へ|に|に 向かって)", level: adverbial, cost: -0.7, en: "upstream", de: "flussaufwärts"}

  # そば alone, with a verb of placing
  - {source: "(そば|おそば|手元) に Y:clause:@put", level: simple-sentence, cost: -0.7, en: "Y close by", de: "Y in Reichweite"}

  # もの and 方法 after a description
  - {source: "(追跡|追跡 が|追跡 の) (できる|可能 な) (方法|形|便) で", level: adverbial, cost: -1, en: "with tracking", de: "mit Sendungsverfolgung"}
  - {source: "X:noun:@road を (下り|降り|おり) (きっ|切っ) た (ところ|所)", level: adverbial, marks: [position], cost: -1, en: "at the bottom of X:def", de: "am unteren Ende X:gen:def"}
  - {source: "X:noun:@road を (上り|登り|のぼり|上がり) (きっ|切っ) た (ところ|所)", level: adverbial, marks: [position], cost: -1, en: "at the top of X:def", de: "am oberen Ende X:gen:def"}
  - {source: "(帰り|復路) の (分|ぶん)", level: noun-phrase, head: 切符, cost: -0.8, en: "the return ticket", de: "die Rückfahrkarte +definite"}
  - {source: "(行き|往路) の (分|ぶん)", level: noun-phrase, head: 切符, cost: -0.8, en: "the outward ticket", de: "die Hinfahrkarte +definite"}
  - {source: "X:noun:@landscape/@direction/@station の (ほう|方) (だ|に なる)", level: verb-phrase, head: ある, cost: -0.4, en: "it *be toward X:def", de: "es *liegen Richtung X:nom:bare"}

  # 感じ as a manner or a rough figure
  - {source: "落ち着く た (感じ|雰囲気) の Y:noun:!pronoun", level: noun-phrase, cost: -0.9, en: "Y with a calm atmosphere", de: "Y mit ruhiger Atmosphäre"}
  - {source: "(こんな|この よう な|こういう|こう いう) 感じ で (は)? (いかが|どう) (だ|だろう) (か)?", level: expression, marks: [question], cost: -1, en: "how about this?", de: "wie wäre es so?"}
  - {source: "(こんな|この よう な|こういう|こう いう|そんな|そういう|そう いう) 感じ の Y:noun:!pronoun", level: noun-phrase, cost: -0.6, en: "Y like that", de: "solch~ Y"}
  - {source: "X:noun:counted (くらい|ぐらい|程度|前後) (の|って|と いう|な) 感じ (だ|に なる)", level: verb-phrase, head: ある, cost: -0.8, en: "が *be around X:nom", de: "が *liegen ungefähr bei X"}
  - {source: "(どんな|どの よう な|どういう) 感じ (だ|に なる)", level: verb-phrase, head: ある, marks: [wh, inanimate], cost: -0.4, en: "how が *be", de: "wie が *sein"}

  # ところ as a part, a fault or a field of a form
  - {source: "(痛い|痛む) (ところ|所|場所|箇所) は どこ だ", level: verb-phrase, head: 痛む, marks: [wh], cost: -1, en: "it *hurt where", de: "wo es *weh|tun"}
  - {source: "(痛い|痛む) (ところ|所|箇所) (は|が) ある", level: verb-phrase, head: 痛む, cost: -0.9, en: "it *hurt anywhere", de: "es *tun irgendwo weh"}
  - {source: "(悪い|おかしい|変 な) (ところ|所|箇所)", level: noun-phrase, head: 問題, cost: -0.6, en: "problem", de: "das Problem"}
  - {source: "(痛い|痛む|腫れる て いる|かゆい) (ところ|所|箇所|部分)", level: noun-phrase, head: 患部, cost: -0.6, en: "the affected area", de: "die betroffen~ Stelle +definite"}
  - {source: "(壊れる た|壊れる て いる|破れる た|破れる て いる) (ところ|所|箇所|部分)", level: noun-phrase, head: 部分, cost: -0.7, en: "the damaged part", de: "die beschädigt~ Stelle +definite"}
  - {source: "X:noun:@label/@identifier/detail の (ところ|所) (が|は) (間違う|違う|間違える) て いる", level: verb-phrase, head: 違う, cost: -0.9, en: "X:def *be wrong", de: "X:def *sein falsch"}
  - {source: "X:noun:@label/@identifier/detail の (ところ|所) に Y:clause:@write", level: simple-sentence, cost: -0.7, en: "Y in the field for X:def", de: "Y in das Feld für X:acc:def"}

  # 前 alone as a time
  - {source: "(<start-*>|、|<particle-*>|<adverb-*>|<conjunction-*>|<interjection-*>) (前|以前) (に)? も Y:clause:past", level: simple-sentence, cost: -0.6, en: "Y before too", de: "Y schon einmal +mid"}
  - {source: "(前|以前|前回) (の|の もの)? と (同じ|一緒) (の|もの)? で (いい|大丈夫 だ|結構 だ) <*-end>", level: expression, cost: -1, en: "the same as before is fine", de: "das Gleiche wie zuvor ist in Ordnung"}
  - {source: "(一度|いちど)? (中|なか) を 見せる", level: verb-phrase, head: 見せる, cost: -0.5, en: "が *let me look inside", de: "が *lassen mich hineinsehen"}
  - {source: "(中|なか) を (確かめる|確認 する|お確かめ|ご確認)", level: verb-phrase, head: 確認する, cost: -0.4, en: "が *check <the contents +plural>", de: "が *prüfen <der Inhalt +definite>"}
  - {source: "X:noun:@artifact/@document/@person は 中 だ", level: verb-phrase, head: ある, cost: -0.6, en: "X *be inside", de: "X *sein drinnen"}
  - {source: "X:noun:@artifact/@document/@person が 中 だ", level: verb-phrase, head: ある, cost: -0.6, en: "X *be inside", de: "X *sein drinnen"}
  - {source: "(中|なか|真ん中) が (まだ)? 冷たい", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.7, en: "は *be still cold inside", de: "は *sein innen noch kalt"}
  - {source: "(中|なか|真ん中) が (まだ)? (赤い|生 だ|生焼け だ)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.7, en: "は *be still raw inside", de: "は *sein innen noch roh"}
  - {source: "X:noun:@artifact/@food/@vehicle の 中 は Y:noun:@artifact/@food/@document だ", level: verb-phrase, head: ある, cost: -0.6, en: "X:def *contain Y", de: "X:def *enthalten Y:acc"}
  - {source: "目 の 前 (が|は) X:noun:@place では ある ない か", level: verb-phrase, head: ある, cost: -1.2, en: "there *be X right in front", de: "da *sein X:nom direkt davor"}
  - {source: "X:noun:@vehicle/@room の (一番|いちばん) 前 <*-particle>", level: noun-phrase, head: 席, cost: -0.8, en: "*<the front seat +definite> in X", de: "*<der vorderst~ Platz +definite> in X"}
  - {source: "X:noun:@vehicle/@room の (一番|いちばん) (後ろ|うしろ) <*-particle>", level: noun-phrase, head: 席, cost: -0.8, en: "*<the rearmost seat +definite> in X", de: "*<der hinterst~ Platz +definite> in X"}
  - {source: "X:noun:@facility の (裏|裏手) から", level: adverbial, cost: -0.6, en: "from behind X:def", de: "hinter X:def"}
  - {source: "正面 (は|が) (閉まる|しまる)", level: verb-phrase, head: 閉まる, cost: -0.6, en: "<the main entrance +definite> *close", de: "<der Haupteingang +definite> *schließen"}
  - {source: "X:noun:@label/@document/@goods/@accessory (は|が) (付く|つく) た まま だろう か", level: verb-phrase, head: ある, marks: [question], cost: -0.9, en: "X:def *be still attached +question", de: "X:def *sein noch dran +question"}
  - {source: "無料 か (料金 が|値段 が)? 安い Y:noun:@building/@spot/@service/@vehicle", level: noun-phrase, cost: -1, en: "free or cheap~ Y", de: "kostenlos~ oder günstig~ Y"}
  - {source: "遠く (まで|へ|に) (は)? Y:clause:@go/@leave", level: simple-sentence, cost: -0.6, en: "Y far", de: "Y weit weg"}
  # What stays as it is.
  - {source: "(今|いま|現状|これ まで) の まま (で)? Y:clause:verb:!@become:!@do", level: simple-sentence, cost: -0.5, en: Y as before, de: Y unverändert weiter}
  - {source: "(今|いま|現状) の まま (だ と|では|じゃ) Y:clause", level: simple-sentence, cost: -0.6, en: "as things stand, Y", de: nach jetzigem Stand Y}
  - {source: "X:noun:!@clothing:!wh:!adverbial の まま (<*-auxiliary>|<*-particle>)", level: verb-phrase, head: ある, cost: 0.1, marks: [root, inanimate], en: ["が *be still X:nom:def", {target: "が *stay at X:def", when: ["X:@money/@quantity"]}], de: ["が *sein immer noch X:nom:def", {target: "が *bleiben bei X:def +sein", when: ["X:@money/@quantity"]}]}
  - {source: "X:noun:@clothing/@vehicle/@furniture/@container/@tool の まま (で)? Y:clause:verb:!@become", level: simple-sentence, cost: -0.3, en: "Y in X:own", de: "Y in X:def"}
  - {source: "X:noun:adverbial:@relative-time:!wh の ところ は Y:clause", level: simple-sentence, cost: -0.3, marks: [topic], en: "for X, Y", de: "für X:acc Y"}
  - {source: "X:predicate:root:!verb:!@emotion の まま (で)? Y:clause:verb:!@become:!@do", level: simple-sentence, cost: -0.3, en: "Y while still X:adj", de: "Y noch X:adv"}
  - {source: "X:noun:@thing/@information/@rule/@money/@plan:!wh:!@clothing:!@vehicle:!@furniture:!@container:!@tool の まま (で)? Y:clause:verb:!@become:!@do", level: simple-sentence, cost: -0.2, en: "Y with X:def", de: "Y mit X:def"}
  - {source: "(ずっと)? あの まま だ", level: verb-phrase, head: ある, cost: -0.5, marks: [inanimate], en: 'が *be "like that" +perfect', de: が *sein schon so}
  - {source: "残り の 分", level: noun-phrase, head: 残り, cost: -0.5, en: the rest, de: der Rest +definite}
  - {source: "X:noun:@activity/@service/@place/@time/@group:!counted:!wh:!pronoun の 分 <*-particle>", level: noun-phrase, head: 物, class: amount, cost: 0.05, en: "*<the part> for X:def", de: "*<der Teil +definite> für X:def"}
  - {source: "X:compound:verbal:!counted 分 <*-particle>", level: noun-phrase, head: X, class: amount, cost: -0.2, en: [{target: "X:def", examples: &extra [[=値上げ], [=上乗せ], [=増刷], [=不足], [=追加], [=超過], [=増加], [=割引], [=値引き]]}], de: [{target: "X:def", examples: *extra}]}
  - {source: "X:clause:plain:verb:!past:!polite:!topic 分 に は Y:clause:@value/permission/negative", level: compound-sentence, tight: true, cost: -0.5, marks: [conditioned], en: Y if X, de: "Y, wenn X"}
  - {source: "その ため に Y:clause:verb", level: simple-sentence, cost: -0.3, en: Y for that, de: dafür Y}
  - {source: "その ため の X:noun だ", level: verb-phrase, head: ある, cost: -0.7, en: "X:def *be for exactly that", de: "dafür X:def *sein da"}
  - {source: "その ため の X:noun", level: noun-phrase, cost: -0.5, en: X for that, de: X dafür}
  - {source: "(どんな|どういう|どの よう な) (方|かた)", level: noun-phrase, head: 人, cost: -0.2, marks: [wh], en: what kind of person +bare, de: "was für *<eine Person>"}
  - {source: "X:number:!wh:!year-number 代 の (方|かた)", level: noun-phrase, head: 人, cost: -0.3, en: "*<someone +bare> in their X^s", de: "*<jemand> in den X^ern"}
  - {source: "X:clause:plain:adjective/progressive:filled-が:!question:!polite:!topic (方|かた) (<*-auxiliary>|<*-suffix>)", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.1, en: "*<a person/people> X:rel", de: "*<eine Person> X:rel"}
  - {source: "(この|その|あの) 程度 (<*-particle>|<*-auxiliary>)", level: noun-phrase, class: amount, cost: -0.2, en: that much +bare, de: so etwas +bare +name}
  - {source: "どの 程度 Y:clause:verb", level: simple-sentence, cost: -0.3, marks: [wh], en: how much Y, de: inwieweit Y}
  - {source: "X:noun:@artifact/@fixture/@body-part/@material:!pronoun の 部分 <*-particle>", level: noun-phrase, cost: -0.1, en: "X:def", de: "X:def"}
tests:
  - {ja: お部屋のほうにお持ちします。, speaker: clerk, en: I will bring it to the room., de: Ich bringe es ins Zimmer.}
  - {ja: 飲み物がぬるいままで。, speaker: customer, en: The drink is still lukewarm., de: Das Getränk ist immer noch lauwarm.}
  - {ja: 痛いところはどこですか。, speaker: clerk, en: "Where does it hurt?", de: "Wo tut es weh?"}
  - {ja: その先がトンネルです。, en: Beyond that there is a tunnel., de: Dahinter kommt ein Tunnel.}
  - {ja: 残りの分は、こちらで精算いたします。, speaker: A, en: "We will settle the rest.", de: "Wir rechnen den Rest ab."}
  - {ja: "一時間前にも来ましたよ。", speaker: customer, en: "I came an hour ago too.", de: "Ich bin auch vor einer Stunde gekommen."}
