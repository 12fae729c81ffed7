import type { VNode } from "preact";
import icon from "../icon.svg";

export function Brand(): VNode {
  return (
    <a class="brand" href="/#/">
      <img src={icon} alt="" width={28} height={28} />
      VHGENGINE
    </a>
  );
}
