import type { Kind } from "../kind.ts";
import { AI_PARTS, APP_PARTS, CODE_PARTS } from "./parts.ts";

const DESKTOP_APP_LINES = `
contrarian | You can ignore most of {many}. Learn the few parts you'll use daily. | learn the daily few
comparison | Watch a beginner and a pro do the same job in {many}. | beginner vs pro
challenge | Whatever you do over and over in {many}, there's probably a shortcut for it. | there's a shortcut for that
question | What are you still doing the slow way in {many}? | still working the slow way?
callout | If you taught yourself {many}, you may have skipped something that saves real time. | what self-taught users skip
relatable | You opened {x} to get something done and spent the hour fiddling instead. | all fiddling, no finishing
how_to | How to get useful with {many} without sitting through a whole course. | get useful without a course
mistake | The habit that feels fastest in {many} can be the one you're cleaning up later. | fast now, mess later
question | {pair}: which one will you still open once the novelty's gone? | which will you keep using?`;

const ENGINEERING_PRACTICE_LINES = `
mistake | When you {do}, change one thing at a time. | one change at a time
how_to | How to {do} without ruining anyone's Friday. | save everyone's Friday
question | Before you {do}, do you know how you'd undo it? | can you undo it?
contrarian | You don't need a new tool to {do}. You need smaller steps. | take smaller steps
bold_claim | How a team handles {topic} tells you more than its architecture diagram does. | what it says about you
question | Your team cares about {topic}. Does it still care the night before a release? | still care on release night?
contrarian | Another tool won't fix {topic}. Look at what your team gets rewarded for. | another tool won't fix this
mistake | With {topic}, "we'll come back to it" is where the trouble starts. | beware "we'll fix it later"
how_to | How to explain {topic} to the person who sets the deadlines. | explain it to your manager
callout | If {topic} always [lands|land] on the same person, you have a bigger problem. | always left to one person?`;

export const SOFTWARE: readonly Kind[] = [
  {
    field: "tech",
    verbs: "use, learn, set up, master, get started with",
    names: `Git, GitHub, InDesign, Logic Pro, Audacity, OBS, SketchUp, SolidWorks, Fusion 360, Revit, Miro, Scrivener,
      Microsoft Word, Cricut, MATLAB, Canva, Figma, Webflow, WordPress, Squarespace, Wix, Photoshop, Lightroom,
      Illustrator, Premiere Pro, Final Cut, DaVinci Resolve, CapCut, Procreate, PowerPoint, Outlook, Gmail,
      Google Docs, Google Calendar, Google Drive, Ableton, FL Studio, GarageBand, AutoCAD, After Effects, Unity,
      Unreal Engine, Godot, VS Code, Vim, Linux, Windows, macOS, iOS, Android, Apple Notes, Apple Shortcuts, GoodNotes,
      Notability, Zotero, Affinity Designer, Inkscape, GIMP, Krita, Clip Studio, ZBrush, Cinema 4D, Pro Tools, Cubase,
      Descript, Framer, Elementor, Tinkercad, LightBurn, Neovim, Emacs, IntelliJ, Xcode, Jupyter, Google Slides,
      Google Forms, Capture One, Ubuntu, Home Assistant, Plex, SPSS, ArcGIS, QGIS`,
    parts: APP_PARTS,
    patterns: DESKTOP_APP_LINES,
  },
  {
    field: "tech",
    verbs: "use, set up, organize",
    countable: "Notion template, second brain, digital planner",
    names: "Notion, Obsidian, Evernote, OneNote, Logseq, Roam Research, Todoist",
    family: DESKTOP_APP_LINES,
    parts: APP_PARTS,
    patterns: `
relatable | You spent all weekend perfecting {x} and did none of the things in it. | all setup, no work
contrarian | Delete most of what you built in {x}. You'll use it more. | delete most of it
question | [Is|Are] {x} where your ideas go to work, or where they go to be forgotten? | working, or just stored?
mistake | Someone else's beautiful {mod} setup was built for someone else's brain. | built for another brain`,
  },
  {
    field: "tech",
    verbs: "use, learn, master",
    names: "Excel, Google Sheets, Microsoft Excel",
    family: DESKTOP_APP_LINES,
    parts: APP_PARTS,
    patterns: `
callout | If you're still copying and pasting row by row in {x}, give me one minute. | stop pasting row by row
mistake | Merged cells look tidy in {x}, right up until you try to sort. | stop merging cells
bold_claim | The coworker who's a wizard at {x} knows a handful of things you don't. | the wizard's few tricks`,
  },
  {
    field: "tech",
    verbs: "use, build, write, try",
    actions: "automate, prompt, use ai, use chatgpt",
    countable: "AI agent, AI tool, chatbot, LLM, prompt",
    uncountable: `AI, artificial intelligence, generative AI, prompt engineering, automation, vibe coding, RAG, AI art,
      AI writing, AI coding, AI video, AI search, AI adoption, AI automation, agentic AI, AI assistants, coding agents,
      voice cloning, fine-tuning, custom GPTs, local LLMs, large language models, AI workflows, no-code, low-code, MCP,
      context engineering, AI note takers`,
    names: `ChatGPT, Claude, Gemini, Copilot, Midjourney, Cursor, Perplexity, Claude Code, NotebookLM,
      Stable Diffusion, Sora, DeepSeek, Grok, Ollama, LangChain, ElevenLabs, Lovable, Replit`,
    parts: AI_PARTS,
    patterns: `
warning | When you {do}, the dangerous result is the one that looks right. | wrong can look right
contrarian | Don't {do} just because you can. Start with the task you hate most. | start with the worst task
how_to | How to {do} without spending longer on it than you save. | save more than you spend
question | Want to {do}? Could you explain the job to a new hire first? | explain the job first
mistake | When you {do}, vague instructions get you confident nonsense. | vague in, nonsense out
warning | The scary thing about {topic} is how right a wrong answer can look. | wrong answers look right
question | [Is|Are] {topic} saving you time, or just moving it to checking the output? | really saving you time?
challenge | Test {topic} on something you know inside out. Then decide how far to trust [it|them]. | test on what you know
callout | If you tried {topic} once and got something bland, look at what you put in. | bland results? check your input
contrarian | Don't start with {topic}. Start with the task you hate most. | task first, tool second`,
  },
  {
    field: "engineering",
    verbs: "learn, use, write, master, start",
    actions: "code, learn to code",
    uncountable: `coding, programming, web development, regex, recursion, algorithms, data structures, async, pointers,
      machine learning, async await, generics, React hooks, Flexbox, CSS grid, SQL joins, window functions,
      object-oriented programming, functional programming, dynamic programming, design patterns, linked lists,
      binary search, big O notation, concurrency, multithreading, memory management, shell scripting, web scraping,
      game development, app development, frontend development, backend development, deep learning, neural networks,
      the borrow checker, list comprehensions, type hints, state management`,
    names: `Python, Elixir, Haskell, Scala, Clojure, Zig, Lua, Perl, Laravel, FastAPI, PyTorch, PowerShell, Solidity,
      SwiftUI, Arduino, JavaScript, TypeScript, Go, Golang, Java, Kotlin, Swift, Ruby, PHP, SQL, HTML, CSS, C++, C#,
      React, Vue, Svelte, Angular, Next.js, Node.js, Django, Rails, Flutter, Tailwind, Bash, NumPy, TensorFlow,
      Spring Boot, .NET, React Native, Nuxt, htmx, jQuery, Redux, OCaml, Erlang, COBOL, Fortran, VBA, DAX, GDScript,
      Rust`,
    parts: CODE_PARTS,
    patterns: `
contrarian | Close the tutorial. The fastest way to {do} is to build something small and break it. | build it and break it
myth | You don't need to be good at math to {do}. | no math genius needed
how_to | How to {do} without getting stuck in tutorials forever. | escape the tutorials
mistake | When you {do}, the error message is trying to help. Read it. | read the error message
callout | If {topic} [makes|make] sense in the tutorial and vanishes in a blank file, start here. | lost without the tutorial?
mistake | The {mod} trick that feels clever today is next year's bug. | clever now, bug later
question | Your {mod} code works. Could you explain why? | could you explain your code?
contrarian | Close the tutorial. You'll learn more about {topic} by breaking something. | learn by breaking things
how_to | How to get unstuck with {topic} before you paste the error anywhere. | get unstuck on your own
curiosity_gap | If {topic} still [feels|feel] confusing, you may be missing just one idea. | one idea away from clicking?
relatable | You fixed the {mod} error, you don't know how, and you're afraid to touch it. | fixed, but no idea how
contrarian | {pair}? Pick the one that builds the thing you want to build. | choose by your project`,
  },
  {
    field: "engineering",
    verbs: "use, run, set up, adopt, learn",
    countable: `microservice, monolith, monorepo, data pipeline, data warehouse, message queue, load balancer,
      vector database, graph database, data lake, lakehouse, service mesh, API gateway, CDN, reverse proxy,
      read replica, design system, home lab, homelab, home server, webhook, cron job, ORM, data mesh, data catalog,
      REST API, CI pipeline, deployment pipeline, ~cluster, ~pipeline, ~queue, ~cache, ~gateway, ~server, ~database,
      feature store, data contract, semantic layer, Kubernetes operator, Helm chart, message broker, event bus,
      identity provider, container registry, build system, static site, headless CMS, SDK, RAG pipeline, vector store,
      inference server, GPU cluster, service worker, progressive web app, single-page app, component library,
      job queue, search index, database index, materialized view, stored procedure, VPC, subnet, bastion host, WAF,
      SIEM, hypervisor, RAID array, VLAN, data platform, developer portal, internal developer platform,
      modular monolith`,
    uncountable: `autoscaling, serverless, caching, observability, cloud computing, self-hosting,
      infrastructure as code, sharding, DevOps, CI/CD, DNS, event sourcing, event-driven architecture, edge computing,
      multi-cloud, platform engineering, zero trust, single sign-on, SSO, distributed tracing, GitOps, MLOps, ETL,
      stream processing, blue-green deployments, canary releases, containerization, virtualization, micro frontends,
      server-side rendering, NoSQL, blockchain, database indexing, connection pooling, continuous deployment,
      continuous integration, chaos engineering, embeddings, vector search, semantic search, change data capture, CQRS,
      load balancing, service discovery, JWTs, IAM, RBAC, TLS, IPv6, BGP, HTTP/3, eBPF, FinOps, spot instances,
      object storage, edge functions, model serving, quantization, distributed systems, smart contracts`,
    names: `Kubernetes, Ansible, Jenkins, GitHub Actions, RabbitMQ, DynamoDB, Cassandra, ClickHouse, DuckDB, BigQuery,
      Vercel, Cloudflare, Heroku, gRPC, OAuth, WebSockets, WebAssembly, Istio, OpenTelemetry, Nix, Proxmox, Docker,
      Terraform, AWS, Azure, GCP, Kafka, Redis, Postgres, PostgreSQL, MySQL, MongoDB, SQLite, GraphQL, Elasticsearch,
      Databricks, Airflow, Nginx, Lambda, Helm, Prometheus, Grafana, Datadog, Firebase, Supabase, dbt, Apache Spark,
      Flink, Pulumi, ArgoCD, OpenShift, VMware, Netlify, Fargate, EC2, S3, CockroachDB, Neo4j, Memcached, Tailscale,
      GitLab, Prisma, Webpack, Vite, Snowflake`,
    parts: CODE_PARTS,
    patterns: `
warning | Everyone wants {many} until it's time to decide who gets paged. | who gets paged?
mistake | With {many}, the default you never changed is waiting for your busiest day. | check your defaults
question | Do you need {many}, or do you just want [it|them] on your resume? | real need, or resume padding?
challenge | If the one person who understands your {unit} setup left, what would break first? | what if your expert left?
bold_claim | Getting {many} running is the cheap part. The upkeep is the real bill. | upkeep is the real cost
how_to | How to tell whether {many} solved your problem or just moved it. | problem solved, or just moved?
contrarian | You may not have the problem {many} [was|were] built to solve. | you may not need this`,
  },
  {
    field: "engineering",
    actions: `debug, refactor, deploy, migrate, write tests, write unit tests, write integration, review code,
      test your code, document code, optimize sql, optimize queries, design an api`,
    countable: "unit test, outage, feature flag",
    uncountable: `refactoring, debugging, testing, pair programming, code comments, stack traces, git branches,
      commit messages, merge conflicts, flaky tests, error handling, code coverage, dependency updates, versioning,
      runbooks, incident response, design docs, clean code, open source, accessibility, TDD, cloud costs,
      system design, API design, schema design, database design, software architecture, test automation,
      integration tests, end-to-end tests, load testing, QA, software testing, code quality, code smells,
      naming conventions, database migrations, schema migrations, data quality, data modeling, developer experience,
      developer productivity, release management, trunk-based development, incident management, site reliability, SLOs,
      software estimates, bug triage, web performance, secrets management, threat modeling, dependency management,
      API versioning, API documentation, disaster recovery, race conditions, memory leaks, production incidents,
      ~design, ~testing, ~architecture, ~security, ~performance, ~migrations, ~documentation, ~standards, ~reliability,
      ~optimization, ~debugging, query optimization, idempotency, input validation, authentication, authorization,
      access control, data lineage, data validation, model evaluation, evals, rollbacks, backward compatibility,
      penetration testing, vulnerability management, patch management, DORA metrics, linting, type safety, logging,
      monitoring, capacity management, rate limiting`,
    patterns: ENGINEERING_PRACTICE_LINES,
  },
  {
    field: "engineering",
    verbs: "do, write, review, improve",
    countable: "code review, pull request",
    family: ENGINEERING_PRACTICE_LINES,
    patterns: `
relatable | A tiny {unit} gets a debate. A huge one gets "looks good to me." | huge change, "looks good"
mistake | If your {many} argue about formatting, the real bugs are walking right past. | bugs slip past the nitpicks
question | Does your team read {many}, or just approve them? | read, or just approved?`,
  },
  {
    field: "engineering",
    unchosen: true,
    verbs: "manage, pay down, reduce, tackle",
    uncountable: "tech debt, technical debt, legacy code, legacy systems",
    family: ENGINEERING_PRACTICE_LINES,
    patterns: `
relatable | You know you have {topic} when there's one file nobody dares to touch. | the file nobody touches
contrarian | A rewrite won't save you from {topic}. It just resets the clock. | a rewrite resets the clock
how_to | Stop saying "{label}" to your boss. Say how much slower you ship. | say how slow you ship`,
  },
  {
    field: "tech",
    verbs: "use",
    countable: "app",
    names: `Duolingo, Netflix, Spotify, Uber, Lyft, DoorDash, Yelp, Zillow, TurboTax, Raycast, Booking.com, Expedia,
      Hopper, Skyscanner, Tripadvisor, Glassdoor, Indeed, Mint, Monarch, Acorns, Coinbase, BeReal, Telegram, WhatsApp,
      Discord, Venmo, PayPal, Audible, Instacart, Grammarly, Babbel, Coursera, Skillshare, Khan Academy, Libby,
      AllTrails, Zwift, Calm, Nextdoor, Turo, Google Maps, Waze, Revolut, Monzo, Cash App, Zelle, Credit Karma,
      Rocket Money, HelloFresh, ClassPass, Strava, Anki, MyFitnessPal, Headspace, Goodreads, Letterboxd, Robinhood,
      Noom, Quizlet, Hulu, Disney Plus, Apple Music, YouTube Premium, Uber Eats, Too Good To Go, Rome2rio,
      Google Flights, Google Photos, iCloud, Dropbox, Apple Pay, Cronometer, Fitbod, Runna, Komoot, StoryGraph,
      Kindle Unlimited, MasterClass, Udemy, Vanguard, Wealthfront, Betterment, SoFi`,
    patterns: `
relatable | You've had {x} for ages and you still use the same two buttons. | same two buttons
how_to | How to get your money's worth out of {many}, or find out you never will. | get your money's worth
question | [Is|Are] {many} still useful to you, or just a habit? | useful, or just a habit?
question | If {many} disappeared tomorrow, what would you really miss? | what would you really miss?
mistake | It's easy to stick with the default settings on {many} and never look again. | check your default settings`,
  },
  {
    field: "engineering",
    verbs: "write, run",
    countable: "postmortem, incident review, incident postmortem, root cause analysis",
    family: ENGINEERING_PRACTICE_LINES,
    patterns: `
bold_claim | If your {unit} ends at "human error," it stopped too early. | "human error" isn't the cause
question | What happened to the action items from your last {unit}? | where are the action items?`,
  },
  {
    field: "engineering",
    unchosen: true,
    verbs: "improve, survive, fix",
    uncountable: "on-call, alert fatigue, alerting, on-call rotations",
    family: ENGINEERING_PRACTICE_LINES,
    patterns: `
relatable | You know {topic} [has|have] gone too far when you hear phantom pages in the shower. | phantom pages in the shower
bold_claim | If an alert wakes someone up and needs nothing done, it's making {topic} worse. | delete that useless alert`,
  },
  {
    field: "tech",
    verbs: "use, learn, make, create, build",
    countable: "Excel formula, Excel macro, pivot table, keyboard shortcut, spreadsheet formula",
    uncountable: `conditional formatting, mail merge, named ranges, clipping masks, layer masks, keyframes,
      auto layout`,
    names: "VLOOKUP, XLOOKUP, INDEX MATCH, Power Query",
    patterns: `
callout | If you've been avoiding {many}, you've been doing it the slow way. | stop doing it slowly
bold_claim | {many} [looks|look] like wizardry and [takes|take] about a coffee break to learn. | easier than it looks
how_to | One real example, and {many} will finally make sense. | one real example
relatable | You've been nodding when coworkers mention {many}. Let's fix that quietly. | stop nodding along
mistake | The first mistake everyone makes with {many} is easy to avoid. | the first mistake
question | What are you still doing by hand that {many} could do for you? | still doing it by hand?`,
  },
  {
    field: "style",
    verbs: "buy, choose, style, wear",
    uncountable: `jewelry, lingerie, underwear, vintage clothing, workwear, menswear, streetwear, activewear,
      shapewear, knitwear, denim, loungewear, athleisure, swimwear, maternity clothes, work clothes, clothes, clothing`,
    patterns: `
mistake | The biggest mistake with {many} is shopping for a life you don't have. | shop for your real life
how_to | How to tell good {bare} from the cheap stuff before you look at the price. | spot quality first
contrarian | You don't need more {bare}. You need to know why you keep wearing your favorites. | study your favorites
question | Where does paying more for {many} really show? | where paying more shows
challenge | Pull out the {bare} you never wear. What's the pattern? | what do you never wear?`,
  },
  {
    field: "style",
    verbs: "do, get, try",
    uncountable: "color analysis, seasonal color analysis, colour analysis, body types, Kibbe types",
    patterns: `
question | Ever wonder why some outfits just look better on you? {many} [has|have] a theory. | why some outfits win
contrarian | Don't throw out your favorite clothes because of {many}. | keep your favorites
myth | [Is|Are] {many} real, or is it just good lighting? | real, or good lighting?
how_to | How to try {many} with a mirror, a window and what's in your closet. | try it at home
warning | Use {many} as a shortcut. It was never meant to be a rulebook. | a shortcut, not a rulebook`,
  },
];
