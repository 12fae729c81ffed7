import type { Kind } from "../kind.ts";
import { COOKED_LINES } from "./families.ts";

const PANTRY_STAPLE_LINES = `
mistake | Where you keep your {unit} may matter as much as which kind you buy. | are you storing yours right?
warning | The front of the {mod} label is an ad. The details are on the back. | read the back label
myth | The fanciest words on a {mod} label may mean nothing at all. | label words that mean nothing
callout | If you always grab the same {unit} without looking, turn it over and read the label. | look before you rebuy
comparison | Cheap {bare} vs expensive: could you tell with the labels hidden? | cheap vs expensive, blind-tested
question | Are you paying for better {bare}, or just better packaging? | quality or packaging?
how_to | How to pick {x} in the store when every label says the same thing. | how to pick well
contrarian | You don't need the priciest {unit} on the shelf. You need to know what to look for. | you don't need the priciest`;

export const PANTRY: readonly Kind[] = [
  {
    field: "food",
    side: "customer",
    verbs: "buy, choose, pick, use",
    uncountable: `coffee beans, feta, mozzarella, ketchup, cocoa, olives, frozen vegetables, rotisserie chicken,
      bottled water, sparkling water, tallow, lard, dates, jerky, cooking oil, coconut oil, ghee, maple syrup,
      soy sauce, hot sauce, vanilla, yogurt, milk, peanut butter, almond butter, nut butter, saffron, canned tomatoes,
      tuna, oats, cereal, mayo, mayonnaise, mustard, cottage cheese, buttermilk, cream, sour cream, cream cheese,
      ricotta, burrata, coconut milk, cornstarch, gelatin, breadcrumbs, stock cubes, seaweed, sriracha, turmeric root,
      bay leaves, walnuts, almonds, flaxseed, rye, nuts, chia seeds, protein bars, pesto sauce, coconut sugar,
      brown sugar, agave, stevia, monk fruit, kefir milk, raw milk, heavy cream, halloumi, paneer, prosciutto, salami,
      deli meat, canned beans, rice paper, nori, panko, chili flakes, vanilla extract, truffle oil, canola oil, cashews,
      pistachios, pecans, peanuts, pumpkin seeds, hemp seeds, dried fruit, trail mix, granola bars, crackers,
      instant noodles, instant coffee, orange juice, coconut water, cacao, caviar, beef tallow, ~paste, ~syrup, ~sugar,
      ~seasoning, fatty fish, chocolate chips, sprinkles, marinara, jarred sauce, frozen fruit, frozen meals,
      canned soup, protein snacks, sweet chili sauce, wasabi, MSG, gluten-free flour, masa, masa harina, rice flour,
      almond flour, semolina, tapioca, cornmeal, sesame oil, walnut oil, castelvetrano olives, sun-dried tomatoes,
      roasted peppers, tomato sauce, passata, tamari, coconut aminos, amchur, asafoetida, fenugreek leaves,
      turmeric powder, star anise, chipotle peppers, Dijon, condensed milk, evaporated milk, goat milk, skyr, labneh,
      creme fraiche, mascarpone, egg whites, duck fat, shortening, margarine, cocoa powder, bouillon, white rice,
      hazelnuts, macadamias, raisins, prunes, tortilla chips, rice cakes, protein cereal, coffee creamer, kombu,
      bonito flakes, duck eggs, quail eggs, mixed nuts, medjool dates, sunflower seeds, sesame seeds, garlic powder,
      chili powder, curry powder, vegetable oil, sunflower oil, apple cider, ginger beer, root beer, mushroom powder,
      charcuterie, smoked salmon, pickle juice, tomato ketchup, rice noodles, corn tortillas, oyster crackers,
      sourdough crackers, oat bran, wheat germ, bran`,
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
      cranberries, melons, cantaloupe, papaya, dragon fruit, limes, grapefruit, lychees, arugula, chard, collard greens,
      parsnips, kohlrabi, scallions, jalapenos, chilies, edamame, parsley, dill, butternut, yams, jackfruit,
      salad greens, produce`,
    patterns: `
contrarian | Stop treating {x} like an afterthought. | the star, not an afterthought
how_to | How to spot the good {bare} in the store without guessing. | pick the good ones
mistake | If your {unit} [goes|go] bad before you get to [it|them], look at where you put [it|them]. | check your storage
callout | If you think you don't like {x}, you may never have had [it|them] at [its|their] best. | worth a second chance
relatable | You bought {x} with big plans. [It's|They're] still sitting there. | bought, then forgotten
question | Do you only ever use {x} one way? Try this. | try a new way
list | What to do with {x} when [it's|they're] perfect, and when [it's|they're] about to turn. | ways to waste less`,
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
mistake | If you only add {x} at the table, try seasoning earlier. | season earlier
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
relatable | If your {unit} [has|have] moved house with you, it's time for a sniff test. | older than your lease`,
  },
  {
    field: "food",
    verbs: "buy, choose",
    uncountable: "eggs",
    family: PANTRY_STAPLE_LINES,
    patterns: `
myth | Brown {bare} aren't healthier. They just came from a different hen. | brown isn't healthier
question | Cage-free, free-range, pasture-raised: what are you paying for with {x}? | what do labels mean?
challenge | A glass of water can hint at how old your {unit} are. | try the float test`,
  },
  {
    field: "food",
    verbs: "use, buy, choose",
    uncountable: `miso, gochujang, tahini, harissa, fish sauce, oyster sauce, chili crisp, curry paste, tomato paste,
      anchovies, capers, tamarind, doenjang, preserved lemons, mirin, sumac, za'atar, nutritional yeast, furikake,
      Worcestershire, molasses, chili oil`,
    family: PANTRY_STAPLE_LINES,
    patterns: `
relatable | You bought {x} for one recipe and never touched [it|them] again. | bought for one recipe
curiosity_gap | {x} can fix a boring dinner. Here's where to put [it|them]. | fixes a boring dinner
contrarian | Stop saving {x} for one kind of dish. | use it on everything
how_to | How to use up your {unit} without looking up a single recipe. | use it up`,
  },
  {
    field: "food",
    verbs: "use, buy, choose",
    uncountable: "vinegar, balsamic, rice vinegar",
    family: PANTRY_STAPLE_LINES,
    patterns: `
curiosity_gap | When dinner tastes flat and salt isn't helping, reach for {x}. | flat food needs acid
mistake | Add {x} too early and you cook off the best part. | add it at the end`,
  },
  {
    field: "food",
    verbs: "cook, buy",
    uncountable: "dried beans, beans, lentils, chickpeas, black beans, split peas",
    patterns: `
myth | You've been told never to salt {x} early. Go ahead and salt them. | go ahead and salt
question | Cooked your {unit} for ages and they're still hard? They might just be old. | still hard? they're old
callout | If you think {x} are boring, try seasoning them more. | boring means underseasoned
how_to | How to cook {x} that you'd happily eat on their own. | worth eating plain
myth | Do you really need to soak {x}? Here's when it matters. | soak or skip?`,
  },
  {
    field: "food",
    verbs: "cook, buy",
    uncountable: "quinoa, farro, barley, bulgur, millet, buckwheat, freekeh, wild rice, couscous",
    patterns: `
callout | If you think {x} tastes like nothing, stop cooking it in plain water. | skip the plain water
curiosity_gap | Toast your {unit} first. It takes a minute and you'll taste it. | toast it first
question | Why [does|do] your {unit} always turn to mush? | why it turns to mush
how_to | How to cook {x} so you'd happily eat [it|them] plain. | worth eating plain
mistake | The package directions for {x} may be using too much water. | check the water`,
  },
  {
    field: "food",
    verbs: "buy, choose, serve",
    uncountable: "cheese, cheddar, parmesan, brie, gouda, gruyere, manchego, pecorino, blue cheese, goat cheese",
    family: PANTRY_STAPLE_LINES,
    patterns: `
mistake | You might be eating your {unit} too cold to taste it. | you're eating it too cold
warning | Plastic wrap is suffocating your {unit}. | lose the plastic wrap
how_to | What to say at the counter so you leave with {x} you'll love. | what to ask for`,
  },
  {
    field: "food",
    verbs: "use, buy, choose",
    uncountable: "butter",
    family: PANTRY_STAPLE_LINES,
    patterns: `
mistake | "Room temperature" {unit} is colder than you think, and your cookies know it. | cooler than you think
question | Is the fancy {unit} worth it? On toast, you'll know in one bite. | try it on toast`,
  },
  {
    field: "food",
    verbs: "use, buy, choose, measure",
    uncountable: "flour, bread flour, rye flour, whole wheat flour",
    family: PANTRY_STAPLE_LINES,
    patterns: `
mistake | Scooping {x} straight from the bag can make your baking come out dry. | stop scooping
question | Can you swap one kind of {unit} for another? Here's what changes. | can you swap it?`,
  },
  {
    field: "food",
    verbs: "use",
    uncountable: "yeast, baking powder",
    family: PANTRY_STAPLE_LINES,
    patterns: `
challenge | Is your {unit} still active? Test it before you waste a bake. | is yours still active?
mistake | When a bake won't rise, check the date on your {unit} before you blame yourself. | check the date first`,
  },
  {
    field: "food",
    verbs: "buy, choose",
    uncountable: "honey, manuka",
    family: PANTRY_STAPLE_LINES,
    patterns: `
myth | Crystallized {unit} hasn't gone bad. Don't throw it out. | crystallized isn't spoiled
question | Do you know where your {unit} really came from? Check the small print. | where is yours from?`,
  },
  {
    field: "food",
    verbs: "buy, eat",
    uncountable: "tinned fish, sardines, canned tuna",
    family: PANTRY_STAPLE_LINES,
    patterns: `
callout | If you think you hate {x}, you may have only met the cheapest can. | try a better can
how_to | How to turn {x} into dinner without turning on the stove. | dinner, no stove`,
  },
  {
    field: "food",
    verbs: "buy, choose",
    uncountable: "chocolate, dark chocolate",
    family: PANTRY_STAPLE_LINES,
    patterns: `
myth | That white film on your {unit} is usually just bloom. | usually just bloom
contrarian | A bigger number on your {unit} doesn't make it better. | darker isn't better`,
  },
  {
    field: "food",
    verbs: "cook, make",
    uncountable: "tofu, tempeh",
    family: COOKED_LINES,
    patterns: `
callout | If you think you hate {x}, you may have only had it cooked badly. | you've had it cooked badly
question | Why is restaurant {unit} crisp when yours is sad and soft? | why yours isn't crisp
mistake | Stop poking your {unit}. It'll let go of the pan when it's ready. | stop poking it
curiosity_gap | Bland {unit} is a seasoning problem, and the fix is in the timing. | season at the right time`,
  },
];
