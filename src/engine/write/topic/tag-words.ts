import nlp from "compromise/two";

export interface Word {
  text: string;
  lower: string;
  tags: ReadonlySet<string>;
  /** True where the word could be a noun or a verb, so that its tags are a guess. */
  ambiguous: boolean;
}

/** Tags each space-separated word. A hyphenated word or a contraction takes the tags of its last written part. */
export function tagWords(text: string): Word[] {
  const terms = nlp(text).docs.flatMap((sentence) => sentence.filter((term) => term.text !== ""));
  let next = 0;
  return text.split(" ").map((word) => {
    let term: (typeof terms)[number] | undefined;
    for (let rest = word; terms[next] && rest.includes(terms[next]?.text ?? ""); next++) {
      term = terms[next];
      rest = rest.slice(rest.indexOf(term?.text ?? "") + (term?.text.length ?? 0));
    }
    const ambiguous = term !== undefined && "switch" in term && /Verb|Present/.test(String(term.switch));
    return { text: word, lower: word.toLowerCase(), tags: term?.tags ?? new Set(), ambiguous };
  });
}

export const joinWords = (words: readonly Word[]): string => words.map((word) => word.text).join(" ");
