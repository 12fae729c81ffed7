import type { VNode } from "preact";
import { signedOutBecause, signIn } from "../api/session.ts";
import { Brand } from "../parts/brand.tsx";
import { Check } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { KeyForm } from "./key-form.tsx";

export function SignIn(): VNode {
  return (
    <main class="sign-in">
      <div class="sign-in-form stack">
        <Brand />
        <h1>Sign in</h1>
        {signedOutBecause.value && <Notice tone="warn">{signedOutBecause.value}</Notice>}
        <KeyForm label="API key" probe="GET /v1/account" onAccepted={(key, form) => signIn(key, form.checked("keep"))}>
          <Check name="keep" label="Keep me signed in on this device" />
        </KeyForm>
        <p class="quiet small">
          Keys start with <code>vhg_sk_</code>. Ask whoever runs this server for one. If that is you, the first start
          printed it, or wrote it to <code>initial-keys</code> in the data folder.
        </p>
        <p class="row wide-gaps small">
          <a href="#/operator">Operator sign-in</a>
          <a href="/docs">API reference</a>
        </p>
      </div>
      <div class="sign-in-poster">
        <p>
          Your first line decides if anyone hears <mark>the second.</mark>
        </p>
        <small>Write it, score it, remix it, and learn from how it did.</small>
      </div>
    </main>
  );
}
