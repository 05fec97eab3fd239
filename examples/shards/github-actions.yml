# Copy this to .github/workflows/ in a fork of Spanbook, and start it from the Actions tab.
# It runs on the synthetic corpora. Do not send private notes to a hosted runner.
name: Sharded study

on:
  workflow_dispatch:
    inputs:
      study:
        description: The study to run
        type: choice
        options: [deid, portability]
      preset:
        description: Its size
        type: choice
        options: [paper, quick]

permissions:
  contents: read

env:
  STUDY: ${{ inputs.study }}
  PRESET: ${{ inputs.preset }}

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run -s cli -- run "$STUDY" --preset "$PRESET" --shard "$SHARE" --out shards
        env:
          SHARE: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  merge:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - run: npm run -s cli -- run "$STUDY" --merge shards --out results
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: results
