import type { Kind } from "../kind.ts";
import { NUTRIENT_LINES } from "./families.ts";
import { HEALTH_PARTS, SUPPLEMENT_PARTS } from "./parts.ts";

const SUPPLEMENT_LINES = `
question | Do you know why you're taking {x}, and how you'd tell if [it's|they're] helping? | is it helping?
relatable | You swore you'd take {x} every day. When was the last time? | when was the last time?
warning | The most useful thing on your {mod} label is in the smallest print. | read the small print
myth | Your feed swears by {x}. How many of those people have a discount code? | who has a discount code?
question | {pair}: do you need either, and which would you notice? | do you need either?
callout | If you started {x} because of one video, check what that video left out. | what the video skipped
contrarian | Before you buy {x}, ask your doctor whether you need [it|them]. | do you need it?
how_to | How to decide on {x} without listening to anyone who has a discount code. | decide without the sales pitch
challenge | Can you say what {x} actually [does|do]? Check before you buy more. | what does it do?`;

const BODY_MEASURE_LINES = `
list | The most useful {mod} advice may be too boring to go viral. | too boring to go viral
myth | Everyone online is suddenly a {mod} expert. What's really true? | what's really true?
question | Should you be worried about your {unit}, or did your feed just decide you should? | worried, or just influenced?
contrarian | Before you try a hack for your {unit}, ask your doctor about the basics. | basics over hacks
warning | Be wary of anyone who scares you about your {unit} and then sells the fix. | who's selling the fix?
challenge | You're told to watch your {unit}. Could you say what good looks like? | what does healthy look like?`;

const WELLNESS_HABIT_LINES = `
myth | Take away the pretty videos, and what's really left of {many}? | what's under the hype?
question | [Is|Are] {many} doing anything for you, or do you just like the idea? | helping, or just appealing?
warning | It's easy to commit to {many} before you find out if [it does|they do] anything. | does it do anything?
how_to | How to weigh the claims about {many} before you make [it|them] a habit. | weigh the claims first
challenge | Before you try {many}, find out what the evidence really says. | check the evidence`;

export const WELLNESS: readonly Kind[] = [
  {
    field: "health",
    verbs: "take, use, start, choose",
    countable: "supplement, multivitamin, probiotic",
    uncountable: `folic acid, calcium, potassium, glutamine, beta-alanine, spirulina, moringa, maca, inositol, CoQ10,
      NAD, prebiotics, beetroot juice, cod liver oil, elderberry, ashwagandha, fish oil, omega 3, zinc, iron, vitamins,
      vitamin D, vitamin C, vitamin B12, B12, sleep aids, pre-workout, greens powder, turmeric, berberine, biotin,
      sea moss, colostrum, lion's mane, nootropics, CBD, BCAAs, psyllium, glycinate, apple cider vinegar, adaptogens,
      theanine, ashwagandha gummies, vitamin gummies, NMN, resveratrol, quercetin, glycine, taurine, GABA,
      tart cherry juice, rhodiola, ginseng, reishi, shilajit, tongkat ali, chlorella, milk thistle, echinacea,
      valerian, glucosamine, MCT oil, digestive enzymes, prenatals, prenatal vitamins, folate, selenium, iodine,
      vitamin K2, vitamin A, vitamin E, citrulline, carnitine, mass gainer, fat burners, methylene blue, krill oil,
      psyllium husk, saw palmetto, black seed oil, AG1, vitamin K, vitamin B6, vitamin D3, ~gummies, ~capsules,
      ~extract, choline, lutein, boron, chromium, astaxanthin, lysine, DHEA, HMB, ketones, beef liver capsules,
      fenugreek, black cohosh, evening primrose oil, St John's wort, kava, lemon balm, saffron extract, protein drinks,
      meal replacement shakes, magnesium glycinate, magnesium citrate`,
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
question | Started {x} and the scale went up? Don't panic yet. | why the scale went up
myth | {x} [isn't a steroid|aren't steroids]. Here's what's really going on in your muscles. | no, not a steroid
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
warning | Pick the wrong kind of {x} and you may find out in the bathroom. | the type matters
question | Glycinate, citrate, oxide: which {unit} did you actually buy? | which kind did you buy?
myth | {x} [gets|get] sold as the fix for everything. What can it really do? | what can it really do?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "improve, lower, raise, boost, balance, fix, increase, check",
    uncountable: `the vagus nerve, thyroid, iron levels, sleep score, body composition, eye health, skin health,
      brain health, liver health, fertility, cholesterol, blood sugar, testosterone, estrogen, hormones, metabolism,
      gut health, heart health, bone density, heart rate, VO2 max, HRV, BMI, body fat, dopamine, longevity, immunity,
      pelvic floor, insulin sensitivity, glucose spikes, resting heart rate, visceral fat, muscle mass, ferritin, A1C,
      triglycerides, progesterone, serotonin, melatonin levels, hormone balance, hormone health, bone health,
      joint health, kidney health, metabolic health, digestion, hydration, circulation, biological age, menstrual cycle,
      luteal phase, ovulation, sperm count, gut bacteria, lung capacity, fascia, ~levels, ~health, ~function,
      collagen production, hair growth, hair health, nail health, scalp health, nervous system, lymphatic system,
      immune system, microbiome, gut healing, gut motility, bile flow, liver function, kidney function, adrenal health,
      thyroid health, pelvic health, breast health, prostate health, foot health, spine health, vascular health, ApoB,
      LDL, HDL, uric acid, vitamin D levels, blood oxygen, healthspan, autophagy, mitochondrial health, insulin levels,
      ketosis, egg quality, AMH, cervical mucus, basal temperature, libido`,
    parts: HEALTH_PARTS,
    patterns: BODY_MEASURE_LINES,
  },
  {
    field: "health",
    verbs: "improve, fix, beat, get",
    actions: `stay asleep, fix your sleep, get better sleep, sleep better, sleep well, sleep more, sleep deeper, sleep.,
      fall asleep., fall asleep fast, fall asleep faster, fall asleep quickly, fall asleep when,
      sleep through the night, get more sleep`,
    countable: "sleep schedule",
    uncountable: `sleep, sleep hygiene, circadian rhythm, deep sleep, REM sleep, sleep quality, insomnia, sleep debt,
      sleep patterns, sleep cycles`,
    parts: HEALTH_PARTS,
    patterns: `
curiosity_gap | If you want to {do}, start with what time you get up. | start with your alarm
question | If you're struggling to {do}, your bed may have become the place where you think. | bed is for sleeping
question | Exhausted all day and wide awake at bedtime? Let's look at your {unit}. | exhausted, yet wide awake?
curiosity_gap | Tackling your {unit} can start in the morning, long before you get into bed. | it starts in the morning
contrarian | The more you worry about your {unit}, the more awake you can feel. | trying harder keeps you up
callout | If you lie there counting the hours until your alarm, let's talk about your {unit}. | stop counting the hours
mistake | Want to {do}? What you did at lunchtime may matter more than your pillow. | look at your afternoon
relatable | You're reading about how to {do} in bed, at full brightness. | researching it from bed
contrarian | Trying harder is the worst way to {do}. | trying harder backfires
how_to | How to {do} without a routine that feels like a second job. | no elaborate routine needed
relatable | You're looking up {topic} in bed, on your phone, at full brightness. | researching sleep from bed`,
  },
  {
    field: "health",
    verbs: "start, try, do, practice",
    countable: "sauna, digital detox, dopamine detox",
    uncountable: `red light therapy, mouth taping, foam rolling, affirmations, manifesting, manifestation, gratitude,
      self-care, massage, cupping, dry brushing, essential oils, seed cycling, cycle syncing, oil pulling, gua sha,
      face yoga, lymphatic drainage, sound baths, float tanks, cryotherapy, contrast therapy, IV drips, reiki,
      reflexology, aromatherapy, hypnosis, EFT tapping, somatic exercises, shadow work, forest bathing,
      morning sunlight, biohacking, castor oil packs, celery juice, lemon water, blue light glasses, crystals, earthing,
      box breathing, nasal breathing, acupressure, homeopathy, herbalism, Ayurveda, gratitude journaling, scalp oiling,
      hair oiling, slugging, skin cycling, dermarolling, face taping, facial massage, scalp massage, rice water,
      ice rolling, vagus nerve exercises, tongue scraping, cold water therapy, vibration plates, PEMF,
      hyperbaric oxygen, parasite cleanses, detox teas, chlorophyll water, mewing, mushroom coffee, cupping therapy,
      light therapy, sound therapy, cold therapy, healing crystals, grounding mats, naps, napping, power naps,
      white noise, pink noise, brown noise, sound healing`,
    patterns: WELLNESS_HABIT_LINES,
  },
  {
    field: "mind",
    verbs: "start, try, practice, learn",
    actions: "meditate",
    uncountable: "meditation, mindfulness, breathwork, yoga nidra",
    family: WELLNESS_HABIT_LINES,
    patterns: `
challenge | Try to {do} for as long as your coffee takes to brew. | one coffee's worth
callout | If you "can't sit still," here's how to {do} anyway. | for people who fidget
reassurance | If your mind wanders during {topic}, you're doing it right. | wandering is part of it
challenge | Try {topic} for as long as your coffee takes to brew. That's the whole assignment. | one coffee's worth
myth | {topic} [was|were] never about emptying your mind. | no empty mind required
relatable | You sat down to {do} and planned dinner, a trip and an argument. | planned dinner instead
callout | If you "can't sit still," {topic} was made for you. | for people who can't sit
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
curiosity_gap | That first gasp in {one} is a reason to start slowly. | start slowly`,
  },
  {
    verbs: "start, find, choose, try, go to",
    uncountable: `counseling, counselling, CBT, EMDR, couples therapy, talk therapy, online therapy, group therapy,
      family therapy, marriage counseling, somatic therapy, art therapy, exposure therapy, therapy,
      cognitive behavioral therapy, play therapy, grief therapy, trauma therapy`,
    patterns: `
reassurance | You don't need a crisis to look into {x}. | no crisis required
question | How can you tell if {x} [is|are] helping? | is it helping?
list | Nobody tells you what to say in the first session. Here's a way into {many}. | what to say first
contrarian | One bad fit doesn't mean {many} can't help you. | one bad fit isn't final
comparison | What {many} [looks|look] like on TV vs what really happens in the room. | on TV vs real life
callout | If you've had a tab open about {many} for months, here's a smaller first step. | a smaller first step`,
  },
  {
    verbs: "find, choose, pick",
    countable: "therapist, counselor, counsellor, couples therapist, psychologist, psychiatrist",
    patterns: `
reassurance | You're allowed to try {one} and decide it's not a fit. | it's okay to switch
list | Ask {one} these questions before you book a second session. | ask before session two
question | How do you know if {one} is right for you? Start with how you feel afterward. | how do you feel after?
callout | If you've had a list of {many} open for months, send just one email. | send just one email
myth | You don't need a crisis to call {one}. | no crisis required
contrarian | The best {unit} on paper may not be the best one for you. | fit beats credentials`,
  },
  {
    field: "fitness",
    verbs: "choose, take, use, buy",
    uncountable: "protein powder, whey, whey protein, casein, protein shakes",
    family: SUPPLEMENT_LINES,
    patterns: `
challenge | Divide the protein in your {unit} by the scoop size. What's the rest? | what else is in there?
myth | {x} [isn't|aren't] magic. Think of [it|them] as convenient food. | convenient food, no magic
question | [Does|Do] your {unit} upset your stomach? Check these ingredients. | upsetting your stomach?`,
  },
  {
    field: "health",
    verbs: "take, use",
    uncountable: "melatonin",
    family: SUPPLEMENT_LINES,
    patterns: `
myth | {x} [isn't|aren't] a sleeping pill. It's more like a clock. | a clock, not a pill
mistake | With {x}, more isn't better, and timing matters more than you think. | timing beats dose`,
  },
  {
    field: "health",
    verbs: "take, use",
    uncountable: "collagen, collagen powder, collagen peptides",
    family: SUPPLEMENT_LINES,
    patterns: `
question | You swallow {x}. How does it know to go to your face? | how does it know where?`,
  },
  {
    field: "health",
    verbs: "take, use",
    uncountable: `electrolytes, electrolyte drinks, electrolyte powder, sports drinks, electrolyte packets,
      hydration powder`,
    family: SUPPLEMENT_LINES,
    patterns: `
question | Do you need {x}, or did you just sit at a desk all day? | needed at a desk?
myth | Look at the label on your {unit}. You may be paying a lot for salt. | expensive salt?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "cut, quit, reduce",
    uncountable: "caffeine, energy drinks",
    family: NUTRIENT_LINES,
    patterns: `
curiosity_gap | Your afternoon {unit} may still be working at bedtime. | still working at bedtime
question | [Is|Are] {x} giving you energy, or just getting you back to normal? | energy, or just normal?`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "lower, check, measure",
    uncountable: "blood pressure",
    family: BODY_MEASURE_LINES,
    parts: HEALTH_PARTS,
    patterns: `
mistake | You might be measuring your {unit} wrong. It starts with how you sit. | are you measuring wrong?
warning | You can't feel your {unit}. That's why it's worth checking. | you can't feel it`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "lower, balance",
    uncountable: "cortisol, cortisol levels",
    family: BODY_MEASURE_LINES,
    parts: HEALTH_PARTS,
    patterns: `
myth | {x} [isn't|aren't] the enemy. You couldn't get out of bed without [it|them]. | it isn't the enemy
contrarian | You can't diagnose your {unit} from a selfie. | a selfie can't diagnose it`,
  },
];
