import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) {
      int n = in.nextInt(), sum = 0;
      int[] p = new int[n + 1];
      for (int i = 1; i <= n; i++) p[i] = in.nextInt();
      java.util.Arrays.sort(p);
      for (int i = n; i > 0; i -= 2) sum ^= p[i] - p[i - 1] - 1;
      System.out.println((sum != 0 ? "Georgia" : "Bob") + " will win");
    }
  }
}
