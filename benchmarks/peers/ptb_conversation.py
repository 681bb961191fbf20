"""The questionnaire as a python-telegram-bot ConversationHandler, with the library's defaults."""

from questionnaire import SCREENS, TOKEN, URL, buttons, summary
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes, ConversationHandler

ASKING = 0


def keyboard(step: int) -> InlineKeyboardMarkup:
    column = [InlineKeyboardButton(label, callback_data=data) for label, data in buttons(step)]
    return InlineKeyboardMarkup.from_column(column)


async def start(update: Update, context: ContextTypes.DEFAULT_TYPE) -> int:
    context.user_data["answers"] = []
    await update.message.reply_html(SCREENS[0]["text"], reply_markup=keyboard(0))
    return ASKING


async def tap(update: Update, context: ContextTypes.DEFAULT_TYPE) -> int:
    query = update.callback_query
    await query.answer()
    answers = context.user_data["answers"]
    answers.append(query.data)
    step = len(answers)
    if step == len(SCREENS):
        await query.edit_message_text(summary(answers))
        return ConversationHandler.END
    await query.edit_message_text(SCREENS[step]["text"], parse_mode="HTML", reply_markup=keyboard(step))
    return ASKING


if __name__ == "__main__":
    application = Application.builder().token(TOKEN).base_url(f"{URL}/bot").build()
    application.add_handler(
        ConversationHandler(
            entry_points=[CommandHandler("start", start)],
            states={ASKING: [CallbackQueryHandler(tap)]},
            fallbacks=[],
            allow_reentry=True,
        )
    )
    application.run_polling()
