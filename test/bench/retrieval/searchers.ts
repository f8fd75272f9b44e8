import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { connectAgent } from '../../support/agent.ts';
import { TestHome } from '../../support/home.ts';
import { isolation, peerEnvironment } from '../timing/contenders.ts';

/** A tool that has indexed one corpus, asked over MCP as an agent would ask it. */
export interface Searcher {
  readonly name: string;
  /** The best symbols, each as `path::name`. */
  search(query: string, limit: number): Promise<string[]>;
  explore(task: string): Promise<string>;
  close(): Promise<void>;
}

export const codegraphOptions = {
  /** The path of its command. */
  codegraph: { type: 'string' },
  /** Where it indexes copies of the corpora, which later runs use again. */
  copies: { type: 'string' },
} as const;

export async function openSearchers(
  corpus: string,
  { codegraph, copies }: { codegraph?: string; copies?: string },
): Promise<Searcher[]> {
  if (codegraph && !copies) throw new Error('--codegraph needs --copies FOLDER');
  const peers = codegraph ? [await openCodegraph(corpus, resolve(codegraph), resolve(copies))] : [];
  return [await openGortex(corpus), ...peers];
}

async function openGortex(corpus: string): Promise<Searcher> {
  const home = new TestHome();
  await home.succeed(['track', corpus]);
  const agent = await home.agent();
  return {
    name: 'gortex',
    async search(query, limit) {
      const { results } = await agent.json('search_symbols', { query, limit });
      return results.map(({ path, name }) => `${path}::${name}`);
    },
    explore: (task) => agent.text('explore', { task }),
    close: () => home.close(),
  };
}

async function openCodegraph(corpus: string, command: string, copies: string): Promise<Searcher> {
  const cwd = join(copies, basename(corpus));
  const env = {
    ...peerEnvironment,
    PATH: process.env.PATH,
    HOME: join(copies, '.home'),
    CODEGRAPH_MCP_TOOLS: 'explore,node,search,callers,callees,impact,files,status',
  };
  if (!existsSync(join(cwd, '.codegraph'))) {
    mkdirSync(env.HOME, { recursive: true });
    cpSync(corpus, cwd, { recursive: true });
    execFileSync('unshare', [...isolation, command, 'init', '-y', '.'], { cwd, env });
  }
  const args = [...isolation, command, 'serve', '--mcp'];
  const agent = await connectAgent({ command: 'unshare', args, cwd, env });
  return {
    name: 'codegraph',
    async search(query, limit) {
      const text = await agent.text('codegraph_search', { query, limit });
      const rows = text.matchAll(/^\*\*(.+)\*\* \(\w+\)\n(.+):\d+$/gm);
      return [...rows].map(([, name, path]) => `${path}::${name}`);
    },
    explore: (query) => agent.text('codegraph_explore', { query }),
    close: () => agent.client.close(),
  };
}
