not_thrombosis:
  label: Phrases that hold a word for a clot and report none
  role: ignore
  phrases:
    - (dvt|vte|thrombosis|deep vein thrombosis) (prophylaxis|ppx|prevention|precautions)
    - (passing|passed|pass|menstrual|period) (large|big|huge|many|) (blood|) (clot|clots)
    - (period|periods|menses|menstruation|flow|bleeding|nosebleed|nosebleeds) (with|and) (large|big|huge|many|) (blood|) clots
    - (thrombosis|thrombophilia) (panel|screen|workup|work up)
    - "pe (:|showed|revealed|was normal|normal|wnl|unremarkable|tubes|class)"
    - on pe
    - (heat|sun) stroke
    - stroke (volume|scale|protocol|alert|code|team|unit|like|workup|work up)
    - (code|like) stroke
  examples:
    heavy periods with clots: thrombosis none
    a clot in the leg: none
    hospitalized with clots in both lungs: none
