import type { Kind } from "../kind.ts";

/** Jobs around the house, known by their verb. */
export const HOUSE_JOBS: readonly Kind[] = [
  {
    actions: `remove, strip, scrape, peel off, dissolve, erase, get wax, get candle wax, get gum, get blood,
      get red wine, get wine, get grease, get ink, get paint, get rust, get stickers, get sticker, get pet hair,
      get dog hair, get cat hair, get slime`,
    patterns: `
mistake | Brute force is the slowest way to {do}, and the one that leaves marks. | skip the brute force
how_to | How to {do} without wrecking what's underneath. | save what's underneath
warning | Before you {do}, test a spot nobody will see. | test a hidden spot
contrarian | You don't need more elbow grease to {do}. You need more patience. | patience beats scrubbing
myth | Everyone has a hack to {do}. Start with the gentlest one. | start with the gentlest
callout | If you've been putting off {doing}, it's less awful done in this order. | less awful this way`,
  },
  {
    actions: "prevent, avoid, protect against, guard against, stay ahead of",
    patterns: `
bold_claim | The best time to {do} is while things are still fine. | act while things are fine
how_to | One small habit can go a long way when you want to {do}. | one small habit
myth | Which tips to {do} really work, and which just feel responsible? | what really works?
question | Trying to {do}? Do you know how it usually starts? | know how it starts
contrarian | You don't have to be perfect to {do}. Get the big thing right. | get the big thing right
mistake | It's so easy to learn how to {do} one day too late. | don't learn it late`,
  },
  {
    actions: "store, preserve, keep fresh, refrigerate",
    patterns: `
mistake | The obvious place to {do} isn't always the right one. | rethink the obvious spot
question | Did anyone teach you how to {do}, or did you just copy your parents? | just copying your parents?
how_to | How to {do} so you stop throwing money away. | stop throwing money away
contrarian | You don't need a special container to {do}. You need the right spot. | the right spot matters
curiosity_gap | Heat, light or damp: know the enemy before you {do}. | know the real enemy
warning | The way you {do} decides how much ends up in the trash. | less in the trash`,
  },
  {
    field: "home",
    actions: "unclog, unblock, snake a, plunge a, clear a drain, clear a clog",
    patterns: `
warning | Put down the chemicals. There's a better way to {do}. | skip the chemicals
how_to | How to {do} before you pay a plumber to do the same thing. | before you call a plumber
mistake | When you {do}, the mistake is pushing the problem further down. | don't push it deeper
myth | That fizzy baking soda trick may not {do}. Here's what to try. | fizz may not fix it
callout | It's gross, but you can {do} yourself. Here's how. | gross, but doable
question | Had to {do} again? You may have missed the real clog. | you missed the real clog`,
  },
  {
    field: "home",
    actions: "hang, mount, put up a, put up shelves, anchor a",
    patterns: `
warning | Before you {do}, find out what's behind that wall. | know what's behind the wall
how_to | How to {do} without a wall full of practice holes. | no practice holes
mistake | When you {do}, too high is the classic mistake. | you're going too high
question | About to {do}? Will that anchor really hold? | will that anchor hold?
curiosity_gap | A strip of painter's tape makes it much easier to {do}. | the painter's tape trick
contrarian | Don't eyeball it when you {do}. You'll be staring at it for years. | measure, don't eyeball`,
  },
  {
    field: "home",
    actions: `patch, patch drywall, fill a hole, fill holes, spackle, caulk, recaulk, regrout, grout, repair drywall,
      fix a hole`,
    patterns: `
how_to | How to {do} so nobody can find the spot. | make it invisible
mistake | When you {do}, using too much is what gives you away. | less is the trick
contrarian | You don't need a handyman to {do}. You need to let things dry. | let it dry
curiosity_gap | When you {do}, the prep decides how it looks afterward. | it's all in the prep
question | Tried to {do} and now it looks worse? It's fixable. | looks worse now?
warning | Rush the drying when you {do} and you'll be doing it twice. | don't rush the drying`,
  },
];
