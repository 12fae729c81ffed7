import type { Kind } from "../kind.ts";
import { TRAINING_LINES, WORKOUT_LINES } from "./families.ts";
import { SPORT_PARTS } from "./parts.ts";

const LIFT_LINES = `
warning | If your {unit} is sloppy, more reps only make you better at doing it wrong. | fix form, then add reps
challenge | Film your {unit} from the side. It may not look the way it feels. | film yourself from the side
question | Where do you feel {many}? The answer says a lot about your form. | which muscles do you feel?
mistake | Your {unit} can go wrong before you even move. Check your setup. | check your setup
contrarian | Stop making your {unit} harder until you can make it look easy. | good form before more difficulty
callout | If {many} just [feels|feel] wrong no matter what you try, go back one step. | feels wrong? simplify the move
how_to | How to fix your {unit} with one cue instead of a whole checklist. | one cue, better form`;

export const LIFTING: readonly Kind[] = [
  {
    field: "fitness",
    verbs: "do, fix, improve, master, learn, get, perfect, increase",
    countable: `Pallof press, pulldown, pushdown, hamstring curl, hammer curl, dumbbell curl, chest fly, jumping jack,
      mountain climber, sled push, toe touch, hollow hold, L-sit, clamshell, dead bug, bird dog, wall sit, step-up,
      face pull, leg curl, leg raise, Nordic curl, kettlebell clean, thruster, headstand, cartwheel, backbend,
      sun salutation, lunge, burpee, overhead press, leg press, shoulder press, glute bridge, barbell row, dumbbell row,
      bicep curl, lateral raise, calf raise, snatch, power clean, clean and jerk, dead hang, get-up, box jump,
      lat pulldown, farmer's carry, crunch, sit-up, downward dog, split squat, tricep extension, skull crusher,
      leg extension, cable row, seated row, cable fly, chest press, Arnold press, push press, shrug, back extension,
      hip abduction, Russian twist, ab rollout, bear crawl, wall ball, double under, rope climb, front lever, planche,
      human flag, pike push-up, Copenhagen plank, preacher curl, rear delt fly, farmer's walk, Turkish get-up, kegel,
      ~curl, ~extension, ~press, ~raise, ~hold, hip thrust, sled drag, landmine press, hack squat, belt squat,
      Jefferson curl, reverse hyper, chest dip, tricep dip, ring dip, inverted row, scapular pull, hanging leg raise,
      V-up, flutter kick, side plank, glute kickback, donkey kick, monster walk, broad jump, jump squat, skater jump,
      crow pose, warrior pose, pigeon pose, chaturanga, forward fold, back bridge, couch stretch, Zottman curl,
      spider curl, concentration curl, reverse curl, wrist curl, hip airplane, yoga pose, tree pose, child's pose,
      ~pose, ~row`,
    family: TRAINING_LINES,
    parts: SPORT_PARTS,
    patterns: LIFT_LINES,
  },
  {
    field: "fitness",
    verbs: "do, fix, improve, master, learn, perfect",
    countable: "deadlift, RDL, Romanian deadlift, kettlebell swing, hip hinge",
    family: LIFT_LINES,
    parts: SPORT_PARTS,
    patterns: `
question | Doing {many} and feeling nothing in your glutes? Something else is doing the work. | glutes feel nothing?
callout | If you feel {many} in your lower back, stop and check your hinge. | feeling it in your back?
mistake | Your {unit} is a hinge. You might be turning it into a squat. | hinge, don't squat
how_to | The right cue can make your {unit} finally click. | one cue that clicks`,
  },
  {
    field: "fitness",
    verbs: "do, get, learn, master, improve",
    countable: "pull-up, pullup, chin-up, push-up, pushup, muscle-up, handstand, pistol squat",
    family: LIFT_LINES,
    parts: SPORT_PARTS,
    patterns: `
callout | Can't do a single {unit} yet? Start with the version you can do. | can't do one yet?
mistake | Failing the same {unit} every day isn't a training plan. | stop failing the same rep
how_to | Your first {unit} is built from easier moves. Here's the order. | the steps, in order
contrarian | One clean {unit} beats a whole set of ugly ones. | one clean rep wins`,
  },
  {
    field: "fitness",
    verbs: "start, do, get into",
    actions: "lift weights, lift heavy, lift heavier, start lifting, build muscle, gain muscle, get stronger",
    uncountable: `strength training, weight training, weightlifting, lifting, powerlifting, bodybuilding,
      resistance training, muscle building, hypertrophy training`,
    family: WORKOUT_LINES,
    patterns: `
how_to | How to {do} without living at the gym. | without living at the gym
challenge | Want to {do}? Write down every set for a month. | write down every set
question | Same weights as last year? Here's how to get {topic} moving again. | same weights as last year?
myth | Being sore doesn't mean {topic} is working. Here's what does. | sore doesn't mean progress
contrarian | Stop changing your program every week. {topic} rewards boring. | stop program hopping
callout | If the weights area scares you off {topic}, walk in with this plan. | walk in with a plan
contrarian | Want to {do}? Pick one simple program and finish it. | finish one program
myth | Trying to {do}? Soreness isn't the scoreboard. | sore doesn't mean progress
mistake | Want to {do}? Get this right before you add weight. | before you add weight`,
  },
  {
    field: "fitness",
    unchosen: true,
    verbs: "train, build, strengthen, grow, stretch",
    uncountable: `glutes, abs, hamstrings, quads, calves, biceps, triceps, forearms, lats, traps, trapezius,
      hip flexors, rotator cuff, psoas, obliques, delts, lower back, pecs, chest muscles, rear delts, side delts,
      adductors, glute medius, core muscles, deep core, upper back, serratus, tibialis, lower abs`,
    patterns: `
question | Can you really feel your {unit} working, or is something else taking over? | are the right muscles working?
mistake | More exercises for your {unit} won't help if you're rushing all of them. | stop rushing the reps
callout | If you only think about your {unit} when something hurts, start earlier. | don't wait for pain
contrarian | Your {unit} [doesn't|don't] need a secret exercise. Pick a plain one and get better at it. | no secret exercise`,
  },
  {
    field: "fitness",
    verbs: "do, improve, increase, fix",
    countable: "bench press, incline press",
    family: LIFT_LINES,
    parts: SPORT_PARTS,
    patterns: `
curiosity_gap | A bigger {unit} starts with your feet and your upper back. | start with your setup
mistake | If your shoulders hurt on {many}, don't push through it. | don't push through pain
question | Why does your {unit} always stall at the same spot? | why it stalls there`,
  },
  {
    field: "fitness",
    verbs: "do, improve, fix",
    countable: "squat, back squat, front squat, goblet squat",
    family: LIFT_LINES,
    parts: SPORT_PARTS,
    patterns: `
myth | Your knees are allowed to go past your toes in {one}. | knees past toes is fine
contrarian | Stop copying someone else's {mod} stance. You don't have their hips. | find your own stance`,
  },
  {
    field: "fitness",
    verbs: "do",
    countable: "plank",
    family: LIFT_LINES,
    patterns: `
contrarian | A longer {unit} isn't a better one. Make it harder instead. | harder beats longer
mistake | If you feel {one} in your lower back, stop and reset. | feeling it in your back?`,
  },
];
