// Stone Game III, by filling a table, in O(n) time.

function stoneGameIII(row) {
    const n = row.length;

    // dp[i]: how far ahead the player to move can finish, from stone i on.
    const dp = new Array(n + 1).fill(0);  // @store-base
    for (let i = n - 1; i >= 0; i--) {  // @open
        let best = -Infinity;
        let taken = 0;
        for (let k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            best = Math.max(best, taken - dp[i + k]);  // @try
        }
        dp[i] = best;  // @store
    }
    const result = dp[0];  // @answer

    if (result === 0) return "Tie";
    return result > 0 ? "Alice" : "Bob";
}
