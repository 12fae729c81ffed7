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
      polyrhythms, the circle of fifths, hand independence, sheet music, vibrato`,
    family: SKILL_LINES,
    patterns: `
callout | If {many} made you want to quit, you were probably taught [it|them] backward. | taught backward?
contrarian | Learn {many} inside a song you love. Exercises can wait. | learn it inside a song
mistake | Speed is the last thing to add to {many}, and it's the first thing everyone tries. | speed comes last
curiosity_gap | There's one small shift that makes {many} click. | the shift that clicks
question | You know {many} on paper. Can you use [it|them] in a real song? | can you use it?`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve",
    actions: "sing, hit high notes, learn to sing, harmonize",
    uncountable: `singing, vocal range, belting, head voice, mixed voice, falsetto, vocal warm-ups, breath support,
      high notes, karaoke`,
    family: SKILL_LINES,
    patterns: `
myth | Someone told you that you can't sing, and you believed them. Let's talk {topic}. | who said you can't sing?
mistake | If your throat hurts, you're working on {topic} the wrong way. | it shouldn't hurt
contrarian | Pushing harder is the enemy of {topic}. | stop pushing
relatable | You nail {topic} in the car. Then someone's listening. | great in the car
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
contrarian | Another plugin won't fix your {unit}. You haven't learned the last one. | no more plugins
question | Why does it sound huge in your room and tiny in the car? That's {topic}. | the car test
relatable | Your hard drive is full of great loops and no songs. Let's talk {topic}. | all loops, no songs
challenge | Put a track you love right after yours. That's your next lesson in {topic}. | use a reference track
mistake | In {topic}, louder always sounds better, and that's how it fools you. | louder fools you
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
reassurance | The crowd doesn't know what you planned. Remember that with {topic}. | they don't know the plan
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
    uncountable: "film photography, analog photography, 35mm film, film developing",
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
contrarian | Fancy transitions won't save your {unit}. Cutting the boring part will. | cut the boring part
bold_claim | People forgive a bad picture. Bad sound ends your {unit} in seconds. | sound matters more
mistake | The shot you worked hardest on may be the one slowing down your {unit}. | cut your favorite shot
challenge | Watch your work on mute. It's the fastest lesson in {topic}. | watch it on mute
question | Where would you scroll away from your own work? Start there with {topic}. | where would you scroll?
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
bold_claim | Learn to notice {many} and you'll never be able to stop. | you can't unsee it
mistake | Overdoing {many} is the fastest way to look like a beginner. | don't overdo it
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
contrarian | The fastest way to improve your {unit} [is|are] to delete something. | delete something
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
      opening line, song lyric, grant proposal`,
    uncountable: `songwriting, poetry, screenwriting, worldbuilding, dialogue, fiction, creative writing,
      novel writing, academic writing, essay writing, grant writing, lyric writing, comedy writing,
      character development, plotting, NaNoWriMo, flash fiction, story writing, fiction writing, book writing,
      script writing, poetry writing, memoir writing, blog writing, fantasy writing, writing`,
    patterns: `
callout | Rewritten the opening of your {unit} again? Leave it and keep going. | stop redoing the opening
contrarian | You can fix a bad page of your {unit}. You can't fix a blank one. | bad pages beat blank ones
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
curiosity_gap | You thought writing the book was the hard part. Then you met {topic}. | writing was the easy part
warning | With {topic}, be careful of anyone who loves your book and wants your card number. | beware the flattering invoice
challenge | Can you sell your book in one sentence? {topic} [starts|start] there. | your book in one sentence
myth | A good book doesn't find readers by itself. That's the hard truth about {topic}. | books don't sell themselves
question | Who is your book for? With {topic}, "everyone" is the wrong answer. | "everyone" is wrong
warning | Before you {do}, learn who's waiting to overcharge hopeful authors. | beware the flattering invoice
challenge | Want to {do}? Sell me the book in one sentence first. | your book in one sentence`,
  },
];
