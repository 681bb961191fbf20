# How the seven classifying answers become a category, from 1 (cut running by 30%) to 6 (seek medical advice).
# This is Restride's own reading of the published method. No clinician has reviewed it.
#
# These floors are fixed in code, and no edit here goes under them:
#   any red flag, pain 9-10, or pain 7 or more with everyday movement affected    6
#   pain 7 or more                                                                at least 4
#   a halted run, or everyday movement affected                                   at least 3
# A worse answer may never give a milder category. `restride content check` names any cell that does.

# A level is reached by any one of its answers, or by a worse one. With none of them, the level is low.
# The answers, mildest first:
#   when        after, during, start            when in a run the pain comes
#   duration    run_only, hours, until_next     how long it lasts
#   intensity   constant, up_1_2, up_3          how many points it rises once it starts
#   running     none, reduced, halted           its effect on running
#   life        no, yes                         everyday life is affected
#   mobility    no, yes                         limping, or needing help on stairs
irritability:
  high: {duration: until_next, intensity: up_3}
  moderate: {duration: hours, intensity: up_1_2, when: start}

severity:
  high: {running: halted, mobility: yes}
  moderate: {running: reduced, life: yes}

# For each band of pain, one row for each severity: the category at [low, moderate, high] irritability.
pain:
  0-3:
    low:      [1, 1, 2]
    moderate: [2, 2, 3]
    high:     [3, 3, 4]
  4-6:
    low:      [2, 2, 3]
    moderate: [2, 3, 4]
    high:     [4, 5, 5]
  7-8:
    low:      [4, 4, 5]
    moderate: [5, 5, 5]
    high:     [5, 5, 6]
  9-10:
    low:      [6, 6, 6]
    moderate: [6, 6, 6]
    high:     [6, 6, 6]
