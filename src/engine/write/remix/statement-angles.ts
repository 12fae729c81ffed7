import { asOneClause, type Statement } from "../sentence/read-statement.ts";
import type { Angles } from "./angles/angle.ts";
import { beliefAngles, correctionAngles } from "./angles/belief-angles.ts";
import { causeAngles } from "./angles/cause-angles.ts";
import { commandAngles } from "./angles/command-angles.ts";
import { comparisonAngles } from "./angles/comparison-angles.ts";
import { conditionAngles } from "./angles/condition-angles.ts";
import { figureAngles } from "./angles/figure-angles.ts";
import { framingAngles } from "./angles/framing-angles.ts";
import { meansAngles } from "./angles/means-angles.ts";
import { resultAngles } from "./angles/result-angles.ts";
import { riddleAngles } from "./angles/riddle-angles.ts";
import { storyAngles } from "./angles/story-angles.ts";

const OF_STATEMENTS = [causeAngles, conditionAngles, resultAngles, figureAngles, storyAngles, framingAngles];
const OF_CLAUSES = [comparisonAngles, meansAngles, commandAngles, correctionAngles, beliefAngles, riddleAngles];

/** Each family of angles looks at the statement and offers what fits it, which is often nothing. */
export function* statementAngles(statement: Statement): Angles {
  for (const angles of OF_STATEMENTS) yield* angles(statement);
  const clause = asOneClause(statement);
  if (clause) for (const angles of OF_CLAUSES) yield* angles(clause);
}
