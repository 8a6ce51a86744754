load: []
