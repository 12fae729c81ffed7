import type { Kind } from "../kind.ts";

const GARMENT_LINES = `
mistake | Don't buy {one} for a life you don't have. | shop for your real life
curiosity_gap | Here's what makes {many} look expensive, and it isn't the logo. | what makes it look expensive
relatable | You loved [that|those] {unit} in the store. Have you worn [it|them] yet? | have you worn it yet?
challenge | Before you buy [that|those] {unit}, think about when you'll wear [it|them]. | when will you wear it?
question | Will you still reach for [that|those] {unit} once the excitement wears off? | will the excitement last?
how_to | How to judge {many} without looking at the brand. | judge quality, ignore the brand
callout | If {many} never [seems|seem] to suit you, you may be trying the wrong kind. | try a different kind`;

export const STYLE: readonly Kind[] = [
  {
    field: "style",
    verbs: "wear, buy, choose, find",
    countable: `trench coat, winter coat, tote bag, leather bag, tuxedo, necktie, jumpsuit, vest, polo, bracelet, purse,
      parka, dress, jacket, coat, shirt, t-shirt, hoodie, skirt, handbag, bag, watch, belt, hat, scarf, outfit,
      necklace, puffer, peacoat, overcoat, blouse, button-down, tank top, crop top, bodysuit, corset, sweatshirt,
      flannel, kimono, saree, abaya, bikini, beanie, baseball cap, fedora, crossbody bag, clutch bag, gown, romper,
      quarter zip, white tee, brooch, signet ring, work bag, laptop bag, belt bag, fanny pack, shoulder bag, bucket hat,
      bomber, windbreaker, raincoat, gilet, poncho, kilt, kaftan, waistcoat, bow tie, pocket square, cufflink, anklet,
      choker, pendant, locket, hoop earring, tennis bracelet, charm bracelet, bangle, midi skirt, slip dress, sundress,
      camisole, henley, graphic tee, tee, nightgown, leather belt, wristwatch, sweater vest, luxury watch, designer bag,
      bridesmaid dress`,
    uncountable: `running shorts, denim shorts, earrings, overalls, flats, leggings, sneakers, heels, sandals, glasses,
      sunglasses, joggers, sweatpants, cargo pants, mules, ballet flats, Mary Janes, pearls, Birkenstocks, Uggs,
      slippers, espadrilles, stilettos, trainers, derbies, flip flops, Crocs, dungarees, culottes, Bermuda shorts,
      gym shorts, board shorts, bike shorts, reading glasses, eyeglasses, prescription glasses, pajama pants`,
    patterns: GARMENT_LINES,
  },
  {
    field: "style",
    verbs: "buy, choose, find",
    countable: "suit, blazer, bra, sports bra, dress shirt, swimsuit, nursing bra, maternity bra",
    uncountable: "jeans, trousers, pants, chinos",
    family: GARMENT_LINES,
    patterns: `
challenge | Don't buy {one} until you've sat down in [it|them]. | do the sit test
reassurance | If {many} never [fits|fit] you right, the problem is the cut. Your body is fine. | blame the cut
mistake | Stop buying {many} by the number on the tag. | ignore the size tag
bold_claim | Cheap {bare} that fit will beat expensive ones that don't. | fit beats price`,
  },
  {
    field: "beauty",
    verbs: "choose, find, wear, apply, buy",
    countable: "perfume, cologne, fragrance, signature scent",
    patterns: `
question | Why does {one} smell amazing on your friend and strange on you? | different on your skin
warning | Never buy {one} on the first sniff. Walk around for an hour. | wait for the dry-down
myth | You can't smell your {unit} anymore. The people in the elevator might. | others can still smell it
mistake | The bathroom shelf is the worst place to keep your {unit}. | not in the bathroom
how_to | How to make {one} last past lunch without spraying more. | last past lunch`,
  },
  {
    field: "style",
    verbs: "buy, choose, pick",
    countable: "engagement ring, wedding ring, diamond, lab diamond, lab-grown diamond",
    uncountable: "moissanite",
    patterns: `
question | With {one}, are you paying for something anyone can see? | can anyone see the difference?
warning | Set your number for {one} before you stand under the jeweler's lights. | set the budget first
mistake | It's easy to pick {one} for the photo and forget it has to survive every day. | pick for everyday wear
how_to | How to shop for {one} without nodding along to words you don't know. | shop without the jargon
myth | There's no rule for what {one} should cost, whatever the ads told you. | no rule on price`,
  },
  {
    field: "style",
    verbs: "build, plan, create, start",
    countable: "capsule wardrobe, wardrobe",
    uncountable: "personal style",
    patterns: `
relatable | A full closet and nothing to wear? Let's rethink your {unit}. | full closet, nothing to wear
question | [Is|Are] your {unit} for the life you have, or the one you picture? | built for your real life?
contrarian | Before you buy anything for your {unit}, look at what you already wear most. | start with your most-worn clothes
mistake | With {one}, the easy mistake is buying pieces that go with nothing else. | buy pieces that go together
how_to | How to improve your {unit} without replacing everything you own. | no need to replace everything
warning | Don't copy a stranger's {unit}. You don't have their week or their weather. | don't copy a stranger's list`,
  },
  {
    field: "style",
    verbs: "do, wear, dress, style",
    uncountable: `layering, quiet luxury, business casual, smart casual, old money style, outfit ideas, cottagecore,
      dark academia, Y2K fashion, gorpcore, black tie, cocktail attire, color blocking, pattern mixing, French style`,
    patterns: `
question | Why [does|do] {many} look effortless on other people and like a costume on you? | effortless or costume?
contrarian | You don't need a shopping trip to try {many}. Open your closet. | start in your closet
relatable | You saved a whole board of {many} and wore the same jeans again. | same jeans again
mistake | Copying {many} head to toe is the fastest way to look like you're trying. | don't copy head to toe
how_to | How to make {many} work on your body and your budget. | your body, your budget`,
  },
  {
    field: "style",
    verbs: "buy, wear, choose",
    uncountable: `wool, merino, linen, cashmere, silk, cotton, leather, suede, polyester, fleece, velvet, viscose,
      bamboo fabric, Gore-Tex, alpaca wool, mohair, tweed, corduroy, satin, rayon, Tencel, nylon, raw denim,
      selvedge denim, shearling, merino wool, vegan leather, full grain leather, organic cotton, mulberry silk`,
    patterns: `
mistake | One careless wash can ruin good {bare}. | one wash can ruin it
warning | The tag says {x}. Now check how much of it really is. | read the fabric tag
comparison | Cheap {bare} vs the good stuff: can you tell before the first wash? | cheap vs the good stuff
how_to | How to judge {x} with your hands before you look at the price. | judge quality by touch
callout | If one bad experience put you off {x}, you may have had the wrong kind. | try a different kind`,
  },
  {
    field: "style",
    actions: `accessorize, layer clothes, dress for, dress better, look expensive, look put together, style, wear color,
      wear black, wear white, wear wide, wear vintage, wear linen, dress well, dress like, dress your body, dress up,
      dress in, dress professionally, dress., wear a suit, wear a scarf, wear a blazer, wear a hat, wear a tie`,
    patterns: `
curiosity_gap | Want to {do}? Start with proportion. It costs nothing. | it's all proportion
question | Want to {do} without looking like you tried too hard? | without trying too hard
how_to | How to {do} without feeling like you're in costume. | without looking like a costume
mistake | When you {do}, one thing too many can throw off the whole look. | don't overload the look
callout | If you think you can't {do}, you may have only seen it done one way. | you can pull this off
challenge | Want to {do}? Start with what you already own. | start with your own closet`,
  },
  {
    field: "beauty",
    actions: `cut hair, dye your, bleach your, paint your nails, trim your beard, trim a beard, cut bangs,
      cut your bangs, do your nails, tint your, wax your, fade your, pluck your, shape your eyebrows, shape your brows,
      shape your beard, do your own nails, do your own lashes, do your own highlights, cut your own hair,
      cut your own bangs, cut your own fringe, cut your own layers`,
    patterns: `
warning | Before you {do}, remember that doing more is easier than undoing it. | do less than you think
how_to | How to {do} without needing a rescue appointment. | no rescue appointment
callout | If it's late and you're about to {do}, give me one minute first. | late-night makeover? wait
mistake | When you {do}, "just a little more" is where it goes wrong. | beware "just a little more"
question | Can you really {do} and have it look intentional? | make it look intentional`,
  },
  {
    field: "style",
    verbs: "buy, choose, wear",
    uncountable: "boots, loafers, dress shoes, oxfords, brogues, Doc Martens",
    family: GARMENT_LINES,
    patterns: `
challenge | Turn your {unit} over. Can that sole be replaced? | can they be resoled?
myth | If your {unit} are the wrong shape, no amount of breaking in will fix it. | breaking in has limits
mistake | Wearing the same {unit} every day wears them out sooner. | give them a day off`,
  },
  {
    field: "style",
    verbs: "buy, choose, wear",
    countable: "sweater, cardigan, jumper, turtleneck",
    family: GARMENT_LINES,
    patterns: `
mistake | The hanger may be stretching your {bare}. | fold it, don't hang it
challenge | Read the fabric tag on that {unit} before you look at the price. | read the fabric tag
myth | Pilling doesn't mean your {unit} is finished. | pilling is fixable`,
  },
];
