import { changeSettings, PACES, type Pace, paceOf, setTabPace, useSettings } from '../../store/settings.ts';
import { Choices } from '../kit/Choices.tsx';
import { capitalised } from '../kit/words.ts';
import { Page } from './Page.tsx';

const MEMORY = [
  { value: false, label: 'Remind me', detail: 'The table keeps track of the monsters that you drew.' },
  {
    value: true,
    label: 'Play from memory',
    detail: 'As with the box: once a card is down, remembering it is up to you.',
  },
];

export function SettingsFields() {
  const pace = useSettings(paceOf);
  const { fromMemory, markHelpful, sound, interfere, countdown } = useSettings();
  const paces: readonly Pace[] = pace === 'instant' ? [...PACES, pace] : PACES;
  return (
    <>
      <Choices
        label="Pace of bots and cards"
        choices={paces.map((value) => ({ value, label: capitalised(value) }))}
        value={pace}
        onChange={(chosen) => {
          if (chosen === 'instant') return;
          changeSettings({ pace: chosen });
          setTabPace(null);
        }}
      />
      <Choices
        label="Your draws in Welcome to the Dungeon"
        choices={MEMORY}
        value={fromMemory}
        onChange={(chosen) => changeSettings({ fromMemory: chosen })}
      />
      <Choices
        label="Helpful cards in 5-Minute Dungeon"
        choices={[
          { value: true, label: 'Light them up' },
          { value: false, label: 'Let me spot them' },
        ]}
        value={markHelpful}
        onChange={(chosen) => changeSettings({ markHelpful: chosen })}
      />
      <Choices
        label="Alone in Quest, ask me about"
        choices={[
          { value: 'all' as const, label: 'Any fight that I can play in' },
          { value: 'near' as const, label: 'Mine, nearby ones and the boss' },
        ]}
        value={interfere}
        onChange={(chosen) => changeSettings({ interfere: chosen })}
      />
      <Choices
        label="With friends in Quest, “Anyone interfering?”"
        choices={[
          { value: false, label: 'Waits for a press' },
          { value: true, label: 'Counts down' },
        ]}
        value={countdown}
        onChange={(chosen) => changeSettings({ countdown: chosen })}
      />
      <Choices
        label="The clock’s last minute"
        choices={[
          { value: true, label: 'With sound' },
          { value: false, label: 'Silent' },
        ]}
        value={sound}
        onChange={(chosen) => changeSettings({ sound: chosen })}
      />
    </>
  );
}

export function SettingsPage() {
  return (
    <Page title="Settings">
      <section className="form panel">
        <SettingsFields />
        <p className="dim">Changes take effect at once, and are kept on this device.</p>
      </section>
    </Page>
  );
}
