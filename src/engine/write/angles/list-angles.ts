import { ANY_LIST, LIST_SENSES, LIST_TYPES } from "../patterns/lists.ts";
import { isPlural } from "../topic/inflect.ts";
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
const OFF_THE_LIST = 14;

/** "5 mistakes hosts make" and "budgeting myths" are lists; "30 days of yoga" and "5 minute meals" are not. */
export function readList(topic: string): List | undefined {
  const [, count, items = topic] = COUNTED.exec(topic) ?? [];
  const words = items.split(" ");
  if (count && MEASURE.test(words[0] ?? "") && words[0] !== "steps" && words[0] !== "ingredients") return undefined;
  const listNoun = words.findIndex(
    (word) => NEEDS_NO_COUNT.test(word) || (count && LIST_TYPES.some(({ nouns }) => nouns.test(word))),
  );
  const at =
    listNoun < 0 && count
      ? words.findIndex((word, index) => isPlural(word) && !isPlural(words[index + 1] ?? ""))
      : listNoun;
  if (at < 0 || at > 4 || /^(?:how|why|what|is|are|I|we|most|your|you|stop)$/.test(words[0] ?? "")) return undefined;
  if (/\b(?:zodiac|star|road|neon|sun|moon|Stranger) (?:signs|things)/i.test(items)) return undefined;
  const start = words[at] === "flags" ? Math.max(0, at - 1) : at;
  return {
    count,
    before: words.slice(0, start).join(" "),
    noun: words.slice(start, at + 1).join(" "),
    after: words.slice(at + 1).join(" "),
  };
}

function innerAngles({ before, noun, after }: List): Angle[] {
  const goal = /^to (?!avoid$)(.+ .+)/.exec(after)?.[1];
  if (goal && !before && /^(?:ways|steps|tips|tricks)$/.test(noun)) return activityAngles(goal, true);
  const subject =
    /^(?:about|when|before|while) (?!you|I )(.+)/.exec(after)?.[1] ??
    (after ? undefined : before.replace(/^(?:common|biggest|worst|beginner|rookie|easy|simple|quick|best) ?/, ""));
  return subject ? subjectAngles(subject) : [];
}

export function listAngles(list: List): Angle[] {
  const { count, before, noun, after } = list;
  const items = [before, noun, after].filter(Boolean).join(" ");
  const who =
    /^(?:that )?(?:most |all )?(.+?s|people|men|women) (?:always |keep |often )?(?:make|making|believe|need|should \w+)$/.exec(
      after,
    )?.[1];
  const slots = {
    who,
    list: count ? `${count} ${items}` : items,
    these: /^(?:$|(?:for|to|in|about|of|on|with) )/.test(after)
      ? `these ${count ? `${count} ` : ""}${items}`
      : undefined,
    short: `these ${count ? `${count} ` : ""}${[before, noun].join(" ").trim()}`,
    label: [count, before, noun].filter(Boolean).join(" "),
  };
  const meant = LIST_SENSES.find(([sense]) => sense.test(after))?.[1];
  const type = LIST_TYPES.find(({ nouns }) => nouns.test(noun === "things" && meant ? meant : noun));
  return [
    ...(type ? [{ patterns: type.patterns, slots, merit: MERIT.tailored }] : []),
    ...fieldAngles(items, { [type?.name ?? "picks"]: slots.list, label: slots.label }, MERIT.exact),
    { patterns: ANY_LIST, slots, merit: MERIT.shape },
    ...demote(innerAngles(list), OFF_THE_LIST),
  ];
}
