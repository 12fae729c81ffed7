// Closed classes of words, for the places where the tagger guesses badly on a phrase of a few words.
import { rewrites } from "./notation.ts";

export const NOBODY_IN_PARTICULAR =
  /^(?:people|adults|women|men|viewers|followers|users|consumers|customers|readers|audiences|owners|fans|members)$/;

export const VIEWERS =
  /\b(?:people|men|women|moms|mums|dads|parents|couples|families|adults|seniors|students|nurses|grads|introverts|athletes|executives|pros|creatives|(?:\w{3,20}(?:(?<!checkl|playl|wishl|waitl)ist|ian)|employee|trainee|retiree|beginner|manager|founder|leader|owner|developer|engineer|marketer|designer|teacher|runner|buyer|creator|freelancer|writer|recruiter|investor|worker|renter|traveler|seller|driver|golfer|player|lawyer|doctor|realtor|landlord|host|photographer)s)\b/;

export const ONE_WORD_SUBJECT = /^(?:you|it|they|there|he|she|people|anyone|everyone|everything|this|that)$/;

export const OPENS_A_PREDICATE =
  /^(?:so|too|not|really|actually|still|always|never|ever|even|only|just|suddenly|keep|get|need|feel|look|taste|smell|take|have|go|make)$/;

export const OPENS_A_COMPLEMENT =
  /^(?:an?|the|worth|better|worse|bad|good|safe|dead|enough|such|more|less|going|getting|turning)$/;

export const BEFORE_THE_VERB =
  /^(?:not|never|actually|finally|really|just|\w{4,}ly|potty|meal|sleep|crate|house|deep|batch|cold|speed|self|road|solo|bench|power|pressure|dry|parallel|leash|litter|spray|air|stir|slow|hand|day|house|job|apartment|meal|reverse|double|blow|spring|cross|free|time|pet|baby)$/;

export const PARTICLE = /^(?:for|to|up|out|off|in|into|on|with|about|at|from|of|rid|better|more|care|over|down)$/;

export const MANNER =
  / (?:alive|fresh|fast|faster|early|again|better|online|well|right|yourself|properly|quickly|correctly|safely|naturally|indoors|outdoors)\b.*/;

/** After these, the "-ing" word describes the noun: "zoning laws", "moving costs". */
export const ENDS_A_COMPOUND =
  /^(?:benefits|binoculars|laws?|rules?|costs?|fees?|tickets?|fines?|skills?|tools?|gear|equipment|supplies|routines?|class(?:es)?|lessons?|apps?|software|habits?|injuries|etiquette|styles?|techniques?|methods?|machines?|rooms?|boards?|process|schedules?|plans?|programs?|strategy|strategies|clubs?|groups?|(?:check)?lists?|budget|timeline|template|journal|challenge|setup|station|space|day|ideas?|business|industry|jobs?|season|trips?|tours?|pools?|lots?|spots?|holidays?|gloves|boots|clothes|kits?|rods?|poles?|pads?|shoes|rinks?|tests?|hours|conditions|fields?|interviews?|disorders?|problems|issues)$/;

export const TAKES_NO_OBJECT =
  /^(?:parking|cycling|surfing|sailing|kayaking|backpacking|running|walking|swimming|sleeping|hiking|camping|fishing|dating|driving|climbing|traveling|working|living|dining|boxing|skiing|parenting|marketing|banking|gaming|shopping|coding|gardening|voting|lighting|nursing|accounting)$/;

export const OPENS_A_TAIL =
  /^(?:for|in|on|at|with|without|from|to|of|under|over|after|before|during|as|near|that|who|when|while|by|about|between|you|like|into|around|per|using|outside|inside|behind|through|against|across)$/;

/** "Cheap {bare} vs expensive" and "your first {unit}" go wrong after these. */
export const JUDGING =
  /^(?:cheap|budget|affordable|expensive|luxury|used|old|new|first|good|bad|great|free|more|fewer|better|\d+-\w+)$/;

export const PLACE_NAME =
  /^(?:Lake|Mount|San|Cape|Isle|Costa|Port) |\b(?:Park|Islands?|Beach|Coast|City|Canyon|Falls|Mountains|Trail|Bay|Highlands)$/;

export const OPENS_A_PHRASE = /^(?:\d+|how|why|what|is|are|should|can|do|does|my|your|i|best|most|stop)$/i;

/** What follows "my husband" is a verb, where it can be one. */
export const LIVING =
  /^(?:husband|wife|partner|boyfriend|girlfriend|son|daughter|kid|baby|toddler|teen|mom|dad|boss|coworker|roommate|neighbor|landlord|tenant|sister|brother|kitten|newborn|puppy|dog|cat)$/;

export const PRONOUN = /^(?:i|you|we|they|he|she|it|nobody|nothing|everyone|everything|everybody|people|there)$/;

export const OPENS_A_CLAUSE =
  /^(?:that|who|which|when|where|if|because|while|what|how|why|i|you|we|they|nobody|everyone)$/;

export const OPENS_AN_OBJECT =
  /^(?:an?|the|your|my|our|their|me|you|us|them|it|more|less|too|no|every\w*|better|faster|because)$/;

export const SURE_ADVERB =
  /^(?:never|always|still|rarely|just|only|usually|actually|really|often|finally|already|mostly)$/;

export const SURE_VERB =
  /^(?:matters?|fails?|sucks?|beats?|kills?|ruins?|makes?|gets?|comes?|begins?|starts|depends?|needs?|takes|means|saves?|causes|works|pays|hurts?|wins|loses?|keeps?|deserves?|belongs?)$/;

/** Keywords that describe the subject: "meal prep, cheap, high protein". */
export const QUALITY =
  /^(?:DIY|cheap|easy|quick|healthy|simple|fun|free|affordable|local|vegan|crispy|small|high|low|(?:high|low) \w+|\w+ (?:free|friendly))$/;

/** Keywords that say for whom, where or when, and the phrase that says so. */
export const CIRCUMSTANCES = rewrites`
  ^(?:(beginner|student|senior|couple|renter|teen|mom|dad|introvert|adult)s?)$ => "for $1s"
  ^(?:women|men|families|(?:oily|dry|sensitive) skin)$ => "for $&"
  ^(?:kids|toddlers|no \w+)$ => "with $&"
  ^(?:winter|spring|summer|fall|autumn|small spaces)$ => "in $&"
  ^(?:rain|snow|morning)$ => "in the $&"
  ^small (?:space|apartment|kitchen|yard|room|shop|garden|bathroom|town|office)$ => "in a $&"
  ^(?:home|night)$ => "at $&"
  ^(?:low|tight|small) budget$ => "on a $&"`;
