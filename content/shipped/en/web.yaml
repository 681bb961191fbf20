# The web pages, and the /web command that leads to them.
command:
  menu: Open the clinic's pages in a browser
  link: |
    <b>Your link to the clinic's pages</b>
    {url}

    It works once, for the next {minutes} minutes. Don't forward it: whoever opens it is signed in as you.
  unavailable: The pages aren't being served just now. The service's log says why. /cases still works here.

sign_in:
  title: Sign in
  text: This link works once. You'll stay signed in on this browser for up to {hours} hours, and each runner's page that you open is logged.
  button: Sign in

chat:
  title: Runner's chat
  clinic: Clinician's side
  runner: Local runner
  welcome: From “it hurts” back to racing
  about: This is the same conversation that runners have on Telegram. Nothing here leaves this computer.
  needs_script: This chat needs JavaScript. Without it, run “restride chat” in a terminal.
  start: Start
  menu: Menu
  attach: Send a file
  message: Message
  send: Send
  unsent: That wasn't sent. Check that Restride is still running.

refusal:
  back: Back to the worklist
  signed_out:
    title: You're not signed in
    text: Send /web to the bot for a sign-in link. With no Telegram token, use the link in the terminal, or run <code>restride sign-in</code>.
  spent:
    title: This link no longer works
    text: It has been used, or has expired. Send /web to the bot for a new one, or run <code>restride sign-in</code>.
  cross_site:
    title: Nothing was changed
    text: That form came from another site, or from before you last signed in. Open the page afresh and try again.
  missing:
    title: There's nothing here
    text: The address may be mistyped, or what it showed may have been erased.
  malformed:
    title: Nothing was changed
    text: That form was incomplete or too long. Go back and check it.
  too_many_files:
    title: Too many files
    text: Send up to ten files at a time.
  failed:
    title: Something went wrong
    text: Nothing was saved. Please try again, or use /cases in Telegram.
