# The exercise library. Names, steps and stop rules are in <language>/exercises.yaml.

# Labels by which a rule can leave exercises out.
tags:
  - back_bend           # rounds the lower back fully
  - bone_pressure       # rolls or presses on bone or the lumbar spine
  - calf_stretch
  - cross_body          # draws the thigh across the body
  - deep_hip_bend
  - demanding           # a high load on one leg
  - foot_pointed
  - forefoot            # the whole body's weight on the ball of one foot
  - hamstring_stretch
  - heel_drop           # the heel sinks below the forefoot
  - hop
  - loaded_hinge        # bending forward while standing
  - rolling

# Each rule leaves out its `tags` and `kinds` for a runner who meets all of its conditions.
#
# where                       spots by area, from areas.yaml; [] is the whole area. Leave it out for everywhere.
#                             A runner who cannot name the spot gets every rule of their area.
# onset                       sudden or gradual.
# first_days                  only for this many days from the start of the injury.
# until_jogging_is_pain_free  true: only until then.
# after_bone_injury           true: only for a runner who has had one.
rule_outs:
  # Bending the ankle up presses the tendon against the heel bone.
  back_of_heel:
    tags: [calf_stretch, heel_drop]
    where: {calf: [back_heel], ankle: [back_heel], sole: [back_heel]}
  # Both squeeze the tendons against the side of the hip.
  outer_hip:
    tags: [cross_body, rolling]
    where: {hip: [outer_hip]}
  # These pull the hamstring tendon tight over the bone.
  sit_bone:
    tags: [hamstring_stretch, deep_hip_bend, loaded_hinge]
    where: {hip: [sit_bone], thigh: [sit_bone]}
  # Sudden pain may be a tear or a sprain, which needs a week to start knitting.
  fresh_tear:
    kinds: [release, stretching]
    where: {lower_back: [], hip: [], thigh: [], knee: [back_knee], shin: [], calf: [], ankle: [], sole: []}
    onset: sudden
    first_days: 7
  healing_tear:
    tags: [demanding]
    onset: sudden
    first_days: 21
  # No shipped exercise has this tag. The rule stands guard over any that is added.
  never_on_bone:
    tags: [bone_pressure]
  sore_spine:
    tags: [rolling]
    where: {lower_back: [back_spine]}
  # Essential for groin, shin and foot pain, and wise for the rest.
  hops_come_last:
    tags: [hop]
    until_jogging_is_pain_free: true
  bone_injury:
    tags: [hop]
    kinds: [release]
    after_bone_injury: true
  # Pain at these spots may come from bone, even when none has been found.
  possible_bone_injury:
    tags: [hop, rolling, demanding]
    where: {hip: [groin], shin: [shin_point], ankle: [top_foot], sole: [top_foot]}
  # The rest keep a runner out of the position most likely to provoke their spot.
  front_of_hip:
    tags: [deep_hip_bend]
    where: {hip: [front_hip, groin]}
  pain_down_the_leg:
    tags: [back_bend, loaded_hinge, hamstring_stretch]
    where: {lower_back: [back_into_leg]}
  outer_ankle_or_top_of_foot:
    tags: [foot_pointed]
    where: {ankle: [outer_ankle, top_foot], sole: [top_foot]}
  forefoot:
    tags: [forefoot]
    where: {ankle: [top_foot], sole: [ball, top_foot]}

# kind       gentle (comfortable movement while resting), release, stretching, strengthening or functional.
# areas      the one that it serves most directly comes first.
# best_for   spots for which it is offered ahead of others of its level.
# level      1 to 3; easier ones are offered first.
# doses      easier, usual and harder, counted in `unit`, one of `units` in <language>/exercises.yaml.
# equipment  roller, band or ball. Household things do not count.
# video      optional. The shipped links come from public listings, and nobody has watched them for this project.
exercises:
  # Gentle
  cat_camel:
    kind: gentle
    areas: [lower_back]
    level: 1
    doses: [5, 8, 12]
    unit: times
    video: https://www.youtube.com/watch?v=JJkjIKlimW8
  pelvic_tilt:
    kind: gentle
    areas: [lower_back, hip]
    best_for: [back_into_leg]
    level: 1
    doses: [8, 10, 15]
    unit: times
  heel_slide:
    kind: gentle
    areas: [knee, hip, thigh]
    best_for: [front_hip, back_thigh, back_knee]
    level: 1
    doses: [8, 10, 15]
    unit: times
  buttock_squeeze:
    kind: gentle
    areas: [hip, lower_back]
    best_for: [outer_hip, buttock, sit_bone]
    level: 1
    doses: [5, 8, 12]
    unit: times
  quad_set:
    kind: gentle
    areas: [knee, thigh]
    best_for: [kneecap, below_kneecap]
    level: 1
    doses: [5, 8, 12]
    unit: times
    video: https://www.youtube.com/watch?v=au62CidApd0
  ankle_pump:
    kind: gentle
    areas: [calf, ankle, shin, sole]
    best_for: [outer_ankle, inner_ankle, front_ankle]
    level: 1
    doses: [10, 15, 20]
    unit: times
  seated_rock:
    kind: gentle
    areas: [calf, shin, ankle]
    best_for: [achilles, back_heel]
    level: 1
    doses: [8, 12, 15]
    unit: times
  toe_yoga:
    kind: gentle
    areas: [sole]
    best_for: [under_heel, arch, ball]
    level: 1
    doses: [5, 8, 12]
    unit: times
    video: https://www.youtube.com/watch?v=SbQ2RYxbppE

  # Release
  back_massage:
    kind: release
    areas: [lower_back]
    best_for: [back_muscles]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  buttock_massage:
    kind: release
    areas: [hip, lower_back]
    best_for: [buttock]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  glute_roll:
    kind: release
    areas: [hip, lower_back]
    best_for: [buttock, back_muscles]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
    equipment: roller
    tags: [rolling]
    video: https://www.youtube.com/watch?v=4sJtt9c55MI
  front_thigh_massage:
    kind: release
    areas: [thigh, knee, hip]
    best_for: [front_thigh, outer_thigh, front_hip, kneecap, below_kneecap, outer_knee]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  back_thigh_massage:
    kind: release
    areas: [thigh, knee]
    best_for: [back_thigh, sit_bone, back_knee]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  inner_thigh_massage:
    kind: release
    areas: [thigh, knee]
    best_for: [inner_thigh, inner_knee]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  quad_roll:
    kind: release
    areas: [thigh, knee]
    best_for: [front_thigh, outer_thigh, kneecap, below_kneecap, outer_knee]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
    equipment: roller
    tags: [rolling]
    video: https://www.youtube.com/watch?v=7FoLY0EgdqI
  hamstring_roll:
    kind: release
    areas: [thigh, knee]
    best_for: [back_thigh, back_knee]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
    equipment: roller
    tags: [rolling]
    video: https://www.youtube.com/watch?v=jV9SSJ3OkcA
  inner_thigh_roll:
    kind: release
    areas: [thigh]
    best_for: [inner_thigh]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
    equipment: roller
    tags: [rolling]
    video: https://www.youtube.com/watch?v=Nqol0T6rKDg
  calf_massage:
    kind: release
    areas: [calf, ankle, shin, sole]
    best_for: [upper_calf, lower_calf, achilles, back_heel, inner_shin]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  calf_roll:
    kind: release
    areas: [calf, ankle, shin, sole]
    best_for: [upper_calf, lower_calf, achilles, back_heel, inner_shin]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
    equipment: roller
    tags: [rolling]
    video: https://www.youtube.com/watch?v=nZZe9ai7Vvw
  shin_massage:
    kind: release
    areas: [shin, ankle]
    best_for: [outer_shin, front_ankle, outer_ankle]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  foot_massage:
    kind: release
    areas: [sole, ankle, calf]
    best_for: [ball, inner_ankle]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
  bottle_roll:
    kind: release
    areas: [sole]
    best_for: [under_heel, arch]
    level: 1
    doses: [2, 3, 5]
    unit: minutes
    tags: [rolling]
    video: https://www.youtube.com/watch?v=bWkMZcca-KU
  ball_roll:
    kind: release
    areas: [sole]
    best_for: [under_heel, arch]
    level: 1
    doses: [30, 60, 90]
    unit: seconds
    equipment: ball
    tags: [rolling]
    video: https://www.youtube.com/watch?v=1gAVanUJVtQ

  # Stretching
  knee_to_chest:
    kind: stretching
    areas: [lower_back, hip]
    best_for: [back_muscles, back_spine, buttock]
    level: 1
    doses: [15, 20, 30]
    unit: holds_each_side
    tags: [deep_hip_bend]
    video: https://www.youtube.com/watch?v=Yd9wY25koVk
  childs_pose:
    kind: stretching
    areas: [lower_back]
    best_for: [back_muscles]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    tags: [back_bend]
    video: https://www.youtube.com/watch?v=kH12QrSGedM
  figure_four:
    kind: stretching
    areas: [hip, lower_back]
    best_for: [buttock]
    level: 1
    doses: [15, 20, 30]
    unit: holds_each_side
    tags: [cross_body, deep_hip_bend]
    video: https://www.youtube.com/watch?v=-g0nuyTHMrI
  hip_flexor_stretch:
    kind: stretching
    areas: [hip, thigh, lower_back]
    best_for: [front_hip]
    level: 1
    doses: [15, 20, 30]
    unit: holds_each_side
    video: https://www.youtube.com/watch?v=F55tzqJggAY
  quad_stretch:
    kind: stretching
    areas: [thigh, knee, hip]
    best_for: [front_thigh, outer_thigh, kneecap, outer_knee]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    video: https://www.youtube.com/watch?v=XBLIiQS5RQI
  hamstring_stretch:
    kind: stretching
    areas: [thigh, knee]
    best_for: [back_thigh, back_knee, inner_knee, below_kneecap]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    tags: [hamstring_stretch]
    video: https://www.youtube.com/watch?v=Il1L75v6gq0
  inner_thigh_stretch:
    kind: stretching
    areas: [thigh]
    best_for: [inner_thigh]
    level: 1
    doses: [15, 20, 30]
    unit: holds
  calf_stretch:
    kind: stretching
    areas: [calf, ankle, shin, sole, knee]
    best_for: [upper_calf]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    tags: [calf_stretch]
    video: https://www.youtube.com/watch?v=DcnlrEs986s
  soleus_stretch:
    kind: stretching
    areas: [calf, ankle, shin, sole]
    best_for: [lower_calf, inner_shin]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    tags: [calf_stretch]
    video: https://www.youtube.com/watch?v=Ms7hJlBN3gA
  towel_stretch:
    kind: stretching
    areas: [sole, calf, ankle]
    best_for: [under_heel, outer_ankle, inner_ankle]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    tags: [calf_stretch]
    video: https://www.youtube.com/watch?v=rlAjIXb-8BM
  arch_stretch:
    kind: stretching
    areas: [sole, ankle, calf]
    best_for: [under_heel, arch]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    video: https://www.youtube.com/watch?v=l5zCe0AdQks
  shin_stretch:
    kind: stretching
    areas: [shin, ankle, calf, sole]
    best_for: [outer_shin, front_ankle]
    level: 1
    doses: [15, 20, 30]
    unit: holds
    tags: [foot_pointed]

  # Strengthening
  bridge:
    kind: strengthening
    areas: [hip, lower_back, thigh, knee]
    best_for: [outer_hip, buttock, sit_bone, back_thigh, back_knee]
    level: 1
    doses: [8, 10, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=PhTDzR0TpZs
  bird_dog:
    kind: strengthening
    areas: [lower_back]
    best_for: [back_muscles, back_spine, back_into_leg]
    level: 1
    doses: [5, 8, 10]
    unit: sets_each_side
    video: https://www.youtube.com/watch?v=ZdAHe9_HeEw
  dead_bug:
    kind: strengthening
    areas: [lower_back]
    level: 2
    doses: [5, 8, 10]
    unit: sets_each_side
    video: https://www.youtube.com/watch?v=GbSC02oU3To
  side_leg_lift:
    kind: strengthening
    areas: [hip, knee, thigh]
    best_for: [outer_knee, outer_thigh, kneecap]
    level: 1
    doses: [8, 10, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=g9FtnmsIYgI
  clamshell:
    kind: strengthening
    areas: [hip, knee]
    level: 2
    doses: [8, 12, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=jF6iE0shJKk
  band_walk:
    kind: strengthening
    areas: [hip, knee]
    best_for: [outer_hip, outer_knee]
    level: 2
    doses: [8, 10, 15]
    unit: sets_each_side
    equipment: band
    video: https://www.youtube.com/watch?v=MZ1HbVflLUI
  single_leg_bridge:
    kind: strengthening
    areas: [hip, thigh, lower_back]
    best_for: [buttock, back_thigh, sit_bone]
    level: 3
    doses: [5, 8, 12]
    unit: sets_each_side
    tags: [demanding]
    video: https://www.youtube.com/watch?v=p-XVfkvtUPY
  straight_leg_raise:
    kind: strengthening
    areas: [knee, thigh]
    best_for: [kneecap, below_kneecap, inner_knee, front_thigh]
    level: 1
    doses: [8, 10, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=Ka19yzAlIGY
  pillow_squeeze:
    kind: strengthening
    areas: [thigh, hip]
    best_for: [inner_thigh]
    level: 1
    doses: [5, 10, 15]
    unit: holds
  wall_sit:
    kind: strengthening
    areas: [knee, thigh]
    best_for: [kneecap, below_kneecap, front_thigh]
    level: 2
    doses: [15, 30, 45]
    unit: holds
    video: https://www.youtube.com/watch?v=SofbDgyuOgo
  seated_calf_hold:
    kind: strengthening
    areas: [calf, ankle, sole, shin]
    best_for: [lower_calf, achilles, back_heel, inner_shin]
    level: 1
    doses: [10, 20, 30]
    unit: holds
    video: https://www.youtube.com/watch?v=i9j-o0NDxFI
  heel_raise:
    kind: strengthening
    areas: [calf, ankle, shin, sole]
    best_for: [upper_calf, achilles, back_heel, inner_ankle, outer_ankle]
    level: 1
    doses: [8, 12, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=Y_R1CICW6Rw
  single_heel_raise:
    kind: strengthening
    areas: [calf, ankle, shin, sole]
    best_for: [upper_calf, lower_calf, achilles, under_heel]
    level: 2
    doses: [6, 10, 15]
    unit: sets
    tags: [demanding, forefoot]
    video: https://www.youtube.com/watch?v=qPd73snQfUs
  heel_drop:
    kind: strengthening
    areas: [calf, ankle]
    best_for: [achilles]
    level: 3
    doses: [6, 10, 15]
    unit: sets
    tags: [heel_drop, demanding]
  toe_raise:
    kind: strengthening
    areas: [shin, ankle]
    best_for: [outer_shin, front_ankle]
    level: 1
    doses: [8, 12, 15]
    unit: sets
  ankle_press:
    kind: strengthening
    areas: [ankle]
    best_for: [outer_ankle, inner_ankle]
    level: 1
    doses: [5, 10, 15]
    unit: holds
  short_foot:
    kind: strengthening
    areas: [sole, ankle, shin]
    best_for: [under_heel, arch, ball]
    level: 1
    doses: [5, 8, 12]
    unit: sets
    video: https://www.youtube.com/watch?v=m1lkcg8p-48
  towel_curl:
    kind: strengthening
    areas: [sole]
    best_for: [under_heel, arch]
    level: 1
    doses: [8, 10, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=1RZXwuxXb4Y

  # Functional
  sit_to_stand:
    kind: functional
    areas: [knee, hip, thigh, lower_back]
    best_for: [kneecap, front_thigh, outer_hip]
    level: 1
    doses: [6, 10, 15]
    unit: sets
    video: https://www.youtube.com/watch?v=ITv-_BkcrD0
  hip_hinge:
    kind: functional
    areas: [lower_back, hip, thigh]
    best_for: [back_muscles, back_spine, back_thigh]
    level: 1
    doses: [6, 10, 12]
    unit: sets
    tags: [loaded_hinge]
    video: https://www.youtube.com/watch?v=2W_gXhut5S8
  balance:
    kind: functional
    areas: [ankle, calf, sole, shin, knee, hip]
    best_for: [outer_ankle, inner_ankle]
    level: 1
    doses: [15, 30, 45]
    unit: holds_each_side
    video: https://www.youtube.com/watch?v=Z9_ThjKQyOg
  heel_toe_walk:
    kind: functional
    areas: [ankle, sole, shin, calf]
    level: 1
    doses: [30, 45, 60]
    unit: seconds
  slow_march:
    kind: functional
    areas: [lower_back, hip, thigh, calf]
    level: 1
    doses: [8, 10, 15]
    unit: sets_each_side
  step_up:
    kind: functional
    areas: [knee, hip, thigh]
    best_for: [kneecap, front_thigh, buttock]
    level: 2
    doses: [6, 10, 12]
    unit: sets_each_side
    video: https://www.youtube.com/watch?v=1hiWQ7pehjQ
  toe_walk:
    kind: functional
    areas: [calf, ankle, sole, shin]
    best_for: [upper_calf, lower_calf, achilles]
    level: 2
    doses: [20, 30, 45]
    unit: seconds
    tags: [forefoot]
    video: https://www.youtube.com/watch?v=BTrDSCZZei4
  balance_reach:
    kind: functional
    areas: [ankle, knee, hip, calf, sole, shin]
    best_for: [outer_ankle]
    level: 2
    doses: [3, 5, 8]
    unit: sets_each_side
    tags: [demanding]
    video: https://www.youtube.com/watch?v=wMBWuVH3s-s
  step_down:
    kind: functional
    areas: [knee, hip]
    best_for: [kneecap, outer_knee]
    level: 3
    doses: [5, 8, 12]
    unit: sets_each_side
    tags: [demanding]
    video: https://www.youtube.com/watch?v=RgTKgtV1ltk
  single_leg_deadlift:
    kind: functional
    areas: [thigh, hip, lower_back]
    best_for: [back_thigh, buttock]
    level: 3
    doses: [5, 8, 10]
    unit: sets_each_side
    tags: [demanding, loaded_hinge]
    video: https://www.youtube.com/watch?v=Zfr6wizR8rs
  pogo_hops:
    kind: functional
    areas: [calf, ankle, sole, shin]
    best_for: [achilles, lower_calf]
    level: 3
    doses: [10, 15, 20]
    unit: sets
    tags: [hop, demanding, forefoot]
    video: https://www.youtube.com/watch?v=7SIfCcfP4g0
  hop_and_stick:
    kind: functional
    areas: [knee, calf, ankle]
    best_for: [outer_ankle]
    level: 3
    doses: [3, 5, 8]
    unit: sets_each_side
    tags: [hop, demanding]
    video: https://www.youtube.com/watch?v=I9FuUUPT0vE
