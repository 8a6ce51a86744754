game: eu
turn: 45
asiento: none
wars: []
fleets: [{owner: ENG, zone: CTZ England, level: 3}]
countries: {ENG: {fti: 4, vp: 100, treasury: 50}}
