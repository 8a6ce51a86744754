load: []
surveys: {}
