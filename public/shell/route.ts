import { signal } from "@preact/signals";

// Places are kept after the #, which a browser never sends to a server.
const read = (): URL => new URL(`/${location.hash.replace(/^#[/\\]*/, "")}`, location.origin);

export const place = signal(read());
addEventListener("hashchange", () => {
  place.value = read();
});

export function go(path: string): void {
  location.hash = path;
  place.value = read();
}

export function hookLink(hookId: string): string {
  return `#/library?hook=${encodeURIComponent(hookId)}`;
}
