import { BookOpen, LogOut, Menu } from "lucide-preact";
import type { VNode } from "preact";
import { useApi } from "../api/queries.ts";
import { apiKey, signOut } from "../api/session.ts";
import { Brand } from "../parts/brand.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Opener } from "../parts/opener.tsx";
import { counted } from "../text/format.ts";
import { DAILY_PAGES, type PageEntry, SETUP_PAGES } from "./pages.ts";
import { place } from "./route.ts";

/** Jobs and agents spend too. */
const LOOK_AGAIN_MS = 30_000;

function Link({ page: { path, name, icon: Icon } }: { page: PageEntry }): VNode {
  return (
    <a class="nav-link" href={`#${path}`} aria-current={place.value.pathname === path ? "page" : undefined}>
      <Icon />
      {name}
    </a>
  );
}

function SetupLinks(): VNode {
  return (
    <div class="nav-setup">
      {SETUP_PAGES.map((page) => (
        <Link key={page.path} page={page} />
      ))}
      <a class="nav-link" href="/docs">
        <BookOpen />
        API reference
      </a>
    </div>
  );
}

function Account(): VNode {
  const { data: account } = useApi("GET /v1/account", {}, { refetchInterval: LOOK_AGAIN_MS });
  return (
    <div class="account">
      <a href="#/usage">
        <strong>{account?.name ?? "Account"}</strong>
        {account && <small>{account.unlimited ? "Unlimited credits" : counted(account.credits, "credit")}</small>}
      </a>
      <Button look="ghost" icon={LogOut} aria-label="Sign out" title="Sign out" onClick={() => signOut()} />
    </div>
  );
}

/** A column on a wide screen. On a phone the daily pages are a bar at the foot, and the rest are under More. */
export function Navigation(): VNode {
  const inSetup = SETUP_PAGES.some(({ path }) => path === place.value.pathname);
  const more = (close: () => void): VNode => (
    <Dialog title="More" onClose={close}>
      <SetupLinks />
    </Dialog>
  );
  return (
    <header class="sidebar">
      <Brand />
      <nav aria-label="Pages">
        {DAILY_PAGES.map((page) => (
          <Link key={page.path} page={page} />
        ))}
        <SetupLinks />
        <Opener
          key={place.value.pathname}
          class="nav-link nav-more"
          icon={Menu}
          aria-current={inSetup || undefined}
          opens={more}
        >
          More
        </Opener>
      </nav>
      {apiKey.value && <Account />}
    </header>
  );
}
