// The file is built, so a fresh clone lacks it when its types are checked.
declare module "*/dist/web-ui.json" {
  const assets: import("./assets.ts").Assets;
  export default assets;
}
