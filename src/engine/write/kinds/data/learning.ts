import type { Kind } from "../kind.ts";
import { SKILL_LINES } from "./families.ts";
import { EXAM_PARTS, LANGUAGE_PARTS } from "./parts.ts";

export const LEARNING: readonly Kind[] = [
  {
    verbs: "learn, speak, study, practice",
    countable: "foreign language, second language, new language",
    uncountable: "sign language",
    names: `Spanish, French, German, Italian, Portuguese, Japanese, Korean, Mandarin, Chinese, Arabic, Russian, English,
      Hindi, Latin, ASL, Dutch, Swedish, Norwegian, Danish, Finnish, Polish, Greek, Turkish, Hebrew, Farsi, Urdu,
      Punjabi, Bengali, Tamil, Thai, Vietnamese, Tagalog, Indonesian, Cantonese, Swahili, Welsh, Ukrainian, Czech, BSL,
      Esperanto, Irish Gaelic, Scottish Gaelic, Hungarian, Icelandic, Yoruba, Catalan`,
    family: SKILL_LINES,
    parts: LANGUAGE_PARTS,
    patterns: `
comparison | The {unit} in your textbook isn't quite what people use in real life. | textbook vs real life
question | You've studied {x} for ages. Why do you freeze in a real conversation? | why you freeze mid-conversation
contrarian | Stop waiting until your {unit} [is|are] good enough to use. | speak before you're ready
callout | Long app streak, and still no conversation in {x}? Change how you practice. | long streak, still can't speak?
challenge | Practice {x} by describing your morning. Where you get stuck is your next lesson. | describe your morning aloud
relatable | You rehearsed one perfect sentence in {x}. Then they answered. | you rehearsed, then they replied`,
  },
  {
    field: "study",
    verbs: "learn, study, improve, memorize, practice",
    uncountable: `language learning, kanji, hiragana, katakana, Hangul, pinyin, Chinese characters, Mandarin tones,
      verb conjugation, conjugations, phrasal verbs, irregular verbs, German cases, vocabulary, pronunciation,
      comprehensible input, language immersion, listening comprehension, accent reduction`,
    family: SKILL_LINES,
    patterns: `
contrarian | Staring at lists is the slowest way to get anywhere with {topic}. | put the list down
callout | If {topic} [is|are] where you always give up, try it in this order. | where you always quit
curiosity_gap | {topic} [gets|get] much easier once you stop trying to learn everything at once. | not all at once
question | Why [does|do] {topic} make sense on Monday and vanish by Friday? | why it won't stick
mistake | You can be great at {topic} in an app and freeze in real life. | apps aren't real life`,
  },
  {
    unchosen: true,
    verbs: "use, learn",
    countable: "semicolon, apostrophe, Oxford comma, em dash, comma, adverb, idiom",
    uncountable: `grammar, punctuation, spelling, passive voice, dangling modifiers, split infinitives, homophones,
      prepositions, past tense, present perfect, sentence structure, run-on sentences, hyphens`,
    patterns: `
callout | If you've been quietly faking it with {many}, you have plenty of company. | faking it? you're not alone
challenge | Think you've got {many} down? Here's the case that trips people up. | where everyone slips
myth | Which rules about {many} are real, and which did a teacher just prefer? | real rule or preference?
question | Why [does|do] {x} make smart people so nervous? | why smart people get nervous
contrarian | Before you memorize rules about {many}, get one good example. | examples before rules`,
  },
  {
    field: "study",
    verbs: "study for, pass, prepare for, ace, take, prep for, revise for",
    actions: `take notes, study for, study effectively, study smarter, study better, study with, study when,
      study without, revise for, cram for, pass a test, pass an exam, pass your, pass the, pass a class, study.,
      revise.`,
    countable: `exam, midterm, certification, bar exam, board exam, entrance exam, theory test, practice test, AP exam,
      finals week`,
    uncountable: "A-levels, GCSEs",
    names: `the SAT, the ACT, the GRE, the JLPT, the HSK, the DELE, the TOEIC, the CCNA, the USMLE, the ASVAB,
      the CISSP, the PSAT, the GED, the CDL, the GMAT, the LSAT, the MCAT, the NCLEX, the IELTS, the TOEFL, the CPA,
      the CFA, the PMP, the UCAT, the NEET, the JEE, the PANCE, the NREMT, the Series 7, CompTIA, Security+`,
    parts: EXAM_PARTS,
    patterns: `
contrarian | Rereading feels like a good way to {do}. Test yourself and see. | rereading only feels productive
challenge | Want to {do}? Shut the book and see what you can say out loud. | test yourself out loud
relatable | You made a gorgeous plan for how to {do}. That was the whole session. | all plan, no studying
question | Do you know the material for {topic}, or does it just look familiar? | do you really know it?
curiosity_gap | Studying for {topic}? Your wrong answers are the best guide you'll get. | study your wrong answers
contrarian | To {do}, spend your time on what you keep getting wrong. | study your wrong answers
contrarian | Studying for {topic}? Rereading your notes only feels like progress. | stop rereading your notes
how_to | How to {do} without cramming the night before. | skip the cramming
callout | Behind on studying for {topic}? Here's what to do with the time you have left. | behind? use the time left
relatable | You made a beautiful study schedule for {topic}. That was the whole session. | all schedule, no studying`,
  },
  {
    field: "study",
    verbs: "get, do, choose, apply to, go to, get into",
    countable: "degree, MBA, PhD, coding bootcamp, college major, master's degree",
    uncountable: `college, university, grad school, law school, med school, medical school, nursing school,
      trade school, community college, dental school, vet school, pharmacy school, business school, art school,
      film school, culinary school, flight school, beauty school, the Ivy League, dual enrollment, online degrees`,
    patterns: `
warning | Before you commit to {x}, talk to someone who's still paying the bill. | ask someone still paying
list | The tuition is only part of what {x} [costs|cost]. Count the years. | count the years too
question | Do you want {x}, or do you want what you think comes after? | what's your real goal?
how_to | How to tell if {x} will open the door you care about. | will it get you there?
mistake | Not knowing what else to do is an expensive reason to choose {x}. | don't enroll by default
comparison | {vs}: count the years as well as the fees. | count fees and years`,
  },
  {
    field: "teaching",
    side: "teacher",
    actions: `teach, tutor, engage students, get students, help students, manage a classroom, grade essays,
      grade papers, grade faster`,
    countable: `lesson plan, exit ticket, seating chart, worksheet, reading log, group project, sub plan, word problem,
      rubric, parent-teacher conference, IEP, anchor chart, bell ringer, syllabus, unit plan, 504 plan, report card,
      flipped classroom`,
    uncountable: `classroom management, teaching, lesson planning, grading, homework, phonics, student engagement,
      group work, differentiation, differentiated instruction, formative assessment, project-based learning,
      guided reading, reading comprehension, sight words, the science of reading, classroom routines,
      behavior management, classroom behavior, special education, substitute teaching, student teaching,
      retrieval practice, math centers, morning meetings, class participation, early literacy,
      social-emotional learning, tutoring, instructional design, e-learning, curriculum planning`,
    patterns: `
how_to | How to make {topic} work on a day when nothing else does. | for the hard days
question | Is your approach to {topic} working for the quiet kid in the back? | what about the quiet kid?
contrarian | There's a lighter way to handle {topic}, and it won't cost you your Sunday. | get your Sunday back
curiosity_gap | Here's what teacher training can skip about {topic}. | what training skipped
relatable | Your plan for {topic} was beautiful. Then the students arrived. | then the students arrived
curiosity_gap | When you {do}, their mistakes can tell you more than their successes. | learn from their mistakes
contrarian | Before you {do}, find out what they already know. | start from what they know
mistake | When you {do}, a shortcut today can confuse them later. | shortcuts can confuse them later
how_to | How to {do} so it sticks. | make the lesson stick`,
  },
  {
    field: "teaching",
    verbs: "plan, run, organize, survive",
    countable: `field trip, science fair, school play, book fair, field day, spelling bee, talent show, school assembly,
      back-to-school night, parents' evening, school fundraiser, class party, sports day`,
    patterns: `
mistake | The part of {one} that goes wrong is the part nobody planned. | plan the boring part
how_to | How to get through {one} with your patience intact. | keep your patience
question | What will the kids really remember about {one}? | what kids remember
warning | Don't leave this until the week of your {unit}. | don't leave it late
contrarian | {one} doesn't have to be perfect to be worth it. | it needn't be perfect`,
  },
  {
    actions: "learn, practice, master, get better at, get good at, teach yourself, improve at",
    uncountable: `juggling, magic tricks, lock picking, animation, pixel art, touch typing, speed reading, mental math,
      speedcubing, card tricks, sleight of hand, yo-yo, whistling, motion graphics, 3D modeling, character design,
      game design, knot tying, Morse code, latte art, ham radio, robotics, drone flying, ventriloquism, yodeling,
      bell ringing, stone skimming`,
    family: SKILL_LINES,
    patterns: `
contrarian | Want to {do}? A few minutes a day beats one heroic Sunday. | small and daily wins
reassurance | It's not too late to {do}. You're just not used to being a beginner. | you're not too old
curiosity_gap | Want to {do}? Practice the part you've been avoiding. | practice what you avoid
mistake | Watching videos about {topic} feels like practice. It isn't. | watching isn't practice
contrarian | A few minutes of {topic} every day beats a heroic Sunday. | small and daily wins
curiosity_gap | {topic} can feel impossible right up until the day [it clicks|they click]. | impossible until it clicks
mistake | Trying to {do}? Watching other people feels like practice. It isn't. | watching isn't practice
how_to | How to {do} and stick with it when the novelty wears off. | keep going after the novelty`,
  },
  {
    unchosen: true,
    verbs: "learn, understand, study",
    countable: "fraction, derivative, equation",
    uncountable: `math, maths, algebra, calculus, geometry, trigonometry, statistics, probability, physics, chemistry,
      biology, genetics, logic, thermodynamics, electricity, algebra 2, decimals, percentages, logarithms,
      linear algebra, anatomy, long division, multiplication, times tables, negative numbers, exponents, quadratics,
      integrals, matrices, place value, algebra 1, precalculus, organic chemistry, biochemistry, stoichiometry,
      the periodic table, the Pythagorean theorem, standard deviation, p-values, Bayes' theorem, mitosis, Ohm's law,
      Newton's laws, pharmacology, physiology, square roots, prime numbers, imaginary numbers, differential equations,
      the unit circle, the Krebs cycle, mental arithmetic, high school math, basic math, college math`,
    patterns: `
contrarian | Memorizing is the slow way through {many}. Get one picture in your head instead. | picture it instead
how_to | One good picture can do more for {many} than another worksheet. | one picture does it
reassurance | You might not be bad at {many}. You might have missed one step years ago. | maybe you missed one step
question | You memorized your way through {many}. Did anyone show you the why? | memorized, but never understood?
callout | If {many} [is|are] where school lost you, give it one more minute. | lost in school? try again
challenge | Could you explain {many} to a kid who keeps asking why? | could you teach a kid?`,
  },
  {
    unchosen: true,
    verbs: "study, learn, understand",
    uncountable: `astronomy, linguistics, ethics, geography, philosophy, economics, neuroscience, behavioral economics,
      game theory, etymology, political science, forensic science, computer science, existentialism, nihilism,
      utilitarianism, free will, consciousness, cryptography, cartography, botany, semiotics, rhetoric, psychology,
      sociology, anthropology, geology, theology, ecology, meteorology, zoology, paleontology, criminology, cosmology,
      marine biology`,
    names: "Stoicism, Buddhism",
    patterns: `
callout | If {many} always sounded too heavy for you, start with one idea. | start with one idea
curiosity_gap | One idea from {many} can change how you see an ordinary day. | one idea changes things
myth | A lot of what people repeat about {many} is the bumper sticker version. | beyond the bumper sticker
question | What do people who study {many} argue about over lunch? | what the experts argue about
how_to | How to get into {many} without reading a single textbook. | no textbook needed`,
  },
  {
    field: "study",
    verbs: "use, make, improve",
    countable: "study schedule, study plan",
    uncountable: `study habits, study skills, study techniques, memorization, Cornell notes, mnemonics, active recall,
      spaced repetition, studying, revision, test prep, exam prep, test taking, flashcards`,
    patterns: `
challenge | Shut your notes and explain it out loud. That's the real test of {topic}. | test yourself without notes
contrarian | More hours won't fix your {unit}. Going after your wrong answers will. | study your wrong answers
question | Do you know it, or does it just look familiar? That's the trap with {topic}. | do you really know it?
how_to | How to make {topic} work when the exam is closer than you'd like. | when time is short
mistake | Are you using {topic} to learn, or to feel productive? | learning, or feeling productive?`,
  },
];
