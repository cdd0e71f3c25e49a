// @only plain
// LOL by plain negamax: every move is tried. A blank is *.
// @only cutoff
// LOL by negamax that stops at the first win. A blank is *.
// @only cutoff-l
// LOL by negamax that looks for a win only after trying L.
// A blank is *.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a move.
// A blank is *.
// @only memo
// LOL by negamax with cut-offs and a memo. A blank is *.
// @end-only
#include <algorithm>
#include <iostream>
#include <string>
// @only memo
#include <unordered_map>
// @end-only
#include <vector>

using namespace std;

const char LETTERS[] = {'L', 'O'};
// @only memo
unordered_map<string, int> memo;
// @end-only
long long calls = 0; // @quiet

bool has_lol(const string& row);
bool is_full(const string& row);
vector<int> blanks(const string& row);
// @only memo
int remember(const string& key, int value);
// @end-only

// @part search
// The value for the player to move:
// 1 for a win, 0 for a draw, -1 for a loss.
// @only plain cutoff cutoff-l memo
int search(string& row) { // @call
// @only no-undo
int search(const string& given) { // @call
// @end-only
    calls++; // @quiet
    // @only no-undo
    string row = given; // @copy
    // @end-only
    if (has_lol(row)) {
        return -1; // @end
    }
    if (is_full(row)) { // @full
        return 0; // @end-draw
    }
    // @only memo
    string key = row; // @key
    if (memo.count(key) > 0) {
        return memo[key]; // @memo
    }
    // @end-only
    int best = -1; // @init
    for (int i : blanks(row)) { // @blanks
        for (char letter : LETTERS) { // @letters
            row[i] = letter; // @try
            int value = -search(row); // @negate
            best = max(best, value); // @take
            // @only plain cutoff cutoff-l memo
            row[i] = '*'; // @undo
            // @only no-undo
            // Missing: put the * back. // @missing
            // @end-only
            // @only cutoff no-undo
            if (best == 1) { // @cutoff
                return 1; // @return-early
            }
            // @only cutoff-l
            if (letter == 'L' && best == 1) { // @when
                return 1; // @cutoff @return-early
            }
            // @only memo
            if (best == 1) { // @when
                return remember(key, 1); // @cutoff @return-early
            }
            // @end-only
        }
    }
    // @only plain cutoff cutoff-l no-undo
    return best; // @return
    // @only memo
    return remember(key, best); // @store @return
    // @end-only
}
// @end-part

// @part endings
bool has_lol(const string& row) {
    return row.find("LOL") != string::npos;
}

bool is_full(const string& row) {
    return row.find('*') == string::npos;
}
// @end-part

// @part blanks
// The indices of the blanks, from left to right.
vector<int> blanks(const string& row) {
    vector<int> cells;
    int length = row.size();
    for (int i = 0; i < length; i++) {
        if (row[i] == '*') {
            cells.push_back(i);
        }
    }
    return cells;
}
// @end-part

// @only memo
// @part remember
// Stores a value in the memo, and hands it back.
int remember(const string& key, int value) {
    memo[key] = value;
    return value;
}
// @end-part

// @end-only
// @part main
int main() {
    int cases = 0;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        string row;
        cin >> row;
        // @only memo
        memo.clear();
        // @end-only
        calls = 0; // @quiet
        cout << search(row) << "\n";
        cerr << "calls: " << calls << "\n"; // @quiet
    }
    return 0;
}
// @end-part
