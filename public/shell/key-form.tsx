import type { ComponentChildren, VNode } from "preact";
import { ApiError, send } from "../api/call.ts";
import { Input } from "../parts/fields.tsx";
import { type Fields, Form } from "../parts/form.tsx";
import { spelledOut } from "../text/format.ts";

interface Props {
  label: string;
  /** A free call that only such a key can make. */
  probe: "GET /v1/account" | "GET /v1/admin/status";
  onAccepted(key: string, fields: Fields): void;
  children?: ComponentChildren;
}

export function KeyForm({ label, probe, onAccepted, children }: Props): VNode {
  async function check(fields: Fields): Promise<void> {
    const key = fields.text("key");
    if (/[^ -~]/.test(key)) throw new Error("A key has only plain letters, digits and signs. Paste it again.");
    await send(probe, {}, key).catch((error: unknown) => {
      const unknown = error instanceof ApiError && error.body?.code === "unauthorized";
      throw unknown ? new Error(`This is not a working ${label}. Check that you pasted all of it.`) : error;
    });
    onAccepted(key, fields);
  }

  return (
    <Form submit="Sign in" onSubmit={check}>
      <Input label={spelledOut(label)} name="key" type="password" autocomplete="current-password" required autofocus />
      {children}
    </Form>
  );
}
