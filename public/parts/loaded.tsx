import type { UseQueryResult } from "@tanstack/preact-query";
import { CloudAlert, type LucideIcon, RotateCw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Failure } from "./notice.tsx";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon />
      <h2>{title}</h2>
      <p class="quiet">{children}</p>
      {action}
    </div>
  );
}

export function Skeleton(): VNode {
  return (
    <div class="skeleton" role="status" aria-label="Loading">
      <div />
      <div />
      <div />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ComponentChildren;
}

/** Shows a query's loading and error states. What has loaded stays in view when a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): VNode {
  const { data, error, isFetching, refetch } = query;
  if (data !== undefined) {
    return (
      <>
        <Failure error={error} />
        {children(data)}
      </>
    );
  }
  if (!error) return <Skeleton />;
  const retry = (
    <Button icon={RotateCw} busy={isFetching} onClick={() => refetch()}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CloudAlert} title="This did not load" action={retry}>
        {error.message}
      </Empty>
    </div>
  );
}
