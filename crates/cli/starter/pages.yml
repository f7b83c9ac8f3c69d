# Publishes the course on GitHub Pages. In the repository's settings:
#   1. Under Pages, choose "GitHub Actions" as the source.
#   2. Under Secrets and variables > Actions > Variables, set CAROM_GIT to the
#      address of the git repository that you got carom from.
#   3. There too, set CAROM_VERSION to the tag of the release that you use, such
#      as v0.1.0. Its binary installs in seconds, and changes only when you say.
#      Without this, carom's newest commit is compiled, which takes minutes.
#
# A dated lesson appears at the first run after its time, and not at its hour.
# GitHub starts scheduled runs late, may skip one, and turns the schedule off in
# a public repository that is idle for 60 days. To publish at once, press
# "Run workflow" under Actions.
#
# In a public repository, anyone can read drafts, dated lessons and solutions.
#
# This file passes actionlint, but carom's makers have not run it on GitHub.
name: Publish

on:
  push:
    branches: [main, master]
  # Each day at 00:17 UTC. Move it to just after your lessons come out, or write
  # "17 * * * *" for each hour.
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
      CAROM_VERSION: ${{ vars.CAROM_VERSION }}
    steps:
      - uses: actions/checkout@v7
      - name: Download carom
        id: release
        if: env.CAROM_VERSION != ''
        working-directory: ${{ runner.temp }}
        run: |
          : "${CAROM_GIT:?set this repository variable, as the top of this file says}"
          home="${CAROM_GIT%/}"
          release="${home%.git}/releases/download/$CAROM_VERSION"
          name="carom-$CAROM_VERSION-x86_64-unknown-linux-gnu"
          if ! curl -fsSL --retry 3 -O "$release/$name.tar.gz"; then
            echo "::notice::Found no binary of carom $CAROM_VERSION, so it will be compiled."
            exit 0
          fi
          curl -fsSL --retry 3 -O "$release/SHA256SUMS"
          sha256sum --check --ignore-missing SHA256SUMS
          tar -xzf "$name.tar.gz"
          echo "$PWD/$name" >> "$GITHUB_PATH"
          echo "installed=true" >> "$GITHUB_OUTPUT"
      - name: Find carom's sources
        id: sources
        if: steps.release.outputs.installed != 'true'
        run: |
          : "${CAROM_GIT:?set this repository variable, as the top of this file says}"
          ref="${CAROM_VERSION:+refs/tags/$CAROM_VERSION}"
          ref="${ref:-HEAD}"
          # An annotated tag gives two lines, and the second is its commit.
          commit="$(git ls-remote "$CAROM_GIT" "$ref" "$ref^{}" | tail -n 1 | cut -f 1)"
          echo "commit=${commit:?found no $ref at $CAROM_GIT}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v6
        id: cache
        if: steps.release.outputs.installed != 'true'
        with:
          path: ~/.cargo/bin/carom
          key: carom-${{ steps.sources.outputs.commit }}
      - name: Compile carom
        if: steps.release.outputs.installed != 'true' && steps.cache.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.sources.outputs.commit }}
        run: cargo install --git "$CAROM_GIT" --rev "$COMMIT" --locked carom
      - run: carom build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          # Such as .well-known, from content/static.
          include-hidden-files: true
      - uses: actions/deploy-pages@v5
        id: deploy

  # Asks GitHub to keep the schedule on, which it does not promise to do. If a
  # dated lesson is late, look under Actions for "Enable workflow".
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
