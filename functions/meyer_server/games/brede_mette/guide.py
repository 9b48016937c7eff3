"""Brede Mette's guide and help for each type of move."""

from collections.abc import Iterator
from typing import Final

from meyer_sdk import GuideSection, Move, MoveHelp
from meyer_sdk.brede_mette import (
    Add,
    Beat,
    BredeMetteOptions,
    Done,
    Exchange,
    Lead,
    PickUp,
    Transfer,
)

from ...texts.language import Phrase
from ...texts.voice import Voice
from ..lesson import Lesson, move_help, section
from .choices import MOVE_NAMES, blocked, label

_WHERE_TO: Final = {
    "attacker": Phrase("back to the attacker", "tilbage til angriberen"),
    "next": Phrase("on to the next player", "videre til den næste spiller"),
}


def _sections(options: BredeMetteOptions, v: Voice) -> Iterator[GuideSection]:
    where = _WHERE_TO[options.transfer_to]
    yield section(
        v.say("How to win", "Sådan vinder du"),
        v.say(
            "The first to be rid of all their cards wins. Hands are filled up to three cards for "
            "as long as the stock lasts. Whoever is left with Brede Mette, the queen of diamonds, "
            "loses.",
            "Den, der først slipper af med alle sine kort, vinder. Du fylder hånden op til tre "
            "kort, så længe talonen rækker. Den, der ender med Brede Mette, ruder dame, taber.",
        ),
    )
    yield section(
        v.say("Your turn", "Din tur"),
        v.say(
            "The attacker leads one or more cards of one rank. The next player defends: beat them "
            "all and lead next, or pick up the pile and miss your lead. Until a card is beaten, "
            "anyone may add cards of that rank, and the defender may use one to send the pile "
            f"{where.en}.",
            "Angriberen spiller et eller flere kort af samme værdi ud. Den næste er forsvarer: "
            "Stik dem alle, og spil selv ud, eller tag bunken op, og mist dit udspil. Indtil et "
            "kort er stukket, må alle lægge kort af samme værdi til, og forsvareren må bruge et "
            f"til at sende bunken {where.da}.",
        ),
    )
    yield section(
        v.say("What beats what", "Hvad stikker hvad"),
        v.say(
            "A higher card of the same suit beats a lower one, and aces are high. A trump beats "
            "the other suits. The card turned up under the stock shows which suit is trumps.",
            "Et højere kort i samme farve stikker et lavere, og es er højest. Trumf stikker de "
            "andre farver. Det vendte kort under talonen viser, hvad der er trumf.",
        ),
    )
    yield section(
        v.say("The queen of diamonds", "Ruder dame"),
        v.say(
            "Brede Mette beats nothing, and a pile with her in it cannot be beaten. You are rid "
            "of her only when you play her and someone else has to pick her up.",
            "Brede Mette kan ikke stikke, og en bunke, hun ligger i, kan ikke stikkes. Du slipper "
            "kun af med hende ved at spille hende, så en anden må tage hende op.",
        ),
    )


def _moves(options: BredeMetteOptions, v: Voice) -> Iterator[MoveHelp]:
    def help_for(move: type[Move], en: str, da: str) -> MoveHelp:
        return move_help(move, MOVE_NAMES[move].in_language(v.language), v.say(en, da))

    where = _WHERE_TO[options.transfer_to]
    yield help_for(
        Lead,
        f"Play cards of one rank. The defender beats them, picks up or sends them {where.en}.",
        f"Spil kort af én værdi. Forsvareren stikker, tager op eller sender dem {where.da}.",
    )
    yield help_for(
        Add,
        "Put more of this rank on the pile. If you defend, you must beat those too.",
        "Læg flere af samme værdi til. Er du forsvarer, skal du også stikke dem.",
    )
    yield help_for(
        Transfer,
        f"Send the pile {where.en} with a card of its rank. It may return.",
        f"Læg til, og send bunken {where.da}. Den kan komme igen.",
    )
    yield help_for(
        Beat,
        "Play higher in the same suit, or a trump. You must then beat the rest, or pick it all up.",
        "Læg et højere kort i samme farve eller trumf. Så skal du stikke resten eller tage alt op.",
    )
    yield help_for(
        Exchange,
        "After drawing, take your card back and beat with another. It cannot be undone.",
        "Når du har trukket: Tag dit kort tilbage, og stik med et andet. Det kan ikke fortrydes.",
    )
    yield help_for(
        Done,
        "Discard the beaten pile, and lead. You lose the chance to exchange.",
        "Læg den stukne bunke væk, og spil ud. Så kan du ikke længere bytte.",
    )
    yield help_for(
        PickUp,
        "Take the whole pile into your hand, and miss your lead.",
        "Tag hele bunken op på hånden, og mist dit udspil.",
    )


LESSON: Final = Lesson(sections=_sections, moves=_moves, label=label, blocked=blocked)
