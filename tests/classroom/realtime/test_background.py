"""A background task that fails is logged and started again."""

import asyncio
from types import SimpleNamespace

from classroom.realtime import background, batcher
from classroom.realtime.background import Task, supervise
from classroom.realtime.dispatch import Request


def test_a_task_is_started_again_after_each_failure_until_it_is_cancelled(caplog):
    async def scenario():
        starts, is_steady = [], asyncio.Event()

        async def run():
            starts.append(1)
            if len(starts) < 3:
                raise RuntimeError
            is_steady.set()
            await asyncio.Event().wait()

        supervisor = asyncio.create_task(supervise(Task(run, retry_seconds=0)))
        await asyncio.wait_for(is_steady.wait(), 30)
        supervisor.cancel()
        await asyncio.wait([supervisor], timeout=30)
        return len(starts), supervisor.cancelled()

    assert asyncio.run(scenario()) == (3, True)
    assert [record.exc_info[0] for record in caplog.records] == [RuntimeError, RuntimeError]


def test_a_batch_that_fails_is_refused_and_the_next_is_answered(monkeypatch):
    outcomes = iter([RuntimeError(), [{"id": 2}]])

    def answer_all(requests):
        if isinstance(outcome := next(outcomes), Exception):
            raise outcome
        return outcome

    async def scenario():
        monkeypatch.setattr(batcher, "_waiting", asyncio.Queue())  # A queue belongs to one event loop.
        [task] = [task for task in background.TASKS if task.run is batcher.run]
        supervisor = asyncio.create_task(supervise(task))
        requests = [Request(SimpleNamespace(language="en"), "{}") for _ in range(2)]
        answers = [await asyncio.wait_for(batcher.submit(request), 30) for request in requests]
        supervisor.cancel()
        return answers

    monkeypatch.setattr(batcher, "answer_all", answer_all)
    failed, answered = asyncio.run(scenario())
    assert (failed["refused"], answered) == ("failed", {"id": 2})
