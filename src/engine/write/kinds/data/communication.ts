import type { Kind } from "../kind.ts";

const SPEAKING_LINES = `
contrarian | You don't need more confidence for {topic}. You need to stop watching yourself. | stop watching yourself
callout | If {topic} [makes|make] your mind go blank, prepare only your first sentence. | prepare just your first sentence
mistake | With {topic}, trying to sound impressive is the fastest way to lose people. | stop trying to impress
how_to | How to handle {topic} without turning into someone else. | do it as yourself
relatable | The worst part of {topic} is replaying one sentence all night afterward. | still replaying that one sentence?
question | What do people who seem natural at {topic} do that you can copy? | what to copy from naturals
how_to | How to {do} when your nerves have other plans. | when nerves show up
contrarian | You don't have to be outgoing to {do}. You have to be prepared. | preparation beats charisma
reassurance | You can be nervous and still be good at {topic}. | nervous doesn't mean bad`;

export const COMMUNICATION: readonly Kind[] = [
  {
    field: "work",
    actions: "negotiate, ask for a raise, ask for a promotion, get a raise, haggle, renegotiate, ask for more money",
    uncountable: "negotiation, negotiating, salary negotiation, haggling",
    patterns: `
warning | Never walk into {topic} without knowing when you'd walk out. | know when you'd walk
how_to | How to {do} without apologizing halfway through the sentence. | ask without apologizing
question | Before {topic}, do you know what you'll say if they say no? | ready if they say no?
mistake | With {topic}, the costly moment is the silence you rush to fill. | don't fill the silence
curiosity_gap | {topic} can be won or lost before the conversation starts. | win it in the preparation
callout | If the thought of {topic} makes your stomach drop, get your first sentence ready. | prepare your first sentence
contrarian | When you {do}, a good question beats a good speech. | good questions beat speeches
challenge | Before you {do}, say what you want out loud until it stops sounding rude. | rehearse the ask out loud`,
  },
  {
    verbs: "get better at, improve, improve at",
    actions: `give a speech, give a presentation, give a toast, make small talk, start a conversation, tell a story,
      introduce yourself, speak in public, speak confidently, speak up, speak on stage, present to`,
    uncountable: `public speaking, small talk, communication, presenting, conversation skills, presentation skills,
      communication skills, impromptu speaking`,
    patterns: SPEAKING_LINES,
  },
  {
    field: "work",
    verbs: "get better at, improve",
    actions: "network",
    countable: "coffee chat, informational interview, networking event, career fair, job fair",
    uncountable: "networking",
    family: SPEAKING_LINES,
    patterns: `
how_to | How to {do} when you'd rather be at home. | for reluctant networkers
mistake | The worst time to {do} is the week you need something. | don't wait until you're desperate
contrarian | You don't have to work the room to {do}. One good conversation counts. | one conversation is enough
callout | If {topic} [makes|make] you feel fake, you may be asking for something too soon. | feels fake? ask later
mistake | The worst time to think about {topic} is the week you need something. | don't wait until you're desperate
contrarian | The part of {topic} that counts happens the next morning, in your inbox. | the follow-up matters most`,
  },
  {
    verbs: "write, give, deliver, make, start",
    countable: `speech, wedding toast, keynote, TED talk, conference talk, best man speech, maid of honor speech,
      graduation speech, wedding speech, elevator pitch`,
    uncountable: "vows",
    patterns: `
mistake | One of the best things you can do for your {unit} is make [it|them] shorter. | shorter is better
callout | Staring at a blank page for your {unit}? Start with one true story. | start with one story
how_to | How to open {one} without a long windup. | skip the long windup
challenge | Read your {unit} out loud. Cut every line you'd never say to a friend. | read aloud, then cut
contrarian | Your {unit} [doesn't|don't] need to be clever. [It needs|They need] to be specific. | specific beats clever
question | What's the one line from your {unit} that people will repeat on the way home? | which line will they repeat?`,
  },
  {
    verbs: "write, send, draft, reply to",
    countable: `letter, email, thank-you note, out-of-office message, apology email, Slack message, resignation letter,
      recommendation letter, complaint letter, follow-up email, work email, memo, letter of recommendation,
      reference letter, handwritten letter`,
    patterns: `
contrarian | Your {unit} can be a lot shorter. Start by cutting the windup. | cut the windup
callout | If you keep rewriting your {unit}, stop and try this. | stop rewriting it
challenge | Before you send your {unit}, read it as the person getting it. | read as the recipient first
how_to | How to write {one} that's polite and still says the thing. | polite and clear
mistake | The line you most want to put in your {unit} may be the one to leave out. | the line to leave out
question | If they only read the first sentence of your {unit}, would they get it? | is your first sentence enough?`,
  },
  {
    unchosen: true,
    verbs: "improve, build, learn",
    uncountable: `charisma, eye contact, body language, first impressions, active listening, social skills,
      assertiveness, persuasion, likability, listening skills`,
    patterns: `
myth | {topic} can look like a gift. Look closer and you'll find a few habits. | a few habits, no gift
challenge | Try one thing in your next conversation and see what it does for your {unit}. | try it next conversation
question | What do people notice about your {unit} that they'd never tell you? | what they'd never tell you
contrarian | Tricks won't improve your {unit}. Being curious about the other person will. | curiosity beats tricks`,
  },
];
