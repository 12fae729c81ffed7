import { effect, type Signal, signal } from "@preact/signals";

/** A signal that outlives a reload: for this tab, or with `localStorage` for this browser. */
export function stored<Value>(name: string, initial: Value, storage: Storage = sessionStorage): Signal<Value> {
  const key = `vhgengine.${name}`;
  const value = signal<Value>(JSON.parse(storage.getItem(key) ?? "null") ?? initial);
  effect(() => {
    if (value.value === initial) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value.value));
  });
  return value;
}
