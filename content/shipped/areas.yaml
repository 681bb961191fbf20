# Where it can hurt. Exercises can be ruled out by spot, and pain at some spots is itself a red flag.
# The wording is in <language>/questions.yaml.
areas:
  lower_back:
    spots: {back_muscles: {}, back_spine: {}, back_into_leg: {}}
  hip:
    spots: {outer_hip: {}, buttock: {}, sit_bone: {}, front_hip: {}, groin: {flag: groin}}
  thigh:
    spots: {front_thigh: {}, back_thigh: {}, inner_thigh: {}, outer_thigh: {}, sit_bone: {}}
  knee:
    spots: {kneecap: {}, below_kneecap: {}, outer_knee: {}, inner_knee: {}, back_knee: {}}
  shin:
    spots: {inner_shin: {}, outer_shin: {}, shin_point: {flag: bone_stress}}
  calf:
    spots: {upper_calf: {}, lower_calf: {}, achilles: {}, back_heel: {}}
  ankle:
    spots: {achilles: {}, back_heel: {}, outer_ankle: {}, inner_ankle: {}, front_ankle: {}, top_foot: {flag: bone_stress}}
  sole:
    spots: {under_heel: {}, arch: {}, ball: {}, back_heel: {}, top_foot: {flag: bone_stress}}
  other:
    sided: false
