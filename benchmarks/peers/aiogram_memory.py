"""The questionnaire on aiogram 3's state machine and memory storage, with the library's defaults."""

import asyncio

from aiogram import Bot, Dispatcher, Router
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import CommandStart
from aiogram.fsm.context import FSMContext
from aiogram.fsm.state import State, StatesGroup
from aiogram.fsm.storage.memory import MemoryStorage
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message
from questionnaire import SCREENS, TOKEN, URL, buttons, summary

router = Router()


class Form(StatesGroup):
    asking = State()


def keyboard(step: int) -> InlineKeyboardMarkup:
    # InlineKeyboardBuilder deep-copies its buttons, which would make this peer needlessly slow.
    rows = [[InlineKeyboardButton(text=label, callback_data=data)] for label, data in buttons(step)]
    return InlineKeyboardMarkup(inline_keyboard=rows)


@router.message(CommandStart())
async def start(message: Message, state: FSMContext) -> None:
    await state.set_state(Form.asking)
    await state.update_data(answers=[])
    await message.answer(SCREENS[0]["text"], reply_markup=keyboard(0))


@router.callback_query(Form.asking)
async def tap(query: CallbackQuery, state: FSMContext) -> None:
    await query.answer()
    answers = [*await state.get_value("answers"), query.data]
    await state.update_data(answers=answers)
    step = len(answers)
    if step == len(SCREENS):
        await state.clear()
        await query.message.edit_text(summary(answers))
    else:
        await query.message.edit_text(SCREENS[step]["text"], reply_markup=keyboard(step))


async def main() -> None:
    session = AiohttpSession(api=TelegramAPIServer.from_base(URL))
    bot = Bot(TOKEN, session=session, default=DefaultBotProperties(parse_mode="HTML"))
    dispatcher = Dispatcher(storage=MemoryStorage())
    dispatcher.include_router(router)
    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    asyncio.run(main())
