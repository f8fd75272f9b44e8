import { GortexError } from '@gortex/core-graph';
import ignore, { type Ignore } from 'ignore';
import { maxGlobstars, maxPatternLength } from './limits.ts';

/** The patterns of one ignore file. Paths are absolute here, and those of folders end in a slash. */
interface Layer {
  readonly folder: string;
  /** The file's name, as it is shown to users. */
  readonly source: string;
  readonly patterns: Ignore;
}

/** Nested files of gitignore patterns, of which the innermost that mentions a path decides. */
export class IgnoreStack {
  private readonly ignoreCase: boolean;
  private readonly innermostFirst: readonly Layer[];

  constructor(ignoreCase: boolean, innermostFirst: readonly Layer[] = []) {
    this.ignoreCase = ignoreCase;
    this.innermostFirst = innermostFirst;
  }

  with(folder: string, source: string, patterns: string | readonly string[]): IgnoreStack {
    if ([patterns].flat().join('\n').split('\n').some(isTooComplex)) {
      throw new GortexError(
        'limit',
        `A pattern in ${source} of ${folder} has over ${maxPatternLength} characters or ${maxGlobstars} "**/"; simplify it`,
      );
    }
    const layer = { folder, source, patterns: this.createPatterns().add(patterns) };
    return new IgnoreStack(this.ignoreCase, [layer, ...this.innermostFirst]);
  }

  /** The name of the file that ignores a path, if one does. */
  ignoredBy(path: string): string | undefined {
    for (const { folder, source, patterns } of this.innermostFirst) {
      const { ignored, unignored } = patterns.test(path.slice(folder.length));
      if (ignored) return source;
      if (unignored) return undefined;
    }
    return undefined;
  }

  /**
   * The stack for the inside of a folder that is not to be ignored. An outer file that ignores the
   * folder has been overruled, and must not go on to ignore everything in it.
   */
  inside(path: string): IgnoreStack {
    if (this.innermostFirst.length === 0) return this;
    const layers = this.innermostFirst.map((layer) => {
      const relative = path.slice(layer.folder.length);
      if (!layer.patterns.ignores(relative)) return layer;
      const exception = `!/${relative.replace(/[\\*?[\]]/g, '\\$&')}`;
      return { ...layer, patterns: this.createPatterns().add([layer.patterns, exception]) };
    });
    return new IgnoreStack(this.ignoreCase, layers);
  }

  private createPatterns(): Ignore {
    return ignore({ ignoreCase: this.ignoreCase, allowRelativePaths: true });
  }
}

function isTooComplex(pattern: string): boolean {
  if (pattern.startsWith('#')) return false;
  return pattern.length > maxPatternLength || pattern.split('**/').length - 1 > maxGlobstars;
}
