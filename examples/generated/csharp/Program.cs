// The guard, in C#.
using System;
using Instinct;

// The guard walks a corridor from its post at 0, and so does the thief.
sealed class Guard : IGuardHost
{
    double atM, thiefM;
    string activity = "";
    GuardBrain brain = new GuardBrain(seed: 1);

    public double SenseSelfAt() => atM;
    public double SenseThiefM() => Math.Abs(thiefM - atM);

    public Status DoChase(string node, bool started, double speed) => Walk("chase", thiefM, speed);
    public Status DoGoBack(string node, bool started) => Walk("go_back", 0, 2);
    public Status DoWatch(string node, bool started) { activity = "watch"; return Status.Running; }

    public void HaltChase(string node) => Console.WriteLine("     lost him");
    public void HaltGoBack(string node) { }
    public void HaltWatch(string node) { }

    Status Walk(string doing, double toM, double speedMS)
    {
        activity = doing;
        atM += Math.Clamp(toM - atM, -speedMS, speedMS); // a tick is 1 s
        return atM == toM ? Status.Success : Status.Running;
    }

    static void Main()
    {
        var guard = new Guard();
        double[] thiefM = { 20, 8, 9, 30, 30, 30 };
        for (int second = 0; second < thiefM.Length; second++)
        {
            guard.thiefM = thiefM[second];
            guard.brain.Tick(guard, second * 1_000_000L);
            Console.WriteLine($"{second}s {guard.activity}, at {guard.atM} m");
        }
    }
}
