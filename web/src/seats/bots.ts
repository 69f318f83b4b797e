/** The bots' names and emblems. Each level has a theme, and each seat its own bot of that theme. */
import type { Level, Seat } from "../api/messages";

/** Three paths on a 48-unit grid, drawn in order: `lines` stroked, `body` in cream, `trim` in colour. */
interface Drawing {
  name: string;
  lines?: string;
  body: string;
  trim: string;
}

interface Theme {
  ground: string;
  tint: string;
  seats: Record<Seat, Drawing>;
}

export type Look = Drawing & Omit<Theme, "seats">;

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
const spark = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;

const THEMES: Record<Level, Theme> = {
  beginner: {
    ground: "#3d7a2c",
    tint: "#c9ec72",
    seats: {
      N: {
        name: "Sprout",
        lines: "M24 37V24",
        body: "M13 40c3-7 19-7 22 0Z",
        trim: "M23 27C13 28 9 22 9 15c9-1 15 4 14 12ZM24 23c-1-9 5-15 15-14 0 9-5 15-15 14Z",
      },
      E: {
        name: "Acorn",
        lines: "M24 14q0-4 3-6",
        body: "M14 24h20c0 9-4 14-10 17-6-3-10-8-10-17Z",
        trim: "M11 22.5c0-13 26-13 26 0Z",
      },
      S: {
        name: "Radish",
        lines: "M24 36q0 4 3 6",
        body: "M24 38c-16-6-12-20 0-20s16 14 0 20Z",
        trim: "M23 17c-6 0-9-4-9-8 6 0 9 3 9 8ZM25 17c-2-6 2-11 8-11 1 6-2 10-8 11Z",
      },
      W: {
        name: "Toadstool",
        body: "M20 27h8l2 12q-6 3-12 0Z",
        trim: `M8 26c0-23 32-23 32 0ZM15 20a2.5 2.5 0 1 0 0-.1ZM23 14.5a2.5 2.5 0 1 0 0-.1ZM29 21a2 2 0 1 0 0-.1Z`,
      },
    },
  },
  casual: {
    ground: "#b8501e",
    tint: "#ffd166",
    seats: {
      N: {
        name: "Teapot",
        lines: "M33 22c10-3 10 10 0 10M15 30c-5 0-4-7-8-9",
        body: "M17 37c-8-7-3-19 7-19s15 12 7 19Z",
        trim: `M17 18c2-6 12-6 14 0Z${disc(24, 11, 2.2)}${spark(24, 28, 5.5)}`,
      },
      E: {
        name: "Kite",
        lines: "M22 32c-1 8-6 3-9 7",
        body: "M29 6 14 16l8 17 16-11Z",
        trim: "M29 6 14 16l11.5 3ZM25.5 19 22 33l16-11Z",
      },
      S: {
        name: "Balloon",
        lines: "M20 31l1 5m7-5-1 5",
        body: "M19 31C3 19 13 6 24 6s21 13 5 25Z",
        trim: "M22 31C16 20 18 6 24 6s8 14 2 25ZM19.5 36h9l-1 6h-7Z",
      },
      W: {
        name: "Pinwheel",
        body: "M24 24V7c11 2 11 15 0 17Zm0 0v17c-11-2-11-15 0-17Z",
        trim: "M24 24h17c-2 11-15 11-17 0Zm0 0H7c2-11 15-11 17 0Z",
      },
    },
  },
  intermediate: {
    ground: "#1c5f9e",
    tint: "#8fe0f5",
    seats: {
      N: {
        name: "Compass",
        lines: disc(24, 24, 16),
        body: "M20 20l8 8-13 5Z",
        trim: "M20 20l8 8 5-13Z",
      },
      E: {
        name: "Anchor",
        lines: `${disc(24, 11, 3.5)}M24 15v24M17 20h14M12 29c1 13 23 13 24 0`,
        body: "M20 38l4 5 4-5Z",
        trim: "M7 32l4-9 7 7ZM41 32l-4-9-7 7Z",
      },
      S: {
        name: "Beacon",
        body: "M20 20h8l3 20H17ZM18 13l6-6 6 6ZM21 14h6v5h-6Z",
        trim: "M19 15 7 11v11l12-4ZM29 15l12-4v11l-12-4ZM19 27h10l.8 5H18.2Z",
      },
      W: {
        name: "Sailboat",
        body: "M25 6c8 6 12 15 12 24H25ZM22 12v18H11Z",
        trim: "M9 33h30l-6 7H15Z",
      },
    },
  },
  advanced: {
    ground: "#8e2244",
    tint: "#ffb45e",
    seats: {
      N: {
        name: "Summit",
        body: "M7 35 21 10l9 16 3-5 8 14Z",
        trim: `M7 35l8-14 4 4 3-4 5 4 3 1 5 9Z${disc(34, 13, 3)}`,
      },
      E: {
        name: "Thunder",
        body: "M14 27a6.5 6.5 0 0 1 0-13c3-9 16-8 18 1 10-1 10 12 2 12Z",
        trim: "M24 19l-7 13h6l-2 11 11-15h-6l4-9Z",
      },
      S: {
        name: "Cyclone",
        lines: "M11 14h26M14 21h20M20 28h13M22 34h7",
        body: disc(23, 40, 1.8),
        trim: spark(12, 30, 4) + spark(37, 33, 3),
      },
      W: {
        name: "Bonfire",
        lines: "M14 40l20-5m-20 0 20 5",
        body: "M24 33C9 33 12 21 17 16l2 4c0-6 2-11 7-14 0 8 9 11 9 19 0 5-5 8-11 8Z",
        trim: "M24 33c-8 0-6-8 0-14 6 6 8 14 0 14Z",
      },
    },
  },
  expert: {
    ground: "#2b2266",
    tint: "#ffd983",
    seats: {
      N: {
        name: "Polaris",
        body: "M14 14l10 6 10-6-6 10 6 10-10-6-10 6 6-10Z",
        trim: "M24 5l3.5 15.5L43 24l-15.5 3.5L24 43l-3.5-15.5L5 24l15.5-3.5Z",
      },
      E: {
        name: "Comet",
        body: "M12 25 30 9l-4 9L38 10l-8 12 9-4-16 18Z",
        trim: disc(17.5, 30.5, 7.8) + spark(34, 34, 4),
      },
      S: {
        name: "Nebula",
        lines: "M24 24c5-6 11 3 3 8S9 30 13 20M24 24c-5 6-11-3-3-8s18 2 14 12",
        body: disc(24, 24, 3.5),
        trim: spark(35, 12, 4) + spark(13, 36, 4),
      },
      W: {
        name: "Crescent",
        body: "M25 8a16 16 0 1 0 14 22A13.5 13.5 0 0 1 25 8Z",
        trim: spark(33, 18, 6.5),
      },
    },
  },
};

export function botAt(seat: Seat, level: Level): Look {
  const { seats, ...colours } = THEMES[level];
  return { ...seats[seat], ...colours };
}
