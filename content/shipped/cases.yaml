# Emergency and same-day cases alert the clinicians at once. The rest come in the daily digest, as does
# every case that is still open. The wording is in <language>/staff.yaml and <language>/messages.yaml.

# While nobody takes a case, in minutes from when it began to wait:
#   again_minutes       the clinicians are alerted again. The first time, the runner is reminded to seek care.
#   admins_minutes      the admins are told too, and the runner is reminded again.
#   then_every_minutes  how often clinicians and admins hear after that. Leave it out for the digest alone.
chase:
  now: {again_minutes: [5, 15], admins_minutes: 30, then_every_minutes: 120}
  today: {again_minutes: [45, 120], admins_minutes: 240, then_every_minutes: 720}
  days: {admins_minutes: 2880}

# The hour of the digest, from 0 to 23, in the clinic's time zone.
digest_hour: 8
# News that follows an alert within this time is sent as one update. A new emergency never waits.
gather_minutes: 3
# How long after tapping Reply a clinician's next message goes to the runner without a further check.
reply_minutes: 15
# How long an invitation to become a clinician lasts.
invite_hours: 48
