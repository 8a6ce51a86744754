load: []
surveys: {}

facts:
  portugal_annexed:
    path: portugal_annexed
    default: false
    label: SPA has annexed Portugal
    denial: SPA has not annexed Portugal
