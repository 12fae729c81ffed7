import type { Kind } from "../kind.ts";
import { SKILL_LINES } from "./families.ts";
import { MUSIC_PARTS } from "./parts.ts";

const PHOTOGRAPHY_LINES = `
contrarian | A better camera won't fix your {unit}. Better light will. | light beats gear
question | Why [does|do] your {unit} look flat when the real thing looked incredible? | why it looks flat
mistake | Shooting everything from eye level is what makes your {unit} look like everyone's. | get off eye level
challenge | Check the edges of your frame. That's where your {unit} [goes|go] wrong. | check the edges
curiosity_gap | The quickest fix for your {unit} is free: move your feet. | move your feet
warning | Want to {do}? Don't buy anything until you've tried it with what you own. | start with what you own
curiosity_gap | Before you {do}, know what result you're going for. | know what you're going for`;

export const ARTS: readonly Kind[] = [
  {
    field: "creative",
    verbs: "learn, play, practice, start, learn to play, teach yourself",
    uncountable: `guitar, accordion, clarinet, trombone, viola, harp, mandolin, fiddle, oboe, bagpipes, kalimba, synth,
      beatboxing, piano, violin, drums, ukulele, cello, saxophone, trumpet, flute, banjo, harmonica, bass guitar,
      electric bass, upright bass, slap bass, drumming, French horn, tuba, bassoon, tin whistle, sitar, handpan, cajon,
      lap steel, fingerstyle`,
    family: SKILL_LINES,
    parts: MUSIC_PARTS,
    patterns: `
relatable | You're great at {topic} right up until someone's listening. | flawless until someone listens
challenge | Record yourself on {topic} and listen back. It stings, and it works. | record and listen back
question | Are you practicing {topic}, or just playing the bit you already know? | practicing or just playing?
contrarian | Starting from the top every time is why {topic} [feels|feel] so slow. | practice the hard bar
mistake | Going too fast is the slowest way to get better at {topic}. | slow down to speed up
callout | If you gave up on {topic} and still think about [it|them], here's a way back. | how to start again`,
  },
  {
    field: "creative",
    verbs: "learn, practice, play, master",
    countable: `barre chord, power chord, chord change, guitar solo, strumming pattern, pentatonic scale, drum fill,
      chord progression, key signature, time signature`,
    uncountable: `music theory, ear training, sight reading, chords, guitar scales, piano scales, major scales,
      improvisation, jazz improvisation, fingerpicking, strumming, alternate picking, arpeggios, rudiments,
      polyrhythms, the circle of fifths, hand independence, sheet music, vibrato, breath support, vocal warm-ups`,
    family: SKILL_LINES,
    patterns: `
mistake | Speed is the last thing to add to {many}. Everyone adds it first. | speed comes last
callout | If {many} made you want to quit, you were probably taught [it|them] backward. | taught backward?
contrarian | Learn {many} inside a song you love. Exercises can wait. | learn it inside a song
curiosity_gap | There's one small shift that makes {many} click. | the shift that clicks
question | You know {many} on paper. Can you use [it|them] in a real song? | can you use it?`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve",
    actions: "sing, hit high notes, learn to sing, harmonize",
    uncountable: "singing, belting, head voice, mixed voice, falsetto",
    family: SKILL_LINES,
    patterns: `
myth | {topic} [is|are] a skill, whatever that one teacher told you as a kid. | it's a skill, not luck
mistake | If {topic} [makes|make] your throat hurt, stop. It isn't supposed to. | it shouldn't hurt
contrarian | Pushing harder is what's holding back your {unit}. | stop pushing
relatable | Your {unit} [is|are] flawless in the car. Then someone's listening. | great in the car
contrarian | Pushing harder is the worst way to {do}. | stop pushing
how_to | How to {do} without your throat paying for it tomorrow. | save your throat`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into, improve",
    actions: `make beats, produce music, mix vocals, mix a song, master a track, record vocals, make music,
      finish a song, finish songs`,
    uncountable: `music production, beat making, beatmaking, mixing, audio mixing, vocal mixing, home recording,
      audio engineering, sampling, sound design`,
    family: SKILL_LINES,
    patterns: `
relatable | {topic} [is|are] mostly a hard drive full of great loops and no finished songs. | all loops, no songs
challenge | Want to hear what's wrong with your {unit}? Play a track you love right after yours. | use a reference track
mistake | Louder always sounds better, and that's the oldest trap in {topic}. | louder fools you
contrarian | Another plugin won't fix your {unit}. You haven't learned the last one. | no more plugins
contrarian | You don't need another plugin to {do}. | no more plugins
how_to | How to {do} and have it survive the car test. | pass the car test`,
  },
  {
    field: "creative",
    verbs: "start, try, do, get into, prepare for",
    countable: "open mic, open mic night, audition, first gig, recital, self-tape, DJ set",
    uncountable: "stand-up comedy, busking, live performance, gigging, improv",
    family: SKILL_LINES,
    patterns: `
reassurance | The secret of {topic} is that the crowd never knows what you planned. | they don't know the plan
curiosity_gap | The hardest part of {topic} is the minute before you start. | the minute before
mistake | With {topic}, stopping to apologize is the only mistake anyone notices. | never stop to apologize
callout | If you keep saying you'll try {topic} when you're ready, you'll never be ready. | you'll never feel ready
contrarian | Your bedroom can't teach you {topic}. One bad night can. | one bad night teaches`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into, improve, take, shoot",
    actions: "photograph, shoot, edit photos, take better photos, take photos, take good, take better pictures",
    uncountable: `photography, photos, portraits, photo editing, composition, astrophotography, headshots,
      phone photos, long exposures, selfies, posing, product photos, family photos, food photos, travel photos,
      pet photos, profile photos, iPhone photos, night photos, portrait photos`,
    family: SKILL_LINES,
    patterns: PHOTOGRAPHY_LINES,
  },
  {
    field: "creative",
    verbs: "shoot, start, try",
    uncountable: "film photography, analog photography, 35mm film",
    family: PHOTOGRAPHY_LINES,
    patterns: `
relatable | With {topic}, you pay for every mistake and find out a week later. | every mistake costs money
curiosity_gap | {topic} [makes|make] you slow down, and that's why the pictures get better. | slowing down helps`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve, shoot",
    actions: "film, edit videos, edit a video, edit reels, shoot video, film yourself, record a video, talk to camera",
    uncountable: "videography, filmmaking, video editing, cinematography, video production, mobile filmmaking",
    family: SKILL_LINES,
    patterns: `
contrarian | Fancy transitions won't make you better at {topic}. Cutting the boring part will. | cut the boring part
bold_claim | In {topic}, people forgive a bad picture. They never forgive bad sound. | sound matters more
mistake | The hardest lesson in {topic} is cutting the shot you worked hardest on. | cut your favorite shot
curiosity_gap | Good {bare} [is|are] invisible. Here's how to start seeing it. | learn to see it
challenge | Watch your work on mute. It's the fastest lesson in {topic}. | watch it on mute
mistake | When you {do}, the first few seconds are usually the ones to cut. | cut the first seconds
contrarian | You don't need a better camera to {do}. You need better sound. | sound matters more`,
  },
  {
    field: "creative",
    unchosen: true,
    verbs: "use, understand, learn",
    countable: "font, prologue, plot twist, jump cut, color palette, wireframe",
    uncountable: `aperture, shutter speed, white balance, depth of field, golden hour, natural light, focal length,
      ISO, the rule of thirds, b-roll, reverb, EQ, harmony, rhythm, kerning, film grain, bokeh, autotune, cold opens,
      leading lines, framing, exposure, contrast, transitions, voiceovers, subtitles, captions, syncopation,
      white space, negative space, color theory, shading, visual hierarchy, pacing, foreshadowing, point of view,
      typography, color grading, font pairing, manual mode, the exposure triangle, RAW files, flash photography,
      off-camera flash, three-point lighting, frame rates, LUTs, camera angles, camera movement, sidechain compression,
      audio compression, symmetry, line weight, tonal values, show don't tell, character arcs, story structure,
      subtext, cliffhangers, metaphors, unreliable narrators, tropes, rhyme schemes, melody, song structure,
      ~composition, ~lighting, ~perspective, ~proportions, ~texture, ~anatomy, ~dynamics, ~tone, ~phrasing,
      sound effects, special effects, visual effects, practical effects`,
    patterns: `
mistake | Nothing gives away a beginner faster than guessing at {many}. | the beginner giveaway
bold_claim | Learn to notice {many} and you'll never be able to stop. | you can't unsee it
question | Did you choose your {unit}, or did [it|they] just happen? | chosen, or an accident?
callout | If your work feels slightly off and you can't say why, look at {many}. | why your work feels off
comparison | Same piece, different {unit}. See how much changes. | one change, a different piece
myth | Which rules about {many} should you learn, and which should you break? | which rules to break`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve",
    uncountable: "graphic design, poster design, layout design, brand design, presentation design",
    family: SKILL_LINES,
    patterns: `
mistake | If everything's bold, nothing is. That's lesson one in {topic}. | not everything can be bold
contrarian | The fastest way to improve your {unit} is to delete something. | delete something
challenge | Squint at your work. Whatever you see first is what your {unit} is really saying. | try the squint test
question | Why [does|do] your {unit} look homemade? Start with the spacing. | check the spacing
curiosity_gap | Good {bare} [looks|look] like taste. Most of it is lining things up. | it's mostly alignment`,
  },
  {
    field: "creative",
    verbs: "write, finish, start, publish",
    actions: "write, finish writing, outline",
    countable: `novel, memoir, screenplay, short story, essay, poem, first draft, thesis, dissertation, manuscript,
      picture book, children's book, book proposal, research paper, literature review, blog post, first chapter,
      grant proposal`,
    patterns: `
contrarian | You can fix a bad {unit}. You can't fix one you haven't written. | bad beats unwritten
callout | Rewritten the opening of your {unit} again? Leave it and keep going. | stop redoing the opening
mistake | The line you love most in your {unit} may be the one that has to go. | cut your favorite line?
relatable | You sat down to work on your {unit}, and now the kitchen is spotless. | cleaning instead of writing
question | {topic}: where would your reader lose interest? | where readers lose interest
mistake | When you {do}, your real opening may be hiding a few lines down. | find your real opening
contrarian | Want to {do}? Write the bad version first. | write the bad version first
challenge | Stuck on {topic}? Read what you have out loud and mark where you cringe. | read it out loud
how_to | How to {do} when the blank page is winning. | beat the blank page
relatable | You sat down to {do}, and now your kitchen has never been cleaner. | cleaning instead of writing`,
  },
  {
    field: "creative",
    verbs: "start, get, find",
    actions: "publish, self-publish, get published, query agents, market a book, market your book",
    countable: "query letter, literary agent, book launch, book deal",
    uncountable: "self-publishing, traditional publishing, book marketing, querying",
    patterns: `
myth | Nobody tells you how much of {topic} is selling. | it's mostly selling
curiosity_gap | You thought writing the book was the hard part. Then you met {topic}. | writing was the easy part
warning | With {topic}, be careful of anyone who loves your book and wants your card number. | beware the flattering invoice
challenge | Can you sell your book in one sentence? {topic} [starts|start] there. | your book in one sentence
question | Who is your book for? With {topic}, "everyone" is the wrong answer. | "everyone" is wrong
warning | Before you {do}, learn who's waiting to overcharge hopeful authors. | beware the flattering invoice
challenge | Want to {do}? Sell me the book in one sentence first. | your book in one sentence`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve, get into",
    uncountable: `fiction, writing, story writing, fiction writing, book writing, script writing, poetry writing,
      memoir writing, blog writing, fantasy writing, creative writing, novel writing, academic writing, essay writing,
      lyric writing, comedy writing, flash fiction, songwriting, poetry, screenwriting, worldbuilding, dialogue,
      character development, plotting`,
    family: SKILL_LINES,
    patterns: `
contrarian | Waiting for inspiration is the slowest way to get good at {topic}. | stop waiting for inspiration
challenge | Read your {unit} out loud and mark every place you cringe. | read it out loud
mistake | The bit you love most in your {unit} may be the bit that has to go. | cut your favorite bit?
relatable | You sat down to work on your {unit}, and now the kitchen is spotless. | cleaning instead of writing
curiosity_gap | Good {bare} [is|are] mostly what you leave out. | it's what you leave out
callout | If your {unit} sounded better in your head, that's normal. Here's the next step. | better in your head?`,
  },
];
