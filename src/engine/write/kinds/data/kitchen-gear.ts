import type { Kind } from "../kind.ts";
import { KITCHEN_PARTS } from "./parts.ts";

const KITCHEN_TOOL_LINES = `
relatable | Are you getting the most out of your {unit}? Probably not yet. | getting the most?
warning | {one} [has|have] to earn [its|their] spot in your kitchen. Here's the test. | worth the kitchen space?
mistake | Here's what your {unit} [does|do] best, and where [it lets|they let] you down. | what it does best
question | Before you buy {one}, check the one thing you'll notice every time you cook. | check before you buy
callout | If you own {one} and only use [it|them] one way, you may be missing the good part. | only using yours one way?
how_to | How to look after {one} so you get years out of [it|them]. | how to make yours last
question | {pair}: which one will you reach for more? | which will you use more?`;

export const KITCHEN_GEAR: readonly Kind[] = [
  {
    field: "food",
    verbs: "use, buy, choose",
    countable: `frying pan, sheet pan, nonstick pan, iron pan, immersion blender, mandoline, mortar and pestle,
      waffle maker, toaster oven, dehydrator, kettle, grill, pasta maker, skillet, pan, dutch oven, stand mixer,
      food processor, pressure canner, rice cooker, grinder, cutting board, pizza oven, smoker, griddle, juicer,
      meat thermometer, kitchen scale, garlic press, tortilla press, tamper, milk frother, pepper mill, whisk, spatula,
      peeler, baking stone, pizza steel, proofing basket, molcajete, stockpot, saucepan, ice cream maker,
      sharpening stone, whetstone, vacuum sealer, bread machine, bread maker, electric kettle, tagine pot,
      bamboo steamer, salad spinner, microplane, rolling pin, bench scraper, potato ricer, food mill, soda maker,
      ice maker, panini press, pellet grill, charcoal grill, kamado, freeze dryer, grain mill, spiralizer, Blackstone,
      Ninja Creami, Vitamix, KitchenAid, Traeger, Thermomix, baking sheet, baking pan, baking dish, baking mat,
      mixing bowl, measuring cup, roasting pan, cooling rack, piping bag, chopping board, serving bowl, grilling basket,
      pellet smoker, offset smoker, electric smoker, bread lame, banneton, apple corer, pepper grinder, butter dish,
      cake stand, cookie scoop, muffin tin, loaf pan, springform pan, colander, box grater, kitchen torch, pizza stone,
      bread knife, kitchen blender, portable blender, high-speed blender, smoothie blender, stick blender,
      pasta machine, fish smoker`,
    uncountable: "cookware, sous vide, tongs, kitchen shears, blenders",
    patterns: KITCHEN_TOOL_LINES,
  },
  {
    field: "food",
    verbs: "use, buy",
    countable: "air fryer",
    family: KITCHEN_TOOL_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
mistake | If your {unit} makes things soggy, you may be putting too much in the basket. | stop crowding the basket
myth | Your {unit} doesn't fry anything, and knowing that makes you better at using it. | it doesn't really fry
challenge | Pull the basket out of your {unit} and look up. When did you last clean that? | look above the basket
callout | If your {unit} only ever sees frozen fries, you're missing the best part. | more than frozen fries`,
  },
  {
    field: "food",
    verbs: "use, buy, care for",
    countable: "cast iron pan, cast iron skillet, iron skillet, carbon steel pan, wok",
    uncountable: "cast iron, carbon steel",
    parts: KITCHEN_PARTS,
    patterns: `
myth | A little soap won't ruin your {unit}. Leaving it wet will. | soap is fine, water isn't
question | Why do eggs weld themselves to your {unit}? | why everything sticks
mistake | If your {unit} [feels|feel] sticky, you may have used too much oil. | sticky means too much oil
reassurance | That rusty {unit} isn't ruined. Don't throw it out. | rusty isn't ruined
contrarian | Stop babying your {unit}. The best thing for it is dinner. | stop babying it
how_to | How to get an egg to slide around your {unit}. | make eggs slide`,
  },
  {
    field: "food",
    verbs: "use, buy, choose",
    countable: "knife, chef's knife, santoku, cleaver, kitchen knife, Japanese knife, paring knife",
    patterns: `
challenge | Try your {unit} on a ripe tomato. Does it slice, or squash? | try the tomato test
bold_claim | A dull {unit} is more likely to slip. | dull blades slip
contrarian | You don't need a block full of knives. You need a sharp {unit}. | one sharp one is enough
mistake | The dishwasher is rough on your {bare}. | skip the dishwasher
myth | That steel rod isn't really sharpening your {unit}. | honing isn't sharpening
how_to | Hold your {unit} like a cook does, and chopping stops being a chore. | hold it like a cook`,
  },
  {
    field: "food",
    verbs: "use, buy, choose",
    countable: `French press, moka pot, AeroPress, Chemex, coffee maker, espresso machine, espresso maker,
      coffee grinder, Nespresso`,
    family: KITCHEN_TOOL_LINES,
    patterns: `
question | Bitter coffee? Check this before you blame your {unit}. | bitter? check this
mistake | Old coffee oils in your {unit} are flavoring every cup you make. | old oils, every cup
contrarian | Don't upgrade your {unit} until you've tried fresher beans. | try fresher beans first
how_to | One small change will get a much better cup out of your {unit}. | one change, better cup`,
  },
  {
    field: "food",
    verbs: "use, buy",
    countable: "slow cooker, Crockpot",
    family: KITCHEN_TOOL_LINES,
    patterns: `
question | Why does everything from your {unit} taste the same? | everything tastes the same?
mistake | You may be putting too much liquid in your {unit}. It has nowhere to go. | use less liquid
warning | Every peek inside your {unit} pushes dinner back. | stop lifting the lid`,
  },
  {
    field: "food",
    verbs: "use, buy",
    countable: "pressure cooker, Instant Pot",
    family: KITCHEN_TOOL_LINES,
    patterns: `
callout | If your {unit} is still in the box because it scares you, start with water. | scared? start with water
myth | The cook time on a {mod} recipe is never how long dinner takes. | the cook time lies
question | Your {unit} has so many buttons. Which ones do you really need? | which buttons matter?`,
  },
  {
    field: "food",
    verbs: "use, buy",
    countable: "stainless steel pan, steel pan, stainless pan",
    family: KITCHEN_TOOL_LINES,
    patterns: `
question | Why does everything stick to your {unit}? You may not be waiting long enough. | why everything sticks
challenge | A drop of water will tell you when your {unit} is ready. | try the water drop
curiosity_gap | That brown stuff stuck to your {unit} is the best part of dinner. | the brown bits matter`,
  },
];
