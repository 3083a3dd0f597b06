// Runs jobs away from the page, one after another, so that none can freeze it.
import packed from "engine.wasm.gz";

import { bytesOf, streamOf } from "./bytes";
import type { Job } from "./engine";
import { type Outcome, Process } from "./process";

const engine = bytesOf(streamOf(packed).pipeThrough(new DecompressionStream("gzip"))).then(
  (bytes) => WebAssembly.compile(bytes),
);

let last: Process | undefined;

async function run({ words, file, continues }: Job): Promise<Outcome> {
  try {
    const module = await engine;
    if (!continues || !last) last = new Process(module, new Map(file && [[file.name, file.bytes]]));
    return last.run(words);
  } catch (error) {
    return { status: 2, output: "", errors: `the engine failed: ${String(error)}` };
  }
}

addEventListener("message", (event: MessageEvent<Job>) => {
  void run(event.data).then((outcome) => postMessage(outcome));
});
