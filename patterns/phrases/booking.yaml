version: 1
# Asking for a reservation, and its outcome.
patterns:
  - source: "予約 (を|も)? (よろしく)? (願う する|願う する たい)"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: [I *would like to make <a reservation>, {target: please you *make <a reservation> +imperative, when: [clerk]}]
    de: [ich *möchten gern reservieren, {target: bitte Sie *reservieren +imperative, when: [clerk]}]
  - source: "X:noun (の|を) 予約 (を|も)? (願う する|願う する たい)"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: I *would like to book X
    de: ich *möchten X reservieren
  - source: "予約 (を|も|は)? 願う できる"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: you *could make <a reservation>
    de: Sie *könnten <eine Reservierung> vornehmen
  - source: "X:noun の 予約 (を|も|は)? 願う できる"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: you *could book X
    de: Sie *könnten X reservieren
  - source: "予約 (が|を|は|に)? ((完了 する|成功 する|できる|取れる|承る|お取り できる) た|完了 (する て いる|だ|と なる)) <*-end>"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    en: [{target: <your reservation> *be confirmed, when: [clerk, "!question"]}]
    de: [{target: <Ihre Reservierung> *sein bestätigt, when: [clerk, "!question"]}]
  - source: "予約 (が|を|は)? (できる|取れる|お取り できる|お取り する こと が できる|する こと が できる) ない た"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [negative]
    en: I *could make the reservation +negative
    de: ich *können nicht reservieren +past
  - source: "予約 に 失敗 する (て しまう)? た"
    level: verb-phrase
    head: 予約する
    cost: -0.1
    en: <the reservation> *fail +past
    de: <die Reservierung> *fehl|schlagen +past +sein
  - {source: "X:noun:@time/@room/@plan/@meal/@lodging/@headcount/@furniture/@being/counted/name (で|にて) 承る て いる", level: verb-phrase, head: 予約する, marks: [stative], en: we *have you booked for X, de: wir *haben <Ihre Reservierung> für X}
  - {source: "X:noun:!@place/@lodging/@room/counted/!word:!@funds:!@card:!@rule (で|にて) 承る", level: verb-phrase, head: 予約する, en: I *will note X, de: ich *vor|merken X}
  - {source: "X:noun:!@place/@lodging/@room/counted/!word (で|にて) 承る た", level: verb-phrase, head: 予約する, cost: -0.2, marks: [past], en: I *note X +perfect, de: ich *vor|merken X +perfect}
  - {source: "X:noun:nights:!wh (を)? 願う する (たい)?", level: verb-phrase, head: 予約する, cost: -0.3, marks: [request], en: [{target: I *would like to book for X, when: [customer]}], de: [{target: ich *möchten für X reservieren, when: [customer]}]}
  - {source: "X:number:!wh (人|名) (を)? 願う する (たい)?", level: verb-phrase, head: 頼む, cost: -0.3, marks: [request], en: [{target: "it *be for X:count <people +plural>", when: [customer, "X:!one-number"]}], de: [{target: "es *sein für X:count <Personen +plural>", when: [customer, "X:!one-number"]}]}
  - {source: "(ご希望 の|その|そちら の|以上 の) (条件|内容) で 承る た", level: verb-phrase, head: 予約する, cost: -0.7, marks: [past], en: I *note it as requested +perfect, de: ich *vor|merken es so +perfect}
  - {source: <start-*> 承りました, en: certainly, de: sehr gern}
  - source: "予約 番号 (は)? X:noun (で|にて) (ご)? (予約 (を|が)?)? (お取り する|お取り させて いただく|(抑える|押さえる|おさえる) (せる て いただく)?|お取り できる|完了 する|承る|予約 する|予約 できる|予約 させて いただく) た"
    level: verb-phrase
    head: 予約する
    cost: -0.4
    en: <your reservation> *be confirmed under number X
    de: "<Ihre Reservierung> *sein unter <die Nummer> X:nom bestätigt"
  - source: "((部屋|部屋 の 数) は いくつ|(部屋 は)? 何 (室|部屋)) ご利用 (に なる|だ|なさる) (だろう)? か"
    cost: -0.3
    marks: [question]
    en: how many rooms would you like +question
    de: wie viele Zimmer benötigen Sie +question
  - source: "X:noun (で|にて) (ご)? 予約 (が|を)? (完了 する|承る|お取り する|お取り できる) た"
    level: verb-phrase
    head: 予約する
    cost: -0.4
    en: [{target: <your reservation> *be confirmed for X, when: [clerk, "!question"]}]
    de: [{target: <Ihre Reservierung> *sein für X bestätigt, when: [clerk, "!question"]}]
  - {source: "予約 が 可能 (に なる|と なる|だ た)", level: verb-phrase, head: 予約する, cost: -0.2, en: [{target: I *be able to book it +past, when: [clerk, "!question"]}], de: [{target: <die Reservierung> *klappen +perfect, when: [clerk, "!question"]}]}
  - {source: "(配車|タクシー) (の)? 予約 (を|も)? 願う する (たい)?", level: verb-phrase, head: 予約する, cost: -0.4, marks: [request], en: I *would like to book <a taxi>, de: ich *möchten <ein Taxi> bestellen}
  - {source: "(ご予約 は)? 何 名 (様)? の (ご)? (予定|ご利用) (だ|だろう|で いらっしゃる|に なる) (だろう)? か", cost: -0.5, marks: [question, wh], en: for how many people +question, de: für wie viele Personen +question}
  - {source: "X:noun:@company (で|にて) (予約|手配|配車) (を)? 願う する (たい)?", level: verb-phrase, head: 予約する, cost: -0.5, marks: [request], en: "I *would like to book with X:def", de: "ich *möchten bei X:def buchen"}
  - {source: "予約 を お入れ する", level: verb-phrase, head: 予約する, cost: -0.3, subject: speaker, marks: [humble], en: が *make <the reservation>, de: が *vor|nehmen <die Reservierung>}
  - {source: "予約 (が|で)? (一杯|いっぱい) だ", level: verb-phrase, head: 満席, cost: -0.3, en: が *be fully booked, de: が *sein ausgebucht}
  - {source: "予約 (を)? 確定 する", level: verb-phrase, head: 予約する, cost: -0.3, en: が *confirm <the reservation>, de: が *bestätigen <die Reservierung>}
  # Before だけ, 1日 is a length rather than a date.
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>|<adverb-*>) 1 日 だけ Y:clause:!copula:!@give", level: simple-sentence, cost: -0.5, en: Y for just one day, de: Y nur für einen Tag}

tests:
  - {ja: ツアーの予約をお願いします。, en: I would like to book a tour., de: Ich möchte eine Tour reservieren.}
  - {ja: 予約番号123で承りました。, speaker: clerk, en: Your reservation is confirmed under number 123., de: Ihre Reservierung ist unter der Nummer 123 bestätigt.}
  - {ja: "clerk: 事前にご予約をお願いします。", en: "Please make a reservation in advance.", de: "Bitte reservieren Sie im Voraus."}
