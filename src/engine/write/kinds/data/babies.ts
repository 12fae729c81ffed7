import type { Kind } from "../kind.ts";
import { HEALTH_PARTS, PARENT_PARTS } from "./parts.ts";

const BABY_SLEEP_LINES = `
relatable | Just when you think you understand {topic}, your child changes the rules. | the rules changed again
contrarian | With {topic}, watch your child more than the app. | watch your child, not apps
callout | If you're looking up how to {do} in the dark with one thumb, this is for you. | for the one-thumb readers
mistake | When you're trying to {do}, changing the plan every night makes it harder. | give one plan a chance
callout | If you're reading about {topic} in the dark with one thumb, this is for you. | for the one-thumb readers
reassurance | Your friend's child sleeping through says nothing about how you're handling {topic}. | it isn't a competition
question | Why does so much advice on {topic} contradict itself? | why the advice conflicts
how_to | How to handle {topic} when you're too tired to follow a plan. | too tired for a plan
how_to | How to {do} when you're too tired to follow a plan. | too tired for a plan
reassurance | Trying to {do} and nothing works? You haven't broken your baby. | you haven't broken anything
contrarian | Safe sleep comes first. After that, there's more than one way to {do}. | safe sleep comes first`;

export const BABIES: readonly Kind[] = [
  {
    field: "parenting",
    verbs: "buy, choose, use, pick",
    countable: `stroller, pram, crib, bassinet, baby monitor, baby carrier, baby sling, sleep sack, play mat, playpen,
      baby gate, bottle warmer, sippy cup, balance bike, high chair, breast pump, diaper bag, pacifier, swaddle, toy,
      toddler bed, baby bottle, baby swing, travel crib, wagon stroller, changing table, baby wrap, nursing pillow,
      potty seat, learning tower, sound machine, teether, Snoo, ~toy, ~bottle, ~seat, ~carrier, ~bed, ~bag, ~swing,
      ~gate, ~cup, ~monitor, diaper pail, baby bib, nasal aspirator, bottle sterilizer, toddler tower, toddler clock,
      bouncer, jumperoo, baby lounger, baby bath, potty chair`,
    uncountable: `diapers, nappies, baby formula, baby gear, baby clothes, ~shoes, ~clothes, ~gear, ~products,
      board books`,
    patterns: `
question | Will {one} still seem like a good buy on a day when nobody has slept? | the no-sleep test
warning | Ask a parent who's a year ahead of you before you buy {one}. | ask a parent ahead
relatable | You researched {many} harder than you researched your car. | more research than your car
comparison | Budget {bare} vs premium: will your kid notice, and will you? | budget vs premium
reassurance | The priciest {unit} won't make you a better parent. | pricier isn't better parenting
how_to | How to choose {one} without reading every review at midnight. | choose without endless reviews`,
  },
  {
    field: "parenting",
    verbs: "pack, make, build",
    countable: "hospital bag, baby registry, baby checklist",
    patterns: `
contrarian | Plenty of {mod} advice comes from someone with something to sell. | who wrote that list?
reassurance | Don't panic about your {unit}. Cover the essentials, and the rest can wait. | the rest can wait
curiosity_gap | The most useful things for your {unit} may be the least cute. | useful beats cute
mistake | It's easy to plan your {unit} for the baby and forget the person recovering. | don't forget yourself
list | What to cross off your {unit} before you spend anything. | what to cross off`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, survive, start, fix, improve",
    actions: "sleep train, get baby to sleep",
    countable: "night waking, nap transition, wake window, contact nap, nap schedule, dream feed",
    uncountable: `sleep training, baby sleep, newborn sleep, toddler sleep, infant sleep, night feeds, baby naps,
      early waking, ~sleep, ~naps`,
    patterns: BABY_SLEEP_LINES,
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
    unchosen: true,
    verbs: "prepare for, survive, plan, write",
    countable: "trimester, birth plan, home birth, epidural, C-section",
    uncountable: `pregnancy, childbirth, giving birth, labor and delivery, maternity leave, paternity leave, postpartum,
      the newborn stage, induction of labor, natural birth, water birth, the fourth trimester, prenatal care,
      postpartum recovery, birth prep, hypnobirthing, VBAC, pregnancy symptoms`,
    parts: HEALTH_PARTS,
    patterns: `
list | No question about {topic} is too small. Here are the ones people whisper. | no question too small
curiosity_gap | Here's what the apps tend to skip about {topic}. | what the apps skip
reassurance | You're allowed to have mixed feelings about {topic}. | mixed feelings are allowed
callout | If everyone's telling you their story about {topic}, remember that yours can be different. | your story can be different
contrarian | When you're planning for {topic}, line up the help before you line up the stuff. | arrange help before buying stuff`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, soothe, treat, survive",
    countable: "growth spurt, speech delay, baby fever, night terror",
    uncountable: `cradle cap, diaper rash, baby reflux, colic, teething, baby eczema, baby gas, tongue tie,
      newborn jaundice, croup, late talking, baby acne`,
    parts: PARENT_PARTS,
    patterns: `
question | What's normal with {topic}, and when should you call the pediatrician? | normal, or call the doctor?
reassurance | Dealing with {topic} doesn't make you a bad parent. | you're not a bad parent
callout | If you're looking up {topic} at an hour nobody should be awake, start here. | for the late-night searchers
myth | Everyone in your family has a theory about {topic}. Ask your pediatrician first. | ask the pediatrician first
list | Write these things down about {topic} before the appointment. | write this down first`,
  },
  {
    field: "parenting",
    verbs: "install, choose, buy, use",
    countable: "car seat, booster seat",
    patterns: `
challenge | When did you last check your {unit} against the manual? | check it against the manual
warning | That puffy winter coat doesn't belong in {one}. | no puffy coats
myth | {many} expire. Do you know when yours does? | yes, they expire
contrarian | The best {unit} is the one you can install correctly every time. | fit beats price
mistake | Moving up from {one} isn't a milestone to rush. | don't rush moving up
question | Is your {unit} installed right, or just installed? | installed, or installed right?`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "survive, handle",
    countable: "sleep regression",
    family: BABY_SLEEP_LINES,
    patterns: `
relatable | You told one person the baby was sleeping well. Now you've got {one}. | you said it out loud
reassurance | {one} doesn't mean you broke anything. | you didn't break anything
question | Is it {one}, a tooth, or just Tuesday? | regression, tooth or Tuesday?`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "raise, care for",
    countable: "baby, newborn, toddler, preschooler, threenager",
    parts: PARENT_PARTS,
    patterns: `
curiosity_gap | Nobody tells you how much of life with {one} is just guessing. | it's mostly guessing
relatable | Just when you've figured out your {unit}, you get a whole new one. | then everything changes
reassurance | Your {unit} doesn't need a perfect parent. A tired one will do. | a tired parent will do
myth | The books make {many} sound so predictable. Yours hasn't read them. | yours skipped the books
question | What's your {unit} really trying to tell you? | what are they telling you?
how_to | How to get through a long day at home with {one}. | survive the long day`,
  },
];
