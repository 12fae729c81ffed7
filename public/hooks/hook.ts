import type { Input, Reply } from "../api/call.ts";

export type Hook = Reply<"POST /v1/hooks">["hooks"][number];
/** What a line is scored against. */
export type Context = Pick<Input<"POST /v1/hooks">, "topic" | "facts" | "script" | "avoid" | "profile_id" | "tags">;
