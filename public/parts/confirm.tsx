import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { type Fields, FormDialog } from "./form.tsx";
import { Opener } from "./opener.tsx";

interface Props {
  verb: string;
  icon?: LucideIcon;
  title: string;
  act(fields: Fields): Promise<unknown>;
  /** A field that widens what is done. */
  option?: ComponentChildren;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button that asks before it does what cannot be undone. */
export function Confirm({ verb, icon, title, act, option, children }: Props): VNode {
  const question = (close: () => void): VNode => (
    <FormDialog title={title} submit={verb} destroys onSubmit={act} onClose={close}>
      <p>{children}</p>
      {option}
    </FormDialog>
  );
  return (
    <Opener look="ghost" icon={icon} opens={question}>
      {verb}
    </Opener>
  );
}
