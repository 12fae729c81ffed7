export interface RestRequest {
  method: string;
  /** The path, with any query. */
  path: string;
  body?: string;
}

/** Places an operation's fields on its route, such as `GET /v1/hooks/{hook_id}`, for the web UI and the command line. */
export function restRequest(route: string, fields: object): RestRequest {
  const [method = "", template = ""] = route.split(" ");
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  const inPath = ([name]: [string, unknown]): boolean => template.includes(`{${name}}`);
  const path = given
    .filter(inPath)
    .reduce(
      (filled, [name, value]) => filled.replace(`{${name}}`, encodeURIComponent(String(value).toWellFormed())),
      template,
    );
  const rest = given.filter((field) => !inPath(field));
  if (method !== "GET") return { method, path, body: JSON.stringify(Object.fromEntries(rest)) };
  const query = rest.map(([name, value]): [string, string] => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return { method, path: query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path };
}
