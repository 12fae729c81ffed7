import type { Kind } from "../kind.ts";
import { APP_PARTS } from "./parts.ts";

const DESKTOP_APP_LINES = `
contrarian | You can ignore most of {many}. Learn the few parts you'll use daily. | learn the daily few
comparison | Watch a beginner and a pro do the same job in {many}. | beginner vs pro
challenge | Whatever you do over and over in {many}, there's probably a shortcut for it. | there's a shortcut for that
question | What are you still doing the slow way in {many}? | still working the slow way?
callout | If you taught yourself {many}, you may have skipped something that saves real time. | what self-taught users skip
relatable | You sat down with {x} to do one quick thing, and an hour went by. | where the hour went
how_to | How to get good at {many} without sitting through a whole course. | get good without a course
mistake | The habit that feels fastest in {many} can be the one you're cleaning up later. | fast now, mess later
question | {pair}: which one will you still open once the novelty's gone? | which will you keep using?`;

const APP_LINES = `
question | If {x} disappeared tomorrow, what would you really miss? | what would you really miss?
mistake | The default settings on {x} weren't chosen with you in mind. | check the defaults
question | [Is|Are] {x} still useful to you, or just a habit? | useful, or just a habit?
curiosity_gap | The most useful part of {x} may be one you've never opened. | the part you never open
relatable | You've used {x} for ages. Here's what you may have missed. | what you've missed`;

export const APPS: readonly Kind[] = [
  {
    field: "tech",
    verbs: "use, learn, set up, master, get started with",
    names: `Git, GitHub, InDesign, Logic Pro, Audacity, OBS, SketchUp, SolidWorks, Fusion 360, Revit, Miro, Scrivener,
      Microsoft Word, Cricut, MATLAB, Canva, Figma, Webflow, WordPress, Squarespace, Wix, Photoshop, Lightroom,
      Illustrator, Premiere Pro, Final Cut, DaVinci Resolve, CapCut, Procreate, PowerPoint, Outlook, Gmail, Google Docs,
      Google Calendar, Google Drive, Ableton, FL Studio, GarageBand, AutoCAD, After Effects, Unity, Unreal Engine,
      Godot, VS Code, Vim, Linux, Windows, macOS, Apple Notes, Apple Shortcuts, GoodNotes, Notability, Zotero,
      Affinity Designer, Inkscape, GIMP, Krita, Clip Studio, ZBrush, Cinema 4D, Pro Tools, Cubase, Descript, Framer,
      Elementor, Tinkercad, LightBurn, Neovim, Emacs, IntelliJ, Xcode, Jupyter, Google Slides, Google Forms,
      Capture One, Ubuntu, Home Assistant, Plex, SPSS, ArcGIS, QGIS, Premiere, Final Cut Pro, Adobe Express,
      Affinity Photo, Rhino 3D, Onshape, KiCad, RStudio, Stata, Sibelius, MuseScore, Cricut Design Space, Blender`,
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
    verbs: "use",
    countable: "app",
    names: `Netflix, Spotify, Uber, Lyft, Yelp, Raycast, Booking.com, Expedia, Hopper, Skyscanner, Tripadvisor,
      Glassdoor, Indeed, Mint, Monarch, Acorns, Coinbase, BeReal, Telegram, WhatsApp, Discord, PayPal, Audible,
      Grammarly, Coursera, Skillshare, Khan Academy, Libby, AllTrails, Zwift, Calm, Nextdoor, Turo, Google Maps, Waze,
      Credit Karma, Rocket Money, HelloFresh, ClassPass, Strava, Anki, MyFitnessPal, Headspace, Goodreads, Letterboxd,
      Noom, Quizlet, Hulu, Disney Plus, Apple Music, YouTube Premium, Too Good To Go, Rome2rio, Google Flights,
      Google Photos, iCloud, Dropbox, Apple Pay, Cronometer, Fitbod, Runna, Komoot, StoryGraph, Kindle Unlimited,
      MasterClass, Udemy, Android, iOS, Wise, Loom, Affirm, Vrbo, Craigslist, Wikipedia, Steam, Signal, Meetup,
      Eventbrite, Trainline, Yuka, Flighty, Splitwise, Garmin Connect, Hevy, Oura, iNaturalist, Merlin, Ravelry,
      Bandcamp, SoundCloud`,
    patterns: APP_LINES,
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
bold_claim | {many} [looks|look] like wizardry until you see one small example. | easier than it looks
how_to | One real example, and {many} will finally make sense. | one real example
relatable | You've been nodding when people mention {many}. Let's fix that quietly. | stop nodding along
mistake | The classic beginner mistake with {many} is easy to avoid. | the first mistake
question | What are you still doing by hand that {many} could do for you? | still doing it by hand?`,
  },
  {
    field: "study",
    verbs: "use",
    names: "Duolingo, Babbel",
    family: APP_LINES,
    patterns: `
question | You've kept {x} going for ages. Could you order lunch? | could you order lunch?
contrarian | Are you learning a language on {x}, or just protecting a streak? | learning, or keeping streaks?
how_to | What to add to {x} so you can finally hold a conversation. | what to add`,
  },
  {
    field: "money",
    verbs: "use",
    names: "DoorDash, Uber Eats, Instacart, Grubhub, Deliveroo",
    family: APP_LINES,
    patterns: `
challenge | Add up what you spent on {x} last month. Sit down first. | add up last month
curiosity_gap | The delivery fee may be only part of what {x} costs you. | the fees you don't see`,
  },
  {
    field: "money",
    verbs: "use",
    names: "Venmo, Zelle, Cash App",
    family: APP_LINES,
    patterns: `
warning | Treat {x} like cash. Once it's sent, it may be gone. | treat it like cash
mistake | If a stranger "accidentally" pays you on {x}, don't just send it back. | don't send it back`,
  },
  {
    field: "money",
    verbs: "use",
    names: "Zillow, Redfin, Rightmove",
    family: APP_LINES,
    patterns: `
relatable | You're not moving. You're just on {x} at midnight again. | not moving, still browsing
warning | The estimate on {x} has never been inside your house. | it's never been inside
curiosity_gap | What's missing from the photos on {x} can tell you plenty. | notice the missing photos`,
  },
];
