# Omitted arguments that are listed and linked even where the target prints no pronoun for them. Words are lemmas.

# Verbs that need an object, and the particles that give one.
transitive: [調べる, 調べ, 探す, 探し, 予約, 手配, 取る, 加える]
object_particles: [を, は, も, が, って, か]
# Predicates of little content. Their subject is omitted where their clause has no noun but a count or an adverbial.
predicative: [有る, 御座る, 無い, 如何]
adverbial: [他, 外, 以上, 程]
# After these they are auxiliaries, as in でございます.
copular: [だ, で, て, です]
# Before these, 如何 is an adverb and 予約 an object.
doing: [為る, 致す, 為さる]
asking: [願う]
# Predicates that give a value, with the word between it and them: 十時になります, 和室でよろしいですか, 禁煙でなくても.
# The subject is omitted where their sentence has no noun with a word of `subject_particles`.
equating: {成る: [に, と], 宜しい: [で], 御座る: [に], 無い: [で, じゃ]}
subject_particles: [は, が, って]
# With these, 成る gives no value: お世話になりました, となりますと.
no_value: [世話, 楽しみ, 気, 参考, 此方, 事, 不明, 得, 御得, 御覧]
conditions: [と, たら, ば, たい]
# Verbs whose goal is omitted where their clause has no noun, or only one with で.
going: [行く]
means: [で]
# Verbal nouns that need an object before a word of `possible`: 三件ご案内可能です.
offering: [案内, 紹介, 予約]
possible: [可能]
# Predicates whose omitted subject or object is the matter in hand: "it" or "das", whatever noun it is linked to.
of_the_matter:
  ga: [差し支える, 差し支え, 構う, 結構, 平気, 得, お得, 損, 無理, 本当, 残念, 仕方ない, 助かる, 困る, 大変, 心配, 安心, 初めて]
  wo: [する, 為る, やる, 遣る]
# Stems of the verbs whose omitted object is the very thing that was named, never one of its kind.
keeping: [預か, 保管, 保存, 取り置]
