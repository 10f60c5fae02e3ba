"""What `bench_event` needs to put thousands of phones on a server."""
