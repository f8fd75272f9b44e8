import { defineWriteTool } from '../definition/write-tool.ts';

export const trackRepository = defineWriteTool({
  name: 'track_repository',
  description:
    'Asks the operator to index another folder. Nothing in it is read until they approve.',
  parameters: { path: { type: 'string', required: true, help: 'the folder of a repo' } },
  destructive: false,
  idempotent: true,

  async write({ path }, { writer }) {
    const asked = await writer.requestTracking(path);
    if (asked.state === 'tracked') {
      return {
        text: [`${asked.root} is tracked already, as ${asked.repo}`],
        results: [{ state: asked.state, path: asked.root, repo: asked.repo }],
        repos: [asked.repo],
        paths: [asked.root],
      };
    }
    const { state, id, root, expires } = asked;
    return {
      text: [
        `${root} is not tracked yet. Ask the user to run \`gortex approve ${id}\` before ${expires}; do not run it yourself.`,
      ],
      results: [{ state, path: root, id, expires }],
      repos: [],
      paths: [root],
    };
  },
});
