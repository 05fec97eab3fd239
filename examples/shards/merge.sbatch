#!/usr/bin/env bash
#SBATCH --job-name=spanbook-merge
#SBATCH --mem=8G
#SBATCH --time=0:30:00
#SBATCH --kill-on-invalid-dep=yes
# merge.sbatch WORK OUT STUDY [FLAG...]
set -euo pipefail
work=$1
out=$2
shift 2

node scripts/cli.mjs run "$@" --merge "$work" --out "$out"
