"""What happens before a snapshot: it leaves every kind of record and every sort of message."""

import json
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from meyer_server.apps import Webhook
from meyer_server.delivery.http import Rejected
from meyer_server.followers.webhooks import new_secret
from meyer_server.local.gateway import queue_event
from meyer_server.tombstones import DeletedGame, ErasedProfile, ErasedSeat, put_tombstone
from tests.promises.recording.community import Community
from tests.promises.recording.recorder import Recorder
from tests.promises.reopening import RECORDED_WEBHOOK_URL
from tests.support.stores import outage

_EVENTS = ("game.started", "game.finished", "profile.erased")


class History(Recorder):
    def play(self):
        self._apps()
        self._finished_games()
        self._sessions()
        community = Community(self)
        community.settle()
        self.hold_queues()
        self._waiting_webhooks()
        self._waiting_jobs()
        self._failed_followers()
        community.leave_work_waiting()
        self._open_games()
        self._half_an_erasure()
        self.runtime.checkpoint()
        self.names["now"] = self.rig.now.isoformat()

    def _apps(self):
        first = Webhook(RECORDED_WEBHOOK_URL, new_secret(), _EVENTS)
        # Signing goes by the real clock, so the former secret is given a long life.
        webhook = first.changed(first.url, new_secret(), datetime(2200, 1, 1, tzinfo=UTC))
        self.names["webhook_secrets"] = [webhook.secret, first.secret]
        self.change_app(webhook=webhook)
        self.name_caller("backend", self.backend)

        self.apps.change(
            self.outsider.app, lambda app: replace(app, webhook=first, retention_days=30)
        )
        self.name_caller("strict backend", self.other_backend)
        self.short_lived = self.guest("Expiring", self.outsider)
        self.name_game("expiring", self.short_lived.create())

        _, revoked = self._app()
        self.apps.change(revoked.app, lambda app: replace(app, revoked=True))
        self.name_caller("revoked backend", revoked)

    def _finished_games(self):
        """Ingeborg and Bodil reach the leaderboard, and so does Banned until the ban."""
        user = {"external_id": "user-4711", "name": "Ingeborg"}
        self.ingeborg = self.name_caller(
            "Ingeborg", self.session(self.backend, "/app/sessions", user)
        )
        self.bodil, banned = self.guest("Bodil"), self.guest("Banned")
        for number in range(10):
            seats = [one.quick(players=3) for one in (self.ingeborg, self.bodil, banned)]
            for quitter in (seats[2], seats[number % 3 > 0]):
                quitter.leave()
            self.rig.wait(1)
        self.backend.ask("PATCH", f"/app/profiles/{banned.id}", {"banned": True})

        host = self.ingeborg.create("snyd", name="Dice queen")
        guest = self.bodil.join(host)
        host.start()
        guest.leave()
        self.ingeborg.create().leave()  # A past seat that is on no list.

        erased = self.guest("Erased")
        self.finished(self.bodil, erased)
        erased.ask("DELETE", "/me")

    def _sessions(self):
        """Ingeborg signs a device out, links another, and has a code to spare."""
        first_code = self.ingeborg.ask("POST", "/me/link-codes")["code"]
        self.name_caller("signed out", self.session(self.nobody, "/sessions", {"code": first_code}))
        self.ingeborg.ask("DELETE", "/me/sessions")
        self.post(self.backend, "/app/sessions", {"external_id": "user-4711", "name": "Unused"})
        for name in ("used", "unused"):
            self.names["codes"][name] = self.post(self.ingeborg, "/me/link-codes")["code"]
        used = {"code": self.names["codes"]["used"]}
        self.name_caller("second device", self.session(self.nobody, "/sessions", used))

    def _waiting_webhooks(self):
        """One that has failed, one that waits for a slow receiver, and one that is untried."""

        def slow_and_failing():
            self.rig.now += timedelta(seconds=5)
            outage()

        def gone():
            raise Rejected(410)

        host = self.short_lived.create()
        used_up = {"games_per_hour": 2, "profiles_per_hour": 1}
        self.apps.change(self.outsider.app, lambda app: replace(app, **used_up))
        guest = self.outsider.join(host, name="Guest")
        host.start()
        self._try_webhook(gone)

        self.name_game("webhooks", self.finished(self.bodil, self.guest("Walther"))[0])
        self._try_webhook(slow_and_failing)
        self._try_webhook(slow_and_failing)
        guest.leave()  # Its webhook waits, and must not be posted.
        self.name_game("stopped webhook", host)
        self.work_off("summary", "summaries")

    def _waiting_jobs(self):
        lobby = self.name_game("scrubbed", self.nobody.create(name="Host"))
        self.nobody.join(lobby, name="Expelled")
        self.backend.ask("DELETE", f"/app/games/{lobby.game.id}/players/1")

        deleted = self.name_game("deleted", self.nobody.create(name="Purged"))
        self.backend.ask("DELETE", f"/app/games/{deleted.game.id}")

        self.name_game("unsettled", self._win("Unsettled"))
        lost = patch.object(self.runtime.summary_queue, "put")
        reviewed = self.name_game("reviewed", self._win("Reviewed", lost))

        # As a restore leaves them: the erasures are known, and what they erased is back.
        back = self.name_game("restored", self.nobody.create(name="Restored game"))
        seat = self.name_game("restored seat", self.nobody.create(name="Host"))
        joined = self.nobody.join(seat, name="Restored seat").game.version
        for tombstone in (
            ErasedProfile(self.guest("Restored").id),
            DeletedGame(back.game.id),
            ErasedSeat(seat.game.id, 1, joined),
        ):
            put_tombstone(self.rig.functions.records, tombstone)

        jobs = self.rig.functions.jobs
        jobs.add("review_game", reviewed.game.id)
        jobs.sweep()
        jobs.add("sweep_games", "")
        for shard in "0123456789abcdef":
            jobs.add("sweep_profiles", shard)

    def _failed_followers(self):
        self.name_game("retried end", self._win("Retried", self._followers_failing()))

        host = self.name_game(
            "retried start", self.nobody.create(name="Host", settings={"turn_seconds": 60})
        )
        self.nobody.join(host, name="Guest")
        self.rig.open_socket("retried", game_id=host.game.id)
        with self._followers_failing():
            host.start()

        lobby = self.name_game("retried erasure", self.nobody.create(name="Host"))
        guest = self.nobody.join(lobby, name="Forgotten")
        with self._followers_failing():
            guest.leave(erase=True)

    def _open_games(self):
        ingeborg, bodil, carsten = self.ingeborg, self.bodil, self.guest("Carsten")
        table = {"ruleset": "meyer", "options": {"lives": 1}}
        host = self.name_game("friendly", ingeborg._handle(self.post(ingeborg, "/games", table)))
        guest = bodil._handle(self.post(bodil, f"/games/{host.game.id}/players", {}))
        host.start(first_seat=0)
        self.name_game("lobby", ingeborg.create("brede_mette"))
        self.names["seats"] = {"Ingeborg": host.token, "Bodil": guest.token}

        for one in (ingeborg, bodil, carsten):
            rated = self.post(one, "/quick-games", {"ruleset": "meyer", "players": 3})
        self.names["games"]["rated"] = rated["game"]["id"]
        waiting = self.post(self.guest("Waiting"), "/quick-games", {"ruleset": "snyd"})
        self.names["games"]["waiting"] = waiting["game"]["id"]

        player = {"token": guest.token, "language": "da", "reactions": True}
        self.rig.open_socket("player", game_id=host.game.id, **player)
        self.rig.open_socket("spectator", game_id=host.game.id)
        guest.react("wow")

    def _half_an_erasure(self):
        """The janitor has taken the profile out of one of its three games, and then failed."""
        halfway = self.name_caller("Halfway", self.user("user-0815", "Halfway"))
        halfway.create().leave()
        self.work_off("summary", "summaries", last=1)
        for _ in range(2):
            halfway.join(self.nobody.create(name="Host"))
        halfway.ask("DELETE", "/me")
        self.stores.fail("append", number=2)
        job, _ = self.runtime.janitor_queue.stored.all()[-1]
        assert json.loads(job)["chore"] == "erase_profile"
        assert self.rig.followers.janitor(queue_event(job))["batchItemFailures"]
        self.stores.recover()

    def _win(self, name, at_the_end=None):
        """A new profile wins a game. Only the game's end leaves a message for its stats."""
        with patch.object(self.runtime.summary_queue, "put"):
            host = self.guest(name).create()
            guest = self.nobody.join(host, name="Guest")
            host.start()
        with at_the_end or nullcontext():
            guest.leave()
        return host

    @contextmanager
    def _followers_failing(self):
        followers = self.rig.followers.fanout.followers
        with patch.dict(followers, dict.fromkeys(followers, outage)):
            yield

    def _try_webhook(self, receiver):
        """Tries the oldest that has not been tried."""
        self.receiver, stored = receiver, self.runtime.webhook_queue.stored
        message = next(text for text, _ in stored.all() if "failures" not in json.loads(text))
        assert self.rig.deliver_webhook(message)
        stored.remove(message)
