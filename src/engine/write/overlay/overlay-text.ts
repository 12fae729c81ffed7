/** A version of the line for the screen, 2 to 7 words long. */
export function overlayText(text: string, topic?: string): string {
  const fits = (part: string): boolean => /^\S+(?: \S+){1,6}$/.test(part);
  const parts = [text, ...text.split(/(?<=[.?!:]) /), topic ?? ""].map((part) => part.trim().replace(/[.:]$/, ""));
  return parts.find(fits) ?? `About ${text.split(" ").reduce((a, b) => (b.length > a.length ? b : a))}`;
}
