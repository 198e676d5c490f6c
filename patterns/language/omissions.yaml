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
