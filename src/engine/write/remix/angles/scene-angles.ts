import { verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { readStatement } from "../../sentence/read-statement.ts";
import { toYou } from "../../sentence/reference.ts";
import { asAnyone, infinitive, predicate } from "../../sentence/reshape.ts";
import { hasWord, keyAt, keys, type Words } from "../../sentence/words.ts";
import { anyOf, fair, type Offers } from "./angle.ts";

/** "POV: ...", a moment that the viewer is put into. */
export function* sceneAngles(said: Words): Offers {
  const scene = toYou(said);
  const statement = readStatement(scene);
  if (!statement || statement.second) {
    if (!/^(?:you|your|it|the)$/.test(keyAt(scene, 0))) return;
    yield fair.question`Ever been here? ${scene}.`;
    return yield fair.callout`This one's for you if ${scene}.`;
  }
  if (statement.main.tense === "command") return;
  const { main, opener } = statement;
  const clause = opener.length > 0 ? undefined : main;
  const isOwn = clause && keys(main.subject) === "you";
  // "You just hit 10k" is a moment ago, which no other tense can say.
  const timeless =
    clause &&
    readClause(
      scene.filter(({ key }, at) => key !== "just" || at > main.finiteAt),
      main.tense !== "present",
    );
  const action = timeless && infinitive(timeless);
  const done = action && !hasWord(action, "first") && verbOf(keyAt(action, 0))?.participle;
  yield* anyOf(
    fair.question`What does it feel like to ${isOwn && action}?`,
    fair.question`${isOwn || main.plural ? "Have" : "Has"} ${(isOwn || keyAt(scene, 0) === "your") && main.subject} ever ${done} ${action?.slice(1)}?`,
  );
  yield fair.callout`To ${clause && asAnyone(clause)}: this one's for you.`;
  yield isOwn && !main.auxiliary && timeless
    ? fair.challenge`Imagine ${predicate(timeless, "gerund")}. What goes through your head?`
    : fair.challenge`Say ${scene}. What goes through your head?`;
  yield fair.relatable`You know that feeling when ${main.tense === "present" && scene}?`;
}
