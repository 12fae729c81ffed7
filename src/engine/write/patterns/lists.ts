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
callout | {who}: how many of {short} are you making right now? | how many are you making?
mistake | {list}, and every one feels like a good idea at the time. | mistakes that feel smart
challenge | {list}. Keep score, and be honest. | keep score, be honest
warning | {who}, catch {short} while they're still cheap to fix. | catch these mistakes early
warning | Learn {these} here, or learn them the expensive way. | skip the expensive lesson
curiosity_gap | {list}, including the one that looks like doing a good job. | the mistake in disguise
how_to | {list}, and what to do instead of each one. | mistakes and their fixes
question | {list}. Which one would you swear you'd never make? | which one sounds like you?
list | {list}, ranked from annoying to expensive. | mistakes, annoying to expensive
reassurance | {list}. If you've made a few already, here's how to recover. | how to recover`,
  },
  {
    name: "signs",
    nouns: /(?:signs|flags|symptoms|clues|signals)$/,
    patterns: `
challenge | {list}. Count how many you've been explaining away. | how many sound familiar?
warning | {list}, starting with the one that's easiest to ignore. | the sign that's easily ignored
question | {list}. Would you notice them, or talk yourself out of it? | would you notice?
list | {list}, from easy to miss to impossible to ignore. | signs, from subtle to obvious
how_to | {list}, and what to do if you spot more than one. | seeing more than one sign?
curiosity_gap | {list}. They're only obvious in hindsight. | only obvious in hindsight`,
  },
  {
    name: "myths",
    nouns: /^(?:myths|lies|misconceptions)$/,
    patterns: `
myth | {list}, and why each one sounds so believable. | why these myths sound true
question | {list}. How many have you repeated to someone else? | have you repeated these?
challenge | {list}. See if you get to the end without saying "wait, really?" | myths that may surprise you
how_to | {list}, and what to go by instead. | what's true instead
warning | {list}, starting with the one that does the most damage. | the most damaging myth first
curiosity_gap | {list}. You probably heard them from someone you trust. | myths from people you trust`,
  },
  {
    name: "reasons",
    nouns: /^reasons$/,
    patterns: `
question | {list}. Which one hits closest to home? | which one sounds like you?
list | {list}, from the obvious to the uncomfortable. | reasons, obvious to uncomfortable
challenge | {list}. Guess the biggest one before you hear it. | guess the biggest reason
curiosity_gap | {list}, including the one that's easiest to overlook. | the reason you overlook
how_to | {list}, and how to tell which one applies to you. | which applies to you?`,
  },
  {
    name: "lessons",
    nouns: /^(?:lessons|truths)$/,
    patterns: `
list | {list}, so you can skip the hard way. | skip the hard way
curiosity_gap | {list}. The simplest is the hardest to act on. | simple lessons, hard to follow
question | {list}. Which one do you need today? | which lesson do you need?
callout | {list}, for anyone who's just at the start. | if you're just starting
warning | {list}. They cost less to hear than to learn. | learn these the cheap way`,
  },
  {
    name: "tips",
    nouns: /^(?:ways|tips|steps|habits|rules|tricks|hacks|exercises|stretches|strategies|moves|drills|swaps)$/,
    patterns: `
list | {list}, starting with the one you can try today. | try one today
challenge | {list}. Pick one and try it before you save this. | try one before saving
question | {list}. If you only had time for one, which should it be? | if you only pick one
curiosity_gap | {list}. Don't skip the one that looks too simple. | don't skip the simple one
mistake | {list}, and the easy way to get each one wrong. | where good tips go wrong
callout | {list}, for people who save posts like this and never go back. | don't just save these tips
comparison | {list}, ranked by payoff for the effort. | ranked by payoff`,
  },
  {
    name: "checks",
    nouns: /^checks$/,
    patterns: `
warning | {list}, while you can still change your mind. | check while you still can
curiosity_gap | {list}. The quickest one is the easiest to forget. | the easiest one to forget
list | Keep this on your phone for the day: {list}. | keep this handy
question | {list}. How many would you have skipped? | how many would you skip?
how_to | {list}, and what a bad result looks like. | what bad looks like`,
  },
  {
    name: "questions",
    nouns: /^questions$/,
    patterns: `
list | {list}, and the answers that should worry you. | answers that should worry you
curiosity_gap | {list}. The awkward one tells you the most. | ask the awkward question
warning | {list}, while the answers can still change your mind. | ask while it matters
how_to | {list}, worded so you'll really say them out loud. | questions you'll really ask
question | {list}. Which one are you avoiding? | which are you avoiding?
callout | Got that conversation coming up? Here are {list}. | bring these questions along
mistake | {list}, including the one that's easiest to forget. | the easiest one to forget`,
  },
];

/** What a list is, going by the words after its noun: "things to avoid", "habits that ruin", "signs it's ready". */
export const LIST_SENSES: readonly (readonly [RegExp, string])[] = [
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
warning | About to {next}? Go through {short} first. | go through these first
callout | Want to {goal}? Start with {short}. | start with these
question | Suspect {suspicion}? Check {short} before you decide. | check before you decide
callout | If you've been searching for answers on {about}, start with {short}. | start with these`;

export const ANY_LIST = `
comparison | {list}, and the one to start with if you only pick one. | start with this one
question | {list}. How many did you already know? | how many did you know?
curiosity_gap | {list}, from the obvious to the one you'd never think of. | from obvious to unexpected
list | {list}, and why each one made the cut. | why each made the cut
callout | Short on time? Here are {list}, with no filler. | no filler
question | {list}. Which one would you swap out? | which would you swap?
list | Save this for later: {list}. | save this list
reassurance | Nothing fancy and nothing complicated, just {list}. | nothing complicated
how_to | Here are {list}, and how to get the most out of each. | get the most from each
how_to | {list}, with an example of each. | an example of each
reassurance | You don't have to take in all {list} at once. Start with one. | start with one
myth | You may have heard some of {these}. Do you know the why behind them? | know the reasons why
how_to | Let's go through {these} in plain English. | in plain English
challenge | Write your own list, then compare: {list}. | compare your list
comparison | How does your own list stack up against {list}? | how does yours compare?
bold_claim | One minute from now you'll know {list}. | learn these in a minute
question | Which of {these} is new to you? | which is new to you?
list | No long intro, just {list}. | no long intro
reassurance | Even one of {these} is a good start. | even one is a start
contrarian | Skip the endless lists. Start with {these}. | skip the endless lists
warning | Think you could already name {list}? Check before you scroll. | think you know them?`;
