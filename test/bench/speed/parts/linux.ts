import { gortex } from '../../contenders/choose-contenders.ts';
import { medianOf } from '../../contenders/indexes.ts';
import { megabytes, sourceFiles } from '../floor/source-files.ts';
import type { Bench, Corpus, Part } from '../part.ts';
import { sampleNames } from '../questions/sample-names.ts';
import { timeQueries } from '../questions/time-queries.ts';
import type { Row } from '../results/row.ts';

const maxMiB = 3e9 / 2 ** 20;
const maxQueryMs = 50;

export const linux: Part = {
  title: 'The Linux kernel',
  async *run(bench) {
    const { samples = 500, seed } = bench.options;
    const yardstick = await indexFigures(bench, bench.corpus('go-std'));
    for await (const corpus of bench.corpora('linux')) {
      const subject = corpus.name;
      const { seconds, peakMiB, storeMB, sourceMB } = await indexFigures(bench, corpus);
      yield { subject, measure: 'seconds', values: { gortex: seconds } };
      yield { subject, measure: 'store MB', values: { gortex: storeMB } };
      yield limited({ subject, measure: 'peak MiB', values: { gortex: peakMiB } }, maxMiB);
      yield {
        subject,
        measure: 'MB of source a second',
        values: { gortex: sourceMB / seconds, 'on go-std': yardstick.sourceMB / yardstick.seconds },
        targets: { 'on go-std': 1 / 2 },
        isMoreBetter: true,
        note: `${sourceMB.toFixed(0)} MB parsed`,
      };

      const names = sampleNames(corpus.folder, samples, seed);
      const session = await bench.connectGortex(corpus);
      for (const kind of ['search', 'callers'] as const) {
        const { p50, p95 } = await timeQueries([session], kind, names);
        yield { subject, ...p50 };
        yield limited({ subject, ...p95 }, maxQueryMs);
      }
    }
  },
};

async function indexFigures({ options }: Bench, { folder }: Corpus) {
  const builds = await options.indexes.builds(gortex, folder);
  return {
    seconds: medianOf(builds, 'seconds'),
    peakMiB: medianOf(builds, 'peakMiB'),
    storeMB: medianOf(builds, 'storeMB'),
    sourceMB: megabytes(await sourceFiles(folder)),
  };
}

function limited(row: Row, limit: number): Row {
  return { ...row, values: { ...row.values, limit }, targets: { limit: 1 } };
}
