import type { Kind } from "../kind.ts";

const CLEANING_LINES = `
how_to | How to {do} without a cupboard full of special products. | skip the special products
warning | The wrong product can do real damage when you {do}. | don't use the wrong product
contrarian | If {topic} always [takes|take] forever, you may be skipping a step. | are you skipping a step?
mistake | There's a right order for {topic}, and the wrong one means doing it twice. | wrong order, double work
contrarian | When you {do}, more effort isn't always the answer. | effort isn't the answer
callout | {topic}, for people who just want it over with. | get it over with
myth | Which hacks for {topic} work, and which just look good on camera? | which hacks really work?`;

export const HOUSEWORK: readonly Kind[] = [
  {
    field: "home",
    physical: true,
    actions: `clean, deep clean, scrub, sanitize, disinfect, degrease, vacuum, mop, pressure wash, keep your house,
      keep a house, polish silver, polish shoes, polish brass, polish boots, wash windows, wash dishes, wash walls,
      wash a rug, wash pillows, wash a duvet, wash sneakers, wash wool, wash a down, wash cashmere, wash silk,
      wash jeans, wash sheets, wash curtains, wash white`,
    uncountable: `cleaning, deep cleaning, spring cleaning, house cleaning, carpet cleaning, window cleaning, chores,
      housework, pressure washing, oven cleaning, grout cleaning, bathroom cleaning, kitchen cleaning,
      upholstery cleaning, power washing, soft washing, dusting, mopping, vacuuming, dishwashing, housekeeping,
      speed cleaning, ~cleaning, dryer vent cleaning, duct cleaning, sneaker cleaning, shoe cleaning, jewelry cleaning,
      grill cleaning, pool cleaning, mattress cleaning, couch cleaning`,
    patterns: CLEANING_LINES,
  },
  {
    field: "home",
    verbs: "do, sort",
    actions: "do laundry, wash clothes, wash towels, wash your clothes",
    uncountable: "laundry",
    family: CLEANING_LINES,
    patterns: `
question | Did anyone teach you how to {do}, or have you been guessing for years? | still guessing?
contrarian | You don't need a shelf of products to {do}. | skip the extra products
how_to | How to {do} so things stop wearing out so fast. | make clothes last
warning | When you {do}, too much heat can do real damage. | go easy on heat
mistake | More detergent isn't getting your {unit} any cleaner. | use less detergent
question | Why [does|do] your {unit} come out clean and still smell wrong? | clean, but still smells?
relatable | Washing is the easy part of {topic}. The clean pile has been on the chair since Tuesday. | still on the chair
mistake | When you {do}, more detergent can leave things dirtier. | use less detergent`,
  },
  {
    verbs: "remove, get, get rid of, treat, clean, lift",
    countable: "stain",
    patterns: `
warning | Keep that {unit} away from heat until you're sure it's gone. | heat sets it
warning | Before you scrub that {unit}, stop. The first move matters most. | don't scrub yet
myth | Everyone has a trick for {many}. Which ones hold up? | which tricks hold up?
callout | Don't give up on that {unit} until you've tried these steps in order. | try these steps first
mistake | Panicking over {one} can turn it into a permanent feature. | panic can make it permanent`,
  },
  {
    field: "home",
    actions: `declutter, tidy, organize your, organise your, organize a closet, organize a pantry, organize a garage,
      organize a small, organize a kitchen, organize a fridge, organize toys, organize paperwork, organize photos,
      organize., get organized, stay organized`,
    uncountable: `decluttering, home organization, closet organization, pantry organization, garage organization,
      kitchen organization, digital decluttering, Swedish death cleaning, KonMari, tidying, ~organization, ~organizing`,
    patterns: `
contrarian | With {topic}, get rid of things before you buy anything to keep them in. | bins come last
question | You did the big weekend of {topic}. So why is it all back? | why is it all back?
contrarian | Trying to {do}? Decide what's worth keeping before you sort anything. | cut first, sort second
callout | If you stall at "but I might need it" every time you {do}, ask this instead. | beat "I might need it"
how_to | How to {do} without losing a whole weekend. | keep your weekend
mistake | The mistake with {topic} is building a system for a tidier person than you. | design for the real you
challenge | Want to {do}? Set a timer and start with the easiest part. | set a timer, start small
challenge | Overwhelmed by {topic}? Set a timer and stop when it rings. | stop when the timer rings`,
  },
  {
    field: "home",
    unchosen: true,
    verbs: "deal with, reduce, get rid of",
    uncountable: `clutter, paper clutter, garage storage, toy storage, small space storage, kitchen storage,
      bathroom storage, shoe storage, closet storage, under-bed storage`,
    patterns: `
contrarian | With {topic}, less stuff beats more bins. | bins come last
curiosity_gap | The real question with {topic} is what you're afraid to throw away. | what are you keeping?
mistake | The mistake with {topic} is building a system for a tidier person than you. | design for the real you
relatable | Every plan for {topic} ends with one chair holding everything. | the chair holds everything
how_to | How to get on top of {topic} without losing a whole weekend. | keep your weekend`,
  },
  {
    field: "home",
    actions: "descale, remove limescale",
    patterns: `
question | When did you last {do}? Have a look inside. | have a look inside
callout | If your water is hard, you may need to {do} more often than you think. | hard water? do this
how_to | How to {do} with no scrubbing at all. | no scrubbing needed
mistake | When you {do}, the rinse is the step you can't skip. | don't skip the rinse
warning | Check the manual before you {do} with vinegar. | check before using vinegar`,
  },
];
