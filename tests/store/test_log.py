"""The contract that both logs keep."""

from dataclasses import replace

import pytest

from meyer_server.store.log import Item


@pytest.fixture
def log(either_store):
    return either_store.log


def item(version, game_id="A", payload=bytes(range(256))):
    return Item(game_id, version, format=1, write_id=f"write {version}", payload=payload)


def test_an_unknown_game_has_nothing(log):
    assert (log.newest("A"), list(log.after("A", 0, 10))) == (None, [])


def test_the_newest_is_that_games_highest_version_by_number(log):
    for written in [*map(item, range(1, 12)), item(1, "B")]:
        assert log.append(written)
    assert (log.newest("A"), log.newest("B")) == (item(11), item(1, "B"))


@pytest.mark.parametrize(
    ("above", "limit", "versions"), [(0, 2, [1, 2]), (8, 9, [9, 10, 11]), (11, 5, []), (3, 0, [])]
)
def test_versions_are_read_in_order_up_to_a_limit(log, above, limit, versions):
    for version in range(1, 12):
        log.append(item(version))
    assert list(log.after("A", above, limit)) == [*map(item, versions)]


def test_a_version_is_written_once_and_never_changes(log):
    log.append(item(1))
    assert not log.append(replace(item(1), write_id="someone else's", payload=b"other"))
    assert log.newest("A") == item(1)


def test_a_writer_recognises_its_own_write(log):
    assert [log.append(item(1)), log.append(item(1))] == [True, True]


def test_more_than_a_megabyte_is_read_whole(log):
    items = [item(version, payload=bytes(300_000)) for version in range(1, 10)]
    for written in items:
        log.append(written)
    assert list(log.after("A", 0, 8)) == items[:8]


def test_an_item_is_rewritten_only_as_it_was_read_and_a_deleted_one_stays_deleted(log):
    for version in (1, 2, 3):
        log.append(item(version))
    clean = replace(item(1), format=2, payload=b"clean")
    assert [log.rewrite(item(1), new) for new in (clean, item(1, payload=b"late"))] == [True, False]
    log.delete("A", 2)
    assert not log.rewrite(item(2), item(2, payload=b"back"))
    assert list(log.after("A", 0, 2)) == [clean, item(3)]


def test_every_game_is_found_page_by_page(log, monkeypatch):
    monkeypatch.setattr("meyer_server.store.dynamodb._ITEMS_PER_SCAN", 2)
    monkeypatch.setattr("meyer_server.store.sqlite._IDS_PER_PAGE", 2)
    for game_id in "ABC":
        for version in (1, 2, 3):
            log.append(item(version, game_id))
    found, cursor = log.game_ids("")
    while cursor:
        more, cursor = log.game_ids(cursor)
        found += more
    assert set(found) == {"A", "B", "C"}
