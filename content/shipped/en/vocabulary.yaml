lists:
  end: [".", "?"]
grammar: {gap_stops: [<end>, no/not/but], denial: [no/not], denial_after: [], not_denial: [], bridges: [any], list_joins: [or], list_stops: [<end>, and/but], past: [years ago], not_past: [], past_stops: [<end>], again: [again]}
known_area: {}
red_flags:
  heart_lung: {say: [chest ~ pain/hurts/tight, can't breathe, can't catch my breath]}
  self_harm: {say: [kill myself]}
  clot: {say: [calf ~ swollen]}
yellow_flags: {}
pain: {say: [<0-10> slash 10], scale: [slash 10]}
answers:
  area: {values: {knee: [knee], calf: [calf]}}
  side: {values: {left: [left], right: [right]}}
topics: {}
spelling: {ignored: the my a, same: {slash: /}, corrected: chest swollen, ordinary: is and i it to on have in, foreign: duele rodilla}
