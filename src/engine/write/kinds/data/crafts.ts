import type { Kind } from "../kind.ts";
import { SKILL_LINES } from "./families.ts";
import { CRAFT_PARTS } from "./parts.ts";

const CRAFT_LINES = `
question | Is it you or your supplies? Here's how to tell with {topic}. | you or your supplies?
mistake | Want to {do}? Start smaller than you think you should. | start smaller
contrarian | You don't need every supply to {do}. You need a spare afternoon. | skip the supply haul
callout | If you've always wanted to {do}, start with this. | start with this
relatable | You took up {topic} as a cheap hobby. How's that going? | so much for cheap
mistake | Too big a first project is how people end up quitting {topic}. | pick a small first project
curiosity_gap | The sped-up videos hide the part of {topic} that takes all the time. | what sped-up videos hide
contrarian | Buying supplies for {topic} is a separate hobby. Let's do the real one. | stop shopping, start making
reassurance | Your first try at {topic} is supposed to be wonky. Finish it anyway. | finish your wonky first try
reassurance | The first time you {do}, expect a wonky result. Finish anyway. | wonky is fine, finish anyway
how_to | How to {do} without buying supplies you'll never use. | buy fewer supplies`;

export const CRAFTS: readonly Kind[] = [
  {
    field: "creative",
    verbs: "learn, start, get into, try, do",
    actions: `embroider, whittle, dye yarn, dye fabric, spin yarn, weave, 3d print, carve a spoon, carve spoons,
      carve wood, paint miniatures, paint.`,
    uncountable: `needle felting, punch needle, stained glass, glassblowing, linocut, screen printing, wood carving,
      pyrography, miniature painting, model building, flower arranging, ikebana, tufting, basket weaving, collage,
      sculpting, tie dye, embroidery, cross stitch, weaving, macrame, whittling, leatherwork, blacksmithing, painting,
      calligraphy, lettering, origami, scrapbooking, soap making, jewelry making, resin art, printmaking,
      cake decorating, nail art, cosplay, diamond painting, paint by numbers, junk journaling, card making,
      paper crafts, quilling, papier-mache, decoupage, beading, wire wrapping, metalsmithing, silversmithing,
      lampworking, mosaics, needlepoint, tatting, sashiko, latch hook, rug tufting, natural dyeing, cyanotype,
      block printing, wreath making, floristry, floral design, flower pressing, leathercraft, leatherworking,
      knife making, bladesmithing, spoon carving, scale modeling, gunpla, dioramas, miniatures, doll making,
      cookie decorating, balloon art, zine making, sticker making, perfumery, marquetry, paper mache,
      friendship bracelets, clay earrings, polymer clay earrings, resin jewelry, hand lettering, Warhammer painting,
      mini painting, prop making, wet felting, kumihimo, chainmail, glass fusing, resin crafts, epoxy art, alcohol ink,
      fluid art, paint pouring, rock painting, string art, wood burning, laser engraving, engraving, chalk art,
      mural painting, airbrushing, taxidermy, terrarium building, costume making, bag making, shoemaking, hat making,
      rug making, lace making, papermaking, marbling, wax seals, card weaving, loom weaving, tablet weaving,
      yarn dyeing, hand spinning, rug hooking, shibori, batik, fabric dyeing, smocking, bobbin lace, applique, beadwork,
      bead weaving, enameling, metal stamping, lost wax casting, stone carving, stone setting, lapidary, rock tumbling,
      chip carving, scroll sawing, intarsia, pen turning, green woodworking, basketry, broom making, chair caning,
      bookbinding, book nooks, paper flowers, kirigami, gel printing, risograph, letterpress, etching, monoprinting,
      art journaling, mixed media, doodling, zentangle, brush lettering, sculpture, clay sculpting, mold making,
      resin casting, foam armor, wig styling, puppet making, plush making, dollhouses, model railroading, model rockets,
      kitbashing, terrain building, fly tying, lure making, bath bombs, cold process soap, sugar flowers,
      cake sculpting, nail stamping, darkroom printing, flower drying, pressed flowers, wallet making`,
    family: SKILL_LINES,
    parts: CRAFT_PARTS,
    patterns: CRAFT_LINES,
  },
  {
    field: "creative",
    verbs: "learn, start, knit, crochet, make",
    actions: "knit, crochet, learn to knit, learn to crochet",
    uncountable: "knitting, crochet, crocheting, amigurumi, colorwork, cable knitting",
    family: CRAFT_LINES,
    parts: CRAFT_PARTS,
    patterns: `
relatable | With {topic}, "I'll just finish this bit" is how it gets to be midnight. | suddenly it's midnight
callout | If you tried to {do} and it came out a strange size, here's why. | why the size is off
reassurance | The first time you {do}, it'll be wonky. Finish it anyway. | finish it anyway
warning | Skip the swatch when you {do} and you're gambling with your evenings. | don't skip the swatch
mistake | If your hands ache from {topic}, you may be strangling the yarn. | loosen your grip
warning | Skip the counting with {topic} and you'll be unraveling it tonight. | count now or unravel later
reassurance | Ripping it out is part of {topic}. Even the experts do it. | everyone rips it out
mistake | When you {do}, a tight grip changes the size of everything. | loosen your grip
how_to | How to {do} without unraveling it three times first. | less unraveling`,
  },
  {
    field: "creative",
    verbs: "learn, start",
    actions: `quilt, hem, shorten jeans, shorten pants, shorten a dress, hem jeans, take in a, replace a zipper,
      fix a zipper, learn to sew, sew., sew clothes, sew your own, sew a dress, sew a shirt, sew a skirt, sew pants,
      sew knits, sew with, sew a bag, sew a tote`,
    uncountable: "sewing, quilting, dressmaking, garment sewing, tailoring, alterations, pattern drafting, patchwork",
    family: CRAFT_LINES,
    parts: CRAFT_PARTS,
    patterns: `
how_to | How to {do} without making friends with the seam ripper. | less seam ripping
mistake | When you {do}, the test scrap is the step you'll wish you hadn't skipped. | test on a scrap
contrarian | You don't need a fancy machine to {do}. | no fancy machine needed
mistake | Machine acting up during {topic}? Rethread before you panic. | rethread before you panic
curiosity_gap | The secret to good {bare} is the iron, and nobody wants to hear it. | the secret is ironing
relatable | Nobody told you how much of {topic} is picking stitches back out. | hello, seam ripper
curiosity_gap | When you {do}, the iron matters as much as the machine. | the secret is ironing`,
  },
  {
    field: "creative",
    verbs: "learn, start, try, make",
    actions: "throw pottery, center clay, throw a bowl, throw a mug, glaze pottery",
    uncountable: "pottery, ceramics, wheel throwing, hand building, pottery glazing",
    family: CRAFT_LINES,
    parts: CRAFT_PARTS,
    patterns: `
bold_claim | The first lesson of {topic}: don't get attached until it's out of the kiln. | don't get attached yet
reassurance | You'll ruin a lot of clay learning to {do}. That's the lesson plan. | ruin some clay
relatable | You took up {topic} to make mugs. You've made a lot of small, heavy bowls. | another small, heavy bowl
mistake | In {topic}, the crack you see after firing may have started days earlier. | cracks start days earlier
mistake | Trying to {do}? Rushing shows up after the firing. | rushing shows up later`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into",
    actions: "turn wooden, turn a bowl, turn bowls, turn pens",
    uncountable: "woodworking, woodturning, furniture making, wood finishing",
    family: CRAFT_LINES,
    parts: CRAFT_PARTS,
    patterns: `
contrarian | You don't need a shop full of tools for {topic}. You need sharp ones. | sharp beats more
relatable | You got into {topic} because the store price was silly. Now add up the tools. | now add up the tools
mistake | Wood moves. Ignore that with {topic} and it'll remind you by winter. | wood moves
curiosity_gap | The pros make mistakes with {topic} too. They just know how to hide them. | pros hide their mistakes`,
  },
  {
    field: "creative",
    verbs: "make, sew, knit, crochet, cut, do, learn",
    actions: "sew a, sew on, weave in, cast off, bind off, darn a, darn, mend",
    countable: `French seam, flat felled seam, rolled hem, blind hem, invisible zipper, French knot, satin stitch,
      backstitch, magic ring, gauge swatch, sock heel, box joint, half lap joint, ~stitch, ~seam, ~hem, ~joint,
      granny square, dovetail, mortise and tenon, miter joint, glue-up, whip stitch, blanket stitch, chain stitch,
      running stitch, ladder stitch, kitchener stitch, moss stitch, seed stitch, slip stitch, stockinette stitch,
      saddle stitch, mattress stitch, finger joint, scarf joint, lap joint, dado joint, butt joint`,
    uncountable: `quilt binding, buttonholes, zippers, seam finishing, seam allowances, bias tape, darning,
      visible mending, mending`,
    patterns: `
callout | If {many} never [comes|come] out like the tutorial, check this step first. | check this step first
how_to | How to get {many} neat enough that you'd let someone look closely. | get it neat
mistake | With {many}, a small slip early on shows up at the very end. | early slips show later
contrarian | Don't try {many} for the first time on something precious. Practice on a test piece. | use a test piece
curiosity_gap | {many} [looks|look] harder than [it is|they are]. Here's the slow version. | watch it done slowly
question | Here's what the instructions leave out about {many}. | what the instructions skip
how_to | How to {do} so it looks neat and stays put. | neat, and it stays
mistake | When you {do}, one small slip shows every time you look at it. | avoid this slip
curiosity_gap | It's easier to {do} than it looks. Watch it done slowly. | watch it done slowly
callout | If nobody ever showed you how to {do}, here's every step. | every step, shown`,
  },
  {
    field: "creative",
    verbs: "read, use, follow, choose, pick",
    countable: `sewing pattern, knitting pattern, crochet pattern, knitting chart, quilt pattern, cross stitch pattern,
      embroidery pattern, woodworking plan`,
    patterns: `
mistake | Read your {unit} all the way through before you start. | read it through first
how_to | How to make sense of {one} when it looks like code. | decode it
warning | Check these things on {one} before you buy a single supply. | check before buying supplies
reassurance | If {one} has you stuck, it may be the wording and not you. | it may be the wording
question | Does that "easy" {unit} really mean easy? Here's how to tell. | is it really easy?`,
  },
  {
    field: "creative",
    verbs: "learn, start, practice, improve",
    actions: `learn to draw, sketch, draw., draw hands, draw faces, draw a face, draw people, draw eyes, draw hair,
      draw animals, draw portraits, draw a portrait, draw anime, draw comics, draw cartoons, draw realistic,
      draw better, draw from, draw in perspective, draw trees, draw flowers, draw horses, draw a horse, draw bodies,
      draw poses, draw every, draw with, draw buildings`,
    countable: "sketchbook, art style",
    uncountable: `drawing, sketching, illustration, figure drawing, gesture drawing, urban sketching, digital art,
      portrait drawing, perspective drawing`,
    family: SKILL_LINES,
    parts: CRAFT_PARTS,
    patterns: `
callout | If you try to {do} and it always comes out wrong, start here. | always comes out wrong?
myth | You don't need talent to {do}. You need to stop drawing what you think you see. | draw what's really there
challenge | Want to {do}? Fill one page with bad attempts first. | fill a bad page
question | Why does it look wrong every time you {do}? Check the proportions. | check the proportions
contrarian | Stop saving the nice paper. Your {unit} [needs|need] a lot of bad pages. | fill some bad pages
mistake | When you {do}, starting with the details is what throws it off. | big shapes first
how_to | How to {do} by starting with shapes a kid could manage. | start with simple shapes
contrarian | To {do}, spend more time looking than moving the pencil. | look more than you draw
mistake | Starting with the details may be holding back your {unit}. | big shapes first
challenge | Turn the page upside down. You'll see your {unit} with fresh eyes. | flip it upside down`,
  },
  {
    field: "creative",
    verbs: "learn, start, paint with",
    actions: `paint clouds, paint trees, paint water, paint flowers, paint portraits, paint a portrait, paint a sunset,
      paint a landscape, paint landscapes, paint skin, paint with, mix colors, mix skin tones`,
    uncountable: `watercolor, watercolors, watercolour, gouache, oil painting, acrylic painting, watercolor painting,
      landscape painting, plein air, color mixing`,
    family: CRAFT_LINES,
    parts: CRAFT_PARTS,
    patterns: `
mistake | When you {do}, the extra brushstroke is the one that ruins it. | stop one stroke sooner
contrarian | To {do}, squint. The details can wait. | squint first
how_to | How to {do} without everything turning to mud. | no more mud
curiosity_gap | The trick to {doing} is getting the light and dark right before the color. | values before color
callout | If you {do} and it looks flat, your darks may not be dark enough. | go darker
reassurance | The part of {topic} nobody shows you is the ugly middle stage. | get past the ugly stage
question | Why do your colors turn to mud with {topic}? | why colors turn muddy
mistake | The hardest skill in {topic} is putting the brush down in time. | put the brush down`,
  },
  {
    verbs: "use, buy, work with",
    uncountable: "beeswax, soy wax, candle wax",
    patterns: `
warning | Never melt {x} in a pan you want back. | use a pan you'll sacrifice
question | [Is|Are] your {unit} the real thing, or a blend? Here's how to tell. | pure, or a blend?
mistake | Rushing the heat is the quickest way to ruin {x}. | low and slow
how_to | What to make with {x} first, before you buy any more supplies. | what to make first
curiosity_gap | {x} can do more than you think. Start with this. | more useful than you think`,
  },
  {
    field: "creative",
    verbs: "start, learn",
    actions: "make candles, make soy candles, pour candles",
    uncountable: "candle making",
    family: CRAFT_LINES,
    parts: CRAFT_PARTS,
    patterns: `
question | Why do your candles tunnel or smell of nothing? In {topic}, start with the wick. | start with the wick
mistake | More fragrance oil won't save your {unit}. | more scent isn't stronger
bold_claim | {topic} is mostly testing, with a little pouring. | it's mostly testing
mistake | When you {do}, the wick matters more than the scent. | the wick matters most
how_to | How to {do} and still smell the scent once they're lit. | smell good when lit
warning | If you {do}, burn one to the bottom before you give any away. | test burn first
myth | It looks easy to {do}. Then you light one. | then you light one`,
  },
];
