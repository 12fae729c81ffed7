import { ARCHETYPES, type ArchetypeId } from "../archetypes.ts";
import { keys, type Words } from "../sentence/words.ts";
import type { Angle, Strength } from "./angles/angle.ts";
import { CLAUSE_FORMS } from "./clause-forms.ts";
import { GUARDS } from "./guards.ts";
import { PHRASE_FORMS } from "./phrase-forms.ts";
import { SLOT_KINDS } from "./slot-kinds.ts";
import { WORDINGS } from "./wordings.ts";

/*
 * A shape is one or more patterns, each on a line, and then its frames, indented.
 *
 *   (stop|quit) {doing}
 *     3 myth Whoever taught you to {doing.taught.base} got it wrong.
 *
 * In a pattern, `(a|b c|)` is a choice of words, `{we:i|we}` is a choice that frames can repeat, and `{doing}` is a slot
 * of a kind in slot-kinds.ts; a digit tells two of one kind apart. Contractions other than "n't" are written out, and
 * punctuation stands apart. Once a pattern that starts with `!` matches, no later shape is tried.
 *
 * A frame is a strength, with `~` if it suits a painful subject, an archetype and its text. Each name after a dot is a form or a guard, and the frame is left out
 * where one fails or where the pattern has no such slot. `{?doing.taught}` tests and writes nothing, `.!taught` is the
 * opposite guard, and a kind of slot serves as a guard too. A slot in a pattern takes forms and guards in the same way.
 */

/** The words in another form; nothing where they have none, or fail a guard. */
export type Form = (words: Words) => Words | undefined;

export interface Step {
  name?: string;
  /** The runs of words and punctuation that may stand here. A slot has `forms` instead. */
  choices?: string[][];
  forms: Form[];
}

export interface Filler {
  name: string;
  forms: Form[];
  isSilent: boolean;
}

export interface Frame extends Omit<Angle, "text"> {
  literals: string[];
  fillers: Filler[];
}

export interface Shape {
  patterns: { steps: Step[]; isFinal: boolean }[];
  frames: Frame[];
}

const STEP = /\{[^{}]+\}|\([^()]+\)|\S+/g;
const FILLER = /\{([^{}]+)\}/;

function passing(test: (words: Words) => boolean): Form {
  return (words) => (test(words) ? words : undefined);
}

function formOf(name: string): Form {
  if (name.startsWith("!")) {
    const opposite = formOf(name.slice(1));
    return passing((words) => !opposite(words));
  }
  const wording = WORDINGS[name];
  const guard = wording ? (words: Words) => wording.test(keys(words)) : (SLOT_KINDS[name] ?? GUARDS[name]);
  const form = guard ? passing(guard) : (PHRASE_FORMS[name] ?? CLAUSE_FORMS[name]);
  if (!form) throw new Error(`No form or guard is called "${name}".`);
  return form;
}

function parseStep(source: string): Step {
  const choicesOf = (list: string): string[][] => list.split("|").map((run) => run.split(" ").filter(Boolean));
  if (!source.startsWith("{")) return { choices: choicesOf(source.replace(/[()]/g, "")), forms: [] };
  const [slot = "", list] = source.slice(1, -1).split(":");
  if (list) return { name: slot, choices: choicesOf(list), forms: [] };
  const [name = "", ...guards] = slot.split(".");
  const kind = SLOT_KINDS[name.replace(/\d$/, "")];
  if (!kind) throw new Error(`No kind of slot is called "${name}".`);
  return { name, forms: [passing(kind), ...guards.map(formOf)] };
}

function parseFrame(source: string): Frame {
  const [grade = "", id, ...text] = source.split(" ");
  const archetype = ARCHETYPES.find((each) => each.id === id)?.id as ArchetypeId | undefined;
  if (!archetype) throw new Error(`No archetype is called "${id}".`);
  const pieces = text.join(" ").split(FILLER);
  const fillers = pieces
    .filter((_, at) => at % 2 === 1)
    .map((piece): Filler => {
      const [name = "", ...forms] = piece.replace("?", "").split(".");
      return { name, forms: forms.map(formOf), isSilent: piece.startsWith("?") };
    });
  const literals = pieces.filter((_, at) => at % 2 === 0);
  return {
    frame: text.join(" "),
    strength: Number(grade[0]) as Strength,
    isGentle: grade.endsWith("~"),
    archetype,
    literals,
    fillers,
  };
}

export function parseShapes(table: string): Shape[] {
  const shapes: Shape[] = [];
  for (const row of table.split("\n").filter((each) => each && !each.startsWith("#"))) {
    const isFrame = row.startsWith(" ");
    if (!isFrame && shapes.at(-1)?.frames.length !== 0) shapes.push({ patterns: [], frames: [] });
    const shape = shapes.at(-1);
    if (isFrame) shape?.frames.push(parseFrame(row.trim()));
    else
      shape?.patterns.push({
        steps: (row.replace(/^!/, "").match(STEP) ?? []).map(parseStep),
        isFinal: row[0] === "!",
      });
  }
  return shapes;
}
