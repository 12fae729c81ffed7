import { findGap, type Gap } from "../sentence/find-gap.ts";
import { isGerund, isPast } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { readContest } from "../sentence/read-contest.ts";
import { asOneClause } from "../sentence/read-statement.ts";
import { isPersonSubject, pronounOf, reversed, withPronoun } from "../sentence/reference.ts";
import {
  affirm,
  ask,
  deny,
  infinitive,
  isReport,
  isSimple,
  isState,
  shortAnswer,
  singularVerb,
} from "../sentence/reshape.ts";
import { BRINGS_ABOUT } from "../sentence/verb-kinds.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, hasWord, isAny, keyAt, keys, say, type Words, withMark, word } from "../sentence/words.ts";
import type { Form } from "./parse-shapes.ts";
import { PHRASE_FORMS } from "./phrase-forms.ts";
import { statementOf } from "./slot-kinds.ts";

/** With one of these, a claim has no clean opposite. */
const QUALIFIED = /\b(?:only|also|still|even|just|already|actually|really|too|some\w*|until|wrong|think|why|than)\b|\d/;
const DEPENDANTS = /\b(?:cat|dog|puppy|kitten|year.old)$/;
const OWN_THING = /^(?:my|our) /;
const LONGEST_NAME = 6;

/** The statement as one clause that starts at its subject. */
function clauseOf(words: Words): Clause | undefined {
  const statement = statementOf(words);
  return statement?.opener.length === 0 ? asOneClause(statement) : undefined;
}

function ofClause(form: (clause: Clause) => Words | string | false | undefined): Form {
  return (words) => {
    const clause = clauseOf(words);
    const formed = clause && form(clause);
    return formed
      ? withMark(typeof formed === "string" ? formed.split(" ").map((text) => word(text)) : formed, "")
      : undefined;
  };
}

function ofGap(form: (gap: Gap) => Words | string | false | undefined): Form {
  return (words) => {
    const statement = statementOf(words);
    const clause = statement && asOneClause(statement);
    const gap = clause && findGap(clause);
    const formed = gap && form(gap);
    return formed ? [word(typeof formed === "string" ? formed : say(formed))] : undefined;
  };
}

/** True where the subject names one definite thing or kind, and so can be spoken of apart from its verb. */
function isNamed({ subject }: Clause): boolean {
  const isVague =
    /^(?:there|here|this|that|these|those|some|every|each|any|only|even|about|over|nearly|almost|\W?\d\S*|an? \w+ of)(?: |$)/.test(
      keys(subject),
    );
  return (
    !isVague &&
    subject.length <= LONGEST_NAME &&
    (keyAt(subject, 0) === "one" || !isAny(keyAt(subject, 0), lists.SUBJECT_PRONOUNS, lists.NUMBER_WORDS)) &&
    !hasAny(subject, lists.QUANTIFIERS, lists.NEGATIONS, lists.INDEFINITES, lists.WH_WORDS)
  );
}

/** True for something that was done, as against how things were. */
function isDeed(clause: Clause): boolean {
  return clause.tense === "past" && !clause.auxiliary && !isState(clause) && !isReport(clause);
}

/** True for "my landlord kept my deposit" and "a client paid me in chickens". */
function isDoneToCreator(clause: Clause): boolean {
  const { subject, rest, words, tense } = clause;
  const isSomeone = subject.length <= 4 && (isPersonSubject(subject) || DEPENDANTS.test(keys(subject)));
  const isTold = tense === "past" && /^told (?:me|us) /.test(keys(words.slice(subject.length)));
  const touchesCreator = hasAny(rest, lists.FIRST_PERSON) || OWN_THING.test(keys(words));
  return (isDeed(clause) || isTold) && isSomeone && touchesCreator;
}

/** The halves of "X because Y" or "X when Y", with any pronoun in Y traded for its noun so that Y can be said first. */
function causeFirst(words: Words): [cause: Words, effect: Words] | undefined {
  const { main, link, second, fronted } = statementOf(words) ?? {};
  return main && second && (link === "because" || link === "when") && !fronted
    ? reversed(main, withMark(second.words, ""))
    : undefined;
}

/** The forms that a whole statement can take in a frame. */
export const CLAUSE_FORMS: Record<string, Form> = {
  subject: (words) => {
    const main = statementOf(words)?.main;
    return main && isNamed(main) && keyAt(words, 0) === keyAt(main.subject, 0) ? main.subject : undefined;
  },
  /** The statement with a pronoun for its subject: "it's ruining your neck". */
  comment: (words) => {
    const main = statementOf(words)?.main;
    const pronoun = main && isNamed(main) && pronounOf(main);
    return pronoun ? withPronoun(pronoun, words.slice(main.subject.length)) : undefined;
  },
  /** "Does your dog pull". */
  ask: ofClause((clause) => {
    // "You quit" and "you put" may be past.
    const isUnclear = clause.verb?.past === keyAt(clause.words, clause.finiteAt) && clause.tense === "present";
    return !clause.negated && !isUnclear && !hasAny(clause.words, lists.HEDGES) && ask(clause);
  }),
  /** "It doesn't". */
  reply: ofClause(shortAnswer),
  /** The belief that a denial corrects. */
  affirmed: ofClause((clause) => {
    const { words, subject, auxiliary } = clause;
    if (!isNamed(clause) && !/^(?:you$|it$|more |\w+ing )/.test(keys(subject))) return false;
    const isNever = keyAt(words, subject.length) === "never" && !auxiliary && !hasAny(words, lists.NEEDS_NEGATION);
    return isNever ? words.toSpliced(subject.length, 1) : affirm(clause);
  }),
  /** The belief that a plain claim corrects. */
  denied: ofClause(
    (clause) =>
      isNamed(clause) &&
      clause.verb?.base !== "be" &&
      !/^(?:should|must)$/.test(clause.auxiliary ?? "") &&
      !QUALIFIED.test(keys(clause.words)) &&
      !hasAny(clause.words, lists.HEDGES, lists.NEGATIONS, lists.SUBORDINATORS) &&
      deny(clause),
  ),
  /** What was so, asked of today: "does your dog hate baths". */
  askNow: ofClause((clause) => {
    const { words, subject, finiteAt, auxiliary, negated } = clause;
    const plural = clause.plural || keys(subject) === "you";
    if (negated || (auxiliary && !/^(?:was|were)$/.test(auxiliary))) return false;
    const now = auxiliary ? words.with(finiteAt, word(plural ? "are" : "is")) : words;
    return ask({ ...clause, words: now, tense: "present", plural });
  }),
  negated: ofClause(deny),
  /** What the subject does or is, as it would follow "to". */
  action: ofClause((clause) => infinitive(clause)?.filter(({ key }, at) => at > 0 || key !== "once")),
  agent: ofClause((clause) => isDoneToCreator(clause) && clause.subject),
  /** Something that was done to the creator, or that happened to something of theirs. */
  befell: ofClause(
    (clause) => (isDoneToCreator(clause) || (isDeed(clause) && OWN_THING.test(keys(clause.words)))) && clause.words,
  ),
  /** Something small or simple that brought about a result: "one formula", "rewriting one article". */
  means: ofClause((clause) => {
    const isMeans =
      /^(?:an?|one|two|three)$/.test(keyAt(clause.subject, 0)) ||
      (isGerund(keyAt(clause.subject, 0)) && clause.subject.length > 2);
    return (
      isMeans &&
      isDeed(clause) &&
      !isPersonSubject(clause.subject) &&
      BRINGS_ABOUT.has(clause.verb?.base ?? "") &&
      clause.subject
    );
  }),
  /** The statement with its subject held back: "who failed our test". */
  whodunit: ofClause((clause) => {
    const { words, subject, finiteAt, rest, verb, negated } = clause;
    const isPlain =
      isSimple(clause) &&
      !negated &&
      finiteAt === subject.length &&
      rest.length > 1 &&
      !hasAny(words, lists.HEDGES, lists.BACK_REFERENCES);
    const isPerson = isPersonSubject(subject);
    const isCause =
      BRINGS_ABOUT.has(verb?.base ?? "") &&
      !hasWord(rest, "and") &&
      (clause.tense === "past" || hasAny(rest, lists.SECOND_PERSON));
    const isTelling = isPerson ? subject.length > 2 : isCause;
    const isNew =
      subject.length > 1 && !/^(?:this|these|that|most|some|many|every|no|\w+ of |\W?\d)/.test(keys(subject));
    const finite =
      isPlain && isTelling && isNew && !/^(?:should|must)$/.test(clause.auxiliary ?? "") && singularVerb(clause);
    return finite && withPronoun(isPerson ? "who" : "what", [word(finite), ...words.slice(finiteAt + 1)]);
  }),
  cause: (words) => causeFirst(words)?.[0],
  whyOrWhen: (words) => [word(statementOf(words)?.link === "when" ? "when" : "why")],
  effect: (words) => causeFirst(words)?.[1],
  culprit: ofClause(({ subject }) => subject),
  /** What the viewer does, as it would follow "someone". */
  someone: ofClause((clause) => {
    const finite = singularVerb(clause);
    const { words, subject, finiteAt } = clause;
    const said = finite && PHRASE_FORMS.their?.(words.with(finiteAt, word(finite)).slice(1));
    return keys(subject) === "you" && said && withPronoun("who", said);
  }),
  /** What a crowd does, asked of the viewer: "do you overfill your kettle". */
  askYou: ofClause(({ words, subject, auxiliary, verb, rest, negated, finiteAt, verbAt }) => {
    const isBe = auxiliary === "are" || auxiliary === "is";
    const isPlain = finiteAt === subject.length || (negated && verbAt === subject.length + 1);
    if (!verb || !isPlain || (auxiliary && !isBe && !lists.DO.has(auxiliary)) || (isBe && negated)) return false;
    if (hasAny(rest, lists.SECOND_PERSON, lists.NEGATIONS, lists.NEEDS_NEGATION)) return false;
    const said = isBe ? words.slice(finiteAt + 1) : [word(verb.base), ...rest];
    return PHRASE_FORMS.asYou?.([word(isBe ? "are" : "do"), word("you"), ...said]);
  }),
  /** "Most people don't". */
  crowdReply: ofClause(
    (clause) => `${say(clause.subject)} ${shortAnswer({ ...clause, subject: [word("they")] })?.split(" ")[1]}`,
  ),
  /** A subject that is an act: "paying the minimum". */
  habit: ofClause(({ subject, plural }) => {
    const isAct = subject.length > 2 || isAny(keyAt(subject, 1), lists.DETERMINERS, lists.LATE_ADVERBS);
    return isGerund(keyAt(subject, 0)) && !plural && isAct && !subject.some(({ key }) => isPast(key)) && subject;
  }),
  figure: ofGap(({ figure }) => !/^\w+$/.test(keys(figure)) && figure),
  /** "What one index was costing us", to follow "that's". */
  figureOf: ofGap(({ asks, told, figure }) => `${/[$€£]/.test(keys(figure)) ? "what" : asks} ${told}`),
  /** "How many resumes I read", to follow "guess". */
  figurePuzzle: ofGap(({ asks, noun, told }) => `${asks} ${say(noun)} ${told}`),
  figureReply: ofGap(({ reply }) => reply),
  winner: ofClause((clause) => readContest(clause)?.winner),
  loser: ofClause((clause) => readContest(clause)?.loser),
  /** What the winner does better, to follow "which". */
  measure: ofClause((clause) => readContest(clause)?.measure),
};
