# The way back to running: setbacks, the walk test, the ladder, the load and discharge.
minutes: {one: "{n} minute", many: "{n} minutes"}
times: {one: once, many: "{n} times"}
runs: {one: one good run, many: "{n} good runs"}
more_runs: {one: one more good run, many: "{n} more good runs"}
when: {today: today, tomorrow: tomorrow, on: "on {day}"}

setback:
  rest: To let it settle, there's <b>no running until {day}</b> at the earliest.
  cut: To let it settle, take a day or two off, then keep to <b>{percent}% of your usual running</b>.
  questions: Setbacks are common, and I'm glad you told me. A few more questions will help me get the plan right. Please don't run to find out.
  still_be_seen: Good, none of those. The pain alone is still reason to be seen, as above.
  book: As it has got worse, it's worth booking a visit with a physio or doctor.
at_rest:
  walking: <b>How much does your {place} hurt when you walk, from 0 to 10?</b>
  stairs: <b>And on stairs, from 0 to 10?</b>
  morning: <b>And first thing in the morning?</b>

walk:
  text: |
    Your rest is over, so let's see if you're ready to run.

    <b>How much does your {place} hurt on a {minutes}-minute walk?</b>
    Count only a walk from the last two days.
  rest_over: Your rest is over, so let's take stock.
  not_tried: Not tried
  limit: at {pain} out of 10 or less
  no_pain: free of pain
  go: Try a {minutes}-minute walk on the flat when you can, and stop if the pain builds or you limp. To start running, it needs to stay {allowed}.
  button: I've done the walk
  not_fit: No running yet. Once everyday walking is {allowed}, with no limp, we'll try a longer walk.
  not_yet: |
    <b>Not quite ready, so no running yet.</b>
    Stairs, mornings and a {minutes}-minute walk all need to be {allowed}, with no limp. Keep up your exercises, and we'll look again in a few days.
  passed: |
    🎉 <b>You're ready to start running again.</b>

    There are {steps} walk-run steps. Leave a rest day between runs. Each step takes {runs}, with any soreness gone by morning.

    The first: {step}.
  passed_one: That one is ready for running. Your other injury still needs its rest, so no running yet.

step:
  number: step {step} of {steps}
  intervals: jog {jog} and walk {walk}, {repeats}
  steady: jog {jog} without a break

run:
  logged: How that run felt decides your next step.
  button: Say how it felt
  pain: <b>How much did your {place} hurt on the run, at its worst?</b>
  ending:
    text: <b>How did the run end?</b>
    options:
      finished: I finished it
      chose: I stopped to be safe
      halted: The pain made me stop
      limping: I'm limping now
  pain_free: No pain at all. Well done.
  good: Well done. That much is fine, as long as it settles.
  sore: That's more pain than I'd like, so take it easy for the rest of today.
  early: Thanks for telling me. That one was ahead of your plan, so it won't count towards the next step. Rest days are when you get stronger.
  log_it: Type its distance too, like <i>ran 5k</i>, so that your next runs can grow from it.
  too_much: <b>That run asked too much of it.</b>
  morning: I'll ask you tomorrow how the morning feels.
  morning_unasked: The morning after matters too, so send /checkin tomorrow.

ladder:
  counted: That run counts towards {number}. {next}
  not_counted: That run was ahead of your plan, so stay on {number}.
  held: It isn't quite ready for more, so stay on {number}. That's a normal part of coming back.
  down: "That was too much for now, so go back to {number}: {step}."
  up: "⬆️ <b>You're up to {number}:</b> {step}."
load:
  share: "{percent}% of your usual running"
  full: your usual running
  distance: "{load} ({distance} a week)"
  counted: It's coping well with {load}. {next}
  not_counted: Stay at {load}, with a rest day between runs.
  held: It isn't ready for more yet. Stay at {load} or less, and leave two days between runs.
  down: That was too much for now, so go back to {load}.
  up: ⬆️ <b>You can build up to {load}.</b> Keep it easy, and add the distance a little at a time.
  ladder_done: 🎉 <b>You've finished the walk-runs.</b> From here, build up slowly to {load}, all at an easy pace.
next:
  runs: It takes {runs} to move on.
  day: The next step can come from {day}, once your legs have had time to adapt.
  last: Keep it like this until {day}, and one more good run will finish the job.
  settle: We'll move on once the pain is a little lower and steady.
outlook:
  rest: "Rest from running: {days} to go."
  walk: Your rest ends {day}. Before then, try a {minutes}-minute walk, and stop if the pain builds. I'll ask how it went.
  walk_later: Your rest ends {day}. In the two days before, try a {minutes}-minute walk, and stop if the pain builds. I'll ask how it went.
  not_ready: No running until walking is comfortable.
  too_sore: No running until everyday pain has settled again.
  run: Your next walk-run is {day}.

discharge:
  text: |
    🏁 <b>You're back.</b>
    After {span}, your {place} is taking your usual running without trouble. That took patience, so well done. Bring back speed and hills one at a time.
  one_of_two: 🏁 <b>Your {place} has recovered.</b> We'll carry on with the other injury.
  routine: <b>To help keep it away,</b> keep these up.
  later: I'll ask how it's going on {day}. If it comes back before then, send /start.
  train: Train for a race
review:
  text: <b>How has your {place} been since you got back to running?</b>
  options:
    well: All good
    back: It's hurting again
    other: Something else hurts
  well: That's lovely to hear. Keep up your routine, which is in /today. I'll leave you to your running, and /start is here if you need me.
  back: I'm sorry to hear that. I still have its history, so let's see how it is now.
