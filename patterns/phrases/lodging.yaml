version: 1
# Describing a place to stay.
patterns:
  # What a place has or allows.
  - {source: "X:noun:amenity の Y:@place/@plan:!pronoun", level: noun-phrase, cost: -0.4, en: "Y with X:indef", de: "Y mit X:bare"}
  - {source: "X:compound:name/@sight/@landscape ビュー の Y:@room/@lodging", level: noun-phrase, cost: -0.3, en: "Y with <a view> of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "X:noun:@place/@natural-object/@plant/@vehicle (の|が|を) (見える|臨める|見れる|見 られる|見渡せる|望める|眺め られる|一望 できる|眺める こと (が|の) できる) Y:@place", level: noun-phrase, cost: -0.6, en: "Y with <a view> of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "海 (の|が) 見える オーシャン ビュー の Y:@place", level: noun-phrase, cost: -0.6, en: Y with an ocean view, de: Y mit Meerblick}
  - {source: "X:noun:@meal (のみ|だけ) (の|付き の|付き|付いた|が 付いた) Y:@plan/@lodging", level: noun-phrase, cost: -0.4, en: "Y with X:bare only", de: "Y nur mit X:bare"}
  - {source: "朝 (のみ|だけ) の Y:@plan", level: noun-phrase, cost: -0.4, en: Y with breakfast only, de: Y nur mit Frühstück}
  - {source: "禁煙 の Y:@room", level: noun-phrase, cost: -0.3, en: non-smoking~ Y, de: [Y für Nichtraucher, {target: Nichtraucher^Y, examples: [[=部屋], [=客室]]}]}
  - {source: "(喫煙|喫煙 可|喫煙 可能) (の|な) Y:@room", level: noun-phrase, cost: -0.3, en: smoking~ Y, de: Raucher^Y}
  - {source: "(和食|和風) の Y:@meal", level: noun-phrase, cost: -0.3, en: Japanese~ Y, de: japanisch~ Y}
  - {source: "(洋食|洋風) の Y:@meal", level: noun-phrase, cost: -0.3, en: Western~ Y, de: westlich~ Y}
  - {source: "X:noun:@dish/@ingredient の Y:@meal", level: noun-phrase, cost: -0.1, en: "Y with X:bare", de: "Y mit X:bare"}
  - {source: "(バイキング|ビュッフェ) (形式|スタイル)? の Y:@meal", level: noun-phrase, cost: -0.6, en: buffet-style~ Y, de: Y vom Büfett}
  - {source: "(落ち着いた|静か な|ゆったり した) 雰囲気 の Y:@place", level: noun-phrase, cost: -0.3, en: Y with a calm atmosphere, de: Y mit ruhiger Atmosphäre}
  - {source: "X:predicate:adjective/adjectival:plain/attributive <> 雰囲気 (の|の ある|が ある) Y:@place", level: noun-phrase, cost: -0.2, en: "Y with X:adj atmosphere", de: "Y, wo die Atmosphäre X:adj ist"}
  - {source: "雰囲気 (の|が) (ある|いい) Y:@place", level: noun-phrase, cost: -0.2, en: atmospheric~ Y, de: stimmungsvoll~ Y}
  - {source: "歴史 (の|が)? ある Y:@place", level: noun-phrase, cost: -0.2, en: historic~ Y, de: traditionsreich~ Y}
  - {source: "落ち着いた Y:@place/@attribute", level: noun-phrase, cost: -0.2, en: calm~ Y, de: ruhig~ Y}
  - {source: "(海沿い|海辺|海 の そば|海岸 沿い) (の|に ある) Y:@facility/@room", level: noun-phrase, cost: -0.3, en: Y by the sea, de: Y am Meer}
  - {source: "X:noun:!@being (が|の) 充実 (した|して いる) Y:@place/@plan", level: noun-phrase, cost: -0.3, en: "Y with <a good range> of X:bare", de: "Y mit <ein gut~ Angebot> an X:bare"}
  - {source: "X:noun:@money/@service/@plan (が|を|の)? 適用 (される|できる|の) Y:@place/@plan", level: noun-phrase, cost: -0.3, en: "Y that offers X:indef", de: "Y mit X:indef"}
  - {source: "X:noun:@bedding:!listed (を|が|の) (付け られる|お付け できる|入れ られる|入る|追加 できる) Y:@room", level: noun-phrase, cost: -0.3, en: "Y with space for X:indef", de: "Y mit Platz für X:indef"}
  - {source: "X:clause:plain:!question:!past よう な Y:@place/@plan:!pronoun", level: noun-phrase, tight: true, cost: -0.1, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:noun:!pronoun:!@time:!number (など|等) Y:noun:!pronoun:!adverbial:!@time:!counted:!formal:!@person:!@mind", level: noun-phrase, cost: 0.45, en: "Y such as X:indef", de: "Y wie X:indef"}
  - {source: "X:compound その もの", level: noun-phrase, cost: -0.2, en: "X:def itself", de: "X:def selbst"}
  - {source: "各種 Y:compound", level: compound-word, cost: -0.2, en: various~ Y +plural, de: verschieden~ Y +plural}
  - {source: "X:noun:@food (が|を|の|も|とか|など) (食べ られる|食べ れる|飲める|いただける|頂ける|味わえる|(お召し上がり|お楽しみ) (いただける|に なれる)|出る|出て くる|お出し (する|できる)|出す|(ご)? 提供 (できる|する|して いる)) (よう な)? Y:@place/@plan/@meal", level: noun-phrase, cost: -0.3, en: "Y that serves X:indef", de: "Y mit X:indef"}
  - source: "X:noun:@food/@landscape/@leisure/@sport/@bath/@art (が|の) 楽しめる"
    level: verb-phrase
    head: 楽しむ
    cost: -0.1
    marks: [ability, filled-が]
    en: you *can enjoy X
    de: man *können X genießen
  - {source: "X:noun:@person (が|も|でも|で) (楽しめる|お楽しみ いただける) (よう な|感じ の)? Y:@place/@plan/@meal", level: noun-phrase, cost: -0.3, en: "Y that is fun for X", de: "Y mit Angeboten für X"}
  - {source: "X:noun:@place から Y:compound:@service/@vehicle (の|が) (ある|出て いる) Z:@place", level: noun-phrase, cost: -0.5, en: "Z with Y:indef from X:def", de: "Z mit Y:indef ab X:def"}
  - {source: "チェックアウト が X:noun:@clock-time (まで)? の Y:@place", level: noun-phrase, cost: -0.6, en: Y with check-out until X, de: Y mit Check-out bis X}
  - {source: "X:noun:@food を 使った Y:@food", level: noun-phrase, cost: -0.2, en: "Y made with X:bare", de: "Y mit X:bare"}
  - {source: "X:compound:@drink (の)? 飲み 放題", level: compound-word, head: 飲み放題, cost: -0.3, en: unlimited X +bare, de: "*<eine Getränkeflatrate> für X:bare"}
  - {source: "(山沿い|山あい|山間|山 の 中) (の|に ある) Y:@place", level: noun-phrase, cost: -0.3, en: Y in the mountains, de: Y in den Bergen}
  - {source: "(ご旅行 される|旅行 する|お泊り に なる|ご宿泊 される|ご宿泊 に なる) (地域|エリア|場所)", level: noun-phrase, head: 宿泊地, cost: -0.4, marks: [detail], en: the destination, de: das Reiseziel +definite}
  - {source: "X:noun:@place に (立地|位置) (して いる|する|した) Y:@place", level: noun-phrase, cost: -0.2, en: Y in X, de: Y in X}
  - {source: "X:noun:@storey 以下 の Y:@room", level: noun-phrase, cost: -0.4, en: Y no higher than X, de: Y höchstens in X}
  - {source: "(お求め やすい|お手頃 な|手頃 な|リーズナブル な) (値段|価格|料金) の Y", level: noun-phrase, cost: -0.3, en: affordable~ Y, de: preiswert~ Y}
  - {source: "一般 的 な Y", level: noun-phrase, cost: -0.3, en: ordinary~ Y, de: gewöhnlich~ Y}
  - {source: "X:noun:@vehicle で の 送迎", level: noun-phrase, head: 送迎, cost: -0.2, en: "*<a transfer> by X:bare", de: "*<ein Transfer> mit X:def"}
  - {source: "X:noun:@bath に (入れる|はいれる)", level: verb-phrase, head: 入浴する, cost: -0.2, marks: [ability], en: が *can bathe in X, de: が *können in X baden}
  - {source: "(ベッド|ベット) で (休める|寝 られる|眠れる) Y:@place", level: noun-phrase, cost: -0.3, en: Y with beds, de: Y mit Betten}
  - {source: "X:noun:@staff/@occupation (の|が) いる Y:@facility", level: noun-phrase, cost: -0.3, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:noun:@person/@group:!name (の|が) いる ない Y:@facility/@area/@room", level: noun-phrase, cost: -0.3, en: "Y without X:bare:plural", de: "Y ohne X:bare:plural"}
  - {source: "X:noun:@interior/@thing/@activity/@group/@road (の|が) 少ない Y:@place/@plan/@vehicle/@method", level: noun-phrase, cost: -0.3, en: 'Y with few X:bare:plural', de: ['Y mit "wenigen" X:dat:bare:plural', {target: 'Y mit "wenig" X:dat:bare', when: ["X:@act"]}]}
  - {source: "X:noun:@language (を|が|の) 話せる Y:@staff", level: noun-phrase, cost: -0.2, en: "X^-speaking~ Y", de: "Y mit X^kenntnissen"}
  - {source: "大人 (の|向け の|な) 雰囲気 の Y:@place", level: noun-phrase, cost: -0.4, en: Y with a sophisticated atmosphere, de: Y mit gediegener Atmosphäre}
  - {source: "X:noun:@money (を|が|も) 込み に (して|した) Y:noun:@plan/@lodging", level: noun-phrase, cost: -0.3, en: Y including X, de: Y inklusive X}
  - {source: "X:noun:@place へ の 移動 (が|の)? し やすい", level: verb-phrase, head: 便利, cost: -0.4, en: X *be easy to get to, de: X *sein gut erreichbar}
  - {source: "X:noun:@place まで (運んで|送って|送迎 して) (くれる|もらえる) Y:@vehicle/@service", level: noun-phrase, cost: -0.3, en: Y to X, de: Y zu X}
  - {source: "X:noun と Y:noun が セット に (なった|なる て いる) Z:@plan/@thing", level: noun-phrase, cost: -0.6, en: "Z combining X:bare and Y:bare", de: "Z mit X:bare und Y:bare im Paket"}
  - {source: "X:noun:@service/@vehicle/@bath が ある もの", level: noun-phrase, head: 宿, cost: -0.1, en: "*<an option> with X:indef", de: "*<ein Angebot> mit X:indef"}
  - {source: "X:noun:@meal で Y:clause:@consume", level: simple-sentence, cost: -0.2, en: "Y for X:bare", de: "Y zu X:def"}
  - {source: "X:noun:@food 以外 を 用意 できる Y:@place", level: noun-phrase, cost: -0.5, en: "Y that offers something other than X:bare", de: "Y mit Alternativen zu X:bare"}
  - {source: "X:noun (、|と|も) Y:noun (の)? (どちら も|どっち も|いずれ も)", level: noun-phrase, cost: -0.6, marks: [listed], en: X and Y, de: X und Y}
  - {source: "(獲れ|採れ|取れ|とれ) たて の Y:@food/@animal", level: noun-phrase, cost: -0.3, en: fresh~ Y, de: frisch~ Y}
  - {source: "X:noun:@food/@bath/@landscape/@service/@facility (が|で) (評判|好評|大人気) の Y:@facility/@spot", level: noun-phrase, cost: -0.5, en: "Y known for its X:bare", de: "Y mit <ein gut~ Ruf> für X:bare"}
  - {source: "X:noun:@place (に|と) 直結 (した|して いる|の) Y:@place", level: noun-phrase, cost: -0.5, en: "Y with direct access to X:def", de: "Y mit <direkt~ Zugang +mass> zu X:def"}
  - {source: "X:noun:@person/@animal 歓迎 の Y:@place/@plan", level: noun-phrase, cost: -0.5, en: "Y for X:bare:plural", de: "Y für X:bare:plural"}

  # A name that is offered: none of its parts is translated.
  - source: "X:compound:name/latin/unknown <> Y:compound:!@activity:!@food:!@plan:!@area:!@position (は|など|など は) (いかが|どう) (だ|だろう) (か)?"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    marks: [question, offer]
    en: "how about X:name Y:name +question"
    de: "wie es *sein mit X:name Y:name +subjunctive +question"
  - {source: "X:compound:name/latin/unknown/@lodging <> Y:compound:name 駅前", level: compound-word, head: ホテル, cost: -0.2, marks: [name], en: "X:name Y:name Ekimae +name", de: "X:name Y:name Ekimae +name"}

  # A `criterion` is what a place should be like. It costs much alone, and the patterns that take it make up for that.
  - {source: "X:noun:@thing/@service/@place/@leisure/@price/@plan (付き|付|つき|あり|有り)", level: adverbial, head: 条件, marks: [criterion], cost: 0.8,
     en: "with X:bare", de: "mit X:bare"}
  - {source: "X:noun:@thing/@service/@price/@rule (は)? (なし|無し|抜き)", level: adverbial, head: 条件, marks: [criterion], cost: 0.8, en: "without X:bare", de: "ohne X:bare"}
  - {source: "X:noun:@money/@meal (込み|込)", level: adverbial, head: 条件, marks: [criterion], cost: 0.8, en: "including X:def", de: "inklusive X:def"}
  - {source: "X:noun:@place/@vehicle (が|の|に|に も|に は|から|から は|から も|と も|と) (アクセス (が)?)? (近い|ほど近い)", level: adverbial, head: 条件, marks: [criterion], cost: 1.1, en: "near X:def", de: "in <die Nähe> X:gen:def"}
  - {source: "X:noun:@place/@vehicle (に|へ|まで|に も|へ も|から|まで の) (アクセス (が|の)? し やすい|アクセス できる|行き やすい|出 やすい|アクセス (が|の|も)? (いい|よい|良い|便利)|便利)", level: adverbial, head: 条件, marks: [criterion], cost: 1.25,
     en: "within easy reach of X:def", de: "mit guter Anbindung an X:acc:def"}
  - {source: "X:noun:@place (に|へ|まで) Y:noun:@vehicle で (アクセス できる|アクセス し やすい|行ける|行き やすい)", level: adverbial, head: 条件, marks: [criterion], cost: 1.05,
     en: "within reach of X:def by Y:bare", de: "mit guter Anbindung an X:acc:def mit Y:def"}
  - {source: "X:noun:@place (に|へ|まで|から) (徒歩 で|歩いて) (行ける|いける|アクセス できる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.05,
     en: "within walking distance of X:def", de: "in Gehweite von X:def"}
  - {source: "X:noun:@place を (巡り|めぐり|回り|まわり|周り|観光 し) やすい", level: adverbial, head: 条件, marks: [criterion], cost: 1.05,
     en: "well located for visiting X:def:plural", de: "mit guter Anbindung an X:acc:def:plural"}
  - {source: "X:noun:@place (巡り|めぐり) (を|が|の|に)? (し やすい|便利)", level: adverbial, head: 条件, marks: [criterion], cost: 0.95,
     en: "well located for visiting X:bare:plural", de: "in guter Lage für Ausflüge zu X:bare:plural"}
  - {source: "(観光|移動) (に|する の に|が|の|を)? (し やすい|便利)", level: adverbial, head: 条件, marks: [criterion], cost: 1.15, en: well located for getting around, de: in günstiger Lage für Ausflüge}
  - {source: "X:noun:@place から (少し)? (離れた|離れて いる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.25, en: "away from X:def", de: "abseits X:gen:def"}
  - {source: "(自然|緑|大 自然) (に|の) 囲まれ (た|て いる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.05, en: surrounded by nature, de: mitten in der Natur}
  - {source: "X:noun:@landscape/@plant に 囲まれ (た|て いる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.25, en: "surrounded by X:bare:plural", de: "umgeben von X:bare:plural"}
  - {source: "(子供|子ども|お子様|子連れ|子供 連れ|お子様 連れ|家族 連れ) (に|に も|へ の|について|に 対して) (優しい|やさしい|配慮 (した|の ある|が ある)) Y:@place/@service/@plan", level: noun-phrase, cost: -0.5,
     en: child-friendly~ Y, de: kinderfreundlich~ Y}
  - {source: "X:noun:@being (に|に も) (優しい|やさしい|配慮 した) Y:@facility/@service/@plan", level: noun-phrase, cost: -0.3, en: "Y suitable for X:bare:plural", de: "Y mit Rücksicht auf X:acc:bare:plural"}
  - {source: "X:noun:@food/@bath/@landscape (で|が) 有名", level: adverbial, head: 条件, marks: [criterion], cost: 1.35, en: "known for X:bare", de: "mit gutem Ruf für X:bare"}
  - {source: "(眺め|景色|眺望|見晴らし|景観) (が|の) (いい|よい|良い|きれい|綺麗|美しい)", level: adverbial, head: 条件, marks: [criterion], cost: 1.15, en: with a nice view, de: mit schöner Aussicht}
  - {source: "(客室 内|部屋|部屋 の 中|部屋 内|自室|室内|客室) (の 方)? (に|に も) X:noun (が|の)? (ある|付いた|ついた|付いて いる|ついて いる) Y:@lodging/@room/@kind/@spot/@plan", level: noun-phrase, cost: -0.6,
     en: ["Y with X:indef in the room", {target: "Y with its own X:bare", when: ["Y:@room"]}], de: ["Y mit X:indef im Zimmer", {target: "Y mit X:indef", when: ["Y:@room"]}]}
  - {source: "(館内|ホテル 内|宿 内|施設 内|敷地 内|旅館 内|宿|ホテル|宿 の 中) (に|に も) X:noun (が|の) (ある|備わる て いる|併設 (された|されて いる)) Y:@lodging/@spot", level: noun-phrase, cost: -0.6,
     en: "Y with X:indef on site", de: "Y mit X:indef im Haus"}
  - {source: "X:adverbial:position (に|に も) Z:noun (が|の) ある Y:@lodging/@spot/@area", level: noun-phrase, head: Y, cost: -0.6, en: "Y with Z:indef X", de: "Y mit Z:indef X"}
  - {source: "Z:noun が X:adverbial:position に ある Y:@lodging/@spot/@area", level: noun-phrase, head: Y, cost: -0.6, en: "Y with Z:indef X", de: "Y mit Z:indef X"}
  - {source: "X:noun:@activity/@meal/@bath:!detail (の|が|も|等|など|とか) できる (よう な)? Y:@place/@plan", level: noun-phrase, cost: -0.2,
     en: "Y that offers X:bare", de: ["Y mit Gelegenheit zu X:def", {target: "Y mit X:bare", when: ["X:@booking/@service/@bath"]}]}
  - {source: "X:noun:@thing (を|が|の) (レンタル できる|借り られる|かり られる|貸して (もらえる|くれる)|貸し出し て いる|貸し出す て いる) Y:@facility/@spot/@service", level: noun-phrase, cost: -0.4,
     en: "Y that lends X:bare:plural", de: "Y mit Verleih von X:bare:plural"}
  - {source: "X:noun:@thing/@service (を|が|の) (ご)? (準備|手配) (できる|して もらえる|して くれる) Y:@place/@plan", level: noun-phrase, cost: -0.3, en: "Y that can arrange X:indef", de: "Y mit X:indef auf Wunsch"}
  - {source: "(食事 を|食事 が|食事 は)? (部屋|部屋 出し) で (食事 (を|が))? (お召し上がり いただける|食べ られる|いただける|とれる|できる) Y:@lodging/@plan/@spot", level: noun-phrase, cost: -0.7,
     en: Y with in-room dining, de: Y mit Essen auf dem Zimmer}
  - {source: "ペット (と (一緒 に)?|が|も) (泊まれる|宿泊 できる|お泊り いただける) Y:@lodging/@plan/@spot/@room", level: noun-phrase, cost: -0.7, en: pet-friendly~ Y, de: haustierfreundlich~ Y}
  - {source: "(犬|愛犬) (と (一緒 に)?|が|も) (泊まれる|宿泊 できる|お泊り いただける) Y:@lodging/@plan/@spot/@room", level: noun-phrase, cost: -0.7, en: dog-friendly~ Y, de: hundefreundlich~ Y}
  - {source: "(食事|食事 が|食事 は) (ついて|付いて) いる ない Y:@plan/@lodging", level: noun-phrase, cost: -0.8, en: Y without meals, de: Y ohne Verpflegung}
  - {source: "X:noun:@vehicle が (出て いる|出る て いる|運行 して いる) Y:@lodging/@spot", level: noun-phrase, cost: -0.4, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:noun:@service/@bath/@facility/@meal も (付いた|ついた|ある|付いて いる|ついて いる) Y:@lodging/@plan/@room/@spot", level: noun-phrase, cost: -0.1,
     en: "Y that also has X:indef", de: "Y auch mit X:indef"}
  - {source: "X:noun:@room に Z:noun:@bedding (を|が) (付け られる|付け れる|付けれる|お付け できる|入れ られる|追加 できる) 部屋", level: noun-phrase, head: X, cost: -0.6,
     en: "X with space for Z:indef", de: "X mit Platz für Z:indef"}
  - {source: "X:noun:@room に Y:noun:@bedding (追加|を 追加|付き)? <*-particle>", level: noun-phrase, head: X, cost: -0.1, en: "X with Y:indef", de: "X mit Y:indef"}
  - {source: "X:noun:@bedding (の)? 追加", level: noun-phrase, head: X, cost: -0.3, en: "additional~ X:indef", de: "zusätzlich~ X:indef"}
  - {source: "(風呂|お風呂|バス) (と|・)? トイレ (が|は)? (別|別々) (に なる て いる (よう な)?|の|な) Y:@room/@lodging", level: noun-phrase, cost: -0.8, en: Y with separate bath and toilet, de: Y mit getrenntem Bad und WC}

  # The heading of a value that names its own kind says nothing more.
  - {source: "(<start-*>|、|<conjunction-*>) (部屋|部屋 の タイプ|部屋 タイプ|部屋 数) (の 方)? は X:noun:@room/amenity:!wh <*-particle>", level: noun-phrase, cost: -0.35, marks: [mixed], en: X, de: X}
  - {source: "(<start-*>|、|<conjunction-*>) (宿|宿 の タイプ|宿 タイプ|ホテル の タイプ|行き先|行先) (の 方)? は X:noun:@lodging/@area:!wh:!pronoun <*-particle>", level: noun-phrase, cost: -0.35, marks: [mixed], en: X, de: X}
  - {source: "(<start-*>|、|<conjunction-*>) (食事|プラン) (の 方)? は X:noun:@meal/@plan:!wh <*-particle>", level: noun-phrase, cost: -0.3, marks: [mixed], en: X, de: X}

  # What a place can do for its guests.
  - {source: "(お)? 花見 できる Y:@place", level: noun-phrase, cost: -0.3, en: Y for viewing cherry blossoms, de: Y mit Gelegenheit zur Kirschblütenschau}
  - {source: "X:noun:@food/@illness/@service/@language/@animal (に|に も)? 対応 (できる|して いる|した|して (いただける|もらえる|くれる)|可能 な) Y:@lodging/@spot/@eatery/@plan", level: noun-phrase, cost: -0.5,
     en: "Y that caters for X:indef", de: ["Y mit Rücksicht auf X:acc:indef", {target: "Y mit X:bare", when: ["X:@food/@service"]}, {target: "Y mit Service auf X:bare", when: ["X:@language"]}]}
  - {source: "X:noun:@plan/@price/@ticket (が|を|の) (使える|利用 できる) Y:@plan/@lodging", level: noun-phrase, cost: -0.3, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:noun:@thing/@service の サービス (を して いる|が ある|の ある) Y:@lodging/@spot", level: noun-phrase, cost: -0.4, en: "Y that offers X:bare:plural", de: "Y mit X:bare:plural"}
  - {source: "(荷物|手荷物) を (預かって (おいて)? (もらえる|くれる|いただける)|預け られる) Y:@lodging/@spot/@service", level: noun-phrase, cost: -0.7, en: Y with luggage storage, de: Y mit Gepäckaufbewahrung}
  - {source: "X:noun:@clock-time に チェックイン (が|の)? できる Y:@lodging/@plan", level: noun-phrase, cost: -0.5, en: Y with check-in at X, de: Y mit Check-in um X}
  - {source: "(早め に|早く|通常 より (も)? 早く) チェックイン (が|の)? できる Y:@lodging/@plan", level: noun-phrase, cost: -0.7, en: Y that allows early check-in, de: Y mit früherem Check-in}
  - {source: "(遅め に|遅く|通常 より (も)? 遅く) チェックアウト (が|の)? できる Y:@lodging/@plan", level: noun-phrase, cost: -0.7, en: Y that allows late check-out, de: Y mit späterem Check-out}
  - {source: "X:noun:@facility が (多く|たくさん)? (集まる|集まる て いる|並ぶ) Y:@place", level: noun-phrase, cost: -0.4, en: "Y with many X:bare:plural", de: 'Y mit "vielen" X:dat:bare:plural'}
  - {source: "(最近 できた|新しく できた|新築 の|できた ばかり の) Y:@facility", level: noun-phrase, cost: -0.5, en: newly built~ Y, de: neu gebaut~ Y}
  - {source: "(ゆっくり|のんびり|ゆったり) (できる|過ごせる|くつろげる) (よう な)? Y:@place", level: noun-phrase, cost: -0.5, en: relaxing~ Y, de: erholsam~ Y}
  - {source: "(ひとけ|人気|人) (の|が) (少ない|少なめ の|少な目 の) Y:@place", level: noun-phrase, cost: -0.5, en: uncrowded~ Y, de: wenig besucht~ Y}
  - {source: "(お得 に|安く) 泊まれる Y:@lodging/@plan/@spot", level: noun-phrase, cost: -0.5, en: good-value~ Y, de: preiswert~ Y}
  - {source: "(できるだけ|なるべく|出来るだけ) (安い|料金 の 安い|お求め やすい (お値段 の)?) Y:@place/@plan", level: noun-phrase, cost: -0.5,
     en: "Y:indef that is as cheap as possible", de: "Y:indef zu einem möglichst günstigen Preis"}
  - {source: "X:noun:@lodging/@room/@plan:!name か Y:word:@lodging/@room/@plan <*-particle>", level: noun-phrase, marks: [listed], cost: -0.15,
     en: "X:indef or Y:indef", de: "X:indef oder Y:indef"}
  - {source: "(客室 内|部屋|室内|個室) に X:noun:@bath (付き|つき)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: "with X:indef in the room", de: "mit X:indef im Zimmer"}
  - {source: "(館内|ホテル 内) に X:noun (付き|つき)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: "with X:indef on site", de: "mit X:indef im Haus"}
  - {source: "(2|二) 食 (付き|付|つき)", level: adverbial, head: 条件, marks: [criterion], cost: 0.3, en: with two meals, de: mit Halbpension}
  - {source: "(朝 ・ 夕|朝夕) (の)? 2 食 (付き|付|つき)", level: adverbial, head: 条件, marks: [criterion], cost: 0.1, en: with breakfast and dinner, de: mit Halbpension}
  - {source: "喫煙 (可|可能|できる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.25, en: with smoking allowed, de: mit Raucherlaubnis}
  - {source: "(部屋|お部屋) 出し で", level: adverbial, cost: -0.7, en: in the room, de: auf dem Zimmer}
  - {source: "(館内) の X:word:@facility/@interior/@thing/@state", level: noun-phrase, cost: -0.2, en: X on site, de: X im Haus}
  - {source: "X:noun:@place から (も)? (近い|すぐ) <*-end>", cost: -0.3, en: [{target: "near X:def", when: [clerk, "!question"]}], de: [{target: "in <die Nähe> X:gen:def", when: [clerk, "!question"]}]}
  - {source: "X:noun:@place/@vehicle に 近い <*-end>", cost: -0.3, en: [{target: "near X:def", when: [clerk, "!question"]}], de: [{target: "in <die Nähe> X:gen:def", when: [clerk, "!question"]}]}
  - {source: "X:noun:@ticket/@vehicle/@meal/@leisure と セット の Y:@plan", level: noun-phrase, cost: -0.6, en: "Y including X:def", de: "Y inklusive X:def"}
  - {source: "X:noun:@money/@service/@food が (セット に なった|(全て|すべて)? 含まれ (た|て いる)|入った) Y:@plan", level: noun-phrase, cost: -0.4, en: "Y including X:def", de: "Y inklusive X:def"}
  - {source: "(食事 を)? (部屋|お部屋) 出し (できる|の|が できる) Y:@lodging/@plan", level: noun-phrase, cost: -0.8, en: Y with in-room dining, de: Y mit Essen auf dem Zimmer}
  - {source: "(部屋|お部屋) (出し|食) の Y:@meal", level: noun-phrase, cost: -0.8, en: Y in the room, de: Y auf dem Zimmer}
  - {source: "X:any:!opened:!sentence:criterion の もの", level: noun-phrase, head: プラン, cost: -0.9, en: "*<an option> X", de: "*<ein Angebot> X"}
  - {source: "X:noun:@method/@booking/@service/@act (が|の) 可能 な Y:@lodging/@plan/@spot", level: noun-phrase, cost: -0.3, en: "Y that allows X:bare", de: "Y mit Möglichkeit zu X:def"}
  - {source: "(築 年数 (が|の) (浅い|(まだ)? 経って いる ない)|築浅 (の|な)|(オープン|開業) (から|して) (日 の 浅い|間 も ない)) Y:@facility", level: noun-phrase, cost: -0.6, en: recently built~ Y, de: neuer~ Y}
  - {source: "(築 年数 (が|の) 経って いる|古びた) Y:@place", level: noun-phrase, cost: -0.5, en: older~ Y, de: älter~ Y}
  - {source: "(子供|子ども) (の|用 の) (遊び場|遊べる (場所|ところ))", level: noun-phrase, head: 遊び場, cost: -0.5, en: children's play area, de: der Kinderspielbereich}
  - {source: "(遊べる|遊ぶ) (場所|ところ|スペース)", level: noun-phrase, head: 遊び場, cost: -0.3, en: "*<a place> to play", de: die Spielmöglichkeit}
  - {source: "X:compound:name/@sight ビュー (<*-particle>|<*-auxiliary>|<*-end>)", level: compound-word, head: オーシャンビュー, cost: -0.2, en: "*<a view> of X:def", de: "*<der Blick +mass> auf X:acc:def"}
  - {source: "X:noun:@landscape/@sight:name の Y:word:amenity:@landscape", level: noun-phrase, head: Y, cost: -0.3, en: 'Y "("^ X:def ^")"', de: "Y auf X:acc:def"}
  - {source: "X:noun:@storey の Y:noun:amenity", level: noun-phrase, head: Y, cost: -0.2, en: "Y from X:indef", de: "Y von X:indef"}
  - {source: "X:noun:@thing を (部屋|お部屋) に (ご)? 用意 (できる|して もらえる) Y:@lodging/@spot", level: noun-phrase, cost: -0.7, en: "Y that provides X:indef in the room", de: "Y mit X:indef im Zimmer"}
  - {source: "X:noun:@service/@food (を|が) 頼める Y:@lodging/@spot/@service", level: noun-phrase, cost: -0.3, en: "Y that offers X:indef", de: "Y mit X:indef auf Bestellung"}
  - {source: "(贅沢|ぜいたく|リッチ) な 気分 (に なれる|を 味わえる|が 味わえる) Y:@place/@plan", level: noun-phrase, cost: -0.7, en: Y with a feeling of luxury, de: Y mit luxuriösem Flair}
  - {source: "X:noun:@knowledge/@attribute/@landscape/@season (を|が|の) 感じ られる (よう な)? Y:@place/@plan", level: noun-phrase, cost: -0.3,
     en: "Y that gives a feel for X:bare", de: "Y mit <ein Eindruck> von X:def"}
  - {source: "X:noun:@facility/@service が (宿|ホテル|館内) に 併設 されて いる", level: verb-phrase, head: ある, cost: -0.6, marks: [stative], en: "there *be X:indef on site", de: "es *geben X:indef im Haus"}
  - {source: "X:noun:@area/@sight (の)? 観光 (に|が|の) (便利|し やすい)", level: adverbial, head: 条件, marks: [criterion], cost: 0.85,
     en: "well located for sightseeing in X:def", de: "in guter Lage für Besichtigungen in X:def"}
  - {source: "X:any:!opened:!sentence:criterion (な|の)? (立地|場所) (の|に ある) Y:@lodging", level: noun-phrase, cost: -1.4, en: Y X, de: Y X}
  - {source: "(口コミ|クチコミ|レビュー) (の|で)? (評価|評判) (が|の) (高い|いい|良い) Y:@place", level: noun-phrase, cost: -0.7, en: highly rated~ Y, de: gut bewertet~ Y}
  - {source: "X:compound:@bath/@room/@interior/@bedding (が|の) 広い Y:@lodging/@spot", level: noun-phrase, cost: -0.4, en: "Y with spacious X:bare:plural", de: "Y mit viel Platz in X:def"}
  - {source: "ペット (同伴)? (可|OK|可能)", level: adverbial, head: 条件, marks: [criterion], cost: 0.4, en: with pets allowed, de: mit Haustiererlaubnis}
  - {source: "犬 (同伴)? (可|OK|可能)", level: adverbial, head: 条件, marks: [criterion], cost: 0.4, en: with dogs allowed, de: mit Erlaubnis für Hunde}
  - {source: "X:noun:@room/@plan/@meal/amenity で (、|かつ) Y:noun:@lodging:!word:!name", level: noun-phrase, marks: [mixed], cost: -0.6, en: "Y and with X:indef", de: "Y und mit X:indef"}
  - {source: "(食事 (は|を|が))? 個室 で (食事 (を|が))? (とれる|食べ られる|いただける|できる|お召し上がり いただける) Y:@lodging/@eatery/@plan/@spot", level: noun-phrase, cost: -0.9,
     en: Y with private dining rooms, de: Y mit Essen im Separee}
  - {source: "X:noun:@place まで (迎え に 来て|送迎 して|送って|送り迎え して) (もらえる|くれる|いただける) Y:@lodging/@spot", level: noun-phrase, cost: -0.6,
     en: "Y with a shuttle service to X:def", de: "Y mit Shuttleservice zu X:def"}
  - {source: "人通り (の|が) 多い Y:@place", level: noun-phrase, cost: -0.6, en: busy~ Y, de: belebt~ Y}
  - {source: "X:noun:@natural-object/@landscape (が|の) (きれい に|綺麗 に|よく) 見える Y:@place", level: noun-phrase, cost: -0.6, en: "Y with <a good view> of X:def", de: "Y mit schönem Blick auf X:acc:def"}
  - {source: "X:noun:@dish/@ingredient/@drink (が|の) (美味しい|おいしい) Y:@lodging/@eatery/@spot/@area", level: noun-phrase, cost: -0.4, en: "Y with delicious X:bare", de: "Y mit X:bare in guter Qualität"}
  - {source: "(泳げる|遊泳 できる|海水浴 (が|の)? できる) (ビーチ|海|浜)", level: noun-phrase, head: ビーチ, cost: -0.6, en: swimming beach, de: der Badestrand}
  - {source: "X:noun:@facility (など|等) Y:noun:@facility:!word:!name", level: noun-phrase, cost: 0.1, en: "Y such as X:indef", de: "Y wie X:indef"}
  - {source: "X:noun:@facility (が|は) Y:noun:counted:@duration (に|の ところ に) ある", level: verb-phrase, head: ある, cost: -0.3, en: "there *be X:indef Y:nom away", de: "es *geben X:indef in Y Entfernung"}
  - {source: "(やや|少し|かなり)? 距離 (が)? ある", level: verb-phrase, head: 遠い, cost: -0.4, en: [{target: it *be some distance away, when: ["!wh"]}], de: [{target: es *sein ein Stück entfernt, when: ["!wh"]}]}
  - {source: "(キャンセル チャージ|キャンセル 料) の 発生 (が|は)? (早い|早く なる)", level: verb-phrase, head: 掛かる, cost: -0.7, en: "<the cancellation fee> *apply earlier", de: "<die Stornogebühr> *an|fallen früher +sein"}
  - {source: "X:noun:@place/@thing/@service/@leisure:!pronoun (が|の) (多い|たくさん ある|豊富 な|盛ん な) Y:@place/@plan/@meal", level: noun-phrase, cost: -0.4,
     en: "Y with plenty of X:bare:plural", de: "Y mit <eine groß~ Auswahl> an X:bare:plural"}
  - {source: "X:noun:@food/@thing/@leisure の (種類|内容|品数|選択肢) (が|の) (多い|豊富 な) Y:@place/@plan", level: noun-phrase, cost: -0.7,
     en: "Y with <a wide choice> of X:bare", de: "Y mit <eine groß~ Auswahl> bei X:def"}
  - {source: "X:noun:@food/@thing/@leisure の (種類|品数|選択肢) (が|は) (多い|豊富 だ)", level: verb-phrase, head: 多い, marks: [filled-が], cost: -0.5,
     en: "there *be <a wide choice> of X:bare", de: "es *geben <eine groß~ Auswahl> bei X:def"}
  - {source: "X:noun:@thing/@service/@facility (が|も|は) 充実 (する|する て いる)", level: verb-phrase, head: ある, marks: [filled-が], cost: -0.2,
     en: "there *be <a good range> of X:bare:plural", de: "es *geben <ein gut~ Angebot> an X:bare:plural"}
  - {source: "X:noun:@plan/@price に (ついて|付いて) いる", level: verb-phrase, head: 含む, cost: -0.5, marks: [impersonal], en: "が *be included in X:def", de: "が *sein in X:def enthalten"}
  - {source: "(部屋|客室|窓|自室) から X:noun:@place/@natural-object/@plant/@vehicle (の|が|を) (見える|見れる|見 られる|見渡せる|望める|眺め られる|一望 できる) Y:@place", level: noun-phrase, cost: -0.8,
     en: "Y with <a view> of X:def from the room", de: "Y mit Blick auf X:acc:def vom Zimmer aus"}
  - {source: "X:noun:@landscape/@plant に 囲まれ て いる", level: verb-phrase, head: ある, cost: -0.4, marks: [impersonal, stative], en: "が *be surrounded by X:bare:plural", de: "が *sein von X:bare:plural umgeben"}
  - {source: "自然 (に|の) 囲まれ て いる", level: verb-phrase, head: ある, cost: -0.6, marks: [impersonal, stative], en: が *be surrounded by nature, de: が *liegen mitten in der Natur}
  - {source: "(窓|部屋) から X:noun (の|が|を) (見える|見れる|見 られる|見渡せる|望める|眺め られる|一望 できる) Y:@room", level: noun-phrase, cost: -0.9, en: "Y with <a view> of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "治安 (の|が) (いい|良い|よい) Y:@place", level: noun-phrase, cost: -0.6, en: safe~ Y, de: sicher~ Y}
  - {source: "(インスタ 映え|写真 映え|SNS 映え) (する (よう な)?|の) Y:@place/@food", level: noun-phrase, cost: -0.7, en: photogenic~ Y, de: fotogen~ Y}
  - {source: "(車椅子|車いす|車イス) (でも|で) (ご利用 いただける|利用 できる|泊まれる|入れる|使える|移動 できる) Y:@place", level: noun-phrase, cost: -0.7, en: wheelchair-accessible~ Y, de: rollstuhlgerecht~ Y}
  - {source: "(部屋|客室|自室) に (は|も)? X:noun:@bath/@thing/@fixture/@room が (付いて|ついて) いる", level: verb-phrase, head: ある, cost: -0.5, en: "<the room> *have X:indef", de: "<das Zimmer> *haben X:indef"}
  - {source: "X:noun:@price (なし|無し) で Y:noun:@booking/@act (が)? (できる|可能 な) Z:@lodging/@plan", level: noun-phrase, cost: -0.7, en: "Z that allows Y:bare without X:indef", de: "Z mit Y:bare ohne X:bare"}
  - {source: "(お酒|アルコール) (の)? 飲み 放題 (の)? (コース|プラン)", level: compound-word, head: 飲み放題プラン, cost: -0.5, en: all-you-can-drink package, de: die Getränkepauschale}
  - {source: "X:noun:@meal も Y:noun:@food/@service の Z:@lodging/@plan", level: noun-phrase, cost: -0.6, en: "Z with Y:bare for X:bare too", de: "Z mit Y:bare auch zu X:def"}
  - {source: "X:noun:@thing:listed (など|等) Y:noun:@thing:!word:!name", level: noun-phrase, cost: -0.1, en: "Y such as X:indef", de: "Y wie X:indef"}
  - {source: "(貸し切り|貸切) に できる", level: verb-phrase, head: 予約する, marks: [ability], cost: -0.4, en: が *can book を privately, de: が *können を privat buchen}
  - {source: "(買い物|ショッピング) (が|の|も) できる Y:@shop/@road/@district", level: noun-phrase, cost: -0.4, en: Y to shop at, de: Y zum Einkaufen}
  - {source: "禁煙 で Y:noun:@room", level: noun-phrase, cost: -0.6, en: non-smoking~ Y, de: Y für Nichtraucher}
  - {source: "(<start-*>|、|<conjunction-*>) (プラン|宿|立地) (の 方)? は X:any:!opened:!sentence:criterion", level: adverbial, cost: -0.45, en: X, de: X}
  - {source: "X:any:!opened:!sentence:criterion (と なる と|です と|でしたら|なら|だ と (、|<*-adverb>)|であれ ば) Y:sentence:!@value:!@emotion/question", level: simple-sentence, marks: [topic], cost: -0.9, en: "for something X, Y", de: '"wenn es etwas" X "sein soll:" Y +lead'}
  - {source: "(禁煙 (・|と|か|、|や)? 喫煙|喫煙 (・|と|か|、|や)? 禁煙) (ルーム|の 部屋)?", level: noun-phrase, head: 部屋, cost: -0.4, en: smoking or non-smoking +bare, de: Raucher oder Nichtraucher +bare +name}
  - {source: "X:noun:@landscape/@road に 面 (した|して いる) Y:@place", level: noun-phrase, cost: -0.3, en: "Y facing X:def", de: "Y direkt an X:def"}
  - {source: "アクセス (が|の)? (便利|良好|抜群|し やすい)", level: adverbial, head: 条件, marks: [criterion], cost: 1.25, en: with good transport links, de: mit guter Verkehrsanbindung}
  - {source: "(できるだけ|なるべく|出来るだけ) X:any:!opened:!sentence:criterion", level: adverbial, cost: -0.4, en: preferably X, de: möglichst X}
  - {source: "全室 (が|に)? X:noun:amenity/@bath/@device (付き|完備)? の Y:@lodging", level: noun-phrase, cost: -0.9, en: "Y with X:indef in every room", de: "Y mit X:bare in allen Zimmern"}
  - {source: "X:noun:@meal/@bath/@service は (ついて|付いて) いる Y:@plan/@lodging/@spot/@room", level: noun-phrase, cost: -0.2, en: "Y with X:bare", de: "Y mit X:bare"}

  - {source: "部屋 も X:noun:@room:!wh (が いい|で 願う する|を 希望 (だ|する))", level: verb-phrase, head: 頼む, cost: -0.8, marks: [wish], en: [{target: "I *would also like X:indef", when: [customer, "!question"]}], de: [{target: "ich *hätten außerdem gern X:indef", when: [customer, "!question"]}]}
articles:
  - {ja: 食事, oblique: definite}
  - {ja: 朝食, oblique: definite}
  - {ja: 夕食, oblique: definite}

tests:
  - {ja: 湖を一望できる部屋がいいです。, en: I would prefer a room with a view of the lake., de: Ich hätte gern ein Zimmer mit Blick auf den See.}
  - {ja: レイクビューの部屋がいいです。, en: I would prefer a room with a lake view., de: Ich hätte gern ein Zimmer mit Seeblick.}
  - {ja: 歴史のある民宿がいいです。, en: I would prefer a historic guesthouse., de: Ich hätte gern eine traditionsreiche Pension.}
  - {ja: 近くに薬局があるホテルがいいです。, en: I would prefer a hotel with a pharmacy nearby., de: Ich hätte gern ein Hotel mit einer Apotheke in der Nähe.}
  - {ja: 空港からシャトルバスのある旅館がいいです。, en: I would prefer an inn with a shuttle bus from the airport., de: Ich hätte gern ein Ryokan mit einem Shuttlebus ab dem Flughafen.}
  - {ja: 天ぷらが食べられる民宿がいいです。, en: I would prefer a guesthouse that serves tempura., de: Ich hätte gern eine Pension mit Tempura.}
  - {ja: 段差が少ないホテルがいいです。, en: I would prefer a hotel with few steps., de: Ich hätte gern ein Hotel mit wenigen Stufen.}
  - {ja: 駅から歩いて行ける民宿がいいです。, en: I would prefer a guesthouse within walking distance of the station.}
  - {ja: 館内にサウナのあるホテルを探しています。, en: I am looking for a hotel with a sauna on site., de: Ich suche ein Hotel mit einer Sauna im Haus.}
  - {ja: 自然に囲まれた民宿がいいです。, en: I would prefer a guesthouse surrounded by nature., de: Ich hätte gern eine Pension mitten in der Natur.}
  - {ja: 部屋から湖が見える旅館がいいです。, en: I would prefer an inn with a view of the lake from the room., de: Ich hätte gern ein Ryokan mit Blick auf den See vom Zimmer aus.}
  - {ja: 犬と一緒に泊まれる民宿がいいです。, en: I would prefer a dog-friendly guesthouse., de: Ich hätte gern eine hundefreundliche Pension.}
  - {ja: 私がゆっくりできる宿を探します。, en: I will look for a hotel where I can relax., de: "Ich suche eine Unterkunft, in der ich mich entspannen kann."}
  - {ja: 早割の部屋はありますか。, speaker: customer, en: "Do you have a room with an early booking discount?", de: "Haben Sie ein Zimmer mit Frühbucherrabatt?"}
  - {ja: 駐車場が無料だと聞いたんですが、本当ですか。, speaker: customer, en: "I heard the parking lot was free. Is it true?", de: "Ich habe gehört, dass der Parkplatz kostenlos ist. Ist es wahr?"}
  - {ja: 予算が高めだとどうですか。, speaker: customer, en: "For something in the higher price range, how does that sound?", de: "Wenn es etwas in der gehobenen Preisklasse sein soll: Wie klingt das?"}
