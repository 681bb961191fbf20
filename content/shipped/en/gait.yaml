# The walking check: how to record, the result, and what to do about a file that cannot be used.
menu: Check your walk for a limp
how: |
  <b>Check your walk</b>
  Your phone can tell whether your left and right steps match. It takes about three minutes.

  1. Install phyphox or Sensor Logger. Both are free.
  2. Start recording, and tuck the phone into your waistband in the <b>middle of your lower back</b>.
  3. Walk briskly for a minute, on the flat and as straight as you can.
  4. Send me the file here.

  Leave this for another day if ordinary walking hurts, and stop if pain builds. Which app will you use?
app:
  phyphox: phyphox
  sensor_logger: Sensor Logger
steps:
  phyphox: |
    <b>With phyphox</b>
    1. Open “Acceleration with g”.
    2. In the menu, set a timed run: a 10 second delay, then 60 seconds.
    3. Press play. Leave the screen unlocked, as locking it stops the recording.
    4. Tuck the phone into your waistband, in the middle of your lower back, and walk briskly.
    5. In the menu, choose Export Data, then CSV, and share it to this chat.

    Stop if pain builds. Send the file whenever you're ready.
  sensor_logger: |
    <b>With Sensor Logger</b>
    1. Turn on Accelerometer, Gravity and Gyroscope. Turn off Location.
    2. Start recording, and leave the screen unlocked.
    3. Tuck the phone into your waistband, in the middle of your lower back.
    4. Walk briskly for a minute, then end the recording.
    5. Export it as zipped CSV, and share it to this chat.

    Stop if pain builds. Send the file whenever you're ready.

# When a walk for the sake of a test is ruled out.
not_now:
  referred: Please don't walk for a test. You need to be seen first, and a recording can't rule anything out. Once you have been, tell me with /seen.
  rest: Let's leave the walking check for now. You need the rest more than I need a recording. We can do it once your plan says that you're ready for more.
  questions: Let's finish these questions first, so that I know whether a test walk is wise.
  unassessed: Please don't walk for a test yet. I need a few answers about your pain first, so send /start.
  again: Please don't record another just now, as a test walk may not be wise. Send /gait later and I'll tell you if it is.

where: Got it. Where was the phone while you recorded?
placement:
  back: Middle of my lower back
  pocket: Trouser pocket
  hand: In my hand
  other: Somewhere else
working: Thanks. I'm looking at your steps now.

title:
  healthy: <b>I see no sign of a limp</b>
  subhealthy: <b>This looks like a mild limp</b>
  unhealthy: <b>This looks like a marked limp</b>
  walk: <b>Your walk</b>
  run: <b>Your run</b>
  stairs_up: <b>This looks like going up stairs</b>
  stairs_down: <b>This looks like going down stairs</b>
chance: "{grade} {percent}"
measure:
  cadence: "Cadence: <b>{n}</b> steps a minute"
  symmetry: "Symmetry: <b>{n}%</b> (left step against right)"
  symmetry_ungraded: "Symmetry: <b>{n}%</b> (only for comparing with your own recordings)"
  regularity: "Regularity: <b>{n}%</b> (one stride against the next)"
  thigh: "Thigh swing: <b>{n}°</b>, moving forward for {percent}% of each stride"
  basis: I counted {steps} steps, and measured the {seconds} seconds that were steady.
one_of_several: You sent {n} files, and this is {name}. Send any other on its own to see it too.

# Against the last recording of the same activity, with the phone in the same place.
change:
  first: This is your first recording of its kind. I'll compare the next one with it.
  same: No clear change since {day}.
  better: "Your steps are more even than on {day}: symmetry has gone from {before}% to {after}%."
  worse: "Your steps are less even than on {day}: symmetry has gone from {before}% to {after}%."
  laboured: Your steps are slower or less steady than on {day}, when you took {cadence} a minute.
  different: Your rhythm is different from {day}, when you took {cadence} steps a minute. A change of pace or ground can do that.

meaning:
  free: There's nothing here to act on. A recording can't see pain, so tell me if anything hurts.
  ungraded: If you feel yourself limping or anything hurts more, don't run, and tell me.
  planned: Your plan stays as it is, because a recording can't clear you to do more.
  referred: This doesn't change my advice. Please still get seen, as a recording can't rule anything out.
  no_running: This looks like a run, and your plan has no running for now. Please leave it until the plan says so.
  subhealthy: A limp often means that you're sparing something sore. Don't run while you're limping.
  unhealthy: Don't run while you're limping, and keep walks short. Please have a physio or doctor look at a limp like this in the next few days.
  worsening: Don't run while you're limping. As this is worse than last time, please have a physio or doctor look at it in the next few days.
  less_even: That can mean that you're sparing something sore, or only that your pace or the phone's position was different. Don't run if you feel yourself limping.
  limp_referred: A limp is one more reason to be seen. Stay off it as much as you can, and mention it when you go.
  questions: A few questions will tell us what it means for your plan.
  caveat: <i>I learnt from people after a stroke and from simulated limps, not from injured runners, so take this as a hint and not a diagnosis.</i>
again:
  placement: For a limp check, record a walk with the phone in the middle of your lower back.
  off_centre: Try again with the phone right over your spine, held snug by your waistband.
  no_gravity: For a limp check, use “Acceleration with g” in phyphox, or turn on Gravity in Sensor Logger and send the whole zip.
  too_little_gait: Try a full minute of brisk walking, somewhere long and straight.
  not_gait: Record a minute of brisk walking on the flat, with the phone in the middle of your lower back.
button:
  how: How to record

# What the clinician reads.
case:
  unhealthy: Marked limp on a phone recording
  worsening: Limp worse than on the last phone recording
  subhealthy: Mild limp on a phone recording

chart:
  title: Your two steps, overlaid
  even: The closer the lines, the more alike your left and right steps.
  ungraded: In a recording like this, the lines can differ even with no limp.
  first: One leg
  second: The other leg
  time: Seconds into the step
  lift: Up and down (m/s²)

grade:
  healthy: No limp
  subhealthy: Mild limp
  unhealthy: Marked limp

# Why a readable recording has no grade. `restride gait` prints these too, so they hold no markup.
no_grade:
  not_gait: I found no steady walking or running on the flat.
  too_little_gait: There were too few steady strides between the stops and turns to judge a limp.
  placement: I can only judge a limp from the middle of the lower back. Anywhere else, even a healthy walk looks uneven.
  no_gravity: This recording leaves out gravity, so I can't tell up from sideways or judge a limp.
  off_centre: The phone seems to have been off to one side. That makes even a healthy walk look uneven, so I haven't judged a limp.

# For each cause: what went wrong, then how to put it right.
unusable:
  unknown_format:
    what: I couldn't find a motion recording in that file.
    fix: Export it from phyphox or Sensor Logger as CSV, and send it just as it is.
  no_samples:
    what: That file has no readings in it.
    fix: Send the whole export, usually a zip. If that was it, check that the numbers move while the app records.
  no_accelerometer:
    what: That file doesn't have timed readings from the accelerometer, which is the sensor I need.
    fix: In phyphox, record with “Acceleration with g”. In Sensor Logger, turn on Accelerometer and Gravity, and send the whole zip.
  several_recordings:
    what: That file holds more than one recording, and I can't tell which one you mean.
    fix: Send them one at a time.
  bad_values:
    what: Some of the readings in that file aren't numbers that I can read.
    fix: Export it again with a decimal point, and send it without opening it in a spreadsheet.
  damaged:
    what: That file is damaged, cut short or locked.
    fix: Export it again and send the new copy.
  too_large:
    what: That recording is too big for me to open.
    fix: One minute is plenty. Turn off the sensors that I don't need, and export it as zipped CSV.
  too_short:
    what: That recording is too short to show your rhythm.
    fix: Record a full minute, and leave the screen unlocked so that it doesn't stop early.
  too_slow:
    what: The phone took too few readings each second to show your steps.
    fix: Set the app's sampling rate to 50 Hz or more, and turn off battery saving while you record.
  gaps:
    what: That recording keeps stopping and starting, which usually means that the screen locked.
    fix: Leave the screen unlocked and the app open for the whole minute.
