# The closed classes of German that targets are written with.

# A word of this list that stands before a variable, a particle or a <noun phrase> governs it, in this case.
prepositions:
  {ab: dat, als: nom, an: dat, anstatt: gen, anstelle: gen, auf: dat, aufgrund: gen, aus: dat, außer: dat, außerhalb: gen,
   bei: dat, bezüglich: gen, bis: acc, durch: acc, einschließlich: gen, entlang: dat, für: acc, gegen: acc, gegenüber: dat,
   gemäß: dat, hinter: dat, in: dat, inklusive: gen, innerhalb: gen, laut: dat, mit: dat, nach: dat, neben: dat, ohne: acc,
   per: acc, pro: acc, seit: dat, statt: gen, trotz: gen, um: acc, unter: dat, von: dat, vor: dat, wegen: gen, wie: nom, während: gen,
   zu: dat, zwischen: dat, über: acc, dank: dat}
verbs_of_two_words: []

articles:
  {der: [definite, m], die: [definite, f], das: [definite, n], ein: [indefinite, ""], eine: [indefinite, f]}
determiners:
  {dieser: dieser, diese: dieser, dieses: dieser, jener: jener, jene: jener, jenes: jener, jeder: jeder, jede: jeder,
   jedes: jeder, welcher: welcher, welche: welcher, welches: welcher, kein: kein, keine: kein, alle: alle, beide: beide,
   solcher: solcher, mancher: mancher, derselbe: derselbe}
plural_determiners: [alle, beide]
possessives: {mein: 1sg, meine: 1sg, unser: 1pl, unsere: 1pl, Ihr: 2sg, Ihre: 2sg}
persons: {ich: 1sg, wir: 1pl, Sie: 2sg, du: 2sg, ihr: 2pl, er: 3m, sie: 3f, es: 3n, man: g}
object_pronouns:
  {mir: [1sg, dat], mich: [1sg, acc], uns: [1pl, dat], Ihnen: [2sg, dat], Sie: [2sg, acc], es: [3n, acc]}
reflexives: [sich, "sich:dat"]
wh_words: [was, wer, wen, wem, wessen, wann, wo, wohin, woher, warum, wieso, weshalb, wie, welcher, welche, welches, welchen, welchem, wozu, wofür, womit]
conjunctions: [und, oder, noch, ", sondern auch", ","]
plural_conjunctions: [und, ","]
# After one of these, a clause has its verb last.
subordinators:
  [als, bevor, bis, da, damit, dass, ehe, falls, indem, nachdem, ob, obwohl, seit, seitdem, sobald, sodass, sofern, solange,
   sooft, soweit, weil, wenn, wie, während, wobei, wohingegen, wo, weshalb, zumal]
# These join main clauses and leave the first position free.
coordinators: [und, aber, oder, denn, sondern, doch]
# Adjectives that stand before a number.
ranking_adjectives: [erst, letzt, nächst, ander, gleich, restlich, übrig, verbleibend, folgend, vorherig, vorder, hinter]
copula: sein
auxiliaries: [sein, haben]
nouns_capitalised: true
bare_verb: last
existentials: [es geben]
negation: nicht
without: ohne
# What jeder is under a negation: in the subject, and elsewhere.
none_of: kein
not_any_of: kein
positives: {nichts: etwas, niemand: jemand, nirgends: irgendwo, nirgendwo: irgendwo, nie: je}
comparative: mehr
superlative: am meisten
agent: von
# How a frame writes the hearer as a recipient.
recipient: Ihnen
# The preposition of a topic that its clause has no place for.
loose_topic: bei
# The same for an object of what has become a copula.
loose_object: für
promotes_obliques: false
# Whether one who is had to do something to a thing must be said, and who that is if the dialogue does not tell.
names_causee: false
someone: jemand
# An auxiliary, and the verbs below it that say as much themselves.
implied_by: {möchten: [möchten, hätten], wollen: [möchten, hätten], können: [können, könnten]}

# Verbs whose object is a whole kind, and verbs whose object is any one of its kind.
generic_verbs: [mögen, lieben, hassen, sammeln]
seeking_verbs: [suchen, brauchen, benötigen, hätten, möchten, wünschen, bevorzugen, empfehlen]
# After these prepositions a noun is any one of its kind, and after those a person stands for a whole kind.
indefinite_prepositions: [als, wie, ohne]
generic_prepositions: [für]
# Adverbs that count the noun of their clause, as what they then become.
counting_adverbs: {viel: viel~, jede Menge: viel~, zahlreich: viel~, reichlich: viel~, wenig: wenig~}
# Adverbs of amount, as they stand before a mass noun and before a plural, and verbs whose object they always measure.
amounts: {kaum: [kaum, kaum], so viel: [so viel, so viel~], so sehr: [so viel, so viel~], zu viel: [zu viel, zu viel~]}
measured_verbs: [geben, haben, dauern, brauchen]
# These stand outside the article, where other words before an adjective are its degree.
focus_words: [nur, auch, noch, sogar, etwa, erst, am, vor, zum, lieber, eher, bevorzugt, jeweils]
additive_words: [auch]
# These stay in the main clause where they single out a subordinate one.
clause_focus: [nur, erst, auch, auch noch, auch dann, nur dann]
# A word, and the preposition after it that gives way to a genitive.
genitive_for: [[Nähe, von], [Umgebung, von], [Rand, von], [Ende, von], [Mitte, von], [außerhalb, von], [innerhalb, von]]
open_list: und so weiter
source_prepositions: [von, ab]
goal_prepositions: [nach, bis, zu]

# The adverbs that stand early in the middle field, in their order: those that connect, then those that comment.
connectives: [denn, doch, dann, also, deshalb, daher, außerdem, übrigens, jedoch, allerdings, trotzdem, voraussichtlich, bitte]
opening_connectives: [dann, außerdem, allerdings, übrigens, trotzdem]
comments:
  [leider, eigentlich, ja, anscheinend, offenbar, möglicherweise, vielleicht, wahrscheinlich, bestimmt, wohl,
   hoffentlich, natürlich, nach Möglichkeit, sicherheitshalber, vorsichtshalber, wirklich, auch, nur, erst, sogar, immer noch, noch, schon, bereits, gerade, unbedingt, sehr gern, gern, gerne, lieber, mal, einfach]
# These stand right before a negation, and those after a definite object.
negation_adverbs: [auch, sogar, immer noch, noch, gar, überhaupt, wirklich]
late_adverbs: [nie, noch nie, nie wieder, niemals, schon einmal, noch einmal, schon, bereits, kaum, fast, stattdessen]
# An adverb, and the one that adds nothing beside it.
needless_beside: {noch nie: noch, immer noch: noch, einmal: mal, noch einmal: mal, schon einmal: schon, sehr gern: gern,
  drin: drinnen, endlich: gerade, noch: gerade, inzwischen: jetzt}
# It is these that a negation denies, so they follow it.
denied_adverbs: [sofort, gleich, früh, frühzeitig, rechtzeitig, pünktlich, lange, oft, immer, ständig, genug, extra, zusammen, direkt, stattdessen,
  noch einmal, genau]
# Plurals that a frame writes out, and that the dictionary would take for a nominalised verb.
plural_objects: [Sorgen, Gedanken, Fragen, Kosten, Schmerzen, Bedenken]
negative_words: {etwas: nichts, jemand: niemand, jemanden: niemanden, ein: kein, eine: keine, einen: keinen}
# With sein these say that something is there.
presence: [da, dabei, drin, vorhanden, frei, übrig, verfügbar, enthalten, inbegriffen, nötig, erforderlich]
# A prepositional phrase describes the indefinite object of these verbs, and so follows it.
object_first_verbs:
  [suchen, brauchen, benötigen, hätten, möchten, wünschen, bevorzugen, empfehlen, reservieren, buchen, bestellen, planen,
   kennen, nehmen]
# With these a place comes first, if the subject is new.
locating_verbs: [sein, liegen, stehen, hängen, stecken]
place_adverbs: [links, rechts, hinten, vorn, vorne, oben, unten, draußen, drinnen, nebenan, gegenüber, dahinter, daneben, davor,
  in der Nähe, am Bahnhof]
# The verbs with which one is `in` a body of water after all.
immersing: [schwimmen, baden, tauchen, schnorcheln, ertrinken, treiben]
# The nouns, also as last parts of compounds, that one is not `in`.
locatives:
  an: [Ort, Bahnhof, Flughafen, Hafen, Station, Haltestelle, Strand, Küste, Grenze, Rezeption, Schalter, Kasse, Eingang,
       Ausgang, Automat, Kreuzung, Ecke, Bahnsteig, Gleis, Theke, Ufer, Ende, Rand, Stelle, Punkt, Ampel, Wand, Tür, Fenster,
       Meer, See, Fluss, Empfang, Arbeitsplatz, Stand, Tor, Sperre, Ziel]
  auf: [Platz, Insel, Terrasse, Balkon, Website, Seite, Speisekarte, Rechnung, Liste, Dach, Wiese, Bank, Sitzbank, Parkbank, Laufband, Flur, Toilette, Berg, Gipfel,
        Hügel, Treppe, Boden, Markt, Brücke, Weg, Autobahn, Piste, Deck, Sitz, Stuhl, Sofa, Bildschirm, Gelände, Hof, Feld, Strecke]
# The article and gender of a name that says what it names, as Hotel Omiya does.
titled_names: [definite, n]
# What an event is to a time of each class.
time_prepositions: {clock-time: um, date: an, weekday: an, month: in}
# What an adverb of degree is before an adjective.
adjective_degrees: {viel: sehr}
# What an adverb of degree is before a charge.
small_amounts: {etwas: gering, ein bisschen: gering, ein wenig: gering}
# The comparatives of words that stand beside a verb.
comparatives: {gut: besser, schlecht: schlechter, früh: früher, spät: später, schnell: schneller, viel: mehr, viel~: mehr, wenig~: weniger,
  oft: öfter, gern: lieber}
# These stay with a preposition that follows them.
stacking_prepositions: [bis]
# Verbs that are no event, and so have no perfect for the state after it.
stative_verbs: [verkehren, bestehen, liegen, stehen, fest|stehen, gehören, enthalten, fehlen, gelten, passen, kosten, führen,
  hängen, stecken, fest|stecken]
# Two words that hold a question word and ask nothing.
not_asking: [[wie, etwa], [wie, folgt]]
# The number that is a word of its own where it counts nothing.
one: [eins, Person]
# Pronouns that have no plural.
singular_pronouns: [das, etwas, alles]
# Nouns that have no singular.
plural_nouns: []
# Adverbs that belong with the negation, on whichever verb that is.
polar_adverbs: [noch, immer noch, mehr, gar, überhaupt]
# The last words of the conjunctions of time and of condition, and the adverbs of a consequence.
time_subordinators: [wenn, sobald, als]
conditional_subordinators: [wenn, falls, sobald]
consequence: [deshalb, also, daher]
# With these a time is a limit, and with those a starting point.
deadline_prepositions: [bis, innerhalb, vor, für]
since_words: [seit, ab, von, als, für, bis]
past_words: [gestern, vorgestern, vorhin, damals, neulich]
# Verbs whose person is a dative, which the passive keeps.
dative_verbs:
  [helfen, danken, gratulieren, antworten, sagen, raten, folgen, zu|hören, vertrauen, kündigen, widersprechen, empfehlen,
   erklären, mit|teilen, drohen, verzeihen, zu|stimmen, versprechen, verbieten, erlauben, bei|bringen, auf|fahren]
# Words before an article that stay inside a prepositional phrase.
inner_words: [was für, so, solch, all]
# What a thing is left (lassen) that looks like an infinitive and is none.
states_left: [offen, geschlossen, draußen, drinnen, oben, unten, hinten, zufrieden, trocken, verschlossen]
# Verbs that cannot go without an object, and the pronoun that they take for one. `so`: das, but only in place of so.
object_verbs:
  {sagen: das, erzählen: es, erwähnen: es, wissen: das, versprechen: es, vergessen: es, merken: es, bemerken: es,
   erklären: es, glauben: so, denken: so, ahnen: es, zeigen: es, geben: es, machen: es, tun: es, nehmen: es,
   korrigieren: es, übernehmen: das, besprechen: es, zu|geben: es, mit|teilen: es, aus|richten: es,
   sehen: es, berühren: es, an|fassen: es, treffen: sich, wieder|sehen: sich}
# A zu-infinitive that the frame of one of these writes out follows the verbs.
phase_verbs: [an|fangen, beginnen, auf|hören, versuchen]
# The Japanese word whose noch is bisher beside nur.
so_far: まだ
# What an adverb is in a question.
in_questions: {wahrscheinlich: wohl}
# With these adverbs, whoever acts is more than one.
plural_adverbs: [alle zusammen, zu zweit, zu dritt, zu viert, gegenseitig, miteinander]
# Verbs that are followed by an adjective, which an adverb of degree belongs to.
linking_verbs: [werden, bleiben, aus|sehen, wirken, klingen, schmecken]
# What follows those verbs and is no adjective.
ungraded: [da, dabei, übrig, stehen, liegen, sitzen, so, mehr]
# The words for a wife and a husband.
spouses: {Frau: wife, Ehefrau: wife, Mann: husband, Ehemann: husband}
# Adverbs of time that follow those that comment.
prompt_adverbs: [plötzlich, sofort, frühzeitig, endlich, bald, oft, immer, selten, ständig]
# What a mass noun is counted in.
pieces: {Gepäck: Gepäckstücke, Handgepäck: Handgepäckstücke, Kleidung: Kleidungsstücke, Wäsche: Wäschestücke,
  Schmuck: Schmuckstücke, Personal: Mitarbeiter, Post: Sendungen}
# Adjectives that single out their noun.
definite_adjectives:
  [ober, unter, gleich, nächst, vorherig, vorig, folgend, letzt, erst, restlich, übrig, üblich, aktuell, recht, link, hinter, vorder,
   neuest, benachbart, zuständig, nächstgelegen, liebst, jetzig]
# Like an occupation, these have no article as a predicate.
nationalities: [Japaner, Amerikaner, Engländer, Franzose, Chinese, Koreaner, Italiener, Spanier, Kanadier, Australier, Inder, Vegetarier]
# Adverbs that an adverb of degree stands before.
graded_adverbs: []
# These stand before a subject that is denied or limited, since they guess at that too.
guessing_adverbs: [vielleicht, wahrscheinlich, anscheinend, offenbar, bestimmt, hoffentlich, leider]
ago: vor
# An opener that draws a conclusion, and so belongs to the consequence and not to a reason before it.
inferring: [dann]
after: nachdem
before: bevor
# Words of amount that serve as the object themselves.
object_amounts: [viel, so viel, zu viel, genug, reichlich, jede Menge]
