# Kidneys and urinary tract.

nephrotic_syndrome:
  system: kidney
  phrases: [nephrotic syndrome, nephrosis, minimal change (disease|nephropathy)]
proteinuria:
  system: kidney
  phrases: [proteinuria, albuminuria, microalbuminuria, (foamy|frothy) urine]
hematuria:
  system: kidney
  phrases: [hematuria, haematuria, blood in urine, (bloody|red|pink) urine,
    (urinating|peeing|passing) blood, microhematuria, microhaematuria, macrohematuria,
    macrohaematuria]
kidney_stones:
  system: kidney
  phrases: [kidney stones, nephrolithiasis, renal calculi,
    (renal|ureteral|ureteric|urinary|bladder) (stone|calculus), urolithiasis]
urinary_retention:
  system: kidney
  phrases: [urinary retention,
    (could not|couldn't|cannot) (urinate|pee|void|pass urine|empty bladder),
    (can't|unable to|inability to) (urinate|pee|void|pass urine|empty bladder), retention of urine,
    (difficulty|trouble) (urinating|voiding|passing urine), urinary hesitancy]
incontinence:
  system: kidney
  phrases: [incontinence, enuresis, bedwetting, bed wetting, (loss of|lost) bladder control]
  exact: [wet herself, wet himself, wet myself]
  examples:
    admitted with incontinence: present
    no incontinence: negated
cystitis: {system: kidney, phrases: [cystitis, bladder (infection|inflammation)]}
glomerulonephritis: {system: kidney, phrases: [glomerulonephritis, glomerulopathy]}
pyelonephritis: {system: kidney, phrases: [pyelonephritis, kidney infection]}
fanconi_syndrome: {system: kidney, phrases: [fanconi syndrome]}
papillary_necrosis: {system: kidney, phrases: [papillary necrosis]}
crystalluria: {system: kidney, phrases: [crystalluria, crystal nephropathy]}
hydronephrosis: {system: kidney, phrases: [hydronephrosis, hydroureteronephrosis]}
polyuria: {system: kidney, phrases: [polyuria, (excessive|increased) urination]}
urinary_frequency:
  system: kidney
  phrases: [urinary frequency, frequent urination, pollakiuria,
    (urinating|peeing) (frequently|lot|constantly)]
dysuria:
  system: kidney
  phrases: [dysuria, (painful|burning) (urination|micturition),
    (burning|pain) (on|with|during|when) (urination|urinating|micturition)]
urethritis: {system: kidney, exact: [urethritis]}
glycosuria: {system: kidney, phrases: [glycosuria, glucosuria]}
pyuria: {system: kidney, phrases: [pyuria, leukocyturia]}
polycystic_kidney_disease: {system: kidney, phrases: [polycystic kidney disease, polycystic kidney]}
retroperitoneal_fibrosis: {system: kidney, phrases: [retroperitoneal fibrosis]}
renal_artery_stenosis: {system: kidney, phrases: [renal artery stenosis]}
nephrocalcinosis: {system: kidney, phrases: [nephrocalcinosis]}
renal_colic: {system: kidney, phrases: [renal colic]}
neurogenic_bladder: {system: kidney, phrases: [neurogenic bladder]}
glomerulosclerosis: {system: kidney, phrases: [glomerulosclerosis], exact: [fsgs]}
iga_nephropathy: {system: kidney, phrases: [iga nephropathy]}
membranous_nephropathy: {system: kidney, phrases: [membranous nephropathy]}
nephritic_syndrome: {system: kidney, phrases: [nephritic syndrome]}
goodpasture_syndrome:
  system: kidney
  phrases: [(goodpasture's|goodpasture) (syndrome|disease), anti gbm disease]
renal_tubular_acidosis: {system: kidney, phrases: [renal tubular acidosis, tubular acidosis]}
tubulopathy: {system: kidney, phrases: [tubulopathy, tubular dysfunction]}
bartter_syndrome: {system: kidney, phrases: [bartter syndrome, gitelman syndrome]}
urinary_obstruction:
  system: kidney
  phrases: [obstructive uropathy, (ureteral|urinary|urinary tract|bladder outlet) obstruction]
nocturia: {system: kidney, phrases: [nocturia]}
urinary_urgency:
  system: kidney
  phrases: [urinary urgency, overactive bladder, micturition urgency]
bacteriuria: {system: kidney, phrases: [bacteriuria]}
hemoglobinuria: {system: kidney, phrases: [hemoglobinuria, haemoglobinuria]}
hypercalciuria: {system: kidney, phrases: [hypercalciuria]}
renal_cyst: {system: kidney, phrases: [(renal|kidney) cyst]}
urethral_stricture: {system: kidney, phrases: [urethral stricture]}
nephrosclerosis: {system: kidney, phrases: [nephrosclerosis]}
vesicoureteral_reflux: {system: kidney, phrases: [vesicoureteral reflux]}
