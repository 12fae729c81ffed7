import type { Kind } from "../kind.ts";

/** Jobs around the house, known by their verb. */
export const HOUSE_JOBS: readonly Kind[] = [
  {
    physical: true,
    actions: `remove, strip, peel off, get wax, get candle wax, get gum, get blood, get red wine, get wine, get grease,
      get ink, get paint, get rust, get stickers, get sticker, get pet hair, get dog hair, get cat hair, get slime`,
    patterns: `
mistake | Brute force is the slowest way to {do}, and it can do damage. | brute force does damage
how_to | How to {do} without damaging anything else. | do no damage
warning | Before you {do}, know the mistake that makes it worse. | don't make it worse
myth | Everyone has a hack to {do}. Start with the gentlest one. | start with the gentlest
callout | Need to {do}? It's less awful done in this order. | less awful this way`,
  },
  {
    actions: "prevent, avoid, protect against, guard against, stay ahead of",
    patterns: `
bold_claim | The best time to {do} is while things are still fine. | act while things are fine
how_to | One small habit can go a long way when you want to {do}. | one small habit
myth | Which tips to {do} really work, and which just feel responsible? | what really works?
question | Trying to {do}? Learn the early warning signs. | know the warning signs
contrarian | You don't have to be perfect to {do}. Get the big thing right. | get the big thing right
mistake | Don't learn how to {do} one day too late. | don't learn it late`,
  },
  {
    physical: true,
    actions: "store, preserve, keep fresh, refrigerate",
    patterns: `
mistake | The obvious way to {do} isn't always the right one. | the obvious way can fail
question | Did anyone teach you how to {do}, or have you been guessing? | still guessing?
how_to | How to {do} properly, and why it matters. | do it properly
contrarian | You may not need anything fancy to {do}. You need the right conditions. | get the conditions right
warning | Want to {do}? One small mistake can undo the whole effort. | avoid this one mistake`,
  },
  {
    field: "home",
    physical: true,
    actions: `unclog, snake a, plunge a, clear a drain, clear a clog, unblock a drain, unblock a toilet,
      unblock a sink`,
    patterns: `
warning | Put down the chemicals. There's a better way to {do}. | skip the chemicals
how_to | How to {do} before you pay someone to do the same thing. | before you pay someone
mistake | When you {do}, the mistake is pushing the problem further down. | don't push it deeper
callout | It's gross, but you can {do} yourself. Here's how. | gross, but doable
question | Had to {do} again? You may have missed the real clog. | you missed the real clog`,
  },
  {
    field: "home",
    physical: true,
    actions: "hang, mount, put up a, put up shelves, anchor a",
    patterns: `
warning | Before you {do}, find out what will be taking the weight. | what takes the weight?
how_to | How to {do} and get it right the first time. | right the first time
mistake | When you {do}, getting the height wrong is the classic mistake. | get the height right
question | About to {do}? Make sure it will really hold. | will it hold?
contrarian | Don't just eyeball it when you {do}. Measure this first. | measure this first`,
  },
  {
    field: "home",
    actions: `patch drywall, fill holes, spackle, caulk, recaulk, regrout, grout, repair drywall, patch a wall,
      patch a hole in, patch plaster, fix a hole in drywall`,
    patterns: `
how_to | How to {do} so nobody can find the spot. | make it invisible
mistake | When you {do}, using too much is what gives you away. | less is the trick
contrarian | You don't need a handyman to {do}. You need to let things dry. | let it dry
curiosity_gap | When you {do}, the prep decides how it looks afterward. | it's all in the prep
question | Tried to {do} and now it looks worse? It's fixable. | looks worse now?
warning | Rush the drying when you {do} and you'll be doing it twice. | don't rush the drying`,
  },
];
