version: 1
# Permission, obligation, advice and intention.
patterns:
  # Permission
  - source: "X:stem:verb て (も)? (いい|よろしい|構う ない|かまう ない|大丈夫 (だ)?|結構 だ)"
    level: verb-phrase
    cost: -0.05
    marks: [permission]
    en:
      - "_ *can X:inf"
      - {target: "_ *may X:inf", when: [question, "!informal"]}
      - {target: "_ *have X:affirmative:to +negative", when: &excused ["X:negative:respectful", "!question"]}
      - {target: it *be fine if X, when: ["X:@exist/@become/change/progressive", "!question", "X:!@stay"]}
    de:
      - "_ *können X:inf"
      - {target: "_ *dürfen X:inf", when: [question]}
      - {target: "_ *müssen X:affirmative:inf +negative", when: *excused}
      - {target: "es *sein in Ordnung, wenn X", when: ["X:@exist/@become/change/progressive", "!question", "X:!@stay"]}
  - source: "X:stem:verb:!favour:!negative て (も)? (いい|よろしい|構う ない|かまう ない|大丈夫 (だ)?) (だろう)? (か|かな|かしら|かい)"
    level: verb-phrase
    subject: speaker
    marks: [permission, question]
    en: ["_ *may X:inf +question", {target: "_ *can X:inf +question", when: [informal]}]
    de: "_ *dürfen X:inf +question"
  - source: "X:stem:verb:!favour:!negative て (も)? いい <*-end>"
    level: verb-phrase
    subject: speaker
    cost: -0.1
    marks: [permission, question]
    en: [{target: "_ *can X:inf +question", when: [question]}]
    de: [{target: "_ *dürfen X:inf +question", when: [question]}]
  # Asking whether the easy way is ruled out.
  - {source: "X:stem:verb:!favour:!negative (ちゃ|じゃ|て は|たら) (だめ|駄目|ダメ) (だ|な の (だ)?)? (だろう)? (か|かな|かしら|かい)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.1, marks: [permission, question], en: &cannot-en [{target: "_ *can X:inf +negative +question", when: [question]}], de: [{target: "_ *dürfen X:inf +negative +question", when: [question]}]}
  - {source: "X:plain:verb:!polite:!negative の (では|じゃ) (だめ|駄目|ダメ) (だ|な の (だ)?)? (だろう)? (か|かな)? <*-end>", level: verb-phrase, cost: -0.5, marks: [permission, question], en: *cannot-en, de: [{target: "_ *können nicht einfach X:inf +question", when: [question]}]}
  - {source: "X:clause:plain:verb:!polite だけ (では|じゃ|だ と) (だめ|駄目|ダメ|不十分|足りる ない|いける ない) (だ)?", level: verb-phrase, head: 十分, cost: -0.7, marks: [negative, embedding, root], en: "it *be enough just X:nominal +negative", de: "es *reichen allein nicht X:nominal"}
  - {source: "X:noun:!wh:!nominalised だけ (では|じゃ|だ と) (だめ|駄目|ダメ|不十分|足りる ない) (だ)?", level: verb-phrase, head: 十分, cost: -0.9, marks: [negative, root], en: "X *be enough by itself +negative", de: "X *reichen allein nicht"}
  - {source: "X:stem:adjective て も (いい|よろしい|構う ない|かまう ない|大丈夫 (だ)?|結構 だ)", level: verb-phrase, marks: [permission],
     en: [it *be fine if X, {target: "_ *can X:inf", when: &tolerated ["X:@size/@age/@cost/@distance/@speed/@temperature:!takes-は:!negative", "!question"]}],
     de: ["es *sein in Ordnung, wenn X", {target: "_ *dürfen ruhig X:inf", when: *tolerated}]}
  - {source: "X:irrealis/stem:verb ない て (も)? (いい|よろしい) の (だ|だろう) か", level: verb-phrase, cost: -0.1, marks: [permission, negative, question], en: "_ *have X:to +negative +question", de: "_ *müssen X:inf +negative +question"}
  - source: "X:irrealis/stem ない て (も)? (いい|よろしい|構う ない|かまう ない|大丈夫 (だ)?) (だろう)? か"
    level: verb-phrase
    subject: speaker
    marks: [permission, negative, question]
    en: "it *be all right if X:negative +question"
    de: "es *sein in Ordnung, wenn X:negative +question"
  - {source: "X:irrealis/stem ない て (も)? (いい|よろしい|構う ない|かまう ない|大丈夫 (だ)?|結構 だ)", level: verb-phrase, marks: [permission, negative], en: "_ *have X:to +negative", de: "_ *müssen X:inf +negative"}
  - {source: "X:irrealis (ない で|ず に|ない て) (いい|済む|すむ)", level: verb-phrase, cost: 0.05, marks: [permission, negative], en: "_ *have X:to +negative", de: "_ *müssen X:inf +negative"}

  # Obligation
  - {source: "X:irrealis/stem (なければ|なくては|なくちゃ|ないと|ねば|なきゃ) (なる ない|いける ない|いかん|(だめ|ダメ|駄目) (だ|よ|ね)?|(ね|な|よ)? <*-end>)", level: verb-phrase, marks: [obligation], en: "_ *have X:to", de: "_ *müssen X:inf"}
  - {source: "X:noun (で|じゃ) (なければ|なくては|なくちゃ|ないと) (なる ない|いける ない|だめ (だ)?|ダメ (だ)?)", level: verb-phrase, marks: [obligation], en: "が *have to be X:nom", de: "が *müssen X:nom sein"}
  - {source: "X:irrealis/stem:verb (なければ|なくては|なくちゃ|ないと|なきゃ) (だめ|ダメ|駄目) (でしょ|でしょう|だろ|だろう|では ない (か)?) <*-end>", level: verb-phrase, subject: hearer, cost: -0.4, marks: [obligation, tagged], en: "_ *have X:to, you know +statement", de: "_ *müssen doch X:inf +statement"}
  - {source: "X:irrealis/stem:verb (なければ|なくては|なくちゃ|ないと|なきゃ) ((だめ|ダメ|駄目) (かな|かしら|かい|な の (だ)? (か)?|だろう か|だ か)|いける ない (の だ)? (だろう)? か) <*-end>", level: verb-phrase, cost: -0.4, marks: [obligation, question], en: [{target: "_ *have X:to +question", when: [question]}], de: [{target: "_ *müssen X:inf +question", when: [question]}]}
  - {source: "X:plain (べき|べし) (だ)?", level: verb-phrase, marks: [obligation], en: "_ *should X:inf", de: "_ *sollten X:inf"}
  - {source: "X:plain べき だ た", level: verb-phrase, marks: [obligation, past], en: "_ *should X:inf +past", de: "_ *sollen X:inf +past +subjunctive"}
  - {source: "X:plain べき (では|で) ない", level: verb-phrase, marks: [obligation, negative], en: "_ *should X:inf +negative", de: "_ *sollten X:inf +negative"}
  - {source: "X:plain (べからず|べから ず)", level: verb-phrase, marks: [prohibition, negative], en: "_ *must X:inf +negative", de: "_ *dürfen X:inf +negative"}
  - {source: "X:plain 必要 (が|は|も)? ある", level: verb-phrase, marks: [obligation], en: "_ *need X:to", de: "_ *müssen X:inf"}
  - {source: "X:plain 必要 (が|は|も)? ない", level: verb-phrase, marks: [obligation, negative], en: "_ *need X:to +negative", de: "_ *müssen X:inf +negative"}
  - {source: "X:plain:verb (しか|ほか|より ほか|より 仕方 (が)?) (は)? ない", level: verb-phrase, marks: [obligation, no-choice], en: "_ *have no choice but X:to", de: "_ *müssen wohl oder übel X:inf"}
  - {source: "X:irrealis (ざる を (得る|える) ない|ない わけ に (は|も) いく ない)", level: verb-phrase, marks: [obligation], en: "_ *have no choice but X:to", de: "_ *müssen X:inf"}
  - {source: "X:irrealis (ず に|ない で) は いる られる ない", level: verb-phrase, marks: [obligation], en: "_ *can help X:ing +negative", de: "_ *müssen einfach X:inf"}
  - {source: "X:plain (って|と いう|って いう)? わけ に (は|も) (いく|いける) ない", level: verb-phrase, marks: [obligation, negative], en: "_ *can X:inf +negative", de: "_ *können X:inf +negative"}
  - source: "X:stem/root (て|で) (たまる ない|仕方 (が)? ない|しょうがない|しかたない|なる ない)"
    level: verb-phrase
    cost: 0.1
    en: [{target: really X +mid, when: ["X:adjective/wish/@feel"]}]
    de: [{target: wirklich X +mid, when: ["X:adjective/wish/@feel"]}]
  - {source: "X:plain:verb:!past こと に なる て いる", level: verb-phrase, marks: [obligation],
     en: ["_ *be supposed X:to", {target: X, when: ["X:ability/obligation/permission/prohibition/passive"]}, {target: X, when: [clerk, "X:humble/@receive/@trade:!respectful"]}],
     de: ["_ *sollen X:inf", {target: X, when: ["X:ability/obligation/permission/prohibition/passive"]}, {target: X, when: [clerk, "X:humble/@receive/@trade:!respectful"]}]}

  # Advice
  - {source: "X:stem た (ほう|方) が (いい|よろしい)", level: verb-phrase, marks: [advice], en: "_ *should X:inf", de: "_ *sollten X:inf"}
  - {source: "X:stem:verb:!respectful た (ほう|方) が いい (の だ|の)? (だろう)? (か|かな|かしら|かい)", level: verb-phrase, subject: speaker, marks: [advice, question], en: "_ *should X:inf +question", de: "_ *sollten X:inf +question"}
  - {source: "X:irrealis ない (ほう|方) が (いい|よろしい)", level: verb-phrase, marks: [advice, negative], en: "_ *should X:inf +negative", de: "_ *sollten X:inf +negative"}
  - {source: "X:plain:verb:!past:!negative (ほう|方) が (いい|よろしい)", level: verb-phrase, marks: [advice], en: "it *be better X:to", de: "es *sein besser X:to"}
  - {source: "X:plain:adjective/adjectival:!negative:!past (ほう|方) が (いい|よろしい)", level: verb-phrase, marks: [wish], en: "_ *should preferably X:inf", de: "_ *sollten lieber X:inf"}
  - {source: "X:stem (たら|て は) (どう|いかが) (だ|だろう)? (か|かな|かい)? (<*-end>|<*-particle>|、)", level: verb-phrase, subject: hearer, marks: [advice, question], en: ["how about X:ing +question", {target: why X +negative +question, when: [question, "X:verb:!@alter:!negative:!ability:!progressive:!passive:!completive:!change:!inanimate"]}], de: "wie es *sein X:to +subjunctive +question"}
  - {source: "X:stem:copula/@exist/passive/negative たら どう (だ|だろう)? (か|かな)? <*-end>", level: verb-phrase, cost: -0.2, marks: [question, tagged], en: [{target: "what *would happen if X:past +question", when: [question, "!customer"]}], de: [{target: "was *sein, wenn X:subjunctive +subjunctive +question", when: [question, "!customer"]}]}
  - source: "X:stem:verb たら <*-end>"
    level: verb-phrase
    marks: [advice, question]
    en: [{target: "how about X:ing +question", when: [question]}, {target: "what *happen if X +question", when: [question, "X:passive/reporting/suffered/negative/completive/change/progressive/@change/@exist"]}, {target: "what *happen if X +question", when: [question], examples: &befallen [[=言われる], [=ある], [=ない]]}]
    de: [{target: "was *sein, wenn X +question", when: [question], examples: *befallen}, {target: "wie es *sein X:to +subjunctive +question", when: [question]}, {target: "was *sein, wenn X +question", when: [question, "X:passive/reporting/suffered/negative/completive/change/progressive/@change/@exist"]}]
  - source: "X:stem:verb:transitive/@go/@leave/@arrive/@live/@stay/@work:!polite:!passive:!reporting:!suffered:!negative:!completive:!change:!progressive:!ability:!favour:!inanimate:!@change/transitive:!@exist:!@feel:!@say/transitive たら <*-end>"
    level: verb-phrase
    subject: hearer
    cost: 0.01
    marks: [advice, question]
    en: [{target: why X +negative +question, when: &prompted [question, informal, "!wh"]}]
    de: [{target: "wie es *sein X:to +subjunctive +question", when: *prompted}]
  - source: "X:stem/conditional:verb (たら|ば) (いい|よろしい)"
    level: verb-phrase
    marks: [advice]
    en: [{target: "_ *should X:inf", when: [question]}, {target: "_ *should X:inf", when: [wh]}, "_ *can just X:inf"]
    de: [{target: "_ *sollen X:inf", when: [question]}, {target: "_ *sollen X:inf", when: [wh]}, "_ *können einfach X:inf"]
  - source: "X:stem/conditional:verb (たら|ば) (いい|よろしい) (の|の だ|だろう|の だろう)? (か|かな|かしら)"
    level: verb-phrase
    subject: speaker
    marks: [advice, question]
    en: "_ *should X:inf +question"
    de: "_ *sollen X:inf +question"
  - {source: "X:stem/conditional:verb:!negative (たら|ば) 済む (の だ)?", level: verb-phrase, cost: -0.1, marks: [advice], en: [{target: "_ just *need X:to", when: &sufficient ["!question", "!wh"]}], de: [{target: "_ *müssen nur X:inf", when: *sufficient}]}
  - {source: "X:stem/bare:verb さえ すれ ば (いい|よろしい|大丈夫 だ) (<*-end>|<*-particle>|<*-auxiliary>)", level: verb-phrase, cost: -0.4, marks: [advice], en: "_ only *need X:to", de: "_ *müssen nur X:inf"}
  - {source: "X:stem/conditional:verb:!negative (たら|ば) (いい|よろしい) (の だ (ね|よね)|の ね|わけ (だ)? ね|の でしょ) <*-end>", level: verb-phrase, subject: speaker, cost: -0.4, marks: [advice, tagged], en: [{target: "_ just *need X:to, right?", when: ["!wh"]}], de: [{target: "_ *müssen nur X:inf, oder?", when: ["!wh"]}]}
  - {source: "X:plain:verb:!past と いい", level: verb-phrase, cost: 0.1, marks: [advice], en: "_ *should X:inf", de: "_ *sollten X:inf"}
  - {source: "X:stem て (くれる|もらえる|いただける|くださる) (ば|たら) (いい|よろしい|結構 だ|大丈夫 (だ)?)", level: verb-phrase, subject: hearer, marks: [request], en: "_ *can just X:inf", de: "_ *können einfach X:inf"}
  - {source: "X:plain:verb:!past (価値|甲斐) (が|は) ある", level: verb-phrase, en: "it *be worthwhile X:to", de: "es *lohnen sich X:to"}

  # Intention
  - source: "X:plain:!past つもり (だ|だろう <*-particle>|で いる|(よ|ね|さ)? <*-end>)"
    level: verb-phrase
    marks: [intention]
    en: ["_ *plan X:to", {target: "_ *be going X:to", when: [question]}]
    de: ["_ *vor|haben X:to", {target: "_ *wollen X:inf", when: [question]}]
  - {source: "X:plain:past つもり だ", level: verb-phrase, en: "_ *think X:that +past", de: "_ *denken X:that +past"}
  - {source: "X:plain (つもり|気) (は|が|では|も)? ない", level: verb-phrase, marks: [intention, negative], en: "_ *intend X:to +negative", de: "_ *vor|haben X:to +negative"}
  - {source: "X:plain (つもり|気) (は|が|では)? ない た", level: verb-phrase, marks: [intention, negative, past], en: "_ *mean X:to +negative +past", de: "_ *wollen X:inf +negative +past"}
  - source: "X:plain:verb (予定|計画) (だ|だろう <*-particle>|で いる|で いらっしゃる|(に|と) なる て いる|(よ|ね)? <*-end>)"
    level: verb-phrase
    marks: [intention]
    en:
      - "_ *plan X:to"
      - {target: "_ *be scheduled X:to", examples: [[begin-end], [happen]]}
      - {target: "_ *be scheduled X:to", when: ["X:passive/inanimate/@change"]}
      - {target: "_ *be scheduled X:to", when: [clerk, "!question", "X:@arrive/@leave:!respectful"]}
    de:
      - "_ *planen X:to"
      - {target: "_ *sollen X:inf", examples: [[begin-end], [happen]]}
      - {target: "_ *sollen X:inf", when: ["X:passive/inanimate/@change"]}
      - {target: voraussichtlich X +mid, when: [clerk, "!question", "X:@arrive/@leave:!respectful"]}
  - source: "X:bare (の)? 予定 (だ|だろう <*-particle>)"
    level: verb-phrase
    marks: [intention]
    en: ["_ *plan X:to", {target: "_ *be scheduled X:to", examples: [[begin-end], [happen], [=到着する]]}]
    de: ["_ *planen X:to", {target: voraussichtlich X +mid, examples: [[begin-end], [happen], [=到着する]]}]
  - {source: "X:noun の (予定|つもり) だ", level: verb-phrase, cost: 0.1, marks: [intention], en: "<the plan> *be X", de: X *sein geplant}
  - {source: "X:noun:!wh:!@time:!@quantity:!@money の つもり だ た", level: verb-phrase, cost: -0.2, marks: [past, impersonal], en: "it *be meant as X:indef +past", de: "das *sein als X:nom:bare gemeint +past"}
  - {source: "X:plain:verb 予定 (が|は) ある", level: verb-phrase, marks: [intention], en: "_ *plan X:to", de: "_ *planen X:to"}
  - source: "X:volitional う (か|かな)? と (思う|考える) (て いる)?"
    level: verb-phrase
    marks: [intention]
    en: ["_ *think of X:ing +progressive", {target: "_ *be going X:to", when: ["X:attempt"]}]
    de: "_ *wollen X:inf"
  - {source: "X:volitional:verb う (と|って) 思う (て いる)? た", level: verb-phrase, cost: -0.2, marks: [intention, past], en: "_ *be going X:to +past", de: "_ *wollen X:inf +past"}
  - {source: "(ちょうど|今|今 ちょうど|ちょうど 今)? X:clause:volitional:verb う (か)? (と|って) (思う|する) (て いる)? た (ところ|とこ) (だ (た)?|よ|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.9, marks: [intention, past, immediate], en: '_ *be "just about" X:to +past', de: "_ *wollen gerade X:inf +past"}
  - {source: "X:volitional:verb う (と|って) (思っ|思い まし) て (ね|さ)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.6, marks: [intention, past], en: "_ *be going X:to +past", de: "_ *wollen X:inf +past"}
  - source: "X:volitional う (かな|かしら) (あ|ー)?"
    level: verb-phrase
    subject: speaker
    marks: [intention, tagged]
    en: ["maybe _ *will X:inf", {target: "_ *should X:inf +question", when: [wh]}]
    de: [vielleicht X, {target: "_ *sollen X:inf +question", when: [wh]}]
  - {source: "X:volitional う と (は|も)? する", level: verb-phrase, marks: [intention], en: "_ *try X:to", de: "_ *versuchen X:to"}
  - {source: "X:clause:volitional:verb う (と いう|って いう|って) (話|こと) に なる (て いる|た)", level: verb-phrase, head: X, cost: -0.6, marks: [intention], en: "we *agree X:to +perfect", de: "wir *vereinbaren X:to +past"}
  - {source: "X:plain:verb:!past:!polite 方向 で (考える|検討 する|調整 する|進める) て いる", level: verb-phrase, cost: -0.8, marks: [intention], en: "_ *look X:to +progressive", de: "_ *planen X:to"}
  - {source: "X:clause:plain:verb:!polite より (は)? (まし|マシ) (だ (よ|ね)?|よ|でしょ|だろう)? <*-end>", cost: -0.6, en: "it is better than X:ing", de: "das ist besser, als wenn X:sub"}
  - {source: "X:volitional う と する て いる た", level: verb-phrase, marks: [intention, past], en: '_ *be "about" X:to +past', de: "_ *wollen gerade X:inf +past"}
  - {source: "X:volitional う と (は|も)? する ない", level: verb-phrase, marks: [intention, negative], en: "_ *will X:inf +negative", de: "_ *wollen X:inf +negative"}
  - {source: "X:plain:verb:!past こと (に|と) する", level: verb-phrase, marks: [intention], en: "_ *will X:inf", de: X}
  - {source: "X:plain:verb こと に (する|決める) た", level: verb-phrase, marks: [intention, past], en: "_ *decide X:to +past", de: "_ *beschließen X:to +past"}
  # Announced, the decision is news.
  - {source: "X:plain:verb:!past こと に ((し|いたし|決め) まし た|(し|決め) た (の (だ)?|よ|わ)) <*-end>", level: verb-phrase, cost: -0.05, marks: [intention, past], en: "_ *decide X:to +perfect", de: "_ *beschließen X:to +past"}
  - {source: "X:plain:verb こと に する て いる", level: verb-phrase, marks: [intention], en: "_ *make it <a rule> X:to", de: grundsätzlich X +mid}
  - {source: "X:plain:verb (と いう|って)? こと (に|と) なる", level: verb-phrase, marks: [outcome], en: X +future, de: X}
  - {source: "X:plain/bare:verb:!past (と いう|って)? こと (に|と) なる た", level: verb-phrase, marks: [ensued], en: "_ *be going X:to", de: X +future}
  - {source: "X:clause:plain:past:verb:!polite こと に (なる|なっ て しまう)", level: verb-phrase, head: 意味する, cost: -0.3, marks: [embedding, change], en: "that *mean X:that", de: "das *heißen X:that"}
  - {source: "X:clause:plain:past:verb:!polite こと に なる て いる", level: verb-phrase, head: 記録する, cost: -0.5, marks: [embedding], en: "it *say X:that", de: "es *sein vermerkt X:that"}
  - {source: "X:plain:verb よう に (は)? (する|心がける) て いる", level: verb-phrase, cost: -0.3, marks: [intention, progressive], en: "_ always *try X:to", de: "_ *versuchen immer X:to"}
  - {source: "X:plain:verb よう に する", level: verb-phrase, cost: -0.3, marks: [intention], en: "_ *make sure X:to", de: "_ *achten darauf X:to"}
  - {source: "X:clause:plain:ability/passive/@relate/@become/@arrive/filled-が よう (に する|(に)? (手配 する|連絡 する))", level: verb-phrase, head: 手配する, cost: -0.5, en: "が *make sure X:that", de: "が *sorgen dafür X:that"}
  - {source: "X:plain:verb:!ability/negative:!@arrive/negative よう に する て (ください|下さい)", level: verb-phrase, subject: hearer, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "X:plain:verb 気 (に なる|が する) ない", level: verb-phrase, cost: 0.1, marks: [wish, negative], en: "_ *feel like X:ing +negative", de: "_ *haben Lust X:to +negative"}
  - {source: "X:plain (ふり|振り) (を)? する", level: verb-phrase, en: "_ *pretend X:to", de: "_ *vor|geben X:to"}
  - {source: "X:root:!takes-は:!@value で (も)? (いい|構う ない|結構 だ|十分 だ) (<*-particle>|<*-auxiliary>|<*-end>)", level: verb-phrase, cost: -0.3, marks: [permission], en: "_ *can be X:adj", de: "_ *dürfen ruhig X:adj sein"}
  - {source: "X:plain:verb:!past (こと|の) を (ご希望 だ|希望 する|ご希望 する れる|希望 する れる)", level: verb-phrase, cost: -0.3, marks: [wish], en: "_ *would like X:to", de: "_ *möchten X:inf"}
  - {source: "X:irrealis/stem せる て (いただける|もらえる) (ば|たら) と (思う|存じる|存じます)", level: verb-phrase, subject: speaker, cost: -0.6, marks: [humble, wish], en: "_ *would like X:to", de: "_ *würden gern X:inf"}
  - {source: "X:plain:verb:ability:!past よう に (いたします|します|致します) <*-end>", level: verb-phrase, head: 手配する, subject: speaker, cost: -0.7, marks: [embedding], en: "が *make sure X:that +future", de: "が *sorgen dafür X:that"}
  - {source: "X:irrealis ない で (も)? (大丈夫 だ|結構 だ|構う ない)", level: verb-phrase, cost: 0.05, marks: [permission, negative], en: "_ *have X:to +negative", de: "_ *müssen X:inf +negative"}
  - {source: "X:stem:verb た (ほう|方) が (安心|無難|確実|安全) だ", level: verb-phrase, subject: hearer, cost: -0.4, marks: [advice], en: [{target: "_ *should X:inf to be safe", when: ["!question"]}], de: [{target: "_ *sollten sicherheitshalber X:inf", when: ["!question"]}]}
  - {source: "(少し|ちょっと|少しだけ|少し だけ|ちょっと だけ) で (も)? (いい|結構 だ|構う ない) (の で|ので|から) Y:clause:request/wish", level: simple-sentence, cost: -0.6, en: Y just a little, de: Y nur ein bisschen}
  - {source: "X:plain:verb:!past:!polite だけ (でも|で も|で) (いい|よろしい|大丈夫 (だ)?|構う ない) (だろう)? か", level: verb-phrase, subject: speaker, cost: -0.3, marks: [permission, question], en: "_ *may just X:inf +question", de: "_ *dürfen auch nur X:inf +question"}
  - {source: "X:stem:wish/request:@ask/@arrange て (も)? (いい|よろしい) (だろう)? か", level: verb-phrase, cost: -0.3, marks: [tagged], en: "X, if that is all right +statement", de: "X, wenn das geht +statement"}
  - {source: "X:stem:adjective:!negative て (済む|すむ)", level: verb-phrase, cost: -0.1, en: X, de: X}
  - {source: "(あまり|あんまり|なるべく|できるだけ) X:irrealis:verb (ない て|ない で|ず に) (済む|すむ|いい) よう に する たい", level: verb-phrase, cost: -0.6, marks: [wish], en: "_ *would like X:to as little as possible", de: "_ *möchten möglichst wenig X:inf"}
  - {source: "X:clause:plain:verb:@go/@arrive/@begin-end:!past:filled-で 予定 だ", level: verb-phrase, cost: -0.1, marks: [conjecture], en: [{target: "_ *should X:inf", when: [clerk, "!question"]}], de: [{target: voraussichtlich X +mid, when: [clerk, "!question"]}]}
  - {source: "X:stem:verb:!@exist て (くれ て)? も (よかっ|良かっ) た (の では ない (か|だろう か)?|のに|と 思う) <*-end>", level: verb-phrase, subject: hearer, cost: -0.5, marks: [past], en: [{target: "_ *should X:inf +past +statement", when: [customer]}], de: [{target: "_ *können X:inf +past +subjunctive +statement", when: [customer]}]}
  # Leave that is given with よ is the hearer's.
  - {source: "X:stem:verb:!favour:!negative:!causative:!progressive:!@exist:!@change て (て|い て)? (も)? (いい|構う ない|大丈夫 だ) (の だ)? (よ|わ よ|ぞ|から ね) <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [permission], en: "_ *can X:inf", de: "_ *können ruhig X:inf"}
  - {source: "X:plain:verb:!past:!ability:!polite:!passive よう に (します|いたします|する (ね|よ|わ)|する から) (ね|から|ので)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.5, marks: [intention], en: ["_ *will make sure X:to", {target: X +future, when: ["X:humble:!negative"]}], de: ["_ *achten darauf X:to", {target: X, when: ["X:humble:!negative"]}]}
  - {source: "X:plain:past:verb:!polite (甲斐|かい|だけ の こと) (が|は|も) ある (た)?", level: verb-phrase, cost: -0.4, marks: [past], en: "it *be worth X:ing:present +past", de: "es *lohnen sich X:present:to +past"}
  - {source: "X:plain:verb:!past:!polite だけ (し|やっ|聞い|言っ|行っ|見) て みる", level: verb-phrase, cost: -0.4, marks: [attempt], en: 'X "at least" +mid', de: X zumindest +mid}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が (こと|の) が (一番 の|今回 の|主 な)? (狙い|ねらい|目標|ゴール) (だ|に なる)", level: verb-phrase, head: X, subject: speaker, cost: -0.4, marks: [intention], en: [{target: "we *aim X:to", when: &planned ["!customer"]}], de: [{target: "<unser Ziel> *sein es X:to", when: *planned}]}
  - {source: "<start-*> X:clause:plain:verb:!past:!polite:!filled-が:!topic:!ability:!progressive:!@exist こと (です ね|だ ね|でしょう か|でしょう ね|かな|だ よ|です よ) <*-end>", head: X, subject: hearer, cost: -0.3, marks: [advice], en: [{target: "_ *should X:inf +statement", when: &counsel [after-wh]}], de: [{target: "_ *sollten X:inf +statement", when: *counsel}]}
  - {source: "X:plain:verb:ability/!transitive:!past:!polite:!@motion/ability/@arrive:!@conduct/ability 気 が (全然|まったく)? する ない", level: verb-phrase, cost: -0.1, marks: [conjecture, first-person], en: "I *think X:sub:future +negative", de: "ich *glauben X:that +negative"}
  - {source: "X:stem:verb て みる (たら|て は) (どう (だ|だろう)? (か|かな)?)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.2, marks: [advice, question], en: [{target: "why X +negative +question", when: &suggested [question, "!wh"]}], de: [{target: "wie es *sein X:to +subjunctive +question", when: *suggested}]}
  # Advice that stops at its condition.
  - {source: "X:stem:verb て (みれ ば|み たら) <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [advice], en: [{target: "_ *could X:inf", when: &nudged ["!question", "!clerk", "!customer"]}], de: [{target: "_ *könnten ja mal X:inf", when: *nudged}]}
  # Among friends, a bare condition on an everyday act is advice.
  - {source: "X:clause:stem/conditional:verb:@go/@leave/@ride/@consume/@ask/@use/@trade/@live/@stay/@seek/@perceive:!polite:!negative:!ability:!passive:!progressive:!completive:!favour:!preparatory:!attempt:!filled-が:!complex:!wh (たら|ば) <*-end>", level: verb-phrase, head: X, subject: hearer, cost: -0.1, marks: [advice], en: [{target: "_ *could X:inf", when: &hinted [informal, "!question"]}], de: [{target: "_ *könnten doch X:inf", when: *hinted}]}
  - {source: "X:bare:honorific:verb の (ご)? 予定 (は|が) ある", level: verb-phrase, subject: hearer, cost: -0.3, marks: [intention, respectful], en: "_ *plan X:to", de: "_ *vor|haben X:to"}
  - {source: "X:noun:!wh:!nominalised を お願い する (場合|こと) (が|も) ある", level: verb-phrase, head: 頼む, cost: -0.7, marks: [conjecture], en: [{target: "we *may ask you to accept X:indef", when: [clerk], examples: [[=相席]]}, {target: "we *may ask you for X:indef", when: [clerk], examples: [["*"]]}], de: [{target: "wir *bitten Sie unter Umständen um X:indef", when: [clerk]}]}
  - {source: "(一言|ひとこと|連絡|説明) (くらい|ぐらい|が)? あっ て も (よかっ た|良かっ た|いい) (の では ない (か|だろう か)?|のに|と 思う) <*-end>", cost: -1.0, en: you could have said something +statement, de: Sie hätten etwas sagen können +statement}
  - {source: "X:noun:!wh:!nominalised (と|って) いう わけ に (は|も)? (いく|いける) ない", level: verb-phrase, head: 可能, cost: -0.6, marks: [negative], en: "X:bare *be an option +negative", de: "X:bare *kommen infrage +negative +sein"}
  - {source: "X:clause:plain:verb:filled-が/@perceive:filled-が/!transitive:!past よう に (する て (ください|下さい)|お願い する)", level: verb-phrase, head: 手配する, subject: hearer, cost: -0.6, marks: [request, embedding], en: "please you *make sure X:that +imperative", de: "bitte Sie *sorgen dafür X:that +imperative"}
  - {source: "X:clause:complex:stem:verb:!topic:!conditioned (たら|て は) (どう|いかが) (だ|だろう)? (か)? <*-end>", head: X, subject: hearer, cost: -0.2, marks: [advice, question], en: "how about X:ing +question", de: "wie wäre es X:to +question"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が:!wh の が (いい|よろしい|おすすめ だ|お勧め だ|確実 だ|安心 だ|無難 だ)", level: verb-phrase, head: 良い, cost: -0.7, marks: [embedding], en: [{target: "it *be best X:to", when: [clerk, "!question"]}], de: [{target: "es *sein am besten X:to", when: [clerk, "!question"]}]}
  - {source: "X:plain:verb:respectful/favour/preparatory:!past:!polite:!negative:!ability と (安心|確実) だ", level: verb-phrase, subject: hearer, cost: -0.6, marks: [advice], en: [{target: "_ *should X:inf to be safe", when: [clerk, "!question"]}], de: [{target: "_ *sollten sicherheitshalber X:inf", when: [clerk, "!question"]}]}
  - {source: "X:stem:verb た (ほう|方) が (いい|よろしい) か と (思う|存じる|存じます|<*-end>)", level: verb-phrase, subject: hearer, cost: -1.3, marks: [advice], en: [{target: "_ *should probably X:inf", when: [clerk]}], de: [{target: "_ *sollten wohl X:inf", when: [clerk]}]}
  - {source: "X:stem:verb:!favour:!negative て (も)? (いい た|よろしかっ た|大丈夫 だ た) (の だ|です)? (だろう)? か <*-end>", level: verb-phrase, subject: speaker, cost: -0.3, marks: [permission, question, past], en: [{target: "it *be all right X:to +past +question", when: [customer]}], de: [{target: "es *sein in Ordnung X:to +past +question", when: [customer]}]}
  - {source: "X:stem:verb:!negative:!polite:!progressive:!passive:!ability て は <*-end>", level: verb-phrase, subject: hearer, marks: [advice, respectful, "!humble"], en: [{target: &could "_ *could X:inf +statement", when: [clerk]}, {target: *could, when: [question-mark]}], de: [{target: &koennten "_ *könnten X:inf +statement", when: [clerk]}, {target: *koennten, when: [question-mark]}]}
  - {source: "X:stem:verb:!respectful た (ほう|方) が (安心|無難|確実|安全) (だ|だろう) か", level: verb-phrase, subject: speaker, cost: -0.5, marks: [advice, question], en: "_ *should X:inf to be safe +question", de: "_ *sollten sicherheitshalber X:inf +question"}
  - {source: "X:plain:verb:!past:!polite:!negative (の|って いう の|と いう の) で も (いい|よろしい|大丈夫 (だ)?|構う ない) (だろう)? か", level: verb-phrase, subject: speaker, cost: -0.3, marks: [permission, question], en: "_ *may X:inf +question", de: "_ *dürfen auch X:inf +question"}
tests:
  - {ja: "夜行バスで帰れば。", speaker: A, en: "You could go back by night bus.", de: "Du könntest doch mit dem Nachtbus zurückfahren."}
  - {ja: ここで待ってもいいですか。, en: "May I wait here?", de: "Darf ich hier warten?"}
  - {ja: 予約しなくても大丈夫ですか。, en: "Is it all right if I don't book?", de: "Ist es in Ordnung, wenn ich nicht reserviere?"}
  - {ja: 私は行かなければなりません。, en: I have to go., de: Ich muss gehen.}
  - {ja: 私は行かなきゃ。, en: I have to go., de: Ich muss gehen.}
  - {ja: 彼は行かなくてもよかった。, en: He didn't have to go., de: Er musste nicht gehen.}
  - {ja: 彼は行くべきだった。, en: He should have gone., de: Er hätte gehen sollen.}
  - {ja: あなたは休んだほうがいい。, en: You should rest., de: Sie sollten sich ausruhen.}
  - {ja: 彼に会ったらどうですか。, en: "Why don't you meet him?", de: "Wie wäre es, ihn zu treffen?"}
  - {ja: 私は行くつもりです。, en: I plan to go., de: Ich habe vor zu gehen.}
  - {ja: 会議は3時に始まる予定です。, en: The meeting is scheduled to start at 3 o'clock., de: Die Besprechung soll um 3 Uhr beginnen.}
  - {ja: 彼は逃げようとした。, en: He tried to run away., de: Er hat versucht zu fliehen.}
  - {ja: 彼は行こうとしない。, en: He won't go., de: Er will nicht gehen.}
  - {ja: 私は働くことにした。, en: I decided to work., de: Ich habe beschlossen zu arbeiten.}
  - {ja: 交番に行かれたほうが安心です。, speaker: clerk, en: "You should go to the police box to be safe.", de: "Sie sollten sicherheitshalber zur Polizeiwache gehen."}
  - {ja: "ちょうど電話しようと思ってたところです。", speaker: A, en: "I was just about to call.", de: "Ich wollte gerade anrufen."}
  - {ja: "見るだけじゃだめですか。", speaker: A, en: "Isn't it enough just to look?", de: "Reicht es allein nicht zu schauen?"}
  - {ja: "水で洗っちゃだめですか。", speaker: A, en: "Can't I wash it with water?", de: "Darf ich es nicht mit Wasser waschen?"}
  - {ja: "業者に頼んだら？", speaker: A, en: "Why don't you ask the contractor?", de: "Wie wäre es, die Fachfirma zu bitten?"}
  - {ja: "警告のつもりだったんです。", speaker: A, en: "It was meant as a warning.", de: "Das war als Warnung gemeint."}
  - {ja: "傘は持っていかなくても大丈夫でしょうか。", speaker: customer, en: "Is it all right if I don't take an umbrella?", de: "Ist es in Ordnung, wenn ich keinen Regenschirm mitnehme?"}
  - {ja: "ほかの人が使わないようにしてください。", speaker: customer, en: "Please make sure that someone else doesn't use it.", de: "Bitte sorgen Sie dafür, dass jemand anders es nicht benutzt."}
  - {ja: "早めに出られたほうがよろしいかと思います。", speaker: clerk, en: "You should probably leave early.", de: "Sie sollten wohl frühzeitig hinausgehen."}
  - {ja: "これ、押しちゃって大丈夫でしたか。", speaker: customer, en: "Was it all right to press this?", de: "War es in Ordnung, das zu drücken?"}
  - {ja: "払わなくちゃいけませんか。", speaker: customer, en: "Do I have to pay?", de: "Muss ich bezahlen?"}
  - {ja: "来月から大阪に転勤ということになりました。", speaker: A, en: "I am going to be transferred to Osaka from next month.", de: "Ich werde ab nächstem Monat nach Osaka versetzt werden."}
  - {ja: "印鑑はお持ちでなくても結構です。", speaker: clerk, en: "You don't have to have a seal.", de: "Sie müssen keinen Namensstempel haben."}
  - {ja: "保険に入っておいたほうが安心ですかね。", speaker: customer, en: "Should I take out insurance to be safe?", de: "Sollte ich sicherheitshalber eine Versicherung abschließen?"}
  - {ja: "着いてから払うのでもいいですか。", speaker: customer, en: "May I pay after I arrive?", de: "Darf ich auch bezahlen, nachdem ich angekommen bin?"}
