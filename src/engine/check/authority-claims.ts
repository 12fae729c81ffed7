import type { Claim } from "./claims.ts";
import { AUTHORITIES, CITING_WORDS, RESEARCH_WORDS } from "./data/claim-words.ts";
import type { Evidence } from "./evidence.ts";
import type { Line, Word } from "./line.ts";
import { phraseFinder } from "./phrase-finder.ts";
import { stem, subjectStem } from "./stem.ts";

const findAuthorities = phraseFinder(AUTHORITIES);

/** Appeals to studies and experts. The brief must cite the same source, for much the same finding. */
export function authorityClaims({ words }: Line, { byStem, topic }: Evidence): Claim[] {
  return findAuthorities(words).map(({ from, to }) => {
    const research = [...RESEARCH_WORDS].map(stem);
    const citing = [...CITING_WORDS].map(stem);
    const subjects = (part: Word[]): string[] =>
      part
        .flatMap(({ text }) => subjectStem(text) ?? [])
        .filter((it) => !research.includes(it) && !citing.includes(it));
    const names = subjects(words.slice(from, to));
    const finding = subjects([...words.slice(0, from), ...words.slice(to)]);
    const source = (names.length > 0 ? names : research)
      .flatMap((it) => byStem.get(it) ?? [])
      .find(({ stems }) => {
        const shared = finding.filter((it) => stems.has(it) || topic.has(it));
        return names.every((name) => stems.has(name)) && shared.length >= finding.length / 2;
      });
    return { from, to, kind: "authority", support: source ? (source.vouched ? "vouched" : "given") : "none" };
  });
}
