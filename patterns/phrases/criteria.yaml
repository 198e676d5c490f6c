version: 1
# What a place should be like. Such a `criterion` costs much by itself, and the patterns that take it make up for that.
patterns:
  - source: "(駐車場 (が|は|を|も|の)? 無料 ((で)? (利用 できる|使用 できる|使える|つかえる|停められる|利用 可能|利用))?|無料 (で)? 駐車 (できる|可能)|(車 を)? 無料 で (停められる|止められる)|無料 で 駐車場 (を|が) (利用 できる|使える)) (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion, "!adverbial"]
    en: with free parking
    de: mit kostenlosem Parkplatz
  - source: "(Wi-Fi|ワイファイ) (が|は|を|も|の)? 無料 (で (利用 できる|使用 できる|使える|つかえる|利用 可能))? (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion, "!adverbial"]
    en: with free Wi-Fi
    de: mit kostenlosem WLAN
  - source: "(駐車場 (と|も|、) (Wi-Fi|ワイファイ)|(Wi-Fi|ワイファイ) (と|も|、) 駐車場) (が|は|を|も|とも (に)?|共 に|両方)? 無料 (で (利用 できる|使用 できる|使える|つかえる))? (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion, "!adverbial"]
    en: with free parking and Wi-Fi
    de: mit kostenlosem Parkplatz und WLAN
  - source: "無料 (の|で (利用 できる|使用 できる|使える|つかえる))? 駐車場 (が|の|も)? (ある|付き|付く て いる|利用 できる|使用 できる|使える|つかえる) (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion, "!adverbial"]
    en: with free parking
    de: mit kostenlosem Parkplatz
  - source: "無料 (の|で (利用 できる|使用 できる|使える|つかえる))? (Wi-Fi|ワイファイ) (が|の|も)? (ある|付き|付く て いる|利用 できる|使用 できる|使える|つかえる) (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion, "!adverbial"]
    en: with free Wi-Fi
    de: mit kostenlosem WLAN
  - source: "(無料 (の)? 駐車場 と (無料 (の)?)? (Wi-Fi|ワイファイ)|無料 (の)? (Wi-Fi|ワイファイ) と (無料 (の)?)? 駐車場) (が|の)? (ある|付き|付く て いる|利用 できる|使用 できる|使える|つかえる) (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion, "!adverbial"]
    en: with free parking and Wi-Fi
    de: mit kostenlosem Parkplatz und WLAN
  - source: "(予算|値段|値段 帯|価格|価格帯|料金) (は|が|も|の|的 に は)? (高め|高い|お高め)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: in the higher price range
    de: in der gehobenen Preisklasse
  - source: "(予算|値段|値段 帯|価格|価格帯|料金) (は|が|も|の|的 に は)? (なるべく|できるだけ)? (安め|安い|低め|抑えめ|抑え目|お安め|控えめ)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: in the lower price range
    de: in der günstigen Preisklasse
  - source: "(予算|値段|値段 帯|価格|価格帯|料金) (は|が|も|の|的 に は)? (普通|ふつう|中くらい|平均的) (くらい|ぐらい|程度|の 感じ)?"
    level: adverbial
    head: 条件
    cost: 0.65
    marks: [criterion]
    en: in the middle price range
    de: in der mittleren Preisklasse
  - {source: "(最寄り 駅|最寄 駅|最寄り|最寄り の 駅) (が|は) X:noun:!wh (と いう|で|<*-particle>|<*-auxiliary>|、)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: near X, de: "nahe X:dat"}
  - {source: "X:noun:@station (が|を)? (最寄り|最寄) (駅)?", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: near X, de: "nahe X:dat"}
  - source: "ジャンル (が|は) X:noun:!wh"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: "in the category X:bare"
    de: "in der Kategorie X:nom:bare"
  - source: "X:noun:@vehicle/@service/@method/@eatery:!name (が|を|も|の)? (利用 できる|使用 できる|使える|つかえる|利用 可能|利用 可|可能|可|できる) (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 1
    marks: [criterion]
    en: "with X:bare"
    de: "mit X:bare"
  - source: "X:noun:@vehicle/@service/@method (に|にも|が|の)? 対応 (して いる|した|可能|可|できる)? (<*-noun>|<*-name>|<*-particle>|<*-auxiliary>|<*-adjectival>|<*-verb>|<*-adjective>|<*-conjunction>|<*-adverb>)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: "with X:bare"
    de: "mit X:bare"
  - source: "X:noun:@facility/@interior (が|を|も|の)? (併設|完備) (されて いる|して いる|された|した)?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: "with X:indef"
    de: "mit X:bare"
  - source: (アクセス|交通 の 便) ((が|の) いい|(が|の) し やすい)
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with good transport links
    de: mit guter Verkehrsanbindung
  - source: "X:noun:@place (から の|へ の|まで の|に|へ|から|の) アクセス ((が|の) いい|(が|の)? し やすい|が 便利)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: within easy reach of X
    de: "mit guter Anbindung an X:acc"
  - {source: "X:any:!opened:!sentence:criterion (で|て|かつ|且つ|、|で かつ|し|(の|な)? ところ で|て かつ|て さらに) Y:any:!opened:!sentence:criterion", level: adverbial, cost: -1.2, en: X and Y, de: X und Y}
  - {source: "キャッシュレス (決済|払い)? (で 支払える|で 払える|OK|(の|に)? 対応 が できる)? (<*-particle>|<*-auxiliary>|<*-noun>)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: with cashless payment, de: mit bargeldloser Zahlung}
  - {source: "(安め|お安め|低め|手頃|お手頃) (の|な) (料金|値段|価格|予算|値段 帯|価格帯)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: in the lower price range, de: in der günstigen Preisklasse}
  - {source: "(高め|お高め) (の|な) (料金|値段|価格|予算|値段 帯|価格帯)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: in the higher price range, de: in der gehobenen Preisklasse}
  - {source: "普通 (くらい|ぐらい)? の (料金|値段|価格|予算|値段 帯|価格帯) (くらい|ぐらい|位)?", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: in the middle price range, de: in der mittleren Preisklasse}
  - {source: "X:noun:@facility/@spot/@company:!name (で|は) Y:noun:name:@area (で|に) (どこ か)? ある (ない)? (だろう)? か", level: verb-phrase, head: ある, cost: -0.3, marks: [question], en: "there *be X:indef in Y +question", de: "es *geben in Y X:indef +question"}
  - {source: "X:noun:@facility/@spot/@company:!name:!pronoun (は|って) (どこ か)? ある ない (だろう)? か", level: verb-phrase, head: ある, cost: -0.3, marks: [question], en: "there *be X:indef +question", de: "es *geben vielleicht X:indef +question"}
  - {source: "X:noun:@facility/@spot/@company:!name:!pronoun に する て くださる <*-end>", level: verb-phrase, head: 希望する, cost: -0.3, marks: [wish], en: [{target: "I *would like X:indef", when: [customer]}], de: [{target: "ich *hätten gern X:indef", when: [customer]}]}
  - {source: "X:noun (は|を|について は|の 条件 (は|を)) (条件 から)? (外す|除く|除外 する) て (くださる|いい|構う ない|大丈夫 だ) <*-end>", level: verb-phrase, head: 希望する, cost: -0.1, marks: [request], en: [{target: "you *can drop X:def from the requirements", when: [customer, "X:detail/@spot/@service"]}], de: [{target: "Sie *können X:def als Kriterium weglassen", when: [customer, "X:detail/@spot/@service"]}]}
  - {source: "条件 から (外す|除く|除外 する)", level: verb-phrase, head: 除く, cost: -0.2, en: "が *drop を:def from the requirements", de: "が *weg|lassen を:def als Kriterium"}
  - {source: "X:any:!opened:!sentence:criterion (の|な|である|に なる て いる|よう な|<>) Y:noun:@place/@company/@plan/@car/@food:!@station:!block:!number", level: noun-phrase, cost: -1.3, en: Y X, de: Y X}
  - {source: "X:any:!opened:!sentence:criterion (で|て) Y:noun:@place/@company:!@station:!block:!number", level: noun-phrase, cost: -1.1, en: Y X, de: Y X}
  - {source: "X:any:!opened:!sentence:criterion (で|て) Y:clause:wish/request/@seek", level: simple-sentence, cost: -0.9, en: Y X, de: Y X}
  - source: "X:any:!opened:!sentence:criterion ((が|を|で) 希望 (だ|する|して いる)|(が|で) いい|で (よろしく)? 願う する (たい)?|に して くださる|(で|を) 考える て いる|だ と (嬉しい|助かる|ありがたい))"
    level: verb-phrase
    head: 希望する
    cost: -1.2
    marks: [wish]
    en: [{target: I *would like something X, when: ["!question"]}]
    de: [{target: ich *hätten gern etwas X, when: ["!question"]}]
  - source: "(買い物|ショッピング) (が|の|を)? (できる|する|楽しめる) (よう な)? (ところ|場所|スポット|施設|店)"
    level: noun-phrase
    head: 店
    cost: -0.2
    en: "*<a place> to shop"
    de: die Einkaufsmöglichkeit
  - {source: 買い物 (施設|スポット|場所|店舗|の 店舗|の 施設|先|屋 さん), level: compound-word, head: 店, cost: -0.2, en: "*<a place> to shop", de: die Einkaufsmöglichkeit}
  - {source: "X:noun:@thing (が|の|を) 買える (よう な)? Y:@place", level: noun-phrase, cost: -0.2, en: "Y that sells X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "(食事|飲食) (が|の|を)? (できる|する) Y:@eatery", level: noun-phrase, cost: -0.5, en: Y, de: Y}
  - source: "観光 (が|の|を)? (できる|する|楽しめる) (ところ|場所|スポット|施設|名所)"
    level: noun-phrase
    head: 観光名所
    cost: -0.2
    en: "*<a place> to go sightseeing"
    de: das Ausflugsziel
  - {source: "食事 (が|の|を)? (できる|する|楽しめる) (ところ|場所|店|施設)", level: noun-phrase, head: 飲食店, cost: -0.2, en: "*<a place> to eat", de: das Lokal}
  - {source: "(宿泊 (が|の|を)? (できる|する)|泊まれる|泊まる) (ところ|場所|施設)", level: noun-phrase, head: 宿, cost: -0.2, en: "*<a place> to stay", de: die Unterkunft}
  - source: キャッシュレス (払い|決済|の 支払い|支払い|で の 支払い)
    level: compound-word
    head: キャッシュレス
    cost: -0.2
    en: cashless payment +mass
    de: die bargeldlos~ Zahlung +mass
  - source: "((旅行 (の)?)? 当日|その 日) (に)? (の|利用 する|利用 できる|使う|使える|泊まる|泊まれる|宿泊 する|宿泊 できる|行く|行ける|訪れる|訪問 する|乗る) X:@facility/@spot/@company/@vehicle"
    level: noun-phrase
    cost: -0.6
    en: X for that day
    de: X für diesen Tag
  - {source: "X:any:!opened:!sentence:criterion (の|な|が ある|よう な|<>) 会社", level: noun-phrase, head: タクシー会社, cost: -1.1, en: "*<a company> X", de: "*<ein Unternehmen> X"}
  - {source: "当日 <> X:noun:@facility/@spot/@company (を|も) 探す", level: verb-phrase, head: 探す, cost: -0.3, marks: [filled-を], en: "が *look for X:indef for that day", de: "が *suchen X:indef für diesen Tag"}
  - {source: "((旅行 (の)?)? 当日|その 日) の X:noun:@weather/@measure", level: noun-phrase, cost: -0.2, en: "X:def for that day", de: "X:def für diesen Tag"}
  - {source: "無料 (の)? 駐車場 (が|も|は) ある", level: verb-phrase, head: ある, cost: 0.9, en: "there *be <free parking +mass>", de: "es *geben <ein kostenlos~ Parkplatz>"}
  - {source: "(地区|エリア) は X:noun:name:@area (で|、)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: in X, de: in X}
  - {source: "(地区|エリア|場所) は X:noun:name:@area ((が|を) 希望 (だ|する)|が いい|で 願う する)", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: [{target: I *would like something in X, when: [customer]}], de: [{target: ich *hätten gern etwas in X, when: [customer]}]}
  - {source: "X:noun:detail (は|を) (特に)? 考慮 (する ない|する なく て (も)? (いい|大丈夫 だ|結構 だ))", level: verb-phrase, head: 大丈夫, cost: -0.4, en: "X:def *matter +negative", de: "X:def *spielen keine Rolle"}
  - {source: "(地区|エリア|場所) は (特に)? (どこ|どちら) でも (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)", level: verb-phrase, head: 大丈夫, cost: -0.3, en: any area *be fine, de: <die Gegend> *sein egal}
  - {source: "(料金|入場料|入場|入館料) (が|の)? 無料 <*-particle>", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: free of charge, de: ohne Gebühr}
  - {source: "X:noun:name:@area に ある (て|、)", level: adverbial, head: 条件, cost: 0.5, marks: [criterion], en: in X, de: in X}
  - {source: "X:word:@lodging (の)? タイプ <*-particle>", level: noun-phrase, cost: -0.2, en: X, de: X}
  - {source: "(条件|希望) と して (は)? Y:sentence:wish", level: opening-expression, cost: -0.2, en: "as for requirements, Y +lead", de: konkret Y}
  - {source: "(最寄り 駅|最寄り) (は|が) X:noun:name (以外 で も|(で|では|じゃ) なく て も) (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: "it *have to be near X +negative", de: "es *müssen in der Nähe von X sein +negative"}
  - {source: "無料 の (もの|の) が ある", level: verb-phrase, head: ある, cost: -0.2, en: は *be available for free, de: は *sein kostenlos vorhanden}
  - {source: "有料 (の (もの|の) が|です が|で) ある", level: verb-phrase, head: ある, cost: -0.2, en: は *be available for a fee, de: は *sein gegen Gebühr vorhanden}
  - {source: "(地区|エリア|場所) は X:noun:name (以外 で も|(で|では|じゃ) なく て も) (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: "it *have to be in X +negative", de: "es *müssen in X sein +negative"}
  - {source: "X:any:!opened:!sentence:criterion で (利用 できる|使える|泊まれる|食べられる) Y:noun:@facility", level: noun-phrase, cost: -1.3, en: Y X, de: Y X}
  - {source: "X:noun:@artifact/@food/@publication の 買い物 (を|が)? する", level: verb-phrase, head: 買う, cost: -0.3, marks: [filled-を], en: "が *shop for X:bare:plural", de: "が *ein|kaufen X:bare:plural"}
  - {source: "X:noun:@thing (を|が|の) 購入 できる Y:@place", level: noun-phrase, cost: -0.2, en: "Y that sells X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "<start-*> (どこ か|どこか) ある (ない|そう だ|そう)? (だろう)? か", level: verb-phrase, head: ある, cost: -0.2, marks: [question], en: there *be anywhere suitable +question, de: es *geben da etwas +question}
  - {source: "X:noun:@spot/@service/@device:!name (は|が|を|も) 無料 で (利用 できる|使える|使用 できる) (だろう)? か", level: verb-phrase, head: 無料, cost: -0.5, marks: [question], en: "X:def *be free to use +question", de: "X:def *sein kostenlos nutzbar +question"}
  - {source: "X:noun:@spot/@service/@device:!name (は|って|、) 無料 (だ|だろう) か", level: verb-phrase, head: 無料, cost: -0.5, marks: [question], en: "X:def *be free +question", de: "X:def *sein kostenlos +question"}
  - {source: "X:noun:@vehicle/@method (の|へ の)? 対応 (が|の) ある", level: adverbial, head: 条件, marks: [criterion, "!adverbial"], cost: 0.3, en: "with X:bare", de: "mit X:bare"}
  - {source: "X:noun:@vehicle/@service/@method (の|に)? (両方|どちら も|どちら に も) (に)? 対応 (の|して いる|した|可能 な) Y:noun:@vehicle/@company/@place", level: noun-phrase, cost: -0.9, en: "Y with X:bare", de: "Y mit X:bare"}
  - {source: "X:compound:@spot/@service/@device:!name:!formal (は|が) 有料 (だ|と なる (て いる)?) <*-end>", level: verb-phrase, head: 無料, cost: -0.8, en: "there *be <a charge> for X:def", de: "X:def *sein kostenpflichtig"}
  - {source: "(ご飯|ごはん) (を|が|の) (食べ られる|食べれる) (ところ|場所|店)", level: noun-phrase, head: 飲食店, cost: -0.7, en: "*<a place> to eat", de: das Lokal}
  - {source: "X:compound:@spot/@service/@device:!formal (、|と|も|・) Y:compound:@spot/@service/@device:!formal (共 に|とも に|とも|どちら も|両方) 無料 (だ|と なる (て いる)?) <*-end>", cost: -1.4, en: "X:def and Y:def are both free", de: "X:nom:def und Y:nom:def sind beide kostenlos"}
  - {source: "X:compound:@spot/@service/@device:!name:!formal 無料 (は|だ と|です と) (大変|とても|すごく)? (助かる|嬉しい|うれしい|ありがたい)", level: verb-phrase, head: 助かる, cost: -0.9, en: "X:indef at no charge *would be a great help", de: "X:indef ohne Gebühr *sein <eine groß~ Hilfe> +subjunctive"}
  - {source: "((こちら|そちら) (は|で は|の)?)? X:compound:@spot/@service/@device:!name:!wh:!formal:!pronoun (は|が|を|も)? 無料 で (ご利用|お使い) (いただける|に なれる|できる|可能 だ) <*-end>", level: verb-phrase, head: 無料, cost: -0.7, en: "X:def *be free to use", de: "X:def *sein kostenlos nutzbar"}
  - {source: "((こちら|そちら|そこ) (は|で は|って)?)? 無料 で X:compound:@spot/@service/@device:!name:!formal (が|を|は) (利用 できる|使える|つかえる|使用 できる) (だろう)? か", level: verb-phrase, head: 無料, cost: -0.7, marks: [question], en: "X:def *be free to use +question", de: "X:def *sein kostenlos nutzbar +question"}
  - {source: "X:any:!opened:!sentence:criterion (の が 希望 (だ|する)|こと (が|を) 希望 (だ|する)|である と (いい|嬉しい|助かる) (ね)?|だ と いい (ね)?)", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.4, en: I *would like something X, de: ich *hätten gern etwas X}
  - {source: "(<start-*>|、|<particle-*>) (どちら か|どこ か)? 気 に なる (方|ほう) は ある (だろう)? か", cost: -0.6, marks: [question], en: does one of them interest you +question, de: ist etwas Interessantes für Sie dabei +question}
  - {source: "X:any:!opened:!sentence:criterion (くらい|ぐらい)? (が|で) (いい|希望) (な)? の だ (<*-particle>|<*-end>)", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.9, en: [{target: I *would like something X, when: [customer]}], de: [{target: ich *hätten gern etwas X, when: [customer]}]}
  - {source: "X:any:!opened:!sentence:criterion (が|を) 希望 で 、 Y:sentence", level: compound-sentence, marks: [joined], cost: -1.7, en: "I would like something X. Y +lead", de: "ich hätte gern etwas X. Y +lead"}
  - {source: "X:any:!opened:!sentence:criterion (が|を)? 希望 で <*-end>", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.5, en: I *would like something X, de: ich *hätten gern etwas X}
  - {source: "X:any:!opened:!sentence:criterion (だ と|です と) (とても|大変)? (嬉しい|うれしい|助かる|ありがたい|いい) の だ (<*-particle>|<*-end>)", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.6, en: I *would like something X, de: ich *hätten gern etwas X}
  - {source: "X:noun:@spot/@service/@device:!formal (は|が) 無料 (で|じゃ|では) (ある)? ない て (も)? (いい|大丈夫 だ|構う ない|結構 だ|OK だ)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -0.9, en: "X:def *have to be free +negative", de: "X:def *müssen kostenlos sein +negative"}
  - {source: "X:noun:@spot/@service/@device:!formal (の|が)? 無料 (か どう か)? は (特に)? (気 に する|考慮 する|こだわる) (なく て (も)? (いい|大丈夫 だ|結構 だ)|ない)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -1, en: "X:def *have to be free +negative", de: "X:def *müssen kostenlos sein +negative"}
  - {source: "X:noun:@spot/@service/@device:!name:!wh:!formal (は|が) 無料 (だ|と なる (て いる)?) <*-end>", level: verb-phrase, head: 無料, cost: -0.7, en: "X:def *be free", de: "X:def *sein kostenlos"}
  - {source: "X:noun:@spot/@service/@device:!name:!wh:!formal も 無料 (だ|と なる (て いる)?) <*-end>", level: verb-phrase, head: 無料, cost: -0.7, en: "X:def *be also free", de: "X:def *sein auch kostenlos"}
  - {source: "X:noun:@spot/@service/@device:!name:!wh:!formal (は|が|も) 無料 (で)? 、 Y:noun:@spot/@service/@device:!name:!wh:!formal も 無料 (だ|と なる (て いる)?|で (ご利用 いただける|利用 できる|使える|ご利用 可能 だ)) <*-end>", cost: -1.8, en: "X:def is free, and so is Y:def", de: "X:nom:def ist kostenlos, Y:nom:def auch"}
  - {source: "X:noun:@facility/@spot/@company:!name:!pronoun で (、)? Y:any:!opened:!sentence:criterion ((が|を|で) 希望 (だ|する|して いる)|(が|で) いい|で (よろしく)? 願う する (たい)?|に して くださる|だ と (嬉しい|助かる|ありがたい))", level: verb-phrase, head: 希望する, marks: [wish], cost: -2, en: "I *would like X:indef Y", de: "ich *hätten gern X:indef Y"}
  - {source: "X:noun:@facility/@spot/@company:!name:!pronoun で (、)? (地区|エリア|場所) は Y:noun:name:@area ((が|を) 希望 (だ|する)|が いい|で 願う する)", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.2, en: "I *would like X:indef in Y", de: "ich *hätten gern X:indef in Y"}
  - {source: "X:any:!opened:!sentence:criterion (だ と|です と|なら|であれ ば|だ たら) (なお|尚|さらに|とても)? (最高|理想|理想 的|ベスト) (だ|な の だ)", level: verb-phrase, head: 嬉しい, marks: [wish], cost: -1.3, en: something X *would be ideal, de: ideal *sein etwas X +subjunctive}
  - {source: "X:noun:!wh (は|を) (特に)? (考慮|考える|気 に) (する)? なく て (も)? (いい|大丈夫 だ|結構 だ|構う ない|OK だ|オッケー だ)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: [{target: "X:def *matter +negative", when: [customer, "X:!pronoun"]}], de: [{target: "X:def *spielen keine Rolle", when: [customer, "X:!pronoun"]}]}
  - {source: "無料 の ところ", level: noun-phrase, head: 場所, en: "*<a place> that is free", de: etwas Kostenloses +bare}
  - {source: "レストラン (が|も|の) (付く て いる|付き|ある) (<*-noun>|<*-particle>)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: with a restaurant, de: mit Restaurant}
  - {source: "X:any:!opened:!sentence:criterion (の|な|<>) ところ で <*-end>", cost: -1.4, marks: [request], en: '"a place" X ^"," please', de: '"bitte etwas" X'}
  - {source: "X:any:!opened:!sentence:criterion (で|を) (利用 する|使う) たい", level: verb-phrase, head: 希望する, cost: -1.2, marks: [wish], en: I *would like something X, de: ich *hätten gern etwas X}
  - {source: "(最寄り 駅|最寄 駅|最寄り) (が|は|を) X:noun:name (では|だと|なら|で) (どう|いかが) (だ|だろう) か", cost: -0.5, marks: [question], en: '"how about somewhere" near X +question', de: '"wie wäre es" in der Nähe von X +question'}
  - {source: "X:noun:@spot/@service/@device は なく て も (OK|オッケー|オーケー) (だ)?", level: verb-phrase, head: 要る, cost: -0.4, en: "I *need X:indef +negative", de: "ich *brauchen X:indef +negative"}
  - {source: "X:noun:@place:!pronoun で (どこ か|どこか) (いい|良い|おすすめ の) ところ は ある (ない)? (だろう)? か", level: verb-phrase, head: 勧める, cost: -0.4, marks: [question], en: [{target: "you *can recommend X:indef +question", when: ["X:@facility"]}], de: [{target: "Sie *können X:indef empfehlen +question", when: ["X:@facility"]}]}
  - {source: "X:noun:@food/@artifact/@facility/@leisure/@sport:!name の ジャンル <*-particle>", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: "in the category X:bare", de: "in der Kategorie X:nom:bare"}
  - {source: "X:any:!opened:!sentence:criterion (で|て) 、 Y:noun:@facility/@spot/@company:!word:!name:!@station", level: noun-phrase, cost: -1.5, en: Y X, de: Y X}
  - {source: "X:noun:@thing を (取り扱う|扱う|売る|販売 する) て いる (<*-noun>|<*-particle>)", level: adverbial, head: 条件, cost: 1, marks: [criterion], en: "selling X:bare:plural", de: "mit X:bare:plural im Sortiment"}
  - {source: "X:noun:@leisure/@sport/@food/@artifact 系 (が いい|が 希望 だ|で 願う する)", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: "I *would like something related to X:bare", de: "ich *hätten gern etwas im Bereich X:nom:bare"}
  - {source: "無料 で (Wi-Fi|ワイファイ) (を|が) (利用 できる|使える) (<*-noun>|<*-particle>)", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: with free Wi-Fi, de: mit kostenlosem WLAN}
  - {source: "X:noun:@thing の (買い物|ショッピング) (が|の|を)? できる (ところ|場所|店|施設)", level: noun-phrase, head: 店, cost: -0.4, en: "*<a shop> for X:bare:plural", de: "*<ein Geschäft> für X:bare:plural"}
  - {source: "併設 の X:noun:@facility", level: noun-phrase, cost: -0.2, en: on-site~ X, de: hauseigen~ X}
  - {source: "X:noun:@vehicle/@service/@method (は|に は) 非 対応 (だ|と なる て いる|と なる)", level: verb-phrase, head: 対応する, cost: -0.4, marks: [stative, negative], en: "X:bare:plural *be available +negative", de: "es *geben X:bare:plural +negative"}
  - {source: "X:noun:@facility:!name で 、 Y:any:!opened:!sentence:criterion と (嬉しい|うれしい|助かる|ありがたい|いい)", level: verb-phrase, head: 希望する, cost: -1.6, marks: [wish], en: "I *would like X:indef Y", de: "ich *hätten gern X:indef Y"}
  - {source: "(できる だけ|なるべく) (安め|安い の|安い ところ) が いい", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: I *would like something as inexpensive as possible, de: ich *hätten gern etwas möglichst Günstiges}
  - {source: "X:any:!opened:!sentence:criterion で 、 Y:clause:question:@exist", level: simple-sentence, cost: -1.3, en: Y X, de: Y X}
  - {source: "X:any:!opened:!sentence:criterion (で あれ ば|なら|だ たら|だ と|でしたら) ある (だろう)? か", level: verb-phrase, head: ある, cost: -1.3, marks: [question], en: there *be anything X +question, de: es *geben etwas X +question}
  - {source: "駐車場 (が|は)? 有料 (<*-particle>|<*-auxiliary>)", level: adverbial, head: 条件, cost: 1, marks: [criterion], en: with paid parking, de: mit kostenpflichtigem Parkplatz}

tests:
  - {ja: 駐車場が無料の旅館がいいです。, en: I would prefer an inn with free parking., de: Ich hätte gern ein Ryokan mit kostenlosem Parkplatz.}
  - {ja: 予算は安めでお願いします。, en: I would like something in the lower price range., de: Ich hätte gern etwas in der günstigen Preisklasse.}
  - {ja: 最寄り駅が奈良駅で、予算は高めの旅館はありますか。, en: "Is there an inn near Nara Station and in the higher price range?", de: "Gibt es ein Ryokan nahe dem Bahnhof Nara und in der gehobenen Preisklasse?"}
  - {ja: エリアは神戸がいいです。, en: I would like something in Kobe., de: Ich hätte gern etwas in Kobe.}
  - {ja: ジャンルは考慮しなくて結構です。, en: The category doesn't matter., de: Die Kategorie spielt keine Rolle.}
  - {ja: Wi-Fiは無料で使えますか。, en: "Is the Wi-Fi free to use?", de: "Ist das WLAN kostenlos nutzbar?"}
