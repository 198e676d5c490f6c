# Where WordNet meets patterns/language/thesaurus.yaml. `bank.2` is the second sense of `bank` in WordNet 3.0, and
# `hotel` the first. A synset takes the class of its nearest listed hypernym (an adjective: of its cluster's head or
# that head's antonym), or else that of its lexicographer file.
version: 1
n:
  kin: [relative, spouse, family.2, ancestor, sibling]
  staff: [employee, clerk.2, waiter, receptionist, attendant, servant, salesperson, guide.2, driver, host]
  guest: [guest, customer, traveler, visitor, passenger, spectator, guest.3, consumer]
  occupation: [professional, worker, creator.2, entertainer, scientist, athlete, politician, businessperson, writer,
    official, lawman, serviceman, engineer, farmer, student, administrator, spiritual leader, expert]
  companion: [friend, lover, associate, acquaintance.3, neighbor, companion]
  human: [person, people, spiritual being, imaginary being, homo.2]
  company: [enterprise.2, company, financial institution, carrier.5, industry]
  institution: [organization, educational institution, government, assembly.4, administrative unit]
  community: [social group, gathering, team, club.2, ethnic group, nation.2]
  animal: [animal, microorganism]
  plant: [plant.2, fungus, plant part, vegetation]
  lodging: [hotel, hostel.2, housing, campsite, guesthouse, resort]
  eatery: [restaurant, barroom, cabaret, teashop]
  shop: [mercantile establishment, place of business, marketplace.2]
  station: [terminal, airfield, stop.5, port, platform, dock.3, parking lot]
  sight: [place of worship, museum, palace, castle.2, memorial.3, park, park.2, amusement park, garden, menagerie.2,
    tower, ruin.2, shrine, religious residence]
  bath: [bathhouse, bathhouse.2, hot spring, sauna, spa, swimming pool]
  public-building: [hospital, school.2, library.3, government building, theater, stadium, police station, post office,
    correctional institution, university.2, embassy, gymnasium.2]
  building: [building, structure, facility, house, building complex, workplace]
  room: [room, area.5, corridor, suite.2, apartment, balcony.2]
  storey: [floor.2, basement]
  fixture: [fixture, door, window, wall, floor, ceiling, roof, stairway, elevator, escalator, entrance, gate, barrier,
    bathtub, seat, seat.3, shelf, counter]
  country: [country.2, state.4, continent]
  city: [municipality, city, town, village.2, capital.3]
  district: [district, geographical area, region.3, state]
  landscape: [geological formation, body of water, land.4, land.2, forest.2, desert, field, farm, view.2]
  road: [road, way.6, bridge, path.3, track.9, intersection.2]
  spot: [location, topographic point, tract, site]
  direction: [direction, direction.2, compass point]
  relative-position: [region, side, boundary, center, position.7, extremity.4, vicinity, surface]
  car: [motor vehicle, wheeled vehicle, vehicle]
  public-transport: [public transport, cab.3, railway, car.2, streetcar, locomotive, cable car]
  craft: [craft.2]
  meal: [meal, nutriment, food, fare.4]
  dish: [dish.2, baked goods, dainty, course.7, pasta, snack food]
  ingredient: [foodstuff.2, food.2, edible fruit, edible nut, food fish]
  drink: [beverage, alcohol, drink]
  clothing: [clothing, footwear.2]
  accessory: [jewelry, adornment, spectacles, umbrella, watch, wallet, sunglasses]
  baggage: [baggage, bag, bag.4, package.2, cargo]
  furniture: [furnishing.2, furniture, lamp.2]
  bedding: [bedclothes, bed, pillow, mattress, cushion.3, futon]
  device: [device, equipment, appliance.2, machine, system]
  tool: [implement, tableware, weapon, utensil, cutlery.2, key, sports equipment, fastener.2]
  container: [container, crockery]
  toiletry: [toiletry, towel, cleansing agent, toothbrush, razor, comb, tissue.2]
  medicine: [drug, medicine.2, remedy.2]
  instrument: [musical instrument]
  goods: [artifact, commodity, gift, plaything]
  ticket: [ticket, coupon]
  card: [card, card.2, credit card, passport.2, license]
  publication: [publication, book.2, print media, press.2, written communication]
  letter: [letter, mail, message, electronic mail, correspondence, postcard]
  form: [document, form.8, list, receipt.2, bill.2, record, legal document]
  picture: [representation.2, graphic art, chart, picture, visual communication]
  body-part: [body part, body, body substance, body covering]
  material: [substance, material, fabric, building material, matter.3, chemical element]
  natural-object: [natural object, celestial body, rock, sky, light, fire.3]
  clock-time: [clock time, hour.2]
  date: [date, calendar day, day.3]
  weekday: [day of the week]
  month: [calendar month]
  year: [year, era, century, decade, historic period]
  season: [season, season.2]
  relative-time: [past, future, present, tomorrow, yesterday, today.2, point.6]
  time-of-day: [morning, evening, night, afternoon, noon, midnight, dawn, twilight, day.4]
  duration: [time period, time unit, time interval]
  occasion: [holiday.2, vacation, anniversary, leisure, opportunity, time]
  number: [number.2]
  count: [number]
  headcount: [population.4]
  measure: [unit of measurement, magnitude, rate, rate.2, distance, temperature, weight, ratio]
  amount: [indefinite quantity, measure.2, amount.2, part]
  price: [cost, price, price.2, charge.3, tax, discount]
  sum: [sum, income, payment, debt, wage, financial loss]
  funds: [medium of exchange, money, assets, monetary unit, currency, fund]
  label: [name, title.2, sign.2, symbol, signal, trade name]
  identifier: [phone number, address.2, password, zip code, identification number]
  language: [language, word, language unit, character.8]
  speech: [speech act, speech.2, statement, message.2, conversation, auditory communication]
  knowledge: [information, information.2, knowledge domain, fact, news, software]
  art: [music, art, art.2, literary composition, show.3, dramatic composition, dancing, genre.3, narrative]
  plan: [plan, schedule.2, program.2]
  rule: [rule, law, law.2, principle, custom, duty, right, agreement, contract]
  feeling: [feeling, emotion, psychological state]
  thought: [idea, belief, attitude, memory, opinion, higher cognitive process]
  wish: [desire, hope, goal, intention, preference, request]
  sensation: [sensation, perception.3, sound, sound.4, taste property, olfactory property, sense.3]
  weather: [atmospheric phenomenon, weather, climate, cloud.2]
  illness: [ill health, symptom, injury, disorder, pathological state]
  trouble: [trouble, trouble.3, difficulty.3, problem, misfortune, mistake, danger, crime, accident, damage, defect.3]
  condition: [condition, state.2, situation]
  attribute: [attribute.2, ability.2, shape.2]
  colour: [color]
  kind: [kind, category.2, class, taxonomic group]
  method: [method, means, manner, procedure, know-how]
  relation: [relation, relationship.2, relationship.3, reason, consequence, cause]
  affair: [matter, topic.2]
  travel: [travel, journey, tourism, arrival.2, departure, transportation.2, stay]
  booking: [booking.2, reservation.5, reservation.6, registration, cancellation, appointment.2]
  service: [service, aid.2, care, medical care]
  job: [occupation, work, commerce, undertaking, transaction]
  study: [education, learning, research, examination.2, course]
  sport: [sport, athletic game, exercise, contest]
  leisure: [diversion, game, pastime]
  ceremony: [social event, ceremony, ceremony.2, ceremony.3, celebration.3, social gathering, meeting]
  happening: [happening, phenomenon, process.6]
  act: [act.2]
v:
  go: [travel, come, return]
  arrive: [arrive, reach, enter, approach]
  leave: [leave, exit, flee, escape]
  ride: [ride, ride.2, board, drive, drive.2]
  traverse: [pass, traverse, walk, run, climb, fly, swim]
  move: [move.2, move.3]
  give: [give.3, give, supply, lend.2]
  receive: [get, receive, take.8, steal, borrow]
  carry: [transport, transport.2, bring, send.2, deliver.2]
  trade: [buy, sell, pay, exchange, rent, spend.2, charge.3]
  put: [put, insert, attach, remove, cover]
  say: [state, talk, talk.2, inform, utter.2]
  ask: [ask, request, request.2, order, invite.2]
  write: [write, write.2, write.7, write down, sign, record]
  show: [show, show.4, indicate.2, explain, teach]
  think: [think, think.3, evaluate.2, imagine, expect]
  know: [know, understand, learn, remember, forget.2]
  perceive: [perceive, look, watch, listen, read]
  feel: [feel, desire, love]
  seek: [search, search.2, examine.2, analyze, find, check]
  decide: [decide, choose, plan, agree]
  exist: [exist, be.3]
  stay: [stay.2, bide, wait, populate, lodge]
  possess: [have, own, keep.3, include, contain]
  relate: [equal, differ, match, refer.2, depend]
  become: [change.2, become, change state, change magnitude]
  begin-end: [begin, begin.2, begin.3, end, end.2, stop, discontinue, continue, complete]
  happen: [happen, appear.2, disappear]
  alter: [change, better.2]
  break: [break.2, break.5, destroy, destroy.2, damage, injure, kill]
  make: [make.3, cook.2, cook.3, construct]
  use: [use, operate.3]
  consume: [consume.2, eat, drink]
  wear: [wear, wear.2, dress, dress.2, undress]
  touch: [touch, hit.3, hold.2, open, close, clean, cut]
  arrange: [arrange, arrange.2, reserve.4, prepare, organize.4, cancel]
  do: [act, perform, try]
  work: [work, work.2, manage.2, help]
  play: [play, play.3, sing.2, dance.2, exercise.4]
  meet: [meet, meet.2, visit.3, marry, participate, join, attend]
  live: [live.2, sleep, rest.2, die, wake up.2]
  oppose: [fight, fight.2, attack, attack.2, refuse, prevent, forbid, compete, punish, deceive]
a:
  size: [large, long, long.2, wide, tall, high.2, thick, heavy, deep.3]
  distance: [near, distant, close]
  temperature: [hot, warm]
  taste: [tasty, sweet, sour.2, salty.2, fragrant]
  appearance: [beautiful, attractive, light.6, bright, colored, chromatic.3, achromatic, clean, round, elegant, straight.2]
  age: [old, old.2, new, modern.2, mature.3, fresh]
  speed: [fast, sudden]
  cost: [expensive, rich]
  abundance: [abundant, many, much, full, sufficient, frequent]
  value: [good, important, valuable, superior, correct, useful, best, famous, interesting, convenient, appropriate, true,
    comfortable, extraordinary, favorable, perfect, impressive]
  difficulty: [difficult, simple, clear]
  necessity: [necessary, obligatory]
  possibility: [possible, probable, certain.2, certain.3, able]
  similarity: [same, same.2, similar, different, equal, common.2, usual, related]
  character: [kind, polite, honest, brave, intelligent, friendly, careful, diligent.2, generous, proud, wise, moral,
    serious, stupid, skilled, modest.3, selfish, energetic, nice, courteous]
  emotion: [happy, glad, angry, afraid, pleasant, joyful, exciting, lonely.2, ashamed, contented, painful, troubled,
    alarming, surprised, agitated, elated, cheerful, pleased, tense]
  status: [busy, healthy, ill, safe, open, free, available, wet, quiet.2, tired, ready, alive, hungry, strong, hard.3]
r:
  degree: [very, extremely, highly, slightly, completely, almost, approximately, fairly, quite, rather.2, too, more,
    much, barely, especially, merely, enough, at least]
  frequency: [always, often, sometimes, never, usually, occasionally, rarely, again, repeatedly, constantly, daily]
  timing: [now, soon, already, immediately, recently, subsequently, previously, finally, early, late, suddenly, still,
    today, eventually, first, simultaneously, beforehand, forever, once.3]
  modality: [probably, possibly, surely, actually, really, unfortunately, fortunately, apparently, necessarily, naturally]
  connective: [however, therefore, furthermore, besides.2, instead, otherwise, anyhow, incidentally, consequently]
lexnames:
  noun.act: act
  noun.animal: animal
  noun.artifact: goods
  noun.attribute: attribute
  noun.body: body-part
  noun.cognition: thought
  noun.communication: speech
  noun.event: happening
  noun.feeling: feeling
  noun.food: dish
  noun.group: community
  noun.location: spot
  noun.motive: wish
  noun.object: natural-object
  noun.person: human
  noun.phenomenon: happening
  noun.plant: plant
  noun.possession: funds
  noun.process: happening
  noun.quantity: amount
  noun.relation: relation
  noun.shape: attribute
  noun.state: condition
  noun.substance: material
  noun.time: duration
  verb.body: live
  verb.change: alter
  verb.cognition: think
  verb.communication: say
  verb.competition: oppose
  verb.consumption: consume
  verb.contact: touch
  verb.creation: make
  verb.emotion: feel
  verb.motion: move
  verb.perception: perceive
  verb.possession: give
  verb.social: do
  verb.stative: relate
  verb.weather: happen
  adj.all: status
  adj.pert: status
  adj.ppl: status
  adv.all: manner
