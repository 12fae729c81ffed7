import { readLine } from "../../check/line.ts";
import { type Family, type Features, readFeatures } from "../../score/features.ts";
import type { Lexicon } from "../../score/lexicon.ts";
import { cue, steps } from "../ground/role-features.ts";
import type { Candidates } from "./candidates.ts";
import { has, type Token, type Tokens } from "./shape.ts";
import { isGeneral } from "./statements.ts";
import { worth } from "./trim.ts";

/** Beside its wording, a caption is known by the rules that made it, where it was cut and how much it keeps. */
export type CaptionFamily = Family | "rules" | "cuts" | "cues";
export type CaptionFeatures = Features<CaptionFamily>;

const tags = (names: string): string[] => names.split(" ").map((name) => `:${name}:`);
const CLASSES = tags("SUM UNIT NUM AUX VERB ING ED VAGUE TIME PLURAL NOUN DET PREP SUBJECT WH ADJ ADV GRAMMAR");
const TELLING = tags("SUM NUM TWIST NOT VERB MORE NOUN");
/** A teaser and a noun phrase can bear cuts that a statement cannot. */
const STYLES = Object.entries({ teases: /why|how|when|what|where|the /, names: /inner|subject|amount/ });

const classOf = (token?: Token): string => (token ? (CLASSES.find((tag) => token.tags?.includes(tag)) ?? "") : "edge");
const telling = (words: Tokens): string[] => TELLING.filter((tag) => words.some((each) => each.tags?.includes(tag)));

/** The words on both sides of each cut in a part, and what went with it. */
function cutCues(words: Tokens, kept: Tokens, style: string): string[] {
  return words.flatMap((first, at) => {
    if (kept.includes(first) || (at > 0 && !kept.includes(words[at - 1] as Token))) return [];
    const resumes = words.findIndex((each, index) => index > at && kept.includes(each));
    const [before, after, lost] = [words[at - 1], words[resumes], words.slice(at, resumes < 0 ? undefined : resumes)];
    const [left, right, edge] = [classOf(before), classOf(after), before ? first : lost.at(-1)];
    const verb = words.slice(0, at).findLast((each) => has(each, "VERB"));
    const inStyle = [Math.min(lost.length, 5), edge?.key, `${left} ${right}`, `${left} | ${classOf(edge)}`];
    return [
      ...[...inStyle, ...telling(lost)].map((name) => `${style} ${name}`),
      ...[edge?.key, classOf(edge)].map((name) => `${left} ${name} ${right}`),
      ...[`after ${before?.key}`, `verb ${verb?.key}`, `before ${after?.key}`, ...telling(lost)],
    ].map((name) => `${before ? (after ? "inside" : "end") : "start"} ${name}`);
  });
}

export function readCaptionFeatures({ parts, captions }: Candidates, lexicon: Lexicon): CaptionFeatures[] {
  const all = parts.flatMap(({ opener, words }) => [...opener, ...words]);
  return captions.map(({ text, length, points, trail }) => {
    const kept = all.filter(({ place = -1 }) => trail.includes(place));
    const [classes, lost] = [kept.map(classOf), all.filter((each) => !kept.includes(each))];
    const used = parts.filter(({ words }) => words.some((each) => kept.includes(each)));
    const [rules, clause] = [trail.filter((step) => typeof step === "string"), used[0]?.clause];
    const style = STYLES.find(([, sign]) => sign.test(`${rules}`))?.[0] ?? `tells ${clause && isGeneral(clause)}`;
    const inStyle = [
      ...rules,
      ...[1, 2, 3].flatMap((size) => [`from ${classes.slice(0, size)}`, `to ${classes.slice(-size)}`]),
      ...telling(kept).map((name) => `keeps ${name}`),
      ...telling(lost).map((name) => `loses ${name}`),
      ...[`${length} words`, `ends ${kept.at(-1) === all.at(-1)}`, `${used[0]?.link} ${clause?.tense}`],
      `then ${telling(all.slice(all.indexOf(used.at(-1)?.words.at(-1) as Token) + 1)).slice(0, 2)}`,
      `part ${parts.findLastIndex((part) => used.includes(part))} of ${parts.length}`,
    ];
    const own = readFeatures(readLine(text), lexicon);
    const cues = [
      ...[`${rules}`, ...inStyle.map((name) => `${style} ${name}`)].map(cue),
      ...steps("points", points + 6, 16),
      ...steps(`${style} share`, (10 * worth(kept)) / (worth(all) || 1), 10),
      ...steps("length", length, 7),
      ...steps("nouns", classes.filter((name) => name === ":NOUN:" || name === ":PLURAL:").length, 3),
    ];
    const cuts = used.flatMap(({ words }) => cutCues(words, kept, style)).map(cue);
    // With no rows, a long caption's cues count as much as a short one's.
    return { rows: [], hashed: { ...own.hashed, rules: rules.map(cue), cuts, cues } };
  });
}
