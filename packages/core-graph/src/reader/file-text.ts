import { hashView } from '../records/hash-view.ts';

/** The text of a file as readers may see it, from which lines are cut without splitting it all. */
export class FileText {
  readonly text: string;
  /** Of the file's bytes, as a `FileRow` has it. */
  readonly hash: string;
  readonly viewHash: string;
  /** Where each line starts, and where one more would. */
  readonly #starts = [0];

  constructor(text: string, hash: string, viewHash = hashView(text)) {
    this.text = text;
    this.hash = hash;
    this.viewHash = viewHash;
    for (let start = 0; start < text.length;) {
      start = text.indexOf('\n', start) + 1 || text.length + 1;
      this.#starts.push(start);
    }
  }

  get lineCount(): number {
    return this.#starts.length - 1;
  }

  /** Without its line ending. Lines count from 1. */
  line(number: number): string {
    const feed = this.#starts[number]! - 1;
    const end = this.text.startsWith('\r\n', feed - 1) ? feed - 1 : feed;
    return this.text.slice(this.#starts[number - 1], end);
  }
}
