import pytest

from meyer_server.cli.main import main
from tests.support.moved import MovingWorld
from tests.support.stores import on_sqlite


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def world(db):
    return MovingWorld(db)


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


@pytest.fixture
def back_up(db, backup):
    return lambda: main(["copy", str(db), str(backup)])


@pytest.fixture
def restore(world, db, backup):
    def restore(*flags):
        world.stop()
        main(["restore", str(backup), "--db", str(db), *flags])
        world.go_on_with(on_sqlite(db))

    return restore
