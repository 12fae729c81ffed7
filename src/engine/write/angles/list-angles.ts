import { type Slots, textOf } from "../patterns/fill-pattern.ts";
import { ANY_LIST, LIST_SENSES, LIST_TURNED_AROUND, LIST_TYPES, type ListType, PICKS } from "../patterns/lists.ts";
import { auxiliaryOf, isFunctionWord, isPlural, verbOf } from "../sentence/lexicon.ts";
import { isViewer } from "../topic/address-of.ts";
import { captionOf } from "../topic/caption-of.ts";
import { readActivity } from "../topic/read-activity.ts";
import { readNoun } from "../topic/read-noun.ts";
import { activityAngles } from "./activity-angles.ts";
import { type Angle, demote, MERIT } from "./angle.ts";
import { COUNTED, MEASURE } from "./shape-cues.ts";
import { subjectAngles } from "./subject-angles.ts";
import { fieldAngles } from "./thing-angles.ts";

export interface List {
  count?: string;
  /** What stands before the noun, the noun, and what follows: "sourdough", "mistakes", "beginners make". */
  before: string;
  noun: string;
  after: string;
}

const NEEDS_NO_COUNT = /^(?:mistakes|myths|signs|flags|reasons|lessons|things|ways|questions)$/;
const SUBJECT_OF_A_LIST = /(?:^your|\bbefore|\bask|^in) (.+?)(?: (?:needs?|is|are|has|have)\b.*)?$/;
const PER_PERIOD = /^\S+(?: of \S+)? (?:a|per|every) (?:day|night|week|month)$/;
const TIPS_FOR_SOMEONE = /^(?:tips|tricks|hacks) for /;
const UNWELCOME =
  /n't\b|\b(?:never|avoid|toxic|dangerous|worst|bad|wrong|ruin|kill|waste|forget|miss|ignore|scams?|overrated)\b/;
/** "mistakes that most new hosts make", "knots every sailor should know". */
const WHO_DOES =
  /^(?:that )?(?:most |all )?(?<who>(?!every ).{0,40}?\w(?:s|people|men)) (?:always |often )?(?<habit>make|believe|get wrong|forget|miss|ignore|skip|overlook)$/;
const WHO_SHOULD = /^(?:that )?(?<everyone>every \S+(?: \S+)?) should (?<duty>know|own|have|track|use|ask)$/;
const OFF_THE_LIST = 40;
const RANKING_WORD = /^(?:common|biggest|worst|beginner|rookie|easy|simple|quick|best) ?/;

const isVerb = (word: string): boolean =>
  auxiliaryOf(word) !== undefined || (verbOf(word)?.base === word && !isFunctionWord(word));

/** "5 mistakes hosts make" and "budgeting myths" are lists; "30 days of yoga" and "5 minute meals" are not. */
export function readList(topic: string): List | undefined {
  const [, count, items = topic] = COUNTED.exec(topic) ?? [];
  const words = items.split(" ");
  if (count && MEASURE.test(words[0] ?? "") && words[0] !== "steps" && words[0] !== "ingredients") return undefined;
  if (PER_PERIOD.test(items)) return undefined;
  // "The 5 love languages" is a name, and no list of the creator's own.
  if (
    topic.startsWith("the ") &&
    count &&
    words.length < 3 &&
    !LIST_TYPES.some(({ nouns }) => nouns.test(words.at(-1) ?? ""))
  )
    return undefined;
  const listNoun = words.findIndex(
    (word, at) =>
      NEEDS_NO_COUNT.test(word) ||
      (at === 0 && TIPS_FOR_SOMEONE.test(items) && isViewer(items)) ||
      (count && LIST_TYPES.some(({ nouns }) => nouns.test(word))),
  );
  // "Sales calls" is one noun, but in "foods dogs can't eat" a clause has begun.
  const describesNext = (at: number): boolean => isPlural(words[at + 1] ?? "") && !isVerb(words[at + 2] ?? "");
  const at =
    listNoun < 0 && count ? words.findIndex((word, index) => isPlural(word) && !describesNext(index)) : listNoun;
  if (at < 0 || at > 4 || /^(?:how|why|what|is|are|I|we|most|your|you|stop)$/.test(words[0] ?? "")) return undefined;
  if (/\b(?:zodiac|star|road|neon|sun|moon|Stranger) (?:signs|things)/i.test(items)) return undefined;
  if (!count && /\S lessons(?! (?:from|learned|I|we|that))/.test(items)) return undefined;
  const start = words[at] === "flags" ? Math.max(0, at - 1) : at;
  return {
    count,
    before: words.slice(0, start).join(" "),
    noun: words.slice(start, at + 1).join(" "),
    after: words.slice(at + 1).join(" "),
  };
}

/** What the list is about, where a line can say so in its own words. */
function innerSlots({ count, noun, after }: List): Slots {
  const deed = /\b(?:before|when) (?:you (.+)|(\w{1,20}ing .+))/.exec(after);
  return {
    next: deed ? readActivity(deed[1] ?? deed[2] ?? "").do : undefined,
    goal: /^(?:ways|steps|tips|tricks|habits)$/.test(noun) ? /^to (?!avoid$)(.+ .+)/.exec(after)?.[1] : undefined,
    counted: count && noun === "ways" ? `${count} ways` : undefined,
    [noun === "reasons" ? "trouble" : "suspicion"]: !/reasons|signs|clues/.test(noun)
      ? undefined
      : /^(?:that |why )?((?:your?|you're|it's) .+)/.exec(after)?.[1],
    ...WHO_DOES.exec(after)?.groups,
    ...WHO_SHOULD.exec(after)?.groups,
    about: /^about (.+)/.exec(after)?.[1],
  };
}

/** "Landlord" of "mistakes new landlords make", and "contractor" of "questions to ask before hiring a contractor". */
function modifierOf({ who, about, next }: Slots): string {
  if (who) return /^(?:new |first-time |beginner )?((?:\S+ )?\S+[^e ])s$/.exec(textOf(who))?.[1] ?? "";
  const subject = textOf(about) || (next && readActivity(textOf(next)).object);
  return subject ? textOf(readNoun(subject).slots.mod) : "";
}

function innerAngles({ before, after }: List, { goal, next, about }: Slots): Angle[] {
  const deed = goal ?? next;
  if (typeof deed === "string") return demote(activityAngles(deed, true), OFF_THE_LIST);
  const subject = about ?? SUBJECT_OF_A_LIST.exec(after)?.[1] ?? (after ? undefined : before.replace(RANKING_WORD, ""));
  return typeof subject === "string" && readNoun(subject).kind ? demote(subjectAngles(subject), OFF_THE_LIST) : [];
}

function typeOf({ noun, after }: List): ListType | undefined {
  const sense = LIST_SENSES.find(([cue]) => cue.test(after))?.[1];
  const overrules =
    noun === "things" ||
    (sense === "lessons" && noun === "mistakes") ||
    (sense === "mistakes" && after.startsWith("that ")) ||
    (sense === "picks" && !after.includes("n't"));
  return LIST_TYPES.find(({ nouns }) => nouns.test(sense && overrules ? sense : noun));
}

export function listAngles(list: List): Angle[] {
  const { count, before, noun, after } = list;
  const items = [before, noun, after].filter(Boolean).join(" ");
  const inner = innerSlots(list);
  const setting = / (?:before|about|when) .+/.exec(after)?.[0];
  const modifier = before || (noun === "things" ? undefined : modifierOf(inner));
  const slots = {
    ...inner,
    caption: captionOf(
      `${count ?? ""} ${items}`.trim(),
      setting && `${count ?? ""} ${before} ${noun}${setting}`.replace("  ", " ").trim(),
      items,
    ),
    list: count ? `${count} ${items}` : items,
    some: `${count ?? "some"} ${items}`,
    these: /^(?:$|(?:for|to|in|about|of|on|with) )/.test(after)
      ? `these ${count ? `${count} ` : ""}${items}`
      : undefined,
    short: `these ${count ? `${count} ` : ""}${[before, noun].join(" ").trim()}`,
    // "7 things" names no subject, and then the whole title is the better caption.
    label: modifier || !after ? [count, modifier, noun].filter(Boolean).join(" ") : undefined,
  };
  const type = typeOf(list);
  return [
    ...(type ? [{ patterns: type.patterns, slots, merit: MERIT.tailored }] : []),
    ...fieldAngles(items, { [type?.name ?? "picks"]: slots.list, label: slots.label }, MERIT.family),
    { patterns: LIST_TURNED_AROUND, slots, merit: MERIT.exact },
    ...(type || /^(?:signs|questions)$/.test(noun) || UNWELCOME.test(items)
      ? []
      : [{ patterns: PICKS, slots, merit: MERIT.family }]),
    { patterns: ANY_LIST, slots, merit: MERIT.shape },
    ...innerAngles(list, inner),
  ];
}
