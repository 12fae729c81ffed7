import { wordList, wordTable } from "../word-list.ts";

/** What a post counts about itself: "3 mistakes" promises a list and claims nothing. */
export const LIST_NOUNS = wordList(`
  things ways tips steps reasons signs mistakes rules questions lessons habits myths tricks ideas facts secrets checks
  words sentences lines examples options kinds types parts basics truths changes fixes traps flags hacks moves tools
  phrases settings exercises recipes books apps strategies principles errors choices decisions answers sides versions
  levels stages camps differences numbers points essentials swaps tweaks details`);

/** After a count that opens a sentence, these make it the title of a list: "5 foods to eat". */
export const LIST_LINKS = wordList("to for that you you'll you're every worth");

/** An amount that follows in the same clause is put to the reader, and reports nothing. */
export const SUPPOSITIONS = `
^ if you|you're|you've
^ what if you
^ can|could|would you do|hold|run|walk|go|last|give|spare|name|spend|wait|survive|manage|swim|lift|sit
^ imagine|suppose
^ still * after`;

/** A number after one of these names something and measures nothing. */
export const LABEL_WORDS = wordList(
  "number no step part day week rule tip chapter episode level lesson page round size top iphone ios windows android galaxy pixel playstation python java node gpt covid formula route apollo type grade age",
);

/** Words that frame a claim without saying what it is about. */
export const FRAME_WORDS = wordList(`
  cost pay spend make take get go come give put use need want know think see look say tell talk show find learn mean happen
  turn keep leave let start try work matter change guess ask wait watch read hear listen remember imagine picture notice
  thing way reason mistake lesson story truth secret number figure fact part point detail result answer question
  people anyone everyone nobody someone anything everything nothing something one time lot bit kind side
  real actual actually true whole entire single total exact exactly simple big small good bad best worst right wrong new
  nearly roughly approximately yes yep ok okay well honestly seriously surprising first last next later ago today like
  sound worth explain believe expect plain short version case proof math catch`);

export const COMPARING_WORDS = wordList("vs versus or");

/** Money that comes in is not money that goes out. */
export const MONEY_VERBS = wordTable({ earned: "make earn", spent: "cost spend" });

/** The words on one side of a pair say much the same, and the reverse of those on the other. */
export const OPPOSITES = [
  ["raise boost increase rise grow climb jump", "cut reduce decrease lower fall shrink"],
  ["start begin", "quit stop leave ditch"],
  ["win gain", "lose"],
  ["succeed pass", "fail"],
  ["accept approve", "reject deny refuse"],
  ["sooner earlier faster quicker", "later slower"],
  ["warm warmer hot hotter", "cool cooler cold colder"],
  ["cheap cheaper", "expensive pricier dearer"],
] as const;

export const DENIALS = wordList("never no not don't doesn't didn't isn't aren't wasn't weren't won't can't cannot");
/** A sentence with one of these can be retold with a denial: "I stopped running" as "I don't run". */
export const IMPLIED_DENIALS = wordList(`
  stop quit without zero none nobody nothing instead skip avoid only fail refuse cancel ban miss forget wrong myth
  couldn't wouldn't shouldn't hadn't haven't hasn't`);

/** Any of these cites research, and may stand for any other. */
export const RESEARCH_WORDS = wordList(`
  study research science scientist scientific data survey evidence statistics stats trial report poll paper published`);

/** How a source is quoted, as against who it is. */
export const CITING_WORDS = wordList(`
  prove proven shown confirm suggest reveal agree back link recommend warn discover admit according recent latest clearly finally`);

export const SPEAKER_SUBJECTS = wordList("i i'm i've i'd im ive we we're we've we'd");
export const SPEAKER_OBJECTS = wordList("me my mine myself us our");

/** The speaker offers a view or announces the post, and reports nothing that happened. */
export const SPEAKER_FRAMES = `
i|we really|honestly|just|still|don't|do|can't|never? think|believe|say|wish|hope|bet|doubt|suspect|mean|promise|swear|disagree|agree|recommend|suggest|care|guess|know|want|need|love|hate|like|prefer|feel|dare|get|understand
i|we will|would|wouldn't|won't|should|shouldn't|can|can't|could|must|might|may
i'd|we'd never|rather|say|start|do|pick|choose|skip|tell|ask|check|take|change|bet|want|love|like|argue|give|buy|try|fix|stop|keep|learn|make|use|avoid|look|go|put|still
i'm|we're not? going|gonna|about|here|sorry|sure|convinced|begging|serious|saying|telling|calling|talking|asking|tired|done|kidding|with|curious
today i'm|we're
i|we have|had to
if|when|before|until|unless i|we|i'm|we're
do|does|am|are|can|could|should|shall|would|will|don't|aren't|can't i|we|my|our
is|isn't my|our
we|we've|we're all
we don't|never|rarely|always|keep|talk|call|treat|tend|assume|pretend|forget
let|hear|tell|give|trust|believe|show|ask|fight|follow|join|prove|correct|stop|help|convince|watch me|us
with|to|for|of|at|after me|us
we * too much|little|often
our bodies|brains|minds|ancestors|planet|species|society|culture
i'm not? a big|huge? fan
my|our honest|unpopular|hot|one|only|best|top|simple? take|opinion|advice|view|vote|pick|rule|case|answer|verdict|bet|point|question|mind|guess|tip|tips|favorite|favourite
my problem|issue with
i said it|what
the us`;

export const AUTHORITIES = `
study|studies|research|science|data|survey|surveys|evidence|statistics|stats|trial|trials|report|reports|poll|polls|psychology|neuroscience just|now|has|have|clearly|actually|finally|all? show|shows|showed|shown|say|says|said|prove|proves|proved|proven|find|finds|found|confirm|confirms|confirmed|suggest|suggests|reveal|reveals|revealed|agrees|backs|links|linked
scientists|researchers|experts|doctors|dentists|dermatologists|psychologists|economists|nutritionists|dietitians|therapists|vets|neuroscientists|cardiologists|surgeons|pediatricians|analysts|physios|trainers|coaches|professors|pharmacists|physicians|chefs|mechanics|recruiters|harvard|stanford|mit|oxford|yale|nasa|fda|cdc|nhs|mckinsey|gartner|forbes just|now|have|has|all|finally|are|keep? say|says|said|saying|warning|recommending|agree|found|recommend|recommends|warn|warns|confirm|confirms|confirmed|discovered|proved|proves|swear|reveal|revealed|hate|admit|admits|reports
according to * study|studies|research|science|scientists|researchers|experts|doctors|data|survey|report|harvard|stanford|mit|oxford|yale|nasa|fda|cdc|nhs|mckinsey|gartner|forbes|psychology|psychologists|dermatologists|dentists|economists
new|recent|latest|harvard|stanford|mit|oxford|yale|landmark|major|scientific|clinical|university study|research|survey|trial|researchers|scientists|professor $
new|recent|harvard|stanford|mit|oxford|yale|landmark|major|scientific|clinical|university study|research|survey|researchers|scientists of|on|from|just|that|says|shows|found|finds|proves
new|recent|published paper says|shows|found|finds|proves|suggests
the who says|recommends|warns
it's|has|is been? proven|shown that
1 rated|ranked|recommended
a study of|on|from|by|in|published
according to the|a * clinic|university|institute|association|journal|organization|organisation|bureau|department|times
published in * journal|nature|lancet|science|jama
scientifically|clinically|medically proven|tested|backed|shown
backed|proven|supported|approved|recommended|endorsed by science|research|data|studies|doctors|experts|dentists|dermatologists|nasa|harvard
science|research|doctor|dermatologist|dentist|fda|expert|vet backed|approved|proven|recommended`;

export const OPINION_MARKS = `
should|shouldn't|overrated|underrated|best|worst|better|worse|wrong|opinion|myth|pointless|useless|waste|overpriced|worth|stop|never|skip|forget
hot|my take
i think|believe|say|wish|bet|doubt|disagree|recommend|prefer|love|hate
don't need`;

/** A sentence that opens with one of these gives advice, so its "ten minutes" is an instruction and no finding. */
export const ADVICE_VERBS = wordList(`
  try give take spend wait walk set pick write read do use start stop let leave put add keep hold ask check name list
  rest run stretch practice practise block bury cut skip sit stand breathe count imagine picture say make watch got`);
