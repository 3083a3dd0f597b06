// One instance of the engine, with its files in memory.
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";

export interface Outcome {
  status: number;
  output: string;
  errors: string;
}

interface Exports {
  memory: WebAssembly.Memory;
  malloc: (size: number) => number;
  run: (words: number, count: number) => number;
}

const encoder = new TextEncoder();

/** Returns how a name prints, as name_appearance() in tools/common/cli/unicode.h does. */
function appearanceOf(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize()
    .replace(/[\p{Z}\u2800]/gu, " ")
    .replace(/^ +| +$/g, "");
}

export class Process {
  private readonly exports: Exports;
  private outcome: Outcome = { status: 0, output: "", errors: "" };

  constructor(
    module: WebAssembly.Module,
    files: Map<string, Uint8Array>,
    input = new Uint8Array(),
  ) {
    const folder = new Map([...files].map(([name, bytes]) => [name, new File(bytes)]));
    const streams = [new OpenFile(new File(input)), this.sink("output"), this.sink("errors")];
    const wasi = new WASI([], [], [...streams, new PreopenDirectory(".", folder)], {
      debug: false,
    });
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      browser: { appearance: this.writeAppearance.bind(this) },
    });
    this.exports = exports as unknown as Exports;
    wasi.initialize({ exports: this.exports });
  }

  run(words: string[]): Outcome {
    const text = encoder.encode(
      words.map((word) => word.replaceAll("\0", "\ufffd") + "\0").join(""),
    );
    const address = this.exports.malloc(text.length);
    this.bytesAt(address, text.length).set(text);
    this.outcome = { status: 0, output: "", errors: "" };
    try {
      this.outcome.status = this.exports.run(address, words.length);
    } catch (error) {
      if (!(error instanceof WASIProcExit)) throw error;
      this.outcome.status = error.code;
    }
    return this.outcome;
  }

  private sink(stream: "output" | "errors"): ConsoleStdout {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      this.outcome[stream] += decoder.decode(bytes, { stream: true });
    });
  }

  private bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  private writeAppearance(name: number, length: number, room: number, size: number): void {
    const appearance = appearanceOf(new TextDecoder().decode(this.bytesAt(name, length)));
    const { written } = encoder.encodeInto(appearance, this.bytesAt(room, size - 1));
    this.bytesAt(room, size)[written] = 0;
  }
}
