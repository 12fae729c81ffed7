import type { Clause } from "../sentence/read-clause.ts";
import { joinsEquals, readStatement, type Statement } from "../sentence/read-statement.ts";
import { BACK_REFERENCES, WH_WORDS } from "../sentence/word-lists.ts";
import { compose, hasAny, keyAt, keys, type Words, word } from "../sentence/words.ts";
import type { Angle, Angles } from "./angles/angle.ts";
import { causeAngles } from "./angles/cause-angles.ts";
import { claimAngles } from "./angles/claim-angles.ts";
import { commandAngles } from "./angles/command-angles.ts";
import { comparisonAngles } from "./angles/comparison-angles.ts";
import { conditionAngles } from "./angles/condition-angles.ts";
import { figureAngles } from "./angles/figure-angles.ts";
import { meansAngles } from "./angles/means-angles.ts";
import { questionAngles } from "./angles/question-angles.ts";
import { resultAngles } from "./angles/result-angles.ts";
import { storyAngles } from "./angles/story-angles.ts";
import { titleAngles } from "./angles/title-angles.ts";
import { twoBeatAngles } from "./angles/two-beat-angles.ts";

const ASKS =
  /^(?:(?:why|how|what|when|where|who) (?:do|does|did|is|are|can|should|would|will)|(?:is|are|do|does|can|should) (?:you|it|i|your))\b/;

/** Every sound way to say these sentences from another side, with all that they say kept. */
export function findAngles(sentences: readonly Words[]): Angle[] {
  const [first, second] = sentences;
  if (!first) return [];
  if (!second) return [...sentenceAngles(first)];
  const written = sentences.map((words) => compose`${words}${words.at(-1)?.mark.includes("?") ? "?" : "."}`);
  const after =
    (from: number) =>
    (found: Angle): Angle => ({ ...found, text: [found.text, ...written.slice(from)].join(" ") });
  const asked = written[0]?.endsWith("?");
  // A later sentence answers or leans on the first as it was told, so the first must still tell it, and in the same voice.
  const leans =
    /^(?:then|now|but|so|and)$/.test(keyAt(second, 0)) || hasAny(second, BACK_REFERENCES) || second.length < 5;
  const ofFirst = asked
    ? []
    : [...sentenceAngles(first)].filter(
        ({ text, archetype }) =>
          archetype !== "relatable" &&
          !/^(?:Here's|There's a reason)|Here's \w+\.$/.test(text) &&
          !text.endsWith("?") &&
          (!leans || archetype !== "myth"),
      );
  const ofLast =
    asked || leans || sentences.length > 2
      ? []
      : [...sentenceAngles(second)].filter(({ archetype, strength }) => strength === 3 && archetype !== "relatable");
  return [
    ...[...twoBeatAngles(first, second)].map(after(2)),
    ...ofFirst.map(after(1)),
    ...ofLast.map((found): Angle => ({ ...found, strength: 2, text: `${written[0]} ${found.text}` })),
  ];
}

function* sentenceAngles(words: Words): Angles {
  if (words.at(-1)?.mark.includes("?") || ASKS.test(keys(words))) return yield* questionAngles(words);
  const titled = [...titleAngles(words)];
  yield* titled;
  const statement =
    titled.length || (WH_WORDS.has(keyAt(words, 0)) && keyAt(words, 0) !== "when") ? undefined : readStatement(words);
  if (!statement) return;
  if (statement.link === "," && statement.second)
    return yield* findAngles([
      statement.main.words.map((each, at, all) => (at === all.length - 1 ? word(each.text, ".") : each)),
      statement.second.words,
    ]);
  for (const angles of [causeAngles, conditionAngles, resultAngles, figureAngles, storyAngles])
    yield* angles(statement);
  const clause = asOneClause(statement);
  if (!clause) return;
  for (const angles of [comparisonAngles, meansAngles, commandAngles, claimAngles]) yield* angles(clause);
}

/** The whole statement as its main clause, where the rest only qualifies that clause. */
function asOneClause({ words, opener, main, link, second, fronted }: Statement): Clause | undefined {
  if (fronted || (second && (joinsEquals(link) || /because|although|since/.test(link ?? "")))) return undefined;
  const whole = [...words.slice(opener.length), ...opener].map((each, at, all) =>
    each === words.at(-1) || at === all.length - 1 ? { ...each, mark: "" } : each,
  );
  return { ...main, words: whole, rest: whole.slice(main.verbAt + 1) };
}
