# Generated from ../_async/profile.py by ./scripts/generate-sync. Do not edit.
"""The profile handle: the calls that a signed-in player makes across games."""

from collections.abc import Callable, Generator
from contextlib import closing
from uuid import UUID

from ...wire.base import Input
from ...wire.friends import Friend, FriendList, Invitation, InvitationList
from ...wire.moderation import Block, Export
from ...wire.notifications import DeviceInfo, Notification
from ...wire.profiles import Leaderboard, LinkCode, ListedGame, Profile
from ...wire.table import Settings
from ...wire.unions import Game, Move
from ..encoding import Fields, idempotency_header, path_segment
from ..responses import Response
from ..types import GameEntry
from .blocks import read_blocks
from .connection import Connection
from .game_api import GameApi, Tokens
from .game_list import game_pages
from .joining import Joiner
from .notifications import notifications
from .overloads import typed_by_ruleset
from .seat import SeatHandle


class ProfileHandle:
    """A profile, on one device. `create_profile`, `sign_in` and `resume_profile` make one."""

    def __init__(self, connection: Connection, token: str, profile: Profile) -> None:
        self._connection = connection
        self._token = token
        self._profile = profile
        self._joiner = Joiner(connection, token)

    @property
    def token(self) -> str:
        """All that `resume_profile` needs. Keep it secret."""
        return self._token

    @property
    def profile(self) -> Profile:
        """The profile as this handle last read it."""
        return self._profile

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of profile {self._profile.id}>"

    def refresh(self) -> Profile:
        """Reads the profile anew, with its stats."""
        self._profile = (self._send("GET", "/me")).read(Profile)
        return self._profile

    def rename(self, name: str) -> Profile:
        """The new name is for seats taken from now on."""
        self._profile = (self._send("PATCH", "/me", body={"name": name})).read(Profile)
        return self._profile

    def erase(self) -> None:
        """Ends the profile for good. It leaves its games, and its name is erased from them."""
        self._send("DELETE", "/me")

    def link_code(self, *, idempotency_key: UUID | None = None) -> LinkCode:
        """A code for `sign_in` on another device."""
        headers = idempotency_header(idempotency_key)
        return (self._send("POST", "/me/link-codes", headers=headers)).read(LinkCode)

    def sign_out_others(self) -> None:
        """Ends every other session, and every link code. Its seat handles renew their tokens."""
        self._send("DELETE", "/me/sessions")

    def get_profile(self, profile_id: str) -> Profile:
        """Another profile of the same app, such as a `Player`'s."""
        return (self._send("GET", f"/profiles/{path_segment(profile_id)}")).read(Profile)

    def block(self, profile_id: str) -> None:
        """Keeps another profile out of this one's quick games and tables. Drops its reactions."""
        self._change_block("PUT", profile_id)

    def unblock(self, profile_id: str) -> None:
        """Ends a block, if there is one."""
        self._change_block("DELETE", profile_id)

    def blocks(self) -> list[Block]:
        """Those whom this profile has blocked, the latest first."""
        return read_blocks(self._connection, self._token)

    def add_friend(self, profile_id: str) -> Friend:
        """Asks another profile to be friends, or accepts its request."""
        return (self._send("PUT", f"/me/friends/{path_segment(profile_id)}")).read(Friend)

    def remove_friend(self, profile_id: str) -> None:
        """Withdraws or declines a request, or ends a friendship, for both."""
        self._send("DELETE", f"/me/friends/{path_segment(profile_id)}")

    def friends(self) -> list[Friend]:
        """Friends, and requests from and to this profile, the latest first."""
        return (self._send("GET", "/me/friends")).read(FriendList).friends

    def invitations(self) -> list[Invitation]:
        """The lobbies that friends have invited it to, the newest first. `join_game` accepts."""
        return (self._send("GET", "/me/invitations")).read(InvitationList).invitations

    def decline_invitation(self, game_id: str) -> None:
        """Takes an invitation off the list. The friend is not told."""
        self._send("DELETE", f"/me/invitations/{path_segment(game_id)}")

    def device(self) -> DeviceInfo:
        """This session's kind of device, and the key that a browser subscribes with."""
        return (self._send("GET", "/me/device")).read(DeviceInfo)

    def set_device(self, device: Fields) -> None:
        """Has notifications pushed to a device, by default in the client's language.

        It is `{"kind": "expo", "token": ...}`, or a browser's subscription with `"kind": "web"`.
        """
        self._send("PUT", "/me/device", body=device)

    def remove_device(self) -> None:
        """Stops the pushes to this session's device, if it has one."""
        self._send("DELETE", "/me/device")

    def notifications(
        self, *, on_listening: Callable[[], object] | None = None
    ) -> Generator[Notification, None]:
        """Notifications as they come, with or without a device, until the client is closed.

        It reconnects by itself, and calls `on_listening`, a plain function, for each new socket.
        What came before that is not sent again, so read the lists then. It raises `Unauthorized`
        or `Banned` once the session is over, and `no_socket` where the referee has none.
        A silent socket is checked every two minutes.
        """
        return notifications(self._connection, self._token, on_listening)

    def export(self) -> Export:
        """All that is kept about this profile, with its games by id. At most five a minute."""
        return (self._send("GET", "/me/export")).read(Export)

    @typed_by_ruleset
    def create_game(
        self,
        ruleset: str,
        *,
        name: str | None = None,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        script: Input | Fields | None = None,
        reference: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Opens a table, with this profile as host, by default under its own name."""
        return self._joiner.create(
            idempotency_key,
            ruleset=ruleset,
            name=name,
            options=options,
            settings=settings,
            script=script,
            reference=reference,
        )

    def join_game(
        self,
        game_id: str,
        *,
        name: str | None = None,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Takes a seat by the game's code, or gives the one that this profile has there."""
        return self._joiner.join(game_id, name, seed, idempotency_key)

    @typed_by_ruleset
    def quick_game(
        self,
        ruleset: str,
        *,
        players: int = 2,
        bots: bool = True,
        pool: str | None = None,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Takes a seat among those who ask for the same game. The table starts by itself.

        While the profile is waiting or playing there, the same request gives the same seat.
        """
        body = {"ruleset": ruleset, "players": players, "bots": bots, "pool": pool}
        return self._joiner.take_seat("/quick-games", seed, idempotency_key, **body)

    def leaderboard(self, ruleset: str, *, friends: bool = False) -> Leaderboard:
        """The app's best profiles at this ruleset. With `friends`, this profile and its friends."""
        path, query = f"/leaderboards/{path_segment(ruleset)}", {"friends": friends or None}
        return (self._send("GET", path, query=query)).read(Leaderboard)

    def resume(self, game_id: str, token: str) -> SeatHandle[Game, Move]:
        """Comes back to one of this profile's seats, also with a token that has been replaced."""
        api = GameApi(self._connection, game_id, Tokens(token.strip(), self._token))
        return SeatHandle(api, api.game())

    def games(
        self, *, finished: bool = False
    ) -> Generator[GameEntry[SeatHandle[Game, Move]], None]:
        """Unfinished games, those on this player's turn first. Or finished ones, newest first."""
        with closing(game_pages(self._connection, self._token, finished)) as listing:
            for page in listing:
                for listed in page.games:
                    yield self._entry(listed)

    def _entry(self, listed: ListedGame) -> GameEntry[SeatHandle[Game, Move]]:
        api = GameApi(self._connection, listed.game.id, Tokens(listed.token, self._token))
        handle = SeatHandle[Game, Move](api, listed.game) if listed.token else None
        return GameEntry(handle, listed.seat, listed.game, listed.rating_change)

    def _change_block(self, method: str, profile_id: str) -> None:
        try:
            self._send(method, f"/me/blocks/{path_segment(profile_id)}")
        finally:
            self._connection.server.block_changes += 1  # A request that failed may have landed.

    def _send(self, method: str, path: str, **parts: Fields) -> Response:
        return self._connection.send(method, path, token=self._token, **parts)
