"""Sentences for the events that all games share."""

from collections.abc import Container, Sequence

from meyer_sdk import Result
from meyer_sdk.events import (
    AwayChanged,
    FirstSeatDrawn,
    GameCreated,
    GameFinished,
    GameStarted,
    HostChanged,
    PlayerErased,
    PlayerJoined,
    PlayerLeft,
    PlayersOut,
    RematchCreated,
    RoundStarted,
    TableChanged,
    TableEvent,
    TokenReplaced,
    TurnStarted,
    TurnTimedOut,
)

from .language import Language, Phrase
from .voice import Voice


def anonymous(seat: int, language: Language) -> str:
    """What an erased seat is called."""
    return Phrase(f"Player {seat}", f"Spiller {seat}").in_language(language)


def tell(
    event: TableEvent | FirstSeatDrawn | RoundStarted | PlayersOut,
    v: Voice,
    lost_on_time: Container[int] = (),
) -> str:
    match event:
        case GameCreated():
            return v.say("The table is open.", "Bordet er åbent.")
        case PlayerJoined(seat=seat):
            who = v.who(seat)
            return v.say(f"{who} joined the table.", f"{who} kom med i spillet.")
        case PlayerLeft(seat=seat, removed=True):
            who, was = v.who(seat), "were" if seat == v.viewer else "was"
            return v.say(f"{who} {was} removed from the table.", f"{who} blev fjernet fra bordet.")
        case PlayerLeft(seat=seat) if seat in lost_on_time:
            return v.say(
                f"{v.who(seat)} lost on time, and {v.be(seat)} out of the game.",
                f"{v.who(seat)} tabte på tid og er ude af spillet.",
            )
        case PlayerLeft(seat=seat):
            return v.say(f"{v.who(seat)} left the table.", f"{v.who(seat)} forlod bordet.")
        case PlayerErased(seat=seat):
            return v.say(
                f"The name in seat {seat} was erased.", f"Navnet på plads {seat} blev slettet."
            )
        case TokenReplaced(seat=seat):
            who = v.who(seat)
            return v.say(f"{who} signed out on a device.", f"{who} loggede ud på en enhed.")
        case HostChanged(seat=seat):
            return f"{v.who(seat)} {v.be(seat)} {v.say('now the host', 'nu vært')}."
        case AwayChanged(seat=seat, away=True):
            whom = v.whom(seat)
            return v.say(f"A bot is standing in for {whom}.", f"En bot spiller for {whom}.")
        case AwayChanged(seat=seat):
            return f"{v.who(seat)} {v.be(seat)} {v.say('back', 'tilbage')}."
        case TableChanged(seat=seat, changed=["order"]):
            who = v.who(seat)
            return v.say(f"{who} changed the order of play.", f"{who} ændrede rækkefølgen.")
        case TableChanged(seat=seat):
            who = v.who(seat)
            return v.say(f"{who} changed the table's rules.", f"{who} ændrede bordets regler.")
        case GameStarted():
            return v.say("The game has begun.", "Spillet er begyndt.")
        case FirstSeatDrawn(seat=seat):
            who = v.who(seat)
            return v.say(f"{who} won the draw to start.", f"{who} vandt lodtrækningen og begynder.")
        case RoundStarted(round=number):
            return v.say(f"Round {number} begins.", f"Runde {number} begynder.")
        case TurnStarted(seat=seat) if seat in v.stood_in_for:
            whom = v.whom(seat)
            return v.say(f"A bot takes the turn for {whom}.", f"En bot tager turen for {whom}.")
        case TurnStarted(seat=seat) if seat == v.viewer:
            return v.say("It is your turn.", "Det er din tur.")
        case TurnStarted(seat=seat):
            return v.say(f"It is {v.who(seat)}'s turn.", f"{v.who(seat)} har turen.")
        case TurnTimedOut(seat=seat) if seat in lost_on_time:  # That may have ended the game.
            return v.say(f"{v.who(seat)} ran out of time.", f"Tiden løb ud for {v.whom(seat)}.")
        case TurnTimedOut(seat=seat):
            return v.say(
                f"{v.who(seat)} ran out of time, so a bot played the turn.",
                f"Tiden løb ud for {v.whom(seat)}, så en bot spillede turen.",
            )
        case PlayersOut(seats=seats):
            return f"{v.who(*seats)} {v.be(*seats)} {v.say('out', 'ude')}."
        case GameFinished(result=result):
            return ending(result, v)
        case RematchCreated(seat=seat):
            return v.say(f"{v.who(seat)} asked for a rematch.", f"{v.who(seat)} bad om omkamp.")


def ran_out_of(things: Phrase, seats: Sequence[int], leading: Sequence[int], v: Voice) -> str:
    """The sentence for players who win or finish by running out of dice or cards."""
    who, have = v.who(*seats), v.have(*seats)
    if set(seats) <= set(leading):
        return v.say(
            f"{who} ran out of {things.en} first, and so {have} won.",
            f"{who} slap først af med alle {things.da} og har dermed vundet.",
        )
    return v.say(
        f"{who} {have} no {things.en} left, and {have} finished.",
        f"{who} slap af med alle {things.da} og har spillet færdig.",
    )


def ending(result: Result, v: Voice) -> str:
    how = {
        "played_out": v.say("The game is over", "Spillet er slut"),
        "stalemate": v.say("The game ended in a stalemate", "Spillet gik i hårdknude"),
        "players_left": v.say("Too few players are left", "Der er for få spillere tilbage"),
        "too_long": v.say("The game has gone on too long", "Spillet har varet for længe"),
        "nobody_came": v.say("Nobody else came to play", "Der kom ingen at spille med"),
    }[result.reason]
    if not result.losers:
        return f"{how}."
    won, lost = v.who(*result.winners), v.who_mid_sentence(*result.losers)
    return v.say(f"{how}. {won} won, and {lost} lost.", f"{how}. {won} vandt, og {lost} tabte.")
