import type { Kind } from "../kind.ts";

const PARENTING_LINES = `
contrarian | The perfect advice on {topic} is useless if you're too tired to remember it. | simple beats perfect
relatable | You knew exactly how you'd handle {topic}. Then you had a kid. | then you had a kid
myth | Your kid hasn't read a single book about {topic}, and it shows. | kids don't read the books
reassurance | If {topic} [is|are] hard at your house, it doesn't mean you're doing it wrong. | hard doesn't mean wrong
how_to | How to handle {topic} when your patience ran out at breakfast. | when patience runs out
callout | Everyone has an opinion on {topic}, and none of them are in your house at bedtime. | they aren't in your house
question | What [does|do] {topic} look like from your kid's side? | see your kid's side
contrarian | Trying to {do}? Pushing harder can backfire. | pushing harder can backfire
callout | If you've tried everything to {do}, try lowering the stakes. | tried everything? lower the stakes
mistake | Trying to {do}? It's harder when you're both already upset. | pick a calmer moment
how_to | How to {do} with less stress for both of you. | less stress for you both`;

export const PARENTING: readonly Kind[] = [
  {
    field: "parenting",
    verbs: "buy, choose, use, pick",
    countable: `stroller, pram, car seat, crib, bassinet, baby monitor, baby carrier, baby sling, sleep sack, play mat,
      playpen, baby gate, bottle warmer, sippy cup, balance bike, booster seat, high chair, breast pump, diaper bag,
      pacifier, swaddle, toy, toddler bed, baby bottle, baby swing, travel crib, wagon stroller, changing table,
      baby wrap, nursing pillow, potty seat, learning tower, sound machine, teether, baby walker, Snoo, ~toy, ~bottle,
      ~seat, ~carrier, ~bed, ~bag, ~swing, ~gate, ~cup, ~monitor`,
    uncountable: "diapers, nappies, baby formula, baby gear, baby clothes, ~shoes, ~clothes, ~gear, ~products",
    patterns: `
warning | Ask a parent who's a year ahead of you before you buy {one}. | ask a parent ahead
relatable | You researched {many} harder than you researched your car. | more research than your car
question | Can you handle {one} with one hand and no sleep? That's the real test. | the one-handed, no-sleep test
comparison | Budget {bare} vs premium: will your kid notice, and will you? | budget vs premium
reassurance | The priciest {unit} won't make you a better parent. | pricier isn't better parenting
how_to | How to choose {one} without reading every review at midnight. | choose without endless reviews`,
  },
  {
    field: "parenting",
    verbs: "pack, make, build",
    countable: "hospital bag, baby registry, baby checklist",
    uncountable: "newborn essentials, baby essentials, baby must-haves, postpartum essentials",
    patterns: `
contrarian | Most {mod} advice comes from someone with something to sell. | who wrote that list?
reassurance | Don't panic about your {unit}. Stores will still exist after the birth. | stores will still exist
curiosity_gap | The most useful things for your {unit} are the least cute. | useful is never cute
mistake | It's easy to plan your {unit} for the baby and forget the person recovering. | don't forget yourself
list | What to cross off your {unit} before you spend anything. | what to cross off`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, deal with, survive, stop, manage, start",
    actions: `wean, discipline, bathe a baby, swaddle, burp, soothe, calm a, talk to your kid, get baby, get toddler,
      get a newborn, get a child, help your kid, help your child, talk to kids, talk to your child, read to,
      get your toddler, get a toddler, get your kid, get kids, get your baby, get a baby, get your child, co-parent`,
    countable: "night terror, threenager, playdate, sleepover, time-out, meltdown, toddler, newborn",
    uncountable: `bedwetting, thumb sucking, whining, back talk, toddler biting, bedtime stories, Montessori,
      pocket money, independent play, sensory play, weaning, bedtime, tummy time, sibling rivalry, parenting,
      co-parenting, co-sleeping, homeschooling, allowance, motherhood, fatherhood, gentle parenting,
      positive discipline, toddler discipline, toddler behavior, big feelings, sibling fights, bottle refusal,
      pacifier weaning, night weaning, daycare drop-off, school refusal, homework battles, chore charts, reward charts,
      kids' chores, baby milestones, language development, child development, bath time, the terrible twos,
      the witching hour, puberty, single parenting, step-parenting, grandparenting, free play, risky play,
      kids' allowance, unschooling, mom life, dad life, ~behavior, ~discipline, ~development, ~milestones,
      ~independence, ~routines, ~bedtime, ~friendships, ~manners, ~chores, ~emotions, kindergarten readiness,
      school readiness, imaginative play, pretend play, sibling jealousy, toddler hitting, school pickup,
      preschool drop-off, school mornings, homeschool curriculum, homeschool schedules, bedtime battles,
      toddler travel, babywearing, cloth diapering, baby sign language, teen behavior, parenting teens,
      the teenage years, screen limits, sleepaway camp, first sleepovers, kids' friendships, tattling, backtalk,
      power struggles, natural consequences, sticker charts, bedtime stalling, room sharing, sibling spacing,
      working motherhood, stay-at-home parenting, default parenting, helicopter parenting, free-range parenting,
      authoritative parenting, attachment parenting, toddler independence, read-alouds, kids' sleepovers`,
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
curiosity_gap | {one} usually starts long before the screaming does. | it starts before the screaming
how_to | What to say during {one}, in the fewest words possible. | use fewer words`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, survive, start, fix, improve",
    actions: "sleep train, get baby to sleep",
    countable: "sleep regression, night waking, nap transition, wake window, contact nap, nap schedule, dream feed",
    uncountable: `sleep training, baby sleep, newborn sleep, toddler sleep, infant sleep, night feeds, baby naps,
      early waking, ~sleep, ~naps`,
    patterns: `
callout | If you're looking up how to {do} in the dark with one thumb, this is for you. | for the one-thumb readers
mistake | When you're trying to {do}, changing the plan every night makes it harder. | give one plan a chance
callout | If you're reading about {topic} in the dark with one thumb, this is for you. | for the one-thumb readers
reassurance | Your friend's baby sleeping through says nothing about how you're handling {topic}. | it isn't a competition
contrarian | Watch your baby more than the app. That's the part of {topic} people skip. | watch baby, not the app
relatable | You finally cracked {topic}, and the baby changed the rules overnight. | the baby changed the rules
question | Why does every expert on {topic} contradict the last one? | why the experts disagree
how_to | How to get through {topic} when you're too tired to follow a plan. | too tired for a plan
how_to | How to {do} when you're too tired to follow a plan. | too tired for a plan
reassurance | Trying to {do} and nothing works? You haven't broken your baby. | you haven't broken anything
contrarian | There's no one right way to {do}, whatever the course sellers say. | no one right way`,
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
how_to | How to {do} without turning dinner into a standoff. | no dinner standoff
contrarian | When you {do}, your job is what's on the plate. Theirs is the rest. | you serve, they decide
reassurance | Trying to {do}? A lick counts. | a lick counts
contrarian | "Just one more bite" is the worst thing you can say with {topic}. | drop "one more bite"
reassurance | With {topic}, a lick counts. So does leaving it on the plate. | a lick counts
relatable | They loved it yesterday, so you bought more. That's life with {topic}. | loved it only yesterday`,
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
mistake | When you {do}, asking "do you need to go?" will always get a no. | stop asking all day`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "limit, manage, reduce, handle",
    uncountable: "screen time",
    family: PARENTING_LINES,
    patterns: `
question | [Is|Are] {topic} the problem, or is it what happens when it ends? | is ending it the problem?
contrarian | Stop counting minutes of {topic}. Look at what it's replacing. | what is it replacing?
challenge | Check your own {unit} before you bring up anyone else's. | check your own first`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "start, stop, manage",
    actions: "breastfeed",
    uncountable: `breastfeeding, pumping, exclusive pumping, cluster feeding, milk supply, combo feeding,
      bottle feeding, formula feeding, latching`,
    patterns: `
callout | If it's harder to {do} than anyone told you, ask for help today. | ask for help today
myth | Knowing how to {do} doesn't just arrive with the baby. | it has to be learned
curiosity_gap | Nobody tells you how much of {topic} is just worrying whether it's enough. | is it enough?
callout | If you've cried over {topic} in the middle of the night, you're in good company. | you're in good company
question | When is it time to ask for help with {topic}? Sooner than you think. | ask for help sooner
contrarian | You don't owe anyone an explanation about {topic}. | no explanation owed
how_to | How to {do} when nobody warned you it's a skill you both have to learn. | you're both learning
reassurance | {topic} can be really hard even when you're doing everything right. | hard even when done right`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "raise, parent, talk to, handle",
    actions: `talk to your teen, talk to teens, talk to a teenager, get your teen, parent a teen, raise teens,
      raise a teenager, connect with your teen`,
    countable: "teenager, tween, teen",
    patterns: `
contrarian | If you want to {do}, say less than you want to. | say less
how_to | How to {do} and get more than "fine." | get more than "fine"
reassurance | You can {do} badly today and try again tomorrow. They're still listening. | try again tomorrow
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
    verbs: "choose, pick",
    actions: "name a baby, name your baby, choose a baby name, pick a baby name",
    countable: "baby name, girl name, boy name, middle name",
    patterns: `
challenge | Before you {do}, shout it across a playground. | try the playground test
warning | When you {do}, check the initials. | check the initials
relatable | You never knew how many people you disliked until you had to {do}. | everyone ruins a name
how_to | How to {do} when you and your partner hate each other's lists. | when the lists don't match
warning | Share your {unit} before the birth and you'll get opinions. After, you'll get compliments. | keep it quiet until birth
challenge | Shout that {unit} across a playground before you commit. | try the playground test
relatable | You never knew how many people you disliked until you started on {many}. | everyone ruins a name
question | Does your favorite {unit} work on a toddler and on a job application? | toddler and job application?
mistake | Check the initials before you fall for {one}. | check the initials`,
  },
  {
    field: "parenting",
    verbs: "choose, find, pick, hire, start",
    countable: "nanny, babysitter, au pair, summer camp, doula, midwife, tutor",
    uncountable: `daycare, childcare, preschool, kindergarten, private school, nursery school, after-school care,
      charter school, forest school, boarding school, public school, nanny share`,
    patterns: `
question | With {topic}, do you trust the reviews or your gut? | reviews or your gut?
list | What to ask about {x} that the reviews won't answer. | what reviews won't tell you
how_to | How to choose {x} when every option feels like a compromise. | choosing when nothing's perfect
warning | Before you commit to {x}, ask what happens when someone's sick. | what about sick days?
reassurance | You can feel guilty about {x} and still be making a good choice. | feeling guilty isn't choosing badly
curiosity_gap | The best clue about {x} may come on an ordinary day, when nobody's trying to impress you. | judge by an ordinary day`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "prepare for, survive, plan, write",
    countable: "trimester, birth plan, home birth, epidural, C-section",
    uncountable: `pregnancy, childbirth, giving birth, labor and delivery, maternity leave, paternity leave,
      postpartum, the newborn stage, induction of labor, natural birth, water birth, the fourth trimester,
      prenatal care, postpartum recovery, birth prep, hypnobirthing, VBAC, pregnancy symptoms`,
    patterns: `
list | No question about {topic} is too small. Here are the ones people whisper. | no question too small
curiosity_gap | The apps tell you what fruit the baby is. Here's what they skip about {topic}. | what the apps skip
reassurance | You don't have to love every minute of {topic}. | you needn't love every minute
callout | If everyone's telling you their story about {topic}, remember that yours can be different. | your story can be different
how_to | How to get ready for {topic} without buying half the store. | prepare without overbuying
contrarian | With {topic}, line up the help before you line up the stuff. | arrange help before buying stuff`,
  },
  {
    actions: `teach kids to, teach your kid, teach your child, teach a child, teach a kid, teach a toddler,
      teach your toddler, teach your teen, teach your teenager, teach a teen, teach a teenager, teach teens,
      teach someone, teach your parents, teach your partner, teach adults to`,
    patterns: `
how_to | How to {do} and still be on speaking terms afterward. | teach without falling out
curiosity_gap | The hard part of {doing} is remembering what it's like not to know. | remember being a beginner
mistake | When you {do}, correct one thing at a time. | one correction at a time
contrarian | Trying to {do}? Talk less than you want to. | teach more, talk less
callout | If you're about to {do}, decide now how you'll stay calm. | plan to stay calm
question | When you {do}, do you know when to step in and when to wait? | step in or wait?`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, soothe, treat, survive",
    countable: "growth spurt, speech delay, baby fever",
    uncountable: `cradle cap, diaper rash, baby reflux, colic, teething, baby eczema, baby gas, tongue tie,
      newborn jaundice, croup, late talking, baby acne`,
    patterns: `
question | What's normal with {topic}, and when should you call the pediatrician? | normal, or call the doctor?
reassurance | {topic} [isn't|aren't] something you caused. | you didn't cause this
callout | If you're looking up {topic} at an hour nobody should be awake, start here. | for the late-night searchers
myth | Everyone in your family has a theory about {topic}. Here's how to sort them. | sorting the family theories
list | Write these things down about {topic} before the appointment. | write this down first`,
  },
  {
    field: "parenting",
    unchosen: true,
    uncountable: `youth hockey, youth baseball, youth football, youth basketball, club sports, youth soccer,
      travel ball, Little League, kids' sports, youth sports, extracurriculars, competitive dance, travel soccer`,
    patterns: `
curiosity_gap | The most important part of {topic} is what you say on the drive home. | the drive home matters
question | Is your kid still in {topic} for themselves, or for you? | for them, or for you?
relatable | Nobody warned you that {topic} would take every weekend you have. | there go your weekends
challenge | Add up what {topic} really [costs|cost] you, gas and hotels included. | add up the real cost
contrarian | You don't have to go all in on {topic} just because the other parents did. | you needn't go all in
warning | The fastest way to make a kid quit {topic} is to care more than they do. | don't care more than them`,
  },
];
