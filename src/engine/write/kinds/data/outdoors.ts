import type { Kind } from "../kind.ts";
import { OUTDOOR_PARTS } from "./parts.ts";

const OUTDOORS_LINES = `
mistake | A bad day of {topic} can start at home, with what you didn't check. | bad days start at home
question | What do old hands notice about {topic} that beginners miss completely? | what beginners miss
warning | With {topic}, decide what would send you home before you set out. | know when to turn back
callout | If {topic} [looks|look] great but you don't know anyone who does it, start here. | know nobody who does it?
warning | Want to {do}? Decide first what would make you turn back. | know when to turn back
contrarian | Before you buy gear for {topic}, go out with someone who knows it well. | learn before you buy`;

export const OUTDOORS: readonly Kind[] = [
  {
    actions: "forage, pick wild, identify mushrooms, identify edible, identify wild",
    uncountable: "foraging, mushroom hunting, wild mushrooms, wild garlic, edible plants",
    patterns: `
mistake | The most dangerous thing about {topic} is wanting your guess to be right. | wishful thinking is dangerous
warning | With {topic}, "pretty sure" isn't sure enough. | "pretty sure" isn't safe
curiosity_gap | The first thing to learn about {topic} is what to leave alone. | learn what to leave
question | With {topic}, would you bet your health on an app's guess? | don't trust an app's guess
warning | When you're {doing}, "pretty sure" isn't sure enough. | "pretty sure" isn't safe
contrarian | Want to start {doing}? Learn what to leave alone first. | learn what not to pick
question | Would you bet your health on an app's guess? Read up before you go {doing}. | don't trust an app's guess
callout | New to {topic}? Learn one species well, and its lookalikes better. | learn the lookalikes
curiosity_gap | Start {doing} and you'll never walk through the woods at normal speed again. | you'll see the woods differently
how_to | How to start {doing} without eating a single thing. | start by looking, not eating`,
  },
  {
    verbs: "go, start, get into",
    actions: "kayak, sail, scuba dive",
    uncountable: `canoeing, snowshoeing, geocaching, rockhounding, beachcombing, caving, freediving, spearfishing,
      wild swimming, open water swimming, cold water swimming, bushcraft, orienteering, off-roading, glamping,
      magnet fishing, kayaking, paddleboarding, sailing, scuba diving, snorkeling, bikepacking, mountaineering,
      overlanding, metal detecting, boondocking, canyoning, ski touring, backcountry skiing, ice climbing, via ferrata,
      whitewater rafting, tide pooling, fossil hunting, gold panning, boating, paragliding, skydiving, snowmobiling,
      rafting`,
    parts: OUTDOOR_PARTS,
    patterns: OUTDOORS_LINES,
  },
  {
    field: "travel",
    verbs: "go, start, plan",
    actions: "hike",
    countable: "hike, thru-hike, day hike",
    uncountable: "hiking, backpacking, trekking, hillwalking, thru-hiking",
    family: OUTDOORS_LINES,
    parts: OUTDOOR_PARTS,
    patterns: `
mistake | When you {do}, save something for the way back. | save some for later
contrarian | The best way to {do} is slower than feels natural. | start slower
how_to | How to {do} without your feet ending the day early. | look after your feet
warning | With {topic}, the miles tell you less than the climb does. | check the climb, not miles
contrarian | Start slower than feels right. {topic} [gets|get] a lot more fun. | start slower
mistake | The classic mistake in {topic} is planning the way out and forgetting the way back. | remember the way back`,
  },
  {
    field: "travel",
    verbs: "go, start, plan",
    actions: "camp",
    countable: "camping trip",
    uncountable: "camping, car camping, winter camping, dispersed camping, wild camping, tent camping",
    family: OUTDOORS_LINES,
    parts: OUTDOOR_PARTS,
    patterns: `
curiosity_gap | Cold at night when you {do}? The problem is probably under you, not over you. | cold comes from below
mistake | Don't {do} with a tent you've never put up. | pitch it at home first
how_to | How to {do} and want to go again. | want to go again
callout | If you think you hate {topic}, you might just hate sleeping badly. | maybe you just slept badly
curiosity_gap | The secret to enjoying {topic} is what you put under your sleeping bag. | the cold comes from below
mistake | Nothing sours {topic} like reading tent instructions in the dark. | pitch it at home first`,
  },
  {
    verbs: "go, start, get into, learn",
    actions: `catch bass, catch trout, catch fish, catch more fish, catch catfish, fly fish, fish., fish for bass,
      fish for trout, fish for catfish, fish for walleye, fish for carp, fish from, fish in, fish with`,
    uncountable: `fishing, fly fishing, ice fishing, bass fishing, surf fishing, kayak fishing, angling, carp fishing,
      crappie fishing, trout fishing, salmon fishing, pier fishing, deep sea fishing, river fishing, lake fishing,
      night fishing, bank fishing, coarse fishing`,
    family: OUTDOORS_LINES,
    parts: OUTDOOR_PARTS,
    patterns: `
mistake | When you {do}, standing in the same dead spot is the mistake. | move to the fish
curiosity_gap | To {do}, think about where lunch is drifting. | think like a fish
contrarian | Another lure won't make you better at {topic}. A better spot will. | find a better spot
curiosity_gap | Good {bare} starts before the first cast, with reading the water. | read the water first
relatable | "One last cast" is the biggest lie in {topic}. | "one last cast," sure
contrarian | You don't need another lure to {do}. You need a better spot. | find a better spot
how_to | How to {do} by reading the water before you cast. | read the water first
question | Same water, same bait, and they're catching everything. What do they know about {topic}? | why are they catching everything?`,
  },
  {
    verbs: "go, start, get into",
    actions: "hunt., hunt deer, hunt elk, hunt turkey, hunt ducks, hunt public, hunt on public, hunt with a bow",
    uncountable: `deer hunting, duck hunting, turkey hunting, elk hunting, bowhunting, bow hunting, hunting,
      waterfowl hunting`,
    family: OUTDOORS_LINES,
    parts: OUTDOOR_PARTS,
    patterns: `
curiosity_gap | If you want to {do}, the work starts months before the season. | start months early
contrarian | You don't need new camo to {do}. You need to watch the wind. | watch the wind
how_to | How to {do} when nobody in your family does. | no mentor? start here
curiosity_gap | Most of {topic} happens in the months before the season opens. | the season starts months early
contrarian | New camo won't fix your {unit}. Sitting still might. | sit still instead
mistake | The walk in can end a day of {topic} before it starts. | mind the walk in`,
  },
  {
    verbs: "go, start, get into",
    actions: `identify birds, attract birds, attract hummingbirds, attract butterflies, attract pollinators,
      attract bees`,
    uncountable: "birding, birdwatching, bird watching, bird identification",
    patterns: `
how_to | How to {do} without leaving your own yard. | start in your yard
mistake | Trying to {do}? Sit still for longer than feels reasonable. | sit still longer
contrarian | You don't need expensive gear to {do}. | no expensive gear
curiosity_gap | Once you learn to {do}, your street gets a lot more interesting. | your street gets interesting
relatable | One day you notice a bird. Next thing you know, you're into {topic}. | it starts with one bird
contrarian | You don't have to go anywhere for {topic}. Open a window. | start at your window
mistake | Looking first is the beginner's mistake with {topic}. Listen. | listen before you look
challenge | Can you name the bird you hear every morning? Start there with {topic}. | name your morning bird
curiosity_gap | Get into {topic} and your boring street gets a lot busier. | your street gets busier`,
  },
  {
    verbs: "go, start, get into",
    uncountable: "stargazing, backyard astronomy",
    patterns: `
mistake | One glance at your phone undoes your night vision. That's rule one of {topic}. | put the phone away
contrarian | Don't buy a telescope for {topic}. Not yet. | no telescope yet
question | That bright dot might not be a star. How much do you know about {topic}? | is that even a star?
how_to | How to enjoy {topic} when you live under streetlights. | even under streetlights
warning | Check the moon before you plan a night around {topic}. | check the moon first`,
  },
];
