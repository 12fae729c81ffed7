import type { ComponentChildren, VNode } from "preact";

interface Props {
  title: string;
  about?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, about, actions, children }: Props): VNode {
  return (
    <>
      <header class="heading">
        <h1>{title}</h1>
        {actions && <div class="row">{actions}</div>}
        {about && <p class="quiet">{about}</p>}
      </header>
      {children}
    </>
  );
}

export function Panel({ title, about, actions, children }: Props): VNode {
  return (
    <section class="card stack">
      <header class="heading">
        <h2 dir="auto">{title}</h2>
        {actions && <div class="row">{actions}</div>}
        {about && <p class="quiet small">{about}</p>}
      </header>
      {children}
    </section>
  );
}
