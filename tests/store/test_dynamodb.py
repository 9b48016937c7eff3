"""Faults at the level of botocore's own requests, so that its retries take part."""

import json
from types import SimpleNamespace

import pytest
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ClientError, EndpointConnectionError, ReadTimeoutError

from meyer_server.store.aws import CLIENT_CONFIG
from meyer_server.store.dynamodb import DynamoLog
from meyer_server.store.failures import Conflict, Unavailable
from meyer_server.store.kinds import Kind
from meyer_server.store.log import Item
from meyer_server.store.records import Records
from tests.support.dynamodb import mocked_log_table
from tests.support.stores import NOON, on_dynamodb

ITEM = Item("A", 1, 1, "mine", b"payload")


@pytest.fixture(autouse=True)
def no_pause_between_tries(monkeypatch):
    monkeypatch.setattr("botocore.endpoint.time.sleep", lambda seconds: None)


@pytest.fixture
def dynamodb():
    with mocked_log_table() as client:
        yield client


def error_answer(status, code):
    body = json.dumps({"__type": code}).encode()
    return AWSResponse("", status, {}, SimpleNamespace(stream=lambda: [body]))


def test_a_write_that_landed_but_lost_its_answer_is_ones_own(dynamodb):
    tries = []

    def lose_the_first_answer(response, **_):
        tries.append(response[0].status_code)
        return 0 if len(tries) == 1 else None  # botocore's word for "send it again now"

    dynamodb.meta.events.register_first("needs-retry.dynamodb.PutItem", lose_the_first_answer)
    assert DynamoLog(dynamodb, "log").append(ITEM)
    assert tries == [200, 400]


@pytest.mark.parametrize(
    "fault",
    [
        error_answer(400, "ProvisionedThroughputExceededException"),
        error_answer(400, "ThrottlingException"),
        error_answer(400, "RequestLimitExceeded"),
        error_answer(500, "InternalServerError"),
        error_answer(503, "ServiceUnavailable"),
        ReadTimeoutError(endpoint_url=""),
        EndpointConnectionError(endpoint_url=""),
    ],
)
def test_throttling_and_outages_are_tried_three_times_and_then_unavailable(dynamodb, fault):
    tries = []

    def fail(**_):
        tries.append(fault)
        if isinstance(fault, Exception):
            raise fault
        return fault

    dynamodb.meta.events.register_first("before-send.dynamodb", fail)
    log = DynamoLog(dynamodb, "log")
    for call in (
        lambda: log.newest("A"),
        lambda: list(log.after("A", 0, 1)),
        lambda: log.append(ITEM),
    ):
        with pytest.raises(Unavailable):
            call()
    assert len(tries) == 9


def test_every_read_sees_every_write_that_was_answered(dynamodb):
    """No emulator lags as DynamoDB's replicas do, so this looks at what is asked for."""
    asked = []
    dynamodb.meta.events.register(
        "provide-client-params.dynamodb.Query", lambda params, **_: asked.append(params)
    )
    log = DynamoLog(dynamodb, "log")
    log.newest("A")
    list(log.after("A", 0, 1))
    assert [query.get("ConsistentRead") for query in asked] == [True, True]


def test_a_missing_table_is_a_fault_and_no_outage(dynamodb):
    with pytest.raises(ClientError):
        DynamoLog(dynamodb, "missing").newest("A")


def test_a_read_and_a_write_at_their_slowest_fit_inside_the_gateways_30_seconds():
    tries = CLIENT_CONFIG.retries["total_max_attempts"]
    longest_pauses = sum(2**retry for retry in range(tries - 1))
    slowest_call = (
        tries * (CLIENT_CONFIG.connect_timeout + CLIENT_CONFIG.read_timeout) + longest_pauses
    )
    assert 2 * slowest_call < 30


@pytest.fixture
def records():
    with on_dynamodb() as stores:
        yield Records(stores.rows, lambda: NOON)


COUNT = Kind("count", int)


def test_a_record_whose_write_landed_but_lost_its_answer_is_written_once(records):
    pauses = [None, 0]
    records.rows.client.meta.events.register_first(
        "needs-retry.dynamodb.PutItem", lambda **_: pauses.pop()
    )
    assert records.update(COUNT.key("a"), lambda count: (count or 0) + 1) == 1
    assert pauses == []


def test_every_read_of_records_is_consistent(records):
    asked = []
    records.rows.client.meta.events.register(
        "provide-client-params.dynamodb", lambda params, **_: asked.append(params)
    )
    records.get(COUNT.key("a"))
    records.range(COUNT, "a", 1)
    assert [query.get("ConsistentRead") for query in asked] == [True, True]


def cancelling(records, call, *reasons):
    """DynamoDB cancels the next such transaction."""
    answer = {
        "Error": {"Code": "TransactionCanceledException"},
        "CancellationReasons": [{"Code": reason} for reason in reasons],
    }
    answers = iter([(SimpleNamespace(status_code=400), answer)])
    records.rows.client.meta.events.register(
        f"before-call.dynamodb.{call}", lambda **_: next(answers, None)
    )


def copy_a_to_b(records):
    tx = records.begin()
    tx.prefetch(COUNT.key("a"), COUNT.key("b"))
    tx.put(COUNT.key("b"), tx.get(COUNT.key("a")) or 0)
    tx.commit()


def test_a_write_that_meets_another_transaction_is_a_conflict(records):
    cancelling(records, "TransactWriteItems", "None", "TransactionConflict")
    with pytest.raises(Conflict):
        copy_a_to_b(records)


def test_a_read_that_meets_a_transaction_is_made_again(records):
    records.put(COUNT.key("a"), 7)
    cancelling(records, "TransactGetItems", "None", "TransactionConflict")
    copy_a_to_b(records)
    assert records.get(COUNT.key("b")) == 7


@pytest.mark.parametrize("call", ["TransactGetItems", "TransactWriteItems"])
def test_a_throttled_transaction_is_an_outage(records, call):
    cancelling(records, call, "ThrottlingError", "None")
    with pytest.raises(Unavailable):
        copy_a_to_b(records)
