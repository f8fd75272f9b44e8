import { Empty } from '../controls/empty.tsx';
import { View } from '../frame/view.tsx';
import type { Params } from '../navigation/place.ts';
import { Awaited } from '../tools/awaited.tsx';
import { DaemonList } from './daemon-list.tsx';
import { HealthSummary } from './health-summary.tsx';
import { RepoTable } from './repo-table.tsx';
import { type FleetQuery, refreshSeconds } from './use-fleet.ts';

export function FleetView({ fleet, params }: { fleet: FleetQuery; params: Params }) {
  const checked = fleet.value && new Date(fleet.value.checkedMs).toLocaleTimeString();
  return (
    <View
      title="Fleet"
      tag={
        <span class="view-actions">
          {checked && (
            <span class="muted small">
              Checked at {checked}, and every {refreshSeconds} s
            </span>
          )}
          <button onClick={fleet.refresh}>Refresh</button>
        </span>
      }
    >
      <Awaited query={fleet}>
        {(value) => (
          <>
            <HealthSummary query={fleet} fleet={value} />
            {value.daemons.length > 0 && <DaemonList daemons={value.daemons} />}
            {value.repos.length > 0 ? <RepoTable fleet={value} params={params} /> : <NoRepos />}
          </>
        )}
      </Awaited>
    </View>
  );
}

function NoRepos() {
  return (
    <Empty title="This token can see no repo">
      On a daemon, <code>gortex track PATH --share</code> adds one, and{' '}
      <code>gortex share REPO --with GROUP</code> opens one to a group.
    </Empty>
  );
}
