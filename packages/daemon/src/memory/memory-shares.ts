import { Residents } from '../freshness/residents.ts';
import { TextSearch } from '../search/text-search.ts';
import { OpenStores } from './open-stores.ts';
import { WatchAllowance } from './watch-allowance.ts';

/** Node, the program, the search thread, and the garbage of queries under way. */
const fixedMb = 192;

/** The parts of a daemon that grow with its repos, which share `memory_mb` between them. */
export class MemoryShares {
  readonly parts = {
    stores: new OpenStores(),
    residents: new Residents(),
    search: new TextSearch(),
    watches: new WatchAllowance(),
  };

  limitTo(memoryMb: number): void {
    const share = (part: number) => Math.floor((memoryMb - fixedMb) * 2 ** 20 * part);
    const { stores, residents, search, watches } = this.parts;
    stores.limitTo(share(0.45));
    residents.limitTo(share(0.35));
    search.limitTo(share(0.15));
    watches.limitTo(share(0.05));
  }
}
