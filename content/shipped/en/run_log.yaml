# /log: typed runs, files from watches, and the load guard.
menu: Log a run, or see your weeks

run: "{distance} on {day}"
timed_run: "{distance} in {time} ({pace}) on {day}"
day_with_year: "{day} {year}"
runs: {one: "{n} run", many: "{n} runs"}

ask:
  run: |
    <b>Add a run</b>
    Type it, like <i>8k 45:30</i> or <i>5 miles yesterday</i>. Or send a FIT, GPX or TCX file, or the activities CSV from Strava or Garmin. I keep the date, distance and time, never the route.
  units: <b>Was that {amount} kilometres or {amount} miles?</b>
  day: <b>Which day do you mean?</b>
  again: |
    You already have {run}.

    <b>Is this the same run?</b>
  remove: <b>Which run shall I remove?</b>
  file_units: |
    That list doesn't say what its distances are in.

    <b>Does your app show kilometres or miles?</b>
  file_dates: |
    The dates in that list could be read two ways.

    <b>Would 03/04 be 3 April or 4 March?</b>
units: {km: Kilometres, mi: Miles}
dates: {day-first: 3 April, month-first: 4 March}
again: {same: The same run, second: A second run}
button:
  undo: Undo
  log: My log
  remove: Remove a run
  keep: Keep them all
  plan: My plan
  hurt: Something hurt

fault:
  not_a_run: I only log runs, because walks, rides and swims load your legs differently. If it was a run, type it like 8k 45:30.
  not_one_run: I log one finished run at a time, like 8k 45:30. For a best time, use /race. For your usual week, use /profile.
  no_distance: I need the distance too, and a rough one is fine. Type it like 5k 30 min.
  many_distances: I can take one run at a time. Type its total distance, like 8k 45:30.
  distance: That distance doesn't look right for a run. Type it like 8k or 5 miles.
  pace: That time doesn't fit that distance, so a digit may have slipped. Type it like 8k 45:30, or leave the time out.
  day: I couldn't tell which day you mean. Try yesterday, Sunday or 12 March.
  too_old: That was over six months ago, which is further back than your log goes. If it was a race, /race can use it.

logged: "✓ Logged {run}."
logged_many: "✓ Logged {runs}, from {first} to {last}."
known: I already had {run}, so it counts once.
known_many: "Already in your log, so counted once: {runs}."
old: I read {run}. That's over six months before your latest run, so I haven't kept it.
old_many: "Further back than the six months that I keep: {runs}."
future: "Left out for being dated in the future: {runs}. Check the date on your watch."
by_pace: The file names no sport, so I went by the pace. Remove it if it wasn't a run.
left_out: "Left out as other sports: {n}."
unusable: "Left out for a missing or impossible distance, date or pace: {n}."
unreadable: "Files in the archive that I couldn't read: {n}."
this_week: "This week: {distance} in {runs}."
removed: Removed {run}.
gone: That run is no longer in your log.
kept: Your log is as it was.
empty: Your log is empty so far.

file:
  named: "<b>{name}</b>: {cause}"
  unknown_format: I can't find a run in it. I read FIT, GPX and TCX files, and the activities CSV from Strava or Garmin.
  damaged: It's damaged or cut short. Export it again, or type the run, like 8k 45:30.
  too_large: It's too large once unpacked. Send activities.csv alone, or a few runs at a time.
  route: That's a planned route or workout, not a recorded run. Export the finished activity instead.
  no_summary: It holds no finished activity. Save the run on your watch and export it again, or type it.
  no_distance: The run has no distance. Type it instead, like 8k 45:30.
  no_date: The run has no date, because the watch's clock wasn't set. Type it instead, like 8k 45:30 yesterday.
  too_fast: That's too fast to be a run, so I haven't logged it. If the GPS went astray, type the run instead.
  bad_table: "I couldn't read that list ({detail}). Export it again, or type your latest runs."
  empty: It holds no activities. Export it again, or type the run.
  walk: That's a walk, so I haven't logged it. I only count runs.
  ride: That's a ride, so I haven't logged it. I only count runs.
  swim: That's a swim, so I haven't logged it. I only count runs.
  other: That's another sport, so I haven't logged it. I only count runs.

summary:
  title: <b>Your running, by week</b>
  latest: <b>Latest</b>
  limit: Your longest run in the last {days} days is {longest}, so keep any one run to <b>{limit}</b> or less.
  restart: Your log shows no run in the last {days} days, so start again with <b>{limit}</b> or less.

guard:
  logged: |
    ⚠️ That's {percent}% beyond your longest run of the {days} days before ({longest}). Jumps of more than {allowed}% go with more injuries. Take a rest day, keep the next run short and easy, and tell me if anything hurts.
  logged_after_break: |
    ⚠️ Your log shows no run in the {days} days before this one, and legs lose their tolerance in that time. Take a rest day, keep the next run short and easy, and tell me if anything hurts.
  planned: |
    ⚠️ <b>I'd keep it to {limit}.</b> {distance} is {percent}% beyond your longest run of the {days} days before ({longest}). Jumps of more than {allowed}% go with more injuries.
  planned_after_break: |
    ⚠️ <b>I'd keep it to {limit}.</b> Your log shows no run in the {days} days before, and legs lose their tolerance in that time. If runs are missing, add them with /log.
  after_jump: ⚠️ <b>I'd keep any one run to {limit} or less for now.</b> Your {run} was already a jump, so give your legs a week to absorb it.
  sore: You've been sore, so keep to the shorter, easy runs in /train for now. If the pain comes back, stop and send /start.
  fine: "{distance} on {day} is in line with what you've run lately. Stop if anything hurts, and tell me once it's done."
  unknown: I can't judge that until I know your recent runs. As a rule, go no more than {allowed}% beyond your longest run of the last {days} days. Add that run with /log and I'll check.

injured:
  planned: <b>Please don't run yet.</b> Your plan says when and how to start again.
  planned_unassessed: <b>Let's look at your pain first.</b> Send /start, and I'll tell you whether to run.
  planned_ladder: <b>Keep to your walk-run steps for now.</b> They build up by time, so leave distance goals until you've finished them.
  planned_cut: ⚠️ <b>That's more than your cut allows.</b>
  planned_cut_unknown: While your running is cut, keep each run to {percent}% of what you'd usually do.
  logged: Your plan is no running for now, so that it can settle. Please hold off, and tell me if this run made it worse.
  logged_referred: Please don't run again until you've been seen. Your plan says who to see and how soon.

cut:
  title: "<b>Your {percent}% cut:</b> {allowed} a week, down from {usual}."
  left: "Left to run by {day}: {runs} of {each}, at an easy pace, with a rest day after each."
  too_long: ⚠️ That run was longer than your cut allows. Keep each one to {limit}, and tell me if this one made it worse.
  spent: That's all your running until after {day}.
  over: You're {over} over it this week, so rest from running until after {day}.
  unknown: Add your runs from the month before it hurt, and I'll turn your {percent}% cut into this week's runs.
