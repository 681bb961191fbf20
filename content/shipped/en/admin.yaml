# What admins read about the content.
menu:
  content: The version in force, and reported videos
  reload: Check the edited content, and apply it
  rollback: Undo the last reload or promotion

status: |
  <b>In force since {day}</b>
  Content <code>{content}</code>: {edited}
  Triage table <code>{table}</code>: {origin}
as_shipped: as shipped
edited: edits in {files}

no_folder: |
  There's no content folder to read. On the server, run <code>restride content export DIR</code>, set RESTRIDE_CONTENT_DIR to that folder, and restart once.
rejected: |
  <b>I can't use that content, so nothing has changed.</b> Runners still get the last good version.

  {problems}

  Mend it, then send /reload again.
unchanged: The folder holds the version in force, <code>{version}</code>, so there's nothing to apply.
preview: |
  <b>The content passes every check.</b> Applying it changes this:

  {changes}

  {triage}
moved_on: The folder or the version in force has changed since you looked, so I've applied nothing. Here's how it stands now.
applied: |
  ✅ <b>Content <code>{version}</code> is in force.</b> Questionnaires under way finish on the version they began with, but use the new red flags.

  /rollback undoes it.
declined: Nothing has changed. A restart won't apply these edits either; /reload does.

change:
  altered: "{key}: <s>{before}</s> → {after}"
  added: "{key}: <b>new</b> {after}"
  removed: "{key}: <b>removed</b>"
  whole_file: the whole file
  none: Only comments or layout.
  table_only: Only the triage table.
more: …and {n} more.
triage:
  same: No answer combination changes category.
  changed: "<b>{n} of {total} answer combinations change category:</b> {stricter} stricter, {milder} milder."
  example: "For example, {answers}: {before} → {after}."
  replaces: ⚠️ <b>This replaces the table learnt from your clinicians' labels</b> with the protocol's.

rolled_back: |
  ↩️ <b>Content <code>{content}</code> and table <code>{table}</code> are back in force.</b> That changed this:

  {changes}

  {triage}

  The files in the content folder are untouched, and /reload would apply them.
nothing_earlier: There's no earlier version to go back to.
too_old: |
  <b>The earlier version doesn't fit this release, so nothing has changed.</b>

  {problems}

button:
  apply: Apply
  cancel: Cancel

video:
  reported: |
    <b>A runner says that a video doesn't work.</b>
    {video}

    <code>restride content check --links</code> tests every one. Change it in exercises.yaml, then /reload.
  title: <b>Videos reported as broken</b>
  line: "{name} · {url}"
