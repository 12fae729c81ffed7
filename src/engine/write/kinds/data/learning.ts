import type { Kind } from "../kind.ts";

const SKILL = `
callout | If you've started {topic} more than once, change the plan before you blame yourself. | keep restarting? change the plan
reassurance | Feeling clumsy at {topic}? That's just what being new feels like. | feeling clumsy is normal
list | {topic}: what to learn first, and what can wait. | what to learn first
myth | How much of {topic} is talent, and how much is knowing what to practice? | talent or practice?
how_to | How to make progress with {topic} in the scraps of time you really have. | progress in spare minutes
question | Stuck with {topic}? Check whether you only practice what you're already good at. | only practicing the easy parts?`;

export const LEARNING: readonly Kind[] = [
  {
    verbs: "learn, speak, study, practice",
    countable: "language",
    uncountable: "sign language",
    names: `Spanish, French, German, Italian, Portuguese, Japanese, Korean, Mandarin, Chinese, Arabic, Russian, English,
      Hindi, Latin, ASL`,
    family: SKILL,
    patterns: `
question | You've studied {x} for ages. Why do you freeze when someone speaks to you? | why you freeze mid-conversation
contrarian | Stop waiting until your {unit} is good enough to use. | speak before you're ready
comparison | The {unit} in your textbook vs the {unit} people really speak. | textbook vs real life
callout | Long app streak, and still no conversation in {x}? Change how you practice. | long streak, still can't speak?
challenge | Describe your morning out loud to practice {x}. Where you get stuck is your next lesson. | describe your morning aloud
relatable | You rehearsed one perfect sentence of {x}. Then they answered. | you rehearsed, then they replied`,
  },
  {
    field: "creative",
    verbs: "learn, play, practice, start, learn to play, teach yourself",
    actions: "sing",
    uncountable: `guitar, accordion, clarinet, trombone, viola, harp, mandolin, fiddle, oboe, bagpipes, kalimba, synth,
      beatboxing, ear training, fingerpicking, improvisation, piano, violin, drums, bass, ukulele, cello, saxophone,
      trumpet, flute, banjo, harmonica, singing, music theory, sight reading, chords, scales, jazz`,
    family: SKILL,
    patterns: `
question | Are you practicing {topic}, or just playing the bit you already know? | practicing or just playing?
mistake | Going too fast is the slowest way to get better at {topic}. | slow down to speed up
challenge | Record your next go at {topic} and listen back. It'll show you what to fix. | record and listen back
callout | If you gave up on {topic} and still think about [it|them], here's a way back. | how to start again
contrarian | You don't need longer practice sessions for {topic}. You need a smaller target. | smaller goals, not longer practice
relatable | With {topic}, you're flawless alone and a beginner the moment someone listens. | flawless until someone listens`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into, try, do",
    actions: `knit, crochet, sew, draw, paint, sketch, carve, weld, embroider, quilt, whittle, dye yarn, dye fabric,
      spin yarn, weave, felt, throw pottery, glaze, 3d print`,
    uncountable: `knitting, needle felting, punch needle, stained glass, glassblowing, linocut, screen printing,
      woodturning, wood carving, pyrography, miniature painting, model building, flower arranging, ikebana, tufting,
      basket weaving, collage, sculpting, tie dye, crochet, crocheting, sewing, embroidery, quilting, cross stitch,
      weaving, macrame, pottery, ceramics, woodworking, carpentry, whittling, leatherwork, welding, blacksmithing,
      drawing, sketching, painting, watercolor, watercolors, gouache, calligraphy, lettering, origami, scrapbooking,
      candle making, soap making, jewelry making, resin art, illustration, 3D printing, bookbinding, printmaking,
      cake decorating, nail art, cosplay`,
    family: SKILL,
    patterns: `
contrarian | Buying supplies for {topic} is a separate hobby. Let's do the real one. | stop shopping, start making
reassurance | Your first try at {topic} is supposed to be wonky. Finish it anyway. | finish your wonky first try
reassurance | The first time you {do}, expect a wonky result. Finish anyway. | wonky is fine, finish anyway
how_to | How to {do} without buying supplies you'll never use. | buy fewer supplies
mistake | With {topic}, too big a first project is an easy way to end up quitting. | pick a small first project
question | {topic}: is it you, or is it your materials? | your skill or your materials?
comparison | {topic} in a sped-up video vs {topic} at real speed. | sped-up video vs real time
how_to | How to rescue a mistake in {topic} instead of starting over. | fix mistakes without restarting`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into, improve, take, shoot",
    actions:
      "photograph, film, shoot, edit videos, edit photos, edit a video, record, take better photos, take photos, take good, take better pictures",
    uncountable: `photography, photos, portraits, videography, filmmaking, video editing, photo editing, editing,
      color grading, composition, music production, mixing, DJing, astrophotography`,
    family: SKILL,
    patterns: `
contrarian | New gear won't fix your {topic}. You'll capture the same mistakes in higher quality. | new gear won't fix mistakes
question | {topic}: why do your results feel amateur when you can't point to anything wrong? | why it feels amateur
warning | Want to {do}? Don't buy anything until you've tried it with what you own. | start with what you own
curiosity_gap | Before you {do}, know what result you're going for. | know what you're going for
challenge | Put your work next to the {unit} you admire. Name the first difference. | compare yours with the best
mistake | In {topic}, doing too much is what gives a beginner away. | overdoing it looks amateur
how_to | How to get better at {topic} with only what you already own. | use what you own
curiosity_gap | With {topic}, decide what you're going for before you touch a setting. | the idea before the settings`,
  },
  {
    field: "creative",
    verbs: "write, finish, start, publish",
    actions: "write, publish, self-publish, finish writing, outline",
    countable: "novel, memoir, screenplay, short story, essay, poem, first draft, thesis, dissertation, query letter",
    uncountable: `writing, songwriting, poetry, screenwriting, worldbuilding, dialogue, self-publishing, fiction,
      stand-up comedy`,
    patterns: `
callout | If {topic} [has|have] you redoing the opening again, leave it and move on. | stop redoing the opening
contrarian | With {topic}, a bad draft beats a perfect plan. | a bad draft beats planning
question | {topic}: where would your reader lose interest? | where readers lose interest
mistake | When you {do}, your real opening may be hiding a few lines down. | find your real opening
contrarian | Want to {do}? Write the bad version first. | write the bad version first
challenge | Stuck on {topic}? Read what you have out loud and mark where you cringe. | read it out loud
mistake | In {topic}, the line you love most may be the one in the way. | cut your favorite line?
how_to | How to {do} when the blank page is winning. | beat the blank page
relatable | You sat down to {do}, and now your kitchen has never been cleaner. | cleaning instead of writing`,
  },
  {
    field: "study",
    verbs: "study for, pass, prepare for, ace, take, prep for, revise for",
    actions: "study, revise, memorize, take notes, cram, pass, remember",
    countable: "exam, driving test, final, midterm, certification, flashcard",
    uncountable: "studying, revision, active recall, spaced repetition, test prep, A-levels, GCSEs",
    names: `the SAT, the ACT, the GRE, the JLPT, the HSK, the DELE, the TOEIC, the CCNA, the USMLE, the ASVAB,
      the CISSP, the PSAT, the GED, the CDL, the GMAT, the LSAT, the MCAT, the NCLEX, the IELTS, the TOEFL, the CPA,
      the CFA, the PMP`,
    patterns: `
question | {topic}: do you know the material, or does it just look familiar? | do you really know it?
contrarian | To {do}, spend your time on what you keep getting wrong. | study your wrong answers
how_to | How to {do} without cramming the night before. | skip the cramming
contrarian | More hours won't help with {topic} until you look at what you keep getting wrong. | study your wrong answers
challenge | Close your notes and write down what you remember. That's where you stand with {topic}. | test yourself without notes
mistake | With {topic}, the prep that feels best may be doing the least. | easy prep may not work
callout | Behind on {topic}? Here's what to do with the time you have left. | behind? use the time left
how_to | How to handle {topic} when your mind goes blank under pressure. | when your mind blanks
relatable | You made a beautiful schedule for {topic}. That was the whole session. | all schedule, no studying`,
  },
  {
    field: "study",
    verbs: "get, do, choose, apply to, go to, get into",
    countable: "degree, MBA, PhD, master's, major, coding bootcamp, bootcamp",
    uncountable: `college, university, grad school, law school, med school, medical school, nursing school,
      trade school, community college, college admissions`,
    patterns: `
question | Do you want {x}, or do you want what you think comes after? | what's your real goal?
warning | Before you commit to {x}, talk to someone a few years out. | ask a recent graduate
comparison | {x} in the brochure vs {x} in the middle of a hard term. | beyond the brochure
list | {topic}: the full cost, including the years. | count money and years
how_to | How to tell if {x} will open the door you care about. | will it get you there?
mistake | Not knowing what else to do is an expensive reason for {x}. | don't enroll by default
comparison | {vs}: count the years as well as the fees. | count fees and years`,
  },
  {
    field: "teaching",
    actions: "teach, tutor, grade, engage students, get students, help students, manage a classroom",
    countable: `lesson plan, exit ticket, seating chart, worksheet, reading log, group project, sub plan, word problem,
      rubric, parent-teacher conference, IEP`,
    uncountable: `classroom management, teaching, lesson planning, grading, homework, phonics, student engagement,
      group work`,
    patterns: `
question | {topic}: do they understand it, or have they learned to nod? | understanding, or just nodding?
curiosity_gap | When you {do}, the wrong answers can tell you more than the right ones. | learn from their wrong answers
contrarian | Before you {do}, find out what they already know. | start from what they know
mistake | When you {do}, a shortcut today can confuse them later. | shortcuts can confuse them later
how_to | How to {do} so it sticks. | make the lesson stick
callout | If {topic} [gets|get] you nowhere, change your first example. | change the first example
comparison | {topic}: what you said vs what they heard. | what students really heard`,
  },
  {
    actions: `learn, practice, master, get better at, get good at, become a better, become more, be a better, be more,
      teach yourself, improve at`,
    uncountable: "juggling, magic tricks, lock picking, graphic design, typography, animation, digital art, pixel art",
    family: SKILL,
    patterns: `
mistake | Trying to {do}? Watching other people feels like practice. It isn't. | watching isn't practice
curiosity_gap | With {topic}, progress can stall just before it clicks. Don't quit there. | don't quit at the plateau
how_to | How to {do} without quitting when the novelty wears off. | keep going after the novelty
contrarian | You don't need a perfect plan to {do}. You need one small goal for this week. | one small goal this week`,
  },
  {
    unchosen: true,
    verbs: "learn, understand, study",
    countable: "fraction, derivative, equation",
    uncountable: `math, maths, algebra, calculus, geometry, trigonometry, statistics, probability, physics, chemistry,
      biology, -ology, astronomy, linguistics, genetics, logic, ethics, geography, thermodynamics, electricity,
      algebra 2, decimals, percentages, logarithms, linear algebra, anatomy, economics, philosophy, long division,
      multiplication`,
    patterns: `
reassurance | You might not be bad at {many}. You might have missed one step years ago. | maybe you missed one step
how_to | {many}, explained the way you needed back in school. | the explanation you needed
question | You memorized enough about {many} to pass. Did anyone show you the why? | memorized, but never understood?
contrarian | Stop memorizing {many}. Get one picture in your head instead. | picture it instead
callout | If {many} [is|are] where school lost you, give it one more minute. | lost in school? try again
challenge | Could you explain {many} to a kid who keeps asking why? | could you teach a kid?`,
  },
  {
    unchosen: true,
    countable: `black hole, volcano, earthquake, tornado, hurricane, eclipse, dinosaur, octopus, shark, whale, crow,
      galaxy, asteroid, dream, glacier, coral reef, tardigrade, wolf, owl, spider`,
    uncountable: `gravity, evolution, quantum physics, quantum computing, quantum mechanics, relativity, dark matter,
      photosynthesis, lightning, tides, the northern lights, the moon, the universe, the Milky Way, the ocean,
      the deep sea, space, memory, the brain, the placebo effect, nuclear fusion, fungi, DNA, CRISPR, Mars, Jupiter,
      Saturn`,
    patterns: `
curiosity_gap | The closer you look at {many}, the stranger [it gets|they get]. | stranger the closer you look
myth | How close is the picture of {many} in your head to the real thing? | is your mental picture right?
question | What do we really know about {many}, and how could anyone know? | how do we know?
challenge | A kid asks you about {many}, then asks "but why?" How long do you last? | could you answer a kid?
how_to | {many}, explained in everyday words. | explained in everyday words
list | {many}: what's settled, what's argued over, and what's still a mystery. | what's settled, what's still unknown
comparison | What school told you about {many} vs the far more interesting version. | beyond what school taught`,
  },
  {
    unchosen: true,
    countable: "empire, revolution, dynasty, castle, pirate, pyramid",
    uncountable: "history, mythology, samurai, archaeology",
    names: `the Roman Empire, Ancient Rome, Ancient Egypt, Ancient Greece, the Middle Ages, the Renaissance,
      the Cold War, the Titanic, Vikings, the Aztecs, Pompeii, Napoleon, Cleopatra, the Silk Road,
      the Industrial Revolution, the French Revolution, Prohibition, the Great Depression`,
    patterns: `
myth | How much of what you know about {topic} came from a movie? | history or Hollywood?
question | {topic}: what was it like for the people who didn't make the textbook? | the people textbooks left out
curiosity_gap | There's more to {topic} than the version you got in school. | what school left out
contrarian | Forget the dates. {topic} [is|are] a story about people. | forget dates, meet the people
warning | Before you repeat that story about {topic}, ask who wrote it down. | check that story's source
comparison | {topic}: the legend vs the evidence. | legend vs evidence`,
  },
  {
    verbs: "collect, buy, start collecting",
    actions: "collect",
    uncountable: `vinyl, vinyl records, records, trading cards, baseball cards, Pokemon cards, coins, stamps, antiques,
      comics, collecting, vintage watches, first editions`,
    patterns: `
how_to | {topic}: how to tell a real find from something that's just old. | real find, or just old?
warning | Before you spend real money on {topic}, learn what condition does to the price. | condition changes the price
question | Are you into {topic} for love or for resale? Be honest before you buy. | love or resale?
mistake | With {topic}, an early bargain can be the buy you regret. | early bargains can bring regret
relatable | You said {topic} would be a cheap hobby. | so much for "cheap hobby"
curiosity_gap | What experienced eyes check first with {topic}. | what collectors check first`,
  },
  {
    unchosen: true,
    verbs: "watch, read",
    countable: "movie, film, book, documentary, sitcom, album, musical",
    uncountable: `anime, manga, true crime, reality TV, sci-fi, fantasy, romantasy, K-pop, K-dramas, hip hop, opera,
      classical music`,
    names: `Star Wars, Harry Potter, Marvel, Lord of the Rings, Game of Thrones, Studio Ghibli, Shakespeare,
      Jane Austen, Taylor Swift, Bridgerton, Stranger Things, Doctor Who, Star Trek, Pixar, Tolkien, Stephen King,
      Agatha Christie, Dune, One Piece, BTS, Eurovision, Broadway, Mozart, Beethoven, Van Gogh, the Premier League,
      the Olympics, the World Cup, Beyonce, The Beatles, Formula 1, F1`,
    patterns: `
callout | If you've never understood the fuss about {topic}, you may have started in the wrong place. | don't get it? start here
question | Why [does|do] {topic} get such a grip on people? | why are fans so hooked?
list | {topic}: where to start, what to skip, and what to save for later. | where to start
curiosity_gap | What you only notice about {topic} the second time around. | details you missed at first
contrarian | You can love {topic} and still admit what doesn't work. | fans can admit the flaws
challenge | Sell a skeptic on {topic} with one pick. What do you choose? | one pick to convert skeptics`,
  },
  {
    field: "creative",
    unchosen: true,
    verbs: "use, understand, learn",
    countable: "font, prologue, plot twist, jump cut, chord progression, color palette, wireframe",
    uncountable: `aperture, shutter speed, white balance, depth of field, golden hour, natural light, focal length, ISO,
      the rule of thirds, b-roll, reverb, EQ, harmony, rhythm, kerning, film grain, bokeh, autotune,
      the circle of fifths, cold opens, leading lines, framing, exposure, contrast, transitions, voiceovers, subtitles,
      captions, syncopation, arpeggios, vibrato, white space, negative space, color theory, shading, visual hierarchy,
      pacing, foreshadowing, point of view, sound design`,
    patterns: `
bold_claim | Once you start noticing {many}, you'll notice [it|them] in everything. | once noticed, never unnoticed
how_to | {many}, explained with examples instead of jargon. | examples, not jargon
question | Are you choosing your {unit}, or just leaving [it|them] to chance? | deliberate, or left to chance?
callout | If your work feels slightly off and you can't say why, look at {many}. | why your work feels off
mistake | With {many}, overdoing it is what gives a beginner away. | don't overdo it
comparison | Same piece, different {unit}. See how much changes. | one change, a different piece
myth | Which rules about {many} should you learn, and which should you break? | which rules to break`,
  },
  {
    unchosen: true,
    verbs: "start, practice, observe",
    actions: "pray, read the bible",
    uncountable: `prayer, faith, Bible study, church, the Sabbath, Shabbat, Lent, Ramadan, Advent, Passover,
      spirituality, forgiveness, tithing, Buddhism, worship`,
    patterns: `
callout | If {topic} [has|have] started to feel like going through the motions, this is for you. | going through the motions?
reassurance | You don't need to have it all worked out to begin with {topic}. | begin where you are
question | What would {topic} look like if nobody were watching? | what if nobody were watching?
how_to | How to make room for {topic} in a week that's already full. | make room in busy weeks
list | The questions about {topic} that people are shy to ask out loud. | questions you're shy to ask
curiosity_gap | With {topic}, the quiet moments may be the ones that change you. | quiet moments can change you`,
  },
];
