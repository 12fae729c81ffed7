import { expect, test } from "bun:test";
import { hardshipOf } from "../../../src/engine/write/angles/gentle-angles.ts";
import { patternDrafts } from "../../../src/engine/write/pattern-drafts.ts";
import { cleanTopic } from "../../../src/engine/write/topic/clean-topic.ts";

function allLines(topic, brief = {}) {
  const drafts = patternDrafts(cleanTopic(topic).text, { topic, platform: "other", count: 5, ...brief }, 1, new Set());
  return drafts.map(({ text }) => text).join("\n");
}

// Each row: a topic, wording that some line must have, and wording that none may have.
test.each([
  ["Read the lease before signing", /advice worth keeping: read the lease/, /how to read/i],
  ["Your best welder may not want a promotion", /the fact that your best welder may/, /promotion: it's less confusing/],
  ["why does my dog eat so fast", /If your dog eats too fast/, /If your dog eats so/],
  ["I stopped checking my son's homework", /I stopped checking my son's homework/, /your son's/],
  ["Duolingo English Test", /about the Duolingo English Test/, /about Duolingo English Test/],
  ["magnesium", /taking magnesium/, /(buy|about) a magnesium\b|magnesiums/],
  ["air fryer", /you own an air fryer/, /buy air fryer|a air/],
  ["headphones", /The best headphones for you probably aren't/, /a headphone|need headphone,/],
  ["standing desks", /You bought a standing desk\./, /^Standing desks is\b|stand desks/m],
  ["the Romanian deadlift", /your Romanian deadlift/, /your the|romanian/],
  ["eBay", /^eBay: /m, /EBay|Ebay/],
  ["the 80/20 rule", /follow the 80\/20 rule/, /rules make|an 80/],
  ["zoning laws", /Zoning laws are/, /zone laws/],
  ["tarot cards", /tarot cards/, /tarot car\b/],
  ["repotting orchids", /repot orchids/, /report/],
  ["my husband died last year", /^My husband died last year\. /m, /at your husband died/],
  ["How many pairs of shoes do you need?", /know how many pairs of shoes you need/, /know .* do you need/],
  ["I read 50 books last year", /How to read 50 books in a year/, /you read 50 books last year/],
  ["Remote interns learn less", /that remote interns learn less/, /intern learn/],
  ["after the layoff", /life after the layoff/, /an after/],
  ["gel nails keep lifting", /If your gel nails keep lifting/, /you disagree/],
  ["forklift, safety, night shift", /let's talk safety and night shift/, /(with|into) forklift\?/],
  ["carbon fiber", /carbon fiber/, /meal|dinner/],
  ["growing a newsletter", /newsletter/, /thumb|sun goes|weather/],
  ["traveling with a toddler", /to travel with a toddler/, /travele\b/],
  ["how to parallel park", /parallel parking/, /paralleling/],
  ["how to get my cat to stop scratching", /get your cat to stop scratching/, /my cat|a cat to stop/],
  ["why does my bread come out flat", /If your bread comes out flat/, /your bread come out flat,/],
  ["why is my dog eating grass", /why your dog is eating grass/, /If is/],
  ["Should I refinance my mortgage?", /Before you refinance your mortgage/, /you refinance my/],
  ["Should I rent or buy?", /between renting and buying/, /between rent and/],
  ["Does coffee cause headaches?", /whether coffee causes headaches/, /(?<!whether )coffee causes|er coffee cause /],
  ["Customers don't read your FAQ", /hink customers read your FAQ\?/, /about customers don't/],
  ["Good managers ask more questions", /why good managers ask more questions/, /these good managers/],
  ["Cold calling still works", /why cold calling still works/, /your still works/],
  ["I sold my car and started biking", /to sell your car and start biking/, /you sold|sell my/],
  ["gas vs induction stoves", /between gas and induction stoves/, /case for gas,/],
  ["Roth IRA vs 401k", /between a Roth IRA and a 401k/, /an Roth/],
  ["6 mistakes new landlords make", /New landlords: how many of these 6 mistakes/, /[0-57-9]/],
  ["budgeting mistakes", /Budgeting mistakes, and/, /\d/],
  ["bakery, permits, rent", /about permits and rent/, /about bakery, permits/],
  ["rust, mold, damp", /^Rust, mold and damp: /m, /(with|about|into) Rust/],
  ["tomato leaves turning yellow", /If your tomato leaves are turning yellow/, /about tomato leaves turning/],
  ["dishwasher not draining", /If your dishwasher isn't draining/, /about dishwasher/],
  ["my starter smells like acetone", /if your starter smells like acetone/i, /you disagree/],
  ["I dropped my keys in a lake", /What would you do if you dropped your keys/, /you drop your|Thinking about/],
  ["why my knees hurt", /If your knees hurt/, /honest version/],
  ["bloating after meals", /about bloating after meals/, /to bloat\b/],
  ["labeling jars", /How to label jars/, /Thinking about/],
  ["how to store strawberries", /to store strawberries/, /pick good strawberries/],
  ["magnesium before bed", /^Magnesium before bed: /m, /(buy|bought) magnesium before bed/],
  ["leftover chicken", /leftover chicken/, /marinade|raw/],
  ["meal prep high protein cheap", /high protein meal prep/i, /prep high/],
  ["4 habits that keep you tired", /what to do instead/, /try today/],
  ["bedtime routine for a 2 year old", /for a 2-year-old/, /your alarm/],
  ["peeling eggs without swearing", /How to peel eggs without swearing/, /Before you peel/],
  ["how to organize your photos", /organize your photos/, /drawer|\bbin\b|floor/],
  ["how to grow out a pixie cut", /grow out a pixie cut/, /thumb|season/],
  ["how to land a kickflip", /land a kickflip/, /looking|searching/],
  ["my oven won't heat up", /If your oven won't heat up/, /recipe/],
  ["my printer prints blank pages", /If your printer prints blank pages/, /highlight reel/],
  ["how to wear a scarf", /scarves/, /scarfs/],
  ["quillwork awl", /one quillwork awl mistake/, /(about|with|into) quillwork awl[ ,.?]/],
  ["the Voynich Codex", /about the Voynich Codex/, /mistake|advice/],
  ["homemade dog treats", /homemade dog treats/i, /priciest|packaging/],
  ["10,000 steps a day", /What does 10,000 steps a day really add up to/, /these 10,000/],
  ["3 liters of water a day", /3 liters of water a day/, /these 3|Here are/],
  ["python pandas tutorial beginners", /Python pandas/, /(?<!")Python pandas tutorial/],
  ["dog scared fireworks", /"dog scared fireworks"/, /(?<!")dog scared/i],
  ["camping, kids, rain", /amping with kids in the rain/, /kids and rain/],
  ["terraform, state files, drift", /let's talk state files and drift/, /the drift/],
  ["6 month old feeding schedule", /6-month-old feeding schedule/, /^6 month:/m],
  ["car won't start clicking noise", /If your car won't start,/, /start clicking/],
  ["how to change flat tire", /change a flat tire/, /change flat/],
  ["how to remove rust", /remove rust/, /a rust/],
  ["repairing vintage clocks", /about repairing vintage clocks/, /a vintage clocks/],
  ["how to get more referrals for a dental clinic", /more referrals(?! for)/, /\ba referrals/],
  ["lease vs buy a van", /between leasing and buying a van/, /lease vs buy/i],
  ["epoxy grout vs cement grout", /when epoxy wins/, /epoxy grout vs/i],
  ["the difference between a CPA and a bookkeeper", /difference between a CPA and a bookkeeper/, /an CPA/],
  ["Most dashboards never get opened", /the ones that do\./, /ones that don't/],
  ["Most diets fail", /the ones that don't\./, /ones that do\./],
  ["Discounts train customers to wait", /about discounts: they train customers/, /it train/],
  ["Why do we yawn?", /why people yawn/, /If you yawn/],
  ["why do leaves change color", /What makes leaves change color/, /trouble|Bad luck/],
  ["Can dogs eat grapes?", /Can dogs eat grapes\?/, /(?<!whether )dogs can eat/],
  ["my brother's suicide", /my brother's suicide/, /your brother/i],
  ["sitting with my dad in hospice", /Being in the room/, /miss them|move on/],
  ["Most meetings could be a document", /the ones that couldn't/, /the few who/],
  ["Most cooks under-salt their food", /the few who don't/, /about most cooks/],
  ["kids craft supplies", /^Kids craft supplies: /m, /(that|about) kids craft/],
  ["too tired to cook", /If you're too tired to cook/, /about too tired/],
  ["why does my cat wake me at 4am", /Who's training who/, /cheapest part/],
  ["my dog keeps vomiting", /call the vet/, /spite|training who/],
  ["7 foods dogs can't eat", /7 foods dogs can't eat/, /swap out|start with if/],
  ["writing thank you notes", /thank you notes/, /a thank you notes/],
  ["Remote work didn't kill your culture", /Stop blaming remote work/, /real problem with|nothing change/],
  ["I deleted TikTok and started sleeping better", /In my case, I started sleeping better/, /and start sleeping/],
  ["composting, apartment, smell", /the smell/, /the apartment|from apartment/],
  ["are electric bikes worth it", /pay for an electric bike/, /pay for electric bikes/],
  ["why do my knees hurt on stairs", /around your knees/, /spite/],
  ["I quit sugar and processed food", /quit sugar/, /I processed/],
  ["the 3-fund portfolio", /the 3-fund portfolio hold up/, /portfolios/],
  ["pressure washing side hustle", /a pressure washing side hustle/, /wash(?:ing)? a side/],
  ["nginx, logging, on-call", /don't leave on-call until last/, /logging, on-call (?:has|look|worse)/],
  ["going through menopause", /how it feels/, /developer|easiest to fix/],
  ["Most to-do lists never get finished", /the ones that do/, /one of the few who/],
  ["will vs trust", /will vs trust/, /a will (?:and|over|beats) trust/],
  ["how to stop a dog pulling on the leash", /to stop a dog pulling/, /(If|you're) stopping a dog/],
  ["I taught myself to weld", /Here's how it happened/, /happens to you/],
  ["how to announce layoffs", /How to announce layoffs/, /you're announcing/],
  ["My husband has dementia", /^My husband has dementia\. /m, /cheer them up/],
  ["7 breakfasts you can make ahead", /Here are 7 breakfasts/, /Think you can make/],
  ["what to do when a friend is suicidal", /When a friend is suicidal/, /Guess/],
  ["We should all take longer lunches", /that we should all/, /you should all/],
  ["sewing machine keeps jamming", /If your sewing machine keeps jamming/, /you disagree/],
  ["library fines", /^Library fines/m, /(?:that|disagree:) library fines/],
  ["Journaling improves sleep", /journaling improves sleep/, /journal improves/],
  ["marching band", /marching band/i, /march band/],
  ["a drone I never fly", /a drone you never fly/, /drones you never fly/],
  ["yoga for nurses", /^Nurses: /m, /for nurses vs/],
])("%s", (topic, wanted, unwanted) => {
  expect(allLines(topic)).toMatch(wanted);
  expect(allLines(topic)).not.toMatch(unwanted);
});

test.each([
  "losing my mom",
  "miscarriage",
  "the first Easter without my dad",
  "missing my sister",
  "my wife left",
  "living with lupus",
  "credit card debt",
  "leaving an abusive partner",
  "getting sober",
  "the anniversary of a loss",
  "a failed adoption",
  "losing your job at 55",
  "how to write a eulogy",
  "why am I so depressed",
  "5 signs of an eating disorder",
  "packing up my mom's house",
  "the empty chair at Thanksgiving",
  "telling my kids I'm sick",
  "when your best friend stops calling",
])("%s gets only gentle lines", (topic) => {
  const lines = allLines(topic);
  expect(lines.split("\n").length).toBeGreaterThanOrEqual(5);
  expect(lines).not.toMatch(/mistake|wrong\?|hype|nodding along|Guess|Keep score|worth the trouble|tabs/);
});

test("an audience in hardship makes a neutral topic gentle", () => {
  expect(allLines("Christmas", { audience: "people grieving a parent" })).not.toMatch(/spreadsheet|guests/);
});

test("an audience's hardship is not laid on a harmless topic", () => {
  const lines = allLines("an emergency fund", { audience: "people in debt" });
  expect(lines).toMatch(/already carrying so much/);
  expect(lines).not.toMatch(/shame|worth as a person/);
});

test("an audience that meets a hardship at work is not consoled for having it", () => {
  expect(allLines("cancer")).toMatch(/you're facing cancer/);
  expect(allLines("cancer", { audience: "nurses" })).not.toMatch(/you're facing/);
});

test("a script that tells of a death makes a topic about that person gentle", () => {
  expect(allLines("my dad's garden", { script: "My dad died in May." })).not.toMatch(/thumb|farmer|highlight reel/);
  expect(allLines("my dad's garden")).toMatch(/highlight reel/);
});

test.each([
  "technical debt",
  "how to cook without my kids noticing vegetables",
  "why are my plants dying",
  "my car battery died",
  "weight loss",
  "my houseplants are dying",
  "indoor herb garden keeps dying",
  "coping with hair loss",
  "my sourdough died",
  "golf stroke",
  "chain of custody",
])("%s is no hardship", (topic) => {
  expect(hardshipOf(topic)).toBeUndefined();
});

test("with a stance, no line argues for one side of a choice", () => {
  expect(allLines("tea vs coffee")).toMatch(/case for coffee/);
  expect(allLines("tea vs coffee", { stance: "Tea wins" })).not.toMatch(/case for|coffee over tea/);
});

test("the audience is worked into a line as well as called out", () => {
  expect(allLines("quillwork awls", { audience: "leatherworkers" })).toMatch(/What do leatherworkers wish/);
});

test("no general pattern is among the five best drafts for most unknown subjects", () => {
  const topics = [
    "quillwork",
    "tamagoyaki",
    "zorbing",
    "ferrules",
    "grommets",
    "finials",
    "tuyeres",
    "gimbals",
    "newels",
  ];
  const leads = topics.flatMap((topic) => allLines(topic).toLowerCase().replaceAll(topic, "").split("\n").slice(0, 5));
  const commonest = Math.max(
    ...Map.groupBy(leads, (line) => line)
      .values()
      .map(({ length }) => length),
  );
  expect(commonest).toBeLessThan(topics.length * 0.7);
});

test("an audience that meets a hardship at work is not consoled for it", () => {
  const lines = allLines("returning to work after a stroke", { audience: "people managers" });
  expect(lines).toContain("What people managers should understand about returning to work after a stroke.");
  expect(lines).not.toMatch(/If you know what|no right way to feel/);
});

test("an audience named in the third person is not told about `your` things", () => {
  const lines = allLines("cloud vs your own servers", { audience: "startup founders" });
  expect(lines).toContain("your own servers");
  expect(lines).not.toMatch(/startup founders [^\n]*your own/);
});
