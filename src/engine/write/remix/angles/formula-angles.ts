import { verbOf } from "../../sentence/lexicon.ts";
import { readClause } from "../../sentence/read-clause.ts";
import { toYou } from "../../sentence/reference.ts";
import { hasWord, keyAt, keys, type Words, word } from "../../sentence/words.ts";
import { type Angle, fair, strong } from "./angle.ts";
import { puzzleAngles, reasonAngles } from "./promise-angles.ts";
import { sceneAngles } from "./scene-angles.ts";

/** Each pattern matches a line's words in lower case. Its groups reach the function as the line's own words. */
type Formula = readonly [RegExp, (first: Words, second: Words, third: Words) => Iterable<Angle | undefined>];

/** Well-worn shapes of hook, whose grammar says little about how they turn. */
const FORMULAS: readonly Formula[] = [
  [
    /^(?:go ahead and|yes,? you can|feel free to|it is (?:okay|ok|fine) to|you are allowed to) ([^.?]+)$/d,
    (action) => [
      fair.reassurance`Yes, you can ${action}.`,
      strong.contrarian`Think you can't ${action}? You can.`,
      fair.question`Is it really okay to ${action}? Yes.`,
      fair.myth`It's a myth that you can't ${action}.`,
    ],
  ],
  [/^(?:pov:?|that (?:moment|feeling) when|me when) ([^.?]+)$/d, (scene) => sceneAngles(scene)],
  [
    /^(?:not )?me (\w+ing) ([^.?]+)$/d,
    (doing, rest) => {
      const verb = verbOf(keyAt(doing, 0));
      return [
        fair.story`Confession: I ${verb?.past} ${rest}.`,
        fair.question`Am I the only one ${doing} ${rest}?`,
        fair.callout`If you've ever ${verb?.participle} ${toYou(rest)}, same here.`,
      ];
    },
  ],
  [/^(?:(?:have|do) you )?ever (?:wonder|wondered|notice|noticed) why ([^.?]+)$/d, (fact) => reasonAngles(fact)],
  [/^(?:(?:have|do) you )?ever wonder(?:ed)? ((?:what|how|where|who) [^.?]+)$/d, (puzzle) => puzzleAngles(puzzle)],
  [
    /^(?:here is )?(?:what|the (?:one )?thing) (nobody|no one) (?:tells|told) you about ([^.?,]+)$/d,
    (nobody, thing) => [
      strong.curiosity_gap`There's a side of ${thing} that ${nobody} tells you about.`,
      fair.question`Why does ${nobody} tell you this about ${thing}?`,
      fair.contrarian`Think you've heard everything about ${thing}? ${nobody} tells you this.`,
    ],
  ],
  [
    /^(?:why did )?(?:nobody|no one) (?:ever )?(told|warned|tell|warn) (me|us) (?:that )?((?!about|how|to |what|why)[^.?]+)$/d,
    (verb, me, fact) => {
      const { base = "", past: warned = "" } = verbOf(keyAt(verb, 0)) ?? {};
      const clause = readClause(fact);
      const expected = clause?.auxiliary === "would" &&
        !clause.negated && [...clause.subject, word("to"), ...fact.slice(clause.finiteAt + 1)];
      // The creator's own "would" is only a "can" for the viewer, and "this lonely" is the creator's alone.
      const general =
        clause?.auxiliary === "would" ? fact.with(clause.finiteAt, word("can")) : clause?.tense === "present" && fact;
      const sighs = /\b(?:this|that|so) \w+$/.test(keys(fact));
      const we = keys(me) === "me" ? "I" : "we";
      return [
        fair.story`${we} didn't expect ${!/^(?:i|we|he|she|they|there)$/.test(keyAt(fact, 0)) && expected}. Nobody ${warned} ${me}.`,
        fair.question`Did anyone ${base} you that ${toYou(fact)}? Nobody ${warned} ${me}.`,
        fair.callout`In case nobody has ${warned} you either: ${!sighs && general && toYou(general)}.`,
        fair.reassurance`${we} wish someone had ${warned} ${me} that ${fact}.`,
      ];
    },
  ],
  [
    /^(nobody|no one) (tells you|warns you|talks about|mentions|prepares you for) ((?:about )?[^.?]+)$/d,
    (nobody, tells, fact) => {
      const isTold = keyAt(tells, 0) === "tells" || keyAt(tells, 0) === "warns";
      return [
        fair.question`Why does ${nobody} ${verbOf(keyAt(tells, 0))?.base} ${tells.slice(1)} ${fact}?`,
        fair.contrarian`It's time someone ${verbOf(keyAt(tells, 0))?.past} ${tells.slice(1)} ${fact}.`,
        fair.callout`Has anyone ever ${isTold ? `${verbOf(keyAt(tells, 0))?.participle} you` : "talked to you about"} ${fact}? Didn't think so.`,
      ];
    },
  ],
  [
    /^(i|we) (?:always )?(?:thought|assumed|believed|used to think) (?:that )?([^.?]+)\. ((?:it|turns out|i|we) [^.?]+)$/d,
    (we, belief, truth) => [
      strong.callout`Ever thought ${toYou(belief)}? So did ${we}. ${truth}.`,
      fair.mistake`${keys(we) === "i" ? "My" : "Our"} mistake was thinking ${belief}. ${truth}.`,
    ],
  ],
  [
    /^why (?:is (?:no one|nobody)|isn't (?:anyone|everyone)) talking about ([^.?,]+)$/d,
    (thing) => [
      fair.bold_claim`We should all be talking about ${thing}.`,
      fair.callout`If you haven't heard about ${thing}, it's because nobody's talking about it.`,
      fair.contrarian`Stop overlooking ${thing}.`,
    ],
  ],
  [
    /^(?:everything|what) you (?:know|think you know|have been told|have heard|were taught) about ([^.?,]+) is (?:wrong|a lie)$/d,
    (thing) => [
      fair.myth`Think you understand ${thing}? You've got it wrong.`,
      fair.contrarian`It's time to unlearn what you know about ${thing}.`,
      fair.question`What if you've had ${thing} wrong all along?`,
    ],
  ],
  [
    /^there is no such thing as ([^.?,]+)$/d,
    (thing) => [
      strong.contrarian`${thing}? There's no such thing.`,
      fair.question`Is there such a thing as ${thing}? No.`,
      fair.myth`The idea of ${thing} is a myth.`,
    ],
  ],
  [
    /^(i|we) (\w+ed|read|bought|ate|spent|made) ([^.?,]+),? so you don't have to$/d,
    (we, verb, what) => {
      const { base = "", gerund = "" } = verbOf(keyAt(verb, 0)) ?? {};
      return base
        ? [
            strong.reassurance`You don't have to ${base} ${what}. ${we} did it for you.`,
            strong.callout`Don't feel like ${gerund} ${what}? ${we} already did.`,
            fair.question`Why ${base} ${what} when ${we} already did?`,
          ]
        : [];
    },
  ],
  [
    /^i (?:am|have been) (an? (?:\S+ ){0,2}?\S+?(?: for \S+ years)?),? and (i [^.?]+)$/d,
    (role, claim) =>
      hasWord(role, "for")
        ? [
            fair.curiosity_gap`Take it from ${role.slice(0, -3)} of ${role.slice(-2)}: there's a reason ${claim}.`,
            strong.story`After ${role.slice(-2)} as ${role.slice(0, -3)}, ${claim}.`,
            fair.bold_claim`${claim}, and I've been ${role}.`,
          ]
        : [
            fair.story`As ${role}, ${claim}.`,
            strong.bold_claim`${claim}, and I'm ${role}.`,
            strong.curiosity_gap`I'm ${role}. Here's why ${claim}.`,
          ],
  ],
];

/** The angles of the first formula that the words follow; nothing where they follow none. */
export function formulaAngles(words: Words): (Angle | undefined)[] | undefined {
  const said = keys(words);
  const wordAt = (offset: number): number => said.slice(0, offset).split(" ").length - 1;
  for (const [pattern, angles] of FORMULAS) {
    const match = pattern.exec(said);
    if (!match) continue;
    const groups = match.indices
      ?.slice(1)
      .map((span) => (span ? words.slice(wordAt(span[0]), wordAt(span[1]) + 1) : []));
    const [first = [], second = [], third = []] = groups ?? [];
    return [...angles(first, second, third)];
  }
  return undefined;
}
