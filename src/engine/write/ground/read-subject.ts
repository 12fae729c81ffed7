import { stem } from "../../check/stem.ts";
import { wordList } from "../../check/word-list.ts";
import { isAdjective, isFunctionWord, isGerund, isNoun, isNumber, isPlural, verbOf } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { readStatement } from "../sentence/read-statement.ts";
import * as lists from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, readWords, say, type Words, withMark, word } from "../sentence/words.ts";

/** The topic, in the forms that let a fact say what it is about. */
export interface Subject {
  /** To stand before a fact, with its punctuation: "Teaching fractions:", "Why is daycare so expensive?". */
  openings: string[];
  /** A line with any of these stems names the subject already. */
  stems: ReadonlySet<string>;
  /** Where the topic is a plain thing that "it" could stand for. */
  thing?: Words;
  /** Its last two words, where they make one name: "sump pump". */
  compound?: readonly [modifier: string, head: string];
}

const PACKAGING = wordList(
  "tips tricks hacks advice basics guide ideas secrets mistakes 101 tutorial review explained",
);
/** Too general to tell anyone what a line is about. */
const VAGUE = wordList(`first best new old good bad more time day days week weeks month year years home work life people
  way thing things get getting make making going cost costs start starting money business so too`);
const CONTAINERS = wordList("bottle tin jar bag tub tube cup glass scoop brand batch pack carton spoonful");
const SUBSTANCES =
  wordList(`oil coffee tea wine beer honey sunscreen creatine protein powder paint flour rice milk sauce
  vinegar butter shampoo water juice soda yogurt detergent perfume whiskey matcha kombucha compost ink salt chocolate`);
const LONGEST_LABEL = 6;
const LONGEST_QUESTION = 9;

export function readSubject(topic: string): Subject {
  const parts = topic.split(/[,:;|] | [–—-] /);
  const words = withMark(readWords(parts[0] ?? "", topic, true), "");
  const content = words.filter(
    ({ key }) => !isFunctionWord(key) && !isNumber(key) && !VAGUE.has(key) && !PACKAGING.has(key),
  );
  const stems = new Set(content.map(({ key }) => stem(key)));
  const goal = /^how (?:to|(?:do|can) (?:i|you|we)) /.exec(keys(words))?.[0].trim().split(" ").length;
  if (goal) {
    const verb = verbOf(keyAt(words, goal));
    const doing = verb ? shortened([word(verb.gerund), ...words.slice(goal + 1)]) : undefined;
    const named =
      content.length > 1 ? new Set(content.filter((each) => each !== words[goal]).map(({ key }) => stem(key))) : stems;
    return { openings: doing ? [compose`${doing}:`] : [], stems: named, compound: doing && compoundOf(doing) };
  }
  if (lists.WH_WORDS.has(keyAt(words, 0)) || readQuestion(words) || topic.endsWith("?"))
    return { openings: questionOpenings(words), stems };
  const statement = readStatement(withMark(words, words.length > 4 ? "." : ""));
  if (
    (statement && statement.main.tense !== "command" && !isGerund(keyAt(words, 0))) ||
    (isNumber(keyAt(words, 0)) && words.slice(1, 4).some(({ key }) => isPlural(key)))
  )
    return { openings: [], stems };

  const bare = words.filter(({ key }, at) => !(PACKAGING.has(key) && at > 0 && at === words.length - 1));
  const label = shortened(bare);
  const isContest = words.some(({ key }) => /^(?:vs\.?|versus|or)$/.test(key));
  const isThing =
    !isContest &&
    parts.length === 1 &&
    bare.length === words.length &&
    words.length <= 4 &&
    !hasAny(words, lists.PREPOSITIONS);
  return {
    openings: label ? [compose`${label.slice(/^an?$/.test(keyAt(label, 0)) ? 1 : 0)}:`] : [],
    stems,
    thing: isThing ? words : undefined,
    compound: label && !isContest ? compoundOf(label) : undefined,
  };
}

function shortened(phrase: Words): Words | undefined {
  if (phrase.length <= LONGEST_LABEL) return phrase;
  const at = phrase.findLastIndex(
    ({ key }, index) =>
      index > 1 && index <= LONGEST_LABEL && /^(?:for|in|on|at|with|without|after|as|when|while|that)$/.test(key),
  );
  return at > 0 ? phrase.slice(0, at) : undefined;
}

function compoundOf(phrase: Words): Subject["compound"] {
  const end = phrase.findIndex(({ key }, at) => at > 0 && lists.PREPOSITIONS.has(key));
  const [modifier, head] = phrase.slice(0, end < 0 ? undefined : end).slice(-2);
  const isName =
    modifier &&
    head &&
    isNoun(modifier.key) &&
    isNoun(head.key) &&
    !isAdjective(modifier.key) &&
    !isGerund(modifier.key) &&
    !isGerund(head.key);
  return isName && !VAGUE.has(head.key) ? [modifier.text, stem(head.key)] : undefined;
}

function questionOpenings(words: Words): string[] {
  const question = readQuestion(words);
  if (!question) return [];
  const { asks, subject, told } = question;
  const isOwn = keys(asks) === "why" && /^(?:my|your)$/.test(keyAt(subject, 0));
  const asked = isOwn ? told.slice(1) : words;
  const isNamed =
    !lists.SUBJECT_PRONOUNS.has(keyAt(subject, 0)) &&
    subject.length > 0 &&
    !isOwn &&
    !lists.DETERMINERS.has(keyAt(subject, 0));
  return [
    ...(asked.length <= LONGEST_QUESTION ? [compose`${asked}?`] : []),
    ...(isNamed ? [compose`${say(subject)}:`] : []),
  ];
}

/** The words with the subject named in full where they only hint at it: "the food truck", "22 bottles of olive oil". */
export function withSubjectNamed(words: Words, { compound, thing }: Subject): Words {
  if (compound && !words.some(({ key }) => key === compound[0].toLowerCase())) {
    const at = words.findIndex(({ key }, index) => {
      const previous = index ? keyAt(words, index - 1) : "";
      const endsNoun = words[index]?.mark || !isNoun(keyAt(words, index + 1)) || verbOf(keyAt(words, index + 1));
      return (
        stem(key) === compound[1] && endsNoun && (isNumber(previous) || /^(?:the|this|my|our|your)$/.test(previous))
      );
    });
    if (at > 0) return words.toSpliced(at, 0, word(compound[0]));
  }
  if (
    !thing ||
    !SUBSTANCES.has(keyAt(thing, -1)) ||
    !isNoun(keyAt(thing, 0)) ||
    words.some(({ key }) => key === keyAt(thing, -1))
  )
    return words;
  const at = words.findIndex(
    ({ key }, index) =>
      index > 0 &&
      CONTAINERS.has(key.replace(/e?s$/, (end) => (end === "es" && /ss|ch/.test(key) ? "" : end.slice(0, -1)))),
  );
  const container = words[at];
  const isWhole =
    container &&
    keyAt(words, at + 1) !== "of" &&
    words.slice(Math.max(0, at - 2), at).some(({ key }) => lists.DETERMINERS.has(key) || isNumber(key));
  const isBare =
    isWhole &&
    (!isNoun(keyAt(words, at - 1)) || isAdjective(keyAt(words, at - 1))) &&
    (container.mark || !isNoun(keyAt(words, at + 1)) || verbOf(keyAt(words, at + 1)));
  return isBare
    ? words.toSpliced(at, 1, { ...container, mark: "" }, word("of"), ...withMark(thing, container.mark))
    : words;
}

export function namesSubject(words: Words, { stems }: Subject): boolean {
  return words.some(({ key }) => stems.has(stem(key)));
}
