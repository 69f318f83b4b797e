"""Reads a list of pairs as people keep it, and says what it made of each line."""

import csv
import re
from collections.abc import Sequence

from spades.app.base.errors import RefusedError
from spades.app.base.names import outline, tidy_name
from spades.app.tournaments.changes import MOST_LINES, EntryList
from spades.app.tournaments.messages import EntriesRead, EntryLine
from spades.app.tournaments.tournament import Pair

_NUMBERING = re.compile(
    r"""^(?:
        (?:(?:team|pair|table|no\.?)\s*)? [#(]? \d{1,3} (?:\s*[.):\u2013\u2014-]+\s* | \s+ | $)
        | [-*\u2022\u00b7\u2013\u2014]+\s+ | [\u2022\u00b7]
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_JOINS = (r"\s*[&\uff06]\s*", r"\s+(?:and|with)\s+|\s*[+/]\s*|\s+[-\u2013\u2014]\s+")
"""What stands between two partners. The surer comes first."""
_HEADING = re.compile(
    r"(?:(?:first|second|1st|2nd|full)\s*)?(?:players?|partners?|names?|members?|captain)"
    r"(?:[\s_]*(?:#?\d|[ab]|one|two|name))*",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:spades|tournament|league|entries|entrants|teams|pairs|players|singles|list|sign.?ups?"
    r"|reunion|roster|total|(?:19|20)\d\d)\b|:$|^#|^sep=|^```",
    re.IGNORECASE,
)
_NO_PARTNER = re.compile(
    r"\(?(?:single|solo|alone|none|n/?a|tb[ad]|needs? (?:a )?partner)\)?", re.I
)


def read_entries(entries: EntryList, entered: Sequence[Pair], single: str | None) -> EntriesRead:
    """The pairs in a list that are not entered yet. A `single` who waits gets the first partner."""
    texts = [line.strip(" \ufeff\u200b\xa0") for line in entries.text.splitlines()]
    if sum(map(bool, texts)) > MOST_LINES:
        raise RefusedError("limit", f"A list can have at most {MOST_LINES} lines")
    known = {_key(pair.players) for pair in entered}
    lines, columns = list[EntryLine](), list[int]()
    rows = [(n, text) for n, text in enumerate(texts, 1) if any(map(str.isalpha, text))]
    for place, (number, text) in enumerate(rows):
        cells, is_flipped = _cells(text), number in entries.flipped
        headings = [n for n, cell in enumerate(cells) if _HEADING.fullmatch(cell)]
        if headings and len(cells) > 1 and not is_flipped:
            columns = headings
        is_first = all(line.kind == "skipped" for line in lines)
        names = _names(cells, columns)
        following = rows[place + 1 :] if is_first else []
        is_title = bool(headings) or _is_title(text, names, following)
        is_title |= len(names) == 1 and _stands_above(number, text, following)
        line = EntryLine(number=number, text=text[:200], kind="skipped")
        if is_title == is_flipped:
            line = _entry(line, names, known)
        lines.append(line)
    pairs = [(line.players[0], line.players[1]) for line in lines if line.kind == "pair"]
    singles = [single] if single else []
    singles += [line.players[0] for line in lines if line.kind == "single"]
    pairs += zip(singles[::2], singles[1::2], strict=False)
    return EntriesRead(lines=lines, pairs=pairs, single=singles[-1] if len(singles) % 2 else None)


def _cells(text: str) -> list[str]:
    """A spreadsheet's cells. Beside an "&", a comma may be part of a name: "Lee, Jr. & Ann"."""
    delimiter = next((mark for mark in "\t;|" if mark in text), ",")
    cells = next(csv.reader([text.replace("\0", "")], delimiter=delimiter, skipinitialspace=True))
    is_prose = delimiter == "," and "&" in text and not re.search(r'"|,\S|,$', text)
    return [text] if is_prose else [cell.strip() for cell in cells]


def _names(cells: Sequence[str], columns: Sequence[int]) -> list[str]:
    if columns and len(cells) > columns[0]:
        cells = [cells[column] for column in columns if column < len(cells)]
    cells = [_NUMBERING.sub("", cell).strip(" ,;") for cell in cells]
    # Numbers, telephones and addresses are not names.
    cells = [c for c in cells if _has_name(c) and not re.search(r"\w@\w", c)]
    for join in _JOINS:
        joined = [cell for cell in cells if re.search(join, cell, re.IGNORECASE)]
        if len(joined) == 1 and (len(cells) == 1 or join == _JOINS[0]):
            # What comes before a colon is the team's own name.
            cells = re.split(join, joined[0].rpartition(": ")[2], flags=re.IGNORECASE)
            break
    names = (re.sub(r"^(?:and|&)\s+|\s*\(.*\)$", "", cell, flags=re.IGNORECASE) for cell in cells)
    return [name.strip(" ,;") for name in names if _has_name(name)]


def _has_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _NO_PARTNER.fullmatch(text.strip())


def _is_title(text: str, names: Sequence[str], following: Sequence[tuple[int, str]]) -> bool:
    """Whether a line is no entry. Above the first entry, `following` holds the lines below."""
    if _NUMBERING.match(text):
        return False
    if len(names) == 2 and not following:
        return False
    is_above_numbers = bool(following) and all(_NUMBERING.match(t) for _, t in following[-2:])
    is_sentence = bool(following) and len(names) == 1 and len(names[0].split()) > 3
    return is_above_numbers or is_sentence or bool(_TITLE.search(text.strip(',;\t"')))


def _stands_above(number: int, text: str, following: Sequence[tuple[int, str]]) -> bool:
    """Whether a line is over a table's headings, or a gap sets it apart from a list with none."""
    near = following[:4]
    if any(_HEADING.fullmatch(cell) for _, row in near for cell in _cells(row)[1:]):
        return True
    is_apart = len(near) > 1 and near[0][0] > number + 1 and near[1][0] == near[0][0] + 1
    return is_apart and not _NUMBERING.match(text)


def _entry(line: EntryLine, names: Sequence[str], known: set[frozenset[str]]) -> EntryLine:
    try:
        if not 1 <= len(names) <= 2:
            raise ValueError(f"A line needs one name or two, and this has {len(names)}")
        if line.text.count('"') % 2:
            raise ValueError("A quotation mark has no end: keep each pair on one line")
        players = [tidy_name(name) for name in names]
    except ValueError as error:
        return line.model_copy(update={"kind": "problem", "note": str(error)})
    kind = "single" if len(players) == 1 else "repeat" if _key(players) in known else "pair"
    known.add(_key(players) if kind == "pair" else frozenset())
    return line.model_copy(update={"kind": kind, "players": players})


def _key(players: Sequence[str]) -> frozenset[str]:
    return frozenset(map(outline, players))
