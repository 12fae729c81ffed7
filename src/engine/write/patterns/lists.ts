export interface ListType {
  /** The slot in which a field's patterns take such a list. */
  name: string;
  nouns: RegExp;
  patterns: string;
}

/** A count in `{list}` is only ever the one that the topic gave. `{some}` has "some" in place of a missing count. */
export const LIST_TYPES: readonly ListType[] = [
  {
    name: "mistakes",
    nouns: /^(?:mistakes|errors|traps|pitfalls|blunders)$/,
    patterns: `
mistake | {list}, and every one feels like a good idea at the time. | {label} that feel smart
challenge | Keep score, and be honest: {list}. | {label}: keep score
warning | {who}: catch {short} before they turn into habits. | {who}: catch {short}
warning | Learn these here instead of the hard way: {list}. | {label} to avoid
how_to | Here are {some}, and what to do instead. | {label} and their fixes
question | {list}. How many are you guilty of? | {label}: which is yours?
curiosity_gap | Let's go through {some}, starting with the one that's hardest to spot. | {label} to spot
reassurance | {list}. If a few sound familiar, they're all fixable. | {label}, all fixable

list | {list}, from the forgivable to the costly. | {label}, ranked
curiosity_gap | Nobody does these on purpose: {list}. | {label}, all accidental
how_to | Fix these before you change anything else: {list}. | {label} to fix first
challenge | Give yourself a point for each one you've dodged: {list}. | {label}: how many dodged?`,
  },
  {
    name: "signs",
    nouns: /(?:signs|flags|symptoms|clues|signals)$/,
    patterns: `
question | {list}. How many have you already noticed? | {label}: count them
warning | Here are {some}, starting with the one that's easiest to ignore.
challenge | See if you would spot all of these: {list}.
list | {list}, from easy to miss to impossible to ignore.
how_to | Let's go through {some}, and what to do if you spot one.
curiosity_gap | They're obvious in hindsight and easy to miss at the time: {list}.`,
  },
  {
    name: "myths",
    nouns: /^(?:myths|lies|misconceptions)$/,
    patterns: `
myth | Here are {some}, and why each one sounds so believable. | {label} that sound true
question | {list}. How many have you repeated to someone else? | {label} you've repeated
challenge | See how many of these you still believe: {list}. | {label} you still believe
how_to | {list}, and what's true instead. | {label}, corrected
warning | It's time to retire these {list}. | {label} to retire
curiosity_gap | You probably heard these from someone you trust: {list}. | {label}: who told you?`,
  },
  {
    name: "reasons",
    nouns: /^reasons$/,
    patterns: `
question | {list}. Which one would you have guessed?
list | Here are {some}, from the obvious to the surprising.
challenge | Guess the biggest one before you hear it: {list}.
curiosity_gap | {list}, including the one that's easiest to overlook.
how_to | Let's go through {some}, one at a time.`,
  },
  {
    name: "lessons",
    nouns: /^(?:lessons|truths)$/,
    patterns: `
list | Here are {some}, so you don't have to learn them the hard way.
curiosity_gap | {list}, starting with the one that matters most.
question | {list}. How many will sound familiar?
callout | Save this for when you need it: {list}.
warning | These are easier to hear now than to learn later: {list}.`,
  },
  {
    name: "tips",
    nouns: /^(?:ways|tips|habits|tricks|hacks|exercises|stretches|strategies|moves|drills|swaps)$/,
    patterns: `
list | Here are {some}, starting with the easiest. | {label}, easiest first
challenge | {list}. Pick one and try it this week. | {label} to try
question | {list}. How many are you already using? | {label}: tried them all?
curiosity_gap | {list}. Don't skip the one that sounds too simple. | {label} worth trying
callout | Save this, then actually use it: {list}. | {label} to really use
how_to | Let's go through {some}, and why each one works. | {label} that work`,
  },
  {
    name: "steps",
    nouns: /^(?:steps|rules)$/,
    patterns: `
how_to | Here are {some}, and the reason behind each one.
mistake | {list}, including the one that most people skip.
question | {list}. How many do you already follow?
list | Save this for when you need it: {list}.
reassurance | It's simpler than it looks: {list}.`,
  },
  {
    name: "parts",
    nouns: /^(?:stages|phases|types|kinds|parts|levels|pillars|layers|causes)$/,
    patterns: `
challenge | There are {some}. How many can you name?
how_to | The {list}, and how to tell them apart.
curiosity_gap | Of the {list}, one gets far less attention than it deserves.
question | You've heard of the {list}. Do you know why the difference matters?
list | The {list}, with an example of each.`,
  },
  {
    name: "checks",
    nouns: /^checks$/,
    patterns: `
warning | {list}. Skip one and you may wish you hadn't.
curiosity_gap | Here are {some}, including the one that's easiest to forget.
list | Save this checklist: {list}.
question | {list}. How many would you have skipped?
how_to | Let's go through {some}, one at a time.`,
  },
  {
    name: "questions",
    nouns: /^questions$/,
    patterns: `
list | {list}, and what to listen for in the answers.
curiosity_gap | Here are {some}, including the one most people forget.
callout | Write these down so you have them ready: {list}.
how_to | {list}, and why each one matters.
question | {list}. How many would you have thought of?`,
  },
];

/** What a list is, going by the words after its noun: "things to avoid", "habits that ruin", "signs it's ready". */
export const LIST_SENSES: readonly (readonly [RegExp, string])[] = [
  [/^(?:I|we)(?:'d|'ll| would| will)? (?:never|stopped|no longer) /, "picks"],
  [/^(?:I|we) made |\b(?:wish|learned|learnt|taught|tells? you|to know|should know)\b/, "lessons"],
  [
    /\b(?:avoid|never|wrong|ruin\w*|kill\w*|hurt\w*|wreck\w*|sabotag\w*|not to|stop|broke|poor|stuck|tired|wast\w*|drain\w*|cost\w* you|hold\w* you back|worse)\b/,
    "mistakes",
  ],
  [
    /\b(?:ready|working|going well|healthy|ripe|done|loves|likes|trusts|happy|an? (?:good|great)|prepare|answer|expect)\b/,
    "picks",
  ],
  [/\bto ask\b/, "questions"],
  [/\bto (?:check|look for|do before)\b/, "checks"],
  [/\bto try\b/, "tips"],
];

/** The subject first and the list after it, so that not every line opens with the title. */
export const LIST_TURNED_AROUND = `
callout | {who}: how many of {short} do you {habit}? | {who}: how many sound familiar?
challenge | {everyone} should {duty} {short}. Do you? | {everyone} should {duty} these
warning | About to {next}? Go through {short} first.
callout | Want to {goal}? Here are {counted} to do it.
question | Think {suspicion}? Look for {short}.
question | Wondering why {trouble}? It could be one of {short}. | why {trouble}`;

/** For a list of good things, which mistakes and warning signs are not. */
export const PICKS = `
list | Here are {some}, and why each one made the cut. | {label} worth knowing
challenge | {list}. Tell me which one you'd swap out.
callout | Save this for when you need it: {list}.
curiosity_gap | {list}, with the best one saved for last. | {label}, best for last
contrarian | Skip the endless lists and start with {these}.
question | Which of {these} would you pick first? | {label}: pick one

reassurance | Nothing fancy and nothing complicated, just {list}.
callout | Send this to someone who needs it: {list}.
comparison | {list}, and the one that stands out from the rest. | {label}: one stands out
reassurance | Even one of {these} is a good start.`;

export const ANY_LIST = `
callout | {condition}, here are {some}.
question | {list}. How many can you guess before I get to them?
curiosity_gap | Here are {some}, from the obvious to the unexpected.
list | Let's go through {some}, and the reason for each one.
warning | {list}, including the one that's easiest to overlook.
how_to | Got a minute? Here are {some}.
challenge | {list}. See if any of them surprise you.

comparison | {list}. How does your own list compare? | {label}: compare your list
list | No long intro, just {list}.
contrarian | You could spend hours researching, or you could start with {these}.
question | Could you list {list} off the top of your head?
relatable | For everyone who loves a good list: {list}.
callout | Send this to a friend who'd want it: {list}.
question | Ready? Here come {some}, in about a minute.
myth | Some of these won't be what you expect: {list}.
bold_claim | This is the list worth your time today: {list}.
how_to | Grab a pen for this one: {list}.
curiosity_gap | One of these tends to surprise people: {list}.
bold_claim | If you only remember one list this week, make it {these}.
reassurance | You don't have to take in all {list} at once. Start with one.
myth | You may have heard of some of {these}. Do you know the why behind them?
callout | Keep this list somewhere handy: {list}.
challenge | Write your own list, then compare: {list}.
warning | Think you could already name {list}? Check before you scroll.`;
