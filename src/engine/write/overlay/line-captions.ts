import { isPersonSubject } from "../sentence/reference.ts";
import { keyAt, keys } from "../sentence/words.ts";
import { by, type Captions, either, join } from "./caption.ts";
import { contrasts, correction, withTotal } from "./contrasts.ts";
import { amounts, fragments } from "./fragments.ts";
import { headline } from "./headline.ts";
import { framed, questions, title } from "./phrases.ts";
import { DISOWNS, type Part } from "./read-parts.ts";
import { has, shape } from "./shape.ts";
import { denies, onwards, PERMITS, statements } from "./statements.ts";
import { teasers } from "./teasers.ts";
import { trim } from "./trim.ts";

/** After these, what was just said no longer holds as it stood. */
const TAKES_BACK = shape(`except|unless|only (if|when)|nope|(no|don't|stop)$|not (true|quite|really|so)|or so|
  (?!i|we)_{0,3} (wrong|lie|myth|false|nonsense|kidding|a mistake)|(it|they|that) _? NOT$`);
/** "If you can't sleep" hangs in the air, where "Can't sleep?" stands. */
const UNSPOKEN_YOU = shape("you (are|were|have (?=ADV|ED))?");
const SPEAKER = shape("i|we");
const PURPOSE = shape("_{1,3} (can|could|would)");
/** An opening phrase that tells one half of a line from the other: "at $18", "now". */
const TURN = shape("(now|then|today)$|at SUM");

/** Captions from each part of a line, and from each two neighbouring parts together. */
export function lineCaptions(parts: readonly Part[]): Captions {
  const said = parts.map(ownWords);
  return parts.flatMap((part, at) => {
    const [previous, next] = [parts[at - 1], parts[at + 1]];
    if (previous && part.link === ":" && !previous.clause && DISOWNS.test(previous.words))
      return join(headline(previous.words, true), ":", said[at] ?? []);
    const single = alone(part, said[at] ?? [], previous, next);
    return next ? [...single, ...together(part, said[at] ?? [], next, said[at + 1] ?? [])] : single;
  });
}

function ownWords({ opener, words, clause, asks, lead }: Part): Captions {
  if (!lead && !clause) return asks ? questions(words) : title(words);
  const turn = TURN.test(opener) && opener.length > 1 ? headline(opener) : 0;
  if (!lead && clause) return statements(clause).flatMap((style) => join(turn, style));
  const isAsked = lead === "if" && !SPEAKER.test(words);
  const start = isAsked ? UNSPOKEN_YOU.length(words) : 0;
  const said = trim(words.slice(start), { from: (clause?.verbAt ?? 2) + 3 - start, opens: isAsked });
  return isAsked ? join(said, "?") : /^(?:if|when|before|after)$/.test(lead ?? "") ? join(lead ?? "", said) : [];
}

function alone(part: Part, said: Captions, previous?: Part, next?: Part): Captions {
  const { link, lead, clause } = part;
  if (lead) return lead === "if" || /^your?$/.test(keyAt(part.words, 0)) ? said : [];
  const isDoubted = link === "because" && (!previous?.clause || denies(previous.clause));
  if (isDoubted || link === "or" || (link === "so" && PURPOSE.test(part.words))) return [];
  if (next && TAKES_BACK.test(next.words)) return join(said, part.asks ? "" : "?");
  if (!clause) return [...said, ...framed(part.words), ...fragments(part)];
  const { words, verbAt } = clause;
  const isCommand = clause.tense === "command";
  // What a condition or a command leads to holds only if it is met.
  if (previous?.clause?.tense === "command" && /^(?:and|so)$/.test(link) && !isCommand) return [];
  if (previous?.lead && !isCommand && !PERMITS.test(words) && (clause.tense !== "past" || previous.lead === "if"))
    return [];
  // "Lifting did" has its verb in the part before, and "and never knocked" is a reproach without it.
  if (previous && clause.rest.length === 0 && has(words[verbAt], "AUX")) return [];
  if (part.sharesSubject && link === "and" && denies(clause)) return [];
  const isExplained = next?.link === "because" && !isCommand;
  // "They don't leave because of X, they leave because of Y" denies the reason and not the leaving.
  if (isExplained && clause.negated && next.words.at(-1)?.mark === ",") return [];
  const reasoned = words.filter(({ key }, at) => key !== "only" || at > verbAt);
  return [
    isExplained ? by("explained", "why", trim(reasoned, { from: verbAt + 1, opens: false })) : [],
    // "I didn't leave because I was bored" does not say that I stayed, and "I only left" says nothing.
    isExplained && (clause.negated || reasoned.length < words.length) ? [] : said,
    previous?.clause ? withTotal(previous.clause, clause) : [],
    framed(words),
    teasers(clause),
    contrasts(clause),
    amounts(clause),
    fragments(part),
  ].flat();
}

function together(first: Part, start: Captions, second: Part, said: Captions): Captions {
  const { link, opener, words, clause, sharesSubject } = second;
  if (second.lead || first.link === "because" || (first.sharesSubject && sharesSubject)) return [];
  const isSpliced = link.startsWith("and") && first.clause?.tense !== "command";
  const joint = (first.asks || first.lead === "if") && /^[.,]$/.test(link) ? "" : isSpliced ? "," : link;
  const isLed = first.lead || link === ":";
  const turn = TURN.test(opener) && opener.length === 1 ? keys(opener) : "";
  // The speaker must be named where the first part's subject could be taken for the doer.
  const isClear =
    keyAt(first.words, 0) === keyAt(words, 0) || (clause?.negated && !isPersonSubject(first.clause?.subject ?? []));
  const named = SPEAKER.test(words) && (turn || !isClear) ? said.filter(({ text }) => /\b(?:I|we)\b/.test(text)) : said;
  const end = join(turn, clause && sharesSubject ? onwards(clause, clause.subject.length) : named);
  const opening = either(start, first.clause && !isLed ? amounts(first.clause) : []);
  const starts = opening.filter(({ length }) => isLed || length > 1);
  const corrected = first.clause && clause && link !== "because" ? correction(first.clause, clause) : [];
  return [...by("both", starts, joint, end), ...by("corrected", corrected)];
}
