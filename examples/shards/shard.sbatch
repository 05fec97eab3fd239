#!/usr/bin/env bash
#SBATCH --job-name=spanbook-shard
#SBATCH --cpus-per-task=4
#SBATCH --mem=8G
#SBATCH --time=4:00:00
#SBATCH --requeue
# shard.sbatch SHARDS WORK STUDY [FLAG...]. A task that is requeued goes on from the cache.
set -euo pipefail
count=$1
work=$2
shift 2

node scripts/cli.mjs run "$@" --shard "$SLURM_ARRAY_TASK_ID/$count" --out "$work" \
  --cache "$work/cache" --workers "$SLURM_CPUS_PER_TASK"
