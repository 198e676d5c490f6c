version: 1
# Humble forms whose senses at a desk differ from those of the plain verb.
words:
  - ja: お持ちする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *will bring を (to に)
      - {target: が *will bring を to に, examples: [=部屋に], when: ["!question"]}
      - {target: が *will bring を to まで, examples: [=部屋まで], when: ["!question"]}
      - {target: が *bring を (to に), when: [question]}
      - {target: が *bring を (to に), when: [past]}
      - {target: が *carry を, examples: [baggageを], when: [question]}
    de:
      - "が *bringen (に:dat) を"
      - {target: "が *bringen を auf に:acc", examples: [=部屋に], when: ["!question"]}
      - {target: "が *bringen を auf まで:acc", examples: [=部屋まで], when: ["!question"]}
      - {target: "が *bringen を (in に:acc)", examples: [placeに]}
      - {target: が *tragen を, examples: [baggageを], when: [question]}
  - ja: [お預かりする, お預りする]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *keep を
      - {target: "が *take care of を:def", examples: [=車を, =お車を]}
      - {target: "が *keep を in で:def", examples: [=冷凍庫で, =冷蔵庫で, =金庫で, =クロークで, =倉庫で, =事務所で]}
      - {target: が *take を for a moment, examples: [=一度, =いったん, =一旦, =少々], when: ["!progressive"]}
      - {target: "が *take を:def", examples: [=鍵を, =キーを, =カードキーを, =ルームキーを, =レシートを, =伝票を, =申込書を, =処方箋を, =切符を, =駐車券を, =引換券を, =番号札を, =パスポートを, =カードを, =クーポンを], when: [を, "!progressive", "!ability", "!で", "!まで"]}
      - {target: が *accept を, when: [ability, negative]}
      - {target: が *take を, when: [ability, question]}
      - {target: が *take を, examples: [sumを, =円を, =カードを, =クレジットカードを, =現金を, =保証金を, =デポジットを, =伝言を, =チケットを, =切符を], when: ["!progressive"]}
      - {target: が *have を +present, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を], when: [progressive]}
      - {target: "が *have を:indef +present", examples: [=伝言を, =メッセージを, =手紙を], when: [progressive]}
      - {target: が *look after を, examples: [=子供を, =お子様を, =ペットを, animalを]}
      - {target: が *keep を, examples: [baggageを, 貴重品を, コートを]}
      - {target: が *keep を (in で), examples: [=トランクで, =フロントで, =クロークで, =カウンターで]}
      - {target: "が *take を:indef", examples: [=伝言を, =メッセージを]}
    de:
      - が *auf|bewahren を
      - {target: "が *übernehmen を:def", examples: [=車を, =お車を]}
      - {target: "が *auf|bewahren を in で:def", examples: [=冷凍庫で, =冷蔵庫で, =金庫で, =クロークで, =倉庫で, =事務所で]}
      - {target: が *nehmen を kurz, examples: [=一度, =いったん, =一旦, =少々], when: ["!progressive"]}
      - {target: "が *entgegen|nehmen を:def", examples: [=鍵を, =キーを, =カードキーを, =ルームキーを, =レシートを, =伝票を, =申込書を, =処方箋を, =切符を, =駐車券を, =引換券を, =番号札を, =パスポートを, =カードを, =クーポンを], when: [を, "!progressive", "!ability", "!で", "!まで"]}
      - {target: が *an|nehmen を, when: [ability, negative]}
      - {target: が *haben を kurz, when: [ability, question]}
      - {target: が *entgegen|nehmen を, examples: [sumを, =円を, =カードを, =クレジットカードを, =現金を, =保証金を, =デポジットを, =伝言を, =チケットを, =切符を], when: ["!progressive"]}
      - {target: が *auf|bewahren を +present, examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を], when: [progressive]}
      - {target: "が *haben を:indef +present", examples: [=伝言を, =メッセージを, =手紙を], when: [progressive]}
      - {target: が *betreuen を, examples: [=子供を, =お子様を, =ペットを, animalを]}
      - {target: が *auf|bewahren を, examples: [baggageを, 貴重品を, コートを]}
      - {target: が *auf|bewahren を (in で), examples: [=トランクで, =フロントで, =クロークで, =カウンターで]}
      - {target: "が *entgegen|nehmen を:indef", examples: [=伝言を, =メッセージを]}
  - ja: お取りする
    pos: verb
    class: arrange
    marks: [humble]
    en:
      - が *reserve を
      - {target: "が *remove を:def", examples: [=値札を, =タグを, =骨を, =殻を, =皮を, =シールを]}
      - {target: が *get を for you, examples: [=棚から]}
      - {target: "が *make を:indef", examples: [=コピーを, =控えを]}
      - {target: が *take を, examples: [=注文を]}
    de:
      - が *reservieren を
      - {target: "が *entfernen を:def", examples: [=値札を, =タグを, =骨を, =殻を, =皮を, =シールを]}
      - {target: が *holen Ihnen を, examples: [=棚から]}
      - {target: "が *machen を:indef", examples: [=コピーを, =控えを]}
      - {target: が *auf|nehmen を, examples: [=注文を]}
  - {ja: [お取りできる, お取り出来る], pos: verb, class: arrange, marks: [humble, stative], en: [I *can book (を) (が), {target: I *get <the booking>, when: [past, "!を", "!が", "!は", "!negative"]}], de: ich *können (を) (が) reservieren}
  - ja: お呼びする
    pos: verb
    class: say
    marks: [humble]
    en:
      - が *call you
      - {target: が *call を, examples: [kinを, =連れを, =お連れ様を, =奥様を, =ご主人を, =責任者を, =医師を, =先生を, =店長を]}
      - {target: "が *call を:indef", examples: [=タクシーを, =医者を, =救急車を, =代行を, =車を]}
      - {target: "が *get を:def", examples: [=責任者を, =店長を, =支配人を, =担当を, =担当者を, =係を]}
      - {target: が *call を, when: [を]}
      - {target: が *call を, when: [は]}
      - {target: が *call を, examples: [=名前を]}
    de:
      - が *auf|rufen Sie
      - {target: が *rufen を, examples: [kinを, =連れを, =お連れ様を, =奥様を, =ご主人を, =責任者を, =医師を, =先生を, =店長を]}
      - {target: "が *rufen を:indef", examples: [=タクシーを, =医者を, =救急車を, =代行を, =車を]}
      - {target: "が *holen を:def", examples: [=責任者を, =店長を, =支配人を, =担当を, =担当者を, =係を]}
      - {target: が *rufen を, when: [を]}
      - {target: が *rufen を, when: [は]}
      - {target: が *auf|rufen を, examples: [=名前を]}
  - ja: お知らせする
    pos: verb
    class: say
    marks: [humble]
    en: が *let you know (を) と
    de:
      - が *geben Ihnen Bescheid と
      - {target: が *mit|teilen Ihnen を, when: [を]}
      - {target: が *mit|teilen Ihnen を, examples: [informationは, moneyは, =結果は, =詳細は, =日程は, =日時は], when: [は]}
  - ja: お送りする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *send you を
      - {target: が *drive you, examples: [carで, =車で, =バスで, =送迎車で, =送迎バスで], when: ["!を"]}
      - {target: が *drop off を, examples: [guestを, =お客様を, personを]}
      - {target: が *send を to に, when: [に]}
      - {target: が *take you to まで, when: [まで, "!ability"]}
    de:
      - が *schicken Ihnen を
      - {target: が *fahren Sie, examples: [carで, =車で, =バスで, =送迎車で, =送迎バスで], when: ["!を"]}
      - {target: が *fahren を, examples: [guestを, =お客様を, personを]}
      - {target: "が *schicken を an に:acc", when: [に]}
      - {target: が *bringen Sie zu まで, when: [まで, "!ability"]}
  - {ja: お渡しする, pos: verb, class: give, marks: [humble], en: が *give you を, de: が *geben Ihnen を}
  - ja: お返しする
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *return を
      - {target: "が *give you を:own", examples: [=お釣りを, =おつりを, =釣り銭を]}
      - {target: が *refund を (to に), examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =半額を, =カードに, =口座に]}
      - {target: が *refund を, examples: [moneyを, 差額を]}
    de:
      - が *zurück|geben Ihnen を
      - {target: "が *geben Ihnen を:own", examples: [=お釣りを, =おつりを, =釣り銭を]}
      - {target: "が *erstatten を (auf に:acc)", examples: [=料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =全額を, =半額を, =カードに, =口座に]}
      - {target: が *erstatten Ihnen を, examples: [moneyを, 差額を]}
  - {ja: お貸しする, pos: verb, class: give, marks: [humble], en: が *lend you を, de: が *leihen Ihnen を}
  - ja: お出しする
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *bring you を
      - {target: が *give you を, examples: [=自転車を, =傘を, =代車を, =鍵を, =カードキーを, =地図を, =時刻表を], when: [を]}
      - {target: "が *send を:indef", examples: [=車を, =バスを, =タクシーを, =送迎車を, =送迎バスを], when: [を]}
      - {target: が *give you を, examples: [ticketを, =券を, =食事券を, cardを]}
      - {target: が *serve を, examples: [mealに, =夕食に, =朝食に, =冷やで, =燗で, foodを, mealを, =料理を, =品を]}
      - {target: が *issue を, examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を, formを]}
      - {target: が *prescribe を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =湿布を, =目薬を, =軟膏を]}
      - {target: が *get を out for you, examples: [baggageを, =荷物を, =在庫を, =サイズを, =商品を]}
      - {target: が *send を, examples: [letterを, =送迎を, =送迎バスを]}
      - {target: が *prepare を for you, examples: [=見積もりを, =見積書を, =見積を, =案を]}
      - {target: が *start with から, examples: [dishから, =前菜から]}
    de:
      - が *bringen Ihnen を
      - {target: が *geben Ihnen を, examples: [=自転車を, =傘を, =代車を, =鍵を, =カードキーを, =地図を, =時刻表を], when: [を]}
      - {target: "が *schicken を:indef", examples: [=車を, =バスを, =タクシーを, =送迎車を, =送迎バスを], when: [を]}
      - {target: が *geben Ihnen を, examples: [ticketを, =券を, =食事券を, cardを]}
      - {target: が *servieren Ihnen を, examples: [mealに, =夕食に, =朝食に, =冷やで, =燗で]}
      - {target: が *servieren を, examples: [foodを, mealを, =料理を, =品を]}
      - {target: が *aus|stellen Ihnen を, examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を, formを]}
      - {target: が *verschreiben Ihnen を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =湿布を, =目薬を, =軟膏を]}
      - {target: が *holen Ihnen を, examples: [baggageを, =荷物を, =在庫を, =サイズを, =商品を]}
      - {target: が *schicken を, examples: [letterを, =送迎を, =送迎バスを]}
      - {target: が *erstellen Ihnen を, examples: [=見積もりを, =見積書を, =見積を, =案を]}
      - {target: が *beginnen mit から, examples: [dishから, =前菜から]}
  - ja: お出しできる
    pos: verb
    class: give
    marks: [humble, stative]
    en:
      - we *can provide を
      - {target: we *can serve を, examples: [foodを, mealを, =料理を]}
      - {target: we *can issue を, examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を]}
    de:
      - wir *können を bereitstellen
      - {target: wir *können を servieren, examples: [foodを, mealを, =料理を]}
      - {target: wir *können を ausstellen, examples: [=領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を]}
  - ja: お作りする
    pos: verb
    class: make
    marks: [humble]
    en:
      - が *make を
      - {target: "が *set up を:indef for you", examples: [=席を, =お席を, =テーブルを], when: [を]}
      - {target: が *make を, when: ["!を", "!は"]}
      - {target: が *make を, examples: [foodを, mealを, =料理を]}
      - {target: が *issue を, examples: [cardを, =領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を, =会員証を, =診察券を]}
    de:
      - が *machen Ihnen を
      - {target: "が *her|richten を:indef für Sie", examples: [=席を, =お席を, =テーブルを], when: [を]}
      - {target: が *zu|bereiten を, when: ["!を", "!は"]}
      - {target: が *zu|bereiten を, examples: [foodを, mealを, =料理を]}
      - {target: が *aus|stellen Ihnen を, examples: [cardを, =領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を, =会員証を, =診察券を, documentを, 鍵を]}
  - ja: [お付けする, おつけする]
    pos: verb
    class: put
    marks: [humble]
    en:
      - が *add を (to に)
      - {target: が *enclose を, examples: [=控えを, =説明書を, =保証書を, =明細を, =領収書を]}
      - {target: "が *put を:indef on it", examples: [=名札を, =札を, =タグを, =シールを, =のしを, =印を, =目印を]}
      - {target: "が *include を:indef", examples: [=袋を, =保冷バッグを, =保冷剤を, =レジ袋を, =紙袋を, =小分けを, =控えを, =おしぼりを, =スプーンを, =リボンを]}
      - {target: が *include を, examples: [foodを, toolを, =保冷剤を, =箸を, =取り皿を, =ろうそくを, =袋を], when: ["!に"]}
      - {target: が *install を (on に), examples: [=席に, =座席に]}
      - {target: が *add を (to に), examples: [mealを, serviceを, =保険を, =オプションを, =朝食を, =夕食を]}
      - {target: が *charge を to に, examples: [=部屋に, =部屋代に, =会計に]}
      - {target: "が *turn on を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電気を, =明かりを, =灯りを, =照明を, =ライトを, =ランプを, =電灯を, =スタンドを, =蛍光灯を, =テレビを]}
      - {target: "が *put を:indef (on に)", examples: [=カバーを]}
      - {target: "が *give you を:plural:bare", examples: [=ポイントを, =マイルを]}
      - {target: "が *install を:indef", examples: [=チャイルドシートを, =ナビを]}
    de:
      - が *hinzu|fügen を (zu に)
      - {target: が *bei|legen を, examples: [=控えを, =説明書を, =保証書を, =明細を, =領収書を]}
      - {target: "が *an|bringen を:indef", examples: [=名札を, =札を, =タグを, =シールを, =のしを, =印を, =目印を]}
      - {target: "が *dazu|geben を:indef", examples: [=袋を, =保冷バッグを, =保冷剤を, =レジ袋を, =紙袋を, =小分けを, =控えを, =おしぼりを, =スプーンを, =リボンを]}
      - {target: が *dazu|geben を, examples: [foodを, toolを, =保冷剤を, =箸を, =取り皿を, =ろうそくを, =袋を], when: ["!に"]}
      - {target: が *an|bringen を (auf に), examples: [=席に, =座席に]}
      - {target: が *hinzu|fügen を (zu に), examples: [mealを, serviceを, =保険を, =オプションを, =朝食を, =夕食を]}
      - {target: "が *buchen を auf に:acc", examples: [=部屋に, =部屋代に, =会計に]}
      - {target: "が *ein|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電気を, =明かりを, =灯りを, =照明を, =ライトを, =ランプを, =電灯を, =スタンドを, =蛍光灯を, =テレビを]}
      - {target: "が *an|bringen を:indef (an に)", examples: [=カバーを]}
      - {target: "が *gut|schreiben Ihnen を:plural:bare", examples: [=ポイントを, =マイルを]}
      - {target: "が *ein|bauen を:indef", examples: [=チャイルドシートを, =ナビを]}
  - ja: お手伝いする
    pos: verb
    class: work
    marks: [humble]
    en:
      - が *help you (with を)
      - {target: が *help move を, examples: [=移動を]}
    de:
      - が *helfen Ihnen (bei を)
      - {target: が *helfen beim Umzug, examples: [=移動を]}
  - ja: [お伺いする, おうかがいする]
    pos: verb
    class: ask
    marks: [humble]
    en:
      - が *come
      - {target: が *ask about を, examples: [informationを, weatherを, =情報を, =内容を]}
      - {target: が *ask about を, when: [は, "!に", "!まで", "!clause", permission]}
      - {target: が *ask about を, when: [は, "!に", "!まで", "!clause", wish]}
      - {target: が *ask (about を) と, when: [clause]}
      - {target: が *ask something, when: [wish, "!を", "!に", "!は", "!clause"]}
      - {target: が *come to に, examples: [=部屋に, placeに]}
      - {target: が *come to まで, examples: [=部屋まで]}
      - {target: が *hear (を) と +perfect, when: [progressive, clause]}
      - {target: が *ask (for を), when: [を]}
      - {target: が *take を, examples: [注文を, 用件を, 予約を]}
    de:
      - が *vorbei|kommen +sein
      - {target: が *fragen nach を, examples: [informationを, weatherを, =情報を, =内容を]}
      - {target: が *fragen nach を, when: [は, "!に", "!まで", "!clause", permission]}
      - {target: が *fragen nach を, when: [は, "!に", "!まで", "!clause", wish]}
      - {target: が *fragen (nach を) と, when: [clause]}
      - {target: が *fragen etwas, when: [wish, "!を", "!に", "!は", "!clause"]}
      - {target: "が *kommen auf に:acc +sein", examples: [=部屋に]}
      - {target: "が *kommen auf まで:acc +sein", examples: [=部屋まで]}
      - {target: が *hören (を) と +perfect, when: [progressive, clause]}
      - {target: が *fragen (nach を), when: [を]}
      - {target: が *auf|nehmen を, examples: [注文を, 用件を, 予約を]}
      - {target: が *kommen zu に +sein, examples: [placeに]}
  - ja: [ご案内する, 御案内する]
    pos: verb
    class: show
    marks: [humble]
    en:
      - が *help you
      - {target: "が *direct you to を:indef", examples: [=病院を, =医院を, =クリニックを, =薬局を, =歯医者を]}
      - {target: が *offer を to you at で, examples: [priceで, =料金で, =値段で, =価格で], when: [で, "!を", "!に"]}
      - {target: "が *show you を:def", examples: [=非常口を, =場所を, =道を, =席を, =お席を, =館内を, =売り場を, =浴場を, =大浴場を]}
      - {target: "が *take you through から:def", examples: [=通路から, =裏口から, =通用口から, =スロープから]}
      - {target: we *have a place for you, examples: [durationで], when: ["!を", "!に", "!まで"]}
      - {target: "が *show you \"in\" (from から)", examples: [=入口から, =入り口から, =裏から, =裏口から]}
      - {target: "が *show you \"in\"", examples: [=先, =最初, =優先, =順番], when: ["!を", "!に"]}
      - {target: が *tell you (と), when: [clause]}
      - {target: "が *show you (to に:def) (to まで:def)", examples: [placeに, 席に, placeまで]}
      - {target: が *suggest を, when: [を]}
      - {target: が *explain を, examples: [informationを, priceを, methodを]}
      - {target: が *show you the way, examples: [staffが], when: ["!に", "!を", "!まで"]}
      - {target: "が *show you around (を:def)", examples: [placeを, =社内を, =工場を, =館内を, =施設を, =会場を], when: [を]}
      - {target: が *show you around, when: ["!を", "!に", "!へ", "!まで", "!clause", "!clerk", "!customer", "!past"]}
      - {target: が *show you around, examples: [=娘が, =息子が], when: ["!を", "!に", "!まで", "!clause", "!clerk"]}
    de:
      - が *helfen Ihnen
      - {target: "が *nennen Ihnen を:indef", examples: [=病院を, =医院を, =クリニックを, =薬局を, =歯医者を]}
      - {target: が *an|bieten を Ihnen zu で, examples: [priceで, =料金で, =値段で, =価格で], when: [で, "!を", "!に"]}
      - {target: "が *zeigen Ihnen を:def", examples: [=非常口を, =場所を, =道を, =席を, =お席を, =館内を, =売り場を, =浴場を, =大浴場を]}
      - {target: "が *führen Sie durch から:def", examples: [=通路から, =裏口から, =通用口から, =スロープから]}
      - {target: wir *haben einen Platz für Sie, examples: [durationで], when: ["!を", "!に", "!まで"]}
      - {target: が *hinein|führen Sie (durch から), examples: [=入口から, =入り口から, =裏から, =裏口から]}
      - {target: が *hinein|lassen Sie, examples: [=先, =最初, =優先, =順番], when: ["!を", "!に"]}
      - {target: が *mit|teilen Ihnen と, when: [clause]}
      - {target: が *bringen Sie (zu に) (zu まで), examples: [placeに, 席に, placeまで]}
      - {target: が *vor|schlagen Ihnen を, when: [を]}
      - {target: が *erklären Ihnen を, examples: [informationを, priceを, methodを]}
      - {target: が *zeigen Ihnen den Weg, examples: [staffが], when: ["!に", "!を", "!まで"]}
      - {target: "が *führen Sie (durch を:def)", examples: [placeを, =社内を, =工場を, =館内を, =施設を, =会場を], when: [を]}
      - {target: が *führen Sie herum, when: ["!を", "!に", "!へ", "!まで", "!clause", "!clerk", "!customer", "!past"]}
      - {target: が *herum|führen Sie, examples: [=娘が, =息子が], when: ["!を", "!に", "!まで", "!clause", "!clerk"]}
  - ja: [ご用意できる, ご用意出来る, ご提供できる]
    pos: verb
    class: arrange
    marks: [humble, stative]
    en:
      - は *can offer が
      - {target: は *can offer を, when: [を]}
    de:
      - は *können が anbieten
      - {target: は *können を anbieten, when: [を]}
  - ja: お入れする
    pos: verb
    class: put
    marks: [humble]
    en:
      - が *put を in に
      - {target: "が *deliver を:def to your room", examples: [=朝刊を, =新聞を, =夕刊を], when: ["!に", "!から"]}
      - {target: が *load を, examples: [sumを, =円を]}
      - {target: "が *put を in に:def", examples: [=クローゼットに, =部屋に, =冷蔵庫に, =金庫に, =ロッカーに, =トランクに, =車に]}
      - {target: が *put を in your room, examples: [furnitureを, =ごみ箱を, =机を, =座椅子を, =加湿器を], when: ["!に"]}
      - {target: が *make you を, examples: [=お茶を, =コーヒーを, =紅茶を], when: ["!に"]}
      - {target: が *put を in に, examples: [=水筒に, =ポットに, =ボトルに, =容器に]}
      - {target: "が *turn on を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電源を]}
      - {target: "が *make を:indef", examples: [=予約を]}
      - {target: が *put in を, examples: [=ベッドを, =エキストラベッドを, =ベビーベッドを, =簡易ベッドを], when: ["!に"]}
      - {target: が *enter を, examples: [=名前を, =宛名を, =日付を, =会社名を]}
      - {target: が *include を, when: ["!に"]}
    de:
      - "が *packen を in に:acc"
      - {target: "が *bringen Ihnen を:def aufs Zimmer", examples: [=朝刊を, =新聞を, =夕刊を], when: ["!に", "!から"]}
      - {target: が *auf|laden を, examples: [sumを, =円を]}
      - {target: "が *legen を in に:acc:def", examples: [=クローゼットに, =部屋に, =冷蔵庫に, =金庫に, =ロッカーに, =トランクに, =車に]}
      - {target: が *stellen Ihnen を hinein, examples: [furnitureを, =ごみ箱を, =机を, =座椅子を, =加湿器を], when: ["!に"]}
      - {target: が *machen Ihnen を, examples: [=お茶を, =コーヒーを, =紅茶を], when: ["!に"]}
      - {target: "が *füllen を in に:acc", examples: [=水筒に, =ポットに, =ボトルに, =容器に]}
      - {target: "が *ein|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電源を]}
      - {target: "が *vor|nehmen を:indef", examples: [=予約を]}
      - {target: が *auf|stellen を, examples: [=ベッドを, =エキストラベッドを, =ベビーベッドを, =簡易ベッドを], when: ["!に"]}
      - {target: が *ein|tragen を, examples: [=名前を, =宛名を, =日付を, =会社名を]}
      - {target: が *dazu|legen を, when: ["!に"]}
  - ja: お分けする
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *split を (into に)
      - {target: が *sell を, examples: [=売店で, =フロントで, shopで]}
      - {target: が *share を with you, when: [progressive, "!に", "!で"]}
      - {target: が *sell を for で, examples: [sumで, =円で]}
      - {target: が *give you を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =氷を, =絆創膏を, =お湯を, =水を, =洗剤を, =袋を, =紙袋を]}
    de:
      - "が *auf|teilen を (in に:acc)"
      - {target: が *verkaufen を, examples: [=売店で, =フロントで, shopで]}
      - {target: が *ab|geben Ihnen を, when: [progressive, "!に", "!で"]}
      - {target: が *verkaufen を für で, examples: [sumで, =円で]}
      - {target: が *geben Ihnen を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =氷を, =絆創膏を, =お湯を, =水を, =洗剤を, =袋を, =紙袋を]}
  - ja: お切りする
    pos: verb
    class: touch
    marks: [humble]
    en:
      - が *cut を
      - {target: "が *cut off を:def", examples: [=タグを, =値札を]}
      - {target: "が *write you を:indef", examples: [=領収書を, =領収証を]}
      - {target: "が *turn off を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電源を]}
    de:
      - が *schneiden を
      - {target: "が *ab|schneiden を:def", examples: [=タグを, =値札を]}
      - {target: "が *aus|stellen Ihnen を:indef", examples: [=領収書を, =領収証を]}
      - {target: "が *aus|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電源を]}
  - ja: [お測りする, お量りする]
    pos: verb
    class: perceive
    marks: [humble]
    en:
      - が *measure を
      - {target: が *weigh を, examples: [baggageを, =荷物を, =小包を]}
      - {target: が *take を, examples: [=熱を, =体温を, =血圧を]}
    de:
      - が *messen を
      - {target: が *wiegen を, examples: [baggageを, =荷物を, =小包を]}
      - {target: が *messen を, examples: [=熱を, =体温を, =血圧を]}
  - {ja: お見せする, pos: verb, class: show, marks: [humble], en: が *show you を, de: が *zeigen Ihnen を}
  - ja: お通しする
    pos: verb
    class: show
    marks: [humble]
    en:
      - が *show you (to に)
      - {target: "が *show you to に:def", examples: [=席に, =お席に, =テーブルに, =個室に, =カウンターに, roomに], when: ["!を"]}
      - {target: "が *show を \"in\"", examples: [personを], when: ["!に"]}
      - {target: "が *show you \"in\"", when: ["!に", "!を", "!は"]}
      - {target: が *show を (to に), examples: [personを]}
      - {target: "が *run を:def", examples: [=カードを]}
      - {target: "が *put を:def through", examples: [=注文を]}
    de:
      - が *führen Sie (zu に)
      - {target: "が *bringen Sie zu に:def", examples: [=席に, =お席に, =テーブルに, =個室に, =カウンターに, roomに], when: ["!を"]}
      - {target: が *herein|lassen を, examples: [personを], when: ["!に"]}
      - {target: が *herein|führen Sie, when: ["!に", "!を", "!は"]}
      - {target: が *führen を (zu に), examples: [personを]}
      - {target: "が *durch|ziehen を:def", examples: [=カードを]}
      - {target: "が *weiter|geben を:def", examples: [=注文を]}
  - ja: お下げする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *take away を
      - {target: "が *lower を:def", examples: [=温度を, =音量を, priceを, =値段を]}
      - {target: "が *put away を:def", examples: [=布団を]}
    de:
      - が *ab|räumen を
      - {target: "が *senken を:def", examples: [=温度を, =音量を, priceを, =値段を]}
      - {target: "が *weg|räumen を:def", examples: [=布団を]}
  - ja: お届けする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *deliver を (to に) (to まで)
      - {target: が *bring you を, when: ["!に", "!まで", "!へ"]}
      - {target: が *bring を to に, examples: [=部屋に]}
      - {target: が *bring を to まで, examples: [=部屋まで]}
      - {target: が *bring you を, examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, toiletryを, foodを, deviceを], when: ["!に", "!まで"]}
    de:
      - "が *liefern を (an に:acc) (an まで:acc)"
      - {target: が *bringen Ihnen を, when: ["!に", "!まで", "!へ"]}
      - {target: "が *bringen を auf に:acc", examples: [=部屋に]}
      - {target: "が *bringen を auf まで:acc", examples: [=部屋まで]}
      - {target: が *bringen Ihnen を, examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, toiletryを, foodを, deviceを], when: ["!に", "!まで"]}
  - {ja: お包みする, pos: verb, class: make, marks: [humble], en: が *wrap を, de: が *ein|packen を}
  - ja: お直しする
    pos: verb
    class: alter
    marks: [humble]
    en:
      - が *fix を
      - {target: "が *alter を:def", examples: [clothingを, =裾を, =丈を, =袖を, =ウエストを, =サイズを, =ズボンを]}
      - {target: "が *correct を:def", examples: [=名前を, =宛名を, =日付を, =金額を, =住所を, =領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を, =予約を, =伝票を]}
      - {target: "が *repair を:def", examples: [deviceを, accessoryを, =靴を, =かばんを]}
    de:
      - が *bringen を in Ordnung
      - {target: "が *ändern を:def", examples: [clothingを, =裾を, =丈を, =袖を, =ウエストを, =サイズを, =ズボンを]}
      - {target: "が *korrigieren を:def", examples: [=名前を, =宛名を, =日付を, =金額を, =住所を, =領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を, =予約を, =伝票を]}
      - {target: "が *reparieren を:def", examples: [deviceを, accessoryを, =靴を, =かばんを]}
  - ja: [お替えする, お換えする]
    pos: verb
    class: alter
    marks: [humble]
    en:
      - が *change を (to に)
      - {target: が *move you to に, examples: [roomに, =部屋に], when: ["!を"]}
      - {target: "が *change を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =電池を, =電球を]}
      - {target: が *give you <a different room>, examples: [=部屋を], when: ["!に", "!を", "!は"]}
      - {target: が *change を (into に), examples: [moneyを, =円を, =ドルを, =ユーロを]}
    de:
      - が *tauschen を (gegen に)
      - {target: "が *verlegen Sie in に:acc", examples: [roomに, =部屋に], when: ["!を"]}
      - {target: "が *wechseln を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =電池を, =電球を]}
      - {target: が *geben Ihnen <ein ander~ Zimmer>, examples: [=部屋を], when: ["!に", "!を", "!は"]}
      - {target: "が *wechseln を (in に:acc)", examples: [moneyを, =円を, =ドルを, =ユーロを]}
  - {ja: [お付けできる, おつけできる], pos: verb, class: put, marks: [humble, stative], en: we *can add を, de: wir *können を dazugeben}
  - {ja: [おつなぎする, お繋ぎする], pos: verb, class: say, marks: [humble], en: が *put you through (to に), de: が *verbinden Sie (mit に)}
  - ja: お引きする
    pos: verb
    class: trade
    marks: [humble]
    en:
      - が *take を off (から)
      - {target: が *take を off the bill, when: ["!を"]}
      - {target: "が *lay out を:def", examples: [=布団を]}
    de:
      - が *ab|ziehen を (von から)
      - {target: が *ab|ziehen を von der Rechnung, when: ["!を"]}
      - {target: "が *aus|legen を:def", examples: [=布団を]}
  - ja: お撮りする
    pos: verb
    class: make
    marks: [humble]
    en:
      - が *take <a picture>
      - {target: "が *take を:indef", examples: [=写真を, =お写真を, =記念写真を, =記念のお写真を, pictureを]}
      - {target: "が *take を:indef", when: [を]}
    de:
      - が *machen <ein Foto>
      - {target: "が *machen を:indef", examples: [=写真を, =お写真を, =記念写真を, =記念のお写真を, pictureを]}
      - {target: "が *machen を:indef", when: [を]}
  - ja: [お掛けする, おかけする]
    pos: verb
    class: put
    marks: [humble]
    en:
      - が *call you
      - {target: が *call you, examples: [clock-timeに]}
      - {target: が *hang を up, when: [preparatory, "!を", "!に"]}
      - {target: "が *hang を on に:def", examples: [=ドアに, =ノブに, =ハンガーに, =ドアノブに, =クローゼットに, =フックに]}
      - {target: "が *cause you を:bare", examples: &burdens [=迷惑を, =不便を, =心配を, =負担を, =手数を, =手間を, =面倒を, =苦労を], when: [を]}
      - {target: "が *cause に を:bare", examples: *burdens, when: [を, に]}
      - {target: "が *put を \"on\"", examples: [=リボンを, =のしを, =カバーを, =ソースを, ingredientを]}
      - {target: が *hang up を, examples: [clothingを, =上着を, =コートを]}
      - {target: が *put を over you, examples: [=毛布を, =タオルを, =布団を]}
      - {target: が *call に, when: [に, "!を"]}
    de:
      - が *an|rufen Sie
      - {target: が *an|rufen Sie, examples: [clock-timeに]}
      - {target: が *auf|hängen を, when: [preparatory, "!を", "!に"]}
      - {target: "が *hängen を an に:acc:def", examples: [=ドアに, =ノブに, =ハンガーに, =ドアノブに, =クローゼットに, =フックに]}
      - {target: "が *bereiten Ihnen を:bare", examples: *burdens, when: [を]}
      - {target: "が *bereiten に:dat を:bare", examples: *burdens, when: [を, に]}
      - {target: が *an|bringen を, examples: [=リボンを, =のしを, =カバーを]}
      - {target: が *auf|hängen を, examples: [clothingを, =上着を, =コートを]}
      - {target: が *zu|decken Sie mit を, examples: [=毛布を, =タオルを, =布団を]}
      - {target: が *geben を darauf, examples: [=ソースを, ingredientを]}
      - {target: が *an|rufen に, when: [に, "!を"]}
  - ja: お回しする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *transfer you (to に)
      - {target: が *send you を (from から), examples: [placeから]}
      - {target: "が *bring を:def around", examples: [=車を, =タクシーを]}
      - {target: "が *pass を \"on\" (to に)", examples: [documentを, =電話を, =書類を, =請求を]}
    de:
      - が *verbinden Sie (mit に)
      - {target: が *bringen Ihnen を (aus から), examples: [placeから]}
      - {target: "が *vor|fahren を:def", examples: [=車を, =タクシーを]}
      - {target: "が *weiter|leiten を (an に:acc)", examples: [documentを, =電話を, =書類を, =請求を]}
  - ja: お戻しする
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *return を (to に)
      - {target: が *refund を (to に), examples: [moneyを, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =ポイントを, =カードに, =口座に]}
      - {target: が *put を back (in に), examples: [roomに, =部屋に]}
    de:
      - が *zurück|geben Ihnen を
      - {target: "が *erstatten を (auf に:acc)", examples: [moneyを, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =ポイントを, =カードに, =口座に]}
      - {target: "が *zurück|bringen を (in に:acc)", examples: [roomに, =部屋に]}
  - ja: お開けする
    pos: verb
    class: touch
    marks: [humble]
    en:
      - が *open を
      - {target: "が *unlock を:def", examples: [=部屋を]}
    de:
      - が *öffnen を
      - {target: "が *auf|schließen を:def", examples: [=部屋を]}
  - ja: [お止めする, お停めする]
    pos: verb
    class: begin-end
    marks: [humble]
    en:
      - が *stop (を)
      - {target: が *stop を, examples: [=配信を, =配達を, =発送を, =メールを, =郵便を]}
      - {target: が *block を, examples: [cardを, =カードを]}
      - {target: "が *turn off を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを]}
    de:
      - が *an|halten (を)
      - {target: が *stoppen を, examples: [=配信を, =配達を, =発送を, =メールを, =郵便を]}
      - {target: が *sperren を, examples: [cardを, =カードを]}
      - {target: "が *aus|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを]}
  - {ja: お抜きする, pos: verb, class: touch, marks: [humble], en: "が *leave out を:def", de: "が *weg|lassen を:def"}
  - {ja: お外しする, pos: verb, class: put, marks: [humble], en: "が *remove を:def", de: "が *entfernen を:def"}
  - {ja: お受けする, pos: verb, class: receive, marks: [humble], en: が *accept を, de: が *an|nehmen を}
  - ja: お乗せする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *take you
      - {target: が *load を, examples: [baggageを, =荷物を, =車椅子を, =ベビーカーを]}
    de:
      - が *mit|nehmen Sie
      - {target: が *ein|laden を, examples: [baggageを, =荷物を, =車椅子を, =ベビーカーを]}
  - {ja: お起こしする, pos: verb, class: do, marks: [humble], en: が *wake you, de: が *wecken Sie}
  - ja: お連れする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *take you (to に) (to まで)
      - {target: が *bring を, when: [を]}
    de:
      - が *bringen Sie (zu に) (zu まで)
      - {target: が *bringen を, when: [を]}
  - ja: お詰めする
    pos: verb
    class: put
    marks: [humble]
    en:
      - が *pack を (in に)
      - {target: "が *shorten を:def", examples: [=裾を, =丈を, =袖を]}
    de:
      - "が *ein|packen を (in に:acc)"
      - {target: "が *kürzen を:def", examples: [=裾を, =丈を, =袖を]}
  - {ja: お敷きする, pos: verb, class: put, marks: [humble], en: "が *lay out を:def", de: "が *aus|legen を:def"}
  - {ja: お温めする, pos: verb, class: alter, marks: [humble], en: が *heat up を, de: が *auf|wärmen を}
  - {ja: お返事する, pos: verb, class: say, marks: [humble], en: が *get back to you, de: が *antworten Ihnen}
  - {ja: [おつらい思いをおかけする, おつらい思いをお掛けする, つらい思いをおかけする, つらい思いをお掛けする, 嫌な思いをおかけする, 嫌な思いをお掛けする, いやな思いをおかけする, いやな思いをお掛けする, 不快な思いをおかけする, 不快な思いをお掛けする, ご不快な思いをおかけする, ご不快な思いをお掛けする, 残念な思いをおかけする, 残念な思いをお掛けする, ご不便な思いをおかけする, ご不便な思いをお掛けする, 不便な思いをおかけする, 不便な思いをお掛けする], pos: verb, class: oppose, marks: [humble], en: we *cause you distress, de: wir *bereiten Ihnen Unannehmlichkeiten}
  - {ja: [先に失礼する, お先に失礼する], pos: verb, class: leave, marks: [humble], en: が *leave early, de: が *gehen früher +sein}
  - {ja: 世話になる, pos: verb, class: receive, en: が *get a lot of help (from に), de: が *bekommen viel Unterstützung (von に)}

tests:
  - {ja: 千円お引きします。, speaker: clerk, en: "I will take 1,000 yen off.", de: Ich ziehe 1.000 Yen ab.}
  - {ja: 値札をお取りします。, speaker: clerk, en: I will remove the price tag., de: Ich entferne das Preisschild.}
  - {ja: 非常口をご案内します。, speaker: clerk, en: "I will show you the emergency exit.", de: "Ich zeige Ihnen den Notausgang."}
  - {ja: 送迎バスをお出しします。, speaker: clerk, en: "I will send a shuttle bus.", de: "Ich schicke einen Shuttlebus."}
