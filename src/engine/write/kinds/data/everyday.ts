import type { Kind } from "../kind.ts";

/** Broad kinds, known by a general head noun such as "method" or "problem". */
export const EVERYDAY: readonly Kind[] = [
  {
    verbs: "use, try, follow, apply",
    countable: "the method, the technique, the framework, the matrix",
    patterns: `
how_to | Here's {x}, explained with one simple example. | one simple example
question | {x} [sounds|sound] neat. [Does it|Do they] hold up in real life? | does it survive real life?
mistake | It's easy to follow {x} to the letter and miss the point. | don't miss the point
challenge | Try {x} for yourself before you decide what you think. | try before you judge
contrarian | You don't have to follow {x} perfectly. Keep the useful bit. | keep the useful bit
callout | If you tried {x} and quietly gave up, look at what got in the way. | tried it, then dropped it?
myth | [Is|Are] {x} popular because [it works|they work], or because [it's|they're] easy to remember? | useful or just catchy?`,
  },
  {
    unchosen: true,
    verbs: "use, follow, apply",
    countable: "the rule, the principle",
    patterns: `
how_to | Here's {x}, explained with one simple example. | one simple example
question | {x} sounds simple. So what happens in the tricky cases? | the tricky cases
mistake | It's easy to follow {x} to the letter and miss the point. | don't miss the point
curiosity_gap | There's a reason {x} exists, and it's easy to forget. | why it exists
challenge | Think you understand {x}? Try it on this example. | try this example
myth | Here's the part of {x} that people keep getting wrong. | what people get wrong`,
  },
  {
    unchosen: true,
    verbs: "deal with, handle, avoid, prevent, reduce, stop, fix, solve, manage",
    countable: `complaint, chargeback, bottleneck, late payment, bad review, difficult client, difficult customer,
      difficult coworker, bad boss, micromanager, power outage, flat tire, plateau, slump, rut, no-show, stockout,
      supplier delay, cost overrun, scope change, missed call, double booking, late delivery, damaged shipment,
      refund request, warranty claim, rejected claim, claim denial, creative rut, weight plateau, bad hire,
      toxic coworker, passive-aggressive coworker, difficult boss, flaky friend, messy roommate, long wait time,
      customer complaint, billing dispute, noisy neighbor`,
    uncountable: `scope creep, returns, refunds, stockouts, food waste, employee theft, absenteeism, gossip,
      shoplifting, theft, downtime, cancellations, interruptions, misinformation, plagiarism, cart abandonment,
      overspending, impulse buying, shipping delays, project delays, missed deadlines, supply shortages,
      price objections, context switching, meeting overload, email overload, data silos, tool sprawl, rework,
      overbooking, porch piracy, noisy neighbors, bad tenants, hecklers, trolls, hate comments, low engagement,
      last-minute cancellations, negative reviews, angry customers, vendor lock-in, price shoppers, tire kickers,
      lowballers, copycats, art theft, fake reviews, no-call no-shows, understaffing, staff shortages, labor shortages,
      high turnover, skills gaps, miscommunication, unclear priorities, shifting priorities, last-minute requests,
      endless revisions, Zoom fatigue, notification overload, spam calls, junk mail, traffic jams, road rage,
      lost packages, bounced emails, duplicate records, dirty data, shadow IT, package theft, bike theft, retail theft,
      payroll mistakes, spreadsheet errors, duplicate payments, product returns`,
    patterns: `
curiosity_gap | If you keep running into {many}, the cause may be a few steps earlier than you think. | trace the cause back
mistake | With {many}, a quick fix can leave the real cause untouched. | quick fixes miss the cause
question | Are you dealing with {many}, or just getting used to [it|them]? | fixed, or just tolerated?
how_to | How to handle {many} without letting [it|them] ruin your week. | act before your week's ruined
callout | Sick of {many}? Look for the pattern. | look for the pattern`,
  },
  {
    uncountable: `must-haves, essentials, staples, supplies, home upgrades, kitchen gadgets, travel gadgets,
      Amazon finds, necessities, school supplies, art supplies, desk accessories, travel accessories, car accessories,
      camping supplies`,
    patterns: `
contrarian | You don't need a long list of {many}. Start with these. | you need a shorter list
warning | Before you fill a cart with {many}, wait and see what you really miss. | wait before you buy
curiosity_gap | The best {bare} can be the boring ones you'd never think to buy. | the boring ones win
question | Which {bare} would you replace the same day if you lost them? | which would you rebuy?`,
  },
  {
    countable: "lunch idea, dinner idea, breakfast idea, meal idea, snack idea",
    uncountable: `ideas, activities, crafts, journal prompts, journaling prompts, writing prompts, drawing prompts,
      art prompts, conversation starters, costumes, party games, science experiments, sensory bins, hobbies,
      content ideas, video ideas, post ideas, reel ideas, DIY projects, weekend projects, woodworking projects,
      sewing projects, craft projects, art projects, crochet projects, knitting projects, cheap hobbies, new hobbies,
      lunchbox ideas`,
    patterns: `
list | Need {many}? Start with what you already have. | start with what you have
contrarian | You don't need endless {bare}. You need one you'll really try. | pick one you'll really try
question | Scrolled through pages of {many} and hated them all? Try these. | hated them all?
how_to | How to narrow down {many} to the one you'll really use. | narrow it down to one
relatable | You've saved endless {bare} and tried none of them. Start with this one. | stop saving, try one`,
  },
];
