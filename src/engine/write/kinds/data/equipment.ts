import type { Kind } from "../kind.ts";
import { GEAR_LINES } from "./families.ts";
import { GEAR_PARTS } from "./parts.ts";

/** Things bought for one pursuit. */
export const EQUIPMENT: readonly Kind[] = [
  {
    field: "home",
    verbs: "buy, choose",
    countable: `table saw, miter saw, circular saw, cordless drill, impact driver, leaf blower, hand plane, chisel,
      lathe, stud finder, soldering iron, lawn mower, mower, pressure washer, drill, saw, sander, chainsaw, snow blower,
      power tool, bandsaw, track saw, planer, jointer, angle grinder, air compressor, paint sprayer, shop vac,
      laser level, string trimmer, torque wrench, heat gun, rotary tool, welding machine, nail gun, jigsaw, drill press,
      router table, hedge trimmer, multimeter, Dremel, pocket hole jig, jig`,
    uncountable: "tools, hand tools",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
mistake | If you're fighting your {unit}, something's already wrong. | stop forcing it
curiosity_gap | Before you blame your {unit} for bad results, check how you're using [it|them]. | check how you use it
callout | Just got your first {unit}? Learn this before you start. | learn this before using it
question | Should you buy {one}, or is borrowing good enough? | buy it or borrow it?`,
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
    verbs: "buy, choose",
    countable: "bike, bicycle, gravel bike, road bike, mountain bike, folding bike",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
warning | Before you buy {one}, work out where you're going to keep it. | where will you keep it?
bold_claim | A cheap {unit} that fits beats an expensive one that doesn't. | fit beats price
question | Are you buying {one} for the rides you do, or the ones you imagine? | for which rides, really?`,
  },
  {
    verbs: "buy, choose",
    countable: "e-bike, ebike, electric bike, cargo bike",
    family: GEAR_LINES,
    patterns: `
myth | Riding {one} isn't cheating. You just go more places. | it isn't cheating
question | Which car trips could {one} replace this week? | which trips could it replace?
warning | Before you buy {one}, find out who in town will fix it. | who will fix it?
challenge | Try lifting that {unit} up your front steps before you pay for it. | can you lift it?
mistake | Hills and headwinds can eat into the advertised range of {one}. | the range is optimistic`,
  },
  {
    field: "fitness",
    verbs: "buy, choose, pick",
    countable: `racket, racquet, tennis racquet, tennis racket, padel racket, badminton racket, squash racket,
      pickleball paddle, golf club, golf driver, putter, golf wedge, hockey stick, baseball glove, baseball bat,
      pool cue, surfboard, snowboard, skateboard, compound bow, fishing rod, fly rod`,
    uncountable: "skis, golf irons, cleats, ice skates",
    family: GEAR_LINES,
    patterns: `
mistake | The {unit} that the pros use could be the worst choice for you. | don't copy the pros
warning | Never buy {one} you haven't tried. Borrow first. | borrow before you buy
question | Have you outgrown your {unit}, or do you just want something new? | outgrown, or just bored?
contrarian | Don't blame your {unit} until you've checked this. | check before you blame it`,
  },
  {
    field: "fitness",
    verbs: "buy, choose",
    countable: `treadmill, elliptical, rowing machine, exercise bike, squat rack, power rack, weight bench, pull-up bar,
      punching bag, bike trainer, ab wheel, Peloton`,
    uncountable: "dumbbells, adjustable dumbbells",
    family: GEAR_LINES,
    patterns: `
question | Will you use {one}, or hang laundry on [it|them]? Be honest. | workout, or laundry rack?
contrarian | Somebody near you may be selling {one} they barely used. Look there first. | check the used listings
warning | Measure the room before you order {one}. Then measure the doorway. | measure the doorway too`,
  },
  {
    field: "fitness",
    verbs: "buy",
    countable: "weighted vest, ankle weight",
    family: GEAR_LINES,
    patterns: `
mistake | The biggest mistake with {one} is starting too heavy. | start lighter
question | Is {one} doing anything for you, or just making you sweatier? | helping, or just sweatier?
myth | {one} won't replace lifting, whatever your feed says. | it won't replace lifting`,
  },
  {
    verbs: "buy, choose, pick",
    countable: `tent, sleeping bag, sleeping pad, camp stove, headlamp, daypack, hydration pack, water purifier,
      camp chair, bivy, tarp, lantern, rain jacket, hammock`,
    family: GEAR_LINES,
    patterns: `
warning | Test your {unit} at home, where giving up is easy. | test it at home first
question | Will you still love that {unit} after carrying it uphill all day? | worth carrying uphill?
mistake | You can ruin a good {unit} just by how you put it away. | how you store it matters`,
  },
  {
    field: "home",
    verbs: "buy, choose",
    countable: `hammer, screwdriver, wrench, pipe wrench, tape measure, speed square, utility knife, clamp, crowbar,
      caliper, socket set, axe, hatchet, shovel, pruner, trowel`,
    family: GEAR_LINES,
    patterns: `
curiosity_gap | There may be more to your {unit} than you've ever used. | more than you've used
mistake | If you're fighting your {unit}, check how you're holding it. | are you holding it wrong?
callout | Nobody ever shows you how to use {one}. They just hand it to you. | nobody ever shows you`,
  },
  {
    field: "tech",
    verbs: "buy, choose",
    countable: `smart plug, smart bulb, smart switch, smart speaker, smart display, smart lock, security camera,
      doorbell camera, video doorbell, smart thermostat, smart blind`,
    family: GEAR_LINES,
    patterns: `
question | What does your {unit} do when the internet goes down? | what if Wi-Fi drops?
warning | Check for a subscription before you buy {one}. | check for a subscription
challenge | Could a guest use your {unit} without a tutorial? | could a guest use it?`,
  },
  {
    field: "tech",
    verbs: "buy, choose, upgrade",
    countable: `graphics card, GPU, CPU, SSD, motherboard, power supply, CPU cooler, gaming monitor, computer monitor,
      monitor, ultrawide monitor`,
    family: GEAR_LINES,
    patterns: `
question | Is your {unit} really what's slowing you down? Check before you pay. | is that the bottleneck?
contrarian | Last year's {unit} may be the best deal on the shelf. | buy last year's model
warning | Make sure that {unit} works with what you already have. | check it's compatible`,
  },
  {
    field: "creative",
    verbs: "buy, choose",
    countable: `guitar pedal, amp, synthesizer, audio interface, MIDI controller, drum machine, looper pedal,
      pedalboard, preamp`,
    family: GEAR_LINES,
    patterns: `
relatable | You don't need another {unit}. You're going to keep looking anyway. | you don't need another
contrarian | Learn the {unit} you already own before you buy the next one. | learn the one you own
warning | Every {unit} sounds great in the demo. That's the player. | that's the player`,
  },
  {
    field: "travel",
    verbs: "buy, choose, pick",
    countable: "suitcase, carry-on, duffel bag, travel backpack",
    family: GEAR_LINES,
    patterns: `
warning | "Cabin size" on {one} doesn't mean your airline agrees. | will your airline agree?
mistake | Buy a bigger {unit} and you'll fill it. | you'll fill whatever you buy
question | How does that {unit} handle stairs and cobblestones? | what about cobblestones?`,
  },
  {
    verbs: "maintain, check",
    countable: "bike chain, derailleur, bike tire",
    uncountable: "bike maintenance, bike brakes, tubeless tires",
    patterns: `
question | That noise on every ride? Start by looking at your {unit}. | what's that noise?
mistake | A few minutes on your {unit} now can save you a long walk home. | skip the walk home
how_to | What you can do for your {unit} at home, with a rag and no stand. | no workshop needed
warning | Ignore your {unit} and you'll end up paying for more than one part. | one part wears another
callout | If you haven't thought about your {unit} since you bought the bike, start here. | overdue for a look?`,
  },
];
