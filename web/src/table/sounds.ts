/** Quiet sounds, made on the spot from noise and sine waves, and the vibrations that go with them. */

import { settings } from '../settings/settings.svelte';

let audio: AudioContext | undefined;

const SOUNDS = {
  deal: () => swish(0.04, 0.05),
  card: () => swish(0.09, 0.12),
  turn: () => tone(660, 0, 0.25, 0.035),
  hurry: () => melody([880, 880], 0.16),
  won: () => melody([523, 659, 784, 1047], 0.1),
  lost: () => melody([392, 330], 0.18),
  knock: () => {
    for (const delay of [0, 0.17]) {
      tone(170, delay, 0.11, 0.4);
      tone(410, delay, 0.05, 0.18);
    }
  },
};

type Sound = keyof typeof SOUNDS;

const VIBRATIONS: Partial<Record<Sound, number[]>> = {
  turn: [15],
  hurry: [60, 80, 60],
  knock: [35, 135, 35],
};

export function sound(name: Sound) {
  // Browsers allow neither until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const vibration = VIBRATIONS[name];
  if (settings.vibration && vibration) navigator.vibrate?.(vibration);
  if (settings.sound && audio?.state === 'running') SOUNDS[name]();
}

/** Call on a tap or a key: Safari starts audio only from inside one. */
export function wakeAudio() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

function melody(pitches: number[], beat: number) {
  for (const [index, pitch] of pitches.entries()) tone(pitch, index * beat, 0.4, 0.05);
}

function tone(frequency: number, delay: number, length: number, volume: number) {
  if (!audio) return;
  const wave = new OscillatorNode(audio, { frequency });
  fadeOut(wave, audio.currentTime + delay, length, volume);
  wave.start(audio.currentTime + delay);
  wave.stop(audio.currentTime + delay + length);
}

function swish(length: number, volume: number) {
  if (!audio) return;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: 'bandpass', frequency: 2400, Q: 0.7 });
  fadeOut(noise.connect(band), audio.currentTime, length, volume);
  noise.start();
}

function fadeOut(source: AudioNode, start: number, length: number, volume: number) {
  const level = new GainNode(source.context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.005);
  level.gain.exponentialRampToValueAtTime(0.0005, start + length);
  source.connect(level).connect(source.context.destination);
}
