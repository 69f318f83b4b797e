/** Line icons, each one path on a 24-unit grid. */
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";

export const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4Z",
  play: "M8 5v14l11-7Z",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  cards: "M10 4h9v14h-9ZM7 6.5 3.5 7.5 7 20.5l5-1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5Zm0 0v14",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM3 20c0-8 12-8 12 0M16 5a3 3 0 0 1 0 6m2 3.5c2 1 3 3 3 5.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 21c0-8 14-8 14 0",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3Zm5 0V4.5M9 12.5v1.5m6-1.5V14",
  pencil: "M4 20l1-4L16 5l3 3L8 19ZM14 7l3 3",
  chat: "M4 5h16v11h-9l-4 4v-4H4Z",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M7 11l-1.5 1.5a4.2 4.2 0 0 0 6 6L13 17",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6ZM8.5 12l2.5 2.5 4.5-5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  bulb: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Z",
  calendar: "M4 6h16v14H4ZM4 11h16M8 3v5m8-5v5",
  clock: `${RING}M12 7v5l3 2`,
  target: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z`,
  block: `${RING}M5.6 5.6l12.8 12.8`,
  info: `${RING}M12 11v5m0-8v.1`,
  trophy: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H4c0 3 1 5 3 5m10-5h3c0 3-1 5-3 5m-5 4v5m-4 0h8",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

export type IconName = keyof typeof ICONS;
