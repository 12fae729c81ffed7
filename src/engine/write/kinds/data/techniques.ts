import type { Kind } from "../kind.ts";

/** Skills of the hand and the head, known by their verb. */
export const TECHNIQUES: readonly Kind[] = [
  {
    field: "creative",
    actions: `tune drums, restring, tune a guitar, tune your guitar, tune a ukulele, tune a violin, tune a banjo,
      tune a bass, tune a drum`,
    patterns: `
challenge | Think you know how to {do}? Check this first. | check this first
mistake | When you {do}, the last little turn is where it goes wrong. | mind the last turn
how_to | How to {do} so it stays that way for more than one song. | make it stay
bold_claim | Nothing makes you sound better faster than learning to {do} properly. | the fastest upgrade
callout | If you still sound off after you {do}, check this. | still sounds off?`,
  },
  {
    field: "beauty",
    actions: `apply, put on makeup, do your makeup, do eyeliner, do winged, contour, blend eyeshadow, do your eyebrows,
      do your brows, fill in your, cover dark circles, conceal`,
    patterns: `
mistake | When you {do}, start with far less than you think you need. | use less than you think
how_to | How to {do} when you're already running late. | when you're running late
callout | If you {do} like the tutorial and it looks wrong, the tutorial wasn't made for your face. | wrong tutorial for you?
curiosity_gap | Want to {do}? The trick happens before you even start. | it's all in the prep
contrarian | You don't need a better product to {do}. You need better light. | better light first
question | Did anyone ever show you how to {do}, or are you still guessing? | still guessing?`,
  },
  {
    field: "beauty",
    actions: `curl, braid, straighten your, blow dry, curl your, diffuse, style curly, style short hair,
      style your hair, style bangs, french braid, do a bun, tie a bun, get volume`,
    patterns: `
how_to | How to {do} so it still looks good after lunch. | make it last past lunch
mistake | When you {do}, smaller sections are the boring secret. | use smaller sections
relatable | You set out to {do}, and one side looks amazing. | one side looks amazing
callout | If you've never been able to {do}, check what your hands are doing. | check how you hold it
contrarian | You don't need a new tool to {do}. Change the prep. | change the prep
question | Why does it look so easy when your stylist does it? Here's how to {do} yourself. | do it like your stylist`,
  },
  {
    field: "work",
    side: "employee",
    actions: `answer, answer tell, answer interview, explain a gap, explain a career, explain an employment,
      talk about weaknesses, talk about yourself`,
    patterns: `
curiosity_gap | When you {do}, they're listening for one thing. | what they listen for
mistake | When you {do}, a shorter answer often lands better. | keep it short
how_to | How to {do} without sounding rehearsed. | without sounding rehearsed
challenge | Try to {do} out loud, right now. Harder than it was in your head? | try it out loud
contrarian | Don't memorize a script to {do}. Know your first line and your last. | first line, last line`,
  },
  {
    actions: `stop forgetting, memorize, remember names, remember people's, remember what you, remember vocabulary,
      remember everything, remember more`,
    patterns: `
myth | Did anyone ever teach you how to {do}? There's a method. | there's a method
mistake | Repeating it in your head is the weakest way to {do}. | repeating isn't enough
how_to | How to {do} so that it still sticks under pressure. | make it stick
challenge | Want to {do}? Look away and test yourself. It should feel hard. | test yourself instead
curiosity_gap | When you want to {do}, the first few seconds count. | the first seconds count
contrarian | To {do}, let yourself almost forget first. | almost forget, then recall`,
  },
  {
    actions: "explain, describe, summarize",
    patterns: `
how_to | How to {do} without watching their eyes glaze over. | keep their attention
mistake | When you {do}, starting at the beginning is the mistake. | don't start at the beginning
challenge | Try to {do} in one sentence. Now you know if you understand it. | try one sentence
contrarian | To {do}, leave out most of what you know. | leave most of it out
curiosity_gap | One good example will do more than any definition when you {do}. | examples beat definitions`,
  },
  {
    actions: "calculate, estimate, work out your, figure out your, measure, forecast",
    patterns: `
how_to | How to {do} without overcomplicating it. | keep it simple
mistake | When you {do}, it's the thing you forgot to count that gets you. | the number you forgot
callout | If you've been guessing, here's how to {do} for real. | stop guessing
contrarian | You don't need anything fancy to {do}. You need a few honest numbers. | a few honest numbers
challenge | Want to {do}? Guess first, then check. The gap is the lesson. | guess first, then check`,
  },
  {
    actions: "automate",
    patterns: `
contrarian | Don't {do} just because you can. Start with the task you hate most. | start with the worst task
how_to | How to {do} without spending more time than you save. | save more than you spend
question | Want to {do}? Could you write the steps down first? | write the steps down first
warning | Before you {do}, work out how you'll know when it breaks. | know when it breaks
mistake | Trying to {do}? Fix the messy steps first, or you'll just speed up the mess. | fix the mess first`,
  },
  {
    field: "creative",
    actions: `edit your writing, edit your own, edit a novel, edit an essay, proofread, revise a novel, revise an essay,
      cut words`,
    patterns: `
challenge | Want to {do}? Read it out loud and mark where you stumble. | read it out loud
mistake | The worst time to {do} is right after you finish. | let it sit first
contrarian | To {do}, start by deleting your first paragraph. | delete the first paragraph
how_to | How to {do} when you've read it so often you can't see it. | see it fresh again
curiosity_gap | When you {do}, the line you love most is the first suspect. | suspect your favorite line`,
  },
];
