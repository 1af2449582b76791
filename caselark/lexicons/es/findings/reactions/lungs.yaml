lung_injury: {phrases: [(toxicidad|daño) pulmonar]}
asthma: {exact: [asma]}
copd: {exact: [epoc]}
pneumonitis: {phrases: [neumonitis]}
pulmonary_fibrosis: {phrases: [fibrosis pulmonar]}
pulmonary_edema: {phrases: [edema (pulmonar|agudo de pulmón)]}
pulmonary_hypertension: {phrases: [hipertensión pulmonar]}
pleural_effusion: {phrases: [derrame pleural]}
respiratory_depression: {phrases: [depresión respiratoria]}
apnea: {phrases: [apnea]}
