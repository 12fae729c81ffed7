export interface ListType {
  /** The slot in which a field's patterns take such a list. */
  name: string;
  nouns: RegExp;
  patterns: string;
}

/** A count in `{list}` is only ever the one that the topic gave. */
export const LIST_TYPES: readonly ListType[] = [
  {
    name: "mistakes",
    nouns: /^(?:mistakes|errors|traps|pitfalls|blunders)$/,
    patterns: `
mistake | {list}, and every one feels like a good idea at the time. | {label} that feel smart
challenge | {list}. Keep score, and be honest. | {label}: keep score
warning | {who}: catch {short} before they turn into habits. | {who}: catch {short}
warning | {list}. Learn them here, or learn them the expensive way. | {label}: skip the expensive way
question | Which of these sounds like you? {list}. | {label}: which sounds like you?
curiosity_gap | Nobody does these on purpose: {list}. | {label}, all accidental
how_to | Fix these before you change anything else: {list}. | {label} to fix first
curiosity_gap | {list}, including the one that looks like doing a good job. | {label}, one in disguise
how_to | {list}, and what to do instead of each one. | {label} and their fixes
question | {list}. Which one are you guilty of? | {label}: which is yours?
list | {list}, from the forgivable to the costly. | {label}, ranked
reassurance | {list}. If a few sound familiar, they're all fixable. | {label}, all fixable

challenge | Give yourself a point for each one you've dodged: {list}. | {label}: how many dodged?`,
  },
  {
    name: "signs",
    nouns: /(?:signs|flags|symptoms|clues|signals)$/,
    patterns: `
challenge | {list}. How many have you already seen? | {suspicion}? Count the signs
warning | {list}, starting with the one that's easiest to ignore. | {suspicion}? Easy to miss
question | {list}. Would you notice them, or talk yourself out of it? | {suspicion}? Would you notice?
list | {list}, from easy to miss to impossible to ignore. | {label}, from subtle to obvious
how_to | {list}, and what to do if you spot more than one. | {label}, and what to do
curiosity_gap | {list}, before they're obvious in hindsight. | {label} to catch early`,
  },
  {
    name: "myths",
    nouns: /^(?:myths|lies|misconceptions)$/,
    patterns: `
myth | {list}, and why each one sounds so believable. | {label} that sound believable
question | {list}. How many have you repeated to someone else? | {label} you may have repeated
challenge | {list}. See if you get to the end without saying "wait, really?" | {label} that may surprise you
how_to | {list}, and what to go by instead. | {label}, corrected
warning | {list}, starting with the one that does the most damage. | {label}, worst first
curiosity_gap | {list}. You probably heard them from someone you trust. | {label}: who told you?`,
  },
  {
    name: "reasons",
    nouns: /^reasons$/,
    patterns: `
question | {list}. Which one hits closest to home? | {trouble}? Which reason fits?
list | {list}, from the obvious to the uncomfortable. | {label}, from obvious to uncomfortable
challenge | {list}. Guess the biggest one before you hear it. | {trouble}? Guess why
curiosity_gap | {list}, including the one that's easiest to overlook. | {trouble}? The overlooked reason
how_to | {list}, and how to tell which one applies to you.`,
  },
  {
    name: "lessons",
    nouns: /^(?:lessons|truths)$/,
    patterns: `
list | {list}, so you can skip the hard way. | {label}: skip the hard way
curiosity_gap | {list}. The simplest is the hardest to act on. | {label}: simple isn't the same as easy
question | {list}. Which one do you need today? | {label}: which do you need?
callout | {list}, for anyone who's just at the start. | {label}: for anyone starting out
warning | {list}. They cost less to hear than to learn. | {label}: cheaper to hear than learn`,
  },
  {
    name: "tips",
    nouns: /^(?:ways|tips|steps|habits|rules|tricks|hacks|exercises|stretches|strategies|moves|drills|swaps)$/,
    patterns: `
list | {list}, starting with the one you can try today. | {label} to try today
challenge | {list}. Pick one and try it before you save this. | {label}: pick one, try it
question | {list}. If you only had time for one, which should it be? | {label}: time for just one?
curiosity_gap | {list}. Don't skip the one that looks too simple. | {label}: don't skip the simplest
mistake | {list}, and the easy way to get each one wrong. | {label}, done right
callout | {list}, for people who save posts like this and never go back. | {label} to really use
comparison | {list}, ranked by payoff for the effort. | {label}, ranked by payoff`,
  },
  {
    name: "parts",
    nouns: /^(?:stages|phases|types|kinds|parts|levels|pillars|layers|causes)$/,
    patterns: `
challenge | There are {list}. How many can you name?
how_to | The {list}, and how to tell them apart.
curiosity_gap | Of the {list}, one gets far less attention than it deserves.
question | You've heard of the {list}. Do you know why the difference matters?
list | The {list}, with an example of each.`,
  },
  {
    name: "checks",
    nouns: /^checks$/,
    patterns: `
warning | {list}. Skip one and you'll wish you hadn't. | {label}: don't skip one
curiosity_gap | {list}. The quickest one is the easiest to forget. | {label}: the one you'd forget
list | Save this checklist: {list}.
question | {list}. How many would you have skipped? | {label}: would you skip any?
how_to | {list}, in the order to do them.`,
  },
  {
    name: "questions",
    nouns: /^questions$/,
    patterns: `
list | {list}, and the answers that should worry you. | {label}, and the worrying answers
curiosity_gap | {list}. The awkward one tells you the most. | {label}: ask the awkward one
warning | {list}, while the answers can still change your mind. | {label} to ask early
how_to | {list}, worded so you'll really say them out loud.
question | {list}. Which one are you avoiding? | {label}: which are you avoiding?
mistake | {list}, including the one that's easiest to forget.`,
  },
];

/** What a list is, going by the words after its noun: "things to avoid", "habits that ruin", "signs it's ready". */
export const LIST_SENSES: readonly (readonly [RegExp, string])[] = [
  [/^(?:I|we)(?:'d|'ll| would| will)? (?:never|stopped|no longer) /, "picks"],
  [/\b(?:wish|learned|learnt|taught|tells? you|to know|should know)\b/, "lessons"],
  [
    /\b(?:avoid|never|wrong|ruin\w*|kill\w*|hurt\w*|wreck\w*|sabotag\w*|not to|stop|broke|poor|stuck|tired|wast\w*|drain\w*|cost\w* you|hold\w* you back|worse)\b/,
    "mistakes",
  ],
  [/\b(?:ready|working|going well|healthy|ripe|done|loves|likes|trusts|happy)\b/, "picks"],
  [/\bto ask\b/, "questions"],
  [/\bto (?:check|look for|do before)\b/, "checks"],
  [/\bto (?:try|do)\b/, "tips"],
];

/** The subject first and the list after it, so that not every line opens with the title. */
export const LIST_TURNED_AROUND = `
callout | {who}: how many of {short} do you {habit}? | {who}: how many sound familiar?
challenge | {everyone} should {duty} {short}. Do you? | do you {duty} {short}?
warning | What trips up {who}? Start with {short}. | what trips up {who}?
bold_claim | {short} {effect}. Which one would you have guessed?
warning | About to {next}? Go through {short} first. | about to {next}?
callout | Want to {goal}? Start with {short}. | want to {goal}?
question | Suspect {suspicion}? Check {short} before you decide. | {suspicion}? Check first
question | Wondering why {trouble}? Start with {short}. | why {trouble}
callout | {need}? Start with {short}.`;

/** For a list of good things, which mistakes and warning signs are not. */
export const PICKS = `
comparison | {list}, and the one that stands out from the rest. | {label}: one stands out
list | {list}, and why each one made the cut. | {label} that made the cut
challenge | {list}. Tell me which one you'd swap out. | {label}: which would you swap?
list | Save this for when you need it: {list}. | save {short}
curiosity_gap | {list}, with the best one saved for last. | {label}, best saved for last
contrarian | Skip the endless lists. Start with {these}. | start with {short}
question | Which of {these} would you pick first? | {label}: which comes first?

reassurance | Nothing fancy and nothing complicated, just {list}.
how_to | Here are {list}, and what makes each one count.
callout | Send this to someone who needs it: {list}.
reassurance | Even one of {these} is a good start.`;

export const ANY_LIST = `
question | {list}. How many can you name before I do? | can you name {short}?
question | {list}. Which one is news to you? | {label}: which is news?
challenge | {list}. See how many you already knew. | {label}: how many did you know?
curiosity_gap | {list}, from the obvious to the one you'd never think of. | {label}, from obvious to unexpected
comparison | {list}. How does your own list compare? | {label}: compare your list

callout | Short on time? Here are {list}, with no filler.
bold_claim | If you only remember one list this week, make it {these}.
reassurance | You don't have to take in all {list} at once. Start with one.
myth | You may have heard of some of {these}. Do you know the why behind them?
callout | Keep this list somewhere handy: {list}.
challenge | Write your own list, then compare: {list}.
list | No long intro, just {list}.
warning | Think you could already name {list}? Check before you scroll.`;
