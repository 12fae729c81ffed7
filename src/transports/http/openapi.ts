import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { type ErrorCode, HTTP_STATUS } from "../../base/errors.ts";
import { VERSION } from "../../base/version.ts";
import { CATALOG } from "../../operations/catalog.ts";
import { type Access, type Operation, routeOf } from "../../operations/define.ts";
import { errorEnvelope } from "../../operations/jobs/job-view.ts";
import { jsonSchemaOf } from "../../operations/json-schema.ts";
import { manualOf } from "../../operations/manual.ts";

const ERROR_CONTENT = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };

function securityOf(access: Access): Array<Record<string, string[]>> {
  if (access === "public") return [];
  return access === "operator" ? [{ adminKey: [] }] : [{ bearer: [] }, { apiKeyHeader: [] }];
}

function refusalsOf({ access, errors = {} }: Operation): object {
  const always: ErrorCode[] = ["invalid_request", "rate_limited"];
  if (access !== "public") always.push("unauthorized", "forbidden");
  const codes = new Set([...always, ...(Object.keys(errors) as ErrorCode[])]);
  const byStatus = [...Map.groupBy(codes, (code) => HTTP_STATUS[code])];
  return Object.fromEntries(
    byStatus.map(([status, all]) => [status, { description: all.join(", "), content: ERROR_CONTENT }]),
  );
}

function describeRoute(operation: Operation): object {
  const { method, path, parameters: inPath } = routeOf(operation);
  const { properties = {}, required = [], ...object } = jsonSchemaOf(operation.input);
  const hasBody = method !== "GET" && method !== "DELETE";
  const inBody = ([name]: [string, unknown]): boolean => hasBody && !inPath.includes(name);
  const parameters: object[] = Object.entries(properties)
    .filter((field) => !inBody(field))
    .map(([name, schema]) => {
      const where = inPath.includes(name) ? "path" : "query";
      return { name, in: where, required: required.includes(name), description: schema.description, schema };
    });
  if (properties.idempotency_key)
    parameters.push({ name: "Idempotency-Key", in: "header", schema: properties.idempotency_key });

  const fields = Object.entries(properties).filter(inBody);
  const schema = {
    ...object,
    properties: Object.fromEntries(fields),
    required: required.filter((name) => !inPath.includes(name)),
  };
  const example = Object.fromEntries(Object.entries(operation.example).filter(inBody));
  const file = operation.takesFile && { "application/octet-stream": { schema: { type: "string", format: "binary" } } };
  const content = { "application/json": { schema, example }, ...file };
  return {
    method: method.toLowerCase(),
    path,
    operationId: operation.name,
    summary: operation.title,
    description: manualOf(operation),
    tags: [path.split("/")[2]],
    security: securityOf(operation.access),
    parameters,
    requestBody: fields.length > 0 ? { required: schema.required.length > 0, content } : undefined,
    responses: {
      200: { description: "Done.", content: { "application/json": { schema: jsonSchemaOf(operation.output) } } },
      ...refusalsOf(operation),
    },
  };
}

/** The routes themselves are plain Hono: `invoke` validates for every transport, so no validator runs before it. */
export function openApiDocument(): object {
  const api = new OpenAPIHono();
  const registry = api.openAPIRegistry;
  registry.registerComponent("schemas", "Error", jsonSchemaOf(errorEnvelope) as object);
  registry.registerComponent("securitySchemes", "bearer", {
    type: "http",
    scheme: "bearer",
    description: "An API key.",
  });
  registry.registerComponent("securitySchemes", "apiKeyHeader", { type: "apiKey", in: "header", name: "X-API-Key" });
  registry.registerComponent("securitySchemes", "adminKey", {
    type: "http",
    scheme: "bearer",
    description: "The operator's key.",
  });
  for (const operation of CATALOG) registry.registerPath(describeRoute(operation) as RouteConfig);
  return api.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "VHGENGINE",
      version: VERSION,
      description: "Writes, scores and remixes hooks, and learns from how they did.",
    },
    servers: [{ url: "/" }],
  });
}
