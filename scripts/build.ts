import { compile } from "./compile.ts";

await compile({ outfile: "vhgengine" });
console.log("Built ./vhgengine");
