"""Snyd's guide and move labels."""

from collections.abc import Iterator
from typing import Final

from meyer_sdk import GuideSection, Move, MoveHelp
from meyer_sdk.snyd import Bid, Lift, SnydGame, SnydOptions

from ...texts.language import Phrase
from ...texts.voice import Voice
from ..lesson import Lesson, move_help, section
from .words import count_of_dice, count_of_face

_BID: Final = Phrase("Bid", "Meld")
_LIFT: Final = Phrase("Lift", "Løft")


def _sections(options: SnydOptions, v: Voice) -> Iterator[GuideSection]:
    dice = count_of_dice(options.dice, v)
    yield section(
        v.say("How to win", "Sådan vinder du"),
        v.say(
            f"Everyone starts with {dice}. The first to be rid of all their dice wins, "
            "and the last player with dice loses.",
            f"Alle begynder med {dice}. Den, der først slipper af med alle sine terninger, "
            "vinder, og den sidste med terninger taber.",
        ),
    )
    yield section(
        v.say("Your turn", "Din tur"),
        v.say(
            "You see only your own dice, but bid on everyone's: “3 fours” claims that the whole "
            "table has at least three. Bid higher than the last player, or lift.",
            "Du ser kun dine egne terninger, men melder på alles: “3 firere” betyder, at der er "
            "mindst tre på hele bordet. Meld højere end den forrige, eller løft.",
        ),
    )
    yield section(
        v.say("What beats what", "Hvad slår hvad"),
        v.say(
            "A higher count is a higher bid, and so is the same count of a higher face: "
            "3 fives beats 3 fours, and 4 twos beats both.",
            "En højere melding er et større antal eller samme antal med flere øjne: "
            "3 femmere slår 3 firere, og 4 toere slår begge.",
        ),
        v.say(
            "“3 of a kind” comes just below 3 twos, and counts whichever face gives the most.",
            "“3 af en slags” ligger lige under 3 toere og tæller den slags, der er flest af.",
        )
        if options.unnamed_bids
        else "",
    )
    yield section(
        v.say("What counts", "Hvad tæller med"),
        v.say(
            "Ones are jokers: they count as any face, and cannot be bid.",
            "Ettere er jokere: De tæller som alle slags og kan ikke meldes.",
        ),
        v.say(
            "A whole hand that runs 1, 2, 3 and so on is a stair. It counts as all jokers, "
            "plus one, so a lone 1 counts as two.",
            "En hel hånd, der viser 1, 2, 3 og så videre, er en trappe. Den tæller som lutter "
            "jokere plus én, så en enlig etter tæller for to.",
        )
        if options.stairs
        else "",
    )
    yield section(
        v.say("When the cups are lifted", "Når bægrene løftes"),
        v.say(
            "If there are as many as was bid, the lifter loses the round. If not, the bidder does. "
            "Everyone but the loser puts a die away, and the loser opens the next round.",
            "Er der mindst så mange som meldt, er runden tabt for den, der løftede, ellers for "
            "den, der meldte. Alle andre lægger en terning væk, og taberen åbner næste runde.",
        ),
    )


def _moves(options: SnydOptions, v: Voice) -> Iterator[MoveHelp]:
    yield move_help(
        Bid,
        _BID.in_language(v.language),
        v.say(
            "Claim at least so many in all. If a lift shows fewer, all but you put a die away.",
            "Mindst så mange i alt. Viser et løft færre, lægger alle andre en terning væk.",
        ),
    )
    yield move_help(
        Lift,
        _LIFT.in_language(v.language),
        v.say(
            "Doubt the bid. If there are too few, you put a die away. If not, all but you do.",
            "Tæl efter. Er der for få, lægger du en terning væk. Ellers gør alle andre det.",
        ),
    )


def _label(move: Move, game: SnydGame, v: Voice) -> str:
    if isinstance(move, Bid):
        return f"{_BID.in_language(v.language)} {count_of_face(move.count, move.face, v)}"
    return _LIFT.in_language(v.language)


LESSON: Final = Lesson(sections=_sections, moves=_moves, label=_label)
