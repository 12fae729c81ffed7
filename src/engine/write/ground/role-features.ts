import { type Line, readLine } from "../../check/line.ts";
import { subjectStem } from "../../check/stem.ts";
import { type Family, type Features, readFeatures } from "../../score/features.ts";
import { hashOf, type Lexicon } from "../../score/lexicon.ts";

/** Beside its own wording, a sentence is known by the words around it and by cues to its place. */
export type RoleFamily = Family | "before" | "after" | "cues";
export type RoleFeatures = Features<RoleFamily>;

/** A script's sentences or a list of facts, with their numbers in digits. */
export interface Passage {
  topic: string;
  sentences: readonly string[];
  spoken: boolean;
}

const FIGURE = /\p{Nd}[\p{Nd},.]*/gu;
const SUM = /\p{Sc}/u;
const NEIGHBOURS = 4;
const FARTHEST = 4;

export const cue = (name: string): number => Math.imul(hashOf(name), 0x9e3779b1);
const stemsOf = ({ words }: Line): string[] => words.flatMap((word) => subjectStem(word.text) ?? []);

/** One cue for each step that a measure reaches, so that a linear model can bend. */
export function steps(name: string, measure: number, most: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(most, Math.floor(measure))) }, (_, step) => cue(name + step));
}

function figureCues(text: string): number[] {
  const sizes = (text.match(FIGURE) ?? []).map((figure) => Number.parseFloat(figure.replaceAll(",", "")) || 1);
  const largest = Math.max(1, ...sizes);
  return [
    ...steps("figures", sizes.length, 3),
    ...steps("size", 2 * Math.log10(largest), 8),
    ...steps("gap", Math.log2(largest / Math.min(largest, ...sizes)), 6),
    // 41 reads as counted, 40 as guessed.
    ...steps("exact", sizes.filter((size) => size > 10 && size % 5 > 0).length, 2),
  ];
}

/** How often a sentence says "the" of something that only the sentences before it have brought in. */
function mentionedBefore(lines: readonly Line[], at: number, ofTopic: ReadonlySet<string>): number {
  const known = new Set(lines.slice(Math.max(0, at - NEIGHBOURS), at).flatMap(stemsOf));
  const words = lines[at]?.words ?? [];
  return words.filter(({ text }, index) => {
    const stem = subjectStem(text) ?? "";
    return words[index - 1]?.text === "the" && known.has(stem) && !ofTopic.has(stem);
  }).length;
}

export function readRoleFeatures({ topic, sentences, spoken }: Passage, lexicon: Lexicon): RoleFeatures[] {
  const lines = sentences.map(readLine);
  const own = lines.map((line) => readFeatures(line, lexicon));
  const ofTopic = new Set(stemsOf(readLine(topic)));
  const opening = (at: number, length: number): string =>
    (lines[at]?.words ?? [])
      .slice(0, length)
      .map(({ text }) => text)
      .join(" ");
  return own.map(({ rows, hashed }, at) => {
    const [text = "", form] = [sentences[at], spoken ? "spoken" : "listed"];
    const [stemsBefore = [], stems = []] = [lines[at - 1], lines[at]].map((line) => line && stemsOf(line));
    const near = sentences.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
    const cues = [
      cue(form),
      ...steps(`${form} from start`, at, 4),
      ...steps(`${form} from end`, sentences.length - 1 - at, 4),
      ...steps(`${form} share`, (10 * at) / sentences.length, 10),
      ...steps(`${form} length`, text.length / 15, 10),
      ...steps(`${form} outdone`, near.filter(({ length }) => length > text.length).length, 6),
      ...steps("on topic", stems.filter((stem) => ofTopic.has(stem)).length, 2),
      ...figureCues(text),
      ...steps(`${form} echoes`, stems.filter((stem) => stemsBefore.includes(stem)).length, 2),
      cue(`${form} sums ${[sentences[at - 1] ?? "", text].map((each) => SUM.test(each))}`),
      ...steps("mentioned", mentionedBefore(lines, at, ofTopic), 2),
      ...[-1, 0, 1, 2].flatMap((by) => [1, 2].map((length) => cue(`${by} opens ${opening(at + by, length)}`))),
    ];
    const [before = [], after = []] = [at - 1, at + 1].map((beside) => own[beside]?.hashed.word);
    return { rows, hashed: { ...hashed, before, after, cues } };
  });
}

/** The features with a further cue: how far each sentence stands from the best line. */
export function aroundPoint(features: readonly RoleFeatures[], point: number, spoken: boolean): RoleFeatures[] {
  return features.map(({ rows, hashed }, at) => {
    const offset = Math.max(-FARTHEST, Math.min(FARTHEST, at - point));
    const names = [`${spoken} offset ${offset}`, `${spoken} side ${Math.sign(offset)}`];
    return { rows, hashed: { ...hashed, cues: [...hashed.cues, ...names.map(cue)] } };
  });
}
