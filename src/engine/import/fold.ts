/** Reduces text to its letters and digits, so that case, accents, spacing and punctuation make no difference. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\ufe0f]|[^\p{L}\p{N}\p{M}]+/gu, "");
}
