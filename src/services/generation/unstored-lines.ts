import type { PlannedBrief } from "./plan.ts";

/** The lines of one call or job, from when they are written until they are stored or given up. */
export interface UnstoredLines extends Disposable {
  add(brief: PlannedBrief, hooks: ReadonlyArray<{ text: string }>): void;
  /** Of all the account's work under way in this process, so that overlapping calls do not sell one line twice. */
  onTopic(brief: PlannedBrief): string[];
}

const underWay = new Set<Map<string, string[]>>();

export function topicKey(accountId: string, { profile_id, topic }: PlannedBrief): string {
  return `${accountId} ${profile_id} ${topic.toLowerCase()}`;
}

export function unstoredLines(accountId: string): UnstoredLines {
  const own = new Map<string, string[]>();
  underWay.add(own);
  const keyOf = (brief: PlannedBrief): string => topicKey(accountId, brief);
  return {
    add(brief, hooks) {
      own.set(keyOf(brief), [...(own.get(keyOf(brief)) ?? []), ...hooks.map(({ text }) => text)]);
    },
    onTopic(brief) {
      const key = keyOf(brief);
      return [...underWay].flatMap((lines) => lines.get(key) ?? []);
    },
    [Symbol.dispose]: () => underWay.delete(own),
  };
}
