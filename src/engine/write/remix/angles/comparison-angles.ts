import { isGerund, isNoun } from "../../sentence/lexicon.ts";
import type { Clause } from "../../sentence/read-clause.ts";
import { readContest } from "../../sentence/read-contest.ts";
import { PREPOSITIONS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, type Words, word } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

/** "A beats B" as a choice, with the verdict last. */
export function* comparisonAngles(clause: Clause): Angles {
  const contest = readContest(clause);
  if (!contest) return;
  const { winner, loser, measure } = contest;
  yield angle("comparison", 3, compose`Which ${measure}, ${loser} or ${winner}? ${shortName(winner, loser)}.`);
  if (/^(?:wins|won)\b/.test(measure))
    yield angle("contrarian", 2, compose`Think ${loser} ${measure}? Not against ${winner}.`);
}

/** "The blanket" for "a $20 blanket", where that tells it from its rival. */
function shortName(name: Words, rival: Words): Words {
  const end = name.findIndex(({ key }) => PREPOSITIONS.has(key));
  const head = keyAt(name, (end < 0 ? name.length : end) - 1);
  const isDistinct =
    isNoun(head) &&
    !rival.some(({ key }) => key === head || key === "one") &&
    !isGerund(keyAt(name, 0)) &&
    keyAt(name, end) !== "of";
  const isLong = name.length > 2 && (end < 0 || !hasAny(name.slice(end + 1), PREPOSITIONS));
  return isDistinct && isLong ? [word("the"), ...name.slice(end < 0 ? -1 : end - 1, end < 0 ? undefined : end)] : name;
}
