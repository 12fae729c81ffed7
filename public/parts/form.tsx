import type { ComponentChildren, VNode } from "preact";
import { useAction } from "../api/queries.ts";
import { Button } from "./button.tsx";
import { Dialog, type DialogProps } from "./dialog.tsx";
import { Failure } from "./notice.tsx";

/** What a form holds, by field name. */
export interface Fields {
  text(name: string): string;
  number(name: string): number | undefined;
  checked(name: string): boolean;
}

interface FormProps {
  /** The words on the button that sends it. */
  submit: string;
  destroys?: boolean;
  onSubmit(fields: Fields): Promise<unknown>;
  onCancel?(): void;
  children?: ComponentChildren;
}

function fieldsOf(data: FormData): Fields {
  const text = (name: string): string => String(data.get(name) ?? "").trim();
  return { text, number: (name) => (text(name) ? Number(text(name)) : undefined), checked: (name) => data.has(name) };
}

/** A refusal is shown in place, and what was typed stays. */
export function Form({ submit, destroys, onSubmit, onCancel, children }: FormProps): VNode {
  const action = useAction(onSubmit);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        action.mutate(fieldsOf(new FormData(event.currentTarget)));
      }}
    >
      {children}
      <Failure error={action.error} />
      <div class="row end">
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <Button type="submit" look={destroys ? "danger" : "primary"} busy={action.isPending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}

/** Closes once `onSubmit` has succeeded. */
export function FormDialog({ title, wide, onClose, onSubmit, ...form }: FormProps & DialogProps): VNode {
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <Form {...form} onCancel={onClose} onSubmit={(fields) => onSubmit(fields).then(onClose)} />
    </Dialog>
  );
}
