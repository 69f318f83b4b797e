/** Texts between two browsers. It closes by itself when the other falls silent or sends too much. */
import type { DataConnection } from "peerjs";

/** Every browser takes a piece of this size. PeerJS's own joining of pieces has no limit. */
const PIECE_BYTES = 16_000;
/** The first byte of a piece. */
const [LAST, MORE, HEARTBEAT] = [0, 1, 2];
/** A page that is killed or put to sleep closes nothing. */
const SILENT_SECONDS = 7;
const MOST_UNSENT_BYTES = 2_000_000;

export class Closed extends Error {}

/**
 * The certificates that a session description names. A meeting point that stood between two
 * browsers would have to name its own, and they would then disagree.
 */
function certificatesIn(description: RTCSessionDescription | null): string {
  const lines = description?.sdp.toLowerCase().match(/fingerprint.*/g) ?? [];
  return [...new Set(lines)].sort().join(" ");
}

export class Link {
  /** Resolves once it can carry texts, or has closed. */
  readonly opened: Promise<void>;

  #connection: DataConnection;
  #mostBytes: number;
  #received: string[] = [];
  #partial = { text: "", bytes: 0, decoder: new TextDecoder() };
  #wake = () => {};
  #isClosed = false;
  #silence = 0;
  #heartbeat: ReturnType<typeof setInterval> | undefined;

  constructor(connection: DataConnection, mostBytes: number) {
    this.#connection = connection;
    this.#mostBytes = mostBytes;
    this.opened = new Promise((resolve) => (this.#wake = resolve));
    connection.once("open", () => {
      this.#heartbeat = setInterval(() => this.#beat(), 1000);
      this.#wake();
    });
    connection.on("data", (piece) => this.#take(piece));
    connection.on("close", this.close).on("error", this.close);
    addEventListener("pagehide", this.close);
  }

  /** Names this link alike at both ends, unless somebody is in the middle. */
  ends(side: "guest" | "host"): string {
    if (this.#isClosed) throw new Closed();
    const { localDescription, remoteDescription } = this.#connection.peerConnection;
    const ends = [localDescription, remoteDescription].map(certificatesIn);
    return JSON.stringify(side === "guest" ? ends : ends.reverse());
  }

  /** A text that is sent after it has closed is dropped. */
  send(text: string): void {
    const data = new TextEncoder().encode(text);
    for (let start = 0; start < data.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      this.#sendPiece(end < data.length ? MORE : LAST, data.subarray(start, end));
    }
  }

  /** The next text. Throws `Closed` when there will be no more. */
  async receive(): Promise<string> {
    while (!this.#received.length) {
      if (this.#isClosed) throw new Closed();
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return this.#received.shift()!;
  }

  close = (): void => {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    removeEventListener("pagehide", this.close);
    this.#connection.close();
    this.#wake();
  };

  #sendPiece(mark: number, data = new Uint8Array()): void {
    if (!this.#connection.open) return;
    if (this.#connection.dataChannel.bufferedAmount > MOST_UNSENT_BYTES) return this.close();
    const piece = new Uint8Array(1 + data.length).fill(mark, 0, 1);
    piece.set(data, 1);
    void this.#connection.send(piece);
  }

  #beat(): void {
    if (++this.#silence > SILENT_SECONDS) this.close();
    else this.#sendPiece(HEARTBEAT);
  }

  #take(piece: unknown): void {
    if (this.#isClosed) return;
    if (!(piece instanceof ArrayBuffer)) return this.close();
    const [data, partial] = [new Uint8Array(piece), this.#partial];
    this.#silence = 0;
    if (data[0] === HEARTBEAT) return;
    if ((partial.bytes += data.length) > this.#mostBytes) return this.close();
    partial.text += partial.decoder.decode(data.subarray(1), { stream: data[0] === MORE });
    if (data[0] === MORE) return;
    this.#received.push(partial.text);
    [partial.text, partial.bytes] = ["", 0];
    this.#wake();
  }
}
