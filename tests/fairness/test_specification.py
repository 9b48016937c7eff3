"""docs/fairness.md is enough to work out the test vectors, and every real game."""

import json
from collections import Counter

import pytest

from meyer_sdk.wire import derivation
from meyer_sdk.wire.cards import DECK
from tests.fairness import reference
from tests.fairness.records import GAMES
from tests.support.docs import ROOT, blocks

VECTORS = json.loads(blocks(ROOT / "docs/fairness.md", "json")[0])


def test_the_commitment_and_the_seed_digest_are_the_vectors():
    secret, digest = VECTORS["secret"], derivation.NO_SEEDS
    for seed in VECTORS["seeds"]:
        digest = derivation.mix(digest, seed)

    assert reference.commitment(secret) == derivation.commitment_to(secret) == VECTORS["commitment"]
    assert reference.seed_digest(VECTORS["seeds"]) == digest == VECTORS["seed_digest"]


@pytest.mark.parametrize("vector", VECTORS["streams"], ids=lambda vector: vector["purpose"])
def test_both_implementations_give_each_stream_of_the_vectors(vector):
    name = VECTORS["secret"], VECTORS["seed_digest"], *map(vector.get, ["purpose", "seat", "index"])
    second, first = reference.Stream(*name), derivation.Stream(*name)

    assert second.block(0).hex() == vector["block_0"]
    match vector:
        case {"order": order, "first_seat": seat}:
            assert second.lot(order) == first.choice(order) == seat
        case {"deck": deck}:
            assert second.shuffle() == first.shuffled(DECK) == deck
        case _:
            dice = vector["dice"]
            assert second.dice(len(dice)) == first.dice(len(dice)) == dice


@pytest.mark.parametrize(("ruleset", "end"), GAMES)
def test_the_second_implementation_gives_the_dice_and_cards_of_a_real_game(records, ruleset, end):
    game, events = records[ruleset, end]
    secret = game.fairness.secret
    digest = reference.seed_digest(e.seed for e in events if hasattr(e, "seed"))
    had, stock = Counter(), []

    def stream(purpose, seat=0):
        had[purpose, seat] += 1
        return reference.Stream(secret, digest, purpose, seat, had[purpose, seat] - 1)

    assert reference.commitment(secret) == game.fairness.commitment
    for event in events:
        match event.type:
            case "game_started":
                assert event.seed_digest == digest
            case "dice_rolled":
                assert event.dice == stream("throw", event.seat).dice(2)
            case "hand_rolled":
                assert event.dice == stream("throw", event.seat).dice(event.count)
            case "opening_rolled":
                assert event.dice == stream("opening", event.seat).dice(game.options.dice)
            case "first_seat_drawn":
                assert event.seat == stream("lot").lot(game.order)
            case "deck_shuffled":
                stock = stream("shuffle").shuffle()
                assert event.deck == stock
            case "cards_dealt" | "cards_drawn":
                assert event.cards == [stock.pop(0) for _ in range(event.count)]
            case "trump_turned":
                stock.append(stock.pop(0))
                assert event.card == stock[-1]

    assert {purpose for purpose, _ in had} == {
        "meyer": {"lot", "throw"},
        "snyd": {"opening", "throw"},
        "brede_mette": {"lot", "shuffle"},
    }[ruleset]


@pytest.mark.parametrize("bound", [0, 257])
def test_a_bound_that_one_byte_cannot_serve_is_refused(bound):
    with pytest.raises(ValueError, match="from 1 to 256"):
        derivation.Stream(VECTORS["secret"], derivation.NO_SEEDS, "lot").below(bound)
