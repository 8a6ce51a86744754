load: [doubts]
