import type { Kind } from "../kind.ts";
import { NUTRIENT_LINES } from "./families.ts";
import { KITCHEN_PARTS, SUPPLEMENT_PARTS } from "./parts.ts";

const COFFEE_LINES = `
contrarian | You don't need another gadget for better {bare}. Try the free fix first. | fix it for free
relatable | You started making {many} at home to save money. How's that going? | saving money, supposedly
callout | If your {unit} [tastes|taste] off, don't just bury it in sugar. | skip the sugar fix
question | Why [does|do] your {unit} taste better at the cafe than in your kitchen? | cafe vs your kitchen
how_to | How to taste what's wrong with your {unit} and fix it on the next cup. | fix the next cup
mistake | If your {unit} [is|are] great one morning and awful the next, you're guessing somewhere. | great one day, awful next?
challenge | Make {many} twice tomorrow, change one thing, and taste them side by side. | taste side by side
myth | Which {mod} rules can you taste, and which are just snobbery? | taste or snobbery?`;

export const FOOD_AND_DRINK: readonly Kind[] = [
  {
    field: "food",
    verbs: "make, brew, pull",
    countable: "latte, cappuccino, flat white, americano, cortado, mocha",
    uncountable: `coffee, tea, chai, boba, hot chocolate, iced coffee, decaf, oolong, pu-erh, hojicha, yerba mate,
      cold foam, coffee brewing, loose leaf tea, macchiatos`,
    parts: KITCHEN_PARTS,
    patterns: COFFEE_LINES,
  },
  {
    field: "food",
    verbs: "make, brew, pull, dial in",
    countable: "espresso shot",
    uncountable: "espresso, pour over, drip coffee, french press coffee, home espresso",
    family: COFFEE_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
question | [Is|Are] your {unit} sour or bitter? The fixes are opposites. | sour or bitter?
mistake | Before you buy better beans for your {unit}, check the grind. | check the grind first
contrarian | Stop eyeballing your {unit}. A cheap scale beats an expensive guess. | weigh it, don't guess
warning | Great technique can't save {many} made with stale beans. Check the roast date. | check the roast date`,
  },
  {
    field: "food",
    verbs: "make, brew",
    uncountable: "cold brew, cold brew coffee, cold brew concentrate",
    patterns: `
bold_claim | You're paying cafe prices for {x}, and it's coffee that sat in water overnight. | stop paying cafe prices
question | Why [does|do] your {unit} taste like muddy water when the cafe's is so smooth? | muddy or smooth?
contrarian | You don't need a special maker for {x}. You need a jar. | you only need a jar
mistake | If your {unit} [comes|come] out bitter, look at the grind before you blame the beans. | bitter? check the grind
how_to | Set up {x} tonight and tomorrow's coffee is already made. | make tomorrow's coffee tonight
myth | {x} and iced coffee are different drinks, and you can taste why. | it isn't iced coffee`,
  },
  {
    field: "food",
    verbs: "choose, order, pick, taste, buy",
    uncountable: `wine, whiskey, whisky, bourbon, vermouth, sake, soju, vodka, brandy, prosecco, amaro, stout, lager,
      IPAs, beer, tequila, mezcal, gin, rum, champagne, cider, scotch, rose wine, pinot noir, chardonnay, riesling,
      cabernet, sauvignon blanc, sherry, cognac, single malt, port wine, craft beer, hard cider, red wine, white wine,
      natural wine, dark rum, spiced rum, sour beer, non-alcoholic beer`,
    patterns: `
callout | If you pick {x} by the look of the label, learn a few words first. | stop picking by the label
challenge | Think you can taste expensive {bare}? Cover the labels and prove it. | cover the labels
how_to | How to talk about {many} without pretending to taste things you don't. | talk flavor without pretending
question | Do you like expensive {bare}, or do you like knowing the price? | taste or price tag?
myth | Which rules about {many} are about flavor, and which are about showing off? | flavor or showing off?
contrarian | You don't need a better palate for {many}. You need words for what you like. | name what you like
relatable | Someone asks what kind of {unit} you like, and you say "the good kind." | can't say what you like?`,
  },
  {
    field: "food",
    verbs: "make, mix",
    countable: `cocktail, mocktail, margarita, martini, negroni, old fashioned, mojito, daiquiri, spritz, whiskey sour,
      paloma, highball, mimosa, bloody mary, moscow mule`,
    patterns: `
question | Why [does|do] {one} taste so much better when someone else makes it? | why the bar's tastes better
mistake | The most overlooked ingredient in {one} is the ice. | it's the ice
contrarian | Stop free-pouring your {bare}. Your eye isn't that good. | measure, don't free-pour
how_to | Learn the ratio behind {one} and you can put the recipe away. | learn the ratio
callout | If your {bare} always [comes|come] out too sweet, here's the fix. | too sweet? here's the fix
relatable | You've paid bar prices for {many} often enough. Try this at home. | skip the bar prices`,
  },
  {
    field: "health",
    verbs: "start, try, do, go",
    actions: "count calories, count macros, track macros, track calories, fast.",
    countable: "diet, calorie deficit, juice cleanse",
    uncountable: `keto, paleo, intermittent fasting, fasting, calorie counting, veganism, intuitive eating,
      clean eating, bulking, low carb, OMAD, macro counting, macro tracking, calorie tracking, reverse dieting,
      carb cycling, plant-based eating, vegetarianism, juicing, dieting, portion control, mindful eating, volume eating,
      low FODMAP, Whole30, Weight Watchers, Veganuary, Dry January`,
    patterns: `
curiosity_gap | One hard part of {x} is other people's dinner plans. | other people's dinner plans
myth | What does {x} really change, and what's just hype? | real change, or hype?
question | {x} [is|are] easy on a quiet Monday. What's your plan for Saturday night? | what's your weekend plan?
contrarian | If {x} only [works|work] when your life is perfect, you need a different plan. | built for real life?
how_to | How to fit {x} around dinner with people who aren't joining in. | eating with other people
callout | Thinking about {x}? Find out first whether it's right for your health. | does it suit your health?
question | {pair}: which one survives a birthday dinner? | which survives real life?
how_to | How to {do} without letting it run your life. | don't let it rule you
mistake | When you {do}, the weekend is where the plan gets tested. | plan for the weekend
warning | Before you {do}, find out whether it's right for your health. | is it right for you?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "get, eat, cut, track, reduce, increase",
    uncountable: `carbs, seed oils, sugar, saturated fat, drinking water, soda, ultra-processed food, sodium,
      added sugar, gluten, dairy, processed food, alcohol, sweeteners, carbohydrates, trans fat, healthy fats, macros,
      antioxidants, polyphenols, food dyes, preservatives, aspartame, diet soda, refined sugar, resistant starch,
      oxalates, lectins, calories, superfoods, whole grains, red meat, junk food, fast food`,
    patterns: NUTRIENT_LINES,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "get, eat, track, increase",
    actions: "eat more protein, get more protein, get enough protein, hit your protein, eat more fiber, get more fiber",
    uncountable: "protein, fiber, fibre, plant protein",
    parts: SUPPLEMENT_PARTS,
    patterns: `
question | Trying to {do}? What did you have for breakfast? | check your breakfast
curiosity_gap | The easiest way to {do} is to upgrade the meals you already eat. | upgrade your usual meals
challenge | Add up the {unit} in yesterday's breakfast. It won't take long. | check yesterday's breakfast
warning | The word "{unit}" on the front of the box doesn't mean there's much inside. | don't trust the box
question | Are you low on {x}, or is someone just trying to sell you a bar? | low, or being sold to?
how_to | How to get more {unit} without a powder or a spreadsheet. | no powder, no spreadsheet
mistake | If you leave all your {unit} for dinner, you're playing catch-up all night. | don't leave it for dinner
how_to | How to {do} without eating the same thing every day. | without the same daily meal
contrarian | You can {do} without buying a single bar or powder. | no bars or powders`,
  },
  {
    field: "food",
    verbs: "make, whisk",
    uncountable: "matcha",
    family: COFFEE_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
mistake | If your {unit} [tastes|taste] bitter, your water is probably too hot. | your water's too hot
challenge | Look at the color of your {unit}. If it's more khaki than green, that's your problem. | green, or khaki?
myth | "Ceremonial grade" on your {unit} doesn't guarantee anything. | "ceremonial" guarantees nothing
how_to | How to make {x} without a single clump. | no more clumps
callout | If you think {x} tastes like grass, you may have only had the bad stuff. | tastes like grass?`,
  },
  {
    field: "food",
    verbs: "shop at",
    countable: "farmers market, farmers' market",
    patterns: `
curiosity_gap | The regulars at {one} do a full lap before they buy anything. | do a lap first
question | Did that stall at the {unit} grow any of it? Here's how to ask. | did they grow it?
relatable | You went to the {unit} for vegetables and came home with a candle and a pastry. | went for vegetables
contrarian | {many} aren't always pricier. It depends what's piled highest. | buy what's piled high
how_to | How to shop {one} without it all wilting by Wednesday. | no wilting by Wednesday`,
  },
];
