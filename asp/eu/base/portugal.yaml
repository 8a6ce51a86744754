load: []
surveys: {}

facts:
  portugal_annexed:
    path: portugal_annexed
    default: false
    label: SPA has annexed Portugal
    denial: SPA has not annexed Portugal

says:
  portugal_is_free: event 7:III is cancelled, and Portugal is a minor again
