import { readFile } from 'node:fs/promises';
import type { Route } from './route.ts';

/** The files of the fleet page, by path, with their name in dist/page and their type. */
const files = [
  ['/', 'index.html', 'text/html'],
  ['/page.js', 'page.js', 'text/javascript'],
  ['/page.css', 'page.css', 'text/css'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy allowed, the browser refuses to make markup out of any string.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

const protectiveHeaders = {
  'content-security-policy': contentSecurityPolicy,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=()',
  'referrer-policy': 'same-origin',
  'x-frame-options': 'DENY',
};

/** They are the same for every fleet, and need no token: the page asks for one, and then uses /mcp. */
export const pageRoutes: readonly Route[] = files.map(([path, name, type]) => ({
  method: 'GET',
  path,
  access: 'anyone',
  async serve({ response }) {
    const content = await readFile(new URL(`page/${name}`, import.meta.url));
    response
      .writeHead(200, { ...protectiveHeaders, 'content-type': `${type}; charset=utf-8` })
      .end(content);
  },
}));
