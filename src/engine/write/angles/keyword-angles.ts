import { findTerm } from "../kinds/lexicon.ts";
import { textOf } from "../patterns/fill-pattern.ts";
import { HURDLES, KEYWORDS } from "../patterns/keywords.ts";
import { toGerund } from "../topic/inflect.ts";
import { isActivity, readActivity } from "../topic/read-activity.ts";
import type { Keywords } from "../topic/read-keywords.ts";
import { readNoun } from "../topic/read-noun.ts";
import { type Angle, demote, MERIT, PARTIAL, withSlots } from "./angle.ts";
import { searchAngles, subjectAngles } from "./subject-angles.ts";

function joinWithAnd(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");
}

/** The keyword as it stands in a sentence. A singular may be a setting ("apartment"), and is left out. */
function inSentence(keyword: string): string[] {
  const { slots, mayNeedArticle } = readNoun(keyword);
  if (keyword.startsWith("first ")) return [];
  if (!mayNeedArticle && !/^an? /.test(slots.x.text)) return [slots.x.text];
  return HURDLES.test(keyword) ? [`the ${keyword}`] : [];
}

/** "Travel, packing" opens with a thing, and "grow tomatoes, pots" or "run, shoes" with something to do. */
function asNoun(keyword: string): string {
  if (keyword.includes(" ")) return isActivity(keyword) ? readActivity(keyword).doing : keyword;
  return findTerm([keyword]) || !findTerm([toGerund(keyword)])?.kind ? keyword : toGerund(keyword);
}

/** The first keyword is the subject. No line says how the others bear on it, unless they are plainly its hurdles. */
export function keywordAngles({ subject, core, aspects, pile }: Keywords): Angle[] {
  if (aspects.length === 0) return withSlots(subjectAngles(subject), { caption: subject });
  const name = subject.replace(core, () => asNoun(core));
  if (pile) return withSlots(searchAngles(pile, name), { caption: name });
  const { slots: noun, mayNeedArticle, kind } = readNoun(name);
  const named = aspects.flatMap(inSentence);
  const hurdle = named.find((aspect) => HURDLES.test(aspect));
  // In "rust, mold, damp" the first keyword is only one of several.
  const arePeers = !hurdle && aspects.some((aspect) => kind !== undefined && readNoun(aspect).kind === kind);
  const slots = {
    list:
      hurdle || named.length < aspects.length || noun.x.text !== name
        ? undefined
        : joinWithAnd([asNoun(core), ...aspects]),
    peers: arePeers ? joinWithAnd([asNoun(core), ...(named.length === aspects.length ? named : aspects)]) : undefined,
    caption: joinWithAnd([asNoun(core), ...aspects]),
    label: core,
    ...(!arePeers && {
      name: mayNeedArticle || !noun.topic ? name : textOf(noun.topic),
      topic: mayNeedArticle ? undefined : noun.topic,
      typedAspects: aspects.length > Math.max(1, named.length) ? joinWithAnd(aspects) : undefined,
      // One keyword of several would pass for the whole point: "puppies and crying" of "puppy, crate, crying".
      aspects: hurdle || named.length >= Math.min(2, aspects.length) ? joinWithAnd(named) : undefined,
      first: named[0],
      hurdle,
    }),
  };
  return [{ patterns: KEYWORDS, slots, merit: MERIT.tailored }, ...demote(subjectAngles(name), PARTIAL)];
}
