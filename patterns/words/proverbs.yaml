version: 1
# Proverbs and fixed sayings, with the nearest saying in each language.
patterns:
  - {source: "背に腹は (代え|替え|変え|かえ) られる ない (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"needs must"', de: '"Not kennt kein Gebot"'}
  - {source: "急がば回れ (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"more haste, less speed"', de: '"Eile mit Weile"'}
  - {source: "善は急げ (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"there is no time like the present"', de: '"je früher, desto besser"'}
  - {source: "石の上にも三年 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"perseverance pays off"', de: '"Ausdauer zahlt sich aus"'}
  - {source: "備えあれば憂いなし (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"better safe than sorry"', de: '"Vorsicht ist besser als Nachsicht"'}
  - {source: "(百聞は一見にしかず|百聞は一見に如かず) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"seeing is believing"', de: '"einmal sehen ist besser als hundertmal hören"'}
  - {source: "(郷に入っては郷に従え|郷に入れば郷に従え) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"when in Rome, do as the Romans do"', de: '"andere Länder, andere Sitten"'}
  - {source: "時は金なり (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"time is money"', de: '"Zeit ist Geld"'}
  - {source: "継続は力なり (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"persistence pays off"', de: '"steter Tropfen höhlt den Stein"'}
  - {source: "二兎を追う者は一兎をも得ず (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"chase two rabbits and catch neither"', de: '"wer zwei Hasen jagt, fängt keinen"'}
  - {source: "猿も木から落ちる (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"even experts make mistakes"', de: '"auch Profis machen Fehler"'}
  - {source: "(噂をすれば影|噂をすれば) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"speak of the devil"', de: '"wenn man vom Teufel spricht"'}
  - {source: "(後の祭り|あとの祭り) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"it is too late now"', de: '"dafür ist es jetzt zu spät"'}
  - {source: "(棚からぼたもち|棚からぼた餅|棚ぼた) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"that is a windfall"', de: '"das ist ein unverhoffter Glücksfall"'}
  - {source: "三人寄れば文殊の知恵 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"two heads are better than one"', de: '"vier Augen sehen mehr als zwei"'}
  - {source: "案ずるより産むが易し (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"it is easier than it looks"', de: '"es ist leichter als gedacht"'}
  - {source: "(習うより慣れろ|習うより慣れよ) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"practice makes perfect"', de: '"Übung macht den Meister"'}
  - {source: "(塵も積もれば山となる|ちりも積もれば山となる) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"every little bit adds up"', de: '"Kleinvieh macht auch Mist"'}
  - {source: "(終わりよければすべてよし|終わり良ければすべて良し) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"all is well that ends well"', de: '"Ende gut, alles gut"'}
  - {source: "安物買いの銭失い (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"buy cheap, buy twice"', de: '"wer billig kauft, kauft zweimal"'}
  - {source: "(灯台下暗し|灯台もと暗し) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"it was right under our noses"', de: '"es lag direkt vor unserer Nase"'}
  - {source: "類は友を呼ぶ (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"birds of a feather flock together"', de: '"Gleich und Gleich gesellt sich gern"'}
  - {source: "餅は餅屋 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"leave it to the experts"', de: '"das überlässt man besser den Fachleuten"'}
  - {source: "言うは易く行うは難し (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"easier said than done"', de: '"leichter gesagt als getan"'}
  - {source: "(口は災いの元|口は禍の元) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"least said, soonest mended"', de: '"Reden ist Silber, Schweigen ist Gold"'}
  - {source: "住めば都 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"any place becomes home in time"', de: '"man gewöhnt sich überall ein"'}
  - {source: "(隣の芝生は青い|隣の芝は青い) (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"the grass is always greener on the other side"', de: '"die Kirschen in Nachbars Garten schmecken immer süßer"'}
  - {source: "明日は我が身 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"it could be us next"', de: '"es kann jeden treffen"'}
  - {source: "渡りに船 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"that is a godsend"', de: '"das kommt wie gerufen"'}
  - {source: "物は試し (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"there is no harm in trying"', de: '"Probieren geht über Studieren"'}
  - {source: "論より証拠 (だ (た)?|と 言う|って 言う)? (よ|ね|よ ね|な)? <*-end>", cost: -1, en: '"the proof is in the pudding"', de: '"Taten sagen mehr als Worte"'}
  # Sayings that take a tense and a subject
  - {source: 猫 の 手 も 借り たい, level: verb-phrase, head: 忙しい, cost: -1, en: は *need all the help available, de: は *können jede Hilfe gebrauchen}
  - {source: "(肩の荷|肩 の 荷) が (下りる|降りる|おりる)", level: verb-phrase, head: 安心する, cost: -1.4, en: it *be <a great relief>, de: das *sein <eine groß~ Erleichterung>}
  - {source: "身 が 引き締まる (思い だ)?", level: verb-phrase, head: 思う, subject: speaker, cost: -1, en: が *feel the weight of the responsibility, de: が *spüren die Verantwortung}
  - {source: 目 に 見える て いる, level: verb-phrase, head: 明らか, cost: -1, en: が *be obvious, de: が *sein absehbar}
  - {source: "頭 (が|の) 痛い Y:compound:@abstract:!formal:!@time:!@illness", level: noun-phrase, cost: -0.6, en: vexing~ Y, de: leidig~ Y}
  - {source: "耳 (が|の) 痛い (話|お話|言葉|指摘|ご指摘)", level: noun-phrase, head: 話, cost: -0.8, en: "*<an uncomfortable truth>", de: "*<eine unbequem~ Wahrheit>"}
  - {source: "見当 も (つく|付く) ない", level: verb-phrase, head: 知る, cost: -0.8, marks: [negative], en: は *have no idea, de: は *haben keine Ahnung}
  - {source: 軌道 に 乗る て (来る|くる), level: verb-phrase, head: 進む, cost: -1, marks: [inanimate], en: が *get on track, de: が *kommen in Gang +sein}
tests:
  - {ja: 急がば回れですよ。, en: "More haste, less speed.", de: Eile mit Weile.}
