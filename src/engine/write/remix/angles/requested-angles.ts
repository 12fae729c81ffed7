import type { Statement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { affirm, deny, shortAnswer } from "../../sentence/reshape.ts";
import { FIRST_PERSON, HEDGES, NEGATIONS, QUANTIFIERS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keys } from "../../sentence/words.ts";
import { readAdvice } from "./advice-angles.ts";
import { angle, type Offers } from "./angle.ts";
import { chosenAction } from "./story-angles.ts";

/** The opposite of a claim with one of these is clumsy, or says too much. */
const QUALIFIED = /\b(?:only|just|even|still|also|already|too|some\w*|about|almost|\d)/;

/** Frames that make nearly any statement the archetype that was asked for. They add too little to be offered unasked. */
export function* requestedAngles(statement: Statement): Offers {
  const { words, main } = statement;
  if (main.tense === "command") return yield* commandFrames(statement);
  if (!hasAny(words, FIRST_PERSON)) return yield* claimFrames(statement);
  yield angle("relatable", 0)`POV: ${!hasAny(words, SECOND_PERSON) && toYou(words)}.`;
  yield angle("story", 0)`True story: ${words}.`;
  yield angle("curiosity_gap", 0)`There's a story behind this: ${words}.`;
  yield angle("warning", 0)`Before you ${!statement.second && chosenAction(main)}, hear from someone who did.`;
}

function* claimFrames({ words, main, second, opener }: Statement): Offers {
  const isPlain =
    !second &&
    opener.length === 0 &&
    !hasAny(main.subject, NEGATIONS, QUANTIFIERS) &&
    !hasAny(words, HEDGES) &&
    !QUALIFIED.test(keys(words));
  const opposite = isPlain && !hasAny(main.rest.slice(1), NEGATIONS) && (affirm(main) ?? deny(main));
  const answer = shortAnswer(main);
  if (opposite && answer) {
    yield angle("mistake", 0)`It's a mistake to think ${opposite}. ${answer}.`;
    yield angle("warning", 0)`Don't assume ${opposite}. ${answer}.`;
    yield angle("callout", 0)`If you think ${opposite}, think again.`;
  } else {
    yield angle("mistake", 0)`Don't make the mistake of forgetting that ${words}.`;
    yield angle("warning", 0)`Be warned: ${words}.`;
    yield angle("callout", 0)`If nobody has told you yet, ${words}.`;
  }
  yield angle("relatable", 0)`POV: you just found out ${words}.`;
  yield angle("contrarian", 0)`Whatever you've heard, ${words}.`;
  yield angle("question", 0)`Did you know that ${words}?`;
  yield angle(
    "curiosity_gap",
    0,
  )`Here's why ${main.tense === "present" && !/\b(?:because|why|reason|so)\b/.test(keys(words)) && words}.`;
}

function* commandFrames({ words, main, second }: Statement): Offers {
  const advice = second ? undefined : readAdvice(main);
  yield angle("contrarian", 0)`Whatever you've heard, ${words}.`;
  yield angle("how_to", 0)`How to get this right: ${words}.`;
  yield angle("relatable", 0)`POV: you ${advice?.against ? "catch yourself" : "finally start"} ${advice?.doing}.`;
  yield angle("bold_claim", 0)`There's no good reason ${advice?.against ? "" : "not"} to ${advice?.action}.`;
}
