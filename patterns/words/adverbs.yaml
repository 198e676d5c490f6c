version: 1
# Adverbs by thesaurus class, and the verbs that mimetic adverbs form with する.
words:
  - ja: [迚も, とても, とっても]
    pos: adverb
    class: degree
    en:
      - very +degree
      - {target: very much, examples: [action]}
    de: sehr +degree
  - {ja: [大変, たいへん, 大層, たいそう], pos: adverb, class: degree, en: very +degree, de: sehr +degree}
  - {ja: [詳しくは, くわしくは], pos: adverb, class: manner, en: for details +front, de: für Einzelheiten +front}
  - {ja: 非常に, pos: adverb, class: degree, en: very +degree, de: sehr +degree}
  - {ja: [凄く, すごく], pos: adverb, class: degree, en: [really +degree, {target: really +mid, examples: [action]}], de: sehr +degree}
  - {ja: [物凄く, ものすごく, 極めて, きわめて, 極く, ごく], pos: adverb, class: degree, en: extremely +degree, de: äußerst +degree}
  - {ja: [目茶, めっちゃ, 目茶苦茶, めちゃくちゃ, 目茶目茶, めちゃめちゃ, 無茶苦茶, むちゃくちゃ], pos: adverb, class: degree, en: really +degree, de: total +degree}
  - {ja: [本当に, ほんとうに, ほんとに, ホントに, 実に], pos: adverb, class: degree, en: really +mid, de: wirklich +mid}
  - {ja: [誠に, まことに], pos: adverb, class: degree, en: truly +degree, de: wirklich +degree}
  - ja: [少し, すこし, 少々, ちょっぴり, ちょい, チョイ]
    pos: adverb
    class: degree
    en:
      - a little +degree
      - {target: for a moment, examples: [=待つ, =休む, =借りる, =外す, =預かる]}
    de:
      - etwas +degree
      - {target: kurz, examples: [=待つ, =休む, =借りる, =外す, =預かる]}
  - ja: [一寸, ちょっと]
    pos: adverb
    class: degree
    en:
      - a little +degree
      - {target: for a moment, examples: [=待つ, =休む, =借りる, =外す, =預かる, =見る, =見せる, =確認する, =調べる, =聞く, =出る, =出かける, =行く, =寄る, =貸す]}
    de:
      - ein bisschen +degree
      - {target: kurz, examples: [=待つ, =休む, =借りる, =外す, =預かる, =見る, =見せる, =確認する, =調べる, =聞く, =出る, =出かける, =行く, =寄る, =貸す]}
  - {ja: [もう少し, もうすこし, もうちょっと, もう少々], pos: adverb, class: degree, en: a little more +degree, de: noch etwas +degree}
  - {ja: [少しも, すこしも, 些とも, ちっとも], pos: adverb, class: degree, en: at all, de: überhaupt}
  - {ja: [やや, 多少, 若干, 幾分, いくぶん, 些か, いささか], pos: adverb, class: degree, en: somewhat +degree, de: etwas +degree}
  - {ja: [僅かに, わずかに], pos: adverb, class: degree, en: slightly +degree, de: leicht +degree}
  - ja: [余り, あまり, あんまり]
    pos: adverb
    class: degree
    en:
      - very +degree
      - {target: much, examples: [action]}
      - {target: much, examples: [action], when: [negative]}
    de:
      - besonders +degree
      - {target: viel, examples: [action]}
      - {target: viel, examples: [action], when: [negative]}
  - {ja: [余りに, あまりに, あまりにも, 余りにも], pos: adverb, class: degree, en: too +degree, de: zu +degree}
  - {ja: [大して, たいして, 然程, さほど, それほど, それ程], pos: adverb, class: degree, en: that +degree, de: so +degree}
  - {ja: [そんなに, こんなに, あんなに, これほど], pos: adverb, class: degree, en: so +degree, de: so +degree}
  - {ja: もっと, pos: adverb, class: degree, en: more +degree, de: mehr +degree}
  - {ja: より, pos: adverb, class: degree, en: more +degree, de: mehr +degree}
  - {ja: [更に, さらに], pos: adverb, class: degree, en: even more +degree, de: noch +degree}
  - {ja: [一層, いっそう, より一層, 尚更, なおさら], pos: adverb, class: degree, en: even more +degree, de: noch mehr +degree}
  - {ja: [益々, ますます], pos: adverb, class: degree, en: increasingly +degree, de: zunehmend +degree}
  - ja: [一番, いちばん, 最も, もっとも]
    pos: adverb
    class: degree
    en:
      - most +degree
      - {target: most, examples: [action]}
      - {target: most +degree, examples: [quality]}
    de:
      - am meisten +degree
      - {target: am meisten, examples: [action]}
      - {target: am meisten +degree, examples: [quality]}
  - {ja: [可成, かなり, 相当, 随分, ずいぶん, 大分/だいぶ, だいぶ], pos: adverb, class: degree, en: quite +degree, de: ziemlich +degree}
  - ja: [結構, けっこう, 中々, なかなか]
    pos: adverb
    class: degree
    en:
      - quite +degree
      - {target: just +mid, when: [negative]}
    de:
      - ziemlich +degree
      - {target: einfach, when: [negative]}
  - {ja: [割と, わりと, 割に, わりに, 割合, 比較的], pos: adverb, class: degree, en: relatively +degree, de: relativ +degree}
  - {ja: [案外, 意外と, 意外に], pos: adverb, class: degree, en: surprisingly +degree, de: überraschend +degree}
  - ja: [全く, まったく, 丸切り, まるっきり, まるきり]
    pos: adverb
    class: degree
    en:
      - at all
      - {target: completely +degree, examples: [quality], when: ["!negative"]}
    de:
      - überhaupt
      - {target: völlig +degree, examples: [quality], when: ["!negative"]}
  - ja: [全然, ぜんぜん, 一切, いっさい]
    pos: adverb
    class: degree
    en:
      - at all
      - {target: perfectly +degree, examples: [quality, =いける, =間に合う, =歩く, =違う], when: ["!negative"]}
      - {target: at all, when: [negative]}
    de:
      - überhaupt
      - {target: völlig +degree, examples: [quality, =いける, =間に合う, =歩く, =違う], when: ["!negative"]}
      - {target: überhaupt, when: [negative]}
  - {ja: [すっかり, 完全に], pos: adverb, class: degree, en: completely +degree, de: völlig +degree}
  - {ja: [丸々, まるまる, 丸ごと], pos: adverb, class: degree, en: entirely, de: ganz}
  - ja: [十分, 充分, 十分に, 充分に]
    pos: adverb
    class: degree
    en:
      - sufficiently +degree
      - {target: easily +mid, examples: [=間に合う, =歩ける, =歩く, =入る, =乗る, =行く, =足りる, =届く]}
      - {target: very much, examples: [=気をつける, =気を付ける, =注意する]}
    de:
      - ausreichend +degree
      - {target: problemlos, examples: [=間に合う, =歩ける, =歩く, =入る, =乗る, =行く, =足りる, =届く]}
      - {target: gut, examples: [=気をつける, =気を付ける, =注意する]}
  - {ja: [大いに, うんと], pos: adverb, class: degree, en: greatly, de: sehr}
  - {ja: [遥か, はるか, 遥かに, はるかに], pos: adverb, class: degree, en: far +degree, de: weit +degree}
  - {ja: 断然, pos: adverb, class: degree, en: definitely +mid, de: eindeutig}
  - {ja: [矢鱈, やたら, やたらと, やたらに], pos: adverb, class: degree, en: excessively +degree, de: übermäßig +degree}
  - {ja: [沢山, たくさん, 一杯, いっぱい], pos: adverb, class: degree, en: a lot, de: viel}
  - {ja: 数多く, pos: adverb, class: degree, en: in large numbers, de: zahlreich}
  - {ja: [たっぷり, たっぷりと], pos: adverb, class: degree, en: plenty, de: reichlich}
  - {ja: [略, ほぼ], pos: adverb, class: degree, en: almost +degree, de: fast +degree}
  - ja: [殆ど, ほとんど]
    pos: adverb
    class: degree
    en:
      - almost +degree
      - {target: hardly +mid +negative, when: [negative]}
      - {target: almost +mid, examples: [action, abstract]}
      - {target: mostly +mid, examples: [action], when: ["!negative"]}
    de:
      - fast +degree
      - {target: kaum +negative, when: [negative]}
      - {target: größtenteils, examples: [action], when: ["!negative"]}
  - {ja: [凡そ, およそ, おおよそ, 大体, だいたい, 概ね, おおむね], pos: adverb, class: degree, en: roughly +degree, de: ungefähr +degree}
  - ja: [丁度, ちょうど]
    pos: adverb
    class: degree
    en:
      - just +mid
      - {target: exactly +degree, examples: [quantity, money, clock-time, quality]}
      - {target: right now, examples: [=見頃, =旬, =食べ頃, =満開, =盛り]}
    de:
      - gerade
      - {target: genau +degree, examples: [quantity, money, clock-time, quality]}
      - {target: gerade, examples: [=見頃, =旬, =食べ頃, =満開, =盛り]}
  - {ja: [きっかり, ぴったり], pos: adverb, class: degree, en: exactly +degree, de: genau +degree}
  - {ja: [正に, まさに, 正しく/まさしく, まさしく], pos: adverb, class: degree, en: exactly +degree, de: genau +degree}
  - {ja: [特に, とくに, 取り分け, とりわけ, 殊に], pos: adverb, class: degree, en: particularly +degree, de: besonders +degree}
  - ja: [別に, べつに]
    pos: adverb
    class: degree
    en:
      - particularly +mid
      - {target: separately, examples: [transfer, motion, handling, =盛る, =分ける, =包む, =かかる, =掛かる, =必要, =払う]}
    de:
      - besonders
      - {target: extra, examples: [transfer, motion, handling, =盛る, =分ける, =包む, =かかる, =掛かる, =必要, =払う]}
  - {ja: [主に, おもに, 主として, 専ら, もっぱら], pos: adverb, class: degree, en: mainly +mid, de: hauptsächlich}
  - {ja: [唯, ただ, 唯々, ただただ], pos: adverb, class: degree, en: just +mid, de: nur}
  - {ja: [たった, 僅か, わずか], pos: adverb, class: degree, en: only +degree, de: nur +degree}
  - {ja: 単に, pos: adverb, class: degree, en: simply +mid, de: einfach}
  - {ja: [少なくとも, すくなくとも, 最低でも, 最低限], pos: adverb, class: degree, en: at least, de: mindestens}
  - {ja: せめて, pos: adverb, class: degree, en: at least, de: wenigstens}
  - {ja: [精々, せいぜい, 多くても, 多くとも, 最大で], pos: adverb, class: degree, en: at most, de: höchstens}
  - {ja: [出来るだけ, できるだけ, 成る可く, なるべく, 出来る限り, できる限り, 可能な限り, 極力], pos: adverb, class: degree, en: if at all possible, de: möglichst}
  - {ja: ある程度, pos: adverb, class: degree, en: to some extent, de: einigermaßen}
  - {ja: [辛うじて, かろうじて, ぎりぎり, ギリギリ], pos: adverb, class: degree, en: barely +mid, de: gerade noch}
  - {ja: [危うく, もう少しで], pos: adverb, class: degree, en: nearly +mid, de: beinahe}
  - {ja: [全部で, 合計で, 合わせて], pos: adverb, class: degree, en: in total, de: insgesamt}
  - {ja: [存分に, 思う存分, 思い切り, 思いっきり], pos: adverb, class: degree, en: to the full, de: nach Herzenslust}
  - {ja: これ以上, pos: adverb, class: degree, en: any more, de: weiter}
  - {ja: 余計に, pos: adverb, class: degree, en: even more, de: noch mehr}
  - ja: [良く, よく]
    pos: adverb
    class: frequency
    en:
      - often +mid
      - {target: well, examples: [=分かる, =知る, =眠る, =寝る, =見える, =聞こえる, =似合う, =合う, =効く, =覚える, =できる, =売れる, =切れる, =焼く, =混ぜる, =噛む, =理解する, =存ずる, =晴れる, =冷える, =冷やす, =振る, =洗う, =乾かす, =写る, =撮れる, =通る, =休む, =休める, =火, =混ざる, =落ちる, =乾く, =冷ます, =拭く, =ほぐれる, =温まる, =暖まる, =伸びる, =温める, =つながる, =映る, =届く, =回る, =動く, =煮る]}
      - {target: carefully, examples: [=見る, =聞く, =読む, =確認する, =調べる, =確かめる, =探す, =考える, =検討する]}
      - {target: clearly, examples: [=言う, =申す, =伝える, =言い聞かせる, =注意する], when: [humble]}
    de:
      - oft
      - {target: gut, examples: [=分かる, =知る, =眠る, =寝る, =見える, =聞こえる, =似合う, =合う, =効く, =覚える, =できる, =売れる, =切れる, =焼く, =混ぜる, =噛む, =理解する, =存ずる, =晴れる, =冷える, =冷やす, =振る, =洗う, =乾かす, =写る, =撮れる, =通る, =考える, =検討する, =休む, =休める, =火, =混ざる, =落ちる, =乾く, =冷ます, =拭く, =ほぐれる, =温まる, =暖まる, =伸びる, =温める, =つながる, =映る, =届く, =回る, =動く, =煮る]}
      - {target: genau, examples: [=見る, =聞く, =読む, =確認する, =調べる, =確かめる, =探す]}
      - {target: deutlich, examples: [=言う, =申す, =伝える, =言い聞かせる, =注意する], when: [humble]}
  - {ja: [遅く, おそく, 遅くに], pos: adverb, class: timing, en: late, de: spät}
  - {ja: [遅くまで, 夜遅くまで], pos: adverb, class: timing, en: until late, de: bis spät}
  - {ja: [夜遅く, 夜遅くに], pos: adverb, class: timing, en: late at night, de: spät in der Nacht}
  - {ja: [朝早く, 朝早くに, 朝早くから], pos: adverb, class: timing, en: early in the morning, de: früh am Morgen}
  - {ja: [その後, そのあと, その後で, そのあとで, その後に], pos: adverb, class: timing, en: after that +front, de: danach +front}
  - {ja: [この後, このあと, この後で], pos: adverb, class: timing, en: after this, de: nachher}
  - {ja: [その前に], pos: adverb, class: timing, en: before that +front, de: vorher +front}
  - {ja: [その間に, そのあいだに], pos: adverb, class: timing, en: in the meantime +front, de: inzwischen +front}
  - {ja: [実のところ, 実を言うと, 実を言えば], pos: adverb, class: modality, en: to tell the truth +front, de: ehrlich gesagt}
  - ja: いくらでも
    pos: adverb
    class: degree
    en:
      - any amount
      - {target: any time, examples: [=歓迎する, =聞く, =手伝う, =付き合う, =相談]}
    de:
      - beliebig viel
      - {target: jederzeit, examples: [=歓迎する, =聞く, =手伝う, =付き合う, =相談]}
  - {ja: [思い通りに, 思いどおりに], pos: adverb, class: manner, en: at will, de: nach Belieben}
  - {ja: [何より, 何よりも, なによりも], pos: adverb, class: degree, en: more than anything, de: vor allem}
  - {ja: [時たま, ときたま], pos: adverb, class: frequency, en: once in a while, de: ab und zu}
  - {ja: [むかしむかし, 昔々], pos: adverb, class: timing, en: once upon a time +front, de: vor langer Zeit +front}
  - {ja: [ずっと前に, ずっと前, ずいぶん前に, だいぶ前に], pos: adverb, class: timing, en: long ago, de: vor langer Zeit}
  - {ja: [少し前に, ちょっと前に], pos: adverb, class: timing, en: a little while ago, de: vor Kurzem}
  - {ja: [今から, いまから], pos: adverb, class: timing, en: now, de: jetzt}
  - {ja: [昔から, 以前から, 前から], pos: adverb, class: timing, en: for a long time, de: schon lange}
  - {ja: [最後まで], pos: adverb, class: timing, en: to the end, de: bis zum Ende}
  - {ja: [最初から, 初めから, はじめから], pos: adverb, class: timing, en: from the start, de: von Anfang an}
  - {ja: [世界中で, 世界中に], pos: adverb, class: manner, en: all over the world, de: auf der ganzen Welt}
  - {ja: [至る所に, 至る所で, いたるところに, いたるところで, あちこちに, あちこちで], pos: adverb, class: manner, en: everywhere, de: überall}
  - {ja: [本気で, 真剣に], pos: adverb, class: manner, en: seriously, de: ernsthaft}
  - {ja: [全力で], pos: adverb, class: manner, en: as hard as possible, de: mit aller Kraft}
  - {ja: [全速力で], pos: adverb, class: manner, en: at full speed, de: mit Höchstgeschwindigkeit}
  - {ja: [大きな声で, 大きい声で], pos: adverb, class: manner, en: loudly, de: laut}
  - {ja: [小さな声で, 小さい声で], pos: adverb, class: manner, en: quietly, de: leise}
  - {ja: [声に出して, 声を出して], pos: adverb, class: manner, marks: [participial], en: aloud, de: laut}
  - {ja: [自力で, 独力で], pos: adverb, class: manner, en: without help, de: aus eigener Kraft}
  - {ja: [裸足で, はだしで], pos: adverb, class: manner, en: barefoot, de: barfuß}
  - {ja: [笑顔で], pos: adverb, class: manner, en: with a smile, de: mit einem Lächeln}
  - {ja: [ただで, タダで], pos: adverb, class: manner, en: for free, de: umsonst}
  - {ja: [有料で], pos: adverb, class: manner, en: for a fee, de: gegen Gebühr}
  - {ja: [オンラインで, ネットで], pos: adverb, class: manner, en: online, de: online}
  - {ja: [電話で, お電話で, お電話にて], pos: adverb, class: manner, en: by phone, de: telefonisch}
  - {ja: [書面で, 文書で], pos: adverb, class: manner, en: in writing, de: schriftlich}
  - {ja: [現金で, 現金にて], pos: adverb, class: manner, en: in cash, de: bar}
  - {ja: [現地で, 現地にて], pos: adverb, class: manner, en: on site, de: vor Ort}
  - {ja: [日帰りで], pos: adverb, class: manner, en: for the day, de: für einen Tag}
  - {ja: [仕事で, 商用で], pos: adverb, class: manner, en: for work, de: beruflich}
  - {ja: [平均で, 平均して], pos: adverb, class: degree, en: on average, de: im Durchschnitt}
  - {ja: [ある意味, ある意味で, ある意味では], pos: adverb, class: modality, en: in a sense +front, de: in gewisser Weise}
  - {ja: [場合によっては], pos: adverb, class: modality, en: in some cases +front, de: unter Umständen}
  - {ja: [必要に応じて], pos: adverb, class: modality, en: as needed, de: bei Bedarf}
  - {ja: [いつものように, いつも通り, いつもどおり, いつも通りに], pos: adverb, class: manner, en: as usual, de: wie immer}
  - {ja: [明らかに], pos: adverb, class: modality, en: obviously +mid, de: offensichtlich}
  - {ja: [酷く, ひどく], pos: adverb, class: degree, en: terribly +degree, de: furchtbar +degree}
  - {ja: 大幅に, pos: adverb, class: degree, en: significantly, de: erheblich +degree}
  - {ja: [屡, しばしば, 度々, たびたび, ちょくちょく], pos: adverb, class: frequency, en: often +mid, de: oft}
  - {ja: しょっちゅう, pos: adverb, class: frequency, en: all the time, de: ständig}
  - {ja: [頻繁に, 頻りに, しきりに], pos: adverb, class: frequency, en: frequently +mid, de: häufig}
  - {ja: [何時も, いつも, 常に, つねに], pos: adverb, class: frequency, en: always +mid, de: immer}
  - {ja: [絶えず, たえず], pos: adverb, class: frequency, en: constantly +mid, de: ständig}
  - {ja: [何時でも, いつでも], pos: adverb, class: frequency, en: anytime, de: jederzeit}
  - {ja: 随時, pos: adverb, class: frequency, en: at any time, de: jederzeit}
  - {ja: [大抵, たいてい], pos: adverb, class: frequency, en: usually +mid, de: meistens}
  - {ja: [普段, ふだん, 普段は, 普通は, いつもは, ふつうは, ふだんは], pos: adverb, class: frequency, en: usually +mid, de: normalerweise}
  - {ja: [通常, 通常は], pos: adverb, class: frequency, en: normally +mid, de: normalerweise}
  - {ja: [時々, ときどき, 時には, 時として], pos: adverb, class: frequency, en: sometimes +mid, de: manchmal}
  - {ja: [時折, ときおり, 偶に, たまに], pos: adverb, class: frequency, en: occasionally +mid, de: gelegentlich}
  - {ja: たまには, pos: adverb, class: frequency, en: once in a while, de: ab und zu}
  - {ja: [滅多に, めったに], pos: adverb, class: frequency, en: rarely +mid +negative, de: selten +negative}
  - {ja: [稀に, まれに], pos: adverb, class: frequency, en: rarely +mid, de: selten}
  - {ja: [決して, けっして], pos: adverb, class: frequency, en: never +mid +negative, de: niemals +negative}
  - {ja: 一度も, pos: adverb, class: frequency, en: never +mid +negative, de: noch nie +negative}
  - {ja: 二度と, pos: adverb, class: frequency, en: never again +mid +negative, de: nie wieder +negative}
  - ja: [又, また, 再び, ふたたび]
    pos: adverb
    class: frequency
    en:
      - again
      - {target: again, when: [request]}
    de:
      - wieder
      - {target: wieder, when: [request]}
  - {ja: [もう一度, もういちど, もう1度, もう一回, もう1回, 再度, 今一度], pos: adverb, class: frequency, en: again, de: noch einmal}
  - {ja: [改めて, あらためて], pos: adverb, class: frequency, marks: [participial], en: again, de: noch einmal}
  - {ja: [何度も, 何回も], pos: adverb, class: frequency, en: many times, de: mehrmals}
  - {ja: [何度か, 何回か], pos: adverb, class: frequency, en: a few times, de: ein paar Mal}
  - {ja: [何度でも, 何回でも], pos: adverb, class: frequency, en: any number of times, de: beliebig oft}
  - {ja: [初めて, はじめて], pos: adverb, class: frequency, en: for the first time, de: zum ersten Mal}
  - {ja: [久しぶりに, 久し振りに, 久々に], pos: adverb, class: frequency, en: for the first time in a while, de: nach langer Zeit wieder}
  - {ja: [次々, 次々に, 次々と, 続々と], pos: adverb, class: frequency, en: one after another, de: nacheinander}
  - {ja: [代わる代わる, かわるがわる, 交互に, 交代で], pos: adverb, class: frequency, en: in turns, de: abwechselnd}
  - {ja: [ふだんから, 普段から, 日頃から, 日ごろから], pos: adverb, class: frequency, en: usually +mid, de: normalerweise}
  - {ja: こまめに, pos: adverb, class: frequency, en: frequently, de: regelmäßig}
  - {ja: [重ね重ね, かさねがさね], pos: adverb, class: frequency, en: once again, de: nochmals}
  - {ja: 例年, pos: adverb, class: frequency, en: in most years +front, de: normalerweise}
  - {ja: [いちいち, 一々], pos: adverb, class: frequency, en: every time, de: jedes Mal}
  - {ja: [日頃, 日ごろ], pos: adverb, class: frequency, en: usually +mid, de: normalerweise}
  - {ja: 連日, pos: adverb, class: frequency, en: day after day, de: Tag für Tag}
  - {ja: 月々, pos: adverb, class: frequency, en: monthly, de: monatlich}
  - {ja: 隔週で, pos: adverb, class: frequency, en: every other week, de: alle zwei Wochen}
  - {ja: [たいがい, 大概], pos: adverb, class: frequency, en: usually +mid, de: meistens}
  - {ja: 続けて, pos: adverb, class: frequency, en: [in a row, {target: next +front, examples: &asking [seek, ask, say, arrange]}], de: [hintereinander, {target: als Nächstes, examples: *asking}]}
  - ja: もう
    pos: adverb
    class: timing
    en:
      - already +mid
      - {target: now, examples: [=帰る, =寝る, =出る, =やめる], when: ["!question"]}
    de:
      - schon
      - {target: jetzt, examples: [=帰る, =寝る, =出る, =やめる], when: ["!question"]}
  - {ja: [既に, すでに], pos: adverb, class: timing, en: already +mid, de: bereits}
  - {ja: とっくに, pos: adverb, class: timing, en: long ago, de: längst}
  - ja: [未だ, まだ, 未だ未だ, まだまだ]
    pos: adverb
    class: timing
    en:
      - still +mid
      - {target: yet, when: [negative]}
    de:
      - noch
      - {target: noch, when: [negative]}
  - {ja: [未だに, いまだに, 今でも, 今も, 依然, 依然として, 相変わらず], pos: adverb, class: timing, en: still +mid, de: immer noch}
  - {ja: [最早, もはや], pos: adverb, class: timing, en: no longer +mid +negative, de: nicht mehr +negative}
  - ja: [直ぐ, すぐ, すぐに, 直ぐに]
    pos: adverb
    class: timing
    en:
      - right away
      - {target: right +degree, examples: [=近く, =隣, =そば, =横, =前, =裏, =下, =上, =右, =左, =後ろ]}
      - {target: quickly, examples: [=忘れる, =疲れる, =酔う, =壊れる, =冷める, =溶ける, =乾く, =なくなる, =売り切れる, =埋まる, =飽きる, =切れる, =慣れる]}
    de:
      - sofort
      - {target: gleich +degree, examples: [=近く, =隣, =そば, =横, =前, =裏, =下, =上, =右, =左, =後ろ]}
      - {target: schnell, examples: [=忘れる, =疲れる, =酔う, =壊れる, =冷める, =溶ける, =乾く, =なくなる, =売り切れる, =埋まる, =飽きる, =切れる, =慣れる]}
  - {ja: [今すぐ, 今直ぐ, 今すぐに], pos: adverb, class: timing, en: right now, de: sofort}
  - {ja: [直ちに, ただちに, 直様, すぐさま, 即座に, 至急, 大至急], pos: adverb, class: timing, en: immediately, de: sofort}
  - {ja: [早速, さっそく], pos: adverb, class: timing, en: right away, de: gleich}
  - {ja: [忽ち, たちまち, あっという間に], pos: adverb, class: timing, en: in no time, de: im Nu}
  - {ja: [間も無く, 間もなく, まもなく], pos: adverb, class: timing, marks: [future], en: shortly, de: in Kürze}
  - {ja: [軈て, やがて], pos: adverb, class: timing, en: before long, de: bald}
  - {ja: [近々, 近いうちに], pos: adverb, class: timing, marks: [future], en: soon, de: demnächst}
  - {ja: [その内, そのうち, そのうちに], pos: adverb, class: timing, en: before long, de: bald}
  - {ja: [何れ/いずれ, いずれ], pos: adverb, class: timing, marks: [future], en: eventually, de: irgendwann}
  - {ja: [いつか, 何時か], pos: adverb, class: timing, en: someday, de: irgendwann}
  - {ja: [いつまでも, 何時までも, 永遠に, 永久に], pos: adverb, class: timing, en: forever, de: für immer}
  - {ja: [いつの間にか, いつのまにか], pos: adverb, class: timing, en: at some point +front, de: irgendwann}
  - ja: [ずっと, ずうっと, ずーっと]
    pos: adverb
    class: timing
    en:
      - all the time
      - {target: much +degree, examples: [quality]}
      - {target: all the way, examples: [go, traverse, move]}
      - {target: for a long time, when: [negative]}
    de:
      - die ganze Zeit
      - {target: viel +degree, examples: [quality]}
      - {target: immer weiter, examples: [go, traverse, move]}
      - {target: lange, when: [negative]}
  - ja: [暫く, しばらく, しばらくの間]
    pos: adverb
    class: timing
    en:
      - for a while
      - {target: for some time, when: [negative]}
    de:
      - eine Weile
      - {target: eine Zeit lang, when: [negative]}
  - {ja: [暫くして, しばらくして, しばらくすると], pos: adverb, class: timing, en: after a while +front, de: nach einer Weile +front}
  - {ja: [当分, 当分の間, 当面], pos: adverb, class: timing, en: for the time being, de: vorerst}
  - {ja: [取り敢えず, とりあえず, 取りあえず, 一先ず, ひとまず, 一旦, いったん], pos: adverb, class: timing, en: for now, de: erst einmal}
  - {ja: [今のところ, 今の所], pos: adverb, class: timing, en: at the moment, de: im Moment}
  - {ja: [只今, ただいま, ただ今], pos: adverb, class: timing, en: right now, de: gerade}
  - {ja: たった今, pos: adverb, class: timing, en: just now, de: gerade eben}
  - {ja: [先程, 先ほど, さきほど, さっき], pos: adverb, class: timing, en: earlier, de: vorhin}
  - {ja: [後で, あとで, 後程, 後ほど, のちほど, 後に/のちに], pos: adverb, class: timing, en: later, de: später}
  - ja: [これから, 此れから]
    pos: adverb
    class: timing
    en:
      - now
      - {target: from now on, examples: [=気をつける, =気を付ける, =注意する, =頑張る, =増える]}
    de:
      - jetzt
      - {target: ab jetzt, examples: [=気をつける, =気を付ける, =注意する, =頑張る, =増える]}
  - {ja: [今後とも, これからも], pos: adverb, class: timing, en: in the future too, de: auch in Zukunft}
  - {ja: [これまで, 今まで, 今までに, これまでに], pos: adverb, class: timing, en: so far, de: bisher}
  - {ja: それまでに, pos: adverb, class: timing, en: by then, de: bis dahin}
  - {ja: それまで, pos: adverb, class: timing, en: until then, de: bis dahin}
  - {ja: それ以来, pos: adverb, class: timing, en: since then, de: seitdem}
  - {ja: [今更, いまさら, 今さら], pos: adverb, class: timing, en: at this late stage, de: jetzt noch}
  - {ja: 今にも, pos: adverb, class: timing, en: at any moment, de: jeden Moment}
  - {ja: [先ず, まず, まずは], pos: adverb, class: timing, en: first +front, de: zuerst +front}
  - {ja: [最初に, 初めに, はじめに, 始めに], pos: adverb, class: timing, en: first +front, de: zuerst +front}
  - {ja: [最初は, 初めは, はじめは], pos: adverb, class: timing, en: at first +front, de: anfangs +front}
  - {ja: [次に, つぎに], pos: adverb, class: timing, en: next +front, de: als Nächstes +front}
  - ja: 最後に
    pos: adverb
    class: timing
    en:
      - finally +front
      - {target: last, when: [past, wh]}
      - {target: at the end, when: [past]}
    de:
      - zum Schluss +front
      - {target: zuletzt, when: [past, wh]}
      - {target: zum Schluss, when: [past]}
  - ja: [先に, さきに, お先に]
    pos: adverb
    class: timing
    en:
      - first
      - {target: in advance, examples: [=払う, =支払う, =予約する, =買う, =送る, =預ける, =注文する, =振り込む]}
    de:
      - zuerst
      - {target: vorab, examples: [=払う, =支払う, =予約する, =買う, =送る, =預ける, =注文する, =振り込む]}
  - {ja: [予め, あらかじめ, 前もって, 事前に], pos: adverb, class: timing, en: in advance, de: im Voraus}
  - {ja: [早めに, お早めに, 早目に], pos: adverb, class: timing, en: early, de: frühzeitig}
  - {ja: 遅くとも, pos: adverb, class: timing, en: at the latest, de: spätestens}
  - {ja: [早くても, 早くとも], pos: adverb, class: timing, en: at the earliest, de: frühestens}
  - {ja: [できるだけ早く, 出来るだけ早く, なるべく早く], pos: adverb, class: timing, en: as soon as possible, de: so bald wie möglich}
  - {ja: [時間通りに, 時間どおりに, 時間通り, 定刻に, 定刻通りに], pos: adverb, class: timing, en: on time, de: pünktlich}
  - {ja: [予定通り, 予定どおり, 予定通りに, 予定どおりに], pos: adverb, class: timing, en: as planned, de: wie geplant}
  - {ja: 同時に, pos: adverb, class: timing, en: at the same time, de: gleichzeitig}
  - {ja: [一度に, 一斉に, 一気に], pos: adverb, class: timing, en: all at once, de: auf einmal}
  - {ja: 引き続き, pos: adverb, class: timing, en: still +mid, de: weiterhin}
  - {ja: [突然, とつぜん, 急に, 行成, いきなり, 不意に, ふと], pos: adverb, class: timing, en: suddenly +mid, de: plötzlich}
  - {ja: [遂に, ついに, 到頭, とうとう], pos: adverb, class: timing, en: finally +mid, de: schließlich}
  - {ja: [漸と, やっと, 漸く, ようやく, 愈, いよいよ], pos: adverb, class: timing, en: finally +mid, de: endlich}
  - {ja: [結局, 最終的に, 最終的には], pos: adverb, class: timing, en: in the end +front, de: am Ende +front}
  - {ja: [段々, だんだん, 次第に, 徐々に], pos: adverb, class: timing, en: gradually +mid, de: allmählich}
  - {ja: 少しずつ, pos: adverb, class: timing, en: little by little, de: nach und nach}
  - ja: どんどん
    pos: adverb
    class: timing
    en:
      - rapidly
      - {target: more and more, examples: [=増える, =減る, =変わる, =なる, =上がる, =下がる]}
      - {target: freely, examples: [=食べる, =飲む, =聞く, =言う, =使う, =質問する, =召し上がる]}
    de:
      - immer weiter
      - {target: immer mehr, examples: [=増える, =減る, =変わる, =なる, =上がる, =下がる]}
      - {target: ruhig, examples: [=食べる, =飲む, =聞く, =言う, =使う, =質問する, =召し上がる]}
  - {ja: [嘗て, かつて], pos: adverb, class: timing, en: once +mid, de: einst}
  - {ja: [元々, もともと, 本来], pos: adverb, class: timing, en: originally +mid, de: ursprünglich}
  - {ja: [夜通し, 一晩中], pos: adverb, class: timing, en: all night, de: die ganze Nacht}
  - {ja: [長々, 長々と], pos: adverb, class: timing, en: at length, de: ausführlich}
  - {ja: [長い間, 長らく], pos: adverb, class: timing, en: for a long time, de: lange}
  - ja: [必ず, かならず]
    pos: adverb
    class: modality
    en:
      - definitely +mid
      - {target: without fail, when: [request]}
      - {target: always +mid, when: [progressive]}
      - {target: always +mid, examples: [=聞く, =言う, =来る, =起きる, =確認する, =入る, =なる], when: ["!request", "!polite", "!volitional"]}
    de:
      - auf jeden Fall
      - {target: unbedingt, when: [request]}
      - {target: immer, when: [progressive]}
      - {target: immer, examples: [=聞く, =言う, =来る, =起きる, =確認する, =入る, =なる], when: ["!request", "!polite", "!volitional"]}
  - {ja: 必ずしも, pos: adverb, class: modality, en: necessarily +mid, de: unbedingt}
  - ja: [是非, ぜひ, 是非とも, ぜひとも]
    pos: adverb
    class: modality
    en:
      - definitely +mid
      - {target: very much, examples: [=お願いする]}
      - {target: by all means, when: [request]}
    de:
      - unbedingt
      - {target: sehr gern, examples: [=お願いする]}
      - {target: unbedingt, when: [request]}
  - ja: [絶対, 絶対に, ぜったい, ぜったいに]
    pos: adverb
    class: modality
    en:
      - definitely +mid
      - {target: absolutely +degree, examples: [=無理, =駄目, =不可能, =嫌]}
    de:
      - auf jeden Fall
      - {target: absolut +degree, examples: [=無理, =駄目, =不可能, =嫌]}
  - ja: どうしても
    pos: adverb
    class: modality
    en:
      - no matter what
      - {target: just +mid, when: [negative]}
    de:
      - unbedingt
      - {target: einfach, when: [negative]}
  - ja: [急度, きっと]
    pos: adverb
    class: modality
    marks: [future]
    en:
      - surely +mid
      - {target: definitely +mid, when: [negative]}
    de: bestimmt
  - {ja: [間違いなく, 間違い無く], pos: adverb, class: modality, en: certainly +mid, de: zweifellos}
  - {ja: [確かに, たしかに], pos: adverb, class: modality, en: indeed +mid, de: tatsächlich}
  - {ja: [確か, たしか], pos: adverb, class: modality, en: if I remember correctly +tail, de: meiner Erinnerung nach}
  - {ja: [多分, たぶん], pos: adverb, class: modality, en: probably +mid, de: wahrscheinlich}
  - {ja: [恐らく, おそらく], pos: adverb, class: modality, en: probably +mid, de: vermutlich}
  - {ja: [もしかしたら, もしかすると, もしかして, ひょっとしたら, ひょっとすると, ひょっとして, ひょっと], pos: adverb, class: modality, en: perhaps +front, de: vielleicht}
  - {ja: どうやら, pos: adverb, class: modality, en: apparently +front, de: anscheinend}
  - {ja: [勿論, もちろん, 無論], pos: adverb, class: modality, en: of course +front, de: natürlich}
  - {ja: 当然, pos: adverb, class: modality, en: naturally +front, de: selbstverständlich}
  - {ja: [矢張り, やはり, やっぱり, やっぱ], pos: adverb, class: modality, en: after all, de: doch}
  - ja: [流石, さすが, さすがに, 流石に]
    pos: adverb
    class: modality
    en: really +mid
    de:
      - wirklich
      - {target: dann doch, when: [negative]}
  - {ja: [実は, じつは, 本当は], pos: adverb, class: modality, en: actually +front, de: eigentlich}
  - {ja: [実際, 実際に, 実際は, 実際には], pos: adverb, class: modality, en: actually +mid, de: tatsächlich}
  - {ja: [正直, 正直に言うと, 正直なところ, 正直言って], pos: adverb, class: modality, en: honestly +front, de: ehrlich gesagt}
  - {ja: [生憎, あいにく, 残念ながら, 残念なことに], pos: adverb, class: modality, en: unfortunately +front, de: leider +front}
  - {ja: [幸い, 幸いにも, 幸いなことに, 幸運にも, 運良く, 運よく], pos: adverb, class: modality, en: fortunately +front, de: zum Glück +front}
  - {ja: [偶然, 偶然に, 偶々, たまたま, ばったり], pos: adverb, class: modality, en: by chance, de: zufällig}
  - ja: まさか
    pos: adverb
    class: modality
    en:
      - surely +mid
      - {target: really +mid, when: [question]}
    de:
      - doch
      - {target: etwa, when: [question]}
  - {ja: [到底, とうてい], pos: adverb, class: modality, en: possibly +mid, de: beim besten Willen}
  - {ja: [一体, いったい], pos: adverb, class: modality, en: exactly, de: eigentlich}
  - {ja: [果たして, はたして], pos: adverb, class: modality, en: really +mid, de: wirklich}
  - {ja: [折角, せっかく], pos: adverb, class: modality, en: specially, de: extra}
  - ja: [態々, わざわざ]
    pos: adverb
    class: modality
    en:
      - specially
      - {target: all this way, examples: [=来る, =いらっしゃる, =越す, =お越しになる, =行く]}
    de: extra
  - {ja: [敢えて, あえて], pos: adverb, class: modality, marks: [participial], en: deliberately +mid, de: bewusst}
  - ja: [どうぞ, どうか, 何卒, なにとぞ, 呉々も, くれぐれも]
    pos: adverb
    class: modality
    en:
      - please +front
      - {target: gladly +mid, when: [humble]}
    de:
      - bitte
      - {target: gern, when: [humble]}
  - {ja: [出来れば, できれば, 可能であれば, 可能なら], pos: adverb, class: modality, en: if possible, de: nach Möglichkeit}
  - {ja: [良かったら, よかったら, 良ければ, よければ, 宜しければ, よろしければ, 宜しかったら, よろしかったら], pos: adverb, class: modality, en: if you like +front, de: gern}
  - {ja: [何とか, なんとか, どうにか], pos: adverb, class: modality, en: somehow +mid, de: irgendwie}
  - {ja: [何となく, なんとなく, 何だか, なんだか], pos: adverb, class: modality, en: somehow +mid, de: irgendwie}
  - {ja: [丸で, まるで, 恰も, あたかも], pos: adverb, class: modality, en: just +mid, de: geradezu}
  - {ja: [言わば, いわば], pos: adverb, class: modality, en: so to speak, de: sozusagen}
  - {ja: 一見, pos: adverb, class: modality, en: at first glance +front, de: auf den ersten Blick +front}
  - {ja: [概して, 一般に, 一般的に, 一般的には], pos: adverb, class: modality, en: generally +mid, de: im Allgemeinen}
  - {ja: [基本的に, 基本的には], pos: adverb, class: modality, en: basically +mid, de: grundsätzlich}
  - {ja: [原則として, 原則的に], pos: adverb, class: modality, en: as a rule +front, de: in der Regel}
  - {ja: [個人的に, 個人的には], pos: adverb, class: modality, en: personally +front, de: persönlich}
  - {ja: [全体的に, 全般的に], pos: adverb, class: modality, en: overall, de: insgesamt}
  - {ja: [具体的に, 具体的には], pos: adverb, class: modality, en: specifically, de: konkret}
  - {ja: [飽くまで, あくまで, あくまでも], pos: adverb, class: modality, en: strictly +mid, de: lediglich}
  - {ja: [どうせ, どっち道, どっちみち], pos: adverb, class: modality, en: anyway, de: sowieso}
  - {ja: そもそも, pos: adverb, class: modality, en: in the first place, de: überhaupt}
  - {ja: [兎角, とかく], pos: adverb, class: modality, en: often +mid, de: oft}
  - {ja: [満更, まんざら], pos: adverb, class: modality, en: altogether +degree, de: ganz +degree}
  - {ja: [例えば, たとえば], pos: adverb, class: connective, en: for example +front, de: zum Beispiel}
  - {ja: [詰まり, つまり], pos: adverb, class: connective, en: in other words +front, de: also}
  - {ja: [寧ろ, むしろ], pos: adverb, class: connective, en: actually +mid, de: eher}
  - {ja: [却って, かえって], pos: adverb, class: connective, en: actually +mid, de: eher}
  - {ja: [兎に角, とにかく, 兎も角, ともかく, ともあれ], pos: adverb, class: connective, en: anyway +front, de: jedenfalls}
  - {ja: [況して, まして, ましてや], pos: adverb, class: connective, en: let alone, de: erst recht}
  - {ja: [同じく, 同様に], pos: adverb, class: connective, en: likewise, de: ebenso}
  - {ja: [代わりに, かわりに], pos: adverb, class: connective, en: instead, de: stattdessen}
  - {ja: [ついでに, 序でに], pos: adverb, class: connective, en: at the same time, de: bei der Gelegenheit}
  - ja: [他に, ほかに, 他にも, ほかにも, 他には, ほかには]
    pos: adverb
    class: connective
    en:
      - also +mid
      - {target: else, examples: [=言う, =聞く, =見る, =頼む, =買う, =要る, =必要], when: [question, wh]}
      - {target: apart from that, when: [question]}
      - {target: apart from that, when: [negative]}
    de:
      - außerdem
      - {target: sonst noch, when: [question]}
      - {target: sonst, when: [negative]}
  - {ja: 別途, pos: adverb, class: connective, en: separately, de: gesondert}
  - {ja: 逆に, pos: adverb, class: connective, en: actually +mid, de: eher}
  - {ja: [その程度なら, そのくらいなら, それくらいなら, その程度でしたら, そのぐらいなら, それぐらいなら], pos: adverb, class: connective, en: if that is all +front, de: in dem Fall +front}
  - ja: [一緒に, いっしょに, ご一緒に, 共に, ともに]
    pos: adverb
    class: manner
    en:
      - together
      - {target: both +mid, examples: [quality]}
    de:
      - zusammen
      - {target: beide, examples: [quality]}
  - {ja: [一人で, ひとりで, 独りで, お一人で, 1人で], pos: adverb, class: manner, en: alone, de: allein}
  - {ja: [自分で, ご自分で, 自分自身で, ご自身で], pos: adverb, class: manner, en: oneself, de: selbst}
  - {ja: [皆で, みんなで, 皆さんで, みなさんで, 全員で], pos: adverb, class: manner, en: all together, de: alle zusammen}
  - {ja: [互いに, お互いに, おたがいに], pos: adverb, class: manner, en: mutually, de: gegenseitig}
  - {ja: [別々に, 個別に], pos: adverb, class: manner, en: separately, de: getrennt}
  - {ja: [順番に, 順に], pos: adverb, class: manner, en: in order, de: der Reihe nach}
  - ja: [直接, 直に/じかに, じかに]
    pos: adverb
    class: manner
    en:
      - directly
      - {target: in person, examples: [=会う, =話す, =渡す, =謝る, =伺う, =お会いする, =行く, =届ける]}
    de:
      - direkt
      - {target: persönlich, examples: [=会う, =話す, =渡す, =謝る, =伺う, =お会いする, =行く, =届ける]}
  - {ja: [真っ直ぐ, まっすぐ, 真っ直ぐに, まっすぐに, 真っすぐ], pos: adverb, class: manner, en: straight, de: geradeaus}
  - ja: [そのまま, 其の侭]
    pos: adverb
    class: manner
    en:
      - as it is
      - {target: word for word, examples: [=言う, =訳す, =書く, =読む, =写す]}
      - {target: just +mid, examples: [=寝る, =続ける, =放置する, =出る, =捨てる, =支払う, =払う]}
      - {target: straight on, examples: [go, traverse]}
      - {target: just +mid, examples: [=待つ, =置く, =残す, =使う, =入る, =乗る, =帰る, =持つ]}
    de:
      - so
      - {target: genau so, examples: [=言う, =訳す, =書く, =読む, =写す]}
      - {target: einfach, examples: [=寝る, =続ける, =放置する, =出る, =捨てる, =支払う, =払う]}
      - {target: einfach weiter, examples: [go, traverse]}
      - {target: einfach, examples: [=待つ, =置く, =残す, =使う, =入る, =乗る, =帰る, =持つ]}
  - {ja: このまま, pos: adverb, class: manner, en: like this, de: so}
  - {ja: [このように, こんな風に, こんなふうに, こうやって], pos: adverb, class: manner, en: like this, de: so}
  - {ja: [そのように, そんな風に, そんなふうに, そうやって], pos: adverb, class: manner, en: like that, de: so}
  - ja: [ゆっくり, ゆっくりと]
    pos: adverb
    class: manner
    en:
      - slowly
      - {target: in peace, examples: [=過ごす, =楽しむ, =味わう, =浸かる, =入る, =食べる, =食事する, =入浴する, =見る, =見て回る, =回る, =観光する, =選ぶ, =考える, =読む, =散策する, =滞在する, =泊まる, =買い物する, =相談する, =検討する, =召し上がる, =見学する, =鑑賞する, =眺める, =巡る, =堪能する]}
      - {target: well, examples: [=休む, =寝る, =眠る, =休める, =寛ぐ]}
      - {target: at leisure, examples: [=食べる, =見る, =選ぶ, =考える, =過ごす, =読む, =決める, =休む, =浸かる, =入る, =回る, =楽しむ]}
    de:
      - langsam
      - {target: in Ruhe, examples: [=過ごす, =楽しむ, =味わう, =浸かる, =入る, =食べる, =食事する, =入浴する, =見る, =見て回る, =回る, =観光する, =選ぶ, =考える, =読む, =散策する, =滞在する, =泊まる, =買い物する, =相談する, =検討する, =召し上がる, =見学する, =鑑賞する, =眺める, =巡る, =堪能する, =決める, =休む]}
      - {target: gut, examples: [=休む, =寝る, =眠る, =休める, =寛ぐ]}
  - {ja: ごゆっくり, pos: adverb, class: manner, en: at leisure, de: in Ruhe}
  - {ja: [のんびり, のんびりと], pos: adverb, class: manner, en: leisurely, de: gemütlich}
  - {ja: [ゆったり, ゆったりと], pos: adverb, class: manner, en: comfortably, de: entspannt}
  - {ja: [じっくり, じっくりと], pos: adverb, class: manner, en: thoroughly, de: in Ruhe}
  - {ja: [急いで, いそいで], pos: adverb, class: manner, marks: [participial], en: quickly, de: schnell}
  - {ja: [さっさと, ぱっと, さくっと], pos: adverb, class: manner, en: quickly, de: schnell}
  - ja: [はっきり, はっきりと]
    pos: adverb
    class: manner
    en:
      - clearly
      - {target: exactly, examples: [=覚える, =分かる, =知る, =決まる, =決める, =思い出す]}
    de:
      - deutlich
      - {target: genau, examples: [=覚える, =分かる, =知る, =決まる, =決める, =思い出す]}
  - {ja: [きっぱり, きっぱりと, 断固, 断固として], pos: adverb, class: manner, en: firmly, de: entschieden}
  - {ja: [ずばり, ズバリ], pos: adverb, class: manner, en: frankly, de: direkt}
  - ja: [ちゃんと, きちんと, きっちり]
    pos: adverb
    class: manner
    en:
      - properly
      - {target: safely, examples: [=届く, =着く, =到着する]}
    de:
      - richtig
      - {target: gut, examples: [=届く, =着く, =到着する]}
  - ja: [確り, しっかり, しっかりと]
    pos: adverb
    class: manner
    en:
      - properly
      - {target: firmly, examples: [=持つ, =掴む, =握る, =押す, =閉める, =締める, =捕まる, =押さえる, =結ぶ, =固定する]}
      - {target: thoroughly, examples: [=洗う, =確認する, =調べる, =掃除する, =焼く, =加熱する, =乾かす, =拭く]}
      - {target: well, examples: [=食べる, =寝る, =休む, =眠る]}
    de:
      - gut
      - {target: fest, examples: [=持つ, =掴む, =握る, =押す, =閉める, =締める, =捕まる, =押さえる, =結ぶ, =固定する]}
      - {target: gründlich, examples: [=洗う, =確認する, =調べる, =掃除する, =焼く, =加熱する, =乾かす, =拭く]}
      - {target: gut, examples: [=食べる, =寝る, =休む, =眠る]}
  - {ja: [ばっちり, バッチリ], pos: adverb, class: manner, en: perfectly, de: perfekt}
  - {ja: [上手く, うまく, 上手に], pos: adverb, class: manner, en: well, de: gut}
  - ja: [詳しく, くわしく]
    pos: adverb
    class: manner
    en:
      - in detail
      - {target: in detail, examples: [=説明する, =書く, =話す]}
    de:
      - genauer
      - {target: ausführlich, examples: [=説明する, =書く, =話す]}
  - {ja: [色々, いろいろ, 色々と, いろいろと], pos: adverb, class: manner, en: a lot, de: viel}
  - ja: [一生懸命, 一生懸命に, 一所懸命, 懸命に, せっせと]
    pos: adverb
    class: manner
    en:
      - hard
      - {target: hard, examples: [=働く, =練習する, =努力する]}
    de:
      - fleißig
      - {target: hart, examples: [=働く, =練習する, =努力する]}
  - {ja: [こつこつ, コツコツ], pos: adverb, class: manner, en: steadily, de: beharrlich}
  - {ja: [喜んで, よろこんで], pos: adverb, class: manner, marks: [participial], en: gladly +mid, de: gern}
  - {ja: [渋々, しぶしぶ], pos: adverb, class: manner, en: reluctantly +mid, de: widerwillig}
  - {ja: [遠慮なく, ご遠慮なく, 遠慮無く, お気軽に], pos: adverb, class: manner, en: without hesitation, de: gern}
  - {ja: [無事に, 無事], pos: adverb, class: manner, en: safely, de: gut}
  - {ja: [仲良く, 仲よく], pos: adverb, class: manner, en: amicably, de: friedlich}
  - {ja: 大声で, pos: adverb, class: manner, en: loudly, de: laut}
  - {ja: 小声で, pos: adverb, class: manner, en: in a low voice, de: leise}
  - ja: そっと
    pos: adverb
    class: manner
    en:
      - gently
      - {target: quietly, examples: [=閉める, =開ける, =入る, =出る, =歩く, =言う]}
      - {target: carefully, examples: [=置く, =持つ, =運ぶ, =触る]}
    de:
      - sanft
      - {target: leise, examples: [=閉める, =開ける, =入る, =出る, =歩く, =言う]}
      - {target: vorsichtig, examples: [=置く, =持つ, =運ぶ, =触る]}
  - {ja: [こっそり, こっそりと, 密かに, ひそかに], pos: adverb, class: manner, en: secretly +mid, de: heimlich}
  - {ja: じっと, pos: adverb, class: manner, en: steadily, de: regungslos}
  - {ja: じろじろ, pos: adverb, class: manner, en: intently, de: unverwandt}
  - {ja: [ちらっと, ちらりと, ちらり, チラッと], pos: adverb, class: manner, en: briefly, de: kurz}
  - {ja: ざっと, pos: adverb, class: manner, en: roughly, de: grob}
  - {ja: [ぐっすり, ぐっすりと], pos: adverb, class: manner, en: soundly, de: tief}
  - {ja: [ぼんやり, ぼんやりと, ぼうっと, ぼーっと, ボーッと], pos: adverb, class: manner, en: absentmindedly, de: geistesabwesend}
  - {ja: [うっかり, 誤って, 間違って, 間違えて], pos: adverb, class: manner, marks: [participial], en: by mistake, de: versehentlich}
  - {ja: つい, pos: adverb, class: manner, en: without thinking, de: aus Versehen}
  - {ja: [態と, わざと, 故意に], pos: adverb, class: manner, en: on purpose, de: absichtlich}
  - {ja: [無理矢理, 無理やり, むりやり, 無理に], pos: adverb, class: manner, en: by force, de: mit Gewalt}
  - ja: [勝手に, 勝手には]
    pos: adverb
    class: manner
    en:
      - without asking
      - {target: by itself, examples: [become, happen, begin-end, break, =売れる, =発酵する, =増える, =変わる, =進む, =回る, =更新する, =切り替わる]}
      - {target: just +mid, examples: [=思う, =思い込む, =想像する, =決めつける, =期待する]}
    de:
      - eigenmächtig
      - {target: von selbst, examples: [become, happen, begin-end, break, =売れる, =発酵する, =増える, =変わる, =進む, =回る, =更新する, =切り替わる]}
      - {target: einfach, examples: [=思う, =思い込む, =想像する, =決めつける, =期待する]}
  - {ja: [独りでに, ひとりでに, 自ずと, おのずと, 自然と], pos: adverb, class: manner, en: naturally, de: von selbst}
  - {ja: [難なく, 易々, やすやす, 楽々, らくらく, あっさり], pos: adverb, class: manner, en: easily, de: mühelos}
  - {ja: [すらすら, スラスラ], pos: adverb, class: manner, en: fluently, de: fließend}
  - {ja: まんまと, pos: adverb, class: manner, en: successfully +mid, de: erfolgreich}
  - {ja: [堂々と, 堂々], pos: adverb, class: manner, en: confidently, de: selbstbewusst}
  - {ja: [生き生き, 生き生きと], pos: adverb, class: manner, en: vividly, de: lebhaft}
  - {ja: [にっこり, にこにこ, ニコニコ], pos: adverb, class: manner, en: with a smile, de: lächelnd}
  - {ja: うっとり, pos: adverb, class: manner, en: in rapture, de: verzückt}
  - {ja: [染み染み, しみじみ, 熟/つくづく, つくづく], pos: adverb, class: manner, en: deeply, de: zutiefst}
  - {ja: [心から, 心より], pos: adverb, class: manner, en: sincerely +mid, de: von Herzen}
  - {ja: [散々, さんざん], pos: adverb, class: manner, en: a lot, de: reichlich}
  - {ja: [遥々, はるばる], pos: adverb, class: manner, en: all the way, de: von weit her}
  - {ja: ひょっこり, pos: adverb, class: manner, en: unexpectedly, de: unerwartet}
  - {ja: どっと, pos: adverb, class: manner, en: all at once, de: auf einmal}
  - {ja: [ぶらぶら, うろうろ], pos: adverb, class: manner, en: aimlessly, de: ziellos}
  - {ja: [ぐるぐる, グルグル, くるくる, クルクル], pos: adverb, class: manner, en: round and round, de: im Kreis}
  - {ja: [ぐるり, ぐるりと, ぐるっと], pos: adverb, class: manner, en: all around, de: rundherum}
  - {ja: [だらだら, ダラダラ, ぐずぐず], pos: adverb, class: manner, en: sluggishly, de: träge}
  - {ja: [がつがつ, ガツガツ], pos: adverb, class: manner, en: greedily, de: gierig}
  - {ja: [きらきら, キラキラ, ぴかぴか, ピカピカ, 赤々, 煌々], pos: adverb, class: manner, en: brightly, de: hell}
  - {ja: [びくびく, ビクビク], pos: adverb, class: manner, en: nervously, de: ängstlich}
  - {ja: [あちこち, 彼方此方, あちらこちら], pos: adverb, class: manner, en: here and there, de: hier und da}
  - {ja: 徒歩で, pos: adverb, class: manner, en: on foot, de: zu Fuß}
  - {ja: 無料で, pos: adverb, class: manner, en: for free, de: kostenlos}
  - {ja: [わくわくする, ワクワクする], pos: verb, class: feel, en: が *be excited, de: が *sein gespannt}
  - {ja: [どきどきする, ドキドキする], pos: verb, class: feel, en: が *be nervous, de: が *sein aufgeregt}
  - {ja: [はらはらする, ハラハラする], pos: verb, class: feel, en: が *be on edge, de: が *bangen}
  - {ja: くよくよする, pos: verb, class: feel, en: が *brood, de: が *grübeln}
  - {ja: ぞっとする, pos: verb, class: feel, en: が *shudder, de: が *schaudern}
  - {ja: ぎょっとする, pos: verb, class: feel, en: が *be startled, de: が *erschrecken}
  - {ja: [さっぱりする, すっきりする, スッキリする], pos: verb, class: feel, en: が *feel refreshed, de: が *fühlen sich erfrischt}
  - {ja: [ひりひりする, ヒリヒリする], pos: verb, class: feel, marks: [impersonal], en: が *sting, de: が *brennen}
  - {ja: [うとうとする, ウトウトする], pos: verb, class: feel, en: が *doze, de: が *dösen}
  - {ja: [ごろごろする, ゴロゴロする], pos: verb, class: feel, en: が *laze around, de: が *faulenzen}
  - {ja: ゆったりする, pos: verb, class: feel, en: が *relax, de: が *entspannen sich}
  - {ja: ぶらぶらする, pos: verb, class: move, en: が *stroll (around を), de: が *bummeln (in を) +sein}
  - {ja: ぐったりする, pos: verb, class: feel, marks: [stative, sentient], en: が *be limp, de: が *sein ganz schlapp}
  - {ja: [がんがんする, ガンガンする], pos: verb, class: feel, marks: [impersonal], en: が *pound, de: が *dröhnen}
  - {ja: [きりきりする, キリキリする], pos: verb, class: feel, marks: [impersonal], en: が *hurt sharply, de: が *stechen}
  - {ja: [しくしくする, シクシクする], pos: verb, class: feel, marks: [impersonal], en: が *ache, de: が *schmerzen dumpf}
  - {ja: [じんじんする, ジンジンする], pos: verb, class: feel, marks: [impersonal], en: が *throb, de: が *pochen}
  - {ja: [むずむずする, ムズムズする], pos: verb, class: feel, marks: [impersonal], en: が *itch, de: が *kribbeln}
  - {ja: [ぴりぴりする, ピリピリする], pos: verb, class: feel, marks: [impersonal], en: が *tingle, de: が *kribbeln}
  - {ja: [ぜえぜえする, ゼーゼーする, ぜいぜいする], pos: verb, class: feel, marks: [sentient], en: が *wheeze, de: が *keuchen}
  - {ja: [ぼーっとする, ぼうっとする, ボーッとする, ぼんやりする], pos: verb, class: feel, marks: [stative], en: が *feel dazed, de: が *sein benommen}
  - {ja: そわそわする, pos: verb, class: feel, marks: [stative, sentient], en: が *be restless, de: が *sein unruhig}
  - {ja: おろおろする, pos: verb, class: feel, marks: [stative, sentient], en: が *be flustered, de: が *sein ratlos}
  - {ja: [ご自由に, 自由に], pos: adverb, class: manner, en: freely, de: gern}
  - {ja: [このようにして, こうして, こういう風に, こういうふうに, こんな風にして, こんなふうにして], pos: adverb, class: manner, en: this way, de: so}
  - {ja: [このままでは, 今のままでは, このままだと, 今のままだと], pos: adverb, class: modality, marks: [future], en: at this rate +front, de: so +front}
  - {ja: [試しに, ためしに], pos: adverb, class: manner, en: just +mid, de: einfach mal}
  - {ja: 家族で, pos: adverb, class: manner, en: with the family, de: mit der Familie}
  - {ja: 社内で, pos: adverb, class: manner, en: internally, de: intern}
  - {ja: [もう少し詳しく, もっと詳しく, もうちょっと詳しく], pos: adverb, class: manner, en: in more detail, de: etwas genauer}
  - {ja: [また後で, またあとで, また後ほど], pos: adverb, class: timing, marks: [future], en: again later, de: später noch einmal}
  - {ja: [考えてみれば, 考えてみると, よく考えると], pos: adverb, class: modality, en: come to think of it +front, de: genau genommen +front}
  - {ja: 考えれば考えるほど, pos: adverb, class: modality, en: on further thought +front, de: bei längerem Nachdenken +front}
  - {ja: 今度こそ, pos: adverb, class: timing, marks: [future], en: this time, de: diesmal}
  - {ja: 思い切って, pos: adverb, class: manner, marks: [participial], en: just +mid, de: kurzerhand}
  - {ja: 今のうちに, pos: adverb, class: timing, en: while there is time, de: am besten jetzt}
  - {ja: [ほんの少し, ほんのちょっと], pos: adverb, class: degree, en: just a little +degree, de: nur ein bisschen +degree}
  - {ja: 親切にも, pos: adverb, class: manner, en: kindly +mid, de: freundlicherweise}
  - {ja: 愚かにも, pos: adverb, class: manner, en: foolishly +mid, de: törichterweise}
  - {ja: [ここまでで, ここまでのところ], pos: adverb, class: timing, en: so far, de: bis hierher}
  - {ja: [マジで, まじで], pos: adverb, class: modality, en: seriously +mid, de: wirklich}
  - {ja: [ひときわ, 一際, ことさら], pos: adverb, class: degree, en: especially +degree, de: besonders +degree}
  - {ja: 一段と, pos: adverb, class: degree, en: even more +degree, de: noch +degree}
  - {ja: [断トツで, ダントツで], pos: adverb, class: degree, en: by far +degree, de: mit Abstand +degree}
  - {ja: わりかし, pos: adverb, class: degree, en: fairly +degree, de: ziemlich +degree}
  - {ja: [そこそこ, それなりに], pos: adverb, class: degree, en: reasonably +degree, de: einigermaßen +degree}
  - {ja: ろくに, pos: adverb, class: degree, en: properly, de: richtig}
  - {ja: めっきり, pos: adverb, class: degree, en: noticeably +degree, de: merklich +degree}
  - {ja: あらかた, pos: adverb, class: degree, en: mostly +mid, de: größtenteils}
  - {ja: [思いのほか, 思いの外], pos: adverb, class: degree, en: surprisingly +degree, de: überraschend +degree}
  - {ja: やけに, pos: adverb, class: degree, en: awfully +degree, de: auffallend +degree}
  - {ja: [目一杯, めいっぱい], pos: adverb, class: degree, en: to the full, de: in vollen Zügen}
  - {ja: なるたけ, pos: adverb, class: degree, en: if at all possible, de: möglichst}
  - {ja: [ぎりぎりで, ギリギリで], pos: adverb, class: degree, en: only just +mid, de: gerade noch}
  - {ja: [あと少し, あとちょっと], pos: adverb, class: degree, en: a little more, de: noch ein wenig}
  - {ja: [よほど, よっぽど], pos: adverb, class: degree, en: really +degree, de: wirklich +degree}
  - {ja: かれこれ, pos: adverb, class: degree, en: nearly +degree, de: schon fast +degree}
  - {ja: [うっすら, うっすらと, ほんのり], pos: adverb, class: degree, en: faintly, de: leicht}
  - {ja: [一向に, いっこうに], pos: adverb, class: degree, en: at all, de: überhaupt}
  - {ja: さっぱり, pos: adverb, class: degree, en: at all, de: überhaupt}
  - {ja: 最長で, pos: adverb, class: degree, en: at most, de: höchstens}
  - {ja: 社内では, pos: adverb, class: manner, en: internally, de: intern}
  - {ja: 社内に, pos: adverb, class: manner, en: in the office, de: im Haus}
  - {ja: 社外で, pos: adverb, class: manner, en: outside the company, de: außer Haus}
  - {ja: 水中で, pos: adverb, class: manner, en: underwater, de: unter Wasser}
  - {ja: 対面で, pos: adverb, class: manner, en: in person, de: persönlich}
  - {ja: 口頭で, pos: adverb, class: manner, en: verbally, de: mündlich}
  - {ja: リモートで, pos: adverb, class: manner, en: remotely, de: remote}
  - {ja: 一括で, pos: adverb, class: manner, en: all at once, de: auf einmal}
  - {ja: 分割で, pos: adverb, class: manner, en: in installments, de: in Raten}
  - {ja: 折り返し, pos: adverb, class: manner, en: right back, de: umgehend}
  - {ja: [最大限, 最大限に], pos: adverb, class: manner, en: as much as possible, de: so weit wie möglich}
  - {ja: 一概に, pos: adverb, class: manner, en: categorically, de: pauschal}
  - {ja: 相互に, pos: adverb, class: manner, en: mutually, de: gegenseitig}
  - {ja: 粉々に, pos: adverb, class: manner, en: to pieces, de: in Stücke}
  - {ja: 仰向けに, pos: adverb, class: manner, en: face up, de: auf den Rücken}
  - {ja: 手探りで, pos: adverb, class: manner, en: by trial and error, de: tastend}
  - {ja: 早口で, pos: adverb, class: manner, en: quickly, de: schnell}
  - {ja: [手元に, お手元に], pos: adverb, class: manner, en: at hand, de: zur Hand}
  - {ja: ところどころ, pos: adverb, class: manner, en: here and there, de: hier und da}
  - {ja: 不眠不休で, pos: adverb, class: manner, en: day and night, de: Tag und Nacht}
  - {ja: 子連れで, pos: adverb, class: manner, en: with children, de: mit Kindern}
  - {ja: [そういうふうに, そういう風に, ああいうふうに, あんなふうに, あんな風に], pos: adverb, class: manner, en: that way, de: so}
  - {ja: 前年比で, pos: adverb, class: manner, en: year on year, de: im Vorjahresvergleich}
  - {ja: 一人一人に, pos: adverb, class: manner, en: to each person, de: jedem}
  - {ja: 必要以上に, pos: adverb, class: manner, en: more than necessary, de: mehr als nötig}
  - {ja: [予想以上に, 思った以上に], pos: adverb, class: manner, en: more than expected, de: mehr als erwartet}
  - {ja: 2度と, pos: adverb, class: manner, en: never again +mid +negative, de: nie wieder +negative}
  - {ja: [一番初めに, 一番最初に], pos: adverb, class: manner, en: first, de: als Erstes}
  - {ja: [万一, 万が一], pos: adverb, class: manner, en: by any chance, de: wider Erwarten}
  - {ja: 精一杯, pos: adverb, class: manner, en: as best one can, de: nach Kräften}
  - {ja: 手際よく, pos: adverb, class: manner, en: skillfully, de: geschickt}
  - {ja: [一通り, ひととおり], pos: adverb, class: manner, en: briefly, de: einmal ganz}
  - {ja: [くまなく, 隅々まで], pos: adverb, class: manner, en: thoroughly, de: gründlich}
  - {ja: [まんべんなく, 満遍なく], pos: adverb, class: manner, en: evenly, de: gleichmäßig}
  - {ja: [気兼ねなく, 心置きなく], pos: adverb, class: manner, en: without worry, de: unbesorgt}
  - {ja: [心ゆくまで, 心行くまで], pos: adverb, class: manner, en: to the full, de: nach Herzenslust}
  - {ja: 手ぶらで, pos: adverb, class: manner, en: empty-handed, de: ohne Gepäck}
  - {ja: 遠くから, pos: adverb, class: manner, en: from a distance, de: aus der Ferne}
  - {ja: 個々に, pos: adverb, class: manner, en: individually, de: einzeln}
  - {ja: 満タンで, pos: adverb, class: manner, en: with a full tank, de: vollgetankt}
  - {ja: 割り勘で, pos: adverb, class: manner, en: separately, de: getrennt}
  - {ja: 屋外で, pos: adverb, class: manner, en: outdoors, de: im Freien}
  - {ja: 屋内で, pos: adverb, class: manner, en: indoors, de: drinnen}
  - {ja: お好みで, pos: adverb, class: manner, en: to taste, de: nach Belieben}
  - {ja: [帰りに, 帰りがけに], pos: adverb, class: manner, en: on the way back, de: auf dem Rückweg}
  - {ja: 行きがけに, pos: adverb, class: manner, en: on the way there, de: auf dem Hinweg}
  - {ja: 厳しく, pos: adverb, class: manner, en: strictly, de: streng}
  - {ja: 仕事を兼ねて, pos: adverb, class: manner, en: partly for work, de: auch beruflich}
  - {ja: 観光を兼ねて, pos: adverb, class: manner, en: partly for sightseeing, de: auch zum Sightseeing}
  - {ja: [別で, 別々で], pos: adverb, class: manner, en: separately, de: getrennt}
  - {ja: 大急ぎで, pos: adverb, class: manner, en: in a great hurry, de: in aller Eile}
  - {ja: [ささっと, さっと, ぱぱっと, すっと], pos: adverb, class: manner, en: quickly, de: schnell}
  - {ja: [ゆっくりめに, ゆっくり目に], pos: adverb, class: manner, en: a little slowly, de: etwas langsamer}
  - {ja: [ずっとまっすぐ, ずっと真っ直ぐ, ひたすらまっすぐ], pos: adverb, class: manner, en: straight ahead all the way, de: immer geradeaus}
  - {ja: [無理せず, 無理せずに, 無理をせず], pos: adverb, class: manner, en: without overdoing it, de: ohne sich zu überanstrengen}
  - {ja: [慌てて, あわてて], pos: adverb, class: manner, en: in a rush, de: in aller Eile}
  - {ja: 歩きで, pos: adverb, class: manner, en: on foot, de: zu Fuß}
  - {ja: 裸で, pos: adverb, class: manner, en: naked, de: nackt}
  - {ja: 土足で, pos: adverb, class: manner, en: with shoes on, de: mit Straßenschuhen}
  - {ja: 匿名で, pos: adverb, class: manner, en: anonymously, de: anonym}
  - {ja: 無断で, pos: adverb, class: manner, en: without permission, de: ohne Erlaubnis}
  - {ja: 飛び込みで, pos: adverb, class: manner, en: without a reservation, de: ohne Reservierung}
  - {ja: [大事に, 大切に], pos: adverb, class: manner, en: with care, de: sorgsam}
  - {ja: [自腹で, 自費で], pos: adverb, class: manner, en: out of pocket, de: auf eigene Kosten}
  - {ja: 単品で, pos: adverb, class: manner, en: a la carte, de: einzeln}
  - {ja: [ばらで, バラで], pos: adverb, class: manner, en: individually, de: einzeln}
  - {ja: [小分けに, 小分けで], pos: adverb, class: manner, en: in small portions, de: portionsweise}
  - {ja: 冷凍で, pos: adverb, class: manner, en: frozen, de: tiefgekühlt}
  - {ja: 生で, pos: adverb, class: manner, en: raw, de: roh}
  - {ja: クール便で, pos: adverb, class: manner, en: by refrigerated delivery, de: per Kühlversand}
  - {ja: 元払いで, pos: adverb, class: manner, en: prepaid, de: frankiert}
  - {ja: 代引きで, pos: adverb, class: manner, en: cash on delivery, de: per Nachnahme}
  - {ja: [先払いで, 前払いで], pos: adverb, class: manner, en: in advance, de: im Voraus}
  - {ja: 後払いで, pos: adverb, class: manner, en: afterwards, de: nachträglich}
  - {ja: [一回払いで, 1回払いで, 一括払いで], pos: adverb, class: manner, en: in one payment, de: in einer Zahlung}
  - {ja: 横向きに, pos: adverb, class: manner, en: on the side, de: seitlich}
  - {ja: [うつぶせに, うつ伏せに], pos: adverb, class: manner, en: face down, de: auf den Bauch}
  - {ja: [裏返しに, 裏向きに], pos: adverb, class: manner, en: face down, de: umgedreht}
  - {ja: [時計回りに, 右回りに], pos: adverb, class: manner, en: clockwise, de: im Uhrzeigersinn}
  - {ja: [反時計回りに, 左回りに], pos: adverb, class: manner, en: counterclockwise, de: gegen den Uhrzeigersinn}
  - {ja: 強めに, pos: adverb, class: manner, en: firmly, de: etwas fester}
  - {ja: [ぎゅっと, ぐっと, グッと], pos: adverb, class: manner, en: firmly, de: fest}
  - {ja: [カチッと, かちっと], pos: adverb, class: manner, en: with a click, de: hörbar}
  - {ja: [ピーピー, ピッピッ, ピピッと, ピッと], pos: adverb, class: manner, en: with a beep, de: mit einem Piepton}
  - {ja: [ブーン, ブーンと, ブーブー, ジージー], pos: adverb, class: manner, en: with a hum, de: brummend}
  - {ja: キーキー, pos: adverb, class: manner, en: with a squeak, de: quietschend}
  - {ja: [ドンドン, どたばた, ドタバタ], pos: adverb, class: manner, en: noisily, de: laut}
  - {ja: [ちょろちょろ, チョロチョロ], pos: adverb, class: manner, en: in a trickle, de: nur tröpfelnd}
  - {ja: [ざあざあ, ザーザー], pos: adverb, class: manner, en: heavily, de: in Strömen}
  - {ja: [ぱらぱら, パラパラ, ぽつぽつ], pos: adverb, class: manner, en: lightly, de: leicht}
  - {ja: 休み休み, pos: adverb, class: manner, en: with breaks, de: mit Pausen}
  - {ja: [ふらっと, ふらりと, ぶらっと], pos: adverb, class: manner, en: on a whim, de: spontan}
  - {ja: [ぽろっと, ポロッと, ぽろりと, すぽっと, ずぼっと, ぽきっと, ばきっと, ぷつっと], pos: adverb, class: manner, en: suddenly, de: plötzlich}
  - {ja: [ぺろっと, ぺろりと], pos: adverb, class: manner, en: easily, de: im Nu}
  - {ja: とっさに, pos: adverb, class: manner, en: instinctively, de: reflexartig}
  - {ja: 手渡しで, pos: adverb, class: manner, en: in person, de: persönlich}
  - {ja: 量り売りで, pos: adverb, class: manner, en: by weight, de: nach Gewicht}
  - {ja: [逆さに, さかさに], pos: adverb, class: manner, en: upside down, de: verkehrt herum}
  - {ja: 奥から, pos: adverb, class: manner, en: from the back, de: von hinten}
  - ja: [奥に, 奥へ]
    pos: adverb
    class: manner
    en:
      - at the back
      - {target: to the back, examples: [motion, put, carry, =詰める]}
    de:
      - hinten
      - {target: nach hinten, examples: [motion, put, carry, =詰める]}
  - ja: 手前に
    pos: adverb
    class: manner
    en:
      - in front
      - {target: toward you, examples: [motion, put, carry, touch, =引く, =倒す]}
    de:
      - vorne
      - {target: zu sich, examples: [motion, put, carry, touch, =引く, =倒す]}
  - {ja: [中は, 中では], pos: adverb, class: manner, en: inside, de: drinnen}
  - {ja: [外は, 外では], pos: adverb, class: manner, en: outside, de: draußen}
  - {ja: [上は, 上では], pos: adverb, class: manner, en: up there, de: oben}
  - {ja: [おまかせで, お任せで], pos: adverb, class: manner, en: as the chef's choice, de: nach Wahl des Küchenchefs}
  - {ja: [さび抜きで, わさび抜きで], pos: adverb, class: manner, en: without wasabi, de: ohne Wasabi}
  - {ja: 両面で, pos: adverb, class: manner, en: double-sided, de: doppelseitig}
  - {ja: 片面で, pos: adverb, class: manner, en: single-sided, de: einseitig}
  - {ja: 非通知で, pos: adverb, class: manner, en: from a withheld number, de: mit unterdrückter Nummer}
  - ja: [この先, この先に, この先で, この先は]
    pos: adverb
    class: manner
    en:
      - up ahead
      - {target: from here on, examples: [=どうする, =する, =なる, =続ける, =やる, =考える, =心配, =生きる]}
      - {target: from now on, examples: [time, =予定, =困る, =どうなる]}
    de:
      - weiter vorn
      - {target: künftig, examples: [=どうする, =する, =なる, =続ける, =やる, =考える, =心配, =生きる]}
      - {target: künftig, examples: [time, =予定, =困る, =どうなる]}
  - {ja: [一つ手前で, 1つ手前で, ひとつ手前で], pos: adverb, class: manner, en: one stop earlier, de: eine Station früher}
  - {ja: [一つ先で, 1つ先で, ひとつ先で], pos: adverb, class: manner, en: one stop later, de: eine Station später}
  - {ja: [目の前に, 目の前で, すぐ目の前に], pos: adverb, class: manner, en: right in front, de: direkt davor}
  - {ja: [その先, その先に, その先で, その先を, その先は], pos: adverb, class: manner, en: after that, de: danach}
  - {ja: もろに, pos: adverb, class: manner, en: directly, de: voll}
  - {ja: [どすどす, ドスドス], pos: adverb, class: manner, en: heavily, de: dumpf}
  - {ja: こそっと, pos: adverb, class: manner, en: quietly, de: unauffällig}
  - {ja: [元どおりに, 元通りに], pos: adverb, class: manner, en: as it was, de: wie vorher}
  - {ja: [後ろ向きで, 後ろ向きに], pos: adverb, class: manner, en: backward, de: rückwärts}
  - {ja: 前向きで, pos: adverb, class: manner, en: facing forward, de: vorwärts}
  - {ja: [炎天下で, 炎天下に], pos: adverb, class: manner, en: in the blazing sun, de: in der prallen Sonne}
  - {ja: ちらほら, pos: adverb, class: manner, en: here and there, de: vereinzelt}
  - {ja: 抱っこで, pos: adverb, class: manner, en: in arms, de: auf dem Arm}
  - {ja: [ぶーんって, ブーンって, ぶーんと], pos: adverb, class: manner, en: with a hum, de: brummend}
  - {ja: [むわっと, もわっと], pos: adverb, class: manner, en: stiflingly, de: drückend}
  - {ja: [全室, 全室とも, 全部屋], pos: adverb, class: manner, en: in all rooms, de: in allen Zimmern}
  - {ja: ついつい, pos: adverb, class: manner, en: without meaning to, de: ungewollt}
  - {ja: ほどほどに, pos: adverb, class: manner, en: in moderation, de: in Maßen}
  - {ja: 少量ずつ, pos: adverb, class: manner, en: in small amounts, de: in kleinen Mengen}
  - {ja: 素手で, pos: adverb, class: manner, en: with bare hands, de: mit bloßen Händen}
  - {ja: ひとまとめに, pos: adverb, class: manner, en: together, de: zusammen}
  - {ja: ぎっしり, pos: adverb, class: manner, en: tightly, de: dicht}
  - {ja: しとしと, pos: adverb, class: manner, en: softly, de: leise}
  - {ja: 外から, pos: adverb, class: manner, en: from outside, de: von außen}
  - {ja: 中から, pos: adverb, class: manner, en: from inside, de: von innen}
  - {ja: 下から, pos: adverb, class: manner, en: from below, de: von unten}
  - {ja: [表に, 表で, おもてに], pos: adverb, class: manner, en: out front, de: draußen}
  - {ja: [自分じゃ, 自分では, 自分でも], pos: adverb, class: manner, en: oneself, de: selbst}
  - {ja: [余裕を見て, 余裕をみて], pos: adverb, class: manner, en: to be safe, de: sicherheitshalber}
  - {ja: 思わず, pos: adverb, class: manner, en: instinctively +mid, de: unwillkürlich}
  - {ja: 無償で, pos: adverb, class: manner, en: free of charge, de: kostenlos}
  - {ja: 乗り換えなしで, pos: adverb, class: manner, en: without changing, de: ohne Umsteigen}
  - {ja: [向かい合わせで, 向かい合わせに], pos: adverb, class: manner, en: facing each other, de: einander gegenüber}
  - {ja: 安全運転で, pos: adverb, class: manner, en: carefully, de: vorsichtig}
  - {ja: フロント気付で, pos: adverb, class: manner, en: care of the front desk, de: zu Händen der Rezeption}
  - ja: そのままで
    pos: adverb
    class: manner
    en:
      - as it is
      - {target: where you are, examples: [=待つ]}
    de:
      - so
      - {target: einfach, examples: [=待つ]}
  - {ja: 近くで, pos: adverb, class: manner, en: nearby, de: in der Nähe}
  - {ja: 強いて言えば, pos: adverb, class: modality, en: if I had to choose +front, de: am ehesten}
  - {ja: 欲を言えば, pos: adverb, class: modality, en: ideally +front, de: idealerweise +front}
  - {ja: どのみち, pos: adverb, class: modality, en: anyway, de: sowieso}
  - {ja: 案の定, pos: adverb, class: modality, en: as expected +front, de: wie erwartet +front}
  - {ja: [さぞ, さぞかし], pos: adverb, class: modality, en: surely +mid, de: sicher}
  - {ja: てっきり, pos: adverb, class: modality, en: simply +mid, de: einfach}
  - {ja: 特別に, pos: adverb, class: modality, en: as an exception, de: ausnahmsweise}
  - {ja: [なぜか, 何故か, どういうわけか], pos: adverb, class: modality, en: for some reason, de: aus irgendeinem Grund}
  - {ja: [ほんとは, ホントは], pos: adverb, class: modality, en: actually +front, de: eigentlich}
  - {ja: もしや, pos: adverb, class: modality, en: by any chance, de: vielleicht}
  - {ja: [防犯上, 防犯のため], pos: adverb, class: modality, en: for security reasons +front, de: aus Sicherheitsgründen +front}
  - {ja: [安全上, 安全のため], pos: adverb, class: modality, en: for safety reasons +front, de: aus Sicherheitsgründen +front}
  - {ja: 衛生上, pos: adverb, class: modality, en: for hygiene reasons +front, de: aus hygienischen Gründen +front}
  - {ja: [規則上, 規定上, 決まりで, 規則で], pos: adverb, class: modality, en: under the rules, de: laut Vorschrift}
  - {ja: [どうりで, 道理で], pos: adverb, class: modality, en: no wonder +front, de: deshalb also +front}
  - {ja: 八割方, pos: adverb, class: modality, en: most likely +mid, de: höchstwahrscheinlich}
  - {ja: どっちかというと, pos: adverb, class: modality, en: if anything, de: eher}
  - {ja: [念の為, 念のため, 念のために], pos: adverb, class: modality, en: just in case, de: sicherheitshalber}
  - {ja: [規定により, 規則により, 決まりにより], pos: adverb, class: modality, en: under the rules, de: gemäß den Bestimmungen}
  - {ja: [年内に, 年内, 今年中に], pos: adverb, class: timing, en: by the end of the year, de: noch in diesem Jahr}
  - {ja: 今週中に, pos: adverb, class: timing, en: by the end of the week, de: noch diese Woche}
  - {ja: [食後に, 食後], pos: adverb, class: timing, en: after meals, de: nach dem Essen}
  - {ja: [食前に, 食前], pos: adverb, class: timing, en: before meals, de: vor dem Essen}
  - {ja: [現時点では, 現時点で, 現段階では, 現段階で], pos: adverb, class: timing, en: at this point, de: derzeit}
  - {ja: 昨今, pos: adverb, class: timing, en: nowadays, de: heutzutage}
  - {ja: 年々, pos: adverb, class: timing, en: year by year, de: von Jahr zu Jahr}
  - {ja: [日ごとに, 日に日に], pos: adverb, class: timing, en: day by day, de: von Tag zu Tag}
  - {ja: 早晩, pos: adverb, class: timing, en: sooner or later, de: früher oder später}
  - {ja: 近日中に, pos: adverb, class: timing, en: soon, de: demnächst}
  - {ja: 追って, pos: adverb, class: timing, en: later, de: später}
  - {ja: 前倒しで, pos: adverb, class: timing, en: ahead of schedule, de: vorzeitig}
  - {ja: 毎度, pos: adverb, class: timing, en: every time, de: jedes Mal}
  - {ja: 今夕, pos: adverb, class: timing, en: this evening, de: heute Abend}
  - {ja: [朝一で, 朝一番に, 朝イチで], pos: adverb, class: timing, en: first thing in the morning, de: gleich morgens}
  - {ja: [定時に, 定時で], pos: adverb, class: timing, en: on time, de: pünktlich}
  - {ja: [差し当たり, さしあたり], pos: adverb, class: timing, en: for now, de: vorerst}
  - {ja: [取り急ぎ, とりいそぎ], pos: adverb, class: timing, en: for now, de: vorab}
  - {ja: 即日, pos: adverb, class: timing, en: on the same day, de: am selben Tag}
  - {ja: 順次, pos: adverb, class: timing, en: in turn, de: nach und nach}
  - {ja: 適宜, pos: adverb, class: timing, en: as needed, de: nach Bedarf}
  - {ja: [その都度, 都度], pos: adverb, class: timing, en: each time, de: jedes Mal}
  - {ja: 常時, pos: adverb, class: timing, en: at all times, de: ständig}
  - {ja: [急遽, 急きょ], pos: adverb, class: timing, en: at short notice, de: kurzfristig}
  - {ja: 直前に, pos: adverb, class: timing, en: at the last minute, de: kurz vorher}
  - {ja: 直後に, pos: adverb, class: timing, en: right afterward, de: gleich danach}
  - {ja: [余裕をもって, 余裕を持って, 時間に余裕をもって, 時間に余裕を持って, お時間に余裕をもって, お時間に余裕を持って], pos: adverb, class: timing, en: in good time, de: rechtzeitig}
  - {ja: 早々に, pos: adverb, class: timing, en: early, de: frühzeitig}
  - {ja: 早くから, pos: adverb, class: timing, en: from early on, de: schon früh}
  - {ja: [年間を通して, 一年を通して, 通年], pos: adverb, class: timing, en: all year round, de: das ganze Jahr über}
  - {ja: 従来, pos: adverb, class: timing, en: previously +mid, de: bisher}
  - {ja: あいかわらず, pos: adverb, class: timing, en: as always, de: wie immer}
  - {ja: [また今度, またの機会に, またいつか], pos: adverb, class: timing, en: another time, de: ein andermal}
  - {ja: 途中から, pos: adverb, class: timing, en: from partway through, de: ab einem gewissen Punkt}
  - ja: [途中で, 途中]
    pos: adverb
    class: timing
    en:
      - on the way
      - {target: partway through, examples: [=変わる, =変える, =終わる, =諦める, =やめる, =止まる, =止める, =切れる, =帰る, =抜ける, =引っかかる, =消える, =落ちる, =固まる, =起きる, =出る, =退席する, =詰まる, =留守にする, =休む, =休憩する, =起こす, =寝る]}
    de:
      - unterwegs
      - {target: zwischendurch, examples: [=変わる, =変える, =終わる, =諦める, =やめる, =止まる, =止める, =切れる, =帰る, =抜ける, =引っかかる, =消える, =落ちる, =固まる, =起きる, =出る, =退席する, =詰まる, =留守にする, =休む, =休憩する, =起こす, =寝る]}
  - {ja: [出がけに, 出掛けに], pos: adverb, class: timing, en: on the way out, de: beim Weggehen}
  - {ja: [ぎりぎりに, ギリギリに], pos: adverb, class: timing, en: at the last minute, de: im letzten Moment}
  - {ja: [ぎりぎりまで, ギリギリまで], pos: adverb, class: timing, en: until the last minute, de: bis zum letzten Moment}
  - {ja: [すぐにでも, 今すぐにでも], pos: adverb, class: timing, en: right away, de: sofort}
  - {ja: じきに, pos: adverb, class: timing, en: soon, de: bald}
  - {ja: 当日でも, pos: adverb, class: timing, en: even on the day, de: auch am selben Tag}
  - {ja: [いつまでたっても, いつまで経っても, いくら待っても], pos: adverb, class: timing, en: still +mid, de: immer noch}
  - {ja: だんだんと, pos: adverb, class: timing, en: gradually +mid, de: allmählich}
  - {ja: [あと少しで, あとちょっとで], pos: adverb, class: timing, en: soon, de: gleich}
  - {ja: [ちょうど今, 今ちょうど], pos: adverb, class: timing, en: just now, de: gerade}
  - {ja: 道々, pos: adverb, class: timing, en: on the way, de: unterwegs}
  - {ja: [ひと足早く, 一足早く, ひと足先に, 一足先に], pos: adverb, class: timing, en: a little earlier, de: etwas früher}
  - {ja: [お待ちの間, お待ちの間に, 待っている間に], pos: adverb, class: timing, en: while waiting, de: während der Wartezeit}
  - {ja: [あとから, 後から], pos: adverb, class: timing, en: later, de: später}
  - {ja: [今夜のうちに, 今晩のうちに, 今夜中に], pos: adverb, class: timing, en: by tonight, de: noch heute Abend}
  - {ja: 今日のうちに, pos: adverb, class: timing, en: by the end of today, de: noch heute}
  - {ja: 明るいうちに, pos: adverb, class: timing, en: while it is light, de: bei Tageslicht}
  - {ja: [温かいうちに, 熱いうちに, 冷めないうちに], pos: adverb, class: timing, en: while it is hot, de: noch warm}
  - {ja: 一番早くて, pos: adverb, class: timing, en: at the earliest, de: frühestens}
  - {ja: 遅くても, pos: adverb, class: timing, en: at the latest, de: spätestens}
  - ja: 一生
    pos: adverb
    class: timing
    en:
      - for life
      - {target: ever, when: [negative]}
    de:
      - ein Leben lang
      - {target: im Leben, when: [negative]}
  - {ja: [帰り際に, 帰りぎわに], pos: adverb, class: timing, en: on the way out, de: beim Gehen}
  - {ja: 通りがかりに, pos: adverb, class: timing, en: in passing, de: im Vorbeigehen}
  - {ja: [道すがら, 道中], pos: adverb, class: timing, en: on the way, de: unterwegs}
  - {ja: 期限内に, pos: adverb, class: timing, en: before the deadline, de: fristgerecht}
  - {ja: [当日中に, その日のうちに], pos: adverb, class: timing, en: on the same day, de: noch am selben Tag}
  - {ja: 間際に, pos: adverb, class: timing, en: at the last moment, de: im letzten Moment}
  - {ja: [行きは, 行きに], pos: adverb, class: timing, en: on the way there, de: auf dem Hinweg}
  - {ja: 帰りは, pos: adverb, class: timing, en: on the way back, de: auf dem Rückweg}
  - {ja: 最短で, pos: adverb, class: timing, en: at the earliest, de: frühestens}
  - {ja: [真っ先に, まっさきに], pos: adverb, class: timing, en: first of all, de: als Erstes}
  - {ja: 直前まで, pos: adverb, class: timing, en: until just before, de: bis kurz vorher}
  - {ja: [夜分に, 夜分遅くに], pos: adverb, class: timing, en: so late at night, de: zu so später Stunde}
  - {ja: [締めに, シメに], pos: adverb, class: timing, en: to finish, de: zum Abschluss}
  - {ja: [当初, 当初は], pos: adverb, class: timing, en: originally, de: ursprünglich}
  - {ja: [今し方, 今しがた], pos: adverb, class: timing, en: just now, de: gerade eben}
  - {ja: いち早く, pos: adverb, class: timing, en: promptly, de: umgehend}
  - {ja: 即刻, pos: adverb, class: timing, en: immediately, de: sofort}
  - {ja: 仕事帰りに, pos: adverb, class: timing, en: after work, de: nach der Arbeit}
  - {ja: [後回しで, 後回しに], pos: adverb, class: timing, en: later, de: später}
  - {ja: ぼちぼち, pos: adverb, class: timing, en: soon, de: langsam}
  - {ja: [これを機に, この機会に], pos: adverb, class: timing, en: on this occasion, de: bei dieser Gelegenheit}
  - {ja: [次からは, 次回からは, 次から, 次回から], pos: adverb, class: timing, en: from next time, de: beim nächsten Mal}
  - {ja: [もうすぐ, もう直ぐ, もうじき], pos: adverb, class: timing, en: soon, de: bald}
  - ja: そろそろ
    pos: adverb
    class: timing
    en:
      - soon
      - {target: now, examples: [=帰る, =行く, =失礼する, =出る, =寝る, =戻る, =切る]}
      - {target: soon, when: [request]}
    de:
      - bald
      - {target: langsam, examples: [=帰る, =行く, =失礼する, =出る, =寝る, =戻る, =切る]}
      - {target: langsam, when: [request]}
  - ja: [一応, いちおう]
    pos: adverb
    class: timing
    en:
      - for now
      - {target: just in case, when: [request]}
      - {target: just in case, when: [wish]}
      - {target: more or less +mid, when: [progressive]}
      - {target: just in case, examples: [=確認する, =見る, =調べる, =聞く, =確かめる, =持つ, =測る, =伝える, =控える, =診る]}
      - {target: more or less +mid, examples: [existence, quality]}
    de:
      - erst einmal
      - {target: vorsichtshalber, when: [request]}
      - {target: vorsichtshalber, when: [wish]}
      - {target: im Prinzip, when: [progressive]}
      - {target: vorsichtshalber, examples: [=確認する, =見る, =調べる, =聞く, =確かめる, =持つ, =測る, =伝える, =控える, =診る]}
      - {target: eigentlich, examples: [existence, quality]}
  - {ja: [いつまで待っても, どれだけ待っても], pos: adverb, class: timing, en: still +mid, de: immer noch}
  - {ja: [以前にも, 前にも, 以前も], pos: adverb, class: timing, en: before, de: schon einmal}
  - {ja: [緊急時に, 緊急時は, 緊急時には, 緊急の際は], pos: adverb, class: timing, en: in an emergency, de: im Notfall}
  - {ja: 夜中でも, pos: adverb, class: timing, en: even at night, de: auch nachts}
  - {ja: [あとでも, 後でも], pos: adverb, class: timing, en: later, de: auch später}
  - {ja: 直前になって, pos: adverb, class: timing, en: at the last minute, de: so kurzfristig}
  - {ja: [どういうふうに, どういう風に, どんなふうに, どんな風に], pos: adverb, class: interrogative, marks: [wh], en: how, de: wie}
  - {ja: [うろうろする, ウロウロする], pos: verb, class: move, en: が *walk around (を), de: が *herum|laufen (in を) +sein}
  - {ja: もたもたする, pos: verb, class: do, en: が *dawdle, de: が *trödeln}
  - {ja: [ぬるぬるする, ヌルヌルする], pos: verb, class: relate, marks: [stative, impersonal], en: が *be slimy, de: が *sein glitschig}
  - {ja: [ざらざらする, ザラザラする], pos: verb, class: relate, marks: [stative, impersonal], en: が *feel rough, de: が *sein rau}
  - {ja: [ごわごわする, ゴワゴワする], pos: verb, class: relate, marks: [stative, impersonal], en: が *feel stiff, de: が *sein steif}
  - {ja: [じめじめする, ジメジメする], pos: verb, class: relate, marks: [stative, impersonal], en: が *be damp, de: が *sein feucht}
  - {ja: [むしむしする, ムシムシする], pos: verb, class: relate, marks: [stative, impersonal], en: が *be muggy, de: が *sein schwül}
  - {ja: [ぱさぱさする, パサパサする], pos: verb, class: relate, marks: [stative, impersonal], en: が *be dry, de: が *sein trocken}
  - {ja: しっとりする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be moist, de: が *sein saftig}
  - {ja: ひんやりする, pos: verb, class: relate, marks: [stative, impersonal], en: が *feel cool, de: が *sein kühl}
  - {ja: [すーすーする, スースーする], pos: verb, class: relate, marks: [stative, impersonal], en: it *be drafty, de: es *ziehen}
  - {ja: ごちゃごちゃする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be cluttered, de: が *sein unübersichtlich}
  - {ja: あっさりする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be light, de: が *sein leicht}
  - {ja: こってりする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be rich, de: が *sein deftig}
  - ja: しっかりする
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be solid
      - {target: が *be clear, examples: [=意識が]}
      - {target: が *be dependable, examples: [personが]}
    de:
      - が *sein stabil
      - {target: が *sein klar, examples: [=意識が]}
      - {target: が *sein zuverlässig, examples: [personが]}
  - {ja: はっきりする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be clear, de: が *sein klar}
  - {ja: がらんとする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be empty, de: が *sein leer}
  - {ja: ひっそりする, pos: verb, class: relate, marks: [stative, impersonal], en: が *be quiet, de: が *sein still}
  - {ja: うっかりする, pos: verb, class: think, marks: [stative, sentient], en: が *be careless, de: が *sein unachtsam}
  - {ja: [どちらかというと, どちらかと言えば, どちらかといえば], pos: adverb, class: connective, en: if anything +front, de: eher}
  - {ja: [いっそ, いっそのこと], pos: adverb, class: modality, en: just +mid, de: einfach gleich}
  - {ja: [薄々, うすうす], pos: adverb, class: degree, en: vaguely +mid, de: irgendwie}
  - {ja: ひたすら, pos: adverb, class: manner, en: just +mid, de: einfach nur}
  - {ja: [よけい, 余計], pos: adverb, class: degree, en: all the more, de: umso mehr}
  - {ja: [いたって, 至って], pos: adverb, class: degree, en: perfectly +degree, de: ganz +degree}
  - {ja: [やんわり, やんわりと], pos: adverb, class: manner, en: gently, de: behutsam}
  - {ja: しれっと, pos: adverb, class: manner, en: without batting an eye, de: ganz ungerührt}
  - {ja: [かねて, かねてから, かねてより, かねがね], pos: adverb, class: timing, en: for some time, de: seit Längerem}
  - {ja: なにぶん, pos: adverb, class: modality, en: after all +front, de: nun einmal}
  - {ja: [ぱったり, ぱたっと, ぴたっと], pos: adverb, class: manner, en: abruptly, de: schlagartig}
  - {ja: びっしり, pos: adverb, class: manner, en: densely, de: dicht an dicht}
  - {ja: [ずらっと, ずらりと], pos: adverb, class: manner, en: in a long row, de: in einer langen Reihe}
  - {ja: それとなく, pos: adverb, class: manner, en: indirectly, de: durch die Blume}
  - {ja: 遠回しに, pos: adverb, class: manner, en: in a roundabout way, de: durch die Blume}
  - {ja: [人づてに, 人づてで], pos: adverb, class: manner, en: secondhand, de: über Dritte}
  - {ja: [いつの間に, いつのまに], pos: adverb, class: interrogative, marks: [wh], en: when, de: wann}
  - {ja: [しかたなく, やむなく], pos: adverb, class: manner, en: out of necessity, de: notgedrungen}
  - {ja: [口頭では, 口頭でも], pos: adverb, class: manner, en: verbally, de: mündlich}
  - {ja: [人前で, 人前では, 人前じゃ], pos: adverb, class: manner, en: in public, de: vor anderen Leuten}
  - {ja: [よそで, 他所で, よそでは], pos: adverb, class: manner, en: elsewhere, de: woanders}
  - ja: [よそに, よそへ]
    pos: adverb
    class: manner
    en:
      - elsewhere
      - {target: to anyone else, examples: [say, =売る, =渡す]}
    de:
      - woandershin
      - {target: woanders, examples: [say, =売る, =渡す]}
  - {ja: よそから, pos: adverb, class: manner, en: from elsewhere, de: von woanders}
  - {ja: [最悪の場合, 最悪の場合は, 最悪], pos: adverb, class: modality, en: at worst +front, de: schlimmstenfalls +front}
  - {ja: 毎度毎度, pos: adverb, class: frequency, en: every time, de: jedes Mal}
  - {ja: [一律に, 一律で, 一律], pos: adverb, class: manner, en: across the board, de: einheitlich}
  - {ja: [むやみに, 闇雲に, やみくもに], pos: adverb, class: manner, en: indiscriminately, de: wahllos}
  - {ja: [力任せに, 力ずくで], pos: adverb, class: manner, en: by brute force, de: mit roher Gewalt}
  - {ja: [だましだまし, 騙し騙し], pos: adverb, class: manner, en: with some coaxing, de: mit Ach und Krach}
  - {ja: 泊まりがけで, pos: adverb, class: manner, en: overnight, de: mit Übernachtung}
  - {ja: [別れ際に, 別れ際], pos: adverb, class: timing, en: on parting, de: beim Abschied}
  - {ja: 手書きで, pos: adverb, class: manner, en: by hand, de: von Hand}
  - {ja: [箇条書きで, 箇条書きに], pos: adverb, class: manner, en: in bullet points, de: in Stichpunkten}
  - {ja: [あおむけに, あおむけで, 仰向けで], pos: adverb, class: manner, en: face up, de: auf den Rücken}
  - {ja: 大音量で, pos: adverb, class: manner, en: at full volume, de: in voller Lautstärke}
  - {ja: 無給で, pos: adverb, class: manner, en: without pay, de: unbezahlt}
  - {ja: 遠隔で, pos: adverb, class: manner, en: remotely, de: aus der Ferne}
  - {ja: 共同で, pos: adverb, class: manner, en: jointly, de: gemeinsam}
  - {ja: 無記名で, pos: adverb, class: manner, en: anonymously, de: anonym}
  - {ja: [日付順に, 日付順で], pos: adverb, class: manner, en: by date, de: nach Datum}
  - {ja: 一瞬だけ, pos: adverb, class: timing, en: for a moment, de: einen Moment lang}
  - {ja: 一瞬で, pos: adverb, class: timing, en: in an instant, de: im Nu}
  - {ja: 好きなだけ, pos: adverb, class: degree, en: as much as you like, de: so viel wie gewünscht}
  - {ja: [おかげで, お陰で], pos: adverb, class: connective, en: thanks to that +front, de: dadurch +front}
  - {ja: [断りもなく, 断りもなしに, 断りもせずに, 断りなく], pos: adverb, class: manner, en: without asking, de: ohne zu fragen}
  - {ja: 目に見えて, pos: adverb, class: manner, en: visibly +mid, de: sichtlich}
  - {ja: [耳にたこができるほど, 耳にタコができるほど], pos: adverb, class: frequency, en: over and over, de: bis zum Überdruss}
  - {ja: 喉から手が出るほど, pos: adverb, class: degree, en: desperately +mid, de: unbedingt}
  - {ja: [いちから, ゼロから], pos: adverb, class: manner, en: from scratch, de: von Grund auf}
  - {ja: 片っ端から, pos: adverb, class: manner, en: one after another, de: der Reihe nach}
  - {ja: [今どき, 今時/いまどき], pos: adverb, class: timing, en: these days, de: heutzutage}
  - {ja: [それきり, それっきり], pos: adverb, class: timing, en: after that, de: seitdem}
  - {ja: 今後のために, pos: adverb, class: manner, en: for future reference, de: für die Zukunft}
  - {ja: [自分の目で, この目で], pos: adverb, class: manner, en: firsthand, de: mit eigenen Augen}
  - {ja: [話せる範囲で, 分かる範囲で], pos: adverb, class: degree, en: as far as possible, de: soweit möglich}
  - {ja: [週内に, 週内], pos: adverb, class: timing, en: by the end of the week, de: noch diese Woche}
  - {ja: [昼頃, 昼ごろ, お昼頃, お昼ごろ], pos: adverb, class: timing, en: around noon, de: gegen Mittag}
  - {ja: 真っ最中に, pos: adverb, class: timing, en: right in the middle, de: mittendrin}
  - {ja: [月別に, 月ごとに], pos: adverb, class: manner, en: by month, de: nach Monaten}
  - {ja: [ダメ元で, だめもとで, ダメもとで, 駄目元で], pos: adverb, class: manner, en: on the off chance, de: auf gut Glück}
  - {ja: [マイペースで, マイペースに], pos: adverb, class: manner, en: at an easy pace, de: im eigenen Tempo}
  - {ja: トータルで, pos: adverb, class: degree, en: in total, de: insgesamt}
  - {ja: [今度から, 今度からは], pos: adverb, class: timing, en: from now on, de: in Zukunft}
  - {ja: [そのうえで, その上で], pos: adverb, class: connective, en: after that +front, de: danach +front}
  - {ja: 中途で, pos: adverb, class: manner, en: mid-career, de: als Quereinsteiger}
  - {ja: そのかわり, pos: adverb, class: connective, en: in return +front, de: dafür +front}
  - {ja: 太字で, pos: adverb, class: manner, en: in bold, de: fett}
  - {ja: 涼しいうちに, pos: adverb, class: timing, en: while it is cool, de: noch in der Kühle}
  - {ja: 若いうちに, pos: adverb, class: timing, en: while young, de: in jungen Jahren}
  - {ja: [気楽に, きらくに], pos: adverb, class: manner, en: in a relaxed way, de: unbeschwert}
  - {ja: 素直に, pos: adverb, class: manner, en: simply +mid, de: einfach}
  - {ja: 例外的に, pos: adverb, class: manner, en: as an exception, de: ausnahmsweise}
  - {ja: [時間的に, 時間的には], pos: adverb, class: manner, en: time-wise, de: zeitlich}
  # Set adverbials
  - {ja: 言ってみれば, pos: adverb, class: connective, en: so to speak, de: sozusagen}
  - {ja: [ともすれば, ともすると, ややもすると], pos: adverb, class: frequency, en: all too easily, de: allzu leicht}
  - {ja: 一刻も早く, pos: adverb, class: timing, en: as soon as possible, de: so schnell wie möglich}
  - {ja: 遅かれ早かれ, pos: adverb, class: timing, marks: [future], en: sooner or later, de: früher oder später}
  - {ja: 少なからず, pos: adverb, class: degree, en: to no small extent, de: in erheblichem Maße}
  - {ja: [多かれ少なかれ, 大なり小なり], pos: adverb, class: degree, en: more or less, de: mehr oder weniger}
  - {ja: 当面の間, pos: adverb, class: timing, en: for the time being, de: vorerst}
  - {ja: [今しばらく, いましばらく], pos: adverb, class: timing, en: a little longer, de: noch etwas}
  - {ja: いずれは, pos: adverb, class: timing, marks: [future], en: eventually, de: irgendwann}
  - {ja: [折を見て, 機会を見て, タイミングを見て], pos: adverb, class: timing, en: when the time is right, de: bei Gelegenheit}
  - {ja: 可及的速やかに, pos: adverb, class: timing, en: as soon as possible, de: schnellstmöglich}
  - {ja: 一貫して, pos: adverb, class: frequency, en: consistently +mid, de: durchweg}
  - {ja: 終始, pos: adverb, class: timing, en: throughout, de: die ganze Zeit}
  - {ja: [今まで以上に, これまで以上に], pos: adverb, class: degree, en: more than ever, de: mehr denn je}
  - {ja: 格段に, pos: adverb, class: degree, en: far +degree, de: deutlich +degree}
  - {ja: 軒並み, pos: adverb, class: degree, en: across the board, de: durchweg}
  - {ja: [一か八か, いちかばちか], pos: adverb, class: manner, en: as a gamble, de: auf gut Glück}
  - {ja: [是が非でも, 何が何でも, なんとしても, 何としても], pos: adverb, class: modality, en: at all costs, de: um jeden Preis}
  - {ja: 無理なく, pos: adverb, class: manner, en: comfortably, de: mühelos}
  - {ja: [滞りなく, 支障なく], pos: adverb, class: manner, en: smoothly, de: reibungslos}
  - {ja: [漏れなく, もれなく], pos: adverb, class: manner, en: without omission, de: lückenlos}
  - {ja: [否応なく, 否応なしに], pos: adverb, class: manner, en: like it or not, de: wohl oder übel}
  - {ja: [忌憚なく, 包み隠さず], pos: adverb, class: manner, en: frankly, de: ganz offen}
  - {ja: [遠慮せず, 遠慮せずに], pos: adverb, class: manner, en: without hesitation, de: ruhig}
  - {ja: 水面下で, pos: adverb, class: manner, en: behind the scenes, de: hinter den Kulissen}
  - {ja: 表向きは, pos: adverb, class: modality, en: officially +front, de: offiziell}
  - {ja: 経験上, pos: adverb, class: modality, en: in my experience +front, de: erfahrungsgemäß}
  - {ja: 性質上, pos: adverb, class: modality, en: by its nature, de: naturgemäß}
  - {ja: [傍から見ると, はたから見ると], pos: adverb, class: modality, en: from the outside +front, de: von außen betrachtet +front}
  - {ja: [客観的に見て, 客観的に見ると], pos: adverb, class: modality, en: objectively +front, de: objektiv betrachtet +front}
  - {ja: 例外なく, pos: adverb, class: degree, en: without exception, de: ausnahmslos}
  - {ja: 条件付きで, pos: adverb, class: manner, en: conditionally, de: unter Vorbehalt}
  - {ja: [無条件で, 無条件に], pos: adverb, class: manner, en: unconditionally, de: bedingungslos}
  - {ja: [片手間に, 片手間で], pos: adverb, class: manner, en: on the side, de: nebenbei}
  - {ja: 死ぬ気で, pos: adverb, class: manner, en: flat out, de: mit aller Kraft}
  - {ja: 独学で, pos: adverb, class: manner, en: without a teacher, de: im Selbststudium}
  - {ja: 手作業で, pos: adverb, class: manner, en: by hand, de: von Hand}
  - {ja: 目分量で, pos: adverb, class: manner, en: by eye, de: nach Augenmaß}
  - {ja: 勘で, pos: adverb, class: manner, en: by instinct, de: nach Gefühl}
  - {ja: 行き当たりばったりで, pos: adverb, class: manner, en: without a plan, de: planlos}
  - {ja: ぶっつけ本番で, pos: adverb, class: manner, en: without rehearsal, de: ohne Probe}
  - {ja: [見よう見まねで, 見様見真似で], pos: adverb, class: manner, en: by watching others, de: durch Abschauen}
  - {ja: 二つ返事で, pos: adverb, class: manner, en: without hesitation, de: ohne zu zögern}
  - {ja: 名指しで, pos: adverb, class: manner, en: by name, de: namentlich}
  - {ja: 面と向かって, pos: adverb, class: manner, en: face to face, de: ins Gesicht}
  - {ja: [陰ながら, 影ながら], pos: adverb, class: manner, en: quietly +mid, de: im Stillen}
  - {ja: ちゃちゃっと, pos: adverb, class: manner, en: quickly, de: schnell}
  - {ja: [機嫌よく, 機嫌良く], pos: adverb, class: manner, en: in a good mood, de: gut gelaunt}
  - {ja: [ぷつぷつ, プツプツ, ぶちぶち], pos: adverb, class: manner, en: again and again, de: immer wieder}
  - {ja: [皮ごと, 皮のまま], pos: adverb, class: manner, en: with the skin on, de: mit Schale}
  - {ja: [余分に, よぶんに], pos: adverb, class: manner, en: extra, de: zusätzlich}
  - {ja: [学生の時に, 学生のときに, 学生の頃に, 学生のころに, 学生時代に, 学生の頃, 学生の時, 学生のとき], pos: adverb, class: timing, en: as a student, de: als Student}
  - {ja: [若い頃に, 若いころに, 若い時に, 若いときに, 若い頃], pos: adverb, class: timing, en: in younger days, de: in jungen Jahren}
  - {ja: [忙しさのあまり, 忙しさにかまけて, 忙しさに紛れて], pos: adverb, class: manner, en: in all the rush +front, de: vor lauter Arbeit}
  - {ja: 緊張のあまり, pos: adverb, class: manner, en: out of sheer nerves, de: vor lauter Aufregung}
  - {ja: [うれしさのあまり, 嬉しさのあまり], pos: adverb, class: manner, en: out of sheer joy, de: vor lauter Freude}
  - {ja: [痛さのあまり, 痛みのあまり], pos: adverb, class: manner, en: from the pain, de: vor Schmerzen}
  - {ja: ブラックで, pos: adverb, class: manner, en: black, de: schwarz}
  - {ja: 多数, pos: adverb, class: degree, en: in plenty, de: in großer Auswahl}
  - {ja: 親切に, pos: adverb, class: manner, en: kindly +mid, de: freundlich}
  - {ja: [行きだけ, 行きのみ], pos: adverb, class: timing, en: only on the way there, de: nur auf der Hinfahrt}
  - {ja: [帰りだけ, 帰りのみ], pos: adverb, class: timing, en: only on the way back, de: nur auf der Rückfahrt}
  - {ja: [ひと月あたりで, ひと月あたり, 一か月あたりで, 1か月あたりで, 月あたり], pos: adverb, class: frequency, en: per month, de: pro Monat}
  - {ja: 外出先で, pos: adverb, class: manner, en: while out, de: unterwegs}
  - {ja: [新規で, 新規に], pos: adverb, class: manner, en: anew, de: neu}
  - {ja: [上下で, 上下セットで, 上下とも], pos: adverb, class: manner, en: top and bottom, de: mit Jacke und Hose}
  - {ja: [ドアの外側に, 扉の外側に], pos: adverb, class: manner, en: on the outside of the door, de: außen an die Tür}
  - {ja: [そのまままっすぐ, そのまま真っ直ぐ, このまままっすぐ, このまま真っ直ぐ], pos: adverb, class: manner, en: straight on, de: immer geradeaus}
  - {ja: [なるべく早めに, できるだけ早めに, 出来るだけ早めに, なるべくお早めに, できるだけお早めに], pos: adverb, class: timing, en: as early as possible, de: möglichst früh}
  - {ja: [奥までしっかり, しっかり奥まで, 奥までしっかりと, 最後までしっかり], pos: adverb, class: manner, en: all the way in, de: bis zum Anschlag}
  - {ja: 長めに, pos: adverb, class: manner, en: a little longer, de: etwas länger}
  - {ja: 短めに, pos: adverb, class: manner, en: a little shorter, de: etwas kürzer}
  - {ja: [持ち帰りで, お持ち帰りで, テイクアウトで], pos: adverb, class: manner, en: to go, de: zum Mitnehmen}
  - {ja: [ネットだと, ネットでは, インターネットだと], pos: adverb, class: manner, en: online +front, de: im Internet +front}
  - {ja: [前寄りで, 前寄りに], pos: adverb, class: manner, en: toward the front, de: im vorderen Bereich}
  - {ja: [後ろ寄りで, 後ろ寄りに], pos: adverb, class: manner, en: toward the back, de: im hinteren Bereich}
  - {ja: [桜のころに, 桜の頃に, 桜の時期に, 桜の季節に], pos: adverb, class: timing, en: in the cherry blossom season, de: zur Kirschblüte}
  - {ja: [紅葉のころに, 紅葉の頃に, 紅葉の時期に, 紅葉の季節に], pos: adverb, class: timing, en: in the fall foliage season, de: zur Herbstlaubzeit}
  - {ja: [通路を挟んで, 通路をはさんで], pos: adverb, class: manner, en: across the aisle, de: über den Gang}
  - {ja: [年のせいか, 歳のせいか, 年齢のせいか], pos: adverb, class: modality, en: perhaps because of age +front, de: vielleicht altersbedingt}
  - {ja: [こんな時間に, こんな遅くに, こんな夜遅くに], pos: adverb, class: timing, en: at this hour, de: um diese Uhrzeit}
  - {ja: 口頭での, pos: determiner, class: manner, en: verbal, de: mündlich~}
  - {ja: [書面での, 文書での], pos: determiner, class: manner, en: written, de: schriftlich~}
  - {ja: [安全上の理由で, 安全上の理由から, 安全上の理由により], pos: adverb, class: modality, en: for safety reasons, de: aus Sicherheitsgründen}
  - {ja: [衛生上の理由で, 衛生上の理由から, 衛生上の理由により], pos: adverb, class: modality, en: for hygiene reasons, de: aus hygienischen Gründen}
  - {ja: 仮で, pos: adverb, class: manner, en: provisionally +mid, de: vorläufig}
  - {ja: 向こうでも, pos: adverb, class: manner, en: over there too, de: auch dort}
  - {ja: [開封後は, 開封後に], pos: adverb, class: timing, en: after opening, de: nach dem Öffnen}
  - {ja: [その線で, この線で, その方向で, この方向で], pos: adverb, class: manner, en: along those lines, de: in diesem Sinne}
  - {ja: 両手で, pos: adverb, class: manner, en: with both hands, de: mit beiden Händen}
  - {ja: [今回の件で, この度の件で, このたびの件で], pos: adverb, class: manner, en: in this matter, de: in dieser Angelegenheit}
