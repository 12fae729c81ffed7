import type { Kind } from "../kind.ts";
import { HEALTH_PARTS, SUPPLEMENT_PARTS } from "./parts.ts";

const SUPPLEMENT_LINES = `
question | If you stopped taking {x} tomorrow, would you even notice? | would you notice stopping?
warning | The most useful thing on your {mod} label is in the smallest print. | read the small print
myth | Half your feed swears by {x}. How many of them have a discount code? | who has a discount code?
question | {pair}: do you need either, and which would you notice? | do you need either?
callout | If you started {x} because of one video, check what that video left out. | what the video skipped
contrarian | Stop asking which {unit} to buy. Ask whether you need [it|them] at all. | do you need it?
how_to | How to decide on {x} without listening to anyone who has a discount code. | decide without the sales pitch
relatable | You bought {x}, took [it|them] for a week, and now [it's|they're] shelf decor. | bought, tried, abandoned
challenge | Can you say what {x} actually [does|do]? Try it before your next dose. | what does it do?`;

const HEADACHE_LINES = `
callout | If you've started planning your day around {many}, that's your sign to look into it. | stop planning around it
mistake | You keep treating {many} and never asking what sets [it|them] off. | find what sets it off
relatable | You've tried every remedy for {many} that the comment section could think of. | tried every remedy?
question | Why [does|do] your {bare} keep coming back just when you think [it's|they're] gone? | why the flare-ups keep returning
challenge | Write down when your {bare} [shows|show] up for a week. Then look for the pattern. | track symptoms for a week
how_to | How to describe {many} so your doctor has something to work with. | what to tell your doctor
contrarian | Stop calling {many} normal just because you're used to [it|them]. | familiar doesn't mean normal`;

const SYNDROME_LINES = `
myth | People hear "{label}" and think they know what your day looks like. | what people get wrong
list | The questions about {x} that only come to you in the car after the appointment. | questions for next time
reassurance | You don't have to become an expert on {x} tonight. Start with one question. | start with one question
curiosity_gap | The hardest part of {x} can be the part nobody else sees. | the part nobody sees
how_to | How to explain {x} to someone who thinks they already get it. | how to explain to others
callout | If you're trying to make sense of {x} from a pile of open tabs, start with this. | overwhelmed? start here
warning | Be careful with anyone who has one simple fix for {x} and a link to buy it. | beware anyone selling simple fixes`;

const WELLNESS_HABIT_LINES = `
myth | Take away the aesthetic, and what's left of {many}? | what's under the aesthetic?
warning | You can spend a fortune on {many} before you find out if [it does|they do] anything. | test before you spend
question | [Is|Are] {many} doing anything for you, or do you just like being someone who does that? | helping, or just an image?
how_to | How to give {many} a fair trial before you make [it|them] your personality. | give it a fair trial
challenge | Try {many} for a week and write down what changes. Be honest if nothing does. | try one week, track changes`;

export const HEALTH: readonly Kind[] = [
  {
    field: "health",
    verbs: "take, use, start, choose",
    countable: "supplement, multivitamin, probiotic",
    uncountable: `folic acid, calcium, potassium, glutamine, beta-alanine, spirulina, moringa, maca, inositol, CoQ10,
      NAD, prebiotics, beetroot juice, cod liver oil, protein shakes, elderberry, melatonin, collagen, collagen powder,
      collagen peptides, protein powder, whey, whey protein, ashwagandha, fish oil, omega 3, zinc, iron, vitamins,
      vitamin D, vitamin C, vitamin B12, B12, electrolytes, energy gels, sleep aids, pre-workout, greens powder,
      turmeric, berberine, biotin, sea moss, colostrum, lion's mane, nootropics, CBD, BCAAs, psyllium, glycinate,
      apple cider vinegar, adaptogens, theanine, ashwagandha gummies, vitamin gummies, NMN, resveratrol, quercetin,
      glycine, taurine, GABA, tart cherry juice, rhodiola, ginseng, reishi, cordyceps, shilajit, tongkat ali,
      chlorella, milk thistle, echinacea, valerian, glucosamine, MCT oil, digestive enzymes, prenatals,
      prenatal vitamins, folate, selenium, iodine, vitamin K2, vitamin A, vitamin E, citrulline, carnitine, casein,
      mass gainer, fat burners, mushroom coffee, methylene blue, krill oil, psyllium husk, magnesium citrate,
      saw palmetto, black seed oil, AG1, vitamin K, vitamin B6, vitamin D3, ~gummies, ~capsules, ~extract, choline,
      lutein, boron, chromium, astaxanthin, lysine, DHEA, HMB, ketones, beef liver capsules, fenugreek, black cohosh,
      evening primrose oil, St John's wort, kava, lemon balm, saffron extract, electrolyte drinks, sports drinks,
      protein drinks, meal replacement shakes, electrolyte powder`,
    parts: SUPPLEMENT_PARTS,
    patterns: SUPPLEMENT_LINES,
  },
  {
    field: "fitness",
    verbs: "take, use, start",
    uncountable: "creatine, creatine monohydrate, monohydrate, creatine gummies",
    family: SUPPLEMENT_LINES,
    parts: SUPPLEMENT_PARTS,
    patterns: `
myth | {x} [isn't|aren't] a steroid. So what's it really doing in your muscles? | not a steroid, so what?
question | Started {x} and the scale went up? Don't panic yet. | why the scale went up
mistake | Only taking {x} on gym days? That's not how it works. | rest days count too
contrarian | Stop stressing about when to take {x}. Just stop forgetting to. | timing matters less than remembering
callout | If you're waiting to feel {x} kick in, you'll be waiting a while. | you won't feel a kick
warning | The fancy version of {x} mostly gets you a fancier tub. | plain works fine`,
  },
  {
    field: "health",
    verbs: "take, use, choose",
    uncountable: "magnesium",
    family: SUPPLEMENT_LINES,
    parts: SUPPLEMENT_PARTS,
    patterns: `
warning | Pick the wrong kind of {x} and you'll find out in the bathroom. | the type matters
question | Glycinate, citrate, oxide: which {unit} did you actually buy? | which kind did you buy?
myth | {x} [gets|get] sold as the fix for everything. What can it really do? | what can it really do?`,
  },
  {
    field: "health",
    countable: `medication, statin, antibiotic, vaccine, colonoscopy, mammogram, blood test, root canal, implant, IUD,
      MRI, vasectomy, knee replacement, hip replacement, hearing aid, CPAP, GLP-1, beta blocker, inhaler, EpiPen,
      pacemaker, CT scan, ultrasound, X-ray, Pap smear, endoscopy, stress test, sleep study, DEXA scan,
      annual physical, checkup, tooth extraction, dental implant, dental cleaning, spinal fusion, gastric sleeve,
      gastric bypass, tummy tuck, facelift, breast reduction, nose job, tubal ligation, skin check, eye exam,
      hearing test, mRNA vaccine, glucose monitor, prescription, ~scan, ~screening, ~injection, ~procedure,
      ~medication, ~test, CPAP machine, sleep apnea machine, blood panel`,
    uncountable: `surgery, birth control, the pill, flu shots, allergy shots, hormone therapy, physical therapy,
      physiotherapy, -ectomy, -oscopy, -plasty, anesthesia, chiropractic, dry needling, cortisone shots, dental crowns,
      fillings, night guards, orthotics, insulin, antihistamines, steroids, blood thinners, minoxidil, finasteride,
      acupuncture, braces, HRT, TRT, ibuprofen, semaglutide, metformin, bloodwork, wisdom teeth, egg freezing,
      contact lenses, wisdom tooth removal, wisdom teeth removal, dentures, clear aligners, tirzepatide,
      spironolactone, levothyroxine, prednisone, acetaminophen, genetic testing, allergy testing, immunotherapy,
      occupational therapy, speech therapy, pelvic floor therapy, liposuction, blood work, sedation,
      gallbladder removal, mole removal, tonsil removal, eye drops, nasal spray, cough medicine, painkillers,
      sleeping pills, laxatives, antacids, nicotine patches, ~therapy, ~drugs, ~pills, ~shots`,
    names: "Ozempic, Wegovy, Mounjaro, Accutane, Adderall, Invisalign, LASIK, Zepbound, Tylenol, Vyvanse",
    parts: HEALTH_PARTS,
    patterns: `
list | You'll think of your best question about {x} in the parking lot. Take these in with you. | questions to take with you
reassurance | Nervous about {x}? The not knowing is often the worst part, so let's fix that. | know what to expect
relatable | You looked up {x} at midnight, and now you've read every worst case. | stop reading worst cases
warning | Don't let a stranger's horror story make your decision about {x}. | don't let horror stories decide
question | What do people wish they'd asked about {x} sooner? | what to ask early
how_to | How to talk to your doctor about {x} without forgetting everything you meant to say. | make the appointment count`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "fix, relieve, stop, prevent, treat, ease, get rid of, deal with, manage, reduce, beat, avoid, cure",
    countable: "headache, migraine, cramp, allergy",
    uncountable: `pain, ache, bloating, heartburn, frozen shoulder, hemorrhoids, restless legs, night sweats,
      cold sores, canker sores, congestion, motion sickness, sensitive teeth, cravings, TMJ, UTIs, acid reflux, reflux,
      constipation, fatigue, brain fog, carpal tunnel, stiffness, soreness, tinnitus, vertigo, dizziness, nausea,
      snoring, eye strain, dry eyes, hot flashes, bad breath, hay fever, inflammation, teeth grinding,
      morning sickness, sinus pressure, post-nasal drip, indigestion, gas pains, hiccups, nosebleeds, earaches,
      leg cramps, period cramps, muscle knots, side stitches, trigger finger, jaw clenching, bruxism, dry mouth,
      yeast infections, hives, swollen ankles, chafing, blisters, ingrown toenails, athlete's foot, toenail fungus,
      low energy, afternoon slump, energy crashes, pinched nerves, sore throats, heel spurs, ~spasms, ~tightness,
      ~swelling, ~numbness, ~tension, ~discomfort, ~aches, blood sugar spikes, sugar crashes, water retention,
      heart palpitations, shortness of breath, period pain, heavy periods, irregular periods, tonsil stones, ear wax,
      eye floaters, cold hands, muscle soreness, DOMS, sleepwalking, nightmares`,
    parts: HEALTH_PARTS,
    patterns: HEADACHE_LINES,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "fix, relieve, stop, prevent, treat, ease, get rid of, deal with, manage, avoid",
    uncountable: `back pain, lower back pain, knee pain, neck pain, shoulder pain, hip pain, heel pain, wrist pain,
      sciatica, plantar fasciitis, shin splints, runner's knee, tennis elbow, golfer's elbow, IT band syndrome,
      tech neck, tight hips, tight hamstrings, shoulder impingement, tendonitis, Achilles tendonitis`,
    family: HEADACHE_LINES,
    parts: HEALTH_PARTS,
    patterns: `
question | You keep stretching and your {bare} [keeps|keep] coming back. What if stretching isn't the fix? | what if stretching isn't it?
curiosity_gap | With {many}, the spot that hurts isn't always the spot that needs work. | the sore spot can mislead
mistake | Rest, feel better, overdo it, repeat. That's how {many} [sticks|stick] around. | break the flare-up cycle
warning | Before you buy another gadget for {many}, look at what changed the week it started. | what changed that week?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "recover from, prevent, rehab, come back from, treat, avoid",
    countable: `injury, sprain, sprained ankle, ACL tear, torn ACL, meniscus tear, torn meniscus, stress fracture,
      herniated disc, pulled hamstring, pulled muscle, broken ankle, broken wrist, rotator cuff tear, concussion`,
    uncountable: "injury recovery, ACL recovery, ACL rehab, knee rehab, surgery recovery",
    patterns: `
mistake | The riskiest day with {x} is the first day you feel fine. | feeling fine isn't healed
curiosity_gap | Nobody warns you how much of {x} happens in your head. | the mental side
question | How do you know you're ready to go back after {x}? | ready to go back?
reassurance | One bad day with {x} doesn't mean you're back at the start. | bad days aren't starting over
callout | If {x} [has|have] you watching from the sidelines, here's what to ask your physio. | what to ask your physio
contrarian | Stop measuring {x} against someone else's comeback video. | your timeline is your own`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "treat, prevent, avoid, get rid of, get over, beat",
    uncountable: `the flu, the common cold, colds, strep throat, norovirus, food poisoning, pink eye, RSV, COVID,
      ear infections, sinus infections, bronchitis, head lice, sunburn, hangovers, jet lag, altitude sickness,
      heat exhaustion, dehydration, tick bites, poison ivy, stomach bugs, shingles rash, chickenpox,
      seasonal allergies`,
    patterns: `
myth | Everyone's grandma has a cure for {many}. Which ones do anything? | which cures do anything?
question | When can you ride out {many} at home, and when do you call someone? | ride it out or call?
warning | The time to learn about {many} is before you're too miserable to read. | learn before you're miserable
mistake | Some of what you do for {many} only makes you feel busy. | what really helps
list | What to have in the cupboard before {many} [hits|hit]. | stock the cupboard now`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "manage, live with, navigate, handle",
    uncountable: `syndrome, disease, disorder, diabetes, -itis, -algia, -opathy, -emia, glaucoma, hernia, neuropathy,
      narcolepsy, Hashimoto's, Lyme, kidney stones, gallstones, fibroids, varicose veins, fatty liver, hearing loss,
      color blindness, stuttering, dyspraxia, dyscalculia, vitiligo, alopecia, hypermobility, food allergies,
      peanut allergy, diastasis recti, prolapse, GERD, COPD, AFib, prediabetes, asthma, arthritis, hypertension,
      high blood pressure, sleep apnea, insulin resistance, osteoporosis, anemia, hypothyroidism, celiac, dyslexia,
      autism, scoliosis, gout, deficiency, intolerance, PCOS, IBS, PMS, PMDD, POTS, cataracts, Raynaud's,
      Graves' disease, ulcerative colitis, Ehlers-Danlos, EDS, dysautonomia, macular degeneration, osteopenia,
      high cholesterol, low iron, low testosterone, hyperthyroidism, preeclampsia, adenomyosis, lymphedema, lipedema,
      SIBO, Tourette's, aphantasia, misophonia, neurodivergence, sensory overload, lactose intolerance,
      chronic migraine, AuDHD, thyroid nodules, ovarian cysts, polyps, ulcers, heart murmur, low blood pressure,
      gestational diabetes, type 2 diabetes, pelvic floor dysfunction, erectile dysfunction, incontinence, astigmatism,
      myopia, sleep disorders`,
    parts: HEALTH_PARTS,
    patterns: SYNDROME_LINES,
  },
  {
    field: "mind",
    unchosen: true,
    verbs: "manage, live with",
    uncountable: "ADHD, executive dysfunction, time blindness, ADHD paralysis, task paralysis",
    family: SYNDROME_LINES,
    patterns: `
relatable | {x} [is|are] knowing exactly what to do and watching yourself not do it. | knowing, and still not starting
contrarian | If another planner could fix {x}, the last one would have. | another planner won't fix it
reassurance | You were called lazy long before anyone mentioned {x}. | it was never laziness
callout | If one afternoon appointment eats your whole day, let's talk about {x}. | one appointment, whole day gone
how_to | How to start the boring task when {x} says absolutely not. | starting the boring task`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "manage, navigate, handle, prepare for",
    uncountable: "menopause, perimenopause",
    family: SYNDROME_LINES,
    parts: HEALTH_PARTS,
    patterns: `
myth | You were told {x} meant hot flashes. Nobody mentioned the rest. | more than hot flashes
question | Wide awake at night, foggy all day, furious at the dishwasher. Could it be {x}? | could this be why?
callout | If you've been told it's "just stress," ask your doctor about {x}. | told it's just stress?
bold_claim | You got a whole class on puberty and not one word about {x}. | the class you never got
reassurance | You're not losing your mind. {x} really can feel like this. | you're not imagining it`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "improve, lower, raise, boost, balance, fix, increase, check",
    uncountable: `cortisol, the vagus nerve, nervous system, lymphatic system, microbiome, thyroid, iron levels,
      sleep score, body composition, eye health, skin health, brain health, liver health, fertility, cholesterol,
      blood pressure, blood sugar, testosterone, estrogen, hormones, metabolism, gut health, heart health,
      bone density, heart rate, VO2 max, HRV, BMI, body fat, dopamine, longevity, immunity, pelvic floor,
      insulin sensitivity, glucose spikes, resting heart rate, visceral fat, muscle mass, ferritin, A1C, triglycerides,
      progesterone, serotonin, melatonin levels, hormone balance, hormone health, cortisol levels, bone health,
      joint health, kidney health, metabolic health, immune system, digestion, hydration, circulation, biological age,
      menstrual cycle, luteal phase, ovulation, sperm count, gut bacteria, lung capacity, fascia, women's health,
      men's health, ~levels, ~health, ~function`,
    parts: HEALTH_PARTS,
    patterns: `
myth | The internet blames {x} for everything now. What's really true? | blamed for everything
warning | Anyone who scares you about {x} and then sells the fix deserves a second look. | who's selling the fix?
list | The things that help your {unit} are mostly too boring to go viral. | too boring to go viral
question | [Is|Are] your {unit} something to work on? Ask a doctor before you ask your feed. | ask a doctor, not influencers
contrarian | Your {unit} [doesn't|don't] need a hack. Start with the boring basics. | basics over hacks
challenge | You keep hearing about {x}. Could you say what good looks like? | what does healthy look like?`,
  },
  {
    field: "health",
    verbs: "improve, fix, beat, get",
    actions: `sleep, fall asleep, stay asleep, wake up early, wake up earlier, get up early, fix your sleep,
      get better sleep, become a morning person`,
    countable: "sleep schedule, bedtime routine, night routine for sleep, sleep routine",
    uncountable: `sleep, insomnia, sleep hygiene, sleep debt, circadian rhythm, deep sleep, REM sleep, sleep quality,
      sleep deprivation, sleep tracking`,
    patterns: `
question | Exhausted all day, wide awake at bedtime? Let's talk about {topic}. | exhausted, yet wide awake?
curiosity_gap | Fixing {topic} starts in the morning, long before you get into bed. | it starts in the morning
callout | If you lie there doing math on the hours left, you need a new plan for {topic}. | stop counting the hours
mistake | Want to {do}? What you did at lunchtime may matter more than your pillow. | look at your afternoon
relatable | You're reading about how to {do} in bed, at full brightness. | researching it from bed
contrarian | Trying harder is the worst way to {do}. | trying harder backfires
how_to | How to {do} without a routine that feels like a second job. | no elaborate routine needed
contrarian | You can't force {topic}, and trying is what keeps you up. | trying harder keeps you up
relatable | You're looking up {topic} in bed, on your phone, at full brightness. | researching sleep from bed`,
  },
  {
    field: "health",
    verbs: "start, try, do, practice",
    countable: "sauna, digital detox, dopamine detox",
    uncountable: `red light therapy, mouth taping, foam rolling, grounding, affirmations, manifesting, manifestation,
      gratitude, self-care, massage, cupping, dry brushing, essential oils, seed cycling, cycle syncing, oil pulling,
      gua sha, face yoga, lymphatic drainage, sound baths, float tanks, cryotherapy, contrast therapy, IV drips, reiki,
      reflexology, aromatherapy, hypnosis, EFT tapping, somatic exercises, shadow work, forest bathing,
      morning sunlight, biohacking, castor oil packs, celery juice, lemon water, blue light glasses, crystals,
      earthing, visualization, box breathing, nasal breathing, acupressure, homeopathy, herbalism, Ayurveda,
      gratitude journaling, scalp oiling, hair oiling, slugging, skin cycling, dermarolling, face taping,
      facial massage, scalp massage, rice water, ice rolling, vagus nerve exercises, tongue scraping,
      cold water therapy, vibration plates, PEMF, hyperbaric oxygen, parasite cleanses, detox teas, chlorophyll water,
      mewing`,
    patterns: WELLNESS_HABIT_LINES,
  },
  {
    field: "mind",
    verbs: "start, try, practice, learn",
    actions: "meditate",
    uncountable: "meditation, meditating, mindfulness, breathwork, yoga nidra",
    family: WELLNESS_HABIT_LINES,
    patterns: `
myth | {topic} [was|were] never about emptying your mind. | no empty mind required
relatable | You sat down for {topic} and planned dinner, a trip and an argument. | planned dinner instead
reassurance | Your mind wandered and you noticed. That's {topic} working. | wandering is part of it
callout | If you "can't sit still," {topic} [was|were] made for you. | for people who can't sit
challenge | Try {topic} for the length of one kettle boil. That's the whole assignment. | start with one kettle boil
how_to | How to {do} when your brain won't shut up. | when your brain won't stop
myth | You don't have to empty your mind to {do}. | no empty mind required
reassurance | If your mind wanders when you {do}, you're doing it right. | wandering is part of it`,
  },
  {
    field: "health",
    verbs: "start, try, do, take",
    countable: "cold plunge, ice bath, cold shower",
    uncountable: "cold plunging, cold exposure",
    family: WELLNESS_HABIT_LINES,
    patterns: `
question | [Is|Are] {many} good for you, or does it just feel amazing to get out? | good, or just over?
mistake | Colder and longer isn't the goal with {many}. | colder isn't better
curiosity_gap | The hardest part of {one} is the first breath. | it's the first breath`,
  },
  {
    verbs: "start, find, choose, try, go to",
    countable: "therapist",
    uncountable: `therapy, counseling, counselling, CBT, EMDR, couples therapy, talk therapy, online therapy,
      group therapy, family therapy, marriage counseling, somatic therapy, art therapy, exposure therapy`,
    patterns: `
reassurance | You don't need a crisis to look into {x}. | no crisis required
question | How can you tell if {x} [is|are] helping? | is it helping?
list | Nobody tells you what to say in the first session. Here's a way into {many}. | what to say first
contrarian | One bad fit doesn't mean {many} can't help you. | one bad fit isn't final
comparison | {many} on TV vs what happens in the real room. | on TV vs real life
callout | If you've had a tab open about {many} for months, here's a smaller first step. | a smaller first step`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "fix, correct, improve",
    uncountable: `pelvic tilt, anterior pelvic tilt, rounded shoulders, forward head posture, flat feet, knee valgus,
      bad posture, posture, mouth breathing, muscle imbalances, overpronation, bunions`,
    patterns: `
question | [Is|Are] your {unit} really a problem, or did a video just convince you? | really a problem?
contrarian | One magic exercise won't change your {unit}. What you do all day might. | your day matters more
warning | Be suspicious of any before-and-after for {many} that was shot the same afternoon. | beware instant before-and-afters
relatable | You just read "{label}" and checked yourself, didn't you? | you just checked, right?
how_to | What to ask a professional about {many} before you buy a gadget. | ask before buying gadgets`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "prevent, improve, fix, stop",
    actions: "floss, brush your teeth, whiten your teeth, whiten teeth",
    uncountable: `cavities, flossing, tooth decay, gum disease, receding gums, gum recession, gum health, oral hygiene,
      dental hygiene, oral health, dental health, tooth enamel, enamel erosion, bleeding gums, tartar, teeth brushing,
      dental care`,
    patterns: `
curiosity_gap | Here's what your dentist wants to say about {many} while you can't answer back. | what your dentist thinks
mistake | Brushing harder is the wrong answer to {many}. | stop brushing harder
warning | With {many}, waiting until it hurts is the expensive option. | don't wait for pain
relatable | Nobody takes {many} as seriously as they do the night before the dentist. | the night-before panic
question | Did anyone teach you about {many}, or have you been guessing since you were a kid? | guessing since childhood?
how_to | How to {do} the way your hygienist wishes you would. | make your hygienist proud
mistake | When you {do}, harder isn't better. | harder isn't better`,
  },
];
