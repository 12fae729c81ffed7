import type { Kind } from "../kind.ts";
import { HEALTH_PARTS } from "./parts.ts";

const SYMPTOM_LINES = `
challenge | Keep a note of when {many} [shows|show] up. It gives your doctor somewhere to start. | write down when it happens
callout | If you've just been putting up with {many}, that's your sign to look into it. | stop putting up with it
mistake | Dealing with {many}? Look for the pattern before you try another remedy. | look for the pattern
relatable | You've tried every remedy for {many} that the comment section could think of. | tried every remedy?
how_to | How to describe {many} so your doctor has something to work with. | what to tell your doctor
contrarian | Stop calling {many} normal just because you're used to [it|them]. | familiar doesn't mean normal`;

const CONDITION_LINES = `
myth | People hear "{label}" and think they know what your day looks like. | what people get wrong
list | The questions about {x} that only come to you in the car after the appointment. | questions for next time
reassurance | You don't have to become an expert on {x} tonight. Start with one question. | start with one question
curiosity_gap | The hardest part of {x} can be the part nobody else sees. | the part nobody sees
how_to | How to explain {x} to someone who thinks they already get it. | how to explain to others
callout | If you're trying to make sense of {x} from a pile of open tabs, start with this. | overwhelmed? start here
warning | Be careful with anyone who has one simple fix for {x} and a link to buy it. | beware anyone selling simple fixes`;

export const HEALTH: readonly Kind[] = [
  {
    field: "health",
    side: "customer",
    countable: `medication, statin, antibiotic, vaccine, colonoscopy, mammogram, blood test, root canal, IUD, MRI,
      vasectomy, knee replacement, hip replacement, hearing aid, CPAP, GLP-1, beta blocker, pacemaker, CT scan,
      ultrasound, X-ray, Pap smear, endoscopy, stress test, sleep study, DEXA scan, annual physical, checkup,
      tooth extraction, dental implant, dental cleaning, spinal fusion, gastric sleeve, gastric bypass, tummy tuck,
      facelift, breast reduction, nose job, tubal ligation, skin check, eye exam, hearing test, mRNA vaccine,
      glucose monitor, prescription, ~scan, ~screening, ~injection, ~procedure, ~medication, CPAP machine,
      sleep apnea machine, blood panel, iron infusion, tonsillectomy, appendectomy, hysterectomy, hernia repair,
      nerve block, ablation, stent, angiogram, echocardiogram, EKG, cochlear implant, insulin pump, dental crown,
      dental bridge, gum graft, palate expander, BBL, pelvic exam, prostate exam, STI test, glucose test,
      ADHD assessment, autism assessment, shingles vaccine, HPV vaccine, booster shot, urgent care visit,
      telehealth visit, night guard, dental sealant, hearing screening`,
    uncountable: `surgery, birth control, the pill, flu shots, allergy shots, hormone therapy, physical therapy,
      physiotherapy, -ectomy, -oscopy, -plasty, anesthesia, chiropractic, dry needling, cortisone shots, dental crowns,
      fillings, insulin, steroids, blood thinners, minoxidil, finasteride, acupuncture, braces, HRT, TRT, semaglutide,
      metformin, bloodwork, wisdom teeth, egg freezing, wisdom tooth removal, wisdom teeth removal, dentures,
      clear aligners, tirzepatide, spironolactone, levothyroxine, prednisone, genetic testing, allergy testing,
      immunotherapy, occupational therapy, speech therapy, pelvic floor therapy, liposuction, blood work, sedation,
      gallbladder removal, mole removal, tonsil removal, ~therapy, ~drugs, ~pills, ~shots, osteopathy,
      shockwave therapy, PRP, spinal decompression, gabapentin, lisinopril, omeprazole, PPIs, Ritalin, Dupixent, Humira,
      biologics, Paxlovid, Nexplanon, estrogen patches, compounded semaglutide, weight loss drugs, generic drugs,
      hair restoration, knee surgery, back surgery, cataract surgery, ACL surgery, sinus surgery, breast augmentation,
      rhinoplasty, contact lenses, weight loss injections, progressive lenses`,
    names: "Ozempic, Wegovy, Mounjaro, Accutane, Adderall, Invisalign, LASIK, Zepbound, Vyvanse",
    parts: HEALTH_PARTS,
    patterns: `
list | Ask these questions about {x} before you leave the appointment. | questions to take with you
reassurance | Nervous about {x}? Start with what to ask before you decide. | what to ask first
relatable | You looked up {many} at midnight, and now you've read every worst case. | stop reading worst cases
warning | A stranger's story about {x} isn't your medical history. Ask your doctor. | their story isn't yours
question | What do people wish they'd asked about {many} sooner? | what to ask early
how_to | How to talk to your doctor about {x} without forgetting everything you meant to say. | make the appointment count`,
  },
  {
    field: "health",
    unchosen: true,
    side: "customer",
    verbs: "fix, relieve, stop, prevent, treat, ease, get rid of, deal with, manage, reduce, beat, avoid, cure",
    countable: "headache, migraine, cramp, allergy",
    uncountable: `pain, ache, bloating, heartburn, frozen shoulder, hemorrhoids, restless legs, night sweats,
      cold sores, canker sores, congestion, motion sickness, sensitive teeth, TMJ, UTIs, acid reflux, reflux,
      constipation, fatigue, brain fog, carpal tunnel, stiffness, soreness, tinnitus, vertigo, dizziness, nausea,
      snoring, eye strain, dry eyes, hot flashes, bad breath, hay fever, inflammation, teeth grinding, morning sickness,
      sinus pressure, post-nasal drip, indigestion, gas pains, hiccups, nosebleeds, earaches, leg cramps, period cramps,
      muscle knots, side stitches, trigger finger, jaw clenching, bruxism, dry mouth, yeast infections, hives,
      swollen ankles, chafing, blisters, ingrown toenails, athlete's foot, toenail fungus, low energy, energy crashes,
      sore throats, heel spurs, ~spasms, ~tightness, ~swelling, ~discomfort, ~aches, blood sugar spikes, sugar crashes,
      water retention, period pain, heavy periods, irregular periods, tonsil stones, ear wax, eye floaters, cold hands,
      muscle soreness, sleepwalking, nightmares, cravings`,
    parts: HEALTH_PARTS,
    patterns: SYMPTOM_LINES,
  },
  {
    field: "health",
    unchosen: true,
    side: "customer",
    verbs: "fix, relieve, stop, prevent, treat, ease, get rid of, deal with, manage, avoid",
    uncountable: `back pain, lower back pain, knee pain, neck pain, shoulder pain, hip pain, heel pain, wrist pain,
      sciatica, plantar fasciitis, shin splints, runner's knee, tennis elbow, golfer's elbow, IT band syndrome,
      tech neck, tight hips, tight hamstrings, shoulder impingement, tendonitis, Achilles tendonitis`,
    family: SYMPTOM_LINES,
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
    patterns: `
mistake | With {x}, feeling fine isn't always the same as being healed. | feeling fine isn't healed
curiosity_gap | The hardest part of {x} can be the waiting. | the waiting is hardest
contrarian | Don't measure your recovery from {x} against someone's comeback video. | your timeline is your own
question | How do you know you're ready to go back after {x}? | ready to go back?
reassurance | One bad day with {x} doesn't mean you're back at the start. | bad days aren't starting over
callout | If {x} [has|have] you watching from the sidelines, here's what to ask your doctor. | what to ask your doctor`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "treat, prevent, avoid, get rid of, get over, beat",
    uncountable: `the flu, the common cold, colds, strep throat, norovirus, food poisoning, pink eye, COVID,
      ear infections, sinus infections, bronchitis, head lice, sunburn, hangovers, jet lag, dehydration, tick bites,
      poison ivy, stomach bugs, chickenpox, seasonal allergies`,
    patterns: `
list | What to have on hand before you're dealing with {many}. | have this on hand
mistake | A popular fix for {many} isn't always a proven one. | popular isn't proven
myth | Everyone's grandma has a cure for {many}. Which ones do anything? | which cures do anything?
question | With {many}, when is it time to call a doctor? | when to call a doctor
warning | Don't wait until you're miserable to learn how to handle {many}. | learn before you're miserable`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "manage, live with, navigate, handle",
    uncountable: `syndrome, disease, disorder, diabetes, -itis, -algia, -opathy, -emia, neuropathy, narcolepsy,
      Hashimoto's, Lyme, hearing loss, color blindness, stuttering, dyspraxia, dyscalculia, vitiligo, alopecia,
      hypermobility, food allergies, peanut allergy, diastasis recti, prolapse, GERD, COPD, AFib, asthma, arthritis,
      sleep apnea, insulin resistance, osteoporosis, hypothyroidism, celiac, dyslexia, autism, scoliosis, intolerance,
      PCOS, IBS, PMS, PMDD, POTS, Raynaud's, Graves' disease, ulcerative colitis, Ehlers-Danlos, EDS, dysautonomia,
      macular degeneration, hyperthyroidism, preeclampsia, adenomyosis, lymphedema, lipedema, SIBO, Tourette's,
      aphantasia, misophonia, neurodivergence, sensory overload, lactose intolerance, chronic migraine, AuDHD,
      gestational diabetes, type 2 diabetes, pelvic floor dysfunction, erectile dysfunction, incontinence,
      sleep disorders`,
    parts: HEALTH_PARTS,
    patterns: CONDITION_LINES,
  },
  {
    field: "mind",
    unchosen: true,
    verbs: "manage, live with",
    uncountable: "ADHD, executive dysfunction, time blindness, ADHD paralysis, task paralysis",
    family: CONDITION_LINES,
    parts: HEALTH_PARTS,
    patterns: `
relatable | With {x}, one afternoon appointment can eat the whole day. | one appointment, whole day gone
relatable | {x} [is|are] knowing exactly what to do and watching yourself not do it. | knowing, and still not starting
contrarian | If another planner could fix {x}, the last one would have. | another planner won't fix it
reassurance | Struggling with {x} doesn't make you lazy. | it was never laziness
how_to | How to start the boring task when {x} says absolutely not. | starting the boring task`,
  },
  {
    field: "health",
    unchosen: true,
    verbs: "manage, navigate, handle, prepare for",
    uncountable: "menopause, perimenopause",
    family: CONDITION_LINES,
    parts: HEALTH_PARTS,
    patterns: `
myth | You were told {x} meant hot flashes. Nobody mentioned the rest. | more than hot flashes
question | Wide awake at night and foggy all day? Ask your doctor about {x}. | worth asking your doctor
callout | If you've been told it's "just stress," ask your doctor about {x}. | told it's just stress?
bold_claim | You got a whole class on puberty and not one word about {x}. | the class you never got
reassurance | If {x} [has|have] you feeling unlike yourself, you're not imagining it. | you're not imagining it`,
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
how_to | What to ask a professional about {many} before you buy a gadget. | ask before buying gadgets`,
  },
  {
    field: "health",
    unchosen: true,
    side: "customer",
    verbs: "prevent, improve, fix, stop",
    actions: "floss, brush your teeth, whiten your teeth, whiten teeth",
    uncountable: `cavities, flossing, tooth decay, gum disease, receding gums, gum recession, gum health, oral hygiene,
      dental hygiene, oral health, dental health, tooth enamel, enamel erosion, bleeding gums, tartar, teeth brushing,
      dental care`,
    patterns: `
question | Did anyone ever really show you how to {do}? | were you ever shown?
relatable | Everyone remembers how to {do} the night before the dentist. | the night-before panic
curiosity_gap | Here's what to ask your dentist about {many} while you can still talk. | what to ask your dentist
warning | Don't wait until something hurts to think about {many}. | don't wait for pain
how_to | How to {do} the way your hygienist wishes you would. | make your hygienist proud
mistake | When you {do}, harder isn't better. | harder isn't better
question | How much do you really know about {many}? Your dentist can tell. | your dentist can tell
mistake | One everyday habit matters more for {many} than any product. | one habit matters most`,
  },
  {
    field: "health",
    verbs: "take, use, choose",
    uncountable: `eye drops, nasal spray, cough medicine, painkillers, sleeping pills, laxatives, antacids,
      nicotine patches, ibuprofen, acetaminophen, antihistamines, decongestants, cold medicine, allergy medicine,
      aspirin, paracetamol`,
    names: "Tylenol, Advil, Benadryl",
    patterns: `
warning | Easy to buy doesn't mean harmless. Read the label on {x}. | easy to buy isn't harmless
question | When did you last read the directions on your {unit}? | read the directions lately?
list | Ask your pharmacist this about {x}. It's free. | ask your pharmacist
callout | If you reach for {x} most days, that's worth mentioning to a doctor. | using it most days?
myth | Is there a cheaper version of your {unit} that works the same? Ask your pharmacist. | is there a cheaper version?
mistake | More isn't better with {x}. Here's why the label says what it says. | more isn't better`,
  },
  {
    field: "health",
    unchosen: true,
    side: "customer",
    verbs: "manage, treat, prevent",
    countable: "hernia, heart murmur",
    uncountable: `kidney stones, gallstones, ulcers, polyps, varicose veins, cataracts, astigmatism, myopia,
      shingles rash, RSV, thyroid nodules, ovarian cysts, fibroids, high cholesterol, low iron, prediabetes,
      high blood pressure, hypertension, fatty liver, anemia, deficiency, osteopenia, low testosterone,
      low blood pressure, glaucoma, gout`,
    parts: HEALTH_PARTS,
    patterns: `
list | Just been told you have {x}? Ask these questions before you leave. | just told? ask this
myth | Is what you've heard about {x} still current? Check before you act on it. | is that advice outdated?
question | How would you even know if you had {x}? | how would you know?
warning | Be careful with anyone who has one simple fix for {x} and a link to buy it. | beware the simple fix
callout | If you've been reading about {x} at midnight, close the tabs and start here. | close the tabs
curiosity_gap | Here's what to ask about {x} when the appointment is short. | when appointments are short`,
  },
  {
    field: "health",
    side: "customer",
    countable: `doctor, pediatrician, dermatologist, dentist, optometrist, orthodontist, physiotherapist,
      physical therapist, chiropractor, dietitian, nutritionist, lactation consultant, gynecologist, podiatrist,
      cardiologist`,
    patterns: `
curiosity_gap | Here's what to tell your {unit} at the start of the appointment. | say this first
reassurance | You're allowed to switch {bare}. You don't need a reason. | you're allowed to switch
mistake | Saving your real question until you're at the door wastes your time with {one}. | ask the real question first
question | Does your {unit} explain things, or just tell you what to do? | do they explain things?
how_to | How to get more out of a short visit with {one}. | make the visit count`,
  },
  {
    // These can be emergencies, so no line may suggest waiting or a home remedy.
    field: "health",
    unchosen: true,
    uncountable: "chest pain, chest tightness, heart palpitations, shortness of breath, fainting, ~numbness",
    patterns: `
warning | {x} can be an emergency. Know when to call for help. | know when to get help
mistake | Don't try to diagnose {x} from a video. Get checked. | get it checked
reassurance | You're not wasting anyone's time by getting help for {x}. | it's okay to get help
list | What to tell a doctor about {x}, starting with when it began. | what to tell a doctor
myth | Being young or fit is no reason to ignore {x}. | don't ignore it`,
  },
];
