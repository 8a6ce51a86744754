load: []
needs: [forces]
