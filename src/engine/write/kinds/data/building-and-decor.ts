import type { Kind } from "../kind.ts";
import { TRADE_PARTS } from "./parts.ts";

const RENOVATION_LINES = `
mistake | When you {do}, the prep you skip is what comes back to haunt you. | don't skip the prep
curiosity_gap | The time-lapse makes it look easy to {do}. Here's what got cut. | what the time-lapse cut
contrarian | One expensive way to {do} is to change your mind halfway. | decide before you start
warning | Whatever you've budgeted for {one}, leave room for surprises. | budget for surprises
mistake | With {one}, the prep you skip is the flaw you'll stare at for years. | don't skip the prep
curiosity_gap | Time-lapse videos make {one} look easy. Here's what got cut. | what the time-lapse cut
contrarian | With {one}, changing your mind halfway gets expensive. | decide before you start
question | Which corners can you cut on {one}, and which will haunt you? | which corners can you cut?
relatable | You thought {one} would be a quick job. Then you got started. | never "a quick job"
warning | Before you {do}, budget for the problems you can't see yet. | budget for surprises
question | Planning to {do} without a pro? Hear what it really involves first. | could you DIY it?
how_to | How to {do} without having to do it twice. | do it once`;

const ROOM_LINES = `
contrarian | You may not need to buy anything to {do}. Start by moving things. | move things first
how_to | How to {do} so it looks like you, and not like a showroom. | you, not a showroom
question | Trying to {do} and it still feels off? Check the lighting. | check the lighting
warning | Measure before you {do}. Everything looks smaller in the store. | measure first
contrarian | Don't buy anything for your {unit} until you've worked with what's already there. | rearrange before you buy
mistake | When you {do}, you don't have to buy the matching set. | skip the matching set
question | Your {unit} [feels|feel] off and you can't say why. Where do you look first? | find what feels off
relatable | You've saved so many pictures for your {unit} that you can't decide anything. | too much inspiration
mistake | Plan your {unit} for the photo and you may hate living with [it|them]. | design for living, not photos
challenge | Take a photo of your {unit}. You'll see what you've stopped noticing. | a photo reveals what's off
how_to | How to make your {unit} feel finished without starting over. | get a finished look`;

export const BUILDING_AND_DECOR: readonly Kind[] = [
  {
    field: "home",
    verbs: "plan, do, choose, lay",
    actions: `renovate, remodel, tile, build a deck, build a fence, build a shed, insulate, finish a basement,
      convert a garage, convert a van, convert a loft, convert an attic, convert your garage`,
    countable: `renovation, remodel, backsplash, countertop, fence, patio, shed, home addition, loft conversion,
      van conversion, tiny house, ADU, garage conversion, sunroom, pergola, wood deck, driveway, kitchen island,
      walk-in shower, wet room, outdoor kitchen, porch, carport, garden room, treehouse, barndominium, home extension,
      house extension, basement finish, deck build, bus conversion, staircase, paver patio, mudroom bench,
      fireplace surround, feature wall, slat wall, ~build, ~conversion, ~addition, ~redo, van build, camper build,
      shed build, kitchen reno, reno, dry creek bed, fire pit area, garden path, walkway, gazebo, playhouse,
      privacy fence, privacy screen, closet system, window seat, egress window, dormer, pocket door, barn door,
      coffered ceiling, tub surround, shower niche, butler's pantry, laundry room remodel, in-law suite,
      basement apartment, cabin build, container home, kitchen makeover, bathroom makeover, room makeover,
      bedroom makeover`,
    uncountable: `flooring, hardwood floors, siding, baseboards, crown molding, plaster walls, wainscoting, shiplap,
      open shelving, popcorn ceilings, accent walls, built-ins, carpeting, decking, roofing, cabinets, epoxy floors,
      concrete floors, tile floors, vinyl floors, laminate floors, heated floors, kitchen cabinets, board and batten,
      wall paneling, trim work, hardscaping, cabinet refacing, floor refinishing, ~shelving, ~shelves, garage shelving,
      floating shelves, deck staining, fence staining, wallpapering, ~refinishing, ~resurfacing, ~waterproofing,
      ~paneling, limewash walls, picture molding, stair runners, board and batten walls, concrete countertops,
      polished concrete, skim coating, popcorn ceiling removal, home improvement`,
    patterns: RENOVATION_LINES,
  },
  {
    field: "home",
    actions: `paint a room, paint your, paint kitchen, paint walls, paint cabinets, paint a wall, paint a ceiling,
      paint trim, paint furniture, paint a door, paint a house, paint a bedroom, paint a bathroom, paint a fence,
      paint a deck, paint a shed, paint tile, paint brick, paint a front`,
    uncountable: `house painting, interior painting, exterior painting, cabinet painting, wall painting,
      furniture painting`,
    family: RENOVATION_LINES,
    patterns: `
warning | A cheap brush is the expensive way to {do}. | cheap tools cost more
question | About to {do}? Have you seen that color at night? | see the color at night
contrarian | Want to {do}? Don't open the can yet. Start with a sponge. | clean before you paint
bold_claim | The brush is the quick part of {topic}. The prep is the job. | prep is the job
mistake | With {topic}, dry to the touch doesn't mean ready for another coat. | dry isn't ready
bold_claim | When you {do}, the prep is most of the job. | prep is the job
mistake | When you {do}, dry to the touch doesn't mean ready for another coat. | dry isn't ready
how_to | How to {do} so nobody can tell you did it yourself. | make it look professional`,
  },
  {
    field: "home",
    verbs: "learn, do, get into",
    actions: `weld, lay brick, lay bricks, pour concrete, hang drywall, finish drywall, tape drywall, frame a wall,
      bend conduit, sweat copper, plaster a, skim coat`,
    uncountable: `welding, TIG, MIG, brazing, soldering, bricklaying, masonry, plastering, drywall finishing,
      drywall taping, drywall repair, concrete finishing, concrete stamping, stamped concrete, concrete work,
      house framing, wall framing, finish carpentry, carpentry, joinery, cabinet making, tile setting, tiling, grouting,
      caulking, pipefitting, conduit bending, electrical work, sheet metal work, metal fabrication, machining,
      CNC machining, auto body work, powder coating, sandblasting, upholstery, locksmithing, excavation, scaffolding,
      stucco, sign painting, pinstriping, paint correction, dent repair, stick welding, flux core, pipe welding,
      plasma cutting, lathe work, toolmaking, ironwork, formwork, flatwork, screeding, tuckpointing, stonework,
      stone masonry, dry stone walling, timber framing, roof framing, stair building, trim carpentry, scribing,
      door hanging, floor sanding, carpet laying, flooring installation, tile work, wallpaper hanging, spray finishing,
      cabinet finishing, French polishing, thatching, slate roofing, panel wiring, pipe threading, duct fabrication,
      refrigeration work, cable splicing, fiber splicing, low voltage work, land surveying, land grading, trenching,
      paving, line striping, auto painting, rust repair, engine building, wheel building, watchmaking, luthiery,
      piano tuning, butchery, farriery, tree felling`,
    parts: TRADE_PARTS,
    patterns: `
curiosity_gap | A pro can spot rushed {bare} in seconds. Here's what they see. | what pros spot instantly
mistake | Bad {bare} can start in the prep, before the real work begins. | it fails in the prep
contrarian | Better tools won't fix sloppy {bare}. Slowing down will. | slow down before upgrading
callout | New to {topic}? Here's what the old hands forget to tell you. | what old hands forget
question | Why [does|do] good {bare} cost so much? Watch what goes into it. | why good work costs
mistake | When you {do}, most of the result is decided in the prep. | it's all in the prep
how_to | How to {do} so a pro wouldn't wince. | so a pro won't wince
contrarian | You don't need better tools to {do}. You need more practice. | practice before new tools`,
  },
  {
    field: "home",
    verbs: "decorate, style, design, furnish, set up",
    actions: `furnish, decorate a small, decorate your, decorate a room, decorate a rental, decorate an apartment,
      decorate a bedroom, decorate a living, decorate on a budget, decorate a dorm, decorate.`,
    countable: `living room, bedroom, bathroom, kitchen, home office, home gym, home studio, playroom, laundry room,
      mudroom, balcony, apartment, nursery, entryway, dorm room, gallery wall, closet, pantry, desk setup, small space,
      dining room, guest room, kids' room, powder room, hallway, reading nook, craft room, man cave, home theater,
      home bar, coffee bar, workspace, studio apartment, rental apartment, front porch, backyard, room layout, mantel,
      gaming setup, ~layout, ~nook, ~corner, small kitchen, galley kitchen, tiny kitchen, rental kitchen`,
    uncountable: `decor, home decor, wall art, wall decor, shelf styling, fall decor, holiday decor, furniture layout,
      color schemes, ~decor, ~styling`,
    patterns: ROOM_LINES,
  },
  {
    field: "home",
    verbs: "choose, pick",
    uncountable: `paint colors, paint colours, wall colors, white paint, undertones, grout color, stain color,
      cabinet colors, exterior colors, trim color, front door colors`,
    patterns: `
warning | Never pick {many} under the lights at the hardware store. | don't choose in the store
question | Why [does|do] {many} look perfect on the chip and wrong on your wall? | perfect chip, wrong wall
challenge | Look at {many} in the morning and again at night before you commit. | check morning and night`,
  },
  {
    field: "home",
    verbs: "choose, plan, fix",
    uncountable: `home lighting, room lighting, kitchen lighting, bedroom lighting, living room lighting,
      ambient lighting, overhead lighting, recessed lighting`,
    patterns: `
question | Does your home feel like a waiting room at night? Look at your {unit}. | why it feels cold
mistake | The wrong bulb can ruin good {bare}. Check the number on the box. | check the bulb's number
contrarian | One bright light in the middle of the ceiling isn't a plan for {topic}. | beyond the big light
mistake | The easiest way to improve your {unit} doesn't need an electrician. | no electrician needed
how_to | How to plan {topic} around what you really do in the room. | plan around real life`,
  },
  {
    unchosen: true,
    verbs: "style, do",
    uncountable: `brutalism, art deco, art nouveau, mid-century modern, Bauhaus, Japandi, maximalism, wabi-sabi,
      modern farmhouse, farmhouse style, Scandinavian design, industrial style, boho, Gothic architecture, architecture,
      impressionism, surrealism, cubism, modernism, baroque, modern art, abstract art, contemporary art, street art,
      pop art, minimalist design, biophilic design`,
    patterns: `
challenge | Think you could spot {many} in the wild? Look for these details. | could you spot it?
curiosity_gap | Once you know what to look for in {many}, you'll start seeing it everywhere. | learn to spot it
callout | If you think you hate {many}, you may have only seen the bad examples. | you've seen bad copies
question | Why do people either love {many} or can't stand it? | love it or hate it?
how_to | How to talk about {many} without sounding like a museum plaque. | no museum voice`,
  },
];
