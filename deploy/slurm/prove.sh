#!/bin/bash
# Proves sweep.sbatch on a real Slurm of one node: a task is killed and requeued, and the joined
# results must be the bytes of an unsharded sweep.
#
#   apt-get install slurmctld slurmd slurm-client munge iproute2
#   sudo deploy/slurm/prove.sh [path/to/instinct]
#
# The cluster has its configuration, key and state in a temporary folder. It also has a network of its
# own with only loopback in it, so it can neither be reached nor meet another Slurm.
set -euo pipefail

if [[ ${1-} != --isolated ]]; then
	exec unshare --net "$BASH" "$0" --isolated "$@"
fi
shift
ip link set lo up
# Slurm looks addresses up with AI_ADDRCONFIG, which finds none while 127.0.0.1 is the only one.
ip address add 127.0.0.2/8 dev lo

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
daemons=()
unset "${!SLURM_@}" "${!SBATCH_@}" SHARDS
export SLURM_CONF=$work/slurm.conf PATH=$work/bin:$PATH:/usr/sbin

say() { echo "== $*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }

# await WHAT COMMAND... gives a command three minutes to succeed.
await() {
	local deadline=$((SECONDS + 180))
	until "${@:2}"; do
		((SECONDS < deadline)) || fail "gave up waiting for $1"
		sleep 0.1
	done
}

queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }
stored_by() { cat sharded/runs/"$1"-of-*.part 2>/dev/null | wc -l || true; }
has_stored() { (($(stored_by "$1") >= $2)); }
has_failed() { [[ $(squeue --noheader --states=all --jobs="$1" --format=%T) == FAILED ]]; }
is_pending() { [[ $(squeue --noheader --jobs="$1" --format=%T) == PENDING ]]; }

finish() {
	local status=$? i
	set +e
	if [[ -n ${job-} ]]; then
		scancel --name=instinct-sweep && (await "the jobs to end" queue_is_empty)
	fi
	for ((i = ${#daemons[@]} - 1; i >= 0; i--)); do
		kill "${daemons[i]}" && wait "${daemons[i]}"
	done
	if ((status == 0)); then rm -rf "$work"; else echo "The logs are in $work" >&2; fi
}
trap finish EXIT
trap 'exit 130' INT TERM

mkdir "$work"/{bin,state,spool}
chmod 755 "$work" # munged wants its socket within everyone's reach
if (($# > 0)); then
	cp "$1" "$work/bin/instinct"
else
	go build -C "$here/../.." -o "$work/bin/instinct" ./cmd/instinct
fi
cd "$work"

cat >slurm.conf <<CONF
ClusterName=proof
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket=$work/munge.socket,cred_expire=10
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=3
PartitionName=main Nodes=ALL Default=YES
CONF

say "Starting $(sinfo --version)"
mungekey --create --keyfile="$work/munge.key"
munged --foreground --key-file="$work/munge.key" --socket="$work/munge.socket" \
	--pid-file="$work/munged.pid" --seed-file="$work/munged.seed" &>munged.log &
daemons+=($!)
await munged test -S munge.socket
slurmctld -D &>slurmctld.log &
daemons+=($!)
slurmd -D &>slurmd.log &
daemons+=($!)
await "the node" node_is_idle

sweep=(dungeon --seeds 1-45 --vary 'creatures.drowned_sexton.stats.max_hp=30000,42000' --set 'players.*.miss_chance=0.1')
job=$(sbatch --parsable --array=0-2 --cpus-per-task=1 "$here/sweep.sbatch" "${sweep[@]}" --out sharded)
task=${job}_1
await "task 1 to store some runs" has_stored 1 3

# SIGKILL, since on the SIGTERM that a requeue sends the task would end tidily.
task_id=$(squeue --noheader --jobs="$task" --format=%A)
pid=$(scontrol listpids "$task_id" | awk 'NR > 1 { print $1 }' | xargs ps -o pid=,comm= | awk '$2 == "instinct" { print $1 }')
kill -KILL "$pid"
await "Slurm to see task 1 fail" has_failed "$task"
scontrol requeuehold "$task"
await "task 1 to be requeued" is_pending "$task"
kept=$(stored_by 1)
((kept < 30)) || fail "task 1 had finished before it was killed"
say "Killed task 1 with $kept of its 30 runs stored, and requeued it"

if instinct report sharded 2>early.log; then fail "a report was made of an unfinished sweep"; fi
grep 'unfinished shards:.*1/3' early.log || fail "the report did not name shard 1/3"

scontrol release "$task"
scontrol update JobId="$task" StartTime=now
await "the array to end" queue_is_empty
scontrol show job "$task" | grep -o 'Restarts=1' || fail "Slurm did not start task 1 again"
grep "Runs: $kept done" "slurm-$task.out" || fail "task 1 did not go on where it was"
(($(stored_by 1) == 30)) || fail "task 1 played a finished run again"

say "Joining the shards, and playing the same sweep in one piece"
sbatch --wait --quiet --output=report.log --dependency="afterany:$job" --wrap 'instinct report sharded'
cat report.log
instinct sweep "${sweep[@]}" --out whole &>whole.log
cmp sharded/results.csv whole/results.csv
cmp sharded/report.html whole/report.html
say "Proved: results.csv and report.html are the same bytes"
