"""Upgrading, restoring and removing, as docs/upgrading.md, operating.md and deploying.md say."""

import httpx
import pytest

from meyer_sdk import GameNotFound
from tests.support.waiting import PATIENCE_SECONDS

from .emulator import CommandError
from .listeners import next_event, subscribed


def against_a_bot(client):
    ida = client.create_game("snyd", name="Ida", settings={"bot_delay_seconds": 1})
    ida.add_bot()
    return ida


def assert_plays_on(client, seat):
    """This takes the log, its stream, the wake-up queue and the socket."""
    ida = client.resume(seat.game.id, seat.token)
    with subscribed(client, ida.game.id) as messages:
        ida.start(first_seat=1)
        assert next_event(messages, "bid_made")["seat"] == 1


def test_an_upgrade_keeps_the_url_the_games_and_the_parameters(own_stack):
    with own_stack.client(own_stack.apps("create", "Tests")) as client:
        url, ida = own_stack.url, against_a_bot(client)
        assert not client.info().sandbox
        own_stack.deploy("Sandbox=true")
        own_stack.deploy("GamesPerMinute=5")
        own_stack.deploy()
        assert own_stack.url == url
        assert client.info().sandbox
        assert_plays_on(client, ida)


def test_a_restored_log_goes_into_service_and_stays_there(own_stack, ministack):
    dynamodb, before = ministack.aws("dynamodb"), own_stack.output("LogTable")
    with own_stack.client(own_stack.apps("create", "Tests")) as client:
        ida = against_a_bot(client)
        dynamodb.restore_table_to_point_in_time(
            SourceTableName=before, TargetTableName="restored", UseLatestRestorableTime=True
        )
        too_late = against_a_bot(client)
        own_stack.deploy("--log-table", "restored")
        own_stack.deploy("GamesPerMinute=5")

        assert_plays_on(client, ida)
        with pytest.raises(GameNotFound):
            too_late.refresh()
    assert dynamodb.scan(TableName=before)["Count"] == 4


def test_games_and_keys_outlive_the_stack(own_stack, ministack):
    key = own_stack.apps("create", "Tests")
    with own_stack.client(key) as client:
        ida = against_a_bot(client)
    log, records = own_stack.output("LogTable"), own_stack.output("RecordsTable")
    cloudformation = ministack.aws("cloudformation")
    cloudformation.delete_stack(StackName=own_stack.name)
    deleted = cloudformation.get_waiter("stack_delete_complete")
    deleted.wait(StackName=own_stack.name, WaiterConfig={"Delay": 1})

    own_stack.deploy("--log-table", log, "--records-table", records)
    with own_stack.client(key) as client:
        assert_plays_on(client, ida)
        assert client.create_game("meyer", name="Bo").seat == 0


def test_the_emulator_holds_a_function_to_its_rights(stack, ministack):
    """Or else the other tests would say nothing of whether the roles are enough."""
    iam, url = ministack.aws("iam"), f"{stack.url}/v1/games/00000000"
    right = {"RoleName": stack.resource("ApiRole"), "PolicyArn": stack.resource("AppendToLog")}
    iam.detach_role_policy(**right)
    try:
        assert httpx.get(url, timeout=PATIENCE_SECONDS).json()["code"] == "internal_error"
    finally:
        iam.attach_role_policy(**right)
    assert httpx.get(url, timeout=PATIENCE_SECONDS).json()["code"] == "game_not_found"


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("Sandpit=true", "There is no parameter Sandpit"),
        ("Sandbox=yes", "Sandbox"),
        ("--log-table=lost", "There is no table lost"),
    ],
)
def test_a_deployment_that_is_refused_names_the_cause(stack, argument, cause):
    with pytest.raises(CommandError, match=f"(?m)^deploy: .*{cause}"):
        stack.deploy(argument)
