import { wordList } from "../../check/word-list.ts";
import { hasInnerClause } from "../sentence/find-verb.ts";
import {
  auxiliaryOf,
  hasCount,
  isAdjective,
  isGerund,
  isNoun,
  isParticiple,
  isPast,
  isPerson,
  isPlural,
  verbOf,
} from "../sentence/lexicon.ts";
import { type Clause, readClause } from "../sentence/read-clause.ts";
import { isPersonSubject } from "../sentence/reference.ts";
import * as verbs from "../sentence/verb-kinds.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, hasInnerMark, hasWord, isAny, keyAt, keys, lastKey, type Words } from "../sentence/words.ts";
import { isMassNoun } from "../topic/countability.ts";
import { SLOT_KINDS, statementOf, verbAt } from "./slot-kinds.ts";

type Guard = (words: Words) => boolean;

/** Something that happened to the creator, whatever its verb. */
const UNCHOSEN =
  /\b(?:accidentally|almost|nearly|by (?:accident|mistake)|nobody|no one|nothing|wrong|too \w+)\b|^(?:kept|keep) \w+ing/;
/** Choices that are made with a verb which otherwise befalls one. */
const CHOSEN =
  /^(?:(?:go|went) (?!from|viral|broke)|w[ao]ke up (?:at|early)|(?:get|got) rid|(?:make|made) (?:my|our|your) own)/;
/** Results that a viewer would like to copy, beyond those that their verb alone shows. */
const WON =
  /^(?:paid off|turned .* into|lost \S+ (?:pounds|lbs|kg|kilos)|cut (?:my|our) .*(?:\d|half)|(?:made|sold|closed|got|gained|raised) \W?\d\S+\d|got (?:my first|our first|promoted|hired|into)|ran (?:an?|my first) \S*(?:marathon|\dk)|bought (?:my first|a) (?:house|home))/;
const TROUBLE =
  /\b(?:can't|won't|fail|dies?|out of date|keeps?|too|always|still|never|not|wrong|hurts?|struggl\w+|smell[sy]?|leak\w*|sour|yellow|flat|dense|tight|dying|sticks?|squeaks?|pulls?|shakes?)\b|n't\b/;
const ALSO_COMMANDS = wordList("plan test price");
const CROWD = /^(?:most|many|too many|so many|\S+% of|\S+ (?:in|out of) \S+|half of) /;

function baseOf(words: Words): string {
  return verbOf(keyAt(words, verbAt(words)))?.base ?? "";
}

function ofMain(test: (clause: Clause) => boolean): Guard {
  return (words) => {
    const main = statementOf(words)?.main;
    return main !== undefined && test(main);
  };
}

/** Where advice is due, a verb phrase that reads as nothing else is a command: "hum for a minute". */
function isCommand(words: Words): boolean {
  const statement = statementOf(words);
  const opensWithVerb = SLOT_KINDS.act?.(words) === true && isAny(keyAt(words, 1), lists.PREPOSITIONS, lists.PARTICLES);
  return statement ? statement.main.tense === "command" : opensWithVerb && keyAt(words, 1) !== "of";
}

function isChosen(words: Words): boolean {
  const isPassive =
    isAny(baseOf(words), verbs.BEFALLS, verbs.STATES, verbs.MISHAPS) ||
    (lists.REPORTING_VERBS.has(baseOf(words)) && !/^(?:tell|promise|admit)$/.test(baseOf(words)));
  return (!isPassive || CHOSEN.test(keys(words))) && !UNCHOSEN.test(keys(words));
}

function isWon(words: Words): boolean {
  const said = keys(words.slice(verbAt(words)));
  const isFeat =
    verbs.ACHIEVEMENTS.has(baseOf(words)) && !/^(?:get|find|hit|learn|teach|make|pack)$/.test(baseOf(words));
  return (
    (isFeat || WON.test(said) || /^(?:hit|learned) (?:\W?\d|to |\w+ in )/.test(said)) && !UNCHOSEN.test(keys(words))
  );
}

/** What a frame can demand of the words that it takes. */
export const GUARDS: Record<string, Guard> = {
  /** Something that a person decides to do. */
  chosen: isChosen,
  unchosen: (words) => !isChosen(words) && !isWon(words) && !isAny(baseOf(words), verbs.STATES, lists.REPORTING_VERBS),
  /** A choice that is no result in itself. */
  step: (words) => isChosen(words) && !isWon(words) && words.length > 1,
  won: isWon,
  mishap: (words) => verbs.MISHAPS.has(baseOf(words)) && !isWon(words),
  /** A practice that someone could have taught in good faith. */
  taught: (words) =>
    isChosen(words) && !verbs.FAILINGS.has(baseOf(words)) && !/^over|\b(?:this|these|so)\b/.test(keys(words)),
  short: (words) => words.length <= 8,
  brief: (words) => words.length <= 4,
  /** With no clause inside. */
  flat: (words) => !hasInnerClause(words) && !hasInnerMark(words) && !hasAny(words, lists.SUBORDINATORS),
  /** With no word that needs a negation, and no negation. */
  positive: (words) => !hasAny(words, lists.NEEDS_NEGATION, lists.NEGATIONS) && !/n't\b/.test(keys(words)),
  /** With no word that points to something outside. */
  whole: (words) => !hasAny(words, lists.BACK_REFERENCES) && !/\b(?:this|these|here)\b/.test(keys(words)),
  counted: hasCount,
  own: (words) => hasAny(words, lists.FIRST_PERSON) && !hasAny(words, lists.SECOND_PERSON),
  impersonal: (words) => !hasAny(words, lists.FIRST_PERSON),
  general: (words) => !hasAny(words, lists.FIRST_PERSON, lists.SECOND_PERSON),
  /** About the viewer or something of theirs. */
  viewers: (words) => lists.SECOND_PERSON.has(keyAt(words, 0)),
  people: (words) => isPersonSubject(words),
  /** One of a kind, or the kind itself: "a fund fee", "cold showers". */
  kind: (words) => /^an?$/.test(keyAt(words, 0)) || !(hasAny(words, lists.DETERMINERS) || isGerund(keyAt(words, 0))),
  /** Something that the viewer would be rid of. */
  trouble: (words) =>
    (TROUBLE.test(keys(words)) || hasAny(words, verbs.UNWELCOME)) && !/\b(?:want|should|need)/.test(keys(words)),
  /** A statement about a thing or another person, which can happen to the viewer on some day. */
  event: ofMain(({ subject }) => !/^(?:you|i|we)$/.test(keys(subject))),
  sentence: (words) => statementOf(words) !== undefined || isCommand(words),
  command: isCommand,
  denies: ofMain(({ negated }) => negated),
  hedged: (words) => hasAny(words, lists.HEDGES) || hasWord(words, "could"),
  harmful: (words) =>
    words.some(({ key }) => isAny(verbOf(key)?.base ?? key, verbs.HARMS, verbs.MISHAPS, verbs.UNWELCOME)),
  thirdPerson: (words) => verbOf(keyAt(words, 0))?.present === keyAt(words, 0) && !auxiliaryOf(keyAt(words, 0)),
  tensed: (words) =>
    SLOT_KINDS.did?.(words) === true ||
    ((keyAt(words, 0) === "is" || verbOf(keyAt(words, 0))?.present === keyAt(words, 0)) &&
      words.length > 1 &&
      !hasInnerClause(words)),
  singular: (words) => !isPlural(lastKey(words)),
  /** A subject and its verb, with the rest of the statement still to come. */
  opensFact: (words) =>
    (readClause(words)?.subject.length ?? 0) > 0 && !hasAny(words, lists.NEGATIONS, lists.FIRST_PERSON),
  participle: (words) => isParticiple(keyAt(words, 0)),
  countable: (words) => !isPlural(lastKey(words)) && !hasAny(words, lists.DETERMINERS) && !isMassNoun(lastKey(words)),
  /** A second thing that the creator did or could not do, with its subject left out. */
  outcome: (words) =>
    /^(?:couldn't|didn't)$/.test(keyAt(words, verbAt(words))) ||
    (keyAt(words, 0) === "never" && isPast(keyAt(words, 1))) ||
    (SLOT_KINDS.did?.(words) === true && (!isNoun(keyAt(words, 1)) || !isAdjective(keyAt(words, 0)))),
  /** What follows the name of a list, as against the verb of a sentence. */
  describes: (words) =>
    isAny(keyAt(words, 0), lists.PREPOSITIONS, lists.SUBJECT_PRONOUNS, lists.INDEFINITES) ||
    /^(?:that|every|most|worth|new)$/.test(keyAt(words, 0)) ||
    isPerson(keyAt(words, 0)),
  /** "How interest works", but not "what you eat is who you are". */
  title: (words) =>
    !/^when (?!to )/.test(keys(words)) &&
    !/, (?!and )/.test(keys(words)) &&
    (statementOf(words)?.main.subject.length ?? 0) < 3,
  present: ofMain(({ tense }) => tense === "present"),
  past: ofMain(({ tense }) => tense === "past"),
  /** A past statement that tells what happened, and not how things were. */
  happened: ofMain(
    ({ tense, verb, negated, auxiliary }) =>
      tense === "past" && !negated && !auxiliary && !isAny(verb?.base ?? "be", verbs.STATES, lists.REPORTING_VERBS),
  ),
  changed: ofMain(({ tense, verb }) => tense === "past" && verbs.CHANGES.has(verb?.base ?? "")),
  /** A claim about the world that could be doubted, as against a promise or a pointer. */
  claim: ofMain(
    ({ subject, words }) =>
      !/^(?:(?:here|this|these|it|he|she|they|let's)\b|that$|that one )/.test(keys(subject)) &&
      !/\b(?:this|these|here)\b/.test(keys(words)) &&
      // In "plan backyard chickens around predators", the parser may take a command for a subject.
      !(subject.length > 1 && isAny(keyAt(subject, 0), lists.COMMAND_VERBS, ALSO_COMMANDS)) &&
      !hasAny(words, lists.FIRST_PERSON),
  ),
  crowd: ofMain(
    ({ subject, tense }) =>
      tense === "present" && CROWD.test(`${keys(subject)} `) && isPlural(subject.at(-1)?.key ?? ""),
  ),
  ofPeople: ofMain(({ subject }) => isPersonSubject(subject) || isPerson(subject.at(-1)?.key ?? "")),
};
