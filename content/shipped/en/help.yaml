text: |
  <b>Restride</b> takes you from “it hurts” back to racing. Tap the buttons, or write in your own words.

  {commands}

  I'm a bot and can't diagnose you. In an emergency, call {emergency_number}.
menu:
  start: Something hurts, or has changed
  plan: Can I run? My plan and dates
  exercises: My exercises and videos
  seen: I've seen a clinician
  profile: My running and background
  privacy: What is kept, and who sees it
  cancel: Stop the current questions
  help: Everything I can do
privacy: |
  <b>Your privacy</b>

  <b>Telegram.</b> Chats with bots aren't end-to-end encrypted, and Telegram keeps its own copy of this one.

  <b>What I keep.</b> Your Telegram id and name, your answers, check-ins, runs and results, and messages to and from the clinic. They're encrypted. Files are read and then discarded, and I never keep where you ran.

  <b>Who sees it.</b> Clinicians at {clinic}, when you need medical advice or ask for a person. Each look is logged. Nothing you write goes to any other service.

  <b>Learning.</b> Your answers train nothing unless you say yes at /learning, where you can also change your mind.

  <b>Your choices.</b> /export sends you everything I hold, /delete erases it, and /stop ends my check-ins. After {days} days without a word from you, I erase it all.
cancelled: Stopped. Any plan you already had still stands. Send /start when you're ready.
cancelled_in_pain: Stopped. Please hold off running until we've looked at that pain, or a clinician has. Send /start when you're ready.
cancelled_referred: I've stopped the questions, but my advice to be seen still stands.
one_question_stays: Before we stop, there's one safety question that I do need you to answer.
courtesy:
  hello: Hello. Tell me what hurts or what has changed, or send /help to see what I can do.
  thanks: You're welcome. Write any time something changes.
  agree: Good. Write any time something changes.
nothing_to_cancel: There's nothing to cancel. /help shows what I can do.
cannot_answer: |
  I can't answer that, and I'd rather not guess. If something hurts, tell me where and how much. For anything else, /help shows what I can do, or you can ask for a person.

  If you feel very unwell, don't wait for me: call {emergency_number}.
human: Ask for a person
after_outage: Sorry, I was away for a while and may have missed a tap. Here's where we were.
