"""Templates in which a noun agrees with its number.

``{:card/cards}`` gives "1 card" or "2 cards". A Russian noun has three forms, those that follow 1,
2 and 5: ``{:карта/карты/карт}``.
"""

from string import Formatter


class _Plurals(Formatter):
    def format_field(self, value: int, format_spec: str) -> str:
        match format_spec.split("/"):
            case [one, other]:
                return f"{value} {one if value == 1 else other}"
            case [one, few, many]:
                last_digit = 0 if value % 100 in range(11, 15) else value % 10
                noun = {1: one, 2: few, 3: few, 4: few}.get(last_digit, many)
                return f"{value} {noun}"
            case _:
                return format(value, format_spec)


fill = _Plurals().format
