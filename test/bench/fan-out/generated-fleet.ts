import type { createOrganisation, Host } from '../../federation/organisation.ts';
import { createRepo } from '../../support/index.ts';

const verbs = [
  'load',
  'save',
  'parse',
  'render',
  'check',
  'merge',
  'send',
  'close',
  'open',
  'sort',
];
const nouns = [
  'order',
  'user',
  'invoice',
  'ticket',
  'route',
  'cart',
  'token',
  'page',
  'job',
  'key',
];
const filesPerRepo = 10;

export const daemonCount = 8;
export const functionsPerRepo = filesPerRepo * verbs.length;

/** A name that exactly one function of the fleet has. */
export const rareName = 'd3r0_entry';
/** A word that is in a tenth of all names, so that every daemon fills a page. */
export const commonWord = 'invoice';

function generateRepo(name: string): string {
  const files = nouns.slice(0, filesPerRepo).map((noun) => {
    const functions = verbs.map(
      (verb) => `def ${verb}_${noun}(value):\n    """Does one step."""\n    return value\n`,
    );
    return [`${noun}s.py`, functions.join('\n\n')];
  });
  return createRepo(name, {
    ...Object.fromEntries(files),
    'main.py': `from orders import load_order\n\n\ndef ${name}_entry():\n    return load_order(1)\n`,
  });
}

export function repoNames(daemon: number, reposPerDaemon: number): string[] {
  return Array.from({ length: reposPerDaemon }, (_, repo) => `d${daemon}r${repo}`);
}

/** Starts real daemons, one after another, and has each share its own generated repos. */
export async function startDaemons(
  organisation: Awaited<ReturnType<typeof createOrganisation>>,
  reposPerDaemon: number,
): Promise<Host[]> {
  // Daemons outlive the script that started them, so an interrupted run has to stop them too.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void organisation.close().finally(() => process.exit(1)));
  }
  const daemons: Host[] = [];
  for (let index = 0; index < daemonCount; index++) {
    const repos = repoNames(index, reposPerDaemon).map(generateRepo);
    daemons.push(await organisation.addDaemon(`daemon${index}`, repos));
  }
  return daemons;
}
