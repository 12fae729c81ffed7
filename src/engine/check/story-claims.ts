import type { Claim } from "./claims.ts";
import { SPEAKER_FRAMES, SPEAKER_OBJECTS, SPEAKER_SUBJECTS } from "./data/claim-words.ts";
import { IRREGULAR_PASTS } from "./data/grammar-words.ts";
import type { Evidence } from "./evidence.ts";
import type { Line, Word } from "./line.ts";
import { phraseFinder } from "./phrase-finder.ts";
import { stem, subjectStem } from "./stem.ts";

const findFrames = phraseFinder(SPEAKER_FRAMES);

/** Sentences in which the speaker reports something about themselves. `figures` are the line's figure claims. */
export function storyClaims({ words }: Line, figures: readonly Claim[], evidence: Evidence): Claim[] {
  const isSpeaker = ({ text }: Word): boolean => SPEAKER_SUBJECTS.has(text) || SPEAKER_OBJECTS.has(text);
  if (!words.some(isSpeaker)) return [];
  const frames = findFrames(words);
  const tellers = words.filter((word, at) => isSpeaker(word) && !frames.some(({ from, to }) => from <= at && at < to));
  return [...new Set(tellers.map((word) => word.sentence))].map((sentence) => {
    const from = words.findIndex((word) => word.sentence === sentence);
    const to = words.findLastIndex((word) => word.sentence === sentence) + 1;
    const anchored = figures.some((claim) => claim.support === "vouched" && claim.from >= from && claim.from < to);
    return { from, to, kind: "story", support: supportOf(words.slice(from, to), anchored, evidence) };
  });
}

/** A story must be told in the brief's own terms; one that carries a supported figure may be paraphrased more freely. */
function supportOf(words: readonly Word[], anchored: boolean, evidence: Evidence): Claim["support"] {
  const tellings = (stemmed: string): boolean[] =>
    (evidence.byStem.get(stemmed) ?? []).filter((it) => it.vouched || it.firstPerson).map((it) => it.vouched);
  const events = words.filter(({ text }) => IRREGULAR_PASTS.has(text) || /[^e]ed$/.test(text));
  const subjects = words.flatMap(({ text }) => subjectStem(text) ?? []);
  const known = subjects.filter((subject) => evidence.byStem.has(subject));
  if (anchored) return known.length >= subjects.length / 2 || subjects.length - known.length < 2 ? "vouched" : "none";
  const told = [...subjects, ...events.map(({ text }) => stem(text))].flatMap(tellings);
  const isInvented = ({ text }: Word): boolean =>
    !evidence.byStem.has(stem(text)) &&
    (subjectStem(text) !== undefined || known.every((it) => evidence.topic.has(it)));
  if (told.length === 0 || events.some(isInvented) || known.length < subjects.length * 0.6) return "none";
  return told.includes(true) ? "vouched" : "given";
}
