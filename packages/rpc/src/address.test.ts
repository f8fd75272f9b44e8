import test from 'ava';
import { formatPeer, parseAddress, parsePeer } from './address.ts';

const peers = [
  ['alpha@10.0.0.5:7443', 'alpha', 'alpha', '10.0.0.5'],
  ['build.example.com:7443', 'build.example.com:7443', 'build.example.com', 'build.example.com'],
  ['alpha@[::1]:7443', 'alpha', 'alpha', '::1'],
  ['[2001:db8::1]:7443', '[2001:db8::1]:7443', '2001:db8::1', '2001:db8::1'],
];

for (const [text, name, certificateName, host] of peers) {
  test(`reads the peer ${text}`, (t) => {
    t.deepEqual(parsePeer(text), { name, certificateName, host, port: 7443 });
    t.is(formatPeer(parsePeer(text)), text);
  });
}

test('letter case and surrounding space do not matter', (t) => {
  t.deepEqual(parsePeer(' Alpha@LocalHost:1\r'), parsePeer('alpha@localhost:1'));
});

test('refuses what is not a peer, in one line', (t) => {
  const texts = ['', 'alpha', 'a@b', '@b:1', 'a@b@c:1', 'b:0', 'b:65536', '::1:80', '[b]:1'];
  for (const text of [...texts, 'https://b:1', 'unix:/tmp/x:1', '1.2.3.456:1', 'a\nb@c:1']) {
    t.throws(() => parsePeer(text), { code: 'usage', message: /^.* write NAME@HOST:PORT.*$/ });
  }
});

const namedPeers = {
  'dns:daemons.example.com:7443': { certificateName: 'daemons.example.com', port: 7443 },
  'dns:_grpc._tcp.example.com': { certificateName: 'example.com', port: undefined },
  'pod@dns:daemons:7443?min=3': { certificateName: 'pod', host: 'daemons', min: 3 },
  'dns://[::1]:8600/daemons.consul:1': { server: { host: '::1', port: 8600 } },
  'dns:7443': { kind: undefined, host: 'dns', port: 7443 },
};

for (const [text, expected] of Object.entries(namedPeers)) {
  test(`reads the peer ${text}`, (t) => {
    t.like(parsePeer(` ${text.toUpperCase()}\r`), expected);
    t.is(formatPeer(parsePeer(text)), text);
  });
}

test('refuses what is not a DNS peer, in one line', (t) => {
  const names = ['', 'a', 'a:0', 'a:65536', '10.0.0.1:1', 'a:1?min=0', 'a:1?max=1', 'a b:1'];
  for (const name of [...names, '//b:53/a:1', '//10.0.0.1/a:1', '//10.0.0.1:0/a:1']) {
    t.throws(() => parsePeer(`dns:${name}`), { code: 'usage', message: /^.* write dns:HOST.*$/ });
  }
});

test('a listener may ask for any free port, but must name its host', (t) => {
  t.deepEqual(parseAddress('[::]:0'), { host: '::', port: 0 });
  t.throws(() => parseAddress(':7443'), { code: 'usage' });
});
