/** Keywords that name the unglamorous side of the first one. */
export const HURDLES =
  /\b(?:permits?|costs?|tax(?:es)?|fees?|on-call|insurance|licen[sc]\w+|paperwork|burnout|maintenance|repairs?|compliance|regulations?|budgets?|pricing|invoic\w+|contracts?|visas?|churn|debugging|outages?|injur\w+|tantrums?|pests?|shipping|returns|deadlines?|latency|security|margins?|staffing|jet lag|cash flow)$/;

export const KEYWORDS = `
curiosity_gap | {x} [sounds|sound] great until you get to {hurdles}. | then comes {hurdle}
warning | Before you commit to {x}, get honest about {hurdles}. | get honest about {hurdle}
question | You've thought about {x}. Have you thought about {hurdles}? | what about {hurdle}?
mistake | The classic mistake with {topic}: leaving {hurdle} for later. | don't put off {hurdle}
list | {all}: what to sort out first, and what can wait. | what to sort first
how_to | How {trio} fit together, minus the jargon. | how it fits together
callout | If {trio} are all on your mind at once, start here. | start here
question | {all}: which one is really giving you trouble? | which is the real trouble?
bold_claim | You can't talk honestly about {topic} without talking about {rest}. | the whole picture
contrarian | Stop treating {trio} as separate problems. | one problem, not several
relatable | You came for {x}. Now you lie awake thinking about {hurdle}. | lying awake over {hurdle}
challenge | {all}. Name your weakest one, then fix that first. | fix the weakest first`;
