.PHONY: run test lint

run:
	@cargo run --release --locked --quiet -- $(ARGS)

test:
	cargo test --locked

lint:
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
