import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "./button.tsx";
import { CodeBlock } from "./copy.tsx";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

const shown = signal<{ title: string; secret: string }>();

/** For what the server gives only once. It stays until it is closed, whatever happens to the page behind it. */
export function showSecret(title: string, secret: string): void {
  shown.value = { title, secret };
}

export function SecretDialog(): VNode | null {
  if (!shown.value) return null;
  const close = (): void => {
    shown.value = undefined;
  };
  return (
    <Dialog title={shown.value.title} onClose={close}>
      <CodeBlock text={shown.value.secret} />
      <Notice tone="warn">Copy it now and keep it safe. It is not shown again.</Notice>
      <div class="row end">
        <Button look="primary" onClick={close}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
