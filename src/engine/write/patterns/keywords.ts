/** Keywords that name the unglamorous side of the first one. */
export const HURDLES =
  /\b(?:permits?|costs?|tax(?:es)?|fees?|on-call|autoscaling|insurance|licen[sc]\w+|paperwork|burnout|maintenance|repairs?|compliance|regulations?|budgets?|pricing|invoic\w+|contracts?|visas?|churn|debugging|outages?|injur\w+|tantrums?|pests?|shipping|returns|deadlines?|latency|security|margins?|staffing|jet lag|cash flow|late payments?|slow \w+|rejections?|complaints?|rent|debt|mistakes?)$/;

/** Keywords that say when, where or for whom, which nobody "learns about" or "gets serious about". */
export const CIRCUMSTANCE =
  /^(?:kids|toddlers?|teens|family|couples|beginners?|students|seniors|women|men|moms|dads|dogs?|cats?|rain|snow|winter|summer|spring|fall|autumn|weekends?|mornings?|home|cheap|easy|quick|healthy|fun|tips|free|pain|injury|stress)$|^\p{Lu}\p{Ll}/u;

/** The first keyword is the subject, and the `{rest}` are sides of it. */
export const KEYWORDS = `
curiosity_gap | {x} [sounds|sound] great until you get to {hurdles}. | then comes {hurdle}
relatable | Nobody gets into {topic} for the {hurdle}, but you can't skip that part. | you can't skip it
warning | Before you commit to {x}, get honest about {hurdles}. | get honest about {hurdle}
question | You've planned for {topic}. Have you planned for {hurdles}? | the part you skipped
curiosity_gap | The highlight reel of {topic} never shows {rest}. | not in the highlights
callout | Getting into {topic}? Learn about {aspects} before you need to. | learn this early
bold_claim | If you're serious about {topic}, get serious about {aspects}. | get serious about this
how_to | What to know about {aspects} before you go any further with {topic}. | before you go further
contrarian | Struggling with {topic}? Look at {aspects} before anything else. | look here first
list | {all}: what to sort out first, and what can wait. | what to sort first
callout | {all}. If that's your situation, here's a plan. | here's a plan
warning | {all}: where it goes wrong, and how to see it coming. | see it coming
myth | {all}: what you're told vs what really happens. | told vs real
mistake | {all}: the mistake that hides between them. | the hidden mistake
question | {all}: which one is really giving you trouble? | which is the real trouble?
how_to | How {trio} fit together, in plain English. | how it fits together
challenge | Think you know {topic}? Tell me your plan for {rest}. | what's your plan?
mistake | The classic mistake with {topic}: leaving {aspects} for later. | don't leave it late`;
