import type { Brief } from "../vocabulary.ts";
import { anglesOf } from "./angles/angles-of.ts";
import { fillPattern } from "./patterns/fill-pattern.ts";
import type { RankedDraft } from "./select-hooks.ts";
import { addressOf } from "./topic/address-of.ts";
import { capitalize } from "./topic/inflect.ts";
import { voiceOf } from "./voice.ts";

const LATER_IN_LIST = 0.45;
const LUCK = 5;
const ADDRESSED = { lines: 2, bonus: 4, longest: 100 };

/** FNV-1a, from 0 to 1. Hashing the text gives each topic its own luck under one seed. */
function luckOf(text: string, seed: number): number {
  let hash = Math.imul(seed ^ 0x811c9dc5, 0x9e3779b1);
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0) / 2 ** 32;
}

/** Every pattern that fits the cleaned topic, filled in and given a merit. A pattern is used once, at its best. */
export function patternDrafts(topic: string, brief: Brief, seed: number, exclude: ReadonlySet<string>): RankedDraft[] {
  const voice = voiceOf(brief);
  const address = addressOf(brief.audience);
  const filled = new Map<string, { draft: RankedDraft & { merit: number }; addressed?: string }>();
  for (const angle of anglesOf(topic, brief).sort((a, b) => b.merit - a.merit)) {
    const slots = { ...voice.slots, ...angle.slots };
    let rank = 0;
    for (const pattern of angle.patterns.trim().split("\n")) {
      const draft = fillPattern(pattern, slots);
      if (!draft) continue;
      const merit = angle.merit - LATER_IN_LIST * rank++ + LUCK * luckOf(draft.text, seed) + voice.meritOf(draft);
      if (merit < (filled.get(pattern)?.draft.merit ?? -Infinity)) continue;
      // Only a line that opens with the pattern's own word is known to be safe to lower-case.
      const addressable = address && / \| (?!I\b|If|For|To )[A-Z][^:]*\byour?\b[^:]* \| /.test(pattern);
      const addressed = addressable
        ? `${capitalize(address)}: ${draft.text.charAt(0).toLowerCase()}${draft.text.slice(1)}`
        : undefined;
      filled.set(pattern, { draft: { ...draft, merit }, addressed });
    }
  }
  let toAddress = ADDRESSED.lines;
  return [...filled.values()]
    .filter(({ draft, addressed }) => !exclude.has(draft.text) && !exclude.has(addressed ?? draft.text))
    .sort((a, b) => b.draft.merit - a.draft.merit)
    .map(({ draft, addressed }) =>
      addressed && addressed.length <= ADDRESSED.longest && toAddress-- > 0
        ? { ...draft, text: addressed, merit: draft.merit + ADDRESSED.bonus }
        : draft,
    );
}
