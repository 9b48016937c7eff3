import json
from functools import partial

import pytest

from meyer_server.local.gateway import queue_event, stream_event
from meyer_server.stats import leaderboard
from tests.support.interleaving import overtaken
from tests.support.skills import NEW, by_openskill

WON, LOST = by_openskill(NEW, NEW)


def points(skill):
    return round(60 * skill[0])


def beat(winner, loser, **ask):
    seat = winner.quick(**ask)
    loser.quick(**ask).leave()
    return seat


def test_a_rated_game_moves_both_ratings_and_the_next_table_shows_them(ida, bo):
    assert ida.rating() == (None, 0)
    assert [player.rating for player in beat(ida, bo).refresh().players] == [None, None]
    assert (ida.rating(), bo.rating()) == ((points(WON), 1), (points(LOST), 1))
    changes = [
        p.ask("GET", "/me/games?finished=true")["games"][0]["rating_change"] for p in (ida, bo)
    ]
    assert changes == [points(WON) - 1500, points(LOST) - 1500]

    seat = beat(bo, ida)
    assert [player.rating for player in seat.refresh().players] == [points(LOST), points(WON)]
    assert (bo.rating()[0], ida.rating()[0]) == tuple(map(points, by_openskill(LOST, WON)))
    assert ida.rating("snyd") == (None, 0)


def test_only_the_peoples_places_among_each_other_count_and_no_pools_game(world, ida, bo):
    beat(ida, bo, pool="club")
    first, second = (person.quick(players=4) for person in (ida, bo))
    world.rig.wait(20)
    second.leave()
    first.leave()  # Only bots stayed longer, so there is nobody to lose points to.
    assert first.game.id == second.game.id
    assert (ida.rating(), bo.rating()) == ((1500, 1), (points(LOST), 1))
    assert ida.stats == {"meyer": (2, 1, 1)}


@pytest.mark.parametrize("way_out", ["leave", "leave and erase", "stall", "erase the profile"])
def test_whichever_way_a_loser_gets_out_it_is_a_loss_and_the_others_win_counts(
    world, ida, bo, way_out
):
    winner, loser = ida.quick(ruleset="snyd"), bo.quick(ruleset="snyd")
    if way_out == "stall":
        while turn := winner.refresh().turn:
            if turn.seat == winner.seat:
                winner.play(winner.game.legal_moves[0])
            else:
                world.rig.wait(30)
        assert sum(event.type == "turn_timed_out" for event in winner.events()) == 3
    elif way_out == "erase the profile":
        bo.ask("DELETE", "/me")
    else:
        world.rig.send(loser, "DELETE", f"/players/1?erase={'erase' in way_out}")
    assert (ida.rating("snyd"), winner.refresh().players[1].quit) == ((points(WON), 1), True)
    if way_out != "erase the profile":
        assert bo.rating("snyd") == (points(LOST), 1)


@pytest.mark.parametrize("settled", ["at once", "after the end"])
def test_each_quitter_loses_to_those_who_stayed_longer_and_beats_nobody(world, settled):
    people = [world.profile(name) for name in ("Ida", "Bo", "Eva", "Kaj")]
    seats = [person.quick(players=4) for person in people]
    if settled == "after the end":
        world.rig.stop_following()
    for seat in seats[:3]:
        seat.leave()
    world.rig.catch_up()
    assert [person.stats["meyer"] for person in people] == [(1, 0, 1)] * 3 + [(1, 1, 0)]
    assert [person.rating()[0] for person in people] == [points(LOST)] * 3 + [points(WON)]


def test_an_end_that_is_delivered_twice_counts_once(world, ida, bo):
    item = world.rig.ledger.log.newest(beat(ida, bo).game.id)
    world.rig.followers.fanout(stream_event(item))
    assert ida.rating() == (points(WON), 1)


def test_two_games_that_are_settled_together_each_count_from_the_rating_as_it_then_stands(
    either_world,
):
    ida, bo, eva = (either_world.profile(name) for name in ("Ida", "Bo", "Eva"))
    rig = either_world.rig
    rig.stop_following()
    games = [beat(ida, other).game.id for other in (bo, eva)]
    first, second = (queue_event(json.dumps({"game_id": game_id})) for game_id in games)
    with overtaken(either_world.stores, by=lambda: rig.followers.summaries(second), before="write"):
        rig.followers.summaries(first)
    assert ida.rating() == (points(by_openskill(WON, NEW)[0]), 2)


def test_a_rating_that_arrives_after_its_profile_was_erased_brings_nothing_back(either_world):
    world = either_world
    ida, bo = world.profile("Ingeborg"), world.profile("Bo")
    ida.quick()
    loser = bo.quick()
    with overtaken(world.stores, by=partial(ida.ask, "DELETE", "/me"), before="write"):
        loser.leave()
    world.rig.wait(0)
    assert sum("Ingeborg" in item or ida.id in item for item in world.stored()) == 1


def board(profile, ruleset="meyer"):
    entries = profile.ask("GET", f"/leaderboards/{ruleset}")["entries"]
    return [(entry["rank"], entry["name"]) for entry in entries]


def test_the_leaderboard_ranks_those_with_ten_rated_games_and_follows_their_profiles(
    world, ida, bo
):
    eva, kaj = world.profile("Eva"), world.profile("Kaj")
    for _ in range(9):
        beat(ida, bo)
        beat(eva, kaj)
    assert board(ida) == []
    beat(ida, bo)
    beat(eva, kaj)
    assert sorted(board(ida)) == [(1, "Eva"), (1, "Ida"), (3, "Bo"), (3, "Kaj")]

    beat(ida, bo)
    ida.ask("PATCH", "/me", {"name": "Ida K"})
    assert board(ida) == [(1, "Ida K"), (2, "Eva"), (3, "Kaj"), (4, "Bo")]
    world.backend.ask("PATCH", f"/app/profiles/{ida.id}", {"banned": True})
    eva.ask("DELETE", "/me")
    assert board(bo) == [(1, "Kaj"), (2, "Bo")]
    assert sum(eva.id in item for item in world.stored()) == 1
    assert board(bo, "snyd") == board(world.outsider.session("/profiles", {"name": "Spy"})) == []
    assert bo.refused("GET", "/leaderboards/ludo") == (404, "not_found")


def test_a_leaderboard_is_one_query_for_the_best_hundred(world, ida, monkeypatch):
    monkeypatch.setattr(leaderboard, "MIN_RATED_GAMES", 1)
    for number in range(51):
        beat(world.profile(f"Winner {number}"), world.profile(f"Loser {number}"))
    world.stores.calls.clear()
    assert [rank for rank, _ in board(ida)] == [1] * 51 + [52] * 49
    assert world.stores.calls == ["get_many", "range"]  # The profile, and the list.
