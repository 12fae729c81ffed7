const FIGURE = /\p{Nd}[\p{Nd},.]*/gu;

/** Each signal and its points. The words are English; figures, length and place count in any language. */
const SIGNALS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Sc}%円]|\b(?:euros?|pesos|reais|dólares|grand|cents|por ciento|prozent|pour cent)\b/iu, 2],
  [/\d (?:out )?(?:of|in) (?:\w+ )?\d|\bfrom \S{1,12} (?:\w+ ){0,3}to \S?\d/i, 2],
  [/\b(?:than|instead of|twice|half|doubled?|tripled?|halved|\d+ times|más de|mais do que|plus que|mehr als)\b/i, 1.5],
  [/\b(?:only|alone|not (?:one|once|a single)|a single|never|nobody|no one|none|zero|entire|every single)\b/i, 1.5],
  [/\b(?:turn(?:s|ed) out|the whole time|all along|already|wasn't|weren't|isn't|without|even|wrong|real reason)\b/i, 1],
  [/\b(?:biggest|best|worst|cheapest|hardest|oldest|most expensive|worth)\b/i, 1],
  [/\b(?:lost|losing|cost|costing|paid|saved|beat|wast(?:ed|ing)|quit|fired|failed|killed|dropped|fell|cut)\b/i, 1],
  [/\b(?:found|discovered|there was|came from|because|realized|realised|caught|told me|said)\b/i, 0.5],
  // Greetings, channel business and sign-offs.
  [/^(?:hi|hey|hello|yo|hola|bonjour|hallo|good (?:morning|afternoon|evening)|what's up|morning,)\b/i, -8],
  [
    /\b(?:welcome (?:back|to)|subscribe\w*|my channel|the channel|link in|in the comments|sponsor\w*|promo code)\b/i,
    -8,
  ],
  [/\b(?:thanks? (?:you )?for|see you|follow (?:me|for)|let me know|that's (?:it|all)|bye|my name is)\b|https?:/i, -8],
  [/\b(?:use (?:my )?code|(?:this|today's|next|last) (?:video|episode|post)|hope (?:you|this)|sorry)\b/i, -8],
  [/\b(?:I'll|we'll|I'm (?:going to|gonna)|wanted to|thought I'd|let's|I (?:have|need) to|of you|people ask)\b/i, -4],
  [/\b(?:today|anyway|other than that|as well|next (?:week|month|time)|as I (?:said|mentioned))\b/i, -2],
  // Background and routine.
  [/\b(?:usual|usually|normal|routine|nothing (?:fancy|special)|the same|standard|fine|as always|boring)\b/i, -1.5],
  [/\b(?:a few|a couple|a bit|a fair bit|sort of|kind of|more or less|maybe|pretty|stuff|things|mostly)\b/i, -1],
  [
    /^(?:so,? )?(?:(?:I|we)(?:'ve| have) been|(?:I|we) (?:run|work|own|live|started|began)|we're|I'm|it's been)\b/i,
    -2.5,
  ],
  [/^(?:after that|first,|next,|finally)|\b(?:also|still)\b/i, -1],
  [/\?$/, -1.5],
];

/** How likely a sentence is to make someone stop scrolling, from signals that need no tagging. Above 2 is worth a look. */
export function strikingness(sentence: string): number {
  const figures = sentence.match(FIGURE) ?? [];
  // 41 reads as counted, 40 as guessed.
  const exact = figures.some((figure) => /^\d[\d,.]*[1-9]$/.test(figure) || figure.length > 3);
  const length = Math.min(sentence.length, 120) / 80 - (sentence.length < 25 ? 1 : 0);
  return SIGNALS.reduce(
    (sum, [signal, points]) => sum + (signal.test(sentence) ? points : 0),
    (figures.length ? 1 : 0) + (figures.length > 1 ? 0.5 : 0) + (exact ? 1 : 0) + length,
  );
}
