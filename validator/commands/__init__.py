"""One typed request for each command. The library's functions, `batch`, HTTP and OpenAPI all come from these."""
