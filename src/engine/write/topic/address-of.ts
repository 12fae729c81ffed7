import { isPerson, isPlural } from "../sentence/lexicon.ts";
import { restoreCase } from "./restore-case.ts";
import { NOBODY_IN_PARTICULAR, VIEWERS } from "./word-classes.ts";

const LONGEST_GROUP = 4;
const LONGEST_CONDITION = 7;

const CARED_FOR =
  /^(?:kids|children|babies|toddlers|newborns|teens|teenagers|twins|boys|girls|guests|clients|customers|patients)$/;

const CONDITIONS: readonly (readonly [RegExp, string])[] = [
  [/^(?:people|those|folks|women|men) (?:who|that) are /, "if you're "],
  [/^(?:people|those|folks|women|men) (?:who|that) have (?=been|lost|had|just)/, "if you've "],
  [/^(?:people|those|folks|women|men) (?:who|that) /, "if you "],
  [/^(?:people|those|folks|anyone) (?=[a-z]{2,}ing |new to |in their |over \d|under \d)/, "if you're "],
  [/^(?:people|those|folks|anyone) with /, "if you have "],
];

/** Whether the words name people who could be watching, as opposed to their kids, pets or belongings. */
export function isViewer(group: string): boolean {
  return (
    VIEWERS.test(group) || group.split(" ").some((word) => isPlural(word) && isPerson(word) && !CARED_FOR.test(word))
  );
}

/** How a line calls out the audience, before a colon: "home cooks", "if you were just diagnosed". */
export function addressOf(audience = ""): string | undefined {
  const first = audience
    .replace(/\s+/g, " ")
    .trim()
    .split(/[,;(.]| and | or /, 1)[0]
    ?.trim();
  if (!first) return undefined;
  const group = restoreCase(first);
  const condition = CONDITIONS.find(([opening]) => opening.test(group));
  if (condition) {
    const address = group
      .replace(...condition)
      .replace(/\btheir\b/g, "your")
      .replace(/\bthey\b/g, "you");
    return address.split(" ").length <= LONGEST_CONDITION && !/\bthem/.test(address) ? address : undefined;
  }
  const whole = group.split(/ (?:who|that|age[ds]? \d|interested|looking|\d+ ?[-–+])/, 1)[0]?.split(" ") ?? [];
  const head = whole.slice(0, whole.findIndex(isPlural) + 1);
  // Cut at "or", "landlords with one or two units" is unfinished.
  const isFinished = !/^(?:one|an?|the|new|small|young|old|no)$/.test(whole.at(-1) ?? "");
  const longest = LONGEST_GROUP + (whole[1] === "of" ? 1 : 0);
  const words = whole.length <= longest && head.length > 0 && isFinished ? whole : head;
  const address = words.join(" ");
  return words.length > 0 && words.length <= longest && !NOBODY_IN_PARTICULAR.test(address) ? address : undefined;
}
