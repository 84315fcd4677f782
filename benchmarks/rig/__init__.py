"""Servers, clients and simulated patients for the benchmarks and the tests of operations."""
