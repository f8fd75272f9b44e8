import test from 'ava';
import { check } from '../../testing/check.ts';

test("what an inner class inherits from the JDK hides the outer class's method", (t) =>
  check(t, {
    'Pool.java': `class Pool {
      void clear() {}
      void start() {}
      void «log»log() {}
      class Items extends java.util.ArrayList<String> { void reset() { «call -»clear(); } }
      class Worker extends Thread { Worker() { «call -»start(); «call log»log(); } }
    }`,
  }));
