"""Brede Mette: a beating game, lost by whoever is left with the queen of diamonds."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from .events import FirstSeatDrawn, PlayersOut
from .wire.base import BaseEvent, Input, Model, OpenEnum, OpenUnion
from .wire.cards import Card, DistinctCards, Suit, in_order
from .wire.table import BaseGame, MoveEvent, NoneInLobby, UnknownMove

__all__ = [
    "Add",
    "Beat",
    "BredeMetteEvent",
    "BredeMetteGame",
    "BredeMetteMove",
    "BredeMetteOptions",
    "BredeMetteSeat",
    "BredeMetteState",
    "CardBeaten",
    "CardsAdded",
    "CardsDealt",
    "CardsDrawn",
    "CardsLed",
    "CoverExchanged",
    "DeckScript",
    "DeckShuffled",
    "Done",
    "Exchange",
    "Lead",
    "PickUp",
    "PileCard",
    "PileDiscarded",
    "PilePickedUp",
    "PileTransferred",
    "Transfer",
    "TrumpTurned",
]

# Sorted, so that two moves with the same cards are equal.
_OfOneRank: TypeAlias = Annotated[
    DistinctCards,
    AfterValidator(in_order),
    Field(min_length=1, max_length=4, description="Of one rank, in any order."),
]
_WholePile: TypeAlias = Annotated[
    list[Card], Field(description="In the order played, each followed by its cover if it has one.")
]


class BredeMetteOptions(Input):
    """The house rules of Brede Mette."""

    transfer_to: Annotated[Literal["attacker", "next"], OpenEnum("TransferTo")] = "attacker"


class DeckScript(Input):
    """Cards chosen beforehand, for tests. The rest of the deck is shuffled."""

    deck: DistinctCards = Field(description="The top of the deck.")


class Lead(Model):
    """Start a pile for the next player to beat."""

    type: Literal["lead"] = "lead"
    cards: _OfOneRank


class Add(Model):
    """Put more of the pile's rank on it, in or out of turn."""

    type: Literal["add"] = "add"
    cards: _OfOneRank


class Transfer(Model):
    """Put more of the pile's rank on it, and make someone else its defender."""

    type: Literal["transfer"] = "transfer"
    cards: _OfOneRank


class Beat(Model):
    """Cover an open card of the pile."""

    type: Literal["beat"] = "beat"
    card: Card
    target: Card


class Exchange(Model):
    """Cover a beaten card of the pile anew, and take its first cover back."""

    type: Literal["exchange"] = "exchange"
    card: Card
    target: Card


class Done(Model):
    """Discard the beaten pile, and lead."""

    type: Literal["done"] = "done"


class PickUp(Model):
    """Take the pile and its covers into your hand."""

    type: Literal["pick_up"] = "pick_up"


BredeMetteMove: TypeAlias = Lead | Add | Transfer | Beat | Exchange | Done | PickUp | UnknownMove


class PileCard(Model):
    """A card to be beaten, and its cover."""

    card: Card
    beaten_by: Card | None


class BredeMetteSeat(Model):
    """One player's standing."""

    seat: int
    card_count: int
    out: bool


class BredeMetteState(Model):
    """The table, as one viewer sees it."""

    trump: Suit
    upcard: Card | None = Field(description="The stock's last card. Null once drawn.")
    stock_count: int = Field(description="With the upcard.")
    discard_count: int
    seats: list[BredeMetteSeat] = Field(description="In the order of play.")
    hand: list[Card] | None = Field(description="The viewer's own, by rank. Null for a spectator.")
    pile: list[PileCard]
    attacker: int | None = Field(description="Null between piles.")
    defender: int | None = Field(description="Null between piles.")


class BredeMetteGame(BaseGame):
    """A game of Brede Mette, as one viewer sees it."""

    ruleset: Literal["brede_mette"] = "brede_mette"
    options: BredeMetteOptions
    state: BredeMetteState | NoneInLobby
    legal_moves: list[Annotated[BredeMetteMove, OpenUnion("BredeMetteMove", "type", UnknownMove)]]


class DeckShuffled(BaseEvent):
    """The deck was shuffled."""

    type: Literal["deck_shuffled"] = "deck_shuffled"
    first_hand: int = Field(description="The seat that is dealt to first, and leads.")
    deck: list[Card] | None = Field(description="From the top. Given only with `reveal`.")


class CardsDealt(BaseEvent):
    """A player was dealt their first cards."""

    type: Literal["cards_dealt"] = "cards_dealt"
    seat: int
    count: int
    cards: list[Card] | None


class TrumpTurned(BaseEvent):
    """The upcard was turned and put under the stock."""

    type: Literal["trump_turned"] = "trump_turned"
    card: Card
    trump: Suit


class CardsLed(MoveEvent):
    """Cards from this seat's hand started a pile."""

    type: Literal["cards_led"] = "cards_led"
    seat: int
    cards: list[Card]
    defender: int


class CardsAdded(MoveEvent):
    """Cards from this seat's hand joined the pile."""

    type: Literal["cards_added"] = "cards_added"
    seat: int
    cards: list[Card]


class PileTransferred(MoveEvent):
    """Cards from this seat's hand joined the pile, which got a new defender."""

    type: Literal["pile_transferred"] = "pile_transferred"
    seat: int
    cards: list[Card]
    defender: int


class CardBeaten(MoveEvent):
    """A card from this seat's hand covered one of the pile."""

    type: Literal["card_beaten"] = "card_beaten"
    seat: int
    card: Card
    target: Card


class CoverExchanged(MoveEvent):
    """A card from this seat's hand changed places with a cover."""

    type: Literal["cover_exchanged"] = "cover_exchanged"
    seat: int
    card: Card
    target: Card
    taken_back: Card


class CardsDrawn(BaseEvent):
    """A hand was filled from the stock."""

    type: Literal["cards_drawn"] = "cards_drawn"
    seat: int
    count: int
    cards: list[Card] | None
    upcard: Card | None = Field(description="The upcard, if it was the last of these cards.")


class PileDiscarded(MoveEvent):
    """The beaten pile and its covers went out of play."""

    type: Literal["pile_discarded"] = "pile_discarded"
    seat: int
    cards: _WholePile


class PilePickedUp(MoveEvent):
    """The pile and its covers went into this seat's hand."""

    type: Literal["pile_picked_up"] = "pile_picked_up"
    seat: int
    cards: _WholePile


BredeMetteEvent: TypeAlias = (
    FirstSeatDrawn
    | DeckShuffled
    | CardsDealt
    | TrumpTurned
    | CardsLed
    | CardsAdded
    | PileTransferred
    | CardBeaten
    | CoverExchanged
    | CardsDrawn
    | PileDiscarded
    | PilePickedUp
    | PlayersOut
)
