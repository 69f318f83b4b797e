<!-- @component A button, or a link when given `href`. With `label` and no content it is a round icon. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons";

  interface Props extends HTMLButtonAttributes {
    kind?: "primary" | "secondary" | "quiet";
    size?: "small" | "medium" | "large";
    icon?: IconName;
    label?: string;
    href?: string;
  }

  let { kind = "secondary", size = "medium", icon, label, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={rest.href ? "a" : "button"}
  type={rest.href ? undefined : "button"}
  class={["button", kind, size, { round: !children }]}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if icon}<Icon name={icon} size={size === "small" ? 18 : 22} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --height: 46px;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: var(--height);
    min-height: var(--height);
    padding: 0 1.15em;
    border-radius: calc(var(--height) / 2);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.1;
    text-decoration: none;
    transition:
      scale 0.12s,
      filter 0.12s;
  }
  .small {
    --height: var(--touch);
    padding: 0 0.85em;
    font-size: 0.88rem;
  }
  .large {
    --height: 56px;
    font-size: 1.15rem;
  }
  .round {
    flex: none;
    width: var(--height);
    padding: 0;
  }
  .primary {
    color: var(--on-accent);
    background: var(--accent);
    box-shadow:
      inset 0 1px #fff4,
      0 2px 8px #0003;
  }
  .secondary {
    background: var(--raised);
  }
  .button:active {
    scale: 0.97;
  }
  .button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.08);
    }
    .quiet:hover:not(:disabled) {
      background: var(--line);
    }
  }
</style>
