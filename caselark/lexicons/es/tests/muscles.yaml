ck:
  phrases: [(creatincinasa|creatinquinasa|creatinkinasa|creatinfosfocinasa|creatinfosfoquinasa), (creatina|creatin) (cinasa|quinasa|kinasa|fosfoquinasa), enzimas musculares]
  exact: [ck, cpk]
  examples: {CPK 38.900: 38900}
