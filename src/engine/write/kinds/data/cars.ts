import type { Kind } from "../kind.ts";
import { CAR_PARTS } from "./parts.ts";

const CAR_LINES = `
myth | Before you buy {one}, ask an owner about the last repair bill. | ask about the repair bill
warning | Get the insurance quote before you buy {one}. | price the insurance first
list | Check these things on {one} while the seller is still being nice. | check before you pay
question | You can afford to buy {one}. Can you afford to keep it? | can you afford the upkeep?
mistake | Shopping for {one} by monthly payment makes it easy to overpay. | look past the monthly payment
how_to | How to choose {one} for the way you'll really use it. | choose for real use
comparison | {vs}: which one wins on the driving you really do? | which suits your driving?`;

const CAR_UPKEEP_LINES = `
question | When the shop brings up {many}, is it urgent or an upsell? | urgent or upsell?
how_to | Learn this about {many} before a mechanic tells you what you need. | know before the mechanic
warning | Ignoring your {unit} is free right up until it isn't. | ignore now, pay later
myth | Is what your dad told you about {many} still true? | is Dad's advice still true?
callout | You don't have to be a mechanic to understand {many}. | no mechanic needed`;

export const CARS: readonly Kind[] = [
  {
    field: "cars",
    verbs: "buy, choose, lease, own, get",
    countable: `car, hybrid, truck, SUV, minivan, motorcycle, camper van, campervan, RV, boat, Prius, Toyota, Honda,
      Subaru, Ford, BMW, Mazda, Kia, Hyundai, Volvo, Porsche, Corolla, Camry, Miata, Harley, Vespa, Jeep, sedan,
      hatchback, convertible, sports car, classic car, project car, first car, travel trailer, fifth wheel, motorhome,
      dirt bike, ATV, golf cart, jet ski, sailboat, pontoon boat, tractor, plug-in hybrid, Lexus, Audi, Mercedes,
      Volkswagen, Nissan, Chevy, Tacoma, RAV4, Corvette, Cybertruck, Land Cruiser, Range Rover, Model Y, Model 3, F-150,
      salvage car, certified pre-owned car, cargo van, box truck, semi truck, coupe, roadster, muscle car, hot rod,
      kei truck, station wagon, moped, cafe racer, side-by-side, snowmobile, camper, truck camper, pop-up camper,
      teardrop trailer, Airstream, Sprinter van, Ferrari, Lamborghini, Bugatti, Maserati, Cadillac, Buick, Acura,
      Infiniti, Polestar, BYD, Ducati, Kawasaki, Silverado, 4Runner, Crosstrek, CR-V, WRX, Camaro, Ioniq`,
    parts: CAR_PARTS,
    patterns: CAR_LINES,
  },
  {
    field: "cars",
    verbs: "buy, inspect, choose, check",
    countable: "used car, used truck, secondhand car, second-hand car, used motorcycle",
    family: CAR_LINES,
    patterns: `
warning | If the seller has the {unit} warmed up when you arrive, ask why. | why's the engine warm?
contrarian | Low mileage doesn't make {one} a good buy. Look at the history. | history beats mileage
mistake | If they won't let your mechanic see the {unit}, that's your answer. | no inspection, no deal`,
  },
  {
    field: "cars",
    side: "customer",
    actions: `buy a car, buy a new car, lease a car, negotiate a car, negotiate car, trade in, finance a car,
      buy your first car`,
    countable: "car dealership, dealership, trade-in, test drive, car deal",
    uncountable: `car buying, car shopping, dealer fees, dealer add-ons, car leasing, car negotiation, lease buyouts,
      doc fees, private party sales`,
    patterns: `
warning | "What monthly payment are you looking for?" is the most expensive question in {topic}. | don't answer that question
curiosity_gap | They do this every day and you don't. Here's how to even the odds with {topic}. | even the odds
contrarian | Your best tool for {topic} is being willing to leave. | be willing to leave
mistake | With {topic}, the deal can get worse after the handshake. | after the handshake
warning | When you {do}, never answer "what monthly payment do you want?" | don't answer that question
contrarian | Before you {do}, get the numbers by email. | do it by email
mistake | When you {do}, the expensive part can come after the handshake. | after the handshake
question | About to {do}? Do you know the out-the-door price? | get the out-the-door price`,
  },
  {
    field: "cars",
    verbs: "buy, own, choose, lease",
    countable: "EV, electric car, electric vehicle, Tesla, electric truck, Rivian",
    family: CAR_LINES,
    parts: CAR_PARTS,
    patterns: `
question | Where will your {unit} sleep? That matters more than the range. | where will you charge?
myth | You worry about range with {one}. How far did you drive yesterday? | how far do you drive?
warning | The range on the sticker isn't what {one} does on a cold highway. | winter range is different`,
  },
  {
    field: "cars",
    unchosen: true,
    uncountable: `EV charging, home charging, public charging, fast charging, range anxiety, EV range,
      battery degradation, regenerative braking`,
    patterns: `
mistake | Here's the part of {many} that surprises people who are used to gas. | the surprise for gas drivers
myth | Did what you've heard about {many} come from someone who drives electric? | who told you that?
question | Cold weather changes the story on {many}. Find out before winter. | what winter does
callout | First electric car? Get your head around {many} before your first road trip. | before your first road trip`,
  },
  {
    field: "cars",
    side: "customer",
    verbs: "check, maintain",
    countable: `timing belt, transmission, spark plug, alternator, clutch, catalytic converter, brake job,
      tire rotation, serpentine belt, head gasket, wheel bearing, fuel pump, starter motor, timing chain,
      engine air filter, car service, car inspection, MOT, tune-up, warning light, CVT, radiator flush, ~filter, ~pump,
      ~belt, ~gasket, ~battery, ~alignment, spare tire, oil filter, brake light, tail light, key fob, cabin air filter,
      hybrid battery`,
    uncountable: `engine oil, coolant, car maintenance, wiper blades, headlights, windshields, wheel alignment,
      suspension, transmission fluid, brake fluid, car rust, cabin filters, brake rotors, struts, motor oil,
      synthetic oil, antifreeze, power steering, car repairs, car AC, motorcycle maintenance, car care, ~maintenance,
      ~fluid, ~brakes, ~tires, ~bearings, ~sensors, diesel fuel, tire sealant, fuel additives`,
    parts: CAR_PARTS,
    patterns: CAR_UPKEEP_LINES,
  },
  {
    field: "cars",
    side: "customer",
    verbs: "get, install, do, choose",
    countable: `car wrap, vinyl wrap, engine swap, lift kit, cold air intake, exhaust upgrade, turbo kit, ECU tune,
      body kit, car mod, car stereo, tonneau cover, LS swap`,
    uncountable: `window tint, window tinting, ceramic coating, paint protection film, PPF, coilovers, lowering springs,
      aftermarket wheels, car audio, car tuning, ~mods, ~modifications, ~upgrades, ~tuning, ceramic tint`,
    patterns: `
warning | With {one}, a cheap job can look fine on day one. Give it a year. | cheap shows up later
question | You've priced {one}. Have you priced everything it leads to? | what does it lead to?
mistake | With {many}, the installer matters more than the brand. | the installer matters most
curiosity_gap | Here's what living with {one} is like once the photos are posted. | after the photos
list | Ask the shop these questions before you pay for {one}. | ask the shop first`,
  },
  {
    field: "cars",
    verbs: "learn, do, start",
    actions: "detail, wash a car, wash your car, wax a car, wax your car, polish a car",
    uncountable: "detailing, car detailing, auto detailing, car washing, interior detailing",
    patterns: `
how_to | How to {do} without adding new scratches. | no new scratches
contrarian | You don't need a shelf of products to {do}. You need clean towels. | clean towels beat products
contrarian | You don't need a shelf of products for {topic}. You need clean towels. | clean towels beat products
curiosity_gap | The difference between a wash and real {bare} shows up in direct sun. | check it in sunlight
question | Why does {topic} cost so much more than a car wash? Watch this. | why it costs more
warning | {topic} goes wrong fastest on hot paint. Find some shade. | find some shade
mistake | When you {do}, that old sponge can scratch your paint. | retire the sponge
warning | Never {do} in direct sun. Here's what it does. | stay out of the sun
mistake | A dirty sponge can undo all your {unit} in one pass. | retire the sponge`,
  },
  {
    actions: `parallel park, reverse park, learn to drive, back up a, drive stick, drive in, drive at, drive on,
      drive with, tow a trailer, tow a camper, tow a caravan, park a car, drive a manual, drive a stick,
      ride a motorcycle`,
    countable: "manual transmission, stick shift, three-point turn",
    uncountable: `parallel parking, winter driving, towing, highway driving, night driving, defensive driving,
      reverse parking, hill starts, trailer backing, motorcycle riding`,
    patterns: `
callout | If {topic} [makes|make] your palms sweat, a routine can help. | sweaty palms? learn a routine
relatable | You're fine with {topic} until there's a car waiting behind you. | fine until someone's waiting
mistake | With {topic}, rushing because someone's watching is what makes it go wrong. | let them wait
contrarian | Getting comfortable with {topic} takes less nerve than you think, and more repetition. | repetition beats nerve
how_to | How to {do} without holding your breath the whole time. | stay calm while you steer
how_to | How to get comfortable with {topic} before it counts. | get comfortable first
mistake | When you {do}, where you look matters as much as what your hands do. | watch where you're looking
callout | If you go out of your way to avoid {doing}, give me a minute. | stop avoiding it
contrarian | You don't need more nerve to {do}. You need a routine you can repeat. | routine beats nerve
challenge | Before you {do} for real, practice the basics where there's no pressure. | practice without pressure first`,
  },
  {
    field: "cars",
    verbs: "pass, take, prepare for",
    countable: "driving test, road test",
    patterns: `
mistake | The small habit that can fail you on {one} is easy to fix. | an easy habit to fix
reassurance | One small mistake doesn't have to end your {unit}. Keep driving. | keep driving
curiosity_gap | Here's what the examiner is really watching during your {unit}. | what examiners watch
how_to | How to keep your nerves out of your {unit}. | leave the nerves behind
question | Could you pass {one} today? Try this question. | could you pass today?`,
  },
  {
    field: "cars",
    actions: `change a tire, change a flat, change a tyre, jump start, jump a car, plug a tire, put on snow chains,
      fix a flat tire`,
    patterns: `
warning | The side of the road is a terrible place to learn how to {do}. | learn it at home first
question | Could you {do} tonight, in the rain, with no signal? | could you, in the rain?
how_to | How to {do}, even if you've never opened the manual. | no experience needed
mistake | When you {do}, the order matters more than the muscle. | order beats muscle
callout | You don't have to call anyone. Let's learn how to {do}. | do it yourself`,
  },
  {
    field: "cars",
    actions: `change your oil, change oil, change brake, change your brake, change a spark, change spark, replace brake,
      replace a car, replace spark, replace wiper, rotate tires, rotate your tires, bleed brakes, change a car,
      flush coolant, replace a headlight, check your oil`,
    patterns: `
contrarian | You don't have to be a car person to learn how to {do}. | no car person required
question | Should you {do} yourself, or is the shop worth it? | DIY or the shop?
mistake | When you {do}, tighter isn't better. | tighter isn't better
warning | Lay out every part before you {do}. You can't drive to the store halfway through. | gather the parts first
how_to | How to {do} in your driveway without a leftover bolt. | no leftover bolts
curiosity_gap | Once you {do} yourself, you'll read the shop's bill differently. | see what shops charge for`,
  },
  {
    field: "cars",
    side: "customer",
    verbs: "check, buy, choose",
    uncountable: "tires, tyres, winter tires, all-season tires, tire tread",
    family: CAR_UPKEEP_LINES,
    parts: CAR_PARTS,
    patterns: `
bold_claim | Your {unit} [is|are] the only part of your car touching the road. | your only road contact
challenge | A coin can give you a quick read on your {unit}. | try the coin test
curiosity_gap | The way your {unit} [wears|wear] tells you what else is wrong with the car. | read the wear pattern`,
  },
  {
    field: "cars",
    verbs: "check",
    uncountable: "tire pressure, tyre pressure",
    patterns: `
mistake | The right {unit} isn't the number printed on the tire. | it isn't on the tire
question | Why does the {mod} light come on during the first cold morning of the year? | why cold trips the light
warning | By the time the {mod} light comes on, you may have been low for a while. | the light comes late
bold_claim | Checking your {unit} is about the cheapest car maintenance there is. | the cheapest maintenance
challenge | Open your driver's door. Your correct {unit} has been there the whole time. | check the door sticker`,
  },
  {
    field: "cars",
    side: "customer",
    countable: "oil change",
    family: CAR_UPKEEP_LINES,
    patterns: `
myth | The sticker on your windshield isn't the authority on {many}. Your manual is. | trust the manual
relatable | You went in for {one} and came out with a list. | went in for one thing`,
  },
  {
    field: "cars",
    side: "customer",
    verbs: "check, maintain",
    countable: "car battery",
    family: CAR_UPKEEP_LINES,
    patterns: `
curiosity_gap | Winter gets the blame, but summer heat is hard on your {unit}. | summer does the damage
warning | That slow start this morning may have been your {unit} giving notice. | slow start? take notice`,
  },
  {
    field: "cars",
    side: "customer",
    verbs: "check, maintain",
    uncountable: "brakes, brake pads",
    family: CAR_UPKEEP_LINES,
    patterns: `
warning | That squeal from your {unit} is the cheap warning. Grinding is the expensive one. | squeal now, grind later
challenge | You can often check your {unit} with a flashlight and no tools. | check with a flashlight`,
  },
  {
    field: "cars",
    side: "customer",
    countable: "check engine light",
    family: CAR_UPKEEP_LINES,
    patterns: `
warning | A steady {unit} and a flashing one are very different problems. | steady or flashing?
how_to | Find out what your {unit} means before you pay anyone to guess. | read the code first
relatable | Covering the {unit} with tape won't fix your car. | tape won't fix it`,
  },
];
