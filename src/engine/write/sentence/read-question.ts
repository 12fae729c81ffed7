import { findVerb } from "./find-verb.ts";
import {
  auxiliaryOf,
  isAdjective,
  isAdverb,
  isBaseVerb,
  isFunctionWord,
  isGerund,
  isNoun,
  isParticiple,
  isPast,
  isPlural,
  verbOf,
} from "./lexicon.ts";
import * as lists from "./word-lists.ts";
import { hasWord, keyAt, type Word, type Words, word } from "./words.ts";

export interface Question {
  /** "why", "how much", "which expense"; empty where the answer is yes or no. */
  asks: Words;
  auxiliary: string;
  /** Empty where `asks` is the subject, as in "what makes bread rise". */
  subject: Words;
  /** What follows the subject, as written. */
  rest: Words;
  /** Everything after `asks`, in the order of a statement. */
  told: Words;
}

const OPENS_COMPLEMENT = /^(?:an?|the|so|too|not|such|worth|better|worse|more|less|enough|your|my)$/;

/** Reads a direct question; nothing where its subject cannot be told from the rest. */
export function readQuestion(words: Words): Question | undefined {
  return readSubjectQuestion(words) ?? readInverted(words);
}

/** A question whose first word is its subject, and which so keeps the order of a statement. */
function readSubjectQuestion(words: Words): Question | undefined {
  const [first, second, third] = [keyAt(words, 0), keyAt(words, 1), keyAt(words, 2)];
  const question = { asks: words.slice(0, 1), subject: [], told: words.slice(1) };
  const isWhatOrWho = first === "what" || first === "who";
  // "What makes bread rise".
  const isTensed = verbOf(second)?.present === second || isPast(second);
  if (isWhatOrWho && isTensed && !auxiliaryOf(second) && !auxiliaryOf(third))
    return { ...question, auxiliary: "", rest: words.slice(1) };
  // "Which rules matter", "who in the room is on your side".
  const inverts = ({ key }: Word, at: number): boolean =>
    key === "or" ||
    lists.DO.has(auxiliaryOf(key) ?? "") ||
    (!!auxiliaryOf(key) && !isAdverb(keyAt(words, at + 1)) && !lists.PREPOSITIONS.has(keyAt(words, at + 1)));
  const isInOrder = (first === "which" || first === "who") && words.length > 2 && !words.some(inverts);
  // "What is eating your budget".
  const isOngoing =
    isWhatOrWho &&
    second === "is" &&
    isGerund(keyAt(words, isAdverb(third) ? 3 : 2)) &&
    hasWord(words.slice(3, 5), "you", "your");
  // "Who would notice".
  const isSupposed = first === "who" && lists.MODALS.has(second) && (isBaseVerb(third) || isAdverb(third));
  return isInOrder || isOngoing || isSupposed ? { ...question, auxiliary: second, rest: words.slice(2) } : undefined;
}

/** A question with its helping verb before its subject. */
function readInverted(words: Words): Question | undefined {
  const isOpen = lists.WH_WORDS.has(keyAt(words, 0));
  const at = words.slice(0, isOpen ? 8 : 1).findIndex(({ key }) => auxiliaryOf(key));
  const helper = words[at];
  if (
    !helper ||
    (at > 1 && !/^(?:how|what|which)$/.test(keyAt(words, 0))) ||
    words.slice(0, at).some(({ key }) => key === "if" || lists.SUBJECT_PRONOUNS.has(key))
  )
    return undefined;
  const [asks, after, auxiliary] = [words.slice(0, at), words.slice(at + 1), helper.key];
  const plain = auxiliaryOf(auxiliary) ?? "";
  const length = subjectLength(
    after,
    plain,
    /^(?:what|who|which|how)$/.test(keyAt(asks, 0)) && (asks.length > 1 || keyAt(asks, 0) !== "how"),
  );
  if (length < 1) return undefined;
  const [subject, rest] = [after.slice(0, length), after.slice(length)];
  const question = { asks, auxiliary, subject, rest };
  if (auxiliary === "do" && keyAt(rest, 0) !== "not") return { ...question, told: after };
  if (!/^(?:does|did)$/.test(auxiliary) || keyAt(rest, 0) === "not") {
    const short = { is: "'s", are: "'re", am: "'m" }[auxiliary];
    return {
      ...question,
      told: [...subject.map((each) => ({ ...each, mark: "" })), { ...word(auxiliary), short }, ...rest],
    };
  }

  const told = inTense(subject, rest, auxiliary === "did" ? "past" : "present");
  return told && { ...question, told };
}

/** The statement whose verbs take back the tense that "does" or "did" carried; nothing where they are in doubt. */
function inTense(subject: Words, rest: Words, tense: "past" | "present"): Words | undefined {
  const verbAt = rest.findIndex(
    ({ key }, index) => !isAdverb(key) && !(key === "last" && keyAt(subject, 0) === "you" && index < rest.length - 1),
  );
  const isVerb = (index: number): boolean =>
    index === verbAt || (/^(?:and|or|but)$/.test(keyAt(rest, index - 1)) && isBaseVerb(keyAt(rest, index)));
  const unsure = rest.some((_, index) => index !== verbAt && isVerb(index) && !isFunctionWord(keyAt(rest, index + 1)));
  if (unsure || !verbOf(keyAt(rest, verbAt))) return undefined;
  const told = rest.map((each, index) => (isVerb(index) ? word(verbOf(each.key)?.[tense] ?? "", each.mark) : each));
  return [...subject, ...told];
}

function subjectLength(words: Words, auxiliary: string, asksForComplement: boolean): number {
  const first = keyAt(words, 0);
  // In "which are there to fill a shelf", the "there" is a place.
  if (first === "there") return keyAt(words, 1) === "to" ? -1 : 1;
  if (lists.SUBJECT_PRONOUNS.has(first)) return 1;
  const withoutAdverbs = (end: number): number =>
    end > 1 && isAdverb(keyAt(words, end - 1)) ? withoutAdverbs(end - 1) : end;
  if (lists.HAVE.has(auxiliary)) return withoutAdverbs(words.findIndex(({ key }, at) => at > 1 && isParticiple(key)));
  if (!lists.BE.has(auxiliary)) {
    // "What can ruin a steak" has no subject after its helper.
    if (asksForComplement && isBaseVerb(first) && lists.MODALS.has(auxiliary)) return -1;
    const found = findVerb(words, true);
    if (!found || (found.doubtful && words.length > 3)) return -1;
    // "Last" is seldom taken for the verb, so in "does olive oil last" the noun before it was.
    const lasts =
      keyAt(words, found.at + 1) === "last" &&
      isNoun(keyAt(words, found.at)) &&
      !lists.TIMES.has(keyAt(words, found.at + 2));
    return withoutAdverbs(found.at + (lasts ? 1 : 0));
  }
  if (asksForComplement) return -1;
  const endsAt = (opensComplement: (key: string, at: number) => boolean): number => {
    const end = words.findIndex(
      ({ key }, at) => at > 0 && !isFunctionWord(keyAt(words, at - 1)) && opensComplement(key, at),
    );
    const spansClause = words
      .slice(0, Math.max(end, 0))
      .some(({ key }) => lists.WH_WORDS.has(key) || lists.SUBJECT_PRONOUNS.has(key) || lists.SUBORDINATORS.has(key));
    return spansClause ? -1 : end;
  };
  // "Parking" is the subject in "is parking so dear", and "taking" the verb in "is my dryer taking so long".
  const isVerbAt = (at: number): boolean =>
    isGerund(keyAt(words, at)) && (isNoun(keyAt(words, at - 1)) || lists.DETERMINERS.has(keyAt(words, at + 1)));
  const sure = endsAt((key, at) => (OPENS_COMPLEMENT.test(key) || isAdverb(key)) && !isVerbAt(at - 1));
  const likely = endsAt((key, at) => {
    const next = keyAt(words, at + 1);
    if (isGerund(key) && (OPENS_COMPLEMENT.test(next) || /^(?:turn|gett|go)ing$/.test(key))) return true;
    const closes = next === "" || (isFunctionWord(next) && !isAdverb(next) && next !== "so");
    return (isAdjective(key) || isGerund(key) || isParticiple(key)) && (closes || isPlural(keyAt(words, at - 1)));
  });
  return sure > 0 && (likely < 0 || sure < likely) ? sure : likely;
}
