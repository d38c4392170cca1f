package main

func Example() {
	main()
	// Output:
	// 23:00:00 vixen: raid_bin
	// 23:00:01 vixen: flee
	// 23:00:02 vixen: rest
	// 23:00:06 vixen: raid_bin
	// the server restarts
	// 23:00:35 vixen: rest
	// 2 scraps are left, and her hunger is 0.0
}
