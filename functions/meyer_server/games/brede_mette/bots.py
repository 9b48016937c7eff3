"""The easy and normal bots for Brede Mette."""

from collections.abc import Sequence
from random import Random
from typing import Final, TypeVar

from meyer_sdk import Move
from meyer_sdk.brede_mette import Add, Beat, BredeMetteGame, Done, Exchange, Lead, PickUp, Transfer

from .cards import METTE, beats, rank, suit

MoveT = TypeVar("MoveT")
SetT = TypeVar("SetT", Lead, Transfer)

TRUMP_WORTH: Final = 13
"""What being a trump adds to a card's rank: enough to put it above every other card."""
LOW_STOCK: Final = 6
"""While the stock is larger than this, picking up a pile is better than spending a trump."""
RANDOM_LEAD_RATE: Final = 0.1
"""How often a lead is left to chance, so that the same cards do not go round for ever."""


def easy(game: BredeMetteGame, rng: Random) -> Move:
    """Leads low and beats as cheaply as it can. Transfers only what it would have to pick up."""
    if leads := _legal(game, Lead):
        return _go_out(game, leads) or _random_lead(game, leads, rng) or _cheapest(game, leads)
    return _beat(game, _hand(game)) or _transfer(game, _hand(game)) or PickUp()


def normal(game: BredeMetteGame, rng: Random) -> Move:
    """Saves its trumps for the end, transfers when it can, and wins good covers back."""
    if leads := _legal(game, Lead):
        return (
            _go_out(game, leads)
            or _random_lead(game, leads, rng)
            or _closing_lead(game, leads)
            or _cheapest(game, leads)
        )
    saving = game.state.stock_count > LOW_STOCK and not _can_cycle(game)
    spare = [card for card in _hand(game) if not (saving and _is_trump(game, card))]
    return _transfer(game, spare) or best_exchange(game) or _beat(game, spare) or PickUp()


def add(game: BredeMetteGame) -> Add | None:
    """Adds all that it can to another's pile, but keeps its trumps while the stock lasts."""
    kept = {card for card in _hand(game) if game.state.stock_count and _is_trump(game, card)}
    adds = (move for move in _legal(game, Add) if kept.isdisjoint(move.cards))
    return max(adds, key=lambda move: len(move.cards), default=None)


def _can_cycle(game: BredeMetteGame) -> bool:
    """Whether play can cycle for ever, which takes three or more picking up from each other."""
    return sum(not seat.out for seat in game.state.seats) > 2


def _go_out(game: BredeMetteGame, leads: Sequence[Lead]) -> Lead | None:
    whole_hand = (lead for lead in leads if lead.cards == _hand(game))
    return None if game.state.stock_count else next(whole_hand, None)


def _random_lead(game: BredeMetteGame, leads: Sequence[Lead], rng: Random) -> Lead | None:
    return rng.choice(leads) if _can_cycle(game) and rng.random() < RANDOM_LEAD_RATE else None


def _closing_lead(game: BredeMetteGame, leads: Sequence[Lead]) -> Lead | None:
    """With two players and two ranks left, leads what is likeliest to be picked up."""
    if game.state.stock_count or _can_cycle(game) or len(set(map(rank, _hand(game)))) > 2:
        return None
    return max(leads, key=lambda m: (METTE in m.cards, len(m.cards), _worth(game, *m.cards)))


def _transfer(game: BredeMetteGame, spare: Sequence[str]) -> Transfer | None:
    transfers = [move for move in _legal(game, Transfer) if set(move.cards) <= set(spare)]
    return _cheapest(game, transfers) if transfers else None


def best_exchange(game: BredeMetteGame) -> Exchange | None:
    covers = {entry.card: entry.beaten_by for entry in game.state.pile if entry.beaten_by}

    def gain(move: Exchange) -> int:
        return _worth(game, covers[move.target]) - _worth(game, move.card)

    return max((move for move in _legal(game, Exchange) if gain(move) > 0), key=gain, default=None)


def _beat(game: BredeMetteGame, spare: Sequence[str]) -> Beat | Done | None:
    """The next step in beating the whole pile, if these cards can do that."""
    state = game.state
    cards = sorted(spare, key=lambda card: _worth(game, card))
    plan = []
    for target in (entry.card for entry in state.pile if not entry.beaten_by):
        card = next((card for card in cards if beats(card, target, state.trump)), None)
        if card is None:
            return None
        cards.remove(card)
        plan.append(Beat(card=card, target=target))
    return plan[0] if plan else Done()


def _cheapest(game: BredeMetteGame, moves: Sequence[SetT]) -> SetT:
    """The move with the least costly cards, and as many of them as there are."""
    return min(moves, key=lambda move: (_worth(game, *move.cards), -len(move.cards)))


def _worth(game: BredeMetteGame, *cards: str) -> int:
    """The value of the best of these cards."""
    return max(rank(card) + TRUMP_WORTH * _is_trump(game, card) for card in cards)


def _is_trump(game: BredeMetteGame, card: str) -> bool:
    return suit(card) == game.state.trump and card != METTE


def _hand(game: BredeMetteGame) -> list[str]:
    return game.state.hand or []


def _legal(game: BredeMetteGame, kind: type[MoveT]) -> list[MoveT]:
    return [move for move in game.legal_moves if isinstance(move, kind)]
