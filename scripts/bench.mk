BENCH_DATA ?= ../shared/data
BENCH_CACHE ?= build/bench

.PHONY: bench

bench: $(BUILD)/pulltally tests/standin/node_modules
	@scripts/packages.sh check bench
	@$(PYTHON) bench/run.py $< $(ROWS) --cache $(BENCH_CACHE) --data $(BENCH_DATA) $(if $(ROUNDS),--rounds $(ROUNDS))
