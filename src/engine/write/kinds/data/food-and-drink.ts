import type { Kind } from "../kind.ts";
import { KITCHEN_PARTS, SUPPLEMENT_PARTS } from "./parts.ts";

const PANTRY_STAPLE_LINES = `
warning | The front of the {mod} label is an ad. The truth is on the back. | read the back label
challenge | Go grab the {unit} in your kitchen and turn [it|them] around. What did you really buy? | what did you really buy?
myth | The fanciest words on your {unit} may mean nothing at all. | label words that mean nothing
callout | If you grab the same {unit} every week without looking, look once. | look before you rebuy
comparison | Cheap {bare} vs expensive: could you tell with the labels hidden? | cheap vs expensive, blind-tested
question | Are you paying for better {bare}, or just better packaging? | quality or packaging?
how_to | How to pick {x} in the store when every label says the same thing. | how to pick well
mistake | You can buy great {bare} and still waste [it|them] by storing [it|them] badly. | are you storing yours right?
contrarian | You don't need the priciest {unit} on the shelf. You need to know what to look for. | you don't need the priciest`;

const COFFEE_LINES = `
contrarian | You don't need another gadget for better {bare}. Try the free fix first. | fix it for free
relatable | You started making {many} at home to save money. How's that going? | saving money, supposedly
callout | If your {unit} [tastes|taste] bitter, don't just bury it in sugar. | bitter? skip the sugar
question | Why [does|do] your {unit} taste better at the cafe than in your kitchen? | cafe vs your kitchen
how_to | How to taste what's wrong with your {unit} and fix it on the next cup. | fix the next cup
mistake | If your {unit} [is|are] great one morning and awful the next, you're guessing somewhere. | great one day, awful next?
challenge | Make {many} twice tomorrow, change one thing, and taste them side by side. | taste side by side
myth | Which {mod} rules can you taste, and which are just snobbery? | taste or snobbery?`;

export const FOOD_AND_DRINK: readonly Kind[] = [
  {
    field: "food",
    verbs: "buy, choose, pick, use",
    uncountable: `coffee beans, balsamic, feta, mozzarella, cheddar, ketchup, cocoa, molasses, yeast, anchovies,
      olives, capers, black beans, dried beans, frozen vegetables, rotisserie chicken, bottled water, sparkling water,
      tallow, lard, dates, jerky, cooking oil, coconut oil, butter, ghee, honey, maple syrup, vinegar, soy sauce,
      fish sauce, hot sauce, flour, vanilla, chocolate, cheese, parmesan, yogurt, milk, peanut butter, almond butter,
      nut butter, miso, tahini, saffron, canned tomatoes, tinned fish, sardines, tuna, beans, lentils, chickpeas, oats,
      quinoa, cereal, mayo, mayonnaise, mustard, chili crisp, gochujang, cottage cheese, buttermilk, cream, sour cream,
      cream cheese, ricotta, burrata, coconut milk, cornstarch, baking powder, gelatin, breadcrumbs, tomato paste,
      stock cubes, nutritional yeast, seaweed, harissa, sriracha, turmeric root, sumac, bay leaves, walnuts, almonds,
      flaxseed, barley, farro, rye, nuts, chia seeds, protein bars, pesto sauce, coconut sugar, brown sugar, agave,
      stevia, monk fruit, kefir milk, raw milk, heavy cream, brie, gouda, halloumi, paneer, goat cheese, prosciutto,
      salami, deli meat, canned beans, canned tuna, curry paste, oyster sauce, rice paper, nori, panko, chili oil,
      chili flakes, za'atar, vanilla extract, truffle oil, canola oil, cashews, pistachios, pecans, peanuts,
      pumpkin seeds, hemp seeds, dried fruit, trail mix, granola bars, crackers, instant noodles, instant coffee,
      orange juice, coconut water, buckwheat, millet, cacao, manuka, caviar, beef tallow, ~powder, ~paste, ~syrup,
      ~sugar, ~seeds, ~oil, ~seasoning, fatty fish, chocolate chips, sprinkles, marinara, jarred sauce, frozen fruit,
      frozen meals, canned soup, protein snacks, sweet chili sauce, wasabi, MSG, gluten-free flour, masa, masa harina,
      rice flour, almond flour, bread flour, semolina, tapioca, cornmeal, sesame oil, walnut oil, preserved lemons,
      castelvetrano olives, sun-dried tomatoes, roasted peppers, tomato sauce, passata, tamari, coconut aminos, mirin,
      rice vinegar, doenjang, tamarind, amchur, asafoetida, fenugreek leaves, turmeric powder, star anise,
      chipotle peppers, Worcestershire, Dijon, Marmite, Vegemite, Nutella, condensed milk, evaporated milk, goat milk,
      skyr, labneh, creme fraiche, mascarpone, gruyere, pecorino, manchego, blue cheese, egg whites, duck fat,
      shortening, margarine, dark chocolate, cocoa powder, bouillon, white rice, wild rice, bulgur, freekeh,
      split peas, hazelnuts, macadamias, raisins, prunes, tortilla chips, rice cakes, protein cereal, coffee creamer,
      kombu, bonito flakes, furikake, duck eggs, quail eggs`,
    patterns: PANTRY_STAPLE_LINES,
  },
  {
    field: "food",
    verbs: "buy, choose, pick, use, taste",
    uncountable: "olive oil, avocado oil, EVOO",
    family: PANTRY_STAPLE_LINES,
    patterns: `
mistake | That spot next to the stove is the worst place to keep your {unit}. | move it off the stove
challenge | Go smell your {unit}. If it reminds you of crayons, we need to talk. | does yours smell like crayons?
contrarian | Stop saving the good {unit}. It's getting worse while you wait. | stop saving the good bottle
question | Would you know if your {unit} had gone rancid, or are you used to it? | has yours gone rancid?
curiosity_gap | A pretty bottle tells you nothing about {x}. Here's what does. | ignore the pretty bottle`,
  },
  {
    physical: true,
    verbs: "cook, buy, pick, use",
    uncountable: `tomatoes, leeks, radishes, celery, artichokes, okra, fennel, rhubarb, pumpkins, peas, green beans,
      figs, pomegranates, pineapple, cherries, grapes, oranges, persimmons, plantains, cilantro, shallots, bok choy,
      sweet potatoes, turnips, avocados, garlic, onions, potatoes, mushrooms, broccoli, cabbage, carrots, zucchini,
      eggplant, spinach, kale, lettuce, asparagus, brussels sprouts, cauliflower, corn, peppers, cucumbers, squash,
      strawberries, berries, blueberries, bananas, apples, lemons, mangoes, peaches, watermelon, herbs, ginger,
      vegetables, veggies, fruit, beets, kiwis, pears, plums, apricots, nectarines, raspberries, blackberries,
      cranberries, melons, cantaloupe, papaya, dragon fruit, limes, grapefruit, lychees, arugula, chard,
      collard greens, parsnips, kohlrabi, scallions, jalapenos, chilies, edamame, parsley, dill, butternut, yams,
      jackfruit, salad greens, produce`,
    patterns: `
contrarian | Stop treating {x} like an afterthought. | the star, not an afterthought
how_to | How to spot the good {bare} in the store without guessing. | pick the good ones
mistake | If your {unit} [goes|go] bad before you get to [it|them], look at where you put [it|them]. | check your storage
callout | If you think you don't like {x}, you may have only had [it|them] done badly. | worth a second chance
relatable | You bought {x} with big plans. [It's|They're] still sitting there. | bought, then forgotten
question | Do you only ever eat {x} one way? Try this. | try a new way
list | What to do with {x} when [it's|they're] perfect, and when [it's|they're] about to turn. | ways to waste less`,
  },
  {
    field: "food",
    verbs: "make, brew, pull",
    countable: "latte, cappuccino, flat white, americano, cortado, macchiato, mocha",
    uncountable: `coffee, tea, chai, boba, hot chocolate, iced coffee, decaf, oolong, pu-erh, hojicha, yerba mate,
      cold foam, coffee brewing, loose leaf tea`,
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
mistake | You keep buying better beans for your {unit} when the problem is the grind. | check the grind first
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
      cabernet, sauvignon blanc, sherry, cognac, single malt, wine tasting, port wine`,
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
    uncountable: "sangria, lemonade",
    patterns: `
question | Why [does|do] {one} taste so much better when someone else makes it? | why the bar's tastes better
mistake | The most overlooked ingredient in {one} is the ice. | it's the ice
contrarian | Stop free-pouring your {bare}. Your eye isn't that good. | measure, don't free-pour
how_to | Learn the ratio behind {one} and you can put the recipe away. | learn the ratio
callout | If your {bare} always [comes|come] out too sweet, here's the fix. | too sweet? here's the fix
relatable | You've paid bar prices for {many} for the last time. | skip the bar prices`,
  },
  {
    field: "health",
    verbs: "start, try, do, go",
    countable: "diet, calorie deficit, cleanse",
    uncountable: `keto, paleo, intermittent fasting, fasting, calorie counting, counting calories, veganism,
      intuitive eating, clean eating, bulking, low carb, OMAD, macro counting, counting macros, tracking macros,
      macro tracking, calorie tracking, reverse dieting, carb cycling, plant-based eating, vegetarianism, juicing,
      dieting, portion control, mindful eating, volume eating, low FODMAP, Whole30, Weight Watchers, Veganuary,
      Dry January`,
    patterns: `
curiosity_gap | The hardest part of {x} is other people's dinner plans. | other people's dinner plans
myth | Is it {x} that works, or is it you finally paying attention? | the method, or attention?
question | {x} [is|are] easy on a quiet Monday. What's your plan for Saturday night? | what's your weekend plan?
contrarian | If {x} only [works|work] when your life is perfect, you need a different plan. | built for real life?
how_to | How to fit {x} around dinner with people who aren't joining in. | eating with other people
callout | If you restart {x} every Monday, look at what happens on Friday. | restarting every Monday?
question | {pair}: which one survives a birthday dinner? | which survives real life?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "get, eat, cut, track, reduce, increase",
    uncountable: `carbs, seed oils, sugar, saturated fat, drinking water, soda, ultra-processed food, caffeine, sodium,
      added sugar, gluten, dairy, processed food, alcohol, sweeteners, energy drinks, carbohydrates, trans fat,
      healthy fats, macros, antioxidants, polyphenols, food dyes, preservatives, aspartame, diet soda, refined sugar,
      resistant starch, oxalates, lectins, calories, superfoods, whole grains, red meat, junk food, fast food`,
    patterns: `
challenge | Think you know where you stand on {x}? Let's read a few labels. | let's read some labels
warning | Someone is making money from how you feel about {x}. | who profits from your worry?
question | Do you need to think about {x} as much as your feed says you do? | worth all the worry?
myth | The advice on {x} keeps changing. What's stayed true the whole time? | which advice has lasted?
how_to | How to keep track of {x} without turning every meal into math. | keep track without the math`,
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
    verbs: "buy, choose",
    uncountable: "oat milk, almond milk, soy milk, plant milk",
    family: PANTRY_STAPLE_LINES,
    patterns: `
challenge | Read the ingredients on your {unit}. How much of it is the thing on the front? | read the ingredients
question | Why [does|do] {x} behave at the cafe and split in your kitchen? | why yours splits`,
  },
  {
    field: "food",
    verbs: "use, choose",
    uncountable: "salt, sea salt, kosher salt, flaky salt",
    family: PANTRY_STAPLE_LINES,
    patterns: `
warning | A teaspoon of {x} isn't the same from one brand to the next. | teaspoons aren't equal
mistake | If you only add {x} at the table, you've missed your chance. | season earlier
question | Does your food need more {unit}, or a squeeze of lemon? | more, or just acid?`,
  },
  {
    field: "food",
    verbs: "buy, use",
    uncountable: `spices, cumin, paprika, smoked paprika, black pepper, cinnamon, cardamom, coriander, nutmeg,
      garam masala, oregano, allspice, cayenne, dried herbs`,
    family: PANTRY_STAPLE_LINES,
    patterns: `
challenge | Open your {unit} and take a sniff. If you smell nothing, you'll taste nothing. | try the sniff test
mistake | The shelf over the stove is the worst place for your {unit}. | move it off the stove
relatable | Your {unit} [has|have] moved house with you, and that's the problem. | older than your lease`,
  },
  {
    field: "food",
    verbs: "buy, choose",
    uncountable: "eggs",
    family: PANTRY_STAPLE_LINES,
    patterns: `
myth | Brown {bare} aren't healthier. They just came from a different hen. | brown isn't healthier
question | Cage-free, free-range, pasture-raised: what are you paying for with {x}? | what do labels mean?
challenge | Drop your {unit} in a glass of water. They'll tell you how old they are. | try the float test`,
  },
];
