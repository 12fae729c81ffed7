import { QueryClient, QueryClientProvider, useQuery } from "@tanstack/preact-query";
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Brand } from "../parts/brand.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { SearchBox } from "../parts/search-box.tsx";
import { spelledOut } from "../text/format.ts";
import { EndpointSection } from "./endpoint-section.tsx";
import { loadReference, type Reference } from "./open-api.ts";
import { SchemaFields } from "./schema-fields.tsx";

function Endpoints({ reference: { endpoints, error } }: { reference: Reference }): VNode {
  const [search, setSearch] = useState("");
  const found = endpoints.filter(({ operationId, path, summary }) =>
    `${operationId} ${path} ${summary}`.toLowerCase().includes(search.toLowerCase()),
  );
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <>
      <div class="bare-fields">
        <SearchBox label="Search the operations" value={search} onChange={setSearch} />
      </div>
      {found.length === 0 && <p class="quiet">No operation has that in its name or path.</p>}
      {[...Map.groupBy(found, ({ tags: [area = ""] }) => area)].map(([area, all]) => (
        <Panel key={area} title={spelledOut(area)}>
          <div>
            {all.map((endpoint) => (
              <EndpointSection key={endpoint.operationId} endpoint={endpoint} />
            ))}
          </div>
        </Panel>
      ))}
      <Panel title="Errors" about="Every refusal has this body.">
        <SchemaFields schema={error.properties?.error ?? error} />
      </Panel>
    </>
  );
}

function Docs(): VNode {
  const query = useQuery({
    queryKey: ["reference"],
    queryFn: loadReference,
    staleTime: "static",
    retry: false,
    networkMode: "always",
  });
  const about = (
    <>
      Send your key as <code>Authorization: Bearer KEY</code>. Each operation but the operator's is also an MCP tool at{" "}
      <code>/mcp</code>, with the same name and fields.
    </>
  );
  return (
    <main class="content docs">
      <div class="row spread">
        <Brand />
        <a href="/openapi.json">openapi.json {query.data?.info.version}</a>
      </div>
      <Page title="API reference" about={about}>
        <Loaded query={query}>{(reference) => <Endpoints reference={reference} />}</Loaded>
      </Page>
    </main>
  );
}

render(
  <QueryClientProvider client={new QueryClient()}>
    <Docs />
  </QueryClientProvider>,
  document.body,
);
