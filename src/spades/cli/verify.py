"""`spades verify`: check a record's deals against its seed."""

from typing import Annotated

import typer

from spades.cli.options import RecordArgument, load_record
from spades.rules.dealing import seed_hash
from spades.rules.errors import RecordError
from spades.rules.scoring import count_of


def verify(
    file: RecordArgument,
    shown: Annotated[
        str | None, typer.Option("--hash", help="The hash that was shown before the first card.")
    ] = None,
) -> None:
    """Check that every deal in a record came from its seed."""
    record = load_record(file)
    if not record.game.is_checkable:
        if shown is not None:
            raise RecordError(f"{file}: the record has no seed, so it is not checkable by a hash")
        print("The record gives its deals and no seed, so it is not checkable.")
        print("Every move is legal, but nothing shows where the cards came from.")
        return
    game, digest = record.game, seed_hash(record.game.seed)
    if shown is not None and "".join(shown.lower().split()) != digest:
        raise RecordError(f"{file}: the seed's hash is {digest}, not the one that you gave")
    print(f"Dealt {count_of(len(game.hands), 'hand')} again from the seed: every move is legal.")
    print(f"Deals written in the record, all matching: {record.deals_checked}.")
    print(f"The seed's SHA-256 is {digest}.")
    if shown is not None:
        print("That is the hash you gave, which proves that no deal changed once the game began.")
    else:
        if record.seed_hash is None:
            print("The record carries no hash of its own.")
        print("If that hash was shown before the first card, no deal changed once the game began.")
    print("It does not prove that the seed was picked at random, or that nobody saw the cards.")
