export { runDaemon } from './lifecycle/run-daemon.ts';
