import test from 'ava';
import { daemonOf, mergeOf, testReaderConformance } from '../testing/index.ts';

const asMember = (reader) => ({ name: 'shop', peer: false, reader });

testReaderConformance(test, 'a repo', (repo) => repo);

testReaderConformance(test, 'a daemon', (repo) => mergeOf([asMember(repo)]));

testReaderConformance(test, 'a proxy', (repo) =>
  mergeOf([daemonOf('east', [asMember(repo)]), daemonOf('west', [])]),
);

testReaderConformance(test, 'a proxy of proxies with edges on', (repo) => {
  const daemon = daemonOf('east', [asMember(repo)]);
  return mergeOf([daemonOf('first', [daemon]), daemonOf('second', [daemon])], true);
});
