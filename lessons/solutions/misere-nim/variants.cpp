// Misere Nim, where taking the last stone loses.
// @only plain
// This is negamax, trying every move.
// @only cutoff
// This is negamax, stopping at the first win.
// @only memo
// This is negamax with a cut-off and a memo.
// @end-only
// It searches all the piles together, so keep them small.
#include <algorithm>
#include <iostream>
// @only memo
#include <map>
// @end-only
#include <vector>

using namespace std;

// The size of each pile.
using Position = vector<int>;

// Take `taken` stones from the pile at index `pile`.
struct Move {
    size_t pile;
    int taken;
};

// @only memo
map<Position, int> memo;
// @end-only
long long calls = 0;

// The search needs these helpers, which are defined below it.
vector<Move> moves(const Position& p);
bool is_over(const Position& p);
int result(const Position& p);
void make(Position& p, Move move);
void undo(Position& p, Move move);

// @part search
// The value of p for the player to move:
// 1 is a win, and -1 is a loss.
int search(Position& p) { // @call
    calls++; // @quiet
    if (is_over(p)) {
        return result(p); // @end
    }
    // @only memo
    if (memo.count(p) > 0) {
        return memo[p]; // @memo
    }
    // @end-only
    int best = -1; // @init
    for (Move move : moves(p)) { // @loop
        make(p, move); // @try
        // Their loss is our win.
        int value = -search(p); // @negate
        best = max(best, value); // @take
        undo(p, move); // @undo
        // @only cutoff memo
        // Nothing is better than a win.
        if (best == 1) {
            break; // @cutoff
        }
        // @end-only
    }
    // @only memo
    memo[p] = best; // @store
    // @end-only
    return best; // @return
}
// @end-part

// Pile by pile, leaving 0 stones first, then 1, and so on.
vector<Move> moves(const Position& p) {
    vector<Move> found;
    for (size_t i = 0; i < p.size(); i++) {
        for (int taken = p[i]; taken >= 1; taken--) {
            found.push_back({i, taken});
        }
    }
    return found;
}

// The game is over when there is no move.
bool is_over(const Position& p) {
    return moves(p).empty();
}

// The other player took the last stone, and has lost.
int result(const Position&) {
    return 1;
}

void make(Position& p, Move move) {
    p[move.pile] -= move.taken;
}

void undo(Position& p, Move move) {
    p[move.pile] += move.taken;
}

int main() {
    // Each case is a count, and then that many piles.
    int count;
    while (cin >> count) {
        Position piles(count);
        for (int i = 0; i < count; i++) {
            cin >> piles[i];
        }
        // @only memo
        memo.clear();
        // @end-only
        calls = 0;
        int value = search(piles);
        cout << value << "\n";
        cerr << "calls: " << calls << "\n";
    }
    return 0;
}
