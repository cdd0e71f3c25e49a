#include <iostream>
using namespace std;

int main() {
  long long n;
  while (cin >> n) {
    int rows = 0;
    for (; n > 1; rows++) {
      int d = rows % 2 == 0 ? 9 : 2;
      n = (n + d - 1) / d;
    }
    cout << (rows % 2 == 1 ? "Stan" : "Ollie") << " wins.\n";
  }
}
