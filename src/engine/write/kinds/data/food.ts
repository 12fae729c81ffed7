import type { Kind } from "../kind.ts";

const COOKED = `
mistake | If your {bare} [comes|come] out different every time, find the thing you're changing without noticing. | different results every time?
comparison | Good {bare} vs great {bare}: which step makes the difference? | good vs great
list | Which shortcuts can you get away with on {many}, and which will you taste? | which shortcuts can you taste?
myth | Which rules for {many} matter, and which are just tradition? | which rules matter?
reassurance | Your first go at {many} doesn't have to be pretty. It has to teach you something. | ugly first tries count
challenge | Could you make {many} without looking at a recipe? Learn the why and you can. | learn to skip the recipe
callout | If you've never made {many} yourself, start with this. | never made your own?
warning | Don't try {many} for guests until you've made [it|them] once for yourself. | practice before serving guests`;

export const FOOD: readonly Kind[] = [
  {
    field: "food",
    verbs: "make, cook, perfect, prepare",
    countable: `burger, taco, burrito, dumpling, omelet, omelette, sandwich, salad, stir fry, noodle, meatball, pancake,
      waffle, crepe, quesadilla, enchilada, tamale, empanada, casserole, sauce, fritter, kebab, wrap, smoothie,
      frittata, spring roll`,
    uncountable: `ramen, pho, stew, curry, pizza, salad dressing, fudge, tiramisu, jam, congee, udon, soba, katsu,
      teriyaki, chow mein, lo mein, dim sum, bao, kimchi jjigae, bulgogi, dosa, samosas, pierogi, schnitzel, goulash,
      ceviche, carnitas, fajitas, arepas, jambalaya, chowder, meatloaf, coleslaw, potato salad, hash browns,
      eggs benedict, quiche, ratatouille, tagine, couscous, aioli, hollandaise, vinaigrette, chimichurri, chutney,
      gelato, sorbet, custard, mousse, mochi, churros, chicken stock, bone broth, tempeh, seitan, soup, pasta, risotto,
      lasagna, sushi, paella, biryani, dal, chili, gumbo, fried rice, rice, carbonara, bolognese, gnocchi, ravioli,
      mac and cheese, pad thai, hummus, guacamole, salsa, pesto, falafel, shawarma, birria, bibimbap, shakshuka, broth,
      gravy, fries, mashed potatoes, roast potatoes, scrambled eggs, poached eggs, fried chicken, butter chicken,
      tikka masala, grilled cheese, french toast, oatmeal, overnight oats, porridge, granola, popcorn, nachos, tempura,
      gyoza, jollof, laksa, polenta, cacio e pepe, ice cream, tofu, hot pot`,
    family: COOKED,
    patterns: `
question | Your {bare} [tastes|taste] fine. So why [doesn't it|don't they] taste like the [one|ones] you'd pay for? | why isn't yours restaurant-good?
curiosity_gap | What makes {many} great happens long before you serve [it|them]. | the prep makes the difference
callout | If your {bare} always [tastes|taste] like something's missing, let's find it. | find the missing flavor
how_to | How to make {many} good enough that you'd pick yours over a restaurant's. | restaurant-good at home
mistake | The step you rush when you're hungry is the one your {bare} [needs|need] most. | don't rush this step
contrarian | Before you add more ingredients to your {bare}, get more out of the ones you have. | fewer ingredients, more flavor
relatable | You followed the {mod} recipe exactly, and it still tastes flat. | followed the recipe, still bland
bold_claim | Your own {bare} can beat anything a delivery app brings you. | homemade can beat delivery`,
  },
  {
    field: "food",
    verbs: "make, bake, perfect",
    countable: `cake, cookie, brownie, muffin, croissant, bagel, baguette, macaron, pie, tart, scone, biscuit, cupcake,
      cheesecake, donut, doughnut, cinnamon roll, loaf, meringue, souffle, pretzel, tortilla, pie crust, bun`,
    uncountable: "bread, sourdough, focaccia, brioche, pastry, dough, naan, challah",
    family: COOKED,
    patterns: `
question | Same recipe, same oven. So why [does|do] your {bare} never turn out the same twice? | same recipe, different results?
curiosity_gap | When {many} [goes|go] wrong, the cause can be several steps back. | trace the failure back
how_to | How to read your failed {bare} and know what to change next time. | learn from a failed bake
contrarian | Stop trusting the timer with {many}. Learn what ready looks like. | don't trust the timer
mistake | Before you blame the recipe for your {bare}, look at how you measure. | check how you measure
relatable | The {mod} photo looked perfect. Yours looks like it's been through something. | recipe photo vs yours
callout | If your {bare} [tastes|taste] right but the texture's off, change one thing at a time. | right taste, wrong texture?
bold_claim | Better {bare} [takes|take] more patience than talent. | patience over talent`,
  },
  {
    field: "food",
    verbs: "learn, start, get into",
    uncountable: "baking",
    patterns: `
question | Same recipe, same oven. So why does your {unit} never turn out the same twice? | same recipe, different results?
contrarian | In {topic}, the timer is only a guess. Learn what ready looks like. | don't just trust the timer
mistake | Before you blame the recipe for your {unit}, look at how you measure. | check how you measure
list | {topic}: where you can improvise, and where to follow the recipe exactly. | when to follow the recipe
callout | New to {topic}? Make one recipe until you know it by heart. | master one recipe first
reassurance | A flop doesn't mean you're bad at {topic}. It shows you what to change. | learn from a failed bake`,
  },
  {
    field: "food",
    verbs: "cook, grill, roast, smoke, sear, make, fry, season",
    countable: "pork chop, chicken breast, chicken thigh, chicken wing, scallop, roast, ribeye",
    uncountable: `chicken, steak, roast turkey, cod, trout, lobster, crab, mussels, sausages, ground beef, short ribs,
      brisket, ribs, salmon, pork, pulled pork, lamb, beef, bacon, shrimp, venison, seafood, pork belly`,
    family: COOKED,
    patterns: `
mistake | You paid good money for {many}. Don't lose [it|them] in the last few minutes. | the last minutes matter
question | Still cutting into your {bare} to see if [it's|they're] done? | still cutting to check?
how_to | How to cook {many} without choosing between raw and dry. | cooked through, not dry
curiosity_gap | What you do to {many} before the heat matters as much as the cooking. | what to do before cooking
contrarian | Your {bare} [doesn't|don't] need a fancier marinade. Look at your heat first. | check heat before marinade
callout | If you overcook {many} "just to be safe," there's a better way to be sure. | stop guessing doneness
relatable | Everyone said your {bare} [was|were] great, and everyone reached for the sauce. | "great," but pass the sauce`,
  },
  {
    field: "food",
    verbs: "buy, choose, pick, store, use",
    uncountable: `olive oil, coffee beans, balsamic, sea salt, sesame oil, avocado oil, almond milk, feta, mozzarella,
      cheddar, ketchup, black pepper, cumin, cocoa, molasses, yeast, anchovies, olives, capers, black beans,
      dried beans, frozen vegetables, rotisserie chicken, bottled water, sparkling water, tallow, lard, dates, jerky,
      cooking oil, coconut oil, butter, ghee, honey, maple syrup, vinegar, soy sauce, fish sauce, hot sauce, salt,
      flour, vanilla, chocolate, cheese, parmesan, yogurt, milk, oat milk, peanut butter, almond butter, nut butter,
      miso, tahini, spices, saffron, cinnamon, paprika, eggs, canned tomatoes, tinned fish, sardines, tuna, beans,
      lentils, chickpeas, oats, quinoa, cereal, mayo, mayonnaise, mustard, chili crisp, gochujang, cottage cheese,
      buttermilk, cream, sour cream, cream cheese, ricotta, burrata, coconut milk, cornstarch, baking powder, gelatin,
      breadcrumbs, tomato paste, stock cubes, nutritional yeast, seaweed, harissa, sriracha, turmeric root, sumac,
      cardamom, oregano, bay leaves, walnuts, almonds, flaxseed, barley, farro, rye, nuts, chia seeds, protein bars`,
    patterns: `
warning | Before you buy {x} again, ignore the front of the label and read the back. | read the back label
comparison | Cheap {bare} vs expensive: could you tell with the labels hidden? | cheap vs expensive, blind-tested
question | Are you paying for better {bare}, or just better packaging? | quality or packaging?
how_to | How to pick {x} in the store when every label says the same thing. | how to pick well
mistake | You can buy great {bare} and still waste [it|them] by storing [it|them] badly. | are you storing yours right?
challenge | Go look at the {unit} in your kitchen. Do you know what you bought? | know what you bought?
list | When good {bare} [is|are] worth the money, and when the cheap stuff is fine. | when to splurge
myth | Which words on {mod} labels mean something, and which are decoration? | decode the label
callout | If you grab the same {unit} every time without looking, look once. | compare before you rebuy
contrarian | You don't need the priciest {unit} on the shelf. You need to know what to look for. | you don't need the priciest`,
  },
  {
    verbs: "cook, buy, pick, store, use, roast, cut, eat",
    uncountable: `tomatoes, leeks, radishes, celery, artichokes, okra, fennel, rhubarb, pumpkins, peas, green beans,
      figs, pomegranates, pineapple, cherries, grapes, oranges, persimmons, plantains, cilantro, shallots, bok choy,
      sweet potatoes, turnips, avocados, garlic, onions, potatoes, mushrooms, broccoli, cabbage, carrots, zucchini,
      eggplant, spinach, kale, lettuce, asparagus, brussels sprouts, cauliflower, corn, peppers, cucumbers, squash,
      strawberries, berries, blueberries, bananas, apples, lemons, mangoes, peaches, watermelon, herbs, ginger,
      vegetables, veggies, fruit, beets`,
    patterns: `
how_to | How to pick good {bare} without squeezing everything in the store. | pick the good ones
mistake | If your {unit} [goes|go] bad before you get to [it|them], look at where you put [it|them]. | check your storage
callout | If you think you don't like {x}, you may have only had [it|them] done badly. | worth a second chance
relatable | You bought {x} with big plans. [It's|They're] still sitting there. | bought, then forgotten
contrarian | Stop treating {x} like an afterthought. Build a whole dish around [it|them]. | the star, not an afterthought
question | Do you only ever eat {x} one way? Try this. | try a new way
list | What to do with {x} when [it's|they're] perfect, and when [it's|they're] about to turn. | ways to waste less`,
  },
  {
    field: "food",
    verbs: "make, brew, pull, dial",
    countable: "latte, cappuccino, flat white",
    uncountable: "coffee, espresso, cold brew, pour over, matcha, tea, chai, boba, hot chocolate",
    patterns: `
question | Why [does|do] your {unit} taste better at the cafe than in your kitchen? | cafe vs your kitchen
contrarian | Don't buy more gear for {many} until you've fixed the free stuff. | fix technique before buying gear
how_to | How to taste what's wrong with your {unit} and fix it on the next cup. | fix the next cup
mistake | If your {unit} [is|are] great one morning and awful the next, you're guessing somewhere. | great one day, awful next?
callout | If {x} [is|are] your daily ritual, one small change pays off every morning. | one small daily upgrade
comparison | Cheap {bare} made well vs expensive {bare} made badly. Which wins? | technique vs price
challenge | Make {many} twice tomorrow, change one thing, and taste them side by side. | taste side by side
myth | Which {mod} rules can you taste, and which are just snobbery? | taste or snobbery?`,
  },
  {
    field: "food",
    verbs: "choose, order, pick, taste, buy",
    countable: "cocktail, mocktail, margarita, martini, negroni",
    uncountable: `wine, whiskey, whisky, bourbon, vermouth, sake, soju, vodka, brandy, prosecco, amaro, stout, lager,
      IPAs, beer, tequila, mezcal, gin, rum, champagne, cider, scotch`,
    patterns: `
how_to | How to talk about {many} without pretending to taste things you don't. | talk flavor without pretending
question | Do you like expensive {bare}, or do you like knowing the price? | taste or price tag?
callout | If you order {many} by pointing and hoping, learn a few words first. | stop ordering by guesswork
challenge | Think you know your {bare}? Try a blind tasting. | try a blind tasting
myth | Which rules about {many} are about flavor, and which are about showing off? | flavor or showing off?
contrarian | You don't need a better palate for {many}. You need words for what you like. | name what you like
relatable | Someone asks what kind of {unit} you like, and you say "the good kind." | can't say what you like?`,
  },
  {
    field: "food",
    verbs: "make, start, feed, brew, ferment, keep",
    countable: "sourdough starter",
    uncountable: `kombucha, scoby, sourdough discard, ginger bug, tepache, natto, kimchi, sauerkraut, kefir, pickles,
      fermentation, fermenting, homebrewing, mead`,
    patterns: `
question | Is that smell normal? How to tell when {x} [is|are] going well. | is that smell normal?
how_to | How to tell "working" from "gone wrong" with {x}. | working or gone wrong?
mistake | With {x}, impatience can ruin a perfectly good batch. | impatience can ruin a batch
callout | If you keep staring at the jar and worrying about {x}, here's what to look for. | what to look for
list | {topic}: where you can improvise, and where you really can't. | where not to improvise
relatable | You got into {x}, and now there's a jar you check on like a pet. | checking the jar again?`,
  },
  {
    field: "food",
    verbs: "use, buy, choose",
    countable: `air fryer, frying pan, sheet pan, nonstick pan, steel pan, iron pan, coffee grinder, immersion blender,
      mandoline, mortar and pestle, waffle maker, toaster oven, dehydrator, kettle, grill, pasta maker, AeroPress,
      skillet, pan, wok, dutch oven, knife, stand mixer, blender, food processor, slow cooker, pressure cooker,
      pressure canner, rice cooker, espresso machine, coffee maker, grinder, cutting board, pizza oven, smoker, griddle,
      juicer, meat thermometer, kitchen scale, french press, garlic press, tortilla press, tamper, milk frother,
      pepper mill, whisk, spatula, peeler, baking stone, pizza steel, proofing basket, molcajete, stockpot, saucepan,
      ice cream maker, sharpening stone, whetstone, vacuum sealer, bento box, lunch box, moka pot, bread machine,
      Instant Pot, Crockpot`,
    uncountable: "cast iron, carbon steel, cookware, sous vide",
    patterns: `
question | Will you use {one} every week, or will it move to the back of the cupboard? | weekly tool or cupboard clutter?
callout | If you own {one} and only use it one way, you may be missing the good part. | only using yours one way?
mistake | Before you blame your {unit}, check the habit that's working against it. | is your technique the problem?
list | What {one} does brilliantly, and what you should stop asking it to do. | what it's really for
comparison | Cheap {bare} vs expensive: would you notice in everyday use? | cheap vs expensive
how_to | How to look after {one} so you only ever buy it once. | how to make yours last
myth | Which rules about {many} matter, and which just make you scared to cook? | which rules matter?
warning | Don't give {one} space in your kitchen until it passes this test. | worth the kitchen space?
question | {pair}: which one will you reach for more? | which will you use more?
contrarian | {one} won't make you a better cook. Knowing when to reach for it will. | know when to use it`,
  },
  {
    field: "food",
    verbs: "do, plan, start, make",
    actions: `meal prep, batch cook, freeze meals, meal plan, cook for, cook on a, cook more, eat healthy,
      eat healthier, eat better, eat well, grocery shop, plan meals, pack lunch, feed a family`,
    uncountable: "meal prep, meal prepping, meal planning, batch cooking",
    patterns: `
question | {topic} [sounds|sound] great on Sunday. Will you still want to eat it on Thursday? | still appetizing by Thursday?
callout | {topic}, for people who are already tired by the time they're hungry. | for tired, hungry people
contrarian | Plan {topic} around your laziest night, and the rest of the week gets easier. | plan for your laziest night
mistake | The mistake with {topic} is shopping for the person you wish you were. | shop for the real you
how_to | How to handle {topic} without a sink full of dishes. | fewer dishes to wash
relatable | You had a plan for {topic}. You also just opened the delivery app. | plan vs delivery app
bold_claim | The hard part of {topic} is the deciding, so decide once. | decide your meals once`,
  },
  {
    field: "health",
    verbs: "start, try, do, go",
    countable: "diet, calorie deficit, cleanse",
    uncountable: `keto, paleo, intermittent fasting, fasting, calorie counting, counting calories, veganism,
      intuitive eating, clean eating, bulking`,
    patterns: `
question | {x} [is|are] easy on a quiet Monday. What's your plan for Saturday night? | what's your weekend plan?
warning | Before you start {x}, decide how you'll know [it isn't|they aren't] for you. | know when to stop
list | {topic}: who [it suits|they suit], who [it doesn't|they don't], and who should ask a doctor first. | who it really suits
myth | How much of {x} is the method, and how much is just paying attention? | the method, or just awareness?
contrarian | If {x} only [works|work] when your life is perfect, you need a different plan. | built for real life?
how_to | How to fit {x} around dinner with people who aren't joining in. | eating with other people
comparison | {x} in the before-and-after photos vs {x} on an ordinary Wednesday. | the photos vs daily life
callout | If you restart {x} every Monday, look at what happens on Friday. | restarting every Monday?
question | {pair}: which one survives a birthday dinner? | which survives real life?`,
  },
  {
    field: "food",
    actions: `cook, bake, grill, roast, fry, smoke, brew, ferment, sear, poach, marinate, boil, steam, caramelize,
      pickle, dehydrate, saute, braise, blanch, temper, knead`,
    family: COOKED,
    patterns: `
how_to | How to {do} without guessing when it's done. | know when it's done
mistake | When you {do}, the step you rush is the one you'll taste. | you'll taste the rush
question | Can you {do} and get the same result twice? | same result twice?
callout | If you're nervous to {do}, learn what "going wrong" looks like early. | spot trouble early
contrarian | You don't need fancier equipment to {do}. You need to know what to watch for. | know what to watch`,
  },
  {
    field: "food",
    verbs: "make, cook, find, plan",
    uncountable: "dinners, lunches, meals, breakfasts, leftovers, recipes, snacks, desserts, side dishes, appetizers",
    patterns: `
callout | {many}, for days when cooking feels like too much to ask. | for no-energy days
list | {many} you'll make more than once. | worth making again
relatable | You've saved so many {bare}, and you're having toast again. | so many saved, toast again
question | Tired of the same {bare} on repeat? Change one thing, not the whole menu. | same thing on repeat?
contrarian | You don't need more {bare}. You need a few you can make without thinking. | master just a few
how_to | How to come up with {many} from what's already in your kitchen. | from what you already have`,
  },
  {
    verbs: "choose, buy, pick, use",
    uncountable: `shampoo, conditioner, dry shampoo, hair oil, deodorant, toothpaste, mouthwash, pool chemicals,
      chlorine, floss, fluoride, car wax, hand sanitizer, paper towels, trash bags, light bulbs, batteries,
      contact solution, lotion, hair dye, earplugs, soap, body wash, lip balm, nail polish, beard oil, dish soap,
      toilet paper, bug spray, candles, cleaning products, tampons, bleach, detergent, fabric softener`,
    patterns: `
question | Did you choose your {unit}, or have you just always bought [it|them]? | choice or habit?
comparison | Cheap {bare} vs premium: would you notice if someone swapped them? | cheap vs premium
warning | Before you rebuy {x}, read the back instead of the front. | read the back
mistake | Before you switch {bare}, check how you're using what you have. | check your habits before switching
myth | Which claims on {x} mean something, and which are decoration? | decode the label
how_to | How to pick {x} when the whole aisle promises the same thing. | how to choose well`,
  },
];
