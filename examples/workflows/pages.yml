# Publishes the site on GitHub Pages each night. Replace OWNER and TAG with pulltally's account and release, and in
# the repository's settings choose "GitHub Actions" as the source of Pages.
name: Review site

on:
  schedule:
    - cron: '41 3 * * *'
  workflow_dispatch:

permissions:
  contents: read
  issues: read
  pull-requests: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      # Only for the settings.
      - uses: actions/checkout@v7
      # Installs pulltally, and fetches the whole history into a store that it keeps in the cache.
      - uses: OWNER/pulltally@TAG
        id: fetch
        with:
          scope: --all
          summary: false
      - run: pulltally site "$GITHUB_REPOSITORY" --db "$STORE" --offline -o review-site/
        env:
          STORE: ${{ steps.fetch.outputs.store }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: review-site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy
