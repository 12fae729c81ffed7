import type { Kind } from "../kind.ts";
import { SKILL_LINES, TRAINING_LINES, WORKOUT_LINES } from "./families.ts";
import { FAN_PARTS, SPORT_PARTS } from "./parts.ts";

const SPORT_LINES = `
mistake | The habit that gets you through your first month of {x} may be one you'll have to unlearn. | the habit you'll unlearn
contrarian | New gear won't make you better at {x}. One boring drill might. | one boring drill
question | Why do people who try half as hard as you look so much better at {x}? | why do others look effortless?
how_to | How to get better at {x} when you can only practice once a week. | improving on one weekly session
callout | If you're new to {x} and scared of looking silly, learn this first. | learn this first
relatable | You tried {x} once, "just for fun," and now you're pricing equipment. | tried once, now pricing gear
challenge | Film yourself next time you try {x}. Then watch it back without flinching. | film yourself, then watch`;

export const SPORTS: readonly Kind[] = [
  {
    field: "fitness",
    verbs: "play, learn, start, get into, get better at, improve at",
    uncountable: `lacrosse, curling, billiards, snooker, ice skating, roller skating, longboarding, kitesurfing,
      horse riding, horseback riding, parkour, ultimate frisbee, netball, cornhole, basketball, soccer, football,
      volleyball, baseball, softball, cricket, hockey, rugby, surfing, skiing, snowboarding, skateboarding, skating,
      archery, darts, bowling, disc golf, mountain biking, gymnastics, handball, water polo, field hockey,
      flag football, futsal, figure skating, rollerblading, inline skating, windsurfing, wakeboarding, water skiing,
      wing foiling, cross-country skiing, BMX, motocross, karting, go-karting, dressage, show jumping, barrel racing,
      cheerleading, track and field, pole vault, high jump, long jump, shot put, hurdles, slacklining, axe throwing,
      clay shooting, bocce, dodgeball, kickball, road cycling, gravel riding, sim racing, goalkeeping, discus, javelin,
      triple jump, cross country, race walking, synchronized swimming, canoe polo, dragon boating, stand-up paddling,
      bodyboarding, skimboarding, foiling, telemark skiing, speed skating, biathlon, bobsled, roller derby, cyclocross,
      track cycling, enduro, downhill biking, unicycling, eventing, rodeo, roping, sport fencing, kendo, aikido,
      capoeira, sumo, arm wrestling, lawn bowls, petanque, croquet, shuffleboard, foosball, spikeball,
      beach volleyball, beach tennis, hurling, Gaelic football, Aussie rules, touch rugby, kabaddi, trampolining,
      tumbling, acro yoga, paintball, airsoft, target shooting, autocross, rally driving, drag racing`,
    family: TRAINING_LINES,
    parts: SPORT_PARTS,
    patterns: SPORT_LINES,
  },
  {
    field: "fitness",
    verbs: "play, learn, start, get into, get better at, improve at, win at",
    uncountable: "pickleball, padel, tennis, badminton, table tennis, ping pong, racquetball",
    family: SPORT_LINES,
    parts: SPORT_PARTS,
    patterns: `
question | Why do you keep losing at {x} to people who barely move? | losing to people standing still
contrarian | Stop going for winners in {x}. Let them miss first. | let them miss first
mistake | Bad shots in {x} often start with your feet. | it starts with your feet
relatable | You took up {x} for fun, and now you lie awake replaying one point. | still replaying that point
curiosity_gap | Good players make {x} look slow. It's all in where they stand. | it's where they stand`,
  },
  {
    field: "fitness",
    verbs: "play, learn, start, get into, get better at, improve, lower",
    actions: "break 100, break 90, break 80",
    uncountable: "golf",
    family: SPORT_LINES,
    parts: SPORT_PARTS,
    patterns: `
mistake | If you want to {do}, stop practicing only the fun shots. | practice the boring shots
how_to | How to {do} without changing your swing. | no swing change needed
challenge | Want to {do}? Count how many shots you waste near the green. | count the short shots
contrarian | A new driver won't make you better at {x}. The practice green might. | skip the new driver
question | Why are you great at {x} on the range and lost on the first tee? | range hero, first-tee mess
mistake | The hero shot through the trees is wrecking your {mod} score. | stop trying the hero shot
relatable | One good shot, and {x} [has|have] you booked for next weekend again. | one good shot hooks you
contrarian | A new driver won't help you {do}. Fewer hero shots will. | fewer hero shots`,
  },
  {
    field: "fitness",
    verbs: "learn, start, get into, get better at, train",
    uncountable: `boxing, kickboxing, jiu jitsu, muay thai, karate, judo, wrestling, taekwondo, BJJ, MMA, krav maga,
      kung fu, martial arts, sparring, grappling`,
    family: SPORT_LINES,
    parts: SPORT_PARTS,
    patterns: `
question | Why are you gassed after one round of {x} when the veterans look fresh? | gassed after one round?
mistake | The first thing to learn in {x} is to stop holding your breath. | stop holding your breath
callout | Scared to walk into your first {mod} class? Here's what really happens. | your first class, honestly
contrarian | You don't need to get in shape before {x}. That's what the class is for. | don't get fit first
relatable | {x} [is|are] paying every month to get humbled by someone half your size. | humbled by someone smaller`,
  },
  {
    field: "fitness",
    verbs: "learn, start, get into, get better at",
    uncountable: "climbing, rock climbing, bouldering, lead climbing, sport climbing, top roping",
    family: SPORT_LINES,
    parts: SPORT_PARTS,
    patterns: `
mistake | If your arms give out first in {x}, look at your feet. | tired arms? check your feet
contrarian | You don't need more pull-ups for {x}. You need to trust your toes. | trust your toes
relatable | {x} is watching a child float up the thing you've been failing all month. | outclimbed by a child
question | Stuck at the same grade in {x}? Watch what the quiet climbers do with their hips. | stuck at one grade?`,
  },
  {
    field: "creative",
    verbs: "learn, start, get into, get better at",
    actions: "dance",
    uncountable: `dancing, dance, ballet, tango, salsa dancing, tap dancing, pole dancing, bachata, ballroom,
      swing dancing, line dancing, breakdancing, flamenco, choreography, shuffling`,
    family: SKILL_LINES,
    patterns: `
mistake | When you {do}, watching your feet is what throws you off. | stop watching your feet
myth | You don't need natural rhythm to {do}. | rhythm can be learned
callout | If you only {do} when nobody's looking, this is for you. | for kitchen dancers
contrarian | To {do}, learn fewer moves and commit to them. | fewer moves, more commitment
question | You know the steps, so why does your {unit} still look stiff? | know the steps, look stiff?
callout | If you think you have no rhythm, {x} [is|are] about to prove you wrong. | no rhythm? start here
mistake | Staring at your feet is what makes {x} so hard. | stop watching your feet
relatable | In your head, your {unit} [looks|look] incredible. Then you watch the video. | then you watch the video
reassurance | Everyone in your first {mod} class is too worried about themselves to watch you. | nobody is watching you
how_to | How to {do} when you don't know what to do with your arms. | what about your arms?`,
  },
  {
    field: "fitness",
    verbs: "learn, start, improve",
    actions: `learn to swim, swim., swim faster, swim freestyle, swim laps, swim better, swim longer, swim without,
      swim breaststroke, swim butterfly`,
    uncountable: "swimming, lap swimming, freestyle swimming",
    family: WORKOUT_LINES,
    parts: SPORT_PARTS,
    patterns: `
mistake | When you {do}, holding your breath can wear you out. | breathe out underwater
reassurance | You're not too old to {do}. | you're not too old
question | Why is {topic} so exhausting, even when you're fit? | why is it so exhausting?
mistake | If {topic} leaves you gasping, you may be holding your breath underwater. | breathe out underwater
contrarian | Kicking harder is the most tiring way to get better at {topic}. | stop kicking harder
how_to | How to {do} without running out of breath. | no more gasping`,
  },
  {
    field: "fitness",
    verbs: "fix, improve, hit, learn, master",
    countable: `golf swing, golf grip, tennis grip, penalty kick, corner kick, layup, three-pointer, volley, drop shot,
      third shot drop, bunker shot, tee shot, curveball, fastball, batting stance, freestyle stroke, breaststroke,
      backstroke, heel hook, roundhouse kick, armbar, guard pass, parallel turn, pop-up, serve, backhand, forehand,
      jump shot, free throw, putt, dink, jab, free kick, flip turn, ollie, kickflip, golf slice, short game, chip shot,
      pitch shot, wedge shot, driver swing, baseball swing, softball swing, changeup, crossover dribble, first touch,
      slap shot, wrist shot, overhead smash, bandeja, topspin, lob, split step, uppercut, left hook, takedown,
      triangle choke, kimura, dyno, back handspring, backflip, pirouette, bunny hop, wheelie, duck dive, hockey stop,
      butterfly stroke, vertical jump, shooting form, sprint start, swim stroke, ~stance, ~stroke, ~kick, ~swing,
      ~throw, ~serve, ~stride`,
    uncountable: `putting, dribbling, footwork, running form, chipping, ball handling, pitching mechanics,
      ball striking, carving turns, ~technique, ~mechanics, ~footwork`,
    patterns: `
question | Why [does|do] your {unit} work in practice and vanish when it counts? | why it fails under pressure
mistake | If your {unit} [keeps|keep] letting you down, check this first. | check this first
challenge | Film your {unit} in slow motion. What you feel may not be what you're doing. | film yourself in slow motion
contrarian | Stop collecting tips for your {unit}. Pick one and give it a week. | one tip, one week
how_to | How to practice your {unit} so it holds up under pressure. | practice for pressure
callout | If your {unit} [gets|get] worse the harder you try, ease off and check this. | trying too hard?`,
  },
  {
    unchosen: true,
    verbs: "watch, follow, understand",
    names: `the Premier League, the Olympics, the World Cup, Formula 1, F1, the NBA, the NFL, the WNBA, the NHL, MLB,
      NASCAR, MotoGP, the UFC, WWE, the Super Bowl, March Madness, the Champions League, Wimbledon, the Tour de France,
      the NFL draft, the Masters, the Ryder Cup, the Six Nations, the IPL, college football`,
    parts: FAN_PARTS,
    patterns: `
callout | If you only watch {x} for the highlights, you're missing the best part. | beyond the highlights
question | Why do grown adults let {x} ruin a whole weekend? | why fans care so much
curiosity_gap | Once you know what to watch for in {x}, the boring parts get good. | the boring parts get good
how_to | How to follow {x} well enough to have an opinion by the weekend. | have an opinion by Saturday
challenge | Name the greatest moment in the history of {x}. Now defend it. | name the greatest moment`,
  },
  {
    verbs: "play, win, win at",
    countable: "fantasy football draft, fantasy draft, fantasy league, fantasy team",
    uncountable: "fantasy football, fantasy basketball, fantasy baseball, FPL",
    patterns: `
relatable | You spent all week on {x} and lost to someone who forgot they were playing. | lost to the autopilot team
contrarian | Loyalty to your real team is costing you in {x}. | leave your loyalty out
question | Why do your best points in {x} always end up on the bench? | points on the bench again
warning | One bad week is when people wreck their season in {x}. | don't panic after one week
mistake | Picking last season's stars is the oldest mistake in {topic}. | last season is over`,
  },
  {
    field: "parenting",
    actions: `coach youth, coach kids, coach little league, coach a youth, coach your kid, coach your child,
      coach t-ball, coach under, coach a kids, coach junior, coach little`,
    patterns: `
mistake | When you {do}, a line of kids waiting is a practice going wrong. | no waiting in lines
contrarian | You don't need to be an expert to {do}. You need them to want to come back. | make them come back
how_to | How to {do} when nobody listens for longer than a sentence. | keep it to a sentence
question | When you {do}, who's getting the fewest touches? | who gets left out?
curiosity_gap | The hardest part of {doing} is the adults on the sideline. | it's the parents`,
  },
];
