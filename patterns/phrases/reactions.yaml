version: 1
# What people say to each other's news, opinions and suggestions.
patterns:
  # Understanding and agreeing.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (そう いう|そういう) こと (だ (ね|よね)|だ た (の だ)? (か|ね)|か|ね|な の だ ね) (<*-end>|、)", cost: -0.4, en: I see, de: ach so}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (納得|なっとく) (だ|する た)? (<*-end>|、)", cost: -0.4, en: [{target: that makes sense, when: ["!question"]}], de: [{target: das leuchtet mir ein, when: ["!question"]}]}
  - {source: "(言いたい|おっしゃりたい|仰りたい) こと は (よく)? (わかる|分かる) ((よ)? (<*-end>|、)|(けど|が|の だ けど) <*-end>)", cost: -0.4, en: [{target: I see what you mean, when: ["!question"]}], de: [{target: das verstehe ich schon, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (その)? (気持ち|お気持ち) は (よく)? (わかる|分かる) ((よ)? (<*-end>|、)|(けど|が|の だ けど) <*-end>)", cost: -0.4, en: [{target: I know how you feel, when: ["!question"]}], de: [{target: das kann ich verstehen, when: ["!question"]}]}
  - {source: "(そう)? 言わ れ て みれ ば 、 Y:sentence/expression", level: opening-expression, cost: -0.4, en: "now that you mention it, Y", de: so gesehen Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (と いう の は|って いう と|って こと は) <*-end>", cost: -0.4, marks: [question, wh], en: [{target: what do you mean +question, when: [question]}], de: [{target: wie meinen Sie das +question, when: [question]}, {target: wie meinst du das +question, when: [question, informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (本当 に|ほんと に)? (いい|よろしい) (の|の だ|の だろう) (か)? <*-end>", cost: -0.6, marks: [question], en: [{target: are you sure +question, when: [question]}], de: [{target: sind Sie sicher +question, when: [question]}, {target: bist du sicher +question, when: [question, informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) 大丈夫 <*-end>", cost: -0.4, marks: [question], en: [{target: are you all right +question, when: [question]}], de: [{target: ist alles in Ordnung +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (気 の せい|気のせい) (か|かな|だろう か|かも (しれる ない)?) <*-end>", cost: -0.4, en: maybe I'm imagining it, de: vielleicht bilde ich mir das ein}

  # Remembering.
  - {source: "(記憶 に|身 に 覚え が|覚え が) (は)? ある ない", level: verb-phrase, head: 覚える, marks: [negative], cost: -0.4, en: "は *remember that +negative", de: "は *erinnern sich daran +negative"}
  - {source: "そこ まで (は)? 考える て いる ない た", level: verb-phrase, head: 考える, marks: [negative, past], cost: -0.4, en: "が *think that far ahead +past +negative", de: "が *denken so weit +past +negative"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) うっかり (する て いる|する) た (<*-end>|、)", cost: -0.4, en: it slipped my mind, de: das ist mir entgangen}
  - {source: "X:noun:@information/@thought が (思いつく|思い付く|浮かぶ|思い浮かぶ) ない", level: verb-phrase, head: 考える, marks: [negative], cost: -0.4, en: "は *can think of X:indef +negative", de: "X:indef *ein|fallen は:dat +negative +sein"}

  # Accepting, declining and leaving it to someone.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ は|それ で は|それ だ と) (ちょっと)? 困る (ね|よ|な|の だ (が|けど)?)? (<*-end>|、)", cost: -0.4, en: [{target: that's a problem for me, when: ["!question"]}], de: [{target: das ist ein Problem für mich, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ は)? (ちょっと)? (厳しい|きびしい) (ね|な|かな|かも (しれる ない)? (ね)?) (<*-end>|、)", cost: -0.4, en: that will be difficult, de: das wird schwierig}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (なんとか|何とか|どうにか) (する|する て みる) (よ|ね)? <*-end>", cost: -0.4, en: [{target: I'll work something out, when: ["!question"]}], de: [{target: ich finde eine Lösung, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (では|じゃあ|ぜひ)? そう する せる て (いただく|もらう) (ね|よ)? <*-end>", cost: -0.4, en: [{target: I'll do that, when: ["!question"]}], de: [{target: das mache ich gern, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (任せ て おい て|任せ とい て|任し とい て) (ください|くれ)? (よ)? (<*-end>|、)", cost: -0.4, en: leave it to me, de: [überlassen Sie das mir, {target: überlass das mir, when: [informal]}]}
  - {source: "(それ|これ|この 方向|その 方向|この 内容|その 内容) で 進める", level: verb-phrase, head: 進める, cost: -0.4, en: "が *go ahead with that", de: "が *machen so weiter"}
  - {source: "(その|この) (方向|線) で (よろしく)? 願う する (ね)? <*-end>", cost: -0.4, en: please proceed that way, de: bitte machen Sie es so}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) どう (する|なさる) (の)? <*-end>", cost: -0.4, marks: [question, wh], en: [{target: what do you want to do +question, when: [question]}], de: [{target: was möchten Sie tun +question, when: [question]}, {target: was willst du tun +question, when: [question, informal]}]}

  # Praise and sympathy.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ は|本当 に)? (よかっ|良かっ) た (です)? (ね|ねえ|じゃん|じゃ ない) (<*-end>|、)", cost: -0.6, en: I'm glad to hear that, de: das freut mich}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) よく (頑張る|がんばる) た (ね|な|よ)? (<*-end>|、)", cost: -0.4, en: you did a great job, de: [das haben Sie gut gemacht, {target: das hast du gut gemacht, when: [informal]}]}
  - {source: "それ を (聞く|伺う) て (安心 する|ほっと する) た", level: verb-phrase, head: 安心する, cost: -0.4, en: "I *be relieved to hear that", de: "das *beruhigen mich"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (とても|すごく|本当 に|今日 は)? 楽しい た (です)? (よ|わ)? (<*-end>|、)", cost: -0.4, en: [{target: I had a good time, when: ["!question"]}], de: [{target: es hat mir Spaß gemacht, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (おかげさまで|お陰様で)? (とても|今 の ところ)? 順調 だ (よ)? (<*-end>|、)", cost: -0.4, en: [{target: it's going well, when: ["!question"]}], de: [{target: es läuft gut, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) その後 (は)? (いかが|どう) (だ|だろう) か <*-end>", cost: -0.4, marks: [question], en: how have things been since then +question, de: wie ist es seitdem gelaufen +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (お腹|おなか|腹) (が)? (すく|空く|減る) た (な|なあ|よ|ー)? <*-end>", cost: -0.4, en: [{target: I'm hungry, when: ["!question"]}], de: [{target: ich habe Hunger, when: ["!question"]}]}

  # Invitations.
  - {source: "(一緒 に|ご一緒 に) (どう|いかが) (だ|だろう)? (か|かな)? <*-end>", cost: -0.4, marks: [question], en: [{target: would you like to join me +question, when: [question]}], de: [{target: möchten Sie mitkommen +question, when: [question]}, {target: willst du mitkommen +question, when: [question, informal]}]}
  - {source: "(一杯|1 杯|いっぱい) (どう|いかが) (だ|だろう)? (か|かな)? <*-end>", level: verb-phrase, head: 飲む, cost: -0.4, marks: [question], en: [{target: "you *would like to go for a drink +question", when: [question, "!clerk"]}], de: [{target: "Sie *möchten etwas trinken gehen +question", when: [question, "!clerk"]}]}
  - {source: "(ランチ|お昼|昼 ご飯|昼飯) (に|でも)? 行く", level: verb-phrase, head: 行く, cost: -0.2, en: "が *go for lunch", de: "が *gehen Mittag essen +sein"}
  - {source: "(お昼|昼飯) (は|を)? (もう)? 食べる", level: verb-phrase, head: 食べる, cost: -0.2, en: "が *have lunch", de: "が *essen zu Mittag"}

  # Parting and small courtesies.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (じゃ|じゃあ|では|それでは)? (これ で|そろそろ) 失礼 する (ね)? <*-end>", cost: -0.4, en: [{target: I'll be going now, when: ["!question", "!clerk"]}], de: [{target: ich verabschiede mich dann, when: ["!question", "!clerk"]}]}
  - {source: "(そう は いっ て も|そう は 言っ て も|そう は いう もの の) Y:sentence", level: opening-expression, cost: -0.6, en: "even so, Y", de: trotzdem Y}
  - {source: "(たとえば|例えば) (どういう|どんな|どのような) (こと|もの|ケース|場合) (だ か|だろう か)? <*-end>", cost: -0.4, marks: [question], en: can you give me an example +question, de: was zum Beispiel +question}
  - {source: "(それ (は|って)) どう いう こと (だ|だろう) (か)? <*-end>", cost: -0.6, marks: [question, wh], en: what do you mean by that +question, de: was heißt das +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (本当|ほんと) だ か 、", cost: -0.4, en: really, de: wirklich}

  # Holding back an opinion.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (君|きみ|あなた|お前) の (言う|いう|おっしゃる) (通り|とおり) (だ)? (よ|ね|わ)? (<*-end>|、)", cost: -0.4, en: you're right, de: [Sie haben recht, {target: du hast recht, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (必ずしも)? そう と (は|も) 限る ない (よ)? (<*-end>|、)", cost: -0.4, en: not necessarily, de: nicht unbedingt}
  - {source: "(どちら|どっち|何|なん) と も (言える|いえる|申し上げる られる|申し上げ られ) ない", level: verb-phrase, head: 言う, cost: -0.4, en: "I *can say for sure +negative", de: "das *lassen sich schwer sagen"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (うーん)? (悩む|迷う) (な|なあ|なぁ|ね) <*-end>", cost: -0.6, en: I can't decide, de: ich kann mich nicht entscheiden}
  - {source: "(まだ)? (考え|思案) 中 (な の)? だ (よ)? <*-end>", cost: -0.1, en: [{target: I'm still thinking about it, when: ["!question", "!clerk"]}], de: [{target: ich überlege noch, when: ["!question", "!clerk"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (何か|なにか) (私 に|僕 に)? できる こと (は|が)? ある (か|かな)? <*-end>", cost: -0.4, marks: [question], en: [{target: is there anything I can do +question, when: [question]}], de: [{target: kann ich etwas tun +question, when: [question]}]}
  - {source: "(いつ でも|何 でも|遠慮 なく|気軽 に|お気軽 に) (聞い|訊い|おっしゃっ|言っ) て (ください|下さい) (ね)? <*-end>", cost: -0.3, marks: [request], en: please feel free to ask, de: fragen Sie gern}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) お詫び (を)? (申し上げる|する) <*-end>", cost: -0.4, en: I apologize, de: ich bitte um Entschuldigung}

tests:
  - {ja: そういうことですね。, speaker: A, en: "I see.", de: "Ach so."}
  - {ja: お気持ちは分かります。, speaker: A, en: "I know how you feel.", de: "Das kann ich verstehen."}
  - {ja: 任せておいて。, speaker: A, en: "Leave it to me.", de: "Überlass das mir."}
  - {ja: よく頑張ったね。, speaker: A, en: "You did a great job.", de: "Das hast du gut gemacht."}
  - {ja: 本当にいいんですか。, speaker: A, en: "Are you sure?", de: "Sind Sie sicher?"}
  - {ja: そうはいっても、高いです。, speaker: A, en: "Even so, it is expensive.", de: "Trotzdem ist es teuer."}
  - {ja: それを聞いて安心しました。, speaker: A, en: "I am relieved to hear that.", de: "Das beruhigt mich."}
