version: 1
# Positions as nouns, for where no pattern of grammar/positions.yaml reads them as adverbials.
words:
  - {ja: 前/まえ, class: relative-position, en: the front, de: der vorder~ Bereich +definite}
  - {ja: 上/うえ, class: relative-position, en: the top, de: der ober~ Bereich +definite}
  - {ja: 下/した, class: relative-position, en: the bottom, de: der unter~ Bereich +definite}
  - {ja: [端/はし, 端っこ], class: relative-position, en: the end, de: der Rand +definite}
  # Counting from a side
  - {ja: [一つ前の, 1つ前の, 一つ手前の, 1つ手前の], pos: determiner, class: timing, en: the previous, de: vorherig~ +definite}
  - {ja: [一つ先の, 1つ先の, 一つ後の, 1つ後の, 一本後の, 1本後の, 一本あとの, 1本あとの], pos: determiner, class: timing, en: the next, de: nächst~ +definite}
  - {ja: [一本前の, 1本前の, 一本早い, 1本早い], pos: determiner, class: timing, en: earlier, de: früher~}
  - {ja: [一本遅い, 1本遅い], pos: determiner, class: timing, en: later, de: später~}
