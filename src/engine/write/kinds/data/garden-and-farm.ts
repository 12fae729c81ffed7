import type { Kind } from "../kind.ts";
import { PLANT_PARTS } from "./parts.ts";

const SMALLHOLDING_LINES = `
warning | Before you {do}, check the local rules and talk to the neighbors. | rules and neighbors first
myth | If you want to {do} to save money, let's look at the math. | does it save money?
curiosity_gap | Your first year of {doing} is mostly learning what normal looks like. | first, learn what's normal
how_to | How to {do} without learning every lesson the expensive way. | skip the expensive lessons
callout | Want to {do}? Spend a day with someone who does, in bad weather. | visit in bad weather
list | Here's what {topic} really [costs|cost] before you get anything back. | the real startup cost
curiosity_gap | The pretty videos about {topic} are never filmed in February. | nobody films February
question | Dreaming of {topic}? Who's covering for you when you go away? | who covers your vacation?
curiosity_gap | Your first year with {topic} is mostly learning what normal looks like. | first, learn what's normal`;

export const GARDEN_AND_FARM: readonly Kind[] = [
  {
    field: "garden",
    verbs: "care for, take care of, keep, grow",
    countable: `houseplant, plant, monstera, snake plant, spider plant, rubber plant, air plant, ZZ plant, hoya,
      alocasia, begonia, aloe, bird of paradise, venus flytrap, African violet, olive tree, fig tree, pothos, orchid,
      succulent, cactus, fern, fiddle leaf fig, philodendron, calathea, peace lily, bonsai, terrarium, lemon tree,
      anthurium, dracaena, peperomia, pilea, jade plant, prayer plant, money tree, parlor palm, bromeliad, poinsettia,
      Christmas cactus, amaryllis, carnivorous plant, croton, syngonium, schefflera, aglaonema, dieffenbachia,
      tradescantia, maranta, fittonia, echeveria, haworthia, lithops, kalanchoe, pitcher plant, staghorn fern, yucca,
      ficus, umbrella plant, moss ball`,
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
    verbs: "grow, plant, care for",
    countable: `hydrangea, rose, fruit tree, dahlia, peony, tulip, sunflower, geranium, apple tree, peach tree,
      citrus tree, Japanese maple, lilac, azalea, rhododendron, camellia, clematis, wisteria, hosta, daffodil, zinnia,
      marigold, petunia, daylily, hibiscus, boxwood, magnolia, grapevine, blueberry bush, tomato plant, pepper plant,
      strawberry plant, perennial, shrub, hedge, sweet pea, coneflower, seedling, rose bush, ~tree, ~bush, ~vine,
      ~bulb, fall bulb, shade plant, climbing rose, lily, poppy, snapdragon, nasturtium, chrysanthemum, gardenia,
      jasmine, oleander, crepe myrtle, dogwood, arborvitae, palm tree, avocado tree, dahlia tuber, lupine, foxglove,
      hellebore, salvia, black-eyed Susan, aster, sedum, heuchera, astilbe, coleus, pansy, crocus, hyacinth, allium,
      gladiolus, bougainvillea, plumeria, honeysuckle, forsythia, viburnum, juniper, redbud, cherry tree, plum tree,
      pear tree, pawpaw, raspberry cane`,
    uncountable: `lavender, milkweed, cut flowers, spring bulbs, ornamental grasses, ranunculus, ground cover,
      creeping thyme, rosemary, thyme, bamboo, ivy`,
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
    actions: `keep bees, keep quail, keep ducks, keep goats, keep sheep, raise quail, raise ducks, raise goats,
      raise sheep, raise pigs, raise rabbits, farm`,
    uncountable: `beekeeping, goats, ducks, farming, livestock, sheep, quail, pigs, cattle, dairy goats, ranching,
      regenerative farming, regenerative agriculture, rotational grazing, hobby farming, market gardening,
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
warning | If you want to {do}, plan for predators first. | plan for predators
relatable | You'll {do} for the free eggs. They will not be free. | the priciest free eggs
mistake | When you {do}, build bigger. Nobody stops at the number they planned. | build it bigger
mistake | Build bigger than you think for {topic}. Nobody stops at the number they planned. | you'll want more birds
warning | Plan {topic} around predators. Everything in the neighborhood is interested. | plan for predators
warning | Everything in the neighborhood wants a chicken dinner. Plan {topic} around that. | plan for predators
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
question | Can a plant come back from {many}? Here's how to tell. | can it come back?
curiosity_gap | By the time you see {many}, the cause has been there a while. | the cause came earlier
mistake | Panic-watering is the worst way to answer {many}. | don't panic-water
reassurance | Good gardeners get {many} too. Here's what they do next. | good gardeners get it too`,
  },
];
