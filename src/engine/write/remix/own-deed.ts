import { isGerund, isPast } from "../sentence/lexicon.ts";
import { splitDate } from "../sentence/noun-phrase.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { toYou } from "../sentence/reference.ts";
import { isReport, predicate } from "../sentence/reshape.ts";
import { BEFALLS, STATES } from "../sentence/verb-kinds.ts";
import { SECOND_PERSON } from "../sentence/word-lists.ts";
import { hasAny, isSpeaker, keyAt, keys, type Words } from "../sentence/words.ts";

type Form = "base" | "gerund" | "participle";

const LEANS_ON_CONTEXT = /\b(?:anyway|instead|too|again|opposite|same|it|that|both)$|^(?:his|her|him|them|their)\b/;

/** What the creator did, in words that would suit the viewer at any time. */
function ownDeed(clause: Clause, form: Form, rest = clause.rest): Words | undefined {
  const hasOwnPast = rest.some(
    ({ key }, at) =>
      /^(?:was|were|had|did|since)/.test(key) || (isPast(key) && /^(?:i|we|that|who)$/.test(keyAt(rest, at - 1))),
  );
  const isTimeless = splitDate(rest)[1].length === 0 && !hasOwnPast && !isReport(clause);
  const isWhole = rest.length > 0 && clause.finiteAt === 1 && !LEANS_ON_CONTEXT.test(keys(rest));
  // "Stopping smoking" trips the tongue.
  const trips = form === "gerund" && isGerund(keyAt(rest, 0));
  if (!isSpeaker(clause.subject) || !isTimeless || !isWhole || trips || hasAny(clause.words, SECOND_PERSON))
    return undefined;
  const deed = predicate(clause, form, rest);
  return deed && toYou(deed);
}

/** What the creator chose to do, as "Would you ...?" would ask it. */
export function chosenAction(clause: Clause, form: Form = "base"): Words | undefined {
  const verb = clause.verb?.base ?? "";
  const isUnchosen =
    /^(?:used to|keep \w+ing|kept \w+ing)\b|\b(?:by (?:accident|mistake)|nobody|no one|nothing)\b/.test(
      keys(clause.words.slice(1)),
    );
  return BEFALLS.has(verb) || STATES.has(verb) || verb === "use" || isUnchosen ? undefined : ownDeed(clause, form);
}
