package tune

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat/distmv"
)

// model says how a figure depends on the places, within a window. It is a generalised linear model: the
// figure's level, which is its logit if it has a ceiling and else its logarithm, is a plane.
type model struct {
	target
	window
	bounded bool
	scale   float64 // the ceiling, or else a usual value

	plane      []float64     // the level at the centre, and its rise over each radius
	doubt      *mat.Cholesky // of the plane's covariance
	dispersion float64       // how much single runs scatter; 1 for a rate
	runs       float64       // the sum of their weights
	aim        aim
}

// observation is a run as a model sees it.
type observation struct {
	terms         []float64
	share, weight float64 // the figure, as a share of the scale
}

// fit returns nil if no run near the window has the figure.
func fit(g target, w window, trials []trial, places func(trial) []float64) *model {
	m := &model{target: g, window: w, scale: g.ceiling(trials), dispersion: 1}
	var seen []observation
	total := 0.0
	for _, t := range trials {
		value, known := g.of(t)
		if !known {
			continue
		}
		o := observation{terms: w.terms(places(t)), share: value}
		o.weight = 1 / (1 + math.Pow(floats.Norm(o.terms[1:], math.Inf(1))/1.5, 6)) // all within the window, and soon nothing
		if o.weight > 1e-4 {
			seen, m.runs, total = append(seen, o), m.runs+o.weight, total+o.weight*value
		}
	}
	if len(seen) == 0 {
		return nil
	}
	m.bounded = !math.IsInf(m.scale, 1)
	if !m.bounded {
		m.scale = max(total/m.runs, g.Low/100, 1e-3)
	}
	for i := range seen {
		seen[i].share /= m.scale
	}
	m.plane = make([]float64, len(w.centre)+1)
	if !g.measure.Rate {
		m.dispersion = 0.01
		m.plane = minimise(m.misfit(seen), m.plane)
		m.dispersion = m.scatter(seen)
	}
	problem := m.misfit(seen)
	m.plane = minimise(problem, m.plane)
	if !m.setDoubt(problem) {
		return nil
	}
	m.aim = m.aimFor()
	return m
}

// misfit is the negative log of a plane's quasi-likelihood, with a prior that keeps a cliff from being sheer.
func (m *model) misfit(seen []observation) optimize.Problem {
	prior := make([]float64, len(m.plane)) // one over the variance of each term
	for i := range prior {
		prior[i] = m.dispersion / (3 * 3)
		if m.measure.Rate || i == 0 {
			prior[i] = m.dispersion / (10 * 10)
		}
	}
	return optimize.Problem{
		Func: func(plane []float64) (sum float64) {
			for i, x := range plane {
				sum += prior[i] * x * x / 2
			}
			for _, o := range seen {
				level := floats.Dot(plane, o.terms)
				integral := math.Exp(min(level, 200))
				if m.bounded {
					integral = max(level, 0) + math.Log1p(math.Exp(-math.Abs(level)))
				}
				sum += o.weight * (integral - o.share*level)
			}
			return sum
		},
		Grad: func(grad, plane []float64) {
			floats.MulTo(grad, prior, plane)
			for _, o := range seen {
				floats.AddScaled(grad, o.weight*(m.share(floats.Dot(plane, o.terms))-o.share), o.terms)
			}
		},
		Hess: func(hess *mat.SymDense, plane []float64) {
			setDiagonal(hess, prior)
			for _, o := range seen {
				hess.SymRankOne(hess, o.weight*m.variance(m.share(floats.Dot(plane, o.terms))), mat.NewVecDense(len(plane), o.terms))
			}
		},
	}
}

// scatter estimates the dispersion from Pearson's residuals.
func (m *model) scatter(seen []observation) float64 {
	squares := 1e-3 // so that runs that are all alike leave some doubt
	for _, o := range seen {
		expected := m.share(floats.Dot(m.plane, o.terms))
		squares += o.weight * (o.share - expected) * (o.share - expected) / max(m.variance(expected), 1e-3)
	}
	return squares / max(m.runs-float64(len(m.plane)), 1)
}

func (m *model) setDoubt(misfit optimize.Problem) bool {
	curvature := mat.NewSymDense(len(m.plane), nil)
	misfit.Hess(curvature, m.plane)
	var covariance mat.SymDense
	m.doubt = &mat.Cholesky{}
	if !m.doubt.Factorize(curvature) || m.doubt.InverseTo(&covariance) != nil {
		return false
	}
	covariance.ScaleSym(m.dispersion, &covariance)
	return m.doubt.Factorize(&covariance)
}

func (m *model) share(level float64) float64 {
	if m.bounded {
		return 1 / (1 + math.Exp(-level))
	}
	return math.Exp(min(level, 200))
}

func (m *model) variance(share float64) float64 {
	if m.bounded {
		return share * (1 - share)
	}
	return share
}

// levelOf is infinite for a figure at or past the end of what is possible.
func (m *model) levelOf(figure float64) float64 {
	share := max(figure/m.scale, 0)
	if m.bounded {
		return math.Log(share) - math.Log(max(1-share, 0))
	}
	return math.Log(share)
}

func (m *model) level(places []float64) float64 { return floats.Dot(m.plane, m.terms(places)) }

// standardError is that of a sum of the plane's terms.
func (m *model) standardError(terms []float64) float64 {
	v := mat.NewVecDense(len(terms), terms)
	return math.Sqrt(mat.Inner(v, m.doubt, v))
}

// guess draws another plane that the runs could have come from.
func (m *model) guess(random rand.Source) *model {
	other := *m
	other.plane = distmv.NormalRand(nil, m.plane, m.doubt, random)
	return &other
}

// minimise finds the least of a convex function by Newton's method.
func minimise(problem optimize.Problem, start []float64) []float64 {
	settings := &optimize.Settings{MajorIterations: 40, FuncEvaluations: 400, GradientThreshold: 1e-7}
	result, _ := optimize.Minimize(problem, start, settings, &optimize.Newton{Linesearcher: &optimize.Backtracking{}})
	if result == nil || math.IsInf(result.F, 0) || floats.HasNaN(result.X) { // any other failure leaves the best point so far
		return start
	}
	return result.X
}

func setDiagonal(m *mat.SymDense, diagonal []float64) {
	m.Zero()
	for i, x := range diagonal {
		m.SetSym(i, i, x)
	}
}
