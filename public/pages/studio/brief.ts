import type { Platform } from "../../../src/engine/vocabulary.ts";
import type { WritingMode } from "../../../src/services/credits/prices.ts";
import type { Input } from "../../api/call.ts";
import { stored } from "../../api/stored.ts";
import type { Context } from "../../hooks/hook.ts";
import { entriesOf } from "../../text/format.ts";
import type { ArchetypeId } from "../../text/labels.ts";

const BLANK = {
  topic: "",
  /** The user's own lines, to be scored. */
  lines: "",
  facts: "",
  script: "",
  audience: "",
  stance: "",
  style: "",
  creator: "",
  language: "",
  avoid: "",
  tags: "",
  profile: "",
};

type TextField = keyof typeof BLANK;
export interface Brief extends Record<TextField, string> {
  task: "write" | "score";
  platform: Platform;
  count: number;
  mode?: WritingMode;
  archetype?: ArchetypeId;
}

/** The Studio's form, as typed. */
export const brief = stored<Brief>("brief", { ...BLANK, task: "write", platform: "tiktok", count: 5 });

export function change(fields: Partial<Brief>): void {
  brief.value = { ...brief.value, ...fields };
}

export function bound(field: TextField): { value: string; onInput(event: { currentTarget: { value: string } }): void } {
  return { value: brief.value[field], onInput: (event) => change({ [field]: event.currentTarget.value }) };
}

/** An empty list would override the profile's own, so it is left out. */
function listed(text: string, separator?: RegExp): string[] | undefined {
  const entries = entriesOf(text, separator);
  return entries.length > 0 ? entries : undefined;
}

export function contextOf({ task, topic, facts, script, avoid, profile, tags }: Brief): Context {
  return {
    // The topic is out of view while scoring, so it must not count.
    topic: task === "write" ? topic.trim() : undefined,
    facts: listed(facts),
    script: script.trim(),
    avoid: listed(avoid, /,/),
    profile_id: profile,
    tags: listed(tags.toLowerCase(), /[\s,]/),
  };
}

/** While the form is still about the same post, a fact added since counts: that is how a flagged claim is cleared. */
export function latestContext(earlier: Context): Context {
  const typed = contextOf(brief.value);
  return typed.topic === earlier.topic && typed.profile_id === earlier.profile_id ? typed : earlier;
}

export function requestOf(typed: Brief): Input<"POST /v1/hooks/generate"> {
  const { topic, platform, count, mode, audience, stance, style, creator, language } = typed;
  const voice = { audience, stance, style, creator, language };
  return {
    ...contextOf(typed),
    ...voice,
    topic,
    platform,
    count,
    mode,
    archetypes: typed.archetype && [typed.archetype],
  };
}
