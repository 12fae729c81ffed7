/** What typing in haste and dictation leave out. Forms that are also words ("ill", "were", "its") are left alone. */
const SHORTHAND: readonly (readonly [RegExp, string])[] = [
  [/(?<!\S)[Ii](ve|m)(?= )/g, "I'$1"],
  [/\b(do|does|did|is|are|was|were|has|have|had|could|would|should|ca|wo)nt\b/gi, "$1n't"],
  [/\b(that|there|what|here)s\b/gi, "$1's"],
  [/\b(you|they)(re|ve)\b/gi, "$1'$2"],
  [/(?<!\S)ur(?= (?:not|just|so|an?|the|never|still|probably) )/g, "you're"],
  [/(?<!\S)ur(?= \w{1,20}ing\b)/g, "you're"],
  [/(?<!\S)ur(?= )/g, "your"],
  [/(?<!\S)(?:bc|cuz|cos)(?= )/g, "because"],
  [/(?<!\S)u(?=[ ,.?!]|$)(?! (?:turn|bend|bolt|lock|shape))/g, "you"],
  [/,? (?:lol|lmao|haha|tbh|ngl|fr)(?=[.?!]*$)/gi, ""],
];

/** An English sentence with its apostrophes restored and its chat shorthand gone. */
export function spellOut(sentence: string): string {
  return SHORTHAND.reduce((text, [short, full]) => text.replace(short, full), sentence);
}
