export interface Archetype {
  id: string;
  name: string;
  description: string;
  example: string;
  /** True where an honest line needs the creator's own `facts` or `script`. */
  needsFacts: boolean;
}

export const ARCHETYPES = [
  {
    id: "question",
    name: "Question",
    description: "Asks what the viewer already wonders, so they stay for the answer.",
    example: "Do you need a stand mixer, or do you just want one?",
    needsFacts: false,
  },
  {
    id: "contrarian",
    name: "Contrarian",
    description: "Takes a position against the usual advice.",
    example: "You don't need more motivation to run. You need an easier first mile.",
    needsFacts: false,
  },
  {
    id: "mistake",
    name: "Mistake",
    description: "Points at an error that the viewer may be making.",
    example: "The resume mistake that feels like being thorough.",
    needsFacts: false,
  },
  {
    id: "curiosity_gap",
    name: "Curiosity gap",
    description: "Names the subject and holds back the one detail that matters.",
    example: "The expensive part of a cheap flight comes after you book it.",
    needsFacts: false,
  },
  {
    id: "story",
    name: "Story",
    description: "Opens on a moment that really happened to the creator.",
    example: "Our best customer found us by dialing the wrong number.",
    needsFacts: true,
  },
  {
    id: "statistic",
    name: "Statistic",
    description: "Leads with a figure that the creator vouches for.",
    example: "Only 4 of our 60 seedlings survived the first frost.",
    needsFacts: true,
  },
  {
    id: "how_to",
    name: "How-to",
    description: "Promises a result and a way to get it.",
    example: "How to ask for a raise without apologizing for it.",
    needsFacts: false,
  },
  {
    id: "warning",
    name: "Warning",
    description: "Catches the viewer just before a costly step.",
    example: "Don't sign a lease until you've seen the street at night.",
    needsFacts: false,
  },
  {
    id: "comparison",
    name: "Comparison",
    description: "Sets two options side by side and promises a verdict.",
    example: "Cheap running shoes vs expensive ones: what does the extra money buy?",
    needsFacts: false,
  },
  {
    id: "callout",
    name: "Call-out",
    description: "Speaks to one kind of viewer by who they are or where they are stuck.",
    example: "If you keep restarting Spanish from lesson one, start here instead.",
    needsFacts: false,
  },
  {
    id: "relatable",
    name: "Relatable moment",
    description: "Puts the viewer in a scene that they recognize.",
    example: "POV: you opened the budget spreadsheet and closed it again.",
    needsFacts: false,
  },
  {
    id: "myth",
    name: "Myth check",
    description: "Questions something that is widely repeated.",
    example: "Which sleep rules are real, and which just get repeated?",
    needsFacts: false,
  },
  {
    id: "challenge",
    name: "Challenge",
    description: "Dares the viewer to try something or to test themselves.",
    example: "Try explaining your job without using its title.",
    needsFacts: false,
  },
  {
    id: "list",
    name: "List",
    description: "Promises a checklist, a ranking or a set of signs.",
    example: "Houseplants, ranked by how much neglect they forgive.",
    needsFacts: false,
  },
  {
    id: "before_after",
    name: "Before and after",
    description: "Shows a change that the creator really saw.",
    example: "We went from two bookings a week to a waiting list.",
    needsFacts: true,
  },
  {
    id: "reassurance",
    name: "Reassurance",
    description: "Lifts a worry or gives permission. Suits sensitive topics.",
    example: "You're allowed to be new at this and still be a good parent.",
    needsFacts: false,
  },
  {
    id: "bold_claim",
    name: "Bold claim",
    description: "States one plain, confident point that the post then backs up.",
    example: "Your sourdough is dense because your kitchen is cold.",
    needsFacts: false,
  },
] as const satisfies readonly Archetype[];

export type ArchetypeId = (typeof ARCHETYPES)[number]["id"];
