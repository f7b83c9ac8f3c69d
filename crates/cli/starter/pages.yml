# Publishes the course on GitHub Pages. In the repository's settings:
#   1. Under Pages, choose "GitHub Actions" as the source.
#   2. Under Secrets and variables > Actions > Variables, set CAROM_GIT to the
#      address of the git repository that you installed carom from.
name: Publish

on:
  push:
    branches: [main, master]
  # Each day, so that a lesson with a `publish` date appears on that date.
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      CAROM_GIT: ${{ vars.CAROM_GIT }}
    steps:
      - uses: actions/checkout@v7
      - name: Find carom
        id: carom
        run: |
          : "${CAROM_GIT:?set this repository variable, as the top of this file says}"
          echo "commit=$(git ls-remote "$CAROM_GIT" HEAD | cut -f 1)" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v6
        id: cache
        with:
          path: ~/.cargo/bin/carom
          key: carom-${{ steps.carom.outputs.commit }}
      - name: Install carom
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.carom.outputs.commit }}
        run: cargo install --git "$CAROM_GIT" --rev "$COMMIT" --locked carom
      - run: carom build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          # Such as .well-known, from content/static.
          include-hidden-files: true
      - uses: actions/deploy-pages@v5
        id: deploy

  # GitHub turns a public repository's schedule off after 60 days with no
  # activity, and dated lessons would then stop appearing. Turning it on again
  # each day starts that count afresh.
  keep-schedule:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - run: |
          file="${GITHUB_WORKFLOW_REF%%@*}"
          gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/${file##*/}/enable"
