import type { Kind } from "../kind.ts";

const MATERIAL_LINES = `
mistake | Before you buy {x}, know exactly what you need [it|them] to do. | know what you need
how_to | Here's what the pros know about {x} that beginners learn by ruining something. | what the pros know
curiosity_gap | {x} [is|are] perfect for some jobs and a disaster for others. Know which is yours. | perfect or a disaster?
mistake | The time to learn how {x} [behaves|behave] is on a test piece. | use a test piece
question | Are you choosing {x} because [it's|they're] right for the job, or out of habit? | right for the job?
comparison | When can you get away with cheap {bare}, and when will it show? | when cheap is fine`;

export const MATERIALS: readonly Kind[] = [
  {
    field: "home",
    verbs: "use, choose, apply, work with, buy",
    uncountable: `terracotta, brick, fiberglass, super glue, duct tape, painter's tape, wall anchors, screws,
      embroidery floss, interfacing, wood filler, thinset, wallpaper, acrylic paint, exterior paint, spray foam,
      silicone, mortar, gravel, asphalt, pavers, stainless steel, oak, walnut, primer, paint, sandpaper, wood glue,
      plaster, limewash, laminate, vinyl plank, MDF, PLA, filament, cement, rebar, cinder blocks, composite decking,
      softwood, reclaimed wood, pallet wood, maple wood, teak, bamboo flooring, porcelain tile, ceramic tile,
      subway tile, travertine, microcement, terrazzo, linoleum, LVP, vinyl siding, PEX, PVC, linseed oil, wood veneer,
      edge banding, pocket screws, construction adhesive, contact paper, Command strips, milk paint, PETG, TPU,
      polymer clay, air dry clay, Mod Podge, hot glue, cardstock, watercolor paper, oil pastels, colored pencils,
      alcohol markers, ~sealant, ~adhesive, ~sealer, ~finish, ~tile, ~wood, clay, lime plaster, clay plaster,
      Venetian plaster, copper, brass, steel, aluminum, drywall tape, house wrap, window film, sheet metal, plexiglass,
      cork, slate, sandstone, limestone, river stones, pea gravel, steel wool, chicken wire, hide glue, linseed paint,
      OSB, rockwool, mineral wool, cement board, self-leveler, threadlocker, solder, cardboard, embroidery thread,
      sewing thread, wood putty`,
    patterns: MATERIAL_LINES,
  },
  {
    field: "home",
    verbs: "buy, store, stack, season, split, burn, dry, choose",
    uncountable: "firewood, kindling, cordwood, seasoned wood, kiln-dried logs",
    patterns: `
warning | Your {unit} can look dry and still be wet inside. Here's how to check. | is it really dry?
mistake | If your {unit} [hisses|hiss] and [smokes|smoke], the trouble started months ago. | hissing? it started earlier
contrarian | Wrapping {x} tight in a tarp keeps the damp in. | let it breathe
how_to | How to store {x} so the fire catches first time. | store it right
question | Paying for {x}? Check these things before the truck leaves. | check before you pay`,
  },
  {
    field: "home",
    verbs: "use, choose, apply",
    uncountable: `varnish, lacquer, polyurethane, wood stain, shellac, tung oil, Danish oil, wood finish, spray paint,
      chalk paint, deck stain, fence stain, gel stain, concrete stain, deck sealer`,
    family: MATERIAL_LINES,
    patterns: `
mistake | One thick coat of {x} will never look as good as a few thin ones. | thin coats win
warning | {x} won't hide your sanding marks. It'll put a spotlight on them. | it shows every scratch
myth | Dry and cured aren't the same thing with {x}. | dry isn't cured`,
  },
  {
    field: "home",
    verbs: "use, choose, buy",
    uncountable: "lumber, plywood, hardwood, pressure-treated wood, cedar",
    family: MATERIAL_LINES,
    patterns: `
mistake | Don't buy {x} until you've looked down the edge for warping. | check before you load
myth | The size on the label may not be the real size of your {unit}. Measure it. | the label size lies
warning | Let your {unit} sit for a while before you build. It isn't done moving. | it's still moving`,
  },
  {
    field: "home",
    verbs: "use, work with",
    uncountable: "drywall, joint compound, drywall mud, spackle",
    family: MATERIAL_LINES,
    patterns: `
challenge | Shine a flashlight across your {unit} before you paint. Brace yourself. | try the flashlight test
mistake | With {x}, a lot of sanding means you used too much mud. | less mud, less sanding`,
  },
  {
    field: "home",
    verbs: "use, work with",
    uncountable: "concrete",
    family: MATERIAL_LINES,
    patterns: `
bold_claim | {x} [is|are] going to crack. Your job is to choose where. | choose where it cracks
mistake | Extra water makes {x} easier to pour and a lot weaker. | extra water weakens it
myth | {x} [doesn't|don't] dry. It cures, and that changes how you treat it. | it cures, not dries`,
  },
  {
    field: "home",
    verbs: "use, choose, apply",
    uncountable: "grout, caulk",
    family: MATERIAL_LINES,
    patterns: `
mistake | Putting new {unit} over old is a job you'll be doing again soon. | remove the old first
curiosity_gap | Neat {unit} is mostly about what you wipe away. | it's what you wipe away`,
  },
  {
    verbs: "use, work with",
    uncountable: "epoxy, resin, epoxy resin",
    family: MATERIAL_LINES,
    patterns: `
question | Still sticky days later? With {x}, check the mixing first. | sticky? check your mixing
warning | {x} [is|are] chemistry. Read the safety sheet before you mix. | read the safety sheet
mistake | Pour {x} too deep and it can get hot enough to crack. | don't pour too deep`,
  },
  {
    field: "home",
    verbs: "choose, buy",
    uncountable: "quartz, granite, marble, butcher block, soapstone",
    family: MATERIAL_LINES,
    patterns: `
challenge | Take a sample of {x} home and leave lemon juice and coffee on it overnight. | test a sample overnight
question | You love how {x} [looks|look]. Can you live with how it ages? | how will it age?`,
  },
  {
    field: "creative",
    verbs: "use, choose, buy",
    uncountable: "yarn",
    patterns: `
mistake | The {unit} you love in the store isn't always the easiest to work with. | pretty isn't always easy
how_to | How to read the label on {x} so the finished thing fits. | read the label
question | When is cheap {unit} fine, and when will you regret it? | when cheap is fine
relatable | Buying {x} and using {x} are two different hobbies. | two different hobbies
warning | Buy all your {unit} at once. The next batch may not match. | check the dye lot`,
  },
];
