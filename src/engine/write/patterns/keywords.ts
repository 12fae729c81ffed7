/** Keywords that name the unglamorous side of the first one. */
export const HURDLES =
  /\b(?:permits?|costs?|tax(?:es)?|fees?|on-call|autoscaling|insurance|licen[sc]\w+|paperwork|burnout|maintenance|repairs?|compliance|regulations?|budgets?|pricing|invoic\w+|contracts?|visas?|churn|debugging|outages?|injur\w+|tantrums?|pests?|shipping|returns|deadlines?|latency|security|margins?|staffing|jet lag|cash flow|late payments?|slow \w+|rejections?|complaints?|rent|debt|mistakes?)$/;

/** `{name}`, `{list}`, `{typedAspects}` and `{range}` are keywords as typed, and stand where no article is missed. */
export const KEYWORDS = `
warning | Looking into {topic}? Don't leave {hurdle} until last. | {label}: don't forget {hurdle}
curiosity_gap | Everyone wants to talk about {topic}. Almost nobody wants to talk about {hurdle}. | {label}: what about {hurdle}?
question | You've thought about {topic}. Have you thought about {aspects}? | {label}: thought about {first}?
list | {name}, {range}: what to get right first. | {label}, {range}
how_to | What to know about {aspects} before you go any further with {topic}. | {label}: start with {first}
question | When it comes to {topic}, what deserves your attention first: {first} or {last}? | {label}: {first} or {last}?
callout | New to {topic}? Start with {first}, then we'll get to {last}. | {label}: start with {first}
mistake | {name}: the mistakes to avoid, {range}. | {label}: mistakes to avoid
bold_claim | You can't talk honestly about {topic} without talking about {aspects}. | {label}: let's talk {first}
mistake | {list}: where it goes wrong, and how to catch it early. | {label}: where it goes wrong
list | {list}: what to worry about, and what to stop worrying about. | {label}: what to worry about
curiosity_gap | {list}: the part you only learn by getting it wrong once.

warning | The questions to ask about {aspects} before you get deep into {topic}. | {label}: ask about {first}
myth | {name}: what you've heard about {aspects}, and how much of it holds up. | {label}: what holds up?
callout | Let's talk {name}, {range}. | {label}, {range}
question | {list}: which one are you least sure about?
how_to | {name}: a straight answer on {typedAspects}. | {label}: straight answers`;
