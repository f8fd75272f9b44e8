import type { Part } from '../part.ts';
import { questionAbout, sampleNames } from '../questions/sample-names.ts';
import { timeQueries } from '../questions/time-queries.ts';
import { againstPeers } from '../results/row.ts';

export const warm: Part = {
  title: 'Warm queries over MCP',
  async *run(bench) {
    const { samples = 250, seed } = bench.options;
    for await (const corpus of bench.corpora('django', 'jdk')) {
      const names = sampleNames(corpus.folder, samples, seed);
      const questions = names.slice(0, Math.ceil(samples / 3)).map(questionAbout);
      const sessions = [];
      for (const workspace of await bench.workspaces(corpus))
        sessions.push(await bench.connect(workspace));
      for (const [kind, subjects, targets] of [
        ['search', names, againstPeers(2)],
        ['callers', names, againstPeers(1)],
        ['impact', names, againstPeers(2)],
        ['explore', questions, { codegraph: 2 }],
      ] as const) {
        const { p50, p95 } = await timeQueries(sessions, kind, subjects);
        yield { subject: corpus.name, ...p50 };
        yield { subject: corpus.name, ...p95, targets };
      }
    }
  },
};
