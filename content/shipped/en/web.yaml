# The web pages, and the /web command that leads to them.
command:
  menu: Open the clinic's pages in a browser
  link: |
    <b>Your link to the clinic's pages</b>
    {url}

    It works once, for the next {minutes} minutes. Don't forward it: whoever opens it is signed in as you.
  unavailable: The pages aren't being served just now. The service's log says why. /cases still works here.

sign_in:
  title: Sign in
  text: This link works once. You'll stay signed in on this browser for up to {hours} hours, and each runner's page that you open is logged.
  button: Sign in

sign_out: Sign out
pages: {previous: ‹ Previous, next: Next ›, newer: ‹ Newer, older: Older ›}
urgency: {now: Emergency, today: Same day, days: Within days}

worklist:
  title: Worklist
  empty: No open cases
  empty_text: A runner appears here when they report a warning sign, get worse, or ask for a person.
  changed: The worklist has changed. Show the latest.
  age: Case {number} · {age}
  category: Category {number}
  untaken: Not taken
  yours: Yours
  unseen: New sign not yet seen
  wrote_last: Message to answer

case:
  number: Case {number}
  closed: Closed
  summary: Summary
  actions: What to do
  messages: Messages
  earlier_messages: Earlier messages
  no_messages: Nothing has been written yet.
  timeline: Timeline
  zone: Times are in {zone}.
  others: Their other cases
  as_table: The values
  take: Take this case
  reply: Write to the runner
  reply_hint: It goes to their chat, with your name.
  send: Send
  category: Set category
  injury: Injury
  new_category: Category
  choose: Choose…
  category_hint: The plan starts afresh from today, even with the same category; only a rest that is under way keeps its dates. A later warning sign still overrides it.
  clear: Clear a warning sign
  clear_hint: Only clear what you've judged to be safe.
  clear_yes: Clear those ticked
  close: Close the case
  close_hint: The runner keeps their plan and check-ins, and a new warning sign opens a new case.
  close_yes: Close it
  hand_back: Hand back
  hand_back_hint: The case goes back on the worklist for a colleague.
  unsent: "Your message, which was not sent:"
  done:
    take: The case is yours.
    reply: Your message is on its way.
    category: The category is set, and the runner is being told.
    clear: Cleared. The runner is being told.
    close: The case is closed.
    hand_back: The case is back on the worklist.
    repeat: That form came twice, so the second was ignored. This is how things stand.

overview:
  title: Overview
  about: Counts and times only. No runner is named here.
  runners: With a plan
  open: Open cases
  waiting: Waiting
  usual_recovery: Median recovery
  categories: Runners in each category
  take: Time to take a case
  take_note: From opening to first being taken, for up to the latest {latest} taken cases of each urgency.
  urgency: Urgency
  taken: Taken
  median: Median
  nine_in_ten: 9 in 10 within
  longest: "{urgency}: {waiting} still waiting, the longest for {age}."
  recovery: Time to recovery
  recovery_note: From the first assessment to discharge, for up to the latest {latest} discharges. Runners who are still injured or who left aren't counted, so true recovery takes longer.
  no_recovery: Nobody has been discharged yet.
  area: Area
  recovered: Recovered

chat:
  title: Runner's chat
  short: Chat
  clinic: Clinician's side
  runner: Local runner
  welcome: From “it hurts” back to racing
  about: This is the same conversation that runners have on Telegram. Nothing here leaves this computer.
  needs_script: This chat needs JavaScript. Without it, run “restride chat” in a terminal.
  start: Start
  menu: Menu
  attach: Send a file
  message: Message
  send: Send
  unsent: That wasn't sent. Check that Restride is still running.

refusal:
  back: Back to the worklist
  signed_out:
    title: You're not signed in
    text: Send /web to the bot for a sign-in link. With no Telegram token, use the link in the terminal, or run <code>restride sign-in</code>.
  spent:
    title: This link no longer works
    text: It has been used, or has expired. Send /web to the bot for a new one, or run <code>restride sign-in</code>.
  cross_site:
    title: Nothing was changed
    text: That form came from another site, or from before you last signed in. Open the page afresh and try again.
  missing:
    title: There's nothing here
    text: The address may be mistyped, or what it showed may have been erased.
  own_case:
    title: This case is your own
    text: Another clinician has to handle it.
  malformed:
    title: Nothing was changed
    text: That form was incomplete or too long. Go back and check it.
  too_many_files:
    title: Too many files
    text: Send up to ten files at a time.
  failed:
    title: Something went wrong
    text: Nothing was saved. Please try again, or use /cases in Telegram.
