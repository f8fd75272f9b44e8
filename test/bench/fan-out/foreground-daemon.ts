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
    const log = createInterface(child.stderr).on('line', (line) => {
      if (!line.includes('"msg":"started"')) return void lines.push(line);
      log.close();
      child.stderr.resume();
      resolve(JSON.parse(line));
    });
    void ended.then(() => reject(new Error(`The daemon ended: ${lines.join('\n')}`)));
  });
  return {
    pid: child.pid!,
    listen: started.listen,
    async stop(this: void): Promise<void> {
      child.kill();
      await ended;
    },
  };
}
