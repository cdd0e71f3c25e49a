import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    in.nextLong();
    long w = in.nextLong();
    long[] a = new long[n];
    for (int i = 0; i < n; i++) a[i] = in.nextLong();
    long best = Math.abs(a[n - 1] - w);
    if (n > 1) best = Math.max(best, Math.abs(a[n - 1] - a[n - 2]));
    System.out.println(best);
  }
}
