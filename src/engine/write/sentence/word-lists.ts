import { wordList } from "../../check/word-list.ts";

export const DETERMINERS = wordList(`a an the this that these those every each another any some no both either neither
  my your our their his her its`);
export const QUANTIFIERS = wordList("all half most many much more less fewer few several none enough");
export const SUBJECT_PRONOUNS = wordList("i we you he she it they");
export const OBJECT_PRONOUNS = wordList(`me us you him her it them myself yourself ourselves themselves itself himself
  herself`);
export const INDEFINITES = wordList(`nobody everybody somebody anybody everyone someone anyone nothing everything
  something anything`);
/** Words whose meaning lies in something said earlier. */
export const BACK_REFERENCES = wordList("it its they them their theirs he him his she her hers");
export const FIRST_PERSON = wordList("i me my mine myself we us our ours ourselves");
export const SECOND_PERSON = wordList("you your yours yourself");

export const PREPOSITIONS = wordList(`about above across after against along among around as at before behind below
  beneath beside between beyond by despite during for from in inside into like near of off on onto outside over per
  since through throughout to toward towards under until upon versus vs via with within without`);
export const PARTICLES = wordList("up down out off away back ahead over around together apart through");
export const COORDINATORS = wordList("and but or so yet nor");
export const SUBORDINATORS = wordList(`because if unless when whenever while once until till although though whereas
  whether than`);
export const WH_WORDS = wordList("what why how who whom whose which where when");

export const NEGATIONS = wordList("not never no nobody nothing none neither nor nowhere hardly barely rarely seldom");
/** Words that only make sense under a negation or in a question. */
export const NEEDS_NEGATION = wordList("any anyone anybody anything anywhere anymore either yet ever even until once");
export const HEDGES = wordList(`probably maybe perhaps usually often sometimes mostly likely may might rarely seldom
  typically generally almost nearly possibly apparently always necessarily`);
/** Adverbs that do not end in -ly and can stand before a verb. */
export const ADVERBS = wordList(`not never always often sometimes still just also already even ever almost only once now
  then soon later maybe perhaps seldom rather somehow all both each`);
/** Adverbs that follow a verb. */
export const LATE_ADVERBS = wordList(`early late fast faster slower better worse best longer sooner harder twice again
  here there well too first last alone overnight anyway more less so very right wrong`);
export const NOT_ADVERBS = wordList(`family supply reply apply fly rely multiply rally belly jelly butterfly assembly
  july italy daily weekly monthly yearly hourly quarterly early ugly silly friendly lonely lovely costly curly oily
  elderly deadly holy smelly wobbly bully tally lily anomaly monopoly chilly`);

export const TIME_UNITS =
  wordList(`secs mins hrs second seconds minute minutes hour hours day days night nights week weeks month
  months year years decade decades`);
export const TIMES = wordList(`morning afternoon evening night day week weekend month quarter year time season spring
  summer autumn fall winter monday tuesday wednesday thursday friday saturday sunday january february march april May
  june july august september october november december christmas semester term`);
export const NUMBER_WORDS = wordList(`zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
  thousand million billion dozen`);

export const BE = wordList("am is are was were");
export const HAVE = wordList("has have had");
export const DO = wordList("do does did");
export const MODALS = wordList("can could will would should might must may");
export const NEGATED_AUXILIARIES: ReadonlyMap<string, string> = new Map([
  ..."is are was were has have had do does did could would should must"
    .split(" ")
    .map((verb): [string, string] => [`${verb}n't`, verb]),
  ["can't", "can"],
  ["cannot", "can"],
  ["won't", "will"],
]);

/** Verbs that take a whole clause, whose truth the speaker does not vouch for. */
export const REPORTING_VERBS = wordList(`think say believe know realize realise assume guess suppose hope wish claim
  tell swear bet figure suspect insist admit mean wonder doubt prove notice hear learn discover decide promise`);
/** At the head of a sentence these are commands far more often than nouns. */
export const COMMAND_VERBS = wordList(`stop start try use check ask skip keep put take make get give go quit avoid buy
  add turn pull hang look watch read write eat save pay leave let throw hold wait walk learn forget ditch pick set
  send tell bring spend treat switch swap cook rinse wash freeze bake soak charge raise delete cancel say think find
  build choose open wear drink call post sell book store cut run do record film taste measure compare practice`);

export const IRREGULAR_PLURALS = wordList("people children men women feet teeth mice police folks");
export const SINGULARS_IN_S = wordList(`news series lens gas physics economics politics mathematics diabetes canvas
  christmas kubernetes postgres pilates analytics ios aws saas chaos bias species measles shingles bus plus yes logistics
  ceramics robotics genetics ethics gymnastics athletics calisthenics ergonomics hydroponics statistics acoustics`);
export const NOUNS_IN_ING = wordList(`morning evening wedding ceiling sibling pudding dumpling viking earring awning
  seedling clothing housing lightning darling herring`);
/** People whom the tagger's lexicon does not know as such. */
export const PEOPLE =
  wordList(`people folk audience owner learner seeker renter traveler traveller mom dad kid regular hire ex mum baby toddler teen newborn freelancer mover shopper buyer
  seller contractor installer plumber recruiter landlord tenant founder intern dealer runner driver camper beginner
  client customer guest host cashier barista barber groomer trainer vet roommate coworker teammate classmate subscriber
  follower viewer reader user visitor investor lender realtor mechanic nurse parent student neighbor neighbour stranger
  person candidate applicant creator marketer developer designer rep nanny sitter tutor editor inspector supplier`);
/** Nouns that measure the noun before them. */
export const MEASURES =
  wordList(`attendance rate rates revenue sales price prices cost costs bill score time length size
  speed traffic quality life value level levels`);
/** Plurals that often describe the next noun, as in "sales team". */
export const PLURAL_MODIFIERS = wordList("sales sports savings operations arts benefits earnings settings jobs ads");

/** Everyday verbs that are too new or too like another word for the lexicon and the dictionary to show. */
export const MORE_VERBS = wordList(`text email message invoice microwave marinate repot moisturize exfoliate declutter
  thrift refinance ping ghost onboard outsource mentor journal binge plateau upsell frizz floss`);

/** Names that are also plain words, and so would lose their capital at the head of a sentence. */
export const BRANDS = wordList(`notion slack stripe excel amazon apple google twitter zoom outlook python docker react
  android chrome safari kindle roman mac`);
