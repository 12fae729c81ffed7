import { isNumber, verbOf } from "../sentence/lexicon.ts";
import { readQuestion } from "../sentence/read-question.ts";
import { readStatement } from "../sentence/read-statement.ts";
import * as lists from "../sentence/word-lists.ts";
import { hasAny, isQuestion, keyAt, keys, type Words, word } from "../sentence/words.ts";
import { bothFigures } from "./both-figures.ts";
import type { Caption } from "./caption.ts";
import { shorten } from "./shorten.ts";
import { statementCaptions } from "./statement-captions.ts";

/** Openings that only frame the point, and the shorter frame that stands for each on screen. */
const FRAMES: readonly (readonly [RegExp, string])[] = [
  [/^(?:here is why )?you should never /, "never _"],
  [/^(?:here is why )?you shouldn't /, "don't _"],
  [/^(?:(?:here|this|that) is|find out|guess|(?:think|do) you know|ever wonder(?:ed)?) (?=wh|how)/, "_"],
  [/^(?:(?:here|these|there) are|do you know these|avoid these) (?=\d)/, "_"],
  [/^there is a reason (?!to )|^the (?:real )?reason (?:why )?/, "why _"],
  [/^it is a myth that /, "myth: _"],
  [/^(?:trying|want|need) to |^how (?:do|can) (?:you|i) /, "how to _"],
  [/^how to /, "_"],
  [/^there (?:is|are) (?=no )/, "_"],
  [/^what if /, "_?"],
  [/^(?:don't believe|think) (?=\S+ \S+ \S.*\?$)/, "_?"],
];
/** After these, what was just said no longer holds as it stood. */
const TAKES_BACK =
  /^(?:but|except|unless|until|only (?:if|when)|nope|no|not|right|or so|said|at least)\b|\b(?:wrong|lies?|lied|myth|false|nonsense|kidding)\b|^(?:it|they|that) (?:\w+ )?(?:\w+n't|not)$/;
/** What follows a label like these is not the speaker's own claim or advice. */
const DISOWNS =
  /\b(?:myth|lie|mistake|wrong|worst|bad|never|don't|stop|not|lose|ruin|fail|waste|kill|flag|excuse|say|said|think|told)s?\b/;
const FORM = { beat: 2.5, later: -0.5, label: -3, leaning: -3 };

/** Captions from each beat of a line: its sentences, and their parts either side of a colon or dash. */
export function lineCaptions(sentences: readonly Words[]): Caption[] {
  const beats = sentences.flatMap(splitAtColons);
  return beats.flatMap((beat, at) => {
    const [previous, next] = [beats[at - 1], beats[at + 1]];
    const label = previous && !endsSentence(previous) ? keys(previous) : "";
    if (DISOWNS.test(label)) return label === "myth" ? shorten(beat, { form: FORM.beat + 1, frame: "myth: _" }) : [];
    // An opening that only names the subject gives way to the figure that follows it.
    if (next?.some(({ key }) => isNumber(key)) && /^(?:thinking about|trying to) /.test(keys(beat))) return [];
    const leans =
      hasAny(beat.slice(0, 3), lists.BACK_REFERENCES) ||
      /^(?:that|this|then|here|so|because|by|not)$/.test(keyAt(beat, 0));
    const isLabel = next !== undefined && !endsSentence(beat) && beat.length < 6;
    const form =
      FORM.beat + (at > 0 ? FORM.later * (previous && isQuestion(previous) ? 3 : 1) + (leans ? FORM.leaning : 0) : 0);
    const captions = beatCaptions(beat, form + (isLabel ? FORM.label : 0));
    if (label === "pov")
      return [
        ...captions.filter(({ text }) => !/^you /i.test(text)),
        ...captions.map((each) => ({ ...each, text: `POV: ${each.text}`, form: each.form + 1 })),
      ];
    if (!next) return captions;
    const answered = `${keys(beat.slice(0, 2))} ${keys(next)}`;
    if (answered === "about to don't") return shorten(beat.slice(2), { form: form + 1, frame: "don't _" });
    if (/^still \w+ing stop$/.test(answered)) return shorten(beat.slice(1), { form: form + 1, frame: "stop _" });
    captions.push(...bothFigures(beat, next, form));
    if (TAKES_BACK.test(keys(next))) return captions.map((each) => ({ ...each, text: each.text.replace(/\??$/, "?") }));
    return [...captions, ...shorten([...beat, ...next], { form, frame: isQuestion(next) ? "_?" : "_" })];
  });
}

function endsSentence(words: Words): boolean {
  return /[.?!]/.test(words.at(-1)?.mark ?? "");
}

function splitAtColons(words: Words): Words[] {
  const at = words.findIndex(({ mark }, index) => index < words.length - 1 && /[:;—–]| -/.test(mark));
  return at < 0 ? (words.length ? [words] : []) : [words.slice(0, at + 1), ...splitAtColons(words.slice(at + 1))];
}

function beatCaptions(beat: Words, form: number): Caption[] {
  const asks = isQuestion(beat);
  const said = keys(beat) + (asks ? "?" : "");
  for (const [opening, frame] of FRAMES) {
    const match = opening.exec(said)?.[0];
    if (!match) continue;
    const body = beat.slice(match.trim().split(" ").length);
    const framed = shorten(body, {
      form,
      frame,
      cutFrom: frame.startsWith("myth") || /\b(?:no|not|never)\b|n't\b/.test(said) ? undefined : afterVerb(body),
    });
    const cutFrom = match === "how to " ? afterVerb(beat) : undefined;
    return [...shorten(beat, { form: form + 0.5, frame: asks ? "_?" : "_", cutFrom }), ...framed];
  }
  if (asks) return questionCaptions(beat, form);
  if (/^\w+ing .* is a mistake$/.test(said)) return shorten(beat.slice(0, -3), { form, frame: "mistake: _" });
  if (/^\w+ (?:is|are) \w+er than \w+ (?:for|in|at|when|if) /.test(said))
    return shorten([...beat.slice(0, 1), word("vs"), ...beat.slice(4, 5)], { form });
  const isTitle =
    (lists.WH_WORDS.has(keyAt(beat, 0)) && keyAt(beat, 0) !== "when") ||
    /^\d+ (?:\S+ )?\w+s (?:to|for|that|you|i)\b/.test(said);
  const statement = isTitle ? undefined : readStatement(beat);
  if (statement) return statementCaptions(statement, form);
  const comma = beat.findIndex(({ mark }) => mark === ",");
  const condition = /^(?:if|when|before|after)$/.test(keyAt(beat, 0)) && comma > 1 ? beat.slice(0, comma + 1) : [];
  const isScrap = beat.length < 3 && !isNumber(keyAt(beat, 0));
  return [
    ...shorten(beat, {
      form: isScrap ? form - 2 : form,
      cutFrom: isTitle && !hasAny(beat, lists.NEGATIONS) ? afterVerb(beat) : undefined,
    }),
    ...shorten(condition, { form: form - 1, cutFrom: afterVerb(condition) }),
  ];
}

/** Where qualifiers can start in "why X", "how to X" or a plain clause: after its verb. */
function afterVerb(words: Words): number {
  const start = words.findIndex(({ key }) => !lists.WH_WORDS.has(key) && key !== "if" && key !== "to");
  if (keyAt(words, start - 1) === "to" && start > 0) return start + 1;
  const statement = readStatement(words.slice(start));
  return statement ? start + statement.opener.length + statement.main.verbAt + 1 : verbOf(keyAt(words, 0)) ? 1 : 3;
}

function questionCaptions(words: Words, form: number): Caption[] {
  const question = readQuestion(words);
  const comma = words.findIndex(({ mark }) => mark === ",");
  const frame = "_?";
  if (comma > 0) {
    const [first, second] = [words.slice(0, comma + 1), words.slice(comma + 1)];
    const isChoice = second.findIndex(({ key }) => key === "or") > 0;
    return [words, isChoice ? second : [], question ? first : []].flatMap((part) => shorten(part, { form, frame }));
  }
  if (/^what happen(?:s|ed) (?:when|if|after|once) /.test(keys(words))) {
    return [
      ...shorten(words, { form, frame }),
      ...shorten(words.slice(2), { form: form - 0.5, cutFrom: afterVerb(words.slice(3)) + 1 }),
    ];
  }
  if (!question) return shorten(words, { form, frame, cutFrom: lists.WH_WORDS.has(keyAt(words, 0)) ? 5 : 2 });
  const { asks, auxiliary, subject, rest, told } = question;
  // "Why are you still watering it with ice?" objects to the ice.
  const objects = /^why are you still /.test(keys(words));
  const tail = objects
    ? 0
    : Math.max(0, rest.length - 1 - rest.findIndex(({ key }) => !lists.ADVERBS.has(key) && key !== "really"));
  const cut = (part: Words, cost: number, ending = frame): Caption[] =>
    shorten(part, { form: form - cost, frame: ending, cutFrom: part.length - tail });
  const whole = [...cut(words, 0), ...(subject.length > 2 ? shorten(subject, { form: form - 1.5 }) : [])];
  if (asks.length && auxiliary === "should" && keys(subject) === "you")
    whole.push(...cut([...asks, word("to"), ...rest], 0.2, "_"));
  if (asks.length)
    return [
      ...whole,
      ...cut([...asks, ...told], 0.2, "_"),
      ...cut(
        [...asks, ...told].filter(({ key }) => !/^(?:still|always)$/.test(key)),
        0.4,
        "_",
      ),
    ];
  // Speech drops the opening of such a question: "(Are you) still paying for cable?"
  const dropped = /^(?:are|do|have) you$|^is it$/.test(`${auxiliary} ${keys(subject)}`)
    ? rest
    : /^(?:is|are)$/.test(auxiliary)
      ? [...subject, ...rest]
      : told;
  return [...whole, ...cut(dropped, 0.5), ...(lists.MODALS.has(auxiliary) && rest.length > 2 ? cut(rest, 1.5) : [])];
}
