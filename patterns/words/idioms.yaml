version: 1
# A noun and its verb or adjective that translate as one, by thesaurus class.
words:
  # go
  - {ja: 右に 進む, pos: verb, class: go, en: が *go right, de: が *gehen nach rechts +sein}
  - {ja: 左に 進む, pos: verb, class: go, en: が *go left, de: が *gehen nach links +sein}
  - {ja: 足を 運ぶ, pos: verb, class: go, en: が *visit (に), de: が *besuchen (に)}
  - {ja: 右に 曲がる, pos: verb, class: go, en: が *turn right (at を), de: が *ab|biegen (an を) rechts +sein}
  - {ja: 左に 曲がる, pos: verb, class: go, en: が *turn left (at を), de: が *ab|biegen (an を) links +sein}
  - {ja: [家に 帰る, 家に 戻る, うちに 帰る, うちに 戻る, 自宅に 帰る, 自宅に 戻る], pos: verb, class: go, marks: [resultative], en: が *go home, de: が *gehen nach Hause +sein}
  - {ja: [学校に 行く, 学校に 通う], pos: verb, class: go, en: が *go to school, de: が *gehen zur Schule +sein}
  - {ja: [仕事に 行く, 会社に 行く], pos: verb, class: go, en: が *go to work, de: が *gehen zur Arbeit +sein}
  - {ja: [買い物に 行く, 買い物に 出かける, 買い物に 出掛ける], pos: verb, class: go, en: が *go shopping, de: が *gehen einkaufen +sein}
  - {ja: [散歩に 行く, 散歩に 出かける, 散歩に 出掛ける, 散歩に 出る], pos: verb, class: go, en: が *go for <a walk>, de: が *gehen spazieren +sein}
  - {ja: [旅行に 行く, 旅行に 出かける, 旅行に 出掛ける, 旅行に 出る, 旅に 行く, 旅に 出かける, 旅に 出掛ける, 旅に 出る], pos: verb, class: go, en: が *go on <a trip>, de: が *machen <eine Reise>}
  - {ja: 食事に 行く, pos: verb, class: go, en: が *go out to eat, de: が *gehen essen +sein}
  - {ja: 釣りに 行く, pos: verb, class: go, en: が *go fishing, de: が *gehen angeln +sein}
  - {ja: スキーに 行く, pos: verb, class: go, en: が *go skiing, de: が *gehen Ski fahren +sein}
  - {ja: 映画に 行く, pos: verb, class: go, en: が *go to the movies, de: が *gehen ins Kino +sein}
  - {ja: [トイレに 行く, お手洗いに 行く], pos: verb, class: go, en: が *go to the restroom, de: が *gehen auf die Toilette +sein}
  - {ja: スピードを 出す, pos: verb, class: go, en: が *drive fast, de: が *fahren schnell +sein}
  - {ja: [旅行を する, 旅を する], pos: verb, class: go, en: が *take <a trip>, de: が *machen <eine Reise>}
  - {ja: 遠足に 行く, pos: verb, class: go, en: が *go on an excursion, de: が *machen <ein Ausflug>}
  - {ja: [出張に 行く, 出張に 出る], pos: verb, class: go, en: が *go on a business trip, de: が *gehen auf Dienstreise +sein}
  - {ja: 車を 出す, pos: verb, class: go, en: が *drive, de: が *fahren +sein}
  - {ja: レンタカーを 借りる, pos: verb, class: go, en: が *rent <a car>, de: が *mieten <ein Auto>}
  - {ja: [部屋を 替わる, 部屋を 変わる, 部屋を 移る], pos: verb, class: go, en: が *change rooms, de: が *wechseln das Zimmer}
  - {ja: [外を 歩く, 外を あるく], pos: verb, class: go, en: が *walk around outside, de: が *herum|laufen draußen +sein}
  - {ja: [実家に 帰る, 実家に かえる, 国に 帰る, 国に かえる, 自宅に かえる], pos: verb, class: go, marks: [resultative], en: が *go home, de: が *fahren nach Hause +sein}
  - {ja: [来た道を 戻る, 来た道を もどる, 道を 戻る, 道を もどる], pos: verb, class: go, marks: [resultative], en: が *go back, de: が *zurück|gehen +sein}
  - {ja: [観光に 回る, 観光に まわる, 観光に 出る, 観光に 出かける, 観光に 出掛ける, 観光に 行く, 観光に いく], pos: verb, class: go, en: が *go sightseeing, de: が *gehen auf Besichtigungstour +sein}
  - {ja: [無駄足を 踏む, むだ足を 踏む], pos: verb, class: go, en: が *go there for nothing, de: が *hin|gehen umsonst +sein}
  - {ja: [杖を つく, 杖を 突く, 杖を 付く, つえを つく, つえを 突く, つえを 付く], pos: verb, class: go, marks: [stative], en: が *walk with <a cane>, de: が *gehen an <ein Stock> +sein}
  - {ja: [街歩きを する, 町歩きを する, まち歩きを する, 街ブラを する], pos: verb, class: go, en: が *stroll around town, de: が *bummeln durch die Stadt +sein}
  # arrive
  - {ja: 順番が くる, pos: verb, class: arrive, en: it *be your turn, de: Sie *sein an der Reihe}
  - {ja: 線路に 立ち入る, pos: verb, class: arrive, en: が *go onto the tracks, de: が *betreten die Gleise}
  - {ja: 間に 合う, pos: verb, class: arrive, en: が *be in time (for に), de: が *kommen (zu に) rechtzeitig +sein}
  - {ja: 時間に 遅れる, pos: verb, class: arrive, en: が *be late, de: が *verspäten sich}
  - {ja: 時間に 間に合う, pos: verb, class: arrive, en: が *be on time, de: が *kommen pünktlich +sein}
  - {ja: [家に 着く, うちに 着く], pos: verb, class: arrive, marks: [resultative], en: が *get home, de: が *kommen nach Hause +sein}
  - {ja: 中に 入る, pos: verb, class: arrive, en: が *go inside, de: が *hinein|gehen +sein}
  - {ja: [姿を 現す, 姿を 現わす, 姿を 見せる], pos: verb, class: arrive, en: が *appear, de: が *erscheinen +sein}
  - {ja: [掃除が 入る, 掃除が はいる, 清掃が 入る, 清掃が はいる], pos: verb, class: arrive, marks: [resultative], en: "<the room> *be cleaned", de: "<das Zimmer> *werden gereinigt +sein"}
  - {ja: [電波が 拾える, 電波が拾える], pos: verb, class: arrive, marks: [stative], en: there *be <a signal>, de: es *geben <Empfang +mass>}
  # leave
  - {ja: [高速を 降りる, 高速を 下りる, 高速道路を 降りる, 高速道路を 下りる], pos: verb, class: leave, en: が *get off <the expressway>, de: が *ab|fahren von <die Autobahn> +sein}
  - {ja: 後に する, pos: verb, class: leave, en: [が *do を later, {target: が *leave を, examples: [placeを, groupを]}], de: [が *machen を später, {target: が *verlassen を, examples: [placeを, groupを]}]}
  - {ja: [留守に する, 留守にする], pos: verb, class: leave, marks: [stative], en: が *be away, de: が *sein nicht zu Hause}
  - {ja: 家を 出る, pos: verb, class: leave, marks: [resultative], en: が *leave home, de: が *gehen aus dem Haus +sein}
  - {ja: 外に 出る, pos: verb, class: leave, en: が *go outside, de: が *gehen nach draußen +sein}
  - {ja: [席を 外す, 席を はずす], pos: verb, class: leave, marks: [stative], en: が *be away from one's desk, de: が *sein nicht am Platz}
  - {ja: 姿を 消す, pos: verb, class: leave, marks: [resultative], en: が *disappear, de: が *verschwinden +sein}
  - {ja: 席を 立つ, pos: verb, class: leave, en: が *leave one's seat, de: が *auf|stehen +sein}
  - {ja: [風が 出る, 風が でる], pos: verb, class: leave, marks: [resultative], en: it *get windy, de: es *werden windig +sein}
  - {ja: [表に 出る, 表に でる, 表に出る, 表にでる], pos: verb, class: leave, marks: [resultative], en: が *go outside, de: が *gehen nach draußen +sein}
  - {ja: [途中で 抜ける, 途中で ぬける, 途中で抜ける, 途中でぬける], pos: verb, class: leave, marks: [resultative], en: が *leave early, de: が *gehen früher +sein}
  - {ja: 外に 逃げる, pos: verb, class: leave, en: が *go outside, de: が *laufen nach draußen +sein}
  - {ja: [部屋を 空ける, 部屋を あける, 部屋を 明け渡す], pos: verb, class: leave, en: が *vacate <the room +definite>, de: が *räumen <das Zimmer +definite>}
  # ride
  - {ja: 電車を 間違える, pos: verb, class: ride, en: が *take the wrong train, de: が *nehmen den falschen Zug}
  - {ja: バスを 間違える, pos: verb, class: ride, en: が *take the wrong bus, de: が *nehmen den falschen Bus}
  - {ja: [タクシーを 拾う, タクシーを つかまえる, タクシーを 捕まえる], pos: verb, class: ride, en: が *get <a taxi>, de: が *bekommen <ein Taxi>}
  - {ja: [タクシーが つかまる, タクシーが 捕まる, タクシーが 拾える], pos: verb, class: ride, en: は *can get <a taxi>, de: は *bekommen <ein Taxi>}
  - {ja: [高速に 乗る, 高速道路に 乗る], pos: verb, class: ride, en: が *take <the expressway>, de: が *nehmen <die Autobahn>}
  - {ja: 駅を 乗り過ごす, pos: verb, class: ride, en: が *miss one's stop, de: が *verpassen die Haltestelle}
  - {ja: [下に 降りる, 下に おりる, 下に お降り, 下に降りる, 下におりる, 下にお降り], pos: verb, class: ride, en: が *go downstairs, de: が *gehen nach unten +sein}
  # traverse
  - {ja: 信号を 渡る, pos: verb, class: traverse, en: が *cross at the light, de: が *überqueren die Straße an der Ampel}
  - {ja: 改札を 入る, pos: verb, class: traverse, en: が *go in through the ticket gate, de: が *gehen durch die Sperre +sein}
  - {ja: [右に 折れる, 右に 入る, 右に折れる, 右に入る], pos: verb, class: traverse, en: が *turn right, de: が *ab|biegen rechts +sein}
  - {ja: [左に 折れる, 左に 入る, 左に折れる, 左に入る], pos: verb, class: traverse, en: が *turn left, de: が *ab|biegen links +sein}
  - {ja: [外を 通る, 外を通る], pos: verb, class: traverse, en: が *go outside, de: が *gehen im Freien +sein}
  - {ja: [ここを 通る, こちらを 通る], pos: verb, class: traverse, en: が *come this way, de: が *vorbei|kommen hier +sein}
  - {ja: [そこを 通る, そちらを 通る], pos: verb, class: traverse, en: が *go that way, de: が *vorbei|kommen dort +sein}
  # move
  - {ja: 道を 譲る, pos: verb, class: move, en: が *give way, de: が *machen Platz}
  - {ja: 横に なる, pos: verb, class: move, en: が *lie down, de: が *hin|legen sich}
  - {ja: 目を 閉じる, pos: verb, class: move, en: が *close one's eyes, de: が *schließen die Augen}
  - {ja: 目を 開ける, pos: verb, class: move, en: が *open one's eyes, de: が *öffnen die Augen}
  - {ja: 口を 開ける, pos: verb, class: move, en: が *open one's mouth, de: が *öffnen den Mund}
  - {ja: [手を 上げる, 手を 挙げる], pos: verb, class: move, en: が *raise one's hand, de: が *heben die Hand}
  - {ja: 手を 振る, pos: verb, class: move, en: が *wave (to に), de: "が *winken (に:dat)"}
  - {ja: [手を 叩く, 手を たたく], pos: verb, class: move, en: が *clap one's hands, de: が *klatschen}
  - {ja: [足を 伸ばす, 足を 延ばす], pos: verb, class: move, en: が *stretch one's legs, de: が *aus|strecken die Beine}
  - {ja: [腰を 下ろす, 腰を おろす, 腰を 掛ける, 腰を かける], pos: verb, class: move, en: が *sit down (on に), de: "が *setzen sich (auf に:acc)"}
  - {ja: [席に 着く, 席に つく], pos: verb, class: move, en: が *take <a seat>, de: が *nehmen Platz}
  - {ja: [席を 替わる, 席を 代わる, 席を 変わる, 席を かわる], pos: verb, class: move, en: が *change seats (with と), de: が *tauschen den Platz (mit と)}
  - {ja: [足を 滑らせる, 足を 滑らす, 足を滑らせる, 足を滑らす], pos: verb, class: move, en: が *slip, de: が *aus|rutschen +sein}
  - {ja: 横を 向く, pos: verb, class: move, en: が *turn to the side, de: が *drehen sich zur Seite}
  - {ja: 手が 滑る, pos: verb, class: move, en: "<my hand> *slip", de: "<meine Hand> *ab|rutschen +sein"}
  - {ja: 席を 移る, pos: verb, class: move, en: が *change seats, de: が *wechseln den Platz}
  - {ja: [道を 空ける, 道を あける], pos: verb, class: move, en: が *make way, de: が *machen Platz}
  - {ja: 車を 寄せる, pos: verb, class: move, en: が *pull over, de: が *fahren an den Rand +sein}
  - {ja: [手を つく, 手を 突く, 手を 付く], pos: verb, class: move, en: が *land on one's hand, de: が *fallen auf die Hand +sein}
  - {ja: [隣同士で 座る, 隣同士で 坐る, 隣同士で すわる, 並びで 座る, 並びで 坐る, 並びで すわる, 隣同士で座る, 隣同士で坐る, 隣同士ですわる, 並びで座る, 並びで坐る, 並びですわる], pos: verb, class: move, en: が *sit together, de: が *sitzen zusammen}
  - {ja: [後ろに 下がる, 後ろに さがる], pos: verb, class: move, marks: [resultative, scalar], en: が *step back, de: が *zurück|treten +sein}
  - {ja: 横に 倒す, pos: verb, class: move, en: が *lay を on its side, de: が *legen を auf die Seite}
  - {ja: [定時で 上がる, 定時で あがる, 定時で上がる, 定時であがる], pos: verb, class: move, marks: [resultative, scalar], en: が *finish work, de: が *machen Feierabend}
  - {ja: 上を 向く, pos: verb, class: move, en: が *look up, de: が *schauen nach oben}
  - {ja: 下を 向く, pos: verb, class: move, en: が *look down, de: が *schauen nach unten}
  - {ja: 前を 向く, pos: verb, class: move, en: が *face forward, de: が *schauen nach vorn}
  - {ja: 後ろを 向く, pos: verb, class: move, en: が *turn around, de: が *um|drehen sich}
  - {ja: 右を 向く, pos: verb, class: move, en: が *turn to the right, de: が *drehen sich nach rechts}
  - {ja: 左を 向く, pos: verb, class: move, en: が *turn to the left, de: が *drehen sich nach links}
  - {ja: 足を 投げ出す, pos: verb, class: move, en: が *stretch out one's legs, de: が *aus|strecken die Beine}
  - ja: 頭を 下げる
    pos: verb
    class: move
    en:
      - が *bow
      - {target: が *apologize to に, when: [に]}
    de:
      - が *verbeugen sich
      - {target: が *entschuldigen sich bei に, when: [に]}
  - {ja: [場所を 空ける, 場所を あける], pos: verb, class: move, en: が *make room, de: が *machen Platz}
  - {ja: [地上に 上がる, 地上に 出る], pos: verb, class: move, en: が *go up to street level, de: が *gehen nach oben auf die Straße +sein}
  - {ja: [地下に 潜る, 地下に もぐる], pos: verb, class: move, en: が *go underground, de: が *gehen ins Untergeschoss +sein}
  # give
  - {ja: [お釣りが 出る, おつりが 出る, 釣り銭が 出る], pos: verb, class: give, en: it *give <change +mass>, de: es *geben <Wechselgeld +mass>}
  - {ja: プレゼントに する, pos: verb, class: give, en: が *give を as a gift, de: が *verschenken を}
  - {ja: 席を 譲る, pos: verb, class: give, en: が *give up one's seat (to に), de: "が *überlassen (に:dat) den Platz"}
  - {ja: [水を やる, 水を 遣る], pos: verb, class: give, en: が *water に, de: が *gießen に}
  - {ja: [餌を やる, 餌を 遣る, 餌を あげる, 餌を 与える, えさを やる, えさを 遣る, えさを あげる, えさを 与える, エサを やる, エサを 遣る, エサを あげる, エサを 与える], pos: verb, class: give, en: が *feed に, de: が *füttern に}
  - {ja: [外に 出す, 外に だす, 前に 出す, 前に だす, 外に出す, 外にだす, 前に出す, 前にだす], pos: verb, class: give, en: が *put を out, de: が *stellen を hinaus}
  - {ja: [順番を 譲る, 順番を ゆずる, 先を 譲る, 先を ゆずる], pos: verb, class: give, en: が *let (に) go first, de: "が *vor|lassen (に:acc)"}
  - {ja: 水を やりすぎる, pos: verb, class: give, en: が *overwater (に), de: が *gießen (に) zu viel}
  - {ja: [お土産に する, 土産に する, お土産にする, 土産にする], pos: verb, class: give, en: が *take を as a souvenir, de: が *mit|nehmen を als Mitbringsel}
  - {ja: [お礼を 包む, 礼を 包む, 謝礼を 包む, 心づけを 包む, チップを 包む], pos: verb, class: give, en: が *give <a tip>, de: が *geben <Trinkgeld +mass>}
  - {ja: お礼を する, pos: verb, class: give, en: が *thank に, de: が *bedanken sich bei に}
  # receive
  - {ja: [ポイントを 貯める, ポイントを ためる], pos: verb, class: receive, en: が *collect points, de: が *sammeln Punkte}
  - {ja: [ポイントが 貯まる, ポイントが たまる], pos: verb, class: receive, en: は *earn points, de: は *sammeln Punkte}
  - {ja: [電話を いただく, 電話を もらう, 電話を 頂く], pos: verb, class: receive, en: が *get <a call> (from から), de: が *bekommen <ein Anruf> (von から)}
  - {ja: [手に 入れる, 手に する], pos: verb, class: receive, en: が *get を, de: が *bekommen を}
  - {ja: 手に 入る, pos: verb, class: receive, en: は *get が, de: は *bekommen が}
  - {ja: [世話に なる, お世話に なる], pos: verb, class: receive, en: が *be looked after (by に), de: が *werden (von に) betreut +sein}
  - {ja: [ご馳走に なる, 御馳走に なる, ごちそうに なる], pos: verb, class: receive, en: が *be treated to <a meal>, de: が *werden zum Essen eingeladen +sein}
  - {ja: [連絡が 来る, 連絡が くる, 連絡が ある, 連絡が 入る], pos: verb, class: receive, marks: [resultative], en: は *get <a message> (from から) と, de: は *bekommen <eine Nachricht> (von から) と}
  - {ja: [返事が 来る, 返事が くる, 返事が ある], pos: verb, class: receive, marks: [resultative], en: は *get <a reply> (from から), de: は *bekommen <eine Antwort> (von から)}
  - {ja: [電話が かかってくる, 電話が 掛かってくる], pos: verb, class: receive, en: は *get <a call> (from から), de: は *bekommen <ein Anruf> (von から)}
  - {ja: [クレームが 来る, 苦情が 来る, クレームが ある, 苦情が ある], pos: verb, class: receive, marks: [resultative], en: we *get <a complaint> (from から), de: wir *bekommen <eine Beschwerde> (von から)}
  - {ja: 手を 借りる, pos: verb, class: receive, en: が *get help, de: "が *holen sich:dat Hilfe"}
  - {ja: [連絡を もらう, 連絡を 受ける], pos: verb, class: receive, en: が *get <a message> (from から) と, de: が *bekommen <eine Nachricht> (von から) と}
  - {ja: 電話が 入る, pos: verb, class: receive, en: は *have <a call> (from から), de: は *haben <ein Anruf> (von から)}
  - {ja: 見積もりを 取る, pos: verb, class: receive, en: が *get <a quote> (from から), de: が *ein|holen <ein Angebot> (von から)}
  - {ja: 言葉に 甘える, pos: verb, class: receive, en: が *take you up on that, de: が *an|nehmen das gern}
  - {ja: 電話を 受ける, pos: verb, class: receive, en: が *take <a call>, de: が *entgegen|nehmen <ein Anruf>}
  - {ja: [時間が 取れる, 時間が とれる], pos: verb, class: receive, marks: [resultative], en: は *can make time, de: "は *können sich:dat Zeit nehmen"}
  # carry
  - {ja: [家に 送る, 家に おくる, 自宅に 送る, 自宅に おくる, 実家に 送る, 実家に おくる, 家まで 送る, 家まで おくる, 自宅まで 送る, 自宅まで おくる], pos: verb, class: carry, en: が *send を home, de: が *schicken を nach Hause}
  - {ja: [家に 届ける, 家に とどける, 自宅に 届ける, 自宅に とどける, 家まで 届ける, 家まで とどける, 自宅まで 届ける, 自宅まで とどける], pos: verb, class: carry, en: が *deliver を home, de: が *liefern を nach Hause}
  - {ja: [機内に 持ち込む, 機内に 持ちこむ, 飛行機に 持ち込む, 飛行機に 持ちこむ], pos: verb, class: carry, en: が *take を on board, de: が *mit|nehmen を an Bord}
  - {ja: [高速を 飛ばす, 高速を とばす], pos: verb, class: carry, en: が *drive fast, de: が *fahren schnell +sein}
  - {ja: [路肩に 寄せる, 端に 寄せる, 脇に 寄せる, 左に 寄せる], pos: verb, class: carry, en: が *pull over, de: が *fahren an den Rand +sein}
  - ja: [車で 送る, 車で おくる]
    pos: verb
    class: carry
    en:
      - が *give を <a ride> (to まで)
      - {target: が *give me <a ride> (to まで), when: [favour, "!を"]}
    de:
      - が *bringen を mit dem Auto (zu まで)
      - {target: が *bringen mich mit dem Auto (zu まで), when: [favour, "!を"]}
  - {ja: [着払いに する, 代引きに する, 代金引換に する], pos: verb, class: carry, en: が *send を cash on delivery, de: が *schicken を per Nachnahme}
  - {ja: [持ち帰りに する, お持ち帰りに する, テイクアウトに する], pos: verb, class: carry, en: が *take を to go, de: が *mit|nehmen を}
  - {ja: [冷蔵に する, クール便に する], pos: verb, class: carry, en: が *send を refrigerated, de: が *versenden を gekühlt}
  - {ja: 速達に する, pos: verb, class: carry, en: が *send を by express mail, de: が *schicken を per Eilpost}
  - {ja: [お膳を 下げる, 食器を 下げる, 器を 下げる], pos: verb, class: carry, en: が *clear the dishes, de: が *ab|räumen}
  # trade
  - {ja: 半額に する, pos: verb, class: trade, en: が *charge half price (for を), de: が *berechnen den halben Preis (für を)}
  - {ja: 無料に する, pos: verb, class: trade, en: が *waive the charge (for を), de: が *berechnen nichts (für を)}
  - {ja: [精算を 済ませる, 精算を 済ます, 精算を する, 清算を 済ませる, 清算を 済ます, 清算を する], pos: verb, class: trade, en: が *settle <the bill>, de: が *begleichen <die Rechnung>}
  - {ja: 免税に する, pos: verb, class: trade, en: が *make を tax-free, de: が *verkaufen を steuerfrei}
  - {ja: [お金を 下ろす, お金を おろす, 金を 下ろす, 金を おろす], pos: verb, class: trade, en: が *withdraw money, de: が *ab|heben Geld}
  - {ja: [お金を 崩す, お金を くずす, 金を 崩す, 金を くずす], pos: verb, class: trade, en: が *get change, de: が *wechseln Geld}
  - {ja: 元を 取る, pos: verb, class: trade, en: が *get one's money's worth, de: が *kommen auf die Kosten +sein}
  - {ja: [会計を する, 会計を 済ませる, 会計を 済ます, お会計を する, お会計を 済ませる, お会計を 済ます, 勘定を する, 勘定を 済ませる, 勘定を 済ます, 支払いを する, 支払いを 済ませる, 支払いを 済ます], pos: verb, class: trade, en: が *pay, de: が *bezahlen}
  - {ja: 保険に 入る, pos: verb, class: trade, marks: [resultative], en: が *take out insurance, de: が *ab|schließen <eine Versicherung>}
  - {ja: 買い物を する, pos: verb, class: trade, en: が *shop, de: が *ein|kaufen}
  - {ja: 損を する, pos: verb, class: trade, en: が *lose money, de: が *machen Verlust}
  - {ja: 得を する, pos: verb, class: trade, en: が *benefit, de: が *profitieren}
  - {ja: 手が 出る, pos: verb, class: trade, marks: [stative], en: は *can afford it, de: "は *können es sich:dat leisten"}
  - {ja: 足が 出る, pos: verb, class: trade, en: it *go over budget, de: es *übersteigen das Budget}
  - {ja: 自腹を 切る, pos: verb, class: trade, en: が *pay out of one's own pocket, de: が *zahlen aus eigener Tasche}
  - {ja: [保険が 下りる, 保険が 降りる, 保険が おりる], pos: verb, class: trade, en: "<the insurance> *pay", de: "<die Versicherung> *zahlen"}
  - {ja: 経費で 落ちる, pos: verb, class: trade, marks: [inanimate], en: が *count as an expense, de: が *gelten als Spesen}
  - {ja: カードを 切る, pos: verb, class: trade, en: が *pay by card, de: が *zahlen mit Karte}
  - ja: [値段が 付く, 値段が つく, 値が つく]
    pos: verb
    class: trade
    marks: [inanimate]
    en:
      - が *be worth something
      - {target: が *be worth nothing +affirmative, when: [negative]}
    de:
      - が *sein etwas wert
      - {target: が *sein nichts wert +affirmative, when: [negative]}
  - {ja: [分割に する, 分割払いに する], pos: verb, class: trade, en: が *pay (を) in installments, de: が *zahlen (を) in Raten}
  - {ja: [一括に する, 一括払いに する, 一回払いに する], pos: verb, class: trade, en: が *settle (を) in one payment, de: が *ab|rechnen (を) in einer Summe}
  - {ja: [部屋付けに する, 部屋づけに する, 部屋付けにする, 部屋づけにする], pos: verb, class: trade, en: が *charge を to the room, de: が *buchen を auf das Zimmer}
  - {ja: [会計を 締める, 伝票を 締める, レジを 締める], pos: verb, class: trade, en: が *close the bill, de: が *ab|rechnen}
  - {ja: [注文を 追加する, オーダーを 追加する], pos: verb, class: trade, en: が *order something more, de: が *bestellen noch etwas}
  - {ja: ボトルを 入れる, pos: verb, class: trade, en: が *order <a bottle>, de: が *bestellen <eine Flasche>}
  - {ja: [店頭に 出す, 店頭に 並べる, 売り場に 出す, 売り場に 並べる], pos: verb, class: trade, en: が *put を out for sale, de: が *bringen を in den Verkauf}
  # put
  - {ja: [ホチキスで 留める, ホッチキスで 留める, ホチキスで とめる], pos: verb, class: put, en: が *staple を, de: が *heften を}
  - {ja: ガソリンを 満タンにする, pos: verb, class: put, en: が *fill up the tank, de: が *voll|tanken}
  - {ja: [荷物を 広げる, 荷物を ほどく, 荷物を 解く], pos: verb, class: put, en: が *unpack, de: が *aus|packen}
  - {ja: 空気を 入れる, pos: verb, class: put, en: が *pump up (に), de: が *auf|pumpen (に)}
  - {ja: 袋を 分ける, pos: verb, class: put, en: が *use separate bags, de: が *nehmen getrennte Tüten}
  - {ja: [湯を 張る, 湯を ためる, 湯を 溜める, お湯を 張る, お湯を ためる, お湯を 溜める], pos: verb, class: put, en: が *fill the bathtub, de: が *ein|lassen ein Bad}
  - {ja: [湯を 抜く, お湯を 抜く], pos: verb, class: put, en: が *drain the bathtub, de: が *ab|lassen das Wasser}
  - {ja: [布団を 上げる, 布団を たたむ, 布団を 片付ける], pos: verb, class: put, en: が *put away <the futon>, de: が *weg|räumen <der Futon>}
  - {ja: [車を 止める, 車を 停める, 車を とめる], pos: verb, class: put, en: が *park the car, de: が *parken das Auto}
  - {ja: ガソリンを 入れる, pos: verb, class: put, en: が *get gas, de: が *tanken}
  - {ja: [荷物を まとめる, 荷物を 纏める, 荷物を 詰める], pos: verb, class: put, en: が *pack, de: が *packen}
  - {ja: 布団を 敷く, pos: verb, class: put, en: が *lay out the futon, de: が *aus|legen den Futon}
  - {ja: [家に 置く, 家に おく, 自宅に 置く, 自宅に おく, うちに 置く, うちに おく], pos: verb, class: put, en: が *leave を at home, de: が *lassen を zu Hause}
  - {ja: [前に 付ける, 前に つける, 前に 着ける], pos: verb, class: put, en: が *pull up in front, de: が *halten davor}
  - {ja: [合間に 入れる, 合間に いれる], pos: verb, class: put, en: が *fit を in, de: が *ein|schieben を}
  - {ja: [スピードを 落とす, スピードを おとす, 速度を 落とす, 速度を おとす], pos: verb, class: put, marks: [resultative], en: が *slow down, de: が *fahren langsamer +sein}
  - {ja: [床に 下ろす, 床に 降ろす, 床に おろす, 下に 下ろす, 下に 降ろす, 下に おろす, 地面に 下ろす, 地面に 降ろす, 地面に おろす], pos: verb, class: put, en: が *put を down, de: が *ab|stellen を}
  - {ja: [元に 戻す, 元に もどす, 場所に 戻す, 場所に もどす, 位置に 戻す, 位置に もどす], pos: verb, class: put, en: が *put を back as it was, de: が *zurück|stellen を}
  - {ja: [喉に 詰める, 喉に つめる, 喉に 詰め込む, のどに 詰める, のどに つめる, のどに 詰め込む], pos: verb, class: put, en: が *choke on を, de: が *verschlucken sich an を}
  - {ja: [奥に 詰める, 奥に つめる, 奥に 詰め込む, 前に 詰める, 前に つめる, 前に 詰め込む, 中に 詰める, 中に つめる, 中に 詰め込む, 奥に詰める, 奥につめる, 奥に詰め込む, 前に詰める, 前につめる, 前に詰め込む, 中に詰める, 中につめる, 中に詰め込む], pos: verb, class: put, en: が *move along, de: が *durch|rücken +sein}
  - {ja: [下に 敷く, 下に しく], pos: verb, class: put, en: が *put を underneath, de: が *unter|legen を}
  - {ja: [家に 置いてくる, 家に 置いて来る, 自宅に 置いてくる, 自宅に 置いて来る, うちに 置いてくる, うちに 置いて来る], pos: verb, class: put, marks: [resultative], en: "が *leave を:own at home", de: "が *lassen を:own zu Hause"}
  - {ja: [家に 忘れてくる, 家に 忘れて来る, 自宅に 忘れてくる, 自宅に 忘れて来る, うちに 忘れてくる, うちに 忘れて来る], pos: verb, class: put, marks: [resultative], en: "が *leave を:own at home", de: "が *vergessen を:own zu Hause"}
  - {ja: [声を お掛けする, 声を おかけする], pos: verb, class: put, marks: [humble], en: が *let you know, de: が *sagen Ihnen Bescheid}
  - {ja: [足労を お掛けする, 足労を おかけする], pos: verb, class: put, marks: [humble], en: が *put you to the trouble of coming, de: が *bemühen Sie her}
  - {ja: [横に する, 横にする], pos: verb, class: put, en: "が *lay を:def flat", de: "が *hin|legen を:def flach"}
  - {ja: [縦に する, 縦にする], pos: verb, class: put, en: "が *stand を:def upright", de: "が *hin|stellen を:def aufrecht"}
  - {ja: 日に 当てる, pos: verb, class: put, en: が *expose を to the sun, de: が *aus|setzen を der Sonne}
  - {ja: [雪を 下ろす, 雪を おろす, 雪を 落とす, 雪を かく, 雪を 掻く], pos: verb, class: put, en: が *clear the snow, de: が *entfernen den Schnee}
  - {ja: [ご飯を よそう, ご飯を 装う, ごはんを よそう, ごはんを 装う, お味噌汁を よそう, お味噌汁を 装う, 味噌汁を よそう, 味噌汁を 装う, スープを よそう, スープを 装う], pos: verb, class: put, en: が *dish it up, de: が *auf|tun es}
  # say
  - {ja: 電話に 出られる, pos: verb, class: say, en: が *can answer the phone, de: が *können ans Telefon gehen}
  - {ja: [館内放送を かける, 館内放送を 掛ける, 館内放送を 入れる, 館内放送を する, 館内放送を 流す, 放送を かける, 放送を 掛ける, 放送を 入れる, 放送を する, 放送を 流す, アナウンスを かける, アナウンスを 掛ける, アナウンスを 入れる, アナウンスを する, アナウンスを 流す], pos: verb, class: say, en: が *make <an announcement>, de: が *machen <eine Durchsage>}
  - {ja: 声が 出る, pos: verb, class: say, en: は *can speak, de: は *haben <eine Stimme>}
  - {ja: [電話を 掛ける, 電話を かける, 電話を する, 電話を 入れる], pos: verb, class: say, en: が *call (に), de: が *an|rufen (に)}
  - {ja: 電話に 出る, pos: verb, class: say, en: が *answer the phone, de: が *gehen ans Telefon +sein}
  - {ja: 電話を 切る, pos: verb, class: say, en: が *hang up, de: が *auf|legen}
  - {ja: [電話を 代わる, 電話を 替わる], pos: verb, class: say, en: が *hand over the phone (to に), de: "が *weiter|geben das Telefon (an に:acc)"}
  - {ja: [電話を 繋ぐ, 電話を つなぐ], pos: verb, class: say, en: が *put the call through (to に), de: が *durch|stellen den Anruf (zu に)}
  - {ja: [電話が ある, 電話が 掛かる, 電話が かかる], pos: verb, class: say, en: there *be <a call> (from から), de: es *geben <ein Anruf> (von から)}
  - {ja: [電話を 差し上げる, 連絡を 差し上げる], pos: verb, class: say, marks: [humble], en: が *contact (に), de: が *melden sich (bei に)}
  - {ja: [連絡を 取る, 連絡を とる, 連絡を 入れる, 連絡を する], pos: verb, class: say, en: が *get in touch (with と) (with に), de: が *melden sich (bei と) (bei に)}
  - {ja: [連絡が 取れる, 連絡が 付く, 連絡が つく], pos: verb, class: say, en: は *can get in touch (with と) (with に), de: は *können erreichen (と) (に)}
  - {ja: [口を 利く, 口を きく], pos: verb, class: say, en: が *speak (to と), de: が *sprechen (mit と)}
  - {ja: [口を 出す, 口を 挟む], pos: verb, class: say, en: が *interfere (in に), de: "が *ein|mischen sich (in に:acc)"}
  - ja: [声を 掛ける, 声を かける]
    pos: verb
    class: say
    en:
      - が *let に know
      - {target: が *let us know, when: [request, clerk, "!に"]}
      - {target: が *approach に, when: [passive]}
    de:
      - "が *sagen (に:dat) Bescheid"
      - {target: が *sagen uns Bescheid, when: [request, clerk, "!に"]}
      - {target: が *an|sprechen に, when: [passive]}
  - {ja: 声を 出す, pos: verb, class: say, en: が *speak up, de: が *sprechen laut}
  - {ja: 約束を する, pos: verb, class: say, en: が *make <a promise>, de: が *geben <ein Versprechen>}
  - {ja: [伝言を 残す, メッセージを 残す], pos: verb, class: say, en: が *leave <a message>, de: が *hinterlassen <eine Nachricht>}
  - {ja: [返事を する, 返事を 出す, 返事を 書く], pos: verb, class: say, en: が *reply (to に), de: "が *antworten (に:dat)"}
  - {ja: 話を する, pos: verb, class: say, en: が *talk (with と) (to に), de: が *sprechen (mit と) (mit に)}
  - {ja: 話が ある, pos: verb, class: say, marks: [stative], en: は *have something to discuss, de: は *haben etwas zu besprechen}
  - {ja: 相談に 乗る, pos: verb, class: say, en: が *give advice, de: が *geben Rat}
  - {ja: [礼を 言う, 礼を 述べる, 礼を 申し上げる, お礼を 言う, お礼を 述べる, お礼を 申し上げる], pos: verb, class: say, en: が *thank に, de: が *bedanken sich (bei に)}
  - {ja: [文句を 言う, 苦情を 言う, 不平を 言う], pos: verb, class: say, en: が *complain (to に), de: が *beschweren sich (bei に)}
  - {ja: 冗談を 言う, pos: verb, class: say, en: が *joke, de: が *scherzen}
  - ja: [嘘を つく, 嘘を 吐く, 嘘を 付く, 嘘を 言う, うそを つく, うそを 吐く, うそを 付く, うそを 言う, ウソを つく, ウソを 吐く, ウソを 付く, ウソを 言う]
    pos: verb
    class: say
    en: が *tell <a lie> (to に)
    de:
      - が *lügen
      - {target: が *an|lügen に, examples: [beingに]}
  - {ja: [電話が 繋がる, 電話が つながる, 電話が 通じる], pos: verb, class: say, en: は *get through (to に), de: は *durch|kommen (zu に) +sein}
  - {ja: 話を 戻す, pos: verb, class: say, en: が *get back to the subject, de: が *zurück|kommen zum Thema +sein}
  - {ja: 話を 変える, pos: verb, class: say, en: が *change the subject, de: が *wechseln das Thema}
  - {ja: 言い訳を する, pos: verb, class: say, en: が *make excuses, de: が *heraus|reden sich}
  - {ja: 話を 通す, pos: verb, class: say, en: が *clear it (with に), de: が *ab|sprechen das (mit に)}
  - {ja: 話が 通る, pos: verb, class: say, marks: [resultative], en: "<the message> *get through (to に)", de: "<die Nachricht> *an|kommen (bei に) +sein"}
  - {ja: [話が それる, 話が 逸れる], pos: verb, class: say, en: は *get off topic, de: は *ab|schweifen +sein}
  - {ja: [連絡が 行く, 連絡が いく], pos: verb, class: say, en: に *be notified, de: に *werden benachrichtigt +sein}
  - {ja: 電話を 回す, pos: verb, class: say, en: が *transfer <the call> (to に), de: が *durch|stellen <der Anruf> (zu に)}
  - {ja: [一声を 掛ける, 一声を かける, ひと声を かける], pos: verb, class: say, en: が *let に know, de: "が *sagen (に:dat) Bescheid"}
  - {ja: [声を 落とす, 声を 抑える], pos: verb, class: say, en: が *keep one's voice down, de: が *sprechen leiser}
  - {ja: 断りを 入れる, pos: verb, class: say, en: が *let に know in advance, de: "が *sagen (に:dat) vorher Bescheid"}
  - {ja: 念を 押す, pos: verb, class: say, en: が *make sure (with に), de: が *nach|haken (bei に)}
  - {ja: [電話を くれる, 電話を くださる], pos: verb, class: say, en: が *call me, de: が *an|rufen mich}
  - {ja: 声を 上げる, pos: verb, class: say, en: が *raise one's voice, de: が *erheben die Stimme}
  - {ja: [注意を 呼びかける, 注意を 呼び掛ける], pos: verb, class: say, en: が *warn に, de: が *warnen に}
  - {ja: [文句を 付ける, 文句を つける, けちを つける], pos: verb, class: say, en: が *complain (about に), de: "が *beschweren sich (über に:acc)"}
  - {ja: [答えに 詰まる, 言葉に 詰まる], pos: verb, class: say, en: が *be lost for words, de: が *wissen keine Antwort}
  - {ja: [話が 弾む, 会話が 弾む], pos: verb, class: say, en: "<the conversation> *be lively", de: "<das Gespräch> *sein lebhaft"}
  - {ja: [電話を お掛けする, 電話を おかけする, モーニングコールを おかけする], pos: verb, class: say, marks: [humble], en: が *call you, de: が *an|rufen Sie}
  - {ja: [留守電を 入れる, 留守番電話を 入れる], pos: verb, class: say, en: が *leave <a voice message>, de: が *hinterlassen <eine Sprachnachricht>}
  - {ja: [ないしょに する, サプライズに する], pos: verb, class: say, en: が *keep を secret (from に), de: が *halten を (vor に) geheim}
  - {ja: [わがままを 言う, 我儘を 言う, 我がままを 言う, ワガママを 言う, 贅沢を 言う, ぜいたくを 言う, わがままを言う, 我儘を言う, 我がままを言う, ワガママを言う, 贅沢を言う, ぜいたくを言う], pos: verb, class: say, en: が *be demanding, de: が *haben Sonderwünsche}
  - {ja: [一言を 言う], pos: verb, class: say, en: が *say something (to に), de: "が *sagen (に:dat) Bescheid"}
  - {ja: [事情を 話す, 事情を 説明する, 事情を 伝える], pos: verb, class: say, en: が *explain the situation (to に), de: "が *erklären (に:dat) die Situation"}
  - {ja: 話が 伝わる, pos: verb, class: say, marks: [resultative], en: "<the message +definite> *get through (to に)", de: "<die Information +definite> *an|kommen (bei に) +sein"}
  - {ja: 番号を 呼ぶ, pos: verb, class: say, en: が *call <your number>, de: が *auf|rufen <Ihre Nummer>}
  - {ja: 一報を 入れる, pos: verb, class: say, en: が *let (に) know, de: "が *geben (に:dat) Bescheid"}
  - {ja: [お詫びを する, おわびを する, お詫びを 申し上げる, おわびを 申し上げる], pos: verb, class: say, en: が *apologize (to に), de: が *entschuldigen sich (bei に)}
  - {ja: 申し送りを する, pos: verb, class: say, en: が *pass it on (to に), de: "が *weiter|geben es (an に:acc)"}
  # ask
  - {ja: [お願いが ある, 頼みが ある], pos: verb, class: ask, marks: [stative], en: は *have <a favor> to ask, de: は *haben <eine Bitte>}
  - {ja: [注文を 取る, 注文を とる], pos: verb, class: ask, en: が *take the order, de: が *auf|nehmen die Bestellung}
  - {ja: [確認を 取る, 確認を とる], pos: verb, class: ask, en: が *check (with に), de: が *nach|fragen (bei に)}
  - {ja: [道を 聞く, 道を 尋ねる, 道を 訊く], pos: verb, class: ask, en: が *ask (に) the way, de: が *fragen (に) nach dem Weg}
  - {ja: 質問を する, pos: verb, class: ask, en: が *ask (に) <a question>, de: "が *stellen (に:dat) <eine Frage>"}
  - {ja: 無理を 言う, pos: verb, class: ask, en: が *ask too much, de: が *verlangen zu viel}
  - {ja: お願いを する, pos: verb, class: ask, en: が *make <a request>, de: が *haben <eine Bitte>}
  # write
  - {ja: [印を 付ける, 印を つける, しるしを 付ける, しるしを つける], pos: verb, class: write, en: が *mark it (on に), de: が *markieren es (auf に)}
  - {ja: [丸を 付ける, 丸を つける], pos: verb, class: write, en: が *circle (に), de: が *ein|kreisen (に)}
  - {ja: [チェックを 入れる, チェックを 付ける, チェックを つける], pos: verb, class: write, en: が *check (に), de: が *an|kreuzen (に)}
  - {ja: [判子を 押す, はんこを 押す, ハンコを 押す, 印鑑を 押す], pos: verb, class: write, en: が *put one's seal (on に), de: が *stempeln (に)}
  - {ja: [サインを する, 署名を する], pos: verb, class: write, en: が *sign, de: が *unterschreiben}
  - {ja: [メモを 取る, メモを とる, ノートを 取る, ノートを とる], pos: verb, class: write, en: が *take notes, de: "が *machen sich:dat Notizen"}
  - {ja: [コピーを 取る, コピーを とる], pos: verb, class: write, en: が *make <a copy>, de: が *machen <eine Kopie>}
  - {ja: [絵を 描く, 絵を かく], pos: verb, class: write, en: が *draw <a picture>, de: が *malen <ein Bild>}
  - {ja: [議事録を 取る, 議事録を とる], pos: verb, class: write, en: が *take the minutes, de: が *führen Protokoll}
  - {ja: [タイプを 打つ, タイプライターを 打つ], pos: verb, class: write, en: が *type, de: が *tippen}
  - {ja: 控えを 取る, pos: verb, class: write, en: が *make <a copy>, de: が *machen <eine Kopie>}
  - {ja: [空欄に する, 空白に する, 白紙に する], pos: verb, class: write, en: "が *leave を:def blank", de: "が *lassen を:def frei"}
  - {ja: [ふりがなを 振る, ふりがなを ふる, ふりがなを 付ける, ふりがなを つける, フリガナを 振る, フリガナを ふる, フリガナを 付ける, フリガナを つける, 振り仮名を 振る, 振り仮名を ふる, 振り仮名を 付ける, 振り仮名を つける, 読み仮名を 振る, 読み仮名を ふる, 読み仮名を 付ける, 読み仮名を つける], pos: verb, class: write, en: が *add the reading, de: が *an|geben die Aussprache}
  # show
  - {ja: [合図を する, 合図を いただく, 合図を くれる], pos: verb, class: show, en: you *give <a signal>, de: Sie *geben <ein Zeichen>}
  # think
  - {ja: 気が する, pos: verb, class: think, marks: [stative], en: は *have the feeling と, de: は *haben das Gefühl と}
  - {ja: 考慮に 入れる, pos: verb, class: think, en: が *take を into account, de: が *berücksichtigen を}
  - {ja: [頼りに する, 当てに する, あてに する], pos: verb, class: think, marks: [stative], en: が *count on を, de: "が *verlassen sich auf を:acc"}
  - {ja: 気が 回る, pos: verb, class: think, en: は *think of that, de: は *denken daran}
  - {ja: 頭が 回る, pos: verb, class: think, marks: [stative], en: は *can think straight, de: は *können klar denken}
  - {ja: [想像が 付く, 想像が つく], pos: verb, class: think, marks: [stative], en: は *can imagine, de: "は *können es sich:dat vorstellen"}
  - {ja: [目安に する, 基準に する], pos: verb, class: think, en: が *use を as a guide, de: が *orientieren sich an を}
  - {ja: [候補に 挙げる, 候補に あげる], pos: verb, class: think, en: が *consider を, de: が *ziehen を in Betracht}
  - {ja: [候補に 挙がる, 候補に あがる, 候補に 上がる, 候補に 入る, 候補に なる], pos: verb, class: think, marks: [resultative, inanimate], en: が *be an option +present, de: が *kommen in Frage +sein +present}
  - {ja: 視野に 入れる, pos: verb, class: think, en: が *consider を, de: が *ziehen を in Betracht}
  - {ja: [念頭に 置く, 念頭に おく], pos: verb, class: think, en: が *keep を in mind, de: が *berücksichtigen を}
  - {ja: [重点を 置く, 重点を おく, 重きを 置く, 重きを おく], pos: verb, class: think, marks: [stative], en: が *focus on に, de: "が *legen Wert auf に:acc"}
  - {ja: [方向を 見失う, 道を 見失う], pos: verb, class: think, marks: [resultative], en: が *lose one's way, de: が *verlieren die Orientierung}
  # know
  - {ja: 心当たりが ある, pos: verb, class: know, en: は *have <an idea>, de: は *haben <eine Ahnung>}
  - {ja: 見覚えが ある, pos: verb, class: know, marks: [stative], en: は *recognize (に), de: は *wieder|erkennen (に)}
  - {ja: [見当が 付く, 見当が つく], pos: verb, class: know, marks: [stative], en: は *have <an idea>, de: は *haben <eine Ahnung>}
  - {ja: [目処が 立つ, めどが 立つ, 目処が つく, めどが つく], pos: verb, class: know, en: there *be <a prospect>, de: es *geben <eine Aussicht>}
  - {ja: 頭に 入れる, pos: verb, class: know, en: が *keep を in mind, de: "が *merken sich:dat を"}
  - {ja: 覚えが ある, pos: verb, class: know, marks: [stative], en: は *remember (に), de: "は *erinnern sich (an に:acc)"}
  - {ja: 聞き覚えが ある, pos: verb, class: know, marks: [stative], en: は *recognize に, de: は *kennen に}
  - {ja: 記憶に ある, pos: verb, class: know, marks: [stative], en: は *remember (が), de: "は *erinnern sich (an が:acc)"}
  - {ja: [家に 忘れる, 家に わすれる, 自宅に 忘れる, 自宅に わすれる, うちに 忘れる, うちに わすれる], pos: verb, class: know, marks: [resultative], en: "が *leave を:own at home", de: "が *vergessen を:own zu Hause"}
  - {ja: [肝に 銘じる, 肝に 銘ずる], pos: verb, class: know, en: が *keep that in mind, de: "が *merken sich:dat das"}
  - {ja: 時間が 読める, pos: verb, class: know, marks: [stative], en: は *know the time yet, de: は *können die Zeit abschätzen}
  - {ja: [話が かみ合う, 話が 噛み合う, 話が 通じる, 話が 通ずる, 言葉が 通じる, 言葉が 通ずる], pos: verb, class: know, marks: [stative], en: we *understand each other, de: wir *verstehen uns}
  # perceive
  - {ja: [重さを 量る, 重さを はかる, 重さを 測る, 重さを 計る], pos: verb, class: perceive, en: が *weigh it, de: が *wiegen es}
  - {ja: [サイズを 測る, サイズを はかる, サイズを 計る], pos: verb, class: perceive, en: が *measure <the size>, de: が *messen <die Größe>}
  - {ja: [血圧を 測る, 血圧を はかる, 血圧を 計る], pos: verb, class: perceive, en: が *take <the blood pressure>, de: が *messen <der Blutdruck>}
  - {ja: [空気を 見る, 空気を みる, 空気を 確認する], pos: verb, class: perceive, en: が *check <the air pressure>, de: が *prüfen <der Luftdruck>}
  - {ja: [気を 付ける, 気を つける], pos: verb, class: perceive, en: が *be careful (of に), de: "が *auf|passen (auf に:acc)"}
  - {ja: [気が 付く, 気が つく], pos: verb, class: perceive, marks: [resultative], en: は *notice (に) と, de: は *bemerken (に) と}
  - {ja: 目を 通す, pos: verb, class: perceive, en: が *look over に, de: が *durch|sehen に}
  - {ja: 目を 離す, pos: verb, class: perceive, en: が *look away (from から), de: が *weg|schauen (von から)}
  - {ja: 目に する, pos: verb, class: perceive, en: が *see を, de: が *sehen を}
  - {ja: [目に 付く, 目に つく], pos: verb, class: perceive, en: が *stand out, de: が *auf|fallen +sein}
  - {ja: 耳に する, pos: verb, class: perceive, en: が *hear を と, de: が *hören を と}
  - {ja: [耳を 傾ける, 耳を 貸す], pos: verb, class: perceive, en: が *listen (to に), de: "が *zu|hören (に:dat)"}
  - {ja: 声が する, pos: verb, class: perceive, en: は *hear <a voice>, de: は *hören <eine Stimme>}
  - {ja: 音が する, pos: verb, class: perceive, en: there *be <a noise>, de: は *hören <ein Geräusch>}
  - {ja: [匂いが する, においが する, 臭いが する], pos: verb, class: perceive, marks: [stative], en: there *be <a smell>, de: は *bemerken <ein Geruch>}
  - {ja: 香りが する, pos: verb, class: perceive, marks: [stative], en: が *have <a scent>, de: が *haben <ein Duft>}
  - {ja: 味が する, pos: verb, class: perceive, marks: [stative], en: が *have <a taste>, de: が *haben <ein Geschmack>}
  - {ja: [テレビを 見る, テレビを 観る], pos: verb, class: perceive, en: が *watch TV, de: が *fern|sehen}
  - {ja: 様子を 見る, pos: verb, class: perceive, en: が *wait and see, de: が *ab|warten}
  - {ja: 注意を 払う, pos: verb, class: perceive, en: が *pay attention (to に), de: "が *achten (auf に:acc)"}
  - {ja: [区別が 付く, 区別が つく, 見分けが つく, 見分けが 付く], pos: verb, class: perceive, marks: [stative], en: は *can tell the difference, de: は *erkennen den Unterschied}
  - {ja: 目が 届く, pos: verb, class: perceive, marks: [stative], en: は *can keep an eye (on に), de: "は *haben (に:acc) im Blick"}
  - {ja: [味を 見る, 味を みる], pos: verb, class: perceive, en: が *taste it, de: が *probieren es}
  - {ja: [人目に 付く, 人目に つく], pos: verb, class: perceive, en: が *be noticed, de: が *auf|fallen +sein}
  - {ja: 目が 合う, pos: verb, class: perceive, en: は *make eye contact (with と), de: は *haben Blickkontakt (mit と)}
  - {ja: [足元に 気を付ける, 足元に 注意する, 足元に 気をつける], pos: verb, class: perceive, en: が *watch one's step, de: が *achten auf den Weg}
  - {ja: 遠くを 見る, pos: verb, class: perceive, en: が *look into the distance, de: が *schauen in die Ferne}
  - {ja: 野球観戦を する, pos: verb, class: perceive, en: が *watch a baseball game, de: "が *an|sehen sich:dat ein Baseballspiel"}
  - {ja: サッカー観戦を する, pos: verb, class: perceive, en: が *watch a soccer match, de: "が *an|sehen sich:dat ein Fußballspiel"}
  - {ja: 気配が する, pos: verb, class: perceive, marks: [stative], en: I *sense someone there, de: ich *spüren jemanden}
  # feel
  - {ja: [納得が いく, 納得が 行く], pos: verb, class: feel, en: は *can accept that, de: は *akzeptieren es}
  - {ja: 胃が もたれる, pos: verb, class: feel, marks: [stative], en: は *have <indigestion +mass>, de: は *haben <ein Völlegefühl>}
  - {ja: [胸焼けが する, 胸やけが する], pos: verb, class: feel, en: は *have <heartburn +mass>, de: は *haben <Sodbrennen +mass>}
  - {ja: 動悸が する, pos: verb, class: feel, en: は *have palpitations, de: は *haben Herzklopfen}
  - {ja: 耳鳴りが する, pos: verb, class: feel, en: は *have ringing ears, de: は *haben Ohrensausen}
  - {ja: [車に 酔う, バスに 酔う], pos: verb, class: feel, marks: [resultative], en: が *get carsick, de: が *werden reisekrank +sein}
  - {ja: 船に 酔う, pos: verb, class: feel, marks: [resultative], en: が *get seasick, de: が *werden seekrank +sein}
  - {ja: [お腹を 下す, おなかを 下す], pos: verb, class: feel, marks: [stative], en: が *have <diarrhea +mass> +present, de: が *haben Durchfall +present}
  - {ja: 便秘が 続く, pos: verb, class: feel, en: は *be constipated, de: は *haben Verstopfung}
  - {ja: [胃が 弱い, おなかが 弱い, お腹が 弱い], pos: verb, class: feel, marks: [stative], en: は *have <a sensitive stomach>, de: は *haben <ein empfindlich~ Magen>}
  - ja: [気に 入る, 気に いる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - は *like が
      - {target: が *like を, examples: [thingを, placeを, abstractを, personを]}
    de:
      - "が *gefallen は:dat"
      - {target: が *mögen を, examples: [thingを, placeを, abstractを, personを]}
  - {ja: 気に 召す, pos: verb, class: feel, marks: [respectful, stative], en: は *like が, de: "が *gefallen は:dat"}
  - ja: 気に なる
    pos: verb
    class: feel
    marks: [stative]
    en:
      - は *be concerned (about が)
      - {target: が *bother は, examples: [=音が, =騒音が, =声が, =においが, =臭いが, =匂いが, =ニオイが, =汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =傷が, =光が, =揺れが, =煙が, =いびきが, =味が, =寒さが, =暑さが, =段差が, =人目が]}
      - {target: は *be interested (in が), examples: [facilityが, foodが, goodsが, planが, clothingが, =商品が, =ホテルが, =宿が, =プランが, =ツアーが, =これが, =それが, =こちらが]}
      - {target: は *wonder が, when: [clause]}
      - {target: は *be bothered by が, examples: [音が, 匂いが, 騒音が, troubleが]}
      - {target: は *be curious (about が), examples: [lodgingが, priceが]}
    de:
      - "は *machen sich:dat Gedanken (über が:acc)"
      - {target: "が *stören は:acc", examples: [=音が, =騒音が, =声が, =においが, =臭いが, =匂いが, =ニオイが, =汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =傷が, =光が, =揺れが, =煙が, =いびきが, =味が, =寒さが, =暑さが, =段差が, =人目が]}
      - {target: は *interessieren sich (für が), examples: [facilityが, foodが, goodsが, planが, clothingが, =商品が, =ホテルが, =宿が, =プランが, =ツアーが, =これが, =それが, =こちらが, lodgingが, priceが]}
      - {target: は *fragen sich が, when: [clause]}
      - {target: が *stören は, examples: [音が, 匂いが, 騒音が, troubleが]}
  - {ja: [気が 進む, 気が 向く], pos: verb, class: feel, marks: [stative], en: は *feel like it, de: は *haben Lust}
  - {ja: 気が 済む, pos: verb, class: feel, marks: [stative], en: は *be satisfied, de: は *sein zufrieden}
  - {ja: 気が 散る, pos: verb, class: feel, marks: [stative], en: は *be distracted, de: は *sein abgelenkt}
  - {ja: 気が 狂う, pos: verb, class: feel, marks: [resultative], en: は *go crazy, de: は *werden verrückt +sein}
  - {ja: [気を 遣う, 気を 使う, 気を 配る], pos: verb, class: feel, en: が *be considerate (of に), de: "が *nehmen Rücksicht (auf に:acc)"}
  - {ja: [気に 掛ける, 気に かける], pos: verb, class: feel, marks: [stative], en: が *care (about を), de: が *kümmern sich (um を)}
  - {ja: 気に 障る, pos: verb, class: feel, en: が *be offensive, de: が *sein kränkend}
  - {ja: [お腹が 空く, お腹が すく, お腹が 減る, おなかが 空く, おなかが すく, おなかが 減る, 御腹が 空く, 御腹が すく, 御腹が 減る, 腹が 空く, 腹が すく, 腹が 減る], pos: verb, class: feel, marks: [stative], en: は *be hungry, de: は *haben Hunger}
  - {ja: [喉が 渇く, 喉が 乾く, 喉が かわく, のどが 渇く, のどが 乾く, のどが かわく], pos: verb, class: feel, marks: [stative], en: は *be thirsty, de: は *haben Durst}
  - {ja: 腹が 立つ, pos: verb, class: feel, marks: [stative], en: は *be angry (with に), de: "は *ärgern sich (über に:acc)"}
  - {ja: 腹を 立てる, pos: verb, class: feel, marks: [stative], en: が *be angry (with に), de: "が *ärgern sich (über に:acc)"}
  - {ja: [頭に 来る, 頭に くる], pos: verb, class: feel, marks: [stative], en: は *be angry, de: は *sein wütend}
  - {ja: [頭痛が する, 頭痛が ある], pos: verb, class: feel, marks: [stative], en: は *have <a headache>, de: は *haben Kopfschmerzen}
  - {ja: [吐き気が する, 吐き気が ある], pos: verb, class: feel, marks: [stative], en: は *feel sick, de: は *verspüren <Übelkeit>}
  - {ja: [めまいが する, 目眩が する, 眩暈が する], pos: verb, class: feel, marks: [stative], en: は *feel dizzy, de: は *fühlen sich schwindlig}
  - {ja: [寒気が する, 悪寒が する], pos: verb, class: feel, marks: [stative], en: は *have chills, de: は *haben <Schüttelfrost>}
  - {ja: 痛みが ある, pos: verb, class: feel, marks: [stative], en: は *be in pain, de: は *haben Schmerzen}
  - {ja: 食欲が ある, pos: verb, class: feel, marks: [stative], en: は *have <an appetite>, de: は *haben <Appetit>}
  - {ja: 元気を 出す, pos: verb, class: feel, en: が *cheer up, de: が *fassen Mut}
  - {ja: 元気が ある, pos: verb, class: feel, marks: [stative], en: は *be energetic, de: は *sein munter}
  - {ja: [肩が 凝る, 肩が こる], pos: verb, class: feel, marks: [stative], en: は *have stiff shoulders, de: は *haben verspannte Schultern}
  - {ja: [足が 攣る, 足が つる], pos: verb, class: feel, en: は *get <a cramp> in one's leg, de: は *bekommen <ein Wadenkrampf>}
  - {ja: [ため息を つく, ため息を 吐く, 溜め息を つく, 溜め息を 吐く], pos: verb, class: feel, en: が *sigh, de: が *seufzen}
  - {ja: 目が 回る, pos: verb, class: feel, marks: [stative], en: は *feel dizzy, de: は *fühlen sich schwindlig}
  - {ja: 口に 合う, pos: verb, class: feel, marks: [inanimate, stative], en: は *like が, de: "が *schmecken は:dat"}
  - {ja: 感じが する, pos: verb, class: feel, marks: [stative], en: は *have <a feeling> と, de: は *haben <ein Gefühl> と}
  - {ja: [興味が ある, 関心が ある], pos: verb, class: feel, marks: [stative], en: は *be interested (in に), de: は *interessieren sich (für に)}
  - {ja: [興味を 持つ, 関心を 持つ], pos: verb, class: feel, marks: [stative], en: が *be interested (in に), de: が *interessieren sich (für に)}
  - {ja: 自信が ある, pos: verb, class: feel, marks: [stative], en: は *be confident (about に), de: は *sein zuversichtlich}
  - {ja: [酒に 酔う, お酒に 酔う], pos: verb, class: feel, marks: [stative], en: が *be drunk, de: が *sein betrunken}
  - {ja: 楽しみに する, pos: verb, class: feel, marks: [stative], en: が *look forward to を, de: "が *freuen sich (auf を:acc)"}
  - {ja: [大切に する, 大事に する], pos: verb, class: feel, marks: [stative], en: が *take good care of を, de: "が *achten auf を:acc"}
  - {ja: 夢中に なる, pos: verb, class: feel, marks: [stative], en: が *be crazy (about に), de: が *sein (von に) begeistert}
  - {ja: 好きに なる, pos: verb, class: feel, marks: [resultative], en: は *come to like (が) (を), de: は *lieb|gewinnen (が) (を)}
  - {ja: 恋に 落ちる, pos: verb, class: feel, marks: [resultative], en: が *fall in love (with と), de: "が *verlieben sich (in と:acc)"}
  - {ja: [恥を かく, 恥を 掻く], pos: verb, class: feel, en: が *embarrass oneself, de: が *blamieren sich}
  - {ja: 涙を 流す, pos: verb, class: feel, en: が *shed tears, de: が *weinen}
  - {ja: 心に 残る, pos: verb, class: feel, marks: [inanimate], en: が *be memorable, de: が *bleiben in Erinnerung +sein}
  - {ja: 印象に 残る, pos: verb, class: feel, marks: [inanimate], en: が *leave <an impression>, de: が *hinterlassen <ein Eindruck>}
  - {ja: [思い出に なる, 思い出に 残る], pos: verb, class: feel, marks: [inanimate], en: が *be memorable, de: が *bleiben in Erinnerung +sein}
  - {ja: [気を もむ, 気を 揉む], pos: verb, class: feel, marks: [stative], en: が *worry (about に), de: が *sorgen sich (um に)}
  - {ja: 気が 楽になる, pos: verb, class: feel, en: は *feel relieved, de: は *sein erleichtert}
  - {ja: [気を 悪くする, 気を悪くする], pos: verb, class: feel, en: が *take offense, de: が *sein verärgert}
  - {ja: 心が 和む, pos: verb, class: feel, en: は *feel at peace, de: は *kommen zur Ruhe +sein}
  - {ja: [食欲が 湧く, 食欲が 出る], pos: verb, class: feel, en: は *get <an appetite>, de: は *bekommen Appetit}
  - {ja: 鳥肌が 立つ, pos: verb, class: feel, en: は *get goosebumps, de: は *bekommen <eine Gänsehaut>}
  - {ja: [疲れが 溜まる, 疲れが たまる], pos: verb, class: feel, en: は *be worn out, de: は *sein erschöpft}
  - {ja: 体を 休める, pos: verb, class: feel, en: が *rest, de: が *aus|ruhen sich}
  - {ja: 体を 動かす, pos: verb, class: feel, en: が *exercise, de: が *bewegen sich}
  - {ja: 体が 冷える, pos: verb, class: feel, en: は *get cold, de: は *frieren}
  - {ja: 体が 温まる, pos: verb, class: feel, en: は *warm up, de: は *auf|wärmen sich}
  - {ja: 楽に なる, pos: verb, class: feel, en: が *feel better, de: が *fühlen sich besser}
  - {ja: [声が 枯れる, 声が かれる, 声が かすれる], pos: verb, class: feel, marks: [stative], en: は *be hoarse, de: は *sein heiser}
  - {ja: 耳が 詰まる, pos: verb, class: feel, marks: [stative], en: は *have blocked ears, de: は *haben Druck auf den Ohren}
  - {ja: お腹が 張る, pos: verb, class: feel, marks: [stative], en: は *feel bloated, de: は *haben <ein Blähbauch>}
  - {ja: 息が 上がる, pos: verb, class: feel, en: は *be short of breath, de: は *sein außer Atem}
  - {ja: 力が 入る, pos: verb, class: feel, marks: [stative], en: は *have <strength +mass> (in に), de: は *haben <Kraft +mass> (in に)}
  - {ja: 気が 引ける, pos: verb, class: feel, marks: [stative], en: は *feel awkward, de: は *haben Hemmungen}
  - {ja: [小腹が 空く, 小腹が すく], pos: verb, class: feel, marks: [stative], en: は *be a little hungry, de: は *haben etwas Hunger}
  - {ja: 足に くる, pos: verb, class: feel, marks: [inanimate], en: が *be hard on the legs, de: が *gehen in die Beine +sein}
  - {ja: [腰に くる, 腰に 来る], pos: verb, class: feel, marks: [inanimate], en: が *be hard on the back, de: が *gehen auf den Rücken +sein}
  - {ja: [膝に くる, 膝に 来る], pos: verb, class: feel, marks: [inanimate], en: が *be hard on the knees, de: が *gehen auf die Knie +sein}
  - {ja: [目が ごろごろする, 目が ゴロゴロする], pos: verb, class: feel, marks: [stative], en: は *have a gritty feeling in one's eyes, de: は *haben ein Fremdkörpergefühl im Auge}
  - {ja: [お腹が ごろごろする, お腹が ゴロゴロする, お腹が 鳴る], pos: verb, class: feel, marks: [stative], en: は *have a rumbling stomach, de: は *haben Magengrummeln}
  - {ja: [目が しょぼしょぼする, 目が チカチカする, 目が ちかちかする, 目が 疲れる, 目がしょぼしょぼする, 目がチカチカする, 目がちかちかする, 目が疲れる], pos: verb, class: feel, marks: [stative], en: は *have tired eyes, de: は *haben müde Augen}
  - {ja: [胃が むかむかする, 胃が ムカムカする, 胃が むかつく, 胸が むかむかする, 胸が ムカムカする, 胸が むかつく], pos: verb, class: feel, marks: [stative], en: は *feel nauseous, de: は *haben Übelkeit}
  - {ja: [頭が ずきずきする, 頭が ズキズキする, 頭が がんがんする, 頭が ガンガンする], pos: verb, class: feel, marks: [stative], en: は *have a throbbing headache, de: は *haben pochende Kopfschmerzen}
  - {ja: [頭が くらくらする, 頭が クラクラする, 頭が ふらふらする, 頭が フラフラする], pos: verb, class: feel, marks: [stative], en: は *feel dizzy, de: は *fühlen sich schwindelig}
  - {ja: [意識が 遠のく, 意識が 薄れる, 意識が ぼんやりする], pos: verb, class: feel, marks: [stative], en: は *be barely conscious, de: は *sein benommen}
  - {ja: 意識が はっきりする, pos: verb, class: feel, marks: [stative], en: は *be fully conscious, de: は *sein bei klarem Bewusstsein}
  - {ja: 息が 詰まる, pos: verb, class: feel, en: は *can hardly breathe, de: は *bekommen kaum Luft}
  - {ja: [気が 遠くなる, 気が遠くなる], pos: verb, class: feel, en: は *feel faint, de: は *werden fast ohnmächtig +sein}
  - {ja: [痰が 絡む, 痰が からむ, 痰が つまる, たんが 絡む, たんが からむ, たんが つまる], pos: verb, class: feel, marks: [stative], en: は *have phlegm, de: は *haben Schleim im Hals}
  - {ja: 寿命が 縮む, pos: verb, class: feel, en: that *give me a real fright, de: das *ein|jagen mir einen Schrecken}
  - {ja: 顔が 青くなる, pos: verb, class: feel, marks: [resultative], en: は *turn pale, de: は *werden blass +sein}
  - {ja: 気を つかう, pos: verb, class: feel, en: が *be considerate (of に), de: "が *nehmen Rücksicht (auf に:acc)"}
  - {ja: 人目を 気にする, pos: verb, class: feel, marks: [stative], en: が *worry about other people, de: が *stören sich an anderen Leuten}
  - {ja: 時間を 気にする, pos: verb, class: feel, marks: [stative], en: が *worry about the time, de: が *achten auf die Zeit}
  - {ja: 時間を 忘れる, pos: verb, class: feel, en: が *lose track of time, de: が *vergessen die Zeit}
  - {ja: 気が 動転する, pos: verb, class: feel, marks: [stative], en: は *be upset, de: は *sein ganz durcheinander}
  - {ja: 気を 抜く, pos: verb, class: feel, marks: [stative], en: が *be careless, de: が *sein unaufmerksam}
  - {ja: 気を 落とす, pos: verb, class: feel, en: が *lose heart, de: が *verlieren den Mut}
  - {ja: 気が 休まる, pos: verb, class: feel, marks: [stative], en: は *can relax, de: は *kommen zur Ruhe +sein}
  # seek
  - {ja: [熱を 測る, 熱を 計る], pos: verb, class: seek, en: が *take the temperature, de: が *messen Fieber}
  - {ja: [確認が 取れる, 確認が とれる], pos: verb, class: seek, en: は *have <confirmation +mass>, de: は *haben <die Bestätigung>}
  - {ja: [血を 採る, 血を 取る], pos: verb, class: seek, en: が *take <a blood sample>, de: が *ab|nehmen Blut}
  - {ja: 裏が 取れる, pos: verb, class: seek, marks: [resultative], en: it *be confirmed, de: es *sein bestätigt}
  - {ja: [心当たりを 探す, 心当たりを 当たる, 心当たりを あたる], pos: verb, class: seek, en: が *look in the likely places, de: が *suchen an den möglichen Stellen}
  - {ja: [検索を かける, 検索を 掛ける], pos: verb, class: seek, en: が *run a search, de: が *suchen}
  # decide
  - {ja: 気が 変わる, pos: verb, class: decide, marks: [resultative], en: は *change one's mind, de: "は *überlegen es sich:dat anders"}
  - {ja: [予定を 立てる, 予定を たてる, 予定を 組む, 計画を 立てる, 計画を たてる, 計画を 組む], pos: verb, class: decide, en: が *make <a plan>, de: が *machen <ein Plan>}
  - {ja: [話が まとまる, 話が つく, 話が 付く], pos: verb, class: decide, marks: [resultative], en: は *reach <an agreement> (with と), de: は *einigen sich (mit と)}
  - {ja: 結論を 出す, pos: verb, class: decide, en: が *reach <a conclusion>, de: が *treffen <eine Entscheidung>}
  - {ja: [話を 付ける, 話を つける], pos: verb, class: decide, en: が *settle it (with と), de: が *klären das (mit と)}
  - {ja: 話を 詰める, pos: verb, class: decide, en: が *work out the details (with と), de: が *klären die Einzelheiten (mit と)}
  - {ja: [折り合いが 付く, 折り合いが つく], pos: verb, class: decide, en: は *reach <an agreement>, de: は *einigen sich}
  - {ja: [予定が 立つ, 予定が たつ], pos: verb, class: decide, en: は *can make plans, de: は *können planen}
  - {ja: [判断が 付く, 判断が つく], pos: verb, class: decide, marks: [stative], en: は *can tell, de: は *können das beurteilen}
  - {ja: 腹を くくる, pos: verb, class: decide, en: が *brace oneself, de: が *machen sich darauf gefasst}
  - {ja: 就職が 決まる, pos: verb, class: decide, en: は *get <a job>, de: は *finden <eine Stelle>}
  - {ja: [第一に する, 最優先に する, 第一にする, 最優先にする], pos: verb, class: decide, en: "が *put を:own first", de: "が *stellen を:own an die erste Stelle"}
  - {ja: [次回に する, 今度に する, またの機会に する, 次回にする, 今度にする, また今度にする, またの機会にする], pos: verb, class: decide, en: が *leave を for another time, de: が *verschieben を auf ein andermal}
  - {ja: [おまかせに する, お任せに する], pos: verb, class: decide, en: が *leave the choice to the chef, de: が *überlassen die Auswahl dem Koch}
  - {ja: [メインに する, 中心に する], pos: verb, class: decide, en: が *focus on を, de: "が *konzentrieren sich auf を:acc"}
  - {ja: [目星を つける, 目星を 付ける], pos: verb, class: decide, marks: [resultative], en: が *have in mind に +present, de: "が *haben に:acc im Auge +present"}
  # exist
  - {ja: [電波が 入る, 電波が 届く], pos: verb, class: exist, marks: [stative], en: there *be <reception +mass>, de: es *geben <Empfang +mass>}
  - {ja: 限りが ある, pos: verb, class: exist, en: "に:def *be limited", de: "に:def:nom *sein begrenzt"}
  - {ja: [見込みが 立つ, 見通しが 立つ, 目途が 立つ, メドが 立つ], pos: verb, class: exist, marks: [stative], en: there *be <an estimate> +present, de: es *geben <eine Prognose> +present}
  - {ja: [間違いが ある, お間違いが ある], pos: verb, class: exist, en: there *be <a mistake> (in に), de: es *geben <ein Fehler> (in に)}
  - {ja: 異常が ある, pos: verb, class: exist, en: there *be <anything +bare> wrong (with に), de: es *geben <ein Problem> (mit に)}
  - {ja: 副作用が ある, pos: verb, class: exist, en: there *be <side effects +plural>, de: es *geben <Nebenwirkungen +plural>}
  - {ja: 記録が ある, pos: verb, class: exist, en: there *be <a record>, de: es *geben <ein Eintrag>}
  - {ja: [味が 付く, 味が つく], pos: verb, class: exist, marks: [inanimate, stative], en: が *be seasoned +present, de: が *sein gewürzt +present}
  - {ja: 主電源が 入る, pos: verb, class: exist, marks: [stative], en: "<the main power> *be on +present", de: "<der Hauptschalter> *sein an +present"}
  - {ja: 席が 空く, pos: verb, class: exist, en: "<a seat> *be free", de: "<ein Platz> *sein frei"}
  - {ja: [空きが 出る, 空きが できる], pos: verb, class: exist, en: there *be <an opening> (on に), de: etwas *werden frei (in に) +sein}
  - {ja: [湯が 出る, お湯が 出る], pos: verb, class: exist, marks: [stative], en: there *be <hot water>, de: es *geben <warm~ Wasser>}
  - {ja: 水が 出る, pos: verb, class: exist, marks: [stative], en: there *be <running water>, de: es *geben <Wasser>}
  - {ja: 手が 空く, pos: verb, class: exist, marks: [stative], en: は *be free, de: は *haben <Zeit>}
  - {ja: 空きが ある, pos: verb, class: exist, marks: [stative], en: there *be <a vacancy>, de: es *geben <ein frei~ Platz>}
  - {ja: 在庫が ある, pos: verb, class: exist, marks: [inanimate, stative], en: が *be in stock, de: が *sein vorrätig}
  - ja: [鍵が 掛かる, 鍵が かかる, かぎが 掛かる, かぎが かかる, カギが 掛かる, カギが かかる]
    pos: verb
    class: exist
    marks: [inanimate, stative]
    en:
      - が *be locked
      - {target: が *lock, when: [negative, "!progressive"]}
    de:
      - が *sein abgeschlossen
      - {target: が *lassen sich abschließen, when: [negative, "!progressive"]}
  - {ja: [道が 混む, 道が 込む, 道路が 混む, 道路が 込む], pos: verb, class: exist, marks: [stative], en: there *be <heavy traffic>, de: es *geben viel Verkehr}
  - {ja: 人手が 足りる, pos: verb, class: exist, marks: [stative], en: は *have enough staff, de: は *haben genug Personal}
  - {ja: [差が ある, 違いが ある], pos: verb, class: exist, marks: [stative], en: there *be <a difference>, de: es *geben <ein Unterschied>}
  - {ja: 時間が 空く, pos: verb, class: exist, marks: [stative], en: は *have <free time +mass>, de: は *haben <Zeit +mass>}
  - {ja: [手が 塞がる, 手が ふさがる], pos: verb, class: exist, marks: [stative], en: は *have one's hands full, de: は *haben keine Hand frei}
  - {ja: 手が 足りる, pos: verb, class: exist, marks: [stative], en: は *have enough staff, de: は *haben genug Leute}
  - {ja: 音が 出る, pos: verb, class: exist, marks: [stative], en: there *be <sound +mass>, de: es *geben <Ton +mass>}
  - {ja: [道が 空く, 道が すく], pos: verb, class: exist, marks: [stative], en: there *be little traffic, de: es *geben wenig Verkehr}
  - {ja: 時間が ある, pos: verb, class: exist, marks: [stative], en: は *have time, de: は *haben <Zeit>}
  - {ja: [癖が ある, クセが ある], pos: verb, class: exist, marks: [stative, inanimate], en: が *have a distinctive taste, de: が *haben <ein eigen~ Geschmack>}
  - {ja: [後ろが つかえる, 後ろが 詰まる, 後ろがつかえる, 後ろが詰まる], pos: verb, class: exist, marks: [stative], en: people *be waiting behind me, de: "<die Leute +plural +bare> *warten hinter mir"}
  - {ja: [案内が 足りる, 説明が 足りる], pos: verb, class: exist, marks: [stative], en: we *explain it well enough, de: wir *informieren Sie ausreichend}
  - {ja: [配慮が 足りる, 気配りが 足りる, 注意が 足りる, 確認が 足りる], pos: verb, class: exist, marks: [stative], en: we *be attentive enough, de: wir *sein aufmerksam genug}
  - {ja: [設備が 整う, 施設が 整う, 環境が 整う, アメニティが 整う], pos: verb, class: exist, marks: [stative, inanimate], en: が *be well equipped, de: が *sein gut ausgestattet}
  - {ja: [蜘蛛の巣が 張る, 巣が 張る], pos: verb, class: exist, marks: [stative], en: there *be <cobwebs +plural +bare>, de: es *geben <die Spinnweben +plural +bare>}
  - {ja: [坂が 続く, 上り坂が 続く, 坂道が 続く], pos: verb, class: exist, marks: [stative], en: it *be uphill for a long way, de: es *gehen lange bergauf +sein}
  - {ja: 下り坂が 続く, pos: verb, class: exist, marks: [stative], en: it *be downhill for a long way, de: es *gehen lange bergab +sein}
  - {ja: [予定が 詰まる, スケジュールが 詰まる, 予約が 詰まる], pos: verb, class: exist, marks: [stative], en: は *be fully booked, de: は *sein ausgebucht}
  # stay
  - {ja: 順番を 待つ, pos: verb, class: stay, en: が *wait one's turn, de: が *warten}
  - {ja: 列を 作る, pos: verb, class: stay, en: が *form a line, de: が *bilden eine Schlange}
  - {ja: [家に いる, 家に 居る, うちに いる, うちに 居る], pos: verb, class: stay, marks: [stative], en: が *be at home, de: が *sein zu Hause}
  - {ja: 列に 並ぶ, pos: verb, class: stay, en: が *stand in line, de: が *an|stellen sich}
  - {ja: [足止めを 食う, 足止めを 食らう], pos: verb, class: stay, en: が *be stranded, de: が *fest|sitzen}
  - {ja: [時間を 置く, 時間を おく, 間を 置く, 時間を置く, 時間をおく, 間を置く], pos: verb, class: stay, en: が *wait a while, de: が *warten eine Weile}
  - {ja: [そばに 付く, そばに つく, 側に つく, 傍に つく, そばに付く, そばにつく, 側につく, 傍につく], pos: verb, class: stay, en: が *stay close, de: が *bleiben in der Nähe +sein}
  - {ja: 記録が 残る, pos: verb, class: stay, marks: [stative], en: there *be <a record>, de: es *geben <ein Eintrag>}
  - {ja: 足を 止める, pos: verb, class: stay, en: が *stop, de: が *stehen|bleiben +sein}
  - {ja: 接続を 取る, pos: verb, class: stay, en: が *wait for the connection, de: が *warten auf den Anschluss}
  - {ja: [暇を つぶす, 暇を 潰す, ひまを つぶす, ひまを 潰す], pos: verb, class: stay, en: が *kill time, de: "が *vertreiben sich:dat die Zeit"}
  # possess
  - {ja: 持ち合わせが ある, pos: verb, class: possess, en: は *have <enough money +mass>, de: は *haben <genug Geld +mass> dabei}
  - {ja: [旅行保険に 入る, 海外旅行保険に 入る, 健康保険に 入る], pos: verb, class: possess, marks: [stative], en: が *have <insurance +mass> +present, de: が *sein versichert +present}
  - {ja: [用が ある, 用事が ある], pos: verb, class: possess, marks: [stative], en: は *have something to do, de: は *haben zu tun}
  - {ja: 予定が ある, pos: verb, class: possess, marks: [stative], en: は *have plans, de: は *haben Pläne}
  - {ja: 約束が ある, pos: verb, class: possess, marks: [stative], en: は *have <an appointment> (with と), de: は *haben <eine Verabredung> (mit と)}
  - {ja: 質問が ある, pos: verb, class: possess, marks: [stative], en: は *have <a question>, de: は *haben <eine Frage>}
  - {ja: 責任を 負う, pos: verb, class: possess, marks: [stative], en: が *be liable (for に), de: が *haften (für に)}
  - {ja: [コンタクトを 無くす, コンタクトを なくす, コンタクトを 失くす, コンタクトを なくする], pos: verb, class: possess, marks: [resultative], en: が *lose <a contact lens>, de: が *verlieren <eine Kontaktlinse>}
  - {ja: [時間を 持て余す, 暇を 持て余す], pos: verb, class: possess, marks: [stative], en: が *have time on one's hands, de: が *haben zu viel Zeit}
  - {ja: 薬を 切らす, pos: verb, class: possess, marks: [resultative], en: が *run out of medicine, de: が *haben keine Medikamente mehr +present}
  # relate
  - {ja: 限度額を 超える, pos: verb, class: relate, marks: [resultative], en: が *exceed <the limit>, de: が *überschreiten <das Limit>}
  - {ja: [希望に 添える, 希望に 沿える, 要望に 添える, 要望に 沿える, 期待に 添える, 期待に 沿える], pos: verb, class: relate, en: が *meet your request, de: が *entsprechen Ihrem Wunsch}
  - {ja: 電圧が 違う, pos: verb, class: relate, en: "<the voltage> *be different", de: "<die Spannung> *sein anders"}
  - {ja: 有料に なる, pos: verb, class: relate, marks: [inanimate, stative], en: が *cost extra, de: が *sein kostenpflichtig}
  - {ja: 割増に なる, pos: verb, class: relate, marks: [stative], en: there *be <a surcharge>, de: es *gelten <ein Zuschlag>}
  - {ja: 気が 合う, pos: verb, class: relate, marks: [stative], en: は *get along (with と), de: は *verstehen sich (mit と) gut}
  - {ja: [気が 利く, 気が きく], pos: verb, class: relate, marks: [stative], en: は *be attentive, de: は *sein aufmerksam}
  - {ja: [役に 立つ, 役に たつ], pos: verb, class: relate, marks: [stative], en: が *be useful, de: が *sein nützlich}
  - {ja: [時間が 掛かる, 時間が かかる], pos: verb, class: relate, en: it *take time, de: es *brauchen Zeit}
  - {ja: [お金が 掛かる, お金が かかる, 金が 掛かる, 金が かかる], pos: verb, class: relate, en: it *cost money, de: es *kosten Geld}
  - {ja: [料金が 掛かる, 料金が かかる, 料金が 発生する], pos: verb, class: relate, en: there *be <a charge>, de: es *kosten <eine Gebühr>}
  - {ja: [手間が 掛かる, 手間が かかる], pos: verb, class: relate, marks: [inanimate], en: が *take effort, de: が *machen Mühe}
  - {ja: 手が 届く, pos: verb, class: relate, marks: [stative], en: は *reach (に), de: "は *heran|kommen (an に:acc) +sein"}
  - {ja: 関係が ある, pos: verb, class: relate, marks: [stative], en: が *be related (to と) (to に), de: が *zusammen|hängen (mit と) (mit に)}
  - {ja: 人気が ある, pos: verb, class: relate, marks: [stative], en: が *be popular (with に), de: が *sein (bei に) beliebt}
  - {ja: 責任が ある, pos: verb, class: relate, marks: [stative], en: は *be responsible (for に), de: は *sein (für に) verantwortlich}
  - {ja: 効果が ある, pos: verb, class: relate, marks: [inanimate, stative], en: が *be effective (for に), de: が *wirken (gegen に)}
  - {ja: 定評が ある, pos: verb, class: relate, marks: [stative], en: が *be well known (for に), de: が *sein (für に) bekannt}
  - {ja: 都合が 合う, pos: verb, class: relate, marks: [stative], en: "<the timing> *work", de: "<der Termin> *passen"}
  - {ja: [保険が 利く, 保険が きく, 保険が 効く], pos: verb, class: relate, marks: [inanimate, stative], en: が *be covered by insurance, de: が *sein von der Versicherung gedeckt}
  - {ja: 参考に なる, pos: verb, class: relate, marks: [inanimate, stative], en: が *be helpful, de: が *sein hilfreich}
  - {ja: [勉強に なる, ために なる, 為に なる], pos: verb, class: relate, marks: [stative], en: が *be instructive, de: が *sein lehrreich}
  - {ja: 頼りに なる, pos: verb, class: relate, marks: [stative], en: が *be reliable, de: が *sein zuverlässig}
  - {ja: サイズが 合う, pos: verb, class: relate, marks: [inanimate, stative], en: が *fit (に), de: "が *passen (に:dat)"}
  - {ja: 意味が ある, pos: verb, class: relate, marks: [stative], en: が *make sense, de: が *haben <Sinn>}
  - {ja: [場所を 取る, 場所を とる], pos: verb, class: relate, marks: [inanimate, stative], en: が *take up space, de: が *brauchen Platz}
  - {ja: [影響を 与える, 影響を 及ぼす], pos: verb, class: relate, en: が *affect に, de: が *beeinflussen に}
  - {ja: 影響を 受ける, pos: verb, class: relate, en: が *be influenced (by から), de: が *werden (von から) beeinflusst +sein}
  - {ja: 条件に 合う, pos: verb, class: relate, marks: [inanimate, stative], en: が *meet the requirements, de: が *erfüllen die Bedingungen}
  - {ja: 口に あう, pos: verb, class: relate, marks: [stative], en: は *like が, de: "が *schmecken は:dat"}
  - {ja: 歴史が ある, pos: verb, class: relate, marks: [stative, inanimate], en: が *have <a long history>, de: が *haben <eine lange Geschichte>}
  - {ja: [見ごたえが ある, 見応えが ある], pos: verb, class: relate, marks: [stative, inanimate], en: が *be well worth seeing, de: が *sein sehr sehenswert}
  - {ja: ボリュームが ある, pos: verb, class: relate, marks: [stative, inanimate], en: が *be filling, de: が *sein reichhaltig}
  - {ja: [風情が ある, 趣が ある], pos: verb, class: relate, marks: [stative, inanimate], en: が *be charming, de: が *sein stimmungsvoll}
  - {ja: 抵抗が ある, pos: verb, class: relate, marks: [stative], en: は *feel uncomfortable (with に), de: は *haben Bedenken (bei に)}
  - {ja: [手が 掛かる, 手が かかる], pos: verb, class: relate, marks: [stative], en: が *be a lot of work, de: が *machen viel Arbeit}
  - {ja: 目を 引く, pos: verb, class: relate, marks: [stative, inanimate], en: が *be eye-catching, de: が *auf|fallen +sein}
  - {ja: [脂が 乗る, 脂が のる], pos: verb, class: relate, marks: [stative, inanimate], en: が *be rich and fatty, de: が *sein schön fett}
  - {ja: お腹に たまる, pos: verb, class: relate, marks: [stative, inanimate], en: が *be filling, de: が *machen satt}
  - {ja: [割に 合う, 割に合う], pos: verb, class: relate, marks: [stative], en: it *pay off, de: es *lohnen sich}
  - {ja: [帳尻が 合う, 辻褄が 合う, つじつまが 合う], pos: verb, class: relate, marks: [stative], en: it *add up, de: es *stimmen}
  - {ja: 無理が ある, pos: verb, class: relate, marks: [stative, inanimate], en: が *be unrealistic, de: が *sein unrealistisch}
  - {ja: [支障が ある, 支障が 出る], pos: verb, class: relate, marks: [stative], en: it *be <a problem> (for に), de: "es *sein <ein Problem>:nom (für に)"}
  - {ja: [当てに なる, あてに なる], pos: verb, class: relate, marks: [stative], en: が *be reliable, de: が *sein verlässlich}
  - {ja: 筋が 通る, pos: verb, class: relate, marks: [stative], en: it *make sense, de: es *sein schlüssig}
  - {ja: ピントが 合う, pos: verb, class: relate, marks: [stative, inanimate], en: が *be in focus, de: が *sein scharf}
  - {ja: [都合が 付く, 都合が つく], pos: verb, class: relate, marks: [stative], en: は *be available, de: は *haben <Zeit>}
  - {ja: [下味が 付く, 下味が つく], pos: verb, class: relate, marks: [stative], en: it *be seasoned +present, de: es *sein gewürzt +present}
  - {ja: [重量を 超える, 重さを 超える, 制限を 超える, 重量制限を 超える], pos: verb, class: relate, marks: [stative], en: が *be over <the weight limit> +present, de: が *sein zu schwer +present}
  - {ja: 対象に なる, pos: verb, class: relate, marks: [stative, inanimate], en: が *be eligible, de: が *fallen darunter +sein}
  - {ja: [心配には 及ぶ, 心配に 及ぶ], pos: verb, class: relate, marks: [stative], en: there *be reason to worry, de: es *geben <Grund +mass> zur Sorge}
  - {ja: 値段が 張る, pos: verb, class: relate, marks: [stative, inanimate], en: が *be pricey, de: が *sein teuer}
  - {ja: [予算を 超える, 予算を オーバーする, 予算を 上回る], pos: verb, class: relate, marks: [stative], en: が *be over budget, de: が *liegen über dem Budget}
  - {ja: 金額が 合う, pos: verb, class: relate, marks: [stative], en: "<the amount +definite> *be right", de: "<der Betrag +definite> *stimmen"}
  - {ja: [割引が 効く, 割引が 利く, 割引が きく], pos: verb, class: relate, marks: [stative], en: "<the discount +definite> *apply", de: "<der Rabatt +definite> *gelten"}
  - {ja: [変更が 効く, 変更が 利く, 変更が きく, キャンセルが 効く, キャンセルが 利く, キャンセルが きく, 払い戻しが 効く, 払い戻しが 利く, 払い戻しが きく, 返品が 効く, 返品が 利く, 返品が きく, 交換が 効く, 交換が 利く, 交換が きく], pos: verb, class: relate, marks: [stative], en: that *be possible, de: das *sein möglich}
  - {ja: [無理が 効く, 無理が 利く, 無理が きく], pos: verb, class: relate, marks: [stative], en: は *can push oneself, de: は *sein belastbar}
  - {ja: [ブレーキが 効く, ブレーキが 利く, ブレーキが きく], pos: verb, class: relate, marks: [stative], en: "<the brakes +plural> *work", de: "<die Bremse +definite> *funktionieren"}
  - {ja: [負担が 掛かる, 負担が かかる, 負荷が 掛かる, 負荷が かかる], pos: verb, class: relate, en: it *put strain (on に), de: "es *belasten (に:acc)"}
  - {ja: [人気を 集める, 人気を 博す, 人気を 博する, 人気を 呼ぶ, 評判を 呼ぶ, 評判を 集める, 話題を 呼ぶ, 話題を 集める, 好評を 博す, 好評を 博する], pos: verb, class: relate, marks: [stative, inanimate], en: が *be very popular, de: が *sein sehr beliebt}
  - {ja: [希望に そう, 希望に かなう], pos: verb, class: relate, marks: [stative], en: が *meet your wishes, de: が *entsprechen den Wünschen}
  - {ja: 時間を 要する, pos: verb, class: relate, marks: [stative], en: it *take time (for に), de: es *dauern länger (bei に)}
  - {ja: 時間を 食う, pos: verb, class: relate, en: it *take <time +mass>, de: es *kosten <Zeit +mass>}
  - {ja: [日を またぐ, 日を 跨ぐ, 日付を またぐ, 日付を 跨ぐ], pos: verb, class: relate, en: it *go past midnight, de: es *gehen über Mitternacht +sein}
  # become
  - {ja: [時間に なる, お時間に なる], pos: verb, class: become, en: it *be time, de: es *sein so weit}
  - {ja: 半額に なる, pos: verb, class: become, marks: [inanimate, stative], en: が *be half price, de: が *kosten die Hälfte}
  - {ja: [準備が 整う, 用意が 整う, 支度が 整う], pos: verb, class: become, marks: [stative], en: は *be ready, de: は *sein fertig}
  - {ja: [定員に 達する, 定員に なる], pos: verb, class: become, marks: [inanimate, resultative], en: が *be full, de: が *sein voll}
  - {ja: [満席に なる, 満室に なる], pos: verb, class: become, marks: [inanimate, stative], en: が *be fully booked, de: が *sein ausgebucht}
  - {ja: 日に 焼ける, pos: verb, class: become, marks: [resultative], en: が *get <a tan>, de: が *werden braun +sein}
  - {ja: [病気に なる, 病気に 掛かる, 病気に かかる], pos: verb, class: become, marks: [resultative], en: が *get sick, de: が *werden krank +sein}
  - {ja: 元気に なる, pos: verb, class: become, marks: [resultative], en: が *get well, de: が *werden gesund +sein}
  - {ja: 体調を 崩す, pos: verb, class: become, marks: [resultative], en: が *get sick, de: が *werden krank +sein}
  - {ja: 体を 壊す, pos: verb, class: become, marks: [resultative], en: が *get sick, de: が *werden krank +sein}
  - {ja: 人気が 出る, pos: verb, class: become, en: が *become popular, de: が *werden beliebt +sein}
  - {ja: [火が 通る, 火が 通う], pos: verb, class: become, marks: [inanimate, stative], en: が *be cooked through, de: が *sein gar}
  - {ja: [年を 取る, 年を とる, 歳を 取る, 歳を とる], pos: verb, class: become, marks: [resultative], en: が *get old, de: が *werden alt +sein}
  - {ja: [意識を 回復する, 意識を 取り戻す, 意識が 戻る], pos: verb, class: become, en: が *regain consciousness, de: が *kommen wieder zu Bewusstsein +sein}
  - {ja: [気分が 良くなる, 気分が よくなる, 具合が 良くなる, 具合が よくなる, 体調が 良くなる, 体調が よくなる, 体調が 戻る], pos: verb, class: become, marks: [resultative], en: は *feel better, de: は *fühlen sich besser}
  - {ja: [気分が 悪くなる, 具合が 悪くなる, 体調が 悪くなる], pos: verb, class: become, en: は *start to feel unwell, de: は *fühlen sich unwohl}
  - {ja: 都合が 悪くなる, pos: verb, class: become, marks: [stative], en: は *be no longer available, de: は *sein verhindert}
  - {ja: 熱が 下がる, pos: verb, class: become, marks: [resultative], en: "<the fever> *go down", de: "<das Fieber> *sinken +sein"}
  - {ja: 熱が 上がる, pos: verb, class: become, marks: [resultative], en: "<the fever> *go up", de: "<das Fieber> *steigen +sein"}
  - {ja: [しわに なる, シワに なる, しわが 寄る], pos: verb, class: become, marks: [inanimate], en: が *wrinkle, de: が *knittern}
  - {ja: [染みに なる, シミに なる, しみに なる], pos: verb, class: become, en: it *leave <a stain>, de: es *hinterlassen <ein Fleck>}
  - {ja: 跡が 残る, pos: verb, class: become, en: it *leave <a mark>, de: es *hinterlassen <eine Spur>}
  - {ja: ポイントが 溜まる, pos: verb, class: become, en: は *earn points, de: は *sammeln Punkte}
  - {ja: 元に 戻る, pos: verb, class: become, marks: [resultative, inanimate], en: が *go back to normal, de: が *werden wieder normal +sein}
  - {ja: 熱が 引く, pos: verb, class: become, marks: [resultative], en: "<the fever> *go down", de: "<das Fieber> *zurück|gehen +sein"}
  - {ja: 仕事に なる, pos: verb, class: become, marks: [stative], en: が *can get work done, de: が *können richtig arbeiten}
  - {ja: 話に なる, pos: verb, class: become, marks: [stative], en: that *be acceptable, de: das *sein akzeptabel}
  - {ja: [逆に なる, 反対に なる, あべこべに なる], pos: verb, class: become, marks: [stative, inanimate], en: が *be the wrong way around, de: が *sein vertauscht}
  - {ja: [びしょびしょに なる, びしょ濡れに なる, ずぶ濡れに なる, びちょびちょに なる], pos: verb, class: become, marks: [resultative], en: が *get soaked, de: が *werden klatschnass +sein}
  - {ja: [寝不足に なる, 睡眠不足に なる, 寝不足になる, 睡眠不足になる], pos: verb, class: become, en: が *get too little sleep, de: が *bekommen zu wenig Schlaf}
  - {ja: 二度手間に なる, pos: verb, class: become, en: it *mean extra work, de: das *machen doppelte Arbeit}
  - {ja: [無駄足に なる, むだ足に なる], pos: verb, class: become, en: "<the trip +definite> *be for nothing", de: "<der Weg +definite> *sein umsonst"}
  - {ja: [荷物に なる, お荷物に なる], pos: verb, class: become, marks: [inanimate], en: が *be a burden to carry, de: が *sein lästig zu tragen}
  - {ja: 負担に なる, pos: verb, class: become, marks: [inanimate, stative], en: が *be a burden (for に), de: が *sein <eine Belastung> (für に)}
  - {ja: [運動に なる, いい運動に なる], pos: verb, class: become, marks: [inanimate], en: が *be good exercise, de: が *sein gute Bewegung}
  - {ja: 節約に なる, pos: verb, class: become, marks: [inanimate], en: が *save money, de: が *sparen Geld}
  - {ja: 目印に なる, pos: verb, class: become, marks: [inanimate, stative], en: が *serve as a landmark, de: が *dienen zur Orientierung}
  - {ja: [離れ離れに なる, 離ればなれに なる, ばらばらに なる, バラバラに なる, 離れ離れになる, 離ればなれになる, ばらばらになる, バラバラになる], pos: verb, class: become, marks: [resultative], en: が *get separated, de: が *werden getrennt +sein}
  - {ja: 行方不明に なる, pos: verb, class: become, marks: [resultative], en: が *go missing, de: が *verschwinden +sein}
  - {ja: [癖に なる, くせに なる, クセに なる, やみつきに なる, 病みつきに なる], pos: verb, class: become, marks: [inanimate], en: が *be addictive, de: が *machen süchtig}
  - {ja: [二日酔いに なる, 二日酔いになる], pos: verb, class: become, marks: [resultative], en: が *get <a hangover>, de: が *bekommen <ein Kater>}
  - {ja: [お腹が ふくれる, お腹が 膨れる], pos: verb, class: become, marks: [resultative], en: は *be full, de: は *werden satt +sein}
  - {ja: [味が 染みる, 味が しみる, 味が 染み込む], pos: verb, class: become, marks: [stative, inanimate], en: が *be full of flavor, de: が *sein gut durchgezogen}
  - {ja: [一日が つぶれる, 一日が 潰れる, 半日が つぶれる, 半日が 潰れる, 午前が つぶれる, 午前が 潰れる, 午後が つぶれる, 午後が 潰れる, 休みが つぶれる, 休みが 潰れる, 予定が つぶれる, 予定が 潰れる], pos: verb, class: become, en: "<the time +definite> *be wasted", de: "<die Zeit +definite> *gehen verloren +sein"}
  - {ja: 気が 抜ける, pos: verb, class: become, marks: [resultative, inanimate], en: が *go flat, de: が *werden schal +sein}
  - {ja: [おむつが 取れる, おむつが とれる, おむつが 外れる], pos: verb, class: become, marks: [resultative], en: は *be out of diapers +present, de: は *sein windelfrei +present}
  - {ja: 足腰が 弱る, pos: verb, class: become, marks: [stative], en: は *have trouble walking, de: は *sein schlecht zu Fuß}
  - {ja: [見頃に なる, 見ごろに なる], pos: verb, class: become, marks: [inanimate], en: が *be at one's best, de: が *sein am schönsten}
  - {ja: [旬を 迎える, 食べ頃を 迎える, 食べごろを 迎える, 旬に なる], pos: verb, class: become, marks: [inanimate, resultative], en: が *be in season +present, de: が *haben Saison +present}
  - {ja: [ピークを 迎える, 最盛期を 迎える], pos: verb, class: become, marks: [inanimate], en: が *reach one's peak, de: が *erreichen den Höhepunkt}
  - {ja: [ほこりを かぶる, ほこりを 被る, 埃を かぶる, 埃を 被る, ホコリを かぶる, ホコリを 被る], pos: verb, class: become, marks: [stative, inanimate], en: が *be covered in dust, de: が *sein verstaubt}
  - {ja: [らちがあく, らちが明く, 埒が明く, らちが 明く, らちが あく, 埒が 明く, 埒が あく], pos: verb, class: become, marks: [stative], en: we *get anywhere, de: wir *weiter|kommen so +sein}
  - {ja: [充電が たまる, 充電が 溜まる, 充電が 貯まる, 充電が できる, 充電が 進む], pos: verb, class: become, marks: [inanimate], en: が *charge, de: が *laden}
  - {ja: 充電が 減る, pos: verb, class: become, en: "<the battery +definite> *run down", de: "<der Akku +definite> *werden leer +sein"}
  # begin-end
  - {ja: [せきが 止まる, 咳が 止まる], pos: verb, class: begin-end, en: "<the cough> *stop", de: "<der Husten +definite> *auf|hören"}
  - {ja: [有効期限が 切れる, 有効期限が 過ぎる, 賞味期限が 切れる, 賞味期限が 過ぎる, 消費期限が 切れる, 消費期限が 過ぎる], pos: verb, class: begin-end, marks: [inanimate, resultative], en: は *expire, de: は *ab|laufen +sein}
  - {ja: 期限が 過ぎる, pos: verb, class: begin-end, marks: [resultative], en: "<the deadline> *pass", de: "<die Frist> *ab|laufen +sein"}
  - {ja: 運転を 再開する, pos: verb, class: begin-end, en: service *resume, de: "<der Betrieb> *auf|nehmen wieder +passive"}
  - {ja: 血が 止まる, pos: verb, class: begin-end, en: "<the bleeding> *stop", de: "<die Blutung> *auf|hören"}
  - {ja: [各駅に 停まる, 各駅に 止まる], pos: verb, class: begin-end, marks: [inanimate], en: が *stop at every station, de: が *halten an jeder Station}
  - {ja: [電気が 点く, 電気が つく, 電気が 付く], pos: verb, class: begin-end, en: "<the light> *come on", de: "<das Licht> *an|gehen +sein"}
  - {ja: [たばこを やめる, たばこを 止める, タバコを やめる, タバコを 止める, 煙草を やめる, 煙草を 止める], pos: verb, class: begin-end, en: が *quit smoking, de: が *auf|hören zu rauchen}
  - {ja: 期限が 切れる, pos: verb, class: begin-end, marks: [inanimate, resultative], en: が *expire, de: が *ab|laufen +sein}
  - {ja: [手を つける, 手を 付ける], pos: verb, class: begin-end, en: が *start (on に), de: が *an|fangen (mit に)}
  - {ja: 失敗に 終わる, pos: verb, class: begin-end, en: が *end in failure, de: が *scheitern +sein}
  - {ja: [雨が 止む, 雨が やむ, 雨が 上がる, 雨が あがる], pos: verb, class: begin-end, marks: [resultative], en: it *stop raining, de: es *auf|hören zu regnen}
  - {ja: 年が 明ける, pos: verb, class: begin-end, en: "<the new year> *begin", de: "<das neu~ Jahr> *beginnen"}
  - {ja: [雪が 止む, 雪が やむ], pos: verb, class: begin-end, marks: [resultative], en: it *stop snowing, de: es *auf|hören zu schneien}
  - ja: [鍵が 開く, 鍵が あく]
    pos: verb
    class: begin-end
    marks: [inanimate]
    en:
      - "<the lock> *open"
      - {target: は *be unlocked +present, when: [progressive]}
    de:
      - "<das Schloss> *auf|gehen +sein"
      - {target: は *sein unverschlossen +present, when: [progressive]}
  - {ja: [火が 付く, 火が つく, 火が 点く], pos: verb, class: begin-end, marks: [inanimate], en: が *light, de: が *an|gehen +sein}
  - {ja: メーターを 止める, pos: verb, class: begin-end, en: が *stop the meter, de: が *aus|schalten das Taxameter}
  - {ja: 店を 開ける, pos: verb, class: begin-end, en: が *open, de: が *öffnen}
  - {ja: 店を 閉める, pos: verb, class: begin-end, en: が *close, de: が *schließen}
  - {ja: 休みに 入る, pos: verb, class: begin-end, en: が *go on vacation, de: が *gehen in Urlaub +sein}
  - {ja: [切りが 付く, きりが つく, 区切りが つく, 片が 付く], pos: verb, class: begin-end, en: は *be done for now, de: は *sein vorerst fertig}
  - {ja: [食事を 済ます, 食事を 済ませる, 夕食を 済ます, 夕食を 済ませる, 昼食を 済ます, 昼食を 済ませる, 朝食を 済ます, 朝食を 済ませる, ご飯を 済ます, ご飯を 済ませる, 夕飯を 済ます, 夕飯を 済ませる], pos: verb, class: begin-end, marks: [resultative], en: が *eat, de: が *essen}
  - {ja: 火が 消える, pos: verb, class: begin-end, marks: [resultative], en: "<the flame +definite> *go out", de: "<die Flamme +definite> *aus|gehen +sein"}
  - {ja: お開きに なる, pos: verb, class: begin-end, en: が *end, de: が *enden}
  - {ja: [取り扱いを 終了する, 取り扱いを やめる, 取り扱いを 中止する], pos: verb, class: begin-end, en: we *no longer carry it +present, de: wir *führen es nicht mehr +present}
  - {ja: [ボタンが 留まる, ボタンが とまる, ボタンが 止まる], pos: verb, class: begin-end, en: "<the button +definite> *close", de: "<der Knopf +definite> *zu|gehen +sein"}
  - {ja: 休憩を 挟む, pos: verb, class: begin-end, en: there *be <an intermission>, de: es *geben <eine Pause>}
  - {ja: [運転を 止める, 運転を 停止する, 運転を 切る], pos: verb, class: begin-end, en: が *turn it off, de: が *aus|schalten es}
  # happen
  - {ja: [時間を いただく, 時間を 頂く, 時間を 頂戴する, お時間を いただく, お時間を 頂戴する], pos: verb, class: happen, marks: [stative], en: it *take some time, de: es *dauern etwas}
  - {ja: カードが 通る, pos: verb, class: happen, en: "<the card> *go through", de: "<die Karte> *funktionieren"}
  - {ja: 中止に なる, pos: verb, class: happen, marks: [inanimate, resultative], en: が *be canceled, de: が *aus|fallen +sein}
  - {ja: [欠航に なる, 運休に なる], pos: verb, class: happen, marks: [inanimate, resultative], en: が *be canceled, de: が *aus|fallen +sein}
  - {ja: キャンセルに なる, pos: verb, class: happen, marks: [inanimate, resultative], en: が *be canceled, de: が *werden storniert +sein}
  - {ja: 無効に なる, pos: verb, class: happen, marks: [inanimate, resultative], en: が *become invalid, de: が *verfallen +sein}
  - {ja: 虫に 刺される, pos: verb, class: happen, marks: [resultative], en: が *get an insect bite, de: が *haben <ein Insektenstich>}
  - {ja: [手違いが ある, 行き違いが ある], pos: verb, class: happen, en: there *be <a mix-up>, de: es *geben <ein Missverständnis>}
  - {ja: カビが 生える, pos: verb, class: happen, marks: [stative], en: there *be <mold +mass> (on に) +present, de: es *geben <Schimmel +mass> (an に) +present}
  - {ja: [ほこりが たまる, ほこりが 溜まる, 埃が たまる, 埃が 溜まる], pos: verb, class: happen, marks: [stative], en: there *be <dust +mass> (on に) +present, de: es *liegen <Staub +mass> (auf に) +present}
  - {ja: [水が たまる, 水が 溜まる], pos: verb, class: happen, en: "<water +mass> *collect (in に)", de: "<Wasser +mass> *stauen sich (in に)"}
  - {ja: [置き引きに 遭う, 置き引きに あう], pos: verb, class: happen, marks: [resultative], en: "<my things +plural> *be stolen", de: "<meine Sachen +plural> *stehlen +passive"}
  - {ja: [被害に 遭う, 被害に あう], pos: verb, class: happen, marks: [resultative], en: が *be <a victim>, de: が *werden geschädigt +sein}
  - {ja: [切符を 切られる, 違反切符を 切られる, 切符を切られる, 違反切符を切られる], pos: verb, class: happen, en: が *get <a ticket>, de: が *bekommen <ein Strafzettel>}
  - {ja: 鼻血が 出る, pos: verb, class: happen, marks: [stative], en: は *have <a nosebleed>, de: は *haben <Nasenbluten +mass>}
  - {ja: 意識が なくなる, pos: verb, class: happen, marks: [resultative], en: は *lose consciousness, de: は *verlieren das Bewusstsein}
  - {ja: [蜂に 刺される, ハチに 刺される], pos: verb, class: happen, marks: [resultative], en: が *get stung by a bee, de: が *werden von einer Biene gestochen +sein}
  - {ja: 蚊に 刺される, pos: verb, class: happen, marks: [resultative], en: が *get bitten by a mosquito, de: が *werden von einer Mücke gestochen +sein}
  - {ja: エラーに なる, pos: verb, class: happen, en: there *be <an error>, de: es *geben <eine Fehlermeldung> +sein}
  - {ja: [承認が おりる, 承認が 取れる], pos: verb, class: happen, en: "<the payment> *be authorized", de: "<die Zahlung> *genehmigen +passive"}
  - {ja: [雪に はまる, ぬかるみに はまる, 溝に はまる, 砂に はまる], pos: verb, class: happen, marks: [resultative], en: が *get stuck, de: が *bleiben stecken +sein}
  - {ja: 延期に なる, pos: verb, class: happen, marks: [inanimate, resultative], en: が *be postponed (until に), de: が *verschieben +passive}
  - {ja: [売り切れに なる, 売り切れになる], pos: verb, class: happen, marks: [inanimate, resultative], en: が *sell out, de: が *sein ausverkauft}
  - ja: [注文が 通る, 注文が 通う]
    pos: verb
    class: happen
    marks: [resultative]
    en:
      - "<the order> *go through"
      - {target: "<the order> *go through +perfect", when: [progressive]}
    de:
      - "<die Bestellung> *an|kommen +sein"
      - {target: "<die Bestellung> *an|kommen +sein +perfect", when: [progressive]}
  - {ja: [まめが できる, マメが できる, まめができる, マメができる], pos: verb, class: happen, marks: [stative], en: は *have <a blister> (on に) +present, de: は *haben <eine Blase> (an に) +present}
  - {ja: [風邪を 引く, 風邪を ひく, かぜを 引く, かぜを ひく, カゼを 引く, カゼを ひく], pos: verb, class: happen, marks: [resultative], en: が *catch <a cold>, de: が *erkälten sich}
  - {ja: [雨が 降る, 雨が ふる], pos: verb, class: happen, en: it *rain, de: es *regnen}
  - {ja: [雪が 降る, 雪が ふる], pos: verb, class: happen, en: it *snow, de: es *schneien}
  - {ja: 雨に なる, pos: verb, class: happen, en: it *rain, de: es *regnen}
  - {ja: 雪に なる, pos: verb, class: happen, en: it *snow, de: es *schneien}
  - {ja: 雨が 降り出す, pos: verb, class: happen, en: it *start raining, de: es *an|fangen zu regnen}
  - {ja: 雨に 濡れる, pos: verb, class: happen, en: が *get wet in the rain, de: が *werden im Regen nass +sein}
  - {ja: 雪が 積もる, pos: verb, class: happen, marks: [stative], en: there *be snow on the ground, de: es *geben <Schnee>}
  - {ja: [風が 吹く, 風が ある], pos: verb, class: happen, en: it *be windy, de: es *sein windig}
  - {ja: 雷が 鳴る, pos: verb, class: happen, en: it *thunder, de: es *donnern}
  - {ja: [霧が 出る, 霧が 掛かる, 霧が かかる], pos: verb, class: happen, marks: [stative], en: it *be foggy, de: es *sein neblig}
  - {ja: 日が 暮れる, pos: verb, class: happen, marks: [resultative], en: it *get dark, de: es *werden dunkel +sein}
  - {ja: 夜が 明ける, pos: verb, class: happen, marks: [resultative], en: it *get light, de: es *werden hell +sein}
  - {ja: 日が 当たる, pos: verb, class: happen, marks: [stative], en: it *be sunny, de: es *sein sonnig}
  - {ja: [気を 失う, 意識を 失う], pos: verb, class: happen, marks: [resultative], en: が *lose consciousness, de: が *verlieren das Bewusstsein}
  - {ja: [お腹を 壊す, お腹を こわす, おなかを 壊す, おなかを こわす, 腹を 壊す, 腹を こわす], pos: verb, class: happen, marks: [stative], en: が *have <an upset stomach>, de: が *haben <eine Magenverstimmung>}
  - {ja: 熱が 出る, pos: verb, class: happen, marks: [resultative], en: は *get <a fever>, de: は *bekommen <Fieber>}
  - {ja: 熱を 出す, pos: verb, class: happen, marks: [resultative], en: が *get <a fever>, de: が *bekommen <Fieber>}
  - {ja: 話題に なる, pos: verb, class: happen, marks: [stative], en: が *be talked about, de: が *sein im Gespräch}
  - {ja: 迷子に なる, pos: verb, class: happen, marks: [resultative], en: が *get lost, de: が *verlaufen sich}
  - {ja: 道に 迷う, pos: verb, class: happen, marks: [resultative], en: が *get lost, de: が *verlaufen sich}
  - {ja: [道を 間違える, 道を 間違う], pos: verb, class: happen, marks: [resultative], en: が *take the wrong way, de: が *nehmen den falschen Weg}
  - {ja: [渋滞に 巻き込まれる, 渋滞に はまる, 渋滞に 遭う, 渋滞に巻き込まれる, 渋滞にはまる, 渋滞に遭う], pos: verb, class: happen, en: が *get stuck in traffic, de: が *geraten in einen Stau +sein}
  - {ja: [事故に 遭う, 事故に あう, 事故に 会う], pos: verb, class: happen, en: が *have <an accident>, de: が *haben <ein Unfall>}
  - {ja: [盗難に 遭う, 盗難に あう, すりに 遭う, すりに あう, スリに 遭う, スリに あう], pos: verb, class: happen, en: が *be robbed, de: が *werden bestohlen +sein}
  - {ja: 話が 進む, pos: verb, class: happen, en: it *move forward, de: es *voran|gehen +sein}
  - {ja: 雨が 降り始める, pos: verb, class: happen, en: it *start raining, de: es *an|fangen zu regnen}
  - {ja: [雪が 降り始める, 雪が 降り出す], pos: verb, class: happen, en: it *start snowing, de: es *an|fangen zu schneien}
  - {ja: [天気が 崩れる, 天候が 崩れる], pos: verb, class: happen, en: "<the weather> *turn bad", de: "<das Wetter> *werden schlechter +sein"}
  - {ja: 天気が 回復する, pos: verb, class: happen, en: "<the weather> *clear up", de: "<das Wetter> *bessern sich"}
  - {ja: [順番が 来る, 番が 来る], pos: verb, class: happen, en: it *be your turn, de: Sie *sein an der Reihe}
  - {ja: 梅雨が 明ける, pos: verb, class: happen, en: "<the rainy season> *end", de: "<die Regenzeit> *enden"}
  - {ja: 差が 出る, pos: verb, class: happen, en: it *make <a difference>, de: es *machen <ein Unterschied>}
  - {ja: 値が 張る, pos: verb, class: happen, marks: [inanimate], en: が *be expensive, de: が *sein teuer}
  - {ja: 元が 取れる, pos: verb, class: happen, en: it *pay off, de: es *lohnen sich}
  - {ja: [行列が できる, 列が できる], pos: verb, class: happen, en: there *be <a line>, de: es *geben <eine Schlange>}
  - {ja: 記念に なる, pos: verb, class: happen, en: it *make <a nice keepsake>, de: "das *sein <ein schönes Andenken>:nom"}
  - {ja: 気分転換に なる, pos: verb, class: happen, en: it *make <a nice change>, de: "das *sein <eine schöne Abwechslung>:nom"}
  - {ja: 目に 入る, pos: verb, class: happen, en: は *see が, de: は *sehen が}
  - {ja: [雨が 降ってくる, 雨が 降って来る], pos: verb, class: happen, marks: [resultative], en: it *start to rain, de: es *an|fangen zu regnen}
  - {ja: 時間が 押す, pos: verb, class: happen, en: we *run late, de: wir *sein in Verzug}
  - {ja: [時間が 経つ, 時間が たつ, 時間が 立つ], pos: verb, class: happen, marks: [resultative], en: "<time +mass> *pass", de: "<Zeit +mass> *vergehen +sein"}
  - {ja: [日が 沈む, 日が 落ちる], pos: verb, class: happen, marks: [resultative], en: "<the sun> *set", de: "<die Sonne +definite> *unter|gehen +sein"}
  - {ja: 日が 昇る, pos: verb, class: happen, marks: [resultative], en: "<the sun> *rise", de: "<die Sonne +definite> *auf|gehen +sein"}
  - {ja: [日が 差す, 日が さす], pos: verb, class: happen, en: "<the sun> *shine", de: "<die Sonne +definite> *scheinen"}
  - {ja: [天気が 持つ, 天気が もつ], pos: verb, class: happen, en: "<the weather> *hold", de: "<das Wetter> *halten sich"}
  - {ja: 潮が 引く, pos: verb, class: happen, marks: [resultative], en: "<the tide> *go out", de: es *sein Ebbe}
  - {ja: 潮が 満ちる, pos: verb, class: happen, marks: [resultative], en: "<the tide> *come in", de: "<die Flut> *kommen +sein"}
  - {ja: 日が 入る, pos: verb, class: happen, en: に *get <sun +mass>, de: に *bekommen <Sonne +mass>}
  - ja: [予定が 入る, 用事が 入る, 急用が 入る]
    pos: verb
    class: happen
    en:
      - something *come up
      - {target: は *have plans +present, when: [progressive]}
    de:
      - etwas *dazwischen|kommen +sein
      - {target: は *vor|haben etwas +present, when: [progressive]}
  - {ja: [生理が 来る, 生理が 始まる], pos: verb, class: happen, marks: [resultative], en: は *get one's period, de: は *bekommen die Periode}
  - {ja: 生理が 遅れる, pos: verb, class: happen, marks: [stative], en: "<the period> *be late", de: "<die Periode +definite> *sein überfällig"}
  - {ja: 貧血を 起こす, pos: verb, class: happen, en: が *feel faint, de: が *haben <ein Schwächeanfall>}
  - {ja: [けいれんを 起こす, 痙攣を 起こす, ひきつけを 起こす], pos: verb, class: happen, en: が *have <a seizure>, de: が *haben <ein Krampfanfall>}
  - {ja: [目の前が 暗くなる, 目の前が 真っ暗になる], pos: verb, class: happen, en: は *black out, de: は *haben <ein Schwindelanfall>}
  - {ja: 順番が 前後する, pos: verb, class: happen, en: "<the order +definite> *change", de: "<die Reihenfolge +definite> *ändern sich"}
  - {ja: [鼻風邪を 引く, 鼻風邪を ひく], pos: verb, class: happen, marks: [resultative], en: が *catch <a head cold>, de: が *bekommen <ein Schnupfen>}
  - {ja: [夏風邪を 引く, 夏風邪を ひく], pos: verb, class: happen, marks: [resultative], en: が *catch <a cold>, de: が *erkälten sich}
  - {ja: [渋滞に つかまる, 渋滞に 捕まる, 渋滞に 引っかかる], pos: verb, class: happen, marks: [resultative], en: が *get stuck in <traffic +mass>, de: "が *geraten in <ein Stau>:acc +sein"}
  - {ja: [声が 筒抜けになる, 声が もれる, 声が 漏れる, 音が 筒抜けになる, 音が もれる, 音が 漏れる, 会話が 筒抜けになる, 会話が もれる, 会話が 漏れる, 話し声が 筒抜けになる, 話し声が もれる, 話し声が 漏れる, 声が筒抜けになる, 声がもれる, 声が漏れる, 音が筒抜けになる, 音がもれる, 音が漏れる, 会話が筒抜けになる, 会話がもれる, 会話が漏れる, 話し声が筒抜けになる, 話し声がもれる, 話し声が漏れる], pos: verb, class: happen, marks: [stative], en: one *can hear everything, de: man *hören alles}
  - {ja: [花火が 上がる, 花火が あがる, 花火が 打ち上がる], pos: verb, class: happen, en: there *be <fireworks +plural +bare>, de: es *geben <ein Feuerwerk>}
  - {ja: [希望が 叶う, 希望が かなう, 要望が 叶う, 要望が かなう, 願いが 叶う, 願いが かなう], pos: verb, class: happen, en: "<the wish +definite> *come true", de: "<der Wunsch +definite> *gehen in Erfüllung +sein"}
  - {ja: [手違いが 生じる, 手違いが 生ずる, 手違いが 起きる, 手違いが 起こる, 行き違いが 生じる, 行き違いが 生ずる, 行き違いが 起きる, 行き違いが 起こる], pos: verb, class: happen, en: there *be <a mix-up>, de: es *geben <ein Missverständnis>}
  - {ja: 熱が 出てくる, pos: verb, class: happen, en: は *get <a fever>, de: は *bekommen <Fieber +mass>}
  - {ja: [火花が 散る, 火花が 飛ぶ, 火花が 出る], pos: verb, class: happen, en: "<sparks +plural +bare> *fly (from から)", de: "<die Funken +plural +bare> *sprühen (aus から)"}
  - {ja: [虫が わく, 虫が 湧く, 虫が 沸く, ウジが わく, ウジが 湧く, ウジが 沸く, コバエが わく, コバエが 湧く, コバエが 沸く], pos: verb, class: happen, marks: [stative], en: there *be <insects +plural +bare>, de: es *geben <Ungeziefer +mass>}
  # alter
  - {ja: 端数を 切り捨てる, pos: verb, class: alter, en: が *round down, de: が *ab|runden}
  - {ja: 無効に する, pos: verb, class: alter, en: が *cancel を, de: が *sperren を}
  - {ja: [日にちを ずらす, 日付を ずらす, 日程を ずらす], pos: verb, class: alter, en: が *move the date, de: が *verschieben den Termin}
  - {ja: [温度を 調節する, 温度を 調整する], pos: verb, class: alter, en: が *adjust <the temperature>, de: が *ein|stellen <die Temperatur>}
  - {ja: [ごみを 分別する, ゴミを 分別する], pos: verb, class: alter, en: が *sort <the trash +mass>, de: が *trennen <der Müll +mass>}
  - {ja: 熱を 下げる, pos: verb, class: alter, en: が *bring down <the fever>, de: が *senken <das Fieber>}
  - {ja: 血を 止める, pos: verb, class: alter, en: が *stop the bleeding, de: が *stillen die Blutung}
  - {ja: 手を 加える, pos: verb, class: alter, en: が *revise (に), de: が *überarbeiten に}
  - {ja: [風を 通す, 空気を 入れ替える, 空気を 入れ換える], pos: verb, class: alter, en: が *air the room, de: が *lüften}
  - {ja: [裾を 上げる, 丈を 詰める, 裾を 詰める], pos: verb, class: alter, en: が *shorten the hem, de: が *kürzen den Saum}
  - {ja: [足を 崩す, 足を くずす, 膝を 崩す, 膝を くずす], pos: verb, class: alter, en: が *sit comfortably, de: が *setzen sich bequem}
  - {ja: [マナーモードに する, サイレントに する, 消音に する], pos: verb, class: alter, en: が *put を on silent, de: が *schalten を auf lautlos}
  - {ja: 機内モードに する, pos: verb, class: alter, en: が *put を in flight mode, de: が *schalten を in den Flugmodus}
  - {ja: [オンに する, ONに する, オンにする, ONにする], pos: verb, class: alter, en: "が *turn on を:def", de: "が *ein|schalten を:def"}
  - {ja: [オフに する, OFFに する, オフにする, OFFにする], pos: verb, class: alter, en: "が *turn off を:def", de: "が *aus|schalten を:def"}
  - {ja: [最大に する, 最強に する, マックスに する], pos: verb, class: alter, en: "が *turn を:def all the way up", de: "が *stellen を:def auf die höchste Stufe"}
  - {ja: 常温に する, pos: verb, class: alter, en: が *leave を at room temperature, de: が *lassen を ungekühlt}
  - {ja: [空に する, 空っぽに する], pos: verb, class: alter, en: "が *empty を:def", de: "が *leeren を:def"}
  - {ja: [逆に する, 反対に する, 逆さに する, 逆さまに する, 逆にする, 反対にする, 逆さにする, 逆さまにする], pos: verb, class: alter, en: "が *turn を:def around", de: "が *um|drehen を:def"}
  - {ja: [上に する, 上向きに する, 上にする, 上向きにする], pos: verb, class: alter, en: "が *turn を:def up", de: "が *drehen を:def nach oben"}
  - {ja: [下に する, 下向きに する, 下にする, 下向きにする], pos: verb, class: alter, en: "が *turn を:def down", de: "が *drehen を:def nach unten"}
  - {ja: [陰干しに する, 部屋干しに する], pos: verb, class: alter, en: が *air-dry を, de: が *trocknen を an der Luft}
  - {ja: 体を 温める, pos: verb, class: alter, en: が *warm up, de: が *auf|wärmen sich}
  - {ja: 体を 冷やす, pos: verb, class: alter, en: が *get cold, de: が *aus|kühlen +sein}
  - {ja: [染み抜きを する, しみ抜きを する, シミ抜きを する], pos: verb, class: alter, en: が *remove stains, de: が *entfernen Flecken}
  - {ja: [リセットを かける, リセットを 掛ける], pos: verb, class: alter, en: が *reset it, de: が *zurück|setzen es}
  - {ja: [再起動を かける, 再起動を 掛ける], pos: verb, class: alter, en: が *restart it, de: が *starten es neu}
  - {ja: [水で うめる, 水で 埋める], pos: verb, class: alter, en: が *cool を with cold water, de: が *ab|kühlen を mit kaltem Wasser}
  - {ja: [火を 弱める, 火を 弱くする, 火を 小さくする], pos: verb, class: alter, en: が *turn down the heat, de: が *stellen die Flamme kleiner}
  - {ja: [火を 強める, 火を 強くする], pos: verb, class: alter, en: が *turn up the heat, de: が *stellen die Flamme größer}
  - {ja: [火を 止める, 火を 消す], pos: verb, class: alter, en: が *turn off the heat, de: が *aus|machen die Flamme}
  # break
  - {ja: [傷を 付ける, 傷を つける], pos: verb, class: break, en: が *scratch に, de: が *zerkratzen に}
  - {ja: [染みを 付ける, シミを つける, 染みを つける], pos: verb, class: break, en: が *stain に, de: "が *machen <ein Fleck> auf に:acc"}
  - {ja: [バッテリーが 上がる, バッテリーが あがる], pos: verb, class: break, marks: [stative], en: "<the battery> *be dead +present", de: "<die Batterie> *sein leer +present"}
  - {ja: [電池が なくなる, 電池が 無くなる], pos: verb, class: break, marks: [stative], en: "<the battery> *run out", de: "<der Akku> *werden leer +sein"}
  - {ja: [ガソリンが 切れる, ガソリンが なくなる], pos: verb, class: break, marks: [resultative], en: は *run out of gas, de: "<das Benzin> *aus|gehen +sein"}
  - {ja: [鍵を 閉じ込める, キーを 閉じ込める], pos: verb, class: break, en: が *lock <the key> inside, de: が *ein|schließen <der Schlüssel>}
  - {ja: ブレーカーが 落ちる, pos: verb, class: break, marks: [resultative], en: "<the circuit breaker> *trip", de: "<die Sicherung> *heraus|springen +sein"}
  - {ja: [水が 漏れる, 水が 漏る], pos: verb, class: break, en: "<water +mass> *leak (from から)", de: "<Wasser +mass> *aus|laufen (aus から) +sein"}
  - {ja: [足を ひねる, 足首を ひねる, 足を 捻る], pos: verb, class: break, marks: [resultative], en: が *twist one's ankle, de: が *um|knicken +sein}
  - {ja: [頭を 打つ, 頭を ぶつける], pos: verb, class: break, en: が *hit one's head, de: "が *stoßen sich:dat den Kopf"}
  - {ja: ダイヤが 乱れる, pos: verb, class: break, marks: [stative], en: service *be disrupted +present, de: "<der Fahrplan> *sein gestört +present"}
  - {ja: 電話が 切れる, pos: verb, class: break, marks: [resultative], en: "<the call> *get cut off", de: "<die Verbindung> *ab|brechen +sein"}
  - {ja: 骨が 折れる, pos: verb, class: break, marks: [stative], en: "<a bone> *be broken +present", de: "<ein Knochen> *sein gebrochen +present"}
  - {ja: 腰を 痛める, pos: verb, class: break, marks: [resultative], en: が *hurt one's back, de: "が *verletzen sich:dat den Rücken"}
  - {ja: [ロックが かかる, ロックが 掛かる], pos: verb, class: break, marks: [resultative], en: it *get locked, de: es *sperren +passive}
  - {ja: [怪我を する, けがを する, ケガを する], pos: verb, class: break, marks: [resultative], en: が *get hurt, de: が *verletzen sich}
  - {ja: [火傷を する, やけどを する], pos: verb, class: break, marks: [resultative], en: が *burn oneself, de: が *verbrennen sich}
  - {ja: 骨を 折る, pos: verb, class: break, marks: [resultative], en: が *break <a bone>, de: "が *brechen sich:dat <ein Knochen>"}
  - {ja: [電池が 切れる, 充電が 切れる, バッテリーが 切れる, 充電が なくなる], pos: verb, class: break, marks: [stative, resultative], en: "<the battery> *be dead", de: "<der Akku> *sein leer"}
  - {ja: 台無しに する, pos: verb, class: break, en: が *ruin を, de: が *ruinieren を}
  - {ja: 被害を 受ける, pos: verb, class: break, en: が *suffer damage, de: が *erleiden Schaden}
  - {ja: [穴が 開く, 穴が 空く, 穴が あく], pos: verb, class: break, marks: [stative], en: there *be <a hole> (in に), de: es *geben <ein Loch> (in に)}
  - {ja: [傷が 付く, 傷が つく, 傷が ある], pos: verb, class: break, marks: [stative], en: there *be <a scratch> (on に), de: es *geben <ein Kratzer> (an に)}
  - {ja: [電源が 切れる, 電源が 落ちる], pos: verb, class: break, marks: [resultative, inanimate], en: が *turn off, de: が *aus|gehen +sein}
  - {ja: [足を くじく, 足首を くじく], pos: verb, class: break, en: が *sprain one's ankle, de: "が *verstauchen sich:dat den Knöchel"}
  - {ja: [対象から 外れる, 対象から はずれる, 保証から 外れる, 保証から はずれる], pos: verb, class: break, marks: [resultative], en: が *be no longer covered, de: が *sein nicht mehr abgedeckt}
  - {ja: 皮が むける, pos: verb, class: break, marks: [resultative], en: "<the skin> *come off", de: "<die Haut +definite> *ab|gehen +sein"}
  - {ja: [連絡が 漏れる, 案内が 漏れる, 確認が 漏れる, 手配が 漏れる, 記入が 漏れる, 入力が 漏れる, 登録が 漏れる, 引き継ぎが 漏れる], pos: verb, class: break, marks: [resultative], en: that *be overlooked, de: das *werden versäumt +sein}
  - {ja: [擦り傷を 作る, 擦り傷が できる], pos: verb, class: break, en: は *get <a graze>, de: は *bekommen <eine Schürfwunde>}
  # make
  - {ja: 封を する, pos: verb, class: make, en: が *seal (に), de: が *zu|kleben (に)}
  - {ja: [写真を 撮る, 写真を 取る, 写真を とる], pos: verb, class: make, en: が *take <a picture>, de: が *machen <ein Foto>}
  - {ja: [湯を 沸かす, お湯を 沸かす], pos: verb, class: make, en: が *boil water, de: が *kochen Wasser}
  - {ja: [ご飯を 作る, 御飯を 作る, ごはんを 作る], pos: verb, class: make, en: が *cook, de: が *kochen}
  - {ja: 火を 通す, pos: verb, class: make, en: が *cook (に) through, de: が *durch|garen (に)}
  - {ja: 料理を する, pos: verb, class: make, en: が *cook, de: が *kochen}
  - {ja: 火を 入れる, pos: verb, class: make, en: が *cook (に), de: が *garen に}
  - {ja: [だしを 取る, 出汁を 取る, だしを とる], pos: verb, class: make, en: が *make the stock (from で) (from から), de: が *kochen die Brühe (aus で) (aus から)}
  - {ja: [シャッターを 押す, シャッターを 切る], pos: verb, class: make, en: が *take <a picture>, de: が *machen <ein Foto>}
  - {ja: [腕を 振るう, 腕を ふるう], pos: verb, class: make, en: が *show one's skill, de: が *zeigen sein Können}
  - {ja: [写真に 撮る, 写真に とる, 写真に 残す, 写真に 収める, 写真に撮る, 写真にとる], pos: verb, class: make, en: が *photograph を, de: が *fotografieren を}
  - {ja: [卵を 溶く, 卵を とく], pos: verb, class: make, en: が *beat <the egg +definite>, de: が *verquirlen <das Ei +definite>}
  # use
  - {ja: [フラッシュを たく, フラッシュを 焚く, フラッシュを 使う], pos: verb, class: use, en: が *use <a flash>, de: が *benutzen <ein Blitz>}
  - {ja: 水を 流す, pos: verb, class: use, en: が *flush, de: が *spülen}
  - {ja: [時間を 掛ける, 時間を かける], pos: verb, class: use, en: が *take one's time, de: "が *lassen sich:dat Zeit"}
  - {ja: [時間を 取る, 時間を とる, 時間を 作る, 時間を 割く], pos: verb, class: use, en: が *make time, de: "が *nehmen sich:dat Zeit"}
  - {ja: [時間を 潰す, 時間を つぶす], pos: verb, class: use, en: が *kill time, de: "が *vertreiben sich:dat die Zeit"}
  - {ja: [火を 付ける, 火を つける, 火を 点ける], pos: verb, class: use, en: が *light (に), de: が *an|zünden に}
  - {ja: [電源を 入れる, スイッチを 入れる], pos: verb, class: use, en: が *turn on the power, de: が *ein|schalten das Gerät}
  - {ja: [電源を 切る, スイッチを 切る], pos: verb, class: use, en: が *turn off the power, de: が *aus|schalten das Gerät}
  - {ja: 電源が 入る, pos: verb, class: use, marks: [inanimate], en: が *turn on, de: が *an|gehen +sein}
  - {ja: [電気を 付ける, 電気を つける, 電気を 点ける], pos: verb, class: use, en: が *turn on the light, de: が *ein|schalten das Licht}
  - {ja: 電気を 消す, pos: verb, class: use, en: が *turn off the light, de: が *aus|schalten das Licht}
  - {ja: [目覚ましを 掛ける, 目覚ましを かける], pos: verb, class: use, en: が *set the alarm, de: が *stellen den Wecker}
  - {ja: [エンジンを 掛ける, エンジンを かける], pos: verb, class: use, en: が *start the engine, de: が *starten den Motor}
  - {ja: [ブレーキを 掛ける, ブレーキを かける, ブレーキを 踏む], pos: verb, class: use, en: が *brake, de: が *bremsen}
  - {ja: 参考に する, pos: verb, class: use, en: が *refer to を, de: が *orientieren sich an を}
  - {ja: 無駄に する, pos: verb, class: use, en: が *waste を, de: が *verschwenden を}
  - {ja: [傘を 差す, 傘を さす], pos: verb, class: use, en: が *use <an umbrella>, de: が *benutzen <ein Regenschirm>}
  - {ja: [目薬を 差す, 目薬を さす], pos: verb, class: use, en: が *use eye drops, de: が *nehmen Augentropfen}
  - {ja: クラクションを 鳴らす, pos: verb, class: use, en: が *honk, de: が *hupen}
  - {ja: 拠点に する, pos: verb, class: use, en: が *use を as a base, de: が *nutzen を als Ausgangspunkt}
  - {ja: 電源を 入れ直す, pos: verb, class: use, en: が *turn it off and on again, de: が *starten es neu}
  - {ja: [火を お付けする, 火を おつけする, 火を お点けする], pos: verb, class: use, marks: [humble], en: が *light it, de: が *an|zünden es}
  # consume
  - {ja: [水分を 取る, 水分を とる, 水分を 補給する], pos: verb, class: consume, en: が *drink fluids, de: が *trinken ausreichend}
  - {ja: 口に する, pos: verb, class: consume, en: が *eat を, de: が *essen を}
  - {ja: [食事を する, 食事を 取る, 食事を とる], pos: verb, class: consume, en: が *have <a meal>, de: が *essen}
  - {ja: [朝食を 取る, 朝食を とる, 朝食を 食べる, 朝ご飯を 取る, 朝ご飯を とる, 朝ご飯を 食べる, 朝ごはんを 取る, 朝ごはんを とる, 朝ごはんを 食べる], pos: verb, class: consume, en: が *have breakfast, de: が *frühstücken}
  - {ja: [昼食を 取る, 昼食を とる, 昼食を 食べる, 昼ご飯を 取る, 昼ご飯を とる, 昼ご飯を 食べる, 昼ごはんを 取る, 昼ごはんを とる, 昼ごはんを 食べる, お昼を 取る, お昼を とる, お昼を 食べる], pos: verb, class: consume, en: が *have lunch, de: が *essen zu Mittag}
  - {ja: [夕食を 取る, 夕食を とる, 夕食を 食べる, 晩ご飯を 取る, 晩ご飯を とる, 晩ご飯を 食べる, 晩ごはんを 取る, 晩ごはんを とる, 晩ごはんを 食べる, 夕飯を 取る, 夕飯を とる, 夕飯を 食べる, 夕ご飯を 取る, 夕ご飯を とる, 夕ご飯を 食べる], pos: verb, class: consume, en: が *have dinner, de: が *essen zu Abend}
  - {ja: [ご飯に する, 御飯に する, ごはんに する], pos: verb, class: consume, en: が *eat, de: が *essen}
  - {ja: [お茶を する, 茶を する], pos: verb, class: consume, en: が *have tea, de: が *trinken Tee}
  - {ja: [たばこを 吸う, タバコを 吸う, 煙草を 吸う], pos: verb, class: consume, en: が *smoke, de: が *rauchen}
  - {ja: [箸を 付ける, 箸を つける, 口を 付ける, 口を つける], pos: verb, class: consume, en: が *touch に, de: が *an|rühren に}
  - {ja: [たばこを すう, タバコを すう, 煙草を すう, おたばこを 吸う, おたばこを すう], pos: verb, class: consume, en: が *smoke, de: が *rauchen}
  - {ja: [朝食を たべる, 朝ご飯を たべる, 朝ごはんを たべる], pos: verb, class: consume, en: が *have breakfast, de: が *frühstücken}
  - {ja: [昼食を たべる, 昼ご飯を たべる, 昼ごはんを たべる, お昼を たべる, ランチを 食べる, ランチを たべる], pos: verb, class: consume, en: が *have lunch, de: が *essen zu Mittag}
  - {ja: [夕食を たべる, 夕飯を たべる, 晩ご飯を たべる, 晩ごはんを たべる, 夕ご飯を たべる], pos: verb, class: consume, en: が *have dinner, de: が *essen zu Abend}
  - {ja: 口に 含む, pos: verb, class: consume, en: が *hold を in one's mouth, de: が *behalten を im Mund}
  - {ja: 口で 溶かす, pos: verb, class: consume, en: が *let を dissolve in one's mouth, de: が *lassen を im Mund zergehen}
  - {ja: [ビールが 進む, お酒が 進む, 酒が 進む, ご飯が 進む, 箸が 進む, 食が 進む], pos: verb, class: consume, marks: [stative], en: it *go down well, de: es *machen Appetit}
  - {ja: [体が 受け付ける, 胃が 受け付ける], pos: verb, class: consume, marks: [stative], en: は *can keep it down, de: は *vertragen es}
  - {ja: 食べ歩きを する, pos: verb, class: consume, en: が *sample the local food, de: が *probieren lokale Spezialitäten}
  - {ja: [水分が 取れる, 水分が とれる, 水分が 摂れる], pos: verb, class: consume, marks: [stative], en: は *can drink enough, de: は *können genug trinken}
  # wear
  - {ja: 化粧を する, pos: verb, class: wear, en: が *put on makeup, de: が *schminken sich}
  - ja: [身に 付ける, 身に つける, 身に 着ける]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *acquire を, examples: [=スキルを, =力を, =自信を, =マナーを]}
      - {target: が *acquire を, examples: [languageを, knowledgeを, 技術を, 習慣を]}
      - {target: が *wear を, examples: [clothingを, accessoryを]}
    de:
      - が *tragen を
      - {target: "が *an|eignen sich:dat を", examples: [=スキルを, =力を, =自信を, =マナーを]}
      - {target: "が *an|eignen sich:dat を", examples: [languageを, knowledgeを, 技術を, 習慣を]}
      - {target: が *tragen を, examples: [clothingを, accessoryを]}
  - {ja: [シートベルトを する, シートベルトを 締める], pos: verb, class: wear, en: が *fasten one's seat belt, de: が *an|schnallen sich}
  - {ja: [眼鏡を 掛ける, 眼鏡を かける, メガネを 掛ける, メガネを かける, めがねを 掛ける, めがねを かける], pos: verb, class: wear, marks: [stative], en: が *wear glasses, de: が *tragen <eine Brille>}
  - {ja: マスクを する, pos: verb, class: wear, marks: [stative], en: が *wear <a mask>, de: が *tragen <eine Maske>}
  - {ja: [ネクタイを する, ネクタイを 締める], pos: verb, class: wear, marks: [stative], en: が *wear <a tie>, de: が *tragen <eine Krawatte>}
  - {ja: 靴を 脱ぐ, pos: verb, class: wear, en: が *take off one's shoes, de: が *aus|ziehen die Schuhe}
  - {ja: 服を 脱ぐ, pos: verb, class: wear, en: が *get undressed, de: が *aus|ziehen sich}
  - {ja: 服を 着替える, pos: verb, class: wear, en: が *change one's clothes, de: が *um|ziehen sich}
  - {ja: 袖を 通す, pos: verb, class: wear, en: が *wear it, de: が *tragen es}
  - {ja: 足を 入れる, pos: verb, class: wear, en: が *try them on, de: が *hinein|schlüpfen +sein}
  # touch
  - {ja: 袖を まくる, pos: verb, class: touch, en: が *roll up one's sleeve, de: が *hoch|krempeln den Ärmel}
  - {ja: 手に 取る, pos: verb, class: touch, en: が *pick up を, de: が *nehmen を in die Hand}
  - {ja: 手を 触れる, pos: verb, class: touch, en: が *touch (に), de: が *berühren (に)}
  - {ja: [手を 繋ぐ, 手を つなぐ], pos: verb, class: touch, en: が *hold hands, de: が *halten Händchen}
  - ja: [鍵を 掛ける, 鍵を かける, 鍵を 閉める, 鍵を する, かぎを 掛ける, かぎを かける, かぎを 閉める, かぎを する, カギを 掛ける, カギを かける, カギを 閉める, カギを する, 鍵を しめる, 鍵を 締める]
    pos: verb
    class: touch
    en:
      - が *lock (に)
      - {target: が *lock up, when: ["!に", "!は"]}
    de:
      - が *ab|schließen (に)
      - {target: が *ab|schließen, when: ["!に", "!は"]}
  - {ja: [鍵を 開ける, かぎを 開ける, カギを 開ける], pos: verb, class: touch, en: が *unlock the door, de: が *auf|schließen die Tür}
  - {ja: 席を 詰める, pos: verb, class: touch, en: が *move over, de: が *zusammen|rücken +sein}
  - {ja: 火を 起こす, pos: verb, class: touch, en: が *make <a fire>, de: が *machen Feuer}
  - {ja: 手を 合わせる, pos: verb, class: touch, en: が *pray, de: が *beten}
  - {ja: 口に 入れる, pos: verb, class: touch, en: が *put を in one's mouth, de: が *nehmen を in den Mund}
  - {ja: [口を ゆすぐ, 口を すすぐ], pos: verb, class: touch, en: が *rinse one's mouth, de: が *aus|spülen den Mund}
  - {ja: 手を 離す, pos: verb, class: touch, en: が *let go (of から), de: "が *los|lassen (から:acc)"}
  - {ja: 栓を する, pos: verb, class: touch, en: が *put in the plug, de: が *ein|stecken den Stöpsel}
  - {ja: [蓋を する, ふたを する], pos: verb, class: touch, en: が *put on the lid, de: が *auf|setzen den Deckel}
  - {ja: 受話器を 切る, pos: verb, class: touch, en: が *hang up, de: が *auf|legen}
  - {ja: 力を ぬく, pos: verb, class: touch, en: が *relax, de: が *entspannen sich}
  - {ja: [体を 拭く, 体を ふく], pos: verb, class: touch, en: が *dry oneself, de: が *ab|trocknen sich}
  - {ja: 鍵を お開けする, pos: verb, class: touch, marks: [humble], en: が *unlock the door, de: が *auf|schließen die Tür}
  - {ja: [手で つまむ, 手で 摘まむ, 指で つまむ, 指で 摘まむ], pos: verb, class: touch, en: が *pick を up with one's fingers, de: が *nehmen を mit den Fingern}
  - {ja: コンセントを 抜く, pos: verb, class: touch, en: が *pull the plug, de: が *ziehen den Stecker}
  - {ja: [殻を むく, 殻を 向く, 皮を むく, 皮を 向く, からを むく, からを 向く], pos: verb, class: touch, en: が *peel it, de: が *schälen es}
  - {ja: [水気を 拭く, 水気を 拭き取る, 水気を ふき取る, 水気を 取る], pos: verb, class: touch, en: が *dry it off, de: が *ab|trocknen es}
  - {ja: 汗を 拭く, pos: verb, class: touch, en: が *wipe off the sweat, de: が *ab|wischen den Schweiß}
  - {ja: 電源を 抜く, pos: verb, class: touch, en: が *unplug it, de: が *ziehen den Stecker}
  # arrange
  - {ja: [予約を 入れ直す, 予約を 取り直す], pos: verb, class: arrange, en: が *make <a new reservation>, de: が *buchen neu}
  - {ja: [部屋を 押さえる, 部屋を おさえる], pos: verb, class: arrange, en: が *hold <the room>, de: が *frei|halten <das Zimmer>}
  - {ja: [席を 取る, 席を とる, 席を 押さえる], pos: verb, class: arrange, en: が *reserve <a seat>, de: が *reservieren <ein Platz>}
  - {ja: [都合を 付ける, 都合を つける], pos: verb, class: arrange, en: が *make time, de: "が *nehmen sich:dat Zeit"}
  - {ja: [予約を する, 予約を 取る, 予約を とる, 予約を 入れる], pos: verb, class: arrange, marks: [resultative], en: が *make <a reservation>, de: が *vor|nehmen <eine Reservierung>}
  - {ja: [予約が 取れる, 予約が とれる], pos: verb, class: arrange, en: は *get <a reservation>, de: は *bekommen <eine Reservierung>}
  - {ja: 予約が 入る, pos: verb, class: arrange, marks: [stative], en: there *be <a reservation>, de: es *geben <eine Reservierung>}
  - {ja: [日程を 調整する, 予定を 調整する], pos: verb, class: arrange, en: が *arrange <a date>, de: が *ab|stimmen <ein Termin>}
  - {ja: [アポを 取る, アポイントを 取る, アポを とる], pos: verb, class: arrange, en: が *make <an appointment> (with と), de: が *vereinbaren <ein Termin> (mit と)}
  - {ja: [契約を 結ぶ, 契約を 交わす], pos: verb, class: arrange, en: が *sign <a contract> (with と), de: が *ab|schließen <ein Vertrag> (mit と)}
  - {ja: [締め切りに 間に合う, 締切に 間に合う, 納期に 間に合う, 期限に 間に合う], pos: verb, class: arrange, en: が *meet the deadline, de: が *ein|halten <die Frist +definite>}
  - ja: [保険を 掛ける, 保険を かける]
    pos: verb
    class: arrange
    en:
      - が *insure it
      - {target: が *insure に, when: [に]}
    de:
      - が *versichern es
      - {target: が *versichern に, when: [に]}
  - {ja: 時間を ずらす, pos: verb, class: arrange, en: が *change the time, de: が *verschieben die Uhrzeit}
  - {ja: [融通が 利く, 融通が きく], pos: verb, class: arrange, en: は *be flexible, de: は *sein flexibel}
  - {ja: 話を 伺う, pos: verb, class: arrange, en: が *hear the details, de: が *hören Näheres}
  - {ja: 候補に 入れる, pos: verb, class: arrange, en: が *consider を, de: が *ziehen を in Betracht}
  - {ja: 後回しに する, pos: verb, class: arrange, en: が *put を off, de: が *verschieben を auf später}
  - {ja: [無駄に なる, 無駄になる], pos: verb, class: arrange, en: が *go to waste, de: が *sein umsonst}
  - {ja: [調整が 付く, 調整が つく], pos: verb, class: arrange, en: it *can be arranged, de: es *lassen sich einrichten}
  - {ja: 予定を 空ける, pos: verb, class: arrange, en: が *keep the time free, de: "が *frei|halten sich:dat den Termin"}
  - {ja: [余裕を 持つ, 余裕を 見る, 余裕を みる, 余裕を もつ], pos: verb, class: arrange, en: が *allow extra time, de: が *ein|planen genug Zeit}
  - {ja: 日を 改める, pos: verb, class: arrange, en: が *choose another day, de: が *wählen einen anderen Tag}
  - {ja: 休みが 取れる, pos: verb, class: arrange, en: は *can get time off, de: は *bekommen frei}
  - {ja: [段取りを 付ける, 段取りを つける, 段取りを 組む], pos: verb, class: arrange, en: が *make the arrangements, de: が *treffen die Vorbereitungen}
  - {ja: 宿を 取る, pos: verb, class: arrange, en: が *book <a place> to stay, de: が *buchen <eine Unterkunft>}
  - {ja: [文化財に 指定する, 文化財に 登録する, 重要文化財に 指定する, 重要文化財に 登録する, 有形文化財に 指定する, 有形文化財に 登録する, 登録有形文化財に 指定する, 登録有形文化財に 登録する], pos: verb, class: arrange, en: が *list を as a cultural property, de: が *stellen を unter Denkmalschutz}
  - {ja: [都合を 合わせる, 予定を 合わせる, 日程を 合わせる, スケジュールを 合わせる], pos: verb, class: arrange, en: が *coordinate schedules (with と), de: が *ab|stimmen die Termine (mit と)}
  - {ja: [日程を 組む, スケジュールを 組む, 旅程を 組む, 行程を 組む], pos: verb, class: arrange, en: が *plan <the itinerary +definite>, de: が *planen <der Ablauf +definite>}
  - {ja: [予約を 取っておく, 予約を とっておく, 予約を 入れておく], pos: verb, class: arrange, en: が *make <a reservation>, de: が *reservieren}
  # conduct
  - {ja: [言うことを 聞く, 言うことを聞く], pos: verb, class: conduct, en: が *listen, de: が *gehorchen}
  - {ja: 部屋を 分ける, pos: verb, class: conduct, en: が *have separate rooms, de: が *haben getrennte Zimmer}
  - {ja: [会計を 分ける, 支払いを 分ける], pos: verb, class: conduct, en: が *pay separately, de: が *zahlen getrennt}
  - {ja: 花火を 上げる, pos: verb, class: conduct, en: が *set off fireworks, de: が *zünden Feuerwerk}
  - {ja: 話が 合う, pos: verb, class: conduct, en: は *get along well (with と), de: は *verstehen sich gut (mit と)}
  - {ja: [対策を 取る, 対策を とる], pos: verb, class: conduct, en: が *take measures, de: が *ergreifen Maßnahmen}
  # do
  - {ja: [掃除機を 掛け直す, 掃除機を かけ直す, 掃除機を かけなおす, 掃除機を 折り返す], pos: verb, class: do, en: が *vacuum again, de: が *staubsaugen noch einmal}
  - {ja: 部屋を 間違える, pos: verb, class: do, en: が *get the wrong room, de: が *irren sich im Zimmer}
  - {ja: [日にちを 間違える, 日付を 間違える, 日を 間違える], pos: verb, class: do, en: が *get the date wrong, de: が *irren sich im Datum}
  - {ja: 熱を はかる, pos: verb, class: do, en: が *take the temperature, de: が *messen Fieber}
  - {ja: [手続きを する, 手続きを 済ませる, 手続きを 行う, 手続きを 取る], pos: verb, class: do, en: が *complete <the formalities +plural>, de: が *erledigen <die Formalitäten +plural>}
  - {ja: [番号を 間違える, 番号を 間違う], pos: verb, class: do, en: が *have the wrong number +present, de: が *verwählen sich}
  - {ja: [時間を 間違える, 時間を 間違う], pos: verb, class: do, en: が *get the time wrong, de: が *irren sich in der Zeit}
  - {ja: [席を 間違える, 席を 間違う], pos: verb, class: do, en: が *take the wrong seat, de: が *nehmen den falschen Platz}
  - {ja: [出口を 間違える, 出口を 間違う], pos: verb, class: do, en: が *take the wrong exit, de: が *nehmen den falschen Ausgang}
  - {ja: [ホームを 間違える, ホームを 間違う], pos: verb, class: do, en: が *go to the wrong platform, de: が *gehen zum falschen Gleis +sein}
  - {ja: [駅を 間違える, 駅を 間違う], pos: verb, class: do, en: が *go to the wrong station, de: が *irren sich im Bahnhof}
  - {ja: [注文を 間違える, 注文を 間違う], pos: verb, class: do, en: が *get <the order> wrong, de: が *verwechseln <die Bestellung>}
  - {ja: [サイズを 間違える, サイズを 間違う], pos: verb, class: do, en: が *get the wrong size, de: が *irren sich in der Größe}
  - {ja: うがいを する, pos: verb, class: do, en: が *gargle, de: が *gurgeln}
  - {ja: [レントゲンを 撮る, レントゲンを とる, レントゲンを 取る], pos: verb, class: do, en: が *take <an X-ray>, de: が *machen <eine Röntgenaufnahme>}
  - {ja: [点滴を する, 点滴を 打つ], pos: verb, class: do, en: が *give <an IV>, de: が *legen <eine Infusion>}
  - {ja: 体を 流す, pos: verb, class: do, en: が *rinse off, de: が *ab|duschen sich}
  - {ja: 時間を 守る, pos: verb, class: do, en: が *be punctual, de: が *sein pünktlich}
  - {ja: 音を 立てる, pos: verb, class: do, en: が *make <a noise>, de: が *machen <Lärm>}
  - {ja: 約束を 守る, pos: verb, class: do, en: が *keep one's promise, de: が *halten Wort}
  - {ja: [秘密に する, 内緒に する], pos: verb, class: do, en: が *keep を secret, de: が *halten を geheim}
  - {ja: 無理を する, pos: verb, class: do, en: が *overdo it, de: が *übernehmen sich}
  - {ja: 忘れ物を する, pos: verb, class: do, marks: [resultative], en: が *leave something behind, de: が *lassen etwas liegen}
  - {ja: [間違いを する, 間違いを 犯す, ミスを する, ミスを 犯す, 誤りを する, 誤りを 犯す, 過ちを する, 過ちを 犯す], pos: verb, class: do, en: が *make <a mistake>, de: が *machen <ein Fehler>}
  - {ja: [期待に 応える, 期待に 添う, 期待に 沿う], pos: verb, class: do, en: が *meet expectations, de: が *erfüllen die Erwartungen}
  - {ja: [希望に 添う, 希望に 沿う, 希望に 応える, 要望に 添う, 要望に 沿う, 要望に 応える], pos: verb, class: do, en: が *meet the request, de: が *erfüllen den Wunsch}
  - {ja: 話を 進める, pos: verb, class: do, en: が *go ahead, de: が *fort|fahren +sein}
  - {ja: [手が 離せる, 手を 離せる, 手が離せる, 手を離せる], pos: verb, class: do, marks: [stative], en: は *can get away, de: は *können weg}
  - ja: 手を 打つ
    pos: verb
    class: do
    en:
      - が *take action
      - {target: が *settle for で, when: [で]}
    de:
      - が *unternehmen etwas
      - {target: "が *einigen sich auf で:acc", when: [で]}
  - {ja: 手を 抜く, pos: verb, class: do, en: が *cut corners, de: が *schludern}
  - {ja: 実行に 移す, pos: verb, class: do, en: が *put を into practice, de: が *um|setzen を}
  - {ja: 仮病を 使う, pos: verb, class: do, en: が *pretend to be sick, de: が *stellen sich krank}
  - {ja: [気を 利かせる, 気を 利かす, 気を利かせる, 気を利かす], pos: verb, class: do, en: が *be thoughtful, de: が *mit|denken}
  - {ja: 手が 回る, pos: verb, class: do, marks: [stative], en: は *have time (for に) (for まで), de: は *haben <Zeit +mass> (für に) (für まで)}
  - {ja: 場所を 間違える, pos: verb, class: do, en: が *go to the wrong place, de: が *irren sich im Ort}
  - {ja: 乗り場を 間違える, pos: verb, class: do, en: が *go to the wrong stop, de: が *gehen zur falschen Haltestelle +sein}
  - {ja: 名前を 間違える, pos: verb, class: do, en: が *get <the name> wrong, de: が *verwechseln <der Name>}
  - {ja: 無理を 聞く, pos: verb, class: do, en: が *make an exception, de: が *machen eine Ausnahme}
  - {ja: [責任を 取る, 責任を 持つ], pos: verb, class: do, en: が *take responsibility (for に), de: が *übernehmen die Verantwortung (für に)}
  - {ja: 音を 出す, pos: verb, class: do, en: が *make noise, de: が *machen Geräusche}
  - {ja: [体を 起こす, 体を おこす, 上体を 起こす, 上体を おこす, 上半身を 起こす, 上半身を おこす], pos: verb, class: do, en: が *sit up, de: が *auf|richten sich}
  - {ja: [暗証番号を 間違える, 暗証番号を まちがえる], pos: verb, class: do, marks: [resultative], en: が *enter <the wrong PIN>, de: が *ein|geben <die falsche PIN>}
  - {ja: [パスワードを 間違える, パスワードを まちがえる], pos: verb, class: do, marks: [resultative], en: が *enter <the wrong password>, de: が *ein|geben <das falsche Passwort>}
  - {ja: [計算を 間違える, 計算を まちがえる, 金額を 間違える, 金額を まちがえる, お釣りを 間違える, お釣りを まちがえる], pos: verb, class: do, marks: [resultative], en: が *miscalculate, de: が *verrechnen sich}
  - {ja: [方向を 間違える, 方向を まちがえる, 方面を 間違える, 方面を まちがえる], pos: verb, class: do, marks: [resultative], en: が *go the wrong way, de: が *nehmen die falsche Richtung}
  - {ja: 手に 負う, pos: verb, class: do, marks: [stative], en: は *handle が, de: は *bewältigen が}
  - {ja: 耳抜きが できる, pos: verb, class: do, marks: [stative], en: は *can clear one's ears, de: は *schaffen den Druckausgleich}
  - {ja: 耳抜きを する, pos: verb, class: do, en: が *clear one's ears, de: が *machen <ein Druckausgleich>}
  - {ja: [親孝行を する, 親孝行する], pos: verb, class: do, en: が *do something nice for one's parents, de: が *tun den Eltern etwas Gutes}
  - {ja: サプライズを する, pos: verb, class: do, en: が *plan <a surprise> (for に), de: が *planen <eine Überraschung> (für に)}
  - {ja: 桁を 間違える, pos: verb, class: do, en: が *get a digit wrong, de: が *vertun sich um eine Stelle}
  - {ja: [万全を 期す, 万全を 期する], pos: verb, class: do, en: が *take every precaution, de: が *treffen alle Vorkehrungen}
  # work
  - ja: [注射を 打つ, 注射を する]
    pos: verb
    class: work
    en:
      - が *get <an injection>
      - {target: が *give (に) <an injection>, when: [に]}
      - {target: が *give you <an injection>, when: [clerk, "!に", "!question"]}
    de:
      - が *bekommen <eine Spritze>
      - {target: "が *geben (に:dat) <eine Spritze>", when: [に]}
      - {target: が *geben Ihnen <eine Spritze>, when: [clerk, "!に", "!question"]}
  - {ja: 手を 貸す, pos: verb, class: work, en: が *give (に) <a hand>, de: "が *helfen (に:dat)"}
  - {ja: [首に なる, クビに なる], pos: verb, class: work, marks: [resultative], en: が *get fired, de: が *werden entlassen +sein}
  - {ja: [首に する, クビに する], pos: verb, class: work, en: が *fire を, de: が *entlassen を}
  - {ja: [アイロンを 掛ける, アイロンを かける], pos: verb, class: work, en: が *iron (に), de: が *bügeln (に)}
  - {ja: [掃除機を 掛ける, 掃除機を かける], pos: verb, class: work, en: が *vacuum, de: が *saugen Staub}
  - {ja: 世話を する, pos: verb, class: work, en: が *provide care, de: が *übernehmen die Betreuung}
  - {ja: 力に なる, pos: verb, class: work, en: が *help, de: が *helfen}
  - {ja: 力を 入れる, pos: verb, class: work, marks: [stative], en: が *focus on に, de: "が *legen Wert auf に:acc"}
  - {ja: [全力を 尽くす, 最善を 尽くす, ベストを 尽くす], pos: verb, class: work, en: が *do one's best, de: が *tun alles}
  - {ja: [面倒を 見る, 面倒を みる], pos: verb, class: work, en: が *take care (of に), de: が *kümmern sich (um に)}
  - {ja: [仕事に 就く, 仕事に つく, 職に 就く, 職に つく], pos: verb, class: work, marks: [resultative], en: が *get <a job>, de: が *finden <eine Stelle>}
  - {ja: 仕事を する, pos: verb, class: work, en: が *work, de: が *arbeiten}
  - {ja: 洗濯を する, pos: verb, class: work, en: が *do the laundry, de: が *waschen Wäsche}
  - {ja: 掃除を する, pos: verb, class: work, en: が *do the cleaning, de: が *putzen}
  - {ja: [宿題を する, 宿題を やる], pos: verb, class: work, en: が *do one's homework, de: が *machen die Hausaufgaben}
  - {ja: 生計を 立てる, pos: verb, class: work, en: が *make <a living>, de: が *verdienen den Lebensunterhalt}
  - {ja: 残業を する, pos: verb, class: work, en: が *work overtime, de: が *machen Überstunden}
  - {ja: [バイトを する, アルバイトを する], pos: verb, class: work, en: が *work part-time, de: が *jobben}
  - {ja: [再発防止に 努める, 再発防止に 取り組む], pos: verb, class: work, en: we *make sure it does not happen again, de: wir *tun alles gegen eine Wiederholung}
  - {ja: [休日診療を する, 夜間診療を する, 診療を する, 往診を する], pos: verb, class: work, marks: [stative], en: が *see patients, de: が *haben Sprechstunde}
  - {ja: [応急処置を する, 応急手当を する, 応急手当てを する], pos: verb, class: work, en: が *give first aid, de: が *leisten Erste Hilfe}
  # play
  - {ja: 散歩を する, pos: verb, class: play, en: が *take <a walk>, de: が *machen <ein Spaziergang>}
  - {ja: 運動を する, pos: verb, class: play, en: が *exercise, de: が *treiben Sport}
  - {ja: スキーを する, pos: verb, class: play, en: が *ski, de: が *fahren Ski +sein}
  - {ja: 釣りを する, pos: verb, class: play, en: が *fish, de: が *angeln}
  - {ja: 歌を 歌う, pos: verb, class: play, en: が *sing <a song>, de: が *singen <ein Lied>}
  - {ja: 山を 歩く, pos: verb, class: play, en: が *go hiking, de: が *wandern +sein}
  - {ja: [海水浴を する, 海水浴する], pos: verb, class: play, en: が *swim in the sea, de: が *baden im Meer}
  - {ja: [花見を する, お花見を する, 花見する, お花見する], pos: verb, class: play, en: が *see the cherry blossoms, de: "が *an|sehen sich:dat die Kirschblüte"}
  - {ja: 紅葉狩りを する, pos: verb, class: play, en: が *see the autumn leaves, de: "が *an|sehen sich:dat das Herbstlaub"}
  - {ja: [スノボを する, スノボを やる, スノーボードを する, スノーボードを やる, スノボーを する, スノボーを やる], pos: verb, class: play, en: が *go snowboarding, de: が *fahren Snowboard +sein}
  - {ja: [サーフィンを する, サーフィンを やる], pos: verb, class: play, en: が *go surfing, de: が *surfen}
  - {ja: [ダイビングを する, ダイビングを やる], pos: verb, class: play, en: が *go diving, de: が *tauchen}
  - {ja: [シュノーケリングを する, シュノーケリングを やる, シュノーケルを する, シュノーケルを やる], pos: verb, class: play, en: が *go snorkeling, de: が *schnorcheln}
  - {ja: [サイクリングを する, サイクリングを やる], pos: verb, class: play, en: が *go cycling, de: が *fahren Rad +sein}
  - {ja: [ハイキングを する, ハイキングを やる, トレッキングを する, トレッキングを やる, 山歩きを する, 山歩きを やる], pos: verb, class: play, en: が *go hiking, de: が *wandern +sein}
  - {ja: [湯巡りを する, 湯めぐりを する, 温泉巡りを する, 温泉めぐりを する, 外湯めぐりを する, 外湯巡りを する], pos: verb, class: play, en: が *tour the hot springs, de: が *besuchen verschiedene Thermalbäder}
  - {ja: [お祝いを する, 祝いを する], pos: verb, class: play, en: が *celebrate, de: が *feiern}
  # meet
  - {ja: [医者に 掛かる, 医者に かかる, 医者に 行く], pos: verb, class: meet, en: が *see <a doctor>, de: が *gehen zum Arzt +sein}
  - {ja: [目に 掛かる, 目に かかる], pos: verb, class: meet, marks: [humble], en: が *meet (に), de: が *treffen (に)}
  - {ja: 顔を 出す, pos: verb, class: meet, en: が *show up, de: が *vorbei|schauen}
  - {ja: [友達に なる, 友だちに なる], pos: verb, class: meet, marks: [resultative], en: が *make friends (with と), de: が *an|freunden sich (mit と)}
  - {ja: [見舞いに 行く, お見舞いに 行く], pos: verb, class: meet, en: が *pay <a visit>, de: が *machen <ein Krankenbesuch>}
  - {ja: [迎えに 行く, 迎えに 来る, 迎えに 上がる, 迎えに 参る, 迎えに 伺う], pos: verb, class: meet, en: が *pick up を, de: が *ab|holen を}
  - {ja: 付き合いが ある, pos: verb, class: meet, marks: [stative], en: は *have <a relationship> (with と), de: は *haben Kontakt (mit と)}
  - {ja: 顔を 合わせる, pos: verb, class: meet, en: が *meet (と), de: "が *begegnen (と:dat) +sein"}
  - {ja: [墓参りを する, お墓参りを する, 墓参りする, お墓参りする], pos: verb, class: meet, en: が *visit the family grave, de: が *besuchen das Familiengrab}
  - {ja: 行き違いに なる, pos: verb, class: meet, en: が *miss each other, de: が *verpassen sich}
  # live
  - {ja: 息が できる, pos: verb, class: live, en: は *can breathe, de: は *bekommen <Luft +mass>}
  - {ja: [休みを いただく, 休みを 頂く], pos: verb, class: live, marks: [stative], en: が *be off +present, de: が *haben frei +present}
  - {ja: 意識が ある, pos: verb, class: live, marks: [stative], en: は *be conscious, de: は *sein bei Bewusstsein}
  - {ja: [シャワーを 浴びる, シャワーを あびる, シャワーを する], pos: verb, class: live, en: が *take <a shower>, de: が *duschen}
  - {ja: [風呂に 入る, お風呂に 入る], pos: verb, class: live, en: が *take <a bath>, de: が *nehmen <ein Bad>}
  - {ja: [風呂を 沸かす, お風呂を 沸かす], pos: verb, class: live, en: が *run <a bath>, de: が *ein|lassen <ein Bad>}
  - {ja: 熱が ある, pos: verb, class: live, marks: [stative], en: は *have <a fever>, de: は *haben <Fieber>}
  - {ja: [咳が 出る, せきが 出る], pos: verb, class: live, marks: [stative], en: は *have <a cough>, de: は *haben <Husten>}
  - {ja: [咳を する, せきを する], pos: verb, class: live, en: が *cough, de: が *husten}
  - {ja: くしゃみが 出る, pos: verb, class: live, en: は *sneeze, de: は *niesen}
  - {ja: くしゃみを する, pos: verb, class: live, en: が *sneeze, de: が *niesen}
  - {ja: [あくびを する, 欠伸を する], pos: verb, class: live, en: が *yawn, de: が *gähnen}
  - {ja: 鼻水が 出る, pos: verb, class: live, marks: [stative], en: は *have <a runny nose>, de: は *haben <Schnupfen>}
  - {ja: [鼻が 詰まる, 鼻が つまる], pos: verb, class: live, marks: [stative], en: は *have <a stuffy nose>, de: は *haben <eine verstopft~ Nase>}
  - {ja: 鼻を かむ, pos: verb, class: live, en: が *blow one's nose, de: "が *putzen sich:dat die Nase"}
  - {ja: 血が 出る, pos: verb, class: live, en: は *bleed, de: は *bluten}
  - {ja: 汗を 流す, pos: verb, class: live, en: が *freshen up, de: が *machen sich frisch}
  - {ja: [いびきを かく, いびきを 掻く, 鼾を かく, 鼾を 掻く], pos: verb, class: live, en: が *snore, de: が *schnarchen}
  - {ja: アレルギーが ある, pos: verb, class: live, marks: [stative], en: は *be allergic (to に), de: は *sein (gegen に) allergisch}
  - {ja: 下痢を する, pos: verb, class: live, marks: [stative], en: が *have diarrhea, de: が *haben <Durchfall>}
  - {ja: [疲れを 取る, 疲れを とる, 疲れを 癒す, 疲れを 癒やす], pos: verb, class: live, en: が *recover, de: が *erholen sich}
  - {ja: [疲れが 取れる, 疲れが とれる], pos: verb, class: live, en: は *feel refreshed, de: は *erholen sich}
  - {ja: 息を する, pos: verb, class: live, en: が *breathe, de: が *atmen}
  - {ja: 息を 吸う, pos: verb, class: live, en: が *breathe in, de: が *ein|atmen}
  - {ja: 息を 吐く, pos: verb, class: live, en: が *breathe out, de: が *aus|atmen}
  - {ja: 息を 止める, pos: verb, class: live, en: が *hold one's breath, de: が *an|halten den Atem}
  - {ja: 息が 切れる, pos: verb, class: live, marks: [stative], en: は *be out of breath, de: は *sein außer Atem}
  - {ja: [目が 覚める, 目が さめる], pos: verb, class: live, marks: [resultative], en: は *wake up, de: は *auf|wachen +sein}
  - {ja: [目を 覚ます, 目を さます], pos: verb, class: live, marks: [resultative], en: が *wake up, de: が *auf|wachen +sein}
  - {ja: [歯を 磨く, 歯を みがく], pos: verb, class: live, en: が *brush one's teeth, de: "が *putzen sich:dat die Zähne"}
  - {ja: 顔を 洗う, pos: verb, class: live, en: が *wash one's face, de: "が *waschen sich:dat das Gesicht"}
  - {ja: 手を 洗う, pos: verb, class: live, en: が *wash one's hands, de: "が *waschen sich:dat die Hände"}
  - {ja: [髪を 洗う, 頭を 洗う], pos: verb, class: live, en: が *wash one's hair, de: "が *waschen sich:dat die Haare"}
  - {ja: [体を 洗う, 身体を 洗う], pos: verb, class: live, en: が *wash oneself, de: が *waschen sich}
  - {ja: 髪を 切る, pos: verb, class: live, en: が *get <a haircut>, de: "が *lassen sich:dat die Haare schneiden"}
  - {ja: 髪を 乾かす, pos: verb, class: live, en: が *dry one's hair, de: "が *föhnen sich:dat die Haare"}
  - {ja: [髭を 剃る, 髭を そる, ひげを 剃る, ひげを そる], pos: verb, class: live, en: が *shave, de: が *rasieren sich}
  - {ja: 夢を 見る, pos: verb, class: live, en: が *have <a dream>, de: が *haben <ein Traum>}
  - {ja: [休みを 取る, 休みを とる, 休暇を 取る, 休暇を とる], pos: verb, class: live, en: が *take time off, de: が *nehmen Urlaub}
  - {ja: [休憩を 取る, 休憩を とる, 休憩を する], pos: verb, class: live, en: が *take <a break>, de: が *machen <eine Pause>}
  - {ja: [睡眠を 取る, 睡眠を とる], pos: verb, class: live, en: が *get sleep, de: が *schlafen}
  - {ja: [眠りに つく, 眠りに 就く, 眠りに 落ちる], pos: verb, class: live, marks: [resultative], en: が *fall asleep, de: が *ein|schlafen +sein}
  - {ja: [床に つく, 床に 就く], pos: verb, class: live, en: が *go to bed, de: が *gehen ins Bett +sein}
  - {ja: 昼寝を する, pos: verb, class: live, en: が *take <a nap>, de: が *machen <ein Mittagsschlaf>}
  - {ja: 命を 落とす, pos: verb, class: live, marks: [resultative], en: が *lose one's life, de: が *kommen ums Leben +sein}
  - {ja: 力を 抜く, pos: verb, class: live, en: が *relax, de: が *locker|lassen}
  - {ja: [汗を かく, 汗を 掻く], pos: verb, class: live, en: が *sweat, de: が *schwitzen}
  - {ja: [仕事を 休む, 仕事を やすむ, 会社を 休む, 会社を やすむ, バイトを 休む, バイトを やすむ], pos: verb, class: live, en: が *take the day off, de: "が *nehmen sich:dat frei"}
  - {ja: [店を 休む, 店を やすむ, 営業を 休む, 営業を やすむ], pos: verb, class: live, en: が *be closed, de: が *haben geschlossen}
  - {ja: 空気を 吐く, pos: verb, class: live, en: が *breathe out, de: が *aus|atmen}
  - {ja: 酔いを 覚ます, pos: verb, class: live, en: が *sober up, de: が *werden nüchtern +sein}
  - {ja: [目が さえる, 目が 冴える], pos: verb, class: live, marks: [stative], en: は *be wide awake, de: は *sein hellwach}
  - {ja: 疲れを いやす, pos: verb, class: live, en: が *recover, de: が *erholen sich}
  - {ja: [湯に 浸かる, 湯に つかる, お湯に 浸かる, お湯に つかる], pos: verb, class: live, en: が *soak in the bath, de: が *baden}
  - {ja: [風呂を 頂く, 風呂を いただく, 風呂を もらう, お風呂を 頂く, お風呂を いただく, お風呂を もらう], pos: verb, class: live, en: が *take <a bath>, de: が *nehmen <ein Bad>}
  - {ja: 夜泣きを する, pos: verb, class: live, en: が *cry at night, de: が *weinen nachts}
  - {ja: [長湯を する, 長湯する, 長風呂を する, 長風呂する], pos: verb, class: live, en: が *stay in the bath a long time, de: が *baden lange}
  # oppose
  - {ja: [迷惑を 掛ける, 迷惑を かける, ご迷惑を 掛ける, ご迷惑を かける], pos: verb, class: oppose, en: が *cause (に) trouble, de: "が *bereiten (に:dat) Unannehmlichkeiten"}
  - {ja: [不便を 掛ける, 不便を かける, ご不便を 掛ける, ご不便を かける], pos: verb, class: oppose, en: が *cause (に) inconvenience, de: "が *bereiten (に:dat) Unannehmlichkeiten"}
  - {ja: [手数を 掛ける, 手数を かける, お手数を 掛ける, お手数を かける, 面倒を 掛ける, 面倒を かける, 手間を 掛ける, 手間を かける, 手間を 取らせる], pos: verb, class: oppose, en: が *cause (に) trouble, de: "が *machen (に:dat) Umstände"}
  - {ja: [心配を 掛ける, 心配を かける], pos: verb, class: oppose, en: が *worry に, de: "が *machen (に:dat) Sorgen"}
  - {ja: 迷惑に なる, pos: verb, class: oppose, en: が *be <a nuisance>, de: が *stören}
  - {ja: 邪魔に なる, pos: verb, class: oppose, marks: [stative], en: が *be in the way, de: が *sein im Weg}
  - {ja: [馬鹿に する, ばかに する, バカに する], pos: verb, class: oppose, en: が *make fun of を, de: "が *machen sich über を:acc lustig"}
  - {ja: [足を 引っ張る, 足を 引っぱる], pos: verb, class: oppose, en: が *hold things back, de: が *bremsen}
  - {ja: 先を 越す, pos: verb, class: oppose, en: が *get there first, de: が *sein schneller}
  - {ja: 体に 障る, pos: verb, class: oppose, marks: [inanimate], en: が *be bad for your health, de: が *schaden der Gesundheit}
  - {ja: 角が 立つ, pos: verb, class: oppose, en: it *cause <offense +mass>, de: es *geben <Ärger +mass>}
  - {ja: [手を 煩わせる, お手を 煩わせる, 手を 煩わす, お手を 煩わす, 手を煩わせる, お手を煩わせる, 手を煩わす, お手を煩わす], pos: verb, class: oppose, en: が *cause you trouble, de: が *machen Ihnen Umstände}
  - {ja: [順番を 抜かす, 順番を 飛ばす, 列を 抜かす, 列を 飛ばす], pos: verb, class: oppose, en: が *skip the line, de: が *vor|drängeln sich}
  - {ja: [支障を きたす, 支障を 来す, 支障を 来たす], pos: verb, class: oppose, en: it *cause problems (for に), de: "es *beeinträchtigen (に:acc)"}
  # size
  - {ja: 足元が 広い, pos: adjective, class: size, marks: [inanimate], en: が *have <extra legroom +mass>, de: が *haben viel Beinfreiheit}
  # age
  - {ja: 型が 古い, pos: adjective, class: age, marks: [inanimate], en: は *be <an older model>, de: は *sein <ein älter~ Modell>}
  # abundance
  - {ja: 坂が 多い, pos: adjective, class: abundance, en: it *be hilly, de: es *sein hügelig}
  # value
  - {ja: [電話が 遠い, お電話が 遠い], pos: adjective, class: value, en: "<the line> *be faint", de: "<die Verbindung +definite> *sein schlecht"}
  - {ja: [流れが 悪い, 水はけが 悪い], pos: adjective, class: value, marks: [inanimate], en: は *drain slowly, de: "<das Wasser +definite> *ab|laufen schlecht (in は) +sein"}
  - {ja: 効きが 悪い, pos: adjective, class: value, marks: [inanimate], en: は *work poorly, de: は *funktionieren schlecht}
  - {ja: 映りが 悪い, pos: adjective, class: value, en: "<the picture> *be poor", de: "<das Bild +definite> *sein schlecht"}
  - {ja: [消化が いい, 消化が 良い, 消化がいい, 消化が良い], pos: adjective, class: value, marks: [inanimate], en: が *be easy to digest, de: が *sein leicht verdaulich}
  # difficulty
  - {ja: [お酒が 強い, 酒が 強い, お酒に 強い], pos: adjective, class: difficulty, en: は *can hold one's liquor, de: は *vertragen viel Alkohol}
  - {ja: [お酒が 弱い, 酒が 弱い, お酒に 弱い], pos: adjective, class: difficulty, en: は *get drunk easily, de: は *vertragen wenig Alkohol}
  - {ja: [好き嫌いが 多い, 好き嫌いが 激しい], pos: adjective, class: difficulty, en: は *be picky, de: は *sein wählerisch}
  - {ja: 食が 細い, pos: adjective, class: difficulty, en: は *eat little, de: は *essen wenig}
  # similarity
  - {ja: 話が 違う, pos: adjective, class: similarity, en: that *be not what I was told, de: das *sein anders als vereinbart}
  # character
  - {ja: 態度が 悪い, pos: adjective, class: character, en: は *be rude, de: は *sein unhöflich}
  - {ja: 顔が 広い, pos: adjective, class: character, en: は *know a lot of people, de: は *kennen viele Leute}
  # emotion
  - {ja: 胸が 苦しい, pos: adjective, class: emotion, en: は *have <a tight chest>, de: は *haben <ein Engegefühl> in der Brust}
  - {ja: [心臓が 悪い, 心臓が 弱い], pos: adjective, class: emotion, en: は *have <a heart condition>, de: は *sein herzkrank}
  - {ja: [膝が 痛い, ひざが 痛い, 膝が 悪い], pos: adjective, class: emotion, en: は *have <knee pain +mass>, de: は *haben Knieschmerzen}
  - {ja: 血圧が 高い, pos: adjective, class: emotion, en: は *have <high blood pressure +mass>, de: は *haben hohen Blutdruck}
  # status
  - {ja: 耳が 不自由, pos: adjective, class: status, en: は *be hard of hearing, de: は *sein schwerhörig}
  - {ja: 目が 不自由, pos: adjective, class: status, en: は *have poor eyesight, de: は *sehen schlecht}
  - {ja: [体が だるい, 体が 重い], pos: adjective, class: status, en: は *feel run down, de: は *fühlen sich schlapp}
  - {ja: [目が かゆい, 目が 痒い], pos: adjective, class: status, en: は *have itchy eyes, de: は *haben juckende Augen}
  - {ja: [歴史が 古い, 歴史が 長い], pos: adjective, class: status, en: は *have <a long history>, de: は *haben <eine lange Geschichte>}
  - {ja: 出が 悪い, pos: adjective, class: status, en: は *have low pressure, de: は *haben zu wenig Druck}
  - {ja: [風通しが 良い, 風通しが いい], pos: adjective, class: status, en: airy, de: luftig}
  - {ja: [寝心地が 良い, 寝心地が いい, 座り心地が いい, 着心地が いい, 乗り心地が いい], pos: adjective, class: status, en: comfortable, de: bequem}
  - {ja: [コスパが 良い, コスパが いい], pos: adjective, class: status, en: は *be good value, de: は *sein preiswert}
  - {ja: [相性が 良い, 相性が いい], pos: adjective, class: status, en: は *go well (with と), de: は *passen gut (zu と)}
  - {ja: 敷居が 高い, pos: adjective, class: status, en: intimidating, de: einschüchternd}
  - {ja: [種類が 多い, 種類が 豊富], pos: adjective, class: status, en: は *have <a wide selection>, de: は *haben <eine große Auswahl>}
  - {ja: 人通りが 多い, pos: adjective, class: status, en: は *be busy, de: は *sein belebt}
  - {ja: 人通りが 少ない, pos: adjective, class: status, en: は *be quiet, de: は *sein wenig belebt}
  - {ja: 本数が 少ない, pos: adjective, class: status, en: は *run infrequently, de: は *fahren selten}
  - {ja: 本数が 多い, pos: adjective, class: status, en: は *run frequently, de: は *fahren häufig}
  - {ja: 荷物が 少ない, pos: adjective, class: status, en: は *have little luggage, de: は *haben wenig Gepäck}
  # Everyday doings
  - {ja: 独り言を 言う, pos: verb, class: say, en: が *talk to oneself, de: が *führen Selbstgespräche}
  - {ja: 浪人する, pos: verb, class: live, en: が *take a year to resit the entrance exams, de: が *warten ein Jahr auf den Studienplatz}
  - ja: [話を 聞く, お話を 伺う]
    pos: verb
    class: ask
    en:
      - が *listen
      - {target: が *talk to に, when: [に]}
      - {target: が *hear from から, when: [から]}
    de:
      - が *zu|hören
      - {target: が *sprechen mit に, when: [に]}
      - {target: が *hören von から, when: [から]}
  - ja: [目を つぶる, 目を 瞑る]
    pos: verb
    class: move
    en:
      - が *close one's eyes
      - {target: が *overlook に, when: [に]}
    de:
      - が *schließen die Augen
      - {target: "が *hinweg|sehen über に:acc", when: [に]}
  # Everyday doings
  - {ja: オンラインに する, pos: verb, class: arrange, en: が *do it online, de: が *machen es online}
  - {ja: 式を 挙げる, pos: verb, class: do, en: が *get married, de: が *heiraten}
  - {ja: [話が 壊れる, 話が 流れる, 話が なくなる], pos: verb, class: break, en: <the deal> *fall through, de: <das Geschäft> *platzen +sein}
  - {ja: [判を もらう, 判子を もらう, はんこを もらう], pos: verb, class: receive, en: が *get <a signature>, de: が *bekommen <eine Unterschrift>}

tests:
  - {ja: 荷物を家に送りたいです。, en: I would like to send my luggage home., de: Ich möchte mein Gepäck nach Hause schicken.}
  - {ja: 上を向いてください。, speaker: clerk, en: Please look up., de: Bitte schauen Sie nach oben.}
  - {ja: 予定が入ってしまいました。, en: Something came up., de: Etwas ist dazwischengekommen.}
  - {ja: 音が気になります。, en: The sound bothers me., de: Das Geräusch stört mich.}
  - {ja: 熱が下がりません。, en: The fever doesn't go down., de: Das Fieber sinkt nicht.}
  - {ja: 手首を痛めました。, speaker: customer, en: "I hurt my wrist.", de: "Ich habe mir das Handgelenk verletzt."}
  - {ja: 目がごろごろします。, speaker: customer, en: "I have gritty eyes.", de: "Ich habe ein Fremdkörpergefühl im Auge."}
  - {ja: 父は杖をついています。, speaker: customer, en: "My father walks with a cane.", de: "Mein Vater geht an einem Stock."}
  - {ja: 二日目は奈良に足を延ばします。, speaker: customer, en: "I will take a side trip to Nara on the second day.", de: "Am 2. Tag mache ich einen Abstecher nach Nara."}
  - {ja: 言葉が通じません。, speaker: customer, en: "We don't understand each other.", de: "Wir verstehen uns nicht."}
