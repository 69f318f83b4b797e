"""One file with all that is a player's, which any Spades can take in."""

from datetime import date

from spades.app.application import App
from spades.app.backup import file
from spades.app.backup.section import Owner
from spades.app.messages.backup import BackupText, NewBackup, Restored
from spades.app.messages.common import Download
from spades.app.operation import operation
from spades.app.tables.table import PlayerId


@operation("POST", "/backup/export")
async def export_backup(app: App, player: PlayerId, wanted: NewBackup) -> Download:
    text = await app.store.read(file.write, _owner(app, player), wanted.browser)
    return Download(name=f"spades-backup-{date.fromtimestamp(app.clock.now())}.json", text=text)


@operation("POST", "/backup/restore")
async def restore_backup(app: App, player: PlayerId, backup: BackupText) -> Restored:
    owner = _owner(app, player)
    checked = await app.scheduler.review(
        player, file.check, backup.text, owner, on_progress=lambda _: None
    )
    return await app.store.write(file.restore, owner, checked)


def _owner(app: App, player: PlayerId) -> Owner:
    return Owner(player, app.is_personal, app.limits, app.clock.now())
