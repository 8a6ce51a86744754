load: []
needs: [base/event_wars]
surveys: {}

facts:
  has_used_cb(event, country):
    path: events/{event}/cb_used_by/[country]
    default: false
    fixed: true
    quiet: true
    label: "{country} has used its CB from event {event}"
    denial: "{country} has not used its CB from event {event}"
