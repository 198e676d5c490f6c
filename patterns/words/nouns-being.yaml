version: 1
words:
  # kin
  - {ja: [子供, 子ども, こども], class: kin, en: child/children, de: das Kind}
  - {ja: [お子様, お子さま, お子さん], class: kin, en: child/children, de: das Kind, marks: [yours]}
  - {ja: 父, class: kin, en: father, de: der Vater, marks: [male, own]}
  - {ja: [お父さん, 父さん, お父様, おとうさん], class: kin, en: father, de: der Vater, marks: [male, personal]}
  - {ja: 母, class: kin, en: mother, de: die Mutter/Mütter, marks: [female, own]}
  - {ja: [お母さん, 母さん, お母様, おかあさん, お母さま], class: kin, marks: [female, personal, yours], en: mother, de: die Mutter/Mütter}
  - {ja: 家族, class: kin, en: family, de: die Familie, marks: [personal]}
  - {ja: 両親, class: kin, en: parents +plural, de: die Eltern +plural, marks: [personal, own]}
  - {ja: 息子, class: kin, en: son, de: der Sohn, marks: [male, own]}
  - {ja: [息子さん, ご子息], class: kin, en: son, de: der Sohn, marks: [male, yours]}
  - {ja: 娘, class: kin, en: daughter, de: die Tochter, marks: [female, own]}
  - {ja: [娘さん, お嬢さん, お嬢様], class: kin, en: daughter, de: die Tochter, marks: [female, yours]}
  - {ja: 夫, class: kin, en: husband, de: der Mann/Männer, marks: [male, own]}
  - {ja: 兄, class: kin, en: brother, de: der Bruder, marks: [male, own]}
  - {ja: [お兄さん, 兄さん, お兄様], class: kin, en: brother, de: der Bruder, marks: [male, personal]}
  - {ja: [妻, 家内], class: kin, en: wife/wives, de: die Frau, marks: [female, own]}
  - {ja: [奥さん, 奥様, 奥さま], class: kin, en: wife/wives, de: die Frau, marks: [female, yours]}
  - {ja: 妹, class: kin, en: sister, de: die Schwester, marks: [female, own]}
  - {ja: 妹さん, class: kin, en: sister, de: die Schwester, marks: [female, yours]}
  - {ja: 母親, class: kin, en: mother, de: die Mutter/Mütter, marks: [female, personal]}
  - {ja: [伯父, 叔父, おじ], class: kin, en: uncle, de: der Onkel, marks: [male, own]}
  - ja: [おじさん, 伯父さん, 叔父さん, おじちゃん]
    class: kin
    marks: [male, personal]
    en:
      - uncle
      - {target: man, examples: [=知らない, =隣, =近所, =店, =あの, =変]}
    de:
      - der Onkel
      - {target: der Mann/Männer, examples: [=知らない, =隣, =近所, =店, =あの, =変]}
  - {ja: 姉, class: kin, en: sister, de: die Schwester, marks: [female, own]}
  - {ja: [お姉さん, 姉さん, お姉様], class: kin, en: sister, de: die Schwester, marks: [female, personal]}
  - {ja: 夫婦, class: kin, en: married couple, de: das Ehepaar}
  - {ja: 弟, class: kin, en: brother, de: der Bruder, marks: [male, own]}
  - {ja: 弟さん, class: kin, en: brother, de: der Bruder, marks: [male, yours]}
  - {ja: 父親, class: kin, en: father, de: der Vater, marks: [male, personal]}
  - {ja: 親, class: kin, en: parents +plural, de: die Eltern +plural, marks: [personal]}
  - {ja: 祖母, class: kin, en: grandmother, de: die Großmutter/Großmütter, marks: [female, own]}
  - ja: [兄弟, きょうだい]
    class: kin
    marks: [personal]
    en:
      - brother
      - {target: siblings +plural, examples: [=いる, =多い]}
    de:
      - der Bruder
      - {target: die Geschwister +plural, examples: [=いる, =多い]}
  - ja: [おばあさん, おばあちゃん, ばあちゃん, お婆さん, 婆]
    class: kin
    marks: [female, personal]
    en:
      - grandmother
      - {target: old lady, examples: [=知らない, =隣, =近所, =あの, =一人, =来る, =客]}
    de:
      - die Großmutter/Großmütter
      - {target: die alt~ Dame, examples: [=知らない, =隣, =近所, =あの, =一人, =来る, =客]}
  - ja: 主人
    class: kin
    marks: [male, own]
    en:
      - husband
      - {target: owner, examples: [店, 宿, 犬]}
    de:
      - der Mann/Männer
      - {target: der Besitzer, examples: [店, 宿, 犬]}
  - {ja: [ご主人, 御主人, ご主人様, 旦那様, 旦那さん], class: kin, en: husband, de: der Mann/Männer, marks: [male, yours]}
  - {ja: [伯母, 叔母, おば], class: kin, en: aunt, de: die Tante, marks: [female, own]}
  - {ja: [おばさん, 伯母さん, 叔母さん], class: kin, en: aunt, de: die Tante, marks: [female, personal]}
  - {ja: 祖父, class: kin, en: grandfather, de: der Großvater, marks: [male, own]}
  - {ja: 親子, class: kin, en: parent and child +bare, de: die Familie}
  - ja: [おじいさん, おじいちゃん, じいちゃん, お爺さん, 爺]
    class: kin
    marks: [male, personal]
    en:
      - grandfather
      - {target: old man/old men, examples: [=知らない, =隣, =近所, =あの, =一人, =来る, =客]}
    de:
      - der Großvater
      - {target: der alt~ Mann/Männer, examples: [=知らない, =隣, =近所, =あの, =一人, =来る, =客]}
  - {ja: 姉妹, class: kin, en: sister, de: die Schwester, marks: [female, personal]}
  - {ja: [従兄弟, いとこ], class: kin, en: cousin, de: der Cousin, marks: [own]}
  - {ja: パパ, class: kin, en: Dad +bare, de: der Papa +bare, marks: [male]}
  - {ja: ママ, class: kin, en: Mom +bare, de: die Mama +bare, marks: [female]}
  - {ja: 双子, class: kin, en: twins +plural, de: die Zwillinge +plural}
  - {ja: 夫人, class: kin, en: wife/wives, de: die Gattin, marks: [female]}
  - {ja: 義母, class: kin, en: mother-in-law/mothers-in-law, de: die Schwiegermutter/Schwiegermütter, marks: [female, own]}
  # staff
  - {ja: スタッフ, class: staff, en: staff +mass, de: das Personal +mass}
  - {ja: 担当, class: staff, en: person in charge/people in charge, de: der Ansprechpartner}
  - {ja: 従業員, class: staff, en: employee, de: der Mitarbeiter}
  # guest
  - ja: 客
    class: guest
    en:
      - guest
      - {target: customer, examples: [shop, =買う]}
      - {target: passenger, examples: [public-transport]}
      - {target: visitor, examples: [sight]}
    de:
      - der Gast
      - {target: der Kunde, examples: [shop, =買う]}
      - {target: der Fahrgast, examples: [public-transport]}
      - {target: der Besucher, examples: [sight]}
  - ja: [お客様, お客さま, お客さん]
    class: guest
    en:
      - guest
      - {target: customer, examples: [shop, =買う]}
    de:
      - der Gast
      - {target: der Kunde, examples: [shop, =買う]}
  - {ja: [ユーザー, ユーザ], class: guest, en: user, de: der Benutzer}
  - {ja: 患者, class: guest, en: patient, de: der Patient}
  - {ja: ビジター, class: guest, en: visitor, de: der Besucher}
  - ja: 乗客
    class: guest
    en: passenger
    de:
      - der Fahrgast
      - {target: der Passagier, examples: [飛行機, 船, =便]}
  - {ja: [メンバー, 会員], class: guest, en: member, de: das Mitglied}
  # occupation
  - ja: 先生
    class: occupation
    en:
      - teacher
      - {target: doctor, examples: [=診る, =診察, 病院, =内科, =外科, =歯科, =小児科, =クリニック, =処方する, =診察する, medicine, illness, =診断書, =病院, =話す, =相談する, =見回る, =紹介状, =かかる, =呼ぶ]}
      - {target: doctor, examples: [=見せる, =診る, =相談する], when: [clerk]}
    de:
      - der Lehrer
      - {target: der Arzt, examples: [=診る, =診察, 病院, =内科, =外科, =歯科, =小児科, =クリニック, =処方する, =診察する, medicine, illness, =診断書, =病院, =話す, =相談する, =見回る, =紹介状, =かかる, =呼ぶ]}
      - {target: der Arzt, examples: [=見せる, =診る, =相談する], when: [clerk]}
  - {ja: 学生, class: occupation, en: student, de: der Student}
  - {ja: [医者, お医者さん, お医者様], class: occupation, en: doctor, de: der Arzt}
  - {ja: 生徒, class: occupation, en: student, de: der Schüler}
  - {ja: 教授, class: occupation, en: professor, de: der Professor}
  - {ja: 選手, class: occupation, en: player, de: der Spieler}
  - {ja: 警官, class: occupation, en: police officer, de: der Polizist}
  - {ja: 教師, class: occupation, en: teacher, de: der Lehrer}
  - {ja: 大統領, class: occupation, en: president, de: der Präsident}
  - {ja: 歌手, class: occupation, en: singer, de: der Sänger}
  - {ja: 委員, class: occupation, en: committee member, de: das Ausschussmitglied}
  - {ja: 詩人, class: occupation, en: poet, de: der Dichter}
  - {ja: 作家, class: occupation, en: writer, de: der Schriftsteller}
  - {ja: 社長, class: occupation, en: president, de: der Firmenchef}
  - {ja: [王, 王様], class: occupation, en: king, de: der König, marks: [male]}
  - {ja: 学者, class: occupation, en: scholar, de: der Wissenschaftler}
  - {ja: 秘書, class: occupation, en: secretary, de: der Sekretär, marks: [personal]}
  - {ja: 兵士, class: occupation, en: soldier, de: der Soldat}
  - {ja: デザイナー, class: occupation, en: designer, de: der Designer}
  - {ja: 首相, class: occupation, en: prime minister, de: der Premierminister}
  - {ja: 議長, class: occupation, en: chairperson, de: der Vorsitzend~}
  - {ja: 女優, class: occupation, en: actress, de: die Schauspielerin, marks: [female]}
  - {ja: 画家, class: occupation, en: painter, de: der Maler}
  - {ja: 市長, class: occupation, en: mayor, de: der Bürgermeister}
  - {ja: 俳優, class: occupation, en: actor, de: der Schauspieler}
  - {ja: 博士, class: occupation, en: doctor, de: der Doktor}
  - {ja: 医師, class: occupation, en: doctor, de: der Arzt}
  - {ja: 大臣, class: occupation, en: minister, de: der Minister}
  - {ja: 大使, class: occupation, en: ambassador, de: der Botschafter}
  - {ja: ピアニスト, class: occupation, en: pianist, de: der Pianist}
  - {ja: 記者, class: occupation, en: reporter, de: der Reporter}
  # companion
  - {ja: [友達, 友だち, ともだち], class: companion, en: friend, de: der Freund, marks: [personal]}
  - {ja: 友人, class: companion, en: friend, de: der Freund, marks: [personal]}
  - ja: 相手
    class: companion
    en:
      - the other person
      - {target: counterpart, examples: [=交渉, =商談, =取引]}
      - {target: opponent, examples: [試合, =勝つ, =負ける, =倒す]}
      - {target: the other party, examples: [=いる, =居る, =車, =事故, =怪我, =保険, =連絡先]}
    de:
      - die ander~ Person +definite
      - {target: der Partner, examples: [=交渉, =商談, =取引]}
      - {target: der Gegner, examples: [試合, =勝つ, =負ける, =倒す]}
      - {target: der Unfallgegner +definite, examples: [=車, =事故, =怪我, =保険, =連絡先]}
  - {ja: 上司, class: companion, en: boss, de: der Chef, marks: [personal]}
  - {ja: 知り合い, class: companion, en: acquaintance, de: der Bekannt~}
  - ja: 仲間
    class: companion
    marks: [personal]
    en:
      - friend
      - {target: colleague, examples: [=仕事, =会社]}
    de:
      - der Freund
      - {target: der Kollege, examples: [=仕事, =会社]}
  - {ja: 彼氏, class: companion, en: boyfriend, de: der Freund, marks: [male, personal]}
  - {ja: 親友, class: companion, en: best friend, de: der best~ Freund, marks: [personal]}
  - {ja: 味方, class: companion, en: ally, de: der Verbündet~}
  - {ja: 恋人, class: companion, en: partner, de: der Partner, marks: [personal]}
  - {ja: 友, class: companion, en: friend, de: der Freund}
  - {ja: 旧友, class: companion, en: old friend, de: der alt~ Freund}
  # human
  - {ja: 人/ひと, class: human, en: person/people, de: die Person}
  - {ja: [大人, おとな], class: human, en: adult, de: der Erwachsen~}
  - ja: 子
    class: human
    en:
      - child/children
      - {target: kid, examples: [=あの, =その], when: ["!clerk", "!customer"]}
    de: das Kind
  - {ja: 男, class: human, en: man/men, de: der Mann/Männer, marks: [male]}
  - {ja: 女性, class: human, en: woman/women, de: die Frau, marks: [female]}
  - {ja: [人々, 人びと], class: human, en: people +plural, de: die Leute +plural}
  - {ja: 少年, class: human, en: boy, de: der Junge/Jungen, marks: [male]}
  - {ja: 人間, class: human, en: human being, de: der Mensch}
  - {ja: 女の子, class: human, en: girl, de: das Mädchen, marks: [female]}
  - {ja: [馬鹿, ばか, バカ], class: human, en: fool, de: der Dummkopf}
  - {ja: 少女, class: human, en: girl, de: das Mädchen, marks: [female]}
  - {ja: [金持ち, お金持ち], class: human, en: rich person/rich people, de: der Reich~}
  - ja: 者/もの
    class: human
    en:
      - person/people
      - {target: staff member, when: [clerk]}
    de:
      - die Person
      - {target: der Mitarbeiter, when: [clerk]}
  - {ja: 他人, class: human, en: other people +plural, de: die ander~ Leute +plural}
  - {ja: 女, class: human, en: woman/women, de: die Frau, marks: [female]}
  - {ja: 男の子, class: human, en: boy, de: der Junge/Jungen, marks: [male]}
  - {ja: 奴, class: human, en: guy, de: der Kerl}
  - {ja: 老人, class: human, en: old person/old people, de: der alt~ Mensch}
  - {ja: 男性, class: human, en: man/men, de: der Mann/Männer, marks: [male]}
  - {ja: [赤ん坊, 赤ちゃん], class: human, en: baby, de: das Baby}
  - {ja: [神, 神様], class: human, en: God +bare, de: der Gott +bare}
  - {ja: 若者, class: human, en: young person/young people, de: der jung~ Mensch}
  - {ja: 敵, class: human, en: enemy, de: der Feind}
  - {ja: 人物, class: human, en: person/people, de: die Person}
  - {ja: 女子, class: human, en: girl, de: das Mädchen, marks: [female]}
  - {ja: 幼児, class: human, en: infant, de: das Kleinkind}
  - {ja: 個人, class: human, en: individual, de: die Einzelperson}
  - {ja: 泥棒, class: human, en: thief/thieves, de: der Dieb}
  - {ja: 婦人, class: human, en: lady, de: die Dame, marks: [female]}
  - {ja: 美人, class: human, en: beautiful woman/beautiful women, de: die schön~ Frau, marks: [female]}
  - {ja: 強盗, class: human, en: robber, de: der Räuber}
  - {ja: 紳士, class: human, en: gentleman/gentlemen, de: der Herr, marks: [male]}
  - {ja: [プレーヤー, プレイヤー], class: human, en: player, de: der Spieler}
  - {ja: [年寄り, お年寄り], class: human, en: elderly person/elderly people, de: der alt~ Mensch}
  - {ja: 天才, class: human, en: genius, de: das Genie}
  - {ja: 幽霊, class: human, en: ghost, de: das Gespenst}
  - {ja: 市民, class: human, en: citizen, de: der Bürger}
  - {ja: 病人, class: human, en: sick person/sick people, de: der Krank~}
  - {ja: 犯人, class: human, en: culprit, de: der Täter}
  - {ja: [怠け者, 懶け者], class: human, en: lazy person/lazy people, de: der Faulpelz}
  - {ja: 主/ぬし, class: human, en: owner, de: der Besitzer}
  - {ja: 自己, class: human, en: self/selves, de: das Selbst +mass}
  # company
  - ja: 会社
    class: company
    en:
      - company
      - {target: the office, examples: [=戻る, =いる, =着く, =寄る, =置く, =忘れる, =泊まる]}
    de: die Firma/Firmen
  - {ja: 部, class: company, en: department, de: die Abteilung}
  - {ja: 社/しゃ, class: company, en: company, de: die Firma/Firmen}
  - {ja: 企業, class: company, en: company, de: das Unternehmen}
  - {ja: 職場, class: company, en: workplace, de: der Arbeitsplatz, marks: [personal]}
  # institution
  - {ja: 学校, class: institution, en: school, de: die Schule}
  - {ja: 大学, class: institution, en: university, de: die Universität}
  - {ja: 警察, class: institution, en: the police +plural, de: die Polizei +mass +definite}
  - {ja: 機関, class: institution, en: institution, de: die Einrichtung}
  - {ja: [小学, 小学校], class: institution, en: elementary school, de: die Grundschule}
  - {ja: 高校, class: institution, en: high school, de: die Oberschule}
  - {ja: 政府, class: institution, en: the government, de: die Regierung +definite}
  - {ja: 局, class: institution, en: bureau, de: das Amt}
  - {ja: [中学, 中学校], class: institution, en: junior high school, de: die Mittelschule}
  - {ja: 学部, class: institution, en: faculty, de: die Fakultät}
  - {ja: 組織, class: institution, en: organization, de: die Organisation}
  # community
  - {ja: クラス, class: community, en: class, de: die Klasse}
  - {ja: チーム, class: community, en: team, de: das Team}
  - {ja: グループ, class: community, en: group, de: die Gruppe}
  - {ja: 社会, class: community, en: society +mass, de: die Gesellschaft +definite}
  - {ja: クラブ, class: community, en: club, de: der Klub/Klubs}
  - {ja: 国民, class: community, en: the people +plural, de: das Volk +definite}
  - {ja: 家庭, class: community, en: family, de: die Familie}
  - {ja: 人類, class: community, en: humanity +bare, de: die Menschheit +definite}
  - {ja: 聴衆, class: community, en: audience, de: das Publikum +mass}
  - {ja: [群集, 群衆], class: community, en: crowd, de: die Menschenmenge}
  - {ja: 組, class: community, en: group, de: die Gruppe}
  - ja: 列
    class: community
    en:
      - row
      - {target: line, examples: [=並ぶ, =長い, =できる, =最後尾, =割り込む, =待つ, =後ろ, =最後]}
    de:
      - die Reihe
      - {target: die Reihe, examples: [=席, =前, =後ろ, =座る]}
      - {target: die Schlange, examples: [=並ぶ, =長い, =できる, =最後尾, =割り込む, =待つ, =後ろ, =最後]}
  - {ja: [世間, 世の中, 此の世, この世], class: community, en: the world, de: die Welt +definite}
  - {ja: 世代, class: community, en: generation, de: die Generation}
  - {ja: 団体, class: community, en: group, de: die Gruppe}
  - {ja: 一般, class: community, en: the general public, de: die Allgemeinheit +definite}
  # animal
  - {ja: [犬, イヌ], class: animal, en: dog, de: der Hund}
  - {ja: 動物, class: animal, en: animal, de: das Tier}
  - {ja: [猫, ネコ, ねこ], class: animal, en: cat, de: die Katze}
  - {ja: 鳥, class: animal, en: bird, de: der Vogel}
  - {ja: [象, ゾウ], class: animal, en: elephant, de: der Elefant}
  - {ja: 馬, class: animal, en: horse, de: das Pferd}
  - {ja: 牛/うし, class: animal, en: cow, de: die Kuh}
  - {ja: ペット, class: animal, en: pet, de: das Haustier}
  - {ja: [蛇, ヘビ], class: animal, en: snake, de: die Schlange}
  - {ja: ライオン, class: animal, en: lion, de: der Löwe}
  - {ja: [蜘蛛, クモ], class: animal, en: spider, de: die Spinne}
  - {ja: [兎, ウサギ, うさぎ], class: animal, en: rabbit, de: das Kaninchen}
  - {ja: [猿, サル], class: animal, en: monkey, de: der Affe}
  - {ja: 生物, class: animal, en: living thing, de: das Lebewesen}
  - {ja: [鼠, ネズミ, ねずみ], class: animal, en: mouse/mice, de: die Maus}
  - {ja: 虫, class: animal, en: insect, de: das Insekt}
  - {ja: [熊, クマ], class: animal, en: bear, de: der Bär}
  - {ja: [虎, トラ], class: animal, en: tiger, de: der Tiger}
  - {ja: 羊, class: animal, en: sheep/sheep, de: das Schaf}
  - {ja: [狐, キツネ], class: animal, en: fox, de: der Fuchs}
  - {ja: パンダ, class: animal, en: panda, de: der Panda}
  - {ja: [亀, カメ], class: animal, en: turtle, de: die Schildkröte}
  # plant
  - ja: 木
    class: plant
    en:
      - tree
      - {target: wood +mass, examples: [=作る, =出来る, =製]}
    de:
      - der Baum
      - {target: das Holz +mass, examples: [=作る, =出来る, =製]}
  - {ja: 花, class: plant, en: flower, de: die Blume}
  - {ja: 実/み, class: plant, en: fruit, de: die Frucht}
  - {ja: 種/たね, class: plant, en: seed, de: der Samen}
  - ja: [桜, サクラ]
    class: plant
    en:
      - cherry blossoms +plural
      - {target: cherry tree, examples: [木, =植える, =切る]}
    de:
      - die Kirschblüten +plural
      - {target: der Kirschbaum, examples: [木, =植える, =切る]}
  - {ja: 紅葉, class: plant, en: autumn leaves +plural, de: das Herbstlaub +mass}
  - {ja: 植物, class: plant, en: plant, de: die Pflanze}
  - {ja: [薔薇, バラ], class: plant, en: rose, de: die Rose}
  - {ja: [葉, 葉っぱ, 木の葉], class: plant, en: leaf/leaves, de: das Blatt}
  - {ja: 松葉, class: plant, en: pine needle, de: die Kiefernnadel}
  - {ja: 草, class: plant, en: grass +mass, de: das Gras +mass}
  - {ja: [人混み, 人込み, 人ごみ], class: community, en: crowd, de: die Menschenmenge}
  - {ja: 民族, class: community, en: ethnic group, de: das Volk}
  - {ja: ファミリー, class: community, en: family, de: die Familie}
  - {ja: 人種, class: community, en: race, de: die Ethnie}
  - {ja: 一行/いっこう, class: community, en: party, de: die Reisegruppe}
  - {ja: 大衆, class: community, en: the masses +plural, de: die Masse +definite}
  - {ja: 人民, class: community, en: the people +plural, de: das Volk +definite}
  - {ja: 文明, class: community, en: civilization, de: die Zivilisation}
  - {ja: バンド, class: community, en: band, de: die Band/Bands}
  - {ja: 連中, class: community, en: people +plural, de: die Leute +plural}
  - {ja: 集団, class: community, en: group, de: die Gruppe}
  - {ja: カップル, class: community, en: couple, de: das Paar}
  - {ja: 群れ, class: community, en: herd, de: die Herde}
  - {ja: 階級, class: community, en: class, de: die Klasse}
  - {ja: 販売店, class: company, en: dealer, de: der Händler}
  - {ja: 販売代理店, class: company, en: distributor, de: der Vertriebspartner}
  - {ja: 広告代理店, class: company, en: advertising agency, de: die Werbeagentur}
  - {ja: [下請け, 協力会社], class: company, en: subcontractor, de: der Subunternehmer}
  - {ja: [運送会社, 配送業者], class: company, en: shipping company, de: die Spedition}
  - {ja: [不動産屋, 不動産会社], class: company, en: real estate agency, de: das Maklerbüro}
  - {ja: [ベンチャー, ベンチャー企業, スタートアップ], class: company, en: startup, de: das Start-up/Start-ups}
  - {ja: 外資系企業, class: company, en: foreign company, de: das ausländisch~ Unternehmen}
  - {ja: ライバル会社, class: company, en: competitor, de: der Wettbewerber}
  - {ja: [関連会社, グループ会社], class: company, en: affiliate, de: das Schwesterunternehmen}
  - {ja: 現地法人, class: company, en: local subsidiary, de: die Niederlassung}
  - {ja: 自社, class: company, en: own company, de: das eigen~ Unternehmen}
  - {ja: マーケティング部, class: company, en: the marketing department, de: die Marketingabteilung +definite}
  - {ja: 技術部, class: company, en: the engineering department, de: die Technikabteilung +definite}
  - {ja: 購買部, class: company, en: the purchasing department, de: der Einkauf +definite}
  - {ja: [システム部, 情報システム部], class: company, en: the IT department, de: die IT-Abteilung +definite}
  - {ja: 事業部, class: company, en: division, de: der Geschäftsbereich}
  - {ja: 担当部署, class: company, en: the department in charge, de: die zuständig~ Abteilung +definite}
  - {ja: サポートセンター, class: company, en: customer support +mass, de: der Kundendienst +definite}
  - {ja: 部門, class: company, en: division, de: der Bereich}
  - {ja: 課, class: company, en: section, de: die Abteilung}
  - {ja: 同社, class: company, en: the company, de: die Firma +definite}
  - {ja: [塾, 予備校], class: institution, en: cram school, de: die Nachhilfeschule}
  - {ja: [保育園, 保育所], class: institution, en: daycare center, de: die Kita/Kitas}
  - {ja: 専門学校, class: institution, en: vocational school, de: die Fachschule}
  - {ja: サークル, class: institution, en: club, de: der Club}
  - {ja: 志望校, class: institution, en: school of choice, de: die Wunschschule}
  - {ja: 老人ホーム, class: institution, en: retirement home, de: das Altenheim}
  - {ja: [軍隊, 軍], class: institution, en: army, de: die Armee}
  - {ja: [国会, 議会], class: institution, en: parliament, de: das Parlament}
  - {ja: 消防, class: institution, en: the fire department, de: die Feuerwehr +definite}
  - ja: 組合
    class: institution
    en:
      - union
      - {target: association, examples: [=管理, =商店街, =漁業, =農業, =協同, =同業]}
    de:
      - die Gewerkschaft
      - {target: der Verband, examples: [=管理, =商店街, =漁業, =農業, =協同, =同業]}
  - {ja: 党, class: institution, en: party, de: die Partei}
  - {ja: サイ, class: animal, en: rhinoceros, de: das Nashorn}
  - {ja: カンガルー, class: animal, en: kangaroo, de: das Känguru/Kängurus}
  - {ja: [メス, 雌], class: animal, en: female, de: das Weibchen}
  - {ja: 動植物, class: animal, en: plants and animals +plural, de: die Tiere und Pflanzen +plural}
  - {ja: 野生動物, class: animal, en: wild animal, de: das Wildtier}
  - {ja: [ニワトリ, 鶏], class: animal, en: chicken, de: das Huhn}
  - {ja: 恐竜, class: animal, en: dinosaur, de: der Dinosaurier}
  - {ja: [鯨, クジラ], class: animal, en: whale, de: der Wal}
  - ja: 豚
    class: ingredient
    en:
      - pork +mass
      - {target: pig, examples: [=飼う, =育てる, =逃げる, =餌, =鳴く]}
    de:
      - das Schweinefleisch +mass
      - {target: das Schwein, examples: [=飼う, =育てる, =逃げる, =餌, =鳴く]}
  - {ja: [子猫, 小猫], class: animal, en: kitten, de: das Kätzchen}
  - {ja: [子犬, 小犬], class: animal, en: puppy, de: der Welpe}
  - {ja: 小鳥, class: animal, en: little bird, de: der klein~ Vogel}
  - {ja: [キリン, 麒麟], class: animal, en: giraffe, de: die Giraffe}
  - {ja: [狼, オオカミ], class: animal, en: wolf, de: der Wolf}
  - {ja: [鳩, ハト], class: animal, en: pigeon, de: die Taube}
  - {ja: [リス, 栗鼠], class: animal, en: squirrel, de: das Eichhörnchen}
  - {ja: [ハエ, 蠅, 蝿], class: animal, en: fly, de: die Fliege}
  - {ja: 昆虫, class: animal, en: insect, de: das Insekt}
  - {ja: [鹿, シカ], class: animal, en: deer/deer, de: der Hirsch}
  - {ja: 生き物, class: animal, en: living thing, de: das Lebewesen}
  - {ja: 蚊, class: animal, en: mosquito, de: die Mücke}
  - {ja: [蛙, カエル], class: animal, en: frog, de: der Frosch}
  - {ja: [豹, ヒョウ], class: animal, en: leopard, de: der Leopard}
  - {ja: [蝶, チョウ], class: animal, en: butterfly, de: der Schmetterling}
  - {ja: [蜂, ハチ], class: animal, en: bee, de: die Biene}
  - {ja: [ラクダ, らくだ, 駱駝], class: animal, en: camel, de: das Kamel}
  - {ja: [ツバメ, つばめ, 燕], class: animal, en: swallow, de: die Schwalbe}
  - {ja: [竜, 龍], class: animal, en: dragon, de: der Drache}
  - {ja: 哺乳類, class: animal, en: mammal, de: das Säugetier}
  - {ja: [ウイルス, ウィルス], class: animal, en: virus, de: das Virus}
  - {ja: 芝生, class: plant, en: lawn, de: der Rasen}
  - {ja: 根, class: plant, en: root, de: die Wurzel}
  - {ja: 木々, class: plant, en: trees +plural, de: die Bäume +plural}
  - {ja: 枝, class: plant, en: branch, de: der Zweig}
  - {ja: 作物, class: plant, en: crop, de: die Nutzpflanze}
  - {ja: 同期, class: companion, en: colleague from the same year, de: der Jahrgangskollege}
  - {ja: [幼なじみ, 幼馴染], class: companion, en: childhood friend, de: der Kindheitsfreund}
  - {ja: ルームメイト, class: companion, en: roommate, de: der Mitbewohner}
  - {ja: ホストファミリー, class: companion, en: host family, de: die Gastfamilie}
  - {ja: [元彼, 元カレ], class: companion, en: ex-boyfriend, de: der Exfreund}
  - {ja: 元カノ, class: companion, en: ex-girlfriend, de: die Exfreundin}
  - {ja: [ご近所さん, 近所さん], class: companion, en: neighbor, de: der Nachbar}
  - {ja: 仲良し, class: companion, en: good friend, de: der gut~ Freund}
  - {ja: 隣人, class: companion, en: neighbor, de: der Nachbar}
  - {ja: 同僚, class: companion, en: colleague, de: der Kollege, marks: [own]}
  - {ja: 部下, class: companion, marks: [own], en: staff member, de: der Mitarbeiter}
  - {ja: ボス, class: companion, en: boss, de: der Chef, marks: [own]}
  - {ja: ガールフレンド, class: companion, en: girlfriend, de: die Freundin, marks: [female, own]}
  - {ja: [クラスメート, クラスメイト, 級友], class: companion, en: classmate, de: der Mitschüler}
  - {ja: 連れ, class: companion, en: companion, de: die Begleitung, marks: [own]}
  - {ja: 知人, class: companion, en: acquaintance, de: der Bekannt~}
  - {ja: 観客, class: guest, en: spectator, de: der Zuschauer}
  - {ja: 顧客, class: guest, en: customer, de: der Kunde}
  - {ja: 関係者, class: human, en: person involved/people involved, de: der Beteiligt~}
  - {ja: 新規顧客, class: human, en: new customer, de: der Neukunde}
  - {ja: 既存顧客, class: human, en: existing customer, de: der Bestandskunde}
  - {ja: 見込み客, class: human, en: potential customer, de: der Interessent}
  - {ja: エンドユーザー, class: human, en: end user, de: der Endnutzer}
  - {ja: 先方, class: human, en: the other party, de: die Gegenseite +definite}
  - {ja: [家主, 大家, 大家さん], class: human, en: landlord, de: der Vermieter}
  - {ja: 保護者, class: human, en: parent, de: der Erziehungsberechtigt~}
  - {ja: 移住者, class: human, en: immigrant, de: der Einwanderer}
  - {ja: 教徒, class: human, en: believer, de: der Gläubig~}
  - {ja: 白人, class: human, en: white person/white people, de: der Weiß~}
  - {ja: 長者, class: human, en: rich man, de: der Reich~}
  - {ja: 被災者, class: human, en: victim, de: das Opfer}
  - {ja: [未成年, 未成年者], class: human, en: minor, de: der Minderjährig~}
  - {ja: 別人, class: human, en: different person, de: der ander~ Mensch}
  - {ja: [年配者, シニア], class: human, en: senior, de: der Senior}
  - {ja: 大人数, class: human, en: large group, de: die groß~ Gruppe}
  - {ja: 少人数, class: human, en: small group, de: die klein~ Gruppe}
  - {ja: 子連れ, class: human, en: family with children, de: die Familie mit Kindern}
  - {ja: 両者, class: human, en: both +plural +bare, de: beide +plural +bare}
  - {ja: 当局, class: human, en: the authorities +plural, de: die Behörden +plural +definite}
  - {ja: 子孫, class: human, en: descendants +plural, de: die Nachkommen +plural}
  - {ja: 持ち主, class: human, en: owner, de: der Besitzer}
  - {ja: 青年, class: human, en: young man, de: der jung~ Mann, marks: [male]}
  - {ja: 男子, class: human, en: boy, de: der Junge, marks: [male]}
  - {ja: ファン, class: human, en: fan, de: der Fan}
  - {ja: [嘘つき, うそつき, 嘘吐き], class: human, en: liar, de: der Lügner}
  - {ja: 女王, class: human, en: queen, de: die Königin, marks: [female]}
  - {ja: 代表, class: human, en: representative, de: der Vertreter}
  - {ja: 奴隷, class: human, en: slave, de: der Sklave}
  - {ja: 囚人, class: human, en: prisoner, de: der Gefangen~}
  - {ja: 迷子, class: human, en: lost child, de: das verirrt~ Kind}
  - {ja: 男女, class: human, en: men and women +plural, de: die Männer und Frauen +plural}
  - {ja: [英雄, ヒーロー], class: human, en: hero, de: der Held}
  - {ja: 村人, class: human, en: villager, de: der Dorfbewohner}
  - {ja: スター, class: human, en: star, de: der Star}
  - {ja: リーダー, class: human, en: leader, de: der Leiter}
  - {ja: [キャプテン, 船長], class: human, en: captain, de: der Kapitän}
  - {ja: 酒飲み, class: human, en: drinker, de: der Trinker}
  - {ja: 成人, class: human, en: adult, de: der Erwachsen~}
  - {ja: 被告, class: human, en: defendant, de: der Angeklagt~}
  - {ja: 難民, class: human, en: refugee, de: der Flüchtling}
  - {ja: 住民, class: human, en: resident, de: der Einwohner}
  - {ja: 一員, class: human, en: member, de: das Mitglied}
  - {ja: 天使, class: human, en: angel, de: der Engel}
  - {ja: 鬼, class: human, en: demon, de: der Dämon}
  - {ja: 黒人, class: human, en: Black person/Black people, de: der Schwarz~}
  - {ja: 孤児, class: human, en: orphan, de: die Waise}
  - {ja: ボランティア, class: human, en: volunteer, de: der Freiwillig~}
  - {ja: ネイティブ, class: human, en: native speaker, de: der Muttersprachler}
  - {ja: ベビー, class: human, en: baby, de: das Baby}
  - {ja: 独身, class: human, en: single person/single people, de: der Single}
  - {ja: 長男, class: kin, marks: [own], en: eldest son, de: der ältest~ Sohn}
  - {ja: 長女, class: kin, marks: [own], en: eldest daughter, de: die ältest~ Tochter}
  - {ja: 次男, class: kin, marks: [own], en: second son, de: der zweit~ Sohn}
  - {ja: 次女, class: kin, marks: [own], en: second daughter, de: die zweit~ Tochter}
  - {ja: 末っ子, class: kin, marks: [own], en: youngest child/youngest children, de: das jüngst~ Kind}
  - {ja: 姑, class: kin, marks: [own], en: mother-in-law, de: die Schwiegermutter}
  - {ja: [義父, 舅], class: kin, marks: [own], en: father-in-law, de: der Schwiegervater}
  - {ja: 兄弟姉妹, class: kin, marks: [own], en: siblings +plural, de: die Geschwister +plural}
  - {ja: お兄ちゃん, class: kin, marks: [own], en: brother, de: der Bruder}
  - {ja: お姉ちゃん, class: kin, marks: [own], en: sister, de: die Schwester}
  - {ja: [親御, 親御さん, 親御様], class: kin, marks: [yours], en: parents +plural, de: die Eltern +plural}
  - {ja: お父さま, class: kin, marks: [yours], en: father, de: der Vater}
  - {ja: 旦那, class: kin, en: husband, de: der Mann, marks: [male, own]}
  - {ja: 親戚, class: kin, en: relative, de: der Verwandt~, marks: [own]}
  - {ja: 祖父母, class: kin, en: grandparents +plural, de: die Großeltern +plural, marks: [own]}
  - {ja: 孫, class: kin, en: grandchild, de: das Enkelkind, marks: [own]}
  - {ja: 一家, class: kin, en: family, de: die Familie}
  - {ja: [専務, 常務], class: occupation, en: managing director, de: der Geschäftsführer}
  - {ja: 重役, class: occupation, en: executive, de: das Vorstandsmitglied}
  - {ja: 本部長, class: occupation, en: division head, de: der Bereichsleiter}
  - {ja: 次長, class: occupation, en: deputy manager, de: der stellvertretend~ Leiter}
  - {ja: 所長, class: occupation, en: manager, de: der Leiter}
  - {ja: チームリーダー, class: occupation, en: team leader, de: der Teamleiter}
  - {ja: [プロジェクトマネージャ, プロジェクトマネージャー, プロジェクトリーダー], class: occupation, en: project manager, de: der Projektleiter}
  - {ja: システムエンジニア, class: occupation, en: systems engineer, de: der Systemingenieur}
  - {ja: 営業担当者, class: occupation, en: sales representative, de: der Vertriebsmitarbeiter}
  - {ja: [人事担当, 人事担当者, 採用担当], class: occupation, en: HR manager, de: der Personalreferent}
  - {ja: 契約社員, class: occupation, en: contract employee, de: der befristet Angestellt~}
  - {ja: 新卒, class: occupation, en: new graduate, de: der Berufsanfänger}
  - {ja: フリーランス, class: occupation, en: freelancer, de: der Freiberufler}
  - {ja: 研究員, class: occupation, en: researcher, de: der Forscher}
  - {ja: 正教授, class: occupation, en: full professor, de: der Professor}
  - {ja: [准教授, 助教授], class: occupation, en: associate professor, de: der außerordentlich~ Professor}
  - {ja: [指導教官, 指導教員], class: occupation, en: supervisor, de: der Betreuer}
  - {ja: 家庭教師, class: occupation, en: private tutor, de: der Nachhilfelehrer}
  - {ja: 院生, class: occupation, en: graduate student, de: der Masterstudent}
  - {ja: 新入生, class: occupation, en: new student, de: der Studienanfänger}
  - {ja: 受験生, class: occupation, en: examinee, de: der Prüfling}
  - {ja: 卒業生, class: occupation, en: graduate, de: der Absolvent}
  - {ja: 転校生, class: occupation, en: transfer student, de: der neu~ Schüler}
  - {ja: 保育士, class: occupation, en: nursery teacher, de: der Erzieher}
  - {ja: 乗務員, class: occupation, en: crew member, de: das Besatzungsmitglied}
  - {ja: 消防士, class: occupation, en: firefighter, de: der Feuerwehrmann/Feuerwehrleute}
  - {ja: 国会議員, class: occupation, en: member of parliament, de: der Abgeordnet~}
  - {ja: 上院議員, class: occupation, en: senator, de: der Senator}
  - {ja: 使用人, class: occupation, en: servant, de: der Diener}
  - {ja: 経営陣, class: occupation, en: the management +mass, de: die Geschäftsleitung +definite}
  - ja: [人材, 人員]
    class: occupation
    en:
      - staff +mass
      - {target: talent +mass, examples: [=優秀, =育てる, =確保する, =集める, =獲得する]}
    de:
      - das Personal +mass
      - {target: die Fachkräfte +plural, examples: [=優秀, =育てる, =確保する, =集める, =獲得する]}
  - {ja: 専業主婦, class: occupation, en: housewife/housewives, de: die Hausfrau}
  - {ja: ヒンズー教徒, class: occupation, en: Hindu, de: der Hindu}
  - {ja: 助手, class: occupation, en: assistant, de: der Assistent}
  - {ja: 通訳, class: occupation, en: interpreter, de: der Dolmetscher}
  - {ja: 議員, class: occupation, en: member of parliament, de: der Abgeordnet~}
  - {ja: パイロット, class: occupation, en: pilot, de: der Pilot}
  - {ja: 監督, class: occupation, en: director, de: der Regisseur}
  - {ja: プロ, class: occupation, en: professional, de: der Profi}
  - {ja: 校長, class: occupation, en: principal, de: der Schulleiter}
  - {ja: 著者, class: occupation, en: author, de: der Autor}
  - {ja: 農家, class: occupation, en: farmer, de: der Landwirt}
  - {ja: コーチ, class: occupation, en: coach, de: der Trainer}
  - {ja: セールスマン, class: occupation, en: salesman, de: der Verkäufer}
  - {ja: 牧師, class: occupation, en: pastor, de: der Pfarrer}
  - {ja: 技師, class: occupation, en: engineer, de: der Ingenieur}
  - {ja: 知事, class: occupation, en: governor, de: der Gouverneur}
  - {ja: 探偵, class: occupation, en: detective, de: der Detektiv}
  - {ja: 刑事, class: occupation, en: detective, de: der Kriminalbeamt~}
  - {ja: 担任, class: occupation, en: homeroom teacher, de: der Klassenlehrer}
  - {ja: スパイ, class: occupation, en: spy, de: der Spion}
  - {ja: [お巡りさん, おまわりさん], class: occupation, en: police officer, de: der Polizist}
  - {ja: [召使い, 召し使い, 召使], class: occupation, en: servant, de: der Diener}
  - {ja: 主婦, class: occupation, en: housewife, de: die Hausfrau, marks: [female]}
  - {ja: 審判, class: occupation, en: referee, de: der Schiedsrichter}
  - ja: 店員
    class: staff
    en:
      - store clerk
      - {target: server, examples: [=レストラン, =飲食店, =カフェ, =居酒屋]}
    de:
      - der Verkäufer
      - {target: der Kellner, examples: [=レストラン, =飲食店, =カフェ, =居酒屋]}
  - {ja: ボーイ, class: staff, en: bellboy, de: der Page, marks: [male]}
  - {ja: マネージャー, class: staff, en: manager, de: der Manager}
  - ja: ドライバー
    class: staff
    en:
      - driver
      - {target: screwdriver, examples: [=ねじ, =貸す, =借りる, =締める, =回す, =プラス, =マイナス]}
    de:
      - der Fahrer
      - {target: der Schraubenzieher, examples: [=ねじ, =貸す, =借りる, =締める, =回す, =プラス, =マイナス]}
  - {ja: [社員, 職員], class: staff, en: employee, de: der Mitarbeiter}
  - {ja: [係, 係り], class: staff, en: staff member, de: der Mitarbeiter}
  - {ja: ガイド, class: staff, en: guide, de: der Reiseführer}
  - {ja: 代理, class: staff, en: substitute, de: die Vertretung}
  - {ja: 乗組員, class: staff, en: crew member, de: das Besatzungsmitglied}
  # Trades, posts and bodies
  - {ja: 親方, class: occupation, en: boss, de: der Meister}
  - {ja: 師匠, class: occupation, en: teacher, de: der Meister}
  - {ja: 弟子, class: occupation, en: apprentice, de: der Lehrling}
  - {ja: [獣医, 獣医師, 獣医さん], class: occupation, en: vet, de: der Tierarzt/Tierärzte}
  - {ja: [施主, 施主さん, お施主様], class: guest, en: client, de: der Bauherr/Bauherren}
  - {ja: 院長, class: occupation, en: clinic director, de: der Klinikleiter}
  - {ja: [師長, 看護師長], class: occupation, en: head nurse, de: die Stationsleitung}
  - {ja: 委員長, class: occupation, en: committee chair, de: der Ausschussvorsitzend~}
  - {ja: 理事長, class: occupation, en: chairman, de: der Vorstandsvorsitzend~}
  - {ja: 組合長, class: occupation, en: association chairman, de: der Verbandsvorsitzend~}
  - {ja: センター長, class: occupation, en: center manager, de: der Leiter des Zentrums}
  - {ja: 事務長, class: occupation, en: office manager, de: der Verwaltungsleiter}
  - {ja: 事業部長, class: occupation, en: division manager, de: der Bereichsleiter}
  - {ja: [園長, 園長先生], class: occupation, en: principal, de: die Kita-Leitung}
  - {ja: 校長先生, class: occupation, en: principal, de: der Schulleiter}
  - {ja: 館長, class: occupation, en: director, de: der Direktor/Direktoren}
  - {ja: 塾長, class: occupation, en: head of the school, de: der Schulleiter}
  - {ja: 区長, class: occupation, en: ward mayor, de: der Bezirksbürgermeister}
  - {ja: 隊長, class: occupation, en: captain, de: der Einsatzleiter}
  - {ja: 隊員, class: occupation, en: team member, de: die Einsatzkraft/Einsatzkräfte}
  - {ja: 指導教授, class: occupation, en: supervisor, de: der Betreuer}
  - {ja: 顧問, class: occupation, en: adviser, de: der Berater}
  - {ja: 顧問弁護士, class: occupation, en: legal counsel, de: der Firmenanwalt/Firmenanwälte}
  - {ja: [社労士, 社会保険労務士], class: occupation, en: labor consultant, de: der Berater für Arbeitsrecht}
  - {ja: [飼育係, 飼育員], class: occupation, en: keeper, de: der Tierpfleger}
  - {ja: 監視員, class: occupation, en: guard, de: die Aufsicht}
  - {ja: 声優, class: occupation, en: voice actor, de: der Synchronsprecher}
  - {ja: 演出家, class: occupation, en: director, de: der Regisseur}
  - {ja: 杜氏, class: occupation, en: master brewer, de: der Braumeister}
  - {ja: [予報士, 気象予報士], class: occupation, en: weather forecaster, de: der Meteorologe}
  - {ja: [運転員, オペレータ], class: occupation, en: operator, de: der Bediener}
  - {ja: [菓子職人, パティシエ], class: occupation, en: pastry chef, de: der Konditor/Konditoren}
  - {ja: [配管屋, 配管工, 水道屋, 水道屋さん], class: occupation, en: plumber, de: der Klempner}
  - {ja: [内装屋, 内装業者], class: occupation, en: interior contractor, de: der Innenausbauer}
  - {ja: [造園屋, 造園業者, 植木屋], class: occupation, en: landscaper, de: der Landschaftsgärtner}
  - {ja: 守衛, class: occupation, en: security guard, de: der Pförtner}
  - {ja: ヘルパー, class: occupation, en: home care worker, de: die Pflegehilfe}
  - {ja: まとめ役, class: occupation, en: coordinator, de: der Koordinator/Koordinatoren}
  - {ja: 助っ人, class: human, en: helper, de: die Verstärkung}
  - {ja: 代役, class: human, en: stand-in, de: die Vertretung}
  - {ja: 補欠, class: human, en: reserve, de: der Ersatz +mass}
  - {ja: 教え子, class: human, en: former student, de: der ehemalig~ Schüler}
  - {ja: 共同創業者, class: occupation, en: co-founder, de: der Mitgründer}
  - {ja: 創業家, class: kin, en: founding family, de: die Gründerfamilie}
  - {ja: 同席者, class: human, en: attendee, de: der Teilnehmer}
  - {ja: [出店者, 出展者], class: human, en: exhibitor, de: der Aussteller}
  - {ja: 前任, class: human, en: predecessor, de: der Vorgänger}
  - {ja: [上客, 得意客], class: guest, en: valued customer, de: der Stammkunde}
  - {ja: [商売敵, 競争相手], class: company, en: competitor, de: der Konkurrent/Konkurrenten}
  - {ja: [同業, 同業者], class: company, en: people in the same business +plural +bare, de: die Branchenkollegen +plural}
  - {ja: 大手, class: company, en: major company, de: das Großunternehmen}
  - {ja: 二人組, class: human, en: pair, de: das Duo/Duos}
  - {ja: [おかみさん, 女将さん], class: occupation, marks: [female], en: proprietress, de: die Wirtin}
  - {ja: 児童, class: human, en: child/children, de: das Kind}
  - {ja: [バイトくん, バイトさん, バイトの子], class: occupation, en: part-timer, de: die Aushilfe}
  - {ja: [営業さん, 営業の人, 営業の方, 営業の者], class: occupation, en: sales rep, de: der Vertriebsmitarbeiter}
  - {ja: [義理の兄, 義理の弟, 義兄, 義弟], class: kin, marks: [male, own], en: brother-in-law/brothers-in-law, de: der Schwager/Schwäger}
  - {ja: [義理の姉, 義理の妹, 義姉, 義妹], class: kin, marks: [female, own], en: sister-in-law/sisters-in-law, de: die Schwägerin}
  - {ja: [義理の息子, 娘婿], class: kin, marks: [male, own], en: son-in-law, de: der Schwiegersohn/Schwiegersöhne}
  - {ja: 義理の娘, class: kin, marks: [female, own], en: daughter-in-law, de: die Schwiegertochter/Schwiegertöchter}
  - {ja: よそ様, class: company, en: others +plural +bare, de: andere +plural +bare}
  - {ja: 当行, class: company, en: our bank +bare, de: unsere Bank +bare}
  - {ja: 工務店, class: company, en: building firm, de: die Baufirma/Baufirmen}
  - {ja: [問屋, 卸, 卸売業者], class: company, en: wholesaler, de: der Großhändler}
  - {ja: [印刷所, 印刷会社, 印刷屋], class: company, en: printer, de: die Druckerei}
  - {ja: 船会社, class: company, en: shipping line, de: die Reederei}
  - {ja: 監査法人, class: company, en: audit firm, de: die Wirtschaftsprüfungsgesellschaft}
  - {ja: 紹介会社, class: company, en: recruitment agency, de: die Personalvermittlung}
  - {ja: 保証会社, class: company, en: guarantor company, de: die Bürgschaftsgesellschaft}
  - {ja: 調査会社, class: company, en: research firm, de: das Marktforschungsinstitut}
  - {ja: 広告会社, class: company, en: advertising agency, de: die Werbeagentur}
  - {ja: 宅配業者, class: company, en: courier, de: der Paketdienst}
  - {ja: [貸金業者, 消費者金融], class: company, en: moneylender, de: der Kreditgeber}
  - {ja: 提携会社, class: company, en: partner company, de: die Partnerfirma/Partnerfirmen}
  - {ja: 設計事務所, class: company, en: architecture firm, de: das Architekturbüro/Architekturbüros}
  - {ja: 年金事務所, class: institution, en: pension office, de: die Rentenstelle}
  - {ja: 消費生活センター, class: institution, en: consumer advice center, de: die Verbraucherzentrale}
  - {ja: [教習所, 自動車学校], class: institution, en: driving school, de: die Fahrschule}
  - {ja: 編集部, class: company, en: editorial department, de: die Redaktion}
  - {ja: 設計部, class: company, en: design department, de: die Konstruktionsabteilung}
  - {ja: 情シス, class: company, en: the IT department, de: die IT-Abteilung +definite}
  - {ja: サポート部門, class: company, en: support department, de: die Supportabteilung}
  - {ja: [勤め先, お勤め先], class: company, marks: [personal], en: employer, de: der Arbeitgeber}
  - {ja: [ひいおじいさん, ひいじいさん, ひいおじいちゃん, 曽祖父, 曾祖父], class: kin, marks: [male, personal], en: great-grandfather, de: der Urgroßvater/Urgroßväter}
  - {ja: [ひいおばあさん, ひいばあさん, ひいおばあちゃん, 曽祖母, 曾祖母], class: kin, marks: [female, personal], en: great-grandmother, de: die Urgroßmutter/Urgroßmütter}
  - {ja: 有望株, class: human, en: rising star, de: der Hoffnungsträger}
  - {ja: 一匹狼, class: human, en: lone wolf/lone wolves, de: der Einzelgänger}
  - {ja: マナー違反, class: trouble, en: bad manners +plural, de: der Verstoß gegen die guten Manieren}
  - {ja: [職権乱用, 職権濫用], class: trouble, en: abuse of authority, de: der Machtmissbrauch +mass}
