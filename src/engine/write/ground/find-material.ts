import { auxiliaryOf, isFunctionWord, isPast } from "../sentence/lexicon.ts";
import { readStatement } from "../sentence/read-statement.ts";
import { OBJECT_PRONOUNS } from "../sentence/word-lists.ts";
import { lastKey, say, type Words } from "../sentence/words.ts";
import { type Form, readForms } from "./read-forms.ts";
import type { Sentence } from "./read-passage.ts";
import { runsOn } from "./run-on.ts";
import { LONGEST_HOOK, type Setting } from "./setting.ts";
import { HEARSAY, OUTCOME, REBUTTAL } from "./signals.ts";
import { standsAlone } from "./stands-alone.ts";

/** One thing that the creator said, cut to hook length and able to stand alone. */
export interface Material extends Form {
  sentence: Sentence;
  /** From below 0 for a last resort to 10 for the best line. */
  strength: number;
}

const STRENGTH = { lead: 10, fact: 3, perChance: 6, perDoubt: -6, spokenBesideFacts: -0.5 };
/** Only this many sentences are parsed, however long the script. */
const READ = { leads: 3, others: 8 };
/** A script's sentence with less chance than this is filler. A fact was picked out by the creator, and is never that. */
const LEAST_CHANCE = { lead: 0.03, other: 0.4 };
/** Where the best line cannot be told, another leads only if it was at least this likely beside it. */
const RIVAL_LEAD = 0.4;
const DETAIL_SHARE = 0.8;
const MAY_END_A_SENTENCE =
  /^(?:more|less|once|all|for|in|on|about|off|up|out|did|had|was|do|does|is|not|enough|half|\w+n't)$/;

/** The best line of a passage that can be told, and then whatever else in it is worth telling. */
export function findMaterial(passage: readonly Sentence[], setting: Setting): Material[] {
  const least = Math.max(LEAST_CHANCE.lead, RIVAL_LEAD * Math.max(...passage.map(({ roles }) => roles.point)));
  const leads = passage
    .filter(({ spoken, roles }) => !spoken || roles.point >= least)
    .sort((a, b) => b.roles.point - a.roles.point)
    .slice(0, READ.leads);
  const [lead] = leads.values().flatMap((sentence) => materialOf(sentence, STRENGTH.lead, true, setting));
  const chanceOf = ({ roles }: Sentence): number => Math.min(1, DETAIL_SHARE * roles.detail + roles.point);
  const others = passage
    .filter((other) => other.text !== lead?.sentence.text && (!other.spoken || chanceOf(other) >= LEAST_CHANCE.other))
    .sort((a, b) => chanceOf(b) - chanceOf(a))
    .slice(0, READ.others)
    .flatMap((other) => materialOf(other, STRENGTH.fact + STRENGTH.perChance * chanceOf(other), false, setting));
  const told = lead ? [lead, ...others] : others;
  return [...told, ...lastResorts(passage, told)];
}

/** A fact that leans on another is still the creator's own, and under the topic's heading it beats having no second. */
function lastResorts(passage: readonly Sentence[], told: readonly Material[]): Material[] {
  return passage
    .filter(({ spoken, text }) => !spoken && text.length <= LONGEST_HOOK && !REBUTTAL.test(text))
    .filter((fact) => !told.some(({ sentence, places }) => sentence === fact && places.length === 1))
    .slice(0, READ.others)
    .map((sentence) => ({
      sentence,
      beats: [sentence.words],
      places: [sentence.place],
      strength: (sentence.roles.detail - sentence.roles.leans - 1) / 2,
    }));
}

function materialOf(sentence: Sentence, strength: number, isLead: boolean, setting: Setting): Material[] {
  const [form] = formsOf(sentence, isLead, setting).filter(
    ({ beats }) => !sentence.spoken || (isOwnView(beats) && beats.every((beat) => isSentence(beat, sentence))),
  );
  return form
    ? [
        {
          ...form,
          sentence,
          strength:
            strength +
            (sentence.spoken ? STRENGTH.spokenBesideFacts : 0) +
            (isLead ? 0 : STRENGTH.perDoubt * (form.doubt ?? 0)),
        },
      ]
    : [];
}

/** A sentence that the next one takes back or concludes is quoted with it, or not at all. */
function formsOf(sentence: Sentence, isLead: boolean, setting: Setting): Form[] {
  const { text, place, next, words } = sentence;
  if (REBUTTAL.test(text)) return [];
  const isRebutted = next && REBUTTAL.test(next.text);
  if (!next || !(isRebutted || OUTCOME.test(next.text))) return readForms(sentence, isLead, setting);
  const beats = [words, next.words];
  const fits = text.length + next.text.length < setting.room && standsAlone(beats);
  if (fits && (!isRebutted || HEARSAY.test(text))) return [{ beats, places: [place, next.place] }];
  return isRebutted ? [] : readForms(sentence, isLead, setting);
}

/** Hearsay may stay where it is answered, or counted: "70% of people think ..." is a finding. */
function isOwnView(beats: readonly Words[]): boolean {
  const said = say(beats.flat().filter(({ key }) => !key.startsWith('"')));
  const isAnswered = /\w,? but \w|, and \w|\w, who /.test(said) || beats.length > 1;
  return !HEARSAY.test(said) || isAnswered || /\d%? (?:of|in|out of) /.test(said);
}

/** Where the speaker marked no full stop, the words may be a heading, or the guess at one may have been wrong. */
function isSentence(words: Words, { text }: Sentence): boolean {
  if (/[.!"]$/.test(text)) return true;
  const last = lastKey(words);
  const stopsShort = isFunctionWord(last) && !OBJECT_PRONOUNS.has(last) && !MAY_END_A_SENTENCE.test(last);
  const hasVerb =
    readStatement(words) !== undefined || words.slice(1).some(({ key }) => auxiliaryOf(key) || isPast(key));
  return hasVerb && !stopsShort && !runsOn(words);
}
