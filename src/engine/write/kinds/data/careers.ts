import type { Kind } from "../kind.ts";
import { RAISE_LINES } from "./families.ts";

export const CAREERS: readonly Kind[] = [
  {
    field: "work",
    side: "employee",
    verbs: "write, fix, improve, update, build, make, tailor, optimize",
    countable: "resume, résumé, CV, cover letter, LinkedIn profile, job application, LinkedIn summary, resume summary",
    patterns: `
bold_claim | Your {unit} gets skimmed before it gets read. Write for the skim. | write for the skim
question | Does your {unit} say what you did, or just what you were there for? | achievements, or just duties?
challenge | Hand your {unit} to a friend for one quick skim. What do they remember? | what survives a quick skim?
mistake | The line you're proudest of in your {unit} may be the one they skip. | your proudest line, skipped?
callout | If your {unit} keeps getting silence, look at the top before you rewrite the rest. | no replies? fix the top
contrarian | Stop adding to your {unit}. Start cutting. | cut, don't add
how_to | How to write {one} that sounds like a person worth meeting. | sound like a person
warning | If anyone could put their name on your {unit}, it isn't ready to send. | could anyone have written yours?`,
  },
  {
    field: "study",
    verbs: "write, start",
    countable: `personal statement, college essay, personal essay, statement of purpose, scholarship essay,
      admissions essay, college application`,
    patterns: `
contrarian | Your {unit} doesn't need a tragedy. It needs to sound like you. | no tragedy required
challenge | Cover your name on your {unit}. Could a friend still tell it's yours? | does it sound like you?
mistake | Put the thesaurus down. It isn't helping your {unit}. | put the thesaurus down
curiosity_gap | The real start of your {unit} may be hiding in paragraph two. | start at paragraph two
callout | Think nothing interesting has happened to you? You can still write a great {unit}. | ordinary stories work`,
  },
  {
    field: "work",
    side: "employee",
    verbs: "prepare for, ace, nail, pass, answer, prep for",
    actions: "interview for, ace an interview, nail an interview, prepare for an interview, pass an interview",
    countable: `interview, job interview, coding interview, technical interview, behavioral interview, phone screen,
      panel interview, video interview, case interview, interview question, final interview, second interview,
      system design interview, first interview, phone interview, Zoom interview, group interview, nursing interview,
      teaching interview`,
    uncountable: "interviewing",
    patterns: `
question | When you {do}, what are they really trying to find out? | what they really want
contrarian | Don't memorize answers to {do}. Bring a few good stories. | stories beat scripts
mistake | Trying to {do}? The safe answer is the one they forget. | safe answers get forgotten
how_to | How to {do} without turning into a corporate robot. | don't sound like a robot
callout | If you ramble when you're nervous, here's how to {do} anyway. | for nervous ramblers
question | What are they really trying to find out in {topic}? | what they really want
relatable | The worst part of {topic} is thinking of the perfect answer afterward. | perfect answer, too late
callout | If you ramble when you're nervous, here's how to handle {topic}. | for nervous ramblers
contrarian | Stop memorizing answers for {topic}. Bring a few good stories. | stories beat scripts
curiosity_gap | {topic} [looks|look] very different from the other side of the table. | the hiring side's view
mistake | In {topic}, the safe answer is the one they forget. | safe answers get forgotten`,
  },
  {
    field: "work",
    side: "employee",
    actions: `get a job, find a job, land a job, get hired, get your first job, apply for jobs, job hunt,
      get an internship, find a remote job, get a remote job, land your first job, land an internship,
      find an internship, apply to jobs`,
    uncountable: "job hunting, job searching, job search, the job hunt",
    patterns: `
relatable | You upload your resume, then type it all in again. Welcome to {topic}. | upload it, then retype it
contrarian | In {topic}, one real conversation can beat a pile of applications. | fewer applications, more conversations
callout | If {topic} [feels|feel] like shouting into a void, find the step where you lose them. | find where you lose them
curiosity_gap | {topic} [looks|look] very different from the recruiter's inbox. | the recruiter's view
reassurance | The silence you get from {topic} isn't a verdict on you. | silence isn't a verdict
contrarian | Sending more applications isn't the only way to {do}. | stop mass applying
question | Trying to {do} and hearing nothing? Find the step where you lose them. | find where you lose them
how_to | How to {do} when every posting wants experience you don't have. | when they want experience
mistake | If you want to {do}, stop ruling yourself out before they can. | don't rule yourself out`,
  },
  {
    field: "work",
    verbs: "get, understand, use",
    countable: `raise, pay raise, promotion, bonus, job offer, offer letter, counteroffer, probation period,
      notice period, salary range, salary band, sick day, benefits package, severance package, job title,
      probationary period, exit package, redundancy package`,
    uncountable: `overtime, overtime pay, health benefits, tuition reimbursement, relocation packages, signing bonuses,
      severance pay, paid time off, PTO, commission, sick leave, vacation days, employee benefits, salary, per diem,
      401k match, employer match, total compensation, pay bands, performance bonuses, retention bonuses, severance,
      sick pay, holiday pay, maternity pay`,
    patterns: RAISE_LINES,
  },
  {
    field: "work",
    unchosen: true,
    verbs: "become, work as, get into, break into",
    actions: `work as a, work as an, become an electrician, become a plumber, become a nurse, become a pilot,
      become a teacher, become a firefighter, become a developer, become a software, become a data, become a product,
      become a real estate, become a realtor, become a truck, become a welder, become a lawyer, become a doctor,
      become a paramedic, become a flight, become a personal trainer, become a therapist, become a barber,
      become a tattoo, become a vet, become a mechanic`,
    countable: "apprenticeship, career path, tech career, trade job, ~career",
    uncountable: `nursing, product management, data science, the trades, investment banking, UX design, tech sales,
      truck driving, trucking, cybersecurity careers, social work, paralegal work, firefighting, policing,
      travel nursing, real estate careers, medical coding, voice acting, journalism, academia, bartending, cosmetology,
      barbering, skilled trades, flight training, veterinary medicine, military service, CDL training,
      program management, management consulting, civil engineering, mechanical engineering, electrical engineering,
      technical writing, voiceover work, data entry, virtual assisting, court reporting, real estate sales,
      life coaching, midwifery, paramedicine, librarianship, actuarial science, UX writing, DevRel, developer relations,
      solutions engineering, driving trucks, lifeguarding, zookeeping, refereeing, school bus driving,
      long-haul trucking`,
    patterns: `
myth | Everyone quotes the top pay for {topic}. Ask what beginners make. | ask about starting pay
curiosity_gap | The day-in-the-life videos about {topic} tend to skip the dull parts. | what the videos skip
warning | Before you bet years on {topic}, talk to someone who left. | ask someone who left
callout | Thinking about {topic}? Hear what the first year is really like. | the honest first year
question | You like the idea of {topic}. Would you like an ordinary workday? | would you enjoy ordinary days?
warning | Before you set out to {do}, talk to someone who's done it. | ask someone who's done it
how_to | Want to {do}? Find out what an ordinary day is like first. | see an ordinary day`,
  },
  {
    field: "work",
    side: "employee",
    actions: `quit your job, change careers, switch careers, leave your job, resign, go back to school, change jobs,
      switch jobs, leave corporate, quit corporate, leave teaching, leave nursing, leave academia, quit teaching,
      leave tech, pivot careers, break into tech, get into tech, switch industries, change industries, leave a job,
      quit a job, hand in your notice, take a sabbatical, take a career`,
    countable: "career change, career break, career pivot, career switch, career transition, sabbatical",
    patterns: `
curiosity_gap | Everyone weighs the risk of {topic}. Nobody weighs the risk of staying put. | staying is a risk too
question | {topic}: are you moving toward something, or just away from Monday? | moving toward, or running away?
callout | If you spend Sunday nights planning to {do}, put a date on it. | set a date to act
warning | Before you {do}, work out how many months you can afford to be wrong. | how long will savings last?
callout | If you rehearse {topic} in your head every Sunday night, make a plan instead. | from daydream to plan
reassurance | {topic} [doesn't|don't] erase everything you've already learned. | your experience still counts
how_to | How to think through {topic} before you tell your boss anything. | think before telling your boss`,
  },
  {
    field: "work",
    unchosen: true,
    verbs: "manage, plan, build, improve, navigate",
    actions: `get noticed at work, stand out at work, advance your career, grow your career, manage up,
      manage your boss, get promoted, get a promotion`,
    uncountable: `career growth, career development, career advancement, career planning, professional development,
      visibility at work, executive presence, office politics, managing up, self-promotion, soft skills, upskilling,
      stakeholder management, workplace communication, internal mobility, career goals`,
    patterns: `
curiosity_gap | To {do}, make sure your work is known in rooms you're not in. | be known in their rooms
question | Trying to {do}? Does your boss know what you did last week? | does your boss know?
bold_claim | Good work doesn't speak for itself. That's the first lesson of {topic}. | work doesn't speak for itself
contrarian | "Keep your head down" is terrible advice on {topic}. | don't keep your head down
curiosity_gap | There are unwritten rules to {topic}, and nobody hands them to you. | the unwritten rules
how_to | How to handle {topic} without becoming someone you'd avoid at lunch. | without becoming that person
contrarian | Working harder isn't always enough to {do}. | harder work isn't it
how_to | How to {do} without feeling like a show-off. | without showing off
question | What gets said about you when you're not in the room? {topic} [starts|start] there. | who speaks up for you?`,
  },
  {
    field: "work",
    actions: "work from home, work remotely, work night, work nights, work two, commute",
    countable: "night shift, commute",
    uncountable: "shift work, commuting, on-call shifts, double shifts",
    patterns: `
curiosity_gap | The real cost of {topic} can show up on your day off. | the cost on days off
mistake | When you {do}, the first thing to slip is the thing that keeps you sane. | protect what keeps you sane
question | Can you {do} long term without burning out? Here's what helps. | make it last
warning | Before you {do}, ask someone who's done it for a year. | ask someone a year in
relatable | Here's what people who've never tried it don't get about {topic}. | what outsiders don't get
how_to | How to {do} and still have a life around it. | keep a life outside work
question | What do people who cope well with {topic} do differently? | how people stick with it
callout | New to {topic}? Sort this out in your first month. | your first-month priority`,
  },
  {
    unchosen: true,
    countable: "new job, first job, fresh start, empty nest, midlife crisis, quarter-life crisis",
    uncountable: `adulthood, adulting, midlife, culture shock, freshman year, senior year, post-grad life,
      the first 90 days, the first 30 days, the first 100 days, empty nesting, retirement life, newlywed life,
      college life, dorm life, single life`,
    patterns: `
reassurance | If {x} [has|have] you feeling lost, you're not doing it wrong. | feeling lost isn't failing
curiosity_gap | Everyone has advice about {x}. Nobody mentions the awkward parts. | the awkward parts
question | What would you tell someone about {x} if you didn't have to sound positive? | advice without the sugarcoating
callout | If everyone else seems to have a manual for {x}, they're improvising too. | everyone else is improvising too`,
  },
  {
    field: "work",
    unchosen: true,
    countable: `staff engineer, principal engineer, engineering manager, tech lead, product manager, project manager,
      program manager, scrum master, product owner, chief of staff, executive assistant, middle manager,
      first-time manager, new manager, team lead, junior developer, senior developer, senior engineer,
      software engineer, data analyst, data scientist, data engineer, business analyst, UX designer, account executive,
      SDR, BDR, sales rep, sales manager, account manager, customer success manager, recruiter, HR manager,
      social media manager, community manager, office manager, nurse, nurse practitioner, charge nurse, paramedic,
      pharmacist, flight attendant, truck driver, bartender, barista, line cook, paralegal, social worker, librarian,
      firefighter, foreman, apprentice, intern, receptionist, dispatcher, lineman, dental hygienist, vet tech, CFO, CMO,
      COO, CTO, CEO, site manager, superintendent, estimator, journeyman, crane operator, forklift operator, machinist,
      millwright, ironworker, HVAC tech, technician, warehouse worker, delivery driver, bus driver,
      air traffic controller, sommelier, pastry chef, sous chef, waiter, waitress, housekeeper, concierge, cashier,
      store manager, bank teller, loan officer, underwriter, actuary, auditor, compliance officer, physician assistant,
      medical assistant, CNA, phlebotomist, radiographer, sonographer, EMT, dental assistant, speech therapist,
      occupational therapist, school counselor, school principal, teaching assistant, substitute teacher, professor,
      postdoc, park ranger, zookeeper, lifeguard, police officer, diplomat, curator, archivist, art director,
      creative director, product designer, product marketer, growth marketer, content strategist, solutions architect,
      sales engineer, DevOps engineer, SRE, QA engineer, security analyst, sysadmin, HR business partner,
      founding engineer, technical writer, board member, referee, umpire, mail carrier, hospital porter, security guard,
      school nurse, tour guide, caretaker, janitor, zoo keeper, air steward`,
    patterns: `
curiosity_gap | The job description for {one} leaves out most of the job. | what the description omits
myth | Everyone thinks they know what {many} do all day. | what they really do
question | What separates a good {unit} from a great one? It isn't what you'd guess. | good vs great
bold_claim | The best {bare} are great at something that's never in the job ad. | never in the job ad
callout | New {unit}? Here's what nobody will have time to tell you. | what nobody has time for
mistake | New {bare} don't have to prove everything in week one. | don't prove it week one`,
  },
  {
    field: "work",
    side: "employee",
    verbs: "get, land, find, start",
    countable: "internship",
    patterns: `
curiosity_gap | The real interview starts on the first day of your {unit}. | the interview never ended
mistake | An easy mistake during {one} is being too polite to ask for work. | ask for real work
how_to | How to turn {one} into a job offer. | turn it into an offer
reassurance | Nobody expects you to know everything during {one}. Ask, and write it down. | just write it down
question | What will you be able to show when your {unit} ends? | what will you show?`,
  },
  {
    field: "work",
    unchosen: true,
    side: "employee",
    verbs: "explain, handle",
    countable: "resume gap, career gap, employment gap, CV gap",
    patterns: `
reassurance | {one} isn't a confession. Stop explaining it like one. | it isn't a confession
how_to | One sentence is all you need for {one}. Here it is. | one sentence is enough
mistake | The longer you talk about your {unit}, the bigger it looks. | keep it short
question | What are they really asking when they bring up your {unit}? | what are they really asking?
myth | {one} may bother you more than it bothers a good manager. | it bothers you more`,
  },
];
