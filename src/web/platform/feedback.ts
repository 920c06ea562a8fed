import { settings } from './settings.ts';

/** Pitches in hertz, played one after another, and a vibration pattern in milliseconds. */
const CUES = {
  place: { pitches: [520], pattern: [8] },
  remove: { pitches: [300], pattern: [8] },
  clue: { pitches: [440, 587], pattern: [18] },
  refused: { pitches: [196, 185], pattern: [30, 40, 30] },
  won: { pitches: [523, 659, 784, 1047], pattern: [30, 50, 30, 50, 90] },
  lost: { pitches: [392, 330, 262], pattern: [120] },
};

let audio: AudioContext | undefined;

function playNotes(pitches: readonly number[]): void {
  const context = (audio ??= new AudioContext());
  if (context.state !== 'running') void context.resume();
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.09;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.16);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.17);
  });
}

export const canVibrate = 'vibrate' in navigator;

/** Sound and vibration for an event, as far as the settings ask for them. */
export function cue(event: keyof typeof CUES): void {
  const { sound, vibration } = settings.peek();
  if (sound && 'AudioContext' in window) playNotes(CUES[event].pitches);
  if (vibration && canVibrate) navigator.vibrate(CUES[event].pattern);
}
