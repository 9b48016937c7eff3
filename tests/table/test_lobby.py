import hashlib

import pytest

from meyer_sdk import (
    Forbidden,
    GameNotFound,
    InvalidRequest,
    NotFound,
    TableFull,
    TooFewPlayers,
    Unauthorized,
    WrongStatus,
)
from meyer_sdk.meyer import Lift, Roll
from tests.support.playing import kinds, play, seated, started


def test_a_new_game_is_a_lobby_with_its_creator_as_host_and_every_default_filled_in(client):
    ida = client.create_game("snyd", name="  Ida ", options={"dice": 3})
    assert ida.game.model_dump(exclude={"id", "fairness"}) == {
        "ruleset": "snyd",
        "status": "lobby",
        "version": 1,
        "options": {"dice": 3, "stairs": True, "unnamed_bids": True},
        "scripted": False,
        "settings": {
            "turn_seconds": None,
            "bot_delay_seconds": 2,
            "spectators": True,
            "reveal": True,
            "max_players": 16,
            "locked": False,
            "anyone_starts": False,
            "forfeit_after": None,
            "advice": False,
            "add_seconds": 0,
        },
        "players": [
            {
                "seat": 0,
                "name": "Ida",
                "bot": None,
                "host": True,
                "away": False,
                "left": False,
                "profile_id": None,
                "display_name": "Ida",
                "quit": False,
                "rating": None,
                "left_because": None,
            }
        ],
        "order": [0],
        "you": 0,
        "turn": None,
        "state": None,
        "legal_moves": [],
        "result": None,
        "rematch_id": None,
        "series": {
            "number": 1,
            "previous_id": None,
            "tally": [{"seat": 0, "wins": 0, "losses": 0}],
        },
        "starts_at": None,
        "rated": False,
    }


def test_a_code_is_read_as_people_type_it(client):
    codes = (client.create_game("meyer", name="Ida").game.id for _ in range(2000))
    code = next(code for code in codes if "0" in code and "1" in code)
    for typed in [
        code.lower(),
        f" {code[:4]}-{code[4:]} ",
        " ".join(code),
        code.replace("0", "O").replace("1", "l"),
        code.replace("0", "o").replace("1", "I"),
    ]:
        assert client.get_game(typed).id == code
    for wrong in [code[:7], code + "A", "UUUUUUUU", "../../v1", "Søren 🎲"]:
        with pytest.raises(GameNotFound):
            client.get_game(wrong)


def test_a_seat_number_is_never_used_again(client):
    ida, bo = seated(client)
    bo.leave()
    assert client.join_game(ida.game.id, name="Bo").seat == 2
    assert [player.seat for player in ida.refresh().players] == [0, 2]


def test_a_table_seats_sixteen_and_gives_out_sixty_four_seats_in_all(client):
    ida, *guests = seated(client, players=16)
    with pytest.raises(TableFull):
        ida.add_bot()
    guest = guests[-1]
    while guest.seat < 63:
        guest.leave()
        guest = client.join_game(ida.game.id, name="Guest")
    guest.leave()
    with pytest.raises(TableFull, match="64"):
        client.join_game(ida.game.id, name="Guest")


def test_when_the_host_leaves_the_person_in_the_lowest_seat_is_host(client):
    ida = client.create_game("meyer", name="Ida")
    ida.add_bot("easy")
    bo, _ = (client.join_game(ida.game.id, name=name) for name in ("Bo", "Eva"))
    ida.leave()
    assert [(p.seat, p.host) for p in bo.refresh().players] == [(1, False), (2, True), (3, False)]
    assert bo.start().game.status == "playing"


def test_a_lobby_with_no_person_left_ends_with_no_places(client):
    ida = client.create_game("meyer", name="Ida")
    ida.add_bot()
    ida.leave()
    result = client.get_game(ida.game.id).result
    assert (result.places, result.winners, result.losers, result.reason) == (
        [],
        [],
        [],
        "players_left",
    )


def test_only_the_host_removes_others_and_only_in_the_lobby(client):
    ida, bo, eva = seated(client, players=3)
    with pytest.raises(Forbidden):
        bo.remove_player(2)
    with pytest.raises(NotFound):
        ida.remove_player(9)
    ida.remove_player(2)
    with pytest.raises(Unauthorized):
        eva.refresh()
    ida.start()
    with pytest.raises(Forbidden):
        ida.remove_player(1)
    ida.remove_player(2)  # A repeat still succeeds.


def test_only_the_host_adds_bots_and_starts_and_not_alone(client):
    ida = client.create_game("meyer", name="Ida")
    with pytest.raises(TooFewPlayers):
        ida.start()
    bo = client.join_game(ida.game.id, name="Bo")
    for hosts_job in (bo.start, bo.add_bot):
        with pytest.raises(Forbidden):
            hosts_job()


def test_play_follows_the_order_that_the_host_gives(client):
    ida, *_ = seated(client, players=3)
    game = ida.start(order=[2, 0, 1], first_seat=0).game
    assert game.order == [standing.seat for standing in game.state.seats] == [2, 0, 1]
    ida.play(Roll())
    assert ida.play(ida.game.legal_moves[0]).game.turn.seat == 1


@pytest.mark.parametrize(
    ("start", "pointer"),
    [
        ({"order": [0]}, "/order"),
        ({"order": []}, "/order"),
        ({"order": [0, 1, 1]}, "/order"),
        ({"order": [0, 5]}, "/order"),
        ({"first_seat": 2}, "/first_seat"),
    ],
)
def test_a_start_names_only_the_seats_at_the_table_and_all_of_them(client, start, pointer):
    ida, _ = seated(client)
    with pytest.raises(InvalidRequest) as refused:
        ida.start(**start)
    assert [error.pointer for error in refused.value.errors] == [pointer]


def test_without_a_first_seat_the_lot_can_fall_on_anyone(client):
    starts = [seated(client, players=3)[0].start(seed="start") for _ in range(40)]
    assert {update.game.turn.seat for update in starts} == {0, 1, 2}
    assert kinds(starts[0]) == ["game_started", "first_seat_drawn", "round_started", "turn_started"]


def test_nobody_moves_before_the_start_or_joins_after_it(client):
    ida, _ = seated(client)
    with pytest.raises(WrongStatus):
        play(ida, Lift())
    ida.start()
    with pytest.raises(WrongStatus):
        client.join_game(ida.game.id, name="Eva")


@pytest.mark.parametrize("reveal", [True, False])
def test_the_secret_is_given_only_at_the_end_and_only_with_reveal(client, reveal):
    ida, bo = started(client, settings={"reveal": reveal})
    assert ida.game.fairness.secret is None
    bo.leave()
    secret = ida.refresh().fairness.secret
    if reveal:
        assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == bo.game.fairness.commitment
    else:
        assert secret is None


def test_names_that_could_be_mistaken_get_a_number_in_sentences_too(client):
    names = ["Ida", "IDA", "you", "Du", "Ida 2", "ida\u200b", "Søren", "SØREN"]
    host = client.create_game("meyer", name=names[0])
    guests = [client.join_game(host.game.id, name=name) for name in names[1:]]
    shown = ["Ida", "IDA 3", "you 2", "Du 2", "Ida 2", "ida\u200b 4", "Søren", "SØREN 2"]
    assert [(p.name, p.display_name) for p in host.refresh().players] == list(
        zip(names, shown, strict=True)
    )
    guests[1].leave()
    assert list(host.events())[-1].text == "you 2 left the table."
