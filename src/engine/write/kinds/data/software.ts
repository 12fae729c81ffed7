import type { Kind } from "../kind.ts";
import { AI_PARTS, CODE_PARTS } from "./parts.ts";

const ENGINEERING_PRACTICE_LINES = `
mistake | When you {do}, change one thing at a time. | one change at a time
how_to | How to {do} without ruining anyone's Friday. | save everyone's Friday
question | Before you {do}, do you know how you'd undo it? | can you undo it?
contrarian | You don't need a new tool to {do}. You need smaller steps. | take smaller steps
bold_claim | You can tell a lot about a team from how it handles {topic}. | what it says about teams
question | Does your team's approach to {topic} survive a deadline? | does it survive deadlines?
contrarian | A new tool won't do the hard part of {topic} for you. | tools won't do it
mistake | With {topic}, "we'll come back to it" is where the trouble starts. | beware "we'll fix it later"
how_to | How to explain {topic} to the person who sets the deadlines. | explain it to your manager
callout | If only one person on your team cares about {topic}, you have a bigger problem. | only one person cares?`;

export const SOFTWARE: readonly Kind[] = [
  {
    field: "tech",
    verbs: "use, build, write, try",
    actions: "use ai, use chatgpt, prompt chatgpt, prompt ai, prompt an",
    countable: "AI agent, AI tool, chatbot, LLM, AI prompt, ChatGPT prompt",
    uncountable: `AI, artificial intelligence, generative AI, prompt engineering, automation, vibe coding, RAG, AI art,
      AI writing, AI coding, AI video, AI search, AI automation, agentic AI, AI assistants, coding agents,
      voice cloning, custom GPTs, local LLMs, large language models, AI workflows, MCP, context engineering,
      AI note takers`,
    names: `ChatGPT, Claude, Gemini, Copilot, Midjourney, Cursor, Perplexity, Claude Code, NotebookLM, Stable Diffusion,
      Sora, DeepSeek, Grok, Ollama, LangChain, ElevenLabs, Lovable, Replit`,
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
mistake | With {topic}, what feels clever today can be next year's bug. | clever now, bug later
contrarian | Close the tutorial. You'll learn more about {topic} by breaking something. | learn by breaking things
how_to | How to get unstuck with {topic} before you paste the error anywhere. | get unstuck on your own
curiosity_gap | If {topic} still [feels|feel] confusing, you may be missing just one idea. | one idea away from clicking?
contrarian | {pair}? Pick the one that builds the thing you want to build. | choose by your project`,
  },
  {
    field: "engineering",
    verbs: "use, run, set up, adopt, learn",
    countable: `microservice, monolith, monorepo, data pipeline, data warehouse, message queue, load balancer,
      vector database, graph database, data lake, lakehouse, service mesh, API gateway, CDN, reverse proxy,
      read replica, design system, ORM, data mesh, data catalog, REST API, CI pipeline, deployment pipeline, ~cluster,
      ~pipeline, ~queue, ~cache, ~gateway, ~server, ~database, feature store, data contract, semantic layer,
      Kubernetes operator, Helm chart, message broker, event bus, identity provider, container registry, build system,
      static site, headless CMS, SDK, RAG pipeline, vector store, inference server, GPU cluster, service worker,
      progressive web app, single-page app, component library, job queue, search index, database index,
      materialized view, stored procedure, VPC, bastion host, WAF, SIEM, hypervisor, RAID array, VLAN, data platform,
      developer portal, internal developer platform, modular monolith`,
    uncountable: `autoscaling, serverless, caching, observability, cloud computing, self-hosting,
      infrastructure as code, sharding, DevOps, CI/CD, DNS, event sourcing, event-driven architecture, edge computing,
      multi-cloud, platform engineering, zero trust, single sign-on, SSO, distributed tracing, GitOps, MLOps, ETL,
      stream processing, blue-green deployments, canary releases, containerization, virtualization, micro frontends,
      server-side rendering, NoSQL, database indexing, connection pooling, continuous deployment,
      continuous integration, chaos engineering, embeddings, vector search, semantic search, change data capture, CQRS,
      load balancing, service discovery, JWTs, IAM, RBAC, TLS, IPv6, BGP, HTTP/3, eBPF, FinOps, spot instances,
      object storage, edge functions, model serving, quantization, distributed systems`,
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
question | Do you need {one}, or is something simpler enough? | is simpler enough?
challenge | If the one person who understands your {unit} setup left, what would break first? | what if your expert left?
bold_claim | Getting {one} running is the cheap part. The upkeep is the real bill. | upkeep is the real cost
how_to | How to tell whether {many} solved your problem or just moved it. | problem solved, or just moved?
contrarian | You may not have the problem {many} [was|were] built to solve. | you may not need this`,
  },
  {
    field: "engineering",
    actions: `debug, refactor, deploy, migrate, write tests, write unit tests, write integration, review code,
      test your code, document code, optimize sql, optimize queries, design an api`,
    countable: "unit test, outage, feature flag, feature branch, load test, smoke test, staging environment",
    uncountable: `refactoring, debugging, pair programming, code comments, stack traces, git branches, commit messages,
      merge conflicts, flaky tests, error handling, code coverage, dependency updates, versioning, runbooks,
      incident response, design docs, clean code, accessibility, TDD, cloud costs, system design, API design,
      schema design, database design, software architecture, test automation, integration tests, end-to-end tests,
      load testing, QA, software testing, code quality, code smells, naming conventions, database migrations,
      schema migrations, data quality, data modeling, developer experience, developer productivity, release management,
      trunk-based development, incident management, site reliability, SLOs, software estimates, bug triage,
      web performance, secrets management, threat modeling, dependency management, API versioning, API documentation,
      disaster recovery, race conditions, memory leaks, production incidents, ~design, ~testing, ~architecture,
      ~security, ~performance, ~migrations, ~documentation, ~standards, ~reliability, ~optimization, ~debugging,
      query optimization, idempotency, input validation, authentication, authorization, access control, data lineage,
      data validation, model evaluation, evals, rollbacks, backward compatibility, penetration testing,
      vulnerability management, patch management, DORA metrics, linting, type safety, capacity management,
      rate limiting, unit testing, integration testing, regression testing, design handoff, design handoffs,
      web accessibility, application logging, application monitoring, latency, uptime, observability costs,
      test coverage, error budgets, build times, code ownership, test data`,
    patterns: ENGINEERING_PRACTICE_LINES,
  },
  {
    field: "engineering",
    verbs: "do, write, review, improve",
    countable: "code review, pull request",
    family: ENGINEERING_PRACTICE_LINES,
    patterns: `
relatable | A tiny {unit} gets a debate. A huge one gets "looks good to me." | huge change, "looks good"
mistake | If your {bare} argue about formatting, the real bugs are walking right past. | bugs slip past the nitpicks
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
    field: "engineering",
    verbs: "write, handle, triage, manage",
    countable: `bug report, support ticket, feature request, changelog, status page, error message, README,
      help article, incident update`,
    uncountable: "release notes",
    patterns: `
contrarian | Good {bare} [saves|save] more time than most tools you could buy. | cheaper than another tool
question | Could a stranger act on your {bare} without asking a single question? | could a stranger use it?
mistake | The most common problem with {many} is the detail that got left out. | the missing detail
how_to | How to make {many} useful to the person who has to read [it|them]. | think of the reader
curiosity_gap | You can learn a lot about a company from its {bare}. | what it reveals`,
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
question | Why do some outfits just look better on you? Let's talk {many}. | why some outfits win
contrarian | Don't throw out your favorite clothes because of {many}. | keep your favorites
myth | [Is|Are] {many} real, or is it just good lighting? | real, or good lighting?
how_to | How to try {many} with a mirror, a window and what's in your closet. | try it at home
warning | Use {many} as a shortcut. It was never meant to be a rulebook. | a shortcut, not a rulebook`,
  },
];
