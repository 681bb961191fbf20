# /race: results, the forecast and its pacing table.
menu: Forecast a race time

# `name` stands within a sentence, and `label` on a button or in a heading.
name: {5k: 5k, 5mi: 5-mile race, 10k: 10k, 10mi: 10-mile race, half: half marathon, marathon: marathon, other: "{distance} race"}
label: {5k: 5k, 5mi: 5 miles, 10k: 10k, 10mi: 10 miles, half: Half marathon, marathon: Marathon}
unit: {km: km, mi: mile}
units: {km: km, mi: miles}
minutes: "{n} min"
seconds: "{n} s"
ago:
  recent: in the last month
  months: {one: about a month ago, many: "about {n} months ago"}
  years: "about {n} years ago"

ask:
  first: |
    I can forecast any race from 5k to a marathon. I need one result to start from. A parkrun or a hard solo effort counts.

    <b>How far was your latest race?</b>
  distance: <b>How far was the race?</b>
  time: |
    <b>What was your time for the {race}?</b>
    Type it like {example}.
  when: |
    <b>When did you run it?</b>
    Recent races count most. Tap, or type the date.
  weekly: |
    <b>How many {units} a week do you usually run?</b>
    Think of the weeks before that race. It tells me how well your pace will last.
  goal: <b>Which race shall I forecast?</b>
  remove: |
    <b>Your results</b>
    Tap one to remove it.
# By the number of weeks ago that each stands for.
when: {2: In the last month, 9: 1–3 months ago, 19: 3–6 months ago, 39: 6–12 months ago, 78: 1–2 years ago, 156: Longer ago}
hint:
  distance: I can work with races from 5k to a marathon. Tap one, or type a distance like 15 km.
  request: I couldn't read that. I work with races from 5k to a marathon, and results typed like <i>10k 52:30 12 Oct</i>.
  time: I couldn't read that as a time. Type it like 52:30, or 1:55:00 if it took over an hour.
  when: Tap one of the buttons, or type a past date with the month's name, like 12 Oct 2025.
  weekly: Type one number, like 25. Or tap Skip.

doubt:
  too_fast: "{time} for a {race} would beat the world record, so I think a digit slipped."
  too_slow: "{time} for a {race} is far slower than walking, so I think a digit slipped."
  very_fast: "{time} for a {race} is {pace}, which is an elite pace. <b>Is that right?</b>"
  very_slow: "{time} for a {race} is {pace}, which is a walking pace. <b>Is that right?</b>"
  surprising: "From your other results I'd expect about {expected} for a {race}. <b>Is {time} right?</b>"
  yes: Yes, that's right
  no: No, I'll retype it

result: "{race} in {time}, {ago}"
saved: "Saved: {result}."
removed: "Removed: {result}."
kept: Your results are as they were. Send /race for a forecast.
no_results: You have no results saved. Send /race to add one.

forecast:
  now: "🏁 <b>{race}: about {time}</b>"
  then: "<b>{race}: about {time}, at the fitness you had</b>"
  range: About 8 in 10 runners with results like yours finish between {low} and {high}.
why:
  title: <b>Why</b>
  only: It comes from your {race} in {time}, {ago}.
  main: Of your {n} results, your {race} in {time}, {ago}, counts most.
  left_out:
    one: I've left out a faster result from before your injury or break, as your racing since says more about today.
    many: I've left out {n} faster results from before your injury or break, as your racing since says more about today.
  riegel: The usual calculator formula makes that {time}. Real runners like you tend to take longer.
  earlier:
    slower: Your own record at this distance adds about {effect}.
    faster: Your own record at this distance takes off about {effect}.
  load:
    slower: You run {yours} a week, and runners of your speed run about {peers}. That adds about {effect}.
    faster: You run {yours} a week, and runners of your speed run about {peers}. That takes off about {effect}.
  no_load: I don't know your weekly distance. Log your runs and I can take it into account.
  more: Another result would sharpen it, above all a recent one at or near this distance.

pacing:
  title: <b>Even pace, {pace}</b>
  pace: "{time} a {unit}"
  finish: Finish
  advice: Start no faster than this, and slower if it's hot or hilly. If something hurts enough to change your stride, stop.
  build_up: This assumes that you've trained for the distance. Your longest run in the last {days} days is {longest}, so build up first.
  no_runs: This assumes that you've trained for the distance. Your log shows no run in the last {days} days, so build up first.

setback:
  injured: <b>Your injury comes first, so please don't race yet.</b> Racing is harder on it than anything in your plan. Here is something to aim for afterwards.
  injured_next: I'll add a pacing table once you've recovered. For now, follow your plan.
  was_injured: You've been injured since your latest result, so expect to be slower for a while.
  time_off: You've had a break from running since your latest result, so expect to be slower for a while.
  old_result: Your latest result is some time ago, and your fitness may have changed since.
  pacing: <b>A gentler pace to start from, {pace}</b>
  advice: This is the slow end of the range, and it may still be too quick. Rebuild first, then add a new result. If something hurts enough to change your stride, stop.
unassessed: Let's finish these questions first, so I know whether you should be racing. Then send /race again.
hurt: You told me that something hurts. Let's look at that before we talk about racing.
referred: |
  <b>Please don't race or run for now.</b> What you've told me needs checking by a professional first, so I'll hold the forecast until then.

  Your plan says who to see and how soon.

button:
  add: Add a result
  results: My results
  another: Another distance
  keep: Keep them all
  assess: Check my pain
  undo: Put it back
  train: Training plan
  plan: My plan
