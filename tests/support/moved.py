"""A world whose referee can be put on another store, while its players keep their tokens."""

from meyer_server.apps import StoredApps
from meyer_server.referee.ledger import system_time
from meyer_server.store.records import Records

from .people import World
from .rig import Rig
from .stores import Watched, on_sqlite


class MovingWorld(World):
    """It is on the real clock, as the commands are."""

    def __init__(self, path, **more):
        self._rigs, self._more = 0, more
        super().__init__(on_sqlite(path), now=system_time(), **more)
        self.apps = StoredApps(self.rig.functions.records)

    @property
    def file(self):
        return self.stores.unwatched.rows.file

    def stop(self):
        self.rig.runtime.checkpoint()
        self.file.close()

    def go_on_with(self, stores):
        self._rigs += 1
        http, self.stores = self.rig.http, Watched(stores)
        self.apps = StoredApps(Records(stores.rows, system_time))
        self.rig = Rig(self.stores, 1 + self._rigs, now=system_time(), apps=self.apps, **self._more)
        http._transport = self.rig.http._transport  # The seats' handles hold the first client.

    def waiting_webhooks(self):
        return self.rig.runtime.webhook_queue.stored.identities()
