"""The two languages, and choosing between them."""

from typing import Literal, NamedTuple, TypeAlias

Language: TypeAlias = Literal["en", "da"]


class Phrase(NamedTuple):
    en: str
    da: str

    def in_language(self, language: Language) -> str:
        return self.da if language == "da" else self.en


def negotiate(accept_language: str | None) -> Language:
    """Picks the supported language with the highest weight in an `Accept-Language` header."""
    best: Language = "en"
    best_weight = 0.0
    for entry in (accept_language or "").lower().split(","):
        tag, _, parameter = entry.partition(";")
        primary = tag.strip().replace("_", "-").partition("-")[0]
        if primary in ("da", "en", "*") and (weight := _weight(parameter)) > best_weight:
            best, best_weight = "da" if primary == "da" else "en", weight
    return best


def _weight(parameter: str) -> float:
    try:
        return float(parameter.strip().removeprefix("q=") or 1)
    except ValueError:
        return 0
