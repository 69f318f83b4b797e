<!-- @component The player's devices, the two codes that add one, and their data. -->
<script lang="ts">
  import type { Device, DeviceCode } from "../api/messages";
  import { Task } from "../api/task.svelte";
  import { call } from "../api/transport";
  import { CODES } from "../app/codes";
  import { saveFile } from "../app/files";
  import { every } from "../app/polling.svelte";
  import { linkTo } from "../app/router.svelte";
  import { timeOf } from "../app/words";
  import CodeBox from "../ui/CodeBox.svelte";
  import Columns from "../ui/Columns.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Pending from "../ui/Pending.svelte";
  import { Fetched } from "../app/requests.svelte";
  import Button from "../ui/Button.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import OwnData from "./OwnData.svelte";
  import Rows from "../ui/Rows.svelte";
  import { deviceLabel } from "./reading";

  const known = new Fetched(() => call("list_devices"));
  const [linking, recovering] = [new Task(), new Task()];
  const label = deviceLabel();
  let link = $state<DeviceCode & { madeAt: number; devices: number }>();
  let recovery = $state<DeviceCode>();
  let news = $state<{ text: string; needsCode?: boolean }>();

  const count = $derived(known.value?.devices.length ?? 0);
  every(3, async () => {
    if (!link) return;
    await known.load();
    const added = link && count > link.devices;
    if (!link || !(added || Date.now() > link.madeAt + link.seconds! * 1000)) return;
    news = {
      text: added
        ? "The device is added."
        : "That code has run out. Add a device again for a new one.",
    };
    link = undefined;
  });

  const makeLink = () =>
    linking.run(async () => {
      news = undefined;
      link = { ...(await call("make_device_link", { label })), madeAt: Date.now(), devices: count };
    });

  function makeRecoveryCode() {
    if (known.value?.has_recovery_code && !confirm("Your old recovery code will stop working."))
      return;
    void recovering.run(async () => {
      recovery = await call("make_recovery_code", { label });
      news = undefined;
      await known.load();
    });
  }

  function drop({ id, label, knows_recovery_code: needsCode }: Device) {
    const codes = `${needsCode ? "Your recovery code, which it has seen, and any" : "Any"} link to add a device`;
    if (!confirm(`Drop ${label}? It will no longer reach your games. ${codes} will stop working.`))
      return;
    void linking.run(async () => {
      await call("drop_device", { device_id: id });
      await known.load();
      news = { text: `${label} is dropped. ${codes} will no longer work.`, needsCode };
    });
  }

  const saveCode = ({ code, origin }: DeviceCode) =>
    saveFile({
      name: "spades-recovery-code.txt",
      text: `Spades recovery code: ${code}\n${linkTo(`/devices/${code}`, origin)}\n`,
    });
</script>

{#snippet row(device: Device)}
  <span class="device">
    <b>{device.label ?? label}</b>
    <span class="soft">
      {device.current
        ? "this one"
        : device.added_at
          ? `added ${timeOf(device.added_at)}`
          : "your first"}
    </span>
  </span>
  {#if !device.current}
    <Button kind="quiet" size="small" aria-label="Drop {device.label}" onclick={() => drop(device)}>
      Drop
    </Button>
  {/if}
{/snippet}

<Screen title="Your devices" back="#/club" wide>
  <Columns>
    <div class="stack">
      <Panel title="Where you play" line="Your games, rating and rules are the same on each.">
        {#if known.value}
          <Rows items={known.value.devices} {row} />
          <Notice text={news?.text} />
          {#if news?.needsCode}<Button icon="shield" onclick={makeRecoveryCode}>
              Make a new recovery code
            </Button>{/if}
          <Button kind="primary" icon="plus" onclick={makeLink}>Add a device</Button>
          <Problem text={linking.problem} />
        {:else}
          <Pending request={known} text="Fetching your devices…" />
        {/if}
      </Panel>
      <Panel
        title="Recovery code"
        line="There is no password. If your cookies are cleared, this code is the way back."
      >
        <Button icon="shield" onclick={makeRecoveryCode}>
          {known.value?.has_recovery_code ? "Replace my recovery code" : "Make a recovery code"}
        </Button>
        <Problem text={recovering.problem} />
      </Panel>
    </div>
    <div class="stack">
      <Panel title="Have a code?" line="From your other device, or your recovery code.">
        <CodeBox label="Code, or any link" action="Use the code" usual={CODES.device} />
      </Panel>
      <OwnData />
    </div>
  </Columns>
</Screen>

{#if link}
  <Sheet title="Add a device" onclose={() => (link = undefined)}>
    <p>
      Scan this on your other device, or type the code there under Club, Your devices. It works
      once, for {link.seconds! / 60} minutes.
      <b>Whoever uses it becomes you</b>, so send it to nobody else.
    </p>
    <ShareLink
      link={linkTo(`/devices/${link.code}`, link.origin)}
      code={link.code}
      name="Device code"
    />
  </Sheet>
{:else if recovery}
  <Sheet title="Your recovery code" onclose={() => (recovery = undefined)}>
    <p class="code">{recovery.code}</p>
    <p>Write it down or save it now: it cannot be shown again. Whoever has it can play as you.</p>
    {#snippet footer()}
      <Button icon="download" onclick={() => saveCode(recovery!)}>Save it</Button>
      <Button kind="primary" onclick={() => (recovery = undefined)}>Done</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .device {
    display: grid;
    padding: 4px 0;
  }
  .code {
    padding: 14px 8px;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 1.2rem;
    font-weight: 600;
    letter-spacing: 0.04em;
    text-align: center;
    user-select: all;
  }
</style>
