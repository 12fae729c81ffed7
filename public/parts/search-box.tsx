import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Choice, Input } from "./fields.tsx";

const TYPING_PAUSE_MS = 250;

/** Reports its text once the typing pauses, so that a search is one call and not one a letter. */
export function SearchBox({ label, value, onChange }: Choice<string> & { label: string }): VNode {
  const [typed, setTyped] = useState(value);
  useEffect(() => {
    if (typed.trim() === value) return undefined;
    const timer = setTimeout(() => onChange(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, value, onChange]);
  return (
    <Input
      label={label}
      placeholder={label}
      type="search"
      maxLength={200}
      value={typed}
      onInput={(e) => setTyped(e.currentTarget.value)}
    />
  );
}
