version: 1
# Counters, dates and times.
patterns:
  - {source: "X:number <> Y:counter", level: compound-word, cost: -0.1, en: "X:count Y", de: "X:count Y"}
  - {source: "X:number:hour-number 時", level: compound-word, class: clock-time, en: X o'clock, de: X Uhr}
  - {source: "X:number:hour-number ： Y:number:minute-number", level: compound-word, class: clock-time, en: 'X^":"^Y:minutes', de: 'X^":"^Y:minutes Uhr'}
  - {source: "X:number:month-number (月 |/) Y:number:day-number (日)?", level: compound-word, head: X, class: date, cost: -0.2, en: "X:month Y:ordinal", de: "der Y:ordinal X:month"}
  - {source: "X:number:month-number 月", level: compound-word, class: month, en: "X:month", de: "der X:month"}
