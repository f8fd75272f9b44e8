import type { createOrganisation, Host } from '../../federation/organisation.ts';
import { createRepo } from '../../support/index.ts';
import { startInForeground } from './foreground-daemon.ts';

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

export const daemonCount = 8;

/** Each rare name is that of one function of the fleet, and each common word is in a tenth of all. */
export const queriesOfEachKind = {
  'a rare name': Array.from({ length: daemonCount }, (_, daemon) => `d${daemon}r0_entry`),
  'a common word': nouns,
};

/** A hundred functions in ten files, and one whose name no other repo has. */
export function generateRepo(name: string): string {
  const files = nouns.map((noun) => {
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
  const daemons: Host[] = [];
  for (let index = 0; index < daemonCount; index++) {
    const repos = repoNames(index, reposPerDaemon).map(generateRepo);
    const host = await organisation.addHost(`daemon${index}`, 'daemon');
    host.address = (await startInForeground(host, '--listen', host.address)).listen;
    await host.succeed(['track', ...repos, '--share']);
    daemons.push(host);
  }
  return daemons;
}
