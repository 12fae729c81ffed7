import {
  ChartColumn,
  KeyRound,
  Layers,
  LibraryBig,
  type LucideIcon,
  PenLine,
  Plug,
  ServerCog,
  TrendingUp,
  UsersRound,
  Webhook,
} from "lucide-preact";
import type { FunctionComponent } from "preact";
import { Connect } from "../pages/connect/connect.tsx";
import { Jobs } from "../pages/jobs/jobs.tsx";
import { Keys } from "../pages/keys/keys.tsx";
import { Library } from "../pages/library/library.tsx";
import { Operator } from "../pages/operator/operator.tsx";
import { Profiles } from "../pages/profiles/profiles.tsx";
import { Results } from "../pages/results/results.tsx";
import { Studio } from "../pages/studio/studio.tsx";
import { Usage } from "../pages/usage/usage.tsx";
import { WebhookPage } from "../pages/webhook/webhook-page.tsx";

export interface PageEntry {
  path: string;
  name: string;
  icon: LucideIcon;
  view: FunctionComponent;
  /** What it needs beyond an API key that can read. */
  needs?: "admin scope" | "admin key";
}

export const DAILY_PAGES: readonly PageEntry[] = [
  { path: "/", name: "Studio", icon: PenLine, view: Studio },
  { path: "/library", name: "Library", icon: LibraryBig, view: Library },
  { path: "/results", name: "Results", icon: TrendingUp, view: Results },
  { path: "/jobs", name: "Jobs", icon: Layers, view: Jobs },
];

export const SETUP_PAGES: readonly PageEntry[] = [
  { path: "/profiles", name: "Profiles", icon: UsersRound, view: Profiles },
  { path: "/connect", name: "Connect", icon: Plug, view: Connect },
  { path: "/keys", name: "Keys", icon: KeyRound, view: Keys, needs: "admin scope" },
  { path: "/usage", name: "Usage", icon: ChartColumn, view: Usage },
  { path: "/webhook", name: "Webhook", icon: Webhook, view: WebhookPage },
  { path: "/operator", name: "Operator", icon: ServerCog, view: Operator, needs: "admin key" },
];
