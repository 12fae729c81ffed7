import { Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ARCHETYPES } from "../../../src/engine/write/archetypes.ts";
import { PRICE_PER_REMIX_VARIANT } from "../../../src/services/credits/prices.ts";
import { callOnce } from "../../api/call.ts";
import type { Hook } from "../../hooks/hook.ts";
import { Button } from "../../parts/button.tsx";
import { Select } from "../../parts/fields.tsx";
import { FormDialog } from "../../parts/form.tsx";
import { counted } from "../../text/format.ts";
import { ARCHETYPE_NAMES, type ArchetypeId } from "../../text/labels.ts";
import { addVariants, sheet } from "./sheet.ts";

const VARIANTS = 3;
const PRICE = counted(VARIANTS * PRICE_PER_REMIX_VARIANT, "credit");

/** Puts the variants on the table, and gives the server's notes. */
export async function remix(hook: Hook, angle?: ArchetypeId): Promise<string[]> {
  const asked = { hook_id: hook.hook_id, count: VARIANTS, target_archetype: angle, tags: sheet.value?.context.tags };
  const { hooks, notes } = await callOnce("POST /v1/hooks/remix", { ...asked, verbosity: "full" });
  addVariants(hook, "Remix", hooks);
  return notes;
}

interface Props {
  hook: Hook;
  busy: boolean;
  onRemix(angle?: ArchetypeId): void;
}

/** The same request would buy the same lines again, so from the second time on it asks for an angle. */
export function RemixButton({ hook, busy, onRemix }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const [angle, setAngle] = useState<ArchetypeId>("contrarian");
  const again = sheet.value?.lines.some(({ origin }) => origin?.how === "Remix" && origin.hookId === hook.hook_id);
  return (
    <>
      <Button look="ghost" icon={Shuffle} busy={busy} onClick={() => (again ? setAsking(true) : onRemix())}>
        <span>
          {again ? "Remix again" : "Remix"} <small>{PRICE}</small>
        </span>
      </Button>
      {asking && (
        <FormDialog
          title="Remix from another angle"
          submit={`Remix for up to ${PRICE}`}
          onSubmit={async () => onRemix(angle)}
          onClose={() => setAsking(false)}
        >
          <Select
            label="Angle"
            hint={ARCHETYPES.find(({ id }) => id === angle)?.description}
            options={ARCHETYPE_NAMES}
            value={angle}
            onChange={setAngle}
          />
        </FormDialog>
      )}
    </>
  );
}
