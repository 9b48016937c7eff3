"""`meyer-server copy`: a backup of a file, or a move between a file and a stack."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final

from ..apps import App, StoredApps
from ..channels import SqsQueue
from ..copying.backlog import Message, backlog_of
from ..copying.moving import ARRIVING, CannotMove, Move
from ..copying.store import Store
from ..local.own_app import LOCAL_APP, stored_app
from ..local.queues import StoredQueue
from ..referee.ledger import system_time
from ..store.dynamodb import DynamoLog
from ..store.dynamodb_rows import DynamoRows
from ..store.sqlite import SqliteLog
from ..store.sqlite_backlog import SqliteMessages
from ..store.sqlite_checks import UnusableFile
from ..store.sqlite_file import SqliteFile
from ..store.sqlite_locks import InUse, sole_copying, sole_use
from ..store.sqlite_rows import SqliteRows
from ..store.sqlite_snapshot import write_snapshot
from . import files
from .account import add_region_flag, aws_session, outputs_of
from .dialogue import Progress, confirm, tell
from .failure import CommandFailed
from .stopping import StackControl

if TYPE_CHECKING:
    from boto3 import Session

_STACK: Final = "aws:"
_PATIENCE_SECONDS: Final = 30 * 60
_QUEUES: Final = {
    "janitor": "JanitorQueue",
    "fanout": "FanoutQueue",
    "webhook": "WebhookQueue",
    "notification": "NotificationQueue",
    "push": "PushQueue",
}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", help="a file, or aws:STACK")
    add("target", metavar="TARGET", help="a new file, or aws:STACK")
    add("--app", metavar="APP_ID", help="which of a stack's apps, if it has several")
    add_region_flag(parser)
    add("--yes", action="store_true", help="stop a stack that is the source, without asking")
    parser.set_defaults(run=run)


def run(flags: Namespace) -> None:
    with files.file_errors():
        if flags.app and not flags.source.startswith(_STACK):
            raise CommandFailed("A file holds one app, so --app has no use with it.")
        if flags.source.startswith(_STACK) or flags.target.startswith(_STACK):
            _move(flags)
        else:
            _back_up(Path(flags.source), Path(flags.target))


def _back_up(source: Path, target: Path) -> None:
    files.check_is_free(target)
    with sole_copying(source, _PATIENCE_SECONDS):
        files.check_source(source)
        files.remove(files.unfinished(target))
        write_snapshot(source, files.unfinished(target), Progress().share)
    files.put_in_place(target)
    tell(f"Copied {source} to {target}.")


def _move(flags: Namespace) -> None:
    progress, backlog = Progress(), list[Message]()
    with aws_session(flags.region) as aws, ExitStack() as opened:
        if flags.source.startswith(_STACK):
            source = _stack_store(aws, flags.source)
            app = _chosen_app(StoredApps(source.records).all(), flags.app)
        else:
            file = _open_stopped(Path(flags.source), opened)
            source, backlog = _file_store(file), [*backlog_of(file, system_time())]
            app = _app_of_file(source)
        if flags.target.startswith(_STACK):
            target = _stack_store(aws, flags.target)
        else:
            target = _file_store(_open_unfinished(Path(flags.target), app, opened))
        if flags.source.startswith(_STACK):
            opened.callback(tell, _stop_source(aws, flags))
        try:
            Move(app, source, target, progress.count).run(backlog)
        except CannotMove as error:
            raise CommandFailed(f"Cannot copy to {flags.target}. {error}.") from error
    if not flags.target.startswith(_STACK):
        files.put_in_place(Path(flags.target))
    elif app.webhook and not app.webhook.url.startswith("https:"):
        tell("Its webhook is not HTTPS. Set one with `meyer-server apps webhook`.")
    tell(f"Copied {progress} of the app {app.id} to {flags.target}.")


def _stop_source(aws: "Session", flags: Namespace) -> str:
    """Returns what the operator must be told afterwards, even if the copy fails."""
    control = StackControl(aws, flags.source.removeprefix(_STACK))
    if not control.brake.read().stop:
        warning = "The stack must be stopped, for all its apps, or later moves would be lost."
        confirm(warning, yes=flags.yes)
    return control.described(control.stop("copy"))


def _stack_store(aws: "Session", argument: str) -> Store:
    name, dynamodb = argument.removeprefix(_STACK), aws.client("dynamodb")
    outputs, sqs = outputs_of(aws.client("cloudformation"), name), aws.client("sqs")
    if not outputs.keys() >= set(_QUEUES.values()):
        raise CommandFailed(f"The stack {name} is not of this release. Run ./scripts/deploy first.")
    return Store(
        DynamoLog(dynamodb, outputs["LogTable"], marks_as_copied=True),
        DynamoRows(dynamodb, outputs["RecordsTable"]),
        {queue: SqsQueue(lambda: sqs, outputs[output]) for queue, output in _QUEUES.items()},
    )


def _file_store(file: SqliteFile) -> Store:
    janitor = StoredQueue(SqliteMessages(file, "janitor"), system_time)
    return Store(SqliteLog(file), SqliteRows(file, system_time), {"janitor": janitor})


def _open_stopped(path: Path, opened: ExitStack) -> SqliteFile:
    if not path.is_file():
        raise CommandFailed(f"There is no file {path}.")
    try:
        opened.enter_context(sole_use(path))
    except InUse as error:
        raise CommandFailed(f"{error}. Stop it first, or later moves would be lost.") from error
    files.check_source(path)
    return opened.enter_context(closing(SqliteFile(path)))


def _open_unfinished(path: Path, app: App, opened: ExitStack) -> SqliteFile:
    files.check_is_free(path)
    if not _was_cut_off(part := files.unfinished(path), app):
        files.remove(part)
        part.touch(mode=0o600)
    file = opened.enter_context(closing(SqliteFile(part)))
    file.run("PRAGMA synchronous = NORMAL")  # Closing it syncs.
    return file


def _was_cut_off(part: Path, app: App) -> bool:
    """Whether it is what an earlier try left of this app, so that the copy can go on there."""
    with suppress(UnusableFile), closing(SqliteFile(part)) as file:
        records = _file_store(file).records
        return bool(records.get(ARRIVING.key(app.id))) and not stored_app(records)
    return False


def _app_of_file(store: Store) -> App:
    if app := stored_app(store.records):
        return app
    tell("An older release left this file without its keys and settings, so the app gets none.")
    return LOCAL_APP


def _chosen_app(apps: Iterable[App], app_id: str | None) -> App:
    by_id = {app.id: app for app in apps}
    if len(by_id) == 1 and not app_id:
        return next(iter(by_id.values()))
    if app_id in by_id:
        return by_id[app_id]
    listed = "".join(f"\n  {app.id}  {app.name}" for app in by_id.values())
    raise CommandFailed(f"Choose one of the stack's {len(by_id)} apps with --app.{listed}")
