"""Snyd's texts: events, illegal moves and options."""

from typing import Final

from meyer_sdk.events import GameFinished, PlayersOut
from meyer_sdk.snyd import (
    BidMade,
    CupsLifted,
    DicePutAway,
    HandRolled,
    OpeningRolled,
    SnydEvent,
    SnydLift,
)

from ...texts.dice import ONE_OF, SEVERAL_OF, held, lied
from ...texts.language import Phrase
from ...texts.table import ending, ran_out_of
from ...texts.voice import Voice
from ..wording import EventContext, OptionWording, Wording
from .counting import JOKER
from .moves import SnydReason


def count_of_face(count: int, face: int | None, v: Voice) -> str:
    if face is None:
        return v.say(f"{count} of a kind", f"{count} af en slags")
    faces = (ONE_OF if count == 1 else SEVERAL_OF)[face]
    return v.say(f"{count or 'no'} {faces.en}", f"{count or 'ingen'} {faces.da}")


def count_of_dice(count: int, v: Voice) -> str:
    if count == 1:
        return v.say("one die", "én terning")
    return v.say(f"{count} dice", f"{count} terninger")


def _found(lift: SnydLift, v: Voice) -> str:
    found = count_of_face(lift.total, lift.face, v)
    if any(hand.stair for hand in lift.hands):
        return found + v.say(", counting jokers and stairs", ", når jokere og trapper tælles med")
    if any(JOKER in hand.dice for hand in lift.hands):
        return found + v.say(", counting jokers", ", når jokere tælles med")
    return found


def _tell(event: SnydEvent | GameFinished, v: Voice, context: EventContext) -> str | None:
    match event:
        case OpeningRolled(seat=seat, total=total):
            who = v.who(seat)
            return v.say(
                f"{who} rolled {total} for the right to start.",
                f"{who} slog {total} i kampen om at begynde.",
            )
        case HandRolled(seat=seat, count=count, dice=dice):
            who, hidden = v.who(seat), count_of_dice(count, v)
            if dice is None:
                return v.say(f"{who} rolled {hidden}.", f"{who} slog med {hidden}.")
            return v.say(f"{who} rolled {v.listed(dice)}.", f"{who} slog {v.listed(dice)}.")
        case BidMade(seat=seat, count=count, face=face):
            who, bid = v.mover(seat), count_of_face(count, face, v)
            return v.say(f"{who} bid {bid}.", f"{who} meldte {bid}.")
        case CupsLifted(lift=lift):
            who, found = v.mover(lift.lifter), _found(lift, v)
            bid = count_of_face(lift.bid.count, lift.bid.face, v)
            verdict = (held if lift.wrong == lift.lifter else lied)(lift.wrong, v)
            return v.say(
                f"{who} lifted the cups and found {found}. The bid was {bid}, so {verdict}.",
                f"{who} løftede bægrene og fandt {found}. Meldingen var {bid}, så {verdict}.",
            )
        case DicePutAway(seats=seats):
            who, each = v.who(*seats), v.say(" each", " hver") if len(seats) > 1 else ""
            return v.say(
                f"{who} won the round and{each} put a die away.",
                f"{who} vandt runden og lagde{each} en terning væk.",
            )
        case PlayersOut(seats=seats):
            return ran_out_of(Phrase("dice", "terningerne"), seats, context.leading, v)
        case GameFinished(result=result) if result.reason == "played_out":
            last = v.who(*context.playing)
            left = v.say(
                f"{last} ended up as the last with dice.", f"{last} var den sidste med terninger."
            )
            return f"{left} {ending(result, v)}"
        case _:
            return None


WORDING: Final = Wording(
    name="Snyd",
    description=Phrase(
        "Bid on everyone's hidden dice, or lift. Ones are jokers. "
        "The first to be rid of all their dice wins.",
        "Meld på alles skjulte terninger, eller løft. Ettere er jokere. "
        "Den, der først slipper af med sine terninger, vinder.",
    ),
    tell=_tell,
    reasons={
        SnydReason.NO_BID_STANDING: Phrase(
            "There is no bid to lift on. Open the round with a bid.",
            "Der er ingen melding at løfte på. Åbn runden med en melding.",
        ),
        SnydReason.BID_TOO_LOW: Phrase(
            "A bid must be higher than the standing one. Raise the count or the face, or lift.",
            "Meldingen skal være højere end den forrige. Meld flere eller højere, eller løft.",
        ),
        SnydReason.BID_TOO_HIGH: Phrase(
            "There cannot be that many on the table. Bid fewer, or lift.",
            "Så mange kan der ikke være på bordet. Meld færre, eller løft.",
        ),
        SnydReason.FACE_REQUIRED: Phrase(
            "At this table every bid names a face. Choose one from 2 to 6.",
            "Ved dette bord skal man melde en bestemt slags. Vælg fra toere til seksere.",
        ),
    },
    options={
        "dice": OptionWording(
            Phrase("Dice", "Terninger"),
            Phrase("How many each player starts with.", "Hvor mange hver spiller begynder med."),
        ),
        "stairs": OptionWording(
            Phrase("Stairs", "Trappe"),
            Phrase(
                "A whole hand that runs 1, 2, 3 and so on counts as all jokers, plus one.",
                "En hel hånd med 1, 2, 3 og så videre tæller som lutter jokere plus én.",
            ),
        ),
        "unnamed_bids": OptionWording(
            Phrase("Of a kind", "Af en slags"),
            Phrase(
                "You may bid “3 of a kind” without naming a face.",
                "Man må melde “3 af en slags” uden at sige hvilken.",
            ),
        ),
    },
)
