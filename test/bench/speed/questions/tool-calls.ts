import { questionAbout } from './sample-names.ts';

export interface TimedCall {
  readonly tool: string;
  /** What sets it apart from other calls of the tool. */
  readonly variant?: string;
  /** `turn` differs for every call, so that each write changes something. */
  args(turn: number): Record<string, unknown>;
}

/** Each read tool, on an ordinary function and on the most used symbols of the repo. */
export async function readCalls(agent, repo: string, names: string[]): Promise<TimedCall[]> {
  const ordinary = await firstWithCaller(agent, names);
  const { called, used, inherited } = await findHubs(agent, repo);
  const { id, name, caller } = ordinary;
  const path = `${repo}/${ordinary.path}`;
  const onHub = (tool: string, hub, more = {}) =>
    call(
      tool,
      { id: hub.id, ...more },
      `hub ${hub.name}${more.depth ? `, depth ${more.depth}` : ''}`,
    );
  return [
    call('explore', { task: questionAbout(name, 1) }),
    call('search_symbols', { query: name }),
    call('search_symbols', { query: 'get' }, 'a common word'),
    call('search_text', { query: name }),
    call('get_symbol', { id }),
    onHub('get_symbol', used),
    call('read_file', { path }),
    call('read_file', { path, outline: true }, 'outline'),
    call('get_callers', { id }),
    onHub('get_callers', called),
    onHub('get_callers', called, { depth: 3 }),
    call('get_callees', { id: caller }),
    call('get_callees', { id: caller, depth: 3 }, 'depth 3'),
    call('find_usages', { id }),
    onHub('find_usages', used),
    onHub('find_implementations', inherited),
    call('find_path', { from: caller, to: id }),
    call('find_path', { from: caller, to: called.id }, `to hub ${called.name}`),
    call('get_impact', { id }),
    onHub('get_impact', called),
    onHub('get_impact', used),
    call('get_impact', { base: 'HEAD', repo }, 'against HEAD'),
    call('overview', {}),
    call('overview', { repo }, 'of the repo'),
    call('history', { id }),
    call('history', { path }, 'of a file'),
    call('contracts', {}),
  ];
}

/** The tools that only a daemon has. They work on a file of their own, so that none is refused. */
export function daemonCalls(repo: string): TimedCall[] {
  const path = `${repo}/timing_probe.py`;
  const id = `${path}::probe`;
  const source = (turn: number) => `def probe():\n    return ${turn}\n`;
  const edit = (turn: number) => ({ path, old_string: 'return ', new_string: `return ${turn} + ` });
  return [
    { tool: 'write_file', args: (turn) => ({ path, content: source(turn) }) },
    { tool: 'edit_symbol', args: (turn) => ({ id, new_source: source(turn) }) },
    { tool: 'edit_file', args: edit },
    { tool: 'batch_edit', args: (turn) => ({ edits: [edit(turn), edit(turn)] }) },
    call('rename_symbol', { id, new_name: 'renamed_probe', dry_run: true }, 'dry run'),
    call('safe_delete_symbol', { id, dry_run: true }, 'dry run'),
    { tool: 'remember', args: (turn) => ({ id, text: `The probe returned ${turn}` }) },
    call('recall', { query: 'probe' }),
  ];
}

function call(tool: string, args: Record<string, unknown>, variant?: string): TimedCall {
  return { tool, variant, args: () => args };
}

/** The symbols of a repo with the most callers, uses and implementations. */
export async function findHubs(agent, repo: string) {
  const { results } = await agent.json('overview', { repo, max_tokens: 100_000 });
  const hubs = results.filter(({ section }) => section === 'most_used');
  const called = await busiest(agent, 'get_callers', hubs);
  const used = await busiest(agent, 'find_usages', hubs);
  const inherited = await busiest(agent, 'find_implementations', hubs);
  return { called, used, inherited };
}

/** The symbol for which a tool has the most to say. */
async function busiest(agent, tool: string, symbols) {
  const totals = [];
  for (const { id } of symbols) totals.push((await agent.json(tool, { id, limit: 1 })).total);
  return symbols[totals.indexOf(Math.max(...totals))];
}

async function firstWithCaller(agent, names: readonly string[]) {
  for (const id of names) {
    const { symbol, results } = await agent.json('get_callers', { id });
    const caller =
      symbol && results.find((site) => site.id.includes('::') && site.id !== symbol.id);
    if (caller) return { ...symbol, caller: caller.id };
  }
  throw new Error(`None of ${names.join(', ')} has a caller`);
}
