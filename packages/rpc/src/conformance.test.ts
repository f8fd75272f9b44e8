import { testReaderConformance } from '@gortex/core-graph/testing';
import test from 'ava';
import { connect, createTestAuthority, lastingForFile, listen } from './testing/index.ts';

const tls = await (await createTestAuthority()).issue('alpha');
const owner = lastingForFile(test);

testReaderConformance(test, 'a client over TLS', async (repo) => {
  const { peer } = await listen(owner, repo, tls);
  return connect(owner, peer, tls).reader;
});
