cpr:
  advice: "If {you are} unresponsive and not breathing normally, start chest compressions: push hard and fast in the centre of the chest. The call handler will guide you."
recovery_position:
  advice: "If {you} can't be woken but {are|is} breathing, {you} should lie on {your} side, with nothing by mouth."
choking:
  advice: "If coughing doesn't clear it, give five firm back blows between the shoulder blades, then five abdominal thrusts (chest thrusts for a baby), and repeat."
adrenaline:
  advice: "If there is an adrenaline (epinephrine) pen, use it now in the outer thigh. {You} should lie down, or sit up if breathing is hard."
heart:
  advice: "{You} should sit down and keep still. Ask the call handler whether to chew an aspirin."
breathing:
  advice: "{You} should sit upright, and use {your} own reliever inhaler if {you have} one."
keep_child_calm:
  advice: "Keep {you-object} upright and calm, and don't look in the throat."
stroke:
  advice: Note the time it started. No food, drink or aspirin.
seizure:
  advice: "During a seizure, move hard things away and put nothing in the mouth. Afterwards {you} should lie on {your} side."
bleeding:
  advice: Press hard on the wound with a cloth and keep pressing. Leave in place anything that is stuck in it.
lie_down:
  advice: "{You} should lie down and keep warm."
keep_still:
  advice: "{You} should keep still and not be moved, unless it is dangerous to stay."
burn:
  advice: Cool the burn under running water for 20 minutes, and take off rings and clothes that aren't stuck. No ice or creams.
rinse:
  advice: Rinse with plenty of running water straight away, for at least 20 minutes.
poison:
  advice: "Don't try to bring on vomiting. Keep the packet or bottle to show the staff."
naloxone:
  advice: If naloxone is at hand, give it now.
fresh_air:
  advice: Get everyone out into fresh air now.
sugar:
  advice: "If {you} can swallow safely, {you} should have a sugary drink now."
cool_down:
  advice: "Move to a cool place, take off extra clothes and cool the skin with water and a fan."
warm_up:
  advice: Move somewhere warm, take off wet clothes and wrap up in blankets. No rubbing or hot baths.
snake:
  advice: Keep the limb still and take off rings and watches. Don't cut, suck or tie the bite.
nosebleed:
  advice: Lean forward and pinch the soft part of the nose without letting go.
power_off:
  advice: Switch the power off before touching anyone.
stay_safe:
  advice: "Please put anything that could cause harm out of reach, and have someone stay with {you-object} until help comes."
cord:
  advice: "{You} should kneel with {your} chest low and hips high, and not push the cord back."
