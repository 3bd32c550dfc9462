.PHONY: run test lint bench match coach screenshots

run:
	@cargo run --release --locked --quiet -- $(ARGS)

test:
	cargo test --locked

lint:
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings

bench:
	cargo bench --locked --bench speed

match:
	cargo bench --locked --bench match -- $(ARGS)

coach:
	cargo bench --locked --bench coach

screenshots:
	UPDATE_SCREENSHOTS=1 cargo test --locked --test screen screenshots
	UPDATE_SCREENSHOTS=1 cargo test --locked --lib snapshot
