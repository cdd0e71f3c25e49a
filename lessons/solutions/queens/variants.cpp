// @only prune
// N queens by backtracking: an attacked square is skipped at once.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is n, the number of queens and the size of the board.
#include <iostream>
#include <vector>

using namespace std;

int n = 0;
// Whether a queen stands on each column and each diagonal.
vector<bool> column;
vector<bool> rising;
vector<bool> falling;
long long calls = 0; // @quiet

bool is_attacked(int row, int col);
void place(int row, int col);
void lift(int row, int col);

// @part search
// The ways to fill this row and those below.
long long search(int row) { // @call
    calls++; // @quiet
    if (row == n) {
        return 1; // @end
    }
    long long ways = 0; // @init
    for (int col = 0; col < n; col++) { // @loop
        if (is_attacked(row, col)) {
            continue; // @reject
        }
        place(row, col); // @try
        ways += search(row + 1); // @take
        // @only prune
        lift(row, col); // @undo
        // @only no-undo
        // Missing: lift(row, col). // @missing
        // @end-only
    }
    return ways; // @return
}
// @end-part

// @part check
// Along a rising diagonal, row + col stays the same.
// Along a falling one, row - col does; adding n keeps it above 0.
bool is_attacked(int row, int col) {
    return column[col] || rising[row + col] || falling[row - col + n];
}
// @end-part

// @part marks
void place(int row, int col) {
    column[col] = true;
    rising[row + col] = true;
    falling[row - col + n] = true;
}

// @only no-undo
// This takes a queen off the board, but nothing calls it.
// @end-only
void lift(int row, int col) {
    column[col] = false;
    rising[row + col] = false;
    falling[row - col + n] = false;
}
// @end-part

// @part main
int main() {
    while (cin >> n) {
        column.assign(n, false);
        rising.assign(2 * n, false);
        falling.assign(2 * n, false);
        calls = 0; // @quiet
        cout << search(0) << "\n";
        cerr << "calls: " << calls << "\n"; // @quiet
    }
    return 0;
}
// @end-part
