import { readQuestion } from "../sentence/read-question.ts";
import { type Captions, discounted, either, join } from "./caption.ts";
import { headline } from "./headline.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { LIST, tagWords } from "./tag-words.ts";
import { ANY_TAIL, trim } from "./trim.ts";

const POINTS = { unframed: 1, untitled: -1.5, unspoken: -0.5, retold: -0.4, inner: -1 };
const TITLE_TAILS = [...ANY_TAIL, "loose"] as const;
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
/** Such a question is whole at its verb: "how much we were spending". */
const AMOUNT_ASKED = shape(`how (much|many|long) _+? (pay|spend|cost|make|earn|save|lose|charge|take|last|wait)
  (me|us)? (?=PREP|ING|OBJECT|$)|guess (how (much|long|often|many PLURAL?)|what happened)|what nobody _ OBJECT|
  what _{1,3} say (?=about)|what (i|we) PAST (?=from|about)`);
/** A sentence that could not be read has no place where it is known to be complete. */
const UNREAD = shape(`(?!WH|guess|here|the _+? (SUBJECT|that|who|nobody|everyone))
  ((?!WH|SUB|that|before|after)_)* (AUX|PAST|SUBJECT)|_{1,2} (if|when)`);
const INNER_TITLE = shape("(why|how _{0,2}|what|before|next time) (SUBJECT|my|your) _+ _|when (i|you|your) _+ _");
const BEFORE_VERB = shape("(?!how to)WH _*? VERB|the _{1,4} (that|who) _*? VERB");

/** The words after an opening that only frames them, with the frame's short form. */
export function framed(words: Tokens): Captions {
  return FRAMES.flatMap(({ opening, frame }) => {
    const start = opening.length(words);
    return start ? join(frame, title(words.slice(start)), POINTS.unframed) : [];
  });
}

/** A title claims nothing, so it may lose any tail after its verb, unless it forbids something. */
export function title(words: Tokens): Captions {
  const [lesson, asked] = [LESSON.length(words), AMOUNT_ASKED.length(words)];
  if (lesson) {
    const taught = words.findIndex((each) => has(each, "teach"));
    const teacher = either(headline(words.slice(0, lesson)), trim(words.slice(0, taught), { from: 3 }));
    return join(teacher, headline(words.slice(taught, taught + 2)));
  }
  if (UNREAD.test(words) && !LIST.test(words)) return headline(words, true);
  const tails = BAN.test(words) ? (["aside"] as const) : TITLE_TAILS;
  const told = trim(words, { from: BEFORE_VERB.length(words) || 3, tails });
  return either(told, asked ? join(headline(words.slice(0, asked)), POINTS.untitled) : []);
}

/** A clause inside the words that is a title by itself: "how I afford to travel", "next time you can't sleep". */
export function innerTitle(words: Tokens): Captions {
  const start = words.findIndex((_, at) => at > 1 && INNER_TITLE.test(words, at));
  return start < 0 ? [] : join(discounted(trim(words.slice(start), { from: 4 })), POINTS.inner);
}

export function questions(words: Tokens): Captions {
  const question = readQuestion(words);
  const verbAt = question
    ? words.length - question.rest.length
    : words.findIndex((each, at) => at > 0 && has(each, "VERB") && has(words[0], "GRAMMAR"));
  const asked = (start: number): Captions =>
    join(trim(words.slice(start), { from: Math.max(verbAt + 1 - start, 2), tails: TITLE_TAILS }), "?");
  const unspoken = UNSPOKEN.length(words);
  const retold = question?.asks.length && question.subject.length ? tagWords([...question.asks, ...question.told]) : [];
  return either(
    asked(0),
    unspoken ? join(asked(unspoken), POINTS.unspoken) : [],
    retold.length ? join(trim(retold, { from: verbAt }), POINTS.retold) : [],
  );
}
