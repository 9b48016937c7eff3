"""Two games may each have an option of the same name, with different values allowed."""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from typing import Annotated

import httpx
import pytest

from meyer_sdk.snyd import SnydOptions
from meyer_sdk.wire.base import OpenRange
from meyer_server.games import RULESETS
from meyer_server.games.snyd import guide


class DudoOptions(SnydOptions):
    dice: Annotated[int, OpenRange(5, 9)] = 5


def register_dudo():
    RULESETS["dudo"] = replace(RULESETS["snyd"], id="dudo", options=DudoOptions)
    sys.modules["meyer_server.games.dudo.guide"] = guide


def send(route, ruleset, dice):
    # Imported here, since the API builds its models from the rulesets that are registered by then.
    from meyer_server.testing import InProcessServer

    with InProcessServer() as server:
        http = httpx.Client(base_url=server.base_url, transport=server.transport)
        if route == "guide":
            return http.get(f"/v1/rulesets/{ruleset}/guide", params={"dice": dice}).json()
        seat = http.post("/v1/games", json={"ruleset": ruleset, "name": "Ida"}).json()
        return http.patch(
            f"/v1/games/{seat['game']['id']}",
            headers={"Authorization": f"Bearer {seat['token']}"},
            json={"expected_version": 1, "options": {"dice": dice}},
        ).json()


@pytest.fixture(scope="module")
def ask():
    with ProcessPoolExecutor(1, get_context("spawn"), initializer=register_dudo) as process:
        yield lambda *request: process.submit(send, *request).result()


@pytest.mark.parametrize(("ruleset", "dice"), [("snyd", 2), ("dudo", 9)])
def test_a_value_in_the_games_own_range_is_accepted(ask, ruleset, dice):
    assert ask("lobby", ruleset, dice)["game"]["options"]["dice"] == dice
    assert f"starts with {dice} dice" in ask("guide", ruleset, dice)["sections"][0]["text"]


@pytest.mark.parametrize(("route", "pointer"), [("lobby", "/options/dice"), ("guide", "/dice")])
@pytest.mark.parametrize(
    ("ruleset", "dice", "detail"),
    [
        ("snyd", 9, "Must be from 1 to 6."),
        ("dudo", 2, "Must be from 5 to 9."),
        ("snyd", "many", "Must be a whole number."),
        ("meyer", 5, "Belongs to another game."),
    ],
)
def test_any_other_value_is_refused(ask, route, pointer, ruleset, dice, detail):
    assert ask(route, ruleset, dice).get("errors") == [{"pointer": pointer, "detail": detail}]
