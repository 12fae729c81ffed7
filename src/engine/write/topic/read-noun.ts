import { FUNCTION_WORDS } from "../../check/data/grammar-words.ts";
import { DESTINATION } from "../kinds/data/travel.ts";
import type { Kind } from "../kinds/kind.ts";
import { findTerm, type Term } from "../kinds/lexicon.ts";
import type { Noun, Slots } from "../patterns/fill-pattern.ts";
import { isNoun, isPast, isPlural } from "../sentence/lexicon.ts";
import { goesBare } from "./countability.ts";
import { singularsOf, toPlural, toSecondPerson, withArticle } from "./inflect.ts";
import { isActivity } from "./read-activity.ts";
import { tagWords } from "./tag-words.ts";
import { OPENS_A_TAIL } from "./word-classes.ts";

export interface NounPhrase {
  kind?: Kind;
  /** `x` as typed, `one` "a sump pump", `many` "sump pumps", `unit` "sump pump", `bare` `many` with no "the". */
  slots: Slots & Record<"x" | "many", Noun>;
  /** The phrase without its tail, where it has one: "ramen" of "ramen at home". */
  core?: string;
  /** Nothing says whether "pocket hole jig" takes "a", so it must not stand where an article would be missed. */
  mayNeedArticle: boolean;
}

/** "iPhone 15 Pro" is whatever "iPhone" is. */
const MODEL_WORD = /\d|^(?:pro|max|plus|mini|air|ultra|part|advantage|[a-z])$/i;
/** There are no "cheap Pelotons" to set against dear ones. */
const BRAND = /^(?:i?[A-Z]\w+ )?i?[A-Z][a-z]\w*$/;
const ARTICLE = /^(?:an?|the|your|this|these)$/;
/** What the viewer hopes for, and so not true of "your {unit}" yet. */
const PRAISE = /^(?:\w+-style|perfect|crispy|fluffy|authentic|juicy) /;
/** "The psychology of pricing" is not about psychology, nor "sleep for a toddler" about the viewer's sleep. */
const CHANGES_THE_SUBJECT =
  /^(?:of|as) |^(?:for|in) (?:.* )?(?:year.olds?|month.olds?|bab(?:y|ies)|newborns?|toddler|dogs?|cats?|pupp(?:y|ies))$/;
/** Alone, these name no subject. */
const TOO_WIDE = /^(?:ideas?|business(?:es)?|rules?|methods?|plans?|systems?|routines?|shops?)$/;
/** "Cheap {bare} vs expensive" and "your first {unit}" go wrong after these. */
const JUDGING =
  /^(?:cheap|budget|affordable|expensive|luxury|used|old|new|first|good|bad|great|free|more|fewer|better|\d+-\w+)$/;
const PLACE_NAME =
  /^(?:Lake|Mount|San|Cape|Isle|Costa|Port) |\b(?:Park|Islands?|Beach|Coast|City|Canyon|Falls|Mountains|Trail|Bay|Highlands)$/;
const NAMED_WITH_THE =
  /^[A-Z]\S*(?<!'s) (?:\S+ )*(?:Test|Exam|Marathon|Festival|Trail|Act|Awards?|Museum|Program(?:me)?)$/;
const ONLY_LOOKS_PLURAL = /(?:[rla]us|[rst]is|molasses|betes|(?:[ht]on|ist|nam|net|han|metr|ob|phys|nom)ics)$/;
const LONGEST_UNIT = 4;

/** No article can go before "the baker's oven" or "replacing your roof". */
const isDetermined = (word: string): boolean => /'s$|s'$|^(?:an?|the|your|it|them)$/.test(word);
const isWholeTerm = (words: readonly string[]): boolean => findTerm(words)?.text.split(" ").length === words.length;
export const isPlaceName = (name: string): boolean =>
  /^\p{Lu}/u.test(name) && (PLACE_NAME.test(name) || tagWords(name).every(({ tags }) => tags.has("Place")));

function termOf(head: readonly string[], article?: string): Term | undefined {
  const name = head.join(" ");
  const term = findTerm(head);
  // "the method" is listed for "the snowball method" and "50/30/20 method", not for "brewing methods".
  const isTitle = !isPlural(head.at(-1) ?? "") && (article === "the" || /^[\d\p{Lu}]/u.test(name));
  if (term?.takesThe && term.form === "countable" && !isTitle) return undefined;
  if (term?.kind) return term;
  const inPlural = findTerm(`${name}s`.split(" "));
  if (inPlural?.text.includes(" ") && article) return { ...inPlural, form: "countable" };
  // "Terraform state" is no place.
  const opensAsAPlace = (findTerm(head.slice(0, 1))?.kind ?? DESTINATION) === DESTINATION;
  if (opensAsAPlace && isPlaceName(name)) return { kind: DESTINATION, form: "names", text: name, takesThe: false };
  return findTerm(head.slice(0, head.findLastIndex((word) => !MODEL_WORD.test(word)) + 1)) ?? term;
}

function singularOf(word: string, term: Term): string {
  const listed = term.text.split(/[ -]/).at(-1)?.toLowerCase() ?? "";
  return singularsOf(word).find((singular) => singular.toLowerCase().endsWith(listed)) ?? word;
}

/** The words before the first preposition, unless all of them make one term: "cost of living". */
function headOf(words: readonly string[]): string[] {
  const tailAt = words.findIndex((word, at) => at > 0 && at < words.length - 1 && OPENS_A_TAIL.test(word));
  return words.slice(0, tailAt < 0 || isWholeTerm(words) ? undefined : tailAt);
}

/** The forms that take a word in front, which only a short and plain phrase can. */
function modifiableSlots(unit: Noun, bare: Noun, countable: boolean): Slots {
  const plain = ({ text, plural }: Noun): Noun => ({ text: text.replace(PRAISE, ""), plural });
  const mod = unit.plural ? undefined : plain(unit).text;
  return { unit: plain(unit), bare: countable && BRAND.test(unit.text) ? undefined : plain(bare), mod };
}

/** "Water heater" of "heat pump water heater". A name is never cut, nor a phrase that ends in no noun. */
function shortLabels(head: readonly string[], term?: Term): Slots {
  const [last = "", pair] = [head.at(-1), head.slice(-2)];
  const brand = /^\p{Lu}/u.test(head[0] ?? "") && term?.form === "names" ? term.text : undefined;
  if (!/^[a-z]+$/.test(last) || !isNoun(last)) return { shortLabel: brand };
  if (/^\d+-[a-z]/.test(head[0] ?? "") && head.length > 2) return { shortLabel: `${head[0]} ${last}` };
  const listed = term?.kind && !term.takesThe ? head.slice(-term.text.split(" ").length).join(" ") : undefined;
  const headLabel = findTerm(pair)?.text.includes(" ") ? pair.join(" ") : undefined;
  return { shortLabel: TOO_WIDE.test(listed ?? "") ? undefined : listed, headLabel };
}

export function readNoun(phrase: string): NounPhrase {
  const words = toSecondPerson(phrase).split(" ");
  const article = words.length > 1 && ARTICLE.test(words[0] ?? "") ? words.shift() : undefined;
  const head = headOf(words);
  const [tail, joined] = [words.slice(head.length), head.includes("and") && !isWholeTerm(words)];
  const [first = "", last = ""] = [head[0], head.at(-1)];
  // A determiner inside the head shows a verb before it: "paying off your mortgage" is no mortgage.
  const term = joined || head.slice(1).some((word) => /^(?:an?|your)$/.test(word)) ? undefined : termOf(head, article);
  const isMany = term ? term.form !== "names" && !ONLY_LOOKS_PLURAL.test(last) : !isActivity(head.join(" "));
  const plural = joined || /^(?:pajamas|cattle)$/.test(last) || (isPlural(last) && isMany);
  const countable = term ? term.form === "countable" : !joined && /^an?$/.test(article ?? "") && !isPast(last);
  // One can buy "shoes for flat feet", but not "magnesium before bed".
  const sortOfTail = /^(?:for|of|under|that)$/.test(tail[0] ?? "") ? "tail" : "setting";
  const long = tail.length > 0 ? sortOfTail : undefined;
  const textWith = (word: string): string => [...head.slice(0, -1), word, ...tail].join(" ");
  const endingIn = (word: string, several: boolean): Noun => ({ text: textWith(word), plural: several, long });
  const typed = endingIn(last, plural);
  const unit = term && countable && plural ? endingIn(singularOf(last, term), false) : typed;
  const bare = countable && !plural ? endingIn(toPlural(last), true) : typed;
  const indefinite = { ...unit, text: withArticle(unit.text) };
  const determiner =
    article ?? ((term?.takesThe || NAMED_WITH_THE.test(head.join(" "))) && !plural ? "the" : undefined);
  const undetermined = countable && !plural ? indefinite : typed;
  const x = determiner ? { ...typed, text: `${determiner} ${typed.text}` } : undetermined;
  const isOneOfMany = countable && !term?.takesThe;
  // There is only one "$500 emergency fund", one set of "the 5 love languages", and one "note to my cleaner".
  const isParticular = article !== undefined && (tail.length > 0 || head.some((word) => /'s$|^you$/.test(word)));
  const many = isOneOfMany && !isParticular && !(article === "the" ? /^\d/ : /^[$£€]/).test(first) ? bare : x;
  const isCompound = term !== undefined || !head.some((word) => FUNCTION_WORDS.has(word) || word.endsWith("ed"));
  const isModifiable = isCompound && !long && !joined && head.length <= LONGEST_UNIT && !JUDGING.test(first);
  const keepsItsSubject = !CHANGES_THE_SUBJECT.test(tail.join(" "));
  return {
    mayNeedArticle: !term && !determiner && !plural && !head.some(isDetermined) && !goesBare(last),
    ...(keepsItsSubject && { kind: term?.kind, core: long && [article, ...head].join(" ").trim() }),
    slots: {
      x,
      many,
      one: isOneOfMany && !/^your (?:first|own) /.test(x.text) ? indefinite : x,
      topic: article === "the" || article === "your" ? x : many,
      label: (tail[0] === "of" ? [...head, ...tail] : head).join(" "),
      ...(tail[0] !== "of" && !joined && shortLabels(head, term)),
      ...(isModifiable && modifiableSlots(unit, bare, countable)),
    },
  };
}
