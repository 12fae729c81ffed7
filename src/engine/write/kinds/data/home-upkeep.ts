import type { Kind } from "../kind.ts";
import { SKILL_LINES } from "./families.ts";
import { HOME_PARTS } from "./parts.ts";

const HOME_SYSTEM_LINES = `
warning | The worst time to learn about your {unit} is in the middle of an emergency. | learn before the emergency
bold_claim | It's easy to forget about your {unit} until something goes very wrong. | ignored until it fails
comparison | Repair your {unit} or replace [it|them]? Know the answer before the quote arrives. | repair or replace?
how_to | What to watch for with your {unit}, and when to call a professional. | when to call a pro
mistake | "It's been fine so far" is not a maintenance plan for your {unit}. | "fine so far" isn't maintenance
question | When did you last check your {unit}? If you had to think, it's time. | when did you last check?
list | These are the early signs that your {unit} [is|are] about to cost you money. | the early warning signs`;

const HOME_UPGRADE_LINES = `
list | Ask your installer these questions about {one}, and watch their face. | questions for your installer
warning | Two quotes for {one} can be miles apart. Check what the cheap one leaves out. | what cheap quotes omit
question | Will {one} be worth it in your house, or only in the brochure? | worth it for your house?
question | {pair}: which one makes sense in your house, with your bills? | which suits your house?
mistake | With {many}, a bad install can undo a good product. | the install matters
myth | Your neighbor swears by {many} and your uncle says never. Who's right? | are fans or skeptics right?
how_to | How to run the numbers on {one} before anyone tries to sell you. | run the numbers first`;

const HOUSE_PROBLEM_LINES = `
mistake | Deal with {many} without finding the cause and you may be doing it again. | find the source first
question | Is it a quick fix or something bigger? Here's how to tell with {many}. | quick fix or big bill?
warning | Waiting won't make {many} any easier to deal with. | waiting won't help
myth | Which quick fixes for {many} work, and which just make you feel busy? | which fixes work?
how_to | How to deal with {many} before the job gets bigger. | act before it gets worse`;

export const HOME_UPKEEP: readonly Kind[] = [
  {
    field: "home",
    side: "customer",
    verbs: "maintain, check, test, service",
    countable: `ejector pump, cistern, attic fan, bathroom fan, range hood, sewer line, water main, pressure tank,
      expansion tank, anode rod, GFCI outlet, circuit breaker, fireplace, pool pump, retaining wall, furnace, boiler,
      air conditioner, roof, chimney, garage door, electrical panel, breaker box, dryer vent, water softener, generator,
      sprinkler system, well pump, garbage disposal, radiator, shutoff valve, crawl space, French drain, toilet,
      hot tub, storm drain, backflow valve, pressure regulator, fuse box, sub panel, attic ladder, bathroom exhaust,
      oil tank, propane tank, water well, irrigation system, pool filter, condensate line, evaporator coil, grease trap,
      flue, foundation wall, garage door opener, AC unit, HVAC system, water pump, septic pump, ~valve, ~pump, ~vent,
      ~drain, ~tank, sewer pipe, drain field, leach field, cleanout, P-trap, toilet flapper, wax ring, fill valve,
      hose bib, outdoor faucet, heat exchanger, pilot light, blower motor, AC capacitor, ridge vent, soffit,
      vapor barrier, window well, deck ledger, electrical outlet, surge breaker, gas line, water line, sump pit,
      UV filter, pool heater, pool liner, air filter, chimney liner, dishwasher filter, water butt`,
    uncountable: `plumbing, wiring, air conditioning, HVAC, AC, ductwork, air ducts, roof flashing, roof shingles,
      asphalt shingles, attic ventilation, weatherstripping, yard drainage, knob and tube, knob and tube wiring,
      aluminum wiring, galvanized pipes, ~shingles, ~pipes, ~ventilation, ~drainage, baseboard heaters`,
    parts: HOME_PARTS,
    patterns: HOME_SYSTEM_LINES,
  },
  {
    field: "home",
    side: "customer",
    verbs: "test, maintain, check",
    countable: "sump pump",
    family: HOME_SYSTEM_LINES,
    patterns: `
question | The storm that floods your basement can also cut the power. Then what does your {unit} do? | what if the power's out?
challenge | One bucket of water will tell you if your {unit} still works. | try the bucket test
warning | The worst way to find out your {unit} is dead is with wet socks. | don't find out wet`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "get, install, buy, choose",
    countable: `solar battery, metal roof, whole house fan, radiant floor, skylight, radon system, backup generator,
      whole-house generator, standby generator, rainwater tank, home battery, thermostat, tankless water heater,
      induction stove, induction cooktop, EV charger, security system, swimming pool, wood stove, smart home,
      heat pump water heater, geothermal system, pellet stove, whole house filter, reverse osmosis system, home lift,
      solar roof, battery storage system, Powerwall, reverse osmosis filter`,
    uncountable: `insulation, double glazing, replacement windows, underfloor heating, triple glazing, attic insulation,
      spray foam insulation, new windows, home automation, smart lighting, artificial turf, crawl space encapsulation,
      basement waterproofing, soundproofing, gutter guards`,
    parts: HOME_PARTS,
    patterns: HOME_UPGRADE_LINES,
  },
  {
    field: "home",
    side: "customer",
    verbs: "get, install, buy, choose, use",
    countable: "heat pump, mini split",
    family: HOME_UPGRADE_LINES,
    parts: HOME_PARTS,
    patterns: `
myth | "{many} don't work in the cold" is badly out of date. | yes, even in winter
mistake | Run your {unit} like an old furnace and you may pay for it. | it isn't a furnace
curiosity_gap | {one} moves heat instead of making it, and that changes the math. | it moves heat instead`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "get, install, buy, go",
    uncountable: "solar panels, solar, rooftop solar, home solar",
    family: HOME_UPGRADE_LINES,
    parts: HOME_PARTS,
    patterns: `
warning | Never buy {x} from the person who knocked on your door that day. | don't sign at the door
myth | {x} alone usually won't keep your lights on in a blackout. | no power in a blackout?
question | How old is your roof? Answer that before you price {x}. | check the roof first`,
  },
  {
    field: "home",
    unchosen: true,
    verbs: "get rid of, remove, prevent, stop, fix, kill, deal with",
    countable: `leak, clog, clogged drain, roof leak, running toilet, dripping faucet, leaky faucet, foundation crack,
      ice dam, frozen pipe, squeaky floor, sewer smell, musty smell, wet basement, water leak, plumbing leak, pipe leak,
      slab leak, toilet leak, ceiling leak, draft door, drafty window`,
    uncountable: `limescale, hard water, dust, pet hair, odors, water damage, dry rot, wood rot, peeling paint,
      low water pressure, soap scum, humidity, condensation, sticker residue, glue residue, residue`,
    patterns: HOUSE_PROBLEM_LINES,
  },
  {
    field: "home",
    unchosen: true,
    verbs: "get rid of, prevent, stop, kill, deal with, control",
    uncountable: `termites, ants, mice, rats, cockroaches, roaches, bed bugs, fruit flies, fungus gnats, gnats,
      mosquitoes, moths, fleas, wasps, aphids, slugs, pests, spider mites, mealybugs, thrips, silverfish, drain flies,
      ticks, stink bugs, carpet beetles, pantry moths, gophers, voles, grubs, Japanese beetles, squash bugs, hornworms,
      whiteflies, rodents, deer flies, earwigs, horse flies, carpenter ants, clothes moths`,
    patterns: `
mistake | The {bare} you can see may be only part of the problem. | the ones you can't see
question | Why do {many} keep coming back? Something at your place is inviting them. | what's inviting them?
myth | Which home remedies for {many} work, and which just make things smell of peppermint? | which remedies really work?
warning | Seen a few {bare}? Now is the easiest time to deal with them. | act while it's a few
how_to | How to get rid of {many} and not see them again next month. | gone, and staying gone
contrarian | Put the spray down. First find out where the {bare} are coming from. | find the source first`,
  },
  {
    field: "garden",
    unchosen: true,
    verbs: "get rid of, prevent, stop, kill, remove, control",
    uncountable: "weeds, crabgrass, dandelions, bindweed, nutsedge, knotweed, invasive plants, brambles",
    patterns: `
mistake | Pull the tops off {many} and you've only given [it|them] a haircut. | get the roots
question | Why [does|do] {many} thrive exactly where nothing else will? | why it thrives there
curiosity_gap | The best time to fight {many} is earlier than you think. | start earlier than you think
myth | That kitchen-cupboard spray for {many} may only be scorching the leaves. | does homemade spray work?
how_to | How to beat {many} without giving up every Saturday. | keep your Saturdays`,
  },
  {
    field: "home",
    unchosen: true,
    verbs: "get rid of, remove, prevent, stop, kill",
    uncountable: "mold, mould, mildew, damp",
    family: HOUSE_PROBLEM_LINES,
    patterns: `
bold_claim | {x} [is|are] a moisture problem. Wiping it off only hides the evidence. | it's a moisture problem
mistake | Painting over {x} just gives it somewhere private to work. | don't paint over it
question | Why [does|do] {x} keep coming back to the same corner? | always the same corner`,
  },
  {
    field: "home",
    physical: true,
    actions: `fix a, fix an, repair, level a, stain a, sand, replace a, rewire, seal, winterize, install, change a bike,
      change a furnace, change an air, replace an, replace your, bleed a radiator, bleed radiators, wire a`,
    patterns: `
question | Should you {do} yourself, or is it time to call someone? | DIY or call someone?
callout | Want to {do}? Find out what's really involved first. | know what's involved
mistake | When you {do}, skipping the boring first step can mean doing it twice. | don't do it twice
warning | Take photos as you go when you {do}. You'll need them later. | take photos as you go
how_to | How to {do} without turning a small job into a big one. | keep a small job small`,
  },
  {
    physical: true,
    actions: `restore, fix old, refinish, refurbish, reupholster, upcycle, repair old, repair vintage, repair antique,
      fix vintage, fix antique`,
    uncountable: `restoration, upcycling, furniture restoration, reupholstery, kintsugi, thrift flips,
      sneaker restoration, tool restoration, car restoration`,
    patterns: `
question | With {topic}, how do you tell a diamond in the rough from a lost cause? | fixable or lost cause?
callout | Scared to try {topic}? Start with something nobody wants. | start with something worthless
warning | Before you {do}, learn which mistakes you can't undo. | some mistakes are permanent
mistake | In {topic}, forcing something is how a small flaw becomes real damage. | forcing things causes damage
how_to | How to {do} without making things worse. | don't make it worse
curiosity_gap | The best part of {topic} is the moment something written off comes back to life. | bringing old things back
callout | If you're scared to {do}, practice where a mistake won't matter. | practice where mistakes don't matter`,
  },
  {
    field: "home",
    verbs: "make, build, pack, learn",
    countable: "go bag, emergency kit, first aid kit, evacuation plan, tourniquet, bug out bag, car emergency kit",
    uncountable: `first aid, CPR, emergency preparedness, disaster prep, self-defense, water safety, fire safety,
      childproofing, babyproofing, hurricane prep, storm prep, earthquake preparedness, wilderness first aid,
      the Heimlich maneuver, choking first aid, winter preparedness, home safety, pool safety, situational awareness`,
    patterns: `
contrarian | You don't have to expect the worst to make time for {many}. | prepared, not paranoid
question | {topic}: if the emergency came tonight, would you be ready? | would you be ready tonight?
warning | The middle of an emergency is a bad time to start thinking about {many}. | prepare before the emergency
callout | If you've been meaning to sort out {one} for years, do the first part today. | take the first step today
how_to | How to get everyone on the same page about {many}. | get everyone ready`,
  },
  {
    physical: true,
    verbs: "learn",
    actions: `sharpen., sharpen a knife, sharpen knives, sharpen kitchen knives, sharpen a kitchen knife, sharpen chisels,
      sharpen a chisel, sharpen a chainsaw, sharpen scissors, sharpen an axe, sharpen tools, sharpen your knives`,
    uncountable: "knife sharpening, sharpening, chisel sharpening, chainsaw sharpening",
    family: SKILL_LINES,
    patterns: `
curiosity_gap | {topic} is one skill: holding the same angle every time. | hold the same angle
mistake | The beginner's mistake in {topic} is moving on before the edge is really there. | you moved on too soon
question | When you {do}, how do you know you're done? You can feel it. | you can feel it
mistake | When you {do}, a steady angle matters more than the perfect one. | steady beats perfect
contrarian | You don't need expensive gear to {do}. You need one steady angle. | one steady angle`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "do, handle",
    actions: "clean gutters, clean your gutters, clean a chimney, clean a dryer vent",
    uncountable: `chimney sweeping, paver sealing, driveway sealing, deck sealing, sealcoating, pool opening,
      pool closing, pool care, pool maintenance, winterizing, winterization, boat winterizing, hot tub maintenance,
      HVAC maintenance, furnace maintenance, roof maintenance, septic pumping, septic maintenance, gutter maintenance,
      home maintenance, preventive maintenance, boat maintenance, RV maintenance, tree trimming, pest control,
      snow shoveling, weatherproofing, draft proofing, air sealing, ~maintenance, ~upkeep, radon testing, water testing,
      mold testing, sewer scopes, roof inspections, chimney inspections, termite inspections, energy audits,
      duct sealing, lawn aeration, stump grinding, tree removal, leaf removal, leaf cleanup, fall cleanup,
      deck maintenance, grout sealing, drain cleaning, hydro jetting, mold remediation, mold removal, asbestos removal,
      window sealing, furnace tune-ups, AC tune-ups, generator maintenance, mower maintenance, sprinkler blowouts,
      gutter cleaning`,
    patterns: `
callout | If you've been putting off {topic} since last year, put a date on it. | put a date on it
bold_claim | Skipping {topic} is free right up until it's very expensive. | skip now, pay later
question | What should {topic} cost, and how do you know the job was done right? | was it done right?
curiosity_gap | With {topic}, timing can matter as much as price. | timing matters too
warning | The time to think about {topic} is before everyone else is calling the same company. | beat the rush
warning | Before you {do}, know when it's a job for a professional. | know when to call
how_to | How to {do} safely, and how often it needs doing. | safely, and how often
mistake | When you {do}, there's one spot that's easy to miss. | the spot people miss`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "maintain, check",
    uncountable: "downspouts, gutters",
    family: HOME_SYSTEM_LINES,
    parts: HOME_PARTS,
    patterns: `
challenge | Next time it pours, go outside and watch your {unit}. | watch them in the rain
bold_claim | That wet basement might really be a problem with your {unit}. | wet basement? look up
warning | If something's growing in your {unit}, you're overdue. | plants mean you're overdue
question | Where does the water from your {unit} end up? Follow it. | follow the water`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "maintain, check",
    countable: "water heater",
    family: HOME_SYSTEM_LINES,
    parts: HOME_PARTS,
    patterns: `
curiosity_gap | There's a part inside your {unit} that's designed to rot so the tank doesn't. | the part designed to rot
question | That rumbling from your {unit}? It's trying to tell you something. | what the rumbling means
warning | Find the shutoff for your {unit} today, while the floor is dry. | find the shutoff today`,
  },
  {
    field: "home",
    verbs: "check",
    countable: `smoke detector, smoke alarm, carbon monoxide detector, fire extinguisher, carbon monoxide alarm,
      CO alarm`,
    patterns: `
myth | Your {unit} doesn't last forever. Go and find the date on it. | it has an expiry date
question | If you needed your {unit} tonight, are you sure it would work? | would it work tonight?
question | When did you last check your {unit}? If you had to think, it's time. | when did you last check?
mistake | Where you put your {unit} matters as much as having one. | placement matters
callout | Check your {unit} today. It only takes a minute. | check it today`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "maintain",
    countable: "septic tank, septic system",
    family: HOME_SYSTEM_LINES,
    parts: HOME_PARTS,
    patterns: `
warning | "Flushable" means nothing to your {unit}. | "flushable" isn't
question | Do you know where your {unit} is buried? | do you know where?`,
  },
  {
    field: "home",
    side: "customer",
    verbs: "change, check, choose",
    countable: "furnace filter, HVAC filter",
    family: HOME_SYSTEM_LINES,
    patterns: `
challenge | Pull out your {unit} and hold it up to the light. | hold it to the light
mistake | There's an arrow on your {unit}. Is it pointing the right way? | check the arrow`,
  },
  {
    field: "home",
    unchosen: true,
    uncountable: "carbon monoxide, radon",
    patterns: `
warning | You can't see or smell {x}. So how would you know? | how would you know?
myth | A new house can have a problem with {x} too. | new houses too
question | What's protecting your family from {x} tonight? | are you protected tonight?
list | Here's where {x} [comes|come] from in an ordinary house. | where it comes from
how_to | How to find out whether there's {x} in your home. | how to find out`,
  },
];
