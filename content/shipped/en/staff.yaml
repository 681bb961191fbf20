# What clinicians and admins read about cases and colleagues.
unnamed: A clinician
unnamed_runner: A runner
menu_line: /{name} – {does}
help: |
  <b>Staff commands</b>
  {commands}
menu:
  cases: The worklist, by urgency and age
  case: Open a case by its number
  reply: "Write to a runner: /reply 12 your message"
  invite: Invite a clinician
  clinicians: See or remove clinicians
  audit: The latest staff actions

refused:
  not_allowed: That's for the clinic's staff only.
  no_case: There's no such case. Its runner may have erased their data.
  own_case: That case is your own, so another clinician has to handle it.
  closed: Case {number} is closed.
  taken: "{name} has case {number}."
  not_yours: Case {number} isn't yours to hand back.
  changed: Case {number} has changed since that screen, so I did nothing. Please look at it again.
  empty: There was nothing in that message, so I didn't send it.
  too_long: That's over {limit} characters, so I didn't send it. Please send it in parts.
  no_category: A category is a number from 1 to 6.
  no_episode: The runner has no such open injury.
  floor: "Category {category} is too mild while this stands: {causes}. Clear it if you've judged that it no longer applies."
  nothing_to_clear: There's no such warning sign or finding to clear.
  configured: That clinician is named in RESTRIDE_CLINICIANS. Remove them there, and restart.
  bad_invite: That invitation is wrong, used or out of date. Please ask the clinic's admin for a new one.
  no_clinician: That person isn't a clinician any more.

urgency:
  now: 🚨 Emergency
  today: ⚠️ Same day
  days: Within days
age: {minutes: "{n} min", hours: "{n} h", days: "{n} days"}

card:
  title: "<b>{urgency}</b> · case {number} · {name}"
  quote: "{reason}: <i>“{quote}”</i>"
  lifted: "{reason} (no longer stands)"
  unfinished: ✋ <b>Newer symptoms are not yet assessed,</b> so running is on hold.
  so_far: "<b>Said so far</b> {answers}"
  set_by_clinician: "A clinician set category {category} for the {place}."
  unreachable: The runner has blocked the bot, and gets messages only if they return.
  untaken: Nobody has taken it. Opened {age} ago.
  just_opened: Nobody has taken it yet.
  yours: You have it. Opened {age} ago.
  yours_waiting: It's yours, and there's a new warning sign. Tap Take to say that you've seen it.
  theirs: "{name} has it. Opened {age} ago."
  theirs_waiting: "{name} has it, but hasn't yet seen the latest warning sign."
  closed: Closed.
heading:
  update: <b>Update</b>
  again: <b>Still waiting after {age}</b>
  returned: <b>Back on the worklist</b>
  missed: <b>Waiting for a clinician</b>
reason:
  human: Asked for a person
  wrote: Wrote
  unknown: A warning sign
taken: "{name} took case {number}."
closed: "{name} closed case {number}."
wrote: |
  <b>{name}</b> · case {number}
  {text}

button:
  take: Take
  reply: Reply
  category: Set category
  clear: Clear
  close: Close
  history: History
  hand_back: Hand back
  back: ‹ Back
  open: Open case
  worklist: Worklist
  case: Case {number}
  earlier: ‹ Earlier
  more: More ›
  cancel: Cancel

worklist:
  title: <b>Worklist</b>
  totals: "{open} open, {waiting} waiting for a clinician"
  empty: No open cases.
  line: "<b>{number}</b> · {urgency} · {age} · {owner}"
  who: "{name}: {reason}"
  untaken: <b>untaken</b>
  yours: yours
  unseen: "{owner}, <b>new sign unseen</b>"
  wrote_last: "{owner}, <b>message to answer</b>"
digest:
  title: "<b>Daily digest</b> · {day}"
  more: …and more on the worklist.

history:
  title: <b>Case {number}</b> · {name} · history
  line: "<b>{time}</b> {text}"
  runner_wrote: "{name}: {text}"
  clinician_wrote: "{by}: {text}"
  take: "{by} took the case"
  hand_back: Went back on the worklist
  set_category: "{by} set category {text}"
  clear: "{by} cleared: {text}"
  close: "{by} closed the case"

reply:
  prompt: Type your message for <b>{name}</b> (case {number}). It goes with your name.
  usage: Give the case's number and then your message, like /reply 12 How is it today?
  sent: Sending it to {name}.
  kept: "{name} has blocked the bot. I'll deliver it if they return."
  missed: <b>This case changed after you last opened it.</b> Your message is on its way.
  cancelled: Nothing was sent.
  only_text: I can pass on only text to a runner. If that was about you, send it again with no caption, after /cancel.
  edited: I can't change a message once it's sent. Tap Reply and send a correction. If this is about you, send it as a new message.
  whom: |
    <b>Who is this for?</b> I haven't sent it.
    <i>{text}</i>

    If it's about you and it's an emergency, call {emergency_number} now.
  to: Send to {name} (case {number})
  mine: It's about me
  gone: That message is no longer waiting.

decide:
  which: <b>Which injury?</b>
  category: "<b>Set the category</b> for {name}'s {place}. It's {category} now, and the answers give {model}.\n\nThe plan starts afresh from today, even with the same category. Only a rest that is under way keeps its dates."
  category_alone: "<b>Set the category</b> for {name}. There are no SINSS answers yet, so the plan starts once they give them, and is stricter if those call for it."
  option: "{category} · {name}"
  floor: |
    <b>Category {category} is too mild while this stands:</b>
    {causes}

    Go on only if you've judged that it no longer applies. Your decision is recorded.
  hold: A clinician's hold on running
  floor_yes: Clear it and set category {category}
  answers: "answers that need at least category {floor} (pain {pain}/10; {running}; {mobility})"
  set: ✅ <b>Category {category} is set.</b> I'm telling the runner.
  clear: |
    <b>Clear what?</b> Only clear what you've judged to be safe.
    {causes}

    {then}
  then_plan: With all of it cleared, {name} goes back to category {category}.
  then_questions: With all of it cleared, {name} is asked the questions that give a plan.
  clear_one: "Clear: {cause}"
  clear_all: Clear all
  nothing: "{name} has no warning sign or finding to clear. To change their plan, set a category."
  cleared: ✅ <b>Cleared.</b> I'm telling the runner.
  close: "<b>Close case {number}?</b> {doubt}"
  doubt:
    referred: "{name} stays in category 6, with no running, until they report being seen. To lift that yourself, clear it or set a category first."
    unassessed: "{name} stays off running until they finish the questions about their latest pain."
    unanswered: "Nobody has answered {name} yet."
  close_yes: Close it anyway
  closed: Case {number} is closed.
  handed_back: Case {number} is back on the worklist.
case_usage: Give the case's number, like /case 12. /cases lists them.

admins:
  overdue: |
    ⏰ <b>No clinician has answered.</b>
    {cases}

    Please reach one another way. /clinicians shows who there is.
  line: "{urgency}: {waiting} waiting, the longest for {age}"
  nobody: |
    ⏰ <b>A case is waiting, and I can't reach any clinician for it.</b>
    {cases}

    /clinicians shows who there is, and /invite adds one.
  blocked: "<b>I can't reach {name}</b>, who has blocked the bot or never started it. They get no alerts until they send /start, and any cases of theirs are back on the worklist."
  joined: "<b>{name}</b> has joined as a clinician. If you didn't expect that, remove them under /clinicians."

team:
  invite: |
    Ask the new clinician to open this bot and send:

    <code>/join {code}</code>

    It works once, for {hours} hours. Whoever uses it can read runners' health data, so send it privately.
  withdraw: Withdraw all invitations
  withdrawn: No invitation is open now.
  already: You're already a clinician here, so I haven't used the invitation.
  welcome: |
    <b>You're now a clinician at {clinic}.</b> Urgent cases come here at once, and the rest in a daily digest at {hour}:00. Every case that you read is logged.

    {commands}
  title: <b>Clinicians</b>
  none: There are no clinicians. /invite adds one.
  line: "{name} · open cases: {n}"
  configured: named in the settings
  blocked: <b>can't be reached</b>
  user: Telegram user {address}
  remove: Remove {name}
  confirm: "<b>Remove {name}?</b> They lose access at once, and their cases go back on the worklist."
  removed: "{name} is no longer a clinician."
  farewell: You're no longer a clinician at {clinic}.

audit:
  title: <b>The latest staff actions</b>
  person: person {id}
  nobody: no one
  refused: <b>refused</b>
