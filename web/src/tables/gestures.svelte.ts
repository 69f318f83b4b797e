/** Turns what a finger, a mouse or a key does on the hand into the choice of a card. */
import { settings } from "../app/settings.svelte";

const DRAG_STARTS = 12;
/** A browser sends a click after a touch, to whatever lies there by then. */
const CLICK_FOLLOWS = 600;

interface Press {
  pointer: number;
  /** Null while a sliding finger is off the hand. */
  card: string | null;
  /** It moves from card to card. Any other press drags the card that it began on. */
  slides: boolean;
  x: number;
  y: number;
  dx: number;
  dy: number;
  moved: boolean;
}

interface Listener {
  /** `sure` is false for a touch that needs a second one. */
  onpick(card: string, sure: boolean): void;
  /** How far up a card must be dragged. */
  reach(): number;
}

const cardAt = (target: EventTarget | null) =>
  (target as Element | null)?.closest<HTMLElement>("[data-card]")?.dataset.card ?? null;

export class Gestures {
  press = $state<Press | null>(null);
  #listener: Listener;
  #releasedAt = -Infinity;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** For the window, since a press that began elsewhere can end in a click on a card. */
  readonly onrelease = ({ timeStamp }: PointerEvent) => (this.#releasedAt = timeStamp);

  readonly handlers = {
    onpointerdown: (event: PointerEvent & { currentTarget: Element }) => {
      const { pointerId: pointer, clientX: x, clientY: y } = event;
      if (event.button || !event.isPrimary) return;
      const slides = settings.oneTap && event.pointerType !== "mouse";
      event.currentTarget.setPointerCapture(pointer);
      this.press = {
        pointer,
        card: cardAt(event.target),
        slides,
        x,
        y,
        dx: 0,
        dy: 0,
        moved: false,
      };
    },
    onpointermove: ({ pointerId, clientX, clientY }: PointerEvent) => {
      const press = this.press;
      if (press?.pointer !== pointerId) return;
      [press.dx, press.dy] = [clientX - press.x, clientY - press.y];
      press.moved ||= Math.hypot(press.dx, press.dy) > DRAG_STARTS;
      if (press.slides && press.moved)
        press.card = cardAt(document.elementFromPoint(clientX, clientY));
    },
    onpointerup: ({ pointerId, pointerType }: PointerEvent) => {
      const press = this.press;
      if (press?.pointer !== pointerId) return;
      this.press = null;
      const dragged = press.moved && !press.slides;
      if (press.card && (!dragged || press.dy < -this.#listener.reach()))
        this.#listener.onpick(press.card, dragged || press.slides || pointerType === "mouse");
    },
    onpointercancel: () => (this.press = null),
    oncontextmenu: (event: Event) => this.press && event.preventDefault(),
    /** From the keyboard or a screen reader. */
    onclick: ({ detail, timeStamp, target }: MouseEvent) => {
      const card = cardAt(target);
      const isEcho = timeStamp - this.#releasedAt < CLICK_FOLLOWS;
      if (card && !(detail && isEcho)) this.#listener.onpick(card, true);
    },
  };
}
