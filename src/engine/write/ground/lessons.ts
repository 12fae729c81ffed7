import { stem } from "../../check/stem.ts";
import { isFunctionWord, isGerund, isNoun, isNumber, isPast, isPlural } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { isReport } from "../sentence/reshape.ts";
import { STATES } from "../sentence/verb-kinds.ts";
import { FIRST_PERSON, NEGATIONS, SUBORDINATORS, TIME_UNITS } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, say, type Words, withMark, word } from "../sentence/words.ts";
import type { Material } from "./find-material.ts";
import type { Telling } from "./introduce.ts";
import type { Setting } from "./setting.ts";
import { BACKGROUND_FIGURE } from "./signals.ts";
import { standsAlone } from "./stands-alone.ts";

/** Something the creator went through, as a phrase: "auditing 55 shops", "a 900-day streak". */
interface Experience {
  phrase: Words;
  speaker: "I" | "we";
}

const SHORT_DEED = 4;
const LONGEST_DEED = 9;
const MOST_EXPERIENCES = 2;
/** Not every hardship teaches something, so there a lesson comes after all that the creator said. */
const COST = { hardship: 14, laterExperience: 1.5, perWord: 0.6, comfortableWords: 14, noSubject: 6 };
/** Nobody learns from having needed or expected a thing. */
const TEACHES_NOTHING =
  /^(?:think|expect|say|tell|ask|find|use|try|start|begin|keep|feel|learn|teach|realize|notice|sleep|gross)$/;
/** When or how it happened adds nothing to what was learned. */
const AFTERTHOUGHT =
  /^(?:(?:last|this) (?:week|month|quarter|year|spring|summer|autumn|fall|winter)|in (?:19|20)\d\d|just by|by \w+ing)\b/;
/** "A 900-day streak", "a $45 add-on". */
const FIGURE_NAMED = /^an? (?:[$€£]\d\S*|\d\S*-[a-z]+) /;

/** Lines that offer what an experience taught and keep its outcome back. They are bland, but better than filler. */
export function lessons({ beats, sentence }: Material, setting: Setting): Telling[] {
  const experiences = [sentence.words, ...beats].flatMap(experiencesIn);
  return [...new Map(experiences.map((each) => [say(each.phrase), each])).values()]
    .slice(0, MOST_EXPERIENCES)
    .flatMap((experience, at) =>
      tell(experience, setting).map((telling) => ({
        ...telling,
        cost:
          telling.cost +
          (setting.gentle ? COST.hardship : 0) +
          COST.laterExperience * at +
          COST.perWord * Math.max(0, telling.text.split(" ").length - COST.comfortableWords),
      })),
    );
}

function tell({ phrase, speaker }: Experience, { subject }: Setting): Telling[] {
  const said = new Set(phrase.map(({ key }) => stem(key)));
  const shared = [...subject.stems].filter((each) => said.has(each)).length;
  const isNamed = shared > subject.stems.size / 2 || (shared > 0 && phrase.length > SHORT_DEED);
  const about =
    subject.about && !isNamed ? `about ${subject.about.replace(/\byour\b/, speaker === "I" ? "my" : "our")}` : "";
  const cost = about || isNamed ? 0 : COST.noSubject;
  const taught = compose`What ${phrase} taught ${speaker === "I" ? "me" : "us"} ${about}.`;
  return [{ text: about ? taught : `Here's w${taught.slice(1)}`, archetype: "curiosity_gap", cost }];
}

function experiencesIn(words: Words): Experience[] {
  const [teller] = words.filter(({ key }) => FIRST_PERSON.has(key));
  if (!teller) return [];
  const speaker = /^(?:we|us|our)/.test(teller.key) ? "we" : "I";
  const { main, second, link = "" } = readStatement(words) ?? {};
  if (!main || /^(?:if|unless)$/.test(link) || (main.tense === "present" && main.auxiliary !== "have")) return [];
  const own = keys(main.subject);
  if (main.negated) return [];
  if (own !== "i" && own !== "we")
    return FIGURE_NAMED.test(own) && main.subject.length < LONGEST_DEED ? [{ phrase: main.subject, speaker }] : [];
  const isOwnToo = second?.subject.length === 0 || keys(second?.subject ?? []) === own;
  const deeds = [deedOf(main), isOwnToo ? deedOf(second) : undefined];
  const phrase = deeds.find(Boolean) ?? figureNamed(main.rest);
  if (!phrase || !standsAlone([phrase])) return [];
  return [{ phrase, speaker }];
}

function hasFigure(phrase: Words): boolean {
  return /\d/.test(say(phrase).replace(BACKGROUND_FIGURE, ""));
}

/** The clause as "doing something", up to where it turns to when, how or what next. */
function deedOf(clause?: Clause): Words | undefined {
  if (!clause?.verb || (clause.auxiliary ?? "have") !== "have" || clause.negated) return undefined;
  const { verb, rest, subject, finiteAt } = clause;
  if (STATES.has(verb.base) || TEACHES_NOTHING.test(verb.base) || finiteAt > subject.length) return undefined;
  const end = rest.findIndex(
    ({ key }, at) =>
      at > 0 && (AFTERTHOUGHT.test(keys(rest.slice(at, at + 2))) || (rest[at - 1]?.mark === "," && isPast(key))),
  );
  const what = withMark(end < 0 ? rest : rest.slice(0, end), "");
  const isPlain =
    !hasAny(what, SUBORDINATORS, NEGATIONS) &&
    !what.some(({ key, mark }) => mark || /^(?:i|we|only|it|them|who|and)$/.test(key)) &&
    !isReport(clause);
  return isPlain && hasFigure(what) && what.length < LONGEST_DEED ? [word(verb.gerund), ...what] : undefined;
}

function figureNamed(rest: Words): Words | undefined {
  const start = rest.findIndex((_, at) => FIGURE_NAMED.test(keys(rest.slice(at, at + 3))));
  if (start < 0) return undefined;
  const end = rest.findIndex(
    ({ key }, at) => at > start + 1 && (isFunctionWord(key) || isNumber(key) || !!rest[at - 1]?.mark),
  );
  const phrase = withMark(rest.slice(start, end < 0 ? undefined : end), "");
  const head = lastKey(phrase);
  const isThing = isNoun(head) && !isPlural(head) && !isGerund(head) && !TIME_UNITS.has(head);
  return isThing && phrase.length <= 4 && keyAt(rest, end) !== "of" ? phrase : undefined;
}
