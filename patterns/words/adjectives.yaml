version: 1
# Adjectives, and idioms whose predicate is an adjective, by thesaurus class.
words:
  - ja: [良い, いい, よい, 好い, 善い]
    pos: adjective
    class: value
    en:
      - good
      - {target: nice, examples: [weatherが, 天気が, 景色が, 眺めが]}
      - {target: pleasant, examples: [=気候が, =香りが, =匂いが, =肌触りが, =寝心地が, =乗り心地が, =座り心地が, =着心地が]}
      - {target: good, examples: [=予報が, =条件が]}
      - {target: convenient, examples: [=立地が, =交通が]}
    de:
      - gut
      - {target: schön, examples: [weatherが, 天気が, 景色が, 眺めが]}
      - {target: angenehm, examples: [=気候が, =香りが, =匂いが, =肌触りが, =寝心地が, =乗り心地が, =座り心地が, =着心地が]}
      - {target: gut, examples: [=予報が, =条件が]}
      - {target: günstig, examples: [=立地が, =交通が]}
  - {ja: [宜しい, よろしい], pos: adjective, class: value, en: all right, de: が *sein in Ordnung}
  - ja: [悪い, わるい, 悪しい]
    pos: adjective
    class: value
    en:
      - bad
      - {target: が *be to blame, examples: [personal-pronounが, =誰が]}
      - {target: poor, examples: [=電波が, =画質が, =音質が, =視界が, =品質が, =質が, =接続が, =見通しが, =換気が, =日当たりが, =水はけが]}
    de:
      - schlecht
      - {target: schuld, examples: [personal-pronounが, =誰が]}
      - {target: schlecht, examples: [=電波が, =画質が, =音質が, =視界が, =品質が, =質が, =接続が, =見通しが, =換気が, =日当たりが, =水はけが]}
  - ja: [大丈夫, だいじょうぶ]
    pos: adjective
    class: value
    en:
      - all right
      - {target: all right, examples: [kinが, companionが, personal-pronounが, personal-nameが]}
    de:
      - が *sein in Ordnung
      - {target: が *sein wohlauf, examples: [kinが, companionが, personal-pronounが, personal-nameが]}
  - ja: [結構, けっこう]
    pos: adjective
    class: value
    marks: [impersonal]
    en:
      - fine
      - {target: fine, examples: [=話が, =ことが]}
    de: が *sein in Ordnung
  - {ja: [オーケー, オッケー, OK], pos: adjective, class: value, en: okay, de: が *sein in Ordnung}
  - {ja: [問題ない, 問題無い], pos: adjective, class: value, en: fine, de: が *sein in Ordnung}
  - ja: [駄目, だめ, ダメ]
    pos: adjective
    class: value
    marks: [impersonal]
    en:
      - no good
      - {target: "は *can have が:bare +negative", examples: [foodが]}
    de:
      - が *gehen +negative +sein
      - {target: "は *vertragen が:bare +negative", examples: [foodが]}
  - {ja: [素晴らしい, すばらしい, 素晴しい], pos: adjective, class: value, en: wonderful, de: wunderbar}
  - {ja: [素敵, すてき, ステキ], pos: adjective, class: value, en: lovely, de: schön}
  - ja: [凄い, すごい, スゴイ]
    pos: adjective
    class: value
    en:
      - amazing
      - {target: heavy, examples: [雨が, 雪が]}
      - {target: huge, examples: [=行列が, =人混みが, =人込みが, =人出が, =量が, =数が]}
      - {target: terrible, examples: [=渋滞が, =騒音が, =いびきが, =臭いが, =混雑が, =痛みが]}
      - {target: strong, examples: [=風が, =揺れが]}
    de:
      - toll
      - {target: heftig, examples: [雨が, 雪が, =風が, =揺れが]}
      - {target: riesig, examples: [=行列が, =人混みが, =人込みが, =人出が, =量が, =数が]}
      - {target: schlimm, examples: [=渋滞が, =騒音が, =いびきが, =臭いが, =混雑が, =痛みが]}
  - {ja: [物凄い, ものすごい], pos: adjective, class: value, en: tremendous, de: gewaltig}
  - {ja: [凄まじい, すさまじい], pos: adjective, class: value, en: tremendous, de: ungeheuer}
  - ja: [酷い, ひどい]
    pos: adjective
    class: value
    marks: [impersonal]
    en:
      - terrible
      - {target: bad, examples: [=痛みが, =頭痛が, =咳が, =熱が, =腹痛が, =鼻水が, =出血が, =腫れが, =かゆみが, =吐き気が, =汚れが, =揺れが, =日焼けが, illnessが, =渋滞が, =混雑が, =雨が, =においが]}
      - {target: heavy, examples: [=雨が, =雪が, =渋滞が, =霧が]}
      - {target: bad, when: ["!が", "!は"]}
    de:
      - schrecklich
      - {target: stark, examples: [=痛みが, =頭痛が, =咳が, =熱が, =腹痛が, =鼻水が, =出血が, =腫れが, =かゆみが, =吐き気が, =汚れが, =揺れが, =日焼けが, =雨が, =雪が, =渋滞が, =霧が]}
      - {target: schlimm, examples: [illnessが, =渋滞が, =混雑が, =雨が, =痛みが, =揺れが, =においが, =咳が]}
      - {target: schlimm, when: ["!が", "!は"]}
  - {ja: [手酷い, てひどい], pos: adjective, class: value, en: harsh, de: hart}
  - {ja: 最高, pos: adjective, class: value, en: great, de: großartig}
  - ja: 最低
    pos: adjective
    class: value
    en:
      - awful
      - {target: lowest, examples: [quantityが, moneyが, =気温が]}
    de:
      - furchtbar
      - {target: niedrigst, examples: [quantityが, moneyが, =気温が]}
  - {ja: 最悪, pos: adjective, class: value, en: terrible, de: furchtbar}
  - {ja: [ベスト, 最善, 最良], pos: adjective, class: value, en: ideal, de: optimal}
  - {ja: 最適, pos: adjective, class: value, en: が *be ideal (for に), de: が *sein ideal (für に)}
  - {ja: [打って付け, うってつけ], pos: adjective, class: value, en: が *be perfect (for に), de: が *sein ideal (für に)}
  - {ja: [ぴったり, ピッタリ], pos: adjective, class: value, en: が *be perfect (for に), de: が *passen perfekt (zu に)}
  - {ja: [相応しい, ふさわしい], pos: adjective, class: value, en: が *be suitable (for に), de: が *sein geeignet (für に)}
  - {ja: 適任, pos: adjective, class: value, en: が *be qualified (for に), de: が *sein geeignet (für に)}
  - {ja: [丁度良い, ちょうどいい, ちょうどよい, ちょうど良い, 丁度いい], pos: adjective, class: value, en: just right, de: genau richtig}
  - {ja: [程良い, ほどよい, 程よい], pos: adjective, class: value, en: just right, de: angenehm}
  - {ja: 適切, pos: adjective, class: value, en: appropriate, de: angemessen}
  - ja: 適当
    pos: adjective
    class: value
    en:
      - suitable
      - {target: suitable, examples: [placeが, =時間が]}
    de:
      - passend
      - {target: geeignet, examples: [placeが, =時間が]}
  - {ja: 適度, pos: adjective, class: value, en: moderate, de: mäßig}
  - {ja: 相応, pos: adjective, class: value, en: appropriate, de: angemessen}
  - {ja: [不適切, 不適当], pos: adjective, class: value, en: inappropriate, de: unangemessen}
  - {ja: 妥当, pos: adjective, class: value, en: reasonable, de: angemessen}
  - {ja: 完璧, pos: adjective, class: value, en: perfect, de: perfekt}
  - {ja: 完全, pos: adjective, class: value, en: complete, de: vollständig}
  - {ja: 不完全, pos: adjective, class: value, en: incomplete, de: unvollständig}
  - ja: [面白い, おもしろい]
    pos: adjective
    class: value
    marks: [impersonal]
    en:
      - interesting
      - {target: funny, examples: [=冗談が, =漫画が, =コメディが, =芸人が, =落語が, =顔が, =ジョークが]}
    de:
      - interessant
      - {target: lustig, examples: [=冗談が, =漫画が, =コメディが, =芸人が, =落語が, =顔が, =ジョークが]}
  - {ja: 興味深い, pos: adjective, class: value, en: interesting, de: interessant}
  - {ja: [詰まらない, つまらない], pos: adjective, class: value, en: boring, de: langweilig}
  - {ja: [下らない, くだらない], pos: adjective, class: value, en: silly, de: albern}
  - ja: 退屈
    pos: adjective
    class: value
    en:
      - boring
      - {target: bored, examples: [personal-pronounが]}
    de:
      - langweilig
      - {target: が *langweilen sich, examples: [personal-pronounが]}
  - ja: [可笑しい, おかしい]
    pos: adjective
    class: value
    marks: [impersonal]
    en:
      - strange
      - {target: funny, examples: [=冗談が]}
      - {target: wrong, examples: [=計算が, =金額が, =合計が, =請求が, =数字が, =日付が, =お釣りが, =値段が, =料金が, =請求書が]}
      - {target: が *be acting up, examples: [deviceが, =エアコンが, =シャワーが, =鍵が, =トイレが, =エンジンが, =ブレーキが]}
    de:
      - seltsam
      - {target: lustig, examples: [=冗談が]}
      - {target: falsch, examples: [=計算が, =金額が, =合計が, =請求が, =数字が, =日付が, =お釣りが, =値段が, =料金が, =請求書が]}
      - {target: が *funktionieren nicht richtig, examples: [deviceが, =エアコンが, =シャワーが, =鍵が, =トイレが, =エンジンが, =ブレーキが]}
  - ja: [正しい, ただしい]
    pos: adjective
    class: value
    en:
      - correct
      - {target: right, examples: [personが, =道が, =方向が, =答えが, =ホームが, =電車が, =バスが]}
    de:
      - richtig
      - {target: が *haben recht, examples: [personが]}
      - {target: richtig, examples: [=道が, =方向が, =答えが, =ホームが, =電車が, =バスが]}
  - ja: 正確
    pos: adjective
    class: value
    en:
      - accurate
      - {target: exact, examples: [timeが, quantityが, moneyが]}
    de: genau
  - {ja: 不正確, pos: adjective, class: value, en: inaccurate, de: ungenau}
  - {ja: 的確, pos: adjective, class: value, en: precise, de: treffend}
  - {ja: 厳密, pos: adjective, class: value, en: strict, de: genau}
  - ja: 便利
    pos: adjective
    class: value
    marks: [impersonal]
    en:
      - convenient
      - {target: useful, examples: [toolが, =機能が, =アプリが, =辞書が, =表現が, =言葉が, =情報が]}
      - {target: convenient, examples: [=場所が, =立地が, =位置が]}
    de:
      - praktisch
      - {target: nützlich, examples: [toolが, =機能が, =アプリが, =辞書が, =表現が, =言葉が, =情報が]}
      - {target: günstig, examples: [=場所が, =立地が, =位置が]}
  - {ja: 不便, pos: adjective, class: value, marks: [impersonal], en: inconvenient, de: unpraktisch}
  - ja: 快適
    pos: adjective
    class: value
    en:
      - comfortable
      - {target: pleasant, examples: [travelが, weatherが, =滞在が, =温度が, =気候が, =時間が, =生活が]}
      - {target: comfortable, examples: [furnitureが, beddingが, clothingが, =席が, =座席が]}
    de:
      - komfortabel
      - {target: angenehm, examples: [travelが, weatherが, =滞在が, =温度が, =気候が, =時間が, =生活が]}
      - {target: bequem, examples: [furnitureが, beddingが, clothingが, =席が, =座席が]}
  - {ja: [心地良い, 心地よい, 心地いい, 快い], pos: adjective, class: value, en: pleasant, de: angenehm}
  - {ja: [気持ち良い, 気持ちいい, 気持ちよい], pos: adjective, class: value, en: pleasant, de: angenehm}
  - {ja: 安楽, pos: adjective, class: value, en: comfortable, de: bequem}
  - {ja: [不快, 不愉快], pos: adjective, class: value, en: unpleasant, de: unangenehm}
  - ja: [立派, りっぱ]
    pos: adjective
    class: value
    en:
      - impressive
      - {target: fine, examples: [personが, =仕事が, =成績が]}
    de:
      - beeindruckend
      - {target: hervorragend, examples: [personが, =仕事が, =成績が]}
  - {ja: [見事, みごと], pos: adjective, class: value, en: magnificent, de: großartig}
  - {ja: 偉大, pos: adjective, class: value, en: great, de: groß}
  - ja: [偉い, えらい]
    pos: adjective
    class: value
    en:
      - impressive
      - {target: important, examples: [=人が, =方が, =先生が]}
    de:
      - beeindruckend
      - {target: wichtig, examples: [=人が, =方が, =先生が]}
  - {ja: [優秀, 優等], pos: adjective, class: value, en: excellent, de: ausgezeichnet}
  - {ja: 抜群, pos: adjective, class: value, en: outstanding, de: hervorragend}
  - {ja: 上等, pos: adjective, class: value, en: excellent, de: erstklassig}
  - {ja: [良質, 上質, 高品質], pos: adjective, class: value, en: high-quality, de: hochwertig}
  - {ja: 良好, pos: adjective, class: value, en: good, de: gut}
  - {ja: 不良, pos: adjective, class: value, en: defective, de: mangelhaft}
  - {ja: 劣等, pos: adjective, class: value, en: inferior, de: minderwertig}
  - {ja: 粗末, pos: adjective, class: value, en: shabby, de: ärmlich}
  - {ja: [増し, まし, マシ], pos: adjective, class: value, en: better, de: besser}
  - {ja: まあまあ, pos: adjective, class: value, en: not bad, de: ganz gut}
  - {ja: [今一, いまいち, イマイチ], pos: adjective, class: value, en: mediocre, de: mittelmäßig}
  - {ja: 貴重, pos: adjective, class: value, en: valuable, de: wertvoll}
  - {ja: 尊い, pos: adjective, class: value, en: precious, de: kostbar}
  - {ja: 有益, pos: adjective, class: value, en: beneficial, de: nützlich}
  - {ja: 有用, pos: adjective, class: value, en: useful, de: nützlich}
  - {ja: 有害, pos: adjective, class: value, en: harmful, de: schädlich}
  - {ja: 無害, pos: adjective, class: value, en: harmless, de: harmlos}
  - {ja: 有利, pos: adjective, class: value, en: advantageous, de: vorteilhaft}
  - ja: 不利
    pos: adjective
    class: value
    en:
      - disadvantageous
      - {target: at a disadvantage, examples: [beingが]}
    de:
      - nachteilig
      - {target: im Nachteil, examples: [beingが]}
  - {ja: 有望, pos: adjective, class: value, en: promising, de: vielversprechend}
  - {ja: 望ましい, pos: adjective, class: value, en: desirable, de: wünschenswert}
  - {ja: 好ましい, pos: adjective, class: value, en: preferable, de: wünschenswert}
  - {ja: [無駄, むだ, ムダ], pos: adjective, class: value, en: useless, de: sinnlos}
  - ja: [勿体無い, もったいない, 勿体ない]
    pos: adjective
    class: value
    marks: [impersonal]
    en: が *be <a waste>
    de:
      - が *sein <eine Verschwendung>
      - {target: schade, when: [clause]}
      - {target: schade, when: ["!が", "!は"]}
  - {ja: 無意味, pos: adjective, class: value, en: meaningless, de: sinnlos}
  - {ja: 有意義, pos: adjective, class: value, en: meaningful, de: sinnvoll}
  - {ja: [馬鹿馬鹿しい, ばかばかしい], pos: adjective, class: value, en: ridiculous, de: lächerlich}
  - {ja: [公平, フェア, 公正], pos: adjective, class: value, en: fair, de: fair}
  - {ja: [不公平, 不当], pos: adjective, class: value, en: unfair, de: ungerecht}
  - {ja: 正当, pos: adjective, class: value, en: legitimate, de: berechtigt}
  - {ja: 不正, pos: adjective, class: value, en: dishonest, de: unredlich}
  - {ja: 悪質, pos: adjective, class: value, en: malicious, de: bösartig}
  - {ja: [あくどい, 悪どい], pos: adjective, class: value, en: unscrupulous, de: skrupellos}
  - {ja: [やばい, ヤバイ, ヤバい], pos: adjective, class: value, en: crazy, de: krass}
  - {ja: [目覚ましい, めざましい, 目覚しい], pos: adjective, class: value, en: remarkable, de: bemerkenswert}
  - {ja: 輝かしい, pos: adjective, class: value, en: brilliant, de: glänzend}
  - {ja: 非凡, pos: adjective, class: value, en: extraordinary, de: außergewöhnlich}
  - {ja: [ヘルシー, 健康的], pos: adjective, class: value, en: healthy, de: gesund}
  - {ja: 健全, pos: adjective, class: value, en: sound, de: gesund}
  - {ja: 不健康, pos: adjective, class: value, en: unhealthy, de: ungesund}
  - {ja: [めでたい, 目出度い, 喜ばしい], pos: adjective, class: value, en: joyful, de: erfreulich}
  - ja: [幸運, ラッキー]
    pos: adjective
    class: value
    en: lucky
    de:
      - glücklich
      - {target: が *haben <Glück>, examples: [personが]}
  - ja: 不運
    pos: adjective
    class: value
    en: unlucky
    de:
      - unglücklich
      - {target: が *haben <Pech>, examples: [personが]}
  - {ja: 幸い, pos: adjective, class: value, marks: [impersonal], en: fortunate, de: が *sein <ein Glück>}
  - {ja: 皮肉, pos: adjective, class: value, en: ironic, de: ironisch}
  - ja: 本格的
    pos: adjective
    class: value
    en:
      - authentic
      - {target: full-scale, examples: [activityが, =調査が, =導入が, =運用が, =稼働が]}
    de:
      - authentisch
      - {target: umfassend, examples: [activityが, =調査が, =導入が, =運用が, =稼働が]}
  - {ja: 魅力的, pos: adjective, class: value, en: attractive, de: attraktiv}
  - {ja: 理想的, pos: adjective, class: value, en: ideal, de: ideal}
  - {ja: 効果的, pos: adjective, class: value, en: effective, de: wirksam}
  - {ja: 効率的, pos: adjective, class: value, en: efficient, de: effizient}
  - {ja: 実用的, pos: adjective, class: value, en: practical, de: praktisch}
  - {ja: 機能的, pos: adjective, class: value, en: functional, de: funktional}
  - {ja: 合理的, pos: adjective, class: value, en: rational, de: vernünftig}
  - {ja: 現実的, pos: adjective, class: value, en: realistic, de: realistisch}
  - {ja: 非現実的, pos: adjective, class: value, en: unrealistic, de: unrealistisch}
  - {ja: 印象的, pos: adjective, class: value, en: impressive, de: beeindruckend}
  - {ja: 感動的, pos: adjective, class: value, en: moving, de: bewegend}
  - {ja: 刺激的, pos: adjective, class: value, en: exciting, de: aufregend}
  - {ja: 画期的, pos: adjective, class: value, en: groundbreaking, de: bahnbrechend}
  - {ja: 独創的, pos: adjective, class: value, en: original, de: originell}
  - {ja: 創造的, pos: adjective, class: value, en: creative, de: kreativ}
  - {ja: 建設的, pos: adjective, class: value, en: constructive, de: konstruktiv}
  - {ja: 劇的, pos: adjective, class: value, en: dramatic, de: dramatisch}
  - {ja: 圧倒的, pos: adjective, class: value, en: overwhelming, de: überwältigend}
  - {ja: 致命的, pos: adjective, class: value, en: fatal, de: fatal}
  - {ja: [都合が 良い, 都合が いい, 都合が よい, 都合が 宜しい, 都合が よろしい], pos: adjective, class: value, en: convenient, de: günstig}
  - {ja: 都合が 悪い, pos: adjective, class: value, en: inconvenient, de: ungünstig}
  - {ja: 好都合, pos: adjective, class: value, marks: [impersonal], en: convenient, de: günstig}
  - {ja: [居心地が 良い, 居心地が いい], pos: adjective, class: value, en: cozy, de: gemütlich}
  - {ja: 居心地が 悪い, pos: adjective, class: value, en: uncomfortable, de: ungemütlich}
  - {ja: [気持ちが 良い, 気持ちが いい], pos: adjective, class: value, en: pleasant, de: angenehm}
  - {ja: [使い勝手が 良い, 使い勝手が いい], pos: adjective, class: value, en: easy to use, de: praktisch}
  - {ja: [便が 良い, 便が いい, アクセスが 良い, アクセスが いい], pos: adjective, class: value, en: easy to reach, de: gut erreichbar}
  - {ja: [便が 悪い, アクセスが 悪い], pos: adjective, class: value, en: hard to reach, de: schlecht erreichbar}
  - {ja: [評判が 良い, 評判が いい, 評判が 高い], pos: adjective, class: value, marks: [impersonal], en: は *have <a good reputation>, de: は *haben <ein gut~ Ruf>}
  - {ja: 評価が 高い, pos: adjective, class: value, en: highly rated, de: gut bewertet}
  - {ja: [質が 高い, 質が 良い, 質が いい], pos: adjective, class: value, en: high-quality, de: hochwertig}
  - {ja: [体に 良い, 体に いい, 健康に 良い, 健康に いい], pos: adjective, class: value, en: healthy, de: gesund}
  - {ja: [体に 悪い, 健康に 悪い], pos: adjective, class: value, en: unhealthy, de: ungesund}
  - {ja: [運が 良い, 運が いい], pos: adjective, class: value, en: は *be lucky, de: は *haben <Glück>}
  - {ja: 運が 悪い, pos: adjective, class: value, en: は *be unlucky, de: は *haben <Pech>}
  - {ja: [必要, ひつよう], pos: adjective, class: necessity, en: は *need が, de: は *brauchen が}
  - {ja: [不要, 不必要], pos: adjective, class: necessity, en: は *need が +negative, de: は *brauchen が +negative}
  - {ja: 必須, pos: adjective, class: necessity, marks: [impersonal], en: required, de: erforderlich}
  - {ja: 不可欠, pos: adjective, class: necessity, marks: [impersonal], en: essential, de: unentbehrlich}
  - {ja: 重要, pos: adjective, class: necessity, marks: [impersonal], en: important, de: wichtig}
  - ja: [大切, たいせつ]
    pos: adjective
    class: necessity
    marks: [impersonal]
    en:
      - important
      - {target: precious, examples: [=思い出が, =指輪が, =時計が, =宝物が]}
    de:
      - wichtig
      - {target: wertvoll, examples: [=思い出が, =指輪が, =時計が, =宝物が]}
  - {ja: [大事, だいじ], pos: adjective, class: necessity, marks: [impersonal], en: important, de: wichtig}
  - {ja: 肝心, pos: adjective, class: necessity, marks: [impersonal], en: crucial, de: entscheidend}
  - {ja: 重大, pos: adjective, class: necessity, marks: [impersonal], en: serious, de: schwerwiegend}
  - {ja: 深刻, pos: adjective, class: necessity, marks: [impersonal], en: serious, de: ernst}
  - {ja: 主要, pos: adjective, class: necessity, marks: [impersonal], en: main, de: wichtig}
  - {ja: 緊急, pos: adjective, class: necessity, marks: [impersonal], en: urgent, de: dringend}
  - {ja: [些細, ささい], pos: adjective, class: necessity, marks: [impersonal], en: trivial, de: unbedeutend}
  - {ja: [余計, よけい], pos: adjective, class: necessity, marks: [impersonal], en: unnecessary, de: überflüssig}
  - {ja: 余分, pos: adjective, class: necessity, marks: [impersonal], en: extra, de: zusätzlich}
  - {ja: [仕方無い, 仕方ない, しかたない, しょうがない], pos: adjective, class: necessity, marks: [impersonal], en: が *can be helped +negative, de: が *lassen sich nicht ändern}
  - {ja: 本質的, pos: adjective, class: necessity, en: essential, de: wesentlich}
  - {ja: 決定的, pos: adjective, class: necessity, en: decisive, de: entscheidend}
  - {ja: 強制的, pos: adjective, class: necessity, en: compulsory, de: verpflichtend}
  - {ja: 可能, pos: adjective, class: possibility, marks: [impersonal], en: possible, de: möglich}
  - {ja: 不可能, pos: adjective, class: possibility, marks: [impersonal], en: impossible, de: unmöglich}
  - {ja: 可, pos: adjective, class: possibility, marks: [impersonal], en: allowed, de: erlaubt}
  - {ja: 不可, pos: adjective, class: possibility, marks: [impersonal], en: not allowed, de: nicht erlaubt}
  - {ja: 利用可能, pos: adjective, class: possibility, marks: [impersonal], en: available, de: verfügbar}
  - {ja: 論外, pos: adjective, class: possibility, marks: [impersonal], en: が *be out of the question, de: ausgeschlossen}
  - ja: [確か, たしか, 定か, さだか]
    pos: adjective
    class: possibility
    marks: [impersonal]
    en:
      - certain
      - {target: reliable, examples: [=情報が, =話が, =筋が, =データが, =品質が, =技術が]}
    de:
      - sicher
      - {target: zuverlässig, examples: [=情報が, =話が, =筋が, =データが, =品質が, =技術が]}
  - {ja: 確実, pos: adjective, class: possibility, marks: [impersonal], en: certain, de: sicher}
  - {ja: [不確か, 不確実], pos: adjective, class: possibility, marks: [impersonal], en: uncertain, de: unsicher}
  - {ja: [明らか, 明白], pos: adjective, class: possibility, marks: [impersonal], en: obvious, de: offensichtlich}
  - {ja: [明確, 明瞭], pos: adjective, class: possibility, marks: [impersonal], en: clear, de: klar}
  - {ja: [当然, 当たり前, あたりまえ], pos: adjective, class: possibility, marks: [impersonal], en: natural, de: selbstverständlich}
  - {ja: [尤も, もっとも], pos: adjective, class: possibility, marks: [impersonal], en: reasonable, de: verständlich}
  - {ja: [曖昧, あいまい], pos: adjective, class: possibility, marks: [impersonal], en: vague, de: vage}
  - ja: 微妙
    pos: adjective
    class: possibility
    marks: [impersonal]
    en:
      - hard to say
      - {target: uncertain, examples: [=天気が, =時間が, =予定が, =状況が]}
      - {target: uncertain, when: ["!が", "!は"]}
    de:
      - が *sein schwer zu sagen
      - {target: unklar, examples: [=天気が, =時間が, =予定が, =状況が]}
      - {target: unklar, when: ["!が", "!は"]}
  - {ja: 不明, pos: adjective, class: possibility, marks: [impersonal], en: unknown, de: unbekannt}
  - {ja: 未定, pos: adjective, class: possibility, marks: [impersonal], en: undecided, de: noch offen}
  - {ja: 疑わしい, pos: adjective, class: possibility, marks: [impersonal], en: doubtful, de: zweifelhaft}
  - ja: [怪しい, あやしい]
    pos: adjective
    class: possibility
    en:
      - suspicious
      - {target: doubtful, examples: [timeが, =話が, =天気が, =納期が, =記憶が]}
      - {target: uncertain, examples: [=天気が, =空が, =記憶が]}
    de:
      - verdächtig
      - {target: fraglich, examples: [timeが, =話が, =天気が, =納期が, =記憶が]}
      - {target: unsicher, examples: [=天気が, =空が, =記憶が]}
  - {ja: 意外, pos: adjective, class: possibility, marks: [impersonal], en: unexpected, de: unerwartet}
  - {ja: 不意, pos: adjective, class: possibility, en: sudden, de: unerwartet}
  - {ja: 偶然, pos: adjective, class: possibility, marks: [impersonal], en: accidental, de: zufällig}
  - {ja: 不思議, pos: adjective, class: possibility, marks: [impersonal], en: strange, de: seltsam}
  - {ja: [不可解, ちんぷんかんぷん, チンプンカンプン], pos: adjective, class: possibility, marks: [impersonal], en: incomprehensible, de: unverständlich}
  - {ja: とんでもない, pos: adjective, class: possibility, marks: [impersonal], en: outrageous, de: unerhört}
  - {ja: 可能性が 高い, pos: adjective, class: possibility, en: likely, de: wahrscheinlich}
  - {ja: 可能性が 低い, pos: adjective, class: possibility, en: unlikely, de: unwahrscheinlich}
  - {ja: [本当, ほんとう, ほんと, ホント], pos: adjective, class: possibility, marks: [impersonal], en: true, de: wahr}
  - ja: [無理, むり]
    pos: adjective
    class: possibility
    marks: [impersonal]
    en:
      - impossible
      - {target: unreasonable, examples: [=値段が, =要求が, =注文が, =お願いが, =話が, =計画が, =日程が]}
      - {target: が *be possible +negative, when: [question]}
    de:
      - unmöglich
      - {target: unrealistisch, examples: [=値段が, =要求が, =注文が, =お願いが, =話が, =計画が, =日程が]}
      - {target: が *sein möglich +negative, when: [question]}
  - ja: [難しい, むずかしい, 困難]
    pos: adjective
    class: difficulty
    marks: [impersonal]
    en: difficult
    de:
      - schwierig
      - {target: schwer, examples: [=漢字が, =試験が, =言葉が, =本が]}
  - ja: [簡単, かんたん]
    pos: adjective
    class: difficulty
    marks: [impersonal]
    en:
      - easy
      - {target: brief, examples: [=説明する, =紹介する, =まとめる, =報告する, =話す, =自己紹介する]}
      - {target: simple, examples: [foodが, documentが, =説明が, =質問が, =地図が, =手続きが, =言葉が, =英語が, =日本語が, =操作が]}
      - {target: light, examples: [=食事が, =朝食が, =昼食が]}
    de:
      - einfach
      - {target: kurz, examples: [=説明する, =紹介する, =まとめる, =報告する, =話す, =自己紹介する]}
      - {target: einfach, examples: [=説明が, =質問が, =地図が, =手続きが, =言葉が, =英語が, =日本語が, =操作が]}
      - {target: leicht, examples: [=食事が, =朝食が, =昼食が]}
  - {ja: [容易, 易しい], pos: adjective, class: difficulty, marks: [impersonal], en: easy, de: leicht}
  - {ja: [容易い, たやすい], pos: adjective, class: difficulty, marks: [impersonal], en: easy, de: leicht}
  - ja: 楽/らく
    pos: adjective
    class: difficulty
    marks: [impersonal]
    en:
      - easy
      - {target: comfortable, examples: [clothingが, vehicleが]}
    de:
      - bequem
      - {target: bequem, examples: [clothingが, vehicleが]}
  - {ja: 手軽, pos: adjective, class: difficulty, marks: [impersonal], en: easy, de: unkompliziert}
  - {ja: [単純, シンプル, 簡易], pos: adjective, class: difficulty, marks: [impersonal], en: simple, de: einfach}
  - {ja: [複雑, ややこしい], pos: adjective, class: difficulty, marks: [impersonal], en: complicated, de: kompliziert}
  - ja: [大変, たいへん]
    pos: adjective
    class: difficulty
    marks: [impersonal]
    en:
      - hard
      - {target: serious, examples: [=事故が, =怪我が, =病気が, =問題が, =間違いが, =ミスが, =事態が, =被害が]}
      - {target: great, examples: [=人気が, =迷惑が, =混雑が, =苦労が, =努力が]}
    de:
      - anstrengend
      - {target: schlimm, examples: [=事故が, =怪我が, =病気が, =問題が, =間違いが, =ミスが, =事態が, =被害が]}
      - {target: groß, examples: [=人気が, =迷惑が, =混雑が, =苦労が, =努力が]}
  - ja: きつい
    pos: adjective
    class: difficulty
    marks: [impersonal]
    en:
      - tough
      - {target: tight, examples: [clothingが, =予算が, =日程が, =スケジュールが, =時間が, =乗り換えが, =ウエストが, =サイズが, =ベルトが, =指輪が, =帯が, =締める, =縛る, =巻く, =結ぶ]}
      - {target: が *be tight, when: [customer, "!が", "!は"]}
      - {target: steep, examples: [=坂が, =坂道が, =階段が, =傾斜が]}
      - {target: strong, examples: [=匂いが, =臭いが, =香りが, =香水が, =酒が, =日差しが, =冷房が]}
      - {target: harsh, examples: [=言葉が, =言い方が, =言う, =叱る]}
      - {target: it *be tough, when: ["!が", "!は", question]}
    de:
      - anstrengend
      - {target: eng, examples: [clothingが, =ウエストが, =サイズが, =ベルトが, =指輪が, =帯が]}
      - {target: が *sein eng, when: [customer, "!が", "!は"]}
      - {target: knapp, examples: [=予算が, =日程が, =スケジュールが, =時間が, =乗り換えが]}
      - {target: steil, examples: [=坂が, =坂道が, =階段が, =傾斜が]}
      - {target: stark, examples: [=匂いが, =臭いが, =香りが, =香水が, =酒が, =日差しが, =冷房が]}
      - {target: hart, examples: [=言葉が, =言い方が]}
      - {target: es *sein anstrengend, when: ["!が", "!は", question]}
      - {target: streng, examples: [=言う, =叱る]}
      - {target: fest, examples: [=締める, =縛る, =巻く, =結ぶ]}
  - {ja: [しんどい, ハード], pos: adjective, class: difficulty, marks: [impersonal], en: tough, de: anstrengend}
  - ja: [面倒, めんどう, 面倒臭い, 面倒くさい, めんどくさい]
    pos: adjective
    class: difficulty
    marks: [impersonal]
    en:
      - が *be <a hassle>
      - {target: tedious, examples: [activityが, documentが, =手続きが, =作業が]}
      - {target: difficult, examples: [personが, =問題が]}
    de:
      - lästig
      - {target: mühsam, examples: [activityが, documentが, =手続きが, =作業が]}
      - {target: schwierig, examples: [personが, =問題が]}
  - {ja: [厄介, やっかい, 煩わしい], pos: adjective, class: difficulty, marks: [impersonal], en: troublesome, de: lästig}
  - {ja: 手強い, pos: adjective, class: difficulty, en: formidable, de: schwer zu schlagen}
  - {ja: 高度, pos: adjective, class: difficulty, en: advanced, de: fortgeschritten}
  - {ja: 高等, pos: adjective, class: difficulty, en: advanced, de: höher}
  - {ja: [分かりやすい, わかりやすい], pos: adjective, class: difficulty, marks: [impersonal], en: easy to understand, de: leicht verständlich}
  - {ja: [分かりにくい, わかりにくい], pos: adjective, class: difficulty, marks: [impersonal], en: hard to understand, de: schwer verständlich}
  - {ja: [上手/じょうず, じょうず], pos: adjective, class: difficulty, en: は *be good (at が), de: は *sein gut (in が)}
  - {ja: 得意, pos: adjective, class: difficulty, en: は *be good (at が), de: は *sein gut (in が)}
  - {ja: [下手/へた, へた, 不得意], pos: adjective, class: difficulty, en: は *be bad (at が), de: は *sein schlecht (in が)}
  - ja: 苦手
    pos: adjective
    class: difficulty
    en:
      - は *be not good with が
      - {target: は *dislike が, examples: [foodが, animalが, sensationが]}
    de:
      - は *kommen mit が schlecht zurecht +sein
      - {target: は *mögen が nicht, examples: [foodが, animalが, sensationが]}
  - {ja: [上手い, 巧い], pos: adjective, class: difficulty, en: は *be good (at が), de: は *sein gut (in が)}
  - {ja: [巧み, 器用, 達者, たっしゃ], pos: adjective, class: difficulty, en: skillful, de: geschickt}
  - {ja: 不器用, pos: adjective, class: difficulty, en: clumsy, de: ungeschickt}
  - {ja: ぎこちない, pos: adjective, class: difficulty, en: awkward, de: unbeholfen}
  - {ja: 流暢, pos: adjective, class: difficulty, en: fluent, de: fließend}
  - {ja: 有能, pos: adjective, class: difficulty, en: capable, de: fähig}
  - {ja: 無能, pos: adjective, class: difficulty, en: incompetent, de: unfähig}
  - {ja: 未熟, pos: adjective, class: difficulty, en: inexperienced, de: unerfahren}
  - {ja: 疎い, pos: adjective, class: difficulty, en: が *be unfamiliar (with に), de: が *sein wenig vertraut (mit に)}
  - {ja: [好き, すき], pos: adjective, class: emotion, en: は *like が, de: は *mögen が}
  - {ja: [大好き, だいすき], pos: adjective, class: emotion, en: は *love が, de: は *lieben が}
  - {ja: [嫌い, きらい], pos: adjective, class: emotion, en: は *dislike が, de: は *mögen が nicht}
  - {ja: [大嫌い, 大っ嫌い, だいきらい], pos: adjective, class: emotion, en: は *hate が, de: は *hassen が}
  - ja: [嫌, いや, イヤ]
    pos: adjective
    class: emotion
    en:
      - は *dislike が
      - {target: は *would like that +negative, when: ["!が", "!は"]}
    de:
      - は *mögen が +negative
      - {target: は *möchten das +negative, when: ["!が", "!は"]}
  - {ja: [欲しい, ほしい], pos: adjective, class: emotion, en: は *want が, de: は *möchten が}
  - ja: [嬉しい, うれしい]
    pos: adjective
    class: emotion
    en:
      - glad
      - {target: good, examples: [informationが]}
      - {target: nice, examples: [=驚きが, =サプライズが, =プレゼントが, =サービスが, =特典が, =贈り物が]}
    de:
      - froh
      - {target: erfreulich, examples: [informationが]}
      - {target: schön, examples: [=驚きが, =サプライズが, =プレゼントが, =サービスが, =特典が, =贈り物が]}
  - ja: [楽しい, たのしい]
    pos: adjective
    class: emotion
    marks: [impersonal]
    en:
      - fun
      - {target: enjoyable, examples: [=仕事が, =職場が]}
      - {target: nice, examples: [=旅行が, =旅が, =週末が, =休暇が, =時間が, =思い出が, =一日が, =夜が, =滞在が, =ひとときが, =休日が]}
      - {target: cheerful, examples: [=雰囲気が, =歌が, =音楽が]}
    de:
      - schön
      - {target: schön, examples: [=旅行が, =旅が, =週末が, =休暇が, =時間が, =思い出が, =一日が, =夜が, =滞在が, =ひとときが, =休日が]}
      - {target: fröhlich, examples: [=雰囲気が, =歌が, =音楽が]}
  - {ja: 楽しみ, pos: adjective, class: emotion, en: は *be looking forward (to が), de: "は *freuen sich (auf が:acc)"}
  - {ja: 待ち遠しい, pos: adjective, class: emotion, en: は *be looking forward (to が), de: "は *freuen sich sehr (auf が:acc)"}
  - {ja: 愉快, pos: adjective, class: emotion, en: amusing, de: lustig}
  - {ja: [幸せ, しあわせ, 幸福, ハッピー], pos: adjective, class: emotion, en: happy, de: glücklich}
  - {ja: 不幸, pos: adjective, class: emotion, en: unhappy, de: unglücklich}
  - {ja: [悲しい, かなしい, 哀しい], pos: adjective, class: emotion, en: sad, de: traurig}
  - {ja: 切ない, pos: adjective, class: emotion, marks: [impersonal], en: heartbreaking, de: schmerzlich}
  - ja: [寂しい, さびしい, さみしい, 淋しい, 孤独]
    pos: adjective
    class: emotion
    en:
      - lonely
      - {target: sad, when: [clause]}
      - {target: sad, examples: [=ことが, =別れが]}
      - {target: deserted, examples: [roadが, =場所が, =町が]}
    de:
      - einsam
      - {target: traurig, when: [clause]}
      - {target: traurig, examples: [=ことが, =別れが]}
      - {target: einsam, examples: [roadが, =場所が, =町が]}
  - {ja: 恋しい, pos: adjective, class: emotion, en: は *miss が, de: は *vermissen が}
  - ja: [懐かしい, なつかしい]
    pos: adjective
    class: emotion
    marks: [impersonal]
    en:
      - が *bring back memories
      - {target: familiar, examples: [=味が, =声が, =顔が, =匂いが]}
      - {target: fond, examples: [=思い出が]}
    de:
      - が *wecken Erinnerungen
      - {target: vertraut, examples: [=味が, =声が, =顔が, =匂いが]}
      - {target: schön, examples: [=思い出が]}
  - {ja: [羨ましい, うらやましい], pos: adjective, class: emotion, en: は *be envious (of が), de: "は *sein neidisch (auf が:acc)"}
  - ja: [怖い, 恐い, こわい, おっかない]
    pos: adjective
    class: emotion
    en:
      - は *be afraid (of が)
      - {target: scary, examples: [=人が, =顔が, staffが, occupationが, =場所が, =道が, =上司が, =先生が]}
      - {target: scary, examples: [=話が, =映画が, =夢が]}
    de:
      - は *haben <Angst> (vor が)
      - {target: beängstigend, examples: [=人が, =顔が, staffが, occupationが, =場所が, =道が, =上司が, =先生が]}
      - {target: gruselig, examples: [=話が, =映画が, =夢が]}
  - {ja: [恐ろしい, おそろしい], pos: adjective, class: emotion, marks: [impersonal], en: terrifying, de: furchtbar}
  - ja: [恥ずかしい, はずかしい]
    pos: adjective
    class: emotion
    marks: [impersonal]
    en:
      - embarrassing
      - {target: ashamed, examples: [personが]}
    de:
      - peinlich
      - {target: が *schämen sich, examples: [personが]}
  - {ja: [照れ臭い, 照れくさい, 気まずい], pos: adjective, class: value, marks: [impersonal], en: awkward, de: peinlich}
  - {ja: 残念, pos: adjective, class: emotion, marks: [impersonal], en: unfortunate, de: schade}
  - {ja: [遺憾, 惜しい], pos: adjective, class: emotion, marks: [impersonal], en: regrettable, de: bedauerlich}
  - {ja: [生憎, あいにく], pos: adjective, class: emotion, en: unfortunate, de: ungünstig}
  - {ja: [悔しい, くやしい], pos: adjective, class: emotion, marks: [impersonal], en: frustrating, de: ärgerlich}
  - ja: [有り難い, ありがたい, 有難い]
    pos: adjective
    class: emotion
    marks: [impersonal]
    en:
      - helpful
      - {target: kind, examples: [=話が, =お話が, =言葉が, =申し出が, =誘いが]}
      - {target: I *appreciate it, when: ["!が", "!は", "!clause"]}
    de:
      - hilfreich
      - {target: freundlich, examples: [=話が, =お話が, =言葉が, =申し出が, =誘いが]}
      - {target: ich *sein dankbar dafür, when: ["!が", "!は", "!clause"]}
  - {ja: 光栄, pos: adjective, class: emotion, en: honored, de: geehrt}
  - {ja: 名誉, pos: adjective, class: emotion, en: honorable, de: ehrenvoll}
  - {ja: 誇らしい, pos: adjective, class: emotion, en: は *be proud (of が), de: "は *sein stolz (auf が:acc)"}
  - {ja: 満足, pos: adjective, class: emotion, marks: [sentient], en: が *be satisfied (with に), de: が *sein zufrieden (mit に)}
  - {ja: 不満, pos: adjective, class: emotion, marks: [sentient], en: [が *be dissatisfied (with に), {target: は *be unhappy with が, examples: [=何が, =どこが, thingが, abstractが], when: [が]}], de: [が *sein unzufrieden (mit に), {target: は *sein unzufrieden mit が, examples: [=何が, =どこが, thingが, abstractが], when: [が]}]}
  - {ja: 物足りない, pos: adjective, class: value, marks: [impersonal], en: not quite enough, de: が *sein etwas wenig}
  - {ja: [心配, 気掛かり, 気がかり], pos: adjective, class: emotion, en: は *be worried (about が), de: は *sein besorgt (wegen が)}
  - {ja: 不安, pos: adjective, class: emotion, en: は *be anxious (about が), de: は *sein besorgt (wegen が)}
  - {ja: 心細い, pos: adjective, class: emotion, en: uneasy, de: unsicher}
  - ja: 安心
    pos: adjective
    class: emotion
    en:
      - reassuring
      - {target: relieved, examples: [personが]}
      - {target: reassuring, when: [clause]}
      - {target: I *be relieved, when: [customer, "!が", "!は", "!clause"]}
    de:
      - beruhigend
      - {target: beruhigt, examples: [personが]}
      - {target: beruhigend, when: [clause]}
      - {target: ich *sein beruhigt, when: [customer, "!が", "!は", "!clause"]}
  - {ja: 心強い, pos: adjective, class: emotion, marks: [impersonal], en: reassuring, de: beruhigend}
  - {ja: 平気, pos: adjective, class: emotion, en: fine, de: が *sein in Ordnung}
  - {ja: 夢中, pos: adjective, class: emotion, en: が *be crazy (about に), de: が *sein begeistert (von に)}
  - {ja: 必死, pos: adjective, class: emotion, en: desperate, de: verzweifelt}
  - ja: [つらい/つらい, つらい]
    pos: adjective
    class: emotion
    en: [hard, {target: it *be hard, when: ["!clause", "!は", "!が"]}]
    de: [schlimm, {target: es *sein schlimm, when: ["!clause", "!は", "!が"]}]
  - ja: 辛い/つらい
    pos: adjective
    class: emotion
    en:
      - hard
      - {target: spicy, examples: [foodが, =味が, =これが, =それが, =料理が, =物が, =ものが, =カレーが, =味付けが]}
      - {target: が *be spicy, when: [customer, question, "!clause", "!は", "!が"]}
      - {target: hard, examples: [abstractが, personが]}
      - {target: が *be spicy, when: [clerk, "!clause", "!は", "!が"]}
      - {target: it *be hard, when: ["!clause", "!は", "!が"]}
    de:
      - hart
      - {target: scharf, examples: [foodが, =味が, =これが, =それが, =料理が, =物が, =ものが, =カレーが, =味付けが]}
      - {target: が *sein scharf, when: [customer, question, "!clause", "!は", "!が"]}
      - {target: hart, examples: [abstractが, personが]}
      - {target: が *sein scharf, when: [clerk, "!clause", "!は", "!が"]}
      - {target: es *sein hart, when: ["!clause", "!は", "!が"]}
  - ja: [苦しい, くるしい, 苦痛]
    pos: adjective
    class: emotion
    en:
      - painful
      - {target: lame, examples: [=言い訳が, =説明が]}
      - {target: difficult, examples: [yearが, =年が, =時期が, =資金繰りが, =家計が, =言い訳が]}
      - {target: difficult, examples: [=生活が, =状況が, =立場が, =経営が]}
      - {target: tight, examples: [clothingが, =帯が, =ベルトが]}
    de:
      - qualvoll
      - {target: schwach, examples: [=言い訳が, =説明が]}
      - {target: schwer, examples: [yearが, =年が, =時期が, =資金繰りが, =家計が, =言い訳が]}
      - {target: schwierig, examples: [=生活が, =状況が, =立場が, =経営が]}
      - {target: eng, examples: [clothingが, =帯が, =ベルトが]}
  - {ja: [惨め, みじめ], pos: adjective, class: emotion, en: miserable, de: elend}
  - {ja: [情けない, なさけない], pos: adjective, class: emotion, marks: [impersonal], en: pathetic, de: erbärmlich}
  - ja: [可哀想, かわいそう, 可哀相, 気の毒]
    pos: adjective
    class: emotion
    en:
      - I *feel sorry (for が)
      - {target: hard on them, when: [clause]}
      - {target: sad, examples: [=ことが, =話が]}
    de: が *leid|tun mir
  - {ja: [憂鬱, 憂うつ], pos: adjective, class: emotion, en: depressed, de: deprimiert}
  - {ja: [空しい, むなしい, 虚しい], pos: adjective, class: emotion, marks: [impersonal], en: empty, de: sinnlos}
  - {ja: [ショック, 衝撃的], pos: adjective, class: emotion, en: shocking, de: schockierend}
  - {ja: 迷惑, pos: adjective, class: emotion, marks: [impersonal], en: annoying, de: lästig}
  - {ja: [邪魔, じゃま], pos: adjective, class: emotion, en: が *be in the way, de: が *stören}
  - {ja: [うざい, ウザい, 鬱陶しい, うっとうしい], pos: adjective, class: emotion, marks: [impersonal], en: annoying, de: nervig}
  - {ja: [焦れったい, じれったい, もどかしい], pos: adjective, class: emotion, marks: [impersonal], en: frustrating, de: frustrierend}
  - {ja: [きもい, キモい, キモイ], pos: adjective, class: emotion, en: gross, de: eklig}
  - {ja: [憎い, 憎らしい], pos: adjective, class: emotion, en: hateful, de: verhasst}
  - {ja: [疚しい, やましい], pos: adjective, class: emotion, en: guilty, de: schuldbewusst}
  - {ja: 気楽, pos: adjective, class: emotion, en: carefree, de: unbeschwert}
  - {ja: 気軽, pos: adjective, class: emotion, en: casual, de: ungezwungen}
  - {ja: 不機嫌, pos: adjective, class: emotion, en: grumpy, de: schlecht gelaunt}
  - {ja: 感情的, pos: adjective, class: emotion, en: emotional, de: emotional}
  - {ja: 絶望的, pos: adjective, class: emotion, en: hopeless, de: hoffnungslos}
  - {ja: [機嫌が 良い, 機嫌が いい], pos: adjective, class: emotion, en: は *be in a good mood, de: は *sein gut gelaunt}
  - {ja: 機嫌が 悪い, pos: adjective, class: emotion, en: は *be in a bad mood, de: は *sein schlecht gelaunt}
  - {ja: 気が 重い, pos: adjective, class: emotion, en: は *feel reluctant, de: は *sein bedrückt}
  - ja: [忙しい, いそがしい, 多忙]
    pos: adjective
    class: status
    marks: [sentient]
    en:
      - busy
      - {target: busy, examples: [=仕事が, =生活が, =時期が, =スケジュールが, =一日が, =店が, =レストランが]}
    de:
      - beschäftigt
      - {target: hektisch, examples: [timeが, =仕事が, =生活が, =時期が, =スケジュールが, =一日が]}
      - {target: voll, examples: [=店が, =レストランが]}
  - {ja: [慌ただしい, あわただしい], pos: adjective, class: status, marks: [impersonal], en: hectic, de: hektisch}
  - {ja: [暇, ひま, ヒマ], pos: adjective, class: status, en: free, de: が *haben <Zeit>}
  - ja: [自由, フリー]
    pos: adjective
    class: status
    en:
      - free
      - {target: free, examples: [=時間が]}
      - {target: up to you, examples: [abstractが, thingが, placeが]}
    de:
      - frei
      - {target: frei, examples: [=時間が]}
      - {target: が *sein frei wählbar, examples: [abstractが, thingが, placeが]}
  - {ja: 不自由, pos: adjective, class: status, en: inconvenient, de: eingeschränkt}
  - ja: [元気, げんき]
    pos: adjective
    class: status
    marks: [sentient]
    en:
      - well
      - {target: lively, examples: [=男の子が, =女の子が, =声が, =犬が]}
    de:
      - が *sein wohlauf
      - {target: lebhaft, examples: [=男の子が, =女の子が, =声が, =犬が]}
  - {ja: 健康, pos: adjective, class: status, en: healthy, de: gesund}
  - {ja: 無事, pos: adjective, class: status, en: safe, de: wohlbehalten}
  - {ja: 安全, pos: adjective, class: status, marks: [impersonal], en: safe, de: sicher}
  - ja: [危ない, あぶない, 危険]
    pos: adjective
    class: status
    marks: [impersonal]
    en:
      - dangerous
      - {target: at risk, examples: [companyが, =納期が, =契約が, =経営が, =プロジェクトが, =立場が, =予算が]}
      - {target: dangerous, examples: [placeが]}
    de:
      - gefährlich
      - {target: gefährdet, examples: [companyが, =納期が, =契約が, =経営が, =プロジェクトが, =立場が, =予算が]}
      - {target: gefährlich, examples: [placeが]}
  - {ja: [危うい, あやうい, 際どい, きわどい], pos: adjective, class: status, marks: [impersonal], en: risky, de: riskant}
  - {ja: 平和, pos: adjective, class: status, marks: [impersonal], en: peaceful, de: friedlich}
  - {ja: 安らか, pos: adjective, class: status, en: peaceful, de: friedlich}
  - {ja: 有名, pos: adjective, class: status, marks: [impersonal], en: が *be famous (for で), de: が *sein berühmt (für で)}
  - {ja: 著名, pos: adjective, class: status, en: prominent, de: bekannt}
  - {ja: 無名, pos: adjective, class: status, en: unknown, de: unbekannt}
  - ja: [人気, ポピュラー]
    pos: adjective
    class: status
    marks: [impersonal]
    en:
      - popular
      - {target: が *be popular (with に), examples: [beingに, =年齢層に, =層に, =世代に]}
    de:
      - beliebt
      - {target: が *sein (bei に) beliebt, examples: [beingに, =年齢層に, =層に, =世代に]}
  - {ja: 大人気, pos: adjective, class: status, marks: [impersonal], en: very popular, de: sehr beliebt}
  - {ja: 人気が 高い, pos: adjective, class: status, en: very popular, de: sehr beliebt}
  - {ja: 好評, pos: adjective, class: status, marks: [impersonal], en: well received, de: beliebt}
  - {ja: 有数, pos: adjective, class: status, en: leading, de: führend}
  - ja: 有力
    pos: adjective
    class: status
    en:
      - influential
      - {target: promising, examples: [=候補が, =案が, =情報が, =説が, =選択肢が]}
    de:
      - einflussreich
      - {target: aussichtsreich, examples: [=候補が, =案が, =情報が, =説が, =選択肢が]}
  - {ja: 盛ん, pos: adjective, class: status, marks: [impersonal], en: thriving, de: verbreitet}
  - {ja: [貧しい, 貧乏, 貧困], pos: adjective, class: status, en: poor, de: arm}
  - {ja: 裕福, pos: adjective, class: status, en: wealthy, de: wohlhabend}
  - {ja: リッチ, pos: adjective, class: status, en: rich, de: reich}
  - ja: 有効
    pos: adjective
    class: status
    marks: [impersonal]
    en:
      - valid
      - {target: effective, examples: [=手段が, =方法が, =対策が, =案が, =使う, =活用する, =手が]}
      - {target: effective, examples: [medicineが, methodが]}
    de:
      - gültig
      - {target: wirksam, examples: [=手段が, =方法が, =対策が, =案が, =使う, =活用する, =手が]}
      - {target: wirksam, examples: [medicineが, methodが]}
  - {ja: 無効, pos: adjective, class: status, marks: [impersonal], en: invalid, de: ungültig}
  - {ja: [正式, 公式, オフィシャル], pos: adjective, class: status, marks: [impersonal], en: official, de: offiziell}
  - {ja: フォーマル, pos: adjective, class: status, marks: [impersonal], en: formal, de: formell}
  - {ja: カジュアル, pos: adjective, class: status, marks: [impersonal], en: casual, de: leger}
  - {ja: [違法, 不法], pos: adjective, class: status, marks: [impersonal], en: illegal, de: illegal}
  - {ja: [合法, 合法的], pos: adjective, class: status, marks: [impersonal], en: legal, de: legal}
  - {ja: 法的, pos: adjective, class: status, en: legal, de: rechtlich}
  - {ja: 潔白, pos: adjective, class: status, en: innocent, de: unschuldig}
  - {ja: [秘密, 密か, ひそか], pos: adjective, class: status, marks: [impersonal], en: secret, de: heimlich}
  - {ja: 公然, pos: adjective, class: status, en: open, de: offen}
  - {ja: 公的, pos: adjective, class: status, en: public, de: öffentlich}
  - {ja: [私的, プライベート], pos: adjective, class: status, en: private, de: privat}
  - {ja: 個人的, pos: adjective, class: status, en: personal, de: persönlich}
  - {ja: オープン, pos: adjective, class: status, en: open, de: offen}
  - {ja: 独立, pos: adjective, class: status, en: independent, de: unabhängig}
  - {ja: 安定, pos: adjective, class: status, marks: [impersonal], en: stable, de: stabil}
  - {ja: 不安定, pos: adjective, class: status, marks: [impersonal], en: unstable, de: instabil}
  - {ja: 正常, pos: adjective, class: status, marks: [impersonal], en: normal, de: normal}
  - {ja: 異常, pos: adjective, class: status, marks: [impersonal], en: abnormal, de: ungewöhnlich}
  - {ja: 正気, pos: adjective, class: status, en: sane, de: zurechnungsfähig}
  - {ja: [順調, スムーズ, 円滑], pos: adjective, class: status, marks: [impersonal], en: smooth, de: reibungslos}
  - {ja: 満開, pos: adjective, class: status, marks: [impersonal], en: が *be in full bloom, de: が *stehen in voller Blüte}
  - {ja: 旬, pos: adjective, class: status, marks: [impersonal], en: が *be in season, de: が *haben Saison}
  - {ja: [痛い, いたい], pos: adjective, class: status, marks: [impersonal], en: が *hurt, de: が *weh|tun}
  - ja: [痒い, かゆい]
    pos: adjective
    class: status
    en:
      - は *have <an itch>
      - {target: が *itch, examples: [body-partが]}
    de:
      - es *jucken
      - {target: が *jucken, examples: [body-partが]}
  - {ja: [眠い, ねむい, 眠たい], pos: adjective, class: status, marks: [sentient], en: sleepy, de: müde}
  - {ja: [怠い, だるい], pos: adjective, class: status, marks: [sentient], en: sluggish, de: schlapp}
  - {ja: [くたくた, クタクタ, へとへと, ヘトヘト], pos: adjective, class: status, marks: [sentient], en: exhausted, de: erschöpft}
  - {ja: [空腹, 腹ぺこ, 腹ペコ], pos: adjective, class: status, marks: [sentient], en: hungry, de: hungrig}
  - {ja: 満腹, pos: adjective, class: status, marks: [sentient], en: full, de: satt}
  - ja: 気持ち悪い
    pos: adjective
    class: status
    en:
      - sick
      - {target: unpleasant, examples: [thingが, placeが, actが]}
      - {target: unpleasant, when: [clause]}
    de:
      - が *fühlen sich unwohl
      - {target: unangenehm, examples: [thingが, placeが, actが]}
      - {target: unangenehm, when: [clause]}
  - {ja: [親しい, 親密], pos: adjective, class: status, en: close, de: vertraut}
  - {ja: 密接, pos: adjective, class: status, en: close, de: eng}
  - {ja: 頭が 痛い, pos: adjective, class: status, en: は *have <a headache>, de: は *haben Kopfschmerzen}
  - {ja: [お腹が 痛い, おなかが 痛い, 腹が 痛い, 胃が 痛い], pos: adjective, class: status, en: は *have <a stomachache>, de: は *haben Bauchschmerzen}
  - {ja: 歯が 痛い, pos: adjective, class: status, en: は *have <a toothache>, de: は *haben Zahnschmerzen}
  - {ja: [喉が 痛い, のどが 痛い], pos: adjective, class: status, en: は *have <a sore throat>, de: は *haben Halsschmerzen}
  - {ja: [腰が 痛い, 背中が 痛い], pos: adjective, class: status, en: は *have <a backache>, de: は *haben Rückenschmerzen}
  - ja: 耳が 痛い
    pos: adjective
    class: status
    en:
      - は *have <an earache>
      - {target: that *hit home, when: ["!clerk", "!customer"]}
    de:
      - は *haben Ohrenschmerzen
      - {target: das *treffen einen wunden Punkt, when: ["!clerk", "!customer"]}
  - {ja: 胸が 痛い, pos: adjective, class: status, en: は *have chest pain, de: は *haben Brustschmerzen}
  - {ja: 息が 苦しい, pos: adjective, class: status, en: は *have trouble breathing, de: は *haben <Atemnot>}
  - {ja: 熱が 高い, pos: adjective, class: status, en: は *have <a high fever>, de: は *haben <hohes Fieber>}
  - {ja: [気分が 悪い, 気持ちが 悪い], pos: adjective, class: status, en: は *feel sick, de: は *fühlen sich unwohl}
  - {ja: [気分が 良い, 気分が いい], pos: adjective, class: status, en: は *feel good, de: は *fühlen sich gut}
  - {ja: [具合が 悪い, 体調が 悪い], pos: adjective, class: status, en: は *feel unwell, de: は *fühlen sich unwohl}
  - {ja: [具合が 良い, 具合が いい, 体調が 良い, 体調が いい], pos: adjective, class: status, en: は *feel well, de: は *fühlen sich wohl}
  - ja: [調子が 悪い, 調子が おかしい]
    pos: adjective
    class: status
    en:
      - は *be in bad shape
      - {target: は *work properly +negative, examples: [deviceは, fixtureは, vehicleは, toolは, bathは, serviceは]}
      - {target: は *be troubling me, examples: [body-partは]}
      - {target: は *work properly +negative, when: ["!は"]}
    de:
      - は *sein in schlechter Verfassung
      - {target: は *funktionieren nicht richtig, examples: [deviceは, fixtureは, vehicleは, toolは, bathは, serviceは]}
      - {target: は *machen Beschwerden, examples: [body-partは]}
      - {target: は *funktionieren nicht richtig, when: ["!は"]}
  - {ja: [調子が 良い, 調子が いい], pos: adjective, class: status, en: は *be in good shape, de: は *sein in guter Verfassung}
  - {ja: 顔色が 悪い, pos: adjective, class: status, en: は *look pale, de: は *aus|sehen blass}
  - {ja: [お腹が 一杯, お腹が いっぱい, おなかが いっぱい], pos: adjective, class: status, en: は *be full, de: は *sein satt}
  - {ja: [お腹が ぺこぺこ, お腹が ペコペコ], pos: adjective, class: status, en: は *be starving, de: は *haben <großer Hunger>}
  - {ja: [足が 悪い, 足が 不自由], pos: adjective, class: status, en: は *have trouble walking, de: は *sein gehbehindert}
  - {ja: 目が 悪い, pos: adjective, class: status, en: は *have poor eyesight, de: は *sehen schlecht}
  - {ja: [目が 良い, 目が いい], pos: adjective, class: status, en: は *have good eyesight, de: は *sehen gut}
  - {ja: 耳が 遠い, pos: adjective, class: status, en: は *be hard of hearing, de: は *sein schwerhörig}
  - {ja: [仲が 良い, 仲が いい], pos: adjective, class: status, en: は *get along well (with と), de: は *verstehen sich gut (mit と)}
  - {ja: 仲が 悪い, pos: adjective, class: status, en: は *get along badly (with と), de: は *verstehen sich schlecht (mit と)}
  - {ja: [治安が 良い, 治安が いい], pos: adjective, class: status, en: safe, de: sicher}
  - {ja: 治安が 悪い, pos: adjective, class: status, en: unsafe, de: unsicher}
  - ja: [大きい, おおきい]
    pos: adjective
    class: size
    en:
      - big
      - {target: loud, examples: [=音量が, =いびきが, =話し声が, =騒音が, =物音が, =ボリュームが, =声が, =音が]}
      - {target: great, examples: [=影響が, =効果が, =期待が, =喜びが, =責任が, =負担が, =成功が]}
      - {target: large, examples: [=荷物が, =サイズが, =金額が, =規模が, =数が, =額が, =お札が, =紙幣が]}
      - {target: high, examples: [=波が, =リスクが, =可能性が]}
      - {target: older, examples: [=子供が, =お子様が, =子が]}
      - {target: serious, examples: [=怪我が, =病気が, =事故が, =ミスが]}
      - {target: strong, examples: [=地震が, =揺れが, =台風が]}
      - {target: considerable, examples: [=揺れる, =変わる, =遅れる, =違う, =ずれる]}
    de:
      - groß
      - {target: laut, examples: [=音量が, =いびきが, =話し声が, =騒音が, =物音が, =ボリュームが, =声が, =音が]}
      - {target: groß, examples: [=影響が, =効果が, =期待が, =喜びが, =責任が, =負担が, =成功が, =荷物が, =サイズが, =金額が, =規模が, =数が, =額が, =お札が, =紙幣が]}
      - {target: hoch, examples: [=波が, =リスクが, =可能性が]}
      - {target: älter, examples: [=子供が, =お子様が, =子が]}
      - {target: schwer, examples: [=怪我が, =病気が, =事故が, =ミスが]}
      - {target: stark, examples: [=地震が, =揺れが, =台風が, =揺れる, =変わる, =遅れる, =違う, =ずれる]}
  - ja: [小さい, ちいさい, ちっちゃい]
    pos: adjective
    class: size
    en:
      - small
      - {target: quiet, examples: [=声が, =音が, =音量が, =ボリュームが]}
      - {target: small, examples: [=影響が, =差が, =負担が, =リスクが, =可能性が, =字が, =文字が]}
    de:
      - klein
      - {target: leise, examples: [=声が, =音が, =音量が, =ボリュームが]}
      - {target: gering, examples: [=影響が, =差が, =負担が, =リスクが, =可能性が]}
      - {target: klein, examples: [=字が, =文字が]}
  - {ja: [大きめ, 大き目], pos: adjective, class: size, en: [fairly large, {target: large, examples: [=少し, =ちょっと, =やや]}], de: [etwas größer, {target: größer, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [小さめ, 小さ目], pos: adjective, class: size, en: [fairly small, {target: small, examples: [=少し, =ちょっと, =やや]}], de: [etwas kleiner, {target: kleiner, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [でかい, ビッグ, 巨大], pos: adjective, class: size, en: huge, de: riesig}
  - {ja: 広大, pos: adjective, class: size, en: vast, de: weitläufig}
  - {ja: [壮大, 雄大], pos: adjective, class: size, en: magnificent, de: grandios}
  - {ja: 盛大, pos: adjective, class: size, en: grand, de: prächtig}
  - {ja: 大規模, pos: adjective, class: size, en: large-scale, de: umfangreich}
  - {ja: 小規模, pos: adjective, class: size, en: small-scale, de: klein}
  - {ja: コンパクト, pos: adjective, class: size, en: compact, de: kompakt}
  - ja: [長い, ながい, 永い]
    pos: adjective
    class: size
    en:
      - long
      - {target: long, examples: [=距離が, =道のりが]}
      - {target: for a long time, examples: [action]}
    de:
      - lang
      - {target: weit, examples: [=距離が, =道のりが]}
      - {target: lange, examples: [action]}
  - {ja: 長め, pos: adjective, class: size, en: [fairly long, {target: long, examples: [=少し, =ちょっと, =やや]}], de: [etwas länger, {target: länger, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [短い, みじかい], pos: adjective, class: size, en: short, de: kurz}
  - {ja: 短め, pos: adjective, class: size, en: [fairly short, {target: short, examples: [=少し, =ちょっと, =やや]}], de: [etwas kürzer, {target: kürzer, examples: [=少し, =ちょっと, =やや]}]}
  - ja: [広い, ひろい]
    pos: adjective
    class: size
    en:
      - large
      - {target: spacious, examples: [roomが, lodgingが, bathが, =ロビーが, =車内が, =車が, =トランクが, =空間が, =エントランスが]}
      - {target: wide, examples: [roadが, =川が, =幅が, =通路が, =廊下が, =入り口が, =ベッドが, =肩が, =ドアが, =階段が, =範囲が, =視野が, =分野が]}
      - {target: vast, examples: [=海が, =空が, =世界が, =平野が, =草原が, =砂漠が]}
    de:
      - groß
      - {target: geräumig, examples: [roomが, lodgingが, bathが, =ロビーが, =車内が, =車が, =トランクが, =空間が, =エントランスが]}
      - {target: breit, examples: [roadが, =川が, =幅が, =通路が, =廊下が, =入り口が, =ベッドが, =肩が, =ドアが, =階段が]}
      - {target: groß, examples: [=範囲が, =視野が, =分野が]}
      - {target: weit, examples: [=海が, =空が, =世界が, =平野が, =草原が, =砂漠が]}
  - {ja: [広め, 広目], pos: adjective, class: size, en: [fairly spacious, {target: spacious, examples: [=少し, =ちょっと, =やや]}], de: [etwas größer, {target: größer, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [幅広い, 幅広], pos: adjective, class: size, en: wide, de: breit}
  - ja: [狭い, せまい]
    pos: adjective
    class: size
    en:
      - small
      - {target: narrow, examples: [roadが, =川が, =幅が, =通路が, =廊下が, =入り口が, =ベッドが, =階段が, =ドアが, =範囲が, =視野が]}
      - {target: cramped, examples: [=席が, =座席が, =車内が, =足元が, =シートが]}
    de:
      - klein
      - {target: schmal, examples: [roadが, =川が, =幅が, =通路が, =廊下が, =入り口が, =ベッドが, =階段が, =ドアが]}
      - {target: eng, examples: [=席が, =座席が, =車内が, =足元が, =シートが]}
      - {target: begrenzt, examples: [=範囲が, =視野が]}
  - {ja: 窮屈, pos: adjective, class: size, en: cramped, de: eng}
  - ja: [低い, ひくい]
    pos: adjective
    class: size
    en:
      - low
      - {target: low, examples: [=声が, =音が, =可能性が, =確率が, =リスクが, =関心が, =降水確率が]}
      - {target: poor, examples: [=評価が, =品質が, =質が]}
    de:
      - niedrig
      - {target: tief, examples: [=声が, =音が]}
      - {target: gering, examples: [=可能性が, =確率が, =リスクが, =関心が, =降水確率が]}
      - {target: schlecht, examples: [=評価が, =品質が, =質が]}
  - {ja: 低め, pos: adjective, class: size, en: [fairly low, {target: low, examples: [=少し, =ちょっと, =やや]}], de: [etwas niedriger, {target: niedriger, examples: [=少し, =ちょっと, =やや]}]}
  - ja: [深い, ふかい]
    pos: adjective
    class: size
    en:
      - deep
      - {target: thick, examples: [=霧が, =森が]}
      - {target: deep, examples: [=関心が, =興味が, =愛情が, =感謝が, =理解が]}
      - {target: close, examples: [=関係が, =縁が, =つながりが, =絆が]}
      - {target: rich, examples: [=味が, =味わいが, =香りが, =こくが]}
      - {target: long, examples: [=歴史が]}
    de:
      - tief
      - {target: dicht, examples: [=霧が, =森が]}
      - {target: groß, examples: [=関心が, =興味が, =愛情が, =感謝が, =理解が]}
      - {target: eng, examples: [=関係が, =縁が, =つながりが, =絆が]}
      - {target: intensiv, examples: [=味が, =味わいが, =香りが, =こくが]}
      - {target: lang, examples: [=歴史が]}
  - ja: 浅い
    pos: adjective
    class: size
    en:
      - shallow
      - {target: light, examples: [=眠りが]}
      - {target: limited, examples: [=経験が, =知識が]}
      - {target: superficial, examples: [=傷が, =考えが]}
    de:
      - flach
      - {target: leicht, examples: [=眠りが]}
      - {target: gering, examples: [=経験が, =知識が]}
      - {target: oberflächlich, examples: [=傷が, =考えが]}
  - ja: [重い, おもい, 重たい]
    pos: adjective
    class: size
    en:
      - heavy
      - {target: serious, examples: [illnessが, =罪が, =症状が, =怪我が, =アレルギーが]}
      - {target: heavy, examples: [=責任が, =負担が]}
      - {target: slow, examples: [=動作が, =ネットが, =回線が, =サイトが, =アプリが, =通信が]}
      - {target: severe, examples: [=罰が, =処分が]}
    de:
      - schwer
      - {target: schwer, examples: [=症状が, =怪我が, =アレルギーが]}
      - {target: groß, examples: [=責任が, =負担が]}
      - {target: langsam, examples: [=動作が, =ネットが, =回線が, =サイトが, =アプリが, =通信が]}
      - {target: hart, examples: [=罰が, =処分が]}
  - ja: [軽い, かるい]
    pos: adjective
    class: size
    en:
      - light
      - {target: mild, examples: [illnessが]}
      - {target: minor, examples: [=怪我が, =火傷が, =事故が, =捻挫が]}
      - {target: light, examples: [=負担が, =昼食が, =夕食が, =食事が, =朝食が, =食べる, =飲む]}
    de:
      - leicht
      - {target: leicht, examples: [=怪我が, =火傷が, =事故が, =捻挫が, =食べる, =飲む]}
      - {target: klein, examples: [=負担が, =昼食が, =夕食が, =食事が, =朝食が]}
  - ja: 軽め
    pos: adjective
    class: size
    en:
      - fairly light
      - {target: small, examples: [=量が]}
    de:
      - leicht
      - {target: klein, examples: [=量が]}
  - {ja: 身軽, pos: adjective, class: size, en: agile, de: beweglich}
  - ja: [厚い, 分厚い]
    pos: adjective
    class: size
    en:
      - thick
      - {target: warm, examples: [=もてなしが, =友情が, =歓迎が]}
    de:
      - dick
      - {target: herzlich, examples: [=もてなしが, =友情が, =歓迎が]}
  - ja: [薄い, うすい]
    pos: adjective
    class: size
    en:
      - thin
      - {target: muted, examples: [=反応が, =関心が]}
      - {target: shallow, examples: [=内容が, =中身が]}
      - {target: weak, examples: [drinkが, =コーヒーが, =お茶が, =紅茶が]}
      - {target: pale, examples: [色が, colourが]}
      - {target: bland, examples: [=味が, =味付けが, =スープが]}
      - {target: faint, examples: [=字が, =文字が, =印刷が, =インクが]}
      - {target: slim, examples: [=可能性が, =望みが, =効果が]}
      - {target: thin, examples: [=切る, =塗る]}
    de:
      - dünn
      - {target: verhalten, examples: [=反応が, =関心が]}
      - {target: dürftig, examples: [=内容が, =中身が]}
      - {target: blass, examples: [色が, colourが, =字が, =文字が, =印刷が, =インクが]}
      - {target: fad, examples: [=味が, =味付けが, =スープが]}
      - {target: dünn, examples: [=コーヒーが, =お茶が, =紅茶が, =切る, =塗る]}
      - {target: gering, examples: [=可能性が, =望みが, =効果が]}
  - ja: 太い
    pos: adjective
    class: size
    en:
      - thick
      - {target: deep, examples: [=声が]}
    de:
      - dick
      - {target: tief, examples: [=声が]}
  - ja: [細い, ほそい]
    pos: adjective
    class: size
    en:
      - thin
      - {target: narrow, examples: [roadが, =路地が, =通路が, =川が, =階段が]}
      - {target: slim, examples: [personが]}
    de:
      - dünn
      - {target: schmal, examples: [roadが, =路地が, =通路が, =川が, =階段が]}
      - {target: schlank, examples: [personが]}
      - {target: fein, examples: [=字が, =線が, =糸が]}
  - {ja: 細長い, pos: adjective, class: size, en: long and narrow, de: länglich}
  - ja: [細かい, こまかい]
    pos: adjective
    class: size
    en:
      - detailed
      - {target: fussy, examples: [personが]}
      - {target: small, examples: [moneyが, =字が, =お札が, =紙幣が]}
      - {target: fine, examples: [materialが, =切る, =刻む, =砕く, =ちぎる]}
      - {target: detailed, examples: [=説明が, =情報が, =条件が, =指定が, =プランが, =予定が, =日程が, =住所が]}
      - {target: minor, examples: [=点が, =違いが, =傷が, =ミスが, =変更が]}
    de:
      - genau
      - {target: pingelig, examples: [personが]}
      - {target: klein, examples: [moneyが, =字が, =点が, =違いが, =傷が, =ミスが, =変更が, =お札が, =紙幣が, =切る, =刻む, =砕く, =ちぎる]}
      - {target: fein, examples: [materialが]}
      - {target: genau, examples: [=説明が, =情報が, =条件が, =指定が, =プランが, =予定が, =日程が, =住所が]}
  - ja: [緩い, ゆるい]
    pos: adjective
    class: size
    en:
      - loose
      - {target: gentle, examples: [=坂が, =カーブが, =傾斜が]}
      - {target: loose, examples: [clothingが, =ウエストが]}
      - {target: lax, examples: [ruleが]}
    de:
      - locker
      - {target: sanft, examples: [=坂が, =カーブが, =傾斜が]}
      - {target: weit, examples: [clothingが, =ウエストが]}
      - {target: locker, examples: [ruleが]}
  - {ja: だぶだぶ, pos: adjective, class: size, en: baggy, de: zu weit}
  - {ja: 背が 高い, pos: adjective, class: size, en: は *be tall, de: は *sein groß}
  - {ja: 背が 低い, pos: adjective, class: size, en: は *be short, de: は *sein klein}
  - {ja: 幅が 広い, pos: adjective, class: size, en: wide, de: breit}
  - {ja: 幅が 狭い, pos: adjective, class: size, en: narrow, de: schmal}
  - ja: [近い, ちかい]
    pos: adjective
    class: distance
    marks: [impersonal]
    en:
      - が *be close (to に)
      - {target: near, examples: [=将来が, =未来が]}
      - {target: close, examples: [=関係が, =親戚が]}
      - {target: が *be similar (to に), examples: [colourが, =色が, =味が, =形が, =デザインが, =感じが, =イメージが]}
    de:
      - nah
      - {target: "が *sein に:dat:def nah", when: [に], examples: [placeに]}
      - {target: nah, examples: [=将来が, =未来が]}
      - {target: eng, examples: [=関係が, =親戚が]}
      - {target: "が *sein (に:dat) ähnlich", examples: [colourが, =色が, =味が, =形が, =デザインが, =感じが, =イメージが]}
  - ja: [遠い, とおい]
    pos: adjective
    class: distance
    marks: [impersonal]
    en:
      - far
      - {target: distant, examples: [=将来が, =未来が, =昔が, =国が, =過去が, =親戚が]}
      - {target: faint, examples: [=声が, =電話が]}
    de:
      - weit entfernt
      - {target: fern, examples: [=将来が, =未来が, =昔が, =国が, =過去が]}
      - {target: entfernt, examples: [=親戚が]}
      - {target: leise, examples: [=声が, =電話が]}
  - {ja: [程遠い, ほど遠い], pos: adjective, class: distance, en: far, de: weit entfernt}
  - {ja: 間近, pos: adjective, class: distance, en: close, de: nah}
  - {ja: 身近, pos: adjective, class: distance, en: familiar, de: vertraut}
  - {ja: [遥か, はるか], pos: adjective, class: distance, en: distant, de: fern}
  - ja: [高い, たかい]
    pos: adjective
    class: cost
    marks: [impersonal]
    en:
      - expensive
      - {target: high, examples: [priceが, quantityが, landscapeが, storeyが, attributeが, mindが, =場所が, =位置が, =天井が, =熱が, =温度が, =気温が, =湿度が, =血圧が, =声が, =波が, =質が, =品質が, =レベルが, =山が, =丘が, =壁が, =枕が, =標高が, =確率が, =降水確率が, =可能性が, =評価が, =満足度が, =人気が, =効果が, =需要が, =リスクが, =物価が, =税金が, =給料が, =家賃が, =カロリーが, =度数が, =段差が, =ヒールが, =音が, =水温が, =体温が, =性能が, =技術が, =能力が, =価値が, =地位が, =割合が, =率が, =収入が, =金利が, =コストが, =水準が, =危険性が, =安全性が, =予算が]}
      - {target: tall, examples: [buildingが, personが, =塔が, =木が, =ビルが, =タワーが, =建物が]}
      - {target: expensive, examples: [=所が, =ところが, =物が, =ものが, =ホテルが, =マンションが, =家が, lodgingが]}
    de:
      - teuer
      - {target: hoch, examples: [priceが, quantityが, landscapeが, storeyが, attributeが, mindが, buildingが, =場所が, =位置が, =天井が, =熱が, =温度が, =気温が, =湿度が, =血圧が, =声が, =波が, =質が, =品質が, =レベルが, =山が, =丘が, =壁が, =枕が, =標高が, =確率が, =降水確率が, =可能性が, =評価が, =満足度が, =人気が, =効果が, =需要が, =リスクが, =物価が, =税金が, =給料が, =家賃が, =カロリーが, =度数が, =段差が, =ヒールが, =音が, =水温が, =体温が, =性能が, =技術が, =能力が, =価値が, =地位が, =割合が, =率が, =収入が, =金利が, =コストが, =水準が, =危険性が, =安全性が, =塔が, =木が, =ビルが, =タワーが, =建物が, =予算が]}
      - {target: groß, examples: [personが]}
      - {target: teuer, examples: [=所が, =ところが, =物が, =ものが, =ホテルが, =マンションが, =家が, lodgingが]}
  - ja: [高め, 高目]
    pos: adjective
    class: cost
    en:
      - fairly expensive
      - {target: fairly high, examples: [priceが, quantityが, =予算が]}
    de:
      - etwas teurer
      - {target: etwas höher, examples: [priceが, quantityが, =予算が]}
  - ja: [安い, やすい]
    pos: adjective
    class: cost
    marks: [impersonal]
    en:
      - cheap
      - {target: low, examples: [priceが, =給料が, =値段が, =料金が, =価格が, =物価が, =家賃が, =運賃が, =手数料が, =税金が, =送料が, =費用が, =コストが]}
      - {target: inexpensive, examples: [lodgingが, eateryが]}
      - {target: cheap, examples: [action]}
    de:
      - günstig
      - {target: niedrig, examples: [=給料が, =値段が, =料金が, =価格が, =物価が, =家賃が, =運賃が, =手数料が, =税金が, =送料が, =費用が, =コストが]}
      - {target: preiswert, examples: [lodgingが, eateryが]}
      - {target: günstig, examples: [action]}
  - {ja: [安め, 安目, 安価], pos: adjective, class: cost, en: inexpensive, de: preiswert}
  - {ja: [格安, 激安], pos: adjective, class: cost, en: very cheap, de: sehr günstig}
  - {ja: 割高, pos: adjective, class: cost, en: relatively expensive, de: relativ teuer}
  - {ja: [割安, お得, 得], pos: adjective, class: cost, en: economical, de: günstig}
  - {ja: [高価, 高額], pos: adjective, class: cost, en: expensive, de: teuer}
  - {ja: [手頃, 手ごろ, お手頃, リーズナブル], pos: adjective, class: cost, en: affordable, de: preiswert}
  - {ja: [押さえめ, 抑えめ, 抑え目], pos: adjective, class: cost, en: moderate, de: moderat}
  - {ja: 高級, pos: adjective, class: cost, en: high-class, de: exklusiv}
  - {ja: [豪華, 贅沢, ぜいたく, ゴージャス, ラグジュアリー], pos: adjective, class: cost, en: luxurious, de: luxuriös}
  - {ja: [質素, 簡素], pos: adjective, class: cost, en: plain, de: schlicht}
  - ja: 経済的
    pos: adjective
    class: cost
    en:
      - economical
      - {target: economic, examples: [affairが, troubleが, =理由が]}
    de: wirtschaftlich
  - {ja: 良心的, pos: adjective, class: cost, en: reasonable, de: fair}
  - ja: [多い, おおい]
    pos: adjective
    class: abundance
    en:
      - "there *be \"a lot of\" が:bare:plural"
      - {target: large, examples: [quantityが, moneyが, 量が, =人数が, =数が, =人口が]}
      - {target: frequent, examples: [=ことが, =場合が]}
      - {target: "は *have \"a lot of\" が:bare:plural", examples: [=荷物が, =仕事が, =宿題が, =予定が, =残業が]}
      - {target: heavy, examples: [=交通量が, =出血が]}
      - {target: too much, when: ["!が", "!は"]}
    de:
      - "es *geben viel が:bare"
      - {target: groß, examples: [quantityが, moneyが, 量が, =人数が, =数が, =人口が]}
      - {target: häufig, examples: [=ことが, =場合が]}
      - {target: "は *haben viel が:bare", examples: [=荷物が, =仕事が, =宿題が, =予定が, =残業が]}
      - {target: stark, examples: [=交通量が, =出血が]}
      - {target: viel, when: ["!が", "!は"]}
  - ja: [少ない, すくない]
    pos: adjective
    class: abundance
    en:
      - limited
      - {target: small, examples: [quantityが, moneyが, 量が, =予算が, =人数が]}
      - {target: rare, examples: [=ことが, =場合が]}
      - {target: "there *be few が:bare:plural", examples: [=階段が, =段差が, =客が, =観光客が, =店が, =バスが, =電車が, =便が, =空室が, =空きが, =部屋が, =席が, =タクシーが, =選択肢が]}
      - {target: light, examples: [=交通量が, =負担が]}
      - {target: "は *have little が:bare", examples: [=荷物が, =時間が, =経験が]}
      - {target: too little, examples: [foodが]}
      - {target: "there *be little が:bare", examples: [=移動が, =乗り換えが, =揺れが, =雨が, =雪が, =油が, =塩分が, =副作用が, =音が]}
    de:
      - begrenzt
      - {target: gering, examples: [quantityが, moneyが, 量が, =交通量が, =負担が]}
      - {target: selten, examples: [=ことが, =場合が]}
      - {target: "es *geben wenig が:bare", examples: [=階段が, =段差が, =客が, =観光客が, =店が, =バスが, =電車が, =便が, =空室が, =空きが, =部屋が, =席が, =タクシーが, =選択肢が, =移動が, =乗り換えが, =揺れが, =雨が, =雪が, =油が, =塩分が, =副作用が, =音が]}
      - {target: "は *haben wenig が:bare", examples: [=荷物が, =時間が, =経験が]}
      - {target: klein, examples: [=予算が, =人数が]}
      - {target: が *sein zu wenig, examples: [foodが]}
  - {ja: 多め, pos: adjective, class: abundance, en: a little more, de: etwas mehr}
  - {ja: [少なめ, 少な目], pos: adjective, class: abundance, en: a little less, de: etwas weniger}
  - {ja: [十分, 充分, じゅうぶん], pos: adjective, class: abundance, marks: [impersonal], en: enough, de: ausreichend}
  - {ja: [不十分, 不足], pos: adjective, class: abundance, en: insufficient, de: unzureichend}
  - ja: [豊か, ゆたか]
    pos: adjective
    class: abundance
    en:
      - rich
      - {target: rich, examples: [=自然が, =文化が, =歴史が]}
      - {target: full, examples: [=香りが, =風味が, =味が]}
    de:
      - reich
      - {target: reich, examples: [=自然が, =文化が, =歴史が]}
      - {target: voll, examples: [=香りが, =風味が, =味が]}
  - ja: 豊富
    pos: adjective
    class: abundance
    en:
      - plentiful
      - {target: wide, examples: [=種類が, =品揃えが, =品ぞろえが]}
      - {target: extensive, examples: [=メニューが, =経験が, =知識が]}
    de:
      - reichhaltig
      - {target: groß, examples: [=種類が, =品揃えが, =品ぞろえが]}
      - {target: umfangreich, examples: [=メニューが, =経験が, =知識が]}
  - {ja: 乏しい, pos: adjective, class: abundance, en: scarce, de: knapp}
  - {ja: [僅か, わずか], pos: adjective, class: abundance, en: slight, de: gering}
  - {ja: [微か, かすか, 仄か, ほのか], pos: adjective, class: abundance, en: faint, de: schwach}
  - {ja: [細やか/ささやか, ささやか], pos: adjective, class: abundance, en: modest, de: bescheiden}
  - ja: [珍しい, めずらしい]
    pos: adjective
    class: abundance
    en:
      - rare
      - {target: unusual, examples: [=名前が, =料理が, =体験が, =形が, =デザインが, =味が, =天気が, =食べ物が]}
    de:
      - selten
      - {target: ungewöhnlich, examples: [=名前が, =料理が, =体験が, =形が, =デザインが, =味が, =天気が, =食べ物が]}
  - {ja: [稀, まれ, 希少, 稀少], pos: adjective, class: abundance, en: rare, de: selten}
  - {ja: 頻繁, pos: adjective, class: abundance, en: frequent, de: häufig}
  - {ja: [一杯, いっぱい], pos: adjective, class: abundance, en: が *be full (of で), de: voll}
  - {ja: フル, pos: adjective, class: abundance, en: full, de: voll}
  - {ja: [空っぽ, からっぽ], pos: adjective, class: abundance, en: empty, de: leer}
  - {ja: [大量, 多量], pos: adjective, class: abundance, en: massive, de: massenhaft}
  - {ja: [莫大, 多大, 巨額, 膨大], pos: adjective, class: abundance, en: enormous, de: enorm}
  - {ja: [無数, 夥しい, おびただしい], pos: adjective, class: abundance, en: countless, de: zahllos}
  - {ja: 無限, pos: adjective, class: abundance, en: infinite, de: unendlich}
  - {ja: [過度, 過剰], pos: adjective, class: abundance, en: excessive, de: übermäßig}
  - {ja: 大幅, pos: adjective, class: abundance, en: substantial, de: erheblich}
  - {ja: [相当, 可成, かなり], pos: adjective, class: abundance, en: considerable, de: beträchtlich}
  - {ja: [著しい, 格段], pos: adjective, class: abundance, en: remarkable, de: deutlich}
  - {ja: 極端, pos: adjective, class: abundance, en: extreme, de: extrem}
  - {ja: 旺盛, pos: adjective, class: abundance, en: strong, de: ausgeprägt}
  - {ja: [半端, 中途半端], pos: adjective, class: abundance, en: half-finished, de: halbfertig}
  - {ja: 人が 多い, pos: adjective, class: abundance, en: crowded, de: voll}
  - {ja: 人が 少ない, pos: adjective, class: abundance, en: uncrowded, de: wenig besucht}
  - {ja: [暑い, あつい], pos: adjective, class: temperature, en: hot, de: [heiß, {target: es *sein Ihnen zu warm, when: [honorific, question]}]}
  - ja: [熱い, ホット]
    pos: adjective
    class: temperature
    en:
      - hot
      - {target: passionate, examples: [=人が, =男が, =思いが, =議論が, =気持ちが]}
      - {target: passionate, examples: [=思いが, =議論が, =応援が, =ファンが]}
    de:
      - heiß
      - {target: leidenschaftlich, examples: [=人が, =男が, =思いが, =議論が, =気持ちが]}
      - {target: leidenschaftlich, examples: [=思いが, =議論が, =応援が, =ファンが]}
  - {ja: [寒い, さむい], pos: adjective, class: temperature, en: cold, de: [kalt, {target: Sie *frieren, when: [honorific, question, "!は"]}]}
  - ja: [冷たい, つめたい]
    pos: adjective
    class: temperature
    en:
      - cold
      - {target: cold, examples: [=態度が, =対応が, =返事が, =言葉が, personが]}
    de:
      - kalt
      - {target: kühl, examples: [=態度が, =対応が, =返事が, =言葉が, personが]}
  - ja: [温かい, 暖かい, あたたかい, あったかい, 温か, 暖か]
    pos: adjective
    class: temperature
    en:
      - warm
      - {target: warm, examples: [=もてなしが, =歓迎が, =言葉が, =対応が, =笑顔が, =雰囲気が, =接客が, =心が, personが]}
      - {target: hot, examples: [drinkが, =スープが, =そばが, =うどんが, =料理が, =食事が]}
    de:
      - warm
      - {target: herzlich, examples: [=もてなしが, =歓迎が, =言葉が, =対応が, =笑顔が, =雰囲気が, =接客が, =心が, personが]}
      - {target: warm, examples: [drinkが, =スープが, =そばが, =うどんが, =料理が, =食事が]}
  - ja: [涼しい, すずしい]
    pos: adjective
    class: temperature
    en:
      - cool
      - {target: light, examples: [clothingが, =服装が]}
    de:
      - kühl
      - {target: luftig, examples: [clothingが, =服装が]}
  - {ja: 肌寒い, pos: adjective, class: temperature, en: chilly, de: kühl}
  - {ja: 蒸し暑い, pos: adjective, class: temperature, en: humid, de: schwül}
  - ja: [温い, ぬるい]
    pos: adjective
    class: temperature
    en:
      - lukewarm
      - {target: lukewarm, examples: [drinkが]}
    de:
      - lauwarm
      - {target: lauwarm, examples: [drinkが]}
  - {ja: 温暖, pos: adjective, class: temperature, en: mild, de: mild}
  - {ja: [爽やか, さわやか], pos: adjective, class: temperature, en: refreshing, de: erfrischend}
  - {ja: ドライ, pos: adjective, class: temperature, en: dry, de: trocken}
  - {ja: 湿っぽい, pos: adjective, class: temperature, en: damp, de: feucht}
  - {ja: [美味しい, おいしい, 美味], pos: adjective, class: taste, marks: [impersonal], en: delicious, de: lecker}
  - ja: [旨い, うまい, 美味い]
    pos: adjective
    class: taste
    en:
      - good
      - {target: good, examples: [=英語が, =日本語が, =ドイツ語が]}
    de:
      - gut
      - {target: lecker, examples: [foodが]}
      - {target: gut, examples: [=英語が, =日本語が, =ドイツ語が]}
  - ja: [不味い, まずい]
    pos: adjective
    class: taste
    en:
      - bad
      - {target: が *taste bad, examples: [foodが]}
      - {target: awkward, examples: [=状況が, =タイミングが]}
      - {target: a problem, when: ["!が", "!は"]}
      - {target: a problem, examples: [abstractが]}
    de:
      - schlecht
      - {target: が *schmecken schlecht, examples: [foodが]}
      - {target: ungünstig, examples: [=状況が, =タイミングが]}
      - {target: が *sein <ein Problem>, when: ["!が", "!は"]}
      - {target: が *sein <ein Problem>, examples: [abstractが]}
  - ja: [甘い, あまい]
    pos: adjective
    class: taste
    en:
      - sweet
      - {target: lenient, examples: [=親が, =先生が, =上司が, =父が, =母が, =採点が, =審査が]}
      - {target: lax, examples: [=管理が, =チェックが, =規則が, =警備が]}
      - {target: naive, examples: [=考えが, =見通しが, =判断が]}
      - {target: loose, examples: [=ねじが]}
    de:
      - süß
      - {target: nachsichtig, examples: [=親が, =先生が, =上司が, =父が, =母が, =採点が, =審査が]}
      - {target: lasch, examples: [=管理が, =チェックが, =規則が, =警備が]}
      - {target: naiv, examples: [=考えが, =見通しが, =判断が]}
      - {target: locker, examples: [=ねじが]}
  - {ja: [辛い/からい, からい, スパイシー], pos: adjective, class: taste, en: spicy, de: scharf}
  - {ja: [塩辛い, しょっぱい, 塩っぱい], pos: adjective, class: taste, en: salty, de: salzig}
  - {ja: [酸っぱい, すっぱい], pos: adjective, class: taste, en: sour, de: sauer}
  - {ja: 甘酸っぱい, pos: adjective, class: taste, en: sweet and sour, de: süßsauer}
  - {ja: [苦い, にがい], pos: adjective, class: taste, en: bitter, de: bitter}
  - ja: 渋い
    pos: adjective
    class: taste
    en:
      - bitter
      - {target: tasteful, examples: [artifactが, colourが]}
      - {target: deep, examples: [=声が]}
    de:
      - herb
      - {target: dezent, examples: [artifactが, colourが]}
      - {target: tief, examples: [=声が]}
  - ja: 濃い
    pos: adjective
    class: taste
    en:
      - strong
      - {target: substantial, examples: [=内容が, =中身が]}
      - {target: dark, examples: [色が, colourが]}
      - {target: thick, examples: [=霧が, =煙が, =ひげが]}
      - {target: strong, examples: [=味が, =味付けが, =スープが, =だしが]}
      - {target: heavy, examples: [=化粧が]}
    de:
      - stark
      - {target: gehaltvoll, examples: [=内容が, =中身が]}
      - {target: dunkel, examples: [色が, colourが]}
      - {target: dicht, examples: [=霧が, =煙が, =ひげが]}
      - {target: kräftig, examples: [=味が, =味付けが, =スープが, =だしが]}
      - {target: stark, examples: [=化粧が]}
  - {ja: 濃厚, pos: adjective, class: taste, en: rich, de: kräftig}
  - {ja: [脂っこい, 油っこい], pos: adjective, class: taste, en: greasy, de: fettig}
  - {ja: 香ばしい, pos: adjective, class: taste, en: fragrant, de: aromatisch}
  - {ja: [臭い, くさい], pos: adjective, class: taste, en: が *smell bad, de: が *stinken}
  - {ja: [新鮮, フレッシュ], pos: adjective, class: taste, en: fresh, de: frisch}
  - {ja: 生/なま, pos: adjective, class: taste, en: raw, de: roh}
  - ja: [新しい, あたらしい, 新た, 新規]
    pos: adjective
    class: age
    en:
      - new
      - {target: fresh, examples: [=タオルが, =シーツが, =魚が, =野菜が, =卵が, =作る, =焼く, =買う, =発行する, =取る]}
    de:
      - neu
      - {target: frisch, examples: [=タオルが, =シーツが, =魚が, =野菜が, =卵が]}
      - {target: neu, examples: [=作る, =焼く, =買う, =発行する, =取る]}
  - {ja: [目新しい, 斬新], pos: adjective, class: age, en: novel, de: neuartig}
  - ja: [古い, ふるい]
    pos: adjective
    class: age
    en:
      - old
      - {target: outdated, examples: [=情報が, =データが, =設備が, =考えが, =バージョンが]}
      - {target: long, examples: [=歴史が, =伝統が, =付き合いが]}
    de:
      - alt
      - {target: veraltet, examples: [=情報が, =データが, =設備が, =考えが, =バージョンが]}
      - {target: lang, examples: [=歴史が, =伝統が, =付き合いが]}
  - {ja: [古臭い, 古くさい, 古風], pos: adjective, class: age, en: old-fashioned, de: altmodisch}
  - {ja: [若い, わかい], pos: adjective, class: age, en: young, de: jung}
  - {ja: 若々しい, pos: adjective, class: age, en: youthful, de: jugendlich}
  - {ja: 幼い, pos: adjective, class: age, en: very young, de: klein}
  - {ja: 久しい, pos: adjective, class: age, en: long, de: lang}
  - {ja: [モダン, 近代的, 現代的], pos: adjective, class: age, en: modern, de: modern}
  - {ja: レトロ, pos: adjective, class: age, en: retro, de: nostalgisch}
  - {ja: [クラシック, 古典的], pos: adjective, class: age, en: classic, de: klassisch}
  - {ja: 伝統的, pos: adjective, class: age, en: traditional, de: traditionell}
  - {ja: 歴史的, pos: adjective, class: age, en: historic, de: historisch}
  - {ja: トレンディー, pos: adjective, class: age, en: trendy, de: trendig}
  - ja: [早い, はやい]
    pos: adjective
    class: speed
    en:
      - early
      - {target: fast, examples: [vehicleが, actが, 対応が, 仕事が]}
      - {target: quick, examples: [=返事が, =回復が, =決断が, =仕上がりが, =提供が, =配達が, =到着が, =理解が, =流れが, =進みが, =徒歩が, =歩きが, =地下鉄が, =タクシーが]}
      - {target: early, examples: [=便が, =電車が, =バスが, =列車が, =新幹線が, =フライトが, =チェックインが, =チェックアウトが, =出発が, =朝食が, =夕食が, =時間が]}
      - {target: fast, examples: [public-transportが, vehicleが], when: [question]}
      - {target: soon, examples: [=来る, =直す, =治る, =送る, =する, =持つ, =届く, =終わる, =乾く]}
    de:
      - früh
      - {target: schnell, examples: [vehicleが, actが, 対応が, 仕事が, =返事が, =回復が, =決断が, =仕上がりが, =提供が, =配達が, =到着が, =理解が, =流れが, =進みが, =徒歩が, =歩きが, =地下鉄が, =タクシーが, =来る, =直す, =治る, =送る, =する, =持つ, =届く, =終わる, =乾く]}
      - {target: früh, examples: [=便が, =電車が, =バスが, =列車が, =新幹線が, =フライトが, =チェックインが, =チェックアウトが, =出発が, =朝食が, =夕食が, =時間が]}
      - {target: schnell, examples: [public-transportが, vehicleが], when: [question]}
  - {ja: 速い, pos: adjective, class: speed, en: fast, de: schnell}
  - {ja: [早め, 早目], pos: adjective, class: speed, en: early, de: frühzeitig}
  - ja: [遅い, おそい]
    pos: adjective
    class: speed
    en:
      - late
      - {target: slow, examples: [vehicleが, deviceが, =速度が, =スピードが, =動きが, 対応が, =ネットが, =インターネットが, =Wi-Fiが, =回線が, =通信が, =接続が, =サービスが, =エレベーターが, =動作が, =反応が, =歩きが, =足が, =ペースが, =速さが, =テンポが, =進みが]}
      - {target: late, examples: [=便が, =フライトが, =チェックインが, =チェックアウトが, =到着が, =出発が, =時間が, =夕食が, =朝食が]}
    de:
      - spät
      - {target: langsam, examples: [vehicleが, deviceが, =速度が, =スピードが, =動きが, 対応が, =ネットが, =インターネットが, =Wi-Fiが, =回線が, =通信が, =接続が, =サービスが, =エレベーターが, =動作が, =反応が, =歩きが, =足が, =ペースが, =速さが, =テンポが, =進みが]}
      - {target: spät, examples: [=便が, =フライトが, =チェックインが, =チェックアウトが, =到着が, =出発が, =時間が, =夕食が, =朝食が]}
  - {ja: [遅め, 遅目], pos: adjective, class: speed, en: [fairly late, {target: late, examples: [=少し, =ちょっと, =やや]}], de: [etwas später, {target: später, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [のろい, 鈍い/のろい, スロー], pos: adjective, class: speed, en: slow, de: langsam}
  - {ja: [素早い, すばやい, 手早い, 足早], pos: adjective, class: speed, en: quick, de: schnell}
  - {ja: [迅速, 速やか, すみやか, 早急], pos: adjective, class: speed, en: prompt, de: zügig}
  - {ja: [急速, 急激], pos: adjective, class: speed, en: rapid, de: rasch}
  - ja: 急
    pos: adjective
    class: speed
    en:
      - sudden
      - {target: steep, examples: [坂が, =階段が, roadが, =坂道が, =斜面が, =傾斜が, =山道が, fixtureが]}
      - {target: urgent, examples: [=用事が, =仕事が, =用が]}
      - {target: sharp, examples: [=カーブが]}
      - {target: short-notice, examples: [=予約が, =変更が, =キャンセルが, =依頼が, =お願いが, =連絡が, =出張が]}
      - {target: fast, examples: [=流れが]}
    de:
      - plötzlich
      - {target: steil, examples: [坂が, =階段が, roadが, =坂道が, =斜面が, =傾斜が, =山道が, fixtureが]}
      - {target: dringend, examples: [=用事が, =仕事が, =用が]}
      - {target: scharf, examples: [=カーブが]}
      - {target: kurzfristig, examples: [=予約が, =変更が, =キャンセルが, =依頼が, =お願いが, =連絡が, =出張が]}
      - {target: stark, examples: [=流れが]}
  - {ja: [緩やか, ゆるやか, なだらか], pos: adjective, class: speed, en: gentle, de: sanft}
  - {ja: 着実, pos: adjective, class: speed, en: steady, de: stetig}
  - {ja: [儚い, はかない], pos: adjective, class: speed, en: fleeting, de: flüchtig}
  - {ja: [呆気ない, あっけない], pos: adjective, class: speed, en: abrupt, de: abrupt}
  - {ja: 一時的, pos: adjective, class: speed, en: temporary, de: vorübergehend}
  - {ja: [定期的, 規則的], pos: adjective, class: speed, en: regular, de: regelmäßig}
  - {ja: 不規則, pos: adjective, class: speed, en: irregular, de: unregelmäßig}
  - {ja: 長期的, pos: adjective, class: speed, en: long-term, de: langfristig}
  - {ja: 短期的, pos: adjective, class: speed, en: short-term, de: kurzfristig}
  - {ja: [継続的, 連続的, 連続], pos: adjective, class: speed, en: continuous, de: kontinuierlich}
  - {ja: 日常的, pos: adjective, class: speed, en: routine, de: alltäglich}
  - {ja: 最終的, pos: adjective, class: speed, en: final, de: endgültig}
  - {ja: 足が 速い, pos: adjective, class: speed, en: は *run fast, de: は *laufen schnell}
  - {ja: [美しい, うつくしい], pos: adjective, class: appearance, en: beautiful, de: schön}
  - ja: [奇麗, 綺麗, きれい, キレイ]
    pos: adjective
    class: appearance
    en:
      - beautiful
      - {target: clean, examples: [=水が, =空気が, =手が, =トイレが, =風呂が, =浴室が, =タオルが, =シーツが, =皿が, =グラスが, =布団が, =設備が, =キッチンが, =館内が, =施設が, =水回りが]}
      - {target: clear, examples: [=発音が, =音が, =画質が]}
      - {target: beautiful, examples: [=景色が, =海が, =夜景が, =庭が, =窓が]}
      - {target: clean, examples: [roomが, fixtureが], when: ["!exclamation", "!wh"]}
      - {target: thorough, examples: [=洗う, =拭く, =掃除する, =落ちる, =取れる, =片付ける, =消える]}
      - {target: neat, examples: [=書く, =直る, =治る, =撮れる, =写る]}
    de:
      - schön
      - {target: sauber, examples: [=水が, =空気が, =手が, =トイレが, =風呂が, =浴室が, =タオルが, =シーツが, =皿が, =グラスが, =布団が, =設備が, =キッチンが, =館内が, =施設が, =水回りが, =書く, =直る, =治る, =撮れる, =写る]}
      - {target: klar, examples: [=発音が, =音が, =画質が]}
      - {target: schön, examples: [=景色が, =海が, =夜景が, =庭が, =窓が]}
      - {target: sauber, examples: [roomが, fixtureが], when: ["!exclamation", "!wh"]}
      - {target: gründlich, examples: [=洗う, =拭く, =掃除する, =落ちる, =取れる, =片付ける, =消える]}
  - {ja: [可愛い, かわいい, カワイイ, 可愛らしい, かわいらしい], pos: adjective, class: appearance, en: cute, de: niedlich}
  - {ja: [格好良い, かっこいい, 格好いい, カッコいい, クール], pos: adjective, class: appearance, en: cool, de: cool}
  - {ja: ハンサム, pos: adjective, class: appearance, en: handsome, de: gut aussehend}
  - {ja: [御洒落, おしゃれ, お洒落, オシャレ, スタイリッシュ], pos: adjective, class: appearance, en: stylish, de: schick}
  - {ja: スマート, pos: adjective, class: appearance, en: slim, de: schlank}
  - {ja: セクシー, pos: adjective, class: appearance, en: sexy, de: sexy}
  - {ja: [上品, 優美, 優雅, エレガント], pos: adjective, class: appearance, en: elegant, de: elegant}
  - {ja: [淑やか, しとやか], pos: adjective, class: appearance, en: graceful, de: anmutig}
  - {ja: 下品, pos: adjective, class: appearance, en: vulgar, de: vulgär}
  - {ja: [醜い, みにくい], pos: adjective, class: appearance, en: ugly, de: hässlich}
  - {ja: みっともない, pos: adjective, class: appearance, en: disgraceful, de: peinlich}
  - {ja: [見窄らしい, みすぼらしい], pos: adjective, class: appearance, en: shabby, de: schäbig}
  - {ja: [ぼろぼろ, ボロボロ], pos: adjective, class: appearance, en: worn out, de: abgenutzt}
  - {ja: 派手, pos: adjective, class: appearance, en: flashy, de: auffällig}
  - {ja: 地味, pos: adjective, class: appearance, en: plain, de: schlicht}
  - {ja: 素朴, pos: adjective, class: appearance, en: simple, de: schlicht}
  - {ja: 華やか, pos: adjective, class: appearance, en: gorgeous, de: prachtvoll}
  - {ja: [鮮やか, 生々しい], pos: adjective, class: appearance, en: vivid, de: lebhaft}
  - {ja: カラフル, pos: adjective, class: appearance, en: colorful, de: bunt}
  - {ja: 清潔, pos: adjective, class: appearance, en: clean, de: sauber}
  - {ja: [清い, きよい, 純粋], pos: adjective, class: appearance, en: pure, de: rein}
  - ja: [汚い, きたない, 不潔]
    pos: adjective
    class: appearance
    en:
      - dirty
      - {target: underhanded, examples: [=やり方が, =手口が, =方法が]}
      - {target: messy, examples: [=字が]}
      - {target: foul, examples: [=言葉が]}
    de:
      - schmutzig
      - {target: unfair, examples: [=やり方が, =手口が, =方法が]}
      - {target: unleserlich, examples: [=字が]}
      - {target: derb, examples: [=言葉が]}
  - {ja: ぐちゃぐちゃ, pos: adjective, class: appearance, en: messy, de: unordentlich}
  - {ja: 整然, pos: adjective, class: appearance, en: orderly, de: ordentlich}
  - ja: [明るい, あかるい]
    pos: adjective
    class: appearance
    en:
      - bright
      - {target: cheerful, examples: [personが, =性格が, =雰囲気が, =声が, =笑顔が, =音楽が, =曲が, =表情が]}
      - {target: bright, examples: [=未来が, =将来が, =見通しが]}
    de:
      - hell
      - {target: fröhlich, examples: [personが, =性格が, =雰囲気が, =声が, =笑顔が, =音楽が, =曲が, =表情が]}
      - {target: rosig, examples: [=未来が, =将来が, =見通しが]}
  - ja: [暗い, くらい]
    pos: adjective
    class: appearance
    en:
      - dark
      - {target: gloomy, examples: [personが, =性格が, =雰囲気が, =気分が, =表情が, =話が, =未来が]}
    de:
      - dunkel
      - {target: düster, examples: [personが, =性格が, =雰囲気が, =気分が, =表情が, =話が, =未来が]}
  - {ja: 薄暗い, pos: adjective, class: appearance, en: dim, de: dämmrig}
  - {ja: 真っ暗, pos: adjective, class: appearance, en: pitch-dark, de: stockdunkel}
  - {ja: [眩しい, まぶしい], pos: adjective, class: appearance, en: dazzling, de: grell}
  - {ja: [赤い, あかい], pos: adjective, class: appearance, en: red, de: rot}
  - ja: [青い, あおい, ブルー]
    pos: adjective
    class: appearance
    en:
      - blue
      - {target: pale, examples: [=顔が, =顔色が]}
      - {target: green, examples: [=信号が, =バナナが, =トマトが]}
    de:
      - blau
      - {target: blass, examples: [=顔が, =顔色が]}
      - {target: grün, examples: [=信号が, =バナナが, =トマトが]}
  - {ja: [白い, しろい], pos: adjective, class: appearance, en: white, de: weiß}
  - {ja: [黒い, くろい], pos: adjective, class: appearance, en: black, de: schwarz}
  - {ja: 黄色い, pos: adjective, class: appearance, en: yellow, de: gelb}
  - {ja: 茶色い, pos: adjective, class: appearance, en: brown, de: braun}
  - {ja: 真っ赤, pos: adjective, class: appearance, en: bright red, de: knallrot}
  - {ja: 真っ白, pos: adjective, class: appearance, en: pure white, de: schneeweiß}
  - {ja: 真っ黒, pos: adjective, class: appearance, en: pitch-black, de: pechschwarz}
  - ja: 真っ青
    pos: adjective
    class: appearance
    en:
      - pale
      - {target: deep blue, examples: [=空が, =海が]}
      - {target: pale, examples: [personが, =顔が]}
    de:
      - kreidebleich
      - {target: tiefblau, examples: [=空が, =海が]}
      - {target: blass, examples: [personが, =顔が]}
  - {ja: [青白い, 淡い], pos: adjective, class: appearance, en: pale, de: blass}
  - {ja: 透明, pos: adjective, class: appearance, en: transparent, de: durchsichtig}
  - {ja: [丸い, まるい], pos: adjective, class: appearance, en: round, de: rund}
  - {ja: 四角い, pos: adjective, class: appearance, en: square, de: viereckig}
  - {ja: [平ら, 平たい, フラット], pos: adjective, class: appearance, en: flat, de: flach}
  - {ja: 水平, pos: adjective, class: appearance, en: horizontal, de: waagerecht}
  - {ja: 垂直, pos: adjective, class: appearance, en: vertical, de: senkrecht}
  - {ja: 平行, pos: adjective, class: appearance, en: parallel, de: parallel}
  - {ja: [真っ直ぐ, まっすぐ], pos: adjective, class: appearance, en: straight, de: gerade}
  - {ja: [逆様, さかさま, 逆さま], pos: adjective, class: appearance, en: upside down, de: verkehrt}
  - {ja: [険しい, けわしい], pos: adjective, class: appearance, en: steep, de: steil}
  - ja: 鋭い
    pos: adjective
    class: appearance
    en:
      - sharp
      - {target: perceptive, examples: [=指摘が, =質問が, =意見が, =観察が]}
      - {target: sharp, examples: [=痛みが]}
      - {target: keen, examples: [=感覚が, =観察が]}
    de:
      - scharf
      - {target: scharfsinnig, examples: [=指摘が, =質問が, =意見が, =観察が]}
      - {target: stechend, examples: [=痛みが]}
      - {target: scharf, examples: [=感覚が, =観察が]}
  - ja: [鈍い/にぶい, にぶい]
    pos: adjective
    class: appearance
    en:
      - dull
      - {target: dull, examples: [=痛みが, =音が]}
      - {target: slow, examples: [=反応が, =動きが, =動作が]}
    de:
      - stumpf
      - {target: dumpf, examples: [=痛みが, =音が]}
      - {target: langsam, examples: [=反応が, =動きが, =動作が]}
  - ja: [固い, 堅い, 硬い, かたい]
    pos: adjective
    class: appearance
    en:
      - hard
      - {target: tough, examples: [=肉が]}
      - {target: firm, examples: [=約束が, =決意が, =握手が, =枕が, =クッションが, =マットレスが, =麺が, =ご飯が]}
      - {target: stiff, examples: [=体が, =肩が, =表情が]}
      - {target: が *be stuck, examples: [=蓋が, =ドアが, =窓が, =鍵が, =蛇口が, =引き出しが]}
      - {target: formal, examples: [=言葉が, =表現が, =挨拶が, =文章が]}
    de:
      - hart
      - {target: zäh, examples: [=肉が]}
      - {target: fest, examples: [=約束が, =決意が, =握手が, =枕が, =クッションが, =マットレスが, =麺が, =ご飯が]}
      - {target: steif, examples: [=体が, =肩が, =表情が]}
      - {target: が *klemmen, examples: [=蓋が, =ドアが, =窓が, =鍵が, =蛇口が, =引き出しが]}
      - {target: förmlich, examples: [=言葉が, =表現が, =挨拶が, =文章が]}
  - ja: [柔らかい, 軟らかい, やわらかい, 柔らか, ソフト]
    pos: adjective
    class: appearance
    en:
      - soft
      - {target: tender, examples: [=肉が, =牛肉が, =ステーキが, =鶏肉が, =豚肉が]}
      - {target: gentle, examples: [=光が, =声が, =口調が, =表情が, =日差しが]}
    de:
      - weich
      - {target: zart, examples: [=肉が, =牛肉が, =ステーキが, =鶏肉が, =豚肉が]}
      - {target: sanft, examples: [=光が, =声が, =口調が, =表情が, =日差しが]}
  - {ja: [滑らか, なめらか], pos: adjective, class: appearance, en: smooth, de: glatt}
  - {ja: 粗い, pos: adjective, class: appearance, en: coarse, de: grob}
  - ja: 荒い
    pos: adjective
    class: appearance
    en:
      - rough
      - {target: rough, examples: [=運転が]}
      - {target: heavy, examples: [=息が, =呼吸が]}
    de:
      - rau
      - {target: rücksichtslos, examples: [=運転が]}
      - {target: schwer, examples: [=息が, =呼吸が]}
  - ja: [強い, つよい]
    pos: adjective
    class: appearance
    en:
      - strong
      - {target: が *be strong in に, examples: [=営業に, jobに, =分野に, =海外に, =技術に]}
      - {target: heavy, examples: [=雨が, =雪が]}
      - {target: が *be good (at に), examples: [studyに, sportに, knowledgeに, =数字に]}
      - {target: が *be resistant (to に), examples: [=水に, =熱に, =寒さに, =暑さに, =汚れに, =衝撃に]}
      - {target: severe, examples: [=痛みが, =吐き気が, =かゆみが]}
      - {target: strong, examples: [=湯が, =お湯が, =薬が, =酒が]}
      - {target: hard, examples: [=押す, =引く, =こする, =回す, =閉める, =たたく, =打つ, =ぶつける, =もむ, =握る]}
    de:
      - stark
      - {target: が *sein stark in に, examples: [=営業に, jobに, =分野に, =海外に, =技術に]}
      - {target: が *sein gut (in に), examples: [studyに, sportに, knowledgeに, =数字に]}
      - {target: が *sein unempfindlich (gegen に), examples: [=水に, =熱に, =寒さに, =暑さに, =汚れに, =衝撃に]}
      - {target: stark, examples: [=痛みが, =吐き気が, =かゆみが, =湯が, =お湯が, =薬が, =酒が]}
      - {target: fest, examples: [=押す, =引く, =こする, =回す, =閉める, =たたく, =打つ, =ぶつける, =もむ, =握る]}
  - ja: [弱い, よわい, 弱々しい]
    pos: adjective
    class: appearance
    en:
      - weak
      - {target: が *be sensitive (to に), examples: [=水に, =熱に, =寒さに, =暑さに, =光に, =湿気に]}
      - {target: が *be bad (at に), examples: [studyに, sportに, knowledgeに, =数字に, =機械に]}
      - {target: light, examples: [=雨が, =雪が, =風が, =地震が]}
      - {target: sensitive, examples: [=肌が, =胃が, =お腹が, =皮膚が]}
      - {target: low, examples: [=水圧が]}
    de:
      - schwach
      - {target: が *sein empfindlich (gegen に), examples: [=水に, =熱に, =寒さに, =暑さに, =光に, =湿気に]}
      - {target: が *sein schlecht (in に), examples: [studyに, sportに, knowledgeに, =数字に, =機械に]}
      - {target: leicht, examples: [=雨が, =雪が, =風が, =地震が]}
      - {target: empfindlich, examples: [=肌が, =胃が, =お腹が, =皮膚が]}
      - {target: niedrig, examples: [=水圧が]}
  - {ja: [強力, 力強い], pos: adjective, class: appearance, en: powerful, de: kräftig}
  - {ja: [強烈, 猛烈], pos: adjective, class: appearance, en: intense, de: heftig}
  - ja: [激しい, はげしい]
    pos: adjective
    class: appearance
    en:
      - intense
      - {target: heavy, examples: [雨が, 雪が, =交通が]}
      - {target: severe, examples: [=痛みが, =頭痛が, =腹痛が, =咳が, =嵐が]}
      - {target: fierce, examples: [=競争が, =戦いが]}
      - {target: heated, examples: [=議論が, =口論が]}
      - {target: strenuous, examples: [=運動が, =スポーツが]}
    de:
      - heftig
      - {target: heftig, examples: [=痛みが, =頭痛が, =腹痛が, =咳が, =嵐が, =議論が, =口論が]}
      - {target: hart, examples: [=競争が, =戦いが]}
      - {target: anstrengend, examples: [=運動が, =スポーツが]}
  - ja: [丈夫, じょうぶ, 頑丈]
    pos: adjective
    class: appearance
    en:
      - sturdy
      - {target: strong, examples: [personが, =体が, =足が, =歯が]}
    de:
      - robust
      - {target: kräftig, examples: [personが, =体が, =足が, =歯が]}
  - {ja: [強固, 確固, 揺るぎない, ゆるぎない], pos: adjective, class: appearance, en: firm, de: fest}
  - {ja: [脆い, もろい], pos: adjective, class: appearance, en: fragile, de: zerbrechlich}
  - ja: [静か, しずか, 閑静]
    pos: adjective
    class: appearance
    en:
      - quiet
      - {target: quiet, examples: [=声が, =音が, =音楽が, =エンジンが, deviceが]}
      - {target: calm, examples: [=海が, =波が, =湖が]}
    de:
      - ruhig
      - {target: leise, examples: [=声が, =音が, =音楽が, =エンジンが, deviceが]}
      - {target: ruhig, examples: [=海が, =波が, =湖が]}
  - ja: [煩い, うるさい, 騒がしい, 騒々しい, 喧しい, やかましい]
    pos: adjective
    class: appearance
    en:
      - noisy
      - {target: が *be demanding, examples: [=銀行が, companyが]}
      - {target: が *be particular (about に), examples: [foodに, =味に, =服装に]}
      - {target: が *be strict (about に), examples: [=時間に, =規則に, =マナーに]}
    de:
      - laut
      - {target: が *machen Druck, examples: [=銀行が, companyが]}
      - {target: が *sein wählerisch (bei に), examples: [foodに, =味に, =服装に]}
      - {target: が *sein streng (bei に), examples: [=時間に, =規則に, =マナーに]}
  - ja: [賑やか, にぎやか, 繁華]
    pos: adjective
    class: appearance
    en:
      - lively
      - {target: busy, examples: [roadが, districtが, =商店街が, =市場が, =町が, =街が, =場所が, =所が]}
    de:
      - lebhaft
      - {target: belebt, examples: [roadが, districtが, =商店街が, =市場が, =町が, =街が, =場所が, =所が]}
  - {ja: [長閑, のどか], pos: adjective, class: appearance, en: tranquil, de: idyllisch}
  - {ja: [自然, ナチュラル], pos: adjective, class: appearance, en: natural, de: natürlich}
  - {ja: 不自然, pos: adjective, class: appearance, en: unnatural, de: unnatürlich}
  - {ja: 人工的, pos: adjective, class: appearance, en: artificial, de: künstlich}
  - {ja: [ロマンチック, ロマンティック], pos: adjective, class: appearance, en: romantic, de: romantisch}
  - {ja: 幻想的, pos: adjective, class: appearance, en: magical, de: märchenhaft}
  - {ja: 神秘的, pos: adjective, class: appearance, en: mysterious, de: geheimnisvoll}
  - {ja: 開放的, pos: adjective, class: appearance, en: open and airy, de: offen}
  - {ja: [家庭的, アットホーム], pos: adjective, class: appearance, en: homey, de: familiär}
  - {ja: 都会的, pos: adjective, class: appearance, en: urban, de: urban}
  - {ja: 日本的, pos: adjective, class: appearance, en: typically Japanese, de: typisch japanisch}
  - {ja: [古民家的, ウッディー], pos: adjective, class: appearance, en: rustic, de: rustikal}
  - {ja: インダストリアル, pos: adjective, class: appearance, en: industrial, de: industriell}
  - {ja: [エスニック, エキゾチック], pos: adjective, class: appearance, en: exotic, de: exotisch}
  - {ja: 美的, pos: adjective, class: appearance, en: aesthetic, de: ästhetisch}
  - {ja: 芸術的, pos: adjective, class: appearance, en: artistic, de: künstlerisch}
  - {ja: [眺めが 良い, 眺めが いい, 見晴らしが 良い, 見晴らしが いい, 景色が 良い, 景色が いい], pos: adjective, class: appearance, en: は *have <a nice view>, de: は *haben <eine schöne Aussicht>}
  - {ja: [日当たりが 良い, 日当たりが いい], pos: adjective, class: appearance, en: sunny, de: sonnig}
  - {ja: [雰囲気が 良い, 雰囲気が いい], pos: adjective, class: appearance, en: は *have <a nice atmosphere>, de: は *haben <eine schöne Atmosphäre>}
  - {ja: 同然, pos: adjective, class: similarity, en: が *be as good as と, de: "が *gleichen と:dat"}
  - {ja: [ネーティブ, ネイティブ], pos: adjective, class: similarity, en: native, de: muttersprachlich}
  - {ja: イタリアン, pos: adjective, class: similarity, en: Italian, de: italienisch}
  - {ja: [同じ, おなじ, おんなじ], pos: adjective, class: similarity, en: が *be the same (as と), de: "が *sein gleich (wie と:nom)"}
  - {ja: 同一, pos: adjective, class: similarity, en: identical, de: identisch}
  - {ja: [同様, 類似], pos: adjective, class: similarity, en: similar, de: ähnlich}
  - {ja: [そっくり, 瓜二つ, うり二つ], pos: adjective, class: similarity, en: が *look just like に, de: "が *sehen に:dat sehr ähnlich"}
  - {ja: 等しい, pos: adjective, class: similarity, en: が *be equal (to に), de: gleich}
  - {ja: [同等, 対等], pos: adjective, class: similarity, en: equal, de: gleichwertig}
  - {ja: 平等, pos: adjective, class: similarity, en: equal, de: gleich}
  - {ja: 共通, pos: adjective, class: similarity, en: common, de: gemeinsam}
  - {ja: 一定, pos: adjective, class: similarity, en: constant, de: konstant}
  - {ja: [別, 別々], pos: adjective, class: similarity, en: separate, de: getrennt}
  - {ja: 個別, pos: adjective, class: similarity, en: individual, de: einzeln}
  - {ja: 単独, pos: adjective, class: similarity, en: solo, de: einzeln}
  - {ja: [逆, 反対], pos: adjective, class: similarity, en: opposite, de: umgekehrt}
  - {ja: 対照的, pos: adjective, class: similarity, en: contrasting, de: gegensätzlich}
  - {ja: [色々, いろいろ, 様々, さまざま], pos: adjective, class: similarity, en: various, de: verschieden}
  - {ja: [多様, 多彩], pos: adjective, class: similarity, en: diverse, de: vielfältig}
  - {ja: [まちまち, 取々, とりどり], pos: adjective, class: similarity, en: varied, de: unterschiedlich}
  - ja: [ばらばら, バラバラ]
    pos: adjective
    class: similarity
    en:
      - inconsistent
      - {target: scattered, examples: [placeが, thingが, personが]}
    de:
      - uneinheitlich
      - {target: verstreut, examples: [placeが, thingが, personが]}
  - {ja: [普通, ふつう], pos: adjective, class: similarity, en: ordinary, de: normal}
  - {ja: 平凡, pos: adjective, class: similarity, en: ordinary, de: gewöhnlich}
  - {ja: [正面/まとも, まとも], pos: adjective, class: similarity, en: decent, de: anständig}
  - {ja: [特別, スペシャル, 特殊], pos: adjective, class: similarity, en: special, de: speziell}
  - {ja: [独特, ユニーク, 個性的], pos: adjective, class: similarity, en: unique, de: einzigartig}
  - {ja: [独自, オリジナル], pos: adjective, class: similarity, en: original, de: eigenständig}
  - {ja: [特有, 特徴的], pos: adjective, class: similarity, en: characteristic, de: charakteristisch}
  - {ja: [変, へん, 妙, 奇妙], pos: adjective, class: similarity, marks: [impersonal], en: strange, de: seltsam}
  - {ja: [異様, 風変わり], pos: adjective, class: similarity, en: bizarre, de: eigenartig}
  - ja: 一般的
    pos: adjective
    class: similarity
    en:
      - common
      - {target: general, examples: [=話が, =説明が, =質問が, =意味が]}
    de:
      - üblich
      - {target: allgemein, examples: [=話が, =説明が, =質問が, =意味が]}
  - {ja: [典型的, 代表的], pos: adjective, class: similarity, en: typical, de: typisch}
  - {ja: [標準的, スタンダード], pos: adjective, class: similarity, en: standard, de: üblich}
  - {ja: 平均的, pos: adjective, class: similarity, en: average, de: durchschnittlich}
  - {ja: 基本的, pos: adjective, class: similarity, en: basic, de: grundlegend}
  - {ja: 根本的, pos: adjective, class: similarity, en: fundamental, de: grundlegend}
  - {ja: [全般的, 全体的], pos: adjective, class: similarity, en: general, de: allgemein}
  - {ja: 全面的, pos: adjective, class: similarity, en: complete, de: vollständig}
  - {ja: 総合的, pos: adjective, class: similarity, en: comprehensive, de: umfassend}
  - {ja: 部分的, pos: adjective, class: similarity, en: partial, de: teilweise}
  - {ja: 徹底的, pos: adjective, class: similarity, en: thorough, de: gründlich}
  - {ja: 絶対的, pos: adjective, class: similarity, en: absolute, de: absolut}
  - {ja: 相対的, pos: adjective, class: similarity, en: relative, de: relativ}
  - {ja: [ユニバーサル, 普遍的], pos: adjective, class: similarity, en: universal, de: universell}
  - {ja: インクルーシブ, pos: adjective, class: similarity, en: inclusive, de: inklusiv}
  - ja: [詳しい, くわしい]
    pos: adjective
    class: manner
    en:
      - detailed
      - {target: が *be familiar (with に), examples: [personが]}
      - {target: exact, examples: [=住所が, =場所が, =時間が, =時刻が, =日程が, =金額が, =人数が, =位置が, =日付が]}
      - {target: detailed, examples: [=説明が, =資料が, =報告が, =案内が, =地図が]}
      - {target: は *know a lot, when: ["!が", "!は"]}
    de:
      - genau
      - {target: が *aus|kennen sich (mit に), examples: [personが]}
      - {target: genau, examples: [=住所が, =場所が, =時間が, =時刻が, =日程が, =金額が, =人数が, =位置が, =日付が]}
      - {target: ausführlich, examples: [=説明が, =資料が, =報告が, =案内が]}
      - {target: detailliert, examples: [=地図が]}
      - {target: は *aus|kennen sich gut, when: ["!が", "!は"]}
  - {ja: 詳細, pos: adjective, class: manner, en: detailed, de: ausführlich}
  - {ja: 具体的, pos: adjective, class: manner, en: specific, de: konkret}
  - {ja: 抽象的, pos: adjective, class: manner, en: abstract, de: abstrakt}
  - {ja: [大まか, おおまか, 大雑把], pos: adjective, class: manner, en: rough, de: grob}
  - {ja: [簡潔, 端的], pos: adjective, class: manner, en: concise, de: knapp}
  - {ja: 手短, pos: adjective, class: manner, en: brief, de: kurz}
  - {ja: [回りくどい, まわりくどい], pos: adjective, class: manner, en: roundabout, de: umständlich}
  - {ja: [直接, 直接的, ダイレクト], pos: adjective, class: manner, en: direct, de: direkt}
  - {ja: 間接的, pos: adjective, class: manner, en: indirect, de: indirekt}
  - {ja: あからさま, pos: adjective, class: manner, en: blatant, de: unverhohlen}
  - {ja: [大袈裟, 大げさ, おおげさ, オーバー], pos: adjective, class: manner, en: exaggerated, de: übertrieben}
  - {ja: [入念, 丹念], pos: adjective, class: manner, en: careful, de: sorgfältig}
  - {ja: 柔軟, pos: adjective, class: manner, en: flexible, de: flexibel}
  - {ja: 自動的, pos: adjective, class: manner, en: automatic, de: automatisch}
  - {ja: [自発的, 自主的], pos: adjective, class: manner, en: voluntary, de: freiwillig}
  - {ja: 意図的, pos: adjective, class: manner, en: intentional, de: absichtlich}
  - {ja: 意識的, pos: adjective, class: manner, en: conscious, de: bewusst}
  - {ja: 本能的, pos: adjective, class: manner, en: instinctive, de: instinktiv}
  - {ja: 計画的, pos: adjective, class: manner, en: systematic, de: planmäßig}
  - {ja: 集中的, pos: adjective, class: manner, en: intensive, de: intensiv}
  - {ja: 優先的, pos: adjective, class: manner, en: preferential, de: bevorzugt}
  - {ja: 一方的, pos: adjective, class: manner, en: one-sided, de: einseitig}
  - {ja: 客観的, pos: adjective, class: manner, en: objective, de: objektiv}
  - {ja: 主観的, pos: adjective, class: manner, en: subjective, de: subjektiv}
  - {ja: 論理的, pos: adjective, class: manner, en: logical, de: logisch}
  - {ja: 理論的, pos: adjective, class: manner, en: theoretical, de: theoretisch}
  - {ja: 科学的, pos: adjective, class: manner, en: scientific, de: wissenschaftlich}
  - {ja: 技術的, pos: adjective, class: manner, en: technical, de: technisch}
  - {ja: 専門的, pos: adjective, class: manner, en: specialized, de: fachlich}
  - {ja: 医学的, pos: adjective, class: manner, en: medical, de: medizinisch}
  - {ja: 物理的, pos: adjective, class: manner, en: physical, de: physisch}
  - {ja: [身体的, 肉体的], pos: adjective, class: manner, en: physical, de: körperlich}
  - {ja: 精神的, pos: adjective, class: manner, en: mental, de: geistig}
  - {ja: 心理的, pos: adjective, class: manner, en: psychological, de: psychologisch}
  - {ja: 性的, pos: adjective, class: manner, en: sexual, de: sexuell}
  - {ja: 社会的, pos: adjective, class: manner, en: social, de: sozial}
  - {ja: 政治的, pos: adjective, class: manner, en: political, de: politisch}
  - {ja: 文化的, pos: adjective, class: manner, en: cultural, de: kulturell}
  - {ja: 宗教的, pos: adjective, class: manner, en: religious, de: religiös}
  - {ja: 道徳的, pos: adjective, class: manner, en: moral, de: moralisch}
  - {ja: 教育的, pos: adjective, class: manner, en: educational, de: pädagogisch}
  - {ja: [金銭的, 財政的, 予算的], pos: adjective, class: manner, en: financial, de: finanziell}
  - {ja: 民主的, pos: adjective, class: manner, en: democratic, de: demokratisch}
  - {ja: 平和的, pos: adjective, class: manner, en: peaceful, de: friedlich}
  - {ja: 国際的, pos: adjective, class: manner, en: international, de: international}
  - {ja: [世界的, グローバル], pos: adjective, class: manner, en: global, de: weltweit}
  - {ja: 全国的, pos: adjective, class: manner, en: nationwide, de: landesweit}
  - {ja: 地理的, pos: adjective, class: manner, en: geographical, de: geografisch}
  - {ja: デジタル, pos: adjective, class: manner, en: digital, de: digital}
  - {ja: 念入り, pos: adjective, class: manner, en: thorough, de: gründlich}
  - {ja: さりげない, pos: adjective, class: manner, en: discreet, de: unauffällig}
  - ja: [優しい, やさしい]
    pos: adjective
    class: character
    en:
      - kind
      - {target: gentle, examples: [thingが]}
      - {target: が *be gentle (on に), examples: [=肌に, =胃に, =体に, =お腹に, =目に, =髪に]}
      - {target: が *be friendly (to に), examples: [personに, animalに]}
      - {target: が *be good (for に), examples: [=環境に, =地球に, =財布に]}
      - {target: が *be suitable (for に), examples: [=お子様連れに, =子連れに, =高齢者に, =初心者に, =年寄りに]}
      - {target: mild, examples: [=味が, =味付けが, =香りが, =辛さが]}
    de:
      - freundlich
      - {target: sanft, examples: [thingが]}
      - {target: が *sein schonend (für に), examples: [=肌に, =胃に, =体に, =お腹に, =目に, =髪に]}
      - {target: が *sein freundlich (zu に), examples: [personに, animalに]}
      - {target: が *sein gut (für に), examples: [=環境に, =地球に, =財布に]}
      - {target: が *sein geeignet (für に), examples: [=お子様連れに, =子連れに, =高齢者に, =初心者に, =年寄りに]}
      - {target: mild, examples: [=味が, =味付けが, =香りが, =辛さが]}
  - {ja: [親切, しんせつ], pos: adjective, class: character, en: kind, de: freundlich}
  - {ja: [不親切, 邪険], pos: adjective, class: character, en: unkind, de: unfreundlich}
  - ja: [丁寧, ていねい]
    pos: adjective
    class: character
    en:
      - polite
      - {target: careful, examples: [=運転が, =仕事が, =作業が, =梱包が, =作りが]}
      - {target: careful, examples: [activityが, =説明が, =仕事が, =作業が, =包装が, =掃除が]}
      - {target: attentive, examples: [=対応が, =接客が, =サービスが]}
    de:
      - höflich
      - {target: sorgfältig, examples: [=運転が, =仕事が, =作業が, =梱包が, =作りが]}
      - {target: sorgfältig, examples: [activityが, =説明が, =仕事が, =作業が, =包装が, =掃除が]}
      - {target: aufmerksam, examples: [=対応が, =接客が, =サービスが]}
  - {ja: 礼儀正しい, pos: adjective, class: character, en: polite, de: höflich}
  - {ja: [失礼, 無礼], pos: adjective, class: character, en: rude, de: unhöflich}
  - {ja: [フレンドリー, 気さく, 友好的, にこやか], pos: adjective, class: character, en: friendly, de: freundlich}
  - {ja: [懐こい, 懐っこい, 人懐っこい], pos: adjective, class: character, en: friendly, de: zutraulich}
  - {ja: 社交的, pos: adjective, class: character, en: sociable, de: gesellig}
  - ja: [厳しい, きびしい]
    pos: adjective
    class: character
    marks: [impersonal]
    en:
      - strict
      - {target: severe, examples: [weatherが, seasonが, =寒さが, =冬が]}
      - {target: difficult, examples: [conditionが, =状況が, =予約が, headcountが, countが]}
      - {target: tight, examples: [=予算が, =日程が, =スケジュールが, =時間が, =納期が, =締め切りが]}
      - {target: strict, examples: [ruleが, =制限が, =検査が, =チェックが, =条件が]}
      - {target: intense, examples: [=暑さが]}
      - {target: harsh, examples: [=現実が, =批判が, =言葉が, =競争が, =練習が]}
      - {target: difficult, when: ["!が", "!は", "!に"]}
      - {target: it *be difficult, when: ["!が", "!は"]}
      - {target: firmly, examples: [=言う, =伝える, =注意する, =指導する, =叱る]}
    de:
      - streng
      - {target: schwierig, examples: [conditionが, =状況が, =予約が, headcountが, countが]}
      - {target: knapp, examples: [=予算が, =日程が, =スケジュールが, =時間が, =納期が, =締め切りが]}
      - {target: streng, examples: [ruleが, =制限が, =検査が, =チェックが, =条件が, =冬が, =寒さが, =言う, =伝える, =注意する, =指導する, =叱る]}
      - {target: extrem, examples: [=暑さが]}
      - {target: hart, examples: [=現実が, =批判が, =言葉が, =競争が, =練習が]}
      - {target: schwierig, when: ["!が", "!は", "!に"]}
      - {target: das *sein schwierig, when: ["!が", "!は"]}
  - {ja: 厳格, pos: adjective, class: character, en: strict, de: streng}
  - {ja: 寛大, pos: adjective, class: character, en: generous, de: großzügig}
  - {ja: [賢い, かしこい, 利口], pos: adjective, class: character, en: clever, de: klug}
  - {ja: 賢明, pos: adjective, class: character, en: wise, de: klug}
  - {ja: 知的, pos: adjective, class: character, en: intellectual, de: intellektuell}
  - {ja: [愚か, 浅はか, あさはか], pos: adjective, class: character, en: foolish, de: töricht}
  - {ja: [馬鹿, ばか, バカ, 間抜け, まぬけ], pos: adjective, class: character, en: stupid, de: dumm}
  - {ja: 無知, pos: adjective, class: character, en: ignorant, de: unwissend}
  - {ja: [幼稚, 子供っぽい], pos: adjective, class: character, en: childish, de: kindisch}
  - {ja: 無邪気, pos: adjective, class: character, en: innocent, de: unschuldig}
  - ja: [真面目, まじめ]
    pos: adjective
    class: character
    en:
      - serious
      - {target: serious, examples: [=話が, =質問が, =相談が, =顔が]}
    de:
      - gewissenhaft
      - {target: ernst, examples: [=話が, =質問が, =相談が, =顔が]}
  - {ja: [真剣, 本気, まじ, マジ], pos: adjective, class: character, en: serious, de: ernst}
  - {ja: 熱心, pos: adjective, class: character, en: enthusiastic, de: eifrig}
  - {ja: [熱烈, 情熱的], pos: adjective, class: character, en: passionate, de: leidenschaftlich}
  - {ja: [懸命, 勤勉], pos: adjective, class: character, en: diligent, de: fleißig}
  - {ja: 怠惰, pos: adjective, class: character, en: lazy, de: faul}
  - {ja: [だらし無い, だらしない], pos: adjective, class: character, en: sloppy, de: schlampig}
  - {ja: [いい加減, いいかげん, 無責任], pos: adjective, class: character, en: irresponsible, de: verantwortungslos}
  - {ja: [几帳面, きちょうめん], pos: adjective, class: character, en: meticulous, de: gewissenhaft}
  - {ja: [正直, 素直], pos: adjective, class: character, en: honest, de: ehrlich}
  - {ja: 率直, pos: adjective, class: character, en: frank, de: offen}
  - {ja: 誠実, pos: adjective, class: character, en: sincere, de: aufrichtig}
  - {ja: 忠実, pos: adjective, class: character, en: faithful, de: treu}
  - {ja: 頼もしい, pos: adjective, class: character, en: reliable, de: verlässlich}
  - {ja: [勇敢, 勇ましい], pos: adjective, class: character, en: brave, de: mutig}
  - {ja: 大胆, pos: adjective, class: character, en: bold, de: kühn}
  - {ja: [潔い, いさぎよい], pos: adjective, class: character, en: gracious, de: aufrecht}
  - {ja: 臆病, pos: adjective, class: character, en: timid, de: ängstlich}
  - {ja: [内気, シャイ], pos: adjective, class: character, en: shy, de: schüchtern}
  - {ja: [大人しい, おとなしい], pos: adjective, class: character, en: quiet, de: ruhig}
  - ja: [穏やか, おだやか, 冷静]
    pos: adjective
    class: character
    en:
      - calm
      - {target: mild, examples: [=気候が, =天気が, =天候が, =冬が]}
    de:
      - ruhig
      - {target: mild, examples: [=気候が, =天気が, =天候が, =冬が]}
  - {ja: [控えめ, 控え目], pos: adjective, class: character, en: modest, de: zurückhaltend}
  - {ja: 謙虚, pos: adjective, class: character, en: humble, de: bescheiden}
  - {ja: [慎重, 用心深い], pos: adjective, class: character, en: cautious, de: vorsichtig}
  - {ja: 注意深い, pos: adjective, class: character, en: careful, de: aufmerksam}
  - {ja: 不注意, pos: adjective, class: character, en: careless, de: unvorsichtig}
  - {ja: 疑い深い, pos: adjective, class: character, en: distrustful, de: misstrauisch}
  - {ja: [我慢強い, 辛抱強い], pos: adjective, class: character, en: patient, de: geduldig}
  - {ja: 短気, pos: adjective, class: character, en: short-tempered, de: aufbrausend}
  - {ja: 敏感, pos: adjective, class: character, en: が *be sensitive (to に), de: が *sein empfindlich (gegen に)}
  - {ja: [繊細, デリケート], pos: adjective, class: character, en: delicate, de: empfindlich}
  - {ja: 神経質, pos: adjective, class: character, en: nervous, de: nervös}
  - {ja: [陽気, 朗らか, ほがらか], pos: adjective, class: character, en: cheerful, de: fröhlich}
  - {ja: [暢気, のんき, 呑気], pos: adjective, class: character, en: easygoing, de: sorglos}
  - {ja: [活発, 活動的, 積極的, アクティブ], pos: adjective, class: character, en: active, de: aktiv}
  - {ja: 消極的, pos: adjective, class: character, en: passive, de: passiv}
  - {ja: [前向き, 肯定的, ポジティブ], pos: adjective, class: character, en: positive, de: positiv}
  - {ja: [否定的, ネガティブ], pos: adjective, class: character, en: negative, de: negativ}
  - {ja: [楽観的, 楽天的], pos: adjective, class: character, en: optimistic, de: optimistisch}
  - {ja: 悲観的, pos: adjective, class: character, en: pessimistic, de: pessimistisch}
  - {ja: 批判的, pos: adjective, class: character, en: critical, de: kritisch}
  - {ja: 保守的, pos: adjective, class: character, en: conservative, de: konservativ}
  - {ja: 協力的, pos: adjective, class: character, en: cooperative, de: kooperativ}
  - {ja: 攻撃的, pos: adjective, class: character, en: aggressive, de: aggressiv}
  - {ja: 野心的, pos: adjective, class: character, en: ambitious, de: ehrgeizig}
  - {ja: [逞しい, たくましい, タフ], pos: adjective, class: character, en: tough, de: robust}
  - {ja: 不屈, pos: adjective, class: character, en: indomitable, de: unbeugsam}
  - {ja: 頑固, pos: adjective, class: character, en: stubborn, de: stur}
  - {ja: 強硬, pos: adjective, class: character, en: uncompromising, de: unnachgiebig}
  - {ja: 強引, pos: adjective, class: character, en: pushy, de: aufdringlich}
  - {ja: しつこい, pos: adjective, class: character, en: persistent, de: hartnäckig}
  - {ja: 過激, pos: adjective, class: character, en: radical, de: radikal}
  - {ja: 乱暴, pos: adjective, class: character, en: violent, de: grob}
  - {ja: 残酷, pos: adjective, class: character, en: cruel, de: grausam}
  - {ja: [意地悪, 卑しい, いやしい], pos: adjective, class: character, en: mean, de: gemein}
  - {ja: [狡い, ずるい], pos: adjective, class: character, en: unfair, de: unfair}
  - {ja: [狡賢い, ずる賢い, ずるがしこい], pos: adjective, class: character, en: cunning, de: gerissen}
  - {ja: 卑怯, pos: adjective, class: character, en: cowardly, de: feige}
  - ja: [我が儘, わがまま, 勝手, 自分勝手, 好き勝手, 利己的]
    pos: adjective
    class: character
    en:
      - selfish
      - {target: presumptuous, examples: [=お願いが, =願いが, =話が, =申し出が]}
    de:
      - egoistisch
      - {target: unbescheiden, examples: [=お願いが, =願いが, =話が, =申し出が]}
  - {ja: 奔放, pos: adjective, class: character, en: uninhibited, de: ungehemmt}
  - {ja: [欲張り, 貪欲], pos: adjective, class: character, en: greedy, de: gierig}
  - {ja: [けち, ケチ], pos: adjective, class: character, en: stingy, de: geizig}
  - {ja: [傲慢, ごう慢], pos: adjective, class: character, en: arrogant, de: arrogant}
  - {ja: 生意気, pos: adjective, class: character, en: cheeky, de: frech}
  - {ja: [悪戯, いたずら], pos: adjective, class: character, en: mischievous, de: frech}
  - {ja: [厚かましい, あつかましい, 図々しい, ずうずうしい], pos: adjective, class: character, en: impudent, de: unverschämt}
  - {ja: [馴れ馴れしい, なれなれしい], pos: adjective, class: character, en: overly familiar, de: aufdringlich}
  - {ja: 気難しい, pos: adjective, class: character, en: hard to please, de: schwierig}
  - {ja: [素っ気ない, そっけない], pos: adjective, class: character, en: curt, de: schroff}
  - {ja: [余所余所しい, よそよそしい], pos: adjective, class: character, en: distant, de: distanziert}
  - {ja: 無関心, pos: adjective, class: character, en: indifferent, de: gleichgültig}
  - {ja: 堅苦しい, pos: adjective, class: character, en: formal, de: förmlich}
  - {ja: 雄弁, pos: adjective, class: character, en: eloquent, de: redegewandt}
  - {ja: 無口, pos: adjective, class: character, en: taciturn, de: schweigsam}
  - {ja: [頭いい, 頭良い], pos: adjective, class: character, en: smart, de: klug}
  - {ja: [頭が 良い, 頭が いい], pos: adjective, class: character, en: は *be smart, de: は *sein klug}
  - {ja: 頭が 悪い, pos: adjective, class: character, en: は *be stupid, de: は *sein dumm}
  - {ja: 気が 短い, pos: adjective, class: character, en: は *be short-tempered, de: は *sein aufbrausend}
  - {ja: 気が 強い, pos: adjective, class: character, en: は *be strong-willed, de: は *sein willensstark}
  - {ja: [気が 弱い, 気が 小さい], pos: adjective, class: character, en: は *be timid, de: は *sein ängstlich}
  - {ja: [気前が 良い, 気前が いい, 心が 広い], pos: adjective, class: character, en: は *be generous, de: は *sein großzügig}
  - {ja: 口が 堅い, pos: adjective, class: character, en: は *be discreet, de: は *sein verschwiegen}
  - {ja: 口が 悪い, pos: adjective, class: character, en: は *have <a sharp tongue>, de: は *haben <eine scharfe Zunge>}
  - {ja: [感じが 良い, 感じが いい], pos: adjective, class: character, en: pleasant, de: sympathisch}
  - {ja: [行儀が 良い, 行儀が いい], pos: adjective, class: character, en: は *be well-behaved, de: は *benehmen sich gut}
  - {ja: 行儀が 悪い, pos: adjective, class: character, en: は *behave badly, de: は *benehmen sich schlecht}
  - {ja: [広々, 広々とした], pos: adjective, class: size, en: spacious, de: geräumig}
  - {ja: [小ぢんまりした, こじんまりした, こぢんまりした, こじんまりとした], pos: adjective, class: size, en: small and cozy, de: überschaubar}
  - {ja: [無作法, 不作法], pos: adjective, class: character, en: rude, de: unhöflich}
  - {ja: 聡明, pos: adjective, class: character, en: intelligent, de: klug}
  - {ja: 温和, pos: adjective, class: character, en: gentle, de: sanft}
  - {ja: 快活, pos: adjective, class: character, en: cheerful, de: fröhlich}
  - {ja: 忍耐強い, pos: adjective, class: character, en: patient, de: geduldig}
  - {ja: 無頓着, pos: adjective, class: character, en: indifferent, de: gleichgültig}
  - {ja: 上機嫌, pos: adjective, class: character, en: cheerful, de: gut gelaunt}
  - {ja: [無愛想, ぶっきらぼう], pos: adjective, class: character, en: unfriendly, de: unfreundlich}
  - {ja: [勘が いい, 勘が 良い], pos: adjective, class: character, en: は *have <good intuition +mass>, de: は *haben <ein gut~ Gespür>}
  - {ja: [字が 汚い, 字が 下手], pos: adjective, class: character, en: は *have <bad handwriting +mass>, de: は *haben <eine schlechte Handschrift>}
  - {ja: せっかち, pos: adjective, class: character, marks: [sentient], en: impatient, de: ungeduldig}
  - {ja: [うかつ, 迂闊], pos: adjective, class: character, en: careless, de: unachtsam}
  - {ja: 感じ悪い, pos: adjective, class: character, en: rude, de: unfreundlich}
  - {ja: [おせっかい, お節介], pos: adjective, class: character, en: meddlesome, de: aufdringlich}
  - {ja: 過保護, pos: adjective, class: character, en: overprotective, de: überfürsorglich}
  - {ja: [不慣れ, 不案内], pos: adjective, class: difficulty, en: は *be unfamiliar (with に), de: は *sein (mit に) nicht vertraut}
  - {ja: [おっくう, 億劫], pos: adjective, class: difficulty, marks: [impersonal], en: tiresome, de: mühsam}
  - {ja: [歩きにくい, 歩きづらい], pos: adjective, class: difficulty, marks: [impersonal], en: hard to walk on, de: が *sein schlecht zu gehen}
  - {ja: [食べにくい, 食べづらい], pos: adjective, class: difficulty, marks: [impersonal], en: hard to eat, de: が *sein schwer zu essen}
  - {ja: [言いにくい, 言いづらい], pos: adjective, class: difficulty, marks: [impersonal], en: hard to say, de: unangenehm}
  - {ja: 心苦しい, pos: adjective, class: emotion, en: は *feel bad, de: "es *tun は:dat leid"}
  - {ja: 心もとない, pos: adjective, class: emotion, en: uncertain, de: unsicher}
  - {ja: 寝苦しい, pos: adjective, class: emotion, en: it *be hard to sleep, de: man *schlafen schlecht}
  - {ja: 肩身が 狭い, pos: adjective, class: emotion, en: は *feel awkward, de: は *fühlen sich unwohl}
  - {ja: 気が 楽, pos: adjective, class: emotion, en: は *feel more at ease, de: は *fühlen sich wohler}
  - {ja: 無関係, pos: adjective, class: similarity, en: が *be unrelated (to と), de: が *haben nichts zu tun (mit と)}
  - {ja: 同感, pos: adjective, class: similarity, en: が *agree, de: が *sein derselben Meinung}
  - {ja: [同い年, 同年齢], pos: adjective, class: similarity, en: が *be the same age, de: gleich alt}
  - {ja: 正反対, pos: adjective, class: similarity, en: が *be the exact opposite, de: が *sein das genaue Gegenteil}
  - {ja: 同種, pos: adjective, class: similarity, en: similar, de: gleichartig}
  - ja: [一緒, いっしょ]
    pos: adjective
    class: similarity
    en:
      - together
      - {target: the same, examples: [moneyが, attributeが, quantityが, =中身が, =内容が, =色が, =味が, =時間が, =場所が, =番号が, =名前が, =名字が]}
    de:
      - zusammen
      - {target: gleich, examples: [moneyが, attributeが, quantityが, =中身が, =内容が, =色が, =味が, =時間が, =場所が, =番号が, =名前が, =名字が]}
  - {ja: ありきたり, pos: adjective, class: similarity, marks: [impersonal], en: ordinary, de: gewöhnlich}
  - {ja: 病気, pos: adjective, class: status, en: ill, de: krank}
  - {ja: 独身, pos: adjective, class: status, marks: [sentient], en: single, de: ledig}
  - {ja: 既婚, pos: adjective, class: status, marks: [sentient], en: married, de: verheiratet}
  - {ja: [留守, 不在, ご不在], pos: adjective, class: status, marks: [sentient], en: away, de: が *sein nicht da}
  - {ja: 満員, pos: adjective, class: status, marks: [impersonal], en: full, de: voll}
  - {ja: [満室, 満席], pos: adjective, class: status, marks: [impersonal], en: fully booked, de: ausgebucht}
  - {ja: 行方不明, pos: adjective, class: status, en: missing, de: vermisst}
  - {ja: 無職, pos: adjective, class: status, en: unemployed, de: arbeitslos}
  - {ja: 左利き, pos: adjective, class: status, marks: [sentient], en: left-handed, de: が *sein Linkshänder}
  - {ja: 裸, pos: adjective, class: status, en: naked, de: nackt}
  - {ja: 裸足, pos: adjective, class: status, en: barefoot, de: barfuß}
  - {ja: 中古, pos: adjective, class: status, marks: [inanimate, impersonal], en: used, de: gebraucht}
  - {ja: 新品, pos: adjective, class: status, marks: [inanimate, impersonal], en: brand-new, de: neu}
  - {ja: [手作り, 自家製], pos: adjective, class: status, marks: [inanimate, impersonal], en: homemade, de: selbst gemacht}
  - {ja: バリアフリー, pos: adjective, class: status, marks: [inanimate, impersonal], en: barrier-free, de: barrierefrei}
  - {ja: オールインクルーシブ, pos: adjective, class: status, marks: [impersonal], en: all-inclusive, de: all-inclusive}
  - {ja: [ワイヤレス, 無線], pos: adjective, class: status, marks: [impersonal], en: wireless, de: kabellos}
  - {ja: オフライン, pos: adjective, class: status, en: offline, de: offline}
  - {ja: 防音, pos: adjective, class: status, marks: [inanimate, impersonal], en: soundproof, de: schalldicht}
  - {ja: 防水, pos: adjective, class: status, marks: [inanimate, impersonal], en: waterproof, de: wasserdicht}
  - {ja: 野生, pos: adjective, class: status, marks: [impersonal], en: wild, de: wild}
  - {ja: [国立, 国営], pos: adjective, class: status, marks: [impersonal], en: national, de: staatlich}
  - {ja: [公立, 県立, 市立, 公共], pos: adjective, class: status, marks: [impersonal], en: public, de: öffentlich}
  - {ja: 私立, pos: adjective, class: status, marks: [impersonal], en: private, de: privat}
  - {ja: 匿名, pos: adjective, class: status, en: anonymous, de: anonym}
  - {ja: [極秘, 社外秘], pos: adjective, class: status, marks: [impersonal], en: confidential, de: vertraulich}
  - {ja: 未解決, pos: adjective, class: status, marks: [impersonal], en: unresolved, de: ungelöst}
  - {ja: 未払い, pos: adjective, class: status, marks: [inanimate, impersonal], en: unpaid, de: unbezahlt}
  - {ja: 未使用, pos: adjective, class: status, marks: [inanimate, impersonal], en: unused, de: unbenutzt}
  - {ja: 未完成, pos: adjective, class: status, marks: [impersonal], en: unfinished, de: unfertig}
  - {ja: [暫定, 暫定的], pos: adjective, class: status, marks: [impersonal], en: provisional, de: vorläufig}
  - {ja: 正規, pos: adjective, class: status, marks: [impersonal], en: regular, de: regulär}
  - {ja: 既存, pos: adjective, class: status, en: existing, de: bestehend}
  - {ja: 別売り, pos: adjective, class: status, marks: [inanimate, impersonal], en: sold separately, de: separat erhältlich}
  - {ja: [売り切れ, 品切れ], pos: adjective, class: status, marks: [inanimate, impersonal], en: sold out, de: ausverkauft}
  - {ja: 期限切れ, pos: adjective, class: status, marks: [inanimate, impersonal], en: expired, de: abgelaufen}
  - {ja: 時代遅れ, pos: adjective, class: status, marks: [impersonal], en: outdated, de: veraltet}
  - {ja: 不通, pos: adjective, class: status, marks: [impersonal], en: out of service, de: unterbrochen}
  - {ja: 会議中, pos: adjective, class: status, en: が *be in a meeting, de: が *sein in einer Besprechung}
  - {ja: 外出中, pos: adjective, class: status, marks: [sentient], en: が *be out, de: が *sein außer Haus}
  - {ja: 出張中, pos: adjective, class: status, marks: [sentient], en: が *be on a business trip, de: が *sein auf Geschäftsreise}
  - {ja: 休暇中, pos: adjective, class: status, en: が *be on vacation, de: が *sein im Urlaub}
  - {ja: [電話中, 通話中], pos: adjective, class: status, en: が *be on the phone, de: が *sein am Telefon}
  - {ja: [話し中, 話中], pos: adjective, class: status, marks: [impersonal], en: busy, de: besetzt}
  - {ja: [接客中, 来客中], pos: adjective, class: status, en: が *be with a customer, de: が *sein im Kundengespräch}
  - {ja: 検討中, pos: adjective, class: status, en: が *be under consideration, de: が *sein in Prüfung}
  - {ja: 開発中, pos: adjective, class: status, marks: [impersonal], en: が *be under development, de: が *sein in Entwicklung}
  - {ja: 工事中, pos: adjective, class: status, marks: [inanimate, impersonal], en: が *be under construction, de: が *sein im Bau}
  - {ja: 故障中, pos: adjective, class: status, marks: [inanimate, impersonal], en: が *be out of order, de: が *sein außer Betrieb}
  - {ja: 入院中, pos: adjective, class: status, marks: [sentient], en: が *be in the hospital, de: が *sein im Krankenhaus}
  - {ja: 妊娠中, pos: adjective, class: status, marks: [sentient], en: pregnant, de: schwanger}
  - {ja: ダイエット中, pos: adjective, class: status, en: が *be on a diet, de: が *sein auf Diät}
  - {ja: 保留中, pos: adjective, class: status, marks: [impersonal], en: が *be on hold, de: が *sein in der Schwebe}
  - {ja: 圏外, pos: adjective, class: status, en: が *be out of range, de: が *haben keinen Empfang}
  - {ja: 共働き, pos: adjective, class: status, en: が *be both working, de: が *sein beide berufstätig}
  - {ja: 年配, pos: adjective, class: status, en: elderly, de: älter}
  - {ja: 生まれつき, pos: adjective, class: status, en: innate, de: angeboren}
  - {ja: 本物, pos: adjective, class: status, marks: [inanimate, impersonal], en: real, de: echt}
  - {ja: [びしょ濡れ, ずぶ濡れ], pos: adjective, class: status, en: soaking wet, de: klatschnass}
  - {ja: [泥だらけ, 泥まみれ], pos: adjective, class: status, en: muddy, de: schlammig}
  - {ja: [台なし, 台無し], pos: adjective, class: status, marks: [impersonal], en: ruined, de: ruiniert}
  - {ja: 二日酔い, pos: adjective, class: status, marks: [sentient], en: hungover, de: verkatert}
  - {ja: 寝不足, pos: adjective, class: status, marks: [sentient], en: が *be short of sleep, de: übermüdet}
  - {ja: ホームシック, pos: adjective, class: status, en: homesick, de: が *haben Heimweh}
  - {ja: 金欠, pos: adjective, class: status, en: broke, de: pleite}
  - {ja: 南向き, pos: adjective, class: status, marks: [impersonal], en: south-facing, de: が *liegen nach Süden}
  - {ja: 直通, pos: adjective, class: status, marks: [inanimate, impersonal], en: direct, de: direkt}
  - {ja: 駅近, pos: adjective, class: status, marks: [inanimate, impersonal], en: が *be close to the station, de: bahnhofsnah}
  - {ja: 木製, pos: adjective, class: status, marks: [impersonal], en: wooden, de: が *sein aus Holz}
  - {ja: 禁物, pos: adjective, class: status, marks: [impersonal], en: が *be a no-no, de: tabu}
  - {ja: [予定通り, 予定どおり], pos: adjective, class: status, marks: [impersonal], en: が *be on schedule, de: planmäßig}
  - {ja: 予算内, pos: adjective, class: status, marks: [impersonal], en: が *be within the budget, de: が *sein im Budget}
  - {ja: 予算オーバー, pos: adjective, class: status, marks: [impersonal], en: が *be over budget, de: が *liegen über dem Budget}
  - {ja: [想定外, 予想外], pos: adjective, class: status, marks: [impersonal], en: unexpected, de: unerwartet}
  - {ja: 対象外, pos: adjective, class: status, marks: [inanimate, impersonal], en: が *be not eligible, de: ausgeschlossen}
  - {ja: 精一杯, pos: adjective, class: status, en: が *be all one can do, de: が *sein das Äußerste}
  - {ja: 使用可能, pos: adjective, class: status, marks: [impersonal], en: usable, de: nutzbar}
  - {ja: 任意, pos: adjective, class: status, marks: [impersonal], en: optional, de: freiwillig}
  - {ja: 国産, pos: adjective, class: status, marks: [impersonal], en: domestic, de: einheimisch}
  - {ja: 手製, pos: adjective, class: status, marks: [impersonal], en: handmade, de: handgemacht}
  - {ja: 耐熱, pos: adjective, class: status, marks: [impersonal], en: heat-resistant, de: hitzebeständig}
  - {ja: 手動, pos: adjective, class: status, marks: [impersonal], en: manual, de: manuell}
  - {ja: [折りたたみ式, 折り畳み式], pos: adjective, class: status, marks: [impersonal], en: foldable, de: klappbar}
  - {ja: 期間限定, pos: adjective, class: status, marks: [impersonal], en: available for a limited time, de: zeitlich begrenzt}
  - {ja: 季節限定, pos: adjective, class: status, marks: [impersonal], en: seasonal, de: saisonal}
  - {ja: 数量限定, pos: adjective, class: status, marks: [impersonal], en: limited, de: limitiert}
  - {ja: 胸苦しい, pos: adjective, class: status, marks: [sentient], en: が *feel tight in the chest, de: が *haben ein Engegefühl in der Brust}
  - {ja: 寝相が 悪い, pos: adjective, class: status, en: は *toss and turn, de: は *schlafen unruhig}
  - {ja: 朝が 早い, pos: adjective, class: status, en: は *have <an early start>, de: は *müssen früh raus}
  - {ja: [朝が 弱い, 朝に 弱い], pos: adjective, class: status, en: は *have trouble getting up, de: は *kommen morgens schwer aus dem Bett +sein}
  - {ja: 眠りが 浅い, pos: adjective, class: status, marks: [sentient], en: は *be <a light sleeper>, de: は *haben <ein leicht~ Schlaf>}
  - {ja: ハイクラス, pos: adjective, class: value, en: high-class, de: gehoben}
  - {ja: 万能, pos: adjective, class: value, en: all-purpose, de: universell}
  - {ja: 最先端, pos: adjective, class: value, en: state-of-the-art, de: hochmodern}
  - {ja: 革新的, pos: adjective, class: value, en: innovative, de: innovativ}
  - {ja: 絶好, pos: adjective, class: value, en: ideal, de: ideal}
  - {ja: 最強, pos: adjective, class: value, en: unbeatable, de: unschlagbar}
  - {ja: 最優先, pos: adjective, class: value, en: が *be the top priority, de: が *haben höchste Priorität}
  - {ja: [申し分ない, 申し分のない], pos: adjective, class: value, en: perfect, de: einwandfrei}
  - {ja: 高性能, pos: adjective, class: value, en: high-performance, de: leistungsstark}
  - {ja: 高機能, pos: adjective, class: value, en: sophisticated, de: funktionsreich}
  - {ja: 不都合, pos: adjective, class: value, en: inconvenient, de: ungünstig}
  - {ja: 好調, pos: adjective, class: value, en: strong, de: gut}
  - {ja: [不調, 不振], pos: adjective, class: value, en: weak, de: schwach}
  - {ja: 風光明媚, pos: adjective, class: value, en: scenic, de: malerisch}
  - {ja: 種類豊富, pos: adjective, class: value, en: varied, de: vielfältig}
  - {ja: 場違い, pos: adjective, class: value, en: が *be out of place, de: が *sein fehl am Platz}
  - {ja: 問題外, pos: adjective, class: value, en: が *be out of the question, de: ausgeschlossen}
  - {ja: [期待はずれ, 期待外れ], pos: adjective, class: value, en: disappointing, de: enttäuschend}
  - {ja: [使いやすい, 使い易い, ユーザーフレンドリー], pos: adjective, class: value, marks: [inanimate], en: easy to use, de: benutzerfreundlich}
  - {ja: [使いにくい, 使いづらい], pos: adjective, class: value, marks: [inanimate], en: hard to use, de: unhandlich}
  - {ja: お求めやすい, pos: adjective, class: value, en: affordable, de: erschwinglich}
  - {ja: [なじみ深い, 馴染み深い], pos: adjective, class: value, en: familiar, de: vertraut}
  - {ja: 怪しげ, pos: adjective, class: value, en: suspicious, de: verdächtig}
  - {ja: 簡略, pos: adjective, class: value, en: simple, de: einfach}
  - {ja: 平易, pos: adjective, class: value, en: plain, de: einfach}
  - {ja: 善良, pos: adjective, class: value, en: good, de: gut}
  - {ja: 卑劣, pos: adjective, class: value, en: mean, de: gemein}
  - {ja: 冷酷, pos: adjective, class: value, en: cruel, de: grausam}
  - {ja: 無情, pos: adjective, class: value, en: heartless, de: herzlos}
  - {ja: 過敏, pos: adjective, class: value, en: oversensitive, de: überempfindlich}
  - {ja: 寛容, pos: adjective, class: value, en: tolerant, de: tolerant}
  - {ja: 神聖, pos: adjective, class: value, en: sacred, de: heilig}
  - {ja: 病気がち, pos: adjective, class: value, en: sickly, de: kränklich}
  - {ja: 軽率, pos: adjective, class: value, en: careless, de: leichtsinnig}
  - {ja: コンセプチュアル, pos: adjective, class: value, en: conceptual, de: konzeptionell}
  - {ja: 互角, pos: adjective, class: value, en: evenly matched, de: ebenbürtig}
  - {ja: 格別, pos: adjective, class: value, en: exceptional, de: außergewöhnlich}
  - {ja: 絶品, pos: adjective, class: value, en: superb, de: vorzüglich}
  - {ja: 極上, pos: adjective, class: value, en: exquisite, de: erlesen}
  - {ja: 無難, pos: adjective, class: value, en: safe, de: sicher}
  - {ja: 万全, pos: adjective, class: value, en: perfect, de: perfekt}
  - {ja: 手厚い, pos: adjective, class: value, en: attentive, de: fürsorglich}
  - {ja: 格式高い, pos: adjective, class: value, en: prestigious, de: vornehm}
  - {ja: 名高い, pos: adjective, class: value, en: renowned, de: berühmt}
  - {ja: 奥深い, pos: adjective, class: value, en: profound, de: tiefgründig}
  - {ja: 庶民的, pos: adjective, class: value, en: down-to-earth, de: bodenständig}
  - {ja: ベーシック, pos: adjective, class: value, en: basic, de: einfach}
  - {ja: ハイテク, pos: adjective, class: value, en: high-tech, de: hochmodern}
  - {ja: 不向き, pos: adjective, class: value, en: が *be unsuitable (for に), de: が *sein (für に) ungeeignet}
  - {ja: 紛らわしい, pos: adjective, class: value, en: confusing, de: verwirrend}
  - {ja: 不明瞭, pos: adjective, class: value, en: unclear, de: unklar}
  - {ja: 不審, pos: adjective, class: value, en: suspicious, de: verdächtig}
  - {ja: メジャー, pos: adjective, class: value, en: well-known, de: bekannt}
  - {ja: マイナー, pos: adjective, class: value, en: little-known, de: wenig bekannt}
  - {ja: ローカル, pos: adjective, class: value, en: local, de: lokal}
  - {ja: 段階的, pos: adjective, class: value, en: gradual, de: schrittweise}
  - {ja: 季節的, pos: adjective, class: value, en: seasonal, de: saisonal}
  - {ja: 悲惨, pos: adjective, class: value, en: miserable, de: schrecklich}
  - {ja: 単調, pos: adjective, class: value, en: monotonous, de: eintönig}
  - {ja: 規則正しい, pos: adjective, class: value, en: regular, de: geregelt}
  - {ja: ありふれた, pos: adjective, class: value, en: ordinary, de: alltäglich}
  - {ja: [的外れ, 見当違い], pos: adjective, class: value, en: beside the point, de: abwegig}
  - {ja: 無茶, pos: adjective, class: value, en: unreasonable, de: unvernünftig}
  - {ja: 綿密, pos: adjective, class: value, en: meticulous, de: sorgfältig}
  - {ja: [気の利いた, 気のきいた], pos: adjective, class: value, en: nice, de: originell}
  - {ja: 一風変わった, pos: adjective, class: value, en: unusual, de: ausgefallen}
  - {ja: ちょっとした, pos: adjective, class: value, en: small, de: klein}
  - {ja: 凝った, pos: adjective, class: value, en: elaborate, de: raffiniert}
  - {ja: 過ごしやすい, pos: adjective, class: value, en: pleasant, de: angenehm}
  - {ja: 飲みやすい, pos: adjective, class: value, en: easy to drink, de: süffig}
  - {ja: 親しみやすい, pos: adjective, class: value, en: approachable, de: zugänglich}
  - {ja: [いまひとつ, 今ひとつ, 今一つ], pos: adjective, class: value, marks: [impersonal], en: not great, de: が *sein nicht so gut}
  - {ja: 快調, pos: adjective, class: value, en: が *run well +progressive, de: が *laufen gut +sein}
  - {ja: 混みやすい, pos: adjective, class: value, marks: [impersonal], en: often crowded, de: が *sein oft voll}
  - {ja: [恐れ多い, おそれ多い], pos: adjective, class: value, marks: [impersonal], en: too kind, de: が *sein zu gütig}
  - {ja: 市販, pos: adjective, class: value, en: store-bought, de: handelsüblich}
  - {ja: 物騒, pos: adjective, class: value, marks: [impersonal], en: unsafe, de: gefährlich}
  - {ja: [足元が 悪い, 足場が 悪い], pos: adjective, class: value, en: <the ground> *be slippery, de: <der Boden> *sein rutschig}
  - {ja: [電波が 悪い, 電波が 弱い], pos: adjective, class: value, en: <the signal> *be weak, de: <der Empfang> *sein schlecht}
  - {ja: [縁起が いい, 縁起が 良い], pos: adjective, class: value, en: は *bring good luck, de: は *bringen Glück}
  - {ja: 縁起が 悪い, pos: adjective, class: value, en: は *bring bad luck, de: は *bringen Unglück}
  - {ja: [タイミングが 悪い, 間が 悪い], pos: adjective, class: value, en: <the timing> *be bad, de: <der Zeitpunkt> *sein ungünstig}
  - {ja: [タイミングが いい, タイミングが 良い], pos: adjective, class: value, en: <the timing> *be good, de: <der Zeitpunkt> *sein günstig}
  - {ja: [大ごと, 大事/おおごと], pos: adjective, class: value, marks: [impersonal], en: a big deal, de: が *sein <eine große Sache>}
  - {ja: [治りが 悪い, 治りが 遅い], pos: adjective, class: value, en: は *heal slowly, de: は *heilen schlecht}
  - {ja: [行き届かない, 至らない], pos: adjective, class: value, marks: [impersonal], en: inadequate, de: unzureichend}
  - {ja: 人騒がせ, pos: adjective, class: value, marks: [impersonal], en: が *be <a false alarm>, de: が *sein <ein falsch~ Alarm>}
  - {ja: [気持ちのいい, 気持ちの良い, 気持ちのよい], pos: adjective, class: value, marks: [impersonal], en: pleasant, de: angenehm}
  - {ja: 埋まりやすい, pos: adjective, class: value, marks: [impersonal], en: が *fill up quickly, de: が *sein schnell ausgebucht}
  - {ja: [繋がりにくい, つながりにくい], pos: adjective, class: value, marks: [impersonal], en: <the connection> *be poor (on が), de: <die Verbindung> *sein (bei が) schlecht}
  - {ja: [がらがら, ガラガラ], pos: adjective, class: abundance, en: empty, de: leer}
  - {ja: ぎゅうぎゅう, pos: adjective, class: abundance, en: packed, de: überfüllt}
  - {ja: 明るめ, pos: adjective, class: appearance, en: [fairly bright, {target: bright, examples: [=少し, =ちょっと, =やや]}], de: [eher hell, {target: hell, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 暗め, pos: adjective, class: appearance, en: [fairly dark, {target: dark, examples: [=少し, =ちょっと, =やや]}], de: [eher dunkel, {target: dunkel, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 静かめ, pos: adjective, class: appearance, en: [fairly quiet, {target: quiet, examples: [=少し, =ちょっと, =やや]}], de: [eher ruhig, {target: ruhig, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 安っぽい, pos: adjective, class: appearance, en: cheap-looking, de: billig}
  - {ja: 見苦しい, pos: adjective, class: appearance, en: unsightly, de: unansehnlich}
  - {ja: [べたべた, ベタベタ], pos: adjective, class: appearance, en: sticky, de: klebrig}
  - {ja: [つるつる, すべすべ], pos: adjective, class: appearance, en: smooth, de: glatt}
  - {ja: 平坦, pos: adjective, class: appearance, en: flat, de: eben}
  - {ja: [凸凹, でこぼこ], pos: adjective, class: appearance, en: bumpy, de: uneben}
  - {ja: [煙たい, 煙い], pos: adjective, class: appearance, en: smoky, de: verraucht}
  - {ja: 無地, pos: adjective, class: appearance, en: plain, de: einfarbig}
  - {ja: シック, pos: adjective, class: appearance, en: chic, de: schick}
  - {ja: 華麗, pos: adjective, class: appearance, en: splendid, de: prächtig}
  - {ja: 厳か, pos: adjective, class: appearance, en: solemn, de: feierlich}
  - {ja: [壮観, 圧巻], pos: adjective, class: appearance, en: spectacular, de: überwältigend}
  - {ja: 衛生的, pos: adjective, class: appearance, en: hygienic, de: hygienisch}
  - {ja: 不衛生, pos: adjective, class: appearance, en: unhygienic, de: unhygienisch}
  - {ja: [趣深い, 情緒豊か], pos: adjective, class: appearance, en: atmospheric, de: stimmungsvoll}
  - {ja: 爽快, pos: adjective, class: appearance, en: refreshing, de: erfrischend}
  - {ja: [滑りやすい, すべりやすい], pos: adjective, class: appearance, en: slippery, de: rutschig}
  - {ja: 変わりやすい, pos: adjective, class: appearance, en: changeable, de: wechselhaft}
  - {ja: [傷みやすい, 腐りやすい], pos: adjective, class: appearance, en: perishable, de: leicht verderblich}
  - {ja: 黒っぽい, pos: adjective, class: appearance, en: dark, de: dunkel}
  - {ja: 白っぽい, pos: adjective, class: appearance, en: whitish, de: weißlich}
  - {ja: 茶色っぽい, pos: adjective, class: appearance, en: brownish, de: bräunlich}
  - {ja: 青っぽい, pos: adjective, class: appearance, en: bluish, de: bläulich}
  - {ja: 赤っぽい, pos: adjective, class: appearance, en: reddish, de: rötlich}
  - {ja: 黄色っぽい, pos: adjective, class: appearance, en: yellowish, de: gelblich}
  - {ja: 緑っぽい, pos: adjective, class: appearance, en: greenish, de: grünlich}
  - {ja: 鮮明, pos: adjective, class: appearance, en: clear, de: deutlich}
  - {ja: 平べったい, pos: adjective, class: appearance, en: flat, de: flach}
  - {ja: [くしゃくしゃ, しわくちゃ, しわしわ, しわだらけ], pos: adjective, class: appearance, en: crumpled, de: zerknittert}
  - {ja: 送料無料, pos: adjective, class: cost, en: が *ship for free, de: versandkostenfrei}
  - {ja: [お買い得, 買い得], pos: adjective, class: cost, marks: [inanimate], en: が *be a bargain, de: が *sein <ein Schnäppchen>}
  - {ja: [お値打ち, 廉価], pos: adjective, class: cost, en: inexpensive, de: preiswert}
  - {ja: 近め, pos: adjective, class: distance, en: [fairly close, {target: close, examples: [=少し, =ちょっと, =やや]}], de: [eher nah, {target: nah, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 遠め, pos: adjective, class: distance, en: [fairly far, {target: far, examples: [=少し, =ちょっと, =やや]}], de: [eher weit entfernt, {target: weit entfernt, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 手近, pos: adjective, class: distance, en: close at hand, de: nah}
  - {ja: 新しめ, pos: adjective, class: size, en: [fairly new, {target: new, examples: [=少し, =ちょっと, =やや]}], de: [eher neu, {target: neu, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 古め, pos: adjective, class: size, en: [fairly old, {target: old, examples: [=少し, =ちょっと, =やや]}], de: [eher alt, {target: alt, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [固め, 硬め], pos: adjective, class: size, en: [fairly firm, {target: firm, examples: [=少し, =ちょっと, =やや]}], de: [eher fest, {target: fest, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 長期, pos: adjective, class: size, en: long-term, de: langfristig}
  - {ja: 短期, pos: adjective, class: size, en: short-term, de: kurzfristig}
  - {ja: 多額, pos: adjective, class: size, en: large, de: hoch}
  - {ja: 四角, pos: adjective, class: size, en: square, de: viereckig}
  - {ja: 細め, pos: adjective, class: size, en: [fairly slim, {target: slim, examples: [=少し, =ちょっと, =やや]}], de: [eher schmal, {target: schmal, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 太め, pos: adjective, class: size, en: [fairly thick, {target: thick, examples: [=少し, =ちょっと, =やや]}], de: [eher dick, {target: dick, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [厚め, 厚手], pos: adjective, class: size, en: thick, de: dick}
  - {ja: 薄手, pos: adjective, class: size, en: thin, de: dünn}
  - {ja: 重め, pos: adjective, class: size, en: [fairly heavy, {target: heavy, examples: [=少し, =ちょっと, =やや]}], de: [eher schwer, {target: schwer, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 狭め, pos: adjective, class: size, en: [fairly small, {target: small, examples: [=少し, =ちょっと, =やや]}], de: [eher klein, {target: klein, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 大型, pos: adjective, class: size, en: large, de: groß}
  - {ja: 小型, pos: adjective, class: size, en: small, de: klein}
  - {ja: 中型, pos: adjective, class: size, en: medium-sized, de: mittelgroß}
  - {ja: [余裕のある, ゆとりのある], pos: adjective, class: size, en: roomy, de: geräumig}
  - {ja: ゆったりめ, pos: adjective, class: size, en: loose-fitting, de: eher weit}
  - {ja: きつめ, pos: adjective, class: size, en: [fairly tight, {target: tight, examples: [=少し, =ちょっと, =やや]}], de: [eher eng, {target: eng, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [ほっそりした, ほっそりとした], pos: adjective, class: size, en: slim, de: schlank}
  - {ja: 特大, pos: adjective, class: size, en: extra-large, de: extragroß}
  - {ja: [一回り大きい, ひと回り大きい, ひとまわり大きい], pos: adjective, class: size, en: one size larger, de: が *sein eine Nummer größer}
  - {ja: [一回り小さい, ひと回り小さい, ひとまわり小さい], pos: adjective, class: size, en: one size smaller, de: が *sein eine Nummer kleiner}
  - {ja: [緩め, ゆるめ], pos: adjective, class: size, en: a little loose, de: etwas lockerer}
  - {ja: 辛口, pos: adjective, class: taste, en: dry, de: trocken}
  - {ja: 甘口, pos: adjective, class: taste, en: sweet, de: mild}
  - {ja: 甘め, pos: adjective, class: taste, en: [fairly sweet, {target: sweet, examples: [=少し, =ちょっと, =やや]}], de: [eher süß, {target: süß, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 辛め, pos: adjective, class: taste, en: [fairly spicy, {target: spicy, examples: [=少し, =ちょっと, =やや]}], de: [eher scharf, {target: scharf, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 薄め, pos: adjective, class: taste, en: [fairly light, {target: light, examples: [=少し, =ちょっと, =やや]}], de: [eher mild, {target: mild, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [濃いめ, 濃い目], pos: adjective, class: taste, en: [fairly strong, {target: strong, examples: [=少し, =ちょっと, =やや]}], de: [eher kräftig, {target: kräftig, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [柔らかめ, やわらかめ], pos: adjective, class: taste, en: [fairly soft, {target: soft, examples: [=少し, =ちょっと, =やや]}], de: [eher weich, {target: weich, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: 甘辛い, pos: adjective, class: taste, en: sweet and savory, de: süß-salzig}
  - {ja: 甘ったるい, pos: adjective, class: taste, en: too sweet, de: zu süß}
  - {ja: ほろ苦い, pos: adjective, class: taste, en: slightly bitter, de: leicht bitter}
  - {ja: 水っぽい, pos: adjective, class: taste, en: watery, de: wässrig}
  - {ja: [油っぽい, 脂っぽい], pos: adjective, class: taste, en: greasy, de: fettig}
  - {ja: こってり, pos: adjective, class: taste, en: rich, de: deftig}
  - {ja: まろやか, pos: adjective, class: taste, en: mellow, de: mild}
  - {ja: ジューシー, pos: adjective, class: taste, en: juicy, de: saftig}
  - {ja: [サクサク, さくさく, カリカリ], pos: adjective, class: taste, en: crispy, de: knusprig}
  - {ja: [もちもち, モチモチ], pos: adjective, class: taste, en: chewy, de: elastisch}
  - {ja: [ふわふわ, フワフワ], pos: adjective, class: taste, en: fluffy, de: locker}
  - {ja: [とろとろ, トロトロ], pos: adjective, class: taste, en: creamy, de: cremig}
  - {ja: 味わい深い, pos: adjective, class: taste, en: flavorful, de: aromatisch}
  - {ja: 無添加, pos: adjective, class: taste, en: additive-free, de: zusatzstofffrei}
  - {ja: 無農薬, pos: adjective, class: taste, en: pesticide-free, de: ungespritzt}
  - {ja: オーガニック, pos: adjective, class: taste, en: organic, de: biologisch}
  - {ja: [こってりした, こってりとした], pos: adjective, class: taste, en: rich, de: deftig}
  - {ja: [あっさりした, あっさりとした, さっぱりした], pos: adjective, class: taste, en: light, de: leicht}
  - {ja: 粉っぽい, pos: adjective, class: taste, en: powdery, de: mehlig}
  - {ja: [煙臭い, 煙くさい], pos: adjective, class: taste, marks: [impersonal], en: が *smell of smoke, de: が *riechen nach Rauch}
  - {ja: 下水臭い, pos: adjective, class: taste, marks: [impersonal], en: が *smell of sewage, de: が *riechen nach Abwasser}
  - {ja: 半熟, pos: adjective, class: taste, en: soft-boiled, de: weichgekocht}
  - {ja: レア, pos: adjective, class: taste, en: rare, de: blutig}
  - {ja: ミディアム, pos: adjective, class: taste, en: medium, de: medium}
  - {ja: ミディアムレア, pos: adjective, class: taste, en: medium rare, de: medium rare}
  - {ja: 下水っぽい, pos: adjective, class: taste, marks: [impersonal], en: が *smell of sewage, de: が *riechen nach Abwasser}
  - {ja: 熱め, pos: adjective, class: temperature, en: [fairly hot, {target: hot, examples: [=少し, =ちょっと, =やや]}], de: [eher heiß, {target: heiß, examples: [=少し, =ちょっと, =やや]}]}
  - {ja: [ぬるめ, 温め/ぬるめ], pos: adjective, class: temperature, en: lukewarm, de: lauwarm}
  - {ja: 生ぬるい, pos: adjective, class: temperature, en: lukewarm, de: lauwarm}
  - {ja: [熱々, あつあつ], pos: adjective, class: temperature, en: piping hot, de: kochend heiß}
  - {ja: [ぽかぽか, ポカポカ], pos: adjective, class: temperature, en: pleasantly warm, de: angenehm warm}
  - {ja: [じめじめ, ジメジメ], pos: adjective, class: temperature, en: damp, de: feucht}
  - {ja: 暑苦しい, pos: adjective, class: temperature, en: stifling, de: drückend heiß}
  - {ja: びしょびしょ, pos: adjective, class: temperature, en: soaking wet, de: klatschnass}
  - {ja: [かかりつけの, 掛かり付けの, 行きつけの], pos: determiner, class: kind, en: regular, de: gewohnt~}
  - {ja: [前と同じ, 以前と同じ, 前回と同じ], pos: determiner, class: similarity, en: previous, de: bisherig~}
  - {ja: 要冷蔵の, pos: determiner, class: status, en: refrigerated, de: kühlpflichtig~}
  - {ja: くすぐったい, pos: adjective, class: status, marks: [impersonal], en: が *tickle, de: が *kitzeln}
  - {ja: [水くさい, 水臭い], pos: adjective, class: character, en: standoffish, de: distanziert}
  - {ja: 疑り深い, pos: adjective, class: character, en: suspicious, de: misstrauisch}
  - {ja: 物好き, pos: adjective, class: character, en: eccentric, de: sonderbar}
  - {ja: まめ, pos: adjective, class: character, en: conscientious, de: gewissenhaft}
  - {ja: [下手くそ, へたくそ], pos: adjective, class: difficulty, en: は *be terrible (at が), de: は *sein miserabel (in が)}
  - {ja: むちゃ, pos: adjective, class: value, en: unreasonable, de: unvernünftig}
  - {ja: 酷/こく, pos: adjective, class: value, marks: [impersonal], en: harsh, de: hart}
  - {ja: 軽微, pos: adjective, class: size, marks: [impersonal], en: minor, de: geringfügig}
  - {ja: 事務的, pos: adjective, class: character, en: businesslike, de: sachlich}
  - {ja: ルーズ, pos: adjective, class: character, en: sloppy, de: nachlässig}
  - {ja: ぼさぼさ, pos: adjective, class: appearance, en: messy, de: zerzaust}
  - {ja: やる気満々, pos: adjective, class: emotion, marks: [sentient], en: highly motivated, de: hoch motiviert}
  - {ja: 自信満々, pos: adjective, class: emotion, marks: [sentient], en: full of confidence, de: voller Selbstvertrauen}
  - {ja: 自業自得, pos: adjective, class: value, marks: [impersonal], en: self-inflicted, de: selbst verschuldet}
  - {ja: 図星, pos: adjective, class: value, marks: [impersonal], en: spot on, de: が *treffen ins Schwarze}
  - {ja: 据え置き, pos: adjective, class: status, marks: [impersonal], en: unchanged, de: が *bleiben unverändert +sein}
  - {ja: 無給, pos: adjective, class: status, marks: [impersonal], en: unpaid, de: unbezahlt}
  - {ja: 不合格, pos: adjective, class: status, en: が *fail +past, de: が *durch|fallen +past +sein}
  - {ja: 未納, pos: adjective, class: status, marks: [impersonal], en: unpaid, de: unbezahlt}
  - {ja: 重症, pos: adjective, class: status, en: seriously ill, de: schwer krank}
  - {ja: 新婚, pos: adjective, class: status, marks: [sentient], en: newly married, de: frisch verheiratet}
  - {ja: 病み上がり, pos: adjective, class: status, marks: [sentient], en: just out of a sickbed, de: gerade erst genesen}
  - {ja: 朝型, pos: adjective, class: character, marks: [sentient], en: が *be <a morning person>, de: が *sein <ein Frühaufsteher>}
  - {ja: 夜型, pos: adjective, class: character, marks: [sentient], en: が *be <a night owl>, de: が *sein <eine Nachteule>}
  - {ja: 早口, pos: adjective, class: character, marks: [sentient], en: が *talk fast, de: が *sprechen schnell}
  - {ja: [かんかん, カンカン], pos: adjective, class: emotion, marks: [sentient], en: furious, de: stinksauer}
  - {ja: [てんてこ舞い, 天手古舞], pos: adjective, class: status, marks: [sentient], en: swamped, de: が *haben alle Hände voll zu tun}
  - {ja: 全滅, pos: adjective, class: status, en: wiped out, de: komplett hinüber}
  - {ja: [ご機嫌, ごきげん], pos: adjective, class: emotion, marks: [sentient], en: in a good mood, de: gut gelaunt}
  - {ja: 逆向き, pos: adjective, class: similarity, marks: [impersonal], en: the wrong way around, de: verkehrt herum}
  - {ja: 別枠, pos: adjective, class: status, marks: [impersonal], en: separate, de: separat}
  - {ja: 一人前, pos: adjective, class: status, marks: [sentient], en: fully qualified, de: voll ausgebildet}
  # Predicates of work and character
  - {ja: [照れ屋, 恥ずかしがり屋], pos: adjective, class: character, marks: [sentient], en: shy, de: schüchtern}
  - {ja: 畑違い, pos: adjective, class: status, marks: [impersonal], en: a different field, de: fachfremd}
  - {ja: [働きづめ, 働き詰め], pos: adjective, class: status, marks: [sentient], en: が *work nonstop +progressive, de: が *arbeiten pausenlos}
  - {ja: 無休, pos: adjective, class: status, marks: [impersonal], en: open every day, de: täglich geöffnet}
  - {ja: 授業中, pos: adjective, class: status, en: in class, de: im Unterricht}
  - {ja: 最新, pos: adjective, class: age, marks: [impersonal], en: latest, de: aktuell}
  - {ja: 臨時, pos: adjective, class: status, marks: [impersonal], en: temporary, de: vorübergehend}
  - {ja: 専任, pos: adjective, class: status, en: dedicated, de: hauptamtlich}
  - {ja: 骨なし, pos: adjective, class: appearance, marks: [impersonal], en: boneless, de: ohne Knochen}
  - {ja: [だめだめ, ダメダメ], pos: adjective, class: value, en: hopeless, de: hoffnungslos}
  - {ja: ほったらかし, pos: adjective, class: status, en: neglected, de: vernachlässigt}
  - ja: [たまらない, 堪らない]
    pos: adjective
    class: emotion
    marks: [impersonal]
    en:
      - unbearable
      - {target: irresistible, examples: [foodが, =香りが, =匂いが, =味が]}
    de:
      - unerträglich
      - {target: unwiderstehlich, examples: [foodが, =香りが, =匂いが, =味が]}
  # Loanwords
  - {ja: ケースバイケース, pos: adjective, class: possibility, marks: [impersonal], en: it *depend on the case, de: es *an|kommen auf den Einzelfall +sein}
  - {ja: オーダーメイド, pos: adjective, class: status, marks: [impersonal], en: custom-made, de: maßgefertigt}
  - {ja: イレギュラー, pos: adjective, class: status, marks: [impersonal], en: unusual, de: außerplanmäßig}
  - {ja: マイペース, pos: adjective, class: character, marks: [sentient], en: easygoing, de: gemütlich}
  - {ja: ワンマン, pos: adjective, class: character, en: autocratic, de: autoritär}
  - {ja: NG, pos: adjective, class: value, marks: [impersonal], en: not OK, de: nicht in Ordnung}
  - {ja: ギリ, pos: adjective, class: value, marks: [impersonal], en: tight, de: knapp}
  # Adjectives in 的
  - {ja: 中期的, pos: adjective, class: status, en: medium-term, de: mittelfristig}
  - {ja: 実践的, pos: adjective, class: value, en: hands-on, de: praxisnah}
  - {ja: 実質的, pos: adjective, class: status, en: effective, de: faktisch}
  - {ja: 形式的, pos: adjective, class: status, en: formal, de: formal}
  - {ja: 表面的, pos: adjective, class: status, en: superficial, de: oberflächlich}
  - {ja: 戦略的, pos: adjective, class: value, en: strategic, de: strategisch}
  - {ja: 主体的, pos: adjective, class: character, en: proactive, de: eigenverantwortlich}
  - {ja: 好意的, pos: adjective, class: character, en: favorable, de: wohlwollend}
  - {ja: 生産的, pos: adjective, class: value, en: productive, de: produktiv}
  - {ja: 先進的, pos: adjective, class: value, en: advanced, de: fortschrittlich}
  - {ja: 例外的, pos: adjective, class: status, en: exceptional, de: außergewöhnlich}
  - {ja: 重点的, pos: adjective, class: status, en: focused, de: gezielt}
  - {ja: 潜在的, pos: adjective, class: status, en: potential, de: potenziell}
  - {ja: 将来的, pos: adjective, class: status, en: future, de: künftig}
  - {ja: 持続的, pos: adjective, class: status, en: sustained, de: nachhaltig}
  - {ja: 安定的, pos: adjective, class: status, en: stable, de: stabil}
  - {ja: 飛躍的, pos: adjective, class: size, en: dramatic, de: sprunghaft}
  - {ja: 爆発的, pos: adjective, class: size, en: explosive, de: explosionsartig}
  - {ja: 献身的, pos: adjective, class: character, en: devoted, de: aufopferungsvoll}
  - {ja: 精力的, pos: adjective, class: character, en: energetic, de: tatkräftig}
  - {ja: 義務的, pos: adjective, class: status, en: obligatory, de: verpflichtend}
  - {ja: 機械的, pos: adjective, class: status, en: mechanical, de: mechanisch}
  - {ja: 包括的, pos: adjective, class: status, en: comprehensive, de: umfassend}
  - {ja: 体系的, pos: adjective, class: status, en: systematic, de: systematisch}
  - {ja: 試験的, pos: adjective, class: status, en: experimental, de: experimentell}
  - {ja: 恒久的, pos: adjective, class: status, en: permanent, de: dauerhaft}
  - {ja: 視覚的, pos: adjective, class: status, en: visual, de: visuell}
  - {ja: 直感的, pos: adjective, class: status, en: intuitive, de: intuitiv}
  - {ja: 頭が 柔らかい, pos: adjective, class: character, en: は *be open-minded, de: は *sein flexibel im Denken}
  - {ja: 理解が 早い, pos: adjective, class: character, en: は *be quick to understand, de: は *begreifen schnell}
  - {ja: その場しのぎ, pos: adjective, class: value, marks: [impersonal], en: makeshift, de: provisorisch}
  - {ja: 行き当たりばったり, pos: adjective, class: character, en: haphazard, de: planlos}
  - {ja: 独占的, pos: adjective, class: status, en: exclusive, de: exklusiv}
  # Written adjectives
  - {ja: 横暴, pos: adjective, class: character, en: high-handed, de: selbstherrlich}
  - {ja: 卑屈, pos: adjective, class: character, en: servile, de: unterwürfig}
  - {ja: 冷淡, pos: adjective, class: character, en: indifferent, de: kühl}
  - {ja: 貧弱, pos: adjective, class: value, en: meager, de: dürftig}
  - {ja: 堅実, pos: adjective, class: value, en: sound, de: solide}
  - {ja: 堅調, pos: adjective, class: status, marks: [impersonal], en: steady, de: stabil}
  - {ja: 過密, pos: adjective, class: status, marks: [impersonal], en: overcrowded, de: überfüllt}
  - {ja: 疎遠, pos: adjective, class: similarity, en: estranged, de: entfremdet}
  - {ja: 険悪, pos: adjective, class: status, en: hostile, de: feindselig}
  - {ja: 粗悪, pos: adjective, class: value, marks: [impersonal], en: shoddy, de: minderwertig}
  - {ja: 低額, pos: adjective, class: cost, marks: [impersonal], en: low-cost, de: preisgünstig}
  - {ja: 低品質, pos: adjective, class: value, marks: [impersonal], en: low-quality, de: minderwertig}
  - {ja: 法外, pos: adjective, class: cost, marks: [impersonal], en: exorbitant, de: überzogen}
  - {ja: 無力, pos: adjective, class: status, en: powerless, de: machtlos}
  - {ja: 無防備, pos: adjective, class: status, en: unprotected, de: ungeschützt}
  - {ja: 不均等, pos: adjective, class: similarity, marks: [impersonal], en: uneven, de: ungleich}
  - {ja: 不合理, pos: adjective, class: value, marks: [impersonal], en: unreasonable, de: unvernünftig}
  - {ja: 不用意, pos: adjective, class: character, en: careless, de: unbedacht}
  - {ja: 不誠実, pos: adjective, class: character, en: dishonest, de: unaufrichtig}
  - {ja: 不真面目, pos: adjective, class: character, en: frivolous, de: unseriös}
  - {ja: 不名誉, pos: adjective, class: value, marks: [impersonal], en: disgraceful, de: unehrenhaft}
  - {ja: 不評, pos: adjective, class: status, marks: [impersonal], en: unpopular, de: unbeliebt}
  - {ja: [非効率, 非効率的], pos: adjective, class: value, marks: [impersonal], en: inefficient, de: ineffizient}
  - {ja: 非公開, pos: adjective, class: status, marks: [impersonal], en: private, de: nicht öffentlich}
  - {ja: 未提出, pos: adjective, class: status, marks: [impersonal], en: not yet submitted, de: noch nicht eingereicht}
  - {ja: 未回答, pos: adjective, class: status, marks: [impersonal], en: unanswered, de: unbeantwortet}
  - {ja: 煩雑, pos: adjective, class: difficulty, marks: [impersonal], en: cumbersome, de: umständlich}
  - {ja: 難解, pos: adjective, class: difficulty, marks: [impersonal], en: hard to understand, de: schwer verständlich}
  - {ja: 精密, pos: adjective, class: appearance, marks: [impersonal], en: precise, de: präzise}
  - {ja: 鈍感, pos: adjective, class: character, en: insensitive, de: unsensibel}
  - {ja: 安易, pos: adjective, class: value, en: simplistic, de: vorschnell}
  - {ja: 熱狂的, pos: adjective, class: emotion, en: enthusiastic, de: begeistert}
  - {ja: [細やか, きめ細かい, きめ細やか], pos: adjective, class: character, en: attentive, de: aufmerksam}
  - {ja: 和やか, pos: adjective, class: emotion, marks: [impersonal], en: friendly, de: harmonisch}
  - {ja: ちぐはぐ, pos: adjective, class: similarity, marks: [impersonal], en: mismatched, de: unstimmig}
  - {ja: ろくでもない, pos: adjective, class: value, en: worthless, de: nichtsnutzig}
  - {ja: ままならない, pos: adjective, class: difficulty, marks: [impersonal], en: difficult, de: schwierig}
  - {ja: やるせない, pos: adjective, class: emotion, marks: [impersonal], en: disheartening, de: bedrückend}
  - {ja: 歯痒い, pos: adjective, class: emotion, marks: [impersonal], en: frustrating, de: frustrierend}
  - {ja: 手ぬるい, pos: adjective, class: character, en: too lenient, de: zu lasch}
  - {ja: 聞き苦しい, pos: adjective, class: difficulty, marks: [impersonal], en: unpleasant to hear, de: unangenehm}
  - {ja: 計り知れない, pos: adjective, class: size, marks: [impersonal], en: immeasurable, de: unermesslich}
  - {ja: 遜色ない, pos: adjective, class: similarity, en: just as good, de: ebenbürtig}
  - {ja: [抜け目ない, 抜け目がない], pos: adjective, class: character, en: shrewd, de: gewieft}
  - {ja: 怒りっぽい, pos: adjective, class: character, marks: [sentient], en: short-tempered, de: reizbar}
  - {ja: 縁遠い, pos: adjective, class: distance, en: remote, de: fern}
  - {ja: [止む無い, やむない, やむを得ない], pos: adjective, class: necessity, marks: [impersonal], en: unavoidable, de: unvermeidlich}
  - {ja: 哀れ, pos: adjective, class: emotion, en: pitiful, de: bedauernswert}
  - {ja: 突拍子もない, pos: adjective, class: similarity, en: outlandish, de: ausgefallen}
  - {ja: 無制限, pos: adjective, class: abundance, marks: [impersonal], en: unlimited, de: unbegrenzt}

tests:
  - {ja: 両親は共働きです。, speaker: A, en: "My parents are both working.", de: "Meine Eltern sind beide berufstätig."}
