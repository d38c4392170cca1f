// Package sky gives the sun's height and the air temperature for a time and a place.
package sky

import (
	"math"
	"time"
)

const (
	radPerDeg     = math.Pi / 180
	secondsPerDay = 86400
	// j2000Unix is noon UTC on 1 January 2000, from which the orbit's angles are counted.
	j2000Unix = 946728000
)

// SunElevationDeg returns the height of the sun's centre above the horizon, from -90 to 90 degrees.
// It is geometric: refraction is left out. North and east are positive.
func SunElevationDeg(t time.Time, latDeg, lonDeg float64) float64 {
	sun := sunAt(t, lonDeg)
	sinLat, cosLat := math.Sincos(latDeg * radPerDeg)
	sinDec, cosDec := math.Sincos(sun.declinationRad)
	sinElevation := sinLat*sinDec + cosLat*cosDec*math.Cos(sun.hourAngleRad)
	return math.Asin(max(-1, min(1, sinElevation))) / radPerDeg
}

// SunIsRising reports whether a time lies between solar midnight and solar noon.
func SunIsRising(t time.Time, lonDeg float64) bool {
	return math.Sin(sunAt(t, lonDeg).hourAngleRad) < 0
}

// DayLengthH returns the hours from sunrise to sunset, from 0 to 24. As in an almanac, those are
// when the sun's upper edge is seen on the horizon.
func DayLengthH(t time.Time, latDeg float64) float64 {
	const sunriseDeg = -0.833
	sinLat, cosLat := math.Sincos(latDeg * radPerDeg)
	sinDec, cosDec := math.Sincos(sunAt(t, 0).declinationRad)
	cosHalfDay := (math.Sin(sunriseDeg*radPerDeg) - sinLat*sinDec) / (cosLat * cosDec)
	return 24 * math.Acos(max(-1, min(1, cosHalfDay))) / math.Pi
}

// position is where the sun stands, as seen from one meridian.
type position struct {
	longitudeRad   float64 // along the ecliptic; 0 at the March equinox
	declinationRad float64 // north of the equator
	hourAngleRad   float64 // west of the meridian; 0 at solar noon
}

// sunAt treats the earth's orbit as an undisturbed ellipse, which is close enough for centuries
// either side of 2000.
func sunAt(t time.Time, lonDeg float64) position {
	days := (float64(t.Unix()-j2000Unix) + float64(t.Nanosecond())/1e9) / secondsPerDay

	anomaly := (357.528 + 0.9856003*days) * radPerDeg
	longitude := (280.460 + 0.9856474*days + 1.915*math.Sin(anomaly) + 0.020*math.Sin(2*anomaly)) * radPerDeg
	sinLon, cosLon := math.Sincos(longitude)
	sinTilt, cosTilt := math.Sincos((23.439 - 0.0000004*days) * radPerDeg)

	rightAscension := math.Atan2(cosTilt*sinLon, cosLon)
	siderealTime := (280.46061837 + 360.98564736629*days + lonDeg) * radPerDeg
	return position{
		longitudeRad:   longitude,
		declinationRad: math.Asin(sinTilt * sinLon),
		hourAngleRad:   siderealTime - rightAscension,
	}
}
