import type { VNode } from "preact";
import { figure } from "../text/format.ts";
import type { Schema } from "./open-api.ts";

function typeOf({ type = "any", items, anyOf }: Schema): string {
  if (anyOf) return anyOf.map(typeOf).join(" or ");
  return items ? `list of ${typeOf(items)}` : [type].flat().join(" or ");
}

function range(least: number | undefined, most: number | undefined, unit: string): string {
  if (most === undefined || most === Number.MAX_SAFE_INTEGER) return "";
  return `${least ? `${figure(least)} to` : "up to"} ${figure(most)}${unit}`;
}

function limitsOf(schema: Schema): string[] {
  return [
    range(schema.minimum, schema.maximum, ""),
    range(schema.minLength, schema.maxLength, " characters"),
    range(schema.minItems, schema.maxItems, " items"),
    schema.default === undefined ? "" : `default ${JSON.stringify(schema.default)}`,
  ].filter(Boolean);
}

/** What a list, a map or a nullable field holds. */
function innermost(schema: Schema): Schema {
  const { items, anyOf, additionalProperties: values } = schema;
  const inner = items ?? anyOf?.[0] ?? (typeof values === "object" && !schema.properties ? values : undefined);
  return inner ? innermost(inner) : schema;
}

export function SchemaFields({ schema: { properties = {}, required = [] } }: { schema: Schema }): VNode {
  return (
    <dl class="schema small">
      {Object.entries(properties).map(([name, field]) => {
        const inner = innermost(field);
        return (
          <div key={name}>
            <dt>
              <code>{name}</code>
              <small>
                {[typeOf(field), ...(required.includes(name) ? ["required"] : []), ...limitsOf(field)].join(" · ")}
              </small>
            </dt>
            <dd>
              {field.description} {inner.enum && <small>One of {inner.enum.join(", ")}</small>}
              {inner.properties && (
                <details>
                  <summary>Fields</summary>
                  <SchemaFields schema={inner} />
                </details>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
