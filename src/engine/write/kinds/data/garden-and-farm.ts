import type { Kind } from "../kind.ts";
import { HOUSEPLANT_LINES } from "./families.ts";
import { PET_PARTS, PLANT_PARTS } from "./parts.ts";

const SMALLHOLDING_LINES = `
warning | Before you {do}, check the local rules and talk to the neighbors. | rules and neighbors first
myth | If you want to {do} to save money, let's look at the math. | does it save money?
curiosity_gap | Want to {do}? The first year is mostly learning what normal looks like. | first, learn what's normal
how_to | How to {do} without learning every lesson the expensive way. | skip the expensive lessons
callout | Want to {do}? Spend a day with someone who does, in bad weather. | visit in bad weather
list | Here's what {topic} really [costs|cost] before you get anything back. | the real startup cost
curiosity_gap | The pretty videos about {topic} rarely show a wet winter morning. | what the videos skip
question | Dreaming of {topic}? Who's covering for you when you go away? | who covers your vacation?
curiosity_gap | Your first year with {topic} is mostly learning what normal looks like. | first, learn what's normal`;

export const GARDEN_AND_FARM: readonly Kind[] = [
  {
    field: "garden",
    verbs: "care for, take care of, keep, grow",
    countable: `houseplant, plant, monstera, spider plant, rubber plant, air plant, hoya, alocasia, begonia,
      bird of paradise, venus flytrap, African violet, pothos, fern, fiddle leaf fig, philodendron, calathea,
      peace lily, bonsai, terrarium, anthurium, dracaena, peperomia, pilea, prayer plant, money tree, parlor palm,
      bromeliad, poinsettia, Christmas cactus, amaryllis, carnivorous plant, croton, syngonium, schefflera, aglaonema,
      dieffenbachia, tradescantia, maranta, fittonia, haworthia, lithops, kalanchoe, pitcher plant, staghorn fern,
      yucca, ficus, umbrella plant, moss ball`,
    uncountable: "basil, string of pearls",
    parts: PLANT_PARTS,
    patterns: HOUSEPLANT_LINES,
  },
  {
    field: "garden",
    verbs: "grow, plant, care for",
    countable: `hydrangea, rose, fruit tree, dahlia, peony, tulip, sunflower, geranium, apple tree, peach tree,
      citrus tree, Japanese maple, lilac, azalea, rhododendron, camellia, clematis, wisteria, hosta, daffodil, zinnia,
      marigold, petunia, daylily, hibiscus, boxwood, magnolia, grapevine, blueberry bush, tomato plant, pepper plant,
      strawberry plant, perennial, shrub, hedge, sweet pea, coneflower, seedling, rose bush, ~bush, ~vine, fall bulb,
      shade plant, climbing rose, lily, poppy, snapdragon, nasturtium, chrysanthemum, gardenia, jasmine, oleander,
      crepe myrtle, dogwood, arborvitae, palm tree, avocado tree, dahlia tuber, lupine, foxglove, hellebore, salvia,
      black-eyed Susan, aster, sedum, heuchera, astilbe, coleus, pansy, crocus, hyacinth, allium, gladiolus,
      bougainvillea, plumeria, honeysuckle, forsythia, viburnum, juniper, redbud, cherry tree, plum tree, pear tree,
      pawpaw, raspberry cane, fig tree, olive tree, lemon tree`,
    uncountable: `lavender, milkweed, cut flowers, spring bulbs, ornamental grasses, ranunculus, ground cover,
      creeping thyme, rosemary, thyme, bamboo, ivy`,
    patterns: `
warning | Growing {many}? The right job in the wrong month can cost you a season. | timing costs a season
question | Why [is|are] your neighbor's {bare} thriving while yours just [sits|sit] there? | why theirs do better
mistake | Trouble with {many} can start the day you pick the spot. | it starts with the spot
curiosity_gap | What you do for {many} this month shows up much later. | this month shows later
contrarian | Your {bare} may need less fussing and a better spot. | less fuss, better spot
callout | If {many} never [does|do] well for you, look at the soil before you blame yourself. | check the soil first`,
  },
  {
    field: "garden",
    actions: `raise quail, raise sheep, raise pigs, raise rabbits, raise backyard, farm., keep quail., keep quail in,
      keep quail on, keep quail for, keep sheep., keep sheep in, keep sheep on, keep sheep for`,
    uncountable: `farming, livestock, sheep, quail, pigs, ranching, regenerative farming, regenerative agriculture,
      rotational grazing, hobby farming, market gardening, flower farming, homesteading, smallholding, dairy farming,
      lambing, calving, cows, beef cows, organic farming, no-till farming, sheep farming, alpaca farming, goat farming,
      cut flower farming, small-scale farming, sheep shearing`,
    patterns: SMALLHOLDING_LINES,
  },
  {
    field: "garden",
    verbs: "keep, raise, get, build",
    actions: `raise chickens, raise backyard chickens, keep chickens., keep chickens in, keep chickens on,
      keep chickens for, keep backyard chickens.`,
    uncountable: "backyard chickens, chicken keeping, chickens, laying hens, hens, baby chicks",
    family: SMALLHOLDING_LINES,
    parts: PET_PARTS,
    patterns: `
warning | If you want to {do}, plan for predators first. | plan for predators
relatable | Want to {do} for the free eggs? They will not be free. | the priciest free eggs
mistake | When you {do}, build bigger. Nobody stops at the number they planned. | build it bigger
mistake | Thinking about {topic}? Build a bigger coop than you think you need. | you'll want more birds
warning | New to {topic}? Every predator in the neighborhood is interested too. | think about predators first
relatable | Think {topic} will save you money on eggs? Let's do the math. | the priciest free eggs`,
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
question | Dealing with {many}? Here's how to tell if the plant can recover. | can it come back?
curiosity_gap | By the time you see {many}, the cause may have been there a while. | the cause came earlier
mistake | With {many}, find the cause before you try every fix at once. | find the cause first
reassurance | Good gardeners get {many} too. Here's what they do next. | good gardeners get it too`,
  },
  {
    field: "garden",
    verbs: "keep, raise, get",
    actions: `raise ducks, raise backyard ducks, keep ducks., keep ducks in, keep ducks on, keep ducks for,
      keep backyard ducks.`,
    uncountable: "ducks, backyard ducks, ducklings, duck keeping",
    family: SMALLHOLDING_LINES,
    patterns: `
relatable | Nobody warns you about the mud with {topic}. There's so much mud. | so much mud
myth | You don't need a pond for {topic}. You need water they can dunk their heads in. | no pond required
mistake | Treating them like chickens is the first mistake with {topic}. | they aren't chickens
relatable | If you {do}, get ready for mud. | so much mud
myth | You don't need a pond to {do}. | no pond required
mistake | When you {do}, don't just copy the chicken setup. | they aren't chickens
curiosity_gap | The hardest part of {doing} is the water. They put it everywhere. | water goes everywhere`,
  },
  {
    field: "garden",
    verbs: "keep, start",
    actions: "start beekeeping, keep bees., keep bees in, keep bees on, keep bees for",
    countable: "beehive",
    uncountable: "beekeeping, honey bees, honeybees",
    family: SMALLHOLDING_LINES,
    patterns: `
warning | New to {topic}? The stings are the least of it. Learn about mites. | worry about the mites
myth | If you're getting into {topic} for cheap honey, buy the honey. | just buy the honey
warning | If you {do}, the stings are the least of it. Learn about mites. | worry about the mites
myth | Want to {do} for the cheap honey? Buy the honey. | just buy the honey
curiosity_gap | When you {do}, the hive entrance tells you plenty before you lift the lid. | watch the entrance`,
  },
  {
    field: "garden",
    verbs: "keep, raise, get",
    actions: "raise goats, keep goats., keep goats in, keep goats on, keep goats for",
    uncountable: "goats, dairy goats",
    family: SMALLHOLDING_LINES,
    patterns: `
relatable | With {topic}, your fence is only a suggestion. | fences are a suggestion
myth | {topic} won't mow your lawn. They'll eat your roses. | they won't mow
warning | Before you {do}, build a better fence than you think you need. | build a better fence
mistake | If you want to {do}, plan on more than one. They need company. | never just one`,
  },
];
