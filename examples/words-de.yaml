# Written by `tdmt learn`, which replaces this file.
version: 1
words:
  - {ja: バスの運転手, class: staff, de: der Busfahrer}
  - {ja: バスケットチーム, class: community, de: die Basketballmannschaft}
  - {ja: プランクトン, class: animal, de: das Plankton}
  - {ja: プロフィール写真, class: picture, de: das Profilbild}
  - {ja: 公園のベンチ, class: furniture, de: die Parkbank}
  - {ja: 夏の暑さ, class: attribute, de: die Sommerhitze +mass}
  - {ja: 大学の図書館, class: public-building, de: die Universitätsbibliothek}
  - {ja: 英語の先生, class: occupation, de: der Englischlehrer}
  - {ja: 遠距離恋愛, class: relation, de: die Fernbeziehung}
