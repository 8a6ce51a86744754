load: [options]
