import { FileView } from './code/file-view.tsx';
import { SymbolView } from './code/symbol-view.tsx';
import { Empty } from './controls/empty.tsx';
import { FleetView } from './fleet/fleet-view.tsx';
import { RepoView } from './fleet/repo-view.tsx';
import { type FleetQuery, useFleet } from './fleet/use-fleet.ts';
import { Header } from './frame/header.tsx';
import { View } from './frame/view.tsx';
import { MapView } from './map/map-view.tsx';
import { linkTo, type Place } from './navigation/place.ts';
import { usePlace } from './navigation/use-place.ts';
import { SearchView } from './search/search-view.tsx';
import { useSession } from './session/session.ts';
import { SignIn } from './session/sign-in.tsx';

export function App() {
  const { token, hasExpired } = useSession();
  return token ? <SignedIn /> : <SignIn hasExpired={hasExpired} />;
}

function SignedIn() {
  const place = usePlace();
  const fleet = useFleet();
  return (
    <>
      <Header view={place.view} fleet={fleet} />
      <main>{viewOf(place, fleet)}</main>
    </>
  );
}

function viewOf({ view, params }: Place, fleet: FleetQuery) {
  const { name, id, path } = params;
  if (view === '') return <FleetView fleet={fleet} params={params} />;
  if (view === 'map') return <MapView fleet={fleet} params={params} />;
  if (view === 'search') return <SearchView fleet={fleet} params={params} />;
  if (view === 'repo' && name) return <RepoView key={name} fleet={fleet} name={name} />;
  if (view === 'symbol' && id) return <SymbolView key={id} id={id} />;
  if (view === 'file' && path) return <FileView key={path} path={path} params={params} />;
  return (
    <View title="Not found">
      <Empty title="This link leads to no view">
        It may have been cut short. <a href={linkTo('')}>Go to the fleet</a>.
      </Empty>
    </View>
  );
}
