import { basename, extname } from 'node:path';
import { remember } from '../resolver/remember.ts';
import type { Language } from './language.ts';

interface Registration {
  /** Lower-case, without the dot. */
  readonly extensions: readonly string[];
  /** The programs that a script's `#!` line may name. */
  readonly interpreters?: readonly string[];
  load(): Promise<{ readonly language: Language }>;
}

const registrations: Readonly<Record<string, Registration>> = {
  typescript: {
    extensions: ['ts', 'tsx', 'mts', 'cts'],
    load: () => import('./typescript/index.ts'),
  },
  javascript: {
    extensions: ['js', 'jsx', 'mjs', 'cjs'],
    interpreters: ['node'],
    load: () => import('./typescript/index.ts'),
  },
  vue: { extensions: ['vue'], load: () => import('./typescript/index.ts') },
  svelte: { extensions: ['svelte'], load: () => import('./typescript/index.ts') },
  python: {
    extensions: ['py', 'pyi'],
    interpreters: ['python'],
    load: () => import('./python/index.ts'),
  },
  go: { extensions: ['go'], load: () => import('./go/index.ts') },
  java: { extensions: ['java'], load: () => import('./java/index.ts') },
  kotlin: { extensions: ['kt', 'kts'], load: () => import('./kotlin/index.ts') },
  rust: { extensions: ['rs'], load: () => import('./rust/index.ts') },
  csharp: { extensions: ['cs'], load: () => import('./csharp/index.ts') },
  c: { extensions: ['c'], load: () => import('./c/index.ts') },
  cpp: {
    extensions: ['h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
    load: () => import('./cpp/index.ts'),
  },
  ruby: {
    extensions: ['rb', 'rake'],
    interpreters: ['ruby'],
    load: () => import('./ruby/index.ts'),
  },
  php: { extensions: ['php'], interpreters: ['php'], load: () => import('./php/index.ts') },
  swift: { extensions: ['swift'], load: () => import('./swift/index.ts') },
  scala: { extensions: ['scala', 'sc'], load: () => import('./scala/index.ts') },
  bash: {
    extensions: ['sh', 'bash'],
    interpreters: ['sh', 'bash'],
    load: () => import('./bash/index.ts'),
  },
  protobuf: { extensions: ['proto'], load: () => import('./protobuf/index.ts') },
};

export const languageNames: readonly string[] = Object.keys(registrations);

const namesByExtension = new Map(
  Object.entries(registrations).flatMap(([name, { extensions }]) =>
    extensions.map((extension) => [extension, name] as const),
  ),
);

const namesByInterpreter = new Map(
  Object.entries(registrations).flatMap(([name, { interpreters = [] }]) =>
    interpreters.map((interpreter) => [interpreter, name] as const),
  ),
);

/** Takes the program's name without its version, also after `env` and its options. */
const interpreterLine = /^\uFEFF?#! ?\S*\/(?:env +(?:-\S+ +)*)?([a-z]+)[\d.]*(?!\S)/;

const unparsedExtensions = new Set(
  'astro cshtml erb groovy haml ipynb jsp mm pyx razor'.split(' '),
);

const loaded = new Map<string, Promise<Language>>();

/** A file without an extension is known by its name or, given its text, by its `#!` line. */
export function languageOf(path: string, text = ''): string | undefined {
  const extension = extensionOf(path);
  if (extension !== '') return namesByExtension.get(extension);
  if (basename(path) === 'Rakefile') return 'ruby';
  return namesByInterpreter.get(interpreterLine.exec(text)?.[1] ?? '');
}

/** Whether a file has no language here, and yet its code may use the symbols of one. */
export function holdsUnparsedCode(path: string): boolean {
  return unparsedExtensions.has(extensionOf(path));
}

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** Takes a name that `languageOf` gave. */
export function loadLanguage(name: string): Promise<Language> {
  return remember(loaded, name, async () => (await registrations[name]!.load()).language);
}
