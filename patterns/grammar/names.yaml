version: 1
# Names of people, places and firms, and addresses.
patterns:
  # People. A title never guesses a sex.
  - {source: "X:word:surname <> Y:word:given-name", level: compound-word, head: X, cost: -0.25, en: Y X +name, de: Y X +name}
  - {source: "X:name (さん|様|さま|氏|殿)", level: compound-word, class: personal-name, en: [X^-san, {target: X, when: ["X:@facility/@company"]}], de: [X^-san, {target: X, when: ["X:@facility/@company"]}]}
  - {source: "X:name (君|くん|ちゃん)", level: compound-word, class: personal-name, en: X, de: X}
  - {source: "X:name:@personal-name 先生", level: compound-word, en: X^-sensei, de: X^-sensei}
  - {source: "X:name:@personal-name <> Y:word:@occupation/@staff", level: compound-word, head: X, cost: -0.1, en: Y X +name, de: Y X +name}
  - {source: "X:name:@personal-name (家|一家|さん 一家)", level: compound-word, class: community, en: "X *<the family>", de: "*<die Familie> X"}
  - {source: "X:name:@personal-name (夫妻|ご夫妻|夫婦)", level: compound-word, class: personal-name, en: Mr. and Mrs. X, de: "*<das Ehepaar> X"}
  - {source: "X:name:@personal-name 夫人", level: compound-word, marks: [female], en: Mrs. X, de: Frau X}

  # Places
  - {source: "X:name 駅", level: compound-word, head: 駅, marks: [name], en: "X *<Station> +name", de: "*<der Bahnhof> X:bare"}
  - {source: "X:!name:!number:!counted:!adverbial:!word 駅", level: compound-word, head: 駅, cost: 0.3, marks: [name], en: "X *<Station> +name", de: "*<der Bahnhof> X:bare"}
  - {source: "X:name 空港", level: compound-word, head: 空港, marks: [name], en: "X *<Airport> +name", de: "*<der Flughafen> X:bare"}
  - {source: "X:name 線", level: compound-word, class: public-transport, marks: [name], en: "X *<the Line> +name", de: "X^*<die Linie>"}
  - {source: "X:name (県|府)", level: compound-word, marks: [address], class: district, en: "X *<Prefecture> +name", de: "*<die Präfektur> X"}
  - {source: "X:name (市|都)", level: compound-word, marks: [address], class: city, en: X, de: X}
  - {source: "X:name 区", level: compound-word, class: district, marks: [address], cost: 0.02, en: "X *<Ward> +name", de: "*<der Bezirk> X"}
  - {source: "X:name 町", level: compound-word, class: district, en: X^-cho, de: X^-cho}
  - {source: "X:name 村", level: compound-word, class: district, en: "X *<Village> +name", de: "*<das Dorf> X"}
  - {source: "X:name 郡", level: compound-word, class: district, en: "X *<County> +name", de: "*<der Landkreis> X"}
  - {source: "X:name 山", level: compound-word, class: landscape, en: Mount X, de: "*<der Berg> X"}
  - {source: "X:name (通り|通)", level: compound-word, class: road, en: "X *<Street> +name", de: "X^*<die Straße>"}
  - {source: "X:name (市内|県内|府内|都内|区内)", level: compound-word, class: city, en: X, de: X}
  - {source: "X:name (エリア|地区|地方|地域|方面)", level: compound-word, class: district, en: "X *<the area>", de: "*<die Gegend> um X"}

  # Addresses run from the smallest part to the largest.
  - {source: "X:word:name (県|府) Y:name:@area", level: compound-word, marks: [address], cost: -0.1, en: 'Y ^"," X Prefecture', de: 'Y ^"," Präfektur X'}
  - {source: "X:word:name (市|都|郡) Y:name:@area", level: compound-word, marks: [address], cost: -0.1, en: 'Y ^"," X', de: 'Y ^"," X'}
  - {source: "北海道 Y:name:@area", level: compound-word, marks: [address], en: 'Y ^"," Hokkaido', de: 'Y ^"," Hokkaido'}
  - {source: "X:word 区 Y:name:@area", level: compound-word, marks: [address], cost: -0.1, en: 'Y ^"," X Ward', de: 'Y ^"," Bezirk X'}
  - {source: "X:number 丁目", level: compound-word, class: district, marks: [name, block], en: X^-chome +name, de: X^-chome +name}
  - {source: "X:number 条", level: compound-word, class: district, marks: [name, block], en: X^-jo +name, de: X^-jo +name}
  - {source: "北 X:block", level: compound-word, en: Kita X, de: Kita X}
  - {source: "南 X:block", level: compound-word, en: Minami X, de: Minami X}
  - {source: "東 X:block", level: compound-word, en: Higashi X, de: Higashi X}
  - {source: "西 X:block", level: compound-word, en: Nishi X, de: Nishi X}
  - {source: "X:name:@area:!address <> Y:number", level: compound-word, head: X, cost: 0.3, en: X Y, de: X Y}
  - {source: "X:name:@area:!address <> Y:number (-|番|番地) Z:number (号)?", level: compound-word, head: X, en: X Y^-^Z, de: X Y^-^Z}
  - {source: "X:name:@area:!address <> Y:number (番地|番)", level: compound-word, head: X, en: X Y, de: X Y}
  - {source: "X:number - Y:number", level: compound-word, head: X, marks: [number], en: X^-^Y, de: X^-^Y}
  - {source: "〒 X:number", level: compound-word, class: identifier, en: postal code X, de: Postleitzahl X}

  # Firms and facilities
  - {source: "X:name <> Y:word:noun:@facility/@landscape/@group", level: compound-word, marks: [name], cost: -0.05, en: X Y +name +definite, de: X^Y +name +definite}
  - {source: "X:!adverbial:!counted:!number:!address <> Y:word/block:name", level: compound-word, cost: 0.05, en: X Y +name, de: X Y +name}
  - {source: "X:@facility/@company <> Y:name", level: compound-word, head: X, marks: [name], en: X Y +name, de: X Y +name}
  - {source: "X:@facility/@company:name <> Y:word:noun:!adverbial:!formal", level: compound-word, head: X, cost: 0.2, en: "X Y:bare", de: "X Y:bare"}
  - {source: "X:@facility/@company:name <> Y:number", level: compound-word, head: X, cost: 0.4, en: X Y, de: X Y}
  - {source: "X:name ・ Y:name", level: compound-word, cost: -0.1, en: X Y +name, de: X Y +name}
  - {source: "X:name タクシー", level: compound-word, class: company, marks: [name], en: "X *<Taxi> +name", de: "X *<Taxi> +name"}
  - {source: "X (株式会社|（ 株 ）)", level: compound-word, class: company, marks: [name], en: 'X Co., Ltd. +name +bare', de: X AG +name +bare}
  - {source: "(株式会社|（ 株 ）) X", level: compound-word, class: company, marks: [name], en: 'X Co., Ltd. +name +bare', de: X AG +name +bare}
  - {source: "X:name 社", level: compound-word, class: company, en: X, de: "*<die Firma> X"}
  - {source: "X:name (店|支店)", level: compound-word, class: shop, en: "X *<Branch> +name", de: "X *<Filiale> +name"}
  - {source: "X:name 本店", level: compound-word, class: shop, en: "X *<Main Store> +name", de: "X *<Hauptgeschäft> +name"}
