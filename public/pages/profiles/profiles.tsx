import { Pencil, PenLine, Plus, Trash2, UsersRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { callOnce, type Reply } from "../../api/call.ts";
import { KEEP_ROWS, useApi } from "../../api/queries.ts";
import { Button } from "../../parts/button.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { When } from "../../parts/facts.tsx";
import { Empty, Loaded } from "../../parts/loaded.tsx";
import { Opener } from "../../parts/opener.tsx";
import { Page } from "../../parts/page.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../../parts/table.tsx";
import { go } from "../../shell/route.ts";
import { brief, change } from "../studio/brief.ts";
import { EditProfile, NewProfile } from "./profile-dialog.tsx";

type Row = Reply<"GET /v1/profiles">["profiles"][number];

function Actions({ profile: { profile_id, version, display_name: name } }: { profile: Row }): VNode {
  const canDelete = useApi("GET /v1/account", {}).data?.scopes.includes("admin");
  function write(): void {
    change({ profile: profile_id });
    go("/");
  }
  async function remove(): Promise<void> {
    await callOnce("DELETE /v1/profiles/{profile_id}", { profile_id, expected_version: version, confirm: "delete" });
    if (brief.value.profile === profile_id) change({ profile: "" });
  }
  return (
    <>
      <Button look="ghost" icon={PenLine} onClick={write}>
        Write
      </Button>
      <Opener look="ghost" icon={Pencil} opens={(close) => <EditProfile profileId={profile_id} onClose={close} />}>
        Edit
      </Opener>
      {canDelete && (
        <Confirm icon={Trash2} verb="Delete" title={`Delete ${name}?`} act={remove}>
          The profile and all its versions go for good. Its hooks and their outcomes stay.
        </Confirm>
      )}
    </>
  );
}

const COLUMNS: Column<Row>[] = [
  {
    head: "Profile",
    kind: "main",
    cell: ({ display_name: name }) => (
      <div class="short-hook">
        <b class="score-tile avatar" aria-hidden="true">
          {[...name][0]}
        </b>
        <strong dir="auto">{name}</strong>
      </div>
    ),
  },
  { head: "Version", kind: "number", cell: (row) => row.version },
  { head: "Changed", cell: (row) => <When time={row.updated_at} /> },
  { head: "Actions", kind: "actions", cell: (row) => <Actions profile={row} /> },
];

export function Profiles(): VNode {
  const [offset, setOffset] = useState(0);
  const create = (
    <Opener look="primary" icon={Plus} opens={(close) => <NewProfile onClose={close} />}>
      New profile
    </Opener>
  );
  return (
    <Page
      title="Profiles"
      about="One voice for each creator or client. What is learned from one never mixes with another."
      actions={create}
    >
      <Loaded query={useApi("GET /v1/profiles", { offset, limit: PAGE_SIZE }, KEEP_ROWS)}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={UsersRound} title="No profiles yet">
              Save an audience, a tone, standing facts and banned words once, and pick them in the Studio.
            </Empty>
          ) : (
            <div class="card">
              <Table label="Profiles" columns={COLUMNS} rows={page.profiles} keyOf={(row) => row.profile_id} />
              <Pager page={page} onMove={setOffset} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
