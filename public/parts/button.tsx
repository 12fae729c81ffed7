import type { LucideIcon } from "lucide-preact";
import type { ComponentProps, VNode } from "preact";

interface Props extends Omit<ComponentProps<"button">, "icon"> {
  look?: "primary" | "plain" | "ghost" | "danger";
  icon?: LucideIcon;
  busy?: boolean;
}

/** A busy button ignores clicks but is not disabled, which would take the keyboard's focus from it. */
export function Button({ look = "plain", icon: Icon, busy, onClick, children, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span class="spinner" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
