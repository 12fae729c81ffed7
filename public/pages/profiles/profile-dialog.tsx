import { useQuery } from "@tanstack/preact-query";
import type { VNode } from "preact";
import { ApiError, type Input as Asked, call, callOnce, type Reply } from "../../api/call.ts";
import { FIXED } from "../../api/queries.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Input, TextArea } from "../../parts/fields.tsx";
import { type Fields, Form, FormDialog } from "../../parts/form.tsx";
import { Loaded } from "../../parts/loaded.tsx";
import { entriesOf } from "../../text/format.ts";

const READ = "GET /v1/profiles/{profile_id}";
const CHANGED_MEANWHILE = "Someone changed this profile while you were editing. Copy your changes, and open it again.";
type Profile = Reply<typeof READ>;

function voiceOf({ text }: Fields): Asked<"POST /v1/profiles"> {
  return {
    display_name: text("name"),
    creator: text("creator"),
    audience: text("audience"),
    stance: text("stance"),
    style: text("style"),
    facts: entriesOf(text("facts")),
    avoid: entriesOf(text("avoid")),
    examples: entriesOf(text("examples")),
  };
}

function VoiceFields({ profile }: { profile?: Profile }): VNode {
  return (
    <div class="two-columns">
      <Input label="Name" name="name" required maxLength={100} defaultValue={profile?.display_name} />
      <Input label="Style" name="style" placeholder="Dry, warm, blunt" maxLength={200} defaultValue={profile?.style} />
      <Input label="Audience" name="audience" maxLength={500} defaultValue={profile?.audience} />
      <Input label="Stance" name="stance" maxLength={500} defaultValue={profile?.stance} />
      <TextArea label="Who is speaking" name="creator" maxLength={2000} defaultValue={profile?.creator} />
      <TextArea
        label="Facts"
        name="facts"
        hint="One a line, and true of every post."
        defaultValue={profile?.facts?.join("\n")}
      />
      <TextArea label="Words to avoid" name="avoid" hint="One a line." defaultValue={profile?.avoid?.join("\n")} />
      <TextArea
        label="Past hooks"
        name="examples"
        hint="One a line. A model matches their voice."
        defaultValue={profile?.examples?.join("\n")}
      />
    </div>
  );
}

export function NewProfile({ onClose }: { onClose(): void }): VNode {
  return (
    <FormDialog
      title="New profile"
      wide
      submit="Create profile"
      onSubmit={(form) => callOnce("POST /v1/profiles", voiceOf(form))}
      onClose={onClose}
    >
      <VoiceFields />
    </FormDialog>
  );
}

export function EditProfile({ profileId: profile_id, onClose }: { profileId: string; onClose(): void }): VNode {
  // Read once for each opening: a refresh would pair a colleague's newer version with this form's older text.
  const query = useQuery({
    queryKey: [READ, profile_id],
    queryFn: () => call(READ, { profile_id }),
    ...FIXED,
    gcTime: 0,
  });
  async function save(form: Fields, { version }: Profile): Promise<void> {
    await callOnce("PUT /v1/profiles/{profile_id}", { ...voiceOf(form), profile_id, expected_version: version }).catch(
      (error: unknown) => {
        throw error instanceof ApiError && error.body?.details.reason === "stale_version"
          ? new Error(CHANGED_MEANWHILE)
          : error;
      },
    );
    onClose();
  }
  return (
    <Dialog title="Edit profile" wide onClose={onClose}>
      <Loaded query={query}>
        {(profile) => (
          <Form submit="Save" onSubmit={(form) => save(form, profile)} onCancel={onClose}>
            <VoiceFields profile={profile} />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
