export { ConfigFile } from './config-file.ts';
export { configJsonSchema } from './json-schema.ts';
