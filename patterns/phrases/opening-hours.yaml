version: 1
# Opening hours, closing days and admission fees, as a directory gives them.
words:
  - {ja: 不定休, class: date, en: irregular +bare, de: unregelmäßig +bare}
  - {ja: [大人入場料, 大人の入場料, 大人の入館料], class: price, marks: [detail], en: the adult admission fee, de: der Eintritt für Erwachsene +definite}
  - {ja: [子供入場料, 子ども入場料, 子供の入場料, 子どもの入場料, こどもの入場料, お子様の入場料, 小人の入場料], class: price, marks: [detail], en: the child admission fee, de: der Eintritt für Kinder +definite}
  - {ja: 料金情報, class: price, marks: [detail], en: the prices +plural, de: die Preise +plural +definite}
  - {ja: 小中学生, class: human, en: schoolchild/schoolchildren, de: das Schulkind}
  - {ja: [中高校生, 中高生, 中・高校生, 中・高生], class: human, en: secondary school student, de: der Sekundarschüler}
  - {ja: [年間パスポート, 年間パス, 年パス], class: ticket, en: annual pass, de: die Jahreskarte}
  - {ja: [入館券, 入園券], class: ticket, en: admission ticket, de: die Eintrittskarte}

patterns:
  - {source: "X:noun:@clock-time:!hours (から|~|-|より) Y:noun:@clock-time:!hours (まで)?", level: adverbial, cost: 0.05, marks: [hours], en: from X to Y, de: "von X:bare bis Y:bare"}
  - {source: "X:noun:@clock-time:!hours (から|~|-|より) (翌|翌日 (の)?) Y:noun:@clock-time:!hours (まで)?", level: adverbial, cost: 0.05, marks: [hours], en: from X to Y the next day, de: "von X:bare bis Y:bare des Folgetags"}
  - {source: "X:adverbial:hours (、|と|および|及び|そして|/|・|<number-number>) Y:adverbial:hours", level: adverbial, cost: -0.8, en: X and Y, de: X und Y}
  - {source: "(昼|お昼|ランチ|ランチタイム|昼 の 部) (は|が|：)? X:adverbial:hours", level: adverbial, cost: -0.4, en: X at lunchtime, de: mittags X}
  - {source: "(夜|夕方|ディナー|ディナータイム|夜 の 部) (は|が|：) X:adverbial:hours", level: adverbial, cost: -0.4, en: X in the evening, de: abends X}
  - {source: "平日 (は|が|：)? X:adverbial:hours", level: adverbial, cost: -0.4, en: X on weekdays, de: werktags X}
  - {source: "(土日|週末) (は|が|：)? X:adverbial:hours", level: adverbial, cost: -0.4, en: X on weekends, de: am Wochenende X}
  - {source: "(土日 祝|土日 祝日|土日 ・ 祝日) (は|が|：)? X:adverbial:hours", level: adverbial, cost: -0.4, en: X on weekends and holidays, de: an Wochenenden und Feiertagen X}
  - {source: "(営業 時間|開館 時間|開園 時間|営業) (は|が|です が)? X:adverbial:hours (の 営業)?", level: verb-phrase, head: 開く, cost: -0.8, marks: [stated], en: it *be open X, de: es *sein X geöffnet}
  - {source: "Z:noun:@place:!pronoun の (営業 時間|開館 時間) (は|です が) X:adverbial:hours", level: verb-phrase, head: 開く, cost: -0.8, marks: [stated], en: "Z:def *be open X", de: "Z:def *sein X geöffnet"}
  - {source: "(営業 時間 は)? 24 時間 (営業|オープン)", level: verb-phrase, head: 開く, cost: -0.1, marks: [stated], en: が *be open 24 hours, de: が *sein rund um die Uhr geöffnet}
  - source: 定休日 は (不定休|不定期) (だ|と なる て いる|と なる)
    level: verb-phrase
    head: 休む
    cost: -0.3
    en: <the closing days +plural> *vary
    de: es *geben <kein fest~ Ruhetag>
  - {source: "(定休日|休館日|休業日) (は|が) X:noun:@weekday/@date/@occasion:!wh", level: verb-phrase, head: 休む, cost: -0.4, marks: [stated], en: "it *be closed on X", de: "es *sein an X:def geschlossen"}
  - {source: "(定休日|休館日) (は|が|も|に つき まし て は)? (特に)? (ある ない|(無し|なし|無休|年中 無休) (だ|と なる|と なる て いる|に なる))", level: verb-phrase, head: 開く, cost: -0.2, marks: [stative], en: [{target: it *be open every day, when: ["!question"]}], de: es *geben <kein Ruhetag>}
  - {source: "(定休日|休館日) (は|が|も)? (特に)? (無し|なし|なく|無く|無休|年中 無休)", level: verb-phrase, head: 開く, marks: [stated], en: it *be open every day, de: es *geben <kein Ruhetag>}
  - {source: "チェックイン (開始)? (時間|時刻)? は X:noun:@clock-time (から|開始|より)", level: verb-phrase, head: 始まる, cost: -0.4, marks: [stated], en: check-in *start at X, de: <der Check-in> *sein ab X möglich}
  - {source: "チェックイン 開始 (時間|時刻)? (は|が) X:noun:@clock-time:!wh", level: verb-phrase, head: 始まる, cost: -0.4, marks: [stated], en: check-in *start at X, de: <der Check-in> *sein ab X möglich}
  - {source: "チェックアウト (終了)? (時間|時刻)? は X:noun:@clock-time まで", level: verb-phrase, head: 終わる, cost: -0.4, marks: [stated], en: check-out *be until X, de: <der Check-out> *sein bis X möglich}
  - {source: "チェックアウト 終了 (時間|時刻)? (は|が) X:noun:@clock-time:!wh", level: verb-phrase, head: 終わる, cost: -0.4, marks: [stated], en: check-out *be until X, de: <der Check-out> *sein bis X möglich}

  # Admission
  - {source: "X:noun:detail:@price (は|が|も) (なし|無し)", level: verb-phrase, head: 名前, cost: -0.3, marks: [stated], en: "there *be X:indef +negative", de: "X:def *entfallen"}
  - {source: "(入場料|入館料|入園料|入場) (は|が|も) (無料|なし|無し)", level: verb-phrase, head: 名前, cost: -0.4, marks: [stated], en: admission *be free, de: <der Eintritt> *sein frei}
  - {source: "X:noun:@person (の (入場料|入館料|入園料)|入場料) (は|が|も) (無料|なし|無し|0 円)", level: verb-phrase, head: 名前, cost: -1.1, marks: [stated], en: "admission *be free for X:bare:plural", de: "<der Eintritt> *sein für X:bare:plural frei"}
  - {source: "X:noun:@person (の (入場料|入館料|入園料)|入場料) (は|が|も) (ある|掛かる) ない", level: verb-phrase, head: 名前, cost: -1.1, en: "there *be <no admission fee> for X:bare:plural", de: "X:bare:plural *zahlen keinen Eintritt"}
  - {source: "X:noun:@person:!counted:!pronoun:!name (は|が|：|<>) Y:noun:@sum:!wh:!for-party", level: verb-phrase, head: 名前, cost: 0.1, marks: [stated], en: "X:bare:plural *pay Y", de: "X:bare:plural *zahlen Y"}
  - {source: "X:noun:@person:!counted:!pronoun:!name (は|が|：|<>) 無料", level: verb-phrase, head: 名前, cost: 0.1, marks: [stated], en: "it *be free for X:bare:plural", de: "es *sein für X:bare:plural kostenlos"}
  - {source: "(入館|入園|入場|見学|拝観) 無料", level: verb-phrase, head: 名前, cost: -0.2, marks: [stated], en: admission *be free, de: <der Eintritt> *sein frei}
  - {source: "(料金 情報|料金) (と して は|と し まし て は|に つき まし て は|に つい て は|です が|は) Y:sentence:@label/enumerated", level: opening-expression, cost: -0.5, en: "as for prices, Y +lead", de: 'zu den Preisen ^":" Y +lead'}
  - {source: "(大人 (と|、|・|や) (子供|子ども|こども)|(子供|子ども) (と|、|・) 大人) (それぞれ)? の (入場料|入館料|料金)", level: noun-phrase, head: 入場料, cost: -0.5, marks: [detail], en: "*<the admission fees +plural> for adults and children", de: "*<die Eintrittspreise +plural +definite> für Erwachsene und Kinder"}
  - {source: "(定休日|休館日|休み|お休み) (は|って|など は)? ある (だろう)? か", level: verb-phrase, head: ある, cost: -0.2, marks: [question], en: it *have <a closing day> +question, de: es *geben <ein Ruhetag> +question}
  - {source: "(料金 情報|料金|利用 料金) (は|が|も) 無料", level: verb-phrase, head: 名前, cost: -0.3, marks: [stated], en: it *be free of charge, de: es *sein kostenlos}
  - {source: "X:noun:detail (は|が) Y:noun:!detail に (より|よって) (異なる|違う|変動 する|変わる) (と なる て いる|と の こと だ)?", level: verb-phrase, head: 違う, cost: -0.6, marks: [stative], en: "X:def *vary with Y:def", de: "X:def *ab|hängen von Y:def"}
  - {source: "X:adverbial:hours の 営業", level: verb-phrase, head: 開く, cost: -0.5, marks: [stated], en: it *be open X, de: es *sein X geöffnet}
  - {source: "X:noun:@weekday (が|は) (定休 (日)?|お休み|休館 (日)?)", level: verb-phrase, head: 休む, cost: -0.1, marks: [stated], en: "it *be closed on X:bare", de: "X:bare *sein Ruhetag"}
  - {source: "<start-*> X:adverbial:hours (だ|と なる|と なる て いる|に なる) <*-end>", cost: -0.4, en: X, de: X}
  - {source: "X:noun:detail:@price (とも に|共 に|とも) (無料|0 円 (で 無料)?)", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated], en: "X:def *be both free", de: "X:def *entfallen beide"}
  - {source: "料金 (情報)? (と して は|は) X:noun:!detail に (より|よって) (異なる|違う) (と なる て いる|と の こと だ|よう だ)?", level: verb-phrase, head: 違う, cost: -0.7, marks: [stative], en: "<the prices +plural> *vary with X:def", de: "<die Preise +plural> *ab|hängen von X:def"}
  - {source: "一般 (は|が|：)? X:noun:@sum:!wh", level: verb-phrase, head: 名前, marks: [stated], en: general admission *be X, de: <der regulär~ Eintritt> *kosten X}
  - {source: "X:noun:@season/@occasion (が|は) (お休み|休み|休業|休館|定休日)", level: verb-phrase, head: 休む, cost: -0.2, marks: [stated], en: [{target: "it *be closed during X:def", when: [clerk]}], de: [{target: "es *sein während X:def geschlossen", when: [clerk]}]}
  - {source: "一部 (は)? 有料 (の)? (施設)? (あり|有り)?", level: verb-phrase, head: 掛かる, cost: -0.2, marks: [stated], en: there *be <a charge> for some things, de: einiges *sein kostenpflichtig}
tests:
  - {ja: "営業時間は8:00～12:00、13:30～18:30です。", speaker: clerk, en: "It is open from 8:00 to 12:00 and from 13:30 to 18:30.", de: "Es ist von 8:00 Uhr bis 12:00 Uhr und von 13:30 Uhr bis 18:30 Uhr geöffnet."}
  - {ja: 休館日は火曜日です。, speaker: clerk, en: It is closed on Tuesday., de: Es ist am Dienstag geschlossen.}
  - {ja: 大人は900円、小学生は無料です。, speaker: clerk, en: "Adults pay 900 yen, and it is free for elementary school students.", de: "Erwachsene zahlen 900 Yen, und es ist für Grundschüler kostenlos."}
  - {ja: 入館料は無料です。, speaker: clerk, en: Admission is free., de: Der Eintritt ist frei.}
  - {ja: 休館日はありますか。, en: "Does it have a closing day?", de: "Gibt es einen Ruhetag?"}
