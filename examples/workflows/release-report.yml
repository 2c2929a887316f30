# Attaches the report to each release. Replace OWNER with the account that hosts pulltally.
name: Release report

on:
  release:
    types: [published]
  workflow_dispatch:
    inputs:
      tag:
        description: An earlier release to report on
        required: true

permissions:
  contents: write
  pull-requests: read

jobs:
  report:
    runs-on: ubuntu-24.04
    steps:
      # Only for the settings in pulltally.ini.
      - uses: actions/checkout@v4
      - uses: OWNER/pulltally@main
        with:
          release: ${{ inputs.tag || github.ref_name }}
