"""Brede Mette's texts: events, illegal moves and options."""

from collections.abc import Sequence
from typing import Final

from meyer_sdk import Result
from meyer_sdk.brede_mette import (
    BredeMetteEvent,
    CardBeaten,
    CardsAdded,
    CardsDealt,
    CardsDrawn,
    CardsLed,
    CoverExchanged,
    DeckShuffled,
    PileDiscarded,
    PilePickedUp,
    PileTransferred,
    TrumpTurned,
)
from meyer_sdk.events import GameFinished, PlayersOut

from ...texts.language import Phrase
from ...texts.table import ending, ran_out_of
from ...texts.voice import Voice
from ..wording import EventContext, OptionWording, Wording
from .legality import BredeMetteReason
from .names import SUIT_NAMES, in_full


def _tell(event: BredeMetteEvent | GameFinished, v: Voice, context: EventContext) -> str | None:
    def named(*cards: str) -> str:
        return in_full(cards, v)

    def counted(count: int) -> str:
        return v.say("a card", "et kort") if count == 1 else f"{count} {v.say('cards', 'kort')}"

    match event:
        case DeckShuffled():
            return v.say("The deck was shuffled.", "Kortene blev blandet.")
        case CardsDealt(seat=seat, count=count, cards=cards):
            who, what = v.who(seat), named(*cards) if cards else counted(count)
            return v.say(f"{who} got {what}.", f"{who} fik {what}.")
        case TrumpTurned(card=card, trump=trump):
            return v.say(
                f"The upcard is {named(card)}, so {SUIT_NAMES[trump].en} are trumps.",
                f"Det vendte kort er {named(card)}, så {SUIT_NAMES[trump].da} er trumf.",
            )
        case CardsLed(seat=seat, cards=cards, defender=defender):
            who, what, whom = v.mover(seat), named(*cards), v.whom(defender)
            return v.say(f"{who} led {what} to {whom}.", f"{who} spillede {what} ud til {whom}.")
        case CardsAdded(seat=seat, cards=cards):
            who, what = v.mover(seat), named(*cards)
            return v.say(f"{who} added {what}.", f"{who} lagde {what} til.")
        case PileTransferred(seat=seat, cards=cards, defender=defender):
            who, what, whom = v.mover(seat), named(*cards), v.whom(defender)
            return v.say(
                f"{who} added {what} and transferred the pile to {whom}.",
                f"{who} lagde {what} til og sendte bunken til {whom}.",
            )
        case CardBeaten(seat=seat, card=card, target=target):
            who, what, cover = v.mover(seat), named(target), named(card)
            return v.say(f"{who} beat {what} with {cover}.", f"{who} stak {what} med {cover}.")
        case CoverExchanged(seat=seat, card=card, target=target, taken_back=old):
            who, what, cover = v.mover(seat), named(target), named(card)
            return v.say(
                f"{who} put {cover} on {what} and took {named(old)} back.",
                f"{who} lagde {cover} på {what} og tog {named(old)} tilbage.",
            )
        case CardsDrawn(seat=seat, count=count, cards=cards):
            who, what = v.who(seat), named(*cards) if cards else counted(count)
            last = v.say(", which emptied the stock", " og tømte talonen") if event.upcard else ""
            return v.say(f"{who} drew {what}{last}.", f"{who} trak {what}{last}.")
        case PileDiscarded(seat=seat):
            who = v.mover(seat)
            return v.say(
                f"{who} beat the whole pile, and it was discarded.",
                f"{who} stak hele bunken, og den blev lagt væk.",
            )
        case PilePickedUp(seat=seat, cards=cards):
            who, what = v.mover(seat), counted(len(cards))
            return v.say(f"{who} picked up {what}.", f"{who} tog {what} op.")
        case PlayersOut(seats=seats):
            return ran_out_of(Phrase("cards", "kortene"), seats, context.leading, v)
        case GameFinished(result=result) if holder := _left_with_the_queen(result, context):
            who = v.who(*holder)
            queen = v.say(
                f"{who} ended up with the queen of diamonds, and {v.be(*holder)} Brede Mette.",
                f"{who} endte med ruder dame og er Brede Mette.",
            )
            return f"{queen} {ending(result, v)}"
        case _:
            return None


def _left_with_the_queen(result: Result, context: EventContext) -> Sequence[int]:
    """Who holds the queen, if the places show it. A quitter comes last with or without her."""
    if result.reason == "played_out":
        return context.playing
    still_in = [place for place in result.places if set(place) & set(context.playing)]
    singled_out = result.reason == "stalemate" and len(still_in) > 1 and not context.anyone_quit
    return still_in[-1] if singled_out else ()


WORDING: Final = Wording(
    name="Brede Mette",
    description=Phrase(
        "Beat the cards led to you, or pick them up. "
        "Whoever is left with the queen of diamonds loses.",
        "Stik de kort, der spilles ud til dig, eller tag dem op. "
        "Den, der ender med ruder dame, taber.",
    ),
    tell=_tell,
    reasons={
        BredeMetteReason.CARD_NOT_IN_HAND: Phrase(
            "You do not hold that card. Play one from your hand.",
            "Det kort har du ikke. Spil et fra din hånd.",
        ),
        BredeMetteReason.MIXED_RANKS: Phrase(
            "Cards that are played together must be of one rank.",
            "Kort, der spilles sammen, skal have samme værdi.",
        ),
        BredeMetteReason.WRONG_RANK: Phrase(
            "Only cards of the pile's rank can join it.",
            "Kun kort med samme værdi som bunkens kan lægges til.",
        ),
        BredeMetteReason.NO_PILE: Phrase(
            "There is no pile yet. Lead first.", "Der er ingen bunke endnu. Spil ud først."
        ),
        BredeMetteReason.PILE_IN_PLAY: Phrase(
            "A pile is in play. Finish it before you lead.",
            "Der ligger en bunke. Gør den færdig, før du spiller ud.",
        ),
        BredeMetteReason.BEATING_BEGUN: Phrase(
            "No card can join the pile once one is beaten.",
            "Der kan ikke lægges til, når et kort er stukket.",
        ),
        BredeMetteReason.TARGET_NOT_IN_PILE: Phrase(
            "That is not one of the cards to be beaten. Choose one of the pile's.",
            "Det er ikke et af de kort, der skal stikkes. Vælg et fra bunken.",
        ),
        BredeMetteReason.TARGET_BEATEN: Phrase(
            "That card is beaten already. Choose an open one, or exchange its cover.",
            "Det kort er allerede stukket. Vælg et andet, eller byt kortet ovenpå.",
        ),
        BredeMetteReason.TARGET_OPEN: Phrase(
            "That card has no cover to exchange. Beat it first.",
            "Der ligger intet kort ovenpå at bytte. Stik det først.",
        ),
        BredeMetteReason.DOES_NOT_BEAT: Phrase(
            "That does not beat it. Use a higher card of its suit, or a trump on another suit.",
            "Det kort kan ikke stikke. Brug et højere i samme farve eller trumf på en anden farve.",
        ),
        BredeMetteReason.QUEEN_IN_PILE: Phrase(
            "A pile with Brede Mette in it cannot be beaten. Transfer it with a queen, or pick up.",
            "En bunke med Brede Mette kan ikke stikkes. Send den væk med en dame, eller tag op.",
        ),
        BredeMetteReason.QUEEN_CANNOT_BEAT: Phrase(
            "Brede Mette never beats a card.", "Brede Mette kan aldrig stikke."
        ),
        BredeMetteReason.NOTHING_DRAWN: Phrase(
            "You can exchange only if you have drawn a card since you began to beat.",
            "Du kan kun bytte, hvis du har trukket et kort, siden du begyndte at stikke.",
        ),
        BredeMetteReason.COVER_CANNOT_RETURN: Phrase(
            "You took that cover back from this card, so it cannot return. Use another.",
            "Det kort har du taget tilbage herfra, så det kan ikke lægges på igen. Brug et andet.",
        ),
        BredeMetteReason.CARDS_OPEN: Phrase(
            "Not every card is beaten. Beat the rest, or pick up.",
            "Ikke alle kort er stukket. Stik resten, eller tag op.",
        ),
        BredeMetteReason.ALL_BEATEN: Phrase(
            "Every card is beaten, so you cannot pick up. Choose Done.",
            "Alle kort er stukket, så du kan ikke tage op. Vælg Færdig.",
        ),
    },
    options={
        "transfer_to": OptionWording(
            Phrase("Transfer to", "Send bunken til"),
            Phrase(
                "Who must beat a pile that the defender transfers.",
                "Hvem der skal stikke en bunke, som forsvareren sender fra sig.",
            ),
            {
                "attacker": Phrase("The attacker", "Angriberen"),
                "next": Phrase("The next player", "Den næste spiller"),
            },
        ),
    },
)
