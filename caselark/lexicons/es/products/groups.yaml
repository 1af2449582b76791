serotonergic: {phrases: [(fármaco|agente) serotoninérgico, (fármacos|agentes) serotoninérgicos]}
qt_prolonging: {phrases: [fármacos que (alargan|prolongan) qt]}
