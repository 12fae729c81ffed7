import { FUNCTION_WORDS } from "../../check/data/grammar-words.ts";
import { captionOf, fitsOnScreen } from "../topic/caption-of.ts";
import { capitalize, withArticle } from "../topic/inflect.ts";
import { type Pattern, SLOT, type Template } from "./parse-patterns.ts";

export interface Noun {
  text: string;
  plural: boolean;
  /** Fits fewer places than a plain noun: "pricing handmade candles", "Kyoto in November". */
  long?: "activity" | "tail" | "setting" | "label" | "clause";
}

export type Slots = Readonly<Record<string, string | Noun | undefined>>;

const LONGEST_SAID_TWICE = 2;
const SENTENCE_SLOT = /^(?:q|embedded|claim|story|statement|brief|vs)$/;
/** Where a long phrase would trip the reader. */
const NO_PLACE_FOR = {
  activity:
    /(?<!^|^With |^In |\b[Ii]f |\b(?:about|of|on|to) (?=\{topic\}(?:[,.:?]|$))|(?:part|thought|stretch|days?|costs?|risk|version) of )\{topic\}/,
  tail: /(?<!^|\b[Ii]f )\{(?:x|one|many|topic)\}(?![,.:?]|$)|^\{\w+\} (?:in|on|at|with|for|you\S*) /,
  clause: /(?<!\b(?:about|on) )\{topic\}/,
  label: /(?<!^|talk )\{(?:x|one|many|topic)\}|^\{\w+\}(?![:,])/,
  setting: /(?<!^|\b(?:about|on|handle) )\{(?:x|one|many|topic)\}|^\{\w+\} (?:in|on|at|with|for) /,
};

/** Deeds, and the wording that they cannot take: "when you be patient", "before you get more clients", "to not cry". */
const NO_WORDING_FOR = [
  [/^(?:be|get (?:more|better|rid|over|\S+ .*back$))\b/, /(?:efore|hen|[Ii]f|time) you \{do\}/],
  [/^not /, /(?<![Hh]ow to |[Ww]ant to )\{do\}|\{doing\}/],
] as const;

const wordCount = (text: string): number => text.split(" ").length;

const lowerFirst = (text: string): string => text.replace(/^(?:A |[A-Z](?=[a-z]))/, (letter) => letter.toLowerCase());

export const textOf = (value: string | Noun = ""): string => (typeof value === "string" ? value : value.text);

/** Each set of slots meets many patterns, so the words to look for in them are found once. */
const echoes = new WeakMap<Slots, Map<string, string[]>>();

function echoesOf(slots: Slots, name: string): string[] {
  const known = echoes.getOrInsertComputed(slots, () => new Map());
  return known.getOrInsertComputed(name, () =>
    textOf(slots[name])
      .toLowerCase()
      .split(/[ -]/)
      .filter((word) => word.length > 3 && (/^(?:with|before)/.test(word) || !FUNCTION_WORDS.has(word)))
      .map((word) => ` ${word.replace(/(?<=.{3})(?:ing|s)$/, "")}`),
  );
}

/** "Before you buy" must not meet "buying a house". */
function stutters({ ownWords, names }: Template, slots: Slots): boolean {
  return names.some((name) => echoesOf(slots, name).some((echo) => ownWords.includes(echo)));
}

/** Fills the slots. A template that needs a slot which this topic lacks gives nothing. */
export function fill(parsed: Template, slots: Slots): string | undefined {
  const { text: pattern, names } = parsed;
  const values = names.map((name) => slots[name]);
  if (values.includes(undefined) || stutters(parsed, slots)) return undefined;
  if (names.some((name, at) => names.indexOf(name) < at && wordCount(textOf(slots[name])) > LONGEST_SAID_TWICE))
    return undefined;
  const noun = values.find((value) => typeof value === "object");
  if (noun?.long && NO_PLACE_FOR[noun.long].test(pattern)) return undefined;
  if (NO_WORDING_FOR.some(([deed, wording]) => deed.test(textOf(slots.do)) && wording.test(pattern))) return undefined;
  const subject = noun ?? slots.x;
  const template =
    noun?.long === "activity" ? pattern.replace(/^(?:With|In) \{topic\},/, "When you're {topic},") : pattern;
  return template.replace(SLOT, (_, article, name, one, many, at: number) => {
    if (!name) return typeof subject === "object" && subject.plural ? many : one;
    const phrase = article ? withArticle(textOf(slots[name])) : textOf(slots[name]);
    return /(?:^|[.?] )"?$/.test(template.slice(0, at)) ? capitalize(phrase) : phrase;
  });
}

/**
 * The subject and the line's point go on screen together wherever a name for the subject is short enough: "Creatine:
 * read the label first". Failing that, the topic's `caption` does. A point never stands alone.
 */
export function overlayOf({ overlay, point }: Pattern, slots: Slots): string | undefined {
  const names = [slots.label, slots.shortLabel, slots.headLabel].flatMap((name) => (name ? textOf(name) : []));
  const tag = fill(point, slots) ?? "";
  const asWritten = overlay.names.length > 0 ? [slots, ...names.map((label) => ({ ...slots, label }))] : [];
  const named = names.map((name) => (tag.includes(name) ? tag : `${name}: ${lowerFirst(tag)}`));
  const underName = tag && point.names.length === 0 ? named : [];
  const caption = captionOf(textOf(slots.caption));
  // A whole question or claim says more than its subject and a remark on it.
  const isOnASentence = overlay.names.some((name) => SENTENCE_SLOT.test(name));
  const choices = isOnASentence ? [caption, ...underName] : [...underName, caption];
  return [...asWritten.map((each) => fill(overlay, each)), ...choices]
    .find(fitsOnScreen)
    ?.split(/(?<=[.?] )/)
    .map(capitalize)
    .join("");
}
