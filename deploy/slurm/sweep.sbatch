#!/bin/sh
# One shard of a sweep for each task of a job array. The arguments are those of instinct sweep:
#
#   job=$(sbatch --parsable --array=0-15 sweep.sbatch raid --seeds 1-500 --out /shared/raid)
#   sbatch --dependency=afterany:$job --wrap 'instinct report /shared/raid'
#
# instinct must be on PATH, and the scenario and the folder on a file system that all nodes share.
# To run some tasks again, say how many shards there were: SHARDS=16 sbatch --array=3,7 ...
#SBATCH --job-name=instinct-sweep
#SBATCH --array=0-7
#SBATCH --cpus-per-task=4
#SBATCH --requeue
#SBATCH --open-mode=append
set -eu
exec instinct sweep "$@" \
	--shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" \
	--workers "${SLURM_CPUS_PER_TASK:-1}"
