export { language } from '../unwritten.ts';
