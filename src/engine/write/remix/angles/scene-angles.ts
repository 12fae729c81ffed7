import { verbOf } from "../../sentence/lexicon.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { infinitive, predicate } from "../../sentence/reshape.ts";
import { keyAt, keys, type Words } from "../../sentence/words.ts";
import { angle, anyOf, type Offers } from "./angle.ts";

/** "POV: ...", a moment that the viewer is put into. */
export function* sceneAngles(said: Words): Offers {
  const scene = toYou(said);
  const statement = readStatement(scene);
  if (!statement || statement.main.tense === "command") return;
  const { main, second, opener } = statement;
  const isOwn = keys(main.subject) === "you" && !second && opener.length === 0;
  const experience = isOwn && infinitive(main);
  const isPast = main.tense === "past";
  const verb = experience && !isPast ? verbOf(keyAt(experience, 0)) : undefined;
  if (experience)
    yield* anyOf(
      angle("question", 2)`What does it feel like to ${experience}?`,
      angle("question", 2)`Have you ever ${verb?.participle} ${experience.slice(1)}?`,
    );
  else yield angle("question", 2)`${scene}. What do you do?`;
  yield angle("callout", 2)`This one's for you if ${scene}.`;
  yield isOwn && !main.auxiliary
    ? angle(
        "challenge",
        2,
      )`Imagine ${predicate(main, "gerund")}. ${isPast ? "What's the first thing you'd do" : "Now what"}?`
    : angle("challenge", 2)`${scene}. Tell me you haven't been there.`;
  if (!isPast && keyAt(scene, 0) !== "it")
    yield angle("bold_claim", 2)`There's no feeling quite like the moment ${scene}.`;
  else yield angle("bold_claim", 2)`There's nothing quite like ${isOwn && predicate(main, "gerund")}.`;
  yield angle("relatable", 1)`You know that feeling when ${scene}?`;
}
