"""A record's tag lines. Quoting keeps any text, line breaks included, on one line."""

import re
import sys

from .._base.details import quote
from .._base.errors import NotationError

_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_UNESCAPES = {escaped: character for character, escaped in _ESCAPES.items()}
_UNESCAPES |= {"\\" + curly: '"' for curly in "“”„«»"}  # a word processor curls these too

# Each opening quote, and those that may close it in some language or word processor.
QUOTES = {
    '"': '"',
    "“": '”“"',
    "”": '”"',
    "„": "“”",
    "«": "»”“",
    "»": "«»",
    "‘": "’‘'",
    "’": "’'",
    "‚": "‘’",
    "'": "'’",
    "‹": "›",
    "›": "‹›",
    "「": "」",
}


def is_tag(line: str) -> bool:
    return re.match(r"(?i)tag\b", line) is not None


def format_tag(name: str, value: str) -> str:
    return f"tag {_quoted(name)}: {_quoted(value)}"


def parse_tag(line: str) -> tuple[str, str]:
    name = _take(line[len("tag") :], r"\s*+:")
    value = name and _take(name[1], r"\s*+(?:#.*)?$")
    if not name or not value:
        raise NotationError('a tag must look like this: tag "name": "value"')
    return name[0], value[0]


def _take(line: str, then: str) -> tuple[str, str] | None:
    """Quoted or bare text that `then` follows, and the rest of the line."""
    line = line.lstrip()
    if line[:1] in QUOTES:
        # Only a straight double quote is never an apostrophe or part of the text.
        inside = r'(?:[^"\\]|\\.)*+' if line[0] == '"' else r"(?:[^\\]|\\.)*?"
        if match := re.match(rf".({inside})[{QUOTES[line[0]]}]{then}", line):
            text = re.sub(r"(?i)\\u\{([0-9a-f]{1,6})\}|\\.", _unescape, match[1])
            return text, line[match.end() :]
        if line[0] not in "'’" or "#" in line:
            return None
    match = re.match(rf"([^#:]++){then}", line)
    return (match[1].strip(), line[match.end() :]) if match else None


def _quoted(text: str) -> str:
    escaped = (
        _ESCAPES.get(char) or (char if char.isprintable() else f"\\u{{{ord(char):x}}}")
        for char in text
    )
    return f'"{"".join(escaped)}"'


def _unescape(match: re.Match[str]) -> str:
    if match[1] and int(match[1], 16) <= sys.maxunicode:
        return chr(int(match[1], 16))
    if match[0].lower() not in _UNESCAPES:
        raise NotationError(f"unknown escape {quote(match[0])}: write a backslash twice")
    return _UNESCAPES[match[0].lower()]
