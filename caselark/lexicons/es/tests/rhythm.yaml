qtc:
  exact: [(intervalo|) (qtc|qtcf|qt corregido)]
  examples: {intervalo QT corregido de 640 ms: 640}
qt:
  exact: [(intervalo|) qt]
