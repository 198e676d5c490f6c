version: 1
# Constructions in which Japanese names no person and English and German do. A subject is left open unless the form settles it.
# A target for "!clerk" and "!customer" holds between speakers without roles, and leaves talk at a desk to the grammar.
patterns:
  # Who is spoken to, and for whom.
  - {source: "(<start-*>|、) (部長|課長|社長|副社長|係長|所長|店長|支店長|工場長|編集長|料理長|専務|常務|主任|監督|本部長|室長|マネージャー|リーダー) 、 Y:sentence/expression", level: opening-expression, cost: -0.2, en: [{target: "boss, Y +lead", when: ["!customer"]}], de: [{target: "Chef, Y +lead", when: ["!customer"]}]}
  - {source: "(<start-*>|、) 先輩 、 Y:sentence/expression", level: opening-expression, cost: -0.2, en: "Senpai, Y +lead", de: "Senpai, Y +lead"}
  - {source: "(<start-*>|、|<interjection-*>) マイク 、 Y:sentence/expression", level: opening-expression, cost: -0.3, en: [{target: "Mike, Y +lead", when: ["!clerk", "!customer"]}], de: [{target: "Mike, Y +lead", when: ["!clerk", "!customer"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) うち 、", level: noun-phrase, head: 私たち, cost: -0.6, marks: [fronted, "!noun"], en: we, de: wir}
  - {source: "(こちら|こっち) (が|で は) Y:clause:verb:@think/@know/@perceive/@seek/@communication/@conduct:!filled-が:!topic:!request:!question:!respectful:!passive", level: simple-sentence, subject: speaker, cost: -0.2, en: [{target: Y, when: &peers ["!clerk", "!customer"]}], de: [{target: Y, when: *peers}]}
  - {source: "(こちら|こっち|当方) (と し て は|と しまし て は) Y:sentence", level: opening-expression, cost: -0.1, en: "as far as we are concerned, Y", de: "von unserer Seite Y"}
  - {source: "(そっち|そちら) (の (方|ほう))? (は|こそ) (どう|いかが) (だ|だろう)? (の)? (か|かな)? <*-end>", cost: -0.4, marks: [question], en: [{target: how about you +question, when: *peers}], de: [{target: und bei Ihnen +question, when: *peers}, {target: und bei dir +question, when: ["!clerk", "!customer", informal]}]}
  - {source: "(二人|2 人|お二人|ふたり) とも Y:sentence:verb/adjective:!filled-が:!topic", level: simple-sentence, subject: hearer, cost: -0.2, en: [{target: Y both +mid, when: [question]}], de: [{target: Y beide +mid, when: [question, "!informal"]}]}
  - {source: "担当 (の|を する て いる) X:noun:@personal-name (だ|と 申す)", cost: -0.5, en: "I am X, the person in charge", de: "ich bin X:nom und dafür zuständig"}

  # What one has: something to say, a number of points, a call.
  - source: "(一つ|ひとつ|少し|ちょっと)? X:clause:stem:verb:@communication/@seek/@think/@know/@perceive:!filled-が:!filled-を たい (こと|事) が ある"
    level: verb-phrase
    head: X
    subject: speaker
    cost: -0.3
    marks: [wish]
    en:
      - {target: "_ *have something X:to", when: ["!question"]}
      - {target: "_ *have something X:to about", when: ["!question"], examples: [[=話す], [=相談する], [=お話しする], [=ご相談する]]}
    de: [{target: "_ *möchten etwas X:inf", when: ["!question"]}]
  - {source: "(お)? (聞き|伺い|尋ね) (する)? たい こと が ある", level: verb-phrase, head: 尋ねる, subject: speaker, cost: -0.4, en: [{target: が *have <a question> (for に), when: ["!question"]}], de: [{target: "が *haben <eine Frage> (an に:acc)", when: ["!question"]}]}
  - {source: "(一つ|ひとつ|少し|ちょっと)? (願う する|頼む) たい こと が ある", level: verb-phrase, head: 頼む, subject: speaker, cost: -0.5, en: が *have <a favor> to ask, de: が *haben <eine Bitte>}
  - {source: "(一つ|ひとつ|少し|ちょっと)? (伝える|お伝え する|知らせる) (て おく)? たい こと が ある", level: verb-phrase, head: 伝える, subject: speaker, cost: -0.5, en: [{target: が *have something to tell you, when: ["!question"]}], de: [{target: が *möchten Ihnen etwas sagen, when: ["!question"]}]}
  - {source: "(少し|ちょっと)? (話す|お話 する|お話し する|話 を する) たい こと が ある", level: verb-phrase, head: 相談する, subject: speaker, cost: -0.4, en: が *have <something +bare> to talk about, de: が *möchten etwas besprechen}
  - {source: "(一つ|ひとつ|少し|ちょっと)? X:clause:irrealis/stem:@communication:!filled-が:!filled-を (なければ|なくては|ない と) (なる|いける) ない こと が ある", level: verb-phrase, head: X, subject: speaker, cost: -0.4, marks: [obligation], en: [{target: "_ *have something X:to", when: ["!question"]}], de: [{target: "_ *müssen etwas X:inf", when: ["!question", "X:!transitive"]}, {target: "_ *müssen noch X:inf", when: ["!question", "X:transitive"]}]}
  - {source: "X:number:!wh (つ|点) (だけ|ほど)? Y:compound:@speech/@wish/@plan/@trouble が ある", level: verb-phrase, head: 持つ, cost: -0.4, marks: [stative], en: "は *have X:count Y", de: "は *haben X:count Y:acc"}
  - {source: "(一つ|ひとつ|1 つ|1 点) (だけ)? (質問 する|お聞き する|お伺い する|聞く|伺う)", level: verb-phrase, head: 尋ねる, subject: speaker, cost: -0.3, en: が *ask one question, de: が *stellen <eine Frage>}
  - {source: "(一つ|ひとつ|1 つ|1 点) (だけ)? (確認|ご確認) する", level: verb-phrase, head: 確認する, cost: -0.3, en: が *check one thing, de: が *klären <ein Punkt>}
  - {source: "X:noun:@being から (お電話|電話) (だ|が 入る て いる)", level: verb-phrase, head: 電話する, cost: -0.4, en: "you *have <a call> from X", de: "Sie *haben <ein Anruf> von X"}
  - {source: "(<start-*>|、) お電話 (だ|が 入る て いる) (よ)? <*-end>", cost: -0.4, en: [{target: you have a call, when: ["!question", "!after-question"]}], de: [{target: ein Anruf für Sie, when: ["!question", "!after-question"]}]}
  - {source: "X:noun:@relative-time/@weekday/@date/@time-of-day (は|も) Y:noun:@ceremony/@job/@study:!wh:!nominalised だ", level: verb-phrase, head: 持つ, cost: -0.1, marks: [topic, stative], en: [{target: "は *have Y:indef X", when: ["!clerk", "X:adverbial"]}], de: [{target: "は *haben X Y:acc:indef", when: ["!clerk", "X:adverbial"]}]}
  - {source: "(今日|本日) の X:compound:@information/@affair/@trouble/@method は Y:number:!wh (つ|点) (だ|ある)", level: verb-phrase, head: 持つ, cost: -0.2, marks: [topic, stative], en: [{target: "we *have Y:count X today", when: *peers, examples: [[=議題, "*"], [=選択肢, "*"], [=課題, "*"], [=案, "*"], [=候補, "*"], [=目標, "*"], [=テーマ, "*"], [=提案, "*"]]}], de: [{target: "heute wir *haben Y:count X:acc", when: *peers, examples: [[=議題, "*"], [=選択肢, "*"], [=課題, "*"], [=案, "*"], [=候補, "*"], [=目標, "*"], [=テーマ, "*"], [=提案, "*"]]}]}
  - {source: "X:noun:@kin/@companion は (あまり|たくさん)? いる", level: verb-phrase, head: 持つ, cost: -0.3, marks: [topic, stative], en: [{target: "は *have X:bare:plural", examples: &relations [[=親戚], [=お子さん], [=部下]]}], de: [{target: "は *haben X:acc:bare:plural", examples: *relations}]}
  - {source: "(昼ご飯|お昼|昼食|ご飯|お昼ご飯|ランチ|食事) (は)? まだ (だ|な の)? (か)? <*-end>", cost: -0.3, en: [{target: have you eaten yet +question, when: [question, "!clerk", "!customer"]}, {target: I haven't eaten yet, when: ["!question", "!clerk"]}], de: [{target: haben Sie schon gegessen +question, when: [question, "!clerk", "!customer"]}, {target: hast du schon gegessen +question, when: [question, "!clerk", "!customer", informal]}, {target: ich habe noch nicht gegessen, when: ["!question", "!clerk"]}]}
  - {source: "X:noun の (準備|用意|支度) (は|が|も)? (もう)? (できる|整う) (て いる|た)", level: verb-phrase, head: 準備する, cost: -0.4, marks: [stative], en: [{target: "が *be ready for X:def", when: ["X:@activity"]}], de: [{target: "が *sein bereit für X:def", when: ["X:@activity"]}]}
  - {source: "X:plain:verb:!past:!negative:!wish 気分 (では|でも) ない", level: verb-phrase, cost: -0.3, marks: [wish, negative], en: "_ *feel like X:ing +negative", de: "_ *haben <Lust +mass> X:to +negative"}
  - {source: "X:stem:verb たい 気分 だ", level: verb-phrase, cost: -0.3, marks: [wish], en: "_ *feel like X:ing", de: "_ *haben <Lust +mass> X:to"}
  - {source: "X:noun:@drink:!name (は|でも|を)? (いかが|どう) (だ|だろう) か", level: verb-phrase, head: 勧める, cost: -0.35, marks: [question, offer], en: "you *would like X:indef +question", de: "Sie *möchten X:acc:indef +question"}

  # A noun that turns a clause into someone's plan, forecast or proposal.
  - {source: "X:plain:verb:!past (方針|所存|意向|考え|計画) (だ|で いる|で おる)", level: verb-phrase, cost: -0.2, marks: [intention], en: "_ *intend X:to", de: "_ *beabsichtigen X:to"}
  - {source: "X:clause:plain:verb:!past (と いう)? (ご提案|提案) だ", level: verb-phrase, head: 思う, subject: speaker, cost: -0.2, en: "が *propose X:ing", de: "が *vor|schlagen X:to"}
  - {source: "X:plain:verb 次第 だ", level: verb-phrase, subject: speaker, cost: -0.3, en: X, de: X}
  - {source: "X:plain:verb:!past (決まり|規則|ルール) (だ|に なる て いる)", level: verb-phrase, cost: -0.2, marks: [obligation], en: "_ *be required X:to", de: "_ *müssen X:inf"}
  - {source: "X:bare:!honorific (の)? 予定 だ", level: verb-phrase, cost: -0.3, marks: [intention], en: [{target: "_ *plan X:to", when: *peers}], de: [{target: "voraussichtlich X +mid", when: *peers}]}
  - {source: "(<start-*>|、) 以上 が X:noun (だ|に なる|と なる)", level: verb-phrase, head: 終わる, cost: -0.2, en: "that *be X:nom:def +past", de: "das *sein X:nom:def +past"}

  # Opening a subject.
  - {source: "X:noun:!wh:!pronoun (の 件|の こと) (だ|な の だ) (が|けど) <*-end>", level: verb-phrase, head: 相談する, cost: -0.4, en: ["it *be about X:def", {target: "I *want to talk about X:def +past", when: *peers}], de: "es *gehen um X:def"}
  - {source: "(何|なん|どう いう|どういう|どの) (の)? (こと|件) (だ|だろう)? (か|かな) <*-end>", cost: -0.4, marks: [question, wh], en: what do you mean +question, de: [was meinen Sie +question, {target: was meinst du +question, when: [informal]}]}
  - {source: "(今日|本日) は (どう いっ た|どの ような|どんな|何 の) (ご相談|ご用件|ご用|用|用件) (だ|だろう)? (か)? <*-end>", cost: -0.4, marks: [question, wh], en: what can I do for you today +question, de: was kann ich heute für Sie tun +question}
  - {source: "X:noun:@picture/@document/@information/@quantity を (見る|ご覧 いただく|見 て いただく) と Y:sentence:plain (こと|の) が (わかる|分かる|お分かり いただける) (と 思う)?", level: compound-sentence, head: 分かる, cost: -0.6, en: "you *can see from X:def \"that\" Y:main", de: "an X:def man *sehen Y:that"}

  # Guessing aloud.
  - {source: "X:noun:!wh:!pronoun:!nominalised (かな|かなあ|かしら|です かね|でしょう かね) <*-end>", cost: -0.3, en: [{target: "X:bare, I guess", when: [after-question, "!wh"]}], de: [{target: "X:nom:bare, denke ich", when: [after-question, "!wh"]}]}
  - {source: "X:sentence:!opened:!joined:!complex:!conditioned:!question:plain/root (の)? だろう (ね|ねえ|な|なあ) <*-end>", level: compound-sentence, cost: -0.3, marks: [conjecture], en: [{target: "I *suppose X:that", when: ["!wh", "!clerk"]}], de: [{target: "wohl X +mid", when: ["!wh", "!clerk"]}]}
  - {source: "X:sentence:!opened:!joined:!conditioned:!question:plain:verb:filled-が/topic らしい (ね|よ|よね|の だ|の だ よ)? <*-end>", level: compound-sentence, cost: -0.2, marks: [hearsay], en: [{target: "I *hear X:that", when: ["!clerk", "!customer", "!question"]}], de: [{target: "X offenbar +mid", when: ["!clerk", "!customer", "!question"]}]}
  - {source: "X:plain:verb:!past 計算 (だ|に なる)", level: verb-phrase, cost: -0.3, en: "X by our calculations", de: "rechnerisch X +mid"}

  # Proposing, and having something done.
  - {source: "X:stem:verb:@alter/@decide/@think/@make/@begin-end/@arrange/@do/@put/@seek/@write:!inanimate:!passive:!ability:!favour:!respectful:!humble:!progressive:!resultative (て みる)? ない か <*-end>", level: verb-phrase, subject: speaker, cost: -0.1, marks: [question, invitation], en: [{target: "why don't we X:inf +question", when: *peers}], de: [{target: "wir *wollen nicht X:inf +question", when: *peers}]}
  - {source: "X:stem:verb:!causative:!@alter:!@make て (もらいます|もらう こと に する|もらう こと に なる) (から)? (ね|よ)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [request], en: [{target: "I *would like _:acc X:to", when: ["!clerk", "!customer", "!question"]}], de: [{target: "ich *möchten X:that", when: ["!clerk", "!customer", "!question"]}]}
  - {source: "X:noun:@personal-name/@staff/@occupation/@companion/@guest/@company に Y:clause:verb:stem:@seek/@perceive/@handling/@work/@do/@write/@alter:!filled-が て もらう", level: verb-phrase, head: 頼む, cost: -0.05, marks: [filled-を], en: [{target: "が *have X:def Y:inf", when: *peers}], de: [{target: "が *lassen X:acc:def Y:inf", when: *peers}]}
  - {source: "X:noun:!@being:!@time:!pronoun の Y:bare:transitive:!honorific を (お願い する|頼む) (ね|よ)? <*-end>", level: verb-phrase, head: Y, subject: hearer, cost: -0.3, marks: [request, question], en: [{target: "_ *could Y:inf X:def +question", when: *peers}], de: [{target: "_ *könnten X:acc:def Y:inf +question", when: *peers}]}
  - {source: "X:noun に つい て (詳しく|もう 少し|もう 少し 詳しく)? (教え て|お聞かせ|聞かせ て) (ください|下さい) <*-end>", level: verb-phrase, head: 教える, cost: -0.3, marks: [request, question], en: [{target: "you *could tell me more about X:def +question", when: *peers}], de: [{target: "Sie *könnten mir mehr über X:acc:def sagen +question", when: *peers}]}
  - {source: "X:noun:@clock-time/@date/@weekday/@relative-time/@time-of-day:!wh で (いい|よろしい|大丈夫 だ|大丈夫) (だろう)? (か|かな) <*-end>", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [question], en: [{target: "X *work for you +question", when: *peers}], de: [{target: "X:def *passen Ihnen +question", when: *peers}]}
  - {source: "X:noun:@being:!wh に (お願い する|頼む) (ね|よ)? <*-end>", level: verb-phrase, head: 頼む, subject: speaker, cost: -0.3, en: [{target: "が *ask X +future", when: *peers}], de: [{target: "が *wenden sich an X:acc", when: *peers}]}
  - {source: "(私|僕) で (よけれ ば|よろしけれ ば|よかっ たら) Y:sentence/expression", level: opening-expression, cost: -0.3, en: "if you don't mind it being me, Y", de: "wenn Sie mit mir vorliebnehmen, Y"}

  # Running a meeting.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 次 (の (議題|話題|話|項目))? に (移る|進む) <*-end>", cost: -0.4, en: [{target: I will move on, when: ["!question", "!customer"]}], de: [{target: ich komme zum nächsten Punkt, when: ["!question", "!customer"]}]}
  - {source: "(私|こちら|僕) から は 以上 だ", cost: -0.4, en: that's all I have, de: das war es von meiner Seite}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (何か|なにか|他 に|ほか に|他 に 何か)? (質問|ご質問) は <*-end>", cost: -0.4, marks: [question], en: do you have any questions +question, de: gibt es Fragen +question}
  - {source: "(どこ|どの 辺|どの あたり) まで (進む|できる|終わる) (て いる|た)", level: verb-phrase, head: 進める, subject: hearer, cost: -0.4, en: [{target: "how far は *get (with が) +perfect", when: *peers}], de: [{target: "は *sein wie weit (mit が)", when: *peers}]}
  - {source: "(一旦|いったん|一度)? (社 に|会社 に|社内 に)? 持ち帰る せる て (ください|下さい|いただく)", cost: -0.4, en: [{target: I will take this back to the office, when: *peers}], de: [{target: ich kläre das zunächst intern, when: *peers}]}
  - {source: "(何か|なにか)? (私 に)? (手伝える|お手伝い できる|できる) こと (は|が)? (ある|ない) (だろう)? (か|かな|<*-end>)", cost: -0.4, marks: [question], en: [{target: is there anything I can do to help +question, when: [question, "!customer"]}], de: [{target: kann ich irgendwie helfen +question, when: [question, "!customer"]}]}

  # Feelings about what was said.
  - {source: "(それ|そりゃ) (は)? (とても|本当に|すごく|大変)? 助かる (ね|よ|な|わ)? <*-end>", cost: -0.4, en: I appreciate that, de: das hilft mir sehr}
  - {source: "(それ|そりゃ) (は)? (驚き|びっくり) (だ)? (ね|よ|な)? <*-end>", cost: -0.4, en: I'm surprised to hear that, de: das überrascht mich}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (私 は|僕 は)? (反対|大反対) だ (よ|ね)? <*-end>", cost: -0.4, en: [{target: I am against it, when: ["!question", "!after-wh"]}], de: [{target: ich bin dagegen, when: ["!question", "!after-wh"]}]}
  - {source: "(<start-*>|<interjection-*>) 恐れ入る <*-end>", cost: -0.4, en: [{target: thank you very much, when: ["!first", "!customer"]}], de: [{target: vielen Dank, when: ["!first", "!customer"]}]}
  - {source: "(お気遣い|ご配慮|お心遣い|ご丁寧 に) (、)? (恐れ入る|恐縮 だ|痛み入る)", cost: -0.4, en: thank you for your consideration, de: das ist sehr aufmerksam von Ihnen}
  - {source: "(その後)? お変わり (は)? (ある)? ない (だろう)? か <*-end>", cost: -0.4, marks: [question], en: how have you been +question, de: wie geht es Ihnen +question}
  - {source: "(体調|お体|体|お加減) (は|の (方|ほう) は)? (もう)? 大丈夫 (だ)? (の)? (か|かな|<*-end>)", cost: -0.4, marks: [question], en: [{target: are you feeling all right +question, when: [question]}], de: [{target: geht es Ihnen gut +question, when: [question]}, {target: geht es dir gut +question, when: [question, informal]}]}
  - {source: "X:noun:@date/@weekday/@relative-time/@time-of-day (の|は) (ご予定|予定) は (いかが|どう) (だ|だろう)? (か)? <*-end>", cost: -0.4, marks: [question], en: [are you available on X +question, {target: are you available X +question, when: ["X:@relative-time"]}, {target: "are you available in X:def +question", when: ["X:@time-of-day"]}], de: ["Sie *haben an X:def Zeit +question", {target: "Sie *haben X Zeit +question", when: ["X:@relative-time"]}]}
  - {source: "入社 (し て|する て から) (もう)? X:noun:@duration:counted (に なる|だ|経つ|たつ)", level: verb-phrase, head: 働く, cost: -0.4, en: "が *be with the company for X +perfect", de: "が *sein seit X in der Firma"}
  - {source: "X:noun:@person:!wh なら (安心 し て)? 任せる られる", level: verb-phrase, head: 任せる, marks: [ability], cost: -1, en: we *can rely on X, de: "wir *können uns auf X:acc verlassen"}
  - {source: "X:counted:@measure (も)? (太る|ふとる)", level: verb-phrase, head: 太る, cost: -0.5, en: が *gain X, de: "が *zu|nehmen X:acc"}
  - {source: "X:noun:@booking/@service/@money/@act:!pronoun の 確認 が (まだ)? 取れる て いる ない", level: verb-phrase, head: 確認する, marks: [negative], cost: -0.9, en: "we *confirm X:def yet +perfect +negative", de: "wir *können X:acc:def noch bestätigen +negative"}
  - {source: "(弊社|当社|私ども|我々|こちら) と し (て|まし て) も Y:sentence", level: opening-expression, cost: -0.6, en: "for our part, Y", de: auch von unserer Seite Y}
  - {source: "(私|わたし|僕) と し (て|まし て) は Y:sentence", level: simple-sentence, subject: speaker, cost: -0.6, en: "personally, Y", de: Y persönlich +mid}

tests:
  - {ja: 課長、見積書ができました。, speaker: A, en: "Boss, I finished the quote.", de: "Chef, ich habe das Angebot fertiggestellt."}
  - {ja: こちらとしては問題ありません。, speaker: A, en: "As far as we are concerned, there is no problem.", de: "Von unserer Seite gibt es kein Problem."}
  - {ja: 担当の木村です。, speaker: A, en: "I am Kimura, the person in charge.", de: "Ich bin Kimura und dafür zuständig."}
  - {ja: 確認したいことがあります。, speaker: A, en: "I have something to check.", de: "Ich möchte etwas nachsehen."}
  - {ja: 二点質問があります。, speaker: A, en: "I have two questions.", de: "Ich habe zwei Fragen."}
  - {ja: 山田さんからお電話です。, speaker: A, en: "You have a call from Yamada-san.", de: "Sie haben einen Anruf von Yamada-san."}
  - {ja: 明日は研修です。, speaker: A, en: "I have training tomorrow.", de: "Ich habe morgen eine Schulung."}
  - {ja: 本日の議題は三つです。, speaker: A, en: "We have three topics today.", de: "Heute haben wir drei Themen."}
  - {ja: 工場を増やす方針です。, speaker: A, en: "We intend to increase a factory.", de: "Wir beabsichtigen, eine Fabrik zu erhöhen."}
  - {ja: 値段を下げるご提案です。, speaker: A, en: "I propose lowering the price.", de: "Ich schlage vor, den Preis zu senken."}
  - {ja: 以上が報告です。, speaker: A, en: "That was the report.", de: "Das war der Bericht."}
  - {ja: 明日の会議の件ですが。, speaker: A, en: "I wanted to talk about tomorrow's meeting.", de: "Es geht um die Besprechung morgen."}
  - {ja: きっと高いでしょうね。, speaker: A, en: "I suppose it is surely expensive.", de: "Es ist bestimmt wohl teuer."}
  - {ja: 会議を延期しませんか。, speaker: A, en: "Shall we postpone the meeting?", de: "Wollen wir eine Besprechung verschieben?"}
  - {ja: 佐藤さんに確認してもらいました。, speaker: A, en: "I had Sato-san check.", de: "Ich habe Sato-san nachsehen lassen."}
  - {ja: 資料の準備をお願いします。, speaker: A, en: "Could you prepare the documents?", de: "Könnten Sie die Unterlagen vorbereiten?"}
  - {ja: 金曜日でよろしいでしょうか。, speaker: A, en: "Does Friday work for you?", de: "Passt Ihnen der Freitag?"}
  - {ja: 来週のご予定はいかがですか。, speaker: A, en: "Are you available next week?", de: "Haben Sie nächste Woche Zeit?"}
  - {ja: 出張の準備はできていますか。, speaker: A, en: "Are you ready for the business trip?", de: "Sind Sie für die Geschäftsreise bereit?"}
  - {ja: 散歩したい気分だ。, speaker: A, en: "I feel like taking a walk.", de: "Ich habe Lust, spazieren zu gehen."}
  - {ja: 準備はどこまで進んでいますか。, speaker: A, en: "How far have you gotten with the preparation?", de: "Wie weit sind Sie mit der Vorbereitung?"}
  - {ja: 入社して五年になります。, speaker: A, en: "I have been with the company for five years.", de: "Ich bin seit fünf Jahren in der Firma."}
  - {ja: 午後は外出です。, speaker: A, en: "I am out in the afternoon.", de: "Am Nachmittag bin ich unterwegs."}
  - {ja: 問い合わせが増えています。, speaker: A, en: "We are getting more inquiries.", de: "Die Anfragen nehmen zu."}
  - {ja: 大阪に転勤になりました。, speaker: A, en: "I was transferred to Osaka.", de: "Ich bin nach Osaka gewechselt."}
  - {ja: 日程は決まりましたか。, speaker: A, en: "Have you decided on the schedule?", de: "Haben Sie den Zeitplan festgelegt?"}
  - {ja: 簡単に言うと、高いです。, speaker: A, en: "In short, it is expensive.", de: "Kurz gesagt, es ist teuer."}
