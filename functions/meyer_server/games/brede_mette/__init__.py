"""Brede Mette: its rules, bots and words."""

from meyer_sdk.brede_mette import BredeMetteEvent, BredeMetteGame, BredeMetteOptions, DeckScript

from ..ruleset import Ruleset, lazy_expert
from .bots import add, easy, normal
from .legality import bystanders, legal_moves, window
from .memory import recall
from .moves import decide, start
from .state import State, evolve, initial, on_turn, standing
from .view import redact, view
from .words import WORDING

RULESET = Ruleset[BredeMetteOptions, State, BredeMetteEvent, BredeMetteGame](
    id="brede_mette",
    options=BredeMetteOptions,
    script=DeckScript,
    state=State,
    event=BredeMetteEvent,
    game=BredeMetteGame,
    initial=initial,
    start=start,
    decide=decide,
    evolve=evolve,
    legal_moves=legal_moves,
    on_turn=on_turn,
    standing=standing,
    view=view,
    redact=redact,
    window=window,
    bystanders=bystanders,
    join_in=add,
    bots={"easy": easy, "normal": normal},
    expert=lazy_expert(__name__),
    recall=recall,
    words=WORDING,
)
