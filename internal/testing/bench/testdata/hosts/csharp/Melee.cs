// The melee workload of mob_test.go, in C#.
using System;
using System.Diagnostics;
using System.Linq;
using Instinct;

enum Act { None = -1, Die, Flee, Reset, UseConditional, UseWeighted, Chase, Alert, Noop, Acquire, Patrol, Idle, Count }

sealed class Tally
{
    public readonly long[] Ticked = new long[(int)Act.Count], Halted = new long[(int)Act.Count];
    public double StopDistancesM;
    public override string ToString() => string.Join(",", Ticked.Concat(Halted)) + " " + StopDistancesM;
}

sealed class Mob
{
    public double Hp, SpawnM, TargetM, EnemyM, LeashM = 40, AttackM = 3, AggroM = 15;
    public bool HasTarget, ConditionalReady;
    public Act Running = Act.None; // for the hand-written code
    public string PatrolType;
    public Tally Tally;

    public Status Do(Act action, Status result) { Tally.Ticked[(int)action]++; return result; }
    public Status Chase(double stopM) { Tally.StopDistancesM += stopM; return Do(Act.Chase, Status.Running); }
    public void Halt(Act action) => Tally.Halted[(int)action]++;

    // The tree as a C# programmer would write it. It returns the action that runs on.
    public Act Decide(in MeleeParams p)
    {
        if (Hp <= 0) { Do(Act.Die, Status.Success); return Act.None; }
        if (p.FleeAtHpPercent > 0 && HasTarget && Hp <= p.FleeAtHpPercent) { Do(Act.Flee, Status.Running); return Act.Flee; }
        if (SpawnM > LeashM) { Do(Act.Reset, Status.Success); return Act.None; }
        if (HasTarget)
        {
            if (ConditionalReady) { Do(Act.UseConditional, Status.Success); return Act.None; }
            if (TargetM <= AttackM) { Do(Act.UseWeighted, Status.Running); return Act.UseWeighted; }
            Chase(AttackM * 0.8);
            return Act.Chase;
        }
        if (p.AggroOnSight && EnemyM <= AggroM)
        {
            Do(p.CallForHelp ? Act.Alert : Act.Noop, Status.Success);
            Do(Act.Acquire, Status.Success);
            return Act.None;
        }
        if (PatrolType != "stationary") { Do(Act.Patrol, Status.Running); return Act.Patrol; }
        Do(Act.Idle, Status.Running);
        return Act.Idle;
    }

    public void Become(double roll)
    {
        Hp = roll < 0.99 ? 100 : 0;
        SpawnM = roll >= 0.98 && roll < 0.99 ? 50 : 5;
        EnemyM = roll < 0.01 ? 10 : 1e9;
        PatrolType = roll >= 0.01 && roll < 0.15 ? "wander" : "stationary";
        HasTarget = roll >= 0.70 && roll < 0.98;
        TargetM = !HasTarget ? 1e9 : roll < 0.90 ? 12 : 2;
        ConditionalReady = roll >= 0.90 && roll < 0.91;
    }
}

readonly struct Host : IMeleeHost
{
    readonly Mob m;
    public Host(Mob mob) { m = mob; }

    public double SenseSelfHp() => m.Hp;
    public double SenseSelfHpPercent() => m.Hp;
    public double SenseDistanceToSpawn() => m.SpawnM;
    public double SenseDistanceToTarget() => m.TargetM;
    public double SenseSelfLeashRange() => m.LeashM;
    public double SenseSelfAttackRange() => m.AttackM;
    public double SenseSelfAggroRange() => m.AggroM;
    public string SenseSelfPatrolType() => m.PatrolType;
    public bool SenseHasValidTarget() => m.HasTarget;
    public bool SenseHasReadyConditionalAbility() => m.ConditionalReady;
    public Status DoDie(string node, bool started) => m.Do(Act.Die, Status.Success);
    public Status DoFleeFromTarget(string node, bool started) => m.Do(Act.Flee, Status.Running);
    public void HaltFleeFromTarget(string node) => m.Halt(Act.Flee);
    public Status DoResetToSpawn(string node, bool started) => m.Do(Act.Reset, Status.Success);
    public Status DoUseConditionalAbility(string node, bool started) => m.Do(Act.UseConditional, Status.Success);
    public void HaltUseConditionalAbility(string node) => m.Halt(Act.UseConditional);
    public Status DoUseWeightedAbility(string node, bool started) => m.Do(Act.UseWeighted, Status.Running);
    public void HaltUseWeightedAbility(string node) => m.Halt(Act.UseWeighted);
    public Status DoAlertNearbyAllies(string node, bool started) => m.Do(Act.Alert, Status.Success);
    public Status DoNoop(string node, bool started) => m.Do(Act.Noop, Status.Success);
    public Status DoSetTargetNearestEnemy(string node, bool started) => m.Do(Act.Acquire, Status.Success);
    public Status DoPatrol(string node, bool started) => m.Do(Act.Patrol, Status.Running);
    public void HaltPatrol(string node) => m.Halt(Act.Patrol);
    public Status DoIdle(string node, bool started) => m.Do(Act.Idle, Status.Running);
    public void HaltIdle(string node) => m.Halt(Act.Idle);
    public bool SenseEnemyInRange(double rangeM) => m.EnemyM <= rangeM;
    public Status DoMoveToTarget(string node, bool started, double stopM) => m.Chase(stopM);
    public void HaltMoveToTarget(string node) => m.Halt(Act.Chase);
}

sealed class Herd
{
    const int Size = 10000, Ticks = 4000;

    readonly Mob[] mobs = new Mob[Size];
    readonly MeleeBrain[] brains = new MeleeBrain[Size];
    readonly MeleeParams tuning = MeleeParams.Defaults;
    readonly Tally tally = new Tally();
    readonly double[] ns = new double[Ticks];
    ulong random;

    Herd()
    {
        for (int i = 0; i < Size; i++)
        {
            mobs[i] = new Mob { Tally = tally };
            mobs[i].Become(Runtime.Random(ref random));
            brains[i] = new MeleeBrain((ulong)i);
        }
    }

    void ByHand(long now)
    {
        foreach (Mob m in mobs)
        {
            Act action = m.Decide(tuning);
            if (m.Running != Act.None && m.Running != action) m.Halt(m.Running);
            m.Running = action;
        }
    }

    // These hold the arrays in locals, as foreach does above.
    void WithConstants(long now)
    {
        var (mobs, brains) = (this.mobs, this.brains);
        for (int i = 0; i < mobs.Length; i++) brains[i].Tick(new Host(mobs[i]), now);
    }

    void WithParams(long now)
    {
        var (mobs, brains) = (this.mobs, this.brains);
        for (int i = 0; i < mobs.Length; i++) brains[i].TickTuned(new Host(mobs[i]), now, tuning);
    }

    static int Main()
    {
        Herd[] herds = { new Herd(), new Herd(), new Herd() };
        Action<long>[] ways = { herds[0].ByHand, herds[1].WithConstants, herds[2].WithParams };
        long allocated = 0;
        for (int tick = 0; tick < Ticks; tick++)
        {
            if (tick == Ticks / 2) allocated = GC.GetAllocatedBytesForCurrentThread();
            for (int way = 0; way < herds.Length; way++)
            {
                Herd h = herds[way];
                for (int i = 0; i < Size / 20; i++) h.mobs[(int)(Runtime.Random(ref h.random) * Size)].Become(Runtime.Random(ref h.random));
                long start = Stopwatch.GetTimestamp();
                ways[way](tick * 100000L);
                h.ns[tick] = (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency;
            }
        }
        allocated = GC.GetAllocatedBytesForCurrentThread() - allocated;
        // The first half of the ticks is left to the compiler.
        double[] medians = herds.Select(h => h.ns.Skip(Ticks / 2).OrderBy(x => x).ElementAt(Ticks / 4)).ToArray();
        Console.WriteLine($"{medians[0] / Size} ns/handwritten\n{medians[1] / medians[0]} constants\n{medians[2] / medians[0]} params");
        Console.WriteLine($"{System.Runtime.InteropServices.Marshal.SizeOf<MeleeBrain>()} B/brain\n{allocated} B/allocated");
        return allocated == 0 && herds.All(h => h.tally.ToString() == herds[0].tally.ToString()) ? 0 : 1;
    }
}
