import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from meyer_sdk.meyer import Roll
from meyer_server.channels import ScheduledQueue, SqsQueue
from meyer_server.local.gateway import queue_event
from meyer_server.local.queues import DelayedQueue
from meyer_server.store.sqlite_file import SqliteFile
from meyer_server.wiring.following import Followers
from tests.support.interleaving import overtaken
from tests.support.playing import seated, started
from tests.support.rig import Rig


def test_stale_early_and_repeated_wake_ups_do_nothing(rig):
    ida, _ = started(rig.client, settings={"turn_seconds": 10})
    ida.play(Roll())

    deadline = ida.game.turn.deadline

    def version_after_waking(**wake_up):
        event = queue_event(json.dumps({"game_id": ida.game.id, **wake_up}))
        assert rig.followers.timer(event) == {"batchItemFailures": []}
        return rig.ledger.newest(ida.game.id).version

    assert version_after_waking(due=deadline.isoformat()) == 4
    rig.now = deadline
    assert version_after_waking(due=(deadline - timedelta(seconds=1)).isoformat()) == 4
    assert version_after_waking(version=4) == 4, "one that names only a version is dropped"
    assert [version_after_waking(due=deadline.isoformat()) for _ in range(2)] == [5, 5]


def test_a_wake_up_for_a_game_that_a_restore_has_lost_does_nothing(rig):
    lost = queue_event('{"game_id": "AAAAAAAA", "version": 3}')
    assert rig.followers.timer(lost) == {"batchItemFailures": []}


def test_a_wake_up_that_meets_an_outage_is_tried_again(watched_rig):
    rig = watched_rig
    ida, _ = started(rig.client, settings={"turn_seconds": 10})
    rig.stores.fail(number=1)
    rig.wait(10)
    rig.wait(5)
    assert rig.ledger.newest(ida.game.id).version == 4


def test_a_turn_needs_one_wake_up_however_many_versions_it_has(rig):
    ida, _, eva = started(rig.client, players=3, settings={"turn_seconds": 600})
    ida.play(Roll())
    eva.set_away()
    rig.now += timedelta(seconds=600)
    [wake_up] = rig.runtime.wake_up_queue.take_due()
    rig.followers.timer(queue_event(wake_up))
    assert rig.ledger.newest(ida.game.id).turn.seat == 1


def test_a_turn_runs_out_though_its_wake_up_loses_a_race_to_someones_presence(either_rig):
    ida, _, eva = started(either_rig.client, players=3, settings={"turn_seconds": 10})
    with overtaken(either_rig.stores, by=eva.set_away):
        either_rig.wait(10)
    assert either_rig.ledger.newest(ida.game.id).turn.seat == 1


def test_one_who_comes_back_during_a_bots_pause_still_has_a_deadline(rig):
    ida, _ = seated(rig.client, settings={"turn_seconds": 60})
    ida.set_away()
    ida.start(first_seat=0)
    ida.set_away(False)
    rig.wait(60)
    assert rig.ledger.newest(ida.game.id).players[0].missed_turns == 1


class AwsStandIn:
    """SQS and EventBridge Scheduler, on the rig's clock. A schedule is as late as it may be."""

    exceptions = SimpleNamespace(ConflictException=FileExistsError)

    def __init__(self, rig):
        self.queue = DelayedQueue(lambda: rig.now)

    def scheduled_queue(self):
        return ScheduledQueue(SqsQueue(lambda: self, "url"), lambda: self, "group", "arn", "role")

    def send_message(self, MessageBody, DelaySeconds, **_):  # noqa: N803
        assert DelaySeconds <= 900
        self.queue.put(MessageBody, DelaySeconds)

    def create_schedule(self, ScheduleExpression, Target, **_):  # noqa: N803
        at = datetime.fromisoformat(f"{ScheduleExpression[3:-1]}Z")
        self.queue.put(Target["Input"], (at - datetime.now(UTC)).total_seconds() + 60)


def test_a_users_text_that_is_a_keyword_of_the_scheduler_comes_back_as_it_was(rig):
    aws, message = AwsStandIn(rig), {"reference": "<aws.scheduler.schedule-arn>"}
    aws.scheduled_queue().put(json.dumps(message), 3600)
    rig.now = aws.queue.next_due
    (scheduled,) = aws.queue.take_due()
    assert json.loads(scheduled.replace("<aws.scheduler.schedule-arn>", "arn:aws:…")) == message


@pytest.mark.parametrize("seconds", [900, 901, 7 * 24 * 3600])
def test_on_aws_a_turn_of_any_length_runs_out_on_time_in_two_wake_ups_at_most(rig, seconds):
    ida, _ = started(rig.client, settings={"turn_seconds": seconds})
    aws, table = AwsStandIn(rig), rig.ledger.newest(ida.game.id)
    hosted, wake_ups = Followers(replace(rig.functions, wake_up_queue=aws.scheduled_queue())), []
    hosted.wake_ups.schedule(table)
    while aws.queue.next_due:
        rig.now = aws.queue.next_due
        wake_ups += [hosted.timer(queue_event(message)) for message in aws.queue.take_due()]
    assert len(wake_ups) <= 2
    late = rig.ledger.newest(table.id).turn.since - table.turn.deadline
    assert timedelta() <= late <= timedelta(seconds=1)


def test_a_sweep_starts_the_timers_of_restored_games_with_nobody_reading_them():
    ida, _ = started((before := Rig()).client, settings={"turn_seconds": 10})
    restored = Rig(before.stores, file=SqliteFile())  # It has the log, but no waiting messages.
    restored.functions.jobs.sweep()
    restored.wait(0)
    restored.wait(10)
    assert restored.ledger.newest(ida.game.id).version == ida.game.version + 1
