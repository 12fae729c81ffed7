import type { Kind } from "../kind.ts";
import { GEAR_LINES } from "./families.ts";
import { GEAR_PARTS } from "./parts.ts";

const DESK_SETUP_LINES = `
mistake | {one} can't help your back if your screen is still too low. | check your screen height
question | Is your {unit} set up for your body, or just how it came? | set up for your body?`;

export const GEAR: readonly Kind[] = [
  {
    physical: true,
    verbs: "choose, pick, upgrade",
    countable: `keyboard, heat press, scanner, hard drive, modem, e-ink tablet, stylus, mousepad, keycap, office desk,
      chair, lamp, fan, heater, cooler box, wallet, umbrella, alarm clock, canoe, paddleboard, bike lock,
      heart rate monitor, lifting belt, massage gun, weighted blanket, Bluetooth speaker, flip phone, dumb phone,
      drawing tablet, record player, label maker, yoga mat, foam roller, wetsuit, flashlight, water bottle,
      pocket knife, multitool, typewriter, metronome, tuner, capo, metal detector, microscope, laser cutter, ring light,
      VR headset, dive watch, mechanical watch, notebook, webcam, soundbar, drone, PC, headset, turntable, power bank,
      surge protector, extension cord, roof rack, bike rack, running belt, hydration vest, spice rack, shoe rack,
      drying rack, home safe, blood pressure cuff, thermometer, bathroom scale, white noise machine, sleep mask,
      neck pillow, shower head, USB hub, docking station, laptop stand, monitor arm, stream deck, light meter,
      tire inflator, jump starter, wheelbarrow, garden hose, workbench, charger, tripod, gimbal, telescope, scooter,
      fountain pen, sewing machine, Mac, Steam Deck, Raspberry Pi, GoPro, PS5, Xbox, Nintendo Switch, helmet, trackpad,
      trackball, desktop computer, mini PC, gaming PC, gaming chair, action camera, film camera, instant camera, camera bag,
      memory card, SD card, flash drive, teleprompter, softbox, capture card, DAC, subwoofer, AV receiver, drum kit,
      digital piano, e-ink reader, walkie-talkie, portable power station, satellite messenger, bike computer,
      bike light, bike saddle, barbell, rangefinder, launch monitor, fishing reel, fish finder, trail camera,
      travel pillow, travel adapter, lunch box, bento box, tumbler, thermos, phone case, screen protector, serger,
      embroidery machine, pottery wheel, kiln, airbrush, CNC router, laser engraver, vinyl cutter, AirTag, Meta Quest,
      wrist brace, knee brace, slam ball, medicine ball, gym bag, jump box, balance board, mouthguard, life jacket,
      climbing harness, crash pad, carabiner, avalanche beacon, ski jacket, bike helmet, bike pump, pannier,
      horse trailer, utility trailer, trailer hitch, winch, radar detector, OBD scanner, floor jack, tool box, toolbox,
      tool belt, tool chest, welding helmet, respirator, hard hat, embroidery hoop, crochet hook, rotary cutter, easel,
      mechanical pencil, paintbrush, makeup brush, hairbrush, hair straightener, diffuser, epilator, hair clipper,
      nail drill, steamer, clothes steamer, calculator, shredder, laminator, card reader, cash register,
      thermal printer, smart scale, sunrise alarm, heating pad, electric blanket, weather station, game controller,
      handheld console, arcade stick, racing wheel, cable organizer, phone mount, car charger, golf bag, tennis bag,
      gooseneck kettle, 3D printer, resin printer, night light, dimmer switch, light switch, motion sensor, baby camera,
      pet camera, mini projector, streaming stick, Bluetooth tracker, power strip, KVM switch, ethernet cable,
      HDMI cable, USB cable, PC case, external drive, graphics tablet, pen display, key light, field recorder, DI box,
      guitar strap, cassette player, CD player, MP3 player, ham antenna, label printer, photo printer, binding machine,
      paper cutter, heat mat, grow tent, seed tray, rain gauge, watering can, garden fork, hoe, machete, log splitter,
      wood chipper, tiller, sprinkler, hose reel, breaker bar, impact wrench, thermal camera, moisture meter,
      inspection camera, oil catch can, bike seat, dropper post, power meter, kickboard, pull buoy, swim cap, snorkel,
      paddle board, ski helmet, sled, bear canister, cot, compass, spotting scope, tree stand, tackle box, fishing lure,
      dartboard, chess clock, chess set, yoga block, massage ball, jump mat, sauna blanket, knee scooter,
      pill organizer, rooftop tent, sleep tracker, knitting loom, knitting machine, weaving loom, spinning wheel,
      walking stick, drawing board, cutting mat, cutting machine, sanding block, lifting platform, reading light,
      reading lamp, charging cable, charging station, drying mat, ironing board, tow hitch, tomato cage,
      portable generator, inverter generator, water alarm, leak detector, neti pot, folding chair, tower fan,
      audio mixer, games console, gaming console, bookshelf speaker, wireless charger, clothes dryer, snow shovel,
      garden kneeler, sewing table, dog clipper, garden shed, bike stand, white board, whiteboard, cordless vacuum,
      step ladder, extension ladder, paper planner, planner, resistance loop, standing mat, USB-C cable, tire gauge,
      roof box, jump pack, bike trailer, pallet jack, hand truck, shop apron, tortilla warmer, compost tumbler,
      block plane, wood router, plunge router, sewing kit, bird bath, bat box, wind chime, solar light, car vacuum,
      desk lamp, desk mat, monitor light, e-scooter, luggage scale, storm door, dog cooling mat, yoga bolster,
      meditation cushion, swim parka, NAS drive, walking foot, presser foot, pocket translator, boot dryer,
      climbing rope, piano bench`,
    uncountable: `shoes, binoculars, gear, cycling shoes, climbing shoes, skates, ski boots, goggles, boxing gloves,
      trekking poles, studio monitors, smart glasses, compression socks, insoles, golf balls, lifting straps,
      wrist wraps, weight plates, bumper plates, gloves, waders, crampons, snowshoes, floor mats, seat covers,
      guitar strings, cymbals, knee pads, ear protection, tennis strings, racket strings, tennis balls, running socks,
      hiking socks, cycling shorts, swim goggles, fins, ski poles, shin pads, golf shoes, tennis shoes,
      basketball shoes, pointe shoes, lifting shoes, luggage, swimming goggles, cycling socks, cycling jerseys,
      running tights, hiking pants, painting brushes, drawing pencils, sewing scissors, roller skates, inline skates,
      gym equipment, exercise equipment, hiking poles, walking poles, gel pens, drawing pens, knitting needles,
      shin guards, knee sleeves, blackout shades, orthotics, sticky notes, fairy lights, string lights, ice cleats,
      packing cubes, index cards, watercolor brushes, oil paints, markers, trail runners, hair rollers, sheets,
      hearing protection, safety glasses, work gloves, knee braces, rain boots, snow boots, guitar picks`,
    patterns: GEAR_LINES,
  },
  {
    verbs: "choose, buy, collect, care for, clean",
    uncountable: `bone china, fine china, antique china, crystal glassware, silverware, sterling silver,
      depression glass, antique furniture, vintage jewelry, Persian rugs, vintage linens`,
    patterns: `
how_to | How to tell good {bare} from the lookalikes. | real or lookalike?
mistake | One well-meant cleaning can ruin {x} for good. | clean with care
question | Inherited some {bare}? Check this before you sell or give anything away. | check before you sell
contrarian | Stop saving your {unit} for a special occasion. | stop saving it
curiosity_gap | Turn your {unit} over. The back can tell you more than the front. | check the back`,
  },
  {
    field: "tech",
    verbs: "buy, choose",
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
myth | Standing still all day at {one} isn't the goal. Moving is. | standing still isn't the fix
mistake | If your shoulders ache at your {unit}, check the height. | is the height wrong?
challenge | Put your elbows at your sides. Is that where your {unit} is? | try the elbow test
warning | The thing to test on {one} is how much it wobbles at full height. | test the wobble
how_to | How to use {one} without your feet hating you by lunch. | save your feet`,
  },
  {
    field: "tech",
    verbs: "start, learn, get into, use, buy",
    uncountable: "3D printing, resin printing",
    parts: GEAR_PARTS,
    patterns: `
question | Why does {topic} work perfectly until you leave the room? | fine until you leave
relatable | You got into {topic} to make useful things. So far you've made printer parts. | mostly printing printer parts
mistake | A lot of failures in {topic} start in the first layer. | watch the first layer
warning | Change one setting at a time with {topic}, or you'll never know what fixed it. | one setting at a time
how_to | How to get past the trinket stage of {topic} and make something you need. | beyond the trinkets`,
  },
];
