#include <iostream>
using namespace std;

int main() {
  long long n;
  while (cin >> n && n != 0) {
    long long a = 1, b = 2;
    while (b < n) {
      b += a;
      a = b - a;
    }
    cout << (b == n ? "Second" : "First") << " win\n";
  }
}
