import { wordList } from "../../check/word-list.ts";
import { verbOf } from "../sentence/lexicon.ts";
import { toGerund } from "../topic/inflect.ts";
import { type Caption, either, MOST_WORDS } from "./caption.ts";
import { readTokens } from "./read-tokens.ts";
import { has, shape } from "./shape.ts";
import { SURE_TAILS, trim } from "./trim.ts";

const MANNER = / (?:fast|faster|properly|quickly)$/;
const HOW_TO = /^how to (\w+)/i;
/** A topic that can go before a colon, and the words that its shortest name comes after. */
const HEADING = shape("(?!WH|SUBJECT|AUX) ING? ((?!VERB|,)_)+$");
const BEFORE_NAME = shape("ING (PARTICLE|PREP)? (DET first?|(?=(?!GRAMMAR|PARTICLE)_ (?!GRAMMAR)_))");
const NAMES_NOTHING = wordList(`a an one first year month week day life note lessons how
  getting going being living working talking moving sleeping playing caring taking buying recovering filing`);
const HAS_BREAK = /[:.?]\s/;
/** A heading is worth an opening article, and not one from the middle. */
const HEADING_WORTH = 1;

/** Puts a caption that names nothing of the topic under it, where there is room: "Sunscreen: a third of the dose". */
export function underHeading(topic: string): (caption: Caption) => Caption {
  const named = topic.replace(MANNER, "").replace(HOW_TO, (all, verb: string) => (verbOf(verb) ? toGerund(verb) : all));
  const words = readTokens(named, topic);
  const stems = words.flatMap((each) => (has(each, "GRAMMAR") ? [] : each.key.slice(0, 4)));
  const isName = ({ text }: Caption): boolean =>
    named.includes(text) && !text.split(" ").every((each) => NAMES_NOTHING.has(each));
  const start = BEFORE_NAME.length(words);
  // "Owning a laundromat" is about a laundromat, but "stargazing in a city" is not about a city.
  const shortest = start === 2 && has(words[1], "DET") ? 1 : 2;
  const short = trim(words.slice(start), { from: shortest, tails: SURE_TAILS }).filter((it) => it.length >= shortest);
  const headings = HEADING.test(words) ? either([...trim(words, { tails: SURE_TAILS }), ...short].filter(isName)) : [];
  return (caption) => {
    const { text, length, points, trail } = caption;
    if (stems.some((stem) => text.toLowerCase().includes(stem))) return { ...caption, trail: [...trail, "named"] };
    const heading = headings.findLast((each) => each.length + length <= MOST_WORDS);
    if (!heading || HAS_BREAK.test(text)) return caption;
    return { text: `${heading.text}: ${text}`, length, points: points + HEADING_WORTH, trail: [...trail, "headed"] };
  };
}
