"""The questionnaire on aiogram 3 and memory storage, as fast as its public interface allows.

Against aiogram_memory.py: uvloop; orjson; keyboards built once; handlers on the dispatcher itself; an async
state filter; a tap's answer and edit sent together; no cap on connections; fewer garbage collections.
"""

import asyncio
import gc

import orjson
import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import CommandStart, StateFilter
from aiogram.fsm.context import FSMContext
from aiogram.fsm.storage.memory import MemoryStorage
from aiogram.types import CallbackQuery, Message
from aiogram_memory import Form, keyboard, start
from questionnaire import SCREENS, TOKEN, URL, summary

KEYBOARDS = [keyboard(step) for step in range(len(SCREENS))]


async def tap(query: CallbackQuery, state: FSMContext, bot: Bot) -> None:
    # Memory storage hands back the stored list itself, so appending to it saves the answer.
    answers = (await state.get_data())["answers"]
    answers.append(query.data)
    step = len(answers)
    message: Message = query.message
    if step == len(SCREENS):
        await state.clear()
        edit = message.edit_text(summary(answers))
    else:
        edit = message.edit_text(SCREENS[step]["text"], reply_markup=KEYBOARDS[step])
    await asyncio.gather(bot(edit), bot(query.answer()))


async def main() -> None:
    session = AiohttpSession(
        api=TelegramAPIServer.from_base(URL),
        limit=0,
        json_loads=orjson.loads,
        json_dumps=lambda value: orjson.dumps(value).decode(),
    )
    bot = Bot(TOKEN, session=session, default=DefaultBotProperties(parse_mode="HTML"))
    dispatcher = Dispatcher(storage=MemoryStorage())
    dispatcher.message.register(start, CommandStart())
    # aiogram runs a bare State, like any filter that is not async, in a thread.
    dispatcher.callback_query.register(tap, StateFilter(Form.asking))
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    uvloop.run(main())
