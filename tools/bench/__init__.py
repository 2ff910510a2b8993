"""Benchmarks, each run as `python3 -m tools.bench.NAME`. `docs/benchmarks.md` gives their methods and figures."""
