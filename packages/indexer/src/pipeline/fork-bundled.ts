import { type ChildProcess, fork, type ForkOptions } from 'node:child_process';
import { bundledFile } from './bundled-file.ts';

/** Starts one of the indexer's processes. Its errors go to this one's log. */
export function forkBundled(
  name: string,
  { setup, ...options }: ForkOptions & { readonly setup?: object },
): ChildProcess {
  return fork(bundledFile(name), setup ? [JSON.stringify(setup)] : [], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    // None of them opens a connection, and Node would spend 30 ms on reading these certificates.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    ...options,
  });
}
