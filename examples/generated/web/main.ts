// The guard, in a web page. Each slider is a place in a corridor, in metres.
import { RUNNING, SUCCESS, type Status } from "./instinct.js";
import { defaultParams, newBrain, tickTraced, type Host } from "./guard.gen.js";

const TICK_MS = 50;
const slider = (id: string) => document.getElementById(id) as HTMLInputElement;

class Guard implements Host {
  atM = 0;

  senseSelfAt(): number { return this.atM; }
  senseThiefM(): number { return Math.abs(slider("thief").valueAsNumber - this.atM); }

  doChase(_node: string, _started: boolean, speed: number): Status { return this.walk(slider("thief").valueAsNumber, speed); }
  doGoBack(): Status { return this.walk(0, 2); }
  doWatch(): Status { return RUNNING; }

  haltChase(): void {}
  haltGoBack(): void {}
  haltWatch(): void {}

  walk(toM: number, speedMS: number): Status {
    const stepM = (speedMS * TICK_MS) / 1000, leftM = toM - this.atM;
    this.atM = Math.abs(leftM) <= stepM ? toM : this.atM + Math.sign(leftM) * stepM;
    return this.atM === toM ? SUCCESS : RUNNING;
  }
}

const guard = new Guard(), brain = newBrain(1), params = defaultParams();
slider("sight").valueAsNumber = params.sightM;
let nowUs = 0;

setInterval(() => {
  const lines: string[] = [];
  params.sightM = slider("sight").valueAsNumber;
  tickTraced(brain, guard, nowUs, params, (node, result) => lines.push(`${node}: ${["failure", "success", "running"][result]}`));
  nowUs += TICK_MS * 1000;
  slider("guard").valueAsNumber = guard.atM;
  (document.getElementById("trace") as HTMLElement).textContent = lines.join("\n");
}, TICK_MS);
