lung_injury:
  phrases: [(toxicidad|daño) pulmonar, neumopatía, (enfermedad|lesión) pulmonar,
    deterioro de función pulmonar]
asthma: {exact: [asma, asmático, asmática], phrases: [hiperreactividad bronquial]}
copd: {exact: [epoc]}
pulmonary_fibrosis: {phrases: [fibrosis pulmonar], exact: [fpi]}
pulmonary_edema: {phrases: [edema (pulmonar|agudo de pulmón), congestión pulmonar], exact: [eap]}
pulmonary_hypertension:
  phrases: [hipertensión pulmonar, hipertensión arterial pulmonar]
  exact: [htp]
pleural_effusion: {phrases: [derrame pleural, hidrotórax]}
respiratory_depression: {phrases: [depresión respiratoria]}
apnea: {phrases: [apnea]}
hypoventilation: {phrases: [hipoventilación, bradipnea]}
breathing_stopped: {phrases: [(dejó|dejaba) de respirar, pausa respiratoria]}
sleep_apnea: {phrases: [apnea (obstructiva|) del sueño], exact: [saos, sahs, sahos]}
lung_infiltrate:
  phrases: [(infiltrado|condensación|consolidación) (pulmonar|intersticial|alveolar|bilateral|basal),
    vidrio (deslustrado|esmerilado), infiltrados pulmonares]
atelectasis: {phrases: [atelectasia]}
pneumothorax: {phrases: [neumotórax]}
hemothorax: {phrases: [hemotórax]}
pleurisy: {phrases: [pleuritis, pleuresía]}
empyema: {phrases: [empiema]}
hemoptysis: {phrases: [hemoptisis, (esputo|expectoración) hemoptoico]}
pulmonary_hemorrhage: {phrases: [hemorragia (alveolar|pulmonar)]}
bronchiectasis: {phrases: [bronquiectasia]}
cystic_fibrosis: {phrases: [fibrosis quística, mucoviscidosis]}
aspiration: {phrases: [broncoaspiración]}
asphyxia: {phrases: [anoxia]}
crackles: {phrases: [crepitantes, estertores], exact: [roncus]}
sputum: {phrases: [expectoración], exact: [flemas]}
hiccups: {phrases: [singulto], exact: [hipo]}
snoring: {phrases: [ronquido, roncopatía]}
nasal_polyps: {phrases: [(pólipos|poliposis) nasal]}
postnasal_drip: {phrases: [goteo (posnasal|postnasal)]}
anosmia: {phrases: [anosmia, hiposmia, pérdida (de|del) olfato]}
lung_nodule: {phrases: [(nódulo|masa) pulmonar]}
pneumoconiosis: {phrases: [neumoconiosis, silicosis, asbestosis]}
yawning: {phrases: [bostezo]}
bronchiolitis_obliterans: {phrases: [bronquiolitis obliterante]}
chylothorax: {phrases: [quilotórax]}
hypercapnia: {phrases: [hipercapnia, acidosis respiratoria]}
respiratory_insufficiency: {phrases: [insuficiencia ventilatoria]}
pneumomediastinum: {phrases: [neumomediastino]}
mediastinitis: {phrases: [mediastinitis]}
serositis: {phrases: [serositis, poliserositis]}
epiglottitis: {phrases: [epiglotitis]}
tracheitis: {phrases: [traqueítis, traqueobronquitis]}
laryngomalacia: {phrases: [laringomalacia, traqueomalacia]}
parosmia: {phrases: [parosmia, cacosmia]}
septal_perforation: {phrases: [perforación (septal|del tabique)]}
alveolar_proteinosis: {phrases: [proteinosis alveolar]}
clubbing: {phrases: [acropaquia]}
