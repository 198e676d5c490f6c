version: 1
# お and a verb stem said of the hearer, as a condition (お探しでしたら) or a question (お調べでしょうか).
patterns:
  - {source: "(お探し|お求め) (でし たら|だっ たら|であれ ば|なら|の よう でし たら)", level: verb-phrase, head: 探す, subject: hearer, cost: -0.3, marks: [supposing], en: "が *look (for を:indef) +progressive", de: "が *suchen (を:indef)"}
  - {source: "(お考え|ご検討) (でし たら|だっ たら|であれ ば|なら|の よう でし たら)", level: verb-phrase, head: 考える, subject: hearer, cost: -0.3, marks: [supposing], en: "が *consider を:indef +progressive", de: "が *denken an を:acc:indef"}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (もし)? (もう)? お決まり (でし たら|であれ ば|なら|の よう でし たら|に なる たら) Y:sentence", level: compound-sentence, cost: -0.7, marks: [conditioned], en: '"if you have decided," Y', de: '"wenn Sie sich entschieden haben," Y'}
  - {source: "(もう)? お決まり (でし たら|であれ ば|なら|の よう でし たら) (ご注文 を)? (お伺い する|伺う|承る|どうぞ) <*-end>", cost: -1.2, en: "if you have decided, go right ahead", de: "wenn Sie sich entschieden haben, sagen Sie es mir gern"}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (もし)? (もう)? お済み (でし たら|であれ ば|なら|の よう でし たら|に なる たら) Y:sentence", level: compound-sentence, cost: -0.7, marks: [conditioned], en: '"if you have finished," Y', de: '"wenn Sie fertig sind," Y'}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (もし)? お急ぎ (でし たら|であれ ば|なら|の よう でし たら|の 場合 は) Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: '"if you are in a hurry," Y', de: '"wenn Sie es eilig haben," Y'}
  - {source: "お出かけ (でし たら|であれ ば)", level: verb-phrase, head: 出かける, subject: hearer, cost: -0.6, marks: [supposing], en: が *go out +progressive, de: が *aus|gehen +sein}
  - {source: "お疲れ (でし たら|であれ ば|の よう でし たら)", level: verb-phrase, head: 疲れる, subject: hearer, cost: -0.6, marks: [supposing], en: が *be tired, de: が *sein müde}
  - {source: "お迷い (でし たら|であれ ば|の よう でし たら)", level: verb-phrase, head: 迷う, subject: hearer, cost: -0.6, marks: [supposing], en: が *be unsure, de: が *sein unsicher}
  - {source: "お調べ (だ|だろう|で いらっしゃる) か", level: verb-phrase, head: 探す, subject: hearer, cost: -0.3, marks: [question], en: "が *look (for を:indef) +progressive +question", de: "が *suchen (を:indef) +question"}
  - {source: "X:noun:!wh (は|を) (もう|すでに|既に) お調べ (だ|だろう|で いらっしゃる|に なる た) か", level: verb-phrase, head: 調べる, cost: -0.7, marks: [question], en: "you already *look into X:def +perfect +question", de: "Sie *informieren sich schon über X:acc:def +perfect +question"}
  - {source: "(どの よう な|どんな|どういった|どういう) (音|物音) が する (の だ)? (だろう)? か", cost: -0.7, marks: [question, wh], en: what kind of noise is it +question, de: was für ein Geräusch ist es +question}
  - {source: "(どの よう な|どんな|どういった|どういう) (匂い|におい|臭い|ニオイ) が する (の だ)? (だろう)? か", cost: -0.7, marks: [question, wh], en: what does it smell like +question, de: wonach riecht es +question}
  - {source: "(どの よう な|どんな|どういった|どういう) 味 が する (の だ)? (だろう)? か", cost: -0.7, marks: [question, wh], en: what does it taste like +question, de: wie schmeckt es +question}
  - {source: "(音|物音) (が|は|って|、) いたします (だろう)? か", level: verb-phrase, head: ある, cost: -0.5, marks: [question], en: there *be <a noise> +question, de: Sie *hören <ein Geräusch> +question}
  - {source: "(匂い|におい|臭い|ニオイ) (が|は|って|、) いたします (だろう)? か", level: verb-phrase, head: ある, cost: -0.5, marks: [question], en: there *be <a smell> +question, de: Sie *bemerken <ein Geruch> +question}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (もし)? お帰り (でし たら|であれ ば) Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: '"if you are leaving," Y', de: '"wenn Sie gehen möchten," Y'}
  - {source: "X:noun:!wh (が|を) お好み (でし たら|であれ ば|なら) Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: '"if you prefer" X:indef, Y', de: '"wenn Sie" X:acc:indef "bevorzugen," Y'}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (もし)? (ご存じ|ご存知|お分かり|おわかり) (でし たら|であれ ば|なら) Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: '"if you know," Y', de: '"wenn Sie es wissen," Y'}
  - {source: "(お泊まり|お泊り) (でし たら|であれ ば)", level: verb-phrase, head: 滞在する, subject: hearer, cost: -0.6, marks: [supposing], en: が *stay, de: が *übernachten}
  - {source: "(ご不明 な 点|ご不明 点|ご質問) が おあり (でし たら|であれ ば|なら) Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: '"if you have any questions," Y', de: '"wenn Sie Fragen haben," Y'}
tests:
  - {ja: お急ぎでしたら、タクシーをお呼びします。, speaker: clerk, en: "If you are in a hurry, I will call a taxi.", de: "Wenn Sie es eilig haben, rufe ich ein Taxi."}
  - {ja: どのような匂いがいたしますか。, speaker: clerk, en: "What does it smell like?", de: "Wonach riecht es?"}
