package sky

import (
	"math"
	"time"
)

// The air warms and cools later than the sun rises and sinks.
const (
	seasonLagRad = 30 * radPerDeg // about a month
	dayLagRad    = 45 * radPerDeg // three hours
)

// TemperatureC returns a plausible lowland air temperature in degrees Celsius: a yearly mean for the
// latitude, a yearly wave that peaks a month after midsummer, and a daily wave that peaks three hours
// after solar noon. It knows nothing of weather, altitude or the sea.
func TemperatureC(t time.Time, latDeg, lonDeg float64) float64 {
	return DailyMeanC(t, latDeg) + DailyRangeC(latDeg)*DailyWave(t, lonDeg)
}

// DailyMeanC is TemperatureC without its daily wave.
func DailyMeanC(t time.Time, latDeg float64) float64 {
	sinLat := math.Sin(latDeg * radPerDeg)
	sinLat2 := sinLat * sinLat
	meanC := 27 - 14*sinLat2 - 29*sinLat2*sinLat2*sinLat2
	// The sign of sinLat turns the seasons round in the south.
	return meanC + sinLat*(8+7*sinLat2*sinLat2)*math.Sin(sunAt(t, 0).longitudeRad-seasonLagRad)
}

// DailyRangeC is how much warmer the afternoon is than the night. It fades toward the poles, where
// the sun circles at one height.
func DailyRangeC(latDeg float64) float64 { return 11 * math.Cos(latDeg*radPerDeg) }

// DailyWave runs from -0.5 late in the night to 0.5 in the afternoon.
func DailyWave(t time.Time, lonDeg float64) float64 {
	return 0.5 * math.Cos(sunAt(t, lonDeg).hourAngleRad-dayLagRad)
}
