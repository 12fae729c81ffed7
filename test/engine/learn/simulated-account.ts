import { probit } from "simple-statistics";

const DAY_MS = 86_400_000;
const START = Date.UTC(2025, 0, 6);

const SUBJECTS = ["bread", "pasta", "coffee", "rice", "soup", "steak", "salad", "pizza", "cake", "curry", "tea", "jam"];
const SETTINGS = [
  "at home",
  "on a budget",
  "for guests",
  "in winter",
  "after work",
  "for the kids",
  "in a small kitchen",
];

export const KINDS = {
  question: ["Why is your {} so bland {}?", "Can you make good {} {}?", "What ruins {} {}?"],
  story: ["I burned the {} {} again", "My first {} {} was a disaster", "We made {} {} all month"],
  contrarian: ["Stop salting your {} {}", "Forget fancy {} {}", "Quit rushing {} {}"],
  how_to: ["How to make {} {}", "The easiest way to cook {} {}", "How to rescue {} {}"],
  mistake: ["The {} mistake people make {}", "One mistake spoils {} {}", "You are getting {} wrong {}"],
  bold_claim: ["Good {} takes patience {}", "Cheap {} tastes great {}", "Fresh {} wins {}"],
};

/** Numbers from 0 to 1, the same for the same seed. */
export function randomFrom(seed) {
  let next = 0;
  return () => (Bun.hash.xxHash32(String(next++), seed) + 0.5) / 2 ** 32;
}

function lineOf(kind, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  return pick(KINDS[kind]).replace("{}", pick(SUBJECTS)).replace("{}", pick(SETTINGS));
}

/** A post a day on an account that grows fivefold, with log-normal noise and a viral post now and then. */
export function simulatedAccount({ seed, count = 400, favourite = "", noise = 0.9 }) {
  const random = randomFrom(seed);
  const kinds = Object.keys(KINDS);
  return Array.from({ length: count }, (_, index) => {
    const kind = kinds[Math.floor(random() * kinds.length)];
    const luck = Math.exp(noise * probit(random())) * (random() < 0.02 ? 30 : 1);
    const views = Math.round(2000 * 5 ** (index / count) * luck * (kind === favourite ? 3 : 1));
    return { hookId: `hook-${index}`, text: lineOf(kind, random), time: START + index * DAY_MS, views };
  });
}

/** The same account, as a sheet to import. */
export function simulatedSheet(options) {
  const rows = simulatedAccount(options).map(({ text, views, time }) => `${text},${views},${new Date(time).toJSON()}`);
  return ["text,views,date", ...rows].join("\n");
}

export function withViewsShuffled(posts, seed) {
  const random = randomFrom(seed);
  const views = posts.map((post) => [random(), post.views]).sort((a, b) => a[0] - b[0]);
  return posts.map((post, index) => ({ ...post, views: views[index][1] }));
}
