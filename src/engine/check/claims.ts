import type { ClaimType, Flag } from "../vocabulary.ts";
import { authorityClaims } from "./authority-claims.ts";
import { contradicts } from "./contradiction.ts";
import { OPINION_MARKS } from "./data/claim-words.ts";
import type { Evidence } from "./evidence.ts";
import { figureClaims } from "./figure-claims.ts";
import type { Figure } from "./figures.ts";
import { findRun, isWithin, type Line, quoteOf, type Span } from "./line.ts";
import { phraseFinder } from "./phrase-finder.ts";
import { stem, subjectStem } from "./stem.ts";
import { storyClaims } from "./story-claims.ts";

export interface Claim extends Span {
  kind: "figure" | "statistic" | "authority" | "story";
  /**
   * `vouched` by the facts or script, `given` elsewhere in the brief, `moved` when the brief has the number but for
   * another unit or subject, else `none`.
   */
  support: "vouched" | "given" | "moved" | "none";
}

export const CLAIM_MESSAGES: Record<Claim["kind"] | "moved", string> = {
  figure: "Nothing in the facts or script gives this figure. Add it to facts if it is true, or cut it.",
  statistic: "This statistic needs a source. Add it to facts if you have one, or cut it.",
  authority: "Nothing in the facts or script cites this source. Add it to facts, or make the point without it.",
  story: "Nothing in the facts or script tells this personal story. Add it to facts if it happened.",
  moved: "The brief gives this number for another unit or subject. Use it as it was given.",
};
const RESTATED_SHARE = 0.6;
const SHORT_SENTENCE = 8;

const findOpinions = phraseFinder(OPINION_MARKS);

/** Everything in an English line that a reader would take as fact, with how far the brief backs it. */
export function findClaims(line: Line, figures: readonly Figure[], evidence: Evidence): Claim[] {
  const topic = findRun(line, evidence.topicWords);
  const ofFigures = figureClaims(line, figures, evidence, topic);
  return [
    ...ofFigures,
    ...authorityClaims(line, evidence).filter(({ from }) => !isWithin(from, topic)),
    ...storyClaims(line, ofFigures, evidence, topic),
  ];
}

export function isUnsupported({ support }: Claim): boolean {
  return support === "none" || support === "moved";
}

export function claimFlags(line: Line, claims: readonly Claim[]): Flag[] {
  return claims.filter(isUnsupported).map((claim) => ({
    code: "unsupported_claim",
    message: CLAIM_MESSAGES[claim.support === "moved" ? "moved" : claim.kind],
    quote: quoteOf(line, claim),
  }));
}

export function claimTypeOf(line: Line, claims: readonly Claim[], evidence: Evidence): ClaimType {
  if (claims.some(isUnsupported)) return "unverified";
  if (claims.some(({ support }) => support === "vouched") || restatesFact(line, evidence)) return "supplied_fact";
  return findOpinions(line.words).length > 0 ? "opinion" : "none";
}

/** Whether one of the line's sentences is mostly one sentence of the facts or script, and more than the topic. */
function restatesFact({ words }: Line, evidence: Evidence): boolean {
  if (!evidence.statements[0]?.vouched) return false;
  // A heading before a colon is no part of what the line states.
  const colon = words.findIndex(({ after }) => after === ":");
  const wholes = Map.groupBy(words, (word) => word.sentence).values();
  const sentences = [
    ...wholes,
    words.filter(({ sentence }, at) => colon >= 0 && at > colon && sentence === words[colon]?.sentence),
  ];
  return sentences.some((sentence) => {
    const subjects = sentence.flatMap(({ text }) => subjectStem(text) ?? []);
    const own = subjects.filter((subject) => !evidence.topic.has(subject));
    // Two words in a long sentence are as likely to be another name for the topic.
    const fewest = sentence.length > SHORT_SENTENCE ? 3 : 2;
    return own
      .flatMap((subject) => evidence.byStem.get(subject)?.slice(0, 8) ?? [])
      .some(({ stems, vouched }) => {
        const shared = own.filter((subject) => stems.has(subject)).length;
        const isVerbatim = sentence.length > 3 && sentence.every(({ text }) => stems.has(stem(text)));
        const isClose = shared >= fewest && shared >= own.length * RESTATED_SHARE;
        return vouched && (isVerbatim || (isClose && !contradicts(sentence, stems)));
      });
  });
}
