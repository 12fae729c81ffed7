import { wordList } from "../../../check/word-list.ts";
import { auxiliaryOf, isFunctionWord, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { ask } from "../../sentence/reshape.ts";
import { DETERMINERS, FIRST_PERSON, PREPOSITIONS, TIME_UNITS } from "../../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, lastKey, say, type Words } from "../../sentence/words.ts";
import { type Angles, angle } from "./angle.ts";

const LIST_NOUNS = wordList(`ways things tips mistakes signs reasons rules steps habits lessons ideas questions tools
  tricks hacks myths secrets flags facts lies errors`);
const LONGEST_NAME = 4;

/** "7 ways to X", "Signs you're X". */
export function* listAngles(words: Words): Angles {
  const count = keyAt(words, 0);
  const counted = isNumber(count) && /^(?!one$)[\da-z]+$/.test(count);
  const nounAt = words.slice(0, counted ? LONGEST_NAME + 1 : 1).findIndex(({ key }) => isPlural(key));
  const [list, noun, tail] = [words.slice(0, nounAt + 1), keyAt(words, nounAt), words.slice(nounAt + 1)];
  const next = keyAt(tail, 0);
  const isListed =
    LIST_NOUNS.has(noun) || (counted && !TIME_UNITS.has(noun) && /^(?:|to|for|that|you|i|we|every|under)$/.test(next));
  const isSentence =
    auxiliaryOf(next) ||
    (verbOf(next) && !isFunctionWord(next) && readStatement(words)?.main.subject.length === list.length);
  if (nounAt < 0 || !isListed || isSentence || hasAny(list, PREPOSITIONS)) return;

  const named = counted ? say(list) : `the ${noun}`;
  yield* next === "to" || keys(tail).startsWith("not to ")
    ? purposeAngles(list, named, tail)
    : aboutAngles(list, named, tail);
  const article = !counted || /^(?:best|worst|most|\w{3,}est)$/.test(keyAt(words, 1)) ? "the" : "";
  const own = hasAny(tail, FIRST_PERSON);
  if (noun === "mistakes" && !own) yield angle("challenge", 2, compose`${words}. How many are you making?`);
  else if (noun !== "steps")
    yield angle("challenge", 2, compose`${counted ? article : ""} ${words}. How many can you guess?`);
  if (!own) yield angle("question", 1, compose`Do you know ${article || "these"} ${words}?`);
}

function* purposeAngles(list: Words, named: string, tail: Words): Angles {
  const noun = lastKey(list);
  const not = keyAt(tail, 0) === "not" ? "not" : "";
  const goal = tail.slice(not ? 2 : 1);
  const verb = verbOf(keyAt(goal, 0));
  if (verb?.base !== keyAt(goal, 0) || DETERMINERS.has(keyAt(goal, 0))) {
    if (DETERMINERS.has(keyAt(goal, 0))) yield angle("callout", 3, compose`Want ${goal}? Here are ${named}.`);
    return;
  }
  const rest = goal.slice(1);
  if (noun === "reasons") {
    if (!rest.some(({ key }) => key === "and"))
      yield angle("callout", 3, compose`Thinking of ${verb.gerund} ${rest}? Here are ${named} ${not} to.`);
    yield angle("question", 3, compose`Why ${not ? "shouldn't" : "should"} you ${goal}? Here are ${named}.`);
  } else if (/^(?:ways|steps|tips|tricks|hacks)$/.test(noun) && !not && rest.length > 0) {
    yield angle("callout", 3, compose`Trying to ${goal}? Here are ${named}.`);
    yield angle("how_to", 3, compose`How to ${goal}${noun === "steps" ? " in" : ":"} ${list}.`);
  } else if (/^(?:|before|after|when|if|in|on|at|for|from|every)$/.test(keyAt(rest, 0))) {
    const order = `${not ? "don't " : ""}${verb.base} these ${say(list)}`;
    yield angle(not ? "warning" : "how_to", 3, compose`${order} ${rest}.`);
    if (/^(?:before|after|when|if)$/.test(keyAt(rest, 0))) yield angle("callout", 2, compose`${rest}, ${order}.`);
  }
}

function* aboutAngles(list: Words, named: string, tail: Words): Angles {
  const noun = lastKey(list);
  const clause = tail.slice(/^(?:why|that)$/.test(keyAt(tail, 0)) ? 1 : 0);
  const statement = /^(?:reasons|signs)$/.test(noun) ? readStatement(clause) : undefined;
  const question = statement && !statement.second && ask(statement.main);
  if (question && noun === "reasons") {
    yield angle("question", 3, compose`Why ${question}? Here are ${named}.`);
    yield angle("bold_claim", 2, compose`${clause}. Here are ${named} why.`);
  } else if (question) {
    if (!statement.main.negated) yield angle("question", 3, compose`${question}? Look for these ${list}.`);
    yield angle("how_to", 2, compose`How to tell if ${clause}: ${named}.`);
  }
  if (question) return;

  const relative = keyAt(tail, 0) === "that" ? readClause([...list, ...clause]) : undefined;
  if (relative?.subject.length === list.length) return yield angle("bold_claim", 2, compose`These ${relative.words}.`);
  const wish = /^i wish i (?:knew|had known) (?=before|when|at )/.exec(keys(tail))?.[0].trim().split(" ").length;
  if (wish) return yield angle("story", 3, compose`${tail.slice(wish)}, I didn't know these ${list}. I wish I had.`);
  // "Foods you should never reheat": the list is the missing object of the last verb, or of "make".
  const end =
    noun === "mistakes"
      ? clause.findIndex(({ key }) => /^(?:makes?|made|making)$/.test(key))
      : clause.findLastIndex(
          ({ key }, at) =>
            verbOf(key) && (at === clause.length - 1 || /^(?:in|before|after|when)$/.test(keyAt(clause, at + 1))),
        );
  const whole =
    end > 0 && (noun === "mistakes" || /^(?:you|i|we) (?:\S+ ){0,2}$/.test(`${keys(clause.slice(0, end))} `));
  if (!whole) return;
  const archetype = noun === "mistakes" ? "mistake" : keyAt(clause, 0) === "you" ? "warning" : "story";
  yield angle(archetype, 3, compose`${clause.slice(0, end + 1)} these ${list} ${clause.slice(end + 1)}.`);
}
