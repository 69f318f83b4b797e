/** Unit tests run in Node, which has no window for stored settings to listen to. */
import { vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("location", new URL("http://localhost/"));
vi.stubGlobal("document", { querySelector: () => null });
