version: 1
# Several requirements in a row before one noun. Each is a `criterion`, as in criteria.yaml, so that none becomes a clause of its own.
patterns:
  # What there is.
  - {source: "X:noun:@bath/@service/@device/@eatery/@shop/@bedding/@room/@fixture/@price/@meal/@spot/@building/@vehicle/@furniture/@toiletry:!pronoun:!wh:!formal:!detail (が|も) (あり|あっ|付い|つい|付き|付く て いる|揃う て いる|備わる て いる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.0, en: "with X:indef", de: "mit X:bare"}
  - {source: "(近く|そば|周辺|近所|周り|徒歩 圏内) に (は|も)? X:noun:@place:!pronoun:!wh (が|も) (あり|あっ)", level: adverbial, head: 条件, marks: [criterion], cost: 1.2, en: "with X:indef nearby", de: "mit X:indef in der Nähe"}
  - {source: "X:noun:@landscape/@sight/@natural-object/@plant:!wh (が|も) (よく|きれい に|綺麗 に)? (見え|眺め られ|望め|見渡せ|一望 でき)", level: adverbial, head: 条件, marks: [criterion], cost: 1.2, en: "with <a view> of X:def", de: "mit Blick auf X:acc:def"}
  - {source: "夜景 (が|の|を|も) (きれい に|綺麗 に)? (見える|見れる|見 られる|楽しめる|眺め られる|一望 できる|望める)", level: adverbial, head: 条件, marks: [criterion], cost: 0.4, en: with a night view, de: mit schönem Ausblick bei Nacht}
  - {source: "夜景 (が|の) (きれい|綺麗|美しい)", level: adverbial, head: 条件, marks: [criterion], cost: 0.4, en: with a beautiful night view, de: mit schönem Ausblick bei Nacht}
  - {source: "(いい|きれい な|綺麗 な|美しい)? (景色|眺め|絶景|風景) (が|の|を|も) (見える|見れる|見 られる|楽しめる|眺め られる)", level: adverbial, head: 条件, marks: [criterion, "!adverbial"], cost: 0.9, en: with a nice view, de: mit schöner Aussicht}
  - {source: "(朝食|朝ご飯|朝ごはん) (が|も|の) (美味しい|おいしい|評判)", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: with a good breakfast, de: mit gutem Frühstück}
  - {source: "(食事|料理|夕食|ご飯|ごはん) (が|も|の) (美味しい|おいしい)", level: adverbial, head: 条件, marks: [criterion], cost: 0.7, en: with good food, de: mit gutem Essen}
  - {source: "(部屋|客室) (が|も|の) (広い|大きい|広め)", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: with spacious rooms, de: mit geräumigen Zimmern}
  - {source: "(風呂|浴場|浴室) (が|も|の) (広い|大きい|広め)", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: with a large bath, de: mit großem Bad}
  - {source: "(部屋|客室) (が|も|の) (きれい|綺麗|清潔)", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: with clean rooms, de: mit sauberen Zimmern}
  - {source: "X:noun:@service/@device/@method/@bath:!wh (が|も) (使え|利用 でき|でき)", level: adverbial, head: 条件, marks: [criterion], cost: 1.4, en: "with X:bare", de: "mit X:bare"}
  - {source: "X:noun:@meal:!detail (は|が|を|も) (部屋|個室) で (食べ られる|食べれる|いただける|とれる|取れる|できる|出して (もらえる|くれる)|お召し上がり いただける)", level: adverbial, head: 条件, marks: [criterion], cost: 0.6, en: "with X:bare in a private room", de: "mit X:bare im eigenen Raum"}
  - {source: "X:noun:@meal:!detail (は|が|を|も) 部屋 (で (食べ られる|食べれる|いただける|とれる|取れる|できる|出して (もらえる|くれる)|お召し上がり いただける)|食|出し)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: "with X:bare in the room", de: "mit X:bare auf dem Zimmer"}
  - {source: "X:noun:@thing/@service/@facility:!wh (が|も|の) 充実 (する|する て いる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.2, en: "with <a good range> of X:bare:plural", de: "mit <ein gut~ Angebot> an X:bare:plural"}

  # Where it is.
  - {source: "X:noun:@place の (近く|そば) に ある <*-noun>", level: adverbial, head: 条件, marks: [criterion, "!adverbial"], cost: 1.1, en: "near X:def", de: "in <die Nähe> X:gen:def"}
  - {source: "X:noun:@place (から|まで|より) (徒歩|歩いて) (で)? Y:counted:@duration (以内|圏内|まで)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: "within Y on foot of X:def", de: "höchstens Y:nom zu Fuß von X:def"}
  - {source: "X:noun:@place (から|まで|より) 車 で Y:counted:@duration (以内|圏内|まで)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: "within Y by car of X:def", de: "höchstens Y:nom mit dem Auto von X:def"}
  - {source: "X:noun:@place (から|まで|の|が|へ)? 徒歩 圏 (内)? (に ある)?", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: "within walking distance of X:def", de: "in Gehweite von X:def"}
  - {source: "X:noun:@place (から|と) (は)? (あまり|あまり に も|そんな に|それ ほど|そこ まで)? (遠く ない|遠 すぎる ない|離れる (すぎる)? て いる ない|離れ すぎる ない)", level: adverbial, head: 条件, marks: [criterion], cost: 0.7, en: "not too far from X:def", de: "nicht zu weit von X:def"}
  - {source: "X:noun:@place (へ の|まで の|から の)? (アクセス|交通 の 便) (が|も|の|は)? (いい|良い|よい|便利)", level: adverbial, head: 条件, marks: [criterion], cost: 1.0, en: "within easy reach of X:def", de: "mit guter Anbindung an X:acc:def"}
  - {source: "X:noun:@place:listed (の)? (どちら|どっち|両方|いずれ) (に も|へ も|に|から も) (行ける|行き やすい|近い|アクセス (し やすい|できる|(が|の) いい)|便利)", level: adverbial, head: 条件, marks: [criterion], cost: 0.3, en: "within easy reach of X:def", de: "mit guter Anbindung an X:acc:def"}
  - {source: "(観光 地|観光 スポット|名所|あちこち|各地) (に 行く|へ 行く|を 回る|を まわる|を 巡る|を めぐる|回る|まわる|巡る|めぐる) の に (便利|いい|都合 (が|の) いい)", level: adverbial, head: 条件, marks: [criterion], cost: 0.3, en: well located for sightseeing, de: in günstiger Lage für Ausflüge}
  - {source: "X:noun:@place (から|と) (は)? (少し|やや|多少|少々) 離れる (て しまう)? (が|けど) Y:sentence", level: compound-sentence, marks: [joined], cost: -0.9, en: [{target: '"it is a little way from" X:def ^"," "but" Y +lead', when: [clerk]}], de: [{target: '"es ist etwas weiter" von X:def "entfernt, aber" Y +lead', when: [clerk]}]}
  - {source: "X:noun:@place (に|へ|まで) (行く|出る|向かう|移動 する) の に (便利|いい|都合 (が|の) いい)", level: adverbial, head: 条件, marks: [criterion], cost: 0.6, en: "within easy reach of X:def", de: "mit guter Anbindung an X:acc:def"}

  # What it costs and allows.
  - {source: "((値段|料金|価格) (が|は|の|も))? ((あまり|そんな に|それ ほど|そこ まで) 高く ない|(あまり)? 高 すぎる ない) (<*-noun>|<*-particle>)", level: adverbial, head: 条件, marks: [criterion], cost: 0.6, en: at a moderate price, de: zu einem moderaten Preis}
  - {source: "(値段|料金|価格) (が|は|の|も) (手頃|手ごろ|リーズナブル|良心 的)", level: adverbial, head: 条件, marks: [criterion], cost: 0.7, en: at a reasonable price, de: zu einem fairen Preis}
  - {source: "(チェックイン|到着) (の 時間|時間)? (が|は|の) (遅く (なっ)? て も (大丈夫|いい|OK|構う ない)|遅め でも (大丈夫|いい|OK)|遅く まで (できる|可能))", level: adverbial, head: 条件, marks: [criterion], cost: 0.2, en: with late check-in, de: mit spätem Check-in}
  - {source: "チェックアウト (の 時間|時間)? (が|は|の) (遅い|遅め|ゆっくり)", level: adverbial, head: 条件, marks: [criterion], cost: 1.1, en: with late check-out, de: mit spätem Check-out}
  - {source: "チェックイン (の 時間|時間)? (が|は|の) (早い|早め)", level: adverbial, head: 条件, marks: [criterion], cost: 1.1, en: with early check-in, de: mit frühem Check-in}
  - {source: "X:noun:@booking (が|は|の) Y:noun:@clock-time (以降|過ぎ|すぎ) (でも (大丈夫|いい|OK|可能|できる)|に できる)", level: adverbial, head: 条件, marks: [criterion], cost: 0, en: "with X:bare after Y", de: "mit X:bare nach Y"}
  - {source: "X:noun:@clock-time (以降|過ぎ|すぎ) (でも|に|の) Y:noun:@booking (が|の)? (できる|可能)", level: adverbial, head: 条件, marks: [criterion], cost: 0, en: "with Y:bare after X", de: "mit Y:bare nach X"}
  - {source: "X:noun:@person/@travel:!pronoun (でも|で も|が|も) ((安心|安全) (な|の|できる|で 楽しめる)|安心 して (泊まれる|過ごせる|利用 できる|楽しめる)) (よう な)? Y:noun:@place", level: noun-phrase, cost: -0.7, en: "Y that is safe for X:bare:plural", de: "sicher~ Y für X:bare:plural"}
  - {source: "X:noun:@person/@travel:!pronoun (でも|で も|が|も) (泊まり やすい|利用 し やすい|過ごし やすい|使い やすい|入り やすい|気兼ね なく (泊まれる|過ごせる|利用 できる)) (よう な)? Y:noun:@place", level: noun-phrase, cost: -0.7, en: "Y suitable for X:bare:plural", de: "geeignet~ Y für X:bare:plural"}
  - {source: "(周り|まわり|周囲|他 の (人|客|お客 さん)|人目) (に (気 を (使う|遣う) なく て (も)? (いい|済む)|気兼ね (する なく て (も)? いい|なく 過ごせる))|を 気 に (する なく て (も)? (いい|済む)|せ ず (に)? (過ごせる|泊まれる|くつろげる)))", level: adverbial, head: 条件, marks: [criterion], cost: 0.1, en: with plenty of privacy, de: mit viel Privatsphäre}
  - {source: "X:noun:@illness (に|に も|の)? 対応 (が|の)? (できる|して (いる|くれる|もらえる|いただける)|可能)", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: "with provision for X:indef", de: "mit Rücksicht auf X:acc:indef"}
  - {source: "(それ に|そちら に|その)? 対応 (が|の)? (できる|して (くれる|もらえる|いただける)) Y:word:@lodging/@spot/@eatery", level: noun-phrase, cost: -0.3, en: Y that can cater for that, de: 'Y ^"," wo man darauf Rücksicht nimmt ^","'}

  # Descriptions that take their noun directly.
  - {source: "X:noun:@meal/@bath/@service/@ticket (が|の|は) (ついて|付いて|含まれて) いる ない", level: adverbial, head: 条件, marks: [criterion, "!adverbial"], cost: 0.5, en: "without X:bare", de: "ohne X:bare"}
  - {source: "素泊まり の Y:word:@lodging", level: noun-phrase, cost: -0.5, en: Y without meals, de: Y ohne Verpflegung}
  - {source: "X:compound:@meal が Y:compound:@meal/@dish (形式)? の Z:@lodging/@plan", level: noun-phrase, cost: -0.7, en: "Z with Y:indef for X:bare", de: "Z mit Y:bare zu X:def"}
  - {source: "(駅前|駅 の 前) に (あり|あっ)", level: adverbial, head: 条件, marks: [criterion, "!adverbial"], cost: 0.7, en: by the station, de: direkt am Bahnhof}
  - {source: "X:noun:@area/@landscape/@road:!wh に (あり|あっ)", level: adverbial, head: 条件, marks: [criterion, "!adverbial"], cost: 1.3, en: "in X:def", de: "in X:def"}
  - {source: "X:noun:@place の (近く|そば) で 、 (でも|かつ|それでいて) Y:noun:@lodging/@spot:!compound", level: noun-phrase, cost: -1, en: "Y near X:def", de: "Y in <die Nähe> X:gen:def"}
  - {source: "布団 を 敷い て (もらえる|くれる|いただける)", level: adverbial, head: 条件, marks: [criterion], cost: 0.4, en: with futons laid out, de: mit ausgelegten Futons}
  - {source: "夜景 (が|の|を|も) (見える|見れる|見 られる|眺め られる|一望 できる|望める) Y:@place", level: noun-phrase, cost: -0.7, en: Y with a night view, de: Y mit schönem Ausblick bei Nacht}
  - {source: "X:noun:@language (対応|対応 可能|が できる|対応 できる) (の|な|<>) Y:word:@staff", level: noun-phrase, cost: -0.8, en: "X^-speaking~ Y", de: "Y mit X^kenntnissen"}
  - {source: "清潔 感 (が|の) (ある|あり)", level: adverbial, head: 条件, marks: [criterion], cost: 1.1, en: with high standards of cleanliness, de: mit gepflegtem Eindruck}
  - {source: "X:noun:@bath/@service/@facility/@meal も ある Y:@lodging/@spot", level: noun-phrase, cost: -0.3, en: "Y with X:indef too", de: "Y mit X:indef"}
  - {source: "X:noun:@place から (歩ける|歩いて 行ける)", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: "within walking distance of X:def", de: "in Gehweite von X:def"}
  - {source: "(送迎|送り迎え) (を)? して (もらえる|くれる|いただける)", level: adverbial, head: 条件, marks: [criterion], cost: 0.7, en: with a shuttle service, de: mit Shuttleservice}
  - {source: "(館内)? (施設|設備) (が|の|も) 充実 (する|する て いる)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: with good facilities, de: mit guter Ausstattung}
  - {source: "(ゆっくり|のんびり|ゆったり) (できる|過ごせる|くつろげる)", level: adverbial, head: 条件, marks: [criterion], cost: 1.4, en: to relax in, de: zum Entspannen}
  - {source: "静か に 過ごせる (よう な)? Y:word:@place", level: noun-phrase, cost: -0.6, en: quiet~ Y, de: ruhig~ Y}
  - {source: "X:noun:@interior/@thing/@person/@group/@road/@act:!wh (が|の|も) 少ない", level: adverbial, head: 条件, marks: [criterion], cost: 1.5, en: "with few X:bare:plural", de: 'mit "wenigen" X:dat:bare:plural'}
  - {source: "宿 ・ プラン", level: compound-word, head: 宿, cost: -0.6, en: place to stay, de: die Unterkunft}
  - {source: "(おしゃれ|お洒落|オシャレ|モダン|スタイリッシュ) な 雰囲気 の Y:@place", level: noun-phrase, cost: -0.6, en: stylish~ Y, de: stilvoll~ Y}
  - {source: "(アットホーム|家庭 的) な 雰囲気 の Y:@place", level: noun-phrase, cost: -0.6, en: homely~ Y, de: familiär~ Y}
  - {source: "(レトロ な|昔ながら の|風情 の ある|趣 の ある|情緒 の ある|情緒 ある|趣 ある) (雰囲気 の)? Y:@place", level: noun-phrase, cost: -0.6, en: Y with old-world charm, de: Y mit nostalgischem Charme}
  - {source: "(和|和風) の 雰囲気 (の|の ある|が ある|を 感じ られる) Y:@place", level: noun-phrase, cost: -0.7, en: Y with a Japanese atmosphere, de: Y mit japanischem Ambiente}
  - {source: "(高級 感|特別 感|非 日常 感) (の|が) ある Y:@place/@plan", level: noun-phrase, cost: -0.6, en: Y with an exclusive feel, de: Y mit exklusivem Ambiente}
  - {source: "もう 少し (落ち着いた|静か な) Y:@place", level: noun-phrase, cost: -0.6, en: quieter~ Y, de: ruhiger~ Y}
  - {source: "X:noun:@place (から|に|に も|から も|が) 近く (て|、|て 、) (かつ|なおかつ|さらに|しかも)? Y:noun:@lodging/@room/@spot:!compound:!name:!pronoun:!counted", level: noun-phrase, cost: -0.9, en: "Y near X:def", de: "Y in <die Nähe> X:gen:def"}
  - {source: "<start-*> X:noun:@place (から|に|に も|から も|が) 近く (て|、|て 、) Y:any:!opened:!sentence:criterion <*-end>", cost: -2.3, en: [{target: "near X:def, Y", when: [clerk]}], de: [{target: "in <die Nähe> X:gen:def, Y", when: [clerk]}]}
  - {source: "X:any:!opened:!sentence:criterion (くらい|ぐらい)? (の|な|<>) (距離|範囲|立地|位置)", level: noun-phrase, head: 場所, cost: -1.4, en: "*<a location> X", de: "*<eine Lage> X"}
  - {source: "X:noun:@place (へ|に|まで|から) (徒歩 で|歩いて) (行ける|いける|帰れる|通える) (くらい の)? (距離|範囲)", level: noun-phrase, head: 場所, cost: -1, en: "*<a location> within walking distance of X:def", de: "*<eine Lage> in Gehweite von X:def"}
  - {source: "X:noun:@ticket/@vehicle/@meal/@leisure/@service と セット (に なる た|に なる て いる) Y:@plan/@thing", level: noun-phrase, cost: -0.8, en: "Y including X:def", de: "Y inklusive X:def"}
  - {source: "X:noun:@person (を|が) (遊ば せ られる|遊ばせる こと (が|の) できる|遊べる) (よう な)? Y:@place", level: noun-phrase, cost: -0.6, en: "Y for X:bare:plural to play in", de: "Y zum Spielen für X:bare:plural"}
  - {source: "(添い寝|子供|子ども|お子様|幼児) (が|は)? 無料", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: with free stays for small children, de: mit Gratisübernachtung für kleine Kinder}
  - {source: "対応 (可能 な|できる) Y:word:@lodging", level: noun-phrase, cost: -0.5, en: suitable~ Y, de: geeignet~ Y}
  - {source: "(部屋|客室) に (ついて|付いて) いる Y:word:@lodging", level: noun-phrase, cost: -0.7, en: Y where the rooms have one, de: 'Y ^"," wo das zum Zimmer gehört ^","'}
  - {source: "X:noun:@bath/@device/@fixture が (部屋|客室) に (ついて いる|付いて いる|ある) Y:@lodging/@spot", level: noun-phrase, cost: -0.9, en: "Y with X:indef in the room", de: "Y mit X:indef im Zimmer"}
  - {source: "X:noun:@place/@plan に ある もの", level: noun-phrase, head: プラン, cost: -0.3, en: "*<something +bare> in X", de: "*<etwas +bare +name> in X"}
  - {source: "(少し|ちょっと|やや) (いい|良い|よい|高級 な|贅沢 な|リッチ な|グレード の 高い) Y:word:@lodging/@spot/@room/@eatery", level: noun-phrase, cost: -0.6, en: rather nice~ Y, de: etwas besser~ Y}

  # Joining criteria.
  - {source: "X:any:!opened:!sentence:criterion (て|で|、|て 、|で 、|し 、) (かつ|なおかつ|さらに|しかも|そして|あと)? (できれば|なるべく)? Y:noun:@lodging/@room/@spot/@plan:!compound:!name:!pronoun:!counted", level: noun-phrase, cost: -1.95, en: Y X, de: Y X}
  - {source: "X:any:!opened:!sentence:criterion (か|、 (あるいは|または|もしくは)|か (あるいは|または|もしくは)) Y:any:!opened:!sentence:criterion", level: adverbial, cost: -1.9, marks: [criteria], en: X or Y, de: X oder Y}
  - {source: "X:any:!opened:!sentence:criterion (て|で|し) (かつ|なおかつ|さらに|しかも)? Y:any:!opened:!sentence:criterion", level: adverbial, cost: -1.85, marks: [criteria], en: X and Y, de: X und Y}
  - {source: "X:any:!opened:!sentence:criterion:stem 、 (かつ|なおかつ|さらに|しかも)? Y:any:!opened:!sentence:criterion", level: adverbial, cost: -1.85, marks: [criteria], en: X and Y, de: X und Y}
  - {source: "X:any:!opened:!sentence:criterion (の|な|<>) ところ (、|で) (あと|あと は|それ と|また) Y:any:!opened:!sentence:criterion", level: adverbial, cost: -2, marks: [criteria], en: X and Y, de: X und Y}
  - {source: "X:any:!opened:!sentence:criteria (ば|たら) (嬉しい|うれしい|助かる|ありがたい)", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.3, en: I *would like something X, de: ich *hätten gern etwas X}
  - {source: "X:any:!opened:!sentence:criterion こと (と|、|や) Y:any:!opened:!sentence:criterion", level: adverbial, cost: -1.85, marks: [criteria], en: X and Y, de: X und Y}
  - {source: "X:noun:@bath/@service/@device/@eatery/@shop/@price/@meal/@spot/@vehicle:!pronoun:!wh:!formal (が|の) ある", level: adverbial, head: 条件, marks: [criterion], cost: 1.7, en: "with X:indef", de: "mit X:bare"}
  - {source: "X:any:!opened:!sentence:criteria (である|な)? こと (も|を) 条件 に (加えて|入れて|して)? ((宿|ホテル|旅館) を)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -1.9, en: [I *will look for something X, {target: I *look for something X, when: [question]}], de: ich *suchen <eine Unterkunft> X}
  - {source: "<start-*> X:any:!opened:!sentence:criterion (て|で|、) Y:any:!opened:!sentence:criterion <*-end>", cost: -3.2, en: [{target: "X, Y", when: [clerk, "!question"]}], de: [{target: "X, Y", when: [clerk, "!question"]}]}
  - {source: "X:predicate:word:adjective:stem/root:!negative:!@emotion:!takes-は:!@possibility:!@necessity (て|で) 、 Y:noun:@lodging/@room/@spot:!compound:!name:!pronoun:!counted", level: noun-phrase, cost: -0.7, en: "X:adj Y", de: "X:adj Y"}
  - {source: "X:adverbial:position/locative (で|に あり|に あって) 、 (かつ|なおかつ|さらに)? Y:noun:@lodging:!compound:!name:!pronoun", level: noun-phrase, cost: -0.7, en: Y X, de: Y X}
  - {source: "((部屋|宿) は)? X:compound:@room/@lodging:!name:!counted で (、)? (できれば|なるべく)? Y:any:!opened:!sentence:criterion (の|な|よう な|<>) (ところ|所|部屋|もの|タイプ)", level: noun-phrase, head: X, cost: -2.3, en: X Y, de: X Y}
  - {source: "X:noun:@landscape/@sight/@natural-object/@plant:!wh (が|の) 見える", level: adverbial, head: 条件, marks: [criterion], cost: 1.4, en: "with <a view> of X:def", de: "mit Blick auf X:acc:def"}
  - {source: "X:noun:@bath/@meal/@bedding/@room/amenity:!pronoun (が|の) (ある|付く て いる|付く た) (よう な)? (ところ|所)", level: noun-phrase, head: 宿, cost: -0.2, en: "*<a place> with X:indef", de: "*<eine Unterkunft> mit X:indef"}
  - {source: "X:noun:@place の ある Y:name:@area", level: noun-phrase, cost: -0.1, en: 'Y ^"," home to X:def ^","', de: 'Y "(mit" X:dat:def ^")"'}
  # What stands before the description belongs to the place, and not to the search for it.
  - {source: "X:compound:@meal:!detail (は|に|で|で は|に は|時 に) Y:noun:@lodging/@spot/@plan:!compound:!name:!pronoun:!counted", level: noun-phrase, cost: -0.35, en: "Y for X:bare", de: "Y zu X:def"}
  - {source: "X:noun:@station/@lodging/@area/@sight から Y:noun:@station/@lodging/@area/@sight まで Z:noun:@vehicle/@service (が|の) ある (こと|の) <*-particle>", level: noun-phrase, head: Z, cost: -0.8, en: "Z:indef from X:def to Y:def", de: "Z:indef von X:def zu Y:def"}
  - {source: "X:noun:@station/@area/@sight から Z:noun:@vehicle/@service (が|の) ある (こと|の) <*-particle>", level: noun-phrase, head: Z, cost: -0.6, en: "Z:indef from X:def", de: "Z:indef ab X:def"}
  - {source: "X:compound:@booking (の)? (後|あと) (に|も|でも) Y:noun:@lodging/@service/@spot:!compound:!name", level: noun-phrase, cost: -0.6, en: "Y after X:bare", de: "Y nach X:def"}
  - {source: "X:compound:@booking (の)? 前 (に|も|でも) Y:noun:@lodging/@service/@spot:!compound:!name", level: noun-phrase, cost: -0.6, en: "Y before X:bare", de: "Y vor X:def"}

tests:
  - {ja: "駅から近くて、食事がおいしい民宿がいいです。", speaker: customer, en: "I would prefer a guesthouse with good food near the station.", de: "Ich hätte gern eine Pension mit gutem Essen in der Nähe des Bahnhofs."}
  - {ja: "空港に近いか、送迎のあるホテルがいいです。", speaker: customer, en: "I would prefer a hotel near the airport or with a shuttle service.", de: "Ich hätte gern ein Hotel in der Nähe des Flughafens oder mit Shuttleservice."}
  - {ja: "湖が見えて、サウナのあるホテルを探しています。", speaker: customer, en: "I am looking for a hotel with a sauna and a view of the lake.", de: "Ich suche ein Hotel mit einer Sauna und Blick auf den See."}
  - {ja: "部屋は洋室で、できれば山が見えるところがいいです。", speaker: customer, en: "I would prefer a Western-style room with a view of the mountain.", de: "Ich hätte gern ein westliches Zimmer mit Blick auf den Berg."}
