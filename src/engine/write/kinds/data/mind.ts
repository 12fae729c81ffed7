import type { Kind } from "../kind.ts";

const INNER_STRUGGLE_LINES = `
curiosity_gap | {x} [shows|show] up in small ways first. Do you know your first sign? | spot your first sign
callout | If {x} [is|are] running your day and nobody can tell, this is for you. | struggling, and nobody knows?
reassurance | Struggling with {x} isn't a character flaw. | not a character flaw
myth | Just telling yourself to {do} rarely works. Here's what to try instead. | what to try instead
curiosity_gap | The best time to {do} is before the spiral picks up speed. | catch it early
callout | If you've been trying to {do} for years, you're not broken. | you're not broken
contrarian | If being hard on yourself cured {topic}, you'd be cured by now. | being harsher hasn't helped
how_to | What to do about {topic} right when it hits and the good advice vanishes. | for when it hits
contrarian | Being harder on yourself won't help you {do}. It would have by now. | being harsher won't help
how_to | How to {do} in the moment, when all the advice goes out of your head. | what to do mid-spiral
myth | The usual advice on {topic} assumes you have energy to spare. | advice for when you're drained`;

const ROUTINE_LINES = `
mistake | If you want to {do}, plan for the day you miss. | plan for the missed day
how_to | How to {do} when motivation has left the building. | no motivation required
myth | You don't need endless willpower to {do}. Make it easier to start. | make it easier
contrarian | If you can't stick with {topic} for more than a week, start embarrassingly small. | keep quitting? go smaller
mistake | It's easy to keep tweaking your plans for {topic} and never start. | planning isn't doing
question | How do you keep up with {topic} on a bad day? Have a smaller version ready. | plan for a bad day
myth | Can {topic} help you, or only people who were organized already? | only for the already organized?
contrarian | Want to {do}? Start so small that it feels like cheating. | start with a tiny version
question | You know how to {do} on a good day. What about a bad one? | plan for your bad days
how_to | How to get back to {topic} after you've missed a few days. | getting back after missed days
relatable | You watched an hour of videos on how to {do} instead of starting. | stop watching, start doing`;

export const MIND: readonly Kind[] = [
  {
    field: "mind",
    unchosen: true,
    verbs: "stop, beat, overcome, deal with, handle, manage, avoid, prevent, recover from, reduce",
    actions: "stop overthinking, stop worrying, stop comparing, stop caring, calm down, stay calm",
    uncountable: `overthinking, perfectionism, -phobia, gym anxiety, test anxiety, exam anxiety, interview anxiety,
      math anxiety, nerves, homesickness, guilt, shame, regret, resentment, distraction, laziness, insecurity,
      low confidence, fear, worry, rumination, self-sabotage, stress, decision fatigue, overwhelm, stage fright,
      shyness, envy, anger, boredom, fear of failure, writer's block, creative block, mom guilt, Sunday scaries, FOMO,
      negative self-talk, inner critic, low self-esteem, rejection, fear of rejection, analysis paralysis,
      catastrophizing, emotional eating, stress eating, overstimulation, mom rage, irritability, limiting beliefs,
      scarcity mindset, money anxiety, performance anxiety, art block, revenge bedtime procrastination, nail biting,
      languishing, self-criticism, lack of motivation, fear of flying, fear of public speaking, social comparison`,
    patterns: INNER_STRUGGLE_LINES,
  },
  {
    field: "mind",
    unchosen: true,
    verbs: "stop, beat, overcome",
    actions: "stop procrastinating, stop putting",
    uncountable: "procrastination",
    family: INNER_STRUGGLE_LINES,
    patterns: `
myth | {x} [isn't|aren't] always laziness. You may be dodging a feeling. | what are you dodging?
myth | You're not lazy. To {do}, find the feeling you're dodging. | find what you're dodging
challenge | Want to {do}? Open the thing and do one bad minute. | do one bad minute
how_to | How to {do} without waiting for the panic to kick in. | before the panic
relatable | Nothing gets your kitchen cleaner than {topic}. | spotless kitchen, untouched task
challenge | The way out of {topic} is one bad minute of work. Try it now. | do one bad minute
contrarian | You don't need motivation to {do}. You need a smaller first step. | shrink the first step
relatable | You're looking up how to {do} instead of doing the thing. | yes, this counts too`,
  },
  {
    field: "work",
    unchosen: true,
    verbs: "avoid, prevent, recover from, spot, beat, deal with",
    uncountable: "burnout",
    patterns: `
myth | A long weekend won't fix {topic} if you're coming back to the same week. | a weekend won't fix it
curiosity_gap | {topic} [doesn't|don't] always look like collapse. Sometimes it looks like not caring. | it looks like not caring
question | Are you tired, or is it {topic}? Here's what to notice. | tired, or something more?
contrarian | You can't bubble-bath your way out of {topic}. | baths won't fix it
reassurance | {topic} [doesn't|don't] mean you're weak. It means it's been too much for too long. | too much, too long
callout | If you're the one everybody relies on, learn the early signs of {topic}. | for the reliable one`,
  },
  {
    field: "mind",
    unchosen: true,
    verbs: "overcome, beat, deal with",
    uncountable: "imposter syndrome, impostor syndrome, self-doubt",
    family: INNER_STRUGGLE_LINES,
    patterns: `
relatable | Every win was luck and every mistake was you. That's {topic} doing the math. | wins luck, mistakes you?
question | What if everyone else in the room has {topic} too? | what if they do too?
myth | The next promotion won't cure {topic}. It tends to come along. | success doesn't cure it`,
  },
  {
    field: "mind",
    unchosen: true,
    verbs: "stop, beat, break, quit, stop drinking",
    actions: `stop doomscrolling, stop scrolling, use your phone less, reduce screen time, cut screen time,
      spend less time on`,
    uncountable: "doomscrolling, phone addiction, brain rot, mindless scrolling",
    family: INNER_STRUGGLE_LINES,
    patterns: `
mistake | Trying to {do} with the phone in your pocket is playing on hard mode. | move the phone
how_to | How to {do} without throwing your phone in a lake. | no lake required
question | Want to {do}? What were you avoiding when you picked it up? | what were you avoiding?
relatable | You picked up your phone to check the time. That's how {topic} [gets|get] you. | you only checked the time
contrarian | Willpower won't beat {topic}. A charger in another room might. | move the charger
contrarian | Willpower won't help you {do}. A charger in another room might. | move the charger
relatable | Yes, you found a post on how to {do} by scrolling. | yes, you scrolled here`,
  },
  {
    field: "mind",
    verbs: "start, build, use, try, create, keep, stick to, make",
    actions: `build a habit, build habits, stay consistent, stay motivated, stay focused, be more productive,
      be productive, manage your time, keep a journal, keep a sketchbook, keep a diary, keep a habit, practice daily,
      journal, get things done, drink more water, get more done`,
    countable: `routine, habit, evening routine, night routine, daily routine, daily habit, bullet journal,
      vision board, New Year's resolution, weekly review, habit tracker, productivity system, commonplace book,
      sleep routine, bedtime routine, journal, diary, nature journal, travel journal, dream journal, food diary,
      reading journal, art journal, sketch journal, weekly routine, study routine, writing routine, writing habit,
      workday routine, productivity habit`,
    uncountable: `journaling, time blocking, time management, deep work, habit stacking, habit tracking, inbox zero,
      note-taking, pomodoro, the Pomodoro technique, task batching, the Eisenhower matrix, GTD, goal tracking,
      weekly planning, daily planning, calendar blocking, morning pages, body doubling, monk mode, habit building,
      digital minimalism, slow living, gratitude journals, brain dumps, timeboxing, theme days, single-tasking,
      the two-minute rule, monthly resets, life admin, Zettelkasten, sketchnoting, mind mapping, mind maps`,
    patterns: ROUTINE_LINES,
  },
  {
    field: "mind",
    verbs: "build, start, create, fix",
    countable: "morning routine, wake-up routine",
    family: ROUTINE_LINES,
    patterns: `
curiosity_gap | Your {unit} is decided the night before. | it starts the night before
contrarian | If your {unit} needs a free hour and a quiet house, it isn't yours. | build it for real mornings
relatable | Your real {unit} is snooze, scroll, panic. Let's start from there. | snooze, scroll, panic`,
  },
  {
    field: "mind",
    verbs: "write, make, use, organize",
    countable: "to-do list, todo list, task list",
    family: ROUTINE_LINES,
    patterns: `
relatable | That one task has moved to a new {unit} every day this week. | that one task again
contrarian | Your {unit} is too long to be a plan. It's a wish list. | a plan or a wishlist?
challenge | Cross off the thing on your {unit} that you're never going to do. | cross one off forever`,
  },
  {
    field: "mind",
    actions: `break a habit, break a bad, break the habit, break the cycle, stop eating, stop spending, stop buying,
      stop smoking, stop vaping, stop biting, stop shopping, stop impulse, stop picking, stop ordering, quit smoking,
      quit vaping, quit sugar, quit caffeine, quit coffee, quit soda, quit drinking, quit nicotine, quit social media,
      quit weed, give up sugar, give up coffee, give up alcohol, give up smoking, cut back on, cut out sugar,
      stop drinking, stop swearing, stop complaining, stop interrupting, stop yelling, stop checking, stop overeating,
      stop gossiping`,
    patterns: `
question | Trying to {do}? What's your plan for the moment you want to cave? | plan for the urge
contrarian | Willpower alone is a shaky plan if you want to {do}. Get some backup. | willpower isn't a plan
curiosity_gap | To {do}, first work out what the habit was doing for you. | why did the habit stick?
reassurance | One slip doesn't cancel your decision to {do}. | one slip isn't the end
callout | If you keep promising to {do} "starting Monday," look at what happens by Wednesday. | "starting Monday" again?
how_to | How to {do} without making it your whole personality. | quit without making a fuss`,
  },
  {
    unchosen: true,
    verbs: "build, improve, boost, find, develop",
    uncountable: `productivity, fitness, wellness, nutrition, mindset, self-improvement, personal growth, confidence,
      self-esteem, motivation, discipline, self-discipline, willpower, consistency, creativity, happiness, resilience,
      patience, success, focus, self-love, self-compassion, self-worth, self-awareness, mental toughness, grit,
      ambition, optimism, emotional regulation, critical thinking, curiosity, concentration, attention span,
      self-respect, self-control, personal development, courage, empathy, kindness, humility, healthy eating,
      healthy living, healthy aging, growth mindset, mental focus, mental resilience, physical fitness`,
    patterns: `
contrarian | Be wary of advice on {topic} from someone who's never struggled with it. | beware advice from naturals
question | Is learning about {topic} your favorite way to avoid starting? | learning, or avoiding starting?
bold_claim | {topic} [looks|look] a lot more boring up close than it does online. | less glamorous than online
callout | If every attempt to work on {topic} fizzles by Thursday, start smaller. | keep fizzling? start smaller
how_to | How to work on {topic} in a week when everything goes wrong. | keep going in bad weeks`,
  },
  {
    unchosen: true,
    verbs: "start, practice, observe",
    actions: "pray, read the bible",
    uncountable: `prayer, faith, Bible study, church, the Sabbath, Shabbat, Lent, Ramadan, Advent, Passover,
      spirituality, forgiveness, tithing, worship, scripture, devotionals, the rosary, Bible reading, Quran study,
      Torah study, fasting and prayer, discipleship`,
    patterns: `
how_to | How to {do} when you don't know where to begin. | when you can't begin
reassurance | You don't need the right words or the right mood to {do}. | come as you are
callout | If you keep meaning to {do} and the day gets away, start smaller. | start smaller
question | How to {do} without worrying whether you're doing it right. | no right way required
list | Here are the questions about {topic} that people are shy to ask out loud. | questions you're shy to ask
callout | If {topic} [has|have] started to feel like going through the motions, this is for you. | going through the motions?
reassurance | You don't need to have it all worked out to begin with {topic}. | begin where you are
question | What would {topic} look like if nobody were watching? | what if nobody were watching?
how_to | How to make room for {topic} in a week that's already full. | make room in busy weeks
curiosity_gap | With {topic}, the quiet moments may be the ones that change you. | quiet moments can change you`,
  },
  {
    actions: `move abroad, move out, move house, move across, relocate, move cross, emigrate, live abroad, live alone,
      study abroad, retire in, retire abroad, move to, move back home, live in a, downsize your home,
      downsize your house`,
    uncountable: `moving, relocation, van life, expat life, off-grid living, digital nomad life, RV living, boat life,
      tiny living, homestead life, city living, small town life, co-living`,
    patterns: `
list | These costs of {topic} don't show up until you've already committed. | the costs that come later
question | You've pictured {topic} on a sunny day. Have you pictured it with the flu? | picture a bad day there
how_to | Planning to {do}? Hear the hard parts before you go. | the hard parts first
question | Ready to {do}? What will you miss that you haven't thought of? | what will you miss?
warning | Before you {do}, talk to someone who's done it. | ask someone who's done it
curiosity_gap | The hardest part of {topic} can start once the novelty wears off. | after the novelty fades
callout | If you keep daydreaming about {topic}, start with these questions. | start with these questions`,
  },
  {
    field: "mind",
    actions: `wake up early, wake up earlier, get up early, get up earlier, become a morning person, wake up at,
      stop hitting snooze, stop snoozing, get out of bed`,
    patterns: `
curiosity_gap | If you want to {do}, the work happens the night before. | it starts the night before
contrarian | Another alarm won't help you {do}. A reason to get up might. | find a reason
mistake | Trying to {do} all in one jump is hard to keep up. | shift it gradually
how_to | How to {do} when you've never once been a morning person. | for night owls
relatable | Night you has big plans to {do}. Morning you was never consulted. | morning you wasn't consulted`,
  },
];
