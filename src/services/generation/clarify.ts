import { ARCHETYPES } from "../../engine/write/archetypes.ts";
import type { BriefFields } from "./plan.ts";

export interface Question {
  /** The field of the brief that takes the answer. */
  field: keyof BriefFields;
  question: string;
  why: string;
}

interface Gap extends Question {
  isOpen(brief: BriefFields): boolean;
}

const MAX_QUESTIONS = 3;
const LIST =
  /\b(?:\d{1,2}|three|four|five|six|seven|ten|best|top) (?:\S+ ){0,3}(?:ways|things|tips|mistakes|signs|reasons|rules|steps|habits|lessons|ideas|tools)\b/i;
const COMPARISON = / (?:vs\.?|versus) /i;
const QUESTION = /\?$|^(?:why|should|is|are|does|do|can) /i;
const PERSONAL = /\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b/;
const HOW_TO = /^how (?:to|do)\b/i;
const FIGURE = /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|hundred|thousand|million|half|percent)\b/i;

const materialOf = ({ facts = [], script = "" }: BriefFields): string => [...facts, script].join(" ").trim();
const isBare = (brief: BriefFields): boolean => !materialOf(brief);
const hasNoPoint = (brief: BriefFields): boolean => !brief.stance && !brief.script;

/** In order of how much the answer changes the hooks. Only the first open gap of each field is asked. */
const GAPS: readonly Gap[] = [
  {
    field: "facts",
    question: 'What figure or real event about "{topic}" can you vouch for?',
    why: "An archetype that you asked for is written only from facts or a script.",
    isOpen: (brief) =>
      isBare(brief) && ARCHETYPES.some(({ id, needsFacts }) => needsFacts && brief.archetypes?.includes(id)),
  },
  {
    field: "facts",
    question: 'Of the items in "{topic}", which one surprises people most?',
    why: "One surprising item pulls harder than the promise of a list.",
    isOpen: (brief) => isBare(brief) && LIST.test(brief.topic),
  },
  {
    field: "facts",
    question: 'In "{topic}", what was the turning point, and what came of it?',
    why: "A personal story is told only as far as you supply it.",
    isOpen: (brief) => isBare(brief) && PERSONAL.test(brief.topic),
  },
  {
    field: "stance",
    question: 'In "{topic}", which side wins, and for whom?',
    why: "With your verdict, a hook can take a side.",
    isOpen: (brief) => hasNoPoint(brief) && COMPARISON.test(brief.topic),
  },
  {
    field: "stance",
    question: 'What is your own answer to "{topic}", in one sentence?',
    why: "A hook should promise only the answer that the post gives.",
    isOpen: (brief) => hasNoPoint(brief) && QUESTION.test(brief.topic),
  },
  {
    field: "facts",
    question: 'For "{topic}", which step do people skip, and what did it change when you did it?',
    why: "A real result makes a how-to worth staying for.",
    isOpen: (brief) => isBare(brief) && HOW_TO.test(brief.topic),
  },
  {
    field: "facts",
    question: 'What is one number, result or moment from your own experience of "{topic}"?',
    why: "The strongest hooks are built on a true detail, and none is ever invented.",
    isOpen: isBare,
  },
  {
    field: "topic",
    question: 'What one thing about "{topic}" will the post show or argue?',
    why: "A broad subject gives broad hooks.",
    isOpen: (brief) =>
      hasNoPoint(brief) && isBare(brief) && brief.topic.length < 25 && brief.topic.split(" ").length < 3,
  },
  {
    field: "audience",
    question: 'Who is this post on "{topic}" for, and what are they stuck on?',
    why: "A hook can then speak to them by their situation.",
    isOpen: ({ audience }) => !audience,
  },
  {
    field: "stance",
    question: 'What do you believe about "{topic}" that most people do not?',
    why: "An opinion gives a hook something to push against.",
    isOpen: hasNoPoint,
  },
  {
    field: "facts",
    question: 'Is there a number behind "{topic}": a cost, a count or a length of time?',
    why: "Your material has no figure, and one makes a hook specific.",
    isOpen: (brief) => !FIGURE.test(materialOf(brief)),
  },
  {
    field: "platform",
    question: "Where will it be posted: tiktok, instagram, youtube, x or linkedin?",
    why: "The platform sets the length that fits.",
    isOpen: ({ platform = "other" }) => platform === "other",
  },
  {
    field: "script",
    question: "What does the post say after its first line? Paste the script or your notes.",
    why: "The best hook is often buried in the middle of it.",
    isOpen: ({ script }) => !script,
  },
  {
    field: "style",
    question: "How should it sound: dry, warm, blunt, playful?",
    why: "The hooks can then match your voice.",
    isOpen: ({ style }) => !style,
  },
];

/** The questions whose answers would help this brief most. None if it lacks nothing. */
export function clarify(brief: BriefFields): Question[] {
  return GAPS.filter((gap) => gap.isOpen(brief))
    .filter(({ field }, at, open) => open.findIndex((gap) => gap.field === field) === at)
    .slice(0, MAX_QUESTIONS)
    .map(({ field, question, why }) => ({ field, question: question.replace("{topic}", () => brief.topic), why }));
}
