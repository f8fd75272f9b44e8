import {
  createCallContext,
  createReader,
  everywhere,
  fullCoverage,
} from '../../packages/core-graph/src/index.ts';
import { createTestRepo, mergeOf } from '../../packages/core-graph/src/testing/index.ts';
import { callTool } from '../../packages/mcp/src/call-tool.ts';
import { findTool } from '../../packages/mcp/src/tools/index.ts';

const count = 1000;
const nameOf = (index) => `service-${String(index).padStart(4, '0')}`;
const packageOf = (index) => ({ name: `npm:${nameOf(index)}`, version: '' });

/**
 * Has the real `overview` answer the page from a made-up catalog of 1,000 repos, in pages of 400.
 * Each needs the first, and two others. The last is a mirror that was fetched three hours ago.
 */
export async function serveLargeFleet(page): Promise<void> {
  const seed = mergeOf([createTestRepo({ name: 'seed', files: {} })]);
  const [record] = (await seed.catalog({ scope: everywhere }, createCallContext())).repos;
  const repos = Array.from({ length: count }, (_, index) => ({
    ...record,
    repoId: nameOf(index),
    name: nameOf(index),
    daemon: `daemon-${index % 16}`,
    provides: [packageOf(index)],
    consumes: [...new Set([0, index >> 1, index >> 3])].map(packageOf),
    ...(index === count - 1 && { mirror: true, staleSinceMs: Date.now() - 3.5 * 3_600_000 }),
  }));
  const reader = createReader(async () => ({ repos, coverage: fullCoverage }));
  await page.route('**/mcp', async (route) => {
    const { params } = route.request().postDataJSON();
    if (params?.name !== 'overview' || params.arguments.repo) return route.continue();
    const input = { ...params.arguments, limit: 400 };
    const text = await callTool(findTool('overview'), input, { reader }, createCallContext());
    await route.fulfill({ json: { result: { content: [{ text }] } } });
  });
}
