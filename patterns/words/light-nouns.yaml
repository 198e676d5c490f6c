version: 1
# Nouns that say little by themselves (形, 話, 手, 先), in the phrases that give them a sense.
patterns:
  # Manner and sense
  - {source: "(どういう|どんな|どの よう な) 形 で", level: adverbial, cost: -0.6, marks: [wh], en: "in what way", de: "auf welche Weise"}
  - {source: "(こういう|こんな|この よう な|この) 形 で", level: adverbial, cost: -0.5, en: "this way", de: "auf diese Weise"}
  - {source: "(そういう|そんな|その よう な|その) 形 で", level: adverbial, cost: -0.5, en: "that way", de: "auf diese Weise"}
  - {source: "(別 の|違う|違っ た|他 の|ほか の) 形 で", level: adverbial, cost: -0.6, en: "in another way", de: "auf andere Weise"}
  - {source: "何らか の 形 で", level: adverbial, cost: -0.6, en: "in some way", de: "in irgendeiner Form"}
  - {source: "(いい|良い) 意味 で", level: adverbial, cost: -0.6, en: "in a good way", de: "im positiven Sinne"}
  - {source: "悪い 意味 で", level: adverbial, cost: -0.6, en: "in a bad way", de: "im negativen Sinne"}
  - {source: "(そういう|その) 意味 で (は)?", level: adverbial, cost: -0.6, en: "in that sense +front", de: "in diesem Sinne +front"}
  - {source: "(今|現) (の)? 段階 で (は)?", level: adverbial, cost: -0.6, en: "at this stage", de: "zum jetzigen Zeitpunkt"}
  - {source: "(今|この|その) (の)? 状態 で は", level: adverbial, cost: -0.6, en: "as things stand", de: "in diesem Zustand"}
  - {source: "X:noun:!pronoun:@being を 中心 に", level: adverbial, cost: -0.4, en: '"mainly" among X:bare:plural', de: '"vor allem" bei X:bare:plural'}
  - {source: "X:noun:!pronoun:!@being を 中心 に", level: adverbial, cost: -0.4, en: "with a focus on X", de: "mit Schwerpunkt auf X"}
  - {source: "この 場 を (借り|お借り し) て", level: adverbial, cost: -0.9, en: "on this occasion", de: "bei dieser Gelegenheit"}
  - {source: "(別 の 件|別件|他 の 件|ほか の 件) で", level: adverbial, cost: -0.5, en: "about another matter", de: "wegen einer anderen Sache"}
  # Talk
  - {source: "X:noun:!wh:!@time:!nominalised の (話|お話) (は|を) (やめる|よす|止める)", level: verb-phrase, head: やめる, cost: -0.5, en: "が *stop talking about X", de: "が *lassen das Thema X:bare"}
  - {source: "(大事|大切|重要) な (話|お話) が ある", level: verb-phrase, head: 持つ, subject: speaker, cost: -0.6, en: "は *have something important to discuss", de: "は *haben etwas Wichtiges zu besprechen"}
  - {source: "(いい|良い|うれしい|嬉しい) (話|お話) が ある", level: verb-phrase, head: 持つ, subject: speaker, cost: -0.6, en: "は *have <good news +mass>", de: "は *haben <gut~ Neuigkeiten +plural>"}
  - {source: "(詳しい|細かい) (話|お話) (は|を) する", level: verb-phrase, head: 話す, cost: -0.7, en: "が *discuss the details", de: "が *besprechen die Einzelheiten"}
  - {source: "(詳しい|細かい|具体 的 な) (話|お話)", level: noun-phrase, head: 詳細, cost: -0.5, en: "*<the details +plural>", de: "*<die Einzelheiten +plural +definite>"}
  - {source: "(そういう|そんな) (話|問題|こと) では ない", level: verb-phrase, head: 違う, cost: -0.5, marks: [negative], en: "that *be the point +negative", de: "darum *gehen es +negative +sein"}
  - {source: "(まだ|だいぶ|ずっと)? 先 の (話|こと) だ", level: verb-phrase, head: ある, cost: -0.6, en: "it *be still some way off", de: "es *sein noch eine Weile hin"}
  - {source: "(先|これから 先) の こと は (わかる|分かる) ない", level: verb-phrase, head: 知る, cost: -0.8, marks: [negative], en: "は *know <the future> +negative", de: "は *kennen <die Zukunft> +negative"}
  - {source: "口 だけ だ", level: verb-phrase, head: 言う, cost: -0.6, en: "it *be all talk", de: "das *sein nur Gerede"}
  - {source: "X:compound:!wh:@mind/@quantity/@time/@method/@attribute/@relation の 問題 <*-auxiliary>", level: noun-phrase, head: 問題, cost: -0.3, en: "*<a matter> of X:bare", de: "*<eine Frage> X:gen:def"}
  - {source: "(お)? 気持ち (だけ)? (は|で|が) (うれしい|嬉しい|ありがたい|有り難い)", level: verb-phrase, head: 感謝する, cost: -0.7, en: "I *appreciate the thought", de: "ich *wissen das zu schätzen"}
  - {source: "人 の 話 を 聞く", level: verb-phrase, head: 聞く, cost: -0.8, en: "が *listen to others", de: "が *zu|hören anderen"}
  # Means
  - {source: "(いい|良い|うまい) 手 が ある", level: verb-phrase, head: ある, cost: -0.6, en: "there *be <a good way>", de: "es *geben <ein gut~ Weg>"}
  - {source: "(いい|良い) 線 (を)? (いく|行く|いう) て いる", level: verb-phrase, head: 良い, cost: -0.9, en: "が *be on the right track", de: "が *sein auf dem richtigen Weg"}
  - {source: "(今後|これから) の (予定|スケジュール)", level: noun-phrase, head: 予定, cost: -0.4, en: "*<the schedule> ahead", de: "*<der weiter~ Ablauf +definite>"}
  - {source: "今後 の (対応|進め方|進め 方)", level: noun-phrase, head: 予定, cost: -0.4, en: "*<the next steps +plural>", de: "*<das weiter~ Vorgehen +definite>"}
  - {source: "全体 の Y:compound:@abstract:!formal:!adverbial", level: noun-phrase, cost: -0.3, en: "overall~ Y:def", de: "gesamt~ Y:def"}
  - {source: "(下|部下) の 者", level: noun-phrase, head: 部下, cost: -0.4, en: "*<the staff +mass>", de: "*<die Mitarbeiter +plural +definite>"}
  - {source: "言い方 が 悪い", level: verb-phrase, head: 言う, cost: -0.7, en: "I *put it badly", de: "ich *aus|drücken mich schlecht"}
  - {source: "見方 を 変える", level: verb-phrase, head: 考える, cost: -0.7, en: "が *look at it differently", de: "が *betrachten es anders"}
  - {source: "頭 の 中 を 整理 する", level: verb-phrase, head: 考える, cost: -0.9, en: "が *collect one's thoughts", de: "が *ordnen die Gedanken"}
  - {source: "(可能性|可能 性) を 感じる", level: verb-phrase, head: 思う, cost: -0.6, en: "が *see <potential +mass> (in に)", de: "が *sehen <Potenzial +mass> (in に)"}
  # Ways of doing
  - {source: "X:clause:adjective:plain:!topic (やり 方|やり方|進め 方)", level: noun-phrase, head: 方法, tight: true, cost: -0.5, en: "*<an approach> X:rel", de: "*<eine Vorgehensweise> X:rel"}
  - {source: "X:clause:adjective:plain:!topic (使い 方|使い方)", level: noun-phrase, head: 方法, tight: true, cost: -0.5, en: "*<the use> X:rel", de: "*<die Bedienung> X:rel"}
  - {source: "X:adnominal:word (やり 方|やり方|進め 方)", level: noun-phrase, head: 方法, cost: -0.4, en: "X *<an approach>", de: "X *<eine Vorgehensweise>"}
  - {source: "X:noun:@being の (やり 方|やり方)", level: noun-phrase, head: 方法, cost: -0.6, en: "X:poss *<an approach>", de: "*<die Vorgehensweise> X:gen"}
  - {source: "(別|他|ほか) の (やり 方|やり方)", level: noun-phrase, head: 方法, cost: -0.7, en: "another *<way>", de: "*<eine ander~ Vorgehensweise>"}
  - {source: "(今|これ まで|今 まで|従来) の (やり 方|やり方)", level: noun-phrase, head: 方法, cost: -0.7, en: "*<the current approach>", de: "*<die bisherig~ Vorgehensweise +definite>"}
  # Things said and done
  - {source: "(細かい|細か な) こと", level: noun-phrase, head: 詳細, cost: -0.5, en: "*<the details +plural>", de: "*<die Einzelheiten +plural>"}
  - {source: "(適当|いい加減) な こと を 言う", level: verb-phrase, head: 言う, cost: -0.7, en: が *talk <nonsense +mass>, de: が *reden <Unsinn +mass>}
  - {source: "勝手 な こと を する", level: verb-phrase, head: 働く, cost: -0.7, en: が *act without permission, de: が *handeln eigenmächtig}
  - {source: "((大変|面倒|厄介) な|まずい|えらい) こと に なる", level: verb-phrase, head: 起きる, cost: -0.9, en: [there *be <serious trouble +mass>], de: [es *geben <groß~ Ärger +mass>]}
  - {source: "(好き に|好き な よう に|お好き に) する", level: verb-phrase, head: 決める, cost: -0.6, en: が *do as you like, de: が *entscheiden frei}
  - {source: "(渋い|嫌 な|いや な) 顔 を する", level: verb-phrase, head: 怒る, cost: -0.6, en: が *frown, de: が *verziehen das Gesicht}
  - {source: "複雑 な (気持ち|心境|気分) だ", level: verb-phrase, head: 思う, subject: speaker, cost: -0.7, en: が *have <mixed feelings +plural>, de: が *haben <gemischt~ Gefühle +plural>}
  - {source: "申し訳 ない 気持ち (で いっぱい)? だ", level: verb-phrase, head: 思う, subject: speaker, cost: -0.9, en: が *feel very sorry, de: が *haben <ein schlecht~ Gewissen>}
  - {source: "(おいしい|うまい) 話", level: noun-phrase, head: 提案, cost: -0.4, en: "*<a tempting offer>", de: "*<ein verlockend~ Angebot>"}
  - {source: "いい 迷惑 だ", level: verb-phrase, head: 迷惑, cost: -0.6, en: it *be <a real nuisance>, de: das *sein <eine Zumutung>}
  - {source: "広い 意味 で (は)?", level: adverbial, cost: -0.6, en: in a broad sense, de: im weiteren Sinne}
  - {source: "残念 な Y:compound:!formal", level: noun-phrase, cost: -0.3, en: disappointing~ Y, de: enttäuschend~ Y}
  # 普通 is an adjective before a noun.
  - {source: "(普通|ふつう) の Y:compound:!formal:!@vehicle", level: noun-phrase, cost: -0.2, en: ordinary~ Y, de: normal~ Y}
  # On the verge
  - {source: "X:compound:verbal/@trouble:!pronoun 寸前 だ", level: verb-phrase, head: ある, cost: -0.4, en: "が *be on the verge of X:bare", de: "が *stehen kurz vor X:def"}
  - {source: "本気 (だ|な の (だ)?)", level: verb-phrase, head: 真剣, cost: -0.5, marks: [sentient], en: が *be serious, de: が *meinen es ernst}
  - {source: "(普通|ふつう) (は|、) Y:clause:verb:!@ride:!@go:!@stay:!@begin-end:!@arrive", level: simple-sentence, cost: -0.3, en: Y usually +mid, de: Y normalerweise +mid}
  - {source: "(普通|ふつう) に Y:clause:verb:ability/@possibility/@make/@exist/@possess/@do", level: simple-sentence, cost: -0.9, en: Y normally, de: Y normal}
  # In front, and growing up
  - {source: "前 の 列", level: noun-phrase, head: 席, cost: -0.6, en: "*<the front row>", de: "*<die vorder~ Reihe +definite>"}
  - {source: "X:compound:@area (育ち|生まれ 育ち) だ", level: verb-phrase, head: 育つ, cost: -0.5, marks: [sentient], en: が *grow up in X +past, de: が *auf|wachsen in X +past +sein}
  # Predicates that a general pattern would take apart
  - {source: "(寝たきり|寝 た きり) (だ|に なる)", level: verb-phrase, head: 病気, cost: -0.7, marks: [sentient], en: が *be bedridden, de: が *sein bettlägerig}
  - {source: "(予定|スケジュール) (が|は) (いっぱい|一杯) だ", level: verb-phrase, head: 忙しい, cost: -0.8, en: は *be fully booked, de: は *sein ausgebucht}
  - {source: "胸 が (いっぱい|一杯) (だ|に なる)", level: verb-phrase, head: 嬉しい, cost: -0.8, subject: speaker, en: が *be deeply moved, de: が *sein tief bewegt}
  - {source: "(傷|キズ) だらけ だ", level: verb-phrase, head: 汚い, cost: -0.7, marks: [inanimate], en: が *be covered in scratches, de: が *sein ganz zerkratzt}
  - {source: "(社内|社内 の) (用|向け) だ", level: verb-phrase, head: ある, cost: -0.7, marks: [inanimate], en: が *be for internal use, de: が *sein nur für den internen Gebrauch}
  - {source: "(贈答|ご贈答) 用 だ", level: verb-phrase, head: ある, cost: -0.7, marks: [inanimate], en: が *be <a gift>, de: が *sein <ein Geschenk>}
tests:
  - {ja: この店は若者を中心に人気です。, en: This shop is popular mainly among young people., de: Dieses Geschäft ist vor allem bei jungen Menschen beliebt.}
  - {ja: 程度の問題です。, en: It is a matter of degree., de: Es ist eine Frage des Grads.}
