const DECORATION =
  /(?<!\S)(?:#\p{L}\S*|https?:\S+)|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\uFE0F|\u200D/gu;

/** The text without hashtags, links and emoji, on one line. */
export function withoutDecoration(text: string): string {
  return text
    .replace(DECORATION, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,?!](?: |$))/g, "")
    .trim();
}
