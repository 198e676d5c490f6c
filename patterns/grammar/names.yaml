version: 1
# Names of people, places and firms, and addresses.
words:
  # These end the name of a restaurant or an inn.
  - {ja: 亭, class: eatery, marks: [name], en: Tei +bare, de: das Tei +bare}
  - {ja: 軒/けん, class: eatery, marks: [name], en: Ken +bare, de: das Ken +bare}
  - {ja: 庵, class: eatery, marks: [name], en: An +bare, de: das An +bare}
  - {ja: 苑, class: eatery, marks: [name], en: En +bare, de: das En +bare}
  - {ja: 本舗, class: shop, marks: [name], en: Honpo +bare, de: das Honpo +bare}
  - {ja: 商事, class: company, marks: [name], en: Shoji +bare, de: das Shoji +bare}
  - {ja: 物産, class: company, marks: [name], en: Bussan +bare, de: das Bussan +bare}
  - {ja: 電機, class: company, marks: [name], en: Denki +bare, de: das Denki +bare}
  - {ja: 製作所, class: company, marks: [name], en: Seisakusho +bare, de: das Seisakusho +bare}
  - {ja: 商会, class: company, marks: [name], en: Shokai +bare, de: das Shokai +bare}
  - {ja: 三代目, pos: name, class: shop, en: Sandaime, de: Sandaime}
  - {ja: のぞみ, pos: name, class: public-transport, marks: [train], en: the Nozomi, de: der Nozomi +definite}
  - {ja: ひかり, pos: name, class: public-transport, marks: [train], en: the Hikari, de: der Hikari +definite}
  - {ja: こだま, pos: name, class: public-transport, marks: [train], en: the Kodama, de: der Kodama +definite}
  - {ja: はやぶさ, pos: name, class: public-transport, marks: [train], en: the Hayabusa, de: der Hayabusa +definite}
  - {ja: かがやき, pos: name, class: public-transport, marks: [train], en: the Kagayaki, de: der Kagayaki +definite}
  - {ja: はくたか, pos: name, class: public-transport, marks: [train], en: the Hakutaka, de: der Hakutaka +definite}
  - {ja: やまびこ, pos: name, class: public-transport, marks: [train], en: the Yamabiko, de: der Yamabiko +definite}
  - {ja: あずさ, pos: name, class: public-transport, marks: [train], en: the Azusa, de: der Azusa +definite}
  - {ja: サンダーバード, pos: name, class: public-transport, marks: [train], en: the Thunderbird, de: der Thunderbird +definite}
  - {ja: 成田エクスプレス, pos: name, class: public-transport, marks: [train], en: the Narita Express, de: der Narita Express +definite}
patterns:
  # People. A title never guesses a sex.
  - {source: "X:word:surname <> Y:word:given-name", level: compound-word, head: X, cost: -0.25, en: Y X +name, de: Y X +name}
  - {source: "X:name (さん|様|さま|氏|殿)", level: compound-word, class: personal-name, marks: [honoured], en: [X^-san, {target: X, when: ["X:@facility/@company"]}], de: [X^-san, {target: X, when: ["X:@facility/@company"]}]}
  - {source: "X:name (君|くん|ちゃん)", level: compound-word, class: personal-name, en: X, de: X}
  - {source: "X:name:@personal-name 先生", level: compound-word, en: X^-sensei, de: X^-sensei}
  - {source: "X:name:@personal-name <> Y:word:@occupation/@staff", level: compound-word, head: X, cost: -0.1, en: Y X +name, de: Y X +name}
  - {source: "X:name:@personal-name (家|一家|さん 一家)", level: compound-word, class: community, en: "X *<the family>", de: "*<die Familie> X"}
  - {source: "X:name:@personal-name (夫妻|ご夫妻|夫婦)", level: compound-word, class: personal-name, en: Mr. and Mrs. X, de: "*<das Ehepaar> X"}
  - {source: "X:name:@personal-name 夫人", level: compound-word, marks: [female], en: Mrs. X, de: Frau X}
  # Nobody gives their own name a title.
  - {source: "(<start-*>|、|<interjection-*>) X:noun:honoured だ <*-end>", cost: -0.2, en: [{target: "it *be X:nom", when: ["!question", "!clerk"]}], de: [{target: "das *sein X:nom", when: ["!question", "!clerk"]}]}
  # A surname that is also a noun.
  - {source: "X:word:noun:!name:!pronoun:!@person と 申す", level: verb-phrase, head: 申す, cost: -0.3, en: "<my name> *be X:name", de: "<mein Name> *sein X:name"}
  - {source: "X:noun:@staff/@occupation の Y:word:noun:@landscape/@plant/@colour/@direction (だ|で ござる) <*-end>", level: verb-phrase, head: 申す, cost: -0.5, en: 'I *be Y:name ^"," X:def', de: 'ich *sein Y:name ^"," X:nom:def'}

  # Trains
  - {source: "X:word:train <> Y:number (号)?", level: compound-word, head: X, cost: -0.2, en: X Y, de: X Y}
  # Places
  - {source: "X:name:!address 駅", level: compound-word, head: 駅, marks: [name], en: "X:name *<Station> +name", de: "*<der Bahnhof> X:name"}
  - {source: "X:compound:!name:!number:!@time:!adverbial:!word 駅", level: compound-word, head: 駅, marks: [name], en: "X:name *<Station> +name", de: "*<der Bahnhof> X:name"}
  - {source: "X:name 空港", level: compound-word, head: 空港, marks: [name], cost: -0.3, en: "X *<Airport> +name", de: "*<der Flughafen> X:bare"}
  - {source: "X:name:!address 中央 駅", level: compound-word, head: 駅, marks: [name], cost: -0.1, en: "X:name Chuo *<Station> +name", de: "*<der Bahnhof> X:name Chuo"}
  - {source: "X:name 線", level: compound-word, class: public-transport, marks: [name], en: "X:name *<the Line> +name", de: "X:name^*<die Linie>"}
  - {source: "X:name (県|府)", level: compound-word, marks: [address], class: district, en: "X *<Prefecture> +name", de: "*<die Präfektur> X"}
  - {source: "X:name (市|都)", level: compound-word, marks: [address], class: city, en: X, de: X}
  - {source: "X:name 区", level: compound-word, class: district, marks: [address], cost: 0.02, en: "X *<Ward> +name", de: "*<der Bezirk> X"}
  - {source: "X:word:name:!address 町", level: compound-word, class: district, cost: -0.1, en: "X:name^-cho", de: "X:name^-cho"}
  - {source: "X:name 村", level: compound-word, class: district, en: "X *<Village> +name", de: "*<das Dorf> X"}
  - {source: "X:name 族", level: compound-word, class: community, en: "X:name *<the people +plural>", de: "*<das Volk> der X:name"}
  - {source: "X:name 郡", level: compound-word, class: district, en: "X *<County> +name", de: "*<der Landkreis> X"}
  - {source: "X:name 山", level: compound-word, class: sight, marks: [peak], en: Mount X, de: "*<der Berg> X"}
  - {source: "X:name (通り|通)", level: compound-word, class: road, en: "X *<Street> +name", de: "X^*<die Straße>"}
  - {source: "X:name (市内|県内|府内|都内|区内)", level: compound-word, class: city, en: X, de: X}
  - {source: "X:name (エリア|地区|地方|地域|方面)", level: compound-word, class: district, en: "X *<the area>", de: "*<die Gegend> um X"}

  # Addresses run from the smallest part to the largest.
  - {source: "X:word:name (県|府) Y:name:@area", level: compound-word, marks: [address], cost: -0.1, en: 'Y ^"," X Prefecture', de: 'Y ^"," Präfektur X'}
  - {source: "X:word:name (市|都|郡) Y:name:@area", level: compound-word, marks: [address], cost: -0.1, en: 'Y ^"," X', de: 'Y ^"," X'}
  - {source: "北海道 Y:name:@area", level: compound-word, marks: [address], en: 'Y ^"," Hokkaido', de: 'Y ^"," Hokkaido'}
  - {source: "X:word 区 Y:name:@area", level: compound-word, marks: [address], cost: -0.1, en: 'Y ^"," X:name Ward', de: 'Y ^"," Bezirk X:name'}
  - {source: "X:number 丁目", level: compound-word, class: district, marks: [name, block], en: X^-chome +name, de: X^-chome +name}
  - {source: "X:number 条", level: compound-word, class: district, marks: [name, block], en: X^-jo +name, de: X^-jo +name}
  - {source: "X:compound:!address:!number:!counted:!block <> Y:block", level: compound-word, cost: -0.2, en: "X:name Y", de: "X:name Y"}
  - {source: "X:block:!address <> Y:block", level: compound-word, cost: -0.2, en: X Y, de: X Y}
  - {source: "X:compound:!address:!number:!counted:!block:!name <> Y:number - Z:number", level: compound-word, class: district, head: X, marks: [name, block], en: "X:name Y^-^Z", de: "X:name Y^-^Z"}
  - {source: "X:block:!address <number-*> Y:compound:!number:!counted:!block", level: compound-word, head: X, cost: 0.1, en: 'X ^"," Y:name', de: 'X ^"," Y:name'}
  - {source: "X:name:@area:!address <> Y:number", level: compound-word, head: X, marks: [block], cost: 0.4, en: X Y, de: X Y}
  - {source: "X:name:@area:!address <> Y:number (-|番|番地) Z:number (号)?", level: compound-word, head: X, marks: [block], en: X Y^-^Z, de: X Y^-^Z}
  - {source: "X:name:@area:!address <> Y:number (番地|番)", level: compound-word, head: X, en: X Y, de: X Y}
  - {source: "X:number - Y:number", level: compound-word, head: X, marks: [number], en: X^-^Y, de: X^-^Y}
  - {source: "〒 X:number", level: compound-word, class: identifier, en: postal code X, de: Postleitzahl X}

  # Names that analysis has found: a `venue`, the `specific` part before a word for its kind, a chain's `outlet`, a `postal` address.
  - {source: "X:specific 駅", level: compound-word, head: 駅, marks: [name, venue], cost: -0.5, en: "X *<Station> +name", de: "*<der Bahnhof> X"}
  - {source: "X:specific 空港", level: compound-word, head: 空港, marks: [name, venue], cost: -0.5, en: "X *<Airport> +name", de: "*<der Flughafen> X"}
  - {source: "X:specific 公園", level: compound-word, head: 公園, marks: [name, venue], cost: -0.5, en: "X *<Park> +name", de: "X^*<der Park>"}
  - {source: "X:specific (神社|大社|神宮)", level: compound-word, head: 神社, marks: [name, venue], cost: -0.5, en: "X *<Shrine> +name", de: "X^*<der Schrein>"}
  - {source: "X:specific 寺", level: compound-word, head: 寺, marks: [name, venue], cost: -0.5, en: 'X^"-ji" *<Temple> +name', de: '*<der Tempel> X^"-ji"'}
  - {source: "X:specific 城", level: compound-word, head: 城, marks: [name, venue], cost: -0.5, en: "X *<Castle> +name", de: "*<die Burg> X"}
  - {source: "X:specific 美術館", level: compound-word, head: 美術館, marks: [name, venue], cost: -0.5, en: "X *<Art Museum> +name", de: "*<das Kunstmuseum> X"}
  - {source: "X:specific (博物館|資料館)", level: compound-word, head: 博物館, marks: [name, venue], cost: -0.5, en: "X *<Museum> +name", de: "X^*<das Museum>"}
  - {source: "X:specific 科学館", level: compound-word, head: 博物館, marks: [name, venue], cost: -0.5, en: "X *<Science Museum> +name", de: "*<das Wissenschaftsmuseum> X"}
  - {source: "X:specific 記念館", level: compound-word, head: 博物館, marks: [name, venue], cost: -0.5, en: "X *<Memorial Museum> +name", de: "*<das Gedenkmuseum> X"}
  - {source: "X:specific 文学館", level: compound-word, head: 博物館, marks: [name, venue], cost: -0.5, en: "X *<Literature Museum> +name", de: "*<das Literaturmuseum> X"}
  - {source: "X:specific 水族館", level: compound-word, head: 水族館, marks: [name, venue], cost: -0.5, en: "X *<Aquarium> +name", de: "*<das Aquarium> X"}
  - {source: "X:specific 動物園", level: compound-word, head: 動物園, marks: [name, venue], cost: -0.5, en: "X *<Zoo> +name", de: "*<der Zoo> X"}
  - {source: "X:specific 植物園", level: compound-word, head: 植物園, marks: [name, venue], cost: -0.5, en: "X *<Botanical Garden> +name", de: "*<der Botanisch~ Garten> X"}
  - {source: "X:specific 動植物園", level: compound-word, head: 動物園, marks: [name, venue], cost: -0.5, en: "X *<Zoo and Botanical Garden> +name", de: "*<der Zoologisch-Botanisch~ Garten> X"}
  - {source: "X:specific 図書館", level: compound-word, head: 図書館, marks: [name, venue], cost: -0.5, en: "X *<Library> +name", de: "*<die Bibliothek> X"}
  - {source: "X:specific 天文台", level: compound-word, head: 博物館, marks: [name, venue], cost: -0.5, en: "X *<Observatory> +name", de: "*<die Sternwarte> X"}
  - {source: "X:specific 展望台", level: compound-word, head: 展望台, marks: [name, venue], cost: -0.5, en: "X *<Observation Deck> +name", de: "*<die Aussichtsplattform> X"}
  - {source: "X:specific 庭園", level: compound-word, head: 庭園, marks: [name, venue], cost: -0.5, en: "X *<Garden> +name", de: "X^*<der Garten>"}
  - {source: "X:specific 商店街", level: compound-word, head: 店, marks: [name, venue], cost: -0.5, en: "X *<Shopping Street> +name", de: "*<die Einkaufsstraße> X"}
  - {source: "X:specific 地下街", level: compound-word, head: 店, marks: [name, venue], cost: -0.5, en: "X *<Underground Mall> +name", de: "*<die Einkaufspassage> X"}
  - {source: "X:specific 市場", level: compound-word, head: 店, marks: [name, venue], cost: -0.5, en: "X *<Market> +name", de: "X^*<der Markt>"}
  - {source: "X:specific 劇場", level: compound-word, head: 劇場, marks: [name, venue], cost: -0.5, en: "X *<Theater> +name", de: "X^*<das Theater>"}
  - {source: "X:specific 競馬場", level: compound-word, head: 公園, marks: [name, venue], cost: -0.5, en: "X *<Racecourse> +name", de: "*<die Pferderennbahn> X"}
  - {source: "X:specific 工場", level: compound-word, head: 工場, marks: [name, venue], cost: -0.5, en: "X *<Factory> +name", de: "*<das Werk> X"}
  - {source: "X:specific 牧場", level: compound-word, head: 公園, marks: [name, venue], cost: -0.5, en: "X *<Farm> +name", de: "X^*<die Farm>"}
  - {source: "X:specific 大学", level: compound-word, head: 大学, marks: [name, venue], cost: -0.5, en: "X *<University> +name", de: "X^*<die Universität>"}
  - {source: "X:specific 病院", level: compound-word, head: 病院, marks: [name, venue], cost: -0.5, en: "X *<Hospital> +name", de: "X^*<das Krankenhaus>"}
  - {source: "X:specific <> Y:word:noun:@place:!name", level: compound-word, marks: [name, venue], cost: -0.3, en: X Y +name +definite, de: X^Y +name +definite}
  - {source: "X:venue <> Y:outlet (店|支店)", level: compound-word, head: X, cost: -0.9, marks: [branch], en: "X (Y branch)", de: "X (Filiale Y)"}
  - {source: "X:venue <> Y:outlet (本店|総本店)", level: compound-word, head: X, cost: -0.9, marks: [branch], en: "X (Y main branch)", de: "X (Stammhaus Y)"}
  - {source: "X:venue (本店|総本店)", level: compound-word, cost: -0.4, marks: [branch], en: "X (main branch)", de: "X (Stammhaus)"}
  - {source: "X:word:name:!address:!venue 温泉", level: compound-word, class: district, marks: [name], cost: -0.3, en: "X:name Onsen", de: "X:name Onsen"}
  - {source: "「 X:compound:venue:!word 」", level: compound-word, cost: -0.5, en: '"「"^ X ^"」"', de: '"「"^ X ^"」"'}
  - {source: "X:venue (さん|様)", level: compound-word, cost: -0.3, en: X, de: X}
  - {source: "(住所|所在地) (は|が)? X:postal", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated], en: "<the address> *be X:nom", de: "<die Adresse> *lauten X:nom"}

  # Firms and facilities
  - {source: "X:word:name:@area:!address <> Y:word:noun:@facility/@landscape/@group:!name", level: compound-word, marks: [name], cost: -0.07, en: X Y +name +definite, de: X^Y +name +definite}
  - {source: "X:name/unknown:!address:!block <> Y:word:noun:@facility/@landscape/@group:!name", level: compound-word, marks: [name], cost: -0.05,
     en: ["X:name Y:name", {target: "X:name Y +name", examples: &kinds [["*", =川], ["*", =湖], ["*", =半島], ["*", =海岸], ["*", =高原], ["*", =渓谷], ["*", =公園], ["*", =美術館], ["*", =博物館], ["*", =水族館], ["*", =動物園], ["*", =植物園], ["*", =神社], ["*", =大学], ["*", =病院], ["*", =銀行], ["*", =図書館], ["*", =劇場], ["*", =市場]]}],
     de: ["X:name Y:name", {target: "X:name^Y +name +definite", examples: *kinds}]}
  - {source: "X:long <> Y:word:noun:@facility/@group:!name", level: compound-word, marks: [name], en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:compound:!number:!adverbial:!address:!@time <> Y:branch", level: compound-word, cost: -0.2, en: "X:name Y", de: "X:name Y"}
  - {source: "X:!pronoun:!adverbial:!counted:!number:!address:!block:!@time <> Y:word:name/unknown:!address", level: compound-word, marks: [name], cost: 0.05, en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:@facility/@company:!adverbial <> Y:name/unknown:!address", level: compound-word, head: X, marks: [name], cost: -0.05, en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:name/unknown:!word/latin/unknown:!address:!block:!@personal-name/!surname <> Y:word:noun:!adverbial:!formal:!number:!pronoun:!@money:!@time:!@information:!@district:!@position", level: compound-word, head: X, cost: 0.08, en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:@facility/@company:name <> Y:number/@storey", level: compound-word, head: X, cost: 0.4, en: X Y, de: X Y}
  - {source: "X:compound:!counted:!@area ・ Y:name/unknown", level: compound-word, marks: [name], cost: -0.15, en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:name/unknown ・ Y:word:noun:!name", level: compound-word, head: X, cost: -0.05, en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:predicate:word:root ・ Y:compound:name", level: compound-word, en: "X:name Y:name", de: "X:name Y:name"}
  - {source: "X:name:!address タクシー", level: compound-word, class: company, cost: -0.1, marks: [name], en: "X:name Taxi", de: "X:name Taxi"}
  - {source: "X:name:@personal-name 工業", level: compound-word, class: company, cost: -0.1, marks: [name], en: "X:name Kogyo", de: "X:name Kogyo"}
  - {source: "X:name:!address 交通", level: compound-word, class: company, cost: -0.1, marks: [name], en: "X:name Kotsu", de: "X:name Kotsu"}
  - {source: "X:name/long:!address (店|支店)", level: compound-word, class: shop, marks: [name, branch], en: "X:name (branch)", de: "X:name (Filiale)"}
  - {source: "X:name/long:!address 本店", level: compound-word, class: shop, marks: [name, branch], en: "X:name (main store)", de: "X:name (Hauptgeschäft)"}
  - {source: "X (株式会社|（ 株 ）)", level: compound-word, class: company, cost: -0.4, marks: [name, address], en: 'X:name Co. Ltd.', de: 'X:name Co. Ltd.'}
  - {source: "X (有限会社|（ 有 ）)", level: compound-word, class: company, cost: -0.2, marks: [name, address], en: "X:name Ltd.", de: "X:name Ltd."}
  - {source: "(株式会社|（ 株 ）) X", level: compound-word, class: company, marks: [name], cost: -0.2, en: 'X:name Co. Ltd.', de: 'X:name Co. Ltd.'}
  - {source: "(有限会社|（ 有 ）) X", level: compound-word, class: company, marks: [name], cost: -0.2, en: "X:name Ltd.", de: "X:name Ltd."}
  - {source: "X:name 対 Y:name", level: compound-word, cost: -0.2, en: X versus Y, de: X gegen Y}
  - {source: "X:latin 社", level: compound-word, class: company, cost: -0.1, marks: [name], en: Company X, de: "*<die Firma> X"}
  - {source: "X:word:latin 案", level: compound-word, class: plan, en: "*<plan> X", de: "*<Vorschlag> X"}
  - {source: "X:name 社", level: compound-word, class: company, en: X, de: "*<die Firma> X"}
  - {source: "X:word:name:@area <> Y:word:noun:!name:!@place:!@group:!adverbial:!@time (<noun-noun>|<noun-suffix>) Z:word:noun:@place:!@position:!@station:!@lodging:!@eatery:!@shop:!name", level: compound-word, class: sight, marks: [name], cost: -0.1, en: "X:name Y:name Z:name", de: "X:name Y:name Z:name"}
  - {source: "「 X:compound 前 」", level: compound-word, class: station, marks: [name], cost: -0.9, en: '"「"^X:name^"-mae"^"」"', de: '"「"^X:name^"-mae"^"」"'}
  - {source: "「 X:compound 門前 」", level: compound-word, class: station, marks: [name], cost: -0.9, en: '"「"^X:name^"mon-mae"^"」"', de: '"「"^X:name^"mon-mae"^"」"'}
  - {source: "「 X:compound の 間 」", level: compound-word, class: room, marks: [name], cost: -0.9, en: 'the "「"^X:name^"」" *<room>', de: '*<Zimmer +bare> "「"^X:name^"」"'}
  - {source: "X:word:@plant/@animal/name:!@person の 間 <*-auxiliary>", level: compound-word, class: room, marks: [name], cost: -0.3, en: 'the X:name *<room>', de: '*<Zimmer +bare> X:name'}
  - {source: "X:word:@plant の 間 <*-particle>", level: compound-word, class: room, marks: [name], cost: -0.3, en: 'the X:name *<room>', de: '*<Zimmer +bare> X:name'}
  - {source: "X:word:noun:@organism/@mind/@condition/@matter/@landscape/@road:!verbal 駅", level: compound-word, class: station, marks: [name], cost: -0.1, en: "X:name Station +name", de: "*<der Bahnhof +definite> X:name"}
  # A surname may be spelt like a common noun.
  - {source: "X:word:noun:@direction/@landscape/@plant/@road/@colour/@natural-object/@season/@material:!name さん", level: compound-word, class: personal-name, cost: 0.1, marks: [honoured, name], en: "X:name^-san", de: "X:name^-san"}
  - {source: "X:compound:@activity/@place/@information/@device:!verbal:!name:!@shop:!@eatery:!@landscape:!@direction:!@road:!pronoun さん", level: compound-word, cost: 0.3, en: X, de: X}
tests:
  - {ja: 田中弘子さんが来た。, en: Hiroko Tanaka-san came., de: Hiroko Tanaka-san ist gekommen.}
  - {ja: 彼は新宿駅に行った。, en: He went to Shinjuku Station., de: Er ist zum Bahnhof Shinjuku gefahren.}
  - {ja: 彼は岩手県に住んでいる。, en: He lives in Iwate Prefecture., de: Er wohnt in der Präfektur Iwate.}
  - {ja: 彼はコンフォートホテル大阪を予約した。, en: He booked Comfort Hotel Osaka., de: Er hat das Comfort Hotel Osaka gebucht.}
  - {ja: 麺屋こがね 神戸駅前店はいかがですか。, speaker: clerk, en: "How about Menya Kogane (Kobe Ekimae branch)?", de: "Wie wäre es mit Menya Kogane (Filiale Kobe Ekimae)?"}
  - {ja: 東山科学館に行きたいです。, en: I would like to go to the Higashiyama Science Museum.}
