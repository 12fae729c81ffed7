import type { Kind } from "../kind.ts";

export const DESTINATION: Kind = {
  field: "travel",
  verbs: "visit, travel to, travel in, travel, see, explore, go to, backpack, plan a trip to",
  names: `Japan, Ghana, Kenya, Tanzania, South Africa, Jordan, Nepal, Sri Lanka, Cambodia, Laos, Malaysia, Indonesia,
    the Philippines, Hong Kong, Chile, Ecuador, Guatemala, Belize, Cuba, Jamaica, Puerto Rico, Oaxaca, Cancun, Tulum,
    Montreal, Vancouver, Toronto, Boston, Seattle, San Francisco, Los Angeles, Edinburgh, Dublin, Wales, Sweden,
    Finland, Denmark, Poland, Austria, Belgium, Slovenia, Albania, Malta, Madeira, the Azores, Naples, Milan, Tuscany,
    Seville, Marrakech, the Maldives, the Alps, the Dolomites, Tokyo, Kyoto, Osaka, Italy, Rome, Venice, Florence,
    Sicily, France, Paris, Spain, Barcelona, Madrid, Portugal, Lisbon, Porto, Greece, Athens, Santorini, Iceland,
    Ireland, Scotland, London, Amsterdam, Berlin, Germany, Prague, Vienna, Budapest, Croatia, Switzerland, Norway,
    Copenhagen, Turkey, Istanbul, Morocco, Egypt, Dubai, India, Thailand, Bangkok, Vietnam, Bali, Singapore,
    South Korea, Korea, Seoul, Taiwan, China, Australia, Sydney, New Zealand, Mexico, Mexico City, Costa Rica, Peru,
    Colombia, Brazil, Argentina, Patagonia, Canada, Banff, Hawaii, Alaska, New York, NYC, Las Vegas, Vegas, New Orleans,
    Chicago, Nashville, Miami, California, Florida, Yellowstone, Yosemite, Everest, Kilimanjaro, Machu Picchu,
    the Camino, Zion, Sedona, Maui, Napa, the Grand Canyon, Disney World, Disneyland, Europe, Southeast Asia,
    Cape Town`,
  patterns: `
mistake | The easiest way to ruin {x} is trying to see all of it. | don't try to see everything
list | {topic}: what's worth the line, and what you can skip without regret. | what's worth the line?
warning | Before you book {x}, check what your dates are really like there. | check the season before booking
question | Are you planning the {unit} trip you want, or the one your feed wants? | your trip, or social media's?
comparison | {x} in the photos vs {x} just outside the frame. | what the photos crop out
how_to | How to do {x} without coming home broke and exhausted. | go without going broke
callout | First time in {x}? Pick the right base and the rest gets easier. | where you stay matters
contrarian | Leave one day in {x} completely unplanned. | leave one day unplanned
question | {pair}: you only have time for one, so which trip do you want? | time for only one?
comparison | {vs}, for food, cost and how tired you'll be afterward. | food, cost and pace compared`,
};

export const TRAVEL: readonly Kind[] = [
  DESTINATION,
  {
    field: "travel",
    verbs: "plan, book, take, find, get, use",
    actions: "travel, solo travel, fly, visit, plan a trip, road trip, backpack, find cheap flights",
    countable: `trip, road trip, cruise, flight, layover, airport lounge, budget airline, night train, train trip,
      bus pass, travel day, connecting flight, all-inclusive resort, walking tour, guided tour, red-eye, staycation,
      city break, ski trip, camping trip, business trip, solo trip, family trip, day trip, rail pass, theme park,
      national park, campground, house swap, travel card, hostel, hotel, vacation, honeymoon, safari, itinerary,
      all-inclusive, resort, rental car, gap year, sleeper train`,
    uncountable: "travel, traveling, travelling, flying",
    patterns: `
mistake | With {topic}, the cheapest option can get expensive later. | cheap now, costly later
list | {topic}: what to sort out in advance, and what to leave loose. | what to plan ahead
question | {topic}: what's your plan for when the plan falls apart? | what's your backup plan?
warning | Before you {do}, know what you'll do if plans change. | have a backup plan
callout | Nervous to {do}? Start with the one thing you can't sort out later. | sort the essentials first
comparison | {topic} in the highlight reel vs {topic} on the day nothing goes to plan. | highlight reel vs bad day
callout | If you're nervous about {topic}, plan the first day and let the rest follow. | nervous? just plan day one
how_to | How to {do} without paying the first-timer tax. | avoid first-timer costs
curiosity_gap | What seasoned travelers stop doing when it comes to {topic}. | what regulars stop doing`,
  },
  {
    actions: "forage, pick wild, identify mushrooms, identify edible, identify wild",
    uncountable: "foraging, mushroom hunting, wild mushrooms, wild garlic, edible plants",
    patterns: `
warning | When you're {doing}, "pretty sure" isn't sure enough. | "pretty sure" isn't safe
contrarian | Want to start {doing}? Learn what to leave alone first. | learn what not to pick
question | Would you bet your health on an app's guess? Read up before you go {doing}. | don't trust an app's guess
callout | New to {topic}? Learn one species well, and its lookalikes better. | learn the lookalikes
curiosity_gap | Start {doing} and you'll never walk through the woods at normal speed again. | you'll see the woods differently
mistake | With {topic}, wanting it to be the right species is a risk in itself. | wishful thinking is dangerous
how_to | How to start {doing} without eating a single thing. | start by looking, not eating`,
  },
  {
    verbs: "go, start, get into",
    actions: "hike, camp, fish, hunt, kayak, sail, climb, dive",
    countable: "hike, thru-hike",
    uncountable: `hiking, canoeing, rafting, snowshoeing, ice fishing, geocaching, rockhounding, beachcombing, caving,
      freediving, spearfishing, wild swimming, open water swimming, cold water swimming, bushcraft, orienteering,
      off-roading, glamping, magnet fishing, camping, backpacking, fishing, fly fishing, hunting, kayaking,
      paddleboarding, sailing, scuba diving, snorkeling, trail running, birding, birdwatching, bird watching,
      stargazing, bikepacking, mountaineering, overlanding, metal detecting`,
    patterns: `
list | {topic}: what you need on day one, and what the shop just wants to sell you. | what beginners really need
mistake | The mistake that ruins a day of {topic} can happen before you leave home. | mistakes can start at home
callout | If {topic} [looks|look] great but you don't know anyone who does it, start here. | know nobody who does it?
question | What do experienced people notice about {topic} that beginners walk right past? | what beginners miss
warning | Before you head out {doing}, decide what would make you turn back. | know when to turn back
contrarian | Borrow the gear for {topic}. Buy it once you know what annoys you. | borrow before you buy
comparison | {topic} in the photos vs {topic} when the weather turns. | when the weather turns`,
  },
  {
    field: "travel",
    actions: "pack",
    uncountable: "packing, packing lists, packing cubes, one-bag travel",
    patterns: `
contrarian | When you {do}, "just in case" is what fills the bag. | "just in case" fills bags
how_to | How to {do} and still have what you need. | pack less, still have enough
challenge | Before you {do}, lay it all out. Now put some back. | lay everything out, remove some
question | {topic}: what did you bring last time and never use? | what went unused last time?
mistake | With {topic}, the mistake is planning for every "what if." | stop packing for what-ifs
list | {topic}: what earns its space, and what to leave out. | what earns its space`,
  },
];
