version: 1
# Verbs of giving, receiving, carrying, trading and putting, by thesaurus class.
words:
  # give
  - ja: [下さる, くださる]
    pos: verb
    class: give
    marks: [respectful]
    en:
      - が *give (に) を
      - {target: が *give me を, when: ["!に"]}
    de:
      - "が *geben (に:dat) を"
      - {target: が *geben mir を, when: ["!に"]}
  - ja: [呉れる, くれる]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *give (に) を, examples: [プレゼントを, 花を]}
      - {target: が *send (に) を, examples: [letterを]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *schenken (に:dat) を", examples: [プレゼントを, 花を]}
      - {target: "が *schicken (に:dat) を", examples: [letterを]}
  - ja: [出す, だす]
    pos: verb
    class: give
    en:
      - が *hand in を (to に)
      - {target: "が *send out を:def", examples: [=便を, =トラックを], when: [を]}
      - {target: が *get を out, when: [ability, negative, progressive, "!に", "!を"]}
      - {target: が *serve you を, examples: [drinkを, foodを, =お飲み物を], when: [causative, clerk]}
      - {target: が *show を, examples: [=引換札を, =番号札を, =札を, =引換券を, =半券を], when: [request, clerk]}
      - {target: が *get を out, when: [request, customer, "!を", "!に", "!は", "!から", "!preparatory"]}
      - {target: が *bring を, examples: [=椅子を, =座椅子を, =座布団を, =取り皿を, =お皿を, =スプーンを, =フォークを, =灰皿を], when: [favour, を]}
      - {target: が *hand を in, when: [request, clerk, honorific, まで, "!に", "!から"]}
      - {target: "が *submit を to に:def", examples: [=保険に, =旅行保険に, =経理に, =役所に, =市役所に, =税務署に], when: [に]}
      - {target: "が *issue を:def", examples: [=領収書を, =領収証を, =証明書を, =診断書を], when: [ability]}
      - {target: が *hand over を, examples: [=五千円札を, =二千円札を, =千円札を, =一万円札を], when: [past, を, customer]}
      - {target: が *put を out, examples: [=札を, =プレートを], when: [progressive]}
      - {target: が *serve を, examples: [=テーブルで, =席で, =部屋で, =カウンターで], when: [favour, "!を", "!に"]}
      - {target: が *serve を, examples: [=先に, =一緒, =同時, =後で, =食後, =最後], when: ["!を", "!に"]}
      - {target: "が *bring up を:def", examples: [=画面が, =コードが, =QRコードが, =チケットが, =バーコードが, =画面を, =コードを, =QRコードを, =バーコードを], when: [ability]}
      - {target: "が *get me を:def", examples: [personを, =責任者を, =上司を, =上の人を, =店長を, =支配人を, =担当者を], when: [request, customer]}
      - {target: が *send を, examples: [=おととい, =昨日, =先週], when: [past, customer, "!を", "!に", "!から"]}
      - {target: "が *run を:indef", examples: [=熱を, =高熱を]}
      - {target: "が *hand in を:own", examples: [=処方箋を, =処方せんを], when: [customer, "!request", "!favour"]}
      - {target: が *hand in を, when: [honorific, "!に", "!から"]}
      - {target: が *send を (to に), examples: [=ここから, =こちらから, =ホテルから, =メールを, =案内を, =招待状を, =年賀状を, =通知を, =宅配便を, =速達を, =迎えを, =タクシーを]}
      - {target: が *put を out, examples: [=ワゴンを, =食器を], when: ["!に"]}
      - {target: が *send out を, examples: [craftを, =船を], when: [を]}
      - {target: が *put を out, examples: [baggageを, =ごみを, =皿を, =食器を, =靴を], when: [preparatory, "!から"]}
      - {target: が *mention を, examples: [=名前を, =名字を, =社名を], when: [を]}
      - {target: が *suggest を, examples: [=候補を, =選択肢を, =条件を]}
      - {target: が *quote を, examples: [=値段を, =価格を], when: [を]}
      - {target: が *run を, examples: [=水を, =お湯を, =シャワーを], when: ["!から", "!に", "!humble", "!favour", "!request"]}
      - {target: が *serve を in に, examples: [=部屋に]}
      - {target: "が *run を:def", examples: [=お湯を], when: [progressive]}
      - {target: が *take を out (of から), when: [から]}
      - {target: が *take out を, when: [advice, "!に"]}
      - {target: が *take out を, when: [request, clerk, "!に"]}
      - {target: が *take out を, when: [attempt, "!に"]}
      - {target: が *get を out, when: [preparatory, "!に", "!から", "!request"]}
      - {target: が *give (に) を, examples: [personに, =全員に, =内定を]}
      - {target: が *serve を (to に), examples: [=酒を, =お酒を, foodを, =鍋で, =小鍋で, =皿で, =器で, =鉄板で, =コースで, =グラスで, =セットで]}
      - {target: が *offer を, examples: [=時給を, =給料を, =手当を]}
      - {target: が *take out を, examples: [toolを], when: [を]}
      - {target: が *take out を, examples: [deviceを, =名刺を, =財布を, =手帳を, =メジャーを]}
      - {target: "が *run を:def", examples: [=水を, =お湯を, =湯を, =シャワーを], when: [を]}
      - {target: が *open を, examples: [=店を, =支店を], when: [を]}
      - {target: が *give you を, examples: [=千円札を, =一万円札を], when: [を, customer]}
      - {target: が *put out を, examples: [=椅子を, =ごみを, =ゴミを, =布団を, =浴衣を, =寝具を, =枕を, =ベビーベッドを, =お知らせを, =告知を, =声明を, =プレスリリースを, =発表を, =注意報を, =警報を]}
      - {target: が *provide を, when: ["!customer", favour, "!から", "!に"]}
      - {target: が *take out を, examples: [deviceを, =カメラを, =椅子を, =傘を, =荷物を, baggageを], when: ["!に"]}
      - {target: が *take out を, examples: [furnitureを], when: ["!に", を]}
      - {target: "が *get を from から:def", examples: [=奥から, =倉庫から, =裏から, =ホームページから, =サイトから, =アプリから, =ネットから, =機械から, =券売機から]}
      - {target: が *drop off を, examples: [clothingを], when: ["!から", "!に", を]}
      - {target: が *drop off を, examples: [=コートを, =ワイシャツを], when: ["!から", "!に"]}
      - {target: "が *file を:indef", examples: [=登山届を, =届出を, =申請を, =特許を]}
      - {target: が *issue を, examples: [=割引証を, =許可証を, =証を, =券を, =整理券を], when: ["!request"]}
      - {target: が *submit を (to に), examples: [=学校に, =バイト先に, =職場に, =勤務先に, companyに, institutionに, =経理に, =総務に, =上司に, =部長に, =課長に, =先方に]}
      - {target: が *give を, examples: [=ヒントを, =サインを, =合図を, =OKを, =指示を, =許可を, =命令を, =オーケーを]}
      - {target: が *take を out (of から), examples: [baggageから, containerから, =冷蔵庫から, =金庫から, =ポケットから, =財布から, =ロッカーから, =トランクから, =棚から, =パソコンを, =液体を, =中身を]}
      - {target: が *issue を (to に), examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を]}
      - {target: が *hand in を, examples: [=洗濯物を, =シャツを, =スーツを, =資料を, =報告書を, =アンケートを, =用紙を, =申込書を, =原稿を, =企画書を, =経費を], when: ["!に", "!から"]}
      - {target: が *prescribe を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =湿布を, =目薬を, =軟膏を, 薬を]}
      - {target: が *serve を, examples: [mealを, =料理を, =お茶を, =デザートを], when: ["!から"]}
      - {target: "が *show を:own", examples: [=切符を, ticketを, =券を, =診察券を, =クーポンを, =番号札を, =引換券を]}
      - {target: が *work out を, examples: [=金額を, =合計を, =数字を, =概算を, =見込みを, =平均を]}
      - {target: が *display を, examples: [=字幕を, =画面を, =地図を, =履歴を, =画面に]}
      - {target: が *put up を, examples: [=札を], when: [を]}
      - {target: が *put up を, examples: [=看板を, =張り紙を, =のれんを]}
      - {target: "が *stick out を:own", examples: [=舌を, =頭を]}
      - {target: "が *hold out を:own", examples: [=腕を]}
      - {target: が *get を out, examples: [carを, =駐車場から, =車庫から]}
      - {target: が *send を (to に), examples: [letterを, =荷物を, =葉書を, =はがきを, =絵葉書を, =小包を]}
      - {target: が *hand in を (to に), examples: [formを, =宿題を, レポートを]}
      - {target: が *pay を (to に), examples: [moneyを]}
      - {target: が *publish を, examples: [=本を], when: [を]}
      - {target: が *provide を (to に), examples: [=見積もりを, =見積を, =見積書を]}
      - {target: が *come up with を, examples: [=案を, =アイデアを, =意見を]}
      - {target: が *reach を, examples: [=結論を]}
      - {target: が *show を, examples: [=保険証を, =パスポートを, =身分証明書を, cardを, =免許証を]}
      - {target: が *put を out in に, examples: [=廊下に]}
      - {target: "が *send を to に:def", examples: [=クリーニングに, =修理に, =洗濯に]}
      - {target: が *run を, examples: [=バスを, =シャトルバスを, =送迎バスを, =臨時便を]}
      - {target: "が *turn on を:def", examples: [=蛇口を]}
      - {target: が *submit を (to に), examples: [=届を, =届けを, =申請書を, =書類を, =願書を]}
      - {target: が *withdraw を, examples: [=口座から, =銀行から, =ATMから]}
      - {target: が *place を (with に), examples: [=注文を, =広告を]}
      - {target: が *get を, examples: [=結果を, =成果を, =利益を]}
      - {target: が *bring を, examples: [=タオルを, =毛布を, =おしぼりを, =取り皿を, =メニューを]}
      - {target: "が *file を:indef (with に)", examples: [=被害届を, =紛失届を, =遺失届を, =盗難届を]}
      - {target: "が *put を in に:def", examples: [=トレーに, =トレイに, =かごに, =カゴに, =台に, =テーブルに]}
      - {target: "が *hand in を at に:def", examples: [=窓口に, =受付に, =フロントに, =レジに, =カウンターに]}
      - {target: が *submit を to に, examples: [=保険会社に, =会社に, =警察に, =役所に, =大使館に]}
      - {target: が *send を to に, examples: [countryに]}
      - {target: が *get out を, examples: [=貴重品を, =荷物を, =預けた物を], when: [customer]}
      - {target: が *cover を, examples: [=代金を, =費用を, =交通費を, =宿泊費を, priceを], when: [request]}
      - {target: が *get を from から, examples: [=在庫から]}
      - {target: が *pay を (to に), examples: [sum, =半分, =全額, =いくら, =謝礼を, =費用を, =日当を, =交通費を, =経費を, =月謝を, =ガソリン代を, =引っ越し代を, =ボーナスを, =残業代を, =補助を, =補助金を, =資金を, =予算を], when: ["!から"]}
      - {target: が *supply を, examples: [count, measure, goodsを, =部品を, =在庫を, =材料を, =製品を], when: [ability]}
      - {target: が *offer を, when: [ability, "!に", "!から", "!request", "!favour"]}
      - {target: が *put out を, examples: [artを, =製品を, =新刊を, =アルバムを, =曲を, =改訂版を, =新型を, =モデルを, =アプリを], when: [を, "!に", "!から"]}
      - {target: "が *post を:indef", examples: [=求人を, =求人広告を, =募集を], when: [を]}
      - {target: が *send を (to に), examples: [personを, =応援を, =トラックを], when: [を, "!request"]}
      - {target: が *send を to に, examples: [=取引先に, =顧客に, =客先に, =本社に, =工場に, =業者に, =メーカーに, =農協に, =よそに, =他社に, =印刷所に], when: [に]}
      - {target: "が *put を out in に:def", examples: [=庭に, =玄関に, =駐車場に, =売り場に], when: [に]}
      - {target: "が *submit を for に:bare", examples: [=レビューに, =審査に, =稟議に, =決裁に, =承認に, =検査に], when: [に]}
      - {target: "が *bring up を at に:def", examples: [=会議に, =役員会に, =理事会に, =取締役会に, =ミーティングに], when: [に]}
      - {target: "が *make を:indef", examples: [=赤字を, =黒字を, =損失を, =提案を], when: [を]}
      - {target: が *give を, examples: [=答えを, =返事を, =回答を, =例を, =課題を, =ゴーサインを, =オッケーを], when: [を]}
      - {target: "が *hand in を:own", examples: [=辞表を, =退職届を, =退職願を]}
      - {target: が *pay を, examples: [sum, =半分, =全額, =いくら, moneyを, =謝礼を, =費用を, =日当を, =交通費を, =経費を, =引っ越し代を], when: [favour, "!から"]}
      - {target: が *serve を (to に), examples: [foodを], when: [を]}
      - {target: が *mention を, examples: [=社名を, =名前を, =実名を], when: [negative]}
      - {target: が *put を on, examples: [=社長を, =責任者を, =店長を, =上司を, =担当者を, =部長を], when: [request, "!customer"]}
      - {target: が *show を, examples: [=クーポンを, =会員証を, =名刺を, =身分証を], when: [progressive]}
      - {target: "が *offer を:indef", examples: [=チケットを, =プランを, =メニューを, =コースを, =割引を, =クーポンを], when: [を, "!clerk", "!customer", "!request", "!progressive"]}
      - {target: "が *pull up を:def", examples: [=原稿を, =データを, =記録を, =ファイルを, =履歴を], when: [attempt]}
      - {target: が *take out を, examples: [artifactを, publicationを], when: [を, "!に", "!から", "!clerk"]}
      - {target: "が *put を out in に:def", examples: [roomに], when: [に, "!clerk", "!customer"]}
      - {target: が *drop off を, examples: [=フィルムを, =洗濯物を, =クリーニングを], when: ["!に"]}
      - {target: "が *put を out in に:def", examples: [=広間に, =部屋に, =会場に], when: [preparatory]}
      - {target: が *take を out, examples: [=全部, =全部を, =中身を], when: ["!に", "!ability"]}
      - {target: "が *file を:indef (with に)", examples: [=出生届を, =婚姻届を, =転入届を, =転出届を, =届を, =届けを, =申請を, =書類を, formを], when: [ability]}
      - {target: が *serve を (to に), examples: [=お茶を, =コーヒーを, foodを, mealを], when: [favour]}
      - {target: "が *cause を:indef", examples: [=火を, =火事を, =事故を, =けが人を, =被害を, =不良品を, =食中毒を], when: [を]}
      - {target: が *release を, examples: [=秋に, =春に, =夏に, =冬に, =来年に, =年内に], when: [ability, "!を", "!clerk", "!customer"]}
      - {target: が *send を, examples: [=航空便で, =船便で, =速達で, =書留で, =宅配便で, =郵便で], when: [で]}
      - {target: "が *send を to に:def", examples: [=ドライクリーニングに, =クリーニングに, =修理に], when: [に]}
      - {target: が *give me を, when: [favour, customer, "!から", "!に"]}
    de:
      - が *ab|geben を (bei に)
      - {target: "が *los|schicken を:def", examples: [=便を, =トラックを], when: [を]}
      - {target: が *heraus|holen を, when: [ability, negative, progressive, "!に", "!を"]}
      - {target: が *servieren Ihnen を, examples: [drinkを, foodを, =お飲み物を], when: [causative, clerk]}
      - {target: が *vor|zeigen を, examples: [=引換札を, =番号札を, =札を, =引換券を, =半券を], when: [request, clerk]}
      - {target: が *heraus|holen を, when: [request, customer, "!を", "!に", "!は", "!から", "!preparatory"]}
      - {target: が *bringen を, examples: [=椅子を, =座椅子を, =座布団を, =取り皿を, =お皿を, =スプーンを, =フォークを, =灰皿を], when: [favour, を]}
      - {target: が *ab|geben を, when: [request, clerk, honorific, まで, "!に", "!から"]}
      - {target: "が *ein|reichen を bei に:def", examples: [=保険に, =旅行保険に, =経理に, =役所に, =市役所に, =税務署に], when: [に]}
      - {target: "が *aus|stellen を:def", examples: [=領収書を, =領収証を, =証明書を, =診断書を], when: [ability]}
      - {target: が *geben を, examples: [=五千円札を, =二千円札を, =千円札を, =一万円札を], when: [past, を, customer]}
      - {target: が *auf|hängen を, examples: [=札を, =プレートを], when: [progressive]}
      - {target: が *servieren を, examples: [=テーブルで, =席で, =部屋で, =カウンターで], when: [favour, "!を", "!に"]}
      - {target: が *servieren を, examples: [=先に, =一緒, =同時, =後で, =食後, =最後], when: ["!を", "!に"]}
      - {target: "が *auf|rufen を:def", examples: [=画面が, =コードが, =QRコードが, =チケットが, =バーコードが, =画面を, =コードを, =QRコードを, =バーコードを], when: [ability]}
      - {target: "が *holen mir を:def", examples: [personを, =責任者を, =上司を, =上の人を, =店長を, =支配人を, =担当者を], when: [request, customer]}
      - {target: "が *ab|rufen を über から:acc:def", examples: [=ホームページから, =サイトから, =アプリから, =ネットから, =機械から, =券売機から]}
      - {target: が *ab|schicken を, examples: [=おととい, =昨日, =先週], when: [past, customer, "!を", "!に", "!から"]}
      - {target: が *bereit|legen を, examples: [=布団を, =浴衣を, =寝具を, =枕を, =ベビーベッドを]}
      - {target: "が *bekommen を:bare", examples: [=熱を, =高熱を]}
      - {target: "が *ab|geben を:own", examples: [=処方箋を, =処方せんを], when: [customer, "!request", "!favour"]}
      - {target: が *ab|geben を, when: [honorific, "!に", "!から"]}
      - {target: が *verschicken を, examples: [=ここから, =こちらから, =ホテルから]}
      - {target: が *stellen を hinaus, examples: [=ワゴンを, =食器を], when: ["!に"]}
      - {target: が *hinaus|schicken を, examples: [craftを, =船を], when: [を]}
      - {target: が *hinaus|stellen を, examples: [baggageを, =ごみを, =皿を, =食器を, =靴を], when: [preparatory, "!から"]}
      - {target: が *nennen を, examples: [=名前を, =名字を, =社名を, =値段を, =価格を], when: [を]}
      - {target: が *vor|schlagen を, examples: [=候補を, =選択肢を, =条件を]}
      - {target: が *lassen を laufen, examples: [=水を, =お湯を, =シャワーを], when: ["!から", "!に", "!humble", "!favour", "!request"]}
      - {target: が *servieren を auf に, examples: [=部屋に]}
      - {target: "が *lassen を:def laufen", examples: [=お湯を], when: [progressive]}
      - {target: が *heraus|nehmen を (aus から), when: [から]}
      - {target: が *heraus|nehmen を, when: [advice, "!に"]}
      - {target: が *heraus|nehmen を, when: [request, clerk, "!に"]}
      - {target: が *heraus|nehmen を, when: [attempt, "!に"]}
      - {target: が *bereit|legen を, when: [preparatory, "!に", "!から", "!request"]}
      - {target: "が *geben (に:dat) を", examples: [personに, =全員に, =内定を]}
      - {target: が *servieren を, examples: [=酒を, =お酒を, foodを, =鍋で, =小鍋で, =皿で, =器で, =鉄板で, =コースで, =グラスで, =セットで]}
      - {target: が *zahlen を, examples: [=時給を, =給料を, =手当を, moneyを]}
      - {target: が *heraus|holen を, examples: [toolを], when: [を]}
      - {target: が *heraus|holen を, examples: [deviceを, =名刺を, =財布を, =手帳を, =メジャーを]}
      - {target: "が *lassen を:def laufen", examples: [=水を, =お湯を, =湯を, =シャワーを], when: [を]}
      - {target: が *eröffnen を, examples: [=店を, =支店を], when: [を]}
      - {target: が *geben Ihnen を, examples: [=千円札を, =一万円札を], when: [を, customer]}
      - {target: が *auf|stellen を, examples: [=椅子を]}
      - {target: が *bereit|stellen を, when: ["!customer", favour, "!から", "!に"]}
      - {target: が *heraus|holen を, examples: [deviceを, =カメラを, =椅子を, =傘を, =荷物を, baggageを], when: ["!に"]}
      - {target: が *heraus|holen を, examples: [furnitureを], when: ["!に", を]}
      - {target: "が *holen を aus から:def", examples: [=奥から, =倉庫から, =裏から]}
      - {target: が *ab|geben を, examples: [clothingを], when: ["!に", "!から", を]}
      - {target: が *ab|geben を, examples: [=コートを, =ワイシャツを, =洗濯物を, =シャツを, =スーツを, =資料を, =報告書を, =アンケートを, =用紙を, =申込書を, =原稿を, =企画書を, =経費を], when: ["!に", "!から"]}
      - {target: "が *ein|reichen を:indef", examples: [=登山届を, =届出を, =申請を]}
      - {target: が *aus|stellen を, examples: [=割引証を, =許可証を, =証を, =券を, =整理券を], when: ["!request"]}
      - {target: が *ein|reichen を (bei に), examples: [=学校に, =バイト先に, =職場に, =勤務先に, companyに, institutionに, =経理に, =総務に, =上司に, =部長に, =課長に, =先方に]}
      - {target: が *geben を, examples: [=ヒントを, =サインを, =合図を, =OKを, =許可を, =オーケーを]}
      - {target: が *heraus|nehmen を (aus から), examples: [baggageから, containerから, =冷蔵庫から, =金庫から, =ポケットから, =財布から, =ロッカーから, =トランクから, =棚から, =パソコンを, =液体を, =中身を]}
      - {target: が *aus|stellen を, examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を]}
      - {target: が *schicken を, examples: [=メールを, =案内を, =招待状を, =年賀状を, =通知を, =宅配便を, =速達を, =迎えを, =タクシーを]}
      - {target: が *verschreiben を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =湿布を, =目薬を, =軟膏を, 薬を]}
      - {target: が *servieren を, examples: [mealを, =料理を, =お茶を, =デザートを], when: ["!から"]}
      - {target: "が *vor|zeigen を:own", examples: [=切符を, ticketを, =券を, =診察券を, =クーポンを, =番号札を, =引換券を]}
      - {target: が *berechnen を, examples: [=金額を, =合計を, =数字を, =概算を, =見込みを, =平均を]}
      - {target: が *an|zeigen を, examples: [=字幕を, =画面を, =地図を, =履歴を, =画面に]}
      - {target: が *auf|hängen を, examples: [=札を], when: [を]}
      - {target: が *auf|hängen を, examples: [=看板を, =張り紙を, =のれんを]}
      - {target: "が *heraus|strecken を:def", examples: [=舌を, =頭を]}
      - {target: "が *aus|strecken を:def", examples: [=腕を]}
      - {target: が *heraus|fahren を, examples: [carを, =駐車場から, =車庫から]}
      - {target: "が *schicken を (an に:acc)", examples: [letterを, =荷物を]}
      - {target: が *ab|geben を (bei に), examples: [formを, =宿題を, レポートを]}
      - {target: が *hinaus|bringen を, examples: [=ごみを, =ゴミを]}
      - {target: が *veröffentlichen を, examples: [=本を], when: [を]}
      - {target: が *erstellen を, examples: [=見積もりを, =見積を, =見積書を]}
      - {target: が *vor|bringen を, examples: [=案を, =アイデアを, =意見を]}
      - {target: が *kommen zu を +sein, examples: [=結論を]}
      - {target: が *vor|zeigen を, examples: [=保険証を, =パスポートを, =身分証明書を, cardを, =免許証を]}
      - {target: が *erteilen を, examples: [=指示を, =命令を]}
      - {target: "が *stellen を auf に:acc", examples: [=廊下に]}
      - {target: "が *geben を in に:acc:def", examples: [=クリーニングに, =修理に, =洗濯に]}
      - {target: が *ab|schicken を, examples: [=葉書を, =はがきを, =絵葉書を, =小包を]}
      - {target: が *ein|setzen を, examples: [=バスを, =シャトルバスを, =送迎バスを, =臨時便を]}
      - {target: "が *auf|drehen を:def", examples: [=蛇口を]}
      - {target: が *ein|reichen を (bei に), examples: [=届を, =届けを, =申請書を, =書類を, =願書を]}
      - {target: が *ab|heben を, examples: [=口座から, =銀行から, =ATMから]}
      - {target: が *auf|geben を (bei に), examples: [=注文を, =広告を]}
      - {target: が *erzielen を, examples: [=結果を, =成果を, =利益を]}
      - {target: が *bringen を, examples: [=タオルを, =毛布を, =おしぼりを, =取り皿を, =メニューを]}
      - {target: "が *erstatten を:bare (bei に)", examples: [=被害届を, =紛失届を, =遺失届を, =盗難届を]}
      - {target: "が *legen を in に:acc:def", examples: [=トレーに, =トレイに, =かごに, =カゴに, =台に, =テーブルに]}
      - {target: "が *ab|geben を an に:def", examples: [=窓口に, =受付に, =フロントに, =レジに, =カウンターに]}
      - {target: が *ein|reichen を bei に, examples: [=保険会社に, =会社に, =警察に, =役所に, =大使館に]}
      - {target: が *schicken を nach に, examples: [countryに]}
      - {target: が *heraus|geben を, examples: [=貴重品を, =荷物を, =預けた物を], when: [customer]}
      - {target: が *übernehmen を, examples: [=代金を, =費用を, =交通費を, =宿泊費を, priceを], when: [request]}
      - {target: が *holen を aus から, examples: [=在庫から]}
      - {target: が *zahlen を, examples: [sum, =半分, =全額, =いくら, =謝礼を, =費用を, =日当を, =交通費を, =経費を, =月謝を, =ガソリン代を, =引っ越し代を, =ボーナスを, =残業代を, =補助を, =補助金を, =資金を, =予算を], when: ["!から"]}
      - {target: が *liefern を, examples: [count, measure, goodsを, =部品を, =在庫を, =材料を, =製品を], when: [ability]}
      - {target: が *an|bieten を, when: [ability, "!に", "!から", "!request", "!favour"]}
      - {target: が *heraus|bringen を, examples: [artを, =製品を, =新刊を, =アルバムを, =曲を, =改訂版を, =新型を, =モデルを, =アプリを], when: [を, "!に", "!から"]}
      - {target: "が *schalten を:indef", examples: [=求人を, =求人広告を, =募集を], when: [を]}
      - {target: "が *an|melden を:indef", examples: [=特許を]}
      - {target: が *schicken を (zu に), examples: [personを, =応援を, =トラックを], when: [を, "!request"]}
      - {target: "が *schicken を an に:acc", examples: [=取引先に, =顧客に, =客先に, =本社に, =工場に, =業者に, =メーカーに, =農協に, =よそに, =他社に, =印刷所に], when: [に]}
      - {target: "が *stellen を in に:acc:def", examples: [=庭に, =玄関に, =駐車場に, =売り場に], when: [に]}
      - {target: "が *ein|reichen を zu に:def", examples: [=レビューに, =審査に, =稟議に, =決裁に, =承認に, =検査に], when: [に]}
      - {target: "が *ein|bringen を in に:acc:def", examples: [=会議に, =役員会に, =理事会に, =取締役会に, =ミーティングに], when: [に]}
      - {target: "が *machen を:indef", examples: [=赤字を, =黒字を, =損失を, =提案を], when: [を]}
      - {target: が *geben を, examples: [=答えを, =返事を, =回答を, =例を, =課題を, =ゴーサインを, =オッケーを], when: [を]}
      - {target: "が *ein|reichen を:own", examples: [=辞表を, =退職届を, =退職願を]}
      - {target: が *zahlen を, examples: [sum, =半分, =全額, =いくら, moneyを, =謝礼を, =費用を, =日当を, =交通費を, =経費を, =引っ越し代を], when: [favour, "!から"]}
      - {target: が *servieren を, examples: [foodを], when: [を]}
      - {target: が *nennen を, examples: [=社名を, =名前を, =実名を], when: [negative]}
      - {target: が *holen を ans Telefon, examples: [=社長を, =責任者を, =店長を, =上司を, =担当者を, =部長を], when: [request, "!customer"]}
      - {target: が *zeigen を, examples: [=クーポンを, =会員証を, =名刺を, =身分証を], when: [progressive]}
      - {target: "が *an|bieten を:indef", examples: [=チケットを, =プランを, =メニューを, =コースを, =割引を, =クーポンを], when: [を, "!clerk", "!customer", "!request", "!progressive"]}
      - {target: "が *auf|rufen を:def", examples: [=原稿を, =データを, =記録を, =ファイルを, =履歴を], when: [attempt]}
      - {target: が *heraus|nehmen を, examples: [artifactを, publicationを], when: [を, "!に", "!から", "!clerk"]}
      - {target: "が *stellen を in に:acc:def", examples: [roomに], when: [に, "!clerk", "!customer"]}
      - {target: が *ab|geben を, examples: [=フィルムを, =洗濯物を, =クリーニングを], when: ["!に"]}
      - {target: "が *stellen を in に:acc:def", examples: [=広間に, =部屋に, =会場に], when: [preparatory]}
      - {target: が *heraus|nehmen を, examples: [=全部, =全部を, =中身を], when: ["!に", "!ability"]}
      - {target: が *ein|reichen を (bei に), examples: [=出生届を, =婚姻届を, =転入届を, =転出届を, =届を, =届けを, =申請を, =書類を, formを], when: [ability]}
      - {target: が *servieren を, examples: [=お茶を, =コーヒーを, foodを, mealを], when: [favour]}
      - {target: "が *verursachen を:indef", examples: [=火を, =火事を, =事故を, =けが人を, =被害を, =不良品を, =食中毒を], when: [を]}
      - {target: が *heraus|bringen を, examples: [=秋に, =春に, =夏に, =冬に, =来年に, =年内に], when: [ability, "!を", "!clerk", "!customer"]}
      - {target: が *veröffentlichen を, examples: [=お知らせを, =告知を, =声明を, =プレスリリースを, =発表を, =注意報を, =警報を]}
      - {target: が *verschicken を, examples: [=航空便で, =船便で, =速達で, =書留で, =宅配便で, =郵便で], when: [で]}
      - {target: "が *geben を in に:acc:def", examples: [=ドライクリーニングに, =クリーニングに, =修理に], when: [に]}
      - {target: が *geben mir を, when: [favour, customer, "!から", "!に"]}
  - {ja: 贈る, pos: verb, class: give, en: が *give (に) を, de: "が *schenken (に:dat) を"}
  - ja: 与える
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *have を (on に), examples: [=影響を]}
      - {target: が *cause (に) を, examples: [=損害を, =被害を, =ダメージを]}
      - {target: が *make を (on に), examples: [=印象を]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *haben を (auf に:acc)", examples: [=影響を]}
      - {target: "が *zu|fügen (に:dat) を", examples: [=損害を, =被害を, =ダメージを]}
      - {target: "が *machen を (auf に:acc)", examples: [=印象を]}
  - ja: [貸す, かす]
    pos: verb
    class: give
    marks: [occupational]
    en:
      - が *lend (に) を
      - {target: が *rent を out (to に), examples: [=大家が, =大家さんが, =家主が, =家を, =アパートを, =マンションを, =物件を, =土地を]}
      - {target: "が *let me use を:def", examples: [interiorを, =ロビーを, =場所を, =電話を, =トイレを, =お手洗いを, =コンセントを], when: [favour]}
      - {target: が *rent out を (to に), examples: [部屋を, 家を, アパートを], when: [を]}
      - {target: が *lend (に) を, examples: [artifactを, moneyを]}
      - {target: が *let me use を, examples: [=電話を, =トイレを], when: [request]}
      - {target: が *rent を out (to に), examples: [=大家が, =大家さんが, =オーナーが, =家主が]}
    de:
      - "が *leihen (に:dat) を"
      - {target: "が *vermieten を (an に:acc)", examples: [=大家が, =大家さんが, =家主が, =家を, =アパートを, =マンションを, =物件を, =土地を]}
      - {target: "が *lassen mich を:def benutzen", examples: [interiorを, =ロビーを, =場所を, =電話を, =トイレを, =お手洗いを, =コンセントを], when: [favour]}
      - {target: "が *vermieten を (an に:acc)", examples: [部屋を, 家を, アパートを], when: [を]}
      - {target: "が *leihen (に:dat) を", examples: [artifactを, moneyを]}
      - {target: が *lassen mich を benutzen, examples: [=電話を, =トイレを], when: [request]}
      - {target: "が *vermieten を (an に:acc)", examples: [=大家が, =大家さんが, =オーナーが, =家主が]}
  - ja: [返す, かえす]
    pos: verb
    class: give
    en:
      - が *give を back (to に)
      - {target: が *pay を back, examples: [=年で, =月々で, =分割で, =ローンで]}
      - {target: "が *return を:def to に", examples: [=店に, =支店に, =お店に], when: [に]}
      - {target: が *refund を, examples: [=金額を, =代金を, =料金を, =差額を, =運賃を, =手数料を, =宿泊代を, =キャンセル料を], when: [を]}
      - {target: "が *put を back in に:def", examples: [=かごに, =カゴに, =箱に, =棚に, =ボックスに, =返却口に, =ポストに, =ラックに]}
      - {target: が *return を (to に), examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: "が *return を to に:def", examples: [facilityに, =場所に, =元に]}
      - {target: が *refund を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =半額を], when: [を]}
      - {target: が *refund を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =半額を], when: [は]}
      - {target: が *reply to を, examples: [=メールを]}
      - {target: が *pay back を (to に), examples: [moneyを]}
      - {target: "が *give back を:def (to に)", examples: [=お金を]}
      - {target: が *return を at に, examples: [=営業所に, =店舗に, =空港に]}
      - {target: が *return を (to に), when: [clerk]}
      - {target: が *return を (to に), when: [customer]}
      - {target: が *pay を back (to に), examples: [sum, =全額, =毎月, =月々, =借金を, =ローンを, =借り入れを, =奨学金を, =前払い金を]}
      - {target: が *send を back (to に), examples: [groupに, =問屋に, =メーカーに, =業者に, =工場に], when: [に, "!clerk", "!customer"]}
      - {target: が *reply と, when: [と, "!を"]}
      - {target: "が *return を:def", examples: [=挨拶を, =恩を]}
      - {target: が *answer を, examples: [=質問を, =問い合わせを, =コメントを, =返事を]}
    de:
      - "が *zurück|geben (に:dat) を"
      - {target: が *zurück|zahlen を, examples: [=年で, =月々で, =分割で, =ローンで]}
      - {target: "が *zurück|geben を:def in に", examples: [=店に, =支店に, =お店に], when: [に]}
      - {target: が *erstatten を, examples: [=金額を, =代金を, =料金を, =差額を, =運賃を, =手数料を, =宿泊代を, =キャンセル料を], when: [を]}
      - {target: "が *zurück|legen を in に:acc:def", examples: [=かごに, =カゴに, =箱に, =棚に, =ボックスに, =返却口に, =ポストに, =ラックに]}
      - {target: が *zurück|geben を (an に), examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: "が *zurück|bringen を zu に:def", examples: [facilityに, =場所に, =元に]}
      - {target: が *erstatten を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =半額を], when: [を]}
      - {target: が *erstatten を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =半額を], when: [は]}
      - {target: が *beantworten を, examples: [=メールを, =質問を, =問い合わせを, =コメントを, =返事を]}
      - {target: "が *zurück|zahlen (に:dat) を", examples: [moneyを, sum, =全額, =毎月, =月々, =借金を, =ローンを, =借り入れを, =奨学金を, =前払い金を]}
      - {target: "が *zurück|geben (に:dat) を:def", examples: [=お金を]}
      - {target: が *zurück|geben を an に, examples: [=営業所に, =店舗に, =空港に]}
      - {target: "が *zurück|geben (に:dat) を", when: [clerk]}
      - {target: "が *zurück|geben (に:dat) を", when: [customer]}
      - {target: "が *zurück|schicken を (an に:acc)", examples: [groupに, =問屋に, =メーカーに, =業者に, =工場に], when: [に, "!clerk", "!customer"]}
      - {target: が *antworten と, when: [と, "!を"]}
      - {target: "が *erwidern を:def", examples: [=挨拶を, =恩を]}
  - ja: [任せる, まかせる, 任す]
    pos: verb
    class: give
    en:
      - が *leave を (to に)
      - {target: が *leave を to us, when: [request, clerk, "!に"]}
      - {target: が *leave it to you, when: ["!を", "!は", "!に", "!request", "!passive"]}
      - {target: が *leave it to me, when: [request, "!を", "!は", "!に"]}
      - {target: が *put に in charge of を, examples: [facilityを, groupを, =店を, =チームを, =プロジェクトを, =クラスを, =部署を], when: [に, を]}
      - {target: が *trust に with it, examples: [beingに], when: [に, "!を", "!は", ability]}
      - {target: が *leave it to に, examples: [beingに], when: [に, "!を", "!は", "!ability"]}
    de:
      - "が *überlassen (に:dat) を"
      - {target: が *überlassen uns を, when: [request, clerk, "!に"]}
      - {target: が *überlassen das Ihnen, when: ["!を", "!は", "!に", "!request", "!passive"]}
      - {target: が *überlassen das mir, when: [request, "!を", "!は", "!に"]}
      - {target: "が *übertragen に:dat を", examples: [facilityを, groupを, =店を, =チームを, =プロジェクトを, =クラスを, =部署を], when: [に, を]}
      - {target: "が *überlassen に:dat das", examples: [beingに], when: [に, "!を", "!は", ability]}
      - {target: "が *überlassen das に:dat", examples: [beingに], when: [に, "!を", "!は", "!ability"]}
  - ja: [渡す, わたす]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *hand を over, when: [wish, "!に"]}
      - {target: が *hand を over, when: [request, clerk, "!に", "!を"]}
      - {target: が *give を to に, examples: [=誰に, =どなたに]}
      - {target: が *hand を over, when: [preparatory, "!に"]}
      - {target: が *hand in を, examples: [=会場で, =入り口で, =受付で, =窓口で, =レジで, =フロントで], when: ["!に"]}
      - {target: "が *hand を in at に:def", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: が *hand (に) を, examples: [=鍵を, =パスポートを, =名刺を, =書類を]}
      - {target: が *hand を over, when: ["!に", "!clerk", "!customer", "!request", "!favour", "!humble", "!benefactive", "!passive"]}
      - {target: が *hand を over to に, examples: [groupに, facilityに, countryに], when: [に]}
    de:
      - "が *geben (に:dat) を"
      - {target: が *überreichen を, when: [wish, "!に"]}
      - {target: が *übergeben を, when: [request, clerk, "!に", "!を"]}
      - {target: "が *geben に:dat を", examples: [=誰に, =どなたに]}
      - {target: が *weiter|geben を, when: [preparatory, "!に"]}
      - {target: が *ab|geben を, examples: [=会場で, =入り口で, =受付で, =窓口で, =レジで, =フロントで], when: ["!に"]}
      - {target: "が *ab|geben を an に:def", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: "が *geben (に:dat) を", examples: [=鍵を, =パスポートを, =名刺を, =書類を]}
      - {target: が *übergeben を, when: ["!に", "!clerk", "!customer", "!request", "!favour", "!humble", "!benefactive", "!passive"]}
      - {target: "が *übergeben を an に:acc", examples: [groupに, facilityに, countryに], when: [に]}
  - ja: [預ける, あずける]
    pos: verb
    class: give
    marks: [resultative]
    en:
      - が *leave を (with に)
      - {target: "が *send を:own to に:def +present", examples: [=保育園に, =保育所に, =託児所に, =幼稚園に], when: [progressive]}
      - {target: が *check in を, examples: [=手荷物を, =航空会社に, =飛行機に]}
      - {target: が *leave を with に, examples: [kinに, =実家に, =友達に, =友人に]}
      - {target: が *deposit を, examples: [お金を, =銀行に]}
      - {target: が *check を, examples: [=空港で, =カウンターで]}
      - {target: が *leave を in に, examples: [=ロッカーに, =コインロッカーに, =金庫に, =セーフティボックスに]}
      - {target: が *leave を at に, examples: [=フロントに, =受付に, =クロークに]}
      - {target: "が *leave を at に:def", examples: [=保育園に, =託児所に, =施設に, =クロークに, =ホテルに]}
      - {target: が *entrust に with を, examples: [informationを, =記録を, =データを, =命を, =仕事を], when: [に, を]}
    de:
      - が *ab|geben を (bei に)
      - {target: "が *geben を:own in に:acc:def +present", examples: [=保育園に, =保育所に, =託児所に, =幼稚園に], when: [progressive]}
      - {target: が *auf|geben を, examples: [=手荷物を, =航空会社に, =飛行機に, =空港で, =カウンターで]}
      - {target: が *lassen を bei に, examples: [kinに, =実家に, =友達に, =友人に]}
      - {target: が *ein|zahlen を, examples: [お金を, =銀行に]}
      - {target: が *deponieren を in に, examples: [=ロッカーに, =コインロッカーに, =金庫に, =セーフティボックスに]}
      - {target: が *ab|geben を an に, examples: [=フロントに, =受付に, =クロークに]}
      - {target: "が *ab|geben を in に:def", examples: [=保育園に, =託児所に, =施設に, =クロークに, =ホテルに]}
      - {target: "が *an|vertrauen に:dat を", examples: [informationを, =記録を, =データを, =命を, =仕事を], when: [に, を]}
  - {ja: [捧げる, ささげる], pos: verb, class: give, en: が *devote を (to に), de: "が *widmen (に:dat) を"}
  - ja: [譲る, ゆずる]
    pos: verb
    class: give
    en:
      - が *give up を (to に)
      - {target: が *give up one's seat, when: [clerk, request, "!に", "!を"]}
      - {target: が *let me have を, when: [favour, "!に"]}
      - {target: が *sell を to に, examples: [=よそに, =他社に, companyに]}
      - {target: が *let に have を, examples: [personに]}
      - {target: が *give in, when: [negative, "!を", "!に", "!past"]}
      - {target: が *compromise on を, examples: [=そこを, =ここを, =点を, =条件を, =値段を, =品質を, =価格を], when: ["!favour", "!に"]}
      - {target: が *hand を over to に, examples: [companyを, =会社を, =店を, =経営を, =事業を, =社長を], when: [に]}
    de:
      - "が *überlassen (に:dat) を"
      - {target: が *frei|machen den Platz, when: [clerk, request, "!に", "!を"]}
      - {target: が *überlassen mir を, when: [favour, "!に"]}
      - {target: "が *ab|geben を an に:acc", examples: [=よそに, =他社に, companyに]}
      - {target: "が *überlassen に:dat を", examples: [personに]}
      - {target: が *nach|geben, when: [negative, "!を", "!に", "!past"]}
      - {target: が *nach|geben bei を, examples: [=そこを, =ここを, =点を, =条件を, =値段を, =品質を, =価格を], when: ["!favour", "!に"]}
      - {target: "が *übergeben を an に:acc", examples: [companyを, =会社を, =店を, =経営を, =事業を, =社長を], when: [に]}
  - ja: [貸し出す, 貸出す]
    pos: verb
    class: give
    marks: [stative, occupational]
    en:
      - が *lend を (to に)
      - {target: "we *lend out を:plural:bare +present", when: [progressive, clerk]}
    de:
      - "が *verleihen を (an に:acc)"
      - {target: "wir *verleihen を:plural:bare +present", when: [progressive, clerk]}
  - ja: 配る
    pos: verb
    class: give
    en:
      - が *hand out を (to に)
      - {target: "が *hand out を:plural:bare (to に)", examples: [ticketを, foodを, drinkを, =毛布を]}
      - {target: が *deliver を, examples: [=郵便を, =新聞を, =郵便物を]}
    de:
      - "が *verteilen を (an に:acc)"
      - {target: "が *verteilen を:plural:bare (an に:acc)", examples: [ticketを, foodを, drinkを, =毛布を]}
      - {target: が *aus|tragen を, examples: [=郵便を, =新聞を, =郵便物を]}
  - ja: [寄越す, よこす]
    pos: verb
    class: give
    en:
      - が *send を
      - {target: が *send を, examples: [=誰かを, personを]}
    de:
      - が *schicken を
      - {target: が *schicken を, examples: [=誰かを, personを]}
  - ja: [差し上げる, さしあげる]
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *give (に) を
      - {target: "が *send you を:indef", examples: [=メールを, =手紙を, =お手紙を, =ファックスを, =葉書を, =はがきを]}
      - {target: が *give you を, examples: [ticketを, goodsを, foodを, documentを]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *schicken Ihnen を:indef", examples: [=メールを, =手紙を, =お手紙を, =ファックスを, =葉書を, =はがきを]}
      - {target: が *geben Ihnen を, examples: [ticketを, goodsを, foodを, documentを]}
  - ja: [奢る, おごる, 驕る]
    pos: verb
    class: give
    en:
      - が *treat (に) (to を)
      - {target: が *treat you, when: ["!を", "!に", "!は", "!favour"]}
      - {target: が *treat me, when: [favour, "!を", "!は"]}
      - {target: "が *buy に を:indef", examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: [に]}
      - {target: "が *buy you を:indef", examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: ["!に", "!favour", "!obligation", "!past", "!passive", "!request"]}
      - {target: "が *buy me を:indef", examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: ["!に", favour]}
      - {target: が *pay for を, examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: ["!に", obligation]}
    de:
      - "が *spendieren (に:dat) を"
      - {target: が *ein|laden Sie, when: ["!を", "!に", "!は", "!favour"]}
      - {target: が *ein|laden mich, when: [favour, "!を", "!は"]}
      - {target: "が *spendieren に:dat を:indef", examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: [に]}
      - {target: "が *spendieren Ihnen を:indef", examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: ["!に", "!favour", "!obligation", "!past", "!passive", "!request"]}
      - {target: "が *spendieren mir を:indef", examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: ["!に", favour]}
      - {target: が *spendieren を, examples: [foodを, mealを, =ビールを, =コーヒーを, =ランチを, =ご飯を], when: ["!に", obligation]}
  - {ja: [課する, 課す], pos: verb, class: give, en: が *impose を (on に), de: "が *auf|erlegen (に:dat) を"}
  - {ja: 割り当てる, pos: verb, class: give, en: が *assign を (to に), de: "が *zu|weisen (に:dat) を"}
  - ja: 手放す
    pos: verb
    class: give
    en:
      - が *let go of を
      - {target: "が *give up を:own", examples: [=車を, =家を, =土地を, =マンションを, =株を]}
    de:
      - が *her|geben を
      - {target: "が *trennen sich von を:own", examples: [=車を, =家を, =土地を, =マンションを, =株を]}
  - {ja: 手渡す, pos: verb, class: give, en: が *hand (に) を, de: "が *überreichen (に:dat) を"}
  - {ja: 取り分ける, pos: verb, class: give, en: が *share out を, de: が *auf|teilen を}
  - ja: [飲ませる, のませる]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *give (に) を to drink, examples: [drinkを, =何を]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *geben (に:dat) を zu trinken", examples: [drinkを, =何を]}
  - {ja: 食べさせる, pos: verb, class: give, en: が *feed (に) を, de: "が *geben (に:dat) を zu essen"}
  - {ja: [引き渡す, 受け渡す], pos: verb, class: give, en: が *hand "over" を (to に), de: "が *übergeben (に:dat) を"}
  - {ja: 貸与する, pos: verb, class: give, en: が *provide を (to に), de: "が *stellen (に:dat) を zur Verfügung"}
  - {ja: [進呈する, 贈呈する], pos: verb, class: give, en: が *give (に) を, de: "が *schenken (に:dat) を"}
  - {ja: 配布する, pos: verb, class: give, en: が *hand out を, de: が *verteilen を}
  - {ja: 差し出す, pos: verb, class: give, en: が *hold out を, de: "が *reichen (に:dat) を"}
  - {ja: [返しに来る, 返しにくる, 返しに行く, 返しにいく], pos: verb, class: give, en: が *return を, de: が *zurück|bringen を}
  - ja: 出し直す
    pos: verb
    class: give
    en:
      - が *resubmit を
      - {target: が *resubmit を, examples: [=申請を, =書類を, =申請書を, =資料を, =報告書を, =案を]}
      - {target: が *reissue を, examples: [=請求書を, =領収書を, =見積もりを, =見積書を, =証明書を, ticketを, cardを]}
      - {target: が *reissue を, when: [clerk]}
    de:
      - が *ein|reichen を neu
      - {target: が *ein|reichen を neu, examples: [=申請を, =書類を, =申請書を, =資料を, =報告書を, =案を]}
      - {target: が *aus|stellen を neu, examples: [=請求書を, =領収書を, =見積もりを, =見積書を, =証明書を, ticketを, cardを]}
      - {target: が *aus|stellen を neu, when: [clerk]}
  - ja: [持たせる, 持たす]
    pos: verb
    class: give
    en:
      - が *give (に) を to take along
      - {target: "が *allow を:bare", examples: [=ゆとりを, =余裕を]}
    de:
      - "が *mit|geben (に:dat) を"
      - {target: "が *ein|planen を:bare", examples: [=ゆとりを, =余裕を]}
  - {ja: 差し戻す, pos: verb, class: give, en: が *send を back, de: が *zurück|weisen を}
  - {ja: 取り交わす, pos: verb, class: give, en: が *exchange を, de: が *aus|tauschen を}
  - ja: あげる
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *give (に) を, examples: [=プレゼントを, =花を, =お土産を, =土産を]}
      - {target: "が *raise を:own", examples: [body-partを]}
      - {target: が *name を, examples: [=例を, =候補を]}
      - {target: "が *turn up を:def", examples: [=温度を, =音量を]}
      - {target: が *increase を, examples: [priceを, =予算を]}
      - {target: が *give you を, when: ["!に", "!past", "!progressive", "!request", "!question", "!conditioned", "!passive", "!が", "!negative"]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *schenken (に:dat) を", examples: [=プレゼントを, =花を, =お土産を, =土産を]}
      - {target: "が *heben を:def", examples: [body-partを]}
      - {target: が *nennen を, examples: [=例を, =候補を]}
      - {target: "が *höher|stellen を:def", examples: [=温度を, =音量を]}
      - {target: が *erhöhen を, examples: [priceを, =予算を]}
      - {target: が *geben Ihnen を, when: ["!に", "!past", "!progressive", "!request", "!question", "!conditioned", "!passive", "!が", "!negative"]}
  - {ja: 逃がす, pos: verb, class: give, en: が *let を go, de: が *frei|lassen を}
  - {ja: 供える, pos: verb, class: give, en: が *offer を, de: が *dar|bringen を}
  - {ja: 渡し間違える, pos: verb, class: give, marks: [resultative], en: が *hand over the wrong one, de: が *aus|händigen das Falsche}
  - {ja: 分け合う, pos: verb, class: give, en: が *share を, de: が *teilen を}
  - {ja: 突き返す, pos: verb, class: give, en: が *send を back, de: が *zurück|weisen を}
  - {ja: 科す, pos: verb, class: give, en: が *impose を (on に), de: "が *auf|erlegen (に:dat) を"}
  - {ja: よそう, pos: verb, class: give, en: が *serve を, de: が *auf|tun を}
  - {ja: 報いる, pos: verb, class: give, en: が *reward に, de: が *belohnen に}
  # receive
  - ja: [頂く, いただく, 戴く]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *get を (from から)
      - {target: we *charge を, examples: [sumを], when: [clerk, "!ability", "!past"]}
      - {target: が *be given を, examples: [=お茶を, =しょうが湯を, =薬を, =毛布を, =タオルを, =お菓子を], when: [past, customer]}
      - {target: が *charge anything, when: [clerk, progressive, negative, "!を", "!は", "!ability", "!clause"]}
      - {target: が *have you down (for で) +present, examples: [durationで, roomで, headcountで, =泊で], when: [progressive, "!negative", "!を"]}
      - {target: が *collect を, examples: [=差額を, =会費を], when: [clerk]}
      - {target: が *charge を, examples: [=お金を, =会費を, =実費を, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, 料金を, priceを]}
      - {target: が *have を +present, examples: [=予約を], when: [progressive, "!negative"]}
      - {target: が *charge for it, examples: [personから, quantityから, =方から, =歳から], when: [clerk, "!を"]}
      - {target: が *charge anything, when: [clerk, negative, "!を", "!は", "!ability", "!clause", "!progressive"]}
      - {target: が *get を, examples: [=御朱印を, =領収書を, =地図を, =パンフレットを, =水を, =お湯を]}
      - {target: が *receive を, examples: [=予約を, =注文を, =問い合わせを, =返事を, =回答を, =資料を, =意見を, =指摘を, =要望を, =依頼を, =入金を, =支払いを, =許可を], when: [past]}
      - {target: が *receive を +perfect, examples: [=注文を, =問い合わせを, =返事を, =回答を, =資料を, =連絡を, =依頼を, =入金を, =支払いを, =代金を, =お代を], when: [progressive, "!negative"]}
      - {target: が *need を, examples: [durationを, =サインを, =署名を, =印鑑を], when: [clerk, "!ability", "!past", "!question"]}
      - {target: が *take を, examples: [=これを, =それを, =こちらを, goodsを, clothingを], when: [customer, "!ability", "!past"]}
      - {target: が *have を, examples: [foodを]}
      - {target: が *receive を, examples: [=連絡を, メールを, =電話を, letterを, =声を, =お声を, =苦情を, =クレームを, =お叱りを]}
      - {target: が *have を, when: [ability, question, "!past", "!clerk", "!customer"]}
      - {target: が *need を, examples: [duration, durationを, =時間を], when: ["!past", "!ability", "!question", "!wish", "!experience"]}
      - {target: が *receive を (from から), when: [past, "!clerk", "!customer"]}
    de:
      - が *bekommen を (von から)
      - {target: wir *berechnen を, examples: [sumを], when: [clerk, "!ability", "!past"]}
      - {target: が *bekommen を, examples: [=お茶を, =しょうが湯を, =薬を, =毛布を, =タオルを, =お菓子を], when: [past, customer]}
      - {target: が *berechnen etwas, when: [clerk, progressive, negative, "!を", "!は", "!ability", "!clause"]}
      - {target: が *haben Sie (für で) vorgemerkt +present, examples: [durationで, roomで, headcountで, =泊で], when: [progressive, "!negative", "!を"]}
      - {target: が *kassieren を, examples: [=差額を, =会費を], when: [clerk]}
      - {target: が *verlangen を, examples: [=お金を, =会費を, =実費を]}
      - {target: が *haben を +present, examples: [=予約を], when: [progressive, "!negative"]}
      - {target: が *berechnen etwas, examples: [personから, quantityから, =方から, =歳から], when: [clerk, "!を"]}
      - {target: が *berechnen etwas, when: [clerk, negative, "!を", "!は", "!ability", "!clause", "!progressive"]}
      - {target: が *bekommen を, examples: [=御朱印を, =領収書を, =地図を, =パンフレットを, =水を, =お湯を]}
      - {target: が *berechnen を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, 料金を, priceを]}
      - {target: が *erhalten を, examples: [=予約を, =注文を, =問い合わせを, =返事を, =回答を, =資料を, =意見を, =指摘を, =要望を, =依頼を, =入金を, =支払いを, =許可を], when: [past]}
      - {target: が *erhalten を +perfect, examples: [=注文を, =問い合わせを, =返事を, =回答を, =資料を, =連絡を, =依頼を, =入金を, =支払いを, =代金を, =お代を], when: [progressive, "!negative"]}
      - {target: が *benötigen を, examples: [durationを, =サインを, =署名を, =印鑑を], when: [clerk, "!ability", "!past", "!question"]}
      - {target: が *nehmen を, examples: [=これを, =それを, =こちらを, goodsを, clothingを], when: [customer, "!ability", "!past"]}
      - {target: が *nehmen を, examples: [foodを]}
      - {target: が *erhalten を, examples: [=連絡を, メールを, =電話を, letterを, =声を, =お声を, =苦情を, =クレームを, =お叱りを]}
      - {target: が *bekommen を, when: [ability, question, "!past", "!clerk", "!customer"]}
      - {target: が *benötigen を, examples: [duration, durationを, =時間を], when: ["!past", "!ability", "!question", "!wish", "!experience"]}
      - {target: が *erhalten を (von から), when: [past, "!clerk", "!customer"]}
  - ja: [取る, とる]
    pos: verb
    class: receive
    en:
      - が *take を
      - {target: が *book を under で, examples: [=名前で, =名字で, =名義で, =旧姓で]}
      - {target: "が *charge を:plural:bare +present", examples: [=罰金を, =手数料を, =料金を, =キャンセル料を, =入場料を, =追加料金を], when: [progressive]}
      - {target: "が *get を:indef", examples: [=住民票を, =戸籍を, =戸籍謄本を, =印鑑証明を, =証明書を, =ビザを, =パスポートを], when: [wish]}
      - {target: "が *take を from から:def", examples: [=棚から, =かごから, =ラックから, =台から, =カウンターから]}
      - {target: "が *get を from から:def", examples: [=ホームページから, =サイトから, =アプリから, =ウェブから], when: ["!を"]}
      - {target: "が *take を:indef", examples: [=半休を, =有休を, =有給を, =代休を]}
      - {target: が *book を, examples: [=部屋, =室, =泊], when: [resultant]}
      - {target: "が *book を as で:bare", examples: [=禁煙で, =喫煙で, =シングルで, =ツインで, =ダブルで], when: ["!を"]}
      - {target: "が *take off を:def", examples: [=蓋を, =ふたを, =カバーを, =キャップを, =ラップを]}
      - {target: "が *remove を:def:plural", examples: [=魚の骨を, =小骨を], when: [を]}
      - {target: "が *get を:indef", examples: [=領収書を, =レシートを], when: [honorific, request]}
      - {target: が *book, examples: [=禁煙で, =喫煙で, =ダブルで, =和室で, =ネットで, =サイトで, =アプリで], when: ["!を"]}
      - {target: が *book を, examples: [roomを, =部屋を, =席を], when: [resultant]}
      - {target: "が *relieve を:def", examples: [=充血を, =痛みを, =熱を, =かゆみを, =腫れを, =むくみを, =炎症を]}
      - {target: "が *take を:bare", examples: [=時間を]}
      - {target: "が *remove を:def", examples: [=アクを, =あくを, =わたを, =内臓を, =骨を, =皮を, =ほこりを, =汚れを, =しわを, =染みを, =シミを, =においを, =水気を]}
      - {target: "が *keep を:def", examples: [=控えを, =レシートを, =領収書を], when: [preparatory]}
      - {target: "が *get を:def", examples: [=イヤホンを, =帽子を, =ボールを, =落とし物を], when: [request]}
      - {target: が *book を, when: [resultant]}
      - {target: が *book を, examples: [=素泊まりで, =プランで, =泊で, =大会議室を, =席を, =座席を, =部屋を, =個室を, =テーブルを, =窓側を, =通路側を, =指定席を, =カウンターを, =シングルを, =ツインを, =ダブルを, =和室を, =洋室を, =宿を, =ホテルを, =会議室を, =枠を, =レストランを, =店を, =便を, =飛行機を, =新幹線を, =航空券を, =指定券を, =特急券を, ticketを, =切符を, =チケットを, =プランを, roomを, lodgingを, =ネットで, =インターネットで, =サイトで, =電話で, =予約を, =ツアーを, =旅館を]}
      - {target: が *take を off, examples: [=連休を, =夏休みを, =育休を, =代休を, =半休を]}
      - {target: が *order を, examples: [=弁当を, =ピザを, =寿司を, =出前を, =ルームサービスを]}
      - {target: が *get を, examples: [=契約を, =案件を, =受注を, =顧客を, =証明書を, =診断書を, =住民票を, =ビザを, =免許を, =資格を, =許可を, =運転免許を, =見積もりを, =承認を, =同意を, =了解を, =睡眠を, =栄養を, =学位を]}
      - {target: が *get を, examples: [=点を], when: [を]}
      - {target: が *remove を, examples: [=葉を, =葉っぱを, =虫を, =雑草を, =殻を, =種を, =包みを, =包装を, =シールを, =ラベルを, =ごみを, =臭いを, =匂いを, =ニオイを, =わさびを, =包帯を, =値札を, =タグを]}
      - {target: が *book (を), examples: [=ツインで, =シングルで, =便で, =名前で, =マイルで]}
      - {target: "が *make を:indef", examples: [=バックアップを]}
      - {target: が *pick を, examples: [=野菜を, =果物を, =山菜を, =きのこを, =いちごを]}
      - {target: が *catch を, examples: [=魚を, =蟹を]}
      - {target: が *get を, examples: [=氷を, =飲み物を, =タオルを, =忘れ物を, =冷蔵庫から, =棚から, =倉庫から], when: ["!request", "!passive"]}
      - {target: が *get を, examples: [=荷物を], when: ["!request", "!passive", を]}
      - {target: "が *take off を:own", examples: [=マスクを, =サングラスを, =めがねを, =ヘルメットを]}
      - {target: "が *take を:def", examples: [=血を, =血液を, =記録を, =寸法を, =データを, =議事録を]}
      - {target: が *set aside を, examples: [=予算を, =余裕を, durationを], when: [を]}
      - {target: が *allow を, examples: [=間を, =間隔を]}
      - {target: が *steal を, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =現金を, =お金を, =自転車を], when: [passive]}
      - {target: が *steal を, examples: [=荷物を], when: [passive, を]}
      - {target: が *take を, examples: [=席を], when: [passive]}
      - {target: が *charge を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, 料金を, 手数料を, =お金を, priceを, sumを], when: [を]}
      - {target: が *take を, examples: [=パンフレットを, =お盆を, =かごを, =レシートを, =お釣りを, =カードを, 写真を, =ビデオを, =休みを, =休暇を, =有給を, =有給休暇を, =休憩を, =メモを, =ノートを, =昼休みを, =整理券を, =番号札を, =注文を, =オーダーを, =責任を, =措置を, =対策を, =手段を, =駐車券を, =トレーを, =皿を]}
      - {target: が *pass (に) を, examples: [=塩を, =醤油を, =胡椒を, =砂糖を]}
      - {target: が *take off を, examples: [=帽子を, =眼鏡を]}
      - {target: が *have を, examples: [mealを], when: [を]}
      - {target: が *pass (に) を, examples: [artifactを], when: [request, question]}
      - {target: が *make を, examples: [=コピーを]}
      - {target: が *take up を, examples: [=場所を, =スペースを], when: [を]}
      - {target: が *drink を, examples: [=水分を]}
      - {target: "が *answer を:def", examples: [=電話を], when: [を]}
      - {target: が *subscribe to を, examples: [=新聞を]}
      - {target: が *win を, examples: [=賞を, =メダルを, =金メダルを]}
      - {target: が *keep を, examples: [=距離を, =バランスを]}
      - {target: が *relieve を, examples: [=疲れを]}
      - {target: が *charge を, examples: [sum, =いくら, =全額, =料金を, =手数料を, =罰金を, =送料を, =キャンセル料を, =部品代を, =お金を, =代金を]}
      - {target: が *get を, examples: [=ビザを, =資格を, =免許を, =学位を, =単位を, =休みを, =有給を, =予約を, =アポを, =契約を, =仕事を], when: [ability]}
      - {target: "が *get を:bare", examples: [=許可を, =承認を, =了解を, =同意を, =了承を, =確認を, =決裁を, =承諾を]}
      - {target: "が *get を:indef", examples: [=見積もりを, =見積を, =相見積もりを]}
      - {target: が *keep を, when: [resultant, "!に", "!clerk", "!customer"]}
      - {target: が *take を, examples: [=措置を, =対策を, =手段を, =行動を], when: [を]}
      - {target: が *pick を, examples: [plantを, =実を, =房を, =ぶどうを, =りんごを, =いちごを], when: [を]}
      - {target: が *get を, when: [offer, "!を", "!は", "!で"]}
      - {target: が *have を booked +present, examples: [roomを, =部屋を, =会議室を, =席を, =ホテルを, ticketを], when: [progressive, "!wh", "!resultant"]}
    de:
      - が *nehmen を
      - {target: "が *buchen を auf で:acc", examples: [=名前で, =名字で, =名義で, =旧姓で]}
      - {target: "が *verlangen を:plural:bare +present", examples: [=罰金を, =手数料を, =料金を, =キャンセル料を, =入場料を, =追加料金を], when: [progressive]}
      - {target: "が *beantragen を:indef", examples: [=住民票を, =戸籍を, =戸籍謄本を, =印鑑証明を, =証明書を, =ビザを, =パスポートを], when: [wish]}
      - {target: "が *nehmen を von から:def", examples: [=棚から, =かごから, =ラックから, =台から, =カウンターから]}
      - {target: "が *ab|rufen を über から:acc:def", examples: [=ホームページから, =サイトから, =アプリから, =ウェブから], when: ["!を"]}
      - {target: "が *nehmen を:indef", examples: [=半休を, =有休を, =有給を, =代休を]}
      - {target: が *buchen を, examples: [=部屋, =室, =泊], when: [resultant]}
      - {target: "が *buchen を als で:bare", examples: [=禁煙で, =喫煙で, =シングルで, =ツインで, =ダブルで], when: ["!を"]}
      - {target: "が *entfernen を:def:plural", examples: [=魚の骨を, =小骨を], when: [を]}
      - {target: "が *lassen sich:dat を:indef geben", examples: [=領収書を, =レシートを], when: [honorific, request]}
      - {target: が *buchen, examples: [=禁煙で, =喫煙で, =ダブルで, =和室で, =ネットで, =サイトで, =アプリで], when: ["!を"]}
      - {target: が *reservieren を, examples: [roomを, =部屋を, =席を], when: [resultant]}
      - {target: "が *lindern を:def", examples: [=充血を, =痛みを, =熱を, =かゆみを, =腫れを, =むくみを, =炎症を]}
      - {target: "が *nehmen sich:dat を:bare", examples: [=時間を]}
      - {target: "が *entfernen を:def", examples: [=アクを, =あくを, =わたを, =内臓を, =骨を, =皮を, =ほこりを, =汚れを, =しわを, =染みを, =シミを, =においを, =水気を]}
      - {target: "が *auf|bewahren を:def", examples: [=控えを, =レシートを, =領収書を], when: [preparatory]}
      - {target: "が *holen を:def", examples: [=イヤホンを, =帽子を, =ボールを, =落とし物を], when: [request]}
      - {target: が *reservieren を, when: [resultant]}
      - {target: が *buchen を, examples: [=素泊まりで, =プランで, =泊で, =便を, =飛行機を, =新幹線を, =航空券を, =指定券を, =特急券を, ticketを, =切符を, =チケットを, =プランを, =ネットで, =インターネットで, =サイトで, =電話で, =予約を, =ツアーを, =宿を, =ホテルを, =旅館を]}
      - {target: が *nehmen を, examples: [=連休を, =夏休みを, =育休を, =代休を, =半休を, =パンフレットを, =お盆を, =かごを, =レシートを, =お釣りを, =カードを, =休みを, =休暇を, =有給を, =有給休暇を, =駐車券を, =トレーを, =皿を]}
      - {target: が *reservieren を, examples: [=大会議室を, =席を, =座席を, =部屋を, =個室を, =テーブルを, =窓側を, =通路側を, =指定席を, =カウンターを, =シングルを, =ツインを, =ダブルを, =和室を, =洋室を, =会議室を, =枠を, =レストランを, =店を, roomを, lodgingを]}
      - {target: が *bestellen を, examples: [=弁当を, =ピザを, =寿司を, =出前を, =ルームサービスを]}
      - {target: が *gewinnen を, examples: [=契約を, =案件を, =受注を, =顧客を, =賞を, =メダルを, =金メダルを]}
      - {target: が *entfernen を, examples: [=葉を, =葉っぱを, =虫を, =雑草を, =殻を, =種を, =包みを, =包装を, =シールを, =ラベルを, =ごみを, =臭いを, =匂いを, =ニオイを, =わさびを, =包帯を, =値札を, =タグを]}
      - {target: が *buchen (を), examples: [=ツインで, =シングルで, =便で, =名前で, =マイルで]}
      - {target: "が *machen を:indef", examples: [=バックアップを]}
      - {target: が *ernten を, examples: [=野菜を, =果物を, =山菜を, =きのこを, =いちごを]}
      - {target: が *fangen を, examples: [=魚を, =蟹を]}
      - {target: が *holen を, examples: [=氷を, =飲み物を, =タオルを, =忘れ物を, =冷蔵庫から, =棚から, =倉庫から], when: ["!request", "!passive"]}
      - {target: が *holen を, examples: [=荷物を], when: ["!request", "!passive", を]}
      - {target: "が *ab|nehmen を:own", examples: [=マスクを, =サングラスを, =めがねを, =ヘルメットを]}
      - {target: が *besorgen を, examples: [=証明書を, =診断書を, =住民票を, =ビザを]}
      - {target: "が *ab|nehmen を:def", examples: [=血を, =血液を, =電話を, =蓋を, =ふたを, =カバーを, =キャップを, =ラップを]}
      - {target: "が *auf|nehmen を:def", examples: [=記録を, =寸法を, =データを]}
      - {target: が *ein|planen を, examples: [=予算を, =余裕を, durationを], when: [を]}
      - {target: が *lassen を, examples: [=間を, =間隔を]}
      - {target: が *stehlen を, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =現金を, =お金を, =自転車を], when: [passive]}
      - {target: が *stehlen を, examples: [=荷物を], when: [passive, を]}
      - {target: が *besetzen を, examples: [=席を], when: [passive]}
      - {target: が *berechnen を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を], when: [を]}
      - {target: が *machen を, examples: [写真を, =ビデオを, =休憩を, =メモを, =ノートを, =昼休みを, =コピーを, =免許を, =運転免許を, =資格を, =学位を]}
      - {target: が *bekommen を, examples: [=点を], when: [を]}
      - {target: が *bekommen を, examples: [=睡眠を, =栄養を]}
      - {target: "が *reichen (に:dat) を", examples: [=塩を, =醤油を, =胡椒を, =砂糖を]}
      - {target: が *ab|nehmen を, examples: [=帽子を, =眼鏡を]}
      - {target: が *ein|nehmen を, examples: [mealを], when: [を]}
      - {target: が *verlangen を, examples: [料金を, 手数料を, =お金を, priceを, sumを], when: [を]}
      - {target: "が *reichen (に:dat) を", examples: [artifactを], when: [request, question]}
      - {target: が *ein|holen を, examples: [=許可を, =見積もりを, =承認を, =同意を, =了解を]}
      - {target: が *ziehen を, examples: [=整理券を, =番号札を]}
      - {target: が *auf|nehmen を, examples: [=注文を, =オーダーを]}
      - {target: が *brauchen を, examples: [=場所を, =スペースを], when: [を]}
      - {target: が *übernehmen を, examples: [=責任を]}
      - {target: が *ergreifen を, examples: [=措置を, =対策を, =手段を]}
      - {target: が *trinken を, examples: [=水分を]}
      - {target: が *abonnieren を, examples: [=新聞を]}
      - {target: が *halten を, examples: [=距離を, =バランスを]}
      - {target: が *lindern を, examples: [=疲れを]}
      - {target: が *verlangen を, examples: [sum, =いくら, =全額, =料金を, =手数料を, =罰金を, =送料を, =キャンセル料を, =部品代を, =お金を, =代金を]}
      - {target: が *bekommen を, examples: [=ビザを, =資格を, =免許を, =学位を, =単位を, =休みを, =有給を, =予約を, =アポを, =契約を, =仕事を], when: [ability]}
      - {target: "が *ein|holen を:def", examples: [=許可を, =承認を, =了解を, =同意を, =了承を, =確認を, =決裁を, =承諾を]}
      - {target: "が *ein|holen を:indef", examples: [=見積もりを, =見積を, =相見積もりを]}
      - {target: "が *führen を:def", examples: [=議事録を]}
      - {target: が *auf|bewahren を, when: [resultant, "!に", "!clerk", "!customer"]}
      - {target: が *ergreifen を, examples: [=措置を, =対策を, =手段を, =行動を], when: [を]}
      - {target: が *pflücken を, examples: [plantを, =実を, =房を, =ぶどうを, =りんごを, =いちごを], when: [を]}
      - {target: が *holen を, when: [offer, "!を", "!は", "!で"]}
      - {target: が *reservieren を +past, examples: [roomを, =部屋を, =会議室を, =席を, =ホテルを, ticketを], when: [progressive, "!wh", "!resultant"]}
  - ja: [貰う, もらう]
    pos: verb
    class: receive
    en:
      - が *get を (from に) (from から)
      - {target: "が *get を in で:plural:bare", examples: [=千円札で, =百円玉で, =五千円札で, =一万円札で, =十円玉で, =五百円玉で]}
      - {target: "が *get を:indef (from に) (from から)", examples: [=電話を, =モーニングコールを], when: [ability, question]}
      - {target: "が *catch を:indef (from に) (from から)", examples: [=風邪を, =インフルエンザを, =ウイルスを]}
      - {target: が *take を, examples: [foodを, goodsを, clothingを], when: [customer, "!past", "!ability", "!progressive", "!に", "!から", "!wish", "!permission"]}
      - {target: "が *get を as に:indef", examples: [=祝いに, =お祝いに, =土産に, =お土産に, =プレゼントに, =お礼に]}
      - {target: が *take を, examples: [=パンフレットを, =地図を, =これを, =それを, =チラシを], when: [permission]}
      - {target: が *take を, examples: [=これを, =それを, =こっちを], when: [customer, "!past", "!ability", "!permission", "!progressive", "!wish"]}
      - {target: が *have を, when: [permission, "!past", "!に", "!から", "!clerk", "!customer"]}
      - {target: "が *ask for を:indef", examples: [=領収書を, =レシートを, =証明書を, =控えを, =診断書を, =見積もりを], when: [request, "!honorific"]}
    de:
      - が *bekommen を (von に) (von から)
      - {target: "が *bekommen を in で:plural:bare", examples: [=千円札で, =百円玉で, =五千円札で, =一万円札で, =十円玉で, =五百円玉で]}
      - {target: "が *bekommen を:indef (von に) (von から)", examples: [=電話を, =モーニングコールを], when: [ability, question]}
      - {target: "が *ein|fangen sich:dat を:indef (bei に) (bei から)", examples: [=風邪を, =インフルエンザを, =ウイルスを]}
      - {target: が *nehmen を, examples: [foodを, goodsを, clothingを], when: [customer, "!past", "!ability", "!progressive", "!に", "!から", "!wish", "!permission"]}
      - {target: "が *bekommen を als に:bare", examples: [=祝いに, =お祝いに, =土産に, =お土産に, =プレゼントに, =お礼に]}
      - {target: が *mit|nehmen を, examples: [=パンフレットを, =地図を, =これを, =それを, =チラシを], when: [permission]}
      - {target: が *nehmen を, examples: [=これを, =それを, =こっちを], when: [customer, "!past", "!ability", "!permission", "!progressive", "!wish"]}
      - {target: が *haben を, when: [permission, "!past", "!に", "!から", "!clerk", "!customer"]}
      - {target: "が *lassen sich:dat を:indef geben", examples: [=領収書を, =レシートを, =証明書を, =控えを, =診断書を, =見積もりを], when: [request, "!honorific"]}
  - ja: [承る, うけたまわる]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *take care of を
      - {target: we *offer を from から +present, examples: [sumから, =円から], when: [progressive, "!を", "!は"]}
      - {target: "we *have を:indef +present", examples: [=予約を, =ご予約を], when: [progressive, negative, を]}
      - {target: "we *have it down as で:bare +present", examples: [=禁煙で, =喫煙で, =ツインで, =シングルで, =ダブルで, =素泊まりで, =付きで], when: [progressive, "!を"]}
      - {target: "が *accept を:plural:bare +present", examples: [=紙幣を, =硬貨を, =現金を, =カードを, =クレジットカードを, =小切手を, =外貨を]}
      - {target: が *help you, examples: [=こちらで, =窓口で, =フロントで, =カウンターで, =レジで], when: ["!を", "!progressive"]}
      - {target: が *offer を for で +present, examples: [sumで, =円で, =無料で, =有料で, =料金で]}
      - {target: "が *have を on record at で:def +present", examples: [=店で, =窓口で, =駅前店で, =本館で, =別館で, placeで], when: [progressive]}
      - {target: が *note that +perfect, when: [past, "!を", "!は", "!progressive", "!clause"]}
      - {target: が *take care of that, when: ["!を", "!は", "!progressive", "!past", "!clause"]}
      - {target: が *have a record (of を), when: [progressive, negative]}
      - {target: が *accept を (up to まで) +present, examples: [sumまで, timeまで], when: [progressive]}
      - {target: が *have you down for と +present, examples: [timeと, quantityと], when: [progressive]}
      - {target: が *accept を, examples: [=変更を, =キャンセルを, =返品を, =交換を, =申し込みを, =依頼を, =支払いを]}
      - {target: が *offer を +present, examples: [serviceを, =配達を, =配送を, =発送を, =両替を, =ラッピングを, =包装を, =修理を, =クリーニングを, =宅配便を, =送迎を], when: [progressive]}
      - {target: が *have を +present, examples: [bookingを, =予約を, =注文を], when: [progressive, で]}
      - {target: が *have you down +present, when: [progressive, "!を", "!は", "!clause", "!negative"]}
      - {target: が *take を, examples: [=注文を, bookingを]}
      - {target: "が *take を:indef", examples: [=伝言を, =メッセージを]}
    de:
      - が *übernehmen を
      - {target: wir *an|bieten を ab から +present, examples: [sumから, =円から], when: [progressive, "!を", "!は"]}
      - {target: "wir *haben を:indef +present", examples: [=予約を, =ご予約を], when: [progressive, negative, を]}
      - {target: "wir *haben で:acc:bare vermerkt +present", examples: [=禁煙で, =喫煙で, =ツインで, =シングルで, =ダブルで, =素泊まりで, =付きで], when: [progressive, "!を"]}
      - {target: "が *an|nehmen を:plural:bare +present", examples: [=紙幣を, =硬貨を, =現金を, =カードを, =クレジットカードを, =小切手を, =外貨を]}
      - {target: が *helfen Ihnen weiter, examples: [=こちらで, =窓口で, =フロントで, =カウンターで, =レジで], when: ["!を", "!progressive"]}
      - {target: が *an|bieten を für で +present, examples: [sumで, =円で, =無料で, =有料で, =料金で]}
      - {target: "が *haben を in で:def vermerkt +present", examples: [=店で, =窓口で, =駅前店で, =本館で, =別館で, placeで], when: [progressive]}
      - {target: が *notieren das +perfect, when: [past, "!を", "!は", "!progressive", "!clause"]}
      - {target: が *kümmern sich gern darum, when: ["!を", "!は", "!progressive", "!past", "!clause"]}
      - {target: が *haben einen Eintrag (zu を), when: [progressive, negative]}
      - {target: が *an|nehmen を (bis まで) +present, examples: [sumまで, timeまで], when: [progressive]}
      - {target: "が *haben と:acc notiert +present", examples: [timeと, quantityと], when: [progressive]}
      - {target: が *an|nehmen を, examples: [=変更を, =キャンセルを, =返品を, =交換を, =申し込みを, =依頼を, =支払いを, =注文を, bookingを]}
      - {target: が *an|bieten を +present, examples: [serviceを, =配達を, =配送を, =発送を, =両替を, =ラッピングを, =包装を, =修理を, =クリーニングを, =宅配便を, =送迎を], when: [progressive]}
      - {target: が *haben を +present, examples: [bookingを, =予約を, =注文を], when: [progressive, で]}
      - {target: が *haben Sie vorgemerkt +present, when: [progressive, "!を", "!は", "!clause", "!negative"]}
      - {target: "が *entgegen|nehmen を:indef", examples: [=伝言を, =メッセージを]}
  - ja: [得る, える]
    pos: verb
    class: receive
    en:
      - が *get を
      - {target: が *gain を, examples: [=信頼を, =経験を, =知識を, =支持を]}
      - {target: が *receive を, examples: [=評価を, =許可を, =承認を]}
    de:
      - が *erhalten を
      - {target: が *gewinnen を, examples: [=信頼を, =経験を, =知識を, =支持を]}
      - {target: が *erhalten を, examples: [=評価を, =許可を, =承認を]}
  - ja: [受ける, うける]
    pos: verb
    class: receive
    en:
      - が *take を
      - {target: "が *go through を:def", examples: [=保安検査を, =手荷物検査を, =セキュリティチェックを, =審査を, =入国審査を], when: [customer]}
      - {target: が *take を, examples: [=予約を, =注文を], when: [を]}
      - {target: が *get を, examples: [=認定を, =レビューを, =融資を, =支援を, =補助を, =指導を, =教育を, =予防接種を, =注射を, =点滴を, =ワクチンを, =手当てを, =補償を, =返金を, =払い戻しを, =免税を, =報告を, =指摘を, =指示を, =注意を, =説明を, =割引を, =サービスを, =連絡を, =許可を, =印象を, =アドバイスを, =エステを, =施術を, =援助を, =サポートを, =マッサージを, =トリートメントを, =治療を, =透析を]}
      - {target: が *catch を with で, examples: [=バケツで, =ごみ箱で, =タオルで, =洗面器で]}
      - {target: が *take を, examples: [=電話を, =仕事を, =案件を, 試験を, テストを, 授業を, =講習を, =研修を, =レッスンを, =講座を, =講義を, =セミナーを, =質問を, =相談を]}
      - {target: "が *have を:indef", examples: [=検査を, =健康診断を, =検診を, =レントゲンを], when: ["!past"]}
      - {target: "が *go through を:def", examples: [=保安検査を, =手荷物検査を, =入国審査を, =審査を]}
      - {target: が *have を, examples: [治療を, マッサージを, =面接を, =査定を, =面談を, =人事評価を]}
      - {target: が *accept を, examples: [予約を, 注文を, =申し出を, =提案を, =依頼を, =招待を]}
      - {target: が *suffer を, examples: [=被害を, =損害を, =ショックを, =ダメージを]}
      - {target: "が *have を:indef", examples: [=手術を, =検査を, =診察を, =健康診断を, =再検査を, =健診を, =検診を, =人間ドックを, =予防接種を]}
      - {target: が *receive を, examples: [=案内を]}
      - {target: "が *accept を:plural:bare", examples: [=返品を, =交換を, =変更を, =キャンセルを, =両替を]}
      - {target: が *get を, examples: [informationを, moneyを, feelingを, =報告を, =連絡を, =説明を, =指示を, =指摘を, =注意を, =相談を, =苦情を, =影響を, =印象を, =評価を, =許可を, =承認を, =支援を, =融資を, =補助を, =罰を, =処分を], when: [を]}
      - {target: "が *take を:def", examples: [studyを, =試験を, =テストを, =検定を, =面接を, =研修を, =講習を, =授業を, =レッスンを, =訓練を]}
      - {target: が *apply to を, examples: [companyを, institutionを, =うちを, =会社を, =大学を, =御社を, =弊社を, =他社を], when: [を]}
      - {target: が *go over well (with に), examples: [beingに], when: ["!を", に]}
      - {target: が *get を, examples: [=質問を], when: [past]}
    de:
      - が *an|nehmen を
      - {target: "が *gehen durch を:def +sein", examples: [=保安検査を, =手荷物検査を, =セキュリティチェックを, =審査を, =入国審査を], when: [customer]}
      - {target: が *an|nehmen を, examples: [=予約を, =注文を], when: [を]}
      - {target: が *bekommen を, examples: [=認定を, =レビューを, =融資を, =支援を, =補助を, =指導を, =教育を, =予防接種を, =注射を, =点滴を, =ワクチンを, =手当てを, =補償を, =返金を, =払い戻しを, =免税を, =報告を, =指摘を, =指示を, =注意を, 治療を, マッサージを, =説明を, =割引を, =サービスを, =連絡を, =許可を, =印象を, =アドバイスを, =エステを, =施術を, =援助を, =サポートを, =マッサージを, =トリートメントを, =治療を, =透析を]}
      - {target: が *auf|fangen を mit で, examples: [=バケツで, =ごみ箱で, =タオルで, =洗面器で]}
      - {target: が *an|nehmen を, examples: [=電話を, =仕事を, =案件を, 予約を, 注文を, =申し出を, =提案を, =依頼を, =招待を]}
      - {target: "が *lassen を:indef machen", examples: [=検査を, =健康診断を, =検診を, =レントゲンを], when: ["!past"]}
      - {target: "が *gehen durch を:def +sein", examples: [=保安検査を, =手荷物検査を, =入国審査を, =審査を]}
      - {target: が *machen を, examples: [試験を, テストを, 授業を]}
      - {target: が *teil|nehmen an を, examples: [=講習を, =研修を, =レッスンを, =講座を, =講義を, =セミナーを]}
      - {target: が *haben を, examples: [=面接を, =査定を, =面談を, =人事評価を]}
      - {target: が *erleiden を, examples: [=被害を, =損害を, =ショックを, =ダメージを]}
      - {target: が *entgegen|nehmen を, examples: [=質問を, =相談を]}
      - {target: "が *unterziehen sich を:dat", examples: [=手術を, =検査を, =診察を, =健康診断を]}
      - {target: が *erhalten を, examples: [=案内を]}
      - {target: "が *an|nehmen を:indef", examples: [=返品を, =交換を, =変更を, =キャンセルを, =両替を]}
      - {target: が *bekommen を, examples: [informationを, moneyを, feelingを, =報告を, =連絡を, =説明を, =指示を, =指摘を, =注意を, =相談を, =苦情を, =影響を, =印象を, =評価を, =許可を, =承認を, =支援を, =融資を, =補助を, =罰を, =処分を], when: [を]}
      - {target: "が *machen を:def", examples: [studyを, =試験を, =テストを, =検定を, =面接を, =研修を, =講習を, =授業を, =レッスンを, =訓練を]}
      - {target: が *bewerben sich bei を, examples: [companyを, institutionを, =うちを, =会社を, =大学を, =御社を, =弊社を, =他社を], when: [を]}
      - {target: が *an|kommen gut (bei に) +sein, examples: [beingに], when: ["!を", に]}
      - {target: "が *lassen を:indef machen", examples: [=再検査を, =健診を, =検診を, =人間ドックを, =予防接種を, =診察を]}
      - {target: が *bekommen を, examples: [=質問を], when: [past]}
  - ja: [借りる, かりる]
    pos: verb
    class: receive
    marks: [resultative]
    en:
      - が *borrow を (from に)
      - {target: が *rent を +present, examples: [=部屋を, =家を, =アパートを, =マンションを, =駐車場を, =事務所を], when: [progressive, "!clerk", "!customer"]}
      - {target: が *keep を +present, when: [progressive, permission]}
      - {target: が *rent を (from に) (from から), examples: [=ロッカーを, =チャイルドシートを, =ルーターを, =Wi-Fiを, =バイクを, =スペースを, =個室を, carを, roomを, 家を, アパートを, 自転車を, =スキーを, =スノーボードを, =板を, =ウェアを, =着物を, =浴衣を, =ボートを, =車椅子を, =ベビーカーを, =道具を, =水着を, =レンタカーを, =会議室を, =会場を, =コテージを, =別荘を, =マンションを]}
      - {target: が *use を, examples: [=トイレを, =電話を, =お手洗いを, =洗面所を, =シャワーを, =風呂を, =キッチンを, =台所を, =コンセントを]}
      - {target: が *borrow を (from に), examples: [moneyを, publicationを, toolを]}
      - {target: が *get を, examples: [=力を, =知恵を]}
      - {target: が *borrow を (from に) (from から), examples: [=アイロンを, =ドライヤーを, =傘を, =充電器を, =加湿器を, =毛布を, =タオルを, =ペンを, =はさみを, =爪切りを, =体温計を]}
      - {target: が *rent を (from に), examples: [roomを, buildingを, facilityを, carを, storeyを, =部屋を, =家を, =アパートを, =事務所を, =倉庫を, =土地を, =会場を, =トラックを], when: ["!から"]}
      - {target: "が *take out を:indef", examples: [=ローンを, =融資を]}
      - {target: が *borrow を from から, examples: [beingから, =銀行から], when: [から]}
      - {target: が *owe (に) を +present, examples: [sumを, sum], when: [progressive]}
    de:
      - が *aus|leihen を (von に)
      - {target: が *haben を gemietet +present, examples: [=部屋を, =家を, =アパートを, =マンションを, =駐車場を, =事務所を], when: [progressive, "!clerk", "!customer"]}
      - {target: が *behalten を +present, when: [progressive, permission]}
      - {target: が *mieten を (von に) (von から), examples: [=ロッカーを, =チャイルドシートを, =ルーターを, =Wi-Fiを, =バイクを, =スペースを, =個室を, carを, roomを, 家を, アパートを, 自転車を, =レンタカーを, =会議室を, =会場を, =コテージを, =別荘を, =マンションを]}
      - {target: が *benutzen を, examples: [=トイレを, =電話を, =お手洗いを, =洗面所を, =シャワーを, =風呂を, =キッチンを, =台所を, =コンセントを]}
      - {target: "が *leihen sich:dat を (von に)", examples: [moneyを, publicationを, toolを]}
      - {target: が *aus|leihen を (von に) (von から), examples: [=スキーを, =スノーボードを, =板を, =ウェアを, =着物を, =浴衣を, =ボートを, =車椅子を, =ベビーカーを, =道具を, =水着を, =アイロンを, =ドライヤーを, =傘を, =充電器を, =加湿器を, =毛布を, =タオルを, =ペンを, =はさみを, =爪切りを, =体温計を]}
      - {target: "が *holen sich:dat を", examples: [=力を, =知恵を]}
      - {target: が *mieten を, examples: [roomを, buildingを, facilityを, carを, storeyを, =部屋を, =家を, =アパートを, =事務所を, =倉庫を, =土地を, =会場を, =トラックを], when: ["!から"]}
      - {target: "が *auf|nehmen を:indef", examples: [=ローンを, =融資を]}
      - {target: "が *leihen sich:dat を von から", examples: [beingから, =銀行から], when: [から]}
      - {target: "が *schulden (に:dat) を +present", examples: [sumを, sum], when: [progressive]}
  - ja: [取れる, とれる]
    pos: verb
    class: receive
    marks: [resultative]
    en:
      - は *can get が
      - {target: "は *can get が:indef", examples: [=予約が], when: [negative, "!past", "!progressive"]}
      - {target: "it *make が:indef", examples: [=スープが, =だしが, =出汁が]}
      - {target: は *can remove が, examples: [=内視鏡で, =手術で, =ピンセットで]}
      - {target: it *be available, when: ["!が", "!は", "!past", "!progressive", question, "!negative", "!ability"]}
      - {target: "は *be getting enough が:bare +present", examples: [=水分が, =食事が, =睡眠が, =栄養が], when: [progressive]}
      - {target: は *can take が off, examples: [=休業が, =育休が, =連休が]}
      - {target: は *can get が, examples: [=数字が, =データが]}
      - {target: は *have が booked +present, examples: [=予約が, =席が, =座席が, =部屋が, =個室が, =テーブルが, =窓側が, =通路側が, =指定席が, =カウンターが, =シングルが, =ツインが, =ダブルが, =和室が, =洋室が, =便が], when: [progressive]}
      - {target: it *be booked +present, when: [progressive, "!が", "!は", "!ability"]}
      - {target: は *get が, when: [past]}
      - {target: は *can book が, examples: [=席が, =座席が, =部屋が, =個室が, =テーブルが, =窓側が, =通路側が, =指定席が, =カウンターが, =シングルが, =ツインが, =ダブルが, =和室が, =洋室が, roomが, lodgingが, =宿が, =ホテルが, =会議室が], when: ["!past"]}
      - {target: は *can take が, examples: [=休みが, =休暇が, =有給が, =休憩が], when: ["!past"]}
      - {target: は *can take が, examples: [=写真が, =コピーが]}
      - {target: が *come off, examples: [=レンズが, =蓋が, =ふたが, =キャップが, =飾りが, =底が, =ベルトが, =ストラップが, =かかとが, =シールが, =ラベルが, =包帯が, =絆創膏が, =歯が, =レバーが, =つまみが, =ファスナーが, =ボタンが, =取っ手が, =ハンドルが, =キャスターが, =ヒールが, =部品が, =ねじが, =タグが, =車輪が, =持ち手が, =ネジが, =ノブが, =詰め物が, =札が, =値札が, =タイヤが, =かぶせ物が, =銀歯が, =差し歯が, =カバーが, =かさぶたが]}
      - {target: が *come out, examples: [=汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =においが, =臭いが, =匂いが, =ニオイが, =しわが, =とげが]}
      - {target: が *go away, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =こりが, =だるさが, =疲れが, sensationが]}
      - {target: は *can get が out, examples: [=切符が, =カードが, =商品が, =お金が], when: [negative, から]}
      - {target: が *be caught, examples: [=魚が, =蟹が, =カニが, =海老が, =魚介が, =魚介類が, =鮪が, =マグロが]}
      - {target: が *be grown, examples: [=野菜が, =果物が, =米が, =りんごが, =みかんが, =お茶が]}
      - {target: は *have が +present, examples: [=許可が, =承認が, =了解が, =確認が, =予算が, =同意が, =アポが], when: [progressive]}
      - {target: は *can charge が, examples: [priceが, =料金が, =お金が], when: ["!past"]}
      - {target: が *come off, when: [completive, past, "!が", "!は"]}
    de:
      - は *können が bekommen
      - {target: "は *können が:indef bekommen", examples: [=予約が], when: [negative, "!past", "!progressive"]}
      - {target: "es *ergeben が:acc:indef", examples: [=スープが, =だしが, =出汁が]}
      - {target: は *können が entfernen, examples: [=内視鏡で, =手術で, =ピンセットで]}
      - {target: es *sein noch frei, when: ["!が", "!は", "!past", "!progressive", question, "!negative", "!ability"]}
      - {target: "は *bekommen genug が:bare +present", examples: [=水分が, =食事が, =睡眠が, =栄養が], when: [progressive]}
      - {target: は *können が nehmen, examples: [=休業が, =育休が, =連休が]}
      - {target: は *können が ermitteln, examples: [=数字が, =データが]}
      - {target: は *haben が reserviert +present, examples: [=予約が, =席が, =座席が, =部屋が, =個室が, =テーブルが, =窓側が, =通路側が, =指定席が, =カウンターが, =シングルが, =ツインが, =ダブルが, =和室が, =洋室が, =便が], when: [progressive]}
      - {target: es *sein gebucht +present, when: [progressive, "!が", "!は", "!ability"]}
      - {target: は *bekommen が, when: [past]}
      - {target: は *können が reservieren, examples: [=席が, =座席が, =部屋が, =個室が, =テーブルが, =窓側が, =通路側が, =指定席が, =カウンターが, =シングルが, =ツインが, =ダブルが, =和室が, =洋室が, roomが, lodgingが, =宿が, =ホテルが, =会議室が], when: ["!past"]}
      - {target: は *können が nehmen, examples: [=休みが, =休暇が, =有給が, =休憩が], when: ["!past"]}
      - {target: は *können が machen, examples: [=写真が, =コピーが]}
      - {target: が *ab|gehen +sein, examples: [=レンズが, =蓋が, =ふたが, =キャップが, =飾りが, =底が, =ベルトが, =ストラップが, =かかとが, =シールが, =ラベルが, =包帯が, =絆創膏が, =歯が, =レバーが, =つまみが, =ファスナーが, =ボタンが, =取っ手が, =ハンドルが, =キャスターが, =ヒールが, =部品が, =ねじが, =タグが, =車輪が, =持ち手が, =ネジが, =ノブが, =詰め物が, =札が, =値札が, =タイヤが, =かぶせ物が, =銀歯が, =差し歯が, =カバーが, =かさぶたが]}
      - {target: が *heraus|gehen +sein, examples: [=汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =においが, =臭いが, =匂いが, =ニオイが, =しわが, =とげが]}
      - {target: が *weg|gehen +sein, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =こりが, =だるさが]}
      - {target: は *können が herausholen, examples: [=切符が, =カードが, =商品が, =お金が], when: [negative, から]}
      - {target: が *vergehen +sein, examples: [=疲れが, sensationが]}
      - {target: が *werden gefangen +sein, examples: [=魚が, =蟹が, =カニが, =海老が, =魚介が, =魚介類が, =鮪が, =マグロが]}
      - {target: が *werden angebaut +sein, examples: [=野菜が, =果物が, =米が, =りんごが, =みかんが, =お茶が]}
      - {target: は *haben が +present, examples: [=許可が, =承認が, =了解が, =確認が, =予算が, =同意が, =アポが], when: [progressive]}
      - {target: は *können が verlangen, examples: [priceが, =料金が, =お金が], when: ["!past"]}
      - {target: が *ab|gehen +sein, when: [completive, past, "!が", "!は"]}
  - {ja: [獲れる, 捕れる], pos: verb, class: receive, marks: [stative], en: が *be caught, de: が *werden gefangen +sein}
  - ja: [受け取る, 受けとる, うけとる]
    pos: verb
    class: receive
    en:
      - が *receive を
      - {target: "が *pick up を:own", examples: [clothingを, =コートを, =傘を, =薬を, =チケットを, =切符を, =商品を], when: [wish]}
      - {target: が *receive を, examples: [=年金を, =遺族年金を, =手当を, =給付金を]}
      - {target: "が *collect を:own", examples: [=荷物を, =スーツケースを, =手荷物を], when: ["!preparatory"]}
      - {target: が *pick を up, when: [ability, customer, "!から"]}
      - {target: が *accept を for me, examples: [=荷物を, =宅配便を, =小包を, =郵便を, =郵便物を], when: [preparatory, request, customer]}
      - {target: が *receive を, when: ["!past", "!progressive", "!negative"]}
      - {target: が *pick up を, examples: [=薬を, =鍵を, =小包を, =品物を, =チケットを, =忘れ物を, =パスポートを, =車を, facilityで, =フロントで, =受付で, =窓口で, =カウンターで, =レジで, =案内所で, =改札で, =事務所で, =クロークで, =サービスカウンターで], when: ["!past", "!progressive"]}
      - {target: が *accept を, examples: [=チップを, =お礼を, =謝礼を]}
      - {target: "が *take を:own", examples: [=お釣りを, =レシートを, =カードを], when: [request]}
      - {target: が *collect を, examples: [baggageを, =荷物を, ticketを, =商品を, storeyで, =窓口で, =カウンターで, =フロントで, =空港で]}
      - {target: が *accept を, when: [negative, "!past", "!progressive", "!clerk", "!customer"]}
      - {target: が *take it as と, when: [と, "!clause"]}
    de:
      - が *erhalten を
      - {target: "が *ab|holen を:own", examples: [clothingを, =コートを, =傘を, =薬を, =チケットを, =切符を, =商品を], when: [wish]}
      - {target: が *beziehen を, examples: [=年金を, =遺族年金を, =手当を, =給付金を]}
      - {target: "が *ab|holen を:own", examples: [=荷物を, =スーツケースを, =手荷物を], when: ["!preparatory"]}
      - {target: が *ab|holen を, when: [ability, customer, "!から"]}
      - {target: が *an|nehmen を für mich, examples: [=荷物を, =宅配便を, =小包を, =郵便を, =郵便物を], when: [preparatory, request, customer]}
      - {target: が *entgegen|nehmen を, when: ["!past", "!progressive", "!negative"]}
      - {target: が *ab|holen を, examples: [=薬を, =鍵を, =小包を, =品物を, =チケットを, =忘れ物を, =パスポートを, =車を, facilityで, =フロントで, =受付で, =窓口で, =カウンターで, =レジで, =案内所で, =改札で, =事務所で, =クロークで, =サービスカウンターで], when: ["!past", "!progressive"]}
      - {target: が *an|nehmen を, examples: [=チップを, =お礼を, =謝礼を]}
      - {target: "が *entnehmen を:own", examples: [=お釣りを, =レシートを, =カードを], when: [request]}
      - {target: が *ab|holen を, examples: [baggageを, =荷物を, ticketを, =商品を, storeyで, =窓口で, =カウンターで, =フロントで, =空港で]}
      - {target: が *an|nehmen を, when: [negative, "!past", "!progressive", "!clerk", "!customer"]}
      - {target: が *auf|fassen es als と, when: [と, "!clause"]}
  - {ja: [盗む, ぬすむ], pos: verb, class: receive, en: が *steal を, de: が *stehlen を}
  - ja: [預かる, あずかる]
    pos: verb
    class: receive
    en:
      - が *keep を
      - {target: が *have を +present, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を], when: [progressive]}
      - {target: "が *have を:indef +present", examples: [=伝言を, =メッセージを, =手紙を], when: [progressive]}
      - {target: が *take を, examples: [sumを, =円を, =現金を, =保証金を, =デポジットを]}
      - {target: が *look after を, examples: [kinを, =子供を, animalを, =犬を, =猫を, =ペットを, =孫を]}
      - {target: が *keep を, examples: [baggageを]}
      - {target: が *have を +present, when: [progressive, "!clerk", "!customer", "!で"]}
      - {target: が *take を, when: [causative]}
    de:
      - が *auf|bewahren を
      - {target: が *auf|bewahren を +present, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を], when: [progressive]}
      - {target: "が *haben を:indef +present", examples: [=伝言を, =メッセージを, =手紙を], when: [progressive]}
      - {target: が *entgegen|nehmen を, examples: [sumを, =円を, =現金を, =保証金を, =デポジットを]}
      - {target: が *betreuen を, examples: [kinを, =子供を, animalを]}
      - {target: が *auf|bewahren を, examples: [baggageを]}
      - {target: "が *auf|passen auf を:acc", examples: [animalを, =犬を, =猫を, =ペットを, =孫を]}
      - {target: が *haben を +present, when: [progressive, "!clerk", "!customer", "!で"]}
      - {target: が *entgegen|nehmen を, when: [causative]}
  - ja: 受け入れる
    pos: verb
    class: receive
    en:
      - が *accept を
      - {target: "が *accept を:plural:bare +present", examples: [animalを, =ペットを, =子供を, =団体を, =外国人を], when: [progressive]}
    de:
      - が *akzeptieren を
      - {target: "が *auf|nehmen を:plural:bare +present", examples: [animalを, =ペットを, =子供を, =団体を, =外国人を], when: [progressive]}
  - ja: [集める, あつめる]
    pos: verb
    class: receive
    en:
      - が *collect を
      - {target: "が *collect を:plural:def", examples: [=パスポートを, =切符を, =用紙を, =アンケートを, =鍵を], when: ["!progressive"]}
      - {target: が *attract を, examples: [=注目を, =関心を]}
      - {target: が *gather を, examples: [personを, =情報を, =意見を, =データを, =資料を, =証拠を, =声を]}
      - {target: が *get を together, examples: [beingを, headcount]}
      - {target: が *raise を, examples: [=資金を, =寄付を, =資本を]}
    de:
      - が *sammeln を
      - {target: "が *ein|sammeln を:plural:def", examples: [=パスポートを, =切符を, =用紙を, =アンケートを, =鍵を], when: ["!progressive"]}
      - {target: が *erregen を, examples: [=注目を, =関心を]}
      - {target: が *versammeln を, examples: [personを]}
      - {target: が *zusammen|bringen を, examples: [beingを, headcount]}
      - {target: が *auf|bringen を, examples: [=資金を, =寄付を, =資本を]}
      - {target: が *sammeln を, examples: [=情報を, =意見を, =データを, =資料を, =証拠を, =声を]}
  - ja: [捕まえる, つかまえる]
    pos: verb
    class: receive
    en:
      - が *catch を
      - {target: が *get を, examples: [=タクシーを]}
      - {target: が *get hold of を, examples: [staffを, occupationを, =社長を, =部長を, =担当者を]}
    de:
      - が *fangen を
      - {target: が *bekommen を, examples: [=タクシーを]}
      - {target: が *erwischen を, examples: [staffを, occupationを, =社長を, =部長を, =担当者を]}
  - ja: [浴びる, あびる]
    pos: verb
    class: receive
    en:
      - が *bathe in を
      - {target: "が *take を:indef", examples: [=風呂を]}
      - {target: "が *enjoy を:def", examples: [=朝日を, =日を, =太陽を]}
      - {target: が *get を, examples: [=日光を, =日差しを, =紫外線を]}
      - {target: が *attract を, examples: [=注目を, =批判を]}
    de:
      - が *baden in を
      - {target: "が *nehmen を:indef", examples: [=風呂を]}
      - {target: "が *genießen を:def", examples: [=朝日を, =日を, =太陽を]}
      - {target: が *ab|bekommen を, examples: [=日光を, =日差しを, =紫外線を]}
      - {target: が *ziehen を auf sich, examples: [=注目を, =批判を]}
  - {ja: 奪う, pos: verb, class: receive, en: が *take を (from から), de: "が *rauben (から:dat) を"}
  - ja: [収める, おさめる]
    pos: verb
    class: receive
    en:
      - が *keep を
      - {target: が *achieve を, examples: [=成功を, =勝利を, =成果を, =成績を]}
      - {target: "が *keep を within に:def", examples: [=予算に, =枠に, =範囲に, =以内に, =時間に, =ページに, sumに, durationに, =範囲内に, =予算内に, =時間内に, =枠内に]}
    de:
      - が *halten を
      - {target: が *erzielen を, examples: [=成功を, =勝利を, =成果を, =成績を]}
      - {target: "が *halten を in に:def", examples: [=予算に, =枠に, =範囲に, =以内に, =時間に, =ページに, sumに, durationに, =範囲内に, =予算内に, =時間内に, =枠内に]}
  - ja: 取り戻す
    pos: verb
    class: receive
    en:
      - が *get back を
      - {target: "が *make up を:def", examples: [=遅れを, =損を, =時間を, =損失を]}
      - {target: が *regain を, examples: [=信頼を, =信用を, =自信を, =健康を, =客を]}
    de:
      - が *zurück|bekommen を
      - {target: "が *auf|holen を:def", examples: [=遅れを, =損を, =時間を, =損失を]}
      - {target: が *zurück|gewinnen を, examples: [=信頼を, =信用を, =自信を, =健康を, =客を]}
  - ja: 取り出す
    pos: verb
    class: receive
    en:
      - が *take を out (of から)
      - {target: が *recover を, examples: [=データを, =写真を, =ファイルを]}
    de:
      - が *heraus|nehmen を (aus から)
      - {target: が *wiederher|stellen を, examples: [=データを, =写真を, =ファイルを]}
  - {ja: [捕らえる, 捉える, とらえる], pos: verb, class: receive, en: が *capture を, de: が *fassen を}
  - ja: 引き受ける
    pos: verb
    class: receive
    en:
      - が *take を on
      - {target: が *accept を, examples: [baggageを, =荷物を, =注文を, =依頼を, =修理を]}
      - {target: が *take it on, when: ["!を", "!は"]}
      - {target: "が *take \"on\" を:def", examples: [=仕事を, =役を, =案件を]}
      - {target: が *take "on" を, examples: [abstractを, thingを], when: [を]}
    de:
      - が *übernehmen を
      - {target: が *an|nehmen を, examples: [baggageを, =荷物を, =注文を, =依頼を, =修理を]}
      - {target: が *übernehmen das, when: ["!を", "!は"]}
      - {target: "が *übernehmen を:def", examples: [=仕事を, =役を, =案件を]}
      - {target: が *übernehmen を, examples: [abstractを, thingを], when: [を]}
  - ja: [拾う, ひろう]
    pos: verb
    class: receive
    en:
      - が *pick up を
      - {target: が *pick me up, examples: [stationで, =駅で, =空港で, =ホテルで, =玄関で, =途中で], when: [request, customer, "!を", "!は"]}
      - {target: が *find を, when: [passive]}
      - {target: が *find を, when: ["!を", "!は", past]}
      - {target: が *find を, when: [past, "!を", "!は"]}
      - {target: が *find を, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =これを, =落とし物を, placeで], when: [past]}
      - {target: が *pick up を, examples: [personを, =Wi-Fiを, =WiFiを, =ワイファイを, =ネットを, =インターネットを, =回線を, =電波を]}
      - {target: が *get を, examples: [=タクシーを]}
      - {target: が *find を, examples: [=財布を, cardを, ticketを, accessoryを, =鍵を, =携帯を, =スマホを, =パスポートを, =お金を, =落とし物を]}
      - {target: が *collect を, examples: [=貝を, =貝殻を, =栗を, =ごみを]}
    de:
      - が *auf|heben を
      - {target: が *ab|holen mich, examples: [stationで, =駅で, =空港で, =ホテルで, =玄関で, =途中で], when: [request, customer, "!を", "!は"]}
      - {target: が *finden を, when: [passive]}
      - {target: が *finden を, when: ["!を", "!は", past]}
      - {target: が *finden を, when: [past, "!を", "!は"]}
      - {target: が *finden を, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =これを, =落とし物を, placeで], when: [past]}
      - {target: が *ab|holen を, examples: [personを]}
      - {target: が *empfangen を, examples: [=Wi-Fiを, =WiFiを, =ワイファイを, =ネットを, =インターネットを, =回線を, =電波を]}
      - {target: が *nehmen を, examples: [=タクシーを]}
      - {target: が *finden を, examples: [=財布を, cardを, ticketを, accessoryを, =鍵を, =携帯を, =スマホを, =パスポートを, =お金を, =落とし物を]}
      - {target: が *sammeln を, examples: [=貝を, =貝殻を, =栗を, =ごみを]}
  - ja: 取り上げる
    pos: verb
    class: receive
    en:
      - が *take up を
      - {target: が *take を away (from から), examples: [thingを]}
      - {target: が *feature を, examples: [=テレビで, =新聞で, =雑誌で, =ニュースで, =番組で, =テレビに, =新聞に, =雑誌に, =ニュースに, =メディアに]}
      - {target: が *confiscate を, examples: [thingを], when: [を]}
      - {target: が *confiscate を, examples: [=保安検査で, =税関で, =空港で]}
    de:
      - が *auf|greifen を
      - {target: "が *weg|nehmen (から:dat) を", examples: [thingを]}
      - {target: "が *berichten über を:acc", examples: [=テレビで, =新聞で, =雑誌で, =ニュースで, =番組で, =テレビに, =新聞に, =雑誌に, =ニュースに, =メディアに]}
      - {target: が *weg|nehmen を, examples: [thingを], when: [を]}
      - {target: が *weg|nehmen を, examples: [=保安検査で, =税関で, =空港で]}
  - ja: [引き継ぐ, 受け継ぐ]
    pos: verb
    class: receive
    en:
      - が *take "over" を
      - {target: が *transfer を (to に), examples: [=残高を, =ポイントを, =データを, =予約を, cardに, =カードに]}
      - {target: "が *hand を over to に:def", examples: [personに, =担当に, =者に, =係に]}
      - {target: が *hand を over (to に), examples: [groupに, =後任に]}
      - {target: が *transfer を, examples: [=設定を]}
      - {target: が *take over (を) from から, examples: [beingから]}
    de:
      - が *übernehmen を
      - {target: "が *übertragen を (auf に:acc)", examples: [=残高を, =ポイントを, =データを, =予約を, cardに, =カードに]}
      - {target: "が *übergeben を an に:acc:def", examples: [personに, =担当に, =者に, =係に]}
      - {target: "が *übergeben を (an に:acc)", examples: [groupに, =後任に]}
      - {target: が *übertragen を, examples: [=設定を]}
      - {target: が *übernehmen (を) von から, examples: [beingから]}
  - ja: 引き取る
    pos: verb
    class: receive
    en:
      - が *take を
      - {target: が *take over, examples: [=あとは, =後は]}
      - {target: が *take back を, examples: [=商品を, =品を, =不良品を, =瓶を, =容器を, =全数を, =残りを, =余りを]}
      - {target: が *pick up を, examples: [baggageを, =荷物を, =忘れ物を, =車を, =クリーニングを, =洗濯物を]}
      - {target: が *dispose of を, examples: [=ごみを, =箱を, =段ボールを, =傘を]}
      - {target: が *take を back, examples: [goodsを, =返品を, =在庫を, =売れ残りを, =不良品を]}
      - {target: が *take を in, examples: [animalを, kinを, =犬を, =猫を]}
    de:
      - が *übernehmen を
      - {target: が *übernehmen, examples: [=あとは, =後は]}
      - {target: が *zurück|nehmen を, examples: [=商品を, =品を, =不良品を, =瓶を, =容器を, goodsを, =返品を, =在庫を, =売れ残りを, =全数を, =残りを, =余りを]}
      - {target: が *ab|holen を, examples: [baggageを, =荷物を, =忘れ物を, =車を, =クリーニングを, =洗濯物を]}
      - {target: が *entsorgen を, examples: [=ごみを, =箱を, =段ボールを, =傘を]}
      - {target: が *auf|nehmen を, examples: [animalを, kinを, =犬を, =猫を]}
  - ja: 引き出す
    pos: verb
    class: receive
    en:
      - が *withdraw (を)
      - {target: が *bring out を, examples: [=味を, =旨味を, =うまみを, =魅力を, =香りを]}
      - {target: が *pull out を, examples: [furnitureを]}
    de:
      - が *ab|heben (を)
      - {target: が *hervor|heben を, examples: [=味を, =旨味を, =うまみを, =魅力を, =香りを]}
      - {target: が *heraus|ziehen を, examples: [furnitureを]}
  - ja: [取りに行く, 取りにいく, 取りに来る, 取りにくる]
    pos: verb
    class: receive
    en:
      - が *pick up を
      - {target: が *get を, examples: [=氷を, =水を, =飲み物を, =タオルを, =在庫を, =車を]}
      - {target: "が *go to まで:def to get を", when: [まで]}
    de:
      - が *ab|holen を
      - {target: が *holen を, examples: [=氷を, =水を, =飲み物を, =タオルを, =在庫を, =車を]}
      - {target: "が *holen を von まで:def", when: [まで]}
  - ja: [受け付ける, 受付ける]
    pos: verb
    class: receive
    marks: [stative]
    en:
      - が *accept を
      - {target: "が *take を:plural:bare", examples: [=質問を, =ご質問を]}
      - {target: が *accept を, examples: [cardを, =札を, =硬貨を, =お札を, =カードを, =パスワードを]}
      - {target: "が *tolerate を:bare", examples: [foodを, =卵を, =乳製品を, =お酒を, =体が, =胃が], when: [negative, "!clerk"]}
      - {target: が *be open +present, examples: [timeまで, timeから], when: [progressive, "!を", "!は"]}
      - {target: "が *take を:plural:bare +present", examples: [=予約を, =注文を, =申し込みを], when: [progressive]}
    de:
      - が *an|nehmen を
      - {target: "が *beantworten を:plural:bare", examples: [=質問を, =ご質問を]}
      - {target: が *an|nehmen を, examples: [cardを, =札を, =硬貨を, =お札を, =カードを, =パスワードを]}
      - {target: "が *vertragen を:bare", examples: [foodを, =卵を, =乳製品を, =お酒を, =体が, =胃が], when: [negative, "!clerk"]}
      - {target: が *haben geöffnet +present, examples: [timeまで, timeから], when: [progressive, "!を", "!は"]}
      - {target: "が *an|nehmen を:plural:bare +present", examples: [=予約を, =注文を, =申し込みを], when: [progressive]}
  - ja: [怒られる, 叱られる]
    pos: verb
    class: receive
    en:
      - が *get in trouble (with に)
      - {target: が *be told (by に) と, when: [と, clause]}
    de:
      - が *bekommen Ärger (mit に)
      - {target: が *bekommen (von に) zu hören と, when: [と, clause]}
  - {ja: [死なれる, 先立たれる], pos: verb, class: receive, en: が *lose に, de: が *verlieren に}
  - {ja: 亡くす, pos: verb, class: receive, en: が *lose を, de: が *verlieren を}
  - {ja: 集荷する, pos: verb, class: receive, en: が *pick up を, de: が *ab|holen を}
  - {ja: [受け取りに行く, 引き取りに行く, 受け取りに伺う, 取りに伺う, 取りに参る, 取りに上がる], pos: verb, class: receive, marks: [humble], en: が *come and collect を, de: が *ab|holen を}
  - {ja: [すられる, 掏られる], pos: verb, class: receive, marks: [resultative], en: を *be stolen, de: を *stehlen mir +passive}
  - {ja: ひったくられる, pos: verb, class: receive, marks: [resultative], en: を *be snatched, de: を *entreißen mir +passive}
  - {ja: [取りに戻る, 取りに帰る], pos: verb, class: receive, en: が *go back for を, de: が *holen を}
  - {ja: 取りに寄る, pos: verb, class: receive, en: が *stop by to pick up を, de: が *ab|holen を}
  - ja: 釣れる
    pos: verb
    class: receive
    en:
      - は *catch (が)
      - {target: you *can fish, when: ["!が", "!は", "!past", "!progressive"]}
      - {target: "you *can catch が:bare", examples: [animalが, foodが, =何が]}
    de:
      - は *fangen (が)
      - {target: man *können angeln, when: ["!が", "!は", "!past", "!progressive"]}
      - {target: "man *können が:acc:bare angeln", examples: [animalが, foodが, =何が]}
  - {ja: 抜き出す, pos: verb, class: receive, en: が *take out を, de: が *heraus|nehmen を}
  - ja: 甘える
    pos: verb
    class: receive
    en:
      - が *take advantage (of に)
      - {target: が *take you up on that, when: ["!に", "!progressive", "!past", "!negative"]}
    de:
      - "が *verlassen sich zu sehr (auf に:acc)"
      - {target: が *an|nehmen das gern, when: ["!に", "!progressive", "!past", "!negative"]}
  - {ja: さらう, pos: verb, class: receive, en: が *carry を off, de: が *fort|reißen を}
  - ja: 継ぐ
    pos: verb
    class: receive
    en:
      - が *take over (を)
      - {target: が *pour を, examples: [drinkを, =お茶を, =お酒を, =ビールを, =水を, =ワインを]}
    de:
      - が *übernehmen を
      - {target: が *ein|schenken を, examples: [drinkを, =お茶を, =お酒を, =ビールを, =水を, =ワインを]}
  - ja: [受け止める, 受けとめる]
    pos: verb
    class: receive
    en:
      - が *take を seriously
    de:
      - が *nehmen を ernst
  - {ja: [取りにいらっしゃる, 取りにお越しになる], pos: verb, class: receive, en: が *come to get を, de: が *ab|holen を}
  - {ja: 引き取りに伺う, pos: verb, class: receive, marks: [humble], en: が *come to get を, de: が *ab|holen を}
  - {ja: [放っておかれる, ほっておかれる, ほっとかれる], pos: verb, class: receive, en: が *be left waiting, de: が *werden warten gelassen +sein}
  - {ja: 貰い忘れる, pos: verb, class: receive, marks: [resultative], en: が *forget to get を, de: が *vergessen を}
  - {ja: 借り替える, pos: verb, class: receive, en: が *swap を for another, de: が *tauschen を}
  - ja: 得する
    pos: verb
    class: receive
    en:
      - が *come out ahead
      - {target: が *save を, examples: [sumを, sum]}
    de:
      - が *profitieren
      - {target: が *sparen を, examples: [sumを, sum]}
  - ja: 食いつく
    pos: verb
    class: receive
    en:
      - が *jump at に
      - {target: が *take the bait, when: ["!に"]}
    de:
      - "が *an|springen auf に:acc +sein"
      - {target: が *an|beißen, when: ["!に"]}
  - {ja: かき集める, pos: verb, class: receive, en: が *scrape together を, de: が *zusammen|kratzen を}
  - ja: 乗っ取る
    pos: verb
    class: receive
    en:
      - が *take "over" を
      - {target: が *hijack を, examples: [=アカウントを, =パソコンを, =飛行機を]}
    de:
      - が *übernehmen を
      - {target: が *kapern を, examples: [=アカウントを, =パソコンを, =飛行機を]}
  - {ja: 飛びつく, pos: verb, class: receive, en: が *jump (at に), de: "が *stürzen sich (auf に:acc)"}
  - ja: [聞かされる, きかされる]
    pos: verb
    class: say
    en:
      - が *be told (を) と
      - {target: が *be told about it, when: ["!を", "!は", "!と", "!clause"]}
    de:
      - が *erfahren (を) と
      - {target: が *hören davon, when: ["!を", "!は", "!と", "!clause"]}
  # carry
  - ja: [上げる, 挙げる]
    pos: verb
    class: carry
    en:
      - が *raise を
      - {target: が *upload を (to に), examples: [=フォルダに, =共有フォルダに, =サーバーに, =クラウドに, =サイトに, =ファイルを, =データを, =提案書を, =動画を]}
      - {target: "が *turn を:def up", examples: [=音楽を, =音を, =音量を, =ボリュームを]}
      - {target: "が *raise を:def", examples: [=サドルを, =椅子を, =ハンドルを]}
      - {target: が *name を, examples: [=ものを, =物を, =特徴を, =例を, =名前を, =候補を, =中身を], when: [request, "!に"]}
      - {target: "が *take を up to に:def", examples: [=部屋に, roomに]}
      - {target: "が *put を up on に:def", examples: [=網棚に, =棚に, =荷物棚に, =台に]}
      - {target: が *lift を, examples: [thingを]}
      - {target: "が *raise を:def", examples: [=時給を, =家賃を, =代を, =料を, =会費を, =ブラインドを, =シャッターを, =袖を, =裾を, =ファスナーを]}
      - {target: が *name を, examples: [=ことを, =点を, =問題を, =理由を], when: [を]}
      - {target: が *name を, examples: [=候補を, =名前を]}
      - {target: が *give (に) を, examples: [=プレゼントを, beingに, =人に, =何を, goodsを, =お土産を, =土産を, =花を, foodを, =お金を, =金を, =小遣いを]}
      - {target: が *take を up to に, examples: [storeyに]}
      - {target: が *carry を up, examples: [baggageを, =荷物を, =階段で]}
      - {target: "が *raise を:own", examples: [body-partを]}
      - {target: "が *push up を:def", examples: [=レバーを, =スイッチを, =ブレーカーを, =つまみを]}
      - {target: が *upload を (to に), examples: [=ファイルを, =データを, =動画を, =フォルダに, =サーバーに, =サイトに, =SNSに, =ネットに]}
      - {target: が *improve を, examples: [=精度を, =品質を, =質を, =評価を]}
      - {target: が *upgrade を, examples: [=グレードを, =ランクを, =クラスを]}
      - {target: が *increase を, examples: [=上限を, =限度額を, =スピードを, =ペースを, =風量を, =売上を, =単価を]}
      - {target: が *raise を, examples: [=手を, =顔を, =頭を, priceを, =給料を, =速度を, =値段を, =料金を, =予算を, =価格を, =効率を, =レベルを, =腕を, =足を, =右手を, =左手を, =両手を]}
      - {target: が *give を, examples: [=例を]}
      - {target: が *give に を, examples: [personに], when: [に]}
      - {target: "が *turn up を:def", examples: [=温度を, =暖房を, =設定温度を, =音を, =ボリュームを, =音量を]}
      - {target: が *achieve を, examples: [=成果を, =利益を, =効果を]}
      - {target: が *set off を, examples: [=花火を]}
      - {target: "が *have を:own", examples: [=結婚式を, =式を, =挙式を]}
      - {target: が *raise を (by で), examples: [moneyを, quantityを, =値段を, =価格を, =料金を, =給料を, =単価を], when: ["!に"]}
      - {target: が *raise を to に, examples: [quantityに, sumに], when: [に]}
      - {target: が *take を to に, examples: [=社長に, =部長に, =課長に, =役員に, =上に, =上司に, =本部に, =本社に, =役員会に, =経営会議に], when: [に]}
      - {target: が *post を (on に), examples: [=動画を, =写真を, =SNSに, =ネットに, =インスタに, =ユーチューブに, =ブログに, =サイトに]}
      - {target: が *give を to you, examples: [=これを, =それを], when: ["!に", "!past", "!request"]}
    de:
      - が *erhöhen を
      - {target: "が *hoch|laden を (in に:acc)", examples: [=フォルダに, =共有フォルダに, =サーバーに, =クラウドに, =サイトに, =ファイルを, =データを, =提案書を, =動画を]}
      - {target: "が *stellen を:def lauter", examples: [=音楽を, =音を, =音量を, =ボリュームを]}
      - {target: "が *stellen を:def höher", examples: [=サドルを, =椅子を, =ハンドルを]}
      - {target: が *nennen を, examples: [=ものを, =物を, =特徴を, =例を, =名前を, =候補を, =中身を], when: [request, "!に"]}
      - {target: "が *bringen を auf に:acc:def", examples: [=部屋に, roomに]}
      - {target: "が *heben を auf に:acc:def", examples: [=網棚に, =棚に, =荷物棚に, =台に]}
      - {target: が *hoch|heben を, examples: [thingを]}
      - {target: "が *erhöhen を:def", examples: [=時給を, =家賃を, =代を, =料を, =会費を]}
      - {target: が *nennen を, examples: [=ことを, =点を, =問題を, =理由を], when: [を]}
      - {target: が *nennen を, examples: [=例を, =候補を, =名前を]}
      - {target: "が *schenken (に:dat) を", examples: [=プレゼントを, beingに, =人に, =何を, goodsを, =お土産を, =土産を, =花を, foodを]}
      - {target: "が *hinauf|bringen を in に:acc", examples: [storeyに]}
      - {target: が *hinauf|tragen を, examples: [baggageを, =荷物を, =階段で]}
      - {target: "が *heben を:def", examples: [body-partを]}
      - {target: "が *hoch|ziehen を:def", examples: [=ブラインドを, =シャッターを, =袖を, =裾を, =ファスナーを]}
      - {target: "が *hoch|drücken を:def", examples: [=レバーを, =スイッチを, =ブレーカーを, =つまみを]}
      - {target: "が *hoch|laden を (auf に:acc)", examples: [=ファイルを, =データを, =動画を, =フォルダに, =サーバーに, =サイトに, =SNSに, =ネットに]}
      - {target: が *verbessern を, examples: [=精度を, =品質を, =質を, =評価を]}
      - {target: が *höher|stufen を, examples: [=グレードを, =ランクを, =クラスを]}
      - {target: が *erhöhen を, examples: [=上限を, =限度額を, =スピードを, =ペースを, =風量を, =売上を, =単価を, priceを, =給料を, =速度を, =値段を, =料金を, =予算を, =価格を, =効率を, =レベルを]}
      - {target: が *heben を, examples: [=手を, =顔を, =頭を, =腕を, =足を, =右手を, =左手を, =両手を]}
      - {target: "が *geben に:dat を", examples: [personに], when: [に]}
      - {target: "が *geben (に:dat) を", examples: [=お金を, =金を, =小遣いを]}
      - {target: "が *höher|stellen を:def", examples: [=温度を, =暖房を, =設定温度を]}
      - {target: "が *lauter|stellen を:def", examples: [=音を, =ボリュームを]}
      - {target: が *erzielen を, examples: [=成果を, =利益を, =効果を]}
      - {target: "が *auf|drehen を:def", examples: [=音量を]}
      - {target: が *zünden を, examples: [=花火を]}
      - {target: "が *feiern を:own", examples: [=結婚式を, =式を, =挙式を]}
      - {target: が *erhöhen を (um で), examples: [moneyを, quantityを, =値段を, =価格を, =料金を, =給料を, =単価を], when: ["!に"]}
      - {target: "が *erhöhen を auf に:acc", examples: [quantityに, sumに], when: [に]}
      - {target: "が *vor|legen に:dat を", examples: [=社長に, =部長に, =課長に, =役員に, =上に, =上司に, =本部に, =本社に, =役員会に, =経営会議に], when: [に]}
      - {target: が *posten を (auf に), examples: [=動画を, =写真を, =SNSに, =ネットに, =インスタに, =ユーチューブに, =ブログに, =サイトに]}
      - {target: が *geben Ihnen を, examples: [=これを, =それを], when: ["!に", "!past", "!request"]}
  - ja: [送る, おくる]
    pos: verb
    class: carry
    en:
      - が *send を (to に)
      - {target: "が *send を:own", examples: [=荷物を, =お荷物を], when: [respectful, "!に", "!まで"]}
      - {target: が *send を, examples: [=荷物を, =小包を, =宅配便を, =スーツケースを, =手紙を, =はがきを], when: [ability, "!に", "!まで"]}
      - {target: が *send を, examples: [baggageを, =荷物を]}
      - {target: が *take を (to まで), examples: [=駅まで, =空港まで, =ホテルまで, =玄関まで, =バス停まで, =港まで], when: ["!を", "!favour", "!request"]}
      - {target: "が *take me to まで:def", examples: [=駅まで, =空港まで, =ホテルまで, =バス停まで, =港まで], when: [favour, "!を", "!は"]}
      - {target: が *send を to に, examples: [lodgingに, =ホテルに, =こっちに, =こちらに, =そちらに, personに, cityに, countryに, districtに]}
      - {target: "が *take you to まで:def", examples: [=駅まで, =空港まで, =ホテルまで, =前まで, =玄関まで], when: [clerk, "!を", "!は", "!favour", "!request"]}
      - {target: "が *take me to まで:def", examples: [=駅まで, =空港まで, =ホテルまで, =バス停まで, =港まで], when: ["!を", "!は", request]}
      - {target: が *take を, examples: [personを, stationまで]}
      - {target: が *lead を, examples: [=生活を, =人生を]}
      - {target: が *send を (to に), examples: [thingを]}
      - {target: が *send (に) を, examples: [documentを, artifactを, foodを, informationを], when: [を, favour]}
      - {target: が *give を <a ride>, examples: [carで]}
      - {target: が *send を (to に) (to まで), examples: [baggageを, =荷物を, =小包を, letterを], when: [まで]}
      - {target: "が *take you to まで:def", examples: [stationまで, buildingまで, =駅まで, =空港まで, =家まで, =ホテルまで, =会社まで], when: ["!を", "!は", "!favour", "!request", "!past", "!causative", "!progressive"]}
    de:
      - "が *schicken を (an に:acc)"
      - {target: "が *verschicken を:own", examples: [=荷物を, =お荷物を], when: [respectful, "!に", "!まで"]}
      - {target: が *verschicken を, examples: [=荷物を, =小包を, =宅配便を, =スーツケースを, =手紙を, =はがきを], when: [ability, "!に", "!まで"]}
      - {target: が *schicken を, examples: [baggageを, =荷物を]}
      - {target: が *bringen を (zu まで), examples: [=駅まで, =空港まで, =ホテルまで, =玄関まで, =バス停まで, =港まで], when: ["!を", "!favour", "!request"]}
      - {target: "が *bringen mich zu まで:def", examples: [=駅まで, =空港まで, =ホテルまで, =バス停まで, =港まで], when: [favour, "!を", "!は"]}
      - {target: が *schicken を zu に, examples: [lodgingに, =ホテルに, =こっちに, =こちらに, =そちらに]}
      - {target: "が *bringen Sie zu まで:def", examples: [=駅まで, =空港まで, =ホテルまで, =前まで, =玄関まで], when: [clerk, "!を", "!は", "!favour", "!request"]}
      - {target: "が *bringen mich zu まで:def", examples: [=駅まで, =空港まで, =ホテルまで, =バス停まで, =港まで], when: ["!を", "!は", request]}
      - {target: が *schicken を nach に, examples: [countryに, cityに], when: [に]}
      - {target: "が *schicken に:dat を", examples: [personに]}
      - {target: が *bringen を, examples: [personを, stationまで]}
      - {target: が *führen を, examples: [=生活を, =人生を]}
      - {target: "が *schicken を (an に:acc)", examples: [thingを]}
      - {target: "が *schicken (に:dat) を", examples: [documentを, artifactを, foodを, informationを], when: [を, favour]}
      - {target: が *fahren を, examples: [carで]}
      - {target: "が *schicken を (an に:acc) (zu まで)", examples: [baggageを, =荷物を, =小包を, letterを], when: [まで]}
      - {target: が *schicken を nach に, examples: [cityに, countryに, districtに]}
      - {target: "が *bringen Sie zu まで:def", examples: [stationまで, buildingまで, =駅まで, =空港まで, =家まで, =ホテルまで, =会社まで], when: ["!を", "!は", "!favour", "!request", "!past", "!causative", "!progressive"]}
  - ja: [連れる, つれる]
    pos: verb
    class: carry
    marks: [stative]
    en:
      - が *bring を
      - {target: が *have を along, when: [progressive, を]}
    de:
      - が *mit|bringen を
      - {target: が *dabei|haben を, when: [progressive, を]}
  - ja: [運ぶ, はこぶ]
    pos: verb
    class: carry
    en:
      - が *carry を
      - {target: が *take を to the hospital, examples: [=救急車で], when: [passive, "!に"]}
      - {target: が *transport を, examples: [=船で, =フェリーで, =トラックで, =飛行機で], when: [ability, で]}
      - {target: が *bring を, when: [humble, "!を", "!に", "!まで"]}
      - {target: が *take を (to に) (to まで), examples: [placeに, placeまで]}
      - {target: が *take を to に, examples: [=部屋に, =うちに, =家に, =自宅に]}
      - {target: が *take を to まで, examples: [=部屋まで]}
      - {target: "が *take を to に:def", examples: [=病院に]}
      - {target: が *carry を, when: ["!に", "!まで", "!へ", "!で", "!を"]}
      - {target: が *carry を, examples: [baggageを, =箱を], when: ["!に", "!まで", "!へ"]}
      - {target: が *transport を, examples: [vehicleで]}
      - {target: が *take を (to に) (to まで), when: [に]}
      - {target: が *transport を, examples: [goodsを, materialを, =資材を, =貨物を, =商品を, =製品を, =機材を], when: ["!に", "!まで"]}
      - {target: が *carry を, when: [ability, "!に", "!まで"]}
      - {target: が *take を (to に), examples: [=救急車で, =病院に]}
    de:
      - が *tragen を
      - {target: が *bringen を ins Krankenhaus, examples: [=救急車で], when: [passive, "!に"]}
      - {target: が *transportieren を, examples: [=船で, =フェリーで, =トラックで, =飛行機で], when: [ability, で]}
      - {target: が *bringen を, when: [humble, "!を", "!に", "!まで"]}
      - {target: が *bringen を (zu に) (zu まで), examples: [placeに, placeまで]}
      - {target: "が *bringen を auf に:acc", examples: [=部屋に]}
      - {target: "が *bringen を auf まで:acc", examples: [=部屋まで]}
      - {target: "が *bringen を in に:acc:def", examples: [=病院に]}
      - {target: が *tragen を, when: ["!に", "!まで", "!へ", "!で", "!を"]}
      - {target: が *tragen を, examples: [baggageを, =箱を], when: ["!に", "!まで", "!へ"]}
      - {target: が *transportieren を, examples: [vehicleで]}
      - {target: が *bringen を (zu に) (zu まで), when: [に]}
      - {target: が *transportieren を, examples: [goodsを, materialを, =資材を, =貨物を, =商品を, =製品を, =機材を], when: ["!に", "!まで"]}
      - {target: が *bringen を zu に, examples: [=うちに, =家に, =自宅に]}
      - {target: が *tragen を, when: [ability, "!に", "!まで"]}
      - {target: "が *bringen を (in に:acc)", examples: [=救急車で, =病院に]}
  - ja: [通す, とおす]
    pos: verb
    class: carry
    en:
      - が *let を through
      - {target: "が *check を:own through (to まで)", examples: [=荷物を, =手荷物を, =スーツケースを, =預け荷物を], when: ["!に", customer]}
      - {target: が *put を through, when: [clerk, preparatory, "!を", "!に"]}
      - {target: "が *thread を through に:def", examples: [=袖に, =穴に, =輪に, =ひもに]}
      - {target: "が *put を:def through the machine", examples: [=駐車券を, =券を, =乗車券を, =特急券を, =定期を, =定期券を]}
      - {target: が *scan を, examples: [=バーコードを, =用紙を, =払込票を]}
      - {target: が *get を approved (by に), examples: [=上に], when: [に]}
      - {target: が *get を approved (by に), examples: [=上司に, =役員に, =部長に, =会議に]}
      - {target: が *feed を through, examples: [=原稿を, =紙を]}
      - {target: "が *put を through に:def", examples: [=機械に, =検査に, =X線に, =改札に]}
      - {target: "が *put を:def through", examples: [=注文を, =オーダーを]}
      - {target: "が *put を:def through", examples: [=話を], when: [を]}
      - {target: が *get を approved, examples: [=企画を, =予算を, =案を, =申請を, =稟議を, planを, formを, =見積もりを, =提案を, =法案を]}
      - {target: が *go through を, examples: [companyを, =代理店を, =旅行会社を, =業者を, =上司を, =フロントを]}
      - {target: が *show を in, examples: [=客を, =お客様を]}
      - {target: が *let in を, examples: [=風を, =光を, =水を, =空気を]}
      - {target: が *show を to に, examples: [roomに]}
      - {target: が *show を (to に), when: [humble]}
      - {target: "が *put を:def through (に)", examples: [=カードを, =切符を]}
      - {target: が *let me through, when: [request, customer, "!を", "!に"]}
      - {target: が *go through を, examples: [beingを, =本社を, =窓口を, =販売店を, =弁護士を, =上司を, =秘書を, =人事を, =経理を], when: [を, negative]}
      - {target: "が *get を:own", examples: [=意見を, =主張を, =わがままを, =要求を]}
    de:
      - が *durch|lassen を
      - {target: "が *durch|checken を:own (bis まで)", examples: [=荷物を, =手荷物を, =スーツケースを, =預け荷物を], when: ["!に", customer]}
      - {target: が *weiter|geben を, when: [clerk, preparatory, "!を", "!に"]}
      - {target: "が *ziehen を durch に:acc:def", examples: [=袖に, =穴に, =輪に, =ひもに]}
      - {target: "が *stecken を:def in den Automaten", examples: [=駐車券を, =券を, =乗車券を, =特急券を, =定期を, =定期券を]}
      - {target: が *scannen を, examples: [=バーコードを, =用紙を, =払込票を]}
      - {target: が *durch|bringen を (bei に), examples: [=上に], when: [に]}
      - {target: が *durch|bringen を (bei に), examples: [=上司に, =役員に, =部長に, =会議に]}
      - {target: が *ein|ziehen を, examples: [=原稿を, =紙を]}
      - {target: "が *schicken を durch に:def", examples: [=機械に, =検査に, =X線に, =改札に]}
      - {target: "が *weiter|geben を:def", examples: [=注文を, =オーダーを]}
      - {target: "が *weiter|geben を:def", examples: [=話を], when: [を]}
      - {target: が *durch|bringen を, examples: [=企画を, =予算を, =案を, =申請を, =稟議を, planを, formを, =見積もりを, =提案を, =法案を]}
      - {target: "が *gehen über を:acc +sein", examples: [companyを, =代理店を, =旅行会社を, =業者を, =上司を, =フロントを]}
      - {target: が *herein|führen を, examples: [=客を, =お客様を]}
      - {target: が *durch|lassen を, examples: [=風を, =光を, =水を, =空気を]}
      - {target: "が *führen を in に:acc", examples: [roomに]}
      - {target: "が *führen を (in に:acc)", when: [humble]}
      - {target: "が *ziehen を:def (durch に)", examples: [=カードを, =切符を]}
      - {target: が *durch|lassen mich, when: [request, customer, "!を", "!に"]}
      - {target: "が *gehen über を:acc +sein", examples: [beingを, =本社を, =窓口を, =販売店を, =弁護士を, =上司を, =秘書を, =人事を, =経理を], when: [を, negative]}
      - {target: "が *durch|setzen を:own", examples: [=意見を, =主張を, =わがままを, =要求を]}
  - ja: [乗せる, のせる]
    pos: verb
    class: carry
    en:
      - が *take を
      - {target: が *have を on board +present, examples: [=お客様を, =客を, =乗客を], when: [progressive]}
      - {target: が *put を on top, examples: [foodを], when: ["!に"]}
      - {target: "が *take を on に:def", examples: [public-transportに, craftに, =飛行機に, =電車に, =バスに, =船に]}
      - {target: が *take me, when: [request, customer, "!を", "!は", "!に"]}
      - {target: が *take を, examples: [personを, animalを]}
      - {target: "が *put を in に:def", examples: [=トランクに, =車に, =タクシーに, =荷台に]}
      - {target: "が *put を:own (on に:def)", examples: [=あごを, =顎を, =腕を, =手を, =足を, =指を]}
      - {target: が *give me <a ride>, when: [favour, "!を", "!は"]}
      - {target: が *put を (on に), examples: [thingを]}
      - {target: "が *put を on に:def", examples: [=台に, =はかりに, =秤に, =トレーに, =ベルトに, =棚に, =網棚に, =カートに]}
      - {target: が *add を (to に), examples: [priceに, =原価に, =月額に, =料金に, =値段に, =利益を, =手数料を, =割を]}
      - {target: が *carry を, examples: [headcount, =客を, =乗客を, =お客さんを, =お客様を], when: ["!favour"]}
    de:
      - が *mit|nehmen を
      - {target: が *haben を an Bord +present, examples: [=お客様を, =客を, =乗客を], when: [progressive]}
      - {target: が *geben を darauf, examples: [foodを], when: ["!に"]}
      - {target: "が *mit|nehmen を in に:acc:def", examples: [public-transportに, craftに, =飛行機に, =電車に, =バスに, =船に]}
      - {target: が *mit|nehmen mich, when: [request, customer, "!を", "!は", "!に"]}
      - {target: が *mit|nehmen を, examples: [personを, animalを]}
      - {target: "が *laden を in に:acc:def", examples: [=トランクに, =車に, =タクシーに, =荷台に]}
      - {target: "が *legen を:def (auf に:acc:def)", examples: [=あごを, =顎を, =腕を, =手を, =足を, =指を]}
      - {target: が *mit|nehmen mich, when: [favour, "!を", "!は"]}
      - {target: "が *legen を (auf に:acc)", examples: [thingを]}
      - {target: "が *stellen を auf に:acc:def", examples: [=台に, =はかりに, =秤に, =トレーに, =ベルトに, =棚に, =網棚に, =カートに]}
      - {target: "が *auf|schlagen を (auf に:acc)", examples: [priceに, =原価に, =月額に, =料金に, =値段に, =利益を, =手数料を, =割を]}
      - {target: が *befördern を, examples: [headcount, =客を, =乗客を, =お客さんを, =お客様を], when: ["!favour"]}
  - {ja: [齎す, もたらす], pos: verb, class: carry, en: が *bring を (to に), de: "が *bringen (に:dat) を"}
  - ja: [投げる, なげる]
    pos: verb
    class: carry
    en:
      - が *throw を (at に)
      - {target: が *pass を to に, examples: [=仕事を, =質問を, =案件を, =タスクを], when: [に]}
    de:
      - "が *werfen を (auf に:acc)"
      - {target: "が *weiter|geben を an に:acc", examples: [=仕事を, =質問を, =案件を, =タスクを], when: [に]}
  - ja: [流す, ながす]
    pos: verb
    class: carry
    en:
      - が *flush (を)
      - {target: "が *wash を down に:def", examples: [=排水口に, =排水溝に, =流しに, =シンクに, =洗面台に]}
      - {target: が *flush, when: ["!を", "!は", "!に", past]}
      - {target: が *play を, examples: [=CMを, =BGMを, =ビデオを, 音楽を, =曲を, =映像を, =動画を, =アナウンスを, artを, =音楽を, =録音を]}
      - {target: "が *flush を down に:def", examples: [=トイレに, =便器に]}
      - {target: "が *run を:def", examples: [=お湯を, =シャワーを]}
      - {target: "が *rinse (を) with で:bare", examples: [=水で, =お湯で, =流水で, =シャワーで]}
      - {target: "が *make を:indef", examples: [=放送を, =案内を]}
      - {target: が *send を, examples: [=メールを, =ファックスを, =情報を, =資料を, =連絡を]}
      - {target: が *shed を, examples: [=涙を, =血を]}
      - {target: が *rinse off を, examples: [=汗を, =泡を, =石鹸を, =体を, =汚れを, =シャンプーを]}
      - {target: が *send を out (to に), examples: [=情報を, =連絡を, =お知らせを, =通知を, =資料を, =全員に, =みんなに, =チャットに, =社内に]}
      - {target: が *spread を, examples: [=噂を, =うわさを, =デマを]}
      - {target: が *run を, examples: [=電気を, =電流を, =広告を, =CMを, =コマーシャルを, =番組を, =宣伝を]}
      - {target: が *play と, when: [clause]}
      - {target: が *let を through, examples: [=不良品を]}
    de:
      - が *spülen (を)
      - {target: が *spülen, when: ["!を", "!は", "!に", past]}
      - {target: が *ab|spielen を, examples: [=CMを, =BGMを, =ビデオを, =曲を, =映像を, =動画を, =アナウンスを, artを, =音楽を, =録音を]}
      - {target: "が *spülen を in に:acc:def", examples: [=トイレに, =便器に, =排水口に, =排水溝に, =流しに, =シンクに, =洗面台に]}
      - {target: "が *lassen を:def laufen", examples: [=お湯を, =シャワーを]}
      - {target: "が *ab|spülen (を) mit で:bare", examples: [=水で, =お湯で, =流水で, =シャワーで]}
      - {target: "が *machen を:indef", examples: [=放送を, =案内を]}
      - {target: が *schicken を, examples: [=メールを, =ファックスを, =情報を, =資料を, =連絡を]}
      - {target: が *spielen を, examples: [音楽を]}
      - {target: が *vergießen を, examples: [=涙を, =血を]}
      - {target: が *ab|spülen を, examples: [=汗を, =泡を, =石鹸を, =体を, =汚れを, =シャンプーを]}
      - {target: "が *verschicken を (an に:acc)", examples: [=情報を, =連絡を, =お知らせを, =通知を, =資料を, =全員に, =みんなに, =チャットに, =社内に]}
      - {target: が *verbreiten を, examples: [=噂を, =うわさを, =デマを]}
      - {target: が *leiten を, examples: [=電気を, =電流を]}
      - {target: が *ab|spielen と, when: [clause]}
      - {target: が *durch|lassen を, examples: [=不良品を]}
      - {target: が *senden を, examples: [=広告を, =CMを, =コマーシャルを, =番組を, =宣伝を]}
  - ja: 持ち上げる
    pos: verb
    class: carry
    en:
      - が *lift を
      - {target: "が *lift を:def", examples: [=ふたを, =蓋を, =レバーを, =受話器を, =カバーを, =便座を]}
    de:
      - が *heben を
      - {target: "が *an|heben を:def", examples: [=ふたを, =蓋を, =レバーを, =受話器を, =カバーを, =便座を]}
  - ja: [持ち込む, 持ちこむ]
    pos: verb
    class: carry
    en:
      - が *bring を (into に)
      - {target: が *take を on board, examples: [baggageを, =手荷物を, =液体を], when: ["!に"]}
      - {target: "が *take を on に:def", examples: [vehicleに]}
      - {target: が *bring in を, examples: [foodを]}
      - {target: が *bring を to に, examples: [beingに]}
    de:
      - "が *mit|bringen を (in に:acc)"
      - {target: が *mit|nehmen を an Bord, examples: [baggageを, =手荷物を, =液体を], when: ["!に"]}
      - {target: "が *mit|nehmen を in に:acc:def", examples: [vehicleに]}
      - {target: が *mit|bringen を, examples: [foodを]}
      - {target: が *bringen を zu に, examples: [beingに]}
  - ja: [移す, うつす]
    pos: verb
    class: carry
    en:
      - が *move を (to に)
      - {target: "が *change を:own", examples: [=住所を]}
      - {target: が *move を, examples: [baggageを], when: ["!に", "!へ"]}
      - {target: "が *transfer を to に:def", examples: [=警察に, =センターに, =遺失物センターに, =本部に, =倉庫に, =精算機に, =レジに, =端末に]}
      - {target: が *move を, examples: [=こちらで, =こっちで, =私どもで], when: ["!に"]}
      - {target: が *move を (to に), examples: [thingを], when: ["!に"]}
      - {target: が *transfer を (to に), examples: [containerに, =容器に, =袋に, =皿に, =瓶に, =ボトルに, =データを, =写真を, =ファイルを, =ポイントを]}
      - {target: が *move を (to に), examples: [=荷物を, baggageを, =予約を, =予定を, =会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, timeに]}
      - {target: が *move を, examples: [furnitureを, carを]}
      - {target: "が *move を to に:own", examples: [baggageに, =手荷物に]}
      - {target: が *move を to に, examples: [timeに]}
      - {target: "が *move を to に:def", examples: [informationに, documentに, =フォルダに, =章に, =ページに, =システムに, =サーバーに]}
      - {target: が *give it to に, examples: [personに], when: [に, "!を", "!は"]}
      - {target: が *give を to に, examples: [illnessを, =風邪を, =インフルエンザを]}
    de:
      - "が *verlegen を (in に:acc)"
      - {target: "が *um|melden を:own", examples: [=住所を]}
      - {target: が *hinüber|bringen を, examples: [baggageを], when: ["!に", "!へ"]}
      - {target: "が *übertragen を an に:acc:def", examples: [=精算機に, =レジに, =端末に]}
      - {target: "が *weiter|geben を an に:acc:def", examples: [=警察に, =センターに, =遺失物センターに, =本部に, =倉庫に]}
      - {target: が *hinüber|bringen を, examples: [=こちらで, =こっちで, =私どもで], when: ["!に"]}
      - {target: "が *um|räumen を (in に:acc)", examples: [thingを], when: ["!に"]}
      - {target: "が *um|füllen を (in に:acc)", examples: [containerに, =容器に, =袋に, =皿に, =瓶に, =ボトルに]}
      - {target: "が *bringen を (in に:acc)", examples: [=荷物を, baggageを]}
      - {target: "が *verschieben を (auf に:acc)", examples: [=予約を, =予定を, =会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, timeに]}
      - {target: "が *übertragen を (auf に:acc)", examples: [=データを, =写真を, =ファイルを, =ポイントを]}
      - {target: が *um|stellen を, examples: [furnitureを, carを]}
      - {target: "が *um|packen を in に:acc:own", examples: [baggageに, =手荷物に]}
      - {target: "が *verschieben を auf に:acc", examples: [timeに]}
      - {target: "が *verschieben を in に:acc:def", examples: [informationに, documentに, =フォルダに, =章に, =ページに, =システムに, =サーバーに]}
      - {target: が *an|stecken に, examples: [personに], when: [に, "!を", "!は"]}
      - {target: が *an|stecken に mit を, examples: [illnessを, =風邪を, =インフルエンザを]}
  - ja: [飛ばす, とばす]
    pos: verb
    class: carry
    en:
      - が *skip を
      - {target: "が *skip を:def", examples: [=順番を], when: [clerk]}
      - {target: が *speed up, when: [request, customer, "!を", "!は", "!negative"]}
      - {target: が *speed, when: [negative, "!を", "!は"]}
      - {target: が *drive fast, examples: [carを], when: ["!passive"]}
      - {target: が *blow away を, examples: [=風に, =風で], when: [passive]}
      - {target: が *skip を, examples: [=ページを, =質問を, =順番を, =説明を, =項目を]}
      - {target: が *splash を, examples: [=水を, =泥を]}
      - {target: が *fly を, examples: [craftを, =ドローンを, =凧を, =風船を, =飛行機を, =紙飛行機を]}
      - {target: が *transfer を to に, examples: [cityに, districtに, =地方に, =支店に, =子会社に], when: [passive]}
    de:
      - が *überspringen を
      - {target: "が *überspringen を:def", examples: [=順番を], when: [clerk]}
      - {target: が *fahren schneller +sein, when: [request, customer, "!を", "!は", "!negative"]}
      - {target: が *rasen +sein, when: [negative, "!を", "!は"]}
      - {target: が *fahren schnell +sein, examples: [carを], when: ["!passive"]}
      - {target: が *weg|wehen を, examples: [=風に, =風で], when: [passive]}
      - {target: が *überspringen を, examples: [=ページを, =質問を, =順番を, =説明を, =項目を]}
      - {target: が *verspritzen を, examples: [=水を, =泥を]}
      - {target: が *lassen を fliegen, examples: [craftを, =ドローンを, =凧を, =風船を, =飛行機を, =紙飛行機を]}
      - {target: が *versetzen を nach に, examples: [cityに, districtに, =地方に, =支店に, =子会社に], when: [passive]}
  - ja: [届ける, とどける]
    pos: verb
    class: carry
    en:
      - が *deliver を (to に) (to まで)
      - {target: が *register を with に, examples: [=警備に, =役所に, =市役所に, =会社に, =税務署に], when: [resultant]}
      - {target: が *deliver を, examples: [goodsを, furnitureを, deviceを, =商品を, =品物を], when: [favour, "!に"]}
      - {target: が *deliver を (to に), examples: [dateに, weekdayに, =日に, relative-timeに, =自宅に, =家に]}
      - {target: が *deliver を, examples: [goodsを, foodを, =商品を], when: ["!に", "!まで"]}
      - {target: が *bring を to に, examples: [=部屋に]}
      - {target: が *bring を to まで, examples: [=部屋まで]}
      - {target: が *hand in を (at に), examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を], when: ["!humble", "!favour"]}
      - {target: が *report を (to に), examples: [=事故を, =盗難を, =紛失を, =被害を, =変更を]}
      - {target: が *report を to に, examples: [=警察に, =交番に]}
      - {target: が *deliver を, when: [favour]}
      - {target: が *bring を, when: [humble, "!に"]}
      - {target: が *drop off を at に, examples: [=フロントに, =受付に, =窓口に]}
      - {target: が *hand in を (at に), examples: [=財布, =落とし物, =忘れ物, =どこに, =どこ]}
      - {target: が *hand in を, when: [past, "!に", "!まで", "!を"]}
      - {target: が *deliver を, when: [past, "!に", "!まで", "!を", "!clerk", "!customer"]}
      - {target: が *pass を on (to に), examples: [=声を, =意見を, =要望を, =気持ちを, =思いを]}
      - {target: が *report を to に, examples: [=消防に, =消防署に, =保健所に, =税務署に, =役所に, =警察に], when: [に]}
    de:
      - が *bringen を (zu に) (zu まで)
      - {target: が *an|melden を bei に, examples: [=警備に, =役所に, =市役所に, =会社に, =税務署に], when: [resultant]}
      - {target: が *liefern を, examples: [goodsを, furnitureを, deviceを, =商品を, =品物を], when: [favour, "!に"]}
      - {target: "が *liefern を (an に:acc)", examples: [dateに, weekdayに, =日に, relative-timeに, =自宅に, =家に]}
      - {target: が *liefern を, examples: [goodsを, foodを, =商品を], when: ["!に", "!まで"]}
      - {target: "が *bringen を auf に:acc", examples: [=部屋に]}
      - {target: "が *bringen を auf まで:acc", examples: [=部屋まで]}
      - {target: が *ab|geben を (bei に), examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を], when: ["!humble", "!favour"]}
      - {target: が *melden を (bei に), examples: [=事故を, =盗難を, =紛失を, =被害を, =変更を]}
      - {target: が *melden を bei に, examples: [=警察に, =交番に]}
      - {target: が *bringen を, when: [favour]}
      - {target: が *bringen を, when: [humble, "!に"]}
      - {target: が *ab|geben を an に, examples: [=フロントに, =受付に, =窓口に]}
      - {target: が *ab|geben を (bei に), examples: [=財布, =落とし物, =忘れ物, =どこに, =どこ]}
      - {target: が *ab|geben を, when: [past, "!に", "!まで", "!を"]}
      - {target: が *liefern を, when: [past, "!に", "!まで", "!を", "!clerk", "!customer"]}
      - {target: "が *weiter|geben を (an に:acc)", examples: [=声を, =意見を, =要望を, =気持ちを, =思いを]}
      - {target: が *melden を bei に, examples: [=消防に, =消防署に, =保健所に, =税務署に, =役所に, =警察に], when: [に]}
  - ja: 持ち歩く
    pos: verb
    class: carry
    marks: [stative]
    en:
      - が *carry を
      - {target: が *carry を around +present, when: [progressive]}
      - {target: が *carry を around, when: ["!を", "!は"]}
    de:
      - が *dabei|haben を
      - {target: が *haben を dabei +present, when: [progressive]}
      - {target: が *herum|tragen を, when: ["!を", "!は"]}
  - ja: 持ち出す
    pos: verb
    class: carry
    en:
      - が *take out を
      - {target: "が *bring up を:def", examples: [=ことを, =話を, =件を, =話題を, =問題を, =名前を, =過去を]}
      - {target: が *take を out of から, examples: [placeから]}
    de:
      - が *mit|nehmen を
      - {target: "が *an|sprechen を:def", examples: [=ことを, =話を, =件を, =話題を, =問題を, =名前を, =過去を]}
      - {target: が *mit|nehmen を aus から, examples: [placeから]}
  - ja: [持ってくる, 持って来る, もってくる]
    pos: verb
    class: carry
    marks: [resultative]
    en:
      - が *bring (に) を
      - {target: が *bring を to に, examples: [=部屋に]}
      - {target: が *bring を to まで, examples: [=部屋まで]}
      - {target: が *bring を, examples: [ticketを, cardを, =パスポートを, =保険証を, =レシートを, =領収書を, =印鑑を, =控えを, =薬を], when: [clerk]}
      - {target: が *bring を, examples: [placeに]}
    de:
      - "が *bringen (に:dat) を"
      - {target: "が *bringen を auf に:acc", examples: [=部屋に]}
      - {target: "が *bringen を auf まで:acc", examples: [=部屋まで]}
      - {target: が *mit|bringen を, examples: [ticketを, cardを, =パスポートを, =保険証を, =レシートを, =領収書を, =印鑑を, =控えを, =薬を], when: [clerk]}
      - {target: が *bringen を, examples: [placeに]}
      - {target: が *mit|bringen を, when: ["!favour", "!request", "!humble", "!に"]}
  - ja: [持っていく, 持って行く, もっていく, 持ってく]
    pos: verb
    class: carry
    en:
      - が *take を
      - {target: が *take を (to に), examples: [placeに, personに, placeまで]}
      - {target: "が *take を to に:def", examples: [=部屋に]}
      - {target: が *take を (on に), examples: [travelに, =旅行に, =出張に]}
      - {target: が *take を to に, examples: [beingに, placeに], when: [に]}
    de:
      - が *mit|nehmen を
      - {target: が *bringen を (zu に), examples: [placeに, personに, placeまで]}
      - {target: "が *mit|nehmen を auf に:acc:def", examples: [=部屋に]}
      - {target: "が *mit|nehmen を (auf に:acc)", examples: [travelに, =旅行に, =出張に]}
      - {target: が *bringen を zu に, examples: [beingに, placeに], when: [に]}
  - ja: [持ち帰る, 持って帰る]
    pos: verb
    class: carry
    en:
      - が *take を home
      - {target: が *take this back to the team, when: [causative, "!を", "!は"]}
      - {target: が *take を to go, examples: [foodを, =残りを, =料理を]}
      - {target: が *take を back to the team, examples: [=件を, =話を], when: [を]}
      - {target: が *take を back to the team, examples: [=案を, =提案を, =課題を]}
      - {target: が *take を back to に, examples: [groupに, =工場に, =会社に, =社に, =本社に, =事務所に]}
    de:
      - が *mit|nehmen を
      - {target: が *besprechen das intern, when: [causative, "!を", "!は"]}
      - {target: が *mit|nehmen を, examples: [foodを, =残りを, =料理を]}
      - {target: が *besprechen を intern, examples: [=件を, =話を], when: [を]}
      - {target: が *besprechen を intern, examples: [=案を, =提案を, =課題を]}
      - {target: "が *mit|nehmen を in に:acc", examples: [groupに, =工場に, =会社に, =社に, =本社に, =事務所に]}
  - ja: [連れていく, 連れて行く, つれていく]
    pos: verb
    class: carry
    en:
      - が *take を
      - {target: が *take me to まで, examples: [placeまで], when: [customer, "!を", "!past"]}
      - {target: "が *take を to に:def", examples: [=病院に]}
      - {target: が *take me (to に) (to まで), when: [favour, "!を", "!は"]}
      - {target: が *take を to に, examples: [mealに, activityに, eateryに, =食事に, =ご飯に, =散歩に, =飲みに], when: ["!favour"]}
    de:
      - が *mit|nehmen を
      - {target: が *bringen mich zu まで, examples: [placeまで], when: [customer, "!を", "!past"]}
      - {target: "が *bringen を in に:acc:def", examples: [=病院に]}
      - {target: が *bringen mich (zu に) (zu まで), when: [favour, "!を", "!は"]}
      - {target: が *bringen を, examples: [placeに, placeまで]}
      - {target: が *mit|nehmen を zu に, examples: [mealに, activityに, eateryに, =食事に, =ご飯に, =散歩に, =飲みに], when: ["!favour"]}
  - {ja: [連れてくる, 連れて来る, つれてくる], pos: verb, class: carry, en: が *bring を, de: が *mit|bringen を}
  - {ja: [取ってくる, 取って来る], pos: verb, class: carry, en: が *get を, de: が *holen を}
  - {ja: [送り直す, 再送する], pos: verb, class: carry, en: が *resend を, de: が *schicken を noch einmal}
  - {ja: [送り返す, 返送する], pos: verb, class: carry, en: が *send を back (to に), de: "が *zurück|schicken を (an に:acc)"}
  - {ja: 再配達する, pos: verb, class: carry, en: が *redeliver を, de: が *zu|stellen を erneut}
  - {ja: 下げに来る, pos: verb, class: carry, en: が *come and take を away, de: が *ab|holen を}
  - {ja: 持って入る, pos: verb, class: carry, en: が *take を inside, de: が *hinein|nehmen を}
  - {ja: 送り届ける, pos: verb, class: carry, en: が *take を, de: が *bringen を}
  - {ja: [持ち寄る, 持ち込みする], pos: verb, class: carry, en: が *bring を, de: が *mit|bringen を}
  - {ja: 出し入れする, pos: verb, class: carry, en: が *take を in and out, de: が *ein|räumen を}
  - ja: 取り込む
    pos: verb
    class: carry
    en:
      - が *bring in を
      - {target: が *import を, examples: [=データを, =ファイルを, =写真を, =画像を]}
      - {target: が *be busy +present, when: [progressive, "!を"]}
    de:
      - が *herein|holen を
      - {target: が *importieren を, examples: [=データを, =ファイルを, =写真を, =画像を]}
      - {target: が *sein beschäftigt +present, when: [progressive, "!を"]}
  - ja: 寄せる
    pos: verb
    class: carry
    en:
      - が *move を (to に)
      - {target: "が *push を into に:def", examples: [=隅に, =角に]}
      - {target: が *pull up (to に), examples: [=前に, =玄関に], when: ["!を"]}
      - {target: が *push を together, examples: [=ベッドを, =テーブルを, =机を], when: ["!に"]}
    de:
      - "が *rücken を (an に:acc)"
      - {target: "が *schieben を in に:acc:def", examples: [=隅に, =角に]}
      - {target: が *vor|fahren (zu に) +sein, examples: [=前に, =玄関に], when: ["!を"]}
      - {target: が *zusammen|schieben を, examples: [=ベッドを, =テーブルを, =机を], when: ["!に"]}
  - ja: [送っていく, 送って行く]
    pos: verb
    class: carry
    en:
      - が *take を (to まで)
      - {target: が *take you (to まで), when: ["!を", "!は", "!favour", "!request"]}
    de:
      - が *bringen を (zu まで)
      - {target: が *bringen Sie (zu まで), when: ["!を", "!は", "!favour", "!request"]}
  - {ja: [運び込む, 運び入れる], pos: verb, class: carry, en: "が *carry を \"in\" (to に)", de: "が *hinein|tragen を (in に:acc)"}
  - {ja: 運び出す, pos: verb, class: carry, en: が *carry を out, de: が *hinaus|tragen を}
  - {ja: [連れ帰る, 連れて帰る, 連れ戻す], pos: verb, class: carry, en: が *take を home, de: が *bringen を nach Hause}
  - {ja: 抱き上げる, pos: verb, class: carry, en: が *pick up を, de: が *hoch|heben を}
  - {ja: 担ぐ, pos: verb, class: carry, en: が *carry を, de: が *tragen を}
  - {ja: 持ち間違える, pos: verb, class: carry, marks: [resultative], en: が *take the wrong one, de: が *mit|nehmen das Falsche}
  - {ja: 送り間違える, pos: verb, class: carry, marks: [resultative], en: が *send を by mistake, de: が *schicken を falsch}
  - {ja: 送り出す, pos: verb, class: carry, en: が *see を off, de: が *verabschieden を}
  - {ja: 送りつける, pos: verb, class: carry, en: が *send (に) を unasked, de: "が *zu|schicken (に:dat) を ungefragt"}
  - {ja: 引き込む, pos: verb, class: carry, en: が *draw を in, de: が *hinein|ziehen を}
  - {ja: [引きつける, 引き付ける, 惹きつける], pos: verb, class: carry, en: が *attract を, de: が *an|ziehen を}
  - {ja: 送り込む, pos: verb, class: carry, en: が *send を (to に), de: "が *schicken を (in に:acc)"}
  - {ja: [載せ替える, 積み直す], pos: verb, class: carry, en: が *reload を (onto に), de: "が *um|laden を (auf に:acc)"}
  - ja: 移動させる
    pos: verb
    class: carry
    en:
      - が *move を (to に)
      - {target: が *move を to に, when: [に]}
    de:
      - が *um|stellen を
      - {target: "が *bringen を in に:acc", when: [に]}
  - {ja: 避難させる, pos: verb, class: carry, en: が *evacuate を (to に), de: "が *evakuieren を (in に:acc)"}
  # trade
  - {ja: [買う, かう], pos: verb, class: trade, en: が *buy を (for に), de: "が *kaufen (に:dat) を"}
  - ja: [払う, はらう]
    pos: verb
    class: trade
    en:
      - が *pay (を) (to に)
      - {target: が *pay (を) in cash, examples: [=現金で]}
      - {target: "が *pay (を) by で:bare", examples: [=カードで, =クレジットカードで, =電子マネーで]}
      - {target: が *pay を (to に), examples: [=関心を]}
      - {target: が *show を, examples: [=敬意を]}
      - {target: が *brush off を, examples: [=雪を, =ほこりを, =砂を]}
    de:
      - が *bezahlen (を)
      - {target: が *bezahlen (を) bar, examples: [=現金で]}
      - {target: "が *bezahlen (を) mit で:bare", examples: [=カードで, =クレジットカードで, =電子マネーで]}
      - {target: "が *schenken (に:dat) を", examples: [=関心を]}
      - {target: "が *erweisen (に:dat) を", examples: [=敬意を]}
      - {target: が *ab|klopfen を, examples: [=雪を, =ほこりを, =砂を]}
  - ja: [売る, うる]
    pos: verb
    class: trade
    marks: [stative]
    en:
      - が *sell (を) (to に)
      - {target: you *sell を +present, when: [progressive, question, customer, "!に", "!で", "!が"]}
      - {target: が *sell を (to に) +present, when: [progressive, "!past"]}
      - {target: "you *sell が:plural:bare +present", examples: [thingが], when: [progressive, question, customer]}
    de:
      - "が *verkaufen (に:dat) (を)"
      - {target: Sie *verkaufen を +present, when: [progressive, question, customer, "!に", "!で", "!が"]}
      - {target: "が *verkaufen (に:dat) を +present", when: [progressive, "!past"]}
      - {target: "Sie *verkaufen が:plural:bare +present", examples: [thingが], when: [progressive, question, customer]}
  - ja: [支払う, しはらう]
    pos: verb
    class: trade
    en:
      - が *pay (を)
      - {target: が *pay に (を), examples: [personに, groupに, companyに, institutionに, =業者に, =先方に], when: [に]}
    de:
      - が *bezahlen (を)
      - {target: "が *bezahlen (を) an に:acc", examples: [personに, groupに, companyに, institutionに, =業者に, =先方に], when: [に]}
  - ja: 納める
    pos: verb
    class: trade
    en:
      - が *deliver を (to に)
      - {target: が *accept を:def, when: [request, honorific, clerk, "!を", "!で"]}
      - {target: が *deliver を (to に), when: [humble]}
      - {target: が *deliver を (to に), examples: [pictureを, goodsを, =イラストを, =原稿を, =データを, companyに, =商品を, =製品を, =品を, =部品を]}
      - {target: "が *put を in に:def", examples: [=箱に, containerに]}
      - {target: が *pay を (to に), examples: [moneyを, =税金を, =税を, =保険料を, =会費を, =年金を, =授業料を, sum]}
    de:
      - "が *liefern を (an に:acc)"
      - {target: が *an|nehmen を:def, when: [request, honorific, clerk, "!を", "!で"]}
      - {target: "が *liefern を (an に:acc)", when: [humble]}
      - {target: "が *liefern を (an に:acc)", examples: [pictureを, goodsを, =イラストを, =原稿を, =データを, companyに, =商品を, =製品を, =品を, =部品を]}
      - {target: "が *legen を in に:acc:def", examples: [=箱に, containerに]}
      - {target: が *zahlen を, examples: [moneyを, =税金を, =税を, =保険料を, =会費を, =年金を, =授業料を, sum]}
  - ja: 売れる
    pos: verb
    class: trade
    marks: [stative, inanimate]
    en:
      - が *sell
      - {target: が *sell well +progressive, when: [progressive, "!negative", "!completive", "!wh", "!past"]}
      - {target: が *be sold, when: [completive]}
      - {target: it *sell, when: ["!が", "!は"]}
      - {target: が *sell +progressive, examples: [=よく, =一番, =あまり, =全然, =結構, =かなり, count], when: [progressive]}
      - {target: は *can sell (が) (to に), examples: [beingに], when: [に]}
    de:
      - が *verkaufen sich
      - {target: が *verkaufen sich gut, when: [progressive, "!negative", "!completive", "!wh", "!past"]}
      - {target: が *sein verkauft +present, when: [completive]}
      - {target: es *verkaufen sich, when: ["!が", "!は"]}
      - {target: が *verkaufen sich, examples: [=よく, =一番, =あまり, =全然, =結構, =かなり, count], when: [progressive]}
      - {target: "は *können (に:dat) が verkaufen", examples: [beingに], when: [に]}
  - {ja: 儲ける, pos: verb, class: trade, en: が *earn (を), de: が *verdienen (を)}
  - ja: [取り扱う, 取扱う]
    pos: verb
    class: trade
    marks: [stative]
    en:
      - が *carry を
      - {target: "が *accept を:plural:bare", examples: [=硬貨を, =コインを, =小切手を, =外貨を, =通貨を, fundsを]}
      - {target: が *offer を, examples: [serviceを, =両替を, =保険を, =宅配便を, =免税を]}
      - {target: が *accept を, examples: [cardを, =ドルを, =ユーロを, =電子マネーを]}
      - {target: が *handle を, examples: [=個人情報を, =情報を, =データを, =荷物を, =割れ物を]}
    de:
      - が *führen を
      - {target: "が *an|nehmen を:plural:bare", examples: [=硬貨を, =コインを, =小切手を, =外貨を, =通貨を, fundsを]}
      - {target: が *an|bieten を, examples: [serviceを, =両替を, =保険を, =宅配便を, =免税を]}
      - {target: が *akzeptieren を, examples: [cardを, =ドルを, =ユーロを, =電子マネーを]}
      - {target: が *behandeln を, examples: [=個人情報を, =情報を, =データを, =荷物を, =割れ物を]}
  - {ja: 買い求める, pos: verb, class: trade, en: が *buy を, de: が *kaufen を}
  - ja: 払い戻す
    pos: verb
    class: trade
    en:
      - が *refund を
      - {target: が *get を refunded, when: [customer, ability, "!favour"]}
    de:
      - が *erstatten を
      - {target: が *bekommen を erstattet, when: [customer, ability, "!favour"]}
  - ja: 振り込む
    pos: verb
    class: trade
    en:
      - が *transfer を (to に)
      - {target: が *transfer を, when: ["!を", "!は"]}
      - {target: が *transfer the money, when: ["!request", "!を", "!は", "!に", "!passive"]}
    de:
      - "が *überweisen を (auf に:acc)"
      - {target: が *überweisen を, when: ["!を", "!は"]}
      - {target: が *überweisen das Geld, when: ["!request", "!を", "!は", "!に", "!passive"]}
  - ja: 取り寄せる
    pos: verb
    class: trade
    en:
      - が *order を (from から)
      - {target: が *request を, examples: [=資料を, =カタログを, =見積もりを, =サンプルを, =書類を]}
    de:
      - が *bestellen を (bei から)
      - {target: が *an|fordern を, examples: [=資料を, =カタログを, =見積もりを, =サンプルを, =書類を]}
  - ja: 売り切れる
    pos: verb
    class: trade
    marks: [stative, inanimate]
    en:
      - が *be sold out
      - {target: が *be sold out +present, when: [completive, past]}
    de:
      - が *sein ausverkauft
      - {target: が *sein ausverkauft +present, when: [completive, past]}
  - {ja: 買い直す, pos: verb, class: trade, en: が *buy を again, de: が *kaufen を neu}
  - {ja: [引き落とす, 引落す], pos: verb, class: trade, en: が *debit を (from から), de: が *ab|buchen を (von から)}
  - {ja: 申し受ける, pos: verb, class: trade, marks: [humble], en: we *charge を, de: wir *berechnen を}
  - {ja: 差し引く, pos: verb, class: trade, en: が *deduct を (from から), de: が *ab|ziehen を (von から)}
  - {ja: お値引きする, pos: verb, class: trade, en: が *give <a discount> (on を), de: "が *geben <ein Rabatt> (auf を:acc)"}
  - {ja: 課金する, pos: verb, class: trade, en: が *charge (を), de: が *berechnen (を)}
  - {ja: お買い求めになる, pos: verb, class: trade, en: が *buy を, de: が *kaufen を}
  - ja: 引換える
    pos: verb
    class: trade
    en:
      - が *redeem を
      - {target: が *exchange を for と, when: [と]}
    de:
      - が *ein|lösen を
      - {target: が *ein|tauschen を gegen と, when: [と]}
  - ja: 買い間違える
    pos: verb
    class: trade
    en:
      - が *buy を by mistake
    de:
      - が *kaufen を versehentlich
  - ja: [買い替える, 買い換える]
    pos: verb
    class: trade
    en:
      - が *replace を
    de:
      - が *ersetzen を
  - {ja: 買い足す, pos: verb, class: trade, en: が *buy more of を, de: が *nach|kaufen を}
  - {ja: 買い取る, pos: verb, class: trade, en: が *buy を (from から), de: "が *ab|kaufen (から:dat) を"}
  - {ja: 引き換える, pos: verb, class: trade, en: が *exchange を (for と) (for に), de: が *ein|tauschen を (gegen と) (gegen に)}
  - {ja: 払い込む, pos: verb, class: trade, en: が *pay in を, de: が *ein|zahlen を}
  - {ja: [払い過ぎる, 払いすぎる], pos: verb, class: trade, en: が *overpay (を), de: が *bezahlen zu viel}
  - {ja: 割り引く, pos: verb, class: trade, en: が *discount を, de: が *ermäßigen を}
  - {ja: 繰り越す, pos: verb, class: trade, en: が *carry "over" を, de: が *übertragen を}
  - ja: 換金する
    pos: verb
    class: trade
    en:
      - が *cash を
      - {target: "が *exchange を for に:bare", examples: [=現金に, =円に, =お金に]}
    de:
      - が *ein|lösen を
      - {target: "が *ein|tauschen を gegen に:bare", examples: [=現金に, =円に, =お金に]}
  - {ja: 充当する, pos: verb, class: trade, en: が *apply を (to に), de: "が *an|rechnen を (auf に:acc)"}
  - {ja: 賄う, pos: verb, class: trade, en: が *cover を, de: が *decken を}
  - {ja: 仕入れる, pos: verb, class: trade, en: が *buy を (from から), de: が *ein|kaufen を (bei から)}
  - {ja: カバーする, pos: verb, class: trade, en: が *cover を, de: が *ab|decken を}
  - {ja: 売り出す, pos: verb, class: trade, en: が *put を on sale, de: が *bringen を auf den Markt}
  - {ja: 売れ残る, pos: verb, class: trade, marks: [resultative, inanimate], en: が *be left unsold, de: が *übrig|bleiben +sein}
  - {ja: 買い込む, pos: verb, class: trade, en: が *stock up on を, de: が *ein|decken sich mit を}
  - ja: 出し合う
    pos: verb
    class: trade
    en:
      - が *chip in (with と)
      - {target: "が *share を:bare:plural", examples: [=意見を, =アイデアを, =案を, =知恵を, =情報を]}
    de:
      - が *zusammen|legen (mit と)
      - {target: "が *aus|tauschen を:bare:plural", examples: [=意見を, =アイデアを, =案を, =知恵を, =情報を]}
  - {ja: まかる, pos: verb, class: trade, en: it *can be cheaper, de: es *gehen billiger +sein}
  - ja: おまけする
    pos: verb
    class: trade
    en:
      - が *give <a discount>
      - {target: "が *knock off を:def", examples: [=端数を, =分を, =円を, sumを]}
      - {target: が *throw in を, examples: [thingを]}
    de:
      - が *nach|lassen etwas
      - {target: "が *erlassen を:def", examples: [=端数を, =分を, =円を, sumを]}
      - {target: が *dazu|geben を gratis, examples: [thingを]}
  - ja: [もうかる, 儲かる]
    pos: verb
    class: trade
    marks: [stative, inanimate]
    en:
      - が *be profitable
    de:
      - が *lohnen sich
  - {ja: [買いそびれる, 買い逃す], pos: verb, class: trade, en: が *miss the chance to buy を, de: が *versäumen を zu kaufen}
  - {ja: [安く上げる, 安くあげる, 安く済ませる, 安く抑える, 安くおさえる], pos: verb, class: trade, en: が *keep the cost (of を) down, de: が *halten die Kosten (für を) niedrig}
  - {ja: ぼったくる, pos: verb, class: trade, en: が *overcharge (を), de: が *ab|zocken (を)}
  - {ja: [お求めいただく, お求め頂く], pos: verb, class: trade, marks: [respectful], en: が *buy を, de: が *kaufen を}
  - {ja: 買わされる, pos: verb, class: trade, en: が *be made to buy を, de: が *müssen を kaufen}
  - {ja: 払わされる, pos: verb, class: trade, en: が *be made to pay (を), de: が *müssen (を) bezahlen}
  - {ja: 経費で落とす, pos: verb, class: trade, en: が *claim を as an expense, de: が *ab|rechnen を als Spesen}
  - {ja: [けちる, ケチる], pos: verb, class: trade, en: が *skimp (on を), de: が *sparen (an を)}
  - {ja: [売りつける, 売り付ける], pos: verb, class: trade, en: が *push を (on に), de: "が *an|drehen (に:dat) を"}
  - {ja: 売り上げる, pos: verb, class: trade, en: が *make を in sales, de: が *um|setzen を}
  - {ja: 買い占める, pos: verb, class: trade, en: が *buy up を, de: が *auf|kaufen を}
  - {ja: 踏み倒す, pos: verb, class: trade, en: が *leave を unpaid, de: が *bleiben を schuldig +sein}
  - ja: [浮かす, 浮かせる]
    pos: verb
    class: trade
    en:
      - が *save を
      - {target: が *lift を, examples: [thingを]}
    de:
      - が *ein|sparen を
      - {target: が *an|heben を, examples: [thingを]}
  - ja: 買い増す
    pos: verb
    class: trade
    en:
      - が *buy more of を
      - {target: が *buy more, when: ["!を", "!は"]}
    de:
      - が *zu|kaufen を
      - {target: が *zu|kaufen, when: ["!を", "!は"]}
  - {ja: はける, pos: verb, class: trade, marks: [inanimate], en: が *sell, de: が *verkaufen sich}
  # put
  - ja: [置く, おく]
    pos: verb
    class: put
    en:
      - が *put を (on に)
      - {target: が *leave を, when: ["!に", "!を", "!は", "!progressive", "!past", "!preparatory", "!resultant", ability]}
      - {target: が *put を down, when: ["!に", "!を", "!は", "!progressive", "!past", "!preparatory", "!resultant"]}
      - {target: "が *leave を:def here", examples: [=車を, =自転車を, =バイクを, =レンタカーを], when: ["!に", preparatory]}
      - {target: "が *keep を in に:indef", examples: [=ところに, =所に, =場所に], when: [に, request, clerk]}
      - {target: が *leave を (on に), when: [progressive, past, customer, "!question"]}
      - {target: "が *put を:def in place", examples: [=カップを, =コップを, =グラスを], when: ["!に", "!progressive", を]}
      - {target: "が *leave を at に:def", examples: [=前に, =ドアに, =玄関に, =入り口に], when: [preparatory]}
      - {target: "が *put を:def (on に)", examples: [=札を, =番号札を, =プレートを]}
      - {target: が *leave を, when: ["!に", preparatory, request, clerk]}
      - {target: が *put を down, when: ["!に", "!progressive", "!preparatory", past]}
      - {target: "が *put を:def (on に)", examples: [=カップを, =コップを, =グラスを, =瓶を, =ボトルを, =皿を, =花瓶を, containerを], when: ["!progressive"]}
      - {target: が *stock を +present, when: [progressive, question, customer, "!に", "!past"]}
      - {target: が *leave を, examples: [=どこに, =どちらに, =ここに, =そこに], when: [progressive]}
      - {target: が *leave を in に, examples: [=ところに, =所に, =場所に]}
      - {target: が *put を (on に), examples: [=席に, =座席に, =棚に, =網棚に, =台に, =床に, documentを, =鍵を, 財布を, clothingを, beddingを, accessoryを, =タオルを, =携帯を, =スマホを, =リモコンを, =箸を, =ペンを, =お金を]}
      - {target: が *put を (on に), examples: [furnitureを, deviceを], when: ["!preparatory"]}
      - {target: が *fit を, examples: [furnitureを, countを], when: [ability, "!に"]}
      - {target: が *have を (in に) +present, examples: [=売店に, shopに], when: [progressive, "!passive"]}
      - {target: "が *leave を in に:def", examples: [=待合室に, =ロビーに, =駐車場に, roomに, =部屋に, =車に, =車内に, =中に, =ロッカーに, =金庫に, =トランクに]}
      - {target: が *put を there, examples: [containerを, drinkを, =洗面器を, =お茶を], when: [preparatory, "!に"]}
      - {target: が *let を stand, examples: [=少し, =ひと晩, =しばらく], when: ["!を", "!は", "!に"]}
      - {target: が *leave を (on に), when: [preparatory, "!に", "!humble", "!clerk"]}
      - {target: "が *leave を at に:def", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに, =玄関に, =入り口に, =入口に, =当館に, =ホテルに, =宿に, lodgingに]}
      - {target: "が *put を on に:def", examples: [=机に, =デスクに, =トレーに, =トレイに, =ベッドに]}
      - {target: "が *put を in に:def", examples: [=廊下に, =通路に, =隅に]}
      - {target: が *have を +present, examples: [thingを], when: [progressive, "!に", "!passive"]}
      - {target: が *wait を, examples: [durationを, =時間を], when: [を, "!preparatory"]}
      - {target: が *leave を, examples: [=間を, =間隔を, ここに, そこに, 部屋に, フロントに, carを, baggageを, =自転車を, =ベビーカーを]}
      - {target: が *carry を, examples: [=商品を, =雑貨を, =土産を]}
      - {target: you *carry を +present, examples: [goodsを, medicineを, toiletryを, publicationを, drinkを], when: [progressive, question, customer, "!に"]}
      - {target: が *leave を, examples: [baggageを], when: ["!に"]}
      - {target: "が *place を:own (on に)", examples: [=指を, =手を], when: [を]}
      - {target: "が *place を:own (on に)", examples: [=人差し指を, =親指を]}
      - {target: "が *leave を:def (on に)", examples: [=伝票を, =レシートを, =メニューを, =タオルを, =鍵を], when: [clerk]}
      - {target: が *put を (on に), examples: [documentを, clothingを, accessoryを, toolを, moneyを, =鍵を, =携帯を, =スマホを], when: ["!progressive", "!resultant"]}
      - {target: "が *put を in に:def", examples: [roomに, facilityに, =庭に, =厨房に, =倉庫に, =隅に, =奥に], when: [に, "!resultant", "!progressive", "!preparatory"]}
      - {target: "が *leave を in に:def", examples: [roomに, facilityに, =庭に, =倉庫に, carに], when: [に, preparatory]}
      - {target: が *keep を (in に) +present, when: [progressive, "!clerk", "!customer", "!question"]}
      - {target: "が *have を:indef", examples: [staffを, occupationを, =係を, =担当者を, =拠点を, =窓口を, =本社を]}
      - {target: が *leave を behind, examples: [kinを, =子供を, =家族を, =犬を, =猫を], when: [を, "!に"]}
      - {target: "が *keep を:own", examples: [=距離を]}
      - {target: が *store を, examples: [materialを, =在庫を, =資材を, =粉を, =材料を], when: [ability]}
      - {target: が *leave を, when: [preparatory, clerk, "!に"]}
    de:
      - "が *stellen を (auf に:acc)"
      - {target: が *ab|stellen を, when: ["!に", "!を", "!は", "!progressive", "!past", "!preparatory", "!resultant", ability]}
      - {target: が *hin|stellen を, when: ["!に", "!を", "!は", "!progressive", "!past", "!preparatory", "!resultant"]}
      - {target: "が *stehen|lassen を:def", examples: [=車を, =自転車を, =バイクを, =レンタカーを], when: ["!に", preparatory]}
      - {target: "が *auf|bewahren を an に:indef", examples: [=ところに, =所に, =場所に], when: [に, request, clerk]}
      - {target: が *liegen|lassen を (auf に), when: [progressive, past, customer, "!question"]}
      - {target: "が *hin|stellen を:def", examples: [=カップを, =コップを, =グラスを], when: ["!に", "!progressive", を]}
      - {target: "が *stellen を an に:acc:def", examples: [=前に, =ドアに, =玄関に, =入り口に], when: [preparatory]}
      - {target: "が *stellen を:def (auf に:acc)", examples: [=札を, =番号札を, =プレートを]}
      - {target: が *lassen を liegen, when: ["!に", preparatory, request, clerk]}
      - {target: が *ab|legen を, when: ["!に", "!progressive", "!preparatory", past]}
      - {target: "が *stellen を:def (auf に:acc)", examples: [=カップを, =コップを, =グラスを, =瓶を, =ボトルを, =皿を, =花瓶を, containerを], when: ["!progressive"]}
      - {target: が *führen を +present, when: [progressive, question, customer, "!に", "!past"]}
      - {target: が *lassen を, examples: [=どこに, =どちらに, =ここに, =そこに], when: [progressive]}
      - {target: "が *legen を an に:acc", examples: [=ところに, =所に, =場所に]}
      - {target: "が *stellen を (auf に:acc)", examples: [=席に, =座席に, =棚に, =網棚に, =台に, =床に]}
      - {target: "が *stellen を (auf に:acc)", examples: [furnitureを, deviceを], when: ["!preparatory"]}
      - {target: が *unter|bringen を, examples: [furnitureを, countを], when: [ability, "!に"]}
      - {target: が *haben を (in に) +present, examples: [=売店に, shopに], when: [progressive, "!passive"]}
      - {target: "が *lassen を in に:def", examples: [=待合室に, =ロビーに, =駐車場に, roomに, =部屋に, =車に, =車内に, =中に, =ロッカーに, =金庫に, =ホテルに, =トランクに, =当館に, =宿に, lodgingに]}
      - {target: が *hin|stellen を, examples: [containerを, drinkを, =洗面器を, =お茶を], when: [preparatory, "!に"]}
      - {target: が *lassen を stehen, examples: [=少し, =ひと晩, =しばらく], when: ["!を", "!は", "!に"]}
      - {target: が *da|lassen を (auf に), when: [preparatory, "!に", "!humble", "!clerk"]}
      - {target: "が *lassen を an に:def", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに, =玄関に, =入り口に, =入口に]}
      - {target: "が *legen を auf に:acc:def", examples: [=机に, =デスクに, =トレーに, =トレイに, =ベッドに]}
      - {target: "が *stellen を in に:acc:def", examples: [=廊下に, =通路に, =隅に]}
      - {target: が *haben を +present, examples: [thingを], when: [progressive, "!に", "!passive"]}
      - {target: が *warten を, examples: [durationを, =時間を], when: [を, "!preparatory"]}
      - {target: が *lassen を, examples: [=間を, =間隔を, =距離を, 部屋に, フロントに]}
      - {target: "が *legen を (auf に:acc)", examples: [documentを, =鍵を, 財布を, clothingを, beddingを, accessoryを, =タオルを, =携帯を, =スマホを, =リモコンを, =箸を, =ペンを, =お金を]}
      - {target: が *stehen|lassen を, examples: [carを]}
      - {target: が *führen を, examples: [=商品を, =雑貨を, =土産を]}
      - {target: が *ab|stellen を, examples: [baggageを, =自転車を, =ベビーカーを]}
      - {target: Sie *führen を +present, examples: [goodsを, medicineを, toiletryを, publicationを, drinkを], when: [progressive, question, customer, "!に"]}
      - {target: が *ab|stellen を, examples: [baggageを], when: ["!に"]}
      - {target: "が *legen を:own (auf に:acc)", examples: [=指を, =手を], when: [を]}
      - {target: "が *legen を:own (auf に:acc)", examples: [=人差し指を, =親指を]}
      - {target: "が *legen を:def (auf に:acc)", examples: [=伝票を, =レシートを, =メニューを, =タオルを, =鍵を], when: [clerk]}
      - {target: "が *legen を (auf に:acc)", examples: [documentを, clothingを, accessoryを, toolを, moneyを, =鍵を, =携帯を, =スマホを], when: ["!progressive", "!resultant"]}
      - {target: "が *stellen を in に:acc:def", examples: [roomに, facilityに, =庭に, =厨房に, =倉庫に, =隅に, =奥に], when: [に, "!resultant", "!progressive", "!preparatory"]}
      - {target: "が *lassen を in に:def", examples: [roomに, facilityに, =庭に, =倉庫に, carに], when: [に, preparatory]}
      - {target: が *auf|bewahren を (in に) +present, when: [progressive, "!clerk", "!customer", "!question"]}
      - {target: "が *haben を:indef", examples: [staffを, occupationを, =係を, =担当者を, =拠点を, =窓口を, =本社を]}
      - {target: が *zurück|lassen を, examples: [kinを, =子供を, =家族を, =犬を, =猫を], when: [を, "!に"]}
      - {target: が *lassen を in に, examples: [=ここに, =そこに]}
      - {target: "が *halten を:bare", examples: [=距離を]}
      - {target: が *lagern を, examples: [materialを, =在庫を, =資材を, =粉を, =材料を], when: [ability]}
      - {target: が *hin|stellen を, when: [preparatory, clerk, "!に"]}
  - {ja: [仕舞う, しまう], pos: verb, class: put, en: が *put を away (in に), de: が *verstauen を (in に)}
  - ja: [付ける, つける]
    pos: verb
    class: put
    en:
      - が *add を (to に)
      - {target: "が *grant me を:bare", examples: [=権限を, =アクセス権を], when: [request]}
      - {target: "が *charge を to に:own", examples: [=会社に, =うちに, =口座に, =カードに], when: [negative, request]}
      - {target: が *turn を on, examples: [=どうやって], when: ["!を", "!に", "!は"]}
      - {target: "が *wear を:def", examples: [=入館証を, =名札を, =バッジを, =リストバンドを, =マスクを, =シートベルトを, =ヘルメットを], when: [request, "!に"]}
      - {target: "が *charge を to に:def", examples: [=部屋に, =お部屋に], when: [に, "!past"]}
      - {target: が *dip を in に, examples: [=何に, =どれに], when: ["!を"]}
      - {target: "が *add を to に:def", examples: [mealに, dishに, foodに, =定食に, =日替わりに, =セットに, =ラーメンに]}
      - {target: "が *get を:def:plural added", examples: [=ポイントを, =マイルを], when: [ability, customer]}
      - {target: "が *label it with を:own", examples: [=名前を], when: [preparatory]}
      - {target: が *add を, examples: [=補償を, =保証を, =延長保証を]}
      - {target: "が *attach を:indef", examples: [=名札を, =札を, =番号札を], when: ["!progressive"]}
      - {target: "it *have を:indef on it +present", examples: [=カバーを, =ケースを, =ストラップを, =キーホルダーを, =ベルトを, =タグを, =リボンを, =目印を], when: [progressive]}
      - {target: "が *put in を:own", examples: [=コンタクトを, =コンタクトレンズを, =カラコンを, =補聴器を, =入れ歯を], when: ["!progressive"]}
      - {target: が *put を (on に), when: [に]}
      - {target: が *assign を, examples: [personを, =指導員を], when: [を]}
      - {target: "が *keep を:indef", examples: [=家計簿を, =帳簿を, =記録を, =日報を]}
      - {target: "が *put を:indef (on に)", examples: [=価格を, =値段を, =期限を, =条件を, =優先順位を, =順位を]}
      - {target: が *add を, when: ["!を", "!は", "!に", request]}
      - {target: が *add を, when: ["!を", "!は", "!に"]}
      - {target: "が *wear を on に:own +present", examples: [body-partに, =腕に, =首に], when: [progressive]}
      - {target: "が *dip it in を:bare", examples: [=醤油を, =しょうゆを, =おしょうゆを, =たれを, =わさびを, =塩を], when: ["!に"]}
      - {target: "が *turn on を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電気を, =明かりを, =灯りを, =照明を, =ライトを, =ランプを, =電灯を, =スタンドを, =蛍光灯を, =テレビを, =ラジオを, =パソコンを, =ワイパーを, =ハザードを, =ウインカーを, =カメラを, =マイクを], when: ["!に"]}
      - {target: が *attach を (to に), examples: [=荷札を, =ストラップを, =カバーを, =フックを, =金具を, baggageに, fixtureに, =ファイルを, =資料を, =メールに, =タグを, =札を, =ラベルを, =シールを, =リボンを]}
      - {target: が *include を, examples: [=領収書を, =レシートを, =カードを, =メッセージを, =説明書を, =保冷剤を, =おまけを, =地図を]}
      - {target: が *add を (to に), examples: [=のしを, =熨斗を, mealを, serviceを, =保険を, =オプションを, =飲み放題を, =マッサージを, =エステを, =送迎を, =エキストラベッドを, =エクストラベッドを, =ベッドを, =ベビーベッドを, =朝食を, =夕食を, =食事を]}
      - {target: "が *pull up at に:def", examples: [=玄関に, =入り口に, =入口に, =正面に, =乗り場に], when: ["!を"]}
      - {target: が *put を on に, examples: [=勘定に, =伝票に, =会計に]}
      - {target: が *charge を to に, examples: [=部屋に], when: ["!を", "!は"]}
      - {target: が *provide を, examples: [=ガイドを, =通訳を, =運転手を, =案内を, =担当を, =係を]}
      - {target: が *put on を, examples: [=エプロンを, =包帯を, =サポーターを, =ライフジャケットを, =帯を, clothingを, accessoryを, =マスクを, =香水を, =薬を, =クリームを, =日焼け止めを, =口紅を, =チェーンを]}
      - {target: が *soak を in に, examples: [=洗剤に, =漂白剤に]}
      - {target: が *turn on を, examples: [暖房を, 冷房を], when: [を]}
      - {target: が *keep を, examples: [=日記を]}
      - {target: が *dip を in に, examples: [=醤油に, =たれに]}
      - {target: が *dip を in に, examples: [=ソースに], when: [に]}
      - {target: が *add を, examples: [foodを, =箸を, =スプーンを, =ストローを, =フォークを, =花を, =袋を, =リボンを], when: ["!に"]}
      - {target: が *charge を to に, examples: [=部屋に]}
      - {target: が *install を (on に), examples: [=チャイルドシートを, =ナビを, =カーナビを]}
      - {target: が *sew "on" を, examples: [=ボタンを], when: [を]}
      - {target: が *wear を, examples: [=名札を, =リストバンドを, =バッジを, =ヘルメットを]}
      - {target: "が *fasten を:def", examples: [=シートベルトを]}
      - {target: が *give (に) を, examples: [=名前を, =点数を, =点を]}
      - {target: が *make を, examples: [=印を]}
      - {target: が *light を, examples: [=ろうそくを, =花火を]}
      - {target: が *wear を, examples: [accessoryを, clothingを, =コンタクトを, =コンタクトレンズを], when: [progressive]}
      - {target: が *put を in に, examples: [bathに, =お湯に, =湯に, =湯船に, =水に]}
      - {target: "が *add を:def:plural (to に)", examples: [=ポイントを, =マイルを]}
      - {target: が *apply を (to に), examples: [=軟膏を]}
      - {target: が *install を (on に), examples: [deviceを, fixtureを, =センサーを, =タイマーを, =手すりを, =柵を, =スロープを, =鍵を, =タイヤを], when: [を]}
      - {target: が *assign を (to に), examples: [personを, =担当を, =補助を, =専任を, headcount]}
      - {target: が *include を, examples: [documentを, =見本を, =サンプルを, =記入例を, =おまけを, =説明書を], when: [を, "!に"]}
      - {target: "が *set を:indef (on に)", examples: [=上限を, =優先順位を, =順位を, =制限を, =区切りを]}
      - {target: が *charge を to に, examples: [=本社に, =会社に, =部署に, =経費に, =案件に], when: [に]}
      - {target: "が *soak を in に:bare", examples: [=水に, =ぬるま湯に]}
      - {target: が *install を (on に), examples: [=屋根に, =壁に, =天井に, =車に, =ドアに, =玄関に], when: [に, を]}
      - {target: が *put を on the tab, examples: [=分は, =代金は, =お代は, =勘定は], when: [preparatory]}
      - {target: "が *give it を:indef", examples: [=名前を, =題を, =タイトルを, =あだ名を], when: [を, "!に", "!preparatory"]}
      - {target: が *record を in に, examples: [=帳簿に, =ノートに, =手帳に, =家計簿に, =日誌に, =記録に]}
    de:
      - が *hinzu|fügen を (zu に)
      - {target: "が *geben mir を:def", examples: [=権限を, =アクセス権を], when: [request]}
      - {target: "が *buchen を auf に:acc:own", examples: [=会社に, =うちに, =口座に, =カードに], when: [negative, request]}
      - {target: が *ein|schalten を, examples: [=どうやって], when: ["!を", "!に", "!は"]}
      - {target: "が *tragen を:def", examples: [=入館証を, =名札を, =バッジを, =リストバンドを, =マスクを, =シートベルトを, =ヘルメットを], when: [request, "!に"]}
      - {target: "が *buchen を auf に:acc:def", examples: [=部屋に, =お部屋に], when: [に, "!past"]}
      - {target: "が *tunken を in に:acc", examples: [=何に, =どれに], when: ["!を"]}
      - {target: "が *dazu|nehmen を zu に:def", examples: [mealに, dishに, foodに, =定食に, =日替わりに, =セットに, =ラーメンに]}
      - {target: "が *bekommen を:def:plural gutgeschrieben", examples: [=ポイントを, =マイルを], when: [ability, customer]}
      - {target: "が *versehen es mit を:own", examples: [=名前を], when: [preparatory]}
      - {target: "が *an|bringen を:indef", examples: [=名札を, =札を, =番号札を], when: ["!progressive"]}
      - {target: "es *haben を:indef +present", examples: [=カバーを, =ケースを, =ストラップを, =キーホルダーを, =ベルトを, =タグを, =リボンを, =目印を], when: [progressive]}
      - {target: "が *ein|setzen を:own", examples: [=コンタクトを, =コンタクトレンズを, =カラコンを, =補聴器を, =入れ歯を], when: ["!progressive"]}
      - {target: が *an|bringen を (an に), when: [に]}
      - {target: が *zu|teilen を, examples: [personを, =指導員を], when: [を]}
      - {target: "が *führen を:indef", examples: [=家計簿を, =帳簿を, =記録を, =日報を]}
      - {target: "が *fest|legen を:indef (für に)", examples: [=価格を, =値段を, =期限を, =条件を, =優先順位を, =順位を, =上限を, =制限を, =区切りを]}
      - {target: が *dazu|geben を, when: ["!を", "!は", "!に", request]}
      - {target: が *hinzu|fügen を, when: ["!を", "!は", "!に"]}
      - {target: "が *tragen を an に:def +present", examples: [body-partに, =腕に, =首に], when: [progressive]}
      - {target: "が *tunken es in を:acc:bare", examples: [=醤油を, =しょうゆを, =おしょうゆを, =たれを, =わさびを, =塩を], when: ["!に"]}
      - {target: "が *ein|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電気を, =明かりを, =灯りを, =照明を, =ライトを, =ランプを, =電灯を, =スタンドを, =蛍光灯を, =テレビを, =ラジオを, =パソコンを, =ワイパーを, =ハザードを, =ウインカーを, =カメラを, =マイクを], when: ["!に"]}
      - {target: が *an|bringen を (an に), examples: [=荷札を, =ストラップを, =カバーを, =フックを, =金具を, baggageに, fixtureに, =のしを, =熨斗を, =タグを, =札を, =ラベルを, =シールを, =リボンを]}
      - {target: "が *an|hängen を (an に:acc)", examples: [=ファイルを, =資料を, =メールに]}
      - {target: が *bei|legen を, examples: [=領収書を, =レシートを, =カードを, =メッセージを, =説明書を, =保冷剤を, =おまけを, =地図を]}
      - {target: "が *halten an に:def", examples: [=玄関に, =入り口に, =入口に, =正面に, =乗り場に], when: ["!を"]}
      - {target: "が *setzen を auf に:acc", examples: [=勘定に, =伝票に, =会計に]}
      - {target: "が *buchen を auf に:acc", examples: [=部屋に], when: ["!を", "!は"]}
      - {target: が *stellen を, examples: [=ガイドを, =通訳を, =運転手を, =案内を, =担当を, =係を]}
      - {target: が *an|legen を, examples: [=エプロンを, =包帯を, =サポーターを, =ライフジャケットを, =帯を, clothingを, accessoryを, =マスクを]}
      - {target: が *ein|weichen を in に, examples: [=洗剤に, =漂白剤に]}
      - {target: が *ein|schalten を, examples: [暖房を, 冷房を], when: [を]}
      - {target: が *hinzu|fügen を, examples: [mealを, serviceを, =朝食を, =夕食を, =食事を]}
      - {target: が *führen を, examples: [=日記を]}
      - {target: "が *tunken を in に:acc", examples: [=醤油に, =たれに]}
      - {target: "が *tunken を in に:acc", examples: [=ソースに], when: [に]}
      - {target: が *dazu|geben を, examples: [foodを, =箸を, =スプーンを, =ストローを, =フォークを, =花を, =袋を, =リボンを], when: ["!に"]}
      - {target: "が *buchen を auf に:acc", examples: [=部屋に]}
      - {target: が *ein|bauen を, examples: [=チャイルドシートを, =ナビを, =カーナビを]}
      - {target: が *an|nähen を, examples: [=ボタンを], when: [を]}
      - {target: が *tragen を, examples: [=名札を, =リストバンドを, =バッジを, =ヘルメットを]}
      - {target: "が *an|legen を:def", examples: [=シートベルトを]}
      - {target: が *auf|tragen を, examples: [=香水を, =薬を, =クリームを, =日焼け止めを, =口紅を]}
      - {target: "が *geben (に:dat) を", examples: [=名前を, =点数を, =点を]}
      - {target: が *machen を, examples: [=印を]}
      - {target: が *an|zünden を, examples: [=ろうそくを, =花火を]}
      - {target: が *dazu|buchen を, examples: [=保険を, =オプションを, =飲み放題を, =マッサージを, =エステを, =送迎を, =補償を, =保証を, =延長保証を]}
      - {target: "が *stellen を (in に:acc)", examples: [=エキストラベッドを, =エクストラベッドを, =ベッドを, =ベビーベッドを]}
      - {target: が *auf|ziehen を, examples: [=チェーンを]}
      - {target: が *tragen を, examples: [accessoryを, clothingを, =コンタクトを, =コンタクトレンズを], when: [progressive]}
      - {target: "が *tauchen を in に:acc", examples: [bathに, =お湯に, =湯に, =湯船に, =水に]}
      - {target: "が *gut|schreiben を:def:plural", examples: [=ポイントを, =マイルを]}
      - {target: "が *auf|tragen を (auf に:acc)", examples: [=軟膏を]}
      - {target: が *an|bringen を (an に), examples: [deviceを, fixtureを, =センサーを, =タイマーを, =手すりを, =柵を, =スロープを, =鍵を, =タイヤを], when: [を]}
      - {target: "が *zu|teilen (に:dat) を", examples: [personを, =担当を, =補助を, =専任を, headcount]}
      - {target: が *bei|legen を, examples: [documentを, =見本を, =サンプルを, =記入例を, =おまけを, =説明書を], when: [を, "!に"]}
      - {target: "が *buchen を auf に:acc", examples: [=本社に, =会社に, =部署に, =経費に, =案件に], when: [に]}
      - {target: "が *ein|weichen を in に:bare", examples: [=水に, =ぬるま湯に]}
      - {target: が *an|bringen を (auf に), examples: [=屋根に], when: [に, を]}
      - {target: が *an|schreiben を, examples: [=分は, =代金は, =お代は, =勘定は], when: [preparatory]}
      - {target: "が *geben (に:dat) を:indef", examples: [=名前を, =題を, =タイトルを, =あだ名を], when: [を, "!に", "!preparatory"]}
      - {target: が *an|bringen を (an に), examples: [=壁に, =天井に, =車に, =ドアに, =玄関に], when: [に, を]}
      - {target: "が *ein|tragen を in に:acc", examples: [=帳簿に, =ノートに, =手帳に, =家計簿に, =日誌に, =記録に]}
  - ja: [入れる, いれる]
    pos: verb
    class: put
    en:
      - が *put を (in に)
      - {target: が *bring を inside, examples: [=中に], when: [を, に]}
      - {target: が *load を, examples: [=フィルムを, =用紙を, =電池を, =テープを]}
      - {target: が *put を (in に), examples: [=どこに, =こちらに, =ここに, =そこに, =そちらに, =あちらに], when: [に, "!past", "!progressive"]}
      - {target: "が *put me on に:def", examples: [=キャンセル待ちに, =空席待ちに, =リストに, =名簿に], when: [に, "!を", customer]}
      - {target: が *include を, examples: [=袋を, =箸を, =お箸を, =スプーンを, =フォークを, =おしぼりを, =保冷剤を, =ストローを, =紙袋を], when: ["!に", を]}
      - {target: "が *put を:indef on に:def", examples: [=切符に, =乗車券に, =券に, =チケットに], when: [に]}
      - {target: が *insert を, examples: [=円を, sumを, sum], when: [past, customer, "!に"]}
      - {target: "が *put を in に:def", examples: [=洗濯機に, =乾燥機に, =電子レンジに, =レンジに], when: [に]}
      - {target: "が *put を in に:def", examples: [=冷蔵庫に, =傘立てに, =トランクに, =ロッカーに, =冷凍庫に], when: [に]}
      - {target: "が *keep を in に:def +present", examples: [=ポケットに, =財布に, =ポーチに, =かばんに, =鞄に, =バッグに, =ケースに, =巾着に, =リュックに, =封筒に], when: [progressive, に, "!favour"]}
      - {target: "が *pay を:def", examples: [=前金を, =内金を, =予約金を, =手付金を, =頭金を, =デポジットを]}
      - {target: "が *put を in に:def", examples: [=部屋に, roomに], when: [completive]}
      - {target: "が *put を in に:def", examples: [=部屋に, roomに], when: ["!progressive", "!ability", past]}
      - {target: "が *enter を:def", examples: [=個数を, =枚数を, =人数を, =暗証番号を, =パスワードを, =生年月日を, =電話番号を, =予約番号を]}
      - {target: "が *let me into に:def", examples: [=部屋に, roomに, =中に], when: [favour, customer, "!を", "!は"]}
      - {target: "が *can get into に:def", examples: [=家に, =部屋に, roomに, =中に, =建物に], when: [negative, "!を", "!は", "!request"]}
      - {target: "が *deliver を to に:def", examples: [=部屋に, roomに], when: [favour]}
      - {target: "が *put を in に:def", examples: [=部屋に, roomに], when: [resultant]}
      - {target: "が *can enter に:def", examples: [=ホームに, =改札に, =構内に, =会場に, =館内に, =店内に, =車内に, =ラウンジに], when: ["!を", "!は", "!past", "!request", "!favour", "!preparatory", "!progressive"]}
      - {target: が *can go in, examples: [personが, =赤ちゃんが, =子供が, =犬が, =ペットが, =車椅子が], when: ["!を", "!に", "!past", "!request", "!favour", question]}
      - {target: が *can bathe, examples: [=家族で, =夫婦で, =親子で, =カップルで, =貸切で, =貸し切りで, =みんなで, =全員で], when: ["!を", "!past", "!request", "!favour"]}
      - {target: "が *put を on に:def", examples: [=デザートに, =ケーキに, =プレートに]}
      - {target: "が *engrave を:own", examples: [=名前を, =イニシャルを, =刻印を, =ロゴを, =文字を], when: [favour, "!に"]}
      - {target: "が *refill を:bare", examples: [=灯油を, =インクを, =トナーを, =紙を, =用紙を]}
      - {target: "が *insert を into に:def", examples: [=改札機に, =自動改札に, =両替機に, =投入口に, =差し込み口に]}
      - {target: "が *put を in に:def", examples: [=部屋に, roomに], when: [を]}
      - {target: "が *put を in に:def", examples: [=部屋に, roomに], when: [preparatory]}
      - {target: "が *can get into に:def", examples: [=部屋に, roomに], when: ["!を", "!は", "!request", "!past", "!favour", "!preparatory"]}
      - {target: が *load を, examples: [sumを, =円を], when: [request, "!に"]}
      - {target: が *include を, examples: [=飲み物を, =休憩を, =移動を, =待ち時間を, =子供を, =子どもを, =私を, =自分を, =幼児を], when: ["!に"]}
      - {target: が *can get in, when: [negative, past, "!を", "!は", "!に", "!progressive", "!favour", "!wish"]}
      - {target: "が *can get into を:def", examples: [placeを, =会場を], when: [は, "!を", "!request", "!に", "!preparatory"]}
      - {target: が *schedule を, examples: [=予定を, =休みを], when: [を]}
      - {target: が *install を, examples: [=システムを, =機械を, =設備を, =設定を, =アプリを, =ソフトを], when: [を]}
      - {target: が *put を in に, examples: [=バケツに, =鍋に, =ボウルに, thingに, =水筒に, =ポットに, =ボトルに, =コップに, =タンクに, =容器に, =パックに, furnitureに, fixtureに, =金庫に, =ロッカーに, =冷蔵庫に, =トランクに, =封筒に, =ポケットに, =財布に, baggageに, =袋に, =箱に]}
      - {target: "が *put を \"in\"", when: ["!に"]}
      - {target: が *insert を (into に), examples: [=機械に, =精算機に, =券売機に, =自販機に, =ATMに, =改札に, =プリンターに, cardを, =硬貨を, =コインを, =小銭を, =お金を, =切符を, =紙幣を, =お札を, =千円札を]}
      - {target: "が *put を on に:own", examples: [=カードに, =ICカードに]}
      - {target: "が *fill を:def", examples: [=水を], when: ["!に"]}
      - {target: が *can get in (to に), examples: [headcountで], when: ["!を", "!past", "!request", "!favour"]}
      - {target: が *can get in, when: [negative, "!を", "!は", "!に", "!request", "!progressive", "!permission", "!favour", "!wish"]}
      - {target: が *can go in, when: [question, customer, "!を", "!は", "!に", "!request", "!past", "!favour", "!permission", "!wish", "!advice", "!ability"]}
      - {target: "が *can use を:def", examples: [bathを, =風呂を, =温泉を, =露天風呂を, =大浴場を, =サウナを, =プールを], when: [は, "!を", "!past", "!request"]}
      - {target: "が *can use に:def", examples: [bathに, =風呂に, =温泉に, =露天風呂に, =大浴場に, =サウナに, =プールに], when: ["!を", "!past", "!request"]}
      - {target: "が *can get into を:def", examples: [roomを, facilityを, =部屋を], when: [は, "!を", "!past", "!request", "!に"]}
      - {target: "が *put を in に:def", examples: [=かごに, =カゴに, =引き出しに, =セーフティボックスに, =冷凍庫に, =ケースに, =返却口に, =ボックスに, =CCに]}
      - {target: が *schedule を, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, =アポを]}
      - {target: が *leave を, examples: [=メッセージを, =伝言を]}
      - {target: が *enter を, examples: [=番号を], when: [を]}
      - {target: が *enter を, examples: [=コードを, =金額を, =数字を, =データを, =メールアドレスを, =アドレスを, =IDを, =行き先を, =目的地を, identifierを, =記号を, =文字を, =英字を, =大文字を, =スペースを, =ハイフンを]}
      - {target: が *add を (to に), examples: [=写真を], when: [を]}
      - {target: が *add を (to に), examples: [=図を, =グラフを, =表を, =ロゴを, =説明を, =項目を, =ページを, ingredientを, =ベッドを, =簡易ベッドを, =エキストラベッドを, =ベビーベッドを, =椅子を, publicationに, =パンフレットに, =カタログに, =プログラムに, =コースに]}
      - {target: が *include を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を]}
      - {target: が *add を (to に), examples: [=氷を, =ミルクを, =砂糖を, =わさびを, =ねぎを, =レモンを, =入浴剤を, =洗剤を], when: [に]}
      - {target: が *add を, examples: [=砂糖を, =わさびを, =ねぎを, =レモンを, =入浴剤を, =洗剤を, =保冷剤を, =箸を, =スプーンを, =おしぼりを, ingredientを, =氷を, =ミルクを], when: ["!に"]}
      - {target: が *pay を into に, examples: [=口座に]}
      - {target: が *make を, examples: [=お茶を, =コーヒーを, =紅茶を, =予約を, =緑茶を, =抹茶を, =ほうじ茶を, =ココアを]}
      - {target: が *turn on を, examples: [=電源を, =スイッチを, =暖房を, =エアコンを, =冷房を, =クーラーを, =ヒーターを, =ストーブを]}
      - {target: が *let in を, examples: [personを]}
      - {target: が *include を in に, examples: [priceに, =予定に, =日程に, =条件に, =候補に, =リストに, =計画に, =コースに, =プランに]}
      - {target: が *leave <a message> on に, examples: [=留守電に, =留守番電話に]}
      - {target: が *insert を, examples: [=お金を, =コインを, =硬貨を, =現金を, =いくらを, =お札を, =千円札を], when: ["!に"]}
      - {target: が *make を for に, examples: [=お茶を, =コーヒーを, =紅茶を], when: [に, favour]}
      - {target: が *put を (in に), examples: [=電池を, =SIMカードを, =フィルムを]}
      - {target: が *get を, examples: [=ガソリンを, =軽油を, =レギュラーを]}
      - {target: が *run を, examples: [=お湯を, =湯を], when: [を]}
      - {target: が *take を, examples: [=休憩を]}
      - {target: "が *make を:indef", examples: [=キャンセルを]}
      - {target: "が *fill up with を:bare", examples: [=ハイオクを, =燃料を]}
      - {target: が *put を (on に), examples: [=名前を, =会社名を, =日付を, =住所を, =宛名を]}
      - {target: "が *can get into に:def", examples: [facilityに, =中に], when: ["!を", "!は", "!request", "!past", "!favour"]}
      - {target: "が *enter を into に:def", examples: [=ナビに, =カーナビに, =端末に]}
      - {target: が *drop を in に, examples: [=ポストに]}
      - {target: "が *park を in に:def", examples: [=駐車場に, =車庫に]}
      - {target: が *add を, examples: [informationを, =条項を, =一文を, =文言を, =説明を, =項目を, =注記を, =機能を, =オプションを, =曲を, =話を, =例を], when: ["!に", を]}
      - {target: "が *add を to に:def", examples: [=契約書に, =資料に, =提案書に, =報告書に, =議事録に, =リストに, =議題に, =見積もりに, =予算に, =宛先に, =メンバーに, =候補に, =メニューに, =計画に, =リリースに, =スライドに, =名簿に, =チームに, =グループに], when: [に]}
      - {target: "が *put を on に:def", examples: [=予定表に, =カレンダーに, =スケジュールに, =手帳に], when: [に]}
      - {target: "が *put を in に:def", examples: [=フォルダに, =共有フォルダに, =フォルダーに, =サーバーに], when: [に]}
      - {target: が *let in を, examples: [beingを], when: [を, "!に"]}
      - {target: が *bring in を, examples: [=業者を, =専門家を, =弁護士を, =コンサルを, =コンサルタントを, =通訳を, =検査会社を, =助っ人を, =応援を, =アルバイトを, =派遣を], when: [を, "!に"]}
      - {target: が *schedule を (for に), examples: [dateに, weekdayに, clock-timeに, =来週に, =午後に, =午前に, =アポを, =面接を, =研修を, =ゴルフを], when: ["!clerk", "!customer"]}
      - {target: が *join に, examples: [=話に, =会話に, =輪に], when: [negative, "!を"]}
      - {target: が *vote for に, examples: [=候補に, =党に, =候補者に], when: ["!を"]}
      - {target: が *install を, examples: [=ソフトを, =ソフトウェアを, =アプリを, =ドライバーを, =システムを]}
      - {target: が *add を, examples: [=機能を, =仕組みを, =チェックを, =処理を]}
      - {target: が *submit を, examples: [=原稿を]}
    de:
      - "が *geben を (in に:acc)"
      - {target: が *herein|bringen を, examples: [=中に], when: [を, に]}
      - {target: が *ein|legen を, examples: [=フィルムを, =用紙を, =電池を, =テープを]}
      - {target: が *hinein|tun を (in に), examples: [=どこに, =こちらに, =ここに, =そこに, =そちらに, =あちらに], when: [に, "!past", "!progressive"]}
      - {target: "が *setzen mich auf に:acc:def", examples: [=キャンセル待ちに, =空席待ちに, =リストに, =名簿に], when: [に, "!を", customer]}
      - {target: が *dazu|legen を, examples: [=袋を, =箸を, =お箸を, =スプーンを, =フォークを, =おしぼりを, =保冷剤を, =ストローを, =紙袋を], when: ["!に", を]}
      - {target: "が *vermerken を:indef auf に:def", examples: [=切符に, =乗車券に, =券に, =チケットに], when: [に]}
      - {target: が *ein|werfen を, examples: [=円を, sumを, sum], when: [past, customer, "!に"]}
      - {target: "が *geben を in に:acc:def", examples: [=洗濯機に, =乾燥機に, =電子レンジに, =レンジに], when: [に]}
      - {target: "が *stellen を in に:acc:def", examples: [=冷蔵庫に, =傘立てに, =トランクに, =ロッカーに, =冷凍庫に], when: [に]}
      - {target: "が *haben を in に:def +present", examples: [=ポケットに, =財布に, =ポーチに, =かばんに, =鞄に, =バッグに, =ケースに, =巾着に, =リュックに, =封筒に], when: [progressive, に, "!favour"]}
      - {target: "が *zahlen を:def", examples: [=前金を, =内金を, =予約金を, =手付金を, =頭金を, =デポジットを]}
      - {target: "が *bringen を in に:acc:def", examples: [=部屋に, roomに], when: [completive]}
      - {target: "が *bringen を in に:acc:def", examples: [=部屋に, roomに], when: ["!progressive", "!ability", past]}
      - {target: "が *ein|geben を:def", examples: [=個数を, =枚数を, =人数を, =暗証番号を, =パスワードを, =生年月日を, =電話番号を, =予約番号を]}
      - {target: "が *lassen mich in に:acc:def", examples: [=部屋に, roomに, =中に], when: [favour, customer, "!を", "!は"]}
      - {target: "が *kommen in に:acc:def +sein", examples: [=家に, =部屋に, roomに, =中に, =建物に], when: [negative, "!を", "!は", "!request"]}
      - {target: "が *bringen を auf に:acc:def", examples: [=部屋に, roomに], when: [favour]}
      - {target: "が *bringen を in に:acc:def", examples: [=部屋に, roomに], when: [resultant]}
      - {target: "が *können に:acc:def betreten", examples: [=ホームに, =改札に, =構内に, =会場に, =館内に, =店内に, =車内に, =ラウンジに], when: ["!を", "!は", "!past", "!request", "!favour", "!preparatory", "!progressive"]}
      - {target: が *können hinein, examples: [personが, =赤ちゃんが, =子供が, =犬が, =ペットが, =車椅子が], when: ["!を", "!に", "!past", "!request", "!favour", question]}
      - {target: が *können baden, examples: [=家族で, =夫婦で, =親子で, =カップルで, =貸切で, =貸し切りで, =みんなで, =全員で], when: ["!を", "!past", "!request", "!favour"]}
      - {target: "が *schreiben を auf に:acc:def", examples: [=デザートに, =ケーキに, =プレートに]}
      - {target: "が *ein|gravieren を:own", examples: [=名前を, =イニシャルを, =刻印を, =ロゴを, =文字を], when: [favour, "!に"]}
      - {target: "が *nach|füllen を:bare", examples: [=灯油を, =インクを, =トナーを, =紙を, =用紙を]}
      - {target: "が *stecken を in に:acc:def", examples: [=改札機に, =自動改札に, =両替機に, =投入口に, =差し込み口に]}
      - {target: "が *bringen を in に:acc:def", examples: [=部屋に, roomに], when: [を]}
      - {target: "が *bringen を in に:acc:def", examples: [=部屋に, roomに], when: [preparatory]}
      - {target: "が *können in に:acc:def hinein", examples: [=部屋に, roomに], when: ["!を", "!は", "!request", "!past", "!favour", "!preparatory"]}
      - {target: が *auf|laden を, examples: [sumを, =円を], when: [request, "!に"]}
      - {target: が *ein|rechnen を, examples: [=飲み物を, =休憩を, =移動を, =待ち時間を], when: ["!に"]}
      - {target: が *können hinein, when: [negative, past, "!を", "!は", "!に", "!progressive", "!favour", "!wish"]}
      - {target: "が *können in を:acc:def hinein", examples: [placeを, =会場を], when: [は, "!を", "!request", "!に", "!preparatory"]}
      - {target: が *ein|planen を, examples: [=予定を, =休みを], when: [を]}
      - {target: が *installieren を, examples: [=システムを, =機械を, =設備を, =設定を, =アプリを, =ソフトを], when: [を]}
      - {target: "が *geben を in に:acc", examples: [=バケツに, =鍋に, =ボウルに]}
      - {target: "が *legen を in に:acc", examples: [thingに, furnitureに, fixtureに, =金庫に, =ロッカーに, =冷蔵庫に, =トランクに]}
      - {target: が *hinein|tun を, when: ["!に"]}
      - {target: "が *stecken を (in に:acc)", examples: [=機械に, =精算機に, =券売機に, =自販機に, =ATMに, =改札に, =プリンターに, cardを, =切符を, =紙幣を, =お札を, =千円札を]}
      - {target: "が *laden を auf に:acc:own", examples: [=カードに, =ICカードに]}
      - {target: "が *ein|füllen を:def", examples: [=水を], when: ["!に"]}
      - {target: が *können hinein, examples: [headcountで], when: ["!を", "!past", "!request", "!favour"]}
      - {target: が *können hinein, when: [negative, "!を", "!は", "!に", "!request", "!progressive", "!permission", "!favour", "!wish"]}
      - {target: が *können hinein, when: [question, customer, "!を", "!は", "!に", "!request", "!past", "!favour", "!permission", "!wish", "!advice", "!ability"]}
      - {target: "が *können を:def benutzen", examples: [bathを, =風呂を, =温泉を, =露天風呂を, =大浴場を, =サウナを, =プールを], when: [は, "!を", "!past", "!request"]}
      - {target: "が *können に:def benutzen", examples: [bathに, =風呂に, =温泉に, =露天風呂に, =大浴場に, =サウナに, =プールに], when: ["!を", "!past", "!request"]}
      - {target: "が *können in を:acc:def hinein", examples: [roomを, facilityを, =部屋を], when: [は, "!を", "!past", "!request", "!に"]}
      - {target: "が *legen を in に:acc:def", examples: [=かごに, =カゴに, =引き出しに, =セーフティボックスに, =冷凍庫に, =ケースに, =返却口に, =ボックスに]}
      - {target: "が *füllen を in に:acc", examples: [=水筒に, =ポットに, =ボトルに, =コップに, =タンクに, =容器に, =パックに]}
      - {target: が *ein|planen を, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, =アポを]}
      - {target: が *hinterlassen を, examples: [=メッセージを, =伝言を]}
      - {target: が *ein|geben を, examples: [=番号を], when: [を]}
      - {target: が *ein|geben を, examples: [=コードを, =金額を, =数字を, =データを, =メールアドレスを, =アドレスを, =IDを, =行き先を, =目的地を, identifierを, =記号を, =文字を, =英字を, =大文字を, =スペースを, =ハイフンを]}
      - {target: "が *ein|fügen を (in に:acc)", examples: [=写真を], when: [を]}
      - {target: "が *ein|fügen を (in に:acc)", examples: [=図を, =グラフを, =表を, =ロゴを, =説明を, =項目を, =ページを]}
      - {target: が *mit|zählen を, examples: [=子供を, =子どもを, =私を, =自分を, =幼児を], when: ["!に"]}
      - {target: が *ein|rechnen を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を]}
      - {target: "が *geben を (in に:acc)", examples: [=氷を, =ミルクを, =砂糖を, =わさびを, =ねぎを, =レモンを, =入浴剤を, =洗剤を], when: [に]}
      - {target: が *dazu|geben を, examples: [=砂糖を, =わさびを, =ねぎを, =レモンを, =入浴剤を, =洗剤を, =保冷剤を, =箸を, =スプーンを, =おしぼりを], when: ["!に"]}
      - {target: "が *setzen を in に:acc:def", examples: [=CCに]}
      - {target: "が *ein|zahlen を auf に:acc", examples: [=口座に]}
      - {target: が *machen を, examples: [=お茶を, =コーヒーを, =紅茶を]}
      - {target: が *ein|schalten を, examples: [=電源を, =スイッチを, =暖房を, =エアコンを, =冷房を, =クーラーを, =ヒーターを, =ストーブを]}
      - {target: "が *geben を (in に:acc)", examples: [ingredientを]}
      - {target: が *herein|lassen を, examples: [personを]}
      - {target: "が *stecken を in に:acc", examples: [=封筒に, =ポケットに, =財布に]}
      - {target: "が *packen を in に:acc", examples: [baggageに, =袋に, =箱に]}
      - {target: が *rechnen を zu に, examples: [priceに]}
      - {target: が *dazu|stellen を, examples: [=ベッドを, =簡易ベッドを, =エキストラベッドを, =ベビーベッドを, =椅子を]}
      - {target: が *hinzu|geben を, examples: [ingredientを, =氷を, =ミルクを], when: ["!に"]}
      - {target: が *hinterlassen <eine Nachricht> auf に, examples: [=留守電に, =留守番電話に]}
      - {target: が *ein|werfen を, examples: [=お金を, =コインを, =硬貨を, =現金を, =いくらを, =お札を, =千円札を], when: ["!に"]}
      - {target: "が *machen に:dat を", examples: [=お茶を, =コーヒーを, =紅茶を], when: [に, favour]}
      - {target: "が *vor|nehmen を:indef", examples: [=予約を]}
      - {target: が *ein|legen を, examples: [=電池を, =SIMカードを, =フィルムを, =休憩を]}
      - {target: が *tanken を, examples: [=ガソリンを, =軽油を, =レギュラーを]}
      - {target: が *ein|lassen を, examples: [=お湯を, =湯を], when: [を]}
      - {target: "が *auf|nehmen を in に:acc", examples: [=予定に, =日程に, =条件に, =候補に, =リストに, =計画に, =コースに, =プランに]}
      - {target: が *ein|werfen を, examples: [=コインを, =硬貨を, =小銭を, =お金を]}
      - {target: が *kochen を, examples: [=緑茶を, =抹茶を, =ほうじ茶を, =ココアを]}
      - {target: "が *vor|nehmen を:indef", examples: [=キャンセルを]}
      - {target: "が *tanken を:bare", examples: [=ハイオクを, =燃料を]}
      - {target: "が *ein|tragen を (in に:acc)", examples: [=名前を, =会社名を, =日付を, =住所を, =宛名を]}
      - {target: "が *können in に:acc:def hinein", examples: [facilityに, =中に], when: ["!を", "!は", "!request", "!past", "!favour"]}
      - {target: "が *ein|geben を in に:acc:def", examples: [=ナビに, =カーナビに, =端末に]}
      - {target: "が *werfen を in に:acc", examples: [=ポストに]}
      - {target: "が *parken を auf に:def", examples: [=駐車場に, =車庫に]}
      - {target: が *hinzu|fügen を, examples: [informationを, =条項を, =一文を, =文言を, =説明を, =項目を, =注記を, =機能を, =オプションを, =曲を, =話を, =例を], when: ["!に", を]}
      - {target: "が *auf|nehmen を in に:acc:def", examples: [=契約書に, =資料に, =提案書に, =報告書に, =議事録に, =リストに, =議題に, =見積もりに, =予算に, =宛先に, =メンバーに, =候補に, =メニューに, =計画に, =リリースに, =スライドに, =名簿に, =チームに, =グループに], when: [に]}
      - {target: "が *ein|tragen を in に:acc:def", examples: [=予定表に, =カレンダーに, =スケジュールに, =手帳に], when: [に]}
      - {target: "が *ab|legen を in に:def", examples: [=フォルダに, =共有フォルダに, =フォルダーに, =サーバーに], when: [に]}
      - {target: が *herein|lassen を, examples: [beingを], when: [を, "!に"]}
      - {target: が *hinzu|ziehen を, examples: [=業者を, =専門家を, =弁護士を, =コンサルを, =コンサルタントを, =通訳を, =検査会社を, =助っ人を, =応援を, =アルバイトを, =派遣を], when: [を, "!に"]}
      - {target: "が *an|setzen を (für に:acc)", examples: [dateに, weekdayに, clock-timeに, =来週に, =午後に, =午前に, =アポを, =面接を, =研修を, =ゴルフを], when: ["!clerk", "!customer"]}
      - {target: が *mit|machen bei に, examples: [=話に, =会話に, =輪に], when: [negative, "!を"]}
      - {target: が *stimmen für に, examples: [=候補に, =党に, =候補者に], when: ["!を"]}
      - {target: "が *auf|nehmen を (in に:acc)", examples: [publicationに, =パンフレットに, =カタログに, =プログラムに, =コースに]}
      - {target: が *installieren を, examples: [=ソフトを, =ソフトウェアを, =アプリを, =ドライバーを, =システムを]}
      - {target: が *ein|bauen を, examples: [=機能を, =仕組みを, =チェックを, =処理を]}
      - {target: が *ab|geben を, examples: [=原稿を]}
      - {target: "が *bringen を in に:acc", examples: [roomに], when: [に]}
  - ja: [掛ける, かける]
    pos: verb
    class: put
    en:
      - が *hang を (on に)
      - {target: "が *protect it with を:indef", examples: [=パスワードを]}
      - {target: "が *give を:bare", examples: [=麻酔を]}
      - {target: が *hang を out, examples: [=札を, =プレートを], when: ["!に"]}
      - {target: が *call, examples: [=早め, =早めに, =直接], when: ["!を", "!に"]}
      - {target: "が *tie を:indef around it", examples: [=リボンを, =ひもを, =紐を], when: ["!に"]}
      - {target: "が *lock を:def", examples: [=鍵を, =かぎを, =カギを, =錠を], when: [を]}
      - {target: が *hang を up, examples: [clothingを, =タオルを], when: ["!に"]}
      - {target: が *call from で, examples: [=携帯で, =スマホで, =電話で, =公衆電話で], when: ["!を"]}
      - {target: "が *put を:bare on it", examples: [=塩を, =醤油を, =ソースを, =たれを, =出汁を, =だしを, =ドレッシングを, =マヨネーズを, =ケチャップを, =胡椒を], when: ["!に"]}
      - {target: "が *put on を:def", examples: [=シーツを, =枕カバーを], when: ["!に"]}
      - {target: "が *hang を in に:def", examples: [=部屋に, roomに], when: [preparatory]}
      - {target: "が *call に:def", examples: [=相談に, =電話相談に, =相談窓口に, =ダイヤルに, =コールセンターに, =センターに, =救急に, groupに, facilityに, =家に, =自宅に, =実家に], when: ["!を"]}
      - {target: が *dial に, examples: [=内線に, =番に, =番号に], when: [request, clerk, "!を"]}
      - {target: "が *give you を:indef", examples: [=モーニングコールを]}
      - {target: "が *spray を:bare", examples: [=スプレーを, =消臭剤を, =殺虫剤を]}
      - {target: "が *get を:indef", examples: [=パーマを]}
      - {target: "が *cover it with を:bare", examples: [=ラップを, =袋を, =ビニールを, =雨よけを]}
      - {target: が *lock it, examples: [=鍵を, =ロックを], when: [negative, ability]}
      - {target: が *cause (に) を, examples: [=負担を, =心配を, =苦労を, =不便を]}
      - {target: が *spend を (on に), examples: [durationを, =手間を, =費用を, =予算を, 時間を, moneyを]}
      - {target: "が *put を:indef out", examples: [=募集を]}
      - {target: が *have a seat, when: [request, clerk, "!を", "!は", "!に", "!から"]}
      - {target: が *call (に), when: ["!を", "!は", "!に", "!passive", "!progressive", "!honorific", "!request"]}
      - {target: が *have a seat, when: [honorific, "!を", "!は", "!に", "!から"]}
      - {target: が *have a seat (on に), examples: [=椅子に, =いすに, =ソファに, =ソファーに, =ベンチに, =席に, =ベッドに], when: ["!を", "!は"]}
      - {target: が *have a seat, examples: [=こちらに, =そちらに, =あちらに, =ここに], when: [clerk, "!を", "!は"]}
      - {target: が *call に, examples: [=どこに, =何番に, =番に, =窓口に, =受付に, =番号に, =内線に, =日本に, =海外に, =ホテルに, =会社に, =病院に, countryに, companyに, =携帯に, =電話に, =スマホに, =自宅に, personに], when: ["!を"]}
      - {target: が *call (に) (from から), examples: [=部屋から, =携帯から, =公衆電話から, =電話から, =海外から], when: ["!を"]}
      - {target: が *put を (on に), examples: [ingredientを, =マヨネーズを, =ケチャップを, =レモンを, =胡椒を, =こしょうを, =七味を, =チーズを, =はちみつを, =つゆを, foodに, =圧力を, =プレッシャーを, =体重を, 醤油を, ソースを, 塩を, =毛布を, =布団を, =カバーを, =水を, =お湯を, =湯を, =たれを, =ドレッシングを, =シロップを]}
      - {target: "が *pour を over に:own", examples: [=体に, =頭に, =足に, =肩に]}
      - {target: "が *hang を on に:def", examples: [=ドアノブに, =ノブに, =フックに, =取っ手に, =ハンガーに, =壁に, =柱に]}
      - {target: "が *put を in に:def", examples: [=乾燥機に, =洗濯機に, =レンジに]}
      - {target: "が *run を:def", examples: [=洗濯機を, =乾燥機を, =加湿器を, =除湿を, =換気扇を]}
      - {target: が *wear を +present, examples: [=眼鏡を, =めがねを, =メガネを, =サングラスを], when: [progressive]}
      - {target: "が *put を on に:own", examples: [=首に]}
      - {target: が *multiply by を, examples: [numberを]}
      - {target: が *set を, examples: [=パスワードを, =制限を, =フィルターを]}
      - {target: が *put on を, examples: [=眼鏡を, =サングラスを]}
      - {target: が *play を, examples: [音楽を, 曲を]}
      - {target: が *call に, examples: [personに]}
      - {target: が *hang を (on に), examples: [clothingを, 絵を, =札を, =ドアに, =壁に, =タオルを, =上着を, =コートを, =ジャケットを, =傘を, =かばんを, =看板を, =のれんを, =絵を, =時計を, =カレンダーを, =鏡を]}
      - {target: が *call (に), examples: [identifierに, =フロントに, =警察に], when: ["!を"]}
      - {target: が *call (に), when: [attempt, "!を"]}
      - {target: "が *set を:def", examples: [=目覚ましを, =アラームを, =目覚まし時計を, =タイマーを]}
      - {target: "が *start を:def", examples: [=エンジンを]}
      - {target: "が *turn on を:def", examples: [=エアコンを, =冷房を, =暖房を, =ラジオを, =クーラーを]}
      - {target: が *take out を, examples: [=保険を]}
      - {target: "が *apply を:def", examples: [=ブレーキを]}
      - {target: "が *make を:indef", examples: [=外線を, =内線を, =国際電話を, =市内電話を]}
      - {target: "が *put on を:def", examples: [=ロックを, =チェーンを]}
      - {target: が *put を (over に), examples: [=シーツを]}
      - {target: "が *put を:indef (on に)", examples: [=リボンを, =のしを]}
      - {target: "が *put を before に:def", examples: [=会議に, =役員会に, =理事会に, =取締役会に, =委員会に, =総会に]}
      - {target: "が *put を up for に:bare", examples: [=オークションに, =競売に, =投票に]}
      - {target: が *spend を (on に), examples: [sum, duration, =いくら, =お金, moneyを, =広告費を, =コストを, =時間を], when: ["!clerk", "!customer"]}
      - {target: が *call, examples: [timeに], when: ["!を", "!は", "!passive", "!clerk"]}
      - {target: が *pour を (on に), examples: [drinkを, =水を, =お湯を], when: [を]}
      - {target: が *call (に), when: [request, "!を", "!は", "!に", "!clerk", "!honorific", "!passive"]}
      - {target: が *put を on, examples: [=シートを, =カバーを, =ブルーシートを, =輪止めを, =網を, =ネットを], when: ["!に"]}
      - {target: が *take を, examples: [durationを, duration], when: [progressive, "!に"]}
      - {target: "が *set を:indef", examples: [=ロックを, =ロックは], when: [resultant]}
      - {target: が *call (に), examples: [=もう一度, =何度も, =二度, =また, =あとで, =後で, =こっちから, =こちらから], when: ["!を", "!は", "!clerk", "!honorific"]}
      - {target: が *put を on に, when: [に, を]}
    de:
      - "が *hängen を (an に:acc)"
      - {target: "が *schützen es mit を:indef", examples: [=パスワードを]}
      - {target: "が *geben を:indef", examples: [=麻酔を]}
      - {target: が *auf|hängen を, examples: [=札を, =プレートを], when: ["!に"]}
      - {target: が *an|rufen, examples: [=早め, =早めに, =直接], when: ["!を", "!に"]}
      - {target: "が *binden を:indef darum", examples: [=リボンを, =ひもを, =紐を], when: ["!に"]}
      - {target: "が *ab|schließen を:def", examples: [=鍵を, =かぎを, =カギを, =錠を], when: [を]}
      - {target: が *auf|hängen を, examples: [clothingを, =タオルを], when: ["!に"]}
      - {target: が *an|rufen von で, examples: [=携帯で, =スマホで, =電話で, =公衆電話で], when: ["!を"]}
      - {target: "が *darüber|geben を:bare", examples: [=塩を, =醤油を, =ソースを, =たれを, =出汁を, =だしを, =ドレッシングを, =マヨネーズを, =ケチャップを, =胡椒を], when: ["!に"]}
      - {target: "が *auf|ziehen を:def", examples: [=シーツを, =枕カバーを], when: ["!に"]}
      - {target: "が *hängen を in に:acc:def", examples: [=部屋に, roomに], when: [preparatory]}
      - {target: "が *an|rufen bei に:def", examples: [=相談に, =電話相談に, =相談窓口に, =ダイヤルに, =コールセンターに, =センターに, =救急に, groupに, facilityに, =家に, =自宅に, =実家に], when: ["!を"]}
      - {target: "が *wählen に:acc", examples: [=内線に, =番に, =番号に], when: [request, clerk, "!を"]}
      - {target: "が *machen を:def", examples: [=モーニングコールを]}
      - {target: "が *sprühen を:bare", examples: [=スプレーを, =消臭剤を, =殺虫剤を]}
      - {target: "が *lassen sich:dat を:indef machen", examples: [=パーマを]}
      - {target: "が *ab|decken es mit を:bare", examples: [=ラップを, =袋を, =ビニールを, =雨よけを]}
      - {target: が *ab|schließen, examples: [=鍵を, =ロックを], when: [negative, ability]}
      - {target: "が *bereiten (に:dat) を", examples: [=負担を, =心配を, =苦労を, =不便を]}
      - {target: が *auf|wenden を (für に), examples: [durationを, =手間を, =費用を, =予算を, 時間を, moneyを]}
      - {target: "が *starten を:indef", examples: [=募集を]}
      - {target: が *nehmen Platz, when: [request, clerk, "!を", "!は", "!に", "!から"]}
      - {target: が *an|rufen (に), when: ["!を", "!は", "!に", "!passive", "!progressive", "!honorific", "!request"]}
      - {target: が *nehmen Platz, when: [honorific, "!を", "!は", "!に", "!から"]}
      - {target: が *nehmen Platz (auf に), examples: [=椅子に, =いすに, =ソファに, =ソファーに, =ベンチに, =席に, =ベッドに], when: ["!を", "!は"]}
      - {target: が *nehmen Platz, examples: [=こちらに, =そちらに, =あちらに, =ここに], when: [clerk, "!を", "!は"]}
      - {target: が *an|rufen に, examples: [=どこに, =何番に, =番に, =窓口に, =受付に, personに], when: ["!を"]}
      - {target: が *an|rufen (に) (von から aus), examples: [=部屋から, =携帯から, =公衆電話から, =電話から, =海外から], when: ["!を"]}
      - {target: "が *geben を (auf に:acc)", examples: [ingredientを, =マヨネーズを, =ケチャップを, =レモンを, =胡椒を, =こしょうを, =七味を, =チーズを, =はちみつを, =つゆを, foodに, 醤油を, ソースを, 塩を]}
      - {target: "が *gießen を über に:acc:def", examples: [=体に, =頭に, =足に, =肩に]}
      - {target: "が *hängen を an に:acc:def", examples: [=ドアノブに, =ノブに, =フックに, =取っ手に, =ハンガーに, =壁に, =柱に]}
      - {target: "が *geben を in に:acc:def", examples: [=乾燥機に, =洗濯機に, =レンジに]}
      - {target: "が *lassen を:def laufen", examples: [=洗濯機を, =乾燥機を, =加湿器を, =除湿を, =換気扇を]}
      - {target: が *tragen を +present, examples: [=眼鏡を, =めがねを, =メガネを, =サングラスを], when: [progressive]}
      - {target: "が *hängen sich:dat を um に:acc:def", examples: [=首に]}
      - {target: が *multiplizieren mit を, examples: [numberを]}
      - {target: が *setzen を, examples: [=パスワードを, =制限を, =フィルターを]}
      - {target: "が *aus|üben を (auf に:acc)", examples: [=圧力を, =プレッシャーを, =体重を]}
      - {target: が *auf|setzen を, examples: [=眼鏡を, =サングラスを]}
      - {target: が *spielen を, examples: [音楽を, 曲を]}
      - {target: が *an|rufen に, examples: [personに]}
      - {target: "が *hängen を (an に:acc)", examples: [clothingを, 絵を, =札を, =ドアに, =壁に, =タオルを, =上着を, =コートを, =ジャケットを, =傘を, =かばんを, =看板を, =のれんを, =絵を, =時計を, =カレンダーを, =鏡を]}
      - {target: が *an|rufen (に), examples: [identifierに, =フロントに, =警察に], when: ["!を"]}
      - {target: が *an|rufen (に), when: [attempt, "!を"]}
      - {target: "が *legen を (über に:acc)", examples: [=毛布を, =布団を, =カバーを, =シーツを]}
      - {target: "が *stellen を:def", examples: [=目覚ましを, =アラームを, =目覚まし時計を, =タイマーを]}
      - {target: "が *an|lassen を:def", examples: [=エンジンを]}
      - {target: "が *ein|schalten を:def", examples: [=エアコンを, =冷房を, =暖房を, =ラジオを, =クーラーを]}
      - {target: が *ab|schließen を, examples: [=保険を]}
      - {target: "が *betätigen を:def", examples: [=ブレーキを]}
      - {target: "が *gießen を (über に:acc)", examples: [=水を, =お湯を, =湯を, =たれを, =ドレッシングを, =シロップを]}
      - {target: "が *führen を:indef", examples: [=外線を, =内線を, =国際電話を, =市内電話を]}
      - {target: "が *vor|legen を:def", examples: [=ロックを, =チェーンを]}
      - {target: "が *an|bringen を:indef (an に)", examples: [=リボンを, =のしを]}
      - {target: が *an|rufen bei に, examples: [=番号に, =内線に, =日本に, =海外に, =ホテルに, =会社に, =病院に, countryに, companyに], when: ["!を"]}
      - {target: が *an|rufen auf に, examples: [=携帯に, =電話に, =スマホに, =自宅に], when: ["!を"]}
      - {target: "が *vor|legen に:dat:def を", examples: [=会議に, =役員会に, =理事会に, =取締役会に, =委員会に, =総会に]}
      - {target: "が *bringen を zu に:def", examples: [=オークションに, =競売に, =投票に]}
      - {target: が *auf|wenden を (für に), examples: [sum, duration, =いくら, =お金, moneyを, =広告費を, =コストを, =時間を], when: ["!clerk", "!customer"]}
      - {target: が *an|rufen, examples: [timeに], when: ["!を", "!は", "!passive", "!clerk"]}
      - {target: "が *gießen を (über に:acc)", examples: [drinkを, =水を, =お湯を], when: [を]}
      - {target: が *an|rufen (に), when: [request, "!を", "!は", "!に", "!clerk", "!honorific", "!passive"]}
      - {target: が *an|bringen を, examples: [=シートを, =カバーを, =ブルーシートを, =輪止めを, =網を, =ネットを], when: ["!に"]}
      - {target: が *brauchen を, examples: [durationを, duration], when: [progressive, "!に"]}
      - {target: "が *ein|richten を:indef", examples: [=ロックを, =ロックは], when: [resultant]}
      - {target: が *an|rufen (に), examples: [=もう一度, =何度も, =二度, =また, =あとで, =後で, =こっちから, =こちらから], when: ["!を", "!は", "!clerk", "!honorific"]}
      - {target: "が *legen を auf に:acc", when: [に, を]}
  - {ja: 加える, pos: verb, class: put, en: が *add を (to に), de: "が *hinzu|fügen (に:dat) を"}
  - ja: [立てる, たてる]
    pos: verb
    class: put
    en:
      - が *put up を
      - {target: "が *put を:plural on it", examples: [=ろうそくを], when: ["!に"]}
      - {target: "が *set up を:def", examples: [=パラソルを, =テントを, =傘を, =旗を]}
      - {target: "が *put up を:def", examples: [=ワイパーを, =背もたれを, =看板を, =三脚を, =スタンドを]}
      - {target: が *can stand, when: [negative, "!を", "!は", "!progressive"]}
      - {target: が *make を, examples: [=計画を, =予定を, =プランを, =音を, =物音を, =スケジュールを]}
      - {target: が *set を, examples: [=目標を]}
      - {target: が *draw up を, examples: [=予算を, =仮説を, =戦略を]}
      - {target: が *work out を, examples: [=対策を, =方針を]}
      - {target: "が *make を:indef", examples: [=音を]}
      - {target: "が *appoint を:indef", examples: [=代理を, =代理人を, =弁護士を, =保証人を, =候補を, =代役を]}
      - {target: "が *come up with を:indef", examples: [=作戦を, =戦略を, =企画を, =見通しを, =スケジュールを]}
      - {target: が *put を (on に), examples: [=札を, =旗を, =看板を, =ろうそくを], when: [に]}
    de:
      - が *auf|stellen を
      - {target: "が *stecken を:plural darauf", examples: [=ろうそくを], when: ["!に"]}
      - {target: "が *auf|stellen を:def", examples: [=ワイパーを, =背もたれを, =看板を, =三脚を, =スタンドを, =パラソルを, =テントを, =傘を, =旗を]}
      - {target: が *können stehen, when: [negative, "!を", "!は", "!progressive"]}
      - {target: が *machen を, examples: [=計画を, =予定を, =プランを, =音を, =物音を, =スケジュールを]}
      - {target: "が *setzen sich:dat を", examples: [=目標を]}
      - {target: が *auf|stellen を, examples: [=予算を, =仮説を, =戦略を]}
      - {target: が *erarbeiten を, examples: [=対策を, =方針を]}
      - {target: "が *machen を:indef", examples: [=音を]}
      - {target: "が *bestellen を:indef", examples: [=代理を, =代理人を, =弁護士を, =保証人を, =候補を, =代役を]}
      - {target: "が *entwickeln を:indef", examples: [=作戦を, =戦略を, =企画を, =見通しを, =スケジュールを]}
      - {target: "が *stellen を (auf に:acc)", examples: [=札を, =旗を, =看板を, =ろうそくを], when: [に]}
  - ja: [塗る, ぬる]
    pos: verb
    class: put
    en:
      - が *apply を (to に)
      - {target: "が *put を on に:own", examples: [body-partに, =患部に, =傷に]}
      - {target: が *paint を, examples: [=壁を, =家を, fixtureを]}
      - {target: が *spread を (on に), examples: [=バターを, =ジャムを]}
      - {target: が *put を on, examples: [=日焼け止めを, =クリームを, =薬を, =軟膏を, =口紅を], when: ["!に"]}
      - {target: が *put を (on に), examples: [=ペンキを, =塗料を, =ニスを]}
    de:
      - "が *auf|tragen を (auf に:acc)"
      - {target: "が *auf|tragen を auf に:acc:def", examples: [body-partに, =患部に, =傷に]}
      - {target: が *streichen を, examples: [=壁を, =家を, fixtureを]}
      - {target: "が *streichen を (auf に:acc)", examples: [=バターを, =ジャムを, =ペンキを, =塗料を, =ニスを]}
      - {target: が *auf|tragen を, examples: [=日焼け止めを, =クリームを, =薬を, =軟膏を, =口紅を], when: ["!に"]}
  - ja: [貼る, はる]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *put を (on に)
      - {target: が *tape を, examples: [=テープで, =のりで, =セロテープで], when: ["!に"]}
      - {target: が *stick を on it, examples: [=シールを, =ステッカーを, =シールが, =ステッカーが, =ラベルが, =写真が], when: [resultant]}
      - {target: が *put を on, when: ["!を", "!に", "!は"]}
      - {target: が *put up を (on に), examples: [=札を, =貼り紙を, =張り紙を, =メモを, =案内を, =お知らせを, =地図を, =時刻表を, =紙を, =写真を, =表を, =カレンダーを, =壁に, =掲示板に, =ドアに, =入口に, =店頭に]}
      - {target: が *put on を, examples: [=湿布を, =絆創膏を, =ばんそうこうを, =カイロを, =パッチを, =テープを, =冷却シートを], when: ["!に"]}
      - {target: が *put を (on に), examples: [=切手を, =シールを, =絆創膏を, =湿布を, =ラベルを, =ばんそうこうを], when: [に]}
      - {target: が *put up を, examples: [=ポスターを]}
      - {target: が *paste を (into に), examples: [=リンクを, =URLを, =画像を, =グラフを, =テキストを, =データを, =チャットに, =メールに, =スライドに, =資料に, =シートに]}
      - {target: が *put を on, when: ["!に", を]}
    de:
      - "が *kleben を (auf に:acc)"
      - {target: が *kleben を, examples: [=テープで, =のりで, =セロテープで], when: ["!に"]}
      - {target: が *auf|kleben を, examples: [=シールを, =ステッカーを, =シールが, =ステッカーが, =ラベルが, =写真が], when: [resultant]}
      - {target: が *auf|kleben を, when: ["!を", "!に", "!は"]}
      - {target: が *auf|hängen を (an に), examples: [=札を, =貼り紙を, =張り紙を, =メモを, =案内を, =お知らせを, =地図を, =時刻表を, =紙を, =写真を, =表を, =カレンダーを, =壁に, =掲示板に, =ドアに, =入口に, =店頭に]}
      - {target: が *auf|kleben を, examples: [=湿布を, =絆創膏を, =ばんそうこうを, =カイロを, =パッチを, =テープを, =冷却シートを], when: ["!に"]}
      - {target: "が *kleben を (auf に:acc)", examples: [=切手を, =シールを, =絆創膏を, =湿布を, =ラベルを, =ばんそうこうを], when: [に]}
      - {target: が *auf|hängen を, examples: [=ポスターを]}
      - {target: "が *ein|fügen を (in に:acc)", examples: [=リンクを, =URLを, =画像を, =グラフを, =テキストを, =データを, =チャットに, =メールに, =スライドに, =資料に, =シートに]}
      - {target: が *auf|kleben を, when: ["!に", を]}
  - ja: 張る
    pos: verb
    class: put
    en:
      - が *put up を
      - {target: が *put up を, examples: [=ボードを, =壁紙を, =タイルを, =網を, =ロープを]}
      - {target: が *be stiff, examples: [=肩が, =首が, =背中が, =腰が, =足が], when: ["!を"]}
      - {target: が *put を (on に), examples: [=シールを, =切手を, =湿布を, =テープを, =絆創膏を]}
      - {target: が *pitch を, examples: [=テントを]}
      - {target: が *run を, examples: [=お湯を, =湯を, =水を]}
      - {target: が *form, examples: [=氷が], when: ["!を"]}
      - {target: が *be bloated, examples: [=お腹が], when: ["!を"]}
    de:
      - が *auf|spannen を
      - {target: が *an|bringen を, examples: [=ボードを, =壁紙を, =タイルを, =網を, =ロープを]}
      - {target: が *sein verspannt, examples: [=肩が, =首が, =背中が, =腰が, =足が], when: ["!を"]}
      - {target: "が *kleben を (auf に:acc)", examples: [=シールを, =切手を, =湿布を, =テープを, =絆創膏を]}
      - {target: が *auf|schlagen を, examples: [=テントを]}
      - {target: が *ein|lassen を, examples: [=お湯を, =湯を, =水を]}
      - {target: が *bilden sich, examples: [=氷が], when: ["!を"]}
      - {target: が *sein aufgebläht, examples: [=お腹が], when: ["!を"]}
  - ja: [落とす, おとす]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *drop を
      - {target: "が *drop を in に:def", examples: [=水に, =トイレに, =海に, =川に, =お風呂に, =風呂に]}
      - {target: "が *drop を on に:def", examples: [=座席に, =席に, =道に, =床に], when: [past, conjecture]}
      - {target: が *drop を, when: [negative, progressive, "!を", "!は", "!で"]}
      - {target: "が *lose を:bare", examples: [=体重を]}
      - {target: が *lose を, when: ["!を", "!は", "!に", past]}
      - {target: が *lose を, examples: [=キロを, =グラムを, 財布を, =鍵を, パスポートを, 切符を, =携帯を, =スマホを, =スマートフォンを, =携帯電話を, =手袋を, =ハンカチを, =カメラを, =お金を, cardを, ticketを, accessoryを]}
      - {target: "が *drop を into に:def", examples: [=洗面台に, =排水口に, =流しに, =トイレに, =水に, =風呂に, =海に, =川に, =隙間に, =溝に, =プールに]}
      - {target: "が *lose を:own", examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =お金を, =定期券を, =免許証を, =コンタクトを, =ピアスを], when: ["!に"]}
      - {target: が *lose を, examples: [=どこで, =どこかで, =途中で, =駅で, =道で, facilityで], when: ["!を", "!は"]}
      - {target: "が *drop を on に:def", examples: [=床に, =線路に, =地面に, =足に]}
      - {target: "が *get を:def out", examples: [=汚れを, =染みを, =シミを, =しみを, =カビを, =泥を, =油を, =インクを, =メイクを, =砂を, =雪を]}
      - {target: が *download を, examples: [=アプリを, =ファイルを, =データを]}
      - {target: が *remove を, examples: [=化粧を]}
      - {target: が *drop を, examples: [=箸を, =フォークを, =スプーンを, =ナイフを, =グラスを, =皿を, containerを, toolを]}
      - {target: "が *turn off を:def", examples: [=電源を]}
      - {target: "が *dim を:def", examples: [=照明を, =明かりを]}
      - {target: が *lower を, examples: [=ランクを, =グレードを, =レベルを, =質を, =予算を, =声を, =音量を]}
      - {target: が *drop を in に, examples: [vehicleに, roomに]}
      - {target: が *claim を as an expense, examples: [=経費で]}
      - {target: が *reject を, examples: [personを, =応募者を, =候補者を], when: [を]}
      - {target: "が *reduce を:def", examples: [=スピードを, =速度を, =ペースを, =質を, =品質を, =音量を, =コストを]}
      - {target: が *downgrade to に, examples: [=プランに, =グレードに, =ランクに, =クラスに], when: ["!を"]}
      - {target: "が *put を into に:def", examples: [=図面に, =地図に, =資料に, =文章に, =表に, =計画に, =形に]}
      - {target: "が *fail を:bare", examples: [studyを, =単位を, =統計を, =科目を, =試験を, =数学を, =英語を]}
      - {target: が *lose を, examples: [measure], when: ["!を", "!に"]}
      - {target: が *claim を as an expense, examples: [=私物を, =飲食代を, =タクシー代を, =交際費を], when: [ability]}
    de:
      - が *lassen を fallen
      - {target: "が *lassen を in に:acc:def fallen", examples: [=水に, =トイレに, =海に, =川に, =お風呂に, =風呂に]}
      - {target: "が *verlieren を auf に:def", examples: [=座席に, =席に, =道に, =床に], when: [past, conjecture]}
      - {target: が *lassen を fallen, when: [negative, progressive, "!を", "!は", "!で"]}
      - {target: "が *verlieren を:bare", examples: [=体重を]}
      - {target: が *verlieren を, when: ["!を", "!は", "!に", past]}
      - {target: が *ab|nehmen を, examples: [=キロを, =グラムを]}
      - {target: "が *lassen を in に:acc:def fallen", examples: [=洗面台に, =排水口に, =流しに, =トイレに, =水に, =風呂に, =海に, =川に, =隙間に, =溝に, =プールに]}
      - {target: "が *verlieren を:own", examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =お金を, =定期券を, =免許証を, =コンタクトを, =ピアスを], when: ["!に"]}
      - {target: が *verlieren を, examples: [=どこで, =どこかで, =途中で, =駅で, =道で, facilityで], when: ["!を", "!は"]}
      - {target: "が *lassen を auf に:acc:def fallen", examples: [=床に, =線路に, =地面に, =足に]}
      - {target: "が *entfernen を:def", examples: [=汚れを, =染みを, =シミを, =しみを, =カビを, =泥を, =油を, =インクを, =メイクを, =砂を, =雪を]}
      - {target: が *herunter|laden を, examples: [=アプリを, =ファイルを, =データを]}
      - {target: が *verlieren を, examples: [財布を, =鍵を, パスポートを, 切符を, =携帯を, =スマホを, =スマートフォンを, =携帯電話を, =手袋を, =ハンカチを, =カメラを, =お金を, cardを, ticketを, accessoryを]}
      - {target: が *entfernen を, examples: [=化粧を]}
      - {target: が *lassen を fallen, examples: [=箸を, =フォークを, =スプーンを, =ナイフを, =グラスを, =皿を, containerを, toolを]}
      - {target: "が *aus|schalten を:def", examples: [=電源を]}
      - {target: "が *dimmen を:def", examples: [=照明を, =明かりを]}
      - {target: が *senken を, examples: [=ランクを, =グレードを, =レベルを, =質を, =予算を, =声を, =音量を]}
      - {target: が *verlieren を in に, examples: [vehicleに, roomに]}
      - {target: が *ab|rechnen を als Spesen, examples: [=経費で]}
      - {target: が *ab|lehnen を, examples: [personを, =応募者を, =候補者を], when: [を]}
      - {target: "が *verringern を:def", examples: [=スピードを, =速度を, =ペースを, =質を, =品質を, =音量を, =コストを]}
      - {target: が *wechseln zu に, examples: [=プランに, =グレードに, =ランクに, =クラスに], when: ["!を"]}
      - {target: "が *übertragen を in に:acc:def", examples: [=図面に, =地図に, =資料に, =文章に, =表に, =計画に, =形に]}
      - {target: "が *durch|fallen in を:bare +sein", examples: [studyを, =単位を, =統計を, =科目を, =試験を, =数学を, =英語を]}
      - {target: が *ab|nehmen を, examples: [measure], when: ["!を", "!に"]}
      - {target: が *ab|rechnen を als Spesen, examples: [=私物を, =飲食代を, =タクシー代を, =交際費を], when: [ability]}
  - ja: [捨てる, すてる]
    pos: verb
    class: put
    en:
      - が *throw away を
      - {target: が *throw を away (in に), examples: [=どこに, =こちらに, =ここに, =そこに, =そちらに, =あちらに], when: [に]}
      - {target: "が *empty を:def", examples: [=ごみ箱を, =ゴミ箱を, =灰皿を]}
      - {target: "が *throw を in に:def", examples: [=ごみ箱に, =ゴミ箱に, =箱に, =トイレに]}
      - {target: "が *pour out を:def", examples: [=水を, =お湯を, =飲み物を, =中身を]}
      - {target: が *give up を, examples: [wishを, =夢を, =考えを]}
      - {target: "が *throw を into に:def", examples: [landscapeに, =海に, =川に]}
    de:
      - が *weg|werfen を
      - {target: が *entsorgen を (in に), examples: [=どこに, =こちらに, =ここに, =そこに, =そちらに, =あちらに], when: [に]}
      - {target: "が *leeren を:def", examples: [=ごみ箱を, =ゴミ箱を, =灰皿を]}
      - {target: "が *werfen を in に:acc:def", examples: [=ごみ箱に, =ゴミ箱に, =箱に, =トイレに, landscapeに, =海に, =川に]}
      - {target: "が *aus|gießen を:def", examples: [=水を, =お湯を, =飲み物を, =中身を]}
      - {target: が *auf|geben を, examples: [wishを, =夢を, =考えを]}
  - ja: [残す, のこす]
    pos: verb
    class: put
    en:
      - が *keep を
      - {target: が *leave を, when: ["!を", "!は", "!に", "!resultant", "!preparatory", "!wish", "!ability"]}
      - {target: が *keep を, examples: [vehicleを, serviceを, =バスを, =制度を, =機能を, =名前を, =路線を, =予約を, =部屋を, =席を, =控えを, =レシートを, =箱を, =データを, =履歴を, =原本を]}
      - {target: "が *note を in に:def", examples: [=記録に, =メモに, =カルテに]}
      - {target: が *keep を, when: [resultant]}
      - {target: が *leave を, examples: [=メッセージを, =伝言を, =メモを, =書き置きを, =印象を, =連絡先を, =跡を, foodを, =料理を, =ご飯を, =半分を]}
      - {target: "が *keep を:indef", examples: [=記録を]}
      - {target: が *leave を (in に), examples: [baggageを, personを, =貴重品を, roomに, =車に, =車内に]}
      - {target: が *preserve を, examples: [=伝統を, =文化を, =自然を, =面影を, =街並みを, =雰囲気を]}
      - {target: が *leave を (for に), examples: [count, measure, =半分, =少し, foodを]}
      - {target: "が *leave を:indef", examples: [=借金を, =財産を, =遺産を, =印象を, =跡を, =傷を, =遺言を, =メモを]}
      - {target: "が *keep を in に:def", examples: [placeに], when: [に]}
    de:
      - が *behalten を
      - {target: が *lassen を übrig, when: ["!を", "!は", "!に", "!resultant", "!preparatory", "!wish", "!ability"]}
      - {target: が *bei|behalten を, examples: [vehicleを, serviceを, =バスを, =制度を, =機能を, =名前を, =路線を]}
      - {target: "が *vermerken を in に:def", examples: [=記録に, =メモに, =カルテに]}
      - {target: が *auf|heben を, when: [resultant]}
      - {target: が *hinterlassen を, examples: [=メッセージを, =伝言を, =メモを, =書き置きを, =印象を, =連絡先を, =跡を]}
      - {target: が *lassen を übrig, examples: [foodを, =料理を, =ご飯を, =半分を]}
      - {target: が *behalten を, examples: [=予約を, =部屋を, =席を, =控えを, =レシートを, =箱を, =データを, =履歴を, =原本を]}
      - {target: "が *fest|halten を:def", examples: [=記録を]}
      - {target: が *zurück|lassen を (in に), examples: [baggageを, personを, =貴重品を, roomに, =車に, =車内に]}
      - {target: が *bewahren を, examples: [=伝統を, =文化を, =自然を, =面影を, =街並みを, =雰囲気を]}
      - {target: が *lassen を (für に) übrig, examples: [count, measure, =半分, =少し, foodを]}
      - {target: "が *hinterlassen を:indef", examples: [=借金を, =財産を, =遺産を, =印象を, =跡を, =傷を, =遺言を, =メモを]}
      - {target: "が *lassen を in に:def", examples: [placeに], when: [に]}
  - ja: [隠す, かくす]
    pos: verb
    class: put
    en:
      - が *hide を (from に)
      - {target: が *hide を (in に), examples: [placeに, thingに]}
    de:
      - が *verstecken を (vor に)
      - {target: が *verstecken を (in に), examples: [placeに, thingに]}
      - {target: "が *verheimlichen (に:dat) を", examples: [abstractを, =ことを, =事実を, =ミスを, =病気を]}
  - ja: [外す, はずす]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *remove を (from から)
      - {target: "が *pull out を:def", examples: [=栓を]}
      - {target: "が *take out を:own", examples: [=コンタクトを, =コンタクトレンズを, =レンズを], when: [honorific]}
      - {target: が *exclude を (from から), examples: [=対象から, =条件から]}
      - {target: が *be away from one's desk +present, examples: [personが, personal-nameが, =担当が], when: [progressive, "!を"]}
      - {target: が *avoid を, examples: [clock-timeを, =時間帯を, =週末を, =土日を, =昼を, =ラッシュを, timeを, =ピークを]}
      - {target: が *leave out を, examples: [personを, foodを, serviceを, =広告を, =CMを, =絵を, =写真を, =ロゴを]}
      - {target: "が *take を off から:def", examples: [=伝票から, =会計から, =担当から, =案件から, =プロジェクトから, =チームから, =シフトから]}
      - {target: が *leave out を (from から), examples: [=リストから, =候補から, =予定から, =注文から, =コースから, =プランから, =明細から, =請求から]}
      - {target: "が *remove を:def", examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =保険を, =朝食を, =夕食を, =項目を, =値札を, =タグを, =シールを, =カバーを, =便器を, =網戸を, =パネルを, =部品を, =タイヤを, =フィルターを, =レンズを, =補償を, =特約を, =オプションを, =チェックを]}
      - {target: "が *take off を:own", examples: [=めがねを, =メガネを, =サングラスを, =ネックレスを, =ピアスを, =イヤホンを, =ヘルメットを, =包帯を, =手袋を, =時計を, =腕時計を, =アクセサリーを, =指輪を]}
      - {target: "が *unlock を:def", examples: [=ロックを, =鍵を, =チェーンを, =ボタンを, =ストッパーを, =サイドブレーキを]}
      - {target: が *take off を, examples: [accessoryを, =マスクを, =眼鏡を, =帽子を]}
      - {target: が *drop を, examples: [=条件を, =希望を, =候補を, =目標を, =制限を, =ルールを]}
      - {target: "が *unfasten を:def", examples: [=シートベルトを, =ベルトを]}
      - {target: が *take out を, examples: [=コンタクトを, =コンタクトレンズを, =電池を, =入れ歯を]}
      - {target: が *remove を from から, examples: ["*から"], when: [から]}
      - {target: が *drop を, examples: [informationを, activityを, =項目を, =機能を, =分析を, =議題を], when: ["!から"]}
      - {target: が *take off を, examples: [thingを], when: [を, "!から"]}
      - {target: "が *take off を:own", examples: [=ベルトを, =時計を, =腕時計を, =指輪を, =ネクタイを, =マスクを, =眼鏡を], when: ["!clerk"]}
    de:
      - が *entfernen を (von から)
      - {target: "が *ziehen を:def", examples: [=栓を]}
      - {target: "が *heraus|nehmen を:own", examples: [=コンタクトを, =コンタクトレンズを, =レンズを], when: [honorific]}
      - {target: "が *ab|wählen を:def", examples: [=補償を, =保険を, =特約を, =オプションを, =チェックを]}
      - {target: "が *aus|bauen を:def", examples: [=便器を, =網戸を, =パネルを, =部品を, =タイヤを, =フィルターを, =レンズを]}
      - {target: が *aus|nehmen を (von から), examples: [=対象から, =条件から]}
      - {target: が *sein nicht am Platz +present, examples: [personが, personal-nameが, =担当が], when: [progressive, "!を"]}
      - {target: が *meiden を, examples: [clock-timeを, =時間帯を, =週末を, =土日を, =昼を, =ラッシュを, timeを, =ピークを]}
      - {target: が *aus|schließen を, examples: [personを]}
      - {target: "が *streichen を von から:def", examples: [=伝票から, =会計から]}
      - {target: が *streichen を (von から), examples: [=リストから, =候補から, =予定から, =注文から, =コースから, =プランから, =明細から, =請求から]}
      - {target: "が *streichen を:def", examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =朝食を, =夕食を, =項目を]}
      - {target: "が *ab|nehmen を:own", examples: [=めがねを, =メガネを, =サングラスを, =ネックレスを, =ピアスを, =イヤホンを, =ヘルメットを, =包帯を, =手袋を]}
      - {target: "が *lösen を:def", examples: [=ロックを, =鍵を, =チェーンを, =ボタンを, =ストッパーを, =サイドブレーキを, =シートベルトを, =ベルトを]}
      - {target: が *ab|nehmen を, examples: [accessoryを, =マスクを, =眼鏡を, =帽子を]}
      - {target: が *streichen を, examples: [=条件を, =希望を, =候補を, =目標を, =制限を, =ルールを]}
      - {target: が *heraus|nehmen を, examples: [=コンタクトを, =コンタクトレンズを, =電池を, =入れ歯を]}
      - {target: が *weg|lassen を, examples: [foodを, serviceを, =広告を, =CMを, =絵を, =写真を, =ロゴを]}
      - {target: "が *ab|legen を:own", examples: [=時計を, =腕時計を, =アクセサリーを, =指輪を]}
      - {target: "が *entfernen を:def", examples: [=値札を, =タグを, =シールを, =カバーを]}
      - {target: が *entfernen を aus から, examples: ["*から"], when: [から]}
      - {target: "が *ab|ziehen を von から:def", examples: [=担当から, =案件から, =プロジェクトから, =チームから, =シフトから]}
      - {target: が *streichen を, examples: [informationを, activityを, =項目を, =機能を, =分析を, =議題を], when: ["!から"]}
      - {target: が *ab|nehmen を, examples: [thingを], when: [を, "!から"]}
      - {target: "が *ab|legen を:own", examples: [=ベルトを, =時計を, =腕時計を, =指輪を, =ネクタイを, =マスクを, =眼鏡を], when: ["!clerk"]}
  - ja: 載せる
    pos: verb
    class: put
    en:
      - が *put を (on に)
      - {target: が *load を, when: ["!に", "!を", "!progressive", "!resultant", clerk, "!request", ability]}
      - {target: "が *have を on に:def +present", examples: [=屋根に, =ルーフに, =荷台に], when: [progressive]}
      - {target: "が *list を on に:def", examples: [=領収書に, =明細に, =請求書に, =レシートに]}
      - {target: "が *load を onto に:def", examples: [cardに, =ICカードに, =カードに]}
      - {target: が *take を on board, examples: [carを, =車を, =バイクを, =自転車を], when: ["!に"]}
      - {target: が *publish を in に, examples: [publicationに, =社内報に, =新聞に, =雑誌に]}
      - {target: が *install を (on に), examples: [=パネルを, =アンテナを, =屋根に]}
      - {target: "が *post を on に:def", examples: [=ネットに, =インターネットに]}
      - {target: が *list を (in に), examples: [=リストに, =名簿に, =メニューに, =資料に, =カタログに, =パンフレットに]}
      - {target: が *post を on に, examples: [=サイトに, =ホームページに, =SNSに, =ブログに]}
      - {target: "が *send を on に:def", examples: [=飛行機に, =船に, =トラックに]}
      - {target: が *load を (onto に), examples: [baggageを, vehicleに]}
      - {target: が *put を on top, examples: [foodを], when: ["!に"]}
      - {target: "が *put を on に:def", examples: [=台に, =はかりに, =秤に, =トレーに, =ベルトに, =棚に, =網棚に, =カートに, =便に, =最終便に, =次の便に, public-transportに, craftに, =トレイに, =カウンターに, =テーブルに]}
      - {target: "が *put を in に:def", examples: [documentに, =カタログに, =資料に, =広報に, =帳簿に, =メニューに, =報告書に, =パンフレットに, =議題に]}
      - {target: が *publish を, examples: [informationを, pictureを, =記事を, =写真を, =広告を, =名前を, =例を], when: [を, "!に"]}
      - {target: "が *print を on に:def", examples: [=裏に, =表紙に, =ラベルに, =箱に, =パッケージに, =名刺に, =チラシに]}
    de:
      - "が *legen を (auf に:acc)"
      - {target: が *ein|laden を, when: ["!に", "!を", "!progressive", "!resultant", clerk, "!request", ability]}
      - {target: "が *haben を auf に:def +present", examples: [=屋根に, =ルーフに, =荷台に], when: [progressive]}
      - {target: "が *auf|führen を auf に:def", examples: [=領収書に, =明細に, =請求書に, =レシートに]}
      - {target: "が *laden を auf に:acc:def", examples: [cardに, =ICカードに, =カードに]}
      - {target: が *mit|nehmen を an Bord, examples: [carを, =車を, =バイクを, =自転車を], when: ["!に"]}
      - {target: "が *schicken を mit に:def", examples: [=便に, =最終便に, =次の便に, public-transportに, craftに]}
      - {target: が *veröffentlichen を in に, examples: [publicationに, =社内報に, =新聞に, =雑誌に]}
      - {target: が *montieren を (auf に), examples: [=パネルを, =アンテナを, =屋根に]}
      - {target: "が *stellen を in に:acc:def", examples: [=ネットに, =インターネットに]}
      - {target: が *auf|führen を (in に), examples: [=リストに, =名簿に, =メニューに, =資料に, =カタログに, =パンフレットに]}
      - {target: が *veröffentlichen を auf に, examples: [=サイトに, =ホームページに, =SNSに, =ブログに]}
      - {target: "が *befördern を mit に:def", examples: [=飛行機に, =船に, =トラックに]}
      - {target: "が *ein|laden を (in に:acc)", examples: [baggageを, vehicleに]}
      - {target: が *geben を darauf, examples: [foodを], when: ["!に"]}
      - {target: "が *stellen を auf に:acc:def", examples: [=台に, =はかりに, =秤に, =トレーに, =ベルトに, =棚に, =網棚に, =カートに, =トレイに, =カウンターに, =テーブルに]}
      - {target: "が *auf|nehmen を in に:acc:def", examples: [documentに, =カタログに, =資料に, =広報に, =帳簿に, =メニューに, =報告書に, =パンフレットに, =議題に]}
      - {target: が *veröffentlichen を, examples: [informationを, pictureを, =記事を, =写真を, =広告を, =名前を, =例を], when: [を, "!に"]}
      - {target: "が *drucken を auf に:acc:def", examples: [=裏に, =表紙に, =ラベルに, =箱に, =パッケージに, =名刺に, =チラシに]}
  - {ja: [覆う, おおう], pos: verb, class: put, en: が *cover を (with で), de: が *bedecken を (mit で)}
  - ja: 除く
    pos: verb
    class: put
    en:
      - が *exclude を
      - {target: が *leave out を, examples: [foodを, ingredientを]}
      - {target: が *remove を, examples: [=骨を, =皮を, =種を, =汚れを]}
      - {target: が *drop を, examples: [=条件を]}
    de:
      - が *aus|schließen を
      - {target: が *weg|lassen を, examples: [foodを, ingredientを]}
      - {target: が *entfernen を, examples: [=骨を, =皮を, =種を, =汚れを]}
      - {target: が *streichen を, examples: [=条件を]}
  - ja: [下ろす, 降ろす, おろす]
    pos: verb
    class: put
    en:
      - が *take down を
      - {target: が *get some cash, when: [customer, permission, "!を", "!は", "!から", "!に", "!で"]}
      - {target: が *get some cash, examples: [=先, =先に, ATMで, =コンビニで, =銀行で, =郵便局で], when: ["!を", "!から", customer]}
      - {target: が *drop off を, examples: [personを, =お客様を, =客を, =乗客を]}
      - {target: "が *release を:def", examples: [=サイドブレーキを, =パーキングブレーキを, =ブレーキを]}
      - {target: "が *clear を:def", examples: [=雪を]}
      - {target: が *get を down, examples: [=棚から, =網棚から, =荷物棚から]}
      - {target: が *withdraw money, when: [past, customer, "!を", "!は", "!から", "!に", "!favour"]}
      - {target: が *withdraw money, when: [ability, "!を", "!は", "!で"]}
      - {target: "が *lower を:own", examples: [=腕を, =手を, =足を]}
      - {target: が *withdraw money, examples: [=ATMで, =銀行で, =コンビニで, =郵便局で, =口座から], when: ["!を", "!は"]}
      - {target: が *drop me off, when: [favour, customer, "!を", "!は"]}
      - {target: が *let you out, examples: [=前で, =角で, =手前で, =入り口で, =玄関で, stationで], when: [clerk, "!を", "!は"]}
      - {target: が *withdraw を, examples: [moneyを, sum]}
      - {target: が *drop off を, examples: [personを]}
      - {target: が *unload を, examples: [荷物を]}
      - {target: が *put down を, examples: [=リュックを, =鞄を]}
      - {target: が *lower を, examples: [=ブラインドを, =シャッターを]}
      - {target: が *drop me off, when: [request, customer, "!を"]}
      - {target: が *fillet を, examples: [=魚を, =鯛を, =あじを, =さばを, =三枚に]}
      - {target: が *take を off から, examples: [=担当から, =役から, =プロジェクトから]}
      - {target: が *unload を (from から), examples: [vehicleから, goodsを, baggageを, =資材を, =荷を]}
    de:
      - が *herunter|nehmen を
      - {target: が *ab|heben Geld, when: [customer, permission, "!を", "!は", "!から", "!に", "!で"]}
      - {target: が *ab|heben Geld, examples: [=先, =先に, ATMで, =コンビニで, =銀行で, =郵便局で], when: ["!を", "!から", customer]}
      - {target: が *ab|setzen を, examples: [personを, =お客様を, =客を, =乗客を]}
      - {target: "が *lösen を:def", examples: [=サイドブレーキを, =パーキングブレーキを, =ブレーキを]}
      - {target: "が *räumen を:def", examples: [=雪を]}
      - {target: が *herunter|holen を, examples: [=棚から, =網棚から, =荷物棚から]}
      - {target: が *ab|heben Geld, when: [past, customer, "!を", "!は", "!から", "!に", "!favour"]}
      - {target: が *ab|heben Geld, when: [ability, "!を", "!は", "!で"]}
      - {target: が *ab|stellen を, examples: [=リュックを, =鞄を]}
      - {target: "が *senken を:def", examples: [=腕を, =手を, =足を]}
      - {target: が *ab|heben Geld, examples: [=ATMで, =銀行で, =コンビニで, =郵便局で, =口座から], when: ["!を", "!は"]}
      - {target: が *ab|setzen mich, when: [favour, customer, "!を", "!は"]}
      - {target: が *ab|setzen Sie, examples: [=前で, =角で, =手前で, =入り口で, =玄関で, stationで], when: [clerk, "!を", "!は"]}
      - {target: が *ab|heben を, examples: [moneyを, sum]}
      - {target: が *ab|setzen を, examples: [personを]}
      - {target: が *aus|laden を, examples: [荷物を]}
      - {target: が *herunter|lassen を, examples: [=ブラインドを, =シャッターを]}
      - {target: が *ab|setzen mich, when: [request, customer, "!を"]}
      - {target: が *filetieren を, examples: [=魚を, =鯛を, =あじを, =さばを, =三枚に]}
      - {target: が *ab|ziehen を von から, examples: [=担当から, =役から, =プロジェクトから]}
      - {target: が *aus|laden を (aus から), examples: [vehicleから, goodsを, baggageを, =資材を, =荷を]}
  - ja: [並べる, ならべる]
    pos: verb
    class: put
    en:
      - が *lay out を
      - {target: "が *reel off を:plural:bare", examples: [=理屈を, =言い訳を, =文句を, =理由を, =数字を]}
      - {target: "が *put を:def:plural side by side", examples: [=布団を, =ベッドを, beddingを]}
      - {target: が *put を side by side, examples: [=テーブルを, =机を, =席を]}
      - {target: が *set out を, examples: [=椅子を, =料理を, =皿を]}
      - {target: が *sort を, examples: [=順に, =順番に]}
      - {target: "が *put を on に:def", examples: [=棚に, =売り場に, =店に, =店頭に, =ショーケースに]}
      - {target: が *list を, examples: [informationを, =理由を, =文句を, =数字を, =項目を, =条件を]}
      - {target: が *line up を, examples: [beingを, vehicleを, furnitureを, =靴を, =スリッパを, =瓶を]}
      - {target: が *put を side by side, when: [ability, "!に"]}
      - {target: が *lay out を, examples: [=案を, =サンプルを, =見本を, =写真を, =資料を, =候補を], when: [を]}
    de:
      - が *aus|legen を
      - {target: "が *auf|zählen を:plural:bare", examples: [=理屈を, =言い訳を, =文句を, =理由を, =数字を]}
      - {target: "が *legen を:def:plural nebeneinander", examples: [=布団を, =ベッドを, beddingを]}
      - {target: が *stellen を nebeneinander, examples: [=テーブルを, =机を, =席を]}
      - {target: が *auf|stellen を, examples: [=椅子を, =料理を, =皿を, beingを, vehicleを, furnitureを, =靴を, =スリッパを, =瓶を]}
      - {target: が *sortieren を, examples: [=順に, =順番に]}
      - {target: "が *stellen を in に:acc:def", examples: [=棚に, =売り場に, =店に, =店頭に, =ショーケースに]}
      - {target: が *auf|zählen を, examples: [informationを, =理由を, =文句を, =数字を, =項目を, =条件を]}
      - {target: が *legen を nebeneinander, when: [ability, "!に"]}
      - {target: が *aus|legen を, examples: [=案を, =サンプルを, =見本を, =写真を, =資料を, =候補を], when: [を]}
  - ja: [差す, さす]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *insert を (into に)
      - {target: が *use を, examples: [=目薬を, =点眼薬を]}
      - {target: が *plug in を, examples: [deviceを, =アイロンを, =ヘアアイロンを, =ドライヤーを, =充電器を], when: ["!に"]}
      - {target: が *insert を, examples: [cardを, =カードキーを, =鍵を, =キーを], when: ["!に"]}
      - {target: "が *insert を into に:def", examples: [=ところに, =所に, =スロットに, =ホルダーに, =差し込み口に, =扉に, =ドアに]}
      - {target: が *apply を, examples: [=目薬を, =点眼薬を, =涙液を, =人工涙液を, =油を]}
      - {target: "が *plug in を:def", examples: [=コンセントを, =充電器を, =ケーブルを, =コードを, =USBを, =イヤホンを], when: ["!に"]}
      - {target: が *use を, examples: [=傘を, =日傘を]}
      - {target: が *shine, examples: [=日が, =光が, =日差しが], when: ["!を"]}
      - {target: "が *insert を:def (into に:def)", examples: [cardを, =カードキーを, =鍵を, =プラグを]}
    de:
      - "が *stecken を (in に:acc)"
      - {target: が *ein|träufeln を, examples: [=目薬を, =点眼薬を]}
      - {target: が *an|schließen を, examples: [deviceを, =アイロンを, =ヘアアイロンを, =ドライヤーを, =充電器を], when: ["!に"]}
      - {target: が *ein|stecken を, examples: [cardを, =カードキーを, =鍵を, =キーを], when: ["!に"]}
      - {target: "が *stecken を in に:acc:def", examples: [=ところに, =所に, =スロットに, =ホルダーに, =差し込み口に, =扉に, =ドアに]}
      - {target: が *ein|träufeln を, examples: [=目薬を, =点眼薬を, =涙液を, =人工涙液を, =油を]}
      - {target: "が *ein|stecken を:def", examples: [=コンセントを, =充電器を, =ケーブルを, =コードを, =USBを, =イヤホンを], when: ["!に"]}
      - {target: が *benutzen を, examples: [=傘を, =日傘を]}
      - {target: が *scheinen, examples: [=日が, =光が, =日差しが], when: ["!を"]}
      - {target: "が *stecken を:def (in に:acc:def)", examples: [cardを, =カードキーを, =鍵を, =プラグを]}
  - ja: [繋ぐ, つなぐ, 繋げる, つなげる]
    pos: verb
    class: put
    en:
      - が *connect を (to に)
      - {target: I *can connect up to まで, examples: [countまで, =台まで, =何台まで]}
      - {target: は *can connect to に, examples: [=ネットに, =インターネットに, Wi-Fiに, =ワイファイに], when: [negative, "!を"]}
      - {target: が *connect を, when: [clerk, preparatory, "!に"]}
      - {target: が *connect を, examples: [deviceを, =コンロを, =ホースを, =ケーブルを, =コードを, =ルーターを, =洗濯機を], when: ["!に"]}
      - {target: が *put me through (to に), when: [request, customer, "!を", "!は"]}
      - {target: "が *plug を into に:def", examples: [=差し込み口に, =コンセントに, =端子に, =ポートに, =ルーターに, =テレビに, =パソコンに]}
      - {target: が *join を, examples: [=指輪を, =チェーンを, =糸を, =ひもを, =テーブルを]}
      - {target: が *join を (with と), examples: [roomと, placeと]}
      - {target: が *lock を, examples: [=ワイヤーで, =チェーンで, =鍵で]}
      - {target: が *put を on the line, examples: [=通訳を]}
      - {target: が *put you through (to に), examples: [personに, =担当に, =係に, =部屋に, =フロントに, =部署に], when: ["!を", "!request", "!favour"]}
      - {target: が *put me through (to に), examples: [personに, =担当に, =係に, =部屋に, =フロントに, =部署に, =号室に], when: ["!を", request]}
      - {target: が *put me through (to に), examples: [personに, =担当に, =係に, =部屋に, =フロントに, =部署に, =号室に], when: ["!を", favour]}
      - {target: が *tie up を, examples: [=犬を, =ペットを]}
      - {target: が *connect (to に), when: ["!を", "!は", "!humble"]}
      - {target: "が *hold を:plural:bare", examples: [=手を]}
      - {target: が *put を through (to に), examples: [=電話を, personを, =お客様を, =内線に]}
      - {target: が *connect を (to に), examples: [deviceを, =ケーブルを, =コードを]}
      - {target: が *connect to に, examples: [=Wi-Fiに, =ネットに, =インターネットに], when: ["!を"]}
      - {target: が *connect it, when: ["!を", "!は", "!に", "!humble", clerk]}
    de:
      - が *verbinden を (mit に)
      - {target: ich *können bis zu まで verbinden, examples: [countまで, =台まで, =何台まで]}
      - {target: "は *kommen in に:acc +sein", examples: [=ネットに, =インターネットに, Wi-Fiに, =ワイファイに], when: [negative, "!を"]}
      - {target: が *an|schließen を, when: [clerk, preparatory, "!に"]}
      - {target: が *an|schließen を, examples: [deviceを, =コンロを, =ホースを, =ケーブルを, =コードを, =ルーターを, =洗濯機を], when: ["!に"]}
      - {target: が *verbinden mich (mit に), when: [request, customer, "!を", "!は"]}
      - {target: "が *an|schließen を an に:acc:def", examples: [=差し込み口に, =コンセントに, =端子に, =ポートに, =ルーターに, =テレビに, =パソコンに]}
      - {target: が *zusammen|fügen を, examples: [=指輪を, =チェーンを, =糸を, =ひもを, =テーブルを]}
      - {target: が *verbinden を (mit と), examples: [roomと, placeと]}
      - {target: が *an|schließen を, examples: [=ワイヤーで, =チェーンで, =鍵で]}
      - {target: が *dazu|schalten を, examples: [=通訳を]}
      - {target: が *verbinden Sie (mit に), examples: [personに, =担当に, =係に, =部屋に, =フロントに, =部署に], when: ["!を", "!request", "!favour"]}
      - {target: が *verbinden mich (mit に), examples: [personに, =担当に, =係に, =部屋に, =フロントに, =部署に, =号室に], when: ["!を", request]}
      - {target: が *verbinden mich (mit に), examples: [personに, =担当に, =係に, =部屋に, =フロントに, =部署に, =号室に], when: ["!を", favour]}
      - {target: が *an|binden を, examples: [=犬を, =ペットを]}
      - {target: が *verbinden sich (mit に), when: ["!を", "!は", "!humble"]}
      - {target: "が *halten sich an を:plural:def", examples: [=手を]}
      - {target: が *durch|stellen を (zu に), examples: [=電話を, personを, =お客様を, =内線に]}
      - {target: "が *an|schließen を (an に:acc)", examples: [deviceを, =ケーブルを, =コードを]}
      - {target: が *verbinden sich mit に, examples: [=Wi-Fiに, =ネットに, =インターネットに], when: ["!を"]}
  - ja: [戻す, もどす]
    pos: verb
    class: put
    en:
      - が *put を back
      - {target: が *throw up, when: [completive, "!を", "!は", "!に", customer, "!past"]}
      - {target: が *return を, when: [honorific, "!に"]}
      - {target: が *throw up を, examples: [=ミルクを, =朝食を, =夕食を, =食事を, =ご飯を, =薬を], when: [past]}
      - {target: "が *change を back into に:bare", examples: [=円に, =日本円に, =ドルに, =ユーロに, =現金に]}
      - {target: が *put を back, examples: [=位置を, =座席を, =ミラーを, =設定を]}
      - {target: が *change を back, examples: [=操作を, =変更を, =チャージを]}
      - {target: "が *put を back in に:def", examples: [=冷蔵庫に, =棚に, =ラックに, containerに, baggageに, =袋に, =箱に, =場所に, =引き出しに]}
      - {target: "が *return を to に:def", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに, =営業所に, =返却口に]}
      - {target: が *refund を to に, examples: [=カードに, =口座に, =クレジットカードに]}
      - {target: が *refund を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =ポイントを, moneyを]}
      - {target: が *send を back (to に), examples: [=書類を, =原稿を, =メールを, =電話を, personに, companyに], when: [を]}
      - {target: が *throw up, examples: [=吐き気, =気分, =夜中], when: ["!を", "!に", "!は"]}
      - {target: が *put を back (in に), examples: [documentを, clothingを, =タオルを, =鍵を]}
      - {target: が *change を back (to に), examples: [=予約を, =日付を, =時間を, =人数を]}
      - {target: "が *return を:own (to に)", examples: [=背もたれを, =テーブルを, =シートを]}
      - {target: が *throw up を, examples: [=食べ物を, foodを]}
      - {target: が *change を back to に, examples: [quantityに, moneyに, methodに, informationに, =設定に, =前に, =昔に, =通常に, =白紙に], when: [に, "!clerk"]}
      - {target: が *bring を back, examples: [beingを, vehicleを], when: [を, "!に"]}
      - {target: が *roll を back to に, examples: [=版に, =バージョンに, =設定に, =状態に, =初期設定に], when: [に]}
    de:
      - が *zurück|legen を
      - {target: が *übergeben sich, when: [completive, "!を", "!は", "!に", customer, "!past"]}
      - {target: が *zurück|geben を, when: [honorific, "!に"]}
      - {target: が *erbrechen を, examples: [=ミルクを, =朝食を, =夕食を, =食事を, =ご飯を, =薬を], when: [past]}
      - {target: "が *zurück|tauschen を in に:acc:bare", examples: [=円に, =日本円に, =ドルに, =ユーロに, =現金に]}
      - {target: が *zurück|stellen を, examples: [=位置を, =座席を, =ミラーを, =設定を]}
      - {target: が *rückgängig|machen を, examples: [=操作を, =変更を, =チャージを]}
      - {target: "が *zurück|stellen を in に:acc:def", examples: [=冷蔵庫に, =棚に, =ラックに]}
      - {target: "が *zurück|bringen を zu に:def", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに, =営業所に, =返却口に]}
      - {target: "が *erstatten を auf に:acc", examples: [=カードに, =口座に, =クレジットカードに]}
      - {target: が *erstatten を, examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =ポイントを, moneyを]}
      - {target: "が *zurück|schicken を (an に:acc)", examples: [=書類を, =原稿を, =メールを, =電話を, personに, companyに], when: [を]}
      - {target: が *übergeben sich, examples: [=吐き気, =気分, =夜中], when: ["!を", "!に", "!は"]}
      - {target: "が *zurück|legen を (in に:acc)", examples: [documentを, clothingを, =タオルを, =鍵を]}
      - {target: "が *zurück|setzen を (auf に:acc)", examples: [=予約を, =日付を, =時間を, =人数を]}
      - {target: "が *zurück|stellen を:own (in に:acc)", examples: [=背もたれを, =テーブルを, =シートを]}
      - {target: が *erbrechen を, examples: [=食べ物を, foodを]}
      - {target: "が *zurück|stellen を auf に:acc", examples: [quantityに, moneyに, methodに, informationに, =設定に, =前に, =昔に, =通常に, =白紙に], when: [に, "!clerk"]}
      - {target: が *zurück|holen を, examples: [beingを, vehicleを], when: [を, "!に"]}
      - {target: "が *zurück|legen を in に:acc:def", examples: [containerに, baggageに, =袋に, =箱に, =場所に, =引き出しに]}
      - {target: "が *zurück|setzen を auf に:acc", examples: [=版に, =バージョンに, =設定に, =状態に, =初期設定に], when: [に]}
  - ja: [包む, つつむ]
    pos: verb
    class: put
    en:
      - が *wrap を
      - {target: が *wrap を (in に) (in で), examples: [=タオルに, =紙に, =布に, =ハンカチに, =新聞紙に, =ラップに, =タオルで, =紙で, =布で, =ハンカチで, =新聞紙で, =ラップで]}
      - {target: が *wrap を in で, examples: [=緩衝材で, =プチプチで]}
      - {target: が *give を, examples: [sum, =いくら, =祝儀を, =ご祝儀を, =香典を]}
    de:
      - が *ein|packen を
      - {target: "が *ein|wickeln を (in に:acc) (in で:acc)", examples: [=タオルに, =紙に, =布に, =ハンカチに, =新聞紙に, =ラップに, =タオルで, =紙で, =布で, =ハンカチで, =新聞紙で, =ラップで]}
      - {target: "が *ein|wickeln を in で:acc", examples: [=緩衝材で, =プチプチで]}
      - {target: が *geben を, examples: [sum, =いくら, =祝儀を, =ご祝儀を, =香典を]}
  - {ja: 取り除く, pos: verb, class: put, en: が *remove を, de: が *entfernen を}
  - ja: [零す, こぼす]
    pos: verb
    class: put
    en:
      - が *spill を (on に)
      - {target: "が *spill を on に:own", examples: [clothingに, =袖に, =服に, =ズボンに]}
      - {target: が *complain と, when: [と]}
    de:
      - が *verschütten を (auf に)
      - {target: "が *verschütten を auf に:acc:own", examples: [clothingに, =袖に, =服に, =ズボンに]}
      - {target: が *klagen と, when: [と]}
  - ja: 注ぐ
    pos: verb
    class: put
    en:
      - が *pour を (into に)
      - {target: "が *pour in を:bare", examples: [=お湯を, =湯を, =熱湯を, =だしを], when: ["!に"]}
      - {target: が *pour を, when: [humble, "!に"]}
      - {target: が *pour を, examples: [drinkを]}
    de:
      - "が *gießen を (in に:acc)"
      - {target: "が *auf|gießen を:bare", examples: [=お湯を, =湯を, =熱湯を, =だしを], when: ["!に"]}
      - {target: が *ein|schenken を, when: [humble, "!に"]}
      - {target: が *nach|schenken を, examples: [drinkを]}
  - {ja: [晒す, さらす], pos: verb, class: put, en: が *expose を (to に), de: "が *aus|setzen を (に:dat)"}
  - {ja: 植える, pos: verb, class: put, en: が *plant を, de: が *pflanzen を}
  - ja: [詰める, つめる, 詰め込む]
    pos: verb
    class: put
    en:
      - が *pack を (in に)
      - {target: が *line up in に, examples: [=列に, countに], when: [request, "!を"]}
      - {target: "が *move all the way \"in\"", examples: [=奥から, =前から], when: ["!を", "!は"]}
      - {target: が *put を (in に), examples: [=ティッシュを, =綿を], when: ["!に"]}
      - {target: が *finalize を (with と), examples: [=原稿を, =仕様を, =案を, =見積もりを, =数字を, =細部を, =契約を, beingと]}
      - {target: "が *pack を in に:def", examples: [=折に, =重に, =お重に]}
      - {target: が *stuff を (in に), examples: [=新聞紙を, =紙を, =新聞を, =綿を, =ティッシュを]}
      - {target: が *pack を in に, examples: [=箱に, =パックに, =容器に, =袋に]}
      - {target: が *work out を, examples: [=詳細を, =内容を, =計画を, =条件を]}
      - {target: が *work out を, examples: [=話を], when: [を]}
      - {target: が *move over, when: [request, "!を", "!に"]}
      - {target: "が *work out を:def", examples: [=日程を, =予定を, =スケジュールを]}
      - {target: "が *shorten を:def", examples: [=裾を, =丈を, =袖を, =ウエストを, =ベルトを, =バンドを, =こまを, =コマを, =袖丈を, =すそを]}
      - {target: が *pack を, examples: [baggageを, =荷物を]}
      - {target: "が *fill it with を:bare", examples: [=窒素を, =ガスを, =空気を, =綿を, =水を], when: ["!に"]}
    de:
      - "が *packen を (in に:acc)"
      - {target: が *auf|stellen sich in に, examples: [=列に, countに], when: [request, "!を"]}
      - {target: が *durch|rücken +sein, examples: [=奥から, =前から], when: ["!を", "!は"]}
      - {target: が *stecken を hinein, examples: [=ティッシュを, =綿を], when: ["!に"]}
      - {target: が *ab|stimmen を (mit と), examples: [=原稿を, =仕様を, =案を, =見積もりを, =数字を, =細部を, =契約を, beingと]}
      - {target: "が *packen を in に:acc:def", examples: [=折に, =重に, =お重に]}
      - {target: "が *stopfen を (in に:acc)", examples: [=新聞紙を, =紙を, =新聞を, =綿を, =ティッシュを]}
      - {target: "が *ein|packen を in に:acc", examples: [=箱に, =パックに, =容器に, =袋に]}
      - {target: が *aus|arbeiten を, examples: [=詳細を, =内容を, =計画を, =条件を]}
      - {target: が *aus|arbeiten を, examples: [=話を], when: [を]}
      - {target: が *zusammen|rücken +sein, when: [request, "!を", "!に"]}
      - {target: "が *ab|stimmen を:def", examples: [=日程を, =予定を, =スケジュールを]}
      - {target: "が *kürzen を:def", examples: [=裾を, =丈を, =袖を, =ウエストを, =ベルトを, =バンドを, =こまを, =コマを, =袖丈を, =すそを]}
      - {target: が *packen を, examples: [baggageを, =荷物を]}
      - {target: "が *füllen es mit を:bare", examples: [=窒素を, =ガスを, =空気を, =綿を, =水を], when: ["!に"]}
  - ja: [飾る, かざる]
    pos: verb
    class: put
    en:
      - が *display を (in に)
      - {target: "が *put を in に:def", examples: [roomに, =部屋に], when: [に, "!resultant", "!progressive"]}
      - {target: が *display を, examples: [=花を, =人形を, =置物を, =ツリーを]}
      - {target: が *hang を, examples: [pictureを]}
      - {target: が *decorate を (with で), examples: [roomを, facilityを, =部屋を, =店を, =会場を, =ツリーを, =ケーキを, =テーブルを, =花で, =風船で]}
      - {target: が *display を on に, examples: [furnitureに, =机に, =棚に, =テーブルに, =カウンターに], when: [に]}
    de:
      - が *auf|stellen を (in に)
      - {target: "が *stellen を in に:acc:def", examples: [roomに, =部屋に], when: [に, "!resultant", "!progressive"]}
      - {target: が *auf|stellen を, examples: [=花を, =人形を, =置物を, =ツリーを]}
      - {target: が *auf|hängen を, examples: [pictureを]}
      - {target: が *schmücken を (mit で), examples: [roomを, facilityを, =部屋を, =店を, =会場を, =ツリーを, =ケーキを, =テーブルを, =花で, =風船で]}
      - {target: が *auf|stellen を auf に, examples: [furnitureに, =机に, =棚に, =テーブルに, =カウンターに], when: [に]}
  - ja: [挟む, はさむ]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *put を (in に)
      - {target: "が *take を:indef", examples: [=休憩を, =休みを, =昼休みを, =休憩時間を], when: ["!progressive"]}
      - {target: "が *get を:own caught in に:def", examples: [=指を, =手を, =足を], when: [に, を]}
      - {target: "が *keep を in に:def +present", examples: [=ケースに, =手帳に, =財布に, =本に, =パスポートに], when: [progressive]}
      - {target: が *tuck を (into に), examples: [=搭乗券を, =引換証を, =切符を, =チケットを, =レシートを, =メモを, =紙を, =カードを, =写真を, documentを]}
      - {target: "が *tuck を into に:def", examples: [=スマホケースに, =ケースに, =カバーに]}
      - {target: が *tuck を inside, when: [resultant, "!に"]}
      - {target: が *put を in に, examples: [=本に, =パスポートに, =ファイルに, =手帳に, =ノートに, publicationに, =文庫本に, =雑誌に, =ガイドブックに, =財布に, =地図に]}
      - {target: "が *put を under に:own", examples: [=脇に, =わきに]}
      - {target: が *include を, examples: [=週末を, =連休を, =祝日を, =土日を]}
      - {target: "が *get を:own caught (in に)", examples: [body-partを]}
      - {target: が *take を, examples: [=休憩を]}
      - {target: "が *take を:indef", examples: [=休憩を, =昼休みを]}
    de:
      - "が *klemmen を (in に:acc)"
      - {target: "が *machen を:indef", examples: [=休憩を, =休みを, =昼休みを, =休憩時間を], when: ["!progressive"]}
      - {target: "が *ein|klemmen sich:dat を:def in に:def", examples: [=指を, =手を, =足を], when: [に, を]}
      - {target: "が *haben を in に:def +present", examples: [=ケースに, =手帳に, =財布に, =本に, =パスポートに], when: [progressive]}
      - {target: "が *ein|legen を (in に:acc)", examples: [=搭乗券を, =引換証を, =切符を, =チケットを, =レシートを, =メモを, =紙を, =カードを, =写真を, documentを]}
      - {target: "が *stecken を in に:acc:def", examples: [=スマホケースに, =ケースに, =カバーに]}
      - {target: が *hinein|legen を, when: [resultant, "!に"]}
      - {target: "が *legen を in に:acc", examples: [=本に, =パスポートに, =ファイルに, =手帳に, =ノートに, publicationに, =文庫本に, =雑誌に, =ガイドブックに, =財布に, =地図に]}
      - {target: "が *klemmen sich:dat を unter に:acc:def", examples: [=脇に, =わきに]}
      - {target: が *ein|schließen を, examples: [=週末を, =連休を, =祝日を, =土日を]}
      - {target: "が *ein|klemmen sich:dat を:def (in に)", examples: [body-partを]}
      - {target: が *ein|legen を, examples: [=休憩を]}
      - {target: "が *ein|legen を:indef", examples: [=休憩を, =昼休みを]}
  - {ja: [閉じ込める, 閉じこめる], pos: verb, class: put, en: が *lock を (in に), de: が *ein|schließen を (in に)}
  - {ja: 取り付ける, pos: verb, class: put, en: が *install を (on に), de: が *an|bringen を (an に)}
  - ja: 差し込む
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *insert を (into に)
      - {target: が *insert を, when: ["!に"]}
      - {target: "が *insert を:def (into に)", examples: [cardを, =鍵を]}
    de:
      - "が *stecken を (in に:acc)"
      - {target: が *ein|stecken を, when: ["!に"]}
      - {target: "が *ein|stecken を:def (in に:acc)", examples: [cardを, =鍵を]}
  - ja: 埋める
    pos: verb
    class: put
    en:
      - が *fill in を
      - {target: "が *fill in を:def", examples: [=空欄を, =欄を, =項目を, =枠を]}
      - {target: が *bury を (in に), examples: [=土に, =地面に, =砂に, =庭に]}
      - {target: が *fill in を, examples: [formを, =欄を, =空欄を]}
      - {target: が *fill を, examples: [=穴を, =席を]}
      - {target: "が *make up を:def", examples: [=差額を, =差を, =赤字を, =損失を, =不足を, =遅れを, =穴を]}
      - {target: が *bury を, examples: [thingを, =何を, =灰を, =死体を, =ごみを, =タイムカプセルを], when: ["!progressive"]}
      - {target: "が *bury を in に:bare", examples: [thingに, placeに]}
    de:
      - が *aus|füllen を
      - {target: "が *aus|füllen を:def", examples: [=空欄を, =欄を, =項目を, =枠を]}
      - {target: が *vergraben を (in に), examples: [=土に, =地面に, =砂に, =庭に]}
      - {target: が *aus|füllen を, examples: [formを, =欄を, =空欄を]}
      - {target: が *füllen を, examples: [=穴を, =席を]}
      - {target: "が *aus|gleichen を:def", examples: [=差額を, =差を, =赤字を, =損失を, =不足を, =遅れを, =穴を]}
      - {target: が *vergraben を, examples: [thingを, =何を, =灰を, =死体を, =ごみを, =タイムカプセルを], when: ["!progressive"]}
      - {target: が *vergraben を in に, examples: [thingに, placeに]}
  - ja: 足す
    pos: verb
    class: put
    en:
      - が *add を (to に)
      - {target: "が *add を:indef", examples: [=ベッドを, =布団を, =椅子を], when: [ability, customer]}
      - {target: が *refill を, examples: [drinkを, =お茶を, =コーヒーを, toiletryを, =シャンプーを]}
      - {target: が *pay を more, examples: [sumを, =円を]}
      - {target: が *top up を, examples: [=お湯を, =湯を, =水を, =氷を]}
      - {target: が *add up を, examples: [=全部を, =数字を, =合計を], when: ["!に"]}
    de:
      - が *hinzu|fügen を (zu に)
      - {target: "が *dazu|bekommen を:indef", examples: [=ベッドを, =布団を, =椅子を], when: [ability, customer]}
      - {target: が *nach|füllen を, examples: [drinkを, =お茶を, =コーヒーを, toiletryを, =シャンプーを, =お湯を, =湯を, =水を, =氷を]}
      - {target: が *drauf|zahlen を, examples: [sumを, =円を]}
      - {target: が *zusammen|zählen を, examples: [=全部を, =数字を, =合計を], when: ["!に"]}
  - ja: 積む
    pos: verb
    class: put
    en:
      - が *load を (into に)
      - {target: が *load を, when: ["!に", "!を"]}
      - {target: が *stack を, examples: [=ケースを, =箱を, =段ボールを, =ビールケースを], when: [resultant]}
      - {target: が *load を, examples: [baggageを, =荷物を], when: ["!に", "!ability"]}
      - {target: が *stack を (in に), examples: [roomに, =脱衣所に, =棚に]}
      - {target: が *stack を, examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =箱を, =段ボールを, =椅子を, =石を, =本を, =皿を]}
      - {target: が *have を on board +present, examples: [=チェーンを, =スペアタイヤを, =工具を], when: [progressive]}
      - {target: "が *gain を:bare", examples: [=経験を]}
      - {target: が *carry を, examples: [baggageを]}
      - {target: "が *put を in に:def", examples: [carに, =トランクに, =車に], when: ["!resultant", "!progressive"]}
      - {target: "が *have を in に:def +present", examples: [carに, =トランクに, =車に], when: [progressive]}
      - {target: が *have を on board +present, when: [progressive, "!に", "!resultant"]}
      - {target: "が *do を:bare", examples: [=訓練を, =練習を, =修業を, =修行を, =トレーニングを, =研修を]}
      - {target: が *stack を in に, examples: [=隅に, =倉庫に, =廊下に, =奥に, =部屋に], when: [に]}
    de:
      - "が *laden を (in に:acc)"
      - {target: が *ein|laden を, when: ["!に", "!を"]}
      - {target: が *stapeln を, examples: [=ケースを, =箱を, =段ボールを, =ビールケースを], when: [resultant]}
      - {target: が *ein|laden を, examples: [baggageを, =荷物を], when: ["!に", "!ability"]}
      - {target: が *stapeln を (in に), examples: [roomに, =脱衣所に, =棚に]}
      - {target: が *stapeln を, examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =箱を, =段ボールを, =椅子を, =石を, =本を, =皿を]}
      - {target: が *haben を dabei +present, examples: [=チェーンを, =スペアタイヤを, =工具を], when: [progressive]}
      - {target: "が *sammeln を:bare", examples: [=経験を]}
      - {target: が *fassen を, examples: [baggageを]}
      - {target: "が *laden を in に:acc:def", examples: [carに, =トランクに, =車に], when: ["!resultant", "!progressive"]}
      - {target: "が *haben を in に:def +present", examples: [carに, =トランクに, =車に], when: [progressive]}
      - {target: が *haben を dabei +present, when: [progressive, "!に", "!resultant"]}
      - {target: が *absolvieren を, examples: [=訓練を, =練習を, =修業を, =修行を, =トレーニングを, =研修を]}
      - {target: が *stapeln を in に, examples: [=隅に, =倉庫に, =廊下に, =奥に, =部屋に], when: [に]}
  - ja: 添える
    pos: verb
    class: put
    en:
      - が *include を (with に)
      - {target: が *meet に, examples: [=希望に, =要望に, =期待に], when: ["!を"]}
    de:
      - "が *bei|fügen (に:dat) を"
      - {target: "が *entsprechen に:dat", examples: [=希望に, =要望に, =期待に], when: ["!を"]}
  - ja: [敷く, しく]
    pos: verb
    class: put
    en:
      - が *put を down
      - {target: "が *lay out を:def", examples: [=布団を]}
    de:
      - が *aus|legen を
      - {target: "が *aus|legen を:def", examples: [=布団を]}
  - ja: 巻く
    pos: verb
    class: put
    en:
      - が *wrap を (around に)
      - {target: "が *get を:indef", examples: [=ギプスを]}
      - {target: が *wear を, examples: [=マフラーを, =スカーフを]}
      - {target: が *wind を, examples: [=時計を, =ねじを]}
      - {target: が *put on を, examples: [=包帯を]}
    de:
      - が *wickeln を (um に)
      - {target: "が *bekommen を:indef", examples: [=ギプスを]}
      - {target: が *tragen を, examples: [=マフラーを, =スカーフを]}
      - {target: が *auf|ziehen を, examples: [=時計を, =ねじを]}
      - {target: が *an|legen を, examples: [=包帯を]}
  - ja: [干す, ほす]
    pos: verb
    class: put
    en:
      - が *hang を up to dry
      - {target: が *air を, examples: [=布団を]}
      - {target: が *dry を, examples: [foodを]}
    de:
      - が *auf|hängen を zum Trocknen
      - {target: が *lüften を, examples: [=布団を]}
      - {target: が *trocknen を, examples: [foodを]}
  - ja: [置いていく, 置いて行く]
    pos: verb
    class: put
    en:
      - が *leave を
      - {target: が *leave を (in に), examples: [placeに]}
      - {target: が *leave を behind, examples: [personを]}
      - {target: が *leave を behind, when: [passive]}
    de:
      - が *da|lassen を
      - {target: が *lassen を (in に), examples: [placeに]}
      - {target: が *zurück|lassen を, examples: [personを]}
      - {target: が *zurück|lassen を, when: [passive]}
  - {ja: 置き忘れる, pos: verb, class: put, marks: [resultative], en: "が *leave を:own (in に)", de: "が *vergessen を:own (in に)"}
  - {ja: [締め出す, 閉め出す], pos: verb, class: put, en: が *lock out を, de: が *aus|sperren を}
  - {ja: 備え付ける, pos: verb, class: put, marks: [stative], en: が *provide を, de: が *bereit|stellen を}
  - ja: 寝かせる
    pos: verb
    class: put
    en:
      - が *put を to bed
      - {target: が *lay を on に, examples: [=上に, =シーツに, =床に, =ソファに, =台に, =ベンチに, =畳に]}
      - {target: が *let を rest +present, examples: [=一晩, =ひと晩, duration], when: [progressive, clerk, "!を"]}
      - {target: "が *lay を down on に:def", examples: [furnitureに, beddingに, =長椅子に, =ソファに, =床に, =ベンチに, =ベッドに]}
      - {target: が *let を sleep, when: [preparatory]}
      - {target: が *let を rest, examples: [foodを, =生地を]}
    de:
      - が *bringen を ins Bett
      - {target: "が *legen を auf に:acc", examples: [=上に, =シーツに, =床に, =ソファに, =台に, =ベンチに, =畳に]}
      - {target: が *lassen を ruhen +present, examples: [=一晩, =ひと晩, duration], when: [progressive, clerk, "!を"]}
      - {target: "が *legen を auf に:acc:def", examples: [furnitureに, beddingに, =長椅子に, =ソファに, =床に, =ベンチに, =ベッドに]}
      - {target: が *lassen を schlafen, when: [preparatory]}
      - {target: が *lassen を ruhen, examples: [foodを, =生地を]}
  - {ja: [お取り置きする, 取り置きする], pos: verb, class: put, en: が *hold を, de: が *zurück|legen を}
  - {ja: くぐらせる, pos: verb, class: put, en: が *dip を (in に), de: "が *tauchen を (in に:acc)"}
  - ja: 留める
    pos: verb
    class: put
    en:
      - が *fasten を
      - {target: "が *do up を:def", examples: [=ボタンを, =ホックを, =ベルトを, =ファスナーを]}
    de:
      - が *befestigen を
      - {target: "が *schließen を:def", examples: [=ボタンを, =ホックを, =ベルトを, =ファスナーを]}
  - ja: [置いてくる, 置いて来る]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - "が *leave を:own (in に)"
      - {target: が *go and drop off を, when: ["!past", "!completive", "!に"]}
      - {target: "が *leave を on に:def", examples: [=机に, =テーブルに, =棚に, =ベンチに, =椅子に, =座席に, =網棚に, =ベッドに, =カウンターに]}
      - {target: が *leave を behind, when: ["!に"]}
      - {target: "が *leave を in に:def", examples: [roomに, lodgingに, carに, =部屋に]}
    de:
      - "が *liegen|lassen を:own (in に)"
      - {target: が *weg|bringen を kurz, when: ["!past", "!completive", "!に"]}
      - {target: "が *liegen|lassen を auf に:def", examples: [=机に, =テーブルに, =棚に, =ベンチに, =椅子に, =座席に, =網棚に, =ベッドに, =カウンターに]}
      - {target: が *zurück|lassen を, when: ["!に"]}
      - {target: "が *lassen を in に:def", examples: [roomに, lodgingに, carに, =部屋に]}
  - ja: 入れ直す
    pos: verb
    class: put
    en:
      - が *put を in again
      - {target: が *refill を, examples: [=ガソリンを, =軽油を, =燃料を, =水を]}
      - {target: が *enter を again, examples: [=手で, =手入力で, =データを, =番号を, =パスワードを, =暗証番号を]}
      - {target: "が *turn を:def back \"on\"", examples: [=電源を, =スイッチを, =エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを]}
      - {target: が *re-enter を, examples: [=番号を, =暗証番号を, =パスワードを, identifierを]}
      - {target: が *make を fresh, examples: [=お茶を, =コーヒーを]}
      - {target: が *reinstall を, examples: [=アプリを, =ソフトを]}
    de:
      - が *ein|legen を neu
      - {target: が *füllen を neu, examples: [=ガソリンを, =軽油を, =燃料を, =水を]}
      - {target: が *ein|geben を neu, examples: [=手で, =手入力で, =データを, =番号を, =パスワードを, =暗証番号を]}
      - {target: "が *ein|schalten を:def wieder", examples: [=電源を, =スイッチを, =エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを]}
      - {target: が *ein|geben を erneut, examples: [=番号を, =暗証番号を, =パスワードを, identifierを]}
      - {target: が *machen を frisch, examples: [=お茶を, =コーヒーを]}
      - {target: が *installieren を neu, examples: [=アプリを, =ソフトを]}
  - {ja: [差し直す, 挿し直す], pos: verb, class: put, en: が *plug を in again, de: が *ein|stecken を neu}
  - {ja: 満タンにする, pos: verb, class: put, en: が *fill up (を), de: が *voll|tanken (を)}
  - {ja: 積み残す, pos: verb, class: put, en: が *leave を behind, de: が *zurück|lassen を}
  - {ja: [盛り付ける, 盛る], pos: verb, class: put, en: が *serve を (in に), de: が *an|richten を (in に)}
  - {ja: 取り置く, pos: verb, class: put, en: が *set aside を, de: が *zurück|legen を}
  - ja: [取っておく, とっておく, 取っとく]
    pos: verb
    class: put
    en:
      - が *keep を
      - {target: が *keep を, when: [request, customer, "!を", "!は", "!question"]}
      - {target: が *keep を, examples: [=レシートを, =領収書を, =控えを, =半券を, =箱を, =保証書を, =マフラーを, =傘を, =忘れ物を, =荷物を, =財布を, =上着を, =鍵を]}
      - {target: が *set aside を, examples: [=商品を, =品を, goodsを, clothingを, foodを, =分を]}
      - {target: が *reserve を, examples: [=席を, =座席を, =部屋を, =個室を, =テーブルを, =窓側を, =通路側を, =指定席を, =カウンターを, =シングルを, =ツインを, =ダブルを, =和室を, =洋室を, roomを, lodgingを, =宿を, =ホテルを, =会議室を, ticketを, =予約を, =チケットを, =切符を]}
      - {target: が *get を, examples: [=許可を, =見積もりを, =承認を, =確認を]}
      - {target: "が *make を:indef", examples: [=コピーを, =メモを, =バックアップを, =写真を]}
    de:
      - が *auf|heben を
      - {target: が *behalten を, when: [request, customer, "!を", "!は", "!question"]}
      - {target: が *auf|bewahren を, examples: [=マフラーを, =傘を, =忘れ物を, =荷物を, =財布を, =上着を, =鍵を]}
      - {target: が *auf|heben を, examples: [=レシートを, =領収書を, =控えを, =半券を, =箱を, =保証書を]}
      - {target: が *zurück|legen を, examples: [=商品を, =品を, goodsを, clothingを, foodを, =分を]}
      - {target: が *reservieren を, examples: [=席を, =座席を, =部屋を, =個室を, =テーブルを, =窓側を, =通路側を, =指定席を, =カウンターを, =シングルを, =ツインを, =ダブルを, =和室を, =洋室を, roomを, lodgingを, =宿を, =ホテルを, =会議室を, ticketを, =予約を, =チケットを, =切符を]}
      - {target: が *ein|holen を, examples: [=許可を, =見積もりを, =承認を, =確認を]}
      - {target: "が *machen を:indef", examples: [=コピーを, =メモを, =バックアップを, =写真を]}
  - ja: 伏せる
    pos: verb
    class: put
    en:
      - が *keep を confidential
      - {target: が *keep を confidential, when: [preparatory, request]}
      - {target: が *keep を quiet, when: ["!を"]}
      - {target: が *turn を face down, examples: [=コップを, =グラスを, =皿を, =カードを, =紙を, =本を]}
    de:
      - が *behandeln を vertraulich
      - {target: が *behandeln を vertraulich, when: [preparatory, request]}
      - {target: が *verschweigen を, when: ["!を"]}
      - {target: が *um|drehen を, examples: [=コップを, =グラスを, =皿を, =カードを, =紙を, =本を]}
  - {ja: [つなぎ直す, 繋ぎ直す], pos: verb, class: put, en: が *reconnect (を), de: が *verbinden を neu}
  - {ja: 包み直す, pos: verb, class: put, en: が *rewrap を, de: が *ein|packen を neu}
  - {ja: 詰め直す, pos: verb, class: put, en: が *repack を, de: が *um|packen を}
  - ja: [貼り直す, 貼り替える, 張り替える]
    pos: verb
    class: put
    en:
      - が *replace を
      - {target: が *tape を up again, examples: [=テープで, =箱を, =袋を, =封筒を, =段ボールを], when: ["!を", "!に"]}
    de:
      - が *erneuern を
      - {target: が *zu|kleben を wieder, examples: [=テープで, =箱を, =袋を, =封筒を, =段ボールを], when: ["!を", "!に"]}
  - {ja: 詰め合わせる, pos: verb, class: put, en: が *pack を together, de: が *zusammen|packen を}
  - {ja: [小分けする, 小分けにする], pos: verb, class: put, en: が *pack を separately, de: が *ab|packen を einzeln}
  - {ja: 落とし込む, pos: verb, class: put, en: が *put を (into に), de: "が *ein|arbeiten を (in に:acc)"}
  - ja: [はめる, 嵌める]
    pos: verb
    class: put
    en:
      - が *put on を
      - {target: が *wear を on に +present, examples: [=指に, =薬指に, =小指に, =中指に, =手首に, =腕に], when: [progressive]}
      - {target: が *wear を +progressive, when: [progressive]}
      - {target: が *fit を into に, when: [に]}
    de:
      - が *an|ziehen を
      - {target: が *tragen を an に +present, examples: [=指に, =薬指に, =小指に, =中指に, =手首に, =腕に], when: [progressive]}
      - {target: が *tragen を, when: [progressive]}
      - {target: "が *ein|setzen を in に:acc", when: [に]}
  - {ja: くるむ, pos: verb, class: put, en: が *wrap を (in で), de: "が *ein|wickeln を (in で:acc)"}
  - ja: [かぶせる, 被せる]
    pos: verb
    class: put
    en:
      - が *put を (over に)
      - {target: が *put を over it, when: ["!に"]}
    de:
      - "が *legen を (über に:acc)"
      - {target: が *legen を darüber, when: ["!に"]}
  - ja: [ふさぐ, 塞ぐ]
    pos: verb
    class: put
    en:
      - が *block を
      - {target: が *patch を, examples: [=テープで, =ガムテープで]}
      - {target: "が *block を:def", examples: [=部屋を, =通路を, =道を, =入り口を, =出口を, =廊下を]}
      - {target: "が *seal を:def", examples: [=穴を, =隙間を, =網戸を, =傷を, =傷口を]}
      - {target: が *cover を, examples: [=耳を, =口を, =テープで, =板で, =布で, =手で]}
    de:
      - が *versperren を
      - {target: が *ab|dichten を, examples: [=テープで, =ガムテープで]}
      - {target: "が *blockieren を:def", examples: [=部屋を, =通路を, =道を, =入り口を, =出口を, =廊下を]}
      - {target: "が *ab|dichten を:def", examples: [=穴を, =隙間を, =網戸を, =傷を, =傷口を]}
      - {target: が *ab|decken を, examples: [=耳を, =口を, =テープで, =板で, =布で, =手で]}
  - {ja: 積み込む, pos: verb, class: put, en: が *load を (into に), de: "が *ein|laden を (in に:acc)"}
  - ja: 積み替える
    pos: verb
    class: put
    en:
      - が *transfer を (to に)
      - {target: が *transfer を, when: ["!に"]}
    de:
      - "が *um|laden を (in に:acc)"
      - {target: が *um|laden を, when: ["!に"]}
  - ja: [組み込む, 盛り込む, 組み入れる]
    pos: verb
    class: put
    en:
      - が *include を (in に)
      - {target: が *build を into に, examples: [artifactに, deviceに, furnitureに, =製品に, =システムに, =機械に], when: [に]}
    de:
      - "が *auf|nehmen を (in に:acc)"
      - {target: "が *ein|bauen を in に:acc", examples: [artifactに, deviceに, furnitureに, =製品に, =システムに, =機械に], when: [に]}
  - {ja: [忘れてくる, 忘れて来る], pos: verb, class: put, marks: [resultative], en: "が *leave を:own (in に)", de: "が *vergessen を:own (in に)"}
  - ja: [ほっとく, 放っておく, ほうっておく, ほっておく, 放っとく]
    pos: verb
    class: put
    en:
      - が *leave を alone
      - {target: が *leave it, when: ["!を", "!は"]}
    de:
      - が *lassen を in Ruhe
      - {target: が *lassen es so, when: ["!を", "!は"]}
  - {ja: しまい込む, pos: verb, class: put, en: が *put を away, de: が *weg|räumen を}
  - {ja: くるまる, pos: verb, class: put, marks: [resultative], en: が *be wrapped up (in に), de: "が *sein (in に:acc) eingewickelt"}
  - ja: 突っ込む
    pos: verb
    class: put
    en:
      - が *stuff を (in に)
      - {target: が *crash into に, examples: [carが]}
      - {target: が *crash into に, examples: [buildingに, vehicleに, =壁に, =店に, =電柱に], when: ["!を"]}
      - {target: が *run into に, examples: [=雪に, =壁に, =溝に, =ガードレールに, =店に, =電柱に, =田んぼに], when: [に, "!を"]}
    de:
      - "が *stopfen を (in に:acc)"
      - {target: "が *fahren in に:acc +sein", examples: [carが]}
      - {target: "が *fahren in に:acc +sein", examples: [buildingに, vehicleに, =壁に, =店に, =電柱に], when: ["!を"]}
      - {target: "が *fahren in に:acc +sein", examples: [=雪に, =壁に, =溝に, =ガードレールに, =店に, =電柱に, =田んぼに], when: [に, "!を"]}
  - {ja: 積み上げる, pos: verb, class: put, en: が *pile up を, de: が *auf|schichten を}
  - ja: 浸ける
    pos: verb
    class: put
    en:
      - が *soak を (in に)
      - {target: が *soak を (in に), examples: [=水に, =お湯に, =湯に, =洗剤に]}
    de:
      - "が *ein|tauchen を (in に:acc)"
      - {target: が *ein|weichen を (in に), examples: [=水に, =お湯に, =湯に, =洗剤に]}
  - {ja: 吊る, pos: verb, class: put, en: が *hoist を, de: が *heben を}
  - {ja: 縫い付ける, pos: verb, class: put, en: が *sew を (on に), de: "が *an|nähen を (an に:acc)"}
  - {ja: [生ける, 活ける], pos: verb, class: put, en: が *arrange を, de: が *arrangieren を}
  - {ja: 囲う, pos: verb, class: put, en: が *enclose を, de: が *ab|schirmen を}
  - {ja: ぶら下げる, pos: verb, class: put, en: が *hang を (from に), de: "が *hängen を (an に:acc)"}
  - {ja: [入れ違える, 入れ間違える], pos: verb, class: put, en: が *put in the wrong one, de: が *ein|füllen das Falsche}
  - ja: [放り込む, ほうり込む]
    pos: verb
    class: put
    en:
      - が *toss を (into に)
      - {target: が *toss を in, when: ["!に"]}
    de:
      - "が *werfen を (in に:acc)"
      - {target: が *hinein|werfen を, when: ["!に"]}
  - {ja: [分けて捨てる, 分別して捨てる], pos: verb, class: put, en: が *sort を, de: が *entsorgen を getrennt}
  - {ja: 取り残す, pos: verb, class: put, en: が *leave を behind, de: が *zurück|lassen を}
  - {ja: 装う/よそう, pos: verb, class: put, en: が *dish up を, de: が *auf|tun を}
  - {ja: [注ぎ足す, 継ぎ足す, つぎ足す], pos: verb, class: put, en: が *top up を, de: が *nach|füllen を}
  - {ja: [まぶす, 散らす], pos: verb, class: put, en: が *sprinkle を (on に), de: "が *streuen を (auf に:acc)"}
  - {ja: [巻き付ける, 巻きつける], pos: verb, class: put, en: が *wrap を (around に), de: が *wickeln を (um に)}
  - {ja: 敷き直す, pos: verb, class: put, en: が *lay out を again, de: が *aus|legen を neu}
  - {ja: [近づける, 近付ける], pos: verb, class: put, en: が *hold を close (to に), de: "が *halten を nah (an に:acc)"}
  - {ja: 遠ざける, pos: verb, class: put, en: が *keep を away (from から), de: が *fern|halten を (von から)}
  - {ja: [取りおく, お取りおきする], pos: verb, class: put, en: が *keep を, de: が *auf|bewahren を}
  - {ja: [綴じる], pos: verb, class: put, en: が *staple を, de: が *heften を}
  - {ja: 貼りかえる, pos: verb, class: put, en: が *change を, de: が *wechseln を}
  - {ja: [横向きに寝かせる, 横向きにする], pos: verb, class: put, en: が *lay を on one side, de: が *legen を auf die Seite}
  - {ja: [仰向けに寝かせる, 仰向けにする], pos: verb, class: put, en: が *lay を face up, de: が *legen を auf den Rücken}
  - {ja: 置き間違える, pos: verb, class: put, marks: [resultative], en: が *put を in the wrong place, de: が *ab|legen を falsch}
  - {ja: 置き直す, pos: verb, class: put, en: が *put を down again, de: が *hin|legen を neu}
  - {ja: 包み替える, pos: verb, class: put, en: が *rewrap を, de: が *ein|packen を neu}
  - {ja: 塗り込む, pos: verb, class: put, en: が *rub in を, de: が *ein|reiben を}
  - {ja: 貼り合わせる, pos: verb, class: put, en: が *stick を together, de: が *zusammen|kleben を}
  - {ja: [貼り出す, 張り出す], pos: verb, class: put, en: が *post を (on に), de: が *aus|hängen を (an に)}
  - ja: [撒く, 蒔く]
    pos: verb
    class: put
    en:
      - が *scatter を
      - {target: が *sow を, examples: [=種を]}
      - {target: が *spray を, examples: [=水を, =農薬を, =薬を, =消毒液を]}
    de:
      - が *streuen を
      - {target: が *säen を, examples: [=種を]}
      - {target: が *sprühen を, examples: [=水を, =農薬を, =薬を, =消毒液を]}
  - {ja: 沈める, pos: verb, class: put, en: が *sink を (in に), de: が *versenken を (in に)}
  - {ja: 抜かす, pos: verb, class: put, en: が *skip を, de: が *aus|lassen を}
  - {ja: 据える, pos: verb, class: put, en: が *install を (in に), de: が *auf|stellen を (in に)}
  - {ja: ねじ込む, pos: verb, class: put, en: が *squeeze を in, de: が *hinein|quetschen を}
  - {ja: 引っ込める, pos: verb, class: put, en: が *withdraw を, de: が *zurück|ziehen を}
  - ja: 仕掛ける
    pos: verb
    class: put
    en:
      - が *set up を
      - {target: が *launch を, examples: [activityを, =キャンペーンを, =攻勢を, =企画を]}
    de:
      - が *auf|stellen を
      - {target: が *starten を, examples: [activityを, =キャンペーンを, =攻勢を, =企画を]}
  - {ja: 浮かべる, pos: verb, class: put, en: が *float を (on に), de: が *lassen を (auf に) schwimmen}
  - ja: 吐き出す
    pos: verb
    class: put
    en:
      - が *spit out を
      - {target: が *let を out, examples: [feelingを, =不満を, =気持ちを, =本音を, =ストレスを]}
    de:
      - が *aus|spucken を
      - {target: が *heraus|lassen を, examples: [feelingを, =不満を, =気持ちを, =本音を, =ストレスを]}
  - {ja: 預け入れる, pos: verb, class: put, en: が *deposit を (in に), de: "が *ein|zahlen を (auf に:acc)"}
  - {ja: [付け違える, 付け間違える, つけ間違える], pos: verb, class: put, en: "が *mix up を:def", de: "が *vertauschen を:def"}
  - {ja: 請け出す, pos: verb, class: trade, en: が *redeem を, de: が *aus|lösen を}
  - {ja: 住民票を 移す, pos: verb, class: carry, en: が *register one's new address, de: が *um|melden sich}
  - {ja: [持って下りる, 持って降りる, 持っておりる], pos: verb, class: carry, en: が *bring を down, de: が *herunter|bringen を}
  - {ja: [持って上がる, 持ってあがる], pos: verb, class: carry, en: が *take を up, de: が *hinauf|bringen を}
  - {ja: 持って出る, pos: verb, class: carry, en: が *take を along, de: が *mit|nehmen を}
  - ja: [もらってくる, もらって来る, 貰ってくる]
    pos: verb
    class: receive
    en:
      - が *go and get を (from に)
      - {target: "が *ask for を:indef", examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を]}
      - {target: "が *catch を:indef", examples: [illnessを]}
    de:
      - が *holen を (von に)
      - {target: "が *lassen sich:dat を:indef geben", examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を]}
      - {target: "が *ein|fangen sich:dat を:indef", examples: [illnessを]}
  - {ja: 積み忘れる, pos: verb, class: put, en: が *forget to load を, de: が *vergessen を einzuladen}
  - {ja: [持ちきる, 持ち切る], pos: verb, class: carry, en: が *carry everything, de: が *tragen alles}
  - {ja: [呼んでくる, 呼んで来る], pos: verb, class: say, en: が *go and get を, de: が *holen を}
  - {ja: 持って回る, pos: verb, class: carry, en: が *take を around, de: が *herum|tragen を}

tests:
  - {ja: ボタンが取れました。, en: The button came off., de: Der Knopf ist abgegangen.}
  - {ja: 領収書を出してください。, en: Please issue a receipt., de: Bitte stellen Sie eine Quittung aus.}
  - {ja: 警察に届けてください。, speaker: clerk, en: Please report it to the police., de: Bitte melden Sie es bei der Polizei.}
  - {ja: 駅まで送ってもらえますか。, en: "Could you take me to the station?", de: "Könnten Sie mich zum Bahnhof bringen?"}
  - {ja: パスワードを入れてください。, en: Please enter the password., de: Bitte geben Sie das Passwort ein.}
  - {ja: 請求書を出し直してください。, en: Please reissue the invoice., de: Bitte stellen Sie die Rechnung neu aus.}
  - {ja: 市が半分持ってくれます。, en: The city covers half., de: Die Stadt übernimmt die Hälfte.}
  - {ja: 名簿に入れてもらえますか。, speaker: customer, en: "Could you put me on the list of names?", de: "Könnten Sie mich auf die Namensliste setzen?"}
  - {ja: 傘はこちらに捨ててください。, speaker: clerk, en: "Please throw the umbrella away here.", de: "Bitte entsorgen Sie den Regenschirm hier."}
