// @only plain
// Nim by SG values, searched with no memo.
// @only memo
// Nim by SG values, searched with a memo.
// @end-only
// It searches all the piles together, so keep them small.
#include <iostream>
// @only memo
#include <map>
// @end-only
#include <set>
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
int mex(const set<int>& seen);
vector<Move> moves(const Position& p);
bool is_over(const Position& p);
Position play(const Position& p, Move move);

// @part search
// The SG value of the position p.
int sg(const Position& p) { // @call
    calls++; // @quiet
    if (is_over(p)) {
        return 0; // @end
    }
    // @only memo
    if (memo.count(p) > 0) {
        return memo[p]; // @memo
    }
    // @end-only
    // Each call has a set of its own.
    set<int> seen; // @init
    for (Move move : moves(p)) { // @loop
        Position child = play(p, move); // @try
        seen.insert(sg(child)); // @take
    }
    // @only plain
    return mex(seen); // @return
    // @only memo
    int value = mex(seen);
    memo[p] = value; // @store
    return value; // @return
    // @end-only
}
// @end-part

// @part mex
// The least of 0, 1, 2, ... that is not in the set.
int mex(const set<int>& seen) {
    int value = 0;
    while (seen.count(value) > 0) { // @mex
        value++;
    }
    return value;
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

// The position after a move; p itself does not change.
Position play(const Position& p, Move move) {
    Position child = p;
    child[move.pile] -= move.taken;
    return child;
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
        int value = sg(piles);
        if (value != 0) {
            cout << "Yes\n";
        } else {
            cout << "No\n";
        }
        cerr << "calls: " << calls << "\n";
    }
    return 0;
}
