# The thesaurus: three layers of classes. Every name is unique, so a pattern may use any of them alone.
being:
  person: [personal-pronoun, personal-name, kin, staff, guest, occupation, companion, human]
  group: [company, institution, community]
  organism: [animal, plant]
place:
  facility: [lodging, eatery, shop, station, sight, bath, public-building, building]
  interior: [room, storey, fixture]
  area: [country, city, district, landscape, road, spot]
  position: [direction, relative-position]
thing:
  vehicle: [car, public-transport, craft]
  food: [meal, dish, ingredient, drink]
  artifact: [clothing, accessory, baggage, furniture, bedding, device, tool, container, toiletry, medicine, instrument, goods]
  document: [ticket, card, publication, letter, form, picture]
  matter: [body-part, material, natural-object]
abstract:
  time: [clock-time, date, weekday, month, year, season, relative-time, time-of-day, duration, occasion]
  quantity: [number, count, headcount, measure, amount]
  money: [price, sum, funds]
  information: [label, identifier, language, speech, knowledge, art, plan, rule]
  mind: [feeling, thought, wish, sensation]
  state: [weather, illness, trouble, condition, attribute, colour, kind, method, relation, affair]
  activity: [travel, booking, service, job, study, sport, leisure, ceremony, happening, act]
action:
  motion: [go, arrive, leave, ride, traverse, move]
  transfer: [give, receive, carry, trade, put]
  communication: [say, ask, write, show]
  cognition: [think, know, perceive, feel, seek, decide]
  existence: [exist, stay, possess, relate]
  change: [become, begin-end, happen, alter, break]
  handling: [make, use, consume, wear, touch, arrange]
  conduct: [do, work, play, meet, live, oppose]
quality:
  property: [size, distance, temperature, taste, appearance, age, speed, cost, abundance]
  judgement: [value, difficulty, necessity, possibility, similarity, character, emotion, status]
  circumstance: [manner, degree, frequency, timing, modality, connective]
  function: [demonstrative, interrogative, quantifier, greeting, response, filler, sign]
