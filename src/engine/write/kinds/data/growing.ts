import type { Kind } from "../kind.ts";
import { HOUSEPLANT_LINES } from "./families.ts";
import { PLANT_PARTS } from "./parts.ts";

const GARDEN_LINES = `
mistake | When you {do}, the biggest decision is where. Everything else is detail. | location decides it
reassurance | You don't need a green thumb for {topic}. You need to know what to look for. | no green thumb needed
myth | You don't need a green thumb to {do}. You need good timing. | timing beats talent
callout | Tried to {do} and it didn't work out? Here's what to change. | what to change next time
contrarian | If you want to {do}, fuss less and get the conditions right. | get the conditions right
mistake | New to {many}? Don't start bigger than you can keep up with. | start smaller than you want
question | Want to {do}? Do you know how much sun that spot really gets? | how much sun, really?
question | Before you follow advice on {topic}, check that it suits your climate. | does advice fit your climate?
how_to | How to {do} without losing a season to trial and error. | don't lose a season
mistake | When you {do}, start smaller than you want to. | start smaller
curiosity_gap | Here's what experienced gardeners wish they'd known about {many}. | what gardeners learn late`;

export const GROWING: readonly Kind[] = [
  {
    field: "garden",
    verbs: "start, build, make, plan",
    actions: "grow, plant, sow, start seeds, garden in, garden on, garden with, garden without, garden.",
    countable: `garden, raised bed, hanging basket, container garden, cold frame, herb garden, flower bed, trellis,
      garden bed, vegetable patch, window box, allotment, food forest, orchard, veggie patch, wildflower meadow,
      grow bag, polytunnel, rain garden, pollinator garden, cottage garden, rock garden, kitchen garden, shade garden,
      cutting garden, hugelkultur bed, greenhouse`,
    uncountable: `gardening, native plants, permaculture, no-dig gardening, square foot gardening, xeriscaping,
      urban farming, hugelkultur, straw bale gardening, vertical gardening, balcony gardening, espalier, topiary,
      meadowscaping`,
    parts: PLANT_PARTS,
    patterns: GARDEN_LINES,
  },
  {
    field: "garden",
    verbs: "care for, fix, feed, revive",
    actions: "mow, overseed, aerate a lawn, aerate your lawn, save a dying lawn, revive a lawn, revive a dead lawn",
    countable: "lawn, clover lawn",
    uncountable: `lawn care, lawn maintenance, lawn striping, mowing, overseeding, aeration, dethatching, sod,
      lawn renovation, clover, Bermuda grass, fescue, zoysia, St Augustine grass, Kentucky bluegrass, ryegrass, grass,
      grass seed`,
    parts: PLANT_PARTS,
    patterns: `
how_to | How to {do} so the neighbors start asking questions. | make the neighbors ask
contrarian | You don't need more products to {do}. You need the right week. | pick the right week
question | What does the neighbor with the perfect grass know about {topic}? | what your neighbor knows
contrarian | Test your soil before you spend another weekend on {topic}. | test the soil first
curiosity_gap | With {topic}, timing can matter more than what you buy. | timing beats products
relatable | You never thought you'd care about {topic}. Then you got a yard. | then you got a yard
mistake | When you {do}, timing matters more than anything you can buy. | timing beats products
mistake | Cutting the grass too short can undo all your work on {topic}. | stop cutting so short`,
  },
  {
    field: "garden",
    verbs: "make, start, build",
    actions: "compost",
    uncountable: "compost, composting, compost bins, worm bins, compost piles, worm farms, vermicomposting",
    parts: PLANT_PARTS,
    patterns: `
contrarian | You don't need a fancy bin to {do}. Things want to rot. | things want to rot
how_to | How to {do} without the smell or the flies. | no smell, no flies
mistake | When you {do}, piling on kitchen scraps can make it stink. | balance the scraps
myth | When you {do}, most mistakes only slow things down. | most mistakes are fixable
question | Want to {do}? Start saving your cardboard. | save your cardboard
mistake | Slimy, smelly {bare}? You're probably short on cardboard. | slimy? add cardboard
contrarian | You're probably overthinking {topic}. Things want to rot. | things want to rot
bold_claim | Thinking about {topic}? Your kitchen scraps are free fertilizer. | stop tossing free fertilizer
question | A bad smell from your {unit} is a clue, and it's fixable. | a bad smell is fixable
callout | If you'd like to try {topic} but you're worried about smells and pests, start here. | worried about the smell?
how_to | How to tell if your {unit} [is|are] working or just sitting there. | working or just sitting?`,
  },
  {
    field: "garden",
    actions: "propagate, take cuttings, graft apple, graft fruit",
    uncountable: "propagation, cuttings",
    patterns: `
bold_claim | {topic} [is|are] the closest thing there is to free plants. | how to get free plants
mistake | With {topic}, checking for roots every day isn't helping. | stop checking for roots
how_to | How to {do} and end up with roots instead of mush. | roots, not mush
curiosity_gap | With {topic}, a lot depends on where you make the first cut. | where you cut matters
callout | If your last try at {topic} went nowhere, look at what you started with. | check what you started with`,
  },
  {
    field: "garden",
    verbs: "use, choose, apply",
    uncountable: `mulch, fertilizer, potting mix, peat moss, coco coir, biochar, manure, perlite, vermiculite,
      wood chips, neem oil, weed killer, worm castings, bone meal, topsoil, potting soil, plant food, leaf mold,
      compost tea, fish emulsion, rooting hormone, LECA, sphagnum moss, pre-emergent, diatomaceous earth, pine straw,
      seed starting mix, wood ash, straw mulch, blood meal, lime fertilizer, seaweed fertilizer, gypsum, garden lime,
      garden gypsum`,
    patterns: `
myth | Ask two gardeners about {x} and you'll start a fight. Here's why. | gardeners fight about this
question | Does your garden need {x}, or does the garden center need you to buy [it|them]? | does your garden need this?
mistake | With {x}, more isn't always kinder to your plants. | more isn't always better
warning | Before you buy {x}, work out what problem you're solving. | know the problem before buying
challenge | Not sure about {x}? Test on a few plants and compare with the rest. | test on a few plants`,
  },
  {
    field: "garden",
    verbs: "do, start",
    uncountable: `soil health, soil prep, fertilizing, garden design, garden layout, garden planning, hardening off,
      deadheading, mulching, weeding, overwintering, repotting, pruning, crop rotation, succession planting,
      companion planting, cover cropping, fall planting, seed saving, seed starting, winter sowing,
      rainwater harvesting, garlic planting, bulb planting, tomato pruning, tree planting, ~watering, ~planting,
      ~irrigation, ~harvesting, ~transplanting, cover crops, soil, grow lights, landscape fabric, row covers`,
    patterns: `
mistake | Get {topic} wrong and your plants won't tell you for weeks. | mistakes show up later
curiosity_gap | With {topic}, timing can matter as much as technique. | timing matters
myth | A lot of the rules about {topic} were written for somebody else's climate. | written for another climate
contrarian | Gardeners can make {topic} sound much harder than [it is|they are]. | easier than it sounds
callout | If you're afraid of getting {topic} wrong and killing something, start here. | scared you'll kill something?
question | What do lifelong gardeners do differently with {topic}? | what lifelong gardeners do`,
  },
  {
    field: "garden",
    actions: "prune, deadhead, cut back a, trim a hedge, trim hedges, pinch out",
    patterns: `
warning | When you {do}, the wrong month can cost you a year. | timing can cost a year
how_to | How to {do} when you're scared of killing something. | scared you'll kill it?
mistake | When you {do}, being timid is as bad as being brutal. | don't be timid
curiosity_gap | Every cut tells the plant where to grow. Here's how to {do} with a plan. | every cut gives directions
question | Ready to {do}? Do you know which cut to make first? | which cut comes first?
contrarian | To {do}, step back more often than you cut. | step back and look`,
  },
  {
    field: "garden",
    actions: "repot, pot up",
    patterns: `
mistake | When you {do}, a much bigger pot isn't a kindness. | bigger isn't kinder
question | Is it really time to {do}? Check the roots first. | check the roots first
how_to | How to {do} without it sulking for a month. | no month of sulking
myth | Rocks in the bottom won't help when you {do}. | skip the rocks
reassurance | If things droop right after you {do}, don't panic. | drooping? don't panic
warning | Don't {do} just because you bought a cute pot. | a cute pot isn't enough`,
  },
  {
    field: "garden",
    actions: `keep plants alive, keep houseplants alive, keep a plant alive, keep basil alive, keep succulents alive,
      revive a plant, save a plant, save a dying plant, revive a dying plant, save a dying houseplant`,
    patterns: `
contrarian | You don't need a schedule to {do}. You need a finger in the soil. | check the soil first
mistake | When you're trying to {do}, too much love is the usual killer. | too much love kills
how_to | How to {do} when everything you've owned has died. | for serial plant killers
question | Trying to {do}? Thirsty and drowning can look exactly the same. | thirsty or drowning?
myth | You don't need a green thumb to {do}. | no green thumb needed
curiosity_gap | If you want to {do}, start by looking at the bottom of the pot. | check the pot's bottom`,
  },
  {
    field: "garden",
    actions: "grow tomatoes, plant tomatoes, grow cherry tomatoes, grow heirloom tomatoes",
    family: GARDEN_LINES,
    patterns: `
curiosity_gap | When you {do}, bury the stem deeper than feels right. | plant them deep
mistake | If you {do} and get all leaves, you may be feeding them too well. | all leaves, no fruit?
contrarian | To {do}, water less often and a lot more deeply. | water deeply, less often
warning | Don't {do} until the nights are warm. The garden center won't stop you. | wait for warm nights
relatable | You set out to {do} and save money. Now price that salad. | one very expensive salad`,
  },
  {
    field: "garden",
    verbs: "install, use, set up",
    uncountable: "drip irrigation, garden irrigation",
    patterns: `
bold_claim | {x} keeps watering your garden while you're on vacation. | it never takes vacation
mistake | {x} fails quietly. Walk the line before a plant tells you. | check for clogs
question | How long should you run {x}? Dig down and find out. | dig down and check
callout | If {x} [looks|look] like a plumbing exam, start with one bed. | start with one bed
how_to | How to set up {x} in an afternoon and stop dragging the hose around. | stop dragging the hose`,
  },
  {
    field: "garden",
    verbs: "care for, keep, grow",
    countable: "succulent, cactus, aloe, echeveria, jade plant, snake plant, ZZ plant",
    family: HOUSEPLANT_LINES,
    parts: PLANT_PARTS,
    patterns: `
bold_claim | Your {unit} may be happier if you water it less. | try watering less
mistake | That cute pot with no hole can kill your {unit}. | it needs a drainage hole`,
  },
  {
    field: "garden",
    verbs: "care for, keep, grow, rebloom",
    countable: "orchid",
    family: HOUSEPLANT_LINES,
    parts: PLANT_PARTS,
    patterns: `
reassurance | No flowers left on your {unit}? That doesn't mean it's dead. | not dead, just resting
challenge | Look at the roots of your {unit}. Silver means thirsty, green means wait. | read the roots`,
  },
  {
    field: "garden",
    actions: "water",
    patterns: `
question | How often should you {do}? The soil knows better than the calendar. | ask the soil
mistake | When you {do}, little and often is usually the wrong way. | little and often fails
contrarian | Before you {do}, stick a finger in the soil. | check the soil first
how_to | How to {do} without drowning anything. | without drowning anything
myth | There's no schedule that tells you when to {do}. | there's no schedule`,
  },
  {
    field: "garden",
    verbs: "grow",
    actions: "grow microgreens, grow sprouts, grow herbs indoors, grow mushrooms",
    uncountable: "microgreens",
    patterns: `
bold_claim | You don't need a garden to {do}. A corner of the kitchen will do. | no garden needed
mistake | When you {do}, still air is how you end up growing mold. | keep the air moving
how_to | How to {do} without buying the expensive kit. | skip the kit
question | Tried to {do} and got a fuzzy mess? Here's what happened. | got a fuzzy mess?
contrarian | To {do}, start with one small batch and watch it closely. | start with one batch
bold_claim | You don't need a garden for {many}. A windowsill will do. | no garden needed
question | Is that fuzz on your {bare} mold, or just roots? | mold, or just roots?
mistake | Sow {many} too thick and you'll be growing mold. | don't sow too thick
how_to | How to get your first tray of {many} without buying a kit. | skip the kit
contrarian | Stop paying restaurant prices for {many}. They're just young plants. | they're just young plants`,
  },
];
