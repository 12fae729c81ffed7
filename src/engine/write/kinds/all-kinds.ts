import type { Kind } from "./kind.ts";

export const KINDS: readonly Kind[] = [];
