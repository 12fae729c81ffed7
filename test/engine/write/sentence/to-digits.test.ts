import { expect, test } from "bun:test";
import { toDigits } from "../../../../src/engine/write/sentence/to-digits.ts";

test.each([
  ["Sixty-three percent left", "63% left"],
  ["a forty five dollar fee", "a $45 fee"],
  ["twelve thousand three hundred and six dollars", "$12,306"],
  ["a hundred and ten euros", "€110"],
  ["two and a half million dollars", "$2.5 million"],
  ["three point five times", "3.5 times"],
  ["a six-hundred-dollar flight", "a $600 flight"],
  ["a hundred-dollar bill", "a $100 bill"],
  ["two-hundred-pound boots", "200-pound boots"],
  ["two hundred and twelve half-price massages", "212 half-price massages"],
  ["two of my nine hens", "2 of my 9 hens"],
])("%p becomes %p", (spoken, written) => {
  expect(toDigits(spoken)).toBe(written);
});

test.each([
  "one bucket",
  "the one I kept",
  "two friends",
  "a few hundred",
  "back in twenty nineteen",
  "at four thirty",
  "three quarters of it",
  "a one-on-one",
  "two $55 tickets",
  "$999 two years earlier",
])("%p is left as it was said", (spoken) => {
  expect(toDigits(spoken)).toBe(spoken);
});
