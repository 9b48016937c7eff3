"""Meyer: its rules, bots and words."""

from meyer_sdk.meyer import DiceScript, MeyerEvent, MeyerGame, MeyerOptions

from ..ruleset import Ruleset, lazy_expert
from .bots import easy, normal
from .moves import decide, legal_moves, start
from .odds import odds
from .state import State, evolve, initial, on_turn, standing
from .view import redact, view
from .words import WORDING

RULESET = Ruleset[MeyerOptions, State, MeyerEvent, MeyerGame](
    id="meyer",
    options=MeyerOptions,
    script=DiceScript,
    state=State,
    event=MeyerEvent,
    game=MeyerGame,
    initial=initial,
    start=start,
    decide=decide,
    evolve=evolve,
    legal_moves=legal_moves,
    on_turn=on_turn,
    standing=standing,
    view=view,
    redact=redact,
    odds=odds,
    bots={"easy": easy, "normal": normal},
    expert=lazy_expert(__name__),
    words=WORDING,
)
