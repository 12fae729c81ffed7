import type { Kind } from "../kind.ts";
import { BENEFIT_LINES } from "./families.ts";
import { MONEY_PARTS } from "./parts.ts";

const INSURANCE_LINES = `
relatable | It's easy to ignore the details of {x} until the day you need to claim. | read it before you claim
question | Do you know what {x} won't cover? Find out before you need [it|them]. | know what's not covered
mistake | The cheapest {unit} is only cheap until you need to claim. | cheap until you claim
challenge | What would {x} really pay out? Here's how to check. | what would it pay?
how_to | Skip the brochure for {x} and go straight to the exclusions. | start with the exclusions
warning | The worst time to read the fine print on {x} is the day you need [it|them]. | read the fine print now`;

export const INSURANCE: readonly Kind[] = [
  {
    field: "money",
    verbs: "buy, choose, get, pick",
    countable: "warranty, insurance policy, umbrella policy",
    uncountable: "insurance, dental coverage, liability coverage, AppleCare",
    parts: MONEY_PARTS,
    patterns: INSURANCE_LINES,
  },
  {
    field: "money",
    verbs: "buy, choose, get",
    uncountable: "life insurance, term life, whole life insurance, term life insurance",
    parts: MONEY_PARTS,
    patterns: `
question | If your paycheck stopped forever, who'd be in trouble? That's who {x} is for. | who is it really for?
warning | The {unit} you get through work may not follow you when you leave. | work coverage may not follow
mistake | Putting off {x} doesn't make it any cheaper. | waiting costs more
curiosity_gap | Ask anyone selling you {x} how they get paid. | ask how they're paid
challenge | When did you last check who your {unit} pays out to? | check your beneficiary
how_to | How to work out how much {unit} you need without a salesperson. | how much do you need?`,
  },
  {
    field: "money",
    verbs: "choose, pick, use",
    countable: "health plan",
    uncountable: "health insurance, health coverage",
    family: INSURANCE_LINES,
    parts: MONEY_PARTS,
    patterns: `
mistake | The lowest premium can be the most expensive {unit} you ever pick. | low premium, high cost
warning | "We take your insurance" doesn't mean in-network. Check your {unit} yourself. | check the network yourself
question | Deductible, copay, out-of-pocket max: could you explain your {unit}? | could you explain yours?`,
  },
  {
    field: "money",
    verbs: "buy, choose, lower, get",
    uncountable: "car insurance, auto insurance, home insurance, homeowners insurance, renters insurance",
    family: INSURANCE_LINES,
    parts: MONEY_PARTS,
    patterns: `
question | You didn't make a claim, so why did your {unit} go up? | why did it go up?
contrarian | Loyalty doesn't always get you a better price on {x}. Compare. | loyalty doesn't always pay
warning | Could you pay the deductible on your {unit} tomorrow? | could you pay the deductible?`,
  },
  {
    field: "money",
    verbs: "enroll in, sign up for, choose",
    uncountable: "Medicare, Medigap",
    family: BENEFIT_LINES,
    parts: MONEY_PARTS,
    patterns: `
warning | Miss your window for {x} and you could be paying for it for years. | don't miss your window
mistake | The {mod} plan that suits your neighbor could be all wrong for you. | your neighbor isn't you
challenge | Does your {mod} plan still cover your prescriptions? It can change every year. | still covering your prescriptions?`,
  },
  {
    field: "money",
    verbs: "buy, choose",
    countable: "annuity",
    patterns: `
question | Who gets paid when you buy {one}? Ask before you sign. | who gets paid?
warning | Getting into {one} is easy. Ask what it costs to get out. | what's the exit cost?
myth | "Guaranteed" does a lot of work in the pitch for {one}. Read what it covers. | what's really guaranteed?
challenge | If you can't explain {one} back to the person selling it, don't buy it yet. | explain it back first
how_to | How to tell if {one} solves a problem you really have. | do you need one?`,
  },
  {
    field: "money",
    verbs: "buy, get",
    countable: "home warranty, extended warranty",
    family: INSURANCE_LINES,
    patterns: `
question | What if you put the price of {one} in a savings account instead? | why not self-insure?
curiosity_gap | There's a reason they're so keen to sell you {one}. | why they push it`,
  },
];
