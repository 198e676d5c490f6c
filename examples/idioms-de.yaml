# Written by `tdmt learn`, which replaces this file.
version: 1
words:
  - {ja: 口笛を 吹く, pos: verb, class: happen, de: が *pfeifen}
  - {ja: 衝撃を 受ける, pos: verb, class: receive, de: が *sein schockiert}
