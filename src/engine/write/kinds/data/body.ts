import type { Kind } from "../kind.ts";

const TRAINING = `
callout | If you've been stuck at the same level with {topic}, more effort may not be the fix. | stuck at one level?
reassurance | Everyone who's good at {topic} had a clumsy first day. | everyone starts out clumsy
list | {topic}: what to focus on in your first month, and what to ignore. | your first-month focus
myth | Which {mod} advice is coaching, and which is just gym folklore? | coaching or folklore?
question | Are you getting better at {topic}, or just getting tired? | better, or just tired?
bold_claim | With {topic}, the boring sessions are the ones that add up. | boring sessions add up`;

export const BODY: readonly Kind[] = [
  {
    field: "health",
    verbs: "take, use, start, choose",
    countable: "supplement, multivitamin, probiotic",
    uncountable: `creatine, magnesium, folic acid, calcium, potassium, glutamine, beta-alanine, spirulina, moringa,
      maca, inositol, CoQ10, NAD, prebiotics, beetroot juice, cod liver oil, protein shakes, elderberry, melatonin,
      collagen, collagen powder, collagen peptides,
      protein powder, whey, whey protein, ashwagandha, fish oil, omega 3, zinc, iron, vitamins, vitamin D,
      vitamin C, vitamin B12, B12, electrolytes, energy gels, creatine gummies, sleep aids, pre-workout, greens powder,
      turmeric, berberine, biotin, sea moss, colostrum, lion's mane, nootropics, CBD, BCAAs, psyllium, glycinate,
      monohydrate, apple cider vinegar, adaptogens, theanine, ashwagandha gummies, vitamin gummies`,
    patterns: `
question | You're taking {x} every day. How would you know if [it's|they're] working? | is it even working?
list | {topic}: what [it does|they do], what [it doesn't|they don't], and who can skip [it|them]. | who can skip this?
warning | Before you buy {x}, skip the promises on the front and read the back. | read the back label
myth | Some people swear by {x} and others call it hype. Who's right? | helpful or hype?
comparison | Cheap {bare} vs the premium kind: what does the extra money buy? | cheap vs premium
question | {pair}: do you need either, and which would you notice? | do you need either?
callout | If you started {x} because of one video, check what that video left out. | what the video skipped
mistake | Quitting {x} because you didn't feel anything? Check what you were expecting. | check your expectations before quitting
contrarian | Stop asking which {unit} to buy. Ask whether you need [it|them] at all. | do you need it?
how_to | How to decide on {x} without listening to anyone who has a discount code. | decide without the sales pitch
relatable | You bought {x}, took [it|them] for a week, and now [it's|they're] shelf decor. | bought, tried, abandoned
challenge | Can you say what {x} actually [does|do]? Try it before your next dose. | what does it do?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "get, eat, cut, track, time block, reduce, increase",
    uncountable: `protein, fiber, fibre, carbs, seed oils, sugar, MSG, plant protein, saturated fat, drinking water,
      soda, ultra-processed food, caffeine, sodium, added sugar, gluten, dairy, processed food, alcohol, sweeteners,
      energy drinks`,
    patterns: `
challenge | Guess how much {unit} you had yesterday. Now let's check. | guess your intake, then check
question | Do you need to think about {x} as much as your feed says you do? | worth all the worry?
myth | The advice on {x} keeps changing. What's stayed true the whole time? | which advice has lasted?
how_to | How to keep track of {x} without turning every meal into math. | keep track without the math
warning | Before you pay extra over a claim about {x}, read the small print on the package. | read the package's small print
list | {topic}: what matters, what's marketing, and what to do at your next meal. | what matters, what's marketing`,
  },
  {
    field: "health",
    countable: `medication, statin, antibiotic, vaccine, colonoscopy, mammogram, blood test, root canal, implant, IUD,
      MRI, epidural, vasectomy, C-section, knee replacement, hip replacement, hearing aid, CPAP, GLP-1`,
    uncountable: `surgery, birth control, the pill, flu shots, allergy shots, hormone therapy, physical therapy,
      physiotherapy, -ectomy, -oscopy, -plasty, anesthesia, chiropractic, dry needling, cortisone shots, dental crowns,
      fillings, night guards, orthotics, insulin, antihistamines, steroids, blood thinners, minoxidil, finasteride,
      acupuncture, braces, HRT, TRT, ibuprofen, semaglutide, metformin, bloodwork, wisdom teeth, egg freezing,
      contact lenses`,
    names: "Ozempic, Wegovy, Mounjaro, Accutane, Adderall, Invisalign, LASIK",
    patterns: `
list | The questions to ask about {x} before your appointment ends. | questions for your appointment
comparison | {topic}: what the leaflet says vs what you really want to know. | what the leaflet leaves out
reassurance | Nervous about {x}? It helps to know what to expect. | know what to expect
warning | Don't let a stranger's horror story make your decision about {x}. | don't let horror stories decide
question | What do people wish they'd asked about {x} sooner? | what to ask early
how_to | How to talk to your doctor about {x} without forgetting everything you meant to say. | make the appointment count
myth | {topic}: which worries are worth raising, and which are just rumor? | real worry or rumor?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "fix, relieve, stop, prevent, treat, ease, get rid of, deal with, manage, reduce, beat, avoid, cure",
    countable: "headache, migraine, cramp, injury, allergy",
    uncountable: `pain, ache, bloating, heartburn, shoulder impingement, frozen shoulder, runner's knee, bunions,
      hemorrhoids, restless legs, night sweats, cold sores, canker sores, congestion, motion sickness, tech neck,
      sensitive teeth, bleeding gums, cravings, TMJ, UTIs, acid reflux, reflux, constipation, fatigue, brain fog,
      sciatica, plantar fasciitis, shin splints, tendonitis, tennis elbow, carpal tunnel, stiffness, soreness, tinnitus,
      vertigo, dizziness, nausea, snoring, eye strain, dry eyes, hot flashes, bad breath, hay fever, tight hips,
      tight hamstrings, inflammation, teeth grinding, bad posture, morning sickness`,
    patterns: `
question | Why [does|do] your {bare} keep coming back just when you think [it's|they're] gone? | why the flare-ups keep returning
callout | If you've started planning your day around {many}, it's time to look for the cause. | look for the cause
list | {many}: what to try at home, and when to get checked. | home fix or checkup?
mistake | Chasing quick relief from {many} can keep you from noticing the pattern. | quick relief can hide patterns
challenge | Write down when your {bare} [shows|show] up for a week. Then look for the pattern. | track symptoms for a week
how_to | How to describe {many} so your doctor has something to work with. | what to tell your doctor
contrarian | Stop calling {many} normal just because you're used to [it|them]. | familiar doesn't mean normal
warning | Before you buy another product for {many}, find out what's setting [it|them] off. | find the trigger first
myth | Everyone has a remedy for {many}. Which ones are worth your time? | which remedies hold up?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "manage, live with, navigate, handle",
    uncountable: `syndrome, disease, disorder, diabetes, -itis, -algia, -opathy, -emia, glaucoma, hernia, neuropathy,
      narcolepsy, Hashimoto's, Lyme, shingles, kidney stones, gallstones, fibroids, varicose veins, fatty liver,
      hearing loss, color blindness, stuttering, dyspraxia, dyscalculia, vitiligo, alopecia, concussion, hypermobility,
      food allergies, peanut allergy, diastasis recti, prolapse, GERD, COPD, AFib, prediabetes, asthma, arthritis,
      hypertension, high blood pressure, menopause, perimenopause, sleep apnea, insulin resistance, osteoporosis,
      anemia, hypothyroidism, celiac, dyslexia, autism, scoliosis, gout, deficiency, intolerance, postpartum recovery,
      ADHD, PCOS, IBS, PMS, PMDD, POTS, cataracts`,
    patterns: `
comparison | {topic}: how [it's|they're] described vs what daily life is really like. | the description vs daily life
list | The questions about {x} you only think of after the appointment. | questions for next time
how_to | How to explain {x} to someone who thinks they already get it. | how to explain to others
myth | What people assume about {x}, and what they're missing. | what people get wrong
callout | If you're trying to make sense of {x} from a pile of open tabs, start with this. | overwhelmed? start here
reassurance | You don't have to become an expert on {x} overnight. | no need to learn everything
warning | Be careful with anyone who has one simple fix for {x} and a link to buy it. | beware anyone selling simple fixes
question | What would you change first if your routine were built with {x} in mind? | a routine that fits you`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "improve, lower, raise, boost, balance, fix, increase, check",
    uncountable: `cortisol, the vagus nerve, nervous system, lymphatic system, microbiome, thyroid, iron levels,
      sleep score, body composition, eye health, skin health, brain health, liver health, oral health, fertility,
      cholesterol, blood pressure, blood sugar, testosterone, estrogen, hormones, metabolism, gut health, heart health,
      bone density, posture, heart rate, VO2 max, HRV, BMI, body fat, dopamine, longevity, immunity, pelvic floor`,
    patterns: `
myth | Your feed has a lot to say about {x}. How much of that holds up? | do the claims hold up?
question | Is your {unit} something to work on? Ask a doctor before you ask your feed. | ask a doctor, not influencers
warning | Before you buy anything for your {unit}, try what's free. | try what's free first
how_to | {x}, explained without trying to scare you or sell you anything. | explained without the scare
list | What helps your {unit}, and what just helps someone's sales. | what really helps
contrarian | Your {unit} [doesn't|don't] need a hack. Start with the boring basics. | basics over hacks
challenge | You keep hearing about {x}. Could you say what good looks like? | what does healthy look like?`,
  },
  {
    field: "health",
    actions: `sleep, fall asleep, stay asleep, wake up early, wake up earlier, get up early, fix your sleep,
      get better sleep, become a morning person`,
    verbs: "improve, fix, beat, get",
    countable: "sleep schedule, bedtime routine",
    uncountable: "sleep, insomnia, sleep hygiene, sleep debt, circadian rhythm",
    patterns: `
question | Exhausted all day, wide awake at bedtime? Look again at {topic}. | exhausted, yet awake at bedtime?
curiosity_gap | {topic}: what you do hours before bed counts too. | the hours before bed count
contrarian | With {topic}, trying harder can backfire. | trying harder can backfire
callout | If you lie there counting the hours until your alarm, rethink {topic}. | counting hours until your alarm?
warning | Before you buy a gadget for {topic}, look at your last hour awake. | check your last waking hour
how_to | How to {do} without a routine that feels like a second job. | no elaborate routine needed
relatable | You're looking up {topic} in bed, on your phone, at full brightness. | researching sleep from bed`,
  },
  {
    field: "fitness",
    verbs: "do, fix, improve, master, learn, get, perfect, increase",
    countable: `squat, row, Pallof press, pulldown, pushdown, hamstring curl, hammer curl, dumbbell curl, chest fly,
      jumping jack, mountain climber, sled push, toe touch, hollow hold, L-sit, clamshell, dead bug, bird dog, wall sit,
      step-up, face pull, leg curl, leg raise, Nordic curl, hip hinge, kettlebell clean, thruster, headstand, cartwheel,
      backbend, sun salutation, deadlift, kettlebell swing, push-up, pushup, pull-up, pullup, chin-up, lunge, plank,
      burpee, bench press, overhead press, leg press, shoulder press, hip thrust, glute bridge, barbell row,
      dumbbell row, bicep curl, lateral raise, calf raise, handstand, muscle-up, snatch, power clean, clean and jerk,
      dead hang, get-up, box jump, lat pulldown, farmer's carry, crunch, sit-up, pose, downward dog, RDL`,
    family: TRAINING,
    patterns: `
challenge | Film your {unit} from the side. It may not look the way it feels. | film yourself from the side
question | Where do you feel {many}? The answer says a lot about your form. | which muscles do you feel?
mistake | Your {unit} can go wrong before you even move. Check your setup. | check your setup
contrarian | Stop making your {unit} harder until you can make it look easy. | good form before more difficulty
callout | If {many} just feel wrong no matter what you try, go back one step. | feels wrong? simplify the move
comparison | Your {unit} when you're fresh vs when you're tired: is it the same form? | your form, fresh vs tired
how_to | How to fix your {unit} with one cue instead of a whole checklist. | one cue, better form
warning | Don't push {x} any further until you've checked this. | check form before pushing on
curiosity_gap | {x} [looks|look] simple right up until someone watches you do [it|them]. | harder than you'd think`,
  },
  {
    field: "fitness",
    verbs: "start, do, get into, try",
    countable: "workout, exercise, long run",
    uncountable: `strength training, core training, grip training, incline walking, sprinting, stair climbing,
      water aerobics, lap swimming, circuit training, leg day, hill repeats, tempo runs, weight training, weightlifting,
      lifting, powerlifting, bodybuilding, calisthenics, mobility work, plyometrics, isometrics, supersets, drop sets,
      cardio, yoga, pilates, barre, stretching, mobility, running, jogging, walking, rucking, cycling, swimming, rowing,
      spinning, jump rope, zone 2, interval training, zone 2 training, resistance training, tai chi, kettlebells,
      resistance bands, HIIT, CrossFit, Hyrox, Zumba`,
    family: TRAINING,
    patterns: `
mistake | The fastest way to quit {topic} is to go all out in week one. | don't go all out
question | Putting the hours into {topic} and seeing no change? Check what you're measuring. | working hard, seeing no change?
how_to | How to fit {topic} into a week that's already full. | fitting workouts into busy weeks
callout | If you keep starting {topic} and stopping, your plan may be too ambitious. | keep quitting? start smaller
contrarian | You don't have to be wrecked after {topic} for [it|them] to count. | you needn't finish wrecked
comparison | {topic} on your feed vs {topic} for someone with a job and a bad night's sleep. | your feed vs real life
warning | Before you buy more gear for {topic}, show up a few times with the basics. | show up before you shop
curiosity_gap | The first sign {topic} [is|are] working may not be in the mirror. | progress the mirror misses`,
  },
  {
    field: "fitness",
    verbs: "run, train for, finish, prepare for, do",
    countable: "marathon, half marathon, ultramarathon, triathlon, 5K, 10K, Ironman, century ride",
    uncountable: "marathon training",
    patterns: `
mistake | The easiest way to ruin {one} is to feel great at the start and believe it. | don't start too fast
curiosity_gap | {x} [is|are] decided on the dull training days nobody posts. | dull training days decide it
question | You signed up for {one}. What's the plan for the week you miss? | plan for the missed week
warning | Don't try anything new on the day of your {unit}. Rehearse it now. | nothing new on race day
callout | If {one} sounds impossible right now, look only at next week. | just look at next week
how_to | How to get ready for {one} without it eating your whole life. | train and have a life
comparison | The {unit} you picture vs the one your legs will remember. | what you picture vs reality`,
  },
  {
    field: "fitness",
    verbs: "play, learn, start, get into, get better at, improve at",
    uncountable: `pickleball, lacrosse, curling, taekwondo, rock climbing, billiards, snooker, ice skating,
      roller skating, longboarding, kitesurfing, horse riding, horseback riding, tap dancing, pole dancing, tango,
      parkour, ultimate frisbee, netball, cornhole, padel, tennis, golf, basketball, soccer, football, volleyball,
      baseball, softball, badminton, cricket, hockey, rugby, boxing, kickboxing, jiu jitsu, muay thai, karate, judo,
      wrestling, climbing, bouldering, surfing, skiing, snowboarding, skateboarding, skating, archery, darts, bowling,
      table tennis, disc golf, mountain biking, ballet, dancing, salsa dancing, gymnastics, BJJ, MMA`,
    family: TRAINING,
    patterns: `
question | Why do people who try half as hard as you look so much better at {x}? | why do others look effortless?
mistake | The habit that gets you through your first month of {x} can hold you back for years. | beginner habits can stall you
contrarian | New gear won't make you better at {x}. Going back to the basics might. | basics before new gear
how_to | How to get better at {x} when you only get out once a week. | improving on one weekly session
callout | If you're new to {x} and scared of looking silly, learn this first. | learn this first
relatable | You tried {x} once, "just for fun," and now you're pricing equipment. | tried once, now pricing gear
challenge | Film yourself next time you try {x}. Then watch it back without flinching. | film yourself, then watch`,
  },
  {
    field: "fitness",
    verbs: "fix, improve, hit, learn, master",
    countable: `golf swing, golf grip, tennis grip, penalty kick, corner kick, layup, three-pointer, volley, drop shot,
      third shot drop, bunker shot, tee shot, curveball, fastball, batting stance, freestyle stroke, breaststroke,
      backstroke, heel hook, roundhouse kick, armbar, guard pass, parallel turn, pop-up, serve, backhand, forehand,
      jump shot, free throw, putt, dink, jab, free kick, flip turn, ollie, kickflip`,
    uncountable: "putting, dribbling, footwork, running form, cadence, chipping",
    patterns: `
question | Why does your {unit} work in practice and vanish when it counts? | why it fails under pressure
mistake | What's wrong with your {unit} may start earlier than where you're looking. | the fault may start earlier
challenge | Film your {unit} in slow motion. What you feel may not be what you're doing. | film yourself in slow motion
contrarian | Stop collecting tips for your {unit}. Pick one and give it a week. | one tip, one week
how_to | How to practice your {unit} so it holds up under pressure. | practice for pressure
callout | If your {unit} gets worse the harder you try, ease off and check this. | trying too hard?`,
  },
  {
    field: "fitness",
    actions: `lose weight, lose fat, lose belly fat, build muscle, run a faster, run longer, run without, run a mile,
      walk more, get toned, get faster, get fitter, touch your toes, do your first, gain muscle, get fit, get in shape,
      get stronger, get abs, work out, lift, run faster, run your first, start running, get back in shape,
      get back into shape, bulk, burn fat, stay fit, get lean, get flexible, exercise, train for`,
    patterns: `
contrarian | To {do}, pick the plan you can follow on your worst week. | plan for your worst week
question | Trying to {do} and nothing's changing? Look at your whole week. | look at your whole week
mistake | Want to {do}? Going all in on Monday is how you quit by Friday. | don't go all in
how_to | How to {do} with a job, a social life and no love of early alarms. | training around a real life
curiosity_gap | When you're working to {do}, the first signs of progress are easy to miss. | early progress is subtle
callout | If you've tried to {do} and fallen short, blame the plan before yourself. | blame the plan, not yourself
myth | How much of the advice on how to {do} is just somebody's sales page? | advice or sales page?`,
  },
  {
    field: "health",
    verbs: "start, try, do, practice",
    countable: "cold plunge, ice bath, cold shower, sauna, digital detox, dopamine detox",
    uncountable: `meditation, meditating, mindfulness, breathwork, red light therapy, cold plunging, mouth taping,
      foam rolling, grounding, affirmations, manifesting, manifestation, gratitude, self-care, massage, cupping,
      dry brushing, essential oils`,
    patterns: `
question | [Is|Are] {many} doing anything for you, or do you just like being someone who does that? | helping, or just an image?
myth | {many}: what's real, what's hype, and what's just a nice feeling. | real, hype or just nice?
callout | If you tried {many} once and felt nothing, check what you were expecting. | tried once, felt nothing?
how_to | How to give {many} a fair trial before you make [it|them] your personality. | give it a fair trial
warning | Before you spend money on {many}, try the simplest version. | try the simple version
contrarian | If {many} [has|have] become one more thing to feel behind on, something's off. | shouldn't feel like a chore
challenge | Try {many} for a week and write down what changes. Be honest if nothing does. | try one week, track changes`,
  },
  {
    field: "beauty",
    verbs: "use, apply, choose, start, layer",
    countable: "moisturizer, moisturiser, cleanser, serum, toner, exfoliant, eye cream, face mask, retinoid",
    uncountable: `retinol, tretinoin, sunscreen, niacinamide, hyaluronic acid, salicylic acid, glycolic acid,
      azelaic acid, benzoyl peroxide, peptides, ceramides, snail mucin, SPF`,
    patterns: `
mistake | Before you give up on {x}, check how you're using [it|them]. | check your technique before quitting
question | Is your {unit} working, or did you change too many things to tell? | is it really working?
comparison | {x} in the before-and-after vs {x} in the awkward weeks between. | the weeks before the "after"
question | Could your skin tell cheap {bare} from the expensive kind? | cheap vs expensive
warning | Don't add {x} to your shelf just because [it|they] worked on someone else's face. | their skin isn't yours
how_to | How to start with {x} without picking a fight with your skin. | start gently on your skin
list | {topic}: what to expect, what not to, and when to stop. | what to expect
myth | Which {mod} rules matter, and which were made up to sell you a second bottle? | rule or sales pitch?
callout | If you bought {x} and you're still not sure you're doing it right, check here. | doing it right?
contrarian | With {x}, consistency matters more than whatever's trending this week. | consistency beats trends`,
  },
  {
    field: "beauty",
    unchosen: true,
    verbs: "fix, treat, clear, get rid of, prevent, stop, reduce, fade, deal with",
    uncountable: `acne, breakouts, blackheads, rosacea, eczema, psoriasis, dry skin, oily skin, sensitive skin,
      dark circles, dark spots, hyperpigmentation, melasma, wrinkles, dandruff, frizz, hair loss, thinning hair,
      split ends, ingrown hairs, razor burn, acne scars, skin barrier`,
    patterns: `
contrarian | Before you add another product for {x}, try taking one away. | try one product fewer
question | Tried everything for {x}? How long did you give each thing? | did you wait long enough?
callout | If your bathroom is a graveyard of products for {x}, stop shopping for a minute. | stop buying more products
list | {topic}: what to try first, and when it's time for a dermatologist. | what to try first
mistake | Attacking {x} with everything at once makes it impossible to see what helps. | one change at a time
myth | Which fixes for {x} hold up, and which are just good lighting? | real results or good lighting?
reassurance | {x} [isn't|aren't] a sign that you're doing everything wrong. | not your fault`,
  },
  {
    field: "beauty",
    verbs: "apply, use, choose, do, wear, style",
    uncountable: `makeup, concealer, mascara, eyeliner, blush, bronzer, lipstick, eyeshadow, contouring, self tanner,
      fake tan, gel nails, press-on nails, curly hair, wavy hair, natural hair, blowouts, braids, curls`,
    patterns: `
question | Why [does|do] your {unit} look great at home and different by lunch? | why the look fades
comparison | {x} in the tutorial vs {x} in daylight. | tutorial vs daylight
mistake | If your {unit} never [looks|look] like the video, look at the step before. | check your prep step
contrarian | Before you buy anything new for your {unit}, try using less product. | try using less product
how_to | How to get {x} right when you're already running late. | when you're running late
callout | If {x} only ever [works|work] on other people, the tutorial may not be made for you. | wrong tutorial for you?`,
  },
  {
    field: "beauty",
    verbs: "get, choose",
    countable: "tattoo, piercing, haircut, perm, facial, chemical peel, hair transplant, keratin treatment, lash lift",
    uncountable: `bangs, balayage, highlights, extensions, microblading, microneedling, laser hair removal, lip filler,
      veneers, teeth whitening, waxing, Botox`,
    patterns: `
warning | Before you book {one}, ask to see real clients' photos, and not just the fresh ones. | ask for real client photos
question | You want {one}. Do you want the upkeep too? | what about the upkeep?
how_to | How to ask for {one} and walk out with what you pictured. | get what you pictured
mistake | The worst place to save money on {one} is the person doing it. | don't pick the cheapest pro
comparison | {x} on day one vs {x} once real life gets involved. | day one vs weeks later
list | What to ask before {one}, while you can still change your mind. | what to ask beforehand
callout | If you've had {one} saved on your phone for months, answer this first. | still deciding? answer this`,
  },
  {
    field: "style",
    verbs: "style, wear, buy, choose, find, build",
    countable: `blazer, cardigan, trench coat, winter coat, tote bag, leather bag, tuxedo, necktie, jumpsuit, vest,
      polo, wedding band, bracelet, purse, parka, turtleneck, suit, dress, jacket, coat, shirt, t-shirt, sweater,
      hoodie, skirt, bra, handbag, bag, watch, belt, hat, scarf, swimsuit, outfit, perfume, cologne, fragrance,
      engagement ring, necklace`,
    uncountable: `jeans, running shorts, denim shorts, chinos, socks, underwear, pajamas, earrings, activewear,
      shapewear, scrubs, overalls, flats, knitwear, denim, pants, trousers, leggings, boots, sneakers, loafers, heels,
      sandals, glasses, sunglasses, jewelry, vintage clothing, workwear`,
    patterns: `
question | Will you still reach for [that|those] {unit} once the excitement wears off? | will the excitement last?
comparison | Cheap {bare} vs expensive: where does the difference really show? | cheap vs expensive
how_to | How to judge {many} without looking at the brand. | judge quality, ignore the brand
mistake | The mistake with {many} is shopping for a life you don't have. | shop for your real life
warning | Before you buy {one}, picture wearing [it|them] on an ordinary day. | would you really wear this?
callout | If {many} never [seems|seem] to suit you, you may be trying the wrong kind. | try a different kind
myth | Which rules about {many} are worth keeping, and which can you ignore? | rules you can ignore
contrarian | Before you buy more {bare}, work out what you like about what you have. | know what you like first`,
  },
  {
    field: "style",
    verbs: "build, plan, create, start",
    countable: "capsule wardrobe, wardrobe",
    patterns: `
question | Is your {unit} for the life you have, or the one you picture? | built for your real life?
contrarian | Before you buy anything for your {unit}, look at what you already wear most. | start with your most-worn clothes
mistake | The easy mistake with {one} is buying pieces that go with nothing else. | buy pieces that go together
how_to | How to work on your {unit} without replacing everything you own. | no need to replace everything
list | {topic}: where to spend, where to save, and what to skip. | where to spend or save
warning | Don't copy a stranger's {unit}. You don't have their week or their weather. | don't copy a stranger's list`,
  },
  {
    field: "beauty",
    verbs: "build, start, simplify",
    countable: "skincare routine, skin care routine, hair routine, haircare routine, makeup routine, beauty routine",
    uncountable: "skincare, skin care, haircare, hair care",
    patterns: `
challenge | Can you say what each step of your {unit} is for? | what's each step for?
contrarian | Your {unit} might work better with half the products gone. | try fewer products
how_to | How to keep {x} simple enough for your most tired night. | simple enough for tired nights
mistake | Change your whole {unit} at once and you'll never know what helped. | one change at a time
list | {topic}: where to spend, where to save, and what to skip. | where to spend or save
warning | Don't copy a stranger's {unit}. You don't have their face or their lighting. | don't copy a stranger's routine
callout | If you're overwhelmed by {topic}, start with the boring basics. | start with the basics`,
  },
  {
    verbs: "start, find, choose, try, go to",
    countable: "therapist",
    uncountable: "therapy, counseling, counselling, CBT, EMDR, couples therapy",
    patterns: `
reassurance | You don't need a crisis to look into {x}. | no crisis required
list | What to ask in your first session, if you're new to {many}. | first-session questions
question | How can you tell if {x} [is|are] helping? | is it helping?
comparison | {many} on TV vs what happens in the real room. | on TV vs real life
callout | If you've had a tab open about {many} for months, here's a smaller first step. | a smaller first step
myth | The ideas about {many} that keep people from ever booking. | what stops people booking`,
  },
  {
    field: "fitness",
    verbs: "improve, use, do, build",
    countable: "rest day, warm-up, deload, training split, training plan, cooldown",
    uncountable: `progressive overload, flexibility, grip strength, core strength, muscle recovery, time under tension,
      carb loading, tapering, ankle mobility, hip mobility, balance training`,
    patterns: `
question | Are you doing anything about {many}, or just agreeing that you should? | agreeing isn't doing
curiosity_gap | If your progress has stalled, look at {many} before you add more work. | progress stalled? look here
how_to | {many}, explained without a spreadsheet or a science lecture. | explained simply
mistake | {many} [is|are] easy to skip, because the cost shows up weeks later. | skip now, pay later
myth | What gym lore gets right about {many}, and what it makes up. | gym lore, checked
contrarian | You may be overcomplicating {many}. Here's the simple version. | the simple version`,
  },
  {
    field: "fitness",
    unchosen: true,
    verbs: "train, build, strengthen, grow, stretch, work",
    uncountable: `glutes, abs, hamstrings, quads, calves, biceps, triceps, forearms, lats, traps, trapezius,
      hip flexors, rotator cuff, psoas, obliques, delts, lower back`,
    patterns: `
question | Can you really feel your {unit} working, or is something else taking over? | are the right muscles working?
how_to | What your {unit} actually [does|do], and why that changes how you train. | anatomy for better training
mistake | More exercises for your {unit} won't help if you're rushing all of them. | stop rushing the reps
callout | If you only think about your {unit} when something hurts, start earlier. | don't wait for pain
myth | Which advice about your {unit} is anatomy, and which is gym lore? | anatomy or gym lore?
contrarian | Your {unit} [doesn't|don't] need a secret exercise. Pick a plain one and get better at it. | no secret exercise`,
  },
  {
    field: "style",
    verbs: "wash, buy, wear, choose",
    uncountable: `wool, merino, linen, cashmere, silk, cotton, leather, suede, polyester, fleece, velvet, viscose,
      bamboo fabric, Gore-Tex`,
    patterns: `
comparison | Cheap {bare} vs the good stuff: can you tell before the first wash? | cheap vs the good stuff
mistake | The way you care for {x} matters as much as what you paid. | good care protects your money
how_to | How to judge {x} with your hands before you look at the price. | judge quality by touch
myth | What you've been told about {x}, and which parts still hold. | which advice still holds?
list | When {x} [is|are] the right thing to wear, and when you'll regret it. | when to wear, when not
callout | If one bad experience put you off {x}, you may have had the wrong kind. | try a different kind`,
  },
];
