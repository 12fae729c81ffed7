import type { Kind } from "../kind.ts";
import { GEAR_LINES } from "./families.ts";
import { GEAR_PARTS } from "./parts.ts";

export const GADGETS: readonly Kind[] = [
  {
    field: "tech",
    verbs: "buy, choose",
    countable: "mechanical keyboard, custom keyboard",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
relatable | You just wanted one {unit}. Now you have opinions about springs. | now you have spring opinions
warning | Don't buy {one} from a sound test. Your desk won't sound like that. | sound tests mislead
mistake | The switches make {one}, and they're the part people pick last. | pick the switches first
question | Will {one} make you type better, or just make you want to type? | better typing, or more fun?`,
  },
  {
    field: "tech",
    verbs: "buy, choose, upgrade",
    countable: "phone, smartphone, iPhone, laptop, MacBook, iPad, tablet, Pixel, Android phone, Chromebook",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
contrarian | You might not need a new {unit}. You might need a new battery. | try a new battery first
curiosity_gap | Your {unit} came with settings you never chose. Check these first. | change these default settings
challenge | Name one thing a new {unit} would do that yours can't. | what would upgrading fix?`,
  },
  {
    field: "creative",
    verbs: "buy, choose, upgrade",
    countable: "camera, mirrorless camera, DSLR, lens, camera lens, prime lens, zoom lens",
    family: GEAR_LINES,
    parts: GEAR_PARTS,
    patterns: `
contrarian | A new {unit} will take the same boring photo, only sharper. | same photo, only sharper
question | Will you carry that {unit}, or will your phone keep getting the shot? | will you carry it?
challenge | Shoot with one {unit} for a month before you buy another. | one month, no new gear`,
  },
  {
    field: "fitness",
    verbs: "buy, choose",
    countable: `fitness tracker, smartwatch, smart watch, smart ring, running watch, GPS watch, Apple Watch, Garmin,
      Oura Ring, Fitbit, Whoop`,
    family: GEAR_LINES,
    patterns: `
relatable | You felt fine until your {unit} told you that you slept badly. | fine until you checked
warning | The calorie count on your {unit} is only an estimate. | that calorie count's a guess
question | What have you changed because of your {unit}? Anything? | has it changed anything?`,
  },
  {
    field: "tech",
    verbs: "fix, improve, speed up, set up, boost",
    countable: "router, mesh router, home network, Wi-Fi router",
    uncountable: "Wi-Fi, WiFi, mesh Wi-Fi, home internet, internet speed",
    patterns: `
contrarian | Don't pay for a faster plan until you've tried this with your {unit}. | try this before paying more
how_to | How to sort out your {unit} without an hour on hold. | no hour on hold
relatable | If your whole plan for your {unit} is turning things off and on again, start here. | beyond off and on
mistake | Where the box sits can make or break your {unit}. | placement matters
question | Why is there always one room where your {unit} [gives|give] up? | the one dead room`,
  },
  {
    field: "tech",
    verbs: "buy, choose, pick",
    countable: "~mouse, computer mouse, wireless mouse, gaming mouse, ergonomic mouse, vertical mouse",
    family: GEAR_LINES,
    patterns: `
contrarian | Shape beats specs on {one}. Start with your hand. | shape beats specs
question | Does your wrist ache by the afternoon? Look at your {unit}. | wrist aching by afternoon?`,
  },
  {
    field: "tech",
    verbs: "buy, choose, pick",
    uncountable: "headphones, earbuds, AirPods, in-ear monitors",
    family: GEAR_LINES,
    patterns: `
mistake | The best-sounding {bare} are useless if they hurt after an hour. | comfort beats sound
question | Have you heard what you sound like on a call in those {unit}? | how do you sound?
contrarian | Before you replace your {unit}, try a better seal. It changes everything you hear. | fix the fit first
warning | Turning your {unit} up to drown out noise can cost you your hearing. | protect your hearing`,
  },
  {
    field: "cars",
    verbs: "buy, choose",
    countable: "dash cam, dashcam",
    family: GEAR_LINES,
    patterns: `
question | Could your {unit} read a license plate at night? Go check. | can it read plates?
warning | The worst time to learn your {unit} stopped recording is right after the crash. | is yours still recording?
mistake | A cheap memory card can make a good {unit} useless. | the card matters
bold_claim | Without {one}, it can be your word against theirs. | your word against theirs`,
  },
  {
    field: "tech",
    verbs: "buy, choose",
    countable: "TV, OLED TV, smart TV, projector",
    family: GEAR_LINES,
    patterns: `
mistake | Your {unit} is probably still on the picture mode it came with. Change it. | change the picture mode
question | Why do movies look like soap operas on your {unit}? It's one setting. | it's one setting
warning | Every {unit} looks amazing under store lights. Your room is different. | the showroom misleads`,
  },
  {
    field: "tech",
    verbs: "buy, choose",
    countable: "printer, inkjet printer, laser printer",
    family: GEAR_LINES,
    patterns: `
bold_claim | The price of {one} is the down payment. The refills are the real bill. | refills are the bill
relatable | Your {unit} works perfectly until the one day you need it. | fine until you need it`,
  },
  {
    field: "creative",
    verbs: "buy, choose",
    countable: "microphone, mic, lav mic, shotgun mic",
    family: GEAR_LINES,
    patterns: `
contrarian | You don't need a better {unit}. You need to get closer to it. | just get closer
mistake | An expensive {unit} in an echoey room just records a clearer echo. | fix the room first
challenge | Hang a blanket near your {unit} and listen to the difference. | try a blanket`,
  },
  {
    field: "tech",
    verbs: "buy, choose",
    countable: "e-reader, Kindle, Kobo",
    family: GEAR_LINES,
    patterns: `
question | Will {one} make you read more, or just buy more books? | read more, or buy more?
curiosity_gap | Your library card may be the best accessory for your {unit}. | add your library card`,
  },
];
