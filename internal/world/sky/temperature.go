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
	sun := sunAt(t, lonDeg)
	sinLat, cosLat := math.Sincos(latDeg * radPerDeg)
	sinLat2 := sinLat * sinLat

	meanC := 27 - 14*sinLat2 - 29*sinLat2*sinLat2*sinLat2
	// The sign of sinLat turns the seasons round in the south.
	yearlyC := sinLat * (8 + 7*sinLat2*sinLat2) * math.Sin(sun.longitudeRad-seasonLagRad)
	// The daily wave fades toward the poles, where the sun circles at one height.
	dailyC := 5.5 * cosLat * math.Cos(sun.hourAngleRad-dayLagRad)
	return meanC + yearlyC + dailyC
}
