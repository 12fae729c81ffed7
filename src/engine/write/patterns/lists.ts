export interface ListType {
  nouns: RegExp;
  patterns: string;
}

/** The count `{n}` is only ever the one that the topic gave. */
export const LIST_TYPES: readonly ListType[] = [
  {
    nouns: /^(?:mistakes|errors|traps|pitfalls|blunders)$/,
    patterns: `
callout | {who}: how many of {short} are you making right now? | how many are you making?
mistake | {list}, and every one feels like a good idea at the time. | they all feel smart
warning | Learn {these} now, or learn them the expensive way. | skip the expensive lesson
challenge | {list}. Keep score, and be honest. | keep score, be honest
how_to | {list}, and what to do instead of each one. | and what to do instead
curiosity_gap | Of {these}, the hardest to spot is the one to fix first. | fix this one first
question | Which of {these} would you swear you'd never make? | which one is yours?
list | {list}, ranked from annoying to expensive. | from annoying to expensive
reassurance | {list}. If you've made a few already, here's how to recover. | how to recover`,
  },
  {
    nouns: /(?:signs|flags|symptoms|clues|signals)$/,
    patterns: `
challenge | {list}. Count how many you've been explaining away. | how many sound familiar?
warning | {list}, starting with the one that's easiest to ignore. | the easiest to ignore
question | Would you notice {these}, or talk yourself out of them? | would you notice?
list | {list}, from easy to miss to impossible to ignore. | subtle to obvious
how_to | {list}, and what to do if you spot more than one. | spot more than one?
curiosity_gap | {list}. They're only obvious in hindsight. | only obvious in hindsight`,
  },
  {
    nouns: /^(?:myths|lies|misconceptions)$/,
    patterns: `
myth | {list}, and why each one sounds so believable. | why they sound true
question | How many of {these} have you repeated to someone else? | have you repeated these?
challenge | {list}. See if you get to the end without saying "wait, really?" | wait, really?
how_to | {list}, and what to go by instead. | what's true instead
warning | {list}, starting with the one that does the most damage. | the most damaging first`,
  },
  {
    nouns: /^(?:reasons)$/,
    patterns: `
question | {list}. Which one hits closest to home? | which one is yours?
list | {list}, from the obvious to the uncomfortable. | obvious to uncomfortable
challenge | {list}. Guess the biggest one before you hear it. | guess the biggest
curiosity_gap | {list}, and the quietest one matters most. | the quiet one matters`,
  },
  {
    nouns: /^(?:lessons|truths)$/,
    patterns: `
list | {list}, so you can skip the hard way. | skip the hard way
curiosity_gap | {list}. The simplest is the hardest to act on. | simple, not easy
question | {list}. Which one do you need today? | which do you need?`,
  },
  {
    nouns:
      /^(?:ways|tips|steps|habits|rules|tricks|hacks|exercises|stretches|strategies|ideas|questions|moves|drills|swaps)$/,
    patterns: `
list | {list}, starting with the one you can try today. | try one today
challenge | {list}. Pick one and try it before you save this. | try one before saving
question | If you only had time for one of {these}, which should it be? | if you only pick one
curiosity_gap | {list}. Don't skip the one that looks too simple. | don't skip the simple one
mistake | {list}, and the easy way to get each one wrong. | and how they go wrong
callout | {list}, for people who save posts like this and never go back. | for chronic savers`,
  },
];

export const ANY_LIST = `
list | {list}, and the reason each one made the cut. | why each made the cut
challenge | {list}. See how many you can guess first. | how many can you guess?
question | {list}. Which one would you argue with? | which would you argue with?
curiosity_gap | If you only remember one of {these}, make it this one. | remember this one
contrarian | Skip the endless lists. Start with {these}. | skip the endless lists
callout | Short on time? Here are {list}, with no filler. | no filler
comparison | {list}: the one to start with vs the one that can wait. | first vs later
how_to | {list}, with an example of each. | with examples
warning | Don't scroll past {these} because you think you know them. | think you know them?
bold_claim | {these} are worth more than another hour of scrolling. | better than scrolling
reassurance | You don't have to tackle {these} all at once. Start with one. | start with one
relatable | You'll nod along to {these} until one of them gets personal. | one will get personal
myth | You may have heard some of {these}. Do you know the why behind them? | the why behind them
list | Keep {these} somewhere you'll see them again. | keep this list close
question | What's missing from {these}? Hear them out, then tell me. | what's missing?
curiosity_gap | There's a thread running through {these}. See if you spot it. | spot the thread
callout | Know someone who needs {these}? Check yourself first. | check yourself first
mistake | Knowing {these} is easy. Remembering them when it counts is the hard bit. | remember when it counts
how_to | Let's go through {these} in plain English. | in plain English`;
