import { stem } from "../../check/stem.ts";
import { isFunctionWord, isParticiple, isPast, verbOf } from "../sentence/lexicon.ts";
import { readClause } from "../sentence/read-clause.ts";
import { readStatement, type Statement } from "../sentence/read-statement.ts";
import { pronounOf } from "../sentence/reference.ts";
import { isState } from "../sentence/reshape.ts";
import {
  COORDINATORS,
  DETERMINERS,
  NEGATIONS,
  PREPOSITIONS,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from "../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lengthOf, type Words, withMark, word } from "../sentence/words.ts";

/** Part of a sentence that is true by itself, as one beat or two. */
export interface Cut {
  beats: readonly Words[];
  /** How much the hook is likely to lose by it, where 3 is its whole point. */
  loss: number;
}

/** The point of a sentence tends to come at its end. */
const LOSS = { setting: 0.3, aside: 0.6, start: 1, lastOfThree: 2, end: 3.5, reason: 3 };
const BUILDS_ON_THE_START = /\b(?:still|even|too|also|again|later|anyway)\b/;
const DEEPEST = 2;
const GOES_ON = /^(?:then|(?:it )?turn(?:s|ed) out(?: that)?) /;
/** Openers that only set the scene. Others, such as "on paper" or "in one study", limit the claim and must stay. */
const SETS_THE_SCENE =
  /^(?:last|yesterday|one (?:day|night|morning)|back|a few|\S+ \w+ (?:ago|later)|under the|behind|inside|at the (?:bottom|back|end))/;

/** The sentence whole, and in every shorter form that keeps its meaning. */
export function cutSentence(words: Words, depth = 0): Cut[] {
  const whole = { beats: [withMark(words, ".")], loss: 0 };
  if (depth > DEEPEST) return [whole];
  const cutsOf = (part: Words, loss: number): Cut[] =>
    cutSentence(withMark(part, "."), depth + 1).map((cut) => ({ ...cut, loss: cut.loss + loss }));

  const statement = readStatement(words);
  const { link, opener = [], main, second } = statement ?? {};
  const commas = words.slice(0, -1).filter(({ mark }) => mark === ",").length;
  if (
    link === "," &&
    main &&
    second &&
    commas === 1 &&
    !PREPOSITIONS.has(keyAt(words, 0)) &&
    !hasAny(main.words, SUBORDINATORS)
  )
    return [{ beats: [withMark([...opener, ...main.words], "."), second.words], loss: 0 }];
  const halves = halvesOf(words, statement);
  const trimmed = depth === 0 ? withoutAfterthought(words) : undefined;
  if (trimmed)
    return [
      ...cutSentence(words, 1),
      ...cutSentence(trimmed, 1).map((cut) => ({ ...cut, loss: cut.loss + LOSS.aside })),
    ];
  if (!halves) {
    const core = coreOf(words, statement);
    return [whole, ...(core ? cutsOf(core.words, core.loss) : [])];
  }
  const [left, right] = [cutsOf(halves.left, 0), cutsOf(halves.right, 0)];
  const alone = withSubjectOf(halves.left, halves.right);
  const third = halves.right.findLastIndex(({ key }, at) => key === "and" && halves.right[at - 1]?.mark === ",");
  const firstTwo = halves.right.slice(0, Math.max(third, 0)).filter(({ mark }) => mark === ",").length === 1;
  // "I checked 22 bottles. Only 5 had a date." lands harder than the same with "and".
  const inTwoBeats = (halves.splits && commas < 2 ? left : []).flatMap((first) =>
    // Without its "last week", the second half would seem to happen at once.
    right
      .filter(({ beats }) => !startsWithTime(halves.right) || beats[0]?.[0] === halves.right[0])
      .map((second) => ({
        beats: [...first.beats, ...second.beats],
        loss: first.loss + second.loss - LOSS.setting,
      })),
  );
  return [
    whole,
    ...inTwoBeats.filter(({ beats }) => beats.length === 2),
    ...(firstTwo && statement?.link !== "but"
      ? cutsOf(words.slice(0, third - halves.right.length), LOSS.lastOfThree).slice(0, 1)
      : []),
    // What stands before a "but" is what the speaker goes on to overturn.
    ...(statement?.link === "but" ? [] : left).map((cut) => ({ ...cut, loss: cut.loss + LOSS.end })),
    ...cutsOf(alone, BUILDS_ON_THE_START.test(keys(alone)) ? LOSS.end : LOSS.start),
  ];
}

function startsWithTime(words: Words): boolean {
  return /^(?:last|yesterday|now|\S+ \w+ later)\b/.test(keys(words));
}

/** A long sentence that has made its contrast, without the last "and refuses to go out". */
function withoutAfterthought(words: Words): Words | undefined {
  const at = words.findLastIndex(({ key }) => key === "and");
  const [before, next] = [words.slice(0, Math.max(at, 0)), keyAt(words, at + 1)];
  const hasContrast =
    /, (?:and|but) .{0,80}\d/.test(keys(before)) && !/\b(?:if|unless|not|never)\b|n't/.test(keys(before));
  const isVerb = verbOf(next)?.present === next || isPast(next);
  const addsFigure = /\d/.test(keys(words.slice(at)));
  return hasContrast && isVerb && !addsFigure && isFunctionWord(keyAt(words, at + 2))
    ? withMark(before, ".")
    : undefined;
}

/** Two things that both happened. "It works, but only if ..." is not true in halves, nor is a denial and its correction. */
function halvesOf(
  words: Words,
  statement: Statement | undefined,
): { left: Words; right: Words; splits: boolean } | undefined {
  const joint = words.findIndex(({ key }, at) => at > 3 && words[at - 1]?.mark === "," && /^(?:and|so)$/.test(key));
  const [left, right] = [
    words.slice(0, Math.max(joint, 0)),
    words.slice(joint + 1 + lengthOf(GOES_ON, words.slice(joint + 1))),
  ];
  const happened = (part: Words): boolean => {
    const main = readStatement(part)?.main;
    return main?.tense === "past" && main.auxiliary !== "would";
  };
  const holds = (part: Words): boolean => {
    const main = readStatement(part)?.main;
    return main?.tense === "present" && !main.negated && !/^(?:can|will|would|could)$/.test(main.auxiliary ?? "");
  };
  if (joint > 0 && [left, right].every((part) => happened(part) || holds(part)))
    return { left, right, splits: keyAt(words, joint) === "and" };

  const { opener = [], main, link = "", second, fronted } = statement ?? {};
  if (!main || !second || fronted || main.tense !== "past" || !/^(?:and|and then|then|so|but)$/.test(link))
    return undefined;
  // "Long and | dull and I won't" was parted in the wrong place.
  if (hasAny(second.subject.slice(1), SUBJECT_PRONOUNS) && hasAny(second.subject, COORDINATORS)) return undefined;
  // "So he could help" is a purpose, and never happened for sure.
  if (/^(?:could|would)$/.test(second.auxiliary ?? "")) return undefined;
  // The "and" of "the goats, the shed and the feed combined" ends a list.
  if (main.rest.slice(0, -1).some(({ mark }) => mark === ",")) return undefined;
  const ownSubject = second.subject.length > 0;
  // "She drove me every time and never asked how I felt" is praise, but its second half alone is a complaint.
  if (!ownSubject && second.negated) return undefined;
  return {
    left: [...opener, ...main.words],
    right: ownSubject ? second.words : [...main.subject, ...second.words],
    splits: ownSubject && link === "and" && main.words.length > 3 && words.length > 11,
  };
}

/** In "a nest shaded one corner, and it cut the output", the doer is the same in both halves. */
function withSubjectOf(left: Words, right: Words): Words {
  const [first, second] = [readClause(left), readClause(right)];
  const acts = second && keys(second.subject) === "it" && DETERMINERS.has(keyAt(second.rest, 0)) && !isState(second);
  const isThing = first && first.subject.length > 1 && pronounOf(first) === "it";
  return acts && isThing ? [...first.subject, ...right.slice(1).map((each) => ({ ...each, short: undefined }))] : right;
}

/** The sentence without its aside, its reason or its setting. */
function coreOf(words: Words, statement: Statement | undefined): { words: Words; loss: number } | undefined {
  const aside = words.findIndex(
    ({ key }, at) => at > 4 && /[,—]/.test(words[at - 1]?.mark ?? "") && /^(?:which|because)$/.test(key),
  );
  if (aside > 0) return { words: words.slice(0, aside), loss: LOSS.reason };
  if (/^the following \w+$/.test(keys(words.slice(-3)))) return { words: words.slice(0, -3), loss: LOSS.end };
  if (!statement) return undefined;
  const { opener, main, link = "", fronted } = statement;
  if (link === "because" && !fronted && !main.negated) return { words: [...opener, ...main.words], loss: LOSS.reason };
  if (keys(opener) === "now") return { words: words.slice(1), loss: LOSS.setting };
  if (main.tense !== "past") return undefined;
  if (fronted && /^(?:when|after|once)$/.test(link)) return { words: main.words, loss: LOSS.start };
  return SETS_THE_SCENE.test(keys(opener)) ? { words: words.slice(opener.length), loss: LOSS.setting } : undefined;
}

/** "I lost" for "I had lost", which needs an earlier past to stand before. */
export function inSimplePast(words: Words): Words {
  const clause = readClause(words);
  if (
    clause?.auxiliary !== "had" ||
    clause.negated ||
    hasAny(clause.subject, NEGATIONS) ||
    clause.verbAt !== clause.finiteAt + 1 ||
    !clause.verb
  )
    return words;
  const timed = /\b(?:before|by|when|until|since|and|but)\b/.test(keys(clause.rest));
  const alone = isParticiple(keyAt(words, clause.verbAt)) && clause.verb.base !== "be" && !timed;
  // The claim check would take a "hid" that it cannot tie to "hidden" for a new deed.
  const isSameWord = stem(clause.verb.past) === stem(keyAt(words, clause.verbAt));
  return alone && isSameWord ? words.toSpliced(clause.finiteAt, 2, word(clause.verb.past)) : words;
}
