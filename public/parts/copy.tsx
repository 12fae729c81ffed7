import { Check, Copy } from "lucide-preact";
import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

const CONFIRM_MS = 1600;

/** A page served over plain HTTP, as on an office network, has no `navigator.clipboard`. */
async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  if (!document.execCommand("copy")) throw new Error("The browser refused to copy.");
}

export function CopyButton({
  text,
  children = "Copy",
  ...button
}: { text: string } & ComponentProps<typeof Button>): VNode {
  const [result, setResult] = useState<"Copied" | "Not allowed">();
  const onClick = async (): Promise<void> => {
    setResult(
      await copy(text).then(
        () => "Copied" as const,
        () => "Not allowed" as const,
      ),
    );
    setTimeout(() => setResult(undefined), CONFIRM_MS);
  };
  return (
    <Button {...button} icon={result === "Copied" ? Check : Copy} aria-live="polite" onClick={onClick}>
      {result ?? children}
    </Button>
  );
}

export function CodeBlock({ text }: { text: string }): VNode {
  return (
    <div class="code-block">
      <pre>{text}</pre>
      <CopyButton text={text} />
    </div>
  );
}
