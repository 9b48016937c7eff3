"""An app for a snapshot's friends, devices and moderation, and the operator's records."""

import json
from dataclasses import replace

from meyer_server.apps import App, OnlyApp, Webhook, hash_of
from meyer_server.brake.state import Brake
from meyer_server.copying.moving import ARRIVING
from meyer_server.denied_names import DeniedNames
from meyer_server.followers.webhooks import new_secret
from meyer_server.local.own_app import keep_app
from meyer_server.notifications.web_push import ensure_push_key
from tests.promises.reopening import COPIED_APP, PUSH_ORIGIN, RECORDED_WEBHOOK_URL
from tests.support.people import befriend
from tests.support.push_service import Browser, Phone
from tests.support.rig import bearer

_TICKET = json.dumps({"data": [{"status": "ok", "id": "ticket-1"}]}).encode()


class Community:
    def __init__(self, recorder):
        self.recorder, self.rig, self.names = recorder, recorder.rig, recorder.names
        self.records = self.rig.functions.records
        self.nobody, backend = recorder._app()
        self.backend = recorder.name_caller("community's backend", backend)
        self.freja, self.frode, self.pest = map(self._profile, ("Freja", "Frode", "Pest"))

    def settle(self):
        """All that has been followed up by the time of the snapshot."""
        app, apps = self.nobody.app, self.recorder.apps
        webhook = Webhook(RECORDED_WEBHOOK_URL, new_secret(), ("report.created",))
        apps.change(app, lambda app: replace(app, webhook=webhook))
        apps.put_denied_names(app.id, DeniedNames.of(["klovn"]))
        ensure_push_key(self.records, app.id, "1d" * 32)
        befriend(self.freja, self.frode)
        self._a_pest()
        self._a_troll()
        self._operating()

    def leave_work_waiting(self):
        self._devices()
        self._notifications()
        self._jobs()
        self._quick_games_kept_apart()

    def _a_pest(self):
        """Freja reports and blocks him, and his request to be her friend is then ignored."""
        self.winner, _ = self.recorder.finished(self.freja, self.pest)
        self.recorder.name_game("pestered", self.winner)
        host = self.recorder.name_game("reported", self.frode.create())
        self.reporter, reported = self.freja.join(host), self.pest.join(host)
        self.reporter.report(reported.seat, "abuse", note="Laughs at every loss.")
        self.freja.ask("PUT", f"/me/blocks/{self.pest.id}")
        self.pest.ask("PUT", f"/me/friends/{self.freja.id}")
        self.recorder.name_game("blocked", self.freja.create())

    def _a_troll(self):
        user = {"external_id": "user-666", "name": "Troll"}
        troll = self.recorder.name_caller("Troll", self.backend.session("/app/sessions", user))
        self.backend.ask("PATCH", f"/app/profiles/{troll.id}", {"banned": True})
        troll.ask("DELETE", "/me")

    def _operating(self):
        """An app whose copy from a file was cut off at its last step, and a second stop."""
        flagged = {"retention_days": 7}
        keys = {"key": "chosen-key", "secret_key_hashes": (hash_of("sk_chosen"),)}
        app = App(COPIED_APP, "A copied app", **keys, **flagged)
        keep_app(self.records, OnlyApp(app), flagged)
        self.records.put(ARRIVING.key(app.id), True)
        self.recorder.apps.adopt(app)

        brake = Brake(self.records)
        brake.release()
        brake.stop("limit")

    def _devices(self):
        browser, phone = Browser(PUSH_ORIGIN, None), Phone()
        site = bearer(self.freja.token) | {"Origin": "https://dice.example"}
        device = browser.device | {"language": "da"}
        self.rig.http.put("/v1/me/device", json=device, headers=site).raise_for_status()
        self.rig.open_socket("listening", action="listen", token=self.freja.token)
        self.frode.ask("PUT", "/me/device", phone.device)
        self.names["phone"] = phone.device
        self.names["browser"] = browser.subscription | {
            "private_key": f"{browser.private_key.private_numbers().private_value:x}"
        }

    def _notifications(self):
        """Two requests have got as far as the push queue, and an invitation and a turn have not."""
        asker = self._profile("Asker")
        asker.ask("PUT", f"/me/friends/{self.frode.id}")
        self.recorder.work_off("notification", "notifier")
        self.recorder.receiver = lambda: _TICKET
        self.recorder.work_off("push", "pusher")  # It leaves the check of Expo's receipt.
        asker.ask("PUT", f"/me/friends/{self.freja.id}")
        self.recorder.work_off("notification", "notifier")

        opener = self.nobody.create(name="Opener")
        host = self.frode.join(opener)
        opener.leave()
        host.refresh()
        host.change_table(settings={"locked": True})
        host.invite(self.freja.id)

        slow = self.recorder.name_game("slow", asker.create())
        self.frode.join(slow)
        slow.start(first_seat=1)

    def _jobs(self):
        self.reporter.report(0, "name")
        self.rig.functions.jobs.add("review_reports", self.reporter.game.id, "")

        self.backend.ask("PATCH", f"/app/profiles/{self.pest.id}", {"erase_seats": True})

        self.recorder.stores.fail("append", number=2)  # The rematch is opened, and never linked.
        assert self.rig.send(self.winner, "POST", "/rematch", {}).is_server_error
        self.recorder.stores.recover()

    def _quick_games_kept_apart(self):
        """Three who may not meet wait at a table each."""
        loners = [self._profile(f"Loner {number}") for number in range(3)]
        for number, loner in enumerate(loners):
            loner.ask("PUT", f"/me/blocks/{loners[number - 1].id}")
        seats = [loner.quick(bots=False) for loner in loners]
        self.recorder.name_game("passed", seats[0])

    def _profile(self, name):
        return self.recorder.name_caller(name, self.nobody.session("/profiles", {"name": name}))
