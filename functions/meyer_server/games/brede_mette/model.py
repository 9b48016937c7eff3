"""A fast, simplified copy of the rules with all cards face up, for the expert's searches.

Players move only on their turn, beat a pile from its lowest card up, and exchange no covers.
Once the stock is gone, the order of beating makes no difference, and no new pile has an exchange.
"""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple, TypeAlias

from .cards import METTE
from .cardset import BIT, CardSet, beaters, by_rank, each, lowest, same_rank, subsets
from .moves import HAND_SIZE

Step: TypeAlias = tuple[Literal["lead", "add", "transfer", "beat", "pick_up"], CardSet]

PICK_UP: Final[Step] = ("pick_up", 0)
QUEEN: Final = BIT[METTE]


class Position(NamedTuple):
    """A state of the simplified game. Players are numbered from 0, in the order of play."""

    trump: str
    transfers_go_back: bool
    playing: tuple[int, ...]
    hands: tuple[CardSet, ...]
    stock: tuple[CardSet, ...]
    turn: int
    attacker: int
    """Without a pile, the player on turn."""
    open: CardSet
    beaten: CardSet
    """The pile's beaten cards and their covers."""


def steps(position: Position) -> Iterator[Step]:
    hand, open_cards = position.hands[position.turn], position.open
    if not open_cards:
        yield from (("lead", cards) for alike in by_rank(hand) for cards in subsets(alike))
        return
    matching = 0 if position.beaten else hand & same_rank(open_cards)
    yield from (("transfer", cards) for cards in subsets(matching))
    if not open_cards & QUEEN:
        covers = hand & beaters(lowest(open_cards), position.trump)
        yield from (("beat", card) for card in each(covers))
    yield from (("add", cards) for cards in subsets(matching))
    yield PICK_UP


def after(position: Position, step: Step) -> Position:
    trump, go_back, playing, hands, stock, turn, attacker, open_cards, beaten = position
    kind, cards = step
    player, hand = turn, hands[turn] ^ cards
    while stock and cards and hand.bit_count() < HAND_SIZE:
        hand, stock = hand | stock[0], stock[1:]

    if kind == "beat":
        beaten |= cards | lowest(open_cards)
        open_cards &= open_cards - 1
    elif kind == "pick_up":
        hand |= open_cards | beaten
        open_cards, turn = 0, _next(playing, turn)
    else:
        open_cards |= cards
        if kind != "add":
            turn = attacker if kind == "transfer" and go_back else _next(playing, turn)
            attacker = player
    hands = (*hands[:player], hand, *hands[player + 1 :])

    if not open_cards:
        if not stock:
            while not hands[turn]:
                turn = _next(playing, turn)
            playing = tuple([other for other in playing if hands[other]])
        attacker, beaten = turn, 0
    return Position(trump, go_back, playing, hands, stock, turn, attacker, open_cards, beaten)


def _next(playing: tuple[int, ...], player: int) -> int:
    return playing[playing.index(player) + 1 - len(playing)]
