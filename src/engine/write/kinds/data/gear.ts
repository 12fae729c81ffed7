import type { Kind } from "../kind.ts";
import { GEAR_PARTS } from "./parts.ts";

const GEAR_LINES = `
mistake | It's so easy to pay extra for {one} and never notice the difference. | will you notice the difference?
curiosity_gap | The thing that'll annoy you about {one} is never in the product photos. | not in the product photos
how_to | Shopping for {one}? Ignore the marketing and check these things. | what to really check
warning | Skip the day-one reviews of {many}. Find someone who's a year in. | ask someone a year in
comparison | Where does paying more for {one} stop getting you more? | where paying more stops helping
question | Do you need {one}, or have you just watched too many reviews? | needed, or just tempting?
contrarian | The best {unit} for you probably [isn't|aren't] the [one|ones] topping the lists. | top-rated may not suit you
callout | If you've had {one} in your cart for weeks, let's settle it. | still undecided? let's settle it
relatable | You only wanted {one}. Now you have a comparison spreadsheet. | deep in comparison spreadsheets?
question | {pair}: which one's flaws would bother you less every day? | whose flaws bother you less?
comparison | {vs}, judged on a normal day instead of a spec sheet. | judged on real use`;

const DESK_SETUP_LINES = `
mistake | {one} can't help your back if your screen is still too low. | check your screen height
question | Is your {unit} set up for your body, or just how it came? | set up for your body?`;

export const GEAR: readonly Kind[] = [
  {
    physical: true,
    verbs: "buy, choose, pick, upgrade",
    countable: `keyboard, heat press, scanner, adapter, dock, hard drive, modem, smart speaker, e-ink tablet, stylus,
      mousepad, keycap, office desk, chair, lamp, fan, heater, cooler box, wallet, umbrella, alarm clock, skateboard,
      canoe, paddleboard, bike lock, bike trainer, heart rate monitor, lifting belt, pull-up bar, hiking pole,
      rain jacket, massage gun, weighted blanket, computer monitor, ultrawide monitor, gaming monitor,
      Bluetooth speaker, pickleball paddle, flip phone, dumb phone, drawing tablet, record player, label maker,
      rowing machine, exercise bike, squat rack, weighted vest, yoga mat, foam roller, fishing rod, surfboard,
      snowboard, wetsuit, headlamp, flashlight, water bottle, pocket knife, multitool, typewriter, metronome, tuner,
      capo, synthesizer, amp, guitar pedal, metal detector, microscope, laser cutter, ring light, VR headset,
      dive watch, mechanical watch, notebook, monitor, microphone, mic, webcam, speaker, soundbar, projector, printer,
      drone, e-reader, graphics card, PC, GPU, SSD, NAS, TV, headset, console, controller, turntable, power bank,
      smart plug, surge protector, extension cord, smart bulb, roof rack, bike rack, running belt, hydration vest,
      spice rack, shoe rack, drying rack, home safe, blood pressure cuff, thermometer, bathroom scale,
      white noise machine, sleep mask, neck pillow, shower head, USB hub, docking station, laptop stand, monitor arm,
      stream deck, audio interface, mixer, light meter, tire inflator, jump starter, wheelbarrow, garden hose, pruner,
      trowel, workbench, clamp, wrench, screwdriver, hammer, tape measure, charger, dash cam, tripod, gimbal,
      telescope, treadmill, scooter, fountain pen, sewing machine, Mac, Kindle, Steam Deck, Raspberry Pi, GoPro,
      Peloton, PS5, Xbox, Nintendo Switch, racket, paddle, golf club, helmet, suitcase, carry-on, trackpad, trackball,
      desktop computer, mini PC, gaming chair, action camera, film camera, instant camera, camera bag, memory card,
      SD card, flash drive, teleprompter, softbox, capture card, DAC, subwoofer, AV receiver, MIDI controller,
      drum machine, drum kit, digital piano, security camera, doorbell camera, smart display, e-ink reader,
      walkie-talkie, portable power station, satellite messenger, bike computer, bike light, bike saddle, elliptical,
      weight bench, barbell, power rack, punching bag, golf driver, putter, rangefinder, launch monitor, fishing reel,
      fish finder, compound bow, trail camera, sleeping pad, rooftop tent, daypack, duffel bag, travel pillow,
      travel adapter, lunch box, bento box, tumbler, thermos, phone case, screen protector, serger, embroidery machine,
      pottery wheel, kiln, airbrush, CNC router, laser engraver, vinyl cutter, AirTag, Meta Quest, wrist brace,
      knee brace, knee sleeve, ankle weight, ab wheel, slam ball, medicine ball, gym bag, jump box, balance board,
      tennis racquet, racquet, baseball glove, hockey stick, mouthguard, shin guard, life jacket, climbing harness,
      crash pad, carabiner, avalanche beacon, ski jacket, bike helmet, bike pump, pannier, horse trailer,
      utility trailer, trailer hitch, winch, dashcam, radar detector, OBD scanner, floor jack, tool box, toolbox,
      tool belt, tool chest, welding helmet, respirator, hard hat, embroidery hoop, crochet hook, knitting needle,
      rotary cutter, easel, drawing pen, gel pen, mechanical pencil, paintbrush, makeup brush, hairbrush,
      hair straightener, diffuser, epilator, hair clipper, nail drill, steamer, clothes steamer, calculator, shredder,
      laminator, card reader, cash register, thermal printer, smart scale, sunrise alarm, heating pad,
      electric blanket, weather station, game controller, handheld console, arcade stick, racing wheel,
      cable organizer, phone mount, car charger, golf wedge, golf bag, tennis bag, gooseneck kettle, maker, machine,
      device, gadget, sensor, tracker, 3D printer, resin printer, night light, smart switch, dimmer switch,
      light switch, smart blind, motion sensor, baby camera, pet camera, mini projector, streaming stick,
      Bluetooth tracker, power strip, KVM switch, ethernet cable, HDMI cable, USB cable, CPU, motherboard, CPU cooler,
      power supply, PC case, external drive, graphics tablet, pen display, key light, shotgun mic, lav mic,
      field recorder, preamp, DI box, pedalboard, looper pedal, guitar pick, guitar strap, cassette player, CD player,
      MP3 player, ham antenna, label printer, photo printer, binding machine, paper cutter, heat mat, grow tent,
      seed tray, rain gauge, watering can, garden fork, hoe, shovel, axe, hatchet, machete, log splitter, wood chipper,
      tiller, sprinkler, hose reel, socket set, breaker bar, impact wrench, caliper, speed square, utility knife,
      crowbar, pipe wrench, thermal camera, moisture meter, inspection camera, oil catch can, bike seat, dropper post,
      power meter, kickboard, pull buoy, swim cap, snorkel, paddle board, ski helmet, sled, hydration pack,
      bear canister, water purifier, camp chair, cot, bivy, tarp, lantern, compass, spotting scope, tree stand,
      tackle box, fishing lure, fly rod, pool cue, dartboard, chess clock, chess set, yoga block, massage ball,
      jump mat, sauna blanket, knee scooter, pill organizer`,
    uncountable: `headphones, earbuds, shoes, binoculars, dumbbells, skis, luggage, gear, AirPods, cycling shoes,
      climbing shoes, cleats, ice skates, skates, ski boots, goggles, boxing gloves, trekking poles,
      adjustable dumbbells, in-ear monitors, studio monitors, smart glasses, compression socks, insoles, golf balls,
      golf irons, lifting straps, wrist wraps, weight plates, bumper plates, gloves, waders, crampons, snowshoes,
      floor mats, seat covers, guitar strings, cymbals, knee pads, ear protection, equipment, tennis strings,
      racket strings, tennis balls, running socks, hiking socks, cycling shorts, swim goggles, fins, ski poles,
      shin pads, golf shoes, tennis shoes, basketball shoes, pointe shoes, lifting shoes`,
    patterns: GEAR_LINES,
  },
  {
    field: "home",
    verbs: "buy, choose, pick, use, maintain",
    countable: `dishwasher, washing machine, washer, dryer, fridge, refrigerator, freezer, oven, stove, microwave,
      vacuum, robot vacuum, air purifier, humidifier, dehumidifier, water filter, space heater, steam mop,
      carpet cleaner, chest freezer, tumble dryer, cooktop, Roomba, Dyson`,
    family: GEAR_LINES,
    patterns: `
warning | Before you replace your {unit}, check the cheap thing first. | check the cheap fix first
curiosity_gap | The manual for your {unit} has one page that's worth reading. | one page worth reading
contrarian | The fanciest {unit} just has more things to break. | more features, more to break
challenge | When did you last clean your {unit}? Be honest. | when did you clean yours?`,
  },
  {
    physical: true,
    verbs: "buy, choose, pick",
    countable: `pillow, sofa, couch, sectional, rug, desk, dining table, coffee table, bookshelf, dresser, nightstand,
      recliner, armchair, bed frame, headboard, duvet, comforter, mattress topper, curling iron, flat iron, hair dryer,
      razor, toothbrush, water flosser, beard trimmer, bidet, ceiling fan, camp stove, hammock, bird feeder, fire pit,
      rain barrel, trampoline, tent, sleeping bag, backpack, kayak, cooler, ladder, murphy bed, bunk bed, sofa bed,
      futon, daybed, loveseat, bar stool, dining chair, side table, console table, TV stand, sideboard, shoe cabinet,
      floor lamp, chandelier, pendant light, sconce, doormat, bath mat, shower curtain, laundry basket, trash can,
      throw blanket, pillowcase, planter, patio umbrella, porch swing, faucet, kitchen sink, bathtub, door handle,
      mailbox`,
    uncountable: `bed sheets, bedding, towels, furniture, curtains, blinds, appliances, patio furniture,
      outdoor furniture, blackout curtains, linen sheets, dinnerware, flatware, glassware, wine glasses,
      food containers, storage bins, hangers, cabinet hardware`,
    family: GEAR_LINES,
    patterns: `
question | Will you still like your {unit} after a year of real life? | still good in a year?
mistake | The easiest way to regret {one} is to pick from the photo. | don't pick from photos`,
  },
  {
    field: "home",
    verbs: "buy, choose, pick",
    countable: "mattress",
    patterns: `
mistake | Lying on {one} for a minute in your coat tells you almost nothing. | the showroom test fails
myth | That {mod} sale isn't ending. There's always another one. | the sale never ends
question | Do you sleep better in hotels? Your {unit} may be telling you something. | sleep better in hotels?
warning | Read the return policy on {one} before you read the reviews. | read the return policy
contrarian | A firmer {unit} isn't automatically better for your back. | firmer isn't always better
how_to | How to pick {one} for the way you really sleep. | pick for how you sleep`,
  },
  {
    field: "home",
    verbs: "buy, choose, use, set up",
    countable: `table saw, miter saw, circular saw, cordless drill, impact driver, leaf blower, hand plane, chisel,
      lathe, stud finder, soldering iron, lawn mower, mower, pressure washer, drill, saw, sander, chainsaw,
      snow blower, power tool, bandsaw, track saw, planer, jointer, angle grinder, air compressor, paint sprayer,
      shop vac, laser level, string trimmer, torque wrench, heat gun, rotary tool, welding machine, nail gun, jigsaw,
      drill press, router table, hedge trimmer, multimeter, Dremel, pocket hole jig, jig`,
    uncountable: "tools, hand tools",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
mistake | If you're forcing your {unit}, something's already wrong. | stop forcing it
curiosity_gap | Before you blame your {unit} for bad results, check how it's set up. | check the setup first
callout | Just got your first {unit}? Learn this before you use it. | learn this before using it
question | Should you buy {one}, or borrow one for the weekend? | buy it or borrow it?`,
  },
  {
    field: "tech",
    verbs: "buy, choose, use, set up",
    countable: "walking pad, office chair, ergonomic chair, desk treadmill",
    family: GEAR_LINES,
    patterns: DESK_SETUP_LINES,
  },
  {
    field: "tech",
    verbs: "buy, choose, use, set up",
    countable: "standing desk, sit-stand desk",
    family: DESK_SETUP_LINES,
    patterns: `
relatable | You bought {one}. When did it last go up? | when did you last stand?
myth | Standing still all day at {one} isn't much better than sitting. | standing still isn't the fix
mistake | If your shoulders ache at your {unit}, it's probably the wrong height. | is the height wrong?
challenge | Put your elbows at your sides. Is that where your {unit} is? | try the elbow test
warning | The thing to test on {one} is how much it wobbles at full height. | test the wobble
how_to | How to use {one} without your feet hating you by lunch. | save your feet`,
  },
  {
    field: "tech",
    verbs: "buy, choose, build",
    countable: "mechanical keyboard, custom keyboard",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
relatable | You just wanted one {unit}. Now you have opinions about springs. | now you have spring opinions
warning | Don't buy {one} from a sound test. Your desk won't sound like that. | sound tests mislead
mistake | The switches make {one}, and they're the part people pick last. | pick the switches first
question | Will {one} make you type better, or just make you want to type? | better typing, or more fun?`,
  },
  {
    field: "tech",
    verbs: "buy, choose, upgrade, use",
    countable: "phone, smartphone, iPhone, laptop, MacBook, iPad, tablet, Pixel, Android phone, Chromebook",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
contrarian | You might not need a new {unit}. You might need a new battery. | try a new battery first
curiosity_gap | Your {unit} came with settings that suit the company more than you. | change these default settings
challenge | Name one thing a new {unit} would do that yours can't. | what would upgrading fix?`,
  },
  {
    field: "creative",
    verbs: "buy, choose, use, upgrade",
    countable: "camera, mirrorless camera, DSLR, lens, camera lens, prime lens, zoom lens",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
contrarian | A new {unit} will take the same boring photo, only sharper. | same photo, only sharper
question | Will you carry that {unit}, or will your phone keep getting the shot? | will you carry it?
challenge | Shoot with one {unit} for a month before you buy another. | one month, no new gear`,
  },
  {
    field: "fitness",
    verbs: "buy, choose, use, wear",
    countable: `fitness tracker, smartwatch, smart watch, smart ring, running watch, GPS watch, sleep tracker,
      Apple Watch, Garmin, Oura Ring, Fitbit, Whoop`,
    family: GEAR_LINES,
    patterns: `
relatable | You felt fine until your {unit} told you that you slept badly. | fine until you checked
warning | Don't eat back the calories your {unit} says you burned. It's guessing. | that calorie count's a guess
question | What have you changed because of your {unit}? Anything? | has it changed anything?`,
  },
  {
    field: "fitness",
    verbs: "buy, choose, pick",
    uncountable: "running shoes, trail shoes, walking shoes, hiking boots, work boots, barefoot shoes, hiking shoes",
    family: GEAR_LINES,
    patterns: `
mistake | If your {unit} hurt in the shop, they won't get kinder outside. | they won't get kinder
contrarian | The best {unit} are the ones you forget you're wearing. | pick what you forget
challenge | Turn your old {unit} over. The soles will tell you what to buy next. | read your old soles
warning | Your {unit} can be worn out long before they look it. | worn out before they show`,
  },
  {
    field: "fitness",
    verbs: "buy, choose, ride",
    countable: `bike, bicycle, e-bike, ebike, electric bike, cargo bike, gravel bike, road bike, mountain bike,
      folding bike`,
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
warning | Before you buy {one}, work out where you're going to keep it. | where will you keep it?
bold_claim | A cheap {unit} that fits beats an expensive one that doesn't. | fit beats price
question | Are you buying {one} for the rides you do, or the ones you imagine? | for which rides, really?`,
  },
  {
    field: "tech",
    verbs: "start, learn, get into, use, buy",
    uncountable: "3D printing, resin printing",
    parts: GEAR_PARTS,
    patterns: `
question | Why does {topic} work perfectly until you leave the room? | fine until you leave
relatable | You got into {topic} to make useful things. So far you've made printer parts. | mostly printing printer parts
mistake | Most failures in {topic} are decided in the first layer. | watch the first layer
warning | Change one setting at a time with {topic}, or you'll never know what fixed it. | one setting at a time
how_to | How to get past the trinket stage of {topic} and make something you need. | beyond the trinkets`,
  },
  {
    field: "tech",
    verbs: "fix, improve, speed up, set up, boost",
    countable: "router, mesh router, home network, Wi-Fi router",
    uncountable: "Wi-Fi, WiFi, mesh Wi-Fi, home internet, internet speed",
    patterns: `
contrarian | Don't pay for a faster plan until you've tried this with your {unit}. | try this before paying more
how_to | How to sort out your {unit} without an hour on hold. | no hour on hold
relatable | Your whole plan for your {unit} is turning it off and on again. | beyond off and on
mistake | Where the box sits matters more to your {unit} than what you paid. | placement beats price
question | Why is there always one room where your {unit} [gives|give] up? | the one dead room`,
  },
  {
    field: "tech",
    verbs: "buy, choose, pick",
    countable: "~mouse, computer mouse, wireless mouse, gaming mouse, ergonomic mouse, vertical mouse",
    family: GEAR_LINES,
    patterns: `
contrarian | Shape beats specs on {one}. Start with your hand. | shape beats specs
question | Does your wrist ache by the afternoon? Look at your {unit}. | wrist aching by afternoon?`,
  },
];
