import type { Kind } from "../kind.ts";
import { PARENT_PARTS } from "./parts.ts";

const PARENTING_LINES = `
contrarian | The perfect advice on {topic} is useless if you're too tired to remember it. | simple beats perfect
myth | There's endless advice on {topic}, and your kid hasn't read any of it. | kids skip the advice
relatable | Here's what nobody tells parents about {topic}. | what nobody tells parents
how_to | How to handle {topic} on the days your patience ran out at breakfast. | when patience runs out
question | What [does|do] {topic} look like from your kid's side? | see your kid's side
reassurance | If you're struggling with {topic}, it doesn't mean you're doing it wrong. | hard doesn't mean wrong
callout | Everyone has an opinion on {topic}. You're the one who knows your kid. | you know your kid
reassurance | If it's a struggle to {do}, you're not doing it wrong. | hard doesn't mean wrong
contrarian | Trying to {do}? Pushing harder can backfire. | pushing harder can backfire
callout | If you've tried everything to {do}, try lowering the stakes. | tried everything? lower the stakes
mistake | Trying to {do}? It's harder when you're both already upset. | pick a calmer moment
how_to | How to {do} with less stress for both of you. | less stress for you both`;

export const PARENTING: readonly Kind[] = [
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, deal with, survive, stop, manage, start",
    actions: `bathe a baby, swaddle, burp, talk to your kid, get baby, get a newborn, help your kid, help your child,
      talk to kids, talk to your child, get your baby, get a baby, co-parent, soothe a baby, soothe a newborn,
      calm a baby, calm a toddler, discipline a toddler, discipline a child, discipline your, read to your, wean a baby,
      wean your baby, wean a toddler, homeschool`,
    countable: "playdate, sleepover, time-out, meltdown, curfew",
    uncountable: `bedwetting, thumb sucking, whining, back talk, toddler biting, bedtime stories, pocket money,
      independent play, sensory play, weaning, bedtime, tummy time, sibling rivalry, parenting, co-parenting,
      co-sleeping, homeschooling, allowance, motherhood, fatherhood, gentle parenting, positive discipline,
      toddler discipline, toddler behavior, big feelings, sibling fights, bottle refusal, pacifier weaning,
      night weaning, daycare drop-off, school refusal, homework battles, chore charts, reward charts, kids' chores,
      language development, child development, bath time, the terrible twos, the witching hour, single parenting,
      step-parenting, grandparenting, free play, risky play, kids' allowance, unschooling, ~behavior, ~discipline,
      ~development, ~milestones, ~independence, ~routines, ~bedtime, ~friendships, ~manners, ~chores, ~emotions,
      kindergarten readiness, school readiness, imaginative play, pretend play, sibling jealousy, toddler hitting,
      school pickup, preschool drop-off, school mornings, homeschool curriculum, homeschool schedules, bedtime battles,
      toddler travel, babywearing, cloth diapering, baby sign language, teen behavior, parenting teens,
      the teenage years, screen limits, sleepaway camp, first sleepovers, kids' friendships, tattling, backtalk,
      power struggles, natural consequences, sticker charts, bedtime stalling, room sharing, sibling spacing,
      working motherhood, stay-at-home parenting, default parenting, helicopter parenting, free-range parenting,
      authoritative parenting, attachment parenting, toddler independence, read-alouds, kids' sleepovers,
      starting school`,
    parts: PARENT_PARTS,
    patterns: PARENTING_LINES,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, stop, deal with, survive, prevent",
    countable: "tantrum, toddler meltdown, temper tantrum",
    family: PARENTING_LINES,
    patterns: `
relatable | You cut the toast wrong, and now you're an expert in {many}. | you cut the toast wrong
mistake | You can't reason with a kid in the middle of {one}. Stop trying. | stop reasoning mid-meltdown
curiosity_gap | {one} can start long before the screaming does. | it starts before the screaming
how_to | What to say during {one}, in the fewest words possible. | use fewer words`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, deal with, feed, start",
    actions: "get a picky, feed a picky, introduce solids, start solids",
    countable: "picky eater, fussy eater",
    uncountable: "picky eating, fussy eating, baby-led weaning, starting solids, toddler meals",
    family: PARENTING_LINES,
    patterns: `
how_to | How to {do} without turning mealtime into a standoff. | no dinner standoff
contrarian | When you {do}, your job is what's on the plate. Theirs is the rest. | you serve, they decide
reassurance | Trying to {do}? A lick counts. | a lick counts
contrarian | With {topic}, "just one more bite" can backfire. | drop "one more bite"
reassurance | With {topic}, a lick counts. So does leaving it on the plate. | a lick counts
relatable | They loved it yesterday, so you bought more. Welcome to {topic}. | loved it only yesterday`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "start, survive, handle",
    actions: "potty train, toilet train",
    uncountable: "potty training, toilet training",
    family: PARENTING_LINES,
    patterns: `
how_to | How to {do} without turning it into a power struggle. | no power struggle
question | Ready to {do}? The real question is whether they are. | are they ready?
reassurance | When you {do}, accidents are the lesson. They aren't the failure. | accidents are the lesson
warning | Don't {do} the week everything else is changing. | pick a calm week
question | Is your kid ready for {topic}, or is everyone else just ready? | who's really ready?
mistake | Asking "do you need to go?" all day is how {topic} turns into a standoff. | stop asking all day
reassurance | Accidents don't mean {topic} is failing. They're how it gets learned. | accidents are the lesson
mistake | When you {do}, asking "do you need to go?" is an easy way to get a no. | stop asking all day`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "limit, manage, reduce, handle",
    uncountable: "screen time",
    family: PARENTING_LINES,
    patterns: `
question | [Is|Are] {topic} the problem, or is it what happens when it ends? | is ending it the problem?
contrarian | With {topic}, look past the minutes to what it's replacing. | what is it replacing?
challenge | Check your own {unit} before you bring up anyone else's. | check your own first`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "raise, parent, talk to, handle",
    actions: `talk to your teen, talk to teens, talk to a teenager, get your teen, parent a teen, raise teens,
      raise a teenager, connect with your teen, get a teenager, get a teen, get teenagers`,
    countable: "teenager, tween, teen",
    patterns: `
contrarian | If you want to {do}, say less than you want to. | say less
how_to | How to {do} and get more than "fine." | get more than "fine"
reassurance | Trying to {do}? One bad day doesn't undo it. They're still listening. | try again tomorrow
curiosity_gap | The best conversations with {many} happen when nobody's making eye contact. | talk side by side
mistake | "How was school?" is the fastest way to get nothing out of {many}. | retire "how was school?"
contrarian | The less you lecture, the more you hear from {many}. | lecture less, hear more
curiosity_gap | The best place to {do} might be the car. | try it in the car
mistake | When you {do}, jumping in with advice ends the conversation. | hold the advice
reassurance | An eye roll doesn't mean you've lost {many}. | they still hear you
relatable | Life with {many} is silence all day and a big talk at midnight. | they talk at midnight`,
  },
  {
    field: "parenting",
    side: "customer",
    verbs: "choose, find, pick, hire, start",
    countable: "nanny, babysitter, au pair, nanny share, summer camp, doula, midwife, tutor",
    uncountable: `daycare, childcare, preschool, kindergarten, private school, nursery school, after-school care,
      charter school, forest school, boarding school, public school`,
    patterns: `
question | With {topic}, do you trust the reviews or your gut? | reviews or your gut?
list | What to ask about {x} that the reviews won't answer. | what reviews won't tell you
how_to | How to choose {x} when every option feels like a compromise. | choosing when nothing's perfect
warning | Before you commit to {x}, ask what happens on a bad day. | ask about the bad day
reassurance | You can feel guilty about {x} and still be making a good choice. | feeling guilty isn't choosing badly
curiosity_gap | The best clue about {x} may come on an ordinary day, when nobody's trying to impress you. | judge by an ordinary day`,
  },
  {
    actions: `teach kids to, teach your kid, teach your child, teach a child, teach a kid, teach a toddler,
      teach your toddler, teach your teen, teach your teenager, teach a teen, teach a teenager, teach teens,
      teach someone, teach your parents, teach your partner, teach adults to, teach your, teach children to,
      teach teenagers to, teach beginners to, teach seniors`,
    patterns: `
curiosity_gap | Trying to {do}? The hard part is remembering what it's like not to know. | remember being a beginner
mistake | When you {do}, correct one thing at a time. | one correction at a time
contrarian | Trying to {do}? Talk less than you want to. | teach more, talk less
callout | About to {do}? Decide now what you'll do when they get stuck. | plan for getting stuck
question | When you {do}, do you know when to step in and when to wait? | step in or wait?`,
  },
  {
    field: "parenting",
    unchosen: true,
    uncountable: `youth hockey, youth baseball, youth football, youth basketball, club sports, youth soccer,
      travel ball, Little League, kids' sports, youth sports, extracurriculars, competitive dance, travel soccer`,
    patterns: `
curiosity_gap | An important part of {topic} is what you say on the drive home. | the drive home matters
question | Is your kid still in {topic} for themselves, or for you? | for them, or for you?
relatable | Nobody warned you that {topic} would take every weekend you have. | there go your weekends
challenge | Add up what {topic} really [costs|cost] you, gas and hotels included. | add up the real cost
contrarian | You don't have to go all in on {topic} just because the other parents did. | you needn't go all in
warning | The fastest way to make a kid quit {topic} is to care more than they do. | don't care more than them`,
  },
  {
    field: "parenting",
    actions: `get toddler, get a child, get your toddler, get a toddler, get your kid, get kids, get your child,
      get toddlers, get a kid, get your kids, get children`,
    patterns: `
curiosity_gap | Trying to {do}? See what happens when you make it a game. | make it a game
relatable | You used to win arguments. Now you're trying to {do}. | you used to win arguments
contrarian | To {do}, asking nicely only goes so far. | asking isn't enough
how_to | How to {do} without bribes, threats or tears. | no bribes, no tears
mistake | Trying to {do}? Asking louder won't work. Asking differently might. | louder doesn't work
reassurance | If it takes all you've got to {do}, you're not doing it wrong. | hard doesn't mean wrong
question | Trying to {do}? Look at what you're interrupting. | what are you interrupting?`,
  },
];
