import java.util.Scanner;

public class Main {
  static int step(int x, int y) {
    if (x > y) return step(y, x);
    if (x == 0) return 0;
    int below = step(y % x, x);
    return below + 1 + (y / x >= 2 ? below % 2 : 0);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt()) {
      int longest = 0;
      for (int n = in.nextInt(); n > 0; n--)
        longest = Math.max(longest, step(in.nextInt(), in.nextInt()));
      System.out.println(longest % 2 == 1 ? "MM" : "GG");
    }
  }
}
