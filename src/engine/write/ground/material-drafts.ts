import type { Draft } from "../../vocabulary.ts";
import type { ArchetypeId } from "../archetypes.ts";
import { findAngles } from "../remix/find-angles.ts";
import { findGap } from "../sentence/find-gap.ts";
import { isNumber, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { CHANGES } from "../sentence/verb-kinds.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, say, type Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import type { Material } from "./find-material.ts";
import { namesSubject, type Subject } from "./read-subject.ts";

export interface Setting {
  subject: Subject;
  /** The topic is a painful one: the creator's words are given plainly, with no quiz or dare. */
  gentle: boolean;
  /** "Home cooks:". */
  address?: string;
}

const LONGEST_HOOK = 26;
const LONGEST_ANGLE = 22;

/** The ways to tell one piece of material, best first. Its `rank` varies how it is introduced. */
export function materialDrafts({ sentences }: Material, setting: Setting, rank: number): Draft[] {
  const words = sentences.flat();
  const beats = sentences.length === 1 ? inTwoBeats(words) : sentences;
  const plain = introduce(beats, archetypeOf(sentences), setting, rank);
  if (setting.gentle || sentences.length > 1) return plain;

  // A turned line has no room for a label, so it must name the subject by itself.
  const isClear = namesSubject(words, setting.subject) || setting.subject.openings.length === 0 || words.length > 9;
  const turned = isClear
    ? findAngles(sentences).filter(({ strength, text }) => strength === 3 && text.split(" ").length <= LONGEST_ANGLE)
    : [];
  const [first, ...others] = plain;
  return [
    ...(first ? [first] : []),
    ...turned.slice(0, 3).map(({ text, archetype }) => ({ text, archetype })),
    ...(isClear ? heldBack(words) : []),
    ...others,
  ];
}

/** The sentences as they are where they name the subject, and after the topic or the audience where they need it. */
export function introduce(
  sentences: readonly Words[],
  archetype: string,
  { subject, address }: Setting,
  rank: number,
): Draft[] {
  const [first = [], ...rest] = sentences;
  const body = [`${say(first)}.`, ...rest.map((sentence) => compose`${sentence}.`)]
    .join(" ")
    .replace(/(?<=[.?!]"?)\.(?= |$)/g, "");
  const length = sentences.flat().length;
  const fits = (opening: string): boolean =>
    length + opening.split(" ").length <= LONGEST_HOOK && !(opening.endsWith(":") && body.includes(": "));
  const bare = { text: capitalize(body), archetype };
  const called = address && fits(address) ? [{ text: `${address} ${body}`, archetype: "callout" }] : [];
  if (namesSubject(sentences.flat(), subject)) return [bare, ...called];
  const labelled = subject.openings
    .filter(fits)
    .map((opening) =>
      opening.endsWith("?")
        ? { text: `${opening} ${capitalize(body)}`, archetype: "question" }
        : { text: `${opening} ${body}`, archetype },
    );
  const openings = [...labelled, ...called];
  const turn = rank % Math.max(1, labelled.length);
  return openings.length ? [...openings.slice(turn), ...openings.slice(0, turn)] : [bare];
}

/** "I checked 22 bottles. Only 5 had a date." lands harder than the same with "and". */
function inTwoBeats(words: Words): Words[] {
  const statement = readStatement(words);
  const { opener = [], main, link, second } = statement ?? {};
  const splits =
    main &&
    second?.subject.length &&
    link === "and" &&
    main.tense === "past" &&
    main.words.length > 3 &&
    words.length > 11;
  return splits ? [[...opener, ...main.words], second.words] : [words];
}

/** Asks for the figure and leaves the post to give it. */
function heldBack(words: Words): Draft[] {
  const statement = readStatement(words);
  const gap = statement && !statement.second ? findGap(statement.main) : undefined;
  if (!gap || !statement || words.filter(({ key }) => isNumber(key)).length > gap.figure.length) return [];
  return [
    { text: compose`Guess ${gap.asks} ${gap.noun} ${gap.told} ${statement.opener}.`, archetype: "curiosity_gap" },
  ];
}

function archetypeOf(sentences: readonly Words[]): ArchetypeId {
  const words = sentences.flat();
  const said = keys(words);
  const figures = words.filter(({ key }) => isNumber(key) && key !== "one");
  const statement = sentences.length === 1 ? readStatement(words) : undefined;
  const changed = CHANGES.has(statement?.second?.verb?.base ?? "") && statement?.second?.tense === "past";
  if (changed || /\bfrom \S?\d.* to \S?\d|\bused to\b/.test(said)) return "before_after";
  if (
    /\b(?:beat|beats|vs|versus)\b|\bthan (?!\S?\d|half)/.test(said) ||
    (sentences.length > 1 && sentences.every((each) => /[$€£]/.test(say(each))))
  )
    return "comparison";
  const isShare = /%|\d (?:out )?(?:of|in) (?:\w+ )?\d/.test(said) || isNumber(keyAt(words, 0));
  const happened =
    hasAny(words, FIRST_PERSON) && (statement ? statement.main.tense === "past" : words.some(({ key }) => isPast(key)));
  if (figures.length && (isShare || !happened)) return "statistic";
  return happened || hasAny(words, FIRST_PERSON) || statement?.main.tense === "past" ? "story" : "bold_claim";
}
