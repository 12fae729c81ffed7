import type { Model } from "../../src/engine/score/model.ts";
import { ROLES, type Role, type RoleModels } from "../../src/engine/write/ground/read-roles.ts";
import {
  aroundPoint,
  type RoleFamily,
  type RoleFeatures,
  readRoleFeatures,
} from "../../src/engine/write/ground/role-features.ts";
import { fitModel, type Loss, logisticLoss } from "./fit-model.ts";
import { pointOf, type Talk } from "./labelled-talks.ts";
import { pick, seededRandom, shuffled } from "./random.ts";
import { ROLE } from "./recipes.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** For each role, the labels that count for it, among those that say anything of it. */
const ROLE_LABELS: Record<Role, { yes: RegExp; among: RegExp; only?: "scripts" | "facts" }> = {
  detail: { yes: /d/i, among: /^[^p]/i },
  remark: { yes: /[DT]/, among: /^[^p]/i, only: "scripts" },
  standing: { yes: /B/, among: /^[^p]/i, only: "scripts" },
  habit: { yes: /o/i, among: /^[^p]/i, only: "scripts" },
  event: { yes: /[ES]/, among: /^[^p]/i, only: "scripts" },
  setup: { yes: /s/i, among: /^[^p]/i, only: "scripts" },
  change: { yes: /n/i, among: /^[^p]/i, only: "scripts" },
  leans: { yes: /[a-z]/, among: /[a-z]/i },
  sequel: { yes: /\+/, among: /[a-z]/i, only: "facts" },
};

/** One script in this many is also learned from in each altered form. */
const ALTERED_EVERY = 4;

/** The sentences of a talk compete, and its point should win. Where it has none, none should. */
function contestLoss(talks: readonly Talk[]): Loss {
  return (predictions, slopes) => {
    let [start, loss] = [0, 0];
    for (const talk of talks) {
      const odds = predictions.subarray(start, start + talk.labels.length).map(Math.exp);
      const total = odds.reduce((sum, each) => sum + each, 1);
      const point = pointOf(talk);
      for (const [at, each] of odds.entries()) slopes[start + at] = each / total - (at === point ? 1 : 0);
      loss -= Math.log((odds[point] ?? 1) / total);
      start += odds.length;
    }
    return loss;
  };
}

function onlySmallTalk(talk: Talk): Talk {
  const sentences = talk.sentences.filter((_, at) => talk.labels[at] === "-");
  return { ...talk, sentences, labels: sentences.map(() => "-") };
}

/** The talk somewhere among the small talk of others, since a long script may have its best line anywhere. */
function buried(talk: Talk, others: readonly Talk[], random: () => number): Talk {
  const filler = [0, 1].flatMap(() => onlySmallTalk(pick(others, random)).sentences.slice(1, -1));
  const at = Math.floor(random() * (filler.length + 1));
  return {
    ...talk,
    sentences: filler.toSpliced(at, 0, ...talk.sentences),
    labels: filler.map(() => "-").toSpliced(at, 0, ...talk.labels),
  };
}

function reordered(talk: Talk, random: () => number): Talk {
  const order = shuffled([...talk.labels.keys()], random);
  const inOrder = (all: readonly string[]): string[] => order.map((at) => all[at] ?? "");
  return { ...talk, sentences: inOrder(talk.sentences), labels: inOrder(talk.labels) };
}

/** Whether a sentence with this label plays the role; nothing where its label cannot tell. */
export function answerFor(role: Role, label: string, spoken: boolean): boolean | undefined {
  const { yes, among, only } = ROLE_LABELS[role];
  return among.test(label) && only !== (spoken ? "facts" : "scripts") ? yes.test(label) : undefined;
}

export function fitRoles(talks: readonly Talk[], vocabulary: Vocabulary): RoleModels {
  const featuresOf = (talk: Talk): RoleFeatures[] => readRoleFeatures(talk, vocabulary.lexicon);
  const sentences = talks.flatMap((talk) =>
    aroundPoint(featuresOf(talk), pointOf(talk), talk.spoken).map((features, at) => ({
      ...features,
      label: talk.labels[at] ?? "-",
      spoken: talk.spoken,
    })),
  );
  const classifier = (role: Role): Model<RoleFamily> => {
    const examples = sentences.flatMap((sentence) => {
      const answer = answerFor(role, sentence.label, sentence.spoken);
      return answer === undefined ? [] : { ...sentence, sign: answer ? 1 : -1, weight: 1 };
    });
    return fitModel(examples, logisticLoss(examples), ROLE, vocabulary);
  };
  const [scripts, random] = [talks.filter(({ spoken }) => spoken), seededRandom(3)];
  const alterations = [
    onlySmallTalk,
    (talk: Talk) => buried(talk, scripts, random),
    (talk: Talk) => reordered(talk, random),
  ];
  const contests = [...talks, ...scripts.flatMap((talk, at) => alterations[at % ALTERED_EVERY]?.(talk) ?? [])];
  const point = fitModel(contests.flatMap(featuresOf), contestLoss(contests), ROLE, vocabulary);
  return { point, ...Object.fromEntries(ROLES.map((role) => [role, classifier(role)])) } as RoleModels;
}
