# The load guard. Among 5,205 runners, one run more than 10% longer than the longest of the previous
# 30 days went with injury hazard ratios of 1.5-2.3 (Frandsen 2025, doi 10.1136/bjsports-2024-109380).
# Steps of the walk-run ladder are exempt.
spike_percent: 10
window_days: 30

# The longest first run after a whole window without running. This project's own judgement.
restart_km: 3

# "Cut your running by 30%" is measured against the average of this many weeks before the plan began.
usual_weeks: 4

# On the ladder, a logged run up to this long is taken for one of its steps.
ladder_step_km: 6
