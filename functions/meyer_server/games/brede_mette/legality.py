"""Which moves Brede Mette allows."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations, groupby, product

from meyer_sdk import Move
from meyer_sdk.brede_mette import Add, Beat, Done, Exchange, Lead, PickUp, Transfer

from ..ruleset import Reason
from .cards import METTE, beats, rank
from .pile import Pile
from .state import State, on_turn


class BredeMetteReason(StrEnum):
    CARD_NOT_IN_HAND = auto()
    MIXED_RANKS = auto()
    WRONG_RANK = auto()
    NO_PILE = auto()
    PILE_IN_PLAY = auto()
    BEATING_BEGUN = auto()
    TARGET_NOT_IN_PILE = auto()
    TARGET_BEATEN = auto()
    TARGET_OPEN = auto()
    DOES_NOT_BEAT = auto()
    QUEEN_IN_PILE = auto()
    QUEEN_CANNOT_BEAT = auto()
    NOTHING_DRAWN = auto()
    COVER_CANNOT_RETURN = auto()
    CARDS_OPEN = auto()
    ALL_BEATEN = auto()


def legal_moves(state: State, seat: int) -> list[Move]:
    return [move for move in _candidates(state, seat) if not why_illegal(state, seat, move)]


def window(state: State, move: Move) -> int | None:
    """An `add` may come late, for as long as the pile is the same."""
    return state.piles_ended if isinstance(move, Add) and state.pile else None


def bystanders(state: State) -> list[int]:
    """Those in play who are no party to a pile that can be added to, from the defender on."""
    if (pile := state.pile) is None or pile.any_beaten:
        return []
    return [seat for seat in state.seating.round_from(pile.defender)[1:] if seat != pile.attacker]


def why_illegal(state: State, seat: int, move: Move) -> StrEnum | None:
    """Why this move is illegal for this seat, or None if it is legal."""
    hand, pile = state.hands[seat], state.pile
    if not isinstance(move, Lead | Add | Transfer | Beat | Exchange | Done | PickUp):
        return Reason.NOT_IN_THIS_GAME
    if not isinstance(move, Add) and seat != on_turn(state).seat:
        return Reason.NOT_ON_TURN
    if isinstance(move, Lead):
        return BredeMetteReason.PILE_IN_PLAY if pile else _check_set(hand, move.cards)
    if pile is None:
        return BredeMetteReason.NO_PILE
    match move:
        case Add(cards=cards) | Transfer(cards=cards):
            return _check_set(hand, cards) or _check_joining(pile, cards)
        case Beat() | Exchange():
            return _check_target(pile, move) or _check_cover(state, hand, move)
        case Done():
            return None if pile.all_beaten else BredeMetteReason.CARDS_OPEN
        case PickUp():
            return BredeMetteReason.ALL_BEATEN if pile.all_beaten else None


def _check_set(hand: Sequence[str], cards: Sequence[str]) -> StrEnum | None:
    if any(card not in hand for card in cards):
        return BredeMetteReason.CARD_NOT_IN_HAND
    if len(set(map(rank, cards))) > 1:
        return BredeMetteReason.MIXED_RANKS
    return None


def _check_joining(pile: Pile, cards: Sequence[str]) -> StrEnum | None:
    if pile.any_beaten:
        return BredeMetteReason.BEATING_BEGUN
    if rank(cards[0]) != pile.rank:
        return BredeMetteReason.WRONG_RANK
    return None


def _check_target(pile: Pile, move: Beat | Exchange) -> StrEnum | None:
    match move:
        case _ if move.target not in pile.covers:
            return BredeMetteReason.TARGET_NOT_IN_PILE
        case _ if METTE in pile.covers:
            return BredeMetteReason.QUEEN_IN_PILE
        case Beat() if pile.covers[move.target]:
            return BredeMetteReason.TARGET_BEATEN
        case Exchange() if not pile.covers[move.target]:
            return BredeMetteReason.TARGET_OPEN
        case Exchange() if not pile.drawn:
            return BredeMetteReason.NOTHING_DRAWN
        case Exchange() if (move.card, move.target) in pile.taken_back:
            return BredeMetteReason.COVER_CANNOT_RETURN
        case _:
            return None


def _check_cover(state: State, hand: Sequence[str], move: Beat | Exchange) -> StrEnum | None:
    if move.card not in hand:
        return BredeMetteReason.CARD_NOT_IN_HAND
    if move.card == METTE:
        return BredeMetteReason.QUEEN_CANNOT_BEAT
    if not beats(move.card, move.target, state.trump):
        return BredeMetteReason.DOES_NOT_BEAT
    return None


def _candidates(state: State, seat: int) -> Iterator[Move]:
    """Every legal move, and a few illegal ones for the caller to filter out."""
    hand, pile = state.hands[seat], state.pile
    if pile is None:
        if seat == state.leader:
            yield from (Lead(cards=cards) for cards in _sets(hand))
        return
    matching = list(_sets([card for card in hand if rank(card) == pile.rank]))
    yield from (Add(cards=cards) for cards in matching)
    if seat == pile.defender:
        yield from (Transfer(cards=cards) for cards in matching)
        for target, card in product(pile.covers, hand):
            if beats(card, target, state.trump):
                yield (Exchange if pile.covers[target] else Beat)(card=card, target=target)
        yield from (Done(), PickUp())


def _sets(hand: Sequence[str]) -> Iterator[list[str]]:
    """Each way to choose cards of one rank from a sorted hand."""
    for _, group in groupby(hand, rank):
        alike = list(group)
        for size in range(1, len(alike) + 1):
            yield from map(list, combinations(alike, size))
