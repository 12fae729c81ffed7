import { wordList } from "../../check/word-list.ts";
import { findTerm } from "../kinds/lexicon.ts";
import { isFunctionWord, isNumber, isPast, isPlural, verbOf } from "../sentence/lexicon.ts";

const SHORTHAND: readonly (readonly [RegExp, string])[] = [
  [/(?<=[\dk]) ?\/ ?(?:mo|month)\b/gi, " a month"],
  [/(?<=[\dk]) ?\/ ?(?:yr|year)\b/gi, " a year"],
  [/(?<=[\dk]) ?\/ ?(?:wk|week)\b/gi, " a week"],
  [/(?<=[\dk]) ?\/ ?(?:hr|hour)\b/gi, " an hour"],
  [/(?<=[\dk]) ?\/ ?(day|night)\b/gi, " a $1"],
  [/(?<=\d) ?hrs\b/gi, " hours"],
  [/(?<=\d) ?mins?\b/gi, " minutes"],
  [/(?<=\d) ?yrs\b/gi, " years"],
  [/(?<=\d) ?wks\b/gi, " weeks"],
  [/(?<=\d) ?mos\b/gi, " months"],
  [/(?<!\S)~(?=[$€£]?\d)/g, "about "],
  [/(?<!\S)w\/o(?= )/g, "without"],
  [/(?<!\S)w\/(?= )/g, "with"],
  [/(?<!\S)avg(?= )/gi, "average"],
  [/(?<!\S)incl\.?(?= )/g, "including"],
  [/(?<!\S)ppl\b/g, "people"],
  [/(?<=[a-z] )\+(?= [a-z])/g, "and"],
  [/(?<=\S )=(?= \p{Sc}\d\S{0,8} [a-z]{2,20}[^s ]\b(?<! per| each| total))/gu, "was a"],
  [/(?<=\S )=(?= \S)/g, "was"],
  [/^(?=(?:best|worst|biggest|cheapest|hardest) [a-z]+ (?:was|is|cost) )/i, "the "],
  [/(?<= )([$€£]?\d[\d,.]{0,12}[%k]?) ?(?:->|→) ?(?=[$€£]?\d)/g, "went from $1 to "],
  [/\b(?:went|from|went from) went from\b/g, "went from"],
  [/(?<=^(?:raised|cut|dropped|grew|lowered) (?:\w+ ){0,3})went /i, ""],
];
/** What a note names with no "the", because its writer has only one in mind. */
const ONE_OF_A_KIND = wordList(`system kit machine unit battery roof engine course job project trip bill quote permit
  repair salesman dealer landlord doctor vet dentist plumber electrician contractor installer mechanic bank client
  customer buyer seller agent inspector builder code app warranty lease teacher manager recruiter`);
/** A note that opens with one of these tells what happened to its writer, or to the subject. */
const UNDERGONE =
  /^(?:stung|bitten|diagnosed|rejected|fired|laid|hired|quoted|charged|told|born|based|founded|ranked|rated|used|took(?! (?:it|them|up|out|a) )|cost|lasted|paid for|made (?:from|of|in)|\w+ed (?:in|on|at|by|with)\b)/i;

/** Facts jotted as notes, written out: "stopped the ads, saved $90/mo" as "we stopped the ads and saved $90 a month". */
export function fromNotes(facts: readonly string[]): string[] {
  const speaker = facts.some((fact) => /\b(?:we|our)\b/i.test(fact)) ? "we" : "I";
  return facts.map((fact) => {
    const text = SHORTHAND.reduce((note, [short, full]) => note.replace(short, full), fact);
    const uncapitalized = text.charAt(0).toLowerCase() + text.slice(1);
    if (/^been /.test(uncapitalized)) return `${speaker}'ve ${uncapitalized}`;
    if (/^(?:took|cost) (?:me |us |about )?(?:one |[$€£]?\d)(?!.{0,20} off\b)/.test(uncapitalized))
      return `it ${uncapitalized}`;
    if (lacksArticle(text)) return `the ${uncapitalized}`;
    if (!lacksSpeaker(text)) return text;
    const parts = uncapitalized.split(", ");
    const isTwoDeeds = parts.length === 2 && isPast(parts[1]?.split(" ", 1)[0] ?? "");
    return `${speaker} ${parts.join(isTwoDeeds ? " and " : ", ")}`;
  });
}

/** "Salesman promised 7 years" lacks one, but "revenue doubled" and "Mom called" do not. */
function lacksArticle(note: string): boolean {
  const [first = "", next = ""] = note.toLowerCase().split(" ", 2);
  const isCountable = ONE_OF_A_KIND.has(first) || findTerm([first])?.form === "countable";
  return (
    isCountable &&
    !isPlural(first) &&
    (isPast(next) || /^(?:is|was|has|costs|says|takes|lasts|expires|runs|needs)$/.test(next))
  );
}

/** "Sold 40 mugs" lacks one, but "used cars cost more" and "cut flowers last a week" do not. */
function lacksSpeaker(note: string): boolean {
  const [clause = ""] = note.toLowerCase().split(/,|;| and | but | that | who /, 1);
  const [first = "", next = "", ...rest] = clause.split(" ");
  if (!isPast(first) || UNDERGONE.test(note) || !verbOf(first)) return false;
  const takesObject = isNumber(next) || isFunctionWord(next);
  const hasOwnVerb = rest.some((key) => /^(?:is|are|was|were|has|have|costs?|beats?)$/.test(key) || isPast(key));
  // "Referred hires stay longer" and "used paint dries faster" are whole sentences.
  const goesOn =
    rest.slice(0, 2).some((key) => verbOf(key)?.present === key) ||
    (isPlural(next) && verbOf(rest[0] ?? "")?.base === rest[0]);
  return takesObject || (!hasOwnVerb && verbOf(first)?.base !== first && !goesOn);
}
