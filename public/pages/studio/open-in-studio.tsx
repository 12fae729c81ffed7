import { PenLine } from "lucide-preact";
import type { VNode } from "preact";
import type { Hook } from "../../hooks/hook.ts";
import { Button } from "../../parts/button.tsx";
import { go } from "../../shell/route.ts";
import { type Setting, showHooks } from "./sheet.ts";

export function OpenInStudio({ hooks, ...setting }: Setting & { hooks: Hook[] }): VNode {
  const open = (): void => {
    showHooks(setting, { hooks });
    go("/");
  };
  return (
    <Button look="ghost" icon={PenLine} onClick={open}>
      Open in Studio
    </Button>
  );
}
