const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium" });
const UTC_DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
const DATE_AND_TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const RELATIVE = new Intl.RelativeTimeFormat("en");
const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 } as const;
const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB"];

/** Stands for a figure that is unknown. */
export const BLANK = "–";

export function figure(value: number | null): string {
  return value === null ? BLANK : value.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function signed(value: number): string {
  return value.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 1 }).replace("-", "−");
}

export function percent(share: number): string {
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
}

export function multiple(lift: number): string {
  return `${lift.toLocaleString("en", { maximumSignificantDigits: lift < 1 ? 2 : 3 })}×`;
}

export function bytes(count: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, count)) / 3));
  return `${Number((count / 1000 ** power).toPrecision(3))} ${BYTE_UNITS[power]}`;
}

function largestUnit(seconds: number): [Intl.RelativeTimeFormatUnit, number] | undefined {
  const unit = Object.entries(SECONDS_IN).find(([, length]) => Math.abs(seconds) >= length);
  return unit && [unit[0] as keyof typeof SECONDS_IN, Math.round(seconds / unit[1])];
}

export function duration(seconds: number): string {
  const [unit, count] = largestUnit(seconds) ?? ["second", Math.round(seconds)];
  return counted(count, unit);
}

export function fromNow(time: string): string {
  const seconds = (Date.parse(time) - Date.now()) / 1000;
  const unit = largestUnit(seconds);
  if (unit) return RELATIVE.format(unit[1], unit[0]);
  return seconds > 5 ? "in a moment" : "just now";
}

export function day(time: string): string {
  return DATE.format(new Date(time));
}

/** In UTC: a post's date often comes without a time, and would be the day before in the Americas. */
export function postedDay(time: string | null): string {
  return time === null ? BLANK : UTC_DATE.format(new Date(time));
}

export function moment(time: string): string {
  return DATE_AND_TIME.format(new Date(time));
}

/** `score_hook` as "Score hook". */
export function spelledOut(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** The entries of a field that takes one a line, or that parts them with `separator`. */
export function entriesOf(text: string, separator = /\n/): string[] {
  return text
    .split(separator)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** A date field's day, as the moment that it begins where the user is. */
export function startOfDay(date: string): string {
  const start = new Date(`${date}T00:00`);
  return start.getFullYear() >= 1971 ? start.toISOString() : "";
}
