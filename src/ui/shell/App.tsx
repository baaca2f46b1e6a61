import { useEffect } from 'react';
import { type Address, readAddress } from '../../store/address.ts';
import { PACE_FACTOR, paceOf, useSettings } from '../../store/settings.ts';
import { vars } from '../kit/style.ts';
import { Boundary } from './Boundary.tsx';
import { Credits } from './Credits.tsx';
import { Home } from './Home.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { useHash } from './navigation.ts';
import { RulesPage } from './RulesPage.tsx';
import { SettingsPage } from './Settings.tsx';
import { Setup } from './Setup.tsx';
import { Start } from './Start.tsx';
import { Trouble } from './Trouble.tsx';

function Screen({ address }: { address: Address }) {
  switch (address.page) {
    case 'home':
      return <Home />;
    case 'settings':
      return <SettingsPage />;
    case 'credits':
      return <Credits />;
    case 'new':
      return <Setup game={address.game} />;
    case 'rules':
      return <RulesPage game={address.game} />;
    case 'start':
      return <Start game={address.game} query={address.query} />;
    case 'play':
      return <MatchScreen id={address.match} />;
    case 'unknown':
      return <Trouble title="A dead end">{address.problem}</Trouble>;
  }
}

export function App() {
  const hash = useHash();
  const pace = useSettings(paceOf);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [hash]);
  return (
    <div data-pace={pace} style={vars({ pace: PACE_FACTOR[pace] })}>
      <Boundary key={hash}>
        <Screen address={readAddress(hash)} />
      </Boundary>
    </div>
  );
}
