import type { Kind } from "../kind.ts";

export const LIFE: readonly Kind[] = [
  {
    field: "parenting",
    verbs: "buy, choose, use, pick",
    countable: `stroller, pram, car seat, crib, bassinet, baby monitor, baby carrier, baby sling, sleep sack, play mat,
      playpen, baby gate, bottle warmer, sippy cup, balance bike, booster seat, high chair, breast pump, diaper bag,
      baby registry, pacifier, swaddle, toy, hospital bag`,
    uncountable: "diapers, nappies, baby formula, baby gear, baby clothes",
    patterns: `
question | Can you handle {one} with one hand and no sleep? That's the real test. | the one-handed, no-sleep test
list | {many}: what you'll use every day, and what's sold to nervous parents. | useful or just marketing?
warning | Before you buy {one}, ask a parent who's a year ahead of you. | ask an experienced parent first
comparison | Budget {bare} vs premium: will your kid notice, and will you? | budget vs premium
reassurance | The priciest {unit} won't make you a better parent. | pricier isn't better parenting
how_to | How to choose {one} without reading every review at midnight. | choose without endless reviews`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "handle, deal with, survive, stop, manage, start, limit",
    actions: `potty train, sleep train, wean, breastfeed, discipline, bathe a baby, swaddle, burp, soothe, calm a,
      talk to your kid, get baby, get toddler, get a newborn, get a child, get a picky,
      help your kid, help your child, talk to kids, talk to your teen, talk to your child, read to, get your toddler,
      get a toddler, get your kid, get kids, get your baby, get a baby, get your child, get your teen, co-parent,
      introduce solids, start solids`,
    countable: `tantrum, night terror, night waking, growth spurt, nap transition, threenager, tween, playdate,
      sleepover, time-out, meltdown, sleep regression, picky eater, toddler, newborn, teenager`,
    uncountable: `potty training, bedwetting, thumb sucking, cluster feeding, night feeds, pumping, baby-led weaning,
      tattling, whining, back talk, toddler biting, sleep training, picky eating, screen time, bedtime stories,
      swim lessons, Montessori, extracurriculars, youth sports, pocket money, independent play, sensory play, teething,
      breastfeeding, weaning, baby sleep, newborn sleep, toddler sleep, bedtime, colic, tummy time, sibling rivalry,
      parenting, co-parenting, co-sleeping, starting solids, homeschooling, allowance, motherhood, fatherhood`,
    patterns: `
reassurance | Struggling with {topic} doesn't mean you're doing it wrong. | struggling doesn't mean failing
how_to | How to handle {topic} when you're running on no sleep and less patience. | when patience runs out
comparison | {topic} in the parenting books vs {topic} in your house. | the books vs your house
question | What [does|do] {topic} look like from your kid's side? | see your kid's side
contrarian | Trying to {do}? Pushing harder can backfire. | pushing harder can backfire
callout | If you've tried everything to {do}, try lowering the stakes. | tried everything? lower the stakes
mistake | Trying to {do}? It's harder when you're both already upset. | pick a calmer moment
how_to | How to {do} with less stress for both of you. | less stress for you both
callout | If you've had plenty of opinions on {topic} and asked for none, here's a calmer take. | calm advice, no judgment
contrarian | You don't have to win at {topic} today. You need a plan you can repeat tomorrow. | a plan you can repeat
list | {topic}: what's normal, what helps, and when to ask for backup. | what's normal, what helps
relatable | You had strong opinions about {topic}. Then you had a kid. | opinions before kids vs after`,
  },
  {
    field: "parenting",
    verbs: "choose, find, pick, hire, start",
    countable: "nanny, babysitter, au pair, summer camp, doula, midwife, tutor",
    uncountable: "daycare, childcare, preschool, kindergarten, private school",
    patterns: `
list | What to ask about {x} that the reviews won't answer. | what reviews won't tell you
question | {topic}: what should you trust, the reviews or your gut? | trust reviews or your gut?
how_to | How to choose {x} when every option feels like a compromise. | choosing when nothing's perfect
warning | Before you commit to {x}, ask what happens when someone's sick. | what about sick days?
reassurance | You can feel guilty about {x} and still be making a good choice. | feeling guilty isn't choosing badly
curiosity_gap | The best clue about {x} may come on an ordinary day, when nobody's trying to impress you. | judge by an ordinary day`,
  },
  {
    field: "pets",
    verbs: "get, adopt, own, raise, keep, choose, care for",
    countable: `dog, puppy, cat, kitten, rabbit, hamster, guinea pig, parrot, bearded dragon, gecko, ferret, betta,
      horse, retriever, chihuahua, pug, rottweiler, doberman, spaniel, schnauzer, malinois, shiba inu, great dane,
      whippet, mastiff, hound, Maine Coon, ragdoll, bunny, budgie, cockatiel, parakeet, tortoise, turtle, ball python,
      chinchilla, hedgehog, goldfish, pony, donkey, alpaca, labrador, poodle, doodle, goldendoodle, bulldog, husky,
      greyhound, dachshund, corgi, beagle, collie, shepherd, pit bull, terrier`,
    uncountable: "pets",
    patterns: `
warning | Before you get {one}, picture your busiest week. Still a yes? | picture your busiest week first
comparison | Life with {one}: the cute videos vs the rest of the day. | beyond the cute videos
question | You want {one}. Would {one} want your schedule? | does your schedule fit?
list | What {one} really [costs|cost] in money, time and space. | the real cost of owning
curiosity_gap | Your {unit} [is|are] telling you something all day. Here's how to read it. | learn their body language
mistake | The first weeks with {one} can set habits you'll live with for years. | the first weeks count
myth | What people assume about {many}, and what owners find out. | what owners find out
question | {pair}: which one fits the life you have on a weekday? | which fits your weekdays?`,
  },
  {
    field: "pets",
    unchosen: true,
    verbs: "stop, fix, handle, teach",
    actions: `train a, train your, train an, crate train, house train, leash train, socialize, stop your dog,
      stop a dog, stop your puppy, stop a puppy, stop your cat, stop a cat, teach your dog, teach a dog,
      teach your puppy, get your dog, get your cat, walk a dog, walk your dog, introduce a dog, introduce a new cat,
      introduce a new dog, introduce a puppy, introduce a kitten, introduce a cat, introduce cats, introduce two,
      trim your dog, trim dog, housebreak, litter train, potty train a puppy, potty train your puppy, potty train a dog,
      teach a puppy, teach a cat, get a dog to, get a cat to, get a cat into, get a dog into, get a cat off,
      get a dog off, get a cat used, get a dog used, introduce a`,
    uncountable: `dog training, puppy training, crate training, leash training, leash pulling, barking, puppy biting,
      biting, chewing, scratching, recall, reactivity, reactive dogs, separation anxiety, litter training,
      resource guarding`,
    patterns: `
question | {topic}: what are you rewarding without meaning to? | what are you accidentally rewarding?
mistake | Trying to {do}? Look at your own reaction first. | check your own reaction
contrarian | To {do}, decide exactly what you want them to do, then reward it. | reward the behavior you want
callout | If you've tried everything to {do}, try one thing for longer. | stick with one method longer
curiosity_gap | To {do}, watch their body language before you act. | watch their body language
curiosity_gap | With {topic}, watch what happens just before things go wrong. | spot the trigger
contrarian | With {topic}, what looks like a stubborn pet may be a confused one. | stubborn, or just confused?
callout | If {topic} [has|have] you close to tears, make the next step easier for both of you. | make the next step easier
how_to | How to {do} with less stress on both sides. | less stress on both sides
mistake | With {topic}, moving too fast is what makes it take so long. | rushing slows progress
reassurance | A bad day with {topic} doesn't mean you're back at the start. | bad days don't erase progress`,
  },
  {
    field: "relationships",
    actions: "date, flirt, ask someone out, get a date, find love, start dating",
    countable: "first date, dating app, dating profile, situationship",
    uncountable: "dating, flirting, texting, the talking stage",
    names: "Hinge, Tinder, Bumble",
    patterns: `
question | {topic}: are you checking if you like them, or only if they like you? | do you even like them?
contrarian | With {topic}, stop trying to appeal to everyone. | stop appealing to everyone
callout | If {topic} [has|have] started to feel like a second job, change how you're doing it. | feels like a second job?
how_to | How to handle {topic} without sending screenshots to the group chat. | without consulting the group chat
mistake | With {topic}, playing it cool can look like not caring. | playing it cool can backfire
relatable | You said you were done with {topic}. That was Tuesday. | swore off it, back again`,
  },
  {
    field: "relationships",
    actions: `apologize, set boundaries, set a boundary, say no, argue, tell your, confront, deal with difficult,
      have a difficult, give feedback to your, push back, turn down, decline, break up with, respond to a rude,
      bring up, have hard, communicate, forgive, disagree, talk to your, split bills, split chores, combine finances`,
    countable: "relationship, argument, apology, difficult conversation, roommate",
    uncountable: "boundaries, marriage, in-laws, conflict, jealousy, people pleasing, the mental load",
    patterns: `
question | {many}: what's the thing you keep not saying? | what aren't you saying?
question | Before you {do}, decide how you want things to stand afterward. | know the outcome you want
mistake | When you {do}, explaining more can make it land worse. | overexplaining can backfire
callout | Need to {do} and dreading it? Get your first sentence ready. | prepare your first sentence
reassurance | You can {do} and still be kind. | firm and still kind
how_to | How to {do} without it turning into a fight. | say it without a fight
curiosity_gap | With {many}, the thing you argue about may not be the real issue. | what's the real issue?
mistake | With {topic}, waiting for the perfect moment to speak up only makes it harder. | there's no perfect moment
callout | {topic}: if you rehearse what to say and then go quiet, start with one sentence. | start with one sentence
contrarian | With {topic}, keeping the peace and being okay aren't the same thing. | keeping quiet isn't being okay
reassurance | Finding {topic} hard doesn't make you bad at people. | struggling doesn't mean you're failing`,
  },
  {
    field: "relationships",
    actions: "make friends, meet people, make new friends, meet new people, keep friends, stay in touch",
    uncountable: "friendship, friendships, adult friendships",
    patterns: `
bold_claim | {topic} [comes|come] down to somebody going first. It might have to be you. | somebody has to go first
relatable | "We should get coffee sometime" is where {topic} [goes|go] to stall. | "coffee sometime" isn't a plan
how_to | How to {do} without feeling like you're asking someone out. | without the awkwardness
reassurance | If {topic} [feels|feel] harder than it used to, nothing's wrong with you. | nothing's wrong with you
question | Why did {topic} get so hard once nobody was assigning seats? | why so hard now?
challenge | Serious about {topic}? Send one message today with a day and a time in it. | name a day and time`,
  },
  {
    verbs: "plan, host, throw, organize",
    actions: "host guests, host a dinner, plan a wedding, plan a party, plan your wedding, elope",
    countable: `wedding, party, dinner party, birthday party, holiday party, office party, baby shower, bachelorette,
      reunion, birthday, elopement, potluck`,
    uncountable: "wedding planning, hosting, Thanksgiving dinner, Christmas dinner, the holidays",
    names: "Thanksgiving, Christmas, Halloween",
    patterns: `
question | {topic}: what will your guests remember, and what are you stressing over? | what will guests remember?
how_to | How to {do} and still get to enjoy it. | host and still enjoy yourself
list | {topic}: where to spend, where to save, and what to skip entirely. | where to spend or save
how_to | How to pull off {one} and still get to enjoy it. | host and still enjoy yourself
contrarian | You're allowed to drop the parts of {topic} that nobody enjoys. | drop what nobody enjoys
mistake | The mistake with {topic} is planning for the photos and forgetting the people. | people before photos
relatable | {topic} started as "something simple." There's now a spreadsheet. | so much for "something simple"
warning | Decide what matters to you about {topic} before everyone else decides for you. | set your own priorities first`,
  },
  {
    uncountable: "ideas, activities, inspiration, projects, crafts",
    patterns: `
list | {many}, starting with the one that costs the least. | cheapest ones first
callout | {many}, for real life and not just for photos. | ones that work off camera
contrarian | You don't need more {bare}. You need one you'll really try. | pick one you'll really try
question | Scrolled through pages of {many} and hated them all? Ask a better question. | hated every list so far?
how_to | How to narrow down {many} to the one you'll start today. | narrow it down to one
relatable | You've saved endless {many} and tried none of them. Start with this one. | stop saving, try one`,
  },
  {
    actions: `move to, move abroad, move out, move house, move across, relocate, downsize, move into, move back,
      move cross, emigrate, live abroad, live in, live alone, study abroad, retire in, retire abroad`,
    uncountable: "moving, relocation, van life, expat life, off-grid living, digital nomad life",
    patterns: `
comparison | {topic}: the first week vs the first ordinary month. | week one vs real life
question | You've pictured {topic} on a sunny day. Have you pictured it with the flu? | picture a bad day there
how_to | How to {do} without finding out the hard parts afterward. | know the hard parts first
question | Ready to {do}? What will you miss that you haven't thought of? | what will you miss?
list | The costs of {topic} that don't show up until you've already committed. | the costs that come later
warning | Before you {do}, talk to someone who's done it. | ask someone who's done it
curiosity_gap | The hardest part of {topic} can start after you've unpacked. | the hard part after unpacking
callout | If you keep browsing listings and daydreaming about {topic}, do a trial run. | do a trial run first`,
  },
  {
    field: "mind",
    unchosen: true,
    verbs: "stop, beat, overcome, deal with, handle, manage, avoid, prevent, recover from, reduce",
    actions: `stop procrastinating, stop overthinking, stop worrying, stop comparing, stop caring, calm down,
      stay calm`,
    uncountable: `procrastination, procrastinating, overthinking, perfectionism, -phobia, gym anxiety, test anxiety,
      exam anxiety, interview anxiety, math anxiety, nerves, homesickness, guilt, shame, regret, resentment, comparison,
      distraction, laziness, insecurity, low confidence, fear, worry, rumination, self-sabotage, burnout, stress,
      imposter syndrome, impostor syndrome, self-doubt, doomscrolling, decision fatigue, overwhelm, stage fright,
      shyness, envy, anger, boredom, fear of failure, writer's block, creative block, mom guilt, Sunday scaries, FOMO`,
    patterns: `
question | What if {topic} [is|are] trying to tell you something useful? | what's it telling you?
contrarian | Being harder on yourself won't help you {do}. It would have by now. | being harsher won't help
how_to | How to {do} in the moment, when all the advice goes out of your head. | what to do mid-spiral
contrarian | Being harder on yourself hasn't helped with {topic} yet. Try something else. | being harsher hasn't helped
curiosity_gap | {topic} can start before you notice. Learn your first sign. | spot your earliest sign
callout | If {topic} [is|are] running your day and nobody can tell, this is for you. | struggling, and nobody can tell?
how_to | What to do about {topic} in the moment, when the advice goes out of your head. | what helps in the moment
reassurance | {topic} [isn't|aren't] a character flaw. | not a character flaw
myth | The usual advice on {topic} assumes you have energy to spare. | advice for when you're drained`,
  },
  {
    field: "mind",
    verbs: "start, build, use, try, create, keep, stick to, make",
    actions: `build a habit, build habits, stay consistent, stay motivated, stay focused, be more productive,
      be productive, manage your time, read more, keep a journal, keep a sketchbook, keep a diary, keep a habit,
      drink more, eat more, eat less, wake up at, floss, practice daily, journal, get things done`,
    countable: `routine, habit, to-do list, morning routine, 5am club, wake-up routine, evening routine, night routine,
      daily routine, daily habit, reading habit, planner, bullet journal, vision board, New Year's resolution,
      paper planner, digital planner, second brain, resolution, weekly review`,
    uncountable: `journaling, time blocking, time management, deep work, habit stacking, habit tracking, inbox zero,
      note-taking, pomodoro, the Pomodoro technique`,
    patterns: `
question | {topic} [works|work] on a good day. What's your version for a bad one? | plan for your bad days
contrarian | To {do}, make it so small it feels like cheating. | start with a tiny version
question | You know how to {do} on a good day. What about a bad one? | plan for your bad days
mistake | Setting up {topic} feels so productive that it's easy to stop there. | setting up isn't doing
contrarian | If {topic} only [lasts|last] a week for you, make it embarrassingly small. | keep quitting? go smaller
callout | If you've given up on {topic} before, make the next try smaller. | make the next try smaller
how_to | How to get back to {topic} after you've missed a few days. | getting back after missed days
relatable | You watched an hour of videos on how to {do} instead of starting. | stop watching, start doing
myth | [Does|Do] {topic} work for everyone, or just for people who were organized already? | only for the already organized?`,
  },
  {
    field: "mind",
    actions: "quit, stop, give up, cut back, cut out, break a habit, break a bad, break the habit, break the cycle",
    patterns: `
question | Trying to {do}? What's your plan for the moment you want to cave? | plan for the urge
contrarian | Willpower is a bad plan if you want to {do}. Change what's around you. | willpower isn't a plan
curiosity_gap | To {do}, first work out what the habit was doing for you. | why did the habit stick?
reassurance | One slip doesn't cancel your decision to {do}. | one slip isn't the end
callout | If you keep promising to {do} "starting Monday," look at what happens by Wednesday. | "starting Monday" again?
how_to | How to {do} without making it your whole personality. | quit without making a fuss`,
  },
  {
    field: "pets",
    verbs: "choose, buy, pick",
    countable: "litter box, harness, leash, dog crate, dog bed, cat tree, dog toy, dog treat",
    uncountable: "dog food, cat food, pet food, kibble, cat litter, raw feeding, wet food, flea treatment, catnip",
    patterns: `
question | Did you pick your {unit} for your pet, or for the packaging? | for your pet, or you?
warning | The marketing on {x} is aimed at you. Your pet can't read. | the marketing targets you
comparison | Budget {bare} vs premium: what does your pet get out of the difference? | budget vs premium
how_to | How to tell if your {unit} really [suits|suit] your pet. | right for your pet?
list | What to ask your vet about {x} before you ask the internet. | questions for your vet
reassurance | You don't have to buy the priciest {unit} to be a good owner. | good owners needn't overspend`,
  },
  {
    field: "parenting",
    unchosen: true,
    verbs: "prepare for, survive, plan, write",
    countable: "trimester, birth plan, home birth",
    uncountable: `pregnancy, childbirth, giving birth, labor and delivery, maternity leave, paternity leave, postpartum,
      the newborn stage`,
    patterns: `
list | The questions about {topic} that feel too small to ask. Ask them. | no question too small
comparison | {topic}: what the apps prepare you for, and what they don't. | what the apps skip
reassurance | You don't have to love every minute of {topic}. | you needn't love every minute
callout | If everyone's telling you their story about {topic}, remember that yours can be different. | your story can be different
how_to | How to get ready for {topic} without buying half the store. | prepare without overbuying
contrarian | With {topic}, line up the help before you line up the stuff. | arrange help before buying stuff`,
  },
  {
    unchosen: true,
    countable: `first day, first week, first month, first year, new job, first job, fresh start, empty nest,
      midlife crisis, quarter-life crisis`,
    uncountable: `first 90 days, first 30 days, adulthood, adulting, midlife, your 20s, your 30s, your 40s,
      culture shock`,
    patterns: `
comparison | {x}: what you expect vs what shows up. | expectations vs reality
reassurance | Feeling lost in {x} doesn't mean you're doing it wrong. | feeling lost isn't failing
question | What would you tell someone about {x} if you didn't have to sound positive? | advice without the sugarcoating
list | {x}: what deserves your energy, and what can wait. | what deserves your energy
callout | If everyone else seems to have a manual for {x}, they're improvising too. | everyone else is improvising too
reassurance | With {x}, you don't have to prove anything right away. | nothing to prove yet`,
  },
  {
    verbs: "choose, pick, find, buy, give",
    countable: "gift",
    uncountable: "gift ideas, gift giving, stocking stuffers, date ideas, date night ideas, date nights",
    patterns: `
callout | {many}, for when you've left it late and still want it to look planned. | last-minute, but looks planned
contrarian | With {many}, specific beats expensive. | specific beats expensive
list | {many} that say "I was paying attention." | show you paid attention
question | Stuck on {many}? What have they mentioned more than once lately? | what have they mentioned?
how_to | How to come up with {many} when your mind goes blank. | when you're out of ideas
mistake | The mistake with {many} is picking what you'd want. | pick for them, not you`,
  },
  {
    unchosen: true,
    verbs: "build, improve, boost, find, develop",
    uncountable: `productivity, fitness, wellness, nutrition, mindset, self-improvement, personal growth, confidence,
      self-esteem, motivation, discipline, self-discipline, willpower, consistency, creativity, happiness, resilience,
      patience, success, focus, stoicism`,
    patterns: `
contrarian | Be wary of advice on {topic} from people who never struggled with it. | beware advice from naturals
question | Is learning about {topic} your favorite way to avoid starting? | learning, or avoiding starting?
bold_claim | {topic} [looks|look] a lot more boring up close than it does online. | less glamorous than online
callout | If every fresh start on {topic} fizzles by Thursday, make the start smaller. | keep fizzling? start smaller
list | {topic}: the few things that matter, and the many that are for sale. | what matters, what's for sale
mistake | With {topic}, waiting until you feel ready is the mistake. | don't wait to feel ready
how_to | How to work on {topic} in a week when everything goes wrong. | keep going in bad weeks`,
  },
];
