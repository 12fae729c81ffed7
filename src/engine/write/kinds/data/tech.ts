import type { Kind } from "../kind.ts";

export const GEAR = `
comparison | Cheap {bare} vs expensive ones: where does the extra money stop mattering? | when is pricier worth it?
warning | Before you buy {one}, read the reviews from people who've had [one|them] a while. | read long-term reviews first
question | Do you need {one}, or have you just watched too many reviews? | needed, or just tempting?
mistake | The easiest way to overspend on {one} is paying for a feature you'll never notice. | don't pay for unused features
how_to | How to choose {one} without learning a whole new vocabulary. | choose without the jargon
list | What matters in {one}, what's nice to have, and what's pure marketing. | what really matters
contrarian | The best {unit} for you probably [isn't|aren't] the [one|ones] topping the lists. | top-rated may not suit you
callout | If you've had {one} in your cart for weeks, let's settle it. | still undecided? let's settle it
relatable | You only wanted {one}. Now you have a comparison spreadsheet. | deep in comparison spreadsheets?
curiosity_gap | What you'll love or hate about {one} may not be in the product description. | what product pages leave out
myth | Which {mod} upgrades will you notice, and which only show up on the receipt? | which upgrades will you notice?
challenge | Before you upgrade your {unit}, name what the new [one|ones] would fix. | what would upgrading fix?
question | {pair}: which one's flaws would bother you less every day? | whose flaws bother you less?
comparison | {vs}, judged on a normal day instead of a spec sheet. | judged on real use`;

export const TECH: readonly Kind[] = [
  {
    field: "tech",
    verbs: "buy, choose, pick, upgrade",
    countable: `keyboard, heat press, drill press, machine, maker, gadget, device, sensor, tracker, scanner, adapter,
      dock, hard drive, modem, smart speaker, e-ink tablet, stylus, mousepad, keycap, office desk, chair, lamp, fan,
      heater, cooler box, wallet, umbrella, alarm clock, cargo bike, gravel bike, road bike, skateboard, canoe,
      paddleboard, bike lock, bike trainer, heart rate monitor, lifting belt, pull-up bar, running watch, hiking pole,
      rain jacket, massage gun, weighted blanket, computer monitor, ultrawide monitor, gaming monitor, gaming mouse,
      camera lens, Bluetooth speaker, pickleball paddle, flip phone, dumb phone, drawing tablet, record player,
      label maker, rowing machine, exercise bike, squat rack, weighted vest, yoga mat, foam roller, fishing rod,
      surfboard, snowboard, wetsuit, headlamp, flashlight, water bottle, pocket knife, multitool, typewriter, metronome,
      tuner, capo, synthesizer, amp, guitar pedal, metal detector, microscope, laser cutter, ring light, VR headset,
      dive watch, mechanical watch, notebook, mouse, monitor, laptop, tablet, phone, smartphone, smartwatch,
      fitness tracker, smart ring, camera, lens, microphone, mic, webcam, speaker, soundbar, projector, router, printer,
      3D printer, drone, e-reader, graphics card, PC, GPU, SSD, NAS, TV, headset, console, controller, turntable,
      power bank, smart plug, surge protector, extension cord, smart bulb, roof rack, bike rack, running belt,
      hydration vest, spice rack, shoe rack, drying rack, home safe, blood pressure cuff, thermometer, bathroom scale,
      white noise machine, sleep mask, neck pillow, shower head, mesh router, USB hub, docking station, laptop stand,
      monitor arm, stream deck, audio interface, mixer, light meter, tire inflator, jump starter, wheelbarrow,
      garden hose, hedge trimmer, pruner, trowel, workbench, clamp, wrench, screwdriver, hammer, tape measure,
      multimeter, nail gun, router table, jigsaw, charger, dash cam, tripod, gimbal, telescope, standing desk,
      office chair, walking pad, treadmill, bike, e-bike, bicycle, scooter, fountain pen, sewing machine, iPhone, Mac,
      Pixel, Vitamix, KitchenAid, Traeger, Thermomix, Nespresso, iPad, MacBook, Kindle, Apple Watch, Steam Deck,
      Chromebook, Raspberry Pi, GoPro, Peloton, Garmin, Oura Ring, PS5, Xbox, Nintendo Switch, racket, paddle,
      golf club, helmet, suitcase, carry-on`,
    uncountable: "headphones, earbuds, running shoes, shoes, binoculars, dumbbells, skis, luggage, gear, AirPods",
    patterns: GEAR,
  },
  {
    field: "business",
    verbs: "use, set up, implement, choose, migrate to, switch to",
    countable: "CRM, ERP, help desk, tech stack",
    uncountable: "software, marketing automation",
    names: `HubSpot, Basecamp, Smartsheet, Freshdesk, Zoho, Gusto, Rippling, BambooHR, DocuSign, Okta, Mixpanel,
      Amplitude, ActiveCampaign, ConvertKit, Kajabi, WooCommerce, FreshBooks, Google Workspace, Microsoft 365, Procore,
      Epic, Salesforce, Jira, Asana, ClickUp, Trello, Airtable, Slack, Microsoft Teams, Zoom, Zendesk, Intercom,
      QuickBooks, Xero, Mailchimp, Klaviyo, Zapier, Workday, NetSuite, SAP, Stripe, Confluence, SharePoint, Pipedrive,
      Marketo, Tableau, Power BI, Looker, Google Analytics, GA4, Calendly, Linear,
      Semrush, Ahrefs, ServiceNow, Gong, monday.com, n8n`,
    patterns: `
question | How much of {x} are you paying for and never opening? | paying for unused features?
bold_claim | {x} won't fix a messy process. It'll just make the mess faster. | won't fix a messy process
warning | Before you upgrade {x}, find out what your team does outside it. | find the workarounds before upgrading
callout | If your team keeps a secret spreadsheet next to {x}, ask them why. | why the secret side spreadsheet?
challenge | Could a new hire make sense of your {unit} setup without a tour? | could a new hire cope?
comparison | {x} in the demo vs {x} after a year of everyone adding things. | the demo vs year one
contrarian | Thinking of leaving {x}? Your problems may move with you. | switching may not fix things
how_to | How to clean up {x} without breaking what people rely on. | clean up safely
mistake | The {mod} shortcut you take in week one can be the one you live with for years. | setup shortcuts can last years
question | {pair}: which one will your team still be using next year? | which will your team use?
warning | {pair}? Price it for the team you'll have next year. | price for next year's team`,
  },
  {
    field: "tech",
    verbs: "use, learn, set up, master, get started with",
    countable: "pivot table, Notion template, Excel formula, Excel macro, Canva template, keyboard shortcut",
    names: `Excel, VLOOKUP, XLOOKUP, Git, GitHub, InDesign, Logic Pro, Audacity, OBS, SketchUp, SolidWorks, Fusion 360,
      Revit, Miro, Scrivener, Microsoft Word, Cricut, MATLAB, Google Sheets, Notion, Obsidian, Canva, Figma, Webflow,
      WordPress, Squarespace, Wix, Photoshop, Lightroom, Illustrator, Premiere Pro, Final Cut, DaVinci Resolve, CapCut,
      Procreate, PowerPoint, Outlook, Gmail, Google Docs, Google Calendar, Google Drive, Evernote, OneNote, Ableton,
      FL Studio, GarageBand, AutoCAD, After Effects, Unity, Unreal Engine, Godot, VS Code, Vim, Linux, Windows, macOS,
      iOS, Android`,
    patterns: `
question | What are you still doing the slow way in {many}? | still working the slow way?
callout | If you taught yourself {many}, you may have skipped something that saves real time. | what self-taught users skip
contrarian | You don't need to know everything about {many}. You need the handful of things you'll use daily. | learn only the daily essentials
relatable | You opened {x} to get something done and spent the hour fiddling instead. | all fiddling, no finishing
how_to | How to get useful with {many} without sitting through a whole course. | get useful without a course
mistake | The habit that feels fastest in {many} can be the one you're cleaning up later. | fast now, mess later
comparison | How a beginner and a pro tackle the same job in {many}. | beginner vs pro
challenge | Pick the thing you repeat most in {many}. There's likely a shorter way. | shortcut your most repeated task
question | {pair}: which one will you still open once the novelty's gone? | which will you keep using?`,
  },
  {
    field: "tech",
    verbs: "use, build, write, try",
    actions: "automate, prompt, use ai, use chatgpt",
    countable: "AI agent, AI tool, chatbot, LLM, prompt",
    uncountable: "AI, artificial intelligence, generative AI, prompt engineering, automation, vibe coding, RAG",
    names: "ChatGPT, Claude, Gemini, Copilot, Midjourney, Cursor, Perplexity",
    patterns: `
question | [Is|Are] {topic} saving you time, or just moving it to checking the output? | really saving you time?
list | {topic}: what to hand over, and what to keep doing yourself. | what to delegate, what not
comparison | {topic} in the demo vs {topic} on your real work. | the demo vs your work
warning | With {topic}, the dangerous result is the one that looks right. | wrong answers can look right
challenge | Test {topic} on something you know inside out. Then decide how far to trust [it|them]. | test on what you know
callout | If you tried {topic} once and got something bland, look at what you put in. | bland results? check your input
myth | {topic}: what's useful today, and what's still a sales pitch. | useful or sales pitch?
contrarian | Don't start with {topic}. Start with the task you hate most. | task first, tool second`,
  },
  {
    field: "engineering",
    verbs: "learn, use, write, master, start",
    actions: "code, learn to code",
    uncountable: `coding, programming, web development, regex, recursion, algorithms, data structures, async, pointers,
      machine learning`,
    names: `Python, Elixir, Haskell, Scala, Clojure, Zig, Lua, Perl, Laravel, FastAPI, PyTorch, PowerShell, Solidity,
      SwiftUI, Arduino, JavaScript, TypeScript, Rust, Go, Golang, Java, Kotlin, Swift, Ruby, PHP, SQL, HTML, CSS, C++,
      C#, React, Vue, Svelte, Angular, Next.js, Node.js, Django, Rails, Flutter, Tailwind, Bash`,
    patterns: `
callout | If {topic} [makes|make] sense in the tutorial and vanishes in a blank file, start here. | lost without the tutorial?
question | Your {mod} code works. Could you explain why? | could you explain your code?
contrarian | Close the tutorial. You'll learn more about {topic} by breaking something. | learn by breaking things
mistake | The {mod} habit that feels clever today could be next year's bug. | clever now, bug later
list | {topic}: what to learn first, and what you can safely ignore for now. | what to learn first
how_to | How to get unstuck with {topic} before you paste the error anywhere. | get unstuck on your own
curiosity_gap | If {topic} still [feels|feel] confusing, you may be missing just one idea. | one idea away from clicking?
relatable | You fixed the {mod} error, you don't know how, and you're afraid to touch it. | fixed, but no idea how
contrarian | {pair}? Pick the one that builds the thing you want to build. | choose by your project`,
  },
  {
    field: "engineering",
    verbs: "use, run, set up, deploy, migrate to, adopt, scale, learn",
    countable: `microservice, monolith, monorepo, data pipeline, data warehouse, message queue, load balancer,
      feature flag`,
    uncountable: `autoscaling, serverless, caching, observability, monitoring, logging, cloud computing, self-hosting,
      infrastructure as code, sharding, DevOps, CI/CD, DNS`,
    names: `Kubernetes, Ansible, Jenkins, GitHub Actions, RabbitMQ, DynamoDB, Cassandra, ClickHouse, DuckDB, BigQuery,
      Vercel, Cloudflare, Heroku, gRPC, OAuth, WebSockets, WebAssembly, Istio, OpenTelemetry, Nix, Proxmox, Docker,
      Terraform, AWS, Azure, GCP, Kafka, Redis, Postgres, PostgreSQL, MySQL, MongoDB, SQLite, GraphQL, Elasticsearch,
      Snowflake, Databricks, Airflow, Nginx, Lambda, Helm, Prometheus, Grafana, Datadog, Firebase, Supabase`,
    patterns: `
question | Do you need {many}, or do you just want [it|them] on your resume? | real need, or resume padding?
warning | Before you adopt {many}, decide who gets paged when [it breaks|they break]. | decide who gets paged
comparison | {many} in the conference talk vs {many} during an incident. | conference talk vs real incident
challenge | If the one person who understands your {unit} setup left, what would break first? | what if your expert left?
mistake | The {mod} default you never changed could be waiting for your busiest day. | check your defaults
bold_claim | Getting {many} running is the cheap part. The upkeep is the real bill. | upkeep is the real cost
how_to | How to tell whether {many} solved your problem or just moved it. | problem solved, or just moved?
contrarian | You may not have the problem {many} [was|were] built to solve. | you may not need this`,
  },
  {
    field: "engineering",
    actions: "debug, refactor, deploy, migrate",
    countable: "code review, pull request, unit test, postmortem, outage",
    uncountable: `on-call, tech debt, technical debt, legacy code, refactoring, debugging, testing, pair programming,
      code comments, stack traces, git branches, commit messages, merge conflicts, flaky tests, error handling,
      code coverage, dependency updates, versioning, runbooks, incident response, design docs, clean code, open source,
      accessibility, TDD, cloud costs, system design`,
    patterns: `
question | What does your team say about {topic}, and what does it do under a deadline? | what happens under deadline pressure?
bold_claim | How a team handles {topic} tells you more than its architecture diagram. | a window into your team
contrarian | Another tool won't fix {topic}. Look at what your team gets rewarded for. | another tool won't fix this
mistake | With {topic}, "we'll come back to it" is where the trouble starts. | beware "we'll fix it later"
how_to | How to explain {topic} to the person who sets the deadlines. | explain it to your manager
callout | If {topic} always [lands|land] on the same person, you have a bigger problem. | always left to one person?`,
  },
  {
    field: "tech",
    verbs: "use, set up, spot, avoid, protect",
    countable: "password manager, password, passkey, VPN, backup, scam, data breach, deepfake",
    uncountable: `cybersecurity, phishing, two-factor authentication, 2FA, 2-factor authentication, ransomware,
      identity theft, privacy, security, encryption, fraud`,
    patterns: `
warning | The worst day to learn about {many} is the day something goes wrong. | learn before something goes wrong
question | Think you're too careful to worry about {many}? What about when you're tired and rushed? | careful even when tired?
how_to | {many}, explained simply enough to pass on to your parents. | simple enough for your parents
list | {many}: the one thing to do today, and what can wait for the weekend. | one thing to do today
myth | "Nobody would bother with me" is a risky way to think about {many}. | anyone can be a target
challenge | {many}: how well protected are you right now? Let's check. | how protected are you?`,
  },
  {
    verbs: "play, get better at, win, win at, learn, beat, start",
    actions: "win at",
    countable: "board game, video game, chess opening, gambit, endgame, crossword, puzzle",
    uncountable: `chess, rummy, cribbage, dominoes, pinball, tabletop games, escape rooms, trivia, Rubik's cube, poker,
      mahjong, sudoku, gaming, speedrunning, fantasy football, backgammon, esports`,
    names: `Minecraft, the Sicilian Defense, the London System, the Caro-Kann, Skyrim, Dark Souls, Hollow Knight,
      Mario Kart, Rocket League, Apex Legends, Counter-Strike, World of Warcraft, Genshin Impact, Terraria, Factorio,
      Tetris, GTA, Magic the Gathering, Fortnite, Roblox, Valorant, Elden Ring, Stardew Valley, Zelda,
      League of Legends, Call of Duty, Overwatch, Animal Crossing, The Sims, Baldur's Gate, Pokemon,
      Dungeons and Dragons, D&D, Catan, Warhammer, Wordle, Scrabble`,
    patterns: `
question | All those hours in {topic}, and you still make the same mistake. Know which one? | still making the same mistake?
mistake | The move that feels safest in {topic} may be what's holding you back. | playing safe may cost you
comparison | What veterans notice in {topic} that beginners miss. | what veterans notice
contrarian | To get better at {topic}, play a little less and review what went wrong. | play less, review more
callout | If you bounced off {topic} the first time, you may have started in the wrong place. | worth a second try
relatable | You said "one more go" at {topic}, and now the birds are singing. | "one more go" until sunrise
list | {topic}: what to learn first, and what to ignore until later. | learn this first`,
  },
  {
    field: "tech",
    verbs: "use",
    countable: "app",
    names: `Duolingo, Netflix, Spotify, Uber, Lyft, DoorDash, Yelp, Zillow, TurboTax, Raycast, Booking.com, Expedia,
      Hopper, Skyscanner, Tripadvisor, Glassdoor, Indeed, Mint, Monarch, Acorns, Coinbase, BeReal, Telegram, WhatsApp,
      Discord, Venmo, PayPal, Audible, Instacart, Grammarly, Babbel, Coursera, Skillshare, Khan Academy, Libby,
      AllTrails, Zwift, Calm, Nextdoor, Turo, Google Maps, Waze, Revolut, Monzo, Cash App, Zelle, Credit Karma,
      Rocket Money, HelloFresh, ClassPass, Strava, Anki, Todoist, MyFitnessPal, Headspace, Goodreads, Letterboxd, Whoop,
      Fitbit, Robinhood, Noom, Quizlet`,
    patterns: `
question | [Is|Are] {many} still useful to you, or just a habit? | useful, or just a habit?
list | What {many} [is|are] great for, and what [it'll|they'll] never do for you. | strengths and limits
question | If {many} disappeared tomorrow, what would you really miss? | what would you really miss?
how_to | How to get more out of {many} without spending more time on your phone. | more value, less screen time
warning | Before you rely on {x}, see how the alternatives compare. | compare the alternatives first
mistake | It's easy to stick with the default settings on {many} and never look again. | check your default settings`,
  },
];
