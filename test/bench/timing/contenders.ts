import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { TestHome } from '../../support/home.ts';
import { measureCommand, type Measurement } from './measure-command.ts';

export interface Contender {
  readonly name: string;
  /** Indexes `corpus` from nothing, keeping any state there or in the empty folder `home`. */
  index(corpus: string, home: string): Promise<Measurement>;
}

export const gortex: Contender = {
  name: 'gortex',
  async index(corpus, home) {
    const testHome = new TestHome(join(home, 'gortex'));
    return measureCommand(() => testHome.spawn(['track', corpus])).finally(() => testHome.close());
  },
};

/** Keeps peers from spending time on the network, or leaving a server behind. */
export const peerEnvironment = {
  DO_NOT_TRACK: '1',
  SCARF_ANALYTICS: 'false',
  NO_UPDATE_CHECK: '1',
  CODEGRAPH_TELEMETRY: '0',
  CODEGRAPH_NO_UPDATE_CHECK: '1',
  CODEGRAPH_NO_DOWNLOAD: '1',
  CODEGRAPH_NO_DAEMON: '1',
  CODEGRAPH_NO_INSTALL_REFRESH: '1',
};

/** The arguments with which `unshare` takes the network away. */
export const isolation = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];

/** Another tool, from `NAME=COMMAND`. The shell runs the command in the corpus, with no network. */
export function peer(definition: string): Contender {
  const [, name, command] = /^([^=]+)=(.+)$/.exec(definition) ?? [];
  if (!name || !command) throw new Error(`--peer takes NAME=COMMAND, not ${definition}`);
  return {
    name,
    index: (corpus, home) =>
      measureCommand(() =>
        spawn('unshare', [...isolation, 'sh', '-c', `exec ${command}`], {
          cwd: corpus,
          env: { PATH: process.env.PATH, HOME: home, ...peerEnvironment },
          stdio: ['ignore', 'pipe', 'pipe'],
        }),
      ),
  };
}
