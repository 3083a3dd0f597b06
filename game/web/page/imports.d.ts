// What bundle.ts supplies.
declare const WORKER_SCRIPT: string;

declare module "engine.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.dat" {
  const text: string;
  export default text;
}

declare module "*.edges" {
  const text: string;
  export default text;
}
