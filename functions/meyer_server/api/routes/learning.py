"""Routes that teach a game: its guide, and labels for the legal moves."""

from meyer_sdk import Choices, Guide

from ...games.lesson import lesson_for
from ...referee.identity import authenticate
from ...table.lobby_changes import check_options
from ...table.view import choices_view
from ...texts.voice import Voice
from ..inputs import OptionChanges, with_own_options_validated
from ..operation import Answer, Routes
from ..request import Request

routes = Routes()


@routes.add("GET", "/v1/rulesets/{ruleset}/guide", refusals=("not_found",))
def get_guide(request: Request, query: OptionChanges) -> Answer[Guide]:
    """Explain a game

    How to play under the options in the query, in a minute's reading, with what each type of move
    does and what it risks. An option that is left out has its default, and one of another game is
    refused.
    """
    rules = request.rules
    given = with_own_options_validated(rules, query, from_text=True)
    check_options(rules, given, within="")
    lesson, options = lesson_for(rules.id), rules.options.model_validate(given)
    voice = Voice(request.language, viewer=None, names={})
    return Answer(
        Guide(sections=[*lesson.sections(options, voice)], moves=[*lesson.moves(options, voice)])
    )


@routes.add("GET", "/v1/games/{id}/choices", caller="player")
def get_choices(request: Request) -> Answer[Choices]:
    """Put the legal moves in words

    A label for each legal move, and for each other card in the hand the reason why it cannot be
    played now, on turn or off.
    """
    table, _ = request.read_game()
    return Answer(choices_view(table, authenticate(table, request.token), request.language))
