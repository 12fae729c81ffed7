import { text } from "./basic.ts";

export const webAddress = text(1, 2000).refine(
  (value) => /^https?:$/.test(URL.parse(value)?.protocol ?? ""),
  "must be a whole web address that starts with https://.",
);
