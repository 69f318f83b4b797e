import { mount } from "svelte";
import { hasServer } from "./api/host";
import { http } from "./api/http";
import { useTransport } from "./api/transport";
import App from "./App.svelte";
import Root from "./device/Root.svelte";
import ReadyFile from "./ui/ReadyFile.svelte";
import "./ui/theme.css";

const target = document.body;
mount(ReadyFile, { target });
if (hasServer) {
  useTransport(http);
  mount(App, { target });
} else {
  mount(Root, { target, props: { App } });
}
