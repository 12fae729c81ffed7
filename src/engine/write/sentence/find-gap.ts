import { type Amount, findAmount } from "./find-amount.ts";
import { isPlural } from "./lexicon.ts";
import type { Clause } from "./read-clause.ts";
import { ask, isSimple } from "./reshape.ts";
import { DURATIONS, PAYMENTS } from "./verb-kinds.ts";
import { NEGATIONS, OBJECT_PRONOUNS, PREPOSITIONS } from "./word-lists.ts";
import { hasAny, keyAt, say, type Words } from "./words.ts";

/** A clause with its figure taken out. */
export interface Gap {
  figure: Words;
  /** "how long", "how many resumes". */
  asks: string;
  /** The rest as a statement, to follow `asks`: "most pumps last". */
  told: string;
  /** The rest as a question, to follow `asks`: "do most pumps last". */
  asked?: string;
  /** What the figure counts, where `asks` repeats it. */
  noun: Words;
}

const CAN_FOLLOW = /^(?:$|(?:last|this|every|each|when|while|once|using|trying|waiting|looking|doing|selling)\b)/;

/** The clause's figure and what is left without it, where it can be lifted out cleanly. */
export function findGap(clause: Clause): Gap | undefined {
  if (clause.tense === "command" || clause.negated || hasAny(clause.subject, NEGATIONS) || !isSimple(clause))
    return undefined;
  if (/\b(?:only|just|even|also)\b/.test(say(clause.words.slice(clause.subject.length, clause.verbAt))))
    return undefined;
  const share = shareGap(clause);
  if (share) return share;
  const { rest } = clause;
  for (let amount = findAmount(rest); amount; amount = findAmount(rest, amount.to)) {
    const after = rest.slice(amount.to);
    const follows = keyAt(after, 0);
    if (after.length && rest[amount.to - 1]?.mark) continue;
    if (
      !CAN_FOLLOW.test(follows) &&
      (!PREPOSITIONS.has(follows) || /^(?:of|like|as|per|off|over|before|after)$/.test(follows))
    )
      continue;
    const asks = questionFor(clause, amount);
    if (!asks || (follows === "to" && findAmount(after)?.from === 1)) continue;
    const cut = keyAt(rest, amount.from - 1) === "for" && amount.from > 0 ? amount.from - 1 : amount.from;
    const left = [...rest.slice(0, cut), ...after];
    const figure = rest.slice(amount.from, amount.to);
    const number = figure.findLastIndex(({ key }) => findAmount([{ key, text: key, mark: "" }]));
    const noun = amount.kind === "count" && !amount.rate ? figure.slice(number + 1) : [];
    return {
      figure,
      asks,
      noun,
      told: say([...clause.words.slice(0, clause.verbAt + 1), ...left]),
      asked: ask(clause, left),
    };
  }
  return undefined;
}

function questionFor({ verb, rest }: Clause, { from, kind, rate }: Amount): string | undefined {
  const before = rest.slice(0, from);
  const base = verb?.base ?? "";
  const isObject =
    before.length === 0 ||
    (before.length === 1 && OBJECT_PRONOUNS.has(keyAt(before, 0))) ||
    (/^(?:cost|save|pay|take|charge)$/.test(base) &&
      before.length <= 3 &&
      /^(?:my|our|your|the)$/.test(keyAt(before, 0)) &&
      !hasAny(before, PREPOSITIONS));
  if (
    kind === "time" &&
    !rate &&
    keyAt(before, -1) === "for" &&
    !before.some(({ key }) => /^(?:i|we|you|that|who|to)$/.test(key))
  ) {
    return /^(?:pack|plan|prepare|pay|book|ask|save|budget)$/.test(base) ? undefined : "how long";
  }
  if (!isObject || !base || base === "be" || base === "have") return undefined;
  if (kind === "time") return DURATIONS.has(base) ? "how long" : PAYMENTS.has(base) ? "how much time" : undefined;
  if (kind === "money") return PAYMENTS.has(base) ? "how much" : undefined;
  if (kind === "measure") return "how much";
  return kind === "count" && !rate && !/^(?:times|ways|things|reasons|miles|points|steps)$/.test(keyAt(rest, from + 1))
    ? "how many"
    : undefined;
}

/** "78% of the examples came late": the share is the subject. */
function shareGap({ words, subject, plural }: Clause): Gap | undefined {
  const amount = findAmount(subject);
  if (amount?.from !== 0 || keyAt(subject, amount.to) !== "of" || !/^(?:share|bare)$/.test(amount.kind))
    return undefined;
  const whole = words.slice(amount.to + (/^(?:the|my|our|your|all|\d.*)$/.test(keyAt(words, amount.to + 1)) ? 0 : 1));
  const many = plural && subject.some(({ key }) => isPlural(key));
  if (!many && amount.kind === "bare") return undefined;
  return {
    figure: subject.slice(0, amount.to),
    asks: many ? "how many" : "how much",
    noun: [],
    told: say(whole),
    asked: say(whole),
  };
}
