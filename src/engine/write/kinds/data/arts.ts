import type { Kind } from "../kind.ts";
import { SKILL_LINES } from "./families.ts";
import { MUSIC_PARTS } from "./parts.ts";

export const ARTS: readonly Kind[] = [
  {
    field: "creative",
    verbs: "learn, play, practice, start, learn to play, teach yourself",
    uncountable: `guitar, accordion, clarinet, trombone, viola, harp, mandolin, fiddle, oboe, bagpipes, kalimba, synth,
      beatboxing, piano, violin, drums, ukulele, cello, saxophone, trumpet, flute, banjo, harmonica, bass guitar,
      electric bass, upright bass, slap bass, drumming, French horn, tuba, bassoon, tin whistle, sitar, handpan, cajon,
      lap steel, fingerstyle, modular synths, pedal steel, dobro, dulcimer, concertina, melodica, ocarina, didgeridoo,
      theremin, marimba, xylophone, bongos, congas, djembe, tabla, erhu, oud, lyre, piccolo, euphonium, double bass,
      pipe organ, finger drumming, turntablism`,
    family: SKILL_LINES,
    parts: MUSIC_PARTS,
    patterns: `
relatable | You're great at {topic} right up until someone's listening. | flawless until someone listens
challenge | Learning {topic}? Record yourself and listen back. It stings, and it works. | record and listen back
question | Are you practicing {topic}, or just playing the bit you already know? | practicing or just playing?
contrarian | Practicing {topic}? Stop going back to the top every time you slip. | practice the hard bar
mistake | Going too fast is the slowest way to get better at {topic}. | slow down to speed up
callout | If you gave up on {topic} and still think about [it|them], here's a way back. | how to start again`,
  },
  {
    field: "creative",
    verbs: "learn, practice, play, master, read, understand, use",
    countable: `barre chord, power chord, chord change, guitar solo, strumming pattern, pentatonic scale, drum fill,
      chord progression, key signature, time signature`,
    uncountable: `music theory, ear training, sight reading, chords, guitar scales, piano scales, major scales,
      improvisation, jazz improvisation, fingerpicking, strumming, alternate picking, arpeggios, rudiments, polyrhythms,
      the circle of fifths, hand independence, sheet music, vibrato, breath support, vocal warm-ups`,
    patterns: `
contrarian | Practice {many} with a song you love, and see how much faster it sticks. | learn it in a song
curiosity_gap | One small shift can make {many} click. | the shift that clicks
callout | Struggling with {many}? Slow down and check this first. | slow down, check this
mistake | One bad habit with {many} can follow you into every song. | fix this habit early
reassurance | Nobody gets {many} on the first try. Here's how to practice. | how to practice`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve",
    actions: "sing, hit high notes, learn to sing, harmonize",
    uncountable: "singing, belting, head voice, mixed voice, falsetto",
    family: SKILL_LINES,
    patterns: `
myth | You don't have to be born with it to {do}. | it's a skill
curiosity_gap | When you {do}, the work starts with your breath. | it starts with breath
myth | {topic} [is|are] a skill, whatever that one teacher told you as a kid. | it's a skill, not luck
mistake | If {topic} [makes|make] your throat hurt, stop. It isn't supposed to. | it shouldn't hurt
contrarian | Pushing harder may be what's holding back your {unit}. | stop pushing
relatable | Your {unit} [is|are] flawless in the car. Then someone's listening. | great in the car
how_to | How to {do} without your throat paying for it tomorrow. | save your throat`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into, improve",
    actions: `make beats, produce music, mix vocals, mix a song, master a track, record vocals, make music,
      finish a song, finish songs`,
    uncountable: `music production, beat making, beatmaking, audio mixing, vocal mixing, home recording,
      audio engineering, sound design`,
    family: SKILL_LINES,
    patterns: `
mistake | When you {do}, louder can pass for better. That's the trap. | louder fools you
challenge | Next time you {do}, play a track you love right after yours. | use a reference track
callout | If you {do} and never finish anything, stop adding layers. | stop adding layers
relatable | {topic} [is|are] mostly a hard drive full of great loops and no finished songs. | all loops, no songs
challenge | Want to hear what's wrong with your {unit}? Play a track you love right after yours. | use a reference track
mistake | Louder can pass for better, and that's the oldest trap in {topic}. | louder fools you
contrarian | Another plugin won't fix your {unit}. You haven't learned the last one. | no more plugins
contrarian | You don't need another plugin to {do}. | no more plugins
how_to | How to {do} and have it survive the car test. | pass the car test`,
  },
  {
    field: "creative",
    verbs: "start, try, do, get into, prepare for",
    countable: "open mic, open mic night, audition, first gig, recital, self-tape, DJ set",
    uncountable: `stand-up comedy, busking, live performance, gigging, improv, karaoke, slam poetry, community theater,
      sketch comedy, DJing`,
    family: SKILL_LINES,
    patterns: `
reassurance | Remember this about {topic}: the crowd never knows what you planned. | they don't know the plan
curiosity_gap | The hardest part of {topic} is the minute before you start. | the minute before
mistake | With {topic}, stopping to apologize draws more attention than the slip did. | never stop to apologize
callout | If you're waiting until you feel ready for {topic}, you may wait forever. | you'll never feel ready
contrarian | One rough attempt can teach you things about {topic} that rehearsal can't. | what rehearsal can't teach`,
  },
  {
    field: "creative",
    verbs: "write, finish, start, publish",
    actions: `finish writing, write., write a book, write a story, write stories, write fiction, write better,
      write every, write more, write dialogue, write a novel, write a good, write your first, write poetry,
      write an article, write articles, write essays, write a scene, write a villain, write characters, write a script`,
    countable: `novel, memoir, screenplay, short story, essay, poem, first draft, thesis, dissertation, manuscript,
      picture book, children's book, book proposal, research paper, literature review, blog post, first chapter,
      grant proposal`,
    patterns: `
question | Trying to {do}? Find the spot where your reader would stop. | where readers stop
contrarian | You can fix a bad {unit}. You can't fix one you haven't written. | bad beats unwritten
callout | Rewritten the opening of your {unit} again? Leave it and keep going. | stop redoing the opening
mistake | The line you love most in your {unit} may be the one that has to go. | cut your favorite line?
relatable | You sat down to work on your {unit}, and now the kitchen is spotless. | cleaning instead of writing
mistake | When you {do}, your real opening may be hiding a few lines down. | find your real opening
contrarian | Want to {do}? Write the bad version first. | write the bad version first
challenge | Stuck on your {unit}? Read it out loud and mark where you cringe. | read it out loud
how_to | How to {do} when the blank page is winning. | beat the blank page`,
  },
  {
    field: "creative",
    actions: `write a song, write songs, write lyrics, write a chorus, write a melody, write a bridge,
      write your first song, write music`,
    patterns: `
contrarian | Want to {do}? Stop waiting for inspiration and set a timer. | set a timer
how_to | How to {do} when every idea sounds like something you've already heard. | when it all sounds familiar
mistake | When you {do}, judging it too early kills the good ideas too. | don't judge too early
challenge | Trying to {do}? Finish a bad one today. | finish a bad one
curiosity_gap | The easiest way to {do} starts with something you said out loud this week. | start from real talk`,
  },
  {
    field: "creative",
    verbs: "start, get, find",
    actions: `self-publish, get published, query agents, market a book, market your book, publish a book,
      publish your book, publish a novel, publish your first, publish a children's, find a literary agent,
      get a literary agent`,
    countable: "query letter, book launch, book deal",
    uncountable: "self-publishing, traditional publishing, book marketing, querying",
    patterns: `
how_to | How to {do} without getting lost in everyone's conflicting advice. | cut through the advice
myth | Nobody tells you how much selling comes with {topic}. | it's mostly selling
curiosity_gap | You thought writing the book was the hard part. Then came {topic}. | writing was the easy part
warning | With {topic}, be careful of anyone who loves your book and wants your card number. | beware the flattering invoice
challenge | Before you think about {topic}, can you sell your book in one sentence? | your book in one sentence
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
challenge | Working on {topic}? Read it out loud and mark every place you cringe. | read it out loud
relatable | You set aside an hour for {topic}, and now the kitchen is spotless. | cleaning instead of writing
curiosity_gap | With {topic}, what you leave out matters as much as what you put in. | it's what you leave out`,
  },
];
