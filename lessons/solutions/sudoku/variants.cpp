// @only prune
// Sudoku by backtracking: a digit that clashes is skipped at once.
// @only fewest
// Sudoku by backtracking: the blank with the fewest candidates is next.
// @only plain
// Sudoku with no pruning, for few blanks: only a full board is tested.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is a board, with / between its rows and . for a blank.
// No two of its digits clash.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

// The board's side, and a box's. Cells count from 0, row by row.
int n = 0;
int side = 0;
vector<int> blanks;
// Each cell's digit, or 0.
vector<int> board;
// How often each row, column and box has each digit.
vector<vector<int>> in_row;
vector<vector<int>> in_col;
vector<vector<int>> in_box;
long long calls = 0; // @quiet

int box_of(int cell) {
    return cell / n / side * side + cell % n / side;
}

void place(int cell, int digit) {
    board[cell] = digit;
    in_row[cell / n][digit]++;
    in_col[cell % n][digit]++;
    in_box[box_of(cell)][digit]++;
}

// @only no-undo
// This takes a digit off the board, but nothing calls it.
// @end-only
void erase(int cell, int digit) {
    board[cell] = 0;
    in_row[cell / n][digit]--;
    in_col[cell % n][digit]--;
    in_box[box_of(cell)][digit]--;
}

// @only prune fewest no-undo
bool clashes(int cell, int digit);
// @only fewest
int fewest_candidates();
// @only plain
bool is_solved();
// @end-only

// @part search
// The ways to finish, once k blanks are filled.
long long search(size_t k) { // @call
    calls++; // @quiet
    if (k == blanks.size()) {
        // @only prune fewest no-undo
        return 1; // @end
        // @only plain
        return is_solved() ? 1 : 0; // @end
        // @end-only
    }
    // @only prune plain no-undo
    int cell = blanks[k]; // @cell
    // @only fewest
    int cell = fewest_candidates(); // @cell
    // @end-only
    long long ways = 0; // @init
    for (int d = 1; d <= n; d++) { // @loop
        // @only prune fewest no-undo
        if (clashes(cell, d)) {
            continue; // @reject
        }
        // @end-only
        place(cell, d); // @try
        ways += search(k + 1); // @take
        // @only prune fewest plain
        erase(cell, d); // @undo
        // @only no-undo
        // Missing: erase(cell, d). // @missing
        // @end-only
    }
    return ways; // @return
}
// @end-part

// @only prune fewest no-undo
// @part check
bool clashes(int cell, int digit) {
    return in_row[cell / n][digit] > 0
        || in_col[cell % n][digit] > 0
        || in_box[box_of(cell)][digit] > 0;
}
// @end-part

// @only fewest
// @part choose
// The first of the blanks that the fewest digits fit.
int fewest_candidates() {
    int best = 0;
    int fewest = n + 1;
    for (int cell : blanks) {
        int fitting = 0;
        for (int d = 1; d <= n; d++) {
            fitting += clashes(cell, d) ? 0 : 1;
        }
        if (board[cell] == 0 && fitting < fewest) {
            best = cell;
            fewest = fitting;
        }
    }
    return best;
}
// @end-part

// @only plain
// Whether each row, column and box has every digit.
bool is_solved() {
    for (int i = 0; i < n; i++) {
        for (int d = 1; d <= n; d++) {
            if (in_row[i][d] * in_col[i][d] * in_box[i][d] == 0) {
                return false;
            }
        }
    }
    return true;
}

// @end-only
// @part main
int main() {
    string text;
    while (cin >> text) {
        n = static_cast<int>(text.find('/'));
        side = n == 4 ? 2 : 3;
        blanks.clear();
        board.assign(n * n, 0);
        in_row.assign(n, vector<int>(n + 1));
        in_col = in_box = in_row;
        for (int cell = 0; cell < n * n; cell++) {
            char sign = text[cell + cell / n];
            if (sign == '.') {
                blanks.push_back(cell);
            } else {
                place(cell, sign - '0');
            }
        }
        calls = 0; // @quiet
        cout << search(0) << "\n";
        cerr << "calls: " << calls << "\n"; // @quiet
    }
    return 0;
}
// @end-part
