import { readQuestion } from "../sentence/read-question.ts";
import { type Captions, either, join } from "./caption.ts";
import { has, shape, type Tokens } from "./shape.ts";
import { LIST, tagWords } from "./tag-words.ts";
import { trim } from "./trim.ts";

const POINTS = {
  unframed: 1,
  asCommand: -3.5,
  untitled: -0.5,
  unspoken: -0.5,
  retold: -0.4,
  vague: -4,
  oblique: -2.5,
};
/** Openings that only frame the point, and the shorter frame that stands for each on screen. */
const FRAMES = (
  [
    [
      `((here|this|that) is exactly?|find out|guess|learn|discover|see|(think|do) you know|
  (have you)? ever (wonder|notice)|want to know|tell me) (?=WH)`,
      "",
    ],
    ["((here|these|there) are|(here|this) is|do you know|discover|meet) these? (?=NUM|the|a|an|my|one)", ""],
    ["(why (did|does))? nobody (tell|warn) (me|you|us) that? (?=SUBJECT|DET)", ""],
    ["what happen (?=when)|you get one guess at|(read|watch|know|ask) this (?=before)", ""],
    ["there is a reason (?!to) why?|the real? reason why?", "why"],
    ["(trying|want|need) to|how (do|can) (you|i)|use _+? to (?=VERB)", "how to"],
    ["(here is)? why you should (?=never)", ""],
  ] as const
).map(([opening, frame]) => ({ opening: shape(opening), frame }));
/** Speech drops the opening of such a question: "(Are you) still paying for cable?" */
const UNSPOKEN =
  shape(`(are|do|have|can|should) you|is it (MORE to (?=… or))?|what if (?!SUBJECT)|about to|when was (?=the last time)|
  (is|are|(?!does|did)do) (?=your|the|my)|_+ , (?=_+ or)`);
const HOW_TO = shape("(how|the _ way) to (?!NOT|lose|ruin|fail|waste|kill|destroy)");
/** Like the count of a list, this "how" can go to make room. */
const OWN_WAY = shape("how (i|we) ED");
const BAN = shape("… (should NOT|shouldn't)|never|don't|stop");
const BEFORE_VERB = shape("(?!how to)WH _*? VERB");

/** The words after an opening that only frames them, with the frame's short form. */
export function framed(words: Tokens): Captions {
  return either(
    ...FRAMES.map(({ opening, frame }) => {
      const start = opening.length(words);
      return start ? join(frame, title(words.slice(start)), POINTS.unframed) : [];
    }),
    (LIST.test(words) && has(words[0], "NUM")) || OWN_WAY.test(words)
      ? join(title(words.slice(1)), POINTS.untitled)
      : [],
    HOW_TO.test(words) ? join(trim(words.slice(HOW_TO.length(words)), { from: 2 }), POINTS.asCommand) : [],
  );
}

/** A title claims nothing, so it may lose any tail after its verb, unless it forbids something. */
export function title(words: Tokens): Captions {
  return trim(words, {
    from: BEFORE_VERB.length(words) || 2,
    tails: BAN.test(words) ? ["aside", "further"] : undefined,
  });
}

export function questions(words: Tokens): Captions {
  const question = readQuestion(words);
  const verbAt = question
    ? words.length - question.rest.length
    : words.findIndex((each, at) => at > 0 && has(each, "VERB") && has(words[0], "GRAMMAR"));
  const asked = (start: number): Captions =>
    join(trim(words.slice(start), { from: Math.max(verbAt + 1 - start, 2) }), "?");
  const unspoken = UNSPOKEN.length(words);
  const retold = question?.asks.length && question.subject.length ? tagWords([...question.asks, ...question.told]) : [];
  return either(
    asked(0),
    unspoken ? join(asked(unspoken), POINTS.unspoken) : [],
    retold.length ? join(trim(retold, { from: verbAt }), POINTS.retold) : [],
  );
}

/** What someone stopped doing must not be shown as what they do, and one side of a "than" may be the loser. */
const HIDDEN = shape("than …|(that|which|who) NOT …|no|not|twice|few|how|stop|quit|without|let /");
const OPENS_THING = [
  "/ (?!that)DET (?!TIME)",
  "^|,|(?!of)PREP|SUB / (?!GRAMMAR|PARTICLE)",
  "ACTION|VERB|OBJECT|WH / NUM",
  "AUX|myself|what / ING",
  "(?!AUX)VERB|WH AUX|(stop|quit|avoid) ING / (?=NOUN)(?!ADJ|MORE)",
].map(shape);
/** A noun with its describing words, and any more that are joined to it by a preposition or "and". */
const NOUN_PHRASE = `DET? ((?!GRAMMAR|VERB|NOUN (ED|NUM))_)* (NUM people|
  (?!VAGUE|OWNER|LATE|ED|ING (DET|OBJECT))(NOUN|NUM))`;
const THING = shape(
  `(ING PREP? (?=DET|NUM))? ${NOUN_PHRASE} ((ING? (?!to|by|over|into)PREP (ING (?=DET))?|and (?!DET|ING)) ${NOUN_PHRASE})*`,
);
const ENDS_CLEANLY = shape("(?=$|VERB|ED|GRAMMAR|LATE)(?!of|PARTICLE|too)");
/** It ends on what is more likely a verb, "our orders come", or halfway through a change. */
const BAD_ENDING = ["PLURAL BASE /", "from … / to", "/ into"].map(shape);
/** "Nearly all of the handover" and "the big one in the corner" leave the viewer waiting for the verb. */
const PART_OF = shape("_? (all|most|half|NUM) of|the _ one");
const NAMES = shape("(?=… (?!VAGUE|TIME)NOUN)(… (?!GRAMMAR)_){2}");

export function awaitsVerb(phrase: Tokens): boolean {
  return PART_OF.test(phrase) || phrase.slice(0, 2).some(({ text }) => / of \d/.test(text));
}

/** The things that the words name, each as a whole noun phrase. They need no grammar, so any line has some. */
export function things(words: Tokens): Captions {
  return either(
    ...words.map((_, from) => {
      const opens = OPENS_THING.some((opening) => opening.test(words, from)) && !HIDDEN.test(words, from);
      const phrase = opens ? words.slice(from, from + THING.length(words, from)) : [];
      const end = from + phrase.length;
      if (phrase.length === 0 || awaitsVerb(phrase) || BAD_ENDING.some((ending) => ending.test(words, end))) return [];
      return join(
        trim(phrase, { from: 2 }),
        NAMES.test(phrase) && (phrase.at(-1)?.mark || ENDS_CLEANLY.test(words, end)) ? 0 : POINTS.vague,
        has(words[from - 1], "PREP") || has(words[from - 1], "PARTICLE") ? POINTS.oblique : 0,
      );
    }),
  );
}
