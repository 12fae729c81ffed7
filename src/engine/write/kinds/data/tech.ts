import type { Kind } from "../kind.ts";

export const GEAR = `
comparison | Cheap {bare} vs expensive ones: where does the extra money stop mattering? | where price stops mattering
warning | Before you buy {one}, find out what owners complain about a year later. | read the year-later complaints
question | Do you need {one}, or have you just watched too many reviews? | need, or too many reviews?
mistake | The easiest way to overspend on {one} is paying for a feature you'll never notice. | features you'll never notice
how_to | How to choose {one} without learning a whole new vocabulary. | skip the jargon
list | What matters in {one}, what's nice to have, and what's pure marketing. | what really matters
contrarian | The best {unit} for you probably [isn't|aren't] the [one|ones] topping the lists. | skip the best-of lists
callout | If you've had {one} in your cart for weeks, let's settle it. | still in your cart?
relatable | You only wanted {one}. Now you have a comparison spreadsheet. | now there's a spreadsheet
curiosity_gap | What you'll love or hate about {one} isn't on the spec sheet. | not on the spec sheet
myth | Which {mod} upgrades can you feel, and which only show up on the receipt? | upgrades you can feel
challenge | Before you upgrade your {unit}, name what the new [one|ones] would fix. | what would it fix?
question | {pair}: which one's flaws would bother you less every day? | which flaws bother less?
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
question | How much of {x} are you paying for and never opening? | paying for what you skip
bold_claim | {x} won't fix a messy process. It'll just make the mess faster. | a faster mess
warning | Before you upgrade {x}, find out what your team does outside it. | check before you upgrade
callout | If your team keeps a secret spreadsheet next to {x}, ask them why. | the secret spreadsheet
challenge | Could a new hire make sense of your {unit} setup without a tour? | the new-hire test
comparison | {x} in the demo vs {x} after a year of everyone adding things. | the demo vs year one
contrarian | Thinking of leaving {x}? Your problems may be packing their bags too. | problems move with you
how_to | How to clean up {x} without breaking what people rely on. | clean up safely
mistake | The {mod} shortcut you take in week one is the one you live with for years. | week-one shortcuts last
question | {pair}: which one will your team still be updating next year? | which will get used?
warning | {pair}? Price it for the team you'll have next year. | price next year's team`,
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
question | What are you still doing the slow way in {many}? | still the slow way?
callout | If you taught yourself {many}, you probably skipped something that saves real time. | what self-taught users skip
contrarian | You don't need to learn all of {many}. You need the handful of things you'll use daily. | learn just the handful
relatable | You opened {x} to get something done and spent the hour fiddling instead. | fiddling, not finishing
how_to | How to get useful with {many} without sitting through a whole course. | skip the course
mistake | The habit that feels fastest in {many} is the one you'll be cleaning up later. | fast now, mess later
comparison | A beginner and a pro get the same job in {many}. Watch where they differ. | beginner vs pro
challenge | Pick the thing you repeat most in {many}. There's likely a shorter way. | find the shorter way
question | {pair}: which one will you still open once the novelty's gone? | which will you open?`,
  },
  {
    field: "tech",
    verbs: "use, build, write, try",
    actions: "automate, prompt, use ai, use chatgpt",
    countable: "AI agent, AI tool, chatbot, LLM, prompt",
    uncountable: `AI, artificial intelligence, generative AI, machine learning, prompt engineering, automation,
      vibe coding, RAG`,
    names: "ChatGPT, Claude, Gemini, Copilot, Midjourney, Cursor, Perplexity",
    patterns: `
question | [Is|Are] {topic} saving you time, or just moving it to checking the output? | saved, or just moved?
list | {topic}: what to hand over, and what to keep doing yourself. | hand over or keep?
comparison | {topic} in the demo vs {topic} on your real work. | the demo vs your work
warning | With {topic}, the dangerous result is the one that looks right. | wrong, but looks right
challenge | Test {topic} on something you know inside out. Then decide how far to trust [it|them]. | test what you know
callout | If you tried {topic} once and got something bland, look at what you put in. | bland in, bland out
myth | {topic}: what's useful today, and what's still a sales pitch. | useful or sales pitch?
contrarian | Don't start with {topic}. Start with the task you hate most. | start with the task`,
  },
  {
    field: "engineering",
    verbs: "learn, use, write, master, start",
    actions: "code, learn to code",
    uncountable: "coding, programming, web development, regex, recursion, algorithms, data structures, async, pointers",
    names: `Python, Elixir, Haskell, Scala, Clojure, Zig, Lua, Perl, Laravel, FastAPI, PyTorch, PowerShell, Solidity,
      SwiftUI, Arduino, JavaScript, TypeScript, Rust, Go, Golang, Java, Kotlin, Swift, Ruby, PHP, SQL, HTML, CSS, C++,
      C#, React, Vue, Svelte, Angular, Next.js, Node.js, Django, Rails, Flutter, Tailwind, Bash`,
    patterns: `
callout | If {topic} [makes|make] sense in the tutorial and vanishes in a blank file, start here. | the blank file problem
question | Your {mod} code works. Could you explain why? | it works, but why?
contrarian | Close the tutorial. You'll learn more about {topic} by breaking something. | close the tutorial
mistake | The {mod} habit that feels clever today is next year's bug. | clever now, bug later
list | {topic}: what to learn first, and what you can safely ignore for now. | what to learn first
how_to | How to get unstuck with {topic} before you paste the error anywhere. | read the error first
curiosity_gap | There's one idea in {topic} that makes the confusing parts click. | the idea that unlocks it
relatable | You fixed the {mod} error, you don't know how, and you're afraid to touch it. | afraid to touch it
contrarian | {pair}? Pick the one that builds the thing you want to build. | start from the project`,
  },
  {
    field: "engineering",
    verbs: "use, run, set up, deploy, migrate to, adopt, scale, learn",
    countable: `microservice, monolith, monorepo, data pipeline, data warehouse, message queue, load balancer,
      feature flag, container`,
    uncountable: `autoscaling, serverless, caching, observability, monitoring, logging, cloud computing, cloud costs,
      self-hosting, infrastructure as code, sharding, system design, DevOps, CI/CD, DNS`,
    names: `Kubernetes, Ansible, Jenkins, GitHub Actions, RabbitMQ, DynamoDB, Cassandra, ClickHouse, DuckDB, BigQuery,
      Vercel, Cloudflare, Heroku, gRPC, OAuth, WebSockets, WebAssembly, Istio, OpenTelemetry, Nix, Proxmox, Docker,
      Terraform, AWS, Azure, GCP, Kafka, Redis, Postgres, PostgreSQL, MySQL, MongoDB, SQLite, GraphQL, Elasticsearch,
      Snowflake, Databricks, Airflow, Nginx, Lambda, Helm, Prometheus, Grafana, Datadog, Firebase, Supabase`,
    patterns: `
question | Do you need {many}, or do you just want [it|them] on your resume? | need, or resume?
warning | Before you adopt {many}, decide who gets paged when [it breaks|they break]. | who gets paged?
comparison | {many} in the conference talk vs {many} during an incident. | the talk vs the incident
challenge | If the one person who understands your {unit} setup left, what would break first? | what breaks first?
mistake | The {mod} default you never changed is waiting for your busiest day. | check your defaults
bold_claim | Getting {many} running is the cheap part. Owning [it|them] is the bill. | owning it is the bill
how_to | How to tell whether {many} solved your problem or just moved it. | solved, or just moved?
contrarian | You probably don't have the problem {many} [was|were] built to solve. | not your problem`,
  },
  {
    field: "engineering",
    actions: "debug, refactor, deploy, migrate",
    countable: "code review, pull request, unit test, postmortem, estimate, outage, incident",
    uncountable: `on-call, tech debt, technical debt, legacy code, refactoring, debugging, testing, pair programming,
      code comments, stack traces, git branches, commit messages, merge conflicts, flaky tests, error handling,
      code coverage, dependency updates, versioning, runbooks, incident response, design docs, clean code, open source,
      accessibility, TDD`,
    patterns: `
question | What does your team say about {topic}, and what does it do under a deadline? | under a deadline
bold_claim | How a team handles {topic} tells you more than its architecture diagram. | it tells you everything
contrarian | Another tool won't fix {topic}. Look at what your team gets rewarded for. | a tool won't fix it
mistake | With {topic}, "we'll come back to it" is where the trouble starts. | "we'll come back to it"
how_to | How to explain {topic} to the person who sets the deadlines. | explain it upward
callout | If {topic} always [lands|land] on the same person, you have a bigger problem. | always the same person?`,
  },
  {
    field: "tech",
    verbs: "use, set up, spot, avoid, protect",
    countable: "password manager, password, passkey, VPN, backup, scam, data breach, deepfake",
    uncountable: `cybersecurity, phishing, two-factor authentication, 2FA, 2-factor authentication, ransomware,
      identity theft, privacy, security, encryption, fraud`,
    patterns: `
warning | The worst day to learn about {many} is the day you get locked out. | learn it before the lockout
question | Think you're too careful to worry about {many}? What about when you're tired and rushed? | careful even when tired?
how_to | {many}, explained simply enough to pass on to your parents. | tell your parents
list | {many}: the one thing to do today, and what can wait for the weekend. | do this today
myth | "Nobody would bother with me" is the riskiest belief about {many}. | yes, even you
challenge | Pretend your phone just vanished. Now let's talk about {many}. | if your phone vanished`,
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
question | All those hours in {topic}, and you still make the same mistake. Know which one? | the same mistake again
mistake | The move that feels safest in {topic} may be what's holding you back. | safe is holding you back
comparison | Beginners and veterans look at completely different things in {topic}. | what veterans look at
contrarian | Playing more won't make you better at {topic}. Looking at what went wrong will. | review, don't grind
callout | If you bounced off {topic} the first time, you may have started in the wrong place. | give it another go
relatable | You said "one more go" at {topic}, and now the birds are singing. | just one more go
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
question | [Is|Are] {many} getting you anywhere, or just keeping you coming back? | progress or just a habit?
list | What {many} [is|are] great for, and what [it'll|they'll] never do for you. | what it can't do
challenge | Skip {many} for a week. What do you really miss? | skip it for a week
how_to | How to get more out of {many} in less screen time. | more, in less time
warning | Before you pay for {x}, see how far the free way takes you. | try the free way first
mistake | It's easy to get good at {many} and forget what you came for. | what did you come for?`,
  },
];
