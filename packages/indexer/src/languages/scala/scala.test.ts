import test from 'ava';
import { check } from '../../testing/check.ts';

test('packages, imports, companions and inheritance', (t) =>
  check(t, {
    'Store.scala': `
      package app.data
      trait «Logs»Logs { def «log»log(text: String): Unit = () }
      class «Store»Store(size: Int) extends «extends Logs»Logs {
        def «save»save(): Unit = «call log»log("saved")
        def next: Store = this
      }
      object Store {
        def «apply»apply(): Store = new «call Store»Store(1)
        def «open»open(): Store = «call apply»Store()
      }`,
    'Use.scala': `
      package app
      import data.{Store => Shelf}
      import app.data.Store._
      class Use(shelf: Shelf) {
        def run(all: List[Shelf]) = {
          shelf.next.«call save»save()
          «call open»open() «call log»log "infix"
          all.foreach { open => «call -»open(); open.«call ?»save() }
        }
      }`,
  }));
