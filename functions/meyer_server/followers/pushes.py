"""Each new version goes out on the sockets that follow its game."""

from functools import partial

from ..api.updates import Updates
from ..component import component
from ..referee.ledger import Ledger
from ..table.commit import Commit


@component
class Pushes:
    updates: Updates
    ledger: Ledger

    def follow(self, commit: Commit) -> None:
        table = commit.table
        listeners = [
            one for one in self.updates.subscriptions.to(table.id) if one.since < table.version
        ]
        if listeners and (shown := self.ledger.as_now(commit)):
            send = partial(self.updates.send, messages=self.updates.messages(shown))
            self.updates.send_to_all(listeners, send)
