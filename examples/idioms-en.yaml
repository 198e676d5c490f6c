# Written by `tdmt learn`, which replaces this file.
version: 1
words:
  - {ja: スケートを する, pos: verb, class: do, en: が *skate}
  - {ja: 叫び声を 上げる, pos: verb, class: give, en: が *scream}
  - {ja: 好奇心を 持つ, pos: verb, class: possess, en: が *be curious}
  - {ja: 水泳を する, pos: verb, class: do, en: が *swim}
  - {ja: 眉を ひそめる, pos: verb, class: make, en: が *frown}
  - {ja: 知能が 高い, pos: adjective, class: cost, en: は *be intelligent}
  - {ja: 衝撃を 受ける, pos: verb, class: receive, en: が *be shocked}
  - {ja: 鼻歌を 歌う, pos: verb, class: play, en: が *hum}
