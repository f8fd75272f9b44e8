import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { program } from '../../support/home.ts';
import { codegraphAt, type Contender, gortexAt, optaveAt } from './contender.ts';

export const gortex = gortexAt(program);

const peers = new Map([
  ['codegraph', codegraphAt],
  ['optave', optaveAt],
]);

export const peerOptions = {
  /** A folder in which each peer is installed, in a folder of its name. */
  peers: { type: 'string' },
  /** `NAME=COMMAND` */
  peer: { type: 'string', multiple: true, default: [] },
} as const;

/** gortex, and then the peers that the options name. */
export function chooseContenders(options: { peers?: string; peer: string[] }): Contender[] {
  const commands = new Map(options.peers ? installedIn(options.peers) : []);
  for (const definition of options.peer) {
    const [, name, command] = /^([^=]+)=(.+)$/.exec(definition) ?? [];
    if (!peers.has(name) || !existsSync(command))
      throw new Error(`--peer takes codegraph=PATH or optave=PATH, not ${definition}`);
    commands.set(name, resolve(command));
  }
  const chosen = [...peers].filter(([name]) => commands.has(name));
  return [gortex, ...chosen.map(([name, create]) => create(commands.get(name)))];
}

function installedIn(folder: string): [name: string, command: string][] {
  // Both call their command codegraph.
  const found = [...peers.keys()]
    .map((name): [string, string] => [name, resolve(folder, name, 'node_modules/.bin/codegraph')])
    .filter(([, command]) => existsSync(command));
  if (found.length === 0)
    throw new Error(`No peer is installed in ${folder}; see test/bench/README.md`);
  return found;
}
