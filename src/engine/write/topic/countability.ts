import { wordList } from "../../check/word-list.ts";
import { tagsOf } from "../sentence/lexicon.ts";
import { isWord } from "./dictionary.ts";
import { toPlural } from "./inflect.ts";

/** Nouns that usually go without "a", although the dictionary lists a plural. */
const MASS_NOUNS =
  wordList(`access acid adhesive air alcohol aluminum art asbestos asphalt attention balance bamboo bark behavior
  bleach blood brass bread brick bronze broth butter cable candy canvas capital carbon cardio carpet cash caulk cement
  chalk change charcoal cheese chemistry chocolate clay climate cloth clutter coal code coffee color comedy comfort
  communication compost concrete conflict construction content control copper cork cotton coverage cream credit crime
  culture damage data debt decor demand denim depth design detergent development dirt discipline dough drainage dust dye
  education email employment enamel energy engagement entertainment erosion etiquette exercise fabric faith fashion fat fear
  fertilizer fiber fiction film fire flavor flour foam focus food freedom freight friction frost fruit fuel fun fur gas
  gear glass glaze glue grain grammar granite grass gravel grease grout growth hair heat help history honey humor ice
  income induction inflation ink innovation inspiration insulation inventory iron juice labor land language lanolin laundry law
  leather light linen love luck lumber magic mail management marble math meat medicine memory metal milk moisture mold
  money mortar moss motivation mud mulch music nature noise nutrition oak odor oil pain paint paper pasta payroll
  philosophy plaster plastic poetry polish pollution posture power practice pressure prevention privacy production
  progress propane protection protein recovery recruitment research resin respect rest retention retirement revenue risk
  rot rubber rust safety salt sand sauce science sealant service shade silk silver skin sleep smoke snow soap soil solar
  sound soup space speed spam steam steel stone storage strategy strength stress stucco style success sugar support
  sweat talent tape tax tea technology tension text theory thread tile timber time traffic transport travel treatment
  trim trust turnover varnish velvet veneer video vinegar vinyl voltage wallpaper waste water wax wealth weather weight
  wind wine wire wood wool yarn yeast`);

/** Things that only end like a process. */
const COUNTABLE = wordList(`agreement apartment appliance application appointment argument attachment auction cushion
  document experiment fence instrument investment invitation lotion ornament payment position presentation
  promotion question reference reservation section sentence session solution statement station subscription supplement
  tournament vacation`);

const ENDS_LIKE_A_MASS_NOUN =
  /(?:ing|(?<!busi)ness|ity|[ae]nce|ism|ics|care|work|ware|ology|ysis|osis|itis|therapy|graphy|(?<!member|intern)ship|[st]ion|ment)$/;

export const isMassNoun = (noun: string): boolean => MASS_NOUNS.has(noun);

/** True for a mass noun, a name, a word that has no plural, and one too new for the dictionary. */
export function goesBare(noun: string): boolean {
  if (COUNTABLE.has(noun)) return false;
  if (!/^[a-z]+$/.test(noun) || MASS_NOUNS.has(noun) || ENDS_LIKE_A_MASS_NOUN.test(noun)) return true;
  return tagsOf(noun).includes("Uncountable") || !isWord(toPlural(noun));
}
