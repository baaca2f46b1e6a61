import Speaker from '~icons/game-icons/speaker';
import SpeakerOff from '~icons/game-icons/speaker-off';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { wakeSound } from './sound.ts';

export function SoundToggle() {
  const sound = useSettings((settings) => settings.sound);
  function toggle(): void {
    changeSettings({ sound: !sound });
    wakeSound();
  }
  return (
    <button type="button" className="tool" aria-pressed={sound} onClick={toggle}>
      {sound ? <Speaker /> : <SpeakerOff />}
      <span>Sound</span>
    </button>
  );
}
