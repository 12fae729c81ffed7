import { readQuestion } from "../sentence/read-question.ts";
import { by, type Captions, either, join } from "./caption.ts";
import { headline } from "./headline.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { LIST } from "./tag-words.ts";
import { ANY_TAIL, trim } from "./trim.ts";

/** Openings that only frame the point, and the shorter frame that stands for each on screen. */
const FRAMES = (
  [
    [
      `((here|this|that) is exactly?|find out|guess|learn|discover|see|(think|do) you know|
  (have you)? ever (wonder|notice)|want to know|tell me|watch|(why does)? nobody (tell you|talk about)) (?=WH)`,
      "",
    ],
    ["((here|these|there) are|(here|this) is|do you know|discover|meet) these? (?=NUM|the|a|an|my|one)", ""],
    ["what happen (to your _)? (?=when)|you get one guess at|(read|watch|know|ask) this (?=before)", ""],
    ["there is a reason (?!to) why?|the real? reason why?", "why"],
    ["(trying|want|need) to|how (do|can) (you|i)|use _+? to (?=VERB)", "how to"],
    ["(here is)? why you should (?=never)", ""],
  ] as const
).map(([opening, frame]) => ({ opening: shape(opening), frame }));
/** Speech drops the opening of such a question: "(Are you) still paying for cable?" */
const UNSPOKEN =
  shape(`(are|do|have|can|should) you|is it (MORE to (?=… or))?|what if (?!SUBJECT)|about to|when was (?=the last time)|
  (is|are|(?!does|did)do) (?=your|the|my)|_+ , (?=_+ or)`);
const BAN = shape("… (should NOT|shouldn't)|never|don't|stop");
/** "What cutting the menu (to 6 designs) taught me". */
const LESSON = shape("what (ING DET? NOUN+|_+?) (?=(PREP _+)? teach (me|us))");
/** A sentence that could not be read has no place where it is known to be complete. */
const UNREAD = shape(`(?!WH|guess|here|the _+? (SUBJECT|that|who|nobody|everyone))
  ((?!WH|SUB|that|before|after)_)* (AUX|PAST|SUBJECT)|_{1,2} (if|when)`);
const BEFORE_VERB = shape("(guess|here is)? (?!how to)WH _*? VERB|the _{1,4} (that|who) _*? VERB");

/** The words after an opening that only frames them, with the frame's short form. */
export function framed(words: Tokens): Captions {
  return FRAMES.flatMap(({ opening, frame }) => {
    const start = opening.length(words);
    return start ? by("unframed", frame, title(words.slice(start))) : [];
  });
}

/** A title claims nothing, so it may lose any tail after its verb, unless it forbids something. */
export function title(words: Tokens): Captions {
  const lesson = LESSON.length(words);
  if (lesson) {
    const taught = words.findIndex((each) => has(each, "teach"));
    const teacher = either(headline(words.slice(0, lesson)), trim(words.slice(0, taught), { from: 3 }));
    return join(teacher, headline(words.slice(taught, taught + 2)));
  }
  if (UNREAD.test(words) && !LIST.test(words)) return headline(words, true);
  const tails = BAN.test(words) ? (["aside"] as const) : ANY_TAIL;
  return trim(words, { from: BEFORE_VERB.length(words) || 3, tails });
}

export function questions(words: Tokens): Captions {
  const question = readQuestion(words);
  const verbAt = question
    ? words.length - question.rest.length
    : words.findIndex((each, at) => at > 0 && has(each, "VERB") && has(words[0], "GRAMMAR"));
  const asked = (start: number): Captions =>
    join(trim(words.slice(start), { from: Math.max(verbAt + 1 - start, 2) }), "?");
  const unspoken = UNSPOKEN.length(words);
  return [...asked(0), ...(unspoken ? by("unspoken", asked(unspoken)) : [])];
}
