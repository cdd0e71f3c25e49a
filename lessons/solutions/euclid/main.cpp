#include <iostream>
using namespace std;

bool wins(int x, int y) {
  if (x > y) return wins(y, x);
  if (x == 0) return false;
  return y / x >= 2 || !wins(y % x, x);
}

int main() {
  int x, y;
  while (cin >> x >> y && (x != 0 || y != 0))
    cout << (wins(x, y) ? "Stan" : "Ollie") << " wins\n";
}
