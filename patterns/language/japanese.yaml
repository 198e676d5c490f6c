# What analysis and transfer know of Japanese.

# UniDic's part of speech, by its longest prefix: ours, then marks.
tags:
  名詞: [noun]
  名詞,普通名詞,サ変可能: [noun, verbal]
  名詞,普通名詞,サ変形状詞可能: [noun, verbal]
  名詞,普通名詞,副詞可能: [noun, temporal]
  名詞,数詞: [number]
  名詞,助動詞語幹: [auxiliary]
  名詞,固有名詞: [name]
  名詞,固有名詞,人名: [name, personal-name]
  名詞,固有名詞,人名,姓: [name, personal-name, surname]
  名詞,固有名詞,人名,名: [name, personal-name, given-name]
  名詞,固有名詞,地名: [name, place-name]
  代名詞: [pronoun]
  動詞: [verb]
  形容詞: [adjective]
  形状詞: [adjectival]
  形状詞,助動詞語幹: [auxiliary]
  副詞: [adverb]
  連体詞: [determiner]
  接続詞: [conjunction]
  感動詞: [interjection]
  助詞: [particle]
  助詞,終助詞: [particle, final]
  助動詞: [auxiliary, bound]
  接頭辞: [prefix]
  接尾辞: [suffix]
  記号: [noun]
  補助記号: [symbol]
  空白: [symbol]

forms:
  未然形: irrealis
  連用形: stem
  終止形: plain
  連体形: plain
  仮定形: conditional
  已然形: conditional
  命令形: imperative
  意志推量形: volitional
  語幹: root

# Forms of auxiliaries that a pattern must name: they do not match their dictionary form.
own_forms:
  たら: [たら]
  だら: [たら]
  なら: [なら]
  で: [で]
  に: [に]
  じゃ: [じゃ, では]
  ず: [ず]
  なきゃ: [なきゃ, なければ]
  なけりゃ: [なけりゃ, なければ]
  だろう: [だろう]
  だろ: [だろ, だろう]
  でしょう: [でしょう, だろう]
  でしょ: [でしょ, でしょう, だろう]

# By lemma: further spellings that a pattern or a word may use for it, then its marks.
aliases:
  です: {spellings: [だ], marks: [polite]}
  ず: {spellings: [ない]}
  てる: {spellings: [ている]}
  とる: {spellings: [てる, ている]}
  てらっしゃる: {spellings: [ていらっしゃる]}
  ちゃう: {spellings: [てしまう]}
  ちまう: {spellings: [てしまう]}
  とく: {spellings: [ておく]}
  てく: {spellings: [ていく]}
  られる: {spellings: [れる]}
  させる: {spellings: [せる]}
  けれど: {spellings: [けど]}
  良い: {spellings: [いい, よい]}
  為る: {spellings: [する]}
  致す: {spellings: [いたす, する], marks: [humble]}
  為さる: {spellings: [なさる, する], marks: [respectful]}
  御座る: {spellings: [ござる, ある, 有る], marks: [polite]}
  居る: {spellings: [いる]}
  成る: {spellings: [なる]}
  有る: {spellings: [ある]}
  無い: {spellings: [ない]}
  出来る: {spellings: [できる]}
  下さる: {spellings: [くださる]}
  頂く: {spellings: [いただく]}
  貰う: {spellings: [もらう]}
  呉れる: {spellings: [くれる]}
  言う: {spellings: [いう]}
  行く: {spellings: [いく]}
  来る: {spellings: [くる]}
  見る: {spellings: [みる]}
  欲しい: {spellings: [ほしい]}
  宜しい: {spellings: [よろしい]}
  事: {spellings: [こと]}
  物: {spellings: [もの]}
  為: {spellings: [ため]}
  訳: {spellings: [わけ]}
  所: {spellings: [ところ]}

# The last kana of a consonant-stem verb: what stands there before ない, before た, and in the potential.
godan:
  う: [わ, っ, え]
  く: [か, い, け]
  ぐ: [が, い, げ]
  す: [さ, し, せ]
  つ: [た, っ, て]
  ぬ: [な, ん, ね]
  ぶ: [ば, ん, べ]
  む: [ま, ん, め]
  る: [ら, っ, れ]

# The last kana of a verb's stem, and of its dictionary form. Any other stem takes る.
stem_endings: {い: う, き: く, ぎ: ぐ, し: す, ち: つ, び: ぶ, み: む, り: る}

# A dictionary word that ends in one of these is left to the grammar.
never_joined: [出来る, 致す, 下さる, 頂く]

# A verb that no lexicon has is parted before one of these. With each, an auxiliary that may follow the same stem.
verb_endings: {す: ない, 直す: ます, 出す: ます, かける: ます, 込む: ます, 合う: ます, 替える: ます, 切る: ます, 回る: ます, 続ける: ます, 始める: ます}

# Verbs that after て are always auxiliaries.
te_auxiliaries: [居る, 有る, 御座る, 下さる, 頂く, 貰う, 呉れる, 仕舞う, 置く, 欲しい]

# Analysis folds these into the word beside them. A pattern may still spell them: they become features of its variable.
folded_suffixes:
  ましょ: [polite]
  ませ: [polite]
  まし: [polite]
  ます: [polite, plain]
folded_prefixes:
  お: [honorific]
  ご: [honorific]

# What UniDic often misreads, by surface and lemma: the word that it is, unless one of `not_after` comes before it.
misread:
  行っ/行う: {spellings: [行く, いく], pos: verb, not_after: [を, が, も]}
  いら/居る: {spellings: [要る], pos: verb, not_after: [て, で]}
  いら/要る: {spellings: [要る, いる], pos: verb, not_after: [て, で]}
  いり/要る: {spellings: [要る, いる], pos: verb, not_after: [て, で]}
  いり/居る: {spellings: [要る], pos: verb, not_after: [て, で]}
  あの/あの: {spellings: [あの], pos: determiner, not_after: []}
  その/その: {spellings: [その], pos: determiner, not_after: []}

# Nouns that between a comma and a noun are conjunctions.
listing: [あと]

# Counters that UniDic joins to their numeral.
joined_counters: [人, 歳, 日, 月, つ, 泊, 階, 回, 週間, 時間, 年, 時]

# After a noun, the last kanji of these is a word of its own.
split: [前駅, 北駅, 南駅, 東駅, 西駅]

letters:
  {エー: A, エイ: A, ビー: B, シー: C, ディー: D, デー: D, イー: E, エフ: F, ジー: G, エイチ: H, エッチ: H, アイ: I, ジェー: J,
   ジェイ: J, ケー: K, ケイ: K, エル: L, エム: M, エヌ: N, オー: O, ピー: P, キュー: Q, アール: R, エス: S, ティー: T, ユー: U,
   ブイ: V, ヴィー: V, ダブリュー: W, エックス: X, ワイ: Y, ゼット: Z, ズィー: Z}

# The words that a morpheme may be, by part of speech. The first is what an unknown one is taken for.
readings:
  noun: [noun, name, pronoun, counter, adjective, adverb, interjection]
  name: [name, noun]
  number: [noun, pronoun]
  pronoun: [pronoun, noun, adverb, counter]
  verb: [verb]
  adjective: [adjective]
  adjectival: [adjective, noun, adverb, determiner]
  adverb: [adverb, conjunction, adjective, noun, pronoun, interjection]
  determiner: [determiner]
  conjunction: [conjunction, adverb, interjection]
  interjection: [interjection, conjunction, adverb]
  prefix: [noun, determiner]
  suffix: [noun, counter, adjective]
  particle: [particle]
  auxiliary: [particle]
  symbol: [particle, counter]

# Slips of typing and conversion, and slurred forms, as regular expressions under the spelling that is meant.
slips:
  キャッシュレス: キャッスレス|キャシュレス|キャッシャレス|キャスレス|キャッシュレ(?!ス)|キャッシレス
  うまく行っ: (?:うまく|上手く)いっ(?=て[るたなま]|てい)
  1杯 分: (?<![精腹目手])一杯分(?!か)
  ジャンボタクシー: ジャンボータクシー|ジャボタクシー|ジャンボタクシ(?!ー)
  分 出発: 分出発
  有る: (?<![一-龥ぁ-んァ-ヶ])ある(?=はず|筈|わけ|訳|なら)
  お取り: おとり(?=でき|出来|し|いた|致|させ)
  チェックイン開始: チェックインスタート
  充分 間に合: (?<![一二三四五六七八九])十分間に合
  10分: (?:(?<=毎時|あと|徒歩)|(?<=[時約]))十分|(?<![一二三四五六七八九])十分(?=だけ|以内|以上|後|前|ほど|くらい|ぐらい|おき|間|程度|ごと|遅れ|早く|早め|たっ|経っ|たつ|経つ|過ぎ[てた]|待ち|待っ|延長|弱|ちょっと|少々|もかか|はかか|かか|で(?:着|来|戻|行|つき|終わ|開|閉|出|寝|消|済|届|直|乾|でき|仕上|売|切|片))|(?<=車で|スで|ーで|歩で|いて)十分(?=の|かか)
  " ": (?<=[A-Za-z]{3})\.(?=を|から|まで|はいかが|という| [A-Z]{2})
  お店の: お見せの(?=定休|営業|住所|電話|最寄|予約|名前)
  ございま: ごさいま|ごじいま|ございあ(?=[すせし])
  所要時間: 所有時間(?=[はをもとが、])|所用時間
  ください: (?<=て)(?:くください|くだしい|くだい|くさだい)
  申し訳: 申訳
  にある: (?<=区)いある
  駐車場: 駐車所
  いかが: いかか(?=で[すし]|いたし|致し|なさ)
  よう: (?<=ない)様(?=[、に])
  "-": (?<=温[はが])ー(?=[0-9])|(?<=温)ー(?=[0-9])
  でしょうか: でしょうあ(?=[?。]|$)
  宿 って: 宿って(?![いおし])
  とても: (?<![をにとはも])とっても(?!いい|よ[いろ]|良い|大丈夫|構|かま)
  なし: (?<=[はも])ナシ(?=[だでに、。])
  タクシー: タクシ(?![ァ-ヺー])|タクシ-
  チェック: (?:チェク|チャック|チエック)(?=イン|アウト)
  食 って: (?<=[朝夕昼和洋定軽夜])食って
  でお: (?<=[一-龥]ん)ど(?=い[てた]|きま|[くけこ])
  られ: (?<=[寝見来出べ])らん(?=な[いくか])
  すれば: すりゃ(?!あ)
  もう少し: もうちょい
  なさそう: (?<=[わかがたばまらけれめせえき])なそう(?=[でだな])
  日 用: (?<=記念|誕生|定休)日用
  無料: (?:(?<=[がもは])|(?<=両方))(?:ただ|タダ)(?=の(?:観光|ところ|所|お?店|宿|ホテル|施設)|で(?:使|利用|入|停|止))|(?<![いおめ])ただ(?=です(?!ね[^。!])|なんです|でしょう|になり|になる)
  できるだけ: (?:でき|出来)るかぎり
  そうしましたら: (?:^|(?<=。))そうしました(?=、)
  濡らし: (?<![一-龥])ぬらし(?=[てたち])
  噛んで: (?<=[ァ-ヺをく])かんで(?=[たいる])
  車を返し: 車返し(?=[にまたて])
  畳んで: (?<![あも])たたんで
  くしゃみをし: くしゃみし
  分 出: (?<=[0-9十五])分出(?!発)
  割引 証: 割引証
  ていたい: (?<=[寝見し])てたい(?=[っでんな。])
  は要り: (?<=[一-龥ァ-ヺー])はいり(?=ま[すせ])
  は無し: (?<=[一-龥ァ-ヺーえりけみ])はなし(?=で[す、。]|だ[とっ]|に(?:し|な|でき)|[?。]|$)
  いです: (?<=[寒暑熱暗狭遠重悪軽古薄])うございます
  しいです: しゅうございます
  しかったです: しゅうございました
  危ないです: 危のうございます
  何 分: 何分(?=[かでにの前後待ほくぐ])
  12 分: 十二分(?=です|発|着|に(?:出|発|着|到)|の|ほど|後|前|かか|遅れ)
  1番線: 一番線
  遠いなら: 遠ければ
  膿: うみ(?=が(?:出|たま)|を(?:持|出))
  石垣島: 石垣(?=行き|便|空港|から|まで|に(?:行|着)|へ)
  デビットカード: デビット(?!カ)
  1足: (?<!最後の)一足(?=で|だけ|しか|残|[をがは、。]|$)
  月曜: (?:(?<=[休館]日は)|(?<=毎週)|(?<=[月火水木金土][、・と]))月(?=[、,。・と]|で[すご]|$)
  火曜: (?:(?<=[休館]日は)|(?<=毎週)|(?<=[月火水木金土][、・と]))火(?=[、,。・と]|で[すご]|$)
  水曜: (?:(?<=[休館]日は)|(?<=毎週)|(?<=[月火水木金土][、・と]))水(?=[、,。・と]|で[すご]|$)
  木曜: (?:(?<=[休館]日は)|(?<=毎週)|(?<=[月火水木金土][、・と]))木(?=[、,。・と]|で[すご]|$)
  金曜: (?:(?<=[休館]日は)|(?<=毎週)|(?<=[月火水木金土][、・と]))金(?=[、,。・と]|で[すご]|$)
  土曜: (?:(?<=[休館]日は)|(?<=毎週)|(?<=[月火水木金土][、・と]))土(?=[、,。・と]|で[すご]|$)
  "~": (?<=月[0-9])\.(?=[0-9]{1,2}日)|(?<=月[0-9]{2})\.(?=[0-9]{1,2}日)|(?<![0-9.][1-8])(?<=[1-8])\.(?=[2-9]000円)
  終わり 頃: 終わり(?:頃|ごろ)
  宿 選び: 宿選び
  宿 内: 宿内
  屋: (?:(?<=[花肉魚米酒本薬靴床])|(?<=パン|八百|眼鏡|土産|果物|蕎麦|そば|寿司|弁当|菓子|電気|電器|写真))屋さん
  銀 色の: (?!)
  消費税 込: 消費税込
  1番ホーム: 一番ホーム
  イクラ: いくら(?=丼|の(?:醤油|しょうゆ|軍艦)|軍艦)|(?<=うに[とや]|ウニ[とや])いくら
  手荷物預かり: (?:お?手?荷物の?)?一時お?預かり(?![しでい])
  "1": ひと(?=部屋|駅|箱|袋|皿|組|切れ|パック|セット|瓶|缶|束|区間|家族|グループ|テーブル|粒|桁|ケース)
  "2": ふた(?=部屋|駅|箱|袋|皿|組|切れ|パック|セット|瓶|缶|束|区間|家族|グループ|テーブル|粒|桁|ケース|晩|口)
  1か月: ひと月|ひとつき(?=[はでもにかほぐく前分])
  2か月: ふた月|ふたつき(?=[はもかほぐく前分])
  3か月: (?<![一-龥])み月|(?<![一-龥])みつき(?=[はもかほぐく前分])
  計 って: (?<=体温|血圧|体重|温度|[腕し]時|置時)計って
  とカニ: (?<=えび|エビ|海老)とかに(?=[のがはをもで、])
  エビ: (?<![ぁ-ん])えび(?=とかに)|(?<=[がはにと])えび(?=とかに)
  のそば: (?<=駅|海|川|湖|港|窓|店|宿|園|ル|口|ー|場)の側(?=[のにでがを])
  蕎麦: (?<=天ぷら|きつね|たぬき|とろろ|おろし|にしん|山かけ|手打ち|年越し|わんこ)そば|(?<=月見|山菜|信州|十割|二八|出雲|沖縄|かけ|もり)そば
  回 流し: 回流し
  1段: (?<![一二三四五六七八九十])一段(?=[だず目あ]|の段)
  とのことです: とのこです
  お蕎麦: (?:(?<=打ちの)|(?<=しい))おそば(?=[でをがは屋])|おそば(?=屋|を[食頼召打]|が(?:有名|おい|美味|名物|食べ))
  とたん: (?<=[ただ])途端
  空っぽ: (?:(?<=ご飯[がはも])|(?<=ット[がはも]|トル[がはも])|(?<=[箱袋皿瓶筒身器][がはも]))空(?=で[すし]|だ|にな)
  要る: (?:(?<=処方箋が)|(?<=予約が|許可が|切符が|印鑑が|料金が|お金が|手続が|署名が)|(?<=身分証が|保険証が|手数料が|整理券が|免許証が|手続きが))いる
  袋 入り: (?<=[0-9一二三四五六七八九十])袋入り
  2つ: ふたつ(?![きく]り|き)
  3つ: みっつ
  4つ: よっつ
  6つ: むっつ(?!り)
  行なっており: (?<![にへ])(?<!まで)(?<!方面)行っており
  行なってい: (?:(?<=(?:送迎|清掃|点検|工事|販売|配達|配送|修理|両替|貸出|対応|案内|営業|受付|予約|発送|検査|診療)[はも])|(?<=サービス[はも]))行ってい
  分 刻み: 分(?:刻み|きざみ)
  お昼 頃: お昼(?:ごろ|頃)
  1室: (?<![一二三四五六七八九十同のに])一室(?=[空あごだのおでご、。])
  朝一番: 朝(?:イチ|いち)(?!ば|ゴ|ご)|朝一(?=[でのに])
  3人: (?<![一-龥])さんにん
  4人: (?:^|(?<=[、。はで]))よにん
  5人: (?:^|(?<=[、。はで]))ごにん
  2日: ふつか(?!よ|酔)
  3日: みっか
  4日: よっか(?!か)
  20歳: (?:^|(?<=[、。]))はたち(?=で|に|の)
  より まし: よりまし(?=[だでかじ])
  今晩 は: 今晩は(?![、。!~ー]|$)
  飲み込み: のみ込み
  持っていって: 持ってって
  連れていって: 連れてって
  止めておこ: やめとこ
  止めておき: やめとき
  いつも: いっつも
  そういえば: そういや(?=あ?、)
  おはよう: おはよ(?![うー])
  ありがとう: ありがと(?![うー])
  よければ: よけりゃ(?!あ)
  いいよ: いいよいいよ
  すみません: すんません
  おかけ して: おかけして
  金 のこと: 金のこと
  Wi-Fi: (?<![A-Za-z])(?!Wi-Fi)[Ww][Ii][-ー ・]?[FfHh][Ii](?![a-z])

# A word that means another if the nearest cue in the dialogue, a word or a mark, is one of `after` and not of `unless`.
# With `counted` it must follow a number, and otherwise no noun or number.
topical:
  - words: [台]
    means: 自動機
    after: [セルフ, レジ, キャッシュレス, 券売, 精算, バーコード]
    unless: [載せる, 置く, 上, おむつ]
  - words: [デッキ]
    means: 乗降デッキ
    after: [号車, 列車, 新幹線, 車内, 特急, 車掌, 指定]
    unless: [船, フェリー, 展望, テラス]
  - words: [鍋]
    means: 鍋料理
    after: [冷める, 刺身, 会席, 夕食, 煮える, 人前, 料理]
    unless: [調理, キッチン, 洗う, 借りる, フライパン]
  - words: [点]
    counted: true
    means: 個
    after: [茶碗, 皿, 器, 手作り, 並べる, 土産]
    unless: [確認, 質問]
  - words: [豆]
    means: コーヒー豆
    after: [コーヒー, 珈琲, 挽く, 焙煎]
    unless: [アレルギー, サラダ, 煮る]
  - words: [ワゴン]
    means: ワゴン台
    after: [セール, 商品, 半額, 売り場, 値引き, 割引, レジ, 店頭]
    unless: [車, タクシー, 乗る, レンタカー, 送迎]
  - words: [羽根, 羽]
    means: 羽毛
    after: [枕, まくら, 布団, アレルギー]
    unless: [鳥, 扇風機, 餃子]
  - words: [上り]
    means: 上り列車
    after: [電車, 列車, 終電, 始発, 番線, ホーム, 新幹線]
    unless: [坂, 山, 階段, エスカレーター, 道, ロープウェイ]
  - words: [下り]
    means: 下り列車
    after: [電車, 列車, 終電, 始発, 番線, ホーム, 新幹線]
    unless: [坂, 山, 階段, エスカレーター, 道, ロープウェイ, 降りる]
  - words: [組]
    counted: true
    means: セット
    after: [布団, 寝具, シーツ, タオル, 浴衣, パジャマ, 箸, 手袋]
    unless: [客, 待つ, 順番, 限定, 家族, 予約]
  - words: [ランドリー]
    means: ランドリールーム
    after: [階, 洗濯機, 乾燥, 機械]
    unless: [サービス, 袋, 出す]
  - words: [食堂]
    means: 大衆食堂
    after: [市場, 港, 店, 商店, 駅前, 地元, 定食]
    unless: [朝食, 夕食, 館内, 社員, 宿]
  - words: [塩]
    means: 塩ラーメン
    after: [ラーメン]
    unless: [胡椒, かける, 振る, 天ぷら, 焼き鳥, 味, 控える]
  - words: [降り]
    means: 降りる
    after: [電車, 列車, バス, タクシー, 車, 駅, 快速, 特急, 急行, 新幹線, 地下鉄, 飛行機, 船, 終点, 停留, ホーム, 改札, 乗る, 乗り換える, 階, 下, ロビー, フロント, エレベーター, 階段, 次, ここ, そこ, どこ, 手前, 途中, 信号, インター, 切符, 運賃]
    unless: [雨, 雪, 小雨, 大雨, 大雪, 雷, 夕立, 天気, 予報, 傘, 台風, 梅雨, 晴れる, 曇る, 積もる, 霜]
  - words: [骨]
    means: 傘の骨
    after: [傘, 日傘]
    unless: [レントゲン, 転ぶ, 魚, 痛い]
  - words: [風]
    means: 空気
    after: [エアコン, 冷房, 暖房, クーラー, 空調, ドライヤー, ヒーター, 吹き出し]
    unless: [外, 天気, 台風, 海, 窓]
  - words: [冷房]
    means: 冷房運転
    after: [表示, モード, 除湿, 切り替える]
    unless: [効く, 壊れる, つける, 消す]
  - words: [店, 店舗]
    means: 飲食店
    after: [eatery-name, 飲食, 食事, レストラン, 料理, ランチ, ディナー, 夕食, 昼食, 和食, 洋食, 中華, 居酒屋, カフェ, 焼肉, 寿司, ラーメン, イタリアン, フレンチ, グルメ, 食べ, 食べる, 食べれる, ご飯, ごはん, 外食, 焼き鳥, うどん, 海鮮, 鍋, カレー, 召し上がる, 食べる, お腹, おなか, 朝食, 昼ご飯, 夕飯, 飲む, 地酒, 定食, 蕎麦, 天ぷら, うなぎ, お好み焼き, 肉, 魚, 丼, 人前, 個室, オーダー]
    unless: [買い物, 買物, ショッピング, 買え, 買える, 買い, 買う, 買っ, 購入, 土産, みやげ, 雑貨, コンビニ, スーパー, ファッション, 食料, 用品, 家電, 百貨, 売っ, 商品, 服, 薬, 本屋]
  - words: [先生]
    means: 医師
    after: [薬, 処方, 診る, 診察, 受診, 往診, 診療, 病院, クリニック, 内科, 歯医者, 小児, 熱, 痛い, 痛み, 痛める, 症状, 腫れる, 怪我, けが, 具合, 持病, 血圧, 咳, めまい, しびれ, 妊娠, かぶれる, 錠, 救急]
    unless: [学校, 授業, 生徒, 教室, 宿題, 大学, 教える, 習う, 講師, 担任, 修学, 歴史, 英語]
  - words: [キロ]
    counted: true
    means: キログラム
    after: [荷物, スーツケース, かばん, 重い, 重, 重量, 体重, 超過, 預ける, 持ち込む, 機内, 量る, 小包, 宅配, 送料, 犬, 猫, 米, 肉, 車椅子, 載せる, 箱, 太る, 痩せる, 赤ちゃん]
    unless: [距離, 歩く, 走る, 走行, 離れる, 先, 道, 時速, 速度, 高速, 駅, ガソリン, 徒歩, コース, 一周]
  - words: [杯]
    counted: true
    means: グラス
    after: [ビール, ワイン, 生, サワー, ハイボール, 焼酎, 日本酒, 酒, カクテル, ジュース, 水, ウーロン, グラス, ジョッキ, 飲み放題, お通し]
    unless: [コーヒー, 紅茶, 茶, ご飯, ラーメン, うどん, 丼]
  - words: [点]
    counted: true
    means: 個
    after: [荷物, 商品, 品, 品物, 作品, 買い上げ, 会計, 購入, 預かる, 返品, クリーニング, 展示, 在庫, 試着, レジ, 袋, 忘れ物]
    unless: [試験, テスト, 評価, 口コミ, ポイント, 試合, 確認, 質問]
  - words: [コース]
    means: コース料理
    after: [料理, 夕食, ディナー, ランチ, レストラン, 食事, 個室, 飲み放題, 宴会, 送別, 忘年, デザート, 前菜, メイン, 会席, 懐石, 座敷, 板前, シェフ, アレルギー]
    unless: [歩く, ハイキング, 観光, 散策, ツアー, ゴルフ, スキー, マッサージ, エステ, 登山, 回る, 遊覧, 体験, 初心, 洗濯]
  - words: [カウンター]
    means: カウンター席
    after: [寿司, 鮨, ラーメン, 居酒屋, テーブル, 座敷, 個室, 板前, オーダー, 人前, 料理, 禁煙席]
    unless: [チェックイン, 空港, 荷物, 案内, 手続き, 受付, 搭乗, 両替, サービス, 返却, レジ, 受け取る, 注文]
  - words: [会場]
    means: 食事会場
    after: [朝食, 夕食, バイキング, ビュッフェ]
    unless: [会議, コンサート, 花火, 祭り, 式, 学会, イベント, 開演, 試験, 宴会, 展示]
  - words: [スイカ]
    means: Suica
    after: [支払い, 払う, 支払う, チャージ, 残高, タッチ, 改札, 使う, 決済, カード, パスモ, 運賃, 定期, 切符, 円]
    unless: [食べる, 果物, 甘い, デザート, 割り, メロン, アレルギー]
  - words: [便]
    means: 大便
    after: [下痢, 便秘, 血, 吐き気, 腹痛, おなか, お腹, 整腸]
    unless: [飛行機, 空港, 搭乗, 出発, 到着, バス, 船, 乗る, 次]
  - words: [骨]
    means: 魚の骨
    after: [魚, 鮭, 鯛, 鮎, うなぎ, 刺さる]
    unless: [折れる, 折る, 傘, レントゲン, 肉, 転ぶ]
  - words: [傷]
    means: キズ
    after: [車, 車体, スーツケース, 商品, 画面, 家具, 棚, 壁, 床, 故障, 修理, 返品, レンズ, 時計, レンタカー, 買う, イヤホン, 靴, 財布]
    unless: [血, 痛い, 消毒, 絆創膏, 怪我, けが, 皮, 転ぶ, 薬, 切る, 角膜, 目, 腫れる]
  - words: [傷]
    means: 傷口
    after: [血, 消毒, 絆創膏, 怪我, けが, 転ぶ, 包帯, 水ぶくれ, しみる]
    unless: [車, 商品, 角膜]
  - words: [球, 玉]
    means: 電球
    after: [電気, 照明, スタンド, ランプ, ライト, 点く, 切れる]
    unless: [野球, テニス, ゴルフ, 卓球, パチンコ]
  - words: [線]
    means: ケーブル
    after: [イヤホン, 充電, テレビ, コンセント, プラグ, 電源, パソコン, ルーター, 断線]
    unless: [電車, 駅, 乗り換える, 地下鉄, ホーム, 画面, 印刷, 引く, 床, 地図, 順路, 青い, 黄色い, 白い, 赤い]
  - words: [生]
    means: 生ビール
    after: [杯, ジョッキ, 飲み物, ビール, とりあえず, ハイボール, サワー, お通し]
    unless: [魚, 肉, 卵, 牡蠣, 野菜, 食べる, 火]
  - words: [赤]
    means: 赤ワイン
    after: &wine [ワイン, グラス, ボトル, 杯, ソムリエ]
    unless: &hues [色, 信号, ランプ, サイズ, ボタン]
  - words: [白]
    means: 白ワイン
    after: *wine
    unless: *hues
  - words: [ベルト]
    means: 時計のベルト
    after: [時計, 腕時計]
    unless: [ズボン, ウエスト]
  - words: [ベルト]
    means: シートベルト
    after: [座席, 着陸, 離陸, 運転, タクシー, 揺れる, 機内]
    unless: [ズボン, ウエスト, 検査, 革]
  - words: [つまみ]
    means: 調節つまみ
    after: [シャワー, 温度, 回す, 蛇口, エアコン, 暖房, 湯, 音量, コンロ, 金庫]
    unless: [ビール, 酒, 食べる, 注文]
  - words: [ロック]
    means: 画面ロック
    after: [スマホ, 携帯, タブレット, パソコン, 画面]
    unless: [ドア, 金庫, 鍵, 自転車, 車]
  - words: [ロック]
    means: オンザロック
    after: [焼酎, 梅酒, ウイスキー, 水割り, 泡盛]
    unless: [ドア, 金庫, 鍵]
  - words: [行列]
    means: パレード
    after: [祭り, 祭, 神輿, 山車]
    unless: [並ぶ, 店, 人気]
  - words: [癖, くせ, クセ]
    means: 味の癖
    after: [味, 肉, 臭み, 脂, チーズ, 焼酎, 酒, 香り, 食べる]
  - words: [筋]
    means: 縞
    after: [コピー, 印刷, 画面, 写真]
    unless: [痛める, 首]
  - words: [原稿]
    means: 原本
    after: [コピー, ファックス, スキャン]
  - words: [ガイド]
    means: 案内人
    after: [ボランティア, ツアー, 同行, 案内]
    unless: [音声, 本, ブック]
  - words: [先頭]
    means: 先頭車両
    after: [電車, 列車, 番線, 号車, 停車]
    unless: [列, 並ぶ]
  - words: [普通]
    means: 普通列車
    after: [快速, 急行, 特急, 番線, 列車, 電車, 発, 停車]
    unless: [サイズ, 大盛り, 味, 硬い, タイヤ, 郵便, 息, 車, 席, に]
  - words: [電動]
    means: 電動自転車
    after: [自転車, サイクル, 坂]
    unless: [車椅子, 歯ブラシ, ベッド, カート]
  - words: [便]
    means: 運行便
    after: [船, フェリー, 遊覧, 出航, 桟橋, 港, バス, 送迎, シャトル, ロープウェイ]
    unless: [飛行機, 空港, 搭乗, 航空, フライト, 宅配, 配達]
  - words: [板]
    means: スキー板
    after: [スキー, ゲレンデ, ブーツ, ストック]
  - words: [案内]
    means: 案内板
    after: [矢印, 沿う, 従う]
    unless: [係, 係員, スタッフ, メール, 放送, ガイド, する, 致す]
  - words: [電池]
    means: 乾電池
    after: [リモコン, 時計, 懐中, 単]
    unless: [スマホ, 携帯, パソコン, 充電, カメラ]
  - words: [ビジネス]
    means: ビジネスホテル
    after: [ホテル, 旅館, 宿, 民宿, シティ, カプセル]
    unless: [クラス, 出張, 利用, 目的, 街, 客, 用]
  - words: [メニュー]
    means: 食事メニュー
    after: [同じ, 違う, 連泊, 事前, 会席, 変更]
    unless: [見せる, 英語, 載る, 持つ, 見る, 写真, ください, 書く]
  - words: [道具]
    means: 用具
    after: [スキー, スノボ, 釣り, キャンプ, ゴルフ, シュノーケリング, ダイビング, 登山, テニス, バーベキュー, サーフィン, レンタル]
    unless: [修理, 直す]
  - words: [パッケージ]
    means: パッケージツアー
    after: [旅行, ツアー, プラン, 航空, 飛行機, 新幹線, 宿泊, ホテル]
    unless: [箱, 商品, 開ける, 薬]
  - words: [土地]
    means: 地域
    after: [旅行, 初めて, 観光, 行く, 宿, 料理]
    unless: [買う, 売る, 建てる, 不動産, 坪]
  - words: [機材]
    means: 使用機材
    after: [搭乗, 便, 欠航, 座席, 飛行機]
    unless: [撮影, カメラ, 会議, レンタル]
  - words: [ご飯, ごはん, 飯]
    means: ライス
    after: [おかわり, 大盛り, 味噌, 定食, 少なめ, 多め, 茶碗, おひつ, パン, 炊く, おかず, 漬物, 小鉢, おにぎり]
    unless: [店, レストラン, 時, 食べる, 朝, 晩, 昼]
  - words: [荷物]
    means: 小包
    after: [宅配, 配達, 不在, 郵便, 通販, 伝票]
    unless: [スーツケース, チェックイン, チェックアウト, 部屋, 預ける, 預かる, ホテル, 空港, ロッカー, 重い]
  - words: [機械]
    means: 自動機
    after: [切符, 券売, 精算, チェックイン, 両替, 食券, 自販, お釣り, 駐車, チャージ]
    unless: [洗濯, 乾燥, 工場]
  - words: [券]
    means: 引換券
    after: [朝食, 夕食, ドリンク, 食事]
    unless: [電車, バス, 入場, 乗車, 駐車, 搭乗, 花火, 乗る, 席]
  - words: [鍋]
    means: 調理用の鍋
    after: [ゆでる, 茹でる, 調理, 器具, フライパン, キッチン, 沸かす, 洗う]
    unless: [人前, 注文, 名物]

# The class of a word that no lexicon has, by its marks.
name_classes: {personal-name: personal-name, place-name: district, postal: spot, lodging-name: lodging, eatery-name: eatery, shop-name: shop,
  sight-name: sight, company-name: company, station-name: station, venue: facility}

# The slots that an argument of open case tries, in order, by its nearest class here.
topic_slots:
  group: [を, が, は, に]
  being: [は, が, を, に]
  time: []
  other: [を, が, は, に]
# The same for the head noun of a relative clause. が is for predicates that have no agent.
gap_slots:
  being: [は, が, を, に]
  time: []
  place: [に, へ, を, が, は]
  other: [を, が, は, に]
# Classes of predicates whose subject is usually a person.
agentive: [motion, transfer, communication, cognition, stay, handling, conduct, emotion]
# Who an act is done for, by the marks of the patterns around its verb, and the classes of verbs that then say so.
beneficiaries: {request: speaker, favour: speaker, humble: hearer, benefactive: hearer}
addressed: [communication, give, trade, carry]
# Classes of verbs whose omitted object is listed even where the target leaves it out.
needs_object: [seek, arrange]
# Particles that make a question word indefinite.
indefinite_particles: [か, も]

# What may stand around the question particle and add nothing: after it, and before it unless a negation precedes.
# `explaining` adds nothing only after an adjective or one of the `states`.
question_endings:
  musing: ね
  guessing: [でしょう, でしょ]
  copula: [です, だ]
  explaining: の
  states: [だ, 出来る, 有る, 掛かる, 要る]
  negations: [ない, ず, 無い]
# Classes of predicates whose に may be a time.
time_governors: [become, alter, decide, relate, quality]
# Verbs whose optional から is where something comes from, so that a time with から stays an adverbial.
source_governors: [transfer, motion, cognition]
# Classes of verbs whose plain present is a state, not a future.
stative: [existence, think, know, feel, perceive, quality]

# Speakers' labels that name a role. A number may follow.
roles:
  customer: [customer, guest, client, user, c, 客, お客, お客様, お客さま, お客さん, 顧客, 宿泊客, 旅行者, 利用者, ユーザー, ユーザ, カスタマー, ゲスト]
  clerk: [clerk, agent, staff, operator, receptionist, reception, system, r, フロント, 店員, 係, 係員, 受付, 担当, 担当者, 駅員, スタッフ, オペレーター, オペレータ, システム]

# What may follow a speaker's name in a label, and Latin words before a colon that are nobody's name.
labels:
  titles: [さん, 様, さま, 君, くん, ちゃん, 氏]
  headings: [tel, tel., fax, phone, url, web, hp, mail, e-mail, email, mailto, id, pin, password, pw, ssid, wi-fi, wifi, ps, p.s., re, no, no., note]

# What `tdmt resolve` writes for an omitted argument. `topic` marks the subject of a main clause.
restored:
  persons: {1sg: 私, 1pl: 私たち, 2sg: あなた, 2pl: あなたたち}
  particles: {topic: は, ga: が, wo: を, ni: に}

# For finding the predicates that a pattern spells out, by lemma.
set_phrases:
  light: [為る, 致す, 為さる, 出来る, 頂く, 下さる, 願う, 申し上げる]
  auxiliary: [貰う, 呉れる, 仕舞う, 置く, 欲しい, 見る, 上げる, 来る, 行く, 参る, いらっしゃる]
  copula: です
  conjunctions: [それでは, それじゃ, それから, それでした, それなら, それとも, それに, それでも, それであ, これから, こちらこそ]
  # These never count, and these alone count after the pattern's head.
  empty: [有る, 御座る, 居る, 無い, 成る, 言う, 就く, 因る, 関する, 対する, 知れる, そう, 左様, 如何, つく]
  attitudes: [思う, 考える, 存ずる, 助かる, 嬉しい]
  greetings: [有り難い, 畏まる, 承知, 了解, 失礼, 済む, 恐れ入る, 恐縮, 宜しい, 御免, 世話]
  # Greetings unless they have an argument.
  bare_greetings: [願う, 分かる]
  favours: [下さる, 頂く, 貰う, 呉れる, 欲しい, 願う]
  causatives: [せる, させる]
  giving: [下さる, 呉れる]
  humble: [致す, 願う, 承る, 申す]
  telling: [教える, 聞かせる, 紹介, 見せる, 知らせる, 貸す]
  # Their causatives mean to tell.
  told: [聞く, 知る]
  # Verbs whose topic is their subject.
  agentless: [掛かる, 決まる, 違う, 合う, 空く, 付く, 含む, 終わる, 変わる, 出来る, 完了, 該当]
  topics: [は, も, って]
  speakers: [私, 僕, 俺, 我々, 貴方, 君, 彼, 彼女, 達, 共, さん]

# Between a name and the noun that says what it names.
naming: [という, 、という, っていう, 」という, と言う]

question_particle: か
# Words that make speech polite without です or ます.
polite_words: [ください, 下さい, あなた, 貴方]
# Times that put a te-form in the past.
gone_by: [昨日, 一昨日, おととい, 昨夜, 昨晩, ゆうべ, 今朝, さっき, 先ほど, 先程, 先日, 先週, 先月, 去年, 昨年, この前, この間]
