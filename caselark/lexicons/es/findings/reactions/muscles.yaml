dermatomyositis: {phrases: [dermatomiositis]}
muscle_atrophy: {phrases: [atrofia muscular, amiotrofia]}
muscular_dystrophy: {phrases: [distrofia (muscular|miotónica)]}
stiffness: {phrases: [agarrotamiento], exact: [rigidez]}
contracture: {phrases: [contractura]}
fibromyalgia: {phrases: [fibromialgia]}
polymyalgia_rheumatica: {phrases: [polimialgia (reumática|)]}
compartment_syndrome: {phrases: [síndrome compartimental]}
malignant_hyperthermia: {phrases: [hipertermia maligna]}
fasciitis: {phrases: [fascitis]}
muscle_strain: {phrases: [(distensión|rotura) muscular]}
myotonia: {phrases: [miotonía]}
sarcopenia: {phrases: [sarcopenia]}
sprain: {phrases: [esguince]}
pyomyositis: {phrases: [piomiositis]}
