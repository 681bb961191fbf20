# /train: the race plan, its evidence and the weekly note.
menu: Train for a race

ask:
  adult: These plans are made for adults. <b>Are you 18 or over?</b>
  race: |
    I'll build a week-by-week plan from the running you do now.

    <b>Which race are you aiming for?</b>
  day: |
    <b>When is your {race}?</b>
    Type the date, like 12 April, or tap how far off it is.
  which_day: <b>Which day do you mean?</b>
  logged: |
    Your log shows {weekly} a week lately, and a longest run of {longest} in the last {days} days.

    <b>Is that about right?</b>
  weekly: |
    <b>How far have you run each week, over the last month?</b>
    Count any time off. Type a number of {units}, like 20.
  longest: |
    <b>What was your longest single run in that month?</b>
    Type a number of {units}, like 8.
  runs: |
    <b>How many days a week will you run?</b>
    Pick what you do now, or one more.
  result: |
    <b>What's your best race time of the last six months?</b>
    Type it like <i>10k 52:30</i>. A parkrun counts. I use it to find runners like you.
  too_soon: |
    <b>{day} is too soon for a {race}.</b> {why}

    What would you like to do?
  pain: |
    <b>How bad was the pain at its worst?</b>
    0 is none and 10 is the worst you can imagine.
  stop: <b>Stop training for your {race}?</b> Your log stays as it is.
hint:
  day: I need a date from one week to a year from now. Type it like 12 April.
  weekly: Type one number, like 20. If you haven't been running, type 0.
  longest: Type one number of 1 or more, like 8. It can't be more than you ran in the whole month.
  result: Type a distance and a time, like 10k 52:30, or tap Skip. For an unusually fast or slow time, use /race afterwards.
in_weeks: "In {n} weeks"
none: I haven't been running
logged: {yes: "Yes", no: "No, I'll type it"}
too_soon:
  later: Race on {day} or later
  shorter: Run a {race} instead
  other: Pick another date
  keep: Keep the date, see how I go
under_18: While you're still growing, please plan your training with a parent and a coach. Send /start if something hurts.

title: "<b>{race}, {day}</b> · {left}"
to_go: "{left} to go"
today: today
this_week: "<b>This week</b> · {stage}"
next_week: "<b>Next week</b> · {stage}"
so_far: "Run so far: {distance}."
nothing_left: Nothing more to run this week.
session:
  easy: "{day}: {distance} easy"
  long: "{day}: <b>{distance} long run</b>"
  tempo: "{day}: {distance} with tempo"
  intervals: "{day}: {distance} with intervals"
  race: "{day}: 🏁 <b>race day</b>"
how:
  easy: <i>Easy and long runs</i> are slow enough to chat. Walk breaks are fine.
  tempo: "<i>Tempo</i>: run the middle third at a pace where you can say only a few words."
  intervals: "<i>Intervals</i>: after 10 easy minutes, run hard for 2 minutes and jog for 2, four times. Finish easy."
stage: {build: building, easier: easier, missed: picking up again, sore: easing off, taper: tapering, race: race week}
stage_short: {build: "", easier: easier, missed: reset, sore: eased, taper: taper, race: race}
because:
  easier: A lighter week lets your legs absorb the work.
  missed: Last week was light, so this one steps back a little. Don't make up missed runs.
  sore: You've been sore, so this week is shorter and all easy.
  sore_before_race: You've been sore, so race only if these runs are free of pain. If they aren't, send /start.
  taper: The work is done. Less running now means fresher legs on the day.
  recovering: It's all easy until after {day}, because you've only just recovered.
footer: Move days to suit you, and tell me each run, like <i>8k 45:30</i>. I'll adjust the plan and write every Monday.
unrealistic: ⚠️ <b>I wouldn't race on that date.</b> {why}
doubt:
  too_short: Building safely, your longest run would reach {longest}, and I'd want at least {needed}.
  recovering: You'll still be on easy running after your injury, and a race is the hardest run there is.
  time_off: You'll have run too little in the last three weeks before it, and legs lose their tolerance in that time.
earliest: "{day} would be realistic."
jump: Race day is {percent}% beyond your longest planned run ({longest}). A jump like that raises the risk of injury, so start gently, and stop if pain changes your stride.

whole:
  title: "<b>Your plan for the {race} on {day}</b>"
  columns: Week of|Total|Long
  note: Distances are in {units}. I work it out again from your log each time, so later weeks will move.

evidence:
  title: <b>Runners like you</b>
  like: "{size} {who} closest to your forecast, at about {time} for a {race}, typically ran {weekly} a week. {tempo}% did tempo runs and {intervals}% did intervals."
  faster: "{size} who were a little faster, at about {time}, ran {weekly} a week. {tempo}% did tempo runs and {intervals}% did intervals."
  so: Your plan peaks at {peak} a week, {fast}.
  fast:
    none: all of it easy
    tempo: with some tempo running
    intervals: with some intervals
    both: with some tempo running and intervals
  held: That's less than they ran, because I build from where you are now.
  more:
    already: That's more than they ran, because you already run more.
    needed: That's more than they ran, to make room for the long runs that this race needs.
  caveat: <i>This is a pattern in a survey of recreational runners (Vickers and Vertosick, 2016). It doesn't prove that their training made them faster.</i>
  unknown: I have no race time to match you on, so your plan is all easy running and peaks at {peak} a week. Add a result with /race, and I'll shape it on runners a little faster than you.
  who:
    any: {any: runners, under: "runners under {age}", over: "runners aged {age} or over"}
    female: {any: women, under: "women under {age}", over: "women aged {age} or over"}
    male: {any: men, under: "men under {age}", over: "men aged {age} or over"}

paused:
  injured: <b>Your injury comes first</b>, so race training waits until you've recovered. Then I'll build from whatever you can run by that time.
  referred: <b>Please don't train for now.</b> What you've told me needs checking by a professional first. Your plan says who to see and how soon.
  hurt: <b>Race training is on hold</b> until we've looked at that pain. It takes about two minutes.
pain:
  none: Good, no pain. Your plan stays as it is.
  mild: I've eased your plan for a few days. If the pain is still there tomorrow morning, comes back, or is in one small spot on a bone, stop running and send /start.
  more: That's more than I'd run through, so I've put race training on hold. Let's look at it properly.
  again: That's twice in two weeks, so I've put race training on hold. Let's look at it properly.

nudge:
  ran: Last week you ran {done} of the {planned} planned.
  filled_in: ✓ Logged last week's runs as planned.
  nothing: I have no runs from you for last week, so I've treated it as time off.
  forecast: "Forecast: about <b>{time}</b> ({low} to {high}){change}."
  forecast_then: "Forecast: about <b>{time}</b> ({low} to {high}), at the fitness you had."
  quicker: ", {by} quicker than when this plan began"
  slower: ", {by} slower than when this plan began"
  no_forecast: Add a race result with /race and I'll forecast your time.
  last: I'll stop these Monday notes for now. Send /train whenever you want to pick up again.
finished: |
  Your {race} date has passed, so that plan is finished. If you raced, well done! Take a week or two of rest and easy running, and add your time with /race.
stopped: I've stopped the plan and the Monday notes. Send /train to start another.
carrying_on: Your plan stays as it is.
no_goal: You have no race plan at the moment. Send /train to start one.

button:
  whole: Whole plan
  why: Why this plan
  hurt: Something hurt
  change: Change goal
  stop: Stop training
  done: I ran it as planned
  plan: My plan
  assess: Look at the pain
