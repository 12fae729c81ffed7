import { render } from "preact";

render(<h1>VHGENGINE</h1>, document.body);
