# Lungs, airways, nose and throat.

lung_injury:
  system: lungs
  vague: yes
  phrases: [(lung|pulmonary) (injury|toxicity|disease|damage),
    (lung|pulmonary|respiratory) (disorder|complication), pneumotoxicity, pneumopathy,
    diffuse alveolar damage, (impaired|reduced|decreased) (lung|pulmonary) function]
asthma:
  underlying: yes
  system: lungs
  phrases: [asthma, reactive airway disease,
    (bronchial|airway) (hyperreactivity|hyperresponsiveness)]
  exact: [asthmatic]
copd: {underlying: yes, system: lungs, means: [copd, chronic_lung_disease], phrases: [copd]}
pulmonary_fibrosis:
  system: lungs
  means: [pulmonary_fibrosis, chronic_lung_disease]
  phrases: [pulmonary fibrosis, (lung|interstitial pulmonary) fibrosis, scarring of lungs]
  exact: [ipf]
pulmonary_edema:
  system: lungs
  means: [pulmonary_edema, heart_failure]
  phrases: [pulmonary edema, pulmonary oedema, fluid (in|on) lungs,
    pulmonary (vascular|) congestion, lung (edema|oedema)]
  hides: yes
pulmonary_hypertension:
  system: lungs
  phrases: [pulmonary hypertension, pulmonary (arterial|artery) hypertension]
  hides: yes
  exact: [pphn]
pleural_effusion: {system: lungs, phrases: [pleural effusion, fluid around lungs, hydrothorax]}
respiratory_depression: {system: lungs, phrases: [respiratory depression], hides: yes}
apnea: {system: lungs, phrases: [apnea, apnoea]}
ards: {system: lungs, exact: [ards]}
hypoventilation:
  system: lungs
  phrases: [hypoventilation, hypopnea, hypopnoea, bradypnea, bradypnoea]
breathing_stopped:
  system: lungs
  phrases: [(stopped|quit) breathing, apneic, pauses in breathing, apparent life threatening event]
  exact: [brue]
sleep_apnea: {system: lungs, phrases: [sleep (apnea|apnoea)], exact: [osa]}
lung_infiltrate:
  system: lungs
  phrases: [(lung|pulmonary|interstitial|alveolar) (infiltrate|opacity|consolidation),
    (bilateral|lobe|patchy|basilar|bibasilar) (infiltrate|opacity|consolidation),
    ground glass (opacity|), airspace (disease|opacity), honeycombing]
atelectasis: {system: lungs, phrases: [atelectasis, collapsed lung, lung collapse]}
pneumothorax: {system: lungs, phrases: [pneumothorax]}
hemothorax: {system: lungs, phrases: [hemothorax, haemothorax]}
pleurisy: {system: lungs, phrases: [pleurisy, pleuritis]}
empyema: {system: lungs, phrases: [empyema]}
hemoptysis:
  system: lungs
  phrases: [hemoptysis, haemoptysis, (coughing|coughed|spitting) (up|) blood,
    (bloody|blood tinged) sputum]
pulmonary_hemorrhage:
  system: lungs
  phrases: [pulmonary (hemorrhage|haemorrhage),
    (alveolar|lung|diffuse alveolar) (hemorrhage|haemorrhage)]
bronchiectasis: {system: lungs, phrases: [bronchiectasis]}
cystic_fibrosis: {underlying: yes, system: lungs, phrases: [cystic fibrosis]}
aspiration:
  system: lungs
  phrases: [(pulmonary|meconium) aspiration, aspiration of (vomit|gastric contents|food),
    bronchoaspiration]
asphyxia: {system: lungs, phrases: [asphyxia, asphyxiation, suffocation, anoxia]}
crackles: {system: lungs, phrases: [crackle, crepitation], exact: [rales, rhonchi]}
sputum:
  system: lungs
  phrases: [phlegm, (purulent|green|yellow|increased) sputum, sputum production]
hiccups: {system: lungs, phrases: [hiccups, hiccough, singultus]}
snoring: {system: lungs, phrases: [snoring]}
laryngitis: {system: lungs, exact: [laryngitis]}
tonsillitis: {system: lungs, exact: [tonsillitis, tonsilitis]}
nasal_polyps: {system: lungs, phrases: [nasal polyps, nasal polyposis]}
postnasal_drip:
  system: lungs
  phrases: [postnasal drip, post nasal drip, (postnasal|post nasal) drainage]
anosmia:
  system: lungs
  phrases: [anosmia, hyposmia, (loss of|lost|losing|decreased) (sense of|) smell, smell loss,
    (could not|couldn't|cannot|can't|unable to|inability to) smell]
lung_nodule: {system: lungs, phrases: [(lung|pulmonary) (nodule|mass)]}
pneumoconiosis: {system: lungs, phrases: [pneumoconiosis, silicosis, asbestosis]}
yawning: {system: lungs, phrases: [yawning]}
bronchiolitis_obliterans: {system: lungs, phrases: [bronchiolitis obliterans], exact: [boop]}
chylothorax: {system: lungs, phrases: [chylothorax]}
hypercapnia:
  system: lungs
  phrases: [hypercapnia, hypercarbia, respiratory acidosis, (co2|carbon dioxide) retention]
respiratory_insufficiency: {system: lungs, phrases: [respiratory insufficiency]}
pneumomediastinum: {system: lungs, phrases: [pneumomediastinum]}
mediastinitis: {system: lungs, exact: [mediastinitis]}
serositis: {system: lungs, phrases: [polyserositis], exact: [serositis]}
epiglottitis: {system: lungs, exact: [epiglottitis]}
tracheitis: {system: lungs, phrases: [tracheitis], exact: [tracheobronchitis]}
laryngomalacia: {system: lungs, phrases: [laryngomalacia, tracheomalacia]}
parosmia:
  system: lungs
  phrases: [parosmia, phantosmia, dysosmia, (altered|distorted) (sense of|) smell]
septal_perforation: {system: lungs, phrases: [septal perforation, nasal septum perforation]}
alveolar_proteinosis: {system: lungs, phrases: [alveolar proteinosis]}
aphonia: {system: lungs, phrases: [aphonia]}
clubbing: {system: lungs, exact: [clubbing]}
choking: {system: lungs, exact: [choked, choking (episode|spell)]}
