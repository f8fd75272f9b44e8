export interface Marker {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly content: string;
}

/** Takes each `«marker»` out of a fixture, and the indentation that it has from standing in a test. */
export function stripMarkers(marked: Record<string, string>) {
  const markers: Marker[] = [];
  const sources: Record<string, string> = {};
  for (const [path, text] of Object.entries(marked)) {
    const indent = /^\n( *)/.exec(text)?.[1] ?? '';
    const lines = text.split('\n').map((line, index) => {
      let removed = 0;
      const bare = line.startsWith(indent) ? line.slice(indent.length) : line.trim();
      return bare.replace(/«(.*?)»/g, (marker, content, offset) => {
        markers.push({ path, line: index + 1, column: offset - removed + 1, content });
        removed += marker.length;
        return '';
      });
    });
    sources[path] = lines.join('\n');
  }
  return { sources, markers };
}
