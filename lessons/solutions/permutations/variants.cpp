// @only prune
// Permutations by backtracking: a used value is skipped at once.
// @only no-undo
// WRONG ON PURPOSE: this search never undoes a choice.
// @end-only
// Each case is n. It counts the orders of the values 1 to n.
#include <iostream>
#include <vector>

using namespace std;

int n = 0;
// Whether each value stands in an earlier place.
vector<bool> used;
long long calls = 0; // @quiet

// @part search
// The ways to fill this place and those after.
long long search(int place) { // @call
    calls++; // @quiet
    if (place == n) {
        return 1; // @end
    }
    long long ways = 0; // @init
    for (int value = 1; value <= n; value++) { // @loop
        if (used[value]) {
            continue; // @reject
        }
        used[value] = true; // @try
        ways += search(place + 1); // @take
        // @only prune
        used[value] = false; // @undo
        // @only no-undo
        // Missing: mark it as unused. // @missing
        // @end-only
    }
    return ways; // @return
}
// @end-part

// @part main
int main() {
    while (cin >> n) {
        used.assign(n + 1, false);
        calls = 0; // @quiet
        cout << search(0) << "\n";
        cerr << "calls: " << calls << "\n"; // @quiet
    }
    return 0;
}
// @end-part
