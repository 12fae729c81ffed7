/**
 * Lines that say in a roundabout way what another shape says plainly. The first frame that fits is remixed in place of the
 * line, and its strength and archetype go unused. The notation is in parse-shapes.ts.
 */
export const RESTATEMENTS = `
(would you|could you|been meaning to|want to|think you can't|think you could never) {act} ? {we:i|we} (did|did it) (, and|and) {fact}
what happens when you {act} ? in {we:my|our} case {fact}
  0 story {we.i} {act.ed.mine} and {fact}.

(would you|could you|want to|think you can't) {act} ? {we:i|we} (did|did it)
  0 story {we} {act.ed.mine}.

(think|still think|who told you) {fact.present} ? (it|they|you) (isn't|aren't|doesn't|don't|won't|can't|is not|are not)
(think|still think) {fact.present} ? (think again|wrong|no|nope)
it is a myth that {fact.present}
  0 myth {fact.negated}.

(do|are) your {items} {any} ? most (do|are)
  0 bold_claim Most {items} {any.act}.
  0 bold_claim Most {items} are {any}.

(do|are) you {any} ? most {items} (do|are)
  0 bold_claim Most {items} {any.act.their}.
  0 bold_claim Most {items} are {any.their}.

still swear by {topic} ? (it|they) {is:is|are} {any.condemns}
  0 bold_claim {topic} {is} {any}.

{any.runUp} (but|:) {fact}
  0 bold_claim {fact}.

{any} , including {phrase}
  0 list {any.!sentence}. That includes {phrase}.

{any.date} {we:i|we} {did.single}
  0 story {we} {did} {any}.

(here is|this is|) how {we:i|we} {did.won}
(here is|this is|) how {we:i|we} {did.wentFrom}
  0 story {we} {did}.

(here is|this is|) what happened (when|after) {we:i|we} {did}
  0 story {we} {did} and here's what happened.

(here is|this is|) (a|my|one) (simple|quick|easy|little|) (trick|hack|tip) for {doing}
(here is|this is|) (a|an) (simple|quick|easy|better|) (trick|hack|way) to {act}
  0 how_to How to {doing.base}.
  0 how_to How to {act}.

(ever wonder|ever wondered|have you ever wondered|do you know|want to know) {puzzle} ?
  0 curiosity_gap Here's {puzzle.single}.

every {thing} {needs:needs|should know|should own|should have|should read|should try} these {count} {items}
  0 list {count} {items} every {thing} {needs}.

these {count} {items} {did}
these {count} {items} {will:will|can} {act}
  0 list {count} {items} that {did}.
  0 list {count} {items} that {will} {act}.

(with|when it comes to) {topic} , {any.sentence}
  0 callout {topic}: {any}.

{fact.present.impersonal} , and {fact2.present}
  0 bold_claim {fact}. {fact2}.

{items.people} , {any.command}
  0 callout {items}: {any}.

{any.command} , {fact.spliced}
  0 how_to {any}. {fact}.

if {fact} , you (need to|should|have to|must) {order}
  0 how_to If {fact}, {order}.

(you need to|you should|you have to|you must|make sure you|remember to|don't forget to|it is time to) {order}
  0 how_to {order}.
`;
