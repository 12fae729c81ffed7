/** The words of a list written with spaces or line breaks between them. */
export function wordList(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Looks a word up in lists kept by name: `{ time: "hour day" }` maps "day" to "time". */
export function wordTable<Name extends string>(lists: Record<Name, string>): ReadonlyMap<string, Name> {
  const names = Object.keys(lists) as Name[];
  return new Map(names.flatMap((name) => [...wordList(lists[name])].map((word) => [word, name] as const)));
}
