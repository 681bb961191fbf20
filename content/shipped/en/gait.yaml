# The walking check: how to record, the result, and what to do about a file that cannot be used.
how: |
  <b>Check your walk</b>
  Your phone can tell whether your left and right steps match. It takes about three minutes.

  1. Install phyphox or Sensor Logger. Both are free.
  2. Start recording, and tuck the phone into your waistband in the <b>middle of your lower back</b>.
  3. Walk briskly for a minute, on the flat and as straight as you can.
  4. Send me the file here.

  Stop if it starts to hurt more. Which app will you use?
app:
  phyphox: phyphox
  sensor_logger: Sensor Logger
  later: Not now
steps:
  phyphox: |
    <b>With phyphox</b>
    1. Open “Acceleration with g”.
    2. In the menu, set a timed run: a 10 second delay, then 60 seconds.
    3. Press play. Leave the screen unlocked, as locking it stops the recording.
    4. Tuck the phone into your waistband, in the middle of your lower back, and walk briskly.
    5. In the menu, choose Export Data, then CSV, and share it to this chat.

    Stop if it starts to hurt more. Send the file whenever you're ready.
  sensor_logger: |
    <b>With Sensor Logger</b>
    1. Turn on Accelerometer, Gravity and Gyroscope. Turn off Location.
    2. Start recording, and leave the screen unlocked.
    3. Tuck the phone into your waistband, in the middle of your lower back.
    4. Walk briskly for a minute, then end the recording.
    5. Export it as zipped CSV, and share it to this chat.

    Stop if it starts to hurt more. Send the file whenever you're ready.
later: No problem. Send /gait whenever you like.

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
