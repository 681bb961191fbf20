# /report, and the page that it makes.
menu: A one-page summary for any physio
nothing_yet: There's nothing to put in a summary yet. Answer my questions about the pain first, then send /report again.
caption: |
  <b>Here's your summary, on one page.</b> Show it to any physio or doctor, to save telling it all again.

  It holds health details, so read it before you share it.

page:
  title: Running injury summary
  name: "Name: ______________________________"
  presentation: Presentation
  background: Background
  history: History, newest first
  other: "Also open: {places}"
  other_place: "{place} (category {number})"
  earlier: "Earlier entries not shown: {n}"
  cut: More did not fit on this page.
  footer: >-
    Made by Restride from the runner's own answers and phone recordings. Nobody examined them for it, and it is
    not a diagnosis. Categories run from 1 (ease back) to 6 (seek medical advice) and steer how much to run.
    Gait figures come from a phone and are not clinically validated.
