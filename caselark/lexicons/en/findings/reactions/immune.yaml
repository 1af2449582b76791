# Allergy and the immune system.

allergy:
  system: immune
  vague: yes
  phrases: [allergy, allergic]
  exact: [(be|became|become|now|apparently|probably|possibly|told) allergic]
intolerance: {system: immune, vague: yes, phrases: [intolerance]}
infusion_reaction:
  system: immune
  phrases: [infusion reaction, infusion related reaction, infusion associated reaction]
serum_sickness:
  system: immune
  phrases: [serum sickness, serum sickness like (reaction|syndrome|illness)]
lupus:
  system: immune
  phrases: [lupus, (systemic|) lupus erythematosus, lupus like (syndrome|reaction|illness)]
  hides: yes
  exact: [sle]
  examples:
    admitted with lupus: present
    no lupus: negated
vasculitis: {system: immune, phrases: [vasculitis, vasculitic, angiitis, arteritis]}
rheumatoid_arthritis:
  underlying: yes
  system: immune
  phrases: [rheumatoid arthritis, rheumatoid disease]
sarcoidosis:
  system: immune
  means: [sarcoidosis, facial_palsy_cause]
  phrases: [sarcoidosis, sarcoid (like|) (reaction|)]
giant_cell_arteritis: {system: immune, phrases: [giant cell arteritis, temporal arteritis]}
autoimmune_disease:
  system: immune
  phrases: [(autoimmune|auto immune) (disorder|condition|reaction|disease|response),
    immune related adverse event]
  exact: [autoimmunity, irae, iraes]
sjogren_syndrome:
  system: immune
  phrases: [(sjogren's|sjogren) (syndrome|disease|), sicca (syndrome|symptoms)]
behcet_disease: {system: immune, phrases: [(behcet's|behcet) (disease|syndrome|)]}
cytokine_release_syndrome:
  system: immune
  phrases: [cytokine release syndrome, cytokine (storm|release)]
immune_reconstitution_syndrome:
  system: immune
  phrases: [immune reconstitution syndrome, immune reconstitution inflammatory syndrome]
immunodeficiency:
  system: immune
  phrases: [immunodeficiency, immune deficiency, immunocompromised,
    (weak|weakened|compromised) immune system]
  exact: [scid, cvid]
graft_versus_host_disease:
  system: immune
  phrases: [graft (versus|vs|vs.) host (disease|)]
  exact: [gvhd]
transplant_rejection:
  system: immune
  phrases: [transplant rejection, (graft|allograft|organ|acute|chronic|cellular) rejection,
    graft (failure|loss|dysfunction)]
mastocytosis: {system: immune, phrases: [mastocytosis]}
atopy: {underlying: yes, system: immune, phrases: [atopy]}
arthus_reaction: {system: immune, phrases: [arthus reaction, arthus]}
herxheimer_reaction: {system: immune, phrases: [(jarisch|) herxheimer (reaction|)]}
disulfiram_reaction:
  system: immune
  phrases: [disulfiram reaction, disulfiram like reaction, antabuse (like|) (effect|reaction)]
polyarteritis_nodosa: {system: immune, phrases: [polyarteritis (nodosa|)]}
polyangiitis:
  system: immune
  phrases: [(granulomatosis with|microscopic|) polyangiitis, (wegener's|wegener) (granulomatosis|)]
churg_strauss_syndrome: {system: immune, phrases: [churg strauss (syndrome|)], exact: [egpa]}
aortitis: {system: immune, phrases: [aortitis, (takayasu's|takayasu) (arteritis|disease)]}
cryoglobulinemia: {system: immune, phrases: [cryoglobulinemia, cryoglobulinaemia]}
connective_tissue_disease: {system: immune, phrases: [connective tissue (disease|disorder)]}
inflammatory_response_syndrome:
  system: immune
  phrases: [inflammatory response syndrome, systemic inflammatory response (syndrome|)]
  exact: [sirs]
hypogammaglobulinemia:
  system: immune
  phrases: [hypogammaglobulinemia, hypogammaglobulinaemia, agammaglobulinemia, agammaglobulinaemia]
hypocomplementemia: {system: immune, phrases: [hypocomplementemia, hypocomplementaemia]}
mast_cell_activation:
  system: immune
  phrases: [mast cell (activation|disease|disorder) (syndrome|)]
  exact: [mcas]
transfusion_reaction: {system: immune, phrases: [transfusion reaction], exact: [trali]}
familial_mediterranean_fever:
  underlying: yes
  system: immune
  phrases: [familial mediterranean fever]
igg4_related_disease: {system: immune, phrases: [igg4 related disease]}
seasonal_allergy:
  hides: yes
  underlying: yes
  system: immune
  phrases: [seasonal allergy, seasonal allergies, pollinosis, hayfever]
