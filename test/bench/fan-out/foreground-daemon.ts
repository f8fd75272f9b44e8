import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { TestHome } from '../../support/index.ts';

/**
 * Starts a daemon as a child of this process, and resolves once it serves. A detached one would be
 * scheduled apart from whatever it is compared with.
 */
export async function startInForeground(home: TestHome, ...flags: string[]) {
  const child = home.spawn(['daemon', 'start', ...flags]);
  const ended = once(child, 'close');
  const started = await new Promise<{ listen?: string }>((resolve, reject) => {
    const lines: string[] = [];
    createInterface(child.stderr).on('line', (line) => {
      if (line.includes('"msg":"started"')) resolve(JSON.parse(line));
      else lines.push(line);
    });
    void ended.then(() => reject(new Error(`The daemon ended: ${lines.join('\n')}`)));
  });
  return {
    pid: child.pid!,
    listen: started.listen,
    async stop(): Promise<void> {
      child.kill();
      await ended;
    },
  };
}
