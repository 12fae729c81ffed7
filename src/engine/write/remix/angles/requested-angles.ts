import type { Statement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { affirm, deny, shortAnswer } from "../../sentence/reshape.ts";
import { FIRST_PERSON, HEDGES, NEGATIONS, QUANTIFIERS, SECOND_PERSON } from "../../sentence/word-lists.ts";
import { hasAny, keys } from "../../sentence/words.ts";
import { chosenAction } from "../own-deed.ts";
import { readAdvice } from "./advice-angles.ts";
import { type Offers, spare } from "./angle.ts";

/** The opposite of a claim with one of these is clumsy, or says too much. */
const QUALIFIED = /\b(?:only|just|even|still|also|already|too|some\w*|about|almost|\d)/;

/** Frames that make nearly any statement the archetype that was asked for. They add too little to be offered unasked. */
export function* requestedAngles(statement: Statement): Offers {
  const { words, main } = statement;
  if (main.tense === "command") return yield* commandFrames(statement);
  if (!hasAny(words, FIRST_PERSON)) return yield* claimFrames(statement);
  yield spare.relatable`POV: ${!hasAny(words, SECOND_PERSON) && toYou(words)}.`;
  yield spare.story`True story: ${words}.`;
  yield spare.curiosity_gap`There's a story behind this: ${words}.`;
  yield spare.warning`Before you ${!statement.second && chosenAction(main)}, hear from someone who did.`;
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
    yield spare.mistake`It's a mistake to think ${opposite}. ${answer}.`;
    yield spare.warning`Don't assume ${opposite}. ${answer}.`;
    yield spare.callout`If you think ${opposite}, think again.`;
  } else {
    yield spare.mistake`Don't make the mistake of forgetting that ${words}.`;
    yield spare.warning`Be warned: ${words}.`;
    yield spare.callout`If nobody has told you yet, ${words}.`;
  }
  yield spare.relatable`POV: you just found out ${words}.`;
  yield spare.contrarian`Whatever you've heard, ${words}.`;
  yield spare.question`Did you know that ${words}?`;
  yield spare.curiosity_gap`Here's why ${main.tense === "present" && !/\b(?:because|why|reason|so)\b/.test(keys(words)) && words}.`;
}

function* commandFrames({ words, main, second }: Statement): Offers {
  const advice = second ? undefined : readAdvice(main);
  yield spare.contrarian`Whatever you've heard, ${words}.`;
  yield spare.how_to`How to get this right: ${words}.`;
  yield spare.relatable`POV: you ${advice?.against ? "catch yourself" : "finally start"} ${advice?.doing}.`;
  yield spare.bold_claim`There's no good reason ${advice?.against ? "" : "not"} to ${advice?.action}.`;
}
