// Stone Game III, by recursion. It is right, but takes exponential time.

using System;

public class Solution {
    private const int INF = 1000000000;
    private int[] row;
    private int n;

    // How far ahead the player to move can finish, from stone i on.
    private int lead(int i) {  // @call
        if (i == n) return 0;  // @base
        int best = -INF;
        int taken = 0;
        for (int k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            best = Math.Max(best, taken - lead(i + k));  // @try
        }
        return best;  // @return
    }

    public string StoneGameIII(int[] stones) {
        row = stones;
        n = row.Length;

        int result = lead(0);
        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
}
