import type { Draft } from "../../vocabulary.ts";
import { compose, say, type Words } from "../sentence/words.ts";
import { capitalize } from "../topic/inflect.ts";
import { namesSubject } from "./name-subject.ts";
import type { Setting } from "./setting.ts";

/** Shared by "photographers" and "photography", and by "groomers" and "grooming". */
const SHARED_LETTERS = 5;

/**
 * The sentences as they are where they name the subject, and otherwise after the topic or the audience, best first.
 * `turn` rotates the openings, so that a brief's hooks do not all start alike.
 */
export function introduce(
  beats: readonly Words[],
  archetype: string,
  { subject, address, room }: Setting,
  turn: number,
): Draft[] {
  const [first = [], ...rest] = beats;
  const body = [`${say(first)}.`.replace(/(?<=[.?!]"?)\.$/, ""), ...rest.map((beat) => compose`${beat}.`)].join(" ");
  const fits = ({ text }: Draft): boolean => text.length <= room && text.split(": ").length < 3;
  const bare = { text: capitalize(body), archetype };
  const called = address ? [{ text: `${capitalize(address)}: ${body}`, archetype: "callout" }].filter(fits) : [];
  if (namesSubject(beats.flat(), subject)) return [bare, ...called];

  const labelled = subject.openings.map((opening) =>
    opening.endsWith("?")
      ? { text: `${opening} ${bare.text}`, archetype: "question" }
      : { text: `${opening} ${body}`, archetype },
  );
  const tellsSubject = [...subject.stems].some((stem) =>
    address?.toLowerCase().includes(stem.slice(0, SHARED_LETTERS)),
  );
  const openings = [...labelled.filter(fits), ...(tellsSubject ? called : [])];
  const start = turn % Math.max(1, openings.length);
  return openings.length ? [...openings.slice(start), ...openings.slice(0, start)] : [bare];
}
