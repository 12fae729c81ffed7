export interface ClaimFrame {
  /** Tried on the whole claim. Each named group becomes a slot. */
  match: RegExp;
  patterns: string;
}

const NO_NEED = `
myth | Think you need {needless} to {goal}? You don't. | you don't need it
how_to | How to {goal} without {needless}. Yes, really. | you can do without it
question | Who convinced you that you need {needless} to {goal}? | who convinced you?
callout | If you've been waiting for {needless} before you try to {goal}, stop waiting. | stop waiting
myth | Still think you need {needless}? Look at what you're really after. | what are you really after?
curiosity_gap | {claim}. What you need instead is less glamorous. | what you need instead
reassurance | Good news: {claim}. | good news
bold_claim | {claim}, so that's one excuse gone. | one excuse gone`;

const NEEDLESS = `
curiosity_gap | {claim}. What really helps is less exciting. | what really helps
warning | Before you reach for {needless}, ask what problem you're avoiding. | what are you avoiding?
question | What are you hoping {needless} will fix? | what would it fix?
how_to | {claim}. Here's what to do instead. | do this instead
reassurance | Good news: {claim}. | good news`;

const PERMISSION = `
reassurance | In case you've been waiting for permission: {claim}. | here's your permission
question | Why does it feel so wrong to {allowed}? | why does it feel wrong?
callout | If you feel guilty every time you {allowed}, this is for you. | drop the guilt
myth | Who decided you weren't allowed to {allowed}? | who decided that?
how_to | How to {allowed} without explaining yourself to anyone. | no explanation owed
contrarian | {claim}. Sometimes it's the smartest thing you can do. | sometimes it's smart`;

const OUTRANKS = `
contrarian | Everyone talks about {loser}. {winner}. | what deserves more attention
question | If {claim}, why is all the attention on {loser}? | is the attention misplaced?
warning | Before you put any more into {loser}, consider this: {winner}. | before you spend more
mistake | Still betting on {loser}? {winner}. | backing the wrong thing?
curiosity_gap | {claim}, and the reason is almost annoyingly simple. | the reason is annoyingly simple
challenge | {claim}. Now look at where your effort went this week. | where did your effort go?
myth | It's more fun to talk about {loser}, but {claim}. | less fun, but true`;

const SHOULD = `
contrarian | {claim}. Yes, even when there's no time for it. | even when you're busy
curiosity_gap | {claim}, and the best reason isn't the obvious one. | not the obvious reason
question | {claim}. So what's stopping it from happening? | what's in the way?
callout | If you rolled your eyes at "{claim}," give me a minute. | hear me out
how_to | Here's the case that {claim}, objections included. | the case, objections included`;

const NOBODY = `
question | Ever notice that {claim}? | have you noticed this?
reassurance | {claim}, so stop assuming it's just you. | it's not just you
how_to | {claim}. Here's what to do about that. | what to do about it
curiosity_gap | {claim}, and everyone carries on as if that's fine. | why is this normal?
callout | Let's admit it: {claim}. Now what? | now what?`;

const NOT_WHAT_YOU_THINK = `
curiosity_gap | {claim}. Here's what's really going on. | what's really going on
question | If {claim}, what's the real story? | what's the real story?
reassurance | It might help to hear this: {claim}. | this might help to hear
how_to | Once you accept that {claim}, the next step gets clearer. | the next step gets clearer
bold_claim | {claim}, and seeing that changes how you handle it. | see it differently`;

const ABOUT_YOU = `
curiosity_gap | {claim}, and you'll be the last to hear about it. | you'll be last to know
question | What if {claim}? Would you even know? | would you even know?
challenge | {claim}. Don't believe it? Here's how to check today. | check it today
how_to | {claim}. Here's what to do while it's still fixable. | fix it while you can
warning | Assume {claim}. Now what would you do differently? | what if it's true?
callout | Someone has to tell you: {claim}. | someone had to say it
list | The signs that {claim}, starting with the one you've explained away. | the signs you've ignored`;

export const BAD_NEWS = `
question | {mostThings}. Could you spot the exception? | can you spot the exception?
question | {mostPeople}. What makes you so sure you're the exception? | are you the exception?
how_to | {mostThings}. Here's how to make yours the exception. | be the exception
challenge | {mostPeople}. Check yourself before you laugh. | check yourself first
how_to | Here's why {claim}, and what to do about it. | why, and what to do
curiosity_gap | Why {turned}? The easy answer lets everyone off the hook. | beyond the easy answer
contrarian | If {claim}, why are we all carrying on as usual? | why carry on as usual?
warning | {claim}. The expensive part is pretending otherwise. | stop pretending otherwise
bold_claim | {claim}, and trying harder at the same thing won't fix it. | trying harder won't fix it
callout | {claim}. If that stings, this one's for you. | this one may sting
myth | We keep acting surprised that {claim}. Why? | why are we still surprised?`;

const GOOD_NEWS = `
question | If {claim}, why do so few of us act like it? | why not act like it?
contrarian | {claim}. Yes, even in the case you're about to bring up. | yes, even in your case
curiosity_gap | {claim}, and the reason is easy to walk right past. | the reason people miss
how_to | Here's why {claim}, and how to use that. | why, and how to use it
question | {mostPeople}. Are you one of them? | are you one of them?
myth | "{claim}" sounds too simple. That's why it gets ignored. | too simple to notice`;

const NEWS = `
how_to | {claim}. Here's what that means for you. | what it means for you
question | {claim}. Should you do anything about it? | should you act?
warning | {claim}. Don't make a move until you know why. | find out why first
curiosity_gap | {claim}, and the headline is only half the story. | the headline's only half
list | {claim}: who wins, who loses, and what to watch next. | who wins, who loses
callout | If you've heard that {claim} and wondered what changes, start here. | what changes now?`;

/** The first frame that matches applies. */
export const CLAIM_FRAMES: readonly ClaimFrame[] = [
  { match: /^you don't need (?<needless>(?!to ).+?)(?: to (?<goal>.+))?$/, patterns: NO_NEED },
  { match: /^(?:it's (?:okay|ok|fine) to|you're allowed to) (?<allowed>.+)/, patterns: PERMISSION },
  {
    match:
      /^(?<winner>(?:(?!not|n't|never).)+ (?:matters? more|(?:is|are|works?) better|(?:is|are) more (?:important|useful|valuable)|teach(?:es)? you more)) than (?<loser>(?!you |it |most |ever).+)/,
    patterns: OUTRANKS,
  },
  { match: /(?: do(?:es)?n't need|^nobody needs) (?<needless>(?!to )[^,;.]+)$/, patterns: NEEDLESS },
  { match: /^\S+(?: \S+){0,2} beats? (?<loser>\S+(?: \S+){0,2})$/, patterns: OUTRANKS },
  {
    match:
      /^(?!your? ).+ (?:(?:is|are) (?:dropping|falling|rising|changing|ending|closing|going (?:up|down|away))|(?:just )?(?:raised|changed|launched|banned|announced))\b/,
    patterns: NEWS,
  },
  { match: / should(?:n't)? /, patterns: SHOULD },
  { match: /^(?:nobody|no one) (?!(?:ever )?regrets)/, patterns: NOBODY },
  { match: /^your .* (?:isn't|aren't|is not|are not) |^you're not /, patterns: NOT_WHAT_YOU_THINK },
  { match: /^(?:your|you're|you are) /, patterns: ABOUT_YOU },
  {
    match:
      /^(?!you )(?!.*\b(?:won't|isn't|aren't|doesn't|don't|not) (?:replace|take|kill|hurt|ruin|dead|dying|bad|have to|need|make you|lazy|the enemy)).*(?:n't\b|\b(?:never|rarely|fail\w*|kill\w*|wast\w+|ruin\w*|broken|dead|die|dying|overrated|scam|wrong|bad|worse|too|lies?|lying|hurt\w*|useless|trap|ignor\w+|loses?|losing|destroy\w*|nightmare|terrible|awful|sucks?|boring|exhausting|pointless|costs? (?:more|you)|less (?!is )\w+|drop out|quit|slower|harder|scares?|hates?)\b)|^most /,
    patterns: BAD_NEWS,
  },
  {
    match:
      /\b(?:better|beats?|works?|helps?|matters?|more|saves?|builds?|underrated|wins?|pays? off|faster|easier|enough|the best)\b/,
    patterns: GOOD_NEWS,
  },
];

/** `{opposite}` is the belief that a negative claim denies: "customers read your FAQ". */
export const DENIAL = `
myth | Still think {opposite}? Look again. | look again
contrarian | It's tempting to believe {opposite}. Don't build your plans on it. | don't count on it`;

export const ANY_CLAIM = `
question | Can we finally admit that {claim}? | can we admit it?
bold_claim | {claim}, and here's the part people miss. | the part people miss
question | What would you change tomorrow if you accepted that {claim}? | what would you change?
contrarian | {claim}. Hear the case before you argue. | hear the case first
callout | If you've ever suspected that {claim}, trust that instinct. | trust that instinct
challenge | {claim}. If you disagree, bring an example. | disagree? bring an example
curiosity_gap | {claim}. The interesting part is why. | the interesting part is why
warning | {claim}. Better to hear it now than find out the hard way. | better to hear it now
contrarian | This may annoy a few people, but {claim}. | this may annoy you
myth | "{claim}" sounds like an exaggeration. Is it? | is that an exaggeration?
challenge | Try to argue against this: {claim}. | try to argue back
callout | For anyone who needs it in writing: {claim}. | here it is in writing
list | {claim}: the signs, the cause, and your next move. | signs, cause, next move
reassurance | You're not imagining it: {claim}. | you're not imagining it
relatable | Say "{claim}" out loud and see who argues. | see who argues`;

export const ADVICE = `
contrarian | {advice}. Hear the reason before you argue. | hear the reason first
question | Still {doing}? Ask yourself what it's costing you. | what's it costing you?
how_to | {advice}. Here's what that looks like in practice. | what to do instead
callout | If you're about to {do} again, give me a minute to talk you out of it. | let me stop you
mistake | {doing} feels sensible. That's what makes it so hard to quit. | it only feels sensible
challenge | {advice}. Try it once and see what changes. | try it once
bold_claim | If you take one piece of advice today: {advice}. | one piece of advice
myth | Who told you to {do}? It's time to question that. | time to question it
curiosity_gap | {advice}. The reason takes a minute, and it sticks. | a reason you'll remember
reassurance | You're allowed to stop {doing}. | you're allowed to stop
list | {advice}: why it matters, and when to break the rule. | the rule and its exceptions
comparison | What you think you get from {doing} vs what you really get. | expected vs actual
relatable | You know better, and you're about to {do} anyway. | you know better
question | {advice}. What's the worst that could happen? | what's the worst case?
contrarian | It sounds too simple to matter, but {advice}. | simple, but it matters
callout | Send this to the friend who needs to hear it: {advice}. | send this to a friend
list | The moments you're most likely to {do}, and what to try instead. | catch the moment
challenge | Count how many times you {do} this week. | keep count this week
how_to | How to catch yourself before you {do}. | catch yourself first
bold_claim | {advice}. It's a small change that people notice. | a small change people notice
curiosity_gap | There's a reason you keep {doing}, and it's worth knowing. | why you keep doing it
warning | {advice}, especially when you're tired or rushed. | even when you're rushed
myth | {doing} feels harmless. Is it? | harmless, or not?`;
