"""Meyer as it is played in a bar: until the first is out, who buys the round."""

import random

import pytest

from meyer_sdk import VerificationFailed, verify
from meyer_sdk.events import RoundStarted
from meyer_sdk.meyer import Call, Lift, Roll
from meyer_server.arena import arena
from tests.games.scripted import dice_game
from tests.promises.releases import RELEASES, lines, sqlite_copy
from tests.support.playing import kinds, play, play_out, started
from tests.support.rig import Rig
from tests.support.stores import on_sqlite

BAR = {"until": "first_is_out"}


def doubts_the_truth(caller, lifter):
    play(caller, Roll(), Call(value=53))
    return play(lifter, Lift())


def test_the_game_ends_with_the_first_who_is_out_and_the_others_are_placed_by_their_lives(client):
    ida, bo, eva, kaj = dice_game(client, "meyer", "53 53 53", players=4, lives=2, **BAR)
    doubts_the_truth(ida, bo)
    assert doubts_the_truth(bo, eva).game.status == "playing"
    play(eva, Roll(), Call(value=66))
    update = play(kaj, Lift())
    result = update.game.result
    assert (result.places, result.winners, result.losers) == ([[0, 3], [1], [2]], [0, 3], [2])
    assert kinds(update) == ["cup_lifted", "life_lost", "players_out", "game_finished"]
    assert (result.reason, update.events[2].text) == (
        "played_out",
        "Eva is out, and buys the round.",
    )
    assert list(eva.events())[-2].text == "You are out, and buy the round."


def test_those_in_play_share_a_place_if_the_game_ends_early(client):
    ida, bo, eva = dice_game(client, "meyer", "53", players=3, lives=2, **BAR)
    doubts_the_truth(ida, bo)
    eva.leave()
    assert ida.refresh().status == "playing"
    bo.leave()
    assert ida.refresh().result.places == [[0], [1], [2]]


@pytest.mark.parametrize(("language", "words"), [("en", "buys the round"), ("da", "en omgang")])
def test_the_guide_says_how_the_game_ends(server, language, words):
    def how_to_win(**options):
        return server.client(language=language).guide("meyer", options).sections[0].text

    assert words in how_to_win(**BAR)
    assert words not in how_to_win()


def test_such_a_game_verifies_but_not_with_a_round_after_the_end(client):
    seats = started(client, players=4, options={"lives": 2, **BAR})
    game = play_out(seats, random.Random(1))
    *events, end = seats[0].events(reveal=True)
    verify(seats[0].refresh(), [*events, end])
    one_more = RoundStarted(round=99, seat=game.result.winners[0], version=end.version)
    with pytest.raises(VerificationFailed, match="first was out"):
        verify(seats[0].game, [*events, one_more, end])


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_bots_play_it_to_its_end(level):
    score = arena(level, "meyer", players=4, games=20, options={"lives": 2, **BAR})
    assert (score.games, score.stalemates) == (20, 0)


def test_between_two_it_is_the_solved_game(client):
    ida, _ = started(client, options=BAR, settings={"advice": True})
    assert ida.advice().exact


def test_a_lobby_that_an_earlier_release_stored_can_be_changed_to_it(tmp_path):
    rig, release = Rig(on_sqlite(sqlite_copy(RELEASES[0], tmp_path))), RELEASES[0]
    hosts = (rig.client.resume(one["game_id"], one["tokens"][0]) for one in lines(release, "seats"))
    host = next(one for one in hosts if (one.game.ruleset, one.game.status) == ("meyer", "lobby"))
    assert host.game.options.until == "one_is_left"
    assert host.change_table(options=BAR).game.options.until == "first_is_out"
