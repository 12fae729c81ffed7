import type { Kind } from "../kind.ts";
import { GEAR_LINES } from "./families.ts";
import { GEAR_PARTS } from "./parts.ts";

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
      dive watch, mechanical watch, notebook, monitor, webcam, speaker, soundbar, drone, graphics card, PC, GPU, SSD,
      NAS, headset, console, controller, turntable, power bank, smart plug, surge protector, extension cord,
      smart bulb, roof rack, bike rack, running belt, hydration vest, spice rack, shoe rack, drying rack, home safe,
      blood pressure cuff, thermometer, bathroom scale, white noise machine, sleep mask, neck pillow, shower head,
      USB hub, docking station, laptop stand, monitor arm, stream deck, audio interface, mixer, light meter,
      tire inflator, jump starter, wheelbarrow, garden hose, pruner, trowel, workbench, clamp, wrench, screwdriver,
      hammer, tape measure, charger, tripod, gimbal, telescope, treadmill, scooter, fountain pen, sewing machine, Mac,
      Steam Deck, Raspberry Pi, GoPro, Peloton, PS5, Xbox, Nintendo Switch, racket, paddle, golf club, helmet,
      suitcase, carry-on, trackpad, trackball, desktop computer, mini PC, gaming chair, action camera, film camera,
      instant camera, camera bag, memory card, SD card, flash drive, teleprompter, softbox, capture card, DAC,
      subwoofer, AV receiver, MIDI controller, drum machine, drum kit, digital piano, security camera, doorbell camera,
      smart display, e-ink reader, walkie-talkie, portable power station, satellite messenger, bike computer,
      bike light, bike saddle, elliptical, weight bench, barbell, power rack, punching bag, golf driver, putter,
      rangefinder, launch monitor, fishing reel, fish finder, compound bow, trail camera, sleeping pad, rooftop tent,
      daypack, duffel bag, travel pillow, travel adapter, lunch box, bento box, tumbler, thermos, phone case,
      screen protector, serger, embroidery machine, pottery wheel, kiln, airbrush, CNC router, laser engraver,
      vinyl cutter, AirTag, Meta Quest, wrist brace, knee brace, knee sleeve, ankle weight, ab wheel, slam ball,
      medicine ball, gym bag, jump box, balance board, tennis racquet, racquet, baseball glove, hockey stick,
      mouthguard, shin guard, life jacket, climbing harness, crash pad, carabiner, avalanche beacon, ski jacket,
      bike helmet, bike pump, pannier, horse trailer, utility trailer, trailer hitch, winch, radar detector,
      OBD scanner, floor jack, tool box, toolbox, tool belt, tool chest, welding helmet, respirator, hard hat,
      embroidery hoop, crochet hook, knitting needle, rotary cutter, easel, drawing pen, gel pen, mechanical pencil,
      paintbrush, makeup brush, hairbrush, hair straightener, diffuser, epilator, hair clipper, nail drill, steamer,
      clothes steamer, calculator, shredder, laminator, card reader, cash register, thermal printer, smart scale,
      sunrise alarm, heating pad, electric blanket, weather station, game controller, handheld console, arcade stick,
      racing wheel, cable organizer, phone mount, car charger, golf wedge, golf bag, tennis bag, gooseneck kettle,
      maker, machine, device, gadget, sensor, tracker, 3D printer, resin printer, night light, smart switch,
      dimmer switch, light switch, smart blind, motion sensor, baby camera, pet camera, mini projector,
      streaming stick, Bluetooth tracker, power strip, KVM switch, ethernet cable, HDMI cable, USB cable, CPU,
      motherboard, CPU cooler, power supply, PC case, external drive, graphics tablet, pen display, key light,
      field recorder, preamp, DI box, pedalboard, looper pedal, guitar pick, guitar strap, cassette player, CD player,
      MP3 player, ham antenna, label printer, photo printer, binding machine, paper cutter, heat mat, grow tent,
      seed tray, rain gauge, watering can, garden fork, hoe, shovel, axe, hatchet, machete, log splitter, wood chipper,
      tiller, sprinkler, hose reel, socket set, breaker bar, impact wrench, caliper, speed square, utility knife,
      crowbar, pipe wrench, thermal camera, moisture meter, inspection camera, oil catch can, bike seat, dropper post,
      power meter, kickboard, pull buoy, swim cap, snorkel, paddle board, ski helmet, sled, hydration pack,
      bear canister, water purifier, camp chair, cot, bivy, tarp, lantern, compass, spotting scope, tree stand,
      tackle box, fishing lure, fly rod, pool cue, dartboard, chess clock, chess set, yoga block, massage ball,
      jump mat, sauna blanket, knee scooter, pill organizer, padel racket, tennis racket, badminton racket,
      squash racket`,
    uncountable: `shoes, binoculars, dumbbells, skis, luggage, gear, cycling shoes, climbing shoes, cleats, ice skates,
      skates, ski boots, goggles, boxing gloves, trekking poles, adjustable dumbbells, studio monitors, smart glasses,
      compression socks, insoles, golf balls, golf irons, lifting straps, wrist wraps, weight plates, bumper plates,
      gloves, waders, crampons, snowshoes, floor mats, seat covers, guitar strings, cymbals, knee pads, ear protection,
      equipment, tennis strings, racket strings, tennis balls, running socks, hiking socks, cycling shorts,
      swim goggles, fins, ski poles, shin pads, golf shoes, tennis shoes, basketball shoes, pointe shoes,
      lifting shoes`,
    patterns: GEAR_LINES,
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
    countable: "bike, bicycle, gravel bike, road bike, mountain bike, folding bike",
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
    verbs: "buy, choose, ride",
    countable: "e-bike, ebike, electric bike, cargo bike",
    family: GEAR_LINES,
    patterns: `
myth | Riding {one} isn't cheating. You just go more places. | it isn't cheating
question | Which car trips could {one} replace this week? | which trips could it replace?
warning | Before you buy {one}, find out who in town will fix it. | who will fix it?
challenge | Try lifting that {unit} up your front steps before you pay for it. | can you lift it?
mistake | The range on the box for {one} assumes no hills and no headwind. | the range is optimistic`,
  },
];
