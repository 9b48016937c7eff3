"""Two games that differ only in what a viewer may not know must look the same to that viewer."""

import random
import re
import uuid
from dataclasses import replace
from itertools import islice

import pytest

from meyer_sdk import BlockedCard
from meyer_server.games import RULESETS
from meyer_server.games.lesson import lesson_for
from meyer_server.games.ruleset import Illegal, Reason, Strategy
from tests.conformance.games import anyones_move, random_options
from tests.conformance.hidden import REDRAW
from tests.conformance.moves import every_move
from tests.support.rig import Rig

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


class Twin:
    """One of two games. Their secrets differ too, but not their ids or tokens."""

    def __init__(self, secret, table, players, viewer):
        self.rig, self.sent = Rig(seed=secret), []
        host = self._sit("/v1/games", table, 0)
        self.id = host["game"]["id"]
        self.path = f"/v1/games/{self.id}"
        guests = [self._sit(f"{self.path}/players", {}, seat) for seat in range(1, players)]
        self.tokens = {None: None} | {seat["seat"]: seat["token"] for seat in [host, *guests]}
        self.viewer = viewer
        self.pushed = self.rig.open_socket("viewer", game_id=self.id, token=self.tokens[viewer])
        self.request(0, "POST", "/start", {"first_seat": 0})

    def _sit(self, path, body, seat):
        key = {"Idempotency-Key": str(uuid.UUID(int=seat, version=4))}
        return self.rig.http.post(path, json={**body, "name": f"P{seat}"}, headers=key).json()

    @property
    def table(self):
        return self.rig.ledger.newest(self.id)

    @property
    def states(self):
        return [commit.table.play for commit in self.rig.commits(self.id)]

    def request(self, seat, method, path, body=None, language="en"):
        # Compressed, an answer's length would differ with its random commitment and request id.
        headers = {"Accept-Language": language, "Accept-Encoding": "identity"}
        if seat is not None:
            headers["Authorization"] = f"Bearer {self.tokens[seat]}"
        response = self.rig.http.request(method, self.path + path, json=body, headers=headers)
        if seat == self.viewer:
            self.sent.append(f"{response.status_code} {response.headers} {response.text}")

    def move(self, seat, move, version=None):
        body = {"move": move.model_dump(), "expected_version": version or self.table.version}
        self.request(seat, "POST", "/moves", body)

    def all_that_the_viewer_is_sent(self, illegal_moves):
        for move in illegal_moves:
            self.move(self.viewer, move)
        self.move(self.viewer, illegal_moves[0], version=1)
        old_versions = [f"/versions/{version}" for version in range(1, self.table.version + 1)]
        pages = [f"/events?after={after}&limit=10" for after in range(0, self.table.version, 10)]
        for path in [
            "",
            "/odds",
            "/advice",
            "/events?reveal=true",
            *(f"{page}&public=true" for page in pages),
            *old_versions,
        ]:
            self.request(self.viewer, "GET", path)
        for version in range(1, self.table.version + 1):
            self.request(self.viewer, "GET", f"/advice?version={version}")
        if self.viewer is not None and self.table.play:
            self.sent.append(repr(self.table.rules.recall(self.table.play, self.viewer)))
        for language in ("en", "da"):
            for page in pages:
                self.request(self.viewer, "GET", page, language=language)
            self.request(self.viewer, "GET", "/choices", language=language)
        charter = self.table.config
        self.sent.append(repr(self.rig.client.guide(charter.ruleset, charter.options)))
        unmasked = [*self.sent, *map(str, self.pushed)]
        # The ETag is a digest of the view, and so of its commitment.
        by_chance = r"""(commitment|request_id|etag)['"]: ?['"]+[\w-]+"""
        return [re.sub(by_chance, "", text) for text in unmasked]


def twins(ruleset, players, viewer, rng, until_the_turn_of):
    redraw = REDRAW[ruleset]
    table = {"ruleset": ruleset, "options": random_options(Rig().client, ruleset, rng)}
    table["settings"] = {"reveal": False, "advice": True}
    real = Twin(1, {**table, "script": redraw([], viewer, rng)}, players, viewer)
    moves = []
    for _ in range(24 if until_the_turn_of else rng.randrange(1, 25)):
        now = real.table
        if not now.turn or now.turn.seat == until_the_turn_of:
            break
        moves.append(anyones_move(now, rng))
        real.move(*moves[-1])

    events = [event for commit in real.rig.commits(real.id) for event in commit.events]
    twin = Twin(2, {**table, "script": redraw(events, viewer, rng)}, players, viewer)
    for move in moves:
        twin.move(*move)
    return real, twin


def twins_look_alike(ruleset, players, viewer, rng, until_the_turn_of=None):
    # A game can hide nothing, as Snyd's does once it is over. Such twins could show no leak.
    pairs = (twins(ruleset, players, viewer, rng, until_the_turn_of) for _ in range(20))
    real, twin = next(pair for pair in pairs if pair[0].states != pair[1].states)

    state = real.table.play
    legal = [] if viewer is None else RULESETS[ruleset].legal_moves(state, viewer)
    illegal = [
        move for move in _one_of_each_type(rng) + rng.sample(every_move(), 10) if move not in legal
    ]
    return real.all_that_the_viewer_is_sent(illegal) == twin.all_that_the_viewer_is_sent(illegal)


def _one_of_each_type(rng):
    return list({move.type: move for move in rng.sample(every_move(), len(every_move()))}.values())


def trials(ruleset):
    # A viewer on turn is told the most, and a random game seldom stops there.
    yield twins_look_alike(ruleset, 2, 1, random.Random(12), until_the_turn_of=1)
    for seed, players in enumerate([2, 2, 2, 3, 3, 3, 2, 2, 4, 5, 8, 16]):
        rng = random.Random(seed)
        viewer = None if seed % 3 == 2 else rng.randrange(players)
        yield twins_look_alike(ruleset, players, viewer, rng)


@pytest.mark.parametrize("most", [5, pytest.param(None, id="all", marks=pytest.mark.slow)])
def test_what_a_viewer_may_not_know_changes_nothing_that_they_are_sent(ruleset, most):
    assert all(islice(trials(ruleset), most))


def _events_are_not_redacted(rules):
    return {"redact": lambda event, viewer: event}


def _the_view_is_the_neighbours(rules):
    return {"view": lambda state, viewer: rules.view(state, 1 if viewer == 0 else 0)}


def _an_error_hints_at_what_is_hidden(rules):
    def decide(state, seat, move, chance):
        try:
            return rules.decide(state, seat, move, chance)
        except Illegal:
            raise Illegal(random.Random(repr((state, move))).choice(list(Reason))) from None

    return {"decide": decide}


def _the_expert_peeks(rules):
    def expert(game, whole_state):
        return Strategy([(game.legal_moves[0], random.Random(repr(whole_state)).random())])

    return {"recall": lambda state, seat: state, "expert": expert}


@pytest.mark.parametrize(
    "leak",
    [
        _events_are_not_redacted,
        _the_view_is_the_neighbours,
        _an_error_hints_at_what_is_hidden,
        _the_expert_peeks,
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, ruleset, leak):
    monkeypatch.setitem(RULESETS, ruleset, replace(RULESETS[ruleset], **leak(RULESETS[ruleset])))
    assert not all(trials(ruleset))


def test_a_leak_in_why_a_card_is_blocked_is_caught(monkeypatch, ruleset):
    def blocked(game, state, v):
        hint = f"Not now. ({random.Random(repr(state)).random()})"
        return [BlockedCard(card="QD", reason="not_on_turn", detail=hint)]

    leaky = replace(lesson_for(ruleset), blocked=blocked)
    monkeypatch.setattr(f"meyer_server.games.{ruleset}.guide.LESSON", leaky)
    assert not all(trials(ruleset))
