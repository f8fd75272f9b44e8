import { Card } from '../controls/card.tsx';
import { Empty } from '../controls/empty.tsx';
import { Pager } from '../controls/pager.tsx';
import { View } from '../frame/view.tsx';
import { ordinalOf, type Params } from '../navigation/place.ts';
import { changeParams } from '../navigation/use-place.ts';
import type { Source } from '../tools/answers.ts';
import { Awaited } from '../tools/awaited.tsx';
import { CoverageNote } from '../tools/coverage-note.tsx';
import { useTool } from '../tools/use-query.ts';
import { SourceLines } from './source-lines.tsx';
import { fileNameOf } from './symbol-name.ts';
import { Whereabouts } from './whereabouts.tsx';

const pageSize = 1000;

export function FileView({ path, params }: { path: string; params: Params }) {
  const line = ordinalOf(params.line);
  const page = Math.ceil(line / pageSize);
  const query = useTool('read_file', {
    path,
    start_line: firstLineOf(page),
    end_line: page * pageSize,
  });
  const file = query.value?.results[0];
  return (
    <View title={fileNameOf(path)} subtitle={file && <Whereabouts of={file} />}>
      <Awaited query={query}>
        {({ coverage }) => (
          <Card title="Source" aside={file && <LinePager file={file} page={page} />}>
            <CoverageNote coverage={coverage} />
            {file ? (
              <SourceLines of={file} marked={line > 1 ? line : undefined} />
            ) : (
              <Empty title="The file is out of reach" />
            )}
          </Card>
        )}
      </Awaited>
    </View>
  );
}

function LinePager({ file, page }: { file: Source; page: number }) {
  const turnTo = (wanted: number) => changeParams({ line: String(firstLineOf(wanted)) });
  return (
    <Pager of="lines" total={file.line_count ?? 0} size={pageSize} page={page} turnTo={turnTo} />
  );
}

function firstLineOf(page: number): number {
  return (page - 1) * pageSize + 1;
}
