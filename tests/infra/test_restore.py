import json

import boto3
import pytest

from infra.restore import prepare_records_switch, reapply_erasures
from meyer_server.cli.account import records_in
from meyer_server.tombstones import TOMBSTONE, DeletedGame, ErasedProfile, put_tombstone
from tests.support.dynamodb import create_table, mocked_table

BEFORE, DURING = ErasedProfile("before-the-move"), DeletedGame("K7QF2MXD")


@pytest.fixture
def dynamodb():
    with mocked_table("left", pk="S", sk="S") as dynamodb:
        create_table(dynamodb, "restored", pk="S", sk="S")
        put_tombstone(records_in(dynamodb, "left"), BEFORE)
        yield dynamodb


def move(parameters):
    """Stands in for the stack's update, and gives the janitor's queue."""
    queue = boto3.resource("sqs").create_queue(QueueName="janitor")
    outputs = parameters | {"RecordsTable": "restored", "JanitorQueue": queue.url}
    template = {"Resources": {}, "Outputs": {key: {"Value": v} for key, v in outputs.items()}}
    boto3.client("cloudformation").create_stack(StackName="s", TemplateBody=json.dumps(template))
    return queue


def restored_erasures(dynamodb):
    return {tombstone for _, tombstone in records_in(dynamodb, "restored").each(TOMBSTONE, "all")}


def test_what_is_erased_during_the_move_is_copied_even_by_a_second_run(dynamodb):
    queue = move(prepare_records_switch(dynamodb, "left", "restored"))
    assert restored_erasures(dynamodb) == {BEFORE}
    put_tombstone(records_in(dynamodb, "left"), DURING)

    assert (
        prepare_records_switch(dynamodb, "restored", "restored") == {}
    )  # The first run was cut off.
    reapply_erasures(boto3.Session(), "s")
    assert restored_erasures(dynamodb) == {BEFORE, DURING}
    assert len(queue.receive_messages()) == 1


def test_a_later_restore_sweeps_though_the_table_that_was_left_is_gone(dynamodb, capsys):
    queue = move(prepare_records_switch(dynamodb, "left", "restored"))
    dynamodb.delete_table(TableName="left")
    reapply_erasures(boto3.Session(), "s")
    assert "no erasures are copied" in capsys.readouterr().err
    assert len(queue.receive_messages()) == 1
