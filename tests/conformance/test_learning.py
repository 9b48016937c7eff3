"""Every registered ruleset can be learned from its guide and its choices."""

import random
from typing import get_args

import pytest

from meyer_sdk import UnknownMove
from meyer_server.games import RULESETS
from meyer_server.games.chance import Chance
from meyer_server.games.ruleset import Illegal
from meyer_server.table.view import choices_view, game_view
from tests.conformance.games import games, in_play, option_values, random_options
from tests.conformance.moves import every_move

LANGUAGES = ("en", "da")
WORDS_A_MINUTE = 240
BUTTON_LETTERS = 24

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def positions(ruleset, a_game=25):
    """Lobbies, play and endings, each for the seat on turn and for another."""
    rng = random.Random(0)
    for commits in games(ruleset):
        for commit in [*commits[:: 1 + len(commits) // a_game], commits[-1]]:
            table = commit.table
            for seat in {table.turn.seat if table.turn else 0, rng.choice(table.order)}:
                yield table, seat


def cards_of(move):
    return getattr(move, "cards", [move.card] if hasattr(move, "card") else [])


def test_the_choices_are_the_legal_moves_each_with_a_short_label_of_its_own(ruleset):
    for table, seat in positions(ruleset):
        for language in LANGUAGES:
            choices = choices_view(table, seat, language).choices
            assert [choice.move for choice in choices] == game_view(table, seat).legal_moves
            labels = {choice.label for choice in choices}
            assert len(labels) == len(choices)
            assert all(0 < len(label) <= BUTTON_LETTERS for label in labels), labels


def test_every_other_card_in_the_hand_has_a_reason_in_both_languages(ruleset):
    for table, seat in positions(ruleset):
        game = game_view(table, seat)
        playable = {card for move in game.legal_moves for card in cards_of(move)}
        others = [card for card in getattr(game.state, "hand", []) if card not in playable]
        english, danish = (choices_view(table, seat, language).blocked for language in LANGUAGES)
        assert [blocked.card for blocked in english] == others
        for en, da in zip(english, danish, strict=True):
            assert (en.card, en.reason) == (da.card, da.reason)
            assert en.detail != da.detail


def test_a_cards_reason_is_one_that_the_referee_gives_for_playing_it(ruleset):
    by_card = {}
    for move in every_move():
        if len(cards_of(move)) == 1:
            by_card.setdefault(cards_of(move)[0], []).append(move)

    def refusals(table, seat, card):
        for move in by_card[card]:
            with pytest.raises(Illegal) as refused:
                table.rules.decide(table.play, seat, move, Chance(table.source))
            yield refused.value.reason

    for table, seat in positions(ruleset):
        for blocked in choices_view(table, seat, "en").blocked:
            true = refusals(table, seat, blocked.card) if table.turn else ["game_over"]
            assert blocked.reason in true, (blocked, table.play)


def test_the_guide_helps_with_every_move_that_comes_up_and_knows_every_type(client, ruleset):
    explained = set()
    for commits in games(ruleset):
        tables = in_play(commits)
        helped = {move.type for move in client.guide(ruleset, tables[0].config.options).moves}
        assert helped >= {m.type for t in tables for m in t.rules.legal_moves(t.play, t.turn.seat)}
        explained |= helped
    [union] = get_args(RULESETS[ruleset].game.model_fields["legal_moves"].annotation)
    models = set(get_args(get_args(union)[0])) - {UnknownMove}
    assert explained == {model.model_fields["type"].default for model in models}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_value_of_each_option_gives_other_rules_to_read(server, ruleset, language):
    client = server.client(language=language)
    around = random_options(client, ruleset, random.Random(1))
    for name, values in option_values(client, ruleset).items():
        texts = {repr(client.guide(ruleset, around | {name: value}).sections) for value in values}
        assert len(texts) == len(values), name


def test_the_guide_reads_in_a_minute_in_either_language(server, ruleset):
    clients = [server.client(language=language) for language in LANGUAGES]
    for seed in range(20):
        options = random_options(clients[0], ruleset, random.Random(seed))
        english, danish = (client.guide(ruleset, options) for client in clients)
        for guide in (english, danish):
            assert sum(len(section.text.split()) for section in guide.sections) <= WORDS_A_MINUTE
        for en, da in zip(english.sections, danish.sections, strict=True):
            assert en.title != da.title
            assert en.text != da.text
        for en, da in zip(english.moves, danish.moves, strict=True):
            assert en.label != da.label
            assert en.help != da.help
