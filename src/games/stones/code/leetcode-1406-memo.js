// Stone Game III, by recursion with a memo, in O(n) time.

function stoneGameIII(row) {
    const n = row.length;
    const dp = new Array(n).fill(null);

    // How far ahead the player to move can finish, from stone i on.
    function lead(i) {  // @call
        if (i === n) return 0;  // @base
        if (dp[i] !== null) return dp[i];  // @hit
        let best = -Infinity;
        let taken = 0;
        for (let k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            best = Math.max(best, taken - lead(i + k));  // @try
        }
        dp[i] = best;  // @return
        return best;  // @return
    }

    const result = lead(0);
    if (result === 0) return "Tie";
    return result > 0 ? "Alice" : "Bob";
}
