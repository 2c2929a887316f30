# Reports on each quarter when it ends. Replace OWNER with the account that hosts pulltally.
name: Quarterly report

on:
  schedule:
    - cron: '17 12 1 1,4,7,10 *'
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: read

jobs:
  report:
    runs-on: ubuntu-24.04
    steps:
      - uses: OWNER/pulltally@main
        id: report
        with:
          repos: acme/widgets acme/gadgets
          scope: --quarter last
          args: --exclude-label 'no report' --paper letter
          # The workflow's own token reads no other private repository.
          token: ${{ secrets.REPORT_TOKEN }}
      - uses: actions/upload-artifact@v4
        with:
          name: quarterly-report
          path: ${{ steps.report.outputs.pdf }}
