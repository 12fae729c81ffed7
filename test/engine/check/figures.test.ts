import { expect, test } from "bun:test";
import { readFigures } from "../../../src/engine/check/figures.ts";
import { readLine } from "../../../src/engine/check/line.ts";

const read = (text: string) =>
  readFigures(readLine(text)).map(({ value, unit, per }) => [value, unit, per].filter((part) => part).join(" "));

test.each([
  ["forty-one Sundays", ["41"]],
  ["nine percent, nine per cent, 9%", ["9 %", "9 %", "9 %"]],
  ["$1,850 a month", ["1850 $ month"]],
  ["two dollars and ten cents a day, or $2.10", ["2.1 $ day", "2.1 $"]],
  ["$20/hr", ["20 $ hour"]],
  ["eleven thousand dollars", ["11000 $"]],
  ["$11k or €2.5 million", ["11000 $", "2500000 €"]],
  ["two hundred and six bones", ["206"]],
  ["three and a half times", ["3.5 times"]],
  ["3.5x", ["3.5 times"]],
  ["7 to 10 years", ["7 year", "10 year"]],
  ["$5-8", ["5 $", "8 $"]],
  ["half of them, three quarters of us", ["50 %", "75 %"]],
  ["sales doubled", ["2 times"]],
  ["５０％", ["50 %"]],
  ["a 401k, a 3D printer, the 21st", []],
])("reads %s", (text, figures) => {
  expect(read(text)).toEqual(figures);
});
