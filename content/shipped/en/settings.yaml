menu: Check-in time, time zone, units, equipment
summary: |
  <b>Check-ins:</b> {when}
  <b>Time zone:</b> {zone}
  <b>Units:</b> {units}
  <b>Equipment:</b> {equipment}
when:
  at: at {time}
  unknown: around the time of day when you last answered
  paused: paused until {day} (/resume)
  stopped: off (/resume)
zone: "{name}, where it's {time}"
not_set: not set
no_equipment: none
ask: What would you like to change?
topics: {time: Check-in time, zone: Time zone, units: Units, equipment: Equipment}
saved: ✓ Saved.
more: Change something else
time:
  text: |
    <b>When shall I check in?</b>
    Tap a time, or type one from {earliest} to {latest}. Mornings work best after a run.
  hint: I need a time in the day, like 8:30 or 6 pm. I never write at night.
equipment:
  text: |
    <b>Do you have any of these?</b>
    You don't need them, but they give me more exercises to choose from.
  options: {roller: Foam roller, band: Resistance band, ball: Massage or tennis ball}

pause:
  menu: Pause my messages for a while
  text: |
    <b>How long shall I stay quiet?</b>
    Tap one, or type a number of days.
  hint: I need a number of days from 1 to 60. To end my messages altogether, send /stop.
  done: Paused. You won't hear from me before {day}, and you can still write at any time.
stop:
  menu: Stop my messages
  done: I've stopped my check-ins and reminders. You can still write at any time, and /delete erases your data.
standing:
  plan: Your plan stays as it is, because it only eases when you check in. If it gets worse, send /checkin or see a physio or doctor.
  referred: You still need to be seen before you run again. Time alone doesn't change that.
resume:
  button: Turn them back on
  done: My check-ins and reminders are back on.
