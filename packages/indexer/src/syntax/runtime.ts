import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as TreeSitter from 'web-tree-sitter';

export interface WasmMemory {
  /** Replaced whenever the memory grows. */
  readonly buffer: ArrayBuffer;
}

// TypeScript describes this global only in its libraries for browsers.
declare const WebAssembly: { Memory: new (pages: typeof memoryPages) => WasmMemory };

export interface LoadedGrammar {
  readonly memory: WasmMemory;
  readonly language: TreeSitter.Language;
  readonly parser: TreeSitter.Parser;
}

/** The limits that the runtime was linked with, in pages of 64 KiB. */
const memoryPages = { initial: 512, maximum: 32768 };

let runtime: ReturnType<typeof startRuntime> | undefined;

async function startRuntime() {
  const { Language, Parser } = await import('web-tree-sitter');
  const memory = new WebAssembly.Memory(memoryPages);
  await Parser.init({ wasmMemory: memory });
  return { Language, Parser, memory };
}

/** Loads a grammar into this thread's tree-sitter runtime, starting that if need be. */
export async function loadGrammar(name: string): Promise<LoadedGrammar> {
  const path = createRequire(import.meta.url).resolve(`#grammars/${name}`);
  const { Language, Parser, memory } = await (runtime ??= startRuntime());
  const language = await Language.load(readFileSync(path));
  return { memory, language, parser: new Parser().setLanguage(language) };
}
