export interface QuestionFrame {
  /** Tried on the question in the second person. A group is a slot; `thing` and `action` are read further. */
  match: RegExp;
  patterns: string;
  /** What else may speak to it: any good line about its `subject`, or a field's lines on a `problem` or `decision`. */
  topic?: "subject" | "problem" | "decision";
}

const TOO_LATE = `
reassurance | Think it's too late to {do}? The years will pass whether you start or not. | the years pass anyway
how_to | Too old to {do}? Count the years you'd get to enjoy it first. | count the years ahead
question | Are you too old to {do}, or do you just hate being the beginner again? | too old, or just new?
comparison | Starting late vs never starting: what it really takes to {do} now. | late vs never
contrarian | If you want to {do}, your age is the wrong thing to worry about. | age isn't the question
list | Want to {do} later in life? Here's what's harder, and what's easier. | starting later in life
callout | If you keep wondering whether you missed your chance to {do}, start here. | did you miss your chance?
relatable | You wanted to {do} years ago, and you thought it was too late then too. | it still isn't too late
myth | Who told you there was a deadline to {do}? | who set the deadline?
how_to | {q}? Here's what starting from here really looks like. | starting from here`;

const SHOULD = `
how_to | Should you {do}? Answer one question about yourself and you'll know. | one question decides it
warning | Before you {do}, hear the best argument against it. | the case against
comparison | What you gain if you {do}, and what you quietly give up. | the gain and the cost
callout | Still going back and forth on whether to {do}? Let's settle it. | let's settle it
list | When it makes sense to {do}, and when it really doesn't. | when it makes sense
question | Do you want to {do}, or do you just feel like you're supposed to? | want to, or supposed to?
mistake | The worst reason to {do} is also the most tempting one. | the worst reason
contrarian | Stop asking other people if you should {do}. Ask what happens if you don't. | what if you don't?
challenge | Imagine you've decided to {do}. Relieved or sick? Pay attention to that. | relieved or sick?`;

const WORTH = `
question | [Is|Are] {x} worth it for you, or just for the people selling [it|them]? | worth it for whom?
how_to | {q}? Here's how to get an answer for your own situation. | find your own answer
myth | {q}? The fans and the skeptics both leave something out. | what both sides omit
how_to | How to tell if {x} [is|are] worth it before you've spent anything. | know before you spend
list | Who gets their money's worth from {x}, and who should skip [it|them]. | who should skip it
warning | Before you pay for {x}, add up the costs that aren't on the price tag. | beyond the price tag
comparison | What you pay for {x} vs what you really get back. | cost vs payoff
callout | If you keep going back and forth on {x}, let's settle it. | let's settle it
contrarian | Don't ask if {x} [is|are] worth it. Ask what else that money could do. | what else could it buy?
challenge | Picture life without {x} for another year. How much do you mind? | would you mind waiting?
mistake | "Everyone says it's worth it" is an expensive reason to pay for {x}. | worth it, says who?
curiosity_gap | Whether {x} [is|are] worth it comes down to something the ads never ask you. | what the ads never ask`;

const NEED = `
question | Do you need {x}, or have you just been told you do? | do you really need it?
list | Who really needs {x}, and who's fine without. | who's fine without
challenge | Think you need {x}? Picture what happens if you go without. | what if you go without?
how_to | How to tell if you need {x} before someone sells you on [it|them]. | decide before the pitch
warning | Don't let someone with something to sell decide if you need {x}. | don't ask the seller
comparison | What really changes when you have {x}, and what doesn't? | with vs without`;

const WORKS = `
question | [Does|Do] {x} work, or do we just really want [it|them] to? | real, or wishful thinking?
list | {x}: what's backed up, what's a maybe, and what's just marketing. | proof vs marketing
how_to | How would you even know if {x} [was|were] working? Start with that. | how would you know?
myth | Let's separate what {x} can do from what people claim [it does|they do]. | claims vs reality
warning | Before you swear by {x}, rule out the boring explanation. | rule this out first
callout | Skeptical about {x}? Good. Here's what should convince you, either way. | what should convince you`;

const SAFE = `
myth | {q}? Let's separate the real risks from the scary headlines. | real risk or scary headline?
list | {x}: what's worth worrying about, and what isn't. | what's worth worrying about
question | {q}? And how would you know who to believe? | who do you believe?
warning | Before you change anything over a post about {x}, check what it left out. | what the post left out
callout | If you've heard {x} called both harmless and terrible, this is for you. | harmless or terrible?`;

const EXPENSIVE = `
question | When you pay for {x}, where does all that money actually go? | where does the money go?
curiosity_gap | {x} [costs|cost] a fortune. So who's getting rich? | who's getting rich?
how_to | Let's take the price of {x} apart, line by line. | the price, line by line
myth | Before you blame greed for the price of {x}, follow the money. | follow the money
relatable | You saw the price of {x} and assumed it was a typo. | that price isn't a typo
comparison | What you pay for {x} vs what [it costs|they cost] to provide. | price vs cost
contrarian | What would have to change for {x} to be cheap? You might not like it. | what cheap would take`;

const COST = `
warning | The first price you hear for {x} isn't the one to budget for. | budget beyond the quote
list | What {x} really [costs|cost], including the parts that aren't in the quote. | the full cost
question | What should {x} cost, and how do you know you're overpaying? | are you overpaying?
challenge | Guess what {x} [costs|cost] all in. Now let's see what you forgot. | guess the full cost
comparison | {x}: where to spend, and where cheap is fine. | spend here, save there`;

export const OWN_PROBLEM = `
callout | If {problem}, don't guess at the fix. Find the cause first. | find the cause first
question | {q}? Start with what changed. | what changed?
list | {q}? Rule out the simple causes before you assume the worst. | simple causes first
question | If {problem}, what changed just before it started? | what changed?
myth | If {problem}, everyone has a quick fix. Which ones hold up? | which fixes hold up?
relatable | If {problem} no matter what you try, check this next. | check this next
mistake | If {problem}, don't start with the obvious fix. | the obvious fix can miss
how_to | Here's {embedded}, and what to do about it. | why, and what to do
reassurance | If {problem}, you're not the only one. Here's what to try first. | try this first
curiosity_gap | The real reason {problem} may not be the one you suspect. | blaming the wrong thing?
warning | If {problem}, check the simple things before you try anything drastic. | simple things first`;

const WHY = `
curiosity_gap | Ever wonder {embedded}? The obvious answer is only part of it. | beyond the obvious answer
challenge | Take a guess at {embedded}. Now let's see if you're right. | take a guess
bold_claim | There's a reason {statement}, and once you see it, it's hard to unsee. | there's a reason
myth | You've heard one explanation for {embedded}. Does it hold up? | does the explanation hold up?
how_to | {embedded}, explained so you can repeat it at dinner. | the dinner table version`;

const DEFINITION = `
how_to | {x}, explained the way you wish someone had the first time. | finally in plain English
callout | If you've been nodding along whenever {x} [comes|come] up, this is for you. | no more nodding along
challenge | You've heard of {x}. Could you say what [it is|they are] in one sentence? | explain it in one sentence
question | What [is|are] {x}, and why should you care? | why should you care?
myth | What {x} [is|are], what [it isn't|they aren't], and why the difference matters. | what it is and isn't`;

const AMOUNT = `
how_to | {q}? Here's how to work out your own answer. | work out your own answer
myth | {q}? Check the rule of thumb before you live by it. | check the rule of thumb
curiosity_gap | {q}? It depends, and here's exactly what it depends on. | what it depends on
challenge | Guess {embedded}. Now let's see how close you got. | how close were you?`;

const WHAT_TO = `
callout | Not sure {embedded}? Save this for when you need it. | save this for later
list | Here's {embedded}, and what to avoid. | dos and don'ts
how_to | {embedded}, for anyone who's already overthinking it. | stop overthinking it
mistake | When you're deciding {embedded}, your first instinct deserves a second look. | check your first instinct
list | {q}? The safe choice, the bold one, and the one to avoid. | safe, bold or avoid
question | Still deciding {embedded}? One question narrows it down fast. | one question narrows it`;

const CAN = `
question | {q}? And what's the catch? | what's the catch?
list | {q}? The yes, the no, and the "only if." | yes, no, or "only if"
myth | You've heard you can {do}. You've also heard you can't. Let's settle it. | let's settle it`;

const BEST = `
contrarian | {q}? Start with what you'd hate, and work backward. | work backward
warning | Before you trust a list of the best {bare}, check who gets paid for the click. | who paid for that list?
question | {q}? Best for whom, and best at what? | best for whom?`;

const WHAT_IF = `
how_to | {q}? Here's the order it unfolds in. | step by step
reassurance | {q}? Knowing beats lying awake guessing. | knowing beats guessing
list | {q}? What's immediate, what comes later, and what you can do. | what happens, and when
myth | You've probably imagined {embedded}. Let's check that against reality. | imagined vs real
warning | Find out {embedded} before you find out firsthand. | before it happens
challenge | Guess {embedded}. Now let's see how close you got. | how close were you?`;

const IS_IT_OKAY = `
reassurance | {q}? You're far from the first person to wonder. | you're not the first
how_to | {q}? Here's how to tell where the line is. | where the line is
list | {q}? When the answer's yes, and when it really isn't. | when the answer is yes
contrarian | Before you ask the group chat {embedded}, ask yourself this. | ask yourself first`;

const HOW_LONG = `
question | {q}? Depends what you count as done. | what counts as done?
myth | Be suspicious of anyone who promises exactly {embedded}. | beware exact promises
list | Want to {do}? Here's what speeds it up, and what quietly slows it down. | what speeds it up
how_to | {q}? Here's how to work out a timeline you can trust. | a timeline you trust
reassurance | If you're trying to {do} and it feels slow, check what you're comparing it to. | slow compared to what?`;

const WHEN_TO = `
how_to | How to know {embedded}, without second-guessing yourself. | no second-guessing
list | The signs that tell you {embedded}. | the signs to watch
callout | Not sure {embedded}? There's a simple way to check. | a simple check
question | Are you guessing at {embedded}? Here's what to go by. | what to go by`;

const THE_POINT = `
question | {q}? If nobody can say, that's your answer. | what's the point?
challenge | Try going without {x} and see what you miss. That's the point. | see what you'd miss
comparison | What {x} [is|are] supposed to do vs what [it's|they've] turned into. | the idea vs the habit
contrarian | Before you write off {x}, find out what [it was|they were] meant to fix. | what was it for?
callout | If you've always privately wondered about {many}, it's a fair question. | it's a fair question`;

const BENCHMARK = `
question | {q}? Good enough for what, exactly? | good enough for what?
reassurance | Before you panic about your {unit}, see what counts as fine. | what counts as fine
contrarian | Stop chasing a perfect {unit}. Find out where better stops mattering. | where better stops mattering
challenge | {q}? Guess the number, then check yours. | guess, then check yours
comparison | Your {unit} vs everyone else's: does the comparison even help? | does comparing help?`;

const EXPLAINER = `
question | Ever wonder {embedded}? It's more interesting than it sounds. | more interesting than it sounds
how_to | {embedded}, in plain English. | in plain English
challenge | Think you know {embedded}? See which step you'd get wrong. | which step would you miss?
curiosity_gap | Once you see {embedded}, a lot of small things make sense. | how it all fits together
myth | {embedded}, and where the usual explanation goes wrong. | where the usual story fails`;

const WHAT_NOW = `
warning | If {situation}, your first reaction may not be your best one. | pause before you react
how_to | Here's what to do if {situation}, in the right order. | what to do, in order
callout | If {situation}, you have more options than it feels like. | you have options
mistake | If {situation}, here's the one thing not to do. | what not to do
question | So {situation}. Now what? | now what?`;

const SO_HARD = `
reassurance | If it feels impossibly hard to {do}, it's not just you. | it's not just you
curiosity_gap | There's a reason it's so hard to {do}, and it isn't a flaw in you. | it isn't a flaw
question | {q}? And what would make it easier? | what would help?
how_to | Here's what makes it so hard to {do}, and how to get around that. | how to get around it
contrarian | Trying harder to {do} won't help until you know what's in the way. | what's in the way?`;

/** For a question that is put to the viewer, and so is nearly a hook already. */
const TO_THE_VIEWER = `
challenge | Be honest: {q}? | be honest
question | {q}? If you hesitated, that's worth a minute. | did you hesitate?
curiosity_gap | {q}? Your reason matters more than your answer. | your reason matters more
callout | Here's a question to ask yourself today: {q}? | ask yourself today
contrarian | {q}? Don't answer until you've heard the other side. | hear the other side`;

const FUTURE = `
contrarian | {q}? Ignore the people who sound certain, in both directions. | nobody knows for sure
list | {q}? Here are the signs to watch, so you aren't guessing. | signs to watch
how_to | Nobody knows for sure {embedded}. Here's how to be ready either way. | be ready either way
question | {q}? And what would you do this year if the answer were yes? | what if it's yes?
callout | If you lie awake wondering {embedded}, trade the worry for a plan. | trade worry for a plan`;

const FOLLOW_THE_MONEY = `
curiosity_gap | {q}? Follow the money and see where you come in. | follow the money
question | Ever wonder {embedded}? Somebody's paying. Is it you? | are you the one paying?
how_to | Once you know {embedded}, you'll read the small print differently. | read the small print`;

/** For a yes-or-no question about the world, which can be put as hearsay. */
export const HEARSAY = `
myth | So {rumor}? Let's see what that's based on. | what's that based on?
warning | Before you tell anyone that {rumor}, check where that came from. | check before you repeat
question | Is it true that {rumor}, or does it just get repeated? | true, or just repeated?
list | {q}? The case for yes, the case for no, and a verdict. | both sides, one verdict
challenge | {q}? Pick yes or no before you hear the answer. | yes or no?`;

const REALLY = "(?: (?:still|really|actually|even|ever))*";

/** The first frame that matches applies. */
export const QUESTION_FRAMES: readonly QuestionFrame[] = [
  { match: /^(?:is|are) (?:it|you|\d+)(?: ever)? too (?:late|old) to (?<action>.+)/, patterns: TOO_LATE },
  {
    match:
      /^can you(?: really| still)? (?<action>(?:learn|start|become|get into|go back|change|switch)\b.*?) (?:at|after|in your) \d\ds?$/,
    patterns: TOO_LATE,
  },
  {
    match: /^should you(?: still| really)? (?<action>.+?)(?: or (?:not|wait|later))?$/,
    patterns: SHOULD,
    topic: "decision",
  },
  {
    match: new RegExp(`^is it${REALLY} (?:worth(?: it)?(?: to)?|a good idea to|smart to) (?<action>(?!it).+)`),
    patterns: SHOULD,
    topic: "decision",
  },
  { match: new RegExp(`^(?:is|are) (?<thing>(?!it ).+?)${REALLY} worth\\b`), patterns: WORTH, topic: "subject" },
  { match: new RegExp(`^do you${REALLY} need (?<thing>(?!to ).+)`), patterns: NEED, topic: "subject" },
  {
    match: new RegExp(`^(?:does|do) (?<thing>.+?)${REALLY} (?:work|help|do anything)$`),
    patterns: WORKS,
    topic: "subject",
  },
  {
    match: new RegExp(
      `^(?:is|are) (?<thing>(?!it ).+?)${REALLY} (?:bad|safe|dangerous|harmful|toxic|unhealthy|healthy)\\b`,
    ),
    patterns: SAFE,
  },
  {
    match: /^why (?:is|are|does|do) (?<thing>(?!your ).+?) (?:so|too|cost so) (?:\w+ )?(?:expensive|much|pricey)\b/,
    patterns: EXPENSIVE,
  },
  { match: new RegExp(`^(?:how much|what) (?:does|do) (?<thing>(?!it ).+?)${REALLY} cost$`), patterns: COST },
  {
    match: /^(?:what|which)(?:'s| is| are) the best (?<thing>(?!time|way).+)/,
    patterns: BEST,
    topic: "subject",
  },
  {
    match: /^why (?:is|are) (?<thing>(?!your ).*(?:insurance|rent|tuition)) so high\b/,
    patterns: EXPENSIVE,
  },
  { match: /^what(?:'s| is| are) (?<thing>(?!the |your )(?:\S+ ){0,2}\S+)$/, patterns: DEFINITION },
  { match: /^how (?:does |do )?(?<thing>(?:\S+ ){0,2}?\S+)(?: actually| really)? works?$/, patterns: DEFINITION },
  { match: /^what (?:really |actually )?(?:happens|would happen) /, patterns: WHAT_IF },
  { match: /^is it (?:normal|okay|ok|rude|bad|weird|wrong|selfish|legal|safe) /, patterns: IS_IT_OKAY },
  { match: /^how long does it(?: really| actually)? take to (?<action>.+)/, patterns: HOW_LONG },
  { match: /^what (?:to do|should you do|do you do) (?:when|if) (?<situation>.+)/, patterns: WHAT_NOW },
  { match: /^why is it so (?:hard|difficult) to (?<action>.+)/, patterns: SO_HARD },
  { match: /^can you(?: really| actually| still)? (?<action>.+)/, patterns: CAN },
  {
    match: /^why (?!.*\b(?:should|shouldn't|need|needs|must|matters?)\b)(?:\S+ )?your?\b/,
    patterns: OWN_PROBLEM,
    topic: "problem",
  },
  { match: /^when (?:to|should you) /, patterns: WHEN_TO },
  { match: /^what(?:'s| is) the point of (?<thing>.+)/, patterns: THE_POINT },
  { match: /^what(?:'s| is) an? (?:good|normal|healthy|fair|reasonable|average) (?<thing>.+)/, patterns: BENCHMARK },
  { match: /^(?:would|have|do|did|are|could) you (?!(?:really |actually )?(?:need|have to))/, patterns: TO_THE_VIEWER },
  { match: /^will /, patterns: FUTURE },
  { match: /^how (?:do|does) .+ make money$/, patterns: FOLLOW_THE_MONEY },
  { match: /^why /, patterns: WHY },
  { match: /^(?:how (?:much|many|long|often)|when) (?!to )/, patterns: AMOUNT },
  { match: /^(?:what|where|when|which|who)(?: \w+)? (?:to|should you) |^how \w+ to /, patterns: WHAT_TO },
  {
    match:
      /^how (?!(?:do|does|did|much|many|long|often|to|can|should|is|are|will|would)\b)(?!.*\b(?:is|are|do|does)\b)/,
    patterns: EXPLAINER,
  },
];

export const ANY_QUESTION = `
curiosity_gap | {q}? The short answer leaves out the part you need. | beyond the short answer
challenge | {q}? Make your guess now, then see if it survives. | does your guess survive?
question | Ever wonder {embedded}? Here's the answer without the runaround. | the answer, no runaround
callout | If you've ever typed "{asked}" into a search bar, start here. | start here
how_to | {q}? Here's the answer you'd get from a friend who knows. | a straight answer
contrarian | "{asked}?" is a fair question. There's a more useful one. | a more useful question
list | {q}? What's clear, what's debated, and what to do about it. | what's clear, what's debated
comparison | {q}? The popular answer and the useful answer aren't the same. | popular answer vs useful answer
how_to | Let's work out {embedded}, with no jargon and no sales pitch. | no jargon, no pitch
question | Still not sure {embedded}? You may be missing one piece. | the missing piece
callout | For everyone who keeps asking {embedded} and getting "it depends." | beyond "it depends"
myth | Before you trust the top result on {embedded}, check what it assumes. | check the top result
reassurance | You don't need to be an expert to figure out {embedded}. | no expertise needed
relatable | You searched "{asked}" and came away more confused. | more confused than before
reassurance | Wondering {embedded}? It's not a silly question. | not a silly question
question | Could you explain {embedded} if a friend asked you today? | could you explain it?
warning | {q}? Be wary of anyone who answers without asking you anything. | beware the instant answer`;
