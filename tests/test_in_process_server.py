import asyncio

import pytest

from meyer_sdk.meyer import Roll
from meyer_server.testing import InProcessServer
from tests.support.playing import started


def test_an_async_client_waits_for_a_bot_in_real_time():
    async def main(server):
        ida = await server.async_client(language="da").create_game(
            "meyer", name="Ida", settings={"bot_delay_seconds": 0.05}
        )
        await ida.add_bot()
        await ida.start(first_seat=1)
        await ida.wait_for_turn(timeout=20)
        return [event.text async for event in ida.events()][-1]

    with InProcessServer() as server:
        assert asyncio.run(main(server)) == "Det er din tur."


def test_a_running_clock_can_be_moved_ahead_but_not_back():
    with InProcessServer() as server:
        ida, _ = started(server.client(), settings={"turn_seconds": 3600})
        server.advance(3600)
        assert ida.refresh().turn.seat == 1
        with pytest.raises(ValueError, match="back"):
            server.advance(-1)


def test_the_same_seeds_give_the_same_dice():
    def first_throws(seed):
        with InProcessServer(seed=seed) as server:
            tables = [started(server.client()) for _ in range(5)]
            return [ida.play(Roll()).game.state.dice for ida, _ in tables]

    assert first_throws(1) == first_throws(1) != first_throws(2)
