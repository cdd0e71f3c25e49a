import java.util.Scanner;

public class Main {
  static boolean wins(int x, int y) {
    if (x > y) return wins(y, x);
    if (x == 0) return false;
    return y / x >= 2 || !wins(y % x, x);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt()) {
      int x = in.nextInt(), y = in.nextInt();
      if (x == 0 && y == 0) break;
      System.out.println((wins(x, y) ? "Stan" : "Ollie") + " wins");
    }
  }
}
