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
  grow meet catch land reach hit earn make save overpay owe survive wake gross`);
/** Results that a viewer would like to copy, so "how" is the question. */
export const ACHIEVEMENTS = wordList(`build make grow save double triple earn land win fix learn reach retire get
  find finish write launch clear cure teach beat book fill pass train hit feed renovate furnish pack`);
export const CHANGES = wordList(`go get rise fall drop grow double triple halve jump climb improve increase decrease
  shrink stop vanish disappear soar tank spike plummet`);
/** Their object is a sum that changes hands. */
export const PAYMENTS = wordList(
  "cost pay spend make save earn lose waste charge owe raise add bill borrow quote lend",
);
/** Their object is a length of time. */
export const DURATIONS = wordList("take last wait spend live keep");
/** They do their object harm. */
export const HARMS = wordList("ruin waste wreck kill hurt damage drain destroy sabotage steal eat cost age rob");
/** Done by the creator, these are confessed. */
export const MISHAPS = wordList("lose waste fail forget ruin miss blow overpay underestimate ignore crash wreck");
/** Words that mark an outcome as bad. */
export const UNWELCOME = wordList(`fail fails die dies peel peels crack cracks rot rots fade fades break breaks lose
  loses hurt hurts suffer suffers soggy worse stale bitter dull sick tired fat hungry hungrier anxious broke poor poorer slow slower older weak weaker
  sad miserable cheap amateur bloated dry greasy lazy stuck awake gain`);
/** Said on their own, these open a point rather than make one. */
export const EMPTY_COMMANDS = wordList(
  "let imagine picture meet watch listen look see guess say suppose think wait go be",
);
/** Nobody is taught to do these, or thinks well of them. */
export const FAILINGS = wordList(`worry panic stress procrastinate scroll doomscroll blame compare chase let try guess
  kill hurt damage destroy struggle wait settle skip leave hide lie beg complain obsess rush throw touch fall neglect`);
/** Their subject is a cause, and their object its effect. */
export const BRINGS_ABOUT =
  wordList(`save fix cure cut double triple replace bring land improve change turn make keep cost
  ruin kill waste eat drain age cause prevent remove boost raise lower beat get end break destroy wreck hurt help`);
