/** Every screen. A screen gets its path's parameters as props; all but the first two load on demand. */
import type { Component } from "svelte";
import { hasServer } from "./api/host";
import Home from "./screens/Home.svelte";
import TableScreen from "./tables/TableScreen.svelte";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has its own parameters
type Load = () => Promise<{ default: Component<any> }>;

/** These are about other people, whom only a server knows. */
const ON_A_SERVER: Record<string, Load> = {
  "/devices": () => import("./players/Devices.svelte"),
  "/devices/:code": () => import("./players/JoinDevice.svelte"),
  "/find": () => import("./club/FindGame.svelte"),
  "/find/:party": () => import("./club/FindGame.svelte"),
  "/events": () => import("./club/Events.svelte"),
  "/new-event": () => import("./club/NewEvent.svelte"),
  "/events/:code": () => import("./club/EventScreen.svelte"),
  "/events/:code/boards/:number": () => import("./club/BoardScreen.svelte"),
  "/follow/:code": () => import("./tournaments/FollowScreen.svelte"),
};

const ON_A_DEVICE: Record<string, Load> = {
  "/played/:invitation/:number": () => import("./guests/Played.svelte"),
  "/check": () => import("./device/Check.svelte"),
  ...Object.fromEntries(
    Object.keys(ON_A_SERVER).map((path) => [path, () => import("./device/NeedsServer.svelte")]),
  ),
};

export const ROUTES: Record<string, Load> = {
  "/": async () => ({ default: Home }),
  "/t/:code": async () => ({ default: TableScreen }),
  "/new": () => import("./screens/NewGame.svelte"),
  "/friends": () =>
    hasServer ? import("./tables/lobby/Friends.svelte") : import("./device/FriendsOffline.svelte"),
  "/pass-and-play": () => import("./pass-and-play/PassAndPlay.svelte"),
  "/milestones": () => import("./milestones/Milestones.svelte"),
  "/challenge": () => import("./challenges/Challenges.svelte"),
  "/challenge/:token": () => import("./challenges/Challenge.svelte"),
  "/games/:id/challenge": () => import("./challenges/NewChallenge.svelte"),
  "/backup": () => import("./belongings/Backup.svelte"),
  "/pads": () => import("./pads/Pads.svelte"),
  "/pads/:id": () => import("./pads/PadScreen.svelte"),
  "/pads/:id/result": () => import("./tournaments/ResultScreen.svelte"),
  "/tournaments": () => import("./tournaments/Tournaments.svelte"),
  "/tournaments/:id": () => import("./tournaments/DeskScreen.svelte"),
  "/tournaments/:id/board": () => import("./tournaments/BoardScreen.svelte"),
  "/tournaments/:id/print": () => import("./tournaments/PrintScreen.svelte"),
  "/tournaments/:id/sheets": () => import("./tournaments/SheetsScreen.svelte"),
  "/ticket/:token": () => import("./tournaments/TicketScreen.svelte"),
  "/slip/:token": () => import("./tournaments/SlipScreen.svelte"),
  "/daily": () => import("./daily/Daily.svelte"),
  "/daily/:day": () => import("./daily/Daily.svelte"),
  "/learn": () => import("./learn/lessons/Learn.svelte"),
  "/guide": () => import("./learn/lessons/Guide.svelte"),
  "/puzzles": () => import("./learn/puzzles/Puzzles.svelte"),
  "/puzzles/:id": () => import("./learn/puzzles/Puzzle.svelte"),
  "/analyse": () => import("./learn/analysis/Analysis.svelte"),
  "/history": () => import("./history/History.svelte"),
  "/statistics": () => import("./history/Statistics.svelte"),
  "/work-on": () => import("./history/WorkOn.svelte"),
  "/games/:id": () => import("./history/review/GameReview.svelte"),
  "/games/:id/hands/:hand": () => import("./history/review/HandReview.svelte"),
  "/club": () => import("./club/Club.svelte"),
  "/about": () => import("./screens/About.svelte"),
  ...(hasServer ? ON_A_SERVER : ON_A_DEVICE),
};
