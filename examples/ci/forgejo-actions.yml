# For .forgejo/workflows/, or Gitea's .gitea/workflows/: on each tag, mails the report and keeps it, with the site, as an artifact.
# Replace OWNER and TAG with pulltally's account and release, and the mail addresses with yours.
# Add the variable SMTP_URL and the secret SMTP_PASSWORD.
name: Release report

on:
  push:
    # Any tag. A single * would miss those with a slash.
    tags: ['**']

jobs:
  report:
    runs-on: docker
    container:
      # Debian 12, with the Node.js that actions need.
      image: node:22-bookworm
    env:
      # The job's own token. To read the members of teams, use a secret with read:organization too.
      GITEA_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
        with:
          # With the whole history in the clone, commits and paths cost no requests.
          fetch-depth: 0
      - name: Install pulltally
        run: |
          git clone --depth 1 --branch TAG https://github.com/OWNER/pulltally.git /opt/pulltally
          make -C /opt/pulltally deps
          make -C /opt/pulltally -j"$(nproc)" install
      - name: Write the report and the site
        run: |
          pulltally report --release "$GITHUB_REF_NAME" -o report.pdf
          pulltally site -o public/
      - name: Mail the report
        run: pulltally mail --release "$GITHUB_REF_NAME" --smtp "$SMTP_URL" --from "Releases <bot@example.org>" --to dev@example.org
        env:
          SMTP_URL: ${{ vars.SMTP_URL }}
          PULLTALLY_SMTP_PASSWORD: ${{ secrets.SMTP_PASSWORD }}
      - uses: actions/upload-artifact@v3
        with:
          name: report
          path: |
            report.pdf
            public/
