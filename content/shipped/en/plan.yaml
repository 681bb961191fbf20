today:
  reduced: |
    ✅ <b>You can run today, but less.</b>
    Keep it easy and flat, at no more than {percent}% of your usual distance. {limit}
  unfinished: 🛑 <b>Hold off running until we've finished your check-in,</b> as the plan may change.
  wait: |
    😌 <b>Rest from running for now.</b>
    You can run again {day}, easy and flat, at no more than {percent}% of your usual distance.
  full: |
    ✅ <b>You can run your usual distance.</b>
    Keep it easy for now. {limit}
  first_rest: |
    🛑 <b>No running today.</b>
    Take an easy day. Move about as comfort allows, and leave the sore spot alone.
  rest: |
    🛑 <b>No running today.</b>
    Do your gentle movement, and cycle or swim easily if that's comfortable.
  ladder: |
    ✅ <b>You're on your way back, with walk-runs only.</b>
    /today says whether this is a running day. {limit}
limit:
  usual: Stop if the pain goes above {pain} out of 10, or changes your stride.
  bone: Stop at any pain at all, because this was a bone injury.

category:
  1: Ease back
  2: Halve your running
  3: A short rest
  4: A longer rest
  5: A full rest
  6: Seek medical advice
title: "<b>Your {place}: {name}</b> (category {number} of 6)"
title_returning: "<b>Your {place}: Coming back</b>"
title_alone: "<b>{name}</b> (category {number} of 6)"
reasons: You told me that the pain reaches {pain} out of 10, {when}, {intensity} and {duration}. It {running} and {life}, and {mobility}.
held_back: The plan is more careful than those answers alone, because it also goes by how things have been. It eases one step at a time, at check-ins.
relapse: I'm sorry it's back. You got over it before, and /progress has both times on one chart.
after_report: You last told me that the pain reached {pain} out of 10.
set_by_clinician: A clinician chose this category for you.

ahead: <b>The plan</b>
cut: Cut your running by {percent}% from {day}.
cut_in_distance: That's <b>{allowed} a week</b> instead of {usual}.
cut_in_minutes: A 40-minute run becomes {minutes} minutes.
rebuild: Leave out speed work and hills. We'll build back up as your check-ins allow.
rest: No running for {length}, until <b>{day}</b>. The break lets it settle.
stay_active: From the second day, keep moving gently. Easy cycling or swimming is fine if it's comfortable.
return: From {day}, we'll check that you can walk comfortably, then start with walk-runs.
rest_over: Your rest ended on {day}. Before you run, we need to check that you can walk comfortably. Send /today.
full: A few more good runs at your usual distance, and you're done.
step: "You're on {number}: {step}."
ladder: Leave a rest day between runs. How you feel next morning sets the pace.
referred: No running for at least {length}, so not before <b>{day}</b>.
only_when_seen: Pain like this needs an examination, and time alone won't clear it. Tell me when you've been seen.
other: "Your {place} is in category {number} ({name}). Your {governing} needs more care, so it decides your running."
check_ins:
  on: I'll check in tomorrow, and every few days after. /settings sets the time.
  off: My check-ins are off, and the plan only eases when you check in. /resume turns them on.

flagged: A warning sign comes before everything else, so there are no exercises until it has been checked. Tell me when you've been seen.
finding: |
  🛑 <b>No running, and no exercises from me for now.</b>
  After what was found, your plan has to come from a clinician. Follow the advice of whoever saw you, and go back to them if anything gets worse.
visit:
  chronic: As this has gone on for over six weeks, please also book a visit with a physio or doctor.
  other: I have no exercises for this area, so please book a visit with a physio or doctor, who can examine it.
free: |
  ✅ <b>You have no open injury, so you can run as usual.</b>
  If something hurts, describe it or send /start.
rest_stands: Whatever they show, there's no running before {day}.
not_yet: There's no plan yet, so hold off running until we've finished these questions.

exercises:
  title: <b>Exercises for your {place}</b>
  gentle: <i>From {day}, while you rest:</i>
  now: <i>From today:</i>
  later: <i>From {day}, when your rest ends:</i>
  referred: <i>Not before {day}, and only once the clinician who sees you agrees:</i>
  left_out: I've left out some kinds of exercise for now, because they could aggravate this injury.

button:
  today: Today's session
  more: More exercises
  plan: My plan
  start: Something hurts
