version: 1
# Describing a place to stay, the party and the length of a stay.
patterns:
  - {source: "<start-*> X:noun (付き|つき) だ ね <*-end>", cost: -0.2, marks: [tagged], en: "with X:indef, I see", de: "mit X:indef, verstehe"}
  # What a place has or allows.
  - {source: "X:noun:amenity の Y:@place/@plan:!pronoun", level: noun-phrase, cost: -0.4, en: "Y with X:indef", de: "Y mit X:bare"}
  - {source: "X:compound ビュー の Y:@room/@lodging", level: noun-phrase, cost: -0.3, en: "Y with <a view> of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "X:noun:@place/@natural-object/@plant/@vehicle (の|が|を) (臨める|見れる|見 られる|見渡せる|望める|眺め られる|一望 できる|眺める こと (が|の) できる) Y:@place", level: noun-phrase, cost: -0.6, en: "Y with <a view> of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "X:noun:@meal (のみ|だけ) (の|付き の|付き|付いた|が 付いた) Y:@plan/@lodging", level: noun-phrase, cost: -0.4, en: "Y with X:bare only", de: "Y nur mit X:bare"}
  - {source: "朝 (のみ|だけ) の Y:@plan", level: noun-phrase, cost: -0.4, en: Y with breakfast only, de: Y nur mit Frühstück}
  - {source: "(禁煙) の Y:@room", level: noun-phrase, cost: -0.3, en: non-smoking~ Y, de: Nichtraucher^Y}
  - {source: "(喫煙|喫煙 可|喫煙 可能) (の|な) Y:@room", level: noun-phrase, cost: -0.3, en: smoking~ Y, de: Raucher^Y}
  - {source: "(和食|和風) の Y:@meal", level: noun-phrase, cost: -0.3, en: Japanese~ Y, de: japanisch~ Y}
  - {source: "(洋食|洋風) の Y:@meal", level: noun-phrase, cost: -0.3, en: Western~ Y, de: westlich~ Y}
  - {source: "X:noun:@dish/@ingredient の Y:@meal", level: noun-phrase, cost: -0.1, en: "Y with X:bare", de: "Y mit X:bare"}
  - {source: "(バイキング|ビュッフェ) (形式|スタイル)? の Y:@meal", level: noun-phrase, cost: -0.6, en: buffet-style~ Y, de: Y vom Büfett}
  - {source: "X:noun:@food の コース (料理)?", level: noun-phrase, head: コース料理, cost: -0.2, en: "*<a set menu> of X:bare", de: "*<ein Menü> mit X:bare"}
  - {source: "(落ち着いた|静か な|ゆったり した) 雰囲気 の Y:@place", level: noun-phrase, cost: -0.3, en: Y with a calm atmosphere, de: Y mit ruhiger Atmosphäre}
  - {source: "X:predicate:adjective/adjectival:plain/attributive <> 雰囲気 (の|の ある|が ある) Y:@place", level: noun-phrase, cost: -0.2, en: "Y with X:adj atmosphere", de: "Y, wo die Atmosphäre X:adj ist"}
  - {source: "雰囲気 (の|が) (ある|いい) Y:@place", level: noun-phrase, cost: -0.2, en: atmospheric~ Y, de: stimmungsvoll~ Y}
  - {source: "歴史 (の|が)? ある Y:@place", level: noun-phrase, cost: -0.2, en: historic~ Y, de: traditionsreich~ Y}
  - {source: "落ち着いた Y:@place/@attribute", level: noun-phrase, cost: -0.2, en: calm~ Y, de: ruhig~ Y}
  - {source: "(海沿い|海辺|海 の そば|海岸 沿い) (の|に ある) Y:@facility/@room", level: noun-phrase, cost: -0.3, en: Y by the sea, de: Y am Meer}
  - {source: "X:noun:!@being (が|の) 充実 (した|して いる) Y:@place/@plan", level: noun-phrase, cost: -0.3, en: "Y with <a good range> of X:bare", de: "Y mit <ein gut~ Angebot> an X:bare"}
  - {source: "X:noun:@money/@service/@plan (が|を|の) 適用 (される|できる) Y:@place/@plan", level: noun-phrase, cost: -0.3, en: "Y that offers X:indef", de: "Y mit X:indef"}
  - source: "(客室 内|部屋|部屋 の 中|自室|室内|客室) (に|にも) X:noun (が|の) (ある|付いた|ついた|付いて いる|ついて いる) Y:@lodging/@room/@kind/@spot"
    level: noun-phrase
    cost: -0.5
    en: ["Y with X:indef in the room", {target: "Y with its own X:bare", when: ["Y:@room"]}]
    de: ["Y mit X:indef im Zimmer", {target: "Y mit X:indef", when: ["Y:@room"]}]
  - {source: "(近く|近隣|周辺|近所|付近) に X:noun (が|の) ある Y:@place", level: noun-phrase, cost: -0.4, en: "Y with X:indef nearby", de: "Y mit X:indef in der Nähe"}
  - {source: "X:noun が (近く|近隣|周辺) に ある Y:@place", level: noun-phrase, cost: -0.4, en: "Y with X:indef nearby", de: "Y mit X:indef in der Nähe"}
  - {source: "X:noun:@bedding (を|が|の) (付け られる|お付け できる|入れ られる|入る|追加 できる) Y:@room", level: noun-phrase, cost: -0.3, en: "Y with space for X:indef", de: "Y mit Platz für X:indef"}
  - {source: "X:clause:plain:!question:!past よう な Y:@place/@plan:!pronoun", level: noun-phrase, tight: true, cost: -0.1, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:noun:!pronoun:!@time (など|等) (、)? Y:noun:!pronoun:!adverbial:!@time:!counted:!formal:!@person:!@mind", level: noun-phrase, cost: 0.45, en: "Y such as X:indef", de: "Y wie X:indef"}
  - {source: "X:compound その もの", level: noun-phrase, cost: -0.2, en: "X:def itself", de: "X:def selbst"}
  - {source: "各種 Y:compound", level: compound-word, cost: -0.2, en: various~ Y +plural, de: verschieden~ Y +plural}
  - {source: "X:noun:@food (が|を|の|も|とか|など) (食べ られる|食べ れる|いただける|頂ける|味わえる) Y:@place/@plan", level: noun-phrase, cost: -0.2, en: "Y that serves X:indef", de: "Y mit X:indef"}
  - source: "X:noun:@food/@landscape/@leisure/@sport/@bath/@art (が|の) 楽しめる"
    level: verb-phrase
    head: 楽しむ
    cost: -0.1
    marks: [ability, filled-が]
    en: you *can enjoy X
    de: man *können X genießen
  - {source: "X:noun:@activity/@meal/@bath:!detail (の|が|等|など|とか) できる (よう な)? Y:@place", level: noun-phrase, cost: -0.2, en: "Y that offers X:bare", de: "Y mit Gelegenheit zu X:def"}
  - {source: "X:noun:@person (が|も|でも) 楽しめる Y:@place/@plan", level: noun-phrase, cost: -0.2, en: "Y that is fun for X", de: "Y mit Angeboten für X"}
  - {source: "X:noun:@place から (の)? Y:noun:@service/@vehicle (の|が) ある Z:@place", level: noun-phrase, cost: -0.5, en: "Z with Y:indef from X:def", de: "Z mit Y:indef ab X:def"}
  - {source: "X:noun:@place (が|の|に|に も|から) (アクセス (が)?)? 近い Y:@place", level: noun-phrase, cost: 0.05, en: Y near X, de: "Y in <die Nähe> X:gen"}
  - {source: "X:noun:@place (から|の) 徒歩 圏内 (に ある|の) Y:@place", level: noun-phrase, cost: -0.4, en: Y within walking distance of X, de: Y in Gehweite von X}
  - {source: "X:noun:@money/@plan 適用 (される|の) Y:@place/@plan", level: noun-phrase, cost: -0.3, en: "Y that offers X:indef", de: "Y mit X:indef"}
  - {source: "X:noun:@clock-time まで (に)? チェックアウト (できる|の) Y:@place", level: noun-phrase, cost: -0.3, en: Y with check-out until X, de: Y mit Check-out bis X}
  - {source: "チェックアウト が X:noun:@clock-time (まで)? の Y:@place", level: noun-phrase, cost: -0.6, en: Y with check-out until X, de: Y mit Check-out bis X}
  - {source: "X:noun:@food を 使った Y:@food", level: noun-phrase, cost: -0.2, en: "Y made with X:bare", de: "Y mit X:bare"}
  - {source: "X:compound:@drink (の)? 飲み 放題", level: compound-word, head: 飲み放題, cost: -0.3, en: unlimited X +bare, de: X ohne Limit +bare}
  - {source: "(山沿い|山あい|山間|山 の 中) (の|に ある) Y:@place", level: noun-phrase, cost: -0.3, en: Y in the mountains, de: Y in den Bergen}
  - {source: "禁煙 (・|と|か|、|や) 喫煙 (ルーム|の 部屋)?", level: noun-phrase, head: 部屋, cost: -0.4, en: smoking or non-smoking +bare, de: Raucher oder Nichtraucher +bare +name}
  - {source: "(ご旅行 される|旅行 する|お泊り に なる|ご宿泊 される|ご宿泊 に なる) (地域|エリア|場所)", level: noun-phrase, head: 宿泊地, cost: -0.4, marks: [detail], en: the destination, de: das Reiseziel +definite}
  - {source: "海 (の|が) 見える オーシャン ビュー の Y:@place", level: noun-phrase, cost: -0.6, en: Y with an ocean view, de: Y mit Meerblick}
  - {source: "X:noun:@landscape/@road に 面 (した|して いる) Y:@place", level: noun-phrase, cost: -0.3, en: "Y facing X:def", de: "Y direkt an X:def"}
  - {source: "X:noun:@place に (立地|位置) (して いる|する|した) Y:@place", level: noun-phrase, cost: -0.2, en: Y in X, de: Y in X}
  - {source: "X:noun:@storey 以下 の Y:@room", level: noun-phrase, cost: -0.4, en: Y no higher than X, de: Y höchstens in X}
  - {source: "(お求め やすい|お手頃 な|手頃 な|リーズナブル な) (値段|価格|料金) の Y", level: noun-phrase, cost: -0.3, en: affordable~ Y, de: preiswert~ Y}
  - {source: "一般 的 な Y", level: noun-phrase, cost: -0.3, en: ordinary~ Y, de: gewöhnlich~ Y}
  - {source: "X:noun:@vehicle で の 送迎", level: noun-phrase, head: 送迎, cost: -0.2, en: "*<a transfer> by X:bare", de: "*<ein Transfer> mit X:def"}
  - {source: "X:noun:@person (へ の|に|について|に 対する) 配慮 (の|が) ある Y:@place", level: noun-phrase, cost: -0.4, en: "Y that caters for X:bare:plural", de: "Y mit Rücksicht auf X:acc:bare:plural"}
  - {source: "X:noun:@bath に (入れる|はいれる)", level: verb-phrase, head: 入浴する, cost: -0.2, marks: [ability], en: が *can bathe in X, de: が *können in X baden}
  - {source: "(自然) (に|と) (触れ られる|触れ合える|ふれあえる)", level: verb-phrase, head: 楽しむ, cost: -0.2, marks: [ability], en: you *can experience nature, de: man *können <die Natur> erleben}
  - {source: "(ベッド|ベット) で (休める|寝 られる|眠れる) Y:@place", level: noun-phrase, cost: -0.3, en: Y with beds, de: Y mit Betten}
  - {source: "X:noun:@duration 先 の Y:@activity/@plan", level: noun-phrase, cost: -0.3, en: Y X ahead, de: Y in X}
  - {source: "X:noun:@staff/@occupation (の|が) いる Y:@facility", level: noun-phrase, cost: -0.3, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:noun:@person/@group (の|が) いる ない Y:@place", level: noun-phrase, cost: -0.3, en: "Y without X:bare:plural", de: "Y ohne X:bare:plural"}
  - {source: "X:noun:@interior/@thing (の|が) 少ない Y:@place", level: noun-phrase, cost: -0.3, en: 'Y with few X:bare:plural', de: 'Y mit "möglichst wenigen" X:dat:bare:plural'}
  - {source: "X:noun:@language (を|が|の) 話せる Y:@staff", level: noun-phrase, cost: -0.2, en: "Y speaking X:bare", de: "Y mit X^kenntnissen"}
  - {source: "大人 (の|向け の|な) 雰囲気 の Y:@place", level: noun-phrase, cost: -0.4, en: Y with a sophisticated atmosphere, de: Y mit gediegener Atmosphäre}
  - {source: "X:noun:@money (を|が|も) 込み に (して|した) Y:noun:@plan/@lodging", level: noun-phrase, cost: -0.3, en: Y including X, de: Y inklusive X}
  - {source: "X:noun:@place へ の 移動 (が|の)? し やすい", level: verb-phrase, head: 便利, cost: -0.4, en: X *be easy to get to, de: X *sein gut erreichbar}
  - {source: "X:noun:@place まで (運んで|送って|送迎 して) (くれる|もらえる) Y:@vehicle/@service", level: noun-phrase, cost: -0.3, en: Y to X, de: Y zu X}
  - {source: "X:noun:@person と Y:counted:@headcount で Z:clause", level: simple-sentence, cost: -0.1, en: 'Z with X "("^ Y:nom in all ^")"', de: 'Z mit X "("^ insgesamt Y:nom ^")"'}
  - {source: "X:noun:@vehicle (が|の) 見える Y:@facility/@room", level: noun-phrase, cost: -0.5, en: "Y with <a view> of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "X:noun:@dish/@meal の Y:noun:@meal 付き (の)? Z:@plan/@lodging", level: noun-phrase, cost: -0.4, en: "Z with X:bare for Y:bare", de: "Z mit X:bare zu Y:def"}
  - {source: "X:noun と Y:noun が セット に なった Z:@plan/@thing", level: noun-phrase, cost: -0.6, en: "Z combining X:bare and Y:bare", de: "Z mit X:bare und Y:bare im Paket"}
  - {source: "X:noun:@time まで 入れる Y:@bath", level: noun-phrase, cost: -0.4, en: Y open until X, de: Y mit Öffnungszeiten bis X}
  - {source: "X:noun:@place に 近い (ほう|方) が (嬉しい|うれしい|ありがたい|いい|助かる)", level: verb-phrase, head: 好む, cost: -0.7, marks: [wish], en: [{target: I *would prefer to be close to X, when: ["!question"]}], de: [{target: "ich *bevorzugen <die Nähe> zu X:def", when: ["!question"]}]}
  - {source: "X:noun:@place から 便利 な Y:@place", level: noun-phrase, cost: -0.3, en: Y within easy reach of X, de: "Y mit guter Anbindung an X:acc"}
  - {source: "X:noun:@service/@vehicle/@bath が ある もの", level: noun-phrase, head: 宿, cost: -0.1, en: "*<an option> with X:indef", de: "*<ein Angebot> mit X:indef"}
  - {source: "X:noun:@meal で Y:clause:@consume", level: simple-sentence, cost: -0.2, en: "Y for X:bare", de: "Y zu X:def"}
  - {source: "X:noun:@food 以外 を 用意 できる Y:@place", level: noun-phrase, cost: -0.5, en: "Y that offers something other than X:bare", de: "Y mit Alternativen zu X:bare"}
  - {source: "X:noun (、|と|も) Y:noun (の)? (どちら も|どっち も|いずれ も)", level: noun-phrase, cost: -0.6, marks: [listed], en: X and Y, de: X und Y}
  - {source: "(獲れ|採れ|取れ|とれ) たて の Y:@food/@animal", level: noun-phrase, cost: -0.3, en: fresh~ Y, de: frisch~ Y}

  # A name that is offered: none of its parts is translated.
  - source: "X:compound:name/latin/unknown <> Y:compound:!@activity:!@food:!@plan:!@area:!@position (は|など|など は) (いかが|どう) (だ|だろう) (か)?"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    marks: [question, offer]
    en: "how about X:name Y:name +question"
    de: "wie es *sein mit X:name Y:name +subjunctive +question"
  - {source: "X:compound:name/latin/unknown/@lodging <> Y:compound:name 駅前", level: compound-word, head: ホテル, cost: -0.2, marks: [name], en: "X:name Y:name Ekimae +name", de: "X:name Y:name Ekimae +name"}

  # The party.
  - {source: "X:noun:@person (と|、) (私|自分) の Z:counted:@headcount で Y:clause", level: simple-sentence, cost: -1, en: 'Y as a group of Z "("^ X:nom and I ^")"', de: 'Y mit Z "("^ X:nom und ich ^")"'}
  - {source: "何 (名|人) (様)? で (の)? (ご旅行|ご宿泊|ご利用|お泊り|お泊まり) (だ|だろう|に なる|の 予定 だ|の 予定 だろう) か", cost: -0.4, marks: [question], en: for how many people +question, de: für wie viele Personen +question}
  - {source: "(ご宿泊 される|お泊り に なる|ご利用 に なる|ご旅行 される) の は X:noun (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: 泊まる, cost: -0.4, marks: [question], en: <the booking> *be for X +question, de: <die Buchung> *sein für X +question}
  - {source: "X:noun:@place (に|へ|まで) お越し の (際|時) は Y:noun:@vehicle (を ご利用)? (だ|だろう) か", level: verb-phrase, head: 来る, cost: -0.7, marks: [question], en: "you *will come to X by Y:bare +question", de: ["Sie *kommen mit Y:def zu X +question", {target: "Sie *kommen mit Y:def nach X +question", when: ["X:name:@area"]}]}
  - {source: "X:noun:@vehicle で (お越し|いらっしゃる 予定|お越し の 予定) (だ|だろう) か", level: verb-phrase, head: 来る, cost: -0.4, marks: [question], en: "you *will come by X:bare +question", de: "Sie *kommen mit X:def +question"}
  - {source: "(ご移動|移動 手段|交通 手段) は X:noun:@vehicle (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: 行く, cost: -0.4, marks: [question], en: "you *will travel by X:bare +question", de: "Sie *reisen mit X:def +question"}
  - {source: "家族 X:counted:@headcount", level: compound-word, head: X, cost: -0.4, en: X from the family, de: X aus der Familie}
  - {source: "家族 X:number (人|名) (様)? で Y:clause", level: simple-sentence, cost: -0.6, en: Y as a family of X, de: Y als Familie mit X Personen}
  - {source: "X:noun:@person:listed の Z:counted:@headcount で Y:clause", level: simple-sentence, cost: -0.9, en: 'Y as a group of Z "("^ X:nom ^")"', de: 'Y mit Z "("^ X:nom ^")"'}
  - {source: "X:noun:counted:@headcount/@person/@duration で の Y:@activity", level: noun-phrase, cost: -0.3, en: Y for X, de: Y für X}
  - {source: "X:noun:@headcount/@person (で の|の) ご利用", level: noun-phrase, head: 宿泊, cost: -0.5, en: "*<a booking> for X", de: "*<eine Buchung> für X"}
  - {source: "X:noun:@occasion/@ceremony で の Y:@activity", level: noun-phrase, cost: -0.2, en: Y for X, de: Y zu X}
  - {source: "(小学|小学校) X:number (年|年生)", level: compound-word, head: 小学生, cost: -0.4, en: "*<a child/children> in grade X:digits", de: "*<ein Kind> in Klasse X:digits"}
  - {source: "(小学生) の (子供|子ども|お子様|子)", level: noun-phrase, head: 子供, cost: -0.3, en: "*<a child/children> in elementary school", de: das Grundschulkind}
  - {source: "(中学生) の (子供|子ども|お子様|子)", level: noun-phrase, head: 子供, cost: -0.3, en: "*<a child/children> in junior high school", de: "*<ein Kind> im Mittelschulalter"}
  - {source: "(幼稚園|幼稚園 児|未就学 児) の (子供|子ども|お子様|子)", level: noun-phrase, head: 子供, cost: -0.3, en: preschool child/preschool children, de: das Kindergartenkind}
  - {source: "(幼児) の (子供|子ども|お子様|子)", level: noun-phrase, head: 子供, cost: -0.3, en: small child/small children, de: das Kleinkind}
  - {source: "高齢 の Y:@person", level: noun-phrase, cost: -0.3, en: elderly~ Y, de: betagt~ Y}
  - {source: "X:noun:@kin (が|も) (いらっしゃる|ご一緒 (だ)?)", level: verb-phrase, head: いる, cost: -0.1, en: [{target: you *travel with X +progressive, when: [clerk]}], de: [{target: Sie *reisen mit X, when: [clerk]}]}
  - {source: "X:noun:@person は 何 (名|人) (様)? (で いらっしゃる|だ|に なる|いらっしゃる)? (だろう)? か", cost: -0.5, marks: [question], en: "how many X:bare:plural are there +question", de: "wie viele X:nom:bare:plural sind es +question"}

  # Nights and money.
  - {source: "(1|一) 泊 (2|二) 日", level: compound-word, head: 滞在, class: duration, marks: [nights, counted], en: one night +bare, de: die Übernachtung +indefinite}
  - {source: "X:nights <> Y:counted:@duration:!nights", level: compound-word, head: X, cost: -0.9, en: Y and X, de: Y mit X}
  - {source: "X:noun:@time:!@duration (から|より) Y:noun:nights", level: noun-phrase, cost: -0.2, en: Y from X, de: Y ab X}
  - {source: "X:noun:nights (で|、|の 予定 で|の 日程 で) Y:clause:!copula:!stated:!@stay", level: simple-sentence, cost: -0.2, en: Y for X, de: Y für X}
  - {source: "X:noun:nights (を)? する", level: verb-phrase, head: 泊まる, cost: -0.2, en: が *stay X:nom, de: が *bleiben X:acc +sein}
  - {source: "予算 (は|が)? X:noun:@sum で Y:clause:@seek", level: simple-sentence, cost: -0.7, en: Y with <a budget> of X, de: Y mit <ein Budget> von X}
  - {source: "(上限|最大) (で)? X:noun:@sum", level: noun-phrase, cost: -0.2, en: at most X, de: höchstens X}
  - {source: "(1|一) 人 (あたり|当たり)? (上限|最大) (で)? X:noun:@sum", level: noun-phrase, cost: -0.4, en: at most X per person, de: höchstens X pro Person}
  - {source: "X:noun:@place (の|から) (すぐ)? (近く|そば)", level: noun-phrase, head: 場所, cost: 0.5, en: "*<a location> near X:def", de: "*<eine Lage> in <die Nähe> X:gen:def"}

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
  - {ja: 段差が少ないホテルがいいです。, en: I would prefer a hotel with few steps., de: Ich hätte gern ein Hotel mit möglichst wenigen Stufen.}
  - {ja: タクシーでお越しですか。, speaker: clerk, en: "Will you come by taxi?", de: "Kommen Sie mit dem Taxi?"}
