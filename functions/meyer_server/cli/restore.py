"""`meyer-server restore`: going back to a copy, without undoing what protects the players."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from os import environ
from pathlib import Path
from typing import Final

from ..apps import App, OnlyApp
from ..copying.backlog import drop_what_was_sent
from ..copying.reapplying import reapply
from ..local.own_app import LOCAL_APP, stored_app
from ..local.runtime import LocalRuntime
from ..notifications.keys import PUBLIC_KEY
from ..referee.ledger import Ledger, system_time
from ..store.records import Records
from ..store.sqlite import SqliteLog
from ..store.sqlite_checks import UnusableFile, inspect
from ..store.sqlite_file import SqliteFile
from ..store.sqlite_locks import InUse, sole_use
from ..store.sqlite_rows import SqliteRows
from ..store.sqlite_snapshot import write_snapshot
from ..telemetry import Telemetry, json_logger
from . import files
from .dialogue import Progress, confirm, tell
from .failure import CommandFailed

_WHAT_COMES_BACK: Final = (
    "So nothing that happened after the backup can be applied again. Erased profiles and names "
    "and deleted games come back, bans and blocks are gone, and signed-out phones work again."
)


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("backup", type=Path, metavar="BACKUP", help="a file that `copy` has made")
    default = environ.get("MEYER_DB") or "meyer.db"
    add("--db", type=Path, default=default, metavar="FILE", help="default: %(default)s")
    add("--yes", action="store_true", help="go on without asking, though FILE is lost")
    parser.set_defaults(run=run)


def run(flags: Namespace) -> None:
    with files.file_errors():
        db = flags.db.resolve()
        if flags.backup.resolve() == db:
            raise CommandFailed("BACKUP and --db are the same file.")
        files.check_source(flags.backup)
        try:
            with sole_use(db):
                _restore(flags.backup, db, flags.yes)
        except InUse as error:
            raise CommandFailed(f"{error}. Stop it first.") from error


def _restore(backup: Path, db: Path, yes: bool) -> None:
    if trouble := _why_lost(db):
        confirm(f"{trouble}.\n{_WHAT_COMES_BACK}", yes=yes)
    files.remove(part := files.unfinished(db))
    try:
        write_snapshot(backup, part, Progress().share)
        with closing(SqliteFile(part)) as file, closing(SqliteFile(None if trouble else db)) as now:
            if not trouble and _app(file).id != _app(now).id:
                raise CommandFailed(f"{backup} is a copy of another app than {db}.")
            if not trouble and _was_begun_anew(file, now):
                trouble = f"{db} was begun anew, and is not the file that {backup} is a copy of"
                confirm(f"{trouble}.\n{_WHAT_COMES_BACK}", yes=yes)
            _bring_up_to_date(file, now, is_lost=bool(trouble))
    except BaseException:
        files.remove(part)
        raise
    _set_aside(db)
    files.put_in_place(db)
    tell(f"{db} is now as {backup} was.")


def _why_lost(db: Path) -> str | None:
    if not db.exists() or not db.stat().st_size:
        return f"There is no {db}, or it is empty"
    try:
        inspect(db)
    except UnusableFile as error:
        return str(error)
    return None


def _was_begun_anew(backup: SqliteFile, present: SqliteFile) -> bool:
    """A server that finds no file makes one, with a push key of its own. A key never changes."""
    then, now = (_records(file).get(PUBLIC_KEY.key(_app(file).id)) for file in (backup, present))
    return None not in (then, now) and then != now


def _bring_up_to_date(file: SqliteFile, present: SqliteFile, *, is_lost: bool) -> None:
    drop_what_was_sent(file, present)
    if not is_lost:
        tell("Applying later erasures, bans, blocks and sign-outs.")
        _runtime(present).catch_up()  # An erasure that it had only begun has no tombstone yet.
        reapply(_records(present), _records(file))
    runtime = _runtime(file)
    runtime.functions.jobs.sweep()
    runtime.catch_up()


def _set_aside(db: Path) -> None:
    kept = f"{db}.before-{system_time():%Y%m%d-%H%M%S-%f}"
    for ending in (*files.COMPANIONS, ""):
        if (path := Path(f"{db}{ending}")).exists():
            path.rename(f"{kept}{ending}")
    if Path(kept).exists():
        tell(f"The former file is kept as {kept}. No later erasure reaches it, so delete it soon.")


def _records(file: SqliteFile) -> Records:
    return Records(SqliteRows(file, system_time), system_time)


def _app(file: SqliteFile) -> App:
    """As the server last ran it, with the retention and the webhook that its flags gave."""
    return stored_app(_records(file)) or LOCAL_APP


def _runtime(file: SqliteFile) -> LocalRuntime:
    records, telemetry = _records(file), Telemetry(json_logger("meyer", sys.stderr, level="ERROR"))
    apps = OnlyApp(_app(file))
    return LocalRuntime(Ledger(SqliteLog(file)), records.rows, telemetry, file=file, apps=apps)
