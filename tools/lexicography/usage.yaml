# What the upstream dictionaries do not say about English and German words.
version: 1
en:
  prepositions: [about, after, against, at, by, for, from, in, into, of, on, onto, to, upon, with, without, between, as,
    toward, towards]
  # A gloss with one of these words describes its word and does not translate it.
  defining: [prefix, suffix, particle, indicates, indicating, denotes, expresses, honorific, counter for, used to, used in,
    used as, used for, used when, type of, kind of, sound of, species of, variety of, any, etc, esp, who, which, that,
    whose, where, when, or]
  mass-suffixes: [ness, ism, ity, ing, logy, ics, ware, hood, phy, ance, ence, acy, ency, ancy]
  government: {wait: for, listen: to, look: at, depend: "on", rely: "on", belong: to, participate: in, apologize: to,
    object: to, reply: to, respond: to, agree: with, arrive: at, succeed: in, insist: "on", consist: of, cope: with,
    complain: about, apply: for, search: for, stare: at, gaze: at, glance: at, contribute: to, comply: with,
    cooperate: with, interfere: with, concentrate: "on", refer: to, react: to, adapt: to, dispose: of, long: for,
    take part: in, graduate: from, refrain: from, sympathize: with, collide: with, compete: with, hope: for,
    focus: "on", count: "on", think: about, talk: about, worry: about, care: about, believe: in, engage: in}
de:
  # The case that a preposition takes in a verb's frame.
  prepositions: {an: dat, auf: acc, aus: dat, bei: dat, durch: acc, für: acc, gegen: acc, in: dat, mit: dat, nach: dat,
    über: acc, um: acc, unter: dat, von: dat, vor: dat, zu: dat, ohne: acc}
  contractions: [am, ans, beim, im, ins, vom, zum, zur]
  defining: [oder, bzw, usw, etc, Abk, Bez, Bezeichnung, Art, dass, man, wenn, Zählwort, Suffix, Präfix, Partikel]
  dative: [ähneln, antworten, auffallen, ausweichen, befehlen, begegnen, beistehen, beitreten, beiwohnen, danken, dienen,
    drohen, entgehen, entkommen, entsagen, entsprechen, folgen, gefallen, gehorchen, gehören, gleichen, gratulieren,
    helfen, imponieren, misstrauen, nachgeben, nachlaufen, nachjagen, nützen, raten, schaden, schmeicheln, trauen,
    trotzen, unterliegen, vertrauen, verzeihen, vorbeugen, widersprechen, widerstehen, zuhören, zuschauen, zusehen,
    zustimmen, nähern sich, anschließen sich, widersetzen sich, widmen sich, anpassen sich, fügen sich]
  government: {warten: auf:acc, teilnehmen: an:dat, verzichten: auf:acc, achten: auf:acc, hoffen: auf:acc,
    reagieren: auf:acc, hinweisen: auf:acc, aufpassen: auf:acc, denken: an:acc, zweifeln: an:dat, leiden: an:dat,
    abhängen: von:dat, träumen: von:dat, bitten: um:acc, sorgen: für:acc, streben: nach:dat, beitragen: zu:dat,
    protestieren: gegen:acc, verstoßen: gegen:acc, nachdenken: über:acc, klagen: über:acc, zielen: auf:acc,
    erinnern sich: an:acc, gewöhnen sich: an:acc, freuen sich: über:acc, kümmern sich: um:acc, bewerben sich: um:acc,
    bemühen sich: um:acc, beteiligen sich: an:dat, interessieren sich: für:acc, verlassen sich: auf:acc,
    konzentrieren sich: auf:acc, beschweren sich: über:acc, ärgern sich: über:acc, wundern sich: über:acc,
    fürchten sich: vor:dat, erkundigen sich: nach:dat, sehnen sich: nach:dat, entschuldigen sich: bei:dat,
    bedanken sich: bei:dat, beschäftigen sich: mit:dat, verlieben sich: in:acc, vorbereiten sich: auf:acc,
    entscheiden sich: für:acc, einmischen sich: in:acc, sorgen sich: um:acc, schämen sich: für:acc}
  dative-reflexive: [ansehen, anschauen, anhören, aneignen, ausdenken, einbilden, einprägen, leisten, merken, leihen,
    ausleihen, überlegen, vornehmen, vorstellen, wünschen, verschaffen, zuziehen]
  # Prefixes that are separable in some verbs only: the rule, and the verbs that break it.
  inseparable-prefixes: [über, unter, hinter, wider, voll]
  separable: [überlaufen, überfließen, überkochen, übergehen, überschwappen, übereinstimmen, übereinkommen, untergehen,
    unterbringen, unterordnen, untertauchen, unterkommen, widerspiegeln, widerhallen, vollstopfen, volltanken]
  inseparable: [umarmen, umfassen, umgeben, umgehen, umringen, umzingeln, umkreisen, umhüllen, umschließen, umklammern,
    umwickeln, umreißen, durchsuchen, durchqueren, durchdringen, durchbohren, durchschauen, wiederholen]
  # Nouns whose commonest gender or plural is not the one that the counts or the table's order give.
  genders: {See: m, Teil: m, Leiter: m, Steuer: f, Band: n, Gehalt: n, Tor: n, Kunde: m, Erbe: n, Schild: n, Messer: n,
    Moment: m, Mail: f, E-Mail: f, Cola: f, Joghurt: m, Golf: n, Kiefer: f, Reis: m, Tau: m, Gefallen: m, Butter: f}
  plurals: {Bank: Banken, Wort: Wörter, Mann: Männer, Mutter: Mütter, Konto: Konten, Land: Länder, Ort: Orte}
  # Endings that settle the forms of a noun in no table: gender, and the endings of plural and genitive.
  suffixes: {ung: [f, en, ""], heit: [f, en, ""], keit: [f, en, ""], schaft: [f, en, ""], tion: [f, en, ""],
    tät: [f, en, ""], erei: [f, en, ""], erin: [f, nen, ""], chen: [n, "", s], lein: [n, "", s], ling: [m, e, s]}
