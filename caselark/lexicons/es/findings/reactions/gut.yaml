digestive_upset: {phrases: [(molestias|síntomas) (digestivas|gastrointestinales)]}
constipation: {phrases: [estreñimiento]}
dyspepsia: {phrases: [dispepsia, pirosis, reflujo]}
anorexia: {phrases: [anorexia, pérdida de apetito]}
dry_mouth: {phrases: [(boca seca|sequedad de boca), xerostomía]}
ulcer: {phrases: [úlcera (péptica|gástrica|duodenal|)]}
gastrointestinal_bleeding:
  phrases: [(hemorragia|sangrado) (digestiva|gastrointestinal)]
  exact: [melena, melenas]
pancreatitis: {phrases: [pancreatitis]}
colitis: {phrases: [colitis (ulcerosa|)]}
crohn_disease: {phrases: [enfermedad de crohn]}
ileus: {phrases: [íleo]}
mucositis: {phrases: [mucositis, estomatitis]}
gingival_overgrowth: {phrases: [hiperplasia gingival]}
