"""Labels for Brede Mette's legal moves, and why each other card cannot be played."""

from collections.abc import Iterator
from typing import Final

from meyer_sdk import BlockedCard, Move
from meyer_sdk.brede_mette import (
    Add,
    Beat,
    BredeMetteGame,
    Done,
    Exchange,
    Lead,
    PickUp,
    Transfer,
)

from ...texts.language import Phrase
from ...texts.voice import Voice
from ..ruleset import Reason
from .cards import METTE, suit
from .legality import BredeMetteReason
from .names import SUIT_NAMES, in_full, in_short
from .pile import Pile
from .state import State
from .words import WORDING

MOVE_NAMES: Final[dict[type[Move], Phrase]] = {
    Lead: Phrase("Lead", "Spil ud"),
    Add: Phrase("Add", "Læg til"),
    Transfer: Phrase("Transfer", "Send bunken"),
    Beat: Phrase("Beat", "Stik"),
    Exchange: Phrase("Exchange", "Byt"),
    Done: Phrase("Done", "Færdig"),
    PickUp: Phrase("Pick up", "Tag op"),
}


def label(move: Move, game: BredeMetteGame, v: Voice) -> str:
    name, using = MOVE_NAMES[type(move)].in_language(v.language), v.say("with", "med")
    match move:
        case Lead(cards=cards):
            return v.say(f"{name} {in_short(cards, v)}", f"Spil {in_short(cards, v)} ud")
        case Add(cards=cards):
            return v.say(f"{name} {in_short(cards, v)}", f"Læg {in_short(cards, v)} til")
        case Transfer(cards=cards):
            return f"{name} {using} {in_short(cards, v)}"
        case Beat(card=card, target=target):
            return f"{name} {in_short([target], v)} {using} {in_short([card], v)}"
        case Exchange(card=card, target=target) if game.state:
            old = [on.beaten_by for on in game.state.pile if on.card == target and on.beaten_by]
            return f"{name} {in_short(old, v)} {v.say('for', 'ud med')} {in_short([card], v)}"
        case _:
            return name


def blocked(game: BredeMetteGame, state: State, v: Voice) -> Iterator[BlockedCard]:
    assert game.you is not None, "only a seat has a hand"
    playable = {card for move in game.legal_moves for card in _cards_of(move)}
    for card in state.hands[game.you]:
        if card not in playable:
            reason, detail = _why_not(card, game, state, v)
            yield BlockedCard(card=card, reason=reason, detail=detail)


def _cards_of(move: Move) -> list[str]:
    if isinstance(move, Lead | Add | Transfer):
        return move.cards
    return [move.card] if isinstance(move, Beat | Exchange) else []


def _why_not(card: str, game: BredeMetteGame, state: State, v: Voice) -> tuple[str, str]:
    if game.status == "finished":
        return "game_over", v.say("The game is over.", "Spillet er slut.")
    if state.pile is None:
        return Reason.NOT_ON_TURN, v.say(
            f"Wait for {v.whom(state.leader)} to lead.",
            f"Vent på, at {v.who_mid_sentence(state.leader)} spiller ud.",
        )
    if game.you == state.pile.defender:
        return _why_not_beat(card, state.pile, state.trump, v)
    return _why_not_add(state.pile, v)


def _why_not_add(pile: Pile, v: Voice) -> tuple[str, str]:
    who = v.who(pile.defender)
    if pile.any_beaten:
        return BredeMetteReason.BEATING_BEGUN, v.say(
            f"{who} has begun to beat the pile, so no more cards can be added.",
            f"{who} er begyndt at stikke, så der kan ikke lægges flere kort til.",
        )
    led = in_full(pile.cards[:1], v)
    return BredeMetteReason.WRONG_RANK, v.say(
        f"{who} is defending. You can only add cards of the same rank as {led}.",
        f"{who} skal stikke. Du kan kun lægge kort til, der har samme værdi som {led}.",
    )


def _why_not_beat(card: str, pile: Pile, trump: str, v: Voice) -> tuple[str, str]:
    def as_refused(reason: BredeMetteReason) -> tuple[str, str]:
        return reason, WORDING.reasons[reason].in_language(v.language)

    if METTE in pile.covers:
        return as_refused(BredeMetteReason.QUEEN_IN_PILE)
    if card == METTE:
        return as_refused(BredeMetteReason.QUEEN_CANNOT_BEAT)
    if pile.all_beaten and any(card == taken for taken, _ in pile.taken_back):
        return as_refused(BredeMetteReason.COVER_CANNOT_RETURN)
    targets = [target for target, cover in pile.covers.items() if pile.all_beaten or not cover]
    return BredeMetteReason.DOES_NOT_BEAT, " ".join(
        _what_beats(target, trump, v) for target in targets
    )


def _what_beats(target: str, trump: str, v: Voice) -> str:
    name, own, trumps = in_full([target], v), SUIT_NAMES[suit(target)], SUIT_NAMES[trump]
    higher, is_trump, is_ace = own.en.removesuffix("s"), own == trumps, target[0] == "A"
    if is_trump and is_ace:
        return v.say(f"Nothing beats {name}.", f"Intet kan stikke {name}.")
    if is_trump:
        it_takes = v.say("a higher trump", "en højere trumf")
    elif is_ace:
        it_takes = v.say(f"a trump ({trumps.en})", f"en trumf ({trumps.da})")
    else:
        it_takes = v.say(
            f"a higher {higher} or a trump ({trumps.en})",
            f"en højere {own.da} eller en trumf ({trumps.da})",
        )
    return v.say(f"Only {it_takes} beats {name}.", f"Kun {it_takes} kan stikke {name}.")
