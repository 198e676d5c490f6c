version: 1
# Verbs of making, using, consuming, wearing, touching and arranging, by thesaurus class.
words:
  # make
  - ja: 撮る
    pos: verb
    class: make
    en:
      - が *take <a picture> of を
      - {target: が *take <a picture> of を, examples: [placeを, landscapeを, =富士山を, =画面を, =ところを]}
      - {target: が *take <a picture>, when: ["!を", "!は"]}
      - {target: "が *take を:indef", examples: [=写真を, =レントゲンを, =CTを, =MRIを, =スクリーンショットを]}
      - {target: "が *shoot を:indef", examples: [=動画を, =ビデオを, =映画を, =CMを, =ドラマを, =シーンを, =映像を]}
      - {target: が *photograph を, examples: [thingを, =料理を, =作品を, =展示を, =中を, =景色を, personを, animalを]}
      - {target: が *take を, examples: [pictureを]}
      - {target: が *film を, examples: [=ビデオに, =動画に, =ビデオで]}
    de:
      - が *fotografieren を
      - {target: が *fotografieren を, examples: [placeを, landscapeを, =富士山を, =画面を, =ところを, thingを, =料理を, =作品を, =展示を, =中を, =景色を, personを, animalを]}
      - {target: が *fotografieren, when: ["!を", "!は"]}
      - {target: "が *machen を:indef", examples: [=写真を, =レントゲンを, =CTを, =MRIを, =スクリーンショットを]}
      - {target: "が *auf|nehmen を:indef", examples: [=動画を, =ビデオを]}
      - {target: が *machen を, examples: [pictureを]}
      - {target: が *filmen を, examples: [=ビデオに, =動画に, =ビデオで]}
      - {target: "が *drehen を:indef", examples: [=映画を, =CMを, =ドラマを, =シーンを, =映像を]}
  - {ja: 淹れる, pos: verb, class: make, en: が *make を, de: が *kochen を}
  - ja: [作る, 造る, 創る, つくる]
    pos: verb
    class: make
    en:
      - が *make を
      - {target: が *develop を, examples: [=システムを, =アプリを, =ソフトを, =プログラムを, =ゲームを, =仕組みを]}
      - {target: が *make を, examples: [=ルールを, =規則を, =決まりを, =記録を, =年賀状を, =カードを, =招待状を, =名刺を, =ポスターを, =チラシを]}
      - {target: が *make を, when: ["!を", "!は", ability]}
      - {target: が *cook, examples: [=キッチンで, =台所で, =部屋で, =コテージで], when: ["!を"]}
      - {target: が *make を, examples: [=眼鏡を, =めがねを, =メガネを, =合鍵を, =印鑑を, =はんこを], when: ["!wish"]}
      - {target: "が *set up を:indef", examples: [=席を, =テーブルを]}
      - {target: が *grow を, examples: [=畑で, =農園で, =田んぼで, =農場で, =ハウスで, =米を, =野菜を, =果物を, =トマトを, =りんごを, =ぶどうを, =小麦を]}
      - {target: が *make を, examples: [=台車を, =棚を, =カウンターを, =試作を, =見本を, =サンプルを, foodを, =弁当を, =おにぎりを, =料理を, =離乳食を, mealを, dishを, =製品を, goodsを, =思い出を, =機会を, =雰囲気を, =スペースを, =環境を, =パンを, =ケーキを, =クッキーを, =チーズを, =陶器を, =和紙を, =味噌を, =醤油を, =豆腐を, =部品を, =カクテルを, =リストを, =表を, =一覧を, =グラフを, =当番表を, =コピーを, =動画を, =サイトを, =ホームページを, =アプリを, =ファイルを, =フォルダを]}
      - {target: が *make を, examples: [=酒を, =日本酒を, =ワインを, =ビールを], when: [を]}
      - {target: が *have を made, examples: [=合鍵を, =眼鏡を, =名刺を, =スーツを], when: [customer, wish]}
      - {target: が *issue を, examples: [cardを, =会員証を, =診察券を, =領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を], when: [clerk]}
      - {target: が *prepare を, examples: [=書類を, =報告書を, =議事録を, =スライドを, =企画書を, =契約書を, =案を, =図面を, =グラフを, =マニュアルを]}
      - {target: が *build を, examples: [buildingを, facilityを, roadを, vehicleを, =雪だるまを, =巣を, =模型を], when: [を]}
      - {target: が *set up を, examples: [groupを], when: [を]}
      - {target: が *put together を, examples: [formを, planを, =リストを, =資料を, =表を, =見積もりを, =見積書を, =プログラムを, =アカウントを, =ホームページを, =比較表を, =一覧表を, =一覧を, =グラフを, =議事録を, =マニュアルを, =報告書を, =提案書を]}
      - {target: が *open を, examples: [=口座を]}
      - {target: が *get を, examples: [=カードを, =会員証を, =パスポートを, =クレジットカードを]}
      - {target: "が *make を:plural", examples: [=友達を, =友人を]}
      - {target: "が *make を:bare", examples: [=時間を]}
      - {target: が *write を, examples: [=詩を, =曲を, =歌を, =文を, =文章を, =俳句を]}
      - {target: が *form を, examples: [=列を, =行列を, =輪を]}
      - {target: が *create を, examples: [=前例を, =仕組みを, =制度を, =ルールを, =環境を, =雰囲気を, =きっかけを, =機会を, =流れを, =余裕を, =場を], when: [を]}
    de:
      - が *machen を
      - {target: が *entwickeln を, examples: [=システムを, =アプリを, =ソフトを, =プログラムを, =ゲームを, =仕組みを]}
      - {target: が *auf|stellen を, examples: [=ルールを, =規則を, =決まりを, =記録を]}
      - {target: が *machen を, when: ["!を", "!は", ability]}
      - {target: が *kochen, examples: [=キッチンで, =台所で, =部屋で, =コテージで], when: ["!を"]}
      - {target: が *an|fertigen を, examples: [=眼鏡を, =めがねを, =メガネを, =合鍵を, =印鑑を, =はんこを], when: ["!wish"]}
      - {target: "が *her|richten を:indef", examples: [=席を, =テーブルを]}
      - {target: が *an|bauen を, examples: [=畑で, =農園で, =田んぼで, =農場で, =ハウスで, =米を, =野菜を, =果物を, =トマトを, =りんごを, =ぶどうを, =小麦を]}
      - {target: が *an|fertigen を, examples: [=台車を, =棚を, =カウンターを, =試作を, =見本を, =サンプルを]}
      - {target: が *her|stellen を, examples: [=酒を, =日本酒を, =ワインを, =ビールを], when: [を]}
      - {target: が *zu|bereiten を, examples: [foodを, =弁当を, =おにぎりを, =料理を, =離乳食を, mealを, dishを]}
      - {target: が *lassen を machen, examples: [=合鍵を, =眼鏡を, =名刺を, =スーツを], when: [customer, wish]}
      - {target: が *aus|stellen を, examples: [cardを, =会員証を, =診察券を, =領収書を, =領収証を, =レシートを, =証明書を, =診断書を, =処方箋を, =明細を, =明細書を, =請求書を, =控えを, =遅延証明書を, =紹介状を], when: [clerk]}
      - {target: が *erstellen を, examples: [=書類を, =報告書を, =議事録を, =スライドを, =企画書を, =契約書を, =案を, =図面を, =グラフを, =マニュアルを, formを, planを, =リストを, =資料を, =表を, =見積もりを, =見積書を, =プログラムを, =アカウントを, =ホームページを, =一覧を, =当番表を, =コピーを, =動画を, =サイトを, =アプリを, =ファイルを, =フォルダを, =比較表を, =一覧表を, =提案書を]}
      - {target: が *bauen を, examples: [buildingを, facilityを, roadを, vehicleを, =雪だるまを, =巣を, =模型を], when: [を]}
      - {target: が *gründen を, examples: [groupを], when: [を]}
      - {target: が *her|stellen を, examples: [=製品を, goodsを, =チーズを, =陶器を, =和紙を, =味噌を, =醤油を, =豆腐を, =部品を, materialを, =商品を, =見本を, =工場で]}
      - {target: が *schaffen を, examples: [=思い出を, =機会を, =雰囲気を, =スペースを, =環境を, =前例を, =仕組みを, =制度を, =ルールを, =きっかけを, =流れを, =余裕を, =場を], when: [を]}
      - {target: が *eröffnen を, examples: [=口座を]}
      - {target: が *beantragen を, examples: [=カードを, =会員証を, =パスポートを, =クレジットカードを]}
      - {target: が *backen を, examples: [=パンを, =ケーキを, =クッキーを]}
      - {target: "が *finden を:plural", examples: [=友達を, =友人を]}
      - {target: "が *nehmen sich:dat を:bare", examples: [=時間を]}
      - {target: が *schreiben を, examples: [=詩を, =曲を, =歌を, =文を, =文章を, =俳句を]}
      - {target: が *bilden を, examples: [=列を, =行列を, =輪を]}
      - {target: が *mixen を, examples: [=カクテルを]}
      - {target: が *machen を, examples: [=年賀状を, =カードを, =招待状を, =名刺を, =ポスターを, =チラシを]}
  - {ja: 揚げる, pos: verb, class: make, en: が *deep-fry を, de: が *frittieren を}
  - {ja: 建てる, pos: verb, class: make, en: が *build を, de: が *bauen を}
  - {ja: [成す, なす], pos: verb, class: make, en: が *form を, de: が *bilden を}
  - ja: [焼く, やく]
    pos: verb
    class: make
    en:
      - が *bake を
      - {target: "が *cook を:def", examples: [=肉を, =お肉を, =ステーキを], when: [clerk]}
      - {target: が *get too much sun, examples: [=海で, =ビーチで, =浜で, =プールで], when: ["!を"]}
      - {target: が *bake を, examples: [=パンを, =ケーキを, =クッキーを, =ピザを, =パイを, =タルトを, =マフィンを]}
      - {target: が *grill を, examples: [=魚を, ingredientを, =焼き鳥を, =うなぎを, =野菜を, =ソーセージを, =えびを]}
      - {target: が *burn を, examples: [documentを, buildingを]}
      - {target: が *fire を, examples: [=陶器を, =器を, =皿を, =茶碗を, =瓦を, =壺を, =レンガを, =タイルを]}
      - {target: が *toast を, examples: [=トーストを, =食パンを]}
      - {target: が *make を, examples: [=卵を, =目玉焼きを, =お好み焼きを, =餃子を]}
      - {target: が *cook を, examples: [=肉を, =ステーキを]}
      - {target: が *grill を, when: [clerk]}
      - {target: が *grill を, when: [customer]}
    de:
      - が *backen を
      - {target: "が *braten を:def", examples: [=肉を, =お肉を, =ステーキを], when: [clerk]}
      - {target: が *liegen zu lange in der Sonne, examples: [=海で, =ビーチで, =浜で, =プールで], when: ["!を"]}
      - {target: が *backen を, examples: [=パンを, =ケーキを, =クッキーを, =ピザを, =パイを, =タルトを, =マフィンを]}
      - {target: が *braten を, examples: [=肉を, =魚を, =ステーキを, =卵を, =目玉焼きを, =お好み焼きを, =餃子を]}
      - {target: が *verbrennen を, examples: [documentを, buildingを]}
      - {target: が *brennen を, examples: [=陶器を, =器を, =皿を, =茶碗を, =瓦を, =壺を, =レンガを, =タイルを]}
      - {target: が *toasten を, examples: [=トーストを, =食パンを]}
      - {target: が *grillen を, examples: [ingredientを, =焼き鳥を, =うなぎを, =野菜を, =ソーセージを, =えびを]}
      - {target: が *braten を, when: [clerk]}
      - {target: が *braten を, when: [customer]}
  - ja: [生む, 産む]
    pos: verb
    class: make
    en:
      - が *give birth to を
      - {target: が *lay を, examples: [=卵を]}
    de:
      - が *bekommen を
      - {target: が *legen を, examples: [=卵を]}
  - ja: 仕上げる
    pos: verb
    class: make
    en:
      - が *finish を
      - {target: が *make を, examples: [=大きめ, =小さめ, =短め, =長め, =ゆるめ, =大きめに, =小さめに, =短めに, =長めに, =ゆるめに]}
      - {target: が *have を ready, when: [preparatory]}
    de:
      - が *fertig|stellen を
      - {target: が *machen を, examples: [=大きめ, =小さめ, =短め, =長め, =ゆるめ, =大きめに, =小さめに, =短めに, =長めに, =ゆるめに]}
      - {target: が *haben を fertig, when: [preparatory]}
  - ja: 設ける
    pos: verb
    class: make
    marks: [stative]
    en:
      - が *set up を
      - {target: "が *have を:indef +present", when: [progressive, clerk]}
      - {target: "が *set を:indef", examples: [=期限を, =上限を, =基準を, =条件を, =ルールを, =制限を]}
    de:
      - が *ein|richten を
      - {target: "が *haben を:indef +present", when: [progressive, clerk]}
      - {target: "が *fest|legen を:indef", examples: [=期限を, =上限を, =基準を, =条件を, =ルールを, =制限を]}
  - ja: [混ぜる, 交ぜる, まぜる]
    pos: verb
    class: make
    en:
      - が *mix を (with と)
      - {target: が *mix を into に, when: [に]}
      - {target: が *include を, examples: [roomを, =シングルを, personを]}
      - {target: "が *include を:plural", examples: [fundsを, =千円札を, =小銭を]}
    de:
      - が *mischen を (mit と)
      - {target: "が *mischen を unter に:acc", when: [に]}
      - {target: が *dazu|nehmen を, examples: [roomを, =シングルを, personを]}
      - {target: "が *dazu|geben を:plural", examples: [fundsを, =千円札を, =小銭を]}
  - {ja: 炒める, pos: verb, class: make, en: が *stir-fry を, de: が *an|braten を}
  - {ja: 生み出す, pos: verb, class: make, en: が *create を, de: が *schaffen を}
  - {ja: 編む, pos: verb, class: make, en: が *knit (を), de: が *stricken (を)}
  - ja: 沸かす
    pos: verb
    class: make
    en:
      - が *boil を
      - {target: が *run を, examples: [=風呂を]}
    de:
      - が *kochen を
      - {target: が *ein|lassen を, examples: [=風呂を]}
  - {ja: [炊く, 焚く], pos: verb, class: make, en: が *cook を, de: が *kochen を}
  - ja: [茹でる, ゆでる]
    pos: verb
    class: make
    en:
      - が *boil を
      - {target: が *boil を in で, examples: [=鍋で, =お鍋で, =釜で, =湯で]}
    de:
      - が *kochen を
      - {target: が *kochen を in で, examples: [=鍋で, =お鍋で, =釜で, =湯で]}
  - {ja: 煮る, pos: verb, class: make, en: が *simmer を, de: が *kochen を}
  - ja: 蒸す
    pos: verb
    class: make
    en:
      - が *steam を
      - {target: it *be humid, examples: [=日が, =今日が, =夜が], when: ["!を"]}
    de:
      - が *dämpfen を
      - {target: es *sein schwül, examples: [=日が, =今日が, =夜が], when: ["!を"]}
  - {ja: [完成させる, 完了させる], pos: verb, class: make, en: が *complete を, de: が *fertig|stellen を}
  - {ja: 成功させる, pos: verb, class: make, en: が *make を a success, de: が *führen を zum Erfolg}
  - {ja: 実現させる, pos: verb, class: make, en: が *realize を, de: が *verwirklichen を}
  - ja: 作り直す
    pos: verb
    class: make
    en:
      - が *redo を
      - {target: が *reissue を, examples: [cardを, =ポイントカードを, =会員証を, =会員カードを, =保険証を, =通帳を]}
      - {target: が *reissue を, examples: [cardを, =カードを, =カードキーを, =鍵を, =キーを, =領収書を, =書類を, =請求書を, =チケットを]}
    de:
      - が *machen を neu
      - {target: が *aus|stellen を neu, examples: [cardを, =ポイントカードを, =会員証を, =会員カードを, =保険証を, =通帳を]}
      - {target: が *aus|stellen を neu, examples: [cardを, =カードを, =カードキーを, =鍵を, =キーを, =領収書を, =書類を, =請求書を, =チケットを]}
  - {ja: 発行し直す, pos: verb, class: make, en: が *reissue を, de: が *aus|stellen を neu}
  - {ja: [炙る, あぶる], pos: verb, class: make, en: が *sear を, de: が *an|braten を}
  - {ja: 和える, pos: verb, class: make, en: が *dress を (with で), de: が *an|machen を (mit で)}
  - {ja: [捏ねる, こねる], pos: verb, class: make, en: が *knead を, de: が *kneten を}
  - {ja: 煮込む, pos: verb, class: make, en: が *stew を, de: が *schmoren を}
  - {ja: 栽培する, pos: verb, class: make, en: が *grow を, de: が *an|bauen を}
  - {ja: 養殖する, pos: verb, class: make, en: が *farm を, de: が *züchten を}
  - {ja: 醸造する, pos: verb, class: make, en: が *brew を, de: が *brauen を}
  - {ja: 新設する, pos: verb, class: make, en: が *build を, de: が *errichten を}
  - {ja: トッピングする, pos: verb, class: make, en: が *add を, de: が *dazu|geben を}
  - {ja: 切り直す, pos: verb, class: make, en: が *reissue を, de: が *aus|stellen を neu}
  - {ja: 焼き直す, pos: verb, class: make, en: が *cook を a little more, de: が *nach|braten を}
  - {ja: 撮り直す, pos: verb, class: make, en: が *take を again, de: が *auf|nehmen を noch einmal}
  - {ja: 刷り直す, pos: verb, class: make, en: が *reprint を, de: が *drucken を neu}
  - {ja: 刷る, pos: verb, class: make, en: が *print を, de: が *drucken を}
  - ja: 打ち出す
    pos: verb
    class: make
    en:
      - が *print out を
      - {target: が *announce を, examples: [=方針を, =戦略を, =方向を]}
    de:
      - が *aus|drucken を
      - {target: が *verkünden を, examples: [=方針を, =戦略を, =方向を]}
  - ja: 仕込む
    pos: verb
    class: make
    en:
      - が *prepare を
      - {target: が *train を, examples: [personを], when: [を]}
      - {target: が *train を, examples: [personに], when: [passive]}
    de:
      - が *vor|bereiten を
      - {target: が *an|lernen を, examples: [personを], when: [を]}
      - {target: が *an|lernen を, examples: [personに], when: [passive]}
  - ja: [さばく, 捌く]
    pos: verb
    class: make
    en:
      - が *handle を
      - {target: が *prepare を, when: [favour]}
      - {target: が *fillet を, examples: [=魚を, ingredientを]}
    de:
      - が *bewältigen を
      - {target: が *aus|nehmen を, when: [favour]}
      - {target: が *filetieren を, examples: [=魚を, ingredientを]}
  - ja: 彫る
    pos: verb
    class: make
    en:
      - が *engrave を (on に)
      - {target: が *carve を, examples: [=木を, =像を, =仏像を]}
    de:
      - "が *ein|gravieren を (in に:acc)"
      - {target: が *schnitzen を, examples: [=木を, =像を, =仏像を]}
  - {ja: 建て替える, pos: verb, class: make, en: が *rebuild を, de: が *bauen を neu}
  - {ja: [作り替える, 作り変える], pos: verb, class: make, en: が *replace を (with に), de: が *ersetzen を (durch に)}
  - {ja: 泡立てる, pos: verb, class: make, en: が *froth を, de: が *auf|schäumen を}
  - ja: 漬ける
    pos: verb
    class: make
    en:
      - が *pickle を
      - {target: が *soak を (in に), examples: [=水に, =お湯に, =湯に, =洗剤に]}
    de:
      - が *ein|legen を
      - {target: が *ein|weichen を (in に), examples: [=水に, =お湯に, =湯に, =洗剤に]}
  - ja: [焼きすぎる, 焼き過ぎる]
    pos: verb
    class: make
    en:
      - が *overcook を
      - {target: が *get too much sun, examples: [=海で, =ビーチで, =浜で, =プールで], when: ["!を"]}
    de:
      - が *braten を zu lange
      - {target: が *liegen zu lange in der Sonne, examples: [=海で, =ビーチで, =浜で, =プールで], when: ["!を"]}
  - {ja: [絡める, からめる], pos: verb, class: make, en: "が *toss it with を:def", de: "が *vermengen es mit を:def"}
  - {ja: 熟成させる, pos: verb, class: make, en: が *age を, de: が *lassen を reifen}
  - {ja: 発酵させる, pos: verb, class: make, en: が *ferment を, de: が *fermentieren を}
  - {ja: [燻す, いぶす], pos: verb, class: make, en: が *smoke を, de: が *räuchern を}
  - {ja: 蒸らす, pos: verb, class: make, en: が *let を steep, de: が *lassen を ziehen}
  - {ja: [すりおろす, すり下ろす], pos: verb, class: make, en: が *grate を, de: が *reiben を}
  - {ja: 仕立てる, pos: verb, class: make, en: が *tailor を, de: が *an|fertigen を}
  - {ja: 煮直す, pos: verb, class: make, en: が *reheat を, de: が *auf|kochen を noch einmal}
  - {ja: でっち上げる, pos: verb, class: make, en: が *make up を, de: が *erfinden を}
  - {ja: [作り出す, 作り上げる], pos: verb, class: make, en: が *create を, de: が *schaffen を}
  - {ja: 描き上げる, pos: verb, class: make, en: が *finish drawing を, de: が *zeichnen を fertig}
  # use
  - ja: [使う, 遣う, つかう]
    pos: verb
    class: use
    en:
      - が *use を
      - {target: が *use を for に, examples: [=請求に, =申請に, =手続きに, =申告に, =精算に, =審査に]}
      - {target: が *use を +present, examples: [foodを, materialを], when: [progressive, clerk, "!past"]}
      - {target: "が *take を:def", examples: [roadを, =通路を, =地下道を, =地下通路を, =出口を, =入り口を, =改札を, =スロープを], when: [request]}
      - {target: が *use を, examples: [=札を, =千円札を, =一万円札を, =五千円札を, =硬貨を, =小銭を, =紙幣を, fundsを, sumを], when: [ability]}
      - {target: "が *take を:def", examples: [=階段を, =エレベーターを], when: [は]}
      - {target: "が *take を:def", examples: [=電車を, =バスを, =地下鉄を, =新幹線を, =道を, =裏道を, =高速を, =高速道路を, =階段を, =エレベーターを, public-transportを, =エスカレーターを], when: [を]}
      - {target: が *use を, examples: [=会議室を, =個室を, =ラウンジを, =ジムを, =大浴場を, =送迎を, =保険を, =有給を, =制度を, =卵を, =油を, =小麦を, =アルコールを, =写真を, =資料を, =データを, ingredientを, materialを, cardを, deviceを, toolを, facilityを, interiorを, =Wi-Fiを, =インターネットを, =ネットを, =サービスを, =アプリを, =公共交通機関を, =駐車場を, =割引を, =プールを, =クーポンを, =ポイントを, =割引券を, =商品券を, =マイルを, =トラベラーズチェックが, ticketが, =電子マネーが, =スイカが, =Suicaが, =ICカードが, =QRコードが, =ペイペイが]}
      - {target: が *spend を (on に), examples: [お金を, 円を, durationを, =時間を], when: [を]}
      - {target: が *take を, examples: [=タクシーを], when: [を]}
      - {target: が *speak を, examples: [=英語を, =日本語を, =ドイツ語を], when: [を]}
      - {target: "it *contain を:bare +present", examples: [ingredientが], when: [progressive, clerk]}
      - {target: が *spend を (on に), examples: [sum, =いくら, =予算を], when: ["!ability"]}
      - {target: が *use を for に, examples: [abstractに], when: [に]}
      - {target: が *spend を, examples: [=お金を, =金を], when: [を]}
      - {target: が *spend を, examples: [=お金を, =学費を, =給料を, =ボーナスを, =小遣いを, =お小遣いを, =貯金を], when: [completive]}
      - {target: が *use を (for に), examples: [=補助金を, =助成金を, =制度を, =保険を, =ポイントを, =クーポンを, =割引を]}
    de:
      - が *benutzen を
      - {target: が *verwenden を für に, examples: [=請求に, =申請に, =手続きに, =申告に, =精算に, =審査に]}
      - {target: が *verwenden を +present, examples: [foodを, materialを], when: [progressive, clerk, "!past"]}
      - {target: "が *nehmen を:def", examples: [roadを, =通路を, =地下道を, =地下通路を, =出口を, =入り口を, =改札を, =スロープを], when: [request]}
      - {target: が *verwenden を, examples: [=札を, =千円札を, =一万円札を, =五千円札を, =硬貨を, =小銭を, =紙幣を, fundsを, sumを], when: [ability]}
      - {target: "が *nehmen を:def", examples: [=階段を, =エレベーターを], when: [は]}
      - {target: "が *nehmen を:def", examples: [=電車を, =バスを, =地下鉄を, =新幹線を, =道を, =裏道を, =高速を, =高速道路を, =階段を, =エレベーターを, public-transportを, =エスカレーターを], when: [を]}
      - {target: が *nutzen を, examples: [=会議室を, =個室を, =ラウンジを, =ジムを, =大浴場を, =送迎を, =保険を, =有給を, =制度を, =Wi-Fiを, =インターネットを, =ネットを, =サービスを, =アプリを, =公共交通機関を, =駐車場を, =割引を, =プールを, =電子マネーが, =スイカが, =Suicaが, =ICカードが, =QRコードが, =ペイペイが]}
      - {target: が *verwenden を, examples: [=卵を, =油を, =小麦を, =アルコールを, =写真を, =資料を, =データを, ingredientを, materialを, =トラベラーズチェックが, ticketが]}
      - {target: が *aus|geben を (für に), examples: [お金を, 円を], when: [を]}
      - {target: が *benutzen を, examples: [cardを, deviceを, toolを, facilityを, interiorを]}
      - {target: が *nehmen を, examples: [=タクシーを], when: [を]}
      - {target: が *ein|lösen を, examples: [=クーポンを, =ポイントを, =割引券を, =商品券を, =マイルを]}
      - {target: が *sprechen を, examples: [=英語を, =日本語を, =ドイツ語を], when: [を]}
      - {target: "es *enthalten を:indef +present", examples: [ingredientが], when: [progressive, clerk]}
      - {target: が *aus|geben を (für に), examples: [sum, =いくら, =予算を], when: ["!ability"]}
      - {target: が *auf|wenden を (für に), examples: [durationを, =時間を], when: [を]}
      - {target: が *nutzen を für に, examples: [abstractに], when: [に]}
      - {target: が *aus|geben を, examples: [=お金を, =金を], when: [を]}
      - {target: が *aus|geben を, examples: [=お金を, =学費を, =給料を, =ボーナスを, =小遣いを, =お小遣いを, =貯金を], when: [completive]}
      - {target: が *nutzen を (für に), examples: [=補助金を, =助成金を, =制度を, =保険を, =ポイントを, =クーポンを, =割引を]}
  - {ja: 点ける, pos: verb, class: use, en: が *turn on を, de: が *ein|schalten を}
  - ja: [扱う, あつかう]
    pos: verb
    class: use
    marks: [stative]
    en:
      - が *handle を
      - {target: you *carry を +present, when: [customer, progressive, question]}
      - {target: が *carry を +present, when: [clerk, progressive]}
      - {target: が *treat を, when: [clerk, "!progressive", "!ability", "!を", "!は"]}
      - {target: が *offer を, examples: [serviceを, =両替を, =保険を, =宅配便を]}
      - {target: が *carry を, examples: [medicineを, toiletryを, publicationを, =たばこを, =酒を, =サイズを, =部品を, goodsを, artifactを, foodを, =食料品を, =雑貨を, =土産を, =商品を, =ブランドを, =切手を]}
      - {target: が *accept を, examples: [cardを, =外貨を, =ドルを, =ユーロを]}
      - {target: が *operate を, examples: [=機械を]}
    de:
      - が *behandeln を
      - {target: Sie *führen を +present, when: [customer, progressive, question]}
      - {target: が *führen を +present, when: [clerk, progressive]}
      - {target: が *behandeln を, when: [clerk, "!progressive", "!ability", "!を", "!は"]}
      - {target: が *an|bieten を, examples: [serviceを, =両替を, =保険を, =宅配便を]}
      - {target: が *führen を, examples: [medicineを, toiletryを, publicationを, =たばこを, =酒を, =サイズを, =部品を, goodsを, artifactを, foodを, =食料品を, =雑貨を, =土産を, =商品を, =ブランドを, =切手を]}
      - {target: が *akzeptieren を, examples: [cardを, =外貨を, =ドルを, =ユーロを]}
      - {target: が *bedienen を, examples: [=機械を]}
  - {ja: 用いる, pos: verb, class: use, en: が *use を, de: が *verwenden を}
  - ja: [試す, ためす]
    pos: verb
    class: use
    en:
      - が *try を
      - {target: が *try on を, examples: [clothingを, accessoryを, =サイズを, =靴を]}
      - {target: が *try を, examples: [foodを]}
      - {target: が *test を, examples: [beingを, =実力を, =性能を, =強度を], when: [を]}
    de:
      - が *aus|probieren を
      - {target: が *an|probieren を, examples: [clothingを, accessoryを, =サイズを, =靴を]}
      - {target: が *probieren を, examples: [foodを]}
      - {target: が *testen を, examples: [beingを, =実力を, =性能を, =強度を], when: [を]}
  - {ja: 費やす, pos: verb, class: use, en: が *spend を (on に), de: が *auf|wenden を (für に)}
  - {ja: [生かす, 活かす, いかす], pos: verb, class: use, en: が *make use of を, de: が *nutzen を}
  - ja: 鳴らす
    pos: verb
    class: use
    en:
      - が *ring (を)
      - {target: "が *ring を:def", examples: [=呼び鈴を, =ベルを, =チャイムを, =インターホンを, =ブザーを, =鐘を]}
      - {target: "が *let を:def ring", examples: [=目覚ましを, =アラームを, =電話を, =携帯を]}
      - {target: "が *sound を:def", examples: [=警報を, =サイレンを, =ブザーを]}
      - {target: が *ring, when: ["!を", "!は"]}
    de:
      - が *lassen を klingeln
      - {target: "が *drücken を:def", examples: [=呼び鈴を, =ベルを, =チャイムを, =インターホンを, =ブザーを]}
      - {target: "が *lassen を:def klingeln", examples: [=目覚ましを, =アラームを, =電話を, =携帯を]}
      - {target: "が *läuten を:def", examples: [=鐘を]}
      - {target: "が *aus|lösen を:def", examples: [=警報を, =サイレンを, =ブザーを]}
      - {target: が *klingeln, when: ["!を", "!は"]}
  - {ja: 併用する, pos: verb, class: use, en: が *combine を (with と), de: が *kombinieren を (mit と)}
  - {ja: 使い終わる, pos: verb, class: use, en: が *be finished (with を), de: が *sein (mit を) fertig}
  - {ja: 使いこなす, pos: verb, class: use, en: が *master を, de: が *beherrschen を}
  - {ja: [共用する, 兼用する], pos: verb, class: use, en: が *share を (with と), de: が *nutzen を gemeinsam (mit と)}
  - {ja: 愛用する, pos: verb, class: use, en: が *use を regularly, de: が *benutzen を regelmäßig}
  - {ja: 取り入れる, pos: verb, class: use, en: が *adopt を, de: が *übernehmen を}
  - {ja: 立ち上げ直す, pos: verb, class: use, en: が *restart を, de: が *starten を neu}
  - ja: [使いすぎる, 使い過ぎる]
    pos: verb
    class: use
    en:
      - が *use を too much
      - {target: が *spend too much, examples: [=お金を, =今月, =先月], when: ["!を"]}
    de:
      - が *benutzen を zu viel
      - {target: が *aus|geben zu viel, examples: [=お金を, =今月, =先月], when: ["!を"]}
  - {ja: 使い回す, pos: verb, class: use, en: が *reuse を (for に), de: が *wieder|verwenden を (für に)}
  - ja: 充てる
    pos: verb
    class: use
    en:
      - が *use を (for に)
      - {target: "が *put を toward に:def", examples: [priceに, =宿泊代に, =支払いに, =代金に, =料金に]}
    de:
      - が *verwenden を (für に)
      - {target: "が *an|rechnen を auf に:acc:def", examples: [priceに, =宿泊代に, =支払いに, =代金に, =料金に]}
  - {ja: 鳴らせる, pos: verb, class: use, marks: [stative], en: が *can ring を, de: が *können を klingeln lassen}
  - {ja: 使い分ける, pos: verb, class: use, en: が *use を for different purposes, de: が *benutzen を je nach Bedarf}
  - {ja: 役立てる, pos: verb, class: use, en: が *make use of を, de: が *nutzen を}
  - {ja: 使い残す, pos: verb, class: use, en: が *leave を unused, de: が *übrig|lassen を}
  - {ja: [つぎ込む, 注ぎ込む], pos: verb, class: use, en: が *pour を (into に), de: "が *stecken を (in に:acc)"}
  - {ja: [切り崩す, 取り崩す], pos: verb, class: use, en: が *dip into を, de: が *an|greifen を}
  - ja: 使い込む
    pos: verb
    class: use
    en:
      - が *embezzle を
      - {target: が *use を for years, examples: [thingを]}
    de:
      - が *veruntreuen を
      - {target: が *benutzen を jahrelang, examples: [thingを]}
  - {ja: 操る, pos: verb, class: use, en: が *handle を, de: が *beherrschen を}
  # consume
  - ja: [食べる, たべる]
    pos: verb
    class: consume
    en:
      - が *eat (を)
      - {target: "が *eat (を:plural:bare)", examples: [=えびを, =エビを, =海老を, =卵を, =たまごを, =ナッツを, =ピーナッツを, =貝を, =牡蠣を, =きのこを]}
      - {target: "が *eat を:bare", examples: [ingredientを]}
      - {target: が *have を, examples: [mealを]}
    de:
      - が *essen (を)
      - {target: "が *essen (を:bare)", examples: [=えびを, =エビを, =海老を, =卵を, =たまごを, =ナッツを, =ピーナッツを, =貝を, =牡蠣を, =きのこを]}
      - {target: "が *essen を:bare", examples: [ingredientを]}
  - ja: [飲む, 呑む, のむ]
    pos: verb
    class: consume
    en:
      - が *drink (を)
      - {target: が *take を, examples: [=分を, =残りを, =半分を], when: [past]}
      - {target: が *swallow を, examples: [=つばを, =唾を, =唾液を, =錠剤を, =カプセルを, =粒を]}
      - {target: が *take を, examples: [medicineを, =薬を, =漢方を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =錠を, =包を, =水で, =お水で, =ぬるま湯で, =白湯で]}
      - {target: が *take を, examples: [=食後, =食前, =食間, =毎食後, =空腹時, =食後に, =食前に, =食間に, =毎食後に, =空腹時に], when: ["!を", "!は"]}
      - {target: "が *drink を:bare", examples: [=酒を, =お酒を, =アルコールを, =水を]}
      - {target: が *have を, examples: [=スープを]}
      - {target: が *drink (を), examples: [drinkを]}
      - {target: が *accept を, examples: [=条件を, =要求を]}
      - {target: が *take を with と, examples: [medicineと]}
      - {target: が *accept を, examples: [priceを, =値上げを, =値下げを, =提案を, =案を], when: [を]}
      - {target: が *have a drink (with と), examples: [personと, =一緒に, =今度, =今夜, =ゆうべ], when: ["!を", "!は", "!clerk", "!customer"]}
    de:
      - が *trinken (を)
      - {target: が *ein|nehmen を, examples: [=分を, =残りを, =半分を], when: [past]}
      - {target: が *schlucken を, examples: [=つばを, =唾を, =唾液を, =錠剤を, =カプセルを, =粒を]}
      - {target: が *ein|nehmen を, examples: [medicineを, =薬を, =漢方を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =錠を, =包を, =水で, =お水で, =ぬるま湯で, =白湯で]}
      - {target: が *ein|nehmen を, examples: [=食後, =食前, =食間, =毎食後, =空腹時, =食後に, =食前に, =食間に, =毎食後に, =空腹時に], when: ["!を", "!は"]}
      - {target: "が *trinken を:bare", examples: [=酒を, =お酒を, =アルコールを, =水を]}
      - {target: が *essen を, examples: [=スープを]}
      - {target: が *trinken (を), examples: [drinkを]}
      - {target: が *akzeptieren を, examples: [=条件を, =要求を]}
      - {target: が *ein|nehmen を zusammen mit と, examples: [medicineと]}
      - {target: が *akzeptieren を, examples: [priceを, =値上げを, =値下げを, =提案を, =案を], when: [を]}
      - {target: が *trinken etwas (mit と), examples: [personと, =一緒に, =今度, =今夜, =ゆうべ], when: ["!を", "!は", "!clerk", "!customer"]}
  - ja: [召し上がる, 召しあがる, めしあがる]
    pos: verb
    class: consume
    marks: [respectful]
    en:
      - が *eat (を)
      - {target: "が *have を:indef from で:def", examples: [=冷蔵庫で, =ミニバーで]}
      - {target: が *have を, examples: [drinkを, =お酒を]}
    de:
      - が *essen (を)
      - {target: "が *nehmen を:indef aus で:def", examples: [=冷蔵庫で, =ミニバーで]}
      - {target: が *trinken を, examples: [drinkを, =お酒を]}
      - {target: が *essen (を), examples: [mealを, dishを, ingredientを]}
  - ja: [吸う, すう]
    pos: verb
    class: consume
    en:
      - が *smoke (を)
      - {target: が *smoke, when: [respectful, "!を"]}
      - {target: が *breathe を, examples: [=空気を]}
      - {target: が *absorb を, examples: [=水を, =汗を, =水分を, =湿気を]}
    de:
      - が *rauchen (を)
      - {target: が *rauchen, when: [respectful, "!を"]}
      - {target: が *ein|atmen を, examples: [=空気を]}
      - {target: が *auf|saugen を, examples: [=水を, =汗を, =水分を, =湿気を]}
  - ja: [噛む, かむ]
    pos: verb
    class: consume
    en:
      - が *bite (を)
      - {target: "が *bite を:own", examples: [=舌を, =唇を, =頬を, =口を]}
      - {target: が *chew, when: [clerk, "!を", "!passive", "!が"]}
      - {target: が *get stuck, examples: [=ファスナーが, =チャックが, =ジッパーが]}
      - {target: が *chew を, examples: [=ガムを, =キャラメルを, foodを]}
    de:
      - が *beißen (を)
      - {target: "が *beißen sich auf を:acc:def", examples: [=舌を, =唇を, =頬を, =口を]}
      - {target: が *kauen, when: [clerk, "!を", "!passive", "!が"]}
      - {target: が *verklemmen sich, examples: [=ファスナーが, =チャックが, =ジッパーが]}
      - {target: が *kauen を, examples: [=ガムを, =キャラメルを, foodを]}
  - ja: [食う, くう]
    pos: verb
    class: consume
    en:
      - が *eat (を)
      - {target: が *use up を, examples: [=時間を, =電気を, =ガソリンを, =容量を, =メモリを, =予算を, =場所を]}
    de:
      - が *essen (を)
      - {target: が *fressen を, examples: [=時間を, =電気を, =ガソリンを, =容量を, =メモリを, =予算を, =場所を]}
  - ja: [味わう, あじわう]
    pos: verb
    class: consume
    en:
      - が *enjoy を
      - {target: が *taste を, examples: [drinkを]}
      - {target: が *experience を, examples: [=雰囲気を, =気分を, =文化を, =スリルを, =非日常を, =感動を]}
    de:
      - が *genießen を
      - {target: が *probieren を, examples: [drinkを]}
      - {target: が *erleben を, examples: [=雰囲気を, =気分を, =文化を, =スリルを, =非日常を, =感動を]}
  - ja: 飲み込む
    pos: verb
    class: consume
    en:
      - が *swallow を
    de:
      - が *schlucken を
  - ja: [飲み切る, 飲みきる]
    pos: verb
    class: consume
    en:
      - が *finish を
    de:
      - が *auf|brauchen を
  - {ja: 食べ比べる, pos: verb, class: consume, en: が *sample を, de: が *probieren を}
  - {ja: 飲み比べる, pos: verb, class: consume, en: が *sample を, de: が *verkosten を}
  - {ja: 食べ残す, pos: verb, class: consume, en: が *leave を, de: が *lassen を übrig}
  - {ja: [食べ過ぎる, 食べすぎる], pos: verb, class: consume, en: が *eat too much (of を), de: が *essen zu viel (von を)}
  - {ja: [飲み過ぎる, 飲みすぎる], pos: verb, class: consume, en: が *drink too much (of を), de: が *trinken zu viel (von を)}
  - ja: [食べきる, 食べ切る]
    pos: verb
    class: consume
    en:
      - が *finish を
      - {target: が *finish it, when: ["!を", "!は"]}
    de:
      - が *auf|essen を
      - {target: が *auf|essen alles, when: ["!を", "!は"]}
  - {ja: 使い切る, pos: verb, class: consume, en: が *use up を, de: が *auf|brauchen を}
  - {ja: 消化する, pos: verb, class: consume, en: が *digest を, de: が *verdauen を}
  - {ja: [食べ損ねる, 食べそびれる], pos: verb, class: consume, en: が *miss を, de: が *verpassen を}
  - ja: [舐める, なめる]
    pos: verb
    class: consume
    en:
      - が *lick を
      - {target: が *underestimate を, when: [progressive, past]}
      - {target: が *suck を, examples: [=飴を, =あめを, =トローチを, =のど飴を, =薬を]}
      - {target: が *underestimate を, examples: [personを, jobを, =仕事を, =山を, =相手を, =機械を], when: [を]}
    de:
      - が *lecken を
      - {target: が *unterschätzen を, when: [progressive, past]}
      - {target: が *lutschen を, examples: [=飴を, =あめを, =トローチを, =のど飴を, =薬を]}
      - {target: が *unterschätzen を, examples: [personを, jobを, =仕事を, =山を, =相手を, =機械を], when: [を]}
  - {ja: [かじる, 齧る], pos: verb, class: consume, en: が *bite into を, de: が *an|beißen を}
  - {ja: [すする, 啜る], pos: verb, class: consume, en: が *slurp を, de: が *schlürfen を}
  - {ja: かき込む, pos: verb, class: consume, en: が *eat を quickly, de: が *essen を schnell}
  - {ja: [かみ切る, 噛み切る], pos: verb, class: consume, en: が *bite through を, de: が *durch|beißen を}
  - {ja: [吸い込む, 吸いこむ], pos: verb, class: consume, en: が *breathe in を, de: が *ein|atmen を}
  - {ja: 食べかける, pos: verb, class: consume, en: が *start eating (を), de: が *an|fangen (を) zu essen}
  - {ja: 飲みかける, pos: verb, class: consume, en: が *start drinking (を), de: が *an|brechen を}
  - {ja: 飲み直す, pos: verb, class: consume, en: が *have another drink, de: が *trinken noch etwas}
  - {ja: 飲み残す, pos: verb, class: consume, en: が *leave を unfinished, de: が *übrig|lassen を}
  - {ja: [くわえる, 咥える], pos: verb, class: consume, en: が *hold を in one's mouth, de: が *haben を im Mund}
  # wear
  - ja: [着る, きる]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *put を on, examples: [=どうやって, =どう], when: ["!を", "!progressive"]}
      - {target: が *wear を +progressive, when: [progressive]}
      - {target: が *put on を, when: [request]}
      - {target: が *put を on, when: [attempt]}
    de:
      - が *tragen を
      - {target: が *an|ziehen を, examples: [=どうやって, =どう], when: ["!を", "!progressive"]}
      - {target: が *tragen を, when: [progressive]}
      - {target: が *an|ziehen を, when: [request]}
      - {target: が *an|ziehen を, when: [attempt]}
  - ja: [脱ぐ, ぬぐ]
    pos: verb
    class: wear
    en:
      - が *take off を
      - {target: "が *take off を:own", examples: [clothingを, =上着を, =靴を, =帽子を, =コートを, =履き物を, =履物を, =スリッパを]}
    de:
      - が *aus|ziehen を
      - {target: が *ab|nehmen を, examples: [=帽子を, =ヘルメットを, =キャップを]}
      - {target: が *aus|ziehen を, examples: [=靴を, =服を, =コートを]}
      - {target: "が *aus|ziehen を:own", examples: [clothingを, =上着を, =履き物を, =履物を, =スリッパを]}
  - ja: [履く, はく, 穿く]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *put on を, when: [request]}
      - {target: が *wear を +progressive, when: [progressive]}
    de:
      - が *tragen を
      - {target: が *an|ziehen を, when: [request]}
      - {target: が *tragen を, when: [progressive]}
  - ja: [被る, かぶる]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *try を on, when: [attempt]}
      - {target: "が *pull を:def over one's head", examples: [=布団を, =毛布を]}
      - {target: が *put on を, examples: [=シャワーキャップを, =水泳帽を, =帽子を, =ヘルメットを, =キャップを], when: ["!progressive"]}
      - {target: が *clash (with と), examples: [=会議と, =打ち合わせと, =ミーティングと, =面談と, =商談と, =説明会と, =研修と, =会と, =予定と], when: ["!を"]}
      - {target: が *overlap (with と), examples: [=予定が, =日程が, =時間が, =予約が], when: ["!を"]}
      - {target: が *bear を, examples: [moneyを, =責任を, =損を, =損失を, =赤字を, =費用を, sum, =半分, =全部]}
      - {target: が *wear を +progressive, when: [progressive, を]}
    de:
      - が *tragen を
      - {target: が *auf|probieren を, when: [attempt]}
      - {target: "が *ziehen sich:dat を:def über den Kopf", examples: [=布団を, =毛布を]}
      - {target: が *auf|setzen を, examples: [=シャワーキャップを, =水泳帽を, =帽子を, =ヘルメットを, =キャップを], when: ["!progressive"]}
      - {target: が *überschneiden sich (mit と), examples: [=会議と, =打ち合わせと, =ミーティングと, =面談と, =商談と, =説明会と, =研修と, =会と, =予定と, =予定が, =日程が, =時間が, =予約が], when: ["!を"]}
      - {target: が *tragen を, examples: [moneyを, =責任を, =損を, =損失を, =赤字を, =費用を, sum, =半分, =全部]}
      - {target: が *tragen を, when: [progressive, を]}
  - ja: [着替える, 着換える, きがえる]
    pos: verb
    class: wear
    en:
      - が *change (into に)
      - {target: が *change into に, examples: [clothingに, =浴衣に, =水着に]}
    de:
      - が *um|ziehen sich
      - {target: が *an|ziehen に, examples: [clothingに, =浴衣に, =水着に]}
  - {ja: 召す, pos: verb, class: wear, marks: [respectful], en: が *wear を, de: が *tragen を}
  - {ja: 試し履きする, pos: verb, class: wear, en: が *try on を, de: が *an|probieren を}
  - {ja: 着込む, pos: verb, class: wear, en: が *dress warmly, de: が *an|ziehen sich warm}
  - ja: お召しになる
    pos: verb
    class: wear
    marks: [respectful]
    en:
      - が *wear を
      - {target: "が *try を \"on\"", when: [attempt]}
    de:
      - が *tragen を
      - {target: が *an|probieren を, when: [attempt]}
  - {ja: [めかし込む, めかす], pos: verb, class: wear, en: が *dress up, de: が *machen sich schick}
  - {ja: [着付ける, 着付けする], pos: verb, class: wear, en: が *help to put on を, de: が *an|legen を}
  - {ja: [召し替える, お召し替えする], pos: verb, class: wear, marks: [respectful], en: が *change, de: が *um|ziehen sich}
  - ja: 着ける
    pos: verb
    class: wear
    en:
      - が *put on を
      - {target: が *can get there, when: [に, "!を", "!は", "!past", "!request", "!progressive"]}
      - {target: が *can get there, examples: [clock-timeに, durationで, timeまで, stationに, cityに, lodgingに, =余裕, =余裕をもって, =余裕を持って, =時間どおり, =早めに], when: ["!を", "!past", "!request", "!progressive", "!wish"]}
      - {target: が *wear を, examples: [ceremonyで, =結婚式で, =式で, =パーティーで]}
      - {target: が *wear を +present, when: [progressive]}
      - {target: "が *pull を up at に:def", examples: [carを, =車を, =タクシーを, =玄関に, =前に, =入り口に, =入口に, =正面に], when: [を]}
      - {target: "が *pull up at に:def", examples: [=玄関に, =前に, =入り口に, =入口に, =正面に], when: ["!を"]}
    de:
      - が *an|legen を
      - {target: が *können da sein, when: [に, "!を", "!は", "!past", "!request", "!progressive"]}
      - {target: が *können da sein, examples: [clock-timeに, durationで, timeまで, stationに, cityに, lodgingに, =余裕, =余裕をもって, =余裕を持って, =時間どおり, =早めに], when: ["!を", "!past", "!request", "!progressive", "!wish"]}
      - {target: が *tragen を, examples: [ceremonyで, =結婚式で, =式で, =パーティーで]}
      - {target: が *tragen を +present, when: [progressive]}
      - {target: "が *halten mit を vor に:def", examples: [carを, =車を, =タクシーを, =玄関に, =前に, =入り口に, =入口に, =正面に], when: [を]}
      - {target: "が *halten vor に:def", examples: [=玄関に, =前に, =入り口に, =入口に, =正面に], when: ["!を"]}
  # touch
  - ja: [開ける, あける]
    pos: verb
    class: touch
    en:
      - が *open (を)
      - {target: が *wait, examples: [duration], when: ["!を", clerk]}
      - {target: が *open を, when: ["!から", "!まで"]}
      - {target: が *open (を), examples: [timeまで, timeから, clock-timeに, =店を], when: ["!を"]}
      - {target: が *be open +present, examples: [timeまで, timeから], when: [progressive, "!を"]}
      - {target: "が *open を:def", examples: [=ドアを, =扉を, =窓を, =戸を, =門を, =蓋を, =ふたを, =金庫を, =ロッカーを, =トランクを, =引き出しを, =自動ドアを, =ゲートを, =シャッターを, =ファスナーを, =チャックを, =箱を, =かばんを, =袋を, =封を, =瓶を]}
      - {target: が *keep を free, examples: [=予定を, =日を, =席を, =通路を, =午後を, =午前を]}
      - {target: が *keep を free, examples: [=部屋を], when: [を]}
      - {target: が *leave を, examples: [=間を, =スペースを, =隙間を]}
      - {target: は *can open が, examples: [thingが, informationが], when: [negative, が, "!を"]}
      - {target: "が *unlock を:def", examples: [=ロックを]}
      - {target: が *make を, examples: [=穴を]}
      - {target: "が *draw back を:def", examples: [=カーテンを]}
      - {target: が *wait を, examples: [=時間を, =間隔を, durationを]}
      - {target: は *can open が, examples: [=ファイルが, =データが, =カルテが, =リンクが, =ページが, =アプリが, =メールが, =添付が, =資料が, =PDFが, =フォルダが], when: [が, "!を"]}
    de:
      - が *öffnen (を)
      - {target: が *warten, examples: [duration], when: ["!を", clerk]}
      - {target: が *öffnen を, when: ["!から", "!まで"]}
      - {target: が *öffnen (を), examples: [timeまで, timeから, clock-timeに, =店を], when: ["!を"]}
      - {target: が *haben geöffnet +present, examples: [timeまで, timeから], when: [progressive, "!を"]}
      - {target: "が *öffnen を:def", examples: [=ドアを, =扉を, =窓を, =戸を, =門を, =蓋を, =ふたを, =金庫を, =ロッカーを, =トランクを, =引き出しを, =自動ドアを, =ゲートを, =シャッターを, =ファスナーを, =チャックを, =箱を, =かばんを, =袋を, =封を, =瓶を]}
      - {target: が *frei|halten を, examples: [=予定を, =日を, =席を, =通路を, =午後を, =午前を]}
      - {target: が *frei|halten を, examples: [=部屋を], when: [を]}
      - {target: が *lassen を, examples: [=間を, =スペースを, =隙間を]}
      - {target: は *können が öffnen, examples: [thingが, informationが], when: [negative, が, "!を"]}
      - {target: "が *auf|schließen を:def", examples: [=ロックを]}
      - {target: が *machen を, examples: [=穴を]}
      - {target: "が *auf|ziehen を:def", examples: [=カーテンを]}
      - {target: が *warten を, examples: [=時間を, =間隔を, durationを]}
      - {target: は *können が öffnen, examples: [=ファイルが, =データが, =カルテが, =リンクが, =ページが, =アプリが, =メールが, =添付が, =資料が, =PDFが, =フォルダが], when: [が, "!を"]}
  - ja: 切る
    pos: verb
    class: touch
    marks: [resultative]
    en:
      - が *cut を
      - {target: が *hang up, examples: [=このまま, =まだ], when: [negative, request, "!を", "!は"]}
      - {target: が *hang up, when: [negative, request, "!を", "!は", clerk]}
      - {target: が *hang up, examples: [=そのまま, =一度, =いったん, =一旦], when: ["!を", "!は", request, honorific]}
      - {target: "が *cut を:own", examples: [=肉球を, =かかとを, =足の裏を, =手のひらを, =頭を, =おでこを, =舌を], when: [past]}
      - {target: が *cut を, examples: [plantを, =花を, =茎を, foodを, body-partを, =紙を, =手を, =指を, =足を]}
      - {target: "が *round off を:def", examples: [=端数を]}
      - {target: "が *turn off を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電気を, =明かりを, =灯りを, =照明を, =ライトを, =ランプを, =電灯を, =スタンドを, =蛍光灯を, =テレビを, =パソコンを, =ドライヤーを, =冷蔵庫を, =洗濯機を, =乾燥機を, =ポットを, =電子レンジを, =レンジを, =ラジオを, =プリンターを, =機械を, =ナビを, =カーナビを, =ルーターを, =Wi-Fiを, =電源を, =スイッチを, =タイマーを, =目覚ましを, =ブレーカーを, =機内モードを, =エンジンを, =アラームを]}
      - {target: "が *cut off を:def", examples: [=タグを, =値札を, =端を, =糸を, =耳を, =ラベルを]}
      - {target: "が *cut を:own", examples: [=唇を, =口を, =額を, =腕を, =膝を, =親指を, =髪を, =爪を, =前髪を]}
      - {target: "が *drain を:def", examples: [=水を, =水気を, =油を, =湯を]}
      - {target: が *be under を, examples: [sumを, =円を, =期限を, =締め切りを, =時間を, durationを]}
      - {target: が *hang up, examples: [=電話を, =通話を], when: ["!を", "!は"]}
      - {target: "が *disconnect を:def", examples: [=接続を, =回線を]}
      - {target: が *turn off を, examples: [deviceを, =携帯を, =携帯電話を, =スマホを, =オートセーブを, =機能を, =通知を, =設定を, =アラームを, =マイクを, =カメラを, =自動更新を]}
      - {target: が *cut down を, examples: [=木を]}
      - {target: が *issue を, examples: [=領収書を, =伝票を]}
      - {target: "が *turn を:def", examples: [=ハンドルを]}
      - {target: "が *write を:indef", examples: [=領収証を]}
      - {target: が *hang up, when: ["!を", "!は", "!clerk", "!customer", "!ability", "!で", "!attempt", "!passive", "!progressive", "!から", "!に", completive]}
      - {target: "が *issue を:indef", examples: [=切符を, =手形を, =小切手を, =請求書を, =出庫票を]}
      - {target: が *let を go, examples: [personを, =人を, =社員を, =派遣を, =パートを], when: [を]}
      - {target: が *fall below を, examples: [measureを, durationを, countを, =半分を, =割を, numberを, =戸を, =人を, =件を], when: [を, "!clerk", "!customer"]}
    de:
      - が *schneiden を
      - {target: が *auf|legen, examples: [=このまま, =まだ], when: [negative, request, "!を", "!は"]}
      - {target: が *auf|legen, when: [negative, request, "!を", "!は", clerk]}
      - {target: が *auf|legen, examples: [=そのまま, =一度, =いったん, =一旦], when: ["!を", "!は", request, honorific]}
      - {target: "が *schneiden sich in を:acc:def", examples: [=肉球を, =かかとを, =足の裏を, =手のひらを, =頭を, =おでこを, =舌を], when: [past]}
      - {target: が *schneiden を, examples: [plantを, =花を, =茎を, foodを, body-partを, =紙を]}
      - {target: "が *ab|runden を:def", examples: [=端数を]}
      - {target: "が *aus|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =電気を, =明かりを, =灯りを, =照明を, =ライトを, =ランプを, =電灯を, =スタンドを, =蛍光灯を, =テレビを, =パソコンを, =ドライヤーを, =冷蔵庫を, =洗濯機を, =乾燥機を, =ポットを, =電子レンジを, =レンジを, =ラジオを, =プリンターを, =機械を, =ナビを, =カーナビを, =ルーターを, =Wi-Fiを, =電源を, =スイッチを, =タイマーを, =目覚ましを, =ブレーカーを, =機内モードを, =エンジンを, =アラームを]}
      - {target: "が *ab|schneiden を:def", examples: [=タグを, =値札を, =端を, =糸を, =耳を, =ラベルを]}
      - {target: "が *schneiden sich in を:acc:def", examples: [=唇を, =口を, =額を, =腕を, =膝を, =親指を, =手を, =指を, =足を]}
      - {target: "が *lassen を:def abtropfen", examples: [=水を, =水気を, =油を, =湯を]}
      - {target: "が *liegen unter を:dat", examples: [sumを, =円を, =期限を, =締め切りを, =時間を, durationを]}
      - {target: が *auf|legen, examples: [=電話を, =通話を], when: ["!を", "!は"]}
      - {target: "が *trennen を:def", examples: [=接続を, =回線を]}
      - {target: が *aus|schalten を, examples: [deviceを, =携帯を, =携帯電話を, =スマホを, =オートセーブを, =機能を, =通知を, =設定を, =アラームを, =マイクを, =カメラを, =自動更新を]}
      - {target: が *fällen を, examples: [=木を]}
      - {target: が *aus|stellen を, examples: [=領収書を, =伝票を]}
      - {target: "が *ein|schlagen を:def", examples: [=ハンドルを]}
      - {target: "が *schneiden sich:dat を:def", examples: [=爪を, =髪を, =前髪を]}
      - {target: "が *aus|stellen を:indef", examples: [=領収証を, =切符を, =手形を, =小切手を, =請求書を, =出庫票を]}
      - {target: が *auf|legen, when: ["!を", "!は", "!clerk", "!customer", "!ability", "!で", "!attempt", "!passive", "!progressive", "!から", "!に", completive]}
      - {target: が *entlassen を, examples: [personを, =人を, =社員を, =派遣を, =パートを], when: [を]}
      - {target: "が *fallen unter を:acc +sein", examples: [measureを, durationを, countを, =半分を, =割を, numberを, =戸を, =人を, =件を], when: [を, "!clerk", "!customer"]}
  - ja: [引く, ひく]
    pos: verb
    class: touch
    en:
      - が *pull (を)
      - {target: が *go down, examples: [durationで, =どれくらいで, =どのくらいで], when: [で, "!を", "!が", "!は", "!request", "!humble"]}
      - {target: が *go down, examples: [=腫れが, =かゆみが, =痛みが, =熱が, =赤みが, =水が, =汗が], when: ["!を", "!が", "!は", "!request", "!humble"]}
      - {target: "が *run を:indef", examples: [=線を, =電源を, =配線を, =コードを, =ケーブルを], when: [から]}
      - {target: が *charge を, examples: [sumが, sumを, =円が, sum], when: [passive, progressive]}
      - {target: が *take を off, when: [clerk, preparatory, "!を"]}
      - {target: "が *pull を:def", examples: [=レバーを, =取っ手を, =ハンドルを, =ドアを, =カーテンを], when: [を]}
      - {target: "が *pipe in を:def +present", examples: [=源泉を, =温泉を, =お湯を, =湧き水を], when: [progressive]}
      - {target: が *drain, examples: [=水が, =お湯が, =湯が]}
      - {target: "が *deduct を:def", examples: [=クーポンを, =割引を, =ポイントを, =予約金を, =内金を]}
      - {target: "が *pull in を:own", examples: [=あごを, =お腹を]}
      - {target: が *charge を, examples: [=金額を, =額を, =運賃を, =手数料を, =送料を, =代金を], when: [passive]}
      - {target: が *take を off, when: [favour, "!から"]}
      - {target: が *go down, examples: [=むくみが, =腫れが, =炎症が, =赤みが, =かゆみが, =汗が, =熱が, =痛みが, =潮が, =水が], when: ["!を"]}
      - {target: が *deduct を, examples: [=分を], when: [を]}
      - {target: が *deduct を, examples: [=税を, =税金を, =経費を]}
      - {target: が *deduct を, when: [passive, "!に"]}
      - {target: "が *draw を:indef", examples: [=線を]}
      - {target: が *take を off (から), examples: [sumを, =円を, =割を, =パーセントを, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =前金を]}
      - {target: が *deduct を (from から), examples: [=口座から, =残高から, =給料から]}
      - {target: が *take を off, when: [humble, "!を"]}
      - {target: "が *pull を:def", examples: [=レバーを, =ひもを, =紐を, =取っ手を, =ノブを, =ドアを, =スーツケースを, =サイドブレーキを]}
      - {target: "が *pull out を:def", examples: [=椅子を]}
      - {target: "が *lay out を:def", examples: [=布団を]}
      - {target: "が *tuck in を:own", examples: [=顎を]}
      - {target: が *consult を, examples: [=辞書を]}
      - {target: が *subtract を (from から), examples: [moneyを, numberを]}
      - {target: が *draw を, examples: [=くじを, =おみくじを]}
      - {target: が *play を, examples: [instrumentを]}
      - {target: "が *draw を:def", examples: [=カーテンを]}
      - {target: が *attract を, examples: [=注意を, =関心を, =興味を]}
      - {target: が *go down, examples: [=熱が, =痛みが, =腫れが]}
      - {target: が *charge を to から, examples: [cardから]}
      - {target: が *take を off から, examples: [priceから]}
      - {target: が *take を off, examples: [sum, =割, =パーセント, measure], when: ["!から"]}
      - {target: "が *draw up を:def", examples: [=図面を, =回路を, =設計図を]}
      - {target: が *back down, when: [negative, "!を", "!は", "!past", "!ability", "!clerk", "!customer", "!passive"]}
      - {target: "が *lay を:indef", examples: [=水道を, =回線を, =ケーブルを, =配管を, =電気を]}
      - {target: が *deduct を (from から), examples: [=税が, =税金が, =住民税が, =所得税が, =保険料が, =年金が, =手数料が, =給料から], when: [passive]}
    de:
      - が *ziehen (を)
      - {target: が *zurück|gehen +sein, examples: [durationで, =どれくらいで, =どのくらいで], when: [で, "!を", "!が", "!は", "!request", "!humble"]}
      - {target: が *zurück|gehen +sein, examples: [=腫れが, =かゆみが, =痛みが, =熱が, =赤みが, =水が, =汗が], when: ["!を", "!が", "!は", "!request", "!humble"]}
      - {target: "が *verlegen を:indef", examples: [=線を, =電源を, =配線を, =コードを, =ケーブルを], when: [から]}
      - {target: が *ab|buchen を, examples: [sumが, sumを, =円が, sum], when: [passive, progressive]}
      - {target: が *ab|ziehen を, when: [clerk, preparatory, "!を"]}
      - {target: "が *ziehen を:def", examples: [=レバーを, =取っ手を, =ハンドルを, =ドアを, =カーテンを], when: [を]}
      - {target: "が *leiten を:def ins Haus +present", examples: [=源泉を, =温泉を, =お湯を, =湧き水を], when: [progressive]}
      - {target: が *ab|laufen +sein, examples: [=水が, =お湯が, =湯が]}
      - {target: "が *ab|ziehen を:def", examples: [=クーポンを, =割引を, =ポイントを, =予約金を, =内金を]}
      - {target: が *ab|buchen を, examples: [=金額を, =額を, =運賃を, =手数料を, =送料を, =代金を], when: [passive]}
      - {target: が *ab|ziehen を, when: [favour, "!から"]}
      - {target: が *zurück|gehen +sein, examples: [=むくみが, =腫れが, =炎症が, =赤みが, =かゆみが, =汗が, =熱が, =痛みが, =潮が, =水が], when: ["!を"]}
      - {target: が *ab|ziehen を, examples: [=分を], when: [を]}
      - {target: が *ab|ziehen を, examples: [=税を, =税金を, =経費を]}
      - {target: が *ab|buchen を, when: [passive, "!に"]}
      - {target: "が *ziehen を:indef", examples: [=線を]}
      - {target: が *ab|ziehen を (von から), examples: [sumを, =円を, =割を, =パーセントを, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =前金を, moneyを, numberを]}
      - {target: が *ab|buchen を (von から), examples: [=口座から, =残高から, =給料から]}
      - {target: が *ab|ziehen を, when: [humble, "!を"]}
      - {target: "が *ziehen an を:def", examples: [=レバーを, =ひもを, =紐を, =取っ手を, =ノブを]}
      - {target: "が *ziehen を:def", examples: [=ドアを, =スーツケースを, =サイドブレーキを]}
      - {target: "が *zurück|ziehen を:def", examples: [=椅子を]}
      - {target: "が *aus|legen を:def", examples: [=布団を]}
      - {target: "が *ein|ziehen を:def", examples: [=あごを, =顎を, =お腹を]}
      - {target: が *nach|schlagen in を, examples: [=辞書を]}
      - {target: が *spielen を, examples: [instrumentを]}
      - {target: が *ziehen を, examples: [=くじを, =おみくじを]}
      - {target: "が *zu|ziehen を:def", examples: [=カーテンを]}
      - {target: が *erregen を, examples: [=注意を, =関心を, =興味を]}
      - {target: が *zurück|gehen +sein, examples: [=熱が, =痛みが, =腫れが]}
      - {target: が *ab|buchen を von から, examples: [cardから]}
      - {target: が *ab|ziehen を von から, examples: [priceから]}
      - {target: が *ab|ziehen を, examples: [sum, =割, =パーセント, measure], when: ["!から"]}
      - {target: "が *zeichnen を:def", examples: [=図面を, =回路を, =設計図を]}
      - {target: が *nach|geben, when: [negative, "!を", "!は", "!past", "!ability", "!clerk", "!customer", "!passive"]}
      - {target: "が *verlegen を:indef", examples: [=水道を, =回線を, =ケーブルを, =配管を, =電気を]}
      - {target: が *ab|ziehen を (von から), examples: [=税が, =税金が, =住民税が, =所得税が, =保険料が, =年金が, =手数料が, =給料から], when: [passive]}
  - ja: 締める
    pos: verb
    class: touch
    marks: [resultative]
    en:
      - が *tighten を
      - {target: が *wrap up, examples: [=そろそろ, =この辺, =このへん], when: ["!を", "!は"]}
      - {target: が *close the books, examples: [=月末で], when: ["!を"]}
      - {target: "が *fasten を:own", examples: [=シートベルトを, =ベルトを]}
      - {target: "が *close を:def", examples: [=ドアを, =扉を, =窓を, =戸を, =門を, =蓋を, =ふたを, =金庫を, =ロッカーを, =トランクを, =引き出しを, =自動ドアを, =ゲートを, =シャッターを, =ファスナーを, =チャックを, =キャップを, =レジを, =店を]}
      - {target: が *tighten を, examples: [=ねじを, =ボルトを]}
      - {target: が *tie を, examples: [=帯を, =ネクタイを, =紐を]}
      - {target: "が *turn off を:def", examples: [=蛇口を, =栓を, =元栓を, =水を, =水道を, =ガスを]}
      - {target: が *wrap up を, examples: [=会議を, =会を, =話を, =挨拶を, =発表を]}
    de:
      - が *fest|ziehen を
      - {target: が *kommen zum Ende +sein, examples: [=そろそろ, =この辺, =このへん], when: ["!を", "!は"]}
      - {target: が *machen den Abschluss, examples: [=月末で], when: ["!を"]}
      - {target: "が *an|legen を:own", examples: [=シートベルトを, =ベルトを]}
      - {target: "が *schließen を:def", examples: [=ドアを, =扉を, =窓を, =戸を, =門を, =蓋を, =ふたを, =金庫を, =ロッカーを, =トランクを, =引き出しを, =自動ドアを, =ゲートを, =シャッターを, =ファスナーを, =チャックを, =キャップを, =レジを, =店を]}
      - {target: が *an|ziehen を, examples: [=ねじを, =ボルトを]}
      - {target: が *binden を, examples: [=帯を, =ネクタイを, =紐を]}
      - {target: "が *zu|drehen を:def", examples: [=蛇口を, =栓を, =元栓を, =水を, =水道を, =ガスを]}
      - {target: が *ab|schließen を, examples: [=会議を, =会を, =話を, =挨拶を, =発表を]}
  - ja: [閉める, しめる]
    pos: verb
    class: touch
    marks: [resultative]
    en:
      - が *close (を)
      - {target: が *close を, when: [preparatory, "!を", "!は", "!past", "!progressive"]}
      - {target: が *close を, when: [request, "!を", "!は", "!past", "!progressive"]}
      - {target: we *close, when: [clerk, "!を", "!は"]}
      - {target: "が *lock を:def", examples: [=表を, =玄関を, =入り口を, =門を]}
      - {target: "が *close を:def", examples: [=ドアを, =扉を, =窓を, =戸を, =蓋を, =ふたを, =金庫を, =ロッカーを, =トランクを, =引き出しを, =自動ドアを, =ゲートを, =シャッターを, =ファスナーを, =チャックを]}
      - {target: "が *draw を:def", examples: [=カーテンを]}
      - {target: "が *turn off を:def", examples: [=蛇口を, =栓を, =元栓を]}
    de:
      - が *schließen (を)
      - {target: が *schließen を, when: [preparatory, "!を", "!は", "!past", "!progressive"]}
      - {target: が *schließen を, when: [request, "!を", "!は", "!past", "!progressive"]}
      - {target: wir *schließen, when: [clerk, "!を", "!は"]}
      - {target: "が *ab|schließen を:def", examples: [=表を, =玄関を, =入り口を, =門を]}
      - {target: "が *schließen を:def", examples: [=ドアを, =扉を, =窓を, =戸を, =蓋を, =ふたを, =金庫を, =ロッカーを, =トランクを, =引き出しを, =自動ドアを, =ゲートを, =シャッターを, =ファスナーを, =チャックを]}
      - {target: "が *zu|ziehen を:def", examples: [=カーテンを]}
      - {target: "が *zu|drehen を:def", examples: [=蛇口を, =栓を, =元栓を]}
  - ja: [洗う, あらう]
    pos: verb
    class: touch
    en:
      - が *wash を
      - {target: "が *wash を:own", examples: [body-partを]}
      - {target: "が *rinse を:def", examples: [=傷を, =傷口を, =目を, =口を, =コップを]}
      - {target: "が *wash を in で:def", examples: [=洗濯機で]}
      - {target: が *go through を, examples: [=リストを, =名簿を, =記録を, =履歴を, =契約を], when: [を]}
    de:
      - が *waschen を
      - {target: "が *waschen sich:dat を:def", examples: [body-partを]}
      - {target: "が *aus|spülen を:def", examples: [=傷を, =傷口を, =目を, =口を, =コップを]}
      - {target: が *spülen を, examples: [皿を, 食器を]}
      - {target: "が *waschen を in で:def", examples: [=洗濯機で]}
      - {target: が *durch|gehen を +sein, examples: [=リストを, =名簿を, =記録を, =履歴を, =契約を], when: [を]}
  - ja: [押さえる, おさえる]
    pos: verb
    class: touch
    en:
      - が *hold を
      - {target: が *hold を still, examples: [=頭を, =顔を, =体を, =手を, =足を, =子どもを, =赤ちゃんを]}
      - {target: が *hold を, examples: [=どちらを, =両方を, =日程を, =日を, =枠を], when: [preparatory]}
      - {target: が *hold を, when: [humble, "!を", "!で", "!progressive"]}
      - {target: が *hold を, when: [customer, "!を", "!で", "!progressive", "!past"]}
      - {target: が *press on を, examples: [=ガーゼで, =ハンカチで, =タオルで, =ティッシュで, =指で, =手で], when: ["!を"]}
      - {target: "が *place a hold on を:def", examples: [=枠を, =金額を, =与信を]}
      - {target: が *book を, examples: [=業者を, =トラックを, vehicleを, craftを, =飛行機を, =会場を, =スタジオを, =席を, =座席を, =部屋を, =個室を, =テーブルを, =窓側を, =通路側を, =指定席を, =カウンターを, =シングルを, =ツインを, =ダブルを, =和室を, =洋室を, =会議室を, =予定を, =時間を, =車を, =タクシーを, =店を, =在庫を, =分を, roomを, ticketを, lodgingを, =便を, =日程を]}
      - {target: が *reserve を, when: [resultant]}
      - {target: が *hold を, examples: [dateを, weekdayを, =日を]}
      - {target: が *press on を, when: ["!を", "!は", "!preparatory"]}
      - {target: "が *press on を:def", examples: [body-partを, =傷を, =傷口を, =ここを]}
      - {target: "が *hold を:def", examples: [=ドアを, =扉を]}
      - {target: が *reserve を, when: [preparatory, "!を", "!は", "!で"]}
      - {target: が *keep down を, examples: [moneyを, =予算を]}
      - {target: が *press on it with で, examples: [=ガーゼで, =タオルで, =ハンカチで]}
      - {target: が *book を, examples: [lodgingを, eateryを, roomを, ticketを, vehicleを, =会場を, =会議室を, =便を, =航空券を, =席を, =店を, =スタジオを], when: ["!で"]}
      - {target: が *secure を, examples: [=在庫を, =人を, =人手を, =予算を, =材料を, =部品を, =土地を]}
      - {target: "が *cover を:def", examples: [=ポイントを, =要点を, =基本を]}
    de:
      - が *fest|halten を
      - {target: が *fest|halten を, examples: [=頭を, =顔を, =体を, =手を, =足を, =子どもを, =赤ちゃんを]}
      - {target: が *reservieren を, examples: [=どちらを, =両方を, =日程を, =日を, =枠を], when: [preparatory]}
      - {target: が *reservieren を, when: [humble, "!を", "!で", "!progressive"]}
      - {target: が *reservieren を, when: [customer, "!を", "!で", "!progressive", "!past"]}
      - {target: が *drücken darauf, examples: [=ガーゼで, =ハンカチで, =タオルで, =ティッシュで, =指で, =手で], when: ["!を"]}
      - {target: "が *vor|merken を:def", examples: [=枠を, =金額を, =与信を]}
      - {target: が *reservieren を, examples: [=業者を, =トラックを, vehicleを, craftを, =飛行機を, =会場を, =スタジオを, dateを, weekdayを, =日を, =席を, =座席を, =部屋を, =個室を, =テーブルを, =窓側を, =通路側を, =指定席を, =カウンターを, =シングルを, =ツインを, =ダブルを, =和室を, =洋室を, =会議室を, =予定を, =時間を, =車を, =タクシーを, =店を, =在庫を, =分を, roomを, ticketを, lodgingを, =便を, =日程を]}
      - {target: が *reservieren を, when: [resultant]}
      - {target: が *drücken darauf, when: ["!を", "!は", "!preparatory"]}
      - {target: "が *drücken auf を:acc:def", examples: [body-partを, =傷を, =傷口を, =ここを]}
      - {target: "が *auf|halten を:def", examples: [=ドアを, =扉を]}
      - {target: が *reservieren を, when: [preparatory, "!を", "!は", "!で"]}
      - {target: が *niedrig|halten を, examples: [moneyを, =予算を]}
      - {target: が *drücken mit で darauf, examples: [=ガーゼで, =タオルで, =ハンカチで]}
      - {target: が *reservieren を, examples: [lodgingを, eateryを, roomを, ticketを, vehicleを, =会場を, =会議室を, =便を, =航空券を, =席を, =店を, =スタジオを], when: ["!で"]}
      - {target: が *sichern を, examples: [=在庫を, =人を, =人手を, =予算を, =材料を, =部品を, =土地を]}
      - {target: "が *ab|decken を:def", examples: [=ポイントを, =要点を, =基本を]}
  - ja: [打つ, うつ]
    pos: verb
    class: touch
    en:
      - が *type を
      - {target: が *hurt oneself, examples: [=どこを], when: [past, respectful]}
      - {target: が *ring up を, examples: [=定価で, =値段で, =通常価格で, sumで]}
      - {target: が *type を in, examples: [=伝票を, =データを, =レジを]}
      - {target: が *type を in, examples: [=分を], when: [を]}
      - {target: が *type を, examples: [=文章を, =文面を, =返事を, =メッセージを, =メールを, =文字を]}
      - {target: "が *get を:indef", examples: [=ワクチンを, =予防接種を, =点滴を, =麻酔を]}
      - {target: "が *inject を:bare", examples: [=インスリンを]}
      - {target: が *type in を, examples: [=名前を], when: [を]}
      - {target: が *type in を, examples: [=住所を, =金額を, =数字を, =パスワードを]}
      - {target: が *run を, examples: [=広告を]}
      - {target: が *give (に) を, examples: [=注射を]}
      - {target: が *make を, examples: [=蕎麦を, =そばを, =うどんを]}
      - {target: が *enter を, examples: [identifierを]}
      - {target: が *ring up を, when: [passive, "!を", "!に", question]}
      - {target: が *hit を, examples: [=ボールを, =球を, =ホームランを, =ヒットを, =太鼓を, =釘を]}
      - {target: "が *hit を:own", examples: [=頭を, =腰を, =膝を, =ひざを, =肩を, =背中を, =顔を, =胸を, =ひじを, =肘を, =足を, =おでこを, =お尻を, =鼻を]}
      - {target: "が *give を in に:def", examples: [=腕に, =両腕に, =肩に, =お尻に, =太ももに], when: [に]}
    de:
      - が *tippen を
      - {target: が *stoßen sich, examples: [=どこを], when: [past, respectful]}
      - {target: が *berechnen を, examples: [=定価で, =値段で, =通常価格で, sumで]}
      - {target: が *ein|tippen を, examples: [=伝票を, =データを, =レジを, =住所を, =金額を, =数字を, =パスワードを]}
      - {target: が *ein|tippen を, examples: [=分を, =名前を], when: [を]}
      - {target: が *tippen を, examples: [=文章を, =文面を, =返事を, =メッセージを, =メールを, =文字を]}
      - {target: "が *bekommen を:indef", examples: [=ワクチンを, =予防接種を, =点滴を, =麻酔を]}
      - {target: "が *spritzen を:bare", examples: [=インスリンを]}
      - {target: が *schalten を, examples: [=広告を]}
      - {target: "が *geben (に:dat) を", examples: [=注射を]}
      - {target: が *her|stellen を, examples: [=蕎麦を, =そばを, =うどんを]}
      - {target: が *ein|geben を, examples: [identifierを]}
      - {target: が *ein|tippen を, when: [passive, "!を", "!に", question]}
      - {target: が *schlagen を, examples: [=ボールを, =球を, =ホームランを, =ヒットを, =太鼓を, =釘を]}
      - {target: "が *stoßen sich:dat を:def", examples: [=頭を, =腰を, =膝を, =ひざを, =肩を, =背中を, =顔を, =胸を, =ひじを, =肘を, =足を, =おでこを, =お尻を, =鼻を]}
      - {target: "が *spritzen を in に:acc:def", examples: [=腕に, =両腕に, =肩に, =お尻に, =太ももに], when: [に]}
  - ja: [当たる, あたる]
    pos: verb
    class: touch
    en:
      - が *hit (に)
      - {target: "が *check を:def", examples: [=在庫を, =空きを, =記録を, =資料を, =台帳を, =名簿を]}
      - {target: が *be in に, examples: [areaに, =エリアに, =地域に, =場所に, =方角に, =方向に], when: ["!past"]}
      - {target: "が *be (in に:def)", examples: [=繁忙期に, =シーズンに, =ハイシーズンに, =お盆に, =年末年始に, =ゴールデンウィークに, =時期に, =期間に, =梅雨に]}
      - {target: "が *be exposed to に:def", examples: [=雨に, =風に, =日に, =冷房に, =潮風に], when: ["!が"]}
      - {target: が *shine (on に), examples: [=日が, =日差しが, =西日が, =朝日が, =光が, =直射日光が]}
      - {target: "it *count as に:indef", examples: [=副業に, =違反に, =残業に, =経費に, =贈与に], when: ["!past", "!が", "!は"]}
      - {target: "が *count as に:indef", examples: [=副業に, =違反に, =残業に, =経費に, =贈与に], when: ["!past"]}
      - {target: "が *be picked for に:def", examples: [=検査に, =当番に, =係に]}
      - {target: が *ask around, when: [attempt, "!を", "!に"]}
      - {target: が *win, examples: [=宝くじが, =くじが, =抽選が]}
      - {target: が *ask に, examples: [companyに, =会社に, =バス会社に, =業者に]}
      - {target: が *rub against に, examples: [=カバーに, =タイヤに, =縁に]}
      - {target: が *touch に, examples: [body-partに, =肌に]}
      - {target: が *blow (on に), examples: [=風が, =冷房が, =エアコンが]}
      - {target: "が *get food poisoning from に:plural:bare", examples: [=牡蠣に, =カキに, =貝に, =生ものに, =刺身に]}
      - {target: が *try に, examples: [=他店に, =ホテルに, =宿に, =店に, =他社に, =ほかに, =他に]}
      - {target: が *try を, examples: [=他店を, =業者を, =ホテルを, =宿を, =店を, =他社を, =ほかを, =他を]}
      - {target: が *be right, examples: [=予報が, =天気予報が, =予想が, =勘が]}
      - {target: が *reach に, examples: [roadに, =大通りに, =川に]}
      - {target: が *win, examples: [=抽選で, =くじで, =懸賞で, =抽選に], when: ["!が"]}
      - {target: が *win に, examples: [=宝くじに, =くじに]}
      - {target: が *win が, examples: [=賞品が, =景品が]}
      - {target: が *fall on に, examples: [weekdayに, =祝日に, =休日に, =連休に, =定休日に]}
      - {target: が *correspond to に, examples: [sumに, =言葉に, =単語に]}
      - {target: が *rub, examples: [=つま先が, =かかとが, =指が, =小指が]}
      - {target: が *win, when: [past, "!に", "!が", "!は", "!で", "!progressive"]}
      - {target: は *win が, examples: [ticketが, =チケットが, =旅行が, =賞金が, =席が]}
      - {target: "が *win に:def", examples: [=抽選に, =懸賞に]}
      - {target: が *take it out on に, examples: [kinに, =部下に, =家族に, =子供に, =人に], when: [に, "!attempt"]}
    de:
      - が *stoßen (gegen に) +sein
      - {target: "が *prüfen を:def", examples: [=在庫を, =空きを, =記録を, =資料を, =台帳を, =名簿を]}
      - {target: が *liegen in に, examples: [areaに, =エリアに, =地域に, =場所に, =方角に, =方向に], when: ["!past"]}
      - {target: "が *sein (in に:def)", examples: [=繁忙期に, =シーズンに, =ハイシーズンに, =お盆に, =年末年始に, =ゴールデンウィークに, =時期に, =期間に, =梅雨に]}
      - {target: "が *sein に:dat:def ausgesetzt", examples: [=雨に, =風に, =日に, =冷房に, =潮風に], when: ["!が"]}
      - {target: "が *scheinen (auf に:acc)", examples: [=日が, =日差しが, =西日が, =朝日が, =光が, =直射日光が]}
      - {target: "es *gelten als に:bare", examples: [=副業に, =違反に, =残業に, =経費に, =贈与に], when: ["!past", "!が", "!は"]}
      - {target: "が *gelten als に:bare", examples: [=副業に, =違反に, =残業に, =経費に, =贈与に], when: ["!past"]}
      - {target: "が *werden für に:def ausgewählt +sein", examples: [=検査に, =当番に, =係に]}
      - {target: が *herum|fragen, when: [attempt, "!を", "!に"]}
      - {target: が *gewinnen, examples: [=宝くじが, =くじが, =抽選が]}
      - {target: が *nach|fragen bei に, examples: [companyに, =会社に, =バス会社に, =業者に]}
      - {target: が *schleifen an に, examples: [=カバーに, =タイヤに, =縁に]}
      - {target: が *berühren に, examples: [body-partに, =肌に]}
      - {target: "が *blasen (auf に:acc)", examples: [=風が, =冷房が, =エアコンが]}
      - {target: "が *verderben sich:dat den Magen mit に:plural:bare", examples: [=牡蠣に, =カキに, =貝に, =生ものに, =刺身に]}
      - {target: が *an|fragen bei に, examples: [=他店に, =ホテルに, =宿に, =店に, =他社に, =ほかに, =他に]}
      - {target: が *an|fragen bei を, examples: [=他店を, =業者を, =ホテルを, =宿を, =店を, =他社を, =ほかを, =他を]}
      - {target: が *stimmen, examples: [=予報が, =天気予報が, =予想が, =勘が]}
      - {target: "が *stoßen auf に:acc +sein", examples: [roadに, =大通りに, =川に]}
      - {target: が *gewinnen, examples: [=抽選で, =くじで, =懸賞で, =抽選に], when: ["!が"]}
      - {target: が *gewinnen in に, examples: [=宝くじに, =くじに]}
      - {target: が *gewinnen が, examples: [=賞品が, =景品が]}
      - {target: "が *fallen auf に:acc +sein", examples: [weekdayに, =祝日に, =休日に, =連休に, =定休日に]}
      - {target: "が *entsprechen に:dat", examples: [sumに, =言葉に, =単語に]}
      - {target: が *drücken, examples: [=つま先が, =かかとが, =指が, =小指が]}
      - {target: が *gewinnen, when: [past, "!に", "!が", "!は", "!で", "!progressive"]}
      - {target: は *gewinnen が, examples: [ticketが, =チケットが, =旅行が, =賞金が, =席が]}
      - {target: "が *gewinnen bei に:def", examples: [=抽選に, =懸賞に]}
      - {target: が *aus|lassen es an に, examples: [kinに, =部下に, =家族に, =子供に, =人に], when: [に, "!attempt"]}
  - ja: [押す, おす]
    pos: verb
    class: touch
    en:
      - が *press (を)
      - {target: "が *put を:indef on it", examples: [=スタンプを], when: ["!に"]}
      - {target: "が *stamp を:own (on に)", examples: [=印鑑を, =判子を, =はんこを, =認印を, =実印を], when: [request]}
      - {target: が *push を, examples: [=自転車を, =バイクを, =ベビーカーを, =車椅子を, =カートを, =台車を]}
      - {target: が *press it, when: [request, "!を", "!は"]}
      - {target: が *press を, examples: [=大盛りを, =メニューを, =階を, =画面を, =アイコンを, =開始を, =取り消しを, =確認を, =スタートを]}
      - {target: が *push を, examples: [=背中を, vehicleを, personを, =車椅子を, =ベビーカーを, =カートを, =自転車を, =バイクを, =台車を, =車いすを]}
      - {target: が *press it, when: ["!を", "!は", "!request"]}
      - {target: "が *press を:def", examples: [=ボタンを, =スイッチを, =ベルを, =ブザーを, =呼び鈴を, =キーを, =レバーを, =チャイムを]}
      - {target: が *dial を, examples: [=番を, =内線を, =ゼロを, numberを]}
      - {target: "が *push を:def", examples: [=ドアを, =扉を]}
      - {target: が *press on を, examples: [body-partを]}
      - {target: が *run late, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =予定が], when: ["!を", "!ability", "!で", "!request"]}
      - {target: が *put を (on に), examples: [=スタンプを, =判子を, =はんこを, =印鑑を]}
      - {target: が *be running short, examples: [=時間が]}
      - {target: が *enter を, examples: [=暗証番号を, =番号を, identifierを]}
      - {target: "が *click を:def", examples: [=リンクを, =アイコンを, =送信を, =保存を, =タブを, =メニューを]}
      - {target: "が *ring を:def", examples: [=インターホンを, =チャイムを, =呼び鈴を, =ベルを]}
      - {target: が *stress を, examples: [=ところを, =点を, =強みを, =安さを, =品質を, =メリットを], when: [を]}
    de:
      - が *drücken (を)
      - {target: "が *setzen を:indef darauf", examples: [=スタンプを], when: ["!に"]}
      - {target: "が *setzen を:own (auf に:acc)", examples: [=印鑑を, =判子を, =はんこを, =認印を, =実印を], when: [request]}
      - {target: が *schieben を, examples: [=自転車を, =バイクを, =ベビーカーを, =車椅子を, =カートを, =台車を]}
      - {target: が *drücken darauf, when: [request, "!を", "!は"]}
      - {target: が *stoßen を, examples: [=背中を]}
      - {target: が *drücken darauf, when: ["!を", "!は", "!request"]}
      - {target: "が *drücken を:def", examples: [=ボタンを, =スイッチを, =ベルを, =ブザーを, =呼び鈴を, =キーを, =レバーを, =チャイムを, =インターホンを]}
      - {target: が *wählen を, examples: [=番を, =内線を, =ゼロを, numberを]}
      - {target: "が *drücken gegen を:def", examples: [=ドアを, =扉を]}
      - {target: "が *drücken auf を:acc", examples: [body-partを, =大盛りを, =メニューを, =階を, =画面を, =アイコンを, =開始を, =取り消しを, =確認を, =スタートを]}
      - {target: が *dauern länger, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =予定が], when: ["!を", "!ability", "!で", "!request"]}
      - {target: が *schieben を, examples: [vehicleを, personを, =車椅子を, =ベビーカーを, =カートを, =自転車を, =バイクを, =台車を, =車いすを]}
      - {target: "が *setzen を (auf に:acc)", examples: [=スタンプを, =判子を, =はんこを, =印鑑を]}
      - {target: が *werden knapp +sein, examples: [=時間が]}
      - {target: が *ein|geben を, examples: [=暗証番号を, =番号を, identifierを]}
      - {target: "が *klicken auf を:acc:def", examples: [=リンクを, =アイコンを, =送信を, =保存を, =タブを, =メニューを]}
      - {target: が *betonen を, examples: [=ところを, =点を, =強みを, =安さを, =品質を, =メリットを], when: [を]}
  - ja: [掴む, つかむ]
    pos: verb
    class: touch
    en:
      - が *grab を
      - {target: "が *grasp を:def", examples: [=意味を, =要点を, =状況を, =コツを, =内容を, =意味が, =要点が, =状況が, =コツが, =内容が]}
      - {target: "が *work out を:def", examples: [=現在地を, =状況を, =場所を, =意味を, =位置を, =日程を, =現在地が, =状況が, =場所が, =意味が, =位置が, =日程が]}
      - {target: "が *figure out を:def", examples: [=原因を, =理由を, =状況を, =実態を, =傾向を, =全体像を]}
    de:
      - が *ergreifen を
      - {target: "が *verstehen を:def", examples: [=意味を, =要点を, =状況を, =コツを, =内容を, =意味が, =要点が, =状況が, =コツが, =内容が]}
      - {target: "が *heraus|finden を:def", examples: [=現在地を, =状況を, =場所を, =意味を, =位置を, =日程を, =現在地が, =状況が, =場所が, =意味が, =位置が, =日程が, =原因を, =理由を, =実態を, =傾向を, =全体像を]}
  - ja: [磨く, みがく]
    pos: verb
    class: touch
    en:
      - が *polish を
      - {target: が *polish を, examples: [=ぴかぴか, =ピカピカ, =ぴかぴかに]}
      - {target: "が *brush を:own", examples: [=歯を]}
      - {target: が *improve を, examples: [=技術を, =腕を, languageを, =スキルを]}
    de:
      - が *putzen を
      - {target: が *polieren を, examples: [=ぴかぴか, =ピカピカ, =ぴかぴかに]}
      - {target: "が *putzen sich:dat を:def", examples: [=歯を]}
      - {target: が *verbessern を, examples: [=技術を, =腕を, languageを, =スキルを]}
  - ja: [触れる, ふれる]
    pos: verb
    class: touch
    en:
      - が *touch (に)
      - {target: "が *get close to に:plural:bare", examples: [animalに, =動物に]}
      - {target: "が *experience に:bare", examples: [=自然に, =文化に, =歴史に, =伝統に, =芸術に, =アートに, =暮らしに, =空気に, =雰囲気に]}
      - {target: が *mention に, examples: [=話題に, =問題に, =点に, =件に]}
      - {target: が *touch を, when: [を, "!に"]}
    de:
      - が *berühren に
      - {target: "が *erleben に:acc:plural:bare hautnah", examples: [animalに, =動物に]}
      - {target: "が *erleben に:acc:bare", examples: [=自然に, =文化に, =歴史に, =伝統に, =芸術に, =アートに, =暮らしに, =空気に, =雰囲気に]}
      - {target: が *erwähnen に, examples: [=話題に, =問題に, =点に, =件に]}
      - {target: が *berühren を, when: [を, "!に"]}
  - ja: 振る
    pos: verb
    class: touch
    en:
      - が *shake を
      - {target: が *assign を (to に), examples: [=仕事を, =作業を, =役割を, =番号を, =担当を, =通し番号を, =IDを]}
      - {target: "が *wave を:own", examples: [=手を, =旗を]}
      - {target: が *sprinkle を (on に), examples: [=塩を, =胡椒を, =こしょうを, =粉を, =打ち粉を, =砂糖を, =七味を, =ごまを]}
      - {target: が *dump を, examples: [=彼を, =彼女を, =彼氏を, =恋人を], when: [を]}
      - {target: "が *bring up を:def", examples: [=話を, =話題を]}
      - {target: が *add を, examples: [=ふりがなを, =ルビを]}
      - {target: が *add を (to に), examples: [=仮名を, =かなを, =ふりがなを, =振り仮名を]}
      - {target: が *turn を down, examples: [=彼女に, =彼に, =彼氏に, =恋人に], when: [passive]}
    de:
      - が *schütteln を
      - {target: "が *zu|teilen (に:dat) を", examples: [=仕事を, =作業を, =役割を, =番号を, =担当を]}
      - {target: "が *winken mit を:def", examples: [=手を, =旗を]}
      - {target: "が *streuen を (auf に:acc)", examples: [=塩を, =胡椒を, =こしょうを, =粉を, =打ち粉を, =砂糖を, =七味を, =ごまを]}
      - {target: "が *vergeben を (an に:acc)", examples: [=番号を, =通し番号を, =IDを]}
      - {target: が *ab|servieren を, examples: [=彼を, =彼女を, =彼氏を, =恋人を], when: [を]}
      - {target: "が *an|schneiden を:def", examples: [=話を, =話題を]}
      - {target: が *hinzu|fügen を, examples: [=ふりがなを, =ルビを]}
      - {target: が *hinzu|fügen を (zu に), examples: [=仮名を, =かなを, =ふりがなを, =振り仮名を]}
      - {target: が *ab|weisen を, examples: [=彼女に, =彼に, =彼氏に, =恋人に], when: [passive]}
  - ja: [叩く, たたく]
    pos: verb
    class: touch
    en:
      - が *hit を
      - {target: が *tap を, examples: [=軽く, =台で, =肩を, =背中を, =画面を, =机を]}
      - {target: が *criticize を, examples: [=ネットで, =SNSで, =マスコミに]}
      - {target: "が *knock on を:def", examples: [=壁を, =扉を, =窓を, =ドアを]}
      - {target: が *knock on を, examples: [=戸を]}
      - {target: が *tap (を), examples: [=軽く, =そっと]}
    de:
      - が *schlagen を
      - {target: が *klopfen を, examples: [=軽く, =台で]}
      - {target: が *kritisieren を, examples: [=ネットで, =SNSで, =マスコミに]}
      - {target: "が *klopfen an を:acc:def", examples: [=壁を, =扉を, =窓を, =ドアを]}
      - {target: "が *klopfen auf を:acc", examples: [=肩を, =背中を, =画面を, =机を]}
      - {target: "が *klopfen an を:acc", examples: [=戸を]}
      - {target: "が *klopfen (auf を:acc)", examples: [=軽く, =そっと]}
  - ja: [閉じる, とじる]
    pos: verb
    class: touch
    en:
      - が *close を
      - {target: が *be sealed +present, examples: [=封が, =袋が, =口が, =ふたが], when: [progressive, "!を"]}
      - {target: "が *staple を:def", examples: [=左上を, =右上を, =角を, =資料を, =書類を, =プリントを]}
      - {target: が *close, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =画面が], when: ["!を"]}
    de:
      - が *schließen を
      - {target: が *sein verschlossen +present, examples: [=封が, =袋が, =口が, =ふたが], when: [progressive, "!を"]}
      - {target: "が *heften を:def", examples: [=左上を, =右上を, =角を, =資料を, =書類を, =プリントを]}
      - {target: が *schließen sich, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =画面が], when: ["!を"]}
  - {ja: 抱く, pos: verb, class: touch, en: が *hold を, de: が *halten を}
  - {ja: 掻く, pos: verb, class: touch, en: が *scratch を, de: が *kratzen を}
  - ja: [抜く, ぬく]
    pos: verb
    class: touch
    en:
      - が *take out を (of から)
      - {target: "が *remove を:plural:def", examples: [=骨を, =小骨を, =種を, =とげを]}
      - {target: "が *leave out を:bare", examples: [=生ものを, =お酒を, =アルコールを, =肉を, =魚を, =卵を, =そばを, =えびを, =かにを]}
      - {target: "が *unplug を:def", examples: [=ドライヤーを, =充電器を, =アイロンを, =ケーブルを]}
      - {target: "が *remove を:own", examples: [=カードを, =クレジットカードを, =キャッシュカードを], when: [を, request]}
      - {target: が *take を out, examples: [=瓶を, =缶を, =ビールを, =ボトルを, =飲み物を]}
      - {target: "が *steal を:def", examples: [=中身を, =カードを, =中身が], when: [passive]}
      - {target: が *take を out, when: ["!を", "!は", "!から", "!request", resultant]}
      - {target: "が *leave out を:def", examples: [=皮を, ingredientを, =わさびを, =ねぎを, =玉ねぎを, =氷を, =卵を, =砂糖を, =パクチーを, =にんにくを, =肉を, =えびを]}
      - {target: "が *pull out を:def", examples: [=プラグを, =コードを, =ケーブルを, =充電器を]}
      - {target: "が *skip を:def", examples: [mealを, =朝ごはんを]}
      - {target: が *steal を (from から), examples: [=現金を, =お金を, =財布を], when: [passive]}
      - {target: "が *remove を:def", examples: [=とげを, =染みを, =シミを, =骨を, =電池を, =針を]}
      - {target: が *leave out を, examples: [foodを]}
      - {target: が *skip を, examples: [=朝食を, =昼食を, =夕食を, =食事を, =シャワーを, =風呂を, =酒を, =お酒を]}
      - {target: "が *drain を:def", examples: [=お湯を, =湯を, =水を, =空気を]}
      - {target: が *pull を, examples: [=歯を, =栓を, =コルクを]}
      - {target: が *take out を, examples: [cardを, =鍵を]}
      - {target: が *overtake を, examples: [vehicleを]}
      - {target: "が *remove を:def (from から)", examples: [=カードを, =キーを]}
      - {target: "が *pull を:def", examples: [=奥歯を, =親知らずを]}
      - {target: が *pull を out, when: [clerk, request, "!を"]}
      - {target: が *overtake を, examples: [beingを, =他社を, =競合を, =ライバルを], when: [を]}
      - {target: が *overtake を, examples: [beingに], when: [passive]}
      - {target: "が *skip を:bare", examples: [=お昼を, =昼を, =昼ごはんを, =夕飯を, =晩ごはんを]}
    de:
      - が *heraus|nehmen を (aus から)
      - {target: "が *entfernen を:plural:def", examples: [=骨を, =小骨を, =種を, =とげを]}
      - {target: "が *weg|lassen を:bare", examples: [=生ものを, =お酒を, =アルコールを, =肉を, =魚を, =卵を, =そばを, =えびを, =かにを]}
      - {target: "が *aus|stecken を:def", examples: [=ドライヤーを, =充電器を, =アイロンを, =ケーブルを]}
      - {target: "が *entnehmen を:own", examples: [=カードを, =クレジットカードを, =キャッシュカードを], when: [を, request]}
      - {target: が *heraus|nehmen を, examples: [=瓶を, =缶を, =ビールを, =ボトルを, =飲み物を]}
      - {target: "が *stehlen を:def", examples: [=中身を, =カードを, =中身が], when: [passive]}
      - {target: が *heraus|nehmen を, when: ["!を", "!は", "!から", "!request", resultant]}
      - {target: "が *verzichten auf を:acc", examples: [=シャワーを, =風呂を, =酒を, =お酒を]}
      - {target: "が *weg|lassen を:def", examples: [=皮を, ingredientを, =わさびを, =ねぎを, =玉ねぎを, =氷を, =卵を, =砂糖を, =パクチーを, =にんにくを, =肉を, =えびを]}
      - {target: "が *heraus|ziehen を:def", examples: [=プラグを, =コードを, =ケーブルを, =充電器を]}
      - {target: "が *aus|lassen を:def", examples: [mealを, =朝ごはんを, =お昼を, =昼を, =昼ごはんを, =夕飯を, =晩ごはんを]}
      - {target: が *stehlen を (aus から), examples: [=現金を, =お金を, =財布を], when: [passive]}
      - {target: "が *entfernen を:def", examples: [=とげを, =染みを, =シミを, =骨を, =電池を, =針を]}
      - {target: が *weg|lassen を, examples: [foodを]}
      - {target: が *aus|lassen を, examples: [=朝食を, =昼食を, =夕食を, =食事を]}
      - {target: "が *ziehen を:def", examples: [=奥歯を, =親知らずを]}
      - {target: "が *ab|lassen を:def", examples: [=お湯を, =湯を, =水を, =空気を]}
      - {target: が *ziehen を, examples: [=歯を, =栓を, =コルクを]}
      - {target: が *heraus|ziehen を, examples: [cardを, =鍵を]}
      - {target: が *überholen を, examples: [vehicleを]}
      - {target: "が *ziehen を:def (aus から)", examples: [=カードを, =キーを]}
      - {target: が *heraus|ziehen を, when: [clerk, request, "!を"]}
      - {target: が *überholen を, examples: [beingを, =他社を, =競合を, =ライバルを], when: [を]}
      - {target: が *überholen を, examples: [beingに], when: [passive]}
  - ja: [結ぶ, むすぶ]
    pos: verb
    class: touch
    en:
      - が *tie を
      - {target: "が *tie を to に:def", examples: [=持ち手に, =取っ手に, =ハンドルに, =柱に, =木に, =かばんに]}
      - {target: が *conclude を, examples: [=契約を]}
      - {target: が *connect を (with と), examples: [placeを]}
      - {target: が *sign を, examples: [=協定を, =条約を]}
    de:
      - が *binden を
      - {target: "が *binden を an に:acc:def", examples: [=持ち手に, =取っ手に, =ハンドルに, =柱に, =木に, =かばんに]}
      - {target: が *ab|schließen を, examples: [=契約を, =協定を, =条約を]}
      - {target: が *verbinden を (mit と), examples: [placeを]}
  - ja: [触る, さわる]
    pos: verb
    class: touch
    en:
      - が *touch (に) (を)
      - {target: が *touch を, when: ["!に", "!を", "!は"]}
      - {target: が *touch を, examples: [thingは, =それは, =あれは, =これは]}
    de:
      - が *an|fassen (に) (を)
      - {target: が *an|fassen を, when: ["!に", "!を", "!は"]}
      - {target: が *an|fassen を, examples: [thingは, =それは, =あれは, =これは]}
  - ja: 刺す
    pos: verb
    class: touch
    en:
      - が *sting を
      - {target: が *sting, when: ["!を", "!に", negative]}
      - {target: が *insert を (into に), examples: [cardを, =鍵を, =プラグを, =ケーブルを, =コンセントを, =充電器を, =コンセントに]}
      - {target: が *bite を, examples: [=蚊に, =ダニに, =虫に, =蚊が]}
    de:
      - が *stechen を
      - {target: が *stechen, when: ["!を", "!に", negative]}
      - {target: "が *stecken を (in に:acc)", examples: [cardを, =鍵を, =プラグを, =ケーブルを, =コンセントを, =充電器を, =コンセントに]}
      - {target: が *stechen を, examples: [=蚊に, =ダニに, =虫に, =蚊が]}
  - ja: [回す, まわす]
    pos: verb
    class: touch
    en:
      - が *pass を on (to に)
      - {target: "が *circulate を:def", examples: [=稟議を, =稟議書を, =回覧を, =回覧板を]}
      - {target: が *move を to に, examples: [=便に, =次の便に, public-transportに, craftに]}
      - {target: が *carry "over" を (to に), examples: [=次回に, =来月に, =来週に, =明日に, =後日に, =翌日に]}
      - {target: "が *pass を \"on\" (to に)", examples: [shopに, =店に, =印刷に, =他店に]}
      - {target: が *keep things running, examples: [=人数で, headcountで, =人で], when: ["!を"]}
      - {target: が *run を, examples: [=店を, =現場を, =業務を, =仕事を, =洗濯機を, =換気扇を, =扇風機を, =乾燥機を]}
      - {target: が *put を toward に, examples: [=利益を, =予算を, =お金を]}
      - {target: が *put を toward に, examples: [=分を], when: [を]}
      - {target: が *forward を (to に), examples: [=郵便を, =メールを, =そっちに, =そちらに]}
      - {target: が *send を, examples: [=パトカーを, =タクシーを, =人を]}
      - {target: が *pass を on (to に), examples: [personに, groupに, =経理に, =担当に, =部署に]}
      - {target: が *put を off until に, examples: [timeに, =後に]}
      - {target: が *pass (に) を, examples: [=塩を, =皿を, =資料を]}
      - {target: が *send を (to に), examples: [carを], when: [を]}
      - {target: "が *forward を:def (to に)", examples: [=請求書を, =請求を, =伝票を, =電話を, =書類を]}
      - {target: "が *bring を:def (to に)", examples: [=車を]}
      - {target: "が *turn を:def (to に)", examples: [=レバーを, =つまみを, =ダイヤルを, =蛇口を, =ハンドルを, =ノブを, =鍵を, toolを, fixtureを, body-partを, =ねじを, =キーを, =ふたを, =キャップを, =バルブを, =目盛りを, =右に, =左に, =反対に, =逆に, =ろくろを, =こまを, =ルーレットを, =ガチャを]}
      - {target: "が *run を:def", examples: [deviceを, =機械を, =ラインを, =洗濯機を, =換気扇を, =エンジンを, =カメラを], when: ["!に"]}
      - {target: が *put を toward に, examples: [moneyに, activityに, =賞与に, =返済に, =貯金に, =投資に, =開発に, =宣伝に, =輸出に], when: [に]}
      - {target: "が *send を to に:def", examples: [placeに, =倉庫に, =工場に], when: [に]}
      - {target: が *keep を running +present, when: [progressive, "!に", "!clerk"]}
      - {target: が *turn を, when: [ability, negative, "!に"]}
      - {target: が *handle を, examples: [=仕込みを, =シフトを, =業務を, =作業を, jobを], when: [wh, "!に"]}
    de:
      - "が *weiter|geben を (an に:acc)"
      - {target: "が *geben を:def in den Umlauf", examples: [=稟議を, =稟議書を, =回覧を, =回覧板を]}
      - {target: "が *um|buchen を auf に:acc", examples: [=便に, =次の便に, public-transportに, craftに]}
      - {target: "が *übertragen を (auf に:acc)", examples: [=次回に, =来月に, =来週に, =明日に, =後日に, =翌日に]}
      - {target: "が *weiter|geben を (an に:acc)", examples: [shopに, =店に, =印刷に, =他店に]}
      - {target: が *halten den Betrieb am Laufen, examples: [=人数で, headcountで, =人で], when: ["!を"]}
      - {target: が *halten を am Laufen, examples: [=店を, =現場を, =業務を, =仕事を]}
      - {target: が *verwenden を (für に), examples: [=利益を, =予算を, =お金を]}
      - {target: が *verwenden を (für に), examples: [=分を], when: [を]}
      - {target: "が *weiter|leiten を (an に:acc)", examples: [=郵便を, =メールを, =そっちに, =そちらに, personに, groupに, =経理に, =担当に, =部署に]}
      - {target: が *schicken を, examples: [=パトカーを, =タクシーを, =人を]}
      - {target: "が *verschieben を auf に:acc", examples: [timeに, =後に]}
      - {target: "が *reichen (に:dat) を", examples: [=塩を, =皿を, =資料を]}
      - {target: が *laufen|lassen を, examples: [=洗濯機を, =換気扇を, =扇風機を, =乾燥機を]}
      - {target: が *schicken を (zu に), examples: [carを], when: [を]}
      - {target: "が *weiter|leiten を:def (an に:acc)", examples: [=請求書を, =請求を, =伝票を, =電話を, =書類を]}
      - {target: "が *bringen を:def (zu に)", examples: [=車を]}
      - {target: "が *drehen を:def (nach に:bare)", examples: [=レバーを, =つまみを, =ダイヤルを, =蛇口を, =ハンドルを, =ノブを, =鍵を, toolを, fixtureを, body-partを, =ねじを, =キーを, =ふたを, =キャップを, =バルブを, =目盛りを, =右に, =左に, =反対に, =逆に, =ろくろを, =こまを, =ルーレットを, =ガチャを]}
      - {target: "が *lassen を:def laufen", examples: [deviceを, =機械を, =ラインを, =洗濯機を, =換気扇を, =エンジンを, =カメラを], when: ["!に"]}
      - {target: が *verwenden を für に, examples: [moneyに, activityに, =賞与に, =返済に, =貯金に, =投資に, =開発に, =宣伝に, =輸出に], when: [に]}
      - {target: "が *schicken を in に:acc:def", examples: [placeに, =倉庫に, =工場に], when: [に]}
      - {target: が *lassen を laufen +present, when: [progressive, "!に", "!clerk"]}
      - {target: が *drehen を, when: [ability, negative, "!に"]}
      - {target: が *organisieren を, examples: [=仕込みを, =シフトを, =業務を, =作業を, jobを], when: [wh, "!に"]}
  - ja: [握る, にぎる]
    pos: verb
    class: touch
    en:
      - が *hold を
      - {target: が *make sushi, examples: [=おまかせで]}
      - {target: が *make を, examples: [=寿司を, =おにぎりを, foodを, =白身を, =まぐろを, =ネタを]}
      - {target: "が *have を:def", examples: [=決定権を, =権限を, =情報を, =数字を, =鍵を, =財布を], when: [progressive]}
    de:
      - が *halten を
      - {target: が *zu|bereiten を, examples: [foodを, =寿司を, =白身を, =まぐろを, =おにぎりを, =ネタを]}
      - {target: が *zu|bereiten Sushi, examples: [=おまかせで]}
      - {target: "が *haben を:def in der Hand", examples: [=決定権を, =権限を, =情報を, =数字を, =鍵を, =財布を], when: [progressive]}
  - {ja: [折り畳む, 折りたたむ], pos: verb, class: touch, en: が *fold を, de: が *zusammen|klappen を}
  - ja: [離す, 放す]
    pos: verb
    class: touch
    en:
      - が *let go of を
      - {target: "が *keep を away from と:own", examples: [deviceと, =スマホと, =携帯と, =磁石と]}
      - {target: "が *move を:plural:def apart", examples: [=ベッドを, =布団を, =テーブルを, =机を], when: ["!から", "!と"]}
      - {target: が *keep を apart, when: ["!を", "!は", "!から", "!negative"]}
      - {target: が *keep を away (from から), examples: [thingから, =火から, =体から]}
      - {target: が *move を apart, examples: [=ベッドを, =布団を, =机を, =席を, =テーブルを]}
    de:
      - が *los|lassen を
      - {target: "が *fern|halten を von と:own", examples: [deviceと, =スマホと, =携帯と, =磁石と]}
      - {target: "が *auseinander|stellen を:plural:def", examples: [=ベッドを, =布団を, =テーブルを, =机を], when: ["!から", "!と"]}
      - {target: が *halten を getrennt, when: ["!を", "!は", "!から", "!negative"]}
      - {target: が *fern|halten を (von から), examples: [thingから, =火から, =体から]}
      - {target: が *auseinander|stellen を, examples: [=ベッドを, =布団を, =机を, =席を, =テーブルを]}
  - {ja: [蹴る, ける], pos: verb, class: touch, en: が *kick を, de: が *treten を}
  - ja: ぶつかる
    pos: verb
    class: touch
    en:
      - が *hit (に) (と)
      - {target: が *bump into something, when: ["!に", "!と"]}
      - {target: "が *come to に:def", examples: [roadに, =大通りに, =川に, =線路に, =国道に, =交差点に, =突き当たりに]}
      - {target: が *clash (with と), examples: [=予定が, =日程が, =時間が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が]}
      - {target: が *run into に, examples: [=渋滞に, =ラッシュに]}
    de:
      - が *stoßen (gegen に) (gegen と) +sein
      - {target: が *an|stoßen +sein, when: ["!に", "!と"]}
      - {target: "が *stoßen auf に:acc:def +sein", examples: [roadに, =大通りに, =川に, =線路に, =国道に, =交差点に, =突き当たりに]}
      - {target: が *überschneiden sich (mit と), examples: [=予定が, =日程が, =時間が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が]}
      - {target: "が *geraten in に:acc +sein", examples: [=渋滞に, =ラッシュに]}
  - {ja: 引っ張る, pos: verb, class: touch, en: が *pull (を), de: が *ziehen (an を)}
  - ja: [拭く, ふく]
    pos: verb
    class: touch
    en:
      - が *wipe を
      - {target: が *dry を, examples: [body-partを]}
      - {target: が *wipe up を, examples: [=床を, =水を]}
      - {target: が *wipe を with で, examples: [=布で, =タオルで, =雑巾で]}
    de:
      - が *ab|wischen を
      - {target: が *ab|trocknen を, examples: [body-partを]}
      - {target: が *auf|wischen を, examples: [=床を, =水を]}
      - {target: が *ab|wischen を mit で, examples: [=布で, =タオルで, =雑巾で]}
  - {ja: 刈る, pos: verb, class: touch, en: が *cut を, de: が *mähen を}
  - {ja: [抱き締める, 抱きしめる], pos: verb, class: touch, en: が *hug を, de: が *umarmen を}
  - ja: [踏む, ふむ]
    pos: verb
    class: touch
    en:
      - が *step on を
      - {target: が *knead を with one's feet, examples: [=生地を, =うどんを]}
      - {target: "が *step on を:def", examples: [=ブレーキを, =アクセルを]}
      - {target: が *follow を, examples: [=手順を, =手続きを]}
    de:
      - "が *treten auf を:acc +sein"
      - {target: が *kneten を mit den Füßen, examples: [=生地を, =うどんを]}
      - {target: "が *treten auf を:acc:def +sein", examples: [=ブレーキを, =アクセルを]}
      - {target: が *ein|halten を, examples: [=手順を, =手続きを]}
  - ja: [擦る, こする]
    pos: verb
    class: touch
    en:
      - が *rub (を)
      - {target: が *rub を, when: [negative, "!を", "!は"]}
      - {target: "が *scrape を:def", examples: [carを, =車を, =バンパーを, =ドアを, =ホイールを, =ミラーを]}
      - {target: が *scrape を, when: [completive, "!を", "!は", "!で", "!に"]}
      - {target: "が *rub を:own", examples: [body-partを, =目を]}
      - {target: が *scrub を, examples: [=汚れを, =染みを, =シミを, =しみを, =カビを, =泥を, =油を, =インクを, =タオルで, =布で, =ブラシで, =スポンジで]}
      - {target: が *scrape (を) against に, examples: [=壁に, =ポールに, =ガードレールに, =縁石に, =柱に, =電柱に]}
      - {target: が *scrape を, examples: [carを, =車を, =バンパーを, =車庫で, =駐車場で]}
    de:
      - が *reiben (を)
      - {target: が *reiben daran, when: [negative, "!を", "!は"]}
      - {target: "が *schrammen を:def", examples: [carを, =車を, =バンパーを, =ドアを, =ホイールを, =ミラーを]}
      - {target: が *schrammen を, when: [completive, "!を", "!は", "!で", "!に"]}
      - {target: "が *reiben sich:dat を:def", examples: [body-partを, =目を]}
      - {target: が *reiben を, examples: [=汚れを, =染みを, =シミを, =しみを, =カビを, =泥を, =油を, =インクを, =タオルで, =布で, =ブラシで, =スポンジで]}
      - {target: が *streifen に, examples: [=壁に, =ポールに, =ガードレールに, =縁石に, =柱に, =電柱に]}
      - {target: が *an|schrammen を, examples: [carを, =車を, =バンパーを, =車庫で, =駐車場で]}
  - {ja: [噛み付く, 噛みつく, かみつく], pos: verb, class: touch, en: が *bite (に), de: が *beißen (に)}
  - ja: [絞る, しぼる]
    pos: verb
    class: touch
    en:
      - が *narrow を down (to に)
      - {target: "が *narrow down を:def:plural", examples: [=候補を, =条件を, =選択肢を, =宿を, =ホテルを]}
      - {target: が *wring out を, examples: [=布を, =タオルを, =雑巾を, =ふきんを]}
      - {target: が *squeeze を, examples: [foodを, =レモンを]}
      - {target: が *narrow down を, examples: [条件を, lodgingを]}
      - {target: が *narrow down を (to に), examples: [areaを, =範囲を, =予算を, =日程を, =対象を, placeに]}
      - {target: が *chew を out, when: [passive, "!に"]}
    de:
      - "が *ein|grenzen を (auf に:acc)"
      - {target: "が *ein|grenzen を:def:plural", examples: [=候補を, =条件を, =選択肢を, =宿を, =ホテルを]}
      - {target: が *aus|wringen を, examples: [=布を, =タオルを, =雑巾を, =ふきんを]}
      - {target: が *aus|pressen を, examples: [foodを, =レモンを]}
      - {target: が *ein|grenzen を, examples: [条件を, lodgingを]}
      - {target: "が *ein|grenzen を (auf に:acc)", examples: [areaを, =範囲を, =予算を, =日程を, =対象を, placeに]}
      - {target: が *zusammen|stauchen を, when: [passive, "!に"]}
  - {ja: 掘る, pos: verb, class: touch, en: が *dig (を), de: が *graben (を)}
  - ja: ぶつける
    pos: verb
    class: touch
    en:
      - が *bump を (against に)
      - {target: "が *dent を:def", examples: [=車を, =レンタカーを, =バンパーを, =お車を], when: ["!に"]}
      - {target: "が *hit に with を:def", examples: [=ドアを], when: [に]}
      - {target: "が *hit を:own (on に)", examples: [body-partを]}
      - {target: が *hit に, examples: [=壁に, =ポールに, =ガードレールに, =柱に, =電柱に, =車に, =縁石に], when: ["!を"]}
      - {target: "が *dent を:def", examples: [carを, =バンパーを, =ドアを, =ミラーを], when: ["!に"]}
      - {target: が *hit something, when: ["!を", "!に", "!は", "!passive"]}
    de:
      - が *stoßen (gegen に) mit を +sein
      - {target: "が *beschädigen を:def", examples: [=車を, =レンタカーを, =バンパーを, =お車を], when: ["!に"]}
      - {target: "が *stoßen mit を:def gegen に +sein", examples: [=ドアを], when: [に]}
      - {target: "が *stoßen sich:dat を:def (an に)", examples: [body-partを]}
      - {target: が *fahren gegen に +sein, examples: [=壁に, =ポールに, =ガードレールに, =柱に, =電柱に, =車に, =縁石に], when: ["!を"]}
      - {target: "が *an|fahren を:def", examples: [carを, =バンパーを, =ドアを, =ミラーを], when: ["!に"]}
      - {target: が *stoßen gegen etwas +sein, when: ["!を", "!に", "!は", "!passive"]}
  - {ja: 剥く, pos: verb, class: touch, en: が *peel を, de: が *schälen を}
  - ja: [畳む, たたむ]
    pos: verb
    class: touch
    en:
      - が *fold を
      - {target: が *fold を, examples: [=車椅子を, =ベビーカーを, =自転車を, =椅子を, =テーブルを, =傘を]}
      - {target: "が *close down を:def", examples: [shopを, companyを, =店を, =会社を, =事業を, =商売を, =工場を]}
    de:
      - が *zusammen|legen を
      - {target: が *zusammen|klappen を, examples: [=車椅子を, =ベビーカーを, =自転車を, =椅子を, =テーブルを, =傘を]}
      - {target: "が *auf|geben を:def", examples: [shopを, companyを, =店を, =会社を, =事業を, =商売を, =工場を]}
  - {ja: 満足させる, pos: verb, class: touch, en: が *satisfy を, de: が *zufrieden|stellen を}
  - {ja: 納得させる, pos: verb, class: touch, en: が *convince を, de: が *überzeugen を}
  - {ja: 安心させる, pos: verb, class: touch, en: が *reassure を, de: が *beruhigen を}
  - ja: 心配させる
    pos: verb
    class: touch
    en:
      - が *worry を
      - {target: が *worry me, when: [request, negative, "!を", "!は"]}
      - {target: が *worry you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *beunruhigen を
      - {target: が *beunruhigen mich, when: [request, negative, "!を", "!は"]}
      - {target: が *beunruhigen Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - ja: [がっかりさせる, 失望させる]
    pos: verb
    class: touch
    en:
      - が *disappoint を
      - {target: が *disappoint me, when: [request, negative, "!を", "!は"]}
      - {target: が *disappoint you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *enttäuschen を
      - {target: が *enttäuschen mich, when: [request, negative, "!を", "!は"]}
      - {target: が *enttäuschen Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - ja: [驚かせる, びっくりさせる]
    pos: verb
    class: touch
    en:
      - が *surprise を
      - {target: が *startle me, when: [request, negative, "!を", "!は"]}
      - {target: が *startle you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *überraschen を
      - {target: が *ein|jagen mir <ein Schreck>, when: [request, negative, "!を", "!は"]}
      - {target: が *ein|jagen Ihnen einen Schreck, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - {ja: 怒らせる, pos: verb, class: touch, en: が *make を angry, de: が *verärgern を}
  - {ja: 喜ばせる, pos: verb, class: touch, en: が *make を happy, de: が *erfreuen を}
  - {ja: 困らせる, pos: verb, class: touch, en: が *trouble を, de: が *bringen を in Schwierigkeiten}
  - {ja: 楽しませる, pos: verb, class: touch, en: が *entertain を, de: が *unterhalten を}
  - {ja: [いらいらさせる, イライラさせる], pos: verb, class: touch, en: が *irritate を, de: が *nerven を}
  - ja: 混乱させる
    pos: verb
    class: touch
    en:
      - が *confuse を
      - {target: が *confuse me, when: [request, negative, "!を", "!は"]}
      - {target: が *confuse you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *verwirren を
      - {target: が *verwirren mich, when: [request, negative, "!を", "!は"]}
      - {target: が *verwirren Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - {ja: 慰める, pos: verb, class: touch, en: が *comfort を, de: が *trösten を}
  - {ja: 掴まる, pos: verb, class: touch, en: が *hold on (to に), de: が *fest|halten sich (an に)}
  - {ja: タップする, pos: verb, class: touch, en: が *tap (を), de: "が *tippen (auf を:acc)"}
  - ja: [捲る/めくる, めくる]
    pos: verb
    class: touch
    en:
      - が *turn を
      - {target: が *flip through を, examples: [=中を], when: [を]}
      - {target: が *flip through を, examples: [=本を, =雑誌を, =資料を]}
      - {target: が *turn "over" を, examples: [=石を, =カードを, =札を]}
      - {target: "が *roll up を:own", examples: [=袖を, =裾を, =ズボンを]}
      - {target: "が *lift を:def", examples: [=布団を, =シーツを, =カーペットを, =カバーを, =シャツを]}
    de:
      - が *um|blättern を
      - {target: が *durch|blättern を, examples: [=中を], when: [を]}
      - {target: が *durch|blättern を, examples: [=本を, =雑誌を, =資料を]}
      - {target: が *um|drehen を, examples: [=石を, =カードを, =札を]}
      - {target: "が *hoch|krempeln を:def", examples: [=袖を, =裾を, =ズボンを]}
      - {target: "が *an|heben を:def", examples: [=布団を, =シーツを, =カーペットを, =カバーを, =シャツを]}
  - ja: 貼り付ける
    pos: verb
    class: touch
    en:
      - が *stick を (on に)
      - {target: が *paste を (into に), examples: [=グラフを, =表を, =画像を, =リンクを, URLを, =図を, =データを, =テキストを]}
    de:
      - "が *kleben を (auf に:acc)"
      - {target: "が *ein|fügen を (in に:acc)", examples: [=グラフを, =表を, =画像を, =リンクを, URLを, =図を, =データを, =テキストを]}
  - {ja: [束ねる, 縛る, しばる], pos: verb, class: touch, en: が *tie up を, de: が *zusammen|binden を}
  - ja: 吊るす
    pos: verb
    class: touch
    en:
      - が *hang を
      - {target: が *hang を from に, examples: [=木に, =枝に, =天井に, =軒に]}
    de:
      - が *auf|hängen を
      - {target: "が *hängen を an に:acc", examples: [=木に, =枝に, =天井に, =軒に]}
  - {ja: 洗い流す, pos: verb, class: touch, en: が *rinse off を, de: が *ab|spülen を}
  - {ja: 摘む, pos: verb, class: touch, en: が *pick を, de: が *pflücken を}
  - {ja: 汲む, pos: verb, class: touch, en: が *draw を, de: が *schöpfen を}
  - {ja: [掬う, すくう], pos: verb, class: touch, en: が *scoop を, de: が *schöpfen を}
  - ja: [漕ぐ, こぐ]
    pos: verb
    class: touch
    en:
      - が *pedal (を)
      - {target: が *propel it, when: ["!を"]}
      - {target: が *row (を), examples: [=ボートを, =船を, =舟を, =カヌーを, =カヤックを]}
    de:
      - が *treten (を)
      - {target: が *fahren +sein, when: ["!を"]}
      - {target: が *rudern (を), examples: [=ボートを, =船を, =舟を, =カヌーを, =カヤックを]}
  - {ja: 拾い上げる, pos: verb, class: touch, en: が *pick up を, de: が *auf|heben を}
  - {ja: [指さす, 指差す], pos: verb, class: touch, en: が *point at を, de: "が *zeigen auf を:acc"}
  - ja: 背負う
    pos: verb
    class: touch
    en:
      - が *carry を
      - {target: が *take "on" を, examples: [moneyを, =責任を, =借金を, =リスクを, =賠償を, =負担を]}
    de:
      - が *tragen を
      - {target: "が *auf|laden sich:dat を", examples: [moneyを, =責任を, =借金を, =リスクを, =賠償を, =負担を]}
  - {ja: 引きずる, pos: verb, class: touch, en: が *drag を, de: が *schleppen を}
  - ja: 押し込む
    pos: verb
    class: touch
    en:
      - が *push を (into に)
      - {target: が *push を in, when: [clerk, request, "!に"]}
      - {target: "が *stuff を into に:def", when: [に]}
      - {target: が *stuff を in, when: ["!に"]}
    de:
      - "が *drücken を (in に:acc)"
      - {target: が *drücken を, when: [clerk, request, "!に"]}
      - {target: "が *stopfen を in に:acc:def", when: [に]}
      - {target: が *hinein|stopfen を, when: ["!に"]}
  - {ja: 投げつける, pos: verb, class: touch, en: が *throw を (at に), de: が *werfen を (nach に)}
  - {ja: 打ち上げる, pos: verb, class: touch, en: が *launch を, de: が *starten を}
  - {ja: 連れ出す, pos: verb, class: touch, en: が *take out を, de: が *aus|führen を}
  - {ja: 轢く, pos: verb, class: touch, en: が *run over を, de: が *überfahren を}
  - ja: くっつける
    pos: verb
    class: touch
    en:
      - が *put を together
      - {target: が *glue を back on, examples: [=ヒールを, =かかとを, =部品を, =取っ手を, =破片を, =接着剤で, =のりで, =ボンドで]}
      - {target: "が *push を:plural:def together", examples: [=ベッドを, =布団を, =テーブルを, =机を, =席を], when: ["!に", "!と"]}
    de:
      - が *zusammen|schieben を
      - {target: が *an|kleben を wieder, examples: [=ヒールを, =かかとを, =部品を, =取っ手を, =破片を, =接着剤で, =のりで, =ボンドで]}
      - {target: "が *zusammen|schieben を:plural:def", examples: [=ベッドを, =布団を, =テーブルを, =机を, =席を], when: ["!に", "!と"]}
  - {ja: 水洗いする, pos: verb, class: touch, en: が *wash を in water, de: が *waschen を mit Wasser}
  - {ja: 手洗いする, pos: verb, class: touch, en: が *wash を by hand, de: が *waschen を von Hand}
  - {ja: [すすぐ, 濯ぐ], pos: verb, class: touch, en: が *rinse を, de: が *aus|spülen を}
  - {ja: 浸す, pos: verb, class: touch, en: が *soak を (in に), de: "が *tauchen を (in に:acc)"}
  - {ja: [振りかける, ふりかける], pos: verb, class: touch, en: が *sprinkle を (on に), de: "が *streuen を (auf に:acc)"}
  - {ja: ちぎる, pos: verb, class: touch, en: が *tear off を, de: が *ab|reißen を}
  - {ja: [解す, ほぐす], pos: verb, class: touch, en: が *loosen を, de: が *lockern を}
  - ja: [揉む, もむ]
    pos: verb
    class: touch
    en:
      - が *massage を
      - {target: が *discuss を, examples: [=社内で, =部内で, =チームで, =会議で, =社内, =社内で, =案を, =企画を]}
    de:
      - が *massieren を
      - {target: が *besprechen を, examples: [=社内で, =部内で, =チームで, =会議で, =社内, =社内で, =案を, =企画を]}
  - {ja: [撫でる, なでる], pos: verb, class: touch, en: が *stroke を, de: が *streicheln を}
  - {ja: 羽織る, pos: verb, class: touch, en: が *put on を, de: "が *über|ziehen sich:dat を"}
  - {ja: [立て掛ける, 立てかける], pos: verb, class: touch, en: が *lean を (against に), de: "が *lehnen を (an に:acc)"}
  - {ja: [引っ掛ける, 引っかける], pos: verb, class: touch, en: が *hook を (on に), de: "が *hängen を (an に:acc)"}
  - {ja: 長押しする, pos: verb, class: touch, en: が *press and hold を, de: が *halten を gedrückt}
  - {ja: 消火する, pos: verb, class: touch, en: が *put out を, de: が *löschen を}
  - {ja: [労る, いたわる], pos: verb, class: touch, en: が *take care of を, de: が *schonen を}
  - ja: 抜き取る
    pos: verb
    class: touch
    en:
      - が *take out を (of から)
      - {target: が *steal を, examples: [=現金を, =お金を, =財布を, =カードを]}
    de:
      - が *heraus|nehmen を (aus から)
      - {target: が *stehlen を, examples: [=現金を, =お金を, =財布を, =カードを]}
  - ja: [つまむ, 摘まむ]
    pos: verb
    class: touch
    en:
      - が *pinch を
      - {target: が *snack on を, examples: [foodを, =何かを, =ものを]}
    de:
      - が *zusammen|drücken を
      - {target: が *knabbern を, examples: [foodを, =何かを, =ものを]}
  - {ja: ゆすぐ, pos: verb, class: touch, en: が *rinse を, de: が *aus|spülen を}
  - {ja: さする, pos: verb, class: touch, en: が *rub を, de: が *reiben を}
  - ja: ほどく
    pos: verb
    class: touch
    en:
      - が *untie を
      - {target: が *unpack を, examples: [=荷物を, =包みを]}
    de:
      - が *auf|binden を
      - {target: が *aus|packen を, examples: [=荷物を, =包みを]}
  - {ja: [引っかく, 引っ掻く], pos: verb, class: touch, en: が *scratch を, de: が *kratzen を}
  - ja: [擦れる, すれる, こすれる]
    pos: verb
    class: touch
    en:
      - が *rub
      - {target: が *be scuffed +present, examples: [=つま先が, =かかとが, =革が, =角が, =袖口が], when: [progressive, clerk]}
    de:
      - が *scheuern
      - {target: が *sein abgewetzt +present, examples: [=つま先が, =かかとが, =革が, =角が, =袖口が], when: [progressive, clerk]}
  - ja: [はねる, 跳ねる, 撥ねる]
    pos: verb
    class: touch
    en:
      - が *splash
      - {target: が *reject を, examples: [=不良品を, =ものを, =品を]}
      - {target: が *hit を, examples: [beingを, carに, =車に, =バイクに, =自転車に]}
      - {target: が *reject を, when: [passive, "!に"]}
      - {target: が *jump, examples: [animalが, =魚が]}
      - {target: が *hit を, examples: [personを, =人を, =鹿を, =歩行者を, animalを], when: [を]}
    de:
      - が *spritzen
      - {target: が *aus|sortieren を, examples: [=不良品を, =ものを, =品を]}
      - {target: が *an|fahren を, examples: [beingを, carに, =車に, =バイクに, =自転車に]}
      - {target: が *ab|lehnen を, when: [passive, "!に"]}
      - {target: が *springen +sein, examples: [animalが, =魚が]}
      - {target: が *an|fahren を, examples: [personを, =人を, =鹿を, =歩行者を, animalを], when: [を]}
  - {ja: [あおる, 煽る], pos: verb, class: touch, en: が *catch を, de: が *erfassen を}
  - ja: ばらす
    pos: verb
    class: touch
    en:
      - が *take を apart
      - {target: が *give を away, examples: [=秘密を, informationを]}
    de:
      - が *zerlegen を
      - {target: が *verraten を, examples: [=秘密を, informationを]}
  - {ja: こじ開ける, pos: verb, class: touch, en: が *force を open, de: が *auf|brechen を}
  - {ja: [ぬぐう, 拭う], pos: verb, class: touch, en: が *wipe を, de: が *ab|wischen を}
  - ja: [いじる, 弄る]
    pos: verb
    class: touch
    en:
      - が *fiddle with を
      - {target: が *touch を, when: [negative]}
      - {target: が *change を, examples: [=設定を, =データを, =数字を, =ファイルを, moneyを, informationを, documentを, =値段を, =シートを, =コードを, =デザインを]}
      - {target: "が *work in を:def", examples: [=庭を, =畑を, =土を]}
      - {target: が *tinker with を, examples: [vehicleを, deviceを, =機械を, =モーターを, =エンジンを]}
    de:
      - が *herum|spielen an を
      - {target: が *verändern を, examples: [=設定を, =データを, =数字を, =ファイルを]}
      - {target: "が *arbeiten in を:def", examples: [=庭を, =畑を, =土を]}
      - {target: が *herum|basteln an を, examples: [vehicleを, deviceを, =機械を, =モーターを, =エンジンを]}
      - {target: が *ändern を, examples: [moneyを, informationを, documentを, =値段を, =数字を, =ファイルを, =シートを, =コードを, =デザインを]}
  - {ja: 蹴飛ばす, pos: verb, class: touch, en: が *kick を, de: が *treten gegen を}
  - {ja: 掃く, pos: verb, class: touch, en: が *sweep を, de: が *fegen を}
  - {ja: [むしる, 毟る], pos: verb, class: touch, en: が *pull を, de: が *aus|reißen を}
  - {ja: かきむしる, pos: verb, class: touch, en: が *scratch を hard, de: が *auf|kratzen を}
  - {ja: [扇ぐ, あおぐ], pos: verb, class: touch, en: が *fan (を), de: "が *zu|fächeln (を:dat) Luft"}
  - {ja: ねじる, pos: verb, class: touch, en: が *twist を, de: が *drehen を}
  - ja: 引き抜く
    pos: verb
    class: touch
    en:
      - が *pull out を
      - {target: が *poach を, examples: [personを]}
      - {target: が *poach を, when: [passive]}
    de:
      - が *heraus|ziehen を
      - {target: が *ab|werben を, examples: [personを]}
      - {target: が *ab|werben を, when: [passive]}
  - {ja: 押し開ける, pos: verb, class: touch, en: が *push を open, de: が *auf|drücken を}
  - {ja: 押し下げる, pos: verb, class: touch, en: が *push を down, de: が *herunter|drücken を}
  - {ja: 押し上げる, pos: verb, class: touch, en: が *push を up, de: が *hoch|drücken を}
  - {ja: 引き下ろす, pos: verb, class: touch, en: が *pull を down, de: が *herunter|ziehen を}
  - {ja: 折り曲げる, pos: verb, class: touch, en: が *bend を, de: が *knicken を}
  - {ja: [拭き取る, ふき取る, 拭き上げる], pos: verb, class: touch, en: が *wipe off を, de: が *ab|wischen を}
  - {ja: 吸い取る, pos: verb, class: touch, en: が *soak up を, de: が *auf|saugen を}
  - {ja: 洗い直す, pos: verb, class: touch, en: が *wash を again, de: が *waschen を noch einmal}
  - {ja: [掃除し直す, 清掃し直す], pos: verb, class: touch, en: が *clean を again, de: が *reinigen を noch einmal}
  - {ja: [合体させる, 合体する], pos: verb, class: touch, en: が *push を together, de: が *zusammen|schieben を}
  - {ja: 回転させる, pos: verb, class: touch, en: が *turn を around, de: が *um|drehen を}
  - {ja: [拭き残す, 洗い残す], pos: verb, class: touch, en: が *miss を, de: が *übersehen を}
  - ja: 突く
    pos: verb
    class: touch
    en:
      - が *poke を
      - {target: が *pick on を, examples: [=点を, =そこを, =弱点を, =矛盾を, =痛いところを]}
    de:
      - が *stoßen を
      - {target: が *an|greifen を, examples: [=点を, =そこを, =弱点を, =矛盾を, =痛いところを]}
  - {ja: 切り抜く, pos: verb, class: touch, en: が *cut out を, de: が *aus|schneiden を}
  - {ja: 抱きつく, pos: verb, class: touch, en: が *hug に, de: が *umarmen に}
  - {ja: 揺らす, pos: verb, class: touch, en: が *shake を, de: が *schütteln を}
  - ja: つつく
    pos: verb
    class: touch
    en:
      - が *poke を
      - {target: が *nudge を, when: [preparatory]}
    de:
      - が *an|stupsen を
      - {target: が *nach|haken bei を, when: [preparatory]}
  - {ja: 揺らせる, pos: verb, class: touch, en: が *can shake を, de: が *können を schütteln}
  - ja: はじく
    pos: verb
    class: touch
    marks: [inanimate]
    en:
      - が *repel を
      - {target: が *reject を, examples: [cardを, =カードを, =メールを, =申請を, =データを, =入力を]}
      - {target: が *flick を, examples: [=指で]}
    de:
      - が *ab|weisen を
      - {target: が *ab|weisen を, examples: [cardを, =カードを, =メールを, =申請を, =データを, =入力を]}
      - {target: が *schnippen を, examples: [=指で]}
  # arrange
  - {ja: [持ち越す, 持越す], pos: verb, class: arrange, en: が *carry を over (to に), de: "が *vertagen を (auf に:acc)"}
  - ja: [合わせる, 併せる, あわせる]
    pos: verb
    class: arrange
    en:
      - が *match を (to に)
      - {target: "が *time it for に:def", examples: [=開店に, =時間に, =到着に, =出発に, =時刻に, =チェックインに, =開演に], when: ["!を"]}
      - {target: が *go along with に, examples: [personに, =どちらに, =そちらに, =先方に, =相手に], when: ["!を"]}
      - {target: が *combine を (with と), examples: [=会計を, =支払いを, =伝票を, =荷物を, =注文を]}
      - {target: が *pair を with に, examples: [foodに, clothingに, drinkを]}
      - {target: "が *line up を with に:def", examples: [=線に, =印に, =枠に, =矢印に, =目盛りに]}
      - {target: "が *adjust を:def", examples: [=サイズを, =丈を, =高さを, =長さを, =温度を, =ピントを]}
      - {target: が *set を (to に), examples: [=時計を, =タイマーを, =ダイヤルを, =目覚ましを, =アラームを]}
      - {target: が *add up を, examples: [moneyを]}
      - {target: が *coordinate を (with に), examples: [=予定を, =日程を, =時間を, =スケジュールを]}
      - {target: が *fit in with に, examples: [=都合に, =予定に, =希望に, =予算に, =好みに, =ペースに], when: ["!を"]}
      - {target: "が *put を:own together", examples: [=手を]}
      - {target: が *adjust to に, examples: [beingに, timeに, =都合に, =予定に, =ペースに], when: ["!を"]}
    de:
      - "が *an|passen を (an に:acc)"
      - {target: "が *richten sich nach に:def", examples: [=開店に, =時間に, =到着に, =出発に, =時刻に, =チェックインに, =開演に], when: ["!を"]}
      - {target: が *richten sich nach に, examples: [personに, =どちらに, =そちらに, =先方に, =相手に, =都合に, =予定に, =希望に, =予算に, =好みに, =ペースに, beingに, timeに], when: ["!を"]}
      - {target: が *zusammen|legen を (mit と), examples: [=会計を, =支払いを, =伝票を, =荷物を, =注文を]}
      - {target: が *kombinieren を mit に, examples: [foodに, clothingに, drinkを]}
      - {target: "が *aus|richten を an に:def", examples: [=線に, =印に, =枠に, =矢印に, =目盛りに]}
      - {target: "が *an|passen を:def", examples: [=サイズを, =丈を, =高さを, =長さを, =温度を, =ピントを]}
      - {target: "が *stellen を (auf に:acc)", examples: [=時計を, =タイマーを, =ダイヤルを, =目覚ましを, =アラームを]}
      - {target: が *zusammen|rechnen を, examples: [moneyを]}
      - {target: "が *ab|stimmen を (auf に:acc)", examples: [=予定を, =日程を, =時間を, =スケジュールを]}
      - {target: "が *falten を:def", examples: [=手を]}
  - ja: [片付ける, 片づける, かたづける]
    pos: verb
    class: arrange
    en:
      - が *tidy up (を)
      - {target: が *clear away を, examples: [皿を, 食器を]}
      - {target: が *finish を, examples: [=仕事を]}
      - {target: が *put away を, examples: [=布団を, =荷物を, =おもちゃを, =道具を, =服を, =椅子を]}
      - {target: が *clear out を, examples: [=物置を, =倉庫を, =押し入れを, =実家を]}
    de:
      - が *auf|räumen (を)
      - {target: が *ab|räumen を, examples: [皿を, 食器を]}
      - {target: が *erledigen を, examples: [=仕事を]}
      - {target: が *weg|räumen を, examples: [=布団を, =荷物を, =おもちゃを, =道具を, =服を, =椅子を]}
      - {target: が *aus|räumen を, examples: [=物置を, =倉庫を, =押し入れを, =実家を]}
  - ja: [纏める, まとめる]
    pos: verb
    class: arrange
    en:
      - が *put を together
      - {target: "が *combine を:plural:own", examples: [=予約を, =注文を, =請求を, =支払いを, =伝票を]}
      - {target: "が *combine を:def:plural", examples: [=領収書を, =会計を, =支払いを, =請求を, =伝票を, =予約を]}
      - {target: が *summarize を, examples: [=一覧を, =内容を, =要点を, =議論を, informationを, =意見を, =条件を, =希望を]}
      - {target: が *summarize を, examples: [=話を], when: [を]}
      - {target: が *put を in に, examples: [=袋に, =箱に]}
      - {target: が *compile を, examples: [=資料を, =データを, =リストを, =報告書を, =議事録を, =結果を, =書類を]}
      - {target: が *pack を, examples: [=荷物を]}
      - {target: が *combine を, examples: [=注文を]}
      - {target: "が *tie back を:own", examples: [=髪を, =髪の毛を]}
      - {target: が *put を together, examples: [documentを, =資料を, =名簿を, =提案を, =報告書を, =企画書を, =見積もりを]}
      - {target: が *sum up を (in に), examples: [documentに, countに, =ページに, =論文に, =レポートに, =表に, =メールに, =意見を, =要点を, =結果を, =議論を]}
      - {target: "が *close を:def", examples: [=商談を, =契約を, =交渉を, =取引を]}
      - {target: が *lead を, examples: [=チームを, =部署を, =みんなを, =メンバーを, =クラスを]}
    de:
      - が *zusammen|fassen を
      - {target: "が *zusammen|legen を:plural:own", examples: [=予約を, =注文を, =請求を, =支払いを, =伝票を]}
      - {target: "が *zusammen|fassen を:def:plural", examples: [=領収書を, =会計を, =支払いを, =請求を, =伝票を, =予約を]}
      - {target: が *zusammen|fassen を, examples: [=一覧を, =内容を, =要点を, =議論を, informationを, =意見を, =条件を, =希望を]}
      - {target: が *zusammen|fassen を, examples: [=話を], when: [を]}
      - {target: "が *packen を zusammen in に:acc", examples: [=袋に, =箱に]}
      - {target: が *zusammen|stellen を, examples: [=資料を, =データを, =リストを, =報告書を, =議事録を, =結果を, =書類を, documentを, =名簿を, =提案を, =企画書を, =見積もりを]}
      - {target: が *packen を, examples: [=荷物を]}
      - {target: が *zusammen|legen を, examples: [=注文を]}
      - {target: "が *zusammen|binden を:def", examples: [=髪を, =髪の毛を]}
      - {target: が *zusammen|fassen を (in に), examples: [documentに, countに, =ページに, =論文に, =レポートに, =表に, =メールに, =意見を, =要点を, =結果を, =議論を]}
      - {target: "が *ab|schließen を:def", examples: [=商談を, =契約を, =交渉を, =取引を]}
      - {target: が *führen を, examples: [=チームを, =部署を, =みんなを, =メンバーを, =クラスを]}
  - ja: 組む
    pos: verb
    class: arrange
    en:
      - が *put together を
      - {target: が *team up (with と), examples: [beingと]}
      - {target: "が *draw up を:def", examples: [=勤務表を, =シフトを, =日程を, =スケジュールを, =工程を]}
      - {target: が *assemble を, examples: [furnitureを, =ベッドを, =足場を, =棚を]}
      - {target: が *arrange を, examples: [=順番を, =席を]}
      - {target: "が *do を:bare", examples: [=座禅を]}
      - {target: が *cross を, examples: [=足を, =脚を, =腕を]}
      - {target: が *draw up を, examples: [planを, =予算を, =ツアーを, =コースを]}
      - {target: が *form を, examples: [=チームを, =グループを, =ペアを]}
      - {target: が *take out を, examples: [=ローンを]}
      - {target: "が *write を:indef", examples: [=プログラムを, =マクロを, =コードを]}
      - {target: が *team up (with と), when: [と, "!を"]}
    de:
      - が *zusammen|stellen を
      - {target: が *zusammen|arbeiten (mit と), examples: [beingと]}
      - {target: "が *erstellen を:def", examples: [=勤務表を, =シフトを, =日程を, =スケジュールを, =工程を]}
      - {target: が *zusammen|bauen を, examples: [furnitureを, =ベッドを, =足場を, =棚を]}
      - {target: が *ein|teilen を, examples: [=順番を, =席を]}
      - {target: "が *machen を:bare", examples: [=座禅を]}
      - {target: が *verschränken を, examples: [=足を, =脚を, =腕を]}
      - {target: が *erstellen を, examples: [planを, =予算を, =ツアーを, =コースを]}
      - {target: が *bilden を, examples: [=チームを, =グループを, =ペアを]}
      - {target: が *auf|nehmen を, examples: [=ローンを]}
      - {target: "が *schreiben を:indef", examples: [=プログラムを, =マクロを, =コードを]}
      - {target: が *zusammen|arbeiten (mit と), when: [と, "!を"]}
  - ja: [整える, ととのえる]
    pos: verb
    class: arrange
    en:
      - が *arrange を
      - {target: "が *get を:def ready", examples: [=部屋を, =ベッドを, =布団を, =席を]}
      - {target: が *create を, examples: [=環境を, =条件を]}
    de:
      - が *her|richten を
      - {target: "が *her|richten を:def", examples: [=部屋を, =ベッドを, =布団を, =席を]}
      - {target: が *schaffen を, examples: [=環境を, =条件を]}
  - ja: [揃える, そろえる]
    pos: verb
    class: arrange
    marks: [stative]
    en:
      - が *get を together
      - {target: "が *trim を:own", examples: [=前髪を, =毛先を, =髪を, =襟足を, =もみあげを, =眉を]}
      - {target: "が *arrange を:plural:def", examples: [=部屋を, =席を]}
      - {target: "が *line up を:own", examples: [=靴を, =スリッパを, =履物を]}
      - {target: が *match を (with と), examples: [=見た目を, beingと, thingと]}
      - {target: が *get を together, examples: [=書類を, =資料を, =材料を, =道具を]}
      - {target: が *match を, examples: [=色を, =サイズを, =形式を, =書式を, =フォントを, =長さを, =高さを, =条件を, =時間を, =日付を]}
      - {target: が *have を +present, examples: [goodsを, foodを, =種類を, =商品を, =地酒を], when: [progressive]}
      - {target: が *line up を, examples: [=向きを, =高さを, =位置を, =端を, =角を]}
      - {target: が *make を consistent, examples: [=表記を, =形式を, =書式を, =フォントを, =単位を, =用語を, =デザインを, =条件を]}
      - {target: が *provide を, when: [clerk]}
    de:
      - が *zusammen|stellen を
      - {target: "が *nach|schneiden を:def", examples: [=前髪を, =毛先を, =髪を, =襟足を, =もみあげを, =眉を]}
      - {target: "が *legen を:plural:def", examples: [=部屋を, =席を]}
      - {target: "が *hin|stellen を:own ordentlich", examples: [=靴を, =スリッパを, =履物を]}
      - {target: "が *an|gleichen を (an と:acc)", examples: [=見た目を, beingと, thingと]}
      - {target: が *zusammen|stellen を, examples: [=書類を, =資料を, =材料を, =道具を]}
      - {target: が *an|gleichen を, examples: [=色を, =サイズを, =形式を, =書式を, =フォントを, =長さを, =高さを, =条件を, =時間を, =日付を]}
      - {target: が *führen を +present, examples: [goodsを, foodを, =種類を, =商品を, =地酒を], when: [progressive]}
      - {target: が *aus|richten を, examples: [=向きを, =高さを, =位置を, =端を, =角を]}
      - {target: が *vereinheitlichen を, examples: [=表記を, =形式を, =書式を, =フォントを, =単位を, =用語を, =デザインを, =条件を]}
      - {target: が *bereit|stellen を, when: [clerk]}
  - ja: 空ける
    pos: verb
    class: arrange
    en:
      - が *keep を free
      - {target: "が *clear out を:def", examples: [=冷蔵庫を, =棚を, =引き出しを, =ロッカーを, =倉庫を, =押し入れを]}
      - {target: "が *leave を:def blank", examples: [=宛名を, =日付を, =欄を, =但し書きを]}
      - {target: が *wait, examples: [duration], when: ["!を", clerk]}
      - {target: "が *vacate を:def", examples: [=部屋を, =席を, =通路を]}
      - {target: が *finish を, examples: [=本を, =ボトルを, =瓶を, =ワインを]}
      - {target: が *wait を, examples: [=時間を, durationを]}
      - {target: が *leave を, examples: [=間隔を, =スペースを, =間を]}
      - {target: が *empty を, examples: [containerを]}
      - {target: "が *leave を:def", examples: [=店を, =家を, =会社を, =事務所を, =現場を], when: [を]}
      - {target: が *keep を free, examples: [duration], when: [preparatory]}
      - {target: が *keep を free, examples: [duration], when: [ability]}
    de:
      - が *frei|halten を
      - {target: "が *leer|räumen を:def", examples: [=冷蔵庫を, =棚を, =引き出しを, =ロッカーを, =倉庫を, =押し入れを]}
      - {target: "が *frei|lassen を:def", examples: [=宛名を, =日付を, =欄を, =但し書きを]}
      - {target: が *warten, examples: [duration], when: ["!を", clerk]}
      - {target: "が *räumen を:def", examples: [=部屋を]}
      - {target: が *aus|trinken を, examples: [=本を, =ボトルを, =瓶を, =ワインを]}
      - {target: が *warten を, examples: [=時間を, durationを]}
      - {target: が *lassen を, examples: [=間隔を, =スペースを, =間を]}
      - {target: が *leeren を, examples: [containerを]}
      - {target: "が *frei|machen を:def", examples: [=席を, =通路を]}
      - {target: "が *verlassen を:def", examples: [=店を, =家を, =会社を, =事務所を, =現場を], when: [を]}
      - {target: が *frei|halten を, examples: [duration], when: [preparatory]}
      - {target: が *frei|halten を, examples: [duration], when: [ability]}
  - {ja: 催す, pos: verb, class: arrange, en: が *hold を, de: が *veranstalten を}
  - ja: [取り消す, 取消す]
    pos: verb
    class: arrange
    marks: [resultative]
    en:
      - が *cancel を
      - {target: が *take back を, examples: [speechを]}
      - {target: が *cancel を, examples: [=操作を, =変更を]}
      - {target: が *withdraw を, examples: [=内定を, =許可を, =発言を, =申請を, =提案を, =承認を, =処分を, =資格を]}
    de:
      - が *stornieren を
      - {target: が *zurück|nehmen を, examples: [speechを]}
      - {target: が *rückgängig|machen を, examples: [=操作を, =変更を]}
      - {target: が *zurück|ziehen を, examples: [=内定を, =許可を, =発言を, =申請を, =提案を, =承認を, =処分を, =資格を]}
  - ja: 貸し切る
    pos: verb
    class: arrange
    en:
      - が *reserve を privately
      - {target: が *charter を, examples: [vehicleを, =タクシーを, =バスを, =船を]}
    de:
      - が *reservieren を exklusiv
      - {target: が *chartern を, examples: [vehicleを, =タクシーを, =バスを, =船を]}
  - {ja: [取り止める, 取りやめる], pos: verb, class: arrange, en: が *call off を, de: が *ab|sagen を}
  - {ja: 組み合わせる, pos: verb, class: arrange, en: が *combine を (with と), de: が *kombinieren を (mit と)}
  - ja: 間に合わせる
    pos: verb
    class: arrange
    en:
      - が *get を done in time (for に)
      - {target: が *make it in time (for に), when: ["!を", "!は"]}
    de:
      - が *fertig|stellen を rechtzeitig (zu に)
      - {target: が *schaffen es rechtzeitig (zu に), when: ["!を", "!は"]}
  - ja: 入れ替える
    pos: verb
    class: arrange
    en:
      - が *swap を
      - {target: が *move を to に, examples: [containerに, =袋に, =箱に]}
      - {target: が *replace を, examples: [deviceを, =ソフトを, =システムを, =設備を, =機械を, =在庫を, =メンバーを]}
      - {target: "が *change を:def", examples: [=順番を, =順序を]}
    de:
      - が *aus|tauschen を
      - {target: "が *um|packen を in に:acc", examples: [containerに, =袋に, =箱に]}
      - {target: が *aus|tauschen を, examples: [deviceを, =ソフトを, =システムを, =設備を, =機械を, =在庫を, =メンバーを]}
      - {target: "が *ändern を:def", examples: [=順番を, =順序を]}
  - {ja: 差し替える, pos: verb, class: arrange, en: が *swap を (for に) (for と), de: が *aus|tauschen を (gegen に) (gegen と)}
  - {ja: 取り外す, pos: verb, class: arrange, en: が *remove を, de: が *ab|nehmen を}
  - ja: [書き直す, 書き換える]
    pos: verb
    class: arrange
    en:
      - が *rewrite を
      - {target: が *write を again, when: [request, "!を"]}
      - {target: が *correct を, examples: [=日付を, =名前を, =金額を, =住所を, =番号を, =宛名を]}
    de:
      - が *um|schreiben を
      - {target: が *schreiben を neu, when: [request, "!を"]}
      - {target: が *korrigieren を, examples: [=日付を, =名前を, =金額を, =住所を, =番号を, =宛名を]}
  - ja: 立ち上げる
    pos: verb
    class: arrange
    en:
      - が *launch を
      - {target: が *start を, examples: [=パソコンを, =アプリを, =ソフトを, =システムを, =ブラウザを]}
      - {target: が *set up を, examples: [=会社を, =チームを, =部署を, =事業を, companyを, =団体を]}
    de:
      - が *starten を
      - {target: が *starten を, examples: [=パソコンを, =アプリを, =ソフトを, =システムを, =ブラウザを]}
      - {target: が *gründen を, examples: [=会社を, =チームを, =部署を, =事業を, companyを, =団体を]}
  - ja: 立て替える
    pos: verb
    class: arrange
    en:
      - が *pay for を up front
      - {target: が *pay を up front, examples: [moneyを, sum]}
    de:
      - が *aus|legen を
      - {target: が *aus|legen を, examples: [moneyを, sum]}
  - {ja: 割り振る, pos: verb, class: arrange, en: が *assign を (to に), de: "が *zu|weisen を (に:dat)"}
  - {ja: 練る, pos: verb, class: arrange, en: が *work out を, de: が *aus|arbeiten を}
  - {ja: 割く, pos: verb, class: arrange, en: が *spare を, de: が *auf|bringen を}
  - ja: 縫う
    pos: verb
    class: arrange
    en:
      - が *sew を
      - {target: "が *stitch を:def", examples: [=傷を, =傷口を]}
    de:
      - が *nähen を
      - {target: "が *nähen を:def", examples: [=傷を, =傷口を]}
  - ja: 着せる
    pos: verb
    class: arrange
    en:
      - が *put を (on に)
      - {target: が *help you put on を, examples: [=着物を, =浴衣を, =袴を, =振袖を], when: [clerk, "!favour"]}
      - {target: が *help me put on を, examples: [=着物を, =浴衣を, =袴を, =振袖を], when: [request, customer]}
    de:
      - "が *an|ziehen (に:dat) を"
      - {target: "が *helfen Ihnen in を:acc", examples: [=着物を, =浴衣を, =袴を, =振袖を], when: [clerk, "!favour"]}
      - {target: "が *helfen mir in を:acc", examples: [=着物を, =浴衣を, =袴を, =振袖を], when: [request, customer]}
  - {ja: 持ち運ぶ, pos: verb, class: arrange, en: が *carry を, de: が *transportieren を}
  - {ja: 乗り捨てる, pos: verb, class: arrange, en: が *drop off を (at に), de: が *ab|geben を (an に)}
  - {ja: [ネットで取る, インターネットで取る], pos: verb, class: arrange, en: が *book を online, de: が *buchen を online}
  - ja: 取り直す
    pos: verb
    class: arrange
    en:
      - が *rebook を
      - {target: が *get を renewed, examples: [=パスポートを, =免許を, =免許証を, =ビザを, =証明書を], when: ["!clerk"]}
      - {target: が *rebook を for で, examples: [dateで, timeで]}
      - {target: が *take を again, examples: [=写真を, =コピーを]}
      - {target: が *get を again, examples: [=見積もりを, =許可を, =承認を]}
    de:
      - が *buchen を neu
      - {target: が *beantragen を neu, examples: [=パスポートを, =免許を, =免許証を, =ビザを, =証明書を], when: ["!clerk"]}
      - {target: "が *um|buchen を auf で:acc", examples: [dateで, timeで]}
      - {target: が *machen を noch einmal, examples: [=写真を, =コピーを]}
      - {target: が *ein|holen を erneut, examples: [=見積もりを, =許可を, =承認を]}
  - {ja: 予約し直す, pos: verb, class: arrange, en: が *book (を) again, de: が *buchen (を) neu}
  - {ja: リコンファームする, pos: verb, class: arrange, en: が *reconfirm (を), de: が *rück|bestätigen (を)}
  - {ja: 取り計らう, pos: verb, class: arrange, en: が *arrange を, de: が *veranlassen を}
  - {ja: 取りまとめる, pos: verb, class: arrange, en: が *put together を, de: が *zusammen|stellen を}
  - {ja: 再予約する, pos: verb, class: arrange, en: が *rebook (を), de: が *buchen (を) neu}
  - {ja: キープする, pos: verb, class: arrange, en: が *hold を, de: が *reservieren を}
  - {ja: [叶える, かなえる], pos: verb, class: arrange, en: が *fulfill を, de: が *erfüllen を}
  - {ja: 代行する, pos: verb, class: arrange, en: が *handle を, de: が *übernehmen を}
  - {ja: 仲介する, pos: verb, class: arrange, en: が *arrange を, de: が *vermitteln を}
  - {ja: 封鎖する, pos: verb, class: arrange, en: が *close off を, de: が *sperren を}
  - {ja: 規制する, pos: verb, class: arrange, en: が *restrict を, de: が *beschränken を}
  - {ja: 組み直す, pos: verb, class: arrange, en: "が *redo を:def", de: "が *planen を:def neu"}
  - ja: 立て直す
    pos: verb
    class: arrange
    en:
      - が *turn を around
      - {target: が *rework を, examples: [planを, =計画を, =予定を, =戦略を, =スケジュールを]}
    de:
      - が *sanieren を
      - {target: が *überarbeiten を, examples: [planを, =計画を, =予定を, =戦略を, =スケジュールを]}
  - {ja: 取り下げる, pos: verb, class: arrange, en: が *withdraw を, de: が *zurück|ziehen を}
  - {ja: 借り切る, pos: verb, class: arrange, en: が *rent を exclusively, de: が *mieten を komplett}
  - {ja: [仮で押さえる, 仮でおさえる, 仮で予約する, 仮に押さえる, 仮におさえる, 仮に予約する], pos: verb, class: arrange, en: が *hold を provisionally, de: が *reservieren を vorläufig}
  - {ja: [時間に余裕を持つ, 時間に余裕をもつ, 時間に余裕を見る, 時間にゆとりを持つ], pos: verb, class: arrange, en: が *allow plenty of time, de: が *ein|planen genug Zeit}
  - {ja: [並べ替える, 並び替える], pos: verb, class: arrange, en: が *rearrange を, de: が *um|sortieren を}
  - {ja: 予約し間違える, pos: verb, class: arrange, marks: [resultative], en: が *book (を) incorrectly, de: が *buchen (を) falsch}
  - {ja: 組み替える, pos: verb, class: arrange, en: が *rearrange を, de: が *um|stellen を}
  - {ja: 仕分ける, pos: verb, class: arrange, en: が *sort を (into に), de: "が *sortieren を (in に:acc)"}
  - {ja: 取り持つ, pos: verb, class: arrange, en: が *mediate (を), de: が *vermitteln (を)}
  - {ja: 仕組む, pos: verb, class: arrange, en: が *engineer を, de: が *ein|fädeln を}
  - {ja: [紐づける, 紐付ける, ひもづける], pos: verb, class: arrange, en: が *link を (to に) (to と), de: が *verknüpfen を (mit に) (mit と)}
  - {ja: [関連付ける, 関連づける], pos: verb, class: arrange, en: が *associate を (with と) (with に), de: が *verknüpfen を (mit と) (mit に)}
  - {ja: 両立させる, pos: verb, class: arrange, en: が *balance を (with と), de: が *vereinbaren を (mit と)}
  - {ja: 成立させる, pos: verb, class: arrange, en: が *conclude を, de: が *bringen を zum Abschluss}
  - {ja: 確定させる, pos: verb, class: arrange, en: が *finalize を, de: が *fest|legen を}
  - {ja: 優先させる, pos: verb, class: arrange, en: が *put を first, de: "が *geben を:dat Vorrang"}
  - {ja: 食べ慣れる, pos: verb, class: consume, marks: [stative], en: が *be used to eating を, de: が *sein を gewohnt}
  - {ja: [撮りためる, 撮り溜める], pos: verb, class: make, en: が *take を in advance, de: が *machen を auf Vorrat}
  - {ja: 並びに する, pos: verb, class: arrange, en: "が *put を:plural:def next to each other", de: "が *legen を:plural:def nebeneinander"}
  - {ja: 大きく開ける, pos: verb, class: touch, en: "が *open を:own wide", de: "が *öffnen を:def weit"}
  - {ja: [建て直す, 建てなおす], pos: verb, class: make, en: が *rebuild を, de: が *auf|bauen を wieder}
  - {ja: [ねじを 巻く, ぜんまいを 巻く], pos: verb, class: touch, en: が *wind it up, de: が *auf|ziehen das Uhrwerk}
  - {ja: [たたき返す, 叩き返す], pos: verb, class: touch, en: が *knock back, de: が *zurück|klopfen}
  - {ja: 作り慣れる, pos: verb, class: make, marks: [stative], en: が *be used to making を, de: が *sein geübt in を}
  - {ja: ろくろを 回す, pos: verb, class: make, en: が *use <a potter's wheel>, de: が *töpfern an der Scheibe}
  - {ja: よく焼く, pos: verb, class: make, en: が *cook を thoroughly, de: が *durch|braten を gut}
  - {ja: 担当を 分ける, pos: verb, class: arrange, en: が *divide up the work, de: が *auf|teilen die Aufgaben}
  - {ja: [鍋を つつく, 鍋を 囲む], pos: verb, class: consume, en: が *share a hot pot, de: が *essen zusammen Eintopf}
  - {ja: 貸し切れる, pos: verb, class: arrange, en: は *can book を for private use, de: は *können を exklusiv buchen}

tests:
  - {ja: タグを切りました。, en: I cut off the tag., de: Ich habe das Etikett abgeschnitten.}
  - {ja: エアコンを切ってください。, en: Please turn off the air conditioner., de: Bitte schalten Sie die Klimaanlage aus.}
  - {ja: 牡蠣に当たりました。, en: I got food poisoning from oysters., de: Ich habe mir den Magen mit Austern verdorben.}
  - {ja: 塩を振ってください。, en: Please sprinkle salt., de: Bitte streuen Sie Salz.}
  - {ja: 通知を切ってください。, en: Please turn off the notification., de: Bitte schalten Sie die Benachrichtigung aus.}
  - {ja: 何を飲まれますか。, speaker: clerk, en: "What would you like to drink?", de: "Was möchten Sie trinken?"}
  - {ja: その品は扱っておりません。, speaker: clerk, en: "We don't carry that item.", de: "Wir führen diesen Artikel nicht."}
  - {ja: テーブルをくっつけてください。, speaker: customer, en: "Please push the tables together.", de: "Bitte schieben Sie die Tische zusammen."}
  - {ja: [花瓶が割れました。, 触らないでください。], speaker: clerk, en: "Please don't touch it.", de: "Bitte fassen Sie sie nicht an."}
  - {ja: [鍵が回りません。, 抜いてください。], speaker: clerk, en: "Please take it out.", de: "Bitte ziehen Sie ihn heraus."}
