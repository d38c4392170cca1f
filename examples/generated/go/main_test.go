package main

func Example() {
	main()
	// Output:
	// generated: true
	// 0s watch, at 0 m
	// 1s chase, at 2 m
	// 2s chase, at 4 m
	//      lost him
	// 3s go_back, at 2 m
	// 4s go_back, at 0 m
	// 5s watch, at 0 m
}
