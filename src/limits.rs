//! The limits that hold for every game; a game keeps its own. `docs/limits.md` states them all, and a test checks it.

/// Any number in a position: a pile, a square, a card, a target.
pub const NUMBER: u64 = 1_000_000_000_000_000_000;
/// Piles, pieces, pairs, cards or tokens in one position.
pub const PARTS: usize = 100_000;
pub const SUM_PARTS: usize = 100;
/// The choices typed after a puzzle.
pub const PUZZLE_CHOICES: usize = 1_000;
/// A game's file, or one line of a judge's input.
pub const FILE_BYTES: usize = 64_000_000;
/// The parser of DOT keeps a drawing record for every node and edge.
pub const DOT_BYTES: usize = 1_000_000;
pub const DOT_EDGES: usize = 200_000;
/// One case of a judge's input.
pub const CASE_NUMBERS: usize = 4_000_000;
/// The `most_cases` of a problem in Python.
pub const INPUT_CASES: usize = 1_000_000;
/// A program of the user's, in any language.
pub const SOURCE_BYTES: usize = 1_000_000;
pub const LESSON_BYTES: usize = 1_000_000;
pub const LESSON_NESTING: usize = 16;
pub const FORMULA_BYTES: usize = 4_000;
pub const FORMULA_NESTING: usize = 40;
pub const IMAGE_BYTES: usize = 5_000_000;
/// All the images of a lesson, each counted as often as it is shown.
pub const LESSON_IMAGE_BYTES: usize = 50_000_000;
/// One for each letter.
pub const CHOICES: usize = 26;

pub const TABLE_VALUES: u64 = 10_000_000;
/// Successors looked at for one table, a vector's worth counting as one.
pub const TABLE_WORK: u64 = 40_000_000_000;
/// Rows of a table that shows its working, and cells of a grid.
pub const TABLE_ROWS: usize = 10_000;

pub const TREE_NODES: usize = 100_000;
pub const PICTURE_NODES: usize = 2_000;
pub const FRAMES: usize = 500;
pub const TRACE_EVENTS: usize = 2_000_000;
pub const TRACE_DEPTH: usize = 100_000;
pub const BEST_MOVES: usize = 200;
pub const WORKSHEET_EXERCISES: usize = 200;
pub const EXERCISE_POSITIONS: usize = 60;

pub const SEARCH_STATES: usize = 1_800_000;
pub const SEARCH_DEPTH: usize = 1_100_000;
pub const SEARCH_CALLS: u64 = 50_000_000;

/// A search in a web page. A browser's stack cannot grow, and a phone has little memory.
pub const PAGE_SEARCH_STATES: usize = 500_000;
pub const PAGE_SEARCH_DEPTH: usize = 1_000;
pub const PAGE_SEARCH_CALLS: u64 = 10_000_000;
/// The moves that a page offers to be tapped. More must be typed.
pub const PAGE_GAME_MOVES: usize = 1_000;
pub const PAGE_QUIZ_MOVES: usize = 200;
/// The files that one cell of a live page reads, and the HTML of its output.
pub const PAGE_FILE_BYTES: usize = 1_000_000;
pub const PAGE_OUTPUT_BYTES: usize = 5_000_000;

/// All that can be reached from a position of a Python game.
pub const PYTHON_POSITIONS: usize = 1_800_000;
/// A sum counts once more for each part, and a move that scores four times.
pub const PYTHON_MOVES: usize = 50_000_000;
pub const PYTHON_MOVES_EACH: usize = 1_000_000;
pub const PYTHON_POSITION_BYTES: usize = 300_000_000;
pub const PYTHON_MEMORY: usize = 750_000_000;
/// For running the file, and for each call of one of its functions.
pub const PYTHON_SECONDS: u64 = 5;
pub const PYTHON_DEPTH: usize = 10_000;

/// Of what a program of the user's prints.
pub const PRINTED_BYTES: usize = 4_000;
/// Of a user's recursion. Past these, its calls are only counted.
pub const RECORDED_CALLS: u64 = 1_000_000;
pub const RECORDED_BYTES: usize = 150_000_000;
/// The lines of Python that the stepper can go through.
pub const RECORDED_LINES: usize = 200_000;
/// For each million calls that a recorded program may make.
pub const RECORDED_SECONDS: u64 = 60;
/// A built program that reports nothing for so long is stuck.
pub const SILENT_SECONDS: u64 = 5;
