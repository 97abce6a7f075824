"""Measurements, each run as `python -m tests.benchmarks.NAME`. They are not tests."""
