"""The functions that answer clients, and the parts that all functions share."""

from collections.abc import Callable
from dataclasses import KW_ONLY
from functools import cached_property

from ..api.app import Api
from ..api.gate import Gate
from ..api.request import Service
from ..api.socket import SocketHandler
from ..api.subscriptions import Subscriptions
from ..api.updates import Updates
from ..apps import Apps
from ..channels import Each, Queue, Sockets, in_turn
from ..component import component
from ..jobs import JanitorQueue
from ..profiles.accounts import Accounts
from ..profiles.games import MyGames
from ..profiles.matching import Matchmaker
from ..profiles.sessions import Sessions
from ..profiles.summaries import Summaries
from ..referee.ledger import Ledger
from ..referee.referee import Referee
from ..store.records import Records
from ..table.commit import Commit
from ..table.view import UpdateViews, update_views
from ..telemetry import Telemetry


@component
class Wiring:
    """The fields are all that differs from one place to another. The rest is built on demand."""

    _: KW_ONLY
    ledger: Ledger
    records: Records
    apps: Apps
    wake_up_queue: Queue
    webhook_queue: Queue
    summary_queue: Queue
    janitor_queue: Queue
    fanout_queue: Queue
    sockets: Sockets
    each: Each = in_turn
    views_of: Callable[[Commit], UpdateViews] = update_views
    telemetry: Telemetry

    sandbox: bool
    socket_url: Callable[[str], str | None]
    origins: tuple[str, ...] = ("*",)
    games_per_minute: int | None = None

    @cached_property
    def api(self) -> Api:
        gate = Gate(self.apps, self.records, self.games_per_minute)
        my_games = MyGames(self.accounts, self.summaries, self.ledger)
        service = Service(
            referee=self.referee,
            gate=gate,
            accounts=self.accounts,
            sessions=Sessions(self.accounts, self.ledger.new_secret),
            my_games=my_games,
            matchmaker=Matchmaker(self.accounts, my_games, self.ledger),
            records=self.records,
            updates=self.updates,
            sandbox=self.sandbox,
            socket_url=self.socket_url,
            origins=self.origins,
        )
        return Api(service, self.telemetry)

    @cached_property
    def socket(self) -> SocketHandler:
        return SocketHandler(self.referee, self.updates, self.records, self.telemetry)

    @cached_property
    def chores(self) -> JanitorQueue:
        return JanitorQueue(self.janitor_queue, self.ledger.clock)

    @cached_property
    def accounts(self) -> Accounts:
        return Accounts(self.records, self.chores)

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.ledger)

    @cached_property
    def updates(self) -> Updates:
        subscriptions = Subscriptions(self.records)
        return Updates(self.views_of, subscriptions, self.sockets, self.each, self.telemetry)

    @cached_property
    def summaries(self) -> Summaries:
        return Summaries(self.accounts, self.referee)
