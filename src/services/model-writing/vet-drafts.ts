import { ModelFailure } from "../../clients/model-failure.ts";
import { FUNCTION_WORDS } from "../../engine/check/data/grammar-words.ts";
import { isClearlyNotEnglish } from "../../engine/check/language.ts";
import { readLine } from "../../engine/check/line.ts";
import { assess } from "../../engine/score/assess.ts";
import type { Brief, Draft, FlagCode, WrittenHook } from "../../engine/vocabulary.ts";
import { LONGEST_HOOK } from "../../engine/vocabulary.ts";
import { isNearDuplicate, wordingOf } from "../../engine/write/likeness.ts";
import { fits } from "../../engine/write/overlay/caption.ts";
import { selectHooks } from "../../engine/write/select-hooks.ts";
import { ENGLISH, hasForeignText } from "../generation/brief-language.ts";
import { PROMPT_FILES } from "./prompt-files.ts";
import type { Material } from "./quote-material.ts";

export type ModelBrief = Brief & Material;

/** A model's drafts, less those that must not be returned. */
export interface Vetted {
  brief: Brief;
  drafts: Draft[];
  /** Further texts that can back a claim. Past hooks are not among them: they show only a voice. */
  supports: string[];
  /** False for a language that the scorer cannot rate. */
  isRated: boolean;
  /** Why each of the others was dropped. */
  faults: string[];
  notes: string[];
}

const FAULTS: Partial<Record<FlagCode, string>> = {
  unsupported_claim: "with a claim that the brief does not back",
  banned_word: "with a banned word",
  placeholder: "with a blank to fill",
  garbled: "garbled",
};
const NOTES = {
  unrated:
    "The scorer reads only English, so these hooks are in the model's order. Of their claims, only the figures were checked.",
  english: "The brief does not look English, but the model wrote English. Set language to choose.",
};
const DEBRIS = /\ufffd|<\||[{}]|\\[nu"]/;
const UNSPACED_CAPTION = /^[^ a-z]{2,16}$/i;
const PROMPT_EXAMPLES = PROMPT_FILES.craft.match(/(?<=: ").+(?=")/g) ?? [];
/** What a place in the model's order is worth: a tie-break beside a score, and everything without one. */
const MERIT_FOR_A_PLACE = { rated: 0.3, unrated: 1000 };

function isPlainlyEnglish(text: string): boolean {
  const grammar = readLine(text).words.filter((word) => word.text.length > 2 && FUNCTION_WORDS.has(word.text));
  return grammar.length >= 2 && !isClearlyNotEnglish(text);
}

function wantsEnglish(brief: ModelBrief, drafts: readonly Draft[]): boolean {
  if (brief.language) return ENGLISH.test(brief.language);
  if (brief.original ? isClearlyNotEnglish(brief.original) : hasForeignText(brief)) return false;
  // A short topic hides its language, but shows it when the model's foreign lines take up its words.
  const foreign = drafts.map(({ text }) => text.toLowerCase()).filter(isClearlyNotEnglish);
  const words = (brief.original ?? brief.topic).toLowerCase().match(/\p{L}{4,5}/gu) ?? [];
  return foreign.length * 2 <= drafts.length || !words.some((word) => foreign.some((line) => line.includes(word)));
}

function tally(faults: readonly string[]): string {
  return [...Map.groupBy(faults, (fault) => fault)].map(([fault, { length }]) => `${length} ${fault}`).join(", ");
}

/** Fails if no draft is left. `ownFault` is a further check, which names what it finds. */
export function vetDrafts(
  all: readonly Draft[],
  brief: ModelBrief,
  ownFault?: (text: string) => string | undefined,
): Vetted {
  const supports = [brief.stance, brief.audience, brief.creator, brief.original].filter((text) => text !== undefined);
  const pastLines = [...(brief.voice_examples ?? []), ...PROMPT_EXAMPLES].map((line) => wordingOf(line));
  const isRated = wantsEnglish(brief, all);
  const isOffLanguage = isRated ? isClearlyNotEnglish : isPlainlyEnglish;
  // An English brief about a foreign name can look foreign, and the model may have known better.
  const trustsModel = !isRated && !brief.language && !all.some(({ text }) => isClearlyNotEnglish(text));

  function flaggedFault(text: string): string | undefined {
    if (DEBRIS.test(text)) return FAULTS.garbled;
    return assess(text, brief, supports)
      .flags.map(({ code }) => FAULTS[code])
      .find(Boolean);
  }

  function faultOf({ text, archetype }: Draft): string | undefined {
    const { length } = [...text];
    if (length > LONGEST_HOOK) return "too long";
    if (length < 3 || (isRated && !text.includes(" "))) return FAULTS.garbled;
    if (brief.archetypes?.length && !brief.archetypes.includes(archetype)) return "of another archetype";
    if (!trustsModel && isOffLanguage(text)) return "in the wrong language";
    const wording = wordingOf(text);
    if (pastLines.some((past) => isNearDuplicate(past, wording))) return "copied from an example";
    return flaggedFault(text) ?? ownFault?.(text);
  }

  const drafts: Draft[] = [];
  const faults: string[] = [];
  for (const draft of all) {
    const { overlay = "" } = draft;
    const fault = faultOf(draft);
    const isCaption = fits(overlay) || (!isRated && UNSPACED_CAPTION.test(overlay));
    if (fault) faults.push(fault);
    else drafts.push({ ...draft, overlay: isCaption && !flaggedFault(overlay) ? overlay : undefined });
  }
  if (drafts.length === 0) throw new ModelFailure("no_usable_hooks", { dropped: tally(faults) });
  const notes = isRated ? [] : [trustsModel ? NOTES.english : NOTES.unrated];
  return { brief, drafts, supports, isRated: isRated || trustsModel, faults, notes };
}

/** Up to `count` lines that differ from each other, best first: by score or, where there is none, as the model gave them. */
export function rankDrafts({ brief, drafts, supports, isRated }: Vetted, count: number): WrittenHook[] {
  const step = MERIT_FOR_A_PLACE[isRated ? "rated" : "unrated"];
  const placed = drafts.map((draft, place) => ({ ...draft, merit: -step * place }));
  if (isRated) return selectHooks(placed, { ...brief, count }, supports);
  const placeOf = (line: Draft): number => drafts.findIndex(({ text }) => text === line.text);
  return selectHooks(placed, { ...brief, count: drafts.length }, supports)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .slice(0, count);
}

/** What the caller should know about `kept` hooks chosen from these drafts, of which a later check `refused` some. */
export function notesOn(
  { brief, drafts, faults, notes }: Vetted,
  kept: number,
  refused: readonly string[] = [],
): string[] {
  if (kept >= brief.count) return notes;
  const repeats = Array<string>(drafts.length - kept - refused.length).fill("too like another");
  const dropped = tally([...faults, ...refused, ...repeats]);
  const cause = dropped ? `of the model's lines, the checks dropped ${dropped}` : "the model wrote no more";
  return [...notes, `Wrote ${kept} of the ${brief.count} asked for: ${cause}.`];
}
