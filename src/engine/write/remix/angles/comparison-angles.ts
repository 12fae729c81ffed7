import type { Clause } from "../../sentence/read-clause.ts";
import { readContest } from "../../sentence/read-contest.ts";
import { compose } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

export function* comparisonAngles(clause: Clause): Angles {
  const contest = readContest(clause);
  if (!contest) return;
  const { winner, loser, measure } = contest;
  yield angle("comparison", 3, compose`Which ${measure}, ${loser} or ${winner}? ${winner}.`);
}
