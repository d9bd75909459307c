// Stone Game III, by filling a table, in O(n) time.

class Solution {
    private static final int INF = 1_000_000_000;

    public String stoneGameIII(int[] row) {
        int n = row.length;

        // dp[i]: how far ahead the player to move can finish, from stone i on.
        int[] dp = new int[n + 1];  // @store-base
        for (int i = n - 1; i >= 0; i--) {  // @open
            int best = -INF;
            int taken = 0;
            for (int k = 1; k <= 3 && i + k <= n; k++) {
                taken += row[i + k - 1];
                best = Math.max(best, taken - dp[i + k]);  // @try
            }
            dp[i] = best;  // @store
        }
        int result = dp[0];  // @answer

        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
}
