version: 1
# Steps along a row or a timetable.
words:
  - {ja: [一つ前の, 1つ前の, 一つ手前の, 1つ手前の], pos: determiner, class: timing, en: the previous, de: vorherig~ +definite}
  - {ja: [一つ先の, 1つ先の, 一つ後の, 1つ後の, 一本後の, 1本後の, 一本あとの, 1本あとの], pos: determiner, class: timing, en: the next, de: nächst~ +definite}
  - {ja: [一本前の, 1本前の, 一本早い, 1本早い], pos: determiner, class: timing, en: earlier, de: früher~}
  - {ja: [一本遅い, 1本遅い], pos: determiner, class: timing, en: later, de: später~}
  - {ja: [一つ上の, 1つ上の, ひとつ上の, 一個上の, 1個上の], pos: determiner, class: value, en: the next higher, de: nächsthöher~ +definite}
  - {ja: [一つ下の, 1つ下の, ひとつ下の, 一個下の, 1個下の], pos: determiner, class: value, en: the next lower, de: nächstniedriger~ +definite}
  - {ja: その手前, pos: adverb, class: spot, marks: [position], en: in front of it, de: davor}
  - {ja: [その隣, そのとなり, その横], pos: adverb, class: spot, marks: [position], en: next to it, de: daneben}
  - {ja: [その裏, その後ろ], pos: adverb, class: spot, marks: [position], en: behind it, de: dahinter}
  - {ja: [その向かい, その真向かい], pos: adverb, class: spot, marks: [position], en: across from it, de: gegenüber}
  - {ja: その下, pos: adverb, class: spot, marks: [position], en: below it, de: darunter}
senses:
  - {ja: 先, pos: noun, en: {target: the tip, examples: [artifact, body-part]}, de: {target: die Spitze +definite, examples: [artifact, body-part]}}
