import { wordList } from "../../check/word-list.ts";

/** Verbs that are never nouns, which the tagger's lexicon does not tell from those like "nail" that often are. */
export const NEVER_NOUNS = wordList(`remove prevent improve reduce absorb require destroy create replace protect
  contain affect become seem bring tell ask give teach learn explain ignore forget remember solve add lose earn spend
  save keep eat deserve depend belong attract weaken strengthen dissolve reveal predict
  get know think say see sell send write speak hear grow happen`);
/** Nouns too, but in a statement their -s form is nearly always the verb: "small talk builds trust". */
export const MOSTLY_VERBS = wordList(`build make take cause help beat kill ruin hurt boost raise lower burn waste
  slow dry melt fade damage wreck ease trigger hold hide let put
  turn need want mean feel look taste smell sound stay go come die fail win pay buy use love hate feed fix cure heal
  soften harden loosen tighten shrink spoil dull repel follow outlast double`);
/** States, which do not "happen" and take no -ing. */
export const STATES = wordList(`be have know understand need want like love hate own mean seem belong believe think
  matter cost owe deserve contain depend prefer wish exist remember agree`);
/** Things that befall someone, which nobody chooses to do. */
export const BEFALLS = wordList(`lose fail get miss forget fall break crash waste ruin feel find learn realize realise
  notice see hear discover become end die gain regret suffer struggle receive win burn hurt blow kill cry go come
  grow meet catch land reach hit earn make save overpay owe survive wake`);
/** Results that a viewer would like to copy, so "how" is the question. */
export const ACHIEVEMENTS = wordList(`build make grow save double triple earn land win fix learn reach retire get
  find finish write launch clear cure teach beat book fill pass train hit feed renovate furnish pack`);
/** Choices, so "why" is the question. */
export const DECISIONS = wordList(`stop quit delete leave fire switch ban cancel drop refuse reject sell skip ditch give
  remove move turn raise replace swap keep hire choose decline scrap close throw never`);
/** Outcomes of an effort, which can be told before the effort. */
export const OUTCOMES = wordList(`get make lose save finish ship grow double triple earn win land sell gain sleep book
  close pass fail reach bill become find meet`);
export const CHANGES = wordList(`go get rise fall drop grow double triple halve jump climb improve increase decrease
  shrink stop vanish disappear soar tank spike plummet`);
/** Their object is a sum that changes hands. */
export const PAYMENTS = wordList(
  "cost pay spend make save earn lose waste charge owe raise add bill borrow quote lend",
);
/** Their object is a length of time. */
export const DURATIONS = wordList("take last wait spend live keep");
/** What follows these is often no object that a question could ask for: "make sense", "keep campers warm". */
export const IDIOM_PRONE = wordList(`be have do make take get keep let turn leave go come give put set run hold call
  become feel look seem sound taste smell stay mean matter last start stop begin end spend save cost pay catch draw
  change drive work play bring help tell teach show try move pass hit raise cut lower grow fall rise`);
/** For each preposition, the verbs that it completes: one learns a thing from something. */
export const COMPLETED_BY: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ["from", wordList("learn get make build earn")],
  ["over", wordList("lose quit fire leave end")],
  ["with", wordList("replace swap fix clean solve cure build remove wash tie season cook pair mix")],
  ["on", wordList("spend waste blow depend rely run focus")],
  ["for", wordList("pay wait ask look swap trade")],
  ["into", wordList("turn")],
  ["at", wordList("look stare laugh")],
  ["like", wordList("treat")],
  ["to", wordList("come lose add")],
]);
/** A place after these says where the subject is. */
export const STAYS_AT = wordList("start begin live hide belong happen sit grow end form sleep");
/** A place after these and their object says where the object is. */
export const PLACES_A_THING = wordList(
  "put keep store leave hang hide find park plant place charge bury meet pour dry",
);
/** They do their object harm. */
export const HARMS = wordList("ruin waste wreck kill hurt damage drain destroy sabotage steal eat cost age rob");
/** They do harm to whatever they act on, so their object need not be the viewer's. */
export const DAMAGES = wordList("ruin waste wreck damage scorch clog stain warp scratch spoil rot corrode hurt");
/** They do what someone would want done. */
export const HELPS = wordList(`improve boost fix cure clear protect prevent remove strengthen reduce ease relieve soothe
  speed solve`);
/** Done by the creator, these are confessed. */
export const MISHAPS = wordList("lose waste fail forget ruin miss blow overpay underestimate ignore crash wreck");
/** "Ask your boss to call" gives no purpose: the "to" belongs to the verb. */
export const TAKES_AN_INFINITIVE =
  wordList(`ask tell teach get train force allow learn try give find pay hire add set go
  switch talk bring send cut move take leave expect remind invite want wait turn change`);
/** Changes that anyone would welcome. */
export const WELCOME = wordList(`better faster taller bigger easier cheaper stronger longer sharper cleaner calmer
  fresher crispier softer brighter smoother quieter safer warmer richer fuller crisp fresh younger happy happier healthy healthier
  smarter rich last`);
/** Words that mark an outcome as bad. */
export const UNWELCOME = wordList(`fail fails die dies peel peels crack cracks rot rots fade fades break breaks lose
  loses hurt hurts suffer suffers soggy worse stale bitter dull sick tired fat hungry hungrier anxious broke poor poorer slow slower older weak weaker
  sad miserable cheap amateur bloated dry greasy lazy stuck awake gain`);
/** Said on their own, these open a point rather than make one. */
export const EMPTY_COMMANDS = wordList(
  "let imagine picture meet watch listen look see guess say suppose think wait go be",
);
