import type { Kind } from "../kind.ts";
import { GEAR_LINES, HOUSEHOLD_PRODUCT_LINES } from "./families.ts";

const APPLIANCE_LINES = `
warning | Before you replace your {unit}, check the cheap thing first. | check the cheap fix first
contrarian | The fanciest {unit} may just have more things to break. | more features, more to break
challenge | When did you last clean your {unit}? Be honest. | when did you clean yours?`;

export const APPLIANCES: readonly Kind[] = [
  {
    physical: true,
    verbs: "choose, buy, pick, use",
    uncountable: `pool chemicals, chlorine, floss, car wax, hand sanitizer, paper towels, trash bags, light bulbs,
      batteries, contact solution, earplugs, soap, dish soap, toilet paper, bug spray, candles, cleaning products,
      tampons, bleach, whitening strips, laundry pods, dryer sheets, dishwasher pods, stain remover, air freshener,
      all-purpose cleaner, microfiber cloths, sponges, wool dryer balls, dryer balls, menstrual cups, period underwear,
      baby wipes, leather conditioner, shoe polish, wood polish, drain cleaner, glass cleaner, ice melt, car shampoo,
      tire shine, tea tree oil, witch hazel, hydrogen peroxide, rubbing alcohol, castile soap, borax, washing soda,
      oxygen bleach, dish tabs, rinse aid, wood conditioner, printer ink, printer paper, aluminum foil, parchment paper,
      plastic wrap, zip bags, cotton swabs, razor blades, toothpaste tablets, period pads, insect repellent, wax melts,
      reed diffusers, incense, rechargeable batteries, LED bulbs, detergent, laundry detergent, fabric softener,
      pimple patches, Vaseline, cleaning vinegar, cleaning wipes, cleaning sprays, shaving soap, styling cream,
      washing powder, cooking spray, dental floss, cling film, firelighters, laundry soap, dishwasher detergent,
      toilet cleaner, wet wipes, tissues, mosquito repellent`,
    patterns: HOUSEHOLD_PRODUCT_LINES,
  },
  {
    field: "home",
    verbs: "buy, choose, pick",
    countable: `dryer, fridge, refrigerator, freezer, oven, stove, microwave, vacuum, water filter, space heater,
      steam mop, carpet cleaner, chest freezer, tumble dryer, cooktop, Dyson`,
    family: GEAR_LINES,
    patterns: APPLIANCE_LINES,
  },
  {
    physical: true,
    verbs: "buy, choose, pick",
    countable: `pillow, sofa, couch, sectional, rug, desk, dining table, coffee table, bookshelf, dresser, nightstand,
      recliner, armchair, bed frame, headboard, duvet, comforter, mattress topper, curling iron, flat iron, hair dryer,
      razor, toothbrush, water flosser, beard trimmer, ceiling fan, bird feeder, fire pit, rain barrel, trampoline,
      backpack, kayak, cooler, murphy bed, bunk bed, sofa bed, futon, daybed, loveseat, bar stool, dining chair,
      side table, console table, TV stand, sideboard, shoe cabinet, floor lamp, chandelier, pendant light, sconce,
      doormat, bath mat, shower curtain, laundry basket, trash can, throw blanket, pillowcase, planter, patio umbrella,
      porch swing, faucet, kitchen sink, bathtub, door handle, shower filter, writing desk, changing mat, rocking chair,
      folding table, dining set, sleeping mat, nursing chair, window screen, screen door, wardrobe closet, ottoman,
      bookcase, shoe bench, wall mirror, filing cabinet, mattress protector, bedside lamp, kitchen table`,
    uncountable: `bed sheets, bedding, towels, furniture, curtains, blinds, appliances, patio furniture,
      outdoor furniture, blackout curtains, linen sheets, dinnerware, flatware, glassware, wine glasses,
      food containers, storage bins, hangers, cabinet hardware, socks, tights, thermals, base layers, throw pillows`,
    family: GEAR_LINES,
    patterns: `
question | Will you still like your {unit} after a year of real life? | still good in a year?
mistake | A photo won't tell you what {one} [is|are] like to live with. | look past the photo`,
  },
  {
    field: "home",
    verbs: "buy, choose, pick",
    countable: "mattress",
    patterns: `
mistake | Lying on {one} for a minute in your coat tells you almost nothing. | the showroom test fails
myth | Don't let a {mod} sale rush you. There's usually another one. | there's another sale coming
question | Do you sleep better in hotels? Your {unit} may be telling you something. | sleep better in hotels?
warning | Read the return policy on {one} before you read the reviews. | read the return policy
contrarian | A firmer {unit} isn't automatically better for your back. | firmer isn't always better
how_to | How to pick {one} for the way you really sleep. | pick for how you sleep`,
  },
  {
    field: "home",
    verbs: "buy, choose, use",
    countable: "dehumidifier",
    family: APPLIANCE_LINES,
    patterns: `
relatable | The first time you empty {one}, you realize all that water was in your air. | that was in your air
mistake | Run {one} with the window open and you're drying the whole street. | close the window
question | Is your {unit} fixing the damp, or hiding a leak? | fixing it, or hiding it?
warning | {one} that's too small just runs all day and loses. | too small never wins`,
  },
  {
    field: "home",
    verbs: "buy, choose, use",
    countable: "air purifier",
    family: APPLIANCE_LINES,
    patterns: `
mistake | {one} tucked in a corner is mostly cleaning the corner. | get it out of corners
warning | Price the filters before you buy {one}. | price the filters first
challenge | Open your {unit}. Did you ever take the plastic off the filter? | is the filter unwrapped?`,
  },
  {
    field: "home",
    verbs: "use, load, buy",
    countable: "dishwasher",
    family: APPLIANCE_LINES,
    patterns: `
myth | Try scraping instead of rinsing before you load the {unit}. | stop pre-rinsing
challenge | Your {unit} probably has a filter. Go and look at it. Sorry in advance. | go look at the filter
relatable | Every house has one person who reloads the {unit}. Are they right? | who loads it right?`,
  },
  {
    field: "home",
    verbs: "use, buy, choose",
    countable: "robot vacuum, Roomba, robot mop",
    family: APPLIANCE_LINES,
    patterns: `
relatable | You bought {one} to do the cleaning, and now you tidy up for it. | now you tidy for it
question | Can {one} handle your house, or just the one in the ad? | can it handle your house?
mistake | If your {unit} has gotten worse, flip it over. | flip it over`,
  },
  {
    field: "home",
    verbs: "use, buy, choose",
    countable: "washing machine, washer",
    family: APPLIANCE_LINES,
    patterns: `
question | Why does your {unit} smell when all it does is wash things? | why does it smell?
mistake | More detergent can leave your {unit} dirtier. | use less detergent`,
  },
  {
    field: "home",
    verbs: "buy",
    countable: "bidet",
    family: GEAR_LINES,
    patterns: `
callout | You have questions about {many} that you'd never ask out loud. Here are the answers. | the questions nobody asks
relatable | Everyone's weird about {many} until they've tried one. | weird until you try it`,
  },
  {
    field: "home",
    verbs: "use, buy, choose",
    countable: "humidifier",
    family: APPLIANCE_LINES,
    patterns: `
question | That white dust on your furniture? It could be your {unit}. | where white dust comes from
warning | Whatever grows in your {unit} can end up in the air you breathe. | when did you clean it?`,
  },
];
