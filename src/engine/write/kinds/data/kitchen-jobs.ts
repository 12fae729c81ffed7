import type { Kind } from "../kind.ts";
import { COOKED_LINES } from "./families.ts";
import { KITCHEN_PARTS } from "./parts.ts";

export const KITCHEN_JOBS: readonly Kind[] = [
  {
    field: "food",
    physical: true,
    actions: `cook, bake, grill, roast, fry, brew, ferment, sear, poach, marinate, boil, caramelize, pickle, dehydrate,
      saute, braise, blanch, knead, air fry, stir fry, deep fry, barbecue, sous vide, slow cook, pressure cook,
      reverse sear, brine, temper chocolate, render fat, render tallow, render lard, smoke, steam, smoke meat,
      smoke a turkey, steam vegetables, steam broccoli`,
    family: COOKED_LINES,
    patterns: `
curiosity_gap | When you {do}, there's one moment that decides the whole thing. | the moment that matters
contrarian | When you {do}, the recipe is only a guide. Learn how to check. | recipes are only a guide
how_to | How to {do} and get it right every time. | right every time
callout | If you {do} and the results keep changing, here's why. | why results keep changing
mistake | When you {do}, the step you rush is the one you'll taste. | you'll taste the rush
contrarian | Want to {do}? Learn what to watch for before you buy anything. | know what to watch`,
  },
  {
    field: "food",
    verbs: "learn, start, improve, get better at",
    actions: "learn to cook, season food, cook without",
    uncountable: `cooking, knife skills, seasoning, plating, mise en place, dry brining, brining, braising, searing,
      deglazing, blanching, deep frying, stir frying, caramelizing, marinating, velveting, wok cooking, reverse searing,
      flavor pairing`,
    patterns: `
mistake | When you {do}, check the heat before you blame the recipe. | check your heat
callout | If you want to {do}, start with one dish you'd happily eat every week. | start with one dish
callout | If you're lost without a recipe, get comfortable with {topic} next. | cook without the recipe
curiosity_gap | Chefs aren't better at {topic} by magic. It's a few small habits. | the habits chefs have
mistake | Nobody showed you the basics of {topic}, so you've been doing it the hard way. | the basics nobody showed you
contrarian | Getting better at {topic} doesn't take another gadget. | skip the gadget
how_to | How to {do} without checking your phone with wet hands. | put the recipe down
contrarian | To {do}, taste as you go. The recipe can't do that for you. | taste as you go`,
  },
  {
    field: "food",
    verbs: "do, plan, start, make",
    actions: `meal prep, batch cook, freeze meals, meal plan, cook more, plan meals, pack lunch, feed a family,
      cook for one, cook on a budget`,
    countable: "weekly meal plan",
    uncountable: `meal prep, meal prepping, meal planning, batch cooking, freezer meals, freezer cooking, menu planning,
      meal plans`,
    patterns: `
how_to | How to {do} without eating the same sad thing all week. | no sad repeats
mistake | When you {do}, don't shop for the person you wish you were. | shop for the real you
contrarian | To {do}, plan for your laziest night first. | plan your laziest night
question | {topic} [sounds|sound] great on Sunday. Will the plan survive until Thursday? | will it last until Thursday?
callout | If you're always too tired to {do}, try the lazy version. | try the lazy version
contrarian | Plan {topic} around your laziest night, and the rest of the week gets easier. | plan for your laziest night
mistake | The mistake with {topic} is shopping for the person you wish you were. | shop for the real you
how_to | How to handle {topic} without a sink full of dishes. | fewer dishes to wash
relatable | You had a plan for {topic}. You also just opened the delivery app. | plan vs delivery app
bold_claim | The hard part of {topic} is the deciding, so decide once. | decide your meals once`,
  },
  {
    field: "food",
    verbs: "start, learn",
    actions: `can tomatoes, can vegetables, pressure can, freeze dry, can peaches, can fruit, can beans, can salsa,
      can jam, can meat, can pickles, can apples`,
    uncountable: `canning, pressure canning, water bath canning, food preservation, jam making, freeze drying,
      dehydrating, curing meat`,
    parts: KITCHEN_PARTS,
    patterns: `
warning | When you {do}, don't wing it. Use a tested recipe. | use a tested recipe
myth | Grandma's way to {do} isn't always the safe way. | was Grandma's way safe?
callout | Scared to {do} in case someone gets sick? Learn these rules first. | learn the safety rules
warning | With {topic}, don't wing it. Use a tested method. | don't wing this one
question | With {topic}, is "it looks fine" enough to know it's safe? | looks fine, but is it?
myth | With {topic}, Grandma's way and the safe way aren't always the same. | was Grandma's way safe?
callout | If you're scared {topic} will make someone sick, learn these rules first. | learn the safety rules first
how_to | How to {do} so you trust what's on your shelf months from now. | trust what's on the shelf
relatable | You tried {topic} once, and now you're out of shelves. | out of shelves already`,
  },
  {
    field: "food",
    physical: true,
    actions: "freeze, defrost, thaw",
    patterns: `
myth | You can {do} without ruining the texture. | keep the texture
mistake | When you {do}, the shortcut is what ruins the texture. | shortcuts ruin the texture
curiosity_gap | There's a right way to {do}, and you can taste the difference. | you'll taste the difference
how_to | How to {do} so nobody can taste the difference. | nobody will know
callout | If you {do} and regret it every time, one step is missing. | the missing step`,
  },
  {
    field: "food",
    actions: "reheat",
    patterns: `
contrarian | The microwave isn't your only way to {do}, and it's rarely the best. | beyond the microwave
how_to | How to {do} so nobody guesses it's yesterday's. | nobody will guess
mistake | When you {do}, full power is the mistake. | turn the power down
question | Hot edges, cold middle? Here's how to {do} properly. | hot edges, cold middle?
callout | If you'd rather eat it cold than {do}, try this. | better than eating it cold`,
  },
  {
    field: "food",
    physical: true,
    actions: `chop, dice, mince, julienne, fillet, debone, butcher, spatchcock, peel, shuck, carve a turkey,
      carve a chicken, slice, cut an onion, cut a mango, cut a pineapple, cut an avocado, cut onions, cut a watermelon,
      break down a chicken, devein`,
    patterns: `
how_to | How to {do} the way a line cook would. | do it like a cook
mistake | When you {do}, your other hand is the one to watch. | watch your other hand
contrarian | You don't need to be fast to {do}. Fast comes later, on its own. | speed comes later
callout | If it takes you forever to {do}, nobody showed you this. | nobody showed you this
curiosity_gap | There's one move that makes it so much easier to {do}. | the one move
relatable | How to {do} without the usual wrestling match. | no more wrestling`,
  },
  {
    field: "food",
    actions: `season a cast, season cast, season a carbon, season carbon, season a wok, season a pan, season a skillet,
      season a griddle, season your cast, season a blackstone, reseason`,
    patterns: `
mistake | When you {do}, use less oil. No, less than that. | less oil, even less
question | Tried to {do} and it came out sticky? Here's why. | why it came out sticky
myth | You don't need a magic oil to {do}. | no magic oil needed
how_to | How to {do} so eggs finally slide. | make eggs slide
contrarian | Stop overthinking how to {do}. Thin coat, high heat, repeat. | thin coat, high heat
curiosity_gap | To {do}, wipe the oil off like you never meant to put it on. | wipe it all off`,
  },
  {
    field: "food",
    actions: `eat healthy, eat healthier, eat better, eat well, eat more vegetables, eat more veggies, eat more plants,
      eat less sugar, eat less meat, eat clean, snack less, stop snacking`,
    patterns: `
contrarian | Trying to {do}? Add something before you ban anything. | add before you ban
curiosity_gap | Whether you {do} gets decided at the grocery store, days before you're hungry. | decided at the store
how_to | How to {do} when you're tired and the delivery app is right there. | when you're too tired
mistake | If your plan to {do} needs a whole new personality, it won't last. | keep your personality
myth | You don't need to spend more to {do}. | no bigger budget needed
relatable | You bought the spinach so you'd {do}. It's still in the drawer. | the spinach is still there`,
  },
];
