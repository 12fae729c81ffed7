import type { Kind } from "../kind.ts";
import { TRAINING_LINES, WORKOUT_LINES } from "./families.ts";
import { SPORT_PARTS } from "./parts.ts";

export const FITNESS: readonly Kind[] = [
  {
    field: "fitness",
    verbs: "start, do, get into, try",
    countable: `workout, bootcamp class, spin class, gym routine, workout routine, workout plan, workout split,
      fitness class`,
    uncountable: `grip training, sprinting, stair climbing, water aerobics, circuit training, leg day, calisthenics,
      plyometrics, cardio, cycling, rowing, spinning, jump rope, interval training, tai chi, kettlebells,
      resistance bands, HIIT, CrossFit, Zumba, kettlebell training, functional training, hybrid training,
      bodyweight training, suspension training, glute training, ab training, endurance training, speed training,
      agility training, strongman, Olympic lifting, indoor cycling, shadowboxing, aerial silks, qigong, rebounding,
      animal flow, Tabata, Orangetheory, the StairMaster, arm day, push day, pull day, 75 Hard, ~training, ruck marches,
      nordic walking, Japanese walking, stair workouts, aqua jogging, chair workouts, boxing fitness, dance cardio,
      pole fitness, battle ropes, sandbag training, steel mace, gymnastics rings, TRX, F45, Peloton rides,
      home workouts, rucking, core training, treadmill intervals, sprint intervals, bike intervals, exercise`,
    family: TRAINING_LINES,
    patterns: WORKOUT_LINES,
  },
  {
    field: "fitness",
    verbs: "start, get into, improve",
    actions: `start running, run longer, run without, run faster, run a faster, run a mile, run farther, run further,
      get into running, run uphill, run hills`,
    countable: "long run, easy run, recovery run",
    uncountable: `running, jogging, zone 2, zone 2 training, zone 2 cardio, zone 2 running, trail running, couch to 5K,
      distance running, treadmill running, marathon training, half marathon training, 5K training, 10K training`,
    family: WORKOUT_LINES,
    parts: SPORT_PARTS,
    patterns: `
mistake | When you {do}, starting too fast is the classic mistake. | don't start too fast
contrarian | Want to {do}? Slow down more than your ego wants to. | slow down, really
question | Trying to {do}? Could you hold a conversation at that pace? | try the talk test
how_to | How to {do} without hating every step. | without hating every step
relatable | New to {topic}? Don't judge it by the first mile. | the first mile lies
contrarian | If you hate {topic}, you may be going too fast. | you're going too fast
challenge | New to {topic}? If you can't talk in full sentences, slow down. | try the talk test
myth | New to {topic}? Walk breaks still count. | walk breaks still count
mistake | Your lungs can be ready for {topic} before your shins are. That's the trap. | lungs adapt before legs`,
  },
  {
    field: "fitness",
    verbs: "start, do, try, get into, improve",
    actions: `touch your toes, get flexible, get more flexible, do the splits, stretch your, stretch tight,
      stretch properly, stretch before, stretch after, stretch.`,
    uncountable: "yoga, stretching, mobility work, mobility training, vinyasa, ashtanga",
    parts: SPORT_PARTS,
    patterns: `
myth | You don't have to be born bendy to {do}. | no bendy genes required
callout | If you're "too stiff" for {topic}, you're exactly who it's for. | too stiff? start here
mistake | If you're holding your breath during {topic}, you've gone too far. | holding your breath? back off
contrarian | A few minutes of {topic} every day beats the long session you keep skipping. | short and daily wins
question | Months of {topic} and still tight? Pulling harder isn't the answer. | still tight? stop pulling
relatable | You came to {topic} to relax and found out you can't sit on the floor. | can't even sit comfortably
myth | {topic} [doesn't|don't] have to hurt to be working. | it needn't hurt
contrarian | Pulling harder won't help you {do}. Your body just pulls back. | stop pulling harder
how_to | How to {do} when you've been stiff your whole life. | stiff your whole life?
mistake | Trying to {do} in one big weekly session? Little and often wins. | little and often wins`,
  },
  {
    field: "fitness",
    verbs: "start, do, try",
    uncountable: "pilates, barre, Lagree",
    family: WORKOUT_LINES,
    patterns: `
question | Feeling {topic} in your neck instead of your abs? Here's the fix. | neck instead of abs?
relatable | {topic} [looks|look] gentle right up until your legs start shaking. | looks gentle, isn't
callout | If {topic} [feels|feel] easy, try slowing down. | too easy? slow down
curiosity_gap | The smaller the move in {topic}, the more it burns. Here's why. | why tiny moves burn`,
  },
  {
    field: "fitness",
    verbs: "run, train for, finish, prepare for, do",
    actions: `run your first, run a marathon, run a half, run a 5k, run a 10k, train for a marathon, train for a half,
      train for a 5k, train for a 10k, train for a triathlon, train for an ultra, train for your first`,
    countable: `marathon, half marathon, ultramarathon, triathlon, 5K, 10K, Ironman, century ride, ultra, 50K,
      half Ironman, Spartan race, trail race, gran fondo, obstacle race, Tough Mudder, fun run, parkrun`,
    names: "Hyrox",
    parts: SPORT_PARTS,
    patterns: `
mistake | When you {do}, doing too much too soon is how you miss the start line. | too much, too soon
contrarian | Want to {do}? Most of your sessions should feel almost too easy. | make most sessions easy
how_to | How to {do} when you have a job and a life. | train and have a life
question | Planning to {do}? Decide now what happens the week you miss. | plan for the missed week
reassurance | You don't have to feel like an athlete to {do}. | no athlete required
relatable | Signing up for {one} took a minute. Now you have to tell your legs. | now tell your legs
mistake | The easiest way to ruin {one} is to feel great at the start and believe it. | don't start too fast
curiosity_gap | Training for {x}? The dull days nobody posts are the ones that count. | dull training days decide it
question | You signed up for {one}. What's the plan for the week you miss? | plan for the missed week
warning | Don't try anything new on the day of your {unit}. Rehearse it now. | nothing new on race day
callout | If {one} sounds impossible right now, look only at next week. | just look at next week
how_to | How to get ready for {one} without it eating your whole life. | train and have a life`,
  },
  {
    field: "fitness",
    actions: `lose weight, lose fat, lose belly fat, burn fat, get lean, get shredded, get ripped, cut weight,
      keep weight off, keep the weight, lose body fat, lose baby weight, lose the baby, lose 10 pounds, lose 20 pounds,
      lose pounds`,
    uncountable: "weight loss, fat loss, body recomposition",
    patterns: `
question | Trying to {do}? Could you keep your plan up for a year? | could you keep it up?
myth | You don't have to be miserable to {do}. | misery isn't required
contrarian | The best plan for {topic} is the one you can follow on your worst week. | plan for your worst week
warning | One morning on the scale tells you almost nothing about {topic}. | one weigh-in means little
reassurance | You didn't fail at {topic}. The plan may have been too hard to keep up. | the plan failed you
mistake | Want to {do}? Going all in on Monday is how you quit by Friday. | don't go all in
how_to | How to {do} with a job, a social life and no love of early alarms. | built around real life
curiosity_gap | When you're working to {do}, the first signs of progress are easy to miss. | early progress is subtle
callout | If you've tried to {do} and it didn't last, blame the plan before yourself. | blame the plan, not yourself`,
  },
  {
    field: "fitness",
    verbs: "improve, use, do, build",
    countable: `rest day, warm-up, deload, training split, training plan, cooldown, deload week, push pull legs,
      one rep max, recovery day, ~taper, ~split, bike fit`,
    uncountable: `grip strength, core strength, muscle recovery, time under tension, tapering, balance training, RPE,
      training volume, rep ranges, training to failure, mind-muscle connection, periodization, overtraining,
      active recovery, workout recovery, warming up, rest periods, range of motion, ~recovery, ~nutrition, ~hydration,
      ~programming, ~pacing, ~volume, ~intensity, ~endurance, ~stamina, ~conditioning, stamina, endurance,
      explosiveness, agility, running economy, lactate threshold, heart rate zones, drop sets, supersets, isometrics,
      hill repeats, tempo runs, cycling cadence, running cadence, hypertrophy, muscle growth, progressive overload,
      flexibility, mobility, hip mobility, ankle mobility, shoulder mobility, rest pause sets, cluster sets,
      pyramid sets, AMRAP sets, EMOMs, eccentrics, partial reps, lengthened partials, reps in reserve, tempo training,
      unilateral training, compound lifts, isolation exercises, free weights, training frequency, bracing, fartleks,
      negative splits, brick workouts, base building, heat training, altitude training, FTP, fasted cardio, step count,
      refeeds`,
    patterns: `
myth | Everyone has a rule about {many}. Where did they hear it? | rule, or just rumor?
question | When it comes to {many}, do you have a plan, or are you winging it? | planned, or winging it?
mistake | Get {many} wrong and you can train hard with little to show for it. | hard work, little to show
contrarian | You might be overthinking {many}. Here's the simple version. | the simple version
curiosity_gap | If your progress has stalled, look at {many} before you add more work. | progress stalled? look here`,
  },
  {
    field: "fitness",
    verbs: "do, run, practice",
    uncountable: `~drills, ~warm-ups, ~stretches, ~exercises, stretches, mobility drills, warm-up exercises,
      corrective exercises, desk stretches`,
    patterns: `
relatable | You've saved so many {bare}. Pick one of these and do it today. | stop saving, do one
contrarian | You don't need more {bare}. You need a few you'll really do. | a few you'll really do
mistake | Rushing through {many} is just a faster way to waste your time. | slow them down
question | Do you know what your {bare} are for, or did you just see someone do them? | what are they for?
list | {many} for days when you've got almost no time. | when you have no time`,
  },
  {
    field: "fitness",
    actions: `get faster, get fitter, do your first, get fit, get in shape, work out, get back in shape,
      get back into shape, stay fit, go to the gym, grow your glutes, get abs, get toned, tone up, get a six,
      start working out, start exercising, build stamina, build endurance, stay active, bulk up, exercise.,
      exercise more, exercise at, exercise with, exercise when, exercise after, exercise regularly`,
    patterns: `
contrarian | Want to {do}? Pick the plan you can follow on your worst week. | plan for your worst week
mistake | Want to {do}? Going all in on Monday is how you quit by Friday. | don't go all in
how_to | How to {do} with a job, a social life and no love of early alarms. | training around real life
curiosity_gap | When you're working to {do}, the first signs of progress aren't in the mirror. | progress the mirror misses
callout | If you've tried to {do} and quit, blame the plan before yourself. | blame the plan
myth | You don't have to be wrecked afterward to {do}. | you needn't finish wrecked
question | Trying to {do}? What's the least you'd still do on a terrible day? | find your minimum`,
  },
  {
    field: "fitness",
    unchosen: true,
    uncountable: `race fueling, marathon fueling, ~fueling, carb loading, energy gels, race nutrition,
      marathon nutrition, long run fueling`,
    patterns: `
mistake | With {many}, don't wait until you're running on empty. | don't wait until empty
warning | Never try anything new with {many} on race day. | nothing new on race day
curiosity_gap | That wall late in the race? It may be a problem with {many}. | why you hit the wall
bold_claim | Your stomach needs training too. That's the part of {many} people skip. | train your stomach
question | Do you have a plan for {many}, or just a pocket full of hope? | what's your plan?`,
  },
  {
    field: "fitness",
    verbs: "start",
    uncountable: "walking, power walking, incline walking",
    patterns: `
myth | {topic} counts as exercise, whatever the gym crowd says. | yes, it counts
bold_claim | The best thing about {topic} is that you'll still be doing it next year. | you'll actually keep going
curiosity_gap | When you fit in {topic} can matter as much as how far you go. | timing matters too
how_to | How to make {topic} a habit without finding an extra hour. | no extra hour needed
callout | If every workout plan has failed you, try {topic}. | when other plans fail`,
  },
];
