# Replies that any conversation may need.
progress: "{bar} <i>{number} of {total}</i>"
hint:
  choose: I didn't catch that. Tap one of the buttons, or type its words.
  score: I need a number from 0 to 10. Tap one, or type it.
unwell: If you feel very unwell, don't wait for me. Call {emergency_number}.
old_button: That question has already been answered.
closed: That question has closed. Send /plan for your plan, or /help for everything I can do.
unknown_command: I don't know that command. /help lists the ones I do.
edited: I can't change an answer from an edited message. Tap Back, or send it again as a new one.
before_consent: I haven't kept that, because you haven't agreed yet. Once we've started, send it again and I'll use it.
foreign: |
  I'm sorry, I can only read English, so I may have missed something important.

  <b>If this is an emergency, call {emergency_number} now.</b>
unreadable:
  voice: |
    I can't listen to voice or video messages, so please type it.

    <b>If this is an emergency, call {emergency_number} now.</b>
  picture: |
    I can't look at pictures, so please describe it in words. If you're worried by how it looks, have it seen today.

    <b>If this is an emergency, call {emergency_number} now.</b>
  other: I can only read words, button taps and files.
unknown_file: |
  I can't read “{name}”. I take two kinds of file:
  • a walk recorded on your phone (/gait shows how)
  • runs from a watch or app, as FIT, GPX, TCX or an activities CSV (/log)
job:
  too_big: |
    That file is over 20 MB, the most Telegram lets me download.

    For a walk, record one minute with only the motion sensors on, and export it as zipped CSV. For runs, send activities.csv alone, or one run at a time.
  download: I couldn't fetch that file from Telegram. Please send it again.
  crashed: I'm sorry, I couldn't finish that, and your plan hasn't changed. Please try again. If it was a file, a shorter one may work.
  busy: I'm still working on what you sent before. Please send this again once I've answered.
failed: |
  I'm sorry, something went wrong on my side and I couldn't use that. Your earlier answers are safe: send /start to carry on.

  <b>If this is an emergency, call {emergency_number} now.</b>
flooding: |
  That's faster than I can keep up with, so I've skipped some of it. Wait a minute, then send what I missed.

  <b>If this is an emergency, call {emergency_number} now.</b>
group: I only talk about injuries in private. Open a chat with me and send /start.
