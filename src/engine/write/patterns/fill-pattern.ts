import { FUNCTION_WORDS } from "../../check/data/grammar-words.ts";
import { capitalize, withArticle } from "../topic/inflect.ts";
import { type Pattern, SLOT, type Template } from "./parse-patterns.ts";

export interface Noun {
  text: string;
  plural: boolean;
  /** Fits fewer places than a plain noun: "pricing handmade candles", "Kyoto in November". */
  long?: "activity" | "tail" | "setting" | "label" | "clause";
}

export type Slots = Readonly<Record<string, string | Noun | undefined>>;

export const LONGEST_OVERLAY = 7;
const SHORTEST_LONE_TAG = 5;
const LONGEST_SAID_TWICE = 2;
/** Where a long phrase would trip the reader. */
const NO_PLACE_FOR = {
  activity:
    /(?<!^|^With |^In |\b[Ii]f |\b(?:about|of|on|to) (?=\{topic\}(?:[,.:?]|$))|(?:part|thought|stretch|days?|costs?|risk|version) of )\{topic\}/,
  tail: /(?<!^|\b[Ii]f )\{(?:x|one|many|topic)\}(?![,.:?]|$)|^\{\w+\} (?:in|on|at|with|for|you\S*) /,
  clause: /(?<!\b(?:about|on) )\{topic\}/,
  label: /(?<!^|talk )\{(?:x|one|many|topic)\}|^\{\w+\}(?![:,])/,
  setting: /(?<!^|\b(?:about|on|handle) )\{(?:x|one|many|topic)\}|^\{\w+\} (?:in|on|at|with|for) /,
};

const wordCount = (text: string): number => text.split(" ").length;

export const textOf = (value: string | Noun = ""): string => (typeof value === "string" ? value : value.text);

/** "Before you buy" must not meet "buying a house". */
function stutters({ ownWords }: Template, values: readonly Slots[string][]): boolean {
  return values
    .flatMap((value) => textOf(value).toLowerCase().split(/[ -]/))
    .some(
      (word) =>
        word.length > 3 &&
        (word === "without" || !FUNCTION_WORDS.has(word)) &&
        ownWords.includes(` ${word.replace(/(?<=.{3})(?:ing|s)$/, "")}`),
    );
}

/** Fills the slots. A template that needs a slot which this topic lacks gives nothing. */
export function fill(parsed: Template, slots: Slots): string | undefined {
  const { text: pattern, names } = parsed;
  const values = names.map((name) => slots[name]);
  if (values.includes(undefined) || stutters(parsed, values)) return undefined;
  if (names.some((name, at) => names.indexOf(name) < at && wordCount(textOf(slots[name])) > LONGEST_SAID_TWICE))
    return undefined;
  const noun = values.find((value) => typeof value === "object");
  if (noun?.long && NO_PLACE_FOR[noun.long].test(pattern)) return undefined;
  const template =
    noun?.long === "activity" ? pattern.replace(/^(?:With|In) \{topic\},/, "When you're {topic},") : pattern;
  return template.replace(SLOT, (_, article, name, one, many, at: number) => {
    if (!name) return noun?.plural ? many : one;
    const phrase = article ? withArticle(textOf(slots[name])) : textOf(slots[name]);
    return /(?:^|[.?] )"?$/.test(template.slice(0, at)) ? capitalize(phrase) : phrase;
  });
}

const fitsOnScreen = (text?: string): text is string =>
  text !== undefined && wordCount(text) > 1 && wordCount(text) <= LONGEST_OVERLAY;

/**
 * The subject goes on screen wherever there is room: "Creatine: read the label first". Failing that, a tag of a few
 * words would mean nothing, so the topic's own `caption` stands in for it.
 */
export function overlayOf({ overlay }: Pattern, slots: Slots): string | undefined {
  const { text: template, names } = overlay;
  const { label, shortLabel, caption } = slots;
  const isTag = template !== "" && names.length === 0;
  const candidates = isTag
    ? [
        ...[label, shortLabel].map((name) => name && `${textOf(name)}: ${template}`),
        wordCount(template) >= SHORTEST_LONE_TAG ? template : undefined,
      ]
    : [fill(overlay, slots), shortLabel && fill(overlay, { ...slots, label: shortLabel })];
  const text = [...candidates, textOf(caption), isTag ? template : undefined].find(fitsOnScreen);
  return text
    ?.split(/(?<=[.?] )/)
    .map(capitalize)
    .join("");
}
