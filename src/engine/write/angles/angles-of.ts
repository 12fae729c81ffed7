import type { Brief } from "../../vocabulary.ts";
import { isActivity } from "../topic/read-activity.ts";
import { splitClause } from "../topic/split-clause.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, PARTIAL } from "./angle.ts";
import { comparisonAngles, sidesOf } from "./comparison-angles.ts";
import { gentleAngles, hardshipOf } from "./gentle-angles.ts";
import { keywordAngles, keywordsOf } from "./keyword-angles.ts";
import { listAngles, readList } from "./list-angles.ts";
import { isQuestion, questionAngles } from "./question-angles.ts";
import { adviceAngles, claimAngles, storyAngles } from "./statement-angles.ts";
import { subjectAngles } from "./subject-angles.ts";

const HOW_TO =
  /^(?:how (?:to|(?:do|can|should) (?:I|you|we))|(?:what's |what is )?(?:the )?(?:best|easiest|fastest|right|cheapest) way to|(?:tips|tricks|steps) (?:to|on how to)|trying to) (.+?)\??$/;
/** Words about the post and not about its subject. */
const PACKAGING =
  /^(?:(?:a |the )?(?:beginner'?s'? |complete |ultimate |quick )?(?:guide|intro|introduction) to|(?:tips|advice|hacks) (?:for|on)(?= \w+ing)|(?:the )?(?:basics|importance|benefits|power|art|pros and cons) of|getting started with|understanding|(?:the )?best(?! (?:man|friend|practices|time|way))|top(?! \d)|easy|simple|quick) | (?:tips and tricks|tips|tricks|hacks|advice|basics|101|explained|tutorial|guide|secrets|benefits|pros and cons|best practices|help|stuff|for dummies)(?= for | on | at |$)/g;
const PART_BREAK = /(?<=\p{L}{2})[.?:] | [–—-] |[–—]/u;

function anglesOfPhrase(topic: string): Angle[] {
  const goal = HOW_TO.exec(topic)?.[1];
  if (goal) return activityAngles(goal, true);
  const sides = sidesOf(topic);
  if (sides) return comparisonAngles(sides);
  if (/^(?:why|how|what) (?:I|we) /.test(topic)) return storyAngles(topic);
  if (isQuestion(topic)) return questionAngles(topic);
  const text = topic.replace(/\?$/, "");
  const keywords = keywordsOf(text);
  if (keywords) return keywordAngles(keywords);
  const list = readList(text);
  if (list && (list.count || !list.before)) return listAngles(list);
  if (/^(?:stop \w+ing|never|don't|do not|always) /.test(text)) return adviceAngles(text);
  const clause = isActivity(text) && !/^\S+ing /.test(text) ? undefined : splitClause(text);
  if (clause) return /^(?:I|we|my|our)\b/.test(text) ? storyAngles(text, clause) : claimAngles(text, clause);
  if (list) return listAngles(list);
  const subject = text.replace(PACKAGING, "") || text;
  const own = /^(?:my|our) /.test(text) ? storyAngles(text) : [];
  return [...own, ...demote(subjectAngles(subject), own.length > 0 ? PARTIAL / 2 : 0)];
}

/** Works out the shape of a cleaned topic, and gives the angles that are grammatical for that shape. */
export function anglesOf(topic: string, { audience = "" }: Brief): Angle[] {
  if (!/\p{L}|\d/u.test(topic)) return [];
  const [first = topic, second] = topic.split(PART_BREAK);
  const hardship = hardshipOf(topic) ?? hardshipOf(audience);
  if (hardship) return gentleAngles(first, hardship);
  if (second && sidesOf(second)) return anglesOfPhrase(second);
  return anglesOfPhrase(/^(?:is it |are they )?worth it/.test(second ?? "") ? `is ${first} worth it` : first);
}
