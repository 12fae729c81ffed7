import type { Kind } from "../kind.ts";

const WORK_PROCESS_LINES = `
question | If {many} became optional tomorrow, who would still bother? | if optional, who'd bother?
challenge | Name one thing that got better because of {many}. Take your time. | what has actually improved?
contrarian | Another template won't fix {many}. An honest conversation might. | a new template won't help
how_to | How to make {many} useful to the people on the receiving end. | make the process useful
mistake | {many} [goes|go] wrong when ticking the box becomes the goal. | ticking boxes misses the point
callout | If your team goes quiet when {many} [comes|come] up, that's your feedback. | your team's silence is feedback
question | What behavior [does|do] {many} really reward? Your team may already know. | what really gets rewarded?`;

const LEADERSHIP_LINES = `
mistake | With {topic}, being vague feels kind, and your team pays for it. | being vague isn't kind
contrarian | Another book on {topic} won't have the hard conversation for you. | have the hard conversation
question | You think you've got {topic} covered. Would your team say so? | good? would your team agree?
mistake | When you {do}, being vague feels kind and costs your team more. | being vague isn't kind
callout | Got promoted and left to work out how to {do}? Start here. | promoted, but never trained?
question | You think you know how to {do}. Would your team agree? | good? would your team agree?
callout | If you got promoted and were left to work out {topic} alone, start here. | promoted, but never trained?
how_to | How to {do} without becoming the boss you used to complain about. | don't become your worst boss`;

export const MANAGING: readonly Kind[] = [
  {
    field: "work",
    verbs: "run, lead, hold, do, improve",
    countable: `meeting, standup, stand-up, retro, retrospective, all-hands, offsite, brainstorm, town hall, kickoff,
      sprint review, daily scrum, team huddle, board meeting, video call, conference call, kickoff meeting,
      project kickoff, weekly sync, weekly check-in, daily huddle`,
    patterns: `
question | If you canceled your {bare}, who would notice? | if canceled, who would notice?
challenge | Name one decision that came out of your last {unit}. | did yours decide anything?
bold_claim | If the real conversation starts after your {unit} ends, that's the problem. | real talk only happens afterward?
how_to | How to run {one} that people would attend if it were optional. | make it worth attending
mistake | If one person does all the talking in your {unit}, it could have been a document. | one talker? send a document
contrarian | A better agenda won't save your {unit}. A clear reason to be there might. | purpose before agenda
relatable | Your {unit} just ended and nobody's sure what happens next. | so what happens next?`,
  },
  {
    field: "work",
    verbs: "run, do, write, set, give, improve, fix, conduct",
    countable: `stay interview, employee handbook, career ladder, org chart, daily check-in, timesheet, expense report,
      budget review, QBR, roadmap, SOP, training program, quarterly review, feedback form, competency framework,
      scorecard, RFP, approval process, hiring process, interview process, onboarding checklist, wellness program,
      mentorship program, project plan, risk register, Gantt chart, product backlog, user story, comp plan,
      sales comp plan, commission plan, bonus structure, territory plan, account plan, sales playbook, SLA, RACI,
      decision log, project charter, PRD, product spec, product roadmap, business review, leveling framework,
      referral bonus, internship program, buddy system, mentoring program, ERG, suggestion box, code of conduct,
      style guide, brand guide, company wiki, annual budget, handover note, sales leaderboard`,
    uncountable: `goal setting, performance management, agile, scrum, sprint planning, Kanban, budgeting season,
      annual planning, strategic planning, quarterly planning, employee recognition, knowledge transfer, handoffs,
      team building, time tracking, succession planning, change management, project management, documentation,
      offboarding, employee training, leadership training, sales training, corporate training, story points,
      backlog grooming, capacity planning, workforce planning, knowledge management, process improvement, Six Sigma,
      lean manufacturing, data governance, internal communications, stack ranking, prioritization,
      digital transformation, resource planning, sales enablement, RevOps, toolbox talks, continuous improvement,
      learning and development, DEI training, ~surveys, sales process, lead routing, lead qualification, MEDDIC,
      pipeline reviews, deal reviews, win-loss analysis, CRM hygiene, headcount planning, compensation planning,
      job leveling, talent reviews, skills assessments, people analytics, scenario planning, FP&A, internal audits,
      cross-functional collaboration, agile transformation, sprint estimation, design reviews, design critiques,
      design sprints, hackathons, take-home assignments, brand guidelines, sales territories, security audits,
      SOC 2 audits, compliance audits, internal transfers, sales quotas, quota setting, forecasting, sales forecasting,
      internal documentation, process documentation, safety training, compliance training, manager training,
      standard operating procedures, billable hours, phishing training`,
    patterns: WORK_PROCESS_LINES,
  },
  {
    field: "work",
    verbs: "run, do, write, give, prepare for, conduct",
    countable: `performance review, annual review, appraisal, performance appraisal, 360 review, mid-year review,
      self-evaluation, self-review`,
    family: WORK_PROCESS_LINES,
    patterns: `
bold_claim | If anything in {one} comes as a surprise, the feedback came too late. | no surprises allowed
question | [Does|Do] your {bare} measure the whole year, or just the part people remember? | whole year, or last month?
relatable | It's {mod} season, and nobody can remember what they did in February. | what happened in February?
mistake | A lot of what decides {one} happens long before the meeting. | decided before the meeting`,
  },
  {
    field: "work",
    verbs: "run, lead, do, improve",
    countable: "1:1, 1-on-1, one-on-one meeting, skip-level, skip-level meeting, one on one",
    patterns: `
curiosity_gap | The real topic of {one} tends to come up just as time runs out. | the last minutes matter
bold_claim | If your {unit} is a status update, you're wasting the best meeting of the week. | not a status update
question | Who does most of the talking in your {bare}? It shouldn't be the boss. | who does the talking?
mistake | Every {unit} you cancel tells someone where they rank. | canceling sends a message
how_to | One question can get you past "everything's fine" in {one}. | get past "everything's fine"
contrarian | Stop bringing your agenda to {many}. Ask for theirs. | ask for their agenda`,
  },
  {
    field: "work",
    verbs: "improve, fix, run, design",
    actions: "onboard",
    uncountable: "onboarding, employee onboarding, new hire onboarding, remote onboarding",
    family: WORK_PROCESS_LINES,
    patterns: `
challenge | Want the truth about your {unit}? Ask your newest arrival what confused them. | ask your newest arrival
mistake | Cramming all of {topic} into day one is a good way to have it forgotten. | don't cram day one
bold_claim | A welcome email and a list of links isn't {topic}. | links aren't enough
mistake | When you {do}, cramming it all into day one gets it forgotten. | not all on day one
how_to | How to {do} so nobody spends week one feeling lost. | nobody feels lost`,
  },
  {
    field: "work",
    verbs: "build, make, design, create, present",
    countable: `dashboard, status report, status update, weekly report, quarterly report, board report, slide deck,
      presentation, spreadsheet, executive summary, slideshow, infographic, chart, business case, project proposal,
      sales deck, sales proposal, monthly report, annual report, client report, sales report, pie chart, bar chart`,
    uncountable: "analytics, reporting",
    patterns: `
contrarian | Your {unit} [doesn't|don't] need more detail. [It needs|They need] a point. | less detail, clearer point
question | What decision is your {unit} supposed to help someone make? | what decision does yours support?
challenge | If you stopped sharing your {unit}, who would ask for [it|them]? | would anyone miss yours?
mistake | You can build exactly the {unit} they asked for and still have nobody use it. | requested, then never used
how_to | How to build {one} that a busy person understands at a glance. | clear at a glance`,
  },
  {
    field: "work",
    countable: `work week, workweek, open office, hiring freeze, reorg, dress code policy, PTO policy, vacation policy,
      remote work policy, sick leave policy, expense policy, workday, work day, four-day week, open door policy`,
    uncountable: `remote work, hybrid work, working from home, return to office, unlimited PTO, pay transparency,
      salary transparency, parental leave, flexible hours, async work, hot desking, RTO, hybrid schedules,
      flexible working, remote teams, distributed teams, asynchronous work, employee monitoring, no-meeting days,
      open-plan offices, office mandates, summer Fridays, job sharing, office perks, offshoring, outsourcing,
      flat hierarchies, pay equity, pay gaps`,
    patterns: `
warning | The people deciding on {topic} are rarely the ones who live with the result. | who lives with the result?
question | Who [does|do] {topic} really work for, and who quietly pays? | who really pays?
bold_claim | {topic} can show you every management problem you already had. | a test of your management
contrarian | The argument about {topic} may really be an argument about trust. | really an argument about trust?
challenge | How would you know whether {topic} helped or hurt? | how would you measure success?`,
  },
  {
    field: "work",
    unchosen: true,
    verbs: "improve, build",
    uncountable: `company culture, work-life balance, employee retention, employee engagement, diversity,
      workplace culture, team culture, company values, core values, employee wellbeing, employee experience,
      employer branding, employer brand, team morale, morale, inclusion, belonging, DEI, safety culture,
      feedback culture, talent retention, staff retention, psychological safety, workplace diversity`,
    patterns: `
bold_claim | Your team learns about {topic} from what you let slide. | what you let slide
question | Would your newest hire describe your {unit} the way your leaders do? | would new hires agree?
contrarian | Another slogan won't improve {topic}. Look at what gets rewarded. | slogans won't fix it
challenge | Name one thing your company did about {topic} this year. | what has actually changed?
mistake | Asking people about {topic} and then changing nothing is a message too. | don't ask, then do nothing
how_to | How to work on {topic} when you only run one team. | what one manager can do`,
  },
  {
    field: "work",
    verbs: "give, improve",
    actions: `manage, motivate, coach, build a team, run a team, become a manager, be a manager, lead a team,
      lead people, lead through, lead remote, lead a remote, lead without, mentor a, mentor junior,
      train a new employee, train new employees, train new hires, train your staff, train your team, train staff,
      train a new hire`,
    uncountable: `leadership, management, mentoring, mentorship, accountability, teamwork, conflict resolution,
      people management, team management, servant leadership, team leadership, remote management, middle management,
      leadership skills, leadership styles, team motivation, coaching skills, manager coaching, coaching employees,
      team accountability`,
    patterns: LEADERSHIP_LINES,
  },
  {
    field: "work",
    actions: "delegate",
    uncountable: "delegation, delegating, micromanagement, micromanaging",
    family: LEADERSHIP_LINES,
    patterns: `
how_to | How to {do} without hovering or disappearing. | don't hover, don't vanish
relatable | You'd {do}, but it's faster to do it yourself. That's the trap. | "faster if I do it"
question | When you {do}, do they know what done looks like? | define what done means
relatable | "It's faster if I do it myself" is where your trouble with {topic} starts. | "faster if I do it"
challenge | Take a week off and see what stops. That's the real test of {topic}. | what stops when you're away?
mistake | If you {do} and then redo it all at night, your team has noticed. | they know you redo it
contrarian | To {do}, hand over the result and let go of the method. | give the result, not steps`,
  },
  {
    field: "work",
    verbs: "give, deliver, ask for, take",
    actions: "give honest feedback, give constructive, give feedback",
    uncountable: "feedback, constructive criticism, negative feedback, radical candor",
    patterns: `
mistake | When you {do}, being vague feels kind and helps nobody. | vague isn't kind
how_to | How to {do} so it gets heard instead of defended against. | get it heard
question | About to {do}? Can you name one specific example? | bring one example
warning | The longer you wait to {do}, the harder it gets to hear. | don't sit on it
mistake | With {topic}, being vague feels kind and helps nobody. | vague isn't kind
contrarian | With {topic}, one specific example beats a page of adjectives. | one example wins
callout | If the thought of {topic} makes your stomach drop, start with this sentence. | start with this sentence
curiosity_gap | With {topic}, timing can matter as much as the words. | timing matters too`,
  },
  {
    field: "work",
    actions: "hire, recruit, interview candidates, screen candidates",
    uncountable: `hiring, recruiting, recruitment, talent acquisition, technical hiring, campus recruiting,
      resume screening, skills-based hiring, structured interviews, culture fit, employee referrals, headhunting,
      staffing`,
    patterns: `
question | Is your approach to {topic} finding the best person, or the best talker? | best worker or best talker?
mistake | With {topic}, moving slowly is how you lose the person you wanted. | slow loses the best people
bold_claim | Your best candidates are judging how you handle {topic}, and they have other offers. | candidates judge you too
question | Ready to {do}? Could you describe the job in one sentence? | the job in one sentence
contrarian | When you {do}, trust their past work over a great feeling. | trust work over gut feeling
warning | Before you {do}, write down what a good result looks like. | define a good result first
contrarian | "Great gut feeling" is not a process for {topic}. | gut feeling isn't a process
how_to | How to {do} without falling for a great talker. | see past a smooth talker
challenge | Look at {topic} as a candidate. Would you put up with it? | see it as a candidate`,
  },
  {
    field: "work",
    actions: `let someone go, let an employee go, lay off, deliver bad news, give negative feedback, give bad news,
      fire someone, fire an employee, fire a client, fire a friend, fire your, reject a candidate`,
    patterns: `
how_to | How to {do} and leave their dignity intact. | leave their dignity intact
mistake | When you have to {do}, a long windup makes it worse for them. | skip the windup
bold_claim | If you have to {do}, being clear is the kind thing. | clear is kind
question | Before you {do}, ask yourself: will this come as a surprise? | will the news blindside them?
callout | Dreading having to {do}? Write your first sentence down. | write your first sentence down`,
  },
  {
    field: "work",
    verbs: "run, conduct, do",
    countable: "exit interview, exit survey",
    family: WORK_PROCESS_LINES,
    patterns: `
bold_claim | By the time you get to {one}, you're months too late to ask. | months too late
question | Would you tell the whole truth in {one} if you still needed the reference? | why would they be honest?
curiosity_gap | What people say in {many} and what they tell their friends can be two different stories. | two different stories`,
  },
  {
    field: "work",
    verbs: "run, send",
    countable: "engagement survey, employee survey, pulse survey",
    family: WORK_PROCESS_LINES,
    patterns: `
mistake | Run {one}, change nothing, and you've taught everyone not to bother. | ask, then act
question | Does your team believe that {unit} is anonymous? | do they think it's anonymous?`,
  },
  {
    field: "work",
    verbs: "set, write, use",
    countable: "OKR, KPI, quarterly goal, SMART goal, team goal",
    family: WORK_PROCESS_LINES,
    patterns: `
challenge | Ask your team to name this quarter's {bare} without looking. | can anyone name them?
mistake | If everything made it into your {bare}, you haven't chosen anything. | you haven't chosen anything
relatable | You set {many} in January and rediscover them the week before the review. | set, forgotten, rediscovered`,
  },
  {
    field: "work",
    unchosen: true,
    side: "employee",
    countable: "performance improvement plan, PIP, written warning",
    patterns: `
question | Is {one} a real second chance, or just paperwork before the exit? | second chance or paperwork?
bold_claim | If {one} comes as a surprise, the manager skipped a conversation. | it shouldn't be a surprise
list | If you've been handed {one}, get these things in writing. | get this in writing
mistake | {one} with vague goals can't be passed. | vague goals can't be met
curiosity_gap | Here's what {one} looks like from the other side of the desk. | the other side's view`,
  },
  {
    field: "work",
    verbs: "write, improve",
    countable: "job description, job ad, job posting, job advert",
    patterns: `
contrarian | Delete every line of your {unit} that any other company could have written. | delete the boilerplate
challenge | Would your best employee have applied to your {unit}? | would your best apply?
mistake | Every extra requirement in {one} can scare off someone who could do the job. | cut the wish list
question | Does your {unit} say what this person will do on a Tuesday? | what's a normal Tuesday?
bold_claim | {one} is an ad. Does yours read like a warning? | write it like an ad`,
  },
];
