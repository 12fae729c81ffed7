import type { Kind } from "../kind.ts";
import { GEAR } from "./tech.ts";

export const HOME: readonly Kind[] = [
  {
    field: "home",
    verbs: "maintain, check, test, service",
    countable: `sump pump, water heater, gutter, ejector pump, cistern, attic fan, bathroom fan, range hood, downspout,
      sewer line, water main, pressure tank, expansion tank, anode rod, GFCI outlet, circuit breaker, fireplace,
      pool pump, retaining wall, furnace, boiler, air conditioner, septic tank, septic system, roof, chimney,
      smoke detector, smoke alarm, carbon monoxide detector, garage door, electrical panel, breaker box, dryer vent,
      water softener, generator, dehumidifier, sprinkler system, well pump, garbage disposal, air filter,
      furnace filter, radiator, fire extinguisher, shutoff valve, crawl space, French drain, toilet, hot tub`,
    uncountable: "plumbing, wiring, air conditioning, HVAC, AC",
    patterns: `
question | When did you last check your {unit}? If you had to think, it's time. | when did you last check?
warning | Don't wait for your {unit} to fail to find out how it works. | learn before the breakdown
bold_claim | It's easy to ignore your {unit} until the day it's all you think about. | easy to ignore until failure
list | The early signs that your {unit} [needs|need] attention. | early signs of trouble
how_to | How to check your {unit} yourself, and when to stop and call someone. | what to check yourself
comparison | How do you know when it's time to replace your {unit}? | when to replace it
challenge | Do you know how old your {unit} is? Go and look. | how old is yours?
mistake | "It's been fine so far" is not a maintenance plan for {one}. | "fine so far" isn't maintenance
callout | If you've never given your {unit} a second thought, start here. | give it some attention`,
  },
  {
    field: "home",
    verbs: "get, install, buy, choose",
    countable: `heat pump, solar battery, metal roof, whole house fan, radiant floor, skylight, smart lock,
      radon system, backup generator, whole-house generator, standby generator, gutter guard, rainwater tank,
      mini split, home battery, smart thermostat, thermostat, tankless water heater, induction stove, induction cooktop,
      EV charger, security system, swimming pool, wood stove, smart home, video doorbell`,
    uncountable: "solar panels, solar, insulation, double glazing, replacement windows, underfloor heating",
    patterns: `
question | Will {one} be worth it in your house, or only in the brochure? | worth it for your house?
question | {pair}: which one makes sense in your house, with your bills? | which suits your house?
warning | Before you sign a quote for {one}, ask what it assumes about your home. | question the quote before signing
list | What to ask an installer about {one}, and which answers should worry you. | questions for your installer
mistake | You can pick the right {unit} and still get a bad install. | the install matters
myth | Your neighbor swears by {many} and your uncle says never. Who's right? | are fans or skeptics right?
how_to | How to run the numbers on {one} before anyone tries to sell you. | run the numbers first
comparison | {topic}: what you're promised vs what [it's|they're] like to live with. | the promise vs daily life`,
  },
  {
    verbs: "buy, choose, pick",
    countable: `dishwasher, washing machine, washer, dryer, fridge, refrigerator, freezer, oven, stove, microwave,
      vacuum, robot vacuum, air purifier, humidifier, water filter, space heater, mattress, pillow, sofa, couch, rug,
      desk, dining table, lawn mower, table saw, miter saw, circular saw, cordless drill, impact driver, leaf blower,
      hand plane, chisel, lathe, stud finder, soldering iron, curling iron, flat iron, steam mop, ceiling fan, recliner,
      bed frame, duvet, camp stove, hammock, bird feeder, fire pit, rain barrel, trampoline, mower, pressure washer,
      drill, saw, sander, chainsaw, snow blower, power tool, ladder, bidet, toothbrush, hair dryer, razor, tent,
      sleeping bag, backpack, kayak, cooler, Roomba, Dyson`,
    uncountable: "bed sheets, towels, hiking boots, tools, furniture, appliances, curtains, blinds",
    patterns: GEAR,
  },
  {
    field: "home",
    verbs: "plan, do, choose, lay",
    actions: `renovate, remodel, tile, paint a room, paint your, paint kitchen, paint walls, paint cabinets,
      build a deck, build a fence, build a shed, insulate, finish a basement, convert`,
    countable: `renovation, remodel, backsplash, countertop, fence, patio, shed, home addition, loft conversion,
      makeover, van conversion, tiny house, ADU, garage conversion, sunroom, pergola, wood deck, driveway`,
    uncountable: `flooring, hardwood floors, siding, baseboards, crown molding, plaster walls, wainscoting, shiplap,
      storm windows, recessed lighting, ceiling lights, open shelving, popcorn ceilings, accent walls, built-ins,
      carpeting, decking, roofing, cabinets, tiling, home improvement`,
    patterns: `
mistake | With {topic}, the prep you skip can be the flaw you stare at for years. | don't skip the prep
warning | Before you start on {topic}, budget for the problems you can't see yet. | budget for surprises
warning | Before you {do}, budget for the problems you can't see yet. | budget for surprises
question | Could you {do} yourself? Hear what it really involves first. | could you DIY it?
comparison | {topic} in the time-lapse vs {topic} in your actual house. | time-lapse vs real life
question | {topic}: which corners can you cut, and which will haunt you? | which corners can you cut?
list | {topic}: what to do yourself, and what to pay someone for. | DIY or hire a pro?
relatable | {topic} [was|were] supposed to be a quick job. Famous last words. | never "a quick job"
how_to | How to {do} without a third trip to the hardware store. | fewer hardware store trips`,
  },
  {
    field: "home",
    unchosen: true,
    verbs: "get rid of, remove, prevent, stop, fix, kill, deal with, keep",
    countable: "leak, clog, clogged drain",
    uncountable: `mold, mould, mildew, damp, condensation, termites, ants, mice, rats, cockroaches, bed bugs,
      fruit flies, fungus gnats, gnats, mosquitoes, moths, fleas, wasps, aphids, slugs, weeds, crabgrass, pests,
      limescale, hard water, dust, root rot, blight, radon, pet hair, odors`,
    patterns: `
question | Got {many}? Do you know what's behind the problem? | do you know the source?
mistake | Dealing with {many} without finding the source means doing it all again. | find the source
list | {many}: what you can handle yourself, and when to call someone. | DIY or call someone?
myth | Which quick fixes for {many} work, and which just make you feel busy? | which fixes work?
warning | Before you buy anything for {many}, work out why you have [it|them]. | find the cause before buying
how_to | How to deal with {many} while it's still a small job. | act before it gets worse`,
  },
  {
    field: "home",
    actions: `clean, deep clean, wash, scrub, polish, detail, descale, sanitize, disinfect, degrease, vacuum, mop,
      do laundry, pressure wash, keep your house, keep a house`,
    uncountable: `cleaning, laundry, deep cleaning, spring cleaning, house cleaning, carpet cleaning, window cleaning,
      chores, housework, ironing, detailing, pressure washing, cleaning routine, cleaning schedule`,
    patterns: `
contrarian | If {topic} [feels|feel] like hard work, try a different method. | try an easier method
mistake | Do {topic} in the wrong order and you'll do [it|them] twice. | do things in order
mistake | When you {do}, doing it in the wrong order means doing it twice. | wrong order, double work
question | How often should you really {do}? | how often is enough?
contrarian | Before you {do}, know what can do more harm than good. | clean without doing damage
how_to | How to {do} without buying anything you don't need. | nothing extra to buy
callout | {topic}, for people who just want it over with. | get it over with
curiosity_gap | {topic}: the step that's easiest to miss. | the step people miss
myth | Which hacks for {topic} work, and which just look good on camera? | which hacks really work?`,
  },
  {
    field: "home",
    actions: "declutter, organize, organise, tidy",
    uncountable: "decluttering, clutter, organization, organizing, minimalism, storage",
    patterns: `
contrarian | With {topic}, getting rid of things comes before finding a place for them. | cut first, sort second
question | {topic}: why is it all back to chaos a week later? | messy again a week later?
contrarian | Trying to {do}? Decide what's worth keeping before you sort anything. | cut first, sort second
callout | If you stall at "but I might need it" every time you {do}, ask this instead. | beat "I might need it"
how_to | How to {do} without losing a whole weekend. | keep your weekend
mistake | The mistake with {topic} is building a system for a tidier person than you. | design for the real you
callout | If {topic} [stalls|stall] at "but I might need it," try a different question. | beat "I might need it"
challenge | Want to {do}? Set a timer and start with the easiest part. | set a timer, start small
challenge | Overwhelmed by {topic}? Set a timer and stop when it rings. | stop when the timer rings`,
  },
  {
    field: "home",
    verbs: "decorate, style, design, arrange, furnish, set up",
    actions: "decorate, furnish",
    countable: `living room, bedroom, bathroom, kitchen, home office, home gym, home studio, playroom, laundry room,
      mudroom, balcony, apartment, nursery, entryway, dorm room, gallery wall, closet, pantry, desk setup, small space`,
    uncountable: "interior design, decor, lighting, paint colors, feng shui",
    patterns: `
question | Your {unit} [feels|feel] off and you can't say why. Where do you look first? | find what feels off
contrarian | Before you buy anything for your {unit}, move what's already there. | rearrange before you buy
mistake | Plan your {unit} for the photo and you may hate living with [it|them]. | design for living, not photos
challenge | Take a photo of your {unit}. You'll see what you've stopped noticing. | a photo reveals what's off
how_to | How to make your {unit} feel finished without starting over. | get a finished look
list | {topic}: where to spend, and where nobody will know you didn't. | where to spend or save`,
  },
  {
    actions: "restore, fix old, refinish, refurbish, mend, reupholster",
    uncountable: "restoration, upcycling, furniture flipping, mending",
    patterns: `
warning | Before you {do}, learn which mistakes you can't undo. | some mistakes are permanent
question | {topic}: how do you tell a quick fix from a lost cause? | fixable or lost cause?
mistake | In {topic}, forcing something is how a small flaw becomes real damage. | forcing things causes damage
how_to | How to {do} without making things worse. | don't make it worse
curiosity_gap | The best part of {topic} is the moment something written off comes back to life. | bringing old things back
contrarian | Don't give up on {object} until you've had a proper look at what's wrong. | look before you toss
list | {topic}: what to fix, what to leave alone, and when to stop. | know when to stop
callout | If you're scared to {do}, practice where a mistake won't matter. | practice where mistakes don't matter`,
  },
  {
    field: "garden",
    verbs: "care for, take care of, keep, water, repot, save, revive, grow, propagate",
    countable: `houseplant, plant, monstera, snake plant, spider plant, rubber plant, air plant, ZZ plant, hoya,
      alocasia, begonia, aloe, bird of paradise, venus flytrap, African violet, geranium, sunflower, olive tree,
      fig tree, pothos, orchid, succulent, cactus, fern, fiddle leaf fig, philodendron, calathea, peace lily, bonsai,
      terrarium, hydrangea, rose, fruit tree, dahlia, lemon tree, peony, tulip`,
    uncountable: "plant care, basil, lavender",
    patterns: `
question | Is your {unit} thirsty or drowning? Here's how to tell. | thirsty or drowning?
mistake | You might be loving your {unit} to death. | too much care can kill
how_to | How to read your {unit}'s leaves before it's too late. | what the leaves tell you
contrarian | Stop watering your {unit} by the calendar. | don't water by the calendar
callout | If {many} always [gives|give] up on you, look at where you put [it|them]. | is the spot wrong?
warning | Before you bring home {one}, be honest about your light. | check your light before buying
relatable | Your {unit} looked perfect in the shop. Then it met you. | thriving until you came along
myth | Which {mod} hacks help, and which just make good videos? | which hacks help?`,
  },
  {
    field: "garden",
    verbs: "start, build, make, plan",
    actions: "grow, plant, prune, sow, garden, harvest, start seeds, mow",
    countable: `garden, raised bed, hanging basket, container garden, cold frame, herb garden, flower bed, trellis,
      lawn, greenhouse, garden bed, vegetable patch, window box, allotment`,
    uncountable: `gardening, lawn care, seed starting, pruning, hydroponics, landscaping, native plants, homesteading,
      permaculture, microgreens`,
    patterns: `
mistake | With {topic}, a mistake you make now may not show for weeks. | early mistakes show up later
warning | Before you {do}, check that it's the right time of year. | check the season first
callout | Tried to {do} and it went badly? You don't need a green thumb. | no green thumb needed
question | Want to {do}? Get the timing right before you worry about anything else. | timing comes first
contrarian | {topic} might go better if you did less. | try doing less
question | Does that advice on {topic} come from anyone with your weather? | does advice fit your climate?
callout | If your last try at {topic} went badly, don't blame your thumb. | don't blame your thumb
how_to | How to {do} without losing a season to trial and error. | don't lose a season
warning | Before you spend anything on {topic}, check what suits your conditions. | work with your conditions
list | {topic}: what to do now, what to do later, and what to leave alone. | what to do when
relatable | You got into {topic} to relax. Now you check the forecast like a farmer. | so much for relaxing`,
  },
  {
    field: "cars",
    verbs: "buy, choose, lease, own, get",
    countable: `car, used car, electric car, electric vehicle, EV, hybrid, truck, pickup, SUV, minivan, motorcycle,
      camper van, campervan, RV, boat, Tesla, Prius, Toyota, Honda, Subaru, Ford, BMW, Mazda, Kia, Hyundai, Volvo,
      Rivian, Porsche, Corolla, Camry, Miata, Harley, Vespa, Jeep`,
    patterns: `
question | You can afford to buy {one}. Can you afford to keep it? | can you afford the upkeep?
warning | Before you fall for {one}, get the insurance quote. | price the insurance first
list | What to check on {one} while the seller is still being nice. | check before you pay
mistake | Shopping for {one} by monthly payment makes it easy to overpay. | look past the monthly payment
comparison | {x} on the test drive vs {x} a year in. | test drive vs ownership
how_to | How to choose {one} for the trips you really make. | choose for your real trips
myth | What owners of {many} say when they aren't trying to justify the purchase. | what owners really say
comparison | {vs}: which one wins on the driving you really do? | which suits your driving?`,
  },
  {
    field: "cars",
    verbs: "check, maintain",
    countable: `oil change, car battery, timing belt, transmission, check engine light, spark plug, alternator, clutch,
      catalytic converter, bike chain`,
    uncountable: `tires, tyres, brakes, brake pads, engine oil, coolant, tire pressure, car maintenance, wiper blades,
      headlights, windshields, wheel alignment, suspension, transmission fluid, brake fluid, car rust, cabin filters,
      ceramic coating`,
    patterns: `
how_to | What to know about {many} before a mechanic tells you what you need. | what to know before repairs
question | {many}: urgent repair, or just an upsell? | urgent or upsell?
warning | Ignoring {many} is free right up until it isn't. | ignore now, pay later
list | {many}: what you can check in your driveway, and what needs a shop. | DIY check or repair shop?
myth | Is what your dad told you about {many} still true? | is Dad's advice still true?
callout | If your plan for {many} is to hope for the best, give me a minute. | hoping isn't maintenance`,
  },
  {
    field: "garden",
    verbs: "make, start, build",
    actions: "compost",
    uncountable: "compost, composting, compost bins, worm bins, compost piles, worm farms, vermicomposting, bokashi",
    patterns: `
question | [Does|Do] your {unit} smell? That's a clue, and it's fixable. | a bad smell is fixable
list | {topic}: what goes in, what stays out, and what people argue about. | what goes in, what doesn't
contrarian | {topic} can take less fussing than the guides make out. | less fuss than you'd think
callout | If you'd like to try {topic} but you're worried about smells and pests, start here. | worried about the smell?
how_to | How to tell if your {unit} [is|are] working or just sitting there. | working or just sitting?
mistake | With {topic}, what you add matters as much as how long you wait. | what you add matters`,
  },
  {
    field: "garden",
    actions: `keep bees, keep quail, keep ducks, keep goats, keep sheep, keep backyard, raise backyard, raise quail,
      raise ducks, raise goats, raise sheep, raise pigs, raise rabbits, keep chickens, raise chickens, farm`,
    uncountable: "beekeeping, bees, backyard chickens, goats, ducks, chicken keeping, farming, livestock, sheep",
    patterns: `
question | Dreaming of {topic}? Who's covering for you when you go away? | who covers your vacation?
list | What {topic} really [costs|cost] before you get anything back. | the real startup cost
comparison | {topic} on a sunny afternoon vs {topic} in the worst week of winter. | sunny days vs deep winter
warning | Before you get into {topic}, check your local rules and your neighbors. | check rules and neighbors
curiosity_gap | Your first year with {topic} is mostly learning what normal looks like. | first, learn what's normal
relatable | Getting into {topic} to save money? Let's check the math. | does it really save money?`,
  },
  {
    field: "home",
    verbs: "use, choose, apply, work with, buy",
    uncountable: `epoxy, beeswax, terracotta, lumber, brick, fiberglass, varnish, lacquer, mineral oil, super glue,
      duct tape, painter's tape, wall anchors, screws, embroidery floss, interfacing, vinyl wrap, grout, joint compound,
      drywall mud, spackle, wood filler, thinset, drywall, wallpaper, chalk paint, spray paint, acrylic paint,
      exterior paint, spray foam, silicone, mortar, gravel, asphalt, pavers, stainless steel, cedar, oak, walnut, resin,
      plywood, concrete, primer, paint, wood stain, caulk, sandpaper, wood glue, plaster, limewash, laminate,
      vinyl plank, quartz, granite, marble, butcher block, baking soda, WD-40, polyurethane, MDF, PLA, filament, yarn,
      clay`,
    patterns: `
list | Where {x} [is|are] the right call, and where you'll regret [it|them]. | when to use, when not
warning | Before you commit to {x}, test a sample first. | test a sample first
comparison | Cheap {bare} vs the good stuff: when does it show? | cheap vs the good stuff
mistake | If {x} let you down, check the prep before you blame the product. | check your prep first
myth | What the sales pitch for {x} promises, and what that means in practice. | the pitch vs real use
question | Are you choosing {x} because [it's|they're] right for the job, or out of habit? | right for the job?`,
  },
  {
    field: "home",
    actions: `fix a, fix an, repair, patch, unclog, wire, mount, level a, stain a, sand, replace a, bleed, rewire,
      jump start, seal, winterize, install, hang, caulk, change a tire, change a bike, change brake, change a spark,
      change a furnace, change an air, change a flat, change your oil, replace an, replace your, replace the`,
    patterns: `
warning | Before you pay someone to {do}, see what the job really involves. | see what's involved before paying
how_to | How to {do} without turning a small job into a big one. | keep a small job small
challenge | Before you {do}, check that you have everything the job needs. | gather everything first
list | How to {do}: what you need, what to watch for, and when to call for help. | what you'll need to start
callout | Never thought you could {do}? See it done slowly, once. | see it done slowly
mistake | When you {do}, a rushed start can mean doing it twice. | don't do it twice
question | Could you {do} yourself? It may be less scary than it looks. | less scary than it looks`,
  },
  {
    verbs: "remove, get, get rid of, treat, clean, lift",
    countable: "stain",
    patterns: `
warning | Before you scrub that {unit}, stop. The first move matters most. | don't scrub yet
myth | Everyone has a trick for {many}. Which ones hold up? | which tricks hold up?
how_to | How to {do} without making things worse. | don't make it worse
list | {many}: what to do right away, and what to try once it's dried. | fresh vs dried fixes
callout | Don't give up on that {unit} until you've tried these steps in order. | try these steps first
mistake | Panicking over {one} can turn it into a permanent feature. | panic can make it permanent`,
  },
  {
    field: "garden",
    actions: "propagate, graft, take cuttings",
    uncountable: "propagation, cuttings",
    patterns: `
bold_claim | {topic} [is|are] the closest thing there is to free plants. | how to get free plants
mistake | With {topic}, checking for roots every day isn't helping. | stop checking for roots
question | {topic}: why do some take off while others just sit there? | why some never root
how_to | How to {do} and end up with roots instead of mush. | roots, not mush
curiosity_gap | With {topic}, a lot depends on where you make the first cut. | where you cut matters
callout | If your last try at {topic} went nowhere, look at what you started with. | check what you started with`,
  },
  {
    field: "garden",
    verbs: "use, choose, apply",
    uncountable: `mulch, fertilizer, soil, potting mix, peat moss, coco coir, biochar, manure, perlite, vermiculite,
      wood chips, neem oil, landscape fabric, weed killer, grow lights, drip irrigation, cover crops, worm castings,
      bone meal, grass seed`,
    patterns: `
question | Does your garden need {x}, or does the garden center need you to buy [it|them]? | does your garden need this?
mistake | With {x}, more isn't always kinder to your plants. | more isn't always better
warning | Before you haul {x} home, work out what problem you're solving. | know the problem before buying
list | Where {x} [helps|help], where [it doesn't|they don't], and what to use instead. | when to use, when not
myth | Gardeners argue about {x}. Here's what each side is getting at. | what gardeners disagree on
challenge | Not sure about {x}? Test on a few plants and compare with the rest. | test on a few plants`,
  },
  {
    field: "home",
    verbs: "make, build, pack, learn",
    countable: "go bag, emergency kit, first aid kit, evacuation plan, fire drill, tourniquet",
    uncountable: `first aid, CPR, emergency preparedness, disaster prep, self-defense, water safety, fire safety,
      childproofing, babyproofing`,
    patterns: `
question | {topic}: if the emergency came tonight, would you be ready? | would you be ready tonight?
warning | The middle of an emergency is a bad time to start thinking about {many}. | prepare before the emergency
list | {many}: the basics that matter, minus the doomsday stuff. | basics without the doomsday talk
callout | If {one} [has|have] been on your list for years, do the first part today. | take the first step today
myth | What people assume about {many}, and what to check before it matters. | check your assumptions now
how_to | How to get the whole household on the same page about {many}. | get everyone ready`,
  },
];
