import * as z from "zod";
import { ARCHETYPES } from "../../engine/write/archetypes.ts";
import { defineOperation } from "../define.ts";

export const listArchetypes = defineOperation({
  name: "list_archetypes",
  title: "List the kinds of hook",
  description: `Lists the angles that a hook can take, each with an example. Use the ids as archetypes in generate_hooks
    and as target_archetype in remix_hook. One with needs_facts is written only from facts or a script that you supply.`,
  route: "GET /v1/archetypes",
  access: "public",
  effect: "reads",
  core: true,
  input: z.strictObject({}),
  output: z.object({
    archetypes: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        description: z.string(),
        example: z.string(),
        needs_facts: z.boolean(),
      }),
    ),
  }),
  example: {},
  run: () => ({ archetypes: ARCHETYPES.map(({ needsFacts, ...rest }) => ({ ...rest, needs_facts: needsFacts })) }),
});
