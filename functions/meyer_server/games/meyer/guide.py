"""Meyer's guide and move labels."""

from collections.abc import Iterator
from typing import Final

from meyer_sdk import GuideSection, Move, MoveHelp
from meyer_sdk.meyer import Call, Lift, MeyerGame, MeyerOptions, Pass, Roll, RollBlind

from ...texts.language import Phrase
from ...texts.voice import Voice
from ..lesson import Lesson, move_help, section
from .ladder import LILLE_MEYER, MEYER, PAIRS, ladder
from .words import throw_name

_NAMES: Final[dict[type[Move], Phrase]] = {
    Roll: Phrase("Roll", "Slå"),
    Call: Phrase("Call", "Meld"),
    Pass: Phrase("Pass", "Send videre"),
    Lift: Phrase("Lift", "Løft"),
    RollBlind: Phrase("Roll blind", "Slå blindt"),
}
_UNTIL: Final = {
    "one_is_left": Phrase(
        "With none left you are out, and the last player with a life wins.",
        "Har du ingen tilbage, er du ude, og den sidste med liv vinder.",
    ),
    "first_is_out": Phrase(
        "The first with none left buys the round, and whoever then has the most wins.",
        "Den første, der ingen har tilbage, giver en omgang, og den med flest liv vinder.",
    ),
}
_ON_32: Final = {
    "plain": Phrase("", ""),
    "rethrow": Phrase(
        "Whoever rolls 32 shows it and rolls again, so 32 cannot be called.",
        "Slår du 32, viser du det og slår om, så 32 kan ikke meldes.",
    ),
    "toast": Phrase(
        "Whoever rolls 32 shows it: everyone drinks a toast, nobody loses a life, "
        "and the roller opens a new round. 32 cannot be called.",
        "Slår du 32, viser du det: Der er fællesskål, ingen mister liv, "
        "og du åbner en ny runde. 32 kan ikke meldes.",
    ),
}


def _sections(options: MeyerOptions, v: Voice) -> Iterator[GuideSection]:
    lives = options.lives
    yield section(
        v.say("How to win", "Sådan vinder du"),
        v.say(
            f"Everyone starts with {lives} {'life' if lives == 1 else 'lives'}.",
            f"Alle begynder med {lives} liv.",
        ),
        _UNTIL[options.until].in_language(v.language),
    )
    yield section(
        v.say("Your turn", "Din tur"),
        v.say(
            "Roll two dice in secret and call a throw: the truth or a lie. "
            "The next player either lifts the cup, passes it on unseen, "
            f"or rolls and calls {_high_enough(options, v)}.",
            "Slå skjult med to terninger, og meld et slag: sandt eller løgn. "
            "Den næste kan løfte bægeret, sende det videre uden at kigge "
            f"eller slå og melde {_high_enough(options, v)}.",
        ),
        v.say(
            "Your own throw cannot be passed on if it comes back to you.",
            "Får du dit eget slag tilbage, kan du ikke sende det videre.",
        ),
        v.say(
            "If you roll in answer to a call, you may then roll blind instead of calling.",
            "Slår du som svar på en melding, må du derefter slå blindt i stedet for at melde.",
        )
        if options.blind_roll
        else "",
        _ON_32[options.on_32].in_language(v.language),
    )
    yield section(
        v.say("What beats what", "Hvad slår hvad"),
        v.say(
            "The higher die is read first, so 3 and 5 is 53.",
            "Den højeste terning læses først, så 3 og 5 er 53.",
        ),
        f"{v.say('From best to worst', 'Fra bedst til dårligst')}: {_ranking(options, v)}.",
        v.say(
            "An ordinary throw may be called the other way round, such as 35, and ranks as that.",
            "Et almindeligt slag må meldes omvendt, fx 35, og så er det dét tal, der gælder.",
        )
        if options.free_order
        else "",
    )
    yield section(
        v.say("When the cup is lifted", "Når bægeret løftes"),
        v.say(
            "If the dice are at least as good as the call, the lifter loses a life. "
            "If not, whoever handed the cup over does.",
            "Er slaget mindst lige så godt som meldingen, mister den, der løftede, et liv. "
            "Ellers gør den, der gav bægeret videre.",
        ),
        _price_of_meyer(options, v),
        v.say("The lifter opens the next round.", "Den, der løftede, åbner næste runde.")
        if options.opener == "lifter"
        else v.say("The loser opens the next round.", "Taberen åbner næste runde."),
    )


def _ranking(options: MeyerOptions, v: Voice) -> str:
    best_first = ladder(options).calls[::-1]
    named = {MEYER: "Meyer (21)"}
    if options.lille_meyer:
        named[LILLE_MEYER] = "Lille Meyer (31)"
    rest = [value for value in best_first if value not in (*named, *PAIRS)]
    top = ", ".join(named.get(value, str(value)) for value in best_first if value not in rest)
    return v.say(
        f"{top}, and then the rest by number, from {rest[0]} down to {rest[-1]}",
        f"{top} og så resten efter tal, fra {rest[0]} ned til {rest[-1]}",
    )


def _high_enough(options: MeyerOptions, v: Voice) -> str:
    if options.must_raise:
        return v.say("higher", "højere")
    return v.say("the same or higher", "det samme eller højere")


def _price_of_meyer(options: MeyerOptions, v: Voice) -> str:
    if not options.meyer_costs_two:
        return ""
    return v.say("If the call is Meyer, it costs two.", "Er der meldt Meyer, koster det to.")


def _moves(options: MeyerOptions, v: Voice) -> Iterator[MoveHelp]:
    def help_for(move: type[Move], en: str, da: str) -> MoveHelp:
        return move_help(move, _NAMES[move].in_language(v.language), v.say(en, da))

    high_enough, stake = _high_enough(options, v), v.say("a life", "et liv")
    if options.meyer_costs_two:
        stake += v.say(" (two on Meyer)", " (to på Meyer)")
    yield help_for(
        Roll,
        f"Roll in secret. After a call you must call {high_enough}, even if it is a lie.",
        f"Slå skjult. Er der meldt, skal du melde {high_enough}, også hvis det er løgn.",
    )
    yield help_for(
        Call,
        f"Tell the truth or lie. If a lift shows less, you lose {stake}.",
        f"Tal sandt, eller lyv. Viser et løft mindre, mister du {stake}.",
    )
    yield help_for(
        Pass,
        f"Make the call yours, unseen. If a lift shows less, you lose {stake}.",
        f"Overtag meldingen uset. Viser et løft mindre, mister du {stake}.",
    )
    yield help_for(
        Lift,
        f"Doubt the call. If true, you lose {stake}. If not, the player before you does.",
        f"Vis slaget. Holder meldingen, mister du {stake}. Ellers gør spilleren før dig.",
    )
    if options.blind_roll:
        yield help_for(
            RollBlind,
            f"Reroll unseen, with the lowest call. If a lift shows less, you lose {stake}.",
            f"Slå om uset, og meld lavest muligt. Viser et løft mindre, mister du {stake}.",
        )


def _label(move: Move, game: MeyerGame, v: Voice) -> str:
    name = _NAMES[type(move)].in_language(v.language)
    if isinstance(move, Call):
        return f"{name} {throw_name(move.value, game.options.lille_meyer).in_language(v.language)}"
    return name


LESSON: Final = Lesson(sections=_sections, moves=_moves, label=_label)
