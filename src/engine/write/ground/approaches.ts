import type { ArchetypeId } from "../archetypes.ts";
import { isPast } from "../sentence/lexicon.ts";
import { splitWords } from "../sentence/read-words.ts";
import { FIRST_PERSON } from "../sentence/word-lists.ts";
import { hasAny, keys, say, type Words } from "../sentence/words.ts";
import { introduce, type Telling } from "./introduce.ts";
import { readForms } from "./read-forms.ts";
import type { Sentence } from "./read-passage.ts";
import type { Role } from "./read-roles.ts";
import type { Setting } from "./setting.ts";
import { HEARSAY } from "./signals.ts";

/** A sentence that leads to the best line or follows from it, with a promise of that line. */
export interface Approach {
  tellings: Telling[];
  place: number;
  merit: number;
}

interface Way {
  role: Role;
  /** How often a sentence that plays the role makes a sound hook, beside one that sets up the point. */
  trust: number;
  archetype: ArchetypeId;
  /** What follows the sentence, if it can be told this way at all. */
  promiseAfter(words: Words, setting: Setting): string | undefined;
}

const LEAST_CHANCE = 0.04;
const MOST_TRIED = 8;
/** A likely approach is better than a teaser of the best line, and an unlikely one is worse. */
const MERIT = { least: 10, perChance: 34, perDoubt: 24 };
/** A line may pass the platform's limit by this much, since it is wanted only where there is no other. */
const SLACK = 30;
const ASKS = /^(?:\S+ ){1,6}(?:asked|surveyed|interviewed|polled) (?!(?:me|us|for)\b|(?:\S+ ){1,5}to )/;
const LOOKS_INTO =
  /^(?:\S+ ){1,7}(?:(?:count|check|track|tim|logg|weigh|test|measur|compar|record|audit|talli|sort|add|look|review|print|list|not|open|pull|watch|mapp)ed|read|wrote down|went (?:back )?through|kept a)\b/;
const FORMERLY =
  /^(?!.*(?:n't|\bnever)\b)(?:.*\b(?:used to|always (?:\w+ed|thought|said|told|took))|(?:for|(?:i|we) spent) (?:\S+ ){0,2}(?:years|ages|months|time))\b/;
const ABOUT_THE_POST =
  /\b(?:today|of you|if you are local|this (?:morning|weekend|one)|(?:i|we) (?:will|wanted to|promised|thought i|said i)|while i talk)\b/;
const TENURE =
  /\d|\b(?:years?|months?|decades?|a while|a long time|since|hundreds|thousands|(?:am|are|was|run|own|teach|work) (?:an?|as|at|in))\b/;
const NOWADAYS = /\b(?:now|these days|nowadays|anymore)\b/;
const WAYS: readonly Way[] = [
  { role: "setup", trust: 1, archetype: "curiosity_gap", promiseAfter: afterSetup },
  { role: "event", trust: 1, archetype: "curiosity_gap", promiseAfter: afterSetup },
  {
    role: "habit",
    trust: 1,
    archetype: "before_after",
    promiseAfter: (words) => (FORMERLY.test(keys(words)) ? "not anymore" : undefined),
  },
  {
    role: "change",
    trust: 0.9,
    archetype: "curiosity_gap",
    promiseAfter: (words) =>
      NOWADAYS.test(keys(words)) && !/^the \w+ (?:is|has|looks) /.test(keys(words)) ? "here's why" : undefined,
  },
  {
    role: "standing",
    trust: 0.9,
    archetype: "story",
    promiseAfter: (words) =>
      hasAny(words, FIRST_PERSON) && TENURE.test(keys(words)) ? "one thing stands out" : undefined,
  },
  { role: "remark", trust: 0.5, archetype: "bold_claim", promiseAfter: () => "" },
];

function afterSetup(words: Words, { gentle }: Setting): string | undefined {
  if (gentle) return words.some(({ key }) => isPast(key)) ? "there's one moment I want to share" : undefined;
  if (FORMERLY.test(keys(words))) return "here's what changed";
  if (ASKS.test(keys(words))) return "here's what came back";
  if (LOOKS_INTO.test(keys(words))) return "here's what turned up";
  return words.some(({ key }) => isPast(key)) ? "here's what happened" : undefined;
}

/** Other ways into a script's best line, for a script that has only the one. */
export function approaches(script: readonly Sentence[], setting: Setting): Approach[] {
  const [point] = script.toSorted((a, b) => b.roles.point - a.roles.point);
  if (!point || point.roles.point < LEAST_CHANCE) return [];
  const others = script.filter((sentence) => sentence !== point);
  return WAYS.flatMap((way) =>
    others.map((sentence) => ({ way, sentence, chance: way.trust * sentence.roles[way.role] })),
  )
    .filter(
      ({ way, sentence, chance }) =>
        chance >= LEAST_CHANCE && (way.promiseAfter !== afterSetup || sentence.place < point.place),
    )
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_TRIED)
    .map(({ way, sentence, chance }) => ({
      tellings: tell(sentence, way, setting),
      place: sentence.place,
      merit: MERIT.least + MERIT.perChance * chance,
    }));
}

/** In the first form of the sentence that leaves room for the promise. */
function tell(sentence: Sentence, { role, archetype, promiseAfter }: Way, setting: Setting): Telling[] {
  const tellings = readForms(sentence, false, setting).map(({ beats: [words = [], more], doubt = 0 }) => {
    const promise =
      more || ABOUT_THE_POST.test(keys(words)) || (role !== "habit" && HEARSAY.test(say(words)))
        ? undefined
        : promiseAfter(words, setting);
    if (promise === undefined) return [];
    const beats = promise ? [words, splitWords(promise)] : [words];
    return introduce(beats, archetype, setting, "other")
      .filter(({ text }) => text.length <= setting.room + SLACK)
      .map((telling) => ({ ...telling, cost: telling.cost + MERIT.perDoubt * doubt }));
  });
  return tellings.find(({ length }) => length > 0) ?? [];
}
