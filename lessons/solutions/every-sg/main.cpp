#include <algorithm>
#include <iostream>
using namespace std;

int step(int x, int y) {
  if (x > y) return step(y, x);
  if (x == 0) return 0;
  int below = step(y % x, x);
  return below + 1 + (y / x >= 2 ? below % 2 : 0);
}

int main() {
  int n;
  while (cin >> n) {
    int longest = 0, x, y;
    while (n-- && cin >> x >> y) longest = max(longest, step(x, y));
    cout << (longest % 2 == 1 ? "MM" : "GG") << "\n";
  }
}
