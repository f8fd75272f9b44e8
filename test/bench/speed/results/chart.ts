import { ratio, type Row } from './row.ts';
import type { Results } from './saved-results.ts';

/** Panels side by side, which share the labels of their lines. */
interface Band {
  readonly labels: readonly string[];
  readonly panels: readonly Panel[];
}

interface Panel {
  readonly title: string;
  rowAt(label: string): Row | undefined;
}

// The page may be light or dark, so there is no background and every colour is a middle tone.
const ink = '#76808b';
const peerColours = { codegraph: '#3d8be0', optave: '#d9822b' };

const width = 880;
const labelWidth = 136;
const panelGap = 16;
/** Left free at each end of a panel for a bar's figure. */
const figureWidth = 34;
const lineHeight = 31;
const barHeight = 11;
const titleHeight = 34;
const headerHeight = 44;

const indexMeasures = {
  'Index time': 'seconds',
  'Peak memory': 'peak MiB',
  'Store size': 'store MB',
};
const waits = {
  'search, p95': 'search p95, ms',
  'callers, p95': 'callers p95, ms',
  'impact, p95': 'impact p95, ms',
  'explore, p95': 'explore p95, ms',
  restart: 'first answer, ms',
  'spawn to tools/list': 'spawn to tools/list, ms',
  'CLI search': 'CLI search, ms',
};

/** gortex against each peer, as bars that go right from 1x for a win and left for a loss. */
export function drawChart(results: Results): string {
  const shapes = drawHeader();
  let top = headerHeight;
  for (const band of [indexBand(results), waitBand(results)]) {
    if (band.labels.length === 0) continue;
    shapes.push(...drawBand(band, top));
    top += titleHeight + band.labels.length * lineHeight + panelGap;
  }
  shapes.push(text(0, top + 4, `Bars are on a log scale. ${results.machine}.`, 'font-size="11"'));
  const size = `width="${width}" height="${top + 14}" viewBox="0 0 ${width} ${top + 14}"`;
  const style = `font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" fill="${ink}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${style}>
<title>gortex against codegraph and optave</title>
${shapes.join('\n')}
</svg>
`;
}

function indexBand({ sections }: Results): Band {
  const rows = sections.cold?.rows ?? [];
  return {
    labels: subjectsOf(rows),
    panels: Object.entries(indexMeasures).map(([title, measure]) => ({
      title,
      rowAt: (subject) => findRow(rows, subject, measure),
    })),
  };
}

function waitBand({ sections }: Results): Band {
  const rows = ['warm', 'restart', 'start'].flatMap((part) => sections[part]?.rows ?? []);
  return {
    labels: Object.keys(waits).filter((label) => rows.some((row) => row.measure === waits[label])),
    panels: subjectsOf(rows).map((subject) => ({
      title: `Waiting time on ${subject}`,
      rowAt: (label) => findRow(rows, subject, waits[label]),
    })),
  };
}

function subjectsOf(rows: readonly Row[]): string[] {
  return [...new Set(rows.map(({ subject }) => subject))];
}

function findRow(rows: readonly Row[], subject: string, measure: string): Row | undefined {
  return rows.find((row) => row.subject === subject && row.measure === measure);
}

function drawHeader(): string[] {
  const legend = Object.entries(peerColours).flatMap(([peer, colour], index) => {
    const left = width - 290 + index * 160;
    return [bar(left, left + barHeight, 7, colour), text(left + 17, 12, `against ${peer}`)];
  });
  return [
    text(0, 12, 'How many times faster or smaller gortex is', 'font-size="16" font-weight="600"'),
    text(0, 32, 'A bar to the left of its line is a loss.'),
    ...legend,
  ];
}

function drawBand({ labels, panels }: Band, top: number): string[] {
  const panelWidth = (width - labelWidth) / panels.length - panelGap;
  const linesTop = top + titleHeight;
  const bars = panels.map((panel) => barsOf(panel, labels, linesTop));
  // One scale serves the band, so that its panels can be compared.
  const logs = [0, ...bars.flat().map(({ times }) => Math.log(times))];
  const [least, most] = [Math.min(...logs), Math.max(...logs)];
  const scale = (panelWidth - 2 * figureWidth) / (most - least || 1);
  return [
    ...labels.map((label, line) =>
      text(labelWidth, linesTop + (line + 0.5) * lineHeight, label, 'text-anchor="end"'),
    ),
    ...panels.flatMap(({ title }, index) => {
      const axis =
        labelWidth + panelGap + index * (panelWidth + panelGap) + figureWidth - least * scale;
      return [
        text(axis, linesTop - 13, title, 'font-weight="600" text-anchor="middle"'),
        ...bars[index].flatMap((each) => drawBar(each, axis, scale)),
        `<path d="M${axis.toFixed(1)} ${linesTop}v${labels.length * lineHeight}" stroke="${ink}"/>`,
      ];
    }),
  ];
}

function barsOf(panel: Panel, labels: readonly string[], top: number) {
  return labels.flatMap((label, line) =>
    Object.entries(peerColours).flatMap(([peer, colour], index) => {
      const row = panel.rowAt(label);
      const times = row && ratio(row, peer);
      const y = top + (line + 0.5) * lineHeight + (index - 1) * (barHeight + 1);
      return times ? [{ times, colour, y }] : [];
    }),
  );
}

function drawBar({ times, colour, y }, axis: number, scale: number): string[] {
  const end = axis + Math.log(times) * scale;
  const [x, anchor] = times < 1 ? [end - 4, 'end'] : [end + 4, 'start'];
  const style = `font-size="11" fill="${colour}" text-anchor="${anchor}"`;
  return [
    bar(Math.min(axis, end), Math.max(axis, end), y, colour),
    text(x, y + barHeight / 2, `${times < 100 ? times.toPrecision(2) : Math.round(times)}×`, style),
  ];
}

function bar(left: number, right: number, top: number, colour: string): string {
  const place = `x="${left.toFixed(1)}" y="${top}" width="${(right - left).toFixed(1)}"`;
  return `<rect ${place} height="${barHeight}" fill="${colour}"/>`;
}

/** `y` is the middle of the line. */
function text(x: number, y: number, content: string, attributes = ''): string {
  const escaped = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x.toFixed(1)}" y="${y + 4}" ${attributes}>${escaped}</text>`;
}
