import { bannedWordCheck } from "../check/banned-words.ts";
import { type Evidence, readEvidence, withSupports } from "../check/evidence.ts";
import type { Line } from "../check/line.ts";
import type { Flag, ScoreContext } from "../vocabulary.ts";

/** The work on a context that all its lines share. */
export interface ReadContext {
  evidence: Evidence;
  bannedWordFlags(line: Line): Flag[];
  /** The evidence with further texts added; kept for the last ones asked for. */
  evidenceWith(supports: readonly string[]): Evidence;
}

const known = new WeakMap<ScoreContext, ReadContext>();

export function readContext(context: ScoreContext): ReadContext {
  const read = known.get(context) ?? readAnew(context);
  known.set(context, read);
  return read;
}

function readAnew(context: ScoreContext): ReadContext {
  const evidence = readEvidence(context);
  let last = { supports: [] as readonly string[], evidence };
  return {
    evidence,
    bannedWordFlags: bannedWordCheck(context.avoid ?? []),
    evidenceWith(supports) {
      const isSame = supports.length === last.supports.length && supports.every((it, at) => it === last.supports[at]);
      if (!isSame) last = { supports: [...supports], evidence: withSupports(evidence, supports) };
      return last.evidence;
    },
  };
}
