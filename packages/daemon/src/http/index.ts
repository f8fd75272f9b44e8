export { daemonBackend, proxyBackend } from './backends.ts';
export { type HttpListener, serveHttp } from './serve-http.ts';
