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
    permission: What you have agreed to
  # A field that is not here takes its question's topic, or else its own name.
  fields:
    chat_id: Your chat's number
    consented_at: Agreed to the terms
    recorded: When
    at: When
    adult: 18 or over
    zone: Time zone
    weekly_km: Usual week (km)
    typical_km_week: Usual week (km)
    longest_km: Longest run (km)
    from_km: Week that training began from (km)
    height_cm: Height (cm)
    weight_kg: Weight (kg)
    offered: Optional questions offered
    flags: Warning signs
    flag: Sign
    urgency: How soon
    raised_at: When
    source: How it came up
    finding: What was found
    found: What was found
    had_bone_injury: Past bone injury
    episodes: Injuries
    past_episodes: Past injuries
    episode: Injury number
    complaint: Where and how it hurts
    pain: Pain, 0 to 10
    worst_pain: Worst pain, 0 to 10
    run_pain: Pain on the last run, 0 to 10
    content_version: Version of the rules
    model_version: Version of the model
    model_category: The model's category
    phase: Plan
    plan: Code for the plan in force
    trend: Since the last check-in
    load_percent: Share of usual running (%)
    set_by_clinician: Set by a clinician
    scores: Recent pain scores
    milestone: Last real improvement
    setback: Last setback
    concerns: Concerns passed to a clinician
    function: Walking or running
    stretch: Progress on this plan
    eased_on: Stepped up on
    wait_until: No running before
    outing: Run still to be judged
    jogged_pain_free: Jogged without pain
    routine: Your exercises
    set_aside: Exercises set aside
    outgrown: Exercises outgrown
    shown: Exercises last shown
    done_on: Last done
    loaded_on: Last strength work
    distance_m: Distance (m)
    duration_s: Time (s)
    time_s: Time (s)
    forecast_s: First forecast of the plan (s)
    corrects_log: Said in place of the log
    start_s: Start (seconds since 1970)
    wall_clock: Time zone unknown
    stated: What you said of your running
    placement: Where the phone was
    has_gravity: Recording included gravity
    seconds_recorded: Recorded (s)
    seconds_assessed: Assessed (s)
    cadence_spm: Steps a minute
    stride_time_s: Stride time (s)
    stride_curve_m_s2: Your average stride (m/s²)
    stride_spread_m_s2: How your strides vary (m/s²)
    asymmetry: Asymmetry, 0 to 1
    regularity: Regularity, 0 to 1
    probabilities: Chance of each grade
    no_grade: Why there is no grade
    case_note: Messages and decisions
    clinician_label: Categories that a clinician set
    event: What happened
    words: Your words
    given: Agreed
    check_ins: Check-ins
    last_day: Last one
    soon: Next one brought forward
    unanswered: Missed in a row
    contact: When I write
    wrote_at: You last wrote
    sent: My latest reminders
    chosen_time: Your chosen time
    stopped: Reminders stopped
    held: Reminders held back
    awaits_assessment: Waiting for new answers
    clinic_conversation: Messages with the clinic
    taken: Taken by a clinician
    until: Your messages go to the clinic until
    held_in_category: A clinician's category, set before your answers
    before_visit: Before your last report of a visit
    bone_injuries: Injuries that involve bone
    opted_in: You said yes
    signs: Safety checklist
    screened_at: Checklists answered (seconds since 1970)
    asks_age: Age was asked
  values:
    placement: {back: lower back, pocket: a pocket, hand: in hand, other: elsewhere}
    name: {case: Follow up your case, case_news: News of your case, check_in: Check-in}
    subject: {intake: Where and how it hurts, check_in: Check-in, confirm: A possible warning sign}
    kind: {learning: My answers may train the bot, clinician: To serve as a clinician}
    action:
      alerted: Was alerted
      worklist: Saw you on the worklist
      read: Opened your case
      relayed: Was sent your message
      take: Took your case
      hand_back: Handed it back
      reply: Wrote to you
      set_category: Set a category
      clear: Cleared a sign
      close: Closed your case
    event:
      reason: Reason for the case
      runner_wrote: You wrote
      clinician_wrote: A clinician wrote
      take: Taken
      hand_back: Back on the worklist
      set_category: Category set
      clear: Cleared
      close: Closed
