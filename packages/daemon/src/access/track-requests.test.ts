import test from 'ava';
import { TrackRequests } from './track-requests.ts';

test('a request expires, and asking again does not prolong it', (t) => {
  let nowMs = 0;
  const requests = new TrackRequests(() => nowMs);
  const request = requests.file('/a');
  nowMs = 14 * 60_000;
  t.is(requests.file('/a'), request);
  nowMs = 15 * 60_000;
  t.throws(() => requests.take([request.id]), { code: 'not_found' });
});

test('few may wait, and each is taken once', (t) => {
  const requests = new TrackRequests();
  const [first] = Array.from({ length: 16 }, (_, index) => requests.file(`/${index}`));
  t.throws(() => requests.file('/more'), { code: 'limit' });
  t.throws(() => requests.take([first.id, 'unknown']), { code: 'not_found' });
  t.deepEqual(requests.take([first.id, first.id]), [first]);
  t.throws(() => requests.take([first.id]), { code: 'not_found' });
  t.like(requests.file('/more'), { root: '/more' });
});
