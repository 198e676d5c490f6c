# Japanese to German. tdmt analyses the Japanese and translates its nouns, so only the pronouns are listed.
classes: [er, sie, es]
# The class that agrees with each third person of the generator. `none` is that no noun is meant.
agreement: {3m: er, 3f: sie, 3pl: sie, 3n: es, none: es}
# Each German form with its class, and the Japanese cases that it can translate.
forms:
  er: [er, ga]
  Er: [er, ga]
  ihn: [er, wo]
  sie: [sie, ga wo]
  es: [es, ga wo]
  Es: [es, ga]
# A turn with one of these is not learnt from: a form of unclear class, or a pronoun that the Japanese spells out.
unclear: [Sie, ihm, ihr, ihnen]
overt: [彼]
