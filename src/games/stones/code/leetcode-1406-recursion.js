// Stone Game III, by recursion. It is right, but takes exponential time.

function stoneGameIII(row) {
    const n = row.length;

    // How far ahead the player to move can finish, from stone i on.
    function lead(i) {  // @call
        if (i === n) return 0;  // @base
        let best = -Infinity;
        let taken = 0;
        for (let k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            best = Math.max(best, taken - lead(i + k));  // @try
        }
        return best;  // @return
    }

    const result = lead(0);
    if (result === 0) return "Tie";
    return result > 0 ? "Alice" : "Bob";
}
