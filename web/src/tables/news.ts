/** What has changed about a table, for someone who may not have seen it happen. */
import type { RulesInForce, Snapshot } from "../api/messages";
import { SEAT_NAMES } from "../app/words";
import { inForce, ruleLine } from "../rules/in-force";

const MOST_RULES_TOLD = 2;
const HURRIED = "Spades is busy, so Expert is thinking less this hand.";

const hostOf = ({ people }: Snapshot) => people.find(({ host }) => host);
const selfIn = ({ people, me }: Snapshot) => people.find(({ id }) => id === me);

/** How rules differ from earlier ones, or null if they do not. */
export function rulesChange(before: RulesInForce, after: RulesInForce): string | null {
  if (JSON.stringify(before.options) === JSON.stringify(after.options)) return null;
  const added = inForce(after).filter(({ option, value }) => before.in_force[option.id] !== value);
  const told =
    added.length <= MOST_RULES_TOLD
      ? added.map(({ option, value }) => `${ruleLine(option, value)}.`)
      : [];
  return [`New rules: ${after.name} to ${after.target}.`, ...told].join(" ");
}

function hostChange(before: Snapshot, after: Snapshot): string | null {
  const host = hostOf(after);
  if (!host || host.id === hostOf(before)?.id) return null;
  const who = host.id === after.me ? "You are" : `${host.name} is`;
  const lender = after.people.find(({ lent_host }) => lent_host);
  return lender ? `${who} host until ${lender.name} is back.` : `${who} the host now.`;
}

/** Where seats are settled the host has no say, and what matters is who has gone. */
function departures(before: Snapshot, after: Snapshot): string {
  const gone = before.people.filter(
    ({ id, seat }) => seat && !after.people.some((p) => p.id === id),
  );
  return gone.map(({ name }) => `${name} has left.`).join(" ");
}

function timerChange(before: Snapshot, { turn_seconds }: Snapshot): string | null {
  if (turn_seconds === before.turn_seconds) return null;
  return turn_seconds ? `Turns now last ${turn_seconds} seconds.` : "The turn timer is off.";
}

function seatChange(before: Snapshot, after: Snapshot): string | null {
  const [was, now] = [selfIn(before), selfIn(after)];
  if (!was || !now || was.seat === now.seat) return null;
  return now.seat ? `You now sit ${SEAT_NAMES[now.seat]}.` : "You have no seat now.";
}

function seatRefusal(before: Snapshot, after: Snapshot): string | null {
  const refused = before.seat_request?.yours && !after.seat_request;
  return refused && after.me !== before.seat_request?.person ? "That seat stays as it was." : null;
}

export function newsBetween(before: Snapshot, after: Snapshot): string {
  const byAnother = !selfIn(after)?.host;
  return [
    after.locked ? departures(before, after) : hostChange(before, after),
    byAnother && rulesChange(before.rules, after.rules),
    byAnother && timerChange(before, after),
    seatChange(before, after),
    seatRefusal(before, after),
    after.bots_hurried && !before.bots_hurried && HURRIED,
  ]
    .filter(Boolean)
    .join(" ");
}
