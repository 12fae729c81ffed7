import { ROLES, readRoles } from "../../src/engine/write/ground/read-roles.ts";
import { answerFor, fitRoles } from "./fit-roles.ts";
import { acrossFolds } from "./folds.ts";
import { pointOf, type Talk } from "./labelled-talks.ts";
import { percent } from "./measure-tests.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Reads every talk with models fitted without it. */
export function crossValidateRoles(talks: readonly Talk[], vocabulary: Vocabulary): string[] {
  const read = acrossFolds(talks, (learned, heldOut) => {
    const models = fitRoles(learned, vocabulary);
    return heldOut.map((talk) => ({ talk, roles: readRoles(talk, models, vocabulary) }));
  });
  const ofPoints = [true, false].map((spoken) => {
    const some = read.filter(({ talk }) => talk.spoken === spoken);
    const found = some.filter(({ talk, roles }) =>
      roles.every(({ point }) => point <= (roles[pointOf(talk)]?.point ?? 0)),
    );
    return `${some.length} ${spoken ? "scripts" : "fact lists"}: best line found in ${percent(found.length / some.length)}`;
  });
  const ofRoles = ROLES.map((role) => {
    const answers = read.flatMap(({ talk, roles }) =>
      roles.map((chances, at) => ({
        guess: chances[role] >= 0.5,
        answer: answerFor(role, talk.labels[at] ?? "-", talk.spoken),
      })),
    );
    const right = answers.filter(({ guess, answer }) => guess && answer).length;
    const guessed = answers.filter(({ guess, answer }) => guess && answer !== undefined).length;
    const labelled = answers.filter(({ answer }) => answer).length;
    return `${labelled} ${role}: precision ${percent(right / guessed)}, recall ${percent(right / labelled)}`;
  });
  return [...ofPoints, ...ofRoles];
}
