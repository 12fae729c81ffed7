import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

type Props = ComponentProps<typeof Button> & { opens(close: () => void): VNode };

/** A button, and the dialog that it opens. */
export function Opener({ opens, ...button }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && opens(() => setOpen(false))}
    </>
  );
}
