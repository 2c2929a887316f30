.PHONY: docs

docs: $(BUILD)/pulltally
	@scripts/packages.sh check docs
	$(PYTHON) scripts/docs.py $<
