export const FEWEST_WORDS = 2;
export const MOST_WORDS = 7;

/** One way to put some of a line on screen. */
export interface Caption {
  text: string;
  length: number;
  /** What its words are worth, less what its cuts cost. */
  points: number;
  /** How it was made: the place of each word kept, each word put in and the name of each rule used. */
  trail: readonly (number | string)[];
}

/**
 * The ways to put one phrase, of which only the best at each length is kept. A line's captions are built up from its
 * phrases', so the best mix of cuts is found without trying every mix.
 */
export type Captions = readonly Caption[];

export const NOTHING: Captions = [{ text: "", length: 0, points: 0, trail: [] }];
/** Punctuation and the end of a contraction join the word before. */
const CLINGS = /^(?:[,.:;?!…]|'(?:s|re|m|ve|ll|d)\b)/;

export function fits(text: string): boolean {
  const { length } = text.split(" ");
  return length >= FEWEST_WORDS && length <= MOST_WORDS;
}

export function exactly(text: string, points = 0, step: number | string = text): Captions {
  const length = text ? (text.includes(" ") ? text.split(" ").length : 1) - Number(CLINGS.test(text)) : 0;
  return [{ text, length, points, trail: step === "" ? [] : [step] }];
}

/** Names the rule that made these captions. The ranker has learned what each is worth. */
export function by(rule: string, ...phrases: readonly (Captions | string)[]): Captions {
  return join(exactly("", 0, rule), ...phrases);
}

export function either(...choices: readonly Captions[]): Captions {
  const best: Caption[] = [];
  for (const choice of choices) {
    for (const caption of choice) {
      if (caption.length <= MOST_WORDS && caption.points > (best[caption.length]?.points ?? -Infinity))
        best[caption.length] = caption;
    }
  }
  return best.filter(Boolean);
}

/** The phrases one after another. A number among them adds to the points. */
export function join(...phrases: readonly (Captions | string | number)[]): Captions {
  const [first = NOTHING, ...rest] = phrases.map((phrase) =>
    typeof phrase === "number" ? exactly("", phrase) : typeof phrase === "string" ? exactly(phrase) : phrase,
  );
  return rest.reduce(append, first);
}

function append(starts: Captions, endings: Captions): Captions {
  const best: Caption[] = [];
  for (const ending of endings) {
    const space = ending.text && !CLINGS.test(ending.text) ? " " : "";
    for (const start of starts) {
      const [length, points] = [start.length + ending.length, start.points + ending.points];
      if (length > MOST_WORDS || points <= (best[length]?.points ?? -Infinity)) continue;
      const text = start.text ? start.text + space + ending.text : ending.text;
      best[length] = { text, length, points, trail: [...start.trail, ...ending.trail] };
    }
  }
  return best.filter(Boolean);
}
