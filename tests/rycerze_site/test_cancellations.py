"""A request that its browser gave up on is no error."""

import asyncio
import logging


def test_a_cancellation_is_not_logged_and_any_other_failure_is():
    [console] = [handler for handler in logging.getLogger().handlers if handler.name == "console"]

    def is_logged(error):
        return bool(console.filter(logging.makeLogRecord({"exc_info": (type(error), error, None)})))

    assert (is_logged(asyncio.CancelledError()), is_logged(ZeroDivisionError())) == (False, True)
