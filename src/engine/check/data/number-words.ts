import { wordList, wordTable } from "../word-list.ts";

/** Numbers the words from `first` by `step`; forms joined by a bar share a value. */
export const counting = (words: string, first: number, step: number): [string, number][] =>
  words.split(" ").flatMap((forms, at) => forms.split("|").map((form): [string, number] => [form, first + at * step]));

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...counting("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen", 0, 1),
  ...counting("fifteen sixteen seventeen eighteen nineteen", 15, 1),
  ...counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

export const SCALE_WORDS: ReadonlyMap<string, number> = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, grand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);

export const VAGUE_SCALES: ReadonlyMap<string, number> = new Map(Object.entries({ millions: 1e6, billions: 1e9 }));

export const SCALE_SUFFIXES: ReadonlyMap<string, number> = new Map(Object.entries({ k: 1e3, m: 1e6, b: 1e9, bn: 1e9 }));

/** As a percentage of the whole: "two thirds" is twice the value of "third". */
export const FRACTION_WORDS: ReadonlyMap<string, number> = new Map(
  Object.entries({ half: 50, third: 100 / 3, thirds: 100 / 3, quarter: 25, quarters: 25, fifth: 20, fifths: 20 }),
);

export const MULTIPLE_WORDS: ReadonlyMap<string, number> = new Map([
  ...counting("doubled|doubles|twice tripled|triples quadrupled|quadruples", 2, 1),
  ...counting("halved", 0.5, 0),
  ...counting("tenfold", 10, 0),
]);

export const UNITS = wordTable({
  "%": "% percent pct",
  $: "$ dollar dollars buck bucks usd",
  "€": "€ euro euros eur",
  "£": "£ quid gbp",
  "¥": "¥ yen",
  "₹": "₹ rupee rupees",
  cent: "cent cents",
  times: "x × times fold",
  second: "second seconds sec secs",
  minute: "minute minutes min mins",
  hour: "hour hours hr hrs h hourly",
  day: "day days daily",
  night: "night nights nightly",
  week: "week weeks wk weekly",
  month: "month months mo monthly",
  year: "year years yr yrs yearly annually",
  decade: "decade decades",
  pound: "pound pounds lb lbs",
  kilo: "kilo kilos kg kilogram kilograms",
  gram: "gram grams g",
  milligram: "milligram milligrams mg",
  ounce: "ounce ounces oz",
  mile: "mile miles",
  kilometre: "km kilometer kilometers kilometre kilometres",
  metre: "meter meters metre metres",
  foot: "foot feet ft",
  inch: "inch inches",
  litre: "liter liters litre litres",
  gallon: "gallon gallons",
  degree: "° degree degrees",
  calorie: "calorie calories kcal",
});

export const DIRECTIONS = wordTable({
  up: "more higher faster bigger longer better increase",
  down: "less fewer lower slower smaller shorter worse decrease",
});

/** A retirement plan and two races. */
export const NAMED_NUMBERS = wordList("401k 5k 10k");
export const CURRENCIES = wordList("$ € £ ¥ ₹");
export const PERIODS = wordList("second minute hour day night week month year decade");
export const RATE_WORDS = wordList("a an per each every last");
export const RANGE_WORDS = wordList("to or and");
export const DURATION_FILLERS = wordList("more extra whole full straight short long single business");
