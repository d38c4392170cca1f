package sim

// The outcomes of a run, for the players.
const (
	Win  = "win"
	Loss = "loss"
	None = "none"
)

// SweepFigures says what a sweep keeps of each run of a world, and how it reports that.
type SweepFigures struct {
	// Outcomes says that runs are won or lost, so that the report leads with the win rate.
	Outcomes bool
	Metrics  []Metric
	// Measure reads a finished run from the first value of World.SummaryParts.
	Measure func(summary any) Result
}

// Metric is a number, never negative, that each run gives. It is a column of a sweep's table of runs.
type Metric struct {
	Key string // in the sweep's folder, and so kept for good
	// Optional says that a run may have no value. Otherwise a missing one is 0.
	Optional bool
	// Rare, with Optional, leaves it out of a sweep in which no run has a value.
	Rare bool
	// Ceiling, unless empty, is a further key of Result.Metrics: the most that this one could have been in that run.
	Ceiling string
	// Elapsed says that it is a stretch of the run, in seconds, and so never above the run's duration.
	Elapsed bool

	// A metric with a Title has its mean in the report.
	Title, Note string
	Unit        string // as it follows a number: " s"
	Decimals    int
	NoValues    string // in place of Note, if no run has a value
}

// Result is what one run comes to.
type Result struct {
	Outcome string                        // Win, Loss or None, in a world with outcomes
	Metrics map[string]float64            // by Metric.Key
	Budgets map[string]map[string]float64 // shares of time, by kind of agent and then by activity
}
