import { wordList } from "../../src/engine/check/word-list.ts";

/** Model-labelled examples from which word vectors extend a concreteness rating to the whole vocabulary. */
export const CONCRETE_WORDS = wordList(`
  bread butter onion garlic steak rice eggs lemon tomato cookies dough sauce soup cheese banana coffee espresso milk salt
  sugar flour pan oven fridge freezer knife spoon plate mug kettle sink drawer cupboard towel sponge soap shampoo pillow
  mattress blanket sofa lamp curtain carpet ceiling roof attic basement garage driveway fence door window wall stairs
  pipe faucet toilet shower drill hammer screw bolt nail ladder glue tape paint brush rope wire battery cable laptop phone
  keyboard screen camera lens microphone router printer button tire engine brake bumper truck bike helmet train bus ferry
  airport hotel suitcase backpack tent passport ticket receipt invoice paycheck wallet envelope letter spreadsheet email
  resume lease rent mortgage deposit refund salary shirt jeans socks shoes sweater zipper collar ring lipstick sunscreen
  knee wrist ankle shoulder elbow hip spine teeth tongue scalp skin hair cheek thumb toes stomach blood sweat blister
  dog puppy cat kitten horse chicken bee squirrel shark octopus worm mosquito tree leaf roots seedling weed lawn soil moss
  rain snow ice mud sand river beach mountain moon smoke mold rust dust guitar piano drum chord barbell dumbbell treadmill
  racket ball pill needle bandage diaper stroller crib toddler baby grandmother daughter landlord plumber nurse dentist
  mechanic cashier barber waiter pilot recruiter intern boss neighbor bakery warehouse classroom kitchen bedroom hospital
  tuesday friday midnight breakfast dinner lunch bedtime february christmas birthday funeral wedding tokyo chicago paris
  iceland ikea costco netflix iphone burnt soggy sticky wet frozen greasy itchy sour bitter yellow purple wooden rinse
  scrape chop boil bake freeze squeeze bite chew sweep pour sneeze limp crawl leak crack peel melt drip caffeine protein
  vinegar bleach yarn clay notebook pencil candle bottle jar bucket box password voicemail headline squat marathon nap`);

export const ABSTRACT_WORDS = wordList(`
  thing things stuff something anything everything nothing someone everyone nobody people person way ways kind sort type
  types lot lots bit part aspect aspects factor factors area areas topic subject issue matter idea ideas thoughts concept
  approach process experience situation case point reason reasons result results difference effect impact role benefit
  benefits advantage value quality importance success potential opportunity challenge goal purpose strategy solution
  method system framework paradigm synergy alignment optimization efficiency innovation transformation growth development
  management leadership communication productivity wellness mindset motivation passion journey lifestyle life world future
  truth secret secrets trick hack tips advice information basics overview guide options variety range number amount level
  good bad great nice fine important interesting useful helpful essential various different several certain general common
  possible likely significant effective positive negative amazing incredible insane crazy shocking ultimate best powerful
  proven simple easy hard real true whole new big huge strategic holistic scalable optimal relevant overall specific
  really very actually basically generally probably sometimes often usually totally absolutely literally honestly exactly
  be have do make get go know think believe consider want need seem happen happened change changes changed improve help
  involve depend affect provide enable leverage facilitate achieve understand realize expect guess mean try use see tell
  said talk share discuss learn find become start wait watch look going coming next last today now time ever never always
  about because however although maybe anyway okay hello welcome this that what why how you your it they we the of and
  belief theory principle attitude freedom justice culture society ability tendency context extent implementation dynamics
  mechanism determinant association correlation utilization competency initiative engagement excellence perspective
  activity skill practice decision choice mistake problem answer question moment story fact sense power energy magic`);
