"""A record's tag lines. Quoting keeps any text, line breaks included, on one line."""

import re
import sys

from .._values.errors import NotationError, quote

_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_UNESCAPES = {escaped: character for character, escaped in _ESCAPES.items()}

# In straight quotes, in the quotes that word processors put in their place, or bare.
_TEXT = r'"(?:[^"\\]|\\.)*+"|[“„«](?:[^”“»\\]|\\.)*+[”“»]|[^\s"“„«#:][^#:]*+'
_LINE = rf"(?i)tag\s*+({_TEXT})\s*+:\s*+({_TEXT})\s*+(?:#.*)?"


def is_tag(line: str) -> bool:
    return re.match(r"(?i)tag\b", line) is not None


def format_tag(name: str, value: str) -> str:
    return f"tag {_quoted(name)}: {_quoted(value)}"


def parse_tag(line: str) -> tuple[str, str]:
    match = re.fullmatch(_LINE, line)
    if match is None:
        raise NotationError('a tag must look like this: tag "name": "value"')
    return _unquoted(match[1]), _unquoted(match[2])


def _quoted(text: str) -> str:
    escaped = (
        _ESCAPES.get(char) or (char if char.isprintable() else f"\\u{{{ord(char):x}}}")
        for char in text
    )
    return f'"{"".join(escaped)}"'


def _unquoted(text: str) -> str:
    if text[0] not in '"“„«':
        return text.strip()
    return re.sub(r"(?i)\\u\{([0-9a-f]{1,6})\}|\\.", _unescape, text[1:-1])


def _unescape(match: re.Match[str]) -> str:
    if match[1] and int(match[1], 16) <= sys.maxunicode:
        return chr(int(match[1], 16))
    if match[0].lower() not in _UNESCAPES:
        raise NotationError(f"unknown escape {quote(match[0])}: write a backslash twice")
    return _UNESCAPES[match[0].lower()]
