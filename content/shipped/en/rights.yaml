# A runner's say over their own data: /export, /delete and /learning.
menu:
  export: Get a copy of all my data
  delete: Erase all my data
  learning: Whether my answers may train the bot

export:
  page: This is everything I hold about you. It opens in any browser. It isn't encrypted, so take care where you send it.
  json: The same data, in a form that other software can read.
  button: Get it as JSON

delete:
  text: |
    <b>Erase everything I hold about you?</b>

    That's your answers, plan, runs, results, reminders, and any cases and messages with the clinic. None of it will be used for learning. It can't be undone, so /export first if you'd like a copy.
  care: <b>You've been advised to seek care.</b> Once this is erased, neither I nor the clinic can follow that up, so please still go.
  options:
    erase: Yes, erase everything
    keep: No, keep it
  safety_first: One question about your safety first, and then I'll ask you to confirm the erasure.
  kept: Nothing has been erased.
  done: |
    <b>It's all erased</b>, and I won't message you again.

    Telegram keeps its own copy of this chat until you delete it there, and of any messages about you that clinicians were sent. Older backups hold your data, encrypted, until the clinic discards them, but restoring one erases you again.

    Take care. /start begins afresh, any time.

learning:
  offer: If you like, your clinician's decision can help me give other runners better advice. Nothing is used unless you say yes.
  button: Tell me more
  ask: |
    <b>May your answers help me learn?</b>

    When a clinician confirms or corrects your category, the clinic can use that to make my advice better. It uses your seven answers about the pain and the clinician's category, past ones included. It never uses your name or your messages.

    Your care is the same either way, and you can change your mind at any time.
  options:
    yes: Yes, use them
    no: No, thanks
  in: |
    <b>Your answers help me learn.</b> When a clinician confirms or corrects your category, the clinic can train me on that. Would you like to carry on?
  in_options:
    yes: Yes, carry on
    no: No, stop using them
  joined: Thank you. Send /learning if you ever change your mind.
  left: Done. Your answers won't be used for any more training. What I've already learnt stays, and holds nothing that points to you.
  declined: That's fine. Your answers train nothing.

page:
  title: Your Restride data
  intro: Everything that Restride held about you on {day}. Times are in {zone}. Files that you sent were read and then discarded.
  sections:
    account: Your account
    runner: You and your injuries
    history: Your history
    cases: Cases at the clinic
    staff_access: When staff looked or acted
    features: Logs, plans and preferences
    conversation: Questions under way
    timer: Reminders that are set
    staff: Your place on the staff
    web_pass: Your sign-ins
    invite: Invitations that you made
