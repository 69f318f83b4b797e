<!-- @component A large link or button with an icon, a title and a line of explanation. -->
<script lang="ts">
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons";

  interface Props {
    icon: IconName;
    title: string;
    line?: string;
    href?: string;
    onclick?: () => void;
  }

  let { icon, title, line, ...target }: Props = $props();
</script>

<svelte:element this={target.href ? "a" : "button"} class="tile" {...target}>
  <span class="icon"><Icon name={icon} /></span>
  <span class="words">
    <b>{title}</b>
    {#if line}<span class="soft">{line}</span>{/if}
  </span>
</svelte:element>

<style>
  .tile {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 52px;
    padding: 9px 12px;
    border-radius: var(--radius);
    color: var(--ink);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px #ffffff12;
    line-height: 1.2;
    text-align: left;
    text-decoration: none;
    transition: background 0.15s;
  }
  .tile:hover {
    background: var(--raised);
  }
  .icon {
    display: grid;
    color: var(--accent);
  }
  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .soft {
    font-size: 0.82rem;
  }
</style>
