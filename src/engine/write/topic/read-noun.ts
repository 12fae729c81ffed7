import { DESTINATION } from "../kinds/data/travel.ts";
import type { Kind } from "../kinds/kind.ts";
import { findTerm, type Term } from "../kinds/lexicon.ts";
import type { Noun, Slots } from "../patterns/fill-pattern.ts";
import { isGerund, isPlural, singularsOf, toPlural, toSecondPerson, withArticle } from "./inflect.ts";
import { tagWords } from "./tag-words.ts";

export interface NounPhrase {
  kind?: Kind;
  /** `x` as typed, `one` "a sump pump", `many` "sump pumps", `unit` "sump pump", `bare` `many` with no "the". */
  slots: Slots & Record<"x" | "many", Noun>;
  /** The phrase without its tail, where it has one: "ramen" of "ramen at home". */
  core?: string;
}

const ARTICLE = /^(?:an?|the|your|this|these)$/;
const OPENS_A_TAIL =
  /^(?:for|in|on|at|with|without|from|to|of|under|over|after|before|during|as|near|that|who|when|while|by|about|between|you|like|into|around|per|using)$/;
/** "Cheap {bare} vs expensive" and "your first {unit}" go wrong after these. */
const JUDGING =
  /^(?:cheap|budget|affordable|expensive|luxury|used|old|new|first|good|bad|great|free|more|fewer|better)$/;
const PLACE_NAME =
  /^(?:Lake|Mount|San|Cape|Isle|Costa|Port) |\b(?:Park|Islands?|Beach|Coast|City|Canyon|Falls|Mountains|Trail|Bay|Highlands)$/;
const LONGEST_UNIT = 4;

/** "iPhone 15 Pro" is whatever "iPhone" is. */
function termOf(head: string[]): Term | undefined {
  const model = head.findLastIndex((word) => !/\d|^(?:pro|max|plus|mini|air|ultra|part|advantage|[a-z])$/i.test(word));
  const term = findTerm(head);
  const name = head.join(" ");
  const isPlace =
    /^\p{Lu}/u.test(name) &&
    !term?.kind &&
    (PLACE_NAME.test(name) || tagWords(name).every(({ tags }) => tags.has("Place")));
  if (isPlace) return { kind: DESTINATION, form: "names", text: name, takesThe: false };
  return term?.kind ? term : (findTerm(head.slice(0, model + 1)) ?? term);
}

function singularOf(word: string, term: Term): string {
  const listed = term.text.split(/[ -]/).at(-1)?.toLowerCase() ?? "";
  return singularsOf(word).find((singular) => singular.toLowerCase().endsWith(listed)) ?? word;
}

export function readNoun(phrase: string): NounPhrase {
  const words = toSecondPerson(phrase).split(" ");
  const article = words.length > 1 && ARTICLE.test(words[0] ?? "") ? words.shift() : undefined;
  const listedWhole = findTerm(words)?.text.split(" ").length === words.length;
  const tailAt = listedWhole
    ? -1
    : words.findIndex((word, at) => at > 0 && at < words.length - 1 && OPENS_A_TAIL.test(word));
  const head = tailAt < 0 ? words : words.slice(0, tailAt);
  const tail = words.slice(head.length);
  const last = head.at(-1) ?? "";
  const found = termOf(head);
  // "the method" is listed for "the snowball method" and "50/30/20 method", not for "brewing methods".
  const isTitle = !isPlural(last) && (article === "the" || /[\d\p{Lu}]/u.test(head[0] ?? ""));
  const term = found?.takesThe && found.form === "countable" && !isTitle ? undefined : found;
  const joined = head.includes("and") && !listedWhole;
  const plural =
    joined || (term?.form !== "names" && isPlural(last) && (!isGerund(head[0] ?? "") || term !== undefined));
  const countable = !joined && (term ? term.form === "countable" : /^an?$/.test(article ?? ""));
  const ending = (word: string): string => [...head.slice(0, -1), word, ...tail].join(" ");
  const unit = ending(countable && plural && term ? singularOf(last, term) : last);
  const bare = ending(countable && !plural ? toPlural(last) : last);
  const ownArticle = article ?? (term?.takesThe && !plural ? "the" : undefined);
  const typed = ownArticle ? `${ownArticle} ${ending(last)}` : countable && !plural ? withArticle(unit) : ending(last);
  const long = tail.length > 0 ? ("tail" as const) : undefined;
  const x = { text: typed, plural, long };
  const takesModifiers = tail.length === 0 && !joined && head.length <= LONGEST_UNIT && !JUDGING.test(head[0] ?? "");
  const isBrand = countable && /^(?:i?[A-Z][a-z]+ ?)+$/.test(unit);
  const isOneOfMany = countable && !term?.takesThe;
  const many = isOneOfMany ? { text: bare, plural: true, long } : x;
  return {
    kind: joined ? undefined : term?.kind,
    core: tail.length > 0 ? [article, ...head].join(" ").trim() : undefined,
    slots: {
      x,
      many,
      topic: article === "the" || article === "your" ? x : many,
      one: isOneOfMany && !/^your (?:first|own) /.test(typed) ? { text: withArticle(unit), plural: false, long } : x,
      unit: takesModifiers ? { text: unit, plural: plural && !countable } : undefined,
      bare: takesModifiers && !isBrand ? { text: bare, plural: many.plural } : undefined,
      mod: takesModifiers && (countable || !plural) ? unit : undefined,
      label: head.join(" "),
    },
  };
}
