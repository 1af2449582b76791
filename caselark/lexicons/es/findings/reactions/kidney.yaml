nephrotic_syndrome: {phrases: [síndrome nefrótico, enfermedad de cambios mínimos]}
proteinuria: {phrases: [proteinuria, albuminuria, microalbuminuria]}
hematuria: {phrases: [hematuria, sangre en orina, microhematuria, orina hematúrica]}
kidney_stones:
  phrases: [litiasis renal, nefrolitiasis, urolitiasis, cálculo renal,
    litiasis (urinaria|ureteral|vesical)]
urinary_retention:
  phrases: [retención (urinaria|de orina), retención aguda de orina, globo vesical,
    dificultad para orinar, no (puede|podía|puedo) orinar]
  exact: [rao]
incontinence:
  phrases: [incontinencia, enuresis, escapes de orina]
  examples:
    ingresó por incontinencia: present
    sin incontinencia: negated
cystitis: {phrases: [cistitis, infección de vejiga]}
glomerulonephritis: {phrases: [glomerulonefritis, glomerulopatía]}
pyelonephritis: {phrases: [pielonefritis]}
fanconi_syndrome: {phrases: [síndrome de fanconi]}
papillary_necrosis: {phrases: [necrosis papilar]}
crystalluria: {phrases: [cristaluria]}
hydronephrosis: {phrases: [hidronefrosis, ureterohidronefrosis]}
polyuria: {phrases: [poliuria]}
urinary_frequency: {phrases: [polaquiuria]}
dysuria: {phrases: [disuria, (escozor|dolor) (miccional|al orinar)]}
urethritis: {phrases: [uretritis]}
glycosuria: {phrases: [glucosuria]}
pyuria: {phrases: [piuria, leucocituria]}
polycystic_kidney_disease: {phrases: [poliquistosis renal]}
retroperitoneal_fibrosis: {phrases: [fibrosis retroperitoneal]}
renal_artery_stenosis: {phrases: [estenosis de arteria renal]}
nephrocalcinosis: {phrases: [nefrocalcinosis]}
renal_colic: {phrases: [cólico (nefrítico|renal|renoureteral)]}
neurogenic_bladder: {phrases: [vejiga neurógena]}
glomerulosclerosis: {phrases: [glomeruloesclerosis]}
iga_nephropathy: {phrases: [nefropatía (por|) iga]}
membranous_nephropathy: {phrases: [nefropatía membranosa]}
nephritic_syndrome: {phrases: [síndrome nefrítico]}
goodpasture_syndrome: {phrases: [(síndrome|enfermedad) de goodpasture]}
renal_tubular_acidosis: {phrases: [acidosis tubular (renal|)]}
tubulopathy: {phrases: [tubulopatía]}
bartter_syndrome: {phrases: [síndrome de (bartter|gitelman)]}
urinary_obstruction: {phrases: [uropatía obstructiva]}
nocturia: {phrases: [nicturia]}
urinary_urgency: {phrases: [urgencia miccional, vejiga hiperactiva, tenesmo vesical]}
bacteriuria: {phrases: [bacteriuria]}
hemoglobinuria: {phrases: [hemoglobinuria]}
hypercalciuria: {phrases: [hipercalciuria]}
renal_cyst: {phrases: [quiste renal]}
urethral_stricture: {phrases: [estenosis uretral]}
nephrosclerosis: {phrases: [nefroangioesclerosis]}
vesicoureteral_reflux: {phrases: [reflujo vesicoureteral]}
