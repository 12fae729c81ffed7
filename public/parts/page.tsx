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
        <div>
          <h1>{title}</h1>
          {about && <p class="quiet">{about}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </>
  );
}

export function Panel({ title, about, actions, children }: Props): VNode {
  return (
    <section class="card stack">
      <header class="heading">
        <div>
          <h2>{title}</h2>
          {about && <p class="quiet small">{about}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}
