"""Meyer's texts: events, illegal moves and options."""

from typing import Final

from meyer_sdk.events import PlayersOut
from meyer_sdk.meyer import (
    CallMade,
    CupLifted,
    CupPassed,
    DiceRolled,
    LifeLost,
    MeyerEvent,
    MeyerLift,
    ToastRaised,
)

from ...texts.dice import SEVERAL_OF, failed, held, lied
from ...texts.language import Phrase
from ...texts.voice import Voice
from ..wording import EventContext, OptionWording, Wording
from .ladder import LILLE_MEYER, MEYER, PAIRS
from .moves import MeyerReason


def throw_name(value: int, lille_meyer: bool) -> Phrase:
    if value in PAIRS:
        return Phrase(f"a pair of {SEVERAL_OF[value % 10].en}", f"par {value % 10}")
    special = {MEYER: "Meyer", LILLE_MEYER: "Lille Meyer" if lille_meyer else None}
    name = special.get(value) or str(value)
    return Phrase(name, name)


def _named(value: int, v: Voice, context: EventContext) -> str:
    return throw_name(value, context.options["lille_meyer"]).in_language(v.language)


def _tell(event: MeyerEvent, v: Voice, context: EventContext) -> str | None:
    match event:
        case DiceRolled():
            return f"{v.mover(event.seat)} {_rolled(event, v, context)}."
        case ToastRaised(seat=seat):
            who = v.mover(seat)
            return v.say(
                f"Cheers, everyone! {who} rolled 32, so the round ends with no life lost.",
                f"Fællesskål! {who} slog 32, så runden slutter, uden at nogen mister liv.",
            )
        case CallMade(seat=seat, value=value):
            who, call = v.mover(seat), _named(value, v, context)
            return v.say(f"{who} called {call}.", f"{who} meldte {call}.")
        case CupPassed(seat=seat, value=value):
            who, call = v.mover(seat), _named(value, v, context)
            return v.say(
                f"{who} passed the cup on unseen, and took over the call of {call}.",
                f"{who} sendte bægeret videre uden at kigge og overtog meldingen {call}.",
            )
        case CupLifted(lift=lift):
            who, verdict = v.mover(lift.lifter), _verdict(lift, v)
            throw, call = _named(lift.value, v, context), _named(lift.call.value, v, context)
            return v.say(
                f"{who} lifted the cup and found {throw}. The call was {call}, so {verdict}.",
                f"{who} løftede bægeret og fandt {throw}. Meldingen var {call}, så {verdict}.",
            )
        case LifeLost(seat=seat, count=count, lives=lives):
            who, left = v.who(seat), lives or v.say("none", "ingen")
            lost = Phrase("a life", "et liv")
            if count == 2:
                lost = Phrase(
                    "two lives, as the call was Meyer,", "to liv, da der var meldt Meyer,"
                )
            return v.say(
                f"{who} lost {lost.en} and {v.have(seat)} {left} left.",
                f"{who} mistede {lost.da} og har {left} tilbage.",
            )
        case PlayersOut(seats=[seat]) if context.options["until"] == "first_is_out":
            who, buys = v.who(seat), "buy" if seat == v.viewer else "buys"
            return v.say(
                f"{who} {v.be(seat)} out, and {buys} the round.",
                f"{who} er ude og giver en omgang.",
            )
        case _:
            return None


def _rolled(roll: DiceRolled, v: Voice, context: EventContext) -> str:
    if roll.value is None and roll.blind:
        return v.say("rolled blind", "slog blindt")
    if roll.value is None:
        return v.say("rolled the dice", "slog med terningerne")
    throw = _named(roll.value, v, context)
    if roll.shown and context.options["on_32"] == "rethrow":
        return v.say(
            f"rolled {throw}, showed it and got to roll again",
            f"slog {throw}, viste det og fik omslag",
        )
    if roll.shown:
        return v.say(f"rolled {throw} and showed it", f"slog {throw} og viste det")
    return v.say(f"rolled {throw}", f"slog {throw}")


def _verdict(lift: MeyerLift, v: Voice) -> str:
    """Says who lost the lift and why. It says "lied" only of a player who saw the dice."""
    if lift.wrong == lift.lifter:
        return held(lift.wrong, v)
    if lift.thrown_by == lift.wrong and not lift.blind:
        return lied(lift.wrong, v)
    if lift.thrown_by is None:
        return failed(lift.wrong, v)
    if lift.thrown_by == lift.wrong:
        return failed(lift.wrong, v) + v.say(" on a blind roll", " på at slå blindt")
    return failed(lift.wrong, v) + v.say(" for passing it on", " på at sende den videre")


WORDING: Final = Wording(
    name="Meyer",
    description=Phrase(
        "Two dice under one cup. Call your throw, bluff or lift. The last player with a life wins.",
        "To terninger under ét bæger. Meld dit slag, bluf eller løft. Den sidste med liv vinder.",
    ),
    tell=_tell,
    reasons={
        MeyerReason.MUST_CALL: Phrase(
            "You have rolled, so now you must call.", "Du har slået, så nu skal du melde."
        ),
        MeyerReason.MUST_ROLL_FIRST: Phrase("Roll the dice first.", "Slå med terningerne først."),
        MeyerReason.NO_CALL_STANDING: Phrase(
            "There is no call to answer. Roll and call to open the round.",
            "Der er ingen melding at svare på. Slå og meld for at åbne runden.",
        ),
        MeyerReason.CALL_TOO_LOW: Phrase(
            "That call is too low to follow the standing one. Call higher.",
            "Meldingen er for lav i forhold til den forrige. Meld højere.",
        ),
        MeyerReason.CALL_NOT_ALLOWED: Phrase(
            "That cannot be called at this table. Choose another call.",
            "Det kan ikke meldes ved dette bord. Vælg en anden melding.",
        ),
        MeyerReason.NOTHING_HIGHER: Phrase(
            "Calls must rise here, and nothing is above Meyer. Choose another move.",
            "Her skal der meldes højere, og intet slår Meyer. Vælg et andet træk.",
        ),
        MeyerReason.OWN_THROW: Phrase(
            "You cannot pass on dice that you threw yourself. Choose another move.",
            "Du kan ikke sende dit eget slag videre. Vælg et andet træk.",
        ),
        MeyerReason.BLIND_ROLL_OFF: Phrase(
            "This table does not allow rolling blind. Choose another move.",
            "Ved dette bord må man ikke slå blindt. Vælg et andet træk.",
        ),
    },
    options={
        "lives": OptionWording(
            Phrase("Lives", "Liv"),
            Phrase("How many each player starts with.", "Hvor mange hver spiller begynder med."),
        ),
        "meyer_costs_two": OptionWording(
            Phrase("Meyer costs two", "Meyer koster to"),
            Phrase(
                "A lift on Meyer costs the loser two lives.",
                "Et løft på Meyer koster taberen to liv.",
            ),
        ),
        "lille_meyer": OptionWording(
            Phrase("Lille Meyer", "Lille Meyer"),
            Phrase(
                "31 is one of the best throws instead of the worst.",
                "31 er et af de bedste slag i stedet for det dårligste.",
            ),
        ),
        "reversed_pairs": OptionWording(
            Phrase("Reversed pairs", "Omvendte par"),
            Phrase(
                "Low pairs beat high ones, and a pair of ones is second only to Meyer.",
                "Lave par slår høje, og kun Meyer slår par 1.",
            ),
        ),
        "on_32": OptionWording(
            Phrase("On 32", "Ved 32"),
            Phrase("What happens when someone rolls 32.", "Hvad der sker, når nogen slår 32."),
            {
                "plain": Phrase("Nothing special", "Intet særligt"),
                "rethrow": Phrase("Roll again", "Omslag"),
                "toast": Phrase("A toast", "Fællesskål"),
            },
        ),
        "free_order": OptionWording(
            Phrase("Either way round", "Fri rækkefølge"),
            Phrase("4 and 5 may be called as 54 or as 45.", "4 og 5 må meldes som 54 eller 45."),
        ),
        "blind_roll": OptionWording(
            Phrase("Roll blind", "Slå blindt"),
            Phrase(
                "You may roll again and hand the cup on without looking.",
                "Man må slå igen og sende bægeret videre uden at kigge.",
            ),
        ),
        "must_raise": OptionWording(
            Phrase("Calls must rise", "Meld altid højere"),
            Phrase(
                "A call must be higher than the last, not just equal.",
                "Det er ikke nok at melde det samme som den forrige.",
            ),
        ),
        "opener": OptionWording(
            Phrase("Who opens the round", "Hvem åbner runden"),
            Phrase("Who opens the round after a lift.", "Hvem der åbner runden efter et løft."),
            {
                "lifter": Phrase("The lifter", "Den, der løftede"),
                "loser": Phrase("The loser", "Den, der tabte"),
            },
        ),
        "until": OptionWording(
            Phrase("Play until", "Spil, indtil"),
            Phrase(
                "When the game ends. In a bar, the first who is out buys the round.",
                "Hvornår spillet slutter. På værtshus giver den, der først er ude, en omgang.",
            ),
            {
                "one_is_left": Phrase("One is left", "Én er tilbage"),
                "first_is_out": Phrase("The first is out", "Den første er ude"),
            },
        ),
    },
)
