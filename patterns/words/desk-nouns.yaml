version: 1
# Things that guests and clerks talk about.
words:
  # Hotel
  - {ja: [確認のメール, 予約確認メール], class: letter, en: confirmation email, de: die Bestätigungs-E-Mail/Bestätigungs-E-Mails}
  - {ja: 各階, class: storey, en: every floor +bare, de: jede Etage}
  - {ja: ドアプレート, class: goods, en: sign, de: das Schild/Schilder}
  - {ja: 段差, class: fixture, en: step, de: die Stufe}
  - {ja: 簡易ベッド, class: bedding, en: rollaway bed, de: das Zustellbett/Zustellbetten}
  - {ja: [ご宿泊の方, 宿泊の方, ご宿泊のお客様, お泊まりのお客様, お泊まりの方], class: guest, en: hotel guests +plural, de: die Hotelgäste +plural +bare}
  - {ja: [会員の方, 会員様], class: guest, en: members +plural +bare, de: die Mitglieder +plural +bare}
  - {ja: [地元の人, 地元の方], class: human, en: locals +plural, de: die Einheimischen +plural}
  - {ja: [清掃の者, 清掃係, 清掃スタッフ, 客室係], class: staff, en: the housekeeping staff +mass, de: das Reinigungspersonal +mass +definite}
  - {ja: [修理の者, 設備の者], class: staff, en: technician, de: der Techniker}
  - {ja: [お気づきの点, お気付きの点], class: thought, en: concern, de: die Anmerkung}
  - {ja: [ご不明な点, ご不明点], class: speech, en: questions +plural, de: die Fragen +plural}
  - {ja: 磁気, class: attribute, en: the magnetic strip, de: der Magnetstreifen +definite}
  - {ja: [段ボール箱, 段ボール, ダンボール, ダンボール箱], class: container, en: cardboard box, de: der Karton/Kartons}
  - {ja: 破片, class: material, en: broken pieces +plural, de: die Scherben +plural}
  - {ja: 排水溝, class: fixture, en: drain, de: der Abfluss}
  - {ja: 換気扇, class: device, en: fan, de: der Lüfter}
  - {ja: 網戸, class: fixture, en: window screen, de: das Fliegengitter}
  - {ja: [消臭スプレー, 消臭剤], class: toiletry, en: deodorizer, de: das Geruchsspray}
  - {ja: [裁縫セット, ソーイングセット], class: tool, en: sewing kit, de: das Nähset/Nähsets}
  - {ja: ガムテープ, class: tool, en: packing tape +mass, de: das Klebeband +mass}
  - {ja: 引換証, class: ticket, en: claim ticket, de: der Abholschein}
  - {ja: 送り状, class: form, en: shipping label, de: der Versandschein}
  - {ja: 着払い, class: method, en: payment on delivery +mass, de: die Nachnahme +mass}
  - {ja: 小型犬, class: animal, en: small dog, de: der klein~ Hund}
  - {ja: 大型犬, class: animal, en: large dog, de: der groß~ Hund}
  - {ja: [入れ墨, タトゥー, 刺青], class: attribute, en: tattoo, de: die Tätowierung}
  - {ja: 隣の部屋, class: room, en: the room next door, de: das Nachbarzimmer +definite}
  - {ja: 話し声, class: sensation, en: voices +plural, de: die Stimmen +plural}
  - {ja: 足音, class: sensation, en: footsteps +plural, de: die Schritte +plural}

  # Paying and shopping
  - {ja: [ただし書き, 但し書き, 但書], class: label, en: the description, de: der Verwendungszweck +definite}
  - {ja: 空欄, class: label, en: blank, de: das leer~ Feld}
  - {ja: 食事代, class: price, en: meal charges +plural, de: die Verpflegungskosten +plural}
  - {ja: 飲み物代, class: price, en: drink charges +plural, de: die Getränkekosten +plural}
  - {ja: 電話代, class: price, en: phone charges +plural, de: die Telefonkosten +plural}
  - {ja: [修理代, 修理費], class: price, en: repair costs +plural, de: die Reparaturkosten +plural}
  - {ja: クリーニング代, class: price, en: cleaning fee, de: die Reinigungsgebühr}
  - {ja: 延長料金, class: price, en: late fee, de: die Verlängerungsgebühr}
  - {ja: [乗り捨て料金, 乗り捨て料], class: price, en: drop-off fee, de: die Einweggebühr}
  - {ja: [お通し, 突き出し], class: dish, en: appetizer, de: die Vorspeise}
  - {ja: [席料, チャージ料], class: price, en: cover charge, de: die Gedeckgebühr}
  - {ja: 当店, class: shop, en: our store +bare, de: unser Geschäft}
  - {ja: 色違い, class: colour, en: different color, de: die ander~ Farbe}
  - {ja: サイズ違い, class: attribute, en: different size, de: die ander~ Größe}
  - {ja: 展示品, class: goods, en: display item, de: das Ausstellungsstück}
  - {ja: 保冷剤, class: goods, en: ice pack, de: der Kühlakku/Kühlakkus}
  - {ja: 消費期限, class: date, en: best-before date, de: das Haltbarkeitsdatum}

  # Eating
  - {ja: [生もの, なまもの], class: dish, en: raw food +mass, de: die roh~ Ware +mass}
  - {ja: [おそば, お蕎麦], class: dish, en: soba +mass, de: die Soba-Nudeln +plural}
  - {ja: [唐辛子, とうがらし], class: ingredient, en: chili +mass, de: der Chili +mass}
  - {ja: 相席, class: room, en: shared table, de: der geteilt~ Tisch}
  - {ja: [子供用の椅子, 子供椅子], class: furniture, en: high chair, de: der Kinderstuhl}

  # Travel
  - {ja: [冬用タイヤ, 冬タイヤ, スタッドレスタイヤ, スタッドレス], class: goods, en: winter tires +plural, de: die Winterreifen +plural}
  - {ja: スタンド, class: shop, en: gas station, de: die Tankstelle}
  - {ja: [走行距離, 走った距離], class: measure, en: the distance driven, de: die gefahren~ Strecke +definite}
  - {ja: [警告灯, 警告ランプ], class: device, en: warning light, de: die Warnleuchte}
  - {ja: 給油口, class: fixture, en: fuel door, de: die Tankklappe}
  - {ja: [反対の電車, 逆の電車, 反対方向の電車, 逆方向の電車], class: public-transport, en: the wrong train, de: der falsch~ Zug +definite}
  - {ja: 網棚, class: furniture, en: luggage rack, de: die Gepäckablage}
  - {ja: 遅延証明書, class: form, en: delay certificate, de: die Verspätungsbescheinigung}
  - {ja: 振替輸送, class: service, en: replacement service, de: der Ersatzverkehr +mass}
  - {ja: [返す時間, 返却時間], class: clock-time, en: the return time, de: die Rückgabezeit +definite}

  # Health
  - {ja: 血圧の薬, class: medicine, en: blood pressure medicine +mass, de: das Blutdruckmittel}
  - {ja: かゆみ止め, class: medicine, en: anti-itch cream, de: das Mittel gegen Juckreiz}
  - {ja: 海外の保険, class: plan, en: foreign insurance +mass, de: die ausländisch~ Versicherung}

  # Others
  - {ja: 一部屋, class: room, en: one room +bare, de: ein Zimmer +indefinite}
  - {ja: 上の階, class: storey, en: upper floor, de: die ober~ Etage}
  - {ja: 下の階, class: storey, en: lower floor, de: die unter~ Etage}
  - {ja: [小分けの袋, 小分け袋], class: container, en: extra bags +plural, de: die Extratüten +plural}
  - {ja: 鉄板, class: container, en: the hot plate, de: die Platte +definite}
  - {ja: [冷たい風, 冷風], class: material, en: cold air +mass, de: die kalt~ Luft +mass}
  - {ja: [温かい風, 温風], class: material, en: warm air +mass, de: die warm~ Luft +mass}
  - {ja: 終点の駅, class: station, en: the terminal station, de: die Endstation +definite}
