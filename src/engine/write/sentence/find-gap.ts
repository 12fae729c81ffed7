import { type Amount, findAmount } from "./find-amount.ts";
import { isNumber, isPlural } from "./lexicon.ts";
import type { Clause } from "./read-clause.ts";
import { ask, isSimple } from "./reshape.ts";
import { CHANGES, DURATIONS, PAYMENTS } from "./verb-kinds.ts";
import { DETERMINERS, NEGATIONS, OBJECT_PRONOUNS, PARTICLES, PREPOSITIONS } from "./word-lists.ts";
import { hasAny, hasInnerMark, keyAt, keys, lastKey, lengthOf, say, type Words, word } from "./words.ts";

/** A clause with its figure taken out. */
export interface Gap {
  figure: Words;
  /** "how long", "how many". */
  asks: string;
  /** What a question names after `asks`: "resumes" of "400 resumes". */
  noun: Words;
  /** The figure alone, as the answer to that question. */
  reply: Words;
  /** The rest as a statement: "most pumps last". */
  told: string;
  /** The rest as a question: "do most pumps last". */
  asked?: string;
}

/** What may come after a figure without being part of it. */
const FOLLOWS =
  /^(?:|last|this|every|each|when|while|once|before|after|using|trying|waiting|looking|doing|selling|in|on|at|for|to|from|with|without|by)$/;
const PLURAL_HELPERS = new Map(
  Object.entries({ is: "are", has: "have", does: "do", "isn't": "aren't", "hasn't": "haven't", "doesn't": "don't" }),
);
const NO_COUNT = /^(?:ways|things|reasons|miles|points|steps|times)$/;

/** The clause's figure and what is left without it, where it can be lifted out cleanly. */
export function findGap(clause: Clause): Gap | undefined {
  const { words, subject, verbAt, rest } = clause;
  const isQualified =
    clause.negated ||
    hasAny(subject, NEGATIONS) ||
    (clause.tense === "present" ? /\b(?:only|just|even|also)\b/ : /\b(?:only|even|also)\b/).test(
      keys(words.slice(subject.length, verbAt)),
    );
  if (clause.tense === "command" || !isSimple(clause) || hasInnerMark(rest)) return undefined;
  const share = shareGap(clause);
  if (share || isQualified) return share;

  for (let amount = findAmount(rest); amount; amount = findAmount(rest, amount.to)) {
    const whole =
      /^(?:share|time|measure)$/.test(amount.kind) &&
      keyAt(rest, amount.to) === "of" &&
      !hasAny(
        rest.slice(amount.to + 1),
        PREPOSITIONS,
        DETERMINERS.has(keyAt(rest, amount.to + 1)) ? PARTICLES : DETERMINERS,
      )
        ? rest.slice(amount.to)
        : [];
    const after = rest.slice(amount.to + whole.length);
    // In "two days before my wedding", the figure measures the "before".
    if (amount.kind === "time" && /^(?:before|after)$/.test(keyAt(after, 0)) && !DURATIONS.has(clause.verb?.base ?? ""))
      continue;
    const asks =
      (FOLLOWS.test(keyAt(after, 0)) || clause.verb?.base === "wait") &&
      findAmount(after)?.from !== (keyAt(after, 0) === "to" ? 1 : -1) &&
      questionFor(clause, amount, whole);
    if (!asks) continue;
    const left = [
      ...rest.slice(0, amount.from - (amount.from > 0 && keyAt(rest, amount.from - 1) === "for" ? 1 : 0)),
      ...after,
    ];
    const figure = rest.slice(amount.from, amount.to);
    const counted =
      amount.kind === "count" && !amount.rate ? figure.slice(figure.findLastIndex(({ key }) => isNumber(key)) + 1) : [];
    const told = say([...words.slice(0, verbAt + 1), ...left]);
    const reply = figure.slice(0, figure.length - counted.length);
    // "How much of my pay", but "how much sun".
    const of = whole.slice(amount.kind === "share" || DETERMINERS.has(keyAt(whole, 1)) ? 0 : 1);
    return { figure, asks: `${asks} ${say(of)}`.trim(), noun: counted, reply, told, asked: ask(clause, left) };
  }
  return undefined;
}

function questionFor({ verb, rest }: Clause, { from, to, kind, rate }: Amount, whole: Words): string | undefined {
  const before = rest.slice(0, from);
  const base = verb?.base ?? "";
  const hasClause = before.some(({ key }) => /^(?:i|we|you|he|she|they|that|who|to|than)$/.test(key));
  if (
    kind === "count" &&
    keyAt(rest, to - (rate ? 3 : 1)) === "times" &&
    !hasClause &&
    !PREPOSITIONS.has(lastKey(before))
  )
    return rate ? "how often" : "how many";
  if (kind === "time" && !rate && lastKey(before) === "for" && !hasClause) {
    return /^(?:pack|plan|prepare|pay|book|ask|save|budget)$/.test(base) ? undefined : "how long";
  }
  if (kind === "share" && whole.length === 0 && CHANGES.has(base) && /^(?:up|down|)$/.test(keys(before)))
    return "how much";
  const isRecipient =
    /^(?:cost|save|pay|take|charge)$/.test(base) &&
    /^(?:my|our|your|the|an?)(?: \S+){1,2}$/.test(keys(before)) &&
    !hasAny(before, PREPOSITIONS);
  const isObject =
    before.length === 0 ||
    isRecipient ||
    (before.length === 1 && (hasAny(before, OBJECT_PRONOUNS) || (whole.length > 0 && hasAny(before, PARTICLES))));
  if (kind === "money" && /^(?:turn down|pay off|give up|give away)$/.test(`${base} ${keys(before)}`))
    return "how much";
  if (!isObject || /^(?:|be|have)$/.test(base)) return undefined;
  if (whole.length > 0 && kind !== "share")
    return isPlural(lastKey(whole)) || !/^(?:need|get|drink|eat|use|contain|waste)$/.test(base)
      ? undefined
      : "how much";
  if (kind === "time") return DURATIONS.has(base) ? "how long" : PAYMENTS.has(base) ? "how much time" : undefined;
  if (kind === "money" || (kind === "share" && rate)) return PAYMENTS.has(base) ? "how much" : undefined;
  if (whole.length > 0) return isPlural(lastKey(whole)) ? "what share" : "how much";
  if (kind === "measure") return "how much";
  return kind === "count" && !rate && !NO_COUNT.test(keyAt(rest, to - 1)) ? "how many" : undefined;
}

/** "78% of the examples came late": the share is the subject. */
function shareGap({ words, subject, plural, finiteAt, tense, auxiliary, verb }: Clause): Gap | undefined {
  const fraction = /^(?:an?|two|three) (?:third|quarter|fifth|tenth)s? /.test(keys(subject))
    ? { from: 0, to: 2, kind: "share" }
    : undefined;
  const odds = lengthOf(/^\S+ (?:in|out of) \S+ (?=\S)/, subject);
  if (odds > 0 && isNumber(keyAt(subject, 0)) && isNumber(keyAt(subject, odds - 1))) {
    const finite = keyAt(words, finiteAt);
    const agreed =
      plural || tense === "past" ? finite : (PLURAL_HELPERS.get(finite) ?? (auxiliary ? finite : verb?.base));
    const told = say(words.with(finiteAt, word(agreed ?? finite)).slice(odds));
    const figure = subject.slice(0, odds);
    return { figure, asks: "how many", noun: [], reply: figure, told, asked: told };
  }
  const amount = fraction ?? findAmount(subject);
  if (amount?.from !== 0 || keyAt(subject, amount.to) !== "of" || !/^(?:share|bare)$/.test(amount.kind))
    return undefined;
  const told = say(
    words.slice(amount.to + (/^(?:the|my|our|your|all|\d.*)$/.test(keyAt(words, amount.to + 1)) ? 0 : 1)),
  );
  const many = plural && subject.some(({ key }) => isPlural(key));
  const figure = subject.slice(0, amount.to);
  return many || amount.kind === "share"
    ? { figure, asks: many ? "how many" : "how much", noun: [], reply: figure, told, asked: told }
    : undefined;
}
