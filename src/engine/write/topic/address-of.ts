import { isPerson, isPlural } from "../sentence/lexicon.ts";
import { rewrites, rewritten } from "./notation.ts";
import { restoreCase } from "./restore-case.ts";

const LONGEST_GROUP = 4;
const LONGEST_CONDITION = 7;
const NOBODY =
  /^(?:people|women|men|(?:adult|viewer|follower|user|consumer|customer|reader|audience|owner|fan|member)s)$/;
const VIEWERS =
  /\b(?:people|men|women|moms|mums|dads|parents|couples|families|adults|seniors|students|nurses|grads|introverts|athletes|executives|pros|creatives|(?:\w{3,20}(?:(?<!checkl|playl|wishl|waitl)ist|ian)|employee|trainee|retiree|beginner|manager|founder|leader|owner|developer|engineer|marketer|designer|teacher|runner|buyer|creator|freelancer|writer|recruiter|investor|worker|renter|traveler|seller|driver|golfer|player|lawyer|doctor|realtor|landlord|host|photographer)s)\b/;
const CARED_FOR =
  /^(?:kids|children|babies|toddlers|newborns|teens|teenagers|twins|boys|girls|guests|clients|customers|patients)$/;
const CONDITIONS = rewrites`
  ^(?:people|those|folks|women|men) (?:who|that)(?: a(re)| ha(ve)(?= been| lost| had| just))\s => "if you'$1$2 "
  ^(?:people|those|folks|women|men) (?:who|that)\s => "if you "
  ^(?:people|those|folks|anyone) (?=[a-z]{2,}ing |new to |in their |over \d|under \d) => "if you're "
  ^(?:people|those|folks|anyone) with (\w+ )(driveway|(?:back)?yard|garden|kitchen|apartment|commute|budget|desk|job|bathroom|schedule|mortgage|beard)s$ => "if you have a $1$2"
  ^(?:people|those|folks|anyone) with\s => "if you have "`;

/** Whether the words name people who could be watching, as opposed to their kids, pets or belongings. */
export const isViewer = (group: string): boolean =>
  VIEWERS.test(group) || group.split(" ").some((word) => isPlural(word) && isPerson(word) && !CARED_FOR.test(word));

/** How a line calls out the audience, before a colon: "home cooks", "if you were just diagnosed". */
export function addressOf(audience = ""): string | undefined {
  const [first = ""] = audience.replace(/\s+/g, " ").split(/[,;(.]| and | or /, 1);
  const group = restoreCase(first.trim());
  const condition = rewritten(group, CONDITIONS);
  if (condition !== group) {
    const address = condition.replace(/\btheir\b/g, "your").replace(/\bthey\b/g, "you");
    return address.split(" ").length <= LONGEST_CONDITION && !/\bthem/.test(address) ? address : undefined;
  }
  const whole = group.split(/ (?:who|that|age[ds]? \d|interested|looking|\d+ ?[-–+])/, 1)[0]?.split(" ") ?? [];
  const head = whole.slice(0, whole.findIndex(isPlural) + 1);
  // Cut at "or", "landlords with one or two units" is unfinished.
  const isFinished = !/^(?:one|an?|the|new|small|young|old|no)$/.test(whole.at(-1) ?? "");
  const longest = LONGEST_GROUP + (whole[1] === "of" ? 1 : 0);
  const words = whole.length <= longest && head.length > 0 && isFinished ? whole : head;
  return words[0] && words.length <= longest && !NOBODY.test(words.join(" ")) ? words.join(" ") : undefined;
}
