/** Quiet sounds, synthesised so that there is nothing to download. */
import { settings } from "./settings.svelte";
import { onEveryTap } from "./taps";

let audio: AudioContext | undefined;

function fading(context: AudioContext, start: number, seconds: number, volume: number): GainNode {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(context.destination);
  return gain;
}

/** Filtered noise: card on cloth. */
function brush(context: AudioContext, frequency: number, seconds: number, delay = 0): void {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const start = context.currentTime + delay;
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
    .connect(fading(context, start, seconds, 0.22));
  noise.start(start);
}

function chime(context: AudioContext, ...pitches: number[]): void {
  pitches.forEach((frequency, place) => {
    const start = context.currentTime + place * 0.11;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(fading(context, start, 0.45, 0.045));
    tone.start(start);
    tone.stop(start + 0.45);
  });
}

/** Notes struck together and left to ring. */
function chord(context: AudioContext, delay: number, ...pitches: number[]): void {
  const start = context.currentTime + delay;
  for (const frequency of pitches) {
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    tone.connect(fading(context, start, 1.2, 0.04));
    tone.start(start);
    tone.stop(start + 1.2);
  }
}

/** A hand slapped on the table. */
function thud(context: AudioContext): void {
  const start = context.currentTime;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: 240 });
  tone.frequency.exponentialRampToValueAtTime(70, start + 0.25);
  tone.connect(fading(context, start, 0.4, 0.2));
  tone.start(start);
  tone.stop(start + 0.4);
  brush(context, 500, 0.12);
}

const SOUNDS = {
  deal: (context) =>
    [...Array(8).keys()].forEach((card) => brush(context, 2600, 0.05, card * 0.06)),
  card: (context) => brush(context, 1700, 0.08),
  gather: (context) => brush(context, 800, 0.28),
  bid: (context) => chime(context, 523),
  turn: (context) => chime(context, 784),
  refused: (context) => chime(context, 196),
  nil: (context) => chime(context, 784, 988, 1175, 1568),
  set: thud,
  boston: (context) => {
    chime(context, 392, 494, 587, 784, 988);
    chord(context, 0.55, 587, 784, 988, 1175);
  },
  won: (context) => {
    chime(context, 523, 659, 784, 1047);
    chord(context, 0.5, 523, 659, 784, 1047);
  },
  lost: (context) => chime(context, 440, 392, 330),
} satisfies Record<string, (context: AudioContext) => void>;

export type Sound = keyof typeof SOUNDS;

/** A browser starts sound only from a tap, and Safari stops it again whenever the phone is locked. */
function wake(): void {
  if (!settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
onEveryTap(wake);

export function sound(name: Sound): void {
  // Sounds that were held back would later all play at once.
  if (settings.sound && audio?.state === "running") SOUNDS[name](audio);
}

/** Chime, whatever the settings say. Call it from a tap. It resolves only if sound can start. */
export async function trySound(): Promise<void> {
  audio ??= new AudioContext();
  await audio.resume();
  SOUNDS.nil(audio);
}
