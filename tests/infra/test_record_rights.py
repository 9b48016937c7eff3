"""Roles reach records by their kind. No emulator holds them to that, so these tests do."""

import re
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

import httpx
import pytest

import meyer_server
from benchmarks.devices import register_device
from benchmarks.meter import PUSH_ORIGIN, Meter
from meyer_server.apps import App, StoredApps, Webhook, hash_of
from meyer_server.delivery.http import Rejected
from meyer_server.followers.webhooks import new_secret
from meyer_server.local.own_app import LOCAL_APP
from meyer_server.local.transport import transport_to
from tests.infra.template import FUNCTIONS, statements_of
from tests.support.rig import bearer
from tests.support.strangers import block_report_and_ban

KEEPERS = {"Api", "Janitor"}
COMPOSERS = {"Notifier", "Pusher"}
# The first write together with a profile of format 1 splits it into these kinds.
SPLIT = ("profile", "sessions", "matching", "games", "stats")
SPLITTERS = KEEPERS | {"Summaries", "Socket"}
# Who may read each kind, and who may write it.
KINDS = {
    "app": (KEEPERS | {"Fanout", "Webhook"}, set()),
    "profile": (KEEPERS | COMPOSERS | {"Fanout", "Summaries", "Socket"}, SPLITTERS),
    "seat": (KEEPERS | {"Summaries"}, KEEPERS | {"Summaries"}),
    "games": (KEEPERS | {"Summaries"}, SPLITTERS),
    "stats": (KEEPERS | {"Summaries"}, SPLITTERS),
    "sessions": (KEEPERS | COMPOSERS | {"Socket"}, SPLITTERS),
    "matching": (KEEPERS, SPLITTERS),
    "finished": (KEEPERS, KEEPERS | {"Summaries"}),
    "erasure": (KEEPERS | {"Summaries"}, KEEPERS),
    "link": (KEEPERS, KEEPERS),
    "external": (KEEPERS, KEEPERS),
    "leaderboard": (KEEPERS, KEEPERS | {"Summaries"}),
    "receiver": ({"Webhook"}, {"Webhook"}),
    "pool": ({"Api"}, {"Api"}),
    "blocks": (KEEPERS | COMPOSERS, KEEPERS),
    "ban": (KEEPERS, KEEPERS),
    "report": (KEEPERS, KEEPERS),
    "game_report": (KEEPERS, KEEPERS),
    "profile_report": (KEEPERS, KEEPERS),
    "denied_names": ({"Api"}, set()),
    "usage": ({"Api"}, {"Api", "Fanout"}),
    "friend": (KEEPERS | COMPOSERS, KEEPERS),
    "friend_changes": (KEEPERS, KEEPERS),
    "invitations": (KEEPERS | COMPOSERS, KEEPERS),
    "devices": (KEEPERS | COMPOSERS | {"Socket", "Fanout"}, KEEPERS | COMPOSERS | {"Socket"}),
    "device_owner": (KEEPERS | {"Socket"}, KEEPERS | COMPOSERS | {"Socket"}),
    "push_key": (KEEPERS, set()),
    "push_secret": ({"Pusher"}, set()),
    "brake": (KEEPERS | {"Socket", "Fanout", "Timer", "Notifier", "Brake"}, {"Brake"}),
    "app_key": (KEEPERS, set()),
    "arriving": (KEEPERS, set()),
    "flagged": (KEEPERS, set()),
}
PUSHERS = {"Api", "Fanout", "Socket"}
TRANSIENT_KINDS = {
    "count": (set(), {"Api", "Socket"}),
    "listener": (PUSHERS, PUSHERS),
    "subscription": (PUSHERS, PUSHERS),
    "used_key": ({"Api"}, {"Api"}),
    "pause": ({"Api"}, {"Api"}),
    "passed": ({"Api"}, {"Api"}),
    "quota": ({"Notifier"}, {"Notifier"}),
}


def reaches(statement, partition):
    ((operator, keys),) = statement["Condition"].items()
    is_like = any(fnmatchcase(partition, pattern) for pattern in keys["dynamodb:LeadingKeys"])
    return {"ForAllValues:StringLike": is_like, "ForAllValues:StringNotLike": not is_like}[operator]


def who_may(kind, *calls):
    table = "TransientTable.Arn" if kind in TRANSIENT_KINDS else "RecordsTable.Arn"
    return {
        name.removesuffix("Function")
        for name, function in FUNCTIONS.items()
        for resource, statement in statements_of(function)
        if resource == table and reaches(statement, f"{kind}#group")
        if any(f"dynamodb:{call}" in statement["Action"] for call in calls)
    }


@pytest.mark.parametrize(("kind", "rights"), (KINDS | TRANSIENT_KINDS).items())
def test_who_may_read_and_write_a_kind_of_record(kind, rights):
    readers = who_may(kind, "GetItem", "Query")
    assert (readers, who_may(kind, "PutItem", "DeleteItem", "UpdateItem")) == rights


def test_whoever_writes_a_profile_may_move_it_on_the_leaderboard():
    writers = who_may("profile", "PutItem") - {"Socket"}  # It only splits an old one.
    assert who_may("leaderboard", "PutItem") == who_may("leaderboard", "DeleteItem") == writers


@pytest.mark.parametrize("writer", sorted(KINDS["profile"][1]))
@pytest.mark.parametrize("call", ["PutItem", "DeleteItem", "ConditionCheckItem"])
def test_one_statement_covers_all_that_is_written_together_with_a_profile(writer, call):
    """AWS does not say whether IAM gets a transaction's keys one by one, or as one set."""
    more = (
        ("devices", "device_owner") if writer == "Socket" else ("seat", "finished", "leaderboard")
    )
    together = (*SPLIT, *more)
    assert any(
        all(reaches(statement, f"{kind}#group") for kind in together)
        for resource, statement in statements_of(FUNCTIONS[f"{writer}Function"])
        if resource == "RecordsTable.Arn" and f"dynamodb:{call}" in statement["Action"]
    )


def test_only_counters_are_updated_and_they_are_never_put():
    counters = {kind for kind in KINDS | TRANSIENT_KINDS if who_may(kind, "UpdateItem")}
    assert counters == {"count", "pool", "usage"}
    assert not any(who_may(kind, "PutItem") for kind in counters)


def test_only_the_socket_function_subscribes():
    assert who_may("listener", "PutItem") == who_may("subscription", "PutItem") == {"Socket"}


class RecordCalls(Meter):
    """Notes each call for records as IAM sees it: who asks, for which action, on which keys."""

    def __init__(self, app):
        self.calls = set()
        super().__init__(app)

    def _on_rows(self, method, arguments, found):
        if method == "write":
            actions = {"deleted": "DeleteItem", "unchanged": "ConditionCheckItem"}
            asked = [(actions.get(write.row, "PutItem"), write.key) for write in arguments[0]]
        else:
            actions = {"range": "Query", "counts": "Query", "add_one": "UpdateItem"}
            keys = arguments[0] if method == "get_many" else arguments[:1]
            asked = [(actions.get(method, "GetItem"), key) for key in keys]
        kinds = frozenset(key.partition.split("#")[0] for _, key in asked)
        if self._function:
            self.calls |= {(self._function, action, key.transient, kinds) for action, key in asked}

    def _post(self, outgoing):
        if outgoing.url.startswith(PUSH_ORIGIN):
            raise Rejected(410)  # So that the pusher forgets the device.
        return super()._post(outgoing)


def is_allowed(function, action, transient, kinds):
    return any(
        all(reaches(statement, f"{kind}#group") for kind in kinds)
        for resource, statement in statements_of(FUNCTIONS[f"{function.title()}Function"])
        if resource == ("TransientTable.Arn" if transient else "RecordsTable.Arn")
        if f"dynamodb:{action}" in statement["Action"]
    )


def test_each_call_of_blocking_reporting_banning_and_erasing_is_allowed():
    webhook = Webhook("https://app.test", new_secret(), ("report.created",))
    app = replace(App.new("Rights"), webhook=webhook)
    secret_key = app.new_secret_key()
    meter = RecordCalls(replace(app, secret_key_hashes=(hash_of(secret_key),)))
    http = httpx.Client(base_url="http://meyer.test", transport=transport_to(meter.runtime))
    block_report_and_ban(http, app.key, secret_key, hear_of_report=lambda report: None)
    meter.wait(91 * 24 * 60 * 60)

    assert [call for call in meter.calls if not is_allowed(*call)] == []
    used = {kind for *_, kinds in meter.calls for kind in kinds}
    assert used >= {"blocks", "ban", "report", "denied_names", "usage", "passed"}


def test_each_call_is_allowed_with_keys_that_came_from_a_file():
    app = replace(LOCAL_APP, key="chosen", secret_key_hashes=(hash_of("sk_chosen"),))
    meter = RecordCalls(app)
    StoredApps(meter.runtime.functions.records).adopt(app)
    http = httpx.Client(base_url="http://meyer.test", transport=transport_to(meter.runtime))
    meter.client.create_profile(name="Ida").create_game("meyer")
    http.get("/v1/app/usage", headers=bearer("sk_chosen")).raise_for_status()

    assert [call for call in meter.calls if not is_allowed(*call)] == []
    assert ("api", "GetItem", False, frozenset({"app_key"})) in meter.calls


def test_each_call_of_befriending_inviting_and_notifying_is_allowed():
    meter = RecordCalls(App.new("Rights"))
    http = httpx.Client(base_url="http://meyer.test/v1", transport=transport_to(meter.runtime))
    ida, bo = (meter.client.create_profile(name=name) for name in ("Ida", "Bo"))

    def ask(who, method, path, **body):
        http.request(method, path, headers=bearer(who.token), json=body or None).raise_for_status()

    ask(bo, "GET", "/me/device")
    register_device(meter, bo.token, "web")
    # The socket passes from Ida to Bo, and then closes.
    for listener in (ida, bo):
        meter.open_socket("shared", action="listen", token=listener.token)
    ask(ida, "PUT", f"/me/friends/{bo.profile.id}")
    ask(bo, "PUT", f"/me/friends/{ida.profile.id}")
    meter.runtime.sockets.close("shared")
    register_device(meter, bo.token, "web")
    host = ida.create_game("meyer")
    ask(host, "POST", f"/games/{host.game.id}/invitations", profile_id=bo.profile.id)
    for path in ("/me/friends", "/me/invitations", "/leaderboards/meyer?friends=true"):
        ask(bo, "GET", path)
    register_device(meter, bo.token, "web")
    bo.join_game(host.game.id)
    host.start(first_seat=1)
    meter.wait(10)
    register_device(meter, bo.token, "web")
    ask(bo, "GET", "/me/export")
    bo.erase()
    meter.wait(3600)

    assert [call for call in meter.calls if not is_allowed(*call)] == []
    made = {(function, action, kind) for function, action, _, its in meter.calls for kind in its}
    assert made >= {
        ("api", "GetItem", "push_key"),
        ("socket", "PutItem", "devices"),
        ("fanout", "GetItem", "devices"),
        ("notifier", "PutItem", "quota"),
        ("notifier", "DeleteItem", "device_owner"),
        ("pusher", "GetItem", "invitations"),
        ("pusher", "GetItem", "push_secret"),
        ("pusher", "DeleteItem", "device_owner"),
        ("janitor", "DeleteItem", "friend"),
    }


def test_rights_have_been_decided_for_every_kind():
    source = "".join(f.read_text("utf-8") for f in Path(meyer_server.__file__).parent.rglob("*.py"))
    kinds = re.findall(r'(?:Kind|RowKey)\(\s*f?"(\w+)["#]', source)
    assert set(kinds) == {*KINDS, *TRANSIENT_KINDS}
