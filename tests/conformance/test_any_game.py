"""What holds for every registered ruleset, over seeded random games and options."""

import random
from collections import deque
from functools import reduce
from typing import get_args

import pytest

from meyer_sdk.wire.table import MoveEvent
from meyer_server.games import RULESETS
from meyer_server.games.chance import Chance
from meyer_server.games.ruleset import Illegal
from meyer_server.table.evolve import evolve, new_table
from meyer_server.table.view import event_views
from tests.conformance.games import TABLES, games, in_play
from tests.conformance.moves import every_move
from tests.support.playing import seated

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def test_the_player_on_turn_can_always_move_and_nobody_who_is_out_can(ruleset):
    for table in (table for commits in games(ruleset) for table in in_play(commits)):
        rules, state = table.rules, table.play
        assert rules.legal_moves(state, table.turn.seat)
        out = {standing.seat for standing in rules.view(state, None).seats if standing.out}
        assert not any(rules.legal_moves(state, seat) for seat in out)


def test_games_end_by_their_own_rules_with_every_player_placed_once(ruleset):
    for players, commits in zip(TABLES, games(ruleset), strict=True):
        result = commits[-1].table.result
        assert result.reason in ("played_out", "stalemate")
        assert sorted(seat for place in result.places for seat in place) == list(range(players))


def test_legal_moves_are_exactly_those_accepted_and_the_rest_get_a_reason(ruleset):
    rng = random.Random(0)
    for commits in games(ruleset):
        tables = in_play(commits)
        lately_legal = deque(maxlen=15)
        for table in tables[:: 1 + len(tables) // 100]:
            for seat in {table.turn.seat, rng.choice(table.order)}:
                legal = table.rules.legal_moves(table.play, seat)
                lately_legal.extend(rng.sample(legal, min(len(legal), 4)))
                check_moves(table, seat, [*lately_legal, *rng.sample(every_move(), 10)])
        for table in rng.sample(tables, 2):
            check_moves(table, table.turn.seat, every_move())


def check_moves(table, seat, moves):
    listed = [repr(move) for move in table.rules.legal_moves(table.play, seat)]
    legal = set(listed)
    assert len(legal) == len(listed)
    for move in moves:
        try:
            accepted = bool(table.rules.decide(table.play, seat, move, Chance(table.source)))
        except Illegal as illegal:
            accepted, wording = False, table.rules.explain(illegal.reason)
            assert wording.en != wording.da
        assert accepted == (repr(move) in legal), (move, table.play)


def test_folding_the_events_gives_every_stored_snapshot(ruleset):
    for commits in games(ruleset):
        table = new_table(commits[0].events[0])
        for commit in commits:
            table = reduce(evolve, commit.events, table)
            assert table == commit.table


def test_a_stand_ins_moves_say_so_and_no_others_do_even_within_one_version(rig, ruleset):
    settings = {"turn_seconds": 60, "bot_delay_seconds": 0}
    ida, bo, eva, kaj = seated(rig.client, ruleset, 4, settings=settings)
    ida.add_bot()
    ida.start(first_seat=0, seed="start")
    bo.set_away()
    eva.leave()
    rng = random.Random(1)
    for _ in range(12):
        game = kaj.refresh()
        if game.turn.seat == kaj.seat:
            kaj.play(rng.choice(game.legal_moves))
        elif sum(event.type == "turn_timed_out" for event in ida.events()) < 2:
            rig.wait(60)

    told, on_turn = set(), None
    for event in ida.events():
        on_turn = event.seat if event.type == "turn_started" else on_turn
        if isinstance(event, MoveEvent):
            told.add((on_turn, event.stand_in))
            assert ("bot standing in" in event.text) == bool(event.stand_in)
    assert told == {(0, "timeout"), (1, "away"), (2, "left"), (3, None), (4, None)}


def test_every_event_has_a_sentence_in_both_languages_for_every_viewer(ruleset):
    told = set()
    for commit in (commit for commits in games(ruleset) for commit in commits[:120] + commits[-5:]):
        for viewer in (None, 0):
            english, danish = (event_views(commit, viewer, language) for language in ("en", "da"))
            for en, da in zip(english, danish, strict=True):
                told.add(en.type)
                assert en.text != da.text
                for text in (en.text, da.text):
                    assert text[0].isupper(), text
                    assert text[-1] in ".!", text
                    assert "None" not in text, text
    assert told >= {
        event.model_fields["type"].default for event in get_args(RULESETS[ruleset].event)
    }
