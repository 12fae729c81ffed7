import { findAmount } from "../sentence/find-amount.ts";
import { findGap } from "../sentence/find-gap.ts";
import { isGerund, isNumber } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { readContest } from "../sentence/read-contest.ts";
import { headAt } from "../sentence/reference.ts";
import { isReport, predicate } from "../sentence/reshape.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, keyAt, keys, type Words, withMark, word } from "../sentence/words.ts";
import type { Caption } from "./caption.ts";
import { shorten } from "./shorten.ts";

/** The clause itself, cut as far as its meaning allows, and the parts of it that can stand for the whole. */
export function clauseCaptions(clause: Clause, form: number): Caption[] {
  return [...toldCaptions(clause, form), ...partCaptions(clause, form), ...figureCaptions(clause, form)];
}

/** A diary leaves out its "I", where the verb cannot be taken for a command. */
export function asDiaryEntry({ words, subject, auxiliary, tense, verb, rest }: Clause): Words {
  const isClear = auxiliary
    ? /^(?:haven't|didn't|couldn't)$/.test(keyAt(words, 1))
    : tense === "past" && verb?.base !== verb?.past;
  return /^(?:i|we)$/.test(keys(subject)) && isClear && rest.length > 0 ? words.slice(1) : words;
}

function denies({ words, negated, verb }: Clause): boolean {
  return negated || hasAny(words, lists.NEGATIONS) || /^(?:stop|quit|avoid|skip)$/.test(verb?.base ?? "");
}

function toldCaptions(clause: Clause, form: number): Caption[] {
  const { words, subject, rest, tense, verbAt } = clause;
  if (isReport(clause)) return shorten(words, { form });
  const cutFrom = verbAt + 1;
  if (tense === "command") {
    if (!denies(clause)) return shorten(words, { form, cutFrom });
    const doing = clause.negated ? predicate(clause, "gerund") : isGerund(keyAt(rest, 0)) && rest;
    return [...shorten(words, { form }), ...(doing ? shorten(doing, { form: form - 1, cutFrom: 1, frame: "_?" }) : [])];
  }

  // What happened still happened without its details. A general claim may lose them only by becoming a question.
  const particular =
    tense === "past" || clause.auxiliary === "can" || /^(?:i|we|my|our|that|this)$/.test(keyAt(subject, 0));
  const limited = denies(clause) || words.slice(0, cutFrom + 1).some(({ key }) => key === "only");
  const mayCut = (particular && !limited) || (clause.negated && clause.verb?.base === "need");
  const explains = /\bbecause of\b/.test(keys(rest)) ? "why _" : /\bby \w+ing\b/.test(keys(rest)) ? "how _" : "_?";
  const loose = mayCut ? { form, frame: "_" } : { form: form - 1.2, frame: limited ? "_?" : explains };
  const captions = [...shorten(words, { form }), ...shorten(words, { ...loose, cutFrom })];
  const head = headAt(subject) + 1;
  if (
    head > 1 &&
    head < subject.length &&
    mayCut &&
    !isGerund(keyAt(subject, 0)) &&
    !subject.some(({ key }) => key === "to")
  ) {
    const cut = [...subject.slice(0, head), ...words.slice(subject.length)];
    captions.push(...shorten(cut, { ...loose, form: loose.form - 0.6, cutFrom: cutFrom - subject.length + head }));
  }
  const entry = asDiaryEntry(clause);
  if (entry !== words) captions.push(...shorten(entry, { form: form - 0.5, cutFrom: mayCut ? verbAt : undefined }));
  return captions;
}

/** A long subject or complement is a teaser by itself: "the client who haggles hardest". */
function partCaptions(clause: Clause, form: number): Caption[] {
  const { words, subject, rest, verb, verbAt } = clause;
  const captions =
    subject.length > 2 && !hasAny(subject, lists.NEGATIONS, lists.QUANTIFIERS) && !isReport(clause)
      ? shorten(subject, { form: form - 1.5 })
      : [];
  if (denies(clause) || hasAny(words.slice(0, verbAt), lists.HEDGES) || clause.tense === "command") return captions;
  const first = keyAt(rest, 0);
  const named =
    subject.length > 0 &&
    !lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0)) &&
    !/^(?:this|that|here|there)$/.test(keys(subject));
  const isCopula = verb?.base === "be" && !lists.MODALS.has(clause.auxiliary ?? "");
  if (isCopula && named && (lists.WH_WORDS.has(first) || lists.DETERMINERS.has(first))) {
    captions.push(...shorten([...withMark(subject, ":"), ...rest], { form: form - 0.5 }));
  }
  const object = rest.slice(lists.PREPOSITIONS.has(first) && first !== "about" ? 1 : 0);
  const isThing =
    hasAny(object.slice(0, 1), lists.DETERMINERS, lists.QUANTIFIERS, lists.WH_WORDS) || isNumber(keyAt(object, 0));
  const hasRelative = object.some(({ key }, at) => at > 1 && (lists.SUBJECT_PRONOUNS.has(key) || key === "who"));
  if (isThing && (isCopula || hasRelative) && !object.some(({ key }) => key === "one"))
    captions.push(...shorten(object, { form: form - 1.5, cutFrom: 4 }));
  if (!lists.MODALS.has(clause.auxiliary ?? "") && clause.auxiliary && isGerund(keyAt(words, verbAt))) {
    const doing = words.slice(clause.finiteAt + 1).filter(({ key }) => key !== "been");
    captions.push(...shorten(doing, { form: form - 1.2, cutFrom: doing.length - rest.length }));
  } else if (
    named &&
    clause.tense === "present" &&
    !clause.auxiliary &&
    !clause.plural &&
    rest.length > 2 &&
    !isReport(clause)
  ) {
    // An advert's "Doubles your battery life" leaves the picture to show what does.
    captions.push(...shorten(words.slice(subject.length), { form: form - 2 }));
  }
  return captions;
}

function figureCaptions(clause: Clause, form: number): Caption[] {
  const { words, subject, rest } = clause;
  const contest = readContest(clause);
  if (contest) {
    const pair = [...bare(contest.winner), word("vs"), ...bare(contest.loser)];
    return shorten(pair, { form: form + 0.5, cutFrom: pair.length - bare(contest.loser).length + 1 });
  }
  if (denies(clause)) return [];
  const from = rest.findIndex(({ key }, at) => key === "from" && isNumber(keyAt(rest, at + 1)));
  const to = rest.findIndex(({ key }, at) => at > from && key === "to" && isNumber(keyAt(rest, at + 1)));
  if (from >= 0 && to > from) {
    return [from, from + 1].flatMap((start) => shorten(rest.slice(start), { form, cutFrom: to - start + 2 }));
  }
  const gap = findGap(clause);
  if (
    !gap ||
    lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0)) ||
    findAmount(subject.slice(0, 1)) ||
    (rest[0] !== gap.figure[0] && !/^(?:you|us|me)$/.test(keyAt(rest, 0)))
  )
    return [];
  const sure = !clause.auxiliary && !hasAny(words, lists.HEDGES) && rest.length === gap.figure.length;
  return shorten([...withMark(bare(subject), ":"), ...gap.figure], { form: form - 2, frame: sure ? "_" : "_?" });
}

/** "$11 tin" for "the $11 tin of olive oil". */
function bare(phrase: Words): Words {
  const end = phrase.findIndex(({ key }, at) => key === "of" && at > 2);
  return withMark(phrase.slice(/^(?:the|an?)$/.test(keyAt(phrase, 0)) ? 1 : 0, end < 0 ? undefined : end), "");
}
