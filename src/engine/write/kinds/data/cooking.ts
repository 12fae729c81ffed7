import type { Kind } from "../kind.ts";
import { COOKED_LINES } from "./families.ts";
import { KITCHEN_PARTS } from "./parts.ts";

export const COOKING: readonly Kind[] = [
  {
    field: "food",
    verbs: "make, cook, perfect, prepare",
    countable: `burger, taco, burrito, dumpling, sandwich, salad, stir fry, noodle, meatball, pancake, waffle, crepe,
      quesadilla, enchilada, tamale, empanada, casserole, sauce, fritter, kebab, smoothie, frittata, spring roll,
      slider, flatbread, calzone, gyro, hot dog, grain bowl, poke bowl, rice bowl, potsticker, wonton, egg roll, latke,
      pupusa, tostada, crab cake, pot pie, shepherd's pie, panini, breakfast burrito, skewer, croquette, marinade,
      dutch baby, breakfast sandwich, sloppy joe, corn dog, lobster roll, club sandwich, patty melt, cheesesteak,
      stuffed pepper, cabbage roll, scotch egg, sausage roll, pasty, Yorkshire pudding, hash brown, baked potato,
      tater tot, hush puppy, lettuce wrap, summer roll, bao bun, scallion pancake, egg bite, protein ball, acai bowl,
      milkshake, ~fry, ~patty, ~stir-fry, popsicle`,
    uncountable: `salad dressing, jam, congee, udon, soba, katsu, teriyaki, chow mein, lo mein, bao, kimchi jjigae,
      bulgogi, dosa, samosas, pierogi, schnitzel, ceviche, carnitas, fajitas, arepas, jambalaya, meatloaf, coleslaw,
      potato salad, hash browns, eggs benedict, quiche, ratatouille, tagine, aioli, hollandaise, vinaigrette,
      chimichurri, chutney, gelato, sorbet, seitan, risotto, lasagna, sushi, paella, biryani, dal, fried rice,
      mac and cheese, pad thai, hummus, guacamole, salsa, pesto, falafel, shawarma, birria, shakshuka, gravy, fries,
      mashed potatoes, roast potatoes, poached eggs, fried chicken, butter chicken, tikka masala, grilled cheese,
      french toast, oatmeal, overnight oats, porridge, granola, popcorn, nachos, tempura, gyoza, jollof, polenta,
      ice cream, bibimbap, tteokbokki, japchae, mapo tofu, kung pao chicken, orange chicken, onigiri, okonomiyaki,
      banh mi, rendang, satay, adobo, lumpia, chana masala, palak paneer, korma, pakoras, idli, mole sauce, elote,
      queso, refried beans, tabbouleh, baba ganoush, tzatziki, moussaka, gazpacho, bruschetta, arancini, stroganoff,
      coq au vin, bourguignon, stuffing, cornbread dressing, grits, deviled eggs, fish and chips, onion rings,
      chicken nuggets, chicken parm, jerk chicken, injera, egusi, fondue, caramelized onions, roux, boiled eggs, confit,
      duck confit, carpaccio, tartare, rillettes, cassoulet, souvlaki, kofta, kibbeh, mandu, momos, bunny chow, poutine,
      chilaquiles, tinga, al pastor, barbacoa, sisig, pancit, nasi goreng, larb, khao soi, dan dan noodles, karaage,
      tonkatsu, yakitori, omurice, spanakopita, rosti, spaetzle, colcannon, bolognese, pasta sauce, pudding,
      panna cotta, flan, custard, mousse, bacon, crab, mussels, squid, seafood, sausages, ground beef, chia pudding,
      rice pudding, bread pudding, baked oats, avocado toast, beef wellington, baked ziti, eggplant parmesan,
      chicken alfredo, chicken marsala, chicken piccata, chicken katsu, chicken tenders, buffalo wings, baked beans,
      collards, creamed spinach, roasted vegetables, garlic bread, cranberry sauce, applesauce, ranch dressing,
      tartar sauce, bechamel, demi-glace, brown butter, compound butter, pico de gallo, chili crunch, pickled eggs,
      sashimi, poke, biscuits and gravy, huevos rancheros, ropa vieja, feijoada, lomo saltado, tandoori chicken,
      vindaloo, saag, roti, paratha, chapati, upma, pav bhaji, pani puri, char siu, peking duck, xiao long bao,
      wonton noodles, kimbap, nasi lemak, shakshouka, jollof rice, fufu, suya, marmalade, lemon curd, apple butter,
      frozen yogurt, pickled onions, pickled red onions`,
    family: COOKED_LINES,
    patterns: `
question | Why [does|do] your {bare} never taste quite the way you hoped? | why yours falls short
how_to | How to make {many} at home without guessing at the tricky part. | the tricky part, made clear
callout | If your {bare} always [tastes|taste] like something's missing, start here. | what's the missing flavor?
relatable | You followed the {mod} recipe exactly, and it still isn't right. | followed the recipe, still wrong?
mistake | The step you rush when you're hungry is the one your {bare} [needs|need] most. | don't rush this step
contrarian | Your {bare} [doesn't|don't] need more ingredients. Get more out of the ones you have. | fewer ingredients, more flavor
curiosity_gap | Great {bare} [comes|come] down to a few habits, and you can copy them. | the habits to copy`,
  },
  {
    field: "food",
    verbs: "make, cook",
    uncountable: `ramen, pho, soup, stew, chowder, gumbo, laksa, chili, minestrone, pozole, tom yum, borscht, bisque,
      goulash, curry, chicken soup, miso soup, tomato soup, French onion soup, tonkotsu, udon soup, menudo,
      bouillabaisse, cioppino, sambar`,
    family: COOKED_LINES,
    patterns: `
how_to | How to make {many} that [tastes|taste] like [it|they] simmered all day. | taste the all-day simmer
question | Your {bare} [smells|smell] amazing and [tastes|taste] like hot water. What's missing? | smells great, tastes thin
mistake | Some of the flavor in {many} is won or lost before the pot even comes to a simmer. | flavor starts before the simmer
curiosity_gap | Restaurant {bare} [has|have] a depth that yours doesn't. It starts at the bottom of the pot. | where restaurant depth comes from
callout | If you keep salting your {bare} and it's still flat, salt may not be what's missing. | more salt won't fix it
relatable | You spent all afternoon on {many}, and the restaurant version is still better. | why restaurants still win`,
  },
  {
    field: "food",
    verbs: "make, cook",
    uncountable: `pasta, carbonara, cacio e pepe, spaghetti, fettuccine, alfredo, linguine, penne, rigatoni,
      tagliatelle, aglio e olio, ravioli, gnocchi`,
    family: COOKED_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
mistake | You might be pouring the best ingredient for {many} down the sink. | save the cooking water
question | Why does the sauce cling to restaurant {bare} and slide right off yours? | make the sauce cling
curiosity_gap | The last minute in the pan is what makes or breaks {many}. | the last minute matters most
contrarian | Stop cooking {many} by the clock. Start biting. | bite it, don't time it
how_to | How to make {many} you could serve to an Italian grandmother. | good enough for nonna`,
  },
  {
    field: "food",
    verbs: "make, bake",
    uncountable: "pizza, pizza dough, pizza crust",
    family: COOKED_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
question | Why [does|do] your {bare} come out burnt on top and pale underneath? | burnt top, pale bottom
mistake | If your {bare} [keeps|keep] snapping back when you stretch it, stop fighting and walk away. | let the dough rest
contrarian | Your oven isn't the only reason your {bare} doesn't taste like the pizzeria's. | don't just blame the oven
curiosity_gap | Great {bare} [starts|start] the day before you want to eat it. | start the day before
relatable | You were going for round. Your {bare} came out shaped like a country. | never comes out round
how_to | How to get {many} crisp enough to hold up in a home oven. | crisp in a home oven`,
  },
  {
    field: "food",
    verbs: "make, bake, perfect",
    countable: `cake, cookie, brownie, muffin, croissant, macaron, pie, tart, scone, biscuit, cupcake, cheesecake,
      donut, doughnut, cinnamon roll, meringue, souffle, pretzel, tortilla, pie crust, bun, blondie, eclair, cream puff,
      pavlova, cobbler, crumble, galette, madeleine, babka, cake pop, dinner roll, swiss roll, popover, canele, bundt,
      pound cake, layer cake, sugar cookie, snickerdoodle, whoopie pie, lemon bar, flapjack, mince pie, hot cross bun,
      beignet, cannoli, kouign-amann, pain au chocolat, concha, mooncake, trifle, clafoutis, tarte tatin, yule log,
      marshmallow, bonbon, praline`,
    uncountable: `pastry, dough, shortbread, gingerbread, biscotti, cornbread, banana bread, baklava, puff pastry,
      choux, buttercream, frosting, royal icing, ganache, caramel, toffee, marshmallows, creme brulee, fudge, tiramisu,
      mochi, churros, fondant, marzipan, panettone, stollen, phyllo, strudel, peanut brittle, candy, rough puff,
      pie dough`,
    family: COOKED_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
question | Same recipe, same kitchen. So why [does|do] your {bare} never turn out the same twice? | same recipe, different results?
curiosity_gap | The pros make {many} with the same ingredients you do. Here's where you part ways. | what the pros do differently
how_to | When your {bare} [goes|go] wrong, here's how to tell what to change next time. | what to change next time
contrarian | Stop trusting the clock with {many}. Learn what ready looks like. | don't trust the clock
mistake | Before you blame the recipe for your {bare}, look at how you measure. | check how you measure
relatable | The {mod} photo looked perfect. Yours looks like it's been through something. | recipe photo vs yours
callout | If your {bare} [tastes|taste] right but the texture's off, change one thing at a time. | right taste, wrong texture?`,
  },
  {
    field: "food",
    verbs: "make, bake",
    countable: "loaf, baguette, bagel, boule, sourdough loaf",
    uncountable: `bread, sourdough, focaccia, brioche, challah, ciabatta, rye bread, soda bread, sandwich bread,
      milk bread, pita, naan, no-knead bread, pumpernickel`,
    family: COOKED_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
question | Why [does|do] your {bare} keep coming out dense? | why so dense?
contrarian | Stop timing your {bare}. The dough can't read a clock. | watch the dough, not clocks
mistake | Dense {bare} can go wrong long before the oven comes on. | dense? look before the oven
challenge | Cut your {bare} open and look at the crumb. It's telling you what went wrong. | read the crumb
relatable | You planned your whole day around {many}, and it still didn't rise. | all day, no rise
callout | If your dough is sticky, don't add flour yet. That's how you get heavy {bare}. | don't add flour yet`,
  },
  {
    field: "food",
    verbs: "make, start, feed, keep, revive, maintain",
    countable: "sourdough starter, levain, rye starter",
    parts: KITCHEN_PARTS,
    patterns: `
reassurance | Your {unit} probably isn't dead. It's hungry. | not dead, just hungry
question | Your {unit} bubbled like crazy, then went silent. What happened? | why it went quiet
mistake | Feeding your {unit} on schedule won't help if your kitchen is too cold. | is your kitchen too cold?
warning | Gray liquid on your {unit} isn't the same as mold. Learn the difference. | gray liquid, or mold?
relatable | You named your {unit}, and now you feel guilty every time you open the fridge. | the guilt in your fridge
how_to | How to tell your {unit} is ready before you waste a bag of flour. | is it ready to bake?
contrarian | You don't have to feed {one} every day for the rest of your life. | skip the daily feeding`,
  },
  {
    field: "food",
    verbs: "learn, start, get into",
    uncountable: "baking, cake baking, cookie baking, pastry making, bread baking, sourdough baking, bread making",
    parts: KITCHEN_PARTS,
    patterns: `
question | Why does {topic} go perfectly one weekend and flop the next? | great once, then a flop
mistake | A flop in {topic} can start with the measuring cup. | check how you measure
relatable | {topic} is relaxing, they said. There's flour in your hair. | relaxing, they said
contrarian | In {topic}, the timer is only a guess. Learn what ready looks like. | don't just trust the timer
callout | New to {topic}? Make one recipe until you know it by heart. | master one recipe first
reassurance | A flop doesn't mean you're bad at {topic}. It shows you what to change. | learn from a failed bake`,
  },
  {
    field: "food",
    verbs: "cook, grill, roast, smoke, sear, make, fry, air fry, bake",
    countable: `pork chop, chicken breast, chicken thigh, chicken wing, scallop, ribeye, tenderloin, pork loin,
      pork shoulder, lamb chop, sirloin, filet mignon, tri-tip, duck breast, pork butt, pot roast, Sunday roast,
      chuck roast, pork roast, chicken drumstick`,
    uncountable: `chicken, steak, roast turkey, cod, trout, lobster, short ribs, brisket, ribs, salmon, pork,
      pulled pork, lamb, beef, shrimp, venison, pork belly, prime rib, halibut, tilapia, sea bass, catfish, prawns,
      oxtail, wagyu, turkey breast, smoked turkey, burnt ends, swordfish, mackerel, Thanksgiving turkey, whole turkey,
      turkey legs, Christmas ham, ham, roast chicken, whole chicken, roast beef, leg of lamb, rack of lamb`,
    family: COOKED_LINES,
    patterns: `
mistake | The gap between perfect and overcooked {bare} is smaller than you think. | know when to stop
question | Still cutting into your {bare} to see if [it's|they're] done? | still cutting to check?
how_to | How to cook {many} without drying [it|them] out. | don't dry it out
curiosity_gap | What you do to {many} before the heat matters as much as the cooking. | what to do before cooking
contrarian | Your {bare} [doesn't|don't] need fancier seasoning. Look at your heat first. | check your heat first
callout | If you overcook {many} "just to be safe," there's a better way to be sure. | stop guessing doneness
relatable | Everyone said your {bare} [was|were] great, and everyone reached for the sauce. | "great," but pass the sauce`,
  },
  {
    field: "food",
    verbs: "learn, start, get into",
    uncountable: "grilling, barbecue, BBQ, smoking meat, meat smoking",
    patterns: `
question | Burnt outside, raw inside? Here's the first thing to learn about {topic}. | burnt outside, raw inside?
mistake | The hardest part of {topic} is leaving the lid alone. | leave the lid alone
relatable | {topic} [is|are] telling everyone it'll be ready at lunch, then eating in the dark. | ready by lunch, you said
contrarian | The best upgrade for {topic} is a thermometer, and it beats a bigger grill. | buy the thermometer first
how_to | Good {bare} [is|are] mostly fire control. Here's how to get the hang of it. | learn to control the fire
curiosity_gap | The best spot on the grill for {topic} is often the one with no flame under it. | use the cool side`,
  },
  {
    verbs: "make, cook, find, plan",
    uncountable: `dinners, lunches, meals, breakfasts, leftovers, recipes, snacks, desserts, side dishes, appetizers,
      suppers, brunch, comfort food, finger food, school lunches, packed lunches, smoothie recipes, one-pot meals,
      sourdough discard recipes, discard recipes, camping meals, camping food, hiking snacks, running snacks,
      backpacking meals, road trip snacks`,
    patterns: `
question | Making the same {bare} on repeat? Steal one of these. | break out of the rut
list | {many} for when you're short on time and ideas. | short on time and ideas?
contrarian | You don't need endless ideas for {many}. You need a few that always work. | master just a few
how_to | How to come up with {many} from what's already in your kitchen. | from what you already have`,
  },
  {
    field: "food",
    verbs: "cook, make, order, learn, try",
    uncountable: `cuisine, street food, soul food, Thai food, Indian food, Mexican food, Korean food, Chinese food,
      Japanese food, Italian food, Ethiopian food, Vietnamese food, Filipino food, Greek food, Korean BBQ, dim sum,
      hot pot, tapas, omakase`,
    patterns: `
curiosity_gap | There's a whole side of {many} that first-timers never order. | what first-timers miss
callout | If you order the same thing every time you go for {many}, try this next. | order something new
question | What do people who grew up on {many} order that you don't? | what the regulars order
myth | You think you know {many}. You may only know the famous dishes. | beyond the famous dishes
how_to | New to {many}? Start with this dish and you'll get it. | start with this dish`,
  },
  {
    field: "food",
    verbs: "make, start, feed, brew, ferment, keep",
    uncountable: `kombucha, scoby, ginger bug, tepache, natto, kimchi, sauerkraut, kefir, pickles, fermentation,
      fermenting, homebrewing, mead, water kefir, fermented foods, fermented vegetables, lacto-fermentation,
      home brewing, winemaking, wine making, pickling, poolish, biga`,
    patterns: `
how_to | With {x}, learn what's normal and what means throw it out. | normal, or throw it out?
mistake | The hardest part of {x} is the waiting. | the waiting is hardest
curiosity_gap | With {x}, your kitchen's temperature can matter as much as the recipe. | temperature matters
callout | If you keep checking on your {unit} and worrying, here's what to look for. | what to look for
how_to | How to get {x} right the first time, and know that it's safe. | right and safe`,
  },
  {
    field: "food",
    verbs: "make, build",
    countable: "cheese board, charcuterie board, grazing board, snack board",
    patterns: `
contrarian | A great {unit} doesn't need expensive ingredients. It needs no gaps. | fill the gaps
mistake | Serve {one} straight from the fridge and you're hiding the flavor. | don't serve it cold
how_to | How to build {one} that looks fancy on a regular grocery budget. | fancy on a budget
question | Why does nobody want to be the first to touch your {unit}? | make the first cut
curiosity_gap | There's an order to building {one}, and it starts with the bowls. | start with the bowls`,
  },
  {
    field: "food",
    verbs: "cook, make",
    uncountable: "rice, sushi rice, basmati, jasmine rice, brown rice",
    family: COOKED_LINES,
    parts: KITCHEN_PARTS,
    patterns: `
question | Why [is|are] your {bare} mushy on top and welded to the bottom? | mushy top, burnt bottom
mistake | Every time you lift the lid, your {bare} [gets|get] worse. | leave the lid on
curiosity_gap | The best thing you can do for {many} is leave it alone after it's done. | let it rest
contrarian | You don't need a machine for perfect {bare}. You need the right amount of water. | get the water right
relatable | You can cook a whole dinner and still be scared of {many}. | still scared of it?`,
  },
  {
    field: "food",
    verbs: "cook, make",
    countable: "omelet, omelette",
    uncountable: "scrambled eggs",
    family: COOKED_LINES,
    patterns: `
mistake | Your pan may be too hot for {many}. | turn the heat down
curiosity_gap | {many} [keeps|keep] cooking after you turn off the heat. Plan for it. | heat carries over
question | Why [does|do] your {bare} come out rubbery when the cafe's never [does|do]? | why yours goes rubbery`,
  },
  {
    field: "food",
    verbs: "make",
    uncountable: "bone broth, chicken stock, vegetable stock, beef stock, homemade stock, broth, ~stock",
    patterns: `
bold_claim | You may be throwing away the ingredients for {many} every week. | stop tossing the scraps
mistake | A hard boil is the quickest way to ruin {many}. | don't let it boil
question | Why [does|do] your {bare} taste like hot water? | why it tastes like water
contrarian | Don't salt your {bare} yet. You don't know what it's going to become. | don't salt it yet
how_to | Make {many} once and the carton will never taste right again. | better than the carton`,
  },
];
