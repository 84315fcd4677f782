heart: {name: "Heart and blood vessels"}
lungs: {name: "Lungs and airways"}
blood: {name: "Blood and immune system"}
hormones: {name: "Hormones and nutrition"}
gut: {name: "Stomach and bowel"}
liver: {name: "Liver, gallbladder and pancreas"}
urinary: {name: "Kidneys and bladder"}
male: {name: "Men's health"}
gynaecology: {name: "Women's health"}
pregnancy: {name: "Pregnancy and after birth"}
breast: {name: "Breast"}
sexual_health: {name: "Sexual health"}
children: {name: "Babies and children"}
nerves: {name: "Brain and nerves"}
mind: {name: "Mental health and addiction"}
eyes: {name: "Eyes"}
old_age: {name: "Old age"}
skin: {name: "Skin, hair and nails"}
ear_nose_throat: {name: "Ear, nose and throat"}
mouth: {name: "Teeth and mouth"}
joints: {name: "Joints, bones and muscles"}
rheumatology: {name: "Inflammatory and autoimmune disease"}
injuries: {name: "Injuries, bites and exposure"}
infections: {name: "Infections and travel"}
poisoning: {name: "Poisoning and drug effects"}
