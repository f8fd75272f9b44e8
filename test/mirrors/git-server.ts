import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** `git http-backend` on loopback, for the repos in a folder. Those under `private/` need a password. */
export async function serveGit(folder: string, password: string) {
  const state = { mode: 'up' as 'up' | 'down' | 'hung', requests: 0 };
  const server = createServer((request, response) => void respond(request, response));

  async function respond(request, response) {
    state.requests += 1;
    if (state.mode === 'hung') return;
    if (state.mode === 'down') return response.writeHead(503).end();
    const { pathname, search } = new URL(request.url, 'http://localhost');
    const login = atob(request.headers.authorization?.slice('Basic '.length) ?? '');
    if (pathname.startsWith('/private/') && !login.split(':').includes(password))
      return response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end();

    const backend = spawn('git', ['http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: folder,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'] as string,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin.on('error', () => {}));
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.subarray(0, end).toString().split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((l) => l.split(': ')));
    response.writeHead(Number.parseInt(Status), headers).end(output.subarray(end + 4));
  }

  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(state, { host: `127.0.0.1:${server.address().port}` });
}
