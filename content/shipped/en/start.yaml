welcome: |
  <b>Hello, I'm Restride.</b> I help injured runners get back to running. Give me about two minutes and I'll tell you whether to run today, and what to do next.

  I'm a bot, not a clinician, and I can't diagnose you. In an emergency, call {emergency_number}.

  <b>Before you share anything</b>
  • Telegram chats with bots aren't end-to-end encrypted.
  • I store your answers encrypted, and I'll message you to check in.
  • {who}
  • /delete erases it all, and /privacy says more.

  Is that OK with you?
who:
  clinic: Clinicians at {clinic} can see them if you need medical advice.
  alone: No clinician is connected to this bot at the moment. If one joins, they can see them when you need medical advice.
agree:
  yes: Yes, I agree
  adult: Yes, and I'm 18 or over
  child: Yes, and I'm under 18
  no: No, thanks
described: I've read your message but haven't kept it. Tap yes, and I'll start from what you told me.
declined: That's fine, and I've kept no answers. If the pain worries you, a doctor or physio can help. Send /start if you change your mind.
resuming: Welcome back. We'll carry on where you stopped, or you can /cancel and /start afresh.
returning:
  text: Welcome back. What can I help with?
  options:
    plan: Show my plan
    settled: Nothing is new or worse
    new: Something else hurts
  changed: My {place} has changed
