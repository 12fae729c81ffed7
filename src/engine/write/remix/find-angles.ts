import { readStatement } from "../sentence/read-statement.ts";
import { BACK_REFERENCES, FIRST_PERSON, WH_WORDS } from "../sentence/word-lists.ts";
import { compose, hasAny, isQuestion, keyAt, keys, say, type Words, withMark, word } from "../sentence/words.ts";
import { type Angle, type Angles, angle } from "./angles/angle.ts";
import { formulaAngles } from "./angles/formula-angles.ts";
import { questionAngles } from "./angles/question-angles.ts";
import { titleAngles } from "./angles/title-angles.ts";
import { twoBeatAngles } from "./angles/two-beat-angles.ts";
import { statementAngles } from "./statement-angles.ts";

const ASKS =
  /^(?:(?:why|how|what|when|where|who) (?:do|does|did|is|are|can|should|would|will)|(?:is|are|do|does|can|should) (?:you|it|i))\b/;
/** A line that only promises, or answers itself, leaves nothing for a next sentence to follow from. */
const CLOSES_THE_POINT = /^(?:Here's|There's a reason|POV|How to)|Here's \w+\.$|\?$/;
const LONGEST_LABEL = 4;

/** Every sound way to say these sentences from another side, with all that they say kept. */
export function findAngles(sentences: readonly Words[]): Angle[] {
  const [first, second] = sentences;
  if (!first) return [];
  const formula = formulaAngles(sentences.flat());
  if (formula) return formula;
  if (!second) return [...sentenceAngles(first)];
  const written = sentences.map((words) => compose`${words}${isQuestion(words) ? "?" : "."}`);
  const followedFrom = (at: number, angles: Iterable<Angle>): Angle[] =>
    [...angles].map((found) => ({ ...found, text: [found.text, ...written.slice(at)].join(" ") }));
  const together = followedFrom(2, twoBeatAngles(first, second));
  if (isQuestion(first)) return together;

  const leans =
    /^(?:then|now|but|so|and)$/.test(keyAt(second, 0)) || hasAny(second, BACK_REFERENCES) || second.length < 5;
  const promises = keyAt(second, 0) === "here";
  const ofFirst = [...sentenceAngles(first)].filter(({ text, archetype, strength }) =>
    promises
      ? strength > 0 && !/^(?:Here|There|POV|Why|How)/.test(text)
      : strength > 1 && !CLOSES_THE_POINT.test(text) && !(leans && archetype === "myth"),
  );
  const ofLast =
    leans || sentences.length > 2 || hasAny(second, FIRST_PERSON)
      ? []
      : [...sentenceAngles(second)].filter(({ strength }) => strength === 3);
  return [
    ...together,
    ...followedFrom(1, ofFirst),
    ...ofLast.map(({ archetype, text }) => angle(archetype, 2, `${written[0]} ${text}`)),
  ];
}

function* sentenceAngles(words: Words): Angles {
  const colon = words.findIndex(({ mark }) => mark === ":") + 1;
  if (colon > 0 && colon <= LONGEST_LABEL && colon < words.length - 2)
    return yield* labelledAngles(words.slice(0, colon), words.slice(colon));
  if (isQuestion(words) || ASKS.test(keys(words))) return yield* questionAngles(words);

  const titled = [...titleAngles(words)];
  yield* titled;
  const isTitle = titled.length > 0 || (WH_WORDS.has(keyAt(words, 0)) && keyAt(words, 0) !== "when");
  // "How I saved $10,000" tells as much as "I saved $10,000".
  const story = /^how (?:i|we) /.test(keys(words)) ? readStatement(words.slice(1), true) : undefined;
  const statement = isTitle ? story : readStatement(words);
  if (!statement) return;
  const { opener, main, link, second } = statement;
  const isTwoSentences = second?.subject.length && (link === "," || (link === "and" && main.tense === "present"));
  if (isTwoSentences) yield* findAngles([withMark([...opener, ...main.words], "."), second.words]);
  if (link !== ",") yield* statementAngles(statement);
}

/** "Freelancers: ..." keeps its label before whatever is made of the rest. */
function* labelledAngles(label: Words, rest: Words): Angles {
  if (/\b(?:myth|lie|mistake|wrong|bad|worst|never|don't|me|them|you|her|him)\b/.test(keys(label))) return;
  const body = rest.map((each, at) =>
    at === 0 && /^(?:The|An?|Your|You|Stop|Don't|Why|How|If|My)$/.test(each.text) ? word(each.key, each.mark) : each,
  );
  for (const found of sentenceAngles(body)) {
    const opens =
      /^(?:Who|What|Why|How|When|Which|Think|Here's|Still|Do|Does|Is|Are|The|Have|About|Trying|If|There's)\b/.test(
        found.text,
      );
    const text = `${compose`${say(label)}:`} ${found.text.charAt(0).toLowerCase()}${found.text.slice(1)}`;
    if (opens && !found.text.includes(":")) yield { ...found, text };
  }
}
