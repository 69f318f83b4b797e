"""Text with terms is plain English to Python, and values in a message."""

import pickle
import re
from pathlib import Path

from pydantic import TypeAdapter

import spades
from spades.rules.terms import Text, joined, with_terms, without_terms

TEXT = TypeAdapter(Text)


def test_terms_outlast_joining_pickling_and_json_and_a_name_is_never_one():
    text = joined("$trick", ": ", with_terms("$E can $trump with a $trump_card"))
    assert text == "$trick: East can trump with a trump"
    sent = TEXT.dump_json(TEXT.validate_python(pickle.loads(pickle.dumps(text))))
    assert TEXT.dump_python(TEXT.validate_json(sent), mode="json")["parts"] == [
        *("$trick", ": ", {"name": "E", "text": "East"}, " can "),
        *({"name": "trump", "text": "trump"}, " with a ", {"name": "trump_card", "text": "trump"}),
    ]
    assert without_terms(sent.decode()) == f'"{text}"'


def test_text_with_no_term_is_sent_as_a_string():
    assert TEXT.dump_json(with_terms("You must follow hearts")) == b'"You must follow hearts"'


def test_every_term_in_the_source_is_known():
    sources = (path.read_text("utf-8") for path in Path(spades.__file__).parent.rglob("*.py"))
    used = {term for source in sources for term in re.findall(r"\$[Tt]r\w+", source)}
    assert {with_terms(term) for term in used} >= {"trick", "Tricks", "trumped"}
