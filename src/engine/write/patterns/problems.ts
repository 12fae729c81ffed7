export interface ProblemType {
  /** Tried on the problem in the second person: "your cat wakes you at 4am". */
  match: RegExp;
  patterns: string;
}

const PET = "(?:dog|puppy|cat|kitten|rabbit|parrot|horse)s?";
const CHILD = "(?:toddler|kid|child|son|daughter|teen|teenager|preschooler|\\S+-old)s?";
/** A sign of illness is no habit to train away. */
const NOT_A_SYMPTOM =
  "(?!.*\\b(?:vomit|throw\\w* up|limp|cough|sneez|shak|bleed|pant|itch|scratch|lick|eat|drink|pee|poop|fever|rash|sick|breath|los|shed|smell|has|tired))";

/** By who or what has the problem. `{brief}` is the problem as a headline. The first that matches applies. */
export const PROBLEM_TYPES: readonly ProblemType[] = [
  {
    match: new RegExp(`^your ${PET} ${NOT_A_SYMPTOM}`),
    patterns: `
mistake | If {problem}, look at what you do next. That may be the reward. | {brief}? Check the reward
bold_claim | {problem} for a reason, and it isn't spite. | {brief}? It's not spite
question | {problem}. Who's training who here? | {brief}? Who's training who?
how_to | If {problem}, the fix may start hours before it happens. | {brief}? Start earlier
contrarian | If {problem}, saying "no" louder won't help. Try this. | {brief}? Try this`,
  },
  {
    match: new RegExp(`^your ${CHILD} ${NOT_A_SYMPTOM}`),
    patterns: `
how_to | If {problem}, here's what to say instead of repeating yourself. | {brief}? Say this
contrarian | If {problem}, winning the standoff isn't the goal. | {brief}? Skip the standoff
curiosity_gap | When {problem}, look at what happened just before. | {brief}? Look earlier
reassurance | If {problem}, you're not failing. You're missing a piece of the story. | {brief}? You're not failing`,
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
