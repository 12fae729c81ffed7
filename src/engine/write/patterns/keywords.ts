/** Keywords that name the unglamorous side of the first one. */
export const HURDLES =
  /\b(?:permits?|costs?|tax(?:es)?|fees?|on-call|insurance|licen[sc]\w+|paperwork|burnout|maintenance|repairs?|compliance|regulations?|budgets?|pricing|invoic\w+|contracts?|visas?|churn|debugging|outages?|injur\w+|tantrums?|pests?|shipping|returns|deadlines?|latency|security|margins?|staffing|jet lag|late payments?|slow \w+|rejections?|complaints?|rent|debt|mistakes?|smell|noise|mess)$/;

/** `{name}`, `{list}`, `{peers}` and `{typedAspects}` are keywords as typed, and stand where no article is missed. */
export const KEYWORDS = `
relatable | The side of {topic} that nobody daydreams about: {hurdle}. | {label}: the unglamorous side
warning | With {topic}, don't leave {hurdle} until last. | {label}: plan for {hurdle}
curiosity_gap | Most advice about {topic} skips right past {hurdle}. Let's fix that. | {label}: what about {hurdle}?
mistake | When it comes to {topic}, here's what people get wrong about {aspects}. | {label} and {first}: common mistakes
bold_claim | You can't talk honestly about {topic} without talking about {aspects}. | {label}: let's talk {first}
list | {peers}: what people wish they'd known sooner. | {label}: know this sooner
question | When it comes to {topic}, how much thought have you given to {aspects}? | {label}: what about {first}?
list | {name}: let's talk {typedAspects}, minus the guesswork. | {label}, minus the guesswork

mistake | {list}: where things go wrong, and what to watch for. | {label}: what goes wrong
myth | {name}: what you've heard about {aspects}, and how much of it holds up. | {label}: what holds up?
question | {list}: which one are you least sure about?`;
