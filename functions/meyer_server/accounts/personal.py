"""The kinds of record that are about a person. Each says how it is erased and exported."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY
from typing import Any, Final, Literal, TypeAlias, TypeVar

from ..component import component
from ..store.kinds import Key, Kind
from .profile import Account

T = TypeVar("T")
Found: TypeAlias = Iterable[tuple[Key[T], T]]

PERSONAL_KINDS: Final[list["PersonalKind[Any]"]] = []


def one_record(account: Account, kind: Kind[T]) -> Found[T]:
    """Finds the record of a kind that `Account.get` reads."""
    value = account.tx.get(key := kind.key(account.id))
    return [] if value is None else [(key, value)]


def whole_group(account: Account, kind: Kind[T]) -> Iterator[tuple[Key[T], T]]:
    """Finds the records of a kind that are grouped under the profile's id."""
    for name, value in account.tx.records.each(kind, account.id):
        yield kind.key(account.id, name), value


@component
class PersonalKind(Kind[T]):
    """Declaring one is enough to have its records erased with their profile, and exported.

    They last until then, unless the declaration says otherwise.
    """

    _: KW_ONLY
    erased: Literal["at once", "by the janitor"]
    export: Callable[[Account, Key[T], T], Iterable[Mapping[str, object]]] | None
    """The rows that the person is shown of a record. None if it holds only secrets and copies."""
    find: Callable[[Account, Kind[T]], Found[T]] = one_record
    games: Callable[[Key[T], T], Iterable[str]] = lambda key, value: ()
    """The games that a record leads to. The profile's seats there are erased before it is."""
    linked: Callable[[Account, T], Iterable[Key[Any]]] = lambda account, value: ()
    """The records that the janitor deletes together with one, such as its copy under a game."""

    def __post_init__(self) -> None:
        PERSONAL_KINDS.append(self)
