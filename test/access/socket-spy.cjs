// Preloaded into every process and thread of gortex. Notes that it ran, and each use of the network.
const { appendFileSync } = require('node:fs');
const dgram = require('node:dgram');
const dns = require('node:dns');
const net = require('node:net');

const note = (line) => appendFileSync(process.env.SOCKET_SPY_LOG, `${line}\n`);

function spyOn(owner, method) {
  const original = owner[method];
  owner[method] = function (...args) {
    const [target] = args.flat();
    const isUnixSocket = String(target?.path ?? target).startsWith('/');
    note(`${isUnixSocket ? 'unix' : 'network'} ${method}`);
    return original.apply(this, args);
  };
}

note(`ran ${process.argv[1]?.split('/').at(-1)}`);
spyOn(net.Server.prototype, 'listen');
spyOn(net.Socket.prototype, 'connect');
spyOn(dgram.Socket.prototype, 'bind');
spyOn(dns, 'lookup');
spyOn(dns.promises, 'lookup');
