export interface ProblemType {
  /** Tried on the problem in the second person: "your cat wakes you at 4am". */
  match: RegExp;
  patterns: string;
}

const PET = "(?:dog|puppy|cat|kitten|rabbit|parrot|horse)s?";
const CHILD = "(?:toddler|kid|child|son|daughter|teen|teenager|preschooler|\\S+-old)s?";
/** Only a nuisance is a habit to train away. Anything else may be harmless, or a sign of illness. */
const MISBEHAVES =
  "(?:is |are |keeps? |won't stop )?(?:wak|bark|bit|jump|pull|chew|beg|steal|meow|knock|dig|ignor|hit|whin|argu|interrupt)";
const RESISTS =
  "(?:won't|refuses? to|doesn't) (?:listen|share|brush|get dressed|do|go to (?:bed|school)|stay in bed|clean|sit)";

/** By who or what has the problem. `{brief}` is the problem as a headline. The first that matches applies. */
export const PROBLEM_TYPES: readonly ProblemType[] = [
  {
    match: new RegExp(`^your ${PET} ${MISBEHAVES}`),
    patterns: `
mistake | If {problem}, look at what you do next. That may be the reward. | {brief}? Check the reward
bold_claim | {problem} for a reason, and it isn't spite. | {brief}? It's not spite
question | {problem}. Who's training who here? | {brief}? Who's training who?
how_to | If {problem}, the fix may start hours before it happens. | {brief}? Start earlier
contrarian | If {problem}, saying "no" louder won't help. Try this. | {brief}? Try this`,
  },
  {
    match: new RegExp(`^your ${CHILD} (?:${MISBEHAVES}|${RESISTS})`),
    patterns: `
how_to | If {problem}, here's what to say instead of repeating yourself. | {brief}? Say this
contrarian | If {problem}, winning the standoff isn't the goal. | {brief}? Skip the standoff
curiosity_gap | When {problem}, look at what happened just before. | {brief}? Look earlier
reassurance | If {problem}, you're not failing. You're missing a piece of the story. | {brief}? You're not failing`,
  },
  {
    match:
      /^your (?<part>(?:lower |upper )?(?:back|neck|feet|(?:knee|hip|shoulder|wrist|ankle|heel|elbow|shin|leg|hand)s?)) (?:hurt|ache)/,
    patterns: `
contrarian | {problem}, and the sore spot may not be where the trouble starts. | sore {part}? Look elsewhere too
myth | Before you blame your age, find out why {problem}. | sore {part}? Don't blame age
relatable | {problem}, and you've started calling that normal. | sore {part}: your new normal?
question | {problem}. Is that an ordinary ache, or time to get it checked? | sore {part}: when to get checked
mistake | Still stretching and hoping? Find out why {problem} first. | sore {part}? Stop guessing
callout | You shouldn't have to plan your day around your {part}. Let's look at why {problem}. | planning life around your {part}?`,
  },
  {
    match:
      /^your (?:\S+ )?(?:dishwasher|washer|machine|fridge|sink|drain|car|house|basement|towels|laundry) (?:smell|stink)/,
    patterns: `
contrarian | If {problem}, air freshener only buys you a day. Find the source. | {brief}? Find the source
curiosity_gap | If {problem}, there's probably one spot you've never cleaned. | {brief}? You missed a spot
how_to | If {problem}, here's how to get rid of it instead of covering it up. | {brief}? Don't mask it`,
  },
  {
    match: /^your (?:\S+ ){0,2}(?:bills?|premiums?|insurance) /,
    patterns: `
how_to | If {problem}, skip the total and read the lines above it. | {brief}? Read every line
question | {problem}. Did you change, or did the price? | {brief}? What changed?
challenge | If {problem}, put it next to last year's and circle what moved. | {brief}? Compare last year
contrarian | If {problem}, find the big item before you cut the small ones. | {brief}? Find the culprit`,
  },
  {
    match:
      /^your (?:\S+ )?(?:bread|sourdough|loaf|loaves|dough|cakes?|cookies|muffins|brownies|pancakes|rice|sauce|pastry|crust|macarons|coffee|espresso) /,
    patterns: `
curiosity_gap | If {problem}, the cause may be a few steps earlier than you think. | {brief}? Look earlier
contrarian | If {problem}, don't go hunting for a new recipe. Fix one step. | {brief}? Fix one step
question | {problem}. Is it the recipe, the timing or the heat? | {brief}? Timing or heat?
how_to | If {problem}, change this one thing in your next batch. | {brief}? Change this`,
  },
  {
    match:
      /^your (?:\S+ )?(?:plants?|houseplants?|leaves|tomatoes|seedlings|lawn|grass|orchid|monstera|succulents?|basil|roses|peppers|cucumbers) /,
    patterns: `
warning | If {problem}, put down the watering can until you've checked this. | {brief}? Don't water yet
question | {problem}. Is it water, light or something in the soil? | {brief}? Water or light?
contrarian | If {problem}, more attention could make it worse. | {brief}? Do less
curiosity_gap | If {problem}, you may be seeing something that happened weeks ago. | {brief}? Look back`,
  },
  {
    match:
      /^(?:your (?:\S+ )?(?:ads|posts|videos|reels|emails|sales|views|traffic|leads|listings?|website) |(?:nobody|no one) )/,
    patterns: `
contrarian | If {problem}, don't turn up the volume. Find where people drop off. | {brief}? Find the drop-off
challenge | If {problem}, look at it as a stranger would and note where you'd leave. | {brief}? Be a stranger
question | {problem}. Is it the audience, the offer or the first line? | {brief}? Find the leak
mistake | If {problem}, check this before you blame the algorithm. | {brief}? Check this`,
  },
  {
    match:
      /^your (?:\S+ )?(?:car|truck|engine|washer|dryer|dishwasher|fridge|oven|furnace|boiler|toilet|sink|mower|laptop|printer|phone|AC) /,
    patterns: `
warning | If {problem}, run this check before you pay someone to look at it. | {brief}? Check before paying
contrarian | If {problem}, don't start shopping for a new one yet. | {brief}? Don't replace yet
question | {problem}. Is it a cheap fix or an expensive one? Here's how to tell. | {brief}? Cheap fix?
how_to | If {problem}, start with the cheapest part it could be. | {brief}? Start cheap`,
  },
];

export const OWN_PROBLEM = `
list | {q}? There are a few usual suspects. Here's how to narrow it down. | {brief}? The usual suspects
how_to | If {problem}, here's what to check first. | {brief}? Check this
curiosity_gap | The real reason {problem} may not be the one you suspect. | {embedded}
question | Wondering {embedded}? Start with the simplest explanation. | {embedded}
how_to | Here's {embedded}, and what to do about it. | {embedded}
bold_claim | There's a reason {problem}, and you don't have to keep guessing. | {brief}? Stop guessing
reassurance | If {problem}, you're not the only one. Here's what to try first. | {brief}? Try this
warning | {q}? Rule out the simple causes before you assume the worst. | {brief}? Start simple
mistake | If {problem}, find the cause before you try another fix. | {brief}? Find the cause

warning | If {problem}, try this before you spend any money on it. | {brief}? Try this first
question | {q}? Start with what changed. | {brief}? What changed?
question | {q}? Notice when it doesn't happen. That's your best clue. | {brief}? Look for clues
myth | If {problem}, everyone has a quick fix. Which ones hold up?`;
