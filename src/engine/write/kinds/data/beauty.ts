import type { Kind } from "../kind.ts";
import { HOUSEHOLD_PRODUCT_LINES } from "./families.ts";
import { BEAUTY_PARTS } from "./parts.ts";

const SKIN_PRODUCT_LINES = `
contrarian | Stop switching your {unit} every time something new goes viral. | stop chasing viral
warning | Just because {x} worked on someone else's skin doesn't mean much for yours. | their skin isn't yours
question | Could your skin tell cheap {bare} from the expensive kind? | can your skin tell?
mistake | You might have the right {unit} and be using [it|them] at the wrong step. | right product, wrong step
myth | Which {mod} rules matter, and which were made up to sell you more? | rule or sales pitch?
relatable | You bought {x} because of one video, and you're still not sure what [it does|they do]. | what does it even do?`;

export const BEAUTY: readonly Kind[] = [
  {
    field: "beauty",
    verbs: "use, apply, choose, start",
    countable: `moisturizer, moisturiser, cleanser, serum, toner, eye cream, face mask, face oil, face wash,
      cleansing balm, essence, sheet mask, clay mask, lip mask, body scrub, night cream, barrier cream, face cream,
      LED mask, ~mist, ~scrub, ~patch`,
    uncountable: `niacinamide, hyaluronic acid, peptides, ceramides, snail mucin, micellar water, squalane, bakuchiol,
      centella, rosehip oil, jojoba oil, tallow balm, vitamin C serum, hypochlorous acid, aloe vera, shea butter,
      ~cream, ~balm, ~acid, tranexamic acid, kojic acid, alpha arbutin, copper peptides, panthenol, propolis, PDRN,
      mugwort, zinc cream, hydrocolloid patches, under-eye patches, cleansing oil, rose water, urea cream, exosomes,
      glycerin, cica cream`,
    parts: BEAUTY_PARTS,
    patterns: SKIN_PRODUCT_LINES,
  },
  {
    field: "beauty",
    verbs: "use, apply, start",
    countable: "retinoid, exfoliant, AHA, BHA",
    uncountable: `retinol, tretinoin, retinal, adapalene, salicylic acid, glycolic acid, lactic acid, azelaic acid,
      benzoyl peroxide`,
    family: SKIN_PRODUCT_LINES,
    parts: BEAUTY_PARTS,
    patterns: `
how_to | How to start {x} without wrecking your skin in week one. | start without the peeling
mistake | Using more {unit} won't get you there faster. It can leave you peeling. | more just means peeling
myth | Burning doesn't mean your {unit} [is|are] working. | burning isn't working
callout | If you quit {x} after two angry weeks, you may have started too fast. | did you start too fast?
warning | If you're using {x} and skipping sunscreen, you're undoing your own work. | don't skip the sunscreen
question | [Is|Are] your {unit} working, or just irritating you? Here's how to tell. | working, or just irritating?`,
  },
  {
    field: "beauty",
    verbs: "use, apply, choose, wear, pick",
    uncountable: "sunscreen, SPF, sunblock, sun cream",
    parts: BEAUTY_PARTS,
    patterns: `
mistake | You're probably wearing a lot less {unit} than the number on the bottle assumes. | you're not wearing enough
question | You put {x} on this morning. How much is left by lunch? | what's left by lunch?
myth | Clouds don't give you the day off from {x}. | cloudy days count too
contrarian | The best {unit} is the one you don't hate putting on. | pick one you'll wear
challenge | Ears, neck, hairline. Which one did your {unit} miss today? | the spots you miss
warning | That {unit} rolling around your hot car may not protect you like it used to. | not in the car
callout | If you skip {x} because it feels greasy, you haven't met the right one. | hate the greasy feel?`,
  },
  {
    field: "beauty",
    unchosen: true,
    verbs: "fix, treat, clear, get rid of, prevent, stop, reduce, fade, deal with",
    uncountable: `acne, breakouts, blackheads, rosacea, eczema, psoriasis, dry skin, oily skin, sensitive skin,
      dark circles, dark spots, hyperpigmentation, melasma, wrinkles, dandruff, frizz, hair loss, thinning hair,
      split ends, ingrown hairs, razor burn, acne scars, whiteheads, clogged pores, large pores, sebaceous filaments,
      milia, keratosis pilaris, strawberry legs, stretch marks, cellulite, fine lines, sun damage, sun spots, redness,
      puffy eyes, eye bags, chapped lips, dull skin, dehydrated skin, textured skin, razor bumps, bacne, dermatitis,
      perioral dermatitis, hair breakage, oily hair, greasy hair, dry scalp, damaged hair, heat damage, brassy hair,
      receding hairline, brittle nails, pimples, hair shedding, ~redness, ~dryness, ~bumps, ~irritation, ~breakage,
      ~scars, ~thinning, hormonal acne, cystic acne, fungal acne`,
    parts: BEAUTY_PARTS,
    patterns: `
reassurance | Dealing with {x} doesn't mean you're doing everything wrong. | it isn't your fault
contrarian | Your next step for {x} might be one product fewer. | try one product fewer
question | Tried everything for {x}? How long did you give each thing? | did you wait long enough?
callout | If your bathroom is a graveyard of products for {x}, stop shopping for a minute. | stop buying more products
mistake | Attacking {x} with everything at once makes it impossible to see what helps. | one change at a time
myth | Which fixes for {x} hold up, and which are just good lighting? | real results or good lighting?`,
  },
  {
    field: "beauty",
    verbs: "apply, use, choose, do, wear, style",
    countable: "smoky eye, cut crease, red lip, winged liner, makeup look",
    uncountable: `makeup, concealer, mascara, eyeliner, blush, bronzer, lipstick, eyeshadow, contouring, self tanner,
      fake tan, liquid foundation, foundation makeup, powder foundation, skin tint, tinted moisturizer, setting spray,
      setting powder, makeup primer, lip liner, lip gloss, lip oil, lip stain, brow gel, false lashes, lash clusters,
      eyebrows, brows, contour, spray tan, lip tint, brow pencil, lip combo, ~foundation, ~primer, ~powder,
      ~highlighter, no-makeup makeup, cream blush`,
    parts: BEAUTY_PARTS,
    patterns: `
question | Why [does|do] your {unit} look great at home and different by lunch? | why the look fades
mistake | If your {unit} never [looks|look] like the video, look at the step before. | check your prep step
contrarian | Not happy with your {unit}? Try using less before you buy anything new. | try using less product
how_to | How to get {x} right without starting over. | no starting over
callout | If {x} only ever [works|work] on other people, the tutorial may not be made for you. | wrong tutorial for you?`,
  },
  {
    field: "beauty",
    verbs: "style, do, get, care for, maintain, protect",
    countable: `silk press, wash and go, twist out, updo, ponytail, messy bun, slick back, French braid, hairstyle,
      protective style, blowout`,
    uncountable: `curly hair, wavy hair, natural hair, coily hair, braids, curls, heatless curls, beach waves, locs,
      cornrows`,
    parts: BEAUTY_PARTS,
    patterns: `
question | Why [does|do] your {unit} look perfect on the one day you see nobody? | great hair, no witnesses
mistake | A lot of what goes wrong with {many} happens before you start styling. | it starts before styling
contrarian | More product won't save your {unit}. It may be what's weighing things down. | try less product
warning | Your pillow may be undoing your {unit} every night. | your pillow is undoing it
relatable | The {mod} tutorial took a few minutes. Your arms gave out ages ago. | the tutorial lied
callout | If {many} never [looks|look] like the video on you, check whose hair is in the video. | whose hair is that tutorial?`,
  },
  {
    field: "beauty",
    side: "customer",
    verbs: "do, get, apply",
    countable: "manicure, pedicure, gel manicure, French manicure",
    uncountable: `gel nails, press-on nails, acrylic nails, gel X, gel X nails, builder gel, dip powder, dip nails,
      gel polish, nail polish, BIAB, chrome nails, nail extensions, acrylics, polygel`,
    parts: BEAUTY_PARTS,
    patterns: `
warning | Picking at your {unit} is how you wreck the nail underneath. | stop picking at it
question | Why [does|do] your {unit} start lifting after a few days? | why yours keeps lifting
relatable | Your {unit}: flawless on one hand, a crime scene on the other. | the other hand problem
how_to | How to make {many} last through dishes, typing and real life. | make it last`,
  },
  {
    field: "beauty",
    side: "customer",
    verbs: "get, choose",
    countable: `piercing, haircut, perm, facial, chemical peel, hair transplant, keratin treatment, lash lift,
      skin fade, taper fade, buzz cut, pixie cut, wolf cut, bob haircut, mullet, shag haircut, brow lamination,
      hydrafacial, Brazilian wax, root touch-up, hair gloss, color correction, lip flip, brow lift, lash tint,
      brow tint, laser treatment, ~treatment, body wax, scalp treatment, IPL treatment, beard transplant`,
    uncountable: `bangs, balayage, highlights, extensions, microblading, microneedling, laser hair removal, lip filler,
      veneers, teeth whitening, waxing, Botox, curtain bangs, lash extensions, hair extensions, eyelash extensions,
      dermaplaning, dermal filler, permanent makeup, lip blush, eyebrow threading, sugaring, electrolysis, hair color,
      blonde highlights, laser resurfacing, tooth gems, brow mapping, brow shaping`,
    parts: BEAUTY_PARTS,
    patterns: `
mistake | A bargain on {one} can get expensive if it has to be fixed. | cheap can get expensive
question | You want {one}. Do you know what the upkeep involves? | what about the upkeep?
warning | Those photos of {many} show one moment. Ask to see the same ones months later. | ask for the later photos
how_to | What to ask before you book {one}, so you get what you pictured. | get what you pictured
callout | If you've had {one} saved on your phone for months, answer this first. | still deciding? answer this`,
  },
  {
    field: "beauty",
    side: "customer",
    verbs: "get, choose, plan",
    countable: "tattoo",
    parts: BEAUTY_PARTS,
    patterns: `
warning | Fresh {bare} only tell half the story. Ask your artist for healed photos. | ask for healed photos
question | You love that {unit} now. What will those lines look like in a decade? | how will it age?
mistake | A cheap {unit} gets expensive if you have to cover it up. | cover-ups cost more
callout | Getting your first {unit}? Here's what your artist wishes you knew. | what your artist wishes
curiosity_gap | Where you put {one} matters as much as what you get. | placement matters as much
relatable | You said just one {unit}. You were planning the next before it healed. | never just one`,
  },
  {
    field: "beauty",
    verbs: "build, start, simplify",
    countable: `skincare routine, skin care routine, hair routine, haircare routine, makeup routine, beauty routine,
      ~regimen, curl routine, shower routine, grooming routine, shaving routine, curly hair routine`,
    patterns: `
warning | Don't copy a stranger's {unit}. You don't have their genes or their lighting. | don't copy a stranger's routine
challenge | Can you say what each step of your {unit} is for? | what's each step for?
contrarian | Your {unit} might work better with half the products gone. | try fewer products
how_to | How to keep {x} simple enough for your most tired night. | simple enough for tired nights
mistake | Change your whole {unit} at once and you'll never know what helped. | one change at a time`,
  },
  {
    field: "beauty",
    verbs: "start, simplify",
    uncountable: `skincare, skin care, haircare, hair care, Korean skincare, K-beauty, body care, scalp care,
      beard care, nail care, curl care, anti-aging, men's grooming, exfoliation, double cleansing, sun protection`,
    patterns: `
contrarian | You can do {topic} well with far fewer products than your feed wants you to buy. | you need fewer products
mistake | The biggest mistake in {topic} is changing everything at once. | one change at a time
question | Which steps in {topic} do the work, and which just look nice on a shelf? | which steps do anything?
myth | Expensive doesn't mean better in {topic}. Here's where to spend. | where to spend
callout | If {topic} [feels|feel] like a chemistry exam, start with the boring basics. | start with the basics
warning | Don't take advice on {topic} from someone using a filter. | beware the filter`,
  },
  {
    field: "beauty",
    unchosen: true,
    countable: "beard, scalp",
    uncountable: `hair porosity, skin barrier, skin type, hair type, curl pattern, curl type, face shape,
      skin undertone, hair density, hair, skin, nails, gray hair, thick hair, fine hair`,
    parts: BEAUTY_PARTS,
    patterns: `
callout | If nothing that works for other people works for you, start with your {unit}. | why nothing works for you
contrarian | Stop shopping until you understand your {unit}. | understand it before shopping
myth | Which viral tips about {topic} hold up? Let's check. | which viral tricks hold?
question | Are you working with your {unit}, or fighting it every morning? | stop fighting it
how_to | How to make sense of your {unit} without buying a thing. | no purchase needed`,
  },
  {
    field: "beauty",
    verbs: "choose, buy, pick, use",
    uncountable: `shampoo, conditioner, hair oil, deodorant, toothpaste, mouthwash, lotion, body wash, lip balm,
      beard oil, hair dye, hairspray, hair gel, pomade, heat protectant, leave-in conditioner, curl cream,
      shaving cream, aftershave, antiperspirant, hand cream, body butter, body oil, cuticle oil, hair serum,
      hair products, scalp serum, lash serum, beard balm, purple shampoo, hair mousse, texture spray, sea salt spray,
      edge control, hair wax, hair clay, rosemary oil, castor oil, argan oil, root spray, beard dye, beard wash,
      hair mask, bar soap, shampoo bars, natural deodorant`,
    family: HOUSEHOLD_PRODUCT_LINES,
    patterns: `
curiosity_gap | How you use {x} can matter more than which one you buy. | technique beats brand
mistake | You might be using the wrong amount of {x}. | using the wrong amount?
relatable | You haven't finished your {unit}, and you're already shopping for more. | half-used, and buying more`,
  },
  {
    field: "beauty",
    verbs: "use, apply",
    uncountable: "dry shampoo",
    family: HOUSEHOLD_PRODUCT_LINES,
    patterns: `
myth | {x} [doesn't|don't] clean anything. Here's what it's really doing. | it doesn't clean anything
curiosity_gap | {x} [works|work] best before your hair needs it. | use it the night before
mistake | If {x} leaves you looking dusty, you may be spraying too close. | you're spraying too close
question | How many days in a row can you get away with {x}? | how many days running?`,
  },
];
