// The melee workload of mob_test.go, in TypeScript, with the library mistreevous beside it.
import { BehaviourTree, State } from "mistreevous";
import { random, type Status } from "./instinct.js";
import { defaultParams, newBrain, tick, tickTuned, type Host, type Params } from "./melee.gen.js";

const enum Act { None = -1, Die, Flee, Reset, UseConditional, UseWeighted, Chase, Alert, Noop, Acquire, Patrol, Idle, Count }
const SUCCESS = 1, RUNNING = 2, SIZE = 10000;

declare const process: { cpuUsage(): { user: number } };

class Tally {
  ticked = new Int32Array(Act.Count);
  halted = new Int32Array(Act.Count);
  stopDistancesM = 0.5;
}

class Mob implements Host {
  hp = 0; spawnM = 0; targetM = 0; enemyM = 0; leashM = 40; attackM = 3; aggroM = 15;
  hasTarget = false; conditionalReady = false; patrolType = "";
  running = Act.None; // for the hand-written code

  constructor(readonly tally: Tally) {}

  act(action: Act, result: Status): Status { this.tally.ticked[action]++; return result; }
  halt(action: Act): void { this.tally.halted[action]++; }
  chase(stopM: number): Status { this.tally.stopDistancesM += stopM; return this.act(Act.Chase, RUNNING); }

  senseSelfHp(): number { return this.hp; }
  senseSelfHpPercent(): number { return this.hp; }
  senseDistanceToSpawn(): number { return this.spawnM; }
  senseDistanceToTarget(): number { return this.targetM; }
  senseSelfLeashRange(): number { return this.leashM; }
  senseSelfAttackRange(): number { return this.attackM; }
  senseSelfAggroRange(): number { return this.aggroM; }
  senseSelfPatrolType(): string { return this.patrolType; }
  senseHasValidTarget(): boolean { return this.hasTarget; }
  senseHasReadyConditionalAbility(): boolean { return this.conditionalReady; }
  doDie(): Status { return this.act(Act.Die, SUCCESS); }
  doFleeFromTarget(): Status { return this.act(Act.Flee, RUNNING); }
  haltFleeFromTarget(): void { this.halt(Act.Flee); }
  doResetToSpawn(): Status { return this.act(Act.Reset, SUCCESS); }
  doUseConditionalAbility(): Status { return this.act(Act.UseConditional, SUCCESS); }
  haltUseConditionalAbility(): void { this.halt(Act.UseConditional); }
  doUseWeightedAbility(): Status { return this.act(Act.UseWeighted, RUNNING); }
  haltUseWeightedAbility(): void { this.halt(Act.UseWeighted); }
  doAlertNearbyAllies(): Status { return this.act(Act.Alert, SUCCESS); }
  doNoop(): Status { return this.act(Act.Noop, SUCCESS); }
  doSetTargetNearestEnemy(): Status { return this.act(Act.Acquire, SUCCESS); }
  doPatrol(): Status { return this.act(Act.Patrol, RUNNING); }
  haltPatrol(): void { this.halt(Act.Patrol); }
  doIdle(): Status { return this.act(Act.Idle, RUNNING); }
  haltIdle(): void { this.halt(Act.Idle); }
  senseEnemyInRange(rangeM: number): boolean { return this.enemyM <= rangeM; }
  doMoveToTarget(_node: string, _started: boolean, stopM: number): Status { return this.chase(stopM); }
  haltMoveToTarget(): void { this.halt(Act.Chase); }

  // The tree as a TypeScript programmer would write it. It returns the action that runs on.
  decide(p: Params): Act {
    if (this.hp <= 0) { this.act(Act.Die, SUCCESS); return Act.None; }
    if (p.fleeAtHpPercent > 0 && this.hasTarget && this.hp <= p.fleeAtHpPercent) { this.act(Act.Flee, RUNNING); return Act.Flee; }
    if (this.spawnM > this.leashM) { this.act(Act.Reset, SUCCESS); return Act.None; }
    if (this.hasTarget) {
      if (this.conditionalReady) { this.act(Act.UseConditional, SUCCESS); return Act.None; }
      if (this.targetM <= this.attackM) { this.act(Act.UseWeighted, RUNNING); return Act.UseWeighted; }
      this.chase(this.attackM * 0.8);
      return Act.Chase;
    }
    if (p.aggroOnSight && this.enemyM <= this.aggroM) {
      this.act(p.callForHelp ? Act.Alert : Act.Noop, SUCCESS);
      this.act(Act.Acquire, SUCCESS);
      return Act.None;
    }
    if (this.patrolType !== "stationary") { this.act(Act.Patrol, RUNNING); return Act.Patrol; }
    this.act(Act.Idle, RUNNING);
    return Act.Idle;
  }

  become(roll: number): void {
    this.hp = roll < 0.99 ? 100 : 0;
    this.spawnM = roll >= 0.98 && roll < 0.99 ? 50 : 5;
    this.enemyM = roll < 0.01 ? 10 : 1e9;
    this.patrolType = roll >= 0.01 && roll < 0.15 ? "wander" : "stationary";
    this.hasTarget = roll >= 0.70 && roll < 0.98;
    this.targetM = !this.hasTarget ? 1e9 : roll < 0.90 ? 12 : 2;
    this.conditionalReady = roll >= 0.90 && roll < 0.91;
  }
}

class Herd {
  tally = new Tally();
  mobs = Array.from({ length: SIZE }, () => new Mob(this.tally));
  brains = this.mobs.map((_, i) => newBrain(i));
  params = defaultParams();
  stream = { randomHigh: 0, randomLow: 0 };
  ns: number[] = [];

  constructor(readonly way: (herd: Herd, now: number) => void, readonly clockNs = () => performance.now() * 1e6) {
    for (const m of this.mobs) m.become(random(this.stream));
  }

  play(now: number): void {
    for (let i = 0; i < SIZE / 20; i++) this.mobs[Math.floor(random(this.stream) * SIZE)].become(random(this.stream));
    const start = this.clockNs();
    this.way(this, now);
    this.ns.push(this.clockNs() - start);
  }

  // The first half of the ticks is left to the compiler.
  median(): number { return this.ns.slice(this.ns.length / 2).sort((a, b) => a - b)[this.ns.length / 4]; }
}

function byHand(h: Herd): void {
  for (let i = 0; i < SIZE; i++) {
    const m = h.mobs[i], action = m.decide(h.params);
    if (m.running !== Act.None && m.running !== action) m.halt(m.running);
    m.running = action;
  }
}

function withConstants(h: Herd, now: number): void { for (let i = 0; i < SIZE; i++) tick(h.brains[i], h.mobs[i], now); }
function withParams(h: Herd, now: number): void { for (let i = 0; i < SIZE; i++) tickTuned(h.brains[i], h.mobs[i], now, h.params); }

// mistreevous resumes at a running node, and does not look at earlier branches again. So each action
// succeeds at once, which starts the next step at the root, and the halts are counted as they are by hand.
// The branches that the default params switch off are left out.
const definition = `root { selector {
  sequence { condition [dead] action [once, ${Act.Die}] }
  sequence { condition [leashed] action [once, ${Act.Reset}] }
  sequence { condition [fighting] selector {
    sequence { condition [ready] action [once, ${Act.UseConditional}] }
    sequence { condition [near] action [keep, ${Act.UseWeighted}] }
    action [chase]
  } }
  sequence { condition [seesEnemy] action [once, ${Act.Noop}] action [once, ${Act.Acquire}] }
  sequence { condition [patrols] action [keep, ${Act.Patrol}] }
  action [keep, ${Act.Idle}]
} }`;

class Agent {
  [name: string]: unknown;
  action = Act.None;
  constructor(readonly m: Mob) {}
  dead(): boolean { return this.m.hp <= 0; }
  leashed(): boolean { return this.m.spawnM > this.m.leashM; }
  fighting(): boolean { return this.m.hasTarget; }
  ready(): boolean { return this.m.conditionalReady; }
  near(): boolean { return this.m.targetM <= this.m.attackM; }
  seesEnemy(): boolean { return this.m.enemyM <= this.m.aggroM; }
  patrols(): boolean { return this.m.patrolType !== "stationary"; }
  once(action: Act): State { this.m.act(action, SUCCESS); this.action = Act.None; return State.SUCCEEDED; }
  keep(action: Act): State { this.m.act(action, RUNNING); this.action = action; return State.SUCCEEDED; }
  chase(): State { this.m.chase(this.m.attackM * 0.8); this.action = Act.Chase; return State.SUCCEEDED; }
}

function libraryHerd(): Herd {
  const herd = new Herd(() => {
    for (let i = 0; i < SIZE; i++) {
      trees[i].step();
      const { m, action } = agents[i];
      if (m.running !== Act.None && m.running !== action) m.halt(m.running);
      m.running = action;
    }
  }, () => process.cpuUsage().user * 1e3); // a tick is so long that other processes' turns would fall within it
  const agents = herd.mobs.map((m) => new Agent(m));
  const trees = agents.map((agent) => new BehaviourTree(definition, agent));
  return herd;
}

// Gives the median time of each herd's tick, in nanoseconds.
function race(ticks: number, herds: Herd[]): number[] {
  for (let i = 0; i < ticks; i++) for (const herd of herds) herd.play(i * 100000);
  if (herds.some((herd) => JSON.stringify(herd.tally) !== JSON.stringify(herds[0].tally))) throw new Error("the herds differ");
  return herds.map((herd) => herd.median());
}

const [hand, constants, params] = race(2000, [new Herd(byHand), new Herd(withConstants), new Herd(withParams)]);
const [, library] = race(12, [new Herd(byHand), libraryHerd()]);
console.log(`${hand / SIZE} ns/handwritten\n${constants / hand} constants\n${params / hand} params\n${library / hand} mistreevous`);
console.log(`${4 * Object.keys(newBrain(0)).length} B/brain`); // each field of this brain is an integer of 32 bits
