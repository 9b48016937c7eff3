"""A fast heuristic that sees only the player's hand: the default move, and the playout policy."""

from .bots import LOW_STOCK
from .cardset import CardSet, beaters, by_rank, each, lowest, of_suit, same_rank
from .model import PICK_UP, QUEEN, Position, Step


def heuristic_step(position: Position) -> Step:
    hand, pile = position.hands[position.turn], position.open
    plain = hand & ~trumps(position)
    if not pile:
        return "lead", _lead(position, hand, plain)
    spare = plain if len(position.stock) > LOW_STOCK else hand
    if not position.beaten and (matching := spare & same_rank(pile)):
        if _first_cover(position, spare ^ matching, pile | matching):
            return "add", matching
        return "transfer", (matching & plain or matching) if position.stock else matching
    cover = _first_cover(position, spare, pile)
    return ("beat", cover) if cover else PICK_UP


def trumps(position: Position) -> CardSet:
    return of_suit(position.trump) & ~QUEEN


def _cheapest(position: Position, cards: CardSet) -> CardSet:
    return lowest(cards & ~trumps(position) or cards)


def _lead(position: Position, hand: CardSet, plain: CardSet) -> CardSet:
    """Leads Brede Mette, or else the lowest of the largest sets. Trumps wait for an empty stock."""
    if hand & QUEEN and len(position.playing) > 2:
        cards = plain & same_rank(QUEEN)
    else:
        cards = max(by_rank(plain or hand), key=int.bit_count)
    if position.stock:
        return cards
    cards = hand & same_rank(cards)
    rest = hand ^ cards
    if rest and len(position.playing) == 2 and not rest & ~same_rank(rest):
        # With two leads left, play first the one that is likelier to be picked up.
        return max(cards, rest, key=lambda c: (c & QUEEN, c.bit_count(), bool(c & ~plain), c))
    return cards


def _first_cover(position: Position, spare: CardSet, pile: CardSet) -> CardSet:
    """The cover for the pile's lowest card, or 0 if these cards cannot beat the whole pile."""
    if pile & QUEEN:
        return 0
    first = 0
    for target in each(pile):
        if not (covers := spare & beaters(target, position.trump)):
            return 0
        cover = _cheapest(position, covers)
        spare, first = spare ^ cover, first or cover
    return first
