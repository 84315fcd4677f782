reef_fish:
  name: Reef fish meal
  common: Ate a large tropical reef fish
  kind: exposure
  background: rare
  means: A recent meal of a large fish from a warm-water reef.
  ask: "{Have you} just eaten a tropical reef fish, such as barracuda or grouper?"
  synonyms: [reef fish, barracuda, grouper, moray eel, amberjack, red snapper, parrotfish, coral trout]
dark_fleshed_fish:
  name: Dark-fleshed fish meal
  common: Ate tuna, mackerel or similar fish
  kind: exposure
  background: uncommon
  means: A recent meal of a fish that builds up histamine if it is kept warm.
  ask: "{Have you} just eaten tuna, mackerel or a similar fish?"
  synonyms: [ate tuna, tuna steak, seared tuna, tuna sandwich, tuna salad, mackerel, mahi mahi, bonito, bluefish,
    fish tasted peppery, peppery fish]
joint_injection:
  name: Recent joint injection
  common: A needle put into a joint lately
  kind: history
  background: rare
  means: An injection into a joint, or keyhole surgery on it, in the last few weeks.
  ask: "{Have you} had an injection into the joint in the last few weeks?"
  synonyms: [intra articular injection, knee was injected, shoulder was injected, joint was injected, injection into the knee,
    injection into the shoulder, cortisone shot in the knee, steroid injection in the knee, hyaluronic acid injection,
    recent arthroscopy, after arthroscopy]
