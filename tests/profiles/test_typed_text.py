"""Codes and pools' names are read as people type and paste them."""

import json

import pytest

from meyer_server.matching.pool import Pool
from meyer_server.referee.identity import digest
from meyer_server.texts.typed import read_pool_name

AROUND = ["{}.", '"{}"', "“{}”", "»{}«", "'{}',", "({})", "*{}*", "`{}`", "#{}", "{}…", "{} 🎲\r\n"]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
TYPINGS = [
    *(around.format for around in AROUND),
    lambda code: f"{code[:4]}.{code[4:]}".lower(),
    lambda code: f"{code[:4]}_{code[4:]}",
    lambda code: f"{code[:4]}ー{code[4:]}".translate(FULL_WIDTH),
]


@pytest.mark.parametrize("typed", TYPINGS, ids=lambda typed: typed("K7QF2MXD"))
def test_a_code_is_read_without_what_is_around_it(world, ida, typed):
    code = ida.create().game.id
    assert world.client.join_game(typed(code), name="Bo").game.id == code
    assert world.rig.open_socket("spectator", game_id=typed(code))[0]["game"]["id"] == code
    link_code = ida.ask("POST", "/me/link-codes")["code"]
    assert world.nobody.session("/sessions", {"code": typed(link_code)}).id == ida.id


@pytest.mark.parametrize("extra", ["A", "æ", "7"])
def test_a_letter_or_digit_too_many_is_another_code(world, ida, extra):
    assert ida.refused("GET", f"/games/{ida.create().game.id}{extra}") == (404, "game_not_found")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Klub", "Klub\u200b"),
        ("Klub", "\ufeff\u202aKl\u00adub\u202c\n"),
        ("Klub 7", "Klub \u200b\u00a07"),
        ("Blå", "Bla\u200d\u030a"),
        ("Klub ❤", "Klub ❤\ufe0f"),
        *(("Ida's", f"Ida{mark}s") for mark in "\u2019\u2018\u02bc\u00b4`"),
        ('Klub "21"', "Klub “21”"),
    ],
)
def test_pools_that_read_alike_are_one(ida, bo, one, other):
    assert ida.quick(pool=one).game.id == bo.quick(pool=other).game.id


@pytest.mark.parametrize("other", ["klub 7", "Klub7", "Klub 7."])
def test_pools_that_read_differently_are_two(ida, bo, other):
    assert ida.quick(pool="Klub 7").game.id != bo.quick(pool=other).game.id


@pytest.mark.parametrize("blank", ["", "  ", "\u200b", "\u3164"])
def test_an_empty_pool_is_no_pool(ida, bo, blank):
    first, second = ida.quick(pool=blank), bo.quick()
    assert (first.game.id, second.game.rated) == (second.game.id, True)


@pytest.mark.parametrize("name", [None, "Klub", "Ida's blå klub, 2. sal 🎲"])
def test_an_ordinary_pool_has_the_id_that_release_1_1_gave_it(name):
    then = digest(json.dumps(["app", "meyer", 2, True, name]))
    assert Pool("app", "meyer", 2, True, read_pool_name(name or "")).id == then
