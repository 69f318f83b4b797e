import { mount } from "svelte";
import { http } from "./api/http";
import { useTransport } from "./api/transport";
import App from "./App.svelte";
import "./ui/theme.css";

useTransport(http);
mount(App, { target: document.body });
