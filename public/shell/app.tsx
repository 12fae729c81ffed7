import { Compass, Lock, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { useApi } from "../api/queries.ts";
import { apiKey, signOut } from "../api/session.ts";
import { Button } from "../parts/button.tsx";
import { Empty, Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { SecretDialog } from "../parts/secret.tsx";
import { Navigation } from "./navigation.tsx";
import { DAILY_PAGES, type PageEntry, SETUP_PAGES } from "./pages.ts";
import { place } from "./route.ts";
import { SignIn } from "./sign-in.tsx";

function ForAdmins({ page }: { page: PageEntry }): VNode {
  return (
    <Loaded query={useApi("GET /v1/account", {})}>
      {({ scopes }) =>
        scopes.includes("admin") ? (
          <page.view />
        ) : (
          <Page title={page.name}>
            <Empty icon={Lock} title="Your key cannot open this page">
              It needs a key with the admin scope. Ask whoever gave you yours.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}

function Content({ page }: { page?: PageEntry }): VNode {
  const [fault] = useErrorBoundary(console.error);
  if (fault) {
    return (
      <Empty
        icon={TriangleAlert}
        title="This page broke"
        action={<Button onClick={() => signOut()}>Start again</Button>}
      >
        Your hooks are safe on the server. Reload, or start again with a clean tab.
      </Empty>
    );
  }
  if (page) return page.needs === "admin scope" ? <ForAdmins page={page} /> : <page.view />;
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="There is no such page" action={<a href="#/">Go to the Studio</a>}>
        The link may be old or mistyped.
      </Empty>
    </Page>
  );
}

export function App(): VNode {
  const page = [...DAILY_PAGES, ...SETUP_PAGES].find(({ path }) => path === place.value.pathname);
  const locked = !apiKey.value && page?.needs !== "admin key";
  const main = useRef<HTMLElement>(null);
  // As a page load would: a new title, and the keyboard and screen reader start from the top of the content.
  useEffect(() => {
    document.title = `${locked ? "Sign in" : (page?.name ?? "Not found")} · VHGENGINE`;
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page, locked]);

  if (locked) return <SignIn />;
  return (
    <div class="shell">
      <Navigation />
      <main ref={main} class="content" tabIndex={-1}>
        <Content key={page?.path} page={page} />
      </main>
      <SecretDialog />
    </div>
  );
}
