//! Runs the examples in the README and the manual.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::{GAME, feed};

/// A `console` block holds commands after `$ `, each followed by all that it prints.
fn check_examples(page: &str) {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    let path = format!("{}:{}", Path::new(GAME).parent().unwrap().display(), env!("PATH"));
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap();
        let output = feed(Command::new("sh").args(["-c", command]).env("PATH", &path), b"");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected, "{command}");
    }
}

#[test]
fn the_readme_examples_print_what_it_shows() {
    check_examples(include_str!("../../README.md"));
}

#[test]
fn the_scripting_examples_print_what_the_page_shows() {
    check_examples(include_str!("../../docs/scripting.md"));
}
