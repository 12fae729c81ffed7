/** Keywords that name the unglamorous side of the first one. */
export const HURDLES =
  /\b(?:permits?|costs?|tax(?:es)?|fees?|on-call|autoscaling|insurance|licen[sc]\w+|paperwork|burnout|maintenance|repairs?|compliance|regulations?|budgets?|pricing|invoic\w+|contracts?|visas?|churn|debugging|outages?|injur\w+|tantrums?|pests?|shipping|returns|deadlines?|latency|security|margins?|staffing|jet lag|late payments?|slow \w+|rejections?|complaints?|rent|debt|mistakes?|smell|noise|mess)$/;

/** `{name}`, `{list}` and `{typedAspects}` are keywords as typed, and stand where no article is missed. `{chore}` is the bare `{hurdle}`. */
export const KEYWORDS = `
relatable | Nobody gets into {topic} for the {chore}. Let's talk about that part anyway. | {label}: the unglamorous part
warning | With {topic}, have a plan for {hurdle} before you need one. | {label}: plan for {hurdle}
curiosity_gap | Everyone wants to talk about {topic}. Almost nobody wants to talk about {hurdle}. | {label}: what about {hurdle}?
how_to | {name}: how to deal with {hurdle} from day one. | {label}: dealing with {hurdle}
mistake | {name}: what people get wrong about {aspects}. | {label}: what people get wrong
bold_claim | You can't talk honestly about {topic} without talking about {aspects}. | {label}: let's talk {first}
list | {list}: here's the connection that's easy to miss. | {label}: the missed connection

mistake | {list}: where things go wrong, and what to watch for. | {label}: where things go wrong
warning | The questions to ask about {aspects} before you get deep into {topic}. | {label}: ask about {first}
myth | {name}: what you've heard about {aspects}, and how much of it holds up. | {label}: what holds up?
question | {list}: which one are you least sure about?
how_to | {name}: a straight answer on {aspects}. | {label}: straight answers
list | {name}, minus the guesswork: {typedAspects} and what to check first. | {label}, minus the guesswork`;
