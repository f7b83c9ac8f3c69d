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
      - uses: actions/checkout@v4
      - name: Find carom
        id: carom
        run: |
          : "${CAROM_GIT:?set this repository variable, as the top of this file says}"
          echo "commit=$(git ls-remote "$CAROM_GIT" HEAD | cut -f 1)" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v4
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
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - uses: actions/deploy-pages@v4
        id: deploy
