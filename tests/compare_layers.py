"""Measure channels-redis's two layers under Rycerze's traffic: `python -m tests.compare_layers`.

Two listeners stand for two workers, and each has a channel in every class's group.
"""

import asyncio
import statistics
import time

import redis
from channels_redis.core import RedisChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer

from tests.support.services import Redis

CLASSES, WORKERS, A_SECOND, ANNOUNCEMENTS = 40, 2, 300, 3000


async def measure(kind, url):
    sender, *workers = (kind(hosts=[{"address": url, "socket_timeout": 15}]) for _ in range(WORKERS + 1))
    delays = []

    async def listen(layer, channel):
        while message := await layer.receive(channel):
            delays.append(1000 * (time.perf_counter() - message["at"]))

    listeners = []
    for layer in workers:
        for number in range(CLASSES):
            await layer.group_add(f"session.{number}", channel := await layer.new_channel())
            listeners.append(asyncio.create_task(listen(layer, channel)))
    began, python, server = time.perf_counter(), time.process_time(), redis_seconds(url)
    for number in range(ANNOUNCEMENTS):
        await asyncio.sleep(began + number / A_SECOND - time.perf_counter())
        await sender.group_send(f"session.{number % CLASSES}", {"type": "changed", "at": time.perf_counter()})
    await asyncio.sleep(1)
    python, server = time.process_time() - python, redis_seconds(url) - server
    for listener in listeners:
        listener.cancel()
    await asyncio.wait(listeners)
    for layer in (sender, *workers):
        await layer.flush()
    centiles = statistics.quantiles(delays, n=100)
    print(
        f"{kind.__name__}: lost {ANNOUNCEMENTS * WORKERS - len(delays)},"
        f" p50 {centiles[49]:.2f} ms, p95 {centiles[94]:.2f} ms, CPU for each announcement:"
        f" {1000 * python / ANNOUNCEMENTS:.2f} ms in Python, {1000 * server / ANNOUNCEMENTS:.2f} ms in Redis"
    )


def redis_seconds(url):
    with redis.Redis.from_url(url) as client:
        used = client.info("cpu")
    return used["used_cpu_sys"] + used["used_cpu_user"]


if __name__ == "__main__":
    with Redis() as service:
        for layer_kind in (RedisChannelLayer, RedisPubSubChannelLayer):
            asyncio.run(measure(layer_kind, service.url))
