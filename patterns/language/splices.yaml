# Where a comma ends a sentence. Words are written as they stand in the text, unless the list is of lemmas.

# Final particles that end one after a predicate, and those that do so after a noun.
final: [よ, ね, ねえ, ねぇ, わ, ぞ, ぜ, な, なあ, なぁ, さ, っけ, じゃん, かしら, かい, もん]
after_noun: [よ, わよ, よね, かな, かなあ, かしら, かい]
# These do so after a noun that has a topic or a clause before it.
after_phrase: [ね]
# Auxiliaries that never stand before a noun, and words that are polite without です or ます.
never_attributive: [だ, う]
polite: [ください, 下さい]
# Other endings that close a sentence, and those that also ask.
closing: [なきゃ, なくちゃ, じゃん, からね, からな, からなあ, からねえ, からさ, しね, しな, しなあ, ないとね, ないとな, なきゃね, のにね, のにな, てよ, てね, てな, でよ, ものね, ないでね,
  でどうぞ, へどうぞ, をどうぞ, から大丈夫, ば大丈夫, も大丈夫, てありがとう, てごめん, かも, かもね, よかった, はいけない, とんでもない]
asking: [っけ, かしら, かい, でしょ, だろ, んじゃない, てくれない, てくれないか, てくれんか, てもらえないか, てもらえない, てもらえる, ちょっといい, ていただけます, てもらえます]
# A final の that makes no noun.
assuring: [ばいいの, でいいの, ていいの, がいいの, なの, じゃないの, たいの]
# After one of these, even a bare phrase is a sentence of its own.
tags: [じゃないですか, じゃん, じゃない]
# After a particle or an adverb ですね is a filler, but not after one of these lemmas.
predicated: [の, そう, 未だ, 勿論]
# After one of these nouns, ですね is a filler.
scene_setting: [今回, 実際, 最近, 今度, 先日, 現在, 今, 結局, 基本, 普段, 以前, 前回, 一応, 正直, 本来, 私, 僕, これ, こちら]
# With a question word, this is an embedded question and も.
hedging: [かも]
# These may close a request or carry a story on.
narrating: [てね, てな, でね]
# Orders in form, which concede.
conceding: [にせよ, であれ, 少なかれ, 早かれ, どっちにしろ, どちらにしろ, いずれにしろ, 何にしろ, るにしろ, いにしろ, たにしろ]
# These ask for agreement, unless one of `guessing` comes before.
supposing: [でしょう, だろう]
guessing: [たぶん, 多分, きっと, おそらく, 恐らく, まあ]
# With one of these, a final の asks, and a final か is not the first of two alternatives.
question_words: [何, なに, なん, どこ, どちら, どっち, 誰, だれ, どなた, いつ, どう, いかが, どれ, どの, どんな, なんで, なぜ, いくら, いくつ]
# The question words in these ask nothing.
question_word_idioms: [何から何まで, なにからなにまで]
# Just after such a word, one of these makes it indefinite, and anywhere in its clause one of `embedders` leaves it to another.
not_asking: [か, も, でも]
embedders: [か, て, ば, って]

# The particles and auxiliaries, by lemma, that the rules speak of.
question: か
nominaliser: の
connective: て
subject_markers: [は, が, も]
own_subject: [は, が]
topic_marker: は
past: た
volitional: う
copula: です

# These open a sentence, though the tagger takes them for particles or a copula.
conjunctions: [でも, では, だから, ですから, だって, ですが, だけど, ですので, なので, なら, だったら, でしたら, でないと, でなきゃ, ていうか, じゃあ, 「]
# What begins with one of these goes on with the same sentence.
continuing: [それとも, または, あるいは, もしくは, それか, など, とか, どっち, なんて, みたい, という, っていう, そういう感じ, そういった, そんな感じ, そのような, そんなふう]
# A question before a clause with one of these lemmas is what that clause is about.
embedding: [教える, 分かる, 存じ, 存知, 伺う, 聞く, 聞かす, 知らせる, 知らせ, 確認, 確かめる, 調べる, 知る, 検討, 決める, 決まる, 説明, 見る, 考える, 話す, 話し合う, 相談, 心配, 不安, 迷う, 悩む, 覚える, 言う, 仰る, 気, 試す, 判断, 連絡, 回答, 返事, 問い合わせる]
# These alone do so after a polite question.
asking_for: [教え, お教え, 分か, わか, お分か, おわか, ご存, 伺, お伺い, お聞, 聞か, お知らせ, 確認, ご確認, 調べ, お調べ, 知りた, 知って]
# One of these asks to choose between the questions before it.
choosing: [どちら, どっち, どれ]
# What ends with one of these is an afterthought: a phrase, or a clause that cannot stand alone.
afterthoughts: [は, が, を, に, で, も, と, って, へ, まで, より, とか]
dependent: [ずに, ように, ために, 前に, うちに, ときに, 時に, あとで, 後で, たら, なら, れば, ても, てから, ながら, のは, のが, のって]
# A clause of these lemmas alone, with no final particle, only opens the next one.
opening: [そう, 済む, 申し訳, 有り難う, 御免, 失礼, 恐れ入る, 恐縮, 承知, 了解, 畏まる, 御早う, 大丈夫]
# These may go with them.
opening_with: [本当, 有る, 御座る, 為さる, 為る, 致す, 大変, 誠, 迚も]
# So does a clause that is one of these.
opening_clauses: [やった, ありました, ございました, こちらでございます, お電話代わりました, そうですね, そうですか, そうなんですか, そうでしたか, そうだね, そうか, そっか,
  分かりました, わかりました, 分かった, わかった, 悪い, なんだ, 何だ, やだ,
  だからさ, だからね, ですからね, ていうかさ, ていうかね, っていうかね, あとですね, っていうかさ, というかさ, 何と言いますか, なんと言いますか, なんといいますか, いいでしょう, どうしよう, 申し遅れました, そうね, そうだな, そうだなあ, そうですねえ,
  ごめんね, すみませんね, ごめんなさいね, 悪いね, 大丈夫ですよ, 大丈夫だよ, 大丈夫ですか]
# Adjectives, by lemma, that alone are exclamations.
exclaiming: [凄い, やばい, 可愛い, 有り難い, 危ない, 嬉しい, 酷い, 惜しい, 懐かしい, 偉い, 仕様, 飛んでも, 素晴らしい, 美味しい, 痛い]

# A te-form asks for something if it is one of these, with no more than an adverb before it.
appeals: [待って, 任せて, 安心して, どいて, 見て, 聞いて, 落ち着いて, 気をつけて, 気を付けて, 気にしないで, 心配しないで, やめて, 貸して, 見せて, 頑張って]
# It does after one of these, too.
inviting: [どうぞ]
# And it does before a reason, if it holds one of `urging` or the reason has a subject of its own or one of `states`, by lemma.
reasons: [から, からね, からさ, し]
urging: [たら, ちょっと, といて, ておいて, てみて, 教えて, ないで, てあげて, 黙ってて, 待ってて]
states: [だ, 居る, てる, 有る, 呉れる, 良い]
polite_reasons: [ので, んで]
# These end a cleft sooner than a reason.
focusing: [だから]
# It does not if one of these marks who does it, or if it ends in one of these lemmas.
doers: [が, も]
states_only: [れる, られる, ちゃう, 仕舞う, 呉れる, 有る, 成る, 無い, らしい, たい, える]
