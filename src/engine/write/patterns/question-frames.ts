import {
  A_JOB,
  DEFINITION,
  EXPENSIVE,
  EXPLAINER,
  FOLLOW_THE_MONEY,
  HIGH_CHARGES,
  SO_HARD,
  THE_POINT,
  WHY,
  WHY_IT_GOES_WRONG,
  WHY_IT_MATTERS,
  WHY_THEY_DO,
} from "./explanations.ts";
import { OWN_PROBLEM } from "./problems.ts";
import {
  AMOUNT,
  BENCHMARK,
  BEST,
  CAN,
  COST,
  DEBATE,
  FUTURE,
  HOW_LONG,
  HOW_TO_TELL,
  IS_IT_OKAY,
  NEED,
  NEED_FOR,
  SAFE,
  SHOULD,
  TO_THE_VIEWER,
  TOO_LATE,
  WHAT_IF,
  WHAT_NOW,
  WHAT_TO,
  WHEN_TO,
  WORKS,
  WORTH,
} from "./questions.ts";

export interface QuestionFrame {
  /** Tried on the question in the second person. A group is a slot; `thing` and `action` are read further. */
  match: RegExp;
  patterns: string;
  /** What else may speak to it: the lines of its `claim`, or a field's lines on a `problem` or `decision`. */
  topic?: "claim" | "problem" | "decision";
}

const REALLY = "(?: (?:still|really|actually|even|ever))*";

/** The first frame that matches applies. */
export const QUESTION_FRAMES: readonly QuestionFrame[] = [
  {
    match:
      /^(?:is|are) (?:it|you|\d+)(?: ever)? too (?:late|old) to (?<action>(?<skill>(?:learn|become|start|switch|go) .{1,80}?)|.{1,80}?)(?: (?:at|after) (?<age>\d\d)| in your \d0s)?$/,
    patterns: TOO_LATE,
  },
  {
    match:
      /^can you(?: really| still)? (?<action>(?:learn|start|become|get into|go back|change|switch)\b.*?) (?:at|after|in your) \d\ds?$/,
    patterns: TOO_LATE,
  },
  {
    match: /^should you(?: still| really)? (?<action>.+?)(?: or (?:not|wait|later))?$/,
    patterns: SHOULD,
    topic: "decision",
  },
  {
    match: new RegExp(`^is it${REALLY} (?:worth(?: it)?(?: to)?|a good idea to|smart to) (?<action>(?!it).+)`),
    patterns: SHOULD,
    topic: "decision",
  },
  { match: new RegExp(`^(?:is|are) (?<thing>(?!it ).+?)${REALLY} worth\\b`), patterns: WORTH },
  { match: new RegExp(`^do you${REALLY} need (?<needed>(?!to ).+?) to (?<goal>.+)`), patterns: NEED_FOR },
  { match: new RegExp(`^do you${REALLY} need (?<thing>(?!to ).+)`), patterns: NEED },
  {
    match: new RegExp(`^(?:does|do) (?<thing>.+?)${REALLY} (?:work|help|do anything)$`),
    patterns: WORKS,
  },
  {
    match: new RegExp(`^(?:is|are) (?!it ).+?${REALLY} (?:bad|safe|dangerous|harmful|toxic|unhealthy)\\b`),
    patterns: SAFE,
  },
  {
    match: /^why are (?<thing>(?!your ).{1,40} (?:bills|fees|costs|prices|rates|taxes)) so (?:high|expensive)\b/,
    patterns: HIGH_CHARGES,
  },
  {
    match: /^why (?:is|are|does|do) (?<thing>(?!your ).+?) (?:so|too|cost so) (?:\w+ )?(?:expensive|much|pricey)\b/,
    patterns: EXPENSIVE,
  },
  { match: new RegExp(`^(?:how much|what) (?:does|do) (?<thing>(?!it ).+?)${REALLY} cost$`), patterns: COST },
  {
    match: /^(?:what|which)(?:'s| is| are) the best (?<thing>(?!time|way).+)/,
    patterns: BEST,
  },
  {
    match: /^why (?:is|are) (?<thing>(?!your ).*(?:insurance|rent|tuition)) so high\b/,
    patterns: EXPENSIVE,
  },
  { match: /^what(?:'s| is| are) (?<thing>(?!the |your )(?:\S+ ){0,2}\S+)$/, patterns: DEFINITION },
  {
    match: /^what (?:does|do) (?<thing>(?!it |you )(?:\S+ ){0,2}?\S+)(?: actually| really)? mean$/,
    patterns: DEFINITION,
  },
  { match: /^what (?:really |actually )?(?:happens|would happen) /, patterns: WHAT_IF },
  { match: /^is it (?:normal|okay|ok|rude|bad|weird|wrong|selfish|legal|safe) /, patterns: IS_IT_OKAY },
  { match: /^how long does it(?: really| actually)? take to (?<action>.+)/, patterns: HOW_LONG },
  { match: /^what (?:to do|should you do|do you do) (?<situation>(?:when|if) .+)/, patterns: WHAT_NOW },
  { match: /^what (?=.*\byour?\b)(?<situation>if .+)/, patterns: WHAT_NOW },
  { match: /^why is it so (?:hard|difficult) to (?<action>.+)/, patterns: SO_HARD },
  { match: /^can you(?: really| actually| still)? (?<action>.+)/, patterns: CAN },
  {
    match:
      /^why (?!.*\b(?:should|shouldn't|need|needs|must|matters?)\b)(?:(?:\S+ )?your?\b|(?:nobody|no one|people) .*\byour\b)/,
    patterns: OWN_PROBLEM,
    topic: "problem",
  },
  { match: /^how (?:do|does) (?!you|it).+ works?\b/, patterns: EXPLAINER },
  { match: /^when (?:to|should you) /, patterns: WHEN_TO },
  { match: /^what(?:'s| is) the point of (?<thing>.+)/, patterns: THE_POINT },
  { match: /^what(?:'s| is) an? (?:good|normal|healthy|fair|reasonable|average) (?<thing>.+)/, patterns: BENCHMARK },
  { match: /^(?:would|have|do|did|are|could) you (?!(?:really |actually )?(?:need|have to))/, patterns: TO_THE_VIEWER },
  { match: /^should /, patterns: DEBATE },
  { match: /^(?:is|are|does|do) your /, patterns: HOW_TO_TELL },
  { match: /^will /, patterns: FUTURE },
  { match: /^how (?:do|does) .+ make money$/, patterns: FOLLOW_THE_MONEY },
  { match: /^what does (?<worker>an? .*(?:er|or|ist|ian|ant|yst|ect|ary))(?: actually| really)? do$/, patterns: A_JOB },
  { match: /^why (?!should |do you |does ).*\b(?:should|needs?|matters?|important)\b/, patterns: WHY_IT_MATTERS },
  {
    match:
      /^why (?:do )?(?:cats|dogs|puppies|kittens|babies|toddlers|kids|teens|teenagers|horses|chickens|rabbits) (?!are|have|need|get)/,
    patterns: WHY_THEY_DO,
  },
  {
    match:
      /^why (?!did|is|are|does)(?:do )?(?:most |so many )?(?<failing>(?!do |most )\S+ (?:\S+ ){0,2}(?:fail|quit|leave|churn|collapse|stall|burn out|go (?:bust|under|wrong)|fall apart|break down)(?: (?:in|after|at|within|so) .+)?)$/,
    patterns: WHY_IT_GOES_WRONG,
  },
  { match: /^why /, patterns: WHY, topic: "claim" },
  { match: /^(?:how (?:much|many|long|often)|when) (?!to )/, patterns: AMOUNT },
  { match: /^(?:what|where|when|which|who)(?: \w+)? (?:to|should you) |^how \w+ to /, patterns: WHAT_TO },
  {
    match:
      /^how (?!(?:do|does|did|much|many|long|often|to|can|should|is|are|will|would)\b)(?!.*\b(?:is|are|do|does)\b)/,
    patterns: EXPLAINER,
  },
];
