export const NO_NEED = `
myth | Think you need {needless} to {goal}? You don't. | you don't need {needless}
how_to | How to {goal} without {needless}. Yes, really. | {goal} without {needless}
question | Who convinced you that you need {needless} to {goal}? | who says you need {needless}?
curiosity_gap | {claim}. Here's what matters more. | you don't need {needless}
reassurance | Good news: {claim}.
bold_claim | {claim}, so that's one excuse gone. | {claim}. One excuse gone`;

export const NEEDLESS = `
how_to | {claim}. Here's what matters more.
reassurance | Good news: {claim}.`;

export const PERMISSION = `
reassurance | In case you've been waiting for permission: {claim}.
question | Why does it feel so wrong to {allowed}?
callout | If you feel guilty every time you {allowed}, this is for you.
myth | Who decided you weren't allowed to {allowed}?
how_to | How to {allowed} without explaining yourself to anyone.
contrarian | {claim}. Sometimes it's the smartest thing you can do.`;

export const OUTRANKS = `
contrarian | Everyone talks about {loser}, but {winner}. | {winner}
question | If {claim}, why do we act like it's the other way around? | {winner}`;

export const NOT_WHAT_YOU_THINK = `
curiosity_gap | {claim}. Here's what's really going on. | {claim}. Here's why
how_to | Once you accept that {claim}, the next step gets clearer. | {claim}. Now what?`;

export const BAD_NEWS = `
how_to | {claim}. Here's what to do about it. | {claim}. Now what?
bold_claim | Someone has to say it: {claim}.
warning | You may not want to hear this, but {claim}.`;

export const HARMS = `
warning | If you care about {effect}, take a hard look at {cause}. | take a look at {cause}
curiosity_gap | {claim}, and it happens so quietly that something else gets the blame. | {cause}: the quiet damage
how_to | {claim}. Here's how to limit the damage. | {cause}: limit the damage
challenge | Don't believe {claim}? Here's what to watch for this week. | {cause}: watch for this`;

export const UNDERRATED = `
curiosity_gap | {claim}. Here's what everyone's walking past. | {cause}: what everyone's missing
callout | If you've written off {cause}, give me one minute to change your mind. | don't write off {cause}`;

export const OVERRATED = `
contrarian | {claim}. Here's what deserves the attention instead. | what deserves the attention
reassurance | If you've never understood the fuss about {cause}, you're not missing anything. | {cause}: you're not missing anything
myth | Take away the hype around {cause} and what's left? | {cause} without the hype`;

export const POINTLESS = `
question | If {cause} disappeared tomorrow, what would we really lose? | would anyone miss {cause}?
contrarian | {claim}. Here's what would be worth doing instead. | {cause}: do this instead
callout | If you've always had your doubts about {cause}, you were right to. | right to doubt {cause}`;

export const NO_REPLACEMENT = `
reassurance | Worried that {cause} will replace {effect}? Look at what the work really takes. | worried about {cause}?
question | What can {effect} do that {cause} can't? | what {cause} can't do
curiosity_gap | {claim}. What it does change is more interesting. | what {cause} really changes`;

export const NOT_TO_BLAME = `
contrarian | Stop blaming {about}. {restated}. | stop blaming {about}
question | {claim}. So what {helper}? | {claim}. What {helper}?
myth | It's convenient to blame {about}. But {restated}. | {about}: the convenient excuse
curiosity_gap | {claim}. The real cause is harder to admit. | the harder truth
warning | As long as you're blaming {about}, the real problem gets a free pass. | you're blaming the wrong thing`;

export const NO_CURE = `
question | {claim}. So what will? | {claim}. What will?
contrarian | Stop counting on {about}. {restated}. | stop counting on {about}`;

export const NOT_THE_SAME = `
mistake | Stop confusing {left} with {right}.
question | {left} or {right}? They're easier to mix up than you think. | {left} or {right}?
how_to | How to tell {left} from {right} before it costs you. | {left} vs {right}`;

export const THE_BEST = `
question | What's the best {left}? {right}.
contrarian | Forget the clever tricks. {claim}.
curiosity_gap | {claim}. So why does everyone look somewhere else first?`;

export const NEWS = `
how_to | {claim}. Here's what that means for you.
question | {claim}. Should you do anything about it?
warning | {claim}. Don't make a move until you know why.
curiosity_gap | {claim}, and the headline is only half the story.
list | {claim}: who wins, who loses, and what to watch next.
callout | If you've heard that {claim} and wondered what changes, start here.`;

/** For "most ..." claims. `{exception}` is what the other ones do. */
export const MOST = `
curiosity_gap | {mostThings}. Here's what's different about the ones that {exception}. | {claim}. Some {exception}
how_to | {mostThings}. Here's how to tell if that includes yours. | {claim}. Yours too?
question | {mostPeople}. Are you sure you're the exception? | {claim}. Are you different?
callout | {mostPeople}. Here's what's different about the few who {exception}. | {claim}. A few {exception}`;

export const ANY_CLAIM = `
curiosity_gap | {claim}. Give me one minute to explain. | {claim}. Here's why
contrarian | Hear me out before you disagree: {claim}. | {claim}. Hear me out
bold_claim | More {viewers} need to hear this: {claim}.
challenge | {claim}. If that sounds wrong, stay with me. | {claim}. Disagree?
curiosity_gap | Here's the thing about {about}: {restated}.
question | Can we talk about the fact that {claim}? | {claim}. Let's talk
bold_claim | I'll just say it: {claim}.
curiosity_gap | {claim}. Once you see why, you can't unsee it. | {claim}. Here's why
myth | Not convinced that {claim}? Let me make the case. | {claim}. Here's why
challenge | Agree or disagree: {claim}. | {claim}. Agree or disagree?

callout | If you've ever suspected that {claim}, you were onto something. | {claim}. You were right
contrarian | This may annoy a few people, but {claim}. | {claim}. An unpopular take
challenge | Try to argue with this: {claim}. | {claim}. Argue with that
question | What would you do differently tomorrow if you believed that {claim}? | what if {claim}?
warning | {claim}. Better to hear it now than find out the hard way.
myth | "{claim}" sounds like an exaggeration until you look closer. | {claim}. Really
callout | For anyone who needs it in writing: {claim}.
how_to | Here's why {claim}, and what that means for you. | why {claim}
bold_claim | If you remember one thing about {about}, make it this: {restated}. | {about}: remember this
reassurance | You're not imagining it: {claim}. | {claim}. Really`;

export const ADVICE = `
contrarian | {advice}. Hear the reason before you argue. | {advice}. Here's why
question | Still {habit}? Here's why it's time to stop. | still {habit}?
how_to | Stop {habit}. Here's what to do instead. | stop {habit}
bold_claim | Here's one piece of advice worth keeping: {advice}.
callout | Next time you're about to {do}, remember this. | about to {do}?
callout | Send this to the friend who needs to hear it: {advice}.
curiosity_gap | {advice}. The reason takes one minute, and you won't forget it. | {advice}. Here's why
warning | Before you {do}, give me a minute to talk you out of it. | before you {do}
challenge | {advice}. Think that's bad advice? Hear me out. | {advice}. Hear me out

how_to | {advice}. Here's what that looks like in practice. | {advice}. In practice
mistake | {doing} feels sensible. That's what makes it so hard to quit. | {doing} feels sensible
myth | Who told you to {do}? It's time to question that. | who told you to {do}?
reassurance | You're allowed to stop {habit}.
list | {advice}: why it matters, and when to break the rule.
comparison | What you think you get from {doing} vs what you really get.
relatable | You know better, and you're about to {do} anyway.
contrarian | It sounds too simple to matter, but {advice}.
list | The moments you're most likely to {do}, and what to try instead.
challenge | Count how many times you {do} this week.
how_to | How to catch yourself before you {do}.
bold_claim | {advice}. Easy to say, and worth the effort to live by.
curiosity_gap | There's a reason you keep {habit}, and it's worth knowing.
myth | {doing} feels harmless. Is it?`;
