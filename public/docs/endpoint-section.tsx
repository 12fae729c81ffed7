import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KEY_PLACEHOLDER, shellCommand } from "../../src/transports/connect-snippets.ts";
import { CodeBlock } from "../parts/copy.tsx";
import { Badge, Facts } from "../parts/facts.tsx";
import type { Endpoint, Schema } from "./open-api.ts";
import { SchemaFields } from "./schema-fields.tsx";

const JSON_TYPE = "application/json";
const TONES = { GET: "info", POST: "good", PUT: "warn", PATCH: "warn", DELETE: "bad" } as const;

function curlOf({ method, path, security, requestBody, parameters = [] }: Endpoint): string {
  const example = requestBody?.content[JSON_TYPE]?.example;
  const query = parameters.filter((one) => one.in === "query" && one.required);
  const search = query.map(({ name, schema }) => `${name}=${schema.enum?.[0] ?? name.toUpperCase()}`).join("&");
  const address = location.origin + path.replace(/\{(\w+)\}/, (_, name: string) => name.toUpperCase());
  const key = security.some((scheme) => "adminKey" in scheme) ? "YOUR_ADMIN_KEY" : KEY_PLACEHOLDER;
  return shellCommand(
    ["curl", "-X", method, search ? `${address}?${search}` : address],
    ...(security.length > 0 ? [["-H", `Authorization: Bearer ${key}`]] : []),
    ...(example
      ? [
          ["-H", `Content-Type: ${JSON_TYPE}`],
          ["-d", JSON.stringify(example)],
        ]
      : []),
  );
}

function Contents({ endpoint }: { endpoint: Endpoint }): VNode {
  const {
    parameters = [],
    requestBody,
    responses: { 200: done, ...refusals },
  } = endpoint;
  const inPlace = [...Map.groupBy(parameters, (one) => `In the ${one.in}`)].map(([place, all]): [string, Schema] => [
    place,
    {
      properties: Object.fromEntries(all.map(({ name, schema }) => [name, schema])),
      required: all.filter((one) => one.required).map(({ name }) => name),
    },
  ]);
  const parts: Array<[string, Schema | undefined]> = [
    ["In the body", requestBody?.content[JSON_TYPE]?.schema],
    ...inPlace,
    ["Reply", done?.content?.[JSON_TYPE]?.schema],
  ];
  return (
    <div class="stack">
      {endpoint.description.split("\n\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <CodeBlock text={curlOf(endpoint)} />
      {parts.map(
        ([title, schema]) =>
          schema && (
            <div key={title}>
              <h3>{title}</h3>
              <SchemaFields schema={schema} />
            </div>
          ),
      )}
      <h3>Refusals</h3>
      <Facts
        look="strip"
        of={Object.fromEntries(Object.entries(refusals).map(([status, one]) => [status, one.description]))}
      />
    </div>
  );
}

/** Its fields are drawn only when it is open, since there are thousands in all. */
export function EndpointSection({ endpoint }: { endpoint: Endpoint }): VNode {
  const { operationId: id, method, path, summary } = endpoint;
  const [open, setOpen] = useState(location.hash === `#${id}`);
  return (
    <details id={id} class="endpoint" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Badge tone={TONES[method as keyof typeof TONES]}>{method}</Badge>
        <code>{path}</code>
        <span>{summary}</span>
        <small>{id}</small>
      </summary>
      {open && <Contents endpoint={endpoint} />}
    </details>
  );
}
