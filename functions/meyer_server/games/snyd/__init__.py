"""Snyd: its rules, bots and words."""

from meyer_sdk.snyd import DiceScript, SnydEvent, SnydGame, SnydOptions

from ..ruleset import Ruleset, lazy_expert
from .bots import easy, normal
from .moves import decide, legal_moves, start
from .odds import odds
from .state import State, evolve, initial, on_turn, standing
from .view import recall, redact, view
from .words import WORDING

RULESET = Ruleset[SnydOptions, State, SnydEvent, SnydGame](
    id="snyd",
    options=SnydOptions,
    script=DiceScript,
    state=State,
    event=SnydEvent,
    game=SnydGame,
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
    recall=recall,
    words=WORDING,
)
