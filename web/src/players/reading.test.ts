import { expect, test } from "vitest";
import { deviceLabel } from "./reading";

test.each([
  ["(iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1", "Safari on iPhone"],
  ["(Linux; Android 14) Chrome/120.0 Mobile Safari/537.36", "Chrome on Android"],
  ["(Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0", "Edge on Windows"],
  ["curl", "A browser"],
])("%s is %s", (agent, label) => expect(deviceLabel(agent)).toBe(label));
