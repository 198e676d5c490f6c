# Where a comma ends a sentence. Words are written as they stand in the text.

# Final particles that end one after a predicate, and those that do so after the te-form of a request.
final: [よ, ね, ねえ, ねぇ, わ, ぞ, ぜ, な, なあ, なぁ, っけ, じゃん, かしら, かい, もん]
after_request: [よ]
# Other endings that close a sentence, and those that also ask.
closing: [なきゃ, なくちゃ, んだ, なの, ましょう, じゃん]
asking: [っけ, かしら, かい, かな, でしょ, だろ, んじゃない, てくれない, てもらえない, てもらえる]
# With one of these, a final の asks, and a final か is not the first of two alternatives.
question_words: [何, なに, どこ, どちら, 誰, だれ, いつ, どう, いかが, どれ, どの, どんな, なんで, いくら]
# What begins with one of these goes on with the same sentence, and what ends with one is an afterthought.
continuing: [それとも, または, あるいは, もしくは, それか, など, とか, どっち, なんて, みたい,
  教え, お教え, 分か, わか, お分か, おわか, ご存, 伺, お伺い, お聞, 聞か, お知らせ, 確認, ご確認, 調べ, お調べ, 知りた, 知って]
afterthoughts: [は, が, を, に, で, も]
# A clause of these lemmas alone only opens the next one.
opening: [そう, 済む, 申し訳, 有る, 御座る, 有り難う, 御免, 為さる, 悪い, 良い, 何]
