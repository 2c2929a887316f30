changelog:
  exclude:
    labels: &quiet [docs]
    authors: eve
  categories:
    - title: Fixes 🐛
      labels:
        - bug
      exclude: {labels: *quiet}
    - title: "Other"
      labels: ["*"]
