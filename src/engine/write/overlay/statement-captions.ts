import { isGerund } from "../sentence/lexicon.ts";
import type { Clause } from "../sentence/read-clause.ts";
import { joinsEquals, type Statement } from "../sentence/read-statement.ts";
import { predicate } from "../sentence/reshape.ts";
import { BACK_REFERENCES, MODALS } from "../sentence/word-lists.ts";
import { hasAny, keyAt, lastKey, withMark, word } from "../sentence/words.ts";
import { bothFigures } from "./both-figures.ts";
import type { Caption } from "./caption.ts";
import { asDiaryEntry, clauseCaptions } from "./clause-captions.ts";
import { shorten } from "./shorten.ts";

const COST = { half: 0.7, leaning: 3 };

/** A statement's clauses, each framed so that it claims no more alone than it did in the sentence. */
export function statementCaptions(statement: Statement, form: number): Caption[] {
  const { words, main, link = "", second } = statement;
  if (!second) return [...(statement.opener.length ? shorten(words, { form }) : []), ...clauseCaptions(main, form)];
  const parts = joinsEquals(link)
    ? equalCaptions(main, link, second, form)
    : conditionCaptions(statement, second, form);
  return [...shorten(words, { form }), ...parts];
}

function equalCaptions(main: Clause, link: string, second: Clause, form: number): Caption[] {
  // The point of "X, but Y" is Y.
  const captions =
    link === "but" ? bothFigures(main.words, second.words, form) : clauseCaptions(main, form - COST.half);
  if (link === "and" && main.tense === "past") {
    captions.push(...shorten([...withMark(asDiaryEntry(main), ","), ...asDiaryEntry(second)], { form }));
  }
  // What a command promises or threatens holds only if it is followed, or ignored.
  if (link === "or" || (main.tense === "command" && second.tense !== "command")) return captions;
  const cost = COST.half + (hasAny(second.words, BACK_REFERENCES) ? COST.leaning : 0);
  if (second.subject.length || main.tense === "command") return [...captions, ...clauseCaptions(second, form - cost)];
  const cutFrom = second.tense === "past" && !second.negated ? main.subject.length + second.verbAt + 1 : undefined;
  return [...captions, ...shorten([...main.subject, ...second.words], { form: form - cost, cutFrom })];
}

function conditionCaptions({ main, link = "", fronted }: Statement, second: Clause, form: number): Caption[] {
  const cost = (clause: Clause): number =>
    (clause === main) === !!fronted && hasAny(clause.words, BACK_REFERENCES) ? COST.leaning : 0;
  const cutFrom = main.verbAt + 1;
  const mainForm = form - cost(main);
  if (link === "because") {
    return shorten(main.words, { form: mainForm + 1, cutFrom, frame: main.tense === "command" ? "_" : "why _" });
  }
  // "If you can't sleep" hangs in the air, where "Can't sleep?" stands.
  const asked = second.words.slice(keyAt(second.words, 0) === "you" ? (second.auxiliary === "are" ? 2 : 1) : 0);
  const said = link === "if" ? asked : [word(link), ...second.words];
  const condition = shorten(/^(?:if|when|before|after|once)$/.test(link) ? said : [], {
    form: form - (fronted || link === "if" ? COST.half : 3 * COST.half) - cost(second),
    frame: link === "if" ? "_?" : "_",
    cutFrom: said.length - second.rest.length,
  });
  if (main.tense === "command") {
    if (main.negated && link === "until") return shorten(main.words, { form: mainForm, frame: "_ yet" });
    const forbids = main.negated || /^(?:stop|quit)$/.test(keyAt(main.words, 0));
    const action = forbids || link === "if" ? undefined : predicate(main, "base");
    const frame = link === "until" ? "how long to _" : "when to _";
    return [...condition, ...(action ? shorten(action, { form: mainForm, cutFrom: 1, frame }) : [])];
  }
  if (main.tense === "past" && link !== "if" && !main.negated) return [...condition, ...clauseCaptions(main, mainForm)];
  if (isGerund(lastKey(main.rest)) && link === "if") return condition;
  if (main.auxiliary === "should") return shorten(main.words, { form: mainForm - COST.half, frame: "_?" });
  const isTiming =
    /\b(?:if|unless|while|before|only when)$/.test(link) ||
    (MODALS.has(main.auxiliary ?? "") && main.auxiliary !== "will");
  return [
    ...condition,
    ...shorten(main.words, { form: mainForm - 0.3, cutFrom, frame: isTiming ? "when _" : "why _" }),
  ];
}
