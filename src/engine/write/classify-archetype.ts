import type { ArchetypeId } from "./archetypes.ts";

/** The first cue that matches names the archetype, so the more telling cues come first. */
const CUES: readonly (readonly [ArchetypeId, RegExp])[] = [
  ["relatable", /^(pov\b|that (moment|feeling)|when you\b|me when|me:|tell me you|you know (that|the|when))/],
  ["before_after", /\b(went|gone|grew|dropped|fell|rose) from\b|\b(i|we) used to\b|\bbefore and after\b/],
  [
    "list",
    /^(the |top |these )?(\d{1,2}|three|four|five|six|seven|ten) (?!of |in |out )([\w-]+ ){0,2}(ways|things|tips|mistakes|signs|reasons|rules|steps|habits|lessons|ideas|questions|tools)\b/,
  ],
  ["statistic", /[$€£¥]\d|\d ?%|\bpercent\b|\d (of|in|out of) (\w+ )?\d|\d,\d{3}|\d ?(x|times)\b/],
  [
    "myth",
    /\bmyths?\b|\bdebunk|\b(just|gets?|keeps?) (gets? |getting )?repeated\b|\bbeen (told|lied to)\b|\bis it true\b/,
  ],
  ["mistake", /\bmistakes?\b|\b(doing|using|getting|get|gets|go|goes) ([\w'-]+ ){0,3}wrong\b|\bmess(ing)? up\b/],
  [
    "comparison",
    /\b(vs|versus)\b|\bdifference between\b|\b(better|worse|cheaper|faster) than\b|\bcompared (to|with)\b/,
  ],
  ["how_to", /^(here's )?how (to|you can)\b|\b(easiest|fastest|simplest|best|right) way to\b|\bstep by step\b/],
  [
    "warning",
    /^(don't|do not|never|before you|warning|careful|beware|watch out|avoid)\b|\bred flags?\b|\bbefore you\b/,
  ],
  [
    "reassurance",
    /\b(you're|you are) (allowed|not (alone|behind|broken|lazy|failing))\b|\bit's (okay|ok|normal|not your fault)\b|\byou don't have to\b/,
  ],
  [
    "contrarian",
    /^(stop|quit|forget|skip)\b|\bunpopular opinion\b|\bhot take\b|\b(overrated|underrated)\b|\byou don't need\b|\bisn't the problem\b/,
  ],
  ["challenge", /^(try|bet you|i dare you|i challenge you|test yourself|prove|guess|quick test)\b|\bchallenge:/],
  ["list", /\b(ranked|ranking|checklist|tier list)\b|^(signs|things|questions|reasons)\b/],
  [
    "callout",
    /^(if you|if your|for (anyone|everyone)|to (anyone|everyone|every)|calling all|dear)\b|^([\w-]+ ){0,2}[\w-]+s[:,] /,
  ],
  ["question", /[?？؟]["')]?$|^¿|^(why|what|how|who|is|are|do|does|can|should) (do|does|is|are|you|your)\b/],
  ["story", /^(i|we|my|our|last (week|month|year|night)|yesterday)\b|\b(i|we) (was|were|had|\w+ed)\b/],
  ["statistic", /\d/],
  [
    "curiosity_gap",
    /^(here's|this is|there's|what|why|how|the (one|part|real|reason))\b|\b(nobody|no one|secret|turns out|comes after)\b/,
  ],
  ["question", /[?？]/],
];

/** Names the archetype of any line by its surface cues. A plain statement is a `bold_claim`. */
export function classifyArchetype(text: string): ArchetypeId {
  const line = text.trim().toLowerCase().replaceAll("’", "'");
  return CUES.find(([, cue]) => cue.test(line))?.[0] ?? "bold_claim";
}
