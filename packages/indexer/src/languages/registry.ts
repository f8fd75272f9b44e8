import type { Language } from './language.ts';

interface Registration {
  /** Lower-case, without the dot. */
  readonly extensions: readonly string[];
  load(): Promise<{ readonly language: Language }>;
}

const registrations: Readonly<Record<string, Registration>> = {
  typescript: {
    extensions: ['ts', 'tsx', 'mts', 'cts'],
    load: () => import('./typescript/index.ts'),
  },
  javascript: {
    extensions: ['js', 'jsx', 'mjs', 'cjs'],
    load: () => import('./typescript/index.ts'),
  },
  vue: { extensions: ['vue'], load: () => import('./typescript/index.ts') },
  svelte: { extensions: ['svelte'], load: () => import('./typescript/index.ts') },
  python: { extensions: ['py', 'pyi'], load: () => import('./python/index.ts') },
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
  ruby: { extensions: ['rb', 'rake'], load: () => import('./ruby/index.ts') },
  php: { extensions: ['php'], load: () => import('./php/index.ts') },
  swift: { extensions: ['swift'], load: () => import('./swift/index.ts') },
  scala: { extensions: ['scala', 'sc'], load: () => import('./scala/index.ts') },
  bash: { extensions: ['sh', 'bash'], load: () => import('./bash/index.ts') },
  protobuf: { extensions: ['proto'], load: () => import('./protobuf/index.ts') },
};

export const languageNames: readonly string[] = Object.keys(registrations);

const namesByExtension = new Map(
  Object.entries(registrations).flatMap(([name, { extensions }]) =>
    extensions.map((extension) => [extension, name] as const),
  ),
);

const loaded = new Map<string, Promise<Language>>();

export function languageOf(path: string): string | undefined {
  return namesByExtension.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
}

/** Takes a name that `languageOf` gave. */
export function loadLanguage(name: string): Promise<Language> {
  let language = loaded.get(name);
  if (!language) {
    language = registrations[name]!.load().then((module) => module.language);
    loaded.set(name, language);
  }
  return language;
}
