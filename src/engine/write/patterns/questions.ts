export interface QuestionFrame {
  /** Tried on the question in the second person. A group is a slot; `thing` and `action` are read further. */
  match: RegExp;
  patterns: string;
  /** What else may speak to it: any good line about its `subject` or `claim`, or a field's lines on a `problem` or `decision`. */
  topic?: "subject" | "claim" | "problem" | "decision";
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

const NEED_FOR = `
warning | About to {goal}? Find out first whether you need {needed}. | do you need {needed}?
question | Can you {goal} without {needed}? Here's what decides it. | do you need {needed}?
myth | Some say you need {needed} to {goal}, and some say don't bother. Who's right? | do you need {needed}?
how_to | How to tell whether you need {needed} before you {goal}. | do you need {needed}?
curiosity_gap | What really happens if you {goal} without {needed}? | what if you skip it?`;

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
curiosity_gap | If {problem}, treat it as a clue. Here's how to read it. | {brief}? That's a clue
list | {q}? There are a few usual suspects. Here's how to tell which one it is. | {brief}? The usual suspects
callout | If {problem}, don't guess at the fix. Find the cause first. | {brief}? Find the cause
how_to | If {problem}, here's what to check, in order. | {brief}? Check these
mistake | If {problem}, changing everything at once is the slowest way to fix it. | {brief}? Change one thing
question | {q}? Notice when it doesn't happen. That's your best clue.
warning | If {problem}, try this before you spend any money on it. | {brief}? Try this first
curiosity_gap | The real reason {problem} may not be the one you suspect. | the real reason {problem}
contrarian | If {problem} no matter what you try, you may be fixing the wrong thing. | {brief}? Rethink the fix
question | {q}? Start with what changed. | {brief}? What changed?
how_to | Here's {embedded}, and what to do about it. | {embedded}
bold_claim | There's a reason {problem}, and you can narrow it down today. | {embedded}
reassurance | If {problem}, you're not the only one. Here's what to try first.
warning | {q}? Rule out the simple causes before you assume the worst.
mistake | If {problem}, don't start with the obvious fix.

myth | If {problem}, everyone has a quick fix. Which ones hold up?
question | If {problem}, what changed just before it started?
warning | If {problem}, check the simple things before you try anything drastic.`;

const WHY = `
question | You know {statement}. But do you know why? | {embedded}
challenge | What makes {caused}? Guess before you hear it. | what makes {caused}?
curiosity_gap | {q}? The obvious answer is only part of it.
question | {q}? It sounds like an easy question until you try to answer it.
bold_claim | There's a reason {statement}, and it makes perfect sense once you hear it. | {embedded}
challenge | If someone asked you {embedded}, could you explain it? | {embedded}
myth | Think you know {embedded}? Let's see if your explanation holds up. | {embedded}
callout | {q}? Here's the answer you'll want to repeat at dinner.
relatable | {q}? Once you've wondered, you can't stop.
contrarian | It's no accident that {statement}. | {embedded}`;

/** For what an animal or a small child does. */
const WHY_THEY_DO = `
curiosity_gap | When {statement}, what's going on in their heads? | {embedded}
bold_claim | {statement} for a reason, and it makes perfect sense to them. | {embedded}
question | {q}? Look at it from where they're standing.
myth | Think {statement} just because? There's more to it. | {embedded}
challenge | What makes {caused}? Guess before you hear it. | what makes {caused}?
callout | Next time you wonder {embedded}, watch what happens right before. | {embedded}`;

const WHY_IT_GOES_WRONG = `
curiosity_gap | When {failing}, the trouble usually started much earlier. | {embedded}
warning | Before {failing}, there are signs. Would you spot them? | {embedded}
contrarian | {q}? "Bad luck" is the comfortable answer.
how_to | Here's {embedded}, and how to see it coming. | {embedded}
myth | When {failing}, the thing that gets blamed isn't always the cause. | {embedded}
question | What really makes {caused}? And could it have been stopped? | what makes {caused}?`;

const WHY_IT_MATTERS = `
curiosity_gap | {statement}, and the best reason isn't the one you usually hear. | {embedded}
question | Not convinced that {statement}? Give me one minute. | {embedded}
how_to | Here's {embedded}, without the lecture. | {embedded}
contrarian | It's easy to shrug off, but {statement}. Here's why. | {embedded}
warning | {statement}. Better to learn why now than the hard way. | {embedded}`;

const A_JOB = `
question | {q}? Probably not what you're picturing.
comparison | What people think {worker} does all day vs what the job really is. | what {worker} really does
challenge | Could you explain what {worker} does in one sentence? | what {worker} really does
curiosity_gap | The job title tells you almost nothing about what {worker} does. | what {worker} really does
how_to | Here's what you're paying for when you hire {worker}. | why hire {worker}?`;

const DEFINITION = `
how_to | {many}, explained the way you wish someone had the first time. | finally in plain English
callout | If you've been nodding along whenever {many} [comes|come] up, this is for you. | no more nodding along
challenge | You've heard of {x}. Could you say what [it is|they are] in one sentence? | explain it in one sentence
question | What [is|are] {x}, and why should you care? | why should you care?
myth | What {x} [is|are], what [it isn't|they aren't], and why the difference matters. | what it is and isn't`;

const AMOUNT = `
how_to | {q}? Here's how to work out your own answer.
myth | {q}? Check the rule of thumb before you live by it.
curiosity_gap | {q}? It depends, and here's exactly what it depends on.
challenge | Guess {embedded}. Now let's see how close you got.`;

const WHAT_TO = `
callout | Not sure {embedded}? Save this for when you need it.
list | Here's how to work out {embedded}, without guessing.
how_to | {q}? Here's how to decide without overthinking it.
how_to | {embedded}: how to decide without overthinking it.
mistake | When you're deciding {embedded}, your first instinct deserves a second look.
list | {q}? The safe choice, the bold one, and the one to avoid.
question | Still deciding {embedded}? One question narrows it down fast.`;

const CAN = `
question | {q}? Get the answer before you find out the hard way.
myth | You've heard you can {do}. You've also heard you can't. Let's settle it.
warning | Before you {do}, there's one thing to check. | before you {do}
challenge | {q}? Say yes or no now, then see if you were right.
list | {q}? Here's what decides it.`;

const BEST = `
contrarian | {q}? Start with what you'd hate, and work backward.
warning | Before you trust a list of the best {bare}, check who gets paid for the click.
question | {q}? Best for whom, and best at what?`;

const WHAT_IF = `
how_to | {q}? Here's the order it unfolds in.
reassurance | {q}? Knowing beats lying awake guessing.
list | {q}? What's immediate, what comes later, and what you can do.
myth | You've probably imagined {embedded}. Let's check that against reality.
warning | Find out {embedded} before you find out firsthand.
challenge | Guess {embedded}. Now let's see how close you got.`;

const IS_IT_OKAY = `
reassurance | {q}? You're far from the first person to wonder.
how_to | {q}? Here's how to tell where the line is.
list | {q}? When the answer's yes, and when it really isn't.
contrarian | Before you ask the group chat {embedded}, ask yourself this.`;

const HOW_LONG = `
question | {q}? Depends what you count as done.
myth | Be suspicious of anyone who promises exactly {embedded}.
list | Want to {do}? Here's what speeds it up, and what quietly slows it down.
how_to | {q}? Here's how to work out a timeline you can trust.
reassurance | If you're trying to {do} and it feels slow, check what you're comparing it to.`;

const WHEN_TO = `
how_to | How to know {embedded}, without second-guessing yourself.
list | The signs that tell you {embedded}.
callout | Not sure {embedded}? There's a simple way to check.
question | Are you guessing at {embedded}? Here's what to go by.`;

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
question | Ever wonder {embedded}? It's more interesting than it sounds.
how_to | {embedded}, in plain English.
challenge | Think you know {embedded}? See which step you'd get wrong.
curiosity_gap | Once you see {embedded}, a lot of small things make sense.
myth | {embedded}, and where the usual explanation goes wrong.`;

const WHAT_NOW = `
warning | If {situation}, your first reaction may not be your best one.
how_to | Here's what to do if {situation}, in the right order.
callout | If {situation}, you have more options than it feels like.
mistake | If {situation}, here's the one thing not to do.
question | What do you do when {situation}? Start with this. | when {situation}`;

const SO_HARD = `
reassurance | If it feels impossibly hard to {do}, it's not just you.
curiosity_gap | There's a reason it's so hard to {do}, and it isn't a flaw in you.
question | {q}? And what would make it easier?
how_to | Here's what makes it so hard to {do}, and how to get around that.
contrarian | Trying harder to {do} won't help until you know what's in the way.`;

/** For a question that is put to the viewer, and so is nearly a hook already. */
const TO_THE_VIEWER = `
challenge | Be honest: {q}?
question | {q}? If you hesitated, that's worth a minute.
curiosity_gap | {q}? Your reason matters more than your answer.
callout | Here's a question to ask yourself today: {q}?
contrarian | {q}? Don't answer until you've heard the other side.`;

const FUTURE = `
contrarian | {q}? Ignore the people who sound certain, in both directions.
list | {q}? Here are the signs to watch, so you aren't guessing.
how_to | Nobody knows for sure {embedded}. Here's how to be ready either way.
question | {q}? And what would you do this year if the answer were yes?
callout | If you lie awake wondering {embedded}, trade the worry for a plan.`;

const FOLLOW_THE_MONEY = `
curiosity_gap | {q}? Follow the money and see where you come in. | follow the money
question | Ever wonder {embedded}? Somebody's paying. Is it you? | are you the one paying?
how_to | Once you know {embedded}, you'll read the small print differently. | read the small print`;

/** For a yes-or-no question about the world. No line states either answer: "dogs can eat grapes" could do harm. */
export const YES_OR_NO = `
myth | {q}? Ask around and you'll hear both answers, said with confidence.
warning | {q}? Find out before you act on a guess.
challenge | {q}? Pick yes or no before you hear the answer.
question | {q}? And how sure are you?
how_to | {q}? Here's the answer, and the reason behind it.`;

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
  { match: new RegExp(`^do you${REALLY} need (?<needed>(?!to ).+?) to (?<goal>.+)`), patterns: NEED_FOR },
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
  {
    match: /^what (?:does|do) (?<thing>(?!it |you )(?:\S+ ){0,2}?\S+)(?: actually| really)? mean$/,
    patterns: DEFINITION,
  },
  { match: /^what (?:really |actually )?(?:happens|would happen) /, patterns: WHAT_IF },
  { match: /^is it (?:normal|okay|ok|rude|bad|weird|wrong|selfish|legal|safe) /, patterns: IS_IT_OKAY },
  { match: /^how long does it(?: really| actually)? take to (?<action>.+)/, patterns: HOW_LONG },
  { match: /^what (?:to do|should you do|do you do) (?:when|if) (?<situation>.+)/, patterns: WHAT_NOW },
  { match: /^why is it so (?:hard|difficult) to (?<action>.+)/, patterns: SO_HARD },
  { match: /^can you(?: really| actually| still)? (?<action>.+)/, patterns: CAN },
  {
    match:
      /^why (?!.*\b(?:should|shouldn't|need|needs|must|matters?)\b)(?:(?:\S+ )?your?\b|(?:nobody|no one|people) .*\byour\b)/,
    patterns: OWN_PROBLEM,
    topic: "problem",
  },
  { match: /^how (?:do|does) (?!you|it).+ works? /, patterns: EXPLAINER },
  { match: /^when (?:to|should you) /, patterns: WHEN_TO },
  { match: /^what(?:'s| is) the point of (?<thing>.+)/, patterns: THE_POINT },
  { match: /^what(?:'s| is) an? (?:good|normal|healthy|fair|reasonable|average) (?<thing>.+)/, patterns: BENCHMARK },
  { match: /^(?:would|have|do|did|are|could) you (?!(?:really |actually )?(?:need|have to))/, patterns: TO_THE_VIEWER },
  { match: /^will /, patterns: FUTURE },
  { match: /^how (?:do|does) .+ make money$/, patterns: FOLLOW_THE_MONEY },
  { match: /^what does (?<worker>an? .*(?:er|or|ist|ian|ant|yst|ect|ary))(?: actually| really)? do$/, patterns: A_JOB },
  { match: /^why (?!should |do you |does ).*\b(?:should|needs?|matters?|important)\b/, patterns: WHY_IT_MATTERS },
  {
    match:
      /^why (?:do )?(?:cats|dogs|puppies|kittens|babies|toddlers|kids|teens|teenagers|horses|chickens|rabbits) (?!are|have|need|get)/,
    patterns: WHY_THEY_DO,
  },
  {
    match:
      /^why (?!did|is|are|does)(?:do )?(?:most |so many )?(?<failing>(?!do |most )\S+ (?:\S+ ){0,2}(?:fail|quit|leave|churn|collapse|stall|burn out|go (?:bust|under|wrong)|fall apart|break down)(?: (?:in|after|at|within|so) .+)?)$/,
    patterns: WHY_IT_GOES_WRONG,
  },
  { match: /^why /, patterns: WHY, topic: "claim" },
  { match: /^(?:how (?:much|many|long|often)|when) (?!to )/, patterns: AMOUNT },
  { match: /^(?:what|where|when|which|who)(?: \w+)? (?:to|should you) |^how \w+ to /, patterns: WHAT_TO },
  {
    match:
      /^how (?!(?:do|does|did|much|many|long|often|to|can|should|is|are|will|would)\b)(?!.*\b(?:is|are|do|does)\b)/,
    patterns: EXPLAINER,
  },
];

export const ANY_QUESTION = `
curiosity_gap | {q}? The short answer leaves out the part you need.
challenge | {q}? Make your guess now, then see if it survives.
question | Ever wonder {embedded}? Here's the answer without the runaround.
callout | If you've never had a straight answer on {embedded}, here's one.
callout | If you've ever typed "{asked}" into a search bar, this is the answer you were after.
bold_claim | {q}? You'll know in the next minute.
list | {q}? Save this so you only have to look it up once.
how_to | {q}? Here's the answer you'd get from a friend who knows.

how_to | Let's work out {embedded}, with no jargon and no sales pitch.
question | Still not sure {embedded}? You may be missing one piece.
contrarian | "{asked}?" is a fair question. There's a more useful one.
question | Could you explain {embedded} if a friend asked you today?
reassurance | You don't need to be an expert to figure out {embedded}.
relatable | You searched "{asked}" and came away more confused.
comparison | {q}? The popular answer and the useful answer aren't the same.
list | {q}? What's clear, what's debated, and what to do about it.
myth | Everyone has a theory about {embedded}. Which one holds up?
reassurance | Wondering {embedded}? It's not a silly question.
warning | {q}? Be wary of anyone who answers without asking you anything.`;
