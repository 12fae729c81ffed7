import type { Kind } from "../kind.ts";
import { PLANT_PARTS } from "./parts.ts";

const SMALLHOLDING_LINES = `
list | Here's what {topic} really [costs|cost] before you get anything back. | the real startup cost
curiosity_gap | The pretty videos about {topic} are never filmed in February. | nobody films February
question | Dreaming of {topic}? Who's covering for you when you go away? | who covers your vacation?
curiosity_gap | Your first year with {topic} is mostly learning what normal looks like. | first, learn what's normal`;

export const GARDEN_AND_FARM: readonly Kind[] = [
  {
    field: "garden",
    verbs: "care for, take care of, keep, water, repot, save, revive, grow, propagate",
    countable: `houseplant, plant, monstera, snake plant, spider plant, rubber plant, air plant, ZZ plant, hoya,
      alocasia, begonia, aloe, bird of paradise, venus flytrap, African violet, olive tree, fig tree, pothos, orchid,
      succulent, cactus, fern, fiddle leaf fig, philodendron, calathea, peace lily, bonsai, terrarium, lemon tree,
      anthurium, dracaena, peperomia, pilea, jade plant, prayer plant, money tree, parlor palm, bromeliad, poinsettia,
      Christmas cactus, amaryllis, carnivorous plant, croton, syngonium`,
    uncountable: "basil, string of pearls",
    parts: PLANT_PARTS,
    patterns: `
mistake | You might be loving your {unit} to death. | too much care can kill
question | [Is|Are] your {unit} thirsty or drowning? They can look the same. | thirsty or drowning?
how_to | Your {unit} will show you what's wrong, if you know where to look. | what it's telling you
contrarian | Stop watering your {unit} by the calendar. | don't water by the calendar
callout | If {many} always [gives|give] up on you, look at where you put [it|them]. | is the spot wrong?
warning | Before you bring home {one}, be honest about your light. | check your light before buying
relatable | Your {unit} looked perfect in the shop. Then it met you. | thriving until you came along`,
  },
  {
    field: "garden",
    verbs: "grow, plant, care for, prune, water, feed",
    countable: `hydrangea, rose, fruit tree, dahlia, peony, tulip, sunflower, geranium, apple tree, peach tree,
      citrus tree, Japanese maple, lilac, azalea, rhododendron, camellia, clematis, wisteria, hosta, daffodil, zinnia,
      marigold, petunia, daylily, hibiscus, boxwood, magnolia, grapevine, blueberry bush, tomato plant, pepper plant,
      strawberry plant, perennial, shrub, hedge, sweet pea, coneflower, seedling, rose bush, ~tree, ~bush, ~vine,
      ~bulb, fall bulb, shade plant, climbing rose, lily, poppy, snapdragon, nasturtium, chrysanthemum, gardenia,
      jasmine, oleander, crepe myrtle, dogwood, arborvitae, palm tree, avocado tree`,
    uncountable: "lavender, milkweed, cut flowers, spring bulbs, ornamental grasses, ranunculus",
    parts: PLANT_PARTS,
    patterns: `
question | Why [is|are] your neighbor's {bare} thriving while yours just [sits|sit] there? | why theirs do better
mistake | Most trouble with {many} starts the day you pick the spot. | it starts with the spot
warning | Put the pruners down until you know what your {unit} [does|do] next. | put the pruners down
curiosity_gap | What you do for {many} this month shows up much later. | this month shows later
contrarian | Your {bare} may need less fussing and a better spot. | less fuss, better spot
callout | If {many} never [does|do] well for you, look at the soil before you blame yourself. | check the soil first`,
  },
  {
    field: "garden",
    verbs: "start, build, make, plan",
    actions: "grow, plant, prune, sow, garden, harvest, start seeds",
    countable: `garden, raised bed, hanging basket, container garden, cold frame, herb garden, flower bed, trellis,
      garden bed, vegetable patch, window box, allotment, food forest, orchard, veggie patch, wildflower meadow,
      grow bag, polytunnel`,
    uncountable: `gardening, hydroponics, landscaping, native plants, permaculture, microgreens, no-dig gardening,
      square foot gardening, xeriscaping, aquaponics, urban farming, mushroom growing, rewilding, plant care`,
    patterns: `
reassurance | There's no such thing as a green thumb. With {topic}, it's mostly paying attention. | no green thumb needed
mistake | The first mistake with {topic} is starting bigger than you'll want to water. | start smaller than you want
warning | Before you {do}, check that it's the right time of year. | check the season first
callout | Tried to {do} and it went badly? You don't need a green thumb. | no green thumb needed
question | Want to {do}? Get the timing right before you worry about anything else. | timing comes first
contrarian | {topic} might go better if you did less. | try doing less
question | Does that advice on {topic} come from anyone with your weather? | does advice fit your climate?
how_to | How to {do} without losing a season to trial and error. | don't lose a season
relatable | You got into {topic} to relax. Now you check the forecast like a farmer. | so much for relaxing`,
  },
  {
    field: "garden",
    verbs: "care for, fix, mow, water, feed, seed, overseed, aerate, revive",
    actions: "mow, overseed, aerate",
    countable: "lawn, clover lawn",
    uncountable: `lawn care, lawn maintenance, lawn striping, mowing, overseeding, aeration, dethatching, sod,
      lawn renovation`,
    parts: PLANT_PARTS,
    patterns: `
question | What does the neighbor with the perfect grass know about {topic}? | what your neighbor knows
contrarian | Test your soil before you spend another weekend on {topic}. | test the soil first
curiosity_gap | With {topic}, when you do it matters more than what you buy. | timing beats products
relatable | You never cared about {topic}. Then you bought a house. | then you bought a house
mistake | When you {do}, timing matters more than anything you can buy. | timing beats products
mistake | Scalping the grass can undo everything else you do for {topic}. | stop cutting so short`,
  },
  {
    field: "garden",
    verbs: "make, start, build",
    actions: "compost",
    uncountable: "compost, composting, compost bins, worm bins, compost piles, worm farms, vermicomposting",
    parts: PLANT_PARTS,
    patterns: `
mistake | If your {unit} [is|are] slimy and smelly, you're probably short on cardboard. | slimy? add cardboard
contrarian | You're probably overthinking {topic}. Things want to rot. | things want to rot
bold_claim | You're throwing away free fertilizer every day. {topic} [fixes|fix] that. | stop tossing free fertilizer
question | [Does|Do] your {unit} smell? That's a clue, and it's fixable. | a bad smell is fixable
callout | If you'd like to try {topic} but you're worried about smells and pests, start here. | worried about the smell?
how_to | How to tell if your {unit} [is|are] working or just sitting there. | working or just sitting?`,
  },
  {
    field: "garden",
    actions: "propagate, graft, take cuttings",
    uncountable: "propagation, cuttings",
    patterns: `
question | With {topic}, why do some take off while others just sit there? | why some never root
bold_claim | {topic} [is|are] the closest thing there is to free plants. | how to get free plants
mistake | With {topic}, checking for roots every day isn't helping. | stop checking for roots
how_to | How to {do} and end up with roots instead of mush. | roots, not mush
curiosity_gap | With {topic}, a lot depends on where you make the first cut. | where you cut matters
callout | If your last try at {topic} went nowhere, look at what you started with. | check what you started with`,
  },
  {
    field: "garden",
    verbs: "use, choose, apply",
    uncountable: `mulch, fertilizer, soil, potting mix, peat moss, coco coir, biochar, manure, perlite, vermiculite,
      wood chips, neem oil, landscape fabric, weed killer, grow lights, drip irrigation, cover crops, worm castings,
      bone meal, grass seed, topsoil, potting soil, plant food, leaf mold, compost tea, fish emulsion, rooting hormone,
      LECA, sphagnum moss, row covers, soaker hoses, pre-emergent, diatomaceous earth, pine straw`,
    patterns: `
myth | Ask two gardeners about {x} and you'll start a fight. Here's who's right. | gardeners fight about this
question | Does your garden need {x}, or does the garden center need you to buy [it|them]? | does your garden need this?
mistake | With {x}, more isn't always kinder to your plants. | more isn't always better
warning | Before you haul {x} home, work out what problem you're solving. | know the problem before buying
challenge | Not sure about {x}? Test on a few plants and compare with the rest. | test on a few plants`,
  },
  {
    field: "garden",
    actions: `keep bees, keep quail, keep ducks, keep goats, keep sheep, raise quail, raise ducks, raise goats,
      raise sheep, raise pigs, raise rabbits, farm`,
    uncountable: `beekeeping, goats, ducks, farming, livestock, sheep, quail, alpacas, pigs, cattle, dairy goats,
      ranching, regenerative farming, regenerative agriculture, rotational grazing, hobby farming, market gardening,
      flower farming, homesteading, smallholding, dairy farming, lambing, calving, honey bees, honeybees`,
    patterns: SMALLHOLDING_LINES,
  },
  {
    field: "garden",
    verbs: "keep, raise, get, build",
    actions: "keep chickens, raise chickens, raise backyard, keep backyard",
    countable: "chicken coop, chicken run",
    uncountable: "backyard chickens, chicken keeping, chickens, laying hens, hens, baby chicks",
    family: SMALLHOLDING_LINES,
    patterns: `
mistake | Build bigger than you think for {topic}. Nobody stops at the number they planned. | you'll want more birds
warning | Plan {topic} around predators. Everything in the neighborhood is interested. | plan for predators
warning | Everything in the neighborhood wants a chicken dinner. Plan {topic} around that. | plan for predators
relatable | Think {topic} will save you money on eggs? Let's do the math. | the priciest free eggs`,
  },
  {
    actions: "forage, pick wild, identify mushrooms, identify edible, identify wild",
    uncountable: "foraging, mushroom hunting, wild mushrooms, wild garlic, edible plants",
    patterns: `
mistake | The most dangerous thing in {topic} is wanting it to be the right one. | wishful thinking is dangerous
warning | With {topic}, "pretty sure" isn't sure enough. | "pretty sure" isn't safe
curiosity_gap | The first thing to learn about {topic} is what to leave alone. | learn what to leave
question | Would you bet your health on an app's guess? People do, with {topic}. | don't trust an app's guess
warning | When you're {doing}, "pretty sure" isn't sure enough. | "pretty sure" isn't safe
contrarian | Want to start {doing}? Learn what to leave alone first. | learn what not to pick
question | Would you bet your health on an app's guess? Read up before you go {doing}. | don't trust an app's guess
callout | New to {topic}? Learn one species well, and its lookalikes better. | learn the lookalikes
curiosity_gap | Start {doing} and you'll never walk through the woods at normal speed again. | you'll see the woods differently
how_to | How to start {doing} without eating a single thing. | start by looking, not eating`,
  },
  {
    field: "garden",
    unchosen: true,
    verbs: "treat, prevent, stop, fix, get rid of",
    uncountable: `blight, tomato blight, root rot, powdery mildew, blossom end rot, leaf curl, black spot, damping off,
      yellow leaves, yellowing leaves, brown tips, leggy seedlings, bolting, transplant shock, overwatering,
      frost damage, lawn fungus, brown patch, ~rot, ~wilt, ~fungus, ~disease`,
    patterns: `
warning | Don't reach for a spray until you're sure it's {many}. | diagnose before you spray
question | Can a plant come back from {many}? Here's how to tell. | can it come back?
curiosity_gap | By the time you see {many}, the cause has been there a while. | the cause came earlier
mistake | Panic-watering is the worst way to answer {many}. | don't panic-water
reassurance | Good gardeners get {many} too. Here's what they do next. | good gardeners get it too`,
  },
  {
    field: "garden",
    verbs: "do, start",
    uncountable: `soil health, soil prep, fertilizing, garden design, garden layout, garden planning, hardening off,
      deadheading, mulching, weeding, overwintering, repotting, pruning, crop rotation, succession planting,
      companion planting, cover cropping, fall planting, seed saving, seed starting, winter sowing,
      rainwater harvesting, garlic planting, bulb planting, tomato pruning, tree planting, ~watering, ~planting,
      ~irrigation, ~harvesting, ~transplanting`,
    patterns: `
mistake | Get {topic} wrong and your plants won't tell you for weeks. | mistakes show up later
curiosity_gap | With {topic}, when you do it matters as much as how. | timing matters most
myth | A lot of the rules about {topic} were written for somebody else's climate. | written for another climate
contrarian | Gardeners make {topic} sound much harder than it is. | easier than it sounds
callout | If you've been putting off {topic} in case you kill something, start here. | scared you'll kill something?
question | What do lifelong gardeners do differently with {topic}? | what lifelong gardeners do`,
  },
];
