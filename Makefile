.PHONY: run test lint bench screenshots

run:
	@cargo run --release --locked --quiet -- $(ARGS)

test:
	cargo test --locked

lint:
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings

bench:
	cargo bench --locked --bench speed

screenshots:
	UPDATE_SCREENSHOTS=1 cargo test --locked --test screen screenshots
