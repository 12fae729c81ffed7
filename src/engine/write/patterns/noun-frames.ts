export interface NounFrame {
  /** Its group is the real subject, `{x}`. The phrase as typed is `{whole}`. */
  match: RegExp;
  patterns: string;
}

/** Noun phrases whose head only says which side of the subject is meant. */
export const NOUN_FRAMES: readonly NounFrame[] = [
  {
    match: /^(\p{Lu}[\p{L} ]{1,30}) in (?:[A-Z][a-z]+(?:ary|ber)|March|April|May|June|July|August|winter|summer)$/u,
    patterns: `
question | Is {whole} a good idea? Here's the honest answer. | good idea?
warning | Planning on {whole}? Know this before you book. | before you book
comparison | {whole}: what you picture vs what you get. | what to expect
list | Here's what to pack, book and skip for {whole}. | pack, book, skip
curiosity_gap | Here's what the photos don't tell you about {whole}. | beyond the photos`,
  },
  {
    match: /^(?:\S+ ){0,3}(?:tips|ideas|recipes|hacks) for (.+)/,
    patterns: `
list | Save this for when you need it: {whole}.
callout | Looking for {whole}? Start with these.
how_to | Here are some {whole} that you'll really use.
question | Need {whole}? Here are the ones worth keeping.
contrarian | Skip the endless scrolling and start with these {whole}.`,
  },
  {
    match: /^(?:\d+|an?|one) (?:day|night|week|month|year)s? (?:of|without) (.+)/,
    patterns: `
question | {whole}: what really changes, and what doesn't? | what really changes?
curiosity_gap | The hard part of {whole} is the middle, once the novelty's gone. | the middle is the test
comparison | {whole}: how it sounds vs what it's really like. | what it's really like
list | {whole}: the good, the bad and the boring. | good, bad and boring
callout | If you've ever wondered what {whole} is like, this is for you. | what it's like

challenge | Could you get through {whole}? Be honest about when you'd quit. | when would you quit?`,
  },
  {
    match: /^(?:the )?(?:\w+ ){0,2}(?:costs?|price) of (?!living$)(.+)/,
    patterns: `
curiosity_gap | The biggest cost of {x} is the one you forgot to count. | the cost you forgot
challenge | Guess what {x} really [costs|cost] you. Now let's add what you left out. | what did you leave out?
question | What [is|are] {x} really costing you, once you count everything? | count everything
list | The costs of {x}, from the obvious ones to the ones that creep up. | the costs that creep up
warning | Before you say yes to {x}, add up the whole bill. | add up the whole bill`,
  },
  {
    match: /^(?:the )?(?:psychology|science|physics|chemistry|economics|math) (?:of|behind) (.+)/,
    patterns: `
curiosity_gap | There's a lot more going on in {x} than you notice. | more than you notice
bold_claim | Once you understand {whole}, you'll catch it happening everywhere. | you'll see it everywhere
how_to | {whole}, explained with examples you've already lived. | examples you've lived
myth | What everyone repeats about {x}, and what's really going on. | what's really going on
question | Why [does|do] {x} work the way [it does|they do]? The reason is the fun part. | why it works`,
  },
  {
    match: /^(?:\d+|an?|one) (?:\d+-day )?(?:hour|day|night|week|weekend|trip)s? (?:in|to) (\p{Lu}.+)/u,
    patterns: `
list | {whole}: what's worth it, and what to save for next time. | worth it or skip it?
mistake | The easiest way to waste {whole} is trying to see everything. | don't see it all
question | Only got {whole}? Decide what you're skipping first. | decide what to skip
how_to | How to spend {whole} without needing a vacation afterward. | come home rested
warning | Before you plan {whole}, look at the map. | look at the map first`,
  },
  {
    match: /^(?:[$£€]?\d[\d,.]*k?|one|two|three) (?=(.+) (?:a|per|every) (?:day|night|week|month)$)/,
    patterns: `
question | What does {whole} really add up to? | {whole}: what it adds
myth | Is there anything special about {whole}, or is it just a tidy number? | why {whole}?
curiosity_gap | What would change if you stuck to {whole} for a year? | {whole}, for a year
comparison | {whole}: too much, too little or about right? | {whole}: about right?
contrarian | Before you build your routine around {whole}, ask where that number came from. | {whole}: says who?
challenge | Could you stick to {whole}? Here's what it would take. | {whole}: could you?`,
  },
  {
    match: /^\d+ (?:minutes|hours|glasses|cups|grams) of (?=(.+))/,
    patterns: `
myth | Is there anything special about {whole}, or is it just a tidy number? | why {whole}?
comparison | {whole}: too much, too little or about right? | {whole}: about right?
question | Do you really need {whole}? Here's how to find your own number. | do you need {whole}?
curiosity_gap | What difference does {whole} really make? | {whole}: worth it?
contrarian | Before you chase {whole}, ask where that number came from. | {whole}: says who?`,
  },
  {
    match: /^(?:the )?future of (.+)/,
    patterns: `
contrarian | Ignore anyone who's certain about {whole}. Watch what's already changing. | watch what's changing
question | What about {x} will look ridiculous to the next generation? | what will look ridiculous?
list | {whole}: what's changing, what isn't, and what to do now. | what's really changing?
myth | Which predictions about {x} deserve your attention, and which are sales pitches? | prediction or pitch?
how_to | How to get ready for {whole} without betting on one guess. | don't bet on one guess`,
  },
  {
    match: /^(?:the )?(?:\w+ )?(?:(?:problem|trouble) with|(?:dark side|downsides?|dangers?|risks?) of) (.+)/,
    patterns: `
curiosity_gap | Everyone shows you the upside of {x}. Here's the rest. | beyond the upside
warning | Before you go all in on {x}, hear what can go wrong. | what can go wrong
contrarian | You can like {x} and still admit there's a catch. | there's a catch
question | What do the fans of {x} go quiet about? | what fans don't mention
list | The downsides of {x}, from mildly annoying to dealbreaker. | downsides, small to serious`,
  },
  {
    match: /^(?:the )?(?:history|origins?|story) of (.+)/,
    patterns: `
curiosity_gap | You know {x}. You probably don't know how we ended up with [it|them]. | how did we get here?
myth | The tidy origin story of {x} leaves out the best parts. | beyond the tidy story
question | Who came up with {x}, and what were they trying to do? | who started this?
how_to | {whole}, without a list of dates to memorize. | no dates to memorize
comparison | {x} then vs {x} now: would you even recognize [it|them]? | then vs now`,
  },
];
