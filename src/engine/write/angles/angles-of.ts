import { FUNCTION_WORDS } from "../../check/data/grammar-words.ts";
import type { Brief } from "../../vocabulary.ts";
import { findTerm, isListedCompound } from "../kinds/lexicon.ts";
import { ANY_CLAIM } from "../patterns/claims.ts";
import { HEADING } from "../patterns/subjects.ts";
import { isAdjective, isBaseVerb, isNoun, isPlural } from "../sentence/lexicon.ts";
import { toSecondPerson } from "../topic/inflect.ts";
import { isActivity } from "../topic/read-activity.ts";
import { readKeywords } from "../topic/read-keywords.ts";
import { type Clause, readsBothWays, splitClause } from "../topic/split-clause.ts";
import { FIRST_PERSON, HOW_TO, isOwnStory, PACKAGING, REPHRASINGS } from "../topic/typing-habits.ts";
import { LIVING } from "../topic/word-classes.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, MERIT, PARTIAL, withSlots } from "./angle.ts";
import { audienceSlots } from "./audience-slots.ts";
import { adviceAngles, claimAngles } from "./claim-angles.ts";
import { comparisonAngles, sidesOf } from "./comparison-angles.ts";
import { besideHardship, gentleAngles, hardshipOfTopic } from "./gentle-angles.ts";
import { keywordAngles } from "./keyword-angles.ts";
import { listAngles, readList } from "./list-angles.ts";
import { isQuestion, questionAngles } from "./question-angles.ts";
import { CLIPPED_FAULT, FAULT } from "./shape-cues.ts";
import { problemAngles, storyAngles, titleAngles } from "./story-angles.ts";
import { subjectAngles } from "./subject-angles.ts";

const LONGEST_TOPIC = 12;
const BEFORE_AN_AFTERTHOUGHT =
  /^(.{28,200}?),? (?:and (?:what|how|why)|when|because|so that|without|even if|especially|while|for) /;
const UNTOLD = /^what (?:nobody|no one) tells you about /;
const OPENS_ADVICE = /^(?:stop \w+ing|never|don't|do not|always) |^if [^,]+, |^if (?:you|it)/;
/** "Why I quit teaching" is a story to tell, and "why my knees hurt" a question to answer. */
const OWN_ACCOUNT = /^(?!why (?:my|our) (?!.*ed\b))(?:why|how|what) (?:I|we|my|our) (?!.*(?:n't|keeps?|feel|wake)\b)/;
const TELLS_A_STORY =
  /^(?:the|that) (?:\S+ ){1,3}(?:I|we) |^(?:an? )?(?:day|week) in (?:the|my) life\b| storytime$| that \w+ed (?:me|my)\b|(?<!bedtime|short|Instagram|user|social|Bible|ghost) (?:stories|confessions)(?: and \w+)?$/;
const WE_AS_EVERYONE = /^we(?:'re all| all| should| need to| must)/;
/** A sentence, even where its verb is not found. "Most common mistakes" is none. */
const OPENS_A_CLAIM = /^(?:most \w+[^su]s (?!for |in |of |to |on |at |ever\b|under |with )|nobody |everyone )\S+ \S/;
/** "Buy less, choose better". */
const PAIRED_ORDERS = /^(?:\S+ (?:less|more|it|first|later|once|twice|better)(?:, |$)){2,}$/;
/** How to do it is the point, so "read the lease before signing" is advice where "read a lease" is a goal. */
const ADVISES =
  / (?:first|less often)$| (?:twice|whenever|every time|(?:before|if|than|while) (?:you|the)|before \w+ing|you think)\b/;
const STATE = /^(?:(?:too|so|always|constantly|still) )?([a-z]+) (?:to|at|of|by|about|after|with|all the time)\b/;
/** A clipped fault drops this article too: "peeing outside litterbox". */
const BARE_PLACE =
  /\b(on|in|outside|inside|under|behind|from) (?=(?!(?:bed|school|class|time|top|purpose|water|oil|winter|summer|me|you|it)$)[a-z]{2,}[^s ]$)/;
const PART_BREAK = /(?<=\p{L}{2})[.?:] | [–—-] |(?<!\d)[–—]/u;

const yours = (text: string): string => `your ${toSecondPerson(text).replace(/^(?:the|your|an?) /, "")}`;

/** An opinion says "babies" or "a printer". A bare "baby only sleeps on me" is a report from home. */
function isReport({ subject, verb }: Clause): boolean {
  const noun = subject.replace(/ (?:only|always|never|still)$/, "");
  if (!/^[a-z]+(?: [a-z]+)?$/.test(noun) || isPlural(noun) || FUNCTION_WORDS.has(noun.split(" ")[0] ?? ""))
    return false;
  const isOneThing = LIVING.test(noun) || findTerm(noun.split(" "))?.form === "countable";
  return isOneThing && !/^(?:is|isn't|should|beats|matters|means|can)$/.test(verb.lower) && !/ing\b/.test(noun);
}

/** "Too tired to cook" and "overwhelmed at work" say how the viewer is. */
function isState(text: string): boolean {
  const word = STATE.exec(text)?.[1] ?? "";
  return (
    (isAdjective(word) || word.endsWith("ed")) &&
    !isNoun(word) &&
    !/^(?:new|easy|good|best|better|free|made|used|based)$/.test(word)
  );
}

function isAdvice(text: string): boolean {
  const [verb = "", next = ""] = text.split(" ");
  const opensAnOrder = isBaseVerb(verb) && (isActivity(text) || FUNCTION_WORDS.has(next) || next.endsWith("ly"));
  const isQualified = opensAnOrder && ADVISES.test(text) && !/^(?:is|are|for|of|and)$/.test(next);
  return OPENS_ADVICE.test(text) || PAIRED_ORDERS.test(text) || isQualified;
}

function anglesOfStatement(text: string): Angle[] {
  if (!text.includes(", ") && isListedCompound(text)) return subjectAngles(text.replace(PACKAGING, "") || text);
  const [, sufferer, fault] = CLIPPED_FAULT.exec(text) ?? [];
  if (sufferer && !text.includes(",") && !splitClause(text))
    return problemAngles(
      yours(`${sufferer}${isPlural(sufferer.trim()) ? "are" : "is"} ${fault}`.replace(" not ", "n't ")).replace(
        BARE_PLACE,
        "$1 the ",
      ),
    );
  if (isAdvice(text)) return adviceAngles(text);
  const keywords = readKeywords(
    text,
    () => !splitClause(text) && !readsBothWays(text) && !readList(text) && !FAULT.test(text),
  );
  if (keywords) return keywordAngles(keywords);
  const list = readList(text);
  if (list && (list.count || !list.before)) return listAngles(list);
  const isOrder = isActivity(text) && !/^(?:\S+ )?\S+ing /.test(text);
  const clause = isOrder ? undefined : splitClause(text);
  if (!isOrder && !FIRST_PERSON.test(text) && FAULT.test(text)) return problemAngles(yours(text));
  if (clause && isReport(clause)) return problemAngles(yours(text));
  if (clause)
    return isOwnStory(text) && !WE_AS_EVERYONE.test(text) ? storyAngles(text, clause) : claimAngles(text, clause);
  if (OPENS_A_CLAIM.test(text)) return [{ patterns: ANY_CLAIM, slots: { claim: text }, merit: MERIT.family }];
  if (list) return listAngles(list);
  if (TELLS_A_STORY.test(text)) return titleAngles(text);
  if (!isOrder && readsBothWays(text)) return [{ patterns: HEADING, slots: { heading: text }, merit: MERIT.family }];
  if (isState(text)) return problemAngles(`you're ${toSecondPerson(text)}`);
  const ofSubject = subjectAngles(text.replace(PACKAGING, "") || text);
  if (!FIRST_PERSON.test(text)) return ofSubject;
  return [...titleAngles(text), ...(text.includes(" that ") ? [] : demote(ofSubject, PARTIAL * 2))];
}

function anglesOfShape(topic: string): Angle[] {
  const goal = HOW_TO.exec(topic)?.[1];
  if (goal) return activityAngles(goal, true);
  const sides = sidesOf(topic);
  if (sides) return comparisonAngles(sides, topic);
  if (OWN_ACCOUNT.test(topic)) return titleAngles(topic);
  return isQuestion(topic) ? questionAngles(topic) : anglesOfStatement(topic.replace(/\?$/, ""));
}

function anglesOfPhrase(typed: string): Angle[] {
  const topic = REPHRASINGS.reduce((text, [phrasing, meant]) => text.replace(phrasing, meant), typed);
  return withSlots(anglesOfShape(topic), { caption: topic });
}

/** Works out the shape of a cleaned topic, and gives the angles that are grammatical for that shape. */
export function anglesOf(topic: string, brief: Brief): Angle[] {
  const { audience = "" } = brief;
  if (topic.split(" ").every((word) => FUNCTION_WORDS.has(word) || !/[\p{L}\d]/u.test(word))) return [];
  const [opening = topic, second = ""] = topic.split(PART_BREAK);
  const isLong = opening.split(" ").length > LONGEST_TOPIC;
  const first = ((isLong && BEFORE_AN_AFTERTHOUGHT.exec(opening)?.[1]) || opening).replace(UNTOLD, "");
  const hardship = hardshipOfTopic(topic, brief);
  const shared = { caption: first, ...audienceSlots(audience, topic) };
  if (hardship) return withSlots(gentleAngles(first, hardship, audience), shared);
  const phrase = /^(?:is it |are they )?worth it/.test(second) ? `is ${first} worth it` : first;
  const angles = anglesOfPhrase(sidesOf(second) ? second : phrase);
  return withSlots(besideHardship(first, audience, angles), shared);
}
