import { render } from "preact";

render(<a href="/openapi.json">The OpenAPI document</a>, document.body);
