# The Japanese that the resolvers look for. subjects.yaml says what each predicate's subject tends to be.

# Lemmas, as the analyser spells them. A mood follows a colon.
words:
  # After a verb, these let its object be the subject.
  promoting: れる られる 有る 易い 難い 辛い 出来る 頂く
  # All that may follow a verb of thinking that is the speaker's own.
  after_own_thought: の だ です よ わ けれど が
  # Judgements that are also made of the speaker or the hearer.
  said_of_oneself: 大丈夫 上手 得意 下手 苦手 上手い 不器用 未熟 疎い 偉い 優秀 凄い 幸運 詳しい 正しい 同感 立派 器用 熱心 親切 粘り強い 我慢強い 鋭い 悔しい 光栄
  # Adjectives that never describe them.
  said_of_events: 楽しい 有料 無料 順調 安全 有効 無効 残念 迷惑 痛い 明るい 暗い 眩しい 賑やか
  # Verbs that never do.
  befalls_things: 込む 混み合う 込み合う 吠える 鳴く
  # What no time, place, thought or task does.
  arriving: 着く 到着する 帰ってくる
  # What nobody asks about themselves.
  inner_states: 知る 覚える 思う 感じる 存じる
  # Before one of the `times`, these are said of a person.
  life_stages: 若い 幼い 小さい 子供 学生 独身
  times: 時 頃
  # Pronouns for what was just said, and not for what is at hand.
  medial: 其れ
  # Particles whose noun is not also the predicate's omitted argument.
  oblique: から まで に へ と より
  # After a pronoun or a name.
  plural: 達 等 共
  # After a predicate, these are part of its ending.
  auxiliary_verbs: 為る 致す 為さる 出来る 居る 有る 御座る 下さる 頂く 貰う 呉れる 仕舞う 置く 欲しい 見る 上げる 来る 行く 成る 無い 願う 申し上げる 参る いらっしゃる 良い 宜しい 事 易い
  # After a noun, these make it a predicate.
  light: 為る 致す 出来る 頂く 下さる だ です
  # After a noun: it is asked for, sought (with one of the particles `sought`), or offered.
  requesting: 下さる 欲しい 願う たい
  seeking: 探す 調べる 希望 紹介
  sought: を も で
  offering: 如何 どう 御座る 勧める 勧め 薦める
  presenting: 此方
  # After という, these make a clause a noun.
  clausal: こと 事 条件 感じ の
  # The rest of these are as written. After a noun: another follows, or the talk turns to it.
  conjoining: と や か とか など 、
  announcing: について につきまして に関して の件 のことで
  # No part of what a noun names.
  polite_prefixes: お ご 御
  vague: 方 ほう
  # After a name: nobody introduces themselves with one; a clerk confirms a guest's name; someone present is called so.
  titles: さん 様 くん 君 ちゃん
  guest_titles: 様 さま
  addressed: 様 さん
  # How the words after a name begin: it is the speaker's, or is asked after.
  introducing: と申
  being_there: いま いらっ いる
  # These take in those who are present.
  everyone: 皆さん みなさん 皆様 皆 みんな 自分 誰も だれも
  # Endings that turn a statement to the hearer.
  to_the_hearer: ね よ な さ ぞ わ です:volitional だ:volitional
  # So do these, anywhere after the predicate.
  favours: 下さる 頂く 貰う 呉れる 欲しい 願う 頂ける 貰える 有り難う
  # Giving leave, and what stands before that.
  leave: 大丈夫 構う 結構 良い
  before_leave: て で も
  # The ends of a clause that leads up to a question.
  preambles: が けれど から し ので
  # Verbs that honour the doer or give to the speaker.
  esteeming: 呉れる 下さる 為さる いらっしゃる
  # Asking a price.
  priced: いくら
  # After a noun, these relate a person to it rather than describe them.
  relating: から と
  # Counters of age.
  years_old: 歳 才
  # After a verb, this judges its object.
  easy: 易い
  # Verbs of thinking.
  thinking: 思う
  # The ends of a condition.
  conditions: たら ば
  # Nouns that only describe the living.
  of_age: 年齢
  # Catching an illness.
  catching: 掛かる
  # Being inside something.
  contained: 入る 挟まる 紛れる 混ざる 混じる 残る
  # Being made ill by a food.
  poisoned: 当たる
  # In the progressive, this reports the words of someone else.
  saying: 言う
  # What one goes on to tell about. Not knowing is the hearer's as often.
  finding: 見付かる 見付ける 確認 調べる 確かめる
  knowing: 分かる
  # Coming back, of someone who was said to be `away`.
  returning: 返る 帰る 戻る 帰国 帰宅 帰社 帰京
  away: 居る 出張 外出 旅行 留学 入院 滞在 出掛ける 赴任
  # After a verb: wanting to.
  wanting: たい
  # Showing a feeling, which is said of others.
  showing: がる
  # Deliberate acts that have no class.
  doing: 遣る
  # Being somewhere, of a thing.
  existing: ある 有る
  # Needing.
  needs: 必要 要る
  # What a traveller or a vehicle does.
  travelling: 行く 向かう 降りる 下りる 降りてくる 歩く
  # Being drunk.
  drunk: 酔う 酔っ払う
  # What a thing on its way does.
  awaited: 着く 到着する 到着 来る
  # The speaker.
  self: 私 僕 俺 自分 わたし あたし
  # Verbs of motion that give no directions.
  emerging: 出てくる
  # Reaching a place by some `means`.
  getting_there: 着く
  # After a verb: doing it for the speaker, and being at it.
  for_me: 呉れる
  ongoing: 居る
  # Signs that the speaker has companions.
  party: 達 等 共 我々 皆 皆さん 家族 夫婦 一緒 全員 親子 二人 友人 友達
  # Signs of speaking for a company.
  we: 弊社 当社 我々 我が 御社 貴社 社内 自社 達 共
  # Besides particles and auxiliaries, these carry on a predicate's ending.
  grammatical: >-
    為る 致す 為さる 出来る 居る 有る 御座る 下さる 頂く 貰う 呉れる 仕舞う 置く 欲しい 見る 上げる 来る 行く 成る 無い 願う
    申し上げる 参る いらっしゃる 良い 宜しい 事 易い 難い 思う 考える 存ずる 言う 聞く 知れる 方 時 所 物 前 後 間 際 為 侭 場合
    次第 予定 積り 筈 訳 必要 様 そう どう 如何 駄目 大丈夫 構う 済む 平気 結構 過ぎる 過ぎ 助かる 困る 気 感じ 仕方 嬉しい 幸い 有り難い
  # What an ending is the same without.
  empty: 為る ます は
  # The copula, which only counts before an auxiliary or a content word.
  copula: だ です
  # After て these are one word, as their contractions are.
  contracted: 居る 置く 仕舞う 行く

# Other words for the same thing in an ending.
same:
  です: だ
  ず: ない
  無い: ない
  "ない:conditional": ない
  られる: れる
  てる: 居る
  てく: 行く
  とく: 置く
  ちゃう: 仕舞う
  宜しい: 良い
  如何: どう
  が: けれど
  って: と

# Forms of the copula that guess or check, as they are written.
guessing: {でしょ: だろう, でしょう: だろう, だろ: だろう, だろう: だろう, かね: かね, かねえ: かね}

# Lemmas that follow each other.
sequences:
  # A reason.
  because: の で
  # The state that an act has left.
  left_done: て 御座る

# Words for people as they are written, by whom they mean.
persons:
  speaker: 私 わたし わたくし あたし 僕 ぼく 俺 おれ
  self: 自分
  own-side: 我々 われわれ うち ウチ 弊社 当社 わが社 我が社 当店 当館
  here: こちら こっち
  hearer: 君 きみ あなた あんた お前 御社 貴社 そちら そっち
  everyone: みんな 皆 みな 全員 お互い
  other: 彼 彼女 先方 本人 あいつ 向こう
  name: さん 様 さま くん ちゃん

# Regular expressions on the text as it is written.
expressions:
  # After a verb: the speaker has heard or read so.
  heard: '(んだ|のだ)?(と|って)(聞[いきく]|お聞き|伺[っい]|書いて[あご]|読[んみ])'
  # After a verb: the hearer is asked to pass it on.
  passed_on: '(から|ので)?(と|って)(だけ)?(伝えて(?!い[るま]|あ[るり]|おき|おく|み)|お伝え(くだ|いただ|頂|願)|言ってお?[いと]いて)'
  # From a predicate or its clause on: a party of more than one.
  party_size: '大人(の?[2-9２-９二三四五六七八九]|[^。]*(子[供ど]|小学生|幼児))|[男女]性?[0-9０-９一二三四五六七八九][人名][と、][男女]'
  # Doing something alone.
  alone: '(?<![十\d])(一人|[1１]人|ひとり)で'
  # What a clerk honours as the guest's.
  a_guests: '[おご](予定|都合|希望|要望|用事|約束|事情|心当たり|不安|心配|持病|怪我|熱|痛み|興味)[がはも]あ[るりっれ]$'
  # Neighbours and noise.
  nuisance: '隣|[上下]の(階|部屋)|廊下|うるさ|騒|[物足]音|[話し笑い大]声|何人か|大勢'
  # A means of getting somewhere.
  means: '(タクシー|バス|車|地下鉄|新幹線|徒歩|歩き)(で|なら|だと)|歩いて|歩けば|[そこ](こ|ちら)から'
  # After a verb: as soon as.
  on_arrival: '(いたし|し)?(まし)?(たら|次第|しだい)'
  # After a verb: advice.
  had_better: '(て(もらっ|おい))?([ただ]|ない)(ほう|方)が(い|よ|良|安)'
  # Asking what a thing is like.
  what_kind: '(どのような|どんな|どういった)(?!お?[服方子格]|人[でだ])'
  # A clerk repeats a guest's name.
  confirms_name: '様ですね'
  # The end of a clause that makes a favour the condition.
  if_you_would: '[てで](くれれ|くだされ|もらえれ|いただけれ|頂けれ)ば$'
  # The speaker alone, as the one who acts or decides.
  myself: '(私|僕|俺|わたし)(から|の(ほう|方|判断|一存|責任)|一人)'
  # Asking how a thing is done, and starting on a step of the answer.
  asks_how: 'どうやって|どのように|どう(する|すれ|し[たよま]|や[るれ])|こつ|コツ|やり方'
  step: '^(まず|次に|それから|最初に|そのあと|最後に)'
