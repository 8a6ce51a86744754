load: [step]
