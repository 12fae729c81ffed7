import { SPEAKER_OBJECTS, SPEAKER_SUBJECTS } from "./data/claim-words.ts";
import { UNITS } from "./data/number-words.ts";
import { type Figure, readFigures } from "./figures.ts";
import { type Line, readLine, type Word } from "./line.ts";
import { isPast, stem } from "./stem.ts";

/** One sentence that a claim can rest on. */
export interface Statement {
  stems: Set<string>;
  units: Set<string>;
  figures: StatedFigure[];
  /** From the facts or the script, as against the topic or the audience. */
  vouched: boolean;
  /** About the speaker's own life, and not a general truth. */
  personal: boolean;
  /** The sentence before it in the same text, which often names its subject. */
  previous?: Statement;
}

export interface StatedFigure extends Figure {
  statement: Statement;
  /** Its place among the statement's figures. */
  index: number;
  /** The stems of its own clause. */
  near: Set<string>;
}

export interface Evidence {
  texts: Record<"vouched" | "given", readonly string[]>;
  statements: Statement[];
  byValue: Map<number, StatedFigure[]>;
  byStem: Map<string, Statement[]>;
  /** The topic's stems, and its words in order. */
  topic: ReadonlySet<string>;
  topicWords: readonly string[];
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
  const topicLine = readLine(topic);
  const ofTopic = statementsOf(topicLine, false);
  return indexed({
    texts: { vouched, given: [topic] },
    statements: [...vouched.flatMap((text) => statementsOf(readLine(text), true)), ...ofTopic],
    topic: new Set(ofTopic.flatMap(({ stems }) => [...stems])),
    topicWords: topicLine.words.map(({ text }) => text),
  });
}

export function withSupports({ texts, statements, ...rest }: Evidence, supports: readonly string[]): Evidence {
  return indexed({
    ...rest,
    texts: { ...texts, given: [...texts.given, ...supports] },
    statements: [...statements, ...supports.flatMap((text) => statementsOf(readLine(text), false))],
  });
}

function indexed(parts: Omit<Evidence, "byValue" | "byStem">): Evidence {
  const evidence: Evidence = { ...parts, byValue: new Map(), byStem: new Map() };
  for (const statement of evidence.statements) {
    for (const figure of statement.figures) append(evidence.byValue, figure.value, figure);
    for (const stemmed of statement.stems) append(evidence.byStem, stemmed, statement);
  }
  return evidence;
}

function statementsOf(line: Line, vouched: boolean): Statement[] {
  const statements: Statement[] = [];
  const clauses: Set<string>[] = [];
  for (const { text: word, sentence, clause } of line.words) {
    const previous = statements.at(-1);
    statements[sentence] ??= { stems: new Set(), units: new Set(), figures: [], vouched, personal: false, previous };
    clauses[clause] ??= new Set();
    const statement = statements[sentence];
    const stemmed = stem(word);
    statement.stems.add(stemmed);
    clauses[clause].add(stemmed);
    // Facts are the creator's own, so one in the past tense is their story even without an "I".
    statement.personal ||= SPEAKER_SUBJECTS.has(word) || SPEAKER_OBJECTS.has(word) || (vouched && isPast(word));
    const unit = UNITS.get(word);
    if (unit) statement.units.add(unit);
  }
  for (const figure of readFigures(line)) {
    const { sentence, clause } = line.words[figure.from] as Word;
    const statement = statements[sentence] as Statement;
    statement.figures.push({
      ...figure,
      statement,
      index: statement.figures.length,
      near: clauses[clause] as Set<string>,
    });
    if (figure.unit) statement.units.add(figure.unit);
  }
  return statements;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
