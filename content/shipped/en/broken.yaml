# /broken: a runner reports a video that doesn't work.
menu: Report a video that doesn't work
ask: Which exercise's video doesn't work? Tap it, or type its name.
hint: I don't have a video by that name. Type the exercise's name as I wrote it, or /cancel.
thanks: Thank you, I've reported the video for <b>{name}</b>. The written steps are enough to do it in the meantime.
