import { SPEAKER_OBJECTS, SPEAKER_SUBJECTS } from "./data/claim-words.ts";
import { UNITS } from "./data/number-words.ts";
import { type Figure, readFigures } from "./figures.ts";
import { readLine } from "./line.ts";
import { stem } from "./stem.ts";

/** One sentence that a claim can rest on. */
export interface Statement {
  stems: Set<string>;
  units: Set<string>;
  figures: Figure[];
  /** From the facts or the script, as against the topic or the audience. */
  vouched: boolean;
  firstPerson: boolean;
  /** The sentence before it in the same text, which often names its subject. */
  previous?: Statement;
}

export interface Evidence {
  texts: Record<"vouched" | "given", readonly string[]>;
  statements: Statement[];
  byValue: Map<number, { figure: Figure; statement: Statement }[]>;
  byStem: Map<string, Statement[]>;
  topic: ReadonlySet<string>;
}

export interface Sources {
  topic?: string;
  facts?: readonly string[];
  script?: string;
}

/** Indexes what a brief says, so that checking a line does not depend on the length of the script. */
export function readEvidence({ topic = "", facts = [], script = "" }: Sources): Evidence {
  // Captions break lines inside sentences.
  const vouched = [...facts, /[.!?。]/.test(script) ? script.replaceAll("\n", " ") : script];
  const ofTopic = statementsOf(topic, false);
  return indexed({
    texts: { vouched, given: [topic] },
    statements: [...vouched.flatMap((text) => statementsOf(text, true)), ...ofTopic],
    topic: new Set(ofTopic.flatMap(({ stems }) => [...stems])),
  });
}

export function withSupports({ texts, statements, topic }: Evidence, supports: readonly string[]): Evidence {
  return indexed({
    texts: { ...texts, given: [...texts.given, ...supports] },
    statements: [...statements, ...supports.flatMap((text) => statementsOf(text, false))],
    topic,
  });
}

function indexed(parts: Omit<Evidence, "byValue" | "byStem">): Evidence {
  const evidence: Evidence = { ...parts, byValue: new Map(), byStem: new Map() };
  for (const statement of evidence.statements) {
    for (const figure of statement.figures) append(evidence.byValue, figure.value, { figure, statement });
    for (const stemmed of statement.stems) append(evidence.byStem, stemmed, statement);
  }
  return evidence;
}

function statementsOf(text: string, vouched: boolean): Statement[] {
  if (text === "") return [];
  const line = readLine(text);
  const statements: Statement[] = [];
  for (const word of line.words) {
    statements[word.sentence] ??= {
      stems: new Set(),
      units: new Set(),
      figures: [],
      vouched,
      firstPerson: false,
      previous: statements.at(-1),
    };
    const statement = statements[word.sentence] as Statement;
    statement.stems.add(stem(word.text));
    statement.firstPerson ||= SPEAKER_SUBJECTS.has(word.text) || SPEAKER_OBJECTS.has(word.text);
    const unit = UNITS.get(word.text);
    if (unit) statement.units.add(unit);
  }
  for (const figure of readFigures(line)) {
    const statement = statements[line.words[figure.from]?.sentence ?? 0];
    statement?.figures.push(figure);
    if (figure.unit) statement?.units.add(figure.unit);
  }
  return statements;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
