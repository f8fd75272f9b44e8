import test from 'ava';
import { nextTurnIfBusy } from './time-slice.ts';

function useUpSlice(signal) {
  for (;;) {
    const turn = nextTurnIfBusy(signal);
    if (turn) return turn;
  }
}

test.serial('a query that has had its slice waits, and another does not', async (t) => {
  const heavy = new AbortController().signal;
  const turn = useUpSlice(heavy);
  t.is(nextTurnIfBusy(new AbortController().signal), undefined);
  await turn;
  t.is(nextTurnIfBusy(heavy), undefined);
});

test.serial('a query that is cancelled while it waits goes no further', async (t) => {
  const controller = new AbortController();
  const turn = useUpSlice(controller.signal);
  controller.abort();
  await t.throwsAsync(turn, { code: 'cancelled' });
});
