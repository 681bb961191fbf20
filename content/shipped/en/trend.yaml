# The stability of the pain, by the reason for it.
runner:
  jump: <b>Getting worse.</b> Your pain has risen from {before} to {now}.
  twice: <b>Getting worse.</b> Your pain was around {before}, and has been clearly higher twice running.
  felt: <b>Getting worse.</b> That's two check-ins in a row when it has felt worse.
  swings: <b>Up and down.</b> Your pain has moved between {before} and {now} lately.
  fell: <b>Improving.</b> Your pain is down from {before} to {now}.
  up_once: <b>Up today,</b> from around {before} to {now}. One score isn't a trend, so go gently and I'll ask again soon.
  settled: <b>Staying settled,</b> at {now} out of 10.
  level: <b>About the same,</b> at {now} out of 10.
  down_once: <b>Lower today,</b> at {now} against around {before}. That's encouraging, and we'll see if it holds.
  too_early: <b>Too early to see a trend.</b> Your pain is at {now}.
row: |
  <b>Pain, {place}</b> {scores} ({first} to {last})
  {stability}: {reason}
relapses: "Relapses after discharge: {n}"
clinician:
  jump: rose from {before} to {now}
  twice: twice running well above a median of {before}
  felt: reported as worse twice running
  swings: between {before} and {now}
  fell: down from {before} to {now}
  up_once: one score of {now} against a median of {before}
  down_once: one score of {now} against a median of {before}
  settled: settled at {now}
  level: "{now} against a median of {before}"
  too_early: one score only
