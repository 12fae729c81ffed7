// The parts of OpenAPI that this server's document uses.

export interface Schema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

type Content = Record<string, { schema: Schema; example?: object }>;

export interface Endpoint {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  description: string;
  tags: string[];
  security: object[];
  parameters?: Array<{ name: string; in: string; required?: boolean; schema: Schema }>;
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface Reference {
  info: { version: string; description: string };
  endpoints: Endpoint[];
  error: Schema;
}

export async function loadReference(): Promise<Reference> {
  const response = await fetch("/openapi.json");
  if (!response.ok) throw new Error(`The server answered ${response.status} for /openapi.json.`);
  const { info, paths, components } = await response.json();
  const endpoints = Object.entries<Record<string, Endpoint>>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, endpoint]) => ({ ...endpoint, method: method.toUpperCase(), path })),
  );
  return { info, endpoints, error: components.schemas.Error };
}
