version: 1
# Yes, no and other short answers.
words:
  - {ja: [はい, ええ, うん], pos: interjection, class: response, en: "yes", de: ja}
  - {ja: [いいえ, いえ, いや, ううん], pos: interjection, class: response, en: "no", de: nein}
patterns:
  - {source: (どうも)? ありがとう (ございます|ございました)?, en: Thank you, de: Vielen Dank}
