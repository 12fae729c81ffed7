export type Rewrite = readonly [pattern: RegExp, replacement: string];

const RULE = /^ *(.+?) => "(.*)"(?: e\.g\. .+)?$/gm;

/** Reads one rule a line: `pattern => "replacement" e.g. words that it mends`. */
export function rewrites(text: TemplateStringsArray, ...parts: string[]): Rewrite[] {
  return [...String.raw(text, ...parts).matchAll(RULE)].map(([, from = "", to = ""]) => [new RegExp(from, "g"), to]);
}

export const rewritten = (text: string, rules: readonly Rewrite[]): string =>
  rules.reduce((soFar, rule) => soFar.replace(...rule), text);

/** Puts a list of alternatives, separated by a comma and a space, in the place of the frame's "…". */
export function anyOf(frame: string): (list: TemplateStringsArray) => RegExp {
  return (list) => new RegExp(frame.split("…").join(String.raw(list).trim().split(/,\s+/).join("|")), "gi");
}
