import { printable, printableJson } from '@gortex/mcp/printable';

export interface JsonOption {
  readonly json?: boolean;
}

export const jsonOption = ['--json', 'print JSON'] as const;

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Prints a result as JSON if that was asked for, and otherwise as lines. */
export function printResult({ json }: JsonOption, value: unknown, lines: readonly string[]): void {
  printLines(json ? [printableJson(value)] : lines);
}

/** For errors, warnings and progress, which are not results. */
export function printNotice(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
