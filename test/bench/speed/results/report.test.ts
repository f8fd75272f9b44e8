import test from 'ava';
import { drawChart } from './chart.ts';
import { formatSection, formatSummary } from './report.ts';

const time = {
  subject: 'shop',
  measure: 'seconds',
  values: { gortex: 2, codegraph: 5.999, optave: 1 },
  targets: { codegraph: 3, optave: 0.5, absent: 1 },
};
const throughput = {
  subject: 'shop',
  measure: 'calls a second',
  values: { gortex: 1500, bare: 2000 },
  targets: { bare: 2 / 3 },
  isMoreBetter: true,
};
const results = { machine: 'A & B', sections: { cold: { title: 'T', rows: [time, throughput] } } };

test('each ratio stands beside its target, and a near miss is not rounded up', (t) => {
  const table = formatSection(results.sections.cold);
  t.regex(table, /\(2\.99x, target 3x missed\) +\| 1 \(0\.5x, target 0\.5x met\) +\| not run/);
  t.regex(table, /1,500 .* 2,000 \(0\.75x, target 0\.66x met\)/);
  t.regex(formatSummary(results), /^Targets: 2 met, 1 missed, 1 not run\./);
});

test('the chart draws a win to the right of its line and a loss to the left', (t) => {
  const svg = drawChart(results);
  const axis = Number(/<path d="M([\d.]+)/.exec(svg)[1]);
  const placeOf = (figure) => Number(new RegExp(`x="([\\d.]+)".*>${figure}×`).exec(svg)[1]);
  t.true(placeOf('3.0') > axis);
  t.true(placeOf('0.50') < axis);
  t.true(svg.includes('A &amp; B'));
});
