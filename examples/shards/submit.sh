#!/usr/bin/env bash
# Submits a study as a Slurm array of shards, and a merge that starts once all of them have succeeded.
#
#   examples/shards/submit.sh 8 results deid --preset paper --corpus notes/
#
# Run it from the root of a checkout that every node can see. The exhibits go to OUT, and the shards, logs and cache to
# OUT-work. That holds words of the corpus.
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 SHARDS OUT STUDY [FLAG...]" >&2
  exit 1
fi
count=$1
out=${2%/}
work=$out-work
here=$(dirname "$0")
shift 2

# Install and build once, here, so that the shards do not all try to.
node scripts/setup.mjs
mkdir -p "$work"

array=$(sbatch --parsable --array="1-$count" --output="$work/shard-%a.log" "$here/shard.sbatch" "$count" "$work" "$@")
# Where there are several clusters, the cluster's name follows the id.
sbatch --dependency="afterok:${array%%;*}" --output="$work/merge.log" "$here/merge.sbatch" "$work" "$out" "$@"
