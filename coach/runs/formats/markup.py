"""The XML that GPX and TCX share."""

import io
from datetime import UTC, datetime
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from coach.runs.formats.activity import NoRuns

MAX_XML_MB = 50
"""A point a second for over a day."""


def read_xml(data: bytes) -> tuple[Element, str, str]:
    """The root, its namespace in braces, and its name."""
    if len(data) > MAX_XML_MB << 20:
        raise NoRuns("too_large", f"the file is over {MAX_XML_MB} MB")
    data = data[data.index(b"<") :]
    try:
        # Entities can be declared only before the root, so the careful, slow parser need go no further.
        next(iterparse(io.BytesIO(data), events=["start"], forbid_dtd=True))
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as error:
        raise NoRuns("damaged", f"the XML is damaged or cut short: {error}") from None
    except (ValueError, LookupError):
        raise NoRuns("unknown_format", "this XML is neither GPX nor TCX") from None
    namespace, brace, name = root.tag.rpartition("}")
    return root, namespace + brace, name


def moment(text: str) -> datetime:
    """Both formats define a time without a zone as UTC."""
    time = datetime.fromisoformat(text.strip())
    return time if time.tzinfo else time.replace(tzinfo=UTC)
