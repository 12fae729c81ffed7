import type { Brief, Draft, Platform } from "../vocabulary.ts";
import type { ArchetypeId } from "./archetypes.ts";

type Leaning = Partial<Record<ArchetypeId, number>>;

const PLATFORMS: Record<Platform, { words: number; leaning: Leaning }> = {
  tiktok: { words: 14, leaning: { relatable: 1, callout: 1 } },
  instagram: { words: 15, leaning: { relatable: 1, list: 1 } },
  youtube: { words: 15, leaning: { how_to: 1, comparison: 1, curiosity_gap: 1 } },
  x: { words: 18, leaning: { bold_claim: 2, contrarian: 2 } },
  linkedin: { words: 18, leaning: { bold_claim: 2, contrarian: 1, relatable: -1 } },
  other: { words: 16, leaning: {} },
};

const STYLES: readonly (readonly [RegExp, Leaning])[] = [
  [/\b(?:funny|humou?r|playful|witty|sarcas|casual|cheeky|relatable|silly|dry)/, { relatable: 12, challenge: 4 }],
  [
    /\b(?:bold|contrarian|edgy|provocative|spicy|blunt|direct|controversial|opinion|hot take)/,
    { contrarian: 10, bold_claim: 8, myth: 4, reassurance: -6 },
  ],
  [
    /\b(?:educational|practical|informative|helpful|tutorial|teach|actionable|expert)/,
    { how_to: 8, list: 6, comparison: 4, relatable: -6 },
  ],
  [
    /\b(?:warm|gentle|kind|calm|empath|supportive|friendly|encouraging|soft|reassur)/,
    { reassurance: 12, callout: 3, warning: -8, mistake: -6, contrarian: -6 },
  ],
  [/\b(?:professional|formal|serious|authoritative|corporate)/, { relatable: -20, bold_claim: 4 }],
  [/\b(?:curio|myster|intrigu|suspense)/, { curiosity_gap: 10, question: 4 }],
  [/\b(?:urgent|warning|cautionary)/, { warning: 10, mistake: 6 }],
  [/\bquestion/, { question: 10 }],
];

const REFUSAL = /\b(?:no|not|never|without|avoid|don't|nothing|less)\b[^,.;]*/g;
const SHORT_STYLE = /\b(?:short|punchy|snappy|concise|brief|tight|minimal)/;
const SHORT_WORDS = 9;
const USUAL_TOPIC = 4;
const PER_EXTRA_WORD = 1.2;
const REFUSED = 30;

/** Gives each draft points for suiting the platform and the style. */
export function voiceOf({ topic, platform, style = "" }: Brief): (draft: Draft) => number {
  const wanted = style.toLowerCase().replace(REFUSAL, "");
  const refused = style.toLowerCase().match(REFUSAL)?.join(" ") ?? "";
  const { words, leaning } = PLATFORMS[platform];
  const leanings = [leaning, ...STYLES.filter(([cue]) => cue.test(wanted)).map(([, toward]) => toward)];
  const shunned = STYLES.filter(([cue]) => cue.test(refused)).map(([, toward]) => Object.keys(toward)[0]);
  // Lines that keep all of a long topic must not lose to those that leave it out.
  const spent = Math.max(0, topic.split(" ").length - USUAL_TOPIC);
  const comfortable = spent + (SHORT_STYLE.test(wanted) ? SHORT_WORDS : words);
  return ({ text, archetype }) =>
    leanings.reduce((sum, toward) => sum + (toward[archetype as ArchetypeId] ?? 0), 0) -
    PER_EXTRA_WORD * Math.max(0, text.split(" ").length - comfortable) -
    (shunned.includes(archetype) || (shunned.includes("question") && text.includes("?")) ? REFUSED : 0);
}
