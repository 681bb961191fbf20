"""The sender and the outbox in this process, for what a real one cannot be made to do on cue."""

import asyncio
from types import SimpleNamespace

import pytest

from bot import sender
from bot.hooks import HANDLERS
from bot.message import Message
from bot.sender import Delivered, Sender
from dialogue.outcome import Reply, Request
from storage import outbox
from storage.outbox import Priority
from tests.fake_telegram import RateLimits
from tests.rig import Rig


def queue(rig, address, *texts, **options):
    with rig.desk.batch() as batch:
        for text in texts:
            batch.send(batch.person_at(address), Reply(text), **options)


def next_up(rig, limit=200):
    with rig.desk.store.begin(writing=False) as tx:
        return outbox.next_up(tx, rig.now.timestamp(), (), limit)[0]


def delivered(heads):
    done = Delivered()
    for queued in heads:
        done.add(queued, Message.stored(queued))
    return done


def test_a_long_queue_hides_no_other_chat(store):
    rig = Rig(store=store)
    queue(rig, "1", *["flood"] * 500)
    queue(rig, "2", "hello")
    assert [queued.address for queued in next_up(rig)] == ["1", "2"]


def test_an_urgent_reply_passes_other_chats_and_only_an_alert_passes_its_own(rig):
    queue(rig, "1", "other chat")
    queue(rig, "2", "earlier")
    queue(rig, "2", "urgent", priority=Priority.URGENT_REPLY)
    queue(rig, "2", "alert", priority=Priority.ALERT)
    order = []
    while heads := next_up(rig, limit=1):
        order.append(heads[0].body["text"])
        delivered(heads).commit(rig.desk)
    assert order == ["alert", "earlier", "urgent", "other chat"]


def test_each_receipt_is_carried_out_once_whatever_becomes_of_the_others(store, monkeypatch):
    rig, seen = Rig(store=store), []
    rig.desk.forgiving = True
    monkeypatch.setitem(HANDLERS, "note", lambda batch, person, data: seen.append(person.address))
    for address, name in (("1", "note"), ("2", "no such handler"), ("3", "note")):
        queue(rig, address, "alert", receipt=Request(name, {}))
    heads = next_up(rig)
    for _process in range(2):
        delivered(heads).commit(rig.desk)
    assert seen == ["1", "3"]
    assert next_up(rig) == []


@pytest.mark.anyio
@pytest.mark.parametrize(("addresses", "least"), [(["-1"], 25), (["1"], 110), (range(1, 41), 2500)])
async def test_two_paced_minutes_use_the_limits_and_break_none(rig, monkeypatch, addresses, least):
    clock, limits, sent = SimpleNamespace(now=0.0), RateLimits(), []

    async def deliver(address, _):
        sent.append((int(address), clock.now))

    monkeypatch.setattr(sender, "time", SimpleNamespace(monotonic=lambda: clock.now))
    paced = Sender(rig.desk, SimpleNamespace(deliver=deliver), paced=True)
    for address in addresses:
        queue(rig, str(address), "hello")
    monkeypatch.setattr(outbox, "remove", lambda *_: True)  # So every chat always has more to send.
    while clock.now < 120:
        wait_s = paced._dispatch()
        await asyncio.sleep(0)
        clock.now += max(wait_s, 0.1)
    for chat, at in sent:
        limits.spend(chat, at)
    assert len(sent) >= least
