version: 1
# The weather forecast.
patterns:
  - {source: (晴れ|晴|快晴), level: compound-word, head: 晴れ, cost: -0.3, marks: [sky], en: sunshine +mass +bare, de: die Sonne +mass +bare}
  - {source: (曇り|曇|くもり), level: compound-word, head: 曇り, cost: -0.3, marks: [sky], en: clouds +plural +bare, de: die Wolken +plural +bare}
  - {source: 雨, level: compound-word, head: 雨, cost: -0.3, marks: [sky], en: rain +mass +bare, de: der Regen +mass +bare}
  - {source: 雪, level: compound-word, head: 雪, cost: -0.3, marks: [sky], en: snow +mass +bare, de: der Schnee +mass +bare}
  - {source: "X:sky (時々|ときどき|時どき|一時) Y:sky", level: compound-word, head: X, cost: -0.6, en: X with occasional Y, de: X und zeitweise Y}
  - {source: "X:sky (のち|後|の ち) (時々|ときどき|一時)? Y:sky", level: compound-word, head: X, cost: -0.6, en: X followed by Y, de: X und später Y}
  - {source: "(天気|天候|天気 予報|予報) (は|です が|が) X:noun:sky", level: verb-phrase, head: 予報, cost: -0.8, marks: [stated], en: <the forecast> *be for X, de: <die Vorhersage> *lauten X:nom}
  - source: "X:noun:@time/@area の (天気|天候|天気 予報|予報) (は|です が) Y:noun:sky"
    level: verb-phrase
    head: 予報
    cost: -0.9
    marks: [stated]
    en: ["<the forecast> for X *be Y:nom"]
    de: "<die Vorhersage> für X *lauten Y:nom"
  - source: "X:noun:@date (の|<>) Z:noun:@area の (天気|天候|天気 予報|予報) (は|です が) Y:noun:sky"
    level: verb-phrase
    head: 予報
    cost: -1.3
    marks: [stated]
    en: "<the forecast> *be for Y in Z on X"
    de: "für X <die Vorhersage> *lauten in Z Y:nom"
  - {source: "X:word:name:@city <> Y:name:address:@district", level: compound-word, cost: -0.3, en: 'Y ^"," X', de: Y in X}
  - {source: "(予想)? (最低 気温|最低) (は|が)? X:number (度|° C)", level: verb-phrase, head: 名前, cost: -0.2, marks: [stated], en: ["<the low> *be X degrees", {target: "<the low> *be X degree", when: ["X:one-number"]}], de: "<die Tiefsttemperatur> *liegen bei X Grad"}
  - {source: "(予想)? (最高 気温|最高) (は|が)? X:number (度|° C)", level: verb-phrase, head: 名前, cost: -0.2, marks: [stated], en: "<the high> *be X degrees", de: "<die Höchsttemperatur> *liegen bei X Grad"}
  - {source: "(-|−|マイナス|氷点下) X:noun:@measure:counted", level: compound-word, cost: -0.1, en: '"minus" X', de: '"minus" X'}
  - {source: (最高 (・|、|と)? 最低|最低 (・|、|と)? 最高) 気温, level: compound-word, head: 最高気温, marks: [detail], en: the high and low +plural, de: die Höchst- und Tiefsttemperatur +definite}
  - {source: "X:noun:@measure:detail (は|って|、) 何 度 (くらい|ぐらい)? (だ|だろう|に なる) (だろう)? か", level: verb-phrase, head: 名前, cost: -0.4, marks: [question, wh], en: "what X:def *will be +question", de: "wie hoch X:def *sein +question"}
  - {source: "X:noun:dated 当日", level: noun-phrase, cost: -0.5, en: X, de: X}
  - {source: "当日 (の)? X:noun:dated", level: noun-phrase, cost: -0.5, en: X, de: X}
  - {source: "(最低 気温) (は|が)? (-|マイナス|氷点下) X:number 度", level: verb-phrase, head: 名前, cost: -0.3, marks: [stated], en: '<the low> *be "minus" X degrees', de: '<die Tiefsttemperatur> *liegen bei X Grad "unter null"'}
  - {source: "X:noun:@area (は|って|、) (どれ|どの) (くらい|ぐらい) の 気温 (だ|だろう) か", level: verb-phrase, head: 暖かい, cost: -0.4, marks: [question, wh], en: what <the temperature> *be in X +question, de: wie warm es *sein in X +question}
  - {source: "X:noun:name:@area の Y:noun:dated の Z:noun:listed:@weather/@measure", level: noun-phrase, cost: -0.7, en: "Z:def in X on Y", de: "Z:def in X an Y"}
  - {source: "Y:noun:dated の X:noun:name:@area の Z:noun:listed:@weather/@measure", level: noun-phrase, cost: -0.7, en: "Z:def in X on Y", de: "Z:def in X an Y"}
  - {source: "X:noun:sky の 予報 (だ|と なる て いる|と なる)", level: verb-phrase, head: 予報, cost: -0.2, marks: [stative], en: <the forecast> *be for X, de: "<die Vorhersage> *lauten X:nom"}
  - {source: "X:noun:@measure:detail (は|も) Y:number 度 まで (下がる|上がる) (予想|予報|見込み) (だ|と なる て いる)", level: verb-phrase, head: 名前, cost: -0.5, marks: [stative], en: "X:def *be expected to reach Y degrees", de: "X:def *sollen bei Y Grad liegen"}
  - {source: "外 (は|、) Y:clause:@happen/@weather/@temperature:!filled-を", level: simple-sentence, cost: -0.4, en: Y outside, de: Y draußen}
  - {source: "X:noun:@measure:detail <> (どれ|どの) (くらい|ぐらい) (だ|だろう) か", level: verb-phrase, head: 名前, cost: -0.5, marks: [wh, question], en: "what *be X:def (in は) +question", de: "wie hoch X:def *sein (in は) +question"}
tests:
  - {ja: 天気は雨のち晴れです。, speaker: clerk, en: The forecast is for rain followed by sunshine., de: Die Vorhersage lautet Regen und später Sonne.}
  - {ja: 8/2の金沢の天気は曇り時々雨です。, speaker: clerk, en: The forecast is for clouds with occasional rain in Kanazawa on August 2nd., de: Für den 2. August lautet die Vorhersage in Kanazawa Wolken und zeitweise Regen.}
  - {ja: 最低気温は2度、最高気温は9.5度です。, speaker: clerk, en: "The low is 2 degrees, and the high is 9.5 degrees.", de: "Die Tiefsttemperatur liegt bei 2 Grad, und die Höchsttemperatur liegt bei 9,5 Grad."}
  - {ja: 奈良の4/9の天気と最高気温を教えてください。, en: Please tell me the weather and the high in Nara on April 9th., de: Bitte nennen Sie mir das Wetter und die Höchsttemperatur in Nara am 9. April.}
  - {ja: 外、まだ降ってますか。, speaker: customer, en: "Is it still raining outside?", de: "Regnet es noch draußen?"}
