import dns from 'node:dns';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import test from 'ava';
import { joinFleet } from './join-fleet.ts';

test("a CA's name that does not resolve is told apart from a CA that is down", async (t) => {
  const unknown = Object.assign(new Error('ENOTFOUND'), { syscall: 'getaddrinfo' });
  mock.method(dns, 'lookup', (_host, _options, done) => process.nextTick(done, unknown));
  const address = { host: 'localhost', port: 7444 };
  const token = { address, pin: Buffer.alloc(32), secret: Buffer.alloc(32) };
  const folder = join(tmpdir(), 'never-written');
  await t.throwsAsync(joinFleet({ token, tlsDir: folder, recordsDir: folder }), {
    message: /cannot look up the CA's name, localhost; .*--advertise/,
  });
});
