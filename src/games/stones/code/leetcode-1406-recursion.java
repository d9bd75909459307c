// Stone Game III, by recursion. It is right, but takes exponential time.

class Solution {
    private static final int INF = 1_000_000_000;
    private int[] row;
    private int n;

    // How far ahead the player to move can finish, from stone i on.
    private int lead(int i) {  // @call
        if (i == n) return 0;  // @base
        int best = -INF;
        int taken = 0;
        for (int k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            best = Math.max(best, taken - lead(i + k));  // @try
        }
        return best;  // @return
    }

    public String stoneGameIII(int[] stones) {
        row = stones;
        n = row.length;

        int result = lead(0);
        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
}
