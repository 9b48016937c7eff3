"""Sessions, link codes and keys work for as long as they should, and no longer."""

from ..history import Exchange
from ..outcome import Outcome
from ..profiles import SIGN_INS
from ..scheduler import MINUTE
from .registry import promise


@promise
def an_ended_session_is_refused(outcome: Outcome) -> None:
    for exchange in outcome.history.exchanges:
        token = exchange.request.token or ""
        if exchange.ok and (profile := outcome.owners.get(token)):
            if exchange.request.route != "DELETE /me":
                assert exchange.began < min(profile.signed_out_at(token), profile.erased_at), (
                    exchange
                )
            else:  # It can be repeated, but not by a session that ended before it.
                asked_at = min(erasure.began for erasure in profile.erasures)
                assert asked_at < profile.signed_out_at(token), exchange


@promise
def a_session_lasts_until_it_is_ended(outcome: Outcome) -> None:
    for exchange in outcome.history.sent("GET /me", "GET /me/games", "POST /me/link-codes"):
        token = exchange.request.token or ""
        if exchange.status == 401 and (profile := outcome.owners.get(token)) in outcome.shown:
            others = [one for one in profile.sign_outs if one.request.token != token]
            assert any(one.began < exchange.ended for one in others), exchange


@promise
def a_signed_out_device_changes_nothing_and_reads_only_what_had_finished(outcome: Outcome) -> None:
    for exchange in outcome.history.exchanges:
        request = exchange.request
        if exchange.ok and (session := request.session):
            profile, game = outcome.owners[session], outcome.games[request.path["id"]]
            if exchange.began > (ended := profile.signed_out_at(session)):
                had_finished = game.finished and game.finished.at < ended
                # Nothing is left to check an erased profile's or seat's token against.
                is_erased = profile not in outcome.shown or game.seats[request.path["seat"]].erased
                may = had_finished if request.route.startswith("GET") else is_erased
                assert may, exchange
                assert not _wrote(outcome, exchange), exchange


@promise
def a_signed_out_devices_socket_hears_no_unfinished_game(outcome: Outcome) -> None:
    for push in outcome.history.pushes:
        view = push.message.get("game")
        if view and view["you"] is not None and view["status"] != "finished":
            sent = (
                one for socket, one in outcome.history.subscriptions if socket == push.socket_id
            )
            tokens = {one.get("token") for one in sent if one["game_id"] == view["id"]}
            ends = [
                outcome.owners[session].signed_out_at(session) if session else float("inf")
                for exchange, given in outcome.seats_given()
                if given["token"] in tokens and given["seat"] == view["you"]
                for session in [_session_behind(outcome, exchange)]
            ]
            assert push.by.began < max(ends), push


@promise
def a_wrong_token_is_refused(outcome: Outcome) -> None:
    for exchange in outcome.history.exchanges:
        assert not (exchange.ok and (exchange.request.token or "").endswith("-mangled")), exchange


@promise
def a_link_code_works_once_and_for_ten_minutes(outcome: Outcome) -> None:
    history = outcome.history
    made = {one.answer["code"]: one for one in history.answered("POST /me/link-codes")}
    sessions: dict[str, str] = {}
    for use in history.answered("POST /sessions"):
        code, token = use.request.body["code"], use.answer["token"]
        assert sessions.setdefault(code, token) == token, f"{code} worked twice"
        assert outcome.owners[token] is outcome.owners[made[code].request.token or ""], use
        assert history.first_sent(use.request) < made[code].ended + 10 * MINUTE, use


@promise
def a_user_has_one_profile(outcome: Outcome) -> None:
    users = [(one.app.id, one.external_id) for one in outcome.shown if one.external_id]
    assert len(users) == len(set(users)), users


@promise
def a_profile_has_the_name_that_it_was_last_given(outcome: Outcome) -> None:
    for profile, shown in outcome.shown.items():
        names = profile.name.possible(outcome.now, outcome.now)
        assert shown["name"] in names, f"{profile.id} is {shown['name']}, and not one of {names}"


@promise
def a_revoked_app_gets_nothing_new(outcome: Outcome) -> None:
    for app in outcome.apps.values():
        if app.revoked_at is None:
            continue
        for game in outcome.games.values():
            first = game.versions[0]
            assert game.app_id != app.id or first.by.began <= app.revoked_at, first.exchange
        for exchange in outcome.history.exchanges:
            request = exchange.request
            if request.app is app and (
                request.token == app.secret_key or request.route in SIGN_INS
            ):
                assert not exchange.ok or exchange.began <= app.revoked_at, exchange


@promise
def a_backend_reaches_only_its_own_app(outcome: Outcome) -> None:
    for exchange in outcome.history.exchanges:
        request = exchange.request
        if exchange.ok and request.token == request.app.secret_key:
            if profile := outcome.profiles.get(request.path.get("profile_id", "")):
                assert profile.app is request.app, exchange
            # A tombstone does not say whose the game was.
            if (
                game := outcome.games.get(request.path.get("id", ""))
            ) and game.app_id != request.app.id:
                assert game.deleted, exchange
                assert game.deleted.exchange is not exchange, exchange


def _wrote(outcome: Outcome, exchange: Exchange) -> bool:
    """A read may fire an overdue timer, which is not the reader's doing."""
    versions = (version for game in outcome.games.values() for version in game.versions)
    is_read = exchange.request.route.startswith("GET")
    return not is_read and any(version.exchange is exchange for version in versions)


def _session_behind(outcome: Outcome, exchange: Exchange) -> str | None:
    request = exchange.request
    return request.token if request.token in outcome.owners else request.session
