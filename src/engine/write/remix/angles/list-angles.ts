import { wordList } from "../../../check/word-list.ts";
import { auxiliaryOf, isFunctionWord, isGerund, isNumber, isPlural, verbOf } from "../../sentence/lexicon.ts";
import { isNounPhrase } from "../../sentence/noun-phrase.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { isPersonSubject } from "../../sentence/reference.ts";
import { affirm, ask, infinitive, isReport, singularVerb } from "../../sentence/reshape.ts";
import { TAKES_AN_INFINITIVE } from "../../sentence/verb-kinds.ts";
import * as lists from "../../sentence/word-lists.ts";
import { hasAny, keyAt, keys, lastKey, lengthOf, say, type Words, word } from "../../sentence/words.ts";
import { angle, fair, light, type Offers, spare, strong } from "./angle.ts";
import { effectAngles } from "./effect-angles.ts";

const LIST_NOUNS = wordList(`ways things tips mistakes signs reasons rules steps habits lessons ideas questions tools
  tricks hacks myths secrets flags facts lies errors`);
const PITFALLS = wordList("mistakes errors myths lies flags signs traps scams");
const LONGEST_NAME = 5;
/** What can follow a verb whose object has been moved to the front. */
const AFTER_A_GAP =
  /^(?:(?:out|up|away|off)(?: |$))?(?:$|(?:in|before|after|when|from|every|as|at|for|wrong|to|about|during|this|today|on|right|without|until)\b)/;

/** A list's title: "7 cheap dinners" is its `name`, and "for busy weeknights" its `tail`. */
interface List {
  name: Words;
  /** "7", or nothing in "Signs you're tired". */
  count: Words;
  noun: string;
  tail: Words;
  /** The name after "here are". */
  named: string;
}

/** "7 ways to X", "Signs you're X". With `own`, the title opened with "my". */
export function* listAngles(words: Words, own: boolean): Offers {
  const counted = isNumber(keyAt(words, 0)) && /^(?!one$)[\da-z]+$/.test(keyAt(words, 0));
  const nounAt = words.slice(0, counted ? LONGEST_NAME : 2).findIndex(({ key }) => isPlural(key));
  const [name, noun, tail] = [words.slice(0, nounAt + 1), keyAt(words, nounAt), words.slice(nounAt + 1)];
  const next = keyAt(tail, 0);
  const isListed =
    LIST_NOUNS.has(noun) ||
    (counted && !lists.TIME_UNITS.has(noun) && /^(?:|to|for|that|you|i|we|every|under|in|nobody|worth)$/.test(next));
  const isSentence =
    auxiliaryOf(next) ||
    (verbOf(next) && !isFunctionWord(next) && readStatement(words)?.main.subject.length === name.length);
  const isTally = next === "to" && isNumber(keyAt(tail, 1));
  if (nounAt < 0 || !isListed || isSentence || isTally || hasAny(name, lists.PREPOSITIONS)) return;

  const article = own ? "my" : !counted || /^(?:best|worst|most|\w{3,}est)$/.test(keyAt(words, 1)) ? "the" : "";
  const list: List = {
    name,
    count: name.slice(0, counted ? 1 : 0),
    noun,
    tail,
    named: `${article} ${say(name)}`.trim(),
  };
  if (own) return yield fair.challenge`How many of my ${words} can you guess?`;
  if (next === "to" || keys(tail).startsWith("not to ")) yield* purposeAngles(list);
  else if (/^(?:reasons|signs)$/.test(noun)) yield* evidenceAngles(list);
  else yield* describedAngles(list);
  const isTold = hasAny(tail, lists.FIRST_PERSON);
  yield light.challenge`${isTold || !counted ? "Can you guess the" : `Before you look, try to name ${article}`} ${words}${isTold || !counted ? "?" : "."}`;
  if (
    counted &&
    !isTold &&
    ((lists.PREPOSITIONS.has(next) && noun !== "questions") || next === "" || next === "that") &&
    !PITFALLS.has(noun) &&
    !/^(?:reasons|facts|steps|things|lessons)$/.test(noun)
  ) {
    yield fair.callout`${article ? "Looking for the" : "Need"} ${name.slice(1)} ${tail}? Here are ${list.count}.`;
    yield article
      ? fair.question`What are the ${name.slice(1)} ${tail}? These ${list.count}.`
      : light.question`Which of these ${words} is new to you?`;
  }
  if (
    PITFALLS.has(noun) &&
    !isTold &&
    (lists.PREPOSITIONS.has(next) || next === "" || next === "that") &&
    next !== "to"
  ) {
    yield fair.warning`Watch out for ${article || "these"} ${words}.`;
    yield fair.question`Would you ${noun === "mistakes" ? "catch" : "spot"} ${article || "these"} ${words}?`;
  }
  const these = !isTold && `${article || "these"} ${say(words)}`;
  yield spare.list`Your checklist: ${article} ${words}.`;
  yield light.question`Do you know ${these}?`;
  yield spare.warning`Don't overlook ${these}.`;
  yield spare.callout`If you don't know ${these}, start here.`;
  yield spare.relatable`POV: you just found out about ${these}.`;
  yield spare.curiosity_gap`Can you guess what's on this list? ${article} ${words}.`;
}

function* purposeAngles({ name, noun, tail, named }: List): Offers {
  const not = keyAt(tail, 0) === "not" ? "not" : "";
  const goal = tail.slice(not ? 2 : 1);
  const [verb, rest] = [verbOf(keyAt(goal, 0)), goal.slice(1)];
  if (lists.DETERMINERS.has(keyAt(goal, 0))) return yield strong.callout`Want ${goal}? Here are ${named}.`;
  if (verb?.base !== keyAt(goal, 0)) return;
  if (noun === "reasons") {
    yield strong.callout`Thinking of ${verb.gerund} ${!rest.some(({ key }) => key === "and") && rest}? Here are ${named} ${not} to.`;
    return yield strong.question`Why ${not ? "shouldn't" : "should"} you ${goal}? Here are ${named}.`;
  }
  const at = rest.findIndex(({ key }) => /^(?:before|after|when|if|on|at|in)$/.test(key));
  const lacksObject =
    at === 0 ||
    rest.length === 0 ||
    (/^(?:ask|stop)$/.test(verb.base) && !/^(?:ways|tips)$/.test(noun)) ||
    /^(?:for|from|every|this)$/.test(keyAt(rest, 0));
  if (/^(?:ways|steps|tips|tricks|hacks)$/.test(noun) || !lacksObject) {
    if (not) return;
    yield strong.callout`Trying to ${goal}? Here are ${named}.`;
    yield fair.myth`Think you can't ${goal}? Here are ${named} ${/^(?:ways|steps)$/.test(noun) ? "to do it" : "that can help"}.`;
    return yield fair.how_to`How to ${goal}${noun === "steps" ? " in" : ":"} ${name}.`;
  }
  const isFollowed = isGerund(keyAt(rest, 0)) || (verb.base === "ask" && at !== 0);
  const [verbs, when] = isFollowed
    ? [goal.slice(0, at < 0 ? undefined : at + 1), at < 0 ? [] : rest.slice(at)]
    : [goal.slice(0, 1), rest];
  yield strong.question`What ${not ? "shouldn't" : "should"} you ${goal}? These ${name}.`;
  yield angle(
    not || verb.base === "avoid" ? "warning" : "how_to",
    3,
  )`${when}${when.length ? "," : ""} ${not ? "don't" : ""} ${verbs} these ${name}.`;
}

/** "5 signs you're X" and "3 reasons X". */
function* evidenceAngles({ name, noun, tail, named }: List): Offers {
  const fact = tail.slice(/^(?:why|that)$/.test(keyAt(tail, 0)) ? 1 : 0);
  const statement = readStatement(fact);
  if (!statement || statement.main.tense === "command") return;
  const question = !statement.second && ask(statement.main);
  if (noun === "reasons") {
    yield strong.question`Why ${question}? Here are ${named}.`;
    yield fair.contrarian`It's no accident that ${!/\bshould/.test(keys(fact)) && !hasAny(fact, lists.FIRST_PERSON) && fact}. Here are ${named}.`;
    return yield fair.bold_claim`${fact}. Here are ${named} why.`;
  }
  yield strong.question`${!statement.main.negated && question}? Look for these ${name}.`;
  yield strong.myth`Think ${affirm(statement.main)}? Check for these ${name} that say otherwise.`;
  yield strong.warning`If you spot these ${name}, it could mean ${fact}.`;
  yield fair.how_to`How to tell if ${fact}: ${named}.`;
}

function* describedAngles({ name, noun, tail, named }: List): Offers {
  const [next, rest] = [keyAt(tail, 0), tail.slice(1)];
  if (next === "for" && isNounPhrase(rest))
    yield isPersonSubject(rest)
      ? strong.callout`${rest}, these ${name} are for you.`
      : fair.how_to`For ${rest}, start with ${named.startsWith("the") ? named : `these ${named}`}.`;
  const about = tail.findIndex(({ key }) => key === "about");
  const subject = about > 0 && !hasAny(tail, lists.FIRST_PERSON) && tail.slice(about + 1);
  yield fair.myth`Think you know all about ${subject}? Here are ${named} ${tail.slice(0, about)}.`;
  if (next === "from" && /^(?:lessons|things|tips|rules)$/.test(noun)) {
    yield strong.question`What can you learn from ${rest}? These ${name}.`;
    yield strong.bold_claim`${rest}, boiled down to ${name}.`;
  }
  if (next === "about" && /^(?:myths|lies)$/.test(noun))
    yield strong.myth`Heard a lot about ${rest}? Don't fall for ${named.startsWith("the") ? named : `these ${named}`}.`;
  // In "things in your house you should throw out", the place is part of the name.
  const place = lists.PREPOSITIONS.has(next)
    ? Math.max(
        0,
        tail.findIndex(({ key }) => /^(?:you|i|we|that)$/.test(key)),
      )
    : 0;
  yield* unfoldedAngles([word("these"), ...name, ...tail.slice(0, place)], tail.slice(place));
  const wish = lengthOf(/^i wish i (?:knew|had known) (?=before|when|at )/, tail);
  if (!wish) return;
  yield fair.question`What do I wish I'd known ${tail.slice(wish)}? These ${name}.`;
  yield strong.story`${tail.slice(wish)}, I didn't know these ${name}. I wish I had.`;
}

/** A title's relative clause as a sentence about `things`, which opens with "this" or "these". */
export function* unfoldedAngles(things: Words, tail: Words): Offers {
  const clause = tail.slice(keyAt(tail, 0) === "that" ? 1 : 0);
  const relative = keyAt(tail, 0) === "that" ? readClause([...things, ...clause]) : undefined;
  if (relative?.subject.length === things.length) {
    yield strong.question`What ${singularVerb(relative)} ${relative.finiteAt === things.length && clause.slice(1)}? ${things}.`;
    yield fair.story`It took ${isNumber(keyAt(things, 1)) && things.slice(1)} to ${relative.tense === "past" && infinitive(relative)}.`;
    yield* effectAngles(relative);
    return yield light.bold_claim`${relative.words}.`;
  }
  // "Foods you should never reheat": the things are the missing object of the last verb, or of "make".
  const isMistake = /^mistakes?$/.test(lastKey(things));
  const end = clause.findIndex(({ key }, at) =>
    isMistake
      ? /^(?:makes?|made|making)$/.test(key)
      : at > 0 &&
        verbOf(key) &&
        !auxiliaryOf(key) &&
        AFTER_A_GAP.test(
          keys(clause.slice(at + (/^(?:tell|teach|show)e?s?$/.test(key) && keyAt(clause, at + 1) === "you" ? 2 : 1))),
        ),
  );
  const gap = end + (lists.PARTICLES.has(keyAt(clause, end + 1)) || keyAt(clause, end + 1) === "you" ? 2 : 1);
  const [doer, after] = [clause.slice(0, gap), clause.slice(gap)];
  const whole =
    end > 0 && !/^(?:way|reason|times?|ways|places?)$/.test(lastKey(things))
      ? readClause([...doer, ...things])
      : undefined;
  const isGap =
    whole &&
    whole.tense !== "command" &&
    (!isReport(whole) || /^(?:tell|know)$/.test(whole.verb?.base ?? "")) &&
    !lists.PREPOSITIONS.has(keyAt(doer, 0)) &&
    (whole.verbAt === end || (whole.verbAt === end - 1 && isGerund(lastKey(doer))));
  const isPurpose = keyAt(after, 0) === "to";
  if (!isGap || (isPurpose && TAKES_AN_INFINITIVE.has(verbOf(lastKey(doer))?.base ?? ""))) return;
  const isOwn = hasAny(whole.subject, lists.FIRST_PERSON);
  yield angle(isMistake ? "mistake" : isOwn ? "story" : "bold_claim", 2)`${doer} ${things} ${after}.`;
  yield strong.question`What ${isMistake ? things.slice(-1) : ""} ${ask(whole, [...doer.slice(whole.verbAt + 1), ...after])}? ${things}.`;
  if (isPurpose) yield strong.callout`Trying ${!hasAny(after, lists.FIRST_PERSON) && after}? ${doer} ${things}.`;
  if (isMistake && keys(whole.subject) !== "you")
    yield strong.warning`Don't make the same ${things.slice(1)} ${clause}.`;
}
