const MARKUP: readonly (readonly [RegExp, string])[] = [
  [/^[ \t]{0,8}(?:#{1,6} .*|\|.*|[-*_=]{3,}[ \t]*)$/gm, ""],
  [/^[ \t]{0,8}(?:[-*+•]|\d{1,3}[.)]) (?:\[[ x]\] )?/gm, "\n"],
  [/^[ \t]{0,8}>+ ?/gm, ""],
  [/!\[[^[\]\n]{0,200}\]\([^()\s]{0,400}\)/g, ""],
  [/\[([^[\]\n]{1,200})\]\([^()\s]{0,400}\)/g, "$1"],
  // Stage directions, caption tags and time stamps are not said aloud.
  [/\[[^[\]\n]{0,120}\]|<\/?[a-z][^<>\n]{0,80}>|\((?:laugh|pause|music|sigh|beat|b-roll|cut to)[^()\n]{0,60}\)/gi, ""],
  [/^\(?\d{1,2}:\d\d(?::\d\d)?\)?(?= [^ap]|$)/gm, ""],
  [/[*`]+|~~|(?<!\w)_{1,2}|_{1,2}(?!\w)/g, ""],
  [/^ ?(?:speaker ?\d?|host|narrator|hook|intro|outro|body|cta|vo|voice-?over): /gim, "\n"],
];
const SENTENCE_END =
  /(?<=[.!?…؟।]["”’)]?)(?<!\b(?:Mr|Mrs|Ms|Dr|St|vs|approx|e\.g|i\.e|U\.S|[A-HJ-Z])\.)(?:(?<![ap]\.m\.) | (?=\p{Lu}))|(?<=[。！？])/u;

/** The sentences of a script as they would be said, without Markdown, code or stage directions. */
export function splitSentences(script: string): string[] {
  const prose = script
    .replace(/\r\n?/g, "\n")
    .split("```")
    .filter((_, index) => index % 2 === 0)
    .join("\n\n");
  return MARKUP.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), prose)
    .split(/\n[ \t]{0,8}\n|(?<![,;]|\b(?:the|a|and|but|of|to|that|so|when|because))\n(?=\p{Lu}\p{Ll})/u)
    .flatMap((paragraph) => paragraph.replace(/\s+/g, " ").split(SENTENCE_END))
    .map((sentence) => sentence.trim())
    .filter((sentence) => /\p{L}/u.test(sentence));
}
