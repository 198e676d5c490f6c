version: 1
# Compound nouns, prefixes and suffixes.
patterns:
  - source: X:word:noun:!pronoun:!number:!address:!block:!adverbial:!counted:!quantifying:!@clock-time:!@date <> Y:word:noun:!pronoun:!number:!adverbial:!formal:!quantifying:!@relative-position
    level: compound-word
    cost: 0.1
    en: X Y
    de: X^Y
  # `long` is a compound of three words or more.
  - source: X:!word:!number:!address:!block:!adverbial:!counted:!quantifying:!@clock-time:!@date <> Y:word:noun:!pronoun:!number:!adverbial:!formal:!quantifying
    level: compound-word
    cost: 0.1
    marks: [long]
    en: X Y
    de: [X^Y, {target: "Y für X:bare", when: ["X:long", "Y:@abstract/@document"]}]
  - {source: "X:!sentient:predicate:word:root <> Y:compound:!number:!adverbial:!formal:!counted", level: compound-word, cost: 0.15, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:adnominal:word <prefix-*> Y:!number", level: compound-word, cost: -0.25, en: X Y, de: X Y}
  - {source: "X:counted <> Y:word:noun:@plan/@ticket/@travel/@room/@goods/@service:!adverbial", level: compound-word, cost: 0.3, en: Y for X, de: Y für X}

  # Plurals
  - {source: "X:@being/@ingredient (たち|達|ら|方|がた|ども)", level: compound-word, cost: -0.15, en: ["X:def +plural", {target: X and the others, when: ["X:name/@personal-name"]}], de: ["X:def +plural", {target: X und die anderen +plural, when: ["X:name/@personal-name"]}]}
  - {source: "X:@being 同士", level: compound-word, en: fellow~ X +plural, de: X untereinander +plural}
  - {source: "X:@person/@group/@shop/@eatery:!name:!pronoun (さん|様|さま|ちゃん)", level: compound-word, en: X, de: X}

  # With and without
  - {source: "X:compound:@price/@service/@spot 無料", level: verb-phrase, head: 無料, marks: [root], en: "X:def *be free", de: "X:def *sein kostenlos"}
  - {source: "無料 Y:compound:!number", level: compound-word, en: free Y, de: kostenlos~ Y}
  - {source: "有料 Y:compound:!number", level: compound-word, en: paid Y, de: kostenpflichtig~ Y}
  - {source: "X (付き|付|つき|あり|有り|有|完備|入り) (の)? Y:!pronoun:!adverbial", level: noun-phrase, cost: -0.1, en: "Y with X:bare", de: "Y mit X:bare"}
  - {source: "X (込み|込) (の)? Y:!pronoun:!adverbial", level: noun-phrase, en: "Y including X:bare", de: "Y inklusive X:def"}
  - {source: "X (付き|付|つき|あり|有り|完備|入り) (で)?", level: adverbial, en: "with X:bare", de: "mit X:bare"}
  - {source: "X (なし|無し|抜き) (で|に)?", level: adverbial, en: "without X:bare", de: "ohne X:bare"}
  - {source: "X:compound (込み|込) (で)?", level: adverbial, en: "including X:bare", de: "inklusive X:bare"}
  - {source: "X:compound:@price/@service 別 (で)?", level: adverbial, cost: -0.1, en: "excluding X:bare", de: "ohne X:bare"}
  - {source: "X:compound:!adverbial:!pronoun 別 (に|で)", level: adverbial, en: "by X:bare", de: "nach X:bare"}
  - {source: "X:compound:!adverbial:!pronoun:!@person:!@time 別 の Y:@money/@information/@document/@interior/@bath", level: noun-phrase, en: "Y by X:bare", de: "Y nach X:bare"}
  - {source: "X:compound (対応|可|可能) の Y:@place/@company/@vehicle", level: noun-phrase, cost: -0.1, en: "Y that offers X:bare", de: "Y mit X:bare"}

  # Purpose, origin and manner
  - {source: "X:compound (用|向け|向き) Y:compound", level: compound-word, en: ["Y for X:bare"], de: ["Y für X:bare"]}
  - {source: "X:compound:@being:!name (用|向け|向き) (の)? Y:!pronoun", level: noun-phrase, cost: -0.1, en: "Y for X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "X:compound (用|向け|向き) (に|で)?", level: adverbial, en: "for X:indef", de: "für X:indef"}
  - {source: "X:compound 専用", level: adverbial, en: "only for X:bare:plural", de: "nur für X:bare:plural"}
  - {source: "X:compound 製 (の)? Y:!pronoun", level: noun-phrase, en: ["Y made of X:bare", {target: Y made in X, when: ["X:@area"]}, {target: Y made by X, when: ["X:@company"]}], de: ["Y aus X:bare", {target: Y von X, when: ["X:@company"]}]}
  - {source: "X:compound 製", level: adverbial, en: ["made of X:bare", {target: made in X, when: ["X:@area"]}], de: "aus X:bare"}
  - {source: "X:compound (風|式|スタイル) (の|な)? Y:!pronoun", level: noun-phrase, cost: 0.1, en: "X^-style Y", de: "Y in X^-Art"}
  - {source: "X:compound 的 (な)? Y:!pronoun", level: noun-phrase, cost: 0.1, en: X Y, de: X^Y}
  - {source: "X:compound 的 に (は)?", level: adverbial, cost: 0.1, en: "in terms of X:bare", de: "in Bezug auf X:acc"}
  - {source: "X:compound (形式|タイプ) の Y:!pronoun:!@information:!@money:!@lodging", level: noun-phrase, cost: 0.1, en: "X^-style Y", de: "Y als X:bare"}
  - {source: "X:compound (関連|関係|系) の Y:!pronoun", level: noun-phrase, en: "Y related to X:bare", de: "Y rund um X:bare"}
  - {source: "X:compound:@activity/@meal/verbal 中 の Y", level: noun-phrase, en: Y during X, de: Y während X}
  - {source: "X:noun:@activity/@meal/@season/@occasion/verbal:!listed 中 (に)?", level: adverbial, cost: -0.1, en: "during X:def", de: "während X:def +time"}
  - {source: "X:compound:@area 中 (で|に)?", level: adverbial, en: all over X, de: überall in X}
  - {source: "X:compound:@area 中 の Y", level: noun-phrase, en: Y all over X, de: Y überall in X}
  - {source: "X:@relative-time/@month:!habitual 中 (に)?", level: adverbial, en: by the end of X, de: noch X}
  - {source: "X:compound:@place/@vehicle/@group 内", level: compound-word, cost: 0.2, en: X, de: X}
  - {source: "X:compound 全体", level: compound-word, en: the whole X, de: ganz~ X +definite}
  - {source: "X:@person (自身|本人)", level: noun-phrase, en: X personally, de: X selbst}
  - {source: "X:compound 自体", level: compound-word, en: "X:def itself", de: "X:def selbst"}

  # Suffixes that make a noun
  - {source: "X:compound:!number (代|料|費|賃)", level: compound-word, cost: 0.2, class: price, en: "X *<the fee>", de: "X^*<die Kosten +plural>"}
  - {source: "X:compound:!number (屋|屋さん|専門店)", level: compound-word, class: shop, en: ["X *<a shop>", {target: "X *<a restaurant>", when: ["X:@dish"]}], de: ["X^*<ein Laden>", {target: "X^*<ein Restaurant>", when: ["X:@dish"]}]}
  - {source: "X:compound:!number (員|係)", level: compound-word, cost: 0.25, class: staff, en: "X *<a staff member>", de: "X^*<ein Mitarbeiter>"}
  - {source: "X:compound:!number 者", level: compound-word, class: human, cost: 0.3, en: "X *<a person/people>", de: "X^*<eine Person>"}
  - {source: "X:compound:!number 性", level: compound-word, class: attribute, cost: 0.2, en: X, de: X}
  - {source: "X:compound:verbal/@job 先", level: compound-word, class: spot, cost: 0.2, en: "X *<the destination>", de: "X^*<das Ziel>"}
  - {source: "X:compound:!number 類", level: compound-word, en: X +plural, de: X +plural}
  - {source: "X:compound:@country 人", level: compound-word, class: human, en: "*<a person/people> from X", de: "*<eine Person> aus X"}
  - {source: "X:compound:@country 語", level: compound-word, class: language, en: "*<the language> of X", de: "*<die Sprache> von X"}
  - {source: "X:compound:@food 放題", level: compound-word, en: unlimited X +bare, de: X ohne Limit +bare}
  - {source: "X:clause:verb:stem:!topic <verb-suffix> 方", level: noun-phrase, head: 方法, tight: true, cost: -0.4, en: '*<"how to"> X:inf', de: '^", " *<"wie man"> X:inf kann'}
  - {source: "X:!@person の Y:predicate:word:verb:transitive:stem <verb-suffix>", level: simple-sentence, slot: を, cost: -0.55, en: Y X, de: "Y X:acc"}
  - {source: "X の 買い方", level: noun-phrase, head: 方法, cost: -0.2, en: '*<"how to buy"> X', de: '^", " *<"wie man"> X:acc kauft'}
  - {source: "X の 使い方", level: noun-phrase, head: 方法, cost: -0.2, en: '*<"how to use"> X', de: '^", " *<"wie man"> X:acc benutzt'}
  - {source: "X の 作り方", level: noun-phrase, head: 方法, cost: -0.2, en: '*<"how to make"> X', de: '^", " *<"wie man"> X:acc macht'}
  - {source: "X の 読み方", level: noun-phrase, head: 方法, cost: -0.2, en: '*<"how to read"> X', de: '^", " *<"wie man"> X:acc liest'}
  - {source: "X の 書き方", level: noun-phrase, head: 方法, cost: -0.2, en: '*<"how to write"> X', de: '^", " *<"wie man"> X:acc schreibt'}
  - {source: "X の 乗り方", level: noun-phrase, head: 方法, cost: -0.2, en: '*<"how to ride"> X', de: '^", " *<"wie man"> X:acc benutzt'}
  - {source: "X (へ|まで) の 行き方", level: noun-phrase, head: 方法, cost: -0.2, en: "*<the way> to X", de: ["*<der Weg> zu X", {target: "*<der Weg> nach X", when: ["X:name:@area"]}]}
  - {source: "X:predicate:adjective:root さ", level: compound-word, head: 程度, class: attribute, cost: 0.2, en: "*<being> X:adj", de: 'X:adj *<das ~>'}

  # Prefixes
  - {source: "<*-prefix> (非|不|未|無) Y:word:noun", level: compound-word, cost: 0.2, en: non-^Y, de: Nicht^Y}
  - {source: "<*-prefix> 再 Y:word:noun", level: compound-word, en: new~ Y, de: erneut~ Y}
  - {source: "ノー Y:word:noun (で)?", level: adverbial, en: "without Y:bare", de: "ohne Y:bare"}
  - {source: "(元|前) Y:word:@person", level: compound-word, en: former~ Y, de: ehemalig~ Y}
  - {source: "副 Y:word:@person", level: compound-word, en: deputy~ Y, de: stellvertretend~ Y}
  - {source: "毎 Y:word:@time", level: compound-word, marks: [adverbial, habitual], en: every Y, de: jeder Y}
  - {source: "超 Y:predicate:adjective", level: verb-phrase, en: super Y +degree, de: total Y +degree}
  - {source: "(お|ご|御) <prefix-number> Y:counted", level: compound-word, cost: -0.3, en: Y, de: Y}

  # A compound that says what is liked, visited or put first.
  - {source: "X:noun:@place/@food:!pronoun (巡り|めぐり) (を|も|が)? する", level: verb-phrase, head: 観光する, cost: -0.4, en: "が *tour X:bare:plural", de: "が *erkunden X:bare:plural"}
  - {source: "X:compound:@place/@food (巡り|めぐり)", level: compound-word, head: 観光, cost: -0.1, en: "*<a tour> of X:bare:plural", de: "*<eine Tour> zu X:bare:plural"}
  - {source: "X:compound:!@person (重視|優先|メイン) (だ|で いく)", level: verb-phrase, head: 重視する, cost: -0.5, en: "X:bare *be the priority", de: "X:def *stehen im Vordergrund"}
  - {source: "X:compound:!@person (重視|優先) (で|に)", level: adverbial, cost: -0.5, en: "with priority on X:bare", de: "mit Schwerpunkt auf X:def"}
  - {source: "X:compound:@bath/@food/@leisure/@sport/@animal/@art/@landscape/@travel (好き|ずき) だ", level: verb-phrase, head: 好む, cost: -0.3,
     en: "が *love X:bare:plural", de: "が *lieben X:bare:plural"}
  - {source: "X:compound:@food/@animal/@material/@plant アレルギー (持ち)? (だ|が ある)", level: verb-phrase, head: ある, marks: [filled-が], cost: -0.6, en: "が *be allergic to X:bare", de: "が *sein allergisch gegen X:bare"}
  - {source: "X:compound:@food/@animal/@material/@plant (の)? アレルギー", level: compound-word, head: アレルギー, cost: -0.2, en: "X:bare *<an allergy>", de: "*<eine Allergie> gegen X:bare"}
  - {source: "X:compound:@illness 持ち", level: compound-word, head: 人, cost: -0.2, en: "*<someone +bare> with X:indef", de: "*<eine Person> mit X:indef"}
  - {source: "X:compound:@food/@illness 対応 の Y:@meal/@dish/@publication", level: noun-phrase, cost: -0.3, en: "Y suitable for X:indef", de: "Y mit Rücksicht auf X:acc:indef"}
  - {source: "アレルギー (対応 の|に 対応 した|に 配慮 した) Y:@food/@publication", level: noun-phrase, cost: -0.7, en: allergy-friendly~ Y, de: allergikergerecht~ Y}
  - {source: "X:compound:@food (の)? 食べ 放題", level: compound-word, head: 食べ放題, cost: -0.3, en: all-you-can-eat X +bare +mass, de: X^*<das Büfett>}
  - {source: "X:noun:@food の (飲み 比べ|食べ 比べ)", level: noun-phrase, head: 飲み比べ, cost: -0.3, en: "X:bare *<a tasting>", de: "*<eine Verkostung> von X:bare"}
  - {source: "X:noun:@thing/@service/@bath/@price/@leisure/@facility (付き|付|つき|込み|込) (だ|と なる|に なる)", level: verb-phrase, head: 含む, cost: -0.3,
     en: "X:bare *be included (with は)", de: "X:bare *sein inklusive (bei は)"}
  - {source: "X:compound:@thing/@interior/@building/@service/@bath (無料|タダ) <*-particle>", level: noun-phrase, cost: -0.3, en: "free~ X:bare", de: "kostenlos~ X:indef"}
  - {source: "X:compound:@vehicle (移動|で の 移動)", level: compound-word, head: 移動, cost: -0.2, en: "*<travel +mass> by X:bare", de: "*<die Fahrt> mit X:def"}
  - {source: "X:compound:@station/@facility (直結|直通) (の)? Y:@facility", level: noun-phrase, cost: -0.4, en: "Y directly connected to X:def", de: "Y mit direktem Zugang zu X:def"}
  - {source: "X:compound:@landscape/@road/@district 側 の Y:@room/@landscape/@furniture", level: noun-phrase, cost: -0.3, en: "Y facing X:def", de: "Y zu X:def hin"}
  - {source: "X:noun:@person/@animal:!listed 連れ (だ|で <*-end>)", level: verb-phrase, head: いる, cost: -0.5, en: "が *travel with X:indef +progressive", de: "が *reisen mit X:indef"}

  # What is left of such a compound when no noun follows.
  - {source: "X:noun:@thing/@service/@place/@leisure/@price/@plan/counted (付き|付|つき)", level: noun-phrase, head: プラン, cost: 0.25,
     en: "*<an option> with X:bare", de: "*<ein Angebot> mit X:bare"}
  - {source: "X:noun:@meal/@ingredient/@service (なし|無し|抜き)", level: noun-phrase, head: プラン, cost: 0.35, en: "*<an option> without X:bare", de: "*<ein Angebot> ohne X:bare"}
  - {source: "X:compound:@being 用 <*-particle>", level: noun-phrase, head: 物, cost: 0.2, en: "*<something +bare> for X:bare:plural", de: "*<etwas> für X:bare:plural"}
  - {source: "X:noun:@ceremony/@activity:!word 用 の Y:!pronoun", level: noun-phrase, cost: -0.1, en: "Y for X:def", de: "Y für X:def"}
  - {source: "X:noun:@illness の (方|かた|人)", level: noun-phrase, head: 人, cost: -0.35, en: "*<a person/people> with X:indef", de: "*<eine Person> mit X:indef"}
  - {source: "X:compound:@facility/@place (っぽい|ぽい|らしい) Y:@state/@place:!pronoun", level: noun-phrase, en: "Y typical of X:indef", de: "Y im Stil von X:indef"}
  - {source: "X:compound:@lodging (に|の)? 併設 (の|された|されて いる) Y:@facility/@interior", level: noun-phrase, cost: -0.3, en: "Y attached to X:def", de: "Y in X:def"}
  - {source: "X:compound:@area:name 観光 (を)? する", level: verb-phrase, head: 観光する, cost: -0.4, en: が *go sightseeing in X, de: が *besichtigen X}
  - {source: "X:compound:@ingredient 狩り", level: compound-word, head: 果物狩り, cost: -0.1, en: "X:bare *<picking +mass>", de: X^*<die Ernte>}
  - {source: "X:compound:@sport 観戦", level: compound-word, head: 試合, cost: -0.1, en: "X:bare *<a game>", de: X^*<ein Spiel>}
  - {source: "X:compound:@animal/@act/@method/@service/@booking (可|OK|可能) <*-end>", cost: -0.3, en: "X:bare allowed", de: "X:nom:bare möglich"}
  - {source: "X:compound:@food/@activity (メイン|中心) の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y centered on X:bare", de: "Y vor allem mit X:bare"}
  - {source: "X:compound:@area:name 料理", level: compound-word, head: 郷土料理, cost: -0.1, en: X *<cuisine +mass>, de: X^*<die Küche +mass>}
  - {source: "X:noun:@money/@meal (は|って) (込み|込) (だ|な の だ)", level: verb-phrase, head: 含む, cost: -0.5, en: "X:def *be included", de: "X:def *sein inklusive"}
  - {source: "X:compound:!@person 側", level: compound-word, head: 側, class: direction, cost: 0.3, en: "X *<the side>", de: "X^*<die Seite>"}
  - {source: "X:compound:@person/@group 側", level: compound-word, en: X, de: X}
  - {source: "X:compound:@abstract:!@time:!@quantity (の 都合|の 関係)? 上 (<*-noun>|<*-verb>|、|<*-adjective>)", level: adverbial, cost: -0.1, en: "for reasons of X:bare", de: "aus Gründen X:gen:def"}
  - {source: "X:compound:@artifact/@document/@fixture:!counted ごと (<*-verb>|<*-noun>)", level: adverbial, en: "along with X:def", de: "samt X:dat:def"}
  - {source: "X:noun:@person/@animal 連れ (で|で も)", level: adverbial, cost: -0.4, en: "with X:indef", de: "mit X:indef"}
  - {source: "X:compound:@person/@animal 連れ", level: compound-word, head: 家族, cost: -0.05, en: "*<a guest> with X:bare:plural", de: "*<ein Gast> mit X:bare:plural"}
  - {source: "X:compound:@price/@service/@meal (別|抜き) で Y:noun:@sum", level: noun-phrase, cost: -0.6, en: "Y excluding X:bare", de: "Y ohne X:bare"}
  - {source: "X:noun:@price/@service/@meal (込み|込|付き) で Y:noun:@sum", level: noun-phrase, cost: -0.6, en: "Y including X:bare", de: "Y mit X:bare"}
  - {source: "X:word:@direction <> Y:word:@institution/@public-building", level: compound-word, marks: [name], cost: -0.1, en: "X:name Y +name", de: "X:name^Y +name +definite"}
  - {source: "(税込み|税込|税 込み|税 込) (で|の)? Y:noun:@sum", level: noun-phrase, cost: -0.7, en: Y including tax, de: Y inklusive Steuern}
  - {source: "X:compound:@abstract:!@time:!@quantity 面 <*-particle>", level: compound-word, cost: -0.2, en: X, de: X}
  - {source: "X:compound:@food/@animal (尽くし|づくし|ずくし|三昧) (の)? (コース|料理|会席)?", level: noun-phrase, head: コース料理, cost: -0.4, en: "X:bare *<a feast>", de: "*<ein Menü> rund um X:bare:plural"}
  - {source: "X (付き|付|つき|込み|あり|入り) の (ほう|方|やつ)? <*-particle>", level: noun-phrase, head: プラン, cost: -0.5, en: "*<the one> with X:bare", de: "*<die Variante +definite> mit X:bare"}
  - {source: "X:compound:@meal/@service 込み の Y:@plan/@price", level: noun-phrase, cost: -0.5, en: "Y including X:bare", de: "Y inklusive X:nom:bare"}

  # Suffixes that say how things stand.
  - {source: "X:compound:!number (どおり|通り) の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:def according to X:def", de: "Y:def laut X:bare"}
  - {source: "X:noun:@thing/@trouble/@animal/@information だらけ の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y full of X:bare:plural", de: "Y voller X:bare:plural:nom"}
  - {source: "X:noun:@thing/@trouble/@animal/@information だらけ だ", level: verb-phrase, head: 一杯, cost: -0.4, en: "が *be full of X:bare:plural", de: "が *sein voller X:bare:plural:nom"}
  - {source: "X:compound:@thing (代わり|がわり) (に|と して)", level: adverbial, cost: -0.5, en: "as X:indef", de: "als X:nom:bare"}
  - {source: "X:compound:@thing (代わり|がわり) に する", level: verb-phrase, head: 使う, cost: -0.6, en: "が *use を as X:indef", de: "が *benutzen を als X:nom:bare"}
  - {source: "X:compound:@thing/@service/@speech 待ち で", level: adverbial, cost: -0.3, en: "pending X:def", de: "wegen der Wartezeit auf X:acc:def"}
  - {source: "X:compound:verbal/@ticket/@trouble/@baggage 扱い (で|に|と して)", level: adverbial, cost: -0.5, en: "as X:indef", de: "als X:nom:bare"}
  - {source: "X:compound:verbal/@ticket/@trouble/@baggage 扱い (だ|に なる|と なる)", level: verb-phrase, head: 数える, cost: -0.6, en: "が *count as X:indef", de: "が *gelten als X:nom:bare"}
  - {source: "X:compound:verbal/@activity/@trouble/@weather 時 の Y:!pronoun", level: noun-phrase, cost: -0.3, en: "Y:def at the time of X:bare", de: "Y:def bei X:def"}
  - {source: "X:compound:@food 味", level: compound-word, head: 味, cost: -0.2, en: "X:bare *<flavor +mass>", de: "X^*<der Geschmack +mass>"}
  - {source: "X:compound:@food (味|風味|仕立て) の Y:@food/@medicine", level: noun-phrase, cost: -0.5, en: "Y flavored with X:bare", de: "Y mit X:bare"}
  - {source: "X:compound:@food/@artifact 売り場", level: compound-word, head: 売り場, cost: -0.2, en: "X:bare *<the section>", de: "*<die Abteilung +definite> für X:bare:plural"}
  - {source: "X:compound:@area/@facility/name:!@person:!pronoun (行き|ゆき)", level: compound-word, head: 電車, cost: -0.1, en: "*<the service> to X", de: ["*<die Verbindung +definite> zu X:def", {target: "*<die Verbindung +definite> nach X", when: ["X:name:@area"]}]}
  - {source: "X:compound:@artifact/@document/@food/@fixture/@material:!counted ごと Y:clause:@alter/@put/@trade/@handling/@transfer/@break", level: simple-sentence, cost: -0.2, en: "Y along with X:def", de: "Y samt X:dat:def"}
  - {source: "X:compound:@person:name (宛て|宛|あて) の (もの|物|荷物)", level: noun-phrase, head: 小包, cost: -0.5, en: "*<a delivery> for X", de: "*<eine Sendung> für X"}
  - {source: "X:compound:@food/@material/@artifact (入り|いり) の Y:@food/@container", level: noun-phrase, cost: -0.3, en: "Y with X:bare", de: "Y mit X:bare"}
  - {source: "X:compound:@activity/@service/@trouble/@ceremony 用 の Y:@thing/@interior", level: noun-phrase, cost: -0.15, en: "Y for X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "X:noun:@food (は|を)? (少なめ|少な目|控えめ|控え目) (で|に する て)? (願う する|くださる|<*-end>)", cost: -0.9, marks: [request], en: "a little less X:bare, please", de: "bitte etwas weniger X:nom:bare"}
  - {source: "X:noun:@food (は|を)? (多め|多目) (で|に する て)? (願う する|くださる|<*-end>)", cost: -0.9, marks: [request], en: "a little more X:bare, please", de: "bitte etwas mehr X:nom:bare"}
  - {source: "(辛さ (は|を)?|辛さ) (控えめ|控え目|弱め) (で|に する て)? (願う する|くださる|<*-end>)", cost: -0.9, marks: [request], en: "not too spicy, please", de: "bitte nicht so scharf"}

  # Productive endings of notices and forms.
  - {source: "X:compound:verbal/@activity/@trouble/@weather:!number:!counted 時 (に|は|に は|で|も|に も)?", level: adverbial, cost: -0.3, en: ["at X:bare", {target: "in case of X:bare", when: ["X:@trouble/@weather"]}], de: ["bei X:def +time", {target: "bei X:bare +time", when: ["X:@trouble/@weather"]}]}
  - {source: "X:compound:!number:!counted:!pronoun:@time/@place/@money/@service/@rule/@amount 外 (だ|に なる|と なる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.5, en: "が *be outside X:def", de: "が *liegen außerhalb X:gen:def"}
  - {source: "X:compound:!number:!counted:!pronoun:@time/@place/@money/@service/@rule 外", level: adverbial, marks: [position], cost: -0.3, en: "outside X:def", de: "außerhalb X:gen:def"}
  - {source: "X:compound:@material/@device/@toiletry/@goods/@ingredient/@drink 切れ (だ|に なる|と なる)", level: verb-phrase, head: 切れる, cost: -0.4, en: "X:def *run out +perfect", de: "X:def *sein aufgebraucht"}
  - {source: "X:compound:@material/@device/@toiletry/@goods/@ingredient/@drink 切れ", level: compound-word, head: 不足, class: trouble, cost: -0.1, en: "*<a lack> of X:bare", de: "*<ein Mangel> an X:bare"}
  - {source: "X:compound:verbal/@activity/@speech/@mind 不足", level: compound-word, head: 不足, class: trouble, cost: -0.2, en: "*<a lack> of X:bare", de: "*<ein Mangel> an X:bare"}
  - {source: "X:compound:verbal/@activity (ミス|間違い)", level: compound-word, head: 間違い, class: trouble, cost: -0.15, en: "X:bare *<an error>", de: "*<ein Fehler> bei X:def"}
  - {source: "X:compound:verbal/@activity 漏れ", level: compound-word, head: 間違い, class: trouble, cost: -0.2, en: "missed~ X:indef", de: "*<ein Versäumnis> bei X:def"}
  - {source: "X:compound:@room/@thing/@identifier/@date/@label/@station/@storey 違い", level: compound-word, head: 間違い, class: trouble, cost: -0.2, en: "wrong~ X:def", de: "falsch~ X:def"}
  - {source: "X:compound:verbal/@activity/@sport 禁止 (だ|に なる て いる|と なる て いる|に なる|と なる)", level: verb-phrase, head: 禁止する, cost: -0.3, en: "X:bare *be prohibited (in は)", de: "X:def *sein (in は) verboten"}
  - {source: "X:compound:verbal/@activity/@document/@speech (の)? 内容", level: compound-word, head: 詳細, cost: -0.05, en: "*<the details +plural> of X:def", de: "*<die Einzelheiten +plural +definite> X:gen:def"}
  - {source: "<*-prefix> 誤 Y:word:noun:verbal", level: compound-word, class: trouble, cost: -0.2, en: incorrect~ Y, de: fehlerhaft~ Y}
  - {source: "X:compound:@food/@colour/@medicine/@material 系", level: compound-word, cost: -0.3, en: X, de: X}
  - {source: "X:compound:@person/@time/@group 限定 の Y:!pronoun", level: noun-phrase, cost: -0.5, en: "Y only for X:bare:plural", de: "Y nur für X:bare:plural"}
  - {source: "X:compound:@person/@time/@group/@activity/@service/@vehicle (限定|専用) (だ|に なる|と なる て いる|に なる て いる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.5, en: "が *be only for X:bare:plural", de: "が *sein nur für X:bare:plural"}
  - {source: "X:compound:@person/@vehicle 専用 Y:compound:@place/@vehicle", level: compound-word, cost: -0.4, en: "Y only for X:bare:plural", de: "Y nur für X:bare:plural"}
  - {source: "X:compound:@facility/@company/@plan/@goods/@group/@medicine:!name 名", level: compound-word, head: 名前, cost: -0.2, en: "*<the name> of X:def", de: "*<der Name +definite> X:gen:def"}
  - {source: "X:compound:@food/@goods/@service/@leisure コーナー", level: compound-word, head: 売り場, cost: -0.1, en: "X:bare *<the section>", de: "*<der Bereich +definite> für X:bare"}
  - {source: "X:compound:@illness/@trouble (気味|ぎみ) だ", level: verb-phrase, head: ある, marks: [sentient], cost: 0.3, en: "は *have slight X:bare", de: "は *haben etwas X:bare"}
  - {source: "築 X:number:!wh 年 (以上)? の Y:@facility", level: noun-phrase, cost: -0.8, en: X^-year-old Y, de: Y mit X Jahren Geschichte}
  - {source: "X:@facility を (改装|改築|改修|リノベーション|リノベ|リフォーム|再生|移築) した Y:@facility", level: noun-phrase, cost: -0.9, en: "Y converted from X:indef", de: "Y (umgebaut aus X:indef)"}
  - {source: "X:counted:@sum 増し", level: noun-phrase, head: 追加料金, cost: -0.5, en: "*<a surcharge> of X", de: "*<ein Aufpreis> von X"}
  - {source: "X:@money の 発生", level: noun-phrase, cost: -0.3, en: "X:def", de: "X:def"}
  - {source: "現地 で の Y:@method/@act/@money/verbal", level: noun-phrase, cost: -0.7, en: Y on site, de: Y vor Ort}
  - {source: "X:compound:verbal/@activity/@clock-time 間際 (に|で|の 時間 に)?", level: adverbial, cost: -0.5, en: "just before X:def", de: "kurz vor X:def +time"}
  - {source: "X:compound:@area/@station:name 方面 (の|行き の) Y:@vehicle/@station/@fixture/@road", level: noun-phrase, cost: -0.6, en: Y for X, de: "Y in Richtung X:nom:bare"}
  - {source: "X:compound:@goods/@container/@medicine/@service/@material/@document 代", level: compound-word, head: 料金, class: price, cost: -0.05, en: "*<the charge> for X:def", de: "*<der Preis +definite> für X:def"}
  - {source: "X:compound:@activity/@meal/verbal 中 に (は|も)?", level: adverbial, cost: -1.3, en: "during X:def", de: "während X:def +time"}
  - {source: "X:noun:counted/ranked/@person は 無料 で 、", level: verb-phrase, head: 無料, marks: [linking, topic], cost: -0.5, en: "X:def *be free", de: "X:def *sein kostenlos"}
  # What something is meant for.
  - {source: "X:noun:!pronoun:!wh:!nominalised (用|向け) だ", level: verb-phrase, head: ある, cost: -0.3, marks: [inanimate], en: ["が *be for X:def", {target: "が *be for X:bare:plural", when: ["X:@being", "X:compound"]}], de: ["が *sein für X:def", {target: "が *sein für X:bare:plural", when: ["X:@being", "X:compound"]}]}
  - {source: "X:noun:!compound:!pronoun:!wh:!nominalised (用|向け) (に|と して)", level: adverbial, cost: -0.3, en: "for X:def", de: "für X:def"}
  - {source: "X:word:@weekday (ごと|毎) に", level: noun-phrase, marks: [adverbial, habitual], cost: -0.3, en: every X, de: jeder X}
  # Order, treatment and manner.
  - {source: "X:compound:@time/@information/@money/@quantity/@attribute/@act:!adverbial:!counted (の)? 順 (に|で)", level: adverbial, cost: -0.5, en: "in order of X:bare", de: "nach X:bare"}
  - {source: "X:clause:plain:verb:!polite:!topic 順 に Y:clause:verb", level: simple-sentence, tight: true, cost: -0.3, marks: [complex], en: "Y in the order X:sub", de: "Y in der Reihenfolge, in der X:sub"}
  - {source: "X:compound:@person/@animal 扱い (を|は)? する", level: verb-phrase, head: 扱う, cost: -0.5, en: "が *treat を like X:indef", de: "が *behandeln を wie X:acc:indef"}
  - {source: "X:compound:@job 明け で", level: adverbial, cost: -0.5, en: "after X:def", de: "nach X:def +time"}
  - {source: "(その|あの|そんな|そういう|ああいう|あんな) X:predicate:word:verb:stem <verb-suffix> 方", level: noun-phrase, head: 方法, cost: -0.5, en: "that *<way> of X:ing", de: "dieser *<die Art> X:to"}
  - {source: "X:noun:@being/@place:!wh の やり方", level: noun-phrase, head: 方法, cost: -0.6, en: ["X:poss *<way> of doing things", {target: "*<the way> things are done at X:def", when: ["X:@place"]}], de: ["X:poss *<die Vorgehensweise>", {target: "*<die Vorgehensweise +definite> in X:def", when: ["X:@place"]}]}
  - {source: "X:noun:@food を Y:compound:@food (少なめ|控えめ) で (願う する|くださる)? <*-end>", cost: -1.2, marks: [request], en: "X:indef with less Y:bare, please", de: "X:acc:indef mit weniger Y:bare, bitte"}
  - {source: "X:word:latin 席 (側)?", level: compound-word, class: furniture, cost: -0.3, en: "*<seat +bare> X", de: "*<Platz +bare> X"}
tests:
  - {ja: 学生たちが来た。, en: The students came., de: Die Studenten sind gekommen.}
  - {ja: 私は朝食付きのプランを予約した。, en: I booked a plan with breakfast., de: Ich habe ein Angebot mit Frühstück gebucht.}
  - {ja: 私は卵アレルギーです。, en: I am allergic to eggs., de: Ich bin gegen Eier allergisch.}
  - {ja: 駐車場付きですね。, speaker: clerk, en: "With a parking lot, I see.", de: "Mit Parkplatz, verstehe."}
  - {ja: 京都らしい宿がいいです。, en: I would prefer a hotel typical of Kyoto., de: Ich hätte gern eine Unterkunft im Stil von Kyoto.}
  - {ja: 予算は税込みで2万円です。, en: "My budget is 20,000 yen including tax.", de: "Mein Budget beträgt 20.000 Yen inklusive Steuern."}
  - {ja: 返却時にお支払いください。, speaker: clerk, de: Bitte bezahlen Sie bei der Rückgabe.}
  - {ja: 食事中に電話が鳴りました。, de: Das Telefon hat während des Essens geklingelt.}
  - {ja: これは式典用です。, speaker: A, en: "This is for the ceremony.", de: "Das ist für die Zeremonie."}
  - {ja: 遅番、二時から十時まで。, speaker: A, en: "I am on the late shift, from 2 o'clock to 10 o'clock.", de: "Ich habe Spätschicht, von 2 Uhr bis 10 Uhr."}
