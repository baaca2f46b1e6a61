import { useSettings } from '../../store/settings.ts';

let audio: AudioContext | undefined;

/** Browsers allow sound only after a press, so call this from one. */
export function wakeSound(): void {
  if (typeof AudioContext === 'undefined' || !useSettings.getState().sound) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** Soft, fading notes, one after another. Pitches are in hertz. */
export function chime(pitches: readonly number[], seconds: number): void {
  if (!audio || !useSettings.getState().sound) return;
  for (const [place, frequency] of pitches.entries()) {
    const start = audio.currentTime + place * seconds * 0.6;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
