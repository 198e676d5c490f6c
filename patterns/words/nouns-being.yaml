version: 1
words:
  # kin
  - {ja: [子供, 子ども, こども], class: kin, en: child/children, de: das Kind}
  - {ja: [お子様, お子さま, お子さん], class: kin, en: child/children, de: das Kind, marks: [yours]}
  - {ja: 父, class: kin, en: father, de: der Vater, marks: [male, own]}
  - {ja: [お父さん, 父さん, お父様, おとうさん], class: kin, en: father, de: der Vater, marks: [male, personal]}
  - {ja: 母, class: kin, en: mother, de: die Mutter/Mütter, marks: [female, own]}
  - {ja: [お母さん, 母さん, お母様, おかあさん], class: kin, en: mother, de: die Mutter/Mütter, marks: [female, personal]}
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
  - {ja: [おじさん, 伯父さん, 叔父さん], class: kin, en: uncle, de: der Onkel, marks: [male, personal]}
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
  - {ja: [おばあさん, おばあちゃん, ばあちゃん, お婆さん, 婆], class: kin, en: grandmother, de: die Großmutter/Großmütter, marks: [female, personal]}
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
  - {ja: [おじいさん, おじいちゃん, じいちゃん, お爺さん, 爺], class: kin, en: grandfather, de: der Großvater, marks: [male, personal]}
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
      - {target: doctor, examples: [=診る, =診察, 病院, =内科, =外科, =歯科, =小児科, =クリニック, =処方する, =診察する]}
      - {target: doctor, examples: [=見せる, =診る, =相談する], when: [clerk]}
    de:
      - der Lehrer
      - {target: der Arzt, examples: [=診る, =診察, 病院, =内科, =外科, =歯科, =小児科, =クリニック, =処方する, =診察する]}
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
      - partner
      - {target: opponent, examples: [試合, =勝つ, =負ける, =倒す]}
    de:
      - der Partner
      - {target: der Gegner, examples: [試合, =勝つ, =負ける, =倒す]}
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
  - {ja: 子, class: human, en: child/children, de: das Kind}
  - {ja: 男, class: human, en: man/men, de: der Mann/Männer, marks: [male]}
  - {ja: 女性, class: human, en: woman/women, de: die Frau, marks: [female]}
  - {ja: [人々, 人びと], class: human, en: people +plural, de: die Leute +plural}
  - {ja: 少年, class: human, en: boy, de: der Junge/Jungen, marks: [male]}
  - {ja: 人間, class: human, en: human being, de: der Mensch}
  - {ja: 女の子, class: human, en: girl, de: das Mädchen, marks: [female]}
  - {ja: [馬鹿, ばか, バカ], class: human, en: fool, de: der Dummkopf}
  - {ja: 少女, class: human, en: girl, de: das Mädchen, marks: [female]}
  - {ja: [金持ち, お金持ち], class: human, en: rich person/rich people, de: der Reich~}
  - {ja: 者/もの, class: human, en: person/people, de: die Person}
  - {ja: 他人, class: human, en: other people +plural, de: die ander~ Leute +plural}
  - {ja: 女, class: human, en: woman/women, de: die Frau, marks: [female]}
  - {ja: 男の子, class: human, en: boy, de: der Junge/Jungen, marks: [male]}
  - {ja: [奴, やつ], class: human, en: guy, de: der Kerl}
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
      - {target: the office, examples: [行く, 休む, 戻る, いる]}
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
    en: line
    de:
      - die Schlange
      - {target: die Reihe, examples: [=席, =前, =後ろ, =座る]}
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
