import { Plus, RotateCw, Webhook } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Input as Asked, call, type Reply } from "../../api/call.ts";
import { KEEP_ROWS, useAction, useApi } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Badge, When } from "../../parts/facts.tsx";
import { Input, Pills } from "../../parts/fields.tsx";
import { type Fields, FormDialog } from "../../parts/form.tsx";
import { Empty, Loaded } from "../../parts/loaded.tsx";
import { Failure } from "../../parts/notice.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import { showSecret } from "../../parts/secret.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../../parts/table.tsx";
import { BLANK, spelledOut } from "../../text/format.ts";

const LIST = "GET /v1/webhook/deliveries";
type Delivery = Reply<typeof LIST>["deliveries"][number];

const FILTERS = { "": "All", delivered: "Delivered", retrying: "Retrying", dead: "Dead" };
const TONES = { pending: "info", retrying: "warn", delivered: "good", dead: "bad", retired: undefined } as const;
const LOOK_AGAIN_MS = 4000;

const COLUMNS: Column<Delivery>[] = [
  {
    head: "Event",
    kind: "main",
    cell: (row) => (
      <>
        <code>{row.event_type}</code>
        {row.status !== "delivered" && <small>{row.error}</small>}
      </>
    ),
  },
  { head: "Status", cell: ({ status }) => <Badge tone={TONES[status]}>{spelledOut(status)}</Badge> },
  { head: "Tries", kind: "number", cell: (row) => row.attempts },
  { head: "Queued", cell: (row) => <When time={row.created_at} /> },
  { head: "Next try", cell: (row) => (row.next_attempt_at ? <When time={row.next_attempt_at} /> : BLANK) },
];

function AddressDialog({ url, onClose }: { url?: string; onClose(): void }): VNode {
  async function save(form: Fields): Promise<void> {
    showSecret("Your signing secret", (await call("PUT /v1/webhook", { url: form.text("url") })).secret);
  }
  return (
    <FormDialog title="Webhook address" submit="Save and send a test" onSubmit={save} onClose={onClose}>
      <Input
        label="Address"
        name="url"
        type="url"
        placeholder="https://"
        required
        defaultValue={url}
        hint="Saving makes a new signing secret, and the old one stops."
      />
    </FormDialog>
  );
}

function Address({ url }: { url: string | null }): VNode {
  const edit = (close: () => void): VNode => <AddressDialog url={url ?? undefined} onClose={close} />;
  if (!url) {
    const set = (
      <Opener look="primary" icon={Plus} opens={edit}>
        Set a webhook
      </Opener>
    );
    return (
      <Empty icon={Webhook} title="No webhook is set" action={set}>
        Give an address, and each event is posted to it, signed, and tried again for about three days.
      </Empty>
    );
  }
  const actions = (
    <>
      <Opener opens={edit}>Change</Opener>
      <Confirm verb="Remove" title="Remove the webhook?" act={() => call("DELETE /v1/webhook", {})}>
        Deliveries that are waiting will never be sent.
      </Confirm>
    </>
  );
  return (
    <Panel title="Events go to" actions={actions}>
      <code>{url}</code>
    </Panel>
  );
}

export function WebhookPage(): VNode {
  const [view, setView] = useState<Asked<typeof LIST>>({});
  const query = useApi(LIST, { ...view, limit: PAGE_SIZE }, { ...KEEP_ROWS, refetchInterval: LOOK_AGAIN_MS });
  const redrive = useAction((delivery_id: string) =>
    call("POST /v1/webhook/deliveries/{delivery_id}/redrive", { delivery_id }),
  );
  const redriving: Column<Delivery> = {
    head: "Actions",
    kind: "actions",
    cell: ({ status, delivery_id: id }) =>
      status === "dead" && (
        <Button
          look="ghost"
          icon={RotateCw}
          busy={redrive.isPending && redrive.variables === id}
          onClick={() => redrive.mutate(id)}
        >
          Redrive
        </Button>
      ),
  };
  const filters = (
    <Pills<keyof typeof FILTERS | Delivery["status"]>
      label="Status"
      options={FILTERS}
      value={view.status ?? ""}
      onChange={(status) => setView({ status: status || undefined })}
    />
  );
  return (
    <Page title="Webhook" about="Tell another system when a job ends or credits run low.">
      <Loaded query={query}>
        {(page) => (
          <>
            <Address url={page.webhook_url} />
            {(page.total > 0 || view.status) && (
              <Panel
                title="Deliveries"
                about={page.total > 0 ? "Each is kept 7 days from its end." : "None has this status."}
                actions={filters}
              >
                <Failure error={redrive.error} />
                {page.total > 0 && (
                  <Table
                    label="Deliveries"
                    columns={[...COLUMNS, redriving]}
                    rows={page.deliveries}
                    keyOf={(row) => row.delivery_id}
                  />
                )}
                <Pager page={page} onMove={(offset) => setView({ ...view, offset })} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
