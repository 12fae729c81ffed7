/** Keywords that name the unglamorous side of the first one. */
export const HURDLES =
  /\b(?:permits?|costs?|tax(?:es)?|fees?|on-call|autoscaling|insurance|licen[sc]\w+|paperwork|burnout|maintenance|repairs?|compliance|regulations?|budgets?|pricing|invoic\w+|contracts?|visas?|churn|debugging|outages?|injur\w+|tantrums?|pests?|shipping|returns|deadlines?|latency|security|margins?|staffing|jet lag|cash flow|late payments?|slow \w+|rejections?|complaints?|rent|debt|mistakes?)$/;

/** Keywords that say when, where or for whom, which nobody "learns about" or "gets serious about". */
export const CIRCUMSTANCE =
  /^(?:kids|toddlers?|teens|family|couples|beginners?|students|seniors|women|men|moms|dads|dogs?|cats?|rain|snow|winter|summer|spring|fall|autumn|weekends?|mornings?|home|cheap|easy|quick|healthy|fun|tips|free|pain|injury|stress)$|^\p{Lu}\p{Ll}/u;

const QUALITIES = "cheap|easy|quick|healthy|simple|fun|free|affordable|budget|beginner|small|high|low|oily|dry";

/** Keywords that describe the subject: "meal prep, cheap, high protein". */
export const QUALITY = new RegExp(`^(?:${QUALITIES}|(?:high|low) .+|small spaces?)$`);
export const BEFORE_A_QUALITY = new RegExp(` (?=(?:${QUALITIES})(?: |$))`);

/** The first keyword is the subject, and the `{aspects}` are sides of it. */
export const KEYWORDS = `
curiosity_gap | {x} [sounds|sound] great until you get to {hurdles}. | then comes {hurdle}
relatable | Nobody gets into {topic} for the {hurdle}, but you can't skip that part. | the part you can't skip
warning | Before you commit to {x}, get honest about {hurdles}. | get honest about {hurdle}
question | You've planned for {topic}. Have you planned for {hurdles}? | the part you skipped
callout | If {topic} [is|are] on your mind, don't skip over {aspects}. | don't skip this
bold_claim | If you're serious about {topic}, get serious about {aspects}. | what to take seriously
how_to | What to know about {aspects} before you go any further with {topic}. | before you go further
list | {all}: what matters most, and what you can stop worrying about. | what matters most
warning | {all}: where things go wrong, and how to see it coming. | see trouble coming
myth | {all}: what you're told vs what really happens. | what you're told vs reality
question | {all}: which one deserves your attention first? | which comes first?
how_to | How {trio} affect each other, in plain English. | how they connect
curiosity_gap | {trio} are more connected than they look. | it's all connected`;
