version: 1
# A journey from one place to another, as it is given to book a taxi or a ticket.
patterns:
  - source: "X:noun:!@time:!@quantity から Y:noun:!@time:!@quantity (まで)? で (お願いする|お願いいたす)"
    level: verb-phrase
    head: 願う
    cost: -0.4
    en: I *would like to go from X to Y
    de: [ich *möchten von X zu Y fahren, {target: ich *möchten von X nach Y fahren, examples: [["*", city], ["*", district]]}]
  - source: "X:noun:!@time:!@quantity から Y:noun:@place/name (まで)? だ"
    level: verb-phrase
    head: Y
    cost: -0.2
    en: [{target: it *be from X to Y, when: [customer, "!question"]}]
    de: [{target: es *gehen von X zu Y, when: [customer, "!question"]}]
words:
  - {ja: [そういたしますと, そう致しますと, そうなりますと], pos: conjunction, class: connective, en: in that case, de: in dem Fall +front}
  - {ja: [お帰りの際, お帰りの時, お帰りのとき], class: occasion, marks: [adverbial], en: on departure +bare, de: bei der Abreise +bare}
tests:
  - {ja: 駅から空港まででお願いします。, en: I would like to go from the station to the airport., de: Ich möchte vom Bahnhof zum Flughafen fahren.}
