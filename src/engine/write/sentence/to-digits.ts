const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const VALUES = new Map([
  ...SMALL.map((word, index): [string, number] => [word, index]),
  ...TENS.map((word, index): [string, number] => [word, 20 + index * 10]),
]);
const SIGNS: Record<string, string> = { dollar: "$", buck: "$", euro: "€", quid: "£" };

const ONE_TO_NINE = SMALL.slice(1, 10).join("|");
const UNDER_100 = `(?:(?:${TENS.join("|")})(?:[- ](?:${ONE_TO_NINE}))?|${SMALL.slice(1).join("|")})\\b`;
const UNDER_1000 = `(?:(?:${UNDER_100}|a)[ -]hundred\\b(?:[ -](?:and[ -])?${UNDER_100})?|${UNDER_100})`;
const WHOLE = `(?:(?:${UNDER_1000}|a)[ -]thousand\\b(?:[ -](?:and[ -])?${UNDER_1000})?|${UNDER_1000})`;
const SPOKEN = new RegExp(`(?<![\\w'-])(${WHOLE})(?: point (zero|${ONE_TO_NINE})\\b| (and a half))?`, "gi");
const WITH_UNIT =
  /(?<![\w$€£.,:-])(\d[\d,.]{0,14})( million| billion)?[ -](percent|per cent|dollar|buck|euro|quid)s?\b/gi;

const NUMBER_WORD = `(?:${[...VALUES.keys(), "hundred", "thousand"].join("|")})`;
/** "Two thirty", "twenty twenty" and "a few hundred" are not one plain amount, and "one eighth" is a name for a part. */
const UNCLEAR_BEFORE = new RegExp(`\\b(?:${NUMBER_WORD}|half|point) $`, "i");
const UNCLEAR_AFTER = new RegExp(
  `^(?:[- ](?:${NUMBER_WORD}|oh|point|half(?!-)|halves|(?:third|quarter|\\w{3,7}th)s?(?<!months?))\\b|-(?:and|on|to|by)-)`,
  "i",
);
/** Beside a sum, digits would run into it: "two $55 tickets", "$999 two years earlier". */
const SUM_BEFORE = /(?:\d|\b(?:dollar|buck|euro)s) $/;
const SUM_AFTER = /^ [$€£]\d/;
const HAS_LARGER = new RegExp(`\\d|\\b(?!(?:zero|one|two)\\b)${NUMBER_WORD}\\b`, "i");
const NEEDS_DIGITS = /^[ -](?:percent|per cent|dollar|buck|euro|quid)s?\b/i;

/** Writes spoken amounts as digits with their signs: "forty-five dollars" as "$45". A lone "one" stays a word. */
export function toDigits(text: string): string {
  const hasLarger = HAS_LARGER.test(text);
  return text
    .replace(
      SPOKEN,
      (said: string, whole: string, tenths: string | undefined, half: string | undefined, at: number) => {
        const after = text.slice(at + said.length, at + said.length + 24);
        const before = text.slice(Math.max(0, at - 12), at);
        if (UNCLEAR_BEFORE.test(before) || UNCLEAR_AFTER.test(after)) return said;
        if ((SUM_BEFORE.test(before) && !NEEDS_DIGITS.test(after)) || SUM_AFTER.test(after)) return said;
        if ((/^one$/i.test(said) || (/^two$/i.test(said) && !hasLarger)) && !NEEDS_DIGITS.test(after)) return said;
        const decimals = half ? ".5" : tenths ? `.${VALUES.get(tenths.toLowerCase())}` : "";
        const article = /^a /i.test(said) && after.startsWith("-") ? said.slice(0, 2) : "";
        return article + String(amountOf(whole)).replace(/\B(?=(?:\d{3}){1,2}$)/g, ",") + decimals;
      },
    )
    .replace(WITH_UNIT, (_, amount: string, scale = "", unit: string) => {
      const sign = SIGNS[unit.toLowerCase()];
      return sign ? sign + amount + scale : `${amount}%`;
    });
}

function amountOf(spoken: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of spoken.toLowerCase().split(/[ -]/)) {
    if (word === "hundred") rest = (rest || 1) * 100;
    else if (word === "thousand") [thousands, rest] = [(rest || 1) * 1000, 0];
    else rest += VALUES.get(word) ?? 0;
  }
  return thousands + rest;
}
