# Any one sign is enough. Each urgency is one checklist, and its wording is in <language>/flags.yaml.
#
# urgency     now: emergency services. today: seen the same day. days: stop running and book a visit.
# areas       whose checklist holds it. Leave it out for everyone; [] means that it is found another way.
# urgency_in  another urgency for some areas.
# sooner      the urgency after a yes to the flag's follow-up question.
# bone        true if it may be a bone injury.
flags:
  heart_lung: {urgency: now}
  collapse: {urgency: now}
  cauda_equina: {urgency: now, areas: [lower_back, hip, thigh, other]}
  accident: {urgency: now}
  compartment: {urgency: now}
  rhabdomyolysis: {urgency: now}
  infection_fever: {urgency: now}
  pregnancy: {urgency: now}
  self_harm: {urgency: now, areas: []}
  emergency: {urgency: now, areas: []}

  clot: {urgency: today}
  infection: {urgency: today}
  fracture: {urgency: today, bone: true}
  rupture: {urgency: today, areas: [calf, ankle, sole, shin, hip, thigh, knee, other]}
  locked_knee: {urgency: today, areas: [knee, other]}
  nerve: {urgency: today}
  palpitations: {urgency: today}

  groin: {urgency: days, sooner: today, bone: true, areas: [hip, thigh, lower_back, other]}
  bone_stress: {urgency: days, sooner: today, bone: true}
  cancer: {urgency: days, urgency_in: {lower_back: today}}
  exertional_compartment: {urgency: days, areas: [calf, shin, ankle, sole, other]}
  low_energy: {urgency: days}
  under_18: {urgency: days, sooner: today, areas: []}
