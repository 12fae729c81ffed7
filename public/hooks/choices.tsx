import type { VNode } from "preact";
import type { Platform } from "../../src/engine/vocabulary.ts";
import { priceOfHooks, WRITING_MODES, type WritingMode } from "../../src/services/credits/prices.ts";
import { FIXED, useApi } from "../api/queries.ts";
import { type Choice, Select } from "../parts/fields.tsx";
import { counted, duration, spelledOut } from "../text/format.ts";
import { PLATFORM_NAMES } from "../text/labels.ts";

const COUNTS = Object.fromEntries([1, 3, 5, 8, 10, 15, 25].map((count) => [count, counted(count, "hook")]));
const MOST_A_PAGE = 200;

export function CountSelect({ value, onChange }: { value: number; onChange(count: number): void }): VNode {
  return (
    <Select label="How many" options={COUNTS} value={String(value)} onChange={(count) => onChange(Number(count))} />
  );
}

export function PlatformSelect(choice: Choice<Platform>): VNode {
  return <Select label="Platform" options={PLATFORM_NAMES} {...choice} />;
}

function useModes(): WritingMode[] {
  const prices = useApi("GET /v1/pricing", {}, FIXED).data?.pricing_modes;
  return WRITING_MODES.filter((mode) => prices?.[mode]?.available);
}

/** The mode that will run. With none chosen, the server takes smart where it has a model. */
export function useMode(chosen?: WritingMode): WritingMode {
  const hasModel = useModes().includes("smart");
  return chosen ?? (hasModel ? "smart" : "instant");
}

/** Nothing to choose on a server without a model. */
export function ModeSelect(choice: Choice<WritingMode>): VNode | null {
  const modes = new Set<WritingMode>([...useModes(), choice.value]);
  if (modes.size < 2) return null;
  return (
    <Select
      label="Writer"
      options={Object.fromEntries([...modes].map((mode) => [mode, spelledOut(mode)]))}
      {...choice}
    />
  );
}

/** Nothing to choose in an account without profiles. */
export function ProfileSelect({ none = "No profile", ...choice }: Choice<string> & { none?: string }): VNode | null {
  const profiles = useApi("GET /v1/profiles", { limit: MOST_A_PAGE }).data?.profiles;
  if (!profiles) return null;
  const options = { "": none, ...Object.fromEntries(profiles.map((one) => [one.profile_id, one.display_name])) };
  if (!(choice.value in options)) Object.assign(options, { [choice.value]: "A deleted or older profile" });
  return Object.keys(options).length > 1 ? <Select label="Profile" options={options} {...choice} /> : null;
}

/** "Up to", since only the hooks that come back are charged. */
export function Cost({ mode, count, topics = 1 }: { mode: WritingMode; count: number; topics?: number }): VNode {
  const estimate = useApi("GET /v1/estimates", {}, { enabled: mode !== "instant" }).data?.modes[mode];
  const wait = mode !== "instant" && estimate && `, about ${duration(Math.max(1, estimate.p50_ms / 1000))}`;
  return (
    <span class="quiet small">
      Up to {counted(topics * priceOfHooks(mode, count), "credit")}
      {wait}
      {wait && topics > 1 && " a topic"}
    </span>
  );
}
