export { eventually } from './eventually.ts';
export { commitAll, createFolder, createRepo, git, writeFiles } from './folders.ts';
export { TestHome, createHome, program } from './home.ts';
