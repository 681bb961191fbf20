menu: Today's run or rest, and exercises

rest:
  day: |
    🛑 <b>No running today.</b> It's day {day} of your {days} days' rest.
    Easy cycling or swimming is fine if it's comfortable.
  over: |
    🚶 <b>Your rest is over, but no running yet.</b>
    First we check that you can walk comfortably for {minutes} minutes.
  not_ready: |
    🛑 <b>No running yet.</b>
    Walk as far as is comfortable. We can test it again {day}.
run:
  step: |
    🏃 <b>Walk-run, {number}</b>
    Walk 5 minutes to warm up. Then {step}. Keep it slow and flat.
  distance: 🏃 <b>You can run up to {distance} today,</b> easy and flat.
  share: |
    🏃 <b>You can run today, easy and flat.</b>
    Keep to {percent}% of your usual running, with a rest day between runs. {allowance}
  full: |
    🏃 <b>You can run your usual distance today.</b>
    Keep it easy, with a rest day between runs.
  guard: Go no more than {percent}% beyond your longest run of the last month.
  spent: 😌 <b>No run today.</b>
  rest_day: 😌 <b>No run today.</b> Your next one is {day}.
  done: ✅ <b>Today's run is done.</b>
  morning_first: <b>Check in before you run again.</b> How it felt the morning after your last run decides the next one.
  too_sore: 🛑 <b>No run today.</b> It was too sore at your last check-in. Tell me when it has settled.
  stale: <b>Check in before you run.</b> It's been a while, and I need to know how it is now.

exercises: <i>Today's exercises</i>
from_tomorrow: Gentle exercises start tomorrow.
no_exercises: I have no exercises that suit it today. A physio can choose some after examining you.
all_done: ✅ Today's exercises are done.
broken: <i>Video not playing? Send /broken.</i>

button:
  ran: I've done the run
  ready: Check if I'm ready
  done: ✓ Exercises done
  easy: Too easy
  hard: Too hard
  painful: It hurt

which:
  easy: <b>Which one was too easy?</b>
  hard: <b>Which one was too hard?</b>
  painful: <b>Which one hurt?</b>
all: All of them
marked:
  done: ✓ Nicely done. Little and often is what helps.
  easy: That's a good sign.
  hard: Thanks for saying. It should feel manageable.
  painful: Leave it for today, and don't push through. If it's still worse in a few hours, check in.
  already: I've adjusted those already. You'll see it in your next session.
change:
  more: "<b>{name}</b> goes up to {dose} next time."
  less: "<b>{name}</b> comes down to {dose} next time."
  harder_one: "You've outgrown <b>{name}</b>, so a harder exercise takes its place."
  at_the_top: "<b>{name}</b> is as hard as I'd go for now, so keep to {dose}."
  set_aside: "I've taken <b>{name}</b> out, and will swap in another if one suits you."
