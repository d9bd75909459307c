// Stone Game III, by alpha-beta search. It is right, but takes exponential time.

class Solution {
    private static final int INF = 1_000_000_000;
    private int[] row;
    private int n;

    // How far ahead the player to move can finish, from stone i on.
    // Only a lead between alpha and beta is exact.
    private int lead(int i, int alpha, int beta) {  // @call
        if (i == n) return 0;  // @base
        int best = -INF;
        int taken = 0;
        for (int k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            int reply = lead(i + k, taken - beta, taken - alpha);
            best = Math.max(best, taken - reply);  // @try
            alpha = Math.max(alpha, best);
            if (alpha >= beta) break;  // @cutoff
        }
        return best;  // @return
    }

    public String stoneGameIII(int[] stones) {
        row = stones;
        n = row.length;

        int result = lead(0, -INF, INF);
        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
}
